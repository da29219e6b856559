workbook: reservoir-days
tables:
  days:
    names: Reservoir; dam_daily; Levels
    rows: day/days
    columns:
      dt: date 2016..2023 | date; day; Date | date | high latest | low earliest
      lo: level 11.0..38.0 | level_min; low_mark; MinLevel | minimum level; low mark; lowest level | low emptiest; shallowest | less shallower than | units metres
      hi: level 12.0..41.0 | level_max; high_mark; MaxLevel | maximum level; high mark; peak level | high fullest; deepest | more deeper than | units metres
      inflow: amount 0..950 | inflow; water_in; intake | inflow; incoming water | high wettest | low driest | verbs flowed in; came in
      rel: amount 0..700 | release; water_out; outflow | release; outflow; discharge | verbs released; let out
      mode: category | status; mode; regime | status; operating mode | values normal; spill=spilling=overflowing; drought; flood=flood alert; repair=maintenance
questions: |
  What was the peak level on 28 February 2020? => hi where dt = {28 February 2020}
  What status was the dam in on 4th July 2018? => mode where dt = {4th July 2018}
  inflow and outflow on 2021-10-12 => inflow, rel where dt = {2021-10-12}
  Please list the readings for the week of 6 March 2023. => * where dt = {the week of 6 March 2023}
  Which operating modes came up during 2017? => distinct mode where dt = {2017}
  How many days did we spend in drought? => count where mode = 'drought'
  For how many days in 2019 was the dam overflowing? => count where dt = {2019} and mode = 'spill'
  How many days saw no release whatsoever? => count where rel = 0
  How much water flowed in during 2022? => sum(inflow) where dt = {2022}
  How much was let out on flood alert days? => sum(rel) where mode = 'flood'
  How much comes in on a normal day, on average? => avg(inflow) where mode = 'normal'
  How low did the level get in 2018? => min(lo) where dt = {2018}
  How high did the water get in November 2016? => max(hi) where dt = {November 2016}
  What was the biggest daily discharge? => max(rel)
  On which day was the reservoir fullest? => * sort hi desc limit 1
  Tell me the date of the largest inflow. => dt sort inflow desc limit 1
  List the twelve emptiest days, showing date, minimum level and status. => dt, lo, mode sort lo asc limit 12
  What were the 2 wettest days of March 2020? => * where dt = {March 2020} sort inflow desc limit 2
  What was the status on the day with the biggest release? => mode sort rel desc limit 1
  When was the earliest drought day in 2022? => min(dt) where mode = 'drought' and dt = {2022}
  When was the peak level last above 40 metres? => max(dt) where hi > 40
  In which year did the least water come in? => year(dt), sum(inflow) sort sum(inflow) asc limit 1
  Which quarter of 2021 had the highest total outflow? => quarter(dt), sum(rel) where dt = {2021} sort sum(rel) desc limit 1
  Across all years, in which month is the minimum level lowest on average? => monthOfYear(dt), avg(lo) sort avg(lo) asc limit 1
  What are the top three years for spill days? => year(dt), count where mode = 'spill' sort count desc limit 3
  What status was most frequent in 2020? => mode, count where dt = {2020} sort count desc limit 1
  Total inflow and total release per year, please. => year(dt), sum(inflow), sum(rel)
  For each status, show how many days it applied and the average peak level. => mode, count, avg(hi)
  Give the lowest minimum and highest maximum for every month in 2019. => month(dt), min(lo), max(hi) where dt = {2019}
  What is the mean discharge on each day of the week? => weekday(dt), avg(rel)
  Tally the days by status for each year. => mode, year(dt), count
  median inflow per quarter => quarter(dt), median(inflow)
  How much water was released from October 2017 to September 2018? => sum(rel) where dt between {October 2017} and {September 2018}
  How many maintenance days have there been since 2021? => count where mode = 'repair' and dt >= {2021}
  What was the average inflow in the first three months of 2023? => avg(inflow) where dt = {the first three months of 2023}
  What was the highest level reached before 15 January 2019? => max(hi) where dt < {15 January 2019}
  Compare the inflow in Q1 2017 with Q1 2018. => quarter(dt), sum(inflow) where dt in ({Q1 2017}, {Q1 2018})
  How much do we release on weekends, in total? => sum(rel) where dt = {weekends}
  On how many days did more water go out than came in? => count where rel > inflow
  List the days in 2023 when inflow was greater than release. Order by inflow, largest first. => * where dt = {2023} and inflow > rel sort inflow desc
  How many drought days still had an inflow above the average? => count where mode = 'drought' and inflow > avg
  Show days with a minimum level under 15 or a status of drought. => * where (lo < 15 or mode = 'drought')
  How many days had an inflow of 200 to 400? => count where inflow between 200 and 400
  What is the total release when maintenance days are left out? => sum(rel) where mode != 'repair'
  Which months took in more than 15,000? => month(dt), sum(inflow) having sum(inflow) > 15000
  Which years had fewer than 10 flood days? => year(dt), count where mode = 'flood' having count < 10
  In which months did the peak level never go above 20? => month(dt), max(hi) having max(hi) <= 20
  What percent of the time is the status normal? => portion(count if mode = 'normal')
  On what share of days in 2016 did outflow exceed inflow? => portion(count if rel > inflow) where dt = {2016}
  What proportion of all releases happened while spilling? => portion(sum(rel) if mode = 'spill')
  Show the percentage of inflow that arrives in each calendar month. => monthOfYear(dt), share(sum(inflow))
  What was the net gain, inflow less release, in each year? => year(dt), sum(inflow - rel)
  What is the ratio of total release to total inflow? => sum(rel) / sum(inflow)
  On which date did the level move most between its minimum and maximum? => dt sort hi - lo desc limit 1
  Show the day with the highest inflow in each quarter. => * sort inflow desc limit 1 per quarter(dt)
  For each year, which month had the lowest total inflow? => year(dt), month(dt), sum(inflow) sort sum(inflow) asc limit 1 per year(dt)
  I want the release accumulated day by day over August 2022. => day(dt), running(sum(rel)) where dt = {August 2022}
  How did the average peak level shift from week to week in 2020? => week(dt), change(avg(hi)) where dt = {2020}
  Show yearly inflow as a percent change on the prior year. => year(dt), growth(sum(inflow))
  How many homes does the reservoir supply? => none
