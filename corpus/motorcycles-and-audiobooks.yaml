workbook: motorcycle-specs
tables:
  bikes:
    names: Motorcycles; moto_specs; Bike Data
    rows: motorcycle/motorcycles; bike/bikes; record/records
    columns:
      name: name | Model; model_name; Bike Name | model; name | values Falcon 650; Dune Runner; Vespro GT; Ironside; Kestrel R; Metro 125; Longhaul
      style: category | Body Style; Body_Style; bike_type | style; type; kind | values Cruiser; Sport=sports bikes; Touring=tourers; Scooter; Enduro=dirt bikes
      made: category | Built In; Country_of_Build; build_country | country; origin | values Italy=Italian; India=Indian; Austria=Austrian; Taiwan=Taiwanese | by from; built in
      gears: grade 4..7 | Gears; Number_of_Gears; gear_count | gears; gear count
      yr: year 1995..2024 | Model Year; Model_Year; Year | year; model year
      cc: level 50..1900 | Engine Size; Engine_Size_cc; engine_capacity | engine size; capacity; cc | high biggest engined | units cc
      kg: level 90..420 | Kerb Weight; Kerb_Weight_kg; wet_weight | weight; mass | high heaviest | low lightest | more heavier than | less lighter than | units kg
      speed: level 80..300 | Top Speed; Top_Speed_kph; max_speed | top speed; speed | high fastest | low slowest | more faster than | less slower than
      econ: level 12.0..55.0 | Km per Litre; Km_per_Litre; fuel_economy | fuel economy; mileage; efficiency | high most economical | low thirstiest
      price: price 2000..32000 | List Price; List_Price; msrp | price; cost | high priciest | low cheapest
      sold: amount 100..40000 | Units Sold; Units_Sold; total_units | units sold; sales
questions: |
  avg top speed by body style => style, avg(speed)
  Are heavier bikes slower? => kg, speed
  (Engine Size, Km per Litre) scatter => cc, econ
  Sum(Units_Sold) group by Body_Style => style, sum(sold)
  how does engine size relate to price for each country? => cc, price, made
  count of records by gears split by style => gears, style, count
  Plot average kerb weight over the years for each body style => yr, style, avg(kg)
  show trend of mean fuel economy => yr, avg(econ)
  x axis country and y axis total units sold, colour by style => made, style, sum(sold)
  weight vs speed, separate charts for each country => kg, speed, made
  compare price across styles => style, avg(price)
  distribution of top speed => speed
  average list price per country sorted descending => made, avg(price) sort avg(price) desc
  stacked bars of number of bikes per country by gear count => made, gears, count
  Kerb_Weight_kg vs Km_per_Litre by Body_Style => kg, econ, style
  Can you draw me a histogram of engine capacity? => cc
  How many motorcycles does each country build? => made, count
  line graph mileage year => yr, avg(econ)
  is there a correlation between price and top speed => price, speed
  Create a bar chart showing how many models have each number of gears => gears, count
  pie of units sold by origin => made, sum(sold)
  How has the average engine size changed over time? => yr, avg(cc)
  scatterplot with weight on x, price on y and the dots coloured by type => kg, price, style
  bikes per style => style, count
  Do bigger engines get worse fuel economy? => cc, econ
  grouped bar mean km per litre by gears and country => gears, made, avg(econ)
  I want to see total sales each year, one line per country => yr, made, sum(sold)
  visualise the spread of list prices => price
  relationship between cc and speed => cc, speed
  What is the average weight of bikes from the different countries? => made, avg(kg)
  barchart, style, median price => style, median(price)
  Break down the count of bikes in each style by where they were built => style, made, count
  scater plot of engine size and weight for cruisers => cc, kg where style = 'Cruiser'
  mean top speed by model year by style => yr, style, avg(speed)
  Order the body styles by average mileage, low to high => style, avg(econ) sort avg(econ) asc
  number of models released each year => yr, count
  Plot price against units sold. Facet it by body style. => price, sold, style
  AVG(Top_Speed_kph) vs Number_of_Gears => gears, avg(speed)
  distribution of body style => style, count
  bin the kerb weight and show the frequency => kg
  Italian and Austrian bikes, average price per year as two lines => yr, made, avg(price) where made in ('Italy', 'Austria')
  max speed reached in each style as columns => style, max(speed)
  how do weight and fuel economy vary together across origins => kg, econ, made
  bar graph of the 5 fastest models with their speed => name, speed sort speed desc limit 5
  seat height vs weight => none
