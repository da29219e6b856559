workbook: bistro-checks
tables:
  checks:
    names: Checks; pos_checks; Table Bills
    rows: check/checks; bill/bills; tab/tabs
    columns:
      no: id | Check No; chk_id; Bill Number | check number; bill number
      at: datetime 2023..2025 | Opened; open_ts; Date/Time | time; date | high latest | low earliest | verbs opened; seated
      server: firstname | Server; srv_nm; Waiter | server; waiter; waitress | values Rosa; Theo; Imani | by served by
      zone: category | Section; rev_ctr; Area | section; area | values Patio=outside=terrace; Bar; Main=dining room; Private=function room | by in; on
      meal: category | Service; daypart; Meal Period | service; meal; daypart | values Brunch; Lunch=midday; Dinner=evening | by at
      covers: amount 1..14 | Covers; guest_cnt; Party Size | covers; guests; diners; party size | units guests; people; covers
      food: money 8.00..520.00 | Food; food_sls; Food Sales ($) | food sales; food
      drink: money 0.00..380.00 | Drinks; bev_sls; Beverage ($) | drinks; beverage sales; wet sales
      tip: money 0.00..150.00 | Tip; grat_amt; Gratuity | tips; gratuity | high most generous | low stingiest | verbs tipped
      mins: level 20..190 | Minutes; dwell_min; Table Time | table time; dwell time | high longest | low quickest | more longer than | less quicker than | units minutes; mins | verbs stayed
      booked: flag | Reservation; is_resv; Booked | reservation | yes were booked; had a reservation | no were walk-ins
      comp: category blanks | Comp Reason; comp_rsn; Comp | comp; comp reason | values Birthday; Slow Service; Wrong Dish; Staff Meal
questions: |
  who waited on check 1066 => server where no = 1066
  Rosa's dinner bills => * where server = 'Rosa' and meal = 'Dinner'
  food, drinks and tip for parties of 10 or more => food, drink, tip where covers >= 10
  which waiters have worked the terrace => distinct server where zone = 'Patio'
  How many guests did we feed last week? => sum(covers) where at = {last week}
  what has Theo made in tips => sum(tip) where server = 'Theo'
  How long do people stay at brunch? => avg(mins) where meal = 'Brunch'
  walk-in count at the bar => count where booked = no and zone = 'Bar'
  how many servers worked in May 2024 => distinct(server) where at = {May 2024}
  largest party size we've had outside => max(covers) where zone = 'Patio'
  tips by waiter => server, sum(tip)
  food and bev per daypart => meal, sum(food), sum(drink)
  dwell time by section and service => zone, meal, avg(mins)
  Do booked tables tip better than walk-ins on average? => booked, avg(tip)
  who sells the most drinks => server, sum(drink) sort sum(drink) desc limit 1
  5 most generous checks => * sort tip desc limit 5
  Which area turns tables quickest on average? => zone, avg(mins) sort avg(mins) asc limit 1
  weekdays ranked by covers => weekday(at), sum(covers) sort sum(covers) desc
  our best three days for food sales => day(at), sum(food) sort sum(food) desc limit 3
  covers on Feb 14 2025 => sum(covers) where at = {Feb 14 2025}
  Friday dinner, avg wet sales => avg(drink) where at = {Fridays} and meal = 'Dinner'
  checks opened per hour => hour(at), count
  Imani's tips by month since October 2024 => month(at), sum(tip) where server = 'Imani' and at >= {October 2024}
  lunch food sales last qtr => sum(food) where meal = 'Lunch' and at = {last qtr}
  tabs where they drank more than they ate => * where drink > food
  how many tables left no tip => count where tip = 0
  show the comped bills => * where comp not blank
  stayed over 120 mins but only 2 guests => * where mins > 120 and covers = 2
  covers everywhere but the function room => sum(covers) where zone != 'Private'
  servers averaging more than $60 in tips per check => server, avg(tip) having avg(tip) > 60
  which days did we do over 20 covers => day(at), sum(covers) having sum(covers) > 20
  What percentage of dinner tables are walk-ins? => portion(count if booked = no) where meal = 'Dinner'
  each section's share of beverage sales => zone, share(sum(drink))
  food spend per head by service => meal, sum(food) / sum(covers)
  biggest bill by food plus drinks => * sort food + drink desc limit 1
  top earner of tips for each meal period => meal, server, sum(tip) sort sum(tip) desc limit 1 per meal
  how much did covers go up or down each month => month(at), change(sum(covers))
  tip against party size as a scatter => tip, covers
  heat map of covers by day of week and service => weekday(at), meal, sum(covers)
  what's the most ordered dessert => none
  how many staff do I need next Saturday => none
