workbook: resting-pulse-diary
tables:
  days:
    names: Diary; pulse_days; Health Log
    rows: day/days
    columns:
      dt: date 2022..2025 | date; day; Date | date | high latest | low first; earliest
      lo: level 42..74 | hr_min; resting; low_bpm | resting heart rate; lowest pulse; minimum heart rate | low calmest; most restful | units bpm
      hi: level 88..192 | hr_max; peak; high_bpm | peak heart rate; highest pulse; maximum heart rate | high hardest; most intense | low easiest | more harder than | units bpm
      steps: amount 300..31000 | steps; step_count; walked | steps; walking | high most active; busiest | low laziest; least active | more more active than | verbs walked; took | units steps
      mood: category | mood; feeling; felt | mood; feeling | values great=happy; okay=so-so; tired=sleepy; stressed=stressful; ill=sick=unwell
questions: |
  How did I feel on 14 March 2024? => mood where dt = {14 March 2024}
  What was my resting heart rate on June 9, 2023? => lo where dt = {June 9, 2023}
  Show my lowest and highest pulse for 2025-02-01. => lo, hi where dt = {2025-02-01}
  What does the diary say for last Tuesday? => * where dt = {last Tuesday}
  On which dates was I sick in 2022? => dt where mood = 'ill' and dt = {2022}
  How many happy days did I have last year? => count where mood = 'great' and dt = {last year}
  On how many days did I walk at least 10,000 steps? => count where steps >= 10000
  How many days did my pulse go over 180? => count where hi > 180
  How many days did my pulse drop below 45? => count where lo < 45
  How many steps did I take in April 2023? => sum(steps) where dt = {April 2023}
  How much do I walk on a stressful day, on average? => avg(steps) where mood = 'stressed'
  What's my average resting heart rate when I'm unwell? => avg(lo) where mood = 'ill'
  How high did my heart rate get in 2024? => max(hi) where dt = {2024}
  What's the most I've walked in a day? => max(steps)
  What was my most active day? => * sort steps desc limit 1
  What were my five laziest days in 2023? Show the date, the steps and my mood. => dt, steps, mood where dt = {2023} sort steps asc limit 5
  When was my hardest day this year? => dt where dt = {this year} sort hi desc limit 1
  How did I feel on my least active day? => mood sort steps asc limit 1
  Show the three most restful days on which I felt tired. => * where mood = 'tired' sort lo asc limit 3
  When was I last ill? => max(dt) where mood = 'ill'
  When did I first top 25000 steps? => min(dt) where steps > 25000
  Which month did I walk the most? => month(dt), sum(steps) sort sum(steps) desc limit 1
  On which day of the week am I laziest on average? => weekday(dt), avg(steps) sort avg(steps) asc limit 1
  Which weekday am I most often stressed on? => weekday(dt), count where mood = 'stressed' sort count desc limit 1
  What was my most common mood in 2024? => mood, count where dt = {2024} sort count desc limit 1
  Which quarter had my lowest average resting heart rate? => quarter(dt), avg(lo) sort avg(lo) asc limit 1
  What were my best four weeks for steps? => week(dt), sum(steps) sort sum(steps) desc limit 4
  For each mood, show the number of days, my average steps and my average resting pulse. => mood, count, avg(steps), avg(lo)
  Give my lowest and highest heart rate in each month of 2025. => month(dt), min(lo), max(hi) where dt = {2025}
  How many sick days did I have each year? => year(dt), count where mood = 'ill'
  What's my median step count in each calendar month? => monthOfYear(dt), median(steps)
  Break my days down by year and mood. => year(dt), mood, count
  How far have I got this month, in steps? => sum(steps) where dt = {this month}
  What's my average peak over the past 14 days? => avg(hi) where dt = {past 14 days}
  How many steps did I walk between 20 December 2023 and 3 January 2024? => sum(steps) where dt between {20 December 2023} and {3 January 2024}
  How many tired days have I had since May 2025? => count where mood = 'tired' and dt >= {May 2025}
  What was my average resting rate before 2023? => avg(lo) where dt < {2023}
  How much do I walk at weekends on average? => avg(steps) where dt = {weekends}
  Compare my steps this month and last month. => month(dt), sum(steps) where dt in ({this month}, {last month})
  How many days was I either tired or stressed? => count where mood in ('tired', 'stressed')
  List the days with fewer than 2,000 steps when I wasn't ill. => * where steps < 2000 and mood != 'ill'
  How many days was I more active than my average? => count where steps > avg
  Show the happy days when my resting heart rate was below average. => * where mood = 'great' and lo < avg
  How many days did I do between 5k and 8k steps? => count where steps between 5000 and 8000
  In which months did I walk more than 300,000 steps? => month(dt), sum(steps) having sum(steps) > 300000
  In which weeks was I stressed on 3 or more days? => week(dt), count where mood = 'stressed' having count >= 3
  Which moods go with an average of under 6000 steps? => mood, avg(steps) having avg(steps) < 6000
  What percentage of days do I reach 10000 steps or more? => portion(count if steps >= 10000)
  What share of my days in 2023 were great? => portion(count if mood = 'great') where dt = {2023}
  By weekday, what percent of the time do I feel tired? => weekday(dt), portion(count if mood = 'tired')
  What percent of my steps do I take on each day of the week? => weekday(dt), share(sum(steps))
  What's the average gap between my peak and my resting rate? => avg(hi - lo)
  On which three days was the spread between my highest and lowest pulse the widest? => * sort hi - lo desc limit 3
  If a step burns 0.04 calories, how many did I burn in 2024? => sum(steps) * 0.04 where dt = {2024}
  Show my most active day in each month of 2024. => * where dt = {2024} sort steps desc limit 1 per month(dt)
  What was my top mood in each quarter? => quarter(dt), mood, count sort count desc limit 1 per quarter(dt)
  Show my steps piling up day by day in January 2025, as a running total. => day(dt), running(sum(steps)) where dt = {January 2025}
  How has my average resting rate changed from month to month? => month(dt), change(avg(lo))
  By what percent did my weekly steps go up or down? => week(dt), growth(sum(steps))
  How much did I weigh in March? => none
