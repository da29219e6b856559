workbook: graduate-outcomes
tables:
  grads:
    names: Graduates; alumni_survey; Graduate Outcomes
    rows: graduate/graduates; person/people; respondent/respondents
    columns:
      name: person | Name; Full_Name; graduate | name
      field: category | Field of Study; Field_of_Study; major | field; subject; major | values Engineering=engineers; Law; Nursing; Arts; Economics
      deg: category | Degree Level; Degree_Level; qualification | degree; degree level | values Bachelor; Master=masters; Doctorate=PhD
      sex: category | Gender; Sex; gender_code | gender; sex | values F=women=female; M=men=male
      sector: category | Employer Sector; Employer_Sector; work_sector | sector | values Private; Public=government; Charity=non-profit
      yr: year 2004..2024 | Graduation Year; Graduation_Year; class_of | year; graduation year; cohort
      pay: price 18000..120000 | Starting Salary; Starting_Salary; first_salary | salary; pay; income | high best paid | verbs earned
      debt: price 0..80000 | Student Debt; Student_Debt; loan_balance | debt; loans | verbs owed
      mark: level 45..98 | Final Mark; Final_Mark; overall_grade | mark; grade; marks
      wait: level 0..24 | Months to Job; Months_to_First_Job; job_search_months | job search time; months to find a job
      intern: grade 0..4 | Internships; Number_of_Internships; internship_count | internships
questions: |
  do people with better marks earn more => mark, pay
  Average starting salary by field of study and gender => field, sex, avg(pay)
  debt histogram => debt
  Graph the mean student debt for each graduation year => yr, avg(debt)
  Student_Debt vs Starting_Salary by Degree_Level => debt, pay, deg
  How many graduates are in each sector? Use bars. => sector, count
  show salary trends for each degree level => yr, deg, avg(pay)
  number of people per major, with the bars divided by gender => field, sex, count
  avg(months to job) by internships => intern, avg(wait)
  Is there any link between final mark and job search time? => mark, wait
  rank fields by average pay => field, avg(pay) sort avg(pay) desc
  gender pie => sex, count
  Two scatterplots, one for each gender, of mark and salary => mark, pay, sex
  total debt per field => field, sum(debt)
  What does the salary distribution look like? => pay
  x: Graduation_Year, y: count, color: Employer_Sector => yr, sector, count
  Contrast mean final marks among the subjects => field, avg(mark)
  points showing debt and months to first job => debt, wait
  How has the number of graduates changed year to year? => yr, count
  stacked bar degree level sector count => deg, sector, count
  pay by sector for women => sector, avg(pay) where sex = 'F'
  Could you plot how salary depends on marks, and colour the points by field? => pay, mark, field
  mean of Loan_Balance grouped by Degree_Level => deg, avg(debt)
  distribution of internships => intern, count
  Distribution of gender within each sector => sector, sex, count
  Lines of average job search time by cohort for the different majors => yr, field, avg(wait)
  salary ~ debt => pay, debt
  show me median income by degree, lowest first => deg, median(pay) sort median(pay) asc
  frequency chart of final marks => mark
  Does it take longer to find a job in some fields than others? => field, avg(wait)
  year wise average salary => yr, avg(pay)
  sector wise headcount of graduates => sector, count
  engineers, scatter debt v salary => debt, pay where field = 'Engineering'
  I am looking for a grouped bar chart of average debt, grouped by field with a colour for each degree => field, deg, avg(debt)
  Chart both average salary and average debt by year => yr, avg(pay), avg(debt)
  relation of mark to pay per sector => mark, pay, sector
  how many respondents did 0, 1, 2, 3 or 4 internships => intern, count where intern in (0, 1, 2, 3, 4)
  box out the number of masters graduates per field as a column chart => field, count where deg = 'Master'
  From 2010 to 2020 plot the average mark each year => yr, avg(mark) where yr between 2010 and 2020
  generate a histogram of the months to job column => wait
  Salary against gender => sex, avg(pay)
  proportion of graduates in each field => field, share(count)
  top 3 subjects by number of graduates, bar => field, count sort count desc limit 3
  Are those who owe more quicker to find work? => debt, wait
  job satisfaction by field => none