---
workbook: cities-year-on-year
tables:
  c:
    names: Cities; city_stats; Urban Indicators
    rows: record/records; row/rows
    columns:
      city: category | city; town; City | city; town | values Aldport; Brixholm; Carrow; Dunmarsh; Eastwick; Port Ferris; Port Glenn; Highcombe; Ivybridge | by in
      cty: category | county; shire; County | county | values Wessex; Mercia; Lindsey; Deira | by in
      yr: year 2001..2024 | year; Year; yr | year
      pop: amount 18000..1400000 | residents; population; pop | population; residents; people | high biggest; largest; most populous | low smallest | verbs lived | units residents; people
      crime: level 8.0..130.0 | crime_rate; crimesPer1000; crime | crime rate; crime | high most dangerous | low safest | more more dangerous than | less safer than
      debt: price 100..7800 | debt_per_head; debtPC; debt | debt per resident; debt per head; per capita debt | high most indebted | low least indebted | verbs owed
      park: level 2.0..90.0 | green_per_head; parkPC; green_space | green space per person; parkland per head; green space | high greenest; leafiest
questions: |
  What was the crime rate in Carrow in 2014? => crime where city = 'Carrow' and yr = 2014
  How many residents did Dunmarsh have in 2021? => sum(pop) where city = 'Dunmarsh' and yr = 2021
  How much debt per head did Eastwick carry in 2009? => debt where city = 'Eastwick' and yr = 2009
  Highcombe in 2018 - population, crime and green space => pop, crime, park where city = 'Highcombe' and yr = 2018
  Which county is Ivybridge part of? => distinct cty where city = 'Ivybridge'
  List Wessex's towns and their populations for 2024. Put the largest first. => city, sum(pop) where cty = 'Wessex' and yr = 2024 sort sum(pop) desc
  Show Aldport's record for its latest year. => * where city = 'Aldport' sort yr desc limit 1
  How many towns does Mercia have? => distinct(city) where cty = 'Mercia'
  How many counties are in the data? => distinct(cty)
  How many people lived in the cities of Lindsey in 2011? => sum(pop) where cty = 'Lindsey' and yr = 2011
  How big was the average city in 2001? => avg(pop) where yr = 2001
  What was the typical crime rate in 2020, going by the median? => median(crime) where yr = 2020
  How high has Brixholm's per capita debt ever been? => max(debt) where city = 'Brixholm'
  Which was the safest city in 2019? => city, avg(crime) where yr = 2019 sort avg(crime) asc limit 1
  Name the 3 most dangerous towns in Deira in 2006. => city, avg(crime) where cty = 'Deira' and yr = 2006 sort avg(crime) desc limit 3
  In 2023, what were the seven greenest cities? => city, avg(park) where yr = 2023 sort avg(park) desc limit 7
  Which town was the most indebted in 2012, and by how much per head? => city, avg(debt) where yr = 2012 sort avg(debt) desc limit 1
  What was the smallest city as of 2015? => city, sum(pop) where yr = 2015 sort sum(pop) asc limit 1
  Which county was home to the most people in 2022? => cty, sum(pop) where yr = 2022 sort sum(pop) desc limit 1
  Order the counties from safest to most dangerous on average crime rate for 2017. => cty, avg(crime) where yr = 2017 sort avg(crime) asc
  What was Carrow's worst year for crime? => yr, avg(crime) where city = 'Carrow' sort avg(crime) desc limit 1
  Of the cities with at least 500,000 residents in 2020, which two had the lowest debt per head? => city, avg(debt) where pop >= 500000 and yr = 2020 sort avg(debt) asc limit 2
  By county, give the 2016 population and the mean green space per person. => cty, sum(pop), avg(park) where yr = 2016
  Show the average crime rate and the average debt per resident for each year. => yr, avg(crime), avg(debt)
  How many towns reported in each year? => yr, distinct(city)
  For every city, what are its lowest and highest populations? => city, min(pop), max(pop)
  Chart the population of Port Ferris and Port Glenn over time. => yr, city, sum(pop) where city in ('Port Ferris', 'Port Glenn')
  Put average crime in 2004, 2014 and 2024 next to each other. => yr, avg(crime) where yr in (2004, 2014, 2024)
  What was each county's average debt per head during 2008 through 2012? => cty, avg(debt) where yr between 2008 and 2012
  What is Eastwick's mean crime rate over the last 5 years? => avg(crime) where city = 'Eastwick' and yr = {last 5 years}
  Show Mercia's population for the years prior to 2010. => yr, sum(pop) where cty = 'Mercia' and yr < 2010
  average green space by city from 2020 on => city, avg(park) where yr >= 2020
  Which cities had under 50,000 people in 2003? => distinct city where pop < 50000 and yr = 2003
  How many towns had a crime rate above 100 in 2010? => distinct(city) where crime > 100 and yr = 2010
  Which cities had a crime rate below 30 and more than 40 green space per head in 2022? => distinct city where crime < 30 and park > 40 and yr = 2022
  Which towns were safer than average in 2013? => distinct city where crime < avg and yr = 2013
  How many people lived in cities with above-average debt in 2019? => sum(pop) where debt > avg and yr = 2019
  In how many years did Dunmarsh have over 200000 residents? => distinct(yr) where city = 'Dunmarsh' and pop > 200000
  List the towns whose name begins with Port. => distinct city where city starts 'Port'
  What was the average crime rate in 2018 outside Wessex and Deira? => avg(crime) where yr = 2018 and cty not in ('Wessex', 'Deira')
  Which counties had a population of more than 2.5 million in 2024? => cty, sum(pop) where yr = 2024 having sum(pop) > 2500000
  Which cities have averaged a crime rate under 25 since 2015? => city, avg(crime) where yr >= 2015 having avg(crime) < 25
  Which counties have 3 towns or fewer? => cty, distinct(city) having distinct(city) <= 3
  Which towns had a crime rate over 90 in at least 5 years? => city, count where crime > 90 having count >= 5
  What percent of Lindsey's 2020 population lived in Aldport? => portion(sum(pop) if city = 'Aldport') where cty = 'Lindsey' and yr = 2020
  What share of people in 2015 lived in cities of more than 1 million? => portion(sum(pop) if pop > 1000000) where yr = 2015
  Each county's percentage of all residents in 2005, largest first => cty, share(sum(pop)) where yr = 2005 sort share(sum(pop)) desc
  What proportion of towns owed more than 5000 a head in 2021? => portion(count if debt > 5000) where yr = 2021
  What was the total debt in 2023? Multiply residents by debt per head. => sum(pop * debt) where yr = 2023
  For 2010, show each city with population times green space per person. => city, pop * park where yr = 2010
  Which county had the largest total debt (population * per capita debt) in 2018? => cty, sum(pop * debt) where yr = 2018 sort sum(pop * debt) desc limit 1
  For each city, what is the range of its crime rate, highest minus lowest? => city, max(crime) - min(crime)
  What was the safest town in every county in 2024? => cty, city, avg(crime) where yr = 2024 sort avg(crime) asc limit 1 per cty
  Show the top two cities by population within each county for 2011. => cty, city, sum(pop) where yr = 2011 sort sum(pop) desc limit 2 per cty
  For each city, which year had its highest debt per head? => city, yr, avg(debt) sort avg(debt) desc limit 1 per city
  How has Brixholm's crime rate moved compared with each previous year? => yr, change(avg(crime)) where city = 'Brixholm'
  What was Deira's annual rate of population growth? => yr, growth(sum(pop)) where cty = 'Deira'
  Show Ivybridge's population each year with the gain on the year before. => yr, sum(pop), change(sum(pop)) where city = 'Ivybridge'
  Who was the mayor of Carrow in 2016? => none
