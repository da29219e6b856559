workbook: absence-log
tables:
  abs:
    names: Absences; leave_records; Time Off
    rows: absence/absences; leave request/leave requests
    columns:
      num: id | Request No; abs_id; Ref | request number
      emp: link people | Employee ID; emp_no; Staff Ref | employee
      kind: category | Leave Type; abs_type; Reason | leave type; reason | values AL=holiday=vacation=annual leave; SICK=sick=sickness=illness; PAR=parental; UNP=unpaid; JURY=jury duty
      start: date 2023..2026 | From; start_dt; First Day | start date | high latest | low earliest | verbs started; began; taken
      asked: date 2023..2025 | Requested On; req_dt; Submitted | request date | verbs requested; submitted
      len: amount 0.5..30.0 | Days; days_taken; Working Days | days; days off; time off | high longest | low shortest | more longer than | verbs took | units days
      st: category | Status; appr_status; Decision | status | values Approved=granted; Declined=refused; Waiting=pending
      cover: money blanks 0..4000 | Cover Cost; backfill_amt; Cover (€) | cover cost; backfill
      note: flag | Doctor's Note; med_cert; Certified | doctor's note | yes have a doctor's note; were certified | no have no doctor's note
  people:
    names: Employees; hr_people; Staff
    rows: employee/employees; person/people
    columns:
      id: id | Employee ID; emp_no; Staff Ref | employee number
      who: person | Name; emp_name; Full Name | name | values Greta Olsen; Kwame Boat
      team: link teams | Team ID; team_ref; Unit Code | team
      terms: category | Contract; ft_pt; Basis | contract | values FT=full time=full-timers; PT=part time=part-timers
      ent: amount 15..35 | Entitlement; al_entitle; Annual Allowance | entitlement; allowance
      hired: date 2005..2025 | Hired; hire_dt; Start Date | hire date | high newest | low longest serving | verbs hired; joined
  teams:
    names: Teams; org_units; Departments
    rows: team/teams; department/departments
    columns:
      id: id | Team ID; team_ref; Unit Code | team number
      title: name | Team; team_nm; Department | team name; department | values Dispatch; Accounts; Design; Field Sales; Workshop
      head: person | Head; mgr_name; Team Lead | head; manager | values Vera Kane
      site: city | Site; location; Office | site; office | values Ghent; Lyon
