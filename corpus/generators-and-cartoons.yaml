workbook: portable-generator-tests
tables:
  gens:
    names: Generators; generator_tests
    rows: generator/generators; unit/units; machine/machines
    columns:
      title: name | Model; Model_Name; Generator | name | values Dynamo 3; Camp Mate; Site Boss; Hush 2000; Stormline
      yr: year 1992..2024 | Year; Test_Year; Year Made | year
      src: category | Origin; Assembly_Region; Made In | origin; region | values Asia; Americas; Oceania
      fuel: category | Fuel Type; Fuel_Type; Fuel | fuel | values Petrol; Diesel; Propane
      outs: grade 1..8 | Sockets; Socket_Count; Number of Sockets | sockets; outlets
      pw: level 700..12000 | Rated Output; Rated_Output; Output Watts | output; watts
      cc: level 50..700 | Engine Size; Engine_Size; Engine CC | engine
      run: level 2.0..20.0 | Hours per Tank; Hours_per_Tank; Run Time | run time; HPT
      kg: level 10..160 | Dry Weight; Dry_Weight; Mass | weight | high heaviest
      db: level 48..92 | Sound Level; Sound_Level; Loudness | noise | high loudest
questions: |
  Sockets vs average Hours_per_Tank => outs, avg(run)
  show the number of generators for each socket count, with origin in colour => outs, src, count
  what is the relationship between output and hours per tank? => pw, run
  what is the relationship between sockets and average output? => outs, avg(pw)
  Average weight each year => yr, avg(kg)
  mean engine size by year and origin => yr, src, avg(cc)
  Plot engine size and sound level by origin => cc, db, src
  Histogram, hours per tank => run
  How many generators are from each origin? => src, count
  Break down the engine size vs weight plot by fuel type => cc, kg, fuel
  Across origins, how does average output change with year? => yr, src, avg(pw)
  AVG(Dry_Weight) GROUP BY Fuel_Type ORDER BY AVG(Dry_Weight) DESC => fuel, avg(kg) sort avg(kg) desc
  stacked histogram of sockets by origin => outs, src, count
  output by run time => pw, run
  Give me a line showing the average sound level for each year => yr, avg(db)
  Are bigger engines louder? => cc, db
  barchart origin => src, count
  How are the weights of the machines distributed? => kg
  Make three plots, one per origin, comparing output with weight => pw, kg, src
  average HPT by sockets => outs, avg(run)
  I would like a chart of fuel type versus number of units => fuel, count
  Is there a trend in run time over the years? => yr, avg(run)
  Scatter. X is weight. Y is noise. Color is fuel. => kg, db, fuel
  Compare the socket counts of generators from different origins => outs, src, count
  fuel types by mean loudness, quietest first => fuel, avg(db) sort avg(db) asc
  rated output, binned, with count => pw
  Which origin makes the heaviest generators on average? Show every origin's bar => src, avg(kg)
  year on x and mean output on y, separate line by fuel => yr, fuel, avg(pw)
  Engine_Size ~ Rated_Output => cc, pw
  Engine_Size ~ Rated_Output | Origin => cc, pw, src
  how many units were made in each year by each origin => yr, src, count
  Visualize hours per tank by weight for the different origins => run, kg, src
  Visualize hours per tank by year for the different origins => yr, src, avg(run)
  Let's see a pie of fuel => fuel, count
  avg of engine size with respect to number of sockets => outs, avg(cc)
  Sound level counts => db
  Show the mean output of diesel generators over time => yr, avg(pw) where fuel = 'Diesel'
  Graph origin by fuel type by average weight => src, fuel, avg(kg)
  how does noise scale with output => db, pw
  Can you make a bar graph counting generators by sockets? => outs, count
  realtionship between wieght and engine size => kg, cc
  Mean weight and mean engine size by year => yr, avg(kg), avg(cc)
  For each fuel type, how is run time related to engine size? => run, cc, fuel
  lowest sound level by year => yr, min(db)
  total count by origin stacked on fuel => src, fuel, count
  Output across fuel types => fuel, avg(pw)
  Illustrate the variation in dry weight using a histogram => kg
  weight timeline by origin => yr, src, avg(kg)
  chart emissions over the years => none
  Correlate sound level and hours per tank and colour by sockets => db, run, outs
  Show how common each fuel is, in decreasing order => fuel, count sort count desc
  A line graph of Year against the average of Engine Size => yr, avg(cc)
