workbook: hotel-nightly-stats
tables:
  nights:
    names: Night Audit; hotel_daily; Daily Flash
    rows: night/nights; record/records
    columns:
      dt: date 2022..2025 | Business Date; bus_dt; Date | date | high latest | low earliest
      hotel: category | Hotel; property; Property Name | hotel; property | values Harbour Inn; Grand Central; Alpine Lodge; Airport Express; Old Rectory | by at
      seg: category | Segment; brand_tier; Class | segment; tier | values Budget=economy; Midscale; Luxury=upscale
      avail: amount 40..320 | Rooms Available; rms_avail; Inventory | rooms available; inventory
      sold: amount 5..320 | Rooms Sold; rms_sold; Occupied | rooms sold | verbs sold | units rooms
      occ: percent 12.0..100.0 | Occupancy; occ_pct; Occ (%) | occupancy | high fullest | low emptiest
      adr: price 48..520 | ADR; avg_rate; Average Rate | ADR; rate | high priciest | low cheapest
      rev: money 600..90000 | Room Revenue; rm_rev; Rooms (€) | room revenue; revenue | verbs made; took
      bud: money 600..90000 | Budget; bud_rev; Budget (€) | budget
      fb: money 100..30000 | F&B Revenue; fb_rev; Food and Drink | food and drink; F&B
      ns: amount blanks 0..14 | No-shows; no_shows; No Show Count | no-shows
      mod: person | Duty Manager; mod; Manager | duty manager | values Inga Roos
      ev: flag | Event Night; city_event; Event | event flag | yes had an event in town | no had no event
questions: |
  yesterday's flash for all hotels => * where dt = {yesterday}
  who was duty manager at Old Rectory on 14 February 2025 => mod where hotel = 'Old Rectory' and dt = {14 February 2025}
  which properties are upscale => distinct hotel where seg = 'Luxury'
  dates Alpine Lodge was 100% full => dt where hotel = 'Alpine Lodge' and occ = 100
  Grand Central occ last month => avg(occ) where hotel = 'Grand Central' and dt = {last month}
  How many rooms did we sell in 2024 across the group? => sum(sold) where dt = {2024}
  F&B on event nights => sum(fb) where ev = yes
  highest ADR achieved by an economy hotel => max(adr) where seg = 'Budget'
  how many nights has Inga Roos been on duty => count where mod = 'Inga Roos'
  occ + ADR by property => hotel, avg(occ), avg(adr)
  revenue vs budget by month => month(dt), sum(rev), sum(bud)
  rate by tier, event or not => seg, ev, avg(adr)
  no-shows per hotel at weekends => hotel, sum(ns) where dt = {weekends}
  best performing hotel on room revenue YTD => hotel, sum(rev) where dt = {YTD} sort sum(rev) desc limit 1
  Harbour Inn's 10 emptiest nights => * where hotel = 'Harbour Inn' sort occ asc limit 10
  Which day of the week has the weakest occupancy at Airport Express? => weekday(dt), avg(occ) where hotel = 'Airport Express' sort avg(occ) asc limit 1
  three best months for food and drink => month(dt), sum(fb) sort sum(fb) desc limit 3
  August ADR in each year => year(dt), avg(adr) where dt = {August}
  room revenue, 23 Dec 2024 to 1 Jan 2025 => sum(rev) where dt between {23 Dec 2024} and {1 Jan 2025}
  rooms sold in the same month last year => sum(sold) where dt = {same month last year}
  weekly occupancy for midscale => week(dt), avg(occ) where seg = 'Midscale'
  how many nights missed budget => count where rev < bud
  overbooked: sold more than available => * where sold > avail
  occupancy 95+ with ADR below average => * where occ >= 95 and adr < avg
  F&B greater than room revenue, excluding Old Rectory => * where fb > rev and hotel != 'Old Rectory'
  hotels averaging less than 60% occupancy => hotel, avg(occ) having avg(occ) < 60
  quarters with revenue above 2 million => quarter(dt), sum(rev) having sum(rev) > 2000000
  what proportion of nights are over 90% occupied, by hotel => hotel, portion(count if occ > 90)
  segment contribution to revenue in percent => seg, share(sum(rev))
  RevPAR, room revenue / rooms available, by property => hotel, sum(rev) / sum(avail)
  variance to budget this year (revenue minus budget) => sum(rev - bud) where dt = {this year}
  best night for each hotel by revenue => * sort rev desc limit 1 per hotel
  ADR growth yoy => year(dt), growth(avg(adr))
  occupancy vs rate by segment, scatter => occ, adr, seg
  trend of occupancy, a line for each hotel => month(dt), hotel, avg(occ)
  what are competitors charging => none
  where do our guests come from => none
