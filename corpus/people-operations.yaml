workbook: interview-scorecards
tables:
  iv:
    names: Interviews; scorecards; Interview Feedback
    rows: interview/interviews; scorecard/scorecards
    columns:
      num: id | Interview ID; iv_id; Card No | interview number
      cand: link cands | Candidate ID; cand_id; Applicant Ref | candidate
      who: person | Interviewer; panelist; Assessed By | interviewer; panelist | values Rhea Kapoor; Tom Lindgren
      rnd: category | Round; iv_stage; Stage | round; stage | values Phone Screen=screens; Technical=coding; Case Study; Final=finals
      fmt: category | Format; iv_mode; How | format | values Video=remote; Onsite=in person
      at: datetime 2024..2026 | Scheduled; iv_ts; When | date; time | high latest | low earliest | verbs held; interviewed
      mins: amount 15..120 | Length (min); dur_min; Minutes | length | high longest | units minutes
      skill: level 1..10 | Skills Score; skill_sc; Skills | skills score; skills
      comm: level 1..10 | Communication; comms_sc; Comms | communication
      rec: category blanks | Recommendation; verdict; Vote | recommendation; vote | values Hire=thumbs up; Reject=thumbs down; Unsure=maybe
      txt: notes blanks | Notes; fb_text; Feedback | notes; feedback | values great system design; nervous at first; arrived late; weak on statistics; asked thoughtful questions
  cands:
    names: Candidates; applicants; Talent Pool
    rows: candidate/candidates; applicant/applicants
    columns:
      id: id | Candidate ID; cand_id; Applicant Ref | candidate number
      nm: person | Candidate; cand_nm; Full Name | candidate name | values Jorge Pena; Amy Sutcliffe
      role: category | Role; job_title; Applied For | role | values Analyst=analysts; Developer=devs; Designer=designers; Accountant
      edu: category | Education; degree; Highest Degree | education; degree | values BSc=bachelors; MSc=masters; PhD=doctorate
      firm: company blanks | Current Employer; cur_emp; Works At | current employer
      notice: level 0..12 | Notice (weeks); notice_wks; Notice Period | notice period | units weeks
      move: flag | Will Relocate; relocate; Relocation | relocation | yes will relocate | no will not relocate
questions: |
  What did the panel write about Jorge Pena? Interviewer and notes. => who, txt where cand.nm = 'Jorge Pena'
  where does amy sutcliffe work now => from cands firm where nm = 'Amy Sutcliffe'
  Rhea Kapoor's interviews tomorrow => * where who = 'Rhea Kapoor' and at = {tomorrow}
  candidates who got a thumbs up in finals => distinct cand.nm where rec = 'Hire' and rnd = 'Final'
  We're trying to work out interviewer load. How many minutes did Tom Lindgren spend last month? => sum(mins) where who = 'Tom Lindgren' and at = {last month}
  how many applicants have a doctorate => from cands count where edu = 'PhD'
  how many devs have reached the coding round => distinct(cand) where cand.role = 'Developer' and rnd = 'Technical'
  mean comms score for remote screens => avg(comm) where fmt = 'Video' and rnd = 'Phone Screen'
  median notice for accountants => from cands median(notice) where role = 'Accountant'
  skills and communication by degree => cand.edu, avg(skill), avg(comm)
  how does each panelist vote => who, rec, count
  applicants by role who will relocate => from cands role, count where move = yes
  interview length by stage and format => rnd, fmt, avg(mins)
  best three designers on average skills score => cand.nm, avg(skill) where cand.role = 'Designer' sort avg(skill) desc limit 3
  Who's our most generous scorer on skills? => who, avg(skill) sort avg(skill) desc limit 1
  which analyst has the shortest notice => from cands nm where role = 'Analyst' sort notice asc limit 1
  employers we attract most applicants from, top 5 => from cands firm, count sort count desc limit 5
  interviews per week by role => week(at), cand.role, count
  does time of day affect scores? avg skills by hour => hour(at), avg(skill)
  in person finals since October => * where fmt = 'Onsite' and rnd = 'Final' and at >= {October}
  held before yesterday with no vote yet => * where at < {yesterday} and rec blank
  communication higher than skills => * where comm > skill
  rejected despite skills of 8 or more => * where rec = 'Reject' and skill >= 8
  who turned up late according to the notes => cand.nm where txt contains 'late'
  masters or PhD applicants with no current employer => from cands * where edu in ('MSc', 'PhD') and firm blank
  candidates put through more than 4 interviews => cand.nm, count having count > 4
  panelists who did fewer than 3 this quarter => who, count where at = {this quarter} having count < 3
  thumbs up rate per round => rnd, portion(count if rec = 'Hire')
  what percentage of devs will relocate => from cands portion(count if move = yes) where role = 'Developer'
  average combined score, skills plus comms, for each candidate => cand.nm, avg(skill + comm)
  widest disagreement: max minus min skills per candidate, top 5 => cand.nm, max(skill) - min(skill) sort max(skill) - min(skill) desc limit 5
  top candidate in each role by mean skills => cand.role, cand.nm, avg(skill) sort avg(skill) desc limit 1 per cand.role
  interviews, change month on month => month(at), change(count)
  skills vs comms coloured by recommendation => skill, comm, rec
  funnel chart of rounds => rnd, count
  what salary is Jorge Pena asking for => none
  did references come back ok => none
