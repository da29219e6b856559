workbook: speed-cameras
tables:
  t:
    names: Offences; camera_hits; Speeding Tickets
    rows: offence/offences; ticket/tickets; violation/violations
    columns:
      id: code | Notice No; notice_ref; Ticket | notice number
      cam: link cams | Camera ID; cam_ref; Site No | camera
      at: datetime 2023..2025 | Caught At; offence_ts; Date/Time | time | high latest | verbs caught; flashed
      veh: category | Vehicle; veh_class; Vehicle Type | vehicle | values Car=cars; Van=vans; Motorcycle=motorbikes=bikers; HGV=lorries=trucks
      mph: level 24..128 | Speed; speed_mph; Recorded Speed | speed | high fastest | low slowest | more faster than; doing over | units mph
      fine: money 0..1000 | Fine; fine_amt; Penalty (£) | fines; revenue | verbs fined
      pts: amount 0..6 | Points; lic_pts; Penalty Points | points
      res: category | Outcome; disposal; Result | outcome | values Paid; Course=awareness course; Court=prosecuted; Cancelled=dropped
      paid: date blanks 2023..2025 | Paid On; pay_dt; Payment Date | payment date | verbs paid
      app: flag | Appealed; is_appeal; Contested | appeal | yes were appealed; were contested | no were not contested
  cams:
    names: Cameras; camera_sites; Sites
    rows: camera/cameras; site/sites
    columns:
      id: id | Camera ID; cam_id; No | camera number
      title: name | Location; site_nm; Road | location; road | values Bypass East; Church Hill; London Road; Valley Bridge; Airport Spur
      kind: category | Type; cam_type; System | camera type | values Fixed; Mobile; Gantry=overhead
      lim: grade 20..70 | Limit; speed_limit; Limit (mph) | speed limit; limit
      yr: year 2002..2023 | Installed; install_yr; Since | year installed | high newest | low oldest | verbs installed
      sch: flag | Near School; school_zone; School Zone | school zone | yes are near a school | no are away from schools
questions: |
  what's the limit on Church Hill => from cams lim where title = 'Church Hill'
  where and how fast was notice NT-4410 => cam.title, mph where id = 'NT-4410'
  bikers doing over 100 => * where veh = 'Motorcycle' and mph > 100
  How much has the London Road camera brought in? => sum(fine) where cam.title = 'London Road'
  how many lorries were caught near a school => count where veh = 'HGV' and cam.sch = yes
  top speed in a 30 limit => max(mph) where cam.lim = 30
  number of mobile cameras => from cams count where kind = 'Mobile'
  tickets by vehicle and outcome => veh, res, count
  fines + points per camera type => cam.kind, sum(fine), sum(pts)
  avg speed for each limit => cam.lim, avg(mph)
  most lucrative site => cam.title, sum(fine) sort sum(fine) desc limit 1
  the 5 fastest vans => * where veh = 'Van' sort mph desc limit 5
  what hour do most people get flashed => hour(at), count sort count desc limit 1
  fines paid last month => sum(fine) where paid = {last month}
  caught before 2025, no payment date, not dropped => * where at < {2025} and paid blank and res != 'Cancelled'
  cameras put in after 2015 => from cams * where yr > 2015
  weekend offences per location => cam.title, count where at = {weekend}
  tickets where speed wasn't above the limit => * where mph <= cam.lim
  contested or prosecuted, how many => count where (app = yes or res = 'Court')
  sites with under 50 violations this year => cam.title, count where at = {this year} having count < 50
  What proportion of appeals get cancelled? => portion(count if res = 'Cancelled') where app = yes
  revenue share by vehicle => veh, share(sum(fine))
  how many days do people take to pay, median => median(paid - at)
  fastest offence at each location => * sort mph desc limit 1 per cam.title
  month over month change in tickets => month(at), change(count)
  histogram of speeds at Valley Bridge => mph where cam.title = 'Valley Bridge'
  who was driving => none
  have the cameras reduced accidents => none
