workbook: vineyard-weather-post
tables:
  days:
    names: Vineyard Weather; vine_days; Weather Post
    rows: day/days
    columns:
      dt: date 2016..2022 | date; day; read_on | date | high latest | low earliest
      lo: level -6.0..23.0 | temp_low; minC; dawn_temp | low; minimum; overnight temperature | low coldest; frostiest | less colder than | units degrees
      hi: level 4.0..42.0 | temp_high; maxC; noon_temp | high; maximum; daytime temperature | high hottest; warmest | more hotter than | units degrees
      rain: amount 0.0..66.0 | rain; gauge; rainfall | rain; rainfall; precipitation | high wettest; rainiest | low driest | verbs rained; fell | units mm
      hum: percent 18..100 | humidity; humid; rh_pct | humidity | high dampest; most humid | low least humid | more damper than
      wx: category | outlook; weather; sky | weather; outlook; conditions | values bright=sunny; dull=overcast=cloudy; wet=rainy; mistral=gusty; fog=foggy
questions: |
  Remind me what the weather was on 10 September 2019. => wx where dt = {10 September 2019}
  How damp was it on 4 Nov 2017? => hum where dt = {4 Nov 2017}
  How far did the temperature fall on 8 April 2021? => lo where dt = {8 April 2021}
  How high did the thermometer go on June 28, 2019? => hi where dt = {June 28, 2019}
  Print the rain for each date in the last week of September 2020. => dt, rain where dt = {the last week of September 2020}
  How many days did the mistral blow in 2018? => count where wx = 'mistral' and dt = {2018}
  How many nights dipped under 0 in April 2021? => count where lo < 0 and dt = {April 2021}
  How many days broke 35 degrees? => count where hi > 35
  How many days went by without a drop of rain in 2022? => count where rain = 0 and dt = {2022}
  How many days saw at least some rain in 2016? => count where rain > 0 and dt = {2016}
  How much rain came down over the whole record? => sum(rain)
  How wet was 2018, in total? => sum(rain) where dt = {2018}
  How warm was 2020 on average, by the daytime temperature? => avg(hi) where dt = {2020}
  How humid are foggy days on average? => avg(hum) where wx = 'fog'
  What was the peak temperature of 2017? => max(hi) where dt = {2017}
  What was the worst frost, the lowest minimum, in any May? => min(lo) where dt = {May}
  Which day brought the heaviest rain? => * sort rain desc limit 1
  Which day of 2019 was the most humid? => * where dt = {2019} sort hum desc limit 1
  Name the dates of the four hottest days. => dt sort hi desc limit 4
  What were the two frostiest days of 2021, and what were their lows? => dt, lo where dt = {2021} sort lo asc limit 2
  Was it sunny or dull on the hottest day? Show its weather. => wx sort hi desc limit 1
  Which overcast day was the warmest? => * where wx = 'dull' sort hi desc limit 1
  When did it last rain? => max(dt) where rain > 0
  When was the final frost, a low under 0, in the first half of 2020? => max(dt) where lo < 0 and dt = {the first half of 2020}
  Which year had the wettest September? => year(dt), sum(rain) where dt = {September} sort sum(rain) desc limit 1
  Which year had the hottest August on average? => year(dt), avg(hi) where dt = {August} sort avg(hi) desc limit 1
  Which was the least rainy quarter? => quarter(dt), sum(rain) sort sum(rain) asc limit 1
  Which month of the year is the dampest on average? => monthOfYear(dt), avg(hum) sort avg(hum) desc limit 1
  Which month of 2022 had the most bright days? => month(dt), count where dt = {2022} and wx = 'bright' sort count desc limit 1
  What weather do we get most in March? => wx, count where dt = {March} sort count desc limit 1
  List the years from hottest to coolest by their mean high. => year(dt), avg(hi) sort avg(hi) desc
  How many days of each outlook did 2017 bring? => wx, count where dt = {2017}
  Give the yearly rain and the yearly mean humidity. => year(dt), sum(rain), avg(hum)
  Give the monthly extremes of temperature for 2018, lowest low and highest high. => month(dt), min(lo), max(hi) where dt = {2018}
  Count frost days, low below 0, year by year. => year(dt), count where lo < 0
  What's the median overnight temperature under each kind of weather? => wx, median(lo)
  How much rain fell from April 1 until September 30, 2019? => sum(rain) where dt between {April 1} and {September 30, 2019}
  What has the mean high been from 2020 onward? => avg(hi) where dt >= {2020}
  How many gusty days were there before 2018? => count where wx = 'mistral' and dt < {2018}
  How much rain fell in Q2 and Q3 of 2021? => sum(rain) where dt between {Q2} and {Q3 of 2021}
  What did 2016, 2019 and 2022 each get in rain? => year(dt), sum(rain) where dt in ({2016}, {2019}, {2022})
  Find the days above 20 degrees with humidity over 85%. => * where hi > 20 and hum > 85
  How many days were foggy or had a humidity of 95 or more? => count where (wx = 'fog' or hum >= 95)
  On days other than bright ones, what's the average high? => avg(hi) where wx != 'bright'
  How many days in 2020 were damper than usual, above the average? => count where dt = {2020} and hum > avg
  How much rain fell on days that were cooler than the average high? => sum(rain) where hi < avg
  Which years had over 20 days hotter than 35? => year(dt), count where hi > 35 having count > 20
  Which months got no more than 5 mm of rain? => month(dt), sum(rain) having sum(rain) <= 5
  Which calendar months have an average low above 15? => monthOfYear(dt), avg(lo) having avg(lo) > 15
  On what share of days does the mistral blow? => portion(count if wx = 'mistral')
  In 2019, what percentage of days were rainy or foggy? => portion(count if wx in ('wet', 'fog')) where dt = {2019}
  Quarter by quarter, what percentage of days had any rain? => quarter(dt), portion(count if rain > 0)
  What percentage of all rain falls on days with more than 30 mm? => portion(sum(rain) if rain > 30)
  How big is the day-night temperature difference in September, on average? => avg(hi - lo) where dt = {September}
  Which year had the greatest average gap between high and low? => year(dt), avg(hi - lo) sort avg(hi - lo) desc limit 1
  What's the rain per day in each year, total rain over number of days? => year(dt), sum(rain) / count
  For each month of 2020, show its hottest day. => * where dt = {2020} sort hi desc limit 1 per month(dt)
  For each year, which quarter was the wettest? => year(dt), quarter(dt), sum(rain) sort sum(rain) desc limit 1 per year(dt)
  Tot up the rain cumulatively by week for 2022. => week(dt), running(sum(rain)) where dt = {2022}
  How much wetter or drier was each year than the one before it? => year(dt), change(sum(rain))
  By what percentage did the count of sunny days change each year? => year(dt), growth(count) where wx = 'bright'
  When did the harvest start in 2020? => none