---
workbook: car-hire-desk
tables:
  rent:
    names: Rentals; rental_agreements; Hire Log
    rows: rental/rentals; hire/hires
    columns:
      ref: code | Agreement No; ra_no; Rental Ref | agreement number
      who: person | Renter; cust_nm; Main Driver | renter; customer | values Jonas Weil; Tess Abara
      age: level 21..79 | Driver Age; drv_age; Age | age | high oldest | low youngest | more older than | less younger than
      pu: link br | Pickup Branch; pu_branch_id; Out Station | pickup branch
      ret: link br | Return Branch; ret_branch_id; In Station | return branch; drop-off branch
      cls: category | Car Class; car_grp; Group | class; car group | values Mini=city car; Compact; SUV=4x4=SUVs; Convertible=soft top; Van
      out: date 2023..2025 | Picked Up; out_dt; Start | pickup date | high latest | low first | verbs picked up; collected
      len: amount 1..28 | Days; rental_days; Length | days; length | high longest | low shortest | units days
      km: amount 20..4200 | Km Driven; km_used; Distance | distance; kilometres | verbs drove | units km
      base: money 25..2200 | Base Charge; time_chg; Rental (€) | revenue; base charge | verbs paid; spent
      extra: money blanks 5..600 | Extras; ancillary_amt; Add-ons (€) | extras; add-ons
      dmg: flag | Damage; dmg_yn; Returned Damaged | damage | yes came back damaged | no came back undamaged
  br:
    names: Branches; stations; Locations
    rows: branch/branches; location/locations
    columns:
      id: id | Branch ID; branch_id; Station No | branch number
      title: name | Branch; branch_nm; Location | branch name | values Faro Airport; Lisbon Centre; Porto Airport; Seville Station; Malaga Port
      ctry: country | Country; ctry; Market | country | values Portugal=Portuguese; Spain=Spanish
      mgr: person | Manager; mgr_nm; Branch Manager | manager | values Rui Campos
      cars: amount 15..600 | Fleet Size; fleet_cnt; Cars | fleet size; cars | high largest | low smallest
questions: |
  where did Jonas Weil drop the car off => ret.title where who = 'Jonas Weil'
  Who manages Malaga Port? => from br mgr where title = 'Malaga Port'
  collected at Faro Airport and returned to Seville Station => * where pu.title = 'Faro Airport' and ret.title = 'Seville Station'
  classes hired out of Lisbon Centre => distinct cls where pu.title = 'Lisbon Centre'
  how many rentals were picked up in Portugal and returned in Spain => count where pu.ctry = 'Portugal' and ret.ctry = 'Spain'
  How old is the average soft top renter? => avg(age) where cls = 'Convertible'
  add-ons sold at Rui Campos's pickup branches => sum(extra) where pu.mgr = 'Rui Campos'
  cars in the Spanish branches => from br sum(cars) where ctry = 'Spain'
  how far did Tess Abara drive in total => sum(km) where who = 'Tess Abara'
  revenue by pickup branch => pu.title, sum(base)
  rentals by pickup and return branch => pu.title, ret.title, count
  avg days and km per class => cls, avg(len), avg(km)
  damaged returns by drop-off location => ret.title, count where dmg = yes
  which branch gets the most returns => ret.title, count sort count desc limit 1
  smallest location by fleet => from br title sort cars asc limit 1
  top 6 renters by days => who, sum(len) sort sum(len) desc limit 6
  youngest driver to hire a 4x4 => who where cls = 'SUV' sort age asc limit 1
  Porto Airport pickups by month => month(out), count where pu.title = 'Porto Airport'
  revenue July vs other months, just give me each month of the year => monthOfYear(out), sum(base)
  vans collected last weekend => * where cls = 'Van' and out = {last weekend}
  extras in 2025 so far => sum(extra) where out = {2025}
  extras cost more than the base charge => * where extra > base
  under 25 and came back damaged => * where age < 25 and dmg = yes
  branches with Airport in the name => from br * where title contains 'Airport'
  hires of 14+ days with no extras => * where len >= 14 and extra blank
  customers with three or more hires => who, count having count >= 3
  pickup branches taking less than 30k => pu.title, sum(base) having sum(base) < 30000
  damage rate per car group => cls, portion(count if dmg = yes)
  revenue share by pickup country => pu.ctry, share(sum(base))
  revenue per day by class => cls, sum(base) / sum(len)
  base plus extras, total, by year => year(out), sum(base + extra)
  most popular class at each pickup branch => pu.title, cls, count sort count desc limit 1 per pu.title
  change in rentals each month => month(out), change(count)
  days against distance, colour by class => len, km, cls
  fleet size by branch as bars => from br title, cars
  who got a speeding ticket => none
  how many were automatics => none
