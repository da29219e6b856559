workbook: driver-telematics
tables:
  t:
    names: Trips; telematics_trips; Journey Report
    rows: trip/trips; journey/journeys
    columns:
      num: id | Trip ID; trip_id; Journey No | trip number
      drv: person | Driver; drv_nm; Driver Name | driver | values Kurt Vogel; Dana Price
      veh: category | Vehicle Type; veh_cls; Class | vehicle type | values Car=cars; Van=vans; Rigid=trucks; Artic=artics
      road: category | Road Type; road_cls; Mostly On | road type | values Urban=town; Rural=country roads; Motorway=highway
      at: datetime 2025..2025 | Start; ign_on; Ignition On | start time | high latest | low first | verbs started
      km: amount 0.5..480.0 | Distance (km); dist_km; Km | distance; kilometres | high longest | low shortest | verbs drove; covered | units km
      mins: amount 3..420 | Duration (min); dur_min; Drive Time | duration; driving time | units minutes
      idle: amount 0..65 | Idle (min); idle_min; Idling | idling; idle time | verbs idled
      top: level 30..152 | Max Speed; max_kph; Top Speed | top speed; speed | high fastest | more faster than | units km/h; kph
      lim: level 50..130 | Speed Limit; limit_kph; Posted Limit | speed limit
      brake: amount 0..14 | Harsh Brakes; harsh_brk; Braking Events | harsh braking; braking events
      fuel: amount blanks 0.1..160.0 | Fuel (L); fuel_l; Fuel Used | fuel | verbs burned | units litres
      score: level 25..100 | Safety Score; drv_score; Score | safety score; score | high safest | low riskiest
      priv: flag | Private Use; is_private; Personal | private use | yes were private; were personal | no were for business
questions: |
  Kurt Vogel, all journeys on 12/08/2025 => * where drv = 'Kurt Vogel' and at = {12/08/2025}
  who has gone faster than 140 => distinct drv where top > 140
  distance, duration and score for trip 55120 => km, mins, score where num = 55120
  For the tax return: how many personal km did Dana Price do in Q3? => sum(km) where priv = yes and drv = 'Dana Price' and at = {Q3}
  average max speed of vans in town => avg(top) where veh = 'Van' and road = 'Urban'
  total idling, artics => sum(idle) where veh = 'Artic'
  how many drivers were out at the weekend => distinct(drv) where at = {weekend}
  trips with zero harsh brakes => * where brake = 0
  number of journeys under 2 km => count where km < 2
  scorecard: avg score, km and braking events by driver => drv, avg(score), sum(km), sum(brake)
  fuel by class and road => veh, road, sum(fuel)
  top speed by road type => road, avg(top)
  business vs private distance => priv, sum(km)
  our 5 safest drivers last month => drv, avg(score) where at = {last month} sort avg(score) desc limit 5
  who idles most => drv, sum(idle) sort sum(idle) desc limit 1
  Who was behind the wheel on the fastest trip? => drv sort top desc limit 1
  highest speed recorded in a van => max(top) where veh = 'Van'
  harsh braking by hour => hour(at), sum(brake)
  Dana Price's score week by week => week(at), avg(score) where drv = 'Dana Price'
  km in the last 48 hours, say last 2 days => sum(km) where at = {last 2 days}
  speeding, top speed over the limit => * where top > lim
  how many times did each driver exceed the speed limit => drv, count where top > lim
  score under 50 or more than 8 harsh brakes => * where (score < 50 or brake > 8)
  fuel not reported, other than cars => * where fuel blank and veh != 'Car'
  drivers averaging below 60 on safety => drv, avg(score) having avg(score) < 60
  anyone with over 500 private km => drv, sum(km) where priv = yes having sum(km) > 500
  highway share of distance by vehicle type => veh, portion(sum(km) if road = 'Motorway')
  % of trips scoring 90+ => portion(count if score >= 90)
  km per litre per driver => drv, sum(km) / sum(fuel)
  biggest amount over the limit, max of top speed minus limit => max(top - lim)
  riskiest trip for every driver => * sort score asc limit 1 per drv
  monthly change in avg score => month(at), change(avg(score))
  top speed against score, colour by class => top, score, veh
  trip distance distribution => km
  where did trip 55120 end => none
  was anyone using a phone while driving => none
