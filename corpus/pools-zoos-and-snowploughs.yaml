workbook: open-air-pool-days
tables:
  days:
    names: Lido; pool_days; Pool Log
    rows: day/days
    columns:
      dt: date 2019..2024 | date; Day; open_date | date | high latest | low earliest
      lo: level 8.0..24.0 | temp_am; water_low; low | low; morning temperature; minimum temperature | low coldest; chilliest | less colder than | units degrees
      hi: level 11.0..30.0 | temp_pm; water_high; high | high; afternoon temperature; maximum temperature | high warmest; hottest | more warmer than | units degrees
      sw: amount 0..1900 | swimmers; entries; admissions | swimmers; admissions; people | high busiest | low quietest | more busier than | less quieter than | verbs swam; came
      wx: category | weather; sky; conditions | weather; conditions | values sun=sunny; cloud=cloudy; rain=rainy; wind=windy; thunder=thundery
questions: |
  What conditions were logged for the 9th of August, 2020? => wx where dt = {the 9th of August, 2020}
  What did the low and the high read on 1 May 2022? => lo, hi where dt = {1 May 2022}
  How many people swam on Jul 19 2022? => sum(sw) where dt = {Jul 19 2022}
  Which days from 24 to 30 June 2019 were sunny? => * where dt between {24} and {30 June 2019} and wx = 'sun'
  How many thundery days fell in the third quarter of 2021? => count where wx = 'thunder' and dt = {the third quarter of 2021}
  How many days over the course of 2023 were busier than 1,500? => count where dt = {2023} and sw > 1500
  How many swimmers came throughout August 2024? => sum(sw) where dt = {August 2024}
  How many swimmers came within the last 21 days? => sum(sw) where dt = {last 21 days}
  How many admissions were there during the years 2020 to 2022? => sum(sw) where dt between {2020} and {2022}
  What was the average high for the month of June 2021? => avg(hi) where dt = {June 2021}
  What was the lowest temperature in the year 2019? => min(lo) where dt = {2019}
  What was the highest temperature at any time after July 2022? => max(hi) where dt > {July 2022}
  How many people had come by the end of June 2019? => sum(sw) where dt <= {June 2019}
  How many rainy days were there no earlier than 1 September 2023? => count where wx = 'rain' and dt >= {1 September 2023}
  What's the average number of swimmers in Q2, in any year? => avg(sw) where dt = {Q2}
  What's the average number of swimmers on a Wednesday? => avg(sw) where dt = {Wednesday}
  How many people came in July or August, over all years? => sum(sw) where dt in ({July}, {August})
  How many admissions were there outside 2020? => sum(sw) where dt != {2020}
  What's the mean attendance on days other than Sundays? => avg(sw) where dt != {Sundays}
  How many swimmers did we have two years ago? => sum(sw) where dt = {two years ago}
  How warm was the water last weekend, at most? => max(hi) where dt = {last weekend}
  Show daily swimmers for the first ten days of July 2023. => day(dt), sum(sw) where dt = {the first ten days of July 2023}
  Show swimmers week by week for H2 2024. => week(dt), sum(sw) where dt = {H2 2024}
  What's the monthly average low since 2023? => month(dt), avg(lo) where dt >= {2023}
  Give quarterly admissions and the peak temperature. => quarter(dt), sum(sw), max(hi)
  What's the annual number of cloudy days? => year(dt), count where wx = 'cloud'
  How does attendance average out by day of week in 2022? => weekday(dt), avg(sw) where dt = {2022}
  What's the seasonal pattern of the high, by month of the year? => monthOfYear(dt), avg(hi)
  Show admissions by year and calendar month. => year(dt), monthOfYear(dt), sum(sw)
  Show the average swimmers for each weekday in each year. => year(dt), weekday(dt), avg(sw)
  What was the busiest Saturday of 2021? => * where dt = {Saturday} and dt = {2021} sort sw desc limit 1
  What were the three coldest days in May 2020? => * where dt = {May 2020} sort lo asc limit 3
  What was the quietest sunny day since 2022? => * where wx = 'sun' and dt >= {2022} sort sw asc limit 1
  On which date before 2021 was the water warmest? => dt where dt < {2021} sort hi desc limit 1
  Which week in the third quarter of 2023 was the busiest? => week(dt), sum(sw) where dt = {the third quarter of 2023} sort sum(sw) desc limit 1
  Which year had the busiest July? => year(dt), sum(sw) where dt = {July} sort sum(sw) desc limit 1
  Which month between 2019 and 2021 had the warmest average high? => month(dt), avg(hi) where dt between {2019} and {2021} sort avg(hi) desc limit 1
  Which weekday in August draws the fewest swimmers on average? => weekday(dt), avg(sw) where dt = {August} sort avg(sw) asc limit 1
  Which weather was most common in Q3 2019? => wx, count where dt = {Q3 2019} sort count desc limit 1
  In 2024, when did we first have over 1000 swimmers? => min(dt) where dt = {2024} and sw > 1000
  Which weeks of 2022 had more than 8,000 admissions? => week(dt), sum(sw) where dt = {2022} having sum(sw) > 8000
  Which quarters had an average low under 12 degrees? => quarter(dt), avg(lo) having avg(lo) < 12
  Which years had at least 10 rainy weekend days? => year(dt), count where wx = 'rain' and dt = {weekend} having count >= 10
  How many days in July 2021 were busier than average? => count where dt = {July 2021} and sw > avg
  How many weekdays were colder than the average? => count where dt = {weekdays} and lo < avg
  What percentage of all swimmers come in August? => portion(sum(sw) if dt = {August})
  What percentage of August days are sunny? => portion(count if wx = 'sun') where dt = {August}
  For each year, what share of admissions fell on weekends? => year(dt), portion(sum(sw) if dt = {weekends})
  What share of the swimmers in 2023 came on each day of the week? => weekday(dt), share(sum(sw)) where dt = {2023}
  By how much did the water warm from morning to afternoon in June 2024, on average? => avg(hi - lo) where dt = {June 2024}
  At 6.5 a ticket, what did each quarter of 2022 bring in? => quarter(dt), sum(sw) * 6.5 where dt = {2022}
  What was the busiest day of each week in August 2023? => * where dt = {August 2023} sort sw desc limit 1 per week(dt)
  For each year, which weekday had the most swimmers? => year(dt), weekday(dt), sum(sw) sort sum(sw) desc limit 1 per year(dt)
  Show cumulative admissions by day from 1 to 31 July 2024. => day(dt), running(sum(sw)) where dt between {1} and {31 July 2024}
  How did August attendance change from one year to the next? => year(dt), change(sum(sw)) where dt = {August}
  What was the week-on-week growth in swimmers during Q2 2021? => week(dt), growth(sum(sw)) where dt = {Q2 2021}
  How many of the swimmers were children? => none
