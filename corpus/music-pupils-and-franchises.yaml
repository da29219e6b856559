workbook: music-tuition-register
tables:
  p:
    names: Pupils; pupil_register; Students
    rows: pupil/pupils; student/students; child/children
    columns:
      id: id | Pupil No; pupil_id; Student ID | pupil number
      ins: category | Instrument; instrument; Main Instrument | instrument | values Piano=pianists; Violin=violinists; Drums=drummers; Flute; Guitar=guitarists
      t: person | Teacher; teacher; Tutor | teacher; tutor
      gr: grade 1..8 | Grade; grade; Current Grade | grade
      sex: category | Gender; gender; Sex | gender | values F=girls; M=boys
      dob: date 2007..2019 | Birth Date; birth_date; DOB | birth date | high youngest | low oldest | verbs born
      st: date 2020..2025 | Start Date; start_date; First Lesson | start date | high newest | verbs started
      les: amount 1..160 | Lessons; lessons; Lessons Taken | lessons
      can: amount 0..15 | Cancellations; cancellations; Lessons Cancelled | cancellations | verbs cancelled
      mark: level 55..150 | Exam Mark; exam_mark; Mark | exam mark; mark | verbs scored
      fees: money 30..4200 | Fees; fees; Fees Paid | fees | verbs paid
      bal: money -120..260 | Balance; balance; Account Balance | balance
      hire: flag | Instrument Hire; instrument_hire; On Hire | hire | yes rent from us; borrow one | no have their own; do not rent
questions: |
  How many kids does each teacher have on their list? => t, count
  How many lessons has each teacher given in all? => t, sum(les)
  How many instruments does each teacher cover in all? => t, distinct(ins)
  How many people are learning the Flute with us? => count where ins = 'Flute'
  How many tutors are teaching the Flute with us? => distinct(t) where ins = 'Flute'
  How many Flute lessons have been taken with us? => sum(les) where ins = 'Flute'
  Which instrument do the most children play here? => ins, count sort count desc limit 1
  Which instrument has had the most cancellations in total? => ins, sum(can) sort sum(can) desc limit 1
  Which instrument gets the top exam marks on average? => ins, avg(mark) sort avg(mark) desc limit 1
  Which instrument does the pupil with the top mark play? => ins sort mark desc limit 1
  Which child has cancelled on us the most? => * sort can desc limit 1
  For exam marks, give the best four pupils => * sort mark desc limit 4
  For average exam mark, give the best four teachers => t, avg(mark) sort avg(mark) desc limit 4
  For exam marks, give the best four pupils of each teacher => * sort mark desc limit 4 per t
  For each instrument, which tutor has the most students? => ins, t, count sort count desc limit 1 per ins
  Write out the drummers from youngest to eldest => * where ins = 'Drums' sort dob desc
  Write out the pianists from eldest to youngest => * where ins = 'Piano' sort dob asc
  Write out only the 2 eldest of the pianists => * where ins = 'Piano' sort dob asc limit 2
  Write out the violinists, most recent starters first => * where ins = 'Violin' sort st desc
  Who is the youngest child in each grade? => * sort dob desc limit 1 per gr
  Pupils per grade, with the grades in ascending order => gr, count sort gr asc
  Pupils per grade, with the fullest grade at the top => gr, count sort count desc
  Tutors from worst to best on average mark => t, avg(mark) sort avg(mark) asc
  For each teacher, count pupils who scored above 120 => t, count where mark > 120
  Show teachers whose pupils average a mark above 120 => t, avg(mark) having avg(mark) > 120
  Show teachers who look after more than 12 children => t, count having count > 12
  Instruments with fewer than 10 pupils but over 9000 in total fees => ins, count, sum(fees) having count < 10 and sum(fees) > 9000
  Tutors with over 300 lessons in total and under 20 cancellations in total => t, sum(les), sum(can) having sum(les) > 300 and sum(can) < 20
  All fees over all lessons, for each instrument => ins, sum(fees) / sum(les)
  Each pupil's fees over lessons, averaged for each instrument => ins, avg(fees / les)
  What proportion of the guitarists are girls? => portion(count if sex = 'F') where ins = 'Guitar'
  What proportion of the girls are guitarists? => portion(count if ins = 'Guitar') where sex = 'F'
  What proportion of our fee income is from guitarists? => portion(sum(fees) if ins = 'Guitar')
  For each instrument, what proportion of pupils rent from us? => ins, portion(count if hire = yes)
  Which violinists are renting theirs from us? => * where ins = 'Violin' and hire = yes
  How many violinists have got their own? => count where ins = 'Violin' and hire = no
  How many boys don't rent anything from us? => count where sex = 'M' and hire = no
  Which students have a balance that's less than zero? => * where bal < 0
  What do the positive balances add up to? => sum(bal) where bal > 0
  How many children have never cancelled on us? => count where can = 0
  Which grade 8 pupils have any cancellations? => * where gr = 8 and can > 0
  Which grade is pupil 8 working at now? => gr where id = 8
  Which pupils have had fewer than 8 lessons? => * where les < 8
  Who teaches student #104, and on what instrument? => t, ins where id = 104
  What day of the week do most children start on? => weekday(st), count sort count desc limit 1
  What week did the most children start in? => week(st), count sort count desc limit 1
  How many children started on each day of September 2024? => day(st), count where st = {September 2024}
  Show me the boys who were born in 2015 => * where sex = 'M' and dob = {2015}
  Show me the mean mark of boys who started in 2023 => avg(mark) where sex = 'M' and st = {2023}
  Each tutor's pupil count, total lessons, total fees and average mark => t, count, sum(les), sum(fees), avg(mark)
  Lowest, median and highest mark in each grade => gr, min(mark), median(mark), max(mark)
  Numbers of girls and boys on each instrument => ins, sex, count
  Numbers of girls and boys in the school as a whole => sex, count
  Across all grades, what's the average exam mark? => avg(mark)
  How often does each pupil practise at home? => none