---
workbook: clock-punches
tables:
  p:
    names: Attendance; time_clock; Punch Report
    rows: shift/shifts; punch/punches; record/records
    columns:
      badge: id | Record No; punch_id; Sl No | record number
      who: person | Employee; EMP_NAME; Worker Name | employee; worker | values Ramon Cruz; Beth Ingram
      dept: category | Section; DEPT_CD; Dept | section; department | values Cutting; Packing=packers; Cold Store; Canteen; Stores
      type: category | Category; EMP_CAT; Staff Type | staff type | values Hourly; Salaried; Casual=casuals
      at: datetime 2025..2025 | Clock In; IN_TIME; Punch In | clock-in time | high latest | low earliest | verbs clocked in; punched in
      reg: amount 0.0..8.0 | Regular Hours; REG_HRS; Basic Hrs | regular hours; basic hours | verbs worked
      ot: amount 0.0..5.0 | Overtime; OT_HRS; OT Hrs | overtime; OT | units hours
      brk: level blanks 0..75 | Break (min); BRK_MIN; Lunch | break; lunch | units minutes
      late: amount 0..70 | Late By; LATE_MIN; Tardy (min) | lateness; late minutes | units minutes
      wage: price 14.00..38.00 | Wage; HRLY_RT; Rate ($/h) | wage; rate | high best paid
      via: category | Method; SRC; Punched Via | method | values Kiosk; Mobile=phone; Manual=hand entered
      edit: flag | Edited; EDIT_FLG; Manager Edit | edit flag | yes were edited; were changed by a manager | no were not edited
questions: |
  what time did Ramon Cruz clock in today => at where who = 'Ramon Cruz' and at = {today}
  Show me hand entered records that were edited. => * where via = 'Manual' and edit = yes
  casuals who worked in Cold Store => distinct who where type = 'Casual' and dept = 'Cold Store'
  Beth Ingram reg hrs and OT each shift last week => reg, ot where who = 'Beth Ingram' and at = {last week}
  Payroll closes today. What's total OT for last week? => sum(ot) where at = {last week}
  how many workers showed up on 6 May 2025 => distinct(who) where at = {6 May 2025}
  how long do packers take for lunch => avg(brk) where dept = 'Packing'
  times Ramon Cruz has been more than 10 min late => count where who = 'Ramon Cruz' and late > 10
  lowest wage among hourly staff => min(wage) where type = 'Hourly'
  employee wise basic and overtime for June => who, sum(reg), sum(ot) where at = {June}
  section wise, category wise OT => dept, type, sum(ot)
  wage by dept => dept, avg(wage)
  edits by method => via, count where edit = yes
  OT king - who has the most => who, sum(ot) sort sum(ot) desc limit 1
  most punctual section, lowest avg late minutes => dept, avg(late) sort avg(late) asc limit 1
  10 longest breaks in Canteen => * where dept = 'Canteen' sort brk desc limit 10
  first person in yesterday => who where at = {yesterday} sort at asc limit 1
  lateness by day of week => weekday(at), sum(late)
  daily headcount (distinct employees) this month => day(at), distinct(who) where at = {this month}
  OT from 16 June to 30 June 2025 by worker => who, sum(ot) where at between {16 June} and {30 June 2025}
  weekend punches by salaried staff => * where at = {weekend} and type = 'Salaried'
  over 6 regular hours with a break under 20 minutes => * where reg > 6 and brk < 20
  break missing => * where brk blank
  more OT than basic => * where ot > reg
  not kiosk and not Stores, how many => count where via != 'Kiosk' and dept != 'Stores'
  who did over 10 hrs OT in total last week => who, sum(ot) where at = {last week} having sum(ot) > 10
  employees with late minutes above 0 on 5 or more shifts => who, count where late > 0 having count >= 5
  mobile punch % by section => dept, portion(count if via = 'Mobile')
  each department's percent of overtime => dept, share(sum(ot))
  total hours (basic + OT) per employee => who, sum(reg + ot)
  basic pay, regular hours * wage, by section => dept, sum(reg * wage)
  worst 2 for lateness in each section => dept, who, sum(late) sort sum(late) desc limit 2 per dept
  OT vs prior week => week(at), change(sum(ot))
  graph of clock-ins by hour => hour(at), count
  overtime by month, stack by staff type => month(at), type, sum(ot)
  who is on vacation => none
  tax withheld => none
