workbook: dental-practice
tables:
  tx:
    names: Treatments; dental_ledger; Chair Log
    rows: treatment/treatments; procedure/procedures
    columns:
      num: id | Treatment No; tx_id; Entry | treatment number
      pt: person | Patient; pt_nm; Patient Name | patient | values Olive Tran; Barry Keogh
      doc: person | Dentist; provider; Treated By | dentist; provider | values Farah Malik; Jon Eriksen
      proc: category | Procedure; proc_desc; Treatment | procedure type | values Exam=checkup=checkups; Filling=fillings; Crown=crowns; Extraction=extractions=pulled; Root Canal=endo; Cleaning=hygiene
      chair: grade 1..5 | Surgery; chair_no; Room | surgery; chair; room
      dt: date 2022..2025 | Date; tx_dt; Treated On | date | high latest | low first | verbs treated; seen
      recall: date blanks 2025..2027 | Recall Due; recall_dt; Next Visit | recall date; next visit | verbs due
      age: level 3..92 | Age; pt_age; Patient Age | age | high oldest | low youngest | more older than | less younger than
      mins: amount 10..120 | Chair Time; chair_min; Minutes | chair time; minutes | high longest | verbs took | units minutes
      fee: money 25..1400 | Fee; fee_amt; Charged ($) | fees; production; revenue | high most expensive | verbs charged
      paid: money 0..1400 | Collected; paid_amt; Paid ($) | collections; amount paid | verbs collected; paid
      plan: category | Coverage; ins_plan; Payer | coverage; payer | values PPO=insured; Cash=uninsured=self pay; Membership=members
      sed: flag | Sedation; sedated; Sedated? | sedation | yes needed sedation; were sedated | no had no sedation
questions: |
  Olive Tran history, newest first => * where pt = 'Olive Tran' sort dt desc
  who did Barry Keogh's crown => doc where pt = 'Barry Keogh' and proc = 'Crown'
  Which dentists do endo? => distinct doc where proc = 'Root Canal'
  patient and age for sedated extractions => pt, age where sed = yes and proc = 'Extraction'
  Farah Malik production MTD => sum(fee) where doc = 'Farah Malik' and dt = {MTD}
  how many kids under 12 have we seen, unique patients => distinct(pt) where age < 12
  a filling takes how many minutes on avg => avg(mins) where proc = 'Filling'
  crowns done last quarter => count where proc = 'Crown' and dt = {last quarter}
  cash collected from members => sum(paid) where plan = 'Membership'
  charged and collected per payer => plan, sum(fee), sum(paid)
  procedure counts by dentist => doc, proc, count
  chair time by surgery => chair, sum(mins)
  How old are patients for each procedure? => proc, avg(age)
  top producing provider => doc, sum(fee) sort sum(fee) desc limit 1
  youngest patient to have a root canal => pt where proc = 'Root Canal' sort age asc limit 1
  20 patients who've paid the most => pt, sum(paid) sort sum(paid) desc limit 20
  least used room => chair, count sort count asc limit 1
  who's due for recall next month => distinct pt where recall = {next month}
  hygiene visits per month in 2024 => month(dt), count where proc = 'Cleaning' and dt = {2024}
  Wednesday revenue by dentist => doc, sum(fee) where dt = {Wednesday}
  recalls that fell before this month, count => count where recall < {this month}
  not paid in full => * where paid < fee
  checkups with no recall set => * where proc = 'Exam' and recall blank
  seniors, 65 and over, who are self pay => * where age >= 65 and plan = 'Cash'
  revenue excl. exams and cleanings => sum(fee) where proc not in ('Exam', 'Cleaning')
  patients with more than 3 fillings => pt, count where proc = 'Filling' having count > 3
  days with production over $5000 => day(dt), sum(fee) having sum(fee) > 5000
  sedation rate by dentist => doc, portion(count if sed = yes)
  payer mix by revenue => plan, share(sum(fee))
  collection ratio, collected over charged, monthly => month(dt), sum(paid) / sum(fee)
  Who owes the most (fee minus paid)? top 5 => pt, sum(fee - paid) sort sum(fee - paid) desc limit 5
  each dentist's highest earning procedure => doc, proc, sum(fee) sort sum(fee) desc limit 1 per doc
  yoy collections change => year(dt), change(sum(paid))
  age histogram for crowns => age where proc = 'Crown'
  chair time vs fee, coloured by procedure => mins, fee, proc
  which tooth was filled => none
  is Olive Tran allergic to anything => none
