workbook: cut-flower-consignments
tables:
  loads:
    names: Consignments; flower_shipments; Export Data
    rows: consignment/consignments; shipment/shipments; record/records
    columns:
      ref: code | Consignment Ref; Consignment_ID; awb | reference
      sent: date 2019..2024 | Dispatch Date; Dispatch_Date; date_sent | dispatch date; date | verbs sent; shipped
      fam: category | Flower Family; Flower_Family; family | flower family; flower | values Roses; Tulips; Lilies; Orchids; Carnations
      sub: category | Product Line; Product_Line; sub_family | product line; line | values Bouquet; Single Stem; Spray; Potted; Wreath; Posy
      mode: category | Transport Mode; Transport_Mode; freight_type | transport mode; mode | values Air=flown; Sea=by ship; Road=trucked
      mkt: category | Market; Destination_Market; sales_zone | market; destination | values Nordics; Gulf; Iberia; Benelux
      buyer: category | Buyer Type; Buyer_Type; client_class | buyer type; customer type | values Florist; Supermarket; Event Planner
      val: money 200..24000 | Invoice Value; Invoice_Value; sales_value | sales; value; revenue
      gain: money -900..6000 | Net Margin; Net_Margin; net_profit | profit; margin | high most profitable
      stems: amount 100..30000 | Stem Count; Stem_Count; stems | stems; quantity
      loss: percent 0..35 | Wilt Rate; Wilt_Rate; pct_wilted | wilt rate; spoilage
      hrs: level 6..400 | Transit Hours; Transit_Hours; hours_in_transit | transit time; hours | high slowest
questions: |
  sum of profit by market, stacked by buyer type => mkt, buyer, sum(gain)
  sales vs profit => val, gain
  Show invoice value over time for each flower family => month(sent), fam, sum(val)
  Which product lines are the most profitable? bar chart, descending => sub, sum(gain) sort sum(gain) desc
  do longer trips cause more wilting => hrs, loss
  Count(Consignments) by Transport_Mode => mode, count
  draw a line of total sales per year => year(sent), sum(val)
  for each market plot invoice value against net margin in its own chart => val, gain, mkt
  average stem count by flower family and mode => fam, mode, avg(stems)
  histogram for wilt rate => loss
  Dispatch_Date vs Sum(Net_Margin) => month(sent), sum(gain)
  I'd like a stacked column chart where each column is a market, the height is total revenue and the colours are transport modes => mkt, mode, sum(val)
  profit product line => sub, sum(gain)
  What is the relationship between sales and profit across buyer types? => val, gain, buyer
  monthly number of shipments => month(sent), count
  mean transit hours for air, sea and road => mode, avg(hrs) where mode in ('Air', 'Sea', 'Road')
  How is our revenue divided among the buyer types? => buyer, sum(val)
  Plot quarterly profit with a separate line for every market => quarter(sent), mkt, sum(gain)
  (Transit Hours, Wilt Rate) colored by Transport Mode => hrs, loss, mode
  total stems in each destination market => mkt, sum(stems)
  shipments by market and by flower family => mkt, fam, count
  area chart of cumulative sales by month => month(sent), running(sum(val))
  how spread out are the transit times => hrs
  Rank product lines by average margin in a horizontal bar chart => sub, avg(gain) sort avg(gain) desc
  time series of avg spoilage => month(sent), avg(loss)
  y = sum of invoice value, x = buyer type => buyer, sum(val)
  Is profit correlated with stem count? => gain, stems
  2023 only, sales by flower family => fam, sum(val) where sent = {2023}
  heatmap of total profit by market and product line => mkt, sub, sum(gain)
  can i get a pie chart of the transport modes => mode, count
  How have yearly sales developed in each market? => year(sent), mkt, sum(val)
  Compare the average net margin of each buyer type across markets => buyer, mkt, avg(gain)
  scatter revenue profit market => val, gain, mkt
  Visualize the total number of records for each product line => sub, count
  bars for sales and profit per transport mode => mode, sum(val), sum(gain)
  trend of rose sales => month(sent), sum(val) where fam = 'Roses'
  Show the distribution of shipments across markets => mkt, count
  avrage invoice value by flower famliy => fam, avg(val)
  make a graph with a dot for each shipment, stems along the bottom and value up the side => stems, val
  total margin by mode, one panel per buyer type => mode, buyer, sum(gain)
  sales by day of the week => weekday(sent), sum(val)
  bucket the invoice values and count them => val
  Markets in increasing order of total stem count => mkt, sum(stems) sort sum(stems) asc
  net margin by year of dispatch date => year(sent), sum(gain)
  plot next year's expected sales => none
