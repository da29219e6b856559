workbook: secondary-pupils
tables:
  pupils:
    names: Pupils; student_roll; Year Lists
    rows: pupil/pupils; student/students; kid/kids
    columns:
      id: id | Pupil ID; stu_no; AdmNo | pupil number; student id; admission number
      who: person | Name; pupil_nm; Student Name | name; pupil name
      sex: category | Gender; sex; M/F | gender; sex | values F=girls=female; M=boys=male
      yg: grade 7..13 | Year Group; yr_grp; NCYear | year group; school year
      house: category | House; house_nm; School House | house | values Falcon; Kestrel; Osprey; Merlin | by in
      dob: date 2007..2014 | Date of Birth; DOB; birth_dt | birthday; birth date | high youngest | low oldest; eldest | verbs born
      maths: level 20..100 | Maths; math_score; Maths Mark | maths score; math result | high best at maths | low weakest at maths
      eng: level 20..100 | English; eng_score; English Mark | english score; english result | high best at english
      att: percent 60..100 | Attendance; att_pct; Attendance (%) | attendance; attendance rate | high best attending | low most absent
      fsm: flag | Free School Meals; FSM; free_meals | free meals; free lunch | yes get free meals; have free lunches | no pay for lunch
      club: category blanks | Club; after_school_club; Activity | club; after school activity | values Chess; Drama=theatre; Choir=singing; Robotics; Netball | by in; doing
questions: |
  What did Priya Nair get in maths and english? => maths, eng where who = 'Priya Nair'
  pull up pupil 1042 => * where id = 1042
  which clubs do we run => distinct club
  I need names and birthdays for everyone in Osprey => who, dob where house = 'Osprey'
  how many girls are on roll => count where sex = 'F'
  avg maths mark for boys in year group 9 => avg(maths) where sex = 'M' and yg = 9
  What's the lowest attendance among kids on free meals? => min(att) where fsm = yes
  median english score, Kestrel only => median(eng) where house = 'Kestrel'
  how many different clubs do the boys go to => distinct(club) where sex = 'M'
  top maths mark in the school => max(maths)
  headcount per house split by gender => house, sex, count
  attendance by year group => yg, avg(att)
  For each house give me mean maths and mean English. => house, avg(maths), avg(eng)
  do girls or boys do better in english on average => sex, avg(eng)
  FSM pupils per year group => yg, count where fsm = yes
  who's the eldest in Merlin => who where house = 'Merlin' sort dob asc limit 1
  five girls with the best maths results => who, maths where sex = 'F' sort maths desc limit 5
  Which house has the worst attendance? => house, avg(att) sort avg(att) asc limit 1
  most popular club with girls => club, count where sex = 'F' sort count desc limit 1
  choir members a-z => who where club = 'Choir' sort who asc
  list the students from youngest to oldest => * sort dob desc
  kids born before September 2010 => * where dob < {September 2010}
  who has a birthday in March => who where dob = {March}
  number of pupils by year of birth => year(dob), count
  how many boys were born between 2009 and 2011 => count where sex = 'M' and dob between {2009} and {2011}
  Which calendar month has the most birthdays? => monthOfYear(dob), count sort count desc limit 1
  who isn't in any club => who where club blank
  pupils doing better in english than maths => * where eng > maths
  I'm worried about a few. Show anyone with attendance under 80% or maths below 40 => * where (att < 80 or maths < 40)
  count students outside Falcon and Osprey with above average attendance => count where house not in ('Falcon', 'Osprey') and att > avg
  names of kids scoring 60 to 70 in maths => who where maths between 60 and 70
  clubs with fewer than 15 members => club, count having count < 15
  which year groups average over 92% attendance => yg, avg(att) having avg(att) > 92
  what proportion get free lunches => portion(count if fsm = yes)
  % girls in each club => club, portion(count if sex = 'F')
  Of the boys, what share scored at least 50 in English? => portion(count if eng >= 50) where sex = 'M'
  name and maths plus english for the robotics kids => who, maths + eng where club = 'Robotics'
  gap between highest and lowest maths mark per house => house, max(maths) - min(maths)
  top 3 in maths from every year group => yg, who, maths sort maths desc limit 3 per yg
  plot attendance against maths, colour by gender => att, maths, sex
  histogram of english marks => eng
  how many detentions did Kestrel get => none
  who teaches year 8 science => none
  anyone in the fencing club? => * where club = missing 'Fencing'
