workbook: building-permit-register
tables:
  permits:
    names: Permits; building_permits
    rows: permit/permits; application/applications; project/projects
    columns:
      no: code | Permit Number; permit_no | permit number
      addr: address | Site Address; site_address | address
      dist: category | District; district | district | values Downtown; Fairview; Ironside; Lakeshore; Sunset
      work: category | Work Type; work_type | work type | values New Build; Extension=extensions; Demolition=demolitions; Roofing; Renovation=renovations
      use: category | Use; building_use | use | values Residential; Commercial; Industrial
      con: company blanks | Contractor; contractor | contractor; builder | values Hale Construction; Bristow Builders; Keystone Works
      st: category | Status; status | status | values Issued; Under Review; Refused; Expired
      app: date 2020..2025 | Applied Date; applied_date | application date | high newest | low oldest | verbs applied; submitted
      dec: date 2020..2025 blanks | Decision Date; decision_date | decision date | verbs decided
      val: money 3000..9000000 | Project Value; project_value | value | high most valuable
      fee: money 60..45000 | Permit Fee; permit_fee | fee; fees
      area: amount 10..12000 | Floor Area; floor_area | area | high largest | low smallest
      fl: grade 1..14 | Storeys; storeys | storeys; floors | high tallest | units storeys; floors
questions: |
  Where is the site for permit BP-19044, and who is the contractor? => addr, con where no = 'BP-19044'
  status of the application at 27 Quarry Lane => st where addr = '27 Quarry Lane'
  Which contractors have done industrial demolitions in Ironside? => distinct con where use = 'Industrial' and work = 'Demolition' and dist = 'Ironside'
  refused residential extensions => * where st = 'Refused' and use = 'Residential' and work = 'Extension'
  Please list permit numbers and values for new builds of 10 storeys or more. => no, val where work = 'New Build' and fl >= 10
  What is the total project value of issued commercial permits? => sum(val) where st = 'Issued' and use = 'Commercial'
  average fee, roofing in Fairview => avg(fee) where work = 'Roofing' and dist = 'Fairview'
  How many applications worth over 1 million are under review? => count where val > 1000000 and st = 'Under Review'
  districts Keystone Works has built in, count => distinct(dist) where con = 'Keystone Works'
  What is the median floor area of a residential new build? => median(area) where use = 'Residential' and work = 'New Build'
  max storeys in Lakeshore among issued permits => max(fl) where dist = 'Lakeshore' and st = 'Issued'
  How much in fees did each district take from commercial projects? => dist, sum(fee) where use = 'Commercial'
  permit count for every work type and status, Downtown => work, st, count where dist = 'Downtown'
  What are the average value and the average floor area per building use for renovations? => use, avg(val), avg(area) where work = 'Renovation'
  contractors per district, unique, issued permits => dist, distinct(con) where st = 'Issued'
  Compare total new build floor area in Sunset and Fairview. => dist, sum(area) where work = 'New Build' and dist in ('Sunset', 'Fairview')
  Which contractor holds the greatest total value of issued permits? => con, sum(val) where st = 'Issued' sort sum(val) desc limit 1
  oldest 5 applications still under review => * where st = 'Under Review' sort app asc limit 5
  What is the address of the tallest residential project? => addr where use = 'Residential' sort fl desc limit 1
  Which three districts have the most refused applications? => dist, count where st = 'Refused' sort count desc limit 3
  work types by median fee, low to high => work, median(fee) sort median(fee) asc
  Which industrial permit has the smallest floor area? => * where use = 'Industrial' sort area asc limit 1
  How many extensions were applied for in each quarter of 2024? => quarter(app), count where work = 'Extension' and app = {2024}
  fees on permits decided in February 2023 => sum(fee) where dec = {February 2023}
  Which applications were submitted in 2022 and decided after 2023? => * where app = {2022} and dec > {2023}
  top application year by total value, Downtown => year(app), sum(val) where dist = 'Downtown' sort sum(val) desc limit 1
  When was Hale Construction's most recent application? => max(app) where con = 'Hale Construction'
  demolitions applied for in the past 18 months, number => count where work = 'Demolition' and app = {past 18 months}
  How many Lakeshore applications are still waiting for a decision date? => count where dist = 'Lakeshore' and dec blank
  new builds with no contractor named => * where work = 'New Build' and con blank
  What is the total value of projects whose address includes Street? => sum(val) where addr contains 'Street'
  count of permits not expired or refused in Sunset => count where st not in ('Expired', 'Refused') and dist = 'Sunset'
  Which roofing permits have a fee higher than the average fee? => * where work = 'Roofing' and fee > avg
  commercial projects over 5 million or above 8 storeys => * where use = 'Commercial' and (val > 5000000 or fl > 8)
  Which contractors had more than 3 applications refused? => con, count where st = 'Refused' having count > 3
  districts with residential value totalling 10m or more => dist, sum(val) where use = 'Residential' having sum(val) >= 10000000
  For which work types is the average fee below 500 in Fairview? => work, avg(fee) where dist = 'Fairview' having avg(fee) < 500
  addresses with more than one permit => addr, count having count > 1
  In which months were over 20 permits decided? => month(dec), count having count > 20
  What is the refusal rate for extensions in each district? => dist, portion(count if st = 'Refused') where work = 'Extension'
  residential share of new build floor area => portion(sum(area) if use = 'Residential') where work = 'New Build'
  What percentage of Downtown's project value does each contractor have? => con, share(sum(val)) where dist = 'Downtown'
  status percentages for applications submitted in 2023 => st, share(count) where app = {2023}
  What proportion of all permits are issued and worth over 500,000? => portion(count if st = 'Issued' and val > 500000)
  How long, on average, from application to decision for each work type? => work, avg(dec - app)
  value per unit of floor area, totals, by district => dist, sum(val) / sum(area)
  Which commercial application took the longest from application to decision? => * where use = 'Commercial' sort dec - app desc limit 1
  permits decided within 14 days of applying, count => count where dec - app <= 14
  For Ironside new builds, show the permit number and floor area per storey. => no, area / fl where dist = 'Ironside' and work = 'New Build'
  median days between applied date and decision date, refused => median(dec - app) where st = 'Refused'
  Show the most valuable issued permit in each district. => * where st = 'Issued' sort val desc limit 1 per dist
  cumulative fees by decision month in 2024 => month(dec), running(sum(fee)) where dec = {2024}
  What was the yearly growth in residential project value by application date? => year(app), growth(sum(val)) where use = 'Residential'
  2 busiest contractors by permit count for each work type => work, con, count sort count desc limit 2 per work
  How did the number of roofing applications change from month to month? => month(app), change(count) where work = 'Roofing'
  renovations valued 50k to 200k, how many => count where work = 'Renovation' and val between 50000 and 200000
  Which district is quickest on average between application and decision? => dist, avg(dec - app) sort avg(dec - app) asc limit 1
  total floor area of 2-storey residential permits => sum(area) where fl = 2 and use = 'Residential'
  Which work types has Bristow Builders applied for in Lakeshore? => distinct work where con = 'Bristow Builders' and dist = 'Lakeshore'
  How many objections did neighbours file against the Downtown towers? => none