---
workbook: rolling-stock
tables:
  u:
    names: Units; fleet_units; Rolling Stock
    rows: unit/units; train/trains; set/sets
    columns:
      ref: code | Unit No; unit_id; Set Number | unit number
      cls: category | Class; stock_cls; Type | class; type | values Sprinter; Voyager; Metroliner; Highlander
      pwr: category | Traction; power_type; Power | traction | values EMU=electric; DMU=diesel; BMU=bi-mode=hybrid
      depot: city | Depot; home_depot; Allocated To | depot | values Crewe; Derby; Doncaster
      own: company | Lessor; rosco; Owner | lessor; owner | values Ironway Leasing
      built: year 1984..2024 | Built; yr_built; Build Year | build year | high newest | low oldest | verbs built
      cars: grade 2..9 | Cars; n_cars; Vehicles | cars; carriages | units car; cars
      seats: amount 110..610 | Seats; seat_cnt; Seating | seats | units seats
      mph: level 75..125 | Top Speed; max_mph; Speed (mph) | top speed | high fastest | low slowest | units mph
      mi: amount 20000..260000 | Annual Miles; miles_pa; Mileage | mileage; miles | high hardest working | verbs ran; covered | units miles
      fail: amount 0..28 | Failures; tech_inc; Faults | failures; faults | high least reliable
      exam: date 2025..2028 | Next Overhaul; ovh_due; Heavy Exam Due | overhaul date; overhaul
      st: category | Status; avail_st; Availability | status | values In Traffic=in service=running; Stopped=out of service; Stored=mothballed
      wifi: flag | WiFi; has_wifi; Wi-Fi Fitted | wifi | yes have wifi | no have no wifi
questions: |
  where is UN-3704 allocated and is it running => depot, st where ref = 'UN-3704'
  mothballed diesels => * where st = 'Stored' and pwr = 'DMU'
  classes at Crewe => distinct cls where depot = 'Crewe'
  How many seats do we have in service? => sum(seats) where st = 'In Traffic'
  how many 4 car electrics => count where cars = 4 and pwr = 'EMU'
  carriages leased from Ironway Leasing in total => sum(cars) where own = 'Ironway Leasing'
  how far does the average Voyager run in a year => avg(mi) where cls = 'Voyager'
  number of lessors => distinct(own)
  availability by depot => depot, st, count
  miles and faults per class => cls, sum(mi), sum(fail)
  speed by traction => pwr, avg(mph)
  sets with no wifi per owner => own, count where wifi = no
  rogue units, the 5 with most failures => * sort fail desc limit 5
  oldest train still running => * where st = 'In Traffic' sort built asc limit 1
  Which depot has the most out of service? => depot, count where st = 'Stopped' sort count desc limit 1
  types by seating, largest total first => cls, sum(seats) sort sum(seats) desc
  overhauls due in 2026 by quarter => quarter(exam), count where exam = {2026}
  heavy exam due before April 2026 at Derby => * where exam < {April 2026} and depot = 'Derby'
  built 1990 to 1999 => * where built between 1990 and 1999
  failures by build year => built, sum(fail)
  capable of 100 mph or more without wifi => * where mph >= 100 and wifi = no
  below average mileage but more than 10 faults => * where mi < avg and fail > 10
  count all except Sprinter and Highlander => count where cls not in ('Sprinter', 'Highlander')
  stopped or built before 1990 => * where (st = 'Stopped' or built < 1990)
  classes with fewer than 10 units => cls, count having count < 10
  depots whose units average more than 12 failures => depot, avg(fail) having avg(fail) > 12
  % in traffic per class => cls, portion(count if st = 'In Traffic')
  diesel share of miles => portion(sum(mi) if pwr = 'DMU')
  miles per failure by class, best first => cls, sum(mi) / sum(fail) sort sum(mi) / sum(fail) desc
  seats per car for each unit => ref, seats / cars
  hardest working 2 at each depot => * sort mi desc limit 2 per depot
  cumulative seats by year built => built, running(sum(seats))
  mileage vs failures by traction => mi, fail, pwr
  bar: units per class => cls, count
  which route is UN-3704 on today => none
  what do we pay to lease them => none
