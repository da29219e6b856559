workbook: birth-cohort
tables:
  babies:
    names: Births; delivery_register; Newborns
    rows: birth/births; baby/babies; delivery/deliveries
    columns:
      id: id | Birth No; birth_id; Register Ref | birth number
      at: datetime 2021..2025 | Born; birth_ts; Date and Time of Birth | date of birth | high latest; youngest | low earliest | verbs born; delivered
      sex: category | Sex; baby_sex; Boy/Girl | sex | values F=girls=female; M=boys=male
      g: level 900..5000 | Birth Weight; bw_g; Weight (g) | weight; birth weight | high heaviest; biggest | low lightest; smallest | more heavier than | less lighter than | verbs weighed | units g; grams
      wks: level 27..42 | Gestation; gest_wks; Weeks | gestation | low most premature | units weeks
      mum: level 16..47 | Mother's Age; mat_age; Age of Mother | mother's age; maternal age | high oldest mother | low youngest mother
      mode: category | Delivery; del_mode; Method | delivery method | values Natural=vaginal; Caesarean=c-section=c-sections; Forceps=assisted; Water=water births | by by
      unit: category | Place; birth_unit; Setting | place; setting | values Hospital; Birth Centre; Home=home births | by at
      mw: person | Midwife; midwife_nm; Attended By | midwife | verbs delivered
      apg: grade 3..10 | Apgar; apgar_5min; Apgar Score | apgar
      hrs: level blanks 0.5..36.0 | Labour (h); labour_hrs; Hours in Labour | labour; labor | high longest labour | units hours
      twin: flag | Twin; is_multiple; Multiple Birth | twin | yes are twins | no are singletons
      nicu: flag | NICU; nicu_adm; Special Care | special care | yes went to NICU; needed special care | no stayed with their mother
questions: |
  weight and weeks for baby 2290 => g, wks where id = 2290
  Which midwives have done home births? => distinct mw where unit = 'Home'
  twins who needed special care => * where twin = yes and nicu = yes
  how much do boys weigh on average => avg(g) where sex = 'M'
  how many c-sections => count where mode = 'Caesarean'
  How old was the youngest mum? => min(mum)
  median labor for water births at the birth centre => median(hrs) where mode = 'Water' and unit = 'Birth Centre'
  birthweight by sex and twin status => sex, twin, avg(g)
  method of delivery in each setting => unit, mode, count
  maternal age and gestation per delivery type => mode, avg(mum), avg(wks)
  heaviest girl => * where sex = 'F' sort g desc limit 1
  who delivered the most babies in 2024 => mw, count where at = {2024} sort count desc limit 1
  the ten most premature => * sort wks asc limit 10
  Are more babies born at night? Counts by hour would do. => hour(at), count
  first baby of 2025 => * where at = {2025} sort at asc limit 1
  births on Dec 25 2023 => count where at = {Dec 25 2023}
  avg mother's age per year => year(at), avg(mum)
  forceps deliveries over the last 6 months => * where mode = 'Forceps' and at = {last 6 months}
  under 2500g but 37 weeks or more => * where g < 2500 and wks >= 37
  mothers under 20 or over 40, how many => count where (mum < 20 or mum > 40)
  labour not recorded, other than caesareans => * where hrs blank and mode != 'Caesarean'
  apgar of 6 or below outside hospital => * where apg <= 6 and unit != 'Hospital'
  midwives with 50+ deliveries => mw, count having count >= 50
  months with more than 3 NICU admissions => month(at), count where nicu = yes having count > 3
  c-section rate over time => month(at), portion(count if mode = 'Caesarean')
  what percent arrive before 37 weeks => portion(count if wks < 37)
  boy/girl split in % => sex, share(count)
  mean weight in pounds (453.6 g each) => avg(g / 453.6)
  change in births year on year => year(at), change(count)
  smallest baby each year => * sort g asc limit 1 per year(at)
  scatter gestation vs weight by sex => wks, g, sex
  most popular baby name => none
  how many mothers smoked => none
