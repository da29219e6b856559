workbook: parcel-deliveries
tables:
  parcels:
    names: Parcels; delivery_scan_log; Consignments
    rows: parcel/parcels; package/packages; delivery/deliveries
    columns:
      trk: code | Tracking No; trk_num; Barcode | tracking number
      sender: company | Sender; shipper_nm; Account Name | sender; shipper | values Fern Books; Oakley Toys | by sent by; from
      town: city | Destination; dest_town; Deliver To | destination; town; city | values Bristol; Glasgow; Norwich | by to; going to
      pc: postcode | Postcode; dest_pc; Post Code | postcode
      svc: category | Service; svc_lvl; Product | service; service level | values ND=next day=overnight; STD=standard; ECO=economy; SD=same day
      drv: person | Driver; courier_nm; Delivered By | driver; courier | values Pete Walsh; Amina Bello
      sent: date 2023..2025 | Dispatched; disp_dt; Ship Date | dispatch date | high latest | low earliest | verbs sent; shipped; dispatched
      got: date blanks 2023..2025 | Delivered; pod_dt; Delivery Date | delivery date | verbs delivered; arrived
      kg: level 0.1..30.0 | Weight (kg); act_wt; Actual kg | weight; actual weight | high heaviest | low lightest | more heavier than | less lighter than | verbs weighed | units kg; kilos
      vol: level 0.1..40.0 | Volumetric Weight; vol_wt; Dim kg | volumetric weight; dim weight | high bulkiest
      fee: money 2.50..60.00 | Charge; ship_chg; Postage (£) | charge; postage; revenue | high dearest | low cheapest | verbs paid; charged
      tries: grade 1..4 | Attempts; att_cnt; Tries | attempts; tries | units attempts
      dmg: flag | Damaged; dmg_flag; Damage? | damage | yes were damaged; arrived broken | no arrived intact; were undamaged
questions: |
  when did PK-778120 arrive => got where trk = 'PK-778120'
  tracking numbers and postcodes for Pete Walsh's drops today => trk, pc where drv = 'Pete Walsh' and got = {today}
  Which towns does Amina Bello deliver to? => distinct town where drv = 'Amina Bello'
  damaged next-day parcels => * where dmg = yes and svc = 'ND'
  How much postage has Fern Books paid us? => sum(fee) where sender = 'Fern Books'
  total kilos to Glasgow => sum(kg) where town = 'Glasgow'
  how many needed more than one attempt => count where tries > 1
  what does an economy package weigh on average => avg(kg) where svc = 'ECO'
  unique senders using same day => distinct(sender) where svc = 'SD'
  smallest charge on record => min(fee)
  parcels per courier => drv, count
  revenue by service and destination => svc, town, sum(fee)
  For each shipper tell me the number of packages and their average weight => sender, count, avg(kg)
  breakdown of attempts for Bristol => tries, count where town = 'Bristol'
  heaviest parcel Oakley Toys has sent => * where sender = 'Oakley Toys' sort kg desc limit 1
  which driver breaks the most stuff => drv, count where dmg = yes sort count desc limit 1
  top 10 postcodes by deliveries => pc, count sort count desc limit 10
  the 4 senders that bring in the least revenue => sender, sum(fee) sort sum(fee) asc limit 4
  sort Norwich consignments by charge, dearest first => * where town = 'Norwich' sort fee desc
  how many went out last Friday => count where sent = {last Friday}
  Saturday deliveries per driver => drv, count where got = {Saturdays}
  daily dispatch volume in December 2024 => day(sent), count where sent = {December 2024}
  postage by quarter => quarter(sent), sum(fee)
  shipped before last week and no delivery date yet => * where sent < {last week} and got blank
  items where dim weight is greater than actual weight => * where vol > kg
  count of parcels weighing 2 to 5 kg, not standard => count where kg between 2 and 5 and svc != 'STD'
  postcodes beginning BS => distinct pc where pc starts 'BS'
  Which were damaged or took 3+ tries? => * where (dmg = yes or tries >= 3)
  heavier than average overnight parcels => * where kg > avg and svc = 'ND'
  senders with over 100 parcels this year => sender, count where sent = {this year} having count > 100
  drivers who average more than 1.5 attempts => drv, avg(tries) having avg(tries) > 1.5
  damage rate by service => svc, portion(count if dmg = yes)
  what percentage get delivered on attempt 1 => portion(count if tries = 1)
  each town's slice of revenue => town, share(sum(fee))
  avg days from dispatch to delivery by service level => svc, avg(got - sent)
  revenue per kg => sum(fee) / sum(kg)
  biggest sender by postage in every town => town, sender, sum(fee) sort sum(fee) desc limit 1 per town
  cumulative parcels shipped by month this year => month(sent), running(count) where sent = {this year}
  histogram of weights for economy => kg where svc = 'ECO'
  can you plot weight vs charge, coloured by service => kg, fee, svc
  who signed for PK-778120 => none
  how much fuel did the vans use => none
