workbook: prairie-ranch-weather
tables:
  days:
    names: Ranch Weather; prairie_daily; Weather Notes
    rows: day/days
    columns:
      dt: date 2008..2013 | date; Date; DATE | date | high most recent; latest | low earliest
      pr: amount 0.00..3.80 | precipitation; moisture; precip_in | precipitation; rain; rainfall; moisture | high wettest; rainiest | low driest | verbs fell; rained | units inches
      hi: level 5..108 | high_f; temp_high; maxF | high; maximum temperature; max temperature; highest temperature | high hottest; warmest | more hotter than; warmer than | units degrees; F
      lo: level -28..76 | low_f; temp_low; minF | low; minimum temperature; min temperature; lowest temperature | low coldest | less colder than | units degrees; F
      wind: level 1..52 | wind_mph; wind; windspeed | wind; wind speed | high windiest | low calmest; least windy | more windier than | units mph
      wx: category | sky; weather; event | weather; weather category; sky; kind of day | values fair=sunny; overcast=cloudy; rain=rainy; snow=snowy; hail; dust=dusty; fog=foggy
questions: |
  Can you tell me what the weather was on July 4, 2010? => wx where dt = {July 4, 2010}
  Can you tell me the high and the low on Dec 31, 2012? => hi, lo where dt = {Dec 31, 2012}
  What was the recorded precipitation for 2009-05-09? => pr where dt = {2009-05-09}
  How hard was the wind blowing on March 17, 2011? => wind where dt = {March 17, 2011}
  Show me the days on which it hailed. Include the date and the precipitation. => dt, pr where wx = 'hail'
  What are the different weather categories? => distinct wx
  How many days of data do we have for February 2012? => count where dt = {February 2012}
  How many days in 2010 were recorded as foggy? => count where dt = {2010} and wx = 'fog'
  How many days had a max temperature of at least 100? => count where hi >= 100
  How many days had a min temperature below zero in 2009? => count where lo < 0 and dt = {2009}
  How many days had more than 0.5 inches of precipitation? => count where pr > 0.5
  How many days had some precipitation but weren't marked as rain? => count where pr > 0 and wx != 'rain'
  What was the total amount of precipitation in 2011? => sum(pr) where dt = {2011}
  What was the average amount of precipitation per day in 2011? => avg(pr) where dt = {2011}
  What was the average max temperature on sunny days in 2013? => avg(hi) where wx = 'fair' and dt = {2013}
  What's the highest wind speed that was recorded on a dusty day? => max(wind) where wx = 'dust'
  What's the lowest temperature that was recorded in 2008? => min(lo) where dt = {2008}
  What's the highest temperature that was recorded in October? => max(hi) where dt = {October}
  What's the median wind speed across all days? => median(wind)
  On which day was the highest temperature recorded? => * sort hi desc limit 1
  On which date was the wind the strongest in 2012? => dt where dt = {2012} sort wind desc limit 1
  What are the five days with the most precipitation? Give the date and the amount for each. => dt, pr sort pr desc limit 5
  Show me the three coldest snowy days. Order them from the coldest. => * where wx = 'snow' sort lo asc limit 3
  What kind of day was the windiest one? => wx sort wind desc limit 1
  What's the last date on which it rained more than 2 inches? => max(dt) where pr > 2
  Which year got the most moisture? => year(dt), sum(pr) sort sum(pr) desc limit 1
  Which month in 2010 had the highest average max temperature? => month(dt), avg(hi) where dt = {2010} sort avg(hi) desc limit 1
  Which month of the year is the windiest on average? => monthOfYear(dt), avg(wind) sort avg(wind) desc limit 1
  Which weather category occurs most often? => wx, count sort count desc limit 1
  Which weather category has the highest total precipitation? => wx, sum(pr) sort sum(pr) desc limit 1
  Which quarter of 2009 had the most cloudy days? => quarter(dt), count where dt = {2009} and wx = 'overcast' sort count desc limit 1
  Which year had the greatest number of days without precipitation? => year(dt), count where pr = 0 sort count desc limit 1
  Show the number of days for each weather category in 2008. Sort by the number of days, descending. => wx, count where dt = {2008} sort count desc
  Show the average wind speed for each year. => year(dt), avg(wind)
  Show the total precipitation for each month of 2013. List the months in order. => month(dt), sum(pr) where dt = {2013} sort month(dt) asc
  For each weather category, show the lowest low and the highest high. => wx, min(lo), max(hi)
  For each year, show the number of rainy days and their total precipitation. => year(dt), count, sum(pr) where wx = 'rain'
  For each year and weather category, show how many days there were. => year(dt), wx, count
  What was the total precipitation from January through March of 2012? => sum(pr) where dt between {January} and {March of 2012}
  What was the average low between November 15, 2010 and February 15, 2011? => avg(lo) where dt between {November 15, 2010} and {February 15, 2011}
  How many snowy days were there before 2010? => count where wx = 'snow' and dt < {2010}
  How many sunny days were there on or after June 1, 2013? => count where wx = 'fair' and dt >= {June 1, 2013}
  What was the average high on weekends in 2009? => avg(hi) where dt = {weekends} and dt = {2009}
  Compare the number of rainy days in 2008 and 2013. => year(dt), count where wx = 'rain' and dt in ({2008}, {2013})
  How many days had both a high above 90 and wind above 25 mph? => count where hi > 90 and wind > 25
  How many days had either hail or dust? => count where wx in ('hail', 'dust')
  How many days had a max temperature higher than the overall average? => count where hi > avg
  List the days in 2011 when the wind was above the average. => * where dt = {2011} and wind > avg
  Which months had a total precipitation greater than 6 inches? => month(dt), sum(pr) having sum(pr) > 6
  Which years had more than 25 snowy days? => year(dt), count where wx = 'snow' having count > 25
  Which weather categories have an average wind speed over 20? => wx, avg(wind) having avg(wind) > 20
  What percentage of the days in 2012 had precipitation? => portion(count if pr > 0) where dt = {2012}
  What percentage of the days were sunny in each year? => year(dt), portion(count if wx = 'fair')
  What percentage of the total precipitation fell in 2010? => portion(sum(pr) if dt = {2010})
  What percentage of days does each weather category make up? => wx, share(count)
  What's the average daily temperature range, the max minus the min? => avg(hi - lo)
  What's the average daily temperature range for each month of the year? => monthOfYear(dt), avg(hi - lo)
  Which five days had the biggest difference between the max and min temperature? Show the date and the difference. => dt, hi - lo sort hi - lo desc limit 5
  What was the hottest day in each year? Show the date and the high. => dt, hi sort hi desc limit 1 per year(dt)
  For each weather category, show the three days with the most precipitation. => * sort pr desc limit 3 per wx
  Show the running total of precipitation by month for 2009. => month(dt), running(sum(pr)) where dt = {2009}
  Show the change in total precipitation from the previous month for 2012. => month(dt), change(sum(pr)) where dt = {2012}
  Show the year-over-year percentage change in the average wind speed. => year(dt), growth(avg(wind))
  What time was sunrise on April 2, 2010? => none
