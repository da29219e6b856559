workbook: harbour-daybook
tables:
  days:
    names: Harbour Log; sea_days; Daybook
    rows: day/days
    columns:
      dt: date 2018..2024 | date; Date; log_day | date | high latest | low earliest
      lo: level 2.0..16.0 | water_min; sea_low; MinWater | minimum water temperature; low; lowest water temperature | low coldest | less colder than | units degrees
      hi: level 5.0..24.0 | water_max; sea_high; MaxWater | maximum water temperature; high; peak water temperature | high warmest | more warmer than | units degrees
      wave: level 0.1..7.5 | swell; wave_height; waves | swell; wave height; waves | high roughest | low calmest; flattest | more rougher than | units metres; m
      fish: amount 0..9000 | catch; landed; landings | catch; fish; landings | high most productive | low leanest | verbs landed; caught | units kg
      cond: category | weather; conditions; state | weather; conditions | values fair=fine; gale=stormy; haze=hazy; squall=squally; rain=rainy=wet; fog=foggy
questions: |
  How high were the waves on 7 January 2021? => wave where dt = {7 January 2021}
  Tell me the conditions and the catch on Aug 19, 2019. => cond, fish where dt = {Aug 19, 2019}
  What were the minimum and maximum water temperatures on 2022-06-30? => lo, hi where dt = {2022-06-30}
  Show me the full entry for 25 December 2020. => * where dt = {25 December 2020}
  List every day in April 2023 with its swell. => dt, wave where dt = {April 2023}
  How many days does the log cover? => count
  How often was it foggy in 2020? => count where cond = 'fog' and dt = {2020}
  On how many days was nothing landed? => count where fish = 0
  How much fish was caught on stormy days? => sum(fish) where cond = 'gale'
  What is the average daily catch when the weather is fine? => avg(fish) where cond = 'fair'
  How warm has the water ever been? => max(hi)
  What was the coldest water temperature in February 2019? => min(lo) where dt = {February 2019}
  What is the highest that the daily minimum has ever been? => max(lo)
  What is the lowest daily maximum in the log? => min(hi)
  How rough is the sea on squally days, on average? => avg(wave) where cond = 'squall'
  What was the roughest day in 2022? => * where dt = {2022} sort wave desc limit 1
  Give me the seven calmest days of 2018, with the date and wave height. => dt, wave where dt = {2018} sort wave asc limit 7
  What were the 3 warmest foggy days? => * where cond = 'fog' sort hi desc limit 3
  On which date did we land the most fish? => dt sort fish desc limit 1
  How big was the catch on the roughest day? => fish sort wave desc limit 1
  When did we most recently have a gale? => max(dt) where cond = 'gale'
  When did the swell first exceed 6 metres? => min(dt) where wave > 6
  Which type of weather comes with the highest average swell? => cond, avg(wave) sort avg(wave) desc limit 1
  What weather was rarest in 2021? => cond, count where dt = {2021} sort count asc limit 1
  Which month of 2023 had the most rainy days? => month(dt), count where dt = {2023} and cond = 'rain' sort count desc limit 1
  Which four weeks had the largest total landings? => week(dt), sum(fish) sort sum(fish) desc limit 4
  Which month of the year is usually roughest? => monthOfYear(dt), avg(wave) sort avg(wave) desc limit 1
  Order the years by total catch, from lowest to highest. => year(dt), sum(fish) sort sum(fish) asc
  For each kind of weather, show the number of days, the mean swell and the total catch. => cond, count, avg(wave), sum(fish)
  What was the peak wave height in each quarter? => quarter(dt), max(wave)
  hazy days per year => year(dt), count where cond = 'haze'
  Show the monthly averages of the low and the high for 2020. => month(dt), avg(lo), avg(hi) where dt = {2020}
  What is the median catch on each weekday? => weekday(dt), median(fish)
  How much was landed from June through September 2021? => sum(fish) where dt between {June} and {September 2021}
  How many gales were there after 2021? => count where cond = 'gale' and dt > {2021}
  What was the average swell in the final quarter of 2019? => avg(wave) where dt = {the final quarter of 2019}
  What is the total catch up to 31 March 2020? => sum(fish) where dt <= {31 March 2020}
  How many fine days were there in Decembers, across all years? => count where cond = 'fair' and dt = {Decembers}
  How much do we land on Mondays on average? => avg(fish) where dt = {Mondays}
  Total catch in May 2022 versus May 2023 => month(dt), sum(fish) where dt in ({May 2022}, {May 2023})
  How many days were rougher than 4 m but not stormy? => count where wave > 4 and cond != 'gale'
  List the days when the maximum was between 18 and 20 degrees. Sort by date. => * where hi between 18 and 20 sort dt asc
  On how many days in 2024 was the catch above average? => count where dt = {2024} and fish > avg
  What is the average catch on days with lower than average waves? => avg(fish) where wave < avg
  How many days were neither fine nor hazy? => count where cond not in ('fair', 'haze')
  Which months had 5 or more foggy days? => month(dt), count where cond = 'fog' having count >= 5
  In which years did the average swell stay under 2 metres? => year(dt), avg(wave) having avg(wave) < 2
  Which weather types occurred on fewer than 100 days? => cond, count having count < 100
  What percent of days in 2019 were stormy? => portion(count if cond = 'gale') where dt = {2019}
  What share of wet days had waves above 3 metres? => portion(count if wave > 3) where cond = 'rain'
  Show the percentage of days with each type of weather. => cond, share(count)
  What part of the total catch was landed in 2020, in percent? => portion(sum(fish) if dt = {2020})
  On how many days was the high more than 5 degrees above the low? => count where hi - lo > 5
  What is the largest one-day difference between the maximum and the minimum? => max(hi - lo)
  Show the date and the difference between high and low for each day of July 2021. => dt, hi - lo where dt = {July 2021}
  Find the roughest day of each month in 2023. => * where dt = {2023} sort wave desc limit 1 per month(dt)
  Which two months had the best landings in each year? => year(dt), month(dt), sum(fish) sort sum(fish) desc limit 2 per year(dt)
  Keep a running total of the catch, day by day, for October 2022. => day(dt), running(sum(fish)) where dt = {October 2022}
  How did each month's catch in 2021 differ from the previous month's? => month(dt), change(sum(fish)) where dt = {2021}
  Show yearly landings and their percent growth. => year(dt), sum(fish), growth(sum(fish))
  How many boats went out on 3 May 2022? => none