---
workbook: university-enrolments
tables:
  enrol:
    names: Enrolments; module_results; Registrations
    rows: enrolment/enrolments; registration/registrations
    columns:
      id: id | Enrolment ID; enr_id; RegNo | enrolment number
      stu: link students | Student ID; stu_ref; StudentNo | student
      mod: link modules | Module Code; mod_cd; Module | module
      reg: date 2021..2025 | Enrolled On; enr_dt; Registration Date | enrolment date | high latest; most recent | low earliest | verbs enrolled; registered; signed up
      cw: level 10..100 | Coursework; cw_mark; Coursework Mark | coursework mark; assignment score
      exam: level blanks 5..100 | Exam; exam_mark; Exam Result | exam mark; exam score | verbs scored
      res: category | Outcome; result_cd; Result | outcome; result | values Pass=passed; Fail=failed; Withdrawn=dropped out=withdrew; Deferred
      resit: flag | Resit; is_resit; Retake? | resit; retake | yes are resits; were retakes | no were first attempts
  students:
    names: Students; student_master; Student List
    rows: student/students; undergraduate/undergraduates
    columns:
      id: id | Student ID; stu_id; Matric No | student number; matric number
      who: person | Student Name; full_name; Name | name; student name
      nat: country | Nationality; domicile; Home Country | nationality; country | values India=Indian; China=Chinese; Nigeria=Nigerian; Greece=Greek | by from
      age: level 17..55 | Age; age_yrs; Age at Entry | age | high oldest | low youngest | more older than | less younger than
      mode: category | Study Mode; mode; FT/PT | study mode | values FT=full-time=full time; PT=part-time=part time
  modules:
    names: Modules; module_catalog; Courses
    rows: module/modules; course/courses
    columns:
      code: code | Module Code; mod_cd; Code | module code
      title: name | Title; mod_title; Module Name | module name; course title | values Linear Algebra; Organic Chemistry; Medieval Europe; Contract Law; Data Structures; Applied Ethics
      cr: amount 10..60 | Credits; cr_pts; ECTS | credits; credit points | units credits
      dept: link depts | Dept ID; dept_ref; Department No | department
  depts:
    names: Departments; dept; Schools
    rows: department/departments
    columns:
      id: id | Dept ID; dept_id; No | department number
      title: name | Department; dept_nm; Department Name | department | values Mathematics=maths; Chemistry; History; Law; Computing=computer science
      campus: category | Campus; site; Location | campus; site | values Riverside; Old Town; Hilltop | by on; at
questions: |
  Which modules has Omar Haddad taken? => distinct mod.title where stu.who = 'Omar Haddad'
  how many credits is Contract Law worth => from modules cr where title = 'Contract Law'
  what campus is the history department on => from depts campus where title = 'History'
  enrolment 5531 coursework and exam => cw, exam where id = 5531
  how many students do we have => from students count
  How many different students have failed something? => distinct(stu) where res = 'Fail'
  average exam mark in Linear Algebra => avg(exam) where mod.title = 'Linear Algebra'
  mean age of part-timers => from students avg(age) where mode = 'PT'
  total credits offered by Chemistry => from modules sum(cr) where dept.title = 'Chemistry'
  best coursework mark by a Greek student => max(cw) where stu.nat = 'Greece'
  enrolments per department => mod.dept.title, count
  exam results by campus and study mode => mod.dept.campus, stu.mode, avg(exam)
  breakdown of outcomes for resits => res, count where resit = yes
  Student numbers by nationality please => from students nat, count
  lowest, average and highest exam mark for every module => mod.title, min(exam), avg(exam), max(exam)
  which module do most people fail => mod.title, count where res = 'Fail' sort count desc limit 1
  top 10 students by average exam mark => stu.who, avg(exam) sort avg(exam) desc limit 10
  who is our oldest full time student => from students who where mode = 'FT' sort age desc limit 1
  department that runs the fewest modules => from modules dept.title, count sort count asc limit 1
  the 3 most recent withdrawals => * where res = 'Withdrawn' sort reg desc limit 3
  registrations so far this year => count where reg = {this year}
  monthly sign-ups for Data Structures in 2024 => month(reg), count where mod.title = 'Data Structures' and reg = {2024}
  When did Lena Fischer first enrol? => min(reg) where stu.who = 'Lena Fischer'
  who registered after 15 October 2024 => distinct stu.who where reg > {15 October 2024}
  avg coursework mark each year since 2022 => year(reg), avg(cw) where reg >= {2022}
  enrolments still missing an exam mark => * where exam blank
  how often is the exam mark higher than coursework => count where exam > cw
  Indian or Chinese students younger than 21 => from students * where nat in ('India', 'China') and age < 21
  modules with Europe in the title => from modules * where title contains 'Europe'
  mean exam score leaving out Law and resits => avg(exam) where mod.dept.title != 'Law' and resit = no
  students with more than 2 fails => stu.who, count where res = 'Fail' having count > 2
  Are there modules where the exam average is below 50? => mod.title, avg(exam) having avg(exam) < 50
  pass rate by department => mod.dept.title, portion(count if res = 'Pass')
  what percent of students are part time => from students portion(count if mode = 'PT')
  each campus's share of enrolments => mod.dept.campus, share(count)
  average of coursework minus exam per module => mod.title, avg(cw - exam)
  year on year growth in registrations => year(reg), growth(count)
  most popular 2 modules in each department => mod.dept.title, mod.title, count sort count desc limit 2 per mod.dept.title
  stacked bars of outcome per study mode => stu.mode, res, count
  scatter coursework vs exam => cw, exam
  how much tuition does Omar Haddad owe => none
  why do people drop Organic Chemistry => none
