workbook: packhouse-workers
tables:
  w:
    names: Workers; packhouse_workers; Workforce
    rows: worker/workers; employee/employees; person/people
    columns:
      id: id | Worker ID; worker_id; Clock No | worker number; clock number
      line: category | Line; line; Packing Line | line | values Berries; Salads; Citrus; Roots | by on
      ag: company | Agency; agency; Labour Provider | agency | by from; through
      sh: category | Shift; shift; Shift Name | shift | values Morning; Afternoon; Night | by on
      dob: date 1960..2006 | Date of Birth; dob; Born | date of birth | high youngest | low oldest | verbs born
      st: date 2020..2025 | Start Date; start_date; Started | start date | high newest | verbs started
      box: amount 0..9000 | Boxes Packed; boxes_packed; Boxes | boxes | verbs packed
      rej: amount 0..200 | Rejects; rejects; Boxes Rejected | rejects
      pay: money 400..26000 | Pay; gross_pay; Gross Pay | pay; wages | verbs earned
      adj: money -300..300 | Pay Adjustment; pay_adjustment; Adjustment | adjustment
      tp: percent 50..100 | Target Percent; target_pct; Percent of Target | target percent
      fk: flag | Forklift; forklift; Forklift Licence | forklift | yes can drive the truck; are ticketed | no cannot drive the truck
questions: |
  How many hands has each agency supplied us with? => ag, count
  How many boxes has each agency's labour packed? => ag, sum(box)
  How many agencies have people on each line? => line, distinct(ag)
  total people working the Night shift on Citrus => count where sh = 'Night' and line = 'Citrus'
  total boxes from the Night shift on Citrus => sum(box) where sh = 'Night' and line = 'Citrus'
  total number of agencies supplying the Night shift => distinct(ag) where sh = 'Night'
  Which shift is the most heavily staffed one? => sh, count sort count desc limit 1
  Which shift is the most thinly staffed one? => sh, count sort count asc limit 1
  Which shift packs the most boxes all together? => sh, sum(box) sort sum(box) desc limit 1
  Which shift packs the most boxes per worker on average? => sh, avg(box) sort avg(box) desc limit 1
  Which worker packs the most boxes out of everyone? => * sort box desc limit 1
  Which shift is the worker with the most boxes on? => sh sort box desc limit 1
  Highest first, the 5 people with the most rejects => * sort rej desc limit 5
  Highest first, the 5 agencies with the most people => ag, count sort count desc limit 5
  Highest first, the 5 agencies with the most rejects => ag, sum(rej) sort sum(rej) desc limit 5
  Highest first, all the agencies by their total rejects => ag, sum(rej) sort sum(rej) desc
  For each line separately, the 3 workers with the most rejects => * sort rej desc limit 3 per line
  For each line separately, the 2 agencies with the most boxes => line, ag, sum(box) sort sum(box) desc limit 2 per line
  Salads workers by birth date, the oldest people first => * where line = 'Salads' sort dob asc
  Roots workers by birth date, the youngest people first => * where line = 'Roots' sort dob desc
  Roots workers by start date, the newest people first => * where line = 'Roots' sort st desc
  Just the eight youngest on the Morning shift => * where sh = 'Morning' sort dob desc limit 8
  What's the date of birth of the eldest on each line? => line, min(dob)
  Lines from poorest to best on mean target percent => line, avg(tp) sort avg(tp) asc
  Lines from A to Z with their mean target percent => line, avg(tp) sort line asc
  How many people per agency have packed under 1000 boxes? => ag, count where box < 1000
  Which agencies have packed under 10000 boxes as a whole? => ag, sum(box) having sum(box) < 10000
  Which agencies have sent us under 5 people? => ag, count having count < 5
  Agencies with more than 3 workers and an average target percent over 80 => ag, count, avg(tp) having count > 3 and avg(tp) > 80
  Lines where rejects total over 500 and pay totals over 60000 => line, sum(rej), sum(pay) having sum(rej) > 500 and sum(pay) > 60000
  Each shift's rejects in total as a ratio of its boxes in total => sh, sum(rej) / sum(box)
  Each worker's rejects as a ratio of boxes, averaged by shift => sh, avg(rej / box)
  What's the whole wage bill divided by all boxes packed? => sum(pay) / sum(box)
  On Berries, what percent of people can drive the truck? => portion(count if fk = yes) where line = 'Berries'
  On Berries, what's the average percent of target? => avg(tp) where line = 'Berries'
  Of all boxes, what percent are packed on Berries? => portion(sum(box) if line = 'Berries')
  Of all workers, what percent are on Berries? => portion(count if line = 'Berries')
  Who on the Afternoon shift is allowed to drive the truck? => * where sh = 'Afternoon' and fk = yes
  How many on the Afternoon shift can't drive the truck? => count where sh = 'Afternoon' and fk = no
  Which employees had a negative pay adjustment? => * where adj < 0
  How many employees had any pay adjustment, plus or minus? => count where adj != 0
  Which agencies have a negative total of adjustments? => ag, sum(adj) having sum(adj) < 0
  Which people packed over 2000 boxes with no rejects? => * where box > 2000 and rej = 0
  What day of the week do people mostly start? => weekday(st), count sort count desc limit 1
  How many people started each week during 2024? => week(st), count where st = {2024}
  How many people started each day during June 2024? => day(st), count where st = {June 2024}
  How many rejects are down against worker 150? => rej where id = 150
  How many workers have over 150 rejects against them? => count where rej > 150
  Clock number 37, which agency and line is that? => ag, line where id = 37
  Show me whoever started this year on the Citrus line => * where st = {this year} and line = 'Citrus'
  Show me total pay for whoever started this year on Citrus => sum(pay) where st = {this year} and line = 'Citrus'
  People, boxes, rejects and pay, broken down by line => line, count, sum(box), sum(rej), sum(pay)
  Fewest, most and average boxes packed on each shift => sh, min(box), max(box), avg(box)
  Staffing for each line on each shift => line, sh, count
  Staffing for each line around the clock, all shifts included => line, count
  How many people have packed for us across all years? => count
  Which workers have asked for holiday next month? => none