---
workbook: firms-by-year
tables:
  f:
    names: Firms; firm_panel; Company Years
    rows: row/rows; observation/observations
    columns:
      firm: category | firm; company; Firm | firm; company; business | values Arden Steel; Boreal Foods; Calder Bank; Delta Looms; Emberline; Fjord Marine; Granta Labs; Halcyon Air
      sec: category | sector; industry; Sector | sector; industry | values Manufacturing=industrial; Finance=financial; Food; Transport; Technology=tech | by in
      yr: year 1995..2024 | year; fy; Year | year
      emp: amount 40..92000 | staff; employees; emp | employees; staff; headcount; workforce; people; workers | high largest; biggest | low smallest | verbs employed | units employees; people
      rph: price 30000..640000 | sales_per_head; revPerEmp; rev_pc | revenue per employee; sales per head; productivity | high most productive | low least productive
      pay: price 18000..140000 | wage; avg_pay; payPerHead | pay; wage; salary; pay per head | high best paying | low worst paying | verbs paid
questions: |
  How many people did Arden Steel employ in 2005? => sum(emp) where firm = 'Arden Steel' and yr = 2005
  What was Calder Bank's revenue per employee in 2012? => rph where firm = 'Calder Bank' and yr = 2012
  What industry does Emberline belong to? => distinct sec where firm = 'Emberline'
  Look up the headcount and the wage for Granta Labs in 2020. => emp, pay where firm = 'Granta Labs' and yr = 2020
  List Fjord Marine's productivity for each year, most recent first. => yr, rph where firm = 'Fjord Marine' sort yr desc
  Which years do we have for Halcyon Air? => distinct yr where firm = 'Halcyon Air'
  Name the tech companies. => distinct firm where sec = 'Technology'
  How many firms are in the financial sector? => distinct(firm) where sec = 'Finance'
  How many rows are there for 1999? => count where yr = 1999
  What was the combined workforce of all companies in 2010? => sum(emp) where yr = 2010
  How many workers did the average firm have in 2000? => avg(emp) where yr = 2000
  What is the largest headcount Boreal Foods ever reached? => max(emp) where firm = 'Boreal Foods'
  What was the median wage among industrial firms in 2015? => median(pay) where sec = 'Manufacturing' and yr = 2015
  Who was the biggest employer in 2008? => firm, sum(emp) where yr = 2008 sort sum(emp) desc limit 1
  What were the ten most productive companies in 2019? => firm, avg(rph) where yr = 2019 sort avg(rph) desc limit 10
  Which transport company paid the least in 2003? => firm, avg(pay) where sec = 'Transport' and yr = 2003 sort avg(pay) asc limit 1
  For 2022, list the food businesses by staff numbers. Start with the largest. => firm, sum(emp) where yr = 2022 and sec = 'Food' sort sum(emp) desc
  Which industry had the highest average sales per head in 1998? => sec, avg(rph) where yr = 1998 sort avg(rph) desc limit 1
  Which sector has the fewest companies? => sec, distinct(firm) sort distinct(firm) asc limit 1
  In what year did Delta Looms' workforce peak? => yr, sum(emp) where firm = 'Delta Looms' sort sum(emp) desc limit 1
  Which three years had the lowest average pay? => yr, avg(pay) sort avg(pay) asc limit 3
  Show the 5 rows with the highest revenue per employee. => * sort rph desc limit 5
  Give the number of firms, total staff and mean wage for each sector in 2024. => sec, distinct(firm), sum(emp), avg(pay) where yr = 2024
  employment in finance, year by year => yr, sum(emp) where sec = 'Finance'
  What are the lowest and highest wages in each industry? => sec, min(pay), max(pay)
  Show total headcount for every sector in every year. => sec, yr, sum(emp)
  Compare Emberline with Granta Labs on productivity in 2016. => firm, avg(rph) where firm in ('Emberline', 'Granta Labs') and yr = 2016
  How did average pay in 1995 compare with 2015? => yr, avg(pay) where yr in (1995, 2015)
  What was the average productivity of each sector between 2000 and 2009? => sec, avg(rph) where yr between 2000 and 2009
  What did tech firms pay on average before 2005? => avg(pay) where sec = 'Technology' and yr < 2005
  Show Arden Steel's staff numbers from 2015 onwards. => yr, sum(emp) where firm = 'Arden Steel' and yr >= 2015
  Which company had the best average sales per head in the 1990s? => firm, avg(rph) where yr = {the 1990s} sort avg(rph) desc limit 1
  Which companies employed more than 50,000 people in 2018? => distinct firm where emp > 50000 and yr = 2018
  How many businesses had fewer than 250 employees in 2001? => distinct(firm) where emp < 250 and yr = 2001
  Which firms had productivity over 300k and a wage under 40k in 2021? => distinct firm where rph > 300000 and pay < 40000 and yr = 2021
  Where did pay per head exceed sales per head? Show the firm and the year. => firm, yr where pay > rph
  Which companies paid more than the average in 2011? => distinct firm where pay > avg and yr = 2011
  Total staff in 2014 excluding Finance and Food => sum(emp) where yr = 2014 and sec not in ('Finance', 'Food')
  When did Halcyon Air first have over 10000 employees? => min(yr) where firm = 'Halcyon Air' and emp > 10000
  Which companies have Bank in their name? => distinct firm where firm contains 'Bank'
  Which sectors employed at least 1 million people in 2007? => sec, sum(emp) where yr = 2007 having sum(emp) >= 1000000
  Which firms' average wage is above 80,000? Highest first. => firm, avg(pay) having avg(pay) > 80000 sort avg(pay) desc
  Which companies appear in fewer than 10 years? => firm, distinct(yr) having distinct(yr) < 10
  Which firms never had more than 500 staff in any year? => firm, max(emp) having max(emp) <= 500
  What percentage of all workers in 2020 were in manufacturing? => portion(sum(emp) if sec = 'Manufacturing') where yr = 2020
  What share of the finance workforce did Calder Bank employ in 2009? => portion(sum(emp) if firm = 'Calder Bank') where sec = 'Finance' and yr = 2009
  Break down 2023 employment by industry as percentages. => sec, share(sum(emp)) where yr = 2023
  For each year, what proportion of firms paid over 50,000? => yr, portion(count if pay > 50000)
  What was total revenue in 2017, meaning staff multiplied by revenue per employee? => sum(emp * rph) where yr = 2017
  Work out each sector's wage bill for 2013 as headcount times wage. => sec, sum(emp * pay) where yr = 2013
  Which 3 firms had the highest staff times sales per head in 2006? => firm, sum(emp * rph) where yr = 2006 sort sum(emp * rph) desc limit 3
  For Boreal Foods, show the year and sales per head minus pay per head. => yr, rph - pay where firm = 'Boreal Foods'
  Which was the largest firm in each sector in 2002? => sec, firm, sum(emp) where yr = 2002 sort sum(emp) desc limit 1 per sec
  List the 3 best paying companies per industry for 2024. => sec, firm, avg(pay) where yr = 2024 sort avg(pay) desc limit 3 per sec
  Which was the least productive firm in each year? => yr, firm, avg(rph) sort avg(rph) asc limit 1 per yr
  How many jobs were added or lost each year compared with the year before? => yr, change(sum(emp))
  How quickly did Emberline's headcount grow each year, in percent? => yr, growth(sum(emp)) where firm = 'Emberline'
  year-over-year change in the average wage in transport => yr, change(avg(pay)) where sec = 'Transport'
  Draw a line of average productivity over time for each sector. => yr, sec, avg(rph)
  What was Delta Looms' share price in 2010? => none
