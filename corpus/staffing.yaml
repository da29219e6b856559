workbook: staff-directory
tables:
  staff:
    names: Staff; headcount_master; People List
    rows: employee/employees; person/people; colleague/colleagues
    columns:
      num: id | Staff No; emp_id; PayrollRef | staff number; employee id
      who: person | Name; full_nm; Employee Name | name; employee
      team: category | Department; dept; Business Unit | department; team; function | values Finance=accounts; Human Resources=HR; Engineering=engineers; Marketing; Customer Care=support; Legal | by in; working in
      sex: category | Gender; sex; M/F | gender; sex | values F=women=female; M=men=male
      site: city | Office; work_loc; Base Location | office; location; site | values Leeds; Utrecht; Cork | by based in; at
      pay: price 22000..140000 | Salary; base_sal; Annual Pay (£) | salary; pay; wage; earnings | high best paid; highest earning | low lowest paid; worst paid | more earning over; paid more than | less earning under; paid less than | verbs earned; made
      bonus: money 0..18000 | Bonus; bonus_amt; Incentive (£) | bonus; incentive
      born: date 1960..2003 | Date of Birth; dob; BirthDt | birth date; birthday | high youngest | low oldest | verbs born
      hired: date 2008..2025 | Start Date; hire_dt; Joined | hire date; start date | high newest; most recent | low longest serving | verbs joined; hired; started
      boss: person blanks | Line Manager; mgr_nm; Reports To | manager; boss; supervisor | values Priya Raman; Tom Okafor | by reporting to; under
      remote: flag | Remote; is_wfh; Home Worker? | remote flag; home working | yes work from home; are remote | no are office based; work on site
questions: |
  who does Hannah Voss report to => boss where who = 'Hannah Voss'
  pull up staff no 4417 => * where num = 4417
  Names, offices and start dates for everyone in Legal please => who, site, hired where team = 'Legal'
  where do we have offices => distinct site
  headcount => count
  What's our total wage bill in Cork? => sum(pay) where site = 'Cork'
  how many women have we got in engineering => count where sex = 'F' and team = 'Engineering'
  median pay, remote staff only => median(pay) where remote = yes
  How many different managers do the marketing folks report to? => distinct(boss) where team = 'Marketing'
  what does a typical HR person make => avg(pay) where team = 'Human Resources'
  headcount by office and dept => site, team, count
  salary by gender => sex, avg(pay)
  For each team I need the lowest, highest and average salary. => team, min(pay), max(pay), avg(pay)
  how many direct reports does each manager have => boss, count
  Leeds only, bonus split by department => team, sum(bonus) where site = 'Leeds'
  who's been here the longest => who sort hired asc limit 1
  Who is the youngest man in Finance? => who where sex = 'M' and team = 'Finance' sort born desc limit 1
  ten best paid people with their salaries => who, pay sort pay desc limit 10
  biggest bonus we paid? => max(bonus)
  which office is smallest by headcount => site, count sort count asc limit 1
  rank departments on avg pay, high to low => team, avg(pay) sort avg(pay) desc
  new starters in the last 90 days => * where hired = {last 90 days}
  who has a birthday in March => who where born = {March}
  hires per year since 2018 => year(hired), count where hired >= {2018}
  how many people were born before 1975 => count where born < {1975}
  When did we last hire somebody in Utrecht? => max(hired) where site = 'Utrecht'
  avg salary of those who joined between 2015 and 2019 => avg(pay) where hired between {2015} and {2019}
  anyone without a line manager? => * where boss blank
  count staff outside Finance and Legal earning over 70k => count where team not in ('Finance', 'Legal') and pay > 70000
  who earns more than the average => who where pay > avg
  people who are either remote or based in Cork => * where (remote = yes or site = 'Cork')
  employees on £30,000 to £45,000 who dont work from home => * where pay between 30000 and 45000 and remote = no
  managers with more than 8 reports => boss, count having count > 8
  Which teams average below 40000 in salary? => team, avg(pay) having avg(pay) < 40000
  % female by department => team, portion(count if sex = 'F')
  what fraction of Leeds staff wfh => portion(count if remote = yes) where site = 'Leeds'
  each office's share of the bonus pot => site, share(sum(bonus))
  name and salary plus bonus for the Legal team => who, pay + bonus where team = 'Legal'
  What would a 3% rise on total salaries cost? => sum(pay) * 0.03
  top 2 earners in each department => team, who sort pay desc limit 2 per team
  cumulative hires by year => year(hired), running(count)
  histogram of salaries => pay
  stacked bar of headcount per office, coloured by gender => site, sex, count
  who has the most holiday left => none
  why are engineers leaving => none
  how many staff in Lisbon => count where site = missing 'Lisbon'