---
workbook: savings-banks-panel
tables:
  b:
    names: Banks; bank_years; Lenders
    rows: row/rows; filing/filings
    columns:
      bank: category | bank; lender; institution | bank; lender | values Anchor Savings; Bramble Mutual; Crown Trust; Dale Savings; Evermore; First Pennine; Guild Mutual; Harbour Trust | by at
      reg: category | region; home_region; area | region | values North=northern; East=eastern; South=southern; West=western | by in
      yr: year 1988..2018 | year; Year; report_year | year
      cust: amount 9000..6200000 | customers; accounts; clients | customers; clients; savers; account holders | high largest; biggest | low smallest | verbs served | units customers
      dep: price 800..41000 | deposits_per_customer; depPC; avg_deposit | deposits per customer; savings per head; average deposit; deposits | high richest; wealthiest | low poorest
      loan: price 500..52000 | loans_per_customer; loanPC; avg_loan | loans per customer; borrowing per head; lending; loans | high most indebted | verbs lent
questions: |
  How many customers did Crown Trust serve in 1994? => sum(cust) where bank = 'Crown Trust' and yr = 1994
  What were deposits per customer at Evermore in 2008? => dep where bank = 'Evermore' and yr = 2008
  How much had First Pennine lent per customer in 2006? => loan where bank = 'First Pennine' and yr = 2006
  Which region is Guild Mutual based in? => distinct reg where bank = 'Guild Mutual'
  Show Dale Savings' customers, deposits and loans for 2018. => cust, dep, loan where bank = 'Dale Savings' and yr = 2018
  Show Anchor Savings' customer numbers for each year. Sort by year. => yr, cust where bank = 'Anchor Savings' sort yr asc
  List all the western banks. => distinct bank where reg = 'West'
  How many lenders are there in each region? => reg, distinct(bank)
  How many filings do we have from before 1995? => count where yr < 1995
  What was the total number of savers in 2000? => sum(cust) where yr = 2000
  What was the total number of customers at northern banks in 2012? => sum(cust) where reg = 'North' and yr = 2012
  What was the average of deposits per customer among eastern lenders in 1998? => avg(dep) where reg = 'East' and yr = 1998
  What was the highest lending per customer in 2007? => max(loan) where yr = 2007
  What was the median number of customers in 2015? => median(cust) where yr = 2015
  Which bank had the largest number of customers in 1988? => bank, sum(cust) where yr = 1988 sort sum(cust) desc limit 1
  Which bank had the lowest deposits per customer in 2010? => bank, avg(dep) where yr = 2010 sort avg(dep) asc limit 1
  What were the top 5 banks by loans per customer in 2005? Show the bank and the value. => bank, avg(loan) where yr = 2005 sort avg(loan) desc limit 5
  What were the three smallest southern banks in 2016? => bank, sum(cust) where reg = 'South' and yr = 2016 sort sum(cust) asc limit 3
  Whose customers were the wealthiest in 2018? => bank, avg(dep) where yr = 2018 sort avg(dep) desc limit 1
  Which region had the most account holders in 2002? => reg, sum(cust) where yr = 2002 sort sum(cust) desc limit 1
  Which region had the highest average deposit in 1992? => reg, avg(dep) where yr = 1992 sort avg(dep) desc limit 1
  In which year did Harbour Trust have its highest loans per customer? => yr, avg(loan) where bank = 'Harbour Trust' sort avg(loan) desc limit 1
  Which year had the lowest total number of customers? => yr, sum(cust) sort sum(cust) asc limit 1
  Show the average deposit for each region in 2014. Order from highest to lowest. => reg, avg(dep) where yr = 2014 sort avg(dep) desc
  For each region, show the total customers and the average lending in 2009. => reg, sum(cust), avg(loan) where yr = 2009
  For each year, show the average deposits and the average loans. => yr, avg(dep), avg(loan)
  For each year, show the total customers in the East. => yr, sum(cust) where reg = 'East'
  For each bank, show the first and last year of data. => bank, min(yr), max(yr)
  Compare the customer totals of the North and the South in 2018. => reg, sum(cust) where reg in ('North', 'South') and yr = 2018
  Compare Evermore's deposits per customer in 1990 and 2010. => yr, avg(dep) where bank = 'Evermore' and yr in (1990, 2010)
  What was the average lending per customer from 2003 to 2008? => avg(loan) where yr between 2003 and 2008
  Show Bramble Mutual's deposits per customer for every year since 2010. => yr, dep where bank = 'Bramble Mutual' and yr >= 2010
  Which bank had the highest average deposits in the 2000s? => bank, avg(dep) where yr = {the 2000s} sort avg(dep) desc limit 1
  Which banks had more than 2 million customers in 2018? => distinct bank where cust > 2000000 and yr = 2018
  How many banks had deposits per customer below 5,000 in 1996? => distinct(bank) where dep < 5000 and yr = 1996
  Which banks had loans higher than deposits in 2007? => distinct bank where loan > dep and yr = 2007
  For each year, how many banks lent more per customer than they held in deposits? => yr, distinct(bank) where loan > dep
  Which banks had above-average deposits per customer in 2001? => distinct bank where dep > avg and yr = 2001
  How many banks had fewer customers than average in 2013? => distinct(bank) where cust < avg and yr = 2013
  How many customers did the banks with Mutual in their name have in 1999? => sum(cust) where bank contains 'Mutual' and yr = 1999
  Which banks outside the North had between 100k and 500k customers in 2004? => distinct bank where reg != 'North' and cust between 100000 and 500000 and yr = 2004
  Which regions had a total of more than 8 million customers in 2011? => reg, sum(cust) where yr = 2011 having sum(cust) > 8000000
  Which regions had an average deposit of less than 12000 in 2017? => reg, avg(dep) where yr = 2017 having avg(dep) < 12000
  Which banks have an average lending of over 25,000 across all years? => bank, avg(loan) having avg(loan) > 25000
  Which banks had loans above deposits in at least 10 years? => bank, count where loan > dep having count >= 10
  What percentage of all customers in 2018 were with western banks? => portion(sum(cust) if reg = 'West') where yr = 2018
  What percentage of the South's customers did Crown Trust have in 2003? => portion(sum(cust) if bank = 'Crown Trust') where reg = 'South' and yr = 2003
  What was each region's share of the customers in 1990? => reg, share(sum(cust)) where yr = 1990
  What percentage of banks had more than 1 million customers in 2015? => portion(count if cust > 1000000) where yr = 2015
  What were total deposits in 2016, calculated as customers times deposits per customer? => sum(cust * dep) where yr = 2016
  What were total loans for each region in 2008, calculated as customers times loans per customer? => reg, sum(cust * loan) where yr = 2008
  Which bank had the highest ratio of loans to deposits in 2006? => bank, avg(loan / dep) where yr = 2006 sort avg(loan / dep) desc limit 1
  What was the average of deposits minus loans in each year? => yr, avg(dep - loan)
  For each region, which bank had the most customers in 2018? => reg, bank, sum(cust) where yr = 2018 sort sum(cust) desc limit 1 per reg
  For each region, which two banks had the highest deposits per customer in 1997? => reg, bank, avg(dep) where yr = 1997 sort avg(dep) desc limit 2 per reg
  For each year, which bank had the lowest lending? => yr, bank, avg(loan) sort avg(loan) asc limit 1 per yr
  Show the change in Guild Mutual's customers from the previous year. => yr, change(sum(cust)) where bank = 'Guild Mutual'
  Show the percentage growth in total customers from the previous year. => yr, growth(sum(cust))
  Show the growth rate of the average deposit in the West for each year. => yr, growth(avg(dep)) where reg = 'West'
  What interest rate did Evermore pay in 2005? => none
