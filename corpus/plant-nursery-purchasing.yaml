workbook: nursery-purchasing-export
tables:
  pos:
    names: Purchase Orders; purchase_order; POs
    rows: purchase order/purchase orders; PO/POs; order/orders
    columns:
      id: id | PO ID; po_id | PO id; PO number
      sup: link suppliers | Supplier ID; vendor_id | supplier
      buyer: link buyers | Raised By; raised_by | buyer
      store: link stores | Ship To; ship_to_id | store
      dt: date 2022..2025 | Order Date; ordered_on | order date | high latest | verbs raised; placed
      total: money 100..20000 | Total; total | total; spend | high largest
      st: category | Status; status | status | values Draft; Sent; Received
  lines:
    names: PO Lines; po_line; Order Lines
    rows: PO line/PO lines; order line/order lines; line/lines
    columns:
      id: id | Line ID; line_id | line id
      po: link pos | PO ID; po_id | purchase order; PO
      plant: link plants | Plant ID; plant_id | plant
      qty: amount 10..900 | Quantity; qty | quantity; units | verbs ordered
      price: price 1..60 | Price; price | price
  plants:
    names: Plants; plant; Varieties
    rows: plant/plants; variety/varieties
    columns:
      id: id | Plant ID; id | plant id
      name: name | Name; name | name | values Silver Birch; Lavender; Box Hedge; Foxglove; Dog Rose
      kind: category | Type; type | type | values Tree=trees; Shrub=shrubs; Perennial=perennials
      price: price 2..120 | Price; price | price | high most expensive | low cheapest
      ht: level 20..900 | Height; height_cm | height | high tallest | low shortest
      hardy: flag | Hardy; is_hardy | hardiness | yes are hardy | no are not hardy
  suppliers:
    names: Suppliers; supplier; Vendors
    rows: supplier/suppliers; vendor/vendors
    columns:
      id: id | Supplier ID; id | supplier id
      name: company | Name; name | name | values Bloem Export; Hartley Growers
      city: city | City; city | city | values Utrecht; Norwich
      ctry: country | Country; country | country | values Netherlands=Dutch; Italy=Italian
      email: email | Email; email | email
      st: category | Status; status | status | values Approved; Probation; Barred
  stores:
    names: Stores; store; Garden Centres
    rows: store/stores; shop/shops; garden centre/garden centres
    columns:
      id: id | Store ID; id | store id
      name: name | Name; name | name | values Meadowbank; Kingsway; Abbey Fields; Southgate
      mgr: link buyers | Manager ID; manager_id | manager
      city: city | City; city | city | values Norwich; Ely
      phone: phone | Phone; phone | phone
      area: amount 500..9000 | Area; area_sqm | area | high biggest
  buyers:
    names: Employees; employee; Staff
    rows: employee/employees; staff member/staff members
    columns:
      id: id | Employee ID; id | employee id
      fn: firstname | First Name; first_name | first name | values Ivy; Graham
      ln: lastname | Last Name; last_name | last name | values Rowntree; Sykes
      email: email | Email; email | email
      phone: phone | Phone; phone | phone
      hired: date 2010..2025 | Start Date; start_date | start date | verbs started; joined
