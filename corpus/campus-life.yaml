workbook: college-guide
tables:
  c:
    names: Colleges; inst_profile; College Shortlist
    rows: college/colleges; university/universities; school/schools
    columns:
      title: name | College; inst_nm; Institution | name | values Alder College; Lakeview State; Corwin Tech; St Hilda's; Prairie University; Bayside State
      st: state | State; st_abbr; Location | state | by in
      ctl: category | Control; inst_type; Sector | sector; type | values Public=state-run; Private; Community=two-year
      set: category | Setting; locale; Campus Setting | setting | values Urban=big city; Suburban; Rural=small town
      n: amount 600..52000 | Undergraduates; ug_enroll; Students | students; enrolment; size | high biggest; largest | low smallest | units students
      adm: percent 6..98 | Acceptance Rate; adm_rate; Admit % | acceptance rate | high easiest to get into | low most selective; hardest to get into
      home: price 3000..62000 | In-State Tuition; tuition_in; Resident Fees | in-state tuition; tuition | high most expensive | low cheapest
      away: price 6000..64000 | Out-of-State Tuition; tuition_out; Nonresident Fees | out-of-state tuition
      grad: percent blanks 22..97 | Graduation Rate; grad_rate; Finish in 6 Yrs (%) | graduation rate
      end: money 2000000..9000000000 | Endowment; endow_usd; Endowment ($) | endowment | high richest; wealthiest
      due: date 2025..2026 | Deadline; app_deadline; Apply By | deadline | low earliest | high latest | verbs due
      opt: flag | Test Optional; test_opt; No SAT Needed | test optional | yes are test optional | no require a test
questions: |
  how hard is it to get into Corwin Tech, acceptance rate => adm where title = 'Corwin Tech'
  Alder College deadline?? => due where title = 'Alder College'
  My daughter wants a small town private school. What are the options? => * where set = 'Rural' and ctl = 'Private'
  avg in-state tution at publics => avg(home) where ctl = 'Public'
  how many undergrads are there in Ohio => sum(n) where st = 'Ohio'
  count test-optional urban unis => count where opt = yes and set = 'Urban'
  Kindly provide the median endowment of private institutions. => median(end) where ctl = 'Private'
  in state v out of state fees by sector => ctl, avg(home), avg(away)
  grad rate / setting / type => set, ctl, avg(grad)
  schools per state => st, count
  most selective 10 => * sort adm asc limit 10
  Which state is cheapest for residents on average? => st, avg(home) sort avg(home) asc limit 1
  name of the wealthiest public university => title where ctl = 'Public' sort end desc limit 1
  Oregon colleges, soonest deadline first => * where st = 'Oregon' sort due asc
  what's due in the next 30 days => * where due = {next 30 days}
  deadlines on or before Jan 15 2026 => * where due <= {Jan 15 2026}
  number of deadlines per month => month(due), count
  same price whether in or out of state => * where home = away
  admit >50%, grad rate >80%, tuition <$20k => * where adm > 50 and grad > 80 and home < 20000
  schools with State in the name => title where title contains 'State'
  between 2,000 and 10,000 students, no community colleges => * where n between 2000 and 10000 and ctl != 'Community'
  who doesn't publish a graduation rate => title where grad blank
  states with 200k+ students => st, sum(n) having sum(n) >= 200000
  what portion of students go to private schools => portion(sum(n) if ctl = 'Private')
  test optional % by sector => ctl, portion(count if opt = yes)
  4 years of out-of-state tuition at Bayside State => away * 4 where title = 'Bayside State'
  endowment per student, top 5 colleges => title, end / n sort end / n desc limit 5
  best graduation rate in each state => st, title, grad sort grad desc limit 1 per st
  admit rate vs grad rate, by sector => adm, grad, ctl
  which has the best football team => none
  do they offer nursing at Prairie University => none