---
workbook: ward-stays
tables:
  adm:
    names: Admissions; ip_spells; Inpatient Stays
    rows: admission/admissions; stay/stays; spell/spells
    columns:
      num: id | Spell No; spell_id; Admission ID | spell number
      ward: link wards | Ward ID; ward_id; Ward Ref | ward
      doc: link docs | Consultant ID; cons_id; Doctor Ref | consultant
      sex: category | Sex; sex; Gender | sex | values F=women=female; M=men=male
      age: level 16..100 | Age; age_adm; Age at Admission | age | high oldest | low youngest | more older than
      route: category | Admission Type; adm_method; Route | admission type | values Emergency=unplanned; Elective=planned; Transfer=transfers
      came: date 2023..2025 | Admitted; adm_dt; Date In | admission date | high latest | low earliest | verbs admitted
      went: date blanks 2023..2025 | Discharged; disch_dt; Date Out | discharge date | verbs discharged; went home
      los: level 0..48 | Length of Stay; los; Nights | length of stay; LOS | high longest | low shortest | verbs stayed | units nights
      xlos: level 1..20 | Expected Stay; exp_los; Expected Nights | expected stay
      cost: money 400..42000 | Cost; spell_cost; Cost (£) | cost | high costliest
      re: flag | Readmitted; readmit_30d; Readmission | readmission | yes were readmitted; came back | no were not readmitted
  wards:
    names: Wards; ward_list; Units
    rows: ward/wards; unit/units
    columns:
      id: id | Ward ID; ward_id; Ward Ref | ward number
      title: name | Ward; ward_nm; Unit | ward name | values Nightingale; Beech; Harvey; Kestrel; Seacole; Rowan
      wing: category | Wing; building; Block | wing | values East; West; Tower
      beds: amount 8..36 | Beds; bed_cnt; Bed Count | beds | high biggest | low smallest
      rn: amount 8..50 | Nurses; nurse_wte; Nursing Staff | nurses
  docs:
    names: Consultants; medical_staff; Doctors
    rows: consultant/consultants; doctor/doctors
    columns:
      id: id | Consultant ID; cons_id; Doctor Ref | consultant number
      who: person | Consultant; cons_nm; Doctor | doctor name | values Nia Campbell; Otto Weber
      spec: category | Specialty; spec_desc; Service | specialty | values Cardiology=heart=cardiologists; Orthopaedics=ortho; Geriatrics=elderly care; Respiratory=chest
      loc: flag | Locum; is_locum; Temporary | locum flag | yes are locums | no are permanent