---
workbook: hotel-shuttle-log
tables:
  s:
    names: Shuttles; shuttle_log; Transfers
    rows: shuttle/shuttles; transfer/transfers; ride/rides
    columns:
      at: datetime 2023..2023 | date; pickup_time; when | date; pickup time | high latest | low earliest | verbs left; departed; ran
      dl: level -15..85 | delay; wait; mins_off | delay; lateness | high most delayed | verbs delayed | units minutes
      mi: amount 1..64 | distance; miles; length | distance; miles; length | high longest | low shortest | more longer than | less shorter than | verbs traveled; drove | units miles
      src: category | origin; pickup; from | origin; pickup point; starting point | values T1; T2; T3; CBD; EXPO; PORT | by from; out of
      dst: category | destination; dropoff; to | destination; drop-off point | values T1; T2; T3; CBD; EXPO; GOLF | by to
questions: |
  How many shuttles departed from T2? => count where src = 'T2'
  How many shuttles had EXPO as the destination? => count where dst = 'EXPO'
  How many rides had origin CBD and destination T1? => count where src = 'CBD' and dst = 'T1'
  How many unique pickup points are there? => distinct(src)
  How many unique destinations were served from PORT in March 2023? => distinct(dst) where src = 'PORT' and at = {March 2023}
  Which pickup points have shuttles to GOLF? => distinct src where dst = 'GOLF'
  What is the average delay for shuttles leaving T3? => avg(dl) where src = 'T3'
  What is the average delay for shuttles arriving at T3? => avg(dl) where dst = 'T3'
  What is the total distance traveled by all shuttles? => sum(mi)
  What is the maximum delay for rides longer than 30 miles? => max(dl) where mi > 30
  What is the average distance of rides that were delayed by more than 20 minutes? => avg(mi) where dl > 20
  What are the minimum and maximum distances out of CBD? => min(mi), max(mi) where src = 'CBD'
  How many shuttles had a negative delay? => count where dl < 0
  How many shuttles had no delay or were early? => count where dl <= 0
  How many shuttles from T1 were late? => count where src = 'T1' and dl > 0
  How many transfers were between 10 and 25 miles long? => count where mi between 10 and 25
  Show the ride with the greatest delay. => * sort dl desc limit 1
  Show the 5 rides with the longest distance. Include the origin, destination and distance. => src, dst, mi sort mi desc limit 5
  What was the delay of the longest ride? => dl sort mi desc limit 1
  When did the most delayed shuttle from EXPO leave? => at where src = 'EXPO' sort dl desc limit 1
  List the shuttles to PORT on February 2, 2023. Order them by delay, from highest to lowest. => * where dst = 'PORT' and at = {February 2, 2023} sort dl desc
  Which origin has the highest number of shuttles? => src, count sort count desc limit 1
  Which 3 destinations have the highest average delay? Show the destination and the average. => dst, avg(dl) sort avg(dl) desc limit 3
  Which origin has the lowest total distance? => src, sum(mi) sort sum(mi) asc limit 1
  Which origin-destination pair has the most rides? => src, dst, count sort count desc limit 1
  Which destination was the most common from T2 in January? => dst, count where src = 'T2' and at = {January} sort count desc limit 1
  Which origin has the greatest number of early departures? => src, count where dl < 0 sort count desc limit 1
  For each origin, show the number of rides. Sort from most to fewest. => src, count sort count desc
  For each destination, show the average distance and the average delay. => dst, avg(mi), avg(dl)
  For each origin, show the number of distinct destinations. => src, distinct(dst)
  Show the number of shuttles for each day of the week. => weekday(at), count
  Show the average delay for each hour of the day. Order by hour. => hour(at), avg(dl) sort hour(at) asc
  Show the total distance for each month. => month(at), sum(mi)
  Show the number of rides per day in the last week of June 2023. => day(at), count where at = {the last week of June 2023}
  Which hour of the day has the fewest rides? => hour(at), count sort count asc limit 1
  Which day of the week has the highest average delay? => weekday(at), avg(dl) sort avg(dl) desc limit 1
  Which date had the highest total distance? => day(at), sum(mi) sort sum(mi) desc limit 1
  Which month had the most rides from CBD? => month(at), count where src = 'CBD' sort count desc limit 1
  How many shuttles ran between March 10 and March 20, 2023? => count where at between {March 10} and {March 20, 2023}
  How many shuttles ran before February 1, 2023? => count where at < {February 1, 2023}
  What was the average delay in the first 15 days of May 2023? => avg(dl) where at = {the first 15 days of May 2023}
  What was the total distance on Saturdays and Sundays? => sum(mi) where at in ({Saturdays}, {Sundays})
  How many rides left T1, T2 or T3? => count where src in ('T1', 'T2', 'T3')
  How many rides had CBD as either the origin or the destination? => count where (src = 'CBD' or dst = 'CBD')
  How many rides had a distance greater than the average distance? => count where mi > avg
  What is the average delay of rides that did not start at PORT? => avg(dl) where src != 'PORT'
  Which origins have more than 150 rides? Show the count as well. => src, count having count > 150
  Which destinations have an average delay greater than 10 minutes? => dst, avg(dl) having avg(dl) > 10
  Among the origins with at least 40 rides, which one has the lowest average delay? => src, count, avg(dl) having count >= 40 sort avg(dl) asc limit 1
  What percentage of shuttles were delayed by more than 15 minutes? => portion(count if dl > 15)
  What percentage of the shuttles from EXPO went to CBD? => portion(count if dst = 'CBD') where src = 'EXPO'
  What percentage of shuttles were late for each origin? => src, portion(count if dl > 0)
  What percentage of the total distance does each destination account for? => dst, share(sum(mi))
  What is the average delay per mile? => avg(dl / mi)
  What is the difference between the maximum and the minimum delay for each origin? => src, max(dl) - min(dl)
  For each origin, show the top 2 destinations by number of rides. => src, dst, count sort count desc limit 2 per src
  For each month, show the ride with the longest delay. => * sort dl desc limit 1 per month(at)
  Show the cumulative number of rides by day in April 2023. => day(at), running(count) where at = {April 2023}
  Show the change in the number of rides from the previous week. => week(at), change(count)
  Show the percentage change in total distance from the previous month. => month(at), growth(sum(mi))
  How many guests were on each shuttle? => none
