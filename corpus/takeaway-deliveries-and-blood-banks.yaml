workbook: meal-delivery-orders
tables:
  orders:
    names: Deliveries; food_orders
    rows: order/orders; delivery/deliveries
    columns:
      id: id | Order ID; order_id | order number
      t: datetime 2023..2025 | Order Time; order_time | time; date | high latest | low earliest | verbs ordered; placed
      rest: category | Restaurant; restaurant | restaurant | values Taco Loco; Sushi Go; Burger Barn; Curry House; Pasta House | by from
      cui: category | Cuisine; cuisine | cuisine | values Mexican; Japanese; American; Indian; Italian
      cust: person | Customer; customer | customer
      rider: firstname | Rider; rider | rider; courier | values Kofi; Marta; Jin; Pablo
      veh: category | Vehicle; vehicle | vehicle | values Bicycle=bike; Scooter; Car | by by
      km: level 0.3..14.0 | Distance; distance_km | distance | high farthest | low nearest | more farther than | units km
      prep: level 4..45 | Prep Minutes; prep_minutes | prep time
      ride: level 3..60 | Travel Minutes; travel_minutes | travel time
      val: money 6.0..140.0 | Order Value; order_value | value; sales | high biggest | low smallest | verbs spent
      fee: money 0.0..8.0 | Delivery Fee; delivery_fee | fee; fees
      r: level 1..5 blanks | Rating; rating | rating; stars
      late: flag | Late; was_late | late | yes were late | no were on time
