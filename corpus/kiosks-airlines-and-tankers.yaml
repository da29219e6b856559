workbook: ice-cream-kiosk-days
tables:
  days:
    names: Kiosk; kiosk_days; Trading Diary
    rows: day/days
    columns:
      dt: date 2021..2025 | date; day; trade_date | date | high latest | low first
      lo: level 2.0..21.0 | min_temp; low; t_lo | low; minimum temperature | low coldest | less colder than | units degrees
      hi: level 9.0..36.0 | max_temp; high; t_hi | high; maximum temperature | high hottest; warmest | low coolest | more hotter than; warmer than | less cooler than | units degrees
      cones: amount 0..1400 | cones; sold; scoops | cones; ice creams | high busiest | low slowest; quietest | more busier than | less quieter than | verbs sold; served | units cones
      cash: money 0..4800 | takings; cash; till | takings; revenue; money; sales | high best; most lucrative | low worst | verbs took; made; earned
      sky: category | weather; sky; conditions | weather; conditions | values sunny=fine; cloudy=grey; wet=rainy; windy=blustery; humid=muggy
questions: |
  What was the weather doing on 18 July 2022? => sky where dt = {18 July 2022}
  Look up the cones and the takings for 3 Aug 2024. => cones, cash where dt = {3 Aug 2024}
  What temperature did it reach on May 27, 2023? => hi where dt = {May 27, 2023}
  Bring up every day of this week. => * where dt = {this week}
  Which dates in June 2025 were wet? => dt where dt = {June 2025} and sky = 'wet'
  For how many days did we trade in 2021? => count where dt = {2021}
  How many blustery days have we had? => count where sky = 'windy'
  On how many days did we sell nothing, zero cones? => count where cones = 0
  On how many days did we sell more than a thousand cones? => count where cones > 1000
  How many ice creams did we serve on grey days? => sum(cones) where sky = 'cloudy'
  How much do we make on a fine day, on average? => avg(cash) where sky = 'sunny'
  How many cones do we shift per day when it's hotter than 28? => avg(cones) where hi > 28
  What's the most we ever took on a rainy day? => max(cash) where sky = 'wet'
  How hot was the hottest day of 2022? => max(hi) where dt = {2022}
  How cold was the coldest day of 2024? => min(lo) where dt = {2024}
  Which was our busiest day of all time? => * sort cones desc limit 1
  What were our three worst days in August 2023? Show the date, the weather and the takings. => dt, sky, cash where dt = {August 2023} sort cash asc limit 3
  What did we take on the hottest day? => cash sort hi desc limit 1
  How warm was it on our most lucrative day? => hi sort cash desc limit 1
  List the ten quietest sunny days. => * where sky = 'sunny' sort cones asc limit 10
  When did we first take more than 4,000 in a day? => min(dt) where cash > 4000
  In what weather do we sell the most cones per day? => sky, avg(cones) sort avg(cones) desc limit 1
  Which day of the week earns the least on average? => weekday(dt), avg(cash) sort avg(cash) asc limit 1
  Which month of 2024 made the most money? => month(dt), sum(cash) where dt = {2024} sort sum(cash) desc limit 1
  Which year had the most days above 30 degrees? => year(dt), count where hi > 30 sort count desc limit 1
  Which were the top five weeks for cones sold? => week(dt), sum(cones) sort sum(cones) desc limit 5
  For each type of weather, tell me the number of days, the average high and the average takings. => sky, count, avg(hi), avg(cash)
  What were cones and revenue for each year? => year(dt), sum(cones), sum(cash)
  Show the best single day's takings in each month of 2023. => month(dt), max(cash) where dt = {2023}
  Average cones by weekday and weather => weekday(dt), sky, avg(cones)
  How many wet days do we get in each month of the year? => monthOfYear(dt), count where sky = 'wet'
  What did we earn between 22 July and 3 September 2023? => sum(cash) where dt between {22 July} and {3 September 2023}
  How many cones have we sold year to date? => sum(cones) where dt = {year to date}
  What were the takings for the same month last year? => sum(cash) where dt = {same month last year}
  How much did we take on Sundays in 2022? => sum(cash) where dt = {Sundays} and dt = {2022}
  What was the average high in the 3rd quarter of 2021? => avg(hi) where dt = {the 3rd quarter of 2021}
  How many muggy days were there after 15 June 2024? => count where sky = 'humid' and dt > {15 June 2024}
  How did August 2024 do against August 2025 for revenue? => month(dt), sum(cash) where dt in ({August 2024}, {August 2025})
  Show the days cooler than 15 when we still sold over 500 cones. => * where hi < 15 and cones > 500
  What do we average on days that are wet or windy, in takings? => avg(cash) where sky in ('wet', 'windy')
  How many days beat our average takings? => count where cash > avg
  How many hotter than average days had below-average cone sales? => count where hi > avg and cones < avg
  How many days took between 1,000 and 2,000? => count where cash between 1000 and 2000
  Which weeks took over 15k? => week(dt), sum(cash) having sum(cash) > 15000
  Which weekdays average fewer than 400 cones? => weekday(dt), avg(cones) having avg(cones) < 400
  Which months had at least 15 sunny days? => month(dt), count where sky = 'sunny' having count >= 15
  What percentage of our revenue is earned on sunny days? => portion(sum(cash) if sky = 'sunny')
  What percentage of days are sunny in each year? => year(dt), portion(count if sky = 'sunny')
  What share of the cones in 2023 were sold at weekends? => portion(sum(cones) if dt = {weekends}) where dt = {2023}
  What share of the annual takings in 2022 came in each quarter? => quarter(dt), share(sum(cash)) where dt = {2022}
  What's our revenue per cone in each year? => year(dt), sum(cash) / sum(cones)
  Which day had the highest takings per cone? => * sort cash / cones desc limit 1
  What's the mean difference between the high and the low on grey days? => avg(hi - lo) where sky = 'cloudy'
  If 35% of takings is profit, what was the profit in 2024? => sum(cash) * 0.35 where dt = {2024}
  What was our best day in each kind of weather? => * sort cash desc limit 1 per sky
  For each year, what were the three biggest months for cones? => year(dt), month(dt), sum(cones) sort sum(cones) desc limit 3 per year(dt)
  Show cumulative cones sold by week for 2025. => week(dt), running(sum(cones)) where dt = {2025}
  In July 2024, how much did takings change from the day before? => day(dt), change(sum(cash)) where dt = {July 2024}
  Is revenue growing? Give the percent change per year. => year(dt), growth(sum(cash))
  Which flavour sells best? => none
