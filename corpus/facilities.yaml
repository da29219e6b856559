workbook: hotel-housekeeping
tables:
  cleans:
    names: Room Cleans; hk_tasks; Housekeeping Sheet
    rows: clean/cleans; task/tasks
    columns:
      num: id | Task No; task_id; Line | task number
      room: link rooms | Room; room_no; Room Number | room
      who: person | Attendant; hk_name; Cleaned By | attendant; housekeeper; cleaner | values Marta Gil; Joy Eze
      dt: date 2024..2025 | Date; clean_dt; Day | date | high latest | low earliest | verbs cleaned
      kind: category | Clean Type; svc_type; Service | clean type | values Departure=checkout; Stayover=refresh; Deep=deep clean; Turndown
      mins: level 6..110 | Minutes; act_min; Time Taken | time; minutes | high slowest | low quickest | more longer than | verbs took | units minutes; mins
      std: level 10..90 | Standard Minutes; std_min; Allowed Time | standard time; allowance
      score: percent blanks 55..100 | Inspection Score; insp_score; QA (%) | inspection score; score | verbs scored
      linen: amount 0..22 | Linen Pieces; linen_qty; Linen | linen | verbs used | units pieces
      bar: money 0..95 | Minibar; minibar_amt; Minibar (€) | minibar; minibar sales
      lost: flag | Lost Property; lost_found; Item Found | lost property | yes turned up lost property | no found nothing
  rooms:
    names: Rooms; room_master; Room List
    rows: room/rooms; bedroom/bedrooms
    columns:
      id: id | Room; room_no; Room Number | room number
      flr: grade 1..9 | Floor; floor_no; Level | floor
      cls: category | Room Class; rm_class; Grade | class | values Classic; Deluxe; Suite=suites; Twin=twins
      view: category | View; outlook; Aspect | view | values Sea=ocean; Garden; Street
      sqm: level 16..85 | Size (m2); area_sqm; Sq m | size; area | high largest | low smallest | units square metres; m2
      refit: year 2008..2025 | Refurbished; refurb_yr; Last Refit | refurbishment year | verbs refurbished
      acc: flag | Accessible; is_accessible; Step Free | accessibility | yes are accessible; are step free | no are not accessible
questions: |
  who did room 412 yesterday => who where room = 412 and dt = {yesterday}
  accessible rooms with a sea view => from rooms * where acc = yes and view = 'Sea'
  How big is room 207? => from rooms sqm where id = 207
  room and date for cleans that turned up lost property => room, dt where lost = yes
  a checkout clean on a suite takes how long on average => avg(mins) where kind = 'Departure' and room.cls = 'Suite'
  How many rooms are on floor 3? => from rooms count where flr = 3
  linen used last week => sum(linen) where dt = {last week}
  how many different rooms has Joy Eze cleaned => distinct(room) where who = 'Joy Eze'
  minibar takings from Deluxe => sum(bar) where room.cls = 'Deluxe'
  scores by housekeeper => who, avg(score)
  time taken by class and clean type => room.cls, kind, avg(mins)
  rooms by floor and view => from rooms flr, view, count
  cleans and linen for each floor => room.flr, count, sum(linen)
  Quickest attendant at stayovers, on average? => who, avg(mins) where kind = 'Stayover' sort avg(mins) asc limit 1
  the largest twin => from rooms * where cls = 'Twin' sort sqm desc limit 1
  5 rooms with the highest minibar sales => room, sum(bar) sort sum(bar) desc limit 5
  which floor scores worst => room.flr, avg(score) sort avg(score) asc limit 1
  when was 305 last deep cleaned => max(dt) where room = 305 and kind = 'Deep'
  departures by day of the week => weekday(dt), count where kind = 'Departure'
  rooms last refurbished before 2015 => from rooms * where refit < 2015
  Marta Gil, cleans per day this week => day(dt), count where who = 'Marta Gil' and dt = {this week}
  monthly minibar for garden view rooms => month(dt), sum(bar) where room.view = 'Garden'
  tasks over the allowed time => * where mins > std
  how many weren't inspected (no score) => count where score blank
  rooms bigger than average, suites excluded => from rooms * where sqm > avg and cls != 'Suite'
  cleans on floors 1 or 2 scoring under 75 => * where room.flr in (1, 2) and score < 75
  cleaners averaging 90 or better on inspections => who, avg(score) having avg(score) >= 90
  rooms cleaned fewer than 3 times last month => room, count where dt = {last month} having count < 3
  what share of rooms face the street => from rooms portion(count if view = 'Street')
  linen % by clean type => kind, share(sum(linen))
  avg minutes over standard per attendant => who, avg(mins - std)
  difference between biggest and smallest room size => from rooms max(sqm) - min(sqm)
  busiest cleaner on each floor => room.flr, who, count sort count desc limit 1 per room.flr
  weekly change in linen => week(dt), change(sum(linen))
  plot time taken against score => mins, score
  bar chart average size by class => from rooms cls, avg(sqm)
  who's staying in 412 => none
  how much detergent do we use => none
