workbook: class-gradebook
tables:
  marks:
    names: Marks; submissions; Gradebook
    rows: submission/submissions; hand-in/hand-ins
    columns:
      id: id | Submission ID; sub_id; No | submission number
      stu: link kids | Student ID; stu_ref; Learner | student
      task: link tasks | Assignment ID; asg_ref; Task | assignment
      on: date blanks 2024..2025 | Handed In; submit_dt; Submitted On | hand-in date | high last | low first | verbs handed in; submitted; turned in
      pts: level blanks 0..100 | Score; pts; Mark (/100) | score; mark; grade | high best | low worst | verbs scored; got
      words: level 100..3500 | Word Count; n_words; Words | word count; length | high longest | low shortest | units words
      sim: percent 0..70 | Similarity; plag_pct; Match (%) | similarity; plagiarism score
      late: flag | Late; is_late; Overdue | lateness | yes were late | no were on time
      fb: notes blanks | Feedback; comment; Teacher Notes | feedback; comment | values well argued; show your working; needs references; off topic; big improvement
  kids:
    names: Students; class_list; Roster
    rows: student/students; learner/learners
    columns:
      id: id | Student ID; stu_id; No | student number
      who: person | Name; stu_name; Student | name
      form: category | Class; homeroom; Section | class; homeroom | values Maple; Birch; Rowan | by in
      par: email blanks | Parent Email; guardian_email; Home Contact | parent email
      sen: flag | Learning Support; has_iep; IEP | learning support | yes get learning support; have an IEP | no get no extra support
  tasks:
    names: Assignments; task_list; Coursework
    rows: assignment/assignments; task/tasks
    columns:
      id: id | Assignment ID; asg_id; No | assignment number
      title: name | Assignment; asg_title; Task Name | assignment name | values Volcano Poster; Fractions Quiz; Book Report; Cell Diagram; Persuasive Essay; Midterm
      subj: category | Subject; subj; Course | subject | values Maths=math; English; Science; Geography
      due: date 2024..2025 | Due; due_dt; Deadline | deadline; due date | verbs due
      wt: amount 5..30 | Weight; weight_pct; Counts For | weight
questions: |
  what did Zoe Hart get on the Midterm => pts where stu.who = 'Zoe Hart' and task.title = 'Midterm'
  When's the Book Report due? => from tasks due where title = 'Book Report'
  I have to email home about trips. Can I get parent emails for Rowan? => from kids par where form = 'Rowan'
  who turned in the Volcano Poster late => stu.who where task.title = 'Volcano Poster' and late = yes
  class avg on the fractions quiz => avg(pts) where task.title = 'Fractions Quiz'
  how many kids have an IEP => from kids count where sen = yes
  how many students have ever been late with something => distinct(stu) where late = yes
  whats the longest essay in words for english => max(words) where task.subj = 'English'
  hand-ins I still have to mark, how many => count where pts blank
  avrage mark by class and subject => stu.form, task.subj, avg(pts)
  For report cards I need each student's mean, lowest and highest score. => stu.who, avg(pts), min(pts), max(pts)
  no. of assignments per subject => from tasks subj, count
  which assignment did they find hardest, going by average mark => task.title, avg(pts) sort avg(pts) asc limit 1
  top 3 students in math on average => stu.who, avg(pts) where task.subj = 'Maths' sort avg(pts) desc limit 3
  worst offender for late work? => stu.who, count where late = yes sort count desc limit 1
  submissions sorted by plagiarism score, highest at the top => * sort sim desc
  deadlines next week => from tasks * where due = {next week}
  what came in today => * where on = {today}
  Birch's science marks month by month => month(on), avg(pts) where stu.form = 'Birch' and task.subj = 'Science'
  how many were submitted on a sunday => count where on = {sunday}
  handed in after the deadline but not flagged late => * where on > task.due and late = no
  whose feedback says off topic => distinct stu.who where fb contains 'off topic'
  below 50 or similarity over 40% => * where (pts < 50 or sim > 40)
  learners with no home contact => from kids who where par blank
  Who is failing? I mean averaging under 55. => stu.who, avg(pts) having avg(pts) < 55
  tasks with fewer than 20 submissions => task.title, count having count < 20
  on time percentage per homeroom => stu.form, portion(count if late = no)
  what share of Midterm marks were 80 and up => portion(count if pts >= 80) where task.title = 'Midterm'
  spread between best and worst mark on each task => task.title, max(pts) - min(pts)
  best student in each class by average => stu.form, stu.who, avg(pts) sort avg(pts) desc limit 1 per stu.form
  histogram of Midterm scores => pts where task.title = 'Midterm'
  do longer pieces score better - scatter => words, pts
  who was absent on Friday => none
  where does Zoe Hart sit => none
