workbook: summit-station-days
tables:
  days:
    names: Summit; mountain_days; Station Readings
    rows: day/days
    columns:
      dt: date 2015..2024 | date; Day; obs_date | date | high latest; last | low earliest; first
      hi: level -18.0..17.0 | t_high; maxTemp; high | high; maximum temperature; top temperature; daily high | high warmest; mildest | more warmer than | units degrees; °C
      lo: level -34.0..6.0 | t_low; minTemp; low | low; minimum temperature; night temperature; daily low | low coldest; bitterest | less colder than | units degrees; °C
      snow: amount 0..85 | snow; snowfall; new_snow | snow; snowfall; fresh snow | high snowiest | more snowier than | verbs fell; snowed | units cm
      wind: level 2..160 | wind; windspeed; avg_wind | wind; wind speed | high windiest; blowiest | low calmest; least windy | more windier than | less calmer than | units km/h
      vis: category | visibility; view; vis | visibility; visibility class | values good=clear; moderate; poor=murky; whiteout
questions: |
  How cold was it on 12 February 2018? => lo where dt = {12 February 2018}
  What was the visibility on New Year's Day, 1 January 2020? => vis where dt = {1 January 2020}
  For November 5, 2016, show the snowfall and the wind. => snow, wind where dt = {November 5, 2016}
  What was the top temperature on 21/07/2019? => hi where dt = {21/07/2019}
  Which dates in 2017 had a whiteout? => dt where dt = {2017} and vis = 'whiteout'
  How much did it snow in 2021? => sum(snow) where dt = {2021}
  On how many days did it snow in March 2022? => count where snow > 0 and dt = {March 2022}
  How many days were free of fresh snow? => count where snow = 0
  How many days never got above zero, with a high of 0 or less? => count where hi <= 0
  How many days were colder than -25 degrees? => count where lo < -25
  What is the record low? => min(lo)
  What's the record high for June? => max(hi) where dt = {June}
  How strong was the wind on murky days, typically? Use the mean. => avg(wind) where vis = 'poor'
  What were the average high and the average low in 2016? => avg(hi), avg(lo) where dt = {2016}
  What was the heaviest daily snowfall in 2019? => max(snow) where dt = {2019}
  Which day was the snowiest? => * sort snow desc limit 1
  What were the four windiest days in 2020? I need the date, wind and visibility. => dt, wind, vis where dt = {2020} sort wind desc limit 4
  When was the coldest day of 2018? => dt where dt = {2018} sort lo asc limit 1
  How windy was it on the snowiest day? => wind sort snow desc limit 1
  Show the 15 mildest clear days. => * where vis = 'good' sort hi desc limit 15
  Sort the days of January 2023 from coldest to warmest by their low. => * where dt = {January 2023} sort lo asc
  Which year was the snowiest? => year(dt), sum(snow) sort sum(snow) desc limit 1
  Which year had the lowest average minimum temperature? => year(dt), avg(lo) sort avg(lo) asc limit 1
  What was the windiest month of 2022 on average? => month(dt), avg(wind) where dt = {2022} sort avg(wind) desc limit 1
  Which three calendar months get the most whiteouts? => monthOfYear(dt), count where vis = 'whiteout' sort count desc limit 3
  Which quarter had the most days with wind over 100 km/h? => quarter(dt), count where wind > 100 sort count desc limit 1
  How many days fall in each visibility class? => vis, count
  Show the warmest and coldest temperatures reached in each month of 2024. => month(dt), max(hi), min(lo) where dt = {2024}
  For every year, I want total snowfall, the peak wind and the number of days. => year(dt), sum(snow), max(wind), count
  How many days with snow were there in each year? => year(dt), count where snow > 0
  average daily low by month of the year => monthOfYear(dt), avg(lo)
  Split the days of 2021 by quarter and visibility. => quarter(dt), vis, count where dt = {2021}
  How much snow fell from December 2019 to March 2020? => sum(snow) where dt between {December 2019} and {March 2020}
  What was the mean wind from 2015 through 2017? => avg(wind) where dt between {2015} and {2017}
  How much snow fell in the first week of February 2021? => sum(snow) where dt = {the first week of February 2021}
  How many whiteouts were there earlier than July 2016? => count where vis = 'whiteout' and dt < {July 2016}
  What is the highest temperature recorded from 2022 on? => max(hi) where dt >= {2022}
  How many Saturdays in 2023 were clear? => count where dt = {Saturdays} and dt = {2023} and vis = 'good'
  What is the total January snowfall for each year? => year(dt), sum(snow) where dt = {January}
  Count days with more than 30 cm of snow and wind above 80. => count where snow > 30 and wind > 80
  How many days had poor visibility or a whiteout in 2019? => count where vis in ('poor', 'whiteout') and dt = {2019}
  Which days had a low between -10 and -5? => * where lo between -10 and -5
  How many days were warmer than average in each year? => year(dt), count where hi > avg
  List the days with more snow than the average day. Put the snowiest at the top. => * where snow > avg sort snow desc
  Which years had over 900 cm of snow? => year(dt), sum(snow) having sum(snow) > 900
  In which months was the average high below -10? => month(dt), avg(hi) having avg(hi) < -10
  Which weeks had no snow at all in total? => week(dt), sum(snow) having sum(snow) = 0
  On what percentage of days does it snow? => portion(count if snow > 0)
  What fraction of days in 2020 had good visibility? => portion(count if vis = 'good') where dt = {2020}
  By calendar month, how often is there a whiteout, as a percent of days? => monthOfYear(dt), portion(count if vis = 'whiteout')
  What percent of all the snow fell in each year? => year(dt), share(sum(snow))
  What was the mean daily temperature range in 2017? => avg(hi - lo) where dt = {2017}
  Which five days had the smallest gap between the high and the low? => * sort hi - lo asc limit 5
  For each year, how far apart were the highest high and the lowest low? => year(dt), max(hi) - min(lo)
  What was the coldest day in each year? => * sort lo asc limit 1 per year(dt)
  For each visibility class, list the 2 windiest days. => * sort wind desc limit 2 per vis
  Give cumulative snowfall by week in 2018. => week(dt), running(sum(snow)) where dt = {2018}
  How much did annual snowfall go up or down on the previous year? => year(dt), change(sum(snow))
  Show the month-to-month change in the average low during 2023. => month(dt), change(avg(lo)) where dt = {2023}
  Will it snow next weekend? => none
