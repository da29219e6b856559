workbook: food-bank-volunteers
tables:
  v:
    names: Volunteers; volunteer_list; Helpers
    rows: volunteer/volunteers; helper/helpers; person/people
    columns:
      id: id | Volunteer ID; volunteer_id; Badge No | volunteer number; badge
      team: category | Team; team; Crew | team | values Kitchen; Sorting; Delivery; Reception; Garden | by in; on
      town: category | Town; town; Home Town | town | values Marlow; Thame; Witney; Didcot | by from; in
      dob: date 1945..2007 | Date of Birth; birth_date; Born | date of birth | high youngest | low oldest | verbs born
      first: date 2017..2023 | First Shift; first_shift; First Shift Date | first shift | verbs started
      last: date 2023..2025 | Last Shift; last_shift; Last Shift Date | last shift
      shifts: amount 1..180 | Shifts; shifts; Shifts Worked | shifts | verbs worked
      ns: amount 0..9 | No Shows; no_shows; Missed Shifts | no-shows; missed shifts
      raised: money 0..3000 | Funds Raised; funds_raised; Raised | funds; money raised | verbs raised
      exp: money 0..400 | Expenses; expenses; Expenses Claimed | expenses | verbs claimed
      lic: flag | Licence; has_licence; Driving Licence | licence | yes can drive; are drivers | no cannot drive
      dbs: flag | Background Check; background_check; Checked | background check | yes have been vetted; are cleared | no are unvetted
questions: |
  How many people help out in each town? => town, count
  How many shifts have been worked in each town? => town, sum(shifts)
  How many teams are represented in each town? => town, distinct(team)
  How big is the Kitchen team, in people? => count where team = 'Kitchen'
  How much has the Kitchen team raised for us? => sum(raised) where team = 'Kitchen'
  Which team has the largest headcount at the charity? => team, count sort count desc limit 1
  Which team has put in the most shifts altogether? => team, sum(shifts) sort sum(shifts) desc limit 1
  Which team does the most shifts per person on average? => team, avg(shifts) sort avg(shifts) desc limit 1
  Which individual has put in the most shifts? => * sort shifts desc limit 1
  What is the record number of shifts by one person? => max(shifts)
  Pick out the six volunteers who raised the most => * sort raised desc limit 6
  Pick out the two towns that raised the most, with totals => town, sum(raised) sort sum(raised) desc limit 2
  Pick out the two volunteers per town who raised the most => * sort raised desc limit 2 per town
  Rank all the helpers on funds raised, highest first => * sort raised desc
  Rank helpers on funds raised, 15 of them, highest first => * sort raised desc limit 15
  Rank the teams on funds raised, lowest first => team, sum(raised) sort sum(raised) asc
  Can I see the Garden crew, eldest first? => * where team = 'Garden' sort dob asc
  Can I see the Sorting crew, youngest first? => * where team = 'Sorting' sort dob desc
  Everyone from Thame by date of birth, oldest to youngest => * where town = 'Thame' sort dob asc
  Everyone from Thame by last shift, most recent first => * where town = 'Thame' sort last desc
  Who are the 3 youngest people volunteering with us? => * sort dob desc limit 3
  Who is the oldest person on each of the teams? => * sort dob asc limit 1 per team
  What is the birth date of our oldest helper? => min(dob)
  By team, count those who have worked over 50 shifts => team, count where shifts > 50
  Show teams that have worked over 500 shifts between them => team, sum(shifts) having sum(shifts) > 500
  Show teams where people average over 50 shifts each => team, avg(shifts) having avg(shifts) > 50
  Towns with fewer than 10 helpers that still raised more than 4000 in total => town, count, sum(raised) having count < 10 and sum(raised) > 4000
  Teams whose total expenses exceed 600 and whose total no-shows exceed 12 => team, sum(exp), sum(ns) having sum(exp) > 600 and sum(ns) > 12
  Overall expenses divided by overall shifts, town by town => town, sum(exp) / sum(shifts)
  Work out expenses over shifts for each person, then give the average => avg(exp / shifts)
  What fraction of the Delivery team are able to drive? => portion(count if lic = yes) where team = 'Delivery'
  What fraction of those able to drive are in Delivery? => portion(count if team = 'Delivery') where lic = yes
  What fraction of all shifts were worked by the Delivery team? => portion(sum(shifts) if team = 'Delivery')
  What's each town's slice of the total money raised? => town, share(sum(raised))
  What's the vetted percentage among each town's volunteers? => town, portion(count if dbs = yes)
  Which people in Reception haven't been vetted yet? => * where team = 'Reception' and dbs = no
  How many people in Reception have been cleared? => count where team = 'Reception' and dbs = yes
  How many non-drivers do we have in Witney? => count where lic = no and town = 'Witney'
  List the vetted volunteers who can also drive => * where dbs = yes and lic = yes
  List the vetted volunteers who don't drive => * where dbs = yes and lic = no
  How many people did their first shift in 2022? => count where first = {2022}
  How many people did their last shift in 2024? => count where last = {2024}
  When was the earliest first shift in each team? => team, min(first)
  When was the latest last shift in each team? => team, max(last)
  Which volunteers have claimed nothing in expenses? => * where exp = 0
  How many volunteers have claimed any expenses from us? => count where exp > 0
  How many helpers have a clean record, with zero no-shows? => count where ns = 0
  Show the people who raised something but claimed no expenses => * where raised > 0 and exp = 0
  First shifts counted by day of the week => weekday(first), count
  First shifts counted by week, for 2023 only => week(first), count where first = {2023}
  Which calendar date had the most people doing their first shift? => day(first), count sort count desc limit 1
  How much money has volunteer 100 raised so far? => raised where id = 100
  How many volunteers have raised 100 or less so far? => count where raised <= 100
  Which team and town is badge #8 in? => team, town where id = 8
  Which helpers have 8 or more missed shifts? => * where ns >= 8
  Which volunteers in Marlow were born after 1999? => * where town = 'Marlow' and dob > {1999}
  How many shifts in total from Marlow volunteers born after 1999? => sum(shifts) where town = 'Marlow' and dob > {1999}
  Team summary with people, total shifts, total raised and average expenses => team, count, sum(shifts), sum(raised), avg(exp)
  For Didcot I want headcount, median shifts and the most anyone raised => count, median(shifts), max(raised) where town = 'Didcot'
  Funds raised by each team within each town => town, team, sum(raised)
  Funds raised by each team, taking all towns together => team, sum(raised)
  All in all, how many people have volunteered with us? => count
  All in all, how many towns do our people come from? => distinct(town)
  Which volunteers claimed more in expenses than they raised? => * where exp > raised
  Which of our volunteers speak a second language? => none
