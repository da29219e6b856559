workbook: valley-smog-days
tables:
  days:
    names: Air Log; smog_daily; Valley Air
    rows: day/days
    columns:
      dt: date 2017..2024 | date; sample_day; Date | date | high most recent; latest | low earliest
      lo: level 2..90 | pm_min; dust_low; MinPM | minimum reading; low; lowest particle reading | low cleanest; freshest | less cleaner than
      hi: level 10..420 | pm_max; dust_high; MaxPM | peak reading; high; peak pollution; pollution | high smoggiest; dirtiest; most polluted | more dirtier than; smoggier than
      rain: amount 0.0..55.0 | rain; rain_mm; precipitation | rain; rainfall | high wettest | low driest | verbs rained; fell | units mm
      temp: level -8.0..34.0 | temp; mean_temp; temperature | temperature | high hottest; warmest | low coldest; coolest | more warmer than | less colder than | units degrees
      band: category | rating; air_quality; band | rating; air quality; band | values good; fair; poor; unhealthy; hazardous=dangerous
questions: |
  How was the air rated on 9 January 2019? => band where dt = {9 January 2019}
  peak pollution and temperature on Dec 3, 2021 => hi, temp where dt = {Dec 3, 2021}
  How cold was 17 February 2018? => temp where dt = {17 February 2018}
  What did the instruments record on 2023-08-08? => * where dt = {2023-08-08}
  Which ratings were given in June 2020? => distinct band where dt = {June 2020}
  Show each hazardous day with its peak reading. Most recent first. => dt, hi where band = 'hazardous' sort dt desc
  How many good days did 2022 have? => count where band = 'good' and dt = {2022}
  How many days did it rain? => count where rain > 0
  How many days stayed completely dry in 2021? => count where rain = 0 and dt = {2021}
  On how many days was the temperature below freezing? => count where temp < 0
  How many days peaked at over 250? => count where hi > 250
  On days when it rained more than 10 mm, what was the average peak? => avg(hi) where rain > 10
  How warm are unhealthy days, on average? => avg(temp) where band = 'unhealthy'
  How bad did pollution get in 2017? Give the highest reading. => max(hi) where dt = {2017}
  What's the total rain on days rated good? => sum(rain) where band = 'good'
  smoggiest day on record => * sort hi desc limit 1
  What were the six cleanest days in 2020? => * where dt = {2020} sort lo asc limit 6
  On what date in 2023 was it hottest? => dt where dt = {2023} sort temp desc limit 1
  Give the date and rating of the 4 coldest days. => dt, band sort temp asc limit 4
  What was the peak reading on the wettest day? => hi sort rain desc limit 1
  Of the poor days, which three were the warmest? => * where band = 'poor' sort temp desc limit 3
  When was the air first rated dangerous? => min(dt) where band = 'hazardous'
  Which year was the most polluted on average? => year(dt), avg(hi) sort avg(hi) desc limit 1
  Which month of the year has the most unhealthy days? => monthOfYear(dt), count where band = 'unhealthy' sort count desc limit 1
  What was the coldest month of 2019 by mean temperature? => month(dt), avg(temp) where dt = {2019} sort avg(temp) asc limit 1
  Which quarter was the wettest in total? => quarter(dt), sum(rain) sort sum(rain) desc limit 1
  Which rating is given least often? => band, count sort count asc limit 1
  List the days of the week from dirtiest to cleanest, using the average peak. => weekday(dt), avg(hi) sort avg(hi) desc
  For each band, what are the day count, the average temperature and the average rainfall? => band, count, avg(temp), avg(rain)
  yearly median of the peak reading => year(dt), median(hi)
  How many days did it rain in each month of 2024? => month(dt), count where rain > 0 and dt = {2024}
  Show the highest and lowest temperature for each year. => year(dt), max(temp), min(temp)
  stacked bars of days per year by air quality => year(dt), band, count
  What was the average peak between November 2018 and February 2019? => avg(hi) where dt between {November 2018} and {February 2019}
  How many poor days were there in the years before 2020? => count where band = 'poor' and dt < {2020}
  rain in the last week of October 2022 => sum(rain) where dt = {the last week of October 2022}
  What is the mean temperature in January, whatever the year? => avg(temp) where dt = {January}
  From 1 March 2020 onward, what's the worst reading? => max(hi) where dt >= {1 March 2020}
  How did the average peak in April 2019 compare with April 2020? => month(dt), avg(hi) where dt in ({April 2019}, {April 2020})
  How many days were rated poor, unhealthy or hazardous? => count where band in ('poor', 'unhealthy', 'hazardous')
  days colder than 5 degrees with no rain and a peak above 200 => * where temp < 5 and rain = 0 and hi > 200
  How many days in 2018 were dirtier than average? => count where dt = {2018} and hi > avg
  On colder than average days, what's the mean peak? => avg(hi) where temp < avg
  How many days did even the minimum reading stay above 50? => count where lo > 50
  Which years had more than 150 good days? => year(dt), count where band = 'good' having count > 150
  List the months whose mean temperature was below 0. => month(dt), avg(temp) having avg(temp) < 0
  Which months got under 10 mm of rain altogether? Driest first. => month(dt), sum(rain) having sum(rain) < 10 sort sum(rain) asc
  What percentage of days had good or fair air? => portion(count if band in ('good', 'fair'))
  In each year, on what share of days did it rain? => year(dt), portion(count if rain > 0)
  Among days below 0 degrees, what percent were unhealthy? => portion(count if band = 'unhealthy') where temp < 0
  What's the percentage split of days by rating in 2024? => band, share(count) where dt = {2024}
  What fraction of the rain in 2021 fell in Q4? => portion(sum(rain) if dt = {Q4}) where dt = {2021}
  average spread between the peak and the minimum reading, by rating => band, avg(hi - lo)
  Which day had the highest ratio of peak to minimum? => * sort hi / lo desc limit 1
  What's the difference between the hottest and coldest temperature in 2022? => max(temp) - min(temp) where dt = {2022}
  For each year, show the two smoggiest days. => * sort hi desc limit 2 per year(dt)
  What was the wettest month of each year? => year(dt), month(dt), sum(rain) sort sum(rain) desc limit 1 per year(dt)
  running count of hazardous days by year => year(dt), running(count) where band = 'hazardous'
  In March 2021, how much did the average temperature change from each day to the next? => day(dt), change(avg(temp)) where dt = {March 2021}
  Is the air improving? Show the yearly percent change in the average peak. => year(dt), growth(avg(hi))
  What was the ozone level on 1 July 2022? => none
