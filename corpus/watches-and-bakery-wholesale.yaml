workbook: wristwatch-catalogue
tables:
  watches:
    names: Watches; watch_catalogue
    rows: watch/watches; product/products; model/models
    columns:
      title: name | Model; Model_Name; Watch Name | name | values Mariner 38; Field One; Aviator GMT; Slimline; Regent
      yr: year 1970..2024 | Year; Issue_Year; Year of Release | year
      mov: category | Movement Type; Movement_Type; Movement | movement | values Quartz; Automatic; Hand Wound; Solar
      mat: category | Case Material; Case_Material; Material | material | values Steel; Titanium; Gold; Bronze
      src: category | Origin; Country_of_Origin; Made In | origin; country | values Switzerland=Swiss; Japan=Japanese; Germany=German
      hands: grade 2..6 | Hands; Hand_Count; Number of Hands | hands
      dia: level 28..48 | Case Diameter; Case_Diameter; Diameter mm | diameter
      wr: level 30..600 | Water Resistance; Water_Resistance; Depth Rating | water resistance
      res: level 30..240 | Power Reserve; Power_Reserve; Reserve Hours | reserve
      g: level 30..220 | Weight; Weight_in_Grams; Watch Weight | weight | high heaviest
      cost: price 60..24000 | Catalogue Price; Catalogue_Price; Price | price
questions: |
  average case diameter over the years by origin => yr, src, avg(dia)
  Case_Diameter vs Weight => dia, g
  Count of watches for each number of hands, colored by country => hands, src, count
  price by movement type => mov, avg(cost)
  How does power reserve relate to price for each movement? => res, cost, mov
  Show me the distribution for water resistance => wr
  AVG(Weight) GROUP BY Case_Material => mat, avg(g)
  how many models of each material come from each origin => mat, src, count
  Materials in descending order by average price => mat, avg(cost) sort avg(cost) desc
  Make separate graphs for each origin of diameter against weight => dia, g, src
  Have watches got bigger over time? Plot mean diameter => yr, avg(dia)
  movement pie => mov, count
  (Water Resistance, Weight) scatter by Case Material => wr, g, mat
  Compare the power reserve across origins => src, avg(res)
  Line graph of number of products per year for each movement type => yr, mov, count
  hands vs avg price => hands, avg(cost)
  Histogram of the catalogue prices => cost
  I want grouped bars showing average weight, by movement, for each material => mov, mat, avg(g)
  Does price go up with water resistance? => cost, wr
  total number of watches by origin => src, count
  Plot year on the x axis and average price on the y axis => yr, avg(cost)
  Swiss watches price vs diameter => cost, dia where src = 'Switzerland'
  reserve, weight, origin => res, g, src
  Show the mix of movements in every country as stacked bars => mov, src, count
  What is the mean water resistance for the different case materials? => mat, avg(wr)
  Count the models by diameter intervals => dia
  highest price by year => yr, max(cost)
  Scatter of weight with price and make the colour depend on hands => g, cost, hands
  strap colour counts => none
  Which movement is the least common? Show all in ascending order => mov, count sort count asc
  trend weight material => yr, mat, avg(g)
  graph avg diamter for each movment => mov, avg(dia)
  How do price and diameter compare? => cost, dia
  Average price, origin along the bottom, split by movement => src, mov, avg(cost)
  What percent of watches use each material? => mat, share(count)
  Year vs. Power_Reserve (mean) => yr, avg(res)
  Weight (avg) per Origin => src, avg(g)
  Catalogue_Price (median) by Case_Material => mat, median(cost)
  Can I get a picture of how many watches have each hand count? => hands, count
  Correlation plot: reserve and water resistance => res, wr
  For the three origins, show how the number of models changed by year => yr, src, count
  please display weight frequencies => g
