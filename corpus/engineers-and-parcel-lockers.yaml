workbook: software-house-employees
tables:
  e:
    names: Employees; employee_list; People
    rows: employee/employees; colleague/colleagues; person/people
    columns:
      id: id | Employee ID; emp_id; ID | employee number
      dep: category | Department; department; Dept | department; team | values Engineering; Design; Product; Finance; Support | by in
      off: city | Office; office; Office City | office | by in
      gr: grade 1..7 | Grade; grade; Job Grade | grade
      dob: date 1961..2003 | Birth Date; birth_date; Date of Birth | birth date | high youngest | low oldest | verbs born
      h: date 2011..2025 | Hire Date; hire_date; Hired | hire date | high newest | low longest serving | verbs hired; joined
      sal: price 28000..140000 | Salary; salary; Base Salary | salary; pay | high highest paid | low lowest paid | verbs earned
      sh: amount 0..9000 | Options; options; Stock Options | options
      ks: amount 0..40 | Kudos Sent; kudos_sent; Thanks Sent | kudos sent
      kr: amount 0..40 | Kudos Received; kudos_received; Thanks Received | kudos received
      bp: percent 0..25 | Bonus Percent; bonus_pct; Bonus % | bonus percent; bonus
      eng: grade 1..10 | Engagement; engagement; Engagement Score | engagement | high most engaged | low least engaged
      mg: flag | Manager; is_manager; People Manager | manager status | yes lead a team; have direct reports | no have no direct reports; lead nobody
questions: |
  Where does our headcount stand in each office? => off, count
  Where do our total stock options stand in each office? => off, sum(sh)
  How many departments have a presence in each office? => off, distinct(dep)
  How many heads are there in Engineering these days? => count where dep = 'Engineering'
  How many options are held in Engineering these days? => sum(sh) where dep = 'Engineering'
  Over how many offices is Engineering spread these days? => distinct(off) where dep = 'Engineering'
  Which office houses the most staff, out of all of them? => off, count sort count desc limit 1
  Which office has the heaviest total payroll in salaries? => off, sum(sal) sort sum(sal) desc limit 1
  Which office pays the best salaries on average? => off, avg(sal) sort avg(sal) desc limit 1
  Which office is our highest paid person based in? => off sort sal desc limit 1
  Which colleague is on the highest salary with us? => * sort sal desc limit 1
  How much does the highest paid colleague get in salary? => max(sal)
  Surface the 10 least engaged people in the company => * sort eng asc limit 10
  Surface the 2 least engaged departments, on average => dep, avg(eng) sort avg(eng) asc limit 2
  Surface the 2 least engaged people in every department => * sort eng asc limit 2 per dep
  Surface the 2 biggest departments by staff in every office => off, dep, count sort count desc limit 2 per off
  Design staff by options held, in descending order => * where dep = 'Design' sort sh desc
  Design staff by options held, in descending order, 5 rows => * where dep = 'Design' sort sh desc limit 5
  Three offices by options held, in descending order, with totals => off, sum(sh) sort sum(sh) desc limit 3
  Everyone in Finance, from the oldest down to the youngest => * where dep = 'Finance' sort dob asc
  Everyone in Product, from the youngest up to the oldest => * where dep = 'Product' sort dob desc
  Everyone in Product, from the newest hire to the longest serving => * where dep = 'Product' sort h desc
  Who's the youngest person that leads a team? => * where mg = yes sort dob desc limit 1
  Who are the three oldest people at each grade? => * sort dob asc limit 3 per gr
  Mean salary at each grade, lowest grade first => gr, avg(sal) sort gr asc
  Mean salary at each grade, lowest salary first => gr, avg(sal) sort avg(sal) asc
  Offices by average engagement, best to worst => off, avg(eng) sort avg(eng) desc
  How many kudos has Support sent out altogether? => sum(ks) where dep = 'Support'
  How many kudos has Support been given altogether? => sum(kr) where dep = 'Support'
  Who has received some kudos but sent none? => * where kr > 0 and ks = 0
  Team by team, how many make more than 80k? => dep, count where sal > 80000
  Which teams make more than 80k on average? => dep, avg(sal) having avg(sal) > 80000
  Which teams have anybody making more than 120k? => distinct dep where sal > 120000
  Which teams are larger than 8 people? => dep, count having count > 8
  Offices with 5 or more staff and average engagement of 6 or less => off, count, avg(eng) having count >= 5 and avg(eng) <= 6
  Grades with median pay above 60000 and total options above 10000 => gr, median(sal), sum(sh) having median(sal) > 60000 and sum(sh) > 10000
  Each department's total kudos received divided by total kudos sent => dep, sum(kr) / sum(ks)
  Average across employees of options divided by salary => avg(sh / sal)
  What's the usual bonus percent in Product, on average? => avg(bp) where dep = 'Product'
  What percent of people in Product have direct reports? => portion(count if mg = yes) where dep = 'Product'
  What percent of total salary goes to people in Product? => portion(sum(sal) if dep = 'Product')
  What percent of those with direct reports are in Product? => portion(count if dep = 'Product') where mg = yes
  What percent of the workforce sits at each grade? => gr, share(count)
  Which people in Design have others reporting to them? => * where dep = 'Design' and mg = yes
  How many people above grade 4 don't lead anyone? => count where gr > 4 and mg = no
  List the employees who hold no options at all => * where sh = 0
  Count the employees who are due any bonus => count where bp > 0
  Which day of the week have most people been hired on? => weekday(h), count sort count desc limit 1
  Hiring volume for each week of last year => week(h), count where h = {last year}
  Hiring volume for each day of last month => day(h), count where h = {last month}
  What's the salary of employee 6 right now? => sal where id = 6
  What's the median salary of grade 6 right now? => median(sal) where gr = 6
  Which office does colleague #250 work from? => off where id = 250
  Which colleagues hold fewer than 250 options? => * where sh < 250
  Show me Engineering people hired since 2023 => * where dep = 'Engineering' and h >= {2023}
  Show me the average pay of Engineering people hired before 2023 => avg(sal) where dep = 'Engineering' and h < {2023}
  Headcount, average salary, total options and average engagement by office => off, count, avg(sal), sum(sh), avg(eng)
  Bottom, median and top salary for each grade => gr, min(sal), median(sal), max(sal)
  People in each department at each grade => dep, gr, count
  People in each department, across all grades and offices => dep, count
  Globally, how many people are working with us? => count
  Which programming languages do our engineers know? => none