---
workbook: regions-over-time
tables:
  r:
    names: Regions; regional_accounts; Region Data
    rows: row/rows; record/records
    columns:
      reg: category | region; province; Region | region; province | values Alvora; Brenland; Costa Verde; Dravia; Estmark; Upper Falen; Lower Falen; Galdre
      part: category | zone; macro_area; group | zone; part of the country | values North=northern; South=southern; Centre=central; Islands=island | by in
      yr: year 1970..2020 | year; Year; period | year
      pop: amount 90000..9500000 | pop; population; residents | population; people; inhabitants; residents | high most populous; largest; biggest | low least populous; smallest | verbs lived | units people; inhabitants
      inc: price 2100..58000 | income_pc; incPerCap; income | income per person; income per head; per capita income; income | high richest; wealthiest | low poorest | more richer than | less poorer than
      cars: level 0.05..0.85 | cars_pc; carsPerCap; car_rate | cars per person; car ownership | high most motorised
      age: level 22.0..51.0 | mean_age; avgAge; age | age; age of residents | high oldest | low youngest | more older than | less younger than
questions: |
  How many people lived in Alvora in 1990? => sum(pop) where reg = 'Alvora' and yr = 1990
  What was income per head in Dravia in 2005? => inc where reg = 'Dravia' and yr = 2005
  How rich was Estmark in 1975? => inc where reg = 'Estmark' and yr = 1975
  Show population, income and car ownership for Galdre in 2020. => pop, inc, cars where reg = 'Galdre' and yr = 2020
  In which zone is Costa Verde? => distinct part where reg = 'Costa Verde'
  Trace Brenland's income per person over the years. => yr, avg(inc) where reg = 'Brenland'
  What zones are there? => distinct part
  How many provinces are in the south? => distinct(reg) where part = 'South'
  Which is the most recent year in the table? => max(yr)
  What was the whole country's population in 2000? => sum(pop) where yr = 2000
  How many inhabitants did the islands have in 1980? => sum(pop) where part = 'Islands' and yr = 1980
  What was the average per capita income of northern regions in 2010? => avg(inc) where part = 'North' and yr = 2010
  What was the median regional population in 1995? => median(pop) where yr = 1995
  What is the lowest income per person ever recorded? => min(inc)
  Which region was the richest in 1985? => reg, avg(inc) where yr = 1985 sort avg(inc) desc limit 1
  What were the five poorest provinces in 2015? Include their income. => reg, avg(inc) where yr = 2015 sort avg(inc) asc limit 5
  Which central region had the most people in 1970? => reg, sum(pop) where part = 'Centre' and yr = 1970 sort sum(pop) desc limit 1
  Where were residents youngest in 2000? Give the region. => reg, avg(age) where yr = 2000 sort avg(age) asc limit 1
  Top 4 regions for cars per person, 2018 => reg, avg(cars) where yr = 2018 sort avg(cars) desc limit 4
  Which zone was the least populous in 2010? => part, sum(pop) where yr = 2010 sort sum(pop) asc limit 1
  List the zones in order of average income in 1990, richest first. => part, avg(inc) where yr = 1990 sort avg(inc) desc
  In which year was Upper Falen's population at its lowest? => yr, sum(pop) where reg = 'Upper Falen' sort sum(pop) asc limit 1
  Which region and year had the highest income per head of all? => reg, yr sort inc desc limit 1
  For each zone in 2020, give the population, the average age and the average income. => part, sum(pop), avg(age), avg(inc) where yr = 2020
  How many regions belong to each part of the country? => part, distinct(reg)
  Show the southern population for each year. => yr, sum(pop) where part = 'South'
  average car ownership per year and zone => yr, part, avg(cars)
  What is the highest income each region has reached? => reg, max(inc)
  Compare the populations of Alvora, Dravia and Galdre in 2015. => reg, sum(pop) where reg in ('Alvora', 'Dravia', 'Galdre') and yr = 2015
  Show each zone's population in 1970 and in 2020. => part, yr, sum(pop) where yr in (1970, 2020)
  What was Estmark's average income over 1980-1990? => avg(inc) where reg = 'Estmark' and yr between 1980 and 1990
  Give the mean age for every year after 1999. => yr, avg(age) where yr > 1999
  What was the highest car ownership in the 80s? => max(cars) where yr = {the 80s}
  Show Brenland's figures for 1985 and earlier. => * where reg = 'Brenland' and yr <= 1985
  Which regions had more than 5 million inhabitants in 2010? => distinct reg where pop > 5000000 and yr = 2010
  How many provinces had an income below 10,000 in 1995? => distinct(reg) where inc < 10000 and yr = 1995
  How many people lived in regions with income per head above 30000 in 2020? => sum(pop) where inc > 30000 and yr = 2020
  Which regions were richer than average in 2005? => distinct reg where inc > avg and yr = 2005
  In 1990, which regions had a smaller population than the average? => distinct reg where yr = 1990 and pop < avg
  What is the earliest year in which any region had over 0.5 cars per person? => min(yr) where cars > 0.5
  Which provinces end in Falen? => distinct reg where reg ends 'Falen'
  What was the population in 2000 without the Islands? => sum(pop) where yr = 2000 and part != 'Islands'
  Which zones had over 20 million people in 2015? => part, sum(pop) where yr = 2015 having sum(pop) > 20000000
  Which zones had an average age above 42 in 2020? => part, avg(age) where yr = 2020 having avg(age) > 42
  Which regions have always had an income of at least 8000? => reg, min(inc) having min(inc) >= 8000
  In which years did the total population exceed 50m? => yr, sum(pop) having sum(pop) > 50000000
  What share of the population lived in the north in 1980? => portion(sum(pop) if part = 'North') where yr = 1980
  In 2020, what percentage of the country's people did each region have? => reg, share(sum(pop)) where yr = 2020
  What percent of regions had a mean age over 40 in 2010? => portion(count if age > 40) where yr = 2010
  How has the islands' share of the population moved over the years? => yr, portion(sum(pop) if part = 'Islands')
  What was Dravia's total income in 2000, population times income per person? => sum(pop * inc) where reg = 'Dravia' and yr = 2000
  Estimate the number of cars in each zone in 2015 by multiplying population by cars per person. => part, sum(pop * cars) where yr = 2015
  Which three regions had the largest economy in 2010, taken as income per head times population? => reg, sum(inc * pop) where yr = 2010 sort sum(inc * pop) desc limit 3
  How wide was the gap between the highest and lowest income in 1995? => max(inc) - min(inc) where yr = 1995
  Which was the poorest region in each zone in 2000? => part, reg, avg(inc) where yr = 2000 sort avg(inc) asc limit 1 per part
  Give the three most populous regions for every year. => yr, reg, sum(pop) sort sum(pop) desc limit 3 per yr
  By how many people did Galdre grow between each year and the previous one? => yr, change(sum(pop)) where reg = 'Galdre'
  What was the population growth rate of the centre in each period? => yr, growth(sum(pop)) where part = 'Centre'
  percent change in Alvora's income from year to year => yr, growth(avg(inc)) where reg = 'Alvora'
  What is the land area of Estmark? => none
