workbook: leisure-club-roll
tables:
  mem:
    names: Members; member_list; Club Members
    rows: member/members; person/people
    columns:
      id: id | Member ID; member_id; Member No | member number
      plan: category | Plan; plan; Membership Type | plan; membership | values Basic; Plus; Family; Student; Senior | by on
      club: category | Club; club; Home Club | club; location | values Riverside; Parkway; Old Town; Harbour | by at
      born: date 1948..2006 | Birth Date; date_of_birth; DOB | birth date | high youngest | low oldest | verbs born
      joined: date 2018..2025 | Join Date; join_date; Joined | join date | high newest | low earliest | verbs joined; signed up
      visits: amount 0..220 | Visits; visits; Visit Count | visits | verbs visited
      guests: amount 0..15 | Guests; guests; Guests Brought | guests
      paid: money 60..2400 | Fees Paid; fees_paid; Total Paid | fees; spend | verbs paid; spent
      bal: money -150..300 | Balance; balance; Account Balance | balance
      disc: percent 0..40 | Discount Percent; discount_pct; Discount % | discount
      sat: grade 1..10 | Satisfaction; satisfaction; Rating | satisfaction; rating | high happiest | low unhappiest
      churn: flag | Churned; churned; Cancelled | churn | yes quit; left us | no stayed; did not quit
questions: |
  How many people belong to each of the clubs? => club, count
  How many visits has each of the clubs had? => club, sum(visits)
  How many separate plans are in use at each club? => club, distinct(plan)
  How many people are on the Family plan? => count where plan = 'Family'
  How many guests did people on the Family plan bring? => sum(guests) where plan = 'Family'
  Which plan is the most popular with our members? => plan, count sort count desc limit 1
  Which plan brings in the most fees in total? => plan, sum(paid) sort sum(paid) desc limit 1
  Which plan has the highest average spend per member? => plan, avg(paid) sort avg(paid) desc limit 1
  Which member has spent the most with us? => * sort paid desc limit 1
  What's the most that any one member has paid? => max(paid)
  Order the Harbour members from oldest to youngest => * where club = 'Harbour' sort born asc
  Put the Parkway members in order, youngest to oldest => * where club = 'Parkway' sort born desc
  Who are our seven oldest members across all clubs? => * sort born asc limit 7
  Who are our seven newest members across all clubs? => * sort joined desc limit 7
  When was the youngest person on the Senior plan born? => max(born) where plan = 'Senior'
  Find the youngest member at each of the clubs => * sort born desc limit 1 per club
  Members with the most visits, top 10, highest first => * sort visits desc limit 10
  Members by how many visits they made, highest first => * sort visits desc
  Clubs with the most visits, top 2, with their totals => club, sum(visits) sort sum(visits) desc limit 2
  Within each plan, the 2 members who visited most => * sort visits desc limit 2 per plan
  Rank clubs by average satisfaction from worst to best => club, avg(sat) sort avg(sat) asc
  Line the plans up by mean rating, best to worst => plan, avg(sat) sort avg(sat) desc
  Which club gets the poorest average rating from members? => club, avg(sat) sort avg(sat) asc limit 1
  Count people at each satisfaction score, lowest score first => sat, count sort sat asc
  Count people at each satisfaction score, most common first => sat, count sort count desc
  Per club, how many members made more than 100 visits? => club, count where visits > 100
  Which clubs had more than 1000 visits in total? => club, sum(visits) having sum(visits) > 1000
  Which clubs have more than 100 people signed up? => club, count having count > 100
  Plans with 20 or more members and average satisfaction below 6 => plan, count, avg(sat) having count >= 20 and avg(sat) < 6
  Show clubs whose fees add up to over 15000 and whose average discount is under 10% => club, sum(paid), avg(disc) having sum(paid) > 15000 and avg(disc) < 10
  For each plan, total fees divided by total visits => plan, sum(paid) / sum(visits)
  For each plan, the mean of every member's fees divided by visits => plan, avg(paid / visits)
  Which five members have the highest fees per visit? => * sort paid / visits desc limit 5
  What percent of Student members ended up quitting? => portion(count if churn = yes) where plan = 'Student'
  What percent of those who quit were on Student? => portion(count if plan = 'Student') where churn = yes
  What percent of all fees comes from the Student plan? => portion(sum(paid) if plan = 'Student')
  What discount percent do Student members get on average? => avg(disc) where plan = 'Student'
  How many people have we lost at Riverside? => count where churn = yes and club = 'Riverside'
  How many people have stayed on at Old Town? => count where churn = no and club = 'Old Town'
  List the Plus members who haven't left us => * where plan = 'Plus' and churn = no
  Which club has the most people who quit? => club, count where churn = yes sort count desc limit 1
  Which club has the highest rate of people quitting? => club, portion(count if churn = yes) sort portion(count if churn = yes) desc limit 1
  Show me members whose balance has gone negative => * where bal < 0
  How many members have a balance of zero? => count where bal = 0
  Add up all the balances that are below zero => sum(bal) where bal < 0
  Which members have never once brought a guest? => * where guests = 0
  How many members have brought any guests along? => count where guests > 0
  How many people get no discount from us? => count where disc = 0
  Number of sign-ups on each day of the week => weekday(joined), count
  Number of sign-ups week by week in 2024 => week(joined), count where joined = {2024}
  Number of sign-ups for each day of last month => day(joined), count where joined = {last month}
  What plan is member #12 on, and at which club? => plan, club where id = 12
  What plans are members with over 12 guests on? => distinct plan where guests > 12
  How many visits has member 140 made with us? => visits where id = 140
  How many members have made 140 visits or fewer? => count where visits <= 140
  Which members joined Harbour in the last 90 days? => * where club = 'Harbour' and joined = {last 90 days}
  What did members who joined in the last 90 days pay altogether? => sum(paid) where joined = {last 90 days}
  For each club show members, total visits, total fees and average rating => club, count, sum(visits), sum(paid), avg(sat)
  Among leavers, what are the average visits, median fees and top discount? => avg(visits), median(paid), max(disc) where churn = yes
  Break down fees paid by club and by plan => club, plan, sum(paid)
  Break down fees paid by club, all plans together => club, sum(paid)
  How many people were born before 1970 overall? => count where born < {1970}
  How many people have been signed up since 2022? => count where joined >= {2022}
  Which join year gave us the most people? => year(joined), count sort count desc limit 1
  People joining per year, with the latest year first => year(joined), count sort year(joined) desc
  Which personal trainer do most members book with? => none
