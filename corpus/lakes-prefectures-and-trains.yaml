workbook: lakeside-campsite-days
tables:
  days:
    names: Lake Weather; campsite_days; Warden's Log
    rows: day/days
    columns:
      dt: date 2018..2023 | date; Date; entry_date | date | high latest | low earliest
      hi: level 3.0..37.0 | high_c; day_high; warmest | high; maximum temperature; highest temperature; daytime temperature | high hottest; warmest | more hotter than; warmer than | units degrees
      lo: level -7.0..22.0 | low_c; night_low; coldest | low; minimum temperature; lowest temperature; night temperature | low coldest; chilliest | less colder than | units degrees
      rain: amount 0.0..70.0 | rain_mm; precipitation; wet | rain; precipitation; rainfall | high wettest; rainiest | low driest | more wetter than | verbs rained; fell | units mm
      wind: level 0..64 | wind_kmh; wind; gusts | wind; wind speed; gusts | high windiest | low calmest | more windier than | units km/h
      wx: category | weather; forecast_icon; day_type | weather; weather type; conditions | values sun=sunny; rain=rainy; fog=foggy; storm=stormy; cloud=cloudy; snow=snowy
questions: |
  weather on 13 July 2021 => wx where dt = {13 July 2021}
  high, low and wind for May 30, 2019 => hi, lo, wind where dt = {May 30, 2019}
  Did it rain on 8 August 2020? Show the amount. => rain where dt = {8 August 2020}
  How warm was the day of 2022-09-04? => hi where dt = {2022-09-04}
  dates of the storms in 2023 => dt where wx = 'storm' and dt = {2023}
  weather types seen in December 2018 => distinct wx where dt = {December 2018}
  number of snowy days in 2021 => count where wx = 'snow' and dt = {2021}
  number of days with precipitation in 2021 => count where rain > 0 and dt = {2021}
  number of days above 30 degrees => count where hi > 30
  number of days below freezing at night => count where lo < 0
  days without any rain in June 2022 => * where rain = 0 and dt = {June 2022}
  total rainfall for the third quarter of 2019 => sum(rain) where dt = {the third quarter of 2019}
  average wind on stormy days in 2020 => avg(wind) where wx = 'storm' and dt = {2020}
  highest temperature on a foggy day => max(hi) where wx = 'fog'
  lowest temperature in March 2018 => min(lo) where dt = {March 2018}
  heaviest rain in one day during 2023 => max(rain) where dt = {2023}
  mean and median daytime temperature in August => avg(hi), median(hi) where dt = {August}
  the hottest day of 2022 => * where dt = {2022} sort hi desc limit 1
  the date of the wettest day in 2019 => dt where dt = {2019} sort rain desc limit 1
  the 10 windiest days, windiest first, with date and wind => dt, wind sort wind desc limit 10
  the three chilliest sunny days => * where wx = 'sun' sort lo asc limit 3
  the weather on the windiest day of 2021 => wx where dt = {2021} sort wind desc limit 1
  the most recent foggy day's date => max(dt) where wx = 'fog'
  the first date with snow in 2020 => min(dt) where wx = 'snow' and dt = {2020}
  the wettest month of 2020 => month(dt), sum(rain) where dt = {2020} sort sum(rain) desc limit 1
  the driest year => year(dt), sum(rain) sort sum(rain) asc limit 1
  the hottest calendar month on average => monthOfYear(dt), avg(hi) sort avg(hi) desc limit 1
  the year with the most stormy days => year(dt), count where wx = 'storm' sort count desc limit 1
  the most common weather on Saturdays => wx, count where dt = {Saturdays} sort count desc limit 1
  the weather type with the lowest average low => wx, avg(lo) sort avg(lo) asc limit 1
  years ranked by average wind, calmest first => year(dt), avg(wind) sort avg(wind) asc
  days of each weather type in 2019 => wx, count where dt = {2019}
  highest high, lowest low and total rain by year => year(dt), max(hi), min(lo), sum(rain)
  sunny days per month in 2023 => month(dt), count where wx = 'sun' and dt = {2023}
  average rainfall by day of the week => weekday(dt), avg(rain)
  weekly average high, June to August 2021 => week(dt), avg(hi) where dt between {June} and {August 2021}
  foggy and snowy days by year => year(dt), wx, count where wx in ('fog', 'snow')
  rainfall between 1 and 14 October 2022 => sum(rain) where dt between {1} and {14 October 2022}
  cloudy days since 2022, counted => count where wx = 'cloud' and dt >= {2022}
  strongest wind before June 2019 => max(wind) where dt < {June 2019}
  average low in 2018 compared with 2023 => year(dt), avg(lo) where dt in ({2018}, {2023})
  total April rain in each year => year(dt), sum(rain) where dt = {April}
  days with over 25 mm of rain and wind over 40 => * where rain > 25 and wind > 40
  count of days that were neither sunny nor cloudy => count where wx not in ('sun', 'cloud')
  count of days with a high from 22 to 28 and no rain => count where hi between 22 and 28 and rain = 0
  count of days with more wind than average in 2020 => count where wind > avg and dt = {2020}
  rainy days that were warmer than average => * where wx = 'rain' and hi > avg
  months with more than 200 mm of rain => month(dt), sum(rain) having sum(rain) > 200
  years with at least 100 sunny days => year(dt), count where wx = 'sun' having count >= 100
  weather types averaging more than 5 mm of rain a day => wx, avg(rain) having avg(rain) > 5
  percentage of days that were foggy => portion(count if wx = 'fog')
  percentage of dry days in each year, meaning zero rain => year(dt), portion(count if rain = 0)
  percentage of July days hotter than 28 => portion(count if hi > 28) where dt = {July}
  percentage of the rain in 2022 that came on stormy days => portion(sum(rain) if wx = 'storm') where dt = {2022}
  each weather type's percentage of days => wx, share(count)
  average difference between high and low in 2019 => avg(hi - lo) where dt = {2019}
  the day with the largest temperature range in 2021 => * where dt = {2021} sort hi - lo desc limit 1
  biggest gap between high and low for each weather type => wx, max(hi - lo)
  the wettest day in each quarter of 2023 => * where dt = {2023} sort rain desc limit 1 per quarter(dt)
  the two hottest days of every year => * sort hi desc limit 2 per year(dt)
  running total of rain by month, 2018 => month(dt), running(sum(rain)) where dt = {2018}
  change in the number of sunny days from the previous year => year(dt), change(count) where wx = 'sun'
  percent change in quarterly rainfall => quarter(dt), growth(sum(rain))
  lake water temperature in July 2022 => none
