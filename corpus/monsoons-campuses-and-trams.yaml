workbook: tea-estate-monsoon
tables:
  days:
    names: Estate Weather; monsoon_log; Observations
    rows: day/days
    columns:
      dt: date 2012..2019 | date; Date; recorded | date | high last; latest | low first; earliest
      rain: amount 0.0..210.0 | rainfall; rain; downpour | rainfall; rain; precipitation | high wettest; rainiest | low driest | more wetter than | verbs fell; rained; poured | units mm
      hi: level 17.0..41.0 | max_temp; tempMax; highest | maximum temperature; high; daily maximum; top temperature | high hottest; warmest | more hotter than; warmer than | units degrees
      lo: level 4.0..27.0 | min_temp; tempMin; lowest | minimum temperature; low; daily minimum | low coldest; coolest | less colder than; cooler than | units degrees
      wind: level 0.0..19.0 | wind; wind_avg; windSpeed | wind; wind speed | high windiest | low calmest; least windy | more windier than
      type: category | weather; sky; label | weather; kind of weather; conditions; type of weather | values sun=sunny; mist=misty; drizzle=drizzly; storm=stormy; cloud=cloudy; monsoon
questions: |
  What kind of weather did we have on 5 June 2015? => type where dt = {5 June 2015}
  What was the top temperature on April 22nd, 2016? => hi where dt = {April 22nd, 2016}
  What was the wind speed on the 3rd of September 2013? => wind where dt = {the 3rd of September 2013}
  What were the rainfall, the high and the low on 2018-07-19? => rain, hi, lo where dt = {2018-07-19}
  List the stormy days of 2014 with how much rain fell on each. => dt, rain where type = 'storm' and dt = {2014}
  How many types of weather are there? => distinct(type)
  How many days are recorded for 2016? => count where dt = {2016}
  How many drizzly days were there? => count where type = 'drizzle'
  How many days of sun did we get in March 2017? => count where type = 'sun' and dt = {March 2017}
  How many days had over 100 mm of rain? => count where rain > 100
  How many days did the temperature climb to at least 38? => count where hi >= 38
  How many days did the temperature sink below 8 degrees? => count where lo < 8
  How many rain-free days did 2019 have? => count where rain = 0 and dt = {2019}
  How much rain did 2013 bring? => sum(rain) where dt = {2013}
  What's the daily average rainfall in July? => avg(rain) where dt = {July}
  What was the highest temperature ever measured? => max(hi)
  What was the lowest temperature on a sunny day? => min(lo) where type = 'sun'
  What was the highest minimum temperature in 2015? => max(lo) where dt = {2015}
  How windy did it get in 2012, at most? => max(wind) where dt = {2012}
  What is the average high on misty days? => avg(hi) where type = 'mist'
  What was the wettest day, and how much rain fell? => dt, rain sort rain desc limit 1
  Which day in 2017 was the coldest? => * where dt = {2017} sort lo asc limit 1
  When was the hottest day? => dt sort hi desc limit 1
  Show the 5 windiest stormy days. Include the date and the wind speed. => dt, wind where type = 'storm' sort wind desc limit 5
  What were the three warmest days of December 2018? => * where dt = {December 2018} sort hi desc limit 3
  What was the weather on the hottest day of 2014? => type where dt = {2014} sort hi desc limit 1
  When did the first monsoon day of 2016 fall? => min(dt) where type = 'monsoon' and dt = {2016}
  Which year had the highest total precipitation? => year(dt), sum(rain) sort sum(rain) desc limit 1
  What was the rainiest month in 2018? => month(dt), sum(rain) where dt = {2018} sort sum(rain) desc limit 1
  Which month of the year is the coolest, going by the average low? => monthOfYear(dt), avg(lo) sort avg(lo) asc limit 1
  Which year had the most misty days? => year(dt), count where type = 'mist' sort count desc limit 1
  Which type of weather brings the most rain per day on average? => type, avg(rain) sort avg(rain) desc limit 1
  What was the second half of 2015 like? Count the days of each kind of weather. => type, count where dt = {the second half of 2015}
  Show the total rain for every year, wettest first. => year(dt), sum(rain) sort sum(rain) desc
  For each kind of weather, what are the average high, the average low and the average wind? => type, avg(hi), avg(lo), avg(wind)
  What was the hottest temperature in each month of 2012? => month(dt), max(hi) where dt = {2012}
  How many cloudy days were there per quarter in 2019? => quarter(dt), count where type = 'cloud' and dt = {2019}
  How much rain fell from 1 June to 30 September 2014? => sum(rain) where dt between {1 June} and {30 September 2014}
  How many stormy days were there from 2017 on? => count where type = 'storm' and dt >= {2017}
  What was the average low during Q1 2013? => avg(lo) where dt = {Q1 2013}
  What was the most rain in one day prior to August 2015? => max(rain) where dt < {August 2015}
  Compare the average high in 2012 with that in 2019. => year(dt), avg(hi) where dt in ({2012}, {2019})
  How many days were both hotter than 35 and windier than 10? => count where hi > 35 and wind > 10
  Which days had rain even though they were labelled sunny? => * where rain > 0 and type = 'sun'
  Not counting monsoon days, how much rain fell? => sum(rain) where type != 'monsoon'
  How many days had an above-average maximum temperature? => count where hi > avg
  How many days in 2016 were calmer than the average? => count where dt = {2016} and wind < avg
  In which months did more than 800 mm fall? => month(dt), sum(rain) having sum(rain) > 800
  Which years had an average maximum above 29 degrees? => year(dt), avg(hi) having avg(hi) > 29
  Which kinds of weather were seen on at least 300 days? => type, count having count >= 300
  What proportion of days were stormy in 2018? => portion(count if type = 'storm') where dt = {2018}
  On what percent of days did it rain in each calendar month? => monthOfYear(dt), portion(count if rain > 0)
  What percentage of the rain fell on monsoon days? => portion(sum(rain) if type = 'monsoon')
  What percentage of the total rainfall does each year represent? => year(dt), share(sum(rain))
  What was the biggest difference between a day's high and low in 2017? => max(hi - lo) where dt = {2017}
  Show the average daily range of temperature for each year. => year(dt), avg(hi - lo)
  On which day was the difference between the maximum and the minimum smallest? => * sort hi - lo asc limit 1
  What was the wettest day of each year? Show the whole row. => * sort rain desc limit 1 per year(dt)
  For each type of weather, which year had the most such days? => type, year(dt), count sort count desc limit 1 per type
  Show the running total of rain for each day in July 2016. => day(dt), running(sum(rain)) where dt = {July 2016}
  How did total rainfall change from year to year? => year(dt), change(sum(rain))
  What was the month-on-month percentage change in rain during 2019? => month(dt), growth(sum(rain)) where dt = {2019}
  What was the air pressure on 1 May 2015? => none
