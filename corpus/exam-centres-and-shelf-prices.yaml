workbook: secondary-school-league-table
tables:
  schools:
    names: Schools; school_results
    rows: school/schools
    columns:
      name: name | School; school_name | name; school | values Oakfield Academy; St Hilda College; Brook High; Linden Academy; Tower Grammar; Moorside High
      boro: category | Borough; borough | borough | values Ashford; Newbury; Redhill; Thornton; Wexley
      type: category | School Type; school_type | type | values State; Private=independent; Faith; Charter
      loc: category | Setting; setting | setting | values Urban; Rural; Suburban
      yr: year 1850..2020 | Founded; year_founded | founding year | high newest | low oldest | verbs founded; opened
      pup: amount 120..2200 | Pupils; enrolment | pupils; students; enrolment | high largest | low smallest | units pupils; students
      cap: amount 150..2400 | Capacity; capacity | capacity; places
      tea: amount 9..160 | Teachers; teachers | teachers
      ma: level 30..98 | Maths Score; maths_score | maths
      rd: level 30..98 | Reading Score; reading_score | reading
      att: percent 78.0..99.0 | Attendance; attendance_rate | attendance
      bud: money 600000..14000000 | Budget; annual_budget | budget; funding
      insp: date 2018..2025 blanks | Last Inspection; last_inspection | inspection date | verbs inspected
      six: flag | Sixth Form; has_sixth_form | sixth form | yes have a sixth form | no have no sixth form
