workbook: tractor-models
tables:
  tractors:
    names: Tractors; tractor_specs
    rows: tractor/tractors; model/models; record/records
    columns:
      title: name | Model; Model_Name; tractor | model name | values Furrow 90; Oxen Pro; Tiller Max; Dale 4; Harrow King
      yr: year 1985..2023 | Year; Model_Year; Launch Year | year
      make: category | Built In; Build_Region; Factory Region | region | values Nordic; Alpine; Baltic; Iberian
      gear: category | Gearbox Type; Gearbox_Type; Transmission | gearbox | values Manual; Powershift; Hydrostatic
      cyl: grade 2..6 | Valve Count; Hydraulic_Valves; Spool Valves | valves
      pw: level 30..400 | Engine Power; Engine_Power; Rated Power (kW) | power
      kg: level 1200..14000 | Kerb Weight; Kerb_Weight; Weight_in_kg | weight | high heaviest
      fuel: level 4.0..60.0 | Litres per Hour; Litres_per_Hour; Fuel Use | fuel use; LPH; fuel consumption
      lift: level 800..11000 | Lift Capacity; Lift_Capacity; Rear Lift | lift
      cost: price 9000..240000 | List Price; List_Price; Dealer Price | price
      sold: amount 40..9000 | Units Sold; Units_Sold; Unit Sales | units; sales
questions: |
  avg engine power by gearbox type => gear, avg(pw)
  Weight vs Litres_per_Hour by Region => kg, fuel, make
  (Lift Capacity, List Price) scatter => lift, cost
  Sum(Units_Sold) group by Gearbox_Type => gear, sum(sold)
  how does weight relate to power for each region? => kg, pw, make
  count of records by valves split by region => cyl, make, count
  stacked bars of tractors by valves and gearbox => cyl, gear, count
  plot mean power over the years for each region => yr, make, avg(pw)
  show trend of mean weight => yr, avg(kg)
  x axis region and y axis total units sold, colour by gearbox => make, gear, sum(sold)
  power against fuel use, separate charts for each gearbox type => pw, fuel, gear
  compare list price across regions => make, avg(cost)
  how many tractors of each gearbox type come from each region => gear, make, count
  distribution of lift capacity => lift
  average LPH per gearbox sorted descending => gear, avg(fuel) sort avg(fuel) desc
  histogram weight => kg
  Bin the engine power and count the tractors in each bin => pw
  bar graph of number of models for each region => make, count
  What is the average fuel use for tractors with different numbers of valves? => cyl, avg(fuel)
  AVG(Kerb_Weight) vs Year => yr, avg(kg)
  Have tractors got heavier over the years? => yr, avg(kg)
  correlate power and price => pw, cost
  scatterplot of lift and weight, color points by region => lift, kg, make
  Region count => make, count
  pie of gearbox types => gear, count
  line chart year avg price gearbox => yr, gear, avg(cost)
  Is there a relationship between litres per hour and lift capacity? => fuel, lift
  draw side by side bars of mean power for each region, grouped by valves => make, cyl, avg(pw)
  Visualize the distribution of tractors by region => make, count
  small multiples of weight vs price by region => kg, cost, make
  valves vs average lift => cyl, avg(lift)
  Show me how many models were launched each year => yr, count
  sort regions by number of tractors, most first => make, count sort count desc
  create a bar chart with gearbox on the x axis and count of records on the y axis => gear, count
  Frequency of different list prices => cost
  how has average fuel consumption changed over time by region => yr, make, avg(fuel)
  power weight => pw, kg
  power, weight, gearbox type => pw, kg, gear
  give me the breakdown of valves for every region => cyl, make, count
  mean of Lift_Capacity grouped by Build_Region and Gearbox_Type => make, gear, avg(lift)
  Plot price as a function of engine power => cost, pw
  Can you graph total units by year? => yr, sum(sold)
  Do heavier tractors use more fuel? => kg, fuel
  scater plot power v lift with region as the legend => pw, lift, make
  # of tractors per number of valves => cyl, count
  what does the spread of kerb weight look like => kg
  one line per gearbox showing total units sold each year => yr, gear, sum(sold)
  Column chart, average price per region, low to high => make, avg(cost) sort avg(cost) asc
  For each region show the correlation between LPH and weight => fuel, kg, make
  Count(Model) by Year, colored by Region => yr, make, count
  relationship of price and power, faceted on valves => cost, pw, cyl
  max engine power by year as a line => yr, max(pw)
  how do the regions compare on average lift capacity => make, avg(lift)
  Make a stacked bar. Regions along the bottom, number of tractors going up, colours for valves => make, cyl, count
  weight by year => yr, avg(kg)
  plot average tyre width by region => none
  histogram of list price with 10 bins => cost
  show fuel use versus power and distinguish the gearboxes => fuel, pw, gear
