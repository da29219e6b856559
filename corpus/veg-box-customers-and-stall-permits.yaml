workbook: veg-box-customers
tables:
  c:
    names: Customers; box_customers; Subscribers
    rows: customer/customers; subscriber/subscribers; person/people
    columns:
      id: id | Customer No; customer_id; Account No | customer number
      box: category | Box; box_type; Box Type | box | values Mini; Classic; Family; Fruit | by on
      rd: category | Round; round; Delivery Round | round | values Hills; Harbour; Meadows; Old Town | by on
      age: level 20..85 | Age; age; Customer Age | age | high oldest | low youngest | more older than | less younger than
      st: date 2019..2025 | Started; start_date; Start Date | start date | high newest | verbs started; signed up
      en: date blanks 2022..2025 | Ended; end_date; End Date | end date | verbs ended; stopped
      del: amount 1..260 | Deliveries; deliveries; Boxes Delivered | deliveries
      sk: amount 0..30 | Skips; skips; Boxes Skipped | skips | verbs skipped
      sp: money 15..5200 | Spend; total_spend; Total Spent | spend; revenue | verbs spent
      bal: money -90..120 | Balance; balance; Account Balance | balance
      rt: grade 1..5 | Rating; rating; Stars | rating; stars
      vg: flag | Vegan; vegan; Is Vegan | vegan | yes avoid animal products; are plant based | no eat animal products
questions: |
  On each round, how many people do we deliver to? => rd, count
  On each round, how many deliveries have we made? => rd, sum(del)
  On each round, how many kinds of box do we carry? => rd, distinct(box)
  How many folk get the Family box from us? => count where box = 'Family'
  How many skips has the Family box had? => sum(sk) where box = 'Family'
  How many people on the Family box have skipped at all? => count where box = 'Family' and sk > 0
  What box do more people take than any other? => box, count sort count desc limit 1
  What box earns more revenue than any other? => box, sum(sp) sort sum(sp) desc limit 1
  What box gets a better average rating than any other? => box, avg(rt) sort avg(rt) desc limit 1
  What customer has spent more than any other? => * sort sp desc limit 1
  What box does our longest standing customer get, by start date? => box sort st asc limit 1
  Please list the five subscribers who skip the most => * sort sk desc limit 5
  Please list the two rounds that skip the most, with totals => rd, sum(sk) sort sum(sk) desc limit 2
  Please list the two subscribers on each round who skip the most => * sort sk desc limit 2 per rd
  Please list the most popular box on each round => rd, box, count sort count desc limit 1 per rd
  Hills customers by what they've spent, biggest spender first => * where rd = 'Hills' sort sp desc
  Hills customers by what they've spent, biggest first, twenty at most => * where rd = 'Hills' sort sp desc limit 20
  Harbour customers going oldest, next oldest and so on => * where rd = 'Harbour' sort age desc
  Meadows customers with the young ones at the top => * where rd = 'Meadows' sort age asc
  Meadows customers with the most recent signups at the top => * where rd = 'Meadows' sort st desc
  Rounds by average stars, with the poorest at the top => rd, avg(rt) sort avg(rt) asc
  People for each rating, with the highest rating at the top => rt, count sort rt desc
  People for each rating, with the highest count at the top => rt, count sort count desc
  How many people started getting a box last year? => count where st = {last year}
  How many people stopped getting a box last year? => count where en = {last year}
  For each box, how many customers have spent over 2000? => box, count where sp > 2000
  Which boxes have brought in over 20000 altogether? => box, sum(sp) having sum(sp) > 20000
  Which boxes are taken by over 20 people? => box, count having count > 20
  Rounds with fewer than 25 people and more than 150 skips in total => rd, count, sum(sk) having count < 25 and sum(sk) > 150
  Boxes with an average rating of 3 or more and average spend over 1500 => box, avg(rt), avg(sp) having avg(rt) >= 3 and avg(sp) > 1500
  Box by box, total spend divided by total deliveries => box, sum(sp) / sum(del)
  Box by box, the average customer's skips to deliveries ratio => box, avg(sk / del)
  Among the under 35s, what percentage are plant based? => portion(count if vg = yes) where age < 35
  Among the plant based, what percentage are under 35? => portion(count if age < 35) where vg = yes
  What percentage of all spend comes from the under 35s? => portion(sum(sp) if age < 35)
  What percentage of deliveries falls on each round? => rd, share(sum(del))
  Who in Old Town avoids all animal products? => * where rd = 'Old Town' and vg = yes
  How many in Old Town aren't plant based? => count where rd = 'Old Town' and vg = no
  Which subscribers' balances are in minus figures? => * where bal < 0
  How many subscribers have a balance above zero? => count where bal > 0
  Which Mini customers have never skipped a box? => * where box = 'Mini' and sk = 0
  What's the most usual weekday for people to sign up? => weekday(st), count sort count desc limit 1
  What was our best week for people signing up? => week(st), count sort count desc limit 1
  People signing up day by day in January 2025 => day(st), count where st = {January 2025}
  How many deliveries has customer 52 had from us? => del where id = 52
  How many customers have had 52 deliveries or more from us? => count where del >= 52
  Which round is subscriber #80 on at present? => rd where id = 80
  Which rounds have subscribers older than 80 at present? => distinct rd where age > 80
  Show me Classic customers who gave us 2 stars or fewer => * where box = 'Classic' and rt <= 2
  Total spend of Classic customers who gave us 2 stars or fewer => sum(sp) where box = 'Classic' and rt <= 2
  Each round's people, deliveries, skips and spend => rd, count, sum(del), sum(sk), sum(sp)
  Average age, average rating and median spend for each box => box, avg(age), avg(rt), median(sp)
  How many people take each box on each round? => box, rd, count
  How many people take each box, on any round? => box, count
  Since the very start, how many people have been with us? => count
  Which vegetables do people complain about most? => none
