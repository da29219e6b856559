workbook: credit-union-members
tables:
  m:
    names: Members; union_members; Account Holders
    rows: member/members; account holder/account holders; person/people
    columns:
      id: id | Member No; member_id; Member ID | member number
      br: category | Branch; branch; Home Branch | branch | values Hillside; Dockside; Midtown; Greenway | by at
      job: category | Occupation; occupation; Job | occupation; job | values Teacher=teachers; Farmer=farmers; Clerk=clerks; Retired=retirees; Builder=builders
      dob: date 1942..2005 | Date of Birth; dob; Birth Date | date of birth | high youngest | low oldest | verbs born
      op: date 2010..2025 | Account Opened; opened_date; Opened | opening date | high newest | verbs opened; joined
      cl: date blanks 2020..2025 | Account Closed; closed_date; Closed | closing date | verbs closed
      inc: price 9000..90000 | Income; income; Annual Income | income | high richest | low poorest | verbs earned
      mi: money 0..40000 | Paid In; paid_in; Money In | money in; deposits | verbs paid in; deposited
      mo: money 0..38000 | Paid Out; paid_out; Money Out | money out; withdrawals | verbs took out; withdrew
      bal: money -2000..30000 | Balance; balance; Current Balance | balance
      late: amount 0..6 | Late Payments; late_payments; Missed Payments | late payments
      loan: flag | Loan; has_loan; Has Loan | loan | yes borrow; are borrowers | no do not borrow
questions: |
  How large is the membership at each branch? => br, count
  How large is the combined balance at each branch? => br, sum(bal)
  How many kinds of occupation does each branch have? => br, distinct(job)
  Roughly how many people bank with us at Midtown? => count where br = 'Midtown'
  Roughly how many late payments have there been at Midtown? => sum(late) where br = 'Midtown'
  How many people at Midtown have had any late payments? => count where br = 'Midtown' and late > 0
  What job is most common among the people who bank with us? => job, count sort count desc limit 1
  What job holds the largest total balance with us? => job, sum(bal) sort sum(bal) desc limit 1
  What job has the largest mean balance with us? => job, avg(bal) sort avg(bal) desc limit 1
  What job does the member with the largest balance do? => job sort bal desc limit 1
  Could you list the 15 poorest members by income? => * sort inc asc limit 15
  Could you list the 2 poorest branches by average income? => br, avg(inc) sort avg(inc) asc limit 2
  Could you list the 2 poorest members of each branch by income? => * sort inc asc limit 2 per br
  Sort the farmers from richest to poorest on income => * where job = 'Farmer' sort inc desc
  Sort the clerks from poorest to richest on income => * where job = 'Clerk' sort inc asc
  Retirees, with the eldest at the top and the youngest at the bottom => * where job = 'Retired' sort dob asc
  Builders in age order, beginning with the youngest => * where job = 'Builder' sort dob desc
  Three teachers only, the oldest ones we have => * where job = 'Teacher' sort dob asc limit 3
  Three teachers only, the ones who joined most recently => * where job = 'Teacher' sort op desc limit 3
  For every occupation, show me its youngest member => * sort dob desc limit 1 per job
  For every occupation, show me the latest date of birth => job, max(dob)
  Accounts opened per year, newest year to oldest => year(op), count sort year(op) desc
  Accounts opened per year, best year to worst => year(op), count sort count desc
  Accounts opened per year, just the best 3 years => year(op), count sort count desc limit 3
  How many people opened an account with us in 2022? => count where op = {2022}
  How many people closed their account with us in 2022? => count where cl = {2022}
  How much have Dockside members put in altogether? => sum(mi) where br = 'Dockside'
  How much have Dockside members taken out altogether? => sum(mo) where br = 'Dockside'
  Who has taken more out than they have put in? => * where mo > mi
  Branch totals of balance, only for members holding above 10000 => br, sum(bal) where bal > 10000
  Branch totals of balance, only where the total is above 100000 => br, sum(bal) having sum(bal) > 100000
  Occupations with at least 15 people and an average income below 30000 => job, count, avg(inc) having count >= 15 and avg(inc) < 30000
  Branches where deposits total over 200000 and late payments total under 25 => br, sum(mi), sum(late) having sum(mi) > 200000 and sum(late) < 25
  Total paid out as a ratio of total paid in, by branch => br, sum(mo) / sum(mi)
  Take each member's balance over their income and average by occupation => job, avg(bal / inc)
  Take total balance over total income for each occupation => job, sum(bal) / sum(inc)
  How many of the farmers borrow from us, as a percentage? => portion(count if loan = yes) where job = 'Farmer'
  How many of the farmers borrow from us, as a count? => count where job = 'Farmer' and loan = yes
  How much of all deposits came from farmers, as a percentage? => portion(sum(mi) if job = 'Farmer')
  For each branch, what percentage of its people are borrowers? => br, portion(count if loan = yes)
  For each branch, what percentage of all borrowers does it have? => br, share(count) where loan = yes
  Which Greenway people have never borrowed from us? => * where br = 'Greenway' and loan = no
  What's the average income of non-borrowers at each branch? => br, avg(inc) where loan = no
  Which account holders are overdrawn, with a balance below zero? => * where bal < 0
  How many people are in the red on their balance? => count where bal < 0
  Which borrowers have had no late payments to date? => * where loan = yes and late = 0
  How many members have withdrawn nothing at all? => count where mo = 0
  Which day of the week sees the most accounts opened? => weekday(op), count sort count desc limit 1
  Which week of 2024 saw the most accounts opened? => week(op), count where op = {2024} sort count desc limit 1
  Which day in May 2024 saw the most accounts opened? => day(op), count where op = {May 2024} sort count desc limit 1
  What's the balance on the account of member 1000? => bal where id = 1000
  Which members have a balance of less than 1000? => * where bal < 1000
  Show me when member #3 opened their account => op where id = 3
  Show me members with 3 late payments or more => * where late >= 3
  Which Hillside teachers are earning more than 40k? => * where br = 'Hillside' and job = 'Teacher' and inc > 40000
  What do Hillside teachers earn on average each year? => avg(inc) where br = 'Hillside' and job = 'Teacher'
  People, total paid in, total paid out and median balance per branch => br, count, sum(mi), sum(mo), median(bal)
  Among borrowers, headcount, average income and total late payments => count, avg(inc), sum(late) where loan = yes
  How many people in each occupation use each branch? => job, br, count
  How many people are in each occupation, whichever branch they use? => job, count
  What's the overall average balance, regardless of when people joined? => avg(bal)
  What interest rate are our borrowers paying? => none