---
workbook: meeting-rooms
tables:
  bk:
    names: Room Bookings; resource_calendar; Meetings
    rows: booking/bookings; meeting/meetings
    columns:
      num: id | Booking ID; evt_id; Ref | booking number
      room: category | Room; room_nm; Space | room; space | values Boardroom; Fishbowl; Attic; Library; Studio; Pod | by in
      org: person | Organiser; booked_by; Host | organiser; host | values Dan Petrov; Elle Shaw | by booked by
      dept: category | Department; dept; Team | department; team | values Sales; Legal; Product; People=HR; Board=directors
      subj: notes | Subject; mtg_title; Title | subject; title | values weekly standup; candidate interview; budget review; client pitch; team lunch
      at: datetime 2024..2026 | Start; start_ts; Begins | start time | high latest | low earliest | verbs held; scheduled
      len: amount 15..480 | Length (min); dur_min; Minutes | length; minutes booked | high longest | low shortest | more longer than | units minutes; mins
      inv: amount 1..30 | Invited; n_invited; Invitees | invitees | verbs invited
      came: amount 0..30 | Attended; n_present; Headcount | attendees; attendance | high biggest | low smallest | verbs attended | units people
      food: money blanks 10..700 | Catering; catering_amt; Catering (£) | catering; food
      rec: flag | Recurring; is_series; Repeats | recurrence | yes are recurring; repeat | no are one-offs
      ext: flag | External Guests; has_external; Visitors | external guests | yes had visitors; had outside guests | no were internal
questions: |
  what's on in the Boardroom tomorrow => * where room = 'Boardroom' and at = {tomorrow}
  who booked 5518 => org where num = 5518
  Which rooms does Legal use? => distinct room where dept = 'Legal'
  subject and start of Elle Shaw's recurring meetings => subj, at where org = 'Elle Shaw' and rec = yes
  How much has Sales blown on food this year? => sum(food) where dept = 'Sales' and at = {this year}
  average headcount in the Pod => avg(came) where room = 'Pod'
  ghost meetings, zero attended - how many => count where came = 0
  how many people have hosted something in Studio => distinct(org) where room = 'Studio'
  median length of one-offs => median(len) where rec = no
  minutes booked per room => room, sum(len)
  who uses what: bookings by team and room => dept, room, count
  invited vs attended, by department => dept, sum(inv), sum(came)
  avg catering for meetings with and without visitors => ext, avg(food)
  Who hogs the Fishbowl, by minutes? => org, sum(len) where room = 'Fishbowl' sort sum(len) desc limit 1
  least booked space => room, count sort count asc limit 1
  top 5 meetings by catering => * sort food desc limit 5
  today's bookings in time order => * where at = {today} sort at asc
  most people ever in the Attic => max(came) where room = 'Attic'
  most popular start hour => hour(at), count sort count desc limit 1
  Friday bookings per room => room, count where at = {Friday}
  catering by quarter => quarter(at), sum(food)
  meetings with visitors next week => * where ext = yes and at = {next week}
  Dan Petrov's minutes per week in October 2025 => week(at), sum(len) where org = 'Dan Petrov' and at = {October 2025}
  more attended than invited => * where came > inv
  how many interview bookings => count where subj contains 'interview'
  Boardroom meetings with 3 people or fewer => * where room = 'Boardroom' and came <= 3
  internal meetings that have a catering amount => * where ext = no and food not blank
  hosts with over 40 bookings => org, count having count > 40
  rooms where average attendance is below 4 => room, avg(came) having avg(came) < 4
  what part of booked minutes is recurring, by room => room, portion(sum(len) if rec = yes)
  departments' percentage of catering => dept, share(sum(food))
  turnout, attended / invited, per team => dept, sum(came) / sum(inv)
  person-minutes overall (length * attended) => sum(len * came)
  each team's favourite room => dept, room, count sort count desc limit 1 per dept
  catering to date by month => month(at), running(sum(food))
  heatmap weekday x room, number of bookings => weekday(at), room, count
  histogram of meeting length => len
  does the Library have a projector => none
  bookings for the Greenhouse => * where room = missing 'Greenhouse'