---
workbook: grocery-chains-panel
tables:
  g:
    names: Chains; chain_years; Grocers
    rows: row/rows; entry/entries
    columns:
      ch: category | chain; retailer; brand | chain; retailer; grocer | values Apple Cart; Budget Barn; Corner Fresh; Daymart; Evergreen; Foodhall; Good Basket; Hypermax
      own: category | owner; parent; group | owner; parent company; parent | values Norvik; Castellan; Obi Holdings; Tessel | by owned by; under
      yr: year 2006..2025 | year; fiscal_year; Year | year
      shops: amount 6..3200 | stores; outlets; shops | stores; shops; outlets; branches | high largest; biggest | low smallest | verbs ran; operated | units stores; shops
      sps: price 400000..28000000 | sales_per_store; salesPS; avg_sales | sales per store; revenue per shop; turnover per outlet | high best selling; strongest | low weakest
      eps: level 6..240 | staff_per_store; staffPS; crew | staff per store; employees per shop; staffing | high best staffed | low leanest
      mg: level -4.0..12.0 | margin; margin_pct; profit_rate | margin; profit margin | high most profitable | low least profitable
questions: |
  How many shops did Daymart operate in 2013? => sum(shops) where ch = 'Daymart' and yr = 2013
  What margin did Evergreen make in 2020? => mg where ch = 'Evergreen' and yr = 2020
  Who owned Foodhall in 2009? => own where ch = 'Foodhall' and yr = 2009
  For Hypermax in 2024, what were the sales per store and the staff per store? => sps, eps where ch = 'Hypermax' and yr = 2024
  Show Apple Cart's store count and margin for the years since 2019. => yr, shops, mg where ch = 'Apple Cart' and yr >= 2019
  Which chains does Norvik own? => distinct ch where own = 'Norvik'
  How many retailers were under Tessel in 2018? => distinct(ch) where own = 'Tessel' and yr = 2018
  How many parent companies are there? => distinct(own)
  What was the total number of outlets in 2025? => sum(shops) where yr = 2025
  How many stores did Castellan run in 2010? => sum(shops) where own = 'Castellan' and yr = 2010
  What was the average profit margin in 2008? => avg(mg) where yr = 2008
  What's the worst margin Budget Barn has ever posted? => min(mg) where ch = 'Budget Barn'
  What's the median number of stores per chain in 2016? => median(shops) where yr = 2016
  Which chain had the most branches in 2006? => ch, sum(shops) where yr = 2006 sort sum(shops) desc limit 1
  Who were the three most profitable grocers in 2022? => ch, avg(mg) where yr = 2022 sort avg(mg) desc limit 3
  Which of Norvik's chains had the weakest sales per store in 2017? => ch, avg(sps) where own = 'Norvik' and yr = 2017 sort avg(sps) asc limit 1
  List the five leanest retailers in 2021, with their staff per store. => ch, avg(eps) where yr = 2021 sort avg(eps) asc limit 5
  Which owner had the fewest shops in 2015? => own, sum(shops) where yr = 2015 sort sum(shops) asc limit 1
  Which parent company had the best average margin over 2020 to 2025? => own, avg(mg) where yr between 2020 and 2025 sort avg(mg) desc limit 1
  What was Good Basket's most profitable year? => yr, avg(mg) where ch = 'Good Basket' sort avg(mg) desc limit 1
  Sort the chains by revenue per shop in 2023, strongest to weakest. => ch, avg(sps) where yr = 2023 sort avg(sps) desc
  Which owner has the most chains? => own, distinct(ch) sort distinct(ch) desc limit 1
  Give each parent's chain count, store total and average margin for 2024. => own, distinct(ch), sum(shops), avg(mg) where yr = 2024
  How has the total number of stores trended? => yr, sum(shops)
  What was Obi Holdings' average sales per store in each year? => yr, avg(sps) where own = 'Obi Holdings'
  Show the margin for every owner and year. => own, yr, avg(mg)
  What are the highest and lowest staffing levels for each chain? => ch, max(eps), min(eps)
  How do Daymart and Corner Fresh stack up on store numbers in 2019? => ch, sum(shops) where ch in ('Daymart', 'Corner Fresh') and yr = 2019
  What was the average margin in 2019 and what was it in 2021? => yr, avg(mg) where yr in (2019, 2021)
  What was the average staffing in the last 3 years? => avg(eps) where yr = {last 3 years}
  What were the best sales per store achieved before 2012? => max(sps) where yr < 2012
  How many outlets were there last year, by owner? => own, sum(shops) where yr = {last year}
  Which chains lost money in 2009, with a margin below zero? => distinct ch where mg < 0 and yr = 2009
  In which years did Hypermax have a negative margin? => distinct yr where ch = 'Hypermax' and mg < 0
  How many grocers had over 1,000 stores in 2020? => distinct(ch) where shops > 1000 and yr = 2020
  Which retailers had sales per store above 10m and a margin above 5% in 2025? => distinct ch where sps > 10000000 and mg > 5 and yr = 2025
  Which chains were more profitable than average in 2014? => distinct ch where mg > avg and yr = 2014
  How many stores belonged to chains with below-average staffing in 2018? => sum(shops) where eps < avg and yr = 2018
  What was the store total in 2022 without Norvik and Tessel? => sum(shops) where yr = 2022 and own not in ('Norvik', 'Tessel')
  When did Evergreen first reach 100 shops? => min(yr) where ch = 'Evergreen' and shops >= 100
  Which owners had more than 2500 stores in 2023? => own, sum(shops) where yr = 2023 having sum(shops) > 2500
  Which chains have an average margin of less than 1%? => ch, avg(mg) having avg(mg) < 1
  Which chains have had more than one owner? => ch, distinct(own) having distinct(own) > 1
  In which years did at least 3 chains have a negative margin? => yr, distinct(ch) where mg < 0 having distinct(ch) >= 3
  What share of all shops did Castellan own in 2025? => portion(sum(shops) if own = 'Castellan') where yr = 2025
  What was each chain's percentage of the outlets in 2011? => ch, share(sum(shops)) where yr = 2011
  What fraction of chains had a margin over 4% in 2023? => portion(count if mg > 4) where yr = 2023
  Track Daymart's share of all stores across the years. => yr, portion(sum(shops) if ch = 'Daymart')
  What were total sales in 2024? Take stores times sales per store. => sum(shops * sps) where yr = 2024
  How many people did each owner employ in 2020, as stores times staff per store? => own, sum(shops * eps) where yr = 2020
  Show each chain's sales per store divided by staff per store for 2025. => ch, sps / eps where yr = 2025
  Name the top 2 chains of 2016 by shops multiplied by revenue per shop. => ch, sum(shops * sps) where yr = 2016 sort sum(shops * sps) desc limit 2
  What was each owner's largest chain in 2025? => own, ch, sum(shops) where yr = 2025 sort sum(shops) desc limit 1 per own
  For every year, show the two least profitable chains. => yr, ch, avg(mg) sort avg(mg) asc limit 2 per yr
  How many stores did Budget Barn add each year, net? => yr, change(sum(shops)) where ch = 'Budget Barn'
  What was the annual growth in Foodhall's sales per store? => yr, growth(avg(sps)) where ch = 'Foodhall'
  By how many points did the average margin move each year? => yr, change(avg(mg))
  Which chain has the lowest prices? => none
