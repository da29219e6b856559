workbook: broadband-customer-base
tables:
  c:
    names: Customers; customer_base; Subscribers
    rows: customer/customers; subscriber/subscribers; person/people
    columns:
      id: id | Customer ID; customer_id; Customer No | customer number
      pack: category | Package; package; Tariff | package; tariff | values Lite; Standard; Turbo; Max | by on
      city: city | City; city; Location | city | by in
      chan: category | Channel; channel; Signup Channel | channel | values Web=online; Phone; Store; Referral=referred | by via; through
      age: level 18..88 | Age; age; Customer Age | age | high oldest | low youngest | more older than | less younger than
      start: date 2019..2024 | Contract Start; contract_start; Start Date | contract start | verbs started; began
      end: date 2024..2027 | Contract End; contract_end; End Date | contract end | verbs ended; expired
      bill: money 15..95 | Monthly Bill; monthly_bill; Bill | bill; monthly charge
      ms: amount 0..60 | Messages Sent; messages_sent; Sent | messages sent | verbs sent
      mr: amount 0..90 | Messages Received; messages_received; Received | messages received | verbs received
      faults: amount 0..8 | Faults; faults; Faults Reported | faults | verbs reported
      auto: flag | Autopay; autopay; Auto Pay | autopay | yes pay automatically; use direct debit | no pay manually
      ren: flag | Renewed; renewed; Renewal | renewal | yes signed again; re-signed | no did not sign again
questions: |
  How many people have we got on each tariff? => pack, count
  How many faults have we had on each tariff? => pack, sum(faults)
  How many cities have we reached with each tariff? => pack, distinct(city)
  How many customers came to us through a referral? => count where chan = 'Referral'
  How many cities do our referred customers live in? => distinct(city) where chan = 'Referral'
  Where do the largest number of our subscribers live? => city, count sort count desc limit 1
  Where do the monthly bills add up to the most? => city, sum(bill) sort sum(bill) desc limit 1
  Where is the average monthly bill the highest? => city, avg(bill) sort avg(bill) desc limit 1
  Where does the customer with the highest monthly bill live? => city sort bill desc limit 1
  Get me 5 customers with the most faults reported => * sort faults desc limit 5
  Get me 5 cities with the most faults reported => city, sum(faults) sort sum(faults) desc limit 5
  Get me 5 cities with the most customers, with their counts => city, count sort count desc limit 5
  On each package, get me the 5 customers with most faults => * sort faults desc limit 5 per pack
  For each channel, the three cities with the most people => chan, city, count sort count desc limit 3 per chan
  Turbo subscribers, going from oldest to youngest => * where pack = 'Turbo' sort age desc
  Lite subscribers, going from youngest to oldest, first 20 => * where pack = 'Lite' sort age asc limit 20
  Packages by average age, the youngest crowd first => pack, avg(age) sort avg(age) asc
  Customers by contract end, with the earliest at the top => * sort end asc
  Customers by contract start, with the latest at the top => * sort start desc
  Number of people per city, in descending order of count => city, count sort count desc
  Number of people per city, in reverse alphabetical order => city, count sort city desc
  In each city, how many people have a bill above 60? => city, count where bill > 60
  In which cities is the average bill above 60? => city, avg(bill) having avg(bill) > 60
  In which cities do we have above 60 people? => city, count having count > 60
  Cities with at least 5 subscribers and more than 20 faults between them => city, count, sum(faults) having count >= 5 and sum(faults) > 20
  Channels where mean age is over 45 and mean bill is under 50 => chan, avg(age), avg(bill) having avg(age) > 45 and avg(bill) < 50
  Total messages sent over total messages received, per package => pack, sum(ms) / sum(mr)
  Mean of the sent to received ratio across individual customers => avg(ms / mr)
  How many messages have Max customers sent altogether? => sum(ms) where pack = 'Max'
  How many messages have Max customers received altogether? => sum(mr) where pack = 'Max'
  Which customers sent more messages than they got? => * where ms > mr
  How many contracts began in the first half of 2023? => count where start = {first half of 2023}
  How many contracts run out in March 2026? => count where end = {March 2026}
  Among over 65s, what percentage pay by direct debit? => portion(count if auto = yes) where age > 65
  Among direct debit payers, what percentage are over 65? => portion(count if age > 65) where auto = yes
  Of all monthly billing, what percentage is from over 65s? => portion(sum(bill) if age > 65)
  What percentage of our customer base is on each package? => pack, share(count)
  What percentage of people on each package signed again? => pack, portion(count if ren = yes)
  List the Standard customers who still pay manually => * where pack = 'Standard' and auto = no
  Count the Standard customers who pay us automatically => count where pack = 'Standard' and auto = yes
  How many online customers didn't re-sign with us? => count where chan = 'Web' and ren = no
  Show people who re-signed but aren't on direct debit => * where ren = yes and auto = no
  How many subscribers have never reported a fault? => count where faults = 0
  Which subscribers on Lite have reported any faults? => * where pack = 'Lite' and faults > 0
  Show customers who received messages but sent none => * where mr > 0 and ms = 0
  What weekday do the most contracts start on? => weekday(start), count sort count desc limit 1
  What week do the most contracts end in? => week(end), count sort count desc limit 1
  Contracts ending per day in January 2026 => day(end), count where end = {January 2026}
  What's the monthly bill for customer 45, please? => bill where id = 45
  What's the average monthly bill for customers aged 45? => avg(bill) where age = 45
  Which customers have a monthly bill under 45? => * where bill < 45
  When does the contract of subscriber #208 end? => end where id = 208
  Show me the people who signed up by Phone and are under 30 => * where chan = 'Phone' and age < 30
  Total monthly billing from people who signed up by Phone and are under 30 => sum(bill) where chan = 'Phone' and age < 30
  Per package, subscriber count, total billing, average age and total faults => pack, count, sum(bill), avg(age), sum(faults)
  Average messages sent, messages received and faults for each channel => chan, avg(ms), avg(mr), avg(faults)
  Customer counts for each package and channel combination => pack, chan, count
  How many customers per channel, no matter the package? => chan, count
  How many people have a contract with us in total? => count
  Across the whole customer base, what's the median age? => median(age)
  Which channel brought us the fewest people, over all time? => chan, count sort count asc limit 1
  What download speed do Turbo customers actually get? => none
