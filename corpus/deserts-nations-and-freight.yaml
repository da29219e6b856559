workbook: desert-outpost-days
tables:
  days:
    names: Outpost; desert_readings; Daily Readings
    rows: day/days
    columns:
      dt: date 2020..2025 | date; reading_date; Day | date | high most recent | low earliest
      lo: level -2.0..31.0 | night_temp; temp_lo; min | night temperature; low; minimum | low coldest; coolest | less cooler than | units degrees
      hi: level 14.0..51.0 | day_temp; temp_hi; max | daytime temperature; high; maximum | high hottest; most scorching | more hotter than | units degrees
      sun: amount 0.0..13.5 | sunshine; sun; sun_total | sunshine; sun | high sunniest; brightest | low dullest; gloomiest | more sunnier than
      hum: percent 3..70 | humidity; rh; humid | humidity | high most humid; muggiest | low driest; least humid | more more humid than | less drier than
      air: category | air; condition; type | air condition; condition; type of day | values clear; dust=dusty; haze=hazy; sandstorm; thunder=thundery
questions: |
  How hot was it on 15 August 2023? => hi where dt = {15 August 2023}
  How humid was 2 April 2021? => hum where dt = {2 April 2021}
  What type of day was October 9, 2024? => air where dt = {October 9, 2024}
  I'd like all the readings from 2022-01-31. => * where dt = {2022-01-31}
  Show the date, high and low for each day from 1 to 7 July 2025. => dt, hi, lo where dt between {1} and {7 July 2025}
  When were there sandstorms in 2022? List the dates in order. => dt where air = 'sandstorm' and dt = {2022} sort dt asc
  How many dusty days have there been? => count where air = 'dust'
  How many days reached 45 degrees or more? => count where hi >= 45
  How many days in 2024 had no sunshine? => count where dt = {2024} and sun = 0
  How many different conditions occurred in May 2021? => distinct(air) where dt = {May 2021}
  How much sunshine did we get in June 2020? => sum(sun) where dt = {June 2020}
  How hot does it get on an average hazy day? => avg(hi) where air = 'haze'
  What is the hottest it has ever been during a sandstorm? => max(hi) where air = 'sandstorm'
  How cool did the coolest night of 2023 get? => min(lo) where dt = {2023}
  Give the minimum, median and maximum humidity. => min(hum), median(hum), max(hum)
  What was the most humid day? => * sort hum desc limit 1
  Which were the ten hottest days on record? Show the date and the temperature, hottest first. => dt, hi sort hi desc limit 10
  Find the three driest days of 2021. => * where dt = {2021} sort hum asc limit 3
  What was the humidity on the hottest day of 2022? => hum where dt = {2022} sort hi desc limit 1
  Which day had the warmest night? => * sort lo desc limit 1
  Which day had the lowest daytime temperature? => * sort hi asc limit 1
  Show the last five thundery days. => * where air = 'thunder' sort dt desc limit 5
  Which was the sunniest year in total? => year(dt), sum(sun) sort sum(sun) desc limit 1
  Which month had the highest average maximum? => month(dt), avg(hi) sort avg(hi) desc limit 1
  In 2024, which week was the muggiest on average? => week(dt), avg(hum) where dt = {2024} sort avg(hum) desc limit 1
  Which year had the fewest clear days? => year(dt), count where air = 'clear' sort count asc limit 1
  Which two conditions are the most frequent? => air, count sort count desc limit 2
  Rank the months of the year by their number of dusty days. => monthOfYear(dt), count where air = 'dust' sort count desc
  What are the average high, low and humidity under each condition? => air, avg(hi), avg(lo), avg(hum)
  How many days topped 40 degrees in each year? => year(dt), count where hi > 40
  Show total sunshine and the peak temperature for each quarter. => quarter(dt), sum(sun), max(hi)
  Does the day of the week matter? Show average sunshine for each one. => weekday(dt), avg(sun)
  Compare the average high on clear and dusty days. => air, avg(hi) where air in ('clear', 'dust')
  How many days of each type were there in each month of 2025? => month(dt), air, count where dt = {2025}
  What was the average night temperature in Q1 of 2022? => avg(lo) where dt = {Q1 of 2022}
  How many sandstorms hit during 2020 and 2021 combined? => count where air = 'sandstorm' and dt in ({2020}, {2021})
  What was the highest humidity after 20 September 2024? => max(hum) where dt > {20 September 2024}
  How much sun was there over the last 7 days? => sum(sun) where dt = {last 7 days}
  What's the average high in August, over all the years? => avg(hi) where dt = {August}
  How many hazy days were there from April to June 2023? => count where air = 'haze' and dt between {April} and {June 2023}
  How many days were hotter than 42 with humidity above 30%? => count where hi > 42 and hum > 30
  List days that were either thundery or more humid than 60%. => * where (air = 'thunder' or hum > 60)
  What is the average sunshine on days that weren't clear? => avg(sun) where air != 'clear'
  How many days were sunnier than the average day? => count where sun > avg
  Which sandstorm days were less humid than average? => * where air = 'sandstorm' and hum < avg
  Which months averaged a high of more than 44 degrees? => month(dt), avg(hi) having avg(hi) > 44
  Which years had more than 30 days over 45 degrees? => year(dt), count where hi > 45 having count > 30
  Which quarters got less than 700 of sunshine in total? => quarter(dt), sum(sun) having sum(sun) < 700
  What percentage of days get hotter than 38? => portion(count if hi > 38)
  What share of 2023's days were hazy or dusty? => portion(count if air in ('haze', 'dust')) where dt = {2023}
  Give the proportion of clear days in each quarter. => quarter(dt), portion(count if air = 'clear')
  What share of the sunshine in 2021 came in each month? => month(dt), share(sum(sun)) where dt = {2021}
  How much does the temperature drop from day to night on average? => avg(hi - lo)
  Which month of the year has the largest average difference between high and low? => monthOfYear(dt), avg(hi - lo) sort avg(hi - lo) desc limit 1
  List the days when the high and the low were more than 25 degrees apart. => * where hi - lo > 25
  Show the hottest day for each type of day. => * sort hi desc limit 1 per air
  What were the 5 most humid days in every year? => * sort hum desc limit 5 per year(dt)
  Show the accumulated number of sandstorm days by month. => month(dt), running(count) where air = 'sandstorm'
  How did the number of dusty days change on the year before? => year(dt), change(count) where air = 'dust'
  What is the quarterly growth rate of total sunshine? => quarter(dt), growth(sum(sun))
  Which direction did the wind blow from on 3 March 2024? => none