---
workbook: ocean-freight
tables:
  boxes:
    names: Containers; ocean_bookings; Import Tracker
    rows: container/containers; shipment/shipments; box/boxes
    columns:
      ref: code | Container No; cntr_no; Box ID | container number
      ship: link vessels | Vessel ID; vsl_id; Ship Ref | vessel
      orig: link ports | Origin Port; pol_id; Load Port | origin; port of loading
      dest: link ports | Destination Port; pod_id; Discharge Port | destination; port of discharge
      kind: category | Equipment; cntr_type; Box Type | equipment; container type | values 20GP=twenty foot; 40HC=high cube; RF=reefer=refrigerated; OT=open top
      cnee: company | Consignee; cnee_nm; Importer | consignee; importer | values Alder Home; Vela Foods
      sailed: date 2022..2025 | Sailed; atd; Departure Date | sailing date; departure | high latest | low earliest | verbs sailed; departed; left
      arr: date 2022..2025 | Arrived; ata; Arrival Date | arrival date | verbs arrived; landed
      tons: amount 2.0..28.0 | Cargo (t); gross_t; Tonnage | tonnage; cargo weight | high heaviest | low lightest | units tonnes; t
      frt: money 700..9000 | Freight; frt_usd; Ocean Freight ($) | freight; freight cost; spend | high most expensive | low cheapest | verbs cost; paid
      dem: money blanks 0..4000 | Demurrage; dem_usd; Storage Penalty | demurrage; penalties
      held: flag | Customs Hold; cust_hold; Held? | customs hold | yes were held by customs; got inspected | no cleared customs
  vessels:
    names: Vessels; vessel_master; Ships
    rows: vessel/vessels; ship/ships
    columns:
      id: id | Vessel ID; vsl_id; Ship Ref | vessel number
      title: name | Vessel; vsl_name; Ship Name | vessel name; ship | values Northern Dawn; Coral Trader; Sea Lark; Pacific Ember; Blue Meridian
      line: category | Carrier; ship_line; Operator | carrier; shipping line | values Transmar; Oceanic; Kestrel Line
      teu: level 1200..22000 | Capacity (TEU); teu_cap; TEU | capacity | high largest; biggest | low smallest | units TEU
      built: year 1998..2023 | Built; yr_built; Build Year | year built | high newest | low oldest | verbs built
  ports:
    names: Ports; port_list; Terminals
    rows: port/ports; harbour/harbours
    columns:
      id: id | Port ID; port_id; Port No | port number
      title: name | Port; port_nm; Port Name | port name | values Rotterdam; Busan; Santos; Ningbo; Durban; Valencia
      ctry: country | Country; ctry; Nation | country | values China=Chinese; Spain=Spanish; Brazil=Brazilian
      berths: amount 2..60 | Berths; berth_cnt; No of Berths | berths
