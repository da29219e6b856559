workbook: security-guard-roster
tables:
  g:
    names: Guards; guard_roster; Security Staff
    rows: guard/guards; officer/officers; person/people
    columns:
      id: id | Guard ID; guard_id; Badge No | badge; guard number
      site: category | Site; site; Posting | site; posting | values Harbour; Museum; Stadium; Campus; Depot | by at
      rank: category | Position; position; Job Title | position; job title | values Trainee=trainees; Patroller=patrollers; Controller=controllers; Supervisor=supervisors
      sex: category | Sex; sex; Gender | sex; gender | values Female=women; Male=men
      age: level 19..67 | Age; age; Guard Age | age | high oldest | low youngest | more older than | less younger than
      ls: date 2021..2024 | Licence Start; licence_start; Licence From | licence start
      le: date 2025..2028 | Licence End; licence_end; Licence To | licence end; licence expiry
      pat: amount 0..900 | Patrols; patrols; Patrols Done | patrols
      inc: amount 0..30 | Incidents; incidents; Incidents Logged | incidents | verbs logged
      sal: price 21000..44000 | Salary; salary; Annual Salary | salary; pay | high best paid | low worst paid | verbs earned
      att: percent 70..100 | Attendance Percent; attendance_pct; Attendance | attendance
      fa: flag | First Aid; first_aid; First Aider | first aid | yes can treat injuries; are medically trained | no cannot treat injuries
      k9: flag | Dog Handler; dog_handler; K9 | dog handling | yes work with an animal; have a canine | no have no canine
questions: |
  What manpower do we have at each posting? => site, count
  What number of patrols do we have at each posting? => site, sum(pat)
  What number of different job titles do we have at each posting? => site, distinct(rank)
  How many bodies have we got at the Stadium? => count where site = 'Stadium'
  How many incidents have we had at the Stadium? => sum(inc) where site = 'Stadium'
  How many people at the Stadium have logged any incidents? => count where site = 'Stadium' and inc > 0
  How many people at the Stadium have logged no incidents? => count where site = 'Stadium' and inc = 0
  Where do we have the most staff posted? => site, count sort count desc limit 1
  Where do we have the most incidents in total? => site, sum(inc) sort sum(inc) desc limit 1
  Where do we have the most incidents per guard on average? => site, avg(inc) sort avg(inc) desc limit 1
  Where is the guard with the most incidents posted? => site sort inc desc limit 1
  Where do we have the fewest women posted? => site, count where sex = 'Female' sort count asc limit 1
  Which officer has walked the most patrols of anyone? => * sort pat desc limit 1
  What's the highest number of patrols anyone has walked? => max(pat)
  Of everybody, show the 5 with the poorest attendance => * sort att asc limit 5
  Of all the sites, show the 2 with the poorest average attendance => site, avg(att) sort avg(att) asc limit 2
  At each of the sites, show the 2 guards with the poorest attendance => * sort att asc limit 2 per site
  At each of the sites, show the position with the most people => site, rank, count sort count desc limit 1 per site
  Supervisors by salary, please, highest first => * where rank = 'Supervisor' sort sal desc
  Supervisors by salary, three please, highest first => * where rank = 'Supervisor' sort sal desc limit 3
  Positions by total salary, three please, with their totals => rank, sum(sal) sort sum(sal) desc limit 3
  Display Museum guards beginning with the oldest and ending with the youngest => * where site = 'Museum' sort age desc
  Display Harbour guards beginning with the youngest and ending with the oldest => * where site = 'Harbour' sort age asc
  Display Depot guards beginning with the earliest licence expiry => * where site = 'Depot' sort le asc
  Display Depot guards beginning with the most recent licence start => * where site = 'Depot' sort ls desc
  Staff per position, ordered on the position name => rank, count sort rank asc
  Staff per position, ordered on how many, fewest first => rank, count sort count asc
  How many people's licences began in 2023? => count where ls = {2023}
  How many people's licences run out in 2026? => count where le = {2026}
  Whose licence ends before June 2026 at the Campus? => * where le < {June 2026} and site = 'Campus'
  Per site, total patrols by guards younger than 30 => site, sum(pat) where age < 30
  Sites where the guards are younger than 40 on average => site, avg(age) having avg(age) < 40
  Sites where total patrols fall short of 2000 => site, sum(pat) having sum(pat) < 2000
  Sites where any guard's patrols fall short of 20 => distinct site where pat < 20
  Postings with more than 7 people and average attendance below 90% => site, count, avg(att) having count > 7 and avg(att) < 90
  Positions with incidents totalling 50 or more and a mean salary under 30000 => rank, sum(inc), avg(sal) having sum(inc) >= 50 and avg(sal) < 30000
  For each site, incidents in total divided by patrols in total => site, sum(inc) / sum(pat)
  For each site, the average guard's incidents divided by patrols => site, avg(inc / pat)
  Which guard has the highest ratio of incidents to patrols? => * sort inc / pat desc limit 1
  What percent of the patrollers are able to treat injuries? => portion(count if fa = yes) where rank = 'Patroller'
  What percent of all incidents were logged by patrollers? => portion(sum(inc) if rank = 'Patroller')
  What attendance percent do the patrollers manage on average? => avg(att) where rank = 'Patroller'
  What percent of the patrollers have attendance over 95? => portion(count if att > 95) where rank = 'Patroller'
  What percent of the guards does each site have? => site, share(count)
  Who at the Harbour works alongside a canine? => * where site = 'Harbour' and k9 = yes
  How many at the Harbour work without a canine? => count where site = 'Harbour' and k9 = no
  Which controllers aren't medically trained at the moment? => * where rank = 'Controller' and fa = no
  How many medically trained people are there per site? => site, count where fa = yes
  List the trainees who haven't done any patrols => * where rank = 'Trainee' and pat = 0
  How many licences expire in each week of 2026? => week(le), count where le = {2026}
  How many licences started on each day of the week? => weekday(ls), count
  Which exact day has the most licences ending? => day(le), count sort count desc limit 1
  Where is badge 55 posted, and in what position? => site, rank where id = 55
  Where are the guards over 55 years old posted? => distinct site where age > 55
  How many incidents has officer #10 got to their name? => inc where id = 10
  How many officers have got 10 incidents or more to their name? => count where inc >= 10
  Which men earn between 25000 and 30000 a year? => * where sex = 'Male' and sal between 25000 and 30000
  How many men earn between 25000 and 30000 a year? => count where sex = 'Male' and sal between 25000 and 30000
  Site report showing headcount, total patrols, total incidents and mean attendance => site, count, sum(pat), sum(inc), avg(att)
  Average age, average pay and number of people by sex => sex, avg(age), avg(sal), count
  Mean pay for men and women in each position => sex, rank, avg(sal)
  Mean pay for men and women over all positions => sex, avg(sal)
  Firm wide, how many people are on the roster with us? => count
  Which guards were on duty last night at the Museum? => none