---
workbook: course-evaluations
tables:
  secs:
    names: Course Sections; course_evals; Teaching Evaluations
    rows: section/sections; class/classes; course/courses
    columns:
      crn: id | CRN; section_id; Class No | crn; section number
      title: name | Course; course_title; Course Name | course name | values Calculus I; World Religions; Microeconomics; Intro to Film; Statics; Genetics; Intro to Logic
      prof: person | Instructor; instr_nm; Lecturer | instructor; professor; lecturer | by taught by | verbs taught
      rank: category | Rank; instr_rank; Appointment | rank | values Adjunct=adjuncts; Assistant; Tenured; TA=grad students
      dept: category | Department; dept_cd; Dept | department | values MATH=maths=mathematics; ECON=economics; BIO=biology; PHIL=philosophy; ENGR=engineering | by in
      term: category | Term; semester; Session | term; semester | values Fall=autumn; Spring; Summer
      yr: year 2018..2025 | Year; acad_yr; Academic Year | year
      enr: amount 6..380 | Enrolled; n_enrolled; Class Size | enrolment; students; class size | high biggest; largest | low smallest | units students
      resp: amount 2..250 | Responses; n_resp; Forms Returned | responses
      ov: level 1.8..5.0 | Overall Rating; overall; Q10 Overall | rating; evaluation score | high best rated | low worst rated | verbs rated
      hard: level 1.0..5.0 | Difficulty; difficulty; Q7 Difficulty | difficulty | high hardest; toughest | low easiest
      load: level blanks 1..20 | Weekly Hours; workload_h; Workload | workload; weekly hours
      web: flag | Online; is_online; Remote Delivery | online | yes are online | no are in person
questions: |
  who taught Genetics in fall 2023 => prof where title = 'Genetics' and term = 'Fall' and yr = 2023
  rating + difficulty, CRN 40211 => ov, hard where crn = 40211
  What courses has Miriam Katz taught? => distinct title where prof = 'Miriam Katz'
  How many students took economics classes in 2024? => sum(enr) where dept = 'ECON' and yr = 2024
  average evaluation score of adjuncts => avg(ov) where rank = 'Adjunct'
  how many lecturers teach in summer => distinct(prof) where term = 'Summer'
  count of in person philosophy sections => count where web = no and dept = 'PHIL'
  median class size => median(enr)
  ratings by dept and rank => dept, rank, avg(ov)
  The dean wants sections, enrolment and mean rating per department. => dept, count, sum(enr), avg(ov)
  online vs in-person workload => web, avg(load)
  ten best rated professors => prof, avg(ov) sort avg(ov) desc limit 10
  toughest department => dept, avg(hard) sort avg(hard) desc limit 1
  the largest section taught by grad students => * where rank = 'TA' sort enr desc limit 1
  Which instructor had the most students last year? => prof, sum(enr) where yr = {last year} sort sum(enr) desc limit 1
  biology enrolment trend => yr, sum(enr) where dept = 'BIO'
  avg rating 2020 vs 2021 => yr, avg(ov) where yr in (2020, 2021)
  online classes before 2020 => * where web = yes and yr < 2020
  spring enrollment, 2021 thru 2024, by year => yr, sum(enr) where term = 'Spring' and yr between 2021 and 2024
  classes where difficulty outscored the overall rating => * where hard > ov
  Intro courses rated below average => * where title contains 'Intro' and ov < avg
  under 10 students and not summer => * where enr < 10 and term != 'Summer'
  workload unanswered => * where load blank
  instructors averaging < 3 => prof, avg(ov) having avg(ov) < 3
  who has taught 12 sections or more => prof, count having count >= 12
  What share of students are taught by tenured faculty? => portion(sum(enr) if rank = 'Tenured')
  % of sections online each year => yr, portion(count if web = yes)
  response rate (responses / enrolled) by term => term, sum(resp) / sum(enr)
  top rated lecturer per department => dept, prof, avg(ov) sort avg(ov) desc limit 1 per dept
  enrolment growth by year => yr, growth(sum(enr))
  scatter difficulty against rating, colour = rank => hard, ov, rank
  what grades did students get in Statics => none
  which building is Calculus I in => none
