workbook: regional-train-running
tables:
  runs:
    names: Services; train_performance
    rows: service/services; train/trains; run/runs
    columns:
      id: code | Service ID; service_id | service id
      t: datetime 2023..2025 | Departure; departure_time | departure; date | high latest | low earliest | verbs departed; ran
      op: category | Operator; operator | operator | values Northlink; Valley Rail; CoastLiner; MetroWest
      a: category | Origin; origin_station | origin | values Ashby Central; Brayford; Colne Junction; Denholm | by from
      b: category | Destination; destination_station | destination | values Ashby Central; Elmsea; Farley Junction; Denholm | by to
      kind: category | Service Type; service_type | type | values Express; Stopping; Sleeper=sleepers
      dd: level 0..95 | Departure Delay; departure_delay | departure delay
      ad: level 0..140 | Arrival Delay; arrival_delay | arrival delay; delay | high most delayed
      why: category blanks | Delay Reason; delay_reason | reason | values Signal Fault; Weather; Crew Shortage; Train Fault; Trespass
      pax: amount 5..720 | Passengers; passengers | passengers | high busiest | low emptiest | verbs carried
      seats: amount 120..640 | Seats; seats | seats
      rev: money 60..26000 | Ticket Revenue; ticket_revenue | revenue
      can: flag | Cancelled; cancelled | cancellation | yes were cancelled | no were not cancelled
questions: |
  How late did service TR-5208 arrive, and for what reason? => ad, why where id = 'TR-5208'
  TR-9931 origin, destination, operator => a, b, op where id = 'TR-9931'
  Which destinations does Valley Rail serve from Brayford? => distinct b where op = 'Valley Rail' and a = 'Brayford'
  cancelled express services to Elmsea => * where can = yes and kind = 'Express' and b = 'Elmsea'
  Give the departure and passengers for sleepers with an arrival delay over 60. => t, pax where kind = 'Sleeper' and ad > 60
  What is Northlink's average arrival delay on stopping services? => avg(ad) where op = 'Northlink' and kind = 'Stopping'
  passengers carried Brayford to Denholm, in total => sum(pax) where a = 'Brayford' and b = 'Denholm'
  How many CoastLiner trains were cancelled because of weather? => count where op = 'CoastLiner' and can = yes and why = 'Weather'
  operators running into Ashby Central as destination, count => distinct(op) where b = 'Ashby Central'
  What was the worst departure delay caused by trespass? => max(dd) where why = 'Trespass'
  median revenue per express service not cancelled => median(rev) where kind = 'Express' and can = no
  Operator by operator, what is the mean arrival delay on trains to Elmsea? => op, avg(ad) where b = 'Elmsea'
  cancellations by reason and operator => why, op, count where can = yes
  How many passengers and seats were there for each service type at MetroWest? => kind, sum(pax), sum(seats) where op = 'MetroWest'
  revenue for every origin–destination pair in 2024 => a, b, sum(rev) where t = {2024}
  Express versus stopping trains: what is the median departure delay from Denholm? => kind, median(dd) where kind in ('Express', 'Stopping') and a = 'Denholm'
  Which operator cancelled the most trains last month? => op, count where can = yes and t = {last month} sort count desc limit 1
  10 busiest Valley Rail services => * where op = 'Valley Rail' sort pax desc limit 10
  Which origin is the most punctual, with the lowest average departure delay? => a, avg(dd) sort avg(dd) asc limit 1
  top three reasons by total arrival delay, Northlink => why, sum(ad) where op = 'Northlink' sort sum(ad) desc limit 3
  Who operated the most delayed sleeper? => op where kind = 'Sleeper' sort ad desc limit 1
  destinations by express revenue, smallest first => b, sum(rev) where kind = 'Express' sort sum(rev) asc
  What is the average arrival delay by hour of departure on weekdays? => hour(t), avg(ad) where t = {weekdays}
  trains from Colne Junction on 11 November 2024 => * where a = 'Colne Junction' and t = {11 November 2024}
  How many passengers travelled on MetroWest trains leaving after 7pm? => sum(pax) where op = 'MetroWest' and t > {7pm}
  worst week for signal fault count => week(t), count where why = 'Signal Fault' sort count desc limit 1
  When did the last cancelled sleeper depart? => max(t) where can = yes and kind = 'Sleeper'
  CoastLiner revenue per month, year to date => month(t), sum(rev) where op = 'CoastLiner' and t = {year to date}
  How many express trains had more passengers than seats? => count where kind = 'Express' and pax > seats
  arrival delay above 30 with no reason given => * where ad > 30 and why blank
  What is the average arrival delay when the reason contains Fault? => avg(ad) where why contains 'Fault'
  services cancelled or 45+ arrival delay, Valley Rail, count => count where (can = yes or ad >= 45) and op = 'Valley Rail'
  Which trains to Denholm carried fewer passengers than average? => * where b = 'Denholm' and pax < avg
  cancellations for reasons other than weather or trespass, how many => count where can = yes and why not in ('Weather', 'Trespass')
  Which operators average more than 10 in arrival delay on expresses? => op, avg(ad) where kind = 'Express' having avg(ad) > 10
  days with at least 8 cancellations => day(t), count where can = yes having count >= 8
  Which origin and destination pairs carried under 2,000 passengers in total? => a, b, sum(pax) having sum(pax) < 2000
  origins served by more than 2 operators => a, distinct(op) having distinct(op) > 2
  Which reasons came up more than 20 times in Q1 2025? => why, count where t = {Q1 2025} having count > 20
  What percentage of each operator's trains had an arrival delay of 5 or less? => op, portion(count if ad <= 5)
  cancellation rate on Sundays => portion(count if can = yes) where t = {Sundays}
  What share of Northlink's revenue does each service type earn? => kind, share(sum(rev)) where op = 'Northlink'
  crew shortage as a proportion of MetroWest cancellations => portion(count if why = 'Crew Shortage') where op = 'MetroWest' and can = yes
  In which month was the cancellation rate highest? => month(t), portion(count if can = yes) sort portion(count if can = yes) desc limit 1
  What is the load factor, total passengers over total seats, for each operator? => op, sum(pax) / sum(seats)
  mean of arrival delay minus departure delay, stopping trains => avg(ad - dd) where kind = 'Stopping'
  Which sleeper earned the most revenue per passenger? => * where kind = 'Sleeper' sort rev / pax desc limit 1
  empty seats, seats minus passengers, totalled by destination => b, sum(seats - pax)
  What is the sum of passengers times arrival delay for weather disruptions? => sum(pax * ad) where why = 'Weather'
  trains with passengers / seats below 0.2, count => count where pax / seats < 0.2
  What is the most frequent delay reason for each operator? => op, why, count sort count desc limit 1 per op
  running passenger total by day in August 2024 => day(t), running(sum(pax)) where t = {August 2024}
  How did Valley Rail's revenue grow quarter over quarter? => quarter(t), growth(sum(rev)) where op = 'Valley Rail'
  2 most delayed trains per destination => * sort ad desc limit 2 per b
  What is the month-to-month movement in average arrival delay for expresses? => month(t), change(avg(ad)) where kind = 'Express'
  departure delay between 10 and 20 from Brayford, list => * where dd between 10 and 20 and a = 'Brayford'
  How many trains had an arrival delay smaller than their departure delay? => count where ad < dd
  Which platform do the Elmsea trains leave from? => none
