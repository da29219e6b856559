workbook: quayside-fish-landings
tables:
  land:
    names: Landings; fish_landings
    rows: landing/landings; trip/trips
    columns:
      id: id | Landing ID; landing_id | landing number
      d: date 2020..2025 | Landing Date; landing_date | date | high latest | low earliest | verbs landed
      boat: category | Vessel; vessel_name | vessel; boat | values Morning Star; Silver Spray; Girl Rona; Northern Star; Provider
      port: category | Port; port | port; harbour | values Kilbrae; Seahaven; Port Ellis; Westquay | by at
      sp: category | Species; species | species; fish | values Cod; Haddock; Mackerel; Brown Crab; Hake; Spider Crab
      gear: category | Gear; gear_type | gear | values Trawl; Longline; Pots; Gillnet
      gr: category blanks | Grade; quality_grade | grade | values Extra; Good; Ordinary
      kg: amount 20..40000 | Catch Kg; catch_kg | catch; weight | high biggest | low smallest | units kg | verbs caught
      q: amount 50..42000 | Quota Kg; quota_kg | quota
      p: price 0.6..14.0 | Price Per Kg; price_per_kg | price
      fuel: money 60..19000 | Fuel Cost; fuel_cost | fuel
      crew: grade 1..12 | Crew; crew_size | crew | units crew
      sea: amount 1..18 | Days At Sea; days_at_sea | days at sea | high longest
questions: |
  Which vessel made landing 3391, and at which port? => boat, port where id = 3391
  species and catch for Girl Rona on 6 May 2023 => sp, kg where boat = 'Girl Rona' and d = {6 May 2023}
  Which boats land hake at Seahaven? => distinct boat where sp = 'Hake' and port = 'Seahaven'
  longline cod landings graded Extra => * where gear = 'Longline' and sp = 'Cod' and gr = 'Extra'
  What gear types has the Provider used? => distinct gear where boat = 'Provider'
  date, port and price of mackerel landings above 20,000 kg => d, port, p where sp = 'Mackerel' and kg > 20000
  How much haddock was caught by trawl in 2022? => sum(kg) where sp = 'Haddock' and gear = 'Trawl' and d = {2022}
  brown crab average price at Westquay => avg(p) where sp = 'Brown Crab' and port = 'Westquay'
  How many trips had a crew of 8 or more and used gillnets? => count where crew >= 8 and gear = 'Gillnet'
  vessels landing at Kilbrae this year, unique count => distinct(boat) where port = 'Kilbrae' and d = {this year}
  What is the Silver Spray's highest fuel cost on a single trip? => max(fuel) where boat = 'Silver Spray'
  median days at sea for hake longline trips => median(sea) where sp = 'Hake' and gear = 'Longline'
  What is the total catch of each species at Port Ellis? => sp, sum(kg) where port = 'Port Ellis'
  cod price by grade and port, average => gr, port, avg(p) where sp = 'Cod'
  For each vessel, how many trawl trips were made and what did the fuel cost? => boat, count, sum(fuel) where gear = 'Trawl'
  mean catch by crew size, mackerel => crew, avg(kg) where sp = 'Mackerel'
  Weigh up Morning Star against Northern Star on total days at sea. => boat, sum(sea) where boat in ('Morning Star', 'Northern Star')
  Which port pays the best average price for haddock? => port, avg(p) where sp = 'Haddock' sort avg(p) desc limit 1
  biggest three catches with pots => * where gear = 'Pots' sort kg desc limit 3
  Which vessel spent the least on fuel in total during 2024? => boat, sum(fuel) where d = {2024} sort sum(fuel) asc limit 1
  species by number of landings at Seahaven, commonest first => sp, count where port = 'Seahaven' sort count desc
  What price did the latest hake landing fetch? => p where sp = 'Hake' sort d desc limit 1
  top 4 vessel and species pairs by catch => boat, sp, sum(kg) sort sum(kg) desc limit 4
  What was the monthly mackerel catch in 2021? => month(d), sum(kg) where sp = 'Mackerel' and d = {2021}
  landings at Westquay in the previous quarter, count => count where port = 'Westquay' and d = {previous quarter}
  In which calendar month is brown crab cheapest on average, over all years? => monthOfYear(d), avg(p) where sp = 'Brown Crab' sort avg(p) asc limit 1
  last date the Provider landed cod => max(d) where boat = 'Provider' and sp = 'Cod'
  How much fish was landed on Mondays at Kilbrae? => sum(kg) where d = {Mondays} and port = 'Kilbrae'
  fuel cost per gear after June 2023 => gear, sum(fuel) where d > {June 2023}
  Which cod landings went over quota? => * where sp = 'Cod' and kg > q
  ungraded landings at Port Ellis, how many => count where gr blank and port = 'Port Ellis'
  What is the combined catch of all species with Crab in the name? => sum(kg) where sp contains 'Crab'
  gillnet landings priced better than average => * where gear = 'Gillnet' and p > avg
  How many trips had over 10 days at sea or fuel costs above 12,000? => count where (sea > 10 or fuel > 12000)
  avg price for gear other than trawl, catch 500 to 2000 kg => avg(p) where gear != 'Trawl' and kg between 500 and 2000
  Which vessels exceeded their quota on more than 3 landings? => boat, count where kg > q having count > 3
  species with total catch under 10,000 kg at Westquay => sp, sum(kg) where port = 'Westquay' having sum(kg) < 10000
  At which ports does cod average more than 4.50 per kg? => port, avg(p) where sp = 'Cod' having avg(p) > 4.5
  boats landing at 3 or more ports => boat, distinct(port) having distinct(port) >= 3
  Which vessels logged at least 150 days at sea in 2023? => boat, sum(sea) where d = {2023} having sum(sea) >= 150
  What percentage of the hake catch was taken by longline? => portion(sum(kg) if gear = 'Longline') where sp = 'Hake'
  port shares of 2024 catch => port, share(sum(kg)) where d = {2024}
  For each vessel, what proportion of landings were graded Extra? => boat, portion(count if gr = 'Extra')
  % of trawl landings with catch above quota => portion(count if kg > q) where gear = 'Trawl'
  What part of Girl Rona's fuel bill, in percent, belongs to each year? => year(d), share(sum(fuel)) where boat = 'Girl Rona'
  What is the landed value, catch times price, for each species at Kilbrae? => sp, sum(kg * p) where port = 'Kilbrae'
  total catch per total days at sea for every vessel => boat, sum(kg) / sum(sea)
  How much quota was left unused on haddock, summing quota minus catch? => sum(q - kg) where sp = 'Haddock'
  trip with the highest fuel cost per day at sea => * sort fuel / sea desc limit 1
  Show the landing ID and catch per crew member for the Silver Spray. => id, kg / crew where boat = 'Silver Spray'
  landings worth more than 50,000 as catch times price => * where kg * p > 50000
  Which vessel caught the most of each species in 2024? => sp, boat, sum(kg) where d = {2024} sort sum(kg) desc limit 1 per sp
  cod catch accumulated week by week in 2023 => week(d), running(sum(kg)) where sp = 'Cod' and d = {2023}
  What was the yearly percentage change in the average mackerel price? => year(d), growth(avg(p)) where sp = 'Mackerel'
  2 longest trips per vessel => * sort sea desc limit 2 per boat
  How much did Seahaven's catch go up or down each quarter? => quarter(d), change(sum(kg)) where port = 'Seahaven'
  total tuna catch at Kilbrae => sum(kg) where sp = missing 'tuna' and port = 'Kilbrae'
  Who is the skipper of the Morning Star? => none
