workbook: business-trips
tables:
  trips:
    names: Trips; corp_travel; Travel Requests
    rows: trip/trips; journey/journeys
    columns:
      ref: code | Trip Ref; trip_id; TR No | trip reference
      who: person | Traveller; pax_name; Employee | traveller; employee | values Nadia Roth; Will Tan
      dept: category | Cost Centre; cc_name; Team | cost centre; team; department | values Sales; Research=R&D; Executive=execs; Procurement; Audit=auditors
      dest: city | Destination; dest_city; Going To | destination; city | values Singapore; Madrid; Chicago; Oslo | by to
      mode: category | Mode; trv_mode; Transport | mode; transport | values Air=plane=flights=flew; Rail=train; Car=drove | by by
      why: category | Purpose; trip_reason; Reason | purpose; reason | values Client Visit=seeing clients; Conference=conferences; Training; Internal=internal meetings | by for
      out: date 2023..2026 | Departure; dep_dt; Outbound | departure date | high latest | low earliest | verbs left; departed; travelled
      back: date 2023..2026 | Return; ret_dt; Inbound | return date | verbs returned; came back
      fare: money 30..6500 | Fare; tkt_cost; Ticket (£) | fare; ticket cost | high dearest | low cheapest
      hotel: money blanks 80..3000 | Hotel Cost; htl_amt; Accommodation | hotel spend; accommodation
      co2: amount 3..4200 | CO2 (kg); co2_kg; Carbon | carbon; emissions; footprint | high most polluting | low greenest | verbs emitted | units kg
      adv: level 0..90 | Days in Advance; adv_days; Notice | notice; advance booking | units days ahead
      pol: flag | In Policy; policy_ok; Compliant | policy compliance | yes were in policy; were compliant | no broke policy; were out of policy
questions: |
  Where has Nadia Roth been? => distinct dest where who = 'Nadia Roth'
  when does Will Tan get back from Oslo => back where who = 'Will Tan' and dest = 'Oslo'
  out of policy exec trips => * where pol = no and dept = 'Executive'
  TR-3310: traveller, destination, fare => who, dest, fare where ref = 'TR-3310'
  What did we spend on train tickets last year? => sum(fare) where mode = 'Rail' and out = {last year}
  avg hotel bill in Singapore => avg(hotel) where dest = 'Singapore'
  how many people flew for conferences => distinct(who) where mode = 'Air' and why = 'Conference'
  R&D carbon footprint => sum(co2) where dept = 'Research'
  how far ahead does Sales book, median => median(adv) where dept = 'Sales'
  trips to Madrid count => count where dest = 'Madrid'
  fares and accommodation by cost centre => dept, sum(fare), sum(hotel)
  emissions per mode per year => mode, year(out), sum(co2)
  why do auditors travel? count by purpose => why, count where dept = 'Audit'
  notice by team => dept, avg(adv)
  who travels the most => who, count sort count desc limit 1
  5 dearest flights => * where mode = 'Air' sort fare desc limit 5
  Which city has the lowest average hotel cost? => dest, avg(hotel) sort avg(hotel) asc limit 1
  worst 3 offenders for breaking policy => who, count where pol = no sort count desc limit 3
  Chicago trips in departure order => * where dest = 'Chicago' sort out asc
  who leaves next week and where to => who, dest where out = {next week}
  trips that came back on a Saturday => * where back = {Saturday}
  fare spend each quarter from 2024 on => quarter(out), sum(fare) where out >= {2024}
  carbon in the first half of 2025 => sum(co2) where out = {first half of 2025}
  most recent departure for Singapore => max(out) where dest = 'Singapore'
  trips where the hotel cost more than the fare => * where hotel > fare
  how many had no hotel cost entered => count where hotel blank
  booked less than 7 days ahead with a fare above average => * where adv < 7 and fare > avg
  fares for everything other than client visits and training => sum(fare) where why not in ('Client Visit', 'Training')
  travellers over 5000 kg CO2 in total => who, sum(co2) having sum(co2) > 5000
  cities we've only been to once => dest, count having count = 1
  compliance rate per department => dept, portion(count if pol = yes)
  What fraction of emissions comes from flights? => portion(sum(co2) if mode = 'Air')
  purpose as a share of trips => why, share(count)
  fare + hotel total by traveller => who, sum(fare + hotel)
  avg days away, return minus departure, by destination => dest, avg(back - out)
  each team's most visited city => dept, dest, count sort count desc limit 1 per dept
  running CO2 by month this year => month(out), running(sum(co2)) where out = {this year}
  I'd like a chart of fares by purpose with a colour for each mode => why, mode, sum(fare)
  plot days in advance against fare => adv, fare
  which airline do we use most => none
  whose passport needs renewing => none
