workbook: taxi-firm
tables:
  rides:
    names: Rides; dispatch_jobs; Cab Bookings
    rows: ride/rides; trip/trips; job/jobs
    columns:
      num: id | Job No; job_id; Booking | job number
      drv: person | Driver; drv_name; Cabbie | driver; cabbie | values Sami Haddad; Lou Carver
      pick: category | Pickup Zone; pu_zone; From | pickup; pickup zone | values Airport; Centre=downtown; Docks; Campus=university; Northside | by from
      drop: category | Drop-off Zone; do_zone; To | drop-off; destination | values Station; Hospital; Suburbs; Stadium; Old Quarter | by to
      car: category | Vehicle; car_class; Car Type | vehicle type | values Saloon=sedan; Estate; MPV=people carrier; Exec=executive; WAV=wheelchair
      at: datetime 2024..2025 | Pickup Time; pu_ts; Time | pickup time | high latest | low earliest | verbs picked up
      km: amount 0.8..62.0 | Distance (km); trip_km; Km | distance | high longest | low shortest | more further than | verbs drove | units km
      wait: level 1..40 | Wait (min); eta_min; Response Time | wait; response time | verbs waited | units minutes
      quote: money 4.00..120.00 | Quoted; quote_amt; Quote | quote
      fare: money 4.00..140.00 | Fare; fare_amt; Metered (£) | fare; takings | high dearest | low cheapest | verbs earned; made
      acct: company blanks | Account; acct_nm; Billed To | account | values Lumen Legal
      stars: grade blanks 1..5 | Stars; pax_rating; Rating | rating; stars | units stars
      pre: flag | Pre-booked; advance_bkg; Advance | pre-booking | yes were pre-booked; were booked ahead | no were on demand
questions: |
  who drove job 30418 => drv where num = 30418
  1 star rides with Lou Carver => * where stars = 1 and drv = 'Lou Carver'
  which cabbies do wheelchair jobs => distinct drv where car = 'WAV'
  how much is it from the Airport to the Stadium usually => avg(fare) where pick = 'Airport' and drop = 'Stadium'
  What did Sami Haddad make yesterday? => sum(fare) where drv = 'Sami Haddad' and at = {yesterday}
  km driven for Lumen Legal => sum(km) where acct = 'Lumen Legal'
  drivers on the road last Saturday, how many => distinct(drv) where at = {last Saturday}
  worst wait for a pre-booked cab => max(wait) where pre = yes
  trips to Hospital by car type => car, count where drop = 'Hospital'
  from/to matrix of takings => pick, drop, sum(fare)
  each driver's jobs, takings and average rating => drv, count, sum(fare), avg(stars)
  response time by pickup zone => pick, avg(wait)
  most common destination from campus => drop, count where pick = 'Campus' sort count desc limit 1
  Bottom three drivers on rating => drv, avg(stars) sort avg(stars) asc limit 3
  longest executive trip => * where car = 'Exec' sort km desc limit 1
  accounts by fares, largest to smallest => acct, sum(fare) sort sum(fare) desc
  what hour has the longest waits => hour(at), avg(wait) sort avg(wait) desc limit 1
  takings by day for the last week => day(at), sum(fare) where at = {last week}
  rides on 31 December 2024 per hour => hour(at), count where at = {31 December 2024}
  airport pickups by month this year => month(at), count where pick = 'Airport' and at = {this year}
  fares before June 2024 => sum(fare) where at < {June 2024}
  meter came out above the quote => * where fare > quote
  non-account takings (account empty) => sum(fare) where acct blank
  less than 3 km but over £20 => * where km < 3 and fare > 20
  how many from Docks or Northside waited 15 minutes or longer => count where pick in ('Docks', 'Northside') and wait >= 15
  drivers who made under £500 last week => drv, sum(fare) where at = {last week} having sum(fare) < 500
  accounts with 25 or more trips => acct, count having count >= 25
  percent of rides rated 5, by driver => drv, portion(count if stars = 5)
  How much of our takings is booked ahead, proportionally? => portion(sum(fare) if pre = yes)
  fare per km by vehicle => car, sum(fare) / sum(km)
  our 12% cut of fares, per driver => drv, sum(fare) * 0.12
  top earner each month => month(at), drv, sum(fare) sort sum(fare) desc limit 1 per month(at)
  trip growth wk on wk => week(at), growth(count)
  fare vs distance by car type, as a scatter => fare, km, car
  bar chart of stars => stars, count
  how much did drivers get in tips => none
  where's Sami Haddad right now => none
