workbook: three-d-printer-reviews
tables:
  items:
    names: Printers; printer_reviews
    rows: printer/printers; machine/machines; model/models
    columns:
      title: name | Printer Name; Printer_Name; Model | name | values Forge Mini; Layer 8; Resina; Cube Pro; Delta Fox
      dt: date 2013..2025 | Review Date; Review_Date; Date Tested | date | verbs reviewed; tested
      tech: category | Print Technology; Print_Technology; Technology | technology | values Filament; Resin; Powder
      seg: category | Target Market; Target_Market; User Segment | market | values Hobby; Education; Professional; Industrial
      noz: grade 1..5 | Extruders; Extruder_Count; No. of Extruders | extruders
      vol: level 1.0..90.0 | Build Volume; Build_Volume; Volume (L) | volume
      spd: level 30..600 | Print Speed; Print_Speed; Speed mm/s | speed | high fastest
      watt: level 50..1800 | Power Draw; Power_Draw; Wattage | power
      cost: price 120..18000 | Unit Price; Unit_Price; Retail Price | price
      score: level 30..99 | Quality Score; Quality_Score; Overall Score | quality; score
questions: |
  speed by year => year(dt), avg(spd)
  Bar chart of avg Build_Volume by Extruders => noz, avg(vol)
  unit price vs quality score grouped by technology => cost, score, tech
  Show how many printers there are per target market and technology => seg, tech, count
  Give me the frequency distribution of power draw => watt
  How has the mean price of each technology moved over the years? => year(dt), tech, avg(cost)
  speed vs quality => spd, score
  Split volume vs power by market into multiple plots => vol, watt, seg
  markets ranked by mean price => seg, avg(cost) sort avg(cost) desc
  Technology counts as a bar graph => tech, count
  Do faster printers draw more power? => spd, watt
  Count of records vs Extruders, colored by Target_Market => noz, seg, count
  what is the average quality score for each print technology => tech, avg(score)
  reviews per month line => month(dt), count
  Mean speed by technology, clustered by market => tech, seg, avg(spd)
  price hist => cost
  Draw a scatter chart with build volume as x, price as y, and extruders as colour => vol, cost, noz
  compare wattage across the markets => seg, avg(watt)
  Average(Quality_Score) over Review_Date => month(dt), avg(score)
  How many machines of each technology were tested each year? => year(dt), tech, count
  I'd like a pie chart for target market => seg, count
  What's the link between price and build volume? => cost, vol
  show the extruder counts sorted by avg speed ascending => noz, avg(spd) sort avg(spd) asc
  Resin printers, quality vs price => score, cost where tech = 'Resin'
  How many models have print speeds in each range? => spd
  power speed technology => watt, spd, tech
  volume market => seg, avg(vol)
  Plot a line per market of yearly average build volume => year(dt), seg, avg(vol)
  Within each market, how does score relate to speed? => score, spd, seg
  Within each market, how many printers use each technology? => seg, tech, count
  fastest print speed per year => year(dt), max(spd)
  chart the avg pirce for each number of extruders => noz, avg(cost)
  Make a visual of quality score distribution => score
  failure rate by technology => none
  Stacked bar: Technology, Count, Extruders => tech, noz, count
  Is the average power draw going up or down over the years? => year(dt), avg(watt)
  Show price compared to wattage => cost, watt
  mean speed and mean quality for every technology => tech, avg(spd), avg(score)
  Which technology is the most common? Plot all of them in descending order => tech, count sort count desc
  Technology on the y-axis and average volume on the x-axis please => tech, avg(vol)
  facet price and speed by number of extruders => cost, spd, noz
  heatmap of mean price, market against technology => seg, tech, avg(cost)
  Percentage of machines per technology => tech, share(count)
  Build_Volume by Print_Speed scatterplot => vol, spd
  Number of printers for different numbers of extruders => noz, count
  Can we look at median price year by year? => year(dt), median(cost)
