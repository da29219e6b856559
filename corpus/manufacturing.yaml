workbook: moulding-runs
tables:
  runs:
    names: Production Runs; mes_runs; Shift Output
    rows: run/runs; job/jobs; batch/batches
    columns:
      wo: code | Work Order; wo_no; Job Ticket | work order; job number
      part: category | Part; part_desc; Product | part; product | values Bottle Cap=caps; Crate=crates; Dash Clip=clips; Bucket=buckets; Lid=lids
      press: category | Press; mach_id; Machine | press; machine | values M100; M250; M400; M650 | by on
      resin: category | Material; resin_cd; Polymer | material; resin | values PP=polypropylene; HDPE=polyethylene; ABS; PA6=nylon | by in; made of
      op: person | Operator; oper_nm; Run By | operator | values Luis Ortega; Bea Novak
      crew: category | Shift; shift; Crew | shift; crew | values Day=days; Swing=evening; Night=nights=graveyard
      dt: date 2023..2025 | Run Date; prod_dt; Date | production date | high latest | low first | verbs made; produced; ran
      tgt: amount 500..20000 | Target; plan_qty; Planned Units | target; plan
      good: amount 300..21000 | Good Units; good_qty; Output | output; good units; production | high biggest | low smallest | verbs made; produced | units units; pieces
      scrap: amount 0..900 | Scrap; rej_qty; Rejects | scrap; rejects; waste | verbs scrapped; wasted
      cyc: level 4.0..60.0 | Cycle Time (s); cycle_s; Cycle | cycle time | high slowest | low fastest | units seconds; s
      down: amount blanks 0..240 | Downtime (min); dt_mins; Stoppage | downtime; stoppage | units minutes
      chg: flag | Tool Change; changeover; Mould Swap | changeover | yes had a changeover; needed a tool change | no had no changeover
questions: |
  which press ran WO-9917 => press where wo = 'WO-9917'
  Bea Novak's night runs => * where op = 'Bea Novak' and crew = 'Night'
  what do we make out of nylon => distinct part where resin = 'PA6'
  work order, output and scrap for M650 yesterday => wo, good, scrap where press = 'M650' and dt = {yesterday}
  How many buckets did we make in March? => sum(good) where part = 'Bucket' and dt = {March}
  how many bucket runs => count where part = 'Bucket'
  average cycle on the M250 for lids => avg(cyc) where press = 'M250' and part = 'Lid'
  downtime on jobs that needed a tool change => sum(down) where chg = yes
  how many operators have run ABS => distinct(op) where resin = 'ABS'
  median rejects per batch => median(scrap)
  plan v actual output by machine => press, sum(tgt), sum(good)
  scrap by material and shift => resin, crew, sum(scrap)
  cycle time per part => part, avg(cyc)
  On graveyard, how much did each operator produce? => op, sum(good) where crew = 'Night'
  who scraps the most => op, sum(scrap) sort sum(scrap) desc limit 1
  fastest cycle we've achieved on caps => min(cyc) where part = 'Bottle Cap'
  the ten runs with the worst downtime => * sort down desc limit 10
  least used press by number of jobs => press, count sort count asc limit 1
  products by output descending, this year => part, sum(good) where dt = {this year} sort sum(good) desc
  weekly production of crates => week(dt), sum(good) where part = 'Crate'
  Which month had the most waste? => month(dt), sum(scrap) sort sum(scrap) desc limit 1
  weekend output by press => press, sum(good) where dt = {weekends}
  changeovers in the past 3 months => count where chg = yes and dt = {past 3 months}
  last time Luis Ortega ran the M400 => max(dt) where op = 'Luis Ortega' and press = 'M400'
  runs that missed target => * where good < tgt
  polypropylene or polyethylene jobs with scrap >= 500 => * where resin in ('PP', 'HDPE') and scrap >= 500
  how many have the downtime left blank => count where down blank
  batches with above average rejects, other than day shift => * where scrap > avg and crew != 'Day'
  machines with more than 2000 minutes of stoppage in 2025 => press, sum(down) where dt = {2025} having sum(down) > 2000
  days when total output fell below 5000 => day(dt), sum(good) having sum(good) < 5000
  percent of runs with a changeover per press => press, portion(count if chg = yes)
  each shift's contribution to output as a % => crew, share(sum(good))
  what share of scrap is nylon => portion(sum(scrap) if resin = 'PA6')
  scrap divided by good units for each part => part, sum(scrap) / sum(good)
  downtime in hours by crew (divide by 60) => crew, sum(down / 60)
  cumulative output by day this month => day(dt), running(sum(good)) where dt = {this month}
  biggest run on each machine => * sort good desc limit 1 per press
  plot scrap over time => month(dt), sum(scrap)
  grouped bars of output by part, colour = shift => part, crew, sum(good)
  what was the barrel temperature on WO-9917 => none
  why is M100 so unreliable => none
