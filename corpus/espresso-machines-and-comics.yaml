workbook: espresso-machine-range
tables:
  items:
    names: Espresso Machines; machine_range
    rows: machine/machines; product/products; item/items
    columns:
      title: name | Product Name; Product_Name; Machine | name | values Crema One; Barista Duo; Piccolo; Vapore 9; Moka Tower
      yr: year 2005..2024 | Year Introduced; Year_Introduced; Year | year
      brand: category | Brand; Brand_Name; Maker | brand; manufacturer | values Lucca; Brewell; Ottavo; Kaffix
      boil: category | Boiler Type; Boiler_Type; Heating System | boiler | values Single; Dual; Thermoblock
      heads: grade 1..4 | Group Heads; Group_Heads; No of Heads | heads
      cost: price 90..7000 | Retail Price; Retail_Price; Price (EUR) | price
      tank: level 0.5..12.0 | Tank Volume; Tank_Volume; Tank Size | tank
      warm: level 20..900 | Warm Up Time; Warm_Up_Time; Heat Up Seconds | warm up
      cups: level 10..240 | Cups per Hour; Cups_per_Hour; Hourly Output | output; CPH
      db: level 45..80 | Noise Level; Noise_Level; Noise (dB) | noise | high loudest
      rev: money 8000..900000 | Lifetime Revenue; Lifetime_Revenue; Revenue | revenue
questions: |
  Average Cups_per_Hour by Group_Heads => heads, avg(cups)
  bar chart of brand and number of machines => brand, count
  tank volume vs warm up time by boiler => tank, warm, boil
  How many machines with each number of heads does each brand make? => heads, brand, count
  Plot the average price across the years, one colour per brand => yr, brand, avg(cost)
  noise level histogram => db
  Show the relationship between price and output => cost, cups
  heads count by brand stacked => heads, brand, count
  (Year, AVG(Noise Level)) line => yr, avg(db)
  What is the total revenue of each boiler type? => boil, sum(rev)
  Split the price vs noise scatterplot into columns by brand => cost, db, brand
  brands sorted by avg price => brand, avg(cost) sort avg(cost) desc
  how does warm up time change with tank size => warm, tank
  how does warm up time change with year => yr, avg(warm)
  how does warm up time differ between boiler types => boil, avg(warm)
  COUNT(Brand) => brand, count
  group by boiler type and show mean CPH => boil, avg(cups)
  Give me a histogram that shows the number of products at each price range => cost
  Create a line graph of avg tank volume by year introduced => yr, avg(tank)
  revenue by brand by boiler => brand, boil, sum(rev)
  Are pricier machines quieter? Plot it => cost, db
  x: cups per hour, y: retail price, color: group heads => cups, cost, heads
  x: group heads, y: count, color: boiler type => heads, boil, count
  I want a pie showing how many products each maker has => brand, count
  Boiler_Type vs mean(Retail_Price) => boil, avg(cost)
  noise and output for each boiler type scatter => db, cups, boil
  trend in number of items introduced => yr, count
  show me the tank volume distribution => tank
  Compare brands by their average noise => brand, avg(db)
  Multi-series line: sum of revenue, year, boiler type => yr, boil, sum(rev)
  Which boiler types are most common? Bars from biggest to smallest => boil, count sort count desc
  price against tank, facetted by heads => cost, tank, heads
  mean price for each brand broken out by number of heads => brand, heads, avg(cost)
  Warm_Up_Time distribution bins => warm
  How do the different brands compare in terms of output versus price? => cups, cost, brand
  draw the count of machines for each number of group heads => heads, count
  avg noise yearly per brand => yr, brand, avg(db)
  Could you plot revenue against retail price for me => rev, cost
  Total revenue per year in a column chart => yr, sum(rev)
  the cheapest price of each brand as bars => brand, min(cost)
  scatter of dual boiler machines, price vs cups per hour => cost, cups where boil = 'Dual'
  number of records, brand, boiler type => brand, boil, count
  Visualise how price and warm up time are associated => cost, warm
  avg outpt by brand => brand, avg(cups)
  For each year show the mean price of each boiler type => yr, boil, avg(cost)
  barplot heads average tank volume => heads, avg(tank)
  What does the brand mix look like within each boiler type? => brand, boil, count
  Points for tank size and noise with a different shape for each brand => tank, db, brand
  how common is each noise level => db
  Sum of Lifetime Revenue by Brand, ascending => brand, sum(rev) sort sum(rev) asc
  over the years, how did cups per hour develop on average => yr, avg(cups)
  price output scatter by maker => cost, cups, brand
  trellis of revenue by heads for each brand => heads, brand, sum(rev)
  graph warranty length by brand => none
  Compare the number of machines across boiler types => boil, count
  Correlation of Noise_Level with Cups_per_Hour grouped by Brand => db, cups, brand
