workbook: school-rooftop-station
tables:
  days:
    names: Rooftop Station; class_weather; Weather Project
    rows: day/days
    columns:
      dt: date 2022..2025 | Date; date; day | date | high latest; newest | low earliest; oldest
      hi: level -1.0..34.0 | High; max; temp_top | high; max temp; highest temperature | high hottest; warmest | more hotter than; warmer than | units degrees
      lo: level -11.0..19.0 | Low; min; temp_bottom | low; min temp; lowest temperature | low coldest | less colder than | units degrees
      rain: amount 0.0..39.0 | Rain; precip; rain_total | rain; rainfall; precipitation | high wettest; rainiest | low driest | verbs fell; rained | units mm
      wind: level 0..55 | Wind; wind_speed; gust | wind; wind speed | high windiest | low calmest | more windier than | units km/h
      wx: category | Weather; type; symbol | weather; type of weather | values Sun=sunny; Cloud=cloudy; Rain=rainy; Snow=snowy; Mist=misty; Showers=showery
questions: |
  Think back to 6 February 2023. What was the weather? => wx where dt = {6 February 2023}
  We had a trip on 20 June 2024. How hot and how windy was it? => hi, wind where dt = {20 June 2024}
  Check the low for Nov 11, 2022. => lo where dt = {Nov 11, 2022}
  Find all the snowy days. Just give the dates. => dt where wx = 'Snow'
  Look at March 2025. Which types of weather occurred? => distinct wx where dt = {March 2025}
  Look at 2023 only. How many days were misty? => count where dt = {2023} and wx = 'Mist'
  Count the days with rainfall. Any amount above 0 counts. => count where rain > 0
  Count the dry days in 2024. By dry I mean no rain. => count where dt = {2024} and rain = 0
  How many days were really hot? Say, over 30 degrees. => count where hi > 30
  How many frosty nights were there? I mean a low under 0. => count where lo < 0
  Add up the rain. Only include 2022. => sum(rain) where dt = {2022}
  Work out the average high. Use only the sunny days. => avg(hi) where wx = 'Sun'
  Find the top wind speed. Restrict it to rainy days in 2023. => max(wind) where wx = 'Rain' and dt = {2023}
  How cold has it been? I want the lowest temperature ever. => min(lo)
  Find the hottest day. Show its date and its high. => dt, hi sort hi desc limit 1
  Find the wettest days of 2024. Show the top five. => * where dt = {2024} sort rain desc limit 5
  Sort the days by wind, strongest first. Keep only the first ten. => * sort wind desc limit 10
  Find the coldest day of 2025. What was its weather? => wx where dt = {2025} sort lo asc limit 1
  List the days in December 2023. Put the coldest at the top. => * where dt = {December 2023} sort lo asc
  When was the last time it snowed? Just the date. => max(dt) where wx = 'Snow'
  Total the rain for each month. Which month is highest? => month(dt), sum(rain) sort sum(rain) desc limit 1
  Average the highs for each year. Which year comes out lowest? => year(dt), avg(hi) sort avg(hi) asc limit 1
  Count the days of each weather type. Which is the most common? => wx, count sort count desc limit 1
  Which calendar months are windiest on average? Show the top three. => monthOfYear(dt), avg(wind) sort avg(wind) desc limit 3
  Which weekday has had the most rainy days? Include the count. => weekday(dt), count where wx = 'Rain' sort count desc limit 1
  Group the days by weather. Show the average high and average low for each. => wx, avg(hi), avg(lo)
  Group by year. Give me the total rain and the number of days. => year(dt), sum(rain), count
  Show the maximum wind for each quarter. Only 2024, please. => quarter(dt), max(wind) where dt = {2024}
  Count the sunny days per month. Sort from most to fewest. => month(dt), count where wx = 'Sun' sort count desc
  Show the rain for each week. Cover September to November 2023. => week(dt), sum(rain) where dt between {September} and {November 2023}
  How much rain fell during the break? It ran from 21 July to 3 September 2024. => sum(rain) where dt between {21 July} and {3 September 2024}
  What's the average low? Leave out everything before 2024. => avg(lo) where dt >= {2024}
  How many cloudy days were there last month? => count where wx = 'Cloud' and dt = {last month}
  What's the average high on school days, meaning weekdays? => avg(hi) where dt = {weekdays}
  Which was wetter, 2022 or 2023? Show the rain for both. => year(dt), sum(rain) where dt in ({2022}, {2023})
  Find days that were windier than 40 and had over 15 mm of rain. Show the newest first. => * where wind > 40 and rain > 15 sort dt desc
  Count the days with showers or rain as the weather. => count where wx in ('Showers', 'Rain')
  What's the mean wind? Exclude the misty days. => avg(wind) where wx != 'Mist'
  Take the days with an above-average high. How many are there? => count where hi > avg
  Take the days with a high between 15 and 20. What was their total rain? => sum(rain) where hi between 15 and 20
  Total the rain by month. Keep only the months above 120 mm. => month(dt), sum(rain) having sum(rain) > 120
  Count the snowy days by year. Keep the years with at least 5. => year(dt), count where wx = 'Snow' having count >= 5
  Average the wind by weather type. Show only those under 20. => wx, avg(wind) having avg(wind) < 20
  How often is it sunny? Give it as a percentage of days. => portion(count if wx = 'Sun')
  How often did it rain in 2023? I want the share of days with more than 0 mm. => portion(count if rain > 0) where dt = {2023}
  Show the rain for each year. Express it as a percentage of the total. => year(dt), share(sum(rain))
  For each month of the year, how many of the days are cloudy? Use percentages. => monthOfYear(dt), portion(count if wx = 'Cloud')
  Take the high minus the low for each day. What's the average? => avg(hi - lo)
  Take the high minus the low for each day. Which day is the largest? => * sort hi - lo desc limit 1
  Show each date in May 2025 with its temperature range. The range is high less low. => dt, hi - lo where dt = {May 2025}
  Find the wettest day. Do it for each year. => * sort rain desc limit 1 per year(dt)
  Find the three windiest days. Do it separately for each type of weather. => * sort wind desc limit 3 per wx
  Show the monthly rain for 2024. Make it cumulative. => month(dt), running(sum(rain)) where dt = {2024}
  Show the average high by month. Add the change from the previous month. => month(dt), avg(hi), change(avg(hi))
  Show the yearly rain. Add the percentage growth on the year before. => year(dt), sum(rain), growth(sum(rain))
  How many pupils were absent on snowy days? => none