questions: |
  What are the names and heights of the trees, ordered by height? => from plants name, ht where kind = 'Tree' sort ht asc
  What are the names and countries of the approved vendors? => from suppliers name, ctry where st = 'Approved'
  What are the names and phones of all garden centres? => from stores name, phone
  Show the status and the number of suppliers. => from suppliers st, count
  Show the status and the number of purchase orders. => st, count
  Find the average, minimum and maximum price of plants. => from plants avg(price), min(price), max(price)
  lowest and highest price on the PO lines => from lines min(price), max(price)
  shops in Norwich => from stores * where city = 'Norwich'
  vendors in Norwich => from suppliers * where city = 'Norwich'
  Who started most recently? => from buyers fn, ln sort hired desc limit 1
  Who joined before 2015? => from buyers fn, ln where hired < {2015}
  Bloem Export's email => from suppliers email where name = 'Bloem Export'
  Ivy Rowntree's email => from buyers email where fn = 'Ivy' and ln = 'Rowntree'
  Which store is the biggest? => from stores name sort area desc limit 1
  total area of stores per city => from stores city, sum(area)
  How many varieties are hardy? => from plants count where hardy = yes
  cheapest shrub => from plants name where kind = 'Shrub' sort price asc limit 1
  spend by quarter in 2024 => quarter(dt), sum(total) where dt = {2024}
  How many order lines are there? => from lines count
  How many orders are there? => count
  Count the staff members. => from buyers count
  Which country has the most suppliers? => from suppliers ctry, count sort count desc limit 1
  List the ids and totals of draft POs over 5000. => id, total where st = 'Draft' and total > 5000
  What is the average quantity per line? => from lines avg(qty)
  List employees' last names and phone numbers in order of start date. => from buyers ln, phone sort hired asc
  For each type of plant, find the average height. => from plants kind, avg(ht)
  Give the distinct cities where suppliers are located. => from suppliers distinct city
  Which city is Kingsway in? => from stores city where name = 'Kingsway'
  Which city is Hartley Growers in? => from suppliers city where name = 'Hartley Growers'
  names of plants starting with Silver => from plants name where name starts 'Silver'
  lines with a quantity between 100 and 200 => from lines * where qty between 100 and 200
  What is the date of the largest purchase order? => dt sort total desc limit 1
  Return the names of shops with an area below the average. => from stores name where area < avg
  staff hired per year => from buyers year(hired), count
  How many Dutch vendors are on probation? => from suppliers count where ctry = 'Netherlands' and st = 'Probation'
  How tall is Foxglove and what is its price? => from plants ht, price where name = 'Foxglove'
  Who raised PO 640? => buyer.fn, buyer.ln where id = 640
  Who manages Meadowbank? => from stores mgr.fn, mgr.ln where name = 'Meadowbank'
  Who raised the most purchase orders? => buyer.fn, buyer.ln, count sort count desc limit 1
  spend by supplier => sup.name, sum(total)
  spend by supplier city => sup.city, sum(total)
  spend by store city => store.city, sum(total)
  Show the store name and the number of orders shipped to it. => store.name, count
  Show the plant name and the total quantity ordered, largest first. => from lines plant.name, sum(qty) sort sum(qty) desc
  units by supplier country => from lines po.sup.ctry, sum(qty)
  Which suppliers have we ordered Lavender from? => from lines distinct po.sup.name where plant.name = 'Lavender'
  How many units of Box Hedge were shipped to Southgate? => from lines sum(qty) where plant.name = 'Box Hedge' and po.store.name = 'Southgate'
  POs placed with barred suppliers => * where sup.st = 'Barred'
  What are the dates and totals of orders raised by Graham Sykes? => dt, total where buyer.fn = 'Graham' and buyer.ln = 'Sykes'
  Find the names of suppliers with at least 5 orders. => sup.name, count having count >= 5
  Which vendor got the largest single order? => sup.name sort total desc limit 1
  List each store's name with its manager's first name, last name and email. => from stores name, mgr.fn, mgr.ln, mgr.email
  average line price by plant type => from lines plant.kind, avg(price)
  How many lines are on received orders? => from lines count where po.st = 'Received'
  quantity of perennials ordered last year => from lines sum(qty) where plant.kind = 'Perennial' and po.dt = {last year}
  What share of spend goes to Italian suppliers? => portion(sum(total) if sup.ctry = 'Italy')
  plant names, quantities and line prices on PO 57 => from lines plant.name, qty, price where po = 57
  How many different plants has Bloem Export supplied? => from lines distinct(plant) where po.sup.name = 'Bloem Export'
  For sent orders, show the id, supplier email and store phone. => id, sup.email, store.phone where st = 'Sent'
  What is the average order total for Abbey Fields? => avg(total) where store.name = 'Abbey Fields'
  top 2 plants by quantity in each type => from lines plant.kind, plant.name, sum(qty) sort sum(qty) desc limit 2 per plant.kind
  bar chart of spend by supplier country => sup.ctry, sum(total)
  when does Dog Rose flower => none
  supplier lead times => none