---
workbook: parish-congregations-years
tables:
  p:
    names: Parishes; parish_returns; Annual Returns
    rows: return/returns; row/rows
    columns:
      par: category | parish; church; Parish | parish; church | values All Saints; Christ Church; Holy Trinity; St Bede; St Clare; St Giles; St Hilda; Emmanuel | by at
      dio: category | diocese; deanery; area | diocese; deanery | values Arun; Calder; Medway; Teign | by in
      yr: year 1980..2024 | year; Year; return_year | year
      mem: amount 20..1900 | members; congregation; roll | members; congregation; worshippers; people | high largest; biggest | low smallest | units members
      give: price 40..1500 | giving_per_member; givingPM; giving | giving per member; donations per head; giving | high most generous | low least generous | verbs gave
      age: level 31.0..76.0 | mean_age; age; avgAge | age; age of members | high oldest | low youngest
questions: |
  How big was the congregation at St Giles in 1992? => sum(mem) where par = 'St Giles' and yr = 1992
  What did each member of Emmanuel give in 2015? => give where par = 'Emmanuel' and yr = 2015
  Under which diocese does Holy Trinity fall? => distinct dio where par = 'Holy Trinity'
  Pull up the 2001 return for All Saints. => * where yr = 2001 and par = 'All Saints'
  Show how St Bede's membership went over the years. => yr, sum(mem) where par = 'St Bede'
  Which churches make up Medway? => distinct par where dio = 'Medway'
  How many parishes sent a return in 2020? => distinct(par) where yr = 2020
  How many returns have come from Christ Church? => count where par = 'Christ Church'
  How many worshippers did Calder count in 1985? => sum(mem) where dio = 'Calder' and yr = 1985
  How large was a typical congregation in 2024, by the median? => median(mem) where yr = 2024
  How much did members give per head in Teign in 2010, averaged over parishes? => avg(give) where dio = 'Teign' and yr = 2010
  How small has St Clare's roll ever been? => min(mem) where par = 'St Clare'
  Which parish topped the list for members in 1980? => par, sum(mem) where yr = 1980 sort sum(mem) desc limit 1
  Which parish came last for giving in 2022? => par, avg(give) where yr = 2022 sort avg(give) asc limit 1
  Which five churches had the youngest congregations in 2019? => par, avg(age) where yr = 2019 sort avg(age) asc limit 5
  In Arun in 2005, which were the three most generous parishes? => par, avg(give) where dio = 'Arun' and yr = 2005 sort avg(give) desc limit 3
  Which deanery had the oldest members on average in 2024? => dio, avg(age) where yr = 2024 sort avg(age) desc limit 1
  Make a league table of the dioceses by 2000 membership. => dio, sum(mem) where yr = 2000 sort sum(mem) desc
  When was total membership at its height? => yr, sum(mem) sort sum(mem) desc limit 1
  When did St Hilda give the most per member? => yr, avg(give) where par = 'St Hilda' sort avg(give) desc limit 1
  Which parish had the biggest average congregation in the 1990s? => par, avg(mem) where yr = {the 1990s} sort avg(mem) desc limit 1
  Show the six returns with the highest giving. => * sort give desc limit 6
  For 2023, how many churches and how many members did each diocese have? => dio, distinct(par), sum(mem) where yr = 2023
  What were the average age and the average giving in each year? => yr, avg(age), avg(give)
  Follow each diocese's membership through the years. => yr, dio, sum(mem)
  What were the smallest and largest congregations in each deanery in 2012, by size? => dio, min(mem), max(mem) where yr = 2012
  How did St Giles and St Bede compare on giving in 2018? => par, avg(give) where par in ('St Giles', 'St Bede') and yr = 2018
  What was the membership in 1984, and what was it in 2024? => yr, sum(mem) where yr in (1984, 2024)
  What did giving average between the years 2009 and 2013? => avg(give) where yr between 2009 and 2013
  Show Teign's membership from 2016 to the present, by year. => yr, sum(mem) where dio = 'Teign' and yr >= 2016
  What was the mean age in years no later than 1990? => avg(age) where yr <= 1990
  Which churches were down to fewer than 50 members in 2021? => distinct par where mem < 50 and yr = 2021
  How many parishes had a mean age of 65 and over in 2024? => distinct(par) where age >= 65 and yr = 2024
  Which parishes had over 500 members and giving over 800 in 2017? => distinct par where mem > 500 and give > 800 and yr = 2017
  Which churches gave less than the average in 1999? => distinct par where give < avg and yr = 1999
  Which Calder parishes were bigger than average in 2008? => distinct par where dio = 'Calder' and mem > avg and yr = 2008
  How many members did the parishes starting with St have in 2014? => sum(mem) where par starts 'St' and yr = 2014
  In 1995, how many people belonged to dioceses other than Arun? => sum(mem) where yr = 1995 and dio != 'Arun'
  When was the last year that All Saints had more than 300 members? => max(yr) where par = 'All Saints' and mem > 300
  Which dioceses had fewer than 3,000 members in 2020? => dio, sum(mem) where yr = 2020 having sum(mem) < 3000
  Which parishes average more than 1000 in giving? Show the most generous first. => par, avg(give) having avg(give) > 1000 sort avg(give) desc
  Which churches have filed fewer than 40 returns? => par, count having count < 40
  Which years had an average age above 60? => yr, avg(age) having avg(age) > 60
  What slice of the 2024 membership did Medway hold, in percent? => portion(sum(mem) if dio = 'Medway') where yr = 2024
  What percentage of churches had under 100 members, year by year? => yr, portion(count if mem < 100)
  Show how Arun's members were divided among its parishes in 2011, as percentages. => par, share(sum(mem)) where dio = 'Arun' and yr = 2011
  What proportion of worshippers in 2016 were in congregations of over 1000? => portion(sum(mem) if mem > 1000) where yr = 2016
  What was total giving in 2019, members times giving per member? => sum(mem * give) where yr = 2019
  Show members times giving per head for each year in Calder. => yr, sum(mem * give) where dio = 'Calder'
  Which parish raised the most in 2023, multiplying congregation by giving? => par, sum(mem * give) where yr = 2023 sort sum(mem * give) desc limit 1
  For each parish, how much does its highest membership exceed its lowest? => par, max(mem) - min(mem)
  Which was the leading church by members in each diocese in 1990? => dio, par, sum(mem) where yr = 1990 sort sum(mem) desc limit 1 per dio
  For 2024, pick the two least generous parishes from each deanery. => dio, par, avg(give) where yr = 2024 sort avg(give) asc limit 2 per dio
  Which diocese was the largest in each year? => yr, dio, sum(mem) sort sum(mem) desc limit 1 per yr
  How many members were lost or gained each year overall? => yr, change(sum(mem))
  At what percentage rate did Emmanuel's congregation grow or shrink each year? => yr, growth(sum(mem)) where par = 'Emmanuel'
  How much older did the average member get from one year to the next? => yr, change(avg(age))
  Who was the vicar of St Clare in 2003? => none