---
workbook: data-centre-syncs
tables:
  s:
    names: Syncs; replication_log; Data Transfers
    rows: sync/syncs; transfer/transfers; job/jobs
    columns:
      at: datetime 2024..2025 | ts; started; time | time; date; start time | high latest; newest | low earliest; oldest | verbs ran; started
      src: category | src; source; from_dc | source; source site; origin | values FRA; AMS; LON; SIN; IAD; SYD | by from; out of
      dst: category | dst; target; to_dc | target; destination; target site | values FRA; AMS; LON; SIN; IAD; GRU | by to; into
      skew: level -900..900 | skew; drift; clock_offset | skew; clock drift; offset | units ms
      len: level 2..3400 | secs; duration; elapsed | duration; run time; length | high slowest; longest | low fastest; quickest | more slower than; longer than | less faster than | verbs took; lasted | units seconds
      gb: amount 0.1..950.0 | gb; size; volume | data; size; volume; traffic | high biggest; largest | low smallest | more bigger than | verbs sent; copied; moved | units GB
questions: |
  How much data did FRA send? => sum(gb) where src = 'FRA'
  How much data did FRA receive? => sum(gb) where dst = 'FRA'
  How many syncs ran from LON to SIN? => count where src = 'LON' and dst = 'SIN'
  How long do jobs into GRU take on average? => avg(len) where dst = 'GRU'
  What's the biggest size of any transfer out of SYD? => max(gb) where src = 'SYD'
  Which targets does AMS replicate to? => distinct dst where src = 'AMS'
  How many sources feed IAD? => distinct(src) where dst = 'IAD'
  What's the mean clock drift on syncs from SIN? => avg(skew) where src = 'SIN'
  Between what extremes does the skew range? => min(skew), max(skew)
  How many jobs had a negative offset? => count where skew < 0
  How many syncs had a skew outside -100 to 100? => count where skew not between -100 and 100
  List the transfers with a drift under -500 ms. Most negative first. => * where skew < -500 sort skew asc
  What ran on 9 September 2025? Show time, source, target and size. => at, src, dst, gb where at = {9 September 2025}
  When did IAD last sync to GRU? => max(at) where src = 'IAD' and dst = 'GRU'
  Which job was the slowest? => * sort len desc limit 1
  Show the 20 biggest transfers of last month. => * where at = {last month} sort gb desc limit 20
  How much data did the slowest sync move? => gb sort len desc limit 1
  Where did the newest job go? => dst sort at desc limit 1
  Which site sends the most traffic? => src, sum(gb) sort sum(gb) desc limit 1
  Which two targets got the least data in 2024? => dst, sum(gb) where at = {2024} sort sum(gb) asc limit 2
  Which source and target pair is slowest on average? => src, dst, avg(len) sort avg(len) desc limit 1
  Which source has the lowest average skew? => src, avg(skew) sort avg(skew) asc limit 1
  Rank the destinations by number of jobs. => dst, count sort count desc
  Per source, give the job count, the total volume and the median run time. => src, count, sum(gb), median(len)
  How much goes from each source to each target? => src, dst, sum(gb)
  For syncs into LON, what's the longest duration from each origin? => src, max(len) where dst = 'LON'
  Show traffic by hour of the day. => hour(at), sum(gb)
  In which hour are jobs the fastest on average? => hour(at), avg(len) sort avg(len) asc limit 1
  What were the top 5 days for data moved? => day(at), sum(gb) sort sum(gb) desc limit 5
  Give me the number of syncs per weekday from SYD. => weekday(at), count where src = 'SYD'
  Show monthly volume for each target in 2025. => month(at), dst, sum(gb) where at = {2025}
  What's the average run time for each quarter? => quarter(at), avg(len)
  How much was copied in the past week? => sum(gb) where at = {past week}
  How many jobs ran from Nov 1 through Nov 15, 2024? => count where at between {Nov 1} and {Nov 15, 2024}
  What is the total traffic for this quarter? => sum(gb) where at = {this quarter}
  What was the worst duration before 2025? => max(len) where at < {2025}
  How many transfers to AMS have there been since 20 August 2025? => count where dst = 'AMS' and at >= {20 August 2025}
  How much data moves on Saturdays? => sum(gb) where at = {Saturdays}
  How many jobs smaller than 5 GB took over 600 seconds? => count where gb < 5 and len > 600
  How much traffic involves SIN on either end? => sum(gb) where (src = 'SIN' or dst = 'SIN')
  How many syncs came from somewhere other than FRA, AMS or LON? => count where src not in ('FRA', 'AMS', 'LON')
  Show the transfers to GRU that were slower than average. => * where dst = 'GRU' and len > avg
  How many jobs have identical source and target? => count where src = dst
  Which sources have sent over 50,000 GB? => src, sum(gb) having sum(gb) > 50000
  Which targets have an average skew below -50? => dst, avg(skew) having avg(skew) < -50
  On which days did fewer than 10 jobs run? => day(at), count having count < 10
  Which source-target pairs have more than 100 syncs and an average duration over 1000? => src, dst, count, avg(len) having count > 100 and avg(len) > 1000
  What percentage of the data goes to IAD? => portion(sum(gb) if dst = 'IAD')
  What percentage of jobs finish in under 60 seconds? => portion(count if len < 60)
  For each source, what share of syncs had a positive drift? => src, portion(count if skew > 0)
  How is LON's outgoing volume split across targets, in percent? => dst, share(sum(gb)) where src = 'LON'
  What's the throughput for each source, total size over total duration? => src, sum(gb) / sum(len)
  Which five jobs had the lowest size per second of duration? => * sort gb / len asc limit 5
  At 0.02 per GB, what did each month's traffic cost? => month(at), sum(gb) * 0.02
  For each source, which target takes the most data? => src, dst, sum(gb) sort sum(gb) desc limit 1 per src
  Show the three slowest jobs for every target. => * sort len desc limit 3 per dst
  Show cumulative traffic by day this month. => day(at), running(sum(gb)) where at = {this month}
  How did the average duration differ from the prior week, for each week? => week(at), change(avg(len))
  How fast is the volume out of SIN growing month over month? => month(at), growth(sum(gb)) where src = 'SIN'
  How many jobs failed? => none
