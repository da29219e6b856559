workbook: allotment-weather-hut
tables:
  days:
    names: Weather; hut_readings; Daily Log
    rows: day/days
    columns:
      dt: date 2019..2025 | date; day; Date | date | high latest; most recent | low earliest; first
      lo: level -9.0..19.0 | low; min_temp; tmin | low; minimum temperature; overnight low; lowest temperature | high mildest | low coldest; chilliest | less colder than | units degrees
      hi: level 1.0..36.0 | high; max_temp; tmax | high; maximum temperature; daytime high; highest temperature | high hottest; warmest | low coolest | more hotter than; warmer than | units degrees
      rain: amount 0.0..48.0 | rain; rainfall; precip | rain; rainfall; precipitation | high wettest; rainiest | low driest | more wetter than | verbs fell; rained | units mm
      gust: level 0.5..28.0 | gust; wind_speed; breeze | wind; wind speed; gust | high windiest; gustiest | low calmest; stillest | more windier than | less calmer than
      sky: category | sky; conditions; outlook | conditions; weather; kind of weather; weather type | values clear=sunny=bright; cloud=cloudy=overcast; showers=showery; mist=misty; storm=stormy; sleet=sleety
questions: |
  How warm did it get on 9 July 2022? => hi where dt = {9 July 2022}
  What was the weather like on March 3, 2021? => sky where dt = {March 3, 2021}
  Give me the low, the high and the rainfall for 2023-11-18. => lo, hi, rain where dt = {2023-11-18}
  How windy was it on 1 February 2020? => gust where dt = {1 February 2020}
  How much rain fell on 14 Oct 2024? => sum(rain) where dt = {14 Oct 2024}
  What kinds of weather were recorded in January 2023? => distinct sky where dt = {January 2023}
  How many misty days were there in 2022? => count where sky = 'mist' and dt = {2022}
  How many days had no rain at all? => count where rain = 0
  On how many days did any rain fall in 2021? => count where rain > 0 and dt = {2021}
  How many days dropped below zero? => count where lo < 0
  Count the days when it got hotter than 30 degrees. => count where hi > 30
  How cold did it get in 2020, at its very lowest? => min(lo) where dt = {2020}
  What is the most rain that has fallen in a single day? => max(rain)
  How windy is a stormy day on average? => avg(gust) where sky = 'storm'
  median daytime high on sunny days => median(hi) where sky = 'clear'
  Which was the hottest day of 2023? => * where dt = {2023} sort hi desc limit 1
  Show the five coldest days. => * sort lo asc limit 5
  List the 10 wettest days of 2024. Show the date and the rainfall. => dt, rain where dt = {2024} sort rain desc limit 10
  On what date was it windiest? => dt sort gust desc limit 1
  What were the conditions on the coldest day? => sky sort lo asc limit 1
  When was the last sleety day? => max(dt) where sky = 'sleet'
  What was the first date in 2022 with a high above 25? => min(dt) where dt = {2022} and hi > 25
  Which year was the wettest overall? => year(dt), sum(rain) sort sum(rain) desc limit 1
  Which month of 2021 was the driest? => month(dt), sum(rain) where dt = {2021} sort sum(rain) asc limit 1
  Taking all years together, which calendar month is warmest on average? => monthOfYear(dt), avg(hi) sort avg(hi) desc limit 1
  Which year had the most sunny days? => year(dt), count where sky = 'clear' sort count desc limit 1
  What is the most common kind of weather in November? => sky, count where dt = {November} sort count desc limit 1
  How many days of each weather type were there? Put the most frequent first. => sky, count sort count desc
  For each year, give the highest high and the lowest low. => year(dt), max(hi), min(lo)
  Average low, average high and total rain for each month of 2024 => month(dt), avg(lo), avg(hi), sum(rain) where dt = {2024}
  How much rain fell in each quarter of 2020? => quarter(dt), sum(rain) where dt = {2020}
  Show the average wind for each day of the week. => weekday(dt), avg(gust)
  weekly rainfall from 1 June 2023 to 31 August 2023 => week(dt), sum(rain) where dt between {1 June 2023} and {31 August 2023}
  Count the days by year and conditions. => year(dt), sky, count
  How much did it rain between March and May 2022? => sum(rain) where dt between {March} and {May 2022}
  What was the average high in the second half of 2021? => avg(hi) where dt = {the second half of 2021}
  How many stormy days have we had since the start of 2023? => count where sky = 'storm' and dt >= {2023}
  What was the strongest gust before 2021? => max(gust) where dt < {2021}
  How many weekend days were showery? => count where dt = {weekend} and sky = 'showers'
  What is the average July high in each year? => year(dt), avg(hi) where dt = {July}
  Compare total rainfall in 2020 and 2024. => year(dt), sum(rain) where dt in ({2020}, {2024})
  How many days were windier than average? => count where gust > avg
  List the days with a below-average high and more than 20 mm of rain. => * where hi < avg and rain > 20
  How many days were either misty or overcast? => count where sky in ('mist', 'cloud')
  Find days with a low under -5 or a gust over 25. Newest first. => * where (lo < -5 or gust > 25) sort dt desc
  Which months had more than 150 mm of rain in total? => month(dt), sum(rain) having sum(rain) > 150
  Which years had at least 20 stormy days? => year(dt), count where sky = 'storm' having count >= 20
  What percentage of days were sunny? => portion(count if sky = 'clear')
  In 2023, what share of days saw some rain? => portion(count if rain > 0) where dt = {2023}
  For each year, what percent of days fell below 0 degrees? => year(dt), portion(count if lo < 0)
  How much of all the rain came on stormy days, as a percentage? => portion(sum(rain) if sky = 'storm')
  Show each quarter's share of the 2022 rainfall. => quarter(dt), share(sum(rain)) where dt = {2022}
  What is the average gap between the high and the low? => avg(hi - lo)
  Which day had the widest temperature range, high minus low? => * sort hi - lo desc limit 1
  average daily temperature swing by weather type => sky, avg(hi - lo)
  Show the three hottest days of each year. => * sort hi desc limit 3 per year(dt)
  What was the commonest weather in each year? => year(dt), sky, count sort count desc limit 1 per year(dt)
  Show how the rain accumulated month by month through 2023. => month(dt), running(sum(rain)) where dt = {2023}
  By how much did the average high change from one year to the next? => year(dt), change(avg(hi))
  Give the percentage change in total rainfall from the previous year. => year(dt), growth(sum(rain))
  How humid was it in August 2022? => none
