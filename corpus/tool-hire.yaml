workbook: tool-hire-export
tables:
  customers:
    names: Customer; customers; dbo_Customer
    rows: customer/customers; hirer/hirers
    columns:
      id: id | CustomerId; cust_id | customer id
      fn: firstname | FirstName; first_nm | first name | values Neil; Asha
      ln: lastname | LastName; last_nm | last name; surname | values Corbin; Rao
      rep: link staff | AccountRepId; account_rep | account rep; rep
      city: city | City; city | city | values Hull; Exeter
      email: email blanks | Email; email | email
      phone: phone | Phone; phone | phone; phone number
      st: category | Status; status | status | values Active; Blocked; Dormant
  rentals:
    names: Rental; rentals; Hires
    rows: rental/rentals; hire/hires; contract/contracts
    columns:
      id: id | RentalId; rental_id | rental id
      cust: link customers | CustomerId; cust_id | customer
      depot: link depots | PickupDepotId; pickup_depot | depot; pickup depot
      dt: date 2022..2025 | RentalDate; start_dt | rental date | high latest | verbs started
      total: money 15..2500 | Total; total | total; revenue | high biggest | verbs spent
      st: category | Status; status | status | values Ongoing; Returned; Overdue
  lines:
    names: RentalLine; rental_lines; Line Items
    rows: rental line/rental lines; line item/line items
    columns:
      id: id | RentalLineId; line_id | line id
      rent: link rentals | RentalId; rental_id | rental
      tool: link tools | ToolId; tool_id | tool
      qty: amount 1..8 | Quantity; qty | quantity
      price: price 5..220 | Price; price | price
  tools:
    names: Tool; tools; Equipment
    rows: tool/tools; machine/machines
    columns:
      id: id | ToolId; tool_id | tool id
      name: name | Name; name | name | values Floor Sander; Tile Saw; Mini Digger; Hedge Trimmer; Core Drill
      make: link brands | BrandId; made_by | brand; maker
      price: price 5..220 | Price; price | price | high priciest | low cheapest
      kg: level 2..900 | Weight; weight_kg | weight | high heaviest | low lightest
      power: category | Power; power_source | power source | values Petrol; Battery; Mains
  brands:
    names: Brand; brands; Manufacturers
    rows: brand/brands; manufacturer/manufacturers
    columns:
      id: id | BrandId; brand_id | brand id
      name: name | Name; name | name | values Torvik; Brandt Werke; Kestrel; Ironside
      ctry: country | Country; country | country | values Germany=German; Sweden
      email: email | Email; email | email
  depots:
    names: Depot; depots; Branches
    rows: depot/depots; branch/branches
    columns:
      id: id | DepotId; depot_id | depot id
      name: name | Name; name | name | values Canal Road; Eastfield; Station Yard; Ringway
      city: city | City; city | city | values Hull; Luton
      phone: phone | Phone; phone | phone; phone number
      area: level 200..4000 | FloorArea; floor_area | floor area | high largest
  staff:
    names: Employee; employees; Staff
    rows: employee/employees; staff member/staff members
    columns:
      id: id | EmployeeId; emp_id | employee id
      fn: firstname | FirstName; first_nm | first name | values Gwen; Karl
      ln: lastname | LastName; last_nm | last name; surname | values Pryce; Moss
      title: category | Title; title | title; job title | values Counter Clerk; Mechanic; Supervisor
      city: city | City; city | city | values Hull; Derby
      born: date 1960..2004 | BirthDate; dob | birth date | low oldest | high youngest | verbs born
