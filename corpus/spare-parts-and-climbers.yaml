workbook: boat-spares-orders
tables:
  lines:
    names: Order Lines; spares_orders
    rows: order/orders; record/records; sale/sales
    columns:
      no: id | Line ID; Line_ID; Row No | id
      dt: date 2017..2024 | Invoice Date; Invoice_Date; Date | date
      cat: category | Part Category; Part_Category; Product Group | category | values Rigging; Engine; Electrics; Paint
      sub: category | Part Family; Part_Family; Sub Group | family | values Ropes; Filters; Pumps; Lamps; Anodes; Varnish
      seg: category | Account Type; Account_Type; Customer Class | account type | values Boatyard; Private; Charter
      reg: category | Coast Region; Coast_Region; Region | region | values Solent; Clyde; Anglia; Cornwall
      pri: category | Order Priority; Order_Priority; Priority | priority | values Routine; Urgent; Critical
      rev: money 8..5000 | Sales Amount; Sales_Amount; Net Revenue | sales; revenue
      gain: money -150..1500 | Line Profit; Line_Profit; Profit | profit
      qty: amount 1..60 | Units Ordered; Units_Ordered; Quantity | units; quantity
      wait: level 0..30 | Days to Dispatch; Days_to_Dispatch; Dispatch Delay | delay
questions: |
  Total profit for each region, stacked by priority => reg, pri, sum(gain)
  sum(sales) by part family => sub, sum(rev)
  Scatter plot of sales and profit, coloured by region => rev, gain, reg
  show me sales by date => month(dt), sum(rev)
  Average profit for each family sorted from highest to lowest => sub, avg(gain) sort avg(gain) desc
  Profit over time for the account types => month(dt), seg, sum(gain)
  how many orders are in each part category => cat, count
  How many orders of each priority come from each account type? => pri, seg, count
  Histogram of Days_to_Dispatch => wait
  sales vs profit, a chart per category => rev, gain, cat
  Compare average sales by region for each account type => reg, seg, avg(rev)
  What is the monthly trend of units ordered? => month(dt), sum(qty)
  Region Profit => reg, sum(gain)
  Sales Profit => rev, gain
  Region Priority Count => reg, pri, count
  Make a pie that shows each category's total revenue => cat, sum(rev)
  Is there a correlation between quantity and dispatch delay? => qty, wait
  x axis account type and y axis total profit, colour by part category => seg, cat, sum(gain)
  Which part families bring the most revenue, ranked => sub, sum(rev) sort sum(rev) desc
  average sales per year, by region, line graph => year(dt), reg, avg(rev)
  How are profits distributed? => gain
  How are profits distributed by region? => reg, sum(gain)
  avg days to dispatch by priority => pri, avg(wait)
  I want to see how sales relate to profit for each of the account types => rev, gain, seg
  Count(Orders) by Month(Invoice_Date) => month(dt), count
  Show the quantity sold in each category across regions => cat, reg, sum(qty)
  Give me a bar chart for family vs number of records => sub, count
  graph of profit by quater => quarter(dt), sum(gain)
  Plot units on the x-axis and sales on the y-axis => qty, rev
  For each priority, what's the total sales in each region? Use small multiples => pri, reg, sum(rev)
  urgent orders by month => month(dt), count where pri = 'Urgent'
  Draw the distribution of sales amount => rev
  mean profit by Invoice_Date => month(dt), avg(gain)
  Regions in ascending order of order count => reg, count sort count asc
  Could you show revenue and profit side by side for each account type => seg, sum(rev), sum(gain)
  How did each category's revenue change over the years? => year(dt), cat, sum(rev)
  (Units_Ordered, Line_Profit), Order_Priority => qty, gain, pri
  what percentage of orders is each priority => pri, share(count)
  Bars of profit by category with account types next to each other => cat, seg, sum(gain)
  Does the delay depend on the region? Show averages => reg, avg(wait)
  Total sales timeline => month(dt), sum(rev)
  chart shipping cost by region => none
  Segment the number of orders per region by category => reg, cat, count
  revenue in 2021 by family => sub, sum(rev) where dt = {2021}
  Show profit versus sales. Then colour the points by part category. => gain, rev, cat
  Show total profit by region. Then colour the bars by part category. => reg, cat, sum(gain)
  order counts by quantity bins => qty
  What was the average number of units ordered for each account type? => seg, avg(qty)
