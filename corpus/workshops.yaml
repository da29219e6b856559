workbook: print-works
tables:
  jobs:
    names: Print Jobs; job_bags; Press Schedule
    rows: job/jobs; print run/print runs
    columns:
      num: id | Job Bag; job_no; Docket | job number; docket
      cust: company | Customer; cust; Ordered By | customer; client | values Acorn Theatre; Bell Estates | by for
      prod: category | Product; prod_type; Item | product | values Flyer=flyers=leaflets; Brochure=brochures; Poster=posters; Business Card=business cards; Banner=banners
      proc: category | Process; press_type; Method | process; press | values Litho=offset; Digital; Wide Format=large format
      fin: category blanks | Finish; finishing; Coating | finish | values Gloss=shiny; Matt=matte; Silk; Foil=foiled
      gsm: level 80..450 | Paper Weight; gsm; Stock (gsm) | paper weight; stock | high thickest | low thinnest | more heavier than | units gsm
      qty: amount 25..100000 | Quantity; run_qty; Copies | copies; quantity | high biggest; longest | low smallest | verbs printed | units copies
      spoil: amount 0..2500 | Spoilage; waste_sheets; Spoils | spoilage; waste | verbs wasted
      due: date 2024..2026 | Due; due_dt; Promised For | due date; deadline | verbs due; promised
      out: date blanks 2024..2025 | Dispatched; desp_dt; Sent Out | dispatch date | verbs dispatched; sent
      px: money 30..9000 | Price; sell_px; Invoice (£) | price; sales; revenue | high dearest | low cheapest
      cost: money 15..7000 | Cost; job_cost; Cost (£) | cost
      redo: flag | Reprint; is_reprint; Redo | reprint flag | yes were reprints; had to be redone | no were not reprints
questions: |
  Bell Estates rang about docket 7731. Has it been sent, and when? => out where num = 7731
  finishes we offer on brochures => distinct fin where prod = 'Brochure'
  foiled jobs for Acorn Theatre => * where fin = 'Foil' and cust = 'Acorn Theatre'
  i want customer, qty and due for litho posters => cust, qty, due where proc = 'Litho' and prod = 'Poster'
  roughly how many leaflets have we printed in all => sum(qty) where prod = 'Flyer'
  how many leaflet jobs => count where prod = 'Flyer'
  Cost of everything that had to be redone => sum(cost) where redo = yes
  usual gsm for business cards (median) => median(gsm) where prod = 'Business Card'
  clients buying large format, distinct count => distinct(cust) where proc = 'Wide Format'
  sales & cost by process => proc, sum(px), sum(cost)
  waste: product down the side, press across the top => prod, proc, sum(spoil)
  paper weight by finish => fin, avg(gsm)
  Within digital, how many jobs does each client give us? => cust, count where proc = 'Digital'
  biggest print run ever => * sort qty desc limit 1
  whats our best product for revenue => prod, sum(px) sort sum(px) desc limit 1
  15 smallest customers by sales => cust, sum(px) sort sum(px) asc limit 15
  thickest stock we've used on a poster, in gsm => max(gsm) where prod = 'Poster'
  undispatched jobs by deadline, most urgent first => * where out blank sort due asc
  jobs due on a Friday => * where due = {Friday}
  sales for jobs dispatched in Q3 2025 => sum(px) where out = {Q3 2025}
  copies promised per week next month => week(due), sum(qty) where due = {next month}
  reprints each month => month(out), count where redo = yes
  which went out after they were promised => * where out > due
  loss-makers: cost higher than price => * where cost > px
  gloss or silk, 300gsm and above => * where fin in ('Gloss', 'Silk') and gsm >= 300
  revenue w/o banners => sum(px) where prod != 'Banner'
  customers with 2 or more reprints => cust, count where redo = yes having count >= 2
  products totalling over a million copies => prod, sum(qty) having sum(qty) > 1000000
  reprint rate for each press => proc, portion(count if redo = yes)
  Offset makes up what percentage of sales? => portion(sum(px) if proc = 'Litho')
  profit, price less cost, by product => prod, sum(px - cost)
  spoils relative to copies per process => proc, sum(spoil) / sum(qty)
  leading 2 clients for each product by sales => prod, cust, sum(px) sort sum(px) desc limit 2 per prod
  sales by dispatch month with running total => month(out), sum(px), running(sum(px))
  copies vs price, colour for process => qty, px, proc
  pie chart showing jobs by finish => fin, count
  how much ink is left => none
  who designed the artwork for 7731 => none
