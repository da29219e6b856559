workbook: concrete-pours
tables:
  pours:
    names: Pours; pour_record; Concrete Log
    rows: pour/pours; load/loads
    columns:
      ref: code | Pour Ref; pour_id; Ticket No | pour reference; ticket
      el: category | Element; struct_elem; Member | element | values Slab=slabs=floors; Column=columns; Wall=walls; Pile=piles; Footing=footings=foundations
      lvl: grade 0..15 | Level; lvl; Storey | level; storey
      mix: category | Mix; mix_cd; Grade | mix | values C25; C32; C40; C50
      sup: company | Supplier; batch_plant; Ready-Mix Co | supplier; plant | values Quickmix; Dale Aggregates
      eng: person | Engineer; site_eng; Signed Off By | engineer | values Maeve Doran
      dt: date 2024..2025 | Poured; pour_dt; Date | pour date | high latest | low first | verbs poured; cast
      est: amount 2.0..180.0 | Design Volume; design_m3; Theoretical (m3) | design volume; theoretical volume
      vol: amount 2.0..200.0 | Volume (m3); act_m3; Delivered | volume; concrete | high biggest | low smallest | units m3; cubic metres
      slump: level 50..220 | Slump (mm); slump_mm; Slump | slump | high wettest | low stiffest | units mm
      mpa: level blanks 18.0..66.0 | 28 Day Strength; cube_28d; Strength (MPa) | strength | high strongest | low weakest | more stronger than | less weaker than | units MPa
      spec: level 25..50 | Specified Strength; spec_mpa; Required (MPa) | specified strength; spec
      cost: money 250..26000 | Cost; cost; Amount (£) | cost; spend
      pump: flag | Pumped; pump_used; Pump | pump | yes were pumped | no were not pumped
questions: |
  what mix went into PR-0452 => mix where ref = 'PR-0452'
  level 6 slab pours => * where lvl = 6 and el = 'Slab'
  Who's supplied C50? => distinct sup where mix = 'C50'
  How much concrete has gone into the foundations? => sum(vol) where el = 'Footing'
  avg strength Quickmix C40 => avg(mpa) where sup = 'Quickmix' and mix = 'C40'
  how many pumped pours did Maeve Doran sign off => count where pump = yes and eng = 'Maeve Doran'
  cost of piles => sum(cost) where el = 'Pile'
  how many levels have had columns cast => distinct(lvl) where el = 'Column'
  volume per storey => lvl, sum(vol)
  For each mix and supplier I'd like minimum and mean strength. => mix, sup, min(mpa), avg(mpa)
  slump by element => el, avg(slump)
  theoretical and delivered by element => el, sum(est), sum(vol)
  weakest five => * sort mpa asc limit 5
  what was our biggest pour and when? ref and date => ref, dt sort vol desc limit 1
  plant we've spent the most with => sup, sum(cost) sort sum(cost) desc limit 1
  highest level poured so far => max(lvl)
  walls in the order they were cast => * where el = 'Wall' sort dt asc
  m3 per week => week(dt), sum(vol)
  pours last Thursday => * where dt = {last Thursday}
  Dale Aggregates spend for October 2025 => sum(cost) where sup = 'Dale Aggregates' and dt = {October 2025}
  cast before August 2025 and still no strength result => * where dt < {August 2025} and mpa blank
  failures - strength under spec => * where mpa < spec
  slump not between 100 and 180 => * where slump not between 100 and 180
  how many over 50 cubic metres weren't pumped => count where vol > 50 and pump = no
  C25 or C32 above level 10 => * where mix in ('C25', 'C32') and lvl > 10
  days we poured more than 250 m3 => day(dt), sum(vol) having sum(vol) > 250
  suppliers with mean strength below 38 => sup, avg(mpa) having avg(mpa) < 38
  mix share of volume => mix, share(sum(vol))
  what percentage of concrete is pumped, by volume => portion(sum(vol) if pump = yes)
  wastage (delivered less design) by engineer => eng, sum(vol - est)
  price per m3 by supplier => sup, sum(cost) / sum(vol)
  total poured to date, by month => month(dt), running(sum(vol))
  weakest pour of each mix => * sort mpa asc limit 1 per mix
  slump vs strength coloured by mix => slump, mpa, mix
  bell curve of strength for C40 => mpa where mix = 'C40'
  how much rebar did we use => none
  was it raining for PR-0452 => none
