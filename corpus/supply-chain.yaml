workbook: loading-dock
tables:
  slots:
    names: Dock Appointments; yard_log; Inbound Schedule
    rows: delivery/deliveries; appointment/appointments; truck/trucks
    columns:
      ref: code | Booking Ref; appt_no; Slot ID | booking reference
      haul: company | Haulier; carrier_nm; Transport Co | haulier; carrier | values Tonks Transport; Eastway
      sup: company | Supplier; vendor; Shipper | supplier; vendor | values Glen Dairies; Polypack | by from
      door: grade 1..14 | Door; dock_no; Bay | door; dock; bay
      load: category | Load Type; load_cd; Temperature | load type | values Ambient=dry; Chilled; Frozen; Loose=handball
      at: datetime 2024..2025 | Arrived; gate_in; Gate Time | arrival time | high latest | low earliest | verbs arrived; turned up
      adv: amount 1..33 | Pallets Advised; asn_plts; Expected Pallets | advised pallets; expected pallets
      plt: amount 0..33 | Pallets Received; rcvd_plts; Pallets | pallets | high biggest | verbs delivered; received | units pallets
      wait: level 0..260 | Wait (min); yard_min; Time in Yard | wait; yard time | verbs waited | units minutes
      tip: level 10..150 | Unload (min); tip_min; Unloading Time | unloading time | high slowest | low quickest | units minutes
      issue: category blanks | Issue; exception; Problem | issue; problem | values Damaged=crushed; No Paperwork; Too Warm; Broken Seal
      punct: category | Punctuality; arr_status; Timing | punctuality | values Early; On Time=punctual; Late=tardy
questions: |
  The Glen Dairies lorry that came yesterday, which door did it go to? => door where sup = 'Glen Dairies' and at = {yesterday}
  everthing on bay 9 today => * where door = 9 and at = {today}
  Who brings in Polypack's stuff? => distinct haul where sup = 'Polypack'
  suppliers and arrival times of loads that were too warm => sup, at where issue = 'Too Warm'
  I'm putting the weekly report together. How many frozen pallets did we receive last week? => sum(plt) where load = 'Frozen' and at = {last week}
  how many times has Eastway been late => count where haul = 'Eastway' and punct = 'Late'
  when trucks turn up early how long do they sit in the yard on avg => avg(wait) where punct = 'Early'
  how many doors took chilled => distinct(door) where load = 'Chilled'
  handball unloading, median => median(tip) where load = 'Loose'
  early/on time/late counts for every haulier => haul, punct, count
  yard time and unloading time by door => door, avg(wait), avg(tip)
  advised vs recieved by supplier => sup, sum(adv), sum(plt)
  problems by type for Tonks Transport => issue, count where haul = 'Tonks Transport'
  Of all our vendors, which one sends the most crushed loads? => sup, count where issue = 'Damaged' sort count desc limit 1
  worst seven waits this month => * where at = {this month} sort wait desc limit 7
  carriers by pallets, big ones first => haul, sum(plt) sort sum(plt) desc
  quietest dock => door, count sort count asc limit 1
  what's the record for quickest unloading => min(tip)
  pallets per hour of day on Tuesdays => hour(at), sum(plt) where at = {Tuesdays}
  late trucks per wk => week(at), count where punct = 'Late'
  deliveries between Monday 3 March 2025 and Friday 7 March 2025 => * where at between {Monday 3 March 2025} and {Friday 7 March 2025}
  our heaviest day for pallets in Nov => day(at), sum(plt) where at = {Nov} sort sum(plt) desc limit 1
  received doesn't match advised => * where plt != adv
  on time, no issue, still waited above 60 mins => * where punct = 'On Time' and issue blank and wait > 60
  doors other than 1, 2 and 3: how many trucks => count where door not in (1, 2, 3)
  either late or with a broken seal => * where (punct = 'Late' or issue = 'Broken Seal')
  hauliers late on ten or more occasions => haul, count where punct = 'Late' having count >= 10
  suppliers whose loads average fewer than 6 pallets => sup, avg(plt) having avg(plt) < 6
  what percent of each carrier's trucks are punctual => haul, portion(count if punct = 'On Time')
  proportion of deliveries with any issue => portion(count if issue not blank)
  total turnaround (wait+unload), avg by load type => load, avg(wait + tip)
  unloading minutes per pallet by door => door, sum(tip) / sum(plt)
  main supplier by pallets for each load type => load, sup, sum(plt) sort sum(plt) desc limit 1 per load
  pallets MoM % => month(at), growth(sum(plt))
  can i get a heatmap of arrivals, weekday against hour => weekday(at), hour(at), count
  pallets vs unload time => plt, tip
  what's the trailer registration => none
  how many forklifts were on shift => none
