workbook: food-hygiene-visits
tables:
  visits:
    names: Inspections; hygiene_inspections
    rows: inspection/inspections; visit/visits
    columns:
      id: id | Inspection ID; inspection_id | inspection number
      biz: category | Business; business_name | business; premises | values Golden Wok; Bella Pizza; Corner Cafe; Spice Garden; Pizza Hub; Dockside Cafe
      type: category | Business Type; business_type | type | values Restaurant=restaurants; Takeaway=takeaways; Bakery=bakeries; Food Truck
      ward: category | Ward; ward | ward | values Abbey; Castle; Meadow; Priory; Wharf
      insp: person | Inspector; inspector | inspector; officer
      why: category | Visit Reason; visit_reason | reason | values Routine; Complaint; Follow-up
      d: date 2021..2025 | Inspection Date; inspection_date | date | high most recent | low earliest | verbs inspected
      sc: level 35..100 | Score; score | score | high best | low worst | verbs scored
      prev: level 35..100 blanks | Previous Score; previous_score | previous score
      maj: amount 0..6 | Major Violations; major_violations | major violations
      mnr: amount 0..14 | Minor Violations; minor_violations | minor violations
      fine: money 0..6000 | Fine; fine_amount | fine; fines; penalty | verbs fined
      res: category | Result; result | result; outcome | values Pass=passed; Fail=failed; Conditional
questions: |
  What was the result of inspection 55190? => res where id = 55190
  Golden Wok inspection dates and scores => d, sc where biz = 'Golden Wok'
  Which takeaways in Castle ward have failed an inspection? => distinct biz where type = 'Takeaway' and ward = 'Castle' and res = 'Fail'
  complaint visits with a fine of 2,000 or more => * where why = 'Complaint' and fine >= 2000
  Who inspected Spice Garden on 8 May 2024? => insp where biz = 'Spice Garden' and d = {8 May 2024}
  What do bakeries score on average in routine visits? => avg(sc) where type = 'Bakery' and why = 'Routine'
  total fines handed out by Karen Moss in 2023 => sum(fine) where insp = 'Karen Moss' and d = {2023}
  How many separate businesses were inspected in Wharf? => distinct(biz) where ward = 'Wharf'
  lowest score that still passed => min(sc) where res = 'Pass'
  How many major violations were found at food trucks? => sum(maj) where type = 'Food Truck'
  how many inspections had at least one major violation => count where maj >= 1
  What is the average score given by each inspector to restaurants? => insp, avg(sc) where type = 'Restaurant'
  outcome counts per ward, follow-up visits => ward, res, count where why = 'Follow-up'
  Sum the major and minor violations separately for each business type. => type, sum(maj), sum(mnr)
  median fine by visit reason where the result was Fail => why, median(fine) where res = 'Fail'
  How many inspectors worked in each ward during 2024? => ward, distinct(insp) where d = {2024}
  Which business has been fined the most in total? => biz, sum(fine) sort sum(fine) desc limit 1
  worst 5 routine inspections by score in Abbey => * where why = 'Routine' and ward = 'Abbey' sort sc asc limit 5
  Which ward has the most failed takeaway inspections? => ward, count where res = 'Fail' and type = 'Takeaway' sort count desc limit 1
  inspectors from lowest to highest average score => insp, avg(sc) sort avg(sc) asc
  What did Bella Pizza score at its most recent inspection? => sc where biz = 'Bella Pizza' sort d desc limit 1
  top three businesses for minor violations since 2024 => biz, sum(mnr) where d >= {2024} sort sum(mnr) desc limit 3
  How many complaint visits took place each month last year? => month(d), count where why = 'Complaint' and d = {last year}
  fines in Q3 2023 for Meadow ward => sum(fine) where d = {Q3 2023} and ward = 'Meadow'
  When was Corner Cafe last inspected? => max(d) where biz = 'Corner Cafe'
  average score by day of the week, restaurants => weekday(d), avg(sc) where type = 'Restaurant'
  Which year had the fewest failed inspections in Priory? => year(d), count where res = 'Fail' and ward = 'Priory' sort count asc limit 1
  failed visits within the past 60 days => * where res = 'Fail' and d = {past 60 days}
  In how many follow-up visits was the score lower than the previous score? => count where why = 'Follow-up' and sc < prev
  bakery inspections without a previous score => * where type = 'Bakery' and prev blank
  What is the average score of businesses with Pizza in their name? => avg(sc) where biz contains 'Pizza'
  visits that failed or had more than 3 major violations, count => count where (res = 'Fail' or maj > 3)
  Which inspections passed despite a below-average score? => * where res = 'Pass' and sc < avg
  total fines for anything other than routine visits in Castle => sum(fine) where why != 'Routine' and ward = 'Castle'
  Which businesses have failed more than twice? => biz, count where res = 'Fail' having count > 2
  wards with mean takeaway score below 70 => ward, avg(sc) where type = 'Takeaway' having avg(sc) < 70
  Which inspectors issued at least 10,000 in fines in 2024? => insp, sum(fine) where d = {2024} having sum(fine) >= 10000
  businesses whose minimum score is 85 or better => biz, min(sc) having min(sc) >= 85
  Which inspectors have done over 15 visits with an average score above 80? => insp, count, avg(sc) having count > 15 and avg(sc) > 80
  What is the pass rate for each business type in Wharf? => type, portion(count if res = 'Pass') where ward = 'Wharf'
  percentage of complaint visits that ended in a fail => portion(count if res = 'Fail') where why = 'Complaint'
  What share of the fines does each ward account for this year? => ward, share(sum(fine)) where d = {this year}
  takeaways' portion of all major violations => portion(sum(maj) if type = 'Takeaway')
  Which inspector has the highest failure rate? => insp, portion(count if res = 'Fail') sort portion(count if res = 'Fail') desc limit 1
  What is the average of score minus previous score on follow-up visits? => avg(sc - prev) where why = 'Follow-up'
  major plus minor violations, total per ward => ward, sum(maj + mnr)
  Which inspection shows the biggest drop, previous score minus score? => * sort prev - sc desc limit 1
  total fines per total major violations for restaurants => sum(fine) / sum(maj) where type = 'Restaurant'
  How many visits found more than 10 violations, major and minor combined? => count where maj + mnr > 10
  best minus worst score for every business in Abbey => biz, max(sc) - min(sc) where ward = 'Abbey'
  Show the latest inspection of each business in Meadow. => * where ward = 'Meadow' sort d desc limit 1 per biz
  fines accumulated month by month in 2024, takeaways => month(d), running(sum(fine)) where d = {2024} and type = 'Takeaway'
  What was the yearly change in average score for food trucks? => year(d), change(avg(sc)) where type = 'Food Truck'
  2 most fined businesses per ward => ward, biz, sum(fine) sort sum(fine) desc limit 2 per ward
  By what percent did complaint visits go up or down each quarter? => quarter(d), growth(count) where why = 'Complaint'
  conditional results scoring from 60 to 75 => * where res = 'Conditional' and sc between 60 and 75
  What is the heaviest fine imposed on a bakery or food truck? => max(fine) where type in ('Bakery', 'Food Truck')
  wards covered by Karen Moss => distinct ward where insp = 'Karen Moss'
  How many restaurant inspections had no minor violations at all? => count where type = 'Restaurant' and mnr = 0
  How many seats does Dockside Cafe have? => none
