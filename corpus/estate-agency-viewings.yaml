workbook: estate-agency-export
tables:
  homes:
    names: listings; Listing; Properties
    rows: listing/listings; property/properties; home/homes
    columns:
      id: id | listing_id; ListingID | listing id
      title: name | title; Title | title | values Rose Cottage; Canal Loft; Elm Villa; Mill Flat; Beacon House
      own: link sellers | owned_by; VendorID | seller; owner
      ag: link agents | listed_by; ListingAgentID | agent; listing agent
      city: city | city; City | city | values Chester; Lancaster
      beds: grade 1..6 | bedrooms; Beds | bedrooms | units bedrooms
      price: price 90000..950000 | price; Price | price; asking price | high most expensive | low cheapest
      st: category | status; Status | status | values Available; Reserved; Sold
  offers:
    names: offers; Offer; Bids
    rows: offer/offers; bid/bids
    columns:
      id: id | offer_id; OfferID | offer id
      home: link homes | listing_id; ListingID | listing
      by: link buyers | made_by; BuyerID | buyer
      dt: date 2023..2025 | offer_date; Date | offer date | high latest
      price: price 80000..950000 | price; Price | price | high highest | low lowest
      st: category | status; Status | status | values Pending; Accepted; Declined
  buyers:
    names: buyers; Buyer; Applicants
    rows: buyer/buyers; applicant/applicants
    columns:
      id: id | buyer_id; BuyerID | buyer id
      fn: firstname | first_name; FirstName | first name | values Zoe; Hamid
      ln: lastname | last_name; LastName | last name | values Pell; Karimi
      city: city | city; City | city | values Chester; Stoke
      email: email | email; Email | email
      budget: price 100000..1000000 | budget; Budget | budget
  sellers:
    names: sellers; Seller; Vendors
    rows: seller/sellers; vendor/vendors
    columns:
      id: id | seller_id; SellerID | seller id
      fn: firstname | first_name; FirstName | first name | values Norma; Keith
      ln: lastname | last_name; LastName | last name | values Ridley; Ames
      ctry: country | country; Country | country | values Spain; Canada
      email: email blanks | email; Email | email
      phone: phone | phone; Phone | phone
  agents:
    names: agents; Agent; Negotiators
    rows: agent/agents; negotiator/negotiators
    columns:
      id: id | agent_id; AgentID | agent id
      fn: firstname | first_name; FirstName | first name | values Leah; Rory
      ln: lastname | last_name; LastName | last name | values Sutton; Doyle
      off: link offices | based_at; OfficeID | office
      phone: phone | phone; Phone | phone
      com: percent 1..5 | commission; Commission | commission
  offices:
    names: offices; Office; Branches
    rows: office/offices; branch/branches
    columns:
      id: id | office_id; OfficeID | office id
      name: name | name; Name | name | values High Street; Waterfront; Castle Square; West End
      city: city | city; City | city | values Chester; Preston
      phone: phone | phone; Phone | phone
      rent: money 8000..60000 | rent; Rent | rent
