workbook: podcast-shows
tables:
  pods:
    names: Podcasts; podcast_stats; Shows
    rows: podcast/podcasts; show/shows; entry/entries
    columns:
      name: name | Show Title; Show_Title; podcast | title; name | values Small Hours; Money Talks Back; Cold Trail; The Allotment; Deep Field; Half Time
      topic: category | Main Topic; Main_Topic; topic | topic; genre; subject | values Comedy; True Crime; News; Sport; Science; Business
      fmt: category | Show Format; Show_Format; format | format | values Interview; Panel; Narrative=storytelling; Monologue
      adv: category | Advisory Label; Advisory_Label; content_label | advisory; label | values Clean; Mild; Explicit
      start: date 2012..2024 | Launch Date; Launch_Date; first_aired | launch date | verbs launched
      len: level 8..180 | Episode Length; Avg_Episode_Length; episode_minutes | episode length; duration | high longest | units minutes
      subs: amount 300..2000000 | Subscribers; Total_Subscribers; follower_count | subscribers; followers; audience
      ads: money 0..1500000 | Ad Revenue; Ad_Revenue; advertising_income | ad revenue; revenue; income | verbs earned
      cost: money 500..400000 | Production Cost; Production_Cost; prod_spend | production cost; budget; cost
      done: percent 20..98 | Completion Rate; Completion_Rate; pct_finished | completion rate; completion
      stars: level 2.0..5.0 | Store Rating; Store_Rating; user_rating | rating; stars
questions: |
  total ad revenue for each topic, coloured by advisory label => topic, adv, sum(ads)
  Do people finish shorter episodes more often? => len, done
  Production_Cost vs Ad_Revenue => cost, ads
  average production cost by launch year => year(start), avg(cost)
  Show the number of podcasts by format and advisory label as stacked bars => fmt, adv, count
  rating histogram please => stars
  Which topics earn most on average? Sort high to low => topic, avg(ads) sort avg(ads) desc
  Subscribers against revenue with a different colour per format => subs, ads, fmt
  How did the mean budget evolve over the years for each format? => year(start), fmt, avg(cost)
  count topic => topic, count
  chart the sum of followers by genre => topic, sum(subs)
  Relationship between Store Rating and Completion Rate by Main Topic => stars, done, topic
  shows launched per year => year(start), count
  what is the spread of episode length => len
  A bar chart. Formats on the bottom, average rating as the height. => fmt, avg(stars)
  SUM(Ad_Revenue) BY Show_Format, Advisory_Label => fmt, adv, sum(ads)
  separate scatter for each advisory label showing cost and subscribers => cost, subs, adv
  compare completion across formats => fmt, avg(done)
  yearly trend of total production cost => year(start), sum(cost)
  pie chart showing how many shows are in each format => fmt, count
  Are highly rated shows more popular in terms of subscribers? => stars, subs
  avg duration per topic per format => topic, fmt, avg(len)
  viz of revenue by label => adv, sum(ads)
  plot rating with respect to budget => stars, cost
  How many entries does each advisory label have in each topic? => topic, adv, count
  draw the average subscribers as a line across launch years => year(start), avg(subs)
  Histogram of Ad_Revenue for news shows => ads where topic = 'News'
  Topics by total cost, ascending bars => topic, sum(cost) sort sum(cost) asc
  completion rate, episode length, format scatter => done, len, fmt
  Visualise mean income of the various formats => fmt, avg(ads)
  For shows launched after 2018 give a bar chart of subscribers by topic => topic, sum(subs) where start > {2018}
  Each topic's revenue as a percent of the whole => topic, share(sum(ads))
  multi-line of count by launch year and topic => year(start), topic, count
  how does production cost affect ad revenue for different topics => cost, ads, topic
  Format vs Subscribers => fmt, sum(subs)
  average cost next to average revenue for each topic => topic, avg(cost), avg(ads)
  bin completion rate => done
  id like to see ratings over time => month(start), avg(stars)
  Use color for format and plot total subscribers per topic => topic, fmt, sum(subs)
  2d plot followers and stars => subs, stars
  Number of shows per rating label, most to fewest => adv, count sort count desc
  revenue minus cost by format in a bar graph => fmt, sum(ads - cost)
  cost vs revenue without the comedy shows => cost, ads where topic != 'Comedy'
  graph the max subscribers in every genre => topic, max(subs)
  listener age distribution => none
