workbook: craft-marketplace-export
tables:
  products:
    names: products; Product; Listings
    rows: product/products; listing/listings
    columns:
      id: id | id; ProductId | product id
      title: name | title; Title | title | values Linen Apron; Oak Spoon; Wool Throw; Clay Mug; Beeswax Candle
      shop: link shops | sold_by; ShopId | shop; seller
      cat: link cats | category_id; CategoryId | category
      price: price 4..240 | price; Price | price | high most expensive | low cheapest
      stock: amount 0..150 | stock; Stock | stock
      st: category | status; Status | status | values Live; Draft; Paused
  cats:
    names: categories; Category; Departments
    rows: category/categories; department/departments
    columns:
      id: id | id; CategoryId | category id
      name: name | name; Name | name | values Kitchen; Textiles; Pottery; Stationery; Toys
      fee: percent 3..18 | fee_pct; Fee | fee
  shops:
    names: shops; Shop; Sellers
    rows: shop/shops; seller/sellers; store/stores
    columns:
      id: id | id; ShopId | shop id
      name: name | name; Name | name | values Thistle Works; Made by Moa; Kiln Corner; Twig and Twine
      city: city | city; City | city | values Tartu; Leiden
      ctry: country | country; Country | country | values Estonia=Estonian; Portugal
      email: email | email; Email | email
      rate: level 2.0..5.0 | rating; Rating | rating | high best rated | low worst rated
      st: category | status; Status | status | values Verified; Unverified; Banned
  orders:
    names: orders; Order; Purchases
    rows: order/orders; purchase/purchases
    columns:
      id: id | id; OrderId | order id
      by: link users | placed_by; BuyerId | buyer; user
      dt: date 2023..2025 | placed_at; OrderDate | order date | high latest | verbs placed
      ship: money 0..25 | shipping; Shipping | shipping; postage
      st: category | status; Status | status | values Packed; Shipped; Returned
  items:
    names: order_items; OrderItem; Basket Lines
    rows: order item/order items; line item/line items
    columns:
      id: id | id; ItemId | item id
      ord: link orders | order_id; OrderId | order
      prod: link products | product_id; ProductId | product
      qty: amount 1..9 | quantity; Qty | quantity; units | verbs sold
      price: price 4..240 | price; Price | price
      amt: money 4..900 | subtotal; Subtotal | subtotal; sales; revenue
  users:
    names: users; User; Buyers
    rows: user/users; buyer/buyers; shopper/shoppers
    columns:
      id: id | id; UserId | user id
      fn: firstname | first_name; FirstName | first name | values Cleo; Arvid
      ln: lastname | last_name; LastName | last name | values Marsh; Nyman
      city: city | city; City | city | values Leiden; Dundee
      ctry: country | country; Country | country | values Portugal; Canada=Canadian
      email: email | email; Email | email
      joined: date 2019..2025 | joined_at; SignupDate | signup date | high newest | verbs joined; signed up