questions: |
  Which ship is CN-40981 on? => ship.title where ref = 'CN-40981'
  origin and destination port names for Vela Foods' containers => orig.title, dest.title where cnee = 'Vela Foods'
  what year was Sea Lark built => from vessels built where title = 'Sea Lark'
  list spanish ports => from ports * where ctry = 'Spain'
  how many boxes went from Ningbo to Rotterdam => count where orig.title = 'Ningbo' and dest.title = 'Rotterdam'
  average freight for a reefer out of Santos => avg(frt) where kind = 'RF' and orig.title = 'Santos'
  total demurrage Alder Home => sum(dem) where cnee = 'Alder Home'
  Combined capacity of the Transmar fleet? => from vessels sum(teu) where line = 'Transmar'
  number of importers shipping into Valencia => distinct(cnee) where dest.title = 'Valencia'
  how many ships are bigger than 15000 TEU => from vessels count where teu > 15000
  spend by carrier => ship.line, sum(frt)
  tonnage by origin country and equipment => orig.ctry, kind, sum(tons)
  containers and average freight per discharge port => dest.title, count, avg(frt)
  vessels per shipping line => from vessels line, count
  busiest origin port => orig.title, count sort count desc limit 1
  What's the oldest ship Oceanic operates? => from vessels title where line = 'Oceanic' sort built asc limit 1
  top 5 consignees on demurrage => cnee, sum(dem) sort sum(dem) desc limit 5
  which carrier is cheapest on average for high cubes => ship.line, avg(frt) where kind = '40HC' sort avg(frt) asc limit 1
  ports ordered by berths, most first => from ports * sort berths desc
  what landed in Durban last week => * where dest.title = 'Durban' and arr = {last week}
  monthly sailings from China in 2024, container count => month(sailed), count where orig.ctry = 'China' and sailed = {2024}
  ships built after 2015 => from vessels * where built > 2015
  When did Coral Trader last sail? => max(sailed) where ship.title = 'Coral Trader'
  freight bill for departures between April and September 2023 => sum(frt) where sailed between {April} and {September 2023}
  containers where demurrage came to more than the freight => * where dem > frt
  held by customs and not going to Rotterdam => * where held = yes and dest.title != 'Rotterdam'
  how many from Busan or Ningbo over 20 tonnes => count where orig.title in ('Busan', 'Ningbo') and tons > 20
  boxes with the demurrage cell empty => * where dem blank
  vessels that carried more than 50 of our containers => ship.title, count having count > 50
  importers whose freight spend is under $20,000 => cnee, sum(frt) having sum(frt) < 20000
  customs hold rate by origin country => orig.ctry, portion(count if held = yes)
  carrier share of tonnage => ship.line, share(sum(tons))
  what % of spend is with Kestrel Line => portion(sum(frt) if ship.line = 'Kestrel Line')
  average transit days, sailing to arrival, per carrier => ship.line, avg(arr - sailed)
  freight per tonne by container type => kind, sum(frt) / sum(tons)
  biggest vessel of each line => from vessels line, title sort teu desc limit 1 per line
  quarter on quarter % change in avg freight => quarter(sailed), growth(avg(frt))
  heat map origin port by destination port, number of containers => orig.title, dest.title, count
  scatter of ship capacity against year built => from vessels teu, built
  who is the captain of Blue Meridian => none
  where will freight rates be next spring => none
  shipments to Hamburg => * where dest.title = missing 'Hamburg'
---
workbook: warehouse-bins
tables:
  stock:
    names: Stock; wms_onhand; Bin Contents
    rows: item/items; SKU/SKUs; stock line/stock lines
    columns:
      sku: code | SKU; item_cd; Part No | SKU; item code
      title: name | Description; item_desc; Item Name | description; item name | values Steel Hinge; Cable Tie Pack; Nitrile Gloves; Pallet Wrap; Steel Bracket; Wood Glue; LED Batten; Masking Tape
      zone: category | Zone; stor_zone; Storage Area | zone; area | values Ambient; Chilled=cold store; Cage=secure; Mezzanine=upstairs; Yard=outside | by in
      aisle: grade 1..18 | Aisle; aisle_no; Row | aisle
      sup: company | Supplier; vendor_nm; Bought From | supplier; vendor | values Dunmore Supplies; Keel Trading | by from; supplied by
      qty: amount 0..4000 | On Hand; qty_oh; Stock Qty | stock; quantity; units on hand | high best stocked | units units; pieces
      rop: level 10..600 | Reorder Point; min_qty; ROP | reorder point; reorder level
      held: amount 0..500 | Allocated; qty_alloc; Reserved | allocated units; reserved
      cost: price 0.20..180.00 | Unit Cost; std_cost; Cost Each | unit cost; cost | high most expensive | low cheapest | more dearer than | less cheaper than
      counted: date blanks 2023..2025 | Last Counted; cyc_cnt_dt; Stocktake Date | last count; count date | verbs counted
      bbe: date 2025..2028 | Expiry; exp_dt; Use By | expiry date | verbs expired
      haz: flag | Hazardous; is_hazmat; DG | hazmat flag | yes are hazardous; are dangerous goods | no are non-hazardous
