workbook: marina-export
tables:
  stays:
    names: Moorings; mooring; berth_bookings
    rows: mooring/moorings; booking/bookings; stay/stays
    columns:
      id: id | MooringId; mooring_id | mooring id
      boat: link boats | BoatId; boat_id | boat
      mar: link marinas | MarinaId; marina_id | marina
      dt: date 2022..2025 | ArrivalDate; arrived_on | arrival date | high latest | verbs arrived
      nights: amount 1..60 | Nights; nights | nights | high longest | units nights
      total: money 30..3000 | Total; total | total; revenue
      st: category | Status; status | status | values Paid; Owing; Refunded
  extras:
    names: Charges; charge; mooring_charges
    rows: charge/charges; charge line/charge lines
    columns:
      id: id | ChargeId; charge_id | charge id
      stay: link stays | MooringId; mooring_id | mooring
      svc: link services | ServiceId; service_id | service
      qty: amount 1..10 | Quantity; qty | quantity
      price: price 3..400 | Price; price | price
  services:
    names: Services; service; service_list
    rows: service/services
    columns:
      id: id | ServiceId; id | service id
      name: name | Name; name | name | values Shore Power; Hull Wash; Pump Out; Crane Lift; Laundry
      cat: category | Category; category | category | values Utilities; Yard; Comfort
      price: price 3..400 | Price; price | price | high dearest | low cheapest
  boats:
    names: Boats; boat; Vessels
    rows: boat/boats; vessel/vessels
    columns:
      id: id | BoatId; id | boat id
      name: name | Name; name | name | values Sea Wren; Blue Petrel; Halcyon; Wanderer; Kittiwake
      own: link owners | OwnedBy; owner_id | owner
      kind: category | Type; boat_type | type | values Sloop; Catamaran; Cruiser; Ketch
      len: level 5.0..24.0 | Length; length_m | length | high longest | low shortest
      yr: year 1965..2024 | YearBuilt; built | year built | low oldest | high newest | verbs built
      ctry: country | Country; country | country; flag | values Malta; Denmark
  owners:
    names: Owners; owner; Skippers
    rows: owner/owners; skipper/skippers
    columns:
      id: id | OwnerId; id | owner id
      fn: firstname | FirstName; given_name | first name | values Lars; Petra
      ln: lastname | LastName; family_name | last name; surname | values Holm; Vance
      city: city | City; city | city | values Kiel; Brest
      ctry: country | Country; country | country | values Denmark=Danish; Germany=German
      phone: phone | Phone; phone | phone; phone number
      age: level 22..85 | Age; age | age | high oldest | low youngest | more older than
  marinas:
    names: Marinas; marina; Harbours
    rows: marina/marinas; harbour/harbours
    columns:
      id: id | MarinaId; id | marina id
      name: name | Name; name | name | values North Basin; Port Clair; Gull Haven; Salt Quay
      city: city | City; city | city | values Kiel; Split
      phone: phone | Phone; phone | phone; phone number
      berths: amount 30..900 | Berths; berth_count | berths | high biggest | units berths
