workbook: workwear-orders
tables:
  orders:
    names: Orders; workwear_orders
    rows: order/orders; record/records
    columns:
      no: code | Order Ref; Order_Ref; Order No | order number
      dt: date 2019..2024 | Order Date; Order_Date; Date Placed | date
      cat: category | Garment Type; Garment_Type; Garment | garment | values Jackets; Boots; Gloves; Overalls; Helmets
      trade: category | Customer Trade; Customer_Trade; Trade Sector | trade; sector | values Building; Catering; Medical; Farming
      depot: category | Supply Depot; Supply_Depot; Depot | depot | values Leeds; Cardiff; Perth; Exeter
      ship: category | Delivery Status; Delivery_Status; Status | status | values Early; On Time; Late
      rev: money 30..6000 | Net Sales; Net_Sales; Sales Value | sales; revenue
      gain: money -200..1800 | Gross Profit; Gross_Profit; Profit | profit
      qty: amount 1..200 | Order Quantity; Order_Quantity; Qty | quantity
      disc: percent 0..40 | Trade Rebate; Rebate_Pct; Rebate Rate | rebate
      days: level 1..21 | Days to Deliver; Days_to_Deliver; Lead Days | delivery time
questions: |
  total profit by depot => depot, sum(gain)
  Sum(Net_Sales) group by Garment_Type, Supply_Depot => cat, depot, sum(rev)
  sales vs profit by garment type => rev, gain, cat
  plot sales over time for each trade => month(dt), trade, sum(rev)
  Show average profit by month => month(dt), avg(gain)
  Stacked bar chart of profit per depot with delivery status as the stacks => depot, ship, sum(gain)
  histogram order quantity => qty
  How does the rebate relate to profit in each depot? => disc, gain, depot
  count of orders by garment split by status => cat, ship, count
  x axis trade and y axis total sales, colour by depot => trade, depot, sum(rev)
  Sort garment types by their total profit, highest to lowest => cat, sum(gain) sort sum(gain) desc
  (Quantity, Sales) => qty, rev
  compare avg days to deliver across depots => depot, avg(days)
  order date vs sales => month(dt), sum(rev)
  what share of sales does each trade make up, pie => trade, share(sum(rev))
  yearly profit lines by garment => year(dt), cat, sum(gain)
  Give me separate scatter charts of sales and profit for each depot => rev, gain, depot
  how many orders from each trade go through each depot => trade, depot, count
  show distribution of profit => gain
  Show the distribution of profit among garment types => cat, sum(gain)
  AVG quantity per status => ship, avg(qty)
  sales trend => month(dt), sum(rev)
  Draw bars for the number of orders in each delivery status => ship, count
  is profit related to sales => gain, rev
  grouped bar average sales trade garment => trade, cat, avg(rev)
  How has the sum of quantity changed by quarter? => quarter(dt), sum(qty)
  Create a scatterplot with rebate on the horizontal axis and quantity on the vertical axis. Color by trade. => disc, qty, trade
  depot wise total sales => depot, sum(rev)
  Profit by Garment, Status => cat, ship, sum(gain)
  line of mean delivery time by order date => month(dt), avg(days)
  Which depot has how many orders? => depot, count
  bucket the orders by net sales and show the frequency => rev
  For each customer trade, show total profit segmented by garment type => trade, cat, sum(gain)
  sales and profit correlation facet status => rev, gain, ship
  pie chart sales by depot => depot, sum(rev)
  number of orders over the years => year(dt), count
  Visualise average Gross_Profit for each Customer_Trade in ascending order => trade, avg(gain) sort avg(gain) asc
  monthly sales in 2022 by depot => month(dt), depot, sum(rev) where dt = {2022}
  toal quantity by garmnet => cat, sum(qty)
  can you show profit versus quantity => gain, qty
  can you show profit versus depot => depot, sum(gain)
  bar per depot, height is order count, shaded by trade => depot, trade, count
  What are the average sales for each garment in each of the depots? => cat, depot, avg(rev)
  Year(Order Date), Sum(Profit), Trade => year(dt), trade, sum(gain)
  days to deliver frequency chart => days
  I need a chart comparing total sales and total profit for the garment types => cat, sum(rev), sum(gain)
  plot every order by its sales and its profit => rev, gain
  area graph of quantity by month stacked by garment => month(dt), cat, sum(qty)
  status breakdown per depot => ship, depot, count
  How profitable is each trade? => trade, sum(gain)
  late orders by depot as columns => depot, count where ship = 'Late'
  show sales by garment in a different chart for each trade => cat, trade, sum(rev)
  avg rebate over time, split by depot => month(dt), depot, avg(disc)
  relation between Days_to_Deliver and Order_Quantity => days, qty
  rank depots on average sales => depot, avg(rev) sort avg(rev) desc
  Display the total of net sales for all the garment types as horizontal bars => cat, sum(rev)
  map returns by postcode => none
  cnt orders by trade desc => trade, count sort count desc
