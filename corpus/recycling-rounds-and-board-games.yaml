workbook: municipal-waste-returns
tables:
  waste:
    names: Waste Returns; municipal_waste
    rows: record/records; return/returns; row/rows
    columns:
      town: category | Municipality; municipality | municipality; town | values Aldmoor; Brennick; Calder; Dunholt; Eskby; Farrow
      prov: category | Province; province | province | values Highland; Lowland; Lakeland
      yr: year 2010..2025 | Year; year | year
      pop: amount 4000..420000 | Population; population | population; residents | high most populous
      tot: amount 1500..190000 | Total Waste; total_waste_t | total waste; waste | verbs generated | units tonnes
      rec: amount 300..90000 | Recycled; recycled_t | recycled waste | verbs recycled
      lf: amount 0..100000 | Landfilled; landfilled_t | landfill | verbs landfilled
      cmp: amount 0..30000 blanks | Composted; composted_t | compost | verbs composted
      con: percent 1.0..28.0 | Contamination Rate; contamination_pct | contamination
      cost: money 200000..24000000 | Collection Cost; collection_cost | cost; spending | verbs spent
      op: category | Operator; operator | operator; contractor | values In-house; GreenHaul; Binworks
      kerb: flag | Kerbside Scheme; kerbside | kerbside | yes have a kerbside scheme | no have no kerbside scheme
questions: |
  What was Calder's population in 2018? => pop where town = 'Calder' and yr = 2018
  Eskby 2022 contamination rate and operator => con, op where town = 'Eskby' and yr = 2022
  Which municipalities used GreenHaul in 2020? => distinct town where op = 'GreenHaul' and yr = 2020
  Lakeland rows with contamination over 20% => * where prov = 'Lakeland' and con > 20
  In which years did Farrow have a kerbside scheme? => distinct yr where town = 'Farrow' and kerb = yes
  year, recycled and landfilled for Aldmoor => yr, rec, lf where town = 'Aldmoor'
  How many tonnes did Highland province landfill in 2019? => sum(lf) where prov = 'Highland' and yr = 2019
  average contamination under Binworks since 2021 => avg(con) where op = 'Binworks' and yr >= 2021
  How many municipalities had a population above 100,000 in 2024? => distinct(town) where pop > 100000 and yr = 2024
  Brennick's peak collection cost => max(cost) where town = 'Brennick'
  What is the median total waste across in-house records? => median(tot) where op = 'In-house'
  combined Lowland population, 2015 => sum(pop) where prov = 'Lowland' and yr = 2015
  How much did each province recycle in 2023? => prov, sum(rec) where yr = 2023
  mean contamination by operator and province => op, prov, avg(con)
  For 2021, give each operator's total cost and number of municipalities. => op, sum(cost), distinct(town) where yr = 2021
  lowest contamination rate achieved by each Highland town => town, min(con) where prov = 'Highland'
  With and without kerbside schemes, what is the average amount composted? => kerb, avg(cmp)
  Calder vs Dunholt, total landfilled after 2016 => town, sum(lf) where town in ('Calder', 'Dunholt') and yr > 2016
  Which municipality recycled the most between 2015 and 2020? => town, sum(rec) where yr between 2015 and 2020 sort sum(rec) desc limit 1
  5 records with the highest contamination, kerbside only => * where kerb = yes sort con desc limit 5
  In what year did Lakeland spend the most on collection in total? => yr, sum(cost) where prov = 'Lakeland' sort sum(cost) desc limit 1
  operators, cleanest first by average contamination => op, avg(con) sort avg(con) asc
  Which two provinces generated the least waste in 2012? => prov, sum(tot) where yr = 2012 sort sum(tot) asc limit 2
  operator in Farrow's most recent year => op where town = 'Farrow' sort yr desc limit 1
  Show the trend in total landfill for GreenHaul. => yr, sum(lf) where op = 'GreenHaul'
  composted tonnes over the past 4 years, by town => town, sum(cmp) where yr = {past 4 years}
  What is the first year in which Eskby's contamination was below 5%? => min(yr) where town = 'Eskby' and con < 5
  recycled per province, 2014 against 2024 => prov, yr, sum(rec) where yr in (2014, 2024)
  How much did all the municipalities spend last year? => sum(cost) where yr = {last year}
  avg contamination in the 2010s for Lowland => avg(con) where yr = {the 2010s} and prov = 'Lowland'
  Which towns recycled more than they landfilled in 2022? => distinct town where rec > lf and yr = 2022
  records with no composted figure before 2015 => * where cmp blank and yr < 2015
  How many records show zero landfill or contamination under 2%? => count where (lf = 0 or con < 2)
  total waste for 2020, leaving out Aldmoor and Brennick => sum(tot) where yr = 2020 and town not in ('Aldmoor', 'Brennick')
  Which Binworks records have above-average collection cost? => * where op = 'Binworks' and cost > avg
  count rows with population 20k–50k, not in-house => count where pop between 20000 and 50000 and op != 'In-house'
  Which municipalities have averaged over 15% contamination since 2018? => town, avg(con) where yr >= 2018 having avg(con) > 15
  years when Highland's total landfill was under 60,000 => yr, sum(lf) where prov = 'Highland' having sum(lf) < 60000
  Which towns have used more than one operator? => town, distinct(op) having distinct(op) > 1
  operators paid at least 30 million in total in 2023 => op, sum(cost) where yr = 2023 having sum(cost) >= 30000000
  Which municipalities had a kerbside scheme in at least 8 records? => town, count where kerb = yes having count >= 8
  What was each province's share of the waste generated in 2024? => prov, share(sum(tot)) where yr = 2024
  percent of 2019 records with a kerbside scheme => portion(count if kerb = yes) where yr = 2019
  What proportion of total cost went to GreenHaul in each year? => yr, portion(sum(cost) if op = 'GreenHaul')
  Dunholt's percentage of Lowland recycling => portion(sum(rec) if town = 'Dunholt') where prov = 'Lowland'
  For each operator, what fraction of records exceed 10% contamination? => op, portion(count if con > 10)
  What is total recycled divided by total waste for each province in 2023? => prov, sum(rec) / sum(tot) where yr = 2023
  municipality and cost per resident for 2024 => town, cost / pop where yr = 2024
  Add recycled and composted together for all of Calder's records. => sum(rec + cmp) where town = 'Calder'
  2021 record with the most total waste per resident => * where yr = 2021 sort tot / pop desc limit 1
  What is the difference between each town's highest and lowest population? => town, max(pop) - min(pop)
  rows where landfilled over total waste is above 0.6 => * where lf / tot > 0.6
  Which municipality landfilled the most in each year? => yr, town, sum(lf) sort sum(lf) desc limit 1 per yr
  Brennick population growth rate by year => yr, growth(sum(pop)) where town = 'Brennick'
  What is the cumulative amount composted in Lakeland, year after year? => yr, running(sum(cmp)) where prov = 'Lakeland'
  annual change in collection cost, in-house => yr, change(sum(cost)) where op = 'In-house'
  Give the two highest-cost records in each province for 2022. => * where yr = 2022 sort cost desc limit 2 per prov
  Which operator has the lowest total cost per total waste? => op, sum(cost) / sum(tot) sort sum(cost) / sum(tot) asc limit 1
  how many provinces does Binworks serve => distinct(prov) where op = 'Binworks'
  Which province is Aldmoor in? => distinct prov where town = 'Aldmoor'
  min, median and max contamination in 2020 => min(con), median(con), max(con) where yr = 2020
  What will Calder recycle in 2030 if the trend continues? => none
  number of bin lorries per municipality => none
