workbook: lift-maintenance-export
tables:
  callouts:
    names: Callouts; callout; service_callouts
    rows: callout/callouts; breakdown/breakdowns
    columns:
      id: id | CalloutId; callout_id | callout id
      lift: link lifts | LiftId; lift_id | lift
      eng: link engineers | AttendedById; attended_by | engineer; attending engineer
      dt: date 2022..2025 | CalloutDate; logged_on | callout date | high latest | low earliest | verbs logged
      st: category | Status; status | status | values Open; Fixed; Cancelled
      total: money 80..4000 | Total; total | total; revenue | high biggest | verbs billed
  lines:
    names: CalloutLines; callout_line; Line Items
    rows: callout line/callout lines; line item/line items
    columns:
      id: id | LineId; line_id | line id
      call: link callouts | CalloutId; callout_id | callout
      part: link parts | PartId; part_id | part
      qty: amount 1..12 | Quantity; qty | quantity; units | verbs used
      price: price 4..900 | Price; price | price
  parts:
    names: Parts; part; spare_parts
    rows: part/parts; spare/spares
    columns:
      id: id | PartId; id | part id
      name: name | Name; name | name; part name | values Door Roller; Brake Coil; Guide Shoe; Hoist Rope; Call Button
      price: price 4..900 | Price; price | price | high most expensive | low cheapest
      ctry: country | Country; country | country | values Italy=Italian; Finland | by made in
      stock: amount 0..300 | InStock; stock_qty | stock
  lifts:
    names: Lifts; lift; Elevators
    rows: lift/lifts; elevator/elevators
    columns:
      id: id | LiftId; id | lift id
      bld: link buildings | BuildingId; building_id | building
      kind: category | Type; drive_type | type | values Hydraulic; Traction; Platform
      cap: level 4..26 | Capacity; capacity | capacity | high largest
      yr: year 1975..2024 | YearInstalled; install_year | installation year | low oldest | high newest | verbs installed
      st: category | Status; status | status | values Running; Isolated; Condemned
  buildings:
    names: Buildings; building; Sites
    rows: building/buildings; site/sites
    columns:
      id: id | BuildingId; id | building id
      name: name | Name; name | name; building name | values Anchor House; Regent Tower; Mill Court; Quay Point
      city: city | City; city | city | values Leeds; Cork
      ctry: country | Country; country | country | values Ireland=Irish; Belgium
      phone: phone | Phone; phone | phone; phone number
      floors: level 2..40 | Floors; floors | floors | high tallest | units floors
  engineers:
    names: Engineers; engineer; Technicians
    rows: engineer/engineers; technician/technicians
    columns:
      id: id | EngineerId; id | engineer id
      fn: firstname | FirstName; first_name | first name | values Ivan; Moira
      ln: lastname | LastName; last_name | last name; surname | values Petrak; Dunne
      title: category | Title; title | title; job title | values Apprentice; Senior Fitter; Tester
      city: city | City; city | city | values Leeds; Derby
      phone: phone | Phone; phone | phone; phone number
      email: email blanks | Email; email | email
      hired: date 2008..2025 | HireDate; hired_on | hire date | verbs hired