questions: |
  Hi, can you tell me who's got leave starting next week? => emp.who where start = {next week}
  Greta Olsen entitlement => from people ent where who = 'Greta Olsen'
  i need the pending requests for Vera Kane's people => * where st = 'Waiting' and emp.team.head = 'Vera Kane'
  what team is Kwame Boat in => from people team.title where who = 'Kwame Boat'
  Sick days in Dispatch, 2024. Just the total. => sum(len) where kind = 'SICK' and emp.team.title = 'Dispatch' and start = {2024}
  how many times has Kwame Boat been off sick => count where emp.who = 'Kwame Boat' and kind = 'SICK'
  # of people who've taken parental leave => distinct(emp) where kind = 'PAR'
  Part-timers in Lyon - how many? => from people count where terms = 'PT' and team.site = 'Lyon'
  a holiday lasts how long, on average => avg(len) where kind = 'AL'
  days off / dept / leave type => emp.team.title, kind, sum(len)
  How does backfill spend compare across sites? => emp.team.site, sum(cover)
  team sizes => from people team.title, count
  allowance for full time vs part time, avg => from people terms, avg(ent) where terms in ('FT', 'PT')
  Name the five people with the most sick days. => emp.who, sum(len) where kind = 'SICK' sort sum(len) desc limit 5
  which manager has refused the most requests => emp.team.head, count where st = 'Declined' sort count desc limit 1
  newest person in Design => from people who where team.title = 'Design' sort hired desc limit 1
  longest unpaid absence => * where kind = 'UNP' sort len desc limit 1
  approved leave, chronologically by start => * where st = 'Approved' sort start asc
  do sick spells start more on certain weekdays => weekday(start), count where kind = 'SICK'
  vacation days starting in August by team => emp.team.title, sum(len) where kind = 'AL' and start = {August}
  submitted in the last 10 days and not yet approved => * where asked = {last 10 days} and st != 'Approved'
  staff hired pre 2010 => from people * where hired < {2010}
  illness of more than 5 days without a doctor's note => * where kind = 'SICK' and len > 5 and note = no
  requests submitted after the start date => * where asked > start
  Leaving aside holiday and jury duty, how many days were lost? => sum(len) where kind not in ('AL', 'JURY')
  employees on 25 to 30 days entitlement => from people * where ent between 25 and 30
  Flag anybody with 4 or more separate sickness absences this year => emp.who, count where kind = 'SICK' and start = {this year} having count >= 4
  departments with under 6 staff => from people team.title, count having count < 6
  approval rate by head => emp.team.head, portion(count if st = 'Approved')
  sickness as % of all days off => portion(sum(len) if kind = 'SICK')
  how much notice do people give for vacation? avg of start date minus request date => avg(start - asked) where kind = 'AL'
  cover cost per day, by reason => kind, sum(cover) / sum(len)
  most absent person per team, by days => emp.team.title, emp.who, sum(len) sort sum(len) desc limit 1 per emp.team.title
  sick days month on month => month(start), change(sum(len)) where kind = 'SICK'
  Could I see days by month as stacked bars, by leave type? => month(start), kind, sum(len)
  pie: status => st, count
  what was Kwame Boat's diagnosis => none
  overtime by team => none
---
workbook: exit-interviews
tables:
  leavers:
    names: Leavers; terminations; Exit Log
    rows: leaver/leavers; departure/departures; exit/exits
    columns:
      first: firstname | First Name; fname; Given Name | first name | values Maya; Colin
      last: lastname | Last Name; lname; Surname | surname; last name | values Prescott; Okoro
      role: category | Role; job_fam; Position | role; job | values Nurse=nurses; Porter=porters; Cook=cooks; Carer=carers; Receptionist
      home: category | Care Home; site_nm; Location | home; site | values Larch Court; Abbey View; Seabank; The Willows | by at; from
      why: category | Reason; lv_reason; Why Left | reason | values Pay=money; Relocation=moved away; Retirement=retired; Dismissal=fired=sacked; Workload=burnout; Study | by over; because of
      left: date 2021..2025 | Leaving Date; term_dt; Last Day | leaving date; last day | high most recent | low earliest | verbs left; quit
      ten: level 0.1..28.0 | Tenure (yrs); svc_years; Length of Service | tenure; service | high longest serving | verbs stayed; lasted | units years
      age: level 18..69 | Age; age_at_exit; Age on Leaving | age | high oldest | low youngest | more older than | less younger than
      pay: price 19000..52000 | Final Salary; last_sal; Salary | salary; pay | high best paid | verbs earned
      sev: money blanks 0..15000 | Final Payout; payout_amt; Settlement | payout; settlement
      rec: grade 1..5 | Would Recommend; recommend; Exit Score | exit score; rating
      next: company blanks | New Employer; next_emp; Went To | new employer | values Harbour Health
      back: flag | Rehire; rehire_ok; Eligible for Rehire | rehire flag | yes can be rehired; we would take back | no cannot be rehired