---
workbook: station-footfall
tables:
  stn:
    names: Stations; station_facts; Rail Stations
    rows: station/stations; stop/stops
    columns:
      title: name | Station; stn_name; Name | station name | values Alderbrook; Marsh End; Kings Quay; North Parkway; Whitlow Junction; Fenny Cross; South Parkway; Upper Dene
      line: category | Line; line_nm; Route | line; route | values Estuary; Northern Hills; Metro; Cross Country | by on
      zone: grade 1..6 | Zone; fare_zone; Fare Zone | zone
      op: company | Operator; sfo; Managed By | operator | values Dales Rail
      built: year 1840..2023 | Opened; yr_opened; Year Opened | opening year | high newest | low oldest | verbs opened
      plat: amount 1..14 | Platforms; n_platforms; No of Platforms | platforms | units platforms
      ins: amount 3000..9000000 | Entries; entries_pa; Annual Entries | entries; footfall; passengers | high busiest | low quietest
      outs: amount 3000..9000000 | Exits; exits_pa; Annual Exits | exits
      park: amount blanks 0..900 | Parking Spaces; car_spaces; Car Park | parking spaces; parking | units spaces
      km: level 0.5..140.0 | Distance (km); km_from_ctr; Km to Centre | distance | high furthest | low closest; nearest | more further than | less closer than | units km
      sat: percent 45..96 | Satisfaction; sat_pct; Satisfied (%) | satisfaction | high best rated | low worst rated
      step: flag | Step Free; step_free; Accessible | step free access | yes are step free; are accessible | no have stairs only; are not accessible
      staff: flag | Staffed; is_staffed; Ticket Office | staffing | yes are staffed; have a ticket office | no are unstaffed
questions: |
  Is Marsh End step free? => step where title = 'Marsh End'
  when did Kings Quay open and how many platforms has it got => built, plat where title = 'Kings Quay'
  unstaffed stops on the Estuary line => * where staff = no and line = 'Estuary'
  who operates in zone 1 => distinct op where zone = 1
  total footfall on Metro => sum(ins) where line = 'Metro'
  how many stations does Dales Rail manage => count where op = 'Dales Rail'
  How many platforms are there in zones 1 and 2? => sum(plat) where zone in (1, 2)
  mean satisfaction where there's a ticket office => avg(sat) where staff = yes
  median entries => median(ins)
  entries and exits by route => line, sum(ins), sum(outs)
  satisfaction by operator and staffing => op, staff, avg(sat)
  parking per zone => zone, sum(park)
  accessible stations on each line => line, count where step = yes
  busiest station that has stairs only => title where step = no sort ins desc limit 1
  five quietest with their entries => title, ins sort ins asc limit 5
  Which is furthest out on Northern Hills? => title where line = 'Northern Hills' sort km desc limit 1
  second thoughts, just list all stations alphabetically => title sort title asc
  operator with the worst satisfaction => op, avg(sat) sort avg(sat) asc limit 1
  opened before 1900 => * where built < 1900
  how many opened between 1980 and 2000 => count where built between 1980 and 2000
  what year did the newest one open => max(built)
  footfall at stations opened since 2010 => sum(ins) where built >= 2010
  more exits than entries => title where outs > ins
  Parkway stations with fewer than 200 spaces => * where title contains 'Parkway' and park < 200
  over a million entries and either unstaffed or not accessible => * where ins > 1000000 and (staff = no or step = no)
  parking unknown => * where park blank
  lines with at least 12 stations => line, count having count >= 12
  zones with total entries under 5m => zone, sum(ins) having sum(ins) < 5000000
  step free % by zone => zone, portion(count if step = yes)
  what share of passengers use unstaffed stations => portion(sum(ins) if staff = no)
  top 10 stations by entries plus exits => title, ins + outs sort ins + outs desc limit 10
  entries per platform by line => line, sum(ins) / sum(plat)
  busiest in each zone => zone, title sort ins desc limit 1 per zone
  number of stations accumulated by opening year => built, running(count)
  distance vs entries coloured by line => km, ins, line
  satisfaction histogram => sat
  when's the last train from Upper Dene => none
  entries at Highgate Halt => ins where title = missing 'Highgate Halt'