---
workbook: job-board-adverts
tables:
  jobs:
    names: Job Postings; job_adverts
    rows: posting/postings; job/jobs; advert/adverts
    columns:
      id: code | Job ID; job_id | job id
      title: category | Job Title; job_title | title; role | values Data Analyst; Staff Nurse; Sales Manager; Data Engineer; Chef; Project Manager
      emp: company | Employer; employer | employer; company | values Brightpath; Corex Group; Halden Foods; Nimbus Care
      city: city | City; city | city; location | values Dublin; Manchester; Rotterdam; Lyon
      lvl: category | Seniority; seniority | seniority; level | values Junior; Mid; Senior; Lead
      mode: category | Work Mode; work_mode | work mode | values Remote; Hybrid; On-site
      lo: price 18000..90000 blanks | Salary From; salary_from | starting salary
      hi: price 24000..150000 | Salary To; salary_to | top salary
      exp: grade 0..10 | Experience Years; experience_years | experience | units years
      views: amount 20..14000 | Views; views | views | high most viewed
      apps: amount 0..600 | Applications; applications | applications; applicants
      d: date 2023..2025 | Posted Date; posted_date | posting date | high newest | low oldest | verbs posted
      end: date 2023..2025 | Closing Date; closing_date | deadline | verbs closed
      visa: flag | Visa Sponsorship; visa_sponsorship | visa | yes offer visa sponsorship | no do not sponsor visas
