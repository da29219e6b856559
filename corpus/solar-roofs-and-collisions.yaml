workbook: solar-site-daily-output
tables:
  days:
    names: Daily Output; solar_generation
    rows: reading/readings; record/records
    columns:
      d: date 2022..2025 | Date; reading_date | date; day | high latest | low earliest
      site: category | Site; site_name | site; plant | values Heath Lane; Sunny Brook; Depot Roof; Quarry Top; Marsh End | by at
      reg: category | Region; region | region | values North=northern; South=southern; Coastal; Inland
      pan: category | Panel Type; panel_type | panel type | values Mono; Poly; Thin Film
      sky: category | Weather; weather | weather; conditions | values Sunny; Cloudy; Rain=rainy; Fog=foggy
      gen: amount 20..9000 | Generated kWh; generated_kwh | generation; output | verbs generated; produced | units kWh
      fc: amount 20..9000 | Forecast kWh; forecast_kwh | forecast
      ex: amount 0..7000 | Exported kWh; exported_kwh | exports; exported energy | verbs exported
      temp: level -6.0..39.0 blanks | Temperature; temp_c | temperature | high hottest | low coldest | more warmer than | less colder than | units degrees
      eff: percent 9.0..23.0 | Efficiency; efficiency_pct | efficiency | high most efficient | low least efficient
      rev: money 2..1400 | Revenue; revenue | revenue; income | verbs earned
      fault: flag | Fault; fault_flag | fault | yes had a fault | no had no fault
questions: |
  What was the weather at Quarry Top on 9 July 2024? => sky where site = 'Quarry Top' and d = {9 July 2024}
  date, site and efficiency for foggy readings with a fault => d, site, eff where sky = 'Fog' and fault = yes
  Which sites in the Coastal region use thin film panels? => distinct site where reg = 'Coastal' and pan = 'Thin Film'
  pull up Marsh End readings above 6,000 kWh generated => * where site = 'Marsh End' and gen > 6000
  What panel types are installed in the North? => distinct pan where reg = 'North'
  How much energy did Heath Lane generate on cloudy days? => sum(gen) where site = 'Heath Lane' and sky = 'Cloudy'
  mean efficiency of mono panels above 30 degrees => avg(eff) where pan = 'Mono' and temp > 30
  How many sites reported a fault in 2024? => distinct(site) where fault = yes and d = {2024}
  peak generation on a rainy day in the South => max(gen) where sky = 'Rain' and reg = 'South'
  What is the median revenue for Depot Roof readings with no fault? => median(rev) where site = 'Depot Roof' and fault = no
  total generated and total exported, Inland region => sum(gen), sum(ex) where reg = 'Inland'
  Give the average generation under each weather condition at Sunny Brook. => sky, avg(gen) where site = 'Sunny Brook'
  revenue by region and panel type for 2023 => reg, pan, sum(rev) where d = {2023}
  How many faults did each site record when it was colder than 0? => site, count where fault = yes and temp < 0
  lowest and highest temperature per region => reg, min(temp), max(temp)
  Is average efficiency on sunny days higher for mono or poly? Show both. => pan, avg(eff) where sky = 'Sunny' and pan in ('Mono', 'Poly')
  Which site earned the most revenue last year? => site, sum(rev) where d = {last year} sort sum(rev) desc limit 1
  7 readings with the lowest efficiency at Heath Lane => * where site = 'Heath Lane' sort eff asc limit 7
  What was the weather during the hottest Coastal reading? => sky where reg = 'Coastal' sort temp desc limit 1
  sites from least to most exported energy, poly panels => site, sum(ex) where pan = 'Poly' sort sum(ex) asc
  Which two regions logged the most faults? => reg, count where fault = yes sort count desc limit 2
  best 3 months by total generation for Quarry Top => month(d), sum(gen) where site = 'Quarry Top' sort sum(gen) desc limit 3
  What was the total output in the North during August 2023? => sum(gen) where reg = 'North' and d = {August 2023}
  weekly exports at Depot Roof over the last 8 weeks => week(d), sum(ex) where site = 'Depot Roof' and d = {last 8 weeks}
  When did Marsh End most recently have a fault? => max(d) where site = 'Marsh End' and fault = yes
  average efficiency by calendar month, all years pooled => monthOfYear(d), avg(eff)
  How much revenue came in on weekends in 2024? => sum(rev) where d = {weekends} and d = {2024}
  Q1 2024 vs Q1 2025 total generation => quarter(d), sum(gen) where d in ({Q1 2024}, {Q1 2025})
  How many sunny readings fell short of the forecast generation? => count where sky = 'Sunny' and gen < fc
  readings with a fault or efficiency below 11% at Sunny Brook => * where (fault = yes or eff < 11) and site = 'Sunny Brook'
  Which sites have readings with the temperature missing? => distinct site where temp blank
  avg output when weather is not rain or fog => avg(gen) where sky not in ('Rain', 'Fog')
  How many thin film readings beat the average efficiency? => count where pan = 'Thin Film' and eff > avg
  count of readings with temperature not between 5 and 25 => count where temp not between 5 and 25
  Which sites had more than 10 faults in 2023? => site, count where fault = yes and d = {2023} having count > 10
  months where southern revenue totalled under 4000 => month(d), sum(rev) where reg = 'South' having sum(rev) < 4000
  Which panel types average at least 17% efficiency in cloudy weather? => pan, avg(eff) where sky = 'Cloudy' having avg(eff) >= 17
  regions with more than 2 distinct sites => reg, distinct(site) having distinct(site) > 2
  Which sites have a maximum temperature above 36? => site, max(temp) having max(temp) > 36
  What percent of Quarry Top's readings had a fault? => portion(count if fault = yes) where site = 'Quarry Top'
  each site's contribution to 2024 generation, as a percentage => site, share(sum(gen)) where d = {2024}
  What share of Coastal revenue was earned in sunny weather? => portion(sum(rev) if sky = 'Sunny') where reg = 'Coastal'
  by site, share of readings where generation exceeded forecast => site, portion(count if gen > fc)
  How did the fault rate vary by quarter for mono panels? => quarter(d), portion(count if fault = yes) where pan = 'Mono'
  What is total generated minus total forecast for each site? => site, sum(gen) - sum(fc)
  total revenue divided by total exported kWh, Inland => sum(rev) / sum(ex) where reg = 'Inland'
  Which rainy reading overshot most, by generated minus forecast? => * where sky = 'Rain' sort gen - fc desc limit 1
  average of generated minus exported at Depot Roof => avg(gen - ex) where site = 'Depot Roof'
  Multiply Heath Lane's total generation by 0.21. => sum(gen) * 0.21 where site = 'Heath Lane'
  readings where forecast exceeds generated by more than 1000 => * where fc - gen > 1000
  Show cumulative revenue by month for Sunny Brook in 2024. => month(d), running(sum(rev)) where site = 'Sunny Brook' and d = {2024}
  day-to-day change in total generation last month => day(d), change(sum(gen)) where d = {last month}
  What is the annual growth in exports for the northern region? => year(d), growth(sum(ex)) where reg = 'North'
  highest output reading at each site, faults excluded => * where fault = no sort gen desc limit 1 per site
  Which site generated the most in each quarter? => quarter(d), site, sum(gen) sort sum(gen) desc limit 1 per quarter(d)
  yesterday's revenue by site => site, sum(rev) where d = {yesterday}
  On how many different dates did the South record fog? => distinct(d) where reg = 'South' and sky = 'Fog'
  most frequent weather at Marsh End => sky, count where site = 'Marsh End' sort count desc limit 1
  What is the lowest efficiency recorded for poly panels without a fault? => min(eff) where pan = 'Poly' and fault = no
  What was the average wind speed at Quarry Top in March? => none