questions: |
  Who's on Beech with no discharge date? Whole rows please. => * where ward.title = 'Beech' and went blank
  Otto Weber's specialty => from docs spec where who = 'Otto Weber'
  wards in the Tower and their beds => from wards title, beds where wing = 'Tower'
  which wards take ortho patients => distinct ward.title where doc.spec = 'Orthopaedics'
  avg LOS, emergency, elderly care => avg(los) where route = 'Emergency' and doc.spec = 'Geriatrics'
  how many beds altogether => from wards sum(beds)
  How many women over 75 were readmitted? => count where sex = 'F' and age > 75 and re = yes
  total nights spent on Harvey in 2024 => sum(los) where ward.title = 'Harvey' and came = {2024}
  how many cardiologists are locums => from docs count where spec = 'Cardiology' and loc = yes
  admissions by specialty and route => doc.spec, route, count
  actual and expected stay per consultant => doc.who, avg(los), avg(xlos)
  cost by wing => ward.wing, sum(cost)
  age by ward and sex => ward.title, sex, avg(age)
  Which ward has the longest average stay? => ward.title, avg(los) sort avg(los) desc limit 1
  ward with the most nurses => from wards title sort rn desc limit 1
  five costliest planned spells => * where route = 'Elective' sort cost desc limit 5
  doctors by number of readmissions, most first => doc.who, count where re = yes sort count desc
  discharges by day of week => weekday(went), count
  chest admissions each month => month(came), count where doc.spec = 'Respiratory'
  how many went home yesterday from Rowan => count where went = {yesterday} and ward.title = 'Rowan'
  Nia Campbell's admissions over the last three weeks => * where doc.who = 'Nia Campbell' and came = {last three weeks}
  stayed longer than expected => * where los > xlos
  wards with fewer nurses than beds => from wards title where rn < beds
  men aged 40-60, not transfers => * where sex = 'M' and age between 40 and 60 and route != 'Transfer'
  above-average cost stays under locums => * where cost > avg and doc.loc = yes
  consultants with more than 30 admissions last year => doc.who, count where came = {last year} having count > 30
  specialties with median LOS over 7 => doc.spec, median(los) having median(los) > 7
  readmission rate per ward => ward.title, portion(count if re = yes)
  what % of cost is from stays of 21+ nights => portion(sum(cost) if los >= 21)
  nurse to bed ratio by wing => from wards wing, sum(rn) / sum(beds)
  cost per night by specialty => doc.spec, sum(cost) / sum(los)
  2 longest stays on each ward => * sort los desc limit 2 per ward.title
  growth in emergency admissions by quarter => quarter(came), growth(count) where route = 'Emergency'
  age against length of stay => age, los
  bar chart doctors by specialty => from docs spec, count
  what was the diagnosis for spell 4410 => none
  how many beds will we need in winter => none
---
workbook: home-care-rota
tables:
  visits:
    names: Care Visits; ecm_visits; Home Calls
    rows: visit/visits; call/calls
    columns:
      num: id | Visit ID; visit_id; Call No | visit number
      client: person | Client; su_name; Service User | client; service user | values Mabel Frost; Stanley Oduya
      carer: person | Carer; care_worker; Attended By | carer; care worker | values Jade Whitby; Ana Pires
      round: category | Round; run_nm; Patch | round; patch | values Town; Villages=rural; Seafront; Hillside
      task: category | Care Type; task_type; Purpose | care type | values Personal Care=washing; Medication=meds; Meal=meals; Companionship=social; Shopping
      at: datetime 2024..2025 | Arrived; clock_in; Start | arrival time | high latest | low earliest | verbs visited
      plan: amount 15..120 | Planned (min); plan_min; Commissioned | planned minutes; commissioned time
      mins: amount 5..140 | Actual (min); act_min; Minutes | minutes; actual minutes; time | high longest | low shortest | more longer than | less shorter than | units minutes
      mi: amount 0.0..18.0 | Mileage; travel_mi; Miles | mileage; miles | verbs drove; travelled | units miles
      chg: money 7.00..64.00 | Charge; chg_amt; Billed (£) | charges; income
      fund: category | Funder; funded_by; Paid By | funder | values Council=local authority; Private=self funded; Health Service
      note: notes blanks | Notes; care_note; Comments | notes | values refused medication; seemed confused today; had a fall overnight; in good spirits; family visiting
      two: flag | Double Up; two_carers; Double Handed | double up | yes needed two carers; were double handed | no were single handed