questions: |
  How many pupils attend Brook High? => pup where name = 'Brook High'
  Tower Grammar borough, type and founding year => boro, type, yr where name = 'Tower Grammar'
  Which rural faith schools have a sixth form? => name where loc = 'Rural' and type = 'Faith' and six = yes
  boroughs that have a charter school with 1000+ pupils => distinct boro where type = 'Charter' and pup >= 1000
  I need the names and budgets of the state schools in Wexley. => name, bud where type = 'State' and boro = 'Wexley'
  everything on file for Linden Academy => * where name = 'Linden Academy'
  How many teachers work in Redhill's private schools? => sum(tea) where boro = 'Redhill' and type = 'Private'
  mean maths score, urban schools under 500 pupils => avg(ma) where loc = 'Urban' and pup < 500
  How many schools score at least 80 in both maths and reading? => count where ma >= 80 and rd >= 80
  worst attendance figure among suburban state schools => min(att) where loc = 'Suburban' and type = 'State'
  What is the median budget of a school without a sixth form? => median(bud) where six = no
  number of boroughs with a rural school => distinct(boro) where loc = 'Rural'
  What are the average maths and reading scores for each school type in Ashford? => type, avg(ma), avg(rd) where boro = 'Ashford'
  total enrolment by borough and setting => boro, loc, sum(pup)
  Tell me how many schools with attendance under 90% each borough has. => boro, count where att < 90
  largest budget within each setting, state schools => loc, max(bud) where type = 'State'
  How does median reading score differ between urban and rural schools? => loc, median(rd) where loc in ('Urban', 'Rural')
  avg teachers by sixth form flag in Newbury => six, avg(tea) where boro = 'Newbury'
  Which state school has the best maths score in Thornton? => name where type = 'State' and boro = 'Thornton' sort ma desc limit 1
  five smallest schools that have a sixth form => * where six = yes sort pup asc limit 5
  Which borough comes last on average attendance for charter schools? => boro, avg(att) where type = 'Charter' sort avg(att) asc limit 1
  faith schools in alphabetical order, names only => name where type = 'Faith' sort name asc
  In which borough is the oldest private school? => boro where type = 'Private' sort yr asc limit 1
  top two school types by total budget, rural => type, sum(bud) where loc = 'Rural' sort sum(bud) desc limit 2
  How many schools were last inspected before 2021? => count where insp < {2021}
  inspections per year in Wexley => year(insp), count where boro = 'Wexley'
  What is the average enrolment of schools founded in the 1970s? => avg(pup) where yr = {the 1970s}
  names of urban schools inspected in the past 6 months => name where loc = 'Urban' and insp = {past 6 months}
  When was the latest inspection of a charter school? => max(insp) where type = 'Charter'
  total capacity of schools opened from 2000 on => sum(cap) where yr >= 2000
  Which schools in Ashford have more pupils than their capacity? => name where boro = 'Ashford' and pup > cap
  count of state schools with Academy in the name => count where type = 'State' and name contains 'Academy'
  Which schools have no inspection date and more than 800 pupils? => name where insp blank and pup > 800
  rural schools with below-average budget => * where loc = 'Rural' and bud < avg
  How many non-private schools score under 50 in maths or under 50 in reading? => count where type != 'Private' and (ma < 50 or rd < 50)
  avg attendance where reading beats maths, excluding Redhill => avg(att) where rd > ma and boro != 'Redhill'
  Which boroughs have more than 4 faith schools? => boro, count where type = 'Faith' having count > 4
  school types with average maths of 70 or more in urban settings => type, avg(ma) where loc = 'Urban' having avg(ma) >= 70
  Which boroughs teach fewer than 6,000 pupils in state schools? => boro, sum(pup) where type = 'State' having sum(pup) < 6000
  boroughs whose lowest attendance is still above 88% => boro, min(att) having min(att) > 88
  Find borough and type combinations with at least 3 schools. => boro, type, count having count >= 3
  What percentage of Newbury's pupils go to private schools? => portion(sum(pup) if type = 'Private') where boro = 'Newbury'
  share of schools with pupils above capacity, by borough => boro, portion(count if pup > cap)
  How is the state school budget shared among boroughs, in percent? => boro, share(sum(bud)) where type = 'State'
  fraction of rural schools with a sixth form => portion(count if six = yes) where loc = 'Rural'
  For each setting, what percent of schools score above 75 in maths? => loc, portion(count if ma > 75)
  Which state school has the most pupils per teacher? => name where type = 'State' sort pup / tea desc limit 1
  total budget divided by total pupils for each school type => type, sum(bud) / sum(pup)
  How many spare places, capacity minus pupils, does Thornton have in total? => sum(cap - pup) where boro = 'Thornton'
  name and maths plus reading for charter schools => name, ma + rd where type = 'Charter'
  What is average maths minus average reading in each borough? => boro, avg(ma) - avg(rd)
  schools with budget per pupil above 9000 => * where bud / pup > 9000
  Name the top two schools for reading in every borough. => boro, name sort rd desc limit 2 per boro
  cumulative number of state schools by founding year => yr, running(count) where type = 'State'
  Which borough has the most teachers for each school type? => type, boro, sum(tea) sort sum(tea) desc limit 1 per type
  yearly change in number of inspections, urban schools => year(insp), change(count) where loc = 'Urban'
  Show the school with the lowest attendance in each setting, private ones excluded. => * where type != 'Private' sort att asc limit 1 per loc
  Which school has the highest budget among those with fewer than 40 teachers? => name where tea < 40 sort bud desc limit 1
  school count for attendance from 92% to 96% in Ashford or Wexley => count where att between 92 and 96 and boro in ('Ashford', 'Wexley')
  What is the combined budget of the schools whose names end in High? => sum(bud) where name ends 'High'
  Give me each borough's school count, total pupils and average attendance. => boro, count, sum(pup), avg(att)
  compare maths scores of Brook High and Moorside High => name, ma where name in ('Brook High', 'Moorside High')
  Which three boroughs have the fewest teachers per pupil, using totals? => boro, sum(tea) / sum(pup) sort sum(tea) / sum(pup) asc limit 3
  Who is the head teacher at Oakfield Academy? => none