---
workbook: states-road-panel
tables:
  s:
    names: States; state_years; Motoring by State
    rows: row/rows; observation/observations
    columns:
      st: state | state; State; st_name | state | values Idaho; Georgia; Maine; Texas; Iowa; Oregon; Vermont; New Mexico; New Jersey
      div: category | division; region; census_region | region; division | values West=western; South=southern; Midwest=midwestern; Northeast=northeastern | by in
      yr: year 1975..2015 | year; Year; yr | year
      drv: amount 300000..24000000 | drivers; licences; licensed | drivers; motorists; licence holders | high largest; biggest | low smallest | units drivers
      mi: level 6000..22000 | miles_per_driver; milesPD; mileage | miles per driver; mileage | verbs drove | units miles
      fat: level 4.0..48.0 | death_rate; deathsPer100k; fatality | death rate; fatality rate; road deaths | high deadliest; most dangerous | low safest | more deadlier than | less safer than
      tax: price 4.0..52.0 | fuel_tax; gasTax; tax | fuel tax; gas tax | high most heavily taxed | units cents
questions: |
  What was the fatality rate in Idaho in 1982? => fat where st = 'Idaho' and yr = 1982
  How many licensed drivers did Texas have in 2000? => sum(drv) where st = 'Texas' and yr = 2000
  How far did the average motorist in Maine drive in 1995? => mi where st = 'Maine' and yr = 1995
  Oregon's gas tax and mileage for 2010 => tax, mi where st = 'Oregon' and yr = 2010
  Which region is New Mexico assigned to? => distinct div where st = 'New Mexico'
  List the midwestern states with their 2005 death rates. Sort by state name. => st, fat where div = 'Midwest' and yr = 2005 sort st asc
  How many states are in the Northeast? => distinct(st) where div = 'Northeast'
  Which years are included? List them in order. => distinct yr sort yr asc
  How many motorists were there nationwide in 1990? => sum(drv) where yr = 1990
  What was the average fuel tax in southern states in 1985? => avg(tax) where div = 'South' and yr = 1985
  How low has Vermont's death rate ever been? => min(fat) where st = 'Vermont'
  What was the median mileage in 2015? => median(mi) where yr = 2015
  Which state was the deadliest in 1980? => st, avg(fat) where yr = 1980 sort avg(fat) desc limit 1
  What were the five safest states in 2012? Show their rates. => st, avg(fat) where yr = 2012 sort avg(fat) asc limit 5
  In which state did people drive the most miles each in 2003? => st, avg(mi) where yr = 2003 sort avg(mi) desc limit 1
  Which western state had the most drivers in 1975? => st, sum(drv) where div = 'West' and yr = 1975 sort sum(drv) desc limit 1
  the 10 lowest gas taxes by state in 1999 => st, avg(tax) where yr = 1999 sort avg(tax) asc limit 10
  Which region was safest on average in 2008? => div, avg(fat) where yr = 2008 sort avg(fat) asc limit 1
  Order the regions by number of drivers in 2015, smallest to largest. => div, sum(drv) where yr = 2015 sort sum(drv) asc
  What was Georgia's deadliest year? => yr, avg(fat) where st = 'Georgia' sort avg(fat) desc limit 1
  Which three states were the most dangerous on average during the 1980s? => st, avg(fat) where yr = {the 1980s} sort avg(fat) desc limit 3
  Which state and year hold the record for mileage? => st, yr sort mi desc limit 1
  Among states with more than 5 million drivers in 2010, which had the highest fuel tax? => st, avg(tax) where drv > 5000000 and yr = 2010 sort avg(tax) desc limit 1
  For 2000, give every region's total drivers, mean mileage and mean death rate. => div, sum(drv), avg(mi), avg(fat) where yr = 2000
  How has the average fatality rate developed year by year? => yr, avg(fat)
  How many states make up each division? => div, distinct(st)
  For Iowa and Idaho, show the death rate in each year. => yr, st, avg(fat) where st in ('Iowa', 'Idaho')
  average gas tax by region in 1975, 1995 and 2015 => div, yr, avg(tax) where yr in (1975, 1995, 2015)
  What are the highest and lowest fatality rates in each region in 1988? => div, max(fat), min(fat) where yr = 1988
  What was New Jersey's average mileage between 1990 and 2000? => avg(mi) where st = 'New Jersey' and yr between 1990 and 2000
  Show the number of drivers in the South for each year through 1985. => yr, sum(drv) where div = 'South' and yr <= 1985
  average death rate per state in years later than 2005 => st, avg(fat) where yr > 2005
  Which states had a death rate of 30 or more in 1978? => distinct st where fat >= 30 and yr = 1978
  How many states taxed fuel at less than 15 cents in 1992? => distinct(st) where tax < 15 and yr = 1992
  In which years did Texas have more than 15 million drivers? => distinct yr where st = 'Texas' and drv > 15000000
  What was the first year that Maine's death rate fell below 12? => min(yr) where st = 'Maine' and fat < 12
  Which states were deadlier than average in 2001? => distinct st where fat > avg and yr = 2001
  Which states outside the West had above-average mileage in 2014? => distinct st where div != 'West' and mi > avg and yr = 2014
  How many drivers lived in states starting with New in 2005? => sum(drv) where st starts 'New' and yr = 2005
  How many observations have a mileage between 10,000 and 12,000? => count where mi between 10000 and 12000
  Which regions had at least 40 million drivers in 1996? => div, sum(drv) where yr = 1996 having sum(drv) >= 40000000
  Which states have a long-run average death rate under 14? => st, avg(fat) having avg(fat) < 14
  In what years was the mean fuel tax higher than 25? => yr, avg(tax) having avg(tax) > 25
  Which regions had more than 3 states with a fatality rate above 25 in 1984? => div, distinct(st) where fat > 25 and yr = 1984 having distinct(st) > 3
  What percentage of the nation's drivers were in Texas in 2015? => portion(sum(drv) if st = 'Texas') where yr = 2015
  What share of motorists did each region have in 1980? => div, share(sum(drv)) where yr = 1980
  What proportion of states had a gas tax over 30 cents in each year? => yr, portion(count if tax > 30)
  In 2010, what percent of drivers lived in states with a death rate below 10? => portion(sum(drv) if fat < 10) where yr = 2010
  How many miles were driven in total in 2007, drivers times miles per driver? => sum(drv * mi) where yr = 2007
  Show drivers multiplied by mileage for each region in 1991. Highest first. => div, sum(drv * mi) where yr = 1991 sort sum(drv * mi) desc
  For each year, what's the gap between the highest and lowest fuel tax? => yr, max(tax) - min(tax)
  Which was the safest state in each region in 2015? => div, st, avg(fat) where yr = 2015 sort avg(fat) asc limit 1 per div
  Show the three largest states of each division by drivers for 1990. => div, st, sum(drv) where yr = 1990 sort sum(drv) desc limit 3 per div
  In each year, which state had the highest gas tax? => yr, st, avg(tax) sort avg(tax) desc limit 1 per yr
  By how much did Oregon's death rate drop or climb each year? => yr, change(avg(fat)) where st = 'Oregon'
  What was the yearly growth rate in the number of western drivers? => yr, growth(sum(drv)) where div = 'West'
  How many drivers were added each year between 2000 and 2010? => yr, change(sum(drv)) where yr between 2000 and 2010
  Plot mileage against the death rate for 1995, with a colour for each region. => mi, fat, div where yr = 1995
  What was the speed limit in Iowa in 1987? => none