questions: |
  What are the names and lengths of all boats, ordered by length? => from boats name, len sort len asc
  Show the names and cities of the marinas. => from marinas name, city
  What are the names of the services that cost more than 100? => from services name where price > 100
  Find the average, minimum and maximum age of the owners. => from owners avg(age), min(age), max(age)
  Show the country and the number of vessels. => from boats ctry, count
  skippers by country => from owners ctry, count
  Who is the youngest? => from owners fn, ln sort age asc limit 1
  Which boat is the oldest? => from boats name sort yr asc limit 1
  Which owner is the oldest? => from owners fn, ln sort age desc limit 1
  harbours in Kiel => from marinas * where city = 'Kiel'
  how many owners live in Kiel => from owners count where city = 'Kiel'
  Gull Haven phone => from marinas phone where name = 'Gull Haven'
  Petra Vance phone => from owners phone where fn = 'Petra' and ln = 'Vance'
  What is the price of Hull Wash? => from services price where name = 'Hull Wash'
  highest price on any charge => from extras max(price)
  average service price in each category => from services cat, avg(price)
  How many charges are there? => from extras count
  Total berths across all marinas? => from marinas sum(berths)
  Which type of boat is most common? => from boats kind, count sort count desc limit 1
  bookings still owing => * where st = 'Owing'
  revenue per month last year => month(dt), sum(total) where dt = {last year}
  Return the name and phone of the marina with the most berths. => from marinas name, phone sort berths desc limit 1
  List the names of catamarans built after 2010. => from boats name where kind = 'Catamaran' and yr > 2010
  List all the different service categories. => from services distinct cat
  What are the ids and quantities of charges with a price under 20? => from extras id, qty where price < 20
  Which cities have 2 or more marinas? => from marinas city, count having count >= 2
  Give the surnames of German skippers, sorted by age descending. => from owners ln where ctry = 'Germany' sort age desc
  average nights per stay => avg(nights)
  Find the names of vessels that are longer than average. => from boats name where len > avg
  three cheapest services, name and price => from services name, price sort price asc limit 3
  sum of price times quantity for the charges on mooring 140 => from extras sum(price * qty) where stay = 140
  When was Halcyon built? => from boats yr where name = 'Halcyon'
  Show the status and the total nights of the moorings for each status. => st, sum(nights)
  Who is older than 70? => from owners fn, ln where age > 70
  Count the number of distinct cities that owners come from. => from owners distinct(city)
  marinas with fewer than 100 berths, just the names => from marinas name where berths < 100
  What is the maximum length for each type of boat? => from boats kind, max(len)
  charges with quantity of at least 5 => from extras * where qty >= 5
  Who owns Sea Wren? => from boats own.fn, own.ln where name = 'Sea Wren'
  Who owns the most boats? => from boats own.fn, own.ln, count sort count desc limit 1
  Who owns the longest vessel? => from boats own.fn, own.ln sort len desc limit 1
  revenue by marina => mar.name, sum(total)
  nights by boat country => boat.ctry, sum(nights)
  nights by owner country => boat.own.ctry, sum(nights)
  Show the name of each service and the number of times it was charged. => from extras svc.name, count
  What are the names of the boats owned by Lars Holm? => from boats name where own.fn = 'Lars' and own.ln = 'Holm'
  Which boats have stayed at Port Clair? => distinct boat.name where mar.name = 'Port Clair'
  How many bookings were at marinas in Split? => count where mar.city = 'Split'
  total quantity of Shore Power at North Basin => from extras sum(qty) where svc.name = 'Shore Power' and stay.mar.name = 'North Basin'
  For stays that are owing, list the boat name and the owner's phone. => boat.name, boat.own.phone where st = 'Owing'
  What is the average length of boats whose owner is Danish? => from boats avg(len) where own.ctry = 'Denmark'
  Which harbour had the most bookings in 2024? => mar.name, count where dt = {2024} sort count desc limit 1
  Find the names of boats with more than 3 moorings. => boat.name, count having count > 3
  number of charges by service category => from extras svc.cat, count
  Which services were charged to Kittiwake? => from extras distinct svc.name where stay.boat.name = 'Kittiwake'
  Show the boat name, marina name and arrival date of the 5 longest stays. => boat.name, mar.name, dt sort nights desc limit 5
  average booking total for each boat type => boat.kind, avg(total)
  Who has spent the most nights with us in total? => boat.own.fn, boat.own.ln, sum(nights) sort sum(nights) desc limit 1
  how many charges are on refunded moorings => from extras count where stay.st = 'Refunded'
  List each boat's name with the city of its owner. => from boats name, own.city
  How many different boats arrived at Salt Quay last month? => distinct(boat) where mar.name = 'Salt Quay' and dt = {last month}
  share of revenue by marina city => mar.city, share(sum(total))
  histogram of boat length => from boats len
  how deep is the water at Gull Haven => none
  owner email addresses => none
