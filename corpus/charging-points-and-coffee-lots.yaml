workbook: car-charging-sessions
tables:
  sessions:
    names: Sessions; charging_sessions
    rows: session/sessions; charge/charges
    columns:
      id: id | Session ID; session_id | session number
      t: datetime 2023..2025 | Start Time; start_time | start time; date | high latest | low earliest | verbs started
      stn: category | Station; station | station; location | values Market Square; Retail Park East; Retail Park West; Ferry Terminal; Civic Hall | by at
      con: category | Connector; connector_type | connector; plug | values CCS; Type 2; CHAdeMO
      plan: category | Plan; user_plan | plan | values Member=members; Guest=guests; Fleet
      user: person blanks | Driver; driver_name | driver; user
      kwh: amount 1.0..95.0 | Energy kWh; energy_kwh | energy | units kWh | verbs delivered
      dur: amount 4..480 | Duration Min; duration_min | duration | high longest | low shortest | more longer than | less shorter than | units minutes
      s0: percent 2..70 | Start Battery; start_battery_pct | starting battery
      s1: percent 30..100 | End Battery; end_battery_pct | ending battery
      cost: money 0.5..70.0 | Cost; cost | cost; revenue | high most expensive | low cheapest | verbs spent
      err: flag | Interrupted; interrupted | interruption | yes were interrupted | no were not interrupted
questions: |
  How long did session 88213 last and what did it cost? => dur, cost where id = 88213
  station and connector used in session 40077 => stn, con where id = 40077
  Where has Leah Warsame charged using CCS? => distinct stn where user = 'Leah Warsame' and con = 'CCS'
  interrupted guest sessions at Civic Hall => * where err = yes and plan = 'Guest' and stn = 'Civic Hall'
  Can you list start time and energy for fleet sessions longer than 300 minutes? => t, kwh where plan = 'Fleet' and dur > 300
  How much energy was delivered to members at Market Square? => sum(kwh) where plan = 'Member' and stn = 'Market Square'
  typical session cost, using the median, on Type 2 => median(cost) where con = 'Type 2'
  How many individual drivers used the Ferry Terminal in May 2024? => distinct(user) where stn = 'Ferry Terminal' and t = {May 2024}
  sessions that began under 10% battery, count => count where s0 < 10
  What was the longest duration of any uninterrupted CHAdeMO session? => max(dur) where err = no and con = 'CHAdeMO'
  fleet plan: number of sessions, total energy, average cost => count, sum(kwh), avg(cost) where plan = 'Fleet'
  Station by station, how much did guests spend? => stn, sum(cost) where plan = 'Guest'
  avg duration split by connector and plan => con, plan, avg(dur)
  What is the mean starting battery on each plan at Civic Hall? => plan, avg(s0) where stn = 'Civic Hall'
  interruptions per connector this year => con, count where err = yes and t = {this year}
  Show members next to guests for median energy per session. => plan, median(kwh) where plan in ('Member', 'Guest')
  Which station delivers the least energy through CCS in total? => stn, sum(kwh) where con = 'CCS' sort sum(kwh) asc limit 1
  five biggest spenders among members => user, sum(cost) where plan = 'Member' sort sum(cost) desc limit 5
  Who was the driver of the longest session at Retail Park East? => user where stn = 'Retail Park East' sort dur desc limit 1
  the 4 cheapest sessions above 40 kWh => * where kwh > 40 sort cost asc limit 4
  Order the stations from most to fewest interrupted sessions. => stn, count where err = yes sort count desc
  most popular connector with fleet users => con, count where plan = 'Fleet' sort count desc limit 1
  At what hour do the most sessions start at Market Square? => hour(t), count where stn = 'Market Square' sort count desc limit 1
  daily energy, last 7 days => day(t), sum(kwh) where t = {last 7 days}
  How many guest sessions started before 6am? => count where plan = 'Guest' and t < {6am}
  average cost on weekdays for CCS => avg(cost) where t = {weekdays} and con = 'CCS'
  What was the revenue of each station in the second quarter of 2024? => stn, sum(cost) where t = {second quarter of 2024}
  time of the first session ever at Ferry Terminal => min(t) where stn = 'Ferry Terminal'
  How many sessions costing over 20 have no driver name? => count where cost > 20 and user blank
  total energy at stations starting with Retail Park => sum(kwh) where stn starts 'Retail Park'
  Which sessions ended with a lower battery than they started with? => * where s1 < s0
  member sessions shorter than 10 minutes or interrupted => * where plan = 'Member' and (dur < 10 or err = yes)
  How many Type 2 sessions cost more than the average session? => count where con = 'Type 2' and cost > avg
  avg energy excluding Civic Hall and Market Square => avg(kwh) where stn not in ('Civic Hall', 'Market Square')
  Which drivers charged more than 12 times in January 2025? => user, count where t = {January 2025} having count > 12
  stations where guests' average duration tops 90 => stn, avg(dur) where plan = 'Guest' having avg(dur) > 90
  Who has used at least three different stations? => user, distinct(stn) having distinct(stn) >= 3
  days with total energy short of 200 kWh => day(t), sum(kwh) having sum(kwh) < 200
  Which connectors took in over 1,500 at the Ferry Terminal? => con, sum(cost) where stn = 'Ferry Terminal' having sum(cost) > 1500
  What proportion of CHAdeMO sessions get interrupted? => portion(count if err = yes) where con = 'CHAdeMO'
  plan shares of energy delivered in 2024 => plan, share(sum(kwh)) where t = {2024}
  At each station, what percent of revenue comes from guests? => stn, portion(sum(cost) if plan = 'Guest')
  percent of member sessions ending at 80% battery or above => portion(count if s1 >= 80) where plan = 'Member'
  What share of all sessions does each weekday represent? => weekday(t), share(count)
  What is the effective price, total cost over total energy, on each plan? => plan, sum(cost) / sum(kwh)
  average battery gain, end minus start, per connector => con, avg(s1 - s0)
  Which CCS session delivered the most energy per minute? => * where con = 'CCS' sort kwh / dur desc limit 1
  session id and cost per kWh for Leah Warsame => id, cost / kwh where user = 'Leah Warsame'
  What is 20% of last month's total revenue? => sum(cost) * 0.2 where t = {last month}
  count sessions with cost per kWh greater than 0.8 => count where cost / kwh > 0.8
  Which two drivers drew the most energy at each station? => stn, user, sum(kwh) sort sum(kwh) desc limit 2 per stn
  running total of fleet cost, weekly => week(t), running(sum(cost)) where plan = 'Fleet'
  Month over month, how did the energy delivered at Civic Hall grow in percent? => month(t), growth(sum(kwh)) where stn = 'Civic Hall'
  quarterly increase or decrease in guest session count => quarter(t), change(count) where plan = 'Guest'
  For every connector, return the most expensive session of 2024. => * where t = {2024} sort cost desc limit 1 per con
  busiest weekday per station => stn, weekday(t), count sort count desc limit 1 per stn
  How many sessions lasted from 30 to 60 minutes at Retail Park West? => count where dur between 30 and 60 and stn = 'Retail Park West'
  connectors available at Market Square => distinct con where stn = 'Market Square'
  What did Leah Warsame's most recent session cost? => cost where user = 'Leah Warsame' sort t desc limit 1
  lowest starting battery among fleet sessions in December 2024 => min(s0) where plan = 'Fleet' and t = {December 2024}
  Which car model charges most often at Civic Hall? => none