questions: |
  why did Prescott leave => why where last = 'Prescott'
  Where did Maya go afterwards? => next where first = 'Maya'
  first and last names of nurses we would take back => first, last where role = 'Nurse' and back = yes
  what reasons do cooks give => distinct why where role = 'Cook'
  We lost how many carers to Harbour Health? => count where role = 'Carer' and next = 'Harbour Health'
  how long do porters last => avg(ten) where role = 'Porter'
  settlements paid to people who were fired => sum(sev) where why = 'Dismissal'
  average age of those who retired => avg(age) where why = 'Retirement'
  count of different new employers => distinct(next)
  median salary of anyone who quit over money => median(pay) where why = 'Pay'
  exits: home by reason => home, why, count
  tenure per role => role, avg(ten)
  Seabank leavers per exit score => rec, count where home = 'Seabank'
  for each site show the number of leavers alongside mean rating => home, count, avg(rec)
  number one reason for leaving => why, count sort count desc limit 1
  Who poaches most of our staff? Top 3 employers. => next, count sort count desc limit 3
  the last 5 departures from The Willows => * where home = 'The Willows' sort left desc limit 5
  which home gets the lowest exit scores => home, avg(rec) sort avg(rec) asc limit 1
  leavers by surname A-Z => * sort last asc
  largest payout? => max(sev)
  burnout exits per quarter => quarter(left), count where why = 'Workload'
  how many left in the last twelve months => count where left = {last twelve months}
  Which calendar month do people tend to quit in? => monthOfYear(left), count sort count desc limit 1
  payouts Apr 2023 - Mar 2024 => sum(sev) where left between {Apr 2023} and {Mar 2024}
  under 25s who stayed less than 1 year => * where age < 25 and ten < 1
  new employer unknown, not retired => * where next blank and why != 'Retirement'
  surnames starting with Mc => * where last starts 'Mc'
  leavers on below average pay at Larch Court or Abbey View => * where pay < avg and home in ('Larch Court', 'Abbey View')
  sites that lost upwards of 15 people in 2024 => home, count where left = {2024} having count > 15
  roles with avg tenure less than 3 yrs => role, avg(ten) having avg(ten) < 3
  what share had under 2 years' service => portion(count if ten < 2)
  reasons in percentage terms, nurses => why, share(count) where role = 'Nurse'
  rehire eligibility rate by role => role, portion(count if back = yes)
  surname and age minus tenure => last, age - ten
  annual leavers and the change on the year before => year(left), count, change(count)
  top two reasons per role => role, why, count sort count desc limit 2 per role
  histogram age => age
  salary against tenure, coloured by role => pay, ten, role
  how many people work at Seabank now => none
  who managed Okoro => none
---
workbook: appraisals
tables:
  revs:
    names: Reviews; perf_cycle; Appraisals
    rows: review/reviews; appraisal/appraisals
    columns:
      who: person | Employee; emp_nm; Reviewee | employee | values Ada Kowal; Ben Ito
      mgr: person | Reviewer; mgr_nm; Appraiser | reviewer; manager | values Lucia Ferro; Sean Mack | by reviewed by
      yr: year 2019..2025 | Cycle; review_yr; Year | cycle; year
      fn: category | Function; job_func; Dept | function; department | values Data; Product; Support; Commercial; Facilities
      band: grade 1..7 | Band; pay_band; Level | band; level; grade
      self: level 1.0..5.0 | Self Rating; self_score; Self | self rating; self assessment
      score: level 1.0..5.0 | Manager Rating; mgr_score; Final Rating | rating; score; performance | high best; top rated | low weakest | verbs rated; scored
      goals: percent 20..100 | Goals Met (%); obj_pct; Objectives | goals met; objectives
      rise: percent 0.0..14.0 | Raise (%); merit_pct; Increase | raise; pay rise; increase
      bonus: money blanks 0..25000 | Bonus; bonus_usd; Award ($) | bonus | verbs got; received
      pot: category | Potential; potential; Talent Box | potential | values High=hipo; Medium; Low
      promo: flag | Promoted; promo_yn; Promotion | promotion | yes were promoted; got a promotion | no were not promoted
      txt: notes blanks | Comments; mgr_notes; Feedback | comments; feedback | values strong mentoring of juniors; needs clearer communication; missed deadlines; excellent ownership; ready for leadership