---
workbook: medical-drone-sorties
tables:
  s:
    names: Sorties; drone_flights; Flight Log
    rows: flight/flights; sortie/sorties; drone/drones
    columns:
      at: datetime 2024..2025 | launched; date; launch_time | launch time; date | high latest; last | low earliest; first | verbs launched; flew; took off
      src: category | base; origin; from | base; origin; launch site | values KGL; MUH; KAY; HUY; RUB | by from; out of
      dst: category | clinic; destination; to | clinic; destination; drop site | values NYA; GIS; BUT; RWA; KIB; NGO | by to
      eta: level -14..48 | eta_diff; late; delay | delay; lateness; minutes late | high most delayed | units minutes
      km: amount 4..160 | km; range; distance | distance; length; range | high longest; farthest | low shortest; nearest | more longer than; farther than | less shorter than | verbs flew; covered | units km
questions: |
  How many drones were launched out of MUH? => count where src = 'MUH'
  How many deliveries has GIS had? => count where dst = 'GIS'
  How many times have we flown KGL to NYA? => count where src = 'KGL' and dst = 'NYA'
  How many flights does the KAY-BUT route have? => count where src = 'KAY' and dst = 'BUT'
  Which clinics does HUY cover? => distinct dst where src = 'HUY'
  Which bases have ever flown to NGO? => distinct src where dst = 'NGO'
  How many clinics did we reach in May 2025? => distinct(dst) where at = {May 2025}
  How far have the drones flown, all told? => sum(km)
  How far away is KIB on average, by flight distance? => avg(km) where dst = 'KIB'
  How late has a flight from RUB ever been? => max(eta) where src = 'RUB'
  Do flights to RWA tend to run late? Give the average delay. => avg(eta) where dst = 'RWA'
  How many sorties beat their ETA? => count where eta < 0
  How many sorties arrived behind schedule? => count where eta > 0
  How many flights were late by more than 20 minutes yesterday? => count where eta > 20 and at = {yesterday}
  How many flights went beyond 120 km? => count where km > 120
  How many flights covered at most 15 km? => count where km <= 15
  Show today's flights, earliest first. => * where at = {today} sort at asc
  Which flight went the farthest? => * sort km desc limit 1
  Which clinic did the most delayed flight go to? => dst sort eta desc limit 1
  Give me the eight shortest sorties from KGL, with clinic and distance. => dst, km where src = 'KGL' sort km asc limit 8
  At what time did the first drone to BUT launch? => min(at) where dst = 'BUT'
  Which base flies the most? => src, count sort count desc limit 1
  Which base flies the farthest in total? => src, sum(km) sort sum(km) desc limit 1
  Which clinics wait longest? Show the three with the highest average delay. => dst, avg(eta) sort avg(eta) desc limit 3
  Which clinic got the fewest flights last month? => dst, count where at = {last month} sort count asc limit 1
  Which base and clinic combination is flown least? => src, dst, count sort count asc limit 1
  Sort the bases by how many clinics they serve, most first. => src, distinct(dst) sort distinct(dst) desc
  What does each base do in flights, kilometres and average lateness? => src, count, sum(km), avg(eta)
  How long is the longest flight to each clinic? => dst, max(km)
  How does MUH compare with HUY on median delay? => src, median(eta) where src in ('MUH', 'HUY')
  How are launches spread through the day, hour by hour? => hour(at), count
  Which two hours of the day have the worst average lateness? => hour(at), avg(eta) sort avg(eta) desc limit 2
  What's the busiest day of the week for flights to NYA? => weekday(at), count where dst = 'NYA' sort count desc limit 1
  On what date did we cover the greatest distance? => day(at), sum(km) sort sum(km) desc limit 1
  How many sorties did each base fly per quarter? => src, quarter(at), count
  Show the weekly average delay since July 2025. => week(at), avg(eta) where at >= {July 2025}
  How many flights took off during the last 10 days? => count where at = {last 10 days}
  How many flights took off from 28 February to 4 March 2025? => count where at between {28 February} and {4 March 2025}
  What distance did KAY fly in the fourth quarter of 2024? => sum(km) where src = 'KAY' and at = {the fourth quarter of 2024}
  What was the mean delay up until 31 May 2024? => avg(eta) where at <= {31 May 2024}
  How many drones flew on a Sunday? => count where at = {Sunday}
  List flights to GIS or KIB that ran 30 or more minutes late. => * where dst in ('GIS', 'KIB') and eta >= 30
  How many sorties from bases besides KGL exceeded 100 km? => count where src != 'KGL' and km > 100
  How many flights to NGO were later than the average flight? => count where dst = 'NGO' and eta > avg
  What's the average delay on shorter than average flights? => avg(eta) where km < avg
  Which clinics have received 200+ flights? => dst, count having count >= 200
  Which bases are early on average, with a mean delay under 0? => src, avg(eta) having avg(eta) < 0
  Which clinics are served by more than 2 bases? => dst, distinct(src) having distinct(src) > 2
  On which days did we fly over 3000 km? Latest first. => day(at), sum(km) having sum(km) > 3000 sort day(at) desc
  What's our on-time percentage, counting a delay of 0 or less? => portion(count if eta <= 0)
  What's the late rate per clinic? => dst, portion(count if eta > 0)
  What fraction of the distance is flown from RUB? => portion(sum(km) if src = 'RUB')
  What percent of flights in 2025 went to each clinic? => dst, share(count) where at = {2025}
  What's the total distance multiplied by 2? => sum(km) * 2
  Which flight had the largest delay relative to its distance? => * sort eta / km desc limit 1
  For each clinic, which base flies there most? => dst, src, count sort count desc limit 1 per dst
  What are each base's three most delayed flights? => * sort eta desc limit 3 per src
  How did our flight total build up over the months? => month(at), running(count)
  How did the kilometres flown compare with the previous week? Show the difference for each week. => week(at), change(sum(km))
  How quickly are flights to RWA growing per quarter? => quarter(at), growth(count) where dst = 'RWA'
  How many units of blood did we deliver? => none