---
workbook: incoming-inspection
tables:
  lots:
    names: Inspections; iqc_log; Goods-In QC
    rows: lot/lots; inspection/inspections
    columns:
      lot: code | Lot No; lot_id; GRN | lot number
      sup: company | Supplier; supp_nm; Vendor | supplier; vendor | values Hexa Castings; Tanaka Precision | by from
      ctry: country | Origin; coo; Made In | country of origin; country | values Mexico=Mexican; Taiwan=Taiwanese; Poland=Polish; India=Indian
      fam: category | Part Family; commodity; Component | part family; component | values Castings; Fasteners=screws=bolts; PCBs=circuit boards; Seals=gaskets; Springs
      insp: person | Inspector; qc_by; Checked By | inspector | values Hugo Marin; Tess Olander | by checked by; inspected by
      dt: date 2022..2025 | Inspected; insp_dt; QC Date | inspection date | high latest | low earliest | verbs inspected; checked
      size: amount 100..50000 | Lot Size; lot_qty; Qty Received | lot size; quantity received | high largest | low smallest | verbs received | units pieces; pcs
      samp: amount 5..500 | Sample Size; n_sampled; Sampled | sample size; samples | verbs sampled
      bad: amount 0..40 | Defects; def_cnt; NOK Qty | defects; bad parts | units defects
      why: category blanks | Defect Type; def_code; Finding | defect type; finding | values Dimensional=out of tolerance; Corrosion=rust; Cosmetic=scratches; Wrong Label=mislabelled; Crack=cracked
      res: category | Disposition; result; Decision | disposition; result | values ACC=accepted=passed; REJ=rejected=failed; RWK=reworked=rework; CON=concession
      loss: money 0..12000 | Cost of Quality; copq; Loss (€) | loss; cost of quality | high costliest | verbs cost; lost
      cert: flag | Certificate; coc_rcvd; CoC | certificate | yes came with a certificate; have a CoC | no had no certificate
questions: |
  Did LOT-20455 pass? => res where lot = 'LOT-20455'
  rejected castings, lot no + supplier + finding => lot, sup, why where res = 'REJ' and fam = 'Castings'
  Which vendors have sent us rust? => distinct sup where why = 'Corrosion'
  how many lots did Tess Olander fail => count where insp = 'Tess Olander' and res = 'REJ'
  total bad parts found in Taiwanese circuit boards => sum(bad) where ctry = 'Taiwan' and fam = 'PCBs'
  what has rework cost us => sum(loss) where res = 'RWK'
  typical sample size => avg(samp)
  how many suppliers shipped without a certificate => distinct(sup) where cert = no
  pieces received from Hexa Castings => sum(size) where sup = 'Hexa Castings'
  disposition by supplier => sup, res, count
  defects per part family => fam, sum(bad)
  lots and loss by country => ctry, count, sum(loss)
  inspector workload last month => insp, count where dt = {last month}
  defect types from most to least frequent => why, count sort count desc
  3 worst suppliers by cost of quality => sup, sum(loss) sort sum(loss) desc limit 3
  largest lot we ever rejected => * where res = 'REJ' sort size desc limit 1
  Who checked the most recent lot? => insp sort dt desc limit 1
  which component has the lowest average defects => fam, avg(bad) sort avg(bad) asc limit 1
  rejections each quarter => quarter(dt), count where res = 'REJ'
  Tanaka Precision lots since Feb 2025 => * where sup = 'Tanaka Precision' and dt >= {Feb 2025}
  loss for 2023 => sum(loss) where dt = {2023}
  how many inspections between 10 and 20 May 2024 => count where dt between {10} and {20 May 2024}
  which weekday do we inspect least => weekday(dt), count sort count asc limit 1
  passed despite having more than 3 defects => * where res = 'ACC' and bad > 3
  failed lots where the defect type wasn't entered => * where res = 'REJ' and why blank
  number of lots either rejected or lacking a CoC => count where (res = 'REJ' or cert = no)
  gaskets and springs not made in India => * where fam in ('Seals', 'Springs') and ctry != 'India'
  any lots with defects greater than sample size? that'd be a data error => * where bad > samp
  suppliers with three or more rejections this year => sup, count where res = 'REJ' and dt = {this year} having count >= 3
  families averaging over €2000 loss => fam, avg(loss) having avg(loss) > 2000
  acceptance rate by vendor => sup, portion(count if res = 'ACC')
  what proportion of Polish lots came with a cert => portion(count if cert = yes) where ctry = 'Poland'
  % of total loss by finding => why, share(sum(loss))
  defects over samples, per supplier => sup, sum(bad) / sum(samp)
  range of lot sizes, max minus min => max(size) - min(size)
  top finding for every part family => fam, why, count sort count desc limit 1 per fam
  are defects going up or down vs the previous month => month(dt), change(sum(bad))
  pie chart of results => res, count
  line of reject rate by month => month(dt), portion(count if res = 'REJ')
  which suppliers are ISO certified => none
  what gauge was used on LOT-20455 => none