---
workbook: bike-courier
tables:
  d:
    names: Drops; courier_jobs; Delivery Sheet
    rows: drop/drops; delivery/deliveries; job/jobs
    columns:
      num: id | Docket; job_id; Drop No | docket number
      rider: link riders | Rider ID; rider_id; Call Sign | rider
      cust: company | Account; cust_nm; Sender | account; customer | values Fleet Florists; Inkwell Studio
      zone: category | Zone; dlv_zone; Area | zone | values City=the centre; West End; Docklands; Southbank
      svc: category | Service; svc_cd; Speed | service | values Rush=express; Standard; Overnight=next morning
      at: datetime 2024..2025 | Collected; pu_ts; Pickup | pickup time | high latest | low first | verbs collected
      mins: level 6..150 | Minutes; dlv_min; Time to Deliver | delivery time | high slowest | low quickest | verbs took | units minutes
      prom: level 30..180 | Promised (min); sla_min; Promise | promised time
      km: amount 0.4..16.0 | Km; dist_km; Distance | distance | high longest | verbs rode; cycled | units km
      fee: money 4.50..42.00 | Charge; chg_amt; Price | charge; revenue
      sign: lastname blanks | Signed By; pod_name; Received By | signature | values Okafor
  riders:
    names: Riders; couriers; Rider List
    rows: rider/riders; courier/couriers
    columns:
      id: id | Rider ID; rider_id; Call Sign | rider number
      who: person | Rider; rider_nm; Name | rider name | values Jaz Monroe; Piet Smit
      bike: category | Bike; bike_type; Rides | bike | values Fixie=fixed gear; Cargo=cargo bikes; E-bike=electric
      since: date 2017..2025 | Started; start_dt; Joined | start date | high newest | low longest serving | verbs joined
      tel: phone | Mobile; mobile_no; Phone | phone number
      emp: flag | Employed; on_payroll; Staff | employment | yes are on payroll | no are freelance
questions: |
  who signed for docket 41877 => sign where num = 41877
  Jaz Monroe's mobile => from riders tel where who = 'Jaz Monroe'
  Which couriers have carried for Fleet Florists? => distinct rider.who where cust = 'Fleet Florists'
  freelance riders on cargo bikes => from riders * where emp = no and bike = 'Cargo'
  how far did Piet Smit cycle last week => sum(km) where rider.who = 'Piet Smit' and at = {last week}
  express to Docklands takes how long => avg(mins) where svc = 'Rush' and zone = 'Docklands'
  Inkwell Studio's bill for November => sum(fee) where cust = 'Inkwell Studio' and at = {November}
  riders on payroll, how many => from riders count where emp = yes
  how many couriers worked yesterday => distinct(rider) where at = {yesterday}
  delivery time by bike by zone => rider.bike, zone, avg(mins)
  drops and revenue per rider => rider.who, count, sum(fee)
  service split for West End => svc, count where zone = 'West End'
  couriers per bike type => from riders bike, count
  fastest rider on average for rush jobs => rider.who, avg(mins) where svc = 'Rush' sort avg(mins) asc limit 1
  longest serving courier => from riders who sort since asc limit 1
  top 15 accounts => cust, sum(fee) sort sum(fee) desc limit 15
  longest ride on a fixie => * where rider.bike = 'Fixie' sort km desc limit 1
  pickups by hour on Fridays => hour(at), count where at = {Fridays}
  who joined in the past year => from riders who where since = {past year}
  revenue per week from freelance riders => week(at), sum(fee) where rider.emp = no
  slower than promised => * where mins > prom
  no signature, today => * where sign blank and at = {today}
  between 5 and 10 km and not overnight => * where km between 5 and 10 and svc != 'Overnight'
  accounts with Studio in their name => distinct cust where cust contains 'Studio'
  riders with 100+ drops last month => rider.who, count where at = {last month} having count >= 100
  zones averaging over 45 mins => zone, avg(mins) having avg(mins) > 45
  what share of km is electric => portion(sum(km) if rider.bike = 'E-bike')
  zone % of revenue => zone, share(sum(fee))
  rider pay at 60% of charges => rider.who, sum(fee) * 0.6
  minutes per km by bike => rider.bike, sum(mins) / sum(km)
  top account per zone by drops => zone, cust, count sort count desc limit 1 per zone
  monthly revenue growth for Fleet Florists => month(at), growth(sum(fee)) where cust = 'Fleet Florists'
  km vs minutes coloured by bike => km, mins, rider.bike
  drops over time => month(at), count
  what was in docket 41877 => none
  how many punctures => none