---
workbook: guesthouse-room-bookings
tables:
  b:
    names: Bookings; room_bookings; Reservations
    rows: booking/bookings; reservation/reservations; stay/stays
    columns:
      id: id | Booking ID; booking_id; Booking No | booking number
      prop: category | Property; property; Guesthouse | property; guesthouse | values Seaview; The Mill; Larch Lodge; Bell House | by at
      room: category | Room Type; room_type; Room | room type | values Single; Double; Twin; Suite=suites
      ctry: country | Country; country; Guest Country | country | by from
      cin: date 2022..2025 | Check In; check_in; Check In Date | check-in; arrival | verbs checked in; arrived
      cout: date 2022..2025 | Check Out; check_out; Check Out Date | check-out; departure | verbs checked out; departed
      guests: amount 1..5 | Guests; guests; Number of Guests | guests
      nights: amount 1..14 | Nights; nights; Nights Booked | nights | high longest | low shortest
      tot: money 60..2600 | Total; total; Booking Value | revenue; value | high most expensive | low cheapest
      extra: money 0..250 | Extras; extras; Extras Spend | extras
      com: percent 0..20 | Commission Percent; commission_pct; Commission % | commission
      rev: grade 1..10 | Review Score; review_score; Review | review score; rating | high best reviewed | low worst reviewed
      pet: flag | Pet; pet; Has Pet | pet | yes brought a dog; came with an animal | no came without an animal