---
workbook: staff-credentials
tables:
  c:
    names: Credentials; licence_tracker; Compliance Matrix
    rows: credential/credentials; certificate/certificates; cert/certs
    columns:
      ref: code | Certificate No; cert_no; Licence Ref | certificate number
      who: person | Holder; emp_nm; Staff Name | holder; employee | values Vic Salter; Oona Breen
      kind: category | Credential; cert_type; Qualification | credential type; qualification | values Crane Operator=crane; Confined Space; Working at Height=heights; HGV Licence=lorry licence; Asbestos Awareness=asbestos
      body: company | Issuer; issued_by; Awarding Body | issuer; awarding body | values SafeSkills
      crew: category | Crew; gang; Team | crew; team | values Tunnelling; Rail; Bridges; Yard
      mgr: person | Supervisor; supv_nm; Manager | supervisor | values Dee Whelan
      got: date 2019..2025 | Issued; issue_dt; Obtained | issue date | high newest | low oldest | verbs issued; obtained
      exp: date blanks 2024..2029 | Expires; exp_dt; Valid To | expiry | verbs expired; lapsed
      fee: money 40..2400 | Renewal Fee; renew_fee; Fee | renewal fee; cost | high dearest
      hrs: amount 3..80 | Course Hours; course_hrs; Training Hours | training hours | units hours
      st: category | Status; cert_st; Standing | status | values Valid=in date; Expired=out of date; Suspended; Booked=refresher booked
      seen: flag | Verified; orig_seen; Original Seen | verification | yes are verified; have been checked | no are unverified
questions: |
  I need someone with a valid crane cert on the Bridges crew, who is there? => who where st = 'Valid' and kind = 'Crane Operator' and crew = 'Bridges'
  Vic Salter's qualifications and expiry dates => kind, exp where who = 'Vic Salter'
  who issued CR-77120 => body where ref = 'CR-77120'
  supervisors with somebody suspended => distinct mgr where st = 'Suspended'
  What will renewals expiring next year cost? => sum(fee) where exp = {next year}
  how many people hold confined space => distinct(who) where kind = 'Confined Space'
  unverified certs under Dee Whelan, count => count where seen = no and mgr = 'Dee Whelan'
  asbestos course hours, average => avg(hrs) where kind = 'Asbestos Awareness'
  matrix of crew against credential => crew, kind, count
  fees by awarding body => body, sum(fee)
  out of date per manager => mgr, count where st = 'Expired'
  per holder: how many certs and the earliest expiry => who, count, min(exp)
  who has the most tickets, I mean certificates => who, count sort count desc limit 1
  next 15 valid ones to expire => * where st = 'Valid' sort exp asc limit 15
  dearest qualification on average => kind, avg(fee) sort avg(fee) desc limit 1
  crew with fewest training hours => crew, sum(hrs) sort sum(hrs) asc limit 1
  heights certs running out in the next 6 weeks => * where kind = 'Working at Height' and exp = {next 6 weeks}
  expiries by quarter for Rail => quarter(exp), count where crew = 'Rail'
  obtained in 2021 or before => * where got <= {2021}
  marked valid yet expiry is before today => * where st = 'Valid' and exp < {today}
  which never expire (no expiry date) => * where exp blank
  expired or suspended lorry licence holders => who where st in ('Expired', 'Suspended') and kind = 'HGV Licence'
  not from SafeSkills and fee over 500 => * where body != 'SafeSkills' and fee > 500
  expiry earlier than issue date => * where exp < got
  people with just one credential => who, count having count = 1
  crews with 5+ expired => crew, count where st = 'Expired' having count >= 5
  in date percentage per team => crew, portion(count if st = 'Valid')
  share of fees by credential type => kind, share(sum(fee))
  validity in days, expires minus issued, avg by type => kind, avg(exp - got)
  fee per training hour by issuer => body, sum(fee) / sum(hrs)
  each holder's newest certificate => * sort got desc limit 1 per who
  cumulative renewal fees by expiry month in 2026 => month(exp), running(sum(fee)) where exp = {2026}
  status per crew, stacked => crew, st, count
  timeline of certs issued per year => year(got), count
  where is the next course being held => none
  who has a scaffolding card => who where kind = missing 'Scaffolding'