---
workbook: ferry-sailings
tables:
  sail:
    names: Sailings; crossing_log; Ferry Manifest Summary
    rows: sailing/sailings; crossing/crossings
    columns:
      ref: code | Sailing Ref; sail_id; Voyage No | sailing reference; voyage number
      boat: category | Vessel; ship_nm; Ferry | vessel; ferry; boat | values Island Star; Puffin; Lady Moira; Sound Runner
      dest: category | Island; dest_port; Bound For | island; destination | values Skarra; Tornay; Hestay; Little Orm | by to
      capt: person | Master; captain; Skipper | master; captain; skipper | values Ewan Rae; Britt Aune
      at: datetime 2022..2025 | Departure; dep_ts; Sailed At | departure | high latest | low first | verbs sailed; departed
      pax: amount 0..620 | Passengers; pax_cnt; Pax | passengers; people | high busiest | low quietest | verbs carried | units passengers
      cars: amount 0..120 | Cars; car_cnt; Vehicles | cars; vehicles | units cars
      cap: amount 30..120 | Car Spaces; car_cap; Deck Capacity | car spaces; deck capacity
      fuel: amount 150..2600 | Fuel (L); fuel_l; Bunkers | fuel | verbs burned | units litres
      rev: money 0..19000 | Ticket Revenue; tkt_rev; Fares (£) | revenue; fares
      wind: level blanks 2..55 | Wind (kn); wind_kts; Wind Speed | wind | high windiest | low calmest | units knots; kn
      sea: category | Sea State; sea_st; Conditions | sea state | values Calm=flat; Moderate=choppy; Rough=stormy
      late: flag | Delayed; is_late; Late | delay flag | yes were delayed; left late | no left on time
questions: |
  skipper and boat for SL-2280 => capt, boat where ref = 'SL-2280'
  Which ferries go to Hestay? => distinct boat where dest = 'Hestay'
  rough crossings under Britt Aune => * where sea = 'Rough' and capt = 'Britt Aune'
  how many cars went over to Skarra in July => sum(cars) where dest = 'Skarra' and at = {July}
  how many crossings went to Skarra in July => count where dest = 'Skarra' and at = {July}
  Puffin's avg fuel burn => avg(fuel) where boat = 'Puffin'
  strongest wind we've sailed in => max(wind)
  How many captains has Lady Moira had? => distinct(capt) where boat = 'Lady Moira'
  pax and cars per island => dest, sum(pax), sum(cars)
  mean fuel by vessel and sea state => boat, sea, avg(fuel)
  late departures for each master => capt, count where late = yes
  Tornay v Little Orm revenue by year => dest, year(at), sum(rev) where dest in ('Tornay', 'Little Orm')
  busiest crossing of 2023 => * where at = {2023} sort pax desc limit 1
  which boat burns the most overall => boat, sum(fuel) sort sum(fuel) desc limit 1
  Who was captain on the windiest sailing? => capt sort wind desc limit 1
  islands ranked by fares => dest, sum(rev) sort sum(rev) desc
  seasonality of passengers by month of year => monthOfYear(at), sum(pax)
  Sunday sailings last month => * where at = {Sunday} and at = {last month}
  Ewan Rae's first departure date => min(at) where capt = 'Ewan Rae'
  revenue for the past 6 weeks => sum(rev) where at = {past 6 weeks}
  avg passengers per departure hour => hour(at), avg(pax)
  sailings where the car deck was full (cars = car spaces) => * where cars = cap
  delayed although calm => * where late = yes and sea = 'Calm'
  fewer than 10 passengers or no more than 2 cars => * where (pax < 10 or cars <= 2)
  wind 25 to 35 knots, any boat but Island Star => * where wind between 25 and 35 and boat != 'Island Star'
  skippers with at least 100 crossings => capt, count having count >= 100
  months when we carried less than 2000 people => month(at), sum(pax) having sum(pax) < 2000
  how often are we late in each sea state, % => sea, portion(count if late = yes)
  island share of passengers last year => dest, share(sum(pax)) where at = {last year}
  deck utilisation: cars over spaces by vessel => boat, sum(cars) / sum(cap)
  litres per passenger => sum(fuel) / sum(pax)
  two busiest sailings to each island => * sort pax desc limit 2 per dest
  running passengers by month, 2024 => month(at), running(sum(pax)) where at = {2024}
  wind vs fuel, coloured by ferry => wind, fuel, boat
  lines of quarterly revenue per island => quarter(at), dest, sum(rev)
  how much did the cafe take => none
  will it be rough tomorrow => none