---
workbook: grocery-price-checks
tables:
  checks:
    names: Price Checks; shelf_prices
    rows: price check/price checks; observation/observations; record/records
    columns:
      d: date 2022..2025 | Date; survey_date | date | high latest | low earliest | verbs checked; recorded
      item: category | Item; item_name | item; product | values Whole Milk; Brown Rice; Olive Oil; Eggs; White Rice; Sunflower Oil; Coffee
      grp: category | Food Group; food_group | food group | values Dairy; Grains; Fats; Drinks
      shop: category | Retailer; retailer | retailer; chain; store | values FreshWay; Penny Mart; Corner Basket; MegaSave | by at
      city: city | City; city | city | values Leeds; Cardiff; Glasgow; Bristol
      tier: category | Brand Tier; brand_tier | tier | values Budget; Standard; Premium
      p: price 0.4..14.0 | Shelf Price; shelf_price | price | high most expensive; dearest | low cheapest | more dearer than | less cheaper than
      list: price 0.5..15.0 | List Price; list_price | list price
      g: level 100..2000 | Pack Size; pack_size | pack size | high biggest
      stock: amount 0..300 blanks | Units In Stock; units_in_stock | stock; units
      promo: flag | On Promotion; on_promo | promotion | yes were on promotion; were on offer | no were not on promotion