---
workbook: rowing-squad-tests
tables:
  rowers:
    names: Rowers; squad_testing
    rows: rower/rowers; athlete/athletes; person/people
    columns:
      who: person | Rower Name; Rower_Name; Athlete | name
      yr: year 2008..2024 | Intake Year; Intake_Year; Year Joined | year
      sex: category | Gender; Sex; Rower_Gender | gender | values F=women=female; M=men=male
      boat: category | Boat Class; Boat_Class; Boat | boat | values Single; Pair; Four; Eight
      club: category | Home Club; Home_Club; Club | club | values Tideway; Lakeside; Castle; Abbey
      ht: level 158..205 | Standing Height; Height_cm; Height | height | high tallest
      kg: level 52..105 | Body Mass; Body_Mass; Weight (kg) | weight; mass
      watt: level 180..620 | Peak Power; Peak_Power; Peak Watts | power
      rate: level 22..42 | Strokes per Minute; Strokes_per_Minute; Stroke Rate | stroke rate; SPM
      age: level 17..38 | Age; Age_Years; Rower Age | age
      wins: amount 0..40 | Races Won; Races_Won; Career Wins | wins
questions: |
  height vs weight by gender => ht, kg, sex
  avg peak power by boat class => boat, avg(watt)
  Histogram of ages => age
  How many rowers of each gender come from each club? => sex, club, count
  show trend of mean body mass => yr, avg(kg)
  plot power over the years for each boat class => yr, boat, avg(watt)
  (Strokes_per_Minute, Peak_Power) scatter => rate, watt
  Sum(Races Won) group by Home Club => club, sum(wins)
  stacked bars, boat class count, colour gender => boat, sex, count
  Are taller rowers more powerful? => ht, watt
  separate charts for each club showing mass against power => kg, watt, club
  compare stroke rate across boats => boat, avg(rate)
  clubs by total wins, sorted descending => club, sum(wins) sort sum(wins) desc
  gender pie => sex, count
  What's the distribution of height? => ht
  average age per club and gender as grouped columns => club, sex, avg(age)
  number of athletes by intake year => yr, count
  Scatter age and wins, where the colour is the boat class => age, wins, boat
  mean SPM vs intake year => yr, avg(rate)
  Chart how many people are in each boat class => boat, count
  How does body mass influence peak power for the different boat classes? => kg, watt, boat
  Home_Club by count of records => club, count
  Line chart of total wins by year, with clubs as series => yr, club, sum(wins)
  weight histogram please => kg
  put club on the y axis and average height on the x axis => club, avg(ht)
  age v power => age, watt
  Break the number of rowers in each club down by boat => club, boat, count
  power by gender over time => yr, sex, avg(watt)
  I'd like to see if stroke rate and height are correlated => rate, ht
  highest peak power in each boat class, bar chart => boat, max(watt)
  count rowers in each height range => ht
  Wins by club stacked by gender => club, sex, sum(wins)
  Gender, Boat Class, AVG(Body Mass) => sex, boat, avg(kg)
  dot plot of power against age in one panel per gender => watt, age, sex
  On average how old are the rowers of each club? => club, avg(age)
  visualize height across years => yr, avg(ht)
  arrange boat classes from lowest to highest mean weight => boat, avg(kg) sort avg(kg) asc
  distribution of rowers over boat classes and clubs => boat, club, count
  scatterplot hieght wieght club => ht, kg, club
  percentage of rowers in each club as a pie => club, share(count)
  Graph the women's average power by year => yr, avg(watt) where sex = 'F'
  what's the range of stroke rates, as a histogram => rate
  Using colour for club, plot height against peak power => ht, watt, club
  Using colour for club, plot the number of rowers per year => yr, club, count
  bar chart average wins boat => boat, avg(wins)
  How did the mean age of each gender change year to year? => yr, sex, avg(age)
  compare height and weight in a scatter graph => ht, kg
  compare mean height and mean weight for each club => club, avg(ht), avg(kg)
  tally of boat class => boat, count
  Peak_Power by Body_Mass => watt, kg
  Peak_Power by Home_Club => club, avg(watt)
  show rowers as points, x age, y stroke rate, split by club => age, rate, club
  median power for every intake year => yr, median(watt)
  give me a barchart for the amount of athletes per gender per year => sex, yr, count
  heart rate vs age scatter => none
  Which boat classes win the most races? Show all of them in order => boat, sum(wins) sort sum(wins) desc
