workbook: solicitors-case-files
tables:
  matters:
    names: Matters; matter_list; Case Files
    rows: matter/matters; case/cases; file/files
    columns:
      ref: code | Matter No; matter_ref; File Ref | matter number; file reference
      client: link clients | Client ID; client_id; Client Ref | client
      lead: link lawyers | Lead Lawyer; lead_atty_id; Responsible | lead lawyer; lawyer
      area: category | Practice Area; prac_area; Work Type | practice area; area of law | values Employment; Property=real estate; IP=intellectual property=patents; Litigation=disputes; Corporate=M&A
      st: category | Status; matter_st; Stage | status | values Active=open=live; Settled; Won; Lost; On Hold=paused
      opened: date 2019..2025 | Opened; open_dt; Instructed On | open date | high newest | low oldest | verbs opened; instructed
      closed: date blanks 2020..2025 | Closed; close_dt; Concluded | close date | verbs closed; concluded
      quote: money 1000..200000 | Fee Estimate; fee_est; Quoted (£) | estimate; quote | verbs quoted
      fees: money 500..260000 | Fees Billed; billed_amt; Billed (£) | fees; billings; revenue | high biggest; most lucrative | low smallest | verbs billed
      hrs: amount 2..900 | Hours; tot_hrs; Time Recorded | hours; time | units hours
      pb: flag | Fixed Fee; is_fixed; Fixed? | fixed fee flag | yes are fixed fee | no are billed hourly
  clients:
    names: Clients; client_master; Client Book
    rows: client/clients
    columns:
      id: id | Client ID; client_id; Client Ref | client number
      title: company | Client; client_nm; Client Name | client name | values Marlow Estates; Zenith Pharma
      ind: category | Sector; industry; Market | sector; industry | values Retail=retailers; Energy; Healthcare; Technology=tech
      ctry: country | Country; domicile; Jurisdiction | country | values Ireland=Irish; Switzerland=Swiss
  lawyers:
    names: Lawyers; fee_earners; Attorneys
    rows: lawyer/lawyers; attorney/attorneys; solicitor/solicitors
    columns:
      id: id | Lawyer ID; atty_id; FE No | lawyer number
      who: person | Lawyer; atty_nm; Name | lawyer name | values Grace Whitlock; Anil Mehra
      lvl: category | Level; title; Rank | level; rank | values Partner=partners; Associate=associates; Trainee=trainees
      office: city | Office; office_loc; Based | office | values London; Manchester
      rate: price 120..950 | Hourly Rate; std_rate; Rate (£) | rate | high most expensive | low cheapest | verbs charged
      qual: year 1988..2025 | Qualified; admit_yr; Year Admitted | qualification year | verbs qualified; admitted
