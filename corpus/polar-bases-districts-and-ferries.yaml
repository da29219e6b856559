workbook: polar-base-days
tables:
  days:
    names: Base Log; polar_days; Met Observations
    rows: day/days
    columns:
      dt: date 2001..2010 | date; Date; utc_day | date | high latest | low earliest
      lo: level -62.0..-4.0 | low; lowest_c; temp_min_c | low; minimum; lowest temperature | low coldest; harshest; most freezing | less colder than | units degrees
      hi: level -45.0..6.0 | high; highest_c; temp_max_c | high; maximum; highest temperature | high warmest; mildest | more warmer than; milder than | units degrees
      fuel: amount 120..1900 | fuel; diesel; fuel_used | fuel; diesel; fuel use | high thirstiest | verbs burned; used; consumed | units litres
      ice: level 0.2..4.5 | ice; ice_depth; thickness | ice; ice thickness | high thickest; iciest | low thinnest | more thicker than | less thinner than | units metres
      sky: category | conditions; sky; weather | conditions; weather; sky | values calm; drift=drifting snow; blizzard; overcast=cloudy; clear=bright
questions: |
  For 21 June 2005, what was the low? => lo where dt = {21 June 2005}
  For Jan 3, 2009, what were the conditions and the ice thickness? => sky, ice where dt = {Jan 3, 2009}
  2002-12-25 high and low => hi, lo where dt = {2002-12-25}
  How thick was the ice on 1 September 2007? => ice where dt = {1 September 2007}
  I'm interested in the blizzards of 2004. Which dates were they on? => dt where sky = 'blizzard' and dt = {2004}
  Let me see the whole of July 2003, in date order. => * where dt = {July 2003} sort dt asc
  In total, on how many days was there a blizzard? => count where sky = 'blizzard'
  In 2006, how many days were colder than minus 50? => count where dt = {2006} and lo < -50
  Has the high ever been above zero? Count those days. => count where hi > 0
  On how many days did the high stay at or below -30? => count where hi <= -30
  How much diesel did we burn in 2008? => sum(fuel) where dt = {2008}
  On blizzard days, how much fuel do we get through on average? => avg(fuel) where sky = 'blizzard'
  On days colder than -40, what's the average fuel use? => avg(fuel) where lo < -40
  What's the coldest temperature the base has recorded? => min(lo)
  What's the mildest it got in 2001? => max(hi) where dt = {2001}
  How thin did the ice get in February 2010? => min(ice) where dt = {February 2010}
  Tell me about the coldest day. => * sort lo asc limit 1
  I want the five warmest days of 2009. Date and high will do. => dt, hi where dt = {2009} sort hi desc limit 5
  On which date did we burn the most fuel? => dt sort fuel desc limit 1
  What was the weather on the harshest day of 2002? => sky where dt = {2002} sort lo asc limit 1
  Among calm days, which three were the coldest? => * where sky = 'calm' sort lo asc limit 3
  When was the ice at its thickest? => dt sort ice desc limit 1
  What's the date of the final blizzard of 2007? => max(dt) where sky = 'blizzard' and dt = {2007}
  Going by the average low, which year was coldest? => year(dt), avg(lo) sort avg(lo) asc limit 1
  Going by total diesel, which three months were the heaviest? => month(dt), sum(fuel) sort sum(fuel) desc limit 3
  Of the twelve calendar months, which has the thinnest ice on average? => monthOfYear(dt), avg(ice) sort avg(ice) asc limit 1
  Which year had the fewest blizzards? => year(dt), count where sky = 'blizzard' sort count asc limit 1
  Under which conditions is the average high the warmest? => sky, avg(hi) sort avg(hi) desc limit 1
  Count the days for each kind of weather in 2005. Sort from most to least. => sky, count where dt = {2005} sort count desc
  I need three numbers per year, namely the average low, the average high and the fuel burned. => year(dt), avg(lo), avg(hi), sum(fuel)
  In each quarter of 2003, what was the thickest ice? => quarter(dt), max(ice) where dt = {2003}
  For each year, count the days below -55 degrees. => year(dt), count where lo < -55
  Do we use more fuel on some weekdays? Show the average for each. => weekday(dt), avg(fuel)
  Clear versus cloudy days, average low => sky, avg(lo) where sky in ('clear', 'overcast')
  Over April to October 2004, how much fuel was consumed? => sum(fuel) where dt between {April} and {October 2004}
  From 2001 up to 2005, how many blizzard days were there? => count where dt between {2001} and {2005} and sky = 'blizzard'
  What's the average ice thickness for dates after 2008? => avg(ice) where dt > {2008}
  What was the lowest temperature in the second week of August 2006? => min(lo) where dt = {the second week of August 2006}
  For each year, what was the mean high in January? => year(dt), avg(hi) where dt = {January}
  How much diesel was used before 1 March 2002? => sum(fuel) where dt < {1 March 2002}
  How many days had a low between -30 and -20? => count where lo between -30 and -20
  Show the days with a blizzard or drifting snow on which we used over 1,500 litres. => * where sky in ('blizzard', 'drift') and fuel > 1500
  Without the blizzard days, what's the average low? => avg(lo) where sky != 'blizzard'
  How many days were colder than average? => count where lo < avg
  In 2010, on which dates was fuel use above average? => dt where dt = {2010} and fuel > avg
  Are there months whose average low was under -45? List them. => month(dt), avg(lo) having avg(lo) < -45
  Which years used more than 350,000 litres? => year(dt), sum(fuel) having sum(fuel) > 350000
  Which months had more than 12 blizzard days? => month(dt), count where sky = 'blizzard' having count > 12
  How common are blizzards, as a percentage of all days? => portion(count if sky = 'blizzard')
  Of the days in 2008, what fraction were warmer than -10? => portion(count if hi > -10) where dt = {2008}
  Of all the fuel, what percentage was burned on days below -50? => portion(sum(fuel) if lo < -50)
  How does fuel use divide among the weather conditions, in percent? => sky, share(sum(fuel))
  Subtract the low from the high and average it for each year. => year(dt), avg(hi - lo)
  Which day in 2006 had the greatest swing from low to high? => * where dt = {2006} sort hi - lo desc limit 1
  With diesel at 2.4 a litre, what did 2009 cost? => sum(fuel) * 2.4 where dt = {2009}
  For each year, I'd like its three coldest days. => * sort lo asc limit 3 per year(dt)
  For each year, I'd like its most frequent weather. => year(dt), sky, count sort count desc limit 1 per year(dt)
  During 2007, how did fuel use mount up month after month? => month(dt), running(sum(fuel)) where dt = {2007}
  Is the ice thinning? Show the change in average thickness from each year to the next. => year(dt), change(avg(ice))
  Compared with the previous quarter, by what percent did fuel use change? => quarter(dt), growth(sum(fuel))
  How many people wintered at the base in 2005? => none