---
workbook: comic-series-sales
tables:
  comics:
    names: Comics; comic_titles
    rows: comic/comics; title/titles; book/books
    columns:
      title: name | Title; Series_Title; Comic Name | title | values Moth Queen; Iron Orchard; Dust Patrol; Tiny Giants; Red Canal
      dt: date 2012..2024 | On Sale Date; On_Sale_Date; Release Date | date; release date
      genre: category | Primary Genre; Primary_Genre; Genre | genre | values Fantasy; Horror; Humour; Sci-Fi; Romance
      fmt: category | Print Format; Print_Format; Binding | format | values Floppy; Paperback; Hardback
      aud: category | Reader Group; Reader_Group; Target Audience | audience | values Kids; Teens; Mature
      home: money 1000..400000 | Home Sales; Home_Sales; Domestic Sales | domestic sales
      away: money 0..300000 | Export Sales; Export_Sales; Overseas Sales | exports
      art: money 2000..60000 | Artwork Cost; Artwork_Cost; Art Budget | art cost
      pages: level 24..400 | Page Count; Page_Count; Pages | pages; length
      score: level 1.0..5.0 | Reader Score; Reader_Score; Review Score | score; rating
questions: |
  sum of export sales by genre and reader group => genre, aud, sum(away)
  Home Sales vs Export Sales => home, away
  avg artwork cost by year => year(dt), avg(art)
  average page count for each format => fmt, avg(pages)
  Page_Count histogram => pages
  How does page count relate to score for each genre? => pages, score, genre
  count of comics by genre split by format => genre, fmt, count
  plot mean art cost over the years for each audience => year(dt), aud, avg(art)
  Make a stacked bar chart of total home sales, genres on the axis, formats as colours => genre, fmt, sum(home)
  (Artwork_Cost, Home_Sales) by Print_Format => art, home, fmt
  What genres bring in the most export sales? Sort descending => genre, sum(away) sort sum(away) desc
  titles per audience pie => aud, count
  show trend of mean reader score => month(dt), avg(score)
  page count vs artwork cost => pages, art
  count vs genre => genre, count
  Individual scatter plots per reader group of exports against home sales => away, home, aud
  Compare mean score across genres => genre, avg(score)
  How are review scores spread out? => score
  Number of releases each year, by format => year(dt), fmt, count
  Avg(Home_Sales) group by Reader_Group => aud, avg(home)
  line chart home sales => month(dt), sum(home)
  bar chart primary genre => genre, count
  Do longer comics get better scores => pages, score
  I'm looking for a grouped bar graph with average export sales for each format, and within each format the audiences => fmt, aud, avg(away)
  home and export sales by genre side by side => genre, sum(home), sum(away)
  scatterplot: score, home sales; legend: genre => score, home, genre
  How many books of each format are aimed at each reader group? => fmt, aud, count
  annual total of exports => year(dt), sum(away)
  distribution of artwork costs across all titles => art
  Show total art budget per genre => genre, sum(art)
  formats in increasing order of average pages => fmt, avg(pages) sort avg(pages) asc
  On_Sale_Date vs Sum(Export_Sales) by Genre => month(dt), genre, sum(away)
  Is there any link between what the artwork cost and the reader score? => art, score
  genre format avg score heatmap => genre, fmt, avg(score)
  chart the quarterly count of titles => quarter(dt), count
  what's the average home sales per genre, coloured by audience => genre, aud, avg(home)
  what's home sales against page count, coloured by audience => home, pages, aud
  Histogram: Export Sales => away
  Proportion of home sales by format => fmt, share(sum(home))
  hardbacks by genre bar => genre, count where fmt = 'Hardback'
  Let me see average length year by year => year(dt), avg(pages)
  split by genre, how many titles per audience => genre, aud, count
  plot of exprot sales and art cost => away, art
  Total Home Sales for each Genre ordered high to low => genre, sum(home) sort sum(home) desc
  Draw lines for each genre showing yearly domestic sales => year(dt), genre, sum(home)
  reader group vs average page count => aud, avg(pages)
  Frequency of genres => genre, count
  frequency of page counts => pages
  I want to compare score with exports, with a subplot for every format => score, away, fmt
  y axis mean artwork cost, x axis format => fmt, avg(art)
  How did export sales do from 2018 to 2022, by year? => year(dt), sum(away) where dt between {2018} and {2022}
  largest home sales in each genre => genre, max(home)
  Show reader score by format and genre => fmt, genre, avg(score)
  scatter chart pages score => pages, score
  graph sales by illustrator => none
  How much was spent on artwork for each audience, stacked by genre? => aud, genre, sum(art)