---
workbook: tabletop-game-ratings
tables:
  games:
    names: Games; board_games
    rows: game/games; title/titles
    columns:
      name: name | Title; game_title | title; name | values Castle Traders; Star Harbour; Dragon Market; Tiny Orchards; Rail Barons; Castle Siege; Deep Reef
      des: person blanks | Designer; designer | designer | verbs designed
      pub: category | Publisher; publisher | publisher | values Red Meeple; Oakbox; Lantern Games; Puzzle Fox
      th: category | Theme; theme | theme | values Fantasy; Space; Farming; Trains; History=historical
      mech: category | Mechanic; mechanic | mechanic | values Deck Building; Worker Placement; Tile Placement; Auction
      yr: year 1985..2025 | Year Published; year_published | year | high newest | low oldest | verbs published; released
      mx: grade 2..8 | Max Players; max_players | players | units players
      time: level 10..240 | Play Time; play_time_min | play time; length | high longest | low shortest | more longer than | less shorter than | units minutes
      cx: level 1.0..5.0 | Complexity; complexity | complexity | high most complex | low simplest
      r: level 4.0..9.2 | Rating; avg_rating | rating | high best rated | low worst rated | verbs rated
      own: amount 50..90000 | Owners; owner_count | owners | high most owned
      wish: amount 5..30000 | Wishlists; wishlist_count | wishlists
      p: price 9..140 | Price; price | price | high most expensive | low cheapest
      co: flag | Cooperative; is_coop | co-op | yes are cooperative | no are competitive