---
workbook: blood-donors
tables:
  dons:
    names: Donations; donation_log; Collections
    rows: donation/donations; visit/visits
    columns:
      id: code | Donation No; unit_no; Bag ID | donation number
      donor: link donors | Donor ID; donor_ref; Donor No | donor
      on: date 2021..2025 | Date; don_dt; Session Date | date | high latest | verbs donated; gave
      kind: category | Component; don_type; Product | component | values Whole Blood; Plasma; Platelets
      venue: category | Venue; session_loc; Site | venue | values Town Hall; Mobile Unit=the bus; Donor Centre; Campus | by at
      ml: amount 0..800 | Volume (ml); vol_ml; Collected | volume; blood | units ml
      hb: level 10.5..18.0 | Haemoglobin; hb_gdl; Hb | haemoglobin; iron; hb
      defer: category blanks | Deferral; defer_rsn; Turned Away For | deferral reason | values Low Iron=anaemia; Travel; Tattoo=tattoos; Illness
      faint: flag | Fainted; vasovagal; Felt Faint | fainting | yes ended in a faint | no went smoothly
  donors:
    names: Donors; donor_panel; Register
    rows: donor/donors
    columns:
      id: id | Donor ID; donor_id; No | donor number
      who: person | Name; donor_nm; Donor | name
      abo: category | Blood Group; abo_rh; Type | blood group; blood type | values O Neg=O negative; O Pos=O positive; A Pos=A positive; B Pos=B positive; AB Pos
      sex: category | Sex; gender; M/F | sex | values F=women; M=men
      dob: date 1955..2006 | DOB; birth_dt; Date of Birth | birth date | high youngest | low oldest | verbs born
      kg: level 50..125 | Weight; wt_kg; Weight (kg) | weight | high heaviest | units kg
      tel: phone blanks | Mobile; phone_no; Contact | phone
questions: |
  what blood type is Ellen Ross => from donors abo where who = 'Ellen Ross'
  We're short of O negative. Names and numbers please. => from donors who, tel where abo = 'O Neg'
  who has fainted => distinct donor.who where faint = yes
  total plasma collected => sum(ml) where kind = 'Plasma'
  how many times has Ellen Ross given => count where donor.who = 'Ellen Ross'
  how many different people came to Campus sessions => distinct(donor) where venue = 'Campus'
  average Hb in women => avg(hb) where donor.sex = 'F'
  mean weight of male donors => from donors avg(kg) where sex = 'M'
  volume by blood group and component => donor.abo, kind, sum(ml)
  donors per blood type => from donors abo, count
  visits and ml for each venue => venue, count, sum(ml)
  our 10 most loyal donors by number of visits => donor.who, count sort count desc limit 10
  rarest blood group on the register => from donors abo, count sort count asc limit 1
  top reason for turning people away => defer, count where defer not blank sort count desc limit 1
  oldest B positive donor => from donors who where abo = 'B Pos' sort dob asc limit 1
  when did each donor last give => donor.who, max(on)
  platelets per week this quarter, in ml => week(on), sum(ml) where kind = 'Platelets' and on = {this quarter}
  donations by people born after 2000 => count where donor.dob > {2000}
  who came in last Wednesday => distinct donor.who where on = {last Wednesday}
  hb under 12.5 but not deferred => * where hb < 12.5 and defer blank
  donors we can't ring, no mobile => from donors * where tel blank
  deferrals for travel or tattoos on the bus => * where defer in ('Travel', 'Tattoo') and venue = 'Mobile Unit'
  who's reached 25 donations => donor.who, count having count >= 25
  venues collecting less than 100,000 ml => venue, sum(ml) having sum(ml) < 100000
  faint rate by sex => donor.sex, portion(count if faint = yes)
  what % of the panel is O positive => from donors portion(count if abo = 'O Pos')
  litres per year (ml / 1000) => year(on), sum(ml / 1000)
  cumulative volume by month in 2025 => month(on), running(sum(ml)) where on = {2025}
  biggest giver by volume in each blood group => donor.abo, donor.who, sum(ml) sort sum(ml) desc limit 1 per donor.abo
  haemoglobin distribution => hb
  which hospital received the blood => none
  blood pressure of donors => none