---
workbook: branch-wire-transfers
tables:
  w:
    names: Transfers; wires; Transfer Log
    rows: transfer/transfers; wire/wires
    columns:
      at: datetime 2022..2025 | sent; timestamp; date | date; time sent | high latest; most recent | low earliest | verbs sent; made
      src: link br | from; sender; source | sending branch; source; origin | by from; out of
      dst: link br | to; receiver; target | receiving branch; destination | by to; into
      amt: money 50..90000 | amount; value; sum | amount; money; value | high largest; biggest | low smallest | verbs moved; transferred
      fx: money -400..400 | fx_gain; gain; fx | exchange gain; currency gain; gain | verbs gained
      len: level 1..240 | duration; mins; wait | duration; processing time; wait | high slowest; longest | low fastest; quickest | more slower than; longer than | less faster than | verbs took | units minutes
  br:
    names: Branches; offices; branch_list
    rows: branch/branches; office/offices
    columns:
      code: code | code; branch_code; id | branch code
      title: name | name; branch; office | branch name | values Harbour Street; Kings Cross; Old Market; Canal Side; Union Square; West Quay
      city: city | city; town; City | city; town | values Dublin; Zurich; Milan; Oslo
      ctry: country | country; nation; Country | country | values Ireland=Irish; Switzerland=Swiss; Italy=Italian; Norway=Norwegian
      staff: amount 4..180 | staff; employees; headcount | staff; employees | high largest | low smallest
