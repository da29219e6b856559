workbook: backpacking-tents
tables:
  tents:
    names: Tents; tent_specs
    rows: tent/tents; product/products; item/items
    columns:
      title: name | Tent Name; Tent_Name; Model | name | values Ridge 2; Bivvy Lite; Storm Dome; Heather; Basecamp 4
      yr: year 2008..2025 | Model Year; Model_Year; Year | year
      shape: category | Tent Shape; Tent_Shape; Design | shape | values Dome; Tunnel; Pyramid; Geodesic
      fab: category | Fabric Type; Fabric_Type; Fly Fabric | fabric | values Nylon; Polyester; Composite
      brand: category | Brand; Brand_Name; Maker | brand | values Cairn; Tarn; Outwild; Fjell
      poles: grade 1..6 | Poles; Pole_Count; Number of Poles | poles
      kg: level 0.5..6.5 | Packed Weight; Packed_Weight; Trail Weight | weight | low lightest
      area: level 1.5..9.0 | Floor Area; Floor_Area; Floor Space | area
      ht: level 80..190 | Peak Height; Peak_Height; Inner Height | height
      cost: price 60..1100 | Sale Price; Sale_Price; Price | price
      rev: money 3000..800000 | Total Revenue; Total_Revenue; Revenue | revenue
questions: |
  How does packed weight vary with floor area across fabrics? => kg, area, fab
  mean weight by poles => poles, avg(kg)
  Show the tent count for each shape and shade by brand => shape, brand, count
  Over the years what has the average price been for each brand? => yr, brand, avg(cost)
  floor area hist => area
  average total revenue per brand => brand, avg(rev)
  Sum(Total_Revenue) by Tent_Shape by Fabric_Type => shape, fab, sum(rev)
  Price against weight. One plot per shape. => cost, kg, shape
  Arrange the brands by total revenue in decreasing order => brand, sum(rev) sort sum(rev) desc
  Are tents getting lighter year on year? => yr, avg(kg)
  height vs area => ht, area
  how many products use each fabric => fab, count
  Give me a pie chart showing revenue for each shape => shape, sum(rev)
  Please compare mean peak height among the shapes => shape, avg(ht)
  (Model_Year, Count) by Fabric_Type => yr, fab, count
  What's the relationship between price and revenue? => cost, rev
  Number of tents at each weight, bucketed => kg
  Bar chart with poles on the x-axis, count on the y-axis, and fabric as the stack => poles, fab, count
  avg price fabric brand => fab, brand, avg(cost)
  Plot area vs. price with the brand shown by color => area, cost, brand
  dome tents average weight by year => yr, avg(kg) where shape = 'Dome'
  Show revenue through the years => yr, sum(rev)
  Which fabric is cheapest on average? Chart all from low to high price => fab, avg(cost) sort avg(cost) asc
  I'd like to see the distribution of sale price => cost
  I'd like to see the distribution of poles for each brand => poles, brand, count
  waterproof rating by fabric => none
  Does a taller peak height add weight? => ht, kg
  Multi line chart for avg floor area, by year, by shape => yr, shape, avg(area)
  scater weight price => kg, cost
  Lightest packed weight for each brand as bars => brand, min(kg)
  How many items does each brand have in each fabric? => brand, fab, count
  Mean of Peak_Height against Pole_Count => poles, avg(ht)
  brand revenue percentage => brand, share(sum(rev))
  Put the shapes on the y axis and their average price on the x axis => shape, avg(cost)
  Is there a difference in average weight between brands? => brand, avg(kg)
  area, height, poles scatterplot => area, ht, poles
---
workbook: lighting-trade-orders
tables:
  orders:
    names: Orders; lighting_sales
    rows: order/orders; sale/sales; record/records
    columns:
      no: code | Order No; Order_No; Invoice Ref | order number
      dt: date 2018..2025 | Order Date; Order_Date; Booking Date | date
      cat: category | Fixture Category; Fixture_Category; Category | category | values Ceiling; Wall; Outdoor; Desk
      sub: category | Bulb Type; Bulb_Type; Lamp Type | bulb | values LED; Halogen; Filament; Smart; Tube
      seg: category | Buyer Group; Buyer_Group; Client Segment | buyer group; segment | values Electricians; Designers; Households
      reg: category | Trade Region; Trade_Region; Region | region | values Capital; Lakes; Valleys; Peninsula
      mode: category | Dispatch Method; Dispatch_Method; Delivery Mode | method | values Courier; Pallet; Collection
      rev: money 15..7000 | Gross Sales; Gross_Sales; Sales | sales; revenue
      gain: money -250..2100 | Profit Made; Profit_Made; Profit | profit
      qty: amount 1..90 | Unit Quantity; Unit_Quantity; Units | quantity; units
      off: percent 0..45 | Discount Given; Discount_Given; Discount | discount
questions: |
  Make a bar for each region showing total profit, and divide each bar by dispatch method => reg, mode, sum(gain)
  Bulb type by average profit, in order => sub, avg(gain) sort avg(gain) desc
  sales & profit by region scatter => rev, gain, reg
  sales & profit by region bars => reg, sum(rev), sum(gain)
  Sum of Gross_Sales by month of Order_Date => month(dt), sum(rev)
  How many orders were made in every category? => cat, count
  How has profit trended for each buyer group? => month(dt), seg, sum(gain)
  Histogram of units => qty
  What's the average sales for each segment, by region? => seg, reg, avg(rev)
  Relationship of discount with profit, separate plot per category => off, gain, cat
  pie chart: sum of sales per buyer group => seg, sum(rev)
  Count of orders by method split by category => mode, cat, count
  yearly sales for each category => year(dt), cat, sum(rev)
  Show me whether bigger sales give bigger profit => rev, gain
  total quantity by bulb type => sub, sum(qty)
  Can you plot the mean profit by date => month(dt), avg(gain)
  Region (x), Sum of Sales (y), Buyer Group (color) => reg, seg, sum(rev)
  Discount (x), Profit (y), Region (color) => off, gain, reg
  Which bulb types sell the least revenue? Ascending bar chart => sub, sum(rev) sort sum(rev) asc
  What is the distribution of discounts? => off
  Compare profit in the different regions => reg, sum(gain)
  LED sales over time => month(dt), sum(rev) where sub = 'LED'
  orders per quarter by region, lines => quarter(dt), reg, count
  Average discount for the dispatch methods => mode, avg(off)
  Show total profit for each category for each buyer group in a grouped bar chart => cat, seg, sum(gain)
  quantity against sales => qty, rev
  wattage vs sales => none
  How do the regions contribute to each category's sales? => reg, cat, sum(rev)
  sum of proft per yr => year(dt), sum(gain)
  Percentage of orders by dispatch method => mode, share(count)
  I want a trellis of monthly sales, one per region => month(dt), reg, sum(rev)
  Profit_Made spread histogram => gain
  how many records are there for each bulb type in each region => sub, reg, count
  Graph profit vs sales for each of the dispatch methods, with colours => gain, rev, mode
  Avg sales, category => cat, avg(rev)
  Draw cumulative profit by month => month(dt), running(sum(gain))
