workbook: gift-hamper-orders
tables:
  orders:
    names: Hamper Orders; hamper_sales
    rows: order/orders; record/records; purchase/purchases
    columns:
      no: code | Order Code; Order_Code; Order No | order number
      dt: date 2019..2024 | Order Date; Order_Date; Ordered On | date
      cat: category | Hamper Range; Hamper_Range; Category | category | values Savoury; Sweet; Wine; Pamper
      sub: category | Gift Occasion; Gift_Occasion; Occasion | occasion | values Birthday; Wedding; Thank You; New Baby; Retirement
      chan: category | Sales Channel; Sales_Channel; Channel | channel | values Web; Phone; Shop
      post: category | Postage Class; Postage_Class; Post Method | postage | values Economy; Tracked; Next Day
      area: category | Delivery Area; Delivery_Area; Territory | area | values Highlands; Midlands; Borders; Islands
      val: money 20..900 | Basket Total; Basket_Total; Takings | revenue; sales
      gain: money -30..300 | Order Profit; Order_Profit; Profit | profit
      qty: amount 1..20 | Item Quantity; Item_Quantity; Quantity | quantity
      off: percent 0..30 | Voucher Discount; Voucher_Discount; Discount Pct | discount
questions: |
  Sum of profit by area, colored by postage class => area, post, sum(gain)
  what are the total sales for each occasion? => sub, sum(val)
  profit vs. sales, with channel as color => gain, val, chan
  Sales by month for each category => month(dt), cat, sum(val)
  avg profit by occasion, sort by avg profit => sub, avg(gain) sort avg(gain) desc
  How many orders were placed for each occasion? => sub, count
  Plot total profit by order date => month(dt), sum(gain)
  Show sales and profit in a scatter for each delivery area separately => val, gain, area
  histogram of quantities => qty
  Average basket total by channel, grouped by postage class => chan, post, avg(val)
  How does discount impact profit? => off, gain
  Order_Date, Sum(Basket_Total), Sales_Channel => month(dt), chan, sum(val)
  stack the channels and show profit for each area => area, chan, sum(gain)
  Which occasions are ordered most? bar chart descending => sub, count sort count desc
  line graph average quantity over time => month(dt), avg(qty)
  Make a pie chart of profit by hamper range => cat, sum(gain)
  number of orders of each postage class in each area => post, area, count
  (Basket Total, Order Profit) for Hamper Range => val, gain, cat
  Compare channels by total revenue => chan, sum(val)
  Distribution of basket totals => val
  How has profit changed from year to year in each area? => year(dt), area, sum(gain)
  quantity by category => cat, sum(qty)
  Create a bar chart of the average discount given in each channel => chan, avg(off)
  Profit against discount, colour = postage => gain, off, post
  i want to know how sales are divided by category within each area => cat, area, sum(val)
  orders over time => month(dt), count
  total takings per territory, low to high => area, sum(val) sort sum(val) asc
  For each area show a bar chart of average profit by channel => area, chan, avg(gain)
  Is quantity associated with basket total? => qty, val
  count of Postage_Class => post, count
  Show weekly sales => week(dt), sum(val)
  Display the relationship of profit to sales by occasion => gain, val, sub
  Display the total profit by occasion => sub, sum(gain)
  x axis order date y axis mean profit => month(dt), avg(gain)
  How frequent are different discount levels? => off
  sales and profit by year, clustered columns => year(dt), sum(val), sum(gain)
  Web orders by occasion as a pie => sub, count where chan = 'Web'
  proft by chanel and area => chan, area, sum(gain)
  Can I get the number of purchases per quarter, split by channel? => quarter(dt), chan, count
  What does each postage class contribute to total profit in each category? => post, cat, sum(gain)
  mean sales per order for each area => area, avg(val)
  Scatter the orders by quantity and profit => qty, gain
  Running total of revenue by month => month(dt), running(sum(val))
  Horizontal bars of summed quantity for all occasions => sub, sum(qty)
  area vs. profit => area, sum(gain)
  date vs. profit => month(dt), sum(gain)
  discount vs. profit => off, gain
  Seasonality of sales by month of the year => monthOfYear(dt), sum(val)
  Draw the trend of order counts for the hamper ranges => month(dt), cat, count
  plot customer age against basket total => none
  how much revenue from each channel for each occasion => chan, sub, sum(val)
  percent of orders by channel donut => chan, share(count)
