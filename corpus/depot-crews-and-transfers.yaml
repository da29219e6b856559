workbook: depot-crew-list
tables:
  crew:
    names: Staff; depot_staff; Crew
    rows: employee/employees; worker/workers; person/people
    columns:
      id: id | Staff ID; staff_id; Employee No | staff number; employee id
      depot: category | Depot; depot; Site | depot; site | values Ashford; Bolton; Corby; Derby; Exeter | by at; in
      role: category | Role; role; Job | role; job | values Picker=pickers; Driver=drivers; Loader=loaders; Supervisor=supervisors
      sex: category | Gender; gender; Sex | gender | values F=women=female; M=men=male
      age: level 18..66 | Age; age; Age Years | age | high oldest | low youngest | more older than | less younger than
      start: date 2012..2023 | Start Date; start_date; Hired | start date | high newest | low longest serving | verbs joined; started
      end: date blanks 2023..2025 | End Date; end_date; Leaving Date | end date | verbs left
      pay: price 19000..58000 | Salary; salary; Annual Pay | salary; pay | high best paid | low worst paid | verbs earned
      bonus: money 0..4000 | Bonus; bonus; Bonus Paid | bonus
      sick: amount 0..20 | Sick Days; sick_days; Days Absent | sick days; absence
      raise: percent 0..12 | Raise Percent; raise_pct; Pay Growth | raise; pay growth
      union: flag | Union; union; Union Member | union | yes are unionised; pay dues | no are not unionised
questions: |
  What is the headcount at each of our depots? => depot, count
  What is the sick day tally at each of our depots? => depot, sum(sick)
  How many different jobs exist at each of our depots? => depot, distinct(role)
  Which site has the most people working there? => depot, count sort count desc limit 1
  Which site paid out the most in bonuses overall? => depot, sum(bonus) sort sum(bonus) desc limit 1
  At which site is the typical bonus highest, on average? => depot, avg(bonus) sort avg(bonus) desc limit 1
  Which employee took home the single biggest bonus? => * sort bonus desc limit 1
  How big was the biggest bonus anybody got? => max(bonus)
  Show me the 3 best paid people with us => * sort pay desc limit 3
  Show me the 3 best paid roles by average salary => role, avg(pay) sort avg(pay) desc limit 3
  Show me the 3 best paid people in every role => * sort pay desc limit 3 per role
  List all the drivers from oldest to youngest => * where role = 'Driver' sort age desc
  List the loaders by age, starting with the youngest => * where role = 'Loader' sort age asc
  Of the pickers, give me just the four youngest => * where role = 'Picker' sort age asc limit 4
  staff in order of joining, most recent first => * sort start desc
  staff in order of joining, longest serving at the top => * sort start asc
  Give me staff headcounts per depot, biggest depot first => depot, count sort count desc
  Give me the number of staff per depot, depots in alphabetical order => depot, count sort depot asc
  Depots by number of staff, only the two largest, with their counts => depot, count sort count desc limit 2
  For each depot, how many people earn over 30000? => depot, count where pay > 30000
  Which depots have an average salary over 30000? => depot, avg(pay) having avg(pay) > 30000
  Which depots have over 30 people on the books? => depot, count having count > 30
  Which depots have people over 60 on the books? => distinct depot where age > 60
  Roles with at least 8 staff and an average age under 40 => role, count, avg(age) having count >= 8 and avg(age) < 40
  Find sites where bonuses total more than 9000 and sick days total under 50 => depot, sum(bonus), sum(sick) having sum(bonus) > 9000 and sum(sick) < 50
  What is total bonus divided by total salary in each depot? => depot, sum(bonus) / sum(pay)
  Average each person's bonus to salary ratio for every depot => depot, avg(bonus / pay)
  What percentage of the women pay their dues? => portion(count if union = yes) where sex = 'F'
  What percentage of unionised staff are women? => portion(count if sex = 'F') where union = yes
  What percentage of the bonus pot went to women? => portion(sum(bonus) if sex = 'F')
  What was the average raise percent among the women? => avg(raise) where sex = 'F'
  Show average pay growth for each kind of job => role, avg(raise)
  Show growth in the number of joiners year on year => year(start), growth(count)
  How many people in Corby are organised labour, paying dues? => count where depot = 'Corby' and union = yes
  How many people in Bolton are not unionised? => count where depot = 'Bolton' and union = no
  Which of the Derby people don't pay dues? => * where depot = 'Derby' and union = no
  How many people came on board during 2023? => count where start = {2023}
  How many people left the company during 2023? => count where end = {2023}
  How many people have no leaving date recorded? => count where end blank
  List the supervisors who took any sick days => * where role = 'Supervisor' and sick > 0
  List the supervisors who were never off sick => * where role = 'Supervisor' and sick = 0
  Count the workers who got no bonus at all => count where bonus = 0
  On which day of the week do most people start? => weekday(start), count sort count desc limit 1
  In which week did the most people start? => week(start), count sort count desc limit 1
  On what single date did the most people start? => day(start), count sort count desc limit 1
  How many sick days has employee 14 had? => sick where id = 14
  How many employees have had 14 sick days or more? => count where sick >= 14
  Pull up everything we hold on worker #52 => * where id = 52
  Pull up every worker who is past 52 years of age => * where age > 52
  Show me the women working at the Exeter depot => * where sex = 'F' and depot = 'Exeter'
  Show me how many women work at the Exeter depot => count where sex = 'F' and depot = 'Exeter'
  Per depot give headcount, average age, total bonus and highest salary => depot, count, avg(age), sum(bonus), max(pay)
  For drivers, the lowest, median and highest pay please => min(pay), median(pay), max(pay) where role = 'Driver'
  What do people earn on average in each job? => role, avg(pay)
  What do people earn on average in each job, split by gender? => role, sex, avg(pay)
  How is our headcount spread over depot and role? => depot, role, count
  How many people do we have overall, across all depots? => count
  How many depots do we have overall, across all roles? => distinct(depot)
  Average salary by gender, whatever year they joined => sex, avg(pay)
  Average salary by gender for those who joined last year => sex, avg(pay) where start = {last year}
  Rank the depots on average sick days, worst absence first => depot, avg(sick) sort avg(sick) desc
  Rank the depots on average salary, poorest paid first => depot, avg(pay) sort avg(pay) asc
  Which job has the fewest people doing it? => role, count sort count asc limit 1
  Which job lost the fewest days to sickness in total? => role, sum(sick) sort sum(sick) asc limit 1
  In each depot, which role has the most staff? => depot, role, count sort count desc limit 1 per depot
  In each depot, which member of staff is the oldest? => * sort age desc limit 1 per depot
  What share of our people does each depot have? => depot, share(count)
  What share of the people at each depot are unionised? => depot, portion(count if union = yes)
  Which line manager has the most people under them? => none