---
workbook: headcount-by-year
tables:
  h:
    names: Workforce Summary; hr_annual; People Metrics
    rows: row/rows; record/records
    columns:
      yr: year 2014..2025 | Year; FY; Fiscal Year | year
      ctry: country | Country; entity_ctry; Entity | country | values Poland=Polish; India=Indian; Brazil; Sweden=Swedish | by in
      fn: category | Function; func; Job Family | function | values Manufacturing=factory; R&D=research; Sales; Corporate=back office
      hc: amount 15..2400 | Headcount; hc_eoy; Employees | headcount; employees; staff | verbs employed | units people
      plan: amount 15..2500 | Budgeted Heads; hc_plan; Plan | budgeted heads; plan
      hires: amount 0..420 | Hires; joiners; New Starters | hires; joiners | verbs hired; recruited
      exits: amount 0..380 | Leavers; exits; Departures | leavers; exits | verbs left; lost
      fem: percent 8.0..68.0 | Female (%); pct_women; Women % | female percentage; women
      age: level 27.0..51.0 | Average Age; avg_age; Mean Age | age | high oldest | low youngest
      eng: level blanks 48..91 | Engagement; eng_idx; Engagement Score | engagement | high most engaged | low least engaged
      pay: money 400000..140000000 | Payroll; payroll_eur; Staff Cost (€) | payroll; staff cost
      union: flag | Works Council; has_wc; Unionised | works council | yes have a works council; are unionised | no have no works council
questions: |
  Polish R&D figures for 2023 => * where ctry = 'Poland' and fn = 'R&D' and yr = 2023
  countries with a works council => distinct ctry where union = yes
  engagement for Sales in Sweden by year => yr, avg(eng) where fn = 'Sales' and ctry = 'Sweden'
  How many people did we employ in 2020? => sum(hc) where yr = 2020
  how many did we recruit in India between 2019 and 2022 => sum(hires) where ctry = 'India' and yr between 2019 and 2022
  factory payroll last year => sum(pay) where fn = 'Manufacturing' and yr = {last year}
  in how many countries did we operate in 2016 => distinct(ctry) where yr = 2016
  highest female percentage in research => max(fem) where fn = 'R&D'
  joiners and leavers each year => yr, sum(hires), sum(exits)
  2025 headcount by country and function => ctry, fn, sum(hc) where yr = 2025
  women % by job family => fn, avg(fem)
  unionised or not, engagement => union, avg(eng)
  2015 against 2025 staff cost => yr, sum(pay) where yr in (2015, 2025)
  Which year did we lose the most people? => yr, sum(exits) sort sum(exits) desc limit 1
  three biggest countries by staff this year => ctry, sum(hc) where yr = {this year} sort sum(hc) desc limit 3
  function with the youngest workforce on average => fn, avg(age) sort avg(age) asc limit 1
  least engaged 5 rows since 2022 => * where yr >= 2022 sort eng asc limit 5
  headcount over time => yr, sum(hc)
  first year with data for Brazil => min(yr) where ctry = 'Brazil'
  hires up to 2018 => sum(hires) where yr <= 2018
  where did leavers outnumber hires in 2024? country and function => ctry, fn where exits > hires and yr = 2024
  over budgeted heads => * where hc > plan
  years with engagement missing => distinct yr where eng blank
  fewer than 20% women outside the factory => * where fem < 20 and fn != 'Manufacturing'
  countries with over 1000 employees in 2025 => ctry, sum(hc) where yr = 2025 having sum(hc) > 1000
  years when avg engagement was below 65 => yr, avg(eng) having avg(eng) < 65
  India's share of headcount each year => yr, portion(sum(hc) if ctry = 'India')
  2024 payroll split by function, percent => fn, share(sum(pay)) where yr = 2024
  attrition, leavers / headcount, by year => yr, sum(exits) / sum(hc)
  cost per head by country in 2025 => ctry, sum(pay) / sum(hc) where yr = 2025
  net hiring (hires - leavers) per function => fn, sum(hires - exits)
  annual headcount growth => yr, growth(sum(hc))
  top hiring country each year => yr, ctry, sum(hires) sort sum(hires) desc limit 1 per yr
  stacked area headcount by year by function => yr, fn, sum(hc)
  engagement vs leavers => eng, exits
  who is head of R&D => none
  how many contractors do we use => none