---
workbook: shift-roster
tables:
  shifts:
    names: Roster; rota_export; Shift Plan
    rows: shift/shifts; duty/duties
    columns:
      ref: code | Shift Ref; shift_id; DutyCode | shift reference; duty code
      worker: person | Staff Member; emp_name; Assigned To | staff member; worker; employee | values Ola Berg; Femi Cole | by worked by; for
      dt: date 2023..2025 | Date; shift_dt; Rota Day | date; shift date | high latest | low earliest | verbs worked; rostered
      slot: category | Shift; shift_type; Pattern | shift type; pattern | values Early=morning=earlies; Late=evening=lates; Night=nights=overnight
      post: category | Post; station_cd; Duty Area | post; area; position | values Gatehouse=gate; Control Room; Patrol; Reception=front desk; Loading Bay | by on; at
      plan: amount 4..12 | Planned Hours; sched_hrs; Rostered (h) | planned hours; scheduled hours; rostered hours
      hrs: amount 2.0..14.0 | Hours Worked; act_hrs; Actual (h) | hours; actual hours | high longest | low shortest | more longer than | less shorter than | verbs worked; clocked | units hours; hrs
      rate: price 11.00..26.00 | Hourly Rate; rate_ph; £/hr | rate; hourly pay | units an hour; per hour
      late: level 0..50 | Minutes Late; late_min; Lateness | lateness; minutes late | units minutes; mins
      agency: flag | Agency; is_agency; Temp Cover | agency flag | yes were covered by agency; used temps | no were covered in house
      note: notes blanks | Notes; remarks; Rota Comment | notes; comments | values swapped with colleague; sick cover; left early; bank holiday; training shadow
questions: |
  who was on nights on 14 Feb 2025 => worker where slot = 'Night' and dt = {14 Feb 2025}
  details for SH-20931 => * where ref = 'SH-20931'
  When and where is Ola Berg working next week? => dt, post where worker = 'Ola Berg' and dt = {next week}
  list the different posts => distinct post
  how many hours did Femi Cole put in last month => sum(hrs) where worker = 'Femi Cole' and dt = {last month}
  no. of night shifts => count where slot = 'Night'
  How many different people have covered the gatehouse? => distinct(worker) where post = 'Gatehouse'
  avg rate agency shifts => avg(rate) where agency = yes
  worst lateness on an early => max(late) where slot = 'Early'
  how long is a patrol shift on average => avg(hrs) where post = 'Patrol'
  planned vs actual hours by post => post, sum(plan), sum(hrs)
  shifts per person per shift type => worker, slot, count
  lateness by pattern => slot, avg(late)
  Just for the control room, total up everyone's hours individually => worker, sum(hrs) where post = 'Control Room'
  who did the most nights this year => worker, count where slot = 'Night' and dt = {this year} sort count desc limit 1
  5 longest shifts => * sort hrs desc limit 5
  Which post uses the fewest agency hours? => post, sum(hrs) where agency = yes sort sum(hrs) asc limit 1
  three worst timekeepers by average minutes late => worker, avg(late) sort avg(late) desc limit 3
  reception shifts, earliest first => * where post = 'Reception' sort dt asc
  who worked the longest single shift => worker sort hrs desc limit 1
  weekend hours by staff member => worker, sum(hrs) where dt = {weekends}
  weekly hrs for Q1 2025 => week(dt), sum(hrs) where dt = {Q1 2025}
  what day of the week has the most shifts => weekday(dt), count sort count desc limit 1
  who's on today => worker where dt = {today}
  temp shifts from 1 June 2024 to 31 August 2024, how many => count where agency = yes and dt between {1 June 2024} and {31 August 2024}
  shifts that ran over their planned hours => * where hrs > plan
  how many notes mention sick => count where note contains 'sick'
  earlies or lates where someone was 15+ mins late => * where slot in ('Early', 'Late') and late >= 15
  hours excluding nights and excluding agency => sum(hrs) where slot != 'Night' and agency = no
  show shifts that have a comment => * where note not blank
  Anyone over 48 hours in total last week? => worker, sum(hrs) where dt = {last week} having sum(hrs) > 48
  days with fewer than 3 shifts rostered => day(dt), count having count < 3
  agency rate as a percentage of shifts, month by month => month(dt), portion(count if agency = yes)
  what proportion of hours are overnight => portion(sum(hrs) if slot = 'Night')
  percent split of shifts across posts => post, share(count)
  labour cost (hours x rate) per post => post, sum(hrs * rate)
  total actual minus planned hours in December 2024 => sum(hrs - plan) where dt = {December 2024}
  For every post, who has worked it the most often? => post, worker, count sort count desc limit 1 per post
  week on week change in hours => week(dt), change(sum(hrs))
  line chart hours over time, one line per shift type => month(dt), slot, sum(hrs)
  pie of shift type => slot, count
  whose security licence expires soon => none
  predict how many guards we need at christmas => none
