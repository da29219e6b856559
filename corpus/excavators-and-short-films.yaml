workbook: excavator-hire-fleet
tables:
  diggers:
    names: Excavators; digger_fleet
    rows: excavator/excavators; digger/diggers; machine/machines
    columns:
      no: code | Fleet No; Fleet_No; Asset Code | fleet number
      yr: year 1998..2024 | Year; Purchase_Year; Year Bought | year
      src: category | Origin; Country_Built; Built In | origin; country | values Korea=Korean; Sweden=Swedish; India=Indian
      size: category | Size Class; Size_Class; Class | class | values Micro; Mini; Midi; Large
      under: category | Track Type; Track_Type; Undercarriage | tracks | values Rubber; Steel; Wheeled
      att: grade 1..6 | Attachments; Attachment_Count; Tools Fitted | attachments
      dig: level 1.5..8.0 | Dig Depth; Dig_Depth; Digging Depth | depth
      kg: level 800..38000 | Operating Weight; Operating_Weight; Weight | weight | high heaviest
      force: level 8..240 | Breakout Force; Breakout_Force; Bucket Force | force
      lph: level 1.0..32.0 | Diesel per Hour; Diesel_per_Hour; Fuel Rate | fuel use; diesel
      inc: money 2000..190000 | Hire Income; Hire_Income; Rental Revenue | income; revenue
questions: |
  Show a scatter plot of dig depth and operating weight for every origin, in one chart => dig, kg, src
  bar chart attachments count origin => att, src, count
  What's the average diesel per hour by number of attachments? => att, avg(lph)
  Mean Operating_Weight by Year, line => yr, avg(kg)
  I'd like to know how force changed across the years for machines from each country => yr, src, avg(force)
  count diesel per hour bins => lph
  Total hire income, by size class, by track type => size, under, sum(inc)
  How many diggers were built in each country? => src, count
  force vs fuel use split by track type => force, lph, under
  Sort by average income the size classes, biggest first => size, avg(inc) sort avg(inc) desc
  How does depth go with breakout force? => dig, force
  Plot the machines' weight distribution => kg
  Count (Fleet No) vs Size Class => size, count
  average depth for rubber, steel and wheeled => under, avg(dig) where under in ('Rubber', 'Steel', 'Wheeled')
  Draw 3 scatter charts according to origin with weight on x and fuel use on y => kg, lph, src
  Group the excavators by attachments and show how many there are => att, count
  income by year bought stacked by class => yr, size, sum(inc)
  Which country's machines use the most diesel on average? Compare them all => src, avg(lph) sort avg(lph) desc
  pie chart of income by origin => src, sum(inc)
  Is there a pattern between weight and hire income? => kg, inc
  Per year, the mean dig depth => yr, avg(dig)
  Breakout_Force histogram, please => force
  Bars for track type, broken down by size class, counting records => under, size, count
  Origin vs AVG(Breakout_Force) vs Size_Class => src, size, avg(force)
  Swedish diggers per year => yr, count where src = 'Sweden'
  Visualize fuel use against weight; the size classes should have different colours => lph, kg, size
  Are the machines getting more fuel hungry over time? => yr, avg(lph)
  compare the track types by total revenue => under, sum(inc)
  number of breakdowns by year => none
  show me a linechart of how many machines were bought each year for each class => yr, size, count
  depth weight => dig, kg
  depth class => size, avg(dig)
  Maximum force for every origin => src, max(force)
  How does the count of machines with each number of attachments differ by origin? => att, src, count
  What does hire income look like as a histogram? => inc
  Give a graph of mean weight vs attachments => att, avg(kg)
  Relationship among force, weight and origin => force, kg, src
  proportion of track types => under, share(count)
  Average weigth over time per orgin => yr, src, avg(kg)
  Class on the vertical axis, number of excavators on the horizontal, sorted ascending => size, count sort count asc
  Map depth to x, force to y and attachments to colour => dig, force, att
  summed income over the years => yr, sum(inc)
  Chart the differences in mean diesel per hour between classes => size, avg(lph)
  Dig Depth as a function of Diesel per Hour => dig, lph
  How many of each size class do we have, and where are they from? => size, src, count
