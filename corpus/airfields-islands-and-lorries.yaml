workbook: gliding-club-weather
tables:
  days:
    names: Airfield Weather; met_days; Met Book
    rows: day/days
    columns:
      dt: date 2014..2021 | date; Date; met_date | date | high latest; most recent | low earliest
      pr: amount 0.0..44.0 | precip; rain; prcp | precipitation; rain; rainfall | high wettest; rainiest | low driest | more wetter than | verbs fell; rained | units mm
      hi: level -2.0..35.0 | tmax; high_temp; max_c | maximum temperature; high; high temperature | high hottest; warmest | more hotter than; warmer than | units degrees
      lo: level -12.0..20.0 | tmin; low_temp; min_c | minimum temperature; low; low temperature | high mildest | low coldest | less colder than | units degrees
      wind: level 1..48 | wind; knots; wind_kt | wind; wind speed | high windiest; gustiest | low calmest | more windier than | less calmer than | units knots
      wx: category | wx; weather; condition | weather; conditions; weather condition | values clear=sunny; fog=foggy; rain=rainy; snow=snowy; cloud=cloudy; thunder=thundery
questions: |
  What's on record for 29 February 2016? => * where dt = {29 February 2016}
  How strong was the wind on 10 Oct 2019? => wind where dt = {10 Oct 2019}
  What was the low on January 6, 2017? => lo where dt = {January 6, 2017}
  What were conditions like on 2020-03-14? => wx where dt = {2020-03-14}
  Show the date and high for every sunny day in May 2018. => dt, hi where wx = 'clear' and dt = {May 2018}
  How many days was there fog? => count where wx = 'fog'
  How many days of snow were there in 2015? => count where wx = 'snow' and dt = {2015}
  How many days were classed as rain in November 2019? => count where wx = 'rain' and dt = {November 2019}
  How many days had precipitation of any amount? => count where pr > 0
  How many days were without precipitation in 2014? => count where pr = 0 and dt = {2014}
  How many days had a freezing low, at or below 0? => count where lo <= 0
  On how many days did the wind blow harder than 30 knots? => count where wind > 30
  What was the total precipitation on snowy days? => sum(pr) where wx = 'snow'
  How much precipitation was there in all of 2021? => sum(pr) where dt = {2021}
  What's the mean wind speed on foggy days in 2016? => avg(wind) where wx = 'fog' and dt = {2016}
  How hot did it get in July 2019? => max(hi) where dt = {July 2019}
  How cold did it get in February 2018? => min(lo) where dt = {February 2018}
  What's the coldest high temperature in the book? => min(hi)
  What's the warmest low temperature in the book? => max(lo)
  What's the average daily high? => avg(hi)
  What's the median of the daily lows in 2020? => median(lo) where dt = {2020}
  Which day had the most precipitation? => * sort pr desc limit 1
  What was the date of the calmest day in 2015? => dt where dt = {2015} sort wind asc limit 1
  List the ten coldest days, coldest first. Show the date and the low. => dt, lo sort lo asc limit 10
  What were the five hottest days in 2018, and how hot were they? => dt, hi where dt = {2018} sort hi desc limit 5
  Which foggy day was the windiest? => * where wx = 'fog' sort wind desc limit 1
  What was the low on the wettest day of 2017? => lo where dt = {2017} sort pr desc limit 1
  When did it last snow? => max(dt) where wx = 'snow'
  What was the first day above 30 degrees in 2020? Give the date. => min(dt) where hi > 30 and dt = {2020}
  Which year saw the most snowy days? => year(dt), count where wx = 'snow' sort count desc limit 1
  Which year was the windiest on average? => year(dt), avg(wind) sort avg(wind) desc limit 1
  Which three months had the most precipitation? Show the month and the total. => month(dt), sum(pr) sort sum(pr) desc limit 3
  In 2016, which month had the lowest average low? => month(dt), avg(lo) where dt = {2016} sort avg(lo) asc limit 1
  Regardless of year, which month has the most foggy days? => monthOfYear(dt), count where wx = 'fog' sort count desc limit 1
  What was the least common weather in 2021? => wx, count where dt = {2021} sort count asc limit 1
  How many days were there of each weather condition? => wx, count
  What is the average precipitation for each weather condition? => wx, avg(pr)
  By year, how many days had rain above 10 mm? => year(dt), count where pr > 10
  For 2019, give the monthly precipitation total and the average high. => month(dt), sum(pr), avg(hi) where dt = {2019}
  What are the record high and record low for each calendar month? => monthOfYear(dt), max(hi), min(lo)
  How much rain fell in the last three months of 2015? => sum(pr) where dt = {the last three months of 2015}
  What was the average high from June 21 to September 21, 2017? => avg(hi) where dt between {June 21} and {September 21, 2017}
  How many clear days were there in 2014 or 2015? => count where wx = 'clear' and dt in ({2014}, {2015})
  How many thundery days have been logged since July 2020? => count where wx = 'thunder' and dt >= {July 2020}
  How many Sundays were calmer than 10 knots? => count where dt = {Sundays} and wind < 10
  How many days had either snow or a low under -8? => count where (wx = 'snow' or lo < -8)
  Show the dry days with wind between 5 and 15 knots and a high above 20. => * where pr = 0 and wind between 5 and 15 and hi > 20
  How many days were wetter than the average day in 2018? => count where pr > avg and dt = {2018}
  Which years had less than 600 mm of precipitation? => year(dt), sum(pr) having sum(pr) < 600
  Which months had 10 or more foggy days? Put the foggiest first. => month(dt), count where wx = 'fog' having count >= 10 sort count desc
  What percentage of the days in 2017 were clear? => portion(count if wx = 'clear') where dt = {2017}
  What percentage of the days had a low below 0? => portion(count if lo < 0)
  What share of each year's days were cloudy? => year(dt), portion(count if wx = 'cloud')
  What share of the precipitation in 2020 fell in each quarter? => quarter(dt), share(sum(pr)) where dt = {2020}
  What's the average of the high minus the low for each weather condition? => wx, avg(hi - lo)
  When was the largest daily temperature range? => dt sort hi - lo desc limit 1
  How many days had a range of more than 15 degrees between high and low? => count where hi - lo > 15
  Show the windiest day of each year. => * sort wind desc limit 1 per year(dt)
  For each year, which two months were the hottest by average high? => year(dt), month(dt), avg(hi) sort avg(hi) desc limit 2 per year(dt)
  What's the cumulative precipitation at the end of each month of 2014? => month(dt), running(sum(pr)) where dt = {2014}
  How much warmer or cooler was each year's average high than the previous year's? => year(dt), change(avg(hi))
  By what percent did each year's precipitation differ from the year before? => year(dt), growth(sum(pr))
  How many gliders launched on 5 May 2019? => none