---
workbook: water-districts-years
tables:
  w:
    names: Districts; water_by_district; Supply Zones
    rows: record/records; row/rows
    columns:
      d: category | district; zone; District | district; zone | values Alto; Bajo; Campo Norte; Campo Sur; El Llano; Fuente; Granja; Huerta | by in
      basin: category | basin; catchment; river | basin; catchment; river basin | values Ebrin; Tajal; Duera; Jucal | by in
      yr: year 1996..2022 | year; Year; yr | year
      pop: amount 2500..880000 | people; population; served | population; people; residents; inhabitants | high most populous; largest | low smallest | verbs lived; served | units people
      use: level 80..420 | use_per_head; litresPC; usage | water use per person; consumption per head; usage | high thirstiest; most wasteful | low most frugal; thriftiest | verbs used; consumed | units litres
      bill: price 60..690 | bill_per_head; billPC; bill | bill per person; water bill; bill | high most expensive | low cheapest | verbs paid
questions: |
  In 2003, how many people lived in Fuente? => sum(pop) where yr = 2003 and d = 'Fuente'
  In 2018, how much water did each resident of Alto use? => use where yr = 2018 and d = 'Alto'
  What did a person in Huerta pay in 2010? => bill where d = 'Huerta' and yr = 2010
  Take El Llano in 1999. What were its population and its usage? => pop, use where d = 'El Llano' and yr = 1999
  Granja lies in which catchment? => distinct basin where d = 'Granja'
  Show Bajo's water bill year by year, newest first. => yr, bill where d = 'Bajo' sort yr desc
  What districts does the Duera basin cover? => distinct d where basin = 'Duera'
  How many river basins are there? => distinct(basin)
  How many districts have figures for 1996? => distinct(d) where yr = 1996
  Altogether, how many people were served in 2022? => sum(pop) where yr = 2022
  For Tajal in 2005, what was the total population? => sum(pop) where basin = 'Tajal' and yr = 2005
  For Tajal in 2005, what was the average consumption per head? => avg(use) where basin = 'Tajal' and yr = 2005
  What was the population of the largest district in 2012? => max(pop) where yr = 2012
  What's the lowest usage that any district has reached? => min(use)
  Back in 1996, which district was the thirstiest? => d, avg(use) where yr = 1996 sort avg(use) desc limit 1
  As of 2022, which five districts are the most populous? => d, sum(pop) where yr = 2022 sort sum(pop) desc limit 5
  Where was water cheapest in 2015? List three districts with their bills. => d, avg(bill) where yr = 2015 sort avg(bill) asc limit 3
  Within the Ebrin basin, which district was the most frugal in 2020? => d, avg(use) where basin = 'Ebrin' and yr = 2020 sort avg(use) asc limit 1
  Which catchment had the largest population in 2000? => basin, sum(pop) where yr = 2000 sort sum(pop) desc limit 1
  Which catchment had the highest average bill in 2000? => basin, avg(bill) where yr = 2000 sort avg(bill) desc limit 1
  In what year did Campo Sur use the least per person? => yr, avg(use) where d = 'Campo Sur' sort avg(use) asc limit 1
  Show 2019's districts ordered by bill, cheapest first. => d, avg(bill) where yr = 2019 sort avg(bill) asc
  Among the districts below 20,000 people in 2021, which two paid the most? => d, avg(bill) where pop < 20000 and yr = 2021 sort avg(bill) desc limit 2
  Basin by basin, give the 2016 population and the median usage. => basin, sum(pop), median(use) where yr = 2016
  Year by year, give the total population and the average bill. => yr, sum(pop), avg(bill)
  How many districts are in each basin? Start with the basin that has the most. => basin, distinct(d) sort distinct(d) desc
  What's the average usage of each district across all the years? => d, avg(use)
  For Jucal, show the lowest and highest bill in every year. => yr, min(bill), max(bill) where basin = 'Jucal'
  Set Alto's usage beside Bajo's for each year. => yr, d, avg(use) where d in ('Alto', 'Bajo')
  How did the average usage in 2002 compare to 2022, basin by basin? => basin, yr, avg(use) where yr in (2002, 2022)
  Between 2004 and 2008, what was Fuente's average bill? => avg(bill) where yr between 2004 and 2008 and d = 'Fuente'
  Starting in 2015, show Duera's population each year. => yr, sum(pop) where yr >= 2015 and basin = 'Duera'
  Until 2001 inclusive, what was the highest usage? => max(use) where yr <= 2001
  Which districts were using upwards of 300 litres a head in 2007? => distinct d where use > 300 and yr = 2007
  How many residents were in districts with a bill above 500 in 2022? => sum(pop) where bill > 500 and yr = 2022
  How many districts had between 50,000 and 100,000 inhabitants in 2011? => distinct(d) where pop between 50000 and 100000 and yr = 2011
  In 2014, which districts used less than average but paid more than average? => distinct d where yr = 2014 and use < avg and bill > avg
  What's the combined 2020 population of the districts that start with Campo? => sum(pop) where yr = 2020 and d starts 'Campo'
  Which districts in Ebrin or Jucal had usage under 120 in 2021? => distinct d where basin in ('Ebrin', 'Jucal') and use < 120 and yr = 2021
  In which years was Granja's bill at least 400? => distinct yr where d = 'Granja' and bill >= 400
  List the basins whose 2018 population was greater than 750,000. => basin, sum(pop) where yr = 2018 having sum(pop) > 750000
  List the districts whose usage has averaged no more than 150 since 2010. => d, avg(use) where yr >= 2010 having avg(use) <= 150
  Which years had an average bill of more than 350? => yr, avg(bill) having avg(bill) > 350
  Which basins contain at least three districts? => basin, distinct(d) having distinct(d) >= 3
  Ebrin made up what percentage of the population in 2009? => portion(sum(pop) if basin = 'Ebrin') where yr = 2009
  In 2017, what proportion of districts consumed more than 200 litres per person? => portion(count if use > 200) where yr = 2017
  In 2017, what proportion of people lived in districts consuming more than 200 litres per person? => portion(sum(pop) if use > 200) where yr = 2017
  For Tajal in 2022, what share of the people did each district have? => d, share(sum(pop)) where basin = 'Tajal' and yr = 2022
  Population times use per head gives total consumption. What was it in 2013? => sum(pop * use) where yr = 2013
  Show the revenue of each basin in 2021, being people times bill per person. => basin, sum(pop * bill) where yr = 2021
  Which district consumed the most in total in 2006, as population times usage? => d, sum(pop * use) where yr = 2006 sort sum(pop * use) desc limit 1
  For each district in 2022, divide the bill by the usage. => d, bill / use where yr = 2022
  In each basin, which district had the most people in 2010? => basin, d, sum(pop) where yr = 2010 sort sum(pop) desc limit 1 per basin
  In each basin, which two districts were the most expensive in 2019? => basin, d, avg(bill) where yr = 2019 sort avg(bill) desc limit 2 per basin
  Who was the thriftiest district each year? => yr, d, avg(use) sort avg(use) asc limit 1 per yr
  Relative to the preceding year, how much did Huerta's population change? => yr, change(sum(pop)) where d = 'Huerta'
  Relative to the preceding year, by what percentage did the average bill rise? => yr, growth(avg(bill))
  For Jucal from 2012 to 2022, show the population growth rate per year. => yr, growth(sum(pop)) where basin = 'Jucal' and yr between 2012 and 2022
  How much water is lost to leaks in Alto? => none
