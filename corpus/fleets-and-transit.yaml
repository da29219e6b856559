workbook: van-fleet
tables:
  vans:
    names: Fleet; vehicle_master; Vehicle List
    rows: vehicle/vehicles; unit/units
    columns:
      reg: code | Registration; reg_no; Plate | registration; plate; reg
      body: category | Body Type; veh_class; Class | body type; class | values Panel Van=vans; Pickup=pickups; Tipper=tippers; Minibus=minibuses; Box Truck=lorries
      make: category | Make; mfr; Marque | make; manufacturer | values Ford; Renault; Iveco; Toyota
      fuel: category | Fuel; fuel_type; Powertrain | fuel; powertrain | values Diesel; Petrol=gasoline; BEV=electric=EVs; Hybrid=hybrids
      depot: city | Depot; home_depot; Base | depot; base | values Exeter; Carlisle; Luton | by based at; at
      drv: person blanks | Driver; drv_nm; Keeper | driver; keeper | values Neil Frost; Zara Quinn | by driven by
      yr: year 2012..2025 | Model Year; mdl_yr; Year | model year | high newest | low oldest
      odo: level 500..240000 | Odometer; odo_mi; Mileage | mileage; odometer | high most driven | low least driven | verbs done; covered | units miles; mi
      load: level 500..7000 | Payload (kg); payload_kg; Max Load | payload | verbs carried | units kg
      lease: money 180..1400 | Monthly Lease; lease_pm; Rental (£/mo) | lease cost; rental | high most expensive | low cheapest
      mot: date 2025..2027 | MOT Due; mot_due_dt; Next Inspection | MOT; inspection date | verbs due
      svc: date blanks 2023..2025 | Last Service; last_svc; Serviced On | last service | verbs serviced
      gps: flag | Tracker; has_gps; Telematics | tracker | yes have a tracker; are tracked | no have no tracker; are untracked
questions: |
  what does Neil Frost drive => * where drv = 'Neil Frost'
  When's the MOT due on VN-2291? => mot where reg = 'VN-2291'
  plates and mileage of the Luton tippers => reg, odo where depot = 'Luton' and body = 'Tipper'
  which depots have EVs => distinct depot where fuel = 'BEV'
  fleet size => count
  What do the Fords cost us a month in total? => sum(lease) where make = 'Ford'
  average miles on diesel vans => avg(odo) where fuel = 'Diesel' and body = 'Panel Van'
  how many makes do we run at Exeter => distinct(make) where depot = 'Exeter'
  combined payload of the Carlisle lorries => sum(load) where depot = 'Carlisle' and body = 'Box Truck'
  vehicles by depot by fuel => depot, fuel, count
  mileage by model year => yr, avg(odo)
  Per class, I want a count plus the total and the average rental. => body, count, sum(lease), avg(lease)
  untracked units at each base => depot, count where gps = no
  which vehicle has done the most miles => * sort odo desc limit 1
  who drives the oldest pickup => drv where body = 'Pickup' sort yr asc limit 1
  cheapest 5 leases => * sort lease asc limit 5
  depot with the biggest lease bill => depot, sum(lease) sort sum(lease) desc limit 1
  What's the most an electric one can carry? => max(load) where fuel = 'BEV'
  regs sorted a to z => reg sort reg asc
  MOTs due this month => * where mot = {this month}
  last serviced before 2025 => * where svc < {2025}
  inspections coming up in 2026, per month => month(mot), count where mot = {2026}
  how many are 2020 or newer => count where yr >= 2020
  which drivers had their vehicle serviced in the last 2 weeks => drv where svc = {last 2 weeks}
  pool vehicles, ie no driver => * where drv blank
  over 150k miles or model year before 2015 => * where (odo > 150000 or yr < 2015)
  non diesel minibuses => * where fuel != 'Diesel' and body = 'Minibus'
  Renaults and Ivecos that cost more than average to lease => * where make in ('Renault', 'Iveco') and lease > avg
  count with payload between 1000 and 2000 kg => count where load between 1000 and 2000
  anyone down as keeper of 2 or more vehicles? => drv, count having count >= 2
  makes averaging more than 100000 miles => make, avg(odo) having avg(odo) > 100000
  how electrified is each depot, % BEV => depot, portion(count if fuel = 'BEV')
  proportion with a tracker => portion(count if gps = yes)
  rental share by make => make, share(sum(lease))
  yearly lease cost (12 x monthly) per depot => depot, sum(lease) * 12
  reg and mileage in km, multiply by 1.609 => reg, odo * 1.609
  3 highest mileage units per depot => * sort odo desc limit 3 per depot
  mileage distribution => odo
  doughnut of powertrain => fuel, count
  who has points on their licence => none
  mpg of the hybrids => none