---
workbook: zoos-year-by-year
tables:
  z:
    names: Zoos; zoo_years; Attractions
    rows: row/rows; entry/entries
    columns:
      zoo: category | zoo; park; attraction | zoo; park; attraction | values Amberley; Birchwood; Cape Wild; Drayford; Elmside; Fen Park; Gorse Hill; Highfield | by at
      nat: category | nation; country; area | nation; country | values England=English; Scotland=Scottish; Wales=Welsh; Ireland=Irish | by in
      yr: year 2003..2023 | year; Year; season | year
      vis: amount 30000..2100000 | visitors; attendance; gate | visitors; attendance; guests; people | high most visited; busiest; most popular | low quietest; least visited | verbs attracted; drew; visited | units visitors
      inc: price 6.00..42.00 | income_per_visitor; incomePV; yield | income per visitor; revenue per head; yield | high most lucrative | verbs earned
      cost: price 5.00..48.00 | cost_per_visitor; costPV; unit_cost | cost per visitor; cost per head; running cost | high costliest | low cheapest; leanest
questions: |
  How many guests did Drayford draw in 2014? => sum(vis) where zoo = 'Drayford' and yr = 2014
  What did Cape Wild earn per visitor in 2009? => inc where zoo = 'Cape Wild' and yr = 2009
  What were Elmside's income and cost per visitor in 2021? => inc, cost where zoo = 'Elmside' and yr = 2021
  In what country is Fen Park? => distinct nat where zoo = 'Fen Park'
  Which zoos are Scottish? => distinct zoo where nat = 'Scotland'
  How many Welsh attractions reported in 2010? => distinct(zoo) where nat = 'Wales' and yr = 2010
  What was the combined attendance of Irish zoos in 2019? => sum(vis) where nat = 'Ireland' and yr = 2019
  What was the average attendance of Irish zoos in 2019? => avg(vis) where nat = 'Ireland' and yr = 2019
  What was the highest attendance of any Irish zoo in 2019? => max(vis) where nat = 'Ireland' and yr = 2019
  Which Irish zoo had the highest attendance in 2019? => zoo, sum(vis) where nat = 'Ireland' and yr = 2019 sort sum(vis) desc limit 1
  What was the attendance of each Irish zoo in 2019? => zoo, sum(vis) where nat = 'Ireland' and yr = 2019
  What percentage of the attendance in 2019 was at Irish zoos? => portion(sum(vis) if nat = 'Ireland') where yr = 2019
  In which year did Irish zoos have their highest attendance? => yr, sum(vis) where nat = 'Ireland' sort sum(vis) desc limit 1
  Which zoo was the cheapest to run per head in 2006? => zoo, avg(cost) where yr = 2006 sort avg(cost) asc limit 1
  What was the lowest cost per head in 2006? => min(cost) where yr = 2006
  Which four English parks were the most lucrative per visitor in 2022? => zoo, avg(inc) where nat = 'England' and yr = 2022 sort avg(inc) desc limit 4
  Which nation had the highest mean running cost in 2020? => nat, avg(cost) where yr = 2020 sort avg(cost) desc limit 1
  Which three zoos were least visited over 2020 and 2021 together? => zoo, sum(vis) where yr in (2020, 2021) sort sum(vis) asc limit 3
  Rank the years by total visitors. => yr, sum(vis) sort sum(vis) desc
  What were visitors, mean income and mean cost for each nation in 2016? => nat, sum(vis), avg(inc), avg(cost) where yr = 2016
  How many zoos and how many visitors were there each year? => yr, distinct(zoo), sum(vis)
  How does the median yield compare across nations in 2023? => nat, median(inc) where yr = 2023
  Show Amberley's and Highfield's attendance side by side for each year. => yr, zoo, sum(vis) where zoo in ('Amberley', 'Highfield')
  How many people visited Birchwood from 2003 till 2012? => sum(vis) where zoo = 'Birchwood' and yr between 2003 and 2012
  How many people visited Birchwood in each year from 2003 till 2012? => yr, sum(vis) where zoo = 'Birchwood' and yr between 2003 and 2012
  What was the average yield earlier than 2008? => avg(inc) where yr < 2008
  What was the average yield in 2008 and later? => avg(inc) where yr >= 2008
  What was the average yield in the years following 2008? => avg(inc) where yr > 2008
  Which zoos had a higher cost than income per visitor in 2020? => distinct zoo where cost > inc and yr = 2020
  In how many years did Gorse Hill's income per visitor exceed its cost? => distinct(yr) where zoo = 'Gorse Hill' and inc > cost
  Which parks drew more than 750,000 people in 2015? => distinct zoo where vis > 750000 and yr = 2015
  Which parks drew more than 10 million people across all the years? => zoo, sum(vis) having sum(vis) > 10000000
  Which parks drew more than 750,000 people a year on average? => zoo, avg(vis) having avg(vis) > 750000
  Which parks drew more people than average in 2015? => distinct zoo where vis > avg and yr = 2015
  How many parks drew fewer than 100,000 people in 2020? => distinct(zoo) where vis < 100000 and yr = 2020
  Which nations had an average cost per head over 25 in 2022? => nat, avg(cost) where yr = 2022 having avg(cost) > 25
  Which nations have more than 5 zoos? => nat, distinct(zoo) having distinct(zoo) > 5
  Which non-English zoos earned at least 30 per visitor in 2023? => distinct zoo where nat != 'England' and inc >= 30 and yr = 2023
  What was the first year in which Cape Wild had a million or more visitors? => min(yr) where zoo = 'Cape Wild' and vis >= 1000000
  What percentage of zoos covered their costs, with income above cost, in 2018? => portion(count if inc > cost) where yr = 2018
  What share of Scottish visitors did each zoo get in 2012? => zoo, share(sum(vis)) where nat = 'Scotland' and yr = 2012
  What share of visitors did Scotland get in each year? => yr, portion(sum(vis) if nat = 'Scotland')
  What share of Drayford's visitors came in each year? => yr, share(sum(vis)) where zoo = 'Drayford'
  What was the total income in 2017, visitors times income per visitor? => sum(vis * inc) where yr = 2017
  What was each zoo's surplus per visitor in 2023, income minus cost? => zoo, inc - cost where yr = 2023
  Which zoo had the best average of income minus cost? => zoo, avg(inc - cost) sort avg(inc - cost) desc limit 1
  What were total running costs per nation in 2011, as attendance times cost per head? => nat, sum(vis * cost) where yr = 2011
  Which was the busiest zoo in each nation in 2023? => nat, zoo, sum(vis) where yr = 2023 sort sum(vis) desc limit 1 per nat
  Which was the busiest zoo in each year? => yr, zoo, sum(vis) sort sum(vis) desc limit 1 per yr
  Which was the busiest year for each zoo? => zoo, yr, sum(vis) sort sum(vis) desc limit 1 per zoo
  Which were the three costliest zoos in each nation in 2013? => nat, zoo, avg(cost) where yr = 2013 sort avg(cost) desc limit 3 per nat
  What was Elmside's cumulative attendance by year? => yr, running(sum(vis)) where zoo = 'Elmside'
  By how many visitors did Elmside's attendance change each year? => yr, change(sum(vis)) where zoo = 'Elmside'
  By what percent did Elmside's attendance change each year? => yr, growth(sum(vis)) where zoo = 'Elmside'
  How much did the average cost per head go up each year after 2018? => yr, change(avg(cost)) where yr > 2018
  How many lions does Amberley keep? => none