questions: |
  where's the Pallet Wrap, zone and aisle? => zone, aisle where title = 'Pallet Wrap'
  who supplies SKU-1184 => sup where sku = 'SKU-1184'
  everything in aisle 7 => * where aisle = 7
  Which zones hold dangerous goods? => distinct zone where haz = yes
  how many units are in the cold store => sum(qty) where zone = 'Chilled'
  how many SKUs are in the cold store => count where zone = 'Chilled'
  how many vendors do we stock => distinct(sup)
  avg cost each, Keel Trading lines => avg(cost) where sup = 'Keel Trading'
  Total reserved pieces upstairs => sum(held) where zone = 'Mezzanine'
  what's the highest reorder point we've set => max(rop)
  stock by zone => zone, sum(qty)
  SKU count per aisle in Ambient => aisle, count where zone = 'Ambient'
  on hand and allocated for each supplier => sup, sum(qty), sum(held)
  unit cost by zone and hazmat flag => zone, haz, avg(cost)
  Which item do we have the most of? => title sort qty desc limit 1
  cheapest 3 things from Dunmore Supplies => title where sup = 'Dunmore Supplies' sort cost asc limit 3
  fullest aisle by units => aisle, sum(qty) sort sum(qty) desc limit 1
  give me sku and expiry for chilled, soonest to expire on top => sku, bbe where zone = 'Chilled' sort bbe asc
  supplier with the most hazardous lines => sup, count where haz = yes sort count desc limit 1
  what expires within the next 60 days => * where bbe = {next 60 days}
  lines last counted before July 2024 => * where counted < {July 2024}
  units going out of date each month in 2026 => month(bbe), sum(qty) where bbe = {2026}
  how many items did we count this week => count where counted = {this week}
  earliest use by in the cage => min(bbe) where zone = 'Cage'
  What needs reordering? I mean on hand below the reorder point. => * where qty < rop
  out of stock items => * where qty = 0
  never been counted => * where counted blank
  how many units of anything with Steel in the description => sum(qty) where title contains 'Steel'
  aisles 3 through 6, non-hazardous only => * where aisle between 3 and 6 and haz = no
  vendors we buy just 1 SKU from => sup, count having count = 1
  aisles holding over 10,000 units => aisle, sum(qty) having sum(qty) > 10000
  what % of lines have zero stock => portion(count if qty = 0)
  zone share of units => zone, share(sum(qty))
  stock value, qty * unit cost => sum(qty * cost)
  show each item with on hand minus allocated => title, qty - held
  inventory value by supplier as on hand times cost, top 5 => sup, sum(qty * cost) sort sum(qty * cost) desc limit 5
  two most expensive items per zone => zone, title sort cost desc limit 2 per zone
  running total of units by expiry quarter => quarter(bbe), running(sum(qty))
  bar graph of units per aisle => aisle, sum(qty)
  on hand vs reorder point scatterplot => qty, rop
  what's the lead time on Wood Glue => none
  how many gloves did we sell last month => none
---
workbook: pick-productivity
tables:
  picks:
    names: Pick Runs; pick_waves; Picking Log
    rows: pick run/pick runs; wave/waves; batch/batches
    columns:
      num: id | Wave No; wave_id; Run | wave number; run number
      who: person | Picker; oper_nm; Associate | picker; operator | values Joanna Kruk; Dev Patel
      dc: category | Warehouse; dc_cd; Site | warehouse; DC; site | values Rugby; Wigan; Swindon | by at; in
      meth: category | Method; pick_mode; Technology | method; picking method | values Voice=headset; RF=scanner; Paper=pick list; Light=pick to light | by using; by
      crew: category | Shift; shift_cd; Crew | shift | values AM=morning; PM=afternoon; NT=night
      at: datetime 2024..2025 | Started; start_ts; Release Time | start time | high latest | low earliest | verbs started; released
      req: amount 20..900 | Units Requested; qty_req; Demand | units requested; demand | verbs requested
      got: amount 15..900 | Units Picked; qty_picked; Picked | units; units picked; output | high biggest | low smallest | verbs picked | units units
      mins: amount 5..180 | Minutes; dur_min; Time Taken | time; duration; minutes | high slowest; longest | low quickest | more longer than | less quicker than | verbs took | units minutes; mins
      err: amount 0..12 | Errors; mispicks; Mistakes | errors; mispicks; mistakes | units errors
      walk: amount blanks 100..4500 | Distance (m); walk_m; Metres Walked | distance | verbs walked | units metres; m
      rush: flag | Rush; is_priority; Expedite | rush flag | yes were rush jobs; were expedited | no were routine
