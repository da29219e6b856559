workbook: coworking-members
tables:
  m:
    names: Members; coworking_members; Member Directory
    rows: member/members; person/people
    columns:
      id: id | Member ID; member_id; Fob No | member number
      hub: category | Hub; hub; Location | hub; location | values Canal; Market; Station; Wharf | by at
      prof: category | Profession; profession; Occupation | profession | values Designer=designers; Developer=developers; Writer=writers; Consultant=consultants; Accountant=accountants
      plan: category | Plan; plan; Desk Plan | plan | values Flexi; Fixed; Private | by on
      age: level 21..68 | Age; age; Member Age | age | high oldest | low youngest | more older than | less younger than
      mi: date 2019..2025 | Moved In; move_in_date; Move In | move in date | high newest | verbs moved in
      mo: date blanks 2022..2025 | Moved Out; move_out_date; Move Out | move out date | verbs moved out
      vis: amount 0..240 | Visits; visits; Visit Count | visits
      bk: amount 0..50 | Room Bookings; room_bookings; Bookings | room bookings; bookings
      fee: money 90..900 | Monthly Fee; monthly_fee; Fee | fee; monthly fee | verbs paid
      cr: money -80..200 | Credit; credit; Credit Balance | credit
      dp: percent 0..30 | Discount Percent; discount_pct; Discount | discount
      pk: flag | Parking; parking; Has Parking | parking | yes drive in; bring a car | no do not drive in
questions: |
  How full is each hub, in number of people? => hub, count
  How many room bookings does each hub get in all? => hub, sum(bk)
  How many professions does each hub have a mix of? => hub, distinct(prof)
  Count the writers who rent a desk with us => count where prof = 'Writer'
  Count the visits that writers have made to us => sum(vis) where prof = 'Writer'
  Count the hubs that have writers in them => distinct(hub) where prof = 'Writer'
  Count the bookings made by people on Flexi => sum(bk) where plan = 'Flexi'
  Count the people on Flexi who made any bookings => count where plan = 'Flexi' and bk > 0
  What do most of our members do for a profession? => prof, count sort count desc limit 1
  What profession pays us the most in fees combined? => prof, sum(fee) sort sum(fee) desc limit 1
  What profession visits the most, on average per head? => prof, avg(vis) sort avg(vis) desc limit 1
  What profession is the member with the most visits? => prof sort vis desc limit 1
  What profession is the rarest among our people? => prof, count sort count asc limit 1
  I want six members, the ones making the most room bookings => * sort bk desc limit 6
  I want two hubs, the ones making the most room bookings => hub, sum(bk) sort sum(bk) desc limit 2
  I want two members from each hub, those making the most room bookings => * sort bk desc limit 2 per hub
  I want two professions from each hub, those with the most people => hub, prof, count sort count desc limit 2 per hub
  Rank designers by visits with the least frequent visitor first => * where prof = 'Designer' sort vis asc
  Rank the top 7 designers by visits, highest first => * where prof = 'Designer' sort vis desc limit 7
  Wharf members in age order, descending from the oldest => * where hub = 'Wharf' sort age desc
  Canal members in age order, rising from the youngest => * where hub = 'Canal' sort age asc
  Professions in order of mean age, youngest to oldest => prof, avg(age) sort avg(age) asc
  Professions in order of name, each with its mean age => prof, avg(age) sort prof asc
  Who moved in most recently? Give me the last four. => * sort mi desc limit 4
  Who moved out most recently? Give me the last four. => * sort mo desc limit 4
  How many people moved in over the last 6 months? => count where mi = {last 6 months}
  How many people moved out over the last 6 months? => count where mo = {last 6 months}
  Which Private members have no move out date? => * where plan = 'Private' and mo blank
  Fee income by hub from members paying 400 or more => hub, sum(fee) where fee >= 400
  Hubs whose fee income comes to 4000 or more => hub, sum(fee) having sum(fee) >= 4000
  Hubs whose membership comes to 40 people or more => hub, count having count >= 40
  Hubs that have members aged 60 or more => distinct hub where age >= 60
  Professions with over 5 members and an average of over 100 visits => prof, count, avg(vis) having count > 5 and avg(vis) > 100
  Plans with total bookings above 150 and average discount below 15% => plan, sum(bk), avg(dp) having sum(bk) > 150 and avg(dp) < 15
  Per plan, what are summed bookings divided by summed visits? => plan, sum(bk) / sum(vis)
  Per plan, what is the mean bookings to visits ratio of a member? => plan, avg(bk / vis)
  How common is it for consultants to drive in, in percent? => portion(count if pk = yes) where prof = 'Consultant'
  How much of our fee income is from consultants, in percent? => portion(sum(fee) if prof = 'Consultant')
  How much discount do consultants get on average, in percent? => avg(dp) where prof = 'Consultant'
  How much of our membership is on each plan, in percent? => plan, share(count)
  Which people at Station bring a car with them? => * where hub = 'Station' and pk = yes
  Which people at Market never bring a car? => * where hub = 'Market' and pk = no
  How many people drive in, at each location? => hub, count where pk = yes
  Whose credit has dipped into the negative? => * where cr < 0
  How many people have zero credit left? => count where cr = 0
  Which members pay a fee but have made no visits? => * where fee > 0 and vis = 0
  Which weekday is most popular for moving in? => weekday(mi), count sort count desc limit 1
  Which week had the most people moving in? => week(mi), count sort count desc limit 1
  How many people moved out on each day of last month? => day(mo), count where mo = {last month}
  What fee is member 300 paying each month? => fee where id = 300
  Which members are paying a fee above 300 each month? => * where fee > 300
  Bring up member #45 so I can check them => * where id = 45
  Bring up members who are 45 so I can check them => * where age = 45
  Show me the developers on a Fixed plan => * where prof = 'Developer' and plan = 'Fixed'
  Show me what developers on a Fixed plan pay in total => sum(fee) where prof = 'Developer' and plan = 'Fixed'
  For each hub list people, total visits, total bookings and average fee => hub, count, sum(vis), sum(bk), avg(fee)
  Accountants' headcount, median age and highest fee, please => count, median(age), max(fee) where prof = 'Accountant'
  How many people are on each plan at each hub? => plan, hub, count
  How many people are on each plan, hubs combined? => plan, count
  How many people have ever taken a desk with us? => count
  Over all years, what's the average number of visits per member? => avg(vis)
  How much coffee do members at Canal get through? => none
