workbook: parcel-network-export
tables:
  parcels:
    names: Parcels; parcel; Packages
    rows: parcel/parcels; package/packages; shipment/shipments
    columns:
      id: id | Parcel ID; parcel_id | parcel id
      snd: link senders | Sent By; shipper_id | sender
      rcp: link recips | Addressed To; consignee_id | recipient
      svc: link services | Service ID; service_id | service
      kg: level 0.2..30.0 | Weight; weight_kg | weight | high heaviest | low lightest
      price: money 3..90 | Price; price | price; revenue
      st: category | Status; status | status | values Moving; Delivered; Lost
  scans:
    names: Scans; scan; tracking_events
    rows: scan/scans; tracking event/tracking events
    columns:
      id: id | Scan ID; scan_id | scan id
      par: link parcels | Parcel ID; parcel_id | parcel
      hub: link hubs | Scanned At; hub_id | hub
      cour: link couriers | Scanned By; courier_id | courier
      dt: date 2024..2025 | Scan Date; scanned_on | scan date | high latest | verbs scanned
      kind: category | Type; scan_type | type | values Arrival; Departure; Damage
  senders:
    names: Senders; sender; Merchants
    rows: sender/senders; merchant/merchants; shipper/shippers
    columns:
      id: id | Sender ID; id | sender id
      name: company | Name; name | name | values Bookhive; Petal Post
      city: city | City; city | city | values Lyon; Bremen
      ctry: country | Country; country | country | values France=French; Germany=German
      email: email | Email; email | email
  recips:
    names: Recipients; recipient; Addressees
    rows: recipient/recipients; addressee/addressees
    columns:
      id: id | Recipient ID; id | recipient id
      fn: firstname | First Name; first_name | first name | values Elke; Yann
      ln: lastname | Last Name; last_name | last name | values Voss; Morel
      city: city | City; city | city | values Lyon; Bruges
      ctry: country | Country; country | country | values France=French; Belgium=Belgian
      phone: phone blanks | Phone; phone | phone
  hubs:
    names: Hubs; hub; Depots
    rows: hub/hubs; depot/depots
    columns:
      id: id | Hub ID; id | hub id
      name: name | Name; name | name | values Central Sort; East Gate; Airside; Dock Nine
      city: city | City; city | city | values Lyon; Liege
      bays: amount 4..90 | Bays; loading_bays | bays | high biggest | units bays
      st: category | Status; status | status | values Open; Closed
  couriers:
    names: Couriers; courier; Drivers
    rows: courier/couriers; driver/drivers
    columns:
      id: id | Courier ID; id | courier id
      fn: firstname | First Name; first_name | first name | values Sami; Britt
      ln: lastname | Last Name; last_name | last name | values Tahir; Claes
      phone: phone | Phone; phone | phone
      email: email | Email; email | email
      rate: level 2.0..5.0 | Rating; rating | rating | high best rated
  services:
    names: Services; service; Tariffs
    rows: service/services; tariff/tariffs
    columns:
      id: id | Service ID; id | service id
      name: name | Name; name | name | values Express; Economy; Overnight; Bulky
      price: price 3..40 | Price; price | price | high dearest | low cheapest
      ins: flag | Insured; is_insured | insurance | yes are insured | no are not insured