---
workbook: cargo-bike-runs
tables:
  r:
    names: Rides; bike_runs; Runs
    rows: ride/rides; run/runs; trip/trips
    columns:
      at: datetime 2024..2025 | start_time; date; started | start time; date | high latest | low earliest | verbs started; set off
      src: category | start; from_dock; origin | start dock; origin; pickup point | values A1; B4; C2; D7; E5; F9 | by from; starting at
      dst: category | end; to_dock; destination | end dock; destination; drop-off point | values A1; B4; C2; D7; E5; G3 | by to; ending at
      climb: level -180..180 | climb; elev_change; rise | climb; elevation change; height gain | high most uphill | low most downhill | units metres
      km: amount 0.4..19.0 | distance; km; length | distance; length | high longest | low shortest | more longer than | less shorter than | verbs rode; cycled; covered | units km; kilometres
      bike: category | bike; type; bike_type | bike type; kind of bike | values electric=e-bike; pedal=manual; trike
questions: |
  How many rides started at B4? => count where src = 'B4'
  How many runs finished at G3? => count where dst = 'G3'
  What's the number of trips between A1 and D7, in that direction? => count where src = 'A1' and dst = 'D7'
  To which docks do people ride from E5? => distinct dst where src = 'E5'
  From how many docks do rides reach C2? => distinct(src) where dst = 'C2'
  How far is it from F9 to G3, on average? => avg(km) where src = 'F9' and dst = 'G3'
  How many kilometres were cycled on trikes? => sum(km) where bike = 'trike'
  What is the longest distance anyone rode from C2? => max(km) where src = 'C2'
  What's the average climb on e-bike rides? => avg(climb) where bike = 'electric'
  Give me the smallest and the largest elevation change. => min(climb), max(climb)
  How many rides went downhill, with a climb below zero? => count where climb < 0
  How many trips had no elevation change? => count where climb = 0
  How many runs had a climb between -20 and 20? => count where climb between -20 and 20
  Show rides with a climb of -100 or lower. => * where climb <= -100
  List the trips that ended at E5 on 8 August 2025. Earliest first. => * where dst = 'E5' and at = {8 August 2025} sort at asc
  What was the most uphill ride? => * sort climb desc limit 1
  Show the five most downhill runs with their start and end docks. => src, dst sort climb asc limit 5
  When did the longest ride start? => at sort km desc limit 1
  What are the 3 shortest trips from D7? => * where src = 'D7' sort km asc limit 3
  Which is the most popular drop-off point? => dst, count sort count desc limit 1
  Where do the fewest rides begin? => src, count sort count asc limit 1
  Which four start docks racked up the most distance in 2025? => src, sum(km) where at = {2025} sort sum(km) desc limit 4
  Which start and end combination has the greatest average climb? => src, dst, avg(climb) sort avg(climb) desc limit 1
  Where do trips from A1 most often go? => dst, count where src = 'A1' sort count desc limit 1
  Which kind of bike is ridden furthest per trip on average? => bike, avg(km) sort avg(km) desc limit 1
  Per start dock, how many rides are there and how long are they on average? => src, count, avg(km)
  For every origin, count the different destinations. => src, distinct(dst)
  Show ride counts by destination and bike type. => dst, bike, count
  Total distance, median distance and ride count for each bike type => bike, sum(km), median(km), count
  At what hour do the most rides set off from B4? => hour(at), count where src = 'B4' sort count desc limit 1
  How does the average distance vary by hour of day? => hour(at), avg(km)
  Rank the weekdays by number of trips. => weekday(at), count sort count desc
  How many runs were there per day in the first week of May 2024? => day(at), count where at = {the first week of May 2024}
  What were the five top dates by total distance? => day(at), sum(km) sort sum(km) desc limit 5
  Which month had the fewest e-bike rides? => month(at), count where bike = 'electric' sort count asc limit 1
  How far did people ride in July and August 2024? => sum(km) where at between {July} and {August 2024}
  How many trips were made this week? => count where at = {this week}
  How many rides began on Sundays in 2025? => count where at = {Sundays} and at = {2025}
  What distance has been covered since March 10, 2025? => sum(km) where at >= {March 10, 2025}
  How many runs to F9 were there in the third quarter? => count where dst = 'F9' and at = {the third quarter}
  How many rides were round trips, ending at the dock they started from? => count where src = dst
  What's the average length of trips where the origin and destination differ? => avg(km) where src != dst
  Count the manual rides longer than 10 km that didn't start at A1. => count where bike = 'pedal' and km > 10 and src != 'A1'
  How many trips touched C2, as either start or end? => count where (src = 'C2' or dst = 'C2')
  How many trike runs were shorter than the average run? => count where bike = 'trike' and km < avg
  Which start docks have a negative average climb? => src, avg(climb) having avg(climb) < 0
  Which routes, start to end, were ridden at least 25 times? Most ridden first. => src, dst, count having count >= 25 sort count desc
  Which weeks had more than 1000 km in total? => week(at), sum(km) having sum(km) > 1000
  What percentage of rides have a positive climb? => portion(count if climb > 0)
  How much of the total distance was done on electric bikes, in percent? => portion(sum(km) if bike = 'electric')
  For each hour, what share of rides are over 5 km? => hour(at), portion(count if km > 5)
  Of the rides leaving D7, what share goes to each destination? => dst, share(count) where src = 'D7'
  Which ride has the highest climb per km? => * sort climb / km desc limit 1
  average climb divided by distance for each start dock => src, avg(climb / km)
  What is the most common destination from each dock? => src, dst, count sort count desc limit 1 per src
  List the two longest rides for each bike type. => * sort km desc limit 2 per bike
  How do the kilometres add up cumulatively across the months of 2024? => month(at), running(sum(km)) where at = {2024}
  What was the day-to-day change in rides during October 2025? => day(at), change(count) where at = {October 2025}
  By what percent did trips from E5 grow each quarter? => quarter(at), growth(count) where src = 'E5'
  How old are the riders? => none