---
workbook: laptop-benchmarks
tables:
  laptops:
    names: Laptops; notebook_bench; Laptop Reviews
    rows: laptop/laptops; model/models; machine/machines
    columns:
      name: name | Model; Model_Name; product | model; name | values Aero 14; ZenWork Pro; Titan X17; Slate Go; Campus 15; Feather 13
      make: category | Manufacturer; Brand_Name; maker | brand; manufacturer | values Norvik; Halcyon; Teko; Brightwell; Osmo
      use: category | Market Segment; Market_Segment; use_case | segment; class | values Gaming; Business=office; Student; Creator
      panel: category | Panel Type; Panel_Type; display_tech | panel; display type | values IPS; OLED; TN
      ports: grade 1..6 | USB Ports; USB_Ports; num_ports | ports; usb ports
      yr: year 2012..2025 | Launch Year; Launch_Year; Year | year; launch year
      batt: level 3.0..22.0 | Battery Life; Battery_Life_hrs; battery_hours | battery life; battery; runtime | high longest lasting
      kg: level 0.8..4.2 | Weight; Weight_in_kg; mass_kg | weight | high heaviest | low lightest | more heavier than
      score: level 800..19000 | Benchmark Score; Benchmark_Score; cpu_mark | benchmark; performance; score | high fastest | low slowest
      price: price 250..4200 | Retail Price; Retail_Price; price_usd | price; cost | high most expensive | low cheapest
      noise: level 20..58 | Fan Noise; Fan_Noise_dB; load_noise | noise; loudness | high loudest | low quietest
questions: |
  Do pricier laptops perform better? => price, score
  battery life vs weight by segment => batt, kg, use
  Bar graph to show the number of laptops with each number of USB ports => ports, count
  what's the average battery life for every brand => make, avg(batt)
  Weight_in_kg by Launch_Year => yr, avg(kg)
  line chart, avg benchmark score over the years, color by manufacturer => yr, make, avg(score)
  Show me how fan noise is distributed => noise
  count of models by brand, split by panel type => make, panel, count
  correlate benchmark score and fan noise => score, noise
  Make one scatter plot of price and battery for each panel type => price, batt, panel
  Mean Retail_Price for each Market_Segment, biggest to smallest => use, avg(price) sort avg(price) desc
  have laptops become lighter over time => yr, avg(kg)
  segment breakdown => use, count
  Cluster bars by brand, with a bar per segment showing average price => make, use, avg(price)
  hist of price => price
  How does battery life change with weight? => batt, kg
  ports vs avg weight => ports, avg(kg)
  i need a chart comparing how loud each manufacturer is on average => make, avg(noise)
  Evolution of average price per segment by year => yr, use, avg(price)
  plot Benchmark_Score versus Retail_Price and use Brand_Name for the legend => score, price, make
  how many of each panel type were launched each year => yr, panel, count
  Are the faster machines also the louder ones, in each segment? => score, noise, use
  create a visualization of laptop counts per maker => make, count
  AVG(Battery_Life_hrs), Panel_Type => panel, avg(batt)
  gaming laptops price histogram => price where use = 'Gaming'
  Ten lightest models and their weights as bars => name, kg sort kg asc limit 10
  scatterplot of weight by battery life => kg, batt
  Put year on the horizontal axis and the highest benchmark score on the vertical => yr, max(score)
  percentage of laptops per segment pie => use, share(count)
  median price across brands => make, median(price)
  Trellis of noise vs weight by market segment => noise, kg, use
  stack the number of laptops by segment for each port count => ports, use, count
  Show the range of battery lives in bins => batt
  performance over the years => yr, avg(score)
  compare weight to price => kg, price
  compare weight across display types => panel, avg(kg)
  For laptops under 1000 dollars, chart score against battery => score, batt where price < 1000
  Brands ordered by how many models they have => make, count sort count desc
  What effect does weight have on fan noise? => kg, noise
  average runtime by year, broken out by panel => yr, panel, avg(batt)
  draw min and max price per brand => make, min(price), max(price)
  Norvik vs Teko average benchmark by year => yr, make, avg(score) where make in ('Norvik', 'Teko')
  price and score, different colours for different segments => price, score, use
  # of laptops per launch year => yr, count
  scatter screen size against price => none