---
workbook: fuel-card
tables:
  fills:
    names: Fuel Transactions; fuelcard_txn; Fill-ups
    rows: fill-up/fill-ups; transaction/transactions; fill/fills
    columns:
      num: id | Txn No; txn_id; Receipt | transaction number; receipt
      truck: link trucks | Truck ID; unit_id; Fleet No | truck
      drv: link drivers | Driver ID; drv_id; Cardholder Ref | driver
      at: datetime 2023..2025 | Date; txn_ts; Filled At | date; time | high latest | low earliest | verbs filled; bought
      stn: category | Station; merchant; Forecourt | station; forecourt | values Roadstar; FuelHub; Motorway Plus; Greenpump | by at
      ctry: country | Country; txn_ctry; Where | country | values France=French; Belgium=Belgian; Austria=Austrian
      ltr: amount 30..700 | Litres; qty_l; Volume (L) | litres; fuel; volume | high biggest | low smallest | verbs pumped; used | units litres; L
      ppl: price 1.20..2.20 | Price per Litre; unit_px; €/L | pump price; price | high dearest | low cheapest
      amt: money 40..1400 | Amount; gross_eur; Total (€) | spend; amount; cost | verbs spent; paid
      km: amount blanks 100..2200 | Km Since Last; trip_km; Distance | distance; kilometres | verbs drove | units km
      rcpt: flag | Receipt In; rcpt_yn; Receipted | receipt flag | yes have a receipt | no have no receipt
  trucks:
    names: Trucks; units; Tractor Units
    rows: truck/trucks; lorry/lorries
    columns:
      id: id | Truck ID; unit_id; Fleet No | fleet number
      make: category | Make; oem; Brand | make; brand | values Scania; Volvo; DAF; MAN
      yr: year 2014..2025 | Year; build_yr; Built | build year | high newest | low oldest | verbs built
      tank: level 300..900 | Tank Size; tank_l; Capacity (L) | tank size; capacity
      yard: city | Yard; depot; Home Base | yard; depot | values Lille; Graz
  drivers:
    names: Drivers; cardholders; Driver List
    rows: driver/drivers; trucker/truckers
    columns:
      id: id | Driver ID; drv_id; Cardholder Ref | driver number
      who: person | Driver; drv_nm; Name | driver name | values Marek Sobol; Ines Costa
      terms: category | Contract; emp_type; Terms | contract | values Employed=staff; Freelance=freelancers; Agency
      since: date 2010..2025 | Joined; start_dt; Since | join date | high newest | low longest serving | verbs joined