---
workbook: bakery-till-lines
tables:
  sales:
    names: Transactions; bakery_sales
    rows: transaction/transactions; sale/sales; line/lines
    columns:
      id: id | Receipt No; receipt_no | receipt
      t: datetime 2023..2025 | Sale Time; sale_time | time; date | high latest | low earliest
      shop: category | Shop; shop | shop; branch | values High Street; Station Kiosk; Market Hall; Campus | by at
      item: category | Item; item | item; product | values Sourdough Loaf; Croissant=croissants; Rye Loaf; Almond Croissant; Flat White; Carrot Cake
      cat: category | Category; category | category | values Bread; Pastry=pastries; Drinks; Cakes
      q: amount 1..24 | Qty; quantity | quantity; units; items sold
      p: price 1.2..9.5 | Unit Price; unit_price | price
      tot: money 1.2..140.0 | Total; line_total | total; takings; revenue | high biggest | low smallest
      vat: money 0.0..22.0 | Tax; tax | tax; VAT
      pay: category | Payment; payment_type | payment | values Cash; Card; App | by paid by
      till: firstname | Cashier; cashier | cashier; server | values Maya; Tom; Zofia; Idris
      loy: flag | Loyalty Card; loyalty | loyalty | yes used a loyalty card | no did not use a loyalty card