---
workbook: sandwich-franchises
tables:
  f:
    names: Outlets; franchise_outlets; Franchises
    rows: outlet/outlets; franchise/franchises; shop/shops
    columns:
      id: id | Outlet No; outlet_id; Store Number | outlet number
      own: person | Owner; owner; Franchisee | owner; franchisee
      st: state | State; state; Outlet State | state | by in
      fmt: category | Format; format; Store Type | format | values Kiosk=kiosks; Mall; Roadside; Campus
      op: date 2008..2023 | Opened; opening_date; Date Opened | opening date | high newest | low oldest | verbs opened
      cl: date blanks 2021..2025 | Closed; closing_date; Date Closed | closing date | verbs closed; shut
      staff: amount 2..35 | Staff; staff; Employees | staff; employees; headcount
      seats: amount 0..80 | Seats; seats; Seating | seats
      sales: money 80000..1400000 | Sales; sales; Annual Sales | sales; turnover
      pr: money -60000..240000 | Profit; profit; Annual Profit | profit | high most profitable | low least profitable
      gr: percent -20..30 | Sales Growth; sales_growth; Growth % | sales growth; growth
      hy: grade 1..5 | Hygiene Rating; hygiene_rating; Hygiene | hygiene rating; hygiene
      dl: flag | Delivery; delivery; Offers Delivery | delivery | yes bring food to your door; deliver | no are collection only; do not deliver