---
workbook: street-trading-permits
tables:
  p:
    names: Permits; trading_permits; Permit Register
    rows: permit/permits; licence/licences
    columns:
      id: id | Permit No; permit_id; Permit ID | permit number
      tr: company | Trader; trader; Business | trader; business
      gd: category | Goods; goods; Goods Type | goods | values Hot Food; Flowers; Crafts; Clothing; Books
      loc: category | Location; location; Street | location; street | values Quay; Green; Arcade; Square | by at; on
      fr: date 2022..2025 | From Date; from_date; Valid From | start date | verbs started; began
      to: date 2024..2027 | To Date; to_date; Valid To | end date; expiry | verbs ended; expired
      stl: amount 1..6 | Stalls; stalls; Pitches | stalls; pitches
      fee: money 0..2400 | Fee; fee; Permit Fee | fee | high dearest | low cheapest | verbs paid
      fine: money 0..800 | Fines; fines; Penalties | fines | verbs fined
      insp: amount 0..8 | Inspections; inspections; Checks | inspections
      cp: percent 40..100 | Compliance Percent; compliance_pct; Compliance | compliance
      pw: flag | Power; power; Power Supply | power | yes use electricity; are plugged in | no need no electricity
questions: |
  How many permits cover each of the locations? => loc, count
  How many stalls stand at each of the locations? => loc, sum(stl)
  How many traders work at each of the locations? => loc, distinct(tr)
  How many businesses are licensed to sell Flowers? => distinct(tr) where gd = 'Flowers'
  How many licences have we granted to sell Flowers? => count where gd = 'Flowers'
  How many pitches are given over to selling Flowers? => sum(stl) where gd = 'Flowers'
  Which trader holds the most permits with us? => tr, count sort count desc limit 1
  Which trader has the most stalls in total with us? => tr, sum(stl) sort sum(stl) desc limit 1
  Which trader pays the highest fee on average? => tr, avg(fee) sort avg(fee) desc limit 1
  Which permit carries the highest fee on the register? => * sort fee desc limit 1
  What is the highest fee on the register? => max(fee)
  Most heavily fined permits, the first 4 => * sort fine desc limit 4
  Most heavily fined traders, the first 4, with their totals => tr, sum(fine) sort sum(fine) desc limit 4
  Most heavily fined permits, the first 2 at each location => * sort fine desc limit 2 per loc
  Commonest type of goods at each location, by permits => loc, gd, count sort count desc limit 1 per loc
  Hot Food permits by compliance, the worst offenders first => * where gd = 'Hot Food' sort cp asc
  Three Hot Food permits with the best compliance, highest first => * where gd = 'Hot Food' sort cp desc limit 3
  Crafts permits by end date, earliest to latest => * where gd = 'Crafts' sort to asc
  Crafts permits by start date, most recent first => * where gd = 'Crafts' sort fr desc
  Fees for each type of goods, richest source first => gd, sum(fee) sort sum(fee) desc
  Fees for each type of goods, in alphabetical order of goods => gd, sum(fee) sort gd asc
  How many permits run from some time in 2023? => count where fr = {2023}
  How many permits run to some time in 2026? => count where to = {2026}
  Businesses that have a permit for more than 4 stalls => distinct tr where stl > 4
  Businesses that have more than 4 stalls added together => tr, sum(stl) having sum(stl) > 4
  Businesses that have more than 4 permits to their name => tr, count having count > 4
  Traders with at least 2 permits and average compliance below 70% => tr, count, avg(cp) having count >= 2 and avg(cp) < 70
  Locations with total fees above 8000 and total fines above 1000 => loc, sum(fee), sum(fine) having sum(fee) > 8000 and sum(fine) > 1000
  At each location, the fee total divided by the stall total => loc, sum(fee) / sum(stl)
  At each location, the average of each permit's fee per stall => loc, avg(fee / stl)
  What compliance percent do Clothing permits have on average? => avg(cp) where gd = 'Clothing'
  What percent of Clothing permits have had any fines? => portion(count if fine > 0) where gd = 'Clothing'
  What percent of all fines were on Clothing permits? => portion(sum(fine) if gd = 'Clothing')
  Which permits on the Quay make use of electricity? => * where loc = 'Quay' and pw = yes
  How many stalls on the Green need no electricity? => sum(stl) where loc = 'Green' and pw = no
  Which licences have never had any inspections? => * where insp = 0
  How many licences were granted for a fee of zero? => count where fee = 0
  Which weekday do permits most often start on? => weekday(fr), count sort count desc limit 1
  Which week do the most permits expire in? => week(to), count sort count desc limit 1
  Permits expiring on each day of March 2026 => day(to), count where to = {March 2026}
  Who holds permit 500, and for which location? => tr, loc where id = 500
  Who holds permits with a fee under 500? => distinct tr where fee < 500
  How many inspections has licence #6 been through? => insp where id = 6
  How many licences have been through 6 inspections? => count where insp = 6
  List the Books permits for the Arcade => * where gd = 'Books' and loc = 'Arcade'
  Sum the fees on Books permits for the Arcade => sum(fee) where gd = 'Books' and loc = 'Arcade'
  By goods, permits, stalls, fees and mean compliance => gd, count, sum(stl), sum(fee), avg(cp)
  Stalls for each type of goods at each location => gd, loc, sum(stl)
  Stalls for each type of goods in the town overall => gd, sum(stl)
  How much does each trader take on a Saturday? => none