---
workbook: pet-food-subscriptions-ledger
tables:
  c:
    names: Charges; card_charges; Billing Runs
    rows: charge/charges; invoice/invoices; transaction/transactions
    columns:
      no: id | ChargeId; charge_no; id | charge number; invoice id
      who: grade 1..55 | SubscriberId; subscriber; customer_no | subscriber; customer; customer id | by to; for
      dt: date 2020..2025 | ChargeDate; date; billed | date; billing date | high latest; most recent | low earliest | verbs issued; made
      addr: address | BillingStreet; address; street | billing address; address
      city: city | BillingTown; city; town | billing city; city | values Reno; Winnipeg; Stuttgart; Porto; Brasilia; Oslo | by in; to
      st: state blanks | BillingProvince; state; province | billing state; state | values Nevada; Manitoba; Texas; Alberta
      ctry: country | BillingNation; country; nation | billing country; country | values USA=United States=US; Canada=Canadian; Germany=German; Portugal=Portuguese; Brazil=Brazilian; Norway=Norwegian | by in; to
      zip: postcode blanks | BillingZip; zip; postcode | postal code; zip code
      amt: money 4.99..129.99 | Total; amount; charged | revenue; sales; amount billed; spending; earnings; value; income | high largest; highest; most expensive | low smallest; lowest | verbs billed; spent; paid; earned; generated