---
workbook: menu-costing
tables:
  dishes:
    names: Menu; menu_eng; Dish Costings
    rows: dish/dishes; menu item/menu items; plate/plates
    columns:
      dish: name | Dish; item_nm; Menu Item | dish; name | values Lamb Tagine; Chicken Katsu; Beetroot Salad; Crab Linguine; Lemon Tart; Mushroom Risotto; Chicken Wings; Sticky Toffee Pudding; Onion Soup
      course: category | Course; menu_sect; Section | course; section | values Starter=appetizer=small plate; Main=entree; Dessert=pudding=sweet; Side
      station: category | Station; kit_stn; Kitchen Station | station | values Grill; Saute; Fryer=fried; Larder=cold; Pastry | by from; on
      price: price 4.00..36.00 | Menu Price; sell_price; Price (£) | price | high priciest; most expensive | low cheapest | more dearer than | less cheaper than
      cost: price 0.80..14.00 | Plate Cost; food_cost; Ingredient Cost | plate cost; food cost
      sold: amount 20..3000 | Portions Sold; qty_sold; Sold | portions; orders | high best selling; most popular | low least popular | verbs sold
      kcal: level 90..1500 | Calories; kcal; Energy (kcal) | calories | high most calorific; heaviest | low lightest | units calories; kcal
      prep: level 3..45 | Prep Time; prep_min; Prep (min) | prep time | high slowest | low quickest; fastest | units minutes
      heat: grade 0..3 | Spice Level; chilli; Heat | spice level; heat | high spiciest; hottest | low mildest
      allergen: notes blanks | Allergens; allergy_info; Contains | allergens | values gluten; nuts; dairy and egg; shellfish; sesame and soy
      veg: flag | Vegetarian; is_veg; V | vegetarian | yes are vegetarian; are veggie; are meat-free | no contain meat
      added: date 2019..2025 | Added; on_menu_since; Date Added | date added | high newest | low oldest | verbs added; introduced