questions: |
  What did Ada Kowal get in 2024? Rating and bonus. => score, bonus where who = 'Ada Kowal' and yr = 2024
  feedback for Ben Ito => txt where who = 'Ben Ito'
  who was promoted last year => who where promo = yes and yr = {last year}
  Who does Sean Mack appraise? => distinct who where mgr = 'Sean Mack'
  bonus pool 2023 => sum(bonus) where yr = 2023
  typical pay rise for someone who got a promotion => avg(rise) where promo = yes
  how many individuals have ever been marked hipo => distinct(who) where pot = 'High'
  appraisals at band 5 and above => * where band >= 5
  lowest rating Lucia Ferro has given => min(score) where mgr = 'Lucia Ferro'
  promotions in Data, count => count where promo = yes and fn = 'Data'
  self rating vs manager rating by function => fn, avg(self), avg(score)
  raise by band by cycle => band, yr, avg(rise)
  talent box distribution in Support => pot, count where fn = 'Support'
  objectives per dept => fn, avg(goals)
  Who's the harshest reviewer, i.e. lowest average rating? => mgr, avg(score) sort avg(score) asc limit 1
  ten best reviews of 2025 => * where yr = 2025 sort score desc limit 10
  who has received the most in bonuses overall => who, sum(bonus) sort sum(bonus) desc limit 1
  order the functions by promotions => fn, count where promo = yes sort count desc
  which cycle had the smallest raises => yr, avg(rise) sort avg(rise) asc limit 1
  performance over time => yr, avg(score)
  Commercial bonus totals per year after 2021 => yr, sum(bonus) where fn = 'Commercial' and yr > 2021
  most recent year Ben Ito was promoted => max(yr) where who = 'Ben Ito' and promo = yes
  number of reviews from 2020 through 2022 => count where yr between 2020 and 2022
  people who rated themselves higher than their manager did => who where self > score
  rated 4.5+ yet not promoted => * where score >= 4.5 and promo = no
  comments mentioning leadership or mentoring => * where (txt contains 'leadership' or txt contains 'mentoring')
  which managers left feedback empty => distinct mgr where txt blank
  met under 50% of goals but got an above average raise => * where goals < 50 and rise > avg
  employees promoted at least twice => who, count where promo = yes having count >= 2
  reviewers whose mean score is over 4 => mgr, avg(score) having avg(score) > 4
  promotion rate for each potential level => pot, portion(count if promo = yes)
  How's the bonus divided between bands, percentage-wise? => band, share(sum(bonus))
  avg gap between self rating and final rating by band => band, avg(self - score)
  bonus growth by cycle => yr, growth(sum(bonus))
  3 top rated reviews in each function => * sort score desc limit 3 per fn
  scatterplot goals met vs raise colored by potential => goals, rise, pot
  bar of rating by reviewer => mgr, avg(score)
  is there a gender gap in ratings => none
  what's Ada Kowal's salary => none
---
workbook: temp-agency
tables:
  pl:
    names: Placements; temp_assignments; Contractor Book
    rows: placement/placements; assignment/assignments; contract/contracts
    columns:
      ref: code | Placement Ref; plc_id; Assignment No | placement reference
      who: person | Worker; temp_nm; Contractor | worker; temp; contractor | values Irena Pol; Josh Weller
      co: company | Client; client_co; Hirer | client; hirer | values Tilbury Foods; Norland Print | by at; with
      sec: category | Desk; sector; Division | desk; sector | values Industrial=factory; Driving=drivers; Office=clerical=admin; Hospitality=catering; Tech=IT
      con: person | Consultant; rec_owner; Placed By | consultant; recruiter | values Abby Nash | by placed by
      town: city | Location; work_town; Site | location; town | values Derby; Hull
      start: date 2023..2025 | Start; start_dt; Start Date | start date | high newest | low earliest | verbs started; placed
      end: date blanks 2024..2026 | End; end_dt; Finish Date | end date | verbs ended; finished
      hrs: amount 8..1600 | Hours; tot_hrs; Hours Billed | hours | verbs worked | units hours
      pay: price 11.00..55.00 | Pay Rate; pay_rt; Pay (£/h) | pay rate; pay | high best paid | low worst paid | verbs earned | units an hour
      chg: price 15.00..80.00 | Charge Rate; chg_rt; Charge (£/h) | charge rate
      gp: money 30..16000 | Gross Profit; gp; Margin (£) | gross profit; GP; margin | high most profitable | low least profitable
      perm: flag | Went Perm; temp_to_perm; Converted | conversion | yes went permanent; converted | no stayed temporary
