workbook: cheese-counter-range
tables:
  cheeses:
    names: Cheeses; cheese_list
    rows: cheese/cheeses; product/products; item/items
    columns:
      title: name | Cheese Name; Cheese_Name; Product | name | values Old Barn; Blue Fell; Petit Val; Smoked Ash; Meadow Gold
      yr: year 2006..2024 | Year Listed; Year_Listed; Listing Year | year
      milk: category | Milk Type; Milk_Type; Milk Source | milk | values Cow; Goat; Sheep; Buffalo
      tex: category | Texture Class; Texture_Class; Texture | texture | values Soft; Semi-Hard; Hard; Blue
      src: category | Country of Origin; Origin_Country; Origin | country; origin | values France=French; Spain=Spanish; Wales=Welsh; Italy=Italian
      fat: percent 12..45 | Fat Content; Fat_Content; Fat Pct | fat
      salt: level 0.4..4.0 | Salt per 100g; Salt_Content; Salt Level | salt
      age: level 1..48 | Months Aged; Months_Aged; Maturing Time | ageing; maturity
      cost: price 8..70 | Price per Kilo; Price_per_Kilo; Kilo Price | price
      rev: money 400..90000 | Annual Sales; Annual_Sales; Total Sales | sales; revenue
questions: |
  avg fat content by milk type => milk, avg(fat)
  Months_Aged vs Price_per_Kilo by Texture_Class => age, cost, tex
  how many cheeses of each texture come from each country => tex, src, count
  Sum(Annual Sales) group by Origin => src, sum(rev)
  Distribution of salt => salt
  show the trend of mean price per kilo => yr, avg(cost)
  Line chart, items listed each year, by milk => yr, milk, count
  Are older cheeses saltier? Plot months aged and salt => age, salt
  x axis country and y axis total sales, colour by milk type => src, milk, sum(rev)
  separate charts for each milk type, fat vs price => fat, cost, milk
  Compare price across textures => tex, avg(cost)
  countries by average price sorted descending => src, avg(cost) sort avg(cost) desc
  milk type pie chart => milk, count
  (Fat Content, Salt) scatter => fat, salt
  Create a bar chart that counts the products in each texture class => tex, count
  What is the mean ageing for each combination of milk and texture? => milk, tex, avg(age)
  histogram months aged => age
  average price per kilo for each year listed, coloured by origin => yr, src, avg(cost)
  price per kilo by milk => milk, avg(cost)
  price per kilo and fat => cost, fat
  How does price affect sales in each country? => cost, rev, src
  Stack milk types in bars for each origin => src, milk, count
  total sales by listing year => yr, sum(rev)
  Graph the average salt content of the different textures => tex, avg(salt)
  I want to look at how many cheeses there are at different fat levels => fat
  Texture on x, count on y, origin as the fill => tex, src, count
  plot salt against fat and mark each milk type => salt, fat, milk
  which milk has the highest total sales - ranked bar chart => milk, sum(rev) sort sum(rev) desc
  Mean(Fat_Content) over Year_Listed => yr, avg(fat)
  revenue share by texture => tex, share(sum(rev))
  French cheeses by milk type, bar => milk, count where src = 'France'
  How are ageing and fat related? => age, fat
  origin, number of products => src, count
  Side-by-side bars comparing average price of each texture in each country => tex, src, avg(cost)
  kilo price distrubution => cost
  Show sales versus maturity on a grid of charts by texture => rev, age, tex
  Tell me the average months aged per country with a graph => src, avg(age)
  evolution of salt by texture over the years => yr, tex, avg(salt)
  records per year listed => yr, count
  Draw sales and price as a point cloud => rev, cost
  order textures by fat, lowest first => tex, avg(fat) sort avg(fat) asc
  What's the make-up of each texture by milk type? => tex, milk, count
  sum of sales texture milk => tex, milk, sum(rev)
  Average fat and average salt for each milk type => milk, avg(fat), avg(salt)
  Please give a scatterplot with months aged as X and annual sales as Y => age, rev
  How does average ageing compare among the milks? => milk, avg(age)
  Year_Listed vs Count by Texture_Class => yr, tex, count
  top price in each country as columns => src, max(cost)
  protein against fat => none
  look at fat versus price by country => fat, cost, src
  Use bars to represent the total annual sales of every texture => tex, sum(rev)
  spread of annual sales => rev