questions: |
  how many calories in the lamb tagine => kcal where dish = 'Lamb Tagine'
  What allergens does Crab Linguine have? => allergen where dish = 'Crab Linguine'
  veggie mains and their prices => dish, price where veg = yes and course = 'Main'
  which stations make desserts => distinct station where course = 'Dessert'
  how long does the risotto take, the Mushroom Risotto => prep where dish = 'Mushroom Risotto'
  How many starters are on the menu? => count where course = 'Starter'
  how many puddings have we sold => sum(sold) where course = 'Dessert'
  avg plate cost off the grill => avg(cost) where station = 'Grill'
  cheapest price for a side => min(price) where course = 'Side'
  calories by course => course, avg(kcal)
  dishes and portions per station => station, count, sum(sold)
  Average price for meat-free vs meat dishes in each section => course, veg, avg(price)
  portions sold at each spice level => heat, sum(sold)
  What's the most popular dish? => dish sort sold desc limit 1
  three lightest entrees => dish where course = 'Main' sort kcal asc limit 3
  which station is slowest on average => station, avg(prep) sort avg(prep) desc limit 1
  dish names A to Z => dish sort dish asc
  spiciest vegetarian option, with price => dish, price where veg = yes sort heat desc limit 1
  our 5 worst sellers => dish sort sold asc limit 5
  what did we add this year => dish where added = {this year}
  when was Lemon Tart introduced => added where dish = 'Lemon Tart'
  dishes added per year => year(added), count
  avg price of items added after June 2023 => avg(price) where added > {June 2023}
  anything with nuts in the allergens => * where allergen contains 'nuts'
  allergen-free plates under 500 kcal => * where allergen blank and kcal < 500
  Which dishes have Chicken in the name? => dish where dish contains 'Chicken'
  are we selling anything for less than it costs => * where price < cost
  starters or sides ready in 10 minutes or less => * where course in ('Starter', 'Side') and prep <= 10
  mains whose allergens don't include gluten => * where course = 'Main' and allergen not contains 'gluten'
  stations with more than eight dishes => station, count having count > 8
  courses averaging above 700 calories => course, avg(kcal) having avg(kcal) > 700
  How much of the menu is vegetarian? => portion(count if veg = yes)
  fried food as a percentage of portions sold => portion(sum(sold) if station = 'Fryer')
  price times portions sold, by course => course, sum(price * sold)
  Which dish has the widest gap between price and cost? => dish sort price - cost desc limit 1
  cost / price for every dessert => dish, cost / price where course = 'Dessert'
  best seller in each course => course, dish sort sold desc limit 1 per course
  plot price vs portions sold by course => price, sold, course
  horizontal bars of average prep time per station => station, avg(prep)
  which wine goes with the katsu => none
  how much protein is in the Onion Soup => none
---
workbook: takeaway-app
tables:
  orders:
    names: Orders; delivery_orders; App Orders
    rows: order/orders; delivery/deliveries
    columns:
      id: id | Order ID; ord_no; Ticket | order number
      place: link places | Restaurant ID; rest_id; Restaurant | restaurant
      rider: link riders | Rider ID; courier_id; Courier | rider; courier
      at: datetime 2024..2025 | Ordered At; ord_ts; Time | order time; date | high latest | low earliest | verbs ordered; placed
      total: money 7.00..120.00 | Total; basket_amt; Order Value | sales; revenue; order value | high biggest | low smallest
      tip: money 0.00..12.00 | Tip; tip_amt; Rider Tip | tips | verbs tipped
      eta: level 15..60 | Promised Mins; eta_min; Quoted Time | promised time; eta | units minutes
      took: level 10..95 | Actual Mins; dlv_min; Delivery Time | delivery time; actual time | high slowest | low fastest | more slower than; longer than | units minutes | verbs took
      km: level 0.3..9.0 | Distance (km); dist_km; Km | distance | high furthest | low nearest | more further than | units km
      moan: flag | Complaint; has_complaint; Issue Raised | complaint | yes had a complaint; were complained about | no had no complaint
  places:
    names: Restaurants; partners; Venues
    rows: restaurant/restaurants; venue/venues; partner/partners
    columns:
      id: id | Restaurant ID; rest_id; ID | restaurant number
      name: name | Restaurant; rest_nm; Trading Name | restaurant; name | values Golden Wok; Pizza Nonna; Taco Loco; Saffron House; Burger Barn; Pizza Forno
      food: category | Cuisine; cuisine_typ; Food Type | cuisine | values Chinese; Italian; Mexican; Indian=curry; American
      area: category | District; nbhd; Area | district; neighbourhood | values Old Town; Docklands; Hillside; Uptown | by in
      score: level 2.5..5.0 | Rating; avg_rating; Stars | rating | high best rated | low worst rated
      cut: percent 12..35 | Commission %; comm_pct; Take Rate | commission rate
  riders:
    names: Riders; couriers; Fleet
    rows: rider/riders; courier/couriers; driver/drivers
    columns:
      id: id | Rider ID; courier_id; ID | rider number
      name: person | Rider; courier_nm; Name | rider; courier; driver
      ride: category | Vehicle; veh_typ; Transport | vehicle | values Bike=bicycle; Scooter=moped; Car | by by; on
      since: date 2020..2025 | Start Date; start_dt; Joined | start date | high newest | low longest serving | verbs started; joined
