workbook: running-shoe-lab
tables:
  shoes:
    names: Shoes; shoe_lab_results
    rows: shoe/shoes; product/products; item/items
    columns:
      title: name | Shoe Name; Shoe_Name; Model | name | values Tempo 4; Fell Claw; Cloudline; Dash Lite; Marathoner
      yr: year 2012..2025 | Season Year; Season_Year; Year | year
      brand: category | Brand; Brand_Name; Make | brand | values Stryde; Apex; Hare; Kinet
      use: category | Terrain Type; Terrain_Type; Terrain | terrain | values Road; Trail; Track
      arch: category | Arch Support; Arch_Support; Support Type | support | values Neutral; Stability; Motion Control
      g: level 130..380 | Shoe Weight; Shoe_Weight; Weight (g) | weight | low lightest
      stack: level 12..48 | Heel Height; Heel_Height; Heel mm | heel
      ret: percent 45..88 | Energy Return; Energy_Return; Rebound Pct | rebound
      cost: price 45..290 | Retail Price; Retail_Price; RRP | price
      sold: amount 500..400000 | Pairs Sold; Pairs_Sold; Sales Volume | pairs; sales
questions: |
  heel height over the years for each terrain => yr, use, avg(stack)
  Avg Energy_Return by Brand => brand, avg(ret)
  weight vs price by arch support => g, cost, arch
  How many shoes of each terrain type come from each brand? => use, brand, count
  Sum(Pairs_Sold) group by Season_Year => yr, sum(sold)
  Histogram of retail price => cost
  brands by pairs sold, descending => brand, sum(sold) sort sum(sold) desc
  Do lighter shoes have more energy return? => g, ret
  Separate charts for each terrain, heel height vs weight => stack, g, use
  Show a stacked bar chart of total pairs sold by brand and support type => brand, arch, sum(sold)
  compare weight across terrains => use, avg(g)
  (Energy Return, Retail Price) scatter => ret, cost
  support type counts => arch, count
  What's the trend for mean price? => yr, avg(cost)
  x axis terrain, y axis average price, colour by brand => use, brand, avg(cost)
  How is heel height distributed? => stack
  I want to find out how price relates to pairs sold for each brand => cost, sold, brand
  Pie chart of sales by terrain => use, sum(sold)
  number of products per season year split by support => yr, arch, count
  Graph of brand vs mean weight, lightest first => brand, avg(g) sort avg(g) asc
  rebound heel => ret, stack
  Show the average heel height for each kind of arch support => arch, avg(stack)
  Line graph, one line for every brand, total pairs sold by year => yr, brand, sum(sold)
  trail shoes weight histogram => g where use = 'Trail'
  Plot the items as points by weight and heel height and colour them by brand => g, stack, brand
  How many items are there in each weight range? => g
  What do brands charge on average? Bar chart of price => brand, avg(cost)
  terrain x support count heatmap => use, arch, count
  Has energy return increased over the years? => yr, avg(ret)
  avg wieght by brand and terain => brand, use, avg(g)
  Let's see price vs. heel height => cost, stack
  market share of pairs sold by brand => brand, share(sum(sold))
  colour popularity bar chart => none
  Total sales for each support type, shown separately for each terrain => arch, use, sum(sold)
  Lowest weight per year => yr, min(g)
  Count of Records by Brand sorted => brand, count sort count desc
  Show energy return versus weight across terrain types => ret, g, use
  Give me two lines, avg price and avg weight, by year => yr, avg(cost), avg(g)
  Retail_Price by Arch_Support => arch, avg(cost)
  Retail_Price by Shoe_Weight => cost, g
  The number of shoes each brand released, year by year => yr, brand, count
  I need a frequency plot for energy return => ret
  Which terrains sell the most pairs? Rank them in a chart => use, sum(sold) sort sum(sold) desc
  Chart how brands differ in mean rebound for each terrain => brand, use, avg(ret)
  can u plot sales against price => sold, cost