---
workbook: green-coffee-cuppings
tables:
  lots:
    names: Coffee Lots; cupping_results
    rows: lot/lots; coffee/coffees; sample/samples
    columns:
      lot: code | Lot Code; lot_code | lot code
      farm: category | Farm; farm_name | farm; estate | values Finca Alta; Finca Luna; Kayon Hill; Santa Rita; Mbale Ridge
      ctry: country | Origin; origin_country | origin; country | values Ethiopia=Ethiopian; Colombia=Colombian; Peru=Peruvian; Rwanda=Rwandan
      var: category blanks | Variety; variety | variety | values Bourbon; Caturra; Gesha; Typica
      proc: category | Process; process | process; method | values Washed; Natural; Honey
      alt: level 800..2300 | Altitude; altitude_m | altitude; elevation | high highest grown | units m; metres
      ar: level 6.0..9.5 | Aroma; aroma | aroma
      ac: level 6.0..9.5 | Acidity; acidity | acidity | high most acidic
      sc: level 76.0..94.0 | Cup Score; cup_score | score; cup score | high best | low worst | verbs scored
      bags: amount 5..400 | Bags; bags | bags | units bags
      pr: price 180..2400 | Price Per Bag; price_per_bag | price | high most expensive | low cheapest
      hv: date 2020..2025 | Harvest Date; harvest_date | harvest date | verbs harvested
      gd: date 2020..2025 | Graded Date; graded_date | grading date | verbs graded
      ft: flag | Fair Trade; fair_trade | fair trade | yes are fair trade | no are not fair trade