---
workbook: airline-fleets-by-year
tables:
  a:
    names: Airlines; carrier_years; Carriers
    rows: row/rows; record/records
    columns:
      al: category | airline; carrier; Airline | airline; carrier | values Aerolux; Blue Tern; Condor Sur; Dawn Air; Elk Airways; Fjordlink; Gulf Star; Heron Air
      grp: category | alliance; group; bloc | alliance; group | values Meridian; Skybridge; Unity; Independent=unaligned | by in
      yr: year 2002..2024 | year; Year; yr | year
      pax: amount 200000..88000000 | passengers; pax; carried | passengers; travellers; traffic; people | high biggest; busiest; largest | low smallest | verbs carried; flew | units passengers
      rev: price 45..720 | revenue_per_pax; farePP; yield | revenue per passenger; fare; yield | high priciest; most expensive | low cheapest
      co2: level 40..610 | co2_per_pax; co2PP; emissions | emissions per passenger; CO2; carbon per head | high dirtiest | low greenest; cleanest | units kg
      otp: percent 52.0..95.0 | on_time; otp; punctuality | punctuality; on-time rate | high most punctual; most reliable | low least punctual
questions: |
  How many people did Blue Tern fly in 2011? => sum(pax) where al = 'Blue Tern' and yr = 2011
  How punctual was Gulf Star in 2019? => otp where al = 'Gulf Star' and yr = 2019
  What alliance was Aerolux in during 2008? => grp where al = 'Aerolux' and yr = 2008
  Fjordlink's yield and emissions in 2023 => rev, co2 where al = 'Fjordlink' and yr = 2023
  Let me have Dawn Air's history. Show year, traffic and punctuality in year order. => yr, pax, otp where al = 'Dawn Air' sort yr asc
  Which carriers were unaligned in 2020? => distinct al where grp = 'Independent' and yr = 2020
  How many airlines were in Skybridge in 2015? => distinct(al) where grp = 'Skybridge' and yr = 2015
  What was the industry's total traffic in 2020? => sum(pax) where yr = 2020
  How many travellers has Unity carried since 2010? => sum(pax) where grp = 'Unity' and yr >= 2010
  What was the average on-time rate in 2022? => avg(otp) where yr = 2022
  What's the lowest fare Condor Sur has recorded? => min(rev) where al = 'Condor Sur'
  What were the average and the maximum CO2 per passenger in 2005? => avg(co2), max(co2) where yr = 2005
  Who carried the most passengers in 2018? => al, sum(pax) where yr = 2018 sort sum(pax) desc limit 1
  Which three airlines were the least punctual in 2007? => al, avg(otp) where yr = 2007 sort avg(otp) asc limit 3
  Which Meridian carrier was the greenest in 2024? => al, avg(co2) where grp = 'Meridian' and yr = 2024 sort avg(co2) asc limit 1
  Give me 2016's five cheapest airlines and their fares. => al, avg(rev) where yr = 2016 sort avg(rev) asc limit 5
  Which alliance was the most reliable on average in 2013? => grp, avg(otp) where yr = 2013 sort avg(otp) desc limit 1
  Put the alliances in order of 2024 traffic, biggest first. => grp, sum(pax) where yr = 2024 sort sum(pax) desc
  What was Heron Air's quietest year for passengers? => yr, sum(pax) where al = 'Heron Air' sort sum(pax) asc limit 1
  Which two years had the highest average yield? => yr, avg(rev) sort avg(rev) desc limit 2
  Over 2002-2009, which airline flew the most people? => al, sum(pax) where yr between 2002 and 2009 sort sum(pax) desc limit 1
  Of the carriers with punctuality above 85% in 2021, which was the largest? => al, sum(pax) where otp > 85 and yr = 2021 sort sum(pax) desc limit 1
  For each alliance in 2019, list the airlines count, the passengers and the mean punctuality. => grp, distinct(al), sum(pax), avg(otp) where yr = 2019
  Plot total passengers over the years. => yr, sum(pax)
  How have Skybridge's average emissions changed over time? Show the level for each year. => yr, avg(co2) where grp = 'Skybridge'
  What's the median fare per alliance per year? => grp, yr, median(rev)
  For each airline, show its best and worst on-time rate. => al, max(otp), min(otp)
  Elk Airways or Aerolux, who flew more people in 2014? Show both. => al, sum(pax) where al in ('Elk Airways', 'Aerolux') and yr = 2014
  Show each alliance's traffic in 2019, 2020 and 2021. => grp, yr, sum(pax) where yr in (2019, 2020, 2021)
  What was the average punctuality in the years before 2010? => avg(otp) where yr < 2010
  What's each carrier's average yield over the past five years? => al, avg(rev) where yr = {past five years}
  How many passengers flew in 2012 or later with Gulf Star? => sum(pax) where yr >= 2012 and al = 'Gulf Star'
  Which airlines flew more than 50 million passengers in 2023? => distinct al where pax > 50000000 and yr = 2023
  How many carriers were under 70% on time in 2022? => distinct(al) where otp < 70 and yr = 2022
  Which airlines had fares below 100 and emissions below 90 kg in 2017? => distinct al where rev < 100 and co2 < 90 and yr = 2017
  Which carriers were dirtier than average in 2010? => distinct al where co2 > avg and yr = 2010
  Which Unity airlines were more punctual than average in 2018? => distinct al where grp = 'Unity' and otp > avg and yr = 2018
  How many people flew in 2024 on airlines that are not Independent? => sum(pax) where yr = 2024 and grp != 'Independent'
  In which years did Blue Tern's on-time rate reach 90% or better? => distinct yr where al = 'Blue Tern' and otp >= 90
  What's the most recent year in which Dawn Air carried fewer than 2 million? => max(yr) where al = 'Dawn Air' and pax < 2000000
  Which alliances carried over 100 million people in 2016? => grp, sum(pax) where yr = 2016 having sum(pax) > 100000000
  Which airlines have averaged at least 80% punctuality? Best first. => al, avg(otp) having avg(otp) >= 80 sort avg(otp) desc
  Which carriers have belonged to two or more alliances? => al, distinct(grp) having distinct(grp) >= 2
  In which years were average emissions below 200? => yr, avg(co2) having avg(co2) < 200
  What was Meridian's market share of passengers in 2022? => portion(sum(pax) if grp = 'Meridian') where yr = 2022
  Show every airline's share of the 2009 traffic. => al, share(sum(pax)) where yr = 2009
  How has the unaligned carriers' share of passengers evolved by year? => yr, portion(sum(pax) if grp = 'Independent')
  What percent of airlines had punctuality above 80 in 2024? => portion(count if otp > 80) where yr = 2024
  What was total revenue in 2019, passengers times revenue per passenger? => sum(pax * rev) where yr = 2019
  Give each alliance's total emissions for 2023 as passengers multiplied by CO2 per head. => grp, sum(pax * co2) where yr = 2023
  Which three carriers had the highest traffic times fare in 2012? => al, sum(pax * rev) where yr = 2012 sort sum(pax * rev) desc limit 3
  For 2024, show each airline's fare divided by its emissions. => al, rev / co2 where yr = 2024
  Which was the most punctual airline in each alliance in 2023? => grp, al, avg(otp) where yr = 2023 sort avg(otp) desc limit 1 per grp
  List the top three carriers by traffic in each year since 2020. => yr, al, sum(pax) where yr >= 2020 sort sum(pax) desc limit 3 per yr
  What was each airline's dirtiest year? => al, yr, avg(co2) sort avg(co2) desc limit 1 per al
  How many passengers has Aerolux carried cumulatively by the end of each year? => yr, running(sum(pax)) where al = 'Aerolux'
  By what percentage did total traffic rise or fall each year? => yr, growth(sum(pax))
  By how many points did Fjordlink's punctuality change each year? => yr, change(avg(otp)) where al = 'Fjordlink'
  How many aircraft did Heron Air own in 2015? => none