---
workbook: recruiting-pipeline
tables:
  apps:
    names: Applications; ats_export; Candidate Pipeline
    rows: application/applications; candidate/candidates; applicant/applicants
    columns:
      num: id | Application ID; app_no; CandRef | application number
      cand: person | Candidate; cand_nm; Applicant Name | candidate name; applicant
      job: link jobs | Vacancy ID; req_id; JobRef | vacancy; job
      src: category | Source; src_channel; How Heard | source; channel | values Referral=referred; Job Board=job boards; Agency=headhunter; Careers Site=website; Campus=university | by via; from; through
      stage: category | Stage; app_status; Outcome | stage; status | values Screening; Interview=interviewing; Offer=offered; Hired=hires; Rejected=turned down; Withdrawn=dropped out=withdrew
      applied: date 2022..2025 | Applied On; apply_dt; Date Received | application date | high latest; newest | low earliest | verbs applied; received
      decided: date blanks 2022..2025 | Decision Date; decision_dt; Closed On | decision date | verbs decided
      exp: level 0..25 | Years Experience; yrs_exp; Exp (yrs) | experience | high most experienced | low least experienced | units years; yrs
      ask: price 25000..150000 | Expected Salary; exp_sal; Ask ($) | salary expectation; asking salary | verbs asked for; wanted
      score: level blanks 20..100 | Test Score; assess_score; Assessment | score; test result | high strongest | low weakest | verbs scored
      visa: flag | Needs Visa; visa_req; Sponsorship | visa flag | yes need a visa; need sponsorship | no have the right to work
  jobs:
    names: Vacancies; requisitions; Open Roles
    rows: vacancy/vacancies; job/jobs; requisition/requisitions
    columns:
      id: id | Vacancy ID; req_id; JobRef | vacancy number
      title: name | Job Title; req_title; Role | job title; role; position | values Data Analyst; Senior Accountant; Field Engineer; Office Manager; Senior Designer; Sales Lead
      dept: category | Department; dept_nm; Org | department; team | values Product; Operations=ops; Commercial; Finance
      rec: person | Recruiter; ta_owner; Talent Partner | recruiter | values Mina Shah; Joel Park
      budget: money 30000..160000 | Salary Budget; max_sal; Budget ($) | budget; salary cap
      opened: date 2022..2025 | Opened; open_dt; Posted On | posting date | high newest | low oldest | verbs opened; posted
