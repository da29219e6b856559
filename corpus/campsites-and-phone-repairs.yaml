workbook: park-campsite-bookings
tables:
  stays:
    names: Bookings; campsite_bookings
    rows: booking/bookings; reservation/reservations; stay/stays
    columns:
      ref: code | Booking Ref; booking_ref | reference
      who: person | Guest; guest_name | guest; camper
      park: category | Campground; campground | campground; park | values Pine Lake; Bear Hollow; Crater Lake; Dune Point; Fern Valley | by at
      kind: category | Pitch Type; pitch_type | pitch | values Tent=tents; Caravan=caravans; Cabin=cabins; Yurt=yurts
      ctry: country | Home Country; home_country | country | values Netherlands=Dutch; France=French; Denmark=Danish; Italy=Italian
      src: category | Booked Via; booking_channel | channel | values Website; Phone; Agency; Walk-in
      b: date 2022..2025 | Booked On; booked_on | booking date | verbs booked
      a: date 2022..2025 | Arrival; arrival_date | arrival date; arrival | high latest | low earliest | verbs arrived
      n: amount 1..21 | Nights; nights | nights | high longest | low shortest | more longer than | units nights
      ad: amount 1..6 | Adults; adults | adults
      ch: amount 0..5 | Children; children | children; kids
      rate: price 12..160 | Nightly Rate; nightly_rate | rate | high most expensive | low cheapest
      promo: category blanks | Promo Code; promo_code | promo code | values EARLY; FAMILY; LOYAL
      dog: flag | Dog; with_dog | dog | yes brought a dog; include a dog | no brought no dog
questions: |
  When does booking CG-41877 arrive, and for how many nights? => a, n where ref = 'CG-41877'
  campground and pitch type for Sven Aalto => park, kind where who = 'Sven Aalto'
  Which Dutch guests have stayed in a yurt? => distinct who where ctry = 'Netherlands' and kind = 'Yurt'
  cabin bookings with a dog at Bear Hollow => * where kind = 'Cabin' and dog = yes and park = 'Bear Hollow'
  What promo codes were used on agency bookings? => distinct promo where src = 'Agency'
  reference, guest and rate for stays longer than 14 nights => ref, who, rate where n > 14
  How many nights did French campers spend at Dune Point? => sum(n) where ctry = 'France' and park = 'Dune Point'
  caravan average nightly rate via website => avg(rate) where kind = 'Caravan' and src = 'Website'
  How many tent bookings have 3 or more children? => count where kind = 'Tent' and ch >= 3
  countries represented at Fern Valley, count => distinct(ctry) where park = 'Fern Valley'
  What is the most nights anyone has stayed on a walk-in booking? => max(n) where src = 'Walk-in'
  total adults and total children, Pine Lake cabins => sum(ad), sum(ch) where park = 'Pine Lake' and kind = 'Cabin'
  What is the median number of nights for each pitch type among Danish guests? => kind, median(n) where ctry = 'Denmark'
  bookings by campground and channel, 2024 arrivals => park, src, count where a = {2024}
  For each campground, what are the lowest and highest cabin rates? => park, min(rate), max(rate) where kind = 'Cabin'
  nights per promo code for tents => promo, sum(n) where kind = 'Tent'
  Do guests with a dog stay longer? Average nights by dog, please. => dog, avg(n)
  phone vs website, average rate at Crater Lake => src, avg(rate) where src in ('Phone', 'Website') and park = 'Crater Lake'
  Which campground is the favourite of Italian guests by number of bookings? => park, count where ctry = 'Italy' sort count desc limit 1
  longest 7 caravan stays => * where kind = 'Caravan' sort n desc limit 7
  Which three guests have spent the most nights at Pine Lake? => who, sum(n) where park = 'Pine Lake' sort sum(n) desc limit 3
  channel with the lowest average yurt rate => src, avg(rate) where kind = 'Yurt' sort avg(rate) asc limit 1
  Which country is the guest on the most expensive booking from? => ctry sort rate desc limit 1
  Dune Point bookings by arrival date, earliest on top => * where park = 'Dune Point' sort a asc
  How many tent nights were there per arrival month in 2023? => month(a), sum(n) where kind = 'Tent' and a = {2023}
  bookings made in January 2025 for arrival in July 2025 => * where b = {January 2025} and a = {July 2025}
  On which day of the week do most cabin guests arrive? => weekday(a), count where kind = 'Cabin' sort count desc limit 1
  guests arriving tomorrow at Fern Valley => who where a = {tomorrow} and park = 'Fern Valley'
  When was the LOYAL code first used, by booking date? => min(b) where promo = 'LOYAL'
  children per arrival year, by campground => year(a), park, sum(ch)
  How many reservations were booked last week by phone? => count where b = {last week} and src = 'Phone'
  How many Bear Hollow bookings have more children than adults? => count where park = 'Bear Hollow' and ch > ad
  website bookings without a promo code, average rate => avg(rate) where src = 'Website' and promo blank
  What is the total of nights at campgrounds with Lake in the name? => sum(n) where park contains 'Lake'
  tent pitches charged above the average rate => * where kind = 'Tent' and rate > avg
  Which Danish bookings include a dog or run over 10 nights? => * where ctry = 'Denmark' and (dog = yes or n > 10)
  count of stays of 2 to 4 nights, not cabin or yurt => count where n between 2 and 4 and kind not in ('Cabin', 'Yurt')
  Which guests have made more than three bookings? => who, count having count > 3
  campgrounds with under 300 caravan nights => park, sum(n) where kind = 'Caravan' having sum(n) < 300
  Which countries average at least 6 nights at Crater Lake? => ctry, avg(n) where park = 'Crater Lake' having avg(n) >= 6
  guests who visited 3 or more different parks => who, distinct(park) having distinct(park) >= 3
  Which arrival dates have over 12 bookings at Pine Lake? => day(a), count where park = 'Pine Lake' having count > 12
  What percentage of the bookings at each campground include a dog? => park, portion(count if dog = yes)
  Dutch share of caravan nights => portion(sum(n) if ctry = 'Netherlands') where kind = 'Caravan'
  What share of bookings made in 2024 came through each channel? => src, share(count) where b = {2024}
  promo code usage rate per pitch type => kind, portion(count if promo not blank)
  What fraction of the nights at Dune Point are for August arrivals? => portion(sum(n) if a = {August}) where park = 'Dune Point'
  What is the revenue, nights times nightly rate, for each campground? => park, sum(n * rate)
  average lead time in days from booking to arrival, by channel => src, avg(a - b)
  What is the average party size, adults plus children, for yurts? => avg(ad + ch) where kind = 'Yurt'
  bookings made more than 200 days before arrival => * where a - b > 200
  Which cabin booking is worth the most, as rate times nights? => * where kind = 'Cabin' sort rate * n desc limit 1
  total children to total adults ratio per country => ctry, sum(ch) / sum(ad)
  What is the most booked pitch type at each campground? => park, kind, count sort count desc limit 1 per park
  cumulative bookings by booking week in 2025 => week(b), running(count) where b = {2025}
  How did total nights at Fern Valley grow per arrival year? => year(a), growth(sum(n)) where park = 'Fern Valley'
  2 longest stays for each country => * sort n desc limit 2 per ctry
  What is the change in the average cabin rate from one arrival quarter to the next? => quarter(a), change(avg(rate)) where kind = 'Cabin'
  How many treehouse bookings are there at Pine Lake? => count where kind = missing 'treehouse' and park = 'Pine Lake'
  Which campground has the cleanest showers? => none