---
workbook: cycle-counts
tables:
  cnts:
    names: Stock Counts; cycle_count; Stocktake Results
    rows: stock count/stock counts; check/checks
    columns:
      num: id | Count No; cc_id; Sheet Line | count number
      item: link items | Item ID; item_id; Product Ref | item
      wh: category | Warehouse; whse; Site | warehouse; site | values Central; Northern; Overflow; Bonded | by at; in
      who: person | Counter; counted_by; Checked By | counter; checker | values Des Molloy; Uma Iyer
      dt: date 2023..2025 | Counted On; cnt_dt; Date | date | high latest | low first | verbs counted
      sys: amount 0..2000 | System Qty; book_qty; Expected | system quantity; book stock
      act: amount 0..2000 | Counted Qty; phys_qty; Found | counted quantity; physical stock
      adj: money -2500..1800 | Adjustment; adj_value; Write-off/on ($) | adjustment; adjustment value
      why: category blanks | Reason; var_reason; Explanation | reason | values Theft=stolen=shrinkage; Mispick=mispicks; Wrong Bin=misplaced; Breakage=broken; Keying Error=typo
      again: flag | Recounted; recount_yn; Second Count | recount | yes were recounted | no were counted once
  items:
    names: Items; item_master; Products
    rows: item/items; product/products
    columns:
      id: id | Item ID; item_id; Product Ref | item number
      title: name | Item; item_desc; Product Name | item name; product | values Cordless Drill; Paint Roller; Brass Padlock; Drill Bit Set; Work Boots; Extension Lead
      abc: category | Velocity; move_class; Movement | velocity | values Fast=fast movers; Medium; Slow=slow movers
      grp: category | Group; prod_grp; Range | group; range | values Power Tools; Decorating; Hardware; Workwear=clothing
      cost: price 1.00..160.00 | Unit Cost; unit_cost; Cost | unit cost | high most expensive | low cheapest
      buyer: person | Buyer; buyer_nm; Planner | buyer; planner | values Faye Dorsey
