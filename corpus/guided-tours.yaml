workbook: walking-tours-export
tables:
  bookings:
    names: Bookings; booking; Reservations
    rows: booking/bookings; reservation/reservations
    columns:
      id: id | Booking ID; booking_id | booking id
      trav: link travellers | Booked By; lead_traveller_id | traveller
      dep: link departures | Departure ID; departure_id | departure
      dt: date 2023..2025 | Booked On; booked_on | booking date | high latest | verbs booked
      places: amount 1..8 | Places; places | places
      price: money 200..9000 | Price; price | price; revenue | verbs paid; spent
      st: category | Status; status | status | values Deposit; Settled; Refunded
  departures:
    names: Departures; departure; tour_dates
    rows: departure/departures
    columns:
      id: id | Departure ID; departure_id | departure id
      tour: link tours | Tour ID; tour_id | tour
      guide: link guides | Led By; led_by | guide; leader
      dt: date 2023..2026 | Start Date; starts_on | start date | verbs started
      cap: amount 6..24 | Capacity; capacity | capacity
      st: category | Status; status | status | values Scheduled; Guaranteed; Cancelled
  tours:
    names: Tours; tour; Itineraries
    rows: tour/tours; itinerary/itineraries
    columns:
      id: id | Tour ID; tour_id | tour id
      title: name | Title; title | title | values Alpine Lakes; Coast Path; Volcano Trail; Cedar Valleys; Pilgrim Way
      hotel: link hotels | Base Hotel ID; base_hotel_id | hotel; base hotel
      ctry: country | Country; country | country | values Italy=Italian; Morocco
      diff: category | Difficulty; difficulty | difficulty | values Easy; Moderate; Tough
      price: price 200..2500 | Price; price | price | high most expensive | low cheapest
  guides:
    names: Guides; guide; Leaders
    rows: guide/guides; leader/leaders
    columns:
      id: id | Guide ID; guide_id | guide id
      fn: firstname | First Name; first_name | first name | values Marta; Idris
      ln: lastname | Last Name; last_name | last name | values Conti; Benali
      ctry: country | Country; country | country | values Italy=Italian; Peru
      phone: phone | Phone; phone | phone
      rate: level 2.0..5.0 | Rating; rating | rating | high top rated
  travellers:
    names: Travellers; traveller; Customers
    rows: traveller/travellers; customer/customers
    columns:
      id: id | Traveller ID; traveller_id | traveller id
      fn: firstname | First Name; first_name | first name | values June; Walter
      ln: lastname | Last Name; last_name | last name | values Akers; Frei
      city: city | City; city | city | values Perth; Zurich
      ctry: country | Country; country | country | values Australia=Australian; Italy=Italian
      email: email | Email; email | email
      age: level 18..82 | Age; age | age | high oldest | low youngest
  hotels:
    names: Hotels; hotel; Lodgings
    rows: hotel/hotels; inn/inns
    columns:
      id: id | Hotel ID; hotel_id | hotel id
      name: name | Name; name | name | values Albergo Sole; Riad Amal; Pine Lodge; The Drovers
      city: city | City; city | city | values Trento; Fez
      phone: phone | Phone; phone | phone
      email: email | Email; email | email
      stars: grade 1..5 | Stars; stars | stars | units stars
