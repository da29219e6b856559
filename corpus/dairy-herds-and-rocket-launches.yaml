workbook: dairy-herd-recording
tables:
  cows:
    names: Cows; herd_records
    rows: cow/cows; animal/animals
    columns:
      tag: id | Ear Tag; ear_tag | tag
      name: name | Cow Name; cow_name | name | values Daisy; Buttercup; Marigold; Hazel; Bramble; Primrose
      br: category | Breed; breed | breed | values Holstein=Holsteins; Jersey=Jerseys; Ayrshire=Ayrshires; Brown Swiss
      herd: category | Herd; herd | herd | values Top Barn; Low Meadow; Home Farm; Riverside
      sire: category blanks | Sire; sire_name | sire; bull | values Atlas; Baron; Cosmo; Duke
      dob: date 2013..2022 | Birth Date; birth_date | birth date | high youngest | low oldest | verbs born
      calv: date 2023..2025 | Last Calving; last_calving | calving date | verbs calved
      lac: grade 1..8 | Lactation; lactation_no | lactation
      milk: amount 3200..13000 | Milk Yield; milk_litres | milk; yield | high highest yielding | low lowest yielding | units litres | verbs produced
      fat: percent 3.0..6.2 | Butterfat; butterfat_pct | fat
      pro: percent 2.8..4.3 | Protein; protein_pct | protein
      kg: level 380..820 | Weight; weight_kg | weight | high heaviest | low lightest | more heavier than | less lighter than | units kg
      feed: money 700..2600 | Feed Cost; feed_cost | feed cost; feed
      preg: flag | Pregnant; in_calf | pregnancy | yes are pregnant; are in calf | no are not pregnant
questions: |
  How much milk did Marigold produce? => milk where name = 'Marigold'
  breed, sire and birth date for tag 4412 => br, sire, dob where tag = 4412
  Which Jerseys in Low Meadow are pregnant? => name where br = 'Jersey' and herd = 'Low Meadow' and preg = yes
  sires used in the Top Barn herd => distinct sire where herd = 'Top Barn'
  Bring up Atlas's daughters that yield above 10,000 litres. => * where sire = 'Atlas' and milk > 10000
  tags and weights of Ayrshires in lactation 1 => tag, kg where br = 'Ayrshire' and lac = 1
  What is the average butterfat of Holsteins at Home Farm? => avg(fat) where br = 'Holstein' and herd = 'Home Farm'
  Riverside milk total from cows in calf => sum(milk) where herd = 'Riverside' and preg = yes
  How many cows heavier than 700 kg are not pregnant? => count where kg > 700 and preg = no
  breeds kept at Home Farm, how many => distinct(br) where herd = 'Home Farm'
  What is the best protein figure among Brown Swiss sired by Duke? => max(pro) where br = 'Brown Swiss' and sire = 'Duke'
  median feed cost from lactation 4 upward => median(feed) where lac >= 4
  What is the average yield at each lactation for Holsteins? => lac, avg(milk) where br = 'Holstein'
  head count by herd and breed => herd, br, count
  For each sire, what are the mean fat and mean protein of the Jerseys? => sire, avg(fat), avg(pro) where br = 'Jersey'
  feed bill per herd for cows not pregnant => herd, sum(feed) where preg = no
  How do Baron and Cosmo compare on median milk yield? => sire, median(milk) where sire in ('Baron', 'Cosmo')
  Which is the highest yielding cow in Top Barn? => name where herd = 'Top Barn' sort milk desc limit 1
  lightest 5 pregnant Holsteins => * where preg = yes and br = 'Holstein' sort kg asc limit 5
  Which breed has the richest milk by average butterfat at Riverside? => br, avg(fat) where herd = 'Riverside' sort avg(fat) desc limit 1
  herds from least to most total milk => herd, sum(milk) sort sum(milk) asc
  Who is the sire of the oldest Ayrshire? => sire where br = 'Ayrshire' sort dob asc limit 1
  2 bulls with most daughters in Low Meadow => sire, count where herd = 'Low Meadow' sort count desc limit 2
  How many cows calved in each month of 2024 at Home Farm? => month(calv), count where calv = {2024} and herd = 'Home Farm'
  avg yield of cows born in 2019 => avg(milk) where dob = {2019}
  Which cows last calved before July 2024 and are not pregnant? => name where calv < {July 2024} and preg = no
  most recent calving date per herd => herd, max(calv)
  Which birth year has the highest average weight among Jerseys? => year(dob), avg(kg) where br = 'Jersey' sort avg(kg) desc limit 1
  calvings in the last 45 days, by breed => br, count where calv = {last 45 days}
  Which cows have a higher protein than butterfat percentage? => name where pro > fat
  Holsteins with unknown sire, count => count where br = 'Holstein' and sire blank
  List the Riverside cows that yield less than the average. => * where herd = 'Riverside' and milk < avg
  cows with fat under 3.5% or protein under 3%, Top Barn => * where (fat < 3.5 or pro < 3) and herd = 'Top Barn'
  What is the total milk from all breeds but Holstein and Jersey? => sum(milk) where br not in ('Holstein', 'Jersey')
  number weighing 500-600 kg in lactation 2 or 3 => count where kg between 500 and 600 and lac in (2, 3)
  Which sires have an average yield above 9,000 litres? => sire, avg(milk) having avg(milk) > 9000
  herds with fewer than 15 pregnant cows => herd, count where preg = yes having count < 15
  Which breeds at Home Farm run up over 20,000 in total feed cost? => br, sum(feed) where herd = 'Home Farm' having sum(feed) > 20000
  herds that use at least 3 different sires => herd, distinct(sire) having distinct(sire) >= 3
  At which lactations is the mean butterfat of Ayrshires 4.2% or less? => lac, avg(fat) where br = 'Ayrshire' having avg(fat) <= 4.2
  What is the pregnancy rate in each herd for Holsteins? => herd, portion(count if preg = yes) where br = 'Holstein'
  Jersey contribution to Low Meadow milk, percent => portion(sum(milk) if br = 'Jersey') where herd = 'Low Meadow'
  What percentage of the total feed cost goes to each breed? => br, share(sum(feed))
  proportion of cows born since 2020 yielding over 8000 => portion(count if milk > 8000) where dob >= {2020}
  Which sire has the best pregnancy rate? => sire, portion(count if preg = yes) sort portion(count if preg = yes) desc limit 1
  What is the feed cost per litre in each herd, based on totals? => herd, sum(feed) / sum(milk)
  cow with most milk per kg of weight, Brown Swiss => name where br = 'Brown Swiss' sort milk / kg desc limit 1
  At 0.38 a litre, what is the total milk from Top Barn worth? => sum(milk) * 0.38 where herd = 'Top Barn'
  name and fat plus protein for Duke's daughters => name, fat + pro where sire = 'Duke'
  How big is the gap between the best and worst yield in each breed? => br, max(milk) - min(milk)
  cows with feed cost divided by yield over 0.3 => * where feed / milk > 0.3
  Name the three highest yielding cows of each breed. => br, name sort milk desc limit 3 per br
  running count of calvings by week, Riverside => week(calv), running(count) where herd = 'Riverside'
  How does average yield change from one birth year to the next? => year(dob), change(avg(milk))
  most common breed in each herd among pregnant cows => herd, br, count where preg = yes sort count desc limit 1 per herd
  What was the quarterly percentage growth in Holstein calvings? => quarter(calv), growth(count) where br = 'Holstein'
  What does the youngest cow in Low Meadow weigh? => kg where herd = 'Low Meadow' sort dob desc limit 1
  Which cows were treated for mastitis this year? => none