---
workbook: wine-merchant-stock
tables:
  wines:
    names: Wines; wine_list
    rows: wine/wines
    columns:
      name: name | Wine; wine_name | name; wine | values Old Vine Reserve; Casa Blanca; Stony Ridge; Gran Reserva; Little Owl; River Reserve; Monte Rosso
      prod: company | Producer; producer | producer; winery | values Bodega Sol; Weingut Adler; Tidewater Estate
      ctry: country | Country; country | country | values Spain=Spanish; Germany=German; Argentina=Argentine; Portugal=Portuguese
      sty: category | Style; wine_style | style; colour | values Red=reds; White=whites; Rose; Sparkling
      grape: category | Grape; grape | grape; varietal | values Malbec; Riesling; Pinot Noir; Pinot Gris; Tempranillo
      vin: year 2005..2024 | Vintage; vintage | vintage; year | high youngest | low oldest
      abv: percent 8.0..15.5 | Alcohol; abv | alcohol; ABV | high strongest | low weakest
      pts: level 80..99 blanks | Critic Score; critic_score | score; points | high best rated | units points
      buy: price 3.0..90.0 | Cost Price; cost_price | cost
      sell: price 6.0..190.0 | Retail Price; retail_price | price | high most expensive | low cheapest
      stock: amount 0..900 | In Stock; bottles_in_stock | stock
      sold: amount 0..4000 | Bottles Sold; bottles_sold | bottles sold; sales | high best-selling | verbs sold
      org: flag | Organic; is_organic | organic | yes are organic | no are not organic
