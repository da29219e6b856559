workbook: tile-showroom-orders
tables:
  orders:
    names: Tile Orders; showroom_sales
    rows: order/orders; sale/sales; transaction/transactions
    columns:
      no: id | Order ID; Order_ID; Sale No | order number
      dt: date 2018..2024 | Purchase Date; Purchase_Date; Sale Date | date
      cat: category | Tile Material; Tile_Material; Material Group | material | values Ceramic; Porcelain; Stone; Glass
      sub: category | Room Use; Room_Use; Room Type | room | values Kitchen; Bathroom; Patio; Hallway; Pool
      seg: category | Client Type; Client_Type; Buyer Segment | client type; segment | values Homeowner; Builder; Architect
      zone: category | Sales Zone; Sales_Zone; Zone | zone | values Coast; Inland; Metro; Hills
      val: money 40..9000 | Order Value; Order_Value; Order Amount | value; revenue
      gain: money -300..2500 | Net Profit; Net_Profit; Profit Amount | profit
      area: amount 1..240 | Square Metres; Square_Metres; Area Sold | area; sqm
      frt: money 5..400 | Freight Cost; Freight_Cost; Freight Charge | freight
      mg: percent 0..55 | Margin Ratio; Margin_Ratio; Margin Pct | margin
questions: |
  Show total profit across zones => zone, sum(gain)
  zone profit segment stacked => zone, seg, sum(gain)
  order value vs net profit for each material => val, gain, cat
  Plot sum of order value by purchase date => month(dt), sum(val)
  Average profit per room use, sorted => sub, avg(gain) sort avg(gain) desc
  How did the revenue of each client type change over the years? => year(dt), seg, sum(val)
  Count of orders by Room_Use => sub, count
  histogram of margin ratio => mg
  Draw separate scatterplots for the four zones showing freight and square metres => frt, area, zone
  Avg(Square Metres) by Material, Client Type => cat, seg, avg(area)
  how many orders of each material come from each zone => cat, zone, count
  Relationship between order value and profit => val, gain
  monthly profit, line per zone => month(dt), zone, sum(gain)
  I want a pie of revenue by client type => seg, sum(val)
  Compare the total area across rooms => sub, sum(area)
  what is the distribution of order value => val
  Bar chart with zones as bars, divided by material, showing summed revenue => zone, cat, sum(val)
  (Freight_Cost, Order_Value) scatter by Sales_Zone => frt, val, zone
  show trend of mean margin => month(dt), avg(mg)
  Which rooms make the least profit? ascending bars => sub, sum(gain) sort sum(gain) asc
  Do larger orders in square metres have higher freight? => area, frt
  number of transactions per month => month(dt), count
  For every zone, average order value of each segment => zone, seg, avg(val)
  tile material counts => cat, count
  Visualize profit in relation to margin, differentiating the client types => gain, mg, seg
  Visualize total profit in relation to zone, differentiating the client types => zone, seg, sum(gain)
  Purchase Date by average Freight Cost => month(dt), avg(frt)
  quarterly revenue stacked by material => quarter(dt), cat, sum(val)
  bins of freight cost => frt
  How much profit does each material make in each zone? => cat, zone, sum(gain)
  margin by room => sub, avg(mg)
  y axis room use x axis sum of net profit => sub, sum(gain)
  Can you chart revenue and profit over time together? => month(dt), sum(val), sum(gain)
  proportion of orders per zone => zone, share(count)
  scater of sqm vs value => area, val
  Show how the number of orders is split between client types for each year => year(dt), seg, count
  Give me average revenue for materials => cat, avg(val)
  profit by month in 2023 => month(dt), sum(gain) where dt = {2023}
  Columns: Sales Zone. Rows: SUM(Order Value). Color: Room Use => zone, sub, sum(val)
  correlation value profit segment => val, gain, seg
  What does total freight look like by zone? => zone, sum(frt)
  orders by weekday bar chart => weekday(dt), count
  Sort the client types by how many orders they placed => seg, count sort count desc
  Is margin related to order size in square metres, for each room? => mg, area, sub
  sum profit yearly => year(dt), sum(gain)
  multiple bar chart for mean profit by client type per material => seg, cat, avg(gain)
  how has the area sold evolved => month(dt), sum(area)
  Net_Profit frequency plot => gain
  builder orders: value against freight => val, frt where seg = 'Builder'
  Make a graph of the segments and their total revenue => seg, sum(val)
  room vs zone vs total profit => sub, zone, sum(gain)
  Please plot, for each material, the average margin over time => month(dt), cat, avg(mg)
  profit and value, broken into panels by material => gain, val, cat
  revenue by salesperson => none
  The count of records for each zone broken down into materials => zone, cat, count