---
workbook: prison-population
tables:
  p:
    names: Prisons; estate_stats; Custody Figures
    rows: return/returns; record/records
    columns:
      title: category | Prison; estab_nm; Establishment | prison; jail | values Blackmoor; Eastwood; Highpoint; Stonegate; Fenside; Larkhill | by at; in
      sec: category | Security; sec_cat; Category | security level | values High=maximum security; Medium; Open=low security
      op: category | Operator; run_by; Sector | operator | values Public=state-run; Private=privately run
      yr: year 2012..2024 | Year; stat_yr; Year Ending | year
      pop: amount 120..1900 | Prisoners; pop; Population | prisoners; inmates; population | high biggest | low smallest | verbs held
      cap: amount 150..1700 | Capacity; places; Certified Places | capacity; places
      staff: amount 50..700 | Officers; n_officers; Staff | officers; staff
      aslt: amount 0..620 | Assaults; n_assault; Violent Incidents | assaults; violence | high most violent
      esc: amount 0..12 | Escapes; n_escape; Absconds | escapes | verbs escaped
      reo: percent blanks 18..68 | Reoffending; reoffend_pct; Reoffending Rate | reoffending
      cost: money 6000000..70000000 | Cost; annual_cost; Budget (£) | cost; budget
      wom: flag | Women's Prison; is_female; Female Estate | women's prison | yes hold women | no hold men
questions: |
  inmates and officers at Stonegate in 2022 => pop, staff where title = 'Stonegate' and yr = 2022
  which jails are privately run => distinct title where op = 'Private'
  total prison population in 2024 => sum(pop) where yr = 2024
  how many have escaped from low security prisons => sum(esc) where sec = 'Open'
  avg reoffending for prisons that hold women => avg(reo) where wom = yes
  how many maximum security prisons are there => distinct(title) where sec = 'High'
  assaults by security level and year => sec, yr, sum(aslt)
  public vs private: mean cost, mean reoffending => op, avg(cost), avg(reo)
  most violent prison last year => title, sum(aslt) where yr = {last year} sort sum(aslt) desc limit 1
  which year had the most escapes => yr, sum(esc) sort sum(esc) desc limit 1
  lowest reoffending, 3 prisons => title, avg(reo) sort avg(reo) asc limit 3
  staffing over the years => yr, sum(staff)
  spend from 2015 to 2019 at Fenside => sum(cost) where yr between 2015 and 2019 and title = 'Fenside'
  which were over capacity in 2023 => title where pop > cap and yr = 2023
  more assaults than officers => * where aslt > staff
  records with any escapes, open prisons aside => * where esc > 0 and sec != 'Open'
  establishments with over 4000 assaults in all => title, sum(aslt) having sum(aslt) > 4000
  share of prisoners in private prisons each year => yr, portion(sum(pop) if op = 'Private')
  cost per inmate by security => sec, sum(cost) / sum(pop)
  prisoners per officer at each jail in 2024 => title, pop / staff where yr = 2024
  yearly % change in population => yr, growth(sum(pop))
  worst year for assaults at each prison => title, yr, aslt sort aslt desc limit 1 per title
  population and capacity by year, line chart => yr, sum(pop), sum(cap)
  average sentence length => none
  who is the governor of Blackmoor => none
