workbook: ski-resort-guide
tables:
  resorts:
    names: Resorts; ski_resorts
    rows: resort/resorts
    columns:
      name: name | Resort; resort_name | name; resort | values Val Serein; Hochalm; Monte Bruno; Val Claire; Snow Basin; Eagle Peak; Tre Cime
      ctry: country | Country; country | country | values France=French; Austria=Austrian; Italy=Italian; Switzerland=Swiss
      rng: category | Range; mountain_range | range | values Western Alps; Eastern Alps; Dolomites; Pyrenees
      op: company blanks | Operator; operator | operator | values Alpina Lifts; Nordfjell; Summit Group
      base: level 500..2000 | Base Elevation; base_m | base elevation; base
      top: level 1400..3800 | Top Elevation; summit_m | top elevation; summit | high highest | low lowest
      km: amount 8..420 | Piste Km; piste_km | pistes; piste length | high largest | low smallest | units km
      lifts: amount 3..140 | Lifts; lift_count | lifts | units lifts
      ad: price 25..95 | Adult Pass; adult_pass_price | adult pass; pass price | high most expensive | low cheapest
      kid: price 10..55 | Child Pass; child_pass_price | child pass
      snow: level 90..900 | Snowfall; snowfall_cm | snowfall; snow | high snowiest | units cm
      vis: amount 20000..2400000 | Visitors; annual_visitors | visitors | high busiest | low quietest
      yr: year 1925..2010 | Opened; year_opened | opening year | high newest | low oldest | verbs opened
      night: flag | Night Skiing; night_skiing | night skiing | yes offer night skiing | no have no night skiing
questions: |
  What does an adult pass cost at Hochalm? => ad where name = 'Hochalm'
  Monte Bruno base and top elevation => base, top where name = 'Monte Bruno'
  I'm after Swiss resorts with night skiing and over 100 km of pistes. => * where ctry = 'Switzerland' and night = yes and km > 100
  operators present in the Pyrenees => distinct op where rng = 'Pyrenees'
  Name the Italian resorts where a child pass is no more than 25. => name where ctry = 'Italy' and kid <= 25
  Who operates Eagle Peak, and which range is it in? => op, rng where name = 'Eagle Peak'
  How many lifts are there across the Austrian resorts? => sum(lifts) where ctry = 'Austria'
  how many Austrian resorts have more than 30 lifts => count where ctry = 'Austria' and lifts > 30
  Where the summit is above 3,000, what is the average snowfall? => avg(snow) where top > 3000
  cheapest adult pass price in the Dolomites => min(ad) where rng = 'Dolomites'
  In how many countries does Summit Group run a resort? => distinct(ctry) where op = 'Summit Group'
  French resorts without night skiing, median visitors => median(vis) where ctry = 'France' and night = no
  What do adult and child passes cost on average in each country? => ctry, avg(ad), avg(kid)
  piste km per range for Nordfjell => rng, sum(km) where op = 'Nordfjell'
  Country by country, how many resorts get at least 500 cm of snow? => ctry, count where snow >= 500
  visitors by country and operator, Western Alps => ctry, op, sum(vis) where rng = 'Western Alps'
  What is the highest summit in each range among resorts with night skiing? => rng, max(top) where night = yes
  France and Italy compared on median number of lifts => ctry, median(lifts) where ctry in ('France', 'Italy')
  Which is the snowiest resort with an adult pass under 50? => name where ad < 50 sort snow desc limit 1
  quietest 4 Swiss resorts, by name => name where ctry = 'Switzerland' sort vis asc limit 4
  Which operator has the most resorts in the Eastern Alps? => op, count where rng = 'Eastern Alps' sort count desc limit 1
  ranges from priciest to cheapest by mean adult pass => rng, avg(ad) sort avg(ad) desc
  In which country is the resort with the most lifts? => ctry sort lifts desc limit 1
  names and piste lengths of the top 3 French resorts by piste km => name, km where ctry = 'France' sort km desc limit 3
  How many resorts opened in the 1960s in Austria? => count where yr = {the 1960s} and ctry = 'Austria'
  oldest resort in the Dolomites => name where rng = 'Dolomites' sort yr asc limit 1
  What is the average piste length of resorts that opened after 1980? => avg(km) where yr > 1980
  latest opening year per country => ctry, max(yr)
  Which resorts opened between 1930 and 1950 and offer night skiing? => name where yr between 1930 and 1950 and night = yes
  resort names beginning with Val, with their snowfall => name, snow where name starts 'Val'
  How many Italian resorts have no operator listed? => count where ctry = 'Italy' and op blank
  Which resorts outside France draw more visitors than average? => name where ctry != 'France' and vis > avg
  resorts with base over 1800 or summit over 3400 => * where (base > 1800 or top > 3400)
  What is the total number of visitors in ranges containing Alps? => sum(vis) where rng contains 'Alps'
  count where lifts outnumber piste km => count where lifts > km
  Which countries have at least 5 resorts offering night skiing? => ctry, count where night = yes having count >= 5
  operators running over 600 km of pistes combined => op, sum(km) having sum(km) > 600
  In which ranges is the average child pass cheaper than 30? => rng, avg(kid) having avg(kid) < 30
  operators active in 2 or more ranges => op, distinct(rng) having distinct(rng) >= 2
  Which countries have a minimum base elevation above 900? => ctry, min(base) having min(base) > 900
  What share of Swiss resorts offer night skiing? => portion(count if night = yes) where ctry = 'Switzerland'
  visitor market share per operator in Austria => op, share(sum(vis)) where ctry = 'Austria'
  What percentage of all piste km lies in resorts topping 2,500 at the summit? => portion(sum(km) if top > 2500)
  for each range, % of resorts with adult pass above 70 => rng, portion(count if ad > 70)
  Which country has the lowest proportion of resorts with night skiing? => ctry, portion(count if night = yes) sort portion(count if night = yes) asc limit 1
  Which resort has the greatest vertical drop, top minus base elevation? => name sort top - base desc limit 1
  average top minus base elevation per country => ctry, avg(top - base)
  What does one adult pass plus one child pass cost at Snow Basin? => ad + kid where name = 'Snow Basin'
  visitors per lift, using totals, for each range => rng, sum(vis) / sum(lifts)
  Show each Pyrenees resort with its adult pass multiplied by 6. => name, ad * 6 where rng = 'Pyrenees'
  resorts where the summit is over 1500 above the base => * where top - base > 1500
  What are the two largest resorts in each country? => ctry, name sort km desc limit 2 per ctry
  cumulative resorts by opening year, Italy => yr, running(count) where ctry = 'Italy'
  For each range, which operator attracts the most visitors? => rng, op, sum(vis) sort sum(vis) desc limit 1 per rng
  cheapest night skiing resort per range, full details => * where night = yes sort ad asc limit 1 per rng
  Give a running total of lifts by year opened for Alpina Lifts. => yr, running(sum(lifts)) where op = 'Alpina Lifts'
  Which French resort offers the most piste km per adult pass price? => name where ctry = 'France' sort km / ad desc limit 1
  snowfall at Val Serein vs Val Claire => name, snow where name in ('Val Serein', 'Val Claire')
  How many resorts have 20 to 40 lifts and fewer than 300,000 visitors? => count where lifts between 20 and 40 and vis < 300000
  highest child pass where Nordfjell is not the operator => max(kid) where op != 'Nordfjell'
  What are the total lifts, total piste km and resort count for Switzerland? => sum(lifts), sum(km), count where ctry = 'Switzerland'
  How many resorts are in Slovenia? => count where ctry = missing 'Slovenia'
  which resort is closest to an airport => none