---
workbook: audiobook-catalogue
tables:
  books:
    names: Audiobooks; audiobook_titles; Catalogue
    rows: audiobook/audiobooks; title/titles; book/books
    columns:
      name: name | Title; Book_Title; title_name | title; name | values The Salt Road; Nine Winters; Paper Tigers; A Quiet Engine; Glass Orchard; Low Tide
      genre: category | Primary Genre; Primary_Genre; genre | genre; category | values Crime=thrillers; Romance; History; Fantasy; Memoir=biographies; Science
      aud: category | Target Audience; Target_Audience; age_band | audience; age band | values Adult=grown-ups; Teen=young adult; Children=kids
      cast: category | Narration Type; Narration_Type; narr_style | narration; narration style | values Solo; Duet; Full Cast; Author Read
      yr: year 2005..2024 | Release Year; Release_Year; year_published | year; release year
      mins: level 60..2200 | Listening Time; Listening_Time_min; length_minutes | length; duration; listening time | high longest | low shortest | more longer than | units minutes
      cost: money 2000..90000 | Recording Cost; Recording_Cost; studio_spend | recording cost; budget
      rev: money 1000..900000 | Global Revenue; Global_Revenue; lifetime_rev | revenue; earnings; gross | high top earning | verbs earned; made
      crit: level 20..100 | Critic Score; Critic_Score; press_score | critic score; reviews
      fan: level 1.0..5.0 | Listener Rating; Listener_Rating; avg_stars | listener rating; stars; rating | high best rated
      dl: amount 200..250000 | Downloads; Total_Downloads; dl_count | downloads
questions: |
  Global revenue by primary genre => genre, sum(rev)
  What's the relationship between critic score and listener rating? => crit, fan
  average recording cost by audience and narration type => aud, cast, avg(cost)
  histogram listening time => mins
  Do longer books earn more? => mins, rev
  show me a stacked bar chart of the number of titles per genre, stacked by audience => genre, aud, count
  Recording_Cost over Release_Year => yr, sum(cost)
  plot mean recording cost over the years for each narration type => yr, cast, avg(cost)
  budget vs gross, color = genre => cost, rev, genre
  how many audiobooks are there of each narration type => cast, count
  Sum of downloads for each audience broken down by genre => aud, genre, sum(dl)
  small multiples of critic score against revenue for each target audience => crit, rev, aud
  genres by average revenue, highest first => genre, avg(rev) sort avg(rev) desc
  Give me a line chart of total downloads by year. => yr, sum(dl)
  (Critic_Score, Total_Downloads) => crit, dl
  How are listener ratings distributed? => fan
  count by genre => genre, count
  Compare average length between the audiences => aud, avg(mins)
  bar chart with genre on the x axis and sum of global revenue on the y axis, colored by target audience => genre, aud, sum(rev)
  trend in avg critic score => yr, avg(crit)
  does spending more on recording lead to higher ratings => cost, fan
  donut chart narration type => cast, count
  Scatter listening time and downloads, split into panels by narration => mins, dl, cast
  mean(Listener_Rating) groupby Primary_Genre => genre, avg(fan)
  How much did each genre make in each year? => yr, genre, sum(rev)
  Please chart the number of releases per year since 2015 => yr, count where yr >= 2015
  frequency of different listening times => mins
  average earnings vs genre => genre, avg(rev)
  For each audience, show how recording cost and revenue are correlated => cost, rev, aud
  side by side bars for average downloads, by narration style then audience => cast, aud, avg(dl)
  crime titles only - stars vs length => fan, mins where genre = 'Crime'
  Which genres have the most titles? Sort the bars. => genre, count sort count desc
  multi line chart of average listener rating per release year for every genre => yr, genre, avg(fan)
  total recording cost and total revenue by genre => genre, sum(cost), sum(rev)
  show the points for critic score & global revenue => crit, rev
  visualize audience vs count => aud, count
  What does the distribution of revenue look like for fantasy books? => rev where genre = 'Fantasy'
  avg. budget per yr => yr, avg(cost)
  share of downloads by audience as a pie => aud, share(sum(dl))
  Number of records by Target_Audience, colour Narration_Type => aud, cast, count
  Have audiobooks been getting longer over the years? => yr, avg(mins)
  revenue as a function of downloads => dl, rev
  sort narration types by total gross ascending => cast, sum(rev) sort sum(rev) asc
  graph of mean critic score of titles in different genres => genre, avg(crit)
  downloads by country on a map => none
---
workbook: island-games-medals
tables:
  medals:
    names: Sheet1; table; Medal Table
    rows: nation/nations; country/countries; team/teams
    columns:
      pos: grade 1..24 | Rank; Pos.; rank | rank; position; place
      name: country | Nation; name; Country | nation; country; team
      gold: amount 0..38 | Gold; gold; G | gold medals; golds | verbs won
      silver: amount 0..34 | Silver; silver; S | silver medals; silvers
      bronze: amount 0..41 | Bronze; bronze; B | bronze medals; bronzes
      total: amount 1..110 | Total; total; Total medals | medals; total medals; medal count
      squad: amount 2..240 | Athletes; athletes; Team size | athletes; competitors | verbs sent
      zone: category | Confederation; zone; Region | confederation; zone | values Atlantic; Pacific; Baltic; Caribbean
      yr: year 1985..2019 | Debut; year; First appearance | debut; debut year | verbs debuted
