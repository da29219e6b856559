workbook: salmon-river-days
tables:
  days:
    names: River Days; fish_counter; River Diary
    rows: day/days
    columns:
      dt: date 2015..2020 | date; Day; count_date | date | high latest | low earliest
      lo: level 0.5..16.0 | min_temp; water_lo; low | minimum temperature; low | low coldest | less colder than | units degrees
      hi: level 2.0..24.0 | max_temp; water_hi; high | maximum temperature; high | high warmest; hottest | more warmer than | units degrees
      fish: amount 0..740 | salmon; fish; passed | salmon; fish | high busiest; best | low quietest | verbs passed; swam up; counted | units fish; salmon
      flow: level 2.0..260.0 | flow; discharge; cumecs | flow; current; discharge | high fastest; wildest | low slowest; most sluggish | more faster than | less slower than | units cumecs
      col: category | water; clarity; colour | clarity; water colour; water condition | values clear; peaty=tea-coloured; muddy=murky; frozen=icy
questions: |
  What colour was the water on 19 October 2017? => col where dt = {19 October 2017}
  How fast was the river on Feb 9, 2020? => flow where dt = {Feb 9, 2020}
  Give me the fish count, flow and high for 2016-08-21. => fish, flow, hi where dt = {2016-08-21}
  Which dates was the river frozen? Put them in order. => dt where col = 'frozen' sort dt asc
  Show all of September 2018. => * where dt = {September 2018}
  For how many days was the water muddy in 2019? => count where col = 'muddy' and dt = {2019}
  On how many days did no salmon pass? => count where fish = 0
  On how many days did more than 300 fish swim up? => count where fish > 300
  How many days was the water warmer than 20 in 2018? => count where hi > 20 and dt = {2018}
  How many salmon were counted in 2016? => sum(fish) where dt = {2016}
  How many fish pass on a peaty day, on average? => avg(fish) where col = 'peaty'
  How many salmon ran when the flow was above 100? => sum(fish) where flow > 100
  What's the strongest current on record? => max(flow)
  How cold did the water get in January 2015? => min(lo) where dt = {January 2015}
  What were the mean flow and the mean high in 2020? => avg(flow), avg(hi) where dt = {2020}
  Which day had the most salmon? => * sort fish desc limit 1
  Which were the five most sluggish days of 2018? Show date and flow. => dt, flow where dt = {2018} sort flow asc limit 5
  On which date was the water warmest? => dt sort hi desc limit 1
  What was the clarity on the wildest day? => col sort flow desc limit 1
  Of the clear days in 2017, which three were the busiest? => * where col = 'clear' and dt = {2017} sort fish desc limit 3
  When did the first salmon of 2019 pass? Give the first date with a count above zero. => min(dt) where dt = {2019} and fish > 0
  Which year had the biggest run of fish? => year(dt), sum(fish) sort sum(fish) desc limit 1
  In which month of the year do the most salmon come? => monthOfYear(dt), sum(fish) sort sum(fish) desc limit 1
  Which week of 2015 had the highest average flow? => week(dt), avg(flow) where dt = {2015} sort avg(flow) desc limit 1
  Which water condition gives the highest average count? => col, avg(fish) sort avg(fish) desc limit 1
  Which two years had the most icy days? => year(dt), count where col = 'frozen' sort count desc limit 2
  For each year, show the salmon total, the peak flow and the lowest temperature. => year(dt), sum(fish), max(flow), min(lo)
  How many days had each water colour in 2020? => col, count where dt = {2020}
  Show fish per month in 2017 as a bar chart. => month(dt), sum(fish) where dt = {2017}
  What's the median flow for each quarter? => quarter(dt), median(flow)
  Does the weekday make a difference? Show average salmon for each. => weekday(dt), avg(fish)
  What's the average high by year and clarity? => year(dt), col, avg(hi)
  How many fish passed between 15 September and 30 November 2016? => sum(fish) where dt between {15 September} and {30 November 2016}
  What's the October salmon total for each year? => year(dt), sum(fish) where dt = {October}
  What has the average flow been since Q3 2019? => avg(flow) where dt >= {Q3 2019}
  How many muddy days were there prior to 2017? => count where col = 'muddy' and dt < {2017}
  How did the run in 2015 compare with 2020? => year(dt), sum(fish) where dt in ({2015}, {2020})
  What was the highest temperature in the first two weeks of July 2018? => max(hi) where dt = {the first two weeks of July 2018}
  List the days slower than 5 cumecs and warmer than 21 degrees. => * where flow < 5 and hi > 21
  How many days were muddy or peaty with a flow between 50 and 150? => count where col in ('muddy', 'peaty') and flow between 50 and 150
  How many salmon passed when the water wasn't clear? => sum(fish) where col != 'clear'
  On how many days did the count exceed the daily average? => count where fish > avg
  What's the average count on days with a below-average flow? => avg(fish) where flow < avg
  Which months had more than 5,000 salmon? => month(dt), sum(fish) having sum(fish) > 5000
  Which years had fewer than 20000 fish in all? => year(dt), sum(fish) having sum(fish) < 20000
  In which months did the flow peak above 200? Sort by the peak. => month(dt), max(flow) having max(flow) > 200 sort max(flow) desc
  What percentage of days is the water clear? => portion(count if col = 'clear')
  What percentage of the salmon pass in muddy water? => portion(sum(fish) if col = 'muddy')
  In each year, what share of days had zero fish? => year(dt), portion(count if fish = 0)
  What share of the 2018 run came in each month? => month(dt), share(sum(fish)) where dt = {2018}
  How much does the water warm during a day on average, high minus low? => avg(hi - lo)
  Show the dates when the high was over 6 degrees above the low. => dt where hi - lo > 6
  What's the difference between the fastest and slowest flow in each year? => year(dt), max(flow) - min(flow)
  Show the best day for salmon in every year. => * sort fish desc limit 1 per year(dt)
  For each water condition, show the two warmest days. => * sort hi desc limit 2 per col
  Show the cumulative salmon count by week in 2019. => week(dt), running(sum(fish)) where dt = {2019}
  By how many fish was each year up or down on the previous one? => year(dt), change(sum(fish))
  What's the percentage change in the average flow from month to month in 2020? => month(dt), growth(avg(flow)) where dt = {2020}
  Plot flow against salmon, coloured by clarity. => flow, fish, col
  How heavy were the salmon? => none