---
workbook: nations-energy-panel
tables:
  n:
    names: Nations; energy_by_nation; Country Years
    rows: row/rows; entry/entries
    columns:
      ctry: country | country; nation; Country | country; nation | values Chile; Morocco; Poland; Thailand; Ghana; Canada; Finland; Uruguay; Jordan
      bloc: category | region; world_region; bloc | region; part of the world | values Europe=European; Africa=African; Asia=Asian; Latin America=Latin American; North America=North American; Middle East=Middle Eastern | by in
      yr: year 1980..2023 | year; Year; yr | year
      hh: amount 200000..90000000 | households; homes; hh | households; homes | high largest; biggest | low smallest | units households; homes
      kwh: level 150..16000 | kwh_per_home; usePerHome; power_use | electricity use per home; consumption per household; power use | high most power-hungry | low most frugal | verbs used; consumed | units kWh
      co2: level 0.1..24.0 | co2_per_home; co2PerHh; emissions | emissions per home; carbon per household; CO2; emissions | high dirtiest; most polluting | low cleanest; greenest | verbs emitted | units tonnes
questions: |
  What was Chile's electricity use per home in 2010? => kwh where ctry = 'Chile' and yr = 2010
  How many households were there in Poland in 1995? => sum(hh) where ctry = 'Poland' and yr = 1995
  How much CO2 did a home in Canada emit in 2000? => co2 where ctry = 'Canada' and yr = 2000
  What part of the world is Jordan listed under? => distinct bloc where ctry = 'Jordan'
  Show all the data for Ghana, ordered by year. => * where ctry = 'Ghana' sort yr asc
  List the African countries with their power use in 2020. => ctry, kwh where bloc = 'Africa' and yr = 2020
  Which countries make up Latin America? => distinct ctry where bloc = 'Latin America'
  How many nations are covered? => distinct(ctry)
  How many Asian countries have data for 1985? => distinct(ctry) where bloc = 'Asia' and yr = 1985
  How many homes did Europe have in 2015? => sum(hh) where bloc = 'Europe' and yr = 2015
  What was the world total of households in 2023? => sum(hh) where yr = 2023
  What were average emissions per home across Middle Eastern countries in 2005? => avg(co2) where bloc = 'Middle East' and yr = 2005
  What is the most electricity per home that Finland ever used? => max(kwh) where ctry = 'Finland'
  Give the mean and the median consumption per household for 1990. => avg(kwh), median(kwh) where yr = 1990
  Which country was the cleanest in 2018? => ctry, avg(co2) where yr = 2018 sort avg(co2) asc limit 1
  Who were the five most polluting nations in 1980? => ctry, avg(co2) where yr = 1980 sort avg(co2) desc limit 5
  Which European country used the most power per home in 2012? => ctry, avg(kwh) where bloc = 'Europe' and yr = 2012 sort avg(kwh) desc limit 1
  List the 10 countries with the most households in 2020. Show the country and the number of homes. => ctry, sum(hh) where yr = 2020 sort sum(hh) desc limit 10
  In 2001, which three African nations had the fewest homes? => ctry, sum(hh) where yr = 2001 and bloc = 'Africa' sort sum(hh) asc limit 3
  Which region had the lowest average power use in 1999? => bloc, avg(kwh) where yr = 1999 sort avg(kwh) asc limit 1
  Which region contains the most countries? => bloc, distinct(ctry) sort distinct(ctry) desc limit 1
  In which year were Thailand's emissions highest? => yr, avg(co2) where ctry = 'Thailand' sort avg(co2) desc limit 1
  Averaged over all years, which four countries are the greenest? => ctry, avg(co2) sort avg(co2) asc limit 4
  For 2022, summarise each region with its total households, average power use and average emissions. => bloc, sum(hh), avg(kwh), avg(co2) where yr = 2022
  Show the average CO2 per home in Asia for each year. => yr, avg(co2) where bloc = 'Asia'
  households by region and year, since 2010 => bloc, yr, sum(hh) where yr >= 2010
  What are the minimum and maximum power use in each region in 2016? => bloc, min(kwh), max(kwh) where yr = 2016
  How do Chile and Uruguay compare on emissions in 2021? => ctry, avg(co2) where ctry in ('Chile', 'Uruguay') and yr = 2021
  Give Morocco's power use in 1980, 2000 and 2020. => yr, kwh where ctry = 'Morocco' and yr in (1980, 2000, 2020)
  What was Poland's average CO2 per home from 1989 until 1999? => avg(co2) where ctry = 'Poland' and yr between 1989 and 1999
  Average consumption by region for years before 1990 => bloc, avg(kwh) where yr < 1990
  What is the lowest emissions figure in the 2000s? => min(co2) where yr = {the 2000s}
  Which countries used more than 10,000 kWh per home in 2019? => distinct ctry where kwh > 10000 and yr = 2019
  How many countries emitted under 2 tonnes per home in 2023? => distinct(ctry) where co2 < 2 and yr = 2023
  Among countries with over 10 million households in 2015, which was the cleanest? => ctry, avg(co2) where hh > 10000000 and yr = 2015 sort avg(co2) asc limit 1
  Which non-European countries had emissions between 5 and 10 tonnes in 2008? => distinct ctry where bloc != 'Europe' and co2 between 5 and 10 and yr = 2008
  How many countries used more electricity per home than average in 2010? => distinct(ctry) where kwh > avg and yr = 2010
  Which Asian nations had below-average emissions in 1995? => distinct ctry where bloc = 'Asia' and co2 < avg and yr = 1995
  What is the last year in which Canada emitted more than 15 tonnes per home? => max(yr) where ctry = 'Canada' and co2 > 15
  How many entries are for Africa or Asia? => count where bloc in ('Africa', 'Asia')
  Which regions had average emissions above 8 in 2020? => bloc, avg(co2) where yr = 2020 having avg(co2) > 8
  Which regions include at least 15 countries? => bloc, distinct(ctry) having distinct(ctry) >= 15
  Which countries' power use has peaked above 12000? => ctry, max(kwh) having max(kwh) > 12000
  In which years did Africa have more than 100 million homes? => yr, sum(hh) where bloc = 'Africa' having sum(hh) > 100000000
  What percentage of the world's homes were in Asia in 2020? => portion(sum(hh) if bloc = 'Asia') where yr = 2020
  What share of European households did Poland have in 2005? => portion(sum(hh) if ctry = 'Poland') where bloc = 'Europe' and yr = 2005
  Split the 1990 households by region, as shares of the total. => bloc, share(sum(hh)) where yr = 1990
  In each region, what percent of countries used under 1000 kWh in 2000? => bloc, portion(count if kwh < 1000) where yr = 2000
  What were total emissions in 2022, households times emissions per home? => sum(hh * co2) where yr = 2022
  Show total electricity use (homes × use per home) for Thailand by year. => yr, sum(hh * kwh) where ctry = 'Thailand'
  Which region had the greatest total of households multiplied by CO2 in 2010? => bloc, sum(hh * co2) where yr = 2010 sort sum(hh * co2) desc limit 1
  For 2023, list each country with its emissions divided by its power use. => ctry, co2 / kwh where yr = 2023
  Name the biggest country by households in each region in 2023. => bloc, ctry, sum(hh) where yr = 2023 sort sum(hh) desc limit 1 per bloc
  Within each region, which two nations were cleanest in 2015? => bloc, ctry, avg(co2) where yr = 2015 sort avg(co2) asc limit 2 per bloc
  Which country led on power use in each year? => yr, ctry, avg(kwh) sort avg(kwh) desc limit 1 per yr
  How much did Finland's emissions per home change from the previous year, for each year? => yr, change(avg(co2)) where ctry = 'Finland'
  Show the yearly growth in the number of African homes. => yr, growth(sum(hh)) where bloc = 'Africa'
  How many households were added worldwide each year after 2015? => yr, change(sum(hh)) where yr > 2015
  What did electricity cost in Ghana in 2020? => none
  What were Atlantis's emissions in 2000? => co2 where ctry = missing 'Atlantis' and yr = 2000