---
workbook: tour-operator
tables:
  bookings:
    names: Bookings; tour_sales; Passenger Bookings
    rows: booking/bookings; sale/sales
    columns:
      num: id | Booking No; bkg_id; Ref | booking number
      who: person | Customer; lead_pax; Booked By | customer; client | values Fiona Marsh; Aldo Ricci
      tour: link tours | Tour ID; tour_id; Product Ref | tour
      made: date 2023..2025 | Booked; bkg_dt; Sale Date | booking date | high latest | low first | verbs booked; sold
      dep: date 2024..2026 | Departs; dep_dt; Travel Date | departure date | verbs departed
      pax: amount 1..9 | Travellers; pax; Party Size | travellers; people; party size | high largest | units people
      tot: money 500..24000 | Total; bkg_value; Value ($) | revenue; value; sales | high biggest | verbs spent
      paid: money 0..20000 | Paid; amt_paid; Received ($) | amount paid; payments | verbs paid
      via: category | Agent; sales_chan; Sold Via | sales channel | values Web=online; Phone=call centre; High Street=shop
      ins: flag | Insured; has_ins; Insurance | insurance | yes took insurance; are insured | no are uninsured
      diet: category blanks | Diet; diet_req; Meal Needs | diet | values Vegan=vegans; Vegetarian=veggie; Halal; Gluten Free=coeliac
  tours:
    names: Tours; brochure; Itineraries
    rows: tour/tours; holiday/holidays; itinerary/itineraries
    columns:
      id: id | Tour ID; tour_id; Product Ref | tour number
      title: name | Tour; tour_nm; Itinerary | tour name | values Fjord Explorer; Atlas Trek; Temples and Tea; Andes Trek; Vineyard Cycle; Delta Safari
      ctry: country | Country; dest_ctry; Destination | country; destination | values Norway=Norwegian; Morocco=Moroccan; Vietnam; Chile
      style: category | Style; tour_type; Theme | style; theme | values Walking=hiking; Cultural=culture; Wildlife; Cycling=bike
      len: level 4..24 | Days; dur_days; Duration | length; duration | high longest | low shortest | units days
      px: price 500..5200 | Price From; pp_price; Per Person ($) | price | high most expensive | low cheapest
      guide: link guides | Guide ID; guide_id; Leader Ref | guide
  guides:
    names: Guides; tour_leaders; Leaders
    rows: guide/guides; leader/leaders
    columns:
      id: id | Guide ID; guide_id; Leader Ref | guide number
      who: person | Guide; guide_nm; Leader Name | guide name | values Sofia Lenz; Karim Idrissi
      lang: category | Second Language; lang2; Speaks | language | values French; Spanish; German
      stars: level 3.0..5.0 | Rating; avg_rating; Stars | rating | high best rated | low worst rated