---
workbook: patient-transport-log
tables:
  t:
    names: Transfers; transport_log; Patient Journeys
    rows: transfer/transfers; journey/journeys; run/runs
    columns:
      at: datetime 2023..2025 | picked_up; time; date | pickup time; date | high latest | low earliest | verbs picked up; made
      src: link h | from; from_site; pickup | pickup hospital; sending hospital; origin | by from; out of
      dst: link h | to; to_site; dropoff | receiving hospital; drop-off; destination | by to; into
      late: level -30..150 | late; mins_late; vs_booked | lateness; delay | high most delayed | units minutes
      mi: amount 1.0..140.0 | miles; distance; length | distance; miles; mileage | high longest | low shortest | more longer than | less shorter than | verbs drove; covered | units miles
  h:
    names: Hospitals; sites; Hospital List
    rows: hospital/hospitals; site/sites
    columns:
      code: code | code; site_code; id | site code
      title: name | name; hospital; site_name | hospital name | values Northfield Infirmary; St Luke's; Riverside Clinic; County General; Westgate Infirmary; Moorland Hospice
      town: city | town; city; Town | town; city | values Preston; Carlisle; Kendal; Durham; Hexham
      cty: category | county; area; County | county | values Cumbria=Cumbrian; Lancashire; Northumberland; Teesside | by in
      beds: amount 20..1100 | beds; capacity; bed_count | beds; capacity | high largest; biggest | low smallest | units beds
