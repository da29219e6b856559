workbook: blood-pressure-trial
tables:
  subj:
    names: Participants; trial_subjects; Study Cohort
    rows: participant/participants; subject/subjects; patient/patients
    columns:
      id: code | Subject ID; subj_id; USUBJID | subject number
      arm: category | Arm; trt_grp; Treatment Group | arm; treatment; group | values Placebo=control; Low Dose; High Dose | by on; in
      site: city | Site; site_nm; Study Centre | site; centre | by at; in
      sex: category | Sex; gender; SEX | sex; gender | values F=women=female; M=men=male
      age: level 30..85 | Age; age_yrs; Age (years) | age | high oldest | low youngest | more older than | less younger than | units years old
      bmi: level 18.0..42.0 | BMI; bmi_bl; Body Mass Index | bmi; body mass index
      pre: level 130..190 | Baseline BP; sbp_bl; Systolic Before | baseline blood pressure; starting bp | units mmHg
      post: level blanks 110..180 | Final BP; sbp_end; Systolic After | final blood pressure; end bp | units mmHg
      rand: date 2022..2024 | Randomised; rand_dt; Enrolment Date | enrolment date | high last | low first | verbs enrolled; randomised; recruited
      smoke: flag | Smoker; smokes; Current Smoker | smoking | yes smoke; are smokers | no don't smoke; are non-smokers
      ae: category blanks | Side Effect; adverse_event; AE Term | side effect; adverse event | values Headache=headaches; Dizziness=dizzy; Nausea=felt sick; Cough | by with; reporting
      done: flag | Completed; completer; Finished Study | completion | yes completed; finished the study | no dropped out; withdrew
questions: |
  which arm is SUB-1044 in => arm where id = 'SUB-1044'
  side effects reported on high dose => distinct ae where arm = 'High Dose'
  ID, age and site of everyone who dropped out => id, age, site where done = no
  n on placebo => count where arm = 'Placebo'
  What is the mean baseline BP of female smokers? => avg(pre) where sex = 'F' and smoke = yes
  age range, min and max => min(age), max(age)
  how many centres recruited => distinct(site)
  median BMI in men older than 65 => median(bmi) where sex = 'M' and age > 65
  Table 1 please - count, mean age and mean BMI by arm => arm, count, avg(age), avg(bmi)
  final bp by treatment and sex => arm, sex, avg(post)
  dropouts per site => site, count where done = no
  placebo vs high dose on end bp, completers only => arm, avg(post) where arm in ('Placebo', 'High Dose') and done = yes
  best recruiting site => site, count sort count desc limit 1
  the three oldest women => * where sex = 'F' sort age desc limit 3
  Most frequent adverse event in the low dose group? => ae, count where arm = 'Low Dose' sort count desc limit 1
  sort non-smokers by BMI => * where smoke = no sort bmi asc
  when was the first patient randomised => min(rand)
  recruitment by month => month(rand), count
  subjects enrolled on or after 1 July 2023 => * where rand >= {1 July 2023}
  how many men joined in Q4 2022 => count where sex = 'M' and rand = {Q4 2022}
  whose pressure ended higher than baseline => * where post > pre
  completers with a missing final reading => * where done = yes and post blank
  how many felt sick or dizzy => count where ae in ('Nausea', 'Dizziness')
  BMI 25–30, not on placebo => * where bmi between 25 and 30 and arm != 'Placebo'
  count patients with above-average starting bp who smoke => count where pre > avg and smoke = yes
  sites that enrolled fewer than ten => site, count having count < 10
  centres with a mean age over 60 => site, avg(age) having avg(age) > 60
  dropout rate in each arm => arm, portion(count if done = no)
  What proportion had any side effect? => portion(count if ae not blank)
  percent getting final BP below 140, by treatment => arm, portion(count if post < 140)
  average drop from baseline to final by arm => arm, avg(pre - post)
  10 subjects with the largest fall in BP => * sort pre - post desc limit 10
  cumulative enrolment curve, monthly => month(rand), running(count)
  youngest participant at each site => * sort age asc limit 1 per site
  scatter baseline against final, by arm => pre, post, arm
  show how ages are distributed => age
  cholesterol by arm => none
  is the difference statistically significant => none