---
workbook: school-rolls-by-year
tables:
  rolls:
    names: Schools; school_years; Rolls
    rows: row/rows; record/records
    columns:
      sch: category | school; School; name | school | values Ashgrove; Beacon Hill; Castlemead; Dunholme; Eastfield; Foxley Park; Greyfriars; Holloway Road | by at
      dist: category | district; borough; area | district; borough | values Northgate; Riverside; Old Town; Westmoor | by in
      yr: year 2005..2024 | year; Year; yr | year
      pup: amount 120..2200 | pupils; enrolment; roll | pupils; students; enrolment; children | high largest; biggest | low smallest | verbs enrolled; taught | units pupils; students
      spend: price 3200..11800 | spend_per_pupil; perPupil; funding_pp | spending per pupil; funding per student; per-pupil spending | high best funded | low worst funded
      pass: percent 38.0..99.0 | pass_rate; passRate; passed | pass rate; exam results | high best performing | low worst performing
      size: level 14.0..34.0 | class_size; classSize; avg_class | class size; pupils per class | high most crowded
questions: |
  How many pupils did Ashgrove have in 2015? => sum(pup) where sch = 'Ashgrove' and yr = 2015
  What was the pass rate at Beacon Hill in 2019? => pass where sch = 'Beacon Hill' and yr = 2019
  Which district is Castlemead in? => distinct dist where sch = 'Castlemead'
  Show Dunholme's enrolment and funding per student for every year. Oldest year first. => yr, pup, spend where sch = 'Dunholme' sort yr asc
  How big were classes at Eastfield in 2010? => size where sch = 'Eastfield' and yr = 2010
  Give me everything on Greyfriars for 2022. => * where sch = 'Greyfriars' and yr = 2022
  Which schools are in Riverside? List them alphabetically. => distinct sch where dist = 'Riverside' sort sch asc
  How many schools are there? => distinct(sch)
  How many different years does the data cover? => distinct(yr)
  What are the first and last years on file? => min(yr), max(yr)
  How many schools does each borough have? => dist, distinct(sch)
  How many children were enrolled across Old Town in 2020? => sum(pup) where dist = 'Old Town' and yr = 2020
  What was the median per-pupil spending in 2018? => median(spend) where yr = 2018
  What is the best pass rate Foxley Park has ever achieved? => max(pass) where sch = 'Foxley Park'
  Lowest, average and highest class size in 2023 => min(size), avg(size), max(size) where yr = 2023
  Which was the largest school in 2012? => sch, sum(pup) where yr = 2012 sort sum(pup) desc limit 1
  Name the three best funded schools in 2021. => sch, avg(spend) where yr = 2021 sort avg(spend) desc limit 3
  In 2016, which Westmoor school had the lowest pass rate? => sch, avg(pass) where yr = 2016 and dist = 'Westmoor' sort avg(pass) asc limit 1
  Which district taught the most students in 2024? => dist, sum(pup) where yr = 2024 sort sum(pup) desc limit 1
  In which year did Ashgrove have its best exam results? => yr, avg(pass) where sch = 'Ashgrove' sort avg(pass) desc limit 1
  Rank the districts by average class size in 2009, smallest first. => dist, avg(size) where yr = 2009 sort avg(size) asc
  the 5 schools with the fewest pupils in 2005 => sch, sum(pup) where yr = 2005 sort sum(pup) asc limit 5
  For 2017, give total enrolment and the average pass rate for each district. => dist, sum(pup), avg(pass) where yr = 2017
  How has total enrolment developed over the years? => yr, sum(pup)
  Show average funding per student by borough and year. => dist, yr, avg(spend)
  Compare the pass rates of Eastfield and Dunholme year by year. => yr, sch, avg(pass) where sch in ('Eastfield', 'Dunholme')
  What was the average class size from 2010 to 2014? => avg(size) where yr between 2010 and 2014
  Show Northgate's pupil numbers for each year since 2018. => yr, sum(pup) where dist = 'Northgate' and yr >= 2018
  average pass rate per school for the years after 2020 => sch, avg(pass) where yr > 2020
  What was the highest spending per pupil up to and including 2011? => max(spend) where yr <= 2011
  How many students were there in 2008 and in 2018? Show each year. => yr, sum(pup) where yr in (2008, 2018)
  What was the mean pass rate during the 2010s? => avg(pass) where yr = {the 2010s}
  Which schools had more than 1,500 students in 2022? => distinct sch where pup > 1500 and yr = 2022
  How many schools had a pass rate under 60% in 2013? => distinct(sch) where pass < 60 and yr = 2013
  Which schools outside Old Town spent between 5000 and 7000 per pupil in 2015? => distinct sch where dist != 'Old Town' and spend between 5000 and 7000 and yr = 2015
  In which years did Castlemead's pass rate exceed 90? => distinct yr where sch = 'Castlemead' and pass > 90
  What was the first year in which Beacon Hill had at least 1000 pupils? => min(yr) where sch = 'Beacon Hill' and pup >= 1000
  Which schools had an above-average pass rate in 2019? => distinct sch where pass > avg and yr = 2019
  How many records show classes smaller than the average? => count where size < avg
  Which schools have a name that starts with Holloway? => distinct sch where sch starts 'Holloway'
  Which districts had over 10,000 pupils in total in 2020? => dist, sum(pup) where yr = 2020 having sum(pup) > 10000
  Which schools average a pass rate of 85 or better across all years? => sch, avg(pass) having avg(pass) >= 85
  List the boroughs that have more than 4 schools. => dist, distinct(sch) having distinct(sch) > 4
  In which years was the average class size below 24? => yr, avg(size) having avg(size) < 24
  What share of all pupils in 2023 went to school in Riverside? => portion(sum(pup) if dist = 'Riverside') where yr = 2023
  What percentage of 2014 enrolment did each district account for? => dist, share(sum(pup)) where yr = 2014
  What percent of schools had classes above 30 in 2011? => portion(count if size > 30) where yr = 2011
  Give Ashgrove's share of all students, year by year. => yr, portion(sum(pup) if sch = 'Ashgrove')
  What was the total budget in 2022, that is pupils times spending per pupil? => sum(pup * spend) where yr = 2022
  Multiply enrolment by funding per student to get each district's spending in 2016. => dist, sum(pup * spend) where yr = 2016
  Which school had the biggest total budget (pupils x per-pupil spending) in 2024? => sch, sum(pup * spend) where yr = 2024 sort sum(pup * spend) desc limit 1
  What is the gap between the highest and lowest pass rate in each year? => yr, max(pass) - min(pass)
  Show the two biggest schools in each district in 2021. => dist, sch, sum(pup) where yr = 2021 sort sum(pup) desc limit 2 per dist
  For every year, which school had the top pass rate? => yr, sch, avg(pass) sort avg(pass) desc limit 1 per yr
  How many pupils did Greyfriars gain or lose each year? => yr, change(sum(pup)) where sch = 'Greyfriars'
  By what percent did total enrolment grow from each year to the next? => yr, growth(sum(pup))
  Show Westmoor's average pass rate by year along with the change from the year before. => yr, avg(pass), change(avg(pass)) where dist = 'Westmoor'
  Plot spending per pupil against pass rate for 2020, coloured by district. => spend, pass, dist where yr = 2020
  How many teachers work at Eastfield? => none
  What was the pass rate at Larkhall in 2018? => pass where sch = missing 'Larkhall' and yr = 2018