---
workbook: mines-by-year
tables:
  m:
    names: Mines; mine_years; Pit Statistics
    rows: record/records; row/rows
    columns:
      mine: category | mine; pit; site | mine; pit; site | values Black Ridge; Copper Creek; Deep Fork; Eagle Pit; Flint Hollow; Gold Run; High Seam; Iron Gate | by at
      op: category | operator; company; owner | operator; company; owner | values Borealis; Kestrel Resources; Orecorp; Zenith | by run by; operated by
      yr: year 1999..2023 | year; Year; yr | year
      men: amount 40..7800 | miners; workers; workforce | miners; workers; workforce; employees; people | high largest; biggest | low smallest | verbs employed; worked | units miners; workers
      out: level 200..19000 | output_per_worker; tonnesPW; productivity | output per worker; tonnes per miner; productivity | high most productive | low least productive | verbs produced | units tonnes
      inj: level 0.0..14.0 | injury_rate; injuriesPer100; injuries | injury rate; injuries; accident rate | high most dangerous; riskiest | low safest
questions: |
  How many people worked at Deep Fork in 2004? => sum(men) where mine = 'Deep Fork' and yr = 2004
  How productive was Gold Run in 2016? => out where mine = 'Gold Run' and yr = 2016
  How safe was Eagle Pit in 2011? Give its injury rate. => inj where mine = 'Eagle Pit' and yr = 2011
  Who operated High Seam in 2020? => op where mine = 'High Seam' and yr = 2020
  List Iron Gate's workforce and accident rate for 2018 to 2023, with the year. => yr, men, inj where mine = 'Iron Gate' and yr between 2018 and 2023
  Which pits were run by Zenith in 2009? => distinct mine where op = 'Zenith' and yr = 2009
  How many mines has Orecorp ever operated? => distinct(mine) where op = 'Orecorp'
  How many miners did Borealis employ in 2013? => sum(men) where op = 'Borealis' and yr = 2013
  What was the average injury rate in 1999? => avg(inj) where yr = 1999
  What was the top productivity figure in 2022? => max(out) where yr = 2022
  How many workers did the median mine have in 2010? => median(men) where yr = 2010
  Which mine was the most dangerous in 2002? => mine, avg(inj) where yr = 2002 sort avg(inj) desc limit 1
  In 2023, which three pits were the safest? => mine, avg(inj) where yr = 2023 sort avg(inj) asc limit 3
  Which of Kestrel Resources' mines was the least productive in 2015? => mine, avg(out) where op = 'Kestrel Resources' and yr = 2015 sort avg(out) asc limit 1
  Which five sites employed the most people in 2007? Show the workforce too. => mine, sum(men) where yr = 2007 sort sum(men) desc limit 5
  Which company had the largest workforce in 2019? => op, sum(men) where yr = 2019 sort sum(men) desc limit 1
  Which operator has had the lowest average injury rate since 2015? => op, avg(inj) where yr >= 2015 sort avg(inj) asc limit 1
  Which year was the riskiest on average? => yr, avg(inj) sort avg(inj) desc limit 1
  When did Black Ridge have the fewest miners? => yr, sum(men) where mine = 'Black Ridge' sort sum(men) asc limit 1
  Order the owners by tonnes per miner in 2021, best first. => op, avg(out) where yr = 2021 sort avg(out) desc
  Which mine had the highest injury rate of all, and in what year? => mine, yr sort inj desc limit 1
  For 2018, I'd like mines, miners and mean productivity per operator. => op, distinct(mine), sum(men), avg(out) where yr = 2018
  Is mining getting safer? Show the average injury rate per year. => yr, avg(inj)
  How many workers did each company have in each year? => op, yr, sum(men)
  What are each pit's best and worst productivity? => mine, max(out), min(out)
  Compare Copper Creek with Flint Hollow on injuries in 2012. => mine, avg(inj) where mine in ('Copper Creek', 'Flint Hollow') and yr = 2012
  Show Zenith's workforce in 2003, 2013 and 2023. => yr, sum(men) where op = 'Zenith' and yr in (2003, 2013, 2023)
  What was the mean output per worker for 2005-2010? => avg(out) where yr between 2005 and 2010
  What was the worst accident rate after 2018? => max(inj) where yr > 2018
  What was each operator's average injury rate in the 2000s? => op, avg(inj) where yr = {the 2000s}
  Which mines had no injuries in 2020? => distinct mine where inj = 0 and yr = 2020
  How many pits had more than 2,000 miners in 2001? => distinct(mine) where men > 2000 and yr = 2001
  Which sites had productivity above 10000 and an injury rate below 2 in 2022? => distinct mine where out > 10000 and inj < 2 and yr = 2022
  Which mines were more dangerous than average in 2014? => distinct mine where inj > avg and yr = 2014
  How many people worked in mines with below-average productivity in 2017? => sum(men) where out < avg and yr = 2017
  How many miners were there in 2006, leaving out Borealis? => sum(men) where yr = 2006 and op != 'Borealis'
  In what year did Gold Run's output per worker first go over 5000? => min(yr) where mine = 'Gold Run' and out > 5000
  How many records have an injury rate from 5 to 8? => count where inj between 5 and 8
  Which operators employed over 10,000 people in 2008? => op, sum(men) where yr = 2008 having sum(men) > 10000
  Which pits have an average injury rate of 7 or higher? Worst first. => mine, avg(inj) having avg(inj) >= 7 sort avg(inj) desc
  Which mines have changed hands, having more than 1 operator? => mine, distinct(op) having distinct(op) > 1
  In which years did the total workforce drop under 15k? => yr, sum(men) having sum(men) < 15000
  What share of miners worked for Orecorp in 2023? => portion(sum(men) if op = 'Orecorp') where yr = 2023
  What share of Zenith's 2016 workforce was at each mine? => mine, share(sum(men)) where op = 'Zenith' and yr = 2016
  For each operator, what percentage of its records show an injury rate above 6? => op, portion(count if inj > 6)
  What percent of mines had under 500 workers in 2000? => portion(count if men < 500) where yr = 2000
  What was total output in 2021, workers times output per worker? => sum(men * out) where yr = 2021
  Give total tonnage for every year as miners multiplied by tonnes per miner. => yr, sum(men * out)
  Which operator produced the most in 2010? Take workforce times productivity. => op, sum(men * out) where yr = 2010 sort sum(men * out) desc limit 1
  How wide was the spread in injury rates in 2019, highest less lowest? => max(inj) - min(inj) where yr = 2019
  Which was each operator's most productive mine in 2023? => op, mine, avg(out) where yr = 2023 sort avg(out) desc limit 1 per op
  For every year, list the two riskiest pits. => yr, mine, avg(inj) sort avg(inj) desc limit 2 per yr
  How many jobs did Deep Fork add or cut each year? => yr, change(sum(men)) where mine = 'Deep Fork'
  By what percent did average productivity improve each year? => yr, growth(avg(out))
  Show Borealis's injury rate per year and how it moved on the previous year. => yr, avg(inj), change(avg(inj)) where op = 'Borealis'
  How deep is Iron Gate? => none
  How many miners did Silver Gulch have in 2012? => sum(men) where mine = missing 'Silver Gulch' and yr = 2012
