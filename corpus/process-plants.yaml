workbook: paint-batches
tables:
  b:
    names: Batches; batch_records; Make Sheets
    rows: batch/batches; lot/lots
    columns:
      ref: code | Batch No; batch_id; Lot | batch number
      prod: category | Product; prod_nm; Formula | product; formula | values Wall Emulsion=emulsion; Gloss Enamel=enamel; Floor Epoxy=epoxy; Wood Stain=stain; Primer
      col: category | Colour; shade; Color | colour; shade | values White; Magnolia=cream; Slate=grey; Oxide Red=red; Clear
      tank: category | Vessel; tank_id; Mixer | vessel; mixer; tank | values North Tank; South Tank; Pilot Mixer
      op: person | Maker; oper_nm; Made By | maker; operator | values Ivo Petrak; Sue Lomax
      dt: date 2023..2025 | Made On; mfg_dt; Date | date made | high newest | low oldest | verbs made; mixed
      plan: amount 200..9000 | Planned Litres; plan_l; Theoretical | planned litres
      got: amount 150..9000 | Litres Filled; fill_l; Volume | litres; volume | high biggest | low smallest | verbs filled | units litres; L
      visc: level 60..135 | Viscosity; visc_ku; Viscosity (KU) | viscosity | high thickest | low thinnest; runniest | more thicker than | less thinner than | units KU
      ph: level blanks 6.5..10.0 | pH; ph; pH Value | pH | high most alkaline | low most acidic
      adj: grade 0..4 | Adjustments; n_adj; Corrections | adjustments; corrections
      cost: money 300..21000 | Material Cost; rm_cost; Cost (£) | cost; materials
      st: category | QC Status; qc_st; Release | status | values Released=passed; Held=on hold=quarantined; Scrapped=dumped
questions: |
  A customer has complained about BT-40771. Who made it, when, and in which tank? => op, dt, tank where ref = 'BT-40771'
  what shades does the epoxy come in => distinct col where prod = 'Floor Epoxy'
  anything on hold from South Tank => * where st = 'Held' and tank = 'South Tank'
  lot + viscosity + ph for white emulsion => ref, visc, ph where col = 'White' and prod = 'Wall Emulsion'
  Could you total the litres of primer we filled in the last quarter? => sum(got) where prod = 'Primer' and dt = {last quarter}
  how much money's been dumped => sum(cost) where st = 'Scrapped'
  avarage viscosity of enamel => avg(visc) where prod = 'Gloss Enamel'
  How many formulas has Sue Lomax mixed? => distinct(prod) where op = 'Sue Lomax'
  count the grey batches needing 2+ corrections => count where col = 'Slate' and adj >= 2
  I'm after volume for each product, further split by colour => prod, col, sum(got)
  pH by vessel => tank, avg(ph)
  status per maker => op, st, count
  min, max and mean viscosity per formula => prod, min(visc), max(visc), avg(visc)
  which was the runniest stain => * where prod = 'Wood Stain' sort visc asc limit 1
  who needs the fewest corrections on average => op, avg(adj) sort avg(adj) asc limit 1
  the two colours we make most of, in litres => col, sum(got) sort sum(got) desc limit 2
  held lots, oldest at the top => * where st = 'Held' sort dt asc
  litres by month for North Tank => month(dt), sum(got) where tank = 'North Tank'
  what did we mix two days ago => * where dt = {two days ago}
  scrapped batches per year => year(dt), count where st = 'Scrapped'
  material cost between Feb and May 2025 => sum(cost) where dt between {Feb} and {May 2025}
  released although viscosity is outside 85-110 => * where st = 'Released' and visc not between 85 and 110
  filled more than planned => * where got > plan
  nobody took a pH on these, list them => * where ph blank
  every colour except white and clear, total volume => sum(got) where col not in ('White', 'Clear')
  products we've made less than 10 times => prod, count having count < 10
  makers who've scrapped over £15,000 => op, sum(cost) where st = 'Scrapped' having sum(cost) > 15000
  right first time, % with 0 adjustments, by product => prod, portion(count if adj = 0)
  tank share of litres => tank, share(sum(got))
  yield = filled / planned per vessel => tank, sum(got) / sum(plan)
  cost per litre by colour for enamel => col, sum(cost) / sum(got) where prod = 'Gloss Enamel'
  newest batch of every product => * sort dt desc limit 1 per prod
  quarterly volume with change from the last => quarter(dt), sum(got), change(sum(got))
  viscosity over time for primer => month(dt), avg(visc) where prod = 'Primer'
  pH against viscosity, one colour per product => ph, visc, prod
  which pigment lot went into BT-40771 => none
  how long does the epoxy take to dry => none
