workbook: research-council-awards
tables:
  grants:
    names: Grants; research_awards
    rows: grant/grants; award/awards; project/projects
    columns:
      ref: code | Grant Ref; grant_ref | reference
      pi: person | Investigator; lead_investigator | investigator; researcher | by led by
      uni: category | Institution; institution | institution; university | values Marlow University; Tyne Institute; Eastfield University; Corrin Polytechnic | by at
      fld: category | Field; research_field | field; discipline | values Physics; Marine Biology; Economics; Cell Biology; History
      sch: category | Scheme; funding_scheme | scheme | values Fellowship=fellowships; Standard; Pilot; Equipment
      st: category | Status; status | status | values Active; Completed; Terminated
      s: date 2016..2025 | Start Date; start_date | start date | high newest | low oldest | verbs started
      e: date 2018..2025 | End Date; end_date | end date | verbs ended
      req: money 10000..3000000 | Requested; amount_requested | amount requested | verbs requested
      amt: money 8000..2500000 | Awarded; amount_awarded | funding; amount awarded | high largest | low smallest | verbs awarded
      sp: money 0..2600000 | Spent; amount_spent | spending | verbs spent
      pub: amount 0..45 blanks | Publications; publications | publications; papers
      intl: flag | International; is_international | international | yes are international | no are domestic
questions: |
  Who leads grant RG-30671, and how much was awarded? => pi, amt where ref = 'RG-30671'
  start and end dates of RG-12290 => s, e where ref = 'RG-12290'
  Which investigators hold active physics fellowships? => distinct pi where st = 'Active' and fld = 'Physics' and sch = 'Fellowship'
  terminated international grants at Tyne Institute => * where st = 'Terminated' and intl = yes and uni = 'Tyne Institute'
  In which fields has Corrin Polytechnic won equipment funding? => distinct fld where uni = 'Corrin Polytechnic' and sch = 'Equipment'
  How much has Marlow University been awarded for economics? => sum(amt) where uni = 'Marlow University' and fld = 'Economics'
  papers per completed pilot grant, on average => avg(pub) where st = 'Completed' and sch = 'Pilot'
  How many researchers have an award of over 1 million? => distinct(pi) where amt > 1000000
  active domestic History projects, number => count where st = 'Active' and intl = no and fld = 'History'
  What is the largest amount requested for a fellowship? => max(req) where sch = 'Fellowship'
  median award, Marine Biology, standard scheme => median(amt) where fld = 'Marine Biology' and sch = 'Standard'
  What is the active funding at each institution? => uni, sum(amt) where st = 'Active'
  grants by field and scheme at Eastfield University => fld, sch, count where uni = 'Eastfield University'
  For each scheme, what are the total requested and total awarded in Physics? => sch, sum(req), sum(amt) where fld = 'Physics'
  investigators per field, unique, international grants => fld, distinct(pi) where intl = yes
  Compare completed and terminated grants by their average publications. => st, avg(pub) where st in ('Completed', 'Terminated')
  Which investigator has won the most funding in Cell Biology? => pi, sum(amt) where fld = 'Cell Biology' sort sum(amt) desc limit 1
  smallest 5 active awards => * where st = 'Active' sort amt asc limit 5
  Which institution has produced the fewest publications from fellowships? => uni, sum(pub) where sch = 'Fellowship' sort sum(pub) asc limit 1
  fields ranked by median award => fld, median(amt) sort median(amt) desc
  At which institution is the largest pilot grant held? => uni where sch = 'Pilot' sort amt desc limit 1
  4 researchers with most grants started since 2020 => pi, count where s >= {2020} sort count desc limit 4
  How much was awarded per start year in Economics? => year(s), sum(amt) where fld = 'Economics'
  active grants ending this year => * where st = 'Active' and e = {this year}
  How many grants started in 2019 and ended before 2023? => count where s = {2019} and e < {2023}
  start quarter with the highest total awarded => quarter(s), sum(amt) sort sum(amt) desc limit 1
  When did Yusuf Demir's earliest grant start? => min(s) where pi = 'Yusuf Demir'
  spending on projects that ended in H1 2024, by institution => uni, sum(sp) where e = {H1 2024}
  Which active grants have spent more than they were awarded? => * where st = 'Active' and sp > amt
  completed grants with publications blank, count => count where st = 'Completed' and pub blank
  What is the total funding for fields containing Biology? => sum(amt) where fld contains 'Biology'
  History awards bigger than the average award => * where fld = 'History' and amt > avg
  How many non-pilot grants were terminated or have 0 publications? => count where sch != 'Pilot' and (st = 'Terminated' or pub = 0)
  awards of 100k–250k outside Marlow University => * where amt between 100000 and 250000 and uni != 'Marlow University'
  Which investigators hold more than 2 active grants? => pi, count where st = 'Active' having count > 2
  institutions awarded at least 5m in Physics => uni, sum(amt) where fld = 'Physics' having sum(amt) >= 5000000
  In which fields do completed grants average fewer than 6 publications? => fld, avg(pub) where st = 'Completed' having avg(pub) < 6
  researchers funded under more than one scheme => pi, distinct(sch) having distinct(sch) > 1
  Which institutions have over 10 grants and total spending under 4 million? => uni, count, sum(sp) having count > 10 and sum(sp) < 4000000
  What percentage of fellowship funding went to Tyne Institute? => portion(sum(amt) if uni = 'Tyne Institute') where sch = 'Fellowship'
  international share of grants per field => fld, portion(count if intl = yes)
  What is each scheme's share of the funding for grants started in 2023? => sch, share(sum(amt)) where s = {2023}
  percent of grants where awarded equals requested => portion(count if amt = req)
  Which institution has the highest percentage of terminated grants? => uni, portion(count if st = 'Terminated') sort portion(count if st = 'Terminated') desc limit 1
  How much is left on active grants, awarded minus spent, at each institution? => uni, sum(amt - sp) where st = 'Active'
  total awarded to total requested ratio, by field => fld, sum(amt) / sum(req)
  How many days do fellowships run on average from start to end? => avg(e - s) where sch = 'Fellowship'
  grant with biggest cut, requested minus awarded => * sort req - amt desc limit 1
  What is 25% of the total awarded to Eastfield University? => sum(amt) * 0.25 where uni = 'Eastfield University'
  completed grants with spent over awarded below 0.7 => * where st = 'Completed' and sp / amt < 0.7
  Which field gets the most funding at each institution? => uni, fld, sum(amt) sort sum(amt) desc limit 1 per uni
  cumulative awarded by start year, Marine Biology => year(s), running(sum(amt)) where fld = 'Marine Biology'
  How did international funding grow by start year, in percent? => year(s), growth(sum(amt)) where intl = yes
  three largest active grants per scheme => * where st = 'Active' sort amt desc limit 3 per sch
  What is the yearly change in the number of pilot grants started? => year(s), change(count) where sch = 'Pilot'
  reference and papers for Yusuf Demir's grants, most papers first => ref, pub where pi = 'Yusuf Demir' sort pub desc
  How many patents came out of the physics grants? => none