---
workbook: power-cut-log
tables:
  cuts:
    names: Outages; outage_log
    rows: outage/outages; power cut/power cuts; incident/incidents
    columns:
      id: code | Outage ID; outage_id | outage id
      t: datetime 2021..2025 | Start; start_time | start; date | high most recent | low earliest | verbs began; started
      sub: category | Substation; substation | substation | values Ash Hill; Brickfield; Canal Side; Dover Cross; Elm Grid | by at
      area: category | Area Type; area_type | area | values Urban; Rural; Coastal
      cause: category blanks | Cause; cause | cause | values Storm=storms; Equipment Failure; Tree Contact; Animal Contact; Cable Theft | by caused by; due to
      volt: category | Voltage Level; voltage_level | voltage | values LV; MV; HV
      lead: person | Crew Lead; crew_lead | crew lead; engineer
      dur: amount 2..2800 | Duration Min; duration_min | duration; downtime | high longest | low shortest | more longer than | less shorter than | units minutes
      est: level 10..1500 | Estimated Min; estimated_min | estimate; estimated duration
      cust: amount 1..42000 | Customers Affected; customers_affected | customers | high biggest | verbs affected
      rep: money 100..300000 | Repair Cost; repair_cost | repair cost; repairs | high costliest
      comp: money 0..90000 | Compensation; compensation | compensation
      plan: flag | Planned; is_planned | planned | yes were planned | no were unplanned