---
workbook: rail-freight-moves
tables:
  m:
    names: Shipments; freight_moves; Moves
    rows: shipment/shipments; train/trains; move/moves
    columns:
      at: datetime 2021..2024 | date; dispatched; left_at | date; dispatch time | high latest | low earliest | verbs left; dispatched; departed
      off: level -60..300 | slip; offset; behind | delay; slippage; minutes behind schedule | high most delayed | units minutes
      mi: amount 20..1900 | miles; distance; haul | distance; miles; length; mileage | high longest; farthest | low shortest | more longer than; farther than | less shorter than | verbs travelled; ran | units miles
      src: link yd | origin; from_yard; from | origin; departure yard; starting yard | by from; out of; leaving
      dst: link yd | destination; to_yard; to | destination; arrival yard | by to; into; arriving in
  yd:
    names: Yards; yards; Terminals
    rows: yard/yards; terminal/terminals
    columns:
      code: code | code; yard_code; id | yard code
      title: name | name; yard; terminal | yard name | values Cedar Junction; Ironwood Yard; Lakefront Terminal; Prairie Hub; Red Rock Sidings; Summit Yard
      city: city | city; town; City | city | values Omaha; Tulsa; Reno; Toledo; Spokane
      st: state | state; State; st | state | values Nebraska; Oklahoma; Nevada; Ohio; Montana
      elev: level 10..6200 | elevation; elev; altitude | elevation; altitude | high highest | low lowest | units feet