---
workbook: sleep-study
tables:
  nights:
    names: Nights; sleep_diary; Sleep Records
    rows: night/nights; entry/entries
    columns:
      id: id | Entry ID; rec_no; Diary No | entry number
      vol: link people | Volunteer ID; vol_ref; PID | volunteer
      on: date 2024..2025 | Night Of; sleep_dt; Date | date | high latest | verbs recorded
      hrs: level 3.0..10.5 | Hours Slept; tst_h; Total Sleep (h) | sleep; hours slept | high longest | low shortest | verbs slept | units hours
      bed: level 5.0..12.0 | Time in Bed; tib_h; In Bed (h) | time in bed
      lat: level 2..90 | Minutes to Fall Asleep; latency_min; Sleep Onset | latency; time to fall asleep | units minutes
      wakes: amount 0..9 | Awakenings; n_wake; Times Woken | awakenings; wake-ups | verbs woke
      cups: amount 0..6 | Coffees; caffeine_cups; Cups of Coffee | coffee; caffeine | verbs drank | units cups
      qual: category | Quality; sleep_qual; Self Rating | quality | values Poor=bad; Fair=okay; Good; Excellent=great
      screen: flag | Screen Before Bed; screen_use; Phone in Bed | screen use | yes involved screens | no were screen free
  people:
    names: Volunteers; participants; Panel
    rows: volunteer/volunteers; participant/participants
    columns:
      id: id | Volunteer ID; pid; No | volunteer number
      who: person | Name; vol_name; Participant | name
      job: category | Occupation; job; Profession | occupation; job | values Nurse=nurses; Teacher=teachers; Driver=drivers; Student=students; Retired=retirees
      type: category | Chronotype; chrono; Lark or Owl | chronotype | values Morning=larks=early birds; Evening=night owls; Neither
      dob: date 1950..2005 | Born; dob; Birth Date | date of birth | high youngest | low oldest | verbs born
      shift: flag | Shift Worker; shifts; Works Shifts | shift work | yes work shifts | no work regular hours
questions: |
  what does Ingrid Holm do for a living => from people job where who = 'Ingrid Holm'
  Tom Avery's dates and hours slept => on, hrs where vol.who = 'Tom Avery'
  who are the night owls => from people who where type = 'Evening'
  How much sleep do nurses get on average? => avg(hrs) where vol.job = 'Nurse'
  how many volunteers work shifts => from people count where shift = yes
  how many nights were rated bad => count where qual = 'Poor'
  how many participants have had an excellent night => distinct(vol) where qual = 'Excellent'
  longest it took anyone to fall asleep => max(lat)
  total cups drunk by students => sum(cups) where vol.job = 'Student'
  sleep by occupation => vol.job, avg(hrs)
  latency with and without screens, per chronotype => screen, vol.type, avg(lat)
  participants per job => from people job, count
  For each quality rating, average hours and average wake-ups. => qual, avg(hrs), avg(wakes)
  who sleeps least on average => vol.who, avg(hrs) sort avg(hrs) asc limit 1
  youngest retiree => from people who where job = 'Retired' sort dob desc limit 1
  top 3 coffee drinkers => vol.who, sum(cups) sort sum(cups) desc limit 3
  five shortest nights for shift workers => * where vol.shift = yes sort hrs asc limit 5
  avg sleep by day of week => weekday(on), avg(hrs)
  awakenings in the last fortnight => sum(wakes) where on = {last fortnight}
  volunteers born in the 1980s => from people * where dob = {1980s}
  weekly average time in bed for teachers in January 2025 => week(on), avg(bed) where vol.job = 'Teacher' and on = {January 2025}
  mean hours slept by people born before 1970 => avg(hrs) where vol.dob < {1970}
  data check - slept longer than they were in bed => * where hrs > bed
  nights with no coffee but still poor => * where cups = 0 and qual = 'Poor'
  entries under 5 hours or with more than 6 awakenings => * where (hrs < 5 or wakes > 6)
  people who aren't students or retired => from people * where job not in ('Student', 'Retired')
  Who averages less than 6 hours? => vol.who, avg(hrs) having avg(hrs) < 6
  volunteers with at least 30 diary entries => vol.who, count having count >= 30
  what share of nights reach 8 hours or more => portion(count if hrs >= 8)
  poor night rate by job => vol.job, portion(count if qual = 'Poor')
  chronotype mix in percent => from people type, share(count)
  sleep efficiency (total slept over total time in bed) per person => vol.who, sum(hrs) / sum(bed)
  change in mean sleep from month to month => month(on), change(avg(hrs))
  plot coffees against latency => cups, lat
  bars of quality for drivers => qual, count where vol.job = 'Driver'
  who snores => none
  how much REM do nurses get => none