questions: |
  Who went in to Mabel Frost yesterday and at what times? => carer, at where client = 'Mabel Frost' and at = {yesterday}
  notes on Stanley Oduya this week => note where client = 'Stanley Oduya' and at = {this week}
  clients on the Seafront patch => distinct client where round = 'Seafront'
  double handed rural calls => * where two = yes and round = 'Villages'
  Jade Whitby's miles for last month, for her expenses => sum(mi) where carer = 'Jade Whitby' and at = {last month}
  how many different carers has Mabel Frost had => distinct(carer) where client = 'Mabel Frost'
  what do we bill the local authority for September 2025 => sum(chg) where fund = 'Council' and at = {September 2025}
  meds calls last how long typically => avg(mins) where task = 'Medication'
  calls shorter than 15 minutes, count => count where mins < 15
  commissioned against actual minutes per client => client, sum(plan), sum(mins)
  visits by round and care type => round, task, count
  income by funder => fund, sum(chg)
  how many service users does each carer see => carer, distinct(client)
  who drives the most => carer, sum(mi) sort sum(mi) desc limit 1
  six clients getting the most time => client, sum(mins) sort sum(mins) desc limit 6
  Ana Pires' shortest visit => * where carer = 'Ana Pires' sort mins asc limit 1
  Which patch has the fewest clients? => round, distinct(client) sort distinct(client) asc limit 1
  meal visits by hour => hour(at), count where task = 'Meal'
  weekend minutes per carer => carer, sum(mins) where at = {weekend}
  last time anyone saw Stanley Oduya => max(at) where client = 'Stanley Oduya'
  private income by quarter => quarter(at), sum(chg) where fund = 'Private'
  visits cut short, actual under planned => * where mins < plan
  any notes about a fall in the past 7 days => * where note contains 'fall' and at = {past 7 days}
  which carers leave the notes empty => distinct carer where note blank
  notes beginning with refused => * where note starts 'refused'
  clients seen by more than 8 different carers => client, distinct(carer) having distinct(carer) > 8
  carers with fewer than 10 visits last week => carer, count where at = {last week} having count < 10
  what share of time is washing => portion(sum(mins) if task = 'Personal Care')
  % double handed by round => round, portion(count if two = yes)
  mileage at 0.45 a mile, per carer => carer, sum(mi) * 0.45
  avg actual minus planned by care type => task, avg(mins - plan)
  each client's most frequent carer => client, carer, count sort count desc limit 1 per client
  weekly change in visits => week(at), change(count)
  graph monthly income split by funder => month(at), fund, sum(chg)
  planned vs actual scatter => plan, mins
  who is Mabel Frost's next of kin => none
  what's the key safe code => none
---
workbook: pharmacy-dispensing
tables:
  rx:
    names: Prescriptions; rx_fills; Dispensing Log
    rows: prescription/prescriptions; script/scripts; fill/fills
    columns:
      ref: code | Rx No; rx_num; Script ID | prescription number
      pt: person | Patient; pt_nm; Dispensed To | patient | values Iris Dunlop; Malik Reed
      drug: category | Drug; drug_nm; Medicine | drug; medicine; medication | values Metformin; Amoxicillin; Atorvastatin=statin; Sertraline; Salbutamol; Omeprazole
      form: category | Form; dose_form; Presentation | form | values TAB=tablets=pills; CAP=capsules; LIQ=liquid=syrup; INH=inhaler=inhalers
      doc: person | Prescriber; prescriber; Doctor | prescriber; doctor | values Helen Strand | by prescribed by; from
      br: category | Branch; store; Pharmacy | branch | values High Street; Health Centre; Parkside
      wr: date 2024..2025 | Written; written_dt; Rx Date | date written | verbs written; prescribed
      dt: date 2024..2025 | Filled; fill_dt; Dispensed On | fill date | high latest | low earliest | verbs filled; dispensed
      qty: amount 1..180 | Quantity; qty_disp; Qty | quantity; units | units units
      ref2: grade 0..6 | Refills Left; refills_rem; Repeats | refills; repeats | units refills
      cost: money 0.80..140.00 | Drug Cost; acq_cost; Cost ($) | cost | high most expensive | low cheapest
      reimb: money 1.00..160.00 | Reimbursed; reimb_amt; Paid ($) | reimbursement; revenue
      wait: level blanks 2..55 | Wait (min); wait_min; Waiting Time | wait | verbs waited | units minutes
      gen: flag | Generic; is_generic; Generic? | generic flag | yes are generic | no are branded; are brand name
