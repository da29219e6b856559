workbook: evening-college-learners
tables:
  s:
    names: Students; enrolled_students; Learners
    rows: student/students; learner/learners; person/people
    columns:
      id: id | Student ID; student_id; Student No | student number
      course: category | Course; course; Subject | course; subject | values Welding; Spanish; Bookkeeping; Pottery; Coding | by on; taking
      campus: category | Campus; campus; Centre | campus; centre | values North; South; Central; Online | by at
      age: level 17..74 | Age; age; Student Age | age | high oldest | low youngest | more older than | less younger than
      enr: date 2021..2025 | Enrolled; enrol_date; Enrolment Date | enrolment date | high newest | verbs enrolled; signed up
      pre: level 10..80 | Start Score; start_score; Entry Score | start score; entry score
      post: level 20..100 | End Score; end_score; Final Score | end score; final score
      booked: amount 8..40 | Classes Booked; classes_booked; Booked | classes booked
      missed: amount 0..8 | Classes Missed; classes_missed; Absences | absences; classes missed | verbs missed
      fee: money 0..1400 | Fee; fee; Tuition | fee; tuition | verbs paid
      hw: percent 0..100 | Homework Percent; homework_pct; Homework % | homework completion
      done: flag | Completed; completed; Completion | completion | yes finished; graduated | no dropped out; did not finish
questions: |
  How many people are taking each of the courses? => course, count
  How many classes were missed on each of the courses? => course, sum(missed)
  How many campuses teach each of the courses? => course, distinct(campus)
  What's the student headcount at the Central campus? => count where campus = 'Central'
  What's the tuition total at the Central campus? => sum(fee) where campus = 'Central'
  How many subjects are taught at the Central campus? => distinct(course) where campus = 'Central'
  Tell me the biggest course in terms of people => course, count sort count desc limit 1
  Tell me the biggest course in terms of fee income => course, sum(fee) sort sum(fee) desc limit 1
  Tell me the course with the oldest learners on average => course, avg(age) sort avg(age) desc limit 1
  Tell me the course that our oldest learner is on => course sort age desc limit 1
  Tell me how old our oldest learner is => max(age)
  Going by final score, show the best 5 students => * sort post desc limit 5
  Going by average final score, show the best 2 campuses => campus, avg(post) sort avg(post) desc limit 2
  Going by final score, show the best 5 at each campus => * sort post desc limit 5 per campus
  On every course, which two students had the poorest entry score? => * sort pre asc limit 2 per course
  Sort the Pottery students by final score, worst to best => * where course = 'Pottery' sort post asc
  Sort the Pottery students by final score and keep the worst 3 => * where course = 'Pottery' sort post asc limit 3
  Coding learners arranged from the youngest up to the oldest => * where course = 'Coding' sort age asc
  Spanish learners arranged from the eldest down to the youngest => * where course = 'Spanish' sort age desc
  Just 12 students please, the most recently enrolled first => * sort enr desc limit 12
  Every student please, the most recently enrolled first => * sort enr desc
  Fees by course from smallest total to largest => course, sum(fee) sort sum(fee) asc
  Fees by course with the courses from A to Z => course, sum(fee) sort course asc
  How many learners on each course have an end score under 50? => course, count where post < 50
  Which courses have a mean end score under 50? => course, avg(post) having avg(post) < 50
  Which courses have got under 50 people on them? => course, count having count < 50
  Campuses averaging over 60 on final score with fewer than 30 absences in total => campus, avg(post), sum(missed) having avg(post) > 60 and sum(missed) < 30
  Courses with more than 12 learners and over 5000 in fees => course, count, sum(fee) having count > 12 and sum(fee) > 5000
  Per campus, all classes missed divided by all classes booked => campus, sum(missed) / sum(booked)
  Per campus, the average of each student's missed over booked ratio => campus, avg(missed / booked)
  What percentage of Welding students dropped out along the way? => portion(count if done = no) where course = 'Welding'
  What percentage of the dropouts were studying Welding? => portion(count if course = 'Welding') where done = no
  What percentage of total tuition is paid by Welding students? => portion(sum(fee) if course = 'Welding')
  What's the mean homework percent for Welding students? => avg(hw) where course = 'Welding'
  Which students have a homework percent lower than 40? => * where hw < 40
  What percent of students are older than 40? => portion(count if age > 40)
  How many people made it to graduation at the South campus? => count where done = yes and campus = 'South'
  How many people never finished at the North campus? => count where done = no and campus = 'North'
  Show me the graduates who took Bookkeeping => * where done = yes and course = 'Bookkeeping'
  Average age of finishers compared with dropouts => done, avg(age)
  What do students score on average at the start? => avg(pre)
  What do students score on average at the end? => avg(post)
  Which learners scored lower at the end than at the start? => * where post < pre
  Average gain from start score to end score, by course => course, avg(post - pre)
  List the learners who didn't miss a single class => * where missed = 0
  How many learners have had any absences at all? => count where missed > 0
  How many people are studying with us for no fee? => count where fee = 0
  Which weekday do people most often enrol on? => weekday(enr), count sort count desc limit 1
  Give me weekly enrolment numbers for this year => week(enr), count where enr = {this year}
  Give me daily enrolment numbers for September 2024 => day(enr), count where enr = {September 2024}
  What final score did student 85 end up with? => post where id = 85
  Which students ended up with a final score above 85? => * where post > 85
  Is learner #30 on the Online campus or another? Show their campus => campus where id = 30
  Which learners have booked at least 30 classes? => * where booked >= 30
  Show me everyone under 21 who is doing Coding => * where age < 21 and course = 'Coding'
  Show me the average fee for under 21s doing Coding => avg(fee) where age < 21 and course = 'Coding'
  For each subject, headcount, mean start score, mean end score and total fees => course, count, avg(pre), avg(post), sum(fee)
  Youngest, oldest and median age at each campus => campus, min(age), max(age), median(age)
  Count the people by campus and then by course => campus, course, count
  Count the people by campus, regardless of course => campus, count
  Across all years, which campus has enrolled the fewest people? => campus, count sort count asc limit 1
  In 2023, which campus enrolled the fewest people? => campus, count where enr = {2023} sort count asc limit 1
  What is the most popular course at each campus? => campus, course, count sort count desc limit 1 per campus
  Which campus and course pairing has the most people? => campus, course, count sort count desc limit 1
  How many students do we have on record in all? => count
  Which tutor gets the best final scores? => none