---
workbook: water-lab
tables:
  samples:
    names: Samples; lims_export; Lab Results
    rows: sample/samples; specimen/specimens
    columns:
      id: code | Sample ID; sample_no; Barcode | sample number; barcode
      src: category | Source; matrix; Water Type | source; water type | values Tap=drinking water; Well=borehole; River; Effluent=wastewater; Pool=swimming pool | by from
      client: company | Client; client_nm; Submitted By | client; customer
      got: date 2023..2025 | Collected; coll_dt; Sampling Date | collection date | high newest | low oldest | verbs collected; taken; sampled
      rep: date blanks 2023..2025 | Reported; report_dt; Result Date | report date | verbs reported
      ph: level 5.0..9.5 | pH; ph_val; pH (25C) | ph; acidity | high most alkaline | low most acidic
      no3: level 0.1..80.0 | Nitrate; NO3_mgL; Nitrate (mg/L) | nitrate; nitrates | units mg/L
      pb: level blanks 0.0..25.0 | Lead; Pb_ugL; Lead (µg/L) | lead | units ug/L
      cu: level 0.0..40.0 | Copper; Cu_ugL; Copper (µg/L) | copper
      ntu: level 0.1..60.0 | Turbidity; turb_ntu; NTU | turbidity; cloudiness | high cloudiest; murkiest | low clearest | units NTU
      tech: firstname | Analyst; analyst_nm; Tested By | analyst; technician | values Mei; Jonas; Farah; Colin | verbs tested; analysed
      ok: flag | Compliant; pass_fail; Within Limits | compliance | yes passed; were compliant | no failed; were out of spec
questions: |
  pH and nitrate for WS-3302 => ph, no3 where id = 'WS-3302'
  Which clients have had a sample fail? => distinct client where ok = no
  pool samples Farah tested => * where src = 'Pool' and tech = 'Farah'
  max lead in drinking water => max(pb) where src = 'Tap'
  mean NO3 in wells => avg(no3) where src = 'Well'
  How many specimens has Jonas analysed? => count where tech = 'Jonas'
  number of customers sending wastewater => distinct(client) where src = 'Effluent'
  median turbidity of out of spec river samples => median(ntu) where ok = no and src = 'River'
  lead and copper by source => src, avg(pb), avg(cu)
  min/max pH per client => client, min(ph), max(ph)
  workload by technician and water type => tech, src, count
  most acidic sample => * sort ph asc limit 1
  Show the 5 murkiest river samples. => * where src = 'River' sort ntu desc limit 5
  client with the most failures => client, count where ok = no sort count desc limit 1
  sources from highest to lowest mean nitrate => src, avg(no3) sort avg(no3) desc
  samples taken last week => * where got = {last week}
  how many results were reported on 2024-09-16 => count where rep = {2024-09-16}
  monthly peak nitrate in the river => month(got), max(no3) where src = 'River'
  avg copper since March 2024 => avg(cu) where got >= {March 2024}
  collected before this month and not reported yet => * where got < {this month} and rep blank
  pH outside 6.5 to 8.5 => * where ph not between 6.5 and 8.5
  nitrate > 50 or lead > 10 => * where (no3 > 50 or pb > 10)
  how many have more lead than copper => count where pb > cu
  tap samples cloudier than average => * where src = 'Tap' and ntu > avg
  lead not measured, count by analyst => tech, count where pb blank
  clients whose average lead is above 7.5 => client, avg(pb) having avg(pb) > 7.5
  analysts with under 50 samples this year => tech, count where got = {this year} having count < 50
  compliance rate by quarter => quarter(got), portion(count if ok = yes)
  what % of borehole samples exceed 50 mg/L nitrate => portion(count if no3 > 50) where src = 'Well'
  turnaround from collection to report, average by analyst => tech, avg(rep - got)
  pH range (max minus min) for each source => src, max(ph) - min(ph)
  three highest lead samples per source => * sort pb desc limit 3 per src
  sample volume growth, quarter over quarter => quarter(got), growth(count)
  pH vs copper scatter for tap water => ph, cu where src = 'Tap'
  histogram of nitrate readings => no3
  E. coli counts in the pools => none
  what do we charge per test => none