---
workbook: treatment-works
tables:
  d:
    names: Works Log; wwtw_daily; Effluent Readings
    rows: sample/samples; reading/readings
    columns:
      dt: date 2022..2025 | Date; samp_dt; Sample Date | date | high latest | low earliest | verbs sampled; taken
      works: category | Works; site_nm; Plant | works; plant; site | values Millford; Eastmarsh; Cold Ash; Tidewell | by at
      flow: amount 800..64000 | Flow (m3); flow_m3d; Inflow | flow; inflow | verbs treated | units m3
      rain: level 0.0..48.0 | Rainfall (mm); rain_mm; Rain | rain; rainfall | high wettest | low driest | units mm
      nh: level 0.1..12.0 | Ammonia; nh3_mgl; NH3 (mg/l) | ammonia | units mg/l
      lim: level 3.0..8.0 | Ammonia Limit; nh3_consent; Consent | ammonia limit; consent
      ss: level blanks 2..70 | Solids; tss_mgl; TSS | solids; suspended solids | high murkiest | low clearest
      kwh: amount 300..19000 | Power (kWh); kwh; Energy | power; energy | verbs used | units kWh
      sludge: amount 1.0..60.0 | Sludge (t); sludge_t; Cake | sludge | units tonnes
      op: person | Operator; duty_op; On Duty | operator | values Hal Brennan; Mags Doyle
      spill: flag | Overflow; storm_spill; Spilled | overflow | yes had an overflow; spilled | no had no overflow
questions: |
  Who was on duty at Tidewell on 4 Jan 2025? => op where works = 'Tidewell' and dt = {4 Jan 2025}
  date, works and rainfall whenever it spilled => dt, works, rain where spill = yes
  which plants has Hal Brennan worked at => distinct works where op = 'Hal Brennan'
  How much did Millford treat over the last 12 months? => sum(flow) where works = 'Millford' and dt = {last 12 months}
  mean NH3 at Cold Ash => avg(nh) where works = 'Cold Ash'
  The regulator wants the number of overflows at Eastmarsh for 2024 => count where spill = yes and works = 'Eastmarsh' and dt = {2024}
  peak inflow => max(flow)
  tonnes of cake this month => sum(sludge) where dt = {this month}
  how many sites have spilled => distinct(works) where spill = yes
  ammonia and solids by works => works, avg(nh), avg(ss)
  energy per plant per year => works, year(dt), sum(kwh)
  rain on overflow days compared with other days => spill, avg(rain)
  readings per operator => op, count
  murkiest sample => * sort ss desc limit 1
  which works spills the most => works, count where spill = yes sort count desc limit 1
  ammonia top 10 at Millford, dates and values => dt, nh where works = 'Millford' sort nh desc limit 10
  month with the least flow => month(dt), sum(flow) sort sum(flow) asc limit 1
  does flow vary by weekday? averages pls => weekday(dt), avg(flow)
  latest overflow date for each site => works, max(dt) where spill = yes
  weekly TSS since May 2025 => week(dt), avg(ss) where dt >= {May 2025}
  January readings with ammonia over 5 => * where dt = {January} and nh > 5
  breaches: ammonia above consent => * where nh > lim
  spilled with less than 1 mm of rain => * where spill = yes and rain < 1
  missing solids results per works => works, count where ss blank
  Tidewell or Cold Ash readings with above average power => * where works in ('Tidewell', 'Cold Ash') and kwh > avg
  sites with more than 20 overflows => works, count where spill = yes having count > 20
  months where average ammonia went over 7 => month(dt), avg(nh) having avg(nh) > 7
  percent of samples with solids at or under 30, by plant => works, portion(count if ss <= 30)
  each works' part of total sludge => works, share(sum(sludge))
  kWh per m3 by site => works, sum(kwh) / sum(flow)
  smallest headroom, limit minus ammonia => min(lim - nh)
  wettest reading at each works => * sort rain desc limit 1 per works
  annual change in energy => year(dt), change(sum(kwh))
  rain vs flow by works => rain, flow, works
  monthly ammonia lines for each plant => month(dt), works, avg(nh)
  phosphorus levels => none
  how many people does Millford serve => none
