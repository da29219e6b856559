workbook: heritage-locomotives
tables:
  locos:
    names: Locomotives; loco_register
    rows: locomotive/locomotives; loco/locos; record/records
    columns:
      title: name | Name; Loco_Name; Nameplate | name | values Lady Jane; Ironside; Merlin; Duke of Fife; Bramble
      yr: year 1890..1985 | Year Built; Year_Built; Build Year | year
      kind: category | Traction Type; Traction_Type; Traction | traction | values Steam; Diesel; Electric
      works: category | Builder Works; Builder_Works; Builder | builder | values Crewe; Swindon; Derby; Glasgow
      duty: category | Service Role; Service_Role; Duty | role | values Express; Freight; Shunting; Mixed
      ax: grade 2..6 | Driving Axles; Driving_Axles; Axles | axles
      te: level 40..420 | Tractive Effort; Tractive_Effort; Pulling Force | effort
      spd: level 15..125 | Maximum Speed; Max_Speed; Top Speed | speed | high fastest
      t: level 18..160 | Service Weight; Service_Weight; Tonnes | weight | high heaviest
      whl: level 90..210 | Wheel Diameter; Wheel_Diameter; Wheel Size | wheel
      mi: amount 20000..3000000 | Total Mileage; Total_Mileage; Miles Run | mileage; miles
questions: |
  average maximum speed by traction type => kind, avg(spd)
  maximum speed vs wheel diameter => spd, whl
  Max_Speed histogram => spd
  Number of locos by axles, with builder as colour => ax, works, count
  show trend of mean tractive effort => yr, avg(te)
  Plot weight over the years for each traction type => yr, kind, avg(t)
  How does weight relate to tractive effort for each role? => t, te, duty
  Sum(Total_Mileage) group by Builder_Works => works, sum(mi)
  avg total mileage per role, descending => duty, avg(mi) sort avg(mi) desc
  how many locomotives of each traction type come from each builder => kind, works, count
  Effort vs speed in separate charts for each traction type => te, spd, kind
  compare weight across axles => ax, avg(t)
  Distribution of wheel diameter => whl
  Service role pie chart => duty, count
  (Service_Weight, Total_Mileage) => t, mi
  Stack the total mileage of each builder by role => works, duty, sum(mi)
  How many were built each year? => yr, count
  Did top speed increase over the years? => yr, avg(spd)
  Do bigger wheels mean higher speed? => whl, spd
  x axis builder and y axis mean effort, colour by traction => works, kind, avg(te)
  Builders sorted by number of records => works, count sort count desc
  steam locos weight vs effort => t, te where kind = 'Steam'
  I'd like to view the average wheel diameter for each number of driving axles => ax, avg(whl)
  speed weight builder scatter => spd, t, works
  Make a histogram for tractive effort => te
  Area chart of locomotives built per year by traction => yr, kind, count
  What's the mean speed of each role for each builder? => duty, works, avg(spd)
  boiler pressure vs speed => none
  mileage share by traction => kind, share(sum(mi))
  Axles, Count => ax, count
  Graph tractive efort against wieght => te, t
  heaviest service weight by build year => yr, max(t)
  How do the roles differ in their average weight? => duty, avg(t)
  Show me role by axles as a heatmap of counts => duty, ax, count
  Put mileage and speed on a scatter and colour by duty => mi, spd, duty
  Mean effort by year with a line per builder => yr, works, avg(te)
  Tell me how the weights are spread => t
  average speed and average weight per builder => works, avg(spd), avg(t)
---
workbook: tour-guide-roster
tables:
  guides:
    names: Guides; guide_roster
    rows: guide/guides; employee/employees; person/people
    columns:
      who: person | Guide Name; Guide_Name; Name | name
      dt: date 2010..2024 | Hire Date; Hire_Date; Date Hired | date | verbs hired; joined
      base: category | Base City; Base_City; Office | city | values Porto; Krakow; Seville; Ghent
      kind: category | Tour Type; Tour_Type; Speciality | tour type | values Food; History; Cycling; Ghost
      con: category | Contract Type; Contract_Type; Contract | contract | values Full Time; Part Time; Seasonal
      lang: grade 1..5 | Languages Spoken; Languages_Spoken; Languages | languages
      age: level 20..68 | Age; Guide_Age; Age (yrs) | age
      sal: price 9000..48000 | Annual Salary; Annual_Salary; Base Pay | salary; pay
      tips: money 100..14000 | Tips Received; Tips_Received; Total Tips | tips
      n: amount 5..700 | Tours Led; Tours_Led; Tour Count | tours
      star: level 3.0..5.0 | Guest Rating; Guest_Rating; Review Score | rating
questions: |
  avg salary by city and contract type => base, con, avg(sal)
  Tips vs Tours Led by Tour Type => tips, n, kind
  count of guides by languages spoken split by city => lang, base, count
  How does age relate to salary? => age, sal
  salary distribution => sal
  Plot hires over the years for each base city => year(dt), base, count
  Sum(Tips_Received) group by Tour_Type => kind, sum(tips)
  cities by average rating sorted descending => base, avg(star) sort avg(star) desc
  Separate charts for each contract type, rating vs tips => star, tips, con
  Show trend of mean salary by hire year => year(dt), avg(sal)
  Compare salary across tour types => kind, avg(sal)
  How many people on each contract are in each city? => con, base, count
  (Guest Rating, Age) scatter => star, age
  Stacked bars of total tours led by city and tour type => base, kind, sum(n)
  contract type pie => con, count
  Do guides who speak more languages get a higher average salary? Bar chart => lang, avg(sal)
  Histogram showing ages => age
  I want pay on the y axis and age on the x axis and colour for city => age, sal, base
  total tips by city => base, sum(tips)
  Chart the number of employees for each tour type, smallest to largest => kind, count sort count asc
  Hire_Date vs count => month(dt), count
  What is the average rating per contract type for each tour type? => con, kind, avg(star)
  Is rating associated with tips? => star, tips
  seasonal guides by city => base, count where con = 'Seasonal'
  Mean age by city bar graph => base, avg(age)
  How are guest ratings distributed among the guides? => star
  sick days by city chart => none
  Line chart of average rating by hire year, coloured by contract => year(dt), con, avg(star)
  tours, tips => n, tips
  Each city's percentage of total tips => base, share(sum(tips))
  Show me median sallary by contract => con, median(sal)
  Visualise salary against tours led for the different contracts => sal, n, con
  Languages_Spoken frequency bar chart => lang, count
  Draw the sum of tips per contract, with sections for each city => con, base, sum(tips)
  Who led the most tours? Top 5 names and tours in a bar chart => who, n sort n desc limit 5
  How does the average age vary with tour type? => kind, avg(age)
