workbook: orchard-frost-watch
tables:
  days:
    names: Orchard Weather; frost_watch; Days
    rows: day/days
    columns:
      dt: date 2011..2018 | date; Date; obs | date | high latest | low earliest
      wet: amount 0.0..62.0 | precip; rain_mm; rainfall | precipitation; rain; rainfall | high wettest; rainiest; soggiest | low driest | more wetter than | verbs rained; fell | units mm; millimetres
      hi: level -3.0..38.0 | max_t; HighTemp; temp_high | maximum temperature; high; max temp; afternoon temperature | high hottest; warmest | more hotter than; warmer than | units degrees; C
      lo: level -14.0..21.0 | min_t; LowTemp; temp_low | minimum temperature; low; min temp; morning temperature | low coldest; frostiest | less colder than | units degrees; C
      air: level 0.2..14.0 | breeze; wind_ms; windspeed | wind; wind speed | high windiest; breeziest | low calmest | more windier than | units m/s
      kind: category | summary; day_type; conditions | weather; conditions; weather type; sort of weather | values sunny=sunshine; overcast=grey=cloudy; rainy=rain; hail; snowy=snow; frost=frosty
questions: |
  Was it sunny on 20 May 2014? Show that day's weather. => kind where dt = {20 May 2014}
  What was the max temp on September 1, 2016? => hi where dt = {September 1, 2016}
  What was the precipitation on 11 Nov 2012? => wet where dt = {11 Nov 2012}
  How chilly was the morning of 3 April 2017? => lo where dt = {3 April 2017}
  Give the wind speed and conditions for 2015-12-24. => air, kind where dt = {2015-12-24}
  List the dates when it hailed. => dt where kind = 'hail'
  Which weather types appear in the data? => distinct kind
  How many days had snow in 2013? => count where kind = 'snowy' and dt = {2013}
  How many dry days, with zero precipitation, were there in July 2015? => count where wet = 0 and dt = {July 2015}
  How many days had measurable precipitation, more than 0? => count where wet > 0
  How many times did the minimum fall below freezing in April 2016? => count where lo < 0 and dt = {April 2016}
  How many days were warmer than 32 degrees in 2018? => count where hi > 32 and dt = {2018}
  What did the rainfall add up to in 2014? => sum(wet) where dt = {2014}
  How much precipitation falls on an average rainy day? => avg(wet) where kind = 'rainy'
  What was the highest temperature of 2011? => max(hi) where dt = {2011}
  What was the lowest temperature of 2011? => min(lo) where dt = {2011}
  How warm was the warmest snowy day? => max(hi) where kind = 'snowy'
  What was the top wind speed on a grey day? => max(air) where kind = 'overcast'
  What is the average minimum temperature on frosty days? => avg(lo) where kind = 'frost'
  What was the rainiest day of 2012? => * where dt = {2012} sort wet desc limit 1
  Which date had the lowest minimum temperature? => dt sort lo asc limit 1
  Give me the top 5 windiest days along with their weather. => dt, kind sort air desc limit 5
  Show the eight warmest days in October 2015, with their dates and highs. => dt, hi where dt = {October 2015} sort hi desc limit 8
  How much rain was there on the windiest day? => wet sort air desc limit 1
  When was the last frost in 2017? => max(dt) where kind = 'frost' and dt = {2017}
  Which month had the most rain of all? => month(dt), sum(wet) sort sum(wet) desc limit 1
  Which year was the driest? => year(dt), sum(wet) sort sum(wet) asc limit 1
  Which year was warmest, judged by the average high? => year(dt), avg(hi) sort avg(hi) desc limit 1
  Which sort of weather is windiest on average? => kind, avg(air) sort avg(air) desc limit 1
  In which year were there the most days below -5? => year(dt), count where lo < -5 sort count desc limit 1
  Which day of the week gets the most rain in total? => weekday(dt), sum(wet) sort sum(wet) desc limit 1
  What were the three driest months of 2016? => month(dt), sum(wet) where dt = {2016} sort sum(wet) asc limit 3
  How often did each weather type occur in 2018? => kind, count where dt = {2018}
  Per year, show the average maximum and minimum temperatures. => year(dt), avg(hi), avg(lo)
  How many sunny days were there in each month of 2013? => month(dt), count where kind = 'sunny' and dt = {2013}
  For each weather type, list total precipitation and the highest wind. Sort by precipitation, highest first. => kind, sum(wet), max(air) sort sum(wet) desc
  What is the mean high for each of the twelve calendar months? => monthOfYear(dt), avg(hi)
  How much rain fell between 15 March and 15 April 2012? => sum(wet) where dt between {15 March} and {15 April 2012}
  How many frosty days came after 1 May 2017? => count where kind = 'frost' and dt > {1 May 2017}
  What was the average wind in the years 2012 to 2014? => avg(air) where dt between {2012} and {2014}
  How cold has it ever been in May? => min(lo) where dt = {May}
  Was 2015 wetter than 2016? Show both totals. => year(dt), sum(wet) where dt in ({2015}, {2016})
  How many days had a high over 25 and a low under 8? => count where hi > 25 and lo < 8
  How many days were rainy or snowy in Q4 2014? => count where kind in ('rainy', 'snowy') and dt = {Q4 2014}
  Show the sunny days on which some precipitation was recorded. => * where kind = 'sunny' and wet > 0
  How many days had more precipitation than the daily average? => count where wet > avg
  Which days in 2018 were colder than average and windier than 10 m/s? => * where dt = {2018} and lo < avg and air > 10
  Which years got over 1,000 mm? => year(dt), sum(wet) having sum(wet) > 1000
  Which months had more than 20 sunny days? => month(dt), count where kind = 'sunny' having count > 20
  Which weather types have an average high above 15 degrees? => kind, avg(hi) having avg(hi) > 15
  What percent of all days were overcast? => portion(count if kind = 'overcast')
  What portion of the days in 2012 had no precipitation? => portion(count if wet = 0) where dt = {2012}
  How did the percentage of sunny days vary by year? => year(dt), portion(count if kind = 'sunny')
  What share of total precipitation does each weather type account for? => kind, share(sum(wet))
  What's the average difference between max and min temperature on sunny days? => avg(hi - lo) where kind = 'sunny'
  List the 3 days with the biggest temperature swing. Show the date and the swing. => dt, hi - lo sort hi - lo desc limit 3
  Show the two wettest days for each year. => * sort wet desc limit 2 per year(dt)
  What is the most frequent weather in each calendar month? => monthOfYear(dt), kind, count sort count desc limit 1 per monthOfYear(dt)
  cumulative precipitation by quarter in 2013 => quarter(dt), running(sum(wet)) where dt = {2013}
  For each month of 2015, how much more or less rain fell than in the month before? => month(dt), change(sum(wet)) where dt = {2015}
  By what percentage did the number of frosty days change each year? => year(dt), growth(count) where kind = 'frost'
  How many apples did we pick in 2016? => none