---
workbook: handset-repair-jobs
tables:
  jobs:
    names: Repairs; repair_jobs
    rows: repair/repairs; job/jobs; ticket/tickets
    columns:
      no: id | Job No; job_no | job number
      br: category | Brand; device_brand | brand | values Pear; Sonix; Huawa; Nokto
      dev: category | Device; device_type | device | values Phone=phones; Tablet=tablets; Smartwatch=smartwatches
      f: category | Fault; fault | fault; problem | values Cracked Screen; Battery; Water Damage; Charging Port; Dead Screen
      shop: category | Store; store | store; shop | values Arcade; North Mall; Old Street; South Mall | by at
      tech: person blanks | Technician; technician | technician; tech
      st: category | Status; status | status | values Waiting; In Progress; Fixed; Unrepairable
      i: date 2023..2025 | Date In; date_in | date in; date | high newest | low oldest | verbs received; came in
      o: date 2023..2025 blanks | Date Out; date_out | date out | verbs collected
      parts: money 0..260 | Parts Cost; parts_cost | parts
      lab: money 10..140 | Labour Cost; labour_cost | labour
      q: money 20..420 | Quote; quoted_price | quote
      ch: money 0..450 | Charged; amount_charged | charge; revenue | high most expensive | low cheapest | verbs charged
      war: flag | Warranty; under_warranty | warranty | yes are under warranty | no are out of warranty
