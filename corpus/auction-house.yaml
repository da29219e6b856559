workbook: auction-house-export
tables:
  bids:
    names: Bids; bid; bid_log
    rows: bid/bids; offer/offers
    columns:
      id: id | Bid ID; id | bid id
      lot: link lots | Lot ID; lot_id | lot
      by: link bidders | Placed By; placed_by_id | bidder
      amt: money 50..40000 | Amount; amount | amount | high highest; biggest | low lowest
      dt: date 2022..2025 | Bid Date; placed_on | bid date | high latest | verbs placed
      st: category | Status; status | status | values Winning; Outbid; Retracted
  lots:
    names: Lots; lot; auction_lots
    rows: lot/lots; item/items
    columns:
      id: id | Lot ID; id | lot id; lot number
      title: name | Title; title | title | values Walnut Bureau; Silver Teapot; Harbour at Dusk; Brass Sextant; Jade Bowl
      sale: link auctions | Auction ID; auction_id | auction
      seller: link sellers | Consigned By; consignor_id | seller; consignor
      cat: category | Category; category | category | values Furniture; Paintings; Ceramics; Jewellery
      price: price 40..30000 | Price; price | price | high most expensive | low cheapest
      st: category | Status; status | status | values Sold; Unsold; Withdrawn
  auctions:
    names: Auctions; auction; Sales
    rows: auction/auctions
    columns:
      id: id | Auction ID; id | auction id
      title: name | Title; title | title | values Spring Interiors; Maritime Evening; Collectors Week; Winter Gallery
      room: link rooms | Saleroom ID; saleroom_id | saleroom
      dt: date 2022..2025 | Date; held_on | date | high most recent | low earliest | verbs held
      att: amount 20..600 | Attendance; attendance | attendance | high best attended
  rooms:
    names: Salerooms; saleroom; Venues
    rows: saleroom/salerooms; venue/venues
    columns:
      id: id | Saleroom ID; id | saleroom id
      name: name | Name; name | name | values Corn Exchange; Old Chapel; Garden Pavilion; Long Hall
      city: city | City; city | city | values Bath; Ghent
      phone: phone | Phone; phone | phone
      seats: level 40..700 | Seats; seats | seats | high largest | low smallest | units seats
  bidders:
    names: Bidders; bidder; Buyers
    rows: bidder/bidders; buyer/buyers
    columns:
      id: id | Bidder ID; id | bidder id
      fn: firstname | First Name; fname | first name | values Odile; Hugh
      ln: lastname | Last Name; lname | last name; surname | values Marchand; Tolley
      city: city | City; city | city | values Bath; Lyon
      ctry: country | Country; country | country | values France=French; Japan=Japanese
      email: email | Email; email | email; email address
      lim: price 1000..90000 | Credit Limit; credit_limit | credit limit
  sellers:
    names: Sellers; seller; Consignors
    rows: seller/sellers; consignor/consignors
    columns:
      id: id | Seller ID; id | seller id
      name: company | Name; name | name | values Ashby Antiques; Verdi Estates
      ctry: country | Country; country | country | values France=French; Austria
      email: email | Email; email | email; email address
      phone: phone blanks | Phone; phone | phone
      com: percent 5..25 | Commission; commission_pct | commission