---
workbook: feeder-ship-calls
tables:
  v:
    names: Voyages; feeder_voyages; Sailings
    rows: voyage/voyages; sailing/sailings; ship/ships
    columns:
      at: datetime 2018..2020 | date; sailed; etd | date; sailing time | high latest | low earliest | verbs sailed; departed; left
      dl: level -90..600 | delay; late; slip | delay; lateness | high most delayed | units minutes
      nm: amount 40..2100 | distance; miles; nm | distance; miles; length | high longest | low shortest | more longer than | less shorter than | verbs sailed; covered | units miles
      src: link p | origin; load_port; from | origin; departure port | by from; out of
      dst: link p | destination; discharge_port; to | destination; arrival port | by to; into
  p:
    names: Ports; ports; Harbours
    rows: port/ports; harbour/harbours
    columns:
      code: code | locode; code; port_code | port code; code
      title: name | name; port; port_name | port name | values Baltic Gate Terminal; Amber Quay; North Sound Harbour; Skerry Terminal; Old Customs Dock; Granite Harbour
      city: city | city; City; town | city | values Gdansk; Riga; Turku; Aarhus; Kiel; Klaipeda
      ctry: country | country; Country; state | country | values Poland=Polish; Latvia=Latvian; Finland=Finnish; Denmark=Danish; Lithuania=Lithuanian
      lat: level 53.0..66.0 | latitude; lat; Lat | latitude | high northernmost | low southernmost
      lon: level 8.0..30.0 | longitude; lon; Long | longitude | high easternmost | low westernmost
