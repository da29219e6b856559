workbook: caterer-export
tables:
  lines:
    names: Order Items; order_item; OrderLines
    rows: order item/order items; line/lines; line item/line items
    columns:
      id: id | Item ID; item_id | item id
      ord: link orders | Order ID; order_id | order
      dish: link dishes | Dish ID; dish_id | dish
      qty: amount 5..200 | Quantity; qty | quantity; portions | verbs ordered; sold
      price: price 2..40 | Price; price | price
      amt: money 20..4000 | Line Total; line_total | line total; sales
  orders:
    names: Orders; order; CateringOrders
    rows: order/orders
    columns:
      id: id | Order ID; order_id | order id
      cust: link customers | Ordered By; customer_id | customer
      ven: link venues | Deliver To; venue_id | venue
      dt: date 2023..2025 | Event Date; event_date | event date; date | high latest
      guests: amount 10..400 | Guests; guest_count | guests | high largest | units guests
      st: category | Status; status | status | values Confirmed; Served; Cancelled
  dishes:
    names: Dishes; dish; Menu
    rows: dish/dishes; menu item/menu items
    columns:
      id: id | Dish ID; dish_id | dish id
      name: name | Name; name | name | values Lamb Tagine; Lemon Tart; Beet Salad; Fish Pie; Leek Soup
      chef: link chefs | Created By; created_by | chef; creator
      course: category | Course; course | course | values Starter=starters; Main=mains; Dessert=desserts
      price: price 2..40 | Price; price | price | high most expensive | low cheapest
      cal: level 90..1100 | Calories; kcal | calories | units calories
      veg: flag | Vegan; is_vegan | vegan | yes are vegan | no are not vegan
  chefs:
    names: Chefs; chef; Cooks
    rows: chef/chefs; cook/cooks
    columns:
      id: id | Chef ID; chef_id | chef id
      fn: firstname | First Name; first_name | first name | values Amara; Luc
      ln: lastname | Last Name; last_name | last name | values Obi; Ferrand
      email: email | Email; email | email
      st: category | Status; status | status | values Permanent; Seasonal; Agency
      exp: level 1..35 | Years Experience; experience | experience | high most experienced
  customers:
    names: Customers; customer; Clients
    rows: customer/customers; client/clients
    columns:
      id: id | Customer ID; customer_id | customer id
      fn: firstname | First Name; first_name | first name | values Helen; Ravi
      ln: lastname | Last Name; last_name | last name | values Stroud; Nair
      city: city | City; city | city | values York; Durham
      email: email | Email; email | email
      phone: phone blanks | Phone; phone | phone
  venues:
    names: Venues; venue; Halls
    rows: venue/venues; hall/halls
    columns:
      id: id | Venue ID; venue_id | venue id
      name: name | Name; name | name | values Tithe Barn; Guild Rooms; The Orangery; River Lodge
      city: city | City; city | city | values York; Ripon
      phone: phone | Phone; phone | phone
      cap: level 40..600 | Capacity; capacity | capacity | high biggest | low smallest