---
workbook: plant-maintenance
tables:
  orders:
    names: Work Orders; cmms_wo; Maintenance Jobs
    rows: work order/work orders; job/jobs; repair/repairs
    columns:
      num: id | WO No; wo_id; Job No | work order number
      eq: link machines | Asset ID; equip_id; Machine Ref | machine; asset
      tech: link techs | Technician ID; tech_id; Fitter Ref | technician
      kind: category | Work Type; wo_type; Class | work type | values PM=preventive=planned; BD=breakdown=breakdowns; CAL=calibration; INSP=inspection
      raised: date 2022..2025 | Raised; req_dt; Reported On | date raised | high newest | low oldest | verbs raised; reported
      done: date blanks 2022..2025 | Completed; compl_dt; Finished On | completion date | verbs completed; finished
      est: amount 0.5..24.0 | Estimated Hours; est_hrs; Est (h) | estimate; estimated hours
      hrs: amount 0.5..40.0 | Labour Hours; act_hrs; Actual (h) | hours; labour; wrench time | high longest | low quickest | verbs took; worked | units hours
      parts: money 0..9000 | Parts Cost; parts_amt; Spares ($) | parts cost; spares; spend | high costliest | verbs spent
      txt: notes | Fault; prob_desc; Description | fault; description | values bearing noise; oil leak at seal; belt slipping; motor overheating; sensor drift
      stop: flag | Line Stopped; prod_stop; Stoppage | stoppage | yes stopped the line; halted production | no did not stop the line
  machines:
    names: Machines; equipment; Asset List
    rows: machine/machines; asset/assets
    columns:
      id: id | Asset ID; equip_id; Machine Ref | asset number
      title: name | Machine; equip_nm; Asset Name | machine name | values Main Compressor; Case Packer; Filler A; Steam Boiler; Palletiser; Labeller
      area: category | Area; plant_area; Location | area; plant area | values Bottling; Packing; Utilities; Mixing
      maker: company | Manufacturer; oem; Make | manufacturer; OEM | values Brandt Systems
      inst: year 1995..2024 | Installed; inst_yr; Year | install year | high newest | low oldest | verbs installed
      val: money 5000..900000 | Replacement Value; repl_val; Value | replacement value | high most valuable
  techs:
    names: Technicians; crew; Fitters
    rows: technician/technicians; fitter/fitters
    columns:
      id: id | Technician ID; tech_id; Fitter Ref | technician number
      who: person | Name; tech_nm; Technician | technician name | values Carl Yates; Imani Roy
      trade: category | Trade; craft; Discipline | trade; craft | values Electrical=electricians; Mechanical=mechanics; Instruments
      rate: price 22..65 | Hourly Rate; hr_rate; Rate | hourly rate | high best paid | low cheapest