questions: |
  when were Work Boots last counted at Central => max(dt) where item.title = 'Work Boots' and wh = 'Central'
  Who's the planner for Brass Padlock? => from items buyer where title = 'Brass Padlock'
  products that have been stolen => distinct item.title where why = 'Theft'
  system and counted qty on count 1180 => sys, act where num = 1180
  net adjustment on power tools for last year => sum(adj) where item.grp = 'Power Tools' and dt = {last year}
  How many different fast movers did we check in May? => distinct(item) where item.abc = 'Fast' and dt = {May}
  how many slow movers does Faye Dorsey look after => from items count where abc = 'Slow' and buyer = 'Faye Dorsey'
  Des Molloy recounts, number of => count where who = 'Des Molloy' and again = yes
  mean unit cost of clothing => from items avg(cost) where grp = 'Workwear'
  adjustments by warehouse and reason => wh, why, sum(adj)
  book vs physical stock by range => item.grp, sum(sys), sum(act)
  checks done by each counter in Bonded => who, count where wh = 'Bonded'
  items by group and velocity => from items grp, abc, count
  the 5 products with the lowest total adjustment => item.title, sum(adj) sort sum(adj) asc limit 5
  priciest hardware item => from items title where grp = 'Hardware' sort cost desc limit 1
  Where is stuff misplaced most often? => wh, count where why = 'Wrong Bin' sort count desc limit 1
  most recent 12 counts by Uma Iyer => * where who = 'Uma Iyer' sort dt desc limit 12
  shrinkage adjustments quarter by quarter => quarter(dt), sum(adj) where why = 'Theft'
  counts per week since 1 Jan 2025 => week(dt), count where dt >= {1 Jan 2025}
  what did we count on New Year's Eve 2024, i.e. 31 Dec 2024 => * where dt = {31 Dec 2024}
  found less than expected => * where act < sys
  counted differs from system but no reason => * where act != sys and why blank
  adjustments below -500 that weren't recounted... i mean were counted once => * where adj < -500 and again = no
  items with Drill in the name over $50 => from items * where title contains 'Drill' and cost > 50
  how many counts on items costing 20 to 60 => count where item.cost between 20 and 60
  products counted only 1 time => item.title, count having count = 1
  sites with a net adjustment under 0 => wh, sum(adj) having sum(adj) < 0
  recount percentage per checker => who, portion(count if again = yes)
  how are counts spread over velocity classes, in percent => item.abc, share(count)
  variance in units, counted minus system, per buyer => item.buyer, sum(act - sys)
  value counted: counted qty times unit cost => sum(act * item.cost)
  top reason in each warehouse => wh, why, count sort count desc limit 1 per wh
  running adjustment by month => month(dt), running(sum(adj))
  system qty vs counted qty, coloured by site => sys, act, wh
  bar of adjustment per product group => item.grp, sum(adj)
  who's stealing => none
  selling price of Cordless Drill => none
---
workbook: customs-entries
tables:
  ent:
    names: Customs Entries; import_decl; Declarations
    rows: entry/entries; declaration/declarations; import/imports
    columns:
      ref: code | Entry No; mrn; Declaration Ref | entry number
      imp: company | Importer; importer_nm; Client | importer; client | values Larkin Textiles; Volta Bikes
      org: country | Origin; ctry_origin; Country of Origin | origin; country | values Turkey=Turkish; Vietnam=Vietnamese; Bangladesh; China=Chinese | by from
      goods: category | Goods; goods_desc; Commodity | goods; commodity | values Footwear=shoes; Furniture; Bicycles=bikes; Garments=clothes; Ceramics=pottery; Toys
      mode: category | Transport; mot; Mode | mode; transport | values Sea=ship=ocean; Air=airfreight; Road=truck | by by
      port: city | Port of Entry; poe; Border Point | port | values Antwerp; Dover
      lodged: date 2022..2025 | Lodged; lodge_dt; Filed | filing date | high latest | low earliest | verbs lodged; filed; imported
      clear: date blanks 2022..2025 | Cleared; release_dt; Released | clearance date | verbs cleared; released
      val: money 400..380000 | Customs Value; cif_val; Value (€) | value; customs value | high most valuable
      duty: money 0..42000 | Duty; duty_amt; Duty (€) | duty; tariffs | verbs paid
      vat: money 0..70000 | Import VAT; vat_amt; VAT | VAT
      kg: amount 5..26000 | Net Mass (kg); net_kg; Weight | weight; mass | high heaviest | units kg
      lane: category | Channel; risk_lane; Routing | channel; lane | values Green; Orange=document check; Red=physical exam
      pref: flag | Preference; pref_claimed; FTA | preference | yes claimed preference; used a trade deal | no claimed no preference