---
workbook: electric-scooter-specs
tables:
  rides:
    names: Scooters; scooter_specs
    rows: scooter/scooters; model/models; vehicle/vehicles
    columns:
      title: name | Model; Model_Name; Scooter | name | values Zip 2; Urban Fox; Glide XL; Volt Runner; Pebble
      yr: year 2015..2025 | Model Year; Model_Year; Year | year
      brand: category | Manufacturer; Maker_Name; Brand | maker; brand | values Kestrel; Nimbo; Tarmak; Yuno
      tyre: category | Tyre Type; Tyre_Type; Tyres | tyre | values Solid; Tubeless; Air
      gears: grade 1..5 | Ride Modes; Ride_Modes; Speed Modes | modes
      rng: level 12..140 | Range per Charge; Range_per_Charge; Range (km) | range
      pw: level 200..3000 | Motor Power; Motor_Power; Motor Watts | power
      bat: level 150..2500 | Battery Capacity; Battery_Capacity; Battery Wh | battery
      kg: level 9.0..48.0 | Net Weight; Weight_kg; Weight | weight | high heaviest
      acc: level 2.0..12.0 | Sprint Time; Sprint_Time; Acceleration Time | sprint; acceleration
questions: |
  Range vs Battery Capacity => rng, bat
  avg range by ride modes => gears, avg(rng)
  ride modes vs avg range => gears, avg(rng)
  Count of scooters by modes, colour by manufacturer => gears, brand, count
  How does motor power relate to sprint time for each maker? => pw, acc, brand
  mean weight by model year => yr, avg(kg)
  Plot Range_per_Charge over the years for each Tyre_Type => yr, tyre, avg(rng)
  histogram for battery => bat
  Show scatter plots of power vs range, one for every manufacturer => pw, rng, brand
  number of models per brand => brand, count
  Which brand's scooters have the longest range on average, in descending order? => brand, avg(rng) sort avg(rng) desc
  compare weight across tyre types => tyre, avg(kg)
  Do heavy scooters accelerate more slowly? => kg, acc
  (Model Year, Average Motor Power) => yr, avg(pw)
  stacked bars for tyre type by brand => tyre, brand, count
  Distribution of range per charge => rng
  Chart average battery capacity by manufacturer and number of modes => brand, gears, avg(bat)
  pie chart for tyre type => tyre, count
  power battery brand => pw, bat, brand
  power year brand => yr, brand, avg(pw)
  power brand => brand, avg(pw)
  How has sprint time improved over time? => yr, avg(acc)
  How many vehicles have 1, 2, 3 etc. ride modes? => gears, count
  Let the x axis be weight and the y axis be range => kg, rng
  I need a bar for each manufacturer showing its mean power => brand, avg(pw)
  count(*) group by Model_Year, Tyre_Type => yr, tyre, count
  Weight distribution of the scooters => kg
  What effect does battery capacity have on weight? => bat, kg
  range against weight and color by ride modes => rng, kg, gears
  Line chart with three lines for the tyre types, showing average weight by year => yr, tyre, avg(kg)
  sort tyres by mean sprint time ascending => tyre, avg(acc) sort avg(acc) asc
  graph the number of scooters released over the years => yr, count
  Average of Motor_Power for different Ride_Modes => gears, avg(pw)
  how many scooters does each manufacturer have with each number of modes => brand, gears, count
  Scatterplot between acceleration and battery capacity => acc, bat
  show me how motor power values are spread => pw
  max range each year => yr, max(rng)
  Compare manufacturers over time in terms of mean battery capacity => yr, brand, avg(bat)
  Compare manufacturers in terms of weight against power => kg, pw, brand
  histogramm sprint time => acc
  Bar chart, count, Manufacturer, high to low => brand, count sort count desc
  what is the average range for each tyre type and brand => tyre, brand, avg(rng)
  Facet the weight and battery scatter by tyre => kg, bat, tyre
  Kestrel range by year => yr, avg(rng) where brand = 'Kestrel'
  plot avg(range) vs year => yr, avg(rng)
  Any correlation between range and power? => rng, pw
  Ride modes share pie => gears, share(count)
  Show mean sprint time per ride modes, with bars grouped by tyre type => gears, tyre, avg(acc)
  could you do weight as a function of model year => yr, avg(kg)
  could you do weight as a function of motor power => kg, pw
  total number of scooters for every tyre type => tyre, count
  Motor Power vs. Net Weight, with Manufacturer => pw, kg, brand
  median battery by brand bars => brand, median(bat)
  price histogram => none
  group the scooters into range intervals and count them => rng