---
workbook: fjord-ferry-crossings
tables:
  c:
    names: Crossings; ferry_log; Departures
    rows: crossing/crossings; ferry/ferries; sailing/sailings
    columns:
      at: datetime 2023..2024 | departure; date; sailed_at | departure time; date | high last; latest | low first; earliest | verbs sailed; left
      src: link q | from_quay; origin; from | origin; departure quay | by from; leaving
      dst: link q | to_quay; destination; to | destination; arrival quay | by to; arriving at
      dly: level -10..75 | delay; late_min; deviation | delay; lateness | high most delayed | units minutes
      len: level 8..190 | minutes; crossing_time; duration | duration; crossing time; length | high longest | low shortest; quickest | more longer than | less shorter than | verbs took; lasted | units minutes
      cars: amount 0..210 | cars; vehicles; car_count | cars; vehicles | high fullest | low emptiest | verbs carried | units cars
  q:
    names: Quays; quays; Ports
    rows: quay/quays; port/ports
    columns:
      id: code | code; quay_code; ref | quay code
      title: name | name; quay; port_name | quay name | values Nesvik Pier; Sandoy North; Sandoy South; Holmen Pier; Rysstad; Vikane Terminal
      mun: category | municipality; town; kommune | municipality; town | values Askvoll; Bremnes; Fitjar; Gulen; Luster | by in
      cty: category | county; region; fylke | county; region | values Vestland; Rogaland; Nordland; Finnmark | by in