---
workbook: hospital-trust-years
tables:
  h:
    names: Hospitals; hospital_years; Annual Returns
    rows: return/returns; row/rows
    columns:
      hosp: category | hospital; site; Hospital | hospital; site | values St Anne's; Royal Oak; Meadow General; Queensway; Lakeside General; Victoria Park; Holy Cross | by at
      trust: category | trust; network; group | trust; network | values Coastal; Midland; Highland; Metro | by in
      yr: year 2008..2025 | year; Year; fy | year
      pat: amount 3000..190000 | patients; admissions; cases | patients; admissions; cases | high busiest; biggest | low quietest; smallest | verbs treated; admitted | units patients
      cost: price 900..8800 | cost_per_patient; unitCost; cost | cost per patient; unit cost; cost per case | high most expensive; dearest | low cheapest | more dearer than | less cheaper than
      stay: level 1.5..11.0 | nights_per_patient; avgStay; stay | length of stay; nights per patient; stay | units nights
      back: percent blanks 2.0..19.0 | readmit_rate; readmitted; readmit | readmission rate; readmissions
questions: |
  How many patients did Royal Oak treat in 2016? => sum(pat) where hosp = 'Royal Oak' and yr = 2016
  What did a patient cost at Queensway in 2022? => cost where hosp = 'Queensway' and yr = 2022
  What was the readmission rate at St Anne's in 2019? => back where hosp = 'St Anne''s' and yr = 2019
  How long did patients stay at Holy Cross in 2010? => stay where hosp = 'Holy Cross' and yr = 2010
  Which trust runs Victoria Park? => distinct trust where hosp = 'Victoria Park'
  Show the year, admissions and unit cost for Meadow General from 2020 onward. => yr, pat, cost where hosp = 'Meadow General' and yr >= 2020
  Which hospitals belong to the Highland network? => distinct hosp where trust = 'Highland'
  How many hospitals filed a return for 2012? => distinct(hosp) where yr = 2012
  How many people were admitted across all hospitals in 2020? => sum(pat) where yr = 2020
  How many cases has the Metro trust handled over all the years? => sum(pat) where trust = 'Metro'
  What was the average stay in Coastal hospitals in 2018? => avg(stay) where trust = 'Coastal' and yr = 2018
  What were the lowest and highest cost per patient in 2024? => min(cost), max(cost) where yr = 2024
  Which hospital was the busiest in 2021? => hosp, sum(pat) where yr = 2021 sort sum(pat) desc limit 1
  Which three sites were cheapest per patient in 2015? => hosp, avg(cost) where yr = 2015 sort avg(cost) asc limit 3
  Which Midland hospital had the longest stays in 2023? => hosp, avg(stay) where trust = 'Midland' and yr = 2023 sort avg(stay) desc limit 1
  List the five hospitals with the highest readmission rate in 2025. Show the rate as well. => hosp, avg(back) where yr = 2025 sort avg(back) desc limit 5
  Which trust treated the fewest patients in 2009? => trust, sum(pat) where yr = 2009 sort sum(pat) asc limit 1
  Which year was the busiest for Lakeside General? => yr, sum(pat) where hosp = 'Lakeside General' sort sum(pat) desc limit 1
  Between 2015 and 2019, which two hospitals admitted the most people? => hosp, sum(pat) where yr between 2015 and 2019 sort sum(pat) desc limit 2
  Sort the trusts by their average unit cost in 2020, dearest first. => trust, avg(cost) where yr = 2020 sort avg(cost) desc
  Show the ten returns with the shortest length of stay. => * sort stay asc limit 10
  For 2024, show each trust's number of hospitals, total patients and average cost per case. => trust, distinct(hosp), sum(pat), avg(cost) where yr = 2024
  What is the trend in the average length of stay? => yr, avg(stay)
  Give admissions per year for each network. => yr, trust, sum(pat)
  What is the median readmission rate in each trust? => trust, median(back)
  Royal Oak against Holy Cross on patients treated in 2017 => hosp, sum(pat) where hosp in ('Royal Oak', 'Holy Cross') and yr = 2017
  How did total admissions in 2019 and 2020 compare? => yr, sum(pat) where yr in (2019, 2020)
  How many patients were treated last year? => sum(pat) where yr = {last year}
  What was the mean cost per patient in the years up to 2012? => avg(cost) where yr <= 2012
  How many cases has Queensway had after 2021? => sum(pat) where hosp = 'Queensway' and yr > 2021
  What was the average readmission rate in every year except 2020? => yr, avg(back) where yr != 2020
  Which hospitals did not report a readmission rate in 2014? => distinct hosp where back blank and yr = 2014
  How many returns are missing the readmission rate, per year? => yr, count where back blank
  Which sites treated at least 100k patients in 2022? => distinct hosp where pat >= 100000 and yr = 2022
  Which hospitals had stays above 7 nights or readmissions above 15% in 2018? => distinct hosp where (stay > 7 or back > 15) and yr = 2018
  Which hospitals cost more per patient than average in 2025? => distinct hosp where cost > avg and yr = 2025
  How many sites were quieter than average in 2011? => distinct(hosp) where pat < avg and yr = 2011
  How many patients went to hospitals with General in the name in 2023? => sum(pat) where hosp contains 'General' and yr = 2023
  In which years was Victoria Park's unit cost under 2,000? => distinct yr where hosp = 'Victoria Park' and cost < 2000
  Which trusts admitted more than 300,000 patients in 2019? => trust, sum(pat) where yr = 2019 having sum(pat) > 300000
  Which hospitals have an average readmission rate below 6%? Lowest first. => hosp, avg(back) having avg(back) < 6 sort avg(back) asc
  Which networks run more than two hospitals? => trust, distinct(hosp) having distinct(hosp) > 2
  In which years did the average cost per case top 5000? => yr, avg(cost) having avg(cost) > 5000
  What percentage of 2022's patients were treated by the Coastal trust? => portion(sum(pat) if trust = 'Coastal') where yr = 2022
  Within Metro, what share of the 2024 admissions did each hospital take? => hosp, share(sum(pat)) where trust = 'Metro' and yr = 2024
  What fraction of returns show a stay of more than 5 nights? => portion(count if stay > 5)
  For each trust, what percent of returns have no readmission rate? => trust, portion(count if back blank)
  What was total spending in 2021, as patients times cost per patient? => sum(pat * cost) where yr = 2021
  Calculate bed nights for each hospital in 2016 by multiplying admissions by length of stay. => hosp, sum(pat * stay) where yr = 2016
  Show the cost per night, unit cost divided by stay, for each hospital in 2025. => hosp, cost / stay where yr = 2025
  In which year was patients times unit cost the highest overall? => yr, sum(pat * cost) sort sum(pat * cost) desc limit 1
  Which was the busiest hospital in each trust in 2018? => trust, hosp, sum(pat) where yr = 2018 sort sum(pat) desc limit 1 per trust
  For each year, list the two cheapest sites. => yr, hosp, avg(cost) sort avg(cost) asc limit 2 per yr
  Show the cumulative number of patients Royal Oak has treated, year by year. => yr, running(sum(pat)) where hosp = 'Royal Oak'
  How many more or fewer patients did Highland admit each year than the year before? => yr, change(sum(pat)) where trust = 'Highland'
  How fast has the average cost per patient risen each year, in percent? => yr, growth(avg(cost))
  Show the change in Holy Cross's length of stay for each year since 2015. => yr, change(avg(stay)) where hosp = 'Holy Cross' and yr >= 2015
  Make a scatter plot of stay against cost for 2023. => stay, cost where yr = 2023
  How many nurses does Queensway employ? => none