---
workbook: toll-plaza-counts
tables:
  c:
    names: Toll Counts; plaza_daily; Traffic and Revenue
    rows: record/records; row/rows
    columns:
      dt: date 2021..2025 | Date; txn_date; Day | date | high latest | low earliest
      plaza: category | Plaza; plaza_nm; Toll Point | plaza; toll point | values North Bridge; River Tunnel; Airport Spur; Hill Pass | by at; through
      dir: category | Direction; dir_cd; Bound | direction | values NB=northbound; SB=southbound
      cls: category | Vehicle Class; veh_cls; Class | vehicle class | values Car=cars; Truck=trucks=lorries; Bus=buses=coaches; Motorcycle=motorbikes
      n: amount 20..42000 | Vehicles; veh_cnt; Traffic | traffic; vehicles; crossings | high busiest | low quietest | verbs crossed | units vehicles
      tag: amount 10..38000 | Tag Payments; etc_cnt; Electronic | tag payments; electronic payments
      vio: amount 0..600 | Violations; viol_cnt; Non-payers | violations; evasion
      rev: money 40..160000 | Revenue; toll_rev; Tolls ($) | revenue; tolls | verbs collected
      toll: price 1.00..24.00 | Toll Rate; toll_amt; Tariff | toll rate; tariff
      q: level blanks 0..45 | Max Queue (min); queue_min; Queue | queue; delay | units minutes
      hol: flag | Holiday; is_holiday; Public Holiday | holiday flag | yes were holidays | no were normal days
      works: flag | Roadworks; lane_closure; Lane Closed | roadworks | yes had roadworks; had a lane closed | no had no roadworks
questions: |
  River Tunnel records for July 4, 2025 => * where plaza = 'River Tunnel' and dt = {July 4, 2025}
  on which dates did Hill Pass have roadworks => distinct dt where plaza = 'Hill Pass' and works = yes
  what tariffs have buses been charged => distinct toll where cls = 'Bus'
  How many trucks crossed North Bridge southbound in 2024? => sum(n) where cls = 'Truck' and plaza = 'North Bridge' and dir = 'SB' and dt = {2024}
  tolls collected on holidays => sum(rev) where hol = yes
  avg queue when a lane is closed => avg(q) where works = yes
  motorbike violations ytd => sum(vio) where cls = 'Motorcycle' and dt = {ytd}
  on how many different dates was there a queue over 30 minutes => distinct(dt) where q > 30
  traffic by plaza and direction => plaza, dir, sum(n)
  tariff by class by year => cls, year(dt), avg(toll)
  vehicles, tag payments and violations for each toll point => plaza, sum(n), sum(tag), sum(vio)
  northbound vs southbound revenue => dir, sum(rev) where dir in ('NB', 'SB')
  ten busiest days by total vehicles => day(dt), sum(n) sort sum(n) desc limit 10
  Where are queues worst on average? => plaza, avg(q) sort avg(q) desc limit 1
  class contributing the least revenue => cls, sum(rev) sort sum(rev) asc limit 1
  row with most violations => * sort vio desc limit 1
  lorries by weekday => weekday(dt), sum(n) where cls = 'Truck'
  Airport Spur revenue per quarter from 2023 => quarter(dt), sum(rev) where plaza = 'Airport Spur' and dt >= {2023}
  crossings over the past 28 days => sum(n) where dt = {past 28 days}
  Aug traffic, each year => year(dt), sum(n) where dt = {Aug}
  tag payments higher than vehicles, which is impossible => * where tag > n
  queues of 20+ min with no roadworks on normal days => * where q >= 20 and works = no and hol = no
  revenue from everything other than cars => sum(rev) where cls != 'Car'
  queue not measured, count by plaza => plaza, count where q blank
  months over $5m => month(dt), sum(rev) having sum(rev) > 5000000
  plazas with less than 10,000 violations => plaza, sum(vio) having sum(vio) < 10000
  truck share of revenue by plaza => plaza, portion(sum(rev) if cls = 'Truck')
  traffic mix => cls, share(sum(n))
  tag payments / vehicles by year => year(dt), sum(tag) / sum(n)
  revenue lost, violations x toll rate => sum(vio * toll)
  busiest month at each plaza => plaza, month(dt), sum(n) sort sum(n) desc limit 1 per plaza
  traffic growth per year => year(dt), growth(sum(n))
  monthly vehicles by plaza as lines => month(dt), plaza, sum(n)
  vehicles vs queue => n, q
  average speed through the tunnel => none
  how many accidents on North Bridge => none