questions: |
  How many transfers were sent from Harbour Street? => count where src.title = 'Harbour Street'
  How much money did Kings Cross receive? => sum(amt) where dst.title = 'Kings Cross'
  How much did Old Market send in 2024? => sum(amt) where src.title = 'Old Market' and at = {2024}
  How many wires went from Dublin to Zurich? => count where src.city = 'Dublin' and dst.city = 'Zurich'
  What is the total sent to Italy from Norway? => sum(amt) where dst.ctry = 'Italy' and src.ctry = 'Norway'
  How long do transfers into Swiss branches take on average? => avg(len) where dst.ctry = 'Switzerland'
  What is the biggest amount ever sent out of Milan? => max(amt) where src.city = 'Milan'
  Which cities has West Quay sent money to? => distinct dst.city where src.title = 'West Quay'
  From how many different countries has Oslo received transfers? => distinct(src.ctry) where dst.city = 'Oslo'
  Which city is the Canal Side branch in? => from br city where title = 'Canal Side'
  How many branches are there in Ireland? => from br count where ctry = 'Ireland'
  Which country has the most branches? => from br ctry, count sort count desc limit 1
  List the Italian offices with their staff numbers. Sort them by name. => from br title, staff where ctry = 'Italy' sort title asc
  Which branch has the most employees? => from br title sort staff desc limit 1
  Which branch sent the most money? => src.title, sum(amt) sort sum(amt) desc limit 1
  Which five branches received the most transfers? Show their names. => dst.title, count sort count desc limit 5
  Which city received the least money in 2023? => dst.city, sum(amt) where at = {2023} sort sum(amt) asc limit 1
  Which sending country has the slowest transfers on average? => src.ctry, avg(len) sort avg(len) desc limit 1
  Which pair of sending and receiving cities is most common? => src.city, dst.city, count sort count desc limit 1
  Show the 8 largest wires with the names of the sending and receiving branches and the amount. => src.title, dst.title, amt sort amt desc limit 8
  Which city did the slowest transfer go to? => dst.city sort len desc limit 1
  What were the last three transfers out of Union Square? => * where src.title = 'Union Square' sort at desc limit 3
  For each destination country, give the number of wires, the total value and the average duration. => dst.ctry, count, sum(amt), avg(len)
  net exchange gain by origin city => src.city, sum(fx)
  How much went from each country to each other country? => src.ctry, dst.ctry, sum(amt)
  How many transfers had a negative gain? => count where fx < 0
  What do the positive exchange gains add up to? => sum(fx) where fx > 0
  What is the lowest gain on any wire to Dublin? => min(fx) where dst.city = 'Dublin'
  List transfers whose gain was below -200. Lowest first. => * where fx < -200 sort fx asc
  How many wires took longer than 90 minutes? => count where len > 90
  How many transfers were sent on 4 March 2025? => count where at = {4 March 2025}
  Show how much was moved in each hour of the day. => hour(at), sum(amt)
  On which day of the week are transfers quickest on average? => weekday(at), avg(len) sort avg(len) asc limit 1
  Which month of 2024 saw the most wires into Norway? => month(at), count where at = {2024} and dst.ctry = 'Norway' sort count desc limit 1
  quarterly value of transfers leaving Switzerland => quarter(at), sum(amt) where src.ctry = 'Switzerland'
  How much was transferred between January 15 and February 15, 2023? => sum(amt) where at between {January 15} and {February 15, 2023}
  How many wires has Zurich sent since October 2024? => count where src.city = 'Zurich' and at >= {October 2024}
  What was the median duration last month? => median(len) where at = {last month}
  How many transfers were made at weekends? => count where at = {weekends}
  How many wires stayed inside one country, with the same origin and destination country? => count where src.ctry = dst.ctry
  How much did Irish branches send to branches outside Ireland? => sum(amt) where src.ctry = 'Ireland' and dst.ctry != 'Ireland'
  How many transfers went to Milan or Oslo? => count where dst.city in ('Milan', 'Oslo')
  How many wires from Dublin were larger than average? => count where src.city = 'Dublin' and amt > avg
  Which offices have more staff than average? => from br title where staff > avg
  How much was sent by branches with over 100 employees? => sum(amt) where src.staff > 100
  Which branches received more than 2 million in total? => dst.title, sum(amt) having sum(amt) > 2000000
  Which sending cities have a negative total gain? => src.city, sum(fx) having sum(fx) < 0
  Which countries have at least 3 offices? => from br ctry, count having count >= 3
  What percentage of the money went to Switzerland? => portion(sum(amt) if dst.ctry = 'Switzerland')
  What share of wires from Italy took under 10 minutes? => portion(count if len < 10) where src.ctry = 'Italy'
  Give each sending country's percentage of all transfers. => src.ctry, share(count)
  What is the total amount plus gain for each receiving branch? => dst.title, sum(amt + fx)
  total gain divided by total amount, by year => year(at), sum(fx) / sum(amt)
  For each origin city, which destination city gets the most money? => src.city, dst.city, sum(amt) sort sum(amt) desc limit 1 per src.city
  Show the two biggest transfers of every quarter. => * sort amt desc limit 2 per quarter(at)
  Show the cumulative exchange gain month by month. => month(at), running(sum(fx))
  What is the monthly percentage change in money sent from Oslo? => month(at), growth(sum(amt)) where src.city = 'Oslo'
  How did the daily number of wires move against the previous day in June 2024? => day(at), change(count) where at = {June 2024}
  Who approved the largest transfer? => none