---
workbook: food-hygiene
tables:
  insp:
    names: Inspections; hygiene_visits; Food Safety Checks
    rows: inspection/inspections; visit/visits
    columns:
      id: id | Inspection No; insp_id; Ref | inspection number
      biz: company | Business; premises_nm; Trading Name | business; premises | values Golden Wok; Corner Deli; Luigi's; Sunrise Bakery
      kind: category | Business Type; prem_type; Category | type | values Takeaway=takeaways; Restaurant=restaurants; Care Home=care homes; Grocer=grocers; Food Truck=street food
      zip: postcode | Postcode; zip; Post Code | postcode
      off: person | Inspector; officer_nm; EHO | inspector; officer | verbs inspected
      on: date 2021..2025 | Inspected; insp_dt; Visit Date | inspection date | high latest | verbs inspected; visited
      next: date blanks 2025..2027 | Next Due; next_insp_dt; Revisit By | next inspection | verbs due
      why: category | Reason; visit_type; Trigger | reason | values Routine; Complaint=complaints; Follow-up=revisits; New Business
      rate: grade 0..5 | Rating; hyg_rating; Score (0-5) | rating; score | high cleanest | low dirtiest
      viol: amount 0..16 | Violations; n_viol; Breaches | violations; breaches | high worst
      fridge: level 0.0..14.0 | Fridge Temp; fridge_c; Chiller (°C) | fridge temperature | high warmest fridge | units degrees
      note: notes blanks | Findings; remarks; Officer Notes | findings; notes | values mouse droppings found; no soap at basin; raw meat above salad; out of date stock; excellent records
      shut: flag | Closed; closure_order; Shut Down | closure | yes led to closure; were shut down | no stayed open
questions: |
  Is the Golden Wok safe? show its dates and ratings => on, rate where biz = 'Golden Wok'
  which businesses have been shut down => distinct biz where shut = yes
  findings at Luigi's => note where biz = 'Luigi''s'
  avg hygiene score for takeaways => avg(rate) where kind = 'Takeaway'
  how many visits were triggered by complaints => count where why = 'Complaint'
  How many care homes have we inspected? => distinct(biz) where kind = 'Care Home'
  total breaches found by Ian Cole => sum(viol) where off = 'Ian Cole'
  warmest a fridge has been at a grocer => max(fridge) where kind = 'Grocer'
  ratings spread per business type => kind, rate, count
  visits, mean rating and violations by inspector => off, count, avg(rate), sum(viol)
  routine vs complaint, average breaches => why, avg(viol) where why in ('Routine', 'Complaint')
  five premises with the most violations => biz, sum(viol) sort sum(viol) desc limit 5
  who's the harshest inspector by average score => off, avg(rate) sort avg(rate) asc limit 1
  last inspection of Corner Deli => * where biz = 'Corner Deli' sort on desc limit 1
  what's due next month => * where next = {next month}
  revisits due before today => * where next < {today}
  closures per year => year(on), count where shut = yes
  how many street food checks in H1 2024 => count where kind = 'Food Truck' and on = {H1 2024}
  where did we find droppings => distinct biz where note contains 'droppings'
  rated 0 or 1 but stayed open => * where rate in (0, 1) and shut = no
  fridge over 8 degrees with no follow-up date => * where fridge > 8 and next blank
  non-routine visits with above average violations => * where why != 'Routine' and viol > avg
  businesses with two or more complaints => biz, count where why = 'Complaint' having count >= 2
  types with a mean rating under 3 => kind, avg(rate) having avg(rate) < 3
  what share of restaurant inspections get a 5 => portion(count if rate = 5) where kind = 'Restaurant'
  closure rate by officer => off, portion(count if shut = yes)
  avg days until next inspection by rating => rate, avg(next - on)
  most recent visit for each business => * sort on desc limit 1 per biz
  violations, change by quarter => quarter(on), change(sum(viol))
  bar chart of ratings => rate, count
  how many people got food poisoning => none
  who owns Sunrise Bakery => none