---
workbook: lost-luggage
tables:
  bags:
    names: Baggage Claims; mishandled_bags; Bag Reports
    rows: bag/bags; report/reports; claim/claims
    columns:
      ref: code | File Ref; pir_no; Report No | file reference
      who: person | Passenger; pax_nm; Owner | passenger; owner | values Mila Horvat; Owen Blake
      apt: city | Airport; station; Reported At | airport; station | values Vienna; Athens; Helsinki | by at
      kind: category | Issue; irreg_type; Problem | issue | values Delayed=late; Damaged=broken; Lost=never found; Pilfered=theft
      why: category blanks | Cause; fault_cd; Reason | cause | values Missed Connection=transfer; Tag Error; Not Loaded; Belt Jam
      col: category | Colour; bag_color; Color | colour | values Black; Navy=blue; Red; Silver=grey
      cab: category | Cabin; cabin_cls; Class | cabin; class | values Y=economy; W=premium; J=business
      hand: company | Handler; gha; Ground Agent | handler; ground handler | values AeroServe
      rep: date 2023..2025 | Reported; rpt_dt; Date | report date | high newest | low oldest | verbs reported
      back: date blanks 2023..2025 | Returned; dlvd_dt; Reunited On | return date | verbs returned; reunited
      kg: level 4.0..32.0 | Weight (kg); bag_kg; Kg | weight | high heaviest | low lightest | units kg
      ask: money 0..2200 | Claimed; claim_amt; Claimed (€) | amount claimed | verbs claimed
      paid: money 0..1600 | Paid; comp_paid; Compensation (€) | compensation; payouts | verbs paid out
questions: |
  Has Mila Horvat's bag been returned? What date? => back where who = 'Mila Horvat'
  looking for a red case, about 20 to 23 kg, reported at Athens => * where col = 'Red' and kg between 20 and 23 and apt = 'Athens'
  which handlers work Vienna => distinct hand where apt = 'Vienna'
  business class passengers whose bags were never found => who where cab = 'J' and kind = 'Lost'
  compensation bill for broken bags in 2024 => sum(paid) where kind = 'Damaged' and rep = {2024}
  how many are AeroServe's fault through tag error => count where hand = 'AeroServe' and why = 'Tag Error'
  avg amount claimed for theft => avg(ask) where kind = 'Pilfered'
  How many passengers were affected last month? => distinct(who) where rep = {last month}
  reports by airport x issue => apt, kind, count
  claimed, paid by cabin => cab, sum(ask), sum(paid)
  causes at Helsinki => why, count where apt = 'Helsinki'
  weight by issue => kind, avg(kg)
  worst 3 airports for missed connections => apt, count where why = 'Missed Connection' sort count desc limit 3
  who got the biggest payout => who sort paid desc limit 1
  what colour goes missing most, lost only => col, count where kind = 'Lost' sort count desc limit 1
  ground agents by compensation, highest first => hand, sum(paid) sort sum(paid) desc
  oldest late bag with no return date => * where kind = 'Delayed' and back blank sort rep asc limit 1
  reunited today => * where back = {today}
  reports per week in July 2025 => week(rep), count where rep = {July 2025}
  worst single day => day(rep), count sort count desc limit 1
  payouts by year and handler => year(rep), hand, sum(paid)
  paid less than claimed => * where paid < ask
  claimed over 500, paid nothing (0) => * where ask > 500 and paid = 0
  cause not determined, non economy => * where why blank and cab != 'Y'
  how many black or navy heavier than average => count where col in ('Black', 'Navy') and kg > avg
  passengers who've reported twice or more => who, count having count >= 2
  stations where payouts exceed €20k => apt, sum(paid) having sum(paid) > 20000
  what percent are never found => portion(count if kind = 'Lost')
  handler share of reports this year => hand, share(count) where rep = {this year}
  days from reported to returned, avg per airport => apt, avg(back - rep)
  paid over claimed by issue => kind, sum(paid) / sum(ask)
  main cause for every handler => hand, why, count sort count desc limit 1 per hand
  monthly reports % change => month(rep), growth(count)
  claimed vs paid plot coloured by cabin => ask, paid, cab
  area chart monthly reports by issue => month(rep), kind, count
  what was inside Owen Blake's bag => none
  which flight loses most bags => none