---
workbook: wholesale-bread-deliveries
tables:
  orders:
    names: Wholesale Orders; bread_orders
    rows: order/orders; delivery/deliveries; record/records
    columns:
      no: id | Docket No; Docket_No; Order ID | docket
      dt: date 2020..2025 | Delivery Date; Delivery_Date; Order Date | date
      cat: category | Product Category; Product_Category; Category | category | values Loaves; Rolls; Pastries; Cakes
      sub: category | Flour Type; Flour_Type; Main Flour | flour | values White; Rye; Spelt; Wholemeal; Seeded
      seg: category | Customer Segment; Customer_Segment; Outlet Type | segment | values Cafe; Hotel; Grocer; Canteen
      route: category | Van Route; Van_Route; Route | route | values Northern; Southern; City; Rural
      stat: category | Drop Status; Drop_Status; Delivery Status | status | values On Time; Late; Missed
      rev: money 12..1400 | Sales Value; Sales_Value; Sales | sales; revenue
      fc: money 10..1500 | Sales Forecast; Sales_Forecast; Forecast Value | forecast
      gain: money -40..420 | Profit; Net_Profit; Order Profit | profit
      qty: amount 1..60 | Tray Quantity; Tray_Quantity; Trays | trays; quantity
      pr: percent 0..45 | Profit Ratio; Profit_Ratio; Margin Pct | margin
questions: |
  total profit by route and drop status => route, stat, sum(gain)
  profit ratio by category => cat, avg(pr)
  Sales vs Profit by Van Route => rev, gain, route
  sales forecast over time => month(dt), sum(fc)
  Plot sales and sales forecast by month => month(dt), sum(rev), sum(fc)
  Sum(Profit) by Flour_Type sorted => sub, sum(gain) sort sum(gain) desc
  How many orders are there for each product category? => cat, count
  Show the average profit of each segment on each route => seg, route, avg(gain)
  A line chart of total sales over time, with one line per category => month(dt), cat, sum(rev)
  Histogram of Profit_Ratio => pr
  scatter sales vs forecast => rev, fc
  For each route, draw a scatterplot of sales and profit => rev, gain, route
  What's the total quantity for each flour type? => sub, sum(qty)
  Stacked bar chart of sales per route by customer segment => route, seg, sum(rev)
  How has the average profit changed over the years? => year(dt), avg(gain)
  count of deliveries by status split by route => stat, route, count
  Is profit ratio related to quantity? => pr, qty
  Which flour types are the most profitable on average? sorted bars => sub, avg(gain) sort avg(gain) desc
  segment sales pie => seg, sum(rev)
  x = Delivery_Date, y = Sum(Profit), color = Customer_Segment => month(dt), seg, sum(gain)
  How many trays do orders usually have? Show the distribution => qty
  Compare revenue across categories and segments => cat, seg, sum(rev)
  number of records by quarter => quarter(dt), count
  I want to see profit against profit ratio coloured by category => gain, pr, cat
  Late deliveries per route => route, count where stat = 'Late'
  avg sales by day of week => weekday(dt), avg(rev)
  Visualize each route's total profit and how it splits across categories => route, cat, sum(gain)
  Sales Forecast by Segment => seg, sum(fc)
  Sales Forecast by Profit => fc, gain
  Please rank the routes by total sales, from low to high => route, sum(rev) sort sum(rev) asc
  yearly trays by flour => year(dt), sub, sum(qty)
  van mileage by route => none
  Give me the mean profit ratio through time => month(dt), avg(pr)
  What share of deliveries has each status? => stat, share(count)
  proffit per catagory => cat, sum(gain)
  How do quantity and sales relate for each customer segment? => qty, rev, seg
  Draw total sales for each status in a separate chart for each segment => stat, seg, sum(rev)
  distribution of sales values => rev
  What were daily sales in March 2024? Line chart => day(dt), sum(rev) where dt = {March 2024}
  Bar plot with the flour types and their order counts => sub, count
  profit trend per route => month(dt), route, sum(gain)
  Show which segments order which categories, by number of orders => seg, cat, count