---
workbook: child-growth-survey
tables:
  kids:
    names: Children; nutrition_survey; Screening Data
    rows: child/children; kid/kids
    columns:
      id: id | Child ID; child_no; Card No | child number
      vil: category | Village; village_nm; Cluster | village | values Mbale; Katoro; Lusenga; Nyanza; Sereni | by in; from
      sex: category | Sex; sex_cd; Gender | sex | values F=girls; M=boys
      age: level 6..59 | Age (months); age_mo; Months Old | age | high oldest | low youngest | units months
      kg: level 5.0..22.0 | Weight (kg); wt_kg; Weight | weight | high heaviest | low lightest | units kg
      cm: level 60.0..115.0 | Height (cm); ht_cm; Length/Height | height | high tallest | low shortest | units cm
      muac: level blanks 100..180 | Arm Circumference; muac_mm; MUAC | muac; arm circumference | low thinnest | units mm
      st: category | Status; nutr_status; Classification | nutrition status | values Normal=healthy; MAM=moderately malnourished; SAM=severely malnourished
      water: category | Water Source; water_src; Drinks From | water source | values Piped=tap; Borehole; River=surface water; Rain
      sibs: grade 0..8 | Siblings; n_sibs; Brothers and Sisters | siblings | units siblings
      vax: flag | Vaccinated; measles_vax; Immunised | vaccination | yes are vaccinated | no are unvaccinated
      on: date 2023..2025 | Measured; visit_dt; Screening Date | screening date | verbs measured; screened
      chw: firstname | Health Worker; chw_name; Measured By | health worker | values Amina; Joseph; Neema
questions: |
  height & weight, child 518 => cm, kg where id = 518
  severely malnourished kids in Katoro => * where st = 'SAM' and vil = 'Katoro'
  villages Neema covered => distinct vil where chw = 'Neema'
  how many girls are unvaccinated => count where sex = 'F' and vax = no
  mean MUAC among those drinking surface water => avg(muac) where water = 'River'
  What's the median weight of boys under 24 months? => median(kg) where sex = 'M' and age < 24
  no of villages with a SAM case => distinct(vil) where st = 'SAM'
  status by village => vil, st, count
  weight and height by sex => sex, avg(kg), avg(cm)
  arm circumference by number of siblings => sibs, avg(muac)
  20 thinnest children => * sort muac asc limit 20
  Which village has the lowest vaccination rate? => vil, portion(count if vax = yes) sort portion(count if vax = yes) asc limit 1
  who screened the most last month => chw, count where on = {last month} sort count desc limit 1
  tallest girl in Sereni => * where sex = 'F' and vil = 'Sereni' sort cm desc limit 1
  children screened per day between 10 Mar and 21 Mar 2025 => day(on), count where on between {10 Mar} and {21 Mar 2025}
  SAM cases by quarter => quarter(on), count where st = 'SAM'
  when were we last in Mbale => max(on) where vil = 'Mbale'
  Data quality check. Which ones have muac below 115 but are marked normal? => * where muac < 115 and st = 'Normal'
  MUAC missing, by health worker => chw, count where muac blank
  aged 12–23 months and not on piped water => * where age between 12 and 23 and water != 'Piped'
  shorter than average with 5+ siblings => * where cm < avg and sibs >= 5
  villages with more than 15 MAM cases => vil, count where st = 'MAM' having count > 15
  prevalence of MAM or SAM by water source => water, portion(count if st in ('MAM', 'SAM'))
  vaccine coverage => portion(count if vax = yes)
  average kg per cm by status => st, avg(kg / cm)
  mean age in years, months over 12 => avg(age / 12)
  lightest 3 per village => * sort kg asc limit 3 per vil
  cumulative children measured by week => week(on), running(count)
  growth chart: weight against age, by sex => kg, age, sex
  how many have malaria => none
  mother's education by village => none