questions: |
  what stage is Carla Nunez at => stage where cand = 'Carla Nunez'
  Which role did Ben Adler apply for? => job.title where cand = 'Ben Adler'
  who recruits for the Field Engineer job => from jobs rec where title = 'Field Engineer'
  names and scores of Data Analyst applicants at interview => cand, score where job.title = 'Data Analyst' and stage = 'Interview'
  how many vacancies in ops => from jobs count where dept = 'Operations'
  number of referred hires => count where src = 'Referral' and stage = 'Hired'
  What are Senior Designer candidates asking for on average? => avg(ask) where job.title = 'Senior Designer'
  total salary budget across Mina Shah's reqs => from jobs sum(budget) where rec = 'Mina Shah'
  how many recruiters do we have => from jobs distinct(rec)
  top test score among campus applicants => max(score) where src = 'Campus'
  applications per role => job.title, count
  Give me the funnel: count by stage => stage, count
  hires by recruiter and source => job.rec, src, count where stage = 'Hired'
  avg experience + avg ask by department => job.dept, avg(exp), avg(ask)
  vacancies per department => from jobs dept, count
  which job attracted the most applicants => job.title, count sort count desc limit 1
  most experienced candidate who doesn't need a visa => cand where visa = no sort exp desc limit 1
  what's our oldest vacancy => from jobs title sort opened asc limit 1
  Top three sources for hires => src, count where stage = 'Hired' sort count desc limit 3
  jobs and budgets sorted by budget descending => from jobs title, budget sort budget desc
  who applied yesterday => cand where applied = {yesterday}
  monthly applications to Finance in 2024 => month(applied), count where job.dept = 'Finance' and applied = {2024}
  roles posted since January 2025 => from jobs * where opened >= {January 2025}
  how many rejections were decided last quarter => count where stage = 'Rejected' and decided = {last quarter}
  when did the first agency application come in => min(applied) where src = 'Agency'
  still in screening and applied before March 2025 => * where stage = 'Screening' and applied < {March 2025}
  candidates asking for more than the job's budget => * where ask > job.budget
  vacancies with Senior in the title => from jobs * where title contains 'Senior'
  How many have no test score, ignoring those who withdrew? => count where score blank and stage != 'Withdrawn'
  applicants w/ 10+ yrs or a score above 90 => * where (exp >= 10 or score > 90)
  roles with under 5 applications => job.title, count having count < 5
  Recruiters holding at least 4 vacancies => from jobs rec, count having count >= 4
  hire rate by source => src, portion(count if stage = 'Hired')
  what % of Product applicants need sponsorship => portion(count if visa = yes) where job.dept = 'Product'
  share of applications by department => job.dept, share(count)
  average days from application to decision for each recruiter => job.rec, avg(decided - applied)
  gap between highest and lowest salary expectation => max(ask) - min(ask)
  3 strongest candidates per role => job.title, cand sort score desc limit 3 per job.title
  QoQ growth in applications => quarter(applied), growth(count)
  plot experience against expected salary, colour by source => exp, ask, src
  bar chart hires by dept => job.dept, count where stage = 'Hired'
  which applicants have a masters degree => none
  how much did we spend on job ads => none
---
workbook: consultancy-timesheets
tables:
  entries:
    names: Timesheets; time_entries; Hours Log
    rows: entry/entries; time entry/time entries
    columns:
      num: id | Entry ID; ts_id; Line No | entry number
      who: person | Consultant; user_nm; Fee Earner | consultant; employee | values Ivy Chen; Marc Duval | by logged by; by
      client: company | Client; client_nm; Account | client; customer; account | values Harrow Foods; Nimbus Bank | by for; on
      task: category | Activity; task_type; Work Code | activity; task; type of work | values Analysis; Workshop=workshops; Travel=travelling; Admin=paperwork; Report Writing=writing
      lvl: category | Grade; staff_lvl; Seniority | grade; level | values Jr=junior=juniors; Sr=senior=seniors; Partner=partners
      dt: date 2023..2025 | Work Date; entry_dt; Day Worked | date | high latest | low earliest | verbs logged; worked
      sub: date blanks 2023..2025 | Submitted; submit_dt; Sent In | submission date | verbs submitted
      hrs: amount 0.5..11.0 | Hours; hrs_logged; Time (h) | hours; time; effort | high longest | low shortest | verbs logged; booked; spent | units hours; h
      billed: amount 0.0..10.0 | Billed Hours; hrs_billed; Invoiced (h) | billed hours; invoiced hours
      rate: price 80..450 | Rate; bill_rate; Charge-out (€) | rate; charge-out rate | high most expensive | low cheapest | verbs charged
      ok: flag | Approved; is_apprvd; Signed Off | approval | yes are approved; were signed off | no are unapproved; await sign-off
      memo: notes blanks | Description; narrative; Memo | description; narrative | values steering committee prep; data migration review; kickoff call; budget model; site visit