---
workbook: branch-stock-transfers
tables:
  moves:
    names: Transfers; stock_transfers; Branch Transfers
    rows: transfer/transfers; move/moves
    columns:
      id: id | Transfer ID; transfer_id; Transfer No | transfer number
      src: category | From Branch; from_branch; From | sending branch; origin | values Leeds; York; Hull; Bath; Luton | by from; out of
      dst: category | To Branch; to_branch; To | receiving branch; destination | values Leeds; York; Hull; Bath; Luton | by to; into
      cat: category | Category; category; Product Group | category; product group | values Paint; Timber; Tools; Lighting; Plumbing
      sent: date 2022..2025 | Date Sent; sent_date; Sent On | date sent | verbs sent; dispatched
      recv: date blanks 2022..2025 | Date Received; received_date; Received On | date received | verbs received; arrived
      qs: amount 5..400 | Units Sent; units_sent; Qty Out | units sent
      qr: amount 0..400 | Units Received; units_received; Qty In | units received
      val: money 50..9000 | Value; value; Stock Value | value; worth | high most valuable | low least valuable
      fee: money 0..300 | Freight; freight; Freight Cost | freight; carriage
      adj: money -200..200 | Adjustment; adjustment; Value Adjustment | adjustment
      urgent: flag | Urgent; urgent; Priority | urgency | yes were rushed; were expedited | no were routine
