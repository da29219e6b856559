workbook: kayak-range
tables:
  boats:
    names: Kayaks; kayak_specs
    rows: kayak/kayaks; boat/boats; item/items
    columns:
      title: name | Model; Model_Name; Kayak | name | values Skerry 16; Eddy; Otter Duo; Rapid 9; Fjordline
      yr: year 2000..2025 | Design Year; Design_Year; Year | year
      kind: category | Water Type; Water_Type; Best For | water | values Sea; River; Lake
      mat: category | Hull Material; Hull_Material; Material | material | values Plastic; Fibreglass; Carbon; Wood
      make: category | Builder; Builder_Name; Brand | brand | values Selkie; Norsk; Paddlo
      hat: grade 0..4 | Hatches; Hatch_Count; Storage Hatches | hatches
      len: level 2.0..6.2 | Hull Length; Hull_Length; Length (m) | length | high longest
      wid: level 48..90 | Beam Width; Beam_Width; Width | width; beam
      kg: level 9..42 | Boat Weight; Boat_Weight; Weight | weight
      cap: level 80..280 | Load Limit; Load_Limit; Max Load | load
      cost: price 250..5200 | Retail Price; Retail_Price; Price | price
questions: |
  length v width by water type => len, wid, kind
  Bar chart: average weight of each hull material => mat, avg(kg)
  How many kayaks with each number of hatches does each builder make? => hat, make, count
  price over design year for each material => yr, mat, avg(cost)
  Show the frequency of hull lengths => len
  Materials sorted descending on avg price => mat, avg(cost) sort avg(cost) desc
  Does load limit increase with width? => cap, wid
  Make a panel for each brand and scatter weight against price => kg, cost, make
  mean(Load_Limit) by Water_Type, Hull_Material => kind, mat, avg(cap)
  number of boats per water type => kind, count
  How has the average weight changed over time? => yr, avg(kg)
  (Hull_Length, Retail_Price) => len, cost
  compare beam across builders => make, avg(wid)
  Pie of materials => mat, count
  Stacked bars showing items by brand, coloured by water type => make, kind, count
  I'd like a histogram for the prices => cost
  Sea kayaks by material => mat, count where kind = 'Sea'
  hatches on x, avg length on y => hat, avg(len)
  How are weight and length related for each material? => kg, len, mat
  Designs per year as a line => yr, count
  stability score by width => none
  What's the mean price for each builder, for each water type? => make, kind, avg(cost)
  plot wieght and load => kg, cap
  Show which builder has the most boats, all builders in order => make, count sort count desc
  Visualize avg length by year, colour by water type => yr, kind, avg(len)
  longest hull length per builder, columns => make, max(len)
  How many kayaks are in each weight bin? => kg
  Width by Hatches => hat, avg(wid)
---
workbook: pet-supplies-web-orders
tables:
  orders:
    names: Orders; pet_shop_orders
    rows: order/orders; record/records; purchase/purchases
    columns:
      no: id | Order ID; Order_ID; Order No | order number
      dt: date 2019..2025 | Order Date; Order_Date; Checkout Date | date
      pet: category | Pet Type; Pet_Type; Animal | pet | values Dog; Cat; Fish; Bird; Rabbit
      cat: category | Item Category; Item_Category; Department | category | values Food; Toys; Bedding; Health
      seg: category | Member Tier; Member_Tier; Loyalty Tier | tier | values Guest; Silver; Gold
      hub: category | Shipping Hub; Shipping_Hub; Warehouse | hub | values Bristol; Derby; Stirling
      rev: money 4..380 | Order Sales; Order_Sales; Sales | sales; revenue
      gain: money -15..120 | Order Profit; Order_Profit; Profit | profit
      qty: amount 1..14 | Quantity; Item_Quantity; Qty | quantity
      days: level 1..9 | Shipping Days; Shipping_Days; Days in Transit | shipping time
questions: |
  Total profit by hub, colour by tier => hub, seg, sum(gain)
  What are the monthly sales for each pet type? => month(dt), pet, sum(rev)
  order sales vs order profit for the item categories => rev, gain, cat
  avg profit per pet type descending => pet, avg(gain) sort avg(gain) desc
  Count of orders in each category => cat, count
  Histogram showing order quantity => qty
  Show sales and profit scatterplots split by shipping hub => rev, gain, hub
  Sum(Order_Sales) vs Order_Date => month(dt), sum(rev)
  How many orders of each category come from each member tier? => cat, seg, count
  Compare average sales across hubs and tiers => hub, seg, avg(rev)
  I need a pie of revenue by pet => pet, sum(rev)
  Is profit higher when quantity is higher? => gain, qty
  profit by year by category => year(dt), cat, sum(gain)
  shipping days by hub => hub, avg(days)
  Show me the distribution of sales => rev
  Show me the distribution of sales by tier as totals => seg, sum(rev)
  cat orders over time => month(dt), count where pet = 'Cat'
  Bars with pets on the x axis and summed quantity on the y axis, stacked with category => pet, cat, sum(qty)
  Trend of average profit => month(dt), avg(gain)
  Which categories have the lowest total profit? Sort ascending => cat, sum(gain) sort sum(gain) asc
  pet age vs sales => none
  Draw sales and profit for each tier as grouped bars => seg, sum(rev), sum(gain)
  Hub, Count of Records => hub, count
  How does quantity relate to shipping days per hub? => qty, days, hub
  percentage of profit by category => cat, share(sum(gain))
  quartely sales line => quarter(dt), sum(rev)
  How profitable is each pet type in each hub? => pet, hub, sum(gain)
  Plot number of purchases by year => year(dt), count