---
workbook: photo-licence-sales
tables:
  s:
    names: Licences; licence_sales; Sales
    rows: licence/licences; sale/sales; invoice/invoices
    columns:
      no: id | SaleId; licence_no; id | licence number; sale number
      who: grade 1..100 | ClientRef; client_id; buyer | client; buyer; customer | by to; by
      dt: date 2018..2023 | SoldOn; date; sale_date | date | high latest; newest | low oldest; first | verbs sold; issued
      city: city | ClientCity; city; town | city | values London; Sao Paulo; Berlin; Mumbai; Dubai; Leeds | by in; to
      st: state blanks | ClientState; state; region | state; region | values Florida; Georgia; Colorado
      ctry: country | ClientCountry; country; territory | country; territory | values United Kingdom=UK=Britain=British; Brazil=Brazilian; Germany=German; India=Indian; United States=US=America=American | by in; to
      amt: money 6..3800 | Fee; amount; total | fees; revenue; income; earnings; turnover; proceeds; receipts; worth | high most lucrative; biggest | low smallest; cheapest | verbs earned; fetched; paid; brought in; made
questions: |
  What did licence 731 fetch? => amt where no = 731
  Who bought sale number 54? => who where no = 54
  Where is the buyer on invoice 260? Give city and country. => city, ctry where no = 260
  What has buyer 91 been worth to me in total? => sum(amt) where who = 91
  How many licences has client 3 taken? => count where who = 3
  Show what client 45 bought after 2020. => * where who = 45 and dt > {2020}
  What did I earn in 2019? => sum(amt) where dt = {2019}
  What have I made from Britain? => sum(amt) where ctry = 'United Kingdom'
  What does a licence fetch in America, on average? => avg(amt) where ctry = 'United States'
  What's the most I ever got for one licence? => max(amt)
  How many licences did I sell in Berlin? => count where city = 'Berlin'
  How many buyers did I have in 2022? => distinct(who) where dt = {2022}
  How many territories did I sell in during 2018? => distinct(ctry) where dt = {2018}
  Which British cities have I sold to? => distinct city where ctry = 'United Kingdom'
  When did I make my first sale to India? => min(dt) where ctry = 'India'
  How many sales have nothing in the state column? => count where st blank
  What did the sales with something in the state column earn? => sum(amt) where st not blank
  Which US sales are missing a state? => * where ctry = 'United States' and st blank
  Where does most of my income come from, by country? Give the top one. => ctry, sum(amt) sort sum(amt) desc limit 1
  Who were my three best clients in 2021? => who, sum(amt) where dt = {2021} sort sum(amt) desc limit 3
  Who buys most often? => who, count sort count desc limit 1
  Which city pays best per licence? => city, avg(amt) sort avg(amt) desc limit 1
  Which four cities brought in the least in 2023? => city, sum(amt) where dt = {2023} sort sum(amt) asc limit 4
  What was my most lucrative sale? => * sort amt desc limit 1
  What were my last five sales to Germany? => * where ctry = 'Germany' sort dt desc limit 5
  When was my biggest sale, and who was it to? => dt, who sort amt desc limit 1
  What was my best year? => year(dt), sum(amt) sort sum(amt) desc limit 1
  What was my leanest month in 2020 for earnings? => month(dt), sum(amt) where dt = {2020} sort sum(amt) asc limit 1
  In which calendar month do I sell the most licences? => monthOfYear(dt), count sort count desc limit 1
  What did each territory earn me in 2022? Best first. => ctry, sum(amt) where dt = {2022} sort sum(amt) desc
  How many licences did I sell each quarter, and for how much? => quarter(dt), count, sum(amt)
  What's the typical fee in each country? Use the median. => ctry, median(amt)
  When did I last sell to each client? => who, max(dt)
  Show my Brazilian and Indian earnings for each year. => year(dt), ctry, sum(amt) where ctry in ('Brazil', 'India')
  How many clients do I have per city? => city, distinct(who)
  What did I make between 6 April 2021 and 5 April 2022? => sum(amt) where dt between {6 April 2021} and {5 April 2022}
  How many sales did I have in the last quarter of 2019? => count where dt = {the last quarter of 2019}
  What have my proceeds been since February 2023? => sum(amt) where dt >= {February 2023}
  What had I earned before 1 January 2020? => sum(amt) where dt < {1 January 2020}
  What sold on 11 November 2018? => * where dt = {11 November 2018}
  How does H1 2022 look for average fee? => avg(amt) where dt = {H1 2022}
  How many licences went for more than 1k? => count where amt > 1000
  How many went for under 20 in London? => count where amt < 20 and city = 'London'
  What's my income from everywhere but the UK and the US? => sum(amt) where ctry not in ('United Kingdom', 'United States')
  Which sales in 2023 beat the average fee? Biggest first. => * where dt = {2023} and amt > avg sort amt desc
  Which clients have paid me over 10,000? => who, sum(amt) having sum(amt) > 10000
  Which buyers bought just one licence? => who, count having count = 1
  In which months did I make at least 5000? => month(dt), sum(amt) having sum(amt) >= 5000
  Which countries have bought more than 12 licences at an average above 500? => ctry, count, avg(amt) having count > 12 and avg(amt) > 500
  How dependent am I on client 91? Give their share of my revenue. => portion(sum(amt) if who = 91)
  What percentage of my licences go to Germany? => portion(count if ctry = 'Germany')
  What percentage of each year's income was British? => year(dt), portion(sum(amt) if ctry = 'United Kingdom')
  How do my 2021 fees split across countries, in percent? => ctry, share(sum(amt)) where dt = {2021}
  The agency keeps 40%. How much did it keep in 2020? => sum(amt) * 0.4 where dt = {2020}
  How much do I make per client each year, revenue over distinct clients? => year(dt), sum(amt) / distinct(who)
  Who was my top client in each year? => year(dt), who, sum(amt) sort sum(amt) desc limit 1 per year(dt)
  What are my three biggest sales in each territory? => * sort amt desc limit 3 per ctry
  Show my lifetime earnings as they built up, quarter by quarter. => quarter(dt), running(sum(amt))
  How much better or worse did I do each year than the last? => year(dt), change(sum(amt))
  What was my monthly revenue growth in 2023? => month(dt), growth(sum(amt)) where dt = {2023}
  Which photo sells the most? => none