questions: |
  Has IM-88201 been released? when => clear where ref = 'IM-88201'
  from which countries does Volta Bikes import => distinct org where imp = 'Volta Bikes'
  red lane airfreight => * where lane = 'Red' and mode = 'Air'
  entry no, value, duty and VAT for Turkish pottery => ref, val, duty, vat where org = 'Turkey' and goods = 'Ceramics'
  Finance are asking how much duty Larkin Textiles paid in Q2 2025. => sum(duty) where imp = 'Larkin Textiles' and lodged = {Q2 2025}
  kilos of shoes through Antwerp => sum(kg) where goods = 'Footwear' and port = 'Antwerp'
  how many importers used a trade deal => distinct(imp) where pref = yes
  avg declaration value by truck => avg(val) where mode = 'Road'
  no of Chinese toy entries => count where org = 'China' and goods = 'Toys'
  duty and VAT per client => imp, sum(duty), sum(vat)
  value by origin by commodity => org, goods, sum(val)
  how do entries split by channel at Dover => lane, count where port = 'Dover'
  Vietnam vs Bangladesh for clothes, by weight => org, sum(kg) where org in ('Vietnam', 'Bangladesh') and goods = 'Garments'
  what do we import most of by value => goods, sum(val) sort sum(val) desc limit 1
  8 highest duty entries => * sort duty desc limit 8
  Which port does the most physical exams? => port, count where lane = 'Red' sort count desc limit 1
  least valuable ocean import => * where mode = 'Sea' sort val asc limit 1
  tariffs per month, furniture => month(lodged), sum(duty) where goods = 'Furniture'
  cleared on a Sunday => * where clear = {Sunday}
  lodged earlier than this week and not cleared => * where lodged < {this week} and clear blank
  annual import value by mode => year(lodged), mode, sum(val)
  claimed preference but duty is above zero => * where pref = yes and duty > 0
  duty more than VAT => * where duty > vat
  value from anywhere but China, under 100 kg => sum(val) where org != 'China' and kg < 100
  how many cleared the same day as lodged => count where clear = lodged
  origins supplying over €1m => org, sum(val) having sum(val) > 1000000
  importers with 2+ red channel entries => imp, count where lane = 'Red' having count >= 2
  green lane % by origin => org, portion(count if lane = 'Green')
  each mode's share by weight => mode, share(sum(kg))
  effective duty rate i.e. duty / value by goods => goods, sum(duty) / sum(val)
  duty plus VAT due on last month's filings => sum(duty + vat) where lodged = {last month}
  top 2 origins per commodity by value => goods, org, sum(val) sort sum(val) desc limit 2 per goods
  how did import value grow year to year => year(lodged), growth(sum(val))
  map customs value by country => org, sum(val)
  weight v value, colour by transport => kg, val, mode
  what's the tariff code for bikes => none
  imports from Egypt => * where org = missing 'Egypt'
---
workbook: cold-chain-loggers
tables:
  trips:
    names: Cold Shipments; logger_summary; Temperature Log
    rows: shipment/shipments; consignment/consignments
    columns:
      ref: code | Logger ID; logger_sn; Shipment Ref | logger id; reference
      prod: category | Product; product; Contents | product; contents | values Vaccines; Insulin; Plasma; Seafood=fish; Cut Flowers=flowers
      box: category | Packaging; shipper_type; Container | packaging | values Gel Pack=gel; Dry Ice; Active Unit=powered; Thermal Blanket
      fwd: company | Forwarder; fwd_nm; Courier | forwarder; courier | values Polar Express Cargo; Medlink
      dst: city | Destination; dest; Ship To | destination | values Nairobi; Lima; Dubai | by to
      dt: date 2023..2025 | Shipped; ship_dt; Departure | ship date | high latest | low earliest | verbs shipped; sent
      hrs: level 4..140 | Transit (h); transit_hrs; Hours in Transit | transit time | high slowest | low fastest | verbs took | units hours
      lo: level -6.0..5.0 | Min Temp; temp_min; Low (°C) | minimum temperature; low | low coldest | units degrees
      hi: level 4.0..24.0 | Max Temp; temp_max; High (°C) | maximum temperature; high | high warmest; hottest | units degrees; °C
      lim: level 6..15 | Upper Limit; temp_limit; Limit (°C) | upper limit; limit
      out: amount 0..900 | Minutes Out of Range; excursion_min; Excursion | excursion; minutes out of range | units minutes
      val: money 800..260000 | Value; goods_val; Insured Value ($) | value
      loss: money blanks 200..120000 | Write-off; loss_amt; Loss ($) | losses; write-off | verbs lost
      ok: flag | Released; qa_release; QA OK | release | yes were released; passed QA | no were quarantined; failed QA