questions: |
  who's leading MT-2207 and who is the client => lead.who, client.title where ref = 'MT-2207'
  live files for Marlow Estates => * where st = 'Active' and client.title = 'Marlow Estates'
  What does Anil Mehra charge? => from lawyers rate where who = 'Anil Mehra'
  our Swiss clients => from clients * where ctry = 'Switzerland'
  how much have we billed Zenith Pharma for patents => sum(fees) where client.title = 'Zenith Pharma' and area = 'IP'
  how many cases has Grace Whitlock won => count where lead.who = 'Grace Whitlock' and st = 'Won'
  number of partners in Manchester => from lawyers count where lvl = 'Partner' and office = 'Manchester'
  avg hours on fixed fee employment matters => avg(hrs) where pb = yes and area = 'Employment'
  How many clients have an open dispute? => distinct(client) where st = 'Active' and area = 'Litigation'
  billings by sector => client.ind, sum(fees)
  active caseload per lawyer => lead.who, count where st = 'Active'
  rates by level and office => from lawyers lvl, office, avg(rate)
  quoted vs billed for each practice area => area, sum(quote), sum(fees)
  clients by country => from clients ctry, count
  top 10 clients by fees => client.title, sum(fees) sort sum(fees) desc limit 10
  which associate has billed the most => lead.who, sum(fees) where lead.lvl = 'Associate' sort sum(fees) desc limit 1
  cheapest solicitor in London => from lawyers who where office = 'London' sort rate asc limit 1
  What's the oldest matter that's still on hold? => * where st = 'On Hold' sort opened asc limit 1
  areas of law ranked by hours => area, sum(hrs) sort sum(hrs) desc
  new matters per quarter from tech clients => quarter(opened), count where client.ind = 'Technology'
  fees on files closed last year => sum(fees) where closed = {last year}
  attorneys admitted since 2020 => from lawyers * where qual >= 2020
  opened in the past 30 days, with client name and area => client.title, area where opened = {past 30 days}
  matters billed over estimate => * where fees > quote
  won, lost or settled but missing a close date => * where st in ('Won', 'Lost', 'Settled') and closed blank
  lawyers charging above the average rate => from lawyers who where rate > avg
  non-Irish clients' matters over £100k billed => * where client.ctry != 'Ireland' and fees > 100000
  clients with five or more matters => client.title, count having count >= 5
  lawyers who billed under 50k in total => lead.who, sum(fees) having sum(fees) < 50000
  win rate by lead lawyer => lead.who, portion(count if st = 'Won')
  each office's share of revenue => lead.office, share(sum(fees))
  effective rate, fees over hours, by practice area => area, sum(fees) / sum(hrs)
  how many days from opened to closed on average for real estate => avg(closed - opened) where area = 'Property'
  biggest client by fees in each sector => client.ind, client.title, sum(fees) sort sum(fees) desc limit 1 per client.ind
  growth in matters opened year on year => year(opened), growth(count)
  stacked bar of matters by area and status => area, st, count
  plot rate against year qualified => from lawyers rate, qual
  who was opposing counsel on MT-2207 => none
  are we going to win MT-2207 => none
---
workbook: court-docket
tables:
  cases:
    names: Docket; civil_cases; Court List
    rows: case/cases; claim/claims; lawsuit/lawsuits
    columns:
      ref: code | Case No; docket_no; Claim Number | case number; docket number
      pl: person | Claimant; plaintiff; Filed By | claimant; plaintiff | values Dora Finch | by brought by
      df: company | Defendant; def_nm; Against | defendant | values Rapid Lettings; Crown Motors | by against
      judge: person | Judge; judge_nm; Heard By | judge | values Alma Reyes; Peter Lund | by before; heard by
      kind: category | Case Type; case_cat; Nature of Claim | case type | values Contract; Tenancy=landlord=housing; Injury=personal injury; Debt; Consumer
      court: city | Courthouse; venue; Court | court; venue | values Salem; Dayton; Fresno | by in
      filed: date 2020..2025 | Filed; filing_dt; Date Issued | filing date | high newest | low oldest | verbs filed; issued
      heard: date blanks 2021..2026 | Hearing Date; hrg_dt; Listed For | hearing date | verbs heard; listed
      ask: money 200..90000 | Amount Claimed; claim_amt; Claimed ($) | amount claimed; claim value | high largest | low smallest | verbs claimed; sought
      got: money blanks 0..80000 | Awarded; award_amt; Judgment ($) | award; damages | verbs awarded
      adj: grade 0..6 | Adjournments; n_adjourn; Postponements | adjournments; postponements
      res: category | Outcome; disposition; Result | outcome | values Upheld; Dismissed=thrown out; Settled; Pending=undecided; Default=default judgment
      rep: flag | Represented; has_counsel; Lawyer? | representation | yes had a lawyer; were represented | no had no lawyer; were self-represented