---
workbook: beach-lifeguards
tables:
  d:
    names: Patrol Logs; lifeguard_daily; Beach Reports
    rows: patrol/patrols; log/logs
    columns:
      on: date 2022..2025 | Date; patrol_dt; Day | date | high latest
      beach: category | Beach; beach_nm; Station | beach | values Main Sands; Surfers Point; Shelly Cove; North Spit; Pier Beach | by at; on
      who: person | Senior Guard; lead_guard; In Charge | senior guard; lifeguard
      col: category | Flag; flag_colour; Flag Flown | flag | values Green=safe; Yellow=caution; Red=closed
      crowd: amount 10..7000 | Beachgoers; est_crowd; Attendance | beachgoers; crowd | high busiest | low quietest
      guards: level 2..12 | Guards; n_guards; On Duty | guards on duty
      res: amount 0..14 | Rescues; n_rescue; Pulled Out | rescues | verbs rescued
      aid: amount 0..30 | First Aid; n_firstaid; Treatments | first aid cases
      sting: amount 0..45 | Stings; n_sting; Jellyfish Stings | stings | verbs stung
      kids: amount 0..8 | Lost Children; lost_kids; Missing Kids | lost children
      surf: level blanks 0.1..3.5 | Surf (m); wave_m; Wave Height | surf; waves | high roughest | units m
      rip: flag | Rip Current; rip_seen; Rip | rip current | yes had a rip | no had no rip
questions: |
  what flag was up at Shelly Cove yesterday => col where beach = 'Shelly Cove' and on = {yesterday}
  who's been in charge at North Spit => distinct who where beach = 'North Spit'
  How many people got stung in August 2024? => sum(sting) where on = {August 2024}
  rescues on red flag days => sum(res) where col = 'Red'
  avg crowd on Saturdays at Main Sands => avg(crowd) where on = {Saturdays} and beach = 'Main Sands'
  how many patrols had a rip => count where rip = yes
  rescues, first aid, lost kids - by beach => beach, sum(res), sum(aid), sum(kids)
  mean rescues by flag and rip => col, rip, avg(res)
  worst beach for jellyfish => beach, sum(sting) sort sum(sting) desc limit 1
  our ten busiest patrols => * sort crowd desc limit 10
  senior guards ranked by rescues => who, sum(res) sort sum(res) desc
  last time Pier Beach was closed => max(on) where beach = 'Pier Beach' and col = 'Red'
  weekly attendance this year => week(on), sum(crowd) where on = {this year}
  green flag despite surf over 2m or a rip => * where col = 'Green' and (surf > 2 or rip = yes)
  more rescues than guards on duty => * where res > guards
  above average crowds with fewer than 4 guards => * where crowd > avg and guards < 4
  days with 20+ rescues in total => day(on), sum(res) having sum(res) >= 20
  what share of rescues happen with a rip running => portion(sum(res) if rip = yes)
  % of patrols under red per beach => beach, portion(count if col = 'Red')
  beachgoers per rescue by station => beach, sum(crowd) / sum(res)
  roughest day at each beach => * sort surf desc limit 1 per beach
  stings, year on year change => year(on), change(sum(sting))
  surf vs rescues scatter => surf, res
  any shark sightings => none
  is the water clean at Main Sands => none
---
workbook: product-recalls
tables:
  r:
    names: Recalls; safety_alerts; Recall Notices
    rows: recall/recalls; notice/notices; alert/alerts
    columns:
      id: code | Recall No; alert_ref; Notice | recall number
      title: name | Product; prod_nm; Item | product | values Baby Swing; Travel Adapter; Space Heater; Magnetic Blocks; E-Bike Battery; Baby Monitor; Step Ladder
      firm: company | Manufacturer; firm_nm; Company | manufacturer; company
      cat: category | Category; prod_cat; Product Type | category | values Toys=toy; Electrical=electricals; Furniture; Nursery; Tools
      haz: category | Hazard; risk_type; Danger | hazard; risk | values Fire=burns; Choking; Shock=electrocution; Fall=tipping; Chemical=toxic | by for
      nat: country | Made In; origin; Country of Origin | country of origin | by made in
      on: date 2018..2025 | Announced; recall_dt; Date | date | high latest | verbs recalled; announced
      n: amount 200..3000000 | Units; units_affected; Quantity | units | high biggest; largest
      back: amount blanks 0..900000 | Units Returned; n_returned; Recovered | returned units
      hurt: amount 0..140 | Injuries; n_injury; People Hurt | injuries | high most dangerous | verbs injured
      fix: category | Remedy; remedy; Action | remedy | values Refund=money back; Repair; Replace=replacement
      vol: flag | Voluntary; is_voluntary; Company Initiated | voluntary | yes were voluntary | no were forced; were mandatory