---
workbook: family-card-statement
tables:
  tx:
    names: Transactions; card_statement
    rows: transaction/transactions; purchase/purchases; payment/payments
    columns:
      ref: code | Reference; transaction_ref | reference
      d: date 2023..2025 | Date; transaction_date | date | high most recent | low earliest
      post: date 2023..2025 blanks | Posted Date; posted_date | posting date | verbs posted
      m: category | Merchant; merchant | merchant; shop | values Green Grocer; Fuel Stop; Book Nook; City Pharmacy; City Cinema; Noodle Bar | by at
      cat: category | Category; category | category | values Groceries; Transport; Dining=eating out; Health; Entertainment | by on
      who: firstname | Cardholder; cardholder | cardholder | values Ben; Alice; Omar; Tess
      card: category | Card; card_type | card | values Credit; Debit; Prepaid
      city: city | City; city | city | values York; Paris; Edinburgh; Madrid
      amt: money 1.5..900.0 | Amount; amount | amount; spending; spend | high largest | low smallest | verbs spent
      back: money 0.0..18.0 | Cashback; cashback | cashback | verbs earned
      fee: money 0.0..20.0 | Foreign Fee; foreign_fee | fee; fees
      note: notes blanks | Note; memo | note | values birthday gift; weekly shop; work lunch; school trip; refund expected
      rec: flag | Recurring; is_recurring | recurring | yes are recurring | no are one-off
