workbook: computer-monitor-listings
tables:
  screens:
    names: Monitors; monitor_listings
    rows: monitor/monitors; product/products; listing/listings
    columns:
      title: name | Product Name; Product_Name; Model | name | values Vue 27; Canvas Pro; Arena 240; Desk Mate; Wideline
      yr: year 2010..2025 | Release Year; Release_Year; Year | year
      pan: category | Panel Type; Panel_Type; Panel | panel | values IPS; VA; TN; OLED
      use: category | Intended Use; Intended_Use; Use Case | use | values Office; Gaming; Design
      brand: category | Brand; Brand_Name; Vendor | brand | values Optix; Clearo; Lumi; Dexon
      ports: grade 1..6 | Video Ports; Video_Ports; Ports | ports
      size: level 19..49 | Screen Size; Screen_Size; Diagonal Inches | size
      hz: level 60..360 | Refresh Rate; Refresh_Rate; Refresh Hz | refresh
      nit: level 200..1400 | Peak Brightness; Peak_Brightness; Brightness | brightness | high brightest
      cost: price 80..2400 | List Price; List_Price; Price | price
      sold: amount 100..90000 | Units Sold; Units_Sold; Unit Sales | units
questions: |
  separate the price vs size scatter by panel type => cost, size, pan
  Avg refresh rate by release year and intended use => yr, use, avg(hz)
  number of monitors by panel type => pan, count
  Show total units sold for each brand with panel type stacked within => brand, pan, sum(sold)
  Is brightness related to price? => nit, cost
  screen size histogram => size
  Average price of each panel type in descending order => pan, avg(cost) sort avg(cost) desc
  How did the average screen size change by year? => yr, avg(size)
  Ports vs Count, by Brand => ports, brand, count
  Refresh_Rate vs List_Price, by Brand => hz, cost, brand
  Release_Year vs List_Price, by Brand => yr, brand, avg(cost)
  I want a pie for units sold by intended use => use, sum(sold)
  How bright is each panel type on average? => pan, avg(nit)
  what's the distribution of refresh rates => hz
  One bar chart per intended use showing mean price by brand => use, brand, avg(cost)
  How many products does each brand have for each use case? => brand, use, count
  Plot units sold as a function of price => sold, cost
  Sum(Units_Sold) per Release_Year => yr, sum(sold)
  gaming monitors refresh rate trend => yr, avg(hz) where use = 'Gaming'
  compare size across brands => brand, avg(size)
  Dots for size and brightness, with colours showing the number of ports => size, nit, ports
  Which brands sell the most units? ranked bars => brand, sum(sold) sort sum(sold) desc
  response time vs price => none
  Listings per year by panel, area chart => yr, pan, count
  mean brigtness for each number of ports => ports, avg(nit)
  Show me prices in buckets => cost
  Panel type against intended use => pan, use, count
  What is the average list price for each panel, and how does that differ by brand? => pan, brand, avg(cost)
  size refresh scatter => size, hz
  median price line by year => yr, median(cost)
  Have monitors become brighter over the years? => yr, avg(nit)
  Each panel type's share of units => pan, share(sum(sold))
  Graph the count for Intended_Use from least to most => use, count sort count asc
---
workbook: aircraft-mechanic-staff
tables:
  staff:
    names: Mechanics; hangar_staff
    rows: mechanic/mechanics; employee/employees; worker/workers
    columns:
      who: person | Employee Name; Employee_Name; Name | name
      yr: year 1995..2025 | Start Year; Start_Year; Year Hired | year | verbs hired
      trade: category | Trade Group; Trade_Group; Trade | trade | values Airframe; Engines; Avionics; Interiors
      shift: category | Shift Pattern; Shift_Pattern; Shift | shift | values Days; Nights; Rotating
      sex: category | Gender; Sex; Staff_Gender | gender | values Woman=female=women; Man=male=men
      band: grade 1..6 | Pay Band; Pay_Band; Job Grade | band
      age: level 18..66 | Age; Employee_Age; Age in Years | age
      wage: price 14..58 | Hourly Wage; Hourly_Wage; Wage Rate | wage
      ot: amount 0..600 | Overtime Hours; Overtime_Hours; Extra Hours | overtime
      test: level 50..100 | Exam Score; Exam_Score; Licence Exam Mark | score
      km: level 1..90 | Commute Distance; Commute_Distance; Km to Work | commute; distance
questions: |
  wage vs age coloured by trade => wage, age, trade
  Sum(Overtime_Hours) group by Shift_Pattern, Trade_Group => shift, trade, sum(ot)
  avg hourly wage by pay band => band, avg(wage)
  How many employees of each gender work in each trade? => sex, trade, count
  Distribution of commute distance => km
  Plot the mean exam score over the years for each trade => yr, trade, avg(test)
  How does commute relate to overtime for each shift? => km, ot, shift
  Trades by total overtime, descending => trade, sum(ot) sort sum(ot) desc
  count of records by pay band split by shift => band, shift, count
  Separate charts for each gender of age and exam score => age, test, sex
  Show trend of mean wage => yr, avg(wage)
  Compare age across shifts => shift, avg(age)
  (Exam Score, Hourly Wage) scatter => test, wage
  x axis trade and y axis average wage, colour by gender => trade, sex, avg(wage)
  shift pattern pie chart => shift, count
  Make a histogram of the workers' ages => age
  People hired per start year => yr, count
  Do older mechanics do less overtime? => age, ot
  night shift overtime by trade => trade, sum(ot) where shift = 'Nights'
  What's the average commute for each pay band? Plot it => band, avg(km)
  I'd like stacked bars of headcount by trade and shift => trade, shift, count
  overtime by year hired => yr, sum(ot)
  Order the shifts by mean score, lowest first => shift, avg(test) sort avg(test) asc
  holiday days by trade => none
  Wage and commute - are they correlated? => wage, km
  avg wage gender => sex, avg(wage)
  Line chart of number of hires each year by gender => yr, sex, count
  How are the exam scores spread? => test
  Display Hourly_Wage in relation to Overtime_Hours, using Pay_Band for colour => wage, ot, band
  Proportion of overtime by shift => shift, share(sum(ot))
  Can I see mean age and mean wage for each trade? => trade, avg(age), avg(wage)
  how many staff in every pay band => band, count