---
workbook: cantons-by-year
tables:
  c:
    names: Cantons; canton_years; Cantonal Figures
    rows: row/rows; record/records
    columns:
      can: category | canton; district; Canton | canton; district | values Aarwil; Brunnen; Chateauvert; Dornach; Eschen; Fontaine; Glarau; Hochtal | by in
      lang: category | language_area; area; group | language area; area | values German=German-speaking; French=French-speaking; Italian=Italian-speaking | by in
      yr: year 1990..2024 | year; Year; yr | year
      pop: amount 15000..1600000 | population; pop; inhabitants | population; people; inhabitants; residents | high most populous; largest | low smallest; least populous | verbs lived | units people
      out: price 28000..190000 | output_pc; outputPerCap; output | output per person; output per head; wealth | high richest; wealthiest | low poorest | more richer than | less poorer than
      tax: price 2100..16000 | tax_pc; taxPerCap; tax | tax per person; tax per head; tax | high most taxed | low least taxed | verbs paid
questions: |
  Look up Dornach in 2002. What was its output per person? => out where can = 'Dornach' and yr = 2002
  I'm curious about Eschen. How many people lived there in 2019? => sum(pop) where can = 'Eschen' and yr = 2019
  Find Glarau's row for 1995. Show the population and the tax per head. => pop, tax where can = 'Glarau' and yr = 1995
  What's the language area of Fontaine? => distinct lang where can = 'Fontaine'
  Show Hochtal's output per head for each year. Begin with the latest. => yr, out where can = 'Hochtal' sort yr desc
  List the French-speaking cantons. No duplicates, please. => distinct can where lang = 'French'
  How many cantons are Italian-speaking? Count each once. => distinct(can) where lang = 'Italian'
  Add up the population. Use the 2024 figures. => sum(pop) where yr = 2024
  Consider the German-speaking area in 2010. How many residents did it have? => sum(pop) where lang = 'German' and yr = 2010
  Consider 2005. What was the average tax per person? => avg(tax) where yr = 2005
  What's the highest output per head that Aarwil has had? Any year will do. => max(out) where can = 'Aarwil'
  Which canton was richest? Use 2015. => can, avg(out) where yr = 2015 sort avg(out) desc limit 1
  Rank the cantons by population in 1990. Show just the top four. => can, sum(pop) where yr = 1990 sort sum(pop) desc limit 4
  Which cantons were the least taxed in 2020? Three is enough. => can, avg(tax) where yr = 2020 sort avg(tax) asc limit 3
  Take the French-speaking cantons in 2000. Which was the poorest? => can, avg(out) where lang = 'French' and yr = 2000 sort avg(out) asc limit 1
  Total the 2018 population by language area. Which is the smallest? => lang, sum(pop) where yr = 2018 sort sum(pop) asc limit 1
  Show the average output per person by area for 2022. Sort it from high to low. => lang, avg(out) where yr = 2022 sort avg(out) desc
  In which year did Brunnen pay the most tax per head? Include the amount. => yr, avg(tax) where can = 'Brunnen' sort avg(tax) desc limit 1
  Average each canton's output per head over all the years. Who are the top two? => can, avg(out) sort avg(out) desc limit 2
  Summarise 2012 by language area. I need total population, average output and average tax. => lang, sum(pop), avg(out), avg(tax) where yr = 2012
  Show the population by year. Only count the Italian-speaking cantons. => yr, sum(pop) where lang = 'Italian'
  Show the median tax per head. Break it down by year and area. => yr, lang, median(tax)
  Count the cantons in each area. Put the biggest group first. => lang, distinct(can) sort distinct(can) desc
  Compare Aarwil and Chateauvert on population. Use the year 2016. => can, sum(pop) where can in ('Aarwil', 'Chateauvert') and yr = 2016
  What was the average output per head in 1994 and 2024? One row for each. => yr, avg(out) where yr in (1994, 2024)
  What's the mean tax per person? Limit it to 2000 through 2009. => avg(tax) where yr between 2000 and 2009
  Show Eschen's population each year. Start from 2015. => yr, sum(pop) where can = 'Eschen' and yr >= 2015
  What was the lowest output per person? Only look at years before 1998. => min(out) where yr < 1998
  Which cantons had over 500,000 inhabitants in 2021? Sort them alphabetically. => distinct can where pop > 500000 and yr = 2021 sort can asc
  Look at 2008. How many cantons had output per head under 50k? => distinct(can) where yr = 2008 and out < 50000
  Find the cantons with output above 100,000 and tax below 6,000. The year is 2023. => distinct can where out > 100000 and tax < 6000 and yr = 2023
  Which cantons were richer than average in 2011? Names only. => distinct can where out > avg and yr = 2011
  Take the cantons with above-average tax in 2017. How many people lived in them? => sum(pop) where tax > avg and yr = 2017
  What was the population in 2003? Leave out Dornach and Glarau. => sum(pop) where yr = 2003 and can not in ('Dornach', 'Glarau')
  When did Fontaine's population first reach 200000? Give the year. => min(yr) where can = 'Fontaine' and pop >= 200000
  Total the 2020 population by area. Keep the areas over 1 million. => lang, sum(pop) where yr = 2020 having sum(pop) > 1000000
  Which cantons average more than 9000 in tax per head? List the highest first. => can, avg(tax) having avg(tax) > 9000 sort avg(tax) desc
  Average the output by year. Show the years where it's at least 80,000. => yr, avg(out) having avg(out) >= 80000
  Which areas have under 3 cantons? => lang, distinct(can) having distinct(can) < 3
  How much of the population was French-speaking in 2014? Give a percentage. => portion(sum(pop) if lang = 'French') where yr = 2014
  Show each canton's 2024 population as a share of the total. Largest first. => can, share(sum(pop)) where yr = 2024 sort share(sum(pop)) desc
  How many of the cantons had output above 75000 in 2019? Express it in percent. => portion(count if out > 75000) where yr = 2019
  What was Aarwil's share of the population? Show it for every year. => yr, portion(sum(pop) if can = 'Aarwil')
  What was total output in 2022? It's population times output per person. => sum(pop * out) where yr = 2022
  Show the total tax take by area for 2013. Multiply people by tax per head. => lang, sum(pop * tax) where yr = 2013
  Multiply population by output per head for 2007. Which three cantons come top? => can, sum(pop * out) where yr = 2007 sort sum(pop * out) desc limit 3
  For 2024, divide tax by output for each canton. => can, tax / out where yr = 2024
  Find the most populous canton in 2010. Do that for each language area. => lang, can, sum(pop) where yr = 2010 sort sum(pop) desc limit 1 per lang
  Which cantons were richest in 2023? Show the top two per area. => lang, can, avg(out) where yr = 2023 sort avg(out) desc limit 2 per lang
  Which canton was the most taxed? Answer for each year. => yr, can, avg(tax) sort avg(tax) desc limit 1 per yr
  Show Brunnen's population by year. Add the change from the year before. => yr, sum(pop), change(sum(pop)) where can = 'Brunnen'
  How fast did Hochtal's output per head grow? Give the percentage for each year. => yr, growth(avg(out)) where can = 'Hochtal'
  How did the German-speaking population change each year? Use absolute numbers. => yr, change(sum(pop)) where lang = 'German'
  What is the capital of Glarau? => none