questions: |
  merchants based in Lyon => from senders * where city = 'Lyon'
  addressees living in Lyon => from recips * where city = 'Lyon'
  depots located in Lyon => from hubs * where city = 'Lyon'
  What are the names and prices of the services, ordered by price? => from services name, price sort price asc
  What are the names and bays of the open hubs, ordered by bays descending? => from hubs name, bays where st = 'Open' sort bays desc
  Show the country and the number of senders. => from senders ctry, count
  Show the country and the number of recipients. => from recips ctry, count
  Show the type and the number of scans. => from scans kind, count
  Find the average, minimum and maximum weight of the packages. => avg(kg), min(kg), max(kg)
  Find the average, minimum and maximum rating of the drivers. => from couriers avg(rate), min(rate), max(rate)
  average tariff price => from services avg(price)
  average parcel price => avg(price)
  shipments in each status => st, count
  hubs in each status => from hubs st, count
  Who's the best rated? => from couriers fn, ln sort rate desc limit 1
  Who lives in Bruges? => from recips fn, ln where city = 'Bruges'
  phone for courier Sami Tahir => from couriers phone where fn = 'Sami' and ln = 'Tahir'
  phone for recipient Elke Voss => from recips phone where fn = 'Elke' and ln = 'Voss'
  emails of the German shippers => from senders email where ctry = 'Germany'
  emails of drivers rated under 3 => from couriers email where rate < 3
  Which services are insured? => from services name where ins = yes
  Which depot is the biggest? => from hubs name sort bays desc limit 1
  daily scans last week => from scans day(dt), count where dt = {last week}
  tracking events for parcel 905, latest first => from scans * where par = 905 sort dt desc
  What percentage of parcels get lost? => portion(count if st = 'Lost')
  How many recipients have no phone on file? => from recips count where phone blank
  How many couriers do we employ? => from couriers count
  Return the id, weight and price of the 3 heaviest parcels. => id, kg, price sort kg desc limit 3
  Which city has the most merchants? => from senders city, count sort count desc limit 1
  Find the cities with at least 5 recipients. => from recips city, count having count >= 5
  price of Overnight => from services price where name = 'Overnight'
  Where is Bookhive? City and country. => from senders city, ctry where name = 'Bookhive'
  List the sender names in alphabetical order. => from senders name sort name asc
  total bays per city => from hubs city, sum(bays)
  number of damage scans this year => from scans count where kind = 'Damage' and dt = {this year}
  what's the cheapest tariff called => from services name sort price asc limit 1
  Who is parcel 44 addressed to? => rcp.fn, rcp.ln where id = 44
  Which merchant sent parcel 44? => snd.name where id = 44
  Who has made the most scans? => from scans cour.fn, cour.ln, count sort count desc limit 1
  Who has received more than 2 parcels? => rcp.fn, rcp.ln, count having count > 2
  Show the service name and the number of parcels. => svc.name, count
  Show the hub name and the number of damage scans. => from scans hub.name, count where kind = 'Damage'
  revenue by sender country => snd.ctry, sum(price)
  revenue by recipient country => rcp.ctry, sum(price)
  parcels by sender city and recipient city => snd.city, rcp.city, count
  How many parcels went from French senders to Belgian recipients? => count where snd.ctry = 'France' and rcp.ctry = 'Belgium'
  scans by hub city => from scans hub.city, count
  scans per service => from scans par.svc.name, count
  average weight of Express packages => avg(kg) where svc.name = 'Express'
  Which sender has the most lost shipments? => snd.name, count where st = 'Lost' sort count desc limit 1
  What are the ids and statuses of the parcels addressed to Yann Morel? => id, st where rcp.fn = 'Yann' and rcp.ln = 'Morel'
  Which hubs did parcel 310 pass through? => from scans distinct hub.name where par = 310
  How many damage scans were on Petal Post parcels? => from scans count where kind = 'Damage' and par.snd.name = 'Petal Post'
  When was Britt Claes's latest scan as courier? => from scans max(dt) where cour.fn = 'Britt' and cour.ln = 'Claes'
  For lost parcels, give the id, sender email and recipient phone. => id, snd.email, rcp.phone where st = 'Lost'
  How many different parcels were scanned at Airside yesterday? => from scans distinct(par) where hub.name = 'Airside' and dt = {yesterday}
  count of lost parcels on insured services => count where st = 'Lost' and svc.ins = yes
  Show each parcel's id, its price and the price of its service. => id, price, svc.price
  scans recorded at closed hubs => from scans * where hub.st = 'Closed'
  Who scanned parcels at East Gate? => from scans distinct cour.fn, cour.ln where hub.name = 'East Gate'
  top 5 merchants by revenue => snd.name, sum(price) sort sum(price) desc limit 5
  Count the scans of parcels weighing over 20. => from scans count where par.kg > 20
  scatter parcel weight vs price => kg, price
  what was inside parcel 44 => none
  which van does Sami Tahir drive => none