---
workbook: parish-donations-book
tables:
  g:
    names: Donations; gifts; Giving
    rows: donation/donations; gift/gifts; contribution/contributions
    columns:
      no: id | gift_id; DonationId; ref | gift number; donation id
      who: grade 100..160 | donor_id; DonorId; giver | donor; supporter; giver; donor number | by by; from
      dt: date 2019..2025 | date; GiftDate; received | date | high latest; newest | low first; earliest | verbs received; made
      street: address blanks | address; DonorAddress; street | address; street
      town: city | town; DonorCity; city | town; city | values Exeter; Truro; Bath; Hereford; Ludlow | by from; in
      cty: category blanks | county; DonorCounty; region | county | values Devon; Cornwall=Cornish; Somerset; Shropshire; Dorset | by from; in
      amt: money 2..5000 | amount; Total; value | money; giving; income; funds; proceeds; amount | high largest; most generous; biggest | low smallest | verbs gave; donated; raised; contributed
questions: |
  How big was gift 5012? => amt where no = 5012
  Who made donation 77, and when? => who, dt where no = 77
  What address is on gift number 930? => street where no = 930
  List the dates and amounts of donor 118's gifts, from the earliest to the latest. => dt, amt where who = 118 sort dt asc
  Which town does supporter 131 give from? => distinct town where who = 131
  How much has donor 104 given altogether? => sum(amt) where who = 104
  What did donors 110 and 125 each contribute? => who, sum(amt) where who in (110, 125)
  How much did we raise in 2022? => sum(amt) where dt = {2022}
  How many people gave in 2021? => distinct(who) where dt = {2021}
  How many gifts came from Truro? => count where town = 'Truro'
  What do Cornish supporters give per donation, on average? => avg(amt) where cty = 'Cornwall'
  Give me the count, the total and the average of donations for 2024. => count, sum(amt), avg(amt) where dt = {2024}
  When did we receive our very first gift from Bath? => min(dt) where town = 'Bath'
  What were the smallest and largest amounts given in December 2023? => min(amt), max(amt) where dt = {December 2023}
  For how many donations is the county unknown? => count where cty blank
  How much came from gifts that have no address recorded? => sum(amt) where street blank
  Which towns appear on gifts with an empty county? => distinct town where cty blank
  How many donors have a street address on file? => distinct(who) where street not blank
  Show the gifts whose address contains Church. => * where street contains 'Church'
  Which donor has given the most overall? => who, sum(amt) sort sum(amt) desc limit 1
  Who were the ten biggest givers of 2020 by total? Show the donor and what they gave. => who, sum(amt) where dt = {2020} sort sum(amt) desc limit 10
  Which supporter gives most often? => who, count sort count desc limit 1
  Which donor made the single largest gift? => who sort amt desc limit 1
  Which town raised the least in 2023? => town, sum(amt) where dt = {2023} sort sum(amt) asc limit 1
  Rank the counties by proceeds, ignoring gifts without a county. => cty, sum(amt) where cty not blank sort sum(amt) desc
  Which four Devon towns have the most donors? => town, distinct(who) where cty = 'Devon' sort distinct(who) desc limit 4
  What are the six most recent contributions? => * sort dt desc limit 6
  In which year was the average gift highest? => year(dt), avg(amt) sort avg(amt) desc limit 1
  What time of year do people give most? Name the calendar month with the highest total. => monthOfYear(dt), sum(amt) sort sum(amt) desc limit 1
  On which single date did the most money come in? => day(dt), sum(amt) sort sum(amt) desc limit 1
  How many donors and how many gifts did we have each year? => year(dt), distinct(who), count
  Show funds raised per quarter in Somerset. => quarter(dt), sum(amt) where cty = 'Somerset'
  For each town, what are the median and the largest gift? => town, median(amt), max(amt)
  When did each donor last give? => who, max(dt)
  giving by county and year => cty, year(dt), sum(amt)
  How much was donated on Sundays? => sum(amt) where dt = {Sundays}
  How much has been raised so far this year? => sum(amt) where dt = {this year}
  How many gifts arrived in the first quarter of 2020? => count where dt = {the first quarter of 2020}
  What was given between 1 April 2022 and 31 March 2023? => sum(amt) where dt between {1 April 2022} and {31 March 2023}
  What had we raised by the end of 2021? => sum(amt) where dt <= {2021}
  How many contributions were received after 10 November 2024? => count where dt > {10 November 2024}
  Show the totals for 2019 and 2025 side by side. => year(dt), sum(amt) where dt in ({2019}, {2025})
  How many gifts were of exactly 50? => count where amt = 50
  List donations from Exeter or Ludlow worth at least 1,000. Largest first. => * where town in ('Exeter', 'Ludlow') and amt >= 1000 sort amt desc
  What do the below-average gifts add up to? => sum(amt) where amt < avg
  Which donors gave 12 times or more? => who, count having count >= 12
  Which supporters contributed less than 100 in total during 2024? => who, sum(amt) where dt = {2024} having sum(amt) < 100
  In which months did we raise over 10k? => month(dt), sum(amt) having sum(amt) > 10000
  Which towns have an average gift above 200 and more than 5 gifts? => town, avg(amt), count having avg(amt) > 200 and count > 5
  What percent of the money came from gifts over 1000? => portion(sum(amt) if amt > 1000)
  What percent of gifts were over 1000? => portion(count if amt > 1000)
  What proportion of donations have no county, year by year? => year(dt), portion(count if cty blank)
  Show each town's share of 2022 income, biggest share first. => town, share(sum(amt)) where dt = {2022} sort share(sum(amt)) desc
  How many gifts are there per donor, dividing gifts by distinct donors? => count / distinct(who)
  If we reclaim 25% on everything given in 2023, how much is that? => sum(amt) * 0.25 where dt = {2023}
  Who were the top 3 donors in each year? => year(dt), who, sum(amt) sort sum(amt) desc limit 3 per year(dt)
  Show each donor's largest gift in full. => * sort amt desc limit 1 per who
  How did the total build up week by week during 2024? => week(dt), running(sum(amt)) where dt = {2024}
  By how much did the number of donors rise or fall each year? => year(dt), change(distinct(who))
  Show quarter-on-quarter growth in giving since 2023. => quarter(dt), growth(sum(amt)) where dt >= {2023}
  How old are our donors? => none