---
workbook: parcel-locker-shipments
tables:
  p:
    names: Parcels; locker_parcels; Shipments
    rows: parcel/parcels; shipment/shipments
    columns:
      id: id | Parcel ID; parcel_id; Parcel No | parcel number
      se: company | Sender; sender; Retailer | sender; retailer
      fr: category | From Locker; from_locker; From | origin locker | values Library; Garage; Campus; Precinct; Station | by from
      to: category | To Locker; to_locker; To | destination locker | values Library; Garage; Campus; Precinct; Station | by to
      sz: category | Size; size; Parcel Size | size | values Small; Medium; Large
      ds: date 2023..2025 | Sent; sent_date; Date Sent | date sent | verbs sent; posted
      dr: date blanks 2023..2025 | Received; received_date; Date Received | date received | verbs received; arrived
      it: amount 1..9 | Items; items; Item Count | items
      wt: level 0.1..18.0 | Weight; weight; Parcel Weight | weight | high heaviest | low lightest | more heavier than | less lighter than
      po: money 2..19 | Postage; postage; Shipping Fee | postage; shipping fee
      cp: money 0..120 | Compensation; compensation; Payout | compensation
      co: flag | Collected; collected; Is Collected | collection | yes were picked up; were fetched | no were never picked up; are still waiting