---
workbook: island-tourism-years
tables:
  i:
    names: Islands; island_years; Tourism
    rows: row/rows; record/records
    columns:
      isl: category | island; destination; Island | island; destination | values Aruna; Belle Ile; Corvo Alto; Dremos; Elafi; Fyrholm; Gozzo; Hanalu | by on
      sea: category | sea; archipelago; group | sea; archipelago | values Aegean; Baltic; Caribbean; Pacific; Atlantic | by in
      yr: year 1985..2020 | year; Year; yr | year
      tour: amount 8000..7400000 | tourists; arrivals; visitors | tourists; visitors; arrivals | high most visited; most popular; busiest | low least visited; quietest | verbs visited; welcomed; attracted | units tourists; visitors
      sp: price 180..3400 | spend_per_visitor; spendPV; spend | spend per visitor; spending per tourist; spend per head | high most expensive; priciest | low cheapest | verbs spent
      nt: level 2.0..15.0 | nights_per_visitor; avgNights; nights | nights per visitor; length of stay; stay | verbs stayed | units nights
questions: |
  How many tourists visited Dremos in 1999? => sum(tour) where isl = 'Dremos' and yr = 1999
  How much did each visitor spend on Aruna in 2012? => sp where isl = 'Aruna' and yr = 2012
  How long did people stay on Fyrholm in 1990? => nt where isl = 'Fyrholm' and yr = 1990
  Which sea is Gozzo in? => distinct sea where isl = 'Gozzo'
  For Hanalu, list the year and the spend per head, in chronological order. => yr, sp where isl = 'Hanalu' sort yr asc
  Show arrivals, spend and stay for Elafi in 2005. => tour, sp, nt where isl = 'Elafi' and yr = 2005
  Which islands are in the Baltic? => distinct isl where sea = 'Baltic'
  How many Caribbean destinations are there? => distinct(isl) where sea = 'Caribbean'
  What span of years is covered? Give the first and the last. => min(yr), max(yr)
  How many visitors did the Aegean attract in 2015? => sum(tour) where sea = 'Aegean' and yr = 2015
  How many tourists has Belle Ile had over the whole period? => sum(tour) where isl = 'Belle Ile'
  What was the average stay across Pacific islands in 2000? => avg(nt) where sea = 'Pacific' and yr = 2000
  What was the highest spend per visitor in 2019? => max(sp) where yr = 2019
  Which island had the highest spend per visitor in 2019? => isl, avg(sp) where yr = 2019 sort avg(sp) desc limit 1
  What was the most popular island in 1985? => isl, sum(tour) where yr = 1985 sort sum(tour) desc limit 1
  Which three Atlantic islands were the quietest in 2010? => isl, sum(tour) where sea = 'Atlantic' and yr = 2010 sort sum(tour) asc limit 3
  Where did tourists stay longest in 1995? Give the top five islands. => isl, avg(nt) where yr = 1995 sort avg(nt) desc limit 5
  What was the cheapest Caribbean destination in 2008? => isl, avg(sp) where sea = 'Caribbean' and yr = 2008 sort avg(sp) asc limit 1
  Which archipelago welcomed the most visitors in 2018? => sea, sum(tour) where yr = 2018 sort sum(tour) desc limit 1
  Rank the seas by average spending per tourist in 2020. => sea, avg(sp) where yr = 2020 sort avg(sp) desc
  What was the worst year for tourism overall, by arrivals? => yr, sum(tour) sort sum(tour) asc limit 1
  Which sea has the most islands? => sea, distinct(isl) sort distinct(isl) desc limit 1
  Which island drew the most tourists after 2010? => isl, sum(tour) where yr > 2010 sort sum(tour) desc limit 1
  Show total arrivals, average spend and average stay for each sea in 2017. => sea, sum(tour), avg(sp), avg(nt) where yr = 2017
  How many tourists were there each year? => yr, sum(tour)
  What was the average length of stay in the Baltic in each year? => yr, avg(nt) where sea = 'Baltic'
  Give visitor totals by sea for 1990, 2000 and 2010. => sea, yr, sum(tour) where yr in (1990, 2000, 2010)
  What's the record number of visitors for each island? => isl, max(tour)
  Compare Aegean and Caribbean spend per head in 2014. => sea, avg(sp) where sea in ('Aegean', 'Caribbean') and yr = 2014
  Draw Aruna's and Dremos's arrivals as lines over the years. => yr, isl, sum(tour) where isl in ('Aruna', 'Dremos')
  How many people visited Corvo Alto in the five years 2001 to 2005? => sum(tour) where isl = 'Corvo Alto' and yr between 2001 and 2005
  What was the mean spend in the 1990s? => avg(sp) where yr = {the 1990s}
  What was the shortest average stay recorded earlier than 1995? => min(nt) where yr < 1995
  Which islands had over a million visitors in 2016? => distinct isl where tour > 1000000 and yr = 2016
  How many destinations had stays shorter than 4 nights in 2020? => distinct(isl) where nt < 4 and yr = 2020
  Which Aegean islands had a spend per head of 500 to 900 in 2003? => distinct isl where sea = 'Aegean' and sp between 500 and 900 and yr = 2003
  In what year did Gozzo first pass 250,000 tourists? => min(yr) where isl = 'Gozzo' and tour > 250000
  Which islands were pricier than average in 2011? => distinct isl where sp > avg and yr = 2011
  How many islands had more visitors than the average in 1988? => distinct(isl) where tour > avg and yr = 1988
  What were the arrivals in 2019 everywhere except the Pacific? => sum(tour) where yr = 2019 and sea != 'Pacific'
  Which seas had over 10 million tourists in 2013? => sea, sum(tour) where yr = 2013 having sum(tour) > 10000000
  On which islands does the stay average more than 10 nights? => isl, avg(nt) having avg(nt) > 10
  Which years had an average spend of under 700? Show them in order. => yr, avg(sp) having avg(sp) < 700 sort yr asc
  Which archipelagos have only one island? => sea, distinct(isl) having distinct(isl) = 1
  What percentage of 2009's tourists went to the Caribbean? => portion(sum(tour) if sea = 'Caribbean') where yr = 2009
  What was Elafi's share of Aegean arrivals in 2020? => portion(sum(tour) if isl = 'Elafi') where sea = 'Aegean' and yr = 2020
  For 1997, show each sea with its visitors and its percentage of the total. => sea, sum(tour), share(sum(tour)) where yr = 1997
  What percent of islands had a spend above 2000 in 2018? => portion(count if sp > 2000) where yr = 2018
  What were total receipts in 2015, i.e. tourists times spend per visitor? => sum(tour * sp) where yr = 2015
  How many overnight stays did each island have in 2006? That's visitors times nights per visitor. => isl, sum(tour * nt) where yr = 2006
  Which sea had the highest receipts in 2019, computed as arrivals times spend? => sea, sum(tour * sp) where yr = 2019 sort sum(tour * sp) desc limit 1
  What was the average spend per night in 2010, spend divided by nights? => avg(sp / nt) where yr = 2010
  What was the most visited island in each sea in 2019? => sea, isl, sum(tour) where yr = 2019 sort sum(tour) desc limit 1 per sea
  For each sea, name the three cheapest islands in 2002. => sea, isl, avg(sp) where yr = 2002 sort avg(sp) asc limit 3 per sea
  Which sea was the busiest in each year? => yr, sea, sum(tour) sort sum(tour) desc limit 1 per yr
  Show the cumulative number of tourists to Hanalu over the years. => yr, running(sum(tour)) where isl = 'Hanalu'
  How many more tourists did the Baltic get each year than the year before? => yr, change(sum(tour)) where sea = 'Baltic'
  What was the growth in Belle Ile's spend per visitor from each year to the next? => yr, growth(avg(sp)) where isl = 'Belle Ile'
  How many hotels are there on Aruna? => none