questions: |
  How many shipments left from yards in Nevada? => count where src.st = 'Nevada'
  How many trains arrived in Ohio? => count where dst.st = 'Ohio'
  How many shipments went from Oklahoma to Montana? => count where src.st = 'Oklahoma' and dst.st = 'Montana'
  What is the average delay of trains leaving Omaha? => avg(off) where src.city = 'Omaha'
  How far do shipments bound for Reno travel on average? => avg(mi) where dst.city = 'Reno'
  What is the total mileage out of Prairie Hub? => sum(mi) where src.title = 'Prairie Hub'
  What is the worst delay for a train into Cedar Junction? => max(off) where dst.title = 'Cedar Junction'
  Which states can be reached from Tulsa? => distinct dst.st where src.city = 'Tulsa'
  How many different yards ship to Toledo? => distinct(src) where dst.city = 'Toledo'
  In which city and state is Ironwood Yard? => from yd city, st where title = 'Ironwood Yard'
  What is the code for Lakefront Terminal? => from yd code where title = 'Lakefront Terminal'
  How many yards does each state have? => from yd st, count
  Which terminal sits at the highest altitude? => from yd title sort elev desc limit 1
  List the names of the yards in Nebraska. => from yd title where st = 'Nebraska'
  How many terminals have Junction in their name? => from yd count where title contains 'Junction'
  What is the average elevation of Montana's yards? => from yd avg(elev) where st = 'Montana'
  Which state sends the most shipments? => src.st, count sort count desc limit 1
  Which five cities do the most trains go to? => dst.city, count sort count desc limit 5
  Give the name of the yard with the most departures in 2023. => src.title, count where at = {2023} sort count desc limit 1
  Which destination state has the lowest average delay? => dst.st, avg(off) sort avg(off) asc limit 1
  What are the three busiest city-to-city routes? => src.city, dst.city, count sort count desc limit 3
  For trains leaving Ohio, which destination city is most common? => dst.city, count where src.st = 'Ohio' sort count desc limit 1
  Show the six longest shipments, with origin city, destination city and miles. => src.city, dst.city, mi sort mi desc limit 6
  Which yard did the most delayed train leave from? Give its name. => src.title sort off desc limit 1
  What was the earliest shipment into Spokane? => * where dst.city = 'Spokane' sort at asc limit 1
  For each origin state, report the number of trains, the mean delay and the longest distance. => src.st, count, avg(off), max(mi)
  median delay by arrival city => dst.city, median(off)
  Count arrivals per yard name, from most to fewest. => dst.title, count sort count desc
  How many trains were ahead of schedule? => count where off < 0
  What is the average delay among trains that were actually late? => avg(off) where off > 0
  How many shipments were on time or early? => count where off <= 0
  How many trains were more than 120 minutes behind on hauls under 300 miles? => count where off > 120 and mi < 300
  How many shipments left Nevada each month? => month(at), count where src.st = 'Nevada'
  What is the average delay by hour of dispatch? => hour(at), avg(off)
  Which day of the week has the most trains heading to Tulsa? => weekday(at), count where dst.city = 'Tulsa' sort count desc limit 1
  Which date had the worst average delay? => day(at), avg(off) sort avg(off) desc limit 1
  How many miles were run in the second quarter of 2022? => sum(mi) where at = {the second quarter of 2022}
  How many trains left Summit Yard on January 9, 2024? => count where src.title = 'Summit Yard' and at = {January 9, 2024}
  What was the mean delay between Feb 1 and Feb 14, 2021? => avg(off) where at between {Feb 1} and {Feb 14, 2021}
  How many shipments reached Oklahoma after August 2023? => count where dst.st = 'Oklahoma' and at > {August 2023}
  How many trains started and finished in the same state? => count where src.st = dst.st
  How many shipments went to a yard higher than the one they left? => count where dst.elev > src.elev
  How many trains from Omaha ended up outside Nebraska? => count where src.city = 'Omaha' and dst.st != 'Nebraska'
  List the shipments into Reno that were longer than average. => * where dst.city = 'Reno' and mi > avg
  Which origin cities have at least 100 shipments? => src.city, count having count >= 100
  Which destination states average more than 30 minutes of delay? => dst.st, avg(off) having avg(off) > 30
  Which cities have more than one yard? => from yd city, count having count > 1
  What percentage of trains leaving Montana were late? => portion(count if off > 0) where src.st = 'Montana'
  What percentage of all trains leave from Montana? => portion(count if src.st = 'Montana')
  For each origin city, what share of shipments were over 60 minutes late? => src.city, portion(count if off > 60)
  What proportion of total mileage goes to each destination state? => dst.st, share(sum(mi))
  What is the delay per mile for each origin state, total delay over total miles? => src.st, sum(off) / sum(mi)
  For each origin state, list the top 3 destination cities by number of trains. => src.st, dst.city, count sort count desc limit 3 per src.st
  What is the highest yard in each state? => from yd * sort elev desc limit 1 per st
  Show cumulative miles by quarter. => quarter(at), running(sum(mi))
  How did the average delay change month over month in 2022? => month(at), change(avg(off)) where at = {2022}
  What is the yearly percentage growth in shipments to Ohio? => year(at), growth(count) where dst.st = 'Ohio'
  What cargo do the trains from Tulsa carry? => none