questions: |
  how many orders => from orders count
  How many order items are there? => count
  What are the names and calories of the desserts, ordered by calories? => from dishes name, cal where course = 'Dessert' sort cal asc
  Find the average, minimum and maximum price of the dishes. => from dishes avg(price), min(price), max(price)
  average price per order line => avg(price)
  Show the status and the number of chefs. => from chefs st, count
  orders by status => from orders st, count
  Who is the most experienced? => from chefs fn, ln sort exp desc limit 1
  List the first and last names of customers in York. => from customers fn, ln where city = 'York'
  List the names of the venues in York. => from venues name where city = 'York'
  emails of all the cooks => from chefs email
  emails of all the clients => from customers email
  Which hall has the biggest capacity? => from venues name sort cap desc limit 1
  What is the total capacity of the venues in each city? => from venues city, sum(cap)
  Which city do most customers live in? => from customers city, count sort count desc limit 1
  customers missing a phone => from customers * where phone blank
  phone for Tithe Barn => from venues phone where name = 'Tithe Barn'
  What's the cheapest vegan main? => from dishes name where veg = yes and course = 'Main' sort price asc limit 1
  Show the course and the number of dishes for each course. => from dishes course, count
  guests served in December 2024 => from orders sum(guests) where st = 'Served' and dt = {December 2024}
  Give the ids and dates of orders with over 200 guests. => from orders id, dt where guests > 200
  What is the average experience of seasonal chefs? => from chefs avg(exp) where st = 'Seasonal'
  Who are the agency cooks? => from chefs fn, ln where st = 'Agency'
  What is the email of the chef named Luc Ferrand? => from chefs email where fn = 'Luc' and ln = 'Ferrand'
  What is the email of the customer named Ravi Nair? => from customers email where fn = 'Ravi' and ln = 'Nair'
  the 10 line items with the highest line total => * sort amt desc limit 10
  cancellation rate of orders => from orders portion(count if st = 'Cancelled')
  Return the names of all menu items priced between 10 and 15. => from dishes name where price between 10 and 15
  Sort the venue names by capacity, largest first. => from venues name sort cap desc
  What are the last names of all customers, in alphabetical order? => from customers ln sort ln asc
  orders per quarter => from orders quarter(dt), count
  How many halls hold at least 250? => from venues count where cap >= 250
  Find the maximum and average quantity of the order items. => max(qty), avg(qty)
  How many calories in the Fish Pie? => from dishes cal where name = 'Fish Pie'
  Which cities have more than 3 clients? => from customers city, count having count > 3
  number of chefs with under 5 years experience => from chefs count where exp < 5
  all lines of order 302 => * where ord = 302
  Who created the Lemon Tart? => from dishes chef.fn, chef.ln where name = 'Lemon Tart'
  Who placed order 61? => from orders cust.fn, cust.ln where id = 61
  Who has placed the most orders? => from orders cust.fn, cust.ln, count sort count desc limit 1
  top 5 dishes by quantity => dish.name, sum(qty) sort sum(qty) desc limit 5
  sales by course => dish.course, sum(amt)
  sales by venue city => ord.ven.city, sum(amt)
  sales by customer city => ord.cust.city, sum(amt)
  Show each venue's name and the number of orders delivered there. => from orders ven.name, count
  What are the names and prices of dishes created by Amara Obi? => from dishes name, price where chef.fn = 'Amara' and chef.ln = 'Obi'
  portions of Leek Soup sold last month => sum(qty) where dish.name = 'Leek Soup' and ord.dt = {last month}
  Show the first name and last name of each chef and the number of dishes they created. => from dishes chef.fn, chef.ln, count
  monthly sales => month(ord.dt), sum(amt)
  How many guests have we had at The Orangery? => from orders sum(guests) where ven.name = 'The Orangery'
  Which dishes has Helen Stroud ordered? => distinct dish.name where ord.cust.fn = 'Helen' and ord.cust.ln = 'Stroud'
  line total lost on cancelled orders => sum(amt) where ord.st = 'Cancelled'
  List the event date and venue name for confirmed orders, earliest first. => from orders dt, ven.name where st = 'Confirmed' sort dt asc
  What is the average price of dishes by permanent chefs? => from dishes avg(price) where chef.st = 'Permanent'
  Find the names of venues with fewer than 3 orders. => from orders ven.name, count having count < 3
  what share of sales comes from vegan dishes => portion(sum(amt) if dish.veg = yes)
  Which venue had the order with the most guests? => from orders ven.name sort guests desc limit 1
  How many orders came from customers in Durham? => from orders count where cust.city = 'Durham'
  dish names and quantities for order 118 => dish.name, qty where ord = 118
  sales by chef status => dish.chef.st, sum(amt)
  customer email and venue phone for orders next week => from orders cust.email, ven.phone where dt = {next week}
  Who spent the most, by line total? => ord.cust.fn, ord.cust.ln, sum(amt) sort sum(amt) desc limit 1
  scatter of dish price against calories => from dishes price, cal
  which dishes contain nuts => none
  how much are the chefs paid => none