questions: |
  who picked wave 3021 and how long did it take => who, mins where num = 3021
  Dev Patel's runs from yesterday => * where who = 'Dev Patel' and at = {yesterday}
  methods in use at Wigan => distinct meth where dc = 'Wigan'
  How far has Joanna Kruk walked altogether? => sum(walk) where who = 'Joanna Kruk'
  units picked on nights at Rugby => sum(got) where crew = 'NT' and dc = 'Rugby'
  how many pickers worked last week => distinct(who) where at = {last week}
  median duration of a rush wave => median(mins) where rush = yes
  number of error-free runs => count where err = 0
  most mispicks in any one batch => max(err)
  output per site per shift => dc, crew, sum(got)
  mistakes by picker, Swindon => who, sum(err) where dc = 'Swindon'
  headset versus scanner, average errors => meth, avg(err) where meth in ('Voice', 'RF')
  I'd like waves, units and minutes for each warehouse => dc, count, sum(got), sum(mins)
  leaderboard: top 10 pickers by units this month => who, sum(got) where at = {this month} sort sum(got) desc limit 10
  slowest run on paper => * where meth = 'Paper' sort mins desc limit 1
  who walks the furthest in total => who, sum(walk) sort sum(walk) desc limit 1
  Which shift makes the fewest mistakes? => crew, sum(err) sort sum(err) asc limit 1
  expedited waves from biggest to smallest => * where rush = yes sort got desc
  hourly output today => hour(at), sum(got) where at = {today}
  errors by weekday => weekday(at), sum(err)
  best week for units at Wigan => week(at), sum(got) where dc = 'Wigan' sort sum(got) desc limit 1
  rush jobs since 1 Oct 2025, count => count where rush = yes and at >= {1 Oct 2025}
  when was the first voice run => min(at) where meth = 'Voice'
  short picks, where picked < requested => * where got < req
  runs with no distance recorded => * where walk blank
  how many took longer than 90 mins or had over 5 errors => count where (mins > 90 or err > 5)
  outside Rugby, waves that took longer than average => * where dc != 'Rugby' and mins > avg
  pickers with 20+ total errors in Q3 => who, sum(err) where at = {Q3} having sum(err) >= 20
  Which operators have done fewer than five runs? => who, count having count < 5
  share of waves with at least 1 error by method => meth, portion(count if err >= 1)
  night shift's percentage of output => portion(sum(got) if crew = 'NT')
  how is demand split between sites in % => dc, share(sum(req))
  units per minute by picker => who, sum(got) / sum(mins)
  total shortfall (requested less picked) per DC => dc, sum(req - got)
  best picker by units on each shift => crew, who, sum(got) sort sum(got) desc limit 1 per crew
  day to day change in units picked last month => day(at), change(sum(got)) where at = {last month}
  line graph weekly errors per warehouse => week(at), dc, sum(err)
  distance against minutes, dots coloured by method => walk, mins, meth
  what is Dev Patel's hourly wage => none
  which products get mispicked most => none
