workbook: piano-dealer-stock
tables:
  pianos:
    names: Pianos; piano_stock
    rows: piano/pianos; instrument/instruments; item/items
    columns:
      no: id | Stock No; Stock_No; Item ID | stock number
      yr: year 1950..2023 | Year Built; Year_Built; Year | year
      kind: category | Piano Type; Piano_Type; Case Style | type | values Upright; Baby Grand; Concert Grand; Spinet
      src: category | Country Made; Country_Made; Origin | country; origin | values Germany=German; Japan=Japanese; Austria; Estonia
      cond: category | Overall Condition; Overall_Condition; Condition | condition | values Mint; Good; Worn
      ped: grade 2..4 | Pedals; Pedal_Count; Number of Pedals | pedals
      cost: price 500..90000 | Asking Price; Asking_Price; Price | price
      kg: level 130..520 | Total Weight; Total_Weight; Weight | weight | high heaviest
      str: level 90..210 | String Length; String_Length; Bass String cm | length
      tone: level 1.0..10.0 | Tone Score; Tone_Score; Tone Rating | tone
      fix: money 0..9000 | Restoration Cost; Restoration_Cost; Repair Bill | restoration
questions: |
  average total weight by piano type => kind, avg(kg)
  total weight vs asking price => kg, cost
  Total_Weight histogram => kg
  Count the pianos by pedals and colour by origin => ped, src, count
  How does string length relate to tone for each type? => str, tone, kind
  avg price by year built => yr, avg(cost)
  Plot tone score over the years for each country => yr, src, avg(tone)
  Sum(Restoration_Cost) group by Overall_Condition => cond, sum(fix)
  how many instruments of each type come from each country => kind, src, count
  Show me a bar chart of mean asking price for each condition, in descending order => cond, avg(cost) sort avg(cost) desc
  tone against price, a chart for each origin => tone, cost, src
  What's the distribution of string length? => str
  Pie of piano types => kind, count
  compare tone across countries => src, avg(tone)
  (String Length, Total Weight) scatter, color Piano Type => str, kg, kind
  Is price related to tone? => cost, tone
  Make stacked bars of restoration cost for each type by condition => kind, cond, sum(fix)
  items by year built => yr, count
  pedals vs mean price => ped, avg(cost)
  Visualise the average length of the strings over time => yr, avg(str)
  x axis condition, y axis number of pianos => cond, count
  price by country and type => src, kind, avg(cost)
  Graph restoration cost and asking price, distinguishing condition => fix, cost, cond
  How many pianos are there at each price level? Use bins => cost
  Origins sorted by count => src, count sort count desc
  Do the heavier ones have longer strings? => kg, str
  A multi-line chart of average price per year, lines by type => yr, kind, avg(cost)
  what is the mean tone score of pianos with different pedal counts => ped, avg(tone)
  condition by type => cond, kind, count
  weight price origin => kg, cost, src
  Draw a chart showing total restoration cost by year => yr, sum(fix)
  German pianos, average price by type => kind, avg(cost) where src = 'Germany'
  tone score distribution plot => tone
  Grouped bar graph of average weight, grouping by origin and pedals => src, ped, avg(kg)
  Show the correlation of weight with tone, faceted by condition => kg, tone, cond
  maximum asking price of every type => kind, max(cost)
  How does average weight vary over the years? => yr, avg(kg)
  graph of numbr of pianos per contry => src, count
  I'd like the types ordered by mean tone from worst to best => kind, avg(tone) sort avg(tone) asc
  Restoration cost share per country => src, share(sum(fix))
  asking price as a function of string length => cost, str
  Represent the count of records for each origin and condition as a heatmap => src, cond, count
  price by wood finish => none
  Is the price different between conditions? bar chart => cond, avg(cost)
  Year_Built, Count, Piano_Type => yr, kind, count
  Just a simple scatter of price and restoration => cost, fix
  Find the average tone for each type and plot it => kind, avg(tone)
  Show weight by pedals => ped, avg(kg)