questions: |
  What are the titles and prices of the lots, ordered from cheapest to most expensive? => from lots title, price sort price asc
  List the titles of all auctions in date order. => from auctions title sort dt asc
  how many French sellers => from sellers count where ctry = 'France'
  how many French buyers => from bidders count where ctry = 'France'
  Show the city and the number of bidders from each city. => from bidders city, count
  venues per city => from rooms city, count
  Find the average, minimum and maximum number of seats of the salerooms. => from rooms avg(seats), min(seats), max(seats)
  Who has the highest credit limit? => from bidders fn, ln sort lim desc limit 1
  email for Ashby Antiques => from sellers email where name = 'Ashby Antiques'
  email for Hugh Tolley => from bidders email where fn = 'Hugh' and ln = 'Tolley'
  status breakdown of lots => from lots st, count
  How many bids are there of each status? => st, count
  Which auction was the best attended? => from auctions title sort att desc limit 1
  What are the names and phones of the salerooms in Ghent? => from rooms name, phone where city = 'Ghent'
  consignors without a phone => from sellers * where phone blank
  What is the average commission of sellers in each country? => from sellers ctry, avg(com)
  number of auctions held per year => from auctions year(dt), count
  Return the maximum and minimum bid amount. => max(amt), min(amt)
  Which category has the most unsold items? => from lots cat, count where st = 'Unsold' sort count desc limit 1
  Give the names of all sellers in reverse alphabetical order. => from sellers name sort name desc
  names of venues with over 300 seats => from rooms name where seats > 300
  When was Maritime Evening held? => from auctions dt where title = 'Maritime Evening'
  price of the Jade Bowl => from lots price where title = 'Jade Bowl'
  Which countries have at least 3 bidders? => from bidders ctry, count having count >= 3
  What are the distinct countries of the consignors? => from sellers distinct ctry
  bids placed last week => * where dt = {last week}
  Find the titles of lots whose title contains Silver. => from lots title where title contains 'Silver'
  total attendance at auctions in 2024 => from auctions sum(att) where dt = {2024}
  Who lives in Lyon? => from bidders fn, ln where city = 'Lyon'
  What share of offers were retracted? => portion(count if st = 'Retracted')
  Count the salerooms. => from rooms count
  Show the name and email of the seller with the lowest commission. => from sellers name, email sort com asc limit 1
  What are the titles and dates of auctions with attendance between 100 and 250? => from auctions title, dt where att between 100 and 250
  average lot price per category => from lots cat, avg(price)
  List the last names and emails of buyers who are not from Japan. => from bidders ln, email where ctry != 'Japan'
  which venue is the smallest => from rooms name sort seats asc limit 1
  Who placed the highest bid? => by.fn, by.ln sort amt desc limit 1
  Show the title of each lot and the number of bids on it. => lot.title, count
  Show the auction titles and the number of lots in each. => from lots sale.title, count
  bid amount by bidder country => by.ctry, sum(amt)
  bid amount by seller country => lot.seller.ctry, sum(amt)
  Which seller consigned the Brass Sextant? => from lots seller.name where title = 'Brass Sextant'
  How many auctions were held in Bath? => from auctions count where room.city = 'Bath'
  What are the titles of the lots consigned by Verdi Estates? => from lots title where seller.name = 'Verdi Estates'
  top 5 buyers by total winning bids => by.fn, by.ln, sum(amt) where st = 'Winning' sort sum(amt) desc limit 5
  Which saleroom has hosted the most auctions? => from auctions room.name, count sort count desc limit 1
  how many lots were sold at the Corn Exchange => from lots count where st = 'Sold' and sale.room.name = 'Corn Exchange'
  highest bid in Spring Interiors => max(amt) where lot.sale.title = 'Spring Interiors'
  For each auction, give its title and the name of its saleroom. => from auctions title, room.name
  Who bid on the Walnut Bureau? => distinct by.fn, by.ln where lot.title = 'Walnut Bureau'
  Find the names of sellers with more than 2 unsold lots. => from lots seller.name, count where st = 'Unsold' having count > 2
  average bid on paintings => avg(amt) where lot.cat = 'Paintings'
  How many bids has Odile Marchand made this year? => count where by.fn = 'Odile' and by.ln = 'Marchand' and dt = {this year}
  List each lot's title, price and seller name, ordered by price descending. => from lots title, price, seller.name sort price desc
  attendance by venue => from auctions room.name, sum(att)
  What is the phone of the seller of lot 45? => from lots seller.phone where id = 45
  lots by saleroom city => from lots sale.room.city, count
  How many different bidders have bid on ceramics? => distinct(by) where lot.cat = 'Ceramics'
  What is the average price of lots from French consignors? => from lots avg(price) where seller.ctry = 'France'
  bids on withdrawn lots => * where lot.st = 'Withdrawn'
  What are the amounts and dates of bids by bidders from Bath? => amt, dt where by.city = 'Bath'
  Which auction has the most expensive lot? => from lots sale.title sort price desc limit 1
  pie chart of sellers by country => from sellers ctry, count
  who was the auctioneer at Winter Gallery => none
  average age of bidders => none
