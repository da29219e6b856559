workbook: dishwasher-ratings
tables:
  items:
    names: Dishwashers; dishwasher_tests
    rows: dishwasher/dishwashers; appliance/appliances; model/models
    columns:
      title: name | Model; Model_Name; Product | name | values Aqua 45; Sparkle Max; Slim Wash; Rinsa; Quiet 60
      yr: year 2000..2025 | Test Year; Test_Year; Year | year
      make: category | Brand; Brand_Name; Maker | brand | values Lavo; Brightwell; Kessel; Domo
      fit: category | Fitting Type; Fitting_Type; Installation | fitting | values Freestanding; Integrated; Tabletop
      racks: grade 1..3 | Racks; Rack_Count; Number of Racks | racks
      wat: level 6.0..22.0 | Litres per Cycle; Litres_per_Cycle; Water Use | water; LPC
      kwh: level 0.5..1.8 | Energy Use; Energy_Use; Cycle kWh | energy
      mins: level 60..280 | Cycle Time; Cycle_Time; Wash Minutes | duration
      db: level 38..60 | Noise Rating; Noise_Rating; Noise | noise
      cost: price 180..1700 | Store Price; Store_Price; Price | price
questions: |
  water use vs energy use by fitting => wat, kwh, fit
  Average Litres_per_Cycle over Test_Year => yr, avg(wat)
  Show how many models each brand has, split by number of racks => make, racks, count
  What's the distribution of cycle time? => mins
  Plot mean energy use through the years for each brand => yr, make, avg(kwh)
  brands by average noise, ascending => make, avg(db) sort avg(db) asc
  Are expensive dishwashers quieter? => cost, db
  Give each fitting type its own scatter of price and cycle time => cost, mins, fit
  racks vs avg LPC => racks, avg(wat)
  Compare price across fitting types => fit, avg(cost)
  (Noise_Rating, Cycle_Time) scatter, color Brand => db, mins, make
  number of appliances per fitting, pie => fit, count
  Grouped bars of mean price by brand and fitting => make, fit, avg(cost)
  histogram noise => db
  How many were tested in each year? => yr, count
  Integrated models, water use by year => yr, avg(wat) where fit = 'Integrated'
  Is there a trade-off between cycle time and energy? => mins, kwh
  x axis brand y axis count colour fitting => make, fit, count
  reliability by brand => none
  Which brand is priciest on average? Show all, sorted => make, avg(cost) sort avg(cost) desc
  show trend of mean cycle time => yr, avg(mins)
  Count the models in each price bin => cost
  avg enrgy by racks => racks, avg(kwh)
  How does noise relate to water use for each brand? => db, wat, make
  Number of Racks by count of records => racks, count
  Lines for fitting types, average price per test year => yr, fit, avg(cost)
---
workbook: masters-swimmers
tables:
  folk:
    names: Swimmers; masters_squad
    rows: swimmer/swimmers; member/members; person/people
    columns:
      who: person | Swimmer Name; Swimmer_Name; Name | name
      yr: year 2005..2025 | Joining Year; Joining_Year; Year Joined | year | verbs joined
      sex: category | Gender; Sex; Swimmer_Gender | gender | values F=women=female; M=men=male
      str: category | Best Stroke; Best_Stroke; Main Stroke | stroke | values Freestyle; Backstroke; Butterfly; Breaststroke
      pool: category | Home Pool; Home_Pool; Pool | pool | values Lido; Central; University
      age: level 25..82 | Age; Swimmer_Age; Age in Years | age
      km: level 1.0..30.0 | Km per Week; Km_per_Week; Weekly Distance | distance
      pb: level 26.0..70.0 | Sprint Time; Sprint_Time; Personal Best | time; PB
      hr: level 42..85 | Resting Pulse; Resting_Pulse; Heart Rate | pulse
      med: amount 0..60 | Medals Won; Medals_Won; Medal Count | medals
questions: |
  Sprint time against age, men and women in different colours => pb, age, sex
  avg km per week by pool => pool, avg(km)
  Sum(Medals_Won) group by Best_Stroke, Gender => str, sex, sum(med)
  resting pulse distribution => hr
  How many swimmers of each stroke come from each pool? => str, pool, count
  Plot average age over the joining years for each pool => yr, pool, avg(age)
  How does weekly distance relate to pulse? => km, hr
  strokes by total medals sorted descending => str, sum(med) sort sum(med) desc
  Separate charts for each stroke, distance vs sprint time => km, pb, str
  Compare sprint time across strokes => str, avg(pb)
  members joining per year => yr, count
  (Age, Resting Pulse) => age, hr
  Home pool pie chart => pool, count
  Make a histogram of ages => age
  Stacked bars, count of people by pool, colour by gender => pool, sex, count
  Do older swimmers win more medals? => age, med
  Lido swimmers by stroke => str, count where pool = 'Lido'
  mean pulse gender stroke => sex, str, avg(hr)
  height vs sprint time => none
  Show me the trend in average weekly distance by year joined => yr, avg(km)
  I want pools on the y axis and total medals on the x axis => pool, sum(med)
  km per week, pulse, pool scatter => km, hr, pool
  What share of medals does each pool have? => pool, share(sum(med))
  How many people are in each range of sprint time? => pb