questions: |
  what is Iris Dunlop taking => distinct drug where pt = 'Iris Dunlop'
  refills left on RX-550912 => ref2 where ref = 'RX-550912'
  branded scripts from Helen Strand => * where gen = no and doc = 'Helen Strand'
  Need patient and fill date for all Amoxicillin syrup. There's a recall. => pt, dt where drug = 'Amoxicillin' and form = 'LIQ'
  how many patients are on Metformin => distinct(pt) where drug = 'Metformin'
  how many Metformin scripts => count where drug = 'Metformin'
  units of Sertraline dispensed last month => sum(qty) where drug = 'Sertraline' and dt = {last month}
  avg wait Parkside => avg(wait) where br = 'Parkside'
  dearest inhaler cost => max(cost) where form = 'INH'
  cost and reimbursement per medicine => drug, sum(cost), sum(reimb)
  fills by branch and form => br, form, count
  generic against branded, mean cost => gen, avg(cost)
  statin scripts per prescriber => doc, count where drug = 'Atorvastatin'
  most dispensed drug at High Street by number of scripts => drug, count where br = 'High Street' sort count desc limit 1
  top 5 doctors by revenue => doc, sum(reimb) sort sum(reimb) desc limit 5
  who waited longest => pt sort wait desc limit 1
  Malik Reed's most recent fill => * where pt = 'Malik Reed' sort dt desc limit 1
  Salbutamol by month of the year => monthOfYear(dt), count where drug = 'Salbutamol'
  wait by weekday and branch => weekday(dt), br, avg(wait)
  written in June 2025, filled after July 2025 => * where wr = {June 2025} and dt > {July 2025}
  revenue this quarter to date => sum(reimb) where dt = {this quarter to date}
  fills where we were reimbursed less than cost => * where reimb < cost
  patients with no refills left on Omeprazole => distinct pt where ref2 = 0 and drug = 'Omeprazole'
  tablets or capsules with qty over 90 => * where form in ('TAB', 'CAP') and qty > 90
  longer than average waits, not Health Centre => * where wait > avg and br != 'Health Centre'
  patients on 4 or more different drugs => pt, distinct(drug) having distinct(drug) >= 4
  branches with avg wait > 20 => br, avg(wait) having avg(wait) > 20
  generic rate by prescriber => doc, portion(count if gen = yes)
  each drug as % of cost => drug, share(sum(cost))
  gross margin by branch: reimbursed - cost => br, sum(reimb - cost)
  mean days between written and filled => avg(dt - wr)
  top 3 medicines by quantity per branch => br, drug, sum(qty) sort sum(qty) desc limit 3 per br
  script volume growth per month => month(dt), growth(count)
  line of weekly fills by branch => week(dt), br, count
  cost vs reimbursed => cost, reimb
  side effects of Sertraline => none
  how many Warfarin scripts => count where drug = missing 'Warfarin'