---
workbook: truck-loads
tables:
  loads:
    names: Loads; tms_loads; Load Board
    rows: load/loads; haul/hauls; truckload/truckloads
    columns:
      num: id | Load No; load_id; Pro Number | load number; pro number
      carrier: company | Carrier; carrier_nm; Trucking Co | carrier; trucker | values Redline Freight; Big Sky Haulage | by hauled by; with
      org: state | Origin State; orig_st; Ship From | origin; pickup state | values Texas; Ohio; Georgia | by from; out of
      dst: state | Destination State; dest_st; Ship To | destination; delivery state | values California; Illinois; Florida | by to; into
      eq: category | Trailer; equip_type; Equipment | trailer; equipment | values Dry Van=van; Flatbed=flatbeds; Reefer=refrigerated; Tanker
      goods: category | Commodity; cmdty; Freight Type | commodity; cargo | values Produce=fruit and veg; Lumber=timber=wood; Steel; Beverages=drinks; Paper | by carrying; of
      pu: date 2022..2025 | Pickup Date; pu_dt; Loaded On | pickup date | high most recent | low earliest | verbs picked up; loaded
      mi: amount 60..2600 | Miles; loaded_mi; Distance | miles; distance; mileage | high longest | low shortest | more further than | verbs drove; ran | units miles; mi
      lbs: amount 3000..46000 | Weight (lbs); wt_lb; Pounds | weight | high heaviest | low lightest | units lbs; pounds
      bill: money 400..8000 | Customer Rate; cust_rate; Billed ($) | revenue; billed amount | verbs billed
      pay: money 300..7500 | Carrier Pay; carr_pay; Cost ($) | carrier pay; cost | verbs paid
      wait: level blanks 0.0..9.0 | Detention (h); det_hrs; Dock Wait | detention; wait time | verbs waited | units hours
      ot: flag | On Time; otd_flag; OTD | on-time flag | yes were on time | no were late; ran late
questions: |
  load 66120 carrier and miles => carrier, mi where num = 66120
  Show the flatbed loads out of Ohio. => * where eq = 'Flatbed' and org = 'Ohio'
  who hauls drinks for us => distinct carrier where goods = 'Beverages'
  What did we pay Redline Freight in 2024? => sum(pay) where carrier = 'Redline Freight' and pu = {2024}
  avg billed Texas to California => avg(bill) where org = 'Texas' and dst = 'California'
  how many ran late => count where ot = no
  how many states do we deliver into => distinct(dst)
  total pounds of timber moved => sum(lbs) where goods = 'Lumber'
  longest anybody waited at a dock => max(wait)
  loads by origin and destination => org, dst, count
  revenue and cost per trailer type => eq, sum(bill), sum(pay)
  detention by commodity => goods, avg(wait)
  mileage for each carrier, reefers only => carrier, sum(mi) where eq = 'Reefer'
  which carrier is late most often => carrier, count where ot = no sort count desc limit 1
  7 heaviest steel loads => * where goods = 'Steel' sort lbs desc limit 7
  where do we send the most produce by weight => dst, sum(lbs) where goods = 'Produce' sort sum(lbs) desc limit 1
  shortest haul => * sort mi asc limit 1
  origin states ranked on revenue => org, sum(bill) sort sum(bill) desc
  revenue QTD => sum(bill) where pu = {QTD}
  Monday pickups going into Florida => * where pu = {Mondays} and dst = 'Florida'
  loads per month with Big Sky Haulage => month(pu), count where carrier = 'Big Sky Haulage'
  miles by year and equipment => year(pu), eq, sum(mi)
  anything loaded on 7/14/2025? => * where pu = {7/14/2025}
  loads where carrier pay was higher than the customer rate => * where pay > bill
  500-1000 mile runs that weren't dry van => * where mi between 500 and 1000 and eq != 'Dry Van'
  count loads into Illinois, Florida or California over 40k lbs => count where dst in ('Illinois', 'Florida', 'California') and lbs > 40000
  carriers with Freight in their name => distinct carrier where carrier contains 'Freight'
  truckers we've paid at least $100K => carrier, sum(pay) having sum(pay) >= 100000
  destinations where detention averages over 4 hours => dst, avg(wait) having avg(wait) > 4
  on-time % by carrier => carrier, portion(count if ot = yes)
  what part of revenue is refrigerated => portion(sum(bill) if eq = 'Reefer')
  commodity mix as percent of loads => goods, share(count)
  revenue per mile by trailer => eq, sum(bill) / sum(mi)
  total margin last quarter (billed minus carrier pay) => sum(bill - pay) where pu = {last quarter}
  top 2 carriers by loads from each origin => org, carrier, count sort count desc limit 2 per org
  annual revenue growth => year(pu), growth(sum(bill))
  chart miles vs carrier pay => mi, pay
  stacked columns: quarterly loads by commodity => quarter(pu), goods, count
  what's the driver's cell number for load 66120 => none
  is Redline Freight's insurance current => none