questions: |
  How long was outage OT-3318 and how many customers did it affect? => dur, cust where id = 'OT-3318'
  crew lead on OT-7206 => lead where id = 'OT-7206'
  Which substations have suffered cable theft on the HV network? => distinct sub where cause = 'Cable Theft' and volt = 'HV'
  unplanned rural outages longer than 600 minutes => * where plan = no and area = 'Rural' and dur > 600
  For storm outages at Ash Hill, I need the start time and repair cost. => t, rep where cause = 'Storm' and sub = 'Ash Hill'
  What is the average duration of an unplanned urban outage? => avg(dur) where plan = no and area = 'Urban'
  customers affected by tree contact, 2024 total => sum(cust) where cause = 'Tree Contact' and t = {2024}
  How many power cuts at Brickfield hit more than 5,000 customers? => count where sub = 'Brickfield' and cust > 5000
  distinct crew leads on coastal MV jobs, number => distinct(lead) where area = 'Coastal' and volt = 'MV'
  What is the most compensation paid out for one planned outage? => max(comp) where plan = yes
  equipment failure median repair cost at LV => median(rep) where cause = 'Equipment Failure' and volt = 'LV'
  Cause by cause, what was the total downtime at Canal Side? => cause, sum(dur) where sub = 'Canal Side'
  outages per area type and voltage level, unplanned => area, volt, count where plan = no
  For each crew lead, what are the mean duration and mean estimate? => lead, avg(dur), avg(est)
  compensation per substation from storms => sub, sum(comp) where cause = 'Storm'
  Set out planned and unplanned outages by their median customers affected. => plan, median(cust)
  Which substation had the most unplanned outages last year? => sub, count where plan = no and t = {last year} sort count desc limit 1
  6 longest coastal power cuts => * where area = 'Coastal' sort dur desc limit 6
  Which crew lead restores storm outages fastest, by average duration? => lead, avg(dur) where cause = 'Storm' sort avg(dur) asc limit 1
  cause of the costliest HV incident => cause where volt = 'HV' sort rep desc limit 1
  List the causes by total customers affected in rural areas, worst first. => cause, sum(cust) where area = 'Rural' sort sum(cust) desc
  two days with the most outages => day(t), count sort count desc limit 2
  How many outages began between 6am and 9am at Elm Grid? => count where t between {6am} and {9am} and sub = 'Elm Grid'
  repair cost each quarter for equipment failure => quarter(t), sum(rep) where cause = 'Equipment Failure'
  What was the total downtime in February 2022 for urban areas? => sum(dur) where t = {February 2022} and area = 'Urban'
  storm outages by month of year => monthOfYear(t), count where cause = 'Storm'
  When was the most recent unplanned outage at Dover Cross? => max(t) where plan = no and sub = 'Dover Cross'
  incidents from the last 5 days affecting over 100 customers => * where t = {last 5 days} and cust > 100
  How many planned outages ran longer than their estimate? => count where plan = yes and dur > est
  unplanned incidents with cause not filled in => * where plan = no and cause blank
  What do repairs total for causes that end with Contact? => sum(rep) where cause ends 'Contact'
  outages where compensation exceeded repair cost, Brickfield => * where comp > rep and sub = 'Brickfield'
  How many LV outages lasted longer than the average outage? => count where volt = 'LV' and dur > avg
  count of non-storm outages with 10,000+ customers or duration above 1440 => count where cause != 'Storm' and (cust >= 10000 or dur > 1440)
  Which substations had more than 12 outages in 2023? => sub, count where t = {2023} having count > 12
  crew leads averaging over 300 minutes on rural outages => lead, avg(dur) where area = 'Rural' having avg(dur) > 300
  Which causes cost at least half a million in repairs altogether? => cause, sum(rep) having sum(rep) >= 500000
  weeks in which over 50,000 customers were affected => week(t), sum(cust) having sum(cust) > 50000
  Which substations have a maximum duration of at most 900 minutes? => sub, max(dur) having max(dur) <= 900
  What percentage of the downtime at each substation was planned? => sub, portion(sum(dur) if plan = yes)
  storms' share of coastal outages => portion(count if cause = 'Storm') where area = 'Coastal'
  How does compensation divide between voltage levels in percent for 2024? => volt, share(sum(comp)) where t = {2024}
  per crew lead, rate of outages with duration within estimate => lead, portion(count if dur <= est)
  What fraction of unplanned outages were shorter than 60 minutes? => portion(count if dur < 60) where plan = no
  What are the total customer minutes, customers times duration, for each substation? => sub, sum(cust * dur)
  avg overrun, duration minus estimate, by cause => cause, avg(dur - est)
  What do repairs and compensation come to together for storm outages? => sum(rep + comp) where cause = 'Storm'
  total compensation per total customers affected, rural => sum(comp) / sum(cust) where area = 'Rural'
  Which three outages had the highest repair cost per customer? => * sort rep / cust desc limit 3
  outages exceeding the estimate by more than 120 minutes, count => count where dur - est > 120
  What is the main cause, by number of outages, at each substation? => sub, cause, count sort count desc limit 1 per sub
  cumulative compensation across 2024 by month => month(t), running(sum(comp)) where t = {2024}
  How has the number of unplanned outages changed in percent each year? => year(t), growth(count) where plan = no
  biggest outage of each year => * sort cust desc limit 1 per year(t)
  Show how total MV downtime differs from the previous month. => month(t), change(sum(dur)) where volt = 'MV'
  shortest duration among cable theft incidents => min(dur) where cause = 'Cable Theft'
  Which voltage levels has Imran Shah worked on in urban areas? => distinct volt where lead = 'Imran Shah' and area = 'Urban'
  How old is the transformer at Ash Hill? => none