questions: |
  where's Irena Pol been placed => distinct co where who = 'Irena Pol'
  pay and charge on PL-2093? => pay, chg where ref = 'PL-2093'
  gimme the catering assignments in Hull => * where sec = 'Hospitality' and town = 'Hull'
  Which temps went permanent at Norland Print? => who where perm = yes and co = 'Norland Print'
  Abby Nash GP this yr => sum(gp) where con = 'Abby Nash' and start = {this yr}
  what do drivers get an hour => avg(pay) where sec = 'Driving'
  How many workers have we supplied to Tilbury Foods? => distinct(who) where co = 'Tilbury Foods'
  hours Josh Weller has worked for us => sum(hrs) where who = 'Josh Weller'
  highest IT charge rate => max(chg) where sec = 'Tech'
  Margin by desk and consultant, thanks => sec, con, sum(gp)
  pay rate by town => town, avg(pay)
  per recruiter: placements, distinct clients, GP => con, count, distinct(co), sum(gp)
  factory hours client by client => co, sum(hrs) where sec = 'Industrial'
  top biller on gross profit => con, sum(gp) sort sum(gp) desc limit 1
  6 least profitable placements => * sort gp asc limit 6
  Which hirer takes the most clerical temps? => co, count where sec = 'Office' sort count desc limit 1
  sectors, best average pay first => sec, avg(pay) sort avg(pay) desc
  whose contract finishes this week => who where end = {this week}
  starts per month since Jan 2024 => month(start), count where start >= {Jan 2024}
  assignments ending on or before 31 Dec 2025 => * where end <= {31 Dec 2025}
  best quarter for margin in Derby => quarter(start), sum(gp) where town = 'Derby' sort sum(gp) desc limit 1
  earliest start at Tilbury Foods => min(start) where co = 'Tilbury Foods'
  are we paying anyone more than we charge? => * where pay > chg
  open-ended placements (no end date) => * where end blank
  paid no more than £12.50 an hour => * where pay <= 12.5
  GP from all clients but Tilbury Foods => sum(gp) where co != 'Tilbury Foods'
  temps with over 2,000 hours across assignments => who, sum(hrs) having sum(hrs) > 2000
  clients with exactly 2 placements => co, count having count = 2
  temp to perm conversion rate by desk => sec, portion(count if perm = yes)
  How dependent are we on Norland Print? % of GP => portion(sum(gp) if co = 'Norland Print')
  average spread between charge rate and pay rate per client => co, avg(chg - pay)
  wage bill = hours × pay rate => sum(hrs * pay)
  each consultant's top 3 accounts by margin => con, co, sum(gp) sort sum(gp) desc limit 3 per con
  GP accumulating month by month in 2025 => month(start), running(sum(gp)) where start = {2025}
  visualize pay rate vs charge rate => pay, chg
  treemap hours by sector and client => sec, co, sum(hrs)
  which temps have a forklift licence => none
  has Tilbury Foods paid its invoices => none