---
workbook: car-park-stays
tables:
  stays:
    names: Parking Sessions; anpr_stays; Car Park Log
    rows: stay/stays; parking session/parking sessions; visit/visits
    columns:
      tkt: code | Ticket; ticket_no; Session Ref | ticket number
      site: category | Car Park; site_nm; Location | car park; site | values Station; Market Square; Quayside; Hospital; Castle Hill | by at
      lvl: grade 0..6 | Level; deck; Floor | level; deck
      veh: category | Vehicle; veh_type; Class | vehicle type | values Car=cars; Van=vans; Motorbike=bikes=motorcycles; EV=electric
      at: datetime 2024..2025 | Entry; entry_ts; Time In | entry time; arrival | high latest | low earliest | verbs arrived; entered; parked
      hrs: level 0.1..30.0 | Stay (h); stay_hrs; Hours Parked | stay length; duration | high longest | low shortest | verbs stayed | units hours; h
      paid: level 0.0..24.0 | Hours Paid; paid_hrs; Paid For | hours paid
      fee: money 0.00..32.00 | Fee; tariff_amt; Paid (£) | fees; income; revenue | verbs paid; took
      fine: money blanks 25..100 | Penalty; pcn_amt; Fine (£) | fines; penalty | verbs fined
      how: category | Payment; pay_type; Paid Via | payment method | values App=phone app; Coins=cash; Contactless=card; Permit=season ticket
      warden: person blanks | Warden; ceo_nm; Officer | warden; officer | values Stan Hobbs
      badge: flag | Blue Badge; disabled_badge; Badge Holder | blue badge | yes had a blue badge; were badge holders | no had no badge
questions: |
  was PS-77104 fined, how much => fine where tkt = 'PS-77104'
  vans at Quayside on 5 Nov 2024 => * where veh = 'Van' and site = 'Quayside' and at = {5 Nov 2024}
  ways to pay at Castle Hill => distinct how where site = 'Castle Hill'
  what did Station take in cash last month => sum(fee) where site = 'Station' and how = 'Coins' and at = {last month}
  How long do badge holders stay, typically? => avg(hrs) where badge = yes
  motorcycles parked on level 0, count => count where veh = 'Motorbike' and lvl = 0
  Stan Hobbs total fines => sum(fine) where warden = 'Stan Hobbs'
  how many wardens cover Hospital => distinct(warden) where site = 'Hospital'
  fees and fines by car park => site, sum(fee), sum(fine)
  duration by vehicle type => veh, avg(hrs)
  Market Square visits per deck => lvl, count where site = 'Market Square'
  payment method by site => site, how, count
  which car park makes least => site, sum(fee) sort sum(fee) asc limit 1
  longest 10 stays by electric vehicles => * where veh = 'EV' sort hrs desc limit 10
  officer who's issued the most in penalties => warden, sum(fine) sort sum(fine) desc limit 1
  highest fee paid by app => max(fee) where how = 'App'
  the 3 busiest days => day(at), count sort count desc limit 3
  Saturday arrivals by hour => hour(at), count where at = {Saturday}
  income in December across years => year(at), sum(fee) where at = {December}
  how many parked the day before yesterday => count where at = {day before yesterday}
  fines since last month by site => site, sum(fine) where at >= {last month}
  weekly revenue => week(at), sum(fee)
  overstayers: parked longer than they paid for => * where hrs > paid
  stayed beyond hours paid but have no penalty => * where hrs > paid and fine blank
  fee of 0, not a permit, no badge => * where fee = 0 and how != 'Permit' and badge = no
  how many stays lasted 2-4 hours => count where hrs between 2 and 4
  sites with an average stay above 5h => site, avg(hrs) having avg(hrs) > 5
  days we took more than £1,500 => day(at), sum(fee) having sum(fee) > 1500
  app adoption % by quarter => quarter(at), portion(count if how = 'App')
  what proportion of stays are under 1 hour => portion(count if hrs < 1)
  revenue split between car parks as percent => site, share(sum(fee))
  income per hour parked, by site => site, sum(fee) / sum(hrs)
  unpaid hours in total, stay minus hours paid, for vans => sum(hrs - paid) where veh = 'Van'
  peak hour for each car park => site, hour(at), count sort count desc limit 1 per site
  revenue change on the previous month => month(at), change(sum(fee))
  chart visits by weekday and site => weekday(at), site, count
  stay vs fee scatter => hrs, fee
  how many spaces are free right now => none
  what colour was the car on PS-77104 => none