---
workbook: sailing-boat-listings
tables:
  boats:
    names: Boats; yacht_listings; Boats for Sale
    rows: boat/boats; yacht/yachts; listing/listings
    columns:
      name: name | Boat Name; Boat_Name; vessel | name | values Sea Holly; Windsong; Marguerite; Osprey II; Halcyon Days; Tern
      hull: category | Hull Material; Hull_Material; hull | hull; material | values Fibreglass=GRP; Steel; Wood=wooden; Aluminium
      rig: category | Rig Type; Rig_Type; rigging | rig | values Sloop; Ketch; Cutter; Schooner
      coast: category | Home Waters; Home_Waters; sea_area | waters; area; location | values Baltic; Aegean; Solent; Adriatic
      cabins: grade 1..6 | Cabins; No_of_Cabins; cabin_count | cabins
      yr: year 1968..2023 | Year Built; Year_Built; build_year | year; build year | high newest | low oldest | verbs built
      len: level 6.0..28.0 | Length Overall; Length_Overall_m; loa | length | high longest | low shortest | more longer than | units metres
      sail: level 15..320 | Sail Area; Sail_Area_m2; sail_sqm | sail area
      tons: level 1.0..60.0 | Displacement; Displacement_t; disp_tonnes | displacement; weight | high heaviest | low lightest
      kn: level 4.0..13.0 | Cruising Speed; Cruising_Speed_kn; speed_knots | speed | high fastest | units knots
      ask: price 6000..950000 | Asking Price; Asking_Price; price_eur | price; asking price | high dearest | low cheapest
      views: amount 10..9000 | Page Views; Page_Views; ad_views | views
questions: |
  Scatterplot of Sail Area and Cruising Speed => sail, kn
  asking price by hull material => hull, avg(ask)
  Are longer boats more expensive? => len, ask
  How many boats have each number of cabins, and what rig are they? => cabins, rig, count
  average length over year built => yr, avg(len)
  sum page views by home waters by rig type => coast, rig, sum(views)
  plot displacement in relation to length for each hull material => tons, len, hull
  Let me see a histogram of lengths => len
  bar chart rig type => rig, count
  Line plot of the mean asking price by build year, one colour per hull => yr, hull, avg(ask)
  Displacement_t / Cruising_Speed_kn scatter graph => tons, kn
  Sort the rigs by mean sail area => rig, avg(sail) sort avg(sail) desc
  what's the typical speed for each rig => rig, avg(kn)
  Split the price vs length plot into one chart for each sea area => ask, len, coast
  count listings group by hull, cabins => hull, cabins, count
  views distribution => views
  Illustrate how average displacement has varied through the years => yr, avg(tons)
  do cheap boats get more views => ask, views
  give me the total views each hull material got in a pie chart => hull, sum(views)
  cabins on x axis, avg price on y axis => cabins, avg(ask)
  Wooden boats by year built => yr, count where hull = 'Wood'
  How do the sea areas compare on average asking price? => coast, avg(ask)
  Stacked histogram-style bars of boat count per area, coloured by material => coast, hull, count
  speed vs. length vs. rig => kn, len, rig
  plot of sail area against displacement where cabins is at least 3 => sail, tons where cabins >= 3
  Mean(Length_Overall_m) by Hull_Material and Rig_Type => hull, rig, avg(len)
  number of yachts built per year for each rig => yr, rig, count
  Which hull materials are most common? Show descending. => hull, count sort count desc
  show correlation weight speed => tons, kn
  How many boats fall into each price range? => ask
  avg speed trend by hull => yr, hull, avg(kn)
  Display a bar for each location with its number of listings => coast, count
  highest price per rig, column chart => rig, max(ask)
  Does more sail make a boat faster? Distinguish by hull. => sail, kn, hull
  chart 8 most viewed boats with their views => name, views sort views desc limit 8
  length and price => len, ask
  rig and price => rig, avg(ask)
  everything except steel, average weight by hull => hull, avg(tons) where hull != 'Steel'
  I want the price of each rig averaged and then compared by waters => rig, coast, avg(ask)
  densitiy of cruising speed => kn
  Line chart showing total page views versus year built => yr, sum(views)
  Show (Asking_Price, Page_Views) faceted on Rig_Type => ask, views, rig
  ketches and sloops count per area => coast, rig, count where rig in ('Ketch', 'Sloop')
  tally boats by cabins => cabins, count
  engine hours vs price => none
---
workbook: tallest-towers-list
tables:
  towers:
    names: data; Sheet1; export
    rows: building/buildings; tower/towers; skyscraper/skyscrapers
    columns:
      pos: grade 1..30 | Rank; rank; No. | rank
      name: name | Name; name; Building | name; building | values Meridian Tower; One Canal Plaza; Harbour Point; The Needle; Unity Centre; Granite House; Exchange Place; Skyline Court
      m: level 90..420 | Height (m); height; Height m | height | high tallest; highest | low shortest | more taller than | less shorter than | units m; metres; meters
      floors: level 18..96 | Floors; floors; Storeys | floors; stories | units floors; stories
      yr: year 1929..2022 | Year; year; Completed | year; year completed | high newest | low oldest | verbs built; completed; finished
      city: city | City; location; Location | city; location | by in
      use: category | Use; use; Primary use | use; purpose | values Office; Residential=apartment; Hotel; Mixed
      arch: company | Architect; architect; Designer | architect | by designed by
      notes: notes blanks | Notes; notes; Remarks | notes | values Tallest in the city until 1990; Has an observation deck; Renovated after a fire; Former bank headquarters