questions: |
  who delivered order 1090 => rider.name where id = 1090
  Indian places in Docklands => from places * where food = 'Indian' and area = 'Docklands'
  What commission does Taco Loco pay? => from places cut where name = 'Taco Loco'
  restaurant, courier and delivery time for orders with a complaint => place.name, rider.name, took where moan = yes
  how many couriers ride a moped => from riders count where ride = 'Scooter'
  Golden Wok revenue => sum(total) where place.name = 'Golden Wok'
  How long does Italian food take to arrive by bicycle? => avg(took) where place.food = 'Italian' and rider.ride = 'Bike'
  total km covered by car => sum(km) where rider.ride = 'Car'
  how many different restaurants got an order yesterday => distinct(place) where at = {yesterday}
  median order value => median(total)
  orders per cuisine => place.food, count
  delivery time by vehicle => rider.ride, avg(took)
  rating by district => from places area, avg(score)
  each driver's deliveries and tips => rider.name, count, sum(tip)
  sales by neighbourhood and cuisine => place.area, place.food, sum(total)
  best rated Mexican => from places name where food = 'Mexican' sort score desc limit 1
  Who is our fastest rider on average? => rider.name, avg(took) sort avg(took) asc limit 1
  3 restaurants with the most complaints => place.name, count where moan = yes sort count desc limit 3
  furthest delivery => * sort km desc limit 1
  longest serving courier => from riders name sort since asc limit 1
  peak hour for Chinese => hour(at), count where place.food = 'Chinese' sort count desc limit 1
  weekly sales at Burger Barn => week(at), sum(total) where place.name = 'Burger Barn'
  riders who joined in the last 12 months => from riders * where since = {last 12 months}
  avg tip at weekends => avg(tip) where at = {weekends}
  Uptown orders in Q4 2024, how many? => count where place.area = 'Uptown' and at = {Q4 2024}
  how many deliveries took longer than promised => count where took > eta
  venues beginning with Pizza => from places * where name starts 'Pizza'
  orders under 2 km that took over 45 minutes => * where km < 2 and took > 45
  partners rated below average outside Old Town => from places * where score < avg and area != 'Old Town'
  couriers with 25+ deliveries => rider.name, count having count >= 25
  cuisines with only 1 restaurant => from places food, count having count = 1
  complaint rate by vehicle => rider.ride, portion(count if moan = yes)
  market share of each cuisine by revenue => place.food, share(sum(total))
  avg actual minus promised minutes per restaurant => place.name, avg(took - eta)
  tips per km by rider => rider.name, sum(tip) / sum(km)
  number one restaurant in each district by orders => place.area, place.name, count sort count desc limit 1 per place.area
  MoM revenue growth => month(at), growth(sum(total))
  scatter distance and delivery time, coloured by vehicle => km, took, rider.ride
  pie of restaurants by cuisine => from places food, count
  what are the opening hours for Saffron House => none
  how many Thai restaurants => from places count where food = missing 'Thai'