questions: |
  what did Ivy Chen work on yesterday? show client, activity and hours => client, task, hrs where who = 'Ivy Chen' and dt = {yesterday}
  is entry 8812 approved => ok where num = 8812
  which clients has Marc Duval worked for => distinct client where who = 'Marc Duval'
  unapproved entries => * where ok = no
  How much time have we sunk into Harrow Foods? => sum(hrs) where client = 'Harrow Foods'
  how many consultants touched Nimbus Bank in 2024 => distinct(who) where client = 'Nimbus Bank' and dt = {2024}
  mean partner rate => avg(rate) where lvl = 'Partner'
  count of travel entries over 4h => count where task = 'Travel' and hrs > 4
  cheapest rate a senior has charged => min(rate) where lvl = 'Sr'
  median hrs per entry => median(hrs)
  hours by client by grade => client, lvl, sum(hrs)
  Where does the juniors' time go? Break it down by activity. => task, sum(hrs) where lvl = 'Jr'
  rate by seniority => lvl, avg(rate)
  logged and billed hours for each consultant => who, sum(hrs), sum(billed)
  number of clients per consultant => who, distinct(client)
  who booked the most hours last month => who, sum(hrs) where dt = {last month} sort sum(hrs) desc limit 1
  bottom 5 accounts on billed hours => client, sum(billed) sort sum(billed) asc limit 5
  longest workshop entry => * where task = 'Workshop' sort hrs desc limit 1
  Ivy Chen's last 10 entries => * where who = 'Ivy Chen' sort dt desc limit 10
  order the activities by total time, least first => task, sum(hrs) sort sum(hrs) asc
  ytd billed hours => sum(billed) where dt = {ytd}
  Who has been working on Sundays? => distinct who where dt = {Sundays}
  daily hours for Marc Duval this month => day(dt), sum(hrs) where who = 'Marc Duval' and dt = {this month}
  entries submitted after 5 April 2025 => * where sub > {5 April 2025}
  busiest quarter by hours => quarter(dt), sum(hrs) sort sum(hrs) desc limit 1
  when did we last do anything for Harrow Foods => max(dt) where client = 'Harrow Foods'
  lines where we billed fewer hours than we logged => * where billed < hrs
  time spent on anything mentioning migration => sum(hrs) where memo contains 'migration'
  who still has entries with no submission date => distinct who where sub blank
  hours per consultant leaving out admin and travel => who, sum(hrs) where task not in ('Admin', 'Travel')
  entires with a rate between 200 and 300 => * where rate between 200 and 300
  consultants who logged less than 30 hours last week => who, sum(hrs) where dt = {last week} having sum(hrs) < 30
  clients with more than 3 different consultants on them => client, distinct(who) having distinct(who) > 3
  how much of our time is admin, in percent => portion(sum(hrs) if task = 'Admin')
  approval rate per grade => lvl, portion(count if ok = yes)
  Each client as a % of billed hours this year => client, share(sum(billed)) where dt = {this year}
  billed hours times rate, totalled by client => client, sum(billed * rate)
  ratio of billed to logged hours by consultant => who, sum(billed) / sum(hrs)
  running total of hours on Nimbus Bank by week => week(dt), running(sum(hrs)) where client = 'Nimbus Bank'
  each consultant's biggest client by hours => who, client, sum(hrs) sort sum(hrs) desc limit 1 per who
  graph the billed hours trend => month(dt), sum(billed)
  heatmap of hours by weekday and activity => weekday(dt), task, sum(hrs)
  which invoices are overdue => none
  how satisfied is Nimbus Bank with us => none