---
workbook: equipment-repair-tickets
tables:
  t:
    names: Tickets; repair_tickets; Repairs
    rows: ticket/tickets; repair/repairs; job/jobs
    columns:
      id: id | Ticket No; ticket_id; Job No | ticket number
      cust: company | Customer; customer; Client | customer; client
      tech: person | Technician; technician; Engineer | technician; engineer
      kit: category | Equipment; equipment; Machine Type | equipment; machine | values Oven=ovens; Freezer=freezers; Mixer=mixers; Dishwasher=dishwashers
      opened: date 2022..2025 | Opened; opened_date; Date Opened | opening date | verbs opened; raised; logged
      closed: date blanks 2022..2025 | Closed; closed_date; Date Closed | closing date | verbs closed; finished
      lo: price 40..400 | Low Estimate; low_estimate; Estimate Low | low estimate
      hi: price 300..1200 | High Estimate; high_estimate; Estimate High | high estimate
      bill: money 40..1500 | Billed; amount_billed; Invoice Amount | billing; revenue | high dearest | low cheapest | verbs billed
      parts: amount 0..12 | Parts Used; parts_used; Parts | parts
      score: grade 1..5 | Feedback; feedback_score; Stars | feedback; stars | high best rated | low worst rated
      war: flag | Warranty; warranty; Under Warranty | warranty | yes were covered | no were not covered