questions: |
  which holiday did Fiona Marsh book => tour.title where who = 'Fiona Marsh'
  Who leads Atlas Trek? => from tours guide.who where title = 'Atlas Trek'
  hiking tours with their length and price => from tours title, len, px where style = 'Walking'
  guides who speak German => from guides who where lang = 'German'
  how many people are going to Norway next month => sum(pax) where tour.ctry = 'Norway' and dep = {next month}
  revenue from Karim Idrissi's tours => sum(tot) where tour.guide.who = 'Karim Idrissi'
  how many countries are in the brochure => from tours distinct(ctry)
  avg party size online => avg(pax) where via = 'Web'
  How many vegan bookings on Delta Safari? => count where diet = 'Vegan' and tour.title = 'Delta Safari'
  sales by destination => tour.ctry, sum(tot)
  travellers by style and channel => tour.style, via, sum(pax)
  price by theme => from tours style, avg(px)
  number of tours each guide leads => from tours guide.who, count
  value and amount paid per tour => tour.title, sum(tot), sum(paid)
  best selling itinerary by revenue => tour.title, sum(tot) sort sum(tot) desc limit 1
  What's the cheapest tour of at least 10 days? => from tours title where len >= 10 sort px asc limit 1
  top 3 leaders by rating => from guides who sort stars desc limit 3
  which guide has had the most travellers => tour.guide.who, sum(pax) sort sum(pax) desc limit 1
  five most recently made bookings => * sort made desc limit 5
  sales by booking month for Chile => month(made), sum(tot) where tour.ctry = 'Chile'
  uninsured customers departing in the next 14 days => who where ins = no and dep = {next 14 days}
  how many bookings did the shop sell last quarter => count where via = 'High Street' and made = {last quarter}
  people per departure quarter in 2025 => quarter(dep), sum(pax) where dep = {2025}
  first booking date for Vineyard Cycle => min(made) where tour.title = 'Vineyard Cycle'
  bookings where paid is less than total => * where paid < tot
  tours with Trek in the name => from tours * where title contains 'Trek'
  Morocco or Vietnam bookings that list a diet => * where tour.ctry in ('Morocco', 'Vietnam') and diet not blank
  holidays longer than average => from tours * where len > avg
  tours with fewer than 10 bookings => tour.title, count having count < 10
  clients who've spent over 20 grand => who, sum(tot) having sum(tot) > 20000
  insurance take-up by channel => via, portion(count if ins = yes)
  wildlife as a percent of revenue => portion(sum(tot) if tour.style = 'Wildlife')
  balance outstanding, total minus paid => sum(tot - paid)
  price per day for each tour => from tours title, px / len
  most booked tour in each country => tour.ctry, tour.title, count sort count desc limit 1 per tour.ctry
  sales growth by booking year => year(made), growth(sum(tot))
  map of travellers by country => tour.ctry, sum(pax)
  scatter tour duration vs price by style => from tours len, px, style
  do I need a visa for Vietnam => none
  how old are our customers => none
---
workbook: site-diary
tables:
  diary:
    names: Site Diary; daily_site_log; Labour Returns
    rows: entry/entries; diary entry/diary entries
    columns:
      dt: date 2023..2025 | Date; log_dt; Work Day | date | high latest | low first | verbs worked
      site: category | Site; job_name; Project | site; project; job | values Canal Wharf; Elm School; Northgate Flats; Bypass Bridge | by at; on
      sub: company | Subcontractor; subbie; Firm | subcontractor; subbie; firm | values Doyle Groundworks; Apex Scaffold
      trade: category | Trade; trade_cd; Package | trade | values Bricklaying=brickies=masonry; Electrical=sparks=electricians; Plumbing=plumbers; Roofing=roofers; Concrete; Joinery=carpenters
      fore: person | Foreman; supervisor; Ganger | foreman; supervisor | values Mick Dunne; Rosa Vidal
      men: amount 1..40 | Workers; headcount; No on Site | workers; operatives; manpower | units workers
      hrs: amount 6..380 | Labour Hours; man_hrs; Hours | hours; labour hours | verbs worked | units hours
      lost: amount 0..60 | Hours Lost; lost_hrs; Standing Time | lost hours; standing time | verbs lost
      lab: money 200..14000 | Labour Cost; lab_cost; Labour (£) | labour cost; wages
      mat: money 0..30000 | Materials Cost; mat_cost; Materials (£) | materials; material spend
      temp: level -6..34 | Temp (°C); temp_c; Temperature | temperature | high hottest | low coldest | more warmer than | less colder than | units degrees
      why: category blanks | Delay Cause; delay_rsn; Hold-up | delay cause; hold-up | values Rain=wet weather; Wind=high winds; Late Delivery; Design Query=drawings; Access
      talk: flag | Toolbox Talk; tbt_done; Briefing Held | toolbox talk | yes had a toolbox talk; were briefed | no had no toolbox talk