---
workbook: training-records
tables:
  recs:
    names: Training Records; lms_completions; Course Bookings
    rows: enrolment/enrolments; booking/bookings; training record/training records
    columns:
      num: id | Record ID; enrol_id; BookingNo | record number
      learner: person | Learner; trainee_nm; Delegate | learner; trainee; delegate | values Sam Reilly; Noor Aziz
      course: category | Course; course_title; Module | course; module; class | values First Aid; Fire Warden; Manual Handling=lifting; Data Protection=GDPR=privacy; Leadership Basics; Forklift Safety | by on; for
      mode: category | Delivery; dlv_mode; Format | format; delivery method | values eLearning=online; Classroom=in person=face to face; Webinar=virtual
      div: category | Division; div_nm; Business Area | division; business area | values Retail; Depot; Head Office=HQ; Field
      tutor: person blanks | Trainer; instructor; Led By | trainer; tutor; instructor | values Gwen Pryce | by taught by; run by
      done: date 2021..2025 | Completed; compl_dt; Date Taken | completion date | high most recent | low earliest | verbs completed; taken; trained
      exp: date 2024..2028 | Expiry; cert_exp_dt; Valid Until | expiry date; renewal date | verbs expired; lapsed
      pre: percent 10..80 | Pre-test; pre_pct; Score Before | pre-test score; starting score
      mark: percent 35..100 | Final Score; post_pct; Mark (%) | score; mark; result | high best | low worst | verbs scored
      fee: money 0..900 | Cost; fee_amt; Fee (£) | cost; spend; fee | high most expensive | low cheapest | verbs cost; spent
      pass: flag | Passed; pass_yn; Pass? | pass flag | yes passed; were passes | no failed; did not pass
questions: |
  when does Sam Reilly's first aid run out => exp where learner = 'Sam Reilly' and course = 'First Aid'
  What courses has Noor Aziz taken? => distinct course where learner = 'Noor Aziz'
  record 551 learner, course, mark => learner, course, mark where num = 551
  who failed forklift safety => learner where pass = no and course = 'Forklift Safety'
  training spend last year => sum(fee) where done = {last year}
  How many individual people have passed GDPR? => distinct(learner) where pass = yes and course = 'Data Protection'
  average mark in classes Gwen Pryce taught => avg(mark) where tutor = 'Gwen Pryce'
  how many online bookings from HQ => count where mode = 'eLearning' and div = 'Head Office'
  lowest score that still passed => min(mark) where pass = yes
  median fee for face to face training => median(fee) where mode = 'Classroom'
  scores by course => course, avg(mark)
  compare webinar and classroom results => mode, avg(mark) where mode in ('Webinar', 'Classroom')
  bookings and cost per division => div, count, sum(fee)
  fails by course and format => course, mode, count where pass = no
  average pre-test and final score for each trainer => tutor, avg(pre), avg(mark)
  most popular course => course, count sort count desc limit 1
  Who have we spent the most on? Top 5. => learner, sum(fee) sort sum(fee) desc limit 5
  which module has the worst average mark in Depot => course, avg(mark) where div = 'Depot' sort avg(mark) asc limit 1
  who got the best mark in Fire Warden => learner where course = 'Fire Warden' sort mark desc limit 1
  first aid records in order of expiry => * where course = 'First Aid' sort exp asc
  certs expiring in the next 30 days => * where exp = {next 30 days}
  how many lapsed before today => count where exp < {today}
  completions per quarter, Retail => quarter(done), count where div = 'Retail'
  renewals due next year by month => month(exp), count where exp = {next year}
  What did lifting courses cost us from Jan 2023 to Jun 2023? => sum(fee) where course = 'Manual Handling' and done between {Jan 2023} and {Jun 2023}
  anyone score lower on the final than on the pre-test? => learner where mark < pre
  classroom bookings missing a trainer => * where mode = 'Classroom' and tutor blank
  records scoring below average that cost over £500 => * where mark < avg and fee > 500
  spend on everything but Leadership Basics => sum(fee) where course != 'Leadership Basics'
  count Depot or Field enrolments with marks 50-70 => count where div in ('Depot', 'Field') and mark between 50 and 70
  learners who failed more than once => learner, count where pass = no having count > 1
  courses we've spent over 10k on => course, sum(fee) having sum(fee) > 10000
  pass rate per course => course, portion(count if pass = yes)
  Which trainer has the highest failure rate? => tutor, portion(count if pass = no) sort portion(count if pass = no) desc limit 1
  share of spend going on webinars => portion(sum(fee) if mode = 'Webinar')
  avg improvement from pre-test to final score by format => mode, avg(mark - pre)
  spend per distinct learner => sum(fee) / distinct(learner)
  yoy change in training cost => year(done), change(sum(fee))
  two most booked courses in every division => div, course, count sort count desc limit 2 per div
  distribution of final scores as a histogram => mark
  donut chart, cost by delivery => mode, sum(fee)
  which room is the fire warden course in => none
  did training reduce accidents => none
  who has done Food Hygiene => learner where course = missing 'Food Hygiene'