---
workbook: road-repairs
tables:
  def:
    names: Road Defects; highway_defects; Pothole Log
    rows: defect/defects; report/reports
    columns:
      num: id | Defect No; def_id; Report Ref | defect number
      road: link roads | Road ID; usrn; Street Ref | road
      kind: category | Defect Type; def_type; Problem | type; problem | values Pothole=potholes; Blocked Drain=drains=gullies; Faded Lines=markings; Broken Kerb=kerbs; Crack=cracks
      src: category | Reported By; src; Source | source | values Public=residents; Inspector=inspectors; Police; Councillor
      rep: date 2022..2025 | Reported; rep_dt; Logged | report date | high newest | low oldest | verbs reported; logged
      fix: date blanks 2022..2025 | Repaired; fix_dt; Completed | repair date | verbs repaired; fixed; filled
      mm: level blanks 10..180 | Depth (mm); depth_mm; Depth | depth | high deepest | low shallowest | more deeper than | units mm
      gang: category | Gang; crew_cd; Crew | gang; crew | values Patching; Drainage; Jetpatcher; Contractor
      cost: money 40..5200 | Repair Cost; rep_cost; Cost (£) | cost; spend | high costliest
      claim: flag | Claim Made; has_claim; Insurance Claim | claim | yes led to a claim | no had no claim
  roads:
    names: Roads; street_gazetteer; Streets
    rows: road/roads; street/streets
    columns:
      id: id | Road ID; usrn; Street Ref | road number
      title: name | Road; street_nm; Street Name | road name; street | values Mill Lane; Station Road; Church Street; Harbour Way; London Road; Orchard Close
      cls: category | Class; road_cls; Hierarchy | class | values Main=arterial; Distributor; Local=residential; Rural=country
      par: category | Parish; parish; Area | parish; area | values Ashcombe; Bexton; Crayford; Dunwell
      km: amount 0.1..14.0 | Length (km); len_km; Km | length | high longest | low shortest | units km
      aadt: level 50..38000 | Daily Traffic; aadt; Vehicles per Day | traffic | high busiest | low quietest | units vehicles
      surf: year 1985..2025 | Resurfaced; resurf_yr; Last Surfaced | resurfacing year | verbs resurfaced
questions: |
  A resident is asking about Mill Lane. What's been reported there? => * where road.title = 'Mill Lane'
  when was Harbour Way resurfaced => from roads surf where title = 'Harbour Way'
  streets with blocked gullies in Bexton => distinct road.title where kind = 'Blocked Drain' and road.par = 'Bexton'
  road name and depth for defects that led to a claim => road.title, mm where claim = yes
  how many potholes were filled last year => count where kind = 'Pothole' and fix = {last year}
  km of country road => from roads sum(km) where cls = 'Rural'
  spend in Ashcombe => sum(cost) where road.par = 'Ashcombe'
  On how many streets have residents reported something? => distinct(road) where src = 'Public'
  avg Jetpatcher repair => avg(cost) where gang = 'Jetpatcher'
  defects by parish and type => road.par, kind, count
  cost by road class => road.cls, sum(cost)
  length and mean traffic per class => from roads cls, sum(km), avg(aadt)
  pothole depth by source => src, avg(mm) where kind = 'Pothole'
  ten worst roads for potholes => road.title, count where kind = 'Pothole' sort count desc limit 10
  busiest street in Dunwell => from roads title where par = 'Dunwell' sort aadt desc limit 1
  Where's the deepest one? Which road? => road.title sort mm desc limit 1
  which crew repaired fewest last month => gang, count where fix = {last month} sort count asc limit 1
  roads by resurfacing year, earliest first => from roads * sort surf asc
  pothole reports by calendar month => monthOfYear(rep), count where kind = 'Pothole'
  outstanding (no repair date) from before 2025 => * where fix blank and rep < {2025}
  spend per year on main roads => year(fix), sum(cost) where road.cls = 'Main'
  defects on roads resurfaced since 2022 => * where road.surf >= 2022
  deeper than 40mm on roads with 10,000+ vehicles => * where mm > 40 and road.aadt >= 10000
  streets ending in Close => from roads * where title ends 'Close'
  reports not from the police or inspectors => * where src not in ('Police', 'Inspector')
  roads longer than average => from roads title where km > avg
  streets with more than 2 claims => road.title, count where claim = yes having count > 2
  parishes with 20 km of road or more => from roads par, sum(km) having sum(km) >= 20
  % unrepaired (blank repair date) by parish => road.par, portion(count if fix blank)
  share of spend by gang => gang, share(sum(cost))
  days from reported to repaired on average, by class => road.cls, avg(fix - rep)
  vehicle km for each road, traffic times length => from roads title, aadt * km
  costliest street in each parish => road.par, road.title, sum(cost) sort sum(cost) desc limit 1 per road.par
  reports up or down on prior quarter => quarter(rep), change(count)
  line chart of monthly reports by type => month(rep), kind, count
  depth vs cost => mm, cost
  what's the speed limit on London Road => none
  how much did we pay out in compensation => none