questions: |
  At which merchant was transaction TX-50218, and for how much? => m, amt where ref = 'TX-50218'
  note attached to TX-11873 => note where ref = 'TX-11873'
  Which merchants has Tess paid in Madrid? => distinct m where who = 'Tess' and city = 'Madrid'
  recurring credit card payments above 50 => * where rec = yes and card = 'Credit' and amt > 50
  Show me the dates and amounts of Omar's purchases at Book Nook. => d, amt where who = 'Omar' and m = 'Book Nook'
  How much did Alice spend on groceries last month? => sum(amt) where who = 'Alice' and cat = 'Groceries' and d = {last month}
  average bill at Noodle Bar on debit => avg(amt) where m = 'Noodle Bar' and card = 'Debit'
  How many times did Ben pay at Fuel Stop? => count where who = 'Ben' and m = 'Fuel Stop'
  number of different merchants used in Paris => distinct(m) where city = 'Paris'
  What is the most we spent in one go on entertainment? => max(amt) where cat = 'Entertainment'
  cashback earned on one-off Health purchases => sum(back) where rec = no and cat = 'Health'
  What did each cardholder spend on eating out in 2024? => who, sum(amt) where cat = 'Dining' and d = {2024}
  spend by category and card, York => cat, card, sum(amt) where city = 'York'
  For each city, give the transaction count and the total foreign fees. => city, count, sum(fee)
  median purchase per merchant for Omar => m, median(amt) where who = 'Omar'
  How does Ben's transport spending stack up against Alice's? => who, sum(amt) where who in ('Ben', 'Alice') and cat = 'Transport'
  Which merchant got the most of our money this year? => m, sum(amt) where d = {this year} sort sum(amt) desc limit 1
  Tess's 5 largest transactions => * where who = 'Tess' sort amt desc limit 5
  Which cardholder makes the fewest prepaid transactions? => who, count where card = 'Prepaid' sort count asc limit 1
  categories by cashback, top to bottom, credit card => cat, sum(back) where card = 'Credit' sort sum(back) desc
  At which merchant was the most recent Edinburgh purchase? => m where city = 'Edinburgh' sort d desc limit 1
  our three most expensive weeks by total spend => week(d), sum(amt) sort sum(amt) desc limit 3
  What is our grocery spending per month since January 2024? => month(d), sum(amt) where cat = 'Groceries' and d >= {January 2024}
  weekend spend on dining by cardholder => who, sum(amt) where d = {weekends} and cat = 'Dining'
  Which transactions were made between 20 December 2024 and 2 January 2025? => * where d between {20 December 2024} and {2 January 2025}
  last time Alice went to City Cinema => max(d) where who = 'Alice' and m = 'City Cinema'
  On which day of the week does Omar spend the most in total? => weekday(d), sum(amt) where who = 'Omar' sort sum(amt) desc limit 1
  total of payments posted in April 2024 => sum(amt) where post = {April 2024}
  Which credit transactions have no posted date yet? => * where card = 'Credit' and post blank
  total spent where the note mentions gift => sum(amt) where note contains 'gift'
  How many Paris purchases had a foreign fee larger than the cashback? => count where city = 'Paris' and fee > back
  Ben's larger-than-average transactions => * where who = 'Ben' and amt > avg
  Apart from groceries and transport, how much did Tess spend? => sum(amt) where cat not in ('Groceries', 'Transport') and who = 'Tess'
  payments under 5 or over 500, count => count where (amt < 5 or amt > 500)
  At which merchants did we spend more than 1,000 in 2024? => m, sum(amt) where d = {2024} having sum(amt) > 1000
  months with dining spend over 300 => month(d), sum(amt) where cat = 'Dining' having sum(amt) > 300
  Which merchants has Alice visited at least 10 times? => m, count where who = 'Alice' having count >= 10
  categories averaging below 20 per debit purchase => cat, avg(amt) where card = 'Debit' having avg(amt) < 20
  On which days were there more than 6 transactions? => day(d), count having count > 6
  What percentage of last year's spending went on groceries? => portion(sum(amt) if cat = 'Groceries') where d = {last year}
  Omar's spend by category as shares => cat, share(sum(amt)) where who = 'Omar'
  For each cardholder, what fraction of transactions are recurring? => who, portion(count if rec = yes)
  credit card share of spend, month by month => month(d), portion(sum(amt) if card = 'Credit')
  What percent of Madrid purchases carried a foreign fee above 0? => portion(count if fee > 0) where city = 'Madrid'
  What did Paris cost us in total, amount plus foreign fee? => sum(amt + fee) where city = 'Paris'
  total cashback over total amount for each card => card, sum(back) / sum(amt)
  How many days after the transaction date do debit payments post on average? => avg(post - d) where card = 'Debit'
  reference and amount minus cashback for recurring payments => ref, amt - back where rec = yes
  Divide our total 2024 spending by 12. => sum(amt) / 12 where d = {2024}
  transactions posted more than 4 days after their date => * where post - d > 4
  What is each cardholder's favourite merchant by number of transactions? => who, m, count sort count desc limit 1 per who
  running spend by day this month => day(d), running(sum(amt)) where d = {this month}
  By what percent did transport spending change each month? => month(d), growth(sum(amt)) where cat = 'Transport'
  largest purchase in each category, 2023 => * where d = {2023} sort amt desc limit 1 per cat
  How much more or less did Tess spend each quarter than the quarter before? => quarter(d), change(sum(amt)) where who = 'Tess'
  spend at merchants beginning with City, per cardholder => who, sum(amt) where m starts 'City'
  What is the credit limit on Ben's card? => none