---
workbook: milk-tanker-rounds
tables:
  t:
    names: Collections; tanker_trips; Haulage
    rows: trip/trips; collection/collections; tanker/tankers
    columns:
      at: datetime 2022..2025 | collected; time; date | date; collection time | high latest | low earliest | verbs collected; left; ran
      src: link s | from_site; pickup; origin | pickup site; origin | by from; out of
      dst: link s | to_site; delivery; destination | delivery site; destination | by to; into
      gain: amount -180..120 | gain; vol_diff; over_under | volume difference; gain; discrepancy | units litres
      km: amount 5..260 | km; distance; trip_km | distance; length | high longest | low shortest | more longer than; further than | verbs drove; travelled | units km
  s:
    names: Sites; sites; Locations
    rows: site/sites; location/locations
    columns:
      code: code | code; site_code; ref | site code
      title: name | name; site; site_name | site name | values Ballyroe Creamery; Clover Hill; Drumlin Depot; Eastgate Creamery; Fernhill; Glenside Plant
      town: city | town; nearest_town; city | town | values Mallow; Tralee; Cavan; Nenagh; Ennis
      prov: category | province; region; Province | province; region | values Munster; Leinster; Ulster; Connacht | by in
      kind: category | type; site_type; kind | type of site; site type | values farm; depot; factory=processing plant