questions: |
  what is the tallest building? => name sort m desc limit 1
  how many buildings have at least 50 floors? => count where floors >= 50
  which is taller, harbour point or the needle? => name where name in ('Harbour Point', 'The Needle') sort m desc limit 1
  how tall is granite house? => m where name = 'Granite House'
  what is the only hotel on the list? => name where use = 'Hotel'
  which building was completed first? => name sort yr asc limit 1
  what's the height difference between the tallest and the shortest tower? => max(m) - min(m)
  how many were built before 1970? => count where yr < 1970
  other than unity centre, which buildings have 40 floors? => name where name != 'Unity Centre' and floors = 40
  which city has the most skyscrapers? => city, count sort count desc limit 1
  which building has the least floors? => name sort floors asc limit 1
  what building is ranked number 3? => name where pos = 3
  when was meridian tower finished? => yr where name = 'Meridian Tower'
  which is older, exchange place or skyline court? => name where name in ('Exchange Place', 'Skyline Court') sort yr asc limit 1
  number of towers taller than 200 meters => count where m > 200
  total floors in the top 5 ranked buildings => sum(floors) where pos <= 5
  who designed the tallest building? => arch sort m desc limit 1
  what year was the shortest building built? => yr sort m asc limit 1
  how many times is chicago listed? => count where city = 'Chicago'
  name the tallest residential tower => name where use = 'Residential' sort m desc limit 1
  which buildings are no taller than 150 m? => name where m <= 150
  what was the most recent building completed? => name sort yr desc limit 1
  how many floors does the newest one have? => floors sort yr desc limit 1
  which buildings have an observation deck? => name where notes contains 'observation deck'
  are there more office or residential buildings? => use, count where use in ('Office', 'Residential') sort count desc limit 1
  what is the average height of buildings finished in the 1990s? => avg(m) where yr = {the 1990s}
  which architect designed more than 2 of them? => arch, count having count > 2
  how many cities are represented? => distinct(city)
  which has fewer stories, the needle or one canal plaza? => name where name in ('The Needle', 'One Canal Plaza') sort floors asc limit 1
  the tallest building completed after 2000 is what? => name where yr > 2000 sort m desc limit 1
  what is the rank of harbour point? => pos where name = 'Harbour Point'
  what's the most floors any building has? => max(floors)
  which year saw the most buildings completed? => yr, count sort count desc limit 1
  list the buildings between 100 and 180 metres => name where m between 100 and 180
  how many buildings are not offices? => count where use != 'Office'
  where is skyline court? => city where name = 'Skyline Court'
  excluding the needle, what is the highest tower? => name where name != 'The Needle' sort m desc limit 1
  what is the combined height of granite house and unity centre? => sum(m) where name in ('Granite House', 'Unity Centre')
  which one is ranked last? => name sort pos desc limit 1
  the only building from 1931 => name where yr = 1931
  what are the two oldest towers? => name sort yr asc limit 2
  how many buildings in toronto have under 30 stories? => count where city = 'Toronto' and floors < 30
  how much did the needle cost to build? => none