questions: |
  How many tours are in Italy? => from tours count where ctry = 'Italy'
  How many guides are from Italy? => from guides count where ctry = 'Italy'
  How many customers are from Italy? => from travellers count where ctry = 'Italy'
  What are the titles and countries of the tours, ordered by price descending? => from tours title, ctry sort price desc
  What are the names and stars of the hotels in Fez? => from hotels name, stars where city = 'Fez'
  Find the average, minimum and maximum price of the bookings. => avg(price), min(price), max(price)
  Find the average and minimum price of easy itineraries. => from tours avg(price), min(price) where diff = 'Easy'
  Show the status and the number of departures. => from departures st, count
  reservations by status => st, count
  Who is the top rated? => from guides fn, ln sort rate desc limit 1
  Who is our oldest traveller? => from travellers fn, ln sort age desc limit 1
  Show the city and the number of hotels. => from hotels city, count
  travellers per city => from travellers city, count
  Pine Lodge phone number => from hotels phone where name = 'Pine Lodge'
  Idris Benali phone number => from guides phone where fn = 'Idris' and ln = 'Benali'
  emails of hotels with 5 stars => from hotels email where stars = 5
  emails of Australian customers over 60 => from travellers email where ctry = 'Australia' and age > 60
  departures starting next month => from departures * where dt = {next month}
  What is the total capacity of guaranteed departures? => from departures sum(cap) where st = 'Guaranteed'
  cheapest tough tour => from tours title where diff = 'Tough' sort price asc limit 1
  places booked per quarter => quarter(dt), sum(places)
  What is the average rating of leaders in each country? => from guides ctry, avg(rate)
  Which country has the most tours? => from tours ctry, count sort count desc limit 1
  List the first names, last names and ages of travellers from Perth, youngest first. => from travellers fn, ln, age where city = 'Perth' sort age asc
  Count the hotels. => from hotels count
  How much is the Coast Path? => from tours price where title = 'Coast Path'
  price of booking 318 => price where id = 318
  Give the start date and capacity of departure 20. => from departures dt, cap where id = 20
  Find the last names of guides with a rating of at least 4.5. => from guides ln where rate >= 4.5
  Which difficulty levels have more than 3 tours? => from tours diff, count having count > 3
  What percent of departures were cancelled? => from departures portion(count if st = 'Cancelled')
  List the hotel names in descending order of stars. => from hotels name sort stars desc
  In which different countries do the travellers live? => from travellers distinct ctry
  bookings with 4 or more places made last week => * where places >= 4 and dt = {last week}
  number of departures per year => from departures year(dt), count
  median customer age => from travellers median(age)
  Who leads departure 33? => from departures guide.fn, guide.ln where id = 33
  Who made booking 33? => trav.fn, trav.ln where id = 33
  Who has spent the most? => trav.fn, trav.ln, sum(price) sort sum(price) desc limit 1
  Who has led the most departures? => from departures guide.fn, guide.ln, count sort count desc limit 1
  Show the tour title and the number of departures. => from departures tour.title, count
  revenue by tour => dep.tour.title, sum(price)
  revenue by traveller country => trav.ctry, sum(price)
  revenue by tour country => dep.tour.ctry, sum(price)
  places by guide country => dep.guide.ctry, sum(places)
  Which hotel is the base for Volcano Trail? => from tours hotel.name where title = 'Volcano Trail'
  What are the titles of tours based at Riad Amal? => from tours title where hotel.name = 'Riad Amal'
  start dates for Alpine Lakes, earliest first => from departures dt where tour.title = 'Alpine Lakes' sort dt asc
  Which tours has Marta Conti led? => from departures distinct tour.title where guide.fn = 'Marta' and guide.ln = 'Conti'
  Which tours has June Akers booked? => distinct dep.tour.title where trav.fn = 'June' and trav.ln = 'Akers'
  How many bookings are on cancelled departures? => count where dep.st = 'Cancelled'
  average tour price by hotel stars => from tours hotel.stars, avg(price)
  How many departures are based at hotels in Trento? => from departures count where tour.hotel.city = 'Trento'
  List the tour title, start date and guide phone for scheduled departures. => from departures tour.title, dt, guide.phone where st = 'Scheduled'
  Find the names of hotels used by at least 2 tours. => from tours hotel.name, count having count >= 2
  total places on departures starting in June 2025 => sum(places) where dep.dt = {June 2025}
  Give the emails of travellers with refunded bookings. => distinct trav.email where st = 'Refunded'
  What is the average booking price for customers under 30? => avg(price) where trav.age < 30
  total capacity by difficulty => from departures tour.diff, sum(cap)
  Which tour has the most bookings? => dep.tour.title, count sort count desc limit 1
  Show each tour's title and the city of its hotel. => from tours title, hotel.city
  plot revenue by month => month(dt), sum(price)
  what languages does Marta Conti speak => none
  does Pine Lodge have a pool => none