questions: |
  Who is Dora Finch suing? => df where pl = 'Dora Finch'
  judge and hearing date for CV-11873 => judge, heard where ref = 'CV-11873'
  undecided cases against Rapid Lettings => * where res = 'Pending' and df = 'Rapid Lettings'
  judges sitting in Fresno => distinct judge where court = 'Fresno'
  how many did Peter Lund dismiss => count where judge = 'Peter Lund' and res = 'Dismissed'
  median award for personal injury => median(got) where kind = 'Injury'
  Total sought from Crown Motors? => sum(ask) where df = 'Crown Motors'
  how many separate defendants in housing cases => distinct(df) where kind = 'Tenancy'
  total adjournments at Dayton => sum(adj) where court = 'Dayton'
  outcomes per judge => judge, res, count
  claimed and awarded by case type => kind, sum(ask), sum(got)
  average award with a lawyer vs without => rep, avg(got)
  pending backlog by courthouse => court, count where res = 'Pending'
  who gets sued most => df, count sort count desc limit 1
  five largest debt claims => * where kind = 'Debt' sort ask desc limit 5
  Which judge awards the most on average? => judge, avg(got) sort avg(got) desc limit 1
  case that's been adjourned the most times => * sort adj desc limit 1
  smallest amount anybody claimed => min(ask)
  what's listed before Alma Reyes tomorrow => * where judge = 'Alma Reyes' and heard = {tomorrow}
  filings by year and type => year(filed), kind, count
  still pending and filed in 2022 or before => * where res = 'Pending' and filed <= {2022}
  hearings per weekday in Salem => weekday(heard), count where court = 'Salem'
  damages in cases heard during Q4 2024 => sum(got) where heard = {Q4 2024}
  cases with no hearing date => * where heard blank
  awarded the full amount claimed => * where got = ask
  contract or consumer claims between $5k and $20k => * where kind in ('Contract', 'Consumer') and ask between 5000 and 20000
  defendants with Motors in the name => distinct df where df contains 'Motors'
  plaintiffs who have filed more than three claims => pl, count having count > 3
  courts averaging over 2 postponements => court, avg(adj) having avg(adj) > 2
  settlement rate by case type => kind, portion(count if res = 'Settled')
  Of the self-represented, what percent were thrown out? => portion(count if res = 'Dismissed') where rep = no
  share of cases at each venue => court, share(count)
  avg wait from filing to hearing per court => court, avg(heard - filed)
  awarded as a ratio of claimed by judge => judge, sum(got) / sum(ask)
  top 3 awards in each court => * sort got desc limit 3 per court
  change in filings vs previous quarter => quarter(filed), change(count)
  scatter claimed vs awarded => ask, got
  pie of outcomes for tenancy => res, count where kind = 'Tenancy'
  how many were appealed => none
  why was CV-11873 dismissed => none
---
workbook: physio-clinic
tables:
  appts:
    names: Appointments; appt_diary; Clinic Bookings
    rows: appointment/appointments; session/sessions; visit/visits
    columns:
      num: id | Appt No; appt_id; Booking | appointment number
      pt: link patients | Patient ID; pt_id; MRN | patient
      phys: person | Physio; clinician; Seen By | physio; therapist; clinician | values Nina Sorel; Owen Pratt | by with; seen by
      at: datetime 2023..2026 | Appointment Time; appt_ts; When | date; time | high latest | low first | verbs seen
      kind: category | Type; appt_type; Treatment | treatment; type | values Initial=assessment=assessments; Follow-up=review; Massage; Hydro=hydrotherapy=pool
      part: category | Complaint; body_area; Problem Area | complaint; problem | values Knee=knees; Back; Shoulder=shoulders; Neck; Ankle | by for
      len: amount 15..90 | Minutes; dur_min; Length | length; minutes | high longest | low shortest | units minutes
      before: level 2..10 | Pain Before; pain_pre; Pain In | pain before; starting pain
      after: level blanks 0..9 | Pain After; pain_post; Pain Out | pain after
      fee: money 30..120 | Fee; fee_amt; Charge (£) | fees; income; revenue | verbs paid; earned
      dna: flag | No Show; dna; Missed | no-show | yes were missed; were no-shows | no were attended
  patients:
    names: Patients; pt_register; Patient List
    rows: patient/patients; client/clients
    columns:
      id: id | Patient ID; pt_id; MRN | patient number
      who: person | Patient; pt_name; Full Name | patient name | values Harold Beck; Mei Wong
      sex: category | Sex; gender; M/F | sex; gender | values Female=women; Male=men
      dob: date 1938..2012 | Date of Birth; dob; Born | birth date | high youngest | low oldest | verbs born
      pay: category | Funding; payer; Paid By | funding; payer | values Self=self funded=private; Insurer=insured; Employer=company paid
      tel: phone blanks | Phone; tel_no; Mobile | phone number
      town: city | Town; home_town; Lives In | town | values Bath; Frome