---
workbook: garment-lines
tables:
  out:
    names: Line Output; sewing_daily; Production Sheet
    rows: entry/entries; record/records
    columns:
      dt: date 2024..2025 | Date; prod_date; Day | date | high latest | low earliest
      line: category | Line; line_id; Sewing Line | line | values Jasmine; Lotus; Orchid; Tulip; Marigold | by on
      style: link styles | Style ID; style_no; Style Ref | style
      sup: person | Supervisor; line_sup; In Charge | supervisor | values Rehana Begum; Anh Tran
      ops: level 18..60 | Operators; manpower; No of Operators | operators; manpower | units operators
      tgt: amount 300..2400 | Target; tgt_pcs; Plan Qty | target; plan
      pcs: amount 150..2600 | Pieces; out_pcs; Actual Qty | pieces; output; garments | verbs sewed; made; produced | units pieces; pcs
      rwk: amount 0..160 | Rework; alter_pcs; Alterations | rework; alterations
      eff: percent 30..92 | Efficiency; eff_pct; Eff (%) | efficiency | high most efficient | low least efficient
      ot: amount blanks 0..4 | Overtime (h); ot_hrs; OT | overtime | units hours
      first: flag | New Style; style_change; First Day | style change | yes were style changes | no were repeat days
  styles:
    names: Styles; style_master; Order Book
    rows: style/styles; design/designs
    columns:
      id: id | Style ID; style_no; Style Ref | style number
      title: name | Style; style_nm; Description | style name | values Slim Chino; Camp Shirt; Crew Tee; Zip Hoodie; Denim Jacket; Oxford Shirt
      buyer: company | Buyer; buyer_nm; Brand | buyer; brand | values Northwind Apparel; Kite Clothing
      fab: category | Fabric; fabric; Material | fabric | values Cotton; Denim; Linen; Fleece
      smv: level 6.0..48.0 | SMV; smv_min; Standard Minutes | SMV; standard minutes | high most complex | low simplest
      fob: price 2.50..24.00 | FOB Price; fob_usd; Unit Price ($) | price; FOB | high most expensive | low cheapest
      ship: date 2025..2026 | Ship Date; ex_factory; Delivery | ship date | verbs shipped