---
workbook: corporate-travel-bookings
tables:
  t:
    names: Trips; business_trips; Travel Log
    rows: trip/trips; journey/journeys
    columns:
      id: id | Trip No; trip_id; Trip ID | trip number
      emp: person | Employee; employee; Traveller | employee; traveller
      dep: category | Department; department; Team | department | values Sales; Legal; Research; Finance; Support
      fr: city | From City; from_city; From | origin | by from
      to: city | To City; to_city; To | destination | by to
      out: date 2022..2025 | Outbound Date; outbound_date; Date Out | outbound date; departure | verbs left; set off
      back: date 2022..2025 | Return Date; return_date; Date Back | return date | verbs came back; returned
      n: amount 0..12 | Nights; nights; Hotel Nights | nights | high longest
      cost: money 60..5200 | Cost; cost; Trip Cost | cost; spend | high most expensive | low cheapest | verbs spent
      bud: money 100..4500 | Budget; budget; Trip Budget | budget
      ref: money 0..600 | Refund; refund; Refunded | refund
      ap: flag | Approved; approved; Approval | approval | yes were signed off; got the go-ahead | no were not signed off
questions: |
  How much travelling does each department do, in trips? => dep, count
  How many nights away does each department rack up? => dep, sum(n)
  How many different people travel in each department? => dep, distinct(emp)
  How many distinct employees from Legal have travelled? => distinct(emp) where dep = 'Legal'
  How many times has somebody from Legal travelled? => count where dep = 'Legal'
  How many hotel nights has Legal had us pay for? => sum(n) where dep = 'Legal'
  Who is our most frequent traveller across all years? => emp, count sort count desc limit 1
  Who is our costliest traveller across all years, in total? => emp, sum(cost) sort sum(cost) desc limit 1
  Whose trips cost the most on average? => emp, avg(cost) sort avg(cost) desc limit 1
  Who took the most expensive trip on record? => emp sort cost desc limit 1
  Who has been to the most different destinations? => emp, distinct(to) sort distinct(to) desc limit 1
  Which cities do we travel to most often? Top 3. => to, count sort count desc limit 3
  Which cities do we travel from most often? Top 3. => fr, count sort count desc limit 3
  Which trips cost us the most? Top 3. => * sort cost desc limit 3
  Which trips cost the most in each department? Top 3. => * sort cost desc limit 3 per dep
  Which employees spent the most in each department? Top 3, with totals. => dep, emp, sum(cost) sort sum(cost) desc limit 3 per dep
  Research trips in order of nights, longest first => * where dep = 'Research' sort n desc
  Research trips in order of nights, the 4 longest => * where dep = 'Research' sort n desc limit 4
  Finance trips with the most recent return first => * where dep = 'Finance' sort back desc
  Finance trips with the oldest departure first => * where dep = 'Finance' sort out asc
  Spend per traveller, low to high by their total => emp, sum(cost) sort sum(cost) asc
  Spend per traveller, A to Z by their name => emp, sum(cost) sort emp asc
  List the trips from Paris to Madrid => * where fr = 'Paris' and to = 'Madrid'
  Average cost of going to Paris from Madrid => avg(cost) where to = 'Paris' and fr = 'Madrid'
  How many trips set off in November 2024? => count where out = {November 2024}
  How many trips got back in November 2024? => count where back = {November 2024}
  Which journeys were out and back on the same date? => * where out = back
  Travellers who have taken a trip costing above 4000 => distinct emp where cost > 4000
  Travellers whose trips have cost above 4000 combined => emp, sum(cost) having sum(cost) > 4000
  Travellers who have taken more than 4 trips => emp, count having count > 4
  Destinations visited at least 3 times with an average cost under 1500 => to, count, avg(cost) having count >= 3 and avg(cost) < 1500
  Departments with over 50 nights in total and over 20000 in total cost => dep, sum(n), sum(cost) having sum(n) > 50 and sum(cost) > 20000
  For each team, overall cost divided by overall budget => dep, sum(cost) / sum(bud)
  For each team, the average trip's cost divided by its budget => dep, avg(cost / bud)
  What percent of Support trips cost more than their budget? => portion(count if cost > bud) where dep = 'Support'
  What percent of the travel spend belongs to Support? => portion(sum(cost) if dep = 'Support')
  What percent of each team's trips were never signed off? => dep, portion(count if ap = no)
  What percent of all trips does each team take? => dep, share(count)
  Which Sales trips went without getting signed off? => * where dep = 'Sales' and ap = no
  What have we spent on trips that got the go-ahead? => sum(cost) where ap = yes
  How many trips involved no hotel nights at all? => count where n = 0
  Which trips got any kind of refund? => * where ref > 0
  Average cost of trips that had zero refund => avg(cost) where ref = 0
  What weekday do people most often set off on? => weekday(out), count sort count desc limit 1
  What weekday do people most often come back on? => weekday(back), count sort count desc limit 1
  Weekly travel spend by outbound date for this year => week(out), sum(cost) where out = {this year}
  Which date had the most trips setting off? => day(out), count sort count desc limit 1
  Who went on trip 7, and to where? => emp, to where id = 7
  Who has gone on trips of 7 nights or longer? => distinct emp where n >= 7
  What was the budget for journey #500? => bud where id = 500
  How many journeys had a budget under 500? => count where bud < 500
  By department, trips, travellers, total nights and total cost => dep, count, distinct(emp), sum(n), sum(cost)
  Total budget, total cost and total refunds for each traveller => emp, sum(bud), sum(cost), sum(ref)
  Cost for each department and destination, added up => dep, to, sum(cost)
  Cost for each department, wherever people went => dep, sum(cost)
  What has travel cost us overall, for the entire company? => sum(cost)
  Which airline do our people fly with most? => none
