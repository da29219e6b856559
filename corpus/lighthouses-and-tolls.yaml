workbook: cape-lighthouse-days
tables:
  days:
    names: Lighthouse Log; cape_weather; Keeper's Readings
    rows: day/days
    columns:
      dt: date 2010..2016 | date; Date; log_date | date | high latest | low earliest
      pr: amount 0.0..58.0 | precipitation; rain; precip_mm | precipitation; rain; rainfall | high wettest; rainiest | low driest | verbs fell; rained | units mm
      hi: level 0.0..29.0 | max_temp; high; TempHigh | maximum temperature; high | high hottest; warmest | more warmer than; hotter than | units degrees
      lo: level -8.0..17.0 | min_temp; low; TempLow | minimum temperature; low | low coldest | less colder than | units degrees
      wind: level 1.0..39.0 | wind; wind_speed; Wind | wind; wind speed | high windiest | low calmest | more windier than
      wx: category | conditions; sky; Weather | weather; conditions | values fine=sunny; rain=rainy; fog=foggy; gale=stormy; sleet=sleety
questions: |
  How hot was the hottest day? => max(hi)
  Which was the hottest day? => * sort hi desc limit 1
  When was the hottest day? => dt sort hi desc limit 1
  How windy was the hottest day? => wind sort hi desc limit 1
  Which was the hottest year on average? => year(dt), avg(hi) sort avg(hi) desc limit 1
  Which was the hottest day of each year? => * sort hi desc limit 1 per year(dt)
  What was the hottest temperature of each year? => year(dt), max(hi)
  How cold was the coldest foggy day? => min(lo) where wx = 'fog'
  Which were the four coldest foggy days? => * where wx = 'fog' sort lo asc limit 4
  How much rain fell on the wettest day of 2013? => max(pr) where dt = {2013}
  Which was the wettest day of 2013? => * where dt = {2013} sort pr desc limit 1
  Which was the wettest month of 2013? => month(dt), sum(pr) where dt = {2013} sort sum(pr) desc limit 1
  Which was the wettest week of 2013? => week(dt), sum(pr) where dt = {2013} sort sum(pr) desc limit 1
  Which month of the year is the wettest in total? => monthOfYear(dt), sum(pr) sort sum(pr) desc limit 1
  How much rain fell in 2013? => sum(pr) where dt = {2013}
  How much rain fell per day in 2013, on average? => avg(pr) where dt = {2013}
  How much rain fell in each month of 2013? => month(dt), sum(pr) where dt = {2013}
  How many days in 2013 had precipitation above zero? => count where dt = {2013} and pr > 0
  How many days in 2013 had rain as their weather? => count where dt = {2013} and wx = 'rain'
  What percentage of days in 2013 had precipitation above zero? => portion(count if pr > 0) where dt = {2013}
  What percentage of all the rain fell in 2013? => portion(sum(pr) if dt = {2013})
  What was the wind speed on 2 January 2012? => wind where dt = {2 January 2012}
  What was the average wind speed in January 2012? => avg(wind) where dt = {January 2012}
  What is the average wind speed in January? => avg(wind) where dt = {January}
  What was the average wind speed before January 2012? => avg(wind) where dt < {January 2012}
  What has the average wind speed been since January 2012? => avg(wind) where dt >= {January 2012}
  What was the average wind speed from January to June 2012? => avg(wind) where dt between {January} and {June 2012}
  Which days were windier than 35? => * where wind > 35
  Which days were windier than average? => * where wind > avg
  Which months averaged a wind above 22? => month(dt), avg(wind) having avg(wind) > 22
  Which months had more than 8 days with wind above 30? => month(dt), count where wind > 30 having count > 8
  Which month had the most days with wind above 30? => month(dt), count where wind > 30 sort count desc limit 1
  How many stormy days were there? => count where wx = 'gale'
  How many stormy days were there each year? => year(dt), count where wx = 'gale'
  Which year had the most stormy days? => year(dt), count where wx = 'gale' sort count desc limit 1
  What share of each year's days were stormy? => year(dt), portion(count if wx = 'gale')
  What share of the stormy days fell in each year? => year(dt), share(count) where wx = 'gale'
  How did the number of stormy days change each year? => year(dt), change(count) where wx = 'gale'
  When was the first stormy day? => min(dt) where wx = 'gale'
  When was the latest sleety day? => max(dt) where wx = 'sleet'
  What was the weather on 30 April 2015? => wx where dt = {30 April 2015}
  What kinds of weather were there in April 2015? => distinct wx where dt = {April 2015}
  What was the most common weather in April 2015? => wx, count where dt = {April 2015} sort count desc limit 1
  How many days of each weather were there in April 2015? => wx, count where dt = {April 2015}
  What were the average high and low on sunny days in 2016? => avg(hi), avg(lo) where wx = 'fine' and dt = {2016}
  What was the average gap between the high and the low in 2016? => avg(hi - lo) where dt = {2016}
  What was the largest gap between the high and the low in 2016? => max(hi - lo) where dt = {2016}
  Which day had the largest gap between the high and the low in 2016? => * where dt = {2016} sort hi - lo desc limit 1
  Show the running total of rain by month in 2011. => month(dt), running(sum(pr)) where dt = {2011}
  Show the change in rain by month in 2011. => month(dt), change(sum(pr)) where dt = {2011}
  Show the percent change in rain by month in 2011. => month(dt), growth(sum(pr)) where dt = {2011}
  Show the share of rain by month in 2011. => month(dt), share(sum(pr)) where dt = {2011}
  How many ships passed in 2014? => none