questions: |
  which firms were at Elm School on 12 June 2025 => distinct sub where site = 'Elm School' and dt = {12 June 2025}
  Mick Dunne's entries this week => * where fore = 'Mick Dunne' and dt = {this week}
  date, site and hours lost for high winds => dt, site, lost where why = 'Wind'
  how many hours have the roofers put in at Canal Wharf => sum(hrs) where trade = 'Roofing' and site = 'Canal Wharf'
  How many subbies have we used on Bypass Bridge? => distinct(sub) where site = 'Bypass Bridge'
  average number of workers for Doyle Groundworks => avg(men) where sub = 'Doyle Groundworks'
  time lost to rain => sum(lost) where why = 'Rain'
  coldest temperature we did concrete in => min(temp) where trade = 'Concrete'
  entries with no toolbox talk, how many => count where talk = no
  labour and materials cost per site => site, sum(lab), sum(mat)
  standing time by cause, by project => why, site, sum(lost)
  Northgate Flats hours split by trade => trade, sum(hrs) where site = 'Northgate Flats'
  entries per foreman => fore, count
  what hold-up costs us the most hours => why, sum(lost) sort sum(lost) desc limit 1
  top 4 subcontractors by labour cost => sub, sum(lab) sort sum(lab) desc limit 4
  entry with the largest materials spend => * sort mat desc limit 1
  Which day had the most operatives in total? => day(dt), sum(men) sort sum(men) desc limit 1
  trades by hours, ascending => trade, sum(hrs) sort sum(hrs) asc
  when did the plumbers first turn up at Elm School => min(dt) where trade = 'Plumbing' and site = 'Elm School'
  weekly labour hours for the last 8 weeks => week(dt), sum(hrs) where dt = {last 8 weeks}
  wages for Saturdays => sum(lab) where dt = {Saturdays}
  lost hours from November 2024 to February 2025 by site => site, sum(lost) where dt between {November 2024} and {February 2025}
  materials by month => month(dt), sum(mat)
  bricklaying done when it was below 3 degrees => * where trade = 'Bricklaying' and temp < 3
  hours were lost but no cause is given => * where lost > 0 and why blank
  how often did materials cost exceed labour cost => count where mat > lab
  labour cost for sparks and carpenters together => sum(lab) where trade in ('Electrical', 'Joinery')
  entries at or below -2 degrees => * where temp <= -2
  firms with over 200 hours lost => sub, sum(lost) having sum(lost) > 200
  foremen who've worked on more than 2 sites => fore, distinct(site) having distinct(site) > 2
  toolbox talk rate by supervisor => fore, portion(count if talk = yes)
  percentage of labour cost by trade => trade, share(sum(lab))
  labour cost per hour worked for each firm => sub, sum(lab) / sum(hrs)
  labour plus materials at Canal Wharf => sum(lab + mat) where site = 'Canal Wharf'
  cumulative materials spend by month on Bypass Bridge => month(dt), running(sum(mat)) where site = 'Bypass Bridge'
  biggest trade by hours on each site => site, trade, sum(hrs) sort sum(hrs) desc limit 1 per site
  stacked area of hours over time by trade => month(dt), trade, sum(hrs)
  temp vs hours lost scatter => temp, lost
  when is Elm School due to be handed over => none
  who is the architect => none