---
workbook: alumni-destinations
tables:
  grads:
    names: Graduates; alumni_survey; Destinations
    rows: graduate/graduates; alum/alumni; grad/grads
    columns:
      who: person | Name; alum_nm; Graduate | name
      major: category | Major; degree_subj; Field of Study | major; subject | values Law; Nursing; Computer Science=CS=compsci; History; Business; Music | by in | verbs studied
      lvl: category | Degree; award_lvl; Qualification | degree | values BA=bachelors=undergrad; MA=masters; PhD=doctorate=doctoral
      yr: year 2012..2025 | Class Of; grad_yr; Graduation Year | graduation year; class | verbs graduated
      gpa: level 2.00..4.00 | GPA; final_gpa; Final Grade | gpa; grades
      st: category | Status; outcome; Current Activity | status; outcome | values Employed=working=in work; Studying=further study; Seeking=unemployed=job hunting; Self-employed=freelance
      emp: company blanks | Employer; employer_nm; Works At | employer; company | by at
      town: city | City; curr_city; Lives In | city | by in
      sal: price blanks 18000..190000 | Salary; salary_now; Annual Pay ($) | salary; pay; earnings | high best paid | low worst paid | verbs earned | more earning over
      debt: money 0..140000 | Student Debt; loan_bal; Loans Owed | debt; loans | high most indebted | verbs owed
      wait: level 0..24 | Months to First Job; mths_to_job; Job Search (months) | job search time | units months
      intern: flag | Internship; did_intern; Placement Year | internship | yes did an internship | no had no internship
      on: date 2024..2025 | Surveyed; resp_dt; Response Date | survey date | verbs responded; surveyed
questions: |
  Where does Hassan Ali work now? => emp where who = 'Hassan Ali'
  music alumni living in Berlin => * where major = 'Music' and town = 'Berlin'
  companies that have hired our PhDs => distinct emp where lvl = 'PhD'
  what do CS grads make, median => median(sal) where major = 'Computer Science'
  how many from the class of 2024 are still job hunting => count where yr = 2024 and st = 'Seeking'
  How long does it take history majors to find a job on average? => avg(wait) where major = 'History'
  total loans owed by masters grads => sum(debt) where lvl = 'MA'
  in how many cities do alumni live => distinct(town)
  pay by major and degree => major, lvl, avg(sal)
  Do internships pay off? Compare average salary and job search time. => intern, avg(sal), avg(wait)
  outcomes for law => st, count where major = 'Law'
  which subject leads to the highest pay => major, avg(sal) sort avg(sal) desc limit 1
  top 10 employers of our nurses, ie Nursing majors => emp, count where major = 'Nursing' sort count desc limit 10
  who owes the most => who sort debt desc limit 1
  freelancers by earnings desc => * where st = 'Self-employed' sort sal desc
  mean debt by graduating class => yr, avg(debt)
  responses recieved last month => count where on = {last month}
  avg salary of those who graduated between 2015 and 2018 => avg(sal) where yr between 2015 and 2018
  who owes more than they earn => who where debt > sal
  working but didn't disclose pay => * where st = 'Employed' and sal blank
  below avg GPA, above avg salary => * where gpa < avg and sal > avg
  debt-free business or law grads => * where debt = 0 and major in ('Business', 'Law')
  cities with at least 15 alumni => town, count having count >= 15
  majors where median pay is under 60k => major, median(sal) having median(sal) < 60000
  unemployment rate by major => major, portion(count if st = 'Seeking')
  what % found a job within 6 months => portion(count if wait <= 6)
  each degree's share of the total debt => lvl, share(sum(debt))
  average debt to salary ratio by subject => major, avg(debt / sal)
  best paid 2 in every class year => yr, who, sal sort sal desc limit 2 per yr
  GPA vs salary => gpa, sal
  column chart of graduates per year by degree => yr, lvl, count
  how many are married => none
  salary for Dentistry => avg(sal) where major = missing 'Dentistry'