---
workbook: bakery-wholesale-orders
tables:
  o:
    names: Orders; wholesale_orders; Order Book
    rows: order/orders
    columns:
      id: id | Order ID; order_id; Order No | order number
      cust: company | Customer; customer; Account | customer; client
      prod: category | Product; product; Item | product; item | values Sourdough; Bagels; Croissants; Brioche; Rye
      route: category | Route; route; Delivery Route | route | values Coast; City; Valley; Airport | by on
      od: date 2022..2025 | Order Date; order_date; Ordered | order date | high latest | low earliest | verbs placed; ordered
      dd: date 2022..2025 | Delivery Date; delivery_date; Delivered | delivery date | verbs delivered
      qty: amount 10..600 | Quantity; quantity; Units | quantity; units
      price: price 0.6..4.5 | Unit Price; unit_price; Price | unit price; price
      rev: money 20..1800 | Sales; sales; Order Total | sales; revenue; order value | high biggest | low smallest | verbs spent
      profit: money -120..500 | Profit; profit; Net Profit | profit | high most profitable | low least profitable
      ret: amount 0..40 | Returns; returns; Units Returned | returns; units returned
      paid: flag | Paid; paid; Is Paid | payment | yes were settled | no are outstanding; are still owed
questions: |
  What order volume does each route handle for us? => route, count
  How many units does each route handle for us? => route, sum(qty)
  How many customers does each route serve for us? => route, distinct(cust)
  How many times have Bagels been ordered? => count where prod = 'Bagels'
  How many units of Bagels have been ordered? => sum(qty) where prod = 'Bagels'
  How many different clients have ordered Bagels? => distinct(cust) where prod = 'Bagels'
  Who orders from us most frequently of all? => cust, count sort count desc limit 1
  Who has spent the most with us overall? => cust, sum(rev) sort sum(rev) desc limit 1
  Who has the largest average order value with us? => cust, avg(rev) sort avg(rev) desc limit 1
  Who placed the single largest order by sales? => cust sort rev desc limit 1
  What are our 10 most profitable orders of all time? => * sort profit desc limit 10
  What are our 10 most profitable customers, with their totals? => cust, sum(profit) sort sum(profit) desc limit 10
  What are the 2 most profitable orders on each route? => * sort profit desc limit 2 per route
  What are the 2 most profitable products on each route? => route, prod, sum(profit) sort sum(profit) desc limit 2 per route
  revenue per customer, largest first, stop at 6 => cust, sum(rev) sort sum(rev) desc limit 6
  revenue per customer, largest first, all of them => cust, sum(rev) sort sum(rev) desc
  revenue per customer, customers listed in alphabetical order => cust, sum(rev) sort cust asc
  Which three products perform worst on total profit? => prod, sum(profit) sort sum(profit) asc limit 3
  Which product is the worst for total returns, meaning the most? => prod, sum(ret) sort sum(ret) desc limit 1
  Sales by order month, newest month at the top => month(od), sum(rev) sort month(od) desc
  Sales by order month, best month at the top => month(od), sum(rev) sort sum(rev) desc
  Sales by order month, weakest month at the top => month(od), sum(rev) sort sum(rev) asc
  Which customers have placed an order of over 400 units? => distinct cust where qty > 400
  Which customers have taken over 4000 units in total? => cust, sum(qty) having sum(qty) > 4000
  Which customers have placed over 4 orders with us? => cust, count having count > 4
  Products with total sales above 8000 and total returns below 100 => prod, sum(rev), sum(ret) having sum(rev) > 8000 and sum(ret) < 100
  Clients with 3 or more orders and an average profit under 50 => cust, count, avg(profit) having count >= 3 and avg(profit) < 50
  Show total profit over total sales for each product => prod, sum(profit) / sum(rev)
  Show the average per-order ratio of profit to sales for each product => prod, avg(profit / rev)
  Add up quantity times unit price across all the orders => sum(qty * price)
  Which route has the highest ratio of total returns to total quantity? => route, sum(ret) / sum(qty) sort sum(ret) / sum(qty) desc limit 1
  Of the City orders, what percentage are still outstanding? => portion(count if paid = no) where route = 'City'
  Of our total revenue, what percentage is still outstanding? => portion(sum(rev) if paid = no)
  Of our total revenue, what percentage does each route contribute? => route, share(sum(rev))
  Of the Rye orders, what percentage made a loss? => portion(count if profit < 0) where prod = 'Rye'
  Which orders have customers not settled up for yet? => * where paid = no
  How many Coast orders have already been settled? => count where route = 'Coast' and paid = yes
  Which client owes us the most, by sales on unsettled orders? => cust, sum(rev) where paid = no sort sum(rev) desc limit 1
  List the orders that we lost money on => * where profit < 0
  List the products whose total profit is negative => prod, sum(profit) having sum(profit) < 0
  Count the orders that made exactly zero profit => count where profit = 0
  Show Brioche orders that had any returns against them => * where prod = 'Brioche' and ret > 0
  How many Brioche orders had no returns against them? => count where prod = 'Brioche' and ret = 0
  How busy is each day of the week for deliveries? => weekday(dd), count
  How many orders were delivered each week last quarter? => week(dd), count where dd = {last quarter}
  How many orders were placed each day last week? => day(od), count where od = {last week}
  Which weekday's orders bring the most revenue, by order date? => weekday(od), sum(rev) sort sum(rev) desc limit 1
  Which order date was our best day ever for revenue? => day(od), sum(rev) sort sum(rev) desc limit 1
  How much profit did we make on order 98? => profit where id = 98
  How many orders made us a profit over 98? => count where profit > 98
  Can you bring up order #300 for me? => * where id = 300
  Can you bring up orders of 300 units or more? => * where qty >= 300
  Which Sourdough orders were delivered in June 2024? => * where prod = 'Sourdough' and dd = {June 2024}
  What were Sourdough sales on orders placed in June 2024? => sum(rev) where prod = 'Sourdough' and od = {June 2024}
  Orders, units, sales and profit for every product => prod, count, sum(qty), sum(rev), sum(profit)
  By route, how many orders, how many customers and what average order value? => route, count, distinct(cust), avg(rev)
  Average unit price for each product on each route => prod, route, avg(price)
  Average unit price for each product over all routes => prod, avg(price)
  Total sales of Croissants across all years on record => sum(rev) where prod = 'Croissants'
  Total sales of Croissants for each year they were ordered => year(od), sum(rev) where prod = 'Croissants'
  When did each customer first place an order with us? => cust, min(od)
  When did each customer most recently get a delivery? => cust, max(dd)
  Show the most recently placed order for each customer => * sort od desc limit 1 per cust
  What is the growth in sales from one order month to the next? => month(od), growth(sum(rev))
  How much flour did we use on Sourdough? => none