---
workbook: print-shop-runs
tables:
  r:
    names: Print Jobs; print_jobs; Job Log
    rows: job/jobs; run/runs
    columns:
      id: id | Job No; job_id; Job ID | job number
      cl: company | Client; client; Customer | client; customer
      press: category | Press; press; Machine | press; machine | values Alpha; Bravo; Comet; Delta | by on
      kind: category | Product; product; Job Type | product | values Flyers; Posters; Booklets; Labels; Menus
      op: person | Operator; operator; Run By | operator
      st: date 2022..2025 | Start Date; start_date; Started | start date | verbs started; began
      en: date 2022..2025 | End Date; end_date; Finished | end date | verbs finished; ended
      cop: amount 100..50000 | Copies; copies; Quantity | copies | high largest | low smallest | verbs printed
      sp: amount 0..900 | Spoiled; spoiled_copies; Waste | spoiled copies; waste | verbs spoiled; wasted
      price: money 40..6000 | Revenue; revenue; Invoiced | revenue; sales
      pr: money -400..2200 | Profit; profit; Job Profit | profit | high most profitable
      ink: percent 5..95 | Ink Percent; ink_pct; Ink Coverage | ink coverage
      re: flag | Reprint; reprint; Is Reprint | reprint | yes had to be redone; were done again | no were right first time