---
workbook: fridge-energy-labels
tables:
  fridges:
    names: Fridges; appliance_register; Refrigerators
    rows: fridge/fridges; appliance/appliances; product/products
    columns:
      sku: code | Model Code; Model_Code; sku | model code
      brand: category | Brand; Brand_Name; mfr | brand; manufacturer | values Polaris; Frostline; Kelvo; Arden; Nordheim
      lay: category | Door Layout; Door_Layout; configuration | layout; configuration | values Top Freezer; Bottom Freezer; Side by Side; Larder
      cls: category | Energy Class; Energy_Class; eff_band | energy class; efficiency band | values Class A; Class B; Class C; Class D
      shelves: grade 2..7 | Shelves; Number_of_Shelves; shelf_count | shelves
      yr: year 2006..2025 | Year; Year_Introduced; listed_year | year
      vol: level 80..680 | Net Volume; Net_Volume_L; capacity_litres | volume; capacity; size | high biggest; roomiest | low smallest | units litres
      kwh: level 70..620 | Annual Consumption; kWh_per_Year; annual_kwh | consumption; energy use; electricity | units kWh
      db: level 30..48 | Noise Level; Noise_Level_dB; noise | noise | high noisiest | low quietest
      price: price 140..2900 | Shelf Price; Street_Price; price | price | high dearest | low cheapest
      sold: amount 50..60000 | Sales Volume; Units_Shipped; units | units; units shipped
      smart: flag | Wifi; Has_Wifi; smart_enabled | wifi | yes have wifi; are smart | no have no wifi
questions: |
  Do bigger fridges use more electricity? => vol, kwh
  kWh_per_Year by Year_Introduced => yr, avg(kwh)
  mean price for each energy class => cls, avg(price)
  bar chart of count by brand and energy class => brand, cls, count
  Plot capacity and consumption, marking the door layout with color => vol, kwh, lay
  distribution noise level => db
  What's the trend in average energy use for every brand? => yr, brand, avg(kwh)
  units shipped by layout, sorted => lay, sum(sold) sort sum(sold) desc
  are quiet ones more expensive => db, price
  how many products have wifi vs not, pie => smart, count
  Create a stacked bar chart of total units by brand with layout as the stack => brand, lay, sum(sold)
  (Net_Volume_L, Street_Price) by Brand_Name => vol, price, brand
  Count of appliances for each number of shelves => shelves, count
  Line: year, average volume => yr, avg(vol)
  show me price variation as a histogram => price
  Average noise across brands, quietest first => brand, avg(db) sort avg(db) asc
  a panel per energy class with price against consumption => price, kwh, cls
  Graph how many models of each class came out each year => yr, cls, count
  avg volume vs door layout => lay, avg(vol)
  How strongly are price and units shipped related? => price, sold
  price by brand with and without wifi => brand, smart, avg(price)
  total units over time => yr, sum(sold)
  Make me a chart which has the energy classes and how many fridges are in them => cls, count
  scatter noise consumption => db, kwh
  Grouped columns of mean consumption - configuration on x, class as series => lay, cls, avg(kwh)
  Polaris price trend => yr, avg(price) where brand = 'Polaris'
  how does the number of shelves affect average price => shelves, avg(price)
  Show capacity frequencies => vol
  market share by brand in units => brand, share(sum(sold))
  consumption v. size for wifi models => kwh, vol where smart = yes
  What are the average prices of the layouts through the years? => yr, lay, avg(price)
  energy class counts, faceted by layout => cls, lay, count
  Plot the lowest annual consumption for each year => yr, min(kwh)
  Visualize noise versus volume and group the points by manufacturer => db, vol, brand
  brand frequency => brand, count
  Horizontal bars of the 3 brands with the highest average price => brand, avg(price) sort avg(price) desc limit 3
  compare volume and price => vol, price
  aggregate units shipped by class using sum => cls, sum(sold)
  are fridges getting quieter? => yr, avg(db)
  records per year => yr, count
  give a breakdown of layouts for each manufacturer => brand, lay, count
  histogram of kwh, 2020 onwards => kwh where yr >= 2020
  price on the y axis and capacity on the x axis => vol, price
  For each efficiency band, what is the mean size? Bar chart => cls, avg(vol)
  warranty length by brand => none
---
workbook: rugby-league-standings
tables:
  clubs:
    names: Sheet1; export; table
    rows: team/teams; club/clubs; side/sides
    columns:
      pos: grade 1..20 | Position; Pos; pos | position; place
      name: name | Team; name; Club | team; club | values Oakport Rovers; Millbrook; St Anne's; Castleton Bears; Redcliff; Dunmore Athletic; Westhaven; Kirkby Town
      pld: amount 18..30 | Played; Pld; P | games played; matches | verbs played
      w: amount 0..24 | Won; W; wins | wins; victories | verbs won
      d: amount 0..7 | Drawn; D; draws | draws; ties | verbs drew; tied
      l: amount 0..24 | Lost; L; losses | losses; defeats | verbs lost
      pf: amount 180..900 | Points for; PF; For | points for; points scored | verbs scored
      pa: amount 180..900 | Points against; PA; Against | points against; points conceded | verbs conceded; allowed
      tries: amount 15..130 | Tries; tries; Tries for | tries
      pts: amount 2..96 | Points; Pts; points | points; league points
      fate: category blanks | Notes; Qualification; status | outcome | values Promoted; Relegated; Play-offs