---
workbook: lift-inspections
tables:
  lifts:
    names: Lifts; elevator_units; Lift Portfolio
    rows: lift/lifts; elevator/elevators; unit/units
    columns:
      ref: code | Unit No; unit_id; Lift Ref | unit number
      bld: name | Building; bldg_nm; Site | building; site | values Regent Tower; Mercy Clinic; Canal Mall; Union Hotel; Civic Library; Maple Tower; Central Garage
      town: city | City; city; Town | city | values Boston; Albany; Hartford
      drive: category | Drive; drive_type; Mechanism | drive type | values Traction=roped; Hydraulic; MRL=machine roomless
      use: category | Duty; use_type; Purpose | duty | values Passenger; Goods=freight; Bed=hospital
      mech: person | Mechanic; route_mech; Looked After By | mechanic | values Vince Romano; Kay Osei
      yr: year 1962..2024 | Installed; inst_yr; Year | install year | high newest | low oldest | verbs installed
      stops: level 2..42 | Floors Served; n_stops; Stops | floors; stops | high tallest | units floors; stops
      kg: level 320..4000 | Capacity (kg); rated_kg; Rated Load | capacity; rated load | units kg
      calls: amount 0..26 | Callouts; callouts_12m; Breakdowns | callouts; breakdowns | high least reliable | units callouts
      trap: amount 0..6 | Entrapments; trap_ins; People Trapped | entrapments; trap-ins
      fee: money 900..14000 | Contract Value; contract_pa; Annual Fee ($) | contract value; fee; revenue
      insp: date blanks 2024..2025 | Last Inspection; insp_dt; Inspected | inspection date | verbs inspected
      pass: flag | Passed; insp_pass; Certificate Valid | pass flag | yes passed inspection | no failed inspection
questions: |
  who looks after the lifts at Union Hotel => distinct mech where bld = 'Union Hotel'
  EL-3302 capacity, floors => kg, stops where ref = 'EL-3302'
  Hartford units that failed inspection => * where town = 'Hartford' and pass = no
  how many freight elevators are hydraulic => count where use = 'Goods' and drive = 'Hydraulic'
  What's Kay Osei's route worth? => sum(fee) where mech = 'Kay Osei'
  breakdowns at Canal Mall => sum(calls) where bld = 'Canal Mall'
  how many buildings do we cover in Albany => distinct(bld) where town = 'Albany'
  avg callouts for units installed before 1990 => avg(calls) where yr < 1990
  units, callouts, entrapments by mechanic => mech, count, sum(calls), sum(trap)
  rated load by duty and drive => use, drive, avg(kg)
  revenue per city => town, sum(fee)
  passes and fails in Boston => pass, count where town = 'Boston'
  least reliable 5 => * sort calls desc limit 5
  Which building has the oldest elevator? => bld sort yr asc limit 1
  city with the most trap-ins => town, sum(trap) sort sum(trap) desc limit 1
  roped lifts by floors served, descending => * where drive = 'Traction' sort stops desc
  most floors served by a hydraulic => max(stops) where drive = 'Hydraulic'
  inspected in the past 45 days => * where insp = {past 45 days}
  last inspected prior to March 2025 => * where insp < {March 2025}
  installations per year from 2010 => yr, count where yr >= 2010
  Vince Romano's units inspected per month => month(insp), count where mech = 'Vince Romano'
  no inspection date on file => * where insp blank
  any entrapments (1 or more) in hospital lifts => * where trap >= 1 and use = 'Bed'
  buildings with Tower in the name, above average callouts => * where bld contains 'Tower' and calls > avg
  1000-1600 kg and not MRL => * where kg between 1000 and 1600 and drive != 'MRL'
  mechanics responsible for over 30 units => mech, count having count > 30
  drives averaging more than 8 breakdowns => drive, avg(calls) having avg(calls) > 8
  failure rate per mechanism => drive, portion(count if pass = no)
  what share of callouts come from pre-1980 units => portion(sum(calls) if yr < 1980)
  entrapments per callout by city => town, sum(trap) / sum(calls)
  contract value after a 5% uplift, multiply by 1.05 => sum(fee) * 1.05
  each mechanic's 3 worst units for breakdowns => * sort calls desc limit 3 per mech
  cumulative units by install year => yr, running(count)
  year installed vs callouts by drive => yr, calls, drive
  pie by duty => use, count
  how fast does EL-3302 travel => none
  who owns Regent Tower => none