questions: |
  How many transfers went out of Leeds last month? => count where src = 'Leeds' and sent = {last month}
  How many transfers have gone into Leeds altogether? => count where dst = 'Leeds'
  How many units were sent out from Leeds altogether? => sum(qs) where src = 'Leeds'
  How many different branches has Leeds sent stock to? => distinct(dst) where src = 'Leeds'
  How many different branches has Hull had stock from? => distinct(src) where dst = 'Hull'
  Show the transfers going from York to Bath => * where src = 'York' and dst = 'Bath'
  What's the total value moved to York from Bath? => sum(val) where dst = 'York' and src = 'Bath'
  Which branch sends transfers most often, across all years? => src, count sort count desc limit 1
  Which branch receives the greatest total value of stock? => dst, sum(val) sort sum(val) desc limit 1
  Which receiving branch has the highest average transfer value? => dst, avg(val) sort avg(val) desc limit 1
  Which one transfer was worth more than any other? => * sort val desc limit 1
  How busy was each month for transfers being sent? => month(sent), count
  How much freight did we pay each month, by date sent? => month(sent), sum(fee)
  What is the busiest weekday for receiving transfers? => weekday(recv), count sort count desc limit 1
  What was the busiest week for sending transfers? => week(sent), count sort count desc limit 1
  Give me the five busiest dates for dispatching transfers => day(sent), count sort count desc limit 5
  By freight, which 4 transfers cost us the most? => * sort fee desc limit 4
  By freight, which 4 categories cost us the most, with their totals? => cat, sum(fee) sort sum(fee) desc limit 4
  By freight, which 4 transfers in each category cost the most? => * sort fee desc limit 4 per cat
  For every sending branch, its top two categories by total value => src, cat, sum(val) sort sum(val) desc limit 2 per src
  Total value for each product group, highest first => cat, sum(val) sort sum(val) desc
  Total value for the top three product groups, highest first => cat, sum(val) sort sum(val) desc limit 3
  Total value for each product group, in Z to A order => cat, sum(val) sort cat desc
  List the Timber transfers, most recently sent first => * where cat = 'Timber' sort sent desc
  List the last 6 Timber transfers to be received => * where cat = 'Timber' sort recv desc limit 6
  Paint transfers from oldest to newest by date sent => * where cat = 'Paint' sort sent asc
  Count transfers worth more than 5000 in each category => cat, count where val > 5000
  Which categories are worth more than 5000 once added up? => cat, sum(val) having sum(val) > 5000
  Destinations with over 10 transfers and total freight below 800 => dst, count, sum(fee) having count > 10 and sum(fee) < 800
  Origins averaging above 2000 in value with at least 900 units sent in total => src, avg(val), sum(qs) having avg(val) > 2000 and sum(qs) >= 900
  Total freight over total value, for each sending branch => src, sum(fee) / sum(val)
  Take freight over value for each transfer and average it => avg(fee / val)
  Ratio of all units received to all units sent => sum(qr) / sum(qs)
  What proportion of Tools transfers had to be rushed? => portion(count if urgent = yes) where cat = 'Tools'
  What proportion of total freight was spent on rushed moves? => portion(sum(fee) if urgent = yes)
  What proportion of total freight does each category make up? => cat, share(sum(fee))
  Which transfers into Luton did we have to expedite? => * where dst = 'Luton' and urgent = yes
  How many transfers out of Luton were not expedited? => count where src = 'Luton' and urgent = no
  What did the routine moves cost us in carriage? => sum(fee) where urgent = no
  Show me the transfers with a negative adjustment => * where adj < 0
  What do the positive adjustments come to in total? => sum(adj) where adj > 0
  How many transfers had an adjustment of exactly zero? => count where adj = 0
  Which moves were charged no freight at all? => * where fee = 0
  How many moves were charged any freight at all? => count where fee > 0
  Where was transfer 250 being sent to? => dst where id = 250
  Where did transfer #98 come from, and when was it sent? => src, sent where id = 98
  Which transfers had more than 250 units sent? => * where qs > 250
  How many transfers were sent in March 2024? => count where sent = {March 2024}
  How many transfers arrived in March 2024, whenever they were sent? => count where recv = {March 2024}
  Which transfers still haven't got a received date? => * where recv blank
  List transfers where fewer units came in than went out => * where qr < qs
  Count the transfers where units received matched units sent => count where qr = qs
  By category, number of transfers, units sent, units received and total freight => cat, count, sum(qs), sum(qr), sum(fee)
  For rushed moves give the count, average value and largest freight => count, avg(val), max(fee) where urgent = yes
  Number of transfers for each from and to pair => src, dst, count
  Number of transfers for each branch they go to => dst, count
  Which origin and destination combination has the highest total value? => src, dst, sum(val) sort sum(val) desc limit 1
  Overall, what has freight cost us across all branches? => sum(fee)
  What has freight cost us on moves sent this year? => sum(fee) where sent = {this year}
  Average days between sending and receiving, for each destination => dst, avg(recv - sent)
  Which three transfers took the most days from sent to received? => * sort recv - sent desc limit 3
  Which categories have ever been shipped to Hull? => distinct cat where dst = 'Hull'
  Which category is shipped to Hull least often? => cat, count where dst = 'Hull' sort count asc limit 1
  What's the lowest value of any Lighting transfer? => min(val) where cat = 'Lighting'
  Which Lighting transfer has the lowest value of all? => * where cat = 'Lighting' sort val asc limit 1
  Which haulier carried the most transfers for us? => none
