workbook: forecourt-fuel-sales
tables:
  fuel:
    names: Fuel Sales; forecourt_sales
    rows: record/records; entry/entries
    columns:
      d: date 2021..2025 | Date; sales_date | date | high latest | low earliest
      stn: category | Station; station_name | station; forecourt | values Bypass North; Bypass South; Mill Cross; Junction Nine; Seafront | by at
      br: category | Brand; brand | brand | values Petra; GoFuel; Northoil
      loc: category | Location Type; location_type | location | values Motorway; Town; Village
      gr: category | Fuel Grade; fuel_grade | fuel; grade | values Unleaded; Diesel; Premium Unleaded; LPG
      p: price 0.7..2.2 | Pump Price; pump_price | pump price; price | high dearest | low cheapest
      w: price 0.5..1.9 | Wholesale Price; wholesale_price | wholesale price
      riv: price 0.7..2.2 blanks | Rival Price; rival_price | rival price; competitor price
      l: amount 200..26000 | Litres Sold; litres_sold | litres; volume | units litres | verbs sold
      n: amount 10..900 | Fill Ups; fill_ups | fill ups
      un: flag | Unmanned; is_unmanned | unmanned | yes are unmanned | no are staffed
questions: |
  What was the pump price of diesel at Mill Cross on 2 May 2022? => p where gr = 'Diesel' and stn = 'Mill Cross' and d = {2 May 2022}
  stations selling LPG under the Petra brand => distinct stn where gr = 'LPG' and br = 'Petra'
  Which fuel grades does Seafront sell? => distinct gr where stn = 'Seafront'
  motorway diesel records priced over 2.00 => * where loc = 'Motorway' and gr = 'Diesel' and p > 2
  Give the date, station and litres for entries with more than 800 fill ups. => d, stn, l where n > 800
  brands with unmanned village sites => distinct br where un = yes and loc = 'Village'
  How many litres of diesel did GoFuel sell in 2023? => sum(l) where gr = 'Diesel' and br = 'GoFuel' and d = {2023}
  LPG average wholesale price at town stations => avg(w) where gr = 'LPG' and loc = 'Town'
  How many stations are unmanned under Northoil? => distinct(stn) where un = yes and br = 'Northoil'
  record high pump price for Premium Unleaded => max(p) where gr = 'Premium Unleaded'
  What is the median number of fill ups for diesel at Junction Nine? => median(n) where gr = 'Diesel' and stn = 'Junction Nine'
  entries below 1,000 litres at staffed sites, count => count where l < 1000 and un = no
  What is the average diesel price for each location type? => loc, avg(p) where gr = 'Diesel'
  litres by brand and grade, last quarter => br, gr, sum(l) where d = {last quarter}
  For each station, what were the cheapest and dearest LPG prices? => stn, min(p), max(p) where gr = 'LPG'
  avg pump and rival price per brand on motorways => br, avg(p), avg(riv) where loc = 'Motorway'
  How do Bypass North and Bypass South compare on fill ups in 2024? => stn, sum(n) where stn in ('Bypass North', 'Bypass South') and d = {2024}
  unmanned vs staffed, mean diesel price => un, avg(p) where gr = 'Diesel'
  Which brand is cheapest on average for unleaded in villages? => br, avg(p) where gr = 'Unleaded' and loc = 'Village' sort avg(p) asc limit 1
  3 stations with the highest diesel volume => stn, sum(l) where gr = 'Diesel' sort sum(l) desc limit 3
  Which station charged the single highest LPG price? => stn where gr = 'LPG' sort p desc limit 1
  Seafront's ten lowest-volume entries => * where stn = 'Seafront' sort l asc limit 10
  Sort the fuel grades by total fill ups at Petra, busiest first. => gr, sum(n) where br = 'Petra' sort sum(n) desc
  latest wholesale price for diesel at Mill Cross => w where gr = 'Diesel' and stn = 'Mill Cross' sort d desc limit 1
  Which five dates had the largest total volume? => day(d), sum(l) sort sum(l) desc limit 5
  How did the average diesel price run month by month through 2022? => month(d), avg(p) where gr = 'Diesel' and d = {2022}
  motorway litres by day of week => weekday(d), sum(l) where loc = 'Motorway'
  When did unleaded first go above 1.80? => min(d) where gr = 'Unleaded' and p > 1.8
  fill ups in the past 21 days at Junction Nine => sum(n) where d = {past 21 days} and stn = 'Junction Nine'
  In which quarter was the average wholesale price lowest? => quarter(d), avg(w) sort avg(w) asc limit 1
  yearly LPG volume for each brand => year(d), br, sum(l) where gr = 'LPG'
  What was the highest pump price between March and July 2022? => max(p) where d between {March} and {July 2022}
  How many GoFuel records have a pump price above the rival price? => count where br = 'GoFuel' and p > riv
  entries sold below wholesale price => * where p < w
  Which stations have records with the rival price missing? => distinct stn where riv blank
  litres at stations starting with Bypass, diesel => sum(l) where stn starts 'Bypass' and gr = 'Diesel'
  How many village records show above-average volume? => count where loc = 'Village' and l > avg
  mean price excluding LPG and motorway sites => avg(p) where gr != 'LPG' and loc != 'Motorway'
  Which Northoil entries had over 20,000 litres or over 700 fill ups? => * where br = 'Northoil' and (l > 20000 or n > 700)
  Which stations sold more than 1 million litres in 2024? => stn, sum(l) where d = {2024} having sum(l) > 1000000
  months when diesel averaged above 1.75 => month(d), avg(p) where gr = 'Diesel' having avg(p) > 1.75
  Which brands operate at least 3 different stations? => br, distinct(stn) having distinct(stn) >= 3
  grades with fewer than 5,000 fill ups in total at Seafront => gr, sum(n) where stn = 'Seafront' having sum(n) < 5000
  Which stations undercut the rival price in more than 30 records? => stn, count where p < riv having count > 30
  stations whose minimum unleaded price is over 1.40 => stn, min(p) where gr = 'Unleaded' having min(p) > 1.4
  What share of each station's volume is diesel? => stn, portion(sum(l) if gr = 'Diesel')
  brand market share by litres in towns => br, share(sum(l)) where loc = 'Town'
  In what percentage of Petra records is the pump price lower than the rival price? => portion(count if p < riv) where br = 'Petra'
  weekend share of motorway fill ups => portion(sum(n) if d = {weekends}) where loc = 'Motorway'
  What proportion of litres went through unmanned sites in each year? => year(d), portion(sum(l) if un = yes)
  grade mix at Mill Cross, % of volume => gr, share(sum(l)) where stn = 'Mill Cross'
  What is the average margin, pump price minus wholesale price, for each grade? => gr, avg(p - w)
  turnover as price times litres, summed by station for 2024 => stn, sum(p * l) where d = {2024}
  How many litres go into a fill up, total over total, per location type? => loc, sum(l) / sum(n)
  diesel entry with widest gap of pump over rival price => * where gr = 'Diesel' sort p - riv desc limit 1
  At 0.53 duty a litre, what is due on GoFuel's total volume? => sum(l) * 0.53 where br = 'GoFuel'
  records where pump minus wholesale is under 0.05, count => count where p - w < 0.05
  How far apart were the highest and lowest unleaded prices in each year? => year(d), max(p) - min(p) where gr = 'Unleaded'
  For each fuel grade, which station has the lowest average price? => gr, stn, avg(p) sort avg(p) asc limit 1 per gr
  cumulative litres per month at Seafront in 2024 => month(d), running(sum(l)) where stn = 'Seafront' and d = {2024}
  What was the weekly percent change in the average diesel price? => week(d), growth(avg(p)) where gr = 'Diesel'
  top 2 months by volume for each brand => br, month(d), sum(l) sort sum(l) desc limit 2 per br
  By how much did Northoil's fill ups change from year to year? => year(d), change(sum(n)) where br = 'Northoil'
  How much did the car wash at Mill Cross earn? => none