---
workbook: lorry-trunk-runs
tables:
  r:
    names: Runs; trunk_runs; Line Haul
    rows: run/runs; lorry/lorries; trip/trips; departure/departures
    columns:
      at: datetime 2022..2022 | date; gate_out; time | date; gate-out time | high latest | low earliest | verbs left; departed; ran
      late: level -35..210 | delay; late; minutes | delay; lateness | high most delayed | low most ahead of time | verbs delayed; held up | units minutes
      mi: amount 25..610 | distance; miles; mi | distance; mileage; miles | high longest | low shortest | more longer than | less shorter than | verbs drove; covered | units miles
      src: category | origin; from; depot_from | origin; origin depot; starting depot | values BHX; WAR; MIL; BRI; DON; HAT; LIV | by from; out of; leaving
      dst: category | destination; to; depot_to | destination; destination depot | values BHX; WAR; MIL; BRI; DON; HAT; ABD | by to; into; heading to
questions: |
  How many runs are there in the data? => count
  How many runs originate at WAR? => count where src = 'WAR'
  How many runs terminate at ABD? => count where dst = 'ABD'
  How many lorries go from DON to HAT? => count where src = 'DON' and dst = 'HAT'
  How many lorries come to MIL from LIV? => count where dst = 'MIL' and src = 'LIV'
  How many different depots do lorries go to from BHX? => distinct(dst) where src = 'BHX'
  List all the destinations served from BRI. => distinct dst where src = 'BRI'
  What's the average delay? => avg(late)
  What's the average delay on the BHX to ABD route? => avg(late) where src = 'BHX' and dst = 'ABD'
  What was the longest delay out of HAT? => max(late) where src = 'HAT'
  How many miles were driven in all in January? => sum(mi) where at = {January}
  What is the shortest distance of any trip into WAR? => min(mi) where dst = 'WAR'
  What's the median run length? => median(mi)
  How many departures were delayed? => count where late > 0
  How many departures were not delayed? => count where late <= 0
  How many lorries left ahead of schedule from MIL? => count where late < 0 and src = 'MIL'
  How many runs were delayed more than 90 minutes in March? => count where late > 90 and at = {March}
  How many runs are longer than 400 miles? => count where mi > 400
  What's the mean delay on trips of less than 100 miles? => avg(late) where mi < 100
  Which run had the longest delay? => * sort late desc limit 1
  What are the five longest delays? Show the date, origin, destination and delay. => at, src, dst, late sort late desc limit 5
  Which run left the furthest ahead of time? => * sort late asc limit 1
  What was the destination of the longest trip from LIV? => dst where src = 'LIV' sort mi desc limit 1
  Which origin has the most runs? => src, count sort count desc limit 1
  What are the ten most frequent destinations? => dst, count sort count desc limit 10
  Which depot has the worst average delay on departures? => src, avg(late) sort avg(late) desc limit 1
  Which destination has the greatest total mileage? => dst, sum(mi) sort sum(mi) desc limit 1
  What are the five busiest routes? => src, dst, count sort count desc limit 5
  Which route is the longest on average? => src, dst, avg(mi) sort avg(mi) desc limit 1
  Which origin had the most runs delayed over 60 minutes? => src, count where late > 60 sort count desc limit 1
  In February, which three origins had the lowest average delay? => src, avg(late) where at = {February} sort avg(late) asc limit 3
  Show the number of runs and the average delay for each origin. Order by the number of runs. => src, count, avg(late) sort count desc
  For lorries out of DON, how many go to each destination? => dst, count where src = 'DON'
  What are the best and worst delays for each destination? => dst, min(late), max(late)
  How many runs were there in each month? => month(at), count
  What's the average delay by day of week? => weekday(at), avg(late)
  What's the average delay by hour of departure? => hour(at), avg(late)
  Which day had the most runs? => day(at), count sort count desc limit 1
  Which day of the week has the most delayed runs? => weekday(at), count where late > 0 sort count desc limit 1
  Which hour has the highest total mileage? => hour(at), sum(mi) sort sum(mi) desc limit 1
  Which week had the highest median delay? => week(at), median(late) sort median(late) desc limit 1
  How many lorries ran on February 14? => count where at = {February 14}
  How many runs were there in the first week of March 2022? => count where at = {the first week of March 2022}
  What was the average delay from January 15 to February 15, 2022? => avg(late) where at between {January 15} and {February 15, 2022}
  How many trips left BHX after March 20, 2022? => count where src = 'BHX' and at > {March 20, 2022}
  How many weekend runs went to BRI? => count where at = {weekend} and dst = 'BRI'
  How many runs from WAR or DON were more than 30 minutes late? => count where src in ('WAR', 'DON') and late > 30
  How many runs had an above-average delay and a below-average distance? => count where late > avg and mi < avg
  Which origins have at least 500 runs? => src, count having count >= 500
  Of the origins with more than 100 runs, which five have the highest average delay? => src, count, avg(late) having count > 100 sort avg(late) desc limit 5
  Which routes have an average delay of over 20 minutes? => src, dst, avg(late) having avg(late) > 20
  What percentage of runs were delayed? => portion(count if late > 0)
  What percentage of runs from LIV left early? => portion(count if late < 0) where src = 'LIV'
  For each weekday, what share of runs were more than 15 minutes late? => weekday(at), portion(count if late > 15)
  What percentage of all runs go to MIL? => portion(count if dst = 'MIL')
  What percentage of the total mileage does each month account for? => month(at), share(sum(mi))
  For each origin, what's the total delay per mile driven? => src, sum(late) / sum(mi)
  What's the top destination for each origin? => src, dst, count sort count desc limit 1 per src
  For each month, which three origins had the most runs? => month(at), src, count sort count desc limit 3 per month(at)
  Show a running total of miles by day for March. => day(at), running(sum(mi)) where at = {March}
  How did the number of runs change from the previous month? Show it for every month. => month(at), change(count)
  What's the percentage change in mileage from week to week? => week(at), growth(sum(mi))
  How much fuel did the lorries use? => none