---
workbook: island-air-taxi
tables:
  hops:
    names: Hops; air_taxi_log; Flights
    rows: flight/flights; hop/hops
    columns:
      at: datetime 2022..2024 | takeoff; date; dep_time | takeoff time; date | high latest; last | low earliest; first | verbs took off; flew; departed
      src: link strip | from; dep; origin | origin; departure airstrip | by from; out of; departing
      dst: link strip | to; arr; destination | destination; arrival airstrip | by to; into; landing at
      var: level -20..95 | late_by; variance; delay_min | delay; lateness | high most delayed | low most ahead of schedule | verbs delayed | units minutes; min
      nm: amount 15..480 | range; distance; nm | distance; length; miles | high longest | low shortest | more longer than | less shorter than | verbs flown; covered | units miles; nm
      pax: amount 0..12 | passengers; pax; seats_sold | passengers; people | high fullest | verbs carried | units passengers
  strip:
    names: Airstrips; strips; Airfields
    rows: airstrip/airstrips; airfield/airfields
    columns:
      code: code | code; ident; strip_code | airstrip code
      title: name | name; airstrip; field_name | airstrip name | values Coral Bay Field; Mount Tavi; Pelican Point; Lagoon Municipal; Tern Island; Palm Grove Municipal
      town: city | town; city; serves | town; city | values Avaru; Belmare; Kotu; Port Lorn
      isle: category | island; isle; province | island | values Maru; Tavi; Little Senna; Great Senna; Orua | by on
      lat: level -22.0..-8.0 | lat; latitude; Lat | latitude | high northernmost | low southernmost
      lon: level 160.0..179.0 | lon; longitude; Lng | longitude | high easternmost | low westernmost