questions: |
  why was the Space Heater recalled, what hazard => haz where title = 'Space Heater'
  I own a Baby Swing. What's the remedy? => fix where title = 'Baby Swing'
  companies with a mandatory recall => distinct firm where vol = no
  how many toy units were pulled for choking => sum(n) where cat = 'Toys' and haz = 'Choking'
  number of fire recalls made in China => count where haz = 'Fire' and nat = 'China'
  median recall size in units => median(n)
  injuries by category and hazard => cat, haz, sum(hurt)
  notices and units per remedy => fix, count, sum(n)
  most dangerous product => title sort hurt desc limit 1
  5 manufacturers with most recalls since 2022 => firm, count where on >= {2022} sort count desc limit 5
  newest ten nursery alerts => * where cat = 'Nursery' sort on desc limit 10
  anything announced this week => * where on = {this week}
  electrical recalls by year => year(on), count where cat = 'Electrical'
  anything with Battery in the name => * where title contains 'Battery'
  caused injuries yet no refund offered => * where hurt > 0 and fix != 'Refund'
  over 1m units with returns unreported => * where n > 1000000 and back blank
  repeat offenders with 3+ recalls => firm, count having count >= 3
  what percent are voluntary => portion(count if vol = yes)
  origin countries by share of units => nat, share(sum(n))
  returned over affected units for each remedy => fix, sum(back) / sum(n)
  biggest recall each year => * sort n desc limit 1 per year(on)
  cumulative injuries by quarter => quarter(on), running(sum(hurt))
  pie of hazards => haz, count
  which shops sold the Step Ladder => none
  how much did the recalls cost => none
---
workbook: airfield-patrols
tables:
  p:
    names: Patrols; wildlife_patrol; Dispersal Log
    rows: patrol/patrols; dispersal/dispersals
    columns:
      id: id | Log No; log_id; Entry | log number
      at: datetime 2023..2025 | Time; log_ts; Logged | time | verbs logged
      zone: category | Zone; area_cd; Grid | zone; area | values Landfill Edge; North Grass; Pond; Hangars; Perimeter | by at; near
      sp: category | Species; spp; Animal | species | values Gull=gulls; Goose=geese; Starling=starlings; Deer; Fox=foxes; Pigeon=pigeons
      n: amount 1..500 | Number Present; n_seen; Flock Size | animals; number present | high biggest
      left: amount 0..200 | Remaining; n_left; Still There | remaining
      how: category | Method; scare_mthd; Action | method | values Distress Call=speakers; Pyro=bangers; Falcon=falconry; Laser; Vehicle | by with; using
      mins: amount 1..60 | Minutes; dur_min; Time Taken | time taken | high longest | low quickest | verbs took
      who: person | Officer; officer_nm; Controller | officer
      cost: money 0..90 | Consumables; cost_gbp; Cost (£) | cost
      ret: flag | Came Back; returned; Returned Within Hour | return | yes came back | no stayed away