questions: |
  who made transaction 50122 and where => drv.who, stn where num = 50122
  Marek Sobol's fills in Austria => * where drv.who = 'Marek Sobol' and ctry = 'Austria'
  when did Ines Costa join => from drivers since where who = 'Ines Costa'
  what makes are at the Graz yard => from trucks distinct make where yard = 'Graz'
  how many litres did the Volvos use last month => sum(ltr) where truck.make = 'Volvo' and at = {last month}
  average french pump price => avg(ppl) where ctry = 'France'
  How much have freelancers spent without a receipt? => sum(amt) where drv.terms = 'Freelance' and rcpt = no
  how many Scanias do we own => from trucks count where make = 'Scania'
  number of drivers who've used Greenpump => distinct(drv) where stn = 'Greenpump'
  spend per driver => drv.who, sum(amt)
  price by country and station => ctry, stn, avg(ppl)
  litres and km by truck make => truck.make, sum(ltr), sum(km)
  drivers per contract type => from drivers terms, count
  Where's fuel cheapest on average, which forecourt? => stn, avg(ppl) sort avg(ppl) asc limit 1
  top five spenders => drv.who, sum(amt) sort sum(amt) desc limit 5
  biggest single fill-up => * sort ltr desc limit 1
  our longest serving driver => from drivers who sort since asc limit 1
  trucks by tank size, largest first => from trucks * sort tank desc
  fills on Sundays by driver => drv.who, count where at = {Sundays}
  monthly average price per litre since 2024 => month(at), avg(ppl) where at >= {2024}
  Lille yard spend in Q2 2025 => sum(amt) where truck.yard = 'Lille' and at = {Q2 2025}
  drivers who joined this year => from drivers * where since = {this year}
  at what hour do people fill up most => hour(at), count sort count desc limit 1
  Suspicious ones please: litres greater than the truck's tank size => * where ltr > truck.tank
  transactions with distance missing => * where km blank
  fills above €1.95 a litre outside Belgium => * where ppl > 1.95 and ctry != 'Belgium'
  DAF or MAN trucks built before 2018 => from trucks * where make in ('DAF', 'MAN') and yr < 2018
  drivers with more than 3 unreceipted fills => drv.who, count where rcpt = no having count > 3
  countries where we bought over 20000 L => ctry, sum(ltr) having sum(ltr) > 20000
  station share of volume => stn, share(sum(ltr))
  % with receipt by contract => drv.terms, portion(count if rcpt = yes)
  km per litre by build year => truck.yr, sum(km) / sum(ltr)
  spread between dearest and cheapest price in each country => ctry, max(ppl) - min(ppl)
  favourite station for each driver => drv.who, stn, count sort count desc limit 1 per drv.who
  MoM change in fuel spend => month(at), change(sum(amt))
  line chart of price over time by country => month(at), ctry, avg(ppl)
  bar: spend by yard => truck.yard, sum(amt)
  how much went on tolls => none
  what will diesel cost in June => none
---
workbook: rail-punctuality
tables:
  trains:
    names: Services; train_running; Punctuality Log
    rows: train/trains; service/services; journey/journeys
    columns:
      ref: code | Service ID; headcode; Train No | train number; headcode
      line: category | Line; route_nm; Route | line; route | values Coastal; Valley; Airport Link; Moorland; City Loop | by on
      org: city | Origin; from_stn; Departs From | origin; starting station | values York; Preston; Derby | by from; leaving
      dst: city | Destination; to_stn; Terminus | destination; terminus | values Hull; Chester; Lincoln | by to; bound for
      dep: datetime 2023..2025 | Departure; sched_dep; Booked Time | departure time | high last; latest | low first; earliest | verbs departed; left; ran
      late: level 0..95 | Delay (min); delay_mins; Minutes Late | delay; lateness | high most delayed | low most punctual | more later than | units minutes; mins
      why: category blanks | Delay Reason; reason_cd; Cause | reason; cause | values Signalling=signal failure; Weather; Crew=staff shortage; Train Fault=breakdown; Trespass | by due to; because of
      cars: grade 2..10 | Carriages; n_cars; Formation | carriages; coaches | units coaches; carriages
      seats: amount 120..620 | Seats; seat_cap; Capacity | seats; capacity
      pax: amount 10..750 | Passengers; pax; Load | passengers; ridership | high busiest; fullest | low emptiest; quietest | verbs carried | units passengers; people
      comp: money 0..5000 | Compensation; delay_repay; Refunds (£) | compensation; refunds | verbs refunded; paid out
      canc: flag | Cancelled; is_canc; Canx | cancellation | yes were cancelled | no were not cancelled