questions: |
  What did lot CF-2210 score for aroma and acidity? => ar, ac where lot = 'CF-2210'
  farm, origin and variety of CF-0934 => farm, ctry, var where lot = 'CF-0934'
  Which origins supply honey process Gesha? => distinct ctry where proc = 'Honey' and var = 'Gesha'
  Rwandan fair trade lots scoring 88 or higher => * where ctry = 'Rwanda' and ft = yes and sc >= 88
  Give me lot codes and prices for anything grown above 2,000 metres. => lot, pr where alt > 2000
  What is the average cup score of washed Ethiopian coffee? => avg(sc) where proc = 'Washed' and ctry = 'Ethiopia'
  bags of Caturra from Finca Luna, total => sum(bags) where var = 'Caturra' and farm = 'Finca Luna'
  How many varieties come from Peru? => distinct(var) where ctry = 'Peru'
  lowest altitude at which a lot scored over 90 => min(alt) where sc > 90
  How many natural lots consist of fewer than 50 bags? => count where proc = 'Natural' and bags < 50
  median price for non fair trade Typica => median(pr) where ft = no and var = 'Typica'
  Within Colombia, what is the average score for each process? => proc, avg(sc) where ctry = 'Colombia'
  bags per origin per variety, fair trade => ctry, var, sum(bags) where ft = yes
  What are the mean aroma, acidity and cup score at each farm? => farm, avg(ar), avg(ac), avg(sc)
  max price by variety, lots above 1500 m => var, max(pr) where alt > 1500
  How many washed lots versus natural lots came from Kayon Hill? => proc, count where proc in ('Washed', 'Natural') and farm = 'Kayon Hill'
  Which farm's Bourbon has the best average score? => farm, avg(sc) where var = 'Bourbon' sort avg(sc) desc limit 1
  cheapest 3 lots that scored at least 86 => * where sc >= 86 sort pr asc limit 3
  Which variety is the most acidic Peruvian lot? => var where ctry = 'Peru' sort ac desc limit 1
  origins by total bags, biggest first, honey process => ctry, sum(bags) where proc = 'Honey' sort sum(bags) desc
  Which process is used least often in Rwanda? => proc, count where ctry = 'Rwanda' sort count asc limit 1
  top 5 origin and process pairs on median price => ctry, proc, median(pr) sort median(pr) desc limit 5
  How many bags were harvested in Ethiopia each year? => year(hv), sum(bags) where ctry = 'Ethiopia'
  avg score of lots graded since September 2024 => avg(sc) where gd >= {September 2024}
  Which lots were harvested in 2022 but graded in 2023? => * where hv = {2022} and gd = {2023}
  Santa Rita latest harvest date => max(hv) where farm = 'Santa Rita'
  Which harvest quarter produced the highest average price for Gesha? => quarter(hv), avg(pr) where var = 'Gesha' sort avg(pr) desc limit 1
  lots graded per month over the last 12 months => month(gd), count where gd = {last 12 months}
  How many Colombian lots rate higher on acidity than on aroma? => count where ctry = 'Colombia' and ac > ar
  washed lots with variety left empty => * where proc = 'Washed' and var blank
  What is the total number of bags from farms whose name starts with Finca? => sum(bags) where farm starts 'Finca'
  Bourbon lots priced under the average => * where var = 'Bourbon' and pr < avg
  How many lots are either Gesha or scored above 91? => count where (var = 'Gesha' or sc > 91)
  mean score between 1200 and 1600 metres, not washed => avg(sc) where alt between 1200 and 1600 and proc != 'Washed'
  Which farms have an average score of 87 or above for naturals? => farm, avg(sc) where proc = 'Natural' having avg(sc) >= 87
  origins with over 2,000 fair trade bags => ctry, sum(bags) where ft = yes having sum(bags) > 2000
  Which varieties appear in fewer than 5 Ethiopian lots? => var, count where ctry = 'Ethiopia' having count < 5
  farms using more than one process => farm, distinct(proc) having distinct(proc) > 1
  For which origins is the highest price over 2,000? => ctry, max(pr) having max(pr) > 2000
  What fraction of Peru's bags are fair trade? => portion(sum(bags) if ft = yes) where ctry = 'Peru'
  by process, percent of lots scoring over 85 => proc, portion(count if sc > 85)
  What percentage of the bags harvested in 2024 came from each origin? => ctry, share(sum(bags)) where hv = {2024}
  variety mix at Mbale Ridge as % of lots => var, share(count) where farm = 'Mbale Ridge'
  Which origin has the greatest share of natural lots? => ctry, portion(count if proc = 'Natural') sort portion(count if proc = 'Natural') desc limit 1
  What is the total value, bags times price, of each farm's lots? => farm, sum(bags * pr)
  average days from harvest to grading, Rwanda => avg(gd - hv) where ctry = 'Rwanda'
  Which washed lot is worth the most when you multiply bags by price? => * where proc = 'Washed' sort bags * pr desc limit 1
  lot code and aroma plus acidity for Kayon Hill => lot, ar + ac where farm = 'Kayon Hill'
  What is the gap between the top and bottom cup score for each variety? => var, max(sc) - min(sc)
  lots graded over 200 days after harvest, how many => count where gd - hv > 200
  Show the best scoring fair trade lot from each origin. => * where ft = yes sort sc desc limit 1 per ctry
  cumulative bags by harvest month, Finca Alta => month(hv), running(sum(bags)) where farm = 'Finca Alta'
  By what percentage did the average Colombian price change each harvest year? => year(hv), growth(avg(pr)) where ctry = 'Colombia'
  two leading varieties by bags in each process => proc, var, sum(bags) sort sum(bags) desc limit 2 per proc
  What is the difference in average score from one harvest year to the next? => year(hv), change(avg(sc))
  altitude of the most expensive Typica => alt where var = 'Typica' sort pr desc limit 1
  How many lots came from Guatemala? => count where ctry = missing 'Guatemala'
  caffeine content of the Gesha lots => none
