workbook: electric-bike-tests
tables:
  bikes:
    names: Bikes; ebike_test_results; EBikeModels
    rows: bike/bikes; model/models
    columns:
      name: name | Model; model_name; ModelName | name | values Volt Tour 5; Urbano S; Ridgeline X; Foldaway 20; Haul Max; Breeze Step; Comet Lite
      make: category | Brand; brand; Manufacturer | brand; maker | values Arden; Kestrel; Novelo; Tarka; Zephyr | by from; made by
      type: category | Category; bike_type; Style | category; style | values Commuter; Mountain=off-road; Folding=foldable; Cargo; Touring
      frame: category | FrameMaterial; frame_material; Frame | frame material; frame | values Aluminium=alloy; Steel; Carbon
      motor: category | MotorPosition; motor_position; Drive | motor position | values Mid=mid-drive; Rear=rear-hub; Front=front-hub
      gears: grade 1..12 | Gears; num_gears; Speeds | gears | units gears
      warr: grade 1..5 | WarrantyYears; warranty_years; Guarantee | warranty; guarantee
      list: price 900..7500 | ListPrice; list_price; RRP | list price; recommended price
      street: price 750..7500 | StreetPrice; street_price; SellingPrice | street price; selling price
      claim: level 40..180 | ClaimedRange; range_claimed_km; AdvertisedRange | claimed range; advertised range | units km
      real: level 25..170 | TestedRange; range_tested_km; MeasuredRange | tested range; real range | units km
      hmin: level 145..175 | MinRiderHeight; rider_height_from; RiderHeightMin | minimum rider height
      hmax: level 175..205 | MaxRiderHeight; rider_height_to; RiderHeightMax | maximum rider height
      kg: level 13.0..42.0 | Weight; weight_kg; BikeWeight | weight | high heaviest | low lightest | more heavier than | less lighter than | units kg
      load: level 100..220 | MaxLoad; max_load_kg; Payload | payload; carrying capacity
      comf: level 1.0..10.0 | ComfortScore; comfort_score; ComfortRating | comfort | high most comfortable
      hand: level 1.0..10.0 | HandlingScore; handling_score; HandlingRating | handling
      brake: level 1.0..10.0 | BrakingScore; braking_score; BrakeRating | braking; brakes
      sold: amount 50..9000 | UnitsSold; units_sold; Sales | units sold; sales | high best-selling | verbs sold
      ret: amount 0..400 | UnitsReturned; units_returned; Returns | returns; units returned | verbs returned
      rem: flag | RemovableBattery; battery_removable; DetachableBattery | removable battery | yes have a removable battery | no have a fixed battery
      susp: flag | Suspension; has_suspension; Suspended | suspension | yes have suspension | no are rigid; lack suspension
      rec: flag | Recalled; was_recalled; SafetyRecall | recall | yes were recalled | no were never recalled
      disc: flag | Discontinued; is_discontinued; EndOfLine | discontinuation | yes are discontinued; are no longer made | no are still made; are current