questions: |
  How many tankers set out from Munster? => count where src.prov = 'Munster'
  How many trips delivered to Glenside Plant? => count where dst.title = 'Glenside Plant'
  How many collections went from a farm to a factory? => count where src.kind = 'farm' and dst.kind = 'factory'
  How far did tankers travel to reach Mallow in 2024? => sum(km) where dst.town = 'Mallow' and at = {2024}
  What's the average length of a trip from Cavan? => avg(km) where src.town = 'Cavan'
  What's the net volume difference on deliveries to Ballyroe Creamery? => sum(gain) where dst.title = 'Ballyroe Creamery'
  What was the worst discrepancy, the lowest one, on a trip out of Ulster? => min(gain) where src.prov = 'Ulster'
  Which towns does Clover Hill deliver to? => distinct dst.town where src.title = 'Clover Hill'
  How many different sites supply Nenagh? => distinct(src) where dst.town = 'Nenagh'
  What kind of site is Fernhill, and in which town? => from s kind, town where title = 'Fernhill'
  How many farms are there in Leinster? => from s count where kind = 'farm' and prov = 'Leinster'
  List the processing plants by name, in alphabetical order. => from s title where kind = 'factory' sort title asc
  Count the locations by province and type. => from s prov, kind, count
  Which town has the most sites? => from s town, count sort count desc limit 1
  How many sites have Creamery in the name? => from s count where title contains 'Creamery'
  Which provinces have fewer than 10 sites? => from s prov, count having count < 10
  What percentage of the sites are farms? => from s portion(count if kind = 'farm')
  Which province do most collections come from? => src.prov, count sort count desc limit 1
  Which site, by name, takes the most deliveries? => dst.title, count sort count desc limit 1
  Which five pickup towns clocked up the most kilometres in 2023? => src.town, sum(km) where at = {2023} sort sum(km) desc limit 5
  Which delivery town has the lowest average gain? => dst.town, avg(gain) sort avg(gain) asc limit 1
  What's the most used route from town to town? => src.town, dst.town, count sort count desc limit 1
  Show the three longest trips with the pickup site's name and the delivery site's name. => src.title, dst.title sort km desc limit 3
  From which town was the trip with the biggest gain? => src.town sort gain desc limit 1
  What were the latest five collections from Tralee? => * where src.town = 'Tralee' sort at desc limit 5
  By origin province, show trips, total distance and net gain. => src.prov, count, sum(km), sum(gain)
  By type of destination site, what's the average distance? => dst.kind, avg(km)
  For tankers leaving Connacht, count the trips to each province. => dst.prov, count where src.prov = 'Connacht'
  How many trips lost volume, showing a negative difference? => count where gain < 0
  How many deliveries to Ennis had a gain of more than 50 litres? => count where dst.town = 'Ennis' and gain > 50
  List the trips with a discrepancy worse than -150. => * where gain < -150
  What's the average gain on trips further than 200 km? => avg(gain) where km > 200
  How many trips stayed within one province? => count where src.prov = dst.prov
  How many collections from Munster were delivered outside Munster? => count where src.prov = 'Munster' and dst.prov != 'Munster'
  What distance was driven into Cavan or Ennis? => sum(km) where dst.town in ('Cavan', 'Ennis')
  How many trips from depots were longer than average? => count where src.kind = 'depot' and km > avg
  What hour of the day sees the most farm pickups? => hour(at), count where src.kind = 'farm' sort count desc limit 1
  What's the total distance on each weekday? => weekday(at), sum(km)
  How many deliveries did Drumlin Depot get each month in 2025? => month(at), count where dst.title = 'Drumlin Depot' and at = {2025}
  Which quarter had the lowest net gain? => quarter(at), sum(gain) sort sum(gain) asc limit 1
  How many tankers left Leinster on 12 April 2023? => count where src.prov = 'Leinster' and at = {12 April 2023}
  What distance was driven between 1 May and 31 July 2022? => sum(km) where at between {1 May} and {31 July 2022}
  How many trips went to Ulster in the last 6 weeks? => count where dst.prov = 'Ulster' and at = {last 6 weeks}
  Before 2024, which origin town had the most trips? => src.town, count where at < {2024} sort count desc limit 1
  Which pickup sites have a total gain below -500? Show their names. => src.title, sum(gain) having sum(gain) < -500
  Which delivery towns had at least 150 trips in 2024? => dst.town, count where at = {2024} having count >= 150
  Which origin provinces average over 120 km per trip? => src.prov, avg(km) having avg(km) > 120
  What percentage of trips end at a factory? => portion(count if dst.kind = 'factory')
  For each pickup province, what percent of trips showed a negative gain? => src.prov, portion(count if gain < 0)
  What share of the kilometres in 2025 started in Munster? => portion(sum(km) if src.prov = 'Munster') where at = {2025}
  Give each delivery town's share of the trips. => dst.town, share(count)
  What's the gain per km for each origin town? => src.town, sum(gain) / sum(km)
  Haulage costs 1.35 a km. What's the cost per destination province? => dst.prov, sum(km) * 1.35
  For each delivery town, which pickup town sends the most tankers? => dst.town, src.town, count sort count desc limit 1 per dst.town
  Show the two longest trips out of each province. => * sort km desc limit 2 per src.prov
  Show the cumulative gain month by month for deliveries to Mallow. => month(at), running(sum(gain)) where dst.town = 'Mallow'
  How did the distance driven change from each year to the next? => year(at), change(sum(km))
  What's the monthly percentage change in collections from Connacht? => month(at), growth(count) where src.prov = 'Connacht'
  What was the fat content of the milk? => none