questions: |
  What was Lotus sewing yesterday? => distinct style.title where line = 'Lotus' and dt = {yesterday}
  buyer and ship date for Zip Hoodie => from styles buyer, ship where title = 'Zip Hoodie'
  all linen styles => from styles * where fab = 'Linen'
  pls show Anh Tran's entries with overtime over 2 => * where sup = 'Anh Tran' and ot > 2
  pieces made for Kite Clothing so far => sum(pcs) where style.buyer = 'Kite Clothing'
  efficiency on style change days, avg => avg(eff) where first = yes
  How many designs does Northwind Apparel have with us? => from styles count where buyer = 'Northwind Apparel'
  how many lines have run Crew Tee => distinct(line) where style.title = 'Crew Tee'
  OT hours last month => sum(ot) where dt = {last month}
  plan vs actual by line => line, sum(tgt), sum(pcs)
  alterations by fabric and line => style.fab, line, sum(rwk)
  FOB by brand => from styles buyer, avg(fob)
  supervisor-wise efficiency => sup, avg(eff)
  buyer-wise output for this week => style.buyer, sum(pcs) where dt = {this week}
  which line is most efficient on cotton => line, avg(eff) where style.fab = 'Cotton' sort avg(eff) desc limit 1
  the most complex style => from styles title sort smv desc limit 1
  3 styles with the most rework => style.title, sum(rwk) sort sum(rwk) desc limit 3
  highest output by Orchid in one entry => max(pcs) where line = 'Orchid'
  styles in order of ship date => from styles * sort ship asc
  which styles ship next month => from styles title where ship = {next month}
  date-wise pieces for Camp Shirt => day(dt), sum(pcs) where style.title = 'Camp Shirt'
  month-wise efficiency in 2025 => month(dt), avg(eff) where dt = {2025}
  output from 01/03/2025 onwards => sum(pcs) where dt >= {01/03/2025}
  entries that beat target => * where pcs > tgt
  styles with Shirt in the name priced under $8 => from styles * where title contains 'Shirt' and fob < 8
  below average efficiency on Tulip or Marigold => * where eff < avg and line in ('Tulip', 'Marigold')
  output of everything other than fleece => sum(pcs) where style.fab != 'Fleece'
  lines with average efficiency less than 55% => line, avg(eff) having avg(eff) < 55
  buyers with more than 3 styles => from styles buyer, count having count > 3
  buyer share of pieces => style.buyer, share(sum(pcs))
  in what % of entries was efficiency 70 or more => portion(count if eff >= 70)
  rework / pieces for each supervisor => sup, sum(rwk) / sum(pcs)
  value of output, pieces times FOB price, by line => line, sum(pcs * style.fob)
  cumulative pieces by day for Slim Chino => day(dt), running(sum(pcs)) where style.title = 'Slim Chino'
  best line by output for each style => style.title, line, sum(pcs) sort sum(pcs) desc limit 1 per style.title
  weekly efficiency graph, line-wise => week(dt), line, avg(eff)
  SMV vs FOB scatter => from styles smv, fob
  how much fabric is in stock => none
  absenteeism by line => none
---
workbook: weld-log
tables:
  welds:
    names: Welds; weld_register; Joint Log
    rows: weld/welds; joint/joints
    columns:
      ref: code | Weld No; joint_id; Joint Ref | weld number
      who: person | Welder; welder_nm; Welded By | welder | values Stefan Ilic; Dawn Mercer | by by; welded by
      sys: category | System; line_sys; Piping System | system | values Steam; Cooling Water; Fuel Gas; Firewater; Drain=drains
      proc: category | Process; weld_proc; Method | process | values GTAW=TIG; SMAW=stick; GMAW=MIG; FCAW=flux core
      mat: category | Material; matl; Base Metal | material; metal | values CS=carbon steel; SS=stainless; Duplex; Alloy
      dia: amount 1..36 | Diameter (in); dia_in; Size | diameter; diameter inches | high largest | low smallest | units inch; inches
      thk: level 2.0..40.0 | Thickness (mm); wall_mm; Wall | thickness; wall | high thickest | low thinnest | more thicker than | less thinner than | units mm
      dt: date 2024..2025 | Welded; weld_dt; Date | weld date | high latest | low first | verbs welded
      test: date blanks 2024..2025 | Tested; ndt_dt; NDT Date | test date | verbs tested; inspected
      res: category | Result; ndt_result; Verdict | result | values Accept=passed=good; Repair=repairs; Cut Out=scrapped; Awaiting=waiting
      flaw: category blanks | Flaw; defect; Indication | flaw; defect | values Porosity=pores; Undercut; Slag; Lack of Fusion
      hrs: amount 0.5..22.0 | Hours; man_hrs; Arc Hours | hours | verbs took | units hours
      site: flag | Field Weld; is_field; On Site | field weld flag | yes are field welds; were done on site | no are shop welds