---
workbook: orbital-launch-manifest
tables:
  launches:
    names: Launches; launch_log
    rows: launch/launches; mission/missions; flight/flights
    columns:
      name: name | Mission; mission_name | mission name; name | values Aurora 3; SkyNet Relay; Terra Scan; Aurora 5; Polar Watch; Lunar Scout
      pro: category | Provider; provider | provider; company | values Astrolift; Kosmo; Red Arc; Zenith Space
      rk: category | Rocket; rocket | rocket; vehicle | values Heron; Heron Heavy; Talon; Vulcanus; Sparrow
      site: category | Launch Site; launch_site | site; spaceport | values Cape Verity; Karoo Range; North Isle | by from
      orb: category | Orbit; orbit | orbit | values LEO; GEO; Polar; Lunar | by to
      cust: category blanks | Customer Type; customer_type | customer | values Commercial; Military; Scientific
      plan: date 2015..2025 | Planned Date; planned_date | planned date | verbs planned; scheduled
      d: date 2015..2025 | Launch Date; launch_date | launch date; date | high latest | low first | verbs launched
      kg: amount 40..24000 | Payload Kg; payload_kg | payload; mass | high heaviest | low lightest | more heavier than | units kg
      sat: amount 1..64 | Satellites; satellite_count | satellites | units satellites
      cost: money 4000000..380000000 | Cost; launch_cost | cost | high most expensive | low cheapest
      res: category | Outcome; outcome | outcome; result | values Success=successful; Failure=failed; Partial
      re: flag | Reused Booster; booster_reused | reuse | yes reused a booster | no used a new booster