---
workbook: supplier-payouts-book
tables:
  p:
    names: Payments; payouts; Payment Book
    rows: payment/payments; payout/payouts
    columns:
      no: id | id; PaymentId; voucher | payment number; voucher number
      who: grade 200..280 | vendor_id; SupplierId; payee_no | supplier; vendor; payee | by to
      dt: date 2021..2025 | paid_on; PaymentDate; date | date; payment date | high latest; last | low first; oldest | verbs made; issued
      city: city | city; RemitCity; payee_city | city | values Turin; Krakow; Valencia; Osaka; Durban | by in; to
      prov: category blanks | province; RemitRegion; region | province; region | values Piedmont; Lombardy; Silesia; Catalonia; Kansai; Gauteng
      ctry: country | country; RemitCountry; payee_country | country | values Italy=Italian; Poland=Polish; Spain=Spanish; Japan=Japanese; South Africa=South African | by in; to
      amt: money 40..48000 | amount; Sum; value | spend; cost; outgoings; expenditure; outlay; money | high largest; costliest; biggest | low smallest | verbs paid; spent; received; cost
questions: |
  What was the value of payment 6610? => amt where no = 6610
  To which vendor did voucher 412 go, and for how much? => who, amt where no = 412
  On what date was payout 95 made? => dt where no = 95
  In which country is supplier 233? => distinct ctry where who = 233
  List what we paid vendor 251 in 2024. Show each date and amount. => dt, amt where who = 251 and dt = {2024}
  How much has supplier 207 received from us? => sum(amt) where who = 207
  When did we first pay payee 268? => min(dt) where who = 268
  What did we spend in total last year? => sum(amt) where dt = {last year}
  How much have our Japanese suppliers cost us? => sum(amt) where ctry = 'Japan'
  What is the usual size of a payment to Krakow, on average? => avg(amt) where city = 'Krakow'
  How many vendors did we pay in March 2023? => distinct(who) where dt = {March 2023}
  How many payments did we make in March 2023? => count where dt = {March 2023}
  What's the most we've paid in one go? => max(amt)
  Which Spanish cities do we send money to? => distinct city where ctry = 'Spain'
  How many provinces are represented? => distinct(prov)
  List the payments with no province given. => * where prov blank
  What is the outlay on Italian payments where the region wasn't filled in? => sum(amt) where ctry = 'Italy' and prov blank
  Show the average payment by province, skipping the empty ones. => prov, avg(amt) where prov not blank
  Which supplier did we pay the most in 2022? => who, sum(amt) where dt = {2022} sort sum(amt) desc limit 1
  Give me the 15 vendors with the highest total, along with how many payments each had. => who, sum(amt), count sort sum(amt) desc limit 15
  Where does most of our money go? Name the top country. => ctry, sum(amt) sort sum(amt) desc limit 1
  Which Polish city gets the fewest payments? => city, count where ctry = 'Poland' sort count asc limit 1
  Which country has the most suppliers? => ctry, distinct(who) sort distinct(who) desc limit 1
  What were the four costliest payouts of Q2 2025? => * where dt = {Q2 2025} sort amt desc limit 4
  How much was our latest payment? => amt sort dt desc limit 1
  Which was the most expensive quarter overall? => quarter(dt), sum(amt) sort sum(amt) desc limit 1
  In which week of 2023 did we issue the most payments? => week(dt), count where dt = {2023} sort count desc limit 1
  Show expenditure by city. Sort the cities alphabetically. => city, sum(amt) sort city asc
  For each vendor, show the payment count, the total and the date of the last payment. => who, count, sum(amt), max(dt)
  monthly outgoings to South Africa => month(dt), sum(amt) where ctry = 'South Africa'
  What is the median payment in each year? => year(dt), median(amt)
  Total the spend by country, then by city. => ctry, city, sum(amt)
  Compare what we paid to Turin and to Osaka in 2024. => city, sum(amt) where city in ('Turin', 'Osaka') and dt = {2024}
  How much goes out in each month of the year, all years pooled? => monthOfYear(dt), sum(amt)
  What were our outgoings year to date? => sum(amt) where dt = {year to date}
  How much did we pay out over the previous 6 months? => sum(amt) where dt = {previous 6 months}
  How many payments were made from 2022-07-01 to 2022-09-30? => count where dt between {2022-07-01} and {2022-09-30}
  What did we spend on or before 31 December 2021? => sum(amt) where dt <= {31 December 2021}
  How much has gone to Valencia starting from May 2024? => sum(amt) where city = 'Valencia' and dt >= {May 2024}
  Were any payments made on a Saturday? List them. => * where dt = {Saturday}
  How many payments exceed 20k? => count where amt > 20000
  Which suppliers have had a payment of under 100? => distinct who where amt < 100
  What did we spend on all vendors other than 240? => sum(amt) where who != 240
  How many 2024 payments were smaller than average? => count where dt = {2024} and amt < avg
  Which suppliers got more than 100,000 from us in 2023? => who, sum(amt) where dt = {2023} having sum(amt) > 100000
  Which payees have been paid no more than twice? => who, count having count <= 2
  In which quarters was the average payment over 15000? => quarter(dt), avg(amt) having avg(amt) > 15000
  Which vendors have been paid in more than one city? => who, distinct(city) having distinct(city) > 1
  What percentage of our spend goes to supplier 215? => portion(sum(amt) if who = 215)
  What share of payments have a province? => portion(count if prov not blank)
  For each year, what percent of the outlay went to Italy? => year(dt), portion(sum(amt) if ctry = 'Italy')
  What is each city's share of Spanish expenditure? => city, share(sum(amt)) where ctry = 'Spain'
  How much would a 2% discount on last year's payments have saved? => sum(amt) * 0.02 where dt = {last year}
  What's the difference between the largest and smallest payment in each country? => ctry, max(amt) - min(amt)
  Who were the two best paid suppliers in each country in 2025? => ctry, who, sum(amt) where dt = {2025} sort sum(amt) desc limit 2 per ctry
  Show the most recent payment to every vendor. => * sort dt desc limit 1 per who
  Show the monthly spend for 2023 with a running total next to it. => month(dt), sum(amt), running(sum(amt)) where dt = {2023}
  How did annual expenditure in Japan change against the prior year? => year(dt), change(sum(amt)) where ctry = 'Japan'
  What's the percent increase or decrease in outgoings each month? => month(dt), growth(sum(amt))
  What did we buy from vendor 222? => none