---
workbook: student-short-films
tables:
  shorts:
    names: Short Films; student_shorts
    rows: film/films; short/shorts; title/titles
    columns:
      title: name | Title; Film_Title; Short Name | title | values Bus Stop; Marmalade; Second Floor; The Long Coat; Echo Park Bench
      yr: year 2004..2025 | Production Year; Production_Year; Year Made | year
      genre: category | Film Genre; Film_Genre; Genre | genre | values Drama; Comedy; Horror; Experimental; Romance
      fund: category | Funding Type; Funding_Type; Funding Source | funding | values Self; Grant; Crowd; School
      cam: category | Shooting Format; Shooting_Format; Format | format | values Digital; 16mm; Phone
      bud: money 100..40000 | Shoot Budget; Shoot_Budget; Total Budget | budget
      prize: money 0..25000 | Prize Winnings; Prize_Winnings; Award Money | winnings; prizes
      views: amount 50..900000 | Online Views; Online_Views; View Count | views
      mins: level 2..38 | Screen Time; Screen_Time; Duration Minutes | duration; length
      jury: level 1.0..10.0 | Jury Rating; Jury_Rating; Jury Mark | jury rating
      pub: level 10..100 | Public Rating; Public_Rating; Public Vote | public rating
questions: |
  Jury Rating vs Public Rating by Film Genre => jury, pub, genre
  avg shoot budget by production year => yr, avg(bud)
  For every genre show the total prize winnings, with funding type shown in colour => genre, fund, sum(prize)
  histogram of screen time => mins
  number of films by funding type and format => fund, cam, count
  What is the average budget for each funding type and genre? => fund, genre, avg(bud)
  Plot winnings against budget, with a separate chart for each format => prize, bud, cam
  Genres by average online views in descending order => genre, avg(views) sort avg(views) desc
  How has the mean budget changed each year for each funding type? => yr, fund, avg(bud)
  how many films are there of each duration, binned => mins
  views and budget relationship => views, bud
  Show count of genre => genre, count
  Do the jury and the public rating line up? => jury, pub
  Sum(Online_Views) vs Production_Year => yr, sum(views)
  I'd like a stacked bar chart where I can see the number of shorts in each genre by format => genre, cam, count
  compare jury rating across funding sources => fund, avg(jury)
  Make a pie for budget by funding type => fund, sum(bud)
  length vs views colored by genre => mins, views, genre
  What's the shape of the public rating distribution? => pub
  Shorts made per year by shooting format => yr, cam, count
  Draw a bar chart of the mean winnings for the genres => genre, avg(prize)
  How does budget relate to jury rating for each funding type? => bud, jury, fund
  mean jury rating and mean public rating per genre => genre, avg(jury), avg(pub)
  Line: year, average duration => yr, avg(mins)
  Horror films by year => yr, count where genre = 'Horror'
  Which formats get the fewest total views? Sort ascending => cam, sum(views) sort sum(views) asc
  Total winnings on the y axis against year on the x axis, lines for genres => yr, genre, sum(prize)
  scatter budjet winnings => bud, prize
  Average views per genre, with a different panel for each format => genre, cam, avg(views)
  crew size vs budget => none
  What fraction of titles has each funding type? => fund, share(count)
  Show how budgets are distributed => bud
  Show how the budget is distributed across genres => genre, sum(bud)
  Funding_Type, Sum(Prize_Winnings), Shooting_Format => fund, cam, sum(prize)
  Are longer films rated better by the jury? => mins, jury
  Give me the progression of average public rating over time => yr, avg(pub)
  the 5 most viewed titles and their views as bars => title, views sort views desc limit 5
  format frequency => cam, count
  How much money goes into each genre on average? Chart the budget => genre, avg(bud)
  Plot Online_Views by Public_Rating => views, pub
  Side by side columns of total budget and total winnings for each year => yr, sum(bud), sum(prize)
  how many shorts of each genre got each type of funding => genre, fund, count
  median views by format => cam, median(views)
  Create a coloured scatterplot for duration, budget and format => mins, bud, cam