---
workbook: thesis-tracker
tables:
  t:
    names: Candidates; pgr_register; Doctoral Students
    rows: candidate/candidates; thesis/theses; student/students
    columns:
      who: person | Candidate; student_nm; Name | name; candidate
      sup: link staff | Supervisor ID; sup_ref; Main Supervisor | supervisor; advisor
      exm: link staff | Examiner ID; exam_ref; Internal Examiner | examiner
      deg: category | Degree; programme; Award | degree | values PhD=doctorate; MPhil; EdD
      fund: category | Funding; fund_src; Funded By | funding | values Scholarship; Self=self-funded; Employer=sponsored
      began: date 2016..2024 | Start Date; start_dt; Registered | start date | high newest | low longest enrolled | verbs started; began
      due: date 2020..2028 | Deadline; max_end_dt; Submit By | deadline | verbs due
      sent: date blanks 2020..2025 | Submitted; submit_dt; Thesis In | submission date | verbs submitted
      words: level blanks 30000..110000 | Word Count; n_words; Length | word count; length | high longest | low shortest | units words
      pubs: amount 0..9 | Papers; n_pubs; Publications | papers; publications | verbs published
      res: category blanks | Viva Result; viva_outcome; Outcome | viva result | values Pass; Minor=minor corrections; Major=major corrections; Fail
      pt: flag | Part Time; is_pt; PT | part time | yes are part time | no are full time
  staff:
    names: Academics; faculty; Staff List
    rows: academic/academics; faculty member/faculty members
    columns:
      id: id | Staff ID; staff_id; No | staff number
      who: person | Academic; staff_nm; Full Name | name
      dept: category | Department; dept; School | department | values Physics; Education; Linguistics; Geography
      rank: category | Title; grade; Rank | rank | values Professor=profs; Reader; Lecturer=lecturers
      mail: email | Email; email; Contact | email
questions: |
  who supervises Lucia Ferraro => sup.who where who = 'Lucia Ferraro'
  examiner's email for Lucia Ferraro => exm.mail where who = 'Lucia Ferraro'
  candidates examined by Alan Voss => * where exm.who = 'Alan Voss'
  physics profs => from staff * where dept = 'Physics' and rank = 'Professor'
  how many students does Alan Voss supervise => count where sup.who = 'Alan Voss'
  How long is the average PhD thesis in words? => avg(words) where deg = 'PhD'
  papers published by self-funded part timers => sum(pubs) where fund = 'Self' and pt = yes
  how many academics are actually supervising => distinct(sup)
  viva outcomes by supervisor's department => sup.dept, res, count
  publications per funding source => fund, sum(pubs)
  faculty headcount by rank => from staff rank, count
  which examiner gives major corrections most => exm.who, count where res = 'Major' sort count desc limit 1
  three busiest advisors => sup.who, count sort count desc limit 3
  who wrote the shortest thesis => who sort words asc limit 1
  whose deadline is next quarter => who where due = {next quarter}
  submissions per year => year(sent), count
  started before 2020 and haven't submitted => * where began < {2020} and sent blank
  intake in October 2022 => count where began = {October 2022}
  who submitted after their deadline => who where sent > due
  submitted but no viva result => * where sent not blank and res blank
  over 80,000 words and not a PhD => * where words > 80000 and deg != 'PhD'
  Policy says there is a cap. Which supervisors have more than 6 students? => sup.who, count having count > 6
  what % have published at least one paper => portion(count if pubs >= 1)
  funding mix, percent => fund, share(count)
  mean days from start to submission, full vs part time => pt, avg(sent - began)
  most published candidate in each degree => deg, who, pubs sort pubs desc limit 1 per deg
  change in new starters per year => year(began), change(count)
  word count histogram => words
  what is Lucia Ferraro's thesis about => none
  how much is the stipend => none
---
workbook: study-abroad
tables:
  x:
    names: Exchanges; mobility; Study Abroad
    rows: exchange/exchanges; placement/placements; student/students
    columns:
      id: id | Placement No; mob_id; Ref | placement number
      who: person | Student; student_nm; Name | name
      dir: category | Direction; flow; In/Out | direction | values Outgoing=outbound; Incoming=inbound=visiting
      nat: country | Partner Country; host_ctry; Country | country; destination | values Spain; Japan; Denmark; Chile | by to; in
      fac: category | Faculty; fac_nm; School | faculty | values Arts; Science; Business; Law; Medicine
      go: date 2021..2025 | Departure; start_dt; Leaves | departure date | verbs left; departed
      back: date 2021..2026 | Return; end_dt; Comes Back | return date | verbs returned
      plan: amount 15..60 | Planned Credits; ects_plan; Credits Agreed | planned credits
      got: amount blanks 0..60 | Earned Credits; ects_earned; Credits Passed | earned credits; credits | verbs earned
      grant: money 0..6500 | Grant; grant_eur; Bursary (€) | grant; bursary | verbs received
      rent: price 180..1300 | Monthly Rent; rent_pm; Rent (€) | rent | high priciest | low cheapest
      sat: level blanks 1..10 | Satisfaction; sat_score; Rating | satisfaction; rating
      dorm: flag | Dorm; in_halls; Campus Housing | dorm | yes lived in dorms | no rented privately