questions: |
  Which employer posted job JB-7302, and when does it close? => emp, end where id = 'JB-7302'
  views and applications for JB-1558 => views, apps where id = 'JB-1558'
  Which employers advertise remote Data Engineer roles? => distinct emp where mode = 'Remote' and title = 'Data Engineer'
  junior jobs in Lyon offering visa sponsorship => * where lvl = 'Junior' and city = 'Lyon' and visa = yes
  Show title, city and top salary for Brightpath's lead positions. => title, city, hi where emp = 'Brightpath' and lvl = 'Lead'
  What is the average starting salary for a staff nurse in Dublin? => avg(lo) where title = 'Staff Nurse' and city = 'Dublin'
  applications received in total by Corex Group hybrid jobs => sum(apps) where emp = 'Corex Group' and mode = 'Hybrid'
  How many postings ask for more than 5 years of experience? => count where exp > 5
  employers hiring chefs in Rotterdam, how many => distinct(emp) where title = 'Chef' and city = 'Rotterdam'
  What is the median number of views for senior on-site adverts? => median(views) where lvl = 'Senior' and mode = 'On-site'
  max top salary among Data Analyst postings => max(hi) where title = 'Data Analyst'
  How many remote jobs are there in each city? => city, count where mode = 'Remote'
  median top salary by title and seniority in Manchester => title, lvl, median(hi) where city = 'Manchester'
  For junior roles, give the average views and applications per work mode. => mode, avg(views), avg(apps) where lvl = 'Junior'
  starting salary averaged by years of experience, Project Manager => exp, avg(lo) where title = 'Project Manager'
  How do Dublin and Lyon compare on total applications for chefs? => city, sum(apps) where city in ('Dublin', 'Lyon') and title = 'Chef'
  Which job title attracts the most applications in Rotterdam? => title, sum(apps) where city = 'Rotterdam' sort sum(apps) desc limit 1
  12 most viewed remote postings => * where mode = 'Remote' sort views desc limit 12
  Which employer offers the best average top salary to seniors? => emp, avg(hi) where lvl = 'Senior' sort avg(hi) desc limit 1
  three cities with fewest sponsored visa jobs => city, count where visa = yes sort count asc limit 3
  What is the title of Nimbus Care's newest posting? => title where emp = 'Nimbus Care' sort d desc limit 1
  Sales Manager jobs by closing date, soonest first => * where title = 'Sales Manager' sort end asc
  How many hybrid jobs were posted per month in 2024? => month(d), count where mode = 'Hybrid' and d = {2024}
  jobs closing next week in Dublin => * where end = {next week} and city = 'Dublin'
  Which posting weekday gets the highest average views? => weekday(d), avg(views) sort avg(views) desc limit 1
  total applications on adverts posted before April 2024 => sum(apps) where d < {April 2024}
  When did Halden Foods first post a chef vacancy? => min(d) where emp = 'Halden Foods' and title = 'Chef'
  avg starting salary per year posted for Data Analyst => year(d), avg(lo) where title = 'Data Analyst'
  How many Manchester adverts leave the starting salary blank? => count where city = 'Manchester' and lo blank
  average top salary for titles that begin with Data => avg(hi) where title starts 'Data'
  Which junior postings received more applications than average? => * where lvl = 'Junior' and apps > avg
  jobs that are remote or sponsor visas, in Lyon => * where (mode = 'Remote' or visa = yes) and city = 'Lyon'
  Count the postings whose title doesn't include Manager and that aren't on-site. => count where title not contains 'Manager' and mode != 'On-site'
  postings where starting salary equals top salary => * where lo = hi
  Which employers posted 10 or more jobs last quarter? => emp, count where d = {last quarter} having count >= 10
  titles averaging fewer than 30 applications in Dublin => title, avg(apps) where city = 'Dublin' having avg(apps) < 30
  In which cities does the median top salary for leads exceed 95k? => city, median(hi) where lvl = 'Lead' having median(hi) > 95000
  employers recruiting in more than two cities => emp, distinct(city) having distinct(city) > 2
  Which weeks had over 20,000 views on newly posted jobs? => week(d), sum(views) having sum(views) > 20000
  What percentage of Data Engineer jobs are remote? => portion(count if mode = 'Remote') where title = 'Data Engineer'
  visa sponsorship rate per employer, senior roles => emp, portion(count if visa = yes) where lvl = 'Senior'
  What share of Rotterdam's applications goes to each seniority level? => lvl, share(sum(apps)) where city = 'Rotterdam'
  remote share of postings by quarter posted => quarter(d), portion(count if mode = 'Remote')
  Of all views, what percent went to jobs needing at most 2 years of experience? => portion(sum(views) if exp <= 2)
  What is total applications divided by total views for each title? => title, sum(apps) / sum(views)
  average gap between top salary and starting salary by seniority => lvl, avg(hi - lo)
  How many days, on average, run from posting to closing at Brightpath? => avg(end - d) where emp = 'Brightpath'
  hybrid job with the best applications-to-views ratio => * where mode = 'Hybrid' sort apps / views desc limit 1
  For chef jobs, show the job ID and the starting salary divided by 12. => id, lo / 12 where title = 'Chef'
  adverts closing less than 7 days after posting => * where end - d < 7
  What is the most advertised title in each city? => city, title, count sort count desc limit 1 per city
  top 2 postings by top salary for each employer, remote only => * where mode = 'Remote' sort hi desc limit 2 per emp
  Give the cumulative applications by month posted for Nimbus Care. => month(d), running(sum(apps)) where emp = 'Nimbus Care'
  MoM growth in Staff Nurse postings => month(d), growth(count) where title = 'Staff Nurse'
  How did total views shift from one posting quarter to the next in Lyon? => quarter(d), change(sum(views)) where city = 'Lyon'
  mid level jobs with starting salary 40k to 55k => * where lvl = 'Mid' and lo between 40000 and 55000
  What is the least experience required for any lead role? => min(exp) where lvl = 'Lead'
  How many holiday days does Corex Group offer? => none
