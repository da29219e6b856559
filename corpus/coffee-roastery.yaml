workbook: roastery-export
tables:
  invoices:
    names: invoices; Invoice; sales_invoices
    rows: invoice/invoices; bill/bills
    columns:
      id: id | invoice_id; InvoiceNo | invoice id; invoice number
      cafe: link cafes | billed_to; CafeId | cafe
      dt: date 2022..2025 | invoice_date; Issued | invoice date | high latest | low oldest | verbs issued
      total: money 40..5000 | total; Total | total | high largest | verbs billed
      st: category | status; Status | status | values Paid; Unpaid; Void
  lines:
    names: invoice_items; InvoiceItem; Lines
    rows: invoice item/invoice items; line/lines; line item/line items
    columns:
      id: id | item_id; LineId | item id
      inv: link invoices | invoice_id; InvoiceNo | invoice
      cof: link coffees | coffee_id; CoffeeId | coffee
      qty: amount 1..60 | quantity; Qty | quantity; bags | verbs sold; bought
      price: price 8..45 | price; Price | price
      disc: percent 0..25 | discount; Discount | discount
  coffees:
    names: coffees; Coffee; Products
    rows: coffee/coffees; product/products
    columns:
      id: id | coffee_id; CoffeeId | coffee id
      name: name | name; Name | name | values Morning Ember; Red Ridge; Night Owl; Honey Lot; Cloud Forest
      farm: link farms | grown_by; SourceFarmId | farm
      roast: category | roast; Roast | roast | values Light; Medium; Dark
      price: price 8..45 | price; Price | price | high most expensive | low cheapest
      st: category | status; Status | status | values Current; Seasonal; Discontinued
  farms:
    names: farms; Farm; Growers
    rows: farm/farms; grower/growers
    columns:
      id: id | farm_id; FarmId | farm id
      name: name | name; Name | name | values La Loma; Kiru Estate; Santa Ines; Three Springs
      ctry: country | country; Country | country | values Colombia=Colombian; Kenya=Kenyan
      alt: level 800..2200 | altitude; Altitude | altitude | high highest
      email: email blanks | email; Email | email
      org: flag | organic; IsOrganic | organic | yes are organic | no are not organic
  cafes:
    names: cafes; Cafe; Customers
    rows: cafe/cafes; customer/customers
    columns:
      id: id | cafe_id; CafeId | cafe id
      name: name | name; Name | name | values Daily Grind; Corner Cup; Little Fox; Steam Room
      rep: link reps | served_by; SalesRepId | rep; sales rep
      city: city | city; City | city | values Bristol; Antwerp
      ctry: country | country; Country | country | values Belgium=Belgian; France
      phone: phone | phone; Phone | phone
      email: email | email; Email | email
  reps:
    names: sales_reps; SalesRep; Salespeople
    rows: rep/reps; salesperson/salespeople
    columns:
      id: id | rep_id; RepId | rep id
      fn: firstname | first_name; FirstName | first name | values Tess; Milo
      ln: lastname | last_name; LastName | last name | values Harlow; Jansen
      city: city | city; City | city | values Bristol; Lille
      phone: phone | phone; Phone | phone
      quota: money 20000..200000 | quota; Quota | quota