---
workbook: switchboard-calls
tables:
  c:
    names: Calls; call_log; Switchboard
    rows: call/calls
    columns:
      at: datetime 2024..2025 | time; started; datetime | time; date; start time | high latest; most recent | low first; earliest | verbs made; placed
      src: category | caller; from_site; from | calling site; caller; origin | values HQ; LAB; WH1; WH2; OPS; FIN | by from
      dst: category | callee; to_site; to | called site; receiver; destination | values HQ; LAB; WH1; WH2; OPS; HR | by to
      len: amount 1..95 | minutes; duration; length | duration; length; talk time; minutes | high longest | low shortest; briefest | more longer than | less shorter than | verbs lasted; talked | units minutes; mins
      adj: money -9.00..9.00 | adjustment; adj; rebill | adjustment; billing correction; correction
questions: |
  How many calls did LAB make? => count where src = 'LAB'
  How many calls did OPS receive? => count where dst = 'OPS'
  How often did WH1 call HQ? => count where src = 'WH1' and dst = 'HQ'
  Who has FIN called? => distinct dst where src = 'FIN'
  Which sites have rung HR? => distinct src where dst = 'HR'
  How long does a call to WH2 last on average? => avg(len) where dst = 'WH2'
  How many minutes did HQ spend on outgoing calls? => sum(len) where src = 'HQ'
  How long did the longest call last? => max(len)
  What is the median length of calls from OPS to LAB? => median(len) where src = 'OPS' and dst = 'LAB'
  What do the billing corrections net out to? => sum(adj)
  How many calls had a negative adjustment? => count where adj < 0
  What is the average correction among calls where it was positive? => avg(adj) where adj > 0
  How many calls have a non-zero adjustment? => count where adj != 0
  When was the most recent call from WH2? => max(at) where src = 'WH2'
  Show the calls placed on 17 September 2024, longest first. => * where at = {17 September 2024} sort len desc
  Give the time and duration of each call from FIN to HR. => at, len where src = 'FIN' and dst = 'HR'
  Which call was the longest? => * sort len desc limit 1
  Who made the shortest call to HQ? => src where dst = 'HQ' sort len asc limit 1
  List the first 20 calls of March 2025. => * where at = {March 2025} sort at asc limit 20
  Which site makes the most calls? => src, count sort count desc limit 1
  Which site gets called the least? => dst, count sort count asc limit 1
  Which two callers talked for the most minutes in 2024? => src, sum(len) where at = {2024} sort sum(len) desc limit 2
  Whom does LAB call most often? => dst, count where src = 'LAB' sort count desc limit 1
  What are the top 10 caller and receiver pairs by talk time? => src, dst, sum(len) sort sum(len) desc limit 10
  Which caller reaches the most different destinations? => src, distinct(dst) sort distinct(dst) desc limit 1
  For each receiving site, show the call count along with the average and the maximum length. => dst, count, avg(len), max(len)
  Give total minutes and total adjustment per caller. Order by minutes, descending. => src, sum(len), sum(adj) sort sum(len) desc
  What is the busiest hour of the day? => hour(at), count sort count desc limit 1
  Show the average call length by hour for calls to OPS. => hour(at), avg(len) where dst = 'OPS'
  Count calls by weekday and hour. => weekday(at), hour(at), count
  Which weekday has the longest calls on average? => weekday(at), avg(len) sort avg(len) desc limit 1
  What were the three busiest dates in January 2025? => day(at), count where at = {January 2025} sort count desc limit 3
  How many calls did HQ place each week? => week(at), count where src = 'HQ'
  talk time per month for each calling site => month(at), src, sum(len)
  How many calls were made yesterday? => count where at = {yesterday}
  How many minutes were used over the past two weeks? => sum(len) where at = {past two weeks}
  How many calls were placed from 3 to 9 June 2024? => count where at between {3} and {9 June 2024}
  What was the average duration in Q4 2024? => avg(len) where at = {Q4 2024}
  How many calls went to HR until the end of April 2024? => count where dst = 'HR' and at <= {April 2024}
  How many calls were made on weekdays? => count where at = {weekdays}
  How many calls lasted at least 30 minutes? => count where len >= 30
  List calls from WH1 or WH2 that lasted no more than 2 minutes. => * where src in ('WH1', 'WH2') and len <= 2
  How many calls involved FIN or HR, that is from FIN or to HR? => count where (src = 'FIN' or dst = 'HR')
  How many calls had the same caller and receiver? => count where src = dst
  How many minutes went on calls to anywhere other than HQ? => sum(len) where dst != 'HQ'
  How many of LAB's outgoing calls ran longer than average? => count where src = 'LAB' and len > avg
  Which callers made fewer than 40 calls? => src, count having count < 40
  Which caller and receiver pairs have more than 500 minutes between them? => src, dst, sum(len) having sum(len) > 500
  On which dates were there over 100 calls? Show them in date order. => day(at), count having count > 100 sort day(at) asc
  What percentage of calls are shorter than 3 minutes? => portion(count if len < 3)
  What share of all talk time is on calls to HQ? => portion(sum(len) if dst = 'HQ')
  Of the calls that OPS made, what percent went to WH1? => portion(count if dst = 'WH1') where src = 'OPS'
  How are calls distributed over the days of the week, in percent? => weekday(at), share(count)
  At 0.04 a minute, what would each caller's minutes cost? => src, sum(len) * 0.04
  What is the adjustment per minute for each destination? => dst, sum(adj) / sum(len)
  Show the three longest calls made by each site. => * sort len desc limit 3 per src
  Who was the most frequent caller in each month? => month(at), src, count sort count desc limit 1 per month(at)
  Show the running balance of adjustments by day. => day(at), running(sum(adj))
  How many more or fewer calls were there each month than the month before? => month(at), change(count)
  What is the week-over-week growth in minutes for calls from HQ? => week(at), growth(sum(len)) where src = 'HQ'
  How many calls went to voicemail? => none