---
workbook: flu-surveillance
tables:
  wk:
    names: Weekly Reports; resp_surveillance; Notifications
    rows: report/reports; return/returns
    columns:
      on: date 2020..2025 | Week Ending; wk_end; Report Date | week ending; date | high latest | verbs reported
      area: category | Health Board; hb_name; District | health board; district; area | values Highlands; Tayside; Borders; Lothian; Fife; Islands | by in
      bug: category | Disease; pathogen; Infection | disease; virus; illness | values Influenza=flu; RSV; Measles; Pertussis=whooping cough; Norovirus=stomach bug
      band: category | Age Band; age_grp; Ages | age band; age group | values Children=kids; Adults; Elderly=seniors=older people
      cases: amount 0..900 | Cases; n_cases; Confirmed Cases | cases; infections | units cases
      tests: amount 50..5000 | Tests; n_tested; Swabs Taken | tests; swabs | verbs tested
      adm: amount 0..120 | Admissions; hosp_adm; Hospitalised | admissions; hospitalisations | verbs admitted; hospitalised
      died: amount 0..15 | Deaths; n_deaths; Fatalities | deaths | verbs died; killed | high deadliest
      vax: percent blanks 30..98 | Vaccine Coverage; vax_pct; Uptake (%) | vaccine coverage; uptake
      out: flag | Outbreak; outbreak_flag; Outbreak Declared | outbreak | yes were outbreaks | no were routine
questions: |
  which districts have had a measles outbreak => distinct area where bug = 'Measles' and out = yes
  date, cases and admissions for RSV in Fife => on, cases, adm where bug = 'RSV' and area = 'Fife'
  what diseases are tracked => distinct bug
  how many flu cases => sum(cases) where bug = 'Influenza'
  How many seniors died? => sum(died) where band = 'Elderly'
  how many reports came from the Islands => count where area = 'Islands'
  vaccine uptake in kids, average => avg(vax) where band = 'Children'
  most admissions in a single report => max(adm)
  whooping cough by age group => band, sum(cases) where bug = 'Pertussis'
  cases, hospitalisations and deaths for each virus => bug, sum(cases), sum(adm), sum(died)
  swabs by board and year => area, year(on), sum(tests)
  Lothian against Tayside for norovirus infections => area, sum(cases) where area in ('Lothian', 'Tayside') and bug = 'Norovirus'
  Which illness killed the most people in 2023? => bug, sum(died) where on = {2023} sort sum(died) desc limit 1
  2 areas with the poorest vaccine coverage => area, avg(vax) sort avg(vax) asc limit 2
  which week did flu cases peak => week(on), sum(cases) where bug = 'Influenza' sort sum(cases) desc limit 1
  latest 10 reports from Borders => * where area = 'Borders' sort on desc limit 10
  infections over the past 4 weeks by disease => bug, sum(cases) where on = {past 4 weeks}
  admissions from Nov 2023 to Feb 2024 => sum(adm) where on between {Nov 2023} and {Feb 2024}
  When was the last outbreak in the Highlands? => max(on) where out = yes and area = 'Highlands'
  RSV cases by calendar month => monthOfYear(on), sum(cases) where bug = 'RSV'
  deaths up to the end of 2021 => sum(died) where on <= {2021}
  rows with more cases than tests => * where cases > tests
  total admissions for everything other than flu and RSV => sum(adm) where bug not in ('Influenza', 'RSV')
  over 500 cases but no outbreak declared => * where cases > 500 and out = no
  which boards left uptake empty => distinct area where vax blank
  months with more than 100 deaths => month(on), sum(died) having sum(died) > 100
  boards with over 2,000 measles cases => area, sum(cases) where bug = 'Measles' having sum(cases) > 2000
  What share of admissions are children? => portion(sum(adm) if band = 'Children')
  each disease as a percent of cases this year => bug, share(sum(cases)) where on = {this year}
  test positivity, cases over tests, by district => area, sum(cases) / sum(tests)
  deaths per case for each age band => band, sum(died) / sum(cases)
  week over week growth in flu cases => week(on), growth(sum(cases)) where bug = 'Influenza'
  cumulative deaths by month => month(on), running(sum(died))
  weekly cases line chart, split by virus => week(on), bug, sum(cases)
  how many ICU beds are free => none
  forecast flu for next winter => none
  mumps cases in Fife => sum(cases) where bug = missing 'Mumps' and area = 'Fife'