---
workbook: singer-discography
tables:
  singles:
    names: table; Sheet1; data
    rows: single/singles; song/songs; release/releases
    columns:
      no: id | No.; Num; no | number
      name: name | Title; name; Single | title; song; single | values Paper Moonlight; Runaway Tram; Hold the Line Again; Blue Kitchen; Sunday Static; Wires; Northern Girl; Last Orders
      yr: year 1978..2016 | Year; year; Released | year | high latest; last | low first; earliest | verbs released; came out
      album: category blanks | Album; album; Parent album | album; record | values Tin Roof; Afterglow; Harbour Lights; Second Nature | by from; on
      label: category | Label; label; Record label | label; record label | values Marlin; Blue Door; Kite Records
      peak: level 1..100 | Peak position; peak; Chart peak | peak position; chart position | low highest charting | verbs peaked; reached; charted
      wks: amount 1..52 | Weeks on chart; weeks; Wks | weeks; weeks on the chart
      sales: amount 5000..2000000 | Sales; sales; Copies sold | sales; copies | high best selling | verbs sold
      cert: category blanks | Certification; certification; Cert. | certification | values Gold; Silver; Platinum
      prod: person | Producer(s); producer; Produced by | producer | by produced by
questions: |
  what was her first single? => name sort yr asc limit 1
  how many singles were released in 1994? => count where yr = 1994
  which song spent the most weeks on the chart? => name sort wks desc limit 1
  which sold more, wires or blue kitchen? => name where name in ('Wires', 'Blue Kitchen') sort sales desc limit 1
  what is the only single to go platinum? => name where cert = 'Platinum'
  how many times did she reach number 1? => count where peak = 1
  other than northern girl, what songs are on afterglow? => name where name != 'Northern Girl' and album = 'Afterglow'
  what album is sunday static from? => album where name = 'Sunday Static'
  which single charted the highest? => name sort peak asc limit 1
  how many songs made the top 10? => count where peak <= 10
  in which year were the most singles released? => yr, count sort count desc limit 1
  how many years between the first and last single? => max(yr) - min(yr)
  total weeks on chart for the songs from tin roof => sum(wks) where album = 'Tin Roof'
  which came out first, last orders or runaway tram? => name where name in ('Last Orders', 'Runaway Tram') sort yr asc limit 1
  who produced paper moonlight? => prod where name = 'Paper Moonlight'
  how many singles were not on any album? => count where album blank
  which album had the most singles? => album, count sort count desc limit 1
  name the songs that stayed on the chart for at least 20 weeks => name where wks >= 20
  what was the last release on marlin? => name where label = 'Marlin' sort yr desc limit 1
  how many different labels did she record for? => distinct(label)
  what's the number of singles certified gold or silver? => count where cert in ('Gold', 'Silver')
  what is the least number of copies a single sold? => min(sales)
  which songs came out after 2005? => name where yr > 2005
  which producer is listed the most? => prod, count sort count desc limit 1
  how many releases were there in the 80s? => count where yr = {the 80s}
  what position did wires peak at? => peak where name = 'Wires'
  what is the difference in sales between the best and worst selling singles? => max(sales) - min(sales)
  were there more singles on blue door or kite records? => label, count where label in ('Blue Door', 'Kite Records') sort count desc limit 1
  which song sold the least? => name sort sales asc limit 1
  how many singles received a certification? => count where cert not blank
  what year was the first gold single? => min(yr) where cert = 'Gold'
  singles that sold over 1 million copies => name where sales > 1000000
  which albums have at least 3 singles? => album, count having count >= 3
  combined sales of all singles => sum(sales)
  apart from wires, which song sold the most? => name where name != 'Wires' sort sales desc limit 1
  what single peaked at number 7 in 1988? => name where peak = 7 and yr = 1988
  how long was blue kitchen on the chart? => wks where name = 'Blue Kitchen'
  how many songs charted for 5 weeks at most? => count where wks <= 5
  what is the last song on the list? => name sort no desc limit 1
  which label released the fewest singles? => label, count sort count asc limit 1
  how many singles came out from 1990 to 1999? => count where yr between 1990 and 1999
  which title has the word girl in it? => name where name contains 'girl'
  who directed the video for wires? => none