questions: |
  who welded W-10442 => who where ref = 'W-10442'
  List stainless joints on Fuel Gas that need repair. => * where mat = 'SS' and sys = 'Fuel Gas' and res = 'Repair'
  which processes has Dawn Mercer used => distinct proc where who = 'Dawn Mercer'
  weld no, size, wall for duplex => ref, dia, thk where mat = 'Duplex'
  diameter inches welded last week => sum(dia) where dt = {last week}
  how long does a 12 inch TIG joint take => avg(hrs) where dia = 12 and proc = 'GTAW'
  how many are waiting => count where res = 'Awaiting'
  how many welders have had porosity => distinct(who) where flaw = 'Porosity'
  thinnest wall done with stick, just the number => min(thk) where proc = 'SMAW'
  results per welder => who, res, count
  joints and hours by system => sys, count, sum(hrs)
  thickness by metal => mat, avg(thk)
  field welds: flaws by type => flaw, count where site = yes
  Who has the most cut outs? => who, count where res = 'Cut Out' sort count desc limit 1
  4 thickest steam joints => * where sys = 'Steam' sort thk desc limit 4
  rank welders by diameter inches this month => who, sum(dia) where dt = {this month} sort sum(dia) desc
  system with the fewest accepted welds => sys, count where res = 'Accept' sort count asc limit 1
  tested on 8 Aug 2025 => * where test = {8 Aug 2025}
  joints per day for Stefan Ilic over the past 2 weeks => day(dt), count where who = 'Stefan Ilic' and dt = {past 2 weeks}
  welded before last month with no NDT date => * where dt < {last month} and test blank
  first firewater weld date => min(dt) where sys = 'Firewater'
  repairs by quarter => quarter(dt), count where res = 'Repair'
  tested before they were welded?? => * where test < dt
  passed but a flaw is listed => * where res = 'Accept' and flaw not blank
  bigger than 24 inches or thicker than 25mm => * where (dia > 24 or thk > 25)
  shop welds not in carbon steel, count => count where site = no and mat != 'CS'
  welders with over 5 repairs => who, count where res = 'Repair' having count > 5
  systems with more than 500 hours => sys, sum(hrs) having sum(hrs) > 500
  repair rate by welder, worst first => who, portion(count if res = 'Repair') sort portion(count if res = 'Repair') desc
  what share of hours is MIG => portion(sum(hrs) if proc = 'GMAW')
  hours per diameter inch by process => proc, sum(hrs) / sum(dia)
  longest gap in days from welded to tested => max(test - dt)
  S-curve of cumulative diameter inches by week => week(dt), running(sum(dia))
  commonest flaw per process => proc, flaw, count sort count desc limit 1 per proc
  plot size against hours, by material => dia, hrs, mat
  bars: results => res, count
  when does Stefan Ilic's qualification expire => none
  what filler wire was used => none
---
workbook: gauge-calibration
tables:
  tools:
    names: Instruments; cal_register; Gauge List
    rows: instrument/instruments; gauge/gauges; tool/tools
    columns:
      tag: code | Gauge ID; gauge_no; Tool Tag | gauge id; tag
      kind: category | Type; inst_type; Description | type | values Micrometer=micrometers; Caliper=calipers=verniers; Torque Wrench=torque wrenches; Scale=scales=balances; Thermometer=thermometers
      dept: category | Department; dept; Used In | department; area | values Assembly; Machine Shop; Lab; Stores | by in
      own: person blanks | Holder; issued_to; Custodian | holder; custodian | values Walt Briggs
      lab: company | Calibrated By; cal_lab; Provider | provider; calibration lab | values TrueMark; Metro Cal
      last: date 2023..2025 | Last Calibrated; last_cal; Cal Date | last calibration | verbs calibrated
      next: date 2025..2027 | Next Due; next_cal; Due Date | due date | verbs due
      gap: grade 3..24 | Interval (months); cal_freq; Frequency | interval | units months
      err: percent 0.0..4.0 | Error (%); err_pct; As-Found Error | error; drift | high least accurate | low most accurate
      tol: percent 0.5..3.0 | Tolerance (%); tol_pct; Limit | tolerance; limit
      fee: money 15..480 | Cal Cost; cal_fee; Fee ($) | cost; fee | high dearest | low cheapest
      st: category | Status; status; Condition | status | values In Service=active; Quarantined=quarantine; Scrapped; Missing=lost
      adj: flag | Adjusted; was_adj; Adjustment Made | adjustment | yes were adjusted; needed adjusting | no needed no adjustment