---
workbook: language-app-progress
tables:
  les:
    names: Lessons; lesson_log; Practice History
    rows: lesson/lessons; attempt/attempts
    columns:
      id: id | Attempt ID; attempt_no; Ref | attempt number
      who: person | Learner; user_nm; Student | learner; user
      lang: category | Language; target_lang; Course | language | values Spanish; Japanese; German; Swahili; Italian | by in
      skill: category | Skill; skill_area; Exercise Type | skill | values Listening; Speaking=pronunciation; Grammar; Vocabulary=vocab; Reading
      lvl: category | Level; cefr; Stage | level | values Beginner=beginners; Intermediate; Advanced
      at: datetime 2024..2025 | Completed; done_ts; When | time | high latest | verbs practised; studied
      mins: amount 1..40 | Minutes; time_min; Time Spent | study time; minutes | high longest | low quickest | units minutes
      qs: amount 8..30 | Questions; n_items; Items | questions
      err: amount 0..12 | Mistakes; n_wrong; Errors | mistakes; errors
      xp: amount 5..80 | XP; xp_earned; Points | xp; points | verbs earned
      new: amount blanks 0..15 | New Words; words_learned; Vocab Added | new words | verbs learned
      ok: flag | Passed; is_pass; Cleared | pass | yes were passed | no were failed
questions: |
  what languages is Tara Singh learning => distinct lang where who = 'Tara Singh'
  failed speaking lessons at advanced level => * where ok = no and skill = 'Speaking' and lvl = 'Advanced'
  xp and mistakes on attempt 9120 => xp, err where id = 9120
  how many people study Swahili => distinct(who) where lang = 'Swahili'
  How many new words has Tara Singh picked up in Italian? => sum(new) where who = 'Tara Singh' and lang = 'Italian'
  avg errors in german grammer => avg(err) where lang = 'German' and skill = 'Grammar'
  flawless lessons, zero mistakes, count => count where err = 0
  study time by language and level => lang, lvl, sum(mins)
  lessons + XP per learner => who, count, sum(xp)
  listening vs reading, mean mistakes => skill, avg(err) where skill in ('Listening', 'Reading')
  this week's XP leaderboard, top 10 => who, sum(xp) where at = {this week} sort sum(xp) desc limit 10
  Which skill do beginners fail most? => skill, count where lvl = 'Beginner' and ok = no sort count desc limit 1
  the quickest passed lesson => * where ok = yes sort mins asc limit 1
  language with fewest learners => lang, distinct(who) sort distinct(who) asc limit 1
  who practised yesterday => distinct who where at = {yesterday}
  minutes by hour of the day => hour(at), sum(mins)
  Do people drop off after January? Show monthly learners for 2025. => month(at), distinct(who) where at = {2025}
  when did each user last study => who, max(at)
  over 25 mins and still failed => * where mins > 25 and ok = no
  xp from everything besides vocab => sum(xp) where skill != 'Vocabulary'
  Spanish or Italian attempts with more errors than average => * where lang in ('Spanish', 'Italian') and err > avg
  users studying more than 2 languages => who, distinct(lang) having distinct(lang) > 2
  who did less than 60 minutes last month => who, sum(mins) where at = {last month} having sum(mins) < 60
  pass rate for each language => lang, portion(count if ok = yes)
  what share of study time happens on weekends => portion(sum(mins) if at = {weekends})
  mistakes per question by skill => skill, sum(err) / sum(qs)
  correct answers (questions minus mistakes) per learner => who, sum(qs) - sum(err)
  Tara Singh's cumulative new words by week => week(at), running(sum(new)) where who = 'Tara Singh'
  top learner by XP for each language => lang, who, sum(xp) sort sum(xp) desc limit 1 per lang
  show me a pie of minutes by skill => skill, sum(mins)
  who pays for premium => none
  what's Tara Singh's native language => none