---
workbook: business-water-bills
tables:
  b:
    names: Bills; water_bills; Invoices
    rows: bill/bills; invoice/invoices
    columns:
      id: id | Bill No; bill_id; Invoice No | bill number
      cu: company | Customer; customer; Account Name | customer
      sec: category | Sector; sector; Business Type | sector; business type | values Laundry=laundries; Brewery=breweries; Hotel=hotels; Farm=farms; School=schools
      town: city | Town; town; City | town | by in
      iss: date 2022..2025 | Issued; issue_date; Date Issued | issue date | verbs issued; sent
      pd: date blanks 2022..2025 | Date Paid; paid_date; Paid On | payment date | verbs paid; settled
      sr: level 100..5000 | Start Reading; start_reading; Opening Reading | start reading
      er: level 5000..9900 | End Reading; end_reading; Closing Reading | end reading
      use: amount 0..4000 | Usage; usage; Units Used | usage; consumption | verbs used
      amt: money -300..9000 | Amount; amount; Bill Amount | amount; billing | high biggest | low smallest | verbs billed
      rem: amount 0..4 | Reminders; reminders; Reminders Sent | reminders
      gr: percent -40..60 | Usage Growth; usage_growth; Usage Growth % | usage growth
      dis: flag | Disputed; disputed; In Dispute | dispute | yes were challenged; were contested | no went unchallenged
