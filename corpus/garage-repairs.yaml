workbook: garage-chain-export
tables:
  vehicles:
    names: Vehicle; vehicles; Vans and Cars
    rows: vehicle/vehicles; car/cars
    columns:
      id: id | VehicleID; veh_id | vehicle id
      own: link customers | KeeperID; keeper_id | owner; customer
      colour: category | Colour; colour | colour | values Red; Silver; Black; White
      fuel: category | Fuel; fuel_type | fuel | values Diesel; Petrol; Electric
      yr: year 2002..2024 | Year; model_year | year | low oldest | high newest
      odo: level 2000..210000 | Mileage; odometer | mileage
  jobs:
    names: WorkOrder; work_orders; Repairs
    rows: work order/work orders; repair/repairs; job/jobs
    columns:
      id: id | WorkOrderID; wo_id | work order id
      veh: link vehicles | VehicleID; veh_id | vehicle
      mech: link mechanics | AssignedTo; assigned_to | mechanic
      dt: date 2022..2025 | DateIn; booked_in | date | high latest | verbs booked in
      price: money 40..3500 | Price; price | price; revenue | high most expensive | verbs spent
      st: category | Status; status | status | values Queued; Started; Done
  lines:
    names: WorkOrderPart; parts_used; Line Items
    rows: line item/line items; line/lines
    columns:
      id: id | LineID; line_id | line id
      job: link jobs | WorkOrderID; wo_id | work order
      part: link parts | PartID; part_id | part
      qty: amount 1..8 | Quantity; qty | quantity | verbs used; fitted
      disc: percent 0..30 | Discount; discount_pct | discount
  parts:
    names: Part; parts; Components
    rows: part/parts; component/components
    columns:
      id: id | PartID; part_id | part id
      name: name | Name; name | name | values Brake Pad; Oil Filter; Wiper Blade; Timing Belt; Alternator
      cat: category | Category; category | category | values Engine; Body; Chassis
      price: price 3..600 | Price; price | price | high most expensive | low cheapest
      st: category | Status; status | status | values Stocked; Backordered; Obsolete
  customers:
    names: Customer; customers; Motorists
    rows: customer/customers; motorist/motorists; driver/drivers
    columns:
      id: id | CustomerID; cust_id | customer id
      fn: firstname | FirstName; first | first name | values Glen; Rosa
      ln: lastname | LastName; last | last name | values Harker; Pinto
      city: city | City; city | city | values Swindon; Reading
      phone: phone | Phone; phone | phone
      email: email blanks | Email; email | email
  mechanics:
    names: Mechanic; mechanics; Technicians
    rows: mechanic/mechanics; technician/technicians
    columns:
      id: id | MechanicID; mech_id | mechanic id
      fn: firstname | FirstName; first | first name | values Dev; Shona
      ln: lastname | LastName; last | last name | values Kapoor; Baird
      gar: link garages | WorksAt; garage_id | garage
      phone: phone | Phone; phone | phone
      wage: price 18000..48000 | Salary; salary | salary; pay | high best paid
  garages:
    names: Garage; garages; Workshops
    rows: garage/garages; workshop/workshops
    columns:
      id: id | GarageID; garage_id | garage id
      name: name | Name; name | name | values Bypass Motors; Quickfit North; Arches; Depot Lane
      city: city | City; city | city | values Swindon; Oxford
      email: email | Email; email | email
      bays: amount 2..14 | Bays; bay_count | bays | units bays