---
workbook: universities-panel
tables:
  u:
    names: Universities; campus_years; Institutions
    rows: row/rows; entry/entries
    columns:
      uni: category | university; institution; college | university; institution; college | values Ashbourne; Brightwater; Clarendon Tech; Dunwich; Eastlake Tech; Farrow; Greystone; Holm | by at
      sys: category | system; group; league | system; group | values Public=state-run; Private; Church=religious; Technical
      yr: year 1990..2023 | year; intake; Year | year
      stu: amount 900..61000 | students; enrolment; headcount | students; enrolment; student body | high largest; biggest | low smallest | verbs enrolled | units students
      fee: price 800..46000 | tuition; fee_per_student; fees | tuition; fees; tuition per student | high most expensive; priciest | low cheapest; most affordable | more dearer than | less cheaper than | verbs charged
      aid: price 100..21000 | aid_per_student; grantPS; aid | aid per student; financial aid; grants | high most generous | low stingiest
      grad: percent 31.0..98.0 | grad_rate; completion; graduated | graduation rate; completion rate
questions: |
  How much did Dunwich charge in 2004? => fee where uni = 'Dunwich' and yr = 2004
  How large was Holm's student body in 1998? => sum(stu) where uni = 'Holm' and yr = 1998
  What was Farrow's graduation rate for 2019? => grad where uni = 'Farrow' and yr = 2019
  Tuition and aid at Greystone in 2023, please. => fee, aid where uni = 'Greystone' and yr = 2023
  To which system does Brightwater belong? => distinct sys where uni = 'Brightwater'
  Show Ashbourne's fees over the years. Begin with the earliest. => yr, fee where uni = 'Ashbourne' sort yr asc
  Which institutions are private? => distinct uni where sys = 'Private'
  How many religious colleges are there? => distinct(uni) where sys = 'Church'
  How many students attended state-run universities in 2010? => sum(stu) where sys = 'Public' and yr = 2010
  What did private colleges charge on average in 2020? => avg(fee) where sys = 'Private' and yr = 2020
  What was the median enrolment in 1990? => median(stu) where yr = 1990
  What's the lowest completion rate Clarendon Tech has had? => min(grad) where uni = 'Clarendon Tech'
  Which university was the most expensive in 2015? => uni, avg(fee) where yr = 2015 sort avg(fee) desc limit 1
  What were the three most affordable private colleges in 2022? => uni, avg(fee) where sys = 'Private' and yr = 2022 sort avg(fee) asc limit 3
  Which five institutions enrolled the most students in 2000? Include their enrolment. => uni, sum(stu) where yr = 2000 sort sum(stu) desc limit 5
  Who was the most generous with aid in 2009? => uni, avg(aid) where yr = 2009 sort avg(aid) desc limit 1
  Which system had the best average graduation rate in 2018? => sys, avg(grad) where yr = 2018 sort avg(grad) desc limit 1
  Which group had the smallest total enrolment in 1995? => sys, sum(stu) where yr = 1995 sort sum(stu) asc limit 1
  In which year was overall enrolment the highest? => yr, sum(stu) sort sum(stu) desc limit 1
  List the colleges by completion rate in 2021, from lowest to highest. => uni, avg(grad) where yr = 2021 sort avg(grad) asc
  Of those charging under 10,000 in 2016, which college had the top graduation rate? => uni, avg(grad) where fee < 10000 and yr = 2016 sort avg(grad) desc limit 1
  What were Eastlake Tech's two best years for enrolment? => yr, sum(stu) where uni = 'Eastlake Tech' sort sum(stu) desc limit 2
  For each system, show the 2023 student total, the average fee and the average aid. => sys, sum(stu), avg(fee), avg(aid) where yr = 2023
  How has average tuition moved over time? => yr, avg(fee)
  Show yearly enrolment for public and private universities separately. => yr, sys, sum(stu) where sys in ('Public', 'Private')
  What's the cheapest and the dearest tuition in each system in 2012? => sys, min(fee), max(fee) where yr = 2012
  number of institutions in each group => sys, distinct(uni)
  Compare Holm, Farrow and Dunwich on graduation rate in 2014. => uni, avg(grad) where uni in ('Holm', 'Farrow', 'Dunwich') and yr = 2014
  What was total enrolment in 1993 as against 2023? => yr, sum(stu) where yr in (1993, 2023)
  What was the average aid per student from 2008 to 2011? => avg(aid) where yr between 2008 and 2011
  For the years since 2017, give the mean completion rate by system. => sys, avg(grad) where yr >= 2017
  What was the highest tuition in the 90s? => max(fee) where yr = {the 90s}
  Which universities had over 30,000 students in 2011? => distinct uni where stu > 30000 and yr = 2011
  How many colleges graduated less than half, under 50%, in 2002? => distinct(uni) where grad < 50 and yr = 2002
  Where was aid larger than tuition? List the university and the year. => uni, yr where aid > fee
  Which colleges were cheaper than average in 2019 and had a graduation rate above 80? => distinct uni where fee < avg and yr = 2019 and grad > 80
  How many institutions were larger than average in 2005? => distinct(uni) where stu > avg and yr = 2005
  How many students were at universities ending in Tech in 2020? => sum(stu) where uni ends 'Tech' and yr = 2020
  What was the average fee in 2007 at colleges that aren't private? => avg(fee) where yr = 2007 and sys != 'Private'
  When did Greystone first charge more than 20k? => min(yr) where uni = 'Greystone' and fee > 20000
  Which systems had more than 150,000 students in 2013? => sys, sum(stu) where yr = 2013 having sum(stu) > 150000
  Which colleges have kept their graduation rate above 70 in every year? => uni, min(grad) having min(grad) > 70
  Which groups charged an average of less than 9000 in 2021? Cheapest first. => sys, avg(fee) where yr = 2021 having avg(fee) < 9000 sort avg(fee) asc
  Which universities have at least 30 years of data? => uni, distinct(yr) having distinct(yr) >= 30
  What percentage of students were at private institutions in 2023? => portion(sum(stu) if sys = 'Private') where yr = 2023
  What percentage of institutions were private in 2023? => portion(count if sys = 'Private') where yr = 2023
  Give each public university's share of public enrolment in 2006. => uni, share(sum(stu)) where sys = 'Public' and yr = 2006
  For each year, what share of colleges charged over 25000? => yr, portion(count if fee > 25000)
  What was the average net price in 2022, tuition minus aid? => avg(fee - aid) where yr = 2022
  What was the total fee income in 2018, students times tuition? => sum(stu * fee) where yr = 2018
  Which three universities earned the most in 2017, going by enrolment times fees? => uni, sum(stu * fee) where yr = 2017 sort sum(stu * fee) desc limit 3
  Show aid as a ratio of tuition for each college in 2010. => uni, aid / fee where yr = 2010
  What was the biggest university in each system in 2001? => sys, uni, sum(stu) where yr = 2001 sort sum(stu) desc limit 1 per sys
  For 2023, list each group's two cheapest colleges. => sys, uni, avg(fee) where yr = 2023 sort avg(fee) asc limit 2 per sys
  Who topped the graduation rate each year since 2015? => yr, uni, avg(grad) where yr >= 2015 sort avg(grad) desc limit 1 per yr
  By what percentage did Ashbourne raise its tuition each year? => yr, growth(avg(fee)) where uni = 'Ashbourne'
  How did the number of technical students differ from one year to the next? => yr, change(sum(stu)) where sys = 'Technical'
  Show enrolment by year with both the change and the percent growth. => yr, sum(stu), change(sum(stu)), growth(sum(stu))
  What is the most popular subject at Holm? => none