---
workbook: documentary-releases
tables:
  docs:
    names: Documentaries; doc_releases
    rows: documentary/documentaries; title/titles; film/films
    columns:
      title: name | Title; Doc_Title; Film Name | title | values Salt Roads; The Last Ferry; Under Ice; Paper Towns Rising; Night Shift
      yr: year 1998..2024 | Release Year; Release_Year; Year | year
      subj: category | Main Subject; Main_Subject; Subject Area | subject | values Nature; Crime; Music; History; Sport
      style: category | Narrative Style; Narrative_Style; Story Style | style | values Observational; Interview; Archive; Essay
      age: category | Age Rating; Age_Rating; Age Certificate | certificate | values All Ages; Teen; Adult
      bud: money 20000..4000000 | Filming Budget; Filming_Budget; Budget | budget
      rev: money 5000..9000000 | Global Takings; Global_Takings; Total Takings | takings; earnings
      mins: level 40..180 | Run Length; Run_Length; Length (min) | length; duration | high longest
      crit: level 10..100 | Critic Score; Critic_Score; Press Score | critic score
      aud: level 1.0..10.0 | Viewer Rating; Viewer_Rating; Audience Rating | viewer rating
      votes: amount 50..90000 | Viewer Votes; Viewer_Votes; Votes Cast | votes
questions: |
  average filming budget by main subject => subj, avg(bud)
  Critic Score vs Viewer Rating => crit, aud
  Global_Takings vs Filming_Budget by Main_Subject => rev, bud, subj
  SUM(Global Takings) by Age Rating, Narrative Style => age, style, sum(rev)
  How many documentaries are there in each subject? => subj, count
  number of films by style, broken down by age rating => style, age, count
  Show the average budget over the release years => yr, avg(bud)
  line graph of total takings per year for the different subjects => yr, subj, sum(rev)
  distribution of run length => mins
  distribution of age rating => age, count
  For every age rating, make a separate scatterplot of budget and takings => bud, rev, age
  Which subjects earn the most on average? sort the bars => subj, avg(rev) sort avg(rev) desc
  (critic score, viewer rating) group by certificate => crit, aud, age
  stack total takings for each subject by age rating => subj, age, sum(rev)
  hist of viewer rating => aud
  how long are the films? show a histogram => mins
  do critics and viewers agree, plot score against rating => crit, aud
  avg budget release year => yr, avg(bud)
  Clustered bar chart of mean budget by age rating and style => age, style, avg(bud)
  I want to see the sum of takings for each narrative style => style, sum(rev)
  what's the trend in average length => yr, avg(mins)
  count by subject and certificate => subj, age, count
  Plot votes on x and viewer rating on y => votes, aud
  Does a bigger budget mean bigger takings? => bud, rev
  Pie chart showing total takings per subject => subj, sum(rev)
  compare average critic score across styles for each age rating => style, age, avg(crit)
  titles per year => yr, count
  Relationship between length and budget, colour coded by style => mins, bud, style
  budget distribution => bud
  Main Subject, Avg(Global Takings), descending => subj, avg(rev) sort avg(rev) desc
  Show a multi line chart of mean budget by year and style => yr, style, avg(bud)
  how many films of each age rating does each subject have => age, subj, count
  takings over time => yr, sum(rev)
  graph critic score versus run length split into panels by subject => crit, mins, subj
  Bar chart: x = style, y = average viewer rating => style, avg(aud)
  How much did each subject take in total, and how much of that came from each certificate? => subj, age, sum(rev)
  count of titles by binned run length => mins
  Order the styles by total votes ascending => style, sum(votes) sort sum(votes) asc
  show me budget and takings as a scatter => bud, rev
  avergae takings for each age ratng => age, avg(rev)
  Evolution of the average critic score through the years per subject => yr, subj, avg(crit)
  donut of films by narrative style => style, count
  What is the median length of each subject? => subj, median(mins)
  viewer rating against votes with different colors for different subjects => aud, votes, subj
  total budget and total takings by year, two lines => yr, sum(bud), sum(rev)
  Subject vs count => subj, count
  Age Rating vs Average Budget, with a bar for each Style => age, style, avg(bud)
  how are critic scores distributed => crit
  scatter budget vs takings for nature films only => bud, rev where subj = 'Nature'
  Chart the yearly number of releases and colour by age rating => yr, age, count
  Is the viewer rating affected by run length? => aud, mins
  sum takings subject => subj, sum(rev)
  Please draw the mean of Filming_Budget for each Release_Year => yr, avg(bud)
  top 3 subjects by total takings bar chart => subj, sum(rev) sort sum(rev) desc limit 3
  how does budget vary with takings across age ratings => bud, rev, age
  how does the average budget vary across age ratings => age, avg(bud)
  average length by year since 2010 => yr, avg(mins) where yr >= 2010
  bar chart of takings by director => none