questions: |
  When is G-0381 next due? => next where tag = 'G-0381'
  what's Walt Briggs holding => * where own = 'Walt Briggs'
  The auditor wants tag, type and last cal for all Lab instruments. => tag, kind, last where dept = 'Lab'
  who calibrates our scales => distinct lab where kind = 'Scale'
  active torque wrenches in Assembly, how many => count where st = 'In Service' and kind = 'Torque Wrench' and dept = 'Assembly'
  TrueMark fees total => sum(fee) where lab = 'TrueMark'
  mean drift on verniers => avg(err) where kind = 'Caliper'
  How many providers are we using? => distinct(lab)
  tightest tolerance among micrometers => min(tol) where kind = 'Micrometer'
  gauges by area and status => dept, st, count
  avg fee by provider by type => lab, kind, avg(fee)
  error by interval => gap, avg(err)
  lost tools per custodian => own, count where st = 'Missing'
  least accurate thermometer => * where kind = 'Thermometer' sort err desc limit 1
  next 10 due => * sort next asc limit 10
  Which department costs most to keep calibrated? => dept, sum(fee) sort sum(fee) desc limit 1
  type that most often needed adjusting => kind, count where adj = yes sort count desc limit 1
  in service and due before today => * where st = 'In Service' and next < {today}
  due in the coming 4 weeks => * where next = {coming 4 weeks}
  budget for 2026: fees by due quarter => quarter(next), sum(fee) where next = {2026}
  how many did Metro Cal do in Sept 2025 => count where lab = 'Metro Cal' and last = {Sept 2025}
  calibrations per month => month(last), count
  out of tolerance, so error above limit => * where err > tol
  not scrapped, no holder => * where st != 'Scrapped' and own blank
  on a 6 or 12 month interval and pricier than average => * where gap in (6, 12) and fee > avg
  error outside 0.5 to 2 percent => * where err not between 0.5 and 2
  holders with more than 6 gauges => own, count having count > 6
  types with mean error of 2% or higher => kind, avg(err) having avg(err) >= 2
  adjustment rate per type => kind, portion(count if adj = yes)
  providers' share of fees => lab, share(sum(fee))
  tag and tolerance minus error, Machine Shop => tag, tol - err where dept = 'Machine Shop'
  cost per month of interval, for each gauge => tag, fee / gap
  the 2 least accurate in each department => * sort err desc limit 2 per dept
  cumulative number due by month => month(next), running(count)
  histogram of as-found error => err
  due dates by month chart, coloured by department => month(next), dept, count
  where's the certificate for G-0381 => none
  who manufactured the calipers => none
---
workbook: car-repair-garage
tables:
  jobs:
    names: Repair Orders; ro_history; Job Cards
    rows: job/jobs; repair/repairs; job card/job cards
    columns:
      num: id | RO No; ro_id; Job Card | job number
      car: link cars | Vehicle ID; veh_id; Car Ref | vehicle
      mech: person | Mechanic; tech_nm; Worked By | mechanic; technician | values Gus Ferreira; Lin Zhao
      work: category | Work; job_type; Repair Type | work; repair type | values Brakes=brake; Service=servicing; Tyres=tires; Clutch=clutches; Exhaust; Diagnostics
      dt: date 2022..2025 | Date In; ro_date; Booked In | date | high latest | low first | verbs came in; booked in
      book: amount 0.5..9.0 | Book Hours; flat_hrs; Sold Hours | book hours; sold hours
      hrs: amount 0.3..12.0 | Clocked Hours; act_hrs; Hours Taken | hours; clocked hours | high longest | verbs took | units hours
      parts: money 0..1600 | Parts; parts_amt; Parts (£) | parts
      tot: money 35..2800 | Invoice; inv_total; Total (£) | invoice; revenue; bill | high biggest | low cheapest | verbs spent; paid
      back: flag | Comeback; is_comeback; Returned | comeback | yes were comebacks; came back | no did not come back
  cars:
    names: Vehicles; cust_vehicles; Cars
    rows: vehicle/vehicles; car/cars
    columns:
      id: id | Vehicle ID; veh_id; Car Ref | vehicle number
      make: category | Make; make; Marque | make | values Skoda=Skodas; Kia=Kias; Peugeot; Honda=Hondas; Mazda
      yr: year 2002..2024 | Year; reg_year; First Registered | year | high newest | low oldest | verbs registered
      mi: level 3000..210000 | Mileage; odo; Miles | mileage | units miles
      own: link owners | Owner ID; owner_id; Customer Ref | owner
  owners:
    names: Customers; cust_file; Owners
    rows: customer/customers; owner/owners
    columns:
      id: id | Owner ID; owner_id; Customer Ref | customer number
      who: person | Customer; cust_nm; Name | customer name | values Bev Dalton; Arjun Rao
      tel: phone blanks | Phone; tel; Contact No | phone number
      town: city | Town; town; Lives In | town | values Selby; Goole
      trade: flag | Trade Account; is_trade; Trade | trade account | yes are trade customers | no are private customers