---
workbook: tram-card-taps
tables:
  t:
    names: Journeys; card_taps; Rides
    rows: journey/journeys; ride/rides; trip/trips
    columns:
      at: datetime 2025..2025 | tap_in; time; boarded | time; date; boarding time | high last; latest | low first; earliest | verbs boarded; taken; made
      src: category | on; from_stop; entry | boarding stop; origin; entry stop | values CEN; UNI; ZOO; DOC; AIR; MKT; STA | by from; boarding at
      dst: category | exit; to_stop; off_at | exit stop; destination; alighting stop | values CEN; UNI; ZOO; DOC; AIR; MKT; HOS | by to; getting off at
      bal: money -18.00..60.00 | balance; card_bal; bal_after | balance; card balance; credit
      len: level 2..68 | minutes; ride_time; duration | duration; ride time; length; journey time | high longest; slowest | low shortest; quickest | more longer than | less quicker than | verbs took; lasted | units minutes
      fare: money 1.20..6.80 | fare; charge; price | fare; revenue; takings | high dearest | low cheapest | verbs paid; collected
questions: |
  How many people got on at ZOO? => count where src = 'ZOO'
  How many people got off at HOS? => count where dst = 'HOS'
  How long does it take to get from CEN to AIR, on average? => avg(len) where src = 'CEN' and dst = 'AIR'
  What's the quickest anyone has gone from UNI to DOC? => min(len) where src = 'UNI' and dst = 'DOC'
  How much fare money came from rides starting at MKT? => sum(fare) where src = 'MKT'
  What does a trip to AIR cost on average? => avg(fare) where dst = 'AIR'
  Where do riders who board at STA go? => distinct dst where src = 'STA'
  How many exit stops are there? => distinct(dst)
  How many journeys left the card in the red, with a negative balance? => count where bal < 0
  What's the lowest balance on record? => min(bal)
  What is the average balance after trips from DOC? => avg(bal) where src = 'DOC'
  List rides with a balance of less than -10. Show the time, the stops and the balance. => at, src, dst, bal where bal < -10
  How many trips had a fare higher than the balance? => count where fare > bal
  Show the rides from AIR on 6 April 2025 in time order. => * where src = 'AIR' and at = {6 April 2025} sort at asc
  What was the first journey on March 1, 2025? => * where at = {March 1, 2025} sort at asc limit 1
  Show the 12 slowest rides into CEN. => * where dst = 'CEN' sort len desc limit 12
  Where did the dearest trip start and finish? => src, dst sort fare desc limit 1
  Which stop do most people board at? => src, count sort count desc limit 1
  At which stop do the fewest people get off? => dst, count sort count asc limit 1
  Which three boarding stops collected the most in May 2025? => src, sum(fare) where at = {May 2025} sort sum(fare) desc limit 3
  Which ten origin-destination pairs are the most travelled? => src, dst, count sort count desc limit 10
  Which destination takes longest to reach from UNI, on average? => dst, avg(len) where src = 'UNI' sort avg(len) desc limit 1
  Where do most riders to ZOO come from? => src, count where dst = 'ZOO' sort count desc limit 1
  For every boarding stop, show rides, takings and average journey time. => src, count, sum(fare), avg(len)
  What's the median ride time to each destination? Shortest first. => dst, median(len) sort median(len) asc
  Count the trips from CEN and from STA separately. => src, count where src in ('CEN', 'STA')
  When is rush hour? Give the three hours of the day with the most rides. => hour(at), count sort count desc limit 3
  Show the hourly pattern of boardings at UNI on weekdays. => hour(at), count where src = 'UNI' and at = {weekdays}
  What do we take on each day of the week? => weekday(at), sum(fare)
  Which date in February had the fewest journeys? => day(at), count where at = {February} sort count asc limit 1
  Give weekly rides and revenue for Q2. => week(at), count, sum(fare) where at = {Q2}
  How many journeys were taken today? => count where at = {today}
  How much did we collect last week? => sum(fare) where at = {last week}
  How many rides were there between January 10 and January 20? => count where at between {January 10} and {January 20}
  What was the average duration before 1 July 2025? => avg(len) where at < {1 July 2025}
  How many people rode to AIR on Sundays? => count where dst = 'AIR' and at = {Sundays}
  How many trips lasted more than 45 minutes? => count where len > 45
  How many rides took between 10 and 20 minutes and cost over 3? => count where len between 10 and 20 and fare > 3
  Show journeys that ended at the stop where they began. => * where src = dst
  How many trips neither began at CEN nor ended at CEN? => count where src != 'CEN' and dst != 'CEN'
  How many rides to MKT or DOC took longer than the average ride? => count where dst in ('MKT', 'DOC') and len > avg
  Which stops had over 1,000 boardings in March? => src, count where at = {March} having count > 1000
  Which destinations take more than 30 minutes to reach on average? => dst, avg(len) having avg(len) > 30
  Which hours of the day have fewer than 50 rides? => hour(at), count having count < 50
  Which pairs of stops earned at least 2000? Order them by revenue. => src, dst, sum(fare) having sum(fare) >= 2000 sort sum(fare) desc
  What percentage of journeys end with a negative balance? => portion(count if bal < 0)
  What share of the takings comes from trips to AIR? => portion(sum(fare) if dst = 'AIR')
  What share of rides are at the weekend? => portion(count if at = {the weekend})
  For each origin, what percent of trips go to CEN? => src, portion(count if dst = 'CEN')
  Show the percentage of rides in each hour. => hour(at), share(count)
  What is the fare per minute on average for each destination? => dst, avg(fare / len)
  What was the average balance before the ride, balance plus fare? => avg(bal + fare)
  How much would revenue be if every fare were multiplied by 1.05? => sum(fare) * 1.05
  For each day of the week, which boarding stop is the busiest? => weekday(at), src, count sort count desc limit 1 per weekday(at)
  What are the top three destinations from every stop by revenue? => src, dst, sum(fare) sort sum(fare) desc limit 3 per src
  Show cumulative revenue week by week. => week(at), running(sum(fare))
  How did boardings at AIR change from one month to the next? => month(at), change(count) where src = 'AIR'
  What was the daily percentage change in takings in June? => day(at), growth(sum(fare)) where at = {June}
  How many riders were students? => none