---
workbook: coach-journeys
tables:
  trips:
    names: Journeys; coach_runs; Trips
    rows: journey/journeys; trip/trips; coach/coaches
    columns:
      at: datetime 2023..2025 | departed; time; when | departure time; date | high latest; last | low earliest; first | verbs left; departed; ran
      src: category | from; origin; start | origin; starting point; departure station | values BRS; LDS; MAN; NCL; GLA; CDF; SHF | by from; out of; leaving
      dst: category | to; destination; end | destination; arrival station | values BRS; LDS; MAN; NCL; GLA; CDF; EXE | by to; into; bound for
      late: level -25..140 | late; mins_late; lateness | delay; lateness; minutes late | high most delayed | low most punctual | more later than | units minutes; mins
      km: amount 30..720 | km; length; dist | distance; length; kilometres | high longest | low shortest | more longer than; further than | less shorter than | verbs covered; travelled | units km
questions: |
  How many coaches left LDS? => count where src = 'LDS'
  How many journeys ended at GLA? => count where dst = 'GLA'
  How many trips ran from MAN to NCL? => count where src = 'MAN' and dst = 'NCL'
  Count the coaches arriving in CDF from BRS. => count where dst = 'CDF' and src = 'BRS'
  Where can you get to from NCL? => distinct dst where src = 'NCL'
  Where do the coaches into EXE come from? => distinct src where dst = 'EXE'
  How many different destinations are served out of MAN? => distinct(dst) where src = 'MAN'
  How late are coaches from GLA on average? => avg(late) where src = 'GLA'
  How far did our coaches travel altogether in 2024? => sum(km) where at = {2024}
  How long is the average trip to LDS, in km? => avg(km) where dst = 'LDS'
  What was the worst delay on a journey to BRS? => max(late) where dst = 'BRS'
  How many journeys were early, meaning a negative delay? => count where late < 0
  How many coaches were exactly on time? => count where late = 0
  How many trips ran late? => count where late > 0
  How many were more than 45 minutes late? => count where late > 45
  List the journeys from CDF on 12 May 2024. Order them by departure time. => * where src = 'CDF' and at = {12 May 2024} sort at asc
  Show the ten most delayed trips. => * sort late desc limit 10
  What are the 5 longest journeys? Show where they started, where they ended and the distance. => src, dst, km sort km desc limit 5
  Where was the most delayed coach going? => dst sort late desc limit 1
  When did the first coach leave NCL? => min(at) where src = 'NCL'
  Which station has the most departures? => src, count sort count desc limit 1
  Which three stations received the most coaches in 2025? => dst, count where at = {2025} sort count desc limit 3
  What is the busiest route, by origin and destination? => src, dst, count sort count desc limit 1
  Which 5 routes have the worst average delay? => src, dst, avg(late) sort avg(late) desc limit 5
  Which starting point had the lowest average lateness in March 2024? => src, avg(late) where at = {March 2024} sort avg(late) asc limit 1
  For each origin, give the number of trips, the average delay and the total distance. => src, count, avg(late), sum(km)
  shortest and longest distance for every destination => dst, min(km), max(km)
  How many coaches leave in each hour of the day? => hour(at), count
  At what hour of the day are delays worst on average? => hour(at), avg(late) sort avg(late) desc limit 1
  Which day of the week is the quietest for journeys? => weekday(at), count sort count asc limit 1
  On which date did the most coaches run? => day(at), count sort count desc limit 1
  Give the daily number of trips for February 2025. => day(at), count where at = {February 2025}
  median delay for each week of Q1 2024 => week(at), median(late) where at = {Q1 2024}
  How many kilometres were covered each month? => month(at), sum(km)
  How many trips ran between 10 and 20 April 2024? => count where at between {10} and {20 April 2024}
  What was the average delay on Fridays? => avg(late) where at = {Fridays}
  How many coaches left MAN before June 15, 2023? => count where src = 'MAN' and at < {June 15, 2023}
  How many journeys were made on or after 1 September 2025? => count where at >= {1 September 2025}
  What distance did we cover in the last 30 days? => sum(km) where at = {last 30 days}
  How many trips either started or ended at LDS? => count where (src = 'LDS' or dst = 'LDS')
  Average delay for coaches leaving BRS, CDF or GLA, for each of them => src, avg(late) where src in ('BRS', 'CDF', 'GLA')
  How many journeys over 400 km did not go to GLA? => count where km > 400 and dst != 'GLA'
  How many trips were delayed by 15 to 30 minutes? => count where late between 15 and 30
  How many journeys are longer than the average journey? => count where km > avg
  List trips out of NCL with a worse than average delay. Worst first. => * where src = 'NCL' and late > avg sort late desc
  Which origins have more than 200 departures? => src, count having count > 200
  Which destinations have an average delay over 12 minutes? Sort them from worst to best. => dst, avg(late) having avg(late) > 12 sort avg(late) desc
  Among origins with at least 50 trips, which has the highest average delay? => src, avg(late), count having count >= 50 sort avg(late) desc limit 1
  What percentage of coaches were late? => portion(count if late > 0)
  What proportion of journeys from MAN were over 20 minutes late? => portion(count if late > 20) where src = 'MAN'
  For each destination, what percent of trips arrived early? => dst, portion(count if late < 0)
  What share of the total distance comes from each origin? => src, share(sum(km))
  What share of all journeys start at BRS? => portion(count if src = 'BRS')
  Total minutes late divided by total distance, for each origin => src, sum(late) / sum(km)
  What is the spread between the largest and smallest delay? => max(late) - min(late)
  For each origin, what are the two most frequent destinations? => src, dst, count sort count desc limit 2 per src
  Show the longest trip from each station. => * sort km desc limit 1 per src
  Give a running count of journeys by day in January 2024. => day(at), running(count) where at = {January 2024}
  How did the number of trips change from week to week? => week(at), change(count)
  Show month-on-month growth in distance travelled. => month(at), growth(sum(km))
  Which driver is late most often? => none