---
workbook: crew-duties
tables:
  duties:
    names: Duties; crew_diagrams; Driver Turns
    rows: duty/duties; turn/turns
    columns:
      num: id | Duty No; turn_id; Diagram | duty number
      crew: link crew | Crew ID; crew_id; Staff Ref | crew member
      dt: date 2024..2026 | Date; duty_dt; Day | date | high latest | low earliest | verbs worked
      kind: category | Turn Type; turn_cd; Type | turn type | values Early=earlies; Middle; Late=lates; Night=nights; Spare=standby
      route: category | Route; route; Line | route; line | values Coast; Highland; Suburban; Freight Branch
      hrs: amount 4.0..12.0 | Duty Hours; duty_hrs; Length (h) | hours; duty hours | high longest | low shortest | more longer than | units hours
      drv: amount 0.0..8.0 | Driving Hours; cab_hrs; At Controls | driving hours; driving time | verbs drove
      rest: level 8.0..60.0 | Rest Before (h); rest_hrs; Prior Rest | rest
      fat: level blanks 5..55 | Fatigue Score; fatigue_idx; Fatigue | fatigue | high most tiring
      ot: money 0..420 | Overtime Pay; ot_pay; OT (£) | overtime; overtime pay | verbs earned
      rdw: flag | Rest Day Worked; rdw; On Day Off | rest day working | yes were on a rest day | no were rostered normally
  crew:
    names: Crew; traincrew; Staff
    rows: crew member/crew members; person/people
    columns:
      id: id | Crew ID; crew_id; Staff Ref | crew number
      who: person | Name; crew_nm; Crew Member | name | values Moira Kerr; Sanjay Bose
      role: category | Role; grade; Job | role; grade | values Driver=drivers; Conductor=conductors=guards; Instructor=instructors
      depot: city | Depot; home_depot; Base | depot; base | values Perth; Inverness; Ayr
      qual: date 1995..2025 | Qualified; qual_dt; Passed Out | qualification date | high most recently qualified | verbs qualified
      med: date 2025..2028 | Medical Due; med_due; Next Medical | medical
questions: |
  what's Moira Kerr on next week => * where crew.who = 'Moira Kerr' and dt = {next week}
  Who is standby tomorrow? => crew.who where kind = 'Spare' and dt = {tomorrow}
  Sanjay Bose depot & medical date => from crew depot, med where who = 'Sanjay Bose'
  routes worked by Ayr => distinct route where crew.depot = 'Ayr'
  How many guards are based in Perth? => from crew count where role = 'Conductor' and depot = 'Perth'
  overtime bill for Inverness drivers last month => sum(ot) where crew.depot = 'Inverness' and crew.role = 'Driver' and dt = {last month}
  average fatigue on nights => avg(fat) where kind = 'Night'
  how many people worked on a rest day => distinct(crew) where rdw = yes
  least rest anyone had before an early => min(rest) where kind = 'Early'
  duty and driving hours per route => route, sum(hrs), sum(drv)
  OT by base by grade => crew.depot, crew.role, sum(ot)
  establishment: people per depot and role => from crew depot, role, count
  fatigue by turn type => kind, avg(fat)
  top 5 overtime earners => crew.who, sum(ot) sort sum(ot) desc limit 5
  most recently qualified driver => from crew who where role = 'Driver' sort qual desc limit 1
  most tiring Highland turn => * where route = 'Highland' sort fat desc limit 1
  which depot relies most on rest day working, by count => crew.depot, count where rdw = yes sort count desc limit 1
  medicals due in the next 2 months => from crew * where med = {next 2 months}
  Sunday hours by depot => crew.depot, sum(hrs) where dt = {Sunday}
  hours worked by people who qualified after 2022 => sum(hrs) where crew.qual > {2022}
  overtime per week this quarter => week(dt), sum(ot) where dt = {this quarter}
  less than 12 hours rest or longer than 11 hours duty => * where (rest < 12 or hrs > 11)
  driving hours exceed duty hours => * where drv > hrs
  lates with no fatigue score => * where kind = 'Late' and fat blank
  crew other than instructors who qualified before 2005 => from crew * where role != 'Instructor' and qual < {2005}
  anyone above 60 hours last week => crew.who, sum(hrs) where dt = {last week} having sum(hrs) > 60
  people with more than 6 nights this month => crew.who, count where kind = 'Night' and dt = {this month} having count > 6
  share of turns on a rest day, by month => month(dt), portion(count if rdw = yes)
  what % of crew are drivers => from crew portion(count if role = 'Driver')
  driving as a ratio of duty hours by depot => crew.depot, sum(drv) / sum(hrs)
  avg non-driving time, duty minus driving => avg(hrs - drv)
  who's done the most hours at each base => crew.depot, crew.who, sum(hrs) sort sum(hrs) desc limit 1 per crew.depot
  overtime running total by month for 2025 => month(dt), running(sum(ot)) where dt = {2025}
  rest vs fatigue, by turn type => rest, fat, kind
  bar chart qualifications per year => from crew year(qual), count
  who passed a red signal => none
  who's in the union => none