---
workbook: one-way-van-hires
tables:
  h:
    names: Trips; van_trips; One-Way Hires
    rows: trip/trips; hire/hires; van/vans
    columns:
      at: datetime 2024..2025 | Date; picked_up; start | date; pickup time | high latest | low earliest | verbs picked up; started; left
      src: category | From; out_branch; origin | origin; pickup branch | values OSL; BGO; TRD; SVG; KRS; TOS | by from; out of
      dst: category | To; in_branch; destination | destination; return branch | values OSL; BGO; TRD; SVG; KRS; BOO | by to; returned to
      late: level -120..360 | Late; late_return; delay | lateness; delay | high most overdue; most delayed | units minutes
      km: amount 60..1650 | Distance; km; driven | distance; kilometres; length | high longest | low shortest | more longer than | less shorter than | verbs drove; driven | units km
questions: |
  Count the trips from OSL. Only those going to BGO. => count where src = 'OSL' and dst = 'BGO'
  I care about vans returned to TRD. How many were there? => count where dst = 'TRD'
  Look at hires out of SVG. How far were they driven on average? => avg(km) where src = 'SVG'
  Where do vans from TOS end up? List each destination once. => distinct dst where src = 'TOS'
  How many branches send vans to BOO? Count distinct origins. => distinct(src) where dst = 'BOO'
  Add up the kilometres. Only for trips in July 2024. => sum(km) where at = {July 2024}
  What's the worst delay? Consider only trips to KRS. => max(late) where dst = 'KRS'
  Give me some statistics on distance. Minimum, median and maximum. => min(km), median(km), max(km)
  How many vans came back early? That's a negative delay. => count where late < 0
  How many vans came back late? Anything above 0 minutes counts. => count where late > 0
  Take the trips over 1,000 km. What's their average lateness? => avg(late) where km > 1000
  Show the hires that were more than 240 minutes overdue. Put the worst first. => * where late > 240 sort late desc
  List the trips on 1 August 2025. Show origin, destination and distance. => src, dst, km where at = {1 August 2025}
  Find the longest trip. When did it start? => at sort km desc limit 1
  Show the most overdue hires from BGO. Five will do. => * where src = 'BGO' sort late desc limit 5
  Sort the trips to OSL by date, latest first. Give me the first 3. => * where dst = 'OSL' sort at desc limit 3
  Count the trips by origin. Which has the most? => src, count sort count desc limit 1
  Count the trips by destination. Show the bottom two. => dst, count sort count asc limit 2
  Which routes are the most popular? Show the top six with origin, destination and count. => src, dst, count sort count desc limit 6
  Which pickup branch has the highest average delay? Use 2025 only. => src, avg(late) where at = {2025} sort avg(late) desc limit 1
  Total the distance by return branch. Order it from largest to smallest. => dst, sum(km) sort sum(km) desc
  Break the trips down by origin. I need the count, the total km and the average delay. => src, count, sum(km), avg(late)
  Take the vans from TRD. How many went to each destination? => dst, count where src = 'TRD'
  When in the day are vans picked up? Count them by hour. => hour(at), count
  Which weekday is the busiest? Count only trips from OSL. => weekday(at), count where src = 'OSL' sort count desc limit 1
  Show the average distance per month. Keep it to 2024. => month(at), avg(km) where at = {2024}
  Count the hires per day. Which three days had the most? => day(at), count sort count desc limit 3
  Show the kilometres per quarter. Split them by origin. => quarter(at), src, sum(km)
  Which week had the lowest average delay? Show the delay as well. => week(at), avg(late) sort avg(late) asc limit 1
  How many trips were there? Count from 10 April to 22 April 2025. => count where at between {10 April} and {22 April 2025}
  What's the total distance? Only trips after June 2025. => sum(km) where at > {June 2025}
  How many vans left KRS? I mean on weekends. => count where src = 'KRS' and at = {weekends}
  What was the average delay in the last 3 months? Only for vans returned to BGO. => avg(late) where at = {last 3 months} and dst = 'BGO'
  Count the trips shorter than 200 km. Leave out those from OSL. => count where km < 200 and src != 'OSL'
  Find the hires that involve SVG. It can be the origin or the destination. => * where (src = 'SVG' or dst = 'SVG')
  Were any vans returned to the branch they started from? Count them. => count where src = dst
  Take the trips longer than average. How many went to BOO? => count where km > avg and dst = 'BOO'
  Count the hires from BGO, TRD and TOS. Show each separately. => src, count where src in ('BGO', 'TRD', 'TOS')
  Count the trips per origin. Keep those with more than 120. => src, count having count > 120
  Which destinations have an average delay over 45 minutes? Sort them by name. => dst, avg(late) having avg(late) > 45 sort dst asc
  Which route has the longest average distance? Ignore routes with fewer than 10 trips. => src, dst, avg(km), count having count >= 10 sort avg(km) desc limit 1
  Which months had over 40,000 km? Show the totals. => month(at), sum(km) having sum(km) > 40000
  How many hires come back late? Give the percentage. => portion(count if late > 0)
  Look at trips from OSL. What share of them go to TRD? => portion(count if dst = 'TRD') where src = 'OSL'
  What percent of trips are over 60 minutes late? Break it down by destination. => dst, portion(count if late > 60)
  Show the distance by origin. Give it as a share of the total. => src, share(sum(km))
  We charge 2.5 per km. What did each origin earn? => src, sum(km) * 2.5
  Divide the total delay by the total distance. Do it per month. => month(at), sum(late) / sum(km)
  What's the most common destination? Answer for each origin. => src, dst, count sort count desc limit 1 per src
  Show the longest trips. I want two for each destination. => * sort km desc limit 2 per dst
  Count the hires by month. Add a running total. => month(at), count, running(count)
  Show the distance per week as a change from the previous week. Only 2025. => week(at), change(sum(km)) where at = {2025}
  How are trips from BGO growing? Give the quarterly percentage change. => quarter(at), growth(count) where src = 'BGO'
  Which vans were damaged? => none