---
workbook: driving-tests
tables:
  tests:
    names: Driving Tests; practical_tests; Test Results
    rows: test/tests; attempt/attempts
    columns:
      ref: code | Booking Ref; test_ref; Ref No | booking reference
      who: person | Candidate; cand_nm; Learner | candidate; learner
      age: level 17..62 | Age; cand_age; Age at Test | age | high oldest | low youngest
      sex: category | Gender; sex; M/F | gender | values F=women=female; M=men=male
      ctr: city | Test Centre; centre_nm; Location | centre | by at; in
      exm: lastname | Examiner; examiner_nm; Tested By | examiner | values Pritchard; Osei; Novak
      box: category | Gearbox; transmission; Vehicle | gearbox | values Manual=stick shift; Automatic=auto
      booked: date 2023..2025 | Booked; book_dt; Booking Date | booking date | verbs booked
      at: datetime 2023..2025 | Test Date; test_ts; Appointment | test date | high latest | verbs taken; sat
      try: grade 1..7 | Attempt; attempt_no; Try | attempt number
      minor: level 0..18 | Minor Faults; n_minor; Minors | minors; minor faults | low cleanest
      why: category blanks | Fail Reason; major_fault; Serious Fault | fail reason | values Junctions; Mirrors; Parking=reversing; Speeding=speed
      ok: flag | Passed; result; Pass? | pass | yes passed | no failed
questions: |
  did Kelly Shaw pass => ok where who = 'Kelly Shaw'
  examiner and centre for DT-2093 => exm, ctr where ref = 'DT-2093'
  who passed with 0 minors => who where ok = yes and minor = 0
  how many failed on mirrors => count where ok = no and why = 'Mirrors'
  avg minors for women in automatics => avg(minor) where sex = 'F' and box = 'Automatic'
  Age of the oldest person to pass? => max(age) where ok = yes
  how many examiners work in Bristol => distinct(exm) where ctr = 'Bristol'
  fail reasons by gender => why, sex, count
  minor faults per examiner => exm, avg(minor)
  tests and mean age for each gearbox => box, count, avg(age)
  What do people fail on most? => why, count where ok = no sort count desc limit 1
  centre with the best pass rate => ctr, portion(count if ok = yes) sort portion(count if ok = yes) desc limit 1
  5 cleanest drives with Novak => * where exm = 'Novak' sort minor asc limit 5
  who needed the most attempts => who sort try desc limit 1
  tests sat on 3/14/2025 => * where at = {3/14/2025}
  is there a best time to go? pass rate by hour => hour(at), portion(count if ok = yes)
  bookings per month since Jan 2024 => month(booked), count where booked >= {Jan 2024}
  passes in the last quarter => count where ok = yes and at = {last quarter}
  fails with no reason recorded => * where ok = no and why blank
  17-19 year olds who passed on attempt 1 => * where age between 17 and 19 and ok = yes and try = 1
  tests not taken by Osei with more than 10 minors => * where exm != 'Osei' and minor > 10
  candidates who failed 3+ times => who, count where ok = no having count >= 3
  centres averaging more than 9 minors => ctr, avg(minor) having avg(minor) > 9
  pass rate for men => portion(count if ok = yes) where sex = 'M'
  automatics as a share of tests per year => year(at), portion(count if box = 'Automatic')
  how long is the wait from booking to test at each centre on average => ctr, avg(at - booked)
  top two fail reasons per examiner => exm, why, count sort count desc limit 2 per exm
  quarterly change in tests => quarter(at), change(count)
  chart tests by attempt number, split by pass => try, ok, count
  which driving school is best => none
  theory test scores => none