---
workbook: theatre-box-office
tables:
  items:
    names: BookingItem; booking_lines; Booking Details
    rows: booking line/booking lines; line item/line items
    columns:
      id: id | BookingItemId; id; item_id | line id
      bk: link bookings | BookingId; booking_id; Booking | booking
      show: link shows | ShowId; show_id; ProductionId | show
      price: price 8.00..120.00 | SeatPrice; unit_price; Price | seat price; ticket price
      qty: amount 1..10 | Quantity; qty; Seats | tickets; seats; quantity | verbs sold
  bookings:
    names: Booking; bookings; Reservations
    rows: booking/bookings; reservation/reservations
    columns:
      id: id | BookingId; id; booking_id | booking number
      who: link patrons | BookedById; patron_id; PurchaserId | patron; purchaser
      on: date 2022..2025 | BookingDate; booked_on; Date | booking date | verbs booked; made
      via: category | Channel; channel; SalesChannel | channel | values Web=online; Phone; Counter=in person
      total: money 8.00..900.00 | Total; total; AmountPaid | total; takings; revenue | high largest | verbs spent; paid
  patrons:
    names: Patron; patrons; Audience
    rows: patron/patrons; customer/customers; theatregoer/theatregoers
    columns:
      id: id | PatronId; id; patron_id | patron id
      first: firstname | FirstName; first_name; Given | first name
      last: lastname | LastName; last_name; Surname | last name; surname
      city: city | City; city; Town | city; town | by in; from
      friend: flag | IsMember; member; Friend | membership | yes are members | no are not members
  shows:
    names: Show; productions; Plays
    rows: show/shows; play/plays; production/productions
    columns:
      id: id | ShowId; id; show_id | show id
      title: name | Title; title; Name | title; show; play | values The Winter Lodger; Brass Buttons; A Minor Scandal; Mrs Pike; Ferry Tales; Undertow
      dir: link directors | DirectedById; director_id; DirectorId | director
      hall: link venues | StagedAtId; venue_id; VenueId | venue
      kind: link genres | GenreId; genre_id; Genre | genre
      mins: level 55..210 | RunningTime; minutes; Duration | running time; length | high longest | low shortest | more longer than | units minutes
  directors:
    names: Director; directors; Creatives
    rows: director/directors
    columns:
      id: id | DirectorId; id; director_id | director id
      name: person | Name; name; FullName | name; director
      land: country | Nationality; country; Country | nationality; country
  venues:
    names: Venue; venues; Theatres
    rows: venue/venues; theatre/theatres
    columns:
      id: id | VenueId; id; venue_id | venue id
      name: name | Name; name; Title | venue name; venue | values Corn Exchange; The Attic; Riverside; Old Chapel; Grand Hall
      cap: amount 60..1400 | Capacity; capacity; MaxAudience | capacity | high biggest | low smallest
  genres:
    names: Genre; genres; ShowTypes
    rows: genre/genres
    columns:
      id: id | GenreId; id; genre_id | genre id
      name: name | Name; name; Title | genre name; genre | values Comedy; Tragedy; Musical; Pantomime; Mystery
questions: |
  how many plays are there => from shows count
  Which theatre is the biggest? => from venues name sort cap desc limit 1
  what genres exist => from genres name
  Number of shows in each genre => from shows kind.name, count
  tickets sold per show => show.title, sum(qty)
  Who directed Brass Buttons? => from shows dir.name where title = 'Brass Buttons'
  patrons by town => from patrons city, count
  total takings last month => from bookings sum(total) where on = {last month}
  which director has the most productions => from shows dir.name, count sort count desc limit 1
  longest play => from shows title sort mins desc limit 1
  Seat price times quantity, totalled by venue => show.hall.name, sum(price * qty)
  how many customers are members => from patrons count where friend = yes
  Top 3 patrons by amount paid, with first and last name => from bookings who.first, who.last, sum(total) sort sum(total) desc limit 3
  titles of the musicals => from shows title where kind.name = 'Musical'
  How many seats were sold for comedies? => sum(qty) where show.kind.name = 'Comedy'
  directors from Ireland => from directors name where land = 'Ireland'
  average booking total by channel => from bookings via, avg(total)
  what's on at The Attic => from shows title where hall.name = 'The Attic'
  How many people does Riverside hold? => from venues cap where name = 'Riverside'
  online reservations in 2024, how many => from bookings count where via = 'Web' and on = {2024}
  revenue by patron city => from bookings who.city, sum(total)
  average running time per genre => from shows kind.name, avg(mins)
  Where does the customer named Lindqvist live? => from patrons city where last = 'Lindqvist'
  most popular genre by tickets => show.kind.name, sum(qty) sort sum(qty) desc limit 1
  count the directors => from directors count
  average ticket price for Undertow => avg(price) where show.title = 'Undertow'
  list each show with its venue and director => from shows title, hall.name, dir.name
  bookings over 300 => from bookings * where total > 300
  venues that have staged more than 2 shows => from shows hall.name, count having count > 2
  How much have members spent? => from bookings sum(total) where who.friend = yes
  tickets by booking channel => bk.via, sum(qty)
  full names of theatregoers in Leeds => from patrons first, last where city = 'Leeds'
  combined capacity of all venues => from venues sum(cap)
  how many different patrons booked this year => from bookings distinct(who) where on = {this year}
  Which shows run longer than 150 minutes? => from shows title where mins > 150
  seats sold for each director => show.dir.name, sum(qty)
  bookings per quarter => from bookings quarter(on), count
  who made booking 1009 => from bookings who.first, who.last where id = 1009
  plays whose title starts with The => from shows title where title starts 'The'
  line items with 6 or more seats => * where qty >= 6
  what percent of bookings are by phone => from bookings portion(count if via = 'Phone')
  what nationalities are our directors => from directors distinct land
  which actor appears in the most shows => none
