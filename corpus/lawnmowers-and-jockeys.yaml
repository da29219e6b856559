workbook: lawnmower-comparison
tables:
  mowers:
    names: Mowers; lawnmower_specs
    rows: mower/mowers; machine/machines; product/products
    columns:
      title: name | Model Name; Model_Name; Mower | name | values Clipper 42; Turf King; Meadow Bot; Stripe Pro; Daisy
      yr: year 2001..2025 | Year; Launch_Year; Year Released | year
      drive: category | Drive Type; Drive_Type; Drive | drive | values Push; Self Propelled; Ride On; Robot
      src: category | Power Type; Power_Type; Energy Source | power type | values Battery; Corded; Petrol
      make: category | Maker; Maker_Name; Manufacturer | brand | values Verdo; Swardley; Grasso; Trimm
      sets: grade 3..9 | Height Settings; Height_Settings; Cut Positions | settings
      wid: level 28..120 | Cutting Width; Cutting_Width; Deck Width | width
      bag: level 25..300 | Bag Capacity; Bag_Capacity; Box Litres | capacity
      db: level 55..100 | Noise Output; Noise_Output; Decibels | noise | high loudest
      cost: price 60..5200 | Shop Price; Shop_Price; Price | price
questions: |
  Cutting width and bag capacity, by drive type => wid, bag, drive
  mean noise for each power type => src, avg(db)
  number of mowers with each number of height settings, stacked by maker => sets, make, count
  Average of price, per year, per power type => yr, src, avg(cost)
  Show cutting widths in a histogram => wid
  Is noise linked to cutting width? => db, wid
  Make a chart with makers sorted by mean price, dearest first => make, avg(cost) sort avg(cost) desc
  a grid of scatterplots by power type - price vs width => cost, wid, src
  What number of machines does each maker offer? => make, count
  Year vs Noise_Output => yr, avg(db)
  Bag_Capacity vs Noise_Output => bag, db
  Drive_Type vs Noise_Output => drive, avg(db)
  Drive_Type vs Power_Type => drive, src, count
  How many products were launched over the years, by power type? => yr, src, count
  plot avg capacity against height settings => sets, avg(bag)
  Use colours for the makers in a plot of price against noise => cost, db, make
  drive type pie chart please => drive, count
  I want to understand the distribution of prices => cost
  Compare mean width by drive and by maker => drive, make, avg(wid)
  How has the average cutting width developed over the years? => yr, avg(wid)
  what's price like relative to bag capacity => cost, bag
  Column graph of Count by Height_Settings => sets, count
  Show which power types are quietest on average, ascending noise => src, avg(db) sort avg(db) asc
  robot mowers price trend => yr, avg(cost) where drive = 'Robot'
  For every brand, break down the number of mowers by drive type => make, drive, count
  noise, binned => db
  Correlation between width and price for different power types => wid, cost, src
  Can you put the average price of each drive type into a bar chart? => drive, avg(cost)
  avg noise by yr by maker => yr, make, avg(db)
  battery life by maker => none
  Draw a scatter with capacity horizontally and width vertically => bag, wid
  widest cutting width of each maker => make, max(wid)
  What share of the mowers has each power type? => src, share(count)
  Mean price across height settings and power types => sets, src, avg(cost)
  timeline of the count of machines => yr, count
  Look at noise by price, with a subplot per drive type => db, cost, drive
  Average width and average capacity by brand => make, avg(wid), avg(bag)
  How do the makers compare on noise? => make, avg(db)
  scatterplt of price and noise => cost, db
  Tally the mowers by power type and sort high to low => src, count sort count desc
  Plot a line for the mean of Bag_Capacity by Year => yr, avg(bag)
  How many mowers fall within each range of bag capacity? => bag
---
workbook: jockey-careers
tables:
  riders:
    names: Jockeys; jockey_records
    rows: jockey/jockeys; rider/riders; person/people
    columns:
      who: person | Jockey Name; Jockey_Name; Rider | name
      yr: year 1990..2024 | Debut Year; Debut_Year; First Season | year
      nat: category | Nationality; Home_Country; Country | country | values Ireland=Irish; France=French; Brazil=Brazilian; Japan=Japanese
      kind: category | Racing Code; Racing_Code; Race Type | code | values Flat; Jumps; Harness
      lic: category | Licence Type; Licence_Type; Licence Status | licence | values Apprentice; Professional; Amateur
      kg: level 45..70 | Riding Weight; Riding_Weight; Weight | weight | low lightest
      ht: level 148..180 | Height; Height_cm; Rider Height | height | high tallest
      n: amount 10..9000 | Career Rides; Career_Rides; Total Rides | rides
      wins: amount 0..1500 | Career Wins; Career_Wins; Total Wins | wins
      cash: money 2000..20000000 | Prize Money; Prize_Money; Prize Earnings | prize; earnings
      rate: percent 0..28 | Strike Rate; Strike_Rate; Win Pct | strike rate
questions: |
  Career_Wins vs Career_Rides by Racing_Code => wins, n, kind
  avg prize money by nationality => nat, avg(cash)
  Sum(Prize Money) by country, licence => nat, lic, sum(cash)
  How many jockeys of each licence type come from each country? => lic, nat, count
  distribution of riding weight => kg
  Plot mean height over the debut years for each racing code => yr, kind, avg(ht)
  (Height, Riding Weight) => ht, kg
  Does weight affect strike rate? => kg, rate
  countries sorted by total wins, descending => nat, sum(wins) sort sum(wins) desc
  separate charts for each licence type: rides vs prize money => n, cash, lic
  compare strike rate across codes => kind, avg(rate)
  Show trend of mean riding weight => yr, avg(kg)
  count of riders by racing code => kind, count
  Stacked bars of wins by country and code => nat, kind, sum(wins)
  Make a histogram of the strike rates => rate
  How are wins and earnings related for different nationalities? => wins, cash, nat
  debuts per year => yr, count
  x axis licence and y axis average rides, colour by code => lic, kind, avg(n)
  nationality pie => nat, count
  Show me total prize money for each debut year => yr, sum(cash)
  Irish jockeys: wins against rides => wins, n where nat = 'Ireland'
  What's the average height of the riders from each country? => nat, avg(ht)
  strike rate vs prize => rate, cash
  Draw the count of people per licence type from low to high => lic, count sort count asc
  Line chart of total wins by debut year coloured by country => yr, nat, sum(wins)
  how tall are the jockeys, histogram => ht
  Total rides and total wins by code => kind, sum(n), sum(wins)
  I'd like to plot weight against height using a different colour for each code => kg, ht, kind
  mean Strike_Rate, Nationality, Licence_Type => nat, lic, avg(rate)
  prize money by horse breed => none
  Which racing code earns the most on average? Show them all ranked => kind, avg(cash) sort avg(cash) desc
  How does the number of riders split across codes within each country? => kind, nat, count
  top 10 jockeys by career wins, bars with name and wins => who, wins sort wins desc limit 10
  prize money share by code => kind, share(sum(cash))
  Graph rides by height => n, ht
  Graph rides by licence type => lic, sum(n)
  avrg weight per code => kind, avg(kg)
  How did the average strike rate vary by debut year? => yr, avg(rate)
  Show the frequency of career wins in bins => wins
  median earnings for each licence type bar => lic, median(cash)