questions: |
  where did Pia Jensen go and when is she back => nat, back where who = 'Pia Jensen'
  countries that take law students => distinct nat where fac = 'Law'
  visiting medicine students => * where dir = 'Incoming' and fac = 'Medicine'
  how much have we paid out in bursaries => sum(grant)
  What's rent like in Denmark for people who rented privately, on average? => avg(rent) where nat = 'Denmark' and dorm = no
  outbound count to Japan => count where dir = 'Outgoing' and nat = 'Japan'
  inbound vs outbound per faculty => fac, dir, count
  rent and rating by destination => nat, avg(rent), avg(sat)
  credits planned and earned for each school => fac, sum(plan), sum(got)
  most popular destination for arts => nat, count where fac = 'Arts' sort count desc limit 1
  bottom 3 countries on satisfaction => nat, avg(sat) sort avg(sat) asc limit 3
  who received the largest grant => who sort grant desc limit 1
  who's abroad now - left before today, return after today => who where go < {today} and back > {today}
  returning this month => * where back = {this month}
  departures by year and direction => year(go), dir, count
  grants for those leaving Aug-Sep 2024 => sum(grant) where go between {Aug} and {Sep 2024}
  who earned fewer credits than planned => who where got < plan
  no grant and rent above average => * where grant = 0 and rent > avg
  transcripts missing, so earned credits empty, outside Spain => * where got blank and nat != 'Spain'
  partners with just 1 placement => nat, count having count = 1
  what share lived in dorms by country => nat, portion(count if dorm = yes)
  faculty shares of grant money => fac, share(sum(grant))
  how long is the average stay in days => avg(back - go)
  top 2 destinations per faculty => fac, nat, count sort count desc limit 2 per fac
  outbound growth by year => year(go), growth(count) where dir = 'Outgoing'
  rent vs satisfaction scatter => rent, sat
  who needs a visa => none
  which university did Pia Jensen attend => none
---
workbook: library-branch-stats
tables:
  m:
    names: Monthly Statistics; branch_kpis; Library Returns
    rows: monthly return/monthly returns; row/rows
    columns:
      on: date 2020..2025 | Month; period; Month Ending | month | high latest
      br: category | Branch; branch_nm; Library | branch; library | values Main; Northgate; Seaview; Old Mill; University Road | by at
      size: category | Tier; size_band; Branch Type | tier | values Hub=large; Local=neighbourhood; Volunteer=volunteer-run
      vis: amount 400..48000 | Visits; door_count; Footfall | visits; footfall | high busiest | low quietest
      pr: amount 300..36000 | Print Loans; phys_issues; Books Issued | print loans; books issued
      e: amount 20..22000 | Digital Loans; e_issues; E-Loans | digital loans; ebooks
      new: amount 2..600 | New Members; joiners; Sign-ups | new members; sign-ups | verbs joined
      pc: amount blanks 10..4000 | Computer Hours; pc_hrs; PC Use (h) | computer hours; pc use
      ev: amount 0..45 | Events; n_events; Activities Held | events
      hrs: amount 40..300 | Opening Hours; open_hrs; Hours Open | opening hours
      cost: money 2000..140000 | Running Cost; opex; Spend (£) | running cost; spend | verbs cost
      sun: flag | Sunday Opening; open_sun; Opens Sundays | sunday opening | yes had Sunday opening | no had no Sunday opening