---
workbook: workplace-injury-log
tables:
  cases:
    names: Injuries; injury_log
    rows: injury/injuries; case/cases; incident/incidents
    columns:
      no: id | Case No; case_no | case number
      d: date 2020..2025 | Incident Date; incident_date | date | high most recent | low earliest | verbs happened; occurred
      rp: date 2020..2025 | Reported Date; reported_date | report date | verbs reported
      who: person | Worker; worker_name | worker; employee
      site: category | Plant; plant | plant; site | values Foundry; Paint Shop; Warehouse; Machine Shop; Loading Dock
      sh: category | Shift; shift | shift | values Day; Evening; Night
      kind: category | Injury Type; injury_type | injury type | values Cut=cuts; Burn=burns; Sprain=sprains; Fracture=fractures
      part: category blanks | Body Part; body_part | body part | values Hand; Back; Foot; Eye; Knee
      ten: level 0..35 | Tenure Years; tenure_years | tenure; experience | units years
      lost: amount 0..120 | Days Lost; days_lost | days lost; lost days
      med: money 0..42000 | Medical Cost; medical_cost | medical cost | high costliest
      comp: money 0..60000 | Compensation; compensation | compensation
      ppe: flag | PPE Worn; ppe_worn | PPE | yes had PPE worn | no had no PPE