---
workbook: intercity-coach-trips
tables:
  t:
    names: Trips; coach_trips; Journeys
    rows: trip/trips; journey/journeys; service/services
    columns:
      id: id | Trip ID; trip_id; Trip No | trip number
      fr: category | From; from_city; From City | origin | values Cardiff; Bristol; Oxford; Norwich; Dover | by from; leaving
      to: category | To; to_city; To City | destination | values Cardiff; Bristol; Oxford; Norwich; Dover | by to; into
      dr: person | Driver; driver; Driver Name | driver
      dt: date 2023..2025 | Date; trip_date; Travel Date | date | high latest | low earliest | verbs ran
      pax: amount 0..57 | Passengers; passengers; Pax | passengers | verbs carried
      seats: amount 45..70 | Seats; seats; Capacity | seats; capacity
      lo: price 4..15 | Low Fare; low_fare; Min Fare | low fare
      hi: price 18..60 | High Fare; high_fare; Max Fare | high fare
      rev: money 0..1900 | Revenue; revenue; Ticket Sales | revenue; takings
      pr: money -500..1100 | Profit; profit; Trip Profit | profit | high most profitable
      cmp: amount 0..5 | Complaints; complaints; Complaint Count | complaints
      late: flag | Late; late; Was Late | lateness | yes ran behind schedule; were delayed | no were punctual; ran on time