questions: |
  How many foldable alloy bikes have a removable battery? => count where type = 'Folding' and frame = 'Aluminium' and rem = yes
  What percentage of mid-drive models have been recalled? => portion(count if rec = yes) where motor = 'Mid'
  Which maker has discontinued the largest share of its models? => make, portion(count if disc = yes) sort portion(count if disc = yes) desc limit 1
  Which bikes went further in testing than advertised? => name where real > claim
  Rank the brands by the percentage of their bikes that fall short of the claimed range. => make, portion(count if real < claim) sort portion(count if real < claim) desc
  How many current models sell below their recommended price? => count where disc = no and street < list
  Name the touring bikes that score better for handling than for comfort. => name where type = 'Touring' and hand > comf
  Return rate for each brand, as total returns over total units sold => make, sum(ret) / sum(sold)
  Across cargo bikes, what is total units returned divided by total sales? => sum(ret) / sum(sold) where type = 'Cargo'
  Median selling price for makers with at least 8 models => make, median(street), count having count >= 8
  Styles that sold more than 20,000 units altogether, with their average weight => type, sum(sold), avg(kg) having sum(sold) > 20000
  What are the two lightest bikes in each category? => type, name sort kg asc limit 2 per type
  Each brand's best-selling model and its sales => make, name, sold sort sold desc limit 1 per make
  Which steel bikes are lighter than the average bike? => name where frame = 'Steel' and kg < avg
  Count the recalled models with above-average brakes. => count where rec = yes and brake > avg
  Average comfort, handling and braking for each motor position => motor, avg(comf), avg(hand), avg(brake)
  cheapest, median and dearest street price per style => type, min(street), median(street), max(street)
  How many brands offer a carbon off-road bike? => distinct(make) where frame = 'Carbon' and type = 'Mountain'
  List model, warranty and list price, longest warranty first and then lowest list price. => name, warr, list sort warr desc, list asc
  Sort the commuter bikes by brand and then by tested range, furthest first. => * where type = 'Commuter' sort make asc, real desc
  What are the minimum and maximum rider heights for the Urbano S? => hmin, hmax where name = 'Urbano S'
  Which models have a minimum rider height of 155 or less and a payload of at least 130? => name where hmin <= 155 and load >= 130
  What's the highest maximum rider height among folding bikes? => max(hmax) where type = 'Folding'
  Average of the minimum rider height by maker => make, avg(hmin)
  Which bike suits the widest span of rider heights? => name sort hmax - hmin desc limit 1
  Which brand exaggerates range the most on average, claimed minus tested? => make, avg(claim - real) sort avg(claim - real) desc limit 1
  The five biggest discounts, list price less street price, by model name => name sort list - street desc limit 5
  What proportion of units sold were models that got recalled? => portion(sum(sold) if rec = yes)
  Market share of each maker within commuter bikes, by units sold => make, share(sum(sold)) where type = 'Commuter'
  Of the bikes with a street price under 2000, what percent have suspension? => portion(count if susp = yes) where street < 2000
  Which is the most comfortable rigid bike that is still made? => name where susp = no and disc = no sort comf desc limit 1
  Is real range better with a fixed battery? Compare the medians. => rem, median(real)
  How many Kestrel models have 9 or more gears and weigh under 22 kg? => count where make = 'Kestrel' and gears >= 9 and kg < 22
  recall rate by length of guarantee => warr, portion(count if rec = yes)
  How many rear-hub units did Tarka sell? => sum(sold) where motor = 'Rear' and make = 'Tarka'
  How many rear-hub models does Tarka have? => count where motor = 'Rear' and make = 'Tarka'
  Brands with more than 2 recalled models, and the units those models sold => make, count, sum(sold) where rec = yes having count > 2
  In each style, the top two makers by units sold => type, make, sum(sold) sort sum(sold) desc limit 2 per type
  Number of different frame materials each brand uses => make, distinct(frame)
  Bikes that are either recalled or discontinued and list above 4,000 => * where (rec = yes or disc = yes) and list > 4000
  mean carrying capacity by frame and style => frame, type, avg(load)
  Selling price against tested range, coloured by brand => street, real, make
  Which bike charges fastest? => none
  Where are Novelo bikes assembled? => none
---
workbook: mobile-game-players
tables:
  players:
    names: Players; player_features; PlayerChurn
    rows: player/players; user/users
    columns:
      id: id | PlayerID; user_id; AccountID | player number
      sex: category | Gender; gender; Sex | gender; sex | values Female=women; Male=men
      age: level 16..70 | Age; age; PlayerAge | age | high oldest | low youngest | more older than | less younger than
      land: country | Country; country; Market | country; market | values Japan=Japanese; France=French; Mexico=Mexican; Sweden=Swedish; Turkey=Turkish | by in; from
      os: category | Platform; platform; DeviceOS | platform; device | values iOS=iPhone; Android; Web=browser | by on
      src: category | AcquisitionSource; install_source; Source | source; acquisition channel | values Organic; Paid Ad=ads; Referral=referred; Influencer=influencers
      lvl: grade 1..30 | CurrentLevel; current_level; Level | level
      vip: grade 0..5 | VIPTier; vip_tier; LoyaltyTier | VIP tier; loyalty tier
      dinst: level 1..900 | DaysSinceInstall; days_since_install; AccountAgeDays | days since installing; account age
      dlog: level 0..200 | DaysSinceLogin; days_since_last_login; IdleDays | days since last login; inactivity
      dbuy: level blanks 0..400 | DaysSincePurchase; days_since_last_purchase; PurchaseRecency | days since last purchase
      wins: amount 0..900 | MatchesWon; wins; NumWins | wins; victories | verbs won
      loss: amount 0..900 | MatchesLost; losses; NumLosses | losses; defeats | verbs lost
      cearn: amount 0..90000 | CoinsEarned; coins_earned; CoinsIn | coins earned
      cspent: amount 0..90000 | CoinsSpent; coins_spent; CoinsOut | coins spent
      gs: amount 0..300 | GiftsSent; gifts_sent; GiftsOut | gifts sent | verbs gave
      gr: amount 0..300 | GiftsReceived; gifts_received; GiftsIn | gifts received | verbs received
      iap: money 0..1500 | PurchaseRevenue; iap_revenue; InAppRevenue | purchase revenue; in-app purchases
      ad: money 0..90 | AdRevenue; ad_revenue; AdvertIncome | ad revenue; advertising income
      cac: money 0..25 | AcquisitionCost; acquisition_cost; CostToAcquire | acquisition cost; cost to acquire
      tut: flag | FinishedTutorial; tutorial_complete; TutorialDone | tutorial completion | yes finished the tutorial | no skipped the tutorial
      guild: flag | InGuild; guild_member; JoinedClan | guild membership | yes joined a guild; are in a clan | no play solo
      ban: flag | Banned; is_banned; Suspended | ban | yes were banned; got suspended | no were never banned
      gone: flag | Uninstalled; churned; DeletedApp | churn; uninstall | yes uninstalled; quit; deleted the game | no are still playing; kept the app