---
workbook: school-stationery-orders
tables:
  orders:
    names: Orders; stationery_orders
    rows: order/orders; record/records; requisition/requisitions
    columns:
      no: code | PO Number; PO_Number; Order Ref | order number
      dt: date 2018..2024 | Request Date; Request_Date; Order Date | date
      cat: category | Supply Category; Supply_Category; Item Category | category | values Paper; Pens; Art; Binders; Glue
      sch: category | School Type; School_Type; Customer Type | school type | values Nursery; Primary; Secondary; College
      dist: category | District; School_District; District Name | district | values Riverside; Uplands; Old Town; Harbour
      pay: category | Payment Terms; Payment_Terms; Terms | terms | values Prepaid; Invoice; Account
      val: money 15..4000 | Order Total; Order_Total; Sales Total | sales; revenue
      gain: money -40..900 | Gross Margin; Gross_Margin; Profit | profit; margin
      box: amount 1..120 | Boxes Ordered; Boxes_Ordered; Box Quantity | boxes; quantity
      kg: level 0.5..300.0 | Parcel Weight; Parcel_Weight; Shipping Weight | weight
      off: percent 0..25 | Bulk Discount; Bulk_Discount; Discount Rate | discount
questions: |
  Show profit across districts by school type => dist, sch, sum(gain)
  sales by category => cat, sum(val)
  How do sales and profit relate in each district? => val, gain, dist
  line chart for total sales by request date, segmented by category => month(dt), cat, sum(val)
  Avg(Gross_Margin) by Supply_Category, sorted descending => cat, avg(gain) sort avg(gain) desc
  Number of orders per category => cat, count
  parcel weight vs boxes ordered => kg, box
  Create a histogram of bulk discount => off
  What are the mean sales of each school type under each of the payment terms? => sch, pay, avg(val)
  Profit per month => month(dt), sum(gain)
  Stacked bar of the count of orders by district and terms => dist, pay, count
  For each category give me its own scatterplot of discount and profit => off, gain, cat
  total boxes by district pie => dist, sum(box)
  How did the number of orders change each year? => year(dt), count
  Compare the total profit of school types => sch, sum(gain)
  (Order_Total, Gross_Margin) scatter, colored by School_Type => val, gain, sch
  Which districts order the fewest boxes? Show bars in ascending order => dist, sum(box) sort sum(box) asc
  quantity distribution => box
  Plot the average order total over time => month(dt), avg(val)
  District on x. Sum of sales on y. Category as colour. => dist, cat, sum(val)
  Does a higher discount mean more boxes? => off, box
  payment terms breakdown => pay, count
  Show annual profit for each district as lines => year(dt), dist, sum(gain)
  how many orders in each category come from each school type => cat, sch, count
  mean weight category => cat, avg(kg)
  I'd like a graph of profit against sales => gain, val
  I'd like a graph of profit against category => cat, sum(gain)
  sum of sales by quarter and school type => quarter(dt), sch, sum(val)
  What's the spread of order totals? => val
  paper orders by district => dist, count where cat = 'Paper'
  Visualize the average discount per school type and district => sch, dist, avg(off)
  total sales and total profit per district, grouped bars => dist, sum(val), sum(gain)
  catagory vs avg boxes => cat, avg(box)
  Which months of the year have the most orders? Column chart, sorted => monthOfYear(dt), count sort count desc
  Draw weight against order total with different colours for payment terms => kg, val, pay
  How is total revenue split among the payment terms? => pay, sum(val)
  pupil numbers against sales => none
  Sales trend by district => month(dt), dist, sum(val)
  Give the profit made on each category, with the districts stacked on top of each other => cat, dist, sum(gain)
  Request_Date and Boxes_Ordered line => month(dt), sum(box)
  percentage of sales by school type => sch, share(sum(val))
  Histogram of profit values => gain
  plot the amount of orders for every district => dist, count
  monthly profit for 2024 by category => month(dt), cat, sum(gain) where dt = {2024}
  In a bar chart compare average sales between payment terms => pay, avg(val)