---
workbook: table-reservations
tables:
  bookings:
    names: Reservations; resv_book; Bookings Diary
    rows: reservation/reservations; booking/bookings
    columns:
      ref: code | Booking Ref; resv_id; Confirmation | reference; confirmation number
      guest: lastname | Guest; surname; Name | guest; name; surname | values Okafor; Lindqvist | by for; under
      tel: phone blanks | Phone; tel_no; Mobile | phone number; number
      at: datetime 2024..2027 | Reservation Time; resv_ts; Date | date; sitting | high latest | low earliest | verbs dined
      made: date 2023..2025 | Booked On; created_dt; Date Made | booking date | verbs made; booked
      size: amount 1..20 | Party; pax; No. of Guests | party size; guests; people; covers | high largest | low smallest | units people; guests; pax
      table: grade 1..18 | Table; tbl_no; Table No | table
      via: category | Source; bk_src; Booked Via | source | values Phone=telephone; Website=online; App; Concierge=hotel | by via; through
      occ: category blanks | Occasion; occ; Celebration | occasion | values Birthday; Anniversary; Business=work; Graduation
      state: category | Status; resv_stat; Outcome | status | values Seated=turned up=showed; No Show=no-show=didn't turn up; Cancelled; Confirmed
      dep: money 0..200 | Deposit; dep_amt; Prepaid (£) | deposit; prepayment
      req: notes blanks | Requests; spec_req; Notes | requests; notes | values window seat; high chair needed; wheelchair access; nut allergy; quiet corner; bringing cake
      vip: flag | VIP; vip_yn; Regular | vip | yes are VIPs | no are not VIPs
questions: |
  Who's coming tomorrow? Names and party sizes. => guest, size where at = {tomorrow}
  phone number for the Okafor booking => tel where guest = 'Okafor'
  which table is RES-1020 on => table where ref = 'RES-1020'
  VIP anniversary reservations => * where vip = yes and occ = 'Anniversary'
  how many no-shows have we had => count where state = 'No Show'
  How many people are confirmed for next week? => sum(size) where state = 'Confirmed' and at = {next week}
  deposits on cancelled bookings, total => sum(dep) where state = 'Cancelled'
  avg pax for work dos => avg(size) where occ = 'Business'
  how many different tables has Lindqvist sat at => distinct(table) where guest = 'Lindqvist'
  bookings by source => via, count
  Show average party size and deposit for each occasion => occ, avg(size), avg(dep)
  status counts within each source => via, state, count
  covers per table => table, sum(size)
  which table gets booked most => table, count sort count desc limit 1
  largest birthday party => * where occ = 'Birthday' sort size desc limit 1
  Worst 5 guests for not turning up => guest, count where state = 'No Show' sort count desc limit 5
  today's bookings in time order => * where at = {today} sort at asc
  highest deposit taken online => max(dep) where via = 'Website'
  reservations made in January 2025 => * where made = {January 2025}
  which day of the week has most cancellations => weekday(at), count where state = 'Cancelled' sort count desc limit 1
  guests by hour on Saturdays => hour(at), sum(size) where at = {Saturdays}
  how many bookings from 20 December 2024 to 2 January 2025 => count where at between {20 December 2024} and {2 January 2025}
  any notes about an allergy this week => * where req contains 'allergy' and at = {this week}
  parties of more than 8 with no deposit => * where size > 8 and dep = 0
  confirmed bookings lacking a phone number => * where state = 'Confirmed' and tel blank
  reservations on tables 3, 4 or 7 => * where table in (3, 4, 7)
  how many didn't come through the app or the website => count where via not in ('App', 'Website')
  guests who've cancelled more than twice => guest, count where state = 'Cancelled' having count > 2
  months with under 100 covers => month(at), sum(size) having sum(size) < 100
  no show rate by booking source => via, portion(count if state = 'No Show')
  What share of covers are VIPs? => portion(sum(size) if vip = yes)
  deposit per guest by occasion => occ, sum(dep) / sum(size)
  difference between the biggest and smallest party => max(size) - min(size)
  deposits accumulated month by month, by date booked => month(made), running(sum(dep))
  two biggest parties for each occasion => * sort size desc limit 2 per occ
  graph the weekly number of reservations => week(at), count
  histogram party size => size
  what did the Okafor party order => none
  is it going to be busy at Easter => none