questions: |
  How many engineers are based in Leeds? => from engineers count where city = 'Leeds'
  how many buildings in Leeds => from buildings count where city = 'Leeds'
  What are the names and prices of all parts, ordered by price descending? => from parts name, price sort price desc
  Find the average, minimum and maximum capacity of the lifts. => from lifts avg(cap), min(cap), max(cap)
  Show the country and the number of buildings in each. => from buildings ctry, count
  spares per country => from parts ctry, count
  lifts by status => from lifts st, count
  callouts by status => st, count
  Who was hired most recently? => from engineers fn, ln sort hired desc limit 1
  phone number for Regent Tower => from buildings phone where name = 'Regent Tower'
  What is Moira Dunne's phone number? => from engineers phone where fn = 'Moira' and ln = 'Dunne'
  Which part is the cheapest? => from parts name sort price asc limit 1
  average price of a line item => from lines avg(price)
  average price of our spares => from parts avg(price)
  List the distinct cities of the technicians. => from engineers distinct city
  Which cities do we have sites in? => from buildings distinct city
  How many elevators were installed before 1990? => from lifts count where yr < 1990
  Give the ids and types of the isolated lifts. => from lifts id, kind where st = 'Isolated'
  total billed last quarter => sum(total) where dt = {last quarter}
  Count the callout lines with a quantity above 5. => from lines count where qty > 5
  who has no email => from engineers fn, ln where email blank
  Return the names of the three tallest buildings. => from buildings name sort floors desc limit 3
  What is the most common title among engineers? => from engineers title, count sort count desc limit 1
  Which lift types have more than 4 lifts? => from lifts kind, count having count > 4
  names of parts with stock under 10 => from parts name where stock < 10
  monthly breakdowns in 2024 => month(dt), count where dt = {2024}
  What are the id, date and total of the 5 biggest callouts? => id, dt, total sort total desc limit 5
  List the first and last names of all engineers in alphabetical order of last name. => from engineers fn, ln sort ln asc
  total of quantity times price over all line items => from lines sum(qty * price)
  Show the name, city and country of buildings with more than 20 floors. => from buildings name, city, ctry where floors > 20
  What percentage of lifts are condemned? => from lifts portion(count if st = 'Condemned')
  Find the names of parts whose price is above the average. => from parts name where price > avg
  line items for callout 214 => from lines * where call = 214
  How many different countries do the parts come from? => from parts distinct(ctry)
  What is the status of lift 31? => from lifts st where id = 31
  What is the status of callout 31? => st where id = 31
  which city has the most technicians => from engineers city, count sort count desc limit 1
  What are the highest and lowest prices on callout lines? => from lines max(price), min(price)
  Who attended callout 508? => eng.fn, eng.ln where id = 508
  Who has attended the most callouts? => eng.fn, eng.ln, count sort count desc limit 1
  Show each building name and the number of lifts in it. => from lifts bld.name, count
  revenue by building city => lift.bld.city, sum(total)
  revenue by engineer city => eng.city, sum(total)
  How many open callouts are there at Anchor House? => count where st = 'Open' and lift.bld.name = 'Anchor House'
  top 3 parts by quantity used => from lines part.name, sum(qty) sort sum(qty) desc limit 3
  What are the part names and quantities on callout 77? => from lines part.name, qty where call = 77
  How many lifts are in Irish buildings? => from lifts count where bld.ctry = 'Ireland'
  Find the average callout total for each lift type. => lift.kind, avg(total)
  units of Brake Coil used in 2024 => from lines sum(qty) where part.name = 'Brake Coil' and call.dt = {2024}
  Which building has had the most breakdowns? => lift.bld.name, count sort count desc limit 1
  Which building has the oldest lift? => from lifts bld.name sort yr asc limit 1
  List the dates and totals of callouts attended by Ivan Petrak. => dt, total where eng.fn = 'Ivan' and eng.ln = 'Petrak'
  callouts by lift status => lift.st, count
  Show the names of buildings with at least 3 lifts. => from lifts bld.name, count having count >= 3
  quantity used by part country => from lines part.ctry, sum(qty)
  How many line items belong to cancelled callouts? => from lines count where call.st = 'Cancelled'
  What is the total quantity of parts used on hydraulic lifts? => from lines sum(qty) where call.lift.kind = 'Hydraulic'
  Give the name and phone of the building that lift 12 is in. => from lifts bld.name, bld.phone where id = 12
  how many callouts did apprentices attend this year => count where eng.title = 'Apprentice' and dt = {this year}
  What is the average capacity of the lifts in Mill Court? => from lifts avg(cap) where bld.name = 'Mill Court'
  Show the id of each open callout with the engineer's last name and phone. => id, eng.ln, eng.phone where st = 'Open'
  bar chart of lifts by building country => from lifts bld.ctry, count
  How many different engineers attended callouts in March 2025? => distinct(eng) where dt = {March 2025}
  Who are the testers in Derby? => from engineers fn, ln where title = 'Tester' and city = 'Derby'
  How many parts are there? => from parts count
  What is the email of Quay Point's landlord? => none
  engineer salaries by city => none