---
workbook: admissions-office
tables:
  apps:
    names: Applications; admissions_log; Applicants 2025
    rows: application/applications; applicant/applicants; candidate/candidates
    columns:
      ref: code | Application Ref; app_no; AppID | reference; application number
      who: person | Applicant; applicant_nm; Full Name | name; applicant name
      prog: category | Programme; prog_cd; Intended Major | programme; major; course | values Nursing; Engineering; Economics=econ; Fine Art; Psychology=psych | by for; to
      st: state | Home State; st; State of Residence | state | by from
      gpa: level 2.0..4.0 | GPA; hs_gpa; High School GPA | gpa; grade point average | high strongest | low weakest
      test: level blanks 900..1600 | Test Score; sat_total; SAT | test score; sat | verbs scored
      sent: date 2022..2025 | Submitted; submit_dt; Date Applied | application date | high latest | low earliest; first | verbs applied; submitted
      done: date blanks 2022..2025 | Decision Date; decision_dt; Decided On | decision date | verbs decided
      dec: category | Decision; adm_status; Outcome | decision; status | values Admit=admitted=accepted; Deny=rejected=denied; Waitlist=waitlisted
      aid: money 0..30000 | Scholarship; aid_amt; Award ($) | scholarship; financial aid; award | verbs awarded; received
      fg: flag | First Generation; first_gen; FirstGen | first generation | yes are first generation; are first-gen | no are not first generation
questions: |
  did Carlos Mendez get in => dec where who = 'Carlos Mendez'
  Show GPA, test score and major for APP-2210. => gpa, test, prog where ref = 'APP-2210'
  what states are nursing applicants coming from => distinct st where prog = 'Nursing'
  waitlisted psych candidates => * where dec = 'Waitlist' and prog = 'Psychology'
  How much aid have we awarded in total? => sum(aid)
  median SAT of admits => median(test) where dec = 'Admit'
  what's the lowest gpa we accepted into engineering => min(gpa) where dec = 'Admit' and prog = 'Engineering'
  # of first-gen applicants from Ohio => count where fg = yes and st = 'Ohio'
  admitted students come from how many states => distinct(st) where dec = 'Admit'
  scholarship by major => prog, sum(aid)
  decisions per programme => prog, dec, count
  For rejected applicants, average GPA and test score by state => st, avg(gpa), avg(test) where dec = 'Deny'
  compare gpa for econ and fine art => prog, avg(gpa) where prog in ('Economics', 'Fine Art')
  who got the biggest scholarship => who sort aid desc limit 1
  Top five feeder states last year => st, count where sent = {last year} sort count desc limit 5
  rank the waitlist by GPA, best first => * where dec = 'Waitlist' sort gpa desc
  least popular major => prog, count sort count asc limit 1
  who applied first => who sort sent asc limit 1
  apps submitted in the last 30 days => * where sent = {last 30 days}
  how many decisions went out in March 2024 => count where done = {March 2024}
  weekly application volume this quarter => week(sent), count where sent = {this quarter}
  Which day of the week do people apply most? => weekday(sent), count sort count desc limit 1
  aid given to people who applied before Nov 1, 2023 => sum(aid) where sent < {Nov 1, 2023}
  applications with no decision date yet => * where done blank
  gpa >= 3.8 but denied => * where gpa >= 3.8 and dec = 'Deny'
  how many are not from Texas or California => count where st not in ('Texas', 'California')
  who has either a gpa above 3.9 or SAT over 1500 => who where (gpa > 3.9 or test > 1500)
  admits whose test score is below average => * where dec = 'Admit' and test < avg
  majors that handed out more than $500k => prog, sum(aid) having sum(aid) > 500000
  states sending at least 25 applicants => st, count having count >= 25
  acceptance rate by year applied => year(sent), portion(count if dec = 'Admit')
  How much of the scholarship money, as a percentage, goes to first generation students? => portion(sum(aid) if fg = yes)
  percent of nursing candidates with no test score => portion(count if test blank) where prog = 'Nursing'
  on average how many days from submission to decision => avg(done - sent)
  which application took longest to decide => * sort done - sent desc limit 1
  cumulative applications by month in 2024 => month(sent), running(count) where sent = {2024}
  highest scoring applicant in each major => prog, who, test sort test desc limit 1 per prog
  pie of decisions => dec, count
  distribution of GPA among admitted => gpa where dec = 'Admit'
  what's the average family income of applicants => none
  how many will apply next fall => none