questions: |
  Mei Wong's phone number => from patients tel where who = 'Mei Wong'
  Who is Nina Sorel seeing tomorrow, and at what time? => pt.who, at where phys = 'Nina Sorel' and at = {tomorrow}
  all Harold Beck's visits => * where pt.who = 'Harold Beck'
  which therapists do hydrotherapy => distinct phys where kind = 'Hydro'
  how many patients are on the register => from patients count
  how many different patients came about their knees last year => distinct(pt) where part = 'Knee' and at = {last year}
  income from insured patients => sum(fee) where pt.pay = 'Insurer'
  average starting pain for women with neck trouble => avg(before) where pt.sex = 'Female' and part = 'Neck'
  no-shows for Owen Pratt => * where dna = yes and phys = 'Owen Pratt'
  minutes of massage delivered => sum(len) where kind = 'Massage'
  sessions by complaint and sex => part, pt.sex, count
  pain before and after by treatment => kind, avg(before), avg(after)
  patients per town => from patients town, count
  revenue by payer => pt.pay, sum(fee)
  who has missed the most appointments => pt.who, count where dna = yes sort count desc limit 1
  oldest patient in Frome => from patients who where town = 'Frome' sort dob asc limit 1
  Rank the physios on income. => phys, sum(fee) sort sum(fee) desc
  most common problem among men => part, count where pt.sex = 'Male' sort count desc limit 1
  Mei Wong's last three sessions => * where pt.who = 'Mei Wong' sort at desc limit 3
  patients born before 1950 => from patients * where dob < {1950}
  assessments per month => month(at), count where kind = 'Initial'
  which hour has most no shows => hour(at), count where dna = yes sort count desc limit 1
  fees this week from Bath patients => sum(fee) where at = {this week} and pt.town = 'Bath'
  when was Harold Beck first seen => min(at) where pt.who = 'Harold Beck'
  visits where pain after was worse than pain before => * where after > before
  patients we have no phone for => from patients * where tel blank
  back or shoulder sessions longer than 45 minutes => * where part in ('Back', 'Shoulder') and len > 45
  count appointments that aren't self funded => count where pt.pay != 'Self'
  patients with more than 10 visits => pt.who, count having count > 10
  clinicians who saw fewer than 15 different patients => phys, distinct(pt) having distinct(pt) < 15
  DNA rate by funding => pt.pay, portion(count if dna = yes)
  what percent of patients are women => from patients portion(count if sex = 'Female')
  average drop in pain, before minus after, per physio => phys, avg(before - after)
  fee per minute by type => kind, sum(fee) / sum(len)
  running income by week this year => week(at), running(sum(fee)) where at = {this year}
  each therapist's top complaint => phys, part, count sort count desc limit 1 per phys
  bar chart of visits by weekday coloured by physio => weekday(at), phys, count
  pie of patients by funding => from patients pay, count
  what medication is Harold Beck on => none
  who is Mei Wong's GP => none
---
workbook: vet-surgery
tables:
  visits:
    names: Consultations; vet_visits; Surgery Day Book
    rows: consultation/consultations; visit/visits; consult/consults
    columns:
      num: id | Visit No; visit_id; Ref | visit number
      pet: firstname | Pet; pet_nm; Animal Name | pet; animal | values Biscuit; Luna; Rocco
      owner: person | Owner; client_nm; Client | owner; client | values Jean Abbott; Sol Weiss
      sp: category | Species; species_cd; Animal Type | species | values Canine=dog=dogs; Feline=cat=cats; Rabbit=rabbits=bunnies; Avian=birds; Reptile=reptiles
      why: category | Reason; visit_rsn; Presenting For | reason | values Vaccination=jabs=boosters; Dental=teeth; Neutering=spay; Injury=injuries; Skin=itching; Check-up | by for
      vet: person | Vet; vet_nm; Clinician | vet | values Clare Dunn; Hamid Azar | by seen by
      dt: date 2022..2025 | Date; visit_dt; Seen On | date | high most recent | low first | verbs seen; came in
      age: level 0..19 | Age; age_yrs; Age (years) | age | high oldest | low youngest | more older than | less younger than | units years old; years
      kg: level 0.2..65.0 | Weight (kg); wt; Kg | weight | high heaviest | low lightest | more heavier than | verbs weighed | units kg
      bill: money 20..2800 | Bill; inv_total; Total (£) | bill; takings; revenue | high most expensive | low cheapest | verbs spent; paid
      drugs: money 0..400 | Medication Cost; rx_amt; Drugs (£) | medication; drugs
      ins: company blanks | Insurer; ins_co; Insured With | insurer | values PawSure
      ooh: flag | Out of Hours; ooh; Emergency | emergency flag | yes were emergencies; were out of hours | no were in normal hours