---
workbook: repair-deposit-ledger
tables:
  l:
    names: Ledger; repair_bills; Service Bills
    rows: bill/bills; repair/repairs; invoice/invoices
    columns:
      no: id | BillNo; bill_id; job_no | bill number; job number
      who: grade 1..80 | CustomerNo; cust_id; customer | customer; client | by for; by
      dt: date 2013..2018 | BilledOn; date; bill_date | date | high latest; newest | low earliest; oldest | verbs issued; raised; done
      city: city | PayerCity; city; town | city | values Delhi; Jaipur; Nairobi; Manila; Dhaka; Cebu | by in
      st: category blanks | PayerState; state; province | state; province | values Rajasthan; Kerala; Punjab; Luzon; Visayas
      ctry: country | PayerCountry; country; nation | country | values India=Indian; Kenya=Kenyan; Philippines=Filipino; Bangladesh=Bangladeshi | by in; from
      zip: postcode blanks | PayerPostcode; pin; postcode | postcode; PIN code; postal code
      amt: money 3.00..520.00 | BillTotal; amount; charge | revenue; income; earnings; charges; sales; cost; proceeds; money | high costliest; dearest; biggest | low cheapest; smallest | verbs charged; paid; cost; earned; spent
questions: |
  What did job 640 cost? => amt where no = 640
  On what day was bill number 25 raised? => dt where no = 25
  Give the city, the state and the postcode for invoice 188. => city, st, zip where no = 188
  What are the bill numbers for customer 66? => no where who = 66
  How much was client 13 charged in all during 2016? => sum(amt) where who = 13 and dt = {2016}
  What's the cheapest amount customer 30 has paid? => min(amt) where who = 30
  How many repairs have we done for client 71? => count where who = 71
  What do our proceeds amount to? => sum(amt)
  How much did Kenyan customers pay us in 2015? => sum(amt) where ctry = 'Kenya' and dt = {2015}
  What does a repair cost on average in Manila? => avg(amt) where city = 'Manila'
  What's the middle value of all the bills, the median? => median(amt)
  How many separate customers were billed in India? => distinct(who) where ctry = 'India'
  In how many different months did we issue a bill? => distinct(month(dt))
  Which provinces of the Philippines have we billed? => distinct st where ctry = 'Philippines'
  When was the earliest invoice in Dhaka? => min(dt) where city = 'Dhaka'
  On how many bills is the PIN code not given? => count where zip blank
  On how many Indian bills is the state given? => count where ctry = 'India' and st not blank
  What's the average charge when there's no province? => avg(amt) where st blank
  List the bills that are missing both state and postcode. Newest first. => * where st blank and zip blank sort dt desc
  Which nation earns us the most? => ctry, sum(amt) sort sum(amt) desc limit 1
  Which nation earned us the least in 2017? => ctry, sum(amt) where dt = {2017} sort sum(amt) asc limit 1
  Which seven clients have paid the most? List them with their totals. => who, sum(amt) sort sum(amt) desc limit 7
  Which customer came back most often in 2014? => who, count where dt = {2014} sort count desc limit 1
  In which city are repairs the dearest on average? => city, avg(amt) sort avg(amt) desc limit 1
  Which two Indian states had the most bills? => st, count where ctry = 'India' sort count desc limit 2
  What was the costliest repair in Nairobi? => * where city = 'Nairobi' sort amt desc limit 1
  Show the dates and amounts of the five cheapest bills. => dt, amt sort amt asc limit 5
  In which country was the newest bill issued? => ctry sort dt desc limit 1
  When did we earn the most? Give the quarter. => quarter(dt), sum(amt) sort sum(amt) desc limit 1
  Which month of 2018 had the most customers? => month(dt), distinct(who) where dt = {2018} sort distinct(who) desc limit 1
  What did we earn per year in Bangladesh? => year(dt), sum(amt) where ctry = 'Bangladesh'
  What's the number of bills and the highest charge in each city? => city, count, max(amt)
  What's the average bill by country and year? => ctry, year(dt), avg(amt)
  How much did each Filipino customer spend? Put the biggest spender on top. => who, sum(amt) where ctry = 'Philippines' sort sum(amt) desc
  How are repairs spread over the days of the week? => weekday(dt), count
  What were the weekly earnings in the first quarter of 2016? => week(dt), sum(amt) where dt = {the first quarter of 2016}
  What was the income for Oct 2014? => sum(amt) where dt = {Oct 2014}
  How many bills were issued between the 5th and the 25th of March 2015? => count where dt between {5th} and {25th of March 2015}
  How much did we charge from 2015 to 2017? => sum(amt) where dt between {2015} and {2017}
  How many repairs were done earlier than June 2013? => count where dt < {June 2013}
  How much has Jaipur paid after Q2 2017? => sum(amt) where city = 'Jaipur' and dt > {Q2 2017}
  What was the revenue in January of each year? => year(dt), sum(amt) where dt = {January}
  How many invoices came to over 400? => count where amt > 400
  How many repairs cost 10 or less in Delhi? => count where amt <= 10 and city = 'Delhi'
  What's the revenue from India and Bangladesh combined? => sum(amt) where ctry in ('India', 'Bangladesh')
  What's the revenue from India and Bangladesh, each? => ctry, sum(amt) where ctry in ('India', 'Bangladesh')
  Which customers have had a bill above the average? => distinct who where amt > avg
  Which clients' charges add up to more than 1,200? => who, sum(amt) having sum(amt) > 1200
  Between 2013 and 2015, which cities had more than 25 bills? => city, count where dt between {2013} and {2015} having count > 25
  Which countries have under 10 customers? => ctry, distinct(who) having distinct(who) < 10
  Which years had an average bill greater than 250? => year(dt), avg(amt) having avg(amt) > 250
  How large a share of our earnings is Kenyan? => portion(sum(amt) if ctry = 'Kenya')
  How large a share of the bills from India have no state? => portion(count if st blank) where ctry = 'India'
  What percent of the money came in before 2015? => portion(sum(amt) if dt < {2015})
  What percent of 2018 revenue did each city generate? => city, share(sum(amt)) where dt = {2018}
  Show every Cebu bill's number and its amount less 5. => no, amt - 5 where city = 'Cebu'
  Divide the 2017 revenue by 12. => sum(amt) / 12 where dt = {2017}
  Which city earned the most in each year? => year(dt), city, sum(amt) sort sum(amt) desc limit 1 per year(dt)
  What are each customer's two dearest bills? => * sort amt desc limit 2 per who
  Give a cumulative count of repairs by quarter. => quarter(dt), running(count)
  By how much did Indian revenue differ from the previous quarter? Show all quarters. => quarter(dt), change(sum(amt)) where ctry = 'India'
  What was the growth in the number of customers each year? => year(dt), growth(distinct(who))
  Which phone brand do we repair most? => none