---
workbook: snag-list
tables:
  snags:
    names: Snags; punch_list; Defects Register
    rows: snag/snags; defect/defects; punch item/punch items
    columns:
      num: id | Snag No; item_no; Ref | snag number
      blk: category | Block; bldg; Building | block; building | values Ash House; Birch House; Cedar House | by in
      flr: grade 0..12 | Floor; lvl; Storey | floor; level; storey | high highest | low lowest
      room: category | Room; room_type; Location | room | values Kitchen=kitchens; Bathroom=bathrooms; Bedroom=bedrooms; Corridor=hallway; Balcony=balconies
      txt: notes | Description; defect_desc; Issue | description; issue | values cracked tile by door; paint runs on wall; leaking trap; socket not flush; window will not close
      sub: company | Responsible; contractor; Assigned Firm | contractor; firm | values Prime Finishes; Aqua Mech | by assigned to
      by: person | Raised By; inspector; Logged By | inspector | values Jo Hartley
      pri: category | Priority; cat; Grade | priority | values A=critical; B=major; C=cosmetic=minor
      found: date 2024..2025 | Raised; raised_dt; Date Found | date raised | high newest | low oldest | verbs raised; found; logged
      fixed: date blanks 2024..2025 | Fixed; fixed_dt; Date Fixed | fix date | verbs fixed; repaired
      est: money 20..3500 | Estimate; est_cost; Quote (£) | estimate; quote
      cost: money 0..4200 | Actual Cost; act_cost; Final (£) | cost; actual cost | high most expensive | low cheapest | verbs cost
      ok: flag | Signed Off; accepted; Client OK | sign-off | yes are signed off; were accepted | no are not signed off
questions: |
  what's snag 218 => * where num = 218
  description and room for everything on floor 4 of Ash House => txt, room where flr = 4 and blk = 'Ash House'
  Which contractors have critical items? => distinct sub where pri = 'A'
  how many bathroom snags in Cedar House => count where room = 'Bathroom' and blk = 'Cedar House'
  What have Aqua Mech's defects cost in total? => sum(cost) where sub = 'Aqua Mech'
  typical quote for a cosmetic item => avg(est) where pri = 'C'
  on how many floors has Jo Hartley logged something => distinct(flr) where by = 'Jo Hartley'
  number not signed off => count where ok = no
  snags per floor per block => flr, blk, count
  estimate vs actual by firm => sub, sum(est), sum(cost)
  kitchens: count by priority => pri, count where room = 'Kitchen'
  mean and max cost for each room => room, avg(cost), max(cost)
  worst floor for defects => flr, count sort count desc limit 1
  10 oldest snags with no fix date => * where fixed blank sort found asc limit 10
  most expensive balcony defect => * where room = 'Balcony' sort cost desc limit 1
  league table of contractors by number of snags => sub, count sort count desc
  highest floor with a critical snag => max(flr) where pri = 'A'
  how many got fixed last week => count where fixed = {last week}
  raised per week since September 2025 => week(found), count where found >= {September 2025}
  found before 1 March 2025 and still not signed off => * where found < {1 March 2025} and ok = no
  repair cost by month fixed => month(fixed), sum(cost)
  what did Jo Hartley log today => * where by = 'Jo Hartley' and found = {today}
  leaking things in Birch House => * where txt contains 'leaking' and blk = 'Birch House'
  items that came in under estimate => * where cost < est
  critical or major on floors 8-12 => * where pri in ('A', 'B') and flr between 8 and 12
  has a fix date but isn't signed off => * where fixed not blank and ok = no
  how many mention tile or paint => count where (txt contains 'tile' or txt contains 'paint')
  firms with more than 25 items not signed off => sub, count where ok = no having count > 25
  rooms where costs add up to £10k or more => room, sum(cost) having sum(cost) >= 10000
  % signed off per building => blk, portion(count if ok = yes)
  What share of the cost is Prime Finishes responsible for? => portion(sum(cost) if sub = 'Prime Finishes')
  average days from raised to fixed by contractor => sub, avg(fixed - found)
  overspend, actual minus estimate, per block => blk, sum(cost - est)
  cumulative snags raised by week => week(found), running(count)
  two costliest in each block => * sort cost desc limit 2 per blk
  horizontal bars of snags by room, stacked by priority => room, pri, count
  histogram actual cost => cost
  is there a photo of snag 218 => none
  which flats have been sold => none