questions: |
  who owns Rocco => owner where pet = 'Rocco'
  Biscuit's weight and date at each visit, in date order => kg, dt where pet = 'Biscuit' sort dt asc
  What pets does Jean Abbott have? => distinct pet where owner = 'Jean Abbott'
  emergency rabbit visits => * where ooh = yes and sp = 'Rabbit'
  what does a cat dental cost on average => avg(bill) where sp = 'Feline' and why = 'Dental'
  how many jabs did we give last month => count where why = 'Vaccination' and dt = {last month}
  How many dog owners do we see? => distinct(owner) where sp = 'Canine'
  Sol Weiss total spend => sum(bill) where owner = 'Sol Weiss'
  median age at neutering => median(age) where why = 'Neutering'
  takings and drugs per vet => vet, sum(bill), sum(drugs)
  visits by species and reason => sp, why, count
  weight by species => sp, avg(kg)
  Clare Dunn's consults broken down by reason => why, count where vet = 'Clare Dunn'
  which pet was the heaviest => pet sort kg desc limit 1
  top ten clients by spend in 2025 => owner, sum(bill) where dt = {2025} sort sum(bill) desc limit 10
  who does the most emergencies => vet, count where ooh = yes sort count desc limit 1
  how old was the oldest cat => max(age) where sp = 'Feline'
  3 most expensive injury visits => * where why = 'Injury' sort bill desc limit 3
  when did Luna last come in => max(dt) where pet = 'Luna'
  itching cases by month of year => monthOfYear(dt), count where why = 'Skin'
  revenue on Sundays => sum(bill) where dt = {Sundays}
  birds seen since 15 August 2024 => * where sp = 'Avian' and dt >= {15 August 2024}
  quarterly takings for Hamid Azar => quarter(dt), sum(bill) where vet = 'Hamid Azar'
  bills over 1000 with no insurer => * where bill > 1000 and ins blank
  how many visits weren't dogs or cats => count where sp not in ('Canine', 'Feline')
  dogs older than 10 or heavier than 40 kg => * where sp = 'Canine' and (age > 10 or kg > 40)
  consults with higher than average medication cost => * where drugs > avg
  owners with more than 2 different pets => owner, distinct(pet) having distinct(pet) > 2
  reasons where the average bill is over £300 => why, avg(bill) having avg(bill) > 300
  what share of revenue is out of hours => portion(sum(bill) if ooh = yes)
  % of visits by species => sp, share(count)
  bill less drugs, summed per vet => vet, sum(bill - drugs)
  VAT at 20% on last quarter's takings => sum(bill) * 0.2 where dt = {last quarter}
  commonest reason per species => sp, why, count sort count desc limit 1 per sp
  monthly revenue growth => month(dt), growth(sum(bill))
  age vs weight for dogs, scatter => age, kg where sp = 'Canine'
  show visits over time => month(dt), count
  what breed is Biscuit => none
  how many horses have we seen => count where sp = missing 'Horse'
  which pets are microchipped => none