---
workbook: garage-workshop-database
tables:
  lines:
    names: JobPart; job_parts; Parts Used
    rows: job line/job lines; line item/line items
    columns:
      id: id | JobPartId; id; line_no | line id
      job: link jobs | JobId; job_id; WorkOrderId | job
      part: link parts | PartId; part_id; Part | part
      price: price 2.00..480.00 | UnitPrice; unit_price; PriceEach | unit price
      qty: amount 1..8 | Quantity; qty; QtyFitted | quantity; units | verbs fitted; used
  jobs:
    names: Job; work_orders; Repairs
    rows: job/jobs; repair/repairs; work order/work orders
    columns:
      id: id | JobId; id; job_no | job number
      car: link cars | VehicleId; vehicle_id; Vehicle | vehicle
      mech: link mechs | AssignedToId; assigned_to; TechnicianId | mechanic; technician
      on: date 2022..2025 | JobDate; opened_on; Date | job date | high latest | verbs opened; done
      hrs: amount 0.5..16.0 | LabourHours; hours; Labour | labour hours; hours | high longest
      bill: money 40..3800 | Total; invoice_total; Billed | bill; revenue; total | high most expensive | verbs billed
  cars:
    names: Vehicle; vehicles; Cars
    rows: vehicle/vehicles; car/cars
    columns:
      id: id | VehicleId; id; vehicle_id | vehicle id
      owner: link owners | OwnerId; owner_id; KeeperId | owner
      make: category | Make; make; Manufacturer | make | values Skoda; Renault; Kia; Volvo; Fiat
      yr: year 2002..2024 | Year; model_year; Registered | year | high newest | low oldest
      miles: level 3000..210000 | Mileage; odometer; Miles | mileage | units miles
  owners:
    names: Customer; customers; Owners
    rows: customer/customers; owner/owners
    columns:
      id: id | CustomerId; id; customer_id | customer id
      first: firstname | FirstName; first_name; Forename | first name
      last: lastname | LastName; last_name; Surname | last name; surname
      city: city | City; town; Town | town; city
      tel: phone blanks | Phone; phone; Mobile | phone number
  mechs:
    names: Mechanic; mechanics; Technicians
    rows: mechanic/mechanics; technician/technicians
    columns:
      id: id | MechanicId; id; mechanic_id | mechanic id
      name: person | Name; name; FullName | name; mechanic
      title: category | Title; title; JobTitle | job title; grade | values Apprentice; Master Technician; Foreman; Tester
      rate: price 14..48 | HourlyRate; hourly_rate; Rate | hourly rate; pay | high best paid
  parts:
    names: Part; parts; Spares
    rows: part/parts; spare/spares
    columns:
      id: id | PartId; id; part_id | part number
      name: name | Name; name; Title | part name; part | values Brake Pad; Oil Filter; Timing Belt; Spark Plug; Wiper Blade; Clutch Kit
      sup: link sups | SuppliedById; supplier_id; VendorId | supplier
      stock: amount 0..140 | InStock; stock; OnHand | stock
  sups:
    names: Supplier; suppliers; Vendors
    rows: supplier/suppliers; vendor/vendors
    columns:
      id: id | SupplierId; id; supplier_id | supplier id
      name: company | Name; name; CompanyName | name; supplier | values Axle Direct; Motorfactors
      land: country | Country; country; BasedIn | country
questions: |
  How many cars are on our books? => from cars count
  names of all suppliers => from sups name
  best paid mechanic => from mechs name sort rate desc limit 1
  repairs per technician => from jobs mech.name, count
  Which part do we fit the most of? => part.name, sum(qty) sort sum(qty) desc limit 1
  average mileage by make => from cars make, avg(miles)
  what did we bill in March 2024 => from jobs sum(bill) where on = {March 2024}
  parts that are out of stock => from parts name where stock = 0
  Who supplies the Timing Belt? => from parts sup.name where name = 'Timing Belt'
  revenue by car make => from jobs car.make, sum(bill)
  customers without a phone number => from owners * where tel blank
  total of unit price times quantity for each supplier => part.sup.name, sum(price * qty)
  how many apprentices => from mechs count where title = 'Apprentice'
  first and last names of Volvo owners => from cars owner.first, owner.last where make = 'Volvo'
  The most expensive repair => from jobs * sort bill desc limit 1
  vendors by country => from sups land, count
  Labour hours by job title => from jobs mech.title, sum(hrs)
  which parts went on job 1015 => part.name where job = 1015
  Which customer has spent the most with us? Give the surname. => from jobs car.owner.last, sum(bill) sort sum(bill) desc limit 1
  oldest vehicle => from cars * sort yr asc limit 1
  how many oil filters did we use last year => sum(qty) where part.name = 'Oil Filter' and job.on = {last year}
  Which towns do customers come from? => from owners distinct city
  number of spares from Axle Direct => from parts count where sup.name = 'Axle Direct'
  jobs per month => from jobs month(on), count
  average hourly rate => from mechs avg(rate)
  units fitted by each mechanic => job.mech.name, sum(qty)
  cars with over 100k miles => from cars * where miles > 100000
  how many jobs on Kias took more than 4 hours => from jobs count where car.make = 'Kia' and hrs > 4
  stock held per supplier => from parts sup.name, sum(stock)
  phone number for Mr Dalton => from owners tel where last = 'Dalton'
  mechanics with fewer than 3 jobs => from jobs mech.name, count having count < 3
  avg unit price of a brake pad => avg(price) where part.name = 'Brake Pad'
  vehicles by owner's town => from cars owner.city, count
  When was the latest job? => from jobs max(on)
  how many different vehicles have we repaired this year => from jobs distinct(car) where on = {this year}
  spares that come from suppliers in Germany => from parts name where sup.land = 'Germany'
  who is the foreman => from mechs name where title = 'Foreman'
  total customers => from owners count
  quantity of parts by vehicle make => job.car.make, sum(qty)
  billed per labour hour for each technician => from jobs mech.name, sum(bill) / sum(hrs)
  what makes do we look after => from cars distinct make
  what colour are most of the cars => none