---
workbook: school-attendance
tables:
  reg:
    names: Class Register; daily_attendance; Roll Call
    rows: register/registers; entry/entries
    columns:
      on: date 2023..2025 | Date; school_day; Register Date | date | high latest
      cls: category | Class; class_nm; Room | class | values Acorns; Badgers; Comets; Dolphins; Eagles; Foxes | by in
      stage: category | Stage; key_stage; Phase | stage | values Infants; Juniors
      who: person | Teacher; teacher_nm; Taken By | teacher
      roll: amount 20..32 | On Roll; n_roll; Class Size | roll; class size
      here: amount 12..32 | Present; n_present; In School | present; attendance
      ill: amount 0..9 | Sick; n_ill; Absent (Illness) | sickness; sick absences
      skip: amount 0..5 | Unauthorised; n_unauth; Absent (No Reason) | unauthorised absences; truancy
      late: amount 0..8 | Late; n_late; Lates | lates; late arrivals
      hot: amount 0..28 | Hot Lunches; n_dinners; School Dinners | hot lunches; dinners
      cold: amount 0..20 | Packed Lunches; n_packed; Sandwiches | packed lunches
      sup: flag | Supply Teacher; is_cover; Substitute | cover | yes had a supply teacher; were covered by a sub | no had the usual teacher
questions: |
  who took the Badgers register on 6 Feb 2025 => who where cls = 'Badgers' and on = {6 Feb 2025}
  today's present and sick numbers for each class => cls, sum(here), sum(ill) where on = {today}
  which classes have had a supply teacher => distinct cls where sup = yes
  The kitchen is asking. How many hot lunches today? => sum(hot) where on = {today}
  total lates in the Infants => sum(late) where stage = 'Infants'
  how many teachers have taken Eagles => distinct(who) where cls = 'Eagles'
  most off sick in one register => max(ill)
  mean truancy when there's a sub vs when not => sup, avg(skip)
  dinners and packed lunches by weekday => weekday(on), sum(hot), sum(cold)
  sickness per stage per month => stage, month(on), sum(ill)
  Which class is late most? => cls, sum(late) sort sum(late) desc limit 1
  three worst weeks for illness => week(on), sum(ill) sort sum(ill) desc limit 3
  the emptiest register ever by number present => * sort here asc limit 1
  classes by unauthorised absences, fewest first => cls, sum(skip) sort sum(skip) asc
  unauthorised absences on fridays => sum(skip) where on = {fridays}
  sick absences Sept-Dec 2024 => sum(ill) where on between {Sept} and {Dec 2024}
  Comets entries from the last 5 days => * where cls = 'Comets' and on = {last 5 days}
  full house - present equals roll => * where here = roll
  how often do packed lunches outnumber hot ones => count where cold > hot
  5+ sick or 5+ late => * where (ill >= 5 or late >= 5)
  lates leaving out Acorns and Foxes => sum(late) where cls not in ('Acorns', 'Foxes')
  days with more than 20 children sick => day(on), sum(ill) having sum(ill) > 20
  classes covered by a sub over 10 times => cls, count where sup = yes having count > 10
  each class's share of lates => cls, share(sum(late))
  what percent of registers have nobody late => portion(count if late = 0)
  attendance ratio, present over roll, by class => cls, sum(here) / sum(roll)
  sick plus unauthorised per teacher => who, sum(ill) + sum(skip)
  dinner money at £2.60 a meal last week => sum(hot) * 2.6 where on = {last week}
  weekly change in sickness => week(on), change(sum(ill))
  line chart of lates over time => month(on), sum(late)
  which child has missed the most school => none
  what was on the menu yesterday => none
