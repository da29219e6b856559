workbook: forklift-catalogue
tables:
  trucks:
    names: Forklifts; forklift_data
    rows: forklift/forklifts; truck/trucks; machine/machines
    columns:
      sn: code | Serial No; Serial_No; Unit ID | serial
      yr: year 1995..2024 | Build Year; Build_Year; Year | year
      src: category | Power Source; Power_Source; Fuel Type | fuel | values Electric; Diesel; LPG
      site: category | Home Site; Home_Site; Site | site | values Docks; Mill; Cold Store; Yard
      mast: grade 1..4 | Mast Stages; Mast_Stages; Stages | stages
      cap: level 900..9000 | Rated Load; Rated_Load; Load Capacity | load; capacity
      ht: level 2.0..12.0 | Lift Height; Lift_Height; Max Lift Height | height
      spd: level 6..28 | Travel Speed; Travel_Speed; Top Speed | speed | high fastest
      turn: level 1.2..4.5 | Turning Radius; Turning_Radius; Turn Circle | radius
      hrs: amount 100..20000 | Hours Run; Hours_Run; Engine Hours | hours
      fix: money 100..30000 | Repair Spend; Repair_Spend; Repair Cost | repairs
questions: |
  Rated_Load vs Travel_Speed => cap, spd
  show average speed by mast stages => mast, avg(spd)
  Number of forklifts by power source and site => src, site, count
  What is the trend of rated load over build years? => yr, avg(cap)
  lift height by year for each fuel type => yr, src, avg(ht)
  Scatter turning radius versus load and colour the dots according to power source => turn, cap, src
  histogram travel speed => spd
  Total repair spend of each site, largest first => site, sum(fix) sort sum(fix) desc
  how does hours run relate to repair spend for each site? => hrs, fix, site
  stages vs count, stacked by fuel => mast, src, count
  Sum(Hours_Run) by Home_Site => site, sum(hrs)
  Use a pie to show the power sources => src, count
  avg max lift height per site => site, avg(ht)
  Can I see how load capacity is distributed? => cap
  Three scatterplots, one for each power source, of speed against load => spd, cap, src
  count trucks year => yr, count
  compare turning radius across mast stages => mast, avg(turn)
  Bars showing how many machines of each fuel type are at each site => src, site, count
  (Build_Year, mean Travel_Speed) by Power_Source => yr, src, avg(spd)
  Does speed drop as rated load goes up? => spd, cap
  repairs per fuel type per site => src, site, sum(fix)
  plot height and radius => ht, turn
  plot height and site => site, avg(ht)
  Visualization of the mean repair cost for every build year => yr, avg(fix)
  mast stages distribution => mast, count
  For diesel trucks, scatter hours against repairs => hrs, fix where src = 'Diesel'
  Average Top Speed by Fuel Type => src, avg(spd)
  I want hours on the x axis, repair spend on the y axis and site as colour => hrs, fix, site
  I want site on the x axis, total repair spend on the y axis and fuel as colour => site, src, sum(fix)
  how many forklifts fall into each bin of hours run => hrs
  Order power sources by count => src, count sort count desc
  Have forklifts become faster over time? => yr, avg(spd)
  load height stages scatter => cap, ht, mast
  create grouped columns for avg load by site and fuel => site, src, avg(cap)
  What's the correlation between lift height and rated load? => ht, cap
  line plot, total hours, build year => yr, sum(hrs)
  Show each site's number of records => site, count
  average turning raduis over years by site => yr, site, avg(turn)
  relationship speed radius by fuel => spd, turn, src
  Bar graph of average hours by stages, sorted ascending => mast, avg(hrs) sort avg(hrs) asc
  Repair_Spend spread => fix
  share of trucks by site => site, share(count)
  Break down total hours by power source, then by mast stages => src, mast, sum(hrs)
  How fast is each fuel type on average => src, avg(spd)
  wrap by site: load vs height => cap, ht, site
  min and max travel speed by year => yr, min(spd), max(spd)
  Graph the number of machines built per year for each power source => yr, src, count
  chart of Lift_Height in relation to Travel_Speed => ht, spd
  sites compared by mean rated load => site, avg(cap)
  Count of Serial No by Power Source => src, count
  do a histogram on turning radius => turn
  Show repair spend across years and sites => yr, site, sum(fix)
  Which number of mast stages has what average lift height? => mast, avg(ht)
  operator age against speed => none
  colour coded scatter for load, repairs and site => cap, fix, site
  stacked area of hours run by year and fuel => yr, src, sum(hrs)