---
workbook: district-schools
tables:
  schools:
    names: Schools; school_directory; District Profile
    rows: school/schools
    columns:
      id: id | School No; urn; SchoolID | school number
      title: name | School; sch_name; Establishment Name | school name | values Oakfield Academy; St Brendan's; Marsh Lane Primary; Hollow Brook High; Kingsway College; Fernhill Juniors
      phase: category | Phase; sch_type; Level | phase; type | values Primary=elementary; Secondary; Special; Nursery=preschool
      town: city | Town; town_nm; Locality | town; city | by in
      roll: amount 40..1900 | Pupils; num_on_roll; Enrollment | pupils; students; enrolment | high biggest; largest | low smallest | units pupils; students
      cap: amount 60..2000 | Capacity; places; Max Places | capacity; places
      staff: amount 4..140 | Teachers; teacher_fte; Teaching Staff | teachers; staff | units teachers | verbs employed
      bud: money 200000..9000000 | Budget; annual_budget; Funding (£) | budget; funding | high best funded | low worst funded
      insp: date blanks 2018..2025 | Last Inspection; insp_dt; Inspected | inspection date | high most recently inspected | verbs inspected
      rate: category | Rating; insp_grade; Judgement | rating; inspection grade | values Outstanding=excellent; Good; RI=requires improvement; Inadequate=failing | by rated
      opened: year 1890..2020 | Year Opened; est_yr; Founded | opening year | high newest | low oldest | verbs opened; founded
      faith: flag | Faith School; is_faith; Religious | faith | yes are faith schools; are religious | no are secular
questions: |
  How many pupils does Oakfield Academy have? => roll where title = 'Oakfield Academy'
  when was Fernhill Juniors last inspected and what rating did it get => insp, rate where title = 'Fernhill Juniors'
  towns with a special school => distinct town where phase = 'Special'
  everything on Kingsway College => * where title = 'Kingsway College'
  how many teachers work in primaries => sum(staff) where phase = 'Primary'
  how many secondaries are outstanding => count where phase = 'Secondary' and rate = 'Outstanding'
  how many students are in faith schools altogether => sum(roll) where faith = yes
  typical (median) budget of a nursery => median(bud) where phase = 'Nursery'
  average enrollment in Leeds => avg(roll) where town = 'Leeds'
  funding by phase => phase, sum(bud)
  Give me schools, pupils and teachers per town => town, count, sum(roll), sum(staff)
  ratings split by faith or not => rate, faith, count
  which is the smallest secondary => title where phase = 'Secondary' sort roll asc limit 1
  3 oldest schools and the year they opened => title, opened sort opened asc limit 3
  Where are the most failing schools? => town, count where rate = 'Inadequate' sort count desc limit 1
  largest capacity of any primary => max(cap) where phase = 'Primary'
  order towns by total budget, high to low => town, sum(bud) sort sum(bud) desc
  schools not inspected since 2021 began, i.e. last inspection before 2021 => * where insp < {2021}
  inspections per quarter over the past 2 years => quarter(insp), count where insp = {past 2 years}
  which schools were founded between 1950 and 1975 => title where opened between 1950 and 1975
  how many got inspected last month => count where insp = {last month}
  secular schools opened after 2000 => * where faith = no and opened > 2000
  which schools have more pupils than places => title where roll > cap
  never inspected => * where insp blank
  names ending in Academy => title where title ends 'Academy'
  number of schools rated neither good nor outstanding => count where rate not in ('Good', 'Outstanding')
  primaries with a bigger than average budget => * where phase = 'Primary' and bud > avg
  towns with over 5,000 pupils => town, sum(roll) having sum(roll) > 5000
  Which towns have only 1 school? => town, count having count = 1
  what percentage of pupils attend an outstanding school => portion(sum(roll) if rate = 'Outstanding')
  budget share per phase => phase, share(sum(bud))
  overall pupil to teacher ratio by phase => phase, sum(roll) / sum(staff)
  spare places (capacity less pupils) for each school => title, cap - roll
  which school has the highest budget per pupil => title, bud / roll sort bud / roll desc limit 1
  two biggest schools in every town => town, title, roll sort roll desc limit 2 per town
  graph teachers against pupils by phase as a scatter => staff, roll, phase
  bar chart, number of schools by rating => rate, count
  who is the headteacher at Marsh Lane Primary => none
  exam pass rates by town => none