questions: |
  What's the invoice volume for each business type? => sec, count
  What's the invoiced amount for each business type? => sec, sum(amt)
  What's the customer count for each business type? => sec, distinct(cu)
  How many bills have gone to breweries in all? => count where sec = 'Brewery'
  How many reminders have gone to breweries in all? => sum(rem) where sec = 'Brewery'
  In how many towns do we bill breweries? => distinct(town) where sec = 'Brewery'
  Which town gets sent the most invoices by us? => town, count sort count desc limit 1
  Which town gets through the most usage in total? => town, sum(use) sort sum(use) desc limit 1
  Which town gets the biggest bills on average? => town, avg(amt) sort avg(amt) desc limit 1
  Which town got the single biggest bill we've issued? => town sort amt desc limit 1
  Which town has the most different customers in it? => town, distinct(cu) sort distinct(cu) desc limit 1
  Find me the 15 bills with the heaviest usage => * sort use desc limit 15
  Find me the 15 customers with the heaviest usage, plus totals => cu, sum(use) sort sum(use) desc limit 15
  Find me each sector's 3 customers with the heaviest total usage => sec, cu, sum(use) sort sum(use) desc limit 3 per sec
  Find me each customer's most recently issued bill => * sort iss desc limit 1 per cu
  Find me each customer's most recent issue date => cu, max(iss)
  Farm bills, running from the smallest amount to the largest => * where sec = 'Farm' sort amt asc
  Farm bills, largest amount first, and limit it to 4 => * where sec = 'Farm' sort amt desc limit 4
  School invoices in order of payment, latest to earliest => * where sec = 'School' sort pd desc
  School invoices in order of issue, oldest to newest => * where sec = 'School' sort iss asc
  Billing by year issued, sorted by year descending => year(iss), sum(amt) sort year(iss) desc
  Billing by year issued, sorted by billing descending => year(iss), sum(amt) sort sum(amt) desc
  What was the total amount we issued last quarter? => sum(amt) where iss = {last quarter}
  What was the total amount that got paid last quarter? => sum(amt) where pd = {last quarter}
  Which bills issued in 2024 have no payment date? => * where iss = {2024} and pd blank
  What's the highest reading at the start for any hotel? => max(sr) where sec = 'Hotel'
  What's the highest reading at the end for any hotel? => max(er) where sec = 'Hotel'
  Customers who have had a bill of more than 5000 => distinct cu where amt > 5000
  Customers who have been billed more than 5000 altogether => cu, sum(amt) having sum(amt) > 5000
  Customers whose bills are more than 5000 on average => cu, avg(amt) having avg(amt) > 5000
  Customers who have had more than 5 bills altogether => cu, count having count > 5
  Towns with at least 4 invoices and total usage above 8000 => town, count, sum(use) having count >= 4 and sum(use) > 8000
  Sectors where reminders total over 15 and the average bill is under 3000 => sec, sum(rem), avg(amt) having sum(rem) > 15 and avg(amt) < 3000
  Divide each sector's total amount by its total usage => sec, sum(amt) / sum(use)
  Divide each bill's amount by its usage and take the average => avg(amt / use)
  Add up end reading minus start reading for each customer => cu, sum(er - sr)
  What percentage of laundries' bills were challenged? => portion(count if dis = yes) where sec = 'Laundry'
  What percentage of the challenged bills were for laundries? => portion(count if sec = 'Laundry') where dis = yes
  What percentage of total consumption is down to laundries? => portion(sum(use) if sec = 'Laundry')
  What's the average usage growth percentage at laundries? => avg(gr) where sec = 'Laundry'
  What's the year on year growth in total usage, by issue date? => year(iss), growth(sum(use))
  Which customers have contested a bill with us? => distinct cu where dis = yes
  How much did we bill on invoices nobody contested? => sum(amt) where dis = no
  Show me the invoices with an amount below zero => * where amt < 0
  Show me the invoices with usage of zero => * where use = 0
  How many bills needed any reminders, town by town? => town, count where rem > 0
  How many hotel bills needed no reminders whatsoever? => count where sec = 'Hotel' and rem = 0
  What weekday do customers most often pay on? => weekday(pd), count sort count desc limit 1
  What week did we issue the largest total amount? => week(iss), sum(amt) sort sum(amt) desc limit 1
  Amount paid each day during last month => day(pd), sum(amt) where pd = {last month}
  How much was invoice 900 for, and when was it issued? => amt, iss where id = 900
  Which invoices were for an amount of 900 or less? => * where amt <= 900
  How many reminders went out for bill #3? => rem where id = 3
  How many bills had 3 reminders go out? => count where rem = 3
  List the farm bills with negative usage growth => * where sec = 'Farm' and gr < 0
  Count the farm bills with positive usage growth => count where sec = 'Farm' and gr > 0
  For each sector, bills, customers, total usage and total amount => sec, count, distinct(cu), sum(use), sum(amt)
  Average amount, median usage and total reminders by town => town, avg(amt), median(use), sum(rem)
  Consumption by sector for each quarter of issue => sec, quarter(iss), sum(use)
  Consumption by sector over the whole period covered => sec, sum(use)
  How many customers have an account with us overall? => distinct(cu)
  How many leaks were reported by our hotels? => none