---
workbook: garden-service-invoices
tables:
  i:
    names: Invoices; garden_invoices; Billing
    rows: invoice/invoices; bill/bills
    columns:
      no: id | Invoice; inv_id; InvoiceRef | invoice number
      who: grade 1..45 | Customer; cust_ref; HouseholdId | customer; household; client | by for; to
      dt: date 2019..2023 | Date; inv_dt; SentOn | date; invoice date | high latest; newest | low oldest; earliest | verbs sent; issued
      addr: address blanks | Street; addr1; SiteAddress | street; address
      city: city | Town; city; SiteCity | town; city | values Salem; Eugene; Tacoma; Boise; Victoria | by in
      st: state blanks | State; st; SiteState | state | values Oregon; Washington; Idaho
      ctry: category | Country; ctry; SiteCountry | country | values USA=US=American=United States; Canada=Canadian; Mexico=Mexican | by in
      amt: money 35..2900 | Total; amt; AmountDue | revenue; sales; income; billings; earnings; spend; value | high largest; biggest | low smallest; cheapest | verbs billed; spent; paid; earned
questions: |
  Find invoice 209. How much was it for? => amt where no = 209
  Find invoice 88. Show its date and its street. => dt, addr where no = 88
  I'm checking on customer 31. List their bills, newest first. => * where who = 31 sort dt desc
  How much has household 7 paid? Only count 2022. => sum(amt) where who = 7 and dt = {2022}
  Take client 20's invoices. What's the average? => avg(amt) where who = 20
  What's our revenue? I mean for Canada in 2021. => sum(amt) where ctry = 'Canada' and dt = {2021}
  How many customers do we have in Boise? Count each one once. => distinct(who) where city = 'Boise'
  Look at Oregon. How many invoices did we send there? => count where st = 'Oregon'
  What's the biggest amount we billed? Just 2020. => max(amt) where dt = {2020}
  Which towns in Washington do we serve? Sort them alphabetically. => distinct city where st = 'Washington' sort city asc
  Check for missing states. How many invoices have none? => count where st blank
  Some bills have no street address. List them by date. => * where addr blank sort dt asc
  Total the revenue by state. Skip invoices with no state. => st, sum(amt) where st not blank
  Who are our best customers? Show the top five by total spend. => who, sum(amt) sort sum(amt) desc limit 5
  Total the sales by town. Which is the highest? => city, sum(amt) sort sum(amt) desc limit 1
  Which country has the fewest invoices? Look at 2019 only. => ctry, count where dt = {2019} sort count asc limit 1
  Which households had the most bills in 2023? Give me three. => who, count where dt = {2023} sort count desc limit 3
  Work out the average invoice per town. Show the lowest two. => city, avg(amt) sort avg(amt) asc limit 2
  Show the largest invoices. Ten of them, with number, customer and total. => no, who, amt sort amt desc limit 10
  Find the oldest bill for Tacoma. Who was the customer? => who where city = 'Tacoma' sort dt asc limit 1
  Which month earned the most? Consider 2022. => month(dt), sum(amt) where dt = {2022} sort sum(amt) desc limit 1
  Which time of year is the quietest? Give the calendar month with the lowest total. => monthOfYear(dt), sum(amt) sort sum(amt) asc limit 1
  Show the income per year. Include the number of invoices. => year(dt), sum(amt), count
  Show the billings per quarter. Only American customers, please. => quarter(dt), sum(amt) where ctry = 'USA'
  Summarise by town. I want the smallest, average and largest bill. => city, min(amt), avg(amt), max(amt)
  Count the customers per country. Split it by year too. => ctry, year(dt), distinct(who)
  Compare Salem with Eugene. Use total revenue for 2020. => city, sum(amt) where city in ('Salem', 'Eugene') and dt = {2020}
  How many invoices go out on each weekday? Sort by the count. => weekday(dt), count sort count desc
  What did we earn in the growing season? That's April to October 2021. => sum(amt) where dt between {April} and {October 2021}
  How many bills were sent in Q4 2022? Only the ones over 500. => count where dt = {Q4 2022} and amt > 500
  What are the sales? Start from 15 March 2023. => sum(amt) where dt >= {15 March 2023}
  List the invoices issued before February 2019. Smallest first. => * where dt < {February 2019} sort amt asc
  Show the revenue for 2019 and 2023. Keep the years apart. => year(dt), sum(amt) where dt in ({2019}, {2023})
  What was billed on 2021-05-03? Give the total. => sum(amt) where dt = {2021-05-03}
  Count the invoices between 100 and 250. Leave out Canada. => count where amt between 100 and 250 and ctry != 'Canada'
  Find the above-average bills. What do they add up to? => sum(amt) where amt > avg
  What's the income from Idaho and Oregon? One combined figure. => sum(amt) where st in ('Idaho', 'Oregon')
  Find the invoices whose street contains Park. Show number and address. => no, addr where addr contains 'Park'
  Total the spend per customer. Keep the ones above 12,000. => who, sum(amt) having sum(amt) > 12000
  Which towns had at least 30 invoices in 2021? Put the busiest first. => city, count where dt = {2021} having count >= 30 sort count desc
  Which customer has the highest average bill? Only consider those with more than 5 invoices. => who, avg(amt), count having count > 5 sort avg(amt) desc limit 1
  Find the weak months. I mean those with revenue under 3000. => month(dt), sum(amt) having sum(amt) < 3000
  How much of our revenue is Canadian? Answer in percent. => portion(sum(amt) if ctry = 'Canada')
  Look at the 2023 invoices. What fraction were above 1,000? => portion(count if amt > 1000) where dt = {2023}
  What percentage of bills have no state? Show it per country. => ctry, portion(count if st blank)
  Show the revenue by town. Add each town's share of the total. => city, sum(amt), share(sum(amt))
  Sales tax is 6% of the total. How much is it for Idaho? => sum(amt) * 0.06 where st = 'Idaho'
  Divide revenue by the number of distinct customers. Show it for each year. => year(dt), sum(amt) / distinct(who)
  Who spends the most? Give the top customer for each town. => city, who, sum(amt) sort sum(amt) desc limit 1 per city
  Show the biggest invoices. Three per year. => * sort amt desc limit 3 per year(dt)
  Show the 2022 revenue by month. Make it a running total. => month(dt), running(sum(amt)) where dt = {2022}
  Show the quarterly sales. Next to them, put the change from the previous quarter. => quarter(dt), sum(amt), change(sum(amt))
  Are we growing? Show the year-on-year percentage change in revenue. => year(dt), growth(sum(amt))
  How many lawns did we mow in 2021? => none