---
workbook: driving-school
tables:
  l:
    names: Lessons; lesson_diary; Tuition Log
    rows: lesson/lessons; session/sessions
    columns:
      num: id | Lesson No; lesson_id; Ref | lesson number
      pup: link pupils | Pupil ID; pupil_id; Learner Ref | pupil
      ins: person | Instructor; adi_nm; Taught By | instructor | values Colm Hegarty; Sana Butt
      at: datetime 2024..2026 | Start; start_ts; Lesson Time | time; date | high latest | low first | verbs taught
      topic: category | Topic; skill; Covered | topic; skill | values Parking; Roundabouts; Motorway=highway; Night Driving; Mock Test=mocks
      hrs: amount 1.0..3.0 | Hours; dur_hrs; Length | hours | high longest | units hours
      mi: amount 4..70 | Miles; miles; Distance | miles | verbs drove
      faults: level blanks 0..18 | Faults; n_faults; Errors | faults; errors | units faults
      fee: money 32..120 | Fee; fee; Price (£) | fees; income | verbs paid; earned
      paid: flag | Paid; is_paid; Settled | paid flag | yes are paid | no are unpaid
  pupils:
    names: Pupils; learners; Students
    rows: pupil/pupils; learner/learners; student/students
    columns:
      id: id | Pupil ID; pupil_id; Learner Ref | pupil number
      who: person | Pupil; pupil_nm; Name | pupil name | values Ellie Marsh; Dylan Shah
      age: level 17..58 | Age; age; Age (yrs) | age | high oldest | low youngest
      gear: category | Gearbox; trans; Transmission | gearbox | values Manual=stick shift; Automatic=auto
      area: city | Area; town; Pickup Town | area; town | values Stroud; Dursley
      test: date blanks 2025..2026 | Test Date; test_dt; Practical Test | test date
      theory: flag | Theory Passed; theory_ok; Theory | theory | yes have passed theory | no have not passed theory
questions: |
  When's Ellie Marsh's test? => from pupils test where who = 'Ellie Marsh'
  Sana Butt's diary for tomorrow, time and pupil name, in time order => at, pup.who where ins = 'Sana Butt' and at = {tomorrow} sort at asc
  what has Dylan Shah covered so far => distinct topic where pup.who = 'Dylan Shah'
  auto learners in Stroud => from pupils * where gear = 'Automatic' and area = 'Stroud'
  how much is unpaid => sum(fee) where paid = no
  Ellie Marsh total hours => sum(hrs) where pup.who = 'Ellie Marsh'
  How many learners does Colm Hegarty teach? => distinct(pup) where ins = 'Colm Hegarty'
  how many students have not passed theory => from pupils count where theory = no
  avg faults in mocks for under 20s => avg(faults) where topic = 'Mock Test' and pup.age < 20
  hours, miles and income per instructor => ins, sum(hrs), sum(mi), sum(fee)
  errors by skill and gearbox => topic, pup.gear, avg(faults)
  pupils by town => from pupils area, count
  unpaid fees by pupil => pup.who, sum(fee) where paid = no
  who's had the most lessons => pup.who, count sort count desc limit 1
  our oldest learner => from pupils who sort age desc limit 1
  five mocks with the fewest faults => * where topic = 'Mock Test' sort faults asc limit 5
  best area for income => pup.area, sum(fee) sort sum(fee) desc limit 1
  tests coming up in the next 2 weeks => from pupils * where test = {next 2 weeks}
  most popular weekday and hour => weekday(at), hour(at), count sort count desc limit 1
  Dylan Shah's faults by month => month(at), avg(faults) where pup.who = 'Dylan Shah'
  income in the last financial... just do last year => sum(fee) where at = {last year}
  has a test date but hasn't passed theory => from pupils * where test not blank and theory = no
  lessons after the pupil's test date => * where at > pup.test
  highway or night driving lessons under 15 miles => * where topic in ('Motorway', 'Night Driving') and mi < 15
  learners older than average => from pupils * where age > avg
  pupils with 40 hours or more => pup.who, sum(hrs) having sum(hrs) >= 40
  instructors with under 5 pupils => ins, distinct(pup) having distinct(pup) < 5
  automatic share of hours => portion(sum(hrs) if pup.gear = 'Automatic')
  theory pass % by area => from pupils area, portion(count if theory = yes)
  fee per hour by instructor => ins, sum(fee) / sum(hrs)
  miles per hour by topic => topic, sum(mi) / sum(hrs)
  each pupil's most recent lesson => * sort at desc limit 1 per pup.who
  running income by month => month(at), running(sum(fee))
  ages histogram => from pupils age
  pie hours by topic => topic, sum(hrs)
  will Ellie Marsh pass => none
  what car does Colm Hegarty use => none