---
workbook: ambulance-runs
tables:
  runs:
    names: Responses; cad_incidents; Ambulance Runs
    rows: callout/callouts; run/runs; response/responses
    columns:
      ref: code | CAD No; cad_ref; Incident Ref | CAD number
      stn: link stns | Station ID; stn_id; Base Ref | station
      hosp: link hosps | Hospital ID; dest_hosp_id; Taken To | hospital
      at: datetime 2023..2025 | Call Time; call_ts; Received | call time | high latest | low earliest | verbs called
      cat: grade 1..4 | Category; call_cat; Priority | category; priority
      prob: category | Complaint; chief_cmpl; Problem | complaint; problem | values Chest Pain=cardiac; Fall=falls; Breathing=respiratory; Stroke=strokes; Trauma=injuries; Seizure=fits
      age: level blanks 0..101 | Patient Age; pt_age; Age | age | high oldest | low youngest | more older than | less younger than
      resp: level 2.0..95.0 | Response (min); resp_min; Time to Scene | response time | high slowest | low fastest | units minutes
      hand: level 5..240 | Handover (min); handover_min; Handover Wait | handover time; handover
      mi: amount 0.5..48.0 | Miles; run_mi; Distance | miles; distance | units miles
      blue: flag | Blue Lights; lights_on; Emergency Drive | blue lights | yes ran on blue lights | no ran without lights
  stns:
    names: Stations; amb_stations; Bases
    rows: station/stations; base/bases
    columns:
      id: id | Station ID; stn_id; Base Ref | station number
      title: name | Station; stn_name; Base | station name | values Ashby; Coldwell; Denholm; Fenwick; Garside
      kind: category | Setting; area_type; Area | setting | values Urban=city; Rural=countryside; Coastal
      amb: amount 2..22 | Ambulances; n_vehicles; Vehicles | ambulances; vehicles
      staff: amount 10..140 | Paramedics; n_staff; Staff | paramedics; staff
  hosps:
    names: Hospitals; receiving_sites; Hospital List
    rows: hospital/hospitals
    columns:
      id: id | Hospital ID; hosp_id; Site No | hospital number
      title: name | Hospital; hosp_nm; Hospital Name | hospital name | values Royal Infirmary; St Brigid; County General; Westmoor
      beds: amount 90..1100 | Beds; bed_cnt; Bed Base | beds | high largest | low smallest
      mtc: flag | Trauma Centre; is_mtc; Major Trauma | trauma centre | yes are trauma centres | no are not trauma centres
questions: |
  which hospital did CAD-50912 go to => hosp.title where ref = 'CAD-50912'
  Ashby's category 1 runs today => * where stn.title = 'Ashby' and cat = 1 and at = {today}
  how many beds does Westmoor have => from hosps beds where title = 'Westmoor'
  names of the rural bases => from stns title where kind = 'Rural'
  mean response for strokes in the countryside => avg(resp) where prob = 'Stroke' and stn.kind = 'Rural'
  How many patients over 80 had falls? => count where age > 80 and prob = 'Fall'
  total ambulances => from stns sum(amb)
  median handover at County General last month => median(hand) where hosp.title = 'County General' and at = {last month}
  how many stations take patients to St Brigid => distinct(stn) where hosp.title = 'St Brigid'
  response time by station and category => stn.title, cat, avg(resp)
  arrivals and average handover per hospital => hosp.title, count, avg(hand)
  patient age by complaint => prob, avg(age)
  paramedics by setting => from stns kind, sum(staff)
  Which hospital keeps crews waiting longest at handover? => hosp.title, avg(hand) sort avg(hand) desc limit 1
  20 slowest cat 2 responses => * where cat = 2 sort resp desc limit 20
  base with the fewest vehicles => from stns title sort amb asc limit 1
  top 3 problems in kids under 16 => prob, count where age < 16 sort count desc limit 3
  stations by miles driven, descending => stn.title, sum(mi) sort sum(mi) desc
  respiratory calls by month => month(at), count where prob = 'Breathing'
  busiest hour for Fenwick => hour(at), count where stn.title = 'Fenwick' sort count desc limit 1
  weekend callouts by complaint => prob, count where at = {weekend}
  avg handover between Dec 2024 and Feb 2025 => avg(hand) where at between {Dec 2024} and {Feb 2025}
  trauma runs taken to hospitals that are not trauma centres => * where prob = 'Trauma' and hosp.mtc = no
  handover took longer than the response => * where hand > resp
  age not recorded, count => count where age blank
  cardiac or stroke calls that ran without lights => * where prob in ('Chest Pain', 'Stroke') and blue = no
  stations averaging worse than 18 minutes response => stn.title, avg(resp) having avg(resp) > 18
  hospitals that received more than 200 patients in 2024 => hosp.title, count where at = {2024} having count > 200
  % of category 1 reached within 8 minutes, by station => stn.title, portion(count if resp <= 8) where cat = 1
  hospital share of runs => hosp.title, share(count)
  staff per ambulance at each station => from stns title, staff / amb
  average of response plus handover by setting => stn.kind, avg(resp + hand)
  main receiving hospital for each station => stn.title, hosp.title, count sort count desc limit 1 per stn.title
  demand growth by quarter => quarter(at), growth(count)
  miles vs response time coloured by category => mi, resp, cat
  bar of beds by hospital => from hosps title, beds
  did the patient on CAD-50912 survive => none
  which paramedic attended most calls => none
