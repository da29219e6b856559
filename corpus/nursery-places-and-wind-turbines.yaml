workbook: childcare-provider-register
tables:
  nurs:
    names: Providers; childcare_register
    rows: provider/providers; setting/settings
    columns:
      name: name | Provider Name; provider_name | name | values Little Acorns; Busy Bees; Little Explorers; Rainbow House; Tiny Steps; Treetops
      town: category | Town; town | town | values Hexley; Marden; Oakham; Pendle; Ripley
      kind: category | Provider Type; provider_type | type | values Nursery=nurseries; Childminder=childminders; Preschool=preschools
      own: category | Ownership; ownership | ownership | values Private; Council; Charity
      gr: category blanks | Rating; inspection_rating | rating | values Outstanding; Good; Inadequate
      mgr: person | Manager; manager | manager
      pl: amount 4..140 | Places; licensed_places | places; capacity | high largest | low smallest | units places
      kids: amount 2..140 | Enrolled; children_enrolled | children; enrolment
      wait: amount 0..70 | Waiting List; waiting_list | waiting list
      st: amount 1..36 | Staff; staff_count | staff
      fee: price 28..110 | Daily Fee; daily_fee | fee; price | high most expensive | low cheapest | verbs charged
      d: date 2000..2025 | Registered; registration_date | registration date | high newest | low oldest | verbs registered
      meal: flag | Meals Included; meals_included | meals | yes include meals | no do not include meals
questions: |
  What is the daily fee at Busy Bees, and who manages it? => fee, mgr where name = 'Busy Bees'
  Treetops rating and waiting list => gr, wait where name = 'Treetops'
  Which outstanding nurseries in Marden include meals? => name where gr = 'Outstanding' and kind = 'Nursery' and town = 'Marden' and meal = yes
  towns with a council preschool => distinct town where own = 'Council' and kind = 'Preschool'
  Show all the details of childminders charging less than 40. => * where kind = 'Childminder' and fee < 40
  names and managers of inadequate private providers => name, mgr where gr = 'Inadequate' and own = 'Private'
  How many places do the charity providers in Oakham offer? => sum(pl) where own = 'Charity' and town = 'Oakham'
  average fee at good-rated nurseries => avg(fee) where gr = 'Good' and kind = 'Nursery'
  How many preschools have a waiting list of 20 or more? => count where kind = 'Preschool' and wait >= 20
  towns having an outstanding childminder, count => distinct(town) where gr = 'Outstanding' and kind = 'Childminder'
  What is the highest daily fee in Ripley without meals included? => max(fee) where town = 'Ripley' and meal = no
  median staff for settings above 60 places => median(st) where pl > 60
  What is the average nursery fee in each town? => town, avg(fee) where kind = 'Nursery'
  providers by ownership and rating => own, gr, count
  For each provider type in Pendle, total the places and the children enrolled. => kind, sum(pl), sum(kids) where town = 'Pendle'
  longest waiting list per town, council run => town, max(wait) where own = 'Council'
  How do private and charity preschools compare on median fee? => own, median(fee) where own in ('Private', 'Charity') and kind = 'Preschool'
  Which is the cheapest outstanding provider in Hexley? => name where gr = 'Outstanding' and town = 'Hexley' sort fee asc limit 1
  4 largest private nurseries => * where own = 'Private' and kind = 'Nursery' sort pl desc limit 4
  Which town has the longest total waiting list for nurseries? => town, sum(wait) where kind = 'Nursery' sort sum(wait) desc limit 1
  ownership types from cheapest to dearest by mean fee => own, avg(fee) sort avg(fee) asc
  Who is the manager of the oldest preschool? => mgr where kind = 'Preschool' sort d asc limit 1
  two towns with fewest childminders => town, count where kind = 'Childminder' sort count asc limit 2
  How many childminders registered in each year since 2018? => year(d), count where kind = 'Childminder' and d >= {2018}
  places at providers registered last year, total => sum(pl) where d = {last year}
  Which Oakham providers were registered before 2005? => name where town = 'Oakham' and d < {2005}
  latest registration date for each ownership => own, max(d)
  Which registration year has the highest average fee? => year(d), avg(fee) sort avg(fee) desc limit 1
  nurseries registered between 2010 and 2014, count => count where kind = 'Nursery' and d between {2010} and {2014}
  Which providers have more children enrolled than places? => name where kids > pl
  Marden settings with no rating yet => * where town = 'Marden' and gr blank
  What is the average fee of providers whose name starts with Little? => avg(fee) where name starts 'Little'
  inadequate providers charging above the average fee => * where gr = 'Inadequate' and fee > avg
  How many non-private providers include meals or charge under 35? => count where own != 'Private' and (meal = yes or fee < 35)
  total staff, 20 to 50 places, outside Ripley => sum(st) where pl between 20 and 50 and town != 'Ripley'
  Which towns have at least 3 outstanding providers? => town, count where gr = 'Outstanding' having count >= 3
  managers running more than one provider => mgr, count having count > 1
  In which towns do nurseries average more than 75 a day in fees? => town, avg(fee) where kind = 'Nursery' having avg(fee) > 75
  provider types with under 200 places in Hexley => kind, sum(pl) where town = 'Hexley' having sum(pl) < 200
  Which town and ownership pairs have a total waiting list above 100? => town, own, sum(wait) having sum(wait) > 100
  What percentage of each town's providers are rated outstanding? => town, portion(count if gr = 'Outstanding')
  council share of nursery places => portion(sum(pl) if own = 'Council') where kind = 'Nursery'
  How are Pendle's enrolled children split by provider type, in percent? => kind, share(sum(kids)) where town = 'Pendle'
  proportion of childminders with a waiting list of 0 => portion(count if wait = 0) where kind = 'Childminder'
  Which ownership has the highest share of providers including meals? => own, portion(count if meal = yes) sort portion(count if meal = yes) desc limit 1
  What is the ratio of total children to total staff for each provider type? => kind, sum(kids) / sum(st)
  vacancies, places minus enrolled, summed per town => town, sum(pl - kids)
  Which nursery has the most children per staff member? => name where kind = 'Nursery' sort kids / st desc limit 1
  name and daily fee times 5 for Ripley preschools => name, fee * 5 where town = 'Ripley' and kind = 'Preschool'
  What is the sum of daily fee times children enrolled for private providers? => sum(fee * kids) where own = 'Private'
  settings with enrolled divided by staff above 8 => * where kids / st > 8
  Name the two cheapest providers rated good in each town. => town, name where gr = 'Good' sort fee asc limit 2 per town
  cumulative places by registration year in Marden => year(d), running(sum(pl)) where town = 'Marden'
  How did the number of nursery registrations change year over year? => year(d), change(count) where kind = 'Nursery'
  leading ownership by places for each town => town, own, sum(pl) sort sum(pl) desc limit 1 per town
  What are the opening hours of Rainbow House? => none