questions: |
  Seaview footfall, March 2024 => sum(vis) where br = 'Seaview' and on = {March 2024}
  which libraries are volunteer-run => distinct br where size = 'Volunteer'
  how many people joined in 2023 => sum(new) where on = {2023}
  What does Old Mill cost in an average month? => avg(cost) where br = 'Old Mill'
  most events any branch held in a month => max(ev)
  print vs digital by year => year(on), sum(pr), sum(e)
  The committee has asked for visits, sign-ups and spend for every branch. => br, sum(vis), sum(new), sum(cost)
  avg visits by tier with and without Sunday opening => size, sun, avg(vis)
  If we had to close one, which had the fewest visits last year? => br, sum(vis) where on = {last year} sort sum(vis) asc limit 1
  top 3 months for ebooks => month(on), sum(e) sort sum(e) desc limit 3
  branches by pc use, desc => br, sum(pc) sort sum(pc) desc
  events per quarter at Main since 2022 => quarter(on), sum(ev) where br = 'Main' and on >= {2022}
  books issued Apr 2020 - Mar 2021 => sum(pr) where on between {Apr 2020} and {Mar 2021}
  seasonal pattern of sign-ups by calendar month => monthOfYear(on), sum(new)
  when did digital loans first exceed print at Northgate => min(on) where e > pr and br = 'Northgate'
  returns with no events and under 100 opening hours => * where ev = 0 and hrs < 100
  computer hours not reported, by branch => br, count where pc blank
  spend everywhere but Main => sum(cost) where br != 'Main'
  libraries with more than 1.5 million visits => br, sum(vis) having sum(vis) > 1500000
  hubs' share of spend => portion(sum(cost) if size = 'Hub')
  % of footfall by branch this year => br, share(sum(vis)) where on = {this year}
  cost per visit by library => br, sum(cost) / sum(vis)
  all loans, print and digital combined, per tier => size, sum(pr) + sum(e)
  e-loan growth rate each year => year(on), growth(sum(e))
  busiest branch every year => year(on), br, sum(vis) sort sum(vis) desc limit 1 per year(on)
  trend line of visits => month(on), sum(vis)
  most borrowed book => none
  how many librarians work at Seaview => none
---
workbook: exam-board-results
tables:
  r:
    names: Exam Entries; cand_results; Results Day
    rows: entry/entries; script/scripts; paper/papers
    columns:
      id: id | Entry No; entry_id; Script ID | entry number
      who: person | Candidate; cand_nm; Student | candidate; student
      sch: category | Centre; centre_nm; School | centre; school | values Ashgrove; Bishop Lane; Cityside; Downs High; Elmtree | by at; from
      subj: category | Subject; subj_nm; Syllabus | subject | values Biology=bio; French; Mathematics=maths; Drama; Chemistry=chem; Art | by in
      tier: category | Tier; tier_cd; Paper Level | tier | values H=higher; F=foundation
      yr: year 2019..2025 | Year; series_yr; Exam Year | year
      pred: level 1..9 | Predicted Grade; pred_gr; Forecast | predicted grade; prediction
      gr: grade 1..9 | Grade; final_gr; Awarded | grade; result | high best | low worst
      raw: level 0..200 | Raw Mark; raw_mk; Marks | raw mark; marks | verbs scored
      re: level blanks 0..200 | Remark; remark_mk; Mark After Review | remark; reviewed mark
      mk: lastname | Marker; marker_nm; Examiner | marker; examiner | values Bright; Ncube; Sandhu | verbs marked
      extra: flag | Extra Time; access_arr; 25% Extra | extra time | yes had extra time | no had standard time