---
workbook: online-tutor-profiles
tables:
  tutors:
    names: Tutors; tutor_profiles
    rows: tutor/tutors; teacher/teachers; person/people
    columns:
      who: person | Tutor Name; Tutor_Name; Name | name
      dt: date 2016..2024 | Signup Date; Signup_Date; Start Date | date | verbs signed up; started
      subj: category | Main Subject; Main_Subject; Subject Taught | subject | values Maths; Physics; English; Piano; Coding
      lvl: category | Pupil Level; Pupil_Level; Teaching Level | level | values Primary; Secondary; Adult
      sex: category | Gender; Tutor_Gender; Sex | gender | values Female=women; Male=men
      tier: grade 1..5 | Badge Tier; Badge_Tier; Tier | tier
      age: level 19..72 | Age; Tutor_Age; Age in Years | age
      fee: price 10..90 | Lesson Fee; Lesson_Fee; Fee per Lesson | fee
      n: amount 2..3000 | Lessons Given; Lessons_Given; Number of Lessons | lessons
      resp: level 2..600 | Reply Time; Reply_Time; Response Minutes | reply time
      inc: money 100..60000 | Total Income; Total_Income; Income | income; earnings
questions: |
  Average lesson fee by subject and gender => subj, sex, avg(fee)
  age vs fee => age, fee
  tutors per badge tier => tier, count
  count of records by tier split by gender => tier, sex, count
  how does age relate to income for each subject? => age, inc, subj
  Plot signups over the years for each pupil level => year(dt), lvl, count
  Age histogram => age
  avg total income by subject => subj, avg(inc)
  average number of lessons by tier => tier, avg(n)
  number of lessons vs total income => n, inc
  number of tutors vs subject => subj, count
  Stacked bar of total lessons by subject and level => subj, lvl, sum(n)
  Can you show me a scatter plot of reply time and lessons given, coloured by tier? => resp, n, tier
  show trend of mean fee by signup date => month(dt), avg(fee)
  Subjects in descending order of total income => subj, sum(inc) sort sum(inc) desc
  What are the ages of our tutors, as a distribution? => age
  compare reply time across tiers => tier, avg(resp)
  gender split pie => sex, count
  Lesson_Fee by Lessons_Given, split into panels by Pupil_Level => fee, n, lvl
  How many men and women teach each subject? => sex, subj, count
  Do older tutors charge higher fees? => age, fee
  Sum(Total_Income) by Year(Signup_Date) => year(dt), sum(inc)
  mean age subject bar chart => subj, avg(age)
  For each teaching level plot the average fee for each tier => lvl, tier, avg(fee)
  draw the frequency of reply times => resp
  Line graph with the number of people who signed up each month => month(dt), count
  income and lessons by gender scatterplot => inc, n, sex
  income by gender => sex, sum(inc)
  Show which levels have the most tutors, sorted => lvl, count sort count desc
  I want to see average fee by signup year with one line for each subject => year(dt), subj, avg(fee)
  Is there a connection between fee and reply time? => fee, resp
  Badge Tier on the horizontal, mean Age on the vertical => tier, avg(age)
  heat map of tutor counts, subject by level => subj, lvl, count
  lessons given bucketed => n
  what part of all lessons does each subject account for => subj, share(sum(n))
  Piano tutors age vs fee scatter => age, fee where subj = 'Piano'
  chart avarage earnings per level => lvl, avg(inc)
  Two scatter plots by gender of age and lessons => age, n, sex
  How does the fee differ by subject? => subj, avg(fee)
  How does the fee differ with age? => fee, age
  total lessons, tier, gender, grouped bars => tier, sex, sum(n)
  Visualize the number of teachers in each main subject => subj, count
  reply time by subject, fastest to slowest => subj, avg(resp) sort avg(resp) asc
  Median income across tiers => tier, median(inc)
  Put fee on y, age on x, and color by level => age, fee, lvl
  yearly signups stacked by gender => year(dt), sex, count
  plot the distribution for Total_Income => inc
  Plot the distribution of tutors by level and tier => lvl, tier, count
  star rating by subject chart => none
  Summarise income per subject in a pie => subj, sum(inc)
  age, reply time => age, resp
  Show how average age varies by gender and by level => sex, lvl, avg(age)