---
workbook: shop-daily-trading
tables:
  d:
    names: Daily Trading; daily_takings; Shop Days
    rows: record/records; entry/entries
    columns:
      day: date 2022..2025 | Date; date; Trading Date | date | high latest | low earliest
      shop: category | Store; store; Shop | store; shop | values Kingsway; Market Hall; Station; Quayside; Abbey Road | by at
      reg: category | Region; region; Area | region | values East=eastern; West=western; Midlands | by in
      vis: amount 40..1500 | Visitors; visitors; Footfall | visitors; footfall
      tx: amount 10..600 | Transactions; transactions; Receipts | transactions
      cin: money 200..9000 | Cash In; cash_in; Money In | cash in; takings | verbs took
      cout: money 0..3000 | Cash Out; cash_out; Money Out | cash out; payouts | verbs paid out
      diff: money -60..60 | Till Variance; till_variance; Variance | variance
      gr: percent -20..35 | Sales Growth; sales_growth; Growth % | sales growth
      card: percent 30..98 | Card Percent; card_pct; Card Share | card percent; card share
      comp: amount 0..6 | Complaints; complaints; Complaint Count | complaints
      promo: flag | Promotion; promotion; Promo | promotion | yes had an offer running; had a deal on | no had no offer
questions: |
  How many visitors has each store had in total? => shop, sum(vis)
  How many entries has each store got in this sheet? => shop, count
  How many stores has each region got in this sheet? => reg, distinct(shop)
  How many transactions did Quayside ring up last month? => sum(tx) where shop = 'Quayside' and day = {last month}
  How many records are there for Quayside last month? => count where shop = 'Quayside' and day = {last month}
  Which shop has had the most complaints overall? => shop, sum(comp) sort sum(comp) desc limit 1
  Which shop has the most records with any complaints? => shop, count where comp > 0 sort count desc limit 1
  Which shop has the best footfall on average? => shop, avg(vis) sort avg(vis) desc limit 1
  Which single record shows the best footfall of all? => * sort vis desc limit 1
  What's the best footfall figure that Station has ever recorded? => max(vis) where shop = 'Station'
  Top 3 entries by cash in, with all columns => * sort cin desc limit 3
  Top 3 shops by cash in, with their totals => shop, sum(cin) sort sum(cin) desc limit 3
  Top 3 entries by cash in for every shop => * sort cin desc limit 3 per shop
  The leading shop in each region by total takings => reg, shop, sum(cin) sort sum(cin) desc limit 1 per reg
  Stores by total transactions, from the poorest to the strongest => shop, sum(tx) sort sum(tx) asc
  Stores by total transactions, the poorest 2 only => shop, sum(tx) sort sum(tx) asc limit 2
  Total transactions for each store, ordered by store name => shop, sum(tx) sort shop asc
  Kingsway's records in date order, the most recent first => * where shop = 'Kingsway' sort day desc
  Kingsway's 14 most recent records, latest at the top => * where shop = 'Kingsway' sort day desc limit 14
  Kingsway's records in chronological order, from the beginning => * where shop = 'Kingsway' sort day asc
  How much money came in at Market Hall this year? => sum(cin) where shop = 'Market Hall' and day = {this year}
  How much money went out at Market Hall this year? => sum(cout) where shop = 'Market Hall' and day = {this year}
  Show entries where more cash went out than came in => * where cout > cin
  Total cash in minus total cash out, for each region => reg, sum(cin) - sum(cout)
  Which stores have had an entry with over 1200 visitors? => distinct shop where vis > 1200
  Which stores have had over 12000 visitors all told? => shop, sum(vis) having sum(vis) > 12000
  Shops averaging more than 500 visitors with under 20 complaints in total => shop, avg(vis), sum(comp) having avg(vis) > 500 and sum(comp) < 20
  Months where takings totalled over 40000 and average card percent was above 70 => month(day), sum(cin), avg(card) having sum(cin) > 40000 and avg(card) > 70
  Conversion by store, as total transactions over total visitors => shop, sum(tx) / sum(vis)
  Conversion by store, as the average of each entry's transactions over visitors => shop, avg(tx / vis)
  What is the average sales growth figure for each region? => reg, avg(gr)
  What is the growth in total takings, quarter on quarter? => quarter(day), growth(sum(cin))
  Which entries show sales growth of more than 20%? => * where gr > 20
  How many entries show negative sales growth in the West? => count where gr < 0 and reg = 'West'
  What's the average card share at each of the shops? => shop, avg(card)
  What's each shop's share of the total cash in? => shop, share(sum(cin))
  What share of Station's entries had a deal running? => portion(count if promo = yes) where shop = 'Station'
  What share of all visitors came when a deal was running? => portion(sum(vis) if promo = yes)
  Average takings when we had an offer on => avg(cin) where promo = yes
  Average takings when there wasn't any offer on => avg(cin) where promo = no
  List the Abbey Road entries with no deal running => * where shop = 'Abbey Road' and promo = no
  Show me records where the till variance was below zero => * where diff < 0
  How often was the till variance zero, per store? => shop, count where diff = 0
  How many records have a non-zero till variance? => count where diff != 0
  Count the eastern entries that had no complaints whatsoever => count where reg = 'East' and comp = 0
  Which day of the week draws the most visitors in total? => weekday(day), sum(vis) sort sum(vis) desc limit 1
  Which week of trading drew the most visitors in total? => week(day), sum(vis) sort sum(vis) desc limit 1
  Which date drew the most visitors, adding up all stores? => day(day), sum(vis) sort sum(vis) desc limit 1
  What are the average takings at weekends, across all years? => avg(cin) where day = {weekends}
  What are the average takings by weekday, across all stores? => weekday(day), avg(cin)
  Which Midlands entries had at least 3 complaints? => * where reg = 'Midlands' and comp >= 3
  Which 3 Midlands entries had the most complaints? => * where reg = 'Midlands' sort comp desc limit 3
  Total visitors, transactions, cash in and cash out by region => reg, sum(vis), sum(tx), sum(cin), sum(cout)
  Lowest, average and highest sales growth for each shop => shop, min(gr), avg(gr), max(gr)
  Show the total takings by year and by region => year(day), reg, sum(cin)
  Show the total takings by region over all the years => reg, sum(cin)
  Running total of cash in by month during 2024 => month(day), running(sum(cin)) where day = {2024}
  How many complaints have we had overall, company wide? => sum(comp)
  Were takings lower on the days when it rained? => none