questions: |
  how many homes in Chester => count where city = 'Chester'
  how many applicants in Chester => from buyers count where city = 'Chester'
  how many branches in Chester => from offices count where city = 'Chester'
  What are the titles and prices of the available properties, ordered by price? => title, price where st = 'Available' sort price asc
  What are the dates and prices of the accepted offers, ordered by date? => from offers dt, price where st = 'Accepted' sort dt asc
  Find the average, minimum and maximum price of the offers. => from offers avg(price), min(price), max(price)
  Find the average price of listings for each number of bedrooms. => beds, avg(price)
  Show the status and the number of bids. => from offers st, count
  Show the status and the number of listings. => st, count
  Show the country and the number of vendors. => from sellers ctry, count
  Who has the largest budget? => from buyers fn, ln sort budget desc limit 1
  Who charges the lowest commission? => from agents fn, ln sort com asc limit 1
  Who lives in Spain? => from sellers fn, ln where ctry = 'Spain'
  List the first and last names of all the negotiators. => from agents fn, ln
  List the first and last names of all the sellers, ordered by last name. => from sellers fn, ln sort ln asc
  List the last names and emails of buyers. => from buyers ln, email
  phone of the Waterfront office => from offices phone where name = 'Waterfront'
  phone of agent Rory Doyle => from agents phone where fn = 'Rory' and ln = 'Doyle'
  phone of vendor Keith Ames => from sellers phone where fn = 'Keith' and ln = 'Ames'
  sellers without an email => from sellers * where email blank
  Which office pays the highest rent? => from offices name sort rent desc limit 1
  total rent by city => from offices city, sum(rent)
  average budget of applicants in each city => from buyers city, avg(budget)
  offers per month this year => from offers month(dt), count where dt = {this year}
  cheapest home with 3 bedrooms => title where beds = 3 sort price asc limit 1
  How many agents are there? => from agents count
  What is the average commission? => from agents avg(com)
  Which city has the most properties? => city, count sort count desc limit 1
  Which cities have at least 3 buyers? => from buyers city, count having count >= 3
  price of Canal Loft => price where title = 'Canal Loft'
  price of offer 66 => from offers price where id = 66
  What percentage of bids get declined? => from offers portion(count if st = 'Declined')
  Return the names and cities of the branches in alphabetical order of name. => from offices name, city sort name asc
  Count the vendors who are not in Canada. => from sellers count where ctry != 'Canada'
  emails of buyers with a budget over 500k => from buyers email where budget > 500000
  agents with commission above 3% => from agents * where com > 3
  Who owns Elm Villa? => own.fn, own.ln where title = 'Elm Villa'
  Who listed Elm Villa? => ag.fn, ag.ln where title = 'Elm Villa'
  Who made offers on Elm Villa? => from offers distinct by.fn, by.ln where home.title = 'Elm Villa'
  Who made the highest offer? => from offers by.fn, by.ln sort price desc limit 1
  Who has listed the most properties? => ag.fn, ag.ln, count sort count desc limit 1
  Show the listing title and the number of offers. => from offers home.title, count
  Show the office name and the number of agents. => from agents off.name, count
  listings per office => ag.off.name, count
  offers by buyer city => from offers by.city, count
  offers by property city => from offers home.city, count
  average listing price by office city => ag.off.city, avg(price)
  What is the highest offer price for Rose Cottage? => from offers max(price) where home.title = 'Rose Cottage'
  What are the titles of the homes listed by Leah Sutton? => title where ag.fn = 'Leah' and ag.ln = 'Sutton'
  Which properties has Zoe Pell bid on? => from offers distinct home.title where by.fn = 'Zoe' and by.ln = 'Pell'
  Who is based at Castle Square? => from agents fn, ln where off.name = 'Castle Square'
  How many pending offers are on sold listings? => from offers count where st = 'Pending' and home.st = 'Sold'
  For accepted offers, show the listing title, listing price and offer price. => from offers home.title, home.price, price where st = 'Accepted'
  List the title, seller phone and agent phone for reserved homes. => title, own.phone, ag.phone where st = 'Reserved'
  Find the titles of listings with more than 2 declined offers. => from offers home.title, count where st = 'Declined' having count > 2
  how many homes has High Street sold => count where ag.off.name = 'High Street' and st = 'Sold'
  properties whose owner lives in Canada => * where own.ctry = 'Canada'
  offers last month on listings by agent Rory Doyle => from offers * where dt = {last month} and home.ag.fn = 'Rory' and home.ag.ln = 'Doyle'
  average commission per branch => from agents off.name, avg(com)
  How many different buyers have made an offer in 2025? => from offers distinct(by) where dt = {2025}
  Who owns more than one listing? => own.fn, own.ln, count having count > 1
  scatter of bedrooms and listing price => beds, price
  does Mill Flat have parking => none
  mortgage rate for Hamid Karimi => none