---
workbook: wholesale-bills
tables:
  b:
    names: Bills; bills; Billing
    rows: bill/bills; invoice/invoices
    columns:
      no: id | BillId; bill_no; number | bill number; invoice number
      who: grade 1..90 | AccountId; account; acct_no | account; customer; client | by for; to
      dt: date 2017..2023 | BillDate; date; issued | date; billing date | high latest; newest | low oldest; earliest | verbs issued; raised; dated
      addr: address | BillAddress; address; street | address; street address
      city: city | BillCity; city; town | city | values Denver; Calgary; Perth; Munich; Recife; Pune | by in; to
      st: state blanks | BillState; state; region | state | values Colorado; Alberta; Nevada; Ohio
      ctry: country | BillCountry; country; nation | country; market | values Germany=German; Brazil=Brazilian; India=Indian; Australia=Australian; United States=US=American | by in; to
      zip: postcode blanks | BillZip; postcode; zip | zip; postal code; postcode
      amt: money 8.00..1900.00 | Amount; total; due | turnover; revenue; billings; sales; business; value; charge | high highest; largest; dearest | low lowest; smallest; cheapest | verbs billed; charged; invoiced; spent
questions: |
  What did bill 1207 come to? => amt where no = 1207
  Where was invoice 48 sent? Give the street address, city and country. => addr, city, ctry where no = 48
  Pull up bills 15, 16 and 17. => * where no in (15, 16, 17)
  Which account does invoice number 301 belong to? => who where no = 301
  How many bills has account 56 had? => count where who = 56
  How much did we charge client 9 in 2019? => sum(amt) where who = 9 and dt = {2019}
  What was customer 44's most recent invoice? => * where who = 44 sort dt desc limit 1
  What is the average bill for account 3? => avg(amt) where who = 3
  What's our turnover to date? => sum(amt)
  How much business did we do in Brazil? => sum(amt) where ctry = 'Brazil'
  How much were American customers invoiced in 2021? => sum(amt) where ctry = 'United States' and dt = {2021}
  How many invoices went to Munich? => count where city = 'Munich'
  How many customers do we have in India? => distinct(who) where ctry = 'India'
  In how many cities did we bill someone in 2018? => distinct(city) where dt = {2018}
  What is the highest amount we have charged in Australia? => max(amt) where ctry = 'Australia'
  What dates do the bills run from and to? => min(dt), max(dt)
  List the US states we bill, in alphabetical order. => distinct st where ctry = 'United States' sort st asc
  How many bills were issued without a postal code? => count where zip blank
  How many invoices do have a state? => count where st not blank
  For each country, count the bills where the state is left empty. => ctry, count where st blank
  Which cities have bills with no zip? => distinct city where zip blank
  Which market generates the most revenue? => ctry, sum(amt) sort sum(amt) desc limit 1
  In 2020, which five cities had the highest billings? => city, sum(amt) where dt = {2020} sort sum(amt) desc limit 5
  Which account spent the least in 2022? => who, sum(amt) where dt = {2022} sort sum(amt) asc limit 1
  Who are the top 3 German clients by sales? => who, sum(amt) where ctry = 'Germany' sort sum(amt) desc limit 3
  Which state gets the most invoices? Leave out bills without one. => st, count where st not blank sort count desc limit 1
  What were the three cheapest bills of 2017? => * where dt = {2017} sort amt asc limit 3
  Which city did the largest invoice go to? => city sort amt desc limit 1
  Which year was our weakest for turnover? => year(dt), sum(amt) sort sum(amt) asc limit 1
  What were the top two months of 2021 by number of invoices? => month(dt), count where dt = {2021} sort count desc limit 2
  How much was billed in each country? Sort from most to least. => ctry, sum(amt) sort sum(amt) desc
  For each year, give the number of bills, the number of customers and the revenue. => year(dt), count, distinct(who), sum(amt)
  Show the smallest, average and largest bill in each Brazilian city. => city, min(amt), avg(amt), max(amt) where ctry = 'Brazil'
  sales per country per quarter in 2023 => ctry, quarter(dt), sum(amt) where dt = {2023}
  How many invoices do we raise on each day of the week? => weekday(dt), count
  What was the average invoice value in each month of 2019? => month(dt), avg(amt) where dt = {2019}
  What did we bill in February 2020? => sum(amt) where dt = {February 2020}
  Which invoices are dated 6 June 2018? => * where dt = {6 June 2018}
  What was revenue in the last quarter of 2022? => sum(amt) where dt = {the last quarter of 2022}
  How many bills were issued between 2018 and 2020 inclusive? => count where dt between {2018} and {2020}
  How much has Denver been charged since July 2021? => sum(amt) where city = 'Denver' and dt >= {July 2021}
  What did we invoice in H2 2019? => sum(amt) where dt = {H2 2019}
  How many invoices predate March 2018? => count where dt < {March 2018}
  How many bills are between 500 and 1,000? => count where amt between 500 and 1000
  What was the turnover from everywhere except the US? => sum(amt) where ctry != 'United States'
  Show the above-average bills from Perth. Just the number and the amount. => no, amt where amt > avg and city = 'Perth'
  Which bills have an address ending in Avenue? => * where addr ends 'Avenue'
  Which countries brought in over 25,000? => ctry, sum(amt) having sum(amt) > 25000
  Which accounts have exactly 7 invoices? => who, count having count = 7
  Which clients were billed at least 3000 in 2023? List the biggest first. => who, sum(amt) where dt = {2023} having sum(amt) >= 3000 sort sum(amt) desc
  Of the countries with more than 10 bills, which has the highest average bill? => ctry, count, avg(amt) having count > 10 sort avg(amt) desc limit 1
  What share of 2021 sales came from Germany and India together? => portion(sum(amt) if ctry in ('Germany', 'India')) where dt = {2021}
  What percentage of invoices go to Australia? => portion(count if ctry = 'Australia')
  Show each country's revenue and its percent of the total. => ctry, sum(amt), share(sum(amt))
  Show every 2023 bill's number with its amount multiplied by 1.2. => no, amt * 1.2 where dt = {2023}
  In each country, which city has the highest turnover? => ctry, city, sum(amt) sort sum(amt) desc limit 1 per ctry
  What are the two largest invoices for each market? => * sort amt desc limit 2 per ctry
  Give a running total of revenue over the years. => year(dt), running(sum(amt))
  For 2022, show each month's billings and the difference from the month before. => month(dt), sum(amt), change(sum(amt)) where dt = {2022}
  By what percentage did Indian sales grow each year? => year(dt), growth(sum(amt)) where ctry = 'India'
  Which bills are still unpaid? => none