---
workbook: club-dues-ledger
tables:
  d:
    names: Dues; dues_ledger; Fees Received
    rows: payment/payments; entry/entries; transaction/transactions
    columns:
      no: id | TxnId; id; entry_no | transaction number; entry number
      who: grade 1..75 | MemberId; member; member_no | member; member number; payer | by by; from
      dt: date 2018..2024 | TxnDate; date; paid | date | high latest; newest | low earliest; oldest | verbs made; recorded
      addr: address blanks | HomeAddress; address; street | address; home address
      city: city | HomeCity; city; town | city; town; home town | values Hobart; Darwin; Auckland; Nelson; Suva | by from; in
      st: category blanks | HomeState; state; territory | state | values TAS=Tasmania; NSW=New South Wales; VIC=Victoria; QLD=Queensland
      zip: postcode blanks | HomePostcode; postcode; zip | postcode; postal code
      amt: money 5.00..420.00 | Amount; fee; total | dues; fees; income; receipts; revenue; subs; money | high highest; largest | low lowest; smallest | verbs paid; collected; took in
questions: |
  Show transaction 3340. => * where no = 3340
  How much was paid in entry 58, and by which member? => amt, who where no = 58
  What postcode is on transaction number 719? => zip where no = 719
  What town is member 27 from? => distinct city where who = 27
  How much has member 5 paid in total? => sum(amt) where who = 5
  How many payments has member number 62 made since 2022? => count where who = 62 and dt >= {2022}
  Show member 14's three most recent payments. => * where who = 14 sort dt desc limit 3
  What is the largest amount member 39 ever paid? => max(amt) where who = 39
  How much did the club take in during 2020? => sum(amt) where dt = {2020}
  What have we collected from Tasmania? => sum(amt) where st = 'TAS'
  How many members paid something in 2023? => distinct(who) where dt = {2023}
  What do people in Auckland pay per transaction on average? => avg(amt) where city = 'Auckland'
  What's the median fee for 2019? => median(amt) where dt = {2019}
  How many towns do our members come from? => distinct(city)
  Which members live in Darwin? => distinct who where city = 'Darwin'
  How many entries are there where the state is not known? => count where st blank
  Which members have payments without a home address? => distinct who where addr blank
  How many entries have neither a state nor a postcode? => count where st blank and zip blank
  Add up the subs for entries that include a postcode. => sum(amt) where zip not blank
  Which town has the most entries with a missing address? => city, count where addr blank sort count desc limit 1
  Who has paid the most in dues? => who, sum(amt) sort sum(amt) desc limit 1
  List the bottom five members by total fees in 2021. => who, sum(amt) where dt = {2021} sort sum(amt) asc limit 5
  Which state brought in the most income in 2024, not counting blank states? => st, sum(amt) where dt = {2024} and st not blank sort sum(amt) desc limit 1
  Which three towns have the highest average payment? => city, avg(amt) sort avg(amt) desc limit 3
  Which member made the most transactions, and how many? => who, count sort count desc limit 1
  What's the oldest entry in the ledger? => * sort dt asc limit 1
  Show the 20 highest payments of 2022. I only need member, date and amount. => who, dt, amt where dt = {2022} sort amt desc limit 20
  In which year did the most members pay? => year(dt), distinct(who) sort distinct(who) desc limit 1
  What was the slowest month for receipts in 2019? => month(dt), sum(amt) where dt = {2019} sort sum(amt) asc limit 1
  Which calendar month sees the most payments? => monthOfYear(dt), count sort count desc limit 1
  How much did each member pay in 2024? Order by member number. => who, sum(amt) where dt = {2024} sort who asc
  For each town, give the number of members and the total dues. => city, distinct(who), sum(amt)
  Show yearly income from Victoria and Queensland separately. => year(dt), st, sum(amt) where st in ('VIC', 'QLD')
  What were the number, total and average of payments in each quarter of 2023? => quarter(dt), count, sum(amt), avg(amt) where dt = {2023}
  daily receipts for January 2024 => day(dt), sum(amt) where dt = {January 2024}
  When did each town make its first payment? => city, min(dt)
  What came in on 30 June 2021? => sum(amt) where dt = {30 June 2021}
  How much was collected over 2018 and 2019 together? => sum(amt) where dt in ({2018}, {2019})
  What were the receipts between July 2022 and June 2023? => sum(amt) where dt between {July 2022} and {June 2023}
  How many payments were recorded no later than 1 March 2020? => count where dt <= {1 March 2020}
  What is the income for Q3 across all years? => sum(amt) where dt = {Q3}
  How many transactions were made later than 2022? => count where dt > {2022}
  What did Hobart pay in the second half of 2024? => sum(amt) where city = 'Hobart' and dt = {the second half of 2024}
  How many payments were 25 or less? => count where amt <= 25
  Show the entries below 10 or above 400. => * where (amt < 10 or amt > 400)
  Which members made a payment higher than the average in 2023? => distinct who where amt > avg and dt = {2023}
  How much came from towns other than Nelson and Suva? => sum(amt) where city not in ('Nelson', 'Suva')
  Which members have paid over 2,000 in all? => who, sum(amt) having sum(amt) > 2000
  Who made more than 4 payments in 2020? => who, count where dt = {2020} having count > 4
  Which towns have at least 10 members? => city, distinct(who) having distinct(who) >= 10
  Which years brought in less than 8000? => year(dt), sum(amt) having sum(amt) < 8000
  What percentage of the dues is paid from New South Wales? => portion(sum(amt) if st = 'NSW')
  For each town, what percent of entries lack a postcode? => city, portion(count if zip blank)
  What share of all transactions happened in 2024? => portion(count if dt = {2024})
  Express each quarter's income in 2021 as a share of that year. => quarter(dt), share(sum(amt)) where dt = {2021}
  What is the income per paying member in each year? => year(dt), sum(amt) / distinct(who)
  What would 2024's receipts have been if multiplied by 1.1? => sum(amt) * 1.1 where dt = {2024}
  In each town, which two members have paid the most? => city, who, sum(amt) sort sum(amt) desc limit 2 per city
  What was the best month for income in each year? => year(dt), month(dt), sum(amt) sort sum(amt) desc limit 1 per year(dt)
  Show member 8's cumulative payments by year. => year(dt), running(sum(amt)) where who = 8
  Were fees up or down each year, and by how much? => year(dt), change(sum(amt))
  How fast did the number of payments grow from quarter to quarter? => quarter(dt), growth(count)
  What is member 27's phone number? => none