---
workbook: bakery-waste
tables:
  bakes:
    names: Production; bake_log; Daily Bake Sheet
    rows: batch/batches; bake/bakes
    columns:
      day: date 2023..2025 | Date; bake_dt; Day | date | high latest | low earliest | verbs baked
      item: category | Product; item; Line | product; item | values Sourdough; Baguette=French stick; Croissant; Cinnamon Bun; Rye Loaf; Doughnut=donut
      shop: category | Shop; site_cd; Outlet | shop; outlet | values Mill Lane; Quayside; Market Stall=the stall | by at
      baker: firstname | Baker; baker_nm; Made By | baker | values Anya; Luc | by by
      shift: category | Shift; shft; Bake Slot | shift | values AM=morning; PM=afternoon; Night=overnight
      made: amount 20..300 | Baked; qty_made; Produced | number baked; production; output | high biggest | verbs baked; produced; made
      sold: amount 5..280 | Sold; qty_sold; Units Sold | units sold; sales | verbs sold
      waste: amount 0..70 | Wasted; waste_qty; Binned | waste; leftovers | high most wasteful | verbs wasted; binned; threw away
      price: price 1.20..6.50 | Unit Price; price_ea; Price | price
      flour: amount 2.0..90.0 | Flour (kg); flour_kg; Flour Used | flour | units kg; kilos
      out: flag | Sold Out; sold_out; Sellout | sell-out | yes sold out; ran out | no did not sell out
questions: |
  what did Anya bake yesterday => item where baker = 'Anya' and day = {yesterday}
  overnight sourdough batches => * where shift = 'Night' and item = 'Sourdough'
  Which products have ever run out at Quayside? => distinct item where out = yes and shop = 'Quayside'
  date, baked and sold for rye loaf => day, made, sold where item = 'Rye Loaf'
  How many donuts did we throw away? => sum(waste) where item = 'Doughnut'
  kilos of flour used last month => sum(flour) where day = {last month}
  how many batches has Luc done => count where baker = 'Luc'
  on an average morning bake how many do we produce => avg(made) where shift = 'AM'
  on how many different dates did something sell out => distinct(day) where out = yes
  waste by product => item, sum(waste)
  made, sold, binned per shop => shop, sum(made), sum(sold), sum(waste)
  price by item and outlet => item, shop, avg(price)
  sell-outs per shift => shift, count where out = yes
  What do we waste most of? => item, sum(waste) sort sum(waste) desc limit 1
  baker with the lowest average waste => baker, avg(waste) sort avg(waste) asc limit 1
  7 biggest batches at the stall => * where shop = 'Market Stall' sort made desc limit 7
  record number of croissants sold in one batch => max(sold) where item = 'Croissant'
  list shops by units sold, lowest first => shop, sum(sold) sort sum(sold) asc
  average baguettes sold by weekday => weekday(day), avg(sold) where item = 'Baguette'
  flour usage per quarter => quarter(day), sum(flour)
  leftovers on Mondays at Mill Lane => sum(waste) where day = {Mondays} and shop = 'Mill Lane'
  output since 15 Sept 2024 => sum(made) where day >= {15 Sept 2024}
  when did cinnamon buns last sell out => max(day) where item = 'Cinnamon Bun' and out = yes
  batches where we binned more than we sold => * where waste > sold
  bakes with zero waste not on the night shift => * where waste = 0 and shift != 'Night'
  above average waste in 2025 => * where waste > avg and day = {2025}
  how many batches used between 20 and 40 kg => count where flour between 20 and 40
  products with total waste over 1500 => item, sum(waste) having sum(waste) > 1500
  bakers with fewer than ten batches => baker, count having count < 10
  how often does each product sell out, as a percent => item, portion(count if out = yes)
  each outlet's portion of the waste => shop, share(sum(waste))
  wasted over baked by product => item, sum(waste) / sum(made)
  What's the waste worth at unit price? => sum(waste * price)
  top two products per shop by units sold => shop, item, sum(sold) sort sum(sold) desc limit 2 per shop
  weekly change in waste => week(day), change(sum(waste))
  lines for baked and sold by month => month(day), sum(made), sum(sold)
  baked vs wasted scatter => made, waste
  how much butter do we use => none
  how many bagels were sold => sum(sold) where item = missing 'Bagel'