questions: |
  How many patients were moved out of County General? => count where src.title = 'County General'
  How many transfers ended at St Luke's? => count where dst.title = 'St Luke''s'
  How many journeys began in Kendal? => count where src.town = 'Kendal'
  How many runs go to a hospital in Lancashire? => count where dst.cty = 'Lancashire'
  What's the average distance from Carlisle to Preston? => avg(mi) where src.town = 'Carlisle' and dst.town = 'Preston'
  How late are pickups from Cumbrian hospitals on average? => avg(late) where src.cty = 'Cumbria'
  total mileage of transfers into Durham in 2024 => sum(mi) where dst.town = 'Durham' and at = {2024}
  Which hospitals send patients to Moorland Hospice? Give their names. => distinct src.title where dst.title = 'Moorland Hospice'
  To how many different towns does Riverside Clinic send patients? => distinct(dst.town) where src.title = 'Riverside Clinic'
  What county is Westgate Infirmary in? => from h cty where title = 'Westgate Infirmary'
  How many beds does County General have? => from h sum(beds) where title = 'County General'
  names and codes of the hospitals in Hexham => from h title, code where town = 'Hexham'
  Which are the three biggest hospitals? => from h title sort beds desc limit 3
  How many sites are there per county? Most first. => from h cty, count sort count desc
  How many hospitals are called an Infirmary? => from h count where title contains 'Infirmary'
  Which town has the most beds in total? => from h town, sum(beds) sort sum(beds) desc limit 1
  Which counties have more than 5 hospitals? => from h cty, count having count > 5
  What percentage of hospitals are in Teesside? => from h portion(count if cty = 'Teesside')
  Which hospital sends out the most patients? Give its name. => src.title, count sort count desc limit 1
  Which town receives the most transfers? => dst.town, count sort count desc limit 1
  In 2025, which five pickup towns had the worst average lateness? => src.town, avg(late) where at = {2025} sort avg(late) desc limit 5
  Which county has the fewest incoming journeys? => dst.cty, count sort count asc limit 1
  What are the most common town-to-town routes? Show the top 4. => src.town, dst.town, count sort count desc limit 4
  Which county covers the most miles on outgoing runs? => src.cty, sum(mi) sort sum(mi) desc limit 1
  List the five longest journeys. Show the names of both hospitals and the distance. => src.title, dst.title, mi sort mi desc limit 5
  In which town did the most delayed transfer start? => src.town sort late desc limit 1
  Show the three latest transfers to Northfield Infirmary. => * where dst.title = 'Northfield Infirmary' sort at desc limit 3
  For each pickup county, give the number of runs, the total miles and the average lateness. => src.cty, count, sum(mi), avg(late)
  transfers by origin county and destination county => src.cty, dst.cty, count
  longest and shortest distance for each receiving hospital's name => dst.title, max(mi), min(mi)
  How many pickups were early? => count where late < 0
  How many journeys from Preston ran over 30 minutes late? => count where src.town = 'Preston' and late > 30
  What is the median lateness on trips under 10 miles? => median(late) where mi < 10
  How many transfers went to hospitals with more than 500 beds? => count where dst.beds > 500
  How many patients were taken to a bigger hospital than the one they left? => count where dst.beds > src.beds
  How many journeys stayed within the same town? => count where src.town = dst.town
  How many runs crossed from one county into a different one? => count where src.cty != dst.cty
  How many transfers started or ended in Carlisle? => count where (src.town = 'Carlisle' or dst.town = 'Carlisle')
  Which journeys out of Northumberland were longer than average? => * where src.cty = 'Northumberland' and mi > avg
  In which hour of the day are pickups the latest on average? => hour(at), avg(late) sort avg(late) desc limit 1
  Show transfers into Cumbria by day of the week. => weekday(at), count where dst.cty = 'Cumbria'
  monthly mileage from Durham => month(at), sum(mi) where src.town = 'Durham'
  Which week of 2024 had the most runs? => week(at), count where at = {2024} sort count desc limit 1
  How many patients were picked up in Hexham on 2 January 2025? => count where src.town = 'Hexham' and at = {2 January 2025}
  What was the mean delay between 1 and 31 December 2023? => avg(late) where at between {1} and {31 December 2023}
  How many journeys went to Kendal last quarter? => count where dst.town = 'Kendal' and at = {last quarter}
  How many miles have we driven since Q3 2024? => sum(mi) where at >= {Q3 2024}
  Which hospitals received at least 250 patients? List them by name. => dst.title, count having count >= 250
  Which origin towns average more than 45 miles a journey? => src.town, avg(mi) having avg(mi) > 45
  What percent of transfers from Lancashire were late? => portion(count if late > 0) where src.cty = 'Lancashire'
  What percent of all transfers go to Preston? => portion(count if dst.town = 'Preston')
  For every destination county, what share of runs was more than 20 minutes late? => dst.cty, portion(count if late > 20)
  Show each pickup town's share of the total mileage. => src.town, share(sum(mi))
  At 1.8 per mile, what does each origin county's mileage cost? => src.cty, sum(mi) * 1.8
  For each sending town, which two towns does it transfer to most? => src.town, dst.town, count sort count desc limit 2 per src.town
  Which is the largest hospital in each county? => from h * sort beds desc limit 1 per cty
  running total of miles by month in 2025 => month(at), running(sum(mi)) where at = {2025}
  How did the number of transfers into Carlisle change each quarter? => quarter(at), change(count) where dst.town = 'Carlisle'
  percent growth in journeys, month on month => month(at), growth(count)
  What were the patients diagnosed with? => none