---
workbook: prefecture-census-years
tables:
  p:
    names: Prefectures; census_rounds; Census
    rows: row/rows; observation/observations
    columns:
      pref: category | prefecture; province; name | prefecture; province | values Akane; Chiyora; Hakuro; Iwaba; Kirima; Minato Bay; Nagiso; Sorachi; Tokaze | by in
      isl: category | island; region; block | island; region | values Hondo; Kitajima; Minamijima; Shiko | by on; in
      yr: year 1950..2020 | year; census_year; Year | year; census
      pop: amount 400000..13000000 | population; pop; persons | population; people; inhabitants | high most populous; biggest; largest | low least populous; smallest | verbs lived | units people
      wage: price 900..47000 | earnings_pc; wagePerCap; earnings | earnings per person; income per head; earnings; income | high richest; most prosperous | low poorest | more richer than | less poorer than | verbs earned
      docs: level 0.3..4.2 | doctors_per_1000; docRate; doctors | doctors per capita; doctor density; doctors | high best served | low worst served
      life: level 55.0..86.0 | lifespan; avg_life; longevity | lifespan; longevity; average life | high longest-lived | low shortest-lived | verbs lived to | units years
questions: |
  What was Hakuro's population at the 1960 census? => sum(pop) where pref = 'Hakuro' and yr = 1960
  What was the lifespan in Kirima in 1985? => life where pref = 'Kirima' and yr = 1985
  How long did people live in Akane in 2000? => life where pref = 'Akane' and yr = 2000
  What did people in Tokaze earn per head in 1975? => wage where pref = 'Tokaze' and yr = 1975
  Give Nagiso's population, earnings and longevity for 2020. => pop, wage, life where pref = 'Nagiso' and yr = 2020
  What island is Sorachi on? => distinct isl where pref = 'Sorachi'
  Show Iwaba's lifespan for every year, in year order. => yr, life where pref = 'Iwaba' sort yr asc
  How many prefectures are on Shiko? => distinct(pref) where isl = 'Shiko'
  How many census years are there? => distinct(yr)
  What was the total population in 1950? => sum(pop) where yr = 1950
  How many people lived on Hondo in 2010? => sum(pop) where isl = 'Hondo' and yr = 2010
  What was the average lifespan on Kitajima in 1970? => avg(life) where isl = 'Kitajima' and yr = 1970
  What was the median income per head in 1990? => median(wage) where yr = 1990
  What's the shortest lifespan in the data? => min(life)
  What was the highest doctor density in 2005? => max(docs) where yr = 2005
  Where did people live longest in 2015? Give the prefecture. => pref, avg(life) where yr = 2015 sort avg(life) desc limit 1
  Which five prefectures had the shortest lifespan in 1955? => pref, avg(life) where yr = 1955 sort avg(life) asc limit 5
  Which was the richest prefecture on Minamijima in 1995? => pref, avg(wage) where isl = 'Minamijima' and yr = 1995 sort avg(wage) desc limit 1
  What were the ten most populous provinces in 2020? Show their populations, largest first. => pref, sum(pop) where yr = 2020 sort sum(pop) desc limit 10
  Which prefecture had the fewest doctors per capita in 1980? => pref, avg(docs) where yr = 1980 sort avg(docs) asc limit 1
  Which island was the poorest on average in 1965? => isl, avg(wage) where yr = 1965 sort avg(wage) asc limit 1
  Which island had the most inhabitants in 2000? => isl, sum(pop) where yr = 2000 sort sum(pop) desc limit 1
  Rank the islands by average lifespan in 2020, best first. => isl, avg(life) where yr = 2020 sort avg(life) desc
  At which census did Chiyora's population peak? => yr, sum(pop) where pref = 'Chiyora' sort sum(pop) desc limit 1
  Which prefecture and year had the lowest earnings per person? => pref, yr sort wage asc limit 1
  Of the prefectures with more than 5 million people in 2010, which three were the richest? => pref, avg(wage) where pop > 5000000 and yr = 2010 sort avg(wage) desc limit 3
  What was each island's population in 1980? => isl, sum(pop) where yr = 1980
  What were the average lifespan and average earnings on each island in 2015? => isl, avg(life), avg(wage) where yr = 2015
  How has the average lifespan developed over the years? => yr, avg(life)
  Show the population of Shiko at each census. => yr, sum(pop) where isl = 'Shiko'
  Give the longest and shortest lifespan on each island for 1990. => isl, max(life), min(life) where yr = 1990
  Show average doctor density by island and year. => isl, yr, avg(docs)
  Compare earnings in Akane and Minato Bay in 2005. => pref, avg(wage) where pref in ('Akane', 'Minato Bay') and yr = 2005
  What was Hakuro's lifespan in 1950 and in 2020? => yr, life where pref = 'Hakuro' and yr in (1950, 2020)
  What was the mean lifespan from 1970 to 1990? => avg(life) where yr between 1970 and 1990
  Show the total population for each census after 1990. => yr, sum(pop) where yr > 1990
  What was the highest income per head in the 1960s? => max(wage) where yr = {the 1960s}
  Which prefectures had a lifespan above 82 in 2020? => distinct pref where life > 82 and yr = 2020
  How many prefectures had fewer than 1 million inhabitants in 1975? => distinct(pref) where pop < 1000000 and yr = 1975
  How many people lived in prefectures with a lifespan under 60 in 1950? => sum(pop) where life < 60 and yr = 1950
  Which Hondo prefectures had earnings over 30,000 and a lifespan of at least 80 in 2010? => distinct pref where isl = 'Hondo' and wage > 30000 and life >= 80 and yr = 2010
  Which prefectures had an above-average lifespan in 1995? => distinct pref where life > avg and yr = 1995
  How many provinces were poorer than average in 1970? => distinct(pref) where wage < avg and yr = 1970
  In which year did Tokaze's lifespan first exceed 75? => min(yr) where pref = 'Tokaze' and life > 75
  What was the average income in 2000, not counting Hondo? => avg(wage) where yr = 2000 and isl != 'Hondo'
  Which islands had an average lifespan over 78 in 1990? => isl, avg(life) where yr = 1990 having avg(life) > 78
  Which islands had more than 15 million people in 1985? => isl, sum(pop) where yr = 1985 having sum(pop) > 15000000
  Which prefectures have never had more than 900,000 people? => pref, max(pop) having max(pop) <= 900000
  Which regions have more than 6 prefectures? => isl, distinct(pref) having distinct(pref) > 6
  What percentage of the population lived on Kitajima in 1960? => portion(sum(pop) if isl = 'Kitajima') where yr = 1960
  What percentage of Hondo's people lived in Chiyora in 2020? => portion(sum(pop) if pref = 'Chiyora') where isl = 'Hondo' and yr = 2020
  What share of the 2005 population did each island have? => isl, share(sum(pop)) where yr = 2005
  In each year, what percentage of prefectures had a lifespan over 70? => yr, portion(count if life > 70)
  What were total earnings in 2015, population times earnings per person? => sum(pop * wage) where yr = 2015
  For each island in 1990, what was the sum of population multiplied by income per head? => isl, sum(pop * wage) where yr = 1990
  Which five prefectures had the largest total income in 2020? Use population times income. => pref, sum(pop * wage) where yr = 2020 sort sum(pop * wage) desc limit 5
  For each year, what's the difference between the longest and the shortest lifespan? => yr, max(life) - min(life)
  Which prefecture had the longest lifespan on each island in 2020? => isl, pref, avg(life) where yr = 2020 sort avg(life) desc limit 1 per isl
  What were the two most populous prefectures of each island in 1950? => isl, pref, sum(pop) where yr = 1950 sort sum(pop) desc limit 2 per isl
  Which prefecture was the richest at each census? => yr, pref, avg(wage) sort avg(wage) desc limit 1 per yr
  By how much did Iwaba's lifespan increase from one census to the next? => yr, change(avg(life)) where pref = 'Iwaba'
  What was the percentage growth of the total population between censuses? => yr, growth(sum(pop))
  Show Minamijima's population change from the previous census. => yr, change(sum(pop)) where isl = 'Minamijima'
  What was the birth rate in Akane in 1970? => none