questions: |
  What was the booking volume at each guesthouse? => prop, count
  How many guests stayed at each guesthouse altogether? => prop, sum(guests)
  How many countries did each guesthouse get bookings from? => prop, distinct(ctry)
  How many suite reservations have we taken overall? => count where room = 'Suite'
  How many suite nights have we sold overall? => sum(nights) where room = 'Suite'
  Which room type gets booked most often with us? => room, count sort count desc limit 1
  Which room type accounts for the most nights? => room, sum(nights) sort sum(nights) desc limit 1
  Which room type is booked for the most nights on average? => room, avg(nights) sort avg(nights) desc limit 1
  Which reservation was for the most nights of all? => * sort nights desc limit 1
  Our most expensive bookings, just four, highest first => * sort tot desc limit 4
  Our highest earning countries, just four, with their revenue totals => ctry, sum(tot) sort sum(tot) desc limit 4
  Our four most expensive bookings within each property => * sort tot desc limit 4 per prop
  Each property's two biggest countries by number of stays => prop, ctry, count sort count desc limit 2 per prop
  List stays at Seaview from worst review to best => * where prop = 'Seaview' sort rev asc
  List the ten worst reviewed stays at Seaview => * where prop = 'Seaview' sort rev asc limit 10
  Order the guesthouses by average review, best first => prop, avg(rev) sort avg(rev) desc
  Which guesthouse has the poorest reviews on average? => prop, avg(rev) sort avg(rev) asc limit 1
  Revenue per check-in year, earliest year first => year(cin), sum(tot) sort year(cin) asc
  Revenue per check-in year, lowest revenue first => year(cin), sum(tot) sort sum(tot) asc
  How many bookings checked in during August 2024? => count where cin = {August 2024}
  How many bookings checked out during August 2024? => count where cout = {August 2024}
  Show the stays at The Mill that left yesterday => * where prop = 'The Mill' and cout = {yesterday}
  Show the stays at The Mill that arrived yesterday => * where prop = 'The Mill' and cin = {yesterday}
  Revenue by country for stays longer than 7 nights => ctry, sum(tot) where nights > 7
  Revenue for countries that have more than 7 stays => ctry, sum(tot), count having count > 7
  Countries whose stays average more than 7 nights => ctry, avg(nights) having avg(nights) > 7
  Which countries total over 40 nights and also average a review of 8 or more? => ctry, sum(nights), avg(rev) having sum(nights) > 40 and avg(rev) >= 8
  Room types with under 25 bookings yet over 10000 in total revenue => room, count, sum(tot) having count < 25 and sum(tot) > 10000
  Total revenue divided by total nights at each property => prop, sum(tot) / sum(nights)
  At each property, average the value per night of the individual bookings => prop, avg(tot / nights)
  Which booking has the highest value per night? => * sort tot / nights desc limit 1
  What percent of Larch Lodge stays brought a dog along? => portion(count if pet = yes) where prop = 'Larch Lodge'
  What percent of total revenue did Larch Lodge make? => portion(sum(tot) if prop = 'Larch Lodge')
  What commission percent does Larch Lodge pay on average? => avg(com) where prop = 'Larch Lodge'
  Which bookings carry a commission above 15 percent? => * where com > 15
  What percent of bookings carry no commission at all? => portion(count if com = 0)
  Show me the Twin bookings that came with an animal => * where room = 'Twin' and pet = yes
  Average review from stays that didn't bring an animal => avg(rev) where pet = no
  How many reservations spent anything at all on extras? => count where extra > 0
  Which Bell House reservations spent nothing on extras? => * where prop = 'Bell House' and extra = 0
  How busy are arrivals on each day of the week? => weekday(cin), count
  How busy were departures week by week last year? => week(cout), count where cout = {last year}
  What was our busiest date ever for check-ins? => day(cin), count sort count desc limit 1
  What's the quietest day of the week for check-outs? => weekday(cout), count sort count asc limit 1
  How many nights is booking 10 down for? => nights where id = 10
  How many bookings are down for 10 nights? => count where nights = 10
  Look up reservation #415 and show its check-in and check-out => cin, cout where id = 415
  Look up reservations that cost more than 415 => * where tot > 415
  Which Double bookings came from Germany this year, by check-in? => * where room = 'Double' and ctry = 'Germany' and cin = {this year}
  What do Double bookings from Germany cost on average? => avg(tot) where room = 'Double' and ctry = 'Germany'
  For each guesthouse, bookings, total guests, total nights and average review => prop, count, sum(guests), sum(nights), avg(rev)
  Cheapest, dearest and median booking value for every room type => room, min(tot), max(tot), median(tot)
  Nights sold, broken out by property and room type => prop, room, sum(nights)
  Nights sold, broken out by room type across all properties => room, sum(nights)
  In all our years of trading, what have extras brought in? => sum(extra)
  Which countries have people come from to stay with us? => distinct ctry
  Which cleaner looked after the most rooms? => none