questions: |
  I need the names and cities of our workshops. => from garages name, city
  Tell me the names and prices of the engine components, cheapest first. => from parts name, price where cat = 'Engine' sort price asc
  What is the mean price of a repair? => from jobs avg(price)
  What is the mean price of a part? => from parts avg(price)
  For each fuel, how many vehicles are there? => fuel, count
  For each city, how many motorists are there? => from customers city, count
  For each city, how many garages are there? => from garages city, count
  Find the average, minimum and maximum mileage of diesel cars. => avg(odo), min(odo), max(odo) where fuel = 'Diesel'
  Who's the best paid technician? => from mechanics fn, ln sort wage desc limit 1
  Who hasn't given us an email? Customers only. => from customers fn, ln where email blank
  jobs split by status => from jobs st, count
  parts split by status => from parts st, count
  Which workshop has the most bays? Give its name and email. => from garages name, email sort bays desc limit 1
  total number of bays => from garages sum(bays)
  phone number of the mechanic Shona Baird => from mechanics phone where fn = 'Shona' and ln = 'Baird'
  phone number of the driver Rosa Pinto => from customers phone where fn = 'Rosa' and ln = 'Pinto'
  What colour is the oldest vehicle? => colour sort yr asc limit 1
  revenue per month since January 2025 => from jobs month(dt), sum(price) where dt >= {January 2025}
  How many line items got a discount of at least 20%? => from lines count where disc >= 20
  What are the ids of the lines with quantity 4, ordered by discount? => from lines id where qty = 4 sort disc asc
  Which components are backordered? => from parts name where st = 'Backordered'
  how big is the team of mechanics, as a count => from mechanics count
  Show the most common colour of vehicles. => colour, count sort count desc limit 1
  Show the categories that have fewer than 5 parts. => from parts cat, count having count < 5
  List the id, date and price of the 4 most expensive work orders. => from jobs id, dt, price sort price desc limit 4
  What are the first names of customers in Reading or Swindon? => from customers fn where city in ('Reading', 'Swindon')
  Find the last name and salary of every mechanic whose salary is between 25000 and 35000. => from mechanics ln, wage where wage between 25000 and 35000
  what % of cars are electric => portion(count if fuel = 'Electric')
  repairs booked in yesterday that are still queued => from jobs * where dt = {yesterday} and st = 'Queued'
  What does an Alternator cost? => from parts price where name = 'Alternator'
  Which city is Arches in? => from garages city where name = 'Arches'
  Which city is Glen Harker in? => from customers city where fn = 'Glen' and ln = 'Harker'
  How many vehicles are there for each year? => yr, count
  average and max discount across line items => from lines avg(disc), max(disc)
  emails for all garages => from garages email
  Count the different cities our drivers live in. => from customers distinct(city)
  What is the total salary of all technicians? => from mechanics sum(wage)
  Who owns vehicle 28? => own.fn, own.ln where id = 28
  Who owns the car with the highest mileage? => own.fn, own.ln sort odo desc limit 1
  Who is assigned to work order 512? => from jobs mech.fn, mech.ln where id = 512
  Who has the most jobs done, among mechanics? => from jobs mech.fn, mech.ln, count where st = 'Done' sort count desc limit 1
  Which customer has spent the most on repairs? => from jobs veh.own.fn, veh.own.ln, sum(price) sort sum(price) desc limit 1
  revenue for each garage => from jobs mech.gar.name, sum(price)
  repairs by garage city => from jobs mech.gar.city, count
  repairs by customer city => from jobs veh.own.city, count
  Show the name of each garage and the number of mechanics who work there. => from mechanics gar.name, count
  Show the part names and the total quantity used. => from lines part.name, sum(qty)
  average repair price by fuel => from jobs veh.fuel, avg(price)
  Where does Dev Kapoor work? Garage name please. => from mechanics gar.name where fn = 'Dev' and ln = 'Kapoor'
  What are the colour and year of the vehicles owned by Rosa Pinto? => colour, yr where own.fn = 'Rosa' and own.ln = 'Pinto'
  quantity of Brake Pad fitted in 2024 => from lines sum(qty) where part.name = 'Brake Pad' and job.dt = {2024}
  How many jobs are queued at Bypass Motors? => from jobs count where st = 'Queued' and mech.gar.name = 'Bypass Motors'
  Which parts were used on electric vehicles? => from lines distinct part.name where job.veh.fuel = 'Electric'
  Which workshops have an average salary above 30000? => from mechanics gar.name, avg(wage) having avg(wage) > 30000
  List the work order id and owner's phone for every started job. => from jobs id, veh.own.phone where st = 'Started'
  Count the line items for obsolete parts. => from lines count where part.st = 'Obsolete'
  How many vehicles belong to customers in Swindon? => count where own.city = 'Swindon'
  Who owns 2 or more cars? => own.fn, own.ln, count having count >= 2
  average discount per part category => from lines part.cat, avg(disc)
  What is the total price of repairs on vehicles with mileage over 100000? => from jobs sum(price) where veh.odo > 100000
  Which technicians work in Oxford? => from mechanics fn, ln where gar.city = 'Oxford'
  names and quantities of parts on work order 87 => from lines part.name, qty where job = 87
  How many different vehicles came in for repairs last quarter? => from jobs distinct(veh) where dt = {last quarter}
  graph mileage against year => odo, yr
  Which part is on the fewest line items? => from lines part.name, count sort count asc limit 1
  number plate of vehicle 28 => none
  which cars are insured => none