---
workbook: field-service
tables:
  calls:
    names: Service Calls; fs_visits; Engineer Visits
    rows: visit/visits; service call/service calls; callout/callouts
    columns:
      ref: code | Call Ref; sc_no; Job Ref | call reference
      cust: person | Customer; cust_name; Householder | customer | values Ken Ogawa; Pat Reardon
      st: state | State; state; Service State | state | values Oregon; Nevada; Utah
      app: category | Appliance; prod_type; Product | appliance; product | values Washer=washing machine=washers; Dryer=dryers; Fridge=refrigerator=fridges; Oven=ovens=cooker; Dishwasher=dishwashers
      brand: category | Brand; mfr; Make | brand; make | values Calder; Vesta; Norrin; Halo
      tech: person | Technician; tech_nm; Engineer | technician; engineer | values Bo Lindqvist; Rae Santos
      rang: date 2023..2025 | Reported; logged_dt; Call Date | report date | verbs reported; logged
      went: date 2023..2025 | Visited; visit_dt; Visit Date | visit date | high latest | low earliest | verbs visited; attended
      yrs: level 0..18 | Appliance Age; unit_age; Age (yrs) | age | high oldest | low newest | more older than | units years old
      lab: money 0..320 | Labor; labor_amt; Labor ($) | labor; labour charge
      parts: money 0..640 | Parts; parts_amt; Parts ($) | parts; parts cost
      fault: notes | Fault; symptom; Problem | fault; symptom | values will not drain; loud noise on spin; not heating; door seal torn; error code on display
      wty: flag | Warranty; in_wty; Under Warranty | warranty | yes were under warranty; were covered | no were out of warranty; were chargeable
      fix: flag | Fixed First Visit; ftf; First Time Fix | first time fix | yes were fixed first time | no needed a second visit
questions: |
  What was wrong with Ken Ogawa's dryer? => fault where cust = 'Ken Ogawa' and app = 'Dryer'
  who went to Pat Reardon and when => tech, went where cust = 'Pat Reardon'
  Vesta ovens under warranty => * where brand = 'Vesta' and app = 'Oven' and wty = yes
  states Rae Santos works in => distinct st where tech = 'Rae Santos'
  parts spent on warranty jobs => sum(parts) where wty = yes
  how old are the fridges we see, on average => avg(yrs) where app = 'Fridge'
  How many Utah customers have we visited? => distinct(cust) where st = 'Utah'
  Bo Lindqvist jobs needing a second visit => * where tech = 'Bo Lindqvist' and fix = no
  median labor, chargeable => median(lab) where wty = no
  callouts by brand & appliance => brand, app, count
  labor + parts shown separately for each tech => tech, sum(lab), sum(parts)
  age at failure per make => brand, avg(yrs)
  in Nevada, visits per product => app, count where st = 'Nevada'
  which brand of washing machine do we get called to most => brand, count where app = 'Washer' sort count desc limit 1
  top 5 visits on parts => * sort parts desc limit 5
  engineer with the lowest total labor => tech, sum(lab) sort sum(lab) asc limit 1
  oldest dishwasher we've attended => * where app = 'Dishwasher' sort yrs desc limit 1
  faults reported by weekday => weekday(rang), count
  visits made last week per engineer => tech, count where went = {last week}
  Halo calls per quarter since 2024 => quarter(rang), count where brand = 'Halo' and rang >= {2024}
  labor billed in Feb => sum(lab) where went = {Feb}
  visited the same day it was reported => * where went = rang
  noise complaints on machines under 2 years old => * where fault contains 'noise' and yrs < 2
  parts dearer than labor => * where parts > lab
  how many outside Oregon with 0 parts => count where st != 'Oregon' and parts = 0
  customers we've been out to 3 times or more => cust, count having count >= 3
  brands with average parts above $200 => brand, avg(parts) having avg(parts) > 200
  first time fix rate by engineer => tech, portion(count if fix = yes)
  who has the best first time fix rate => tech, portion(count if fix = yes) sort portion(count if fix = yes) desc limit 1
  appliance mix % => app, share(count)
  days from reported to visited, average by state => st, avg(went - rang)
  average job value, labor plus parts => avg(lab + parts)
  most troublesome appliance for each brand by calls => brand, app, count sort count desc limit 1 per brand
  month by month change in parts => month(went), change(sum(parts))
  map visits by state => st, count
  age vs parts cost plot => yrs, parts
  serial number of Ken Ogawa's dryer => none
  any microwave calls => * where app = missing 'Microwave'