questions: |
  what do we use on geese => distinct how where sp = 'Goose'
  deer near the Hangars => * where sp = 'Deer' and zone = 'Hangars'
  total gulls at the Pond => sum(n) where sp = 'Gull' and zone = 'Pond'
  how long does falconry take on average => avg(mins) where how = 'Falcon'
  what have bangers cost us this year => sum(cost) where how = 'Pyro' and at = {this year}
  animals by species and area => sp, zone, sum(n)
  dispersals and minutes per officer => who, count, sum(mins)
  quickest method on average for pigeons => how, avg(mins) where sp = 'Pigeon' sort avg(mins) asc limit 1
  3 biggest starling flocks => * where sp = 'Starling' sort n desc limit 3
  number present by hour => hour(at), sum(n)
  fox entries in the past fortnight => * where sp = 'Fox' and at = {past fortnight}
  geese by month of year => monthOfYear(at), sum(n) where sp = 'Goose'
  cleared completely (0 remaining) but came back => * where left = 0 and ret = yes
  no effect, remaining at least the number present => * where left >= n
  how many weren't gulls or pigeons => count where sp not in ('Gull', 'Pigeon')
  zones with over 10000 animals => zone, sum(n) having sum(n) > 10000
  return rate for each method => how, portion(count if ret = yes)
  species share of patrols => sp, share(count)
  animals moved on, present minus remaining, by method => how, sum(n) - sum(left)
  main species in each zone by numbers => zone, sp, sum(n) sort sum(n) desc limit 1 per zone
  graph of weekly patrols => week(at), count
  how many planes were damaged => none
  were any flights held up => none
---
workbook: lost-and-stolen-bikes
tables:
  b:
    names: Stolen Bikes; bike_thefts; Theft Reports
    rows: theft/thefts; bike/bikes; report/reports
    columns:
      id: code | Report No; crime_ref; Ref | report number
      who: person | Owner; victim_nm; Reported By | owner; victim
      kind: category | Bike Type; bike_type; Style | type | values Road=racers; Mountain=MTB; Electric=e-bikes=ebike; Folding=folders; Kids
      col: category | Colour; color; Frame Colour | colour | values Black; Red; Blue; Silver; White
      val: money 60..7000 | Value; est_value; Worth (€) | value; worth | high most valuable | low cheapest | more worth over
      loc: category | Stolen From; place_type; Location | location | values Station=train station; Street; Shed=garage; Campus; Workplace=work | by from
      zip: postcode | Postcode; zip; Area Code | postcode
      lock: category blanks | Lock; lock_type; Secured With | lock | values Cable; D-lock=U-lock; Chain
      on: date 2021..2025 | Stolen; theft_dt; Date Taken | theft date | high latest | verbs stolen; taken; nicked
      got: date blanks 2021..2025 | Recovered; found_dt; Date Found | recovery date | verbs recovered; found
      ins: flag | Insured; is_insured; Covered | insurance | yes were insured | no were uninsured
      cctv: flag | CCTV; has_cctv; On Camera | cctv | yes were caught on camera | no had no cctv
questions: |
  We've picked up a red folding bike. Whose could it be? => who where col = 'Red' and kind = 'Folding'
  when was BT-2209 recovered => got where id = 'BT-2209'
  how many e-bikes got nicked from the train station => count where kind = 'Electric' and loc = 'Station'
  total value of uninsured bikes => sum(val) where ins = no
  whats a stolen racer worth on avg => avg(val) where kind = 'Road'
  thefts by location and lock => loc, lock, count
  median value per type => kind, median(val)
  top 10 postcode hotspots => zip, count sort count desc limit 10
  most valuable bike still missing => * where got blank sort val desc limit 1
  which lock gets beaten least => lock, count where lock not blank sort count asc limit 1
  stolen in the last 14 days on campus => * where on = {last 14 days} and loc = 'Campus'
  recoveries per quarter => quarter(got), count
  worst day of the week => weekday(on), count sort count desc limit 1
  taken in 2023, found in 2024 => * where on = {2023} and got = {2024}
  no lock and worth over 1000 => * where lock blank and val > 1000
  black or silver MTB caught on camera => * where col in ('Black', 'Silver') and kind = 'Mountain' and cctv = yes
  people who've lost more than one bike => who, count having count > 1
  recovery rate with and without cctv => cctv, portion(count if got not blank)
  electric share of thefts per year => year(on), portion(count if kind = 'Electric')
  avg days until a bike is found => avg(got - on)
  is theft rising? percent change by year => year(on), growth(count)
  most stolen type at each location => loc, kind, count sort count desc limit 1 per loc
  value distribution => val
  who stole BT-2209 => none
  how many tandems => count where kind = missing 'tandems'