questions: |
  How many flights took off from airstrips on Maru? => count where src.isle = 'Maru'
  How many hops landed on Orua? => count where dst.isle = 'Orua'
  How many passengers flew from Avaru to Kotu? => sum(pax) where src.town = 'Avaru' and dst.town = 'Kotu'
  How delayed are flights out of Pelican Point on average? => avg(var) where src.title = 'Pelican Point'
  What's the longest distance flown into Belmare? => max(nm) where dst.town = 'Belmare'
  How many miles were flown from Great Senna in 2023? => sum(nm) where src.isle = 'Great Senna' and at = {2023}
  Name the airstrips you can fly to from Port Lorn. => distinct dst.title where src.town = 'Port Lorn'
  How many islands have flights to Tern Island? => distinct(src.isle) where dst.title = 'Tern Island'
  Which town does Coral Bay Field serve? => from strip town where title = 'Coral Bay Field'
  What are the latitude and longitude of Mount Tavi? => from strip lat, lon where title = 'Mount Tavi'
  Which airfield is the northernmost? => from strip title sort lat desc limit 1
  Name the three westernmost airstrips. => from strip title sort lon asc limit 3
  How many airstrips are there in all? => from strip count
  How many airfields are on Little Senna? => from strip count where isle = 'Little Senna'
  Which two islands have the most airstrips? => from strip isle, count sort count desc limit 2
  List the airstrips whose name contains Municipal, with their town. => from strip title, town where title contains 'Municipal'
  How many airfields have a latitude below -15? => from strip count where lat < -15
  In how many towns is there an airstrip? => from strip distinct(town)
  Which island has the most departing flights? => src.isle, count sort count desc limit 1
  Which town welcomed the most passengers in 2024? => dst.town, sum(pax) where at = {2024} sort sum(pax) desc limit 1
  What are the five busiest departure airstrips? Give their names and flight counts. => src.title, count sort count desc limit 5
  Flights to which island are the most delayed on average? => dst.isle, avg(var) sort avg(var) desc limit 1
  Which island-to-island route carried the most people? => src.isle, dst.isle, sum(pax) sort sum(pax) desc limit 1
  Show the 10 most delayed flights with takeoff time, origin town and destination town. => at, src.town, dst.town sort var desc limit 10
  What is the name of the airstrip where the longest flight landed? => dst.title sort nm desc limit 1
  What was the shortest hop out of Kotu? => * where src.town = 'Kotu' sort nm asc limit 1
  How many flights left each island? => src.isle, count
  For each arrival town, show flights, passengers and average delay. => dst.town, count, sum(pax), avg(var)
  Show the average distance by departure airstrip name, longest first. => src.title, avg(nm) sort avg(nm) desc
  How many flights left early? => count where var < 0
  How many hops were delayed by 30 minutes or more? => count where var >= 30
  How many flights carried no passengers? => count where pax = 0
  What's the average delay on flights longer than 250 miles? => avg(var) where nm > 250
  How many flights from Maru to Tavi were late? => count where src.isle = 'Maru' and dst.isle = 'Tavi' and var > 0
  Which hour of the day has the most takeoffs? => hour(at), count sort count desc limit 1
  What is the average delay for each weekday on flights from Avaru? => weekday(at), avg(var) where src.town = 'Avaru'
  How many people flew to Orua in each quarter? => quarter(at), sum(pax) where dst.isle = 'Orua'
  Which month of 2022 had the lowest average delay? => month(at), avg(var) where at = {2022} sort avg(var) asc limit 1
  How many flights were there on 14 February 2023? => count where at = {14 February 2023}
  How many flights departed from December 20, 2023 through January 5, 2024? => count where at between {December 20, 2023} and {January 5, 2024}
  What was the worst delay in the first half of March 2024? => max(var) where at = {the first half of March 2024}
  How many passengers left Belmare before April 2022? => sum(pax) where src.town = 'Belmare' and at < {April 2022}
  How many flights landed on a different island from the one they left? => count where src.isle != dst.isle
  How many hops went from Tavi to either Maru or Orua? => count where src.isle = 'Tavi' and dst.isle in ('Maru', 'Orua')
  How many flights into Port Lorn had an above-average delay? => count where dst.town = 'Port Lorn' and var > avg
  Which origin islands have over 500 flights? => src.isle, count having count > 500
  Which destination towns have an average delay below zero? => dst.town, avg(var) having avg(var) < 0
  Which islands have at least 4 airfields? => from strip isle, count having count >= 4
  What percentage of flights were more than 15 minutes late? => portion(count if var > 15)
  What share of flights go to Great Senna? => portion(count if dst.isle = 'Great Senna')
  By origin island, what percentage of hops left early? => src.isle, portion(count if var < 0)
  What percent of airstrips are on Maru? => from strip portion(count if isle = 'Maru')
  Show each departure town's share of passengers. => src.town, share(sum(pax))
  What are the total passenger miles, passengers times distance, for each year? => year(at), sum(pax * nm)
  On each island, which departure airstrip has the most flights? => src.isle, src.title, count sort count desc limit 1 per src.isle
  Show the most delayed flight of each month. => * sort var desc limit 1 per month(at)
  Give the running total of passengers by week for 2024. => week(at), running(sum(pax)) where at = {2024}
  How did the number of flights from Kotu change from month to month? => month(at), change(count) where src.town = 'Kotu'
  What's the year-on-year growth in passengers? => year(at), growth(sum(pax))
  Which airline is most punctual? => none
