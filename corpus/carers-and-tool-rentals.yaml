workbook: home-care-workers
tables:
  c:
    names: Carers; care_staff; Care Workers
    rows: carer/carers; worker/workers; person/people
    columns:
      id: id | Carer ID; carer_id; Staff No | carer number
      area: category | Area; area; Patch | area; patch | values Eastwood; Westfield; Northcote; Southgate | by in
      con: category | Contract; contract; Contract Type | contract | values Full Time; Part Time; Casual=casuals
      sex: category | Gender; gender; Sex | gender | values F=women; M=men
      age: level 18..69 | Age; age; Carer Age | age | high oldest | low youngest | more older than | less younger than
      st: date 2015..2025 | Start Date; start_date; Joined | start date | high newest | verbs started; joined
      vis: amount 0..1400 | Visits; visits; Visits Made | visits
      mis: amount 0..12 | Missed Visits; missed_visits; Missed | missed visits | verbs missed
      mi: amount 0..9000 | Miles; miles; Mileage | miles; mileage
      pay: money 2000..30000 | Pay; pay; Total Pay | pay; wages | verbs earned
      tp: percent 20..100 | Training Percent; training_pct; Training Complete % | training percent
      car: flag | Own Car; own_car; Has Car | car | yes drive themselves; have a vehicle | no do not drive; have no vehicle
questions: |
  What are staffing levels like in each patch? => area, count
  What are visit totals like in each patch? => area, sum(vis)
  How many contract types are used in each patch? => area, distinct(con)
  How many people do we have as casuals? => count where con = 'Casual'
  How many visits were missed by our casuals? => sum(mis) where con = 'Casual'
  How many of our casuals missed any visits? => count where con = 'Casual' and mis > 0
  How many of our casuals missed no visits? => count where con = 'Casual' and mis = 0
  Which area has the biggest team of people? => area, count sort count desc limit 1
  Which area has the biggest combined mileage? => area, sum(mi) sort sum(mi) desc limit 1
  Which area has the biggest average mileage? => area, avg(mi) sort avg(mi) desc limit 1
  Which carer has the biggest mileage of all? => * sort mi desc limit 1
  Our hardest working carers by visits, a top six => * sort vis desc limit 6
  Our hardest working areas by visits, a top two with totals => area, sum(vis) sort sum(vis) desc limit 2
  Our hardest working carers by visits, a top two for each area => * sort vis desc limit 2 per area
  Our hardest working carers by visits, the whole list, highest first => * sort vis desc
  Which contract is most common in each patch? => area, con, count sort count desc limit 1 per area
  Eastwood staff, ordering them oldest to youngest => * where area = 'Eastwood' sort age desc
  Westfield staff, ordering them youngest to oldest => * where area = 'Westfield' sort age asc
  Westfield staff, the 3 who started most recently => * where area = 'Westfield' sort st desc limit 3
  Areas ranked on mean training percent, worst placed first => area, avg(tp) sort avg(tp) asc
  Areas in name order with their mean training percent => area, avg(tp) sort area asc
  In each area, how many people did over 5000 miles? => area, count where mi > 5000
  In which areas is average mileage over 5000? => area, avg(mi) having avg(mi) > 5000
  In which areas are we down to fewer than 6 people? => area, count having count < 6
  Patches with over 8 carers and over 30 missed visits in total => area, count, sum(mis) having count > 8 and sum(mis) > 30
  Contracts with mean age above 40 and total pay above 100000 => con, avg(age), sum(pay) having avg(age) > 40 and sum(pay) > 100000
  Per area, all the miles divided by all the visits => area, sum(mi) / sum(vis)
  Per area, each carer's miles divided by visits, then averaged => area, avg(mi / vis)
  What percent of Northcote carers drive themselves around? => portion(count if car = yes) where area = 'Northcote'
  What percent of all visits were made by Northcote carers? => portion(sum(vis) if area = 'Northcote')
  What training percent have Northcote carers reached on average? => avg(tp) where area = 'Northcote'
  What percent of our Part Time people are men? => portion(count if sex = 'M') where con = 'Part Time'
  Which Southgate workers have no vehicle to use? => * where area = 'Southgate' and car = no
  How many Southgate workers have a vehicle to use? => count where area = 'Southgate' and car = yes
  Who has made some visits but logged zero miles? => * where vis > 0 and mi = 0
  How many people joined on each of the weekdays? => weekday(st), count
  How many people joined in each of the weeks this year? => week(st), count where st = {this year}
  What single date saw the most people join? => day(st), count sort count desc limit 1
  How many visits has carer 300 been on? => vis where id = 300
  How many carers have been on over 300 visits? => count where vis > 300
  What contract is worker #21 employed on? => con where id = 21
  What contracts are workers under 21 employed on? => distinct con where age < 21
  Show me the Full Time women older than 55 => * where con = 'Full Time' and sex = 'F' and age > 55
  Show me total pay for Full Time women older than 55 => sum(pay) where con = 'Full Time' and sex = 'F' and age > 55
  Staff, visits, missed visits and miles for each area => area, count, sum(vis), sum(mis), sum(mi)
  Headcount, average age and median pay for each contract => con, count, avg(age), median(pay)
  Split the people by area and contract => area, con, count
  Split the people by contract, across all areas => con, count
  What's the overall number of people caring with us? => count
  Which clients does each carer go to see? => none