questions: |
  How many outlets do we have in each state? => st, count
  How many staff do we have in each state? => st, sum(staff)
  How many franchisees do we have in each state? => st, distinct(own)
  What's the total headcount across all of our kiosks? => sum(staff) where fmt = 'Kiosk'
  What's the total number of kiosks across all states? => count where fmt = 'Kiosk'
  How many people are employed in the Mall shops? => sum(staff) where fmt = 'Mall'
  Which owner runs the most shops with us? => own, count sort count desc limit 1
  Which owner employs the most staff in total? => own, sum(staff) sort sum(staff) desc limit 1
  Which owner has the best average turnover per shop? => own, avg(sales) sort avg(sales) desc limit 1
  Which outlet has the most staff working in it? => * sort staff desc limit 1
  What's the largest staff that any outlet has? => max(staff)
  Give me our bottom 5 franchises for profit => * sort pr asc limit 5
  Give me our bottom 5 states for profit, with totals => st, sum(pr) sort sum(pr) asc limit 5
  Give me our bottom 5 franchises for profit within each format => * sort pr asc limit 5 per fmt
  Who's the top owner by total sales in every state? => st, own, sum(sales) sort sum(sales) desc limit 1 per st
  Roadside shops listed oldest to newest by opening => * where fmt = 'Roadside' sort op asc
  Roadside shops listed by opening, the 6 most recent => * where fmt = 'Roadside' sort op desc limit 6
  Campus shops listed by hygiene with the worst first => * where fmt = 'Campus' sort hy asc
  States listed by average hygiene with the best first => st, avg(hy) sort avg(hy) desc
  Outlet count for each hygiene rating, top rating first => hy, count sort hy desc
  Outlet count for each hygiene rating, top count first => hy, count sort count desc
  How many shops opened their doors in 2022? => count where op = {2022}
  How many shops shut their doors in 2022? => count where cl = {2022}
  Which outlets have a closing date against them? => * where cl not blank
  In each state, how many outlets have over 20 staff? => st, count where staff > 20
  Which states have over 20 staff across their outlets? => st, sum(staff) having sum(staff) > 20
  Which states have over 20 outlets in them? => st, count having count > 20
  Owners with 2 or more shops and total profit below 50000 => own, count, sum(pr) having count >= 2 and sum(pr) < 50000
  Formats averaging growth above 3% with total sales above 2 million => fmt, avg(gr), sum(sales) having avg(gr) > 3 and sum(sales) > 2000000
  Total sales divided by total staff for every format => fmt, sum(sales) / sum(staff)
  Average of each outlet's sales divided by its staff, for every format => fmt, avg(sales / staff)
  Which three outlets have the highest sales per employee? => * sort sales / staff desc limit 3
  What percent of the Texas shops deliver to customers? => portion(count if dl = yes) where st = 'Texas'
  What percent of our turnover is made in Texas? => portion(sum(sales) if st = 'Texas')
  What percent sales growth do Texas shops average? => avg(gr) where st = 'Texas'
  Each format's percentage of all the staff we employ => fmt, share(sum(staff))
  Each format's percentage of all the outlets we run => fmt, share(count)
  Which Ohio outlets will bring food to your door? => * where st = 'Ohio' and dl = yes
  Which Ohio outlets are for collection only? => * where st = 'Ohio' and dl = no
  List the franchises that are losing money => * where pr < 0
  List the owners who are losing money across their shops in total => own, sum(pr) having sum(pr) < 0
  How many shops have negative growth but positive profit? => count where gr < 0 and pr > 0
  How many outlets have no seats at all? => count where seats = 0
  Average sales at the outlets that have any seating => avg(sales) where seats > 0
  Which weekday have we opened the most shops on? => weekday(op), count sort count desc limit 1
  How many staff does outlet 12 have on its books? => staff where id = 12
  How many outlets have 12 staff on their books? => count where staff = 12
  Who owns shop #50, and what state is it in? => own, st where id = 50
  Who owns shops with more than 50 seats? => distinct own where seats > 50
  By state, outlets, total staff, total sales and average growth => st, count, sum(staff), sum(sales), avg(gr)
  Average seats, average staff and total profit for each format => fmt, avg(seats), avg(staff), sum(pr)
  Turnover for each format within each state => st, fmt, sum(sales)
  Turnover for each format nationwide, all states together => fmt, sum(sales)
  What's our best selling sandwich in the Mall shops? => none