questions: |
  Which countries are our sellers in? => from shops distinct ctry
  Which countries are our shoppers in? => from users distinct ctry
  How many stores do we have in Portugal? => from shops count where ctry = 'Portugal'
  How many buyers do we have in Portugal? => from users count where ctry = 'Portugal'
  What are the names and fees of the categories, ordered by fee descending? => from cats name, fee sort fee desc
  What are the names and ratings of verified shops, ordered by name? => from shops name, rate where st = 'Verified' sort name asc
  Show the status and the number of orders. => from orders st, count
  listings, counted by status => st, count
  sellers, counted by status => from shops st, count
  Find the average, minimum and maximum shipping of the purchases. => from orders avg(ship), min(ship), max(ship)
  Find the maximum price and total stock of the live products. => max(price), sum(stock) where st = 'Live'
  avg price per order item => from items avg(price)
  Who signed up last week? => from users fn, ln where joined = {last week}
  Who is the newest user? => from users fn, ln sort joined desc limit 1
  worst rated seller => from shops name sort rate asc limit 1
  How many departments are there? => from cats count
  what's the fee for Pottery => from cats fee where name = 'Pottery'
  Kiln Corner contact email => from shops email where name = 'Kiln Corner'
  Cleo Marsh contact email => from users email where fn = 'Cleo' and ln = 'Marsh'
  Give me the titles of everything in products with stock of 0. => title where stock = 0
  orders per week last quarter => from orders week(dt), count where dt = {last quarter}
  signups per year => from users year(joined), count
  What's the return rate on orders? => from orders portion(count if st = 'Returned')
  Return the title and price of the cheapest listing. => title, price sort price asc limit 1
  total revenue => from items sum(amt)
  How many line items have a quantity above 3 and a price below 20? => from items count where qty > 3 and price < 20
  Which city has the largest number of shops? => from shops city, count sort count desc limit 1
  List the cities with more than 4 users. => from users city, count having count > 4
  What is the average rating of the shops of each country? => from shops ctry, avg(rate)
  Which category has the lowest fee? => from cats name sort fee asc limit 1
  ids and dates of packed orders, oldest date first => from orders id, dt where st = 'Packed' sort dt asc
  Find all products whose title ends with Mug. => * where title ends 'Mug'
  Show first name, last name and city for Canadian buyers. => from users fn, ln, city where ctry = 'Canada'
  top 10 order items by subtotal => from items * sort amt desc limit 10
  names of stores in Leiden => from shops name where city = 'Leiden'
  is Wool Throw live or paused, show its status => st where title = 'Wool Throw'
  category names in alphabetical order => from cats name sort name asc
  Which shop sells the Oak Spoon? => shop.name where title = 'Oak Spoon'
  Which category is the Clay Mug in? => cat.name where title = 'Clay Mug'
  Show the category name and the number of products in it. => cat.name, count
  Show the shop name and the average price of its products. => shop.name, avg(price)
  sales by category => from items prod.cat.name, sum(amt)
  sales by seller country => from items prod.shop.ctry, sum(amt)
  sales by buyer country => from items ord.by.ctry, sum(amt)
  sales by order status => from items ord.st, sum(amt)
  Who placed order 771? => from orders by.fn, by.ln where id = 771
  Who has placed more than 4 orders? => from orders by.fn, by.ln, count having count > 4
  top 5 buyers by revenue => from items ord.by.fn, ord.by.ln, sum(amt) sort sum(amt) desc limit 5
  Which product sold the most units? => from items prod.title, sum(qty) sort sum(qty) desc limit 1
  What are the titles and prices of Thistle Works products, most expensive first? => title, price where shop.name = 'Thistle Works' sort price desc
  How many live listings belong to banned sellers? => count where st = 'Live' and shop.st = 'Banned'
  what products has Arvid Nyman bought => from items distinct prod.title where ord.by.fn = 'Arvid' and ord.by.ln = 'Nyman'
  Textiles revenue in November 2024 => from items sum(amt) where prod.cat.name = 'Textiles' and ord.dt = {November 2024}
  average postage on orders from users in Dundee => from orders avg(ship) where by.city = 'Dundee'
  total stock held by Estonian shops => sum(stock) where shop.ctry = 'Estonia'
  List each product's title, category name and shop name. => title, cat.name, shop.name
  Which seller has the most listings? => shop.name, count sort count desc limit 1
  month by month growth in revenue => from items month(ord.dt), growth(sum(amt))
  units of Linen Apron on returned orders => from items sum(qty) where prod.title = 'Linen Apron' and ord.st = 'Returned'
  the most expensive product in each category, with its title => cat.name, title sort price desc limit 1 per cat.name
  Give the emails of users with a returned order. => from orders distinct by.email where st = 'Returned'
  How many different shops list Kitchen products? => distinct(shop) where cat.name = 'Kitchen'
  pie chart of products per shop country => shop.ctry, count
  Find the number of orders for each user city. => from orders by.city, count
  page views for the Clay Mug => none
  which coupons were used => none