questions: |
  What grape and vintage is Stony Ridge? => grape, vin where name = 'Stony Ridge'
  Little Owl stock level => stock where name = 'Little Owl'
  Which organic German whites retail for under 20? => name where org = yes and ctry = 'Germany' and sty = 'White' and sell < 20
  producers of sparkling wine in Portugal => distinct prod where sty = 'Sparkling' and ctry = 'Portugal'
  Could you show the names, scores and prices of the 2016 Malbecs? => name, pts, sell where vin = 2016 and grape = 'Malbec'
  all details on Bodega Sol wines with 0 in stock => * where prod = 'Bodega Sol' and stock = 0
  What is the average retail price of Spanish reds? => avg(sell) where ctry = 'Spain' and sty = 'Red'
  organic Riesling bottles sold, total => sum(sold) where org = yes and grape = 'Riesling'
  How many wines have 92 points or more and retail below 40? => count where pts >= 92 and sell < 40
  grapes we carry from Argentina, how many => distinct(grape) where ctry = 'Argentina'
  What is the lowest alcohol level among the sparkling wines? => min(abv) where sty = 'Sparkling'
  median critic score, Tidewater Estate, non-organic => median(pts) where prod = 'Tidewater Estate' and org = no
  How much stock of red do we hold from each country? => ctry, sum(stock) where sty = 'Red'
  mean score by grape and country => grape, ctry, avg(pts)
  For every style, what are the lowest and highest retail prices from Germany? => sty, min(sell), max(sell) where ctry = 'Germany'
  organic wines per producer, with bottles sold => prod, count, sum(sold) where org = yes
  How does the average alcohol of Malbec compare to Tempranillo? => grape, avg(abv) where grape in ('Malbec', 'Tempranillo')
  Which is the best rated white under 25 in retail price? => name where sty = 'White' and sell < 25 sort pts desc limit 1
  five best-selling Portuguese wines, names and sales => name, sold where ctry = 'Portugal' sort sold desc limit 5
  Which producer has the lowest average critic score for reds? => prod, avg(pts) where sty = 'Red' sort avg(pts) asc limit 1
  grapes by bottles sold, high to low, organic only => grape, sum(sold) where org = yes sort sum(sold) desc
  Which country does the most expensive Pinot Noir come from? => ctry where grape = 'Pinot Noir' sort sell desc limit 1
  2 strongest roses, full rows => * where sty = 'Rose' sort abv desc limit 2
  What is the average score for each vintage of Riesling? => vin, avg(pts) where grape = 'Riesling'
  total stock of vintages before 2012 => sum(stock) where vin < 2012
  Which Spanish vintage sold the most bottles? => vin, sum(sold) where ctry = 'Spain' sort sum(sold) desc limit 1
  earliest vintage per producer => prod, min(vin)
  How many reds are from the 2015 to 2019 vintages? => count where sty = 'Red' and vin between 2015 and 2019
  Which wines have Reserve in the name and score above 90? => name where name contains 'Reserve' and pts > 90
  average price for grapes starting with Pinot => avg(sell) where grape starts 'Pinot'
  How many Argentine wines have not been given a critic score? => count where ctry = 'Argentina' and pts blank
  wines with more in stock than bottles sold => * where stock > sold
  Which whites are priced above the average retail price? => name where sty = 'White' and sell > avg
  count of non-Spanish wines that are organic or under 11% alcohol => count where ctry != 'Spain' and (org = yes or abv < 11)
  Which producers have more than 4 wines scoring at least 90? => prod, count where pts >= 90 having count > 4
  countries with fewer than 500 bottles of sparkling in stock => ctry, sum(stock) where sty = 'Sparkling' having sum(stock) < 500
  Which grapes average over 13.5% alcohol? => grape, avg(abv) having avg(abv) > 13.5
  producers making at least three styles => prod, distinct(sty) having distinct(sty) >= 3
  Which vintages have a median retail price above 60 among reds? => vin, median(sell) where sty = 'Red' having median(sell) > 60
  What percent of the bottles sold were organic? => portion(sum(sold) if org = yes)
  country shares of white wine stock => ctry, share(sum(stock)) where sty = 'White'
  For each country, what proportion of wines retail above 50? => ctry, portion(count if sell > 50)
  reds as % of Bodega Sol's range => portion(count if sty = 'Red') where prod = 'Bodega Sol'
  What share of Germany's sales does each grape make up? => grape, share(sum(sold)) where ctry = 'Germany'
  What is the average markup, retail price minus cost price, per style? => sty, avg(sell - buy)
  stock × cost price, total for Portugal => sum(stock * buy) where ctry = 'Portugal'
  Which wine brought in the most, as bottles sold times retail price? => name sort sold * sell desc limit 1
  name and retail price times 6 for sparkling wines => name, sell * 6 where sty = 'Sparkling'
  How many wines have a retail to cost price ratio greater than 2.5? => count where sell / buy > 2.5
  total stock over total sold per producer => prod, sum(stock) / sum(sold)
  What is the cheapest wine scoring 90 or more in each country? => ctry, name where pts >= 90 sort sell asc limit 1 per ctry
  cumulative stock by vintage for Malbec => vin, running(sum(stock)) where grape = 'Malbec'
  How does the average retail price change from vintage to vintage for reds? => vin, change(avg(sell)) where sty = 'Red'
  top 2 producers by bottles sold for each style => sty, prod, sum(sold) sort sum(sold) desc limit 2 per sty
  Show the percentage growth in bottles sold by vintage for Weingut Adler. => vin, growth(sum(sold)) where prod = 'Weingut Adler'
  how many Merlot wines do we list => count where grape = missing 'Merlot'
  Which wine goes best with grilled fish? => none