questions: |
  how late was TR-1842 and why => late, why where ref = 'TR-1842'
  trains from York to Hull yesterday => * where org = 'York' and dst = 'Hull' and dep = {yesterday}
  Where can you get to from Preston? => distinct dst where org = 'Preston'
  train numbers of cancelled Valley services => ref where canc = yes and line = 'Valley'
  how many people did the Airport Link carry in 2024 => sum(pax) where line = 'Airport Link' and dep = {2024}
  avg delay when it's a signal failure => avg(late) where why = 'Signalling'
  total delay minutes from trespass => sum(late) where why = 'Trespass'
  How many cancellations were down to staff shortage? => count where canc = yes and why = 'Crew'
  count the different destinations on Coastal => distinct(dst) where line = 'Coastal'
  median load on 2 coach trains => median(pax) where cars = 2
  lateness by route => line, avg(late)
  refunds by cause and line => why, line, sum(comp)
  services and passengers from each origin => org, count, sum(pax)
  ridership for Moorland compared with City Loop => line, sum(pax) where line in ('Moorland', 'City Loop')
  the most delayed train last week => * where dep = {last week} sort late desc limit 1
  which line cancels the most => line, count where canc = yes sort count desc limit 1
  Ten busiest origin-destination pairs by passengers => org, dst, sum(pax) sort sum(pax) desc limit 10
  emptiest 3 services that weren't cancelled => * where canc = no sort pax asc limit 3
  worst delay into Chester => max(late) where dst = 'Chester'
  average load by departure hour on weekdays => hour(dep), avg(pax) where dep = {weekdays}
  weather delays by month of the year => monthOfYear(dep), count where why = 'Weather'
  what day did we pay out the most compensation => day(dep), sum(comp) sort sum(comp) desc limit 1
  cancellations up to 30 June 2024 => count where canc = yes and dep <= {30 June 2024}
  quarterly ridership => quarter(dep), sum(pax)
  overcrowded trains - more passengers than seats => * where pax > seats
  15 mins late or more with no reason given => * where late >= 15 and why blank
  how many were cancelled or over 30 minutes late => count where (canc = yes or late > 30)
  compensation not due to weather or trespass => sum(comp) where why not in ('Weather', 'Trespass')
  routes with a mean delay above 10 => line, avg(late) having avg(late) > 10
  days with at least five cancellations => day(dep), count where canc = yes having count >= 5
  % of trains less than 5 min late, by line => line, portion(count if late < 5)
  monthly cancellation rate => month(dep), portion(count if canc = yes)
  share of refunds by cause => why, share(sum(comp))
  load factor, passengers / seats, per route => line, sum(pax) / sum(seats)
  total of seats minus passengers on Valley => sum(seats - pax) where line = 'Valley'
  3 most delayed on each line => * sort late desc limit 3 per line
  passenger growth year over year => year(dep), growth(sum(pax))
  heatmap of avg delay, weekday by hour => weekday(dep), hour(dep), avg(late)
  histogram of delays for Coastal => late where line = 'Coastal'
  which platform does TR-1842 leave from => none
  how much is a ticket to Lincoln => none
---
workbook: bus-ridership
tables:
  days:
    names: Ridership; route_daily; Bus Boardings
    rows: record/records; route day/route days
    columns:
      dt: date 2022..2025 | Service Date; svc_dt; Date | date | high latest | low earliest
      route: category | Route; route_nm; Line | route; line; bus | values Harbour Express; Crosstown; University; Hospital Shuttle; Night Owl; Ring Road | by on
      garage: category | Garage; depot_cd; Operating Base | garage; depot | values Eastfield; Mill Lane; Riverside
      kind: category | Day Type; day_type; Timetable | day type; timetable | values School=term time; Holiday=holidays; Special Event=events
      wx: category blanks | Weather; wx; Conditions | weather | values Dry; Rain=rainy=wet; Snow=snowy
      pax: amount 80..14000 | Boardings; boardings; Riders | boardings; riders; passengers; ridership | high busiest | low quietest | verbs carried; boarded | units riders
      free: amount 10..4000 | Concessions; conc_pax; Free Passes | concession riders; pass holders
      fare: money 100..22000 | Fare Revenue; farebox; Takings ($) | fares; revenue; takings | verbs took; collected
      opex: money 900..26000 | Operating Cost; op_cost; Cost ($) | cost; running cost | verbs cost
      sched: amount 20..220 | Trips Scheduled; sched_trips; Planned Trips | scheduled trips
      ran: amount 15..220 | Trips Run; act_trips; Operated | trips run; trips operated
      otp: percent 50.0..99.0 | On-Time (%); otp; Punctuality | punctuality; on-time performance | high most punctual | low least reliable
      div: flag | Diversion; detour_yn; Diverted | diversion | yes were diverted; had a detour | no ran the normal way