---
workbook: freelance-interpreters
tables:
  folk:
    names: Interpreters; interpreter_panel
    rows: interpreter/interpreters; person/people; freelancer/freelancers
    columns:
      who: person | Full Name; Full_Name; Interpreter | name
      dt: date 2014..2024 | Join Date; Join_Date; Registered On | join date; date | verbs joined
      lang: category | Main Language; Main_Language; Language | language | values Polish; Arabic; Tamil; Somali; Mandarin
      edu: category | Education Level; Education_Level; Qualification | education | values Diploma; Bachelor; Master
      area: category | Work Setting; Work_Setting; Setting | setting | values Courts; Hospitals; Schools; Business
      rate: price 18..95 | Hourly Rate; Hourly_Rate; Rate per Hour | rate
      exp: level 0..35 | Years of Experience; Years_of_Experience; Experience | experience
      jobs: amount 1..600 | Jobs Completed; Jobs_Completed; Total Jobs | jobs
      pay: money 500..70000 | Annual Earnings; Annual_Earnings; Earnings | earnings; income
      fb: level 2.0..5.0 | Client Rating; Client_Rating; Feedback Score | rating
questions: |
  Years of Experience vs Hourly Rate by Education Level => exp, rate, edu
  avg annual earnings by language => lang, avg(pay)
  distribution of years of experience => exp
  average years of experience per setting => area, avg(exp)
  How many interpreters of each language work in each setting? => lang, area, count
  Line chart of people joining per year => year(dt), count
  mean hourly rate by join year for each education level => year(dt), edu, avg(rate)
  (Jobs_Completed, Annual_Earnings) scatterplot => jobs, pay
  Sum(Jobs Completed) group by Work Setting => area, sum(jobs)
  Do more experienced interpreters charge a higher rate? => exp, rate
  stacked column education by language => edu, lang, count
  show languages by average rate, descending => lang, avg(rate) sort avg(rate) desc
  rating against rate in separate charts for each setting => fb, rate, area
  compare client rating across education levels => edu, avg(fb)
  Pie: Main_Language => lang, count
  Draw a histogram of annual earnings => pay
  total earnings for each setting, subdivided by language => area, lang, sum(pay)
  How do earnings depend on experience, for each language? => pay, exp, lang
  rate language bar => lang, avg(rate)
  trend of avg rating by join date => month(dt), avg(fb)
  Show the headcount for every qualification => edu, count
  plot rating vs jobs => fb, jobs
  Horizontal axis education, vertical axis mean earnings, a bar for each setting => edu, area, avg(pay)
  What hourly rates are typical? Show the distribution => rate
  number of freelancers by year joined and setting => year(dt), area, count
  Experience and rating, any pattern? => exp, fb
  Work_Setting / Average of Hourly_Rate => area, avg(rate)
  Graph total jobs per language and sort it from least to most => lang, sum(jobs) sort sum(jobs) asc
  earnings vs jobs, hue = education => pay, jobs, edu
  give me counts of language => lang, count
  Please show median earnings for each education level as a bar chart => edu, median(pay)
  how is education level distributed in each setting => edu, area, count
  scatter diagram for rate and earnings => rate, pay
  avg experiance by language and education => lang, edu, avg(exp)
  What fraction of total earnings goes to each setting? pie chart => area, share(sum(pay))
  Over the years, what is the average rate of those who joined? => year(dt), avg(rate)
  Client_Rating hist => fb
  Show a point per person with experience and earnings, grouped by setting => exp, pay, area
  bars of mean rate by language for courts only => lang, avg(rate) where area = 'Courts'
  compare the languages on number of people => lang, count
  Facet by education and show average rating per language => edu, lang, avg(fb)
  Hourly Rate against Language => lang, avg(rate)
  Hourly Rate against Client Rating => rate, fb
  Cumulative number of interpreters by join year => year(dt), running(count)
  I need to visualise the sum of jobs for each education level and language => edu, lang, sum(jobs)
  jobs completed, binned => jobs
  Which setting pays the best on average? Show a sorted bar chart of earnings => area, avg(pay) sort avg(pay) desc
  years of experience versus jobs completed => exp, jobs
  line for each language, count of joiners by year => year(dt), lang, count
  How are rate and rating related across languages? => rate, fb, lang
  average rate and average experience by education => edu, avg(rate), avg(exp)
  make me a chart of people by setting => area, count
  earnings by gender bar chart => none
  Setting vs Language, count of records => area, lang, count