---
workbook: house-removals
tables:
  moves:
    names: Moves; removal_jobs; Job Diary
    rows: move/moves; job/jobs; removal/removals
    columns:
      num: id | Job No; job_id; Move Ref | job number
      who: person | Client; client_nm; Customer | client; customer | values Ruth Abara; Giles Penn
      tel: phone | Phone; contact_no; Tel | phone number
      org: city | Moving From; from_town; Collect | origin; collection town | values Oxford; Leeds; Bristol | by from; out of
      dst: city | Moving To; to_town; Deliver | destination | values Edinburgh; Brighton; Truro | by to
      dt: date 2023..2026 | Move Date; move_dt; Date | move date | high latest | low earliest | verbs moved
      beds: grade 1..6 | Bedrooms; n_beds; Beds | bedrooms | units bed; bedrooms
      vol: amount 150..3200 | Volume (cu ft); cuft; Cubic Feet | volume | high biggest | low smallest | units cubic feet; cu ft
      mi: amount 1..520 | Miles; dist_mi; Distance | distance; miles | high furthest | low most local | units miles
      crew: category | Crew; crew_nm; Team | crew; team | values Red; Blue; Green; Subbed=subcontracted
      px: money 280..6400 | Price; job_price; Price (£) | price; revenue; turnover | high dearest | low cheapest | verbs paid; charged
      claim: money blanks 20..1500 | Breakage Claim; claim_amt; Claims (£) | claims; breakages
      pack: flag | Packing; pack_svc; We Pack | packing service | yes included packing | no were self packed
questions: |
  Ruth Abara - where's she moving to and when? => dst, dt where who = 'Ruth Abara'
  names and phone numbers for next week's moves => who, tel where dt = {next week}
  Blue crew jobs tomorrow => * where crew = 'Blue' and dt = {tomorrow}
  where do people from Oxford move to => distinct dst where org = 'Oxford'
  What do we normally charge for a 3 bed with packing? => avg(px) where beds = 3 and pack = yes
  breakages on subcontracted jobs => sum(claim) where crew = 'Subbed'
  Leeds to Edinburgh, how many => count where org = 'Leeds' and dst = 'Edinburgh'
  cubic feet shifted in 2024 => sum(vol) where dt = {2024}
  number of towns we've delivered to => distinct(dst)
  average volume and price by bedrooms => beds, avg(vol), avg(px)
  miles per crew per year => crew, year(dt), sum(mi)
  turnover by collection town => org, sum(px)
  packing or not, job counts => pack, count
  who moved the furthest => who sort mi desc limit 1
  which team breaks the most, in pounds => crew, sum(claim) sort sum(claim) desc limit 1
  five commonest destinations => dst, count sort count desc limit 5
  cheapest 4 bed job => * where beds = 4 sort px asc limit 1
  Brighton arrivals sorted by volume, smallest first => * where dst = 'Brighton' sort vol asc
  which day of the week do most people move => weekday(dt), count sort count desc limit 1
  revenue booked for next month => sum(px) where dt = {next month}
  moves from June to August 2025 by crew => crew, count where dt between {June} and {August 2025}
  jobs after today => * where dt > {today}
  moves within the same town => * where org = dst
  jobs with a claim that were self packed => * where claim not blank and pack = no
  over 200 miles yet under £900 => * where mi > 200 and px < 900
  1 or 2 bed moves with above average volume => * where beds in (1, 2) and vol > avg
  clients who've used us more than once => who, count having count > 1
  days with 4+ moves => day(dt), count having count >= 4
  packing take-up by number of bedrooms => beds, portion(count if pack = yes)
  percent of turnover that's subbed => portion(sum(px) if crew = 'Subbed')
  price per cubic foot by crew => crew, sum(px) / sum(vol)
  job number and price per mile for Truro deliveries => num, px / mi where dst = 'Truro'
  dearest job for each crew => * sort px desc limit 1 per crew
  turnover up or down each quarter, % => quarter(dt), growth(sum(px))
  volume against price with bedrooms as colour => vol, px, beds
  jobs per month as a bar chart => month(dt), count
  does Giles Penn have a piano => none
  how did customers hear about us => none