questions: |
  who worked on job 7710 and on which machine => tech.who, eq.title where num = 7710
  Case Packer breakdown history => * where eq.title = 'Case Packer' and kind = 'BD'
  Who makes the Palletiser? => from machines maker where title = 'Palletiser'
  names of our electricians => from techs who where trade = 'Electrical'
  spares spend on the Steam Boiler => sum(parts) where eq.title = 'Steam Boiler'
  how many hours has Carl Yates booked to planned work => sum(hrs) where tech.who = 'Carl Yates' and kind = 'PM'
  How many machines in Bottling? => from machines count where area = 'Bottling'
  jobs that stopped the line in Packing, how many => count where stop = yes and eq.area = 'Packing'
  mechanics' average hourly rate => from techs avg(rate) where trade = 'Mechanical'
  how many different assets broke down last year => distinct(eq) where kind = 'BD' and raised = {last year}
  hours by trade and work type => tech.trade, kind, sum(hrs)
  work orders, labour and parts per area => eq.area, count, sum(hrs), sum(parts)
  replacement value by OEM => from machines maker, sum(val)
  estimated vs actual hours for each fitter => tech.who, sum(est), sum(hrs)
  which machine breaks down the most => eq.title, count where kind = 'BD' sort count desc limit 1
  oldest three machines in Utilities => from machines title where area = 'Utilities' sort inst asc limit 3
  costliest job this year => * where raised = {this year} sort parts desc limit 1
  best paid technician => from techs who sort rate desc limit 1
  manufacturers ranked by what we spend on parts => eq.maker, sum(parts) sort sum(parts) desc
  When was the Labeller last calibrated? => max(done) where eq.title = 'Labeller' and kind = 'CAL'
  breakdowns per month in Mixing => month(raised), count where kind = 'BD' and eq.area = 'Mixing'
  what did Imani Roy finish last week => * where tech.who = 'Imani Roy' and done = {last week}
  parts cost on equipment installed before 2005 => sum(parts) where eq.inst < 2005
  yearly labour hours => year(raised), sum(hrs)
  backlog: jobs with no completion date, oldest first => * where done blank sort raised asc
  which machines have had a leak => distinct eq.title where txt contains 'leak'
  jobs that took longer than estimated => * where hrs > est
  assets worth 100k to 250k not made by Brandt Systems => from machines * where val between 100000 and 250000 and maker != 'Brandt Systems'
  machines that halted production more than 4 times => eq.title, count where stop = yes having count > 4
  techs under 100 total hours => tech.who, sum(hrs) having sum(hrs) < 100
  preventive share of hours by area => eq.area, portion(sum(hrs) if kind = 'PM')
  What % of breakdowns stop the line? => portion(count if stop = yes) where kind = 'BD'
  avg days from raised to completed per trade => tech.trade, avg(done - raised)
  overrun in total, actual less estimated hours => sum(hrs - est)
  in each area, the 2 machines with the highest parts spend => eq.area, eq.title, sum(parts) sort sum(parts) desc limit 2 per eq.area
  spares running total by month for 2025 => month(raised), running(sum(parts)) where raised = {2025}
  bar chart jobs per machine split by work type => eq.title, kind, count
  pie of technicians by trade => from techs trade, count
  when will the Main Compressor fail next => none
  how much electricity does Filler A use => none