questions: |
  Who designed Star Harbour? => des where name = 'Star Harbour'
  play time, complexity and price of Deep Reef => time, cx, p where name = 'Deep Reef'
  Which cooperative space games are shorter than 45 minutes? => name where co = yes and th = 'Space' and time < 45
  mechanics found in Oakbox's farming games => distinct mech where pub = 'Oakbox' and th = 'Farming'
  Bring up everything we know about Rail Barons and Castle Siege. => * where name in ('Rail Barons', 'Castle Siege')
  What is the average rating of deck building games from Red Meeple? => avg(r) where mech = 'Deck Building' and pub = 'Red Meeple'
  owners summed across all fantasy titles rated 8+ => sum(own) where th = 'Fantasy' and r >= 8
  How many games take 6 or more players and cost under 30? => count where mx >= 6 and p < 30
  number of designers behind the auction games => distinct(des) where mech = 'Auction'
  What is the longest play time of any competitive trains game? => max(time) where co = no and th = 'Trains'
  median price when complexity exceeds 3.5 => median(p) where cx > 3.5
  What is the mean complexity of each mechanic among historical games? => mech, avg(cx) where th = 'History'
  titles per publisher and theme => pub, th, count
  By maximum player count, what are the average play time and average price? => mx, avg(time), avg(p)
  best rating reached by each publisher's co-op games => pub, max(r) where co = yes
  How do Oakbox and Puzzle Fox compare on total wishlists? => pub, sum(wish) where pub in ('Oakbox', 'Puzzle Fox')
  What is the best rated worker placement game under 50 in price? => name where mech = 'Worker Placement' and p < 50 sort r desc limit 1
  names of the 10 most owned games for 2 players => name where mx = 2 sort own desc limit 10
  Which designer has the most games with Lantern Games? => des, count where pub = 'Lantern Games' sort count desc limit 1
  themes from cheapest to dearest on average => th, avg(p) sort avg(p) asc
  Who published the most complex fantasy game? => pub where th = 'Fantasy' sort cx desc limit 1
  three worst rated cooperative games, all columns => * where co = yes sort r asc limit 3
  How many space games came out each year from 2015? => yr, count where th = 'Space' and yr >= 2015
  average play time for games published in the 90s => avg(time) where yr = {the 90s}
  Which year's releases have the highest average rating? => yr, avg(r) sort avg(r) desc limit 1
  earliest year for a deck building title => min(yr) where mech = 'Deck Building'
  Which Red Meeple games were released in the last 5 years? => name where pub = 'Red Meeple' and yr = {last 5 years}
  total owners, games from 2000 up to 2009 => sum(own) where yr between 2000 and 2009
  Which games have more wishlists than owners? => name where wish > own
  count of titles starting with Castle => count where name starts 'Castle'
  Which games rated above 7 have no designer credited? => name where r > 7 and des blank
  tile placement games longer than average => * where mech = 'Tile Placement' and time > avg
  How many Oakbox games are cooperative or have complexity below 2? => count where pub = 'Oakbox' and (co = yes or cx < 2)
  mean rating for themes besides fantasy and space => avg(r) where th not in ('Fantasy', 'Space')
  Which designers have at least 3 games rated over 7.5? => des, count where r > 7.5 having count >= 3
  publishers whose co-op games average more than 60 minutes => pub, avg(time) where co = yes having avg(time) > 60
  Which mechanics have fewer than 20,000 owners in total among farming games? => mech, sum(own) where th = 'Farming' having sum(own) < 20000
  designers who worked with 2+ publishers => des, distinct(pub) having distinct(pub) >= 2
  Which themes have no fewer than 5 games and an average rating above 7? => th, count, avg(r) having count >= 5 and avg(r) > 7
  What percentage of games published after 2015 are cooperative? => portion(count if co = yes) where yr > 2015
  publisher share of owners in the trains theme => pub, share(sum(own)) where th = 'Trains'
  For each mechanic, what proportion of games run longer than 90 minutes? => mech, portion(count if time > 90)
  % of wishlists going to games above 80 in price => portion(sum(wish) if p > 80)
  What share of Puzzle Fox's catalogue does each theme make up? => th, share(count) where pub = 'Puzzle Fox'
  Which game gives the best rating for its price, rating divided by price? => name sort r / p desc limit 1
  owners times price, summed per publisher => pub, sum(own * p)
  Show the title and play time per player for the auction games. => name, time / mx where mech = 'Auction'
  total wishlists ÷ total owners for each theme => th, sum(wish) / sum(own)
  How much more does the priciest space game cost than the cheapest? => max(p) - min(p) where th = 'Space'
  games with owners plus wishlists over 50,000 => * where own + wish > 50000
  What are the two best rated titles in each theme? => th, name sort r desc limit 2 per th
  running count of Lantern Games releases by year => yr, running(count) where pub = 'Lantern Games'
  How has the average price changed versus the previous publication year? => yr, change(avg(p))
  each publisher's most used mechanic => pub, mech, count sort count desc limit 1 per pub
  What is the percentage growth in cooperative releases per year? => yr, growth(count) where co = yes
  titles and ratings of 4-player games, highest rating first => name, r where mx = 4 sort r desc
  How many games have a complexity of at most 2.5 and a rating of at least 7? => count where cx <= 2.5 and r >= 7
  What would it cost to buy every farming game, adding up the prices? => sum(p) where th = 'Farming'
  Which games have won an award? => none