---
workbook: regional-train-runs
tables:
  t:
    names: Trains; train_runs; Services
    rows: train/trains; service/services; run/runs
    columns:
      at: datetime 2024..2024 | dep; date; departs | departure time; date | high last; latest | low first; earliest | verbs left; departed; ran
      src: category | from_stn; origin; from | origin; departure station | values KGX; YRK; EDB; PBO; DAR; NCL; HUL | by from; out of
      dst: category | to_stn; destination; to | destination; terminus; arrival station | values KGX; YRK; EDB; PBO; DAR; NCL; INV | by to; into; terminating at
      dl: level -12..180 | delay_mins; arr_delay; late | delay; lateness | high most delayed | low most punctual | verbs delayed | units minutes
      km: amount 35..930 | length_km; distance; km | distance; length; kilometres | high longest | low shortest | more longer than | less shorter than | verbs covered | units km
questions: |
  trains out of YRK on 5 March 2024 => * where src = 'YRK' and at = {5 March 2024}
  number of services from KGX to EDB => count where src = 'KGX' and dst = 'EDB'
  number of services to KGX from EDB => count where dst = 'KGX' and src = 'EDB'
  number of stations with a train to INV => distinct(src) where dst = 'INV'
  destinations reachable from HUL => distinct dst where src = 'HUL'
  average delay of trains terminating at NCL => avg(dl) where dst = 'NCL'
  average delay of trains that were late => avg(dl) where dl > 0
  total kilometres run from PBO => sum(km) where src = 'PBO'
  worst delay between DAR and YRK in that direction => max(dl) where src = 'DAR' and dst = 'YRK'
  shortest, average and longest distance => min(km), avg(km), max(km)
  How many trains got in early? => count where dl < 0
  How many trains were spot on time? => count where dl = 0
  How many services to EDB lost more than 25 minutes? => count where dst = 'EDB' and dl > 25
  How many runs were within 5 minutes of schedule, a delay from -5 to 5? => count where dl between -5 and 5
  How many minutes of delay did trains from NCL accumulate in total? => sum(dl) where src = 'NCL'
  the most delayed train in June => * where at = {June} sort dl desc limit 1
  the 5 longest services, with origin, destination and distance => src, dst, km sort km desc limit 5
  the origin and date of the most delayed run => src, at sort dl desc limit 1
  the last three trains into DAR => * where dst = 'DAR' sort at desc limit 3
  the station with the most departures => src, count sort count desc limit 1
  the station with the most arrivals => dst, count sort count desc limit 1
  the five origins with the highest mean delay => src, avg(dl) sort avg(dl) desc limit 5
  the most punctual destination on average => dst, avg(dl) sort avg(dl) asc limit 1
  the three routes with the most trains in Q2 2024 => src, dst, count where at = {Q2 2024} sort count desc limit 3
  the origin serving the most destinations => src, distinct(dst) sort distinct(dst) desc limit 1
  the destination with the most early trains => dst, count where dl < 0 sort count desc limit 1
  Where do trains from KGX go most often? List the top four. => dst, count where src = 'KGX' sort count desc limit 4
  train count, mean delay and total distance by origin => src, count, avg(dl), sum(km)
  median delay by terminus, lowest first => dst, median(dl) sort median(dl) asc
  trains per route => src, dst, count
  trains per hour of the day from EDB => hour(at), count where src = 'EDB'
  the hour with the highest average delay => hour(at), avg(dl) sort avg(dl) desc limit 1
  the weekday with the fewest services => weekday(at), count sort count asc limit 1
  the three worst dates by total delay => day(at), sum(dl) sort sum(dl) desc limit 3
  average delay per month for trains to YRK => month(at), avg(dl) where dst = 'YRK'
  late trains per week => week(at), count where dl > 0
  daily distance in the second half of October 2024 => day(at), sum(km) where at = {the second half of October 2024}
  number of trains on Christmas Eve, December 24 => count where at = {December 24}
  average delay from 1 Feb to 10 Feb 2024 => avg(dl) where at between {1 Feb} and {10 Feb 2024}
  number of trains from HUL before April 2024 => count where src = 'HUL' and at < {April 2024}
  longest delay on a Monday => max(dl) where at = {Monday}
  January versus July, average delay => monthOfYear(at), avg(dl) where at in ({January}, {July})
  trains over 500 km with a delay of 60 or more, worst first => * where km > 500 and dl >= 60 sort dl desc
  number of trains from KGX not going to EDB or INV => count where src = 'KGX' and dst not in ('EDB', 'INV')
  number of trains starting or finishing at PBO => count where (src = 'PBO' or dst = 'PBO')
  number of trains more delayed than average, by origin => src, count where dl > avg
  average delay on longer than average runs => avg(dl) where km > avg
  origins with more than 300 trains => src, count having count > 300
  destinations whose average delay is under 3 minutes => dst, avg(dl) having avg(dl) < 3
  routes with at least 20 trains, ordered by average delay from highest => src, dst, count, avg(dl) having count >= 20 sort avg(dl) desc
  dates with more than 15 trains over 30 minutes late => day(at), count where dl > 30 having count > 15
  percentage of trains more than 10 minutes late => portion(count if dl > 10)
  percentage of trains to KGX that were early => portion(count if dl < 0) where dst = 'KGX'
  percentage of late trains for each hour of the day => hour(at), portion(count if dl > 0)
  percentage of total distance run from EDB => portion(sum(km) if src = 'EDB')
  each origin's percentage of all trains, highest first => src, share(count) sort share(count) desc
  delay per km by destination, as total delay over total distance => dst, sum(dl) / sum(km)
  difference between the longest and shortest run for each origin => src, max(km) - min(km)
  the most delayed train from each station => * sort dl desc limit 1 per src
  the two busiest destinations for each day of the week => weekday(at), dst, count sort count desc limit 2 per weekday(at)
  cumulative kilometres by month => month(at), running(sum(km))
  change in the number of late trains from month to month => month(at), change(count) where dl > 0
  growth in services from YRK, quarter over quarter => quarter(at), growth(count) where src = 'YRK'
  main cause of delays => none