---
workbook: safety-incidents
tables:
  events:
    names: Incidents; ehs_log; Accident Book
    rows: incident/incidents; accident/accidents; event/events
    columns:
      ref: code | Report No; ehs_ref; Case ID | report number
      who: person | Injured Person; emp_nm; Person Involved | person; employee | values Gary Stone
      plant: city | Plant; site_nm; Facility | plant; site; factory | values Toledo; Monterrey; Gdansk | by at
      kind: category | Type; inc_type; Mechanism | type; kind | values Slip/Trip=slips=trips=falls; Cut=cuts=lacerations; Burn=burns; Strain=strains; Struck By; Chemical
      body: category blanks | Body Part; body_part; Injury Location | body part | values Hand=hands; Back; Eye=eyes; Foot=feet; Head
      sev: category | Severity; sev_class; Classification | severity | values Near Miss=close call; First Aid=minor; Recordable; LTI=lost time
      emp: category | Worker Type; emp_cat; Employment | worker type | values Permanent=own staff; Contractor=contractors; Temp=temps=agency
      at: datetime 2020..2025 | Occurred; inc_ts; Date/Time | date; time | high most recent; last | low first | verbs happened; occurred
      lost: amount 0..120 | Days Lost; lost_days; Days Away | days lost; days off | verbs lost; missed | units days
      cost: money 0..60000 | Claim Cost; claim_amt; Cost ($) | claim; cost | high costliest | verbs cost
      svc: level 0..30 | Years of Service; tenure_yrs; Tenure | tenure; service | units years
      ppe: flag | PPE Worn; ppe_yn; Wearing PPE | PPE | yes had PPE on; wore protection | no had no PPE; were unprotected
      story: notes | What Happened; narrative; Details | details; narrative | values wet floor near dock; forklift reversing; ladder shifted; guard removed from saw; lifting heavy drum
questions: |
  what happened in EHS-0913 => story where ref = 'EHS-0913'
  Who got hurt at Toledo last month? => who where plant = 'Toledo' and at = {last month}
  all eye injuries with no PPE => * where body = 'Eye' and ppe = no
  which factories have had chemical incidents => distinct plant where kind = 'Chemical'
  days lost to back strains => sum(lost) where body = 'Back' and kind = 'Strain'
  how many close calls were reported in Gdansk => count where sev = 'Near Miss' and plant = 'Gdansk'
  average claim for burns => avg(cost) where kind = 'Burn'
  how many different contractors have been involved in accidents => distinct(who) where emp = 'Contractor'
  median tenure of people with lost time injuries => median(svc) where sev = 'LTI'
  incidents by site and severity => plant, sev, count
  cost + days away per injury type => kind, sum(cost), sum(lost)
  Does PPE matter? Show average days lost with and without it. => ppe, avg(lost)
  temps' accidents by body part => body, count where emp = 'Temp'
  most commonly injured body part => body, count sort count desc limit 1
  the five costliest accidents => * sort cost desc limit 5
  Which plant has had the fewest recordables? => plant, count where sev = 'Recordable' sort count asc limit 1
  who was off the longest after an incident => who sort lost desc limit 1
  biggest claim at Monterrey, just the amount => max(cost) where plant = 'Monterrey'
  when was our last LTI => max(at) where sev = 'LTI'
  what time of day do cuts happen, by hour => hour(at), count where kind = 'Cut'
  are slips seasonal? count by month of year => monthOfYear(at), count where kind = 'Slip/Trip'
  annual claims cost from 2021 to 2024 => year(at), sum(cost) where at between {2021} and {2024}
  incidents so far this year => * where at = {so far this year}
  anything involving a forklift => * where story contains 'forklift'
  count everything apart from near misses and first aid => count where sev not in ('Near Miss', 'First Aid')
  accidents to people with less than 2 years service => * where svc < 2
  recordables missing the body part => * where sev = 'Recordable' and body blank
  cases over $10k or over 30 days lost => * where (cost > 10000 or lost > 30)
  people who appear more than twice => who, count having count > 2
  months with 10 or more incidents => month(at), count having count >= 10
  PPE compliance % by worker type => emp, portion(count if ppe = yes)
  hand injuries as a share of all => portion(count if body = 'Hand')
  each plant's percentage of days lost => plant, share(sum(lost))
  claim cost per day lost => sum(cost) / sum(lost)
  year on year change in the number of accidents => year(at), change(count)
  top 2 incident types at each site => plant, kind, count sort count desc limit 2 per plant
  chart quarterly incidents, stacked by severity => quarter(at), sev, count
  histogram tenure => svc
  how many hours were worked at Toledo => none
  who was the witness for EHS-0913 => none
  any accidents in Leipzig => * where plant = missing 'Leipzig'