---
workbook: laundry-account-charges
tables:
  c:
    names: Charges; account_charges; Dockets
    rows: docket/dockets; charge/charges; order/orders
    columns:
      no: id | docket; DocketId; order_no | docket number; order number
      who: grade 10..70 | client; ClientId; cust_id | client; customer; account | by for; by
      dt: date 2022..2025 | date; DocketDate; charged_on | date | high newest; latest | low oldest; earliest | verbs placed; raised
      city: city | city; DeliveryCity; town | city; town | values Cork; Galway; Belfast; Cardiff; Swansea | by in; from
      ctry: category | country; DeliveryCountry; nation | country | values Ireland=Irish; Wales=Welsh; Scotland=Scottish; England=English | by in; from
      pc: postcode blanks | postcode; DeliveryPostcode; post_code | postcode; postal code
      amt: money 6.50..780.00 | total; Amount; gross | takings; turnover; sales; revenue; bill; spend; worth; trade | high largest; dearest | low smallest; cheapest | more worth more than | less worth less than | verbs spent; took; billed; made
questions: |
  What's docket 5521 worth? => amt where no = 5521
  Whose order is number 318? => who where no = 318
  Show dockets 100 to 110. => * where no between 100 and 110
  Which city and postcode was order 742 delivered to? => city, pc where no = 742
  How much trade has client 23 given us? => sum(amt) where who = 23
  How many orders did account 58 place last month? => count where who = 58 and dt = {last month}
  What was the last order from customer 41 worth? => amt where who = 41 sort dt desc limit 1
  How much did we take yesterday? => sum(amt) where dt = {yesterday}
  What did we make in Wales in 2024? => sum(amt) where ctry = 'Wales' and dt = {2024}
  How big is the average bill in Galway? => avg(amt) where city = 'Galway'
  How many Scottish customers do we have? => distinct(who) where ctry = 'Scotland'
  How many Scottish orders do we have? => count where ctry = 'Scotland'
  What is our Scottish turnover? => sum(amt) where ctry = 'Scotland'
  Give the cheapest, the dearest and the median docket value. => min(amt), max(amt), median(amt)
  Which clients ordered in Belfast during March 2025? => distinct who where city = 'Belfast' and dt = {March 2025}
  How many dockets are lacking a postcode? => count where pc blank
  Which customers have orders where the postal code was never entered? => distinct who where pc blank
  By city, how many orders do have a postcode? => city, count where pc not blank
  Who is our most valuable client by total spend? => who, sum(amt) sort sum(amt) desc limit 1
  Which eight accounts ordered most frequently in 2023? => who, count where dt = {2023} sort count desc limit 8
  In which town do we do the least trade? => city, sum(amt) sort sum(amt) asc limit 1
  Which country had the highest takings in Q1 2025? => ctry, sum(amt) where dt = {Q1 2025} sort sum(amt) desc limit 1
  Rank the Irish cities by average order value. => city, avg(amt) where ctry = 'Ireland' sort avg(amt) desc
  What are the five largest orders this year? Show the client and the total. => who, amt where dt = {this year} sort amt desc limit 5
  What was the smallest docket in Cardiff? => * where city = 'Cardiff' sort amt asc limit 1
  What was our record day for takings? => day(dt), sum(amt) sort sum(amt) desc limit 1
  Which month of 2024 had the highest average bill? => month(dt), avg(amt) where dt = {2024} sort avg(amt) desc limit 1
  Which day of the week is the slowest for sales? => weekday(dt), sum(amt) sort sum(amt) asc limit 1
  What did each country bring in? Add the number of orders as well. => ctry, sum(amt), count
  How much does each client spend per order on average? Show the highest first. => who, avg(amt) sort avg(amt) desc
  Show turnover quarter by quarter for England. => quarter(dt), sum(amt) where ctry = 'England'
  How many active customers did we have in each month? => month(dt), distinct(who)
  For each city and year, what was the revenue? => city, year(dt), sum(amt)
  How do Cork and Swansea compare on number of dockets? => city, count where city in ('Cork', 'Swansea')
  What were the takings for the week of 3 June 2024? => sum(amt) where dt = {the week of 3 June 2024}
  How much did we bill between Christmas Eve, 24 December 2023, and 2 January 2024? => sum(amt) where dt between {24 December 2023} and {2 January 2024}
  How many orders have we had in the past 3 months? => count where dt = {past 3 months}
  What were sales up to the end of Q2 2023? => sum(amt) where dt <= {Q2 2023}
  How many dockets were raised after October 2024? => count where dt > {October 2024}
  Show this year's and last year's turnover. => year(dt), sum(amt) where dt in ({this year}, {last year})
  What is the average order on a Monday? => avg(amt) where dt = {Monday}
  How many orders were worth more than 500? => count where amt > 500
  List the Welsh or Irish dockets worth less than 20. Oldest first. => * where ctry in ('Wales', 'Ireland') and amt < 20 sort dt asc
  How many of client 35's orders were bigger than average? => count where who = 35 and amt > avg
  What's the revenue if we exclude customers 11 and 12? => sum(amt) where who not in (11, 12)
  Which accounts spent under 1000 in 2024? => who, sum(amt) where dt = {2024} having sum(amt) < 1000
  Which customers have placed upwards of 50 orders? => who, count having count > 50
  Which cities have an average bill above 300? Show their order counts too. => city, avg(amt), count having avg(amt) > 300
  On which days did we take more than 2,500? => day(dt), sum(amt) having sum(amt) > 2500
  What percentage of turnover is Irish? => portion(sum(amt) if ctry = 'Ireland')
  What share of 2025's orders were under 25? => portion(count if amt < 25) where dt = {2025}
  How much of our revenue comes from orders above 400, in percentage terms? => portion(sum(amt) if amt > 400)
  Show what percent of Cork's takings each client accounts for. => who, share(sum(amt)) where city = 'Cork'
  What is 23% of our 2024 sales? => sum(amt) * 0.23 where dt = {2024}
  Show spend per distinct customer for every city. => city, sum(amt) / distinct(who)
  Who are the three biggest spenders in each city? => city, who, sum(amt) sort sum(amt) desc limit 3 per city
  What was the largest order in each month of 2025? => * where dt = {2025} sort amt desc limit 1 per month(dt)
  Show the takings adding up day by day through May 2025. => day(dt), running(sum(amt)) where dt = {May 2025}
  How much higher or lower were weekly sales than the previous week's? => week(dt), change(sum(amt))
  How fast is Welsh revenue growing from quarter to quarter? => quarter(dt), growth(sum(amt)) where ctry = 'Wales'
  What were the sales in Iceland? => sum(amt) where ctry = missing 'Iceland'
  How many shirts did we wash in 2024? => none