---
workbook: seed-catalogue-receipts
tables:
  rec:
    names: Receipts; receipts; Sales Ledger
    rows: receipt/receipts; sale/sales; purchase/purchases; order/orders
    columns:
      no: id | id; ReceiptId; receipt_no | receipt number; receipt id
      who: grade 1..60 | buyer_id; BuyerId; client_no | buyer; customer; client; buyer id | by by; for
      dt: date 2020..2025 | date; ReceiptDate; sold_on | date | high latest; most recent | low earliest; oldest | verbs issued; made
      city: city | city; PostCity; ship_town | city; town | values Ghent; Leeds; Porto; Lyon; Austin | by in; to
      st: state blanks | state; PostState; province | state; province | values Texas; Oregon; Ontario
      ctry: country | country; PostCountry; ship_country | country | values Belgium=Belgian; Portugal=Portuguese; France=French; Canada=Canadian; Ireland=Irish | by in; from
      zip: postcode blanks | zip; PostCode; postal_code | postcode; zip code; postal code
      amt: money 1.50..240.00 | amount; Total; paid | revenue; sales; takings; spending; income; value; money | high biggest; largest; most expensive | low smallest; cheapest | more larger than | less smaller than | verbs spent; paid; earned; brought in
questions: |
  How much was receipt 214 for? => amt where no = 214
  When was receipt number 87 issued, and to which customer? => dt, who where no = 87
  Which town and country did order 350 go to? => city, ctry where no = 350
  Show all of customer 12's purchases. Put the newest first. => * where who = 12 sort dt desc
  How much has customer 7 spent with us? => sum(amt) where who = 7
  How many times did buyer 33 order in 2023? => count where who = 33 and dt = {2023}
  When did client 21 last buy something? => max(dt) where who = 21
  How much money have we taken in total? => sum(amt)
  What did we earn from Portugal in 2022? => sum(amt) where ctry = 'Portugal' and dt = {2022}
  What is a typical order worth? Use the median. => median(amt)
  How large is the average Canadian purchase? => avg(amt) where ctry = 'Canada'
  How many different customers bought from us in 2024? => distinct(who) where dt = {2024}
  How many countries have we sold to? => distinct(ctry)
  Which French towns have we had orders from? => distinct city where ctry = 'France'
  How many receipts have no state? => count where st blank
  What are the sales worth where the postcode is missing? => sum(amt) where zip blank
  Which countries have receipts with the province filled in? => distinct ctry where st not blank
  Revenue by state, leaving out the blanks => st, sum(amt) where st not blank
  How many orders lack either a state or a zip code? => count where (st blank or zip blank)
  Who are our five best customers by spending? => who, sum(amt) sort sum(amt) desc limit 5
  Which customer placed the most orders in 2021? => who, count where dt = {2021} sort count desc limit 1
  Which city brought in the most money in 2023? => city, sum(amt) where dt = {2023} sort sum(amt) desc limit 1
  Which 3 countries spent the least? => ctry, sum(amt) sort sum(amt) asc limit 3
  Where is the average order largest? Give the country. => ctry, avg(amt) sort avg(amt) desc limit 1
  List the 10 biggest receipts. Show the id, the date and the amount. => no, dt, amt sort amt desc limit 10
  What was the smallest amount anyone paid in Ghent? => min(amt) where city = 'Ghent'
  Which was our best month for takings? => month(dt), sum(amt) sort sum(amt) desc limit 1
  Which quarter of 2024 had the fewest purchases? => quarter(dt), count where dt = {2024} sort count asc limit 1
  For each country, show how many orders there were, what they came to and their average value. => ctry, count, sum(amt), avg(amt)
  Give each customer's first and last purchase date. => who, min(dt), max(dt)
  How many buyers do we have in each country? Most first. => ctry, distinct(who) sort distinct(who) desc
  yearly income and number of receipts => year(dt), sum(amt), count
  Break Irish sales down by year and city. => year(dt), city, sum(amt) where ctry = 'Ireland'
  Which weekday brings in the most? => weekday(dt), sum(amt) sort sum(amt) desc limit 1
  Add up sales by calendar month, regardless of year. => monthOfYear(dt), sum(amt)
  How much did we make in the third quarter of 2022? => sum(amt) where dt = {the third quarter of 2022}
  What were the takings from November 2023 through February 2024? => sum(amt) where dt between {November 2023} and {February 2024}
  How many sales were made prior to 2022? => count where dt < {2022}
  What have Belgian customers paid since 15 March 2024? => sum(amt) where ctry = 'Belgium' and dt >= {15 March 2024}
  How much came in during the first half of 2021? => sum(amt) where dt = {the first half of 2021}
  revenue for 2021 to 2023, per country => ctry, sum(amt) where dt between {2021} and {2023}
  How many receipts were for 100 or more? => count where amt >= 100
  What did we sell outside France and Belgium, in total? => sum(amt) where ctry not in ('France', 'Belgium')
  How many purchases were bigger than the average purchase? => count where amt > avg
  Which customers have spent more than 500 altogether? => who, sum(amt) having sum(amt) > 500
  Which buyers ordered only once? => who, count having count = 1
  Which cities had at least 8 orders in 2024? Show their revenue too. => city, count, sum(amt) where dt = {2024} having count >= 8
  Which countries have more than 3 different customers? => ctry, distinct(who) having distinct(who) > 3
  What percentage of our income comes from Canada? => portion(sum(amt) if ctry = 'Canada')
  What percentage of receipts are missing a postal code? => portion(count if zip blank)
  What fraction of 2023 orders were under 10? => portion(count if amt < 10) where dt = {2023}
  Show each year's sales as a percentage of the total. => year(dt), share(sum(amt))
  How much revenue do we get per distinct customer in each country? => ctry, sum(amt) / distinct(who)
  What would a 5% commission on 2024 sales come to? => sum(amt) * 0.05 where dt = {2024}
  Who is the top spender in each country? => ctry, who, sum(amt) sort sum(amt) desc limit 1 per ctry
  Show the three highest-earning cities for each year. => year(dt), city, sum(amt) sort sum(amt) desc limit 3 per year(dt)
  Show cumulative takings by month for 2025. => month(dt), running(sum(amt)) where dt = {2025}
  How much more or less did we make each quarter than in the one before? => quarter(dt), change(sum(amt))
  What was the annual growth rate of French revenue? => year(dt), growth(sum(amt)) where ctry = 'France'
  Which seeds sell best? => none