---
workbook: quarry-weighbridge
tables:
  t:
    names: Weighbridge; wb_tickets; Despatch Tickets
    rows: load/loads; ticket/tickets
    columns:
      num: id | Ticket No; tkt; Docket | ticket number
      at: datetime 2024..2025 | Weighed; weigh_ts; Time Out | time | high latest | low first | verbs weighed; sold
      cust: company | Customer; cust_nm; Account | customer; account | values Ridge Surfacing; Dean Builders
      mat: category | Material; prod_desc; Stone | material; product | values Sub-base=hardcore; Sharp Sand=sand; Gravel=shingle; Armour Stone=boulders; Topsoil=soil
      pit: category | Quarry; site_cd; Pit | quarry; pit | values High Scar; Low Moor; Black Rock | by from
      veh: category | Vehicle; veh_type; Wagon | vehicle | values Artic=artics; Eight Wheeler; Small Tipper; Tractor
      gross: level 5.0..46.0 | Gross (t); gross_t; Gross Weight | gross weight | high heaviest | low lightest | more heavier than
      legal: level 7.5..44.0 | Legal Limit (t); max_gvw; Plated Weight | legal limit; plated weight
      net: amount 1.0..30.0 | Net (t); net_t; Tonnes | tonnes; tonnage | units tonnes; t
      ppt: price 6.00..58.00 | Price per Tonne; rate_pt; £/t | price; rate | high dearest | low cheapest
      amt: money 15..1600 | Value; net_val; Sales (£) | sales; value; revenue | verbs spent
      po: notes blanks | Site Note; dlv_note; Instructions | note; instructions | values tip at north gate; call before arrival; bypass scheme; school playing field
      col: flag | Collected; ex_works; Own Transport | collection | yes were collected | no were delivered
questions: |
  docket 88412 => * where num = 88412
  what does Dean Builders buy from us => distinct mat where cust = 'Dean Builders'
  ticket numbers and tonnes for Ridge Surfacing, yesterday => num, net where cust = 'Ridge Surfacing' and at = {yesterday}
  How much sand left Low Moor last week? => sum(net) where mat = 'Sharp Sand' and pit = 'Low Moor' and at = {last week}
  how many loads of sand left Low Moor last week => count where mat = 'Sharp Sand' and pit = 'Low Moor' and at = {last week}
  going rate for topsoil when collected => avg(ppt) where mat = 'Topsoil' and col = yes
  average tonnes on an artic => avg(net) where veh = 'Artic'
  accounts buying boulders, how many => distinct(cust) where mat = 'Armour Stone'
  tonnage and sales by stone => mat, sum(net), sum(amt)
  price by pit by product => pit, mat, avg(ppt)
  delivered loads by wagon => veh, count where col = no
  High Scar and Black Rock side by side on revenue => pit, sum(amt) where pit in ('High Scar', 'Black Rock')
  who takes the most hardcore by tonnage => cust, sum(net) where mat = 'Sub-base' sort sum(net) desc limit 1
  the three heaviest tractor loads => * where veh = 'Tractor' sort gross desc limit 3
  Which five customers get the lowest average price? => cust, avg(ppt) sort avg(ppt) asc limit 5
  record day for tonnes => day(at), sum(net) sort sum(net) desc limit 1
  what hour is the bridge busiest => hour(at), count sort count desc limit 1
  gravel sales by quarter => quarter(at), sum(amt) where mat = 'Gravel'
  Saturday tonnage this year => sum(net) where at = {Saturday} and at = {this year}
  loads up to and including 10 June 2024 => * where at <= {10 June 2024}
  overweight wagons, gross above the legal limit => * where gross > legal
  tonnes sent to the bypass, going by the note => sum(net) where po contains 'bypass'
  less than 5 tonnes and delivered => * where net < 5 and col = no
  priced from £10 to £15, anything but topsoil => * where ppt between 10 and 15 and mat != 'Topsoil'
  customers over 1000 t => cust, sum(net) having sum(net) > 1000
  accounts using all of, or at least 3, quarries => cust, distinct(pit) having distinct(pit) >= 3
  collected share of tonnage per pit => pit, portion(sum(net) if col = yes)
  product % of sales => mat, share(sum(amt))
  levy at 2.08 per tonne for last month => sum(net) * 2.08 where at = {last month}
  tare, gross minus net, average by vehicle => veh, avg(gross - net)
  top 2 materials by tonnes at each quarry => pit, mat, sum(net) sort sum(net) desc limit 2 per pit
  tonnes cumulative by week, Black Rock => week(at), running(sum(net)) where pit = 'Black Rock'
  monthly tonnes stacked by material => month(at), mat, sum(net)
  histogram of gross weight => gross
  how much stone is left in High Scar => none
  any slate sold => * where mat = missing 'Slate'