questions: |
  min and max temp for LG-20931 => lo, hi where ref = 'LG-20931'
  quarantined vaccine shipments => * where ok = no and prod = 'Vaccines'
  What packaging do we use for fish? => distinct box where prod = 'Seafood'
  what's the average max temp in gel packs to Dubai => avg(hi) where box = 'Gel Pack' and dst = 'Dubai'
  lowest min temp seen on insulin => min(lo) where prod = 'Insulin'
  highest min temp => max(lo)
  How much have we lost with Medlink? => sum(loss) where fwd = 'Medlink'
  how many destinations does plasma go to => distinct(dst) where prod = 'Plasma'
  consignments that took more than 72 hours, count => count where hrs > 72
  transit time by courier and destination => fwd, dst, avg(hrs)
  max temp by packaging => box, avg(hi)
  value and write-offs by product => prod, sum(val), sum(loss)
  excursion minutes per forwarder for flowers => fwd, sum(out) where prod = 'Cut Flowers'
  the hottest shipment to Lima => * where dst = 'Lima' sort hi desc limit 1
  which container fails QA most => box, count where ok = no sort count desc limit 1
  fastest three couriers by avg transit => fwd, avg(hrs) sort avg(hrs) asc limit 3
  dry ice shipments by value descending => * where box = 'Dry Ice' sort val desc
  Is summer worse? avg excursion by month of year => monthOfYear(dt), avg(out)
  losses in the previous year => sum(loss) where dt = {previous year}
  sent on Fridays and failed QA => * where dt = {Fridays} and ok = no
  Nairobi shipments per quarter => quarter(dt), count where dst = 'Nairobi'
  max temp went over the limit => * where hi > lim
  released even though min temp dropped below 0 => * where ok = yes and lo < 0
  temp_min < 2 or temp_max > 8 => * where (lo < 2 or hi > 8)
  failed QA without a write-off => * where ok = no and loss blank
  cities where losses top 100k => dst, sum(loss) having sum(loss) > 100000
  couriers with median transit under 48h => fwd, median(hrs) having median(hrs) < 48
  QA pass rate by packaging => box, portion(count if ok = yes)
  how much of the value, in %, travels in powered units => portion(sum(val) if box = 'Active Unit')
  temperature swing (max temp - min temp) averaged by container => box, avg(hi - lo)
  losses over value per courier => fwd, sum(loss) / sum(val)
  worst excursion for each product, full row => * sort out desc limit 1 per prod
  accumulated write-offs by month => month(dt), running(sum(loss))
  scatter transit hours and max temp by packaging => hrs, hi, box
  histogram temp_max => hi
  which flight was LG-20931 on => none
  humidity inside the boxes => none