questions: |
  How busy has each press been, going by job count? => press, count
  How many copies has each press turned out? => press, sum(cop)
  How many operators has each press been run by? => press, distinct(op)
  What was our job volume month by month, on start date? => month(st), count
  What was our revenue month by month, on end date? => month(en), sum(price)
  How many clients did we have month by month, on start date? => month(st), distinct(cl)
  Which operator has handled more runs than anybody else? => op, count sort count desc limit 1
  Which operator has wasted more copies in total than anybody else? => op, sum(sp) sort sum(sp) desc limit 1
  Which operator wastes the most on an average run? => op, avg(sp) sort avg(sp) desc limit 1
  Which run had more waste than any of the others? => * sort sp desc limit 1
  What's the most waste we've had on one run? => max(sp)
  List seven jobs, those with the worst profit => * sort pr asc limit 7
  List seven clients, those with the worst total profit => cl, sum(pr) sort sum(pr) asc limit 7
  List the job with the worst profit on each press => * sort pr asc limit 1 per press
  List the client with the best total profit for each product => kind, cl, sum(pr) sort sum(pr) desc limit 1 per kind
  rank products on copies printed, high to low => kind, sum(cop) sort sum(cop) desc
  rank products on copies printed and give me the first 2, with their totals => kind, sum(cop) sort sum(cop) desc limit 2
  rank products on number of jobs, low to high => kind, count sort count asc
  Posters jobs by end date, the latest ones first => * where kind = 'Posters' sort en desc
  The first 4 Posters jobs we ever started => * where kind = 'Posters' sort st asc limit 4
  Profit per quarter of end date, going back from the most recent => quarter(en), sum(pr) sort quarter(en) desc
  Profit per quarter of end date, going up from the worst => quarter(en), sum(pr) sort sum(pr) asc
  Which jobs got under way on 3 June 2024? => * where st = {3 June 2024}
  Which jobs got wrapped up on 3 June 2024? => * where en = {3 June 2024}
  How many jobs started and ended on the same date? => count where st = en
  For each client, how many runs were over 10000 copies? => cl, count where cop > 10000
  Which clients have had over 10000 copies printed in all? => cl, sum(cop) having sum(cop) > 10000
  Operators with over 20 jobs whose average waste is below 300 => op, count, avg(sp) having count > 20 and avg(sp) < 300
  Clients bringing over 8000 in total revenue but under 1000 in total profit => cl, sum(price), sum(pr) having sum(price) > 8000 and sum(pr) < 1000
  Waste rate per press, meaning total spoiled over total copies => press, sum(sp) / sum(cop)
  Waste rate per press, meaning spoiled over copies averaged across jobs => press, avg(sp / cop)
  Which 3 jobs have the highest ratio of spoiled to copies? => * sort sp / cop desc limit 3
  On the Comet press, what percent of jobs had to be redone? => portion(count if re = yes) where press = 'Comet'
  On the Comet press, what is the average ink percent? => avg(ink) where press = 'Comet'
  The Comet press accounts for what percent of all copies? => portion(sum(cop) if press = 'Comet')
  The Comet press accounts for what percent of all jobs? => portion(count if press = 'Comet')
  Which runs of Labels did we have to do again? => * where kind = 'Labels' and re = yes
  How many runs of Labels never had to be redone? => count where kind = 'Labels' and re = no
  Total profit on the jobs that were right first time => sum(pr) where re = no
  How many Menus jobs ran at a loss? => count where kind = 'Menus' and pr < 0
  How many Menus jobs turned a positive profit? => count where kind = 'Menus' and pr > 0
  Which clients are we making a loss on overall? => cl, sum(pr) having sum(pr) < 0
  Show the runs on Delta with no waste whatsoever => * where press = 'Delta' and sp = 0
  Copies printed by day of the week the job started => weekday(st), sum(cop)
  Copies printed by the week the job started => week(st), sum(cop)
  Copies printed by the day the job ended, for last month => day(en), sum(cop) where en = {last month}
  How many copies were there in job 750? => cop where id = 750
  How many jobs were for more than 750 copies? => count where cop > 750
  Which press and operator did run #26 go to? => press, op where id = 26
  Which runs had ink coverage under 26 percent? => * where ink < 26
  Show me the Booklets we finished on Bravo this year => * where kind = 'Booklets' and press = 'Bravo' and en = {this year}
  Show me revenue from Booklets we finished on Bravo this year => sum(price) where kind = 'Booklets' and press = 'Bravo' and en = {this year}
  Jobs, copies, revenue and profit for each of the operators => op, count, sum(cop), sum(price), sum(pr)
  Average copies, average waste and maximum ink coverage by product => kind, avg(cop), avg(sp), max(ink)
  What's the waste for each operator on each press? => op, press, sum(sp)
  What's the waste for each operator, all presses combined? => op, sum(sp)
  Who is our top client by revenue over all years? => cl, sum(price) sort sum(price) desc limit 1
  Who is our top client by revenue in each start year? => year(st), cl, sum(price) sort sum(price) desc limit 1 per year(st)
  What paper weight do we use most for Flyers? => none
