workbook: furniture-order-lines
tables:
  orders:
    names: Orders; furniture_sales
    rows: order/orders; sale/sales
    columns:
      no: id | Order ID; order_id | order number
      d: date 2022..2025 | Order Date; order_date | order date; date | high latest | low earliest | verbs ordered; placed
      del: date 2022..2025 blanks | Delivery Date; delivery_date | delivery date | verbs delivered
      cust: person | Customer; customer | customer; buyer
      prod: category | Product; product | product | values Oak Table; Pine Bed; Corner Sofa; Oak Shelf; Desk Chair; Sofa Bed
      room: category | Room; room | room; range | values Dining; Bedroom; Lounge; Study
      ch: category | Channel; sales_channel | channel | values Online=web; Showroom; Phone
      ctry: country | Country; country | country | values Ireland=Irish; Belgium=Belgian; Austria=Austrian; Poland=Polish
      q: amount 1..12 | Quantity; quantity | quantity; units | units units
      up: price 45..2400 | Unit Price; unit_price | unit price; price
      rev: money 45..15000 | Revenue; revenue | revenue; sales | high biggest | low smallest | verbs spent
      cost: money 20..9000 | Cost; cost | cost
      disc: percent 0..40 | Discount; discount_pct | discount
      ret: flag | Returned; returned | return | yes were returned | no were kept
questions: |
  Who placed order 70315, and for which product? => cust, prod where no = 70315
  delivery date for order 66102 => del where no = 66102
  Which products has Noah Brennan ordered online? => distinct prod where cust = 'Noah Brennan' and ch = 'Online'
  returned showroom orders from Belgium => * where ret = yes and ch = 'Showroom' and ctry = 'Belgium'
  Give the order ID, customer and revenue for Pine Bed orders discounted over 25%. => no, cust, rev where prod = 'Pine Bed' and disc > 25
  How many Desk Chair units were sold in Poland? => sum(q) where prod = 'Desk Chair' and ctry = 'Poland'
  how many Desk Chair orders came from Poland => count where prod = 'Desk Chair' and ctry = 'Poland'
  How many customers bought from the Lounge range by phone? => distinct(cust) where room = 'Lounge' and ch = 'Phone'
  average revenue per order for Irish web sales => avg(rev) where ctry = 'Ireland' and ch = 'Online'
  What is the deepest discount we gave on a Corner Sofa? => max(disc) where prod = 'Corner Sofa'
  total revenue on orders not returned, 2024 => sum(rev) where ret = no and d = {2024}
  How much revenue did each channel bring in from Austria? => ch, sum(rev) where ctry = 'Austria'
  units by room and country, orders not returned => room, ctry, sum(q) where ret = no
  For showroom orders, show each product's average discount and order count. => prod, avg(disc), count where ch = 'Showroom'
  unique customers per country last year => ctry, distinct(cust) where d = {last year}
  What is the median unit price in each room when the discount is 0? => room, median(up) where disc = 0
  Ireland vs Belgium total cost, Bedroom => ctry, sum(cost) where ctry in ('Ireland', 'Belgium') and room = 'Bedroom'
  What was our best-selling product by quantity in Q4 2023? => prod, sum(q) where d = {Q4 2023} sort sum(q) desc limit 1
  top 10 customers by online revenue => cust, sum(rev) where ch = 'Online' sort sum(rev) desc limit 10
  Which country returns the most orders? => ctry, count where ret = yes sort count desc limit 1
  3 smallest Study orders by revenue => * where room = 'Study' sort rev asc limit 3
  Which customer placed the single biggest phone order? => cust where ch = 'Phone' sort rev desc limit 1
  products by average discount ascending, Austria only => prod, avg(disc) where ctry = 'Austria' sort avg(disc) asc
  What was monthly Dining revenue in 2024? => month(d), sum(rev) where room = 'Dining' and d = {2024}
  orders placed in November 2024 and delivered in December 2024 => * where d = {November 2024} and del = {December 2024}
  How many units were delivered to Ireland in the last 90 days? => sum(q) where ctry = 'Ireland' and del = {last 90 days}
  weekday with the lowest showroom revenue => weekday(d), sum(rev) where ch = 'Showroom' sort sum(rev) asc limit 1
  When did Marta Kowal place her first order? => min(d) where cust = 'Marta Kowal'
  quarterly order count by channel from 2023 onward => quarter(d), ch, count where d >= {2023}
  Which online orders over 2,000 in revenue have no delivery date? => * where ch = 'Online' and rev > 2000 and del blank
  number of orders where cost exceeded revenue in Poland => count where cost > rev and ctry = 'Poland'
  What is the total revenue from products starting with Oak? => sum(rev) where prod starts 'Oak'
  count orders either returned or discounted at least 30% => count where (ret = yes or disc >= 30)
  List the Lounge orders with a larger quantity than average. => * where room = 'Lounge' and q > avg
  units sold of products that don't contain Sofa, not online => sum(q) where prod not contains 'Sofa' and ch != 'Online'
  Which customers spent over 10,000 in 2024? => cust, sum(rev) where d = {2024} having sum(rev) > 10000
  customers with 2 or more returned orders => cust, count where ret = yes having count >= 2
  Which products sold fewer than 50 units in Belgium? => prod, sum(q) where ctry = 'Belgium' having sum(q) < 50
  countries with avg discount above 15% on phone orders => ctry, avg(disc) where ch = 'Phone' having avg(disc) > 15
  Who has bought more than 3 different products? => cust, distinct(prod) having distinct(prod) > 3
  What is the return rate for each product sold online? => prod, portion(count if ret = yes) where ch = 'Online'
  online share of Austrian revenue => portion(sum(rev) if ch = 'Online') where ctry = 'Austria'
  What percent of units does each room contribute this year? => room, share(sum(q)) where d = {this year}
  pct of Bedroom orders with discount over 10% => portion(count if disc > 10) where room = 'Bedroom'
  For each year, what share of revenue came from Poland? => year(d), portion(sum(rev) if ctry = 'Poland')
  What is total revenue minus cost by product for showroom sales? => prod, sum(rev - cost) where ch = 'Showroom'
  mean days between order and delivery, by country => ctry, avg(del - d)
  Work out quantity times unit price, totalled over returned orders. => sum(q * up) where ret = yes
  orders delivered more than 21 days after ordering, Ireland => * where del - d > 21 and ctry = 'Ireland'
  Which channel has the lowest ratio of total cost to total revenue? => ch, sum(cost) / sum(rev) sort sum(cost) / sum(rev) asc limit 1
  23% of total Irish revenue last quarter => sum(rev) * 0.23 where ctry = 'Ireland' and d = {last quarter}
  What are the top 2 products by revenue in each country for 2024? => ctry, prod, sum(rev) where d = {2024} sort sum(rev) desc limit 2 per ctry
  cumulative online revenue by week in Q1 2025 => week(d), running(sum(rev)) where ch = 'Online' and d = {Q1 2025}
  How fast did Study revenue grow each quarter, in percent? => quarter(d), growth(sum(rev)) where room = 'Study'
  units ordered vs prior month, absolute change, Belgium => month(d), change(sum(q)) where ctry = 'Belgium'
  Show each customer's most recent order. => * sort d desc limit 1 per cust
  best month by revenue for each channel => ch, month(d), sum(rev) sort sum(rev) desc limit 1 per ch
  What is the average unit price when the quantity is between 4 and 8? => avg(up) where q between 4 and 8
  which customers ordered a Sofa Bed on 29 November 2024 => distinct cust where prod = 'Sofa Bed' and d = {29 November 2024}
  What was the revenue of the most recent Oak Table order? => rev where prod = 'Oak Table' sort d desc limit 1
  Which five orders made the most, taking revenue minus cost? => * sort rev - cost desc limit 5
  revenue from Portugal in 2023 => sum(rev) where ctry = missing 'Portugal' and d = {2023}
  What reason did customers give for returning the Pine Bed? => none