questions: |
  How many customers are in Hull? => count where city = 'Hull'
  How many employees are in Hull? => from staff count where city = 'Hull'
  How many branches are in Hull? => from depots count where city = 'Hull'
  What are the names and countries of the manufacturers, ordered by name? => from brands name, ctry sort name asc
  Show the title and the number of employees with each title. => from staff title, count
  Find the average, minimum and maximum weight of the tools. => from tools avg(kg), min(kg), max(kg)
  Find the average, minimum and maximum total of the rentals. => from rentals avg(total), min(total), max(total)
  Who is the youngest employee? => from staff fn, ln sort born desc limit 1
  Who is blocked? => fn, ln where st = 'Blocked'
  hires by status => from rentals st, count
  hirers by status => st, count
  list brand names => from brands name
  list the depot names and phones => from depots name, phone
  Which tool is the heaviest? => from tools name sort kg desc limit 1
  max price among the rental lines => from lines max(price)
  max price among battery tools => from tools max(price) where power = 'Battery'
  What's the email for Torvik? => from brands email where name = 'Torvik'
  What's the email for the customer Asha Rao? => email where fn = 'Asha' and ln = 'Rao'
  revenue by year => from rentals year(dt), sum(total)
  Which depot has the largest floor area? => from depots name sort area desc limit 1
  number of brands per country => from brands ctry, count
  How many line items have a quantity greater than 2? => from lines count where qty > 2
  What are the first and last names of the mechanics? => from staff fn, ln where title = 'Mechanic'
  Return the names and prices of the 5 cheapest machines. => from tools name, price sort price asc limit 5
  overdue contracts that started before 2025 => from rentals * where st = 'Overdue' and dt < {2025}
  Which cities do staff members live in? => from staff distinct city
  Show the cities that have more than 2 customers. => city, count having count > 2
  how many customers have no email => count where email blank
  Give the birth date of employee 6. => from staff born where id = 6
  Give the city of depot 6. => from depots city where id = 6
  total quantity on all rental lines => from lines sum(qty)
  What are the names of the German brands? => from brands name where ctry = 'Germany'
  For each power source, what is the average price of the tools? => from tools power, avg(price)
  average floor area of branches by city => from depots city, avg(area)
  Show ids and totals of the three latest rentals. => from rentals id, total sort dt desc limit 3
  employees born in the 80s => from staff * where born = {the 80s}
  How many tools do we have? => from tools count
  List every customer's surname and phone, sorted by surname. => ln, phone sort ln asc
  Who is the account rep for Neil Corbin? => rep.fn, rep.ln where fn = 'Neil' and ln = 'Corbin'
  Who are the customers whose rep is Gwen Pryce? => fn, ln where rep.fn = 'Gwen' and rep.ln = 'Pryce'
  Show each rep's first and last name and the number of customers they look after. => rep.fn, rep.ln, count
  Who spent the most? => from rentals cust.fn, cust.ln, sum(total) sort sum(total) desc limit 1
  revenue by depot => from rentals depot.name, sum(total)
  revenue by customer city => from rentals cust.city, sum(total)
  revenue by depot city => from rentals depot.city, sum(total)
  revenue by rep last name => from rentals cust.rep.ln, sum(total)
  Show the brand name and the number of tools for each brand. => from tools make.name, count
  Which brand makes the Tile Saw? => from tools make.name where name = 'Tile Saw'
  Which tool appears on the most rental lines? => from lines tool.name, count sort count desc limit 1
  quantity hired by brand => from lines tool.make.name, sum(qty)
  What are the names and weights of Kestrel tools, heaviest first? => from tools name, kg where make.name = 'Kestrel' sort kg desc
  phone numbers of customers with overdue rentals => from rentals distinct cust.phone where st = 'Overdue'
  How many rentals were picked up at Eastfield last month? => from rentals count where depot.name = 'Eastfield' and dt = {last month}
  Which tools are on rental 415? => from lines tool.name where rent = 415
  How many rentals belong to dormant customers? => from rentals count where cust.st = 'Dormant'
  price times quantity in total for the Mini Digger => from lines sum(price * qty) where tool.name = 'Mini Digger'
  Find the names of depots with total revenue above 5000. => from rentals depot.name, sum(total) having sum(total) > 5000
  average tool price by manufacturer country => from tools make.ctry, avg(price)
  quantity of petrol tools hired from Canal Road => from lines sum(qty) where tool.power = 'Petrol' and rent.depot.name = 'Canal Road'
  Who took out the biggest single rental? => from rentals cust.fn, cust.ln sort total desc limit 1
  line chart of quantity by month of rental date => from lines month(rent.dt), sum(qty)
  How many different customers have used Ringway? => from rentals distinct(cust) where depot.name = 'Ringway'
  opening times for Station Yard => none
  how long is the warranty on the Core Drill => none