questions: |
  Which routes run out of Mill Lane? => distinct route where garage = 'Mill Lane'
  what was the weather on 9 January 2024 for Crosstown => wx where dt = {9 January 2024} and route = 'Crosstown'
  dates when Ring Road was diverted => dt where route = 'Ring Road' and div = yes
  how many people rode the Night Owl last weekend => sum(pax) where route = 'Night Owl' and dt = {last weekend}
  avg boardings in the wet => avg(pax) where wx = 'Rain'
  Riverside's takings YTD => sum(fare) where garage = 'Riverside' and dt = {YTD}
  how many routes have had a detour => distinct(route) where div = yes
  lowest OTP when snowy => min(otp) where wx = 'Snow'
  how many trips did Eastfield operate => sum(ran) where garage = 'Eastfield'
  punctuality by line and weather => route, wx, avg(otp)
  revenue against cost for each garage => garage, sum(fare), sum(opex)
  term time ridership by route => route, sum(pax) where kind = 'School'
  pass holders per day type => kind, sum(free)
  What's our busiest bus? => route, sum(pax) sort sum(pax) desc limit 1
  two least punctual routes this year => route, avg(otp) where dt = {this year} sort avg(otp) asc limit 2
  record daily boardings on University => max(pax) where route = 'University'
  top 20 records by fare revenue => * sort fare desc limit 20
  garages in order of running cost, cheapest first => garage, sum(opex) sort sum(opex) asc
  quietest day of the week => weekday(dt), sum(pax) sort sum(pax) asc limit 1
  Hospital Shuttle riders by month in 2023 => month(dt), sum(pax) where route = 'Hospital Shuttle' and dt = {2023}
  fares collected after August 2024 => sum(fare) where dt > {August 2024}
  December ridership for each year => year(dt), sum(pax) where dt = {December}
  last 7 days by route, boardings => route, sum(pax) where dt = {last 7 days}
  records where fewer trips ran than were scheduled => * where ran < sched
  which routes have ever had takings above operating cost => distinct route where fare > opex
  count rows with on-time under 70% and no diversion => count where otp < 70 and div = no
  total riders without Night Owl => sum(pax) where route != 'Night Owl'
  routes carrying more than half a million riders => route, sum(pax) having sum(pax) > 500000
  weeks where punctuality averaged below 75 => week(dt), avg(otp) having avg(otp) < 75
  each line's % of boardings => route, share(sum(pax))
  how much of revenue comes on event days, as a percentage => portion(sum(fare) if kind = 'Special Event')
  cost per boarding by route => route, sum(opex) / sum(pax)
  missed trips (scheduled - run) by depot => garage, sum(sched - ran)
  ridership vs prior month in percent => month(dt), growth(sum(pax))
  highest earning route per garage => garage, route, sum(fare) sort sum(fare) desc limit 1 per garage
  plot weekly boardings => week(dt), sum(pax)
  boardings vs punctuality scatter, colour by weather => pax, otp, wx
  which stop is the busiest => none
  how many complaints about Crosstown => none