questions: |
  How many journeys has each driver done for us? => dr, count
  How many passengers has each driver carried for us? => dr, sum(pax)
  How many destinations has each driver been to for us? => dr, distinct(to)
  How many services have left from Dover this year? => count where fr = 'Dover' and dt = {this year}
  How many services have gone to Dover this year? => count where to = 'Dover' and dt = {this year}
  How many passengers have gone to Dover this year? => sum(pax) where to = 'Dover' and dt = {this year}
  How many drivers have taken a coach to Dover? => distinct(dr) where to = 'Dover'
  Where do the most trips set off from? => fr, count sort count desc limit 1
  Where do the most trips end up going to? => to, count sort count desc limit 1
  Where do the most passengers travel to in total? => to, sum(pax) sort sum(pax) desc limit 1
  Which destination has the most passengers per trip on average? => to, avg(pax) sort avg(pax) desc limit 1
  Which journey had the most passengers on board? => * sort pax desc limit 1
  Takings, top 5 trips, from highest down => * sort rev desc limit 5
  Takings, top 5 drivers, showing what each one totals => dr, sum(rev) sort sum(rev) desc limit 5
  Takings, top 5 trips out of each origin => * sort rev desc limit 5 per fr
  Takings, top 5 from and to pairs by total => fr, to, sum(rev) sort sum(rev) desc limit 5
  From each origin, what's the top destination by passengers? => fr, to, sum(pax) sort sum(pax) desc limit 1 per fr
  Trips to Oxford, least profitable to most profitable => * where to = 'Oxford' sort pr asc
  The three least profitable trips to Oxford, worst first => * where to = 'Oxford' sort pr asc limit 3
  Trips from Oxford, with the most recent shown first => * where fr = 'Oxford' sort dt desc
  Complaints per driver, starting with whoever has the most => dr, sum(cmp) sort sum(cmp) desc
  Complaints per driver, with drivers arranged A to Z => dr, sum(cmp) sort dr asc
  Passengers each month, with the latest month first => month(dt), sum(pax) sort month(dt) desc
  Passengers each month, with the quietest month first => month(dt), sum(pax) sort sum(pax) asc
  What's the average low fare from Bristol to Cardiff? => avg(lo) where fr = 'Bristol' and to = 'Cardiff'
  What's the average high fare to Bristol from Cardiff? => avg(hi) where to = 'Bristol' and fr = 'Cardiff'
  What's the lowest high fare on any trip to Norwich? => min(hi) where to = 'Norwich'
  For each driver, count trips that carried under 10 passengers => dr, count where pax < 10
  Which drivers have carried under 100 passengers in total? => dr, sum(pax) having sum(pax) < 100
  Which drivers have done under 10 trips in total? => dr, count having count < 10
  Destinations with over 15 trips and an average profit of under 200 => to, count, avg(pr) having count > 15 and avg(pr) < 200
  Drivers with total takings above 6000 and at most 4 complaints in total => dr, sum(rev), sum(cmp) having sum(rev) > 6000 and sum(cmp) <= 4
  Load factor by origin, total passengers over total seats => fr, sum(pax) / sum(seats)
  Load factor by origin, averaging passengers over seats for each trip => fr, avg(pax / seats)
  Which five trips had the lowest ratio of passengers to seats? => * sort pax / seats asc limit 5
  What share of trips into Cardiff ran behind schedule? => portion(count if late = yes) where to = 'Cardiff'
  What share of delayed trips were going into Cardiff? => portion(count if to = 'Cardiff') where late = yes
  What share of all our passengers were going into Cardiff? => portion(sum(pax) if to = 'Cardiff')
  Which driver is punctual on the highest percentage of trips? => dr, portion(count if late = no) sort portion(count if late = no) desc limit 1
  Which driver has been delayed on the most trips? => dr, count where late = yes sort count desc limit 1
  List yesterday's services that ran on time => * where dt = {yesterday} and late = no
  How many of yesterday's services got held up and delayed? => count where dt = {yesterday} and late = yes
  Which journeys ran empty, with no passengers? => * where pax = 0
  Which punctual journeys still drew any complaints? => * where late = no and cmp > 0
  How many journeys from Norwich had negative profit? => count where fr = 'Norwich' and pr < 0
  Which origins have negative profit once it's all added up? => fr, sum(pr) having sum(pr) < 0
  How many trips do we run on each weekday? => weekday(dt), count
  How many trips did we run each week in 2024? => week(dt), count where dt = {2024}
  How many passengers did we carry each day last week? => day(dt), sum(pax) where dt = {last week}
  How many passengers have we carried on Fridays? => sum(pax) where dt = {Fridays}
  How many passengers were on trip 50? => pax where id = 50
  How many trips had 50 passengers or more? => count where pax >= 50
  Who drove journey #307, and where to? => dr, to where id = 307
  For each destination, trips, passengers, revenue and complaints => to, count, sum(pax), sum(rev), sum(cmp)
  Average low fare, average high fare and total profit by origin => fr, avg(lo), avg(hi), sum(pr)
  Revenue per driver for each year we've operated => dr, year(dt), sum(rev)
  Revenue per driver across all the years we've operated => dr, sum(rev)
  How many passengers have travelled with us overall? => sum(pax)
  How much diesel did we burn going to Dover? => none