---
workbook: snowplough-runs
tables:
  r:
    names: Runs; plough_runs; Gritting Log
    rows: run/runs; plough/ploughs; trip/trips
    columns:
      at: datetime 2022..2024 | started; date; time_out | date; start time | high latest | low earliest | verbs started; set out
      src: category | start; from_depot; origin | start depot; origin | values N1; N2; E1; S1; W1; W2 | by from; out of
      dst: category | finish; to_depot; destination | finish depot; destination | values N1; N2; E1; S1; W1; C3 | by to; finishing at
      tmp: level -24..5 | road_temp; temp; surface | road temperature; temperature | high warmest; mildest | low coldest | less colder than | more warmer than | units degrees
      km: amount 8..190 | km; length; distance | distance; length; kilometres | high longest | low shortest | more longer than | less shorter than | verbs cleared; covered | units km
questions: |
  How many runs started at N2? => count where src = 'N2'
  How many runs finished at N2? => count where dst = 'N2'
  How many runs started or finished at N2? => count where (src = 'N2' or dst = 'N2')
  How many runs both started and finished at N2? => count where src = 'N2' and dst = 'N2'
  How many runs went from W1 to E1? => count where src = 'W1' and dst = 'E1'
  How many runs went to W1 from E1? => count where dst = 'W1' and src = 'E1'
  At which depots do ploughs from S1 finish? => distinct dst where src = 'S1'
  At how many depots do ploughs from S1 finish? => distinct(dst) where src = 'S1'
  How many kilometres did ploughs from W2 clear? => sum(km) where src = 'W2'
  How many kilometres does a run from W2 clear on average? => avg(km) where src = 'W2'
  How long was the longest run from W2? => max(km) where src = 'W2'
  Which run from W2 was the longest? => * where src = 'W2' sort km desc limit 1
  When was the longest run from W2? => at where src = 'W2' sort km desc limit 1
  When was the last run from W2? => max(at) where src = 'W2'
  What was the coldest road temperature in January 2023? => min(tmp) where at = {January 2023}
  Show the five coldest runs of January 2023. => * where at = {January 2023} sort tmp asc limit 5
  How many runs were made at -15 degrees or below? => count where tmp <= -15
  How many runs were made with the road above zero? => count where tmp > 0
  What's the average distance when the temperature is between -5 and 0? => avg(km) where tmp between -5 and 0
  Which start depot has the most runs? => src, count sort count desc limit 1
  Which start depot has the most kilometres? => src, sum(km) sort sum(km) desc limit 1
  Which start depot has the longest runs on average? => src, avg(km) sort avg(km) desc limit 1
  Which start depot has the coldest roads on average? => src, avg(tmp) sort avg(tmp) asc limit 1
  Which three finish depots had the fewest runs in 2024? => dst, count where at = {2024} sort count asc limit 3
  Which start and finish pair covers the most distance? => src, dst, sum(km) sort sum(km) desc limit 1
  Give runs, kilometres and the lowest temperature for each origin. => src, count, sum(km), min(tmp)
  How many runs set out in each hour? => hour(at), count
  In which hour do the most runs set out? => hour(at), count sort count desc limit 1
  On which date did the most runs set out? => day(at), count sort count desc limit 1
  On which day of the week do the most runs set out? => weekday(at), count sort count desc limit 1
  In which month of the year do the most runs set out? => monthOfYear(at), count sort count desc limit 1
  In which month of 2023 did the most runs set out? => month(at), count where at = {2023} sort count desc limit 1
  What's the mean road temperature per week in the first quarter of 2024? => week(at), avg(tmp) where at = {the first quarter of 2024}
  What distance was cleared from November 2022 to March 2023? => sum(km) where at between {November 2022} and {March 2023}
  How many ploughs went out on 18 December 2022? => count where at = {18 December 2022}
  How many ploughs went out before 18 December 2022? => count where at < {18 December 2022}
  How many ploughs have gone out since 18 December 2022? => count where at >= {18 December 2022}
  How many runs to C3 were longer than 100 km and colder than -10? => count where dst = 'C3' and km > 100 and tmp < -10
  How many runs were longer than average? => count where km > avg
  What's the total distance of runs colder than average? => sum(km) where tmp < avg
  How many runs finished somewhere other than where they started? => count where dst != src
  Which origins have runs longer than 150 km? => distinct src where km > 150
  Which origins average more than 100 km a run? => src, avg(km) having avg(km) > 100
  Which origins have cleared more than 20,000 km? => src, sum(km) having sum(km) > 20000
  Which origins have more than 150 runs? => src, count having count > 150
  What percentage of runs start at N1? => portion(count if src = 'N1')
  What percentage of the distance is on runs that start at N1? => portion(sum(km) if src = 'N1')
  What percentage of runs from N1 were below -10 degrees? => portion(count if tmp < -10) where src = 'N1'
  What percentage of runs start at each depot? => src, share(count)
  What percentage of each start depot's runs were over 80 km? => src, portion(count if km > 80)
  We spread 0.2 tonnes of salt per km. How much went down in 2023? => sum(km) * 0.2 where at = {2023}
  What's the range of road temperatures, highest minus lowest, in each month? => month(at), max(tmp) - min(tmp)
  What's the longest run from each depot? Show the full rows. => * sort km desc limit 1 per src
  Which two start depots had the most runs in each year? => year(at), src, count sort count desc limit 2 per year(at)
  Show the cumulative distance by day in February 2024. => day(at), running(sum(km)) where at = {February 2024}
  How did the number of runs change each month? => month(at), change(count)
  By what percentage did the distance cleared change each year? => year(at), growth(sum(km))
  How deep was the snow on each run? => none