---
workbook: animated-series-library
tables:
  toons:
    names: Cartoons; animated_series
    rows: cartoon/cartoons; title/titles; show/shows
    columns:
      title: name | Title; Series_Name; Show Title | title | values Pip and Moss; Robo Ranch; Captain Kelp; Sock Drawer; Moon Bakery
      yr: year 1985..2024 | First Air Year; First_Air_Year; Debut Year | year
      tech: category | Animation Type; Animation_Type; Technique | animation type | values Hand Drawn; CGI; Stop Motion; Cutout
      genre: category | Lead Genre; Lead_Genre; Genre | genre | values Comedy; Adventure; Educational; Mystery; Musical
      band: category | Parental Rating; Parental_Rating; Age Band | parental rating | values Preschool; 7+; 12+; 16+
      bud: money 100000..30000000 | Series Budget; Series_Budget; Studio Budget | budget
      lic: money 20000..80000000 | Licensing Revenue; Licensing_Revenue; Licence Income | licensing; revenue
      toy: money 0..50000000 | Toy Sales; Toy_Sales; Merchandise Sales | toys
      mins: level 5..45 | Episode Length; Episode_Length; Episode Minutes | length
      fan: level 2.0..9.9 | Fan Rating; Fan_Rating; Fan Score | fan rating
questions: |
  Average Series Budget by Animation Type => tech, avg(bud)
  total licensing revenue for each genre, split by parental rating => genre, band, sum(lic)
  Licensing_Revenue vs Series_Budget by Parental_Rating => lic, bud, band
  line chart of avg budget by first air year => yr, avg(bud)
  Show a histogram of fan ratings => fan
  number of cartoons by animation type and parental rating => tech, band, count
  How do toy sales and licensing revenue correlate? => toy, lic
  plot the average budget over time for every animation type => yr, tech, avg(bud)
  Sort genres by their average toy sales => genre, avg(toy) sort avg(toy) desc
  What is the count of titles for each parental rating? => band, count
  scatterplot of episode length and fan rating, separate chart for each genre => mins, fan, genre
  Sum(Toy_Sales), Lead_Genre => genre, sum(toy)
  For each parental rating, how many shows are there of each animation type? => band, tech, count
  length distribution => mins
  Do expensive cartoons get better fan ratings? => bud, fan
  Draw a grouped bar chart showing average licensing revenue by parental rating and genre => band, genre, avg(lic)
  revenue by year => yr, sum(lic)
  compare fan rating across techniques => tech, avg(fan)
  genre pie => genre, count
  I'd like to see budget on one axis and toy sales on the other, with genres in different colours => bud, toy, genre
  Mean episode length through the years => yr, avg(mins)
  How much licensing revenue did each animation type earn? => tech, sum(lic)
  parental rating by genre stacked count => band, genre, count
  How many shows fall in each budget range? => bud
  average toy sales vs parental rating => band, avg(toy)
  Show me the yearly sum of toy sales, coloured by genre => yr, genre, sum(toy)
  fan rating x budget => fan, bud
  Bar chart ordered from highest to lowest of total budget per genre => genre, sum(bud) sort sum(bud) desc
  What's the average budget of shows by debut year and genre? => yr, genre, avg(bud)
  dots for revenue and fan score, one colour per technique => lic, fan, tech
  Count(Title) vs First_Air_Year => yr, count
  Chart to compare the average budget with the average licensing revenue by genre => genre, avg(bud), avg(lic)
  how are shows distributed over animation types => tech, count
  CGI shows, budget vs revenue => bud, lic where tech = 'CGI'
  Genre on the y axis, summed revenue on the x axis, stack by animation type => genre, tech, sum(lic)
  is episode length correlated to budget => mins, bud
  avg licencing revenue by genre => genre, avg(lic)
  Produce a plot of the spread of toy sales => toy
  Trends in fan rating by parental rating => yr, band, avg(fan)
  Break up budget against revenue into a panel for each animation type => bud, lic, tech
  What proportion of the budget goes to each genre? => genre, share(sum(bud))
  titles by genre ascending => genre, count sort count asc
  How does the average length differ for each parental rating? => band, avg(mins)
  budget, toy sales, parental rating scatter plot => bud, toy, band
  budget, genre, parental rating bar plot => genre, band, sum(bud)
  Show the number of new cartoons per year since 2000 => yr, count where yr >= 2000
  average revenue earned by each genre across the different techniques => genre, tech, avg(lic)
  Highest fan rating per genre chart => genre, max(fan)
  plot number of seasons against rating => none
  mean(Series_Budget) ~ Lead_Genre => genre, avg(bud)
  Graph of how total budget has grown over the years => yr, sum(bud)
  please visualise Fan_Rating versus Toy_Sales => fan, toy