questions: |
  What's our ticket volume for each type of machine? => kit, count
  What's the number of parts used for each type of machine? => kit, sum(parts)
  What's the number of unique clients for each type of machine? => kit, distinct(cust)
  How busy has each engineer been, in number of jobs? => tech, count
  How many engineers have worked on freezers for us? => distinct(tech) where kit = 'Freezer'
  How many jobs have we done on freezers? => count where kit = 'Freezer'
  Which customer has logged the most repairs with us? => cust, count sort count desc limit 1
  Which customer has been billed the most by us? => cust, sum(bill) sort sum(bill) desc limit 1
  Which customer has the steepest bill on average? => cust, avg(bill) sort avg(bill) desc limit 1
  Which repair came with the steepest bill ever? => * sort bill desc limit 1
  I need the eight dearest jobs, highest first => * sort bill desc limit 8
  I need the eight top clients by billing, with their totals => cust, sum(bill) sort sum(bill) desc limit 8
  I need each technician's three dearest jobs listed => * sort bill desc limit 3 per tech
  For every machine type, the 2 technicians with the most tickets => kit, tech, count sort count desc limit 2 per kit
  Technicians and their average feedback, worst at the top => tech, avg(score) sort avg(score) asc
  Going by average feedback, who are the 3 worst technicians? => tech, avg(score) sort avg(score) asc limit 3
  Going by average feedback, who is our best engineer? => tech, avg(score) sort avg(score) desc limit 1
  Technicians and their average feedback, sorted by name => tech, avg(score) sort tech asc
  Show oven tickets with the most recently opened first => * where kit = 'Oven' sort opened desc
  Show mixer tickets with the earliest closed first => * where kit = 'Mixer' sort closed asc
  Five oldest tickets that have no closing date yet => * where closed blank sort opened asc limit 5
  How many tickets did we open last quarter? => count where opened = {last quarter}
  How many tickets did we close last quarter? => count where closed = {last quarter}
  List jobs raised in 2023 but finished in 2024 => * where opened = {2023} and closed = {2024}
  What's the average low estimate on dishwasher jobs? => avg(lo) where kit = 'Dishwasher'
  What's the lowest high estimate on dishwasher jobs? => min(hi) where kit = 'Dishwasher'
  What's the highest low estimate we have ever given? => max(lo)
  Which jobs were billed above the high estimate? => * where bill > hi
  How many jobs were billed below the low estimate? => count where bill < lo
  Total billing per client, counting only jobs over 600 => cust, sum(bill) where bill > 600
  Total billing per client, keeping only clients over 6000 => cust, sum(bill) having sum(bill) > 6000
  Engineers who have more than 15 jobs and average at least 4 stars => tech, count, avg(score) having count > 15 and avg(score) >= 4
  Engineers who have had a job that used more than 9 parts => distinct tech where parts > 9
  Customers with total billing above 3000 but fewer than 5 tickets => cust, sum(bill), count having sum(bill) > 3000 and count < 5
  Divide total billed by total parts used for each machine => kit, sum(bill) / sum(parts)
  Average across tickets of billed divided by high estimate => avg(bill / hi)
  What share of oven repairs were covered for the customer? => portion(count if war = yes) where kit = 'Oven'
  What share of our billing came from oven repairs? => portion(sum(bill) if kit = 'Oven')
  What share of all our repairs were on ovens? => portion(count if kit = 'Oven')
  Give each engineer's percentage of the total billed => tech, share(sum(bill))
  How much did we bill for jobs that weren't covered? => sum(bill) where war = no
  Show me the mixer jobs still under guarantee => * where kit = 'Mixer' and war = yes
  Count the repairs that were out of guarantee, by machine => kit, count where war = no
  Which repairs needed no parts at all to fix? => * where parts = 0
  Average bill for repairs that needed any parts => avg(bill) where parts > 0
  Which day of the week are the fewest tickets raised? => weekday(opened), count sort count asc limit 1
  Which week saw the most tickets get closed? => week(closed), count sort count desc limit 1
  On which date did we open the most tickets? => day(opened), count sort count desc limit 1
  How many tickets get opened on Mondays, across all years? => count where opened = {Mondays}
  Who was the technician on ticket 500? => tech where id = 500
  Which technicians have had a ticket billed over 500? => distinct tech where bill > 500
  When was job #77 opened and when was it closed? => opened, closed where id = 77
  Show me job 4 with all its details => * where id = 4
  Show me jobs with 4 stars or better => * where score >= 4
  List the freezer repairs we closed this month => * where kit = 'Freezer' and closed = {this month}
  Total up the billing on freezer repairs we closed this month => sum(bill) where kit = 'Freezer' and closed = {this month}
  Each engineer's job count, total billed, average stars and parts used in total => tech, count, sum(bill), avg(score), sum(parts)
  Average low estimate, high estimate and bill for each machine => kit, avg(lo), avg(hi), avg(bill)
  Monthly volume of tickets opened, split by equipment => month(opened), kit, count
  Monthly volume of tickets opened, for all equipment combined => month(opened), count
  Tickets closed per month, the busiest month first => month(closed), count sort count desc
  Tickets closed per month, the most recent month first => month(closed), count sort month(closed) desc
  Overall, how many customers have had a repair with us? => distinct(cust)
  How many days do tickets stay open on average, from opened to closed? => avg(closed - opened)
  How far did each engineer drive last month? => none