---
workbook: box-office-receipts
tables:
  r:
    names: Bookings; booking_ledger; Box Office
    rows: booking/bookings; order/orders; receipt/receipts
    columns:
      no: id | booking_id; BookingRef; id | booking number; reference
      who: grade 1..120 | patron_id; PatronNo; patron | patron; customer; buyer | by by
      dt: date 2017..2022 | booked_on; BookingDate; date | date | high latest | low earliest | verbs made; placed; booked
      addr: address blanks | address; PatronAddress; street | address
      city: city | city; PatronCity; town | city; town | values Portland; Halifax; Tucson; Regina; Albany | by in; from
      st: state blanks | state; PatronState; prov | state | values Arizona; Oregon; New York; Nova Scotia
      ctry: country | country; PatronCountry; ctry | country | values United States=US=USA=American; Canada=Canadian; Mexico=Mexican; Japan=Japanese; Ireland=Irish | by in; from
      amt: money 9.00..640.00 | paid; BookingTotal; amount | takings; revenue; gross; sales; spend; income; value | high biggest; most expensive | low smallest; cheapest | verbs spent; paid; took; grossed
questions: |
  value of booking 4417 => amt where no = 4417
  patron and date for order 58 => who, dt where no = 58
  the address on receipt 902 => addr where no = 902
  bookings by patron 77, newest first => * where who = 77 sort dt desc
  total spend of customer 103 => sum(amt) where who = 103
  number of orders from buyer 6 in 2019 => count where who = 6 and dt = {2019}
  date of patron 41's latest booking => max(dt) where who = 41
  overall takings => sum(amt)
  Canadian revenue in 2018 => sum(amt) where ctry = 'Canada' and dt = {2018}
  average booking from Tucson => avg(amt) where city = 'Tucson'
  number of different patrons in Oregon => distinct(who) where st = 'Oregon'
  number of countries we had bookings from in 2022 => distinct(ctry) where dt = {2022}
  largest amount paid from Japan => max(amt) where ctry = 'Japan'
  count, total and median of the bookings in 2021 => count, sum(amt), median(amt) where dt = {2021}
  US cities with bookings, A to Z => distinct city where ctry = 'United States' sort city asc
  number of bookings lacking a state => count where st blank
  number of bookings with a state filled in => count where st not blank
  gross from orders without an address => sum(amt) where addr blank
  American bookings where the state is empty => * where ctry = 'United States' and st blank
  patrons who have a booking with no address => distinct who where addr blank
  the country with the highest sales => ctry, sum(amt) sort sum(amt) desc limit 1
  the five biggest spenders of 2019 => who, sum(amt) where dt = {2019} sort sum(amt) desc limit 5
  the patron with the most bookings => who, count sort count desc limit 1
  the three cities with the lowest average order => city, avg(amt) sort avg(amt) asc limit 3
  the state with the most patrons, ignoring blanks => st, distinct(who) where st not blank sort distinct(who) desc limit 1
  the ten most expensive bookings, showing reference, city and amount => no, city, amt sort amt desc limit 10
  the earliest Irish booking => * where ctry = 'Ireland' sort dt asc limit 1
  the country of the biggest order in 2017 => ctry where dt = {2017} sort amt desc limit 1
  the best month of 2018 by takings => month(dt), sum(amt) where dt = {2018} sort sum(amt) desc limit 1
  the year with the fewest bookings => year(dt), count sort count asc limit 1
  the two highest-grossing days of the week => weekday(dt), sum(amt) sort sum(amt) desc limit 2
  revenue and bookings per year => year(dt), sum(amt), count
  income by country, high to low => ctry, sum(amt) sort sum(amt) desc
  smallest and largest booking per city => city, min(amt), max(amt)
  Mexican sales by quarter in 2021 => quarter(dt), sum(amt) where ctry = 'Mexico' and dt = {2021}
  distinct patrons per country and year => ctry, year(dt), distinct(who)
  Halifax against Regina on total spend => city, sum(amt) where city in ('Halifax', 'Regina')
  takings on 14 Feb 2020 => sum(amt) where dt = {14 Feb 2020}
  sales from April to June 2019 => sum(amt) where dt between {April} and {June 2019}
  number of orders in the second half of 2021 => count where dt = {the second half of 2021}
  gross since 1 September 2021 => sum(amt) where dt >= {1 September 2021}
  number of bookings made before 2019 => count where dt < {2019}
  average December booking => avg(amt) where dt = {December}
  revenue in 2019 and 2022, year by year => year(dt), sum(amt) where dt in ({2019}, {2022})
  number of bookings of $300 or more => count where amt >= 300
  orders from Albany or Portland between 20 and 40 => * where city in ('Albany', 'Portland') and amt between 20 and 40
  takings from outside the USA in 2018 => sum(amt) where ctry != 'United States' and dt = {2018}
  number of below-average bookings per country => ctry, count where amt < avg
  patrons with 10 or more bookings => who, count having count >= 10
  cities that grossed over 5,000 in 2022, biggest first => city, sum(amt) where dt = {2022} having sum(amt) > 5000 sort sum(amt) desc
  countries with an average order under 100 => ctry, avg(amt) having avg(amt) < 100
  months with takings below 1500 => month(dt), sum(amt) having sum(amt) < 1500
  Canada's percentage of revenue => portion(sum(amt) if ctry = 'Canada')
  percentage of bookings over 200 in 2019 => portion(count if amt > 200) where dt = {2019}
  percentage of orders with a missing address, by year => year(dt), portion(count if addr blank)
  each city's share of US takings => city, share(sum(amt)) where ctry = 'United States'
  3% card fee on the 2022 gross => sum(amt) * 0.03 where dt = {2022}
  revenue per distinct patron by year => year(dt), sum(amt) / distinct(who)
  the top two patrons by spend in each state => st, who, sum(amt) sort sum(amt) desc limit 2 per st
  the largest booking from each country => * sort amt desc limit 1 per ctry
  cumulative takings by week in 2019 => week(dt), running(sum(amt)) where dt = {2019}
  yearly change in Canadian revenue => year(dt), change(sum(amt)) where ctry = 'Canada'
  monthly growth rate of sales in 2022 => month(dt), growth(sum(amt)) where dt = {2022}
  the best-selling show => none