---
workbook: puzzle-app-charts
tables:
  apps:
    names: Apps; puzzle_apps
    rows: app/apps; game/games; title/titles
    columns:
      title: name | App Name; App_Name; Title | name | values Tile Tumble; Word Nest; Hexa Drift; Pipe Dream Lab; Sum Garden
      yr: year 2010..2025 | Launch Year; Launch_Year; Release Year | year
      genre: category | Puzzle Genre; Puzzle_Genre; Sub Genre | genre | values Word; Logic; Matching; Physics; Trivia
      biz: category | Pricing Model; Pricing_Model; Business Model | pricing | values Free; Paid; Subscription
      os: category | Main Platform; Main_Platform; Platform | platform | values Phone; Tablet; Browser
      dl: amount 1000..9000000 | Total Downloads; Total_Downloads; Installs | downloads
      rev: money 500..6000000 | Gross Revenue; Gross_Revenue; Worldwide Revenue | revenue; gross
      dev: money 2000..900000 | Development Budget; Development_Budget; Dev Cost | budget
      star: level 1.0..5.0 | Store Rating; Store_Rating; Average Rating | rating
      mb: level 8..900 | File Size; File_Size; Size (MB) | size
      sess: level 2..40 | Session Length; Session_Length; Minutes per Session | session
questions: |
  Revenue vs budget by genre => rev, dev, genre
  average gross revenue by genre => genre, avg(rev)
  Total downloads versus rating => dl, star
  Total downloads by pricing model => biz, sum(dl)
  mean development budget per launch year => yr, avg(dev)
  Show the sum of revenue for each platform, with pricing model stacked => os, biz, sum(rev)
  rating histogram => star
  How many apps of each genre use each pricing model? => genre, biz, count
  plot revenue over the years for each genre => yr, genre, sum(rev)
  How is file size related to session length, per platform? => mb, sess, os
  Sort the genres by avg downloads descending => genre, avg(dl) sort avg(dl) desc
  Make separate scatter plots of budget and revenue for each pricing model => dev, rev, biz
  games per platform => os, count
  Compare rating across pricing models => biz, avg(star)
  show trend of mean file size => yr, avg(mb)
  (Store_Rating, Gross_Revenue) => star, rev
  What does the distribution of session length look like? => sess
  Average(Development Budget) by Platform by Genre => os, genre, avg(dev)
  pie chart downloads genre => genre, sum(dl)
  Does spending more on development bring more downloads? => dev, dl
  Number of launches by year, colored by pricing model => yr, biz, count
  I need bars comparing the average session length in each genre => genre, avg(sess)
  size vs installs coloured on pricing => mb, dl, biz
  Which platform earns the most revenue? Display all from highest to lowest => os, sum(rev) sort sum(rev) desc
  Count of apps in each file size range => mb
  average rating by year for each platform => yr, os, avg(star)
  budget and gross by launch year => yr, sum(dev), sum(rev)
  budget and gross by title, scatter => dev, rev
  x is pricing model, y is average revenue, columns are platforms => biz, os, avg(rev)
  How have downloads trended? => yr, sum(dl)
  Visualize genre frequency => genre, count
  Plot rating with session length => star, sess
  free apps only, histogram of rating => star where biz = 'Free'
  for the different genres what is the total budget => genre, sum(dev)
  revnue by genre by year => genre, yr, sum(rev)
  Show how many titles there are per genre and what platform they're on => genre, os, count
  Scatter graph of downloads against revenue where each genre has its own colour => dl, rev, genre
  top 5 apps by downloads, bar of app name and downloads => title, dl sort dl desc limit 5
  Median revenue by pricing model => biz, median(rev)
  Are apps getting bigger in file size over time? => yr, avg(mb)
  development budget spread => dev
  Breakdown of downloads by platform within genre => os, genre, sum(dl)
  pricing model proportions => biz, share(count)
  Give a bar chart of average rating by genre from smallest to largest => genre, avg(star) sort avg(star) asc
  chart crashes per platform => none
  How do rating and revenue interact across platforms? => star, rev, os
  Sum of Total_Downloads over Launch_Year split by Pricing_Model => yr, biz, sum(dl)
  show me file size by genre => genre, avg(mb)