questions: |
  what work have we done for Bev Dalton, with dates => work, dt where car.own.who = 'Bev Dalton'
  Arjun Rao phone => from owners tel where who = 'Arjun Rao'
  What does Arjun Rao drive? => from cars make where own.who = 'Arjun Rao'
  Gus Ferreira's comebacks => * where mech = 'Gus Ferreira' and back = yes
  how much is a clutch on a Kia, on average => avg(tot) where work = 'Clutch' and car.make = 'Kia'
  revenue from trade customers => sum(tot) where car.own.trade = yes
  customers in Goole, count => from owners count where town = 'Goole'
  how many different cars came in last month => distinct(car) where dt = {last month}
  average mileage of the Hondas => from cars avg(mi) where make = 'Honda'
  jobs by make and repair type => car.make, work, count
  sold vs clocked hours, each mechanic => mech, sum(book), sum(hrs)
  takings by customer town => car.own.town, sum(tot)
  cars per make => from cars make, count
  Who's spent the most with us? => car.own.who, sum(tot) sort sum(tot) desc limit 1
  highest mileage Skoda => from cars * where make = 'Skoda' sort mi desc limit 1
  three biggest invoices this year => * where dt = {this year} sort tot desc limit 3
  makes by average parts bill, dearest first => car.make, avg(parts) sort avg(parts) desc
  when was Bev Dalton last in => max(dt) where car.own.who = 'Bev Dalton'
  tires jobs by month of year => monthOfYear(dt), count where work = 'Tyres'
  spend on cars registered before 2010 => sum(tot) where car.yr < 2010
  Lin Zhao hours per week in Q1 2025 => week(dt), sum(hrs) where mech = 'Lin Zhao' and dt = {Q1 2025}
  jobs done quicker than book hours => * where hrs < book
  customers with no phone number => from owners * where tel blank
  brake or exhaust work on cars over 100k miles => * where work in ('Brakes', 'Exhaust') and car.mi > 100000
  vehicles from 2015 to 2018 that aren't Mazda => from cars * where yr between 2015 and 2018 and make != 'Mazda'
  owners with more than one car => from cars own.who, count having count > 1
  mechanics who invoiced over 40k => mech, sum(tot) having sum(tot) > 40000
  comeback % by technician => mech, portion(count if back = yes)
  what fraction of customers are trade => from owners portion(count if trade = yes)
  labour revenue as invoice minus parts, by work => work, sum(tot - parts)
  productivity = book hours / clocked hours => sum(book) / sum(hrs)
  most frequent repair for each make => car.make, work, count sort count desc limit 1 per car.make
  revenue each year and growth => year(dt), sum(tot), growth(sum(tot))
  chart of monthly revenue by mechanic => month(dt), mech, sum(tot)
  mileage histogram => from cars mi
  is the courtesy car free on Monday => none
  which supplier did the parts come from => none