---
workbook: hospital-league-table
tables:
  hosp:
    names: Hospital Indicators; quality_metrics; Trust Comparison
    rows: record/records; return/returns
    columns:
      title: category | Hospital; provider_nm; Trust | hospital; trust | values St Luke's; Royal Infirmary; Westfield General; Mercy; County Memorial; Riverside | by at
      kind: category | Type; hosp_type; Class | type | values Teaching=university; District; Specialist
      spec: category | Specialty; spec_nm; Service | specialty; service | values Cardiology=heart; Orthopaedics=ortho; Oncology=cancer; Maternity; Stroke
      yr: year 2016..2024 | Year; fin_yr; Reporting Year | year
      adm: amount 200..16000 | Admissions; n_adm; Patients Treated | admissions; patients | high busiest | verbs admitted; treated
      died: amount 0..500 | Deaths; n_died; In-hospital Deaths | deaths | verbs died
      re: amount 5..1400 | Readmissions; n_readm; Readmitted | readmissions
      los: level 1.2..14.0 | Length of Stay; alos_days; Stay (days) | length of stay; stay | high longest stay | units days
      wait: level blanks 2..60 | Wait (weeks); wait_wks; Waiting Time | waiting time; wait | units weeks
      tgt: level 6..26 | Wait Target; target_wks; Standard (weeks) | wait target; target
      sat: percent 55..98 | Satisfaction; pt_sat_pct; Would Recommend (%) | satisfaction
      aud: flag | Audited; is_audited; Verified | audit | yes were audited | no were self-reported
questions: |
  wait for ortho at Mercy in 2023 => wait where spec = 'Orthopaedics' and title = 'Mercy' and yr = 2023
  Which are the teaching hospitals? => distinct title where kind = 'Teaching'
  everything for St Luke's stroke service => * where title = 'St Luke''s' and spec = 'Stroke'
  how many cancer patients were treated in 2022 => sum(adm) where spec = 'Oncology' and yr = 2022
  how long do maternity patients stay on average => avg(los) where spec = 'Maternity'
  how many trusts offer cardiology => distinct(title) where spec = 'Cardiology'
  worst satisfaction figure among audited returns => min(sat) where aud = yes
  satisfaction by hospital and specialty => title, spec, avg(sat)
  admissions, deaths and readmissions per type => kind, sum(adm), sum(died), sum(re)
  Riverside vs Royal Infirmary waiting times => title, avg(wait) where title in ('Riverside', 'Royal Infirmary')
  I need a heart op. Which hospital had the shortest wait in 2024? => title, avg(wait) where spec = 'Cardiology' and yr = 2024 sort avg(wait) asc limit 1
  top 3 services by readmissions => spec, sum(re) sort sum(re) desc limit 3
  league table of trusts on satisfaction => title, avg(sat) sort avg(sat) desc
  how have waits changed over the years, just the averages => yr, avg(wait)
  deaths in the last 3 years by trust => title, sum(died) where yr = {last 3 years}
  mean stay pre-2020 => avg(los) where yr < 2020
  who missed the wait target in 2023 => distinct title where wait > tgt and yr = 2023
  returns without a waiting time => * where wait blank
  self-reported rows with satisfaction of 95% or more => * where aud = no and sat >= 95
  admissions excluding maternity and specialist hospitals => sum(adm) where spec != 'Maternity' and kind != 'Specialist'
  specialties with an average wait beyond 30 weeks => spec, avg(wait) having avg(wait) > 30
  hospitals treating more than 200k patients => title, sum(adm) having sum(adm) > 200000
  what % of returns meet the wait target, by year => yr, portion(count if wait <= tgt)
  share of admissions by specialty => spec, share(sum(adm))
  deaths per admission for each hospital => title, sum(died) / sum(adm)
  total bed days (admissions x stay) in 2024 => sum(adm * los) where yr = 2024
  busiest service at each trust => title, spec, sum(adm) sort sum(adm) desc limit 1 per title
  annual growth in stroke admissions => yr, growth(sum(adm)) where spec = 'Stroke'
  plot wait against satisfaction => wait, sat
  how many nurses does Mercy have => none
  why are ortho waits so long => none