---
workbook: building-meters
tables:
  reads:
    names: Daily Readings; bms_daily; Building Energy
    rows: day/days; reading/readings
    columns:
      dt: date 2022..2025 | Date; read_dt; Day | date | high latest | low earliest
      kwh: amount 400..5200 | Electricity (kWh); elec_kwh; Power | electricity; power; consumption | verbs used; consumed | units kWh
      gas: amount 0..6800 | Gas (kWh); gas_kwh; Gas | gas | verbs burned
      pv: amount 0..1300 | Solar (kWh); pv_gen; PV Output | solar; generation | high sunniest | verbs generated
      h2o: amount blanks 2.0..48.0 | Water (m3); water_m3; Water | water | units m3
      peak: level 40..420 | Peak Demand (kW); max_kw; Peak kW | peak demand; peak | units kW
      out: level -8.0..33.0 | Outside Temp; oat_c; Ext Temp (°C) | outside temperature; temperature | high hottest; warmest | low coldest | more warmer than | less colder than | units degrees; °C
      inside: level 16.0..27.0 | Inside Temp; iat_c; Room Temp (°C) | inside temperature; indoor temperature
      occ: level 0..850 | Occupancy; badge_ins; People In | occupancy; people | high busiest | low emptiest | units people
      cost: money 90..1900 | Cost; energy_cost; Cost (£) | cost; bill; spend | high most expensive | low cheapest
      mode: category | HVAC Mode; hvac_mode; Plant Mode | mode | values Heat=heating; Cool=cooling=aircon; Vent=ventilation; Setback=standby
      alarm: flag | Alarm; bms_alarm; Fault | alarm | yes had an alarm; had a fault | no had no alarm
questions: |
  how much power did we use on 17 January 2025 => sum(kwh) where dt = {17 January 2025}
  show last week => * where dt = {last week}
  dates with an alarm while cooling => dt where alarm = yes and mode = 'Cool'
  date, gas and outside temp for days colder than -3 => dt, gas, out where out < -3
  solar generated in 2024 => sum(pv) where dt = {2024}
  What does an average Sunday cost? => avg(cost) where dt = {Sunday}
  number of heating days this year => count where mode = 'Heat' and dt = {this year}
  highest peak demand => max(peak)
  median occupancy on weekdays => median(occ) where dt = {weekdays}
  gas, electricity and water totals => sum(gas), sum(kwh), sum(h2o)
  monthly elec and gas => month(dt), sum(kwh), sum(gas)
  indoor temperature by HVAC mode => mode, avg(inside)
  occupancy by weekday => weekday(dt), avg(occ)
  cost per year per mode => year(dt), mode, sum(cost)
  when was it hottest outside => dt sort out desc limit 1
  the five most expensive days => * sort cost desc limit 5
  best month for solar => month(dt), sum(pv) sort sum(pv) desc limit 1
  Which week did we get through the least water? => week(dt), sum(h2o) sort sum(h2o) asc limit 1
  how many people were in on the day with the highest electricity => occ sort kwh desc limit 1
  most recent alarm => * where alarm = yes sort dt desc limit 1
  gas from October 2023 to March 2024 => sum(gas) where dt between {October 2023} and {March 2024}
  average solar by calendar month => monthOfYear(dt), avg(pv)
  bill for the last 2 quarters => sum(cost) where dt = {last 2 quarters}
  days solar exceeded electricity use => * where pv > kwh
  heating on when it was warmer than 18 degrees outside => * where mode = 'Heat' and out > 18
  gaps in the water readings, which dates => dt where h2o blank
  under 10 people in but above average power => * where occ < 10 and kwh > avg
  how many days was it below 18 or above 25 inside => count where (inside < 18 or inside > 25)
  months costing more than £30k => month(dt), sum(cost) having sum(cost) > 30000
  weeks with 2+ alarms => week(dt), count where alarm = yes having count >= 2
  weekend share of electricity => portion(sum(kwh) if dt = {weekend})
  % of days in each mode => mode, share(count)
  net import by month, electricity minus solar => month(dt), sum(kwh - pv)
  gas plus electricity per year => year(dt), sum(gas + kwh)
  yearly % change in gas => year(dt), growth(sum(gas))
  coldest day of each year => * sort out asc limit 1 per year(dt)
  gas against outside temp => gas, out
  daily peak demand line for July 2025 => day(dt), avg(peak) where dt = {July 2025}
  which floor uses the most power => none
  what's the humidity => none