---
workbook: vet-practice-fees
tables:
  v:
    names: Invoices; fee_ledger; Accounts
    rows: invoice/invoices; bill/bills
    columns:
      no: id | inv_no; InvoiceNumber; ref | invoice number; reference
      who: grade 1..85 | owner_id; OwnerRef; client_id | owner; client; customer | by to; for
      dt: date 2016..2021 | inv_date; DateRaised; date | date; invoice date | high latest; most recent | low earliest; oldest | verbs raised; issued; sent
      addr: address blanks | street; OwnerStreet; address | street; address
      city: city | town; OwnerTown; city | town; city | values Aarhus; Malmo; Odense; Lund; Kiel; Tromso | by in; to
      reg: category blanks | region; OwnerRegion; county | region; county | values Jutland; Scania; Funen; Holstein; Troms
      ctry: country | country; OwnerCountry; land | country | values Denmark=Danish; Sweden=Swedish; Germany=German; Norway=Norwegian | by in; to
      amt: money 15..2600 | fee; InvoiceTotal; amount | fees; revenue; income; billing; sales; cost; total | high biggest; costliest; most expensive | low smallest; cheapest | verbs billed; spent; paid; invoiced; earned
questions: |
  What is the total on invoice 98? => amt where no = 98
  Which town was bill 412 sent to? => city where no = 412
  I need the date and amount of invoice number 7. => dt, amt where no = 7
  List all invoices for owner 64. Order them from the biggest to the smallest. => * where who = 64 sort amt desc
  How much did client 19 spend in 2018? => sum(amt) where who = 19 and dt = {2018}
  How many bills went to customer 50? => count where who = 50
  When was owner 2 last invoiced? => max(dt) where who = 2
  How much did the practice earn in 2020? => sum(amt) where dt = {2020}
  What have Swedish clients been billed in total? => sum(amt) where ctry = 'Sweden'
  What is the average invoice in Germany? => avg(amt) where ctry = 'Germany'
  How many invoices were sent to Odense in 2017? => count where city = 'Odense' and dt = {2017}
  How many distinct owners were billed in 2021? => distinct(who) where dt = {2021}
  How many towns in Denmark do we bill? => distinct(city) where ctry = 'Denmark'
  What's the largest total on any invoice from 2016? => max(amt) where dt = {2016}
  What was the date of the very first invoice? => min(dt)
  Which countries do our clients live in? => distinct ctry
  How many invoices don't list a region? => count where reg blank
  How many invoices list a region? => count where reg not blank
  What's the income from Norwegian bills with no street address? => sum(amt) where ctry = 'Norway' and addr blank
  Which country has the most invoices without a region? => ctry, count where reg blank sort count desc limit 1
  Which country brings in the most fees? => ctry, sum(amt) sort sum(amt) desc limit 1
  Which five owners spent the most? Show their ids and totals. => who, sum(amt) sort sum(amt) desc limit 5
  Which town had the most invoices in 2019? => city, count where dt = {2019} sort count desc limit 1
  Which three Swedish towns had the lowest revenue in 2020? => city, sum(amt) where ctry = 'Sweden' and dt = {2020} sort sum(amt) asc limit 3
  Which country has the smallest average bill? => ctry, avg(amt) sort avg(amt) asc limit 1
  What are the 3 costliest invoices? Give the number, the country and the total. => no, ctry, amt sort amt desc limit 3
  Show the ten most recent bills to Kiel. => * where city = 'Kiel' sort dt desc limit 10
  Which client received the most expensive bill in 2017? => who where dt = {2017} sort amt desc limit 1
  In which month were sales the highest? => month(dt), sum(amt) sort sum(amt) desc limit 1
  Which year had the most invoices? => year(dt), count sort count desc limit 1
  Which quarter of 2018 earned the least? => quarter(dt), sum(amt) where dt = {2018} sort sum(amt) asc limit 1
  What is the revenue for each year? => year(dt), sum(amt)
  For each country, how many invoices are there and what is their average? Sort by the count, highest first. => ctry, count, avg(amt) sort count desc
  Show income per region for Denmark. => reg, sum(amt) where ctry = 'Denmark'
  How many clients does each town have? => city, distinct(who)
  Show the monthly invoice count and total for 2021. => month(dt), count, sum(amt) where dt = {2021}
  What are the yearly totals for Denmark and Norway? => year(dt), ctry, sum(amt) where ctry in ('Denmark', 'Norway')
  What was billed in September 2019? => sum(amt) where dt = {September 2019}
  What did we invoice in the fourth quarter of 2016? => sum(amt) where dt = {the fourth quarter of 2016}
  How many bills were raised between March 1 and May 31, 2020? => count where dt between {March 1} and {May 31, 2020}
  What were the fees for 2017-2019? => sum(amt) where dt between {2017} and {2019}
  How many invoices were issued in 2020 or later? => count where dt >= {2020}
  What was the income in 2018 or earlier? => sum(amt) where dt <= {2018}
  Which invoices were sent on 2019-02-14? => * where dt = {2019-02-14}
  How many invoices total more than 1,000? => count where amt > 1000
  How many bills are no more than 40? => count where amt <= 40
  What is the average bill outside Denmark? => avg(amt) where ctry != 'Denmark'
  How many invoices are above the average invoice total? => count where amt > avg
  Show the German invoices that are below average. => * where ctry = 'Germany' and amt < avg
  Which clients spent more than 5000 in total? => who, sum(amt) having sum(amt) > 5000
  Which towns have at least 14 invoices? => city, count having count >= 14
  Which countries had revenue of over 30,000 in 2019? List the highest first. => ctry, sum(amt) where dt = {2019} having sum(amt) > 30000 sort sum(amt) desc
  Which owners were billed fewer than 3 times? => who, count having count < 3
  What share of total income comes from Sweden? => portion(sum(amt) if ctry = 'Sweden')
  What percentage of invoices have an empty region? => portion(count if reg blank)
  What percent of 2021 revenue came from Aarhus? => portion(sum(amt) if city = 'Aarhus') where dt = {2021}
  What percentage of all invoices does each country account for? => ctry, share(count)
  What is the average revenue per client, total fees over distinct owners? => sum(amt) / distinct(who)
  What would 25% tax on the 2020 fees be? => sum(amt) * 0.25 where dt = {2020}
  Which is the top town by revenue in each country? => ctry, city, sum(amt) sort sum(amt) desc limit 1 per ctry
  Show the biggest invoice of each year. => * sort amt desc limit 1 per year(dt)
  Show the cumulative income by month through 2017. => month(dt), running(sum(amt)) where dt = {2017}
  How did revenue change compared with the previous year, for each year? => year(dt), change(sum(amt))
  What is the quarterly growth in Danish fees? => quarter(dt), growth(sum(amt)) where ctry = 'Denmark'
  How many of the bills were for cats? => none