---
workbook: factory-annual-kpis
tables:
  kpis:
    names: Plant KPIs; site_year_summary; Annual Scorecard
    rows: record/records; row/rows
    columns:
      plant: category | Plant; site_nm; Factory | plant; factory; site; mill | values Aalborg; Bilbao; Katowice; Linz; Tampere; Ghent | by at
      yr: year 2012..2025 | Year; fy; Reporting Year | year
      div: category | Division; bus_div; Segment | division; segment | values Paper; Board=cardboard; Tissue; Pulp
      tons: amount 20000..600000 | Output (t); prod_tonnes; Production | output; production; tonnage | verbs produced; made | units tonnes; t
      cap: amount 50000..650000 | Capacity (t); cap_tonnes; Nameplate | capacity
      staff: amount 80..1400 | Employees; fte; Headcount | employees; staff; workforce | verbs employed | units people
      oee: percent 45.0..93.0 | OEE; oee_pct; OEE (%) | OEE; efficiency | high most efficient | low least efficient
      mwh: amount 10000..900000 | Energy (MWh); energy_mwh; Power Use | energy; power | verbs consumed; used | units MWh
      co2: amount blanks 3000..400000 | CO2 (t); co2e_t; Emissions | emissions; carbon; CO2 | high dirtiest | low cleanest | verbs emitted
      capex: money 100000..40000000 | Capex; capex_eur; Investment (€) | capex; investment | verbs invested
      iso: flag | ISO 14001; iso_cert; Certified | certification | yes were certified | no were uncertified
questions: |
  What was the OEE at Linz in 2022? => oee where plant = 'Linz' and yr = 2022
  all the figures for Ghent => * where plant = 'Ghent'
  which mills were certified in 2020 => distinct plant where iso = yes and yr = 2020
  what years does this cover => distinct yr
  group output in 2024 => sum(tons) where yr = 2024
  How much have we invested in tissue since 2018? => sum(capex) where div = 'Tissue' and yr >= 2018
  how many people did we employ last year => sum(staff) where yr = {last year}
  number of factories => distinct(plant)
  Bilbao's best ever OEE => max(oee) where plant = 'Bilbao'
  mean annual energy use for pulp => avg(mwh) where div = 'Pulp'
  efficiency by segment => div, avg(oee)
  output and capacity by plant for 2023 => plant, sum(tons), sum(cap) where yr = 2023
  emissions by year and division => yr, div, sum(co2)
  Tampere vs Aalborg on capex => plant, sum(capex) where plant in ('Tampere', 'Aalborg')
  which site emitted the most in 2021 => plant, sum(co2) where yr = 2021 sort sum(co2) desc limit 1
  In which year did we produce the least? => yr, sum(tons) sort sum(tons) asc limit 1
  3 most efficient plants on average => plant, avg(oee) sort avg(oee) desc limit 3
  Katowice records, newest year first => * where plant = 'Katowice' sort yr desc
  energy trend => yr, sum(mwh)
  cardboard production 2015-2020 by year => yr, sum(tons) where div = 'Board' and yr between 2015 and 2020
  first year Linz was certified => min(yr) where plant = 'Linz' and iso = yes
  avg OEE before 2017 => avg(oee) where yr < 2017
  compare 2019 and 2024 headcount => yr, sum(staff) where yr in (2019, 2024)
  plant and year where output beat capacity => plant, yr where tons > cap
  rows missing emissions => * where co2 blank
  records with OEE below 60%, excluding pulp => * where oee < 60 and div != 'Pulp'
  how many rows have above-average capex => count where capex > avg
  plants with lifetime investment over €100m => plant, sum(capex) having sum(capex) > 100000000
  years in which average OEE topped 75 => yr, avg(oee) having avg(oee) > 75
  division shares of carbon in 2024 => div, share(sum(co2)) where yr = 2024
  How much of our tonnage comes from certified sites, in percent? => portion(sum(tons) if iso = yes)
  output over capacity for each mill => plant, sum(tons) / sum(cap)
  MWh per tonne produced, by year => yr, sum(mwh) / sum(tons)
  yoy % change in emissions => yr, growth(sum(co2))
  top producer each year => yr, plant, sum(tons) sort sum(tons) desc limit 1 per yr
  accumulated capex over the years at Ghent => yr, running(sum(capex)) where plant = 'Ghent'
  multi-line chart of OEE by year for each plant => yr, plant, avg(oee)
  energy vs CO2 scatter by division => mwh, co2, div
  how profitable is Bilbao => none
  water consumption per plant => none