---
workbook: ebook-downloads-ledger
tables:
  s:
    names: Purchases; purchase_log; Transactions
    rows: purchase/purchases; transaction/transactions; sale/sales
    columns:
      no: id | PurchaseId; id; txn | purchase number; transaction id
      who: grade 1..99 | ReaderId; user_id; customer | reader; user; customer; shopper | by by
      dt: date 2009..2014 | PurchaseDate; date; bought | date | high latest; most recent | low earliest; first | verbs made; placed
      city: city | CardCity; city; payer_city | city | values Lisbon; Tampere; Boston; Bergen; Lima; Utrecht | by in; from
      st: state blanks | CardState; state; payer_state | state | values Maine; Utah; Florida
      ctry: country | CardCountry; country; payer_country | country | values USA=the US=American=United States; Finland=Finnish; Norway=Norwegian; Netherlands=Dutch; Peru=Peruvian; United Kingdom=UK=British | by in; from
      amt: money 0.99..39.90 | Charged; amount; total | sales; revenue; earnings; spend; gross; takings; price paid | high most expensive; biggest; priciest | low cheapest; smallest | verbs spent; earned; grossed; paid
questions: |
  What was charged on purchase 263? => amt where no = 263
  From which city and state was transaction 91 made? => city, st where no = 91
  What has reader 46 bought from us? Show the transactions by date. => * where who = 46 sort dt asc
  What's the lifetime spend of user 18? => sum(amt) where who = 18
  How often did customer 2 buy in 2011? => count where who = 2 and dt = {2011}
  What is the date of shopper 73's first purchase? => min(dt) where who = 73
  What did the shop gross in 2012? => sum(amt) where dt = {2012}
  How many sales were there in 2012? Count the transactions. => count where dt = {2012}
  How much did Dutch readers spend? => sum(amt) where ctry = 'Netherlands'
  What does a purchase from the UK come to on average? => avg(amt) where ctry = 'United Kingdom'
  How many unique shoppers were there in Norway in 2010? => distinct(who) where ctry = 'Norway' and dt = {2010}
  What is the priciest amount paid in Boston? => max(amt) where city = 'Boston'
  Which countries did we sell to in January 2009? => distinct ctry where dt = {January 2009}
  How many American states have we had a sale in? => distinct(st) where ctry = 'USA'
  How many purchases came with no state at all? => count where st blank
  What are earnings by country for transactions where the state is null? => ctry, sum(amt) where st blank
  What's the average spend when a state is present? => avg(amt) where st not blank
  Which country's readers spend the most? => ctry, sum(amt) sort sum(amt) desc limit 1
  Top 5 countries by number of purchases in 2013 => ctry, count where dt = {2013} sort count desc limit 5
  Which user spent the most in 2010, and how much? => who, sum(amt) where dt = {2010} sort sum(amt) desc limit 1
  Which three US cities grossed the most? => city, sum(amt) where ctry = 'USA' sort sum(amt) desc limit 3
  Which customer has the highest average purchase? => who, avg(amt) sort avg(amt) desc limit 1
  Which two countries have the fewest readers? => ctry, distinct(who) sort distinct(who) asc limit 2
  Show the five most expensive purchases with the reader and the country. => who, ctry sort amt desc limit 5
  What is the most recent Finnish transaction? => * where ctry = 'Finland' sort dt desc limit 1
  When was the biggest purchase made? => dt sort amt desc limit 1
  What year did we earn the most? => year(dt), sum(amt) sort sum(amt) desc limit 1
  Name the three lowest-grossing months. => month(dt), sum(amt) sort sum(amt) asc limit 3
  On which day of the week do people buy most often? => weekday(dt), count sort count desc limit 1
  How much did we earn each year in Peru? => year(dt), sum(amt) where ctry = 'Peru'
  Give revenue and purchase count by country. Highest revenue first. => ctry, sum(amt), count sort sum(amt) desc
  Show the average and the maximum purchase for each year. => year(dt), avg(amt), max(amt)
  How many different users bought in each quarter of 2014? => quarter(dt), distinct(who) where dt = {2014}
  Compare American and British sales for each year. => year(dt), ctry, sum(amt) where ctry in ('USA', 'United Kingdom')
  What did each Dutch city bring in? => city, sum(amt) where ctry = 'Netherlands'
  What were sales in December of 2011? => sum(amt) where dt = {December of 2011}
  How many purchases were placed during Q1 2010? => count where dt = {Q1 2010}
  What did we gross from the start of 2012 to the end of 2013? => sum(amt) where dt between {2012} and {2013}
  How many transactions are dated after June 30, 2013? => count where dt > {June 30, 2013}
  What were the earnings before 2011? => sum(amt) where dt < {2011}
  How much do we make in November, adding up all years? => sum(amt) where dt = {November}
  List the purchases from 1 to 15 August 2009. => * where dt between {1} and {15 August 2009}
  How many purchases cost exactly 0.99? => count where amt = 0.99
  How many transactions above 20 came from outside the US? => count where amt > 20 and ctry != 'USA'
  What do Norway, Finland and the Netherlands add up to? => sum(amt) where ctry in ('Norway', 'Finland', 'Netherlands')
  For each country, how many purchases were above the average amount? => ctry, count where amt > avg
  Which countries have more than 30 purchases? => ctry, count having count > 30
  Which readers spent 45 or more in total? Show the totals in descending order. => who, sum(amt) having sum(amt) >= 45 sort sum(amt) desc
  Which cities have an average purchase under 5? => city, avg(amt) having avg(amt) < 5
  Which months of 2012 grossed more than 400? => month(dt), sum(amt) where dt = {2012} having sum(amt) > 400
  How much of our revenue, in percent, is from the United States? => portion(sum(amt) if ctry = 'USA')
  What percentage of purchases in 2014 were for more than 15? => portion(count if amt > 15) where dt = {2014}
  What share of transactions has no state? => portion(count if st blank)
  What percentage of 2013 sales did each country contribute? => ctry, share(sum(amt)) where dt = {2013}
  Publishers get 70% of each sale. How much is that per year? => year(dt), sum(amt) * 0.7
  What is the number of purchases per distinct reader in each country? => ctry, count / distinct(who)
  Which country led sales in each year? => year(dt), ctry, sum(amt) sort sum(amt) desc limit 1 per year(dt)
  For each country, show its three highest-spending customers. => ctry, who, sum(amt) sort sum(amt) desc limit 3 per ctry
  Show how revenue accumulates over the quarters. => quarter(dt), running(sum(amt))
  How much did earnings change from each year to the next? => year(dt), change(sum(amt))
  Give the month-over-month percentage change in sales for 2010. => month(dt), growth(sum(amt)) where dt = {2010}
  Who is our best-selling author? => none