---
workbook: regional-tremor-catalogue
tables:
  quakes:
    names: Earthquakes; seismic_events
    rows: earthquake/earthquakes; event/events; quake/quakes
    columns:
      id: code | Event ID; event_id | event id
      t: datetime 2015..2025 | Time; event_time | time; date | high most recent | low earliest | verbs struck; occurred
      zone: category | Region; region | region; zone | values North Rift; South Rift; Kora Trench; Ember Basin; Tali Ridge
      ctry: country | Country; country | country | values Chile=Chilean; Indonesia=Indonesian; Greece=Greek; Japan=Japanese
      mag: level 2.0..8.4 | Magnitude; magnitude | magnitude | high strongest | low weakest | more stronger than | less weaker than
      dep: level 1..650 | Depth Km; depth_km | depth | high deepest | low shallowest | more deeper than | less shallower than | units km
      flt: category blanks | Fault Type; fault_type | fault type | values Thrust; Normal; Strike-slip
      al: category | Alert Level; alert_level | alert | values Green; Yellow; Orange; Red
      aft: amount 0..240 | Aftershocks; aftershocks | aftershocks
      felt: amount 0..9000 | Felt Reports; felt_reports | felt reports; reports
      st: level 4..180 | Stations; station_count | stations
      ts: flag | Tsunami; tsunami | tsunami | yes caused a tsunami; triggered a tsunami | no caused no tsunami