---
workbook: apprentice-register
tables:
  apps:
    names: Apprentices; appr_register; Trainee List
    rows: apprentice/apprentices; trainee/trainees
    columns:
      who: person | Name; appr_name; Apprentice | name | values Kyle Dent; Shona Bright
      mail: email | Email; email; Contact Email | email
      trade: category | Trade; standard; Programme | trade; programme | values Welding=welders; Machining=machinists; Electrical=electricians; Bookkeeping; Carpentry=carpenters
      lvl: grade 2..6 | Level; qual_lvl; NVQ Level | level
      firm: company | Employer; employer_nm; Host Company | employer; host | values Garrick Steel | by at; with
      mentor: person blanks | Mentor; mentor_nm; Coach | mentor; coach | values Al Turner | by mentored by
      born: date 1995..2009 | DOB; birth_dt; Date of Birth | birth date | high youngest | low oldest | verbs born
      start: date 2021..2025 | Start Date; enrol_dt; Enrolled | start date | high newest | verbs started; enrolled
      req: amount 400..1400 | Hours Required; otj_req; Target Hours | required hours; target
      done: amount 0..1500 | Hours Logged; otj_done; Hours Done | hours logged; hours | verbs logged | units hours
      att: percent 55..100 | Attendance; attend_pct; Attendance (%) | attendance
      fund: money 4000..27000 | Funding; levy_amt; Grant (£) | funding; grant
      st: category | Status; prog_status; Standing | status | values Active=current; Completed=qualified=finished; Withdrawn=dropped out; Paused=on a break
      maths: flag | Maths Passed; maths_ok; Has Maths | maths | yes have passed maths | no still need maths
questions: |
  Shona Bright's email and mentor => mail, mentor where who = 'Shona Bright'
  tell me about Kyle Dent => * where who = 'Kyle Dent'
  current welders who still need maths => * where st = 'Active' and trade = 'Welding' and maths = no
  which companies host carpenters => distinct firm where trade = 'Carpentry'
  How many dropped out of level 3? => count where st = 'Withdrawn' and lvl = 3
  funding tied to Garrick Steel => sum(fund) where firm = 'Garrick Steel'
  whats attendance like for Al Turner's trainees => avg(att) where mentor = 'Al Turner'
  how many employers are involved => distinct(firm)
  median hours logged by those who qualified => median(done) where st = 'Completed'
  crosstab of trade and status => trade, st, count
  attendance by level => lvl, avg(att)
  Hours required and hours done per programme => trade, sum(req), sum(done)
  active caseload of each coach => mentor, count where st = 'Active'
  youngest electrician => who where trade = 'Electrical' sort born desc limit 1
  Bottom ten for attendance, with their employer => who, firm, att sort att asc limit 10
  Which trade soaks up the most funding? => trade, sum(fund) sort sum(fund) desc limit 1
  employer with most withdrawals => firm, count where st = 'Withdrawn' sort count desc limit 1
  everyone by start date, newest to oldest => * sort start desc
  September 2024 intake => * where start = {September 2024}
  born in 2007 or later, how many => count where born >= {2007}
  enrolments by year and trade => year(start), trade, count
  started before 2023 and still active => * where start < {2023} and st = 'Active'
  birthdays in July => who, born where born = {July}
  who has logged at least their required hours => who where done >= req
  no mentor assigned => * where mentor blank
  attendance below 80% or on a break => * where (att < 80 or st = 'Paused')
  levels 4, 5 and 6 in machining => * where lvl in (4, 5, 6) and trade = 'Machining'
  mentors with more than five apprentices => mentor, count having count > 5
  hosts getting £100k plus in grants => firm, sum(fund) having sum(fund) >= 100000
  dropout rate per programme => trade, portion(count if st = 'Withdrawn')
  percentage who have passed maths => portion(count if maths = yes)
  hours remaining per active apprentice, required minus logged => who, req - done where st = 'Active'
  logged over required, by level => lvl, sum(done) / sum(req)
  best attender in each trade => trade, who sort att desc limit 1 per trade
  cumulative funding by start quarter => quarter(start), running(sum(fund))
  bar chart of trainees by level => lvl, count
  attendance histogram for bookkeeping => att where trade = 'Bookkeeping'
  what do apprentices earn => none
  list the plumbing apprentices => * where trade = missing 'Plumbing'