questions: |
  What was the shelf price of eggs at MegaSave on 3 April 2024? => p where item = 'Eggs' and shop = 'MegaSave' and d = {3 April 2024}
  retailers carrying premium coffee in Cardiff => distinct shop where tier = 'Premium' and item = 'Coffee' and city = 'Cardiff'
  Which items have been on promotion at Penny Mart? => distinct item where promo = yes and shop = 'Penny Mart'
  date, city and shelf price for olive oil dearer than 10 => d, city, p where item = 'Olive Oil' and p > 10
  Display the Dairy records from Glasgow with 0 units in stock. => * where grp = 'Dairy' and city = 'Glasgow' and stock = 0
  What does whole milk cost on average at FreshWay? => avg(p) where item = 'Whole Milk' and shop = 'FreshWay'
  lowest shelf price seen for brown rice in Leeds => min(p) where item = 'Brown Rice' and city = 'Leeds'
  How many price checks found a budget item on promotion? => count where tier = 'Budget' and promo = yes
  unique items checked at Corner Basket, count => distinct(item) where shop = 'Corner Basket'
  What is the total stock recorded for Drinks in Bristol? => sum(stock) where grp = 'Drinks' and city = 'Bristol'
  median list price of premium Fats => median(list) where tier = 'Premium' and grp = 'Fats'
  Show the average price of coffee at each retailer. => shop, avg(p) where item = 'Coffee'
  min and max shelf price per item in 2024 => item, min(p), max(p) where d = {2024}
  What is the mean price of eggs for every city and brand tier? => city, tier, avg(p) where item = 'Eggs'
  promotions counted by food group at MegaSave => grp, count where promo = yes and shop = 'MegaSave'
  How many cities was each retailer checked in? => shop, distinct(city)
  budget versus premium: median price of white rice => tier, median(p) where tier in ('Budget', 'Premium') and item = 'White Rice'
  Which retailer is cheapest on average for sunflower oil? => shop, avg(p) where item = 'Sunflower Oil' sort avg(p) asc limit 1
  6 dearest observations in Glasgow not on promotion => * where city = 'Glasgow' and promo = no sort p desc limit 6
  Order the cities by average Dairy price, high to low. => city, avg(p) where grp = 'Dairy' sort avg(p) desc
  item most often on promotion at FreshWay => item, count where promo = yes and shop = 'FreshWay' sort count desc limit 1
  What is the latest recorded shelf price of olive oil in Leeds? => p where item = 'Olive Oil' and city = 'Leeds' sort d desc limit 1
  three items with the least total stock at Penny Mart => item, sum(stock) where shop = 'Penny Mart' sort sum(stock) asc limit 3
  Track the average price of eggs month by month since July 2023. => month(d), avg(p) where item = 'Eggs' and d >= {July 2023}
  number of checks last week in Cardiff => count where d = {last week} and city = 'Cardiff'
  In which quarter was coffee most expensive on average? => quarter(d), avg(p) where item = 'Coffee' sort avg(p) desc limit 1
  avg Grains price per retailer per year => shop, year(d), avg(p) where grp = 'Grains'
  When was whole milk first recorded above 2.50? => min(d) where item = 'Whole Milk' and p > 2.5
  promotions seen on Saturdays at Corner Basket, how many => count where promo = yes and d = {Saturdays} and shop = 'Corner Basket'
  How many checks show a shelf price above the list price? => count where p > list
  average price of items containing Rice, outside Bristol => avg(p) where item contains 'Rice' and city != 'Bristol'
  Which MegaSave records lack a stock figure? => * where shop = 'MegaSave' and stock blank
  records that are premium or have pack size over 1500 => * where (tier = 'Premium' or g > 1500)
  How many budget observations were priced above the average? => count where tier = 'Budget' and p > avg
  highest price at retailers other than FreshWay and MegaSave => max(p) where shop not in ('FreshWay', 'MegaSave')
  Which items average more than 5 at Corner Basket? => item, avg(p) where shop = 'Corner Basket' having avg(p) > 5
  retailers with at least 12 promotions in 2024 => shop, count where promo = yes and d = {2024} having count >= 12
  Which items have a maximum shelf price below 3? => item, max(p) having max(p) < 3
  cities with under 4 different retailers => city, distinct(shop) having distinct(shop) < 4
  In which months did the median price of olive oil exceed 8? => month(d), median(p) where item = 'Olive Oil' having median(p) > 8
  How often, in percent, was coffee on promotion? => portion(count if promo = yes) where item = 'Coffee'
  promotion rate for each retailer in Leeds => shop, portion(count if promo = yes) where city = 'Leeds'
  What share of total stock does each food group hold at FreshWay? => grp, share(sum(stock)) where shop = 'FreshWay'
  percent of 2023 checks with shelf price below list price => portion(count if p < list) where d = {2023}
  Which city has the greatest proportion of premium records? => city, portion(count if tier = 'Premium') sort portion(count if tier = 'Premium') desc limit 1
  What is the average of list price minus shelf price on promotions, by retailer? => shop, avg(list - p) where promo = yes
  stock value, shelf price × units in stock, total for Dairy => sum(p * stock) where grp = 'Dairy'
  Which coffee record has the lowest shelf price divided by pack size? => * where item = 'Coffee' sort p / g asc limit 1
  price range, max less min, for each item in Cardiff => item, max(p) - min(p) where city = 'Cardiff'
  Show the item and its shelf price times 12 for premium Drinks. => item, p * 12 where tier = 'Premium' and grp = 'Drinks'
  count where list price is more than 2 above shelf price => count where list - p > 2
  For each item, which retailer has the lowest average price? => item, shop, avg(p) sort avg(p) asc limit 1 per item
  year-on-year % change in average price of whole milk => year(d), growth(avg(p)) where item = 'Whole Milk'
  By how much did the average Fats price move each quarter? => quarter(d), change(avg(p)) where grp = 'Fats'
  running tally of promotions per month at Penny Mart => month(d), running(count) where promo = yes and shop = 'Penny Mart'
  Give the two cheapest egg records in each city. => * where item = 'Eggs' sort p asc limit 2 per city
  most recent check for every item at MegaSave => * where shop = 'MegaSave' sort d desc limit 1 per item
  What pack sizes does white rice come in? => distinct g where item = 'White Rice'
  standard tier checks priced 1.50 to 3.00 in Glasgow => * where tier = 'Standard' and p between 1.5 and 3 and city = 'Glasgow'
  Which items have a name ending in Oil? => distinct item where item ends 'Oil'
  average shelf price up to and including 2023 for Drinks => avg(p) where d <= {2023} and grp = 'Drinks'
  What is the average price of bananas in Leeds? => avg(p) where item = missing 'bananas' and city = 'Leeds'
  Which supplier delivers the eggs to FreshWay? => none