---
workbook: plant-and-tool-rentals
tables:
  r:
    names: Rentals; tool_rentals; Hire Log
    rows: rental/rentals; hire/hires
    columns:
      id: id | Rental No; rental_id; Hire ID | rental number
      cu: company | Customer; customer; Contractor | customer; contractor
      tool: category | Tool; tool; Equipment | tool; equipment | values Digger=diggers; Mixer=mixers; Drill=drills; Scaffold; Generator=generators
      yd: category | Yard; yard; Branch | yard; branch | values Canal Side; Ring Road; Brickworks | by at
      o: date 2022..2025 | Checked Out; checked_out; Date Out | date out | verbs went out; checked out
      i: date blanks 2022..2025 | Checked In; checked_in; Date In | date in | verbs came back; checked in
      q: amount 1..12 | Quantity; quantity; Units | quantity; units
      ch: money 15..3800 | Charge; charge; Hire Charge | charge; revenue | verbs spent
      dep: money 0..1000 | Deposit; deposit; Deposit Taken | deposit
      pr: money -300..1900 | Profit; profit; Hire Profit | profit | high most profitable
      dp: percent 0..35 | Discount Percent; discount_pct; Discount | discount
      dl: flag | Delivered; delivered; Delivery | delivery | yes were dropped off on site; were brought to site | no were collected
questions: |
  How busy is each yard when you count hires? => yd, count
  How many units has each yard hired out? => yd, sum(q)
  How many contractors has each yard hired to? => yd, distinct(cu)
  How many times have diggers been rented out? => count where tool = 'Digger'
  How many customers have ever rented diggers? => distinct(cu) where tool = 'Digger'
  What's the tool we hire out most often? => tool, count sort count desc limit 1
  What's the tool we make most profit from in total? => tool, sum(pr) sort sum(pr) desc limit 1
  What's the tool with the highest average charge? => tool, avg(ch) sort avg(ch) desc limit 1
  What's the tool on our highest charge ever? => tool sort ch desc limit 1
  Which were the 5 least profitable hires we've done? => * sort pr asc limit 5
  Which are the 5 least profitable contractors, with their totals? => cu, sum(pr) sort sum(pr) asc limit 5
  Which was the least profitable hire at each yard? => * sort pr asc limit 1 per yd
  Which 2 contractors spend the most on each tool? => tool, cu, sum(ch) sort sum(ch) desc limit 2 per tool
  Scaffold hires by charge, going from top to bottom => * where tool = 'Scaffold' sort ch desc
  Scaffold hires by charge, seven from the top => * where tool = 'Scaffold' sort ch desc limit 7
  Generator hires, the most recently checked in first => * where tool = 'Generator' sort i desc
  Generator hires, the earliest checked out first => * where tool = 'Generator' sort o asc
  Revenue each quarter by date out, newest quarter first => quarter(o), sum(ch) sort quarter(o) desc
  Revenue each quarter by date out, poorest quarter first => quarter(o), sum(ch) sort sum(ch) asc
  How many rentals went out the door last month? => count where o = {last month}
  How many rentals came back in the door last month? => count where i = {last month}
  Contractors who've had a discount above 20% on a hire => distinct cu where dp > 20
  Contractors who get a discount above 20% on average => cu, avg(dp) having avg(dp) > 20
  Contractors who've hired from us above 20 times => cu, count having count > 20
  Tools with more than 10 hires and total profit under 4000 => tool, count, sum(pr) having count > 10 and sum(pr) < 4000
  Customers with over 30 units in total and over 9000 in total charges => cu, sum(q), sum(ch) having sum(q) > 30 and sum(ch) > 9000
  Each yard's total profit relative to its total charges, as a ratio => yd, sum(pr) / sum(ch)
  Each yard's average of profit over charge, hire by hire => yd, avg(pr / ch)
  What's the average discount percent given on mixers? => avg(dp) where tool = 'Mixer'
  What percent of mixer hires were dropped off on site? => portion(count if dl = yes) where tool = 'Mixer'
  What percent of revenue do we get from mixers? => portion(sum(ch) if tool = 'Mixer')
  Which Brickworks hires did we bring to site? => * where yd = 'Brickworks' and dl = yes
  How many Brickworks hires did the customer collect? => count where yd = 'Brickworks' and dl = no
  Show the rentals where profit fell below zero => * where pr < 0
  Show the rentals where we took no deposit => * where dep = 0
  Count the drill hires that had any discount => count where tool = 'Drill' and dp > 0
  On which weekday do the most hires come back? => weekday(i), count sort count desc limit 1
  In which week did the most hires go out? => week(o), count sort count desc limit 1
  On which date did the most units go out? => day(o), sum(q) sort sum(q) desc limit 1
  What deposit did we take on rental 250? => dep where id = 250
  Which rentals had a deposit of at least 250? => * where dep >= 250
  When did hire #11 go out and come back? => o, i where id = 11
  For each tool, hires, units, revenue and average discount => tool, count, sum(q), sum(ch), avg(dp)
  Total charges, total deposits and total profit per contractor => cu, sum(ch), sum(dep), sum(pr)
  Profit on each tool at each yard => tool, yd, sum(pr)
  Profit on each tool across all yards and years => tool, sum(pr)
  How many contractors hire with us, taken overall? => distinct(cu)
  How old is the oldest digger that we own? => none