questions: |
  Which rider delivered order 60318, and how far was it? => rider, km where id = 60318
  restaurant and value of order 44902 => rest, val where id = 44902
  Which restaurants has Emma Novak ordered from? => distinct rest where cust = 'Emma Novak'
  late scooter deliveries from Sushi Go => * where late = yes and veh = 'Scooter' and rest = 'Sushi Go'
  I'd like the order IDs and riders for Indian orders rated 2 or lower. => id, rider where cui = 'Indian' and r <= 2
  vehicles Kofi has used => distinct veh where rider = 'Kofi'
  What is the average prep time at Burger Barn for orders over 40? => avg(prep) where rest = 'Burger Barn' and val > 40
  fees collected on late Mexican orders, total => sum(fee) where late = yes and cui = 'Mexican'
  How many customers ordered Japanese food in March 2024? => distinct(cust) where cui = 'Japanese' and t = {March 2024}
  bike deliveries farther than 8 km, number => count where veh = 'Bicycle' and km > 8
  What is Marta's longest travel time on an on-time delivery? => max(ride) where rider = 'Marta' and late = no
  median order value with a delivery fee of 0 => median(val) where fee = 0
  What rating does each restaurant average on late orders? => rest, avg(r) where late = yes
  sales by cuisine and vehicle last year => cui, veh, sum(val) where t = {last year}
  For each rider, show deliveries made, total distance and average rating. => rider, count, sum(km), avg(r)
  mean travel time per vehicle, under 3 km => veh, avg(ride) where km < 3
  How do Jin and Pablo compare on the number of late deliveries? => rider, count where rider in ('Jin', 'Pablo') and late = yes
  unique customers for each cuisine on weekends => cui, distinct(cust) where t = {weekends}
  Which restaurant is slowest, by average prep time, for Italian? => rest, avg(prep) where cui = 'Italian' sort avg(prep) desc limit 1
  top 20 customers by spend at Curry House => cust, sum(val) where rest = 'Curry House' sort sum(val) desc limit 20
  Who was the rider on the farthest bicycle delivery? => rider where veh = 'Bicycle' sort km desc limit 1
  smallest 3 orders delivered by car => * where veh = 'Car' sort val asc limit 3
  Rank the riders by average rating on Taco Loco orders. => rider, avg(r) where rest = 'Taco Loco' sort avg(r) desc
  least ordered cuisine in 2025 => cui, count where t = {2025} sort count asc limit 1
  Which restaurant did Emma Novak order from most recently? => rest where cust = 'Emma Novak' sort t desc limit 1
  At which hour do American orders peak? => hour(t), count where cui = 'American' sort count desc limit 1
  Friday sales after 8pm => sum(val) where t = {Friday} and t > {8pm}
  How many late orders were there per week in November 2024? => week(t), count where late = yes and t = {November 2024}
  average travel time by weekday for scooters => weekday(t), avg(ride) where veh = 'Scooter'
  When did Pablo make his first delivery? => min(t) where rider = 'Pablo'
  today's orders from Pasta House => * where t = {today} and rest = 'Pasta House'
  What were Sushi Go's sales in Q3 2023 and Q3 2024? => quarter(t), sum(val) where rest = 'Sushi Go' and t in ({Q3 2023}, {Q3 2024})
  On how many Burger Barn orders did prep take longer than travel? => count where rest = 'Burger Barn' and prep > ride
  late orders left unrated => * where late = yes and r blank
  What are the total sales of restaurants whose name ends with House? => sum(val) where rest ends 'House'
  Kofi's deliveries with above-average distance => * where rider = 'Kofi' and km > avg
  How many Indian orders were late or rated 1? => count where cui = 'Indian' and (late = yes or r = 1)
  avg fee, neither car nor scooter => avg(fee) where veh not in ('Car', 'Scooter')
  Which orders were worth between 50 and 80 and not from Taco Loco? => * where val between 50 and 80 and rest != 'Taco Loco'
  Which customers placed at least 6 orders last month? => cust, count where t = {last month} having count >= 6
  riders with average rating below 4 on bike => rider, avg(r) where veh = 'Bicycle' having avg(r) < 4
  Which restaurants have had more than 15 late orders? => rest, count where late = yes having count > 15
  customers who tried over 3 cuisines => cust, distinct(cui) having distinct(cui) > 3
  On which days did Mexican sales go above 800? => day(t), sum(val) where cui = 'Mexican' having sum(val) > 800
  restaurants with 50+ orders and mean prep under 20 => rest, count, avg(prep) having count >= 50 and avg(prep) < 20
  What is each rider's late rate on deliveries farther than 5 km? => rider, portion(count if late = yes) where km > 5
  cuisine share of sales this quarter => cui, share(sum(val)) where t = {this quarter}
  What percentage of Curry House orders got 5 stars? => portion(count if r = 5) where rest = 'Curry House'
  portion of delivery fees earned by car => portion(sum(fee) if veh = 'Car')
  At which hour is the percentage of late orders the highest? => hour(t), portion(count if late = yes) sort portion(count if late = yes) desc limit 1
  on-time rate by month for Jin => month(t), portion(count if late = no) where rider = 'Jin'
  What is the average of prep plus travel time for each restaurant? => rest, avg(prep + ride)
  total fees over total order value, per cuisine => cui, sum(fee) / sum(val)
  How many orders took more than 60 minutes, prep and travel together? => count where prep + ride > 60
  30% commission on Pasta House's total sales in 2024 => sum(val) * 0.3 where rest = 'Pasta House' and t = {2024}
  Which scooter delivery had the most travel minutes per km? => * where veh = 'Scooter' sort ride / km desc limit 1
  order id and value plus fee for Emma Novak => id, val + fee where cust = 'Emma Novak'
  Who are the two best customers of each restaurant by sales? => rest, cust, sum(val) sort sum(val) desc limit 2 per rest
  cumulative deliveries by day for Marta in May 2024 => day(t), running(count) where rider = 'Marta' and t = {May 2024}
  What was the week-over-week growth in Japanese sales? => week(t), growth(sum(val)) where cui = 'Japanese'
  each rider's farthest delivery => * sort km desc limit 1 per rider
  How did the monthly count of late orders change from the previous month? => month(t), change(count) where late = yes
  top cuisine by order count for each weekday => weekday(t), cui, count sort count desc limit 1 per weekday(t)
  Which dish is ordered most often at Taco Loco? => none