---
workbook: wind-turbine-fleet
tables:
  turbines:
    names: Turbines; turbine_fleet
    rows: turbine/turbines; machine/machines
    columns:
      id: code | Turbine ID; turbine_id | turbine id
      farm: category | Wind Farm; wind_farm | farm; site | values Gale Moor; Outer Bank; Crow Hill; Sandy Bank; Whin Rigg | by at
      mk: category | Manufacturer; manufacturer | manufacturer; maker | values Aerion; Boreas; Cyclon; Zephyr
      loc: category | Siting; siting | siting | values Onshore; Offshore
      st: category | Status; status | status | values Running; Maintenance; Retired
      kw: amount 600..9500 | Rated Power; rated_kw | power; capacity | high most powerful | units kW
      hub: level 45..150 | Hub Height; hub_height_m | hub height; height | high tallest | low shortest | more taller than
      rot: level 40..190 | Rotor Diameter; rotor_diameter_m | rotor
      out: amount 900..38000 | Annual Output; annual_mwh | output; generation | high most productive | units MWh | verbs generated
      av: percent 72.0..99.8 | Availability; availability_pct | availability
      f: amount 0..40 | Faults; fault_count | faults
      cost: money 8000..420000 | Service Cost; service_cost | service cost; cost
      d: date 2003..2024 | Commissioned; commissioned_date | commissioning date | high newest | low oldest | verbs commissioned
      sv: date 2022..2025 blanks | Last Service; last_service | service date | verbs serviced