---
workbook: materials-testing
tables:
  runs:
    names: Tensile Tests; test_runs; Specimen Results
    rows: test/tests; specimen/specimens; run/runs
    columns:
      id: id | Specimen No; spec_id; Run | specimen number
      mat: category | Material; alloy; Material Grade | material; alloy | values Steel; Aluminium=aluminum; Titanium=Ti; Brass; CFRP=carbon fibre
      heat: category blanks | Treatment; heat_trt; Heat Treatment | treatment | values Annealed; Quenched; Tempered; Aged
      lot: category | Batch; lot_no; Melt Lot | batch; lot | values L1; L2; L3; L4; L5 | by from
      temp: level -60..400 | Temperature; test_temp_c; Temp (°C) | temperature | high hottest | low coldest | units degrees; C
      yld: level 90..1000 | Yield Strength; ys_mpa; Yield (MPa) | yield; yield strength | units MPa
      uts: level 150..1400 | Tensile Strength; UTS; uts_mpa | tensile strength; strength | high strongest | low weakest | more stronger than | less weaker than | units MPa
      el: percent 0.5..45.0 | Elongation; elong_pct; Strain at Break (%) | elongation; ductility | high most ductile; stretchiest | low most brittle
      dia: level 3.0..20.0 | Diameter; dia_mm; Dia (mm) | diameter | high thickest | low thinnest | units mm
      op: person | Operator; op_name; Technician | operator; technician | verbs ran
      on: date 2022..2025 | Test Date; test_dt; Tested | test date | high latest | verbs tested
      valid: flag | Valid; is_valid; Good Break | validity | yes are valid | no are invalid; were voided
questions: |
  UTS of specimen 88 => uts where id = 88
  What treatments have we tried on titanium? => distinct heat where mat = 'Titanium'
  voided runs from lot L3 => * where valid = no and lot = 'L3'
  how strong is quenched steel on average => avg(uts) where heat = 'Quenched' and mat = 'Steel'
  min yield, valid brass tests => min(yld) where valid = yes and mat = 'Brass'
  How many tests did Ravi Menon run? => count where op = 'Ravi Menon'
  count of unique batches for carbon fibre => distinct(lot) where mat = 'CFRP'
  median elongation below 0 degrees => median(el) where temp < 0
  yield and UTS per alloy => mat, avg(yld), avg(uts)
  ductility, material by heat treatment => mat, heat, avg(el)
  annealed compared with tempered - tensile strength => heat, avg(uts) where heat in ('Annealed', 'Tempered')
  weakest aluminum specimen => * where mat = 'Aluminium' sort uts asc limit 1
  Which batch has the best mean yield? => lot, avg(yld) sort avg(yld) desc limit 1
  who has the most invalid tests => op, count where valid = no sort count desc limit 1
  specimen number and elongation for the 8 most brittle => id, el sort el asc limit 8
  hottest temperature we tested steel at => max(temp) where mat = 'Steel'
  tests per week this quarter => week(on), count where on = {this quarter}
  what did we test on 12 March 2024 => * where on = {12 March 2024}
  has steel strength drifted? monthly average please => month(on), avg(uts) where mat = 'Steel'
  operators active since January 2025 => distinct op where on >= {January 2025}
  yield higher than tensile => * where yld > uts
  untreated specimens stronger than 900 MPa => * where heat blank and uts > 900
  how many runs between -20 and 20 C => count where temp between -20 and 20
  everything except CFRP that's thinner than 5mm => * where mat != 'CFRP' and dia < 5
  lots where the minimum UTS is under 200 => lot, min(uts) having min(uts) < 200
  materials tested more than 40 times => mat, count having count > 40
  invalid percentage per operator => op, portion(count if valid = no)
  What fraction of Ti specimens reach at least 10% elongation? => portion(count if el >= 10) where mat = 'Titanium'
  average yield to tensile ratio by material => mat, avg(yld / uts)
  spread between strongest and weakest in each batch => lot, max(uts) - min(uts)
  two strongest specimens of each alloy => * sort uts desc limit 2 per mat
  strength as a function of temperature, scatter, coloured by material => uts, temp, mat
  bar chart avg yield by treatment => heat, avg(yld)
  Rockwell hardness of brass => none
  who supplied lot L2 => none