---
workbook: wine-club-orders
tables:
  o:
    names: Orders; club_orders; Order Book
    rows: order/orders; sale/sales; purchase/purchases
    columns:
      no: id | OrderId; order_no; id | order number; order id
      who: grade 1..59 | MemberNo; member_id; customer | member; customer; buyer | by by; from
      dt: date 2007..2012 | OrderDate; date; ordered | date; order date | high latest; newest | low oldest; earliest | verbs placed; made
      addr: address | ShipAddress; address; ship_street | address; shipping address
      city: city | ShipCity; city; ship_town | city; shipping city | values Bordeaux; Dublin; Chicago; Ottawa; Hamburg; Sydney | by to; in
      st: state blanks | ShipState; state; ship_region | state; shipping state | values Illinois; California; Ontario; New York
      ctry: country | ShipCountry; country; ship_nation | country; shipping country | values USA=the States=American=United States; Canada=Canadian; France=French; Germany=German; Australia=Australian | by to; in
      zip: postcode blanks | ShipPostcode; zip; ship_zip | postcode; zip code; postal code
      amt: money 12.00..960.00 | OrderTotal; total; value | revenue; sales; spending; order value; income; amount; money | high largest; biggest; most valuable | low smallest | verbs spent; made; generated; sold
questions: |
  What's the value of order 271? => amt where no = 271
  To what address, city and country did order 9 ship? => addr, city, ctry where no = 9
  When was order 405 placed? => dt where no = 405
  Show every order from member 37. => * where who = 37
  How much has member 37 spent? => sum(amt) where who = 37
  How many orders has buyer 12 placed since 2010? => count where who = 12 and dt >= {2010}
  What's customer 55's largest order amount? => max(amt) where who = 55
  How much revenue have we generated? => sum(amt)
  How much did we sell to Germany? => sum(amt) where ctry = 'Germany'
  How much money did we make in the States in 2009? => sum(amt) where ctry = 'USA' and dt = {2009}
  What's the average order value in California? => avg(amt) where st = 'California'
  How many orders shipped to Ottawa? => count where city = 'Ottawa'
  How many customers ordered in 2008? => distinct(who) where dt = {2008}
  How many different cities have we shipped to in France? => distinct(city) where ctry = 'France'
  What's the median Australian order? => median(amt) where ctry = 'Australia'
  What's the date of the newest order? => max(dt)
  Give an alphabetical list of the countries we ship to. => distinct ctry sort ctry asc
  How many orders have no shipping state? => count where st blank
  What's the total value of orders with no zip code? => sum(amt) where zip blank
  For orders that do have a state, what is the revenue per state? => st, sum(amt) where st not blank
  In which countries are there orders without a postcode? => distinct ctry where zip blank
  What are the top five countries by revenue? => ctry, sum(amt) sort sum(amt) desc limit 5
  Which city generated the most sales in 2011? => city, sum(amt) where dt = {2011} sort sum(amt) desc limit 1
  Which American state placed the most orders? => st, count where ctry = 'USA' sort count desc limit 1
  Who's our best customer? => who, sum(amt) sort sum(amt) desc limit 1
  Which three members spent the most in 2012? Give the member number and the amount. => who, sum(amt) where dt = {2012} sort sum(amt) desc limit 3
  Which country has the most customers? => ctry, distinct(who) sort distinct(who) desc limit 1
  Which country has the highest average order? => ctry, avg(amt) sort avg(amt) desc limit 1
  Show the ten largest orders. List the order number, date and total, from highest to lowest. => no, dt, amt sort amt desc limit 10
  What was the smallest order sent to Canada in 2010? => * where ctry = 'Canada' and dt = {2010} sort amt asc limit 1
  Which year had the highest sales? => year(dt), sum(amt) sort sum(amt) desc limit 1
  What were the three best months ever? => month(dt), sum(amt) sort sum(amt) desc limit 3
  Which quarter of 2009 had the most orders? => quarter(dt), count where dt = {2009} sort count desc limit 1
  How much did we make each month in 2012? => month(dt), sum(amt) where dt = {2012}
  For each country, give the number of orders, the total and the average. Sort by total, descending. => ctry, count, sum(amt), avg(amt) sort sum(amt) desc
  How many orders were placed each year in Germany? => year(dt), count where ctry = 'Germany'
  What's the revenue for each Canadian city? => city, sum(amt) where ctry = 'Canada'
  Compare sales in France and Germany for 2008. => ctry, sum(amt) where ctry in ('France', 'Germany') and dt = {2008}
  What's the average order by day of the week? => weekday(dt), avg(amt)
  What were the sales in Q3 2011? => sum(amt) where dt = {Q3 2011}
  How many orders were placed in the last two months of 2010? => count where dt = {the last two months of 2010}
  What was the revenue between 2008-03-01 and 2008-08-31? => sum(amt) where dt between {2008-03-01} and {2008-08-31}
  How much did we sell in the years 2007 through 2009? => sum(amt) where dt between {2007} and {2009}
  How many orders came in after May 2012? => count where dt > {May 2012}
  What do December orders add up to, over all years? => sum(amt) where dt = {December}
  How many orders are worth at least 500? => count where amt >= 500
  Which orders to Hamburg or Dublin were under 50? => * where city in ('Hamburg', 'Dublin') and amt < 50
  What's the revenue from outside the United States and Canada? => sum(amt) where ctry not in ('USA', 'Canada')
  How many orders in 2011 were above the average order value? => count where dt = {2011} and amt > avg
  Which countries have total sales above 10,000? => ctry, sum(amt) having sum(amt) > 10000
  Which members have placed more than 6 orders? => who, count having count > 6
  Which cities have an average order of at least 400? Highest first. => city, avg(amt) having avg(amt) >= 400 sort avg(amt) desc
  What percentage of revenue came from the USA in 2012? => portion(sum(amt) if ctry = 'USA') where dt = {2012}
  What percentage of orders are over 250? => portion(count if amt > 250)
  What percentage of orders lack a state? => portion(count if st blank)
  What share of total sales does each year make up? => year(dt), share(sum(amt))
  What would revenue in 2012 have been with prices multiplied by 1.08? => sum(amt) * 1.08 where dt = {2012}
  Who is the biggest spender in each country? => ctry, who, sum(amt) sort sum(amt) desc limit 1 per ctry
  What are the top 3 countries by sales in each year? => year(dt), ctry, sum(amt) sort sum(amt) desc limit 3 per year(dt)
  Show the running total of revenue by month for 2009. => month(dt), running(sum(amt)) where dt = {2009}
  Show each year's revenue and its change from the previous year. => year(dt), sum(amt), change(sum(amt))
  What's the quarter-over-quarter growth rate of sales in 2011? => quarter(dt), growth(sum(amt)) where dt = {2011}
  Do members prefer red or white? => none