questions: |
  who won the league? => name where pos = 1
  which team came last? => name sort pos desc limit 1
  how many teams won at least 12 games? => count where w >= 12
  who had more wins, millbrook or redcliff? => name where name in ('Millbrook', 'Redcliff') sort w desc limit 1
  which is the only club that was promoted? => name where fate = 'Promoted'
  how many games did westhaven lose? => l where name = 'Westhaven'
  what is the gap in points between the top and the bottom? => max(pts) - min(pts)
  which side conceded the fewest? => name sort pa asc limit 1
  besides kirkby town, who had 2 draws? => name where name != 'Kirkby Town' and d = 2
  total number of tries scored by all clubs => sum(tries)
  which teams lost more than they won? => name where l > w
  who finished in 5th place? => name where pos = 5
  how many teams were relegated? => count where fate = 'Relegated'
  what position did dunmore athletic finish in? => pos where name = 'Dunmore Athletic'
  who finished higher, oakport rovers or castleton bears? => name where name in ('Oakport Rovers', 'Castleton Bears') sort pos asc limit 1
  team with the most draws => name sort d desc limit 1
  how many clubs had no ties? => count where d = 0
  what was the highest number of tries? => max(tries)
  how many points did the last placed team have? => pts sort pos desc limit 1
  which clubs got at most 20 points? => name where pts <= 20
  what is redcliff's points for minus points against? => pf - pa where name = 'Redcliff'
  how many times did millbrook win? => w where name = 'Millbrook'
  name the top three teams => name sort pos asc limit 3
  which team went undefeated? => name where l = 0
  how many wins do the top 4 have in total? => sum(w) where pos <= 4
  who scored the most tries among the relegated sides? => name where fate = 'Relegated' sort tries desc limit 1
  did westhaven or kirkby town lose fewer matches? => name where name in ('Westhaven', 'Kirkby Town') sort l asc limit 1
  how many teams are in the league? => count
  which team had exactly 44 points? => name where pts = 44
  average number of wins => avg(w)
  which teams conceded over 600? => name where pa > 600
  how many sides scored more than they allowed? => count where pf > pa
  who was the runner up, in position 2? => name where pos = 2
  what club has the most losses other than redcliff? => name where name != 'Redcliff' sort l desc limit 1
  tell me a team with 10 wins and 8 losses => name where w = 10 and l = 8
  what were the fewest points earned? => min(pts)
  how many teams had more points than average? => count where pts > avg
  who made the play-offs? => name where fate = 'Play-offs'
  sum of the draws of millbrook and westhaven => sum(d) where name in ('Millbrook', 'Westhaven')
  which team had as many wins as losses? => name where w = l
  number of clubs with less than 5 victories => count where w < 5
  how many tries did the team in first place score? => tries where pos = 1
  who coached millbrook? => none