---
workbook: highway-bridge-inventory
tables:
  bridges:
    names: Bridges; bridge_inventory
    rows: bridge/bridges; structure/structures
    columns:
      name: name | Bridge Name; bridge_name | name | values Old Toll Bridge; Heron Viaduct; Mill Race Bridge; Kings Crossing; Slate Viaduct; Ferry Lane Bridge
      cty: category | County; county | county | values Argen; Bexmoor; Corran; Dalby
      mat: category | Material; material | material | values Steel; Concrete; Timber=wooden; Masonry=stone
      des: category | Design; design_type | design | values Arch; Beam; Truss; Suspension
      over: category | Crosses; feature_crossed | feature crossed | values River; Railway; Road; Canal | by over
      yr: year 1840..2022 | Year Built; year_built | year built | high newest | low oldest | verbs built
      len: amount 6..1900 | Length; length_m | length | high longest | low shortest | more longer than | less shorter than | units m; metres
      wid: level 3.0..38.0 | Width; width_m | width | high widest | low narrowest | more wider than
      ln: grade 1..8 | Lanes; lanes | lanes | units lanes
      adt: amount 40..120000 | Daily Traffic; daily_traffic | traffic; vehicles | high busiest | low quietest
      c: level 1..9 | Condition Score; condition_score | condition
      rep: money 0..14000000 blanks | Repair Estimate; repair_estimate | repair cost; repairs
      insp: date 2020..2025 | Last Inspected; last_inspected | inspection date | verbs inspected
      toll: flag | Toll; is_tolled | toll | yes are tolled; charge a toll | no are toll-free
