workbook: driving-school-learners
tables:
  l:
    names: Learners; learner_drivers; Students
    rows: learner/learners; student/students; person/people
    columns:
      id: id | Learner ID; learner_id; Student No | learner number
      ins: person | Instructor; instructor; Teacher | instructor
      cen: category | Test Centre; test_centre; Centre | test centre; centre | values Barnet; Croydon; Enfield; Sidcup | by at
      gb: category | Gearbox; gearbox; Transmission | gearbox | values Manual; Automatic
      age: level 17..58 | Age; age; Learner Age | age | high oldest | low youngest | more older than | less younger than
      st: date 2022..2025 | Start Date; start_date; Course Start | start date | verbs started; began
      en: date blanks 2023..2025 | End Date; end_date; Course End | end date | verbs finished; ended
      les: amount 1..70 | Lessons; lessons; Lessons Taken | lessons
      fa: amount 0..18 | Faults; faults; Test Faults | faults
      th: percent 50..100 | Theory Percent; theory_pct; Theory Score | theory score; theory percent
      paid: money 35..2800 | Paid; amount_paid; Amount Paid | amount paid; revenue | verbs paid; spent
      bal: money -200..300 | Balance; balance; Account Balance | balance
      ps: flag | Passed; passed; Test Passed | pass | yes got their licence; qualified | no failed; have not qualified
questions: |
  How busy is each instructor, going by people taught? => ins, count
  How busy is each instructor, going by lessons given? => ins, sum(les)
  How many test centres does each instructor use? => ins, distinct(cen)
  How many people chose to learn in an Automatic? => count where gb = 'Automatic'
  How many lessons were taken in an Automatic? => sum(les) where gb = 'Automatic'
  How many instructors have taught in an Automatic? => distinct(ins) where gb = 'Automatic'
  Which centre do we send the most people to? => cen, count sort count desc limit 1
  Which centre has recorded the most faults in total? => cen, sum(fa) sort sum(fa) desc limit 1
  Which centre gives the most faults on average? => cen, avg(fa) sort avg(fa) desc limit 1
  Which learner picked up the most faults? => * sort fa desc limit 1
  Which centre did the learner with the most faults use? => cen sort fa desc limit 1
  Who needed the most lessons? Limit it to 5 learners. => * sort les desc limit 5
  Who gave the most lessons? Limit it to 5 instructors. => ins, sum(les) sort sum(les) desc limit 5
  Who needed the most lessons under each instructor? Limit it to 2. => * sort les desc limit 2 per ins
  Which instructor has the most students at each centre? => cen, ins, count sort count desc limit 1 per cen
  Sidcup learners by theory score, worst through to best => * where cen = 'Sidcup' sort th asc
  Sidcup learners by theory score, 3 best, highest first => * where cen = 'Sidcup' sort th desc limit 3
  Enfield learners arranged oldest through to youngest => * where cen = 'Enfield' sort age desc
  Enfield learners arranged by start date, oldest date first => * where cen = 'Enfield' sort st asc
  Barnet learners arranged by end date, most recent first => * where cen = 'Barnet' sort en desc
  Revenue for each instructor, sorted by the revenue, top first => ins, sum(paid) sort sum(paid) desc
  Revenue for each instructor, sorted by the instructor => ins, sum(paid) sort ins asc
  How many people took up lessons, starting in 2024? => count where st = {2024}
  How many people were done with lessons, ending in 2024? => count where en = {2024}
  Under each instructor, how many people took over 40 lessons? => ins, count where les > 40
  Under which instructors do people take over 40 lessons on average? => ins, avg(les) having avg(les) > 40
  Which instructors have given over 400 lessons overall? => ins, sum(les) having sum(les) > 400
  Instructors with at least 6 learners and fewer than 8 faults on average => ins, count, avg(fa) having count >= 6 and avg(fa) < 8
  Centres with revenue totalling over 10000 and a mean theory score over 75 => cen, sum(paid), avg(th) having sum(paid) > 10000 and avg(th) > 75
  For each gearbox, total paid over total lessons => gb, sum(paid) / sum(les)
  For each gearbox, average what each learner paid per lesson => gb, avg(paid / les)
  What percent of Croydon learners got their licence? => portion(count if ps = yes) where cen = 'Croydon'
  What theory percent do Croydon learners get on average? => avg(th) where cen = 'Croydon'
  What percent of all our revenue is from Croydon learners? => portion(sum(paid) if cen = 'Croydon')
  What percent of those who failed were at Croydon? => portion(count if cen = 'Croydon') where ps = no
  Which instructor has got the most people qualified? => ins, count where ps = yes sort count desc limit 1
  Which instructor has got the highest share of people qualified? => ins, portion(count if ps = yes) sort portion(count if ps = yes) desc limit 1
  List the Manual learners who still haven't qualified => * where gb = 'Manual' and ps = no
  Who got their licence with no faults at all? => * where ps = yes and fa = 0
  How many students picked up any faults? => count where fa > 0
  Which students are on a negative balance with us? => * where bal < 0
  How many students have a zero balance with us? => count where bal = 0
  Which weekday do the most learners begin on? => weekday(st), count sort count desc limit 1
  How many learners began in each week of this year? => week(st), count where st = {this year}
  How many learners finished on each day of May 2025? => day(en), count where en = {May 2025}
  How many lessons has learner 17 had with us? => les where id = 17
  How many learners aged 17 are there with us? => count where age = 17
  Who's the instructor for student #230, and which centre? => ins, cen where id = 230
  Which students have paid us less than 230? => * where paid < 230
  For each centre, people, total lessons, average faults and total revenue => cen, count, sum(les), avg(fa), sum(paid)
  Mean age, median lessons and best theory score per gearbox => gb, avg(age), median(les), max(th)
  How many people use each gearbox at each centre? => gb, cen, count
  How many people use each gearbox, over all centres? => gb, count
  Over the years, how many people have learned with us? => count
  Which examiner fails the most of our learners? => none