questions: |
  What is the total of charge 120? => amt where no = 120
  What is the billing city and country of invoice 35? => city, ctry where no = 35
  Which customer does transaction 287 belong to? => who where no = 287
  List the charges for subscriber 24. Show the date and the total, most recent first. => dt, amt where who = 24 sort dt desc
  How much did customer 8 spend in total? => sum(amt) where who = 8
  How many invoices does customer 49 have? => count where who = 49
  What is the average amount billed to subscriber 16? => avg(amt) where who = 16
  What was the total revenue in 2023? => sum(amt) where dt = {2023}
  What were the total sales to Brazil in 2022? => sum(amt) where ctry = 'Brazil' and dt = {2022}
  How much was billed to Winnipeg? => sum(amt) where city = 'Winnipeg'
  How many invoices were billed to Germany? => count where ctry = 'Germany'
  How many distinct customers have been billed in the US? => distinct(who) where ctry = 'USA'
  How many different billing countries are there? => distinct(ctry)
  What is the average invoice total for Norway? => avg(amt) where ctry = 'Norway'
  What is the highest invoice total in 2021? => max(amt) where dt = {2021}
  What are the earliest and latest billing dates? => min(dt), max(dt)
  Which cities in Canada have been billed? => distinct city where ctry = 'Canada'
  How many invoices have no billing state? => count where st blank
  How many invoices have a postal code? => count where zip not blank
  What is the total revenue from invoices where the billing state is missing? => sum(amt) where st blank
  Show the number of invoices for each billing state. Exclude the ones without a state. => st, count where st not blank
  Which country generated the most revenue in 2024? => ctry, sum(amt) where dt = {2024} sort sum(amt) desc limit 1
  Which 5 cities have the highest total sales? Show the city and the total. => city, sum(amt) sort sum(amt) desc limit 5
  Which customer has the largest number of invoices? => who, count sort count desc limit 1
  Which 3 customers spent the least in 2020? => who, sum(amt) where dt = {2020} sort sum(amt) asc limit 3
  Which country has the fewest invoices? => ctry, count sort count asc limit 1
  Which US state has the highest average invoice? => st, avg(amt) where ctry = 'USA' sort avg(amt) desc limit 1
  What are the 5 largest invoices? Show the id, the customer and the total. => no, who, amt sort amt desc limit 5
  What is the most recent charge billed to Portugal? => * where ctry = 'Portugal' sort dt desc limit 1
  Which year had the lowest revenue? => year(dt), sum(amt) sort sum(amt) asc limit 1
  Which month in 2022 had the highest number of invoices? => month(dt), count where dt = {2022} sort count desc limit 1
  Which day of the week has the highest total sales? => weekday(dt), sum(amt) sort sum(amt) desc limit 1
  Show the total revenue for each country. Sort from highest to lowest. => ctry, sum(amt) sort sum(amt) desc
  Show the number of invoices and the total amount for each year. => year(dt), count, sum(amt)
  Show the quarterly revenue for 2024. => quarter(dt), sum(amt) where dt = {2024}
  For each country, show the number of customers and the average invoice total. => ctry, distinct(who), avg(amt)
  Show the yearly revenue for Canada and the USA. => year(dt), ctry, sum(amt) where ctry in ('Canada', 'USA')
  What was the revenue in the second quarter of 2021? => sum(amt) where dt = {the second quarter of 2021}
  How many invoices were issued between January 1, 2023 and June 30, 2023? => count where dt between {January 1, 2023} and {June 30, 2023}
  What is the total billed since the beginning of 2024? => sum(amt) where dt >= {2024}
  How many invoices were issued before July 2020? => count where dt < {July 2020}
  What was the total for 2021 and 2022 combined? => sum(amt) where dt in ({2021}, {2022})
  How many invoices have a total greater than 100? => count where amt > 100
  How many invoices have a total between 20 and 50? => count where amt between 20 and 50
  What is the total revenue from countries other than the USA? => sum(amt) where ctry != 'USA'
  How many invoices from Germany have a total below the average? => count where ctry = 'Germany' and amt < avg
  Which countries have more than 20 invoices? Show the number of invoices too. => ctry, count having count > 20
  Which customers have spent more than 900 in total? => who, sum(amt) having sum(amt) > 900
  Which cities had total sales of at least 300 in 2025? => city, sum(amt) where dt = {2025} having sum(amt) >= 300
  What percentage of the total revenue comes from Canada? => portion(sum(amt) if ctry = 'Canada')
  What percentage of invoices were billed to Brazil? => portion(count if ctry = 'Brazil')
  What percentage of the invoices in 2023 had a total over 60? => portion(count if amt > 60) where dt = {2023}
  What is each country's share of total revenue? => ctry, share(sum(amt))
  What would the total revenue be if multiplied by 1.1? => sum(amt) * 1.1
  What is the revenue per customer for each country? => ctry, sum(amt) / distinct(who)
  For each country, which city has the highest revenue? => ctry, city, sum(amt) sort sum(amt) desc limit 1 per ctry
  For each year, who were the top 2 customers by spending? => year(dt), who, sum(amt) sort sum(amt) desc limit 2 per year(dt)
  Show the cumulative revenue by year. => year(dt), running(sum(amt))
  Show the change in revenue from the previous month in 2024. => month(dt), change(sum(amt)) where dt = {2024}
  Show the year-over-year growth in revenue for Germany. => year(dt), growth(sum(amt)) where ctry = 'Germany'
  Which subscribers have cancelled? => none