---
workbook: road-collision-log
tables:
  crashes:
    names: Collisions; crash_records
    rows: collision/collisions; crash/crashes; accident/accidents
    columns:
      ref: code | Case Number; case_no | case; reference
      at: datetime 2020..2025 | Crash Time; crash_datetime | date; time | high most recent | low earliest | verbs happened; occurred
      dist: category | District; district | district | values Ashgrove; Bellmont; Carrick; Dunmore; Eastvale
      road: category | Road; road_name | road; street | values Ring Road; Mill Street; Coast Highway; Bridge Street; Valley Highway | by on
      sev: category | Severity; severity | severity | values Fatal=deadly; Serious; Minor=slight
      cause: category blanks | Cause; primary_cause | cause | values Speeding; Alcohol=drink driving; Distraction; Fatigue; Ice | by caused by; due to
      light: category | Lighting; light_condition | lighting | values Daylight; Dark; Dusk
      lim: grade 20..70 | Speed Limit; speed_limit | speed limit
      veh: amount 1..7 | Vehicles; vehicles_involved | vehicles
      inj: amount 0..9 | Injured; people_injured | injuries; people injured | verbs injured
      dmg: money 200..120000 | Damage Cost; damage_cost | damage | high costliest
      resp: level 2..45 | Response Minutes; response_min | response time | high slowest | low fastest
      hit: flag | Hit And Run; hit_and_run | hit and run | yes were hit and runs | no were not hit and runs