---
workbook: smart-meter-rollout
tables:
  jobs:
    names: Meter Jobs; smart_installs; Rollout Tracker
    rows: job/jobs; appointment/appointments; visit/visits
    columns:
      ref: code | Job Ref; job_ref; Work Order | job reference
      pc: postcode | Postcode; post_cd; Postal Code | postcode
      reg: category | Region; region; Patch | region; patch | values North West; Yorkshire; Anglia; Wales=Welsh; London
      fuel: category | Fuel; fuel_type; Supply | fuel | values Elec=electric=electricity; Gas; Dual=dual fuel
      who: person | Installer; fitter_nm; Engineer | installer; fitter | values Craig Boyd; Nasra Warsame
      slot: category | Slot; appt_slot; Window | slot; window | values AM=morning; PM=afternoon; EVE=evening
      bk: date 2024..2025 | Booked; booked_dt; Booking Date | booking date | verbs booked
      dt: date 2024..2025 | Appointment; appt_dt; Visit Date | appointment date; visit date | high latest | low earliest | verbs visited
      res: category | Outcome; job_outcome; Result | outcome | values Installed=fitted=successful; No Access=nobody home=not in; Aborted=aborts; Refused=refusals
      mins: level 5..220 | On Site (min); onsite_min; Duration | time on site; duration | high longest | low quickest | verbs took | units minutes
      sig: level blanks -110..-55 | Signal (dBm); rssi; Signal | signal | high strongest | low weakest | units dBm
      pay: money 0..140 | Job Pay; piece_rate; Earned (£) | pay; earnings | verbs earned
      vuln: flag | Vulnerable; psr_flag; Priority Customer | vulnerable flag | yes are for vulnerable customers | no are for standard customers
questions: |
  postcodes and slots for Craig Boyd tomorrow => pc, slot where who = 'Craig Boyd' and dt = {tomorrow}
  what happened on SM-61120 => res where ref = 'SM-61120'
  aborts for vulnerable customers => * where res = 'Aborted' and vuln = yes
  fitters working Anglia => distinct who where reg = 'Anglia'
  How many did we get fitted in Wales last week? => count where res = 'Installed' and reg = 'Wales' and dt = {last week}
  a successful dual fuel job takes how long => avg(mins) where res = 'Installed' and fuel = 'Dual'
  Nasra Warsame earnings in April => sum(pay) where who = 'Nasra Warsame' and dt = {April}
  distinct postcodes where nobody home => distinct(pc) where res = 'No Access'
  outcome by window => slot, res, count
  signal by region => reg, avg(sig)
  each engineer's visits, avg duration and pay => who, count, avg(mins), sum(pay)
  London refusals by fuel => fuel, count where reg = 'London' and res = 'Refused'
  star installer this month by meters fitted => who, count where dt = {this month} and res = 'Installed' sort count desc limit 1
  10 weakest signals => * sort sig asc limit 10
  Which patch has the most no access visits? => reg, count where res = 'No Access' sort count desc limit 1
  quickest successful gas job in minutes => min(mins) where res = 'Installed' and fuel = 'Gas'
  bookings taken per day in the last 10 days => day(bk), count where bk = {last 10 days}
  evening visits by weekday => weekday(dt), count where slot = 'EVE'
  Yorkshire jobs with a visit date after 15 Nov 2025 => * where reg = 'Yorkshire' and dt > {15 Nov 2025}
  pay per quarter => quarter(dt), sum(pay)
  signal below -95 => * where sig < -95
  fitted but no signal reading => * where res = 'Installed' and sig blank
  unsuccessful, meaning not installed, and pay above 0 => * where res != 'Installed' and pay > 0
  how many in postcodes starting LS => count where pc starts 'LS'
  installers with 15+ aborts => who, count where res = 'Aborted' having count >= 15
  weeks with less than 20 installed => week(dt), count where res = 'Installed' having count < 20
  success rate by region and fuel => reg, fuel, portion(count if res = 'Installed')
  outcomes as % => res, share(count)
  avg days from booked to appointment per region => reg, avg(dt - bk)
  pay per minute on site by fitter => who, sum(pay) / sum(mins)
  cumulative fitted by month => month(dt), running(count) where res = 'Installed'
  top 3 earners in each region => reg, who, sum(pay) sort sum(pay) desc limit 3 per reg
  stacked bars of weekly outcomes => week(dt), res, count
  time on site distribution => mins
  how much gas do these customers use => none
  why do people refuse => none