questions: |
  Which rocket carried Polar Watch, and from which site? => rk, site where name = 'Polar Watch'
  Terra Scan outcome and launch date => res, d where name = 'Terra Scan'
  Which Kosmo missions to GEO failed? => name where pro = 'Kosmo' and orb = 'GEO' and res = 'Failure'
  rockets flown from North Isle with military customers => distinct rk where site = 'North Isle' and cust = 'Military'
  Show every lunar launch that reused a booster. => * where orb = 'Lunar' and re = yes
  How many satellites has Astrolift put into LEO on successful flights? => sum(sat) where pro = 'Astrolift' and orb = 'LEO' and res = 'Success'
  Talon average cost, commercial => avg(cost) where rk = 'Talon' and cust = 'Commercial'
  How many launches from Cape Verity carried 20 or more satellites? => count where site = 'Cape Verity' and sat >= 20
  providers with a failure, count => distinct(pro) where res = 'Failure'
  What is the maximum payload a Sparrow has taken to polar orbit? => max(kg) where rk = 'Sparrow' and orb = 'Polar'
  median payload for scientific missions on a new booster => median(kg) where cust = 'Scientific' and re = no
  How many successful launches does each provider have? => pro, count where res = 'Success'
  payload mass by orbit and site since 2021 => orb, site, sum(kg) where d >= {2021}
  For each rocket going to GEO, what are the average cost and average payload? => rk, avg(cost), avg(kg) where orb = 'GEO'
  outcome breakdown for Vulcanus => res, count where rk = 'Vulcanus'
  How does the median cost compare for reused and new boosters at Red Arc? => re, median(cost) where pro = 'Red Arc'
  What was the heaviest mission launched from Karoo Range? => name where site = 'Karoo Range' sort kg desc limit 1
  three cheapest rockets on average for LEO => rk, avg(cost) where orb = 'LEO' sort avg(cost) asc limit 3
  Which provider deployed the most satellites in 2023? => pro, sum(sat) where d = {2023} sort sum(sat) desc limit 1
  Zenith Space's latest 5 launches => * where pro = 'Zenith Space' sort d desc limit 5
  What was the outcome of the first Heron Heavy flight? => res where rk = 'Heron Heavy' sort d asc limit 1
  sites ordered by number of military launches, most first => site, count where cust = 'Military' sort count desc
  How many launches did each provider make per year? => pro, year(d), count
  spend on scientific missions launched 2017 through 2019 => sum(cost) where cust = 'Scientific' and d between {2017} and {2019}
  Which missions were planned for 2020 but launched after 2020? => name where plan = {2020} and d > {2020}
  date of Kosmo's last failure => max(d) where pro = 'Kosmo' and res = 'Failure'
  Which quarter had the most launches from Cape Verity? => quarter(d), count where site = 'Cape Verity' sort count desc limit 1
  December launches across all years, by site => site, count where d = {December}
  How many Astrolift missions launched later than their planned date? => count where pro = 'Astrolift' and d > plan
  total payload on rockets whose name starts with Heron => sum(kg) where rk starts 'Heron'
  Which successful launches have no customer type given? => * where res = 'Success' and cust blank
  flights that were not a success and cost more than average => * where res != 'Success' and cost > avg
  How many launches went to lunar orbit or carried over 15,000 kg? => count where (orb = 'Lunar' or kg > 15000)
  mean cost of missions with Aurora in the name => avg(cost) where name contains 'Aurora'
  Which rockets have failed at least twice? => rk, count where res = 'Failure' having count >= 2
  providers whose LEO payload totals over 100,000 kg => pro, sum(kg) where orb = 'LEO' having sum(kg) > 100000
  In which years did North Isle host fewer than 4 launches? => year(d), count where site = 'North Isle' having count < 4
  rockets averaging under 30 million per commercial launch => rk, avg(cost) where cust = 'Commercial' having avg(cost) < 30000000
  Which providers have reached more than 2 different orbits successfully? => pro, distinct(orb) where res = 'Success' having distinct(orb) > 2
  What is the success rate of each rocket since 2019? => rk, portion(count if res = 'Success') where d >= {2019}
  booster reuse rate by launch year for Astrolift => year(d), portion(count if re = yes) where pro = 'Astrolift'
  What percentage of the payload mass to GEO did each provider carry? => pro, share(sum(kg)) where orb = 'GEO'
  military share of total cost at Karoo Range => portion(sum(cost) if cust = 'Military') where site = 'Karoo Range'
  What proportion of launches took place on their planned date? => portion(count if d = plan)
  What is total cost divided by total payload for each rocket? => rk, sum(cost) / sum(kg)
  average slip in days, launch date minus planned date, by provider => pro, avg(d - plan)
  Which successful mission had the lowest cost per kg? => name where res = 'Success' sort cost / kg asc limit 1
  mission and payload per satellite for polar launches => name, kg / sat where orb = 'Polar'
  Which launches came more than 180 days after the planned date? => * where d - plan > 180
  8% of the total cost of Red Arc launches => sum(cost) * 0.08 where pro = 'Red Arc'
  Show the most expensive launch to each orbit. => * sort cost desc limit 1 per orb
  cumulative satellites by year, successful launches => year(d), running(sum(sat)) where res = 'Success'
  By what percentage did commercial launches increase each year? => year(d), growth(count) where cust = 'Commercial'
  two most flown rockets at each site => site, rk, count sort count desc limit 2 per site
  What is the year-to-year difference in average Talon cost? => year(d), change(avg(cost)) where rk = 'Talon'
  Kosmo launches costing 50 million to 120 million => * where pro = 'Kosmo' and cost between 50000000 and 120000000
  How many astronauts flew on Lunar Scout? => none