---
workbook: climbing-gym-members
tables:
  folk:
    names: Climbers; member_assessments
    rows: climber/climbers; member/members; person/people
    columns:
      who: person | Member Name; Member_Name; Climber | name
      yr: year 2011..2025 | Year Joined; Year_Joined; Join Year | year | verbs joined
      sex: category | Sex; Gender; Member_Sex | gender | values F=female=women; M=male=men
      disc: category | Main Discipline; Main_Discipline; Discipline | discipline | values Bouldering; Lead; Speed; Top Rope
      plan: category | Membership Plan; Membership_Plan; Plan Type | plan | values Monthly; Annual; Off Peak
      lvl: grade 1..8 | Skill Level; Skill_Level; Ability Grade | level
      age: level 14..68 | Age; Member_Age; Current Age | age
      grip: level 20..75 | Grip Strength; Grip_Strength; Grip (kg) | grip
      span: level 150..205 | Arm Span; Arm_Span; Reach cm | reach; span
      vis: level 1..24 | Visits per Month; Visits_per_Month; Monthly Visits | visits
      paid: money 40..5000 | Fees Paid; Fees_Paid; Total Spend | fees; spend
questions: |
  grip strength vs arm span by sex => grip, span, sex
  avg visits per month by plan => plan, avg(vis)
  Visits_per_Month distribution => vis
  visits per month against age => vis, age
  Count of members by skill level, split by gender => lvl, sex, count
  show trend of mean age by year joined => yr, avg(age)
  Plot the number of people joining over the years for each discipline => yr, disc, count
  Sum(Fees_Paid) group by Membership_Plan, Sex => plan, sex, sum(paid)
  How does age relate to grip for each discipline? => age, grip, disc
  How many climbers of each discipline are on each plan? => disc, plan, count
  Compare grip strength across skill levels => lvl, avg(grip)
  disciplines by average age, descending => disc, avg(age) sort avg(age) desc
  Separate charts for each plan showing visits vs fees paid => vis, paid, plan
  Age distribution of members => age
  gender distribution of members => sex, count
  (Arm Span, Grip Strength) => span, grip
  Make a grouped bar chart of the mean arm span by discipline and sex => disc, sex, avg(span)
  total fees by join year => yr, sum(paid)
  Is grip strength lower in older people? => grip, age
  skill level on x, average monthly visits on y => lvl, avg(vis)
  pie of membership plans => plan, count
  A histogram of reach please => span
  How has average grip changed across join years for each sex? => yr, sex, avg(grip)
  stacked columns plan discipline => plan, disc, count
  Which plan brings in the most fees? Show all plans sorted => plan, sum(paid) sort sum(paid) desc
  Scatter spend and age with skill level as the colour => paid, age, lvl
  Number of people at each level => lvl, count
  show women's grip strength by discipline => disc, avg(grip) where sex = 'F'
  mean age, plan => plan, avg(age)
  I'd like to check the association between visits and grip strength => vis, grip
  Total spend by discipline, each bar broken into genders => disc, sex, sum(paid)
  Histogram with age buckets on the x axis and number of members on the y axis => age
  Line plot of members per year => yr, count
  avg grip strenght per disipline => disc, avg(grip)
  What's the skill level make-up of each discipline? => lvl, disc, count
  Age against arm span, one plot per gender => age, span, sex
  Graph median fees paid for each plan => plan, median(paid)
  Sort skill levels by how many members they have, smallest first => lvl, count sort count asc
  Display average grip and average reach by sex => sex, avg(grip), avg(span)
  body weight vs grip => none
  Main_Discipline vs Visits_per_Month => disc, avg(vis)
  Visits_per_Month vs Fees_Paid vs Sex => vis, paid, sex
  What proportion of climbers does each discipline have? => disc, share(count)
  Fees paid over the years, with plans as separate lines => yr, plan, sum(paid)
  how often do people visit per month, histogram => vis
  Visualise how average age differs by level and gender => lvl, sex, avg(age)