---
workbook: pollen-diary
tables:
  days:
    names: Symptom Diary; hayfever_log; Allergy Tracker
    rows: day/days; entry/entries
    columns:
      on: date 2022..2025 | Date; entry_dt; Day | date | high latest
      grass: level 0..320 | Grass Pollen; grass_ct; Grass (grains/m3) | grass pollen; grass
      tree: level 0..600 | Tree Pollen; tree_ct; Tree (grains/m3) | tree pollen
      sev: level 0..10 | Symptoms; severity; How Bad (0-10) | symptoms; severity | high worst | low best; mildest
      main: category blanks | Main Symptom; symptom; Worst Symptom | main symptom | values Sneezing=sneezy; Itchy Eyes; Blocked Nose=congestion; Wheeze=wheezy
      med: category blanks | Medication; drug; Took | medication; medicine | values Cetirizine; Loratadine; Nasal Spray=spray; Eye Drops | by on; taking
      dose: amount 0..4 | Doses; n_doses; Times Taken | doses
      out: amount 0.0..10.0 | Hours Outside; outdoor_h; Time Outdoors | time outside; hours outdoors | units hours
      temp: level 2..34 | Temperature; temp_max; High (°C) | temperature | high hottest | low coldest | units degrees
      wind: category | Wind; wind_lvl; Breeze | wind | values Still=calm; Breezy; Windy=gusty
      off: flag | Off Work; sick_day; Stayed Home | sick day | yes were sick days | no were normal days
questions: |
  how bad was I on 14 June 2024 => sev where on = {14 June 2024}
  what meds have i tried => distinct med
  dates I was wheezy => on where main = 'Wheeze'
  how many sick days have I had => count where off = yes
  average severity on cetirizine => avg(sev) where med = 'Cetirizine'
  How many doses of spray did I get through last year? => sum(dose) where med = 'Nasal Spray' and on = {last year}
  peak grass count => max(grass)
  symptoms by medication => med, avg(sev)
  grass and tree pollen by month of the year => monthOfYear(on), avg(grass), avg(tree)
  main symptom vs wind, number of days => main, wind, count
  my 5 worst days => * sort sev desc limit 5
  Which medicine goes with the mildest symptoms? => med, avg(sev) sort avg(sev) asc limit 1
  worst year on average => year(on), avg(sev) sort avg(sev) desc limit 1
  what date was tree pollen highest => on sort tree desc limit 1
  in 2025, when did grass first go above 50 => min(on) where on = {2025} and grass > 50
  hours outdoors per week since May 2025 => week(on), sum(out) where on >= {May 2025}
  am I worse on weekends, what's the average => avg(sev) where on = {weekends}
  days with more tree than grass pollen => * where tree > grass
  severity 7+ and I took nothing => * where sev >= 7 and med blank
  hotter than 25 or windy, how many => count where (temp > 25 or wind = 'Windy')
  above average grass but symptoms under 3 => * where grass > avg and sev < 3
  months with over 60 doses => month(on), sum(dose) having sum(dose) > 60
  weeks averaging worse than 6 => week(on), avg(sev) having avg(sev) > 6
  what percent of days am I symptom free (0) => portion(count if sev = 0)
  share of days for each main symptom => main, share(count)
  highest combined grass + tree count => max(grass + tree)
  worst day of each year => * sort sev desc limit 1 per year(on)
  running total of doses by month this year => month(on), running(sum(dose)) where on = {this year}
  scatter grass vs symptoms coloured by medication => grass, sev, med
  what's tomorrow's pollen forecast => none
  how well did I sleep => none