---
workbook: language-school-fees
tables:
  p:
    names: Payments; fee_payments; Cash Book
    rows: payment/payments; instalment/instalments
    columns:
      no: id | PaymentNo; id; pay_id | payment number; payment id
      who: grade 1..95 | StudentId; student; learner_no | student; learner; payer | by by; from
      dt: date 2010..2015 | PaidOn; date; pay_date | date; payment date | high latest; last | low earliest; first | verbs made; received
      addr: address | Address; PayerAddress; street | address; street address
      city: city | City; PayerCity; town | city; home town | values Seoul; Izmir; Curitiba; Lodz; Puebla; Busan | by from; in
      st: category blanks | State; PayerState; province | state; province | values PR=Parana; SP=Sao Paulo state; RJ; JAL=Jalisco; PUE
      ctry: country | Country; PayerCountry; nationality | country; home country | values South Korea=Korean=Korea; Turkey=Turkish; Brazil=Brazilian; Poland=Polish; Mexico=Mexican | by from; in
      zip: postcode blanks | PostalCode; PayerZip; zip | postal code; zip; postcode
      amt: money 30..2400 | Amount; Paid; total | fees; tuition; revenue; income; receipts; sales; money | high largest; biggest | low smallest | verbs paid; spent; collected; brought in
questions: |
  How large was payment 506? => amt where no = 506
  What's the street address and postal code on payment 33? => addr, zip where no = 33
  Which student made payment number 1200? => who where no = 1200
  What are all the amounts that learner 88 has paid? Give the dates too. => amt, dt where who = 88
  How much tuition has student 15 paid so far? => sum(amt) where who = 15
  In how many instalments did student 70 pay during 2012? => count where who = 70 and dt = {2012}
  What's the home country of student 4? => distinct ctry where who = 4
  What was the school's income in 2013? => sum(amt) where dt = {2013}
  How much have Korean students brought in? => sum(amt) where ctry = 'South Korea'
  How much did we collect from Izmir in 2011? => sum(amt) where city = 'Izmir' and dt = {2011}
  How many Brazilian learners have we had? => distinct(who) where ctry = 'Brazil'
  What's the average instalment from Poland? => avg(amt) where ctry = 'Poland'
  How many payments came from Jalisco? => count where st = 'JAL'
  How many countries did payments come from in 2010? => distinct(ctry) where dt = {2010}
  What were the smallest and the biggest payments in 2014, by amount? => min(amt), max(amt) where dt = {2014}
  List the Mexican cities that our students come from. => distinct city where ctry = 'Mexico'
  How many payments have no postal code on them? => count where zip blank
  How many payments from Brazil are missing their state? => count where ctry = 'Brazil' and st blank
  Show total fees for each state. Exclude payments where it's blank. => st, sum(amt) where st not blank
  Which countries have payments with no state? => distinct ctry where st blank
  Which country's students paid the most in 2015? => ctry, sum(amt) where dt = {2015} sort sum(amt) desc limit 1
  Who are the top ten students by total paid? => who, sum(amt) sort sum(amt) desc limit 10
  Which city sends us the most learners? => city, distinct(who) sort distinct(who) desc limit 1
  Which city has made the most payments? => city, count sort count desc limit 1
  Which two countries had the lowest income in 2012? => ctry, sum(amt) where dt = {2012} sort sum(amt) asc limit 2
  Which Turkish student has paid the most? => who, sum(amt) where ctry = 'Turkey' sort sum(amt) desc limit 1
  What are the six largest payments? Show the payment number, the student and the amount. => no, who, amt sort amt desc limit 6
  What was the last payment received from Seoul? => * where city = 'Seoul' sort dt desc limit 1
  Which month of 2014 had the highest receipts? => month(dt), sum(amt) where dt = {2014} sort sum(amt) desc limit 1
  In which year did we have the fewest paying students? => year(dt), distinct(who) sort distinct(who) asc limit 1
  What are the total fees and the number of payments for each year? => year(dt), sum(amt), count
  For each country, what's the average payment? Order the list by country. => ctry, avg(amt) sort ctry asc
  Show Korean revenue by quarter. => quarter(dt), sum(amt) where ctry = 'South Korea'
  Show the total paid by each student in 2011, largest first. => who, sum(amt) where dt = {2011} sort sum(amt) desc
  How many students did each country have in each year? => ctry, year(dt), distinct(who)
  Which calendar month is best for income, over all the years? => monthOfYear(dt), sum(amt) sort sum(amt) desc limit 1
  How much was received in August 2012? => sum(amt) where dt = {August 2012}
  How much was received from September 2013 to June 2014? => sum(amt) where dt between {September 2013} and {June 2014}
  How many payments were made in the first half of 2010? => count where dt = {the first half of 2010}
  What's the total for the years after 2012? => sum(amt) where dt > {2012}
  How many payments came in before April 1, 2011? => count where dt < {April 1, 2011}
  List the payments made on 7 January 2015. => * where dt = {7 January 2015}
  Compare the income of 2011, 2013 and 2015. => year(dt), sum(amt) where dt in ({2011}, {2013}, {2015})
  How many payments were over 2,000? => count where amt > 2000
  List the payments from Poland or Turkey of less than 100. => * where ctry in ('Poland', 'Turkey') and amt < 100
  How much came from countries other than Brazil in 2013? => sum(amt) where ctry != 'Brazil' and dt = {2013}
  How many instalments from Busan were larger than average? => count where city = 'Busan' and amt > avg
  Which students have paid more than 8,000 in total? => who, sum(amt) having sum(amt) > 8000
  Which countries have at least 5 students? => ctry, distinct(who) having distinct(who) >= 5
  Which cities made fewer than 10 payments in 2014? => city, count where dt = {2014} having count < 10
  In which quarters did income fall short of 15000? => quarter(dt), sum(amt) having sum(amt) < 15000
  What percentage of revenue is from Mexico? => portion(sum(amt) if ctry = 'Mexico')
  What percentage of payments in 2015 were at least 1000? => portion(count if amt >= 1000) where dt = {2015}
  What proportion of payments have a zip? => portion(count if zip not blank)
  Show each country's share of the 2012 fees. Sort by share. => ctry, share(sum(amt)) where dt = {2012} sort share(sum(amt)) desc
  What's the income per student in each country, dividing the total by the number of distinct students? => ctry, sum(amt) / distinct(who)
  Agents get 12% of Turkish fees. How much is that? => sum(amt) * 0.12 where ctry = 'Turkey'
  In each year, which country paid the most? => year(dt), ctry, sum(amt) sort sum(amt) desc limit 1 per year(dt)
  Show each student's first payment. => * sort dt asc limit 1 per who
  What was the cumulative income at the end of each year? => year(dt), running(sum(amt))
  How did monthly receipts change from the month before during 2013? => month(dt), change(sum(amt)) where dt = {2013}
  By what percentage did revenue grow each year? => year(dt), growth(sum(amt))
  Which course is the most popular? => none