questions: |
  How many voyages departed from ports in Finland? => count where src.ctry = 'Finland'
  How many voyages arrived at ports in the city of Riga? => count where dst.city = 'Riga'
  How many sailings went from a Polish port to a Danish port? => count where src.ctry = 'Poland' and dst.ctry = 'Denmark'
  How many ships left Amber Quay? => count where src.title = 'Amber Quay'
  What is the average delay of voyages departing from Latvia? => avg(dl) where src.ctry = 'Latvia'
  What is the average distance of voyages arriving in Turku? => avg(nm) where dst.city = 'Turku'
  What is the total distance of sailings whose origin is in Lithuania? => sum(nm) where src.ctry = 'Lithuania'
  What is the longest delay on a voyage whose destination is Granite Harbour? => max(dl) where dst.title = 'Granite Harbour'
  Which cities can be reached from Gdansk? => distinct dst.city where src.city = 'Gdansk'
  How many different countries do ships from Kiel sail to? => distinct(dst.ctry) where src.city = 'Kiel'
  What is the name of the port in Klaipeda? => from p title where city = 'Klaipeda'
  What city is Skerry Terminal in? => from p city where title = 'Skerry Terminal'
  What are the coordinates of Old Customs Dock? => from p lat, lon where title = 'Old Customs Dock'
  How many ports are there in Denmark? => from p count where ctry = 'Denmark'
  Which country has the largest number of ports? => from p ctry, count sort count desc limit 1
  Show the five countries with the most harbours, and how many each has. => from p ctry, count sort count desc limit 5
  What is the northernmost port in Finland? => from p title where ctry = 'Finland' sort lat desc limit 1
  Which port lies furthest west? => from p title sort lon asc limit 1
  How many ports have a latitude between 55 and 60? => from p count where lat between 55 and 60
  How many ports have the word Terminal in their name? => from p count where title contains 'Terminal'
  List the Latvian ports. Show the code, name and city, ordered by city. => from p code, title, city where ctry = 'Latvia' sort city asc
  Which cities have two or more ports? => from p city, count having count >= 2
  What is the highest latitude of any Polish harbour? => from p max(lat) where ctry = 'Poland'
  What percentage of all ports are in Finland? => from p portion(count if ctry = 'Finland')
  Which country has the most departing voyages? => src.ctry, count sort count desc limit 1
  Which city has the most arriving voyages? => dst.city, count sort count desc limit 1
  What are the names of the three ports with the most departures? Include the counts. => src.title, count sort count desc limit 3
  Which five origin countries have the highest average delay? => src.ctry, avg(dl) sort avg(dl) desc limit 5
  Which destination country had the most sailings in 2019? => dst.ctry, count where at = {2019} sort count desc limit 1
  For voyages from Denmark, what are the top 3 destination cities? => dst.city, count where src.ctry = 'Denmark' sort count desc limit 3
  Which origin city has the greatest total distance? => src.city, sum(nm) sort sum(nm) desc limit 1
  What is the most common pair of origin and destination countries? => src.ctry, dst.ctry, count sort count desc limit 1
  From which city did the most delayed voyage depart? => src.city sort dl desc limit 1
  Show the five longest voyages with the origin city and the destination city. => src.city, dst.city sort nm desc limit 5
  Show the number of voyages for each origin country. => src.ctry, count
  Show the average delay and the number of sailings for each destination city. Sort by delay, highest first. => dst.city, avg(dl), count sort avg(dl) desc
  For ships leaving Poland, show the average distance by destination country. => dst.ctry, avg(nm) where src.ctry = 'Poland'
  How many voyages from Finland were delayed by more than 120 minutes? => count where src.ctry = 'Finland' and dl > 120
  How many ships bound for Aarhus left early? => count where dst.city = 'Aarhus' and dl < 0
  How many voyages had their origin and destination in the same country? => count where src.ctry = dst.ctry
  How many voyages left from Latvia or Lithuania? => count where src.ctry in ('Latvia', 'Lithuania')
  How many sailings into Poland were longer than the average voyage? => count where dst.ctry = 'Poland' and nm > avg
  How many voyages left ports north of latitude 60? => count where src.lat > 60
  How many voyages left Denmark in each month of 2020? => month(at), count where src.ctry = 'Denmark' and at = {2020}
  On which day of the week do the most ships sail to Riga? => weekday(at), count where dst.city = 'Riga' sort count desc limit 1
  What was the average delay from Turku in the first quarter of 2018? => avg(dl) where src.city = 'Turku' and at = {the first quarter of 2018}
  How many ships sailed to Finland between 1 and 15 December 2019? => count where dst.ctry = 'Finland' and at between {1} and {15 December 2019}
  Which origin countries have at least 400 voyages? => src.ctry, count having count >= 400
  Which destination cities have an average delay above 60 minutes? => dst.city, avg(dl) having avg(dl) > 60
  Among origin cities with more than 50 sailings, which has the lowest average delay? => src.city, count, avg(dl) having count > 50 sort avg(dl) asc limit 1
  What percentage of all voyages depart from Poland? => portion(count if src.ctry = 'Poland')
  What percentage of voyages to Denmark were late? => portion(count if dl > 0) where dst.ctry = 'Denmark'
  For each origin country, what percentage of voyages were delayed over 30 minutes? => src.ctry, portion(count if dl > 30)
  What share of all voyages does each destination country have? => dst.ctry, share(count)
  What is the total delay per mile for each origin city? => src.city, sum(dl) / sum(nm)
  For each origin country, what is the most frequent destination city? => src.ctry, dst.city, count sort count desc limit 1 per src.ctry
  Which is the easternmost port in each country? => from p * sort lon desc limit 1 per ctry
  Show the running total of miles sailed from Gdansk by quarter. => quarter(at), running(sum(nm)) where src.city = 'Gdansk'
  Show the monthly change in the number of voyages to Lithuania. => month(at), change(count) where dst.ctry = 'Lithuania'
  What is the annual growth in sailings from Finland? => year(at), growth(count) where src.ctry = 'Finland'
  How many containers did the ships carry? => none