questions: |
  Who made turbine WT-0417 and what is its rated power? => mk, kw where id = 'WT-0417'
  WT-1182 status and last service => st, sv where id = 'WT-1182'
  Which wind farms have offshore Boreas turbines? => distinct farm where loc = 'Offshore' and mk = 'Boreas'
  Crow Hill turbines in maintenance with 10+ faults => * where farm = 'Crow Hill' and st = 'Maintenance' and f >= 10
  Give the IDs and hub heights of the retired Cyclon machines. => id, hub where st = 'Retired' and mk = 'Cyclon'
  What is the total capacity of the running turbines at Outer Bank? => sum(kw) where st = 'Running' and farm = 'Outer Bank'
  Zephyr onshore average availability => avg(av) where mk = 'Zephyr' and loc = 'Onshore'
  How many turbines taller than 100 m have had no faults? => count where hub > 100 and f = 0
  manufacturers present at Gale Moor, how many => distinct(mk) where farm = 'Gale Moor'
  What is the largest rotor diameter on an onshore Aerion? => max(rot) where loc = 'Onshore' and mk = 'Aerion'
  median service cost, offshore, above 5000 kW => median(cost) where loc = 'Offshore' and kw > 5000
  How much does each farm generate from its running turbines? => farm, sum(out) where st = 'Running'
  mean faults by maker and siting => mk, loc, avg(f)
  For each status at Whin Rigg, give the turbine count and total capacity. => st, count, sum(kw) where farm = 'Whin Rigg'
  worst availability figure per manufacturer, offshore => mk, min(av) where loc = 'Offshore'
  How do Aerion and Boreas compare on average service cost at Sandy Bank? => mk, avg(cost) where mk in ('Aerion', 'Boreas') and farm = 'Sandy Bank'
  Which manufacturer has the best average availability onshore? => mk, avg(av) where loc = 'Onshore' sort avg(av) desc limit 1
  most productive 5 turbines at Gale Moor => * where farm = 'Gale Moor' sort out desc limit 5
  Which two farms have the most faults on Cyclon machines? => farm, sum(f) where mk = 'Cyclon' sort sum(f) desc limit 2
  maker of the oldest running turbine => mk where st = 'Running' sort d asc limit 1
  List the farms by total service cost, lowest first. => farm, sum(cost) sort sum(cost) asc
  3 shortest offshore machines => * where loc = 'Offshore' sort hub asc limit 3
  How much offshore capacity was commissioned in each year? => year(d), sum(kw) where loc = 'Offshore'
  running turbines last serviced before June 2023 => * where st = 'Running' and sv < {June 2023}
  What is the average output of turbines commissioned in the 2000s? => avg(out) where d = {the 2000s}
  services per month in 2024 at Outer Bank => month(sv), count where sv = {2024} and farm = 'Outer Bank'
  When was the first Zephyr turbine commissioned? => min(d) where mk = 'Zephyr'
  count serviced in the last 90 days, by maker => mk, count where sv = {last 90 days}
  Which turbines have a rotor diameter greater than their hub height? => * where rot > hub
  non-retired turbines lacking a service date, count => count where st != 'Retired' and sv blank
  What is the total output of farms whose name ends in Bank? => sum(out) where farm ends 'Bank'
  Boreas machines with below-average availability => * where mk = 'Boreas' and av < avg
  How many onshore turbines have over 25 faults or availability under 80%? => count where loc = 'Onshore' and (f > 25 or av < 80)
  avg cost for 2000–3000 kW machines not from Aerion => avg(cost) where kw between 2000 and 3000 and mk != 'Aerion'
  Which farms have more than 3 turbines in maintenance? => farm, count where st = 'Maintenance' having count > 3
  makers averaging at least 95% availability offshore => mk, avg(av) where loc = 'Offshore' having avg(av) >= 95
  Which farms generate less than 50,000 MWh in total? => farm, sum(out) having sum(out) < 50000
  farms mixing 2 or more manufacturers => farm, distinct(mk) having distinct(mk) >= 2
  In which years were more than 6 onshore turbines commissioned? => year(d), count where loc = 'Onshore' having count > 6
  What percentage of each manufacturer's turbines are retired? => mk, portion(count if st = 'Retired')
  offshore share of total output => portion(sum(out) if loc = 'Offshore')
  What is each maker's share of the capacity at Crow Hill? => mk, share(sum(kw)) where farm = 'Crow Hill'
  percent of faults on machines commissioned before 2010 => portion(sum(f) if d < {2010})
  Which farm has the lowest proportion of running turbines? => farm, portion(count if st = 'Running') sort portion(count if st = 'Running') asc limit 1
  What is total service cost divided by total output for each manufacturer? => mk, sum(cost) / sum(out)
  onshore turbine with the best output per rated power => * where loc = 'Onshore' sort out / kw desc limit 1
  At 62 per MWh, what is Whin Rigg's total output worth? => sum(out) * 62 where farm = 'Whin Rigg'
  turbine id and rotor minus hub height, Sandy Bank => id, rot - hub where farm = 'Sandy Bank'
  What is the gap between the highest and lowest availability at each farm? => farm, max(av) - min(av)
  Show the two turbines with the most faults at each farm. => * sort f desc limit 2 per farm
  cumulative capacity by commissioning year, onshore => year(d), running(sum(kw)) where loc = 'Onshore'
  By what percent did the average rotor diameter grow each commissioning year? => year(d), growth(avg(rot))
  top manufacturer by output for each siting => loc, mk, sum(out) sort sum(out) desc limit 1 per loc
  How did the number of services change from quarter to quarter for Cyclon? => quarter(sv), change(count) where mk = 'Cyclon'
  How many bird strikes were recorded at Gale Moor? => none