---
workbook: digital-camera-history
tables:
  cams:
    names: Cameras; camera_models
    rows: camera/cameras; model/models; product/products
    columns:
      title: name | Model; Camera_Model; Name | name | values Lumen 5; Snap Go; Vista R; Pocket Z; Aria Mark II
      dt: date 2002..2024 | Announce Date; Announce_Date; Launch Date | date | verbs launched; announced
      make: category | Maker; Brand_Name; Manufacturer | brand | values Okami; Halden; Pixora; Venn
      body: category | Body Style; Body_Style; Body Type | body | values Compact; Mirrorless; SLR; Bridge
      sens: category | Sensor Format; Sensor_Format; Sensor | sensor | values Full Frame; Crop; Micro
      mp: level 2..100 | Megapixels; Effective_Megapixels; Resolution (MP) | resolution; MP
      fps: level 1..40 | Frames per Second; Frames_per_Second; Burst Rate | FPS; burst
      bat: level 150..1800 | Shots per Charge; Shots_per_Charge; Battery Life | battery life
      g: level 110..1400 | Body Weight; Body_Weight; Weight (g) | weight | high heaviest
      cost: price 90..7000 | Launch Price; Launch_Price; MSRP | price
questions: |
  megapixels over the years => year(dt), avg(mp)
  Average FPS by body style => body, avg(fps)
  Body_Weight vs Shots_per_Charge by Sensor_Format => g, bat, sens
  how many cameras of each body style come from each maker => body, make, count
  Show the distribution of launch prices => cost
  Plot mean price by year for each brand => year(dt), make, avg(cost)
  Does higher resolution cost more? Scatter please => mp, cost
  sensor format count => sens, count
  stacked bars: maker, number of models, sensor => make, sens, count
  Makers ranked by average battery life => make, avg(bat) sort avg(bat) desc
  (Frames_per_Second, Launch_Price) scatter => fps, cost
  compare weight across body styles => body, avg(g)
  Separate plots for each maker of price vs megapixels => cost, mp, make
  How many models were announced each year? => year(dt), count
  histogram of shots per charge => bat
  avg price by sensor and body => sens, body, avg(cost)
  What's the trend of the mean weight? => month(dt), avg(g)
  yearly average burst rate per sensor format => year(dt), sens, avg(fps)
  Show weight and price, and use color to show the body style => g, cost, body
  body style by average resolution => body, avg(mp)
  brand pie => make, count
  Please make a histogram showing weight => g
  How does battery life relate to weight? => bat, g
  Bar height = average price, one bar per maker => make, avg(cost)
  Count of products by launch year and body style, stacked area => year(dt), body, count
  FPS MP scatter sensor => fps, mp, sens
  What is the highest resolution in each year? Line chart => year(dt), max(mp)
  Graph the average weight for every brand, in increasing order => make, avg(g) sort avg(g) asc
  distribution of sensor formats for each body style => sens, body, count
  price v weight => cost, g
  Were cameras cheaper in earlier years? plot average price by year => year(dt), avg(cost)
  Mean of Shots_per_Charge for each Sensor_Format => sens, avg(bat)
  I'm after a scatterplot matrix split by body type with weight against burst rate => g, fps, body
  Number of cameras by megapixel bins => mp
  mirrorless cameras price vs weight => cost, g where body = 'Mirrorless'
  Show how the brands stack up on average frames per second => make, avg(fps)
  maker and body style and mean weight => make, body, avg(g)
  median launch price by sensor => sens, median(cost)
  plot baterry life against megapixles => bat, mp
  Show bars for how many cameras each manufacturer has, biggest on the left => make, count sort count desc
  Change in average battery life over the years, by body => year(dt), body, avg(bat)
  Resolution and price relationship within each sensor format => mp, cost, sens
  What price ranges are most common? histogram => cost
  graph zoom range by brand => none
  Take the mean of megapixels and plot it by maker => make, avg(mp)
  Take weight and price and plot them against each other => g, cost
  share of models per body style => body, share(count)
  Avg(Launch Price) / Year(Announce Date) line chart => year(dt), avg(cost)
  average price and average weight per sensor format => sens, avg(cost), avg(g)
  What kinds of bodies does each brand make and how many? => body, make, count