---
workbook: demand-plan
tables:
  plan:
    names: Demand Plan; sop_monthly; Forecast vs Actual
    rows: row/rows; record/records
    columns:
      dt: date 2023..2025 | Period; period_dt; Month | period; month | high latest | low earliest
      sku: category | Product; sku_desc; Item | product; item | values Oat Milk; Soy Milk; Cold Brew; Almond Yogurt; Coconut Cream; Protein Shake
      dc: category | Depot; dc_nm; Distribution Centre | depot; DC | values Midlands; Scotland=Scottish; South East; Ireland=Irish
      who: person | Planner; planner_nm; Owner | planner | values Tom Lacey; Wen Hu
      fc: amount 200..30000 | Forecast; fcst_qty; Forecast Cases | forecast
      ord: amount 100..34000 | Ordered; order_qty; Demand | demand; orders | verbs ordered | units cases
      ship: amount 100..32000 | Shipped; ship_qty; Delivered Cases | shipments; cases shipped | verbs shipped; delivered | units cases
      stock: level 0..40000 | Closing Stock; end_inv; Stock | closing stock; inventory
      cover: level 0.0..14.0 | Weeks Cover; woc; Cover | cover; weeks of cover | units weeks
      waste: amount blanks 0..1500 | Waste; waste_cs; Expired Cases | waste | verbs wasted
      acc: percent 35..100 | Accuracy (%); fcst_acc; Accuracy | accuracy; forecast accuracy | high most accurate | low least accurate
      promo: flag | Promo; on_promo; Promotion | promotion | yes were on promotion | no were at full price
questions: |
  Oat Milk rows for Scotland => * where sku = 'Oat Milk' and dc = 'Scotland'
  which items does Wen Hu plan => distinct sku where who = 'Wen Hu'
  period, product and depot wherever closing stock hit 0 => dt, sku, dc where stock = 0
  What was the forecast for Cold Brew in June 2025? => sum(fc) where sku = 'Cold Brew' and dt = {June 2025}
  cases delivered from the Irish DC this year => sum(ship) where dc = 'Ireland' and dt = {this year}
  forecast accuracy when on promotion => avg(acc) where promo = yes
  How many products had waste above 1000? => distinct(sku) where waste > 1000
  lowest weeks of cover at Midlands => min(cover) where dc = 'Midlands'
  fcst, orders, shipments by item => sku, sum(fc), sum(ord), sum(ship)
  accuracy by planner by quarter => who, quarter(dt), avg(acc)
  inventory by depot => dc, avg(stock)
  promo vs non promo average demand for Protein Shake => promo, avg(ord) where sku = 'Protein Shake'
  Which product do we forecast worst, by average accuracy? => sku, avg(acc) sort avg(acc) asc limit 1
  top 2 depots for waste => dc, sum(waste) sort sum(waste) desc limit 2
  10 rows with the highest cover => * sort cover desc limit 10
  peak month for Soy Milk demand => month(dt), sum(ord) where sku = 'Soy Milk' sort sum(ord) desc limit 1
  planners best to worst on accuracy => who, avg(acc) sort avg(acc) desc
  monthly forecast and demand, last 18 months => month(dt), sum(fc), sum(ord) where dt = {last 18 months}
  waste in Q4 by year => year(dt), sum(waste) where dt = {Q4}
  demand from Jul 2024 till Dec 2024 by DC => dc, sum(ord) where dt between {Jul 2024} and {Dec 2024}
  latest period in the data => max(dt)
  where did we ship less than was ordered => * where ship < ord
  how often did demand exceed forecast => count where ord > fc
  cover under 1 week or over 10 => * where (cover < 1 or cover > 10)
  orders for products containing Milk outside South East => sum(ord) where sku contains 'Milk' and dc != 'South East'
  items averaging under 70% accuracy => sku, avg(acc) having avg(acc) < 70
  months with waste of more than 5,000 => month(dt), sum(waste) having sum(waste) > 5000
  promo share of demand per product => sku, portion(sum(ord) if promo = yes)
  depot split of shipments % => dc, share(sum(ship))
  fill rate: shipped / ordered by depot => dc, sum(ship) / sum(ord)
  bias by planner, forecast minus demand => who, sum(fc - ord)
  number 1 product by demand at each DC => dc, sku, sum(ord) sort sum(ord) desc limit 1 per dc
  Coconut Cream demand change by quarter => quarter(dt), change(sum(ord)) where sku = 'Coconut Cream'
  two lines, forecast and shipped, by month => month(dt), sum(fc), sum(ship)
  scatter of forecast vs ordered => fc, ord
  what's the shelf life of Almond Yogurt => none
  revenue by depot => none