---
workbook: blood-donation-sessions
tables:
  don:
    names: Donations; blood_donations
    rows: donation/donations
    columns:
      no: code | Donation No; donation_no | donation number
      who: person | Donor; donor_name | donor
      bg: category | Blood Group; blood_group | blood group; blood type | values O Positive; O Negative; A Positive; B Negative; AB Positive
      sex: category | Sex; sex | sex | values F=women; M=men
      age: level 17..70 | Age; donor_age | age | high oldest | low youngest | more older than | less younger than
      ctr: category | Centre; centre | centre; site | values Town Hall; University; Mobile Unit; West End | by at
      kind: category | Component; component | component | values Whole Blood; Plasma; Platelets
      d: date 2022..2025 | Donation Date; donation_date | date | high latest | low earliest | verbs donated; collected
      used: date 2022..2025 blanks | Issued Date; issued_date | issue date | verbs issued
      ml: amount 200..800 | Volume; volume_ml | volume | high largest | low smallest | units ml
      hb: level 11.0..18.0 | Haemoglobin; haemoglobin | haemoglobin; Hb
      kg: level 50..125 | Weight; weight_kg | weight | high heaviest | low lightest | units kg
      first: flag | First Time; first_time | first time | yes were first-time donations | no were repeat donations
questions: |
  Who gave donation BD-90233, and what volume was taken? => who, ml where no = 'BD-90233'
  Tomas Berg's donation dates and haemoglobin => d, hb where who = 'Tomas Berg'
  Which O Negative donors have given platelets? => distinct who where bg = 'O Negative' and kind = 'Platelets'
  first time plasma donations at the University => * where first = yes and kind = 'Plasma' and ctr = 'University'
  Which blood groups were collected by the Mobile Unit on 4 April 2024? => distinct bg where ctr = 'Mobile Unit' and d = {4 April 2024}
  donation no and age for women with Hb under 12 => no, age where sex = 'F' and hb < 12
  How much A Positive whole blood has been collected? => sum(ml) where bg = 'A Positive' and kind = 'Whole Blood'
  mean haemoglobin, men older than 55 => avg(hb) where sex = 'M' and age > 55
  How many individual donors came to West End last year? => distinct(who) where ctr = 'West End' and d = {last year}
  repeat platelet donations at Town Hall, count => count where first = no and kind = 'Platelets' and ctr = 'Town Hall'
  What is the lowest weight recorded for a plasma donation? => min(kg) where kind = 'Plasma'
  median age for first time donations by women => median(age) where first = yes and sex = 'F'
  What volume of plasma did each centre collect? => ctr, sum(ml) where kind = 'Plasma'
  donations by blood group and component, 2024 => bg, kind, count where d = {2024}
  For men and for women, what are the average Hb and average weight at the University? => sex, avg(hb), avg(kg) where ctr = 'University'
  distinct donors per blood type under age 25 => bg, distinct(who) where age < 25
  How do Town Hall and West End compare on total O Negative volume? => ctr, sum(ml) where ctr in ('Town Hall', 'West End') and bg = 'O Negative'
  oldest age per component, repeat donations => kind, max(age) where first = no
  Who has donated whole blood the most times? => who, count where kind = 'Whole Blood' sort count desc limit 1
  6 donations with lowest haemoglobin at the Mobile Unit => * where ctr = 'Mobile Unit' sort hb asc limit 6
  Which blood group is scarcest by total volume this year? => bg, sum(ml) where d = {this year} sort sum(ml) asc limit 1
  centres by first time donations, most to least => ctr, count where first = yes sort count desc
  What blood group was the largest platelet donation? => bg where kind = 'Platelets' sort ml desc limit 1
  top five women by total volume => who, sum(ml) where sex = 'F' sort sum(ml) desc limit 5
  Which centre has the youngest donors on average for plasma? => ctr, avg(age) where kind = 'Plasma' sort avg(age) asc limit 1
  What was the monthly O Positive volume in 2023? => month(d), sum(ml) where bg = 'O Positive' and d = {2023}
  donations issued in the last 10 days, count => count where used = {last 10 days}
  When did Tomas Berg most recently give plasma? => max(d) where who = 'Tomas Berg' and kind = 'Plasma'
  quietest weekday at Town Hall by donations => weekday(d), count where ctr = 'Town Hall' sort count asc limit 1
  Which donations were collected in December 2023 and issued in January 2024? => * where d = {December 2023} and used = {January 2024}
  first time donations each year per centre => year(d), ctr, count where first = yes
  How much was collected on Saturdays by the Mobile Unit? => sum(ml) where d = {Saturdays} and ctr = 'Mobile Unit'
  How many B Negative donations have no issue date? => count where bg = 'B Negative' and used blank
  total volume for blood groups ending in Negative => sum(ml) where bg ends 'Negative'
  Which donations by men had haemoglobin below the average? => * where sex = 'M' and hb < avg
  donations with age under 20 or over 65, West End => * where (age < 20 or age > 65) and ctr = 'West End'
  What is the average volume for components other than whole blood? => avg(ml) where kind != 'Whole Blood'
  count with Hb outside 12.5 to 16.5 => count where hb not between 12.5 and 16.5
  How many plasma or platelet donations have an issue date? => count where kind in ('Plasma', 'Platelets') and used not blank
  Which donors gave at least 4 times in 2024? => who, count where d = {2024} having count >= 4
  blood groups with under 20,000 ml collected at the University => bg, sum(ml) where ctr = 'University' having sum(ml) < 20000
  At which centres is the average age for first time donations above 35? => ctr, avg(age) where first = yes having avg(age) > 35
  donors who used more than one centre => who, distinct(ctr) having distinct(ctr) > 1
  Which weeks had fewer than 10 platelet donations? => week(d), count where kind = 'Platelets' having count < 10
  women whose mean haemoglobin is 12.5 or lower => who, avg(hb) where sex = 'F' having avg(hb) <= 12.5
  What percentage of the donations at each centre were first time? => ctr, portion(count if first = yes)
  O Negative as share of whole blood volume => portion(sum(ml) if bg = 'O Negative') where kind = 'Whole Blood'
  What is the percentage breakdown of last quarter's donations by blood group? => bg, share(count) where d = {last quarter}
  women's proportion of plasma donations, per year => year(d), portion(count if sex = 'F') where kind = 'Plasma'
  What percent of all donations came from men younger than 30? => portion(count if sex = 'M' and age < 30)
  component shares of West End volume => kind, share(sum(ml)) where ctr = 'West End'
  How many days pass on average between donation and issue for each component? => kind, avg(used - d)
  volume per kg of weight, averaged by sex => sex, avg(ml / kg)
  Which whole blood donations were issued more than 28 days after collection? => * where kind = 'Whole Blood' and used - d > 28
  Hb range, max minus min, for Tomas Berg => max(hb) - min(hb) where who = 'Tomas Berg'
  What is 5% of the total plasma volume collected in 2024? => sum(ml) * 0.05 where kind = 'Plasma' and d = {2024}
  donation with the longest time from donation date to issue => * sort used - d desc limit 1
  Who is the most frequent donor at each centre? => ctr, who, count sort count desc limit 1 per ctr
  running volume of platelets by month => month(d), running(sum(ml)) where kind = 'Platelets'
  By what percentage did first time donations change each quarter? => quarter(d), growth(count) where first = yes
  latest 2 donations for each blood group => * sort d desc limit 2 per bg
  How much did the Mobile Unit's volume differ from the previous year, each year? => year(d), change(sum(ml)) where ctr = 'Mobile Unit'
  Which hospital received the most platelets? => none