questions: |
  How strong and how deep was event EQ-5531? => mag, dep where id = 'EQ-5531'
  alert level and country for EQ-9014 => al, ctry where id = 'EQ-9014'
  Show the red alert earthquakes in Chile that triggered a tsunami. => * where al = 'Red' and ctry = 'Chile' and ts = yes
  regions with any quake stronger than 7.5 => distinct zone where mag > 7.5
  List the time and magnitude of thrust events in the Kora Trench. => t, mag where flt = 'Thrust' and zone = 'Kora Trench'
  How many earthquakes of magnitude 6 or more hit Japan? => count where mag >= 6 and ctry = 'Japan'
  mean depth of tsunami events in Indonesia => avg(dep) where ts = yes and ctry = 'Indonesia'
  What is the greatest magnitude recorded shallower than 20 km? => max(mag) where dep < 20
  aftershocks in total following orange alerts => sum(aft) where al = 'Orange'
  How many countries had a red alert in 2021? => distinct(ctry) where al = 'Red' and t = {2021}
  median felt reports, Greek quakes above magnitude 5 => median(felt) where ctry = 'Greece' and mag > 5
  What is the average magnitude for each fault type in Chile? => flt, avg(mag) where ctry = 'Chile'
  event counts by country and alert level since 2020 => ctry, al, count where t >= {2020}
  For each region, give the maximum magnitude and the total aftershocks. => zone, max(mag), sum(aft)
  tsunamis per country, depth under 70 => ctry, count where ts = yes and dep < 70
  Compare the median depth in North Rift with South Rift. => zone, median(dep) where zone in ('North Rift', 'South Rift')
  Which was the strongest earthquake in Greece in 2019? => * where ctry = 'Greece' and t = {2019} sort mag desc limit 1
  8 deepest strike-slip events => * where flt = 'Strike-slip' sort dep desc limit 8
  Which region has had the most quakes above magnitude 5.5? => zone, count where mag > 5.5 sort count desc limit 1
  countries in descending order of total felt reports, green alerts => ctry, sum(felt) where al = 'Green' sort sum(felt) desc
  What was the magnitude of the most recent event at Tali Ridge? => mag where zone = 'Tali Ridge' sort t desc limit 1
  fault type with the shallowest average depth => flt, avg(dep) sort avg(dep) asc limit 1
  How many quakes struck Indonesia in each year? => year(t), count where ctry = 'Indonesia'
  events in the last 14 days with magnitude at least 4 => * where t = {last 14 days} and mag >= 4
  When did the last tsunami event occur in Japan? => max(t) where ts = yes and ctry = 'Japan'
  hour of day with the highest average felt reports => hour(t), avg(felt) sort avg(felt) desc limit 1
  What was the peak magnitude in each month of 2023? => month(t), max(mag) where t = {2023}
  Ember Basin quake count, 2016 to 2019 => count where zone = 'Ember Basin' and t between {2016} and {2019}
  How many events have a blank fault type in Chile? => count where flt blank and ctry = 'Chile'
  quakes stronger than 7 or with over 100 aftershocks => * where (mag > 7 or aft > 100)
  What is the average magnitude in regions whose name contains Rift? => avg(mag) where zone contains 'Rift'
  Japanese events deeper than average => * where ctry = 'Japan' and dep > avg
  How many tsunami events had an alert other than orange or red? => count where ts = yes and al not in ('Orange', 'Red')
  events with more aftershocks than felt reports, magnitude 4 to 5 => * where aft > felt and mag between 4 and 5
  Which regions had more than 15 earthquakes in 2022? => zone, count where t = {2022} having count > 15
  countries where thrust quakes average above magnitude 5.2 => ctry, avg(mag) where flt = 'Thrust' having avg(mag) > 5.2
  In which years were there at least 2 red alerts? => year(t), count where al = 'Red' having count >= 2
  regions whose maximum depth is less than 300 => zone, max(dep) having max(dep) < 300
  Which fault types produced over 1,000 aftershocks in Indonesia? => flt, sum(aft) where ctry = 'Indonesia' having sum(aft) > 1000
  What percentage of quakes above magnitude 7 caused a tsunami? => portion(count if ts = yes) where mag > 7
  alert level distribution for Greece as percentages => al, share(count) where ctry = 'Greece'
  What share of all felt reports came from Japanese earthquakes? => portion(sum(felt) if ctry = 'Japan')
  proportion of events deeper than 300 km in each region => zone, portion(count if dep > 300)
  What is each country's share of the aftershocks recorded in 2024? => ctry, share(sum(aft)) where t = {2024}
  What is the difference between the largest and smallest magnitude in each country? => ctry, max(mag) - min(mag)
  event id and felt reports per station for red alerts => id, felt / st where al = 'Red'
  Divide total felt reports by total aftershocks for the Kora Trench. => sum(felt) / sum(aft) where zone = 'Kora Trench'
  Chilean quake with the most felt reports per station => * where ctry = 'Chile' sort felt / st desc limit 1
  How many events have a depth to magnitude ratio above 50? => count where dep / mag > 50
  Show the three strongest earthquakes in each country since 2018. => * where t >= {2018} sort mag desc limit 3 per ctry
  running total of tsunami events by year => year(t), running(count) where ts = yes
  How did the monthly number of North Rift quakes change against the month before? => month(t), change(count) where zone = 'North Rift'
  most active region each year, by event count => year(t), zone, count sort count desc limit 1 per year(t)
  What is the yearly percent growth in felt reports for Greece? => year(t), growth(sum(felt)) where ctry = 'Greece'
  fewest stations used for any yellow alert => min(st) where al = 'Yellow'
  Which alert levels have been issued for events weaker than 4? => distinct al where mag < 4
  Count the Indonesian quakes that occurred after 9pm. => count where ctry = 'Indonesia' and t > {9pm}
  Tali Ridge events in chronological order => * where zone = 'Tali Ridge' sort t asc
  How many buildings collapsed in the strongest Chilean earthquake? => none