questions: |
  What's the shipping volume of each retailer, in parcels? => se, count
  What's the number of items shipped by each retailer? => se, sum(it)
  What's the number of destination lockers used by each retailer? => se, distinct(to)
  How many parcels were sent from the Library? => count where fr = 'Library'
  How many parcels were sent to the Library? => count where to = 'Library'
  How many retailers have sent parcels to the Library? => distinct(se) where to = 'Library'
  How many items were in the parcels from Garage to Campus? => sum(it) where fr = 'Garage' and to = 'Campus'
  Which parcels were going to Garage from Campus? => * where to = 'Garage' and fr = 'Campus'
  Which locker do the most shipments get sent to? => to, count sort count desc limit 1
  Which locker do the fewest shipments get sent from? => fr, count sort count asc limit 1
  Which sender has paid the most postage in total? => se, sum(po) sort sum(po) desc limit 1
  Which sender has the heaviest parcels on average? => se, avg(wt) sort avg(wt) desc limit 1
  Which sender was behind the heaviest parcel of all? => se sort wt desc limit 1
  How heavy was the heaviest parcel of all? => max(wt)
  Biggest compensation payouts, 6 parcels, highest first => * sort cp desc limit 6
  Biggest compensation payouts, 6 senders, with their totals => se, sum(cp) sort sum(cp) desc limit 6
  Biggest compensation payouts, 2 parcels for each size => * sort cp desc limit 2 per sz
  For every destination locker, the top 3 senders by parcels => to, se, count sort count desc limit 3 per to
  Large parcels in a list from lightest to heaviest => * where sz = 'Large' sort wt asc
  Large parcels in a list, only the lightest five => * where sz = 'Large' sort wt asc limit 5
  Small parcels in a list, most recently received first => * where sz = 'Small' sort dr desc
  Small parcels in a list, earliest sent first => * where sz = 'Small' sort ds asc
  Parcels per sender, alphabetically by the sender => se, count sort se asc
  Parcels per sender, from the most down to the fewest => se, count sort count desc
  How many shipments got posted in December 2024? => count where ds = {December 2024}
  How many shipments got received in December 2024? => count where dr = {December 2024}
  Average days from sent to received for each size => sz, avg(dr - ds)
  For each retailer, the count of parcels heavier than 10 => se, count where wt > 10
  Retailers whose parcels are heavier than 10 on average => se, avg(wt) having avg(wt) > 10
  Retailers that have shipped more than 10 parcels => se, count having count > 10
  Senders with over 4 shipments and over 100 in total compensation => se, count, sum(cp) having count > 4 and sum(cp) > 100
  Origin lockers with total postage above 200 and mean weight below 8 => fr, sum(po), avg(wt) having sum(po) > 200 and avg(wt) < 8
  For each size, total compensation as a ratio of total postage => sz, sum(cp) / sum(po)
  For each size, the average parcel's postage divided by weight => sz, avg(po / wt)
  What proportion of parcels to the Station were never picked up? => portion(count if co = no) where to = 'Station'
  What proportion of all postage was on parcels to the Station? => portion(sum(po) if to = 'Station')
  What proportion of all shipments is each size? => sz, share(count)
  Which Medium parcels are still waiting to be fetched? => * where sz = 'Medium' and co = no
  How many Medium parcels have been picked up? => count where sz = 'Medium' and co = yes
  Which shipments led to any compensation being paid? => * where cp > 0
  How many shipments from Precinct needed no compensation? => count where fr = 'Precinct' and cp = 0
  How busy is each weekday for parcels being sent? => weekday(ds), count
  How busy was each week of 2024 for parcels arriving? => week(dr), count where dr = {2024}
  What was the peak date for parcels being sent? => day(ds), count sort count desc limit 1
  What does parcel 15 weigh, and who sent it? => wt, se where id = 15
  Which parcels weigh more than 15 and are Large? => * where wt > 15 and sz = 'Large'
  How many items were inside shipment #5? => it where id = 5
  How many shipments had 5 items inside? => count where it = 5
  Parcels, items, postage and average weight for each sender => se, count, sum(it), sum(po), avg(wt)
  Lightest, heaviest and average weight for each size => sz, min(wt), max(wt), avg(wt)
  Postage by the from locker and the to locker => fr, to, sum(po)
  Postage by the from locker, for every destination combined => fr, sum(po)
  How many parcels have been shipped with us overall? => count
  How many compartments does the Station locker have? => none