questions: |
  Yusuf Demir's subjects and grades => subj, gr where who = 'Yusuf Demir'
  who got a 9 in chem at Ashgrove => who where gr = 9 and subj = 'Chemistry' and sch = 'Ashgrove'
  schools offering drama => distinct sch where subj = 'Drama'
  mean grade in foundation maths => avg(gr) where tier = 'F' and subj = 'Mathematics'
  how many candidates sat exams in 2024 => distinct(who) where yr = 2024
  how many scripts did Ncube mark => count where mk = 'Ncube'
  top raw mark in French => max(raw) where subj = 'French'
  grade distribution for bio => gr, count where subj = 'Biology'
  avg predicted and avg awarded per centre => sch, avg(pred), avg(gr)
  marks by examiner and subject => mk, subj, avg(raw)
  Which school did best in 2025 on average grade? => sch, avg(gr) where yr = 2025 sort avg(gr) desc limit 1
  stingiest marker by mean marks => mk, avg(raw) sort avg(raw) asc limit 1
  5 students with the most grade 9s => who, count where gr = 9 sort count desc limit 5
  grade inflation? average grade by year => yr, avg(gr)
  art entries from 2021 to 2023 => count where subj = 'Art' and yr between 2021 and 2023
  who beat their prediction this year => distinct who where gr > pred and yr = {this year}
  how many marks went up on review => count where re > raw
  grade 3 scripts that haven't been remarked => * where gr = 3 and re blank
  higher tier, extra time, below average marks => * where tier = 'H' and extra = yes and raw < avg
  candidates averaging 8 or above => who, avg(gr) having avg(gr) >= 8
  % grade 4+ by subject => subj, portion(count if gr >= 4)
  how often is the prediction exactly right, as a percent per school => sch, portion(count if pred = gr)
  value added, grade minus predicted, averaged by centre => sch, avg(gr - pred)
  top scorer in every subject => subj, who, raw sort raw desc limit 1 per subj
  French entries, % change by year => yr, growth(count) where subj = 'French'
  stacked columns of grades by tier => gr, tier, count
  do girls outperform boys => none
  average in Latin => avg(gr) where subj = missing 'Latin'
---
workbook: science-fair
tables:
  p:
    names: Projects; fair_entries; Science Fair
    rows: project/projects; entry/entries; exhibit/exhibits
    columns:
      no: id | Booth; booth_no; Table No | booth; table number
      title: name | Project; proj_title; Title | title | values Do Plants Like Music; Solar Oven; Mouldy Bread; Paper Bridge Strength; Solar Car; Which Soap Works
      who: person | Student; entrant; Presented By | student; entrant
      yg: grade 4..12 | Grade; grade_lvl; School Year | grade
      sch: category | School; school_nm; From | school | values Lincoln; Parkside; St Joseph; Westwood; Homeschool=homeschooled | by from
      cat: category | Category; division; Field | category; field | values Biology=life science; Physics; Chemistry; Engineering; Earth Science
      meth: level 5..30 | Method Score; method_pts; Method | method score
      pres: level 5..30 | Presentation Score; pres_pts; Display | presentation score
      votes: amount 0..140 | Public Votes; n_votes; People's Choice | votes | high most popular
      cost: money 0..150 | Materials Cost; cost_usd; Spent ($) | cost | verbs spent
      prize: category blanks | Ribbon; award; Prize | ribbon; prize | values Blue; Red; Merit=honorable mention
      on: date 2025..2025 | Registered; reg_dt; Sign-up Date | registration date | verbs registered
      plug: flag | Needs Power; needs_outlet; Outlet | power | yes need an outlet; need power | no need no power
questions: |
  which booth is Solar Oven at => no where title = 'Solar Oven'
  We're laying cables. Which booths need an outlet? => no where plug = yes
  blue ribbon winners from Parkside => who where prize = 'Blue' and sch = 'Parkside'
  how many 5th graders entered => count where yg = 5
  what did engineering projects cost on average => avg(cost) where cat = 'Engineering'
  total votes cast => sum(votes)
  how many schools took part => distinct(sch)
  method + presentation averages for each field => cat, avg(meth), avg(pres)
  ribbons by school and color => sch, prize, count
  people's choice winner => * sort votes desc limit 1
  top 3 overall, adding method and presentation => * sort meth + pres desc limit 3
  grade with the fewest entries => yg, count sort count asc limit 1
  chemistry exhibits in booth order => * where cat = 'Chemistry' sort no asc
  who registered after the Feb 14 2025 cutoff => who where on > {Feb 14 2025}
  sign-ups by week => week(on), count
  all style no substance: presentation higher than method => * where pres > meth
  solar projects => * where title contains 'solar'
  grades 6-8 with no prize => * where yg between 6 and 8 and prize blank
  homeschooled kids who spent under $20 => * where sch = 'Homeschool' and cost < 20
  schools with 10 or more ribbons => sch, count where prize not blank having count >= 10
  percent winning a prize per category => cat, portion(count if prize not blank)
  vote share by school => sch, share(sum(votes))
  best method score in each grade => yg, who, meth sort meth desc limit 1 per yg
  cumulative registrations by day => day(on), running(count)
  cost vs votes => cost, votes
  who judged booth 12 => none
  what time is the prize giving => none