questions: |
  What are the names and altitudes of the farms, ordered by altitude descending? => from farms name, alt sort alt desc
  What are the names and prices of the dark roast coffees? => from coffees name, price where roast = 'Dark'
  names and cities of all cafes => from cafes name, city
  Show the country and the number of growers. => from farms ctry, count
  Show the country and the number of customers. => from cafes ctry, count
  Find the average, minimum and maximum invoice total. => avg(total), min(total), max(total)
  Find the average, minimum and maximum price of the invoice items. => from lines avg(price), min(price), max(price)
  average product price => from coffees avg(price)
  Who has the biggest quota? => from reps fn, ln sort quota desc limit 1
  salespeople in Bristol => from reps * where city = 'Bristol'
  cafes in Bristol => from cafes * where city = 'Bristol'
  coffees by status => from coffees st, count
  invoice count and total by status => st, count, sum(total)
  phone for Little Fox => from cafes phone where name = 'Little Fox'
  phone for Tess Harlow => from reps phone where fn = 'Tess' and ln = 'Harlow'
  email for Kiru Estate => from farms email where name = 'Kiru Estate'
  How many farms are organic? => from farms count where org = yes
  How many lines have a discount over 10%? => from lines count where disc > 10
  Which coffee is the cheapest? => from coffees name sort price asc limit 1
  unpaid bills issued before March 2025 => * where st = 'Unpaid' and dt < {March 2025}
  Which city has the most cafes? => from cafes city, count sort count desc limit 1
  What is the total quota of the reps in each city? => from reps city, sum(quota)
  List the names of the Colombian farms above 1500 altitude. => from farms name where ctry = 'Colombia' and alt > 1500
  growers with no email => from farms * where email blank
  Give the number of reps. => from reps count
  Return the ids and dates of the 3 largest invoices. => id, dt sort total desc limit 3
  total quantity sold => from lines sum(qty)
  What is the average altitude of farms in each country? => from farms ctry, avg(alt)
  Which roasts have at least 4 products? => from coffees roast, count having count >= 4
  List all distinct cities where we have customers. => from cafes distinct city
  Show first and last names of reps with a quota under 50000. => from reps fn, ln where quota < 50000
  quantity and price of the line items on invoice 906 => from lines qty, price where inv = 906
  running total billed by month in 2024 => month(dt), running(sum(total)) where dt = {2024}
  Sort the cafe names alphabetically. => from cafes name sort name asc
  What is the status of Night Owl? => from coffees st where name = 'Night Owl'
  What is the largest discount on any invoice item? => from lines max(disc)
  Who is the rep for Corner Cup? => from cafes rep.fn, rep.ln where name = 'Corner Cup'
  Who serves the most cafes? => from cafes rep.fn, rep.ln, count sort count desc limit 1
  Which farm grows Red Ridge? => from coffees farm.name where name = 'Red Ridge'
  Show the farm name and the number of coffees from each farm. => from coffees farm.name, count
  total billed by cafe => cafe.name, sum(total)
  bags sold by farm country => from lines cof.farm.ctry, sum(qty)
  bags sold by cafe country => from lines inv.cafe.ctry, sum(qty)
  invoice totals by rep city => cafe.rep.city, sum(total)
  invoice totals by customer city => cafe.city, sum(total)
  top 3 coffees by quantity sold => from lines cof.name, sum(qty) sort sum(qty) desc limit 3
  What are the names and prices of Kenyan coffees? => from coffees name, price where farm.ctry = 'Kenya'
  How many unpaid invoices does Daily Grind have? => count where st = 'Unpaid' and cafe.name = 'Daily Grind'
  Which coffees has Steam Room bought? => from lines distinct cof.name where inv.cafe.name = 'Steam Room'
  Show each rep's first name, last name and total billed. => cafe.rep.fn, cafe.rep.ln, sum(total)
  Find the names of cafes with more than 5 invoices. => cafe.name, count having count > 5
  quantity of Honey Lot sold last quarter => from lines sum(qty) where cof.name = 'Honey Lot' and inv.dt = {last quarter}
  average price of coffees from organic farms => from coffees avg(price) where farm.org = yes
  List the invoice id, cafe name and cafe email of void invoices. => id, cafe.name, cafe.email where st = 'Void'
  What are the names of the cafes served by Milo Jansen? => from cafes name where rep.fn = 'Milo' and rep.ln = 'Jansen'
  average discount by roast => from lines cof.roast, avg(disc)
  How many line items are for discontinued coffees? => from lines count where cof.st = 'Discontinued'
  How many line items are on unpaid invoices? => from lines count where inv.st = 'Unpaid'
  Which cafe got the largest invoice? => cafe.name sort total desc limit 1
  revenue as quantity times price for each coffee => from lines cof.name, sum(qty * price)
  Which country does the most expensive coffee come from? => from coffees farm.ctry sort price desc limit 1
  how much did we bill Belgian cafes last year => sum(total) where cafe.ctry = 'Belgium' and dt = {last year}
  chart quantity by roast => from lines cof.roast, sum(qty)
  How many different cafes were invoiced this month? => distinct(cafe) where dt = {this month}
  caffeine content of Morning Ember => none
  who owns La Loma => none
