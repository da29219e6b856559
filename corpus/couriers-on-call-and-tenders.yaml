workbook: cycle-courier-riders
tables:
  r:
    names: Riders; rider_list; Couriers
    rows: rider/riders; courier/couriers; person/people
    columns:
      id: id | Rider ID; rider_id; Courier No | rider number
      zone: category | Zone; zone; Area | zone; area | values Centre; Uptown; Riverside; Suburbs | by in
      veh: category | Vehicle; vehicle; Transport | vehicle | values Bicycle=bikes; Scooter=scooters; Car=cars | by on
      age: level 18..59 | Age; age; Rider Age | age | high oldest | low youngest | more older than | less younger than
      j: date 2020..2025 | Joined; join_date; Date Joined | join date | high newest | verbs joined; signed on
      del: amount 0..2400 | Deliveries; deliveries; Drops | deliveries; drops | verbs delivered
      late: amount 0..90 | Late Deliveries; late_deliveries; Late Drops | late deliveries
      earn: money 0..26000 | Earnings; earnings; Total Earned | earnings | verbs earned
      tips: money 0..2200 | Tips; tips; Tips Received | tips
      acc: percent 30..100 | Acceptance Percent; acceptance_pct; Acceptance Rate | acceptance rate
      rat: level 2.5..5.0 | Rating; rating; Customer Rating | rating | high best rated | low worst rated
      ins: flag | Insured; insured; Insurance | insurance | yes have cover; are covered | no have no cover
      act: flag | Active; active; Is Active | active status | yes still ride; still work for us | no have stopped riding
questions: |
  Which zone is the best staffed, by number of people? => zone, count sort count desc limit 1
  Which zone is the best tipped, by total tips? => zone, sum(tips) sort sum(tips) desc limit 1
  Which zone is the best rated, on average? => zone, avg(rat) sort avg(rat) desc limit 1
  Which courier is the best rated of the lot? => * sort rat desc limit 1
  What about rider 5, how are they rated? => rat where id = 5
  What about riders rated 5, how many are there? => count where rat = 5
  What about the 5 lowest rated riders, who are they? => * sort rat asc limit 5
  how many folks get around on a scooter => count where veh = 'Scooter'
  how many drops were made on a scooter => sum(del) where veh = 'Scooter'
  how many zones have someone on a scooter => distinct(zone) where veh = 'Scooter'
  Chart the size of our workforce by vehicle => veh, count
  Chart the number of deliveries made by vehicle => veh, sum(del)
  Chart the number of deliveries by vehicle and zone => veh, zone, sum(del)
  Who still works for us out in the Suburbs? => * where act = yes and zone = 'Suburbs'
  Who no longer works for us out in the Suburbs? => * where act = no and zone = 'Suburbs'
  How many people are still riding without any cover? => count where act = yes and ins = no
  How many people are covered but have stopped riding? => count where ins = yes and act = no
  Leaderboard of riders by earnings, cut off at 10 => * sort earn desc limit 10
  Leaderboard of zones by earnings, with their totals => zone, sum(earn) sort sum(earn) desc
  Leaderboard of the 3 top earning riders per zone => * sort earn desc limit 3 per zone
  In every zone, which vehicle do the most couriers use? => zone, veh, count sort count desc limit 1 per zone
  Centre couriers please, the older ones before the younger => * where zone = 'Centre' sort age desc
  Uptown couriers please, the younger ones before the older => * where zone = 'Uptown' sort age asc
  Riverside couriers please, latest joiners before earlier ones => * where zone = 'Riverside' sort j desc
  The vehicles by mean acceptance rate, poorest to best => veh, avg(acc) sort avg(acc) asc
  The mean acceptance rate of each vehicle, in vehicle name order => veh, avg(acc) sort veh asc
  Give me the four riders whose acceptance rate is poorest => * sort acc asc limit 4
  Zone by zone, how many have made more than 1000 drops? => zone, count where del > 1000
  Which of the zones have made more than 10000 drops in total? => zone, sum(del) having sum(del) > 10000
  Which of the zones have no more than 10 people? => zone, count having count <= 10
  Keep only vehicles with an average rating over 4 and total tips over 5000 => veh, avg(rat), sum(tips) having avg(rat) > 4 and sum(tips) > 5000
  Keep only riders with a rating over 4 and tips over 500 => * where rat > 4 and tips > 500
  Zones with 8 or more couriers but under 200 late deliveries combined => zone, count, sum(late) having count >= 8 and sum(late) < 200
  Sum of late deliveries over sum of deliveries in each zone => zone, sum(late) / sum(del)
  Mean of late deliveries over deliveries, worked out rider by rider => avg(late / del)
  Which vehicle has the highest total tips relative to total earnings? => veh, sum(tips) / sum(earn) sort sum(tips) / sum(earn) desc limit 1
  Which rider has the highest tips relative to earnings? => * sort tips / earn desc limit 1
  What % of the people on bikes have cover? => portion(count if ins = yes) where veh = 'Bicycle'
  What % of all deliveries are done on bikes? => portion(sum(del) if veh = 'Bicycle')
  What acceptance % do people on bikes average? => avg(acc) where veh = 'Bicycle'
  What % of couriers have an acceptance percent below 60? => portion(count if acc < 60)
  Are there riders who have never had a tip? List them => * where tips = 0
  How many riders have had any late deliveries? => count where late > 0
  Which people signed on but have done zero deliveries? => * where del = 0
  New people per week since the start of 2025 => week(j), count where j >= {2025}
  New people per weekday, taking all years together => weekday(j), count
  New people per day over the last 7 days => day(j), count where j = {last 7 days}
  What have the tips come to for courier #88? => tips where id = 88
  Which couriers have tips coming to less than 88? => * where tips < 88
  Show me the under 25s who deliver by car => * where age < 25 and veh = 'Car'
  Show me average earnings for under 25s who deliver by car => avg(earn) where age < 25 and veh = 'Car'
  I need people, drops, earnings and average rating for each zone => zone, count, sum(del), sum(earn), avg(rat)
  Give median earnings, median tips and mean age per vehicle => veh, median(earn), median(tips), avg(age)
  How many people have ever signed on with us? => count
  How many people signed on with us last year? => count where j = {last year}
  What have riders earned with us overall, in every zone combined? => sum(earn)
  How many accidents have scooter riders been in? => none