questions: |
  From quays in Rogaland, how many ferries sailed? => count where src.cty = 'Rogaland'
  To quays in Gulen, how many cars were carried? => sum(cars) where dst.mun = 'Gulen'
  How long is the crossing from Nesvik Pier to Rysstad on average? => avg(len) where src.title = 'Nesvik Pier' and dst.title = 'Rysstad'
  How late do ferries leaving Fitjar tend to be, on average? => avg(dly) where src.mun = 'Fitjar'
  What's the most vehicles ever carried into Vikane Terminal on one sailing? => max(cars) where dst.title = 'Vikane Terminal'
  Which municipalities can I sail to from Holmen Pier? => distinct dst.mun where src.title = 'Holmen Pier'
  How many different quays have sailings to Nordland? => distinct(src) where dst.cty = 'Nordland'
  When did the last ferry leave Sandoy South? => max(at) where src.title = 'Sandoy South'
  Which county is Rysstad in? => from q cty where title = 'Rysstad'
  Name the quays of Askvoll. => from q title where mun = 'Askvoll'
  How many ports does Finnmark have? => from q count where cty = 'Finnmark'
  Which municipality has the most quays? => from q mun, count sort count desc limit 1
  For each county, count its quays and its municipalities. => from q cty, count, distinct(mun)
  Which quays have a name beginning with Sandoy? => from q title where title starts 'Sandoy'
  What share of the ports does each region have? => from q cty, share(count)
  By name, which quay has the most departures? => src.title, count sort count desc limit 1
  By name, which three quays received the most cars in 2024? => dst.title, sum(cars) where at = {2024} sort sum(cars) desc limit 3
  Sailings from which county are the most delayed on average? => src.cty, avg(dly) sort avg(dly) desc limit 1
  Which municipality sees the fewest arrivals? => dst.mun, count sort count asc limit 1
  Between which two municipalities, origin then destination, do the most vehicles travel? => src.mun, dst.mun, sum(cars) sort sum(cars) desc limit 1
  Show the four fullest ferries. I want the time, the departure quay's name and the number of cars. => at, src.title, cars sort cars desc limit 4
  In which county did the longest crossing end? => dst.cty sort len desc limit 1
  What were the five most delayed sailings out of Luster? => * where src.mun = 'Luster' sort dly desc limit 5
  For each departure municipality, report sailings, cars and mean delay. => src.mun, count, sum(cars), avg(dly)
  For each arrival county, what's the median crossing time? => dst.cty, median(len)
  For ferries from Bremnes, how many went to each destination municipality? => dst.mun, count where src.mun = 'Bremnes'
  How many sailings ran empty, with no cars? => count where cars = 0
  How many ferries left before their scheduled time? => count where dly < 0
  How many crossings into Vestland were delayed by 20 minutes or more? => count where dst.cty = 'Vestland' and dly >= 20
  On how many crossings was the delay longer than the crossing time? => count where dly > len
  How many cars were taken from one county to a different county? => sum(cars) where src.cty != dst.cty
  How many sailings either left from or arrived in Finnmark? => count where (src.cty = 'Finnmark' or dst.cty = 'Finnmark')
  Which crossings from Gulen carried more cars than average? => * where src.mun = 'Gulen' and cars > avg
  How many ferries sail from a quay with Pier in its name? => count where src.title contains 'Pier'
  At what hour are the ferries fullest on average? => hour(at), avg(cars) sort avg(cars) desc limit 1
  For each day of the week, how many cars leave Rogaland? => weekday(at), sum(cars) where src.cty = 'Rogaland'
  Which month of 2023 had the most late sailings? => month(at), count where at = {2023} and dly > 0 sort count desc limit 1
  Show quarterly vehicle totals by origin county. => quarter(at), src.cty, sum(cars)
  On 17 May 2024, how many ferries arrived at Holmen Pier? => count where at = {17 May 2024} and dst.title = 'Holmen Pier'
  Between June and August 2023, how many cars went to Askvoll? => sum(cars) where at between {June} and {August 2023} and dst.mun = 'Askvoll'
  Since November 2024, what has the average delay been? => avg(dly) where at >= {November 2024}
  In the first quarter of 2024, which departure municipality had the most sailings? => src.mun, count where at = {the first quarter of 2024} sort count desc limit 1
  Which origin municipalities sent more than 10,000 cars? => src.mun, sum(cars) having sum(cars) > 10000
  Name the arrival quays with an average delay above 15 minutes. => dst.title, avg(dly) having avg(dly) > 15
  Which origin counties had fewer than 200 sailings in 2023? => src.cty, count where at = {2023} having count < 200
  What percentage of ferries from Nordland left on time or early? => portion(count if dly <= 0) where src.cty = 'Nordland'
  What percentage of all cars were bound for Vestland? => portion(sum(cars) if dst.cty = 'Vestland')
  By departure municipality, what share of crossings were over 10 minutes late? => src.mun, portion(count if dly > 10)
  Show each destination county's share of the sailings. => dst.cty, share(count)
  What's the average of crossing time plus delay for each origin county? => src.cty, avg(len + dly)
  At 145 per car, how much did each year bring in? => year(at), sum(cars) * 145
  Within each origin county, which municipality ships the most cars? => src.cty, src.mun, sum(cars) sort sum(cars) desc limit 1 per src.cty
  Show the two fullest sailings of each month in 2024. => * where at = {2024} sort cars desc limit 2 per month(at)
  Give the cumulative number of cars from Fitjar by month. => month(at), running(sum(cars)) where src.mun = 'Fitjar'
  How did the weekly number of sailings change in July 2024? => week(at), change(count) where at = {July 2024}
  What's the quarter-on-quarter growth in cars going to Nordland? => quarter(at), growth(sum(cars)) where dst.cty = 'Nordland'
  How many foot passengers did we carry? => none