---
workbook: hotel-reservations
tables:
  stays:
    names: Reservations; pms_bookings; Guest Stays
    rows: booking/bookings; reservation/reservations; stay/stays
    columns:
      ref: code | Confirmation; conf_no; Res ID | confirmation number; booking reference
      guest: person | Guest; guest_nm; Lead Name | guest; customer | values Helga Brun; Omar Said
      nat: country | Nationality; guest_ctry; Country | nationality; country | values Netherlands=Dutch; United States=American=Americans; Italy=Italian=Italians; Sweden=Swedish=Swedes | by from
      room: category | Room Type; rm_type; Category | room type; room | values SGL=single=singles; DBL=double=doubles; STE=suite=suites; FAM=family room
      src: category | Channel; src_cd; Booked Via | channel; source | values Direct=our website; OTA=online agent; Corporate=business; Walk-in=walk ins | by through; via
      board: category | Board; meal_plan; Package | meal plan; board | values RO=room only; BB=bed and breakfast; HB=half board
      made: date 2023..2025 | Booked On; created_dt; Booking Date | booking date | verbs booked; reserved
      arr: date 2023..2026 | Check-in; arr_dt; Arrival | arrival; check-in date | high latest | low earliest | verbs arrived; checked in
      nts: amount 1..18 | Nights; los; No of Nights | nights; length of stay | high longest | low shortest | more longer than | less shorter than | verbs stayed | units nights
      rate: price 60..650 | Nightly Rate; adr; Rate (€) | rate; ADR; price per night | high priciest | low cheapest | units a night
      tot: money 60..6000 | Total; folio_amt; Bill (€) | revenue; bill; spend | high biggest | verbs spent; paid
      req: notes blanks | Requests; spec_req; Guest Notes | requests; notes | values cot needed; late checkout; sea view please; gluten free breakfast; travelling with dog
      canc: flag | Cancelled; cxl; Is Cancelled | cancellation | yes were cancelled | no went ahead; were not cancelled
questions: |
  who's arriving tomorrow => guest where arr = {tomorrow}
  Find Helga Brun's reservation => * where guest = 'Helga Brun'
  room type, nights and bill for RS-70314 => room, nts, tot where ref = 'RS-70314'
  what nationalities book suites => distinct nat where room = 'STE'
  How long do Dutch guests stay on average? => avg(nts) where nat = 'Netherlands'
  room nights sold through OTA, excluding cancellations => sum(nts) where src = 'OTA' and canc = no
  revenue on cancelled bookings => sum(tot) where canc = yes
  unique guests who checked in during 2024 => distinct(guest) where arr = {2024}
  how many half board doubles => count where board = 'HB' and room = 'DBL'
  cheapest nightly rate for a family room => min(rate) where room = 'FAM'
  ADR by room type and channel => room, src, avg(rate)
  bookings, nights, revenue by country => nat, count, sum(nts), sum(tot)
  meal plan breakdown for Italians => board, count where nat = 'Italy'
  Do Swedes or Americans spend more per booking? Show both averages. => nat, avg(tot) where nat in ('Sweden', 'United States')
  our 10 best guests by spend => guest, sum(tot) sort sum(tot) desc limit 10
  longest stay in a single => * where room = 'SGL' sort nts desc limit 1
  which channel gets the most cancellations => src, count where canc = yes sort count desc limit 1
  next week's arrivals alphabetical by guest => * where arr = {next week} sort guest asc
  who had the biggest single bill => guest sort tot desc limit 1
  revenue by arrival month => month(arr), sum(tot)
  how many reservations were made yesterday => count where made = {yesterday}
  most popular check-in day of the week => weekday(arr), count sort count desc limit 1
  booked in January for arrival in August => * where made = {January} and arr = {August}
  avg rate for check-ins Dec 20 2024 through Jan 2 2025 => avg(rate) where arr between {Dec 20 2024} and {Jan 2 2025}
  is anyone bringing a dog => * where req contains 'dog'
  bookings with special requests arriving today => * where req not blank and arr = {today}
  stays of 7 to 14 nights that weren't corporate => * where nts between 7 and 14 and src != 'Corporate'
  suites or anything over €400 a night, count => count where (room = 'STE' or rate > 400)
  repeat guests with 3+ stays => guest, count having count >= 3
  countries bringing in under 5k => nat, sum(tot) having sum(tot) < 5000
  cancellation rate by source => src, portion(count if canc = yes)
  direct share of revenue by arrival year => year(arr), portion(sum(tot) if src = 'Direct')
  room type mix as % of nights => room, share(sum(nts))
  average lead time between booking date and check-in => avg(arr - made)
  15% commission on OTA revenue comes to what => sum(tot) * 0.15 where src = 'OTA'
  top 3 nationalities by nights for each room type => room, nat, sum(nts) sort sum(nts) desc limit 3 per room
  cumulative revenue by booking week => week(made), running(sum(tot))
  show rate against length of stay as a scatter => rate, nts
  pie of revenue by board => board, sum(tot)
  what's our review score => none
  how many parking spaces were used => none
  bookings from Peru => * where nat = missing 'Peru'