---
workbook: lab-turnaround
tables:
  tests:
    names: Specimens; lims_worklist; Lab Requests
    rows: specimen/specimens; sample/samples; request/requests
    columns:
      ref: code | Accession No; acc_no; Sample ID | accession number; sample id
      test: category | Test; test_cd; Panel | test; panel | values FBC=blood count; HbA1c; Lipids=cholesterol; TFT=thyroid; Culture=cultures; Troponin
      src: category | Requested From; req_loc; Source | source; requesting location | values ED=emergency=A&E; ICU=intensive care; GP=family doctors; Outpatients; Maternity | by from
      doc: person | Requester; req_dr; Ordering Doctor | doctor; requester | values Leo Brandt; Asha Pillai | by ordered by
      mach: category | Analyser; instr_id; Instrument | analyser; instrument | values Orca; Heron; Lynx | by run on
      at: datetime 2024..2025 | Received; rcvd_ts; Booked In | time received | high latest | low earliest | verbs received; arrived
      tat: level 10..2900 | Turnaround (min); tat_min; TAT | turnaround; TAT | high slowest | low quickest | more slower than | less quicker than | verbs took | units minutes; mins
      tgt: level 60..2880 | Target (min); tat_target; Target TAT | target
      ml: level 0.5..10.0 | Volume (ml); vol_ml; Sample Vol | volume | units ml
      cost: money 1.50..48.00 | Cost; test_cost; Reagent Cost | cost; spend | high dearest
      rej: category blanks | Rejection Reason; rej_rsn; Reject Code | rejection reason | values Haemolysed; Clotted=clots; Unlabelled=no label; Insufficient=too small
      stat: flag | Urgent; is_stat; STAT | urgency | yes are urgent; were marked STAT | no are routine
      abn: flag | Abnormal; abn_flag; Out of Range | abnormal flag | yes were abnormal; came back out of range | no were normal
questions: |
  who ordered SP-660231, and which test => doc, test where ref = 'SP-660231'
  abnormal troponins from A&E today => * where abn = yes and test = 'Troponin' and src = 'ED' and at = {today}
  what tests run on Heron => distinct test where mach = 'Heron'
  median TAT for urgent blood counts => median(tat) where stat = yes and test = 'FBC'
  How many samples came from intensive care last week? => count where src = 'ICU' and at = {last week}
  what did Leo Brandt's requests cost => sum(cost) where doc = 'Leo Brandt'
  how many doctors order thyroid panels => distinct(doc) where test = 'TFT'
  smallest volume we've had from Maternity => min(ml) where src = 'Maternity'
  turnaround by analyser and urgency => mach, stat, avg(tat)
  workload and spend per test => test, count, sum(cost)
  clotted specimens by source => src, count where rej = 'Clotted'
  min, median and max TAT for each panel => test, min(tat), median(tat), max(tat)
  slowest 15 urgent samples => * where stat = yes sort tat desc limit 15
  Which doctor marks the most things STAT? => doc, count where stat = yes sort count desc limit 1
  quickest instrument on average => mach, avg(tat) sort avg(tat) asc limit 1
  sources by spend, highest to lowest => src, sum(cost) sort sum(cost) desc
  GP arrivals by hour => hour(at), count where src = 'GP'
  avg turnaround at weekends => avg(tat) where at = {weekends}
  cultures per week in the last 2 months => week(at), count where test = 'Culture' and at = {last 2 months}
  busiest day in March 2025 => day(at), count where at = {March 2025} sort count desc limit 1
  when did Lynx last receive a sample => max(at) where mach = 'Lynx'
  how many missed the target turnaround => count where tat > tgt
  anything with a rejection reason, from Outpatients => * where rej not blank and src = 'Outpatients'
  cholesterol or HbA1c samples under 2 ml => * where test in ('Lipids', 'HbA1c') and ml < 2
  routine and normal, count => count where stat = no and abn = no
  requesters with 5 or more unlabelled samples => doc, count where rej = 'Unlabelled' having count >= 5
  tests whose mean TAT exceeds 240 minutes => test, avg(tat) having avg(tat) > 240
  abnormal rate by test => test, portion(count if abn = yes)
  percentage of ED samples done in 60 mins or less => portion(count if tat <= 60) where src = 'ED'
  each analyser's share of the workload => mach, share(count)
  average turnaround in hours by source, dividing by 60 => src, avg(tat / 60)
  mean of turnaround minus target for Orca => avg(tat - tgt) where mach = 'Orca'
  top 3 tests from each location => src, test, count sort count desc limit 3 per src
  cumulative cost by month => month(at), running(sum(cost))
  TAT histogram => tat
  line of daily samples, urgent vs routine => day(at), stat, count
  what was the patient's name for SP-660231 => none
  when was Orca last calibrated => none