---
workbook: building-tenders
tables:
  t:
    names: Tenders; tender_log; Bids Register
    rows: tender/tenders; contract/contracts
    columns:
      id: id | Tender No; tender_id; Tender ID | tender number
      buyer: company | Buyer; buyer; Client | buyer; client
      tr: category | Trade; trade; Work Type | trade; type of work | values Roofing; Paving; Electrical; Drainage; Joinery
      reg: category | Region; region; Area | region | values North=northern; South=southern; East=eastern; West=western | by in
      op: date 2021..2025 | Opened; open_date; Opening Date | opening date | verbs opened
      cl: date 2021..2025 | Closed; close_date; Closing Date | closing date | verbs closed
      bids: amount 0..14 | Bids; bids; Bids Received | bids
      lo: money 5000..200000 | Low Bid; low_bid; Lowest Bid | low bid
      hi: money 30000..400000 | High Bid; high_bid; Highest Bid | high bid
      bud: money 10000..300000 | Budget; budget; Budgeted | budget | high biggest | low smallest
      sav: money -30000..60000 | Saving; saving; Savings | saving | verbs saved
      aw: flag | Awarded; awarded; Is Awarded | award | yes found a winner; went ahead | no found no winner; fell through
questions: |
  How many tenders has each trade had over the years? => tr, count
  How many bids has each trade had over the years? => tr, sum(bids)
  How many buyers has each trade had over the years? => tr, distinct(buyer)
  Which region is busiest in terms of tenders issued? => reg, count sort count desc limit 1
  Which region has the most budget behind it overall? => reg, sum(bud) sort sum(bud) desc limit 1
  Which region draws the most bids per tender on average? => reg, avg(bids) sort avg(bids) desc limit 1
  Which tender drew the most bids we've ever seen? => * sort bids desc limit 1
  What is the most bids we've ever seen on a tender? => max(bids)
  What's the average low bid for Roofing work? => avg(lo) where tr = 'Roofing'
  What's the average high bid for Paving work? => avg(hi) where tr = 'Paving'
  Which tender had the highest low bid of them all? => * sort lo desc limit 1
  Which tender had the lowest high bid of them all? => * sort hi asc limit 1
  List tenders where even the low bid exceeded the budget => * where lo > bud
  Count tenders where even the high bid was under budget => count where hi < bud
  Average gap between high bid and low bid for each trade => tr, avg(hi - lo)
  How many tenders were opened in February 2024? => count where op = {February 2024}
  How many tenders were closed in February 2024? => count where cl = {February 2024}
  Total budget of whatever closed this year, by region => reg, sum(bud) where cl = {this year}
  By saving, who are the best 3 buyers, with totals? => buyer, sum(sav) sort sum(sav) desc limit 3
  By saving, which are the worst 3 tenders? => * sort sav asc limit 3
  By saving, which are the best 3 tenders in each region? => * sort sav desc limit 3 per reg
  For each trade, which buyer issues the most tenders? => tr, buyer, count sort count desc limit 1 per tr
  Drainage contracts, the largest budget first and so on down => * where tr = 'Drainage' sort bud desc
  Drainage contracts, the largest budget first, a maximum of 8 => * where tr = 'Drainage' sort bud desc limit 8
  Joinery contracts with the most recently closed at the top => * where tr = 'Joinery' sort cl desc
  Joinery contracts from oldest to newest on opening date => * where tr = 'Joinery' sort op asc
  Tender count per opening year with the years descending => year(op), count sort year(op) desc
  Tender count per opening year with the counts ascending => year(op), count sort count asc
  Buyers who've had a tender with a budget above 250k => distinct buyer where bud > 250000
  Buyers whose budgets come to above 750k in total => buyer, sum(bud) having sum(bud) > 750000
  Trades that average fewer than 4 bids a tender => tr, avg(bids) having avg(bids) < 4
  Trades and how many of their tenders got fewer than 4 bids => tr, count where bids < 4
  Regions with 12 or more tenders and total savings above 100000 => reg, count, sum(sav) having count >= 12 and sum(sav) > 100000
  Buyers with an average budget over 90000 and more than 20 bids in total => buyer, avg(bud), sum(bids) having avg(bud) > 90000 and sum(bids) > 20
  What's total saving over total budget in each trade? => tr, sum(sav) / sum(bud)
  What's the average tender's saving over budget ratio in each trade? => tr, avg(sav / bud)
  In the North, what proportion of tenders fell through? => portion(count if aw = no) where reg = 'North'
  Of tenders that fell through, what proportion were in the North? => portion(count if reg = 'North') where aw = no
  Of the entire budget, what proportion sits in the North? => portion(sum(bud) if reg = 'North')
  How does the overall budget divide between trades, in percent? => tr, share(sum(bud))
  Which Electrical tenders ended up finding a winner? => * where tr = 'Electrical' and aw = yes
  Which Electrical tenders never went ahead in the end? => * where tr = 'Electrical' and aw = no
  How many tenders attracted no bids from anyone? => count where bids = 0
  How many tenders had some bids but found no winner? => count where bids > 0 and aw = no
  Show me southern contracts where the saving is negative => * where reg = 'South' and sav < 0
  Show me the buyers whose savings are negative in total => buyer, sum(sav) having sum(sav) < 0
  Which day of the week do tenders usually close on? => weekday(cl), count sort count desc limit 1
  How many tenders closed per week in 2023? => week(cl), count where cl = {2023}
  How many tenders opened per day in March 2023? => day(op), count where op = {March 2023}
  How many bids came in for tender 10? => bids where id = 10
  How many tenders had 10 or more bids come in? => count where bids >= 10
  I'm looking for the low and high bid on contract #231 => lo, hi where id = 231
  Which western Paving tenders are on the register? => * where reg = 'West' and tr = 'Paving'
  How much budget is in western Paving tenders altogether? => sum(bud) where reg = 'West' and tr = 'Paving'
  Regional totals of tenders, bids, budget and saving => reg, count, sum(bids), sum(bud), sum(sav)
  Mean low bid, mean high bid and mean budget per trade => tr, avg(lo), avg(hi), avg(bud)
  How much was saved in each trade in each region? => tr, reg, sum(sav)
  How much was saved in each trade, across all regions? => tr, sum(sav)
  Which contractor has won the most Roofing work? => none