questions: |
  What was bought on receipt 90412, and how many? => item, q where id = 90412
  cashier and total for receipt 17735 => till, tot where id = 17735
  Which items has the Station Kiosk sold in the Bread category? => distinct item where shop = 'Station Kiosk' and cat = 'Bread'
  cash transactions above 60 served by Tom => * where pay = 'Cash' and tot > 60 and till = 'Tom'
  Who was on the till at Campus on 3 March 2025? => distinct till where shop = 'Campus' and t = {3 March 2025}
  How many units of Rye Loaf did Market Hall sell? => sum(q) where item = 'Rye Loaf' and shop = 'Market Hall'
  app payments for drinks, total takings => sum(tot) where pay = 'App' and cat = 'Drinks'
  What is the average transaction total when a loyalty card is used? => avg(tot) where loy = yes
  transactions with quantity of 10 or more at High Street, how many => count where q >= 10 and shop = 'High Street'
  How many different items did Zofia sell yesterday? => distinct(item) where till = 'Zofia' and t = {yesterday}
  highest unit price charged for Carrot Cake => max(p) where item = 'Carrot Cake'
  What were the takings for each category at Campus? => cat, sum(tot) where shop = 'Campus'
  pastry units by shop and payment type => shop, pay, sum(q) where cat = 'Pastry'
  Give each cashier's transaction count and median total for card payments. => till, count, median(tot) where pay = 'Card'
  tax collected per shop, last quarter => shop, sum(vat) where t = {last quarter}
  Sourdough Loaf or Rye Loaf: show the units sold of each at High Street. => item, sum(q) where item in ('Sourdough Loaf', 'Rye Loaf') and shop = 'High Street'
  What sells best by quantity at the Station Kiosk? => item, sum(q) where shop = 'Station Kiosk' sort sum(q) desc limit 1
  biggest 5 cake sales paid in cash => * where cat = 'Cakes' and pay = 'Cash' sort tot desc limit 5
  Which cashier has the lowest average transaction total at Market Hall? => till, avg(tot) where shop = 'Market Hall' sort avg(tot) asc limit 1
  shops in order of Flat White revenue, top down => shop, sum(tot) where item = 'Flat White' sort sum(tot) desc
  Which were our three best days for takings in 2024? => day(t), sum(tot) where t = {2024} sort sum(tot) desc limit 3
  item on Idris's last transaction => item where till = 'Idris' sort t desc limit 1
  How much bread revenue comes in before 9am? => sum(tot) where cat = 'Bread' and t < {9am}
  units per hour of day for drinks at Campus => hour(t), sum(q) where cat = 'Drinks' and shop = 'Campus'
  Which day of the week is the quietest at High Street by transaction count? => weekday(t), count where shop = 'High Street' sort count asc limit 1
  weekend takings by category => cat, sum(tot) where t = {weekends}
  What were the weekly pastry takings in October 2024? => week(t), sum(tot) where cat = 'Pastry' and t = {October 2024}
  first time an Almond Croissant was sold => min(t) where item = 'Almond Croissant'
  How many units of items containing Loaf were paid for by card? => sum(q) where item contains 'Loaf' and pay = 'Card'
  non-cash transactions with zero tax => * where pay != 'Cash' and vat = 0
  How many of Maya's transactions were above the average total? => count where till = 'Maya' and tot > avg
  revenue from cakes or pastries outside Campus => sum(tot) where cat in ('Cakes', 'Pastry') and shop != 'Campus'
  Count the sales that used a loyalty card or were paid by app. => count where (loy = yes or pay = 'App')
  lines with unit price from 3 to 5 and qty under 3 => * where p between 3 and 5 and q < 3
  Which items sold more than 200 units at Market Hall last month? => item, sum(q) where shop = 'Market Hall' and t = {last month} having sum(q) > 200
  cashiers with fewer than 40 cash transactions => till, count where pay = 'Cash' having count < 40
  On which dates did Campus take less than 150? => day(t), sum(tot) where shop = 'Campus' having sum(tot) < 150
  hours with an average total of 12 or more => hour(t), avg(tot) having avg(tot) >= 12
  Which cashiers have worked at more than two shops? => till, distinct(shop) having distinct(shop) > 2
  What percentage of takings at each shop is cash? => shop, portion(sum(tot) if pay = 'Cash')
  loyalty card usage rate on drinks => portion(count if loy = yes) where cat = 'Drinks'
  How does each item contribute to pastry revenue, in percent? => item, share(sum(tot)) where cat = 'Pastry'
  share of High Street transactions made after 3pm => portion(count if t > {3pm}) where shop = 'High Street'
  What is the monthly share of transactions paid by app in 2024? => month(t), portion(count if pay = 'App') where t = {2024}
  What is the sum of total minus tax for each shop? => shop, sum(tot - vat)
  qty × unit price summed for Carrot Cake => sum(q * p) where item = 'Carrot Cake'
  What is total revenue per total units in each category? => cat, sum(tot) / sum(q)
  10% of Maya's total takings in December 2024 => sum(tot) * 0.1 where till = 'Maya' and t = {December 2024}
  Which transactions have tax divided by total above 0.2? => * where vat / tot > 0.2
  What are the top 3 items by takings in each shop this year? => shop, item, sum(tot) where t = {this year} sort sum(tot) desc limit 3 per shop
  month to date cumulative takings by day => day(t), running(sum(tot)) where t = {month to date}
  How did weekly bread units grow in percentage terms at High Street? => week(t), growth(sum(q)) where cat = 'Bread' and shop = 'High Street'
  peak hour by transactions for every shop => shop, hour(t), count sort count desc limit 1 per shop
  What is the change in card takings from the previous month, for each month? => month(t), change(sum(tot)) where pay = 'Card'
  smallest total on a loyalty transaction at the Station Kiosk => min(tot) where loy = yes and shop = 'Station Kiosk'
  How many bagels did we sell in 2024? => sum(q) where item = missing 'bagels' and t = {2024}
  How much unsold bread was thrown away last week? => none