---
workbook: print-shop-invoices
tables:
  i:
    names: Invoices; invoice_list; Sales
    rows: invoice/invoices; bill/bills; job/jobs
    columns:
      no: id | invoice; InvNo; invoice_id | invoice number
      who: grade 1..65 | customer; CustNo; customer_id | customer; client; account | by for; to
      dt: date 2019..2024 | date; InvDate; invoiced_on | date; invoice date | high latest; newest | low oldest; first | verbs issued; raised; sent
      city: city | city; InvCity; bill_to_city | city | values Antwerp; Lille; Cologne; Breda; Basel; Metz | by in; to
      st: category blanks | region; InvRegion; bill_to_region | region; province | values Flanders; Wallonia; Bavaria; Brabant; Alsace
      ctry: country | country; InvCountry; bill_to_country | country | values Belgium=Belgian; Netherlands=Dutch=Holland; Germany=German; France=French; Switzerland=Swiss | by in; to
      zip: postcode blanks | postcode; InvPostcode; bill_to_zip | postcode; postal code
      amt: money 18..7400 | total; InvTotal; amount_due | revenue; sales; turnover; billings; earnings; business; worth; amount | high biggest; highest; largest | low smallest; lowest | verbs billed; invoiced; spent; earned; made
questions: |
  Invoice 312 was for how much? => amt where no = 312
  Invoice 76 went to which customer and which city? => who, city where no = 76
  I can't find bill 1041. Can you show it? => * where no = 1041
  I'm meeting client 28. How much have they spent with us? => sum(amt) where who = 28
  For client 9, list the invoices from 2022. Put the oldest first. => * where who = 9 and dt = {2022} sort dt asc
  How long has account 47 been with us? Give the date of its first invoice. => min(dt) where who = 47
  All told, what have we billed? => sum(amt)
  In Holland, what's the average invoice? => avg(amt) where ctry = 'Netherlands'
  In 2021, how much business came from Lille? => sum(amt) where dt = {2021} and city = 'Lille'
  In 2021, how many jobs came from Lille? => count where dt = {2021} and city = 'Lille'
  In 2021, how many clients did we have in Lille? => distinct(who) where dt = {2021} and city = 'Lille'
  For Swiss invoices, give the total, the average and the maximum. => sum(amt), avg(amt), max(amt) where ctry = 'Switzerland'
  What's the lowest amount we've ever invoiced? => min(amt)
  Which German cities have we invoiced? Each one once, please. => distinct city where ctry = 'Germany'
  Some invoices have no region. How many? => count where st blank
  Some invoices have no postcode. What are they worth in total? => sum(amt) where zip blank
  Where the region is known, which region has the most invoices? => st, count where st not blank sort count desc limit 1
  By country, how many bills are missing a postal code? Worst first. => ctry, count where zip blank sort count desc
  By turnover, which country is number one? => ctry, sum(amt) sort sum(amt) desc limit 1
  By number of invoices, which five clients lead? => who, count sort count desc limit 5
  For 2023, which cities are in the top three for billings? => city, sum(amt) where dt = {2023} sort sum(amt) desc limit 3
  Among Belgian customers, who spent the least? => who, sum(amt) where ctry = 'Belgium' sort sum(amt) asc limit 1
  Rank the countries by average invoice. Highest first, and include the invoice count. => ctry, avg(amt), count sort avg(amt) desc
  What was the biggest job of 2020? => * where dt = {2020} sort amt desc limit 1
  Who got the biggest invoice of 2020? => who where dt = {2020} sort amt desc limit 1
  Show the last 15 invoices. Number, date and total are enough. => no, dt, amt sort dt desc limit 15
  Of all the months, which earned the least? => month(dt), sum(amt) sort sum(amt) asc limit 1
  For France, which year was the best? => year(dt), sum(amt) where ctry = 'France' sort sum(amt) desc limit 1
  In which week did we send the most bills? => week(dt), count sort count desc limit 1
  Year by year, what were the revenue and the average invoice? => year(dt), sum(amt), avg(amt)
  City by city, how many customers do we have? => city, distinct(who)
  For 2024, break the sales down by quarter and country. => quarter(dt), ctry, sum(amt) where dt = {2024}
  For each client, give the first invoice date and the lifetime total. => who, min(dt), sum(amt)
  Is our business seasonal? Show revenue by month of the year. => monthOfYear(dt), sum(amt)
  Belgium or Germany, which billed more in 2022? Show both. => ctry, sum(amt) where ctry in ('Belgium', 'Germany') and dt = {2022}
  During March and April 2020, how much did we invoice? => sum(amt) where dt between {March} and {April 2020}
  In Q1 2019, how many invoices were raised? => count where dt = {Q1 2019}
  As of 30 September 2021, how much had we billed? => sum(amt) where dt <= {30 September 2021}
  Beginning in July 2023, how many Dutch invoices have there been? => count where dt >= {July 2023} and ctry = 'Netherlands'
  From 10/01/2022 to 20/01/2022, which invoices were issued? => * where dt between {10/01/2022} and {20/01/2022}
  Apart from 2020, what was the revenue in each year? => year(dt), sum(amt) where dt != {2020}
  On Wednesdays, what's the average bill? => avg(amt) where dt = {Wednesdays}
  Of the invoices over 5,000, how many are French? => count where amt > 5000 and ctry = 'France'
  Ignoring anything under 100, what's the average invoice? => avg(amt) where amt >= 100
  Outside Antwerp and Breda, what have we earned? => sum(amt) where city not in ('Antwerp', 'Breda')
  Which invoices to Cologne are higher than the average invoice? Show number and total. => no, amt where city = 'Cologne' and amt > avg
  I only want clients with more than 20 invoices. Show their counts. => who, count having count > 20
  I only want cities that billed at least 50k. Sort them by total. => city, sum(amt) having sum(amt) >= 50000 sort sum(amt) desc
  In 2024, which months had fewer than 15 distinct customers? => month(dt), distinct(who) where dt = {2024} having distinct(who) < 15
  Which clients' biggest invoice is below 500? => who, max(amt) having max(amt) < 500
  Belgium accounts for what share of our turnover? => portion(sum(amt) if ctry = 'Belgium')
  Client 28 accounts for what share of the invoices in 2023? => portion(count if who = 28) where dt = {2023}
  Country by country, what percentage of invoices exceed 1000? => ctry, portion(count if amt > 1000)
  Within Germany, what percentage of revenue does each city bring? => city, share(sum(amt)) where ctry = 'Germany'
  VAT is 21% of the total. How much was it in each quarter of 2023? => quarter(dt), sum(amt) * 0.21 where dt = {2023}
  Per distinct client, how much revenue did we make in 2022? => sum(amt) / distinct(who) where dt = {2022}
  Within each country, who are the two largest clients by billings? => ctry, who, sum(amt) sort sum(amt) desc limit 2 per ctry
  For each city, which year was its best? => city, year(dt), sum(amt) sort sum(amt) desc limit 1 per city
  Through 2021, show sales by month and the total so far. => month(dt), sum(amt), running(sum(amt)) where dt = {2021}
  Against the month before, how much did turnover rise or fall in each month? => month(dt), change(sum(amt))
  Against the year before, what was the percentage growth in the number of invoices? => year(dt), growth(count)
  What profit did we make on invoice 312? => none