questions: |
  which nation won the most gold medals? => name sort gold desc limit 1
  who came first? => name where pos = 1
  who finished last in the rankings? => name sort pos desc limit 1
  how many countries won at least 5 silver medals? => count where silver >= 5
  which had more bronze medals, norway or chile? => name where name in ('Norway', 'Chile') sort bronze desc limit 1
  what is the only country with no gold medals? => name where gold = 0
  other than kenya, which nations won 3 golds? => name where name != 'Kenya' and gold = 3
  what is the total number of bronze medals awarded? => sum(bronze)
  what is the difference between the highest and lowest medal totals? => max(total) - min(total)
  how many silvers did portugal get? => silver where name = 'Portugal'
  name a country with at most 2 medals => name where total <= 2
  what rank was japan? => pos where name = 'Japan'
  who won fewer medals overall, peru or canada? => name where name in ('Peru', 'Canada') sort total asc limit 1
  how many nations are listed? => count
  how many gold medals did france and italy win combined? => sum(gold) where name in ('France', 'Italy')
  which countries have more silver than gold? => name where silver > gold
  the team with the least bronze => name sort bronze asc limit 1
  who is ranked 4th? => name where pos = 4
  how many teams failed to win a bronze? => count where bronze = 0
  what was the largest number of golds won by one nation? => max(gold)
  which pacific team sent the most athletes? => name where zone = 'Pacific' sort squad desc limit 1
  besides brazil, who has over 20 total medals? => name where name != 'Brazil' and total > 20
  what are the top 3 nations by silver? => name sort silver desc limit 3
  how many countries had the same number of gold and bronze medals? => count where gold = bronze
  which confederation appears most often? => zone, count sort count desc limit 1
  who debuted earlier, spain or ghana? => name where name in ('Spain', 'Ghana') sort yr asc limit 1
  what year did mexico first take part? => yr where name = 'Mexico'
  number of nations with 10 or more medals => count where total >= 10
  which country won exactly 1 gold and 2 silver? => name where gold = 1 and silver = 2
  average number of medals per nation? => avg(total)
  how many medals did the first place team win? => total where pos = 1
  which nation was the last to debut? => name sort yr desc limit 1
  did india or poland rank higher? => name where name in ('India', 'Poland') sort pos asc limit 1
  total golds for the baltic teams => sum(gold) where zone = 'Baltic'
  who won the most silver without winning a gold? => name where gold = 0 sort silver desc limit 1
  how many more golds than silvers did sweden win? => gold - silver where name = 'Sweden'
  list the nations with no more than 4 bronzes => name where bronze <= 4
  how many countries debuted before 2000? => count where yr < 2000
  not counting germany, who has the most medals? => name where name != 'Germany' sort total desc limit 1
  tell me the number of athletes egypt sent => squad where name = 'Egypt'
  which is the best ranked caribbean nation? => name where zone = 'Caribbean' sort pos asc limit 1
  who won between 5 and 10 golds? => name where gold between 5 and 10
  who carried the flag for ireland? => none