---
workbook: toll-account-statements
tables:
  t:
    names: Statements; toll_bills; Toll Invoices
    rows: statement/statements; invoice/invoices; bill/bills
    columns:
      no: id | StatementNo; invoice_id; id | statement number; invoice number
      who: grade 1..70 | HaulierId; customer_id; account | haulier; customer; account | by for; to
      dt: date 2019..2024 | StatementDate; date; issued_on | date | high latest | low earliest | verbs issued
      city: city | PostalCity; city; town | city | values Poznan; Brno; Linz; Gyor; Kosice | by in; to
      st: category blanks | PostalRegion; region; state | region; state | values Moravia; Silesia; Tyrol; Bohemia
      ctry: country | PostalCountry; country; nation | country | values Poland=Polish; Czechia=Czech; Austria=Austrian; Hungary=Hungarian; Slovakia=Slovak | by in; to
      amt: money 12..9400 | Total; tolls; amount | tolls; revenue; sales; income; charges; spending; money | high largest; biggest | low smallest | verbs billed; paid; spent; earned
questions: |
  How much was invoice 41? => amt where no = 41
  How much has customer 41 spent? => sum(amt) where who = 41
  How many invoices has customer 41 had? => count where who = 41
  Which invoices were over 4100? => * where amt > 4100
  Which customers have spent over 41,000? => who, sum(amt) having sum(amt) > 41000
  Which customers have over 41 invoices? => who, count having count > 41
  Which customers have had an invoice over 9000? => distinct who where amt > 9000
  How much did we bill Poland? => sum(amt) where ctry = 'Poland'
  How many times did we bill Poland? => count where ctry = 'Poland'
  How many hauliers did we bill in Poland? => distinct(who) where ctry = 'Poland'
  How many cities did we bill in Poland? => distinct(city) where ctry = 'Poland'
  Which cities did we bill in Poland? => distinct city where ctry = 'Poland'
  How much did we bill each city in Poland? => city, sum(amt) where ctry = 'Poland'
  Which city in Poland did we bill the most? => city, sum(amt) where ctry = 'Poland' sort sum(amt) desc limit 1
  Which city in Poland did we bill most often? => city, count where ctry = 'Poland' sort count desc limit 1
  Which city in each country did we bill the most? => ctry, city, sum(amt) sort sum(amt) desc limit 1 per ctry
  What share of the revenue is Polish? => portion(sum(amt) if ctry = 'Poland')
  What share of the invoices is Polish? => portion(count if ctry = 'Poland')
  What share of Polish revenue comes from Poznan? => portion(sum(amt) if city = 'Poznan') where ctry = 'Poland'
  What share of the revenue does each country have? => ctry, share(sum(amt))
  What is the largest invoice amount in 2022? => max(amt) where dt = {2022}
  Which was the largest invoice in 2022? => * where dt = {2022} sort amt desc limit 1
  Who had the largest invoice in 2022? => who where dt = {2022} sort amt desc limit 1
  Who had the largest total in 2022, summed over their invoices? => who, sum(amt) where dt = {2022} sort sum(amt) desc limit 1
  Who had the largest average invoice in 2022? => who, avg(amt) where dt = {2022} sort avg(amt) desc limit 1
  Show the top 5 invoices of 2022 by amount. => * where dt = {2022} sort amt desc limit 5
  Show the top 5 customers of 2022 by revenue. => who, sum(amt) where dt = {2022} sort sum(amt) desc limit 5
  Show the top 5 months of 2022 by revenue. => month(dt), sum(amt) where dt = {2022} sort sum(amt) desc limit 5
  Show the top 5 customers in each year by revenue. => year(dt), who, sum(amt) sort sum(amt) desc limit 5 per year(dt)
  What did we earn in March 2021? => sum(amt) where dt = {March 2021}
  What did we earn up to March 2021? => sum(amt) where dt <= {March 2021}
  What did we earn after March 2021? => sum(amt) where dt > {March 2021}
  What did we earn from March 2021 to March 2023? => sum(amt) where dt between {March 2021} and {March 2023}
  What did we earn in March of each year? => year(dt), sum(amt) where dt = {March}
  What did we earn in 2021 versus 2023? => year(dt), sum(amt) where dt in ({2021}, {2023})
  How many bills have no region? => count where st blank
  How many bills have a region? => count where st not blank
  How many different regions are there? => distinct(st)
  What percentage of bills have no region? => portion(count if st blank)
  How much money is on bills with no region? => sum(amt) where st blank
  Which countries have bills with no region? => distinct ctry where st blank
  What's the average Czech invoice? => avg(amt) where ctry = 'Czechia'
  How many Czech invoices are above average? => count where ctry = 'Czechia' and amt > avg
  Which countries have an average invoice above 5000? => ctry, avg(amt) having avg(amt) > 5000
  Give the count, sum and average of Hungarian invoices. => count, sum(amt), avg(amt) where ctry = 'Hungary'
  Give the count, sum and average of invoices for each year. => year(dt), count, sum(amt), avg(amt)
  How much did Austrian revenue grow each year, in percent? => year(dt), growth(sum(amt)) where ctry = 'Austria'
  How much did Austrian revenue change each year, in money? => year(dt), change(sum(amt)) where ctry = 'Austria'
  How much Austrian revenue had accumulated by each year? => year(dt), running(sum(amt)) where ctry = 'Austria'
  When was the latest Slovak statement issued? => max(dt) where ctry = 'Slovakia'
  How much was the latest Slovak statement? => amt where ctry = 'Slovakia' sort dt desc limit 1
  Which motorway earns the most? => none