questions: |
  How many Japanese women on iPhone are still playing? => count where land = 'Japan' and sex = 'Female' and os = 'iOS' and gone = no
  Out of everyone who skipped the tutorial, what percent deleted the game? => portion(count if gone = yes) where tut = no
  Churn rate by acquisition channel, sorted from lowest to highest => src, portion(count if gone = yes) sort portion(count if gone = yes) asc
  In which market is the share of banned Android users highest? => land, portion(count if ban = yes) where os = 'Android' sort portion(count if ban = yes) desc limit 1
  What proportion of clan members have more victories than defeats? => portion(count if wins > loss) where guild = yes
  Which users have spent more coins than they earned? => * where cspent > cearn
  How many solo players sent more gifts than they got? => count where guild = no and gs > gr
  For each source, the percentage of players whose in-app purchases exceed their acquisition cost => src, portion(count if iap > cac)
  Total purchase revenue over total acquisition cost, per country, best first => land, sum(iap) / sum(cac) sort sum(iap) / sum(cac) desc
  overall win to loss ratio in each VIP tier => vip, sum(wins) / sum(loss)
  What's the average ad revenue in countries with over 200 players? => land, avg(ad), count having count > 200
  Sources whose acquisition cost adds up to more than 5000, with the purchase revenue they produced => src, sum(cac), sum(iap) having sum(cac) > 5000
  Show me each platform's top 3 players by wins. => * sort wins desc limit 3 per os
  For each platform, which two countries bring in the most advertising income? => os, land, sum(ad) sort sum(ad) desc limit 2 per os
  How many who quit had above-average in-app purchases? => count where gone = yes and iap > avg
  French players at a lower level than the average => * where land = 'France' and lvl < avg
  Players, median level and total purchase revenue for each gender => sex, count, median(lvl), sum(iap)
  Sum up coins earned and coins spent by loyalty tier. => vip, sum(cearn), sum(cspent)
  What is the median account age of users who uninstalled? => median(dinst) where gone = yes
  On average, how many days is it since the browser players last logged in? => avg(dlog) where os = 'Web'
  How many people kept the app but haven't logged in for more than 30 days? => count where gone = no and dlog > 30
  How many countries have a banned tier 5 player? => distinct(land) where ban = yes and vip = 5
  Player number, level and wins, by level and then wins, highest first => id, lvl, wins sort lvl desc, wins desc
  List suspended users by country, and within a country by purchase revenue descending. => * where ban = yes sort land asc, iap desc
  What percent of organic users have nothing in days since last purchase? => portion(count if dbuy blank) where src = 'Organic'
  What level is player 55012 on? => lvl where id = 55012
  Top 20 users by purchase and ad revenue together => * sort iap + ad desc limit 20
  Average number of matches, won plus lost, for guild members and solo players => guild, avg(wins + loss)
  How much of the purchase revenue, in percent, comes from VIP tier 3 and up? => portion(sum(iap) if vip >= 3)
  Platform split of Mexican users as percentages => os, share(count) where land = 'Mexico'
  Tutorial completion rate by device and source => os, src, portion(count if tut = yes)
  How many men aged 18 to 24 got past level 20? => count where sex = 'Male' and age between 18 and 24 and lvl > 20
  At which level have the most players quit? => lvl, count where gone = yes sort count desc limit 1
  What did it cost in total to acquire the influencer users who later uninstalled? => sum(cac) where src = 'Influencer' and gone = yes
  Countries in which more than 60 percent finished the tutorial => land, portion(count if tut = yes) having portion(count if tut = yes) > 60
  What is the most gifts any Swedish woman has received? => max(gr) where land = 'Sweden' and sex = 'Female'
  How many referred players have never won a match? => count where src = 'Referral' and wins = 0
  Mean age of clan members who aren't on Android => avg(age) where guild = yes and os != 'Android'
  Which markets have players older than 65 in a guild? => distinct land where age > 65 and guild = yes
  What share of all users finished the tutorial and still quit? => portion(count if tut = yes and gone = yes)
  average session length by platform => none
  Which players will churn next? => none