questions: |
  When was Heron Viaduct built, and from what material? => yr, mat where name = 'Heron Viaduct'
  Kings Crossing daily traffic => adt where name = 'Kings Crossing'
  Which steel truss bridges in Corran cross a railway? => name where mat = 'Steel' and des = 'Truss' and cty = 'Corran' and over = 'Railway'
  designs used for timber bridges over canals => distinct des where mat = 'Timber' and over = 'Canal'
  List names and repair estimates for bridges with a condition of 3 or less. => name, rep where c <= 3
  full details, tolled suspension bridges => * where toll = yes and des = 'Suspension'
  What is the average condition of the concrete bridges in Dalby? => avg(c) where mat = 'Concrete' and cty = 'Dalby'
  combined length of stone arch bridges => sum(len) where mat = 'Masonry' and des = 'Arch'
  How many bridges with 1 lane carry over 2,000 vehicles? => count where ln = 1 and adt > 2000
  counties with a bridge longer than 1000 m, count => distinct(cty) where len > 1000
  What is the narrowest width among the 4-lane beam bridges? => min(wid) where ln = 4 and des = 'Beam'
  median repair estimate for river crossings in Argen => median(rep) where over = 'River' and cty = 'Argen'
  What would repairs to steel bridges cost in each county? => cty, sum(rep) where mat = 'Steel'
  bridge count by material and design => mat, des, count
  For each number of lanes, what are the average width and the average traffic? => ln, avg(wid), avg(adt)
  longest length per design among toll-free bridges => des, max(len) where toll = no
  Are steel or concrete bridges in better shape in Bexmoor? Show their average condition. => mat, avg(c) where mat in ('Steel', 'Concrete') and cty = 'Bexmoor'
  traffic by feature crossed, Corran => over, sum(adt) where cty = 'Corran'
  Which is the busiest bridge with a condition score below 5? => name where c < 5 sort adt desc limit 1
  five oldest river bridges, names and years => name, yr where over = 'River' sort yr asc limit 5
  Which county has the most timber bridges? => cty, count where mat = 'Timber' sort count desc limit 1
  materials from worst to best average condition => mat, avg(c) sort avg(c) asc
  What design is the longest bridge in Argen? => des where cty = 'Argen' sort len desc limit 1
  3 widest tolled structures => * where toll = yes sort wid desc limit 3
  Which two designs need the least in total repairs in Dalby? => des, sum(rep) where cty = 'Dalby' sort sum(rep) asc limit 2
  How many concrete bridges were built in the 1950s? => count where mat = 'Concrete' and yr = {the 1950s}
  names of bridges last inspected before 2022 in Corran => name where insp < {2022} and cty = 'Corran'
  How many inspections fell in each quarter of 2024? => quarter(insp), count where insp = {2024}
  average condition for bridges built before 1900, by county => cty, avg(c) where yr < 1900
  What is the oldest inspection date among suspension bridges? => min(insp) where des = 'Suspension'
  repair total for structures inspected in the last 12 months => sum(rep) where insp = {last 12 months}
  In which year were the most beam bridges built? => yr, count where des = 'Beam' sort count desc limit 1
  Which bridges are wider than they are long? => name where wid > len
  structures with Viaduct in the name, total length => sum(len) where name contains 'Viaduct'
  How many bridges with a condition under 4 have no repair estimate? => count where c < 4 and rep blank
  masonry bridges with more traffic than average => * where mat = 'Masonry' and adt > avg
  Which Bexmoor bridges are tolled or have at least 6 lanes? => name where cty = 'Bexmoor' and (toll = yes or ln >= 6)
  count of bridges 50 to 200 m long not over a river or canal => count where len between 50 and 200 and over not in ('River', 'Canal')
  Which counties have more than 5 bridges with a condition of 4 or lower? => cty, count where c <= 4 having count > 5
  materials with repair estimates totalling over 20 million => mat, sum(rep) having sum(rep) > 20000000
  Which designs average less than 100 metres in length in Corran? => des, avg(len) where cty = 'Corran' having avg(len) < 100
  counties having all 4 distinct materials => cty, distinct(mat) having distinct(mat) = 4
  Which lane counts have a median traffic of at least 30,000? => ln, median(adt) having median(adt) >= 30000
  What percentage of each county's bridges score below 5 on condition? => cty, portion(count if c < 5)
  tolled share of daily traffic in Argen => portion(sum(adt) if toll = yes) where cty = 'Argen'
  What share of the repair bill does each material represent? => mat, share(sum(rep))
  percent of arch bridges built before 1920 => portion(count if yr < 1920) where des = 'Arch'
  Which design has the highest proportion of tolled bridges? => des, portion(count if toll = yes) sort portion(count if toll = yes) desc limit 1
  design percentages among railway crossings => des, share(count) where over = 'Railway'
  What is the total deck area, length times width, in each county? => cty, sum(len * wid)
  bridge with the most traffic per lane => name sort adt / ln desc limit 1
  What is the total repair cost per metre of total length for each material? => mat, sum(rep) / sum(len)
  name and width per lane for Dalby truss bridges => name, wid / ln where cty = 'Dalby' and des = 'Truss'
  What is Slate Viaduct's daily traffic times 365? => adt * 365 where name = 'Slate Viaduct'
  structures where length times width exceeds 10,000 => * where len * wid > 10000
  Name the two longest bridges of each design. => des, name sort len desc limit 2 per des
  cumulative length by year built, steel => yr, running(sum(len)) where mat = 'Steel'
  Which material is most common in each county for river bridges? => cty, mat, count where over = 'River' sort count desc limit 1 per cty
  change in inspections per year, Bexmoor => year(insp), change(count) where cty = 'Bexmoor'
  Show the bridge with the lowest condition score in every county. => * sort c asc limit 1 per cty
  Which engineer designed the Old Toll Bridge? => none