---
workbook: art-supplies-wholesaler
tables:
  lines:
    names: OrderLine; order_items; Order Details
    rows: order line/order lines; line item/line items
    columns:
      id: id | OrderLineId; id; line_id | line id
      ord: link orders | OrderId; order_id; Order | order
      prod: link products | ProductId; product_id; Product | product
      price: price 1.00..90.00 | UnitPrice; unit_price; Price | unit price; price charged
      qty: amount 1..40 | Quantity; qty; Units | quantity; units | verbs sold; bought
  orders:
    names: Order; orders; SalesOrders
    rows: order/orders; purchase/purchases
    columns:
      id: id | OrderId; id; order_id | order number
      cust: link customers | CustomerId; customer_id; BillToId | customer
      placed: date 2021..2025 | OrderDate; order_date; Placed | order date | high latest | low first | verbs placed
      city: city | ShipCity; ship_city; DeliveryCity | shipping city; delivery city | by shipped to
      total: money 10.00..2400.00 | Total; order_total; Amount | total; revenue; sales | high largest; biggest | low smallest | verbs spent
  customers:
    names: Customer; customers; Clients
    rows: customer/customers; client/clients; buyer/buyers
    columns:
      id: id | CustomerId; id; customer_id | customer id
      first: firstname | FirstName; first_name; Forename | first name
      last: lastname | LastName; last_name; Surname | last name; surname
      country: country | Country; country; CountryName | country | by in; from
      mail: email blanks | Email; email; EmailAddress | email
      rep: link staff | AccountManagerId; account_mgr_id; ManagedBy | account manager; rep
  products:
    names: Product; products; Items
    rows: product/products; item/items
    columns:
      id: id | ProductId; id; product_id | product id
      name: name | Name; name; Title | product name; name | values Sable Round Brush; Cobalt Oil Tube; Linen Canvas; Willow Charcoal; Travel Easel; Gesso Tub
      brand: link brands | BrandId; brand_id; MakerId | brand; maker
      cat: link cats | CategoryId; category_id; Category | category
      price: price 1.00..90.00 | ListPrice; list_price; Price | list price; price | high most expensive | low cheapest
      g: level 10..4000 | Grams; weight_g; Weight | weight | high heaviest | low lightest | units grams
  brands:
    names: Brand; brands; Makers
    rows: brand/brands; maker/makers
    columns:
      id: id | BrandId; id; brand_id | brand id
      name: name | Name; name; Title | brand name; brand | values Holbrook; Atelier Nord; Redfern; Maru; Old Quay
  cats:
    names: Category; categories; ProductCategory
    rows: category/categories
    columns:
      id: id | CategoryId; id; category_id | category id
      name: name | Name; name; Title | category name; category | values Brushes; Paints; Surfaces; Drawing; Studio Furniture
  staff:
    names: Employee; staff; Employees
    rows: employee/employees; staff member/staff members
    columns:
      id: id | EmployeeId; id; staff_id | employee id
      first: firstname | FirstName; first_name; GivenName | first name
      last: lastname | LastName; last_name; FamilyName | last name; surname
      title: category | Title; job_title; Position | job title; role | values Account Manager; Sales Director; Warehouse Lead; Buyer
      hired: date 2010..2024 | HireDate; hired_on; StartDate | hire date | high newest | low longest serving | verbs hired; joined
questions: |
  How many brands do we carry? => from brands count
  list all the categories => from cats name
  customers per country => from customers country, count
  What's our most expensive product? => from products name sort price desc limit 1
  total units sold => sum(qty)
  revenue by year => from orders year(placed), sum(total)
  Which brand has the most products? => from products brand.name, count sort count desc limit 1
  first and last names of clients in Canada => from customers first, last where country = 'Canada'
  who was hired most recently => from staff first, last sort hired desc limit 1
  units sold per category => prod.cat.name, sum(qty)
  price times quantity summed for each brand => prod.brand.name, sum(price * qty)
  How many orders came from customers in Spain? => from orders count where cust.country = 'Spain'
  top 5 customers by spend => from orders cust.first, cust.last, sum(total) sort sum(total) desc limit 5
  what does Redfern make => from products name where brand.name = 'Redfern'
  average order value in 2024 => from orders avg(total) where placed = {2024}
  how many people work here => from staff count
  number of clients for each account manager's surname => from customers rep.last, count
  Which category is the Travel Easel in? => from products cat.name where name = 'Travel Easel'
  best selling product by quantity => prod.name, sum(qty) sort sum(qty) desc limit 1
  buyers with no email on file => from customers * where mail blank
  staff by job title => from staff title, count
  What was on order 1012? Product names and quantities. => prod.name, qty where ord = 1012
  average list price of paints => from products avg(price) where cat.name = 'Paints'
  Which city do we ship the most orders to? => from orders city, count sort count desc limit 1
  how many Linen Canvas did we sell last year => sum(qty) where prod.name = 'Linen Canvas' and ord.placed = {last year}
  products heavier than 500 grams => from products * where g > 500
  sales by account manager last name => from orders cust.rep.last, sum(total)
  email for the customer with surname Okafor => from customers mail where last = 'Okafor'
  brands with at least 4 products => from products brand.name, count having count >= 4
  when was the first order placed => from orders min(placed)
  how many different products have been ordered => distinct(prod)
  Name the sales director. => from staff first, last where title = 'Sales Director'
  quantity sold by customer country => ord.cust.country, sum(qty)
  items with Brush in the name => from products * where name contains 'Brush'
  3 biggest orders => from orders * sort total desc limit 3
  What share of customers are in Germany? => from customers portion(count if country = 'Germany')
  highest unit price on any line item => max(price)
  cheapest product in each category => from products cat.name, name sort price asc limit 1 per cat.name
  employees who joined before 2018 => from staff * where hired < {2018}
  how many countries do our clients come from => from customers distinct(country)
  value of Maru lines, unit price x qty => sum(price * qty) where prod.brand.name = 'Maru'
  monthly order count this year => from orders month(placed), count where placed = {this year}
  how much stock is left of each product => none