questions: |
  What were the cause and severity of case RC-6630? => cause, sev where ref = 'RC-6630'
  when and on which road did case RC-1184 happen => at, road where ref = 'RC-1184'
  List the fatal collisions on Coast Highway that happened in the dark. => * where sev = 'Fatal' and road = 'Coast Highway' and light = 'Dark'
  roads with a hit and run in Carrick => distinct road where hit = yes and dist = 'Carrick'
  Give the case numbers of crashes involving 5 or more vehicles. => ref where veh >= 5
  How many people were injured in crashes caused by speeding in Dunmore? => sum(inj) where cause = 'Speeding' and dist = 'Dunmore'
  number of serious accidents at dusk => count where sev = 'Serious' and light = 'Dusk'
  What is the average response time for fatal crashes in Bellmont? => avg(resp) where sev = 'Fatal' and dist = 'Bellmont'
  max damage cost in a minor collision => max(dmg) where sev = 'Minor'
  On how many different roads has ice caused a crash? => distinct(road) where cause = 'Ice'
  total vehicles involved in Ring Road hit and runs => sum(veh) where road = 'Ring Road' and hit = yes
  How many alcohol-related crashes were there in each district? => dist, count where cause = 'Alcohol'
  injuries by severity and lighting, Eastvale => sev, light, sum(inj) where dist = 'Eastvale'
  For each speed limit, what is the median damage cost of serious collisions? => lim, median(dmg) where sev = 'Serious'
  crash count and average response per road in 2024 => road, count, avg(resp) where at = {2024}
  Compare total damage from fatigue and distraction crashes. => cause, sum(dmg) where cause in ('Fatigue', 'Distraction')
  Which road has had the most fatal collisions since 2022? => road, count where sev = 'Fatal' and at >= {2022} sort count desc limit 1
  5 slowest responses to serious crashes => * where sev = 'Serious' sort resp desc limit 5
  What is the leading cause of crashes in the dark? => cause, count where light = 'Dark' sort count desc limit 1
  district with the quickest average response on Mill Street => dist, avg(resp) where road = 'Mill Street' sort avg(resp) asc limit 1
  In which district did the costliest hit and run occur? => dist where hit = yes sort dmg desc limit 1
  last 10 collisions in Ashgrove => * where dist = 'Ashgrove' sort at desc limit 10
  How many crashes happened before 7am on Valley Highway? => count where at < {7am} and road = 'Valley Highway'
  drink driving crashes by hour of day => hour(at), count where cause = 'Alcohol'
  Which day of the week has the most injuries in Carrick? => weekday(at), sum(inj) where dist = 'Carrick' sort sum(inj) desc limit 1
  total damage on Fridays in 2023 => sum(dmg) where at = {Fridays} and at = {2023}
  What is the yearly number of fatal collisions per district? => year(at), dist, count where sev = 'Fatal'
  ice crashes between November 2023 and February 2024 => * where cause = 'Ice' and at between {November 2023} and {February 2024}
  How many serious or fatal crashes have no cause recorded? => count where sev in ('Serious', 'Fatal') and cause blank
  collisions with more people injured than vehicles involved => * where inj > veh
  What is the total damage on roads with Highway in the name? => sum(dmg) where road contains 'Highway'
  count crashes that were fatal or cost over 50,000 => count where (sev = 'Fatal' or dmg > 50000)
  Which Dunmore crashes had a response time longer than average? => * where dist = 'Dunmore' and resp > avg
  injuries from crashes not in daylight, speed limit 30 or lower => sum(inj) where light != 'Daylight' and lim <= 30
  Which roads had at least 3 fatal crashes in 2024? => road, count where sev = 'Fatal' and at = {2024} having count >= 3
  districts where mean response to serious crashes exceeds 15 => dist, avg(resp) where sev = 'Serious' having avg(resp) > 15
  Which causes account for more than 40 injuries in Bellmont? => cause, sum(inj) where dist = 'Bellmont' having sum(inj) > 40
  dates with more than 4 collisions => day(at), count having count > 4
  Which roads have over 20 crashes but total damage under 300,000? => road, count, sum(dmg) having count > 20 and sum(dmg) < 300000
  What proportion of crashes in the dark were fatal? => portion(count if sev = 'Fatal') where light = 'Dark'
  hit and run rate per district, 2023 => dist, portion(count if hit = yes) where at = {2023}
  What percentage of all injuries were due to speeding? => portion(sum(inj) if cause = 'Speeding')
  severity mix on Bridge Street in percent => sev, share(count) where road = 'Bridge Street'
  What percent of Eastvale collisions took place on weekends? => portion(count if at = {weekends}) where dist = 'Eastvale'
  total injured over total vehicles, by cause => cause, sum(inj) / sum(veh)
  Show the case number and damage per vehicle for fatal crashes. => ref, dmg / veh where sev = 'Fatal'
  range between slowest and fastest response in each district => dist, max(resp) - min(resp)
  What would total Ring Road damage be if multiplied by 1.2? => sum(dmg) * 1.2 where road = 'Ring Road'
  crashes where damage per vehicle is above 20000 => * where dmg / veh > 20000
  Which road has the most serious crashes in each district? => dist, road, count where sev = 'Serious' sort count desc limit 1 per dist
  cumulative injuries through 2024, month by month => month(at), running(sum(inj)) where at = {2024}
  What was the percentage change in speeding crashes from year to year? => year(at), growth(count) where cause = 'Speeding'
  3 costliest daylight crashes for each cause => * where light = 'Daylight' sort dmg desc limit 3 per cause
  How did total damage in Ashgrove differ from the previous quarter, each quarter? => quarter(at), change(sum(dmg)) where dist = 'Ashgrove'
  How many collisions on Mill Street injured nobody? => count where road = 'Mill Street' and inj = 0
  date of first fatal crash on Coast Highway => min(at) where sev = 'Fatal' and road = 'Coast Highway'
  Order the causes by average damage, largest first, leaving out minor crashes. => cause, avg(dmg) where sev != 'Minor' sort avg(dmg) desc
  How old were the drivers in the fatal crashes? => none