---
workbook: staff-survey
tables:
  resp:
    names: Responses; engagement_survey; Form Responses 1
    rows: response/responses; respondent/respondents; person/people
    columns:
      id: id | Response ID; resp_id; RespondentNo | response number
      at: datetime 2023..2025 | Timestamp; submitted_at; Completion Time | submission time | high latest | low earliest | verbs submitted; answered; responded
      band: category | Age Group; age_band; Q1 Age | age group; age bracket | values 18-24; 25-34; 35-49; 50-64; 65+
      sex: category blanks | Gender; q2_gender; Sex | gender | values Woman=women=female; Man=men=male; Non-binary
      work: category | Work Pattern; q3_location; Where do you work? | work pattern; working arrangement | values Remote=from home; Hybrid; On-site=in the office=office based
      sat: level 1..10 | Satisfaction; q4_sat; Overall Satisfaction (1-10) | satisfaction; happiness | high happiest; most satisfied | low unhappiest; least satisfied
      stress: level 1..10 | Stress; q5_stress; Stress Level | stress | high most stressed | low calmest
      fair: category | Pay Is Fair; q6_pay; My pay is fair | pay fairness; view on pay | values Strongly agree; Agree; Neutral; Disagree; Strongly disagree
      rec: flag | Would Recommend; q7_recommend; Recommend? | recommendation | yes would recommend us | no would not recommend us
      mins: level 0..120 | Commute (min); commute_mins; Travel Time | commute; travel time | high longest commute | units minutes; mins
      note: notes blanks | Comments; free_text; Anything else? | comment; feedback | values too many meetings; great team; need better equipment; parking is a problem; more training please
questions: |
  what did respondent 318 write => note where id = 318
  comments from remote women => note where work = 'Remote' and sex = 'Woman'
  What are the answer options for pay fairness? => distinct fair
  show all responses in the 18-24 bracket => * where band = '18-24'
  how many people filled it in => count
  How happy are hybrid workers on average? => avg(sat) where work = 'Hybrid'
  longest commute reported by a man => max(mins) where sex = 'Man'
  how many wouldn't recommend us => count where rec = no
  median stress, office based 35-49s => median(stress) where work = 'On-site' and band = '35-49'
  satisfaction by age group => band, avg(sat)
  crosstab gender x pay is fair => sex, fair, count
  n, mean satisfaction and mean stress per work pattern => work, count, avg(sat), avg(stress)
  stress for men vs women => sex, avg(stress) where sex in ('Man', 'Woman')
  which age bracket is the most stressed => band, avg(stress) sort avg(stress) desc limit 1
  most common answer to the pay question => fair, count sort count desc limit 1
  ten unhappiest responses => * sort sat asc limit 10
  Sort working arrangements from least to most satisfied => work, avg(sat) sort avg(sat) asc
  when did the last response come in => max(at)
  responses per day last week => day(at), count where at = {last week}
  what hour do people tend to answer => hour(at), count sort count desc limit 1
  satisfaction trend => month(at), avg(sat)
  how many answered at weekends => count where at = {weekends}
  avg stress in Q1 2024 for remote staff => avg(stress) where at = {Q1 2024} and work = 'Remote'
  any feedback mentioning parking? => * where note contains 'parking'
  how many skipped the gender question => count where sex blank
  people whose stress is higher than their satisfaction => * where stress > sat
  count who agree or strongly agree that pay is fair => count where fair in ('Agree', 'Strongly agree')
  satisfaction of those commuting 30-60 minutes, on average => avg(sat) where mins between 30 and 60
  age groups with under 20 responses => band, count having count < 20
  work patterns where mean stress exceeds 6 => work, avg(stress) having avg(stress) > 6
  What % would recommend us, by gender? => sex, portion(count if rec = yes)
  share of people who left a comment => portion(count if note not blank)
  percentage split of the pay answers => fair, share(count)
  average commute in hours (divide by 60) => avg(mins / 60)
  quarter to quarter change in average satisfaction => quarter(at), change(avg(sat))
  commonest pay answer within each age group => band, fair, count sort count desc limit 1 per band
  donut of work pattern => work, count
  line chart of monthly stress, one line per work pattern => month(at), work, avg(stress)
  which manager has the happiest team => none
  average salary of respondents => none