---
workbook: soundtrack-albums
tables:
  albums:
    names: Soundtracks; soundtrack_albums
    rows: album/albums; soundtrack/soundtracks; release/releases
    columns:
      title: name | Album Title; Album_Title; Title | title | values Glass Harbour; Ember Suite; North of Noon; Paper Kingdom; Static Bloom
      yr: year 1975..2024 | Release Year; Release_Year; Year | year | verbs released
      med: category | Source Medium; Source_Medium; Medium | medium | values Film; Television; Video Game; Stage
      genre: category | Musical Style; Musical_Style; Major Style | style; genre | values Orchestral; Electronic; Jazz; Choral; Ambient
      lab: category | Record Label; Record_Label; Label | label | values Cue; Overture; Reelsound; Motif
      bud: money 5000..2000000 | Recording Budget; Recording_Budget; Studio Cost | budget
      uk: money 500..900000 | UK Revenue; UK_Revenue; UK Gross | UK sales
      world: money 1000..9000000 | World Revenue; World_Revenue; International Gross | world sales
      mins: level 20..150 | Playing Time; Playing_Time; Total Minutes | playing time; length
      score: level 1.0..10.0 | Listener Rating; Listener_Rating; User Rating | rating
questions: |
  average recording budget by style, for each medium => genre, med, avg(bud)
  World Revenue vs Recording Budget => world, bud
  Sum of World_Revenue by Musical_Style, colour by Record_Label => genre, lab, sum(world)
  Line chart of average recording budget over release year => yr, avg(bud)
  albums by playing time histogram => mins
  Show the number of albums in each medium by style => med, genre, count
  How does budget relate to world revenue for each medium? => bud, world, med
  What is the average world revenue of each style? Sort descending. => genre, avg(world) sort avg(world) desc
  UK revenue vs world revenue, separate chart per label => uk, world, lab
  Plot average budget by year and differentiate by source medium => yr, med, avg(bud)
  count of label => lab, count
  How are listener ratings distributed? => score
  compare playing time across media => med, avg(mins)
  (Listener_Rating, Playing_Time) scatter by Musical_Style => score, mins, genre
  total UK revenue by label pie => lab, sum(uk)
  How many soundtracks were released in each year? => yr, count
  For each label, stack the number of releases by medium => lab, med, count
  Do better rated albums make more world revenue? => score, world
  Show me total world revenue through the years => yr, sum(world)
  avg rating style => genre, avg(score)
  y: sum of UK revenue; x: medium; fill: style => med, genre, sum(uk)
  Bin the recording budgets and show counts => bud
  Order labels by total budget, least to greatest => lab, sum(bud) sort sum(bud) asc
  Graph budget and rating => bud, score
  UK and world revenue for each medium => med, sum(uk), sum(world)
  Which styles are used the most in each medium? Show counts as grouped bars => genre, med, count
  trend of mean playing time for each label => yr, lab, avg(mins)
  Create a chart that shows how much world revenue each medium has made => med, sum(world)
  video game soundtracks per year => yr, count where med = 'Video Game'
  scatter lenght against budget with label colors => mins, bud, lab
  Release_Year vs Avg(Listener_Rating) => yr, avg(score)
  What's the mean budget for albums on each label? => lab, avg(bud)
  world revenue distribution => world
  Small multiples of yearly world revenue, one for each style => yr, genre, sum(world)
  number of awards by style => none
  share of world revenue by medium => med, share(sum(world))
  Please plot UK revenue in terms of recording budget => uk, bud
  Average world revenue by label and medium => lab, med, avg(world)
  how many titles per style, most to least => genre, count sort count desc
  Can the rating be explained by playing time? Show a scatter => score, mins
  budget by medium over time => yr, med, sum(bud)
  top 3 labels by UK revenue, column chart => lab, sum(uk) sort sum(uk) desc limit 3
  Make dots for every album showing its budget and UK revenue, coloured by medium => bud, uk, med
  Make bars for every medium showing its average rating => med, avg(score)