questions: |
  What is the status of job 30955 and who is the technician? => st, tech where no = 30955
  quote vs charged on job 21408 => q, ch where no = 21408
  Which brands have come in with water damage at the Arcade? => distinct br where f = 'Water Damage' and shop = 'Arcade'
  waiting tablet jobs under warranty => * where st = 'Waiting' and dev = 'Tablet' and war = yes
  Show the job number and fault of each unrepairable Sonix phone. => no, f where st = 'Unrepairable' and br = 'Sonix' and dev = 'Phone'
  stores where Ali Hassan has worked => distinct shop where tech = 'Ali Hassan'
  What do we charge on average for a cracked screen on a Pear phone? => avg(ch) where f = 'Cracked Screen' and br = 'Pear' and dev = 'Phone'
  parts spend on warranty jobs, Old Street => sum(parts) where war = yes and shop = 'Old Street'
  How many battery jobs are in progress? => count where f = 'Battery' and st = 'In Progress'
  technicians who fixed a smartwatch, how many => distinct(tech) where st = 'Fixed' and dev = 'Smartwatch'
  What is the lowest quote given for a charging port on a tablet? => min(q) where f = 'Charging Port' and dev = 'Tablet'
  median labour for Nokto repairs out of warranty => median(lab) where br = 'Nokto' and war = no
  How much revenue did each store make from fixed phones? => shop, sum(ch) where st = 'Fixed' and dev = 'Phone'
  job counts by brand and fault => br, f, count
  For each fault on tablets, what are the average parts cost and labour cost? => f, avg(parts), avg(lab) where dev = 'Tablet'
  status tally for North Mall, 2025 intake => st, count where shop = 'North Mall' and i = {2025}
  How does the median charge differ between Pear and Huawa for battery jobs? => br, median(ch) where br in ('Pear', 'Huawa') and f = 'Battery'
  distinct faults handled per technician => tech, distinct(f)
  Which technician fixed the most water damage jobs? => tech, count where st = 'Fixed' and f = 'Water Damage' sort count desc limit 1
  oldest 10 jobs still waiting => * where st = 'Waiting' sort i asc limit 10
  Which brand has the most expensive parts on average for smartwatches? => br, avg(parts) where dev = 'Smartwatch' sort avg(parts) desc limit 1
  faults by revenue at South Mall, lowest first => f, sum(ch) where shop = 'South Mall' sort sum(ch) asc
  What was the fault on the most expensive Huawa repair? => f where br = 'Huawa' sort ch desc limit 1
  bottom 2 stores by warranty job count => shop, count where war = yes sort count asc limit 2
  How many cracked screens came in each week of January 2025? => week(i), count where f = 'Cracked Screen' and i = {January 2025}
  revenue from jobs collected last month, by store => shop, sum(ch) where o = {last month}
  Which jobs received before 1 February 2025 are still in progress? => * where i < {1 February 2025} and st = 'In Progress'
  busiest intake weekday at the Arcade => weekday(i), count where shop = 'Arcade' sort count desc limit 1
  When did the latest Nokto tablet come in? => max(i) where br = 'Nokto' and dev = 'Tablet'
  avg quote per year received for battery faults => year(i), avg(q) where f = 'Battery'
  On how many Old Street jobs did we charge more than the quote? => count where shop = 'Old Street' and ch > q
  fixed jobs with no date out => * where st = 'Fixed' and o blank
  What is the total revenue from faults containing Screen? => sum(ch) where f contains 'Screen'
  waiting jobs with no technician assigned, count per store => shop, count where st = 'Waiting' and tech blank
  Which phone repairs had a parts cost above the average? => * where dev = 'Phone' and parts > avg
  number of Sonix jobs that are unrepairable or quoted over 300 => count where br = 'Sonix' and (st = 'Unrepairable' or q > 300)
  What is the average labour at stores not ending in Mall? => avg(lab) where shop not ends 'Mall'
  Which technicians have more than 5 jobs in progress? => tech, count where st = 'In Progress' having count > 5
  faults averaging at least 150 charged on Pear devices => f, avg(ch) where br = 'Pear' having avg(ch) >= 150
  Which stores took less than 8,000 from jobs received in Q2 2024? => shop, sum(ch) where i = {Q2 2024} having sum(ch) < 8000
  techs who worked on over 3 brands => tech, distinct(br) having distinct(br) > 3
  In which months did more than 25 water damage jobs come in? => month(i), count where f = 'Water Damage' having count > 25
  What percentage of water damage jobs are unrepairable, for each brand? => br, portion(count if st = 'Unrepairable') where f = 'Water Damage'
  warranty share of parts cost => portion(sum(parts) if war = yes)
  What share of the Arcade's revenue does each device type bring? => dev, share(sum(ch)) where shop = 'Arcade'
  per technician, % of jobs charged above quote => tech, portion(count if ch > q)
  Which store has the best fix rate on tablets? => shop, portion(count if st = 'Fixed') where dev = 'Tablet' sort portion(count if st = 'Fixed') desc limit 1
  What is the average turnaround, date out minus date in, at each store? => shop, avg(o - i)
  parts plus labour, total for warranty repairs => sum(parts + lab) where war = yes
  Which job overshot its quote the most, charged minus quote? => * sort ch - q desc limit 1
  total parts over total charged per fault => f, sum(parts) / sum(ch)
  How many phone jobs took more than 10 days from date in to date out? => count where dev = 'Phone' and o - i > 10
  job no and quote times 1.2 for waiting smartwatches => no, q * 1.2 where st = 'Waiting' and dev = 'Smartwatch'
  What are the two most common faults for each brand of phone? => br, f, count where dev = 'Phone' sort count desc limit 2 per br
  North Mall running revenue by month received => month(i), running(sum(ch)) where shop = 'North Mall'
  By what percent did the number of battery jobs received change each quarter? => quarter(i), growth(count) where f = 'Battery'
  priciest repair by charge for each technician => * sort ch desc limit 1 per tech
  How did total labour cost move compared with the prior month of intake? => month(i), change(sum(lab))
  How satisfied were customers with their screen repairs? => none