---
workbook: line-stoppages
tables:
  s:
    names: Stoppages; downtime_events; Andon Log
    rows: stoppage/stoppages; stop/stops; event/events
    columns:
      num: id | Event ID; evt_no; Stop No | event number
      line: link lines | Line ID; line_id; Line Ref | line
      why: link reasons | Reason ID; rsn_id; Reason Ref | reason
      at: datetime 2024..2025 | Stopped At; stop_ts; Start | time | high latest | low first | verbs stopped; happened
      mins: amount 1..260 | Minutes; dur_min; Downtime | downtime; minutes | high longest | low shortest | more longer than | less shorter than | verbs lasted | units minutes; mins
      lost: amount 0..48000 | Units Lost; lost_units; Lost Output | lost units; lost output | verbs lost | units units
      crew: category | Shift; shift_nm; Crew | shift; crew | values Red; Blue; Yellow; Green
      lead: person | Team Leader; tl_name; Logged By | team leader | values Pam Ostrow
      txt: notes blanks | Comment; op_comment; Remarks | comment | values cans jammed at infeed; waiting for labels; glue too cold; sensor dirty; no forklift available
      eng: flag | Engineer Called; eng_call; Maintenance | engineer flag | yes needed an engineer | no were cleared by operators
  lines:
    names: Lines; prod_lines; Production Lines
    rows: line/lines
    columns:
      id: id | Line ID; line_id; Line Ref | line number
      title: name | Line; line_nm; Line Name | line name | values Can Line; Glass Line; Keg Line; Pouch Line; Carton Line
      hall: category | Hall; bldg; Building | hall | values Old Hall; New Hall
      speed: level 60..1200 | Speed; units_per_min; Rated Speed | speed | high fastest | low slowest
      yr: year 1998..2024 | Installed; inst_yr; Year | install year | high newest | low oldest
  reasons:
    names: Reasons; reason_codes; Loss Codes
    rows: reason/reasons; reason code/reason codes
    columns:
      id: id | Reason ID; rsn_id; Reason Ref | reason number
      title: name | Reason; rsn_desc; Description | reason; cause | values Jam; Changeover; Cleaning; Motor Fault; No Materials; Quality Check
      grp: category | Loss Group; loss_cat; Bucket | loss group; bucket | values Equipment=technical; Process; Supply=logistics
      plan: flag | Planned; is_planned; Scheduled | planned flag | yes are planned | no are unplanned
questions: |
  why did we stop in event 7302 => why.title where num = 7302
  Keg Line stops from today => * where line.title = 'Keg Line' and at = {today}
  which reason codes are planned => from reasons title where plan = yes
  rated speed of the Pouch Line => from lines speed where title = 'Pouch Line'
  how much unplanned downtime did we have last week => sum(mins) where why.plan = no and at = {last week}
  A changeover on the Can Line takes how long on average? => avg(mins) where why.title = 'Changeover' and line.title = 'Can Line'
  jams on Blue shift, count => count where why.title = 'Jam' and crew = 'Blue'
  how many lines in New Hall => from lines count where hall = 'New Hall'
  output lost to logistics => sum(lost) where why.grp = 'Supply'
  downtime by line and loss group => line.title, why.grp, sum(mins)
  stops and avg length per crew => crew, count, avg(mins)
  lost units by hall => line.hall, sum(lost)
  codes per bucket => from reasons grp, count
  pareto of downtime by reason, biggest first => why.title, sum(mins) sort sum(mins) desc
  Which line calls out engineers most? => line.title, count where eng = yes sort count desc limit 1
  oldest line => from lines title sort yr asc limit 1
  yesterday's 3 longest stoppages with line and reason => line.title, why.title, mins where at = {yesterday} sort mins desc limit 3
  stops by hour for Glass Line => hour(at), count where line.title = 'Glass Line'
  weekly technical downtime => week(at), sum(mins) where why.grp = 'Equipment'
  when was the last motor fault => max(at) where why.title = 'Motor Fault'
  downtime on lines installed before 2010 during 2025 => sum(mins) where line.yr < 2010 and at = {2025}
  microstops shorter than 5 minutes, how many => count where mins < 5
  comments about labels or glue => * where (txt contains 'labels' or txt contains 'glue')
  longer than 60 mins with no comment => * where mins > 60 and txt blank
  downtime other than cleaning and changeover => sum(mins) where why.title not in ('Cleaning', 'Changeover')
  reasons occurring more than 50 times => why.title, count having count > 50
  lines that lost at least 100k units last month => line.title, sum(lost) where at = {last month} having sum(lost) >= 100000
  planned share of downtime per line => line.title, portion(sum(mins) if why.plan = yes)
  how often is an engineer needed, % by team leader => lead, portion(count if eng = yes)
  units lost per minute by line => line.title, sum(lost) / sum(mins)
  minutes times rated speed, summed by hall => line.hall, sum(mins * line.speed)
  top 3 reasons by minutes for each line => line.title, why.title, sum(mins) sort sum(mins) desc limit 3 per line.title
  is downtime better or worse than the week before, by week => week(at), change(sum(mins))
  stacked bars: minutes by shift, coloured by bucket => crew, why.grp, sum(mins)
  pie of stops by reason => why.title, count
  how many cans did we fill => none
  cost of downtime in dollars => none