---
workbook: guard-patrols
tables:
  pat:
    names: Patrols; patrol_scans; Guard Tours
    rows: patrol/patrols; round/rounds
    columns:
      num: id | Patrol No; tour_id; Round Ref | patrol number
      who: person | Officer; guard_nm; Guard | officer; guard | values Abdi Nur; Carol Stokes
      site: link sites | Site ID; site_id; Premises Ref | site
      at: datetime 2024..2025 | Started; start_ts; Patrol Time | start time | high latest | low first | verbs patrolled; started
      mins: level 8..95 | Duration (min); dur; Minutes | duration | high longest | low shortest | more longer than | less shorter than | units minutes
      due: amount 5..30 | Checkpoints Due; pts_req; Required Scans | checkpoints due; required scans
      hit: amount 0..30 | Checkpoints Scanned; pts_done; Scans | scans; checkpoints scanned | verbs scanned
      find: category blanks | Finding; observation; Reported | finding | values Open Door=unlocked; Light Out; Water Leak=leaks; Trespasser=trespassers; Graffiti
      how: category | Mode; patrol_mode; Type | mode | values Foot=walking; Vehicle=mobile; Dog=canine
      pol: flag | Police Called; police_yn; Escalated | police flag | yes involved the police | no did not involve police
  sites:
    names: Sites; client_sites; Premises
    rows: site/sites; property/properties
    columns:
      id: id | Site ID; site_id; Premises Ref | site number
      title: name | Site; site_nm; Premises | site name | values Dock Warehouse; Science Park; Grange School; Cement Works; Outlet Village
      client: company | Client; client_nm; Customer | client | values Tamar Holdings
      risk: category | Risk; risk_band; Threat Level | risk | values High=high risk; Medium; Low=low risk
      fee: money 800..26000 | Monthly Fee; fee_pm; Contract (£/mo) | fee; revenue
      since: date 2015..2025 | Client Since; start_dt; Contract Start | contract start | high newest | low oldest
questions: |
  who patrolled Science Park yesterday => distinct who where site.title = 'Science Park' and at = {yesterday}
  Tamar Holdings' sites and fees => from sites title, fee where client = 'Tamar Holdings'
  rounds that involved the police at high risk sites => * where pol = yes and site.risk = 'High'
  what was found on patrol 9921 => find where num = 9921
  The client wants to know how many patrols we did at Cement Works in September. => count where site.title = 'Cement Works' and at = {September}
  avg length of a canine patrol => avg(mins) where how = 'Dog'
  monthly revenue from low risk properties => from sites sum(fee) where risk = 'Low'
  How many sites has Abdi Nur covered? => distinct(site) where who = 'Abdi Nur'
  how many clients => from sites distinct(client)
  findings per site => site.title, find, count
  required vs actual scans by guard => who, sum(due), sum(hit)
  duration by risk and mode => site.risk, how, avg(mins)
  fees by client => from sites client, sum(fee)
  where do we get the most trespassers => site.title, count where find = 'Trespasser' sort count desc limit 1
  our newest site => from sites title sort since desc limit 1
  Carol Stokes' 5 shortest rounds => * where who = 'Carol Stokes' sort mins asc limit 5
  officers by patrols done last week, fewest first => who, count where at = {last week} sort count asc
  what hours do we find doors unlocked => hour(at), count where find = 'Open Door'
  latest patrol time for Grange School => max(at) where site.title = 'Grange School'
  contracts started in 2023 => from sites * where since = {2023}
  weekend rounds by client => site.client, count where at = {weekend}
  patrols with missed checkpoints, scanned fewer than due => * where hit < due
  walking patrols shorter than 15 minutes => * where how = 'Foot' and mins < 15
  anything found at Outlet Village? finding not empty => * where site.title = 'Outlet Village' and find not blank
  sites paying below average that are high or medium risk => from sites * where fee < avg and risk in ('High', 'Medium')
  sites with under 20 patrols last month => site.title, count where at = {last month} having count < 20
  guards whose rounds average more than an even 60 minutes => who, avg(mins) having avg(mins) > 60
  % of rounds with a finding, by officer => who, portion(count if find not blank)
  client share of fees => from sites client, share(sum(fee))
  scan compliance, scanned over due, per site => site.title, sum(hit) / sum(due)
  total missed scans (due - scanned) by month => month(at), sum(due - hit)
  regular guard for each site by number of patrols => site.title, who, count sort count desc limit 1 per site.title
  graffiti reports change per quarter => quarter(at), change(count) where find = 'Graffiti'
  pie of findings => find, count
  patrols over time by mode => month(at), how, count
  how many cameras at Dock Warehouse => none
  what are guards paid => none