questions: |
  Who was hurt in case 2716 and what kind of injury was it? => who, kind where no = 2716
  days lost and medical cost, case no 1904 => lost, med where no = 1904
  Which workers suffered burns at the Foundry on the night shift? => distinct who where kind = 'Burn' and site = 'Foundry' and sh = 'Night'
  eye injuries with no PPE worn => * where part = 'Eye' and ppe = no
  What body parts have been fractured in the Warehouse? => distinct part where kind = 'Fracture' and site = 'Warehouse'
  How many days were lost to back sprains? => sum(lost) where part = 'Back' and kind = 'Sprain'
  avg medical cost for hand cuts, Machine Shop => avg(med) where part = 'Hand' and kind = 'Cut' and site = 'Machine Shop'
  How many cases involve workers with less than 2 years of tenure? => count where ten < 2
  employees injured at the Loading Dock in 2024, unique => distinct(who) where site = 'Loading Dock' and d = {2024}
  What is the highest compensation paid for a knee injury? => max(comp) where part = 'Knee'
  median tenure in evening shift fractures => median(ten) where sh = 'Evening' and kind = 'Fracture'
  How many night shift injuries did each plant record? => site, count where sh = 'Night'
  lost days by injury type and body part => kind, part, sum(lost)
  For each shift at the Foundry, total the medical cost and the compensation. => sh, sum(med), sum(comp) where site = 'Foundry'
  mean days lost with PPE vs without, burns => ppe, avg(lost) where kind = 'Burn'
  What is the maximum medical cost per injury type in the Paint Shop? => kind, max(med) where site = 'Paint Shop'
  Which plant lost the most days in 2023? => site, sum(lost) where d = {2023} sort sum(lost) desc limit 1
  costliest 8 cases without PPE => * where ppe = no sort med desc limit 8
  Which body part is injured most often in the Warehouse? => part, count where site = 'Warehouse' sort count desc limit 1
  shifts from fewest to most sprains => sh, count where kind = 'Sprain' sort count asc
  Which worker had the most recent fracture? => who where kind = 'Fracture' sort d desc limit 1
  top 2 injury types by average compensation, day shift => kind, avg(comp) where sh = 'Day' sort avg(comp) desc limit 2
  How many injuries occurred per quarter in the Machine Shop? => quarter(d), count where site = 'Machine Shop'
  cases reported in the last 30 days with over 5 days lost => * where rp = {last 30 days} and lost > 5
  On which weekday do cuts happen most? => weekday(d), count where kind = 'Cut' sort count desc limit 1
  compensation for incidents in 2021 and 2022, per year => year(d), sum(comp) where d in ({2021}, {2022})
  When did the Foundry last have a burn? => max(d) where site = 'Foundry' and kind = 'Burn'
  medical cost for incidents from 1 March 2024 onward => sum(med) where d >= {1 March 2024}
  How many cases were reported on the same date that they occurred? => count where rp = d
  fractures with no body part stated => * where kind = 'Fracture' and part blank
  How many days were lost at plants whose name ends in Shop? => sum(lost) where site ends 'Shop'
  night cases where compensation is more than medical cost => * where sh = 'Night' and comp > med
  How many hand or foot injuries lost more days than average? => count where part in ('Hand', 'Foot') and lost > avg
  cases with 60+ days lost or medical cost above 25k, Warehouse excluded => * where (lost >= 60 or med > 25000) and site != 'Warehouse'
  Which workers have been injured three or more times? => who, count having count >= 3
  plants with over 200 lost days last year => site, sum(lost) where d = {last year} having sum(lost) > 200
  For which body parts does the average medical cost of sprains exceed 3,000? => part, avg(med) where kind = 'Sprain' having avg(med) > 3000
  months with at most 2 Foundry incidents => month(d), count where site = 'Foundry' having count <= 2
  Which plants have had more than 5 different workers hurt without PPE? => site, distinct(who) where ppe = no having distinct(who) > 5
  In what percentage of eye injuries was PPE worn? => portion(count if ppe = yes) where part = 'Eye'
  each plant's share of 2024 medical cost => site, share(sum(med)) where d = {2024}
  What proportion of lost days is down to the night shift at each plant? => site, portion(sum(lost) if sh = 'Night')
  % of cuts with zero days lost => portion(count if lost = 0) where kind = 'Cut'
  How are Loading Dock cases distributed across injury types, in percentages? => kind, share(count) where site = 'Loading Dock'
  What is the combined medical cost and compensation for each injury type? => kind, sum(med + comp)
  average reporting lag, reported date minus incident date, per shift => sh, avg(rp - d)
  Which cases were reported more than 3 days after the incident? => * where rp - d > 3
  total compensation per total days lost, fractures => sum(comp) / sum(lost) where kind = 'Fracture'
  At 180 per lost day, what did the Paint Shop's total days lost cost? => sum(lost) * 180 where site = 'Paint Shop'
  5 cases with the highest medical cost plus compensation => * sort med + comp desc limit 5
  What is the commonest injury type at each plant since 2023? => site, kind, count where d >= {2023} sort count desc limit 1 per site
  days lost, cumulative by month, this year => month(d), running(sum(lost)) where d = {this year}
  By what percentage did Warehouse injuries rise or fall each year? => year(d), growth(count) where site = 'Warehouse'
  case with most days lost for every body part => * sort lost desc limit 1 per part
  How did total medical cost change against the prior quarter on the day shift? => quarter(d), change(sum(med)) where sh = 'Day'
  sprains among workers with tenure of 10 to 20, count => count where kind = 'Sprain' and ten between 10 and 20
  Which supervisor was on duty during the Foundry burns? => none