---
workbook: charge-point-network
tables:
  ch:
    names: Charging Sessions; cdr_export; Charges
    rows: session/sessions; charge/charges
    columns:
      num: id | Session No; cdr_id; Txn | session number
      pt: link points | Charger ID; evse_id; Point Ref | charger
      who: person | Driver; member_nm; Account | driver; customer | values Isla Munro; Theo Marsh
      at: datetime 2023..2025 | Plugged In; start_ts; Start | start time | high latest | low first | verbs charged; plugged in
      kwh: amount 0.5..95.0 | Energy (kWh); kwh; Delivered | energy; kWh | high biggest | verbs delivered; drew | units kWh
      mins: level 3..720 | Connected (min); conn_min; Duration | duration; time connected | high longest | low shortest | units minutes
      amt: money 0.30..70.00 | Amount; total_cost; Paid (€) | revenue; amount | verbs paid; spent; earned
      soc: percent blanks 2..80 | Start Battery (%); soc_start; Arrival Charge | starting battery; state of charge
      pay: category | Access; auth_method; Started With | access method | values RFID=fob; App; Bank Card=contactless; Roaming
      fail: flag | Faulted; err_flag; Failed | fault | yes failed; faulted | no completed normally
  points:
    names: Chargers; evse_list; Charge Points
    rows: charger/chargers; charge point/charge points
    columns:
      id: id | Charger ID; evse_id; Point Ref | charger number
      title: name | Site; site_nm; Location Name | site; location | values Ferry Terminal; Town Hall; Retail Park; Ring Road North; Leisure Centre; Airport South
      town: city | City; city; Town | city; town | values Bergen; Malmo; Aarhus
      plug: category | Connector; conn_type; Plug | connector; plug | values CCS; Type 2=AC; CHAdeMO
      kw: level 7..350 | Power (kW); max_kw; Rating | power; rating | high fastest; most powerful | low slowest | units kW
      inst: date 2019..2025 | Installed; install_dt; Live Since | install date | high newest | low oldest | verbs installed
      capex: money 2000..90000 | Install Cost; capex; Cost (€) | install cost; capex
questions: |
  where has Isla Munro charged => distinct pt.title where who = 'Isla Munro'
  What plug does Town Hall have and how fast is it? => from points plug, kw where title = 'Town Hall'
  failed sessions at Ferry Terminal this week => * where fail = yes and pt.title = 'Ferry Terminal' and at = {this week}
  chargers in Malmo of 150 kW and up => from points * where town = 'Malmo' and kw >= 150
  kWh delivered in Bergen => sum(kwh) where pt.town = 'Bergen'
  how many CCS chargers have we got => from points count where plug = 'CCS'
  how many CCS sessions were there => count where pt.plug = 'CCS'
  average battery level people arrive with => avg(soc)
  drivers using the app, unique => distinct(who) where pay = 'App'
  what did we spend installing in Aarhus => from points sum(capex) where town = 'Aarhus'
  revenue by site => pt.title, sum(amt)
  duration by connector => pt.plug, avg(mins)
  sessions and energy by city and access method => pt.town, pay, count, sum(kwh)
  which location fails most => pt.title, count where fail = yes sort count desc limit 1
  most powerful charge point => from points title sort kw desc limit 1
  Top 10 customers, kWh => who, sum(kwh) sort sum(kwh) desc limit 10
  three sites earning the least last quarter => pt.title, sum(amt) where at = {last quarter} sort sum(amt) asc limit 3
  Theo Marsh's longest session => * where who = 'Theo Marsh' sort mins desc limit 1
  energy by hour at Retail Park => hour(at), sum(kwh) where pt.title = 'Retail Park'
  chargers installed each year => from points year(inst), count
  revenue this year from chargers installed before 2022 => sum(amt) where at = {this year} and pt.inst < {2022}
  roaming sessions by month => month(at), count where pay = 'Roaming'
  connected over 300 minutes but drew less than 10 kWh => * where mins > 300 and kwh < 10
  sessions with no starting battery figure, not AC => * where soc blank and pt.plug != 'Type 2'
  sites with Airport or Ferry in the name => from points * where (title contains 'Airport' or title contains 'Ferry')
  chargers that cost above the average to install => from points * where capex > avg
  drivers who only charged once => who, count having count = 1
  cities delivering over 10,000 kWh => pt.town, sum(kwh) having sum(kwh) > 10000
  failure rate by plug => pt.plug, portion(count if fail = yes)
  what share of revenue does each city make => pt.town, share(sum(amt))
  revenue per kWh by access => pay, sum(amt) / sum(kwh)
  install cost per kW for each site => from points title, capex / kw
  top site by energy in each city => pt.town, pt.title, sum(kwh) sort sum(kwh) desc limit 1 per pt.town
  cumulative kWh by quarter => quarter(at), running(sum(kwh))
  scatter duration, energy, colour connector => mins, kwh, pt.plug
  monthly revenue bars => month(at), sum(amt)
  what car does Theo Marsh drive => none
  where should we build next => none