---
workbook: board-test
tables:
  u:
    names: Test Results; eol_test; Unit Tests
    rows: board/boards; unit/units
    columns:
      sn: code | Serial; serial_no; S/N | serial number
      mdl: category | Model; assy_nm; Assembly | model; assembly | values Motor Driver; Power Supply=PSU; Sensor Hub; Display Card
      rev: category | Revision; hw_rev; Rev | revision | values Proto=prototype; Pilot; Production
      rig: grade 1..6 | Station; fixture_no; Test Rig | station; fixture; rig
      op: person | Tester; oper; Tested By | tester | values Quyen Le; Art Molina
      at: datetime 2024..2025 | Tested At; test_ts; Timestamp | test time | high latest | low first | verbs tested
      vin: level 11.00..13.00 | Input V; v_in; Vin (V) | input voltage | units V; volts
      vout: level 4.60..5.40 | Output V; v_out; Vout (V) | output voltage; voltage | units V; volts
      ma: level 20..900 | Current (mA); i_ma; Draw | current; draw | high hungriest | verbs drew | units mA
      temp: level blanks 24.0..92.0 | Temp (°C); t_case; Case Temp | temperature | high hottest | low coolest | more hotter than | less cooler than | units degrees
      secs: level 15..240 | Test Time (s); cycle_s; Duration | test duration | high slowest | units seconds
      fm: category blanks | Failure Mode; fail_cd; Defect | failure mode; defect | values Solder Bridge=shorts; Missing Part; Firmware; Open Circuit=opens
      ok: flag | Pass; pass_fail; Passed | pass flag | yes passed; are good | no failed; are bad
questions: |
  did SN-204481 pass and who tested it => ok, op where sn = 'SN-204481'
  serials of failed PSU boards => sn where ok = no and mdl = 'Power Supply'
  failure modes seen on prototype units => distinct fm where rev = 'Proto'
  everything from rig 4 today => * where rig = 4 and at = {today}
  mean Vout for Sensor Hub production => avg(vout) where mdl = 'Sensor Hub' and rev = 'Production'
  How many good boards did we get through yesterday? => count where ok = yes and at = {yesterday}
  max draw on a Motor Driver => max(ma) where mdl = 'Motor Driver'
  total test time for Art Molina => sum(secs) where op = 'Art Molina'
  on how many fixtures have we seen shorts => distinct(rig) where fm = 'Solder Bridge'
  output voltage by station => rig, avg(vout)
  defects by model and failure mode => mdl, fm, count where ok = no
  temp and current per rev => rev, avg(temp), avg(ma)
  throughput per tester => op, count
  8 hottest that still passed => * where ok = yes sort temp desc limit 8
  Which fixture fails the most units? => rig, count where ok = no sort count desc limit 1
  assemblies, slowest average test first => mdl, avg(secs) sort avg(secs) desc
  serial with the lowest output voltage => sn sort vout asc limit 1
  units tested per day this week => day(at), count where at = {this week}
  firmware failures after 1 Sep 2025 => * where fm = 'Firmware' and at > {1 Sep 2025}
  fails by hour => hour(at), count where ok = no
  when did pilot testing start => min(at) where rev = 'Pilot'
  v_out below 4.75 or above 5.25 => * where (vout < 4.75 or vout > 5.25)
  failed w/o a defect code => * where ok = no and fm blank
  drew more than average and hotter than 70 => * where ma > avg and temp > 70
  how many on stations 1-3, not Display Card => count where rig between 1 and 3 and mdl != 'Display Card'
  testers with over 25 fails => op, count where ok = no having count > 25
  rigs whose mean Vout is less than 4.98 => rig, avg(vout) having avg(vout) < 4.98
  yield (pass %) by model by week => mdl, week(at), portion(count if ok = yes)
  among fails, the percentage for each defect => fm, share(count) where ok = no
  avg of Vin minus Vout by assembly => mdl, avg(vin - vout)
  Vout range per rig, max - min => rig, max(vout) - min(vout)
  hottest unit of each model => * sort temp desc limit 1 per mdl
  cumulative good units by month => month(at), running(count) where ok = yes
  v_out histogram => vout
  i_ma vs t_case by model => ma, temp, mdl
  which customer got SN-204481 => none
  what firmware version is loaded => none