---
workbook: linen-laundry-orders
tables:
  o:
    names: Orders; laundry_orders; Linen Orders
    rows: order/orders; batch/batches
    columns:
      id: id | Order No; order_id; Order ID | order number
      cu: company | Customer; customer; Client | customer; client
      kind: category | Linen Type; linen_type; Linen | linen type | values Sheets; Towels; Uniforms; Tablecloths; Robes
      pl: category | Plant; plant; Laundry | plant | values Northside; Quarry Road; Lockview | by at
      di: date 2023..2025 | Date In; date_in; Received | date in | verbs came in; received
      dout: date blanks 2023..2025 | Date Out; date_out; Sent | date out | verbs went out; sent
      pi: amount 20..1500 | Pieces In; pieces_in; Count In | pieces in
      po: amount 15..1500 | Pieces Out; pieces_out; Count Out | pieces out
      st: amount 0..40 | Stains; stains; Stained Pieces | stains
      chg: money 15..1900 | Charge; charge; Order Value | charge; revenue | high biggest | low smallest | verbs spent
      mg: percent -10..45 | Margin Percent; margin_pct; Margin | margin
      ex: flag | Express; express; Express Service | express | yes were rush jobs; were fast tracked | no were not rush jobs
questions: |
  What throughput does each plant have, in orders? => pl, count
  What throughput does each plant have, in pieces in? => pl, sum(pi)
  What number of clients does each plant look after? => pl, distinct(cu)
  How many batches of Towels have we washed? => count where kind = 'Towels'
  How many pieces of Towels have come in to us? => sum(pi) where kind = 'Towels'
  How many pieces of Towels have gone out from us? => sum(po) where kind = 'Towels'
  How many clients send their Towels to us? => distinct(cu) where kind = 'Towels'
  Which client sends work to us most regularly, by orders? => cu, count sort count desc limit 1
  Which client is worth the most to us in charges? => cu, sum(chg) sort sum(chg) desc limit 1
  Which client gives us the best margin on average? => cu, avg(mg) sort avg(mg) desc limit 1
  Which order gave us the best margin ever? => * sort mg desc limit 1
  Show 8 orders with the most stains, most first => * sort st desc limit 8
  Show 8 customers with the most stains, with their totals => cu, sum(st) sort sum(st) desc limit 8
  Show the order with the most stains for each linen type => * sort st desc limit 1 per kind
  Show each plant's 3 customers with the most orders => pl, cu, count sort count desc limit 3 per pl
  Robes orders from the poorest margin to the best => * where kind = 'Robes' sort mg asc
  Robes orders, only the 2 with the poorest margin => * where kind = 'Robes' sort mg asc limit 2
  Uniforms orders with the latest to go out first => * where kind = 'Uniforms' sort dout desc
  Uniforms orders with the earliest to come in first => * where kind = 'Uniforms' sort di asc
  Revenue by month in, latest month to earliest => month(di), sum(chg) sort month(di) desc
  Revenue by month in, highest revenue to lowest => month(di), sum(chg) sort sum(chg) desc
  How many orders came in at Lockview last week? => count where pl = 'Lockview' and di = {last week}
  How many orders went out at Lockview last week? => count where pl = 'Lockview' and dout = {last week}
  Which orders had fewer pieces going out than coming in? => * where po < pi
  Count each client's orders that were charged above 1000 => cu, count where chg > 1000
  List clients whose total charges are above 1000 => cu, sum(chg) having sum(chg) > 1000
  List clients whose average charge is above 1000 => cu, avg(chg) having avg(chg) > 1000
  Clients with over 5 orders and an average margin under 10% => cu, count, avg(mg) having count > 5 and avg(mg) < 10
  Linen types with over 4000 pieces in and over 100 stains, both in total => kind, sum(pi), sum(st) having sum(pi) > 4000 and sum(st) > 100
  At each plant, total stains divided by total pieces in => pl, sum(st) / sum(pi)
  At each plant, average the stains to pieces in ratio of the orders => pl, avg(st / pi)
  What's the average margin percent on Sheets? => avg(mg) where kind = 'Sheets'
  What percent of Sheets orders were rush jobs? => portion(count if ex = yes) where kind = 'Sheets'
  What percent of our revenue do Sheets bring? => portion(sum(chg) if kind = 'Sheets')
  What percent of the orders does each plant process? => pl, share(count)
  Which Northside orders did we have to fast track? => * where pl = 'Northside' and ex = yes
  Average charge on orders that weren't a rush => avg(chg) where ex = no
  Which orders came out with a negative margin? => * where mg < 0
  How many Tablecloths orders had no stains? => count where kind = 'Tablecloths' and st = 0
  Which customers have sent Robes with any stains? => distinct cu where kind = 'Robes' and st > 0
  What's our busiest weekday for orders coming in? => weekday(di), count sort count desc limit 1
  What was our busiest week for orders going out? => week(dout), count sort count desc limit 1
  What was our heaviest date for total pieces in? => day(di), sum(pi) sort sum(pi) desc limit 1
  What did we charge for order 400? => chg where id = 400
  Which orders did we charge over 400 for? => * where chg > 400
  When did batch #58 come in and go out? => di, dout where id = 58
  Orders, pieces in, pieces out and revenue for each linen type => kind, count, sum(pi), sum(po), sum(chg)
  Order count, average charge and average margin per customer => cu, count, avg(chg), avg(mg)
  Stains for each linen type at each plant => kind, pl, sum(st)
  Stains for each linen type, all plants together => kind, sum(st)
  How much have clients spent with us across all years? => sum(chg)
  How much detergent does each plant get through? => none