---
workbook: online-course-platform
tables:
  items:
    names: PurchaseItem; purchase_items; Basket Lines
    rows: purchase line/purchase lines; line item/line items
    columns:
      id: id | PurchaseItemId; id; item_id | line id
      buy: link buys | PurchaseId; purchase_id; ReceiptId | purchase
      course: link courses | CourseId; course_id; Course | course
      price: price 9.00..240.00 | UnitPrice; price_paid; Price | unit price; price paid
      qty: amount 1..20 | Quantity; seats; Licences | seats; licences; quantity | verbs sold
  buys:
    names: Purchase; purchases; Receipts
    rows: purchase/purchases; receipt/receipts
    columns:
      id: id | PurchaseId; id; purchase_id | purchase number
      who: link learners | PaidById; learner_id; BuyerId | learner; buyer
      on: date 2021..2025 | PurchaseDate; purchased_at; Date | purchase date | verbs bought; made
      land: country | BillingCountry; billing_country; CardCountry | billing country
      total: money 9.00..2800.00 | Total; total; Amount | revenue; total; sales | high biggest | verbs spent
  learners:
    names: Learner; learners; Students
    rows: learner/learners; student/students; user/users
    columns:
      id: id | LearnerId; id; user_id | learner id
      first: firstname | FirstName; first_name; GivenName | first name
      last: lastname | LastName; last_name; FamilyName | last name; surname
      firm: company blanks | Company; employer; Organisation | company; employer
      joined: date 2019..2025 | SignupDate; joined_on; Registered | signup date | high newest | verbs joined; signed up
  courses:
    names: Course; courses; Catalogue
    rows: course/courses; class/classes
    columns:
      id: id | CourseId; id; course_id | course id
      title: name | Title; title; Name | course title; course | values Sourdough Basics; Intro to Welding; Watercolour Skies; Excel in a Week; Spoken Italian; Night Photography
      tutor: link tutors | TaughtById; author_id; InstructorId | tutor; instructor
      subj: link subjects | SubjectId; subject_id; TopicId | subject
      lvl: category | Level; level; Difficulty | level; difficulty | values Beginner; Intermediate; Advanced
  lessons:
    names: Lesson; lessons; Videos
    rows: lesson/lessons; video/videos
    columns:
      id: id | LessonId; id; lesson_id | lesson id
      name: name | Name; name; Title | lesson name; lesson | values Welcome; Tools You Need; First Steps; Common Mistakes; Final Project; Going Further
      course: link courses | CourseId; course_id; PartOfId | course
      secs: amount 60..3600 | Seconds; duration_s; Length | length; duration | high longest | low shortest | more longer than | units seconds
      mb: amount 5..900 | Megabytes; size_mb; FileSize | file size; size | high largest | units MB
  tutors:
    names: Tutor; instructors; Teachers
    rows: tutor/tutors; instructor/instructors; teacher/teachers
    columns:
      id: id | TutorId; id; instructor_id | tutor id
      name: person | Name; name; DisplayName | name; tutor
      city: city | City; city; BasedIn | city
  subjects:
    names: Subject; subjects; Topics
    rows: subject/subjects; topic/topics
    columns:
      id: id | SubjectId; id; subject_id | subject id
      name: name | Name; name; Title | subject name; subject | values Cooking; Crafts; Languages; Computing; Visual Arts
questions: |
  how many videos do we host => from lessons count
  What is the longest lesson? => from lessons name sort secs desc limit 1
  lessons per course => from lessons course.title, count
  Which instructor has the most courses? => from courses tutor.name, count sort count desc limit 1
  list the topics => from subjects name
  sales by billing country => from buys land, sum(total)
  How many students signed up in 2023? => from learners count where joined = {2023}
  seats sold by subject => course.subj.name, sum(qty)
  who teaches Spoken Italian => from courses tutor.name where title = 'Spoken Italian'
  total video length for each tutor => from lessons course.tutor.name, sum(secs)
  beginner classes => from courses * where lvl = 'Beginner'
  average purchase amount => from buys avg(total)
  Top five courses by unit price times quantity => course.title, sum(price * qty) sort sum(price * qty) desc limit 5
  names of users who have a company listed => from learners first, last where firm not blank
  How many lessons are there under Cooking? => from lessons count where course.subj.name = 'Cooking'
  teachers based in Lisbon => from tutors name where city = 'Lisbon'
  which learner spent the most => from buys who.first, who.last, sum(total) sort sum(total) desc limit 1
  courses in each subject => from courses subj.name, count
  Storage used by all videos in MB => from lessons sum(mb)
  What lessons make up Night Photography? => from lessons name where course.title = 'Night Photography'
  receipts from last week => from buys * where on = {last week}
  licences sold per difficulty level => course.lvl, sum(qty)
  number of tutors => from tutors count
  revenue per employer => from buys who.firm, sum(total)
  videos longer than 1200 seconds => from lessons * where secs > 1200
  What subject does Intro to Welding come under? => from courses subj.name where title = 'Intro to Welding'
  newest student => from learners first, last sort joined desc limit 1
  yearly number of purchases => from buys year(on), count
  courses with more than 5 lessons => from lessons course.title, count having count > 5
  how many seats of Sourdough Basics were bought in 2024 => sum(qty) where course.title = 'Sourdough Basics' and buy.on = {2024}
  lowest price paid on any line => min(price)
  When did Novak join? => from learners joined where last = 'Novak'
  average lesson duration by level => from lessons course.lvl, avg(secs)
  how many distinct learners have bought something => from buys distinct(who)
  course titles with their instructors => from courses title, tutor.name
  seats by billing country => buy.land, sum(qty)
  What percentage of courses are advanced? => from courses portion(count if lvl = 'Advanced')
  lessons with Project in the name => from lessons * where name contains 'Project'
  countries with revenue above 2000 => from buys land, sum(total) having sum(total) > 2000
  which tutor sold the fewest seats => course.tutor.name, sum(qty) sort sum(qty) asc limit 1
  signups by month => from learners month(joined), count
  what's the pass rate per course => none