---
workbook: plant-hire
tables:
  hires:
    names: Hires; hire_contracts; Equipment Rentals
    rows: hire/hires; rental/rentals; contract/contracts
    columns:
      ref: code | Contract No; hire_ref; Agreement | contract number
      cust: company | Customer; cust_nm; Hirer | customer; hirer; builder | values Kemp Builders; Orion Civils
      kit: category | Equipment; plant_type; Machine | equipment; machine | values Excavator=diggers=digger; Dumper=dumpers; Scissor Lift=scissor lifts; Generator=gensets; Roller=rollers; Telehandler
      br: city | Branch; depot_nm; Hired From | branch; depot | values Reading; Dundee; Cardiff | by from; at
      start: date 2022..2025 | On Hire; on_hire_dt; Start | start date | high latest | low earliest | verbs started; hired; went out
      stop: date blanks 2022..2025 | Off Hire; off_hire_dt; Returned | return date | verbs returned; came back
      len: amount 1..120 | Days; hire_days; Duration | days; duration | high longest | low shortest | more longer than | less shorter than | units days
      rate: price 25..480 | Day Rate; daily_rt; Rate (£/day) | day rate; rate | high dearest | low cheapest | units a day
      inv: money 50..28000 | Invoiced; inv_amt; Net (£) | revenue; invoiced; turnover | high biggest | verbs spent; earned
      dep: money 0..2500 | Deposit; dep_amt; Deposit Held | deposit
      dmg: money blanks 0..4000 | Damage Charge; dmg_chg; Damages | damage; damage charges
      op: flag | With Operator; operated; Operator Incl | operator flag | yes came with an operator; were operated | no were self drive
questions: |
  who has contract HC-4418 and what machine is it => cust, kit where ref = 'HC-4418'
  what kinds of kit has Orion Civils hired => distinct kit where cust = 'Orion Civils'
  Dundee digger hires => * where br = 'Dundee' and kit = 'Excavator'
  What do we charge per day for a dumper, on average? => avg(rate) where kit = 'Dumper'
  turnover from gensets in 2024 => sum(inv) where kit = 'Generator' and start = {2024}
  how many hirers does Cardiff have => distinct(cust) where br = 'Cardiff'
  median hire length, self drive => median(len) where op = no
  total damages billed to Kemp Builders => sum(dmg) where cust = 'Kemp Builders'
  number of rentals over 30 days => count where len > 30
  revenue by branch and equipment => br, kit, sum(inv)
  day rate with and without operator => op, avg(rate)
  for every machine type: contracts, days and invoiced => kit, count, sum(len), sum(inv)
  deposits by customer at Reading => cust, sum(dep) where br = 'Reading'
  which machine earns the most => kit, sum(inv) sort sum(inv) desc limit 1
  Who are our 8 biggest customers this year? => cust, sum(inv) where start = {this year} sort sum(inv) desc limit 8
  longest roller hire ever => * where kit = 'Roller' sort len desc limit 1
  branch with fewest contracts => br, count sort count asc limit 1
  top day rate on a telehandler => max(rate) where kit = 'Telehandler'
  what came back yesterday => * where stop = {yesterday}
  hires started per month for scissor lifts => month(start), count where kit = 'Scissor Lift'
  strongest quarter for revenue => quarter(start), sum(inv) sort sum(inv) desc limit 1
  went out before October 2025, off hire date still empty => * where start < {October 2025} and stop blank
  when did Kemp Builders last hire from us => max(start) where cust = 'Kemp Builders'
  damage exceeded the deposit => * where dmg > dep
  rate from 100 to 200 a day, not Reading => * where rate between 100 and 200 and br != 'Reading'
  revenue from customers whose name ends with Civils => sum(inv) where cust ends 'Civils'
  contracts with zero deposit and invoiced above £5,000 => * where dep = 0 and inv > 5000
  builders with a dozen or more hires => cust, count having count >= 12
  equipment whose average duration is under 10 days => kit, avg(len) having avg(len) < 10
  what percent of digger hires come with an operator => portion(count if op = yes) where kit = 'Excavator'
  branch contribution to turnover % => br, share(sum(inv))
  invoiced per hire day by machine => kit, sum(inv) / sum(len)
  contract no with days x day rate => ref, len * rate
  top 3 hirers by revenue at each depot => br, cust, sum(inv) sort sum(inv) desc limit 3 per br
  how has revenue changed from one year to the next => year(start), change(sum(inv))
  turnover trend line per branch => month(start), br, sum(inv)
  pie, hire days by equipment => kit, sum(len)
  when are the rollers due a service => none
  how many cranes have we hired out => count where kit = missing 'Crane'
  what's the credit limit for Orion Civils => none