---
workbook: theatre-list
tables:
  ops:
    names: Operations; or_cases; Theatre Log
    rows: operation/operations; case/cases; surgery/surgeries
    columns:
      num: id | Case No; case_id; Op Ref | case number
      proc: category | Procedure; proc_nm; Operation Name | procedure | values Hip Replacement=hips; Cataract=cataracts; Hernia Repair=hernias; Tonsillectomy=tonsils; Gallbladder; Knee Arthroscopy
      surg: person | Surgeon; surgeon_nm; Operator | surgeon | values Leila Haddad; Rory Quinn
      room: grade 1..8 | Theatre; or_no; Room | theatre; operating room
      an: category | Anaesthetic; anaes_type; Anesthesia | anaesthetic | values GA=general; LA=local; Spinal | by under
      asa: grade 1..4 | ASA Grade; asa; Risk Class | ASA grade; risk class
      listed: date 2022..2025 | Listed; listed_dt; Added to List | listing date | verbs listed
      at: datetime 2023..2025 | Start; knife_ts; Start Time | start time; operation date | high latest | low first | verbs performed; operated; done
      plan: level 15..200 | Booked (min); sched_min; Planned Time | booked time; planned time
      mins: level 10..280 | Duration (min); act_min; Actual Time | duration; operating time | high longest | low quickest | verbs took | units minutes
      ml: level blanks 0..1400 | Blood Loss (ml); ebl_ml; EBL | blood loss | units ml
      kit: money 40..5200 | Consumables; supply_cost; Supplies (£) | consumables; supplies; cost
      dc: flag | Day Case; is_daycase; Same Day | day case flag | yes were day cases; went home the same day | no stayed overnight
      comp: flag | Complication; had_comp; Complications | complication | yes had complications | no were uncomplicated
questions: |
  theatre 3's cases today => * where room = 3 and at = {today}
  who operated on case 2214 => surg where num = 2214
  What procedures does Rory Quinn perform? => distinct proc where surg = 'Rory Quinn'
  case no and blood loss for hips with complications => num, ml where proc = 'Hip Replacement' and comp = yes
  How long does Leila Haddad take over a gallbladder? => avg(mins) where surg = 'Leila Haddad' and proc = 'Gallbladder'
  cataracts done under local in 2024, number => count where proc = 'Cataract' and an = 'LA' and at = {2024}
  total operating minutes last week => sum(mins) where at = {last week}
  surgeons doing tonsils - how many => distinct(surg) where proc = 'Tonsillectomy'
  supplies spend for day cases => sum(kit) where dc = yes
  booked vs actual time by procedure => proc, avg(plan), avg(mins)
  volume by surgeon by year => surg, year(at), count
  EBL by ASA => asa, avg(ml)
  anaesthetic used for hernias, with counts => an, count where proc = 'Hernia Repair'
  quickest surgeon at cataracts on average => surg, avg(mins) where proc = 'Cataract' sort avg(mins) asc limit 1
  3 cases with the greatest blood loss => * sort ml desc limit 3
  busiest operating room => room, count sort count desc limit 1
  procedures from most to least spent on consumables => proc, sum(kit) sort sum(kit) desc
  Saturday operations this year => * where at = {Saturday} and at = {this year}
  cases by start hour => hour(at), count
  listed before 2024 but done in 2025 => * where listed < {2024} and at = {2025}
  date of Rory Quinn's first hip => min(at) where surg = 'Rory Quinn' and proc = 'Hip Replacement'
  how many overran their booked time => count where mins > plan
  ASA 3 or 4 day cases => * where asa in (3, 4) and dc = yes
  under general with blood loss unrecorded => * where an = 'GA' and ml blank
  had complications or lost more than 1000 ml => * where (comp = yes or ml > 1000)
  surgeons with fewer than 10 hips => surg, count where proc = 'Hip Replacement' having count < 10
  procedures averaging over 90 min => proc, avg(mins) having avg(mins) > 90
  complication rate by surgeon => surg, portion(count if comp = yes)
  day case rate, quarter by quarter => quarter(at), portion(count if dc = yes)
  average overrun per theatre, actual minus booked => room, avg(mins - plan)
  days waited from listed to start, median by procedure => proc, median(at - listed)
  highest volume surgeon for each procedure => proc, surg, count sort count desc limit 1 per proc
  cumulative cases by month in 2025 => month(at), running(count) where at = {2025}
  booked against actual, coloured by anaesthetic => plan, mins, an
  duration histogram for Knee Arthroscopy => mins where proc = 'Knee Arthroscopy'
  who was the scrub nurse => none
  how many operations were cancelled => none
