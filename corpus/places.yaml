workbook: town-gazetteer
tables:
  towns:
    names: Towns; municipalities; Gazetteer
    rows: town/towns; municipality/municipalities; place/places
    columns:
      title: name | Town; muni_nm; Place Name | name | values Port Alder; Saint Oswin; Brackenford; New Tarrow; Elmsworth; Port Sable; Kirkhollow
      prov: link provs | Province ID; prov_ref; Province Code | province
      kind: category | Status; muni_type; Class | status; type | values City=cities; Village=villages; Borough=boroughs; Resort=resorts
      pop: amount 300..1200000 | Population; pop_2020; Pop. 2020 | population; people; residents | high biggest; largest; most populous | low smallest | more bigger than | units people; inhabitants
      old: amount 300..1100000 | Previous Population; pop_2010; Pop. 2010 | previous population; 2010 population
      km2: amount 2.0..900.0 | Area (km²); area_km2; Land Area | area | units km2; square km
      alt: level 0..1900 | Elevation; elev_m; Altitude (m) | elevation; altitude | high highest | low lowest | more higher than | units m; metres
      est: year 1100..1970 | Founded; est_yr; Charter Year | founding year | high youngest | low oldest | verbs founded; established
      mayor: person blanks | Mayor; mayor_nm; Council Leader | mayor
      twin: country blanks | Twinned With; twin_ctry; Sister Country | twin country | by twinned with
      sea: flag | Coastal; on_coast; Seaside | coast | yes are on the coast; are by the sea | no are inland
  provs:
    names: Provinces; province_lkp; Regions
    rows: province/provinces; region/regions
    columns:
      id: id | Province ID; prov_id; Code | province number
      title: name | Province; prov_nm; Region Name | province name | values Westmark; High Fells; Lakeland; Southreach; Estuary
      gov: person | Governor; governor_nm; Premier | governor
      lang: category | Language; official_lang; Main Language | language | values English; French=francophone; Bilingual
      gdp: money 900..220000 | GDP (m); gdp_m; Output | gdp; economy | high richest | low poorest
questions: |
  how many people live in Brackenford => pop where title = 'Brackenford'
  What province is Elmsworth in, and who's the mayor? => prov.title, mayor where title = 'Elmsworth'
  governor of Lakeland => from provs gov where title = 'Lakeland'
  seaside resorts => * where sea = yes and kind = 'Resort'
  total population of Westmark => sum(pop) where prov.title = 'Westmark'
  how many villages are in francophone provinces => count where kind = 'Village' and prov.lang = 'French'
  mean altitude inland => avg(alt) where sea = no
  combined GDP => from provs sum(gdp)
  how many countries are we twinned with => distinct(twin)
  population and area by province => prov.title, sum(pop), sum(km2)
  places by language and status => prov.lang, kind, count
  median population for each type => kind, median(pop)
  biggest town in High Fells => title where prov.title = 'High Fells' sort pop desc limit 1
  just list the 5 oldest cities => * where kind = 'City' sort est asc limit 5
  poorest province => from provs title sort gdp asc limit 1
  Which governor has the most people? => prov.gov, sum(pop) sort sum(pop) desc limit 1
  how high is the highest village => max(alt) where kind = 'Village'
  founded before 1500 => * where est < 1500
  how many boroughs were established 1800-1899 => count where kind = 'Borough' and est between 1800 and 1899
  which towns have shrunk since the previous population count => title where pop < old
  names that begin with Port => title where title starts 'Port'
  no mayor at present => * where mayor blank
  places bigger than 100k outside Estuary => * where pop > 100000 and prov.title != 'Estuary'
  regions with above-average GDP => from provs * where gdp > avg
  provinces with over 2 million residents => prov.title, sum(pop) having sum(pop) > 2000000
  twin countries linked to at least 3 towns => twin, count having count >= 3
  what percentage of people live by the sea => portion(sum(pop) if sea = yes)
  land share by province => prov.title, share(sum(km2))
  density, people per km2, for each province => prov.title, sum(pop) / sum(km2)
  10 towns that gained the most, population minus previous population => title, pop - old sort pop - old desc limit 10
  three largest in each province => prov.title, title, pop sort pop desc limit 3 per prov.title
  area vs population scatter => km2, pop
  bar chart gdp by province => from provs title, sum(gdp)
  how far is Port Alder from Kirkhollow => none
  crime rate in New Tarrow => none
---
workbook: migration-flows
tables:
  flows:
    names: Migration; migr_flows; Arrivals by Origin
    rows: flow/flows; record/records
    columns:
      yr: year 2008..2024 | Year; ref_year; Period | year
      src: country | Origin; from_ctry; Country of Origin | origin; source country | values Syria=Syrian=Syrians; Poland=Polish=Poles; Philippines=Filipino; Venezuela=Venezuelans | by from
      dst: country | Destination; to_ctry; Host Country | destination; host country | values Germany; Canada; Sweden; Spain | by to
      why: category | Reason; permit_type; Visa Class | reason; visa type | values Work=labour=workers; Study=students; Family=family reunion; Asylum=refugees | by for
      sex: category | Sex; sex_cd; Gender | sex | values F=women; M=men
      app: amount 20..90000 | Applications; n_applied; Applied | applications; applicants | verbs applied
      ok: amount 10..70000 | Granted; n_granted; Permits Issued | permits; grants; approvals | verbs granted; admitted
      ret: amount blanks 0..15000 | Returns; n_returned; Departed | returns; departures | verbs returned; left
      wait: level 10..540 | Processing Days; proc_days; Wait (days) | processing time; wait | high slowest | low fastest | units days
      est: flag | Estimated; is_est; Imputed | estimate | yes are estimates | no are actual counts
questions: |
  where do Venezuelans go => distinct dst where src = 'Venezuela'
  all rows from Poland to Sweden => * where src = 'Poland' and dst = 'Sweden'
  year and permits for Filipino workers in Canada => yr, ok where src = 'Philippines' and why = 'Work' and dst = 'Canada'
  How many Syrians applied for asylum in 2015? => sum(app) where src = 'Syria' and why = 'Asylum' and yr = 2015
  permits issued to women by Spain => sum(ok) where sex = 'F' and dst = 'Spain'
  how long do family reunion cases take on average => avg(wait) where why = 'Family'
  Germany takes people from how many countries => distinct(src) where dst = 'Germany'
  how many records are estimates => count where est = yes
  grants by origin and destination => src, dst, sum(ok)
  applications, approvals, returns per visa type => why, sum(app), sum(ok), sum(ret)
  men vs women student applicants => sex, sum(app) where why = 'Study'
  top five source countries for Canada by permits => src, sum(ok) where dst = 'Canada' sort sum(ok) desc limit 5
  Which host is slowest? => dst, avg(wait) sort avg(wait) desc limit 1
  peak year for refugee applications => yr, sum(app) where why = 'Asylum' sort sum(app) desc limit 1
  largest single flow by grants => * sort ok desc limit 1
  departures of Poles since 2016, yearly => yr, sum(ret) where src = 'Poland' and yr >= 2016
  permits in 2019 and 2020 side by side => yr, sum(ok) where yr in (2019, 2020)
  applications up to 2012 => sum(app) where yr <= 2012
  flows where more left than were granted => * where ret > ok
  non-asylum permits in 2023, actual counts only => sum(ok) where why != 'Asylum' and yr = 2023 and est = no
  hosts that don't report returns => distinct dst where ret blank
  waits of over 365 days for work or study => * where wait > 365 and why in ('Work', 'Study')
  origins with more than half a million applications => src, sum(app) having sum(app) > 500000
  years when mean processing exceeded 300 days => yr, avg(wait) having avg(wait) > 300
  women's share of permits by reason => why, portion(sum(ok) if sex = 'F')
  percentage of 2022 applications going to each destination => dst, share(sum(app)) where yr = 2022
  approvals divided by applications for each host => dst, sum(ok) / sum(app)
  net migration, granted less returns, by year => yr, sum(ok) - sum(ret)
  main origin for every destination by grants => dst, src, sum(ok) sort sum(ok) desc limit 1 per dst
  year-over-year % change in labour permits => yr, growth(sum(ok)) where why = 'Work'
  stacked area of applications by year and reason => yr, why, sum(app)
  average age of migrants => none
  how many became citizens => none
---
workbook: price-survey
tables:
  quotes:
    names: Price Quotes; cpi_collection; Basket Prices
    rows: quote/quotes; observation/observations
    columns:
      id: id | Quote No; quote_id; Seq | quote number
      on: date 2020..2025 | Collected; coll_dt; Price Date | date | high latest | verbs collected; priced
      item: category | Item; item_desc; Commodity | item; commodity | values Rice; Eggs; Cooking Oil=oil; Bread=loaf; Petrol=gasoline; Soap; Maize Flour
      town: city | Market; market_nm; Town | market; town | values Kisumu; Mombasa; Nakuru | by in
      shop: category | Outlet; outlet_type; Seller Type | outlet | values Supermarket=supermarkets; Stall=street stalls; Kiosk=kiosks; Wholesaler=wholesale | by at
      p: price 20..900 | Price; price_lcu; Unit Price | price; cost | high dearest; most expensive | low cheapest | verbs cost
      prev: price blanks 20..900 | Last Price; prev_price; Previous Price | previous price; last price
      who: person | Enumerator; collector; Field Officer | enumerator; collector
      imp: flag | Imported; is_import; Foreign Made | import | yes are imported | no are local
      av: category | Availability; avail_cd; Stock | availability | values Plenty; Scarce=in short supply; Rationed
questions: |
  which items are in short supply in Kisumu => distinct item where av = 'Scarce' and town = 'Kisumu'
  who collected quote 8410 and where => who, town where id = 8410
  wholesale rice quotes => * where shop = 'Wholesaler' and item = 'Rice'
  What do eggs cost on average in Mombasa? => avg(p) where item = 'Eggs' and town = 'Mombasa'
  cheapest price seen for petrol => min(p) where item = 'Petrol'
  how many markets do we cover => distinct(town)
  median for imported oil at supermarkets => median(p) where imp = yes and item = 'Cooking Oil' and shop = 'Supermarket'
  prices by item and outlet => item, shop, avg(p)
  min, mean, max for each commodity => item, min(p), avg(p), max(p)
  quotes per enumerator => who, count
  where is bread cheapest on average => town, avg(p) where item = 'Bread' sort avg(p) asc limit 1
  10 dearest soap observations => * where item = 'Soap' sort p desc limit 10
  which commodity is rationed most often => item, count where av = 'Rationed' sort count desc limit 1
  latest maize flour quote from Nakuru => * where item = 'Maize Flour' and town = 'Nakuru' sort on desc limit 1
  rice price over time => month(on), avg(p) where item = 'Rice'
  avg price per item in Dec 2024 => item, avg(p) where on = {Dec 2024}
  how many quotes have come in this week => count where on = {this week}
  petrol, quarterly average, 2021 to 2023 => quarter(on), avg(p) where item = 'Petrol' and on between {2021} and {2023}
  where the price went up from last time => * where p > prev
  how many are unchanged from the previous price => count where p = prev
  new quotes with no last price => * where prev blank
  local goods over 500, not from stalls => * where imp = no and p > 500 and shop != 'Stall'
  collectors with under 30 quotes last month => who, count where on = {last month} having count < 30
  items whose average tops 450 => item, avg(p) having avg(p) > 450
  share of quotes showing a rise on the last price, per item => item, portion(count if p > prev)
  What % of observations are imported? => portion(count if imp = yes)
  mean difference between price and last price by market => town, avg(p - prev)
  egg inflation: yearly % change in the average price => year(on), growth(avg(p)) where item = 'Eggs'
  cheapest market for each item => item, town, avg(p) sort avg(p) asc limit 1 per item
  plot monthly prices, one line per item => month(on), item, avg(p)
  what's the exchange rate => none
  price of sugar => avg(p) where item = missing 'Sugar'
---
workbook: parliament-members
tables:
  mps:
    names: Members; legislators; Assembly Roll
    rows: member/members; MP/MPs; legislator/legislators
    columns:
      who: person | Member; mp_name; Full Name | name
      party: category | Party; party_nm; Caucus | party | values Alliance; Labour Front; Liberal=liberals; National=nationals; Independent=independents
      seat: city | Constituency; seat_nm; District | constituency; seat | by for
      reg: category | Region; region_nm; Province | region | values North=northern; South=southern; Capital; Islands
      sex: category | Gender; sex; M/F | gender | values F=women=female; M=men=male
      dob: date 1945..1998 | Born; dob; Date of Birth | birth date | high youngest | low oldest | verbs born
      since: date 1990..2024 | First Elected; elected_dt; In Office Since | first elected | high newest | low longest serving | verbs elected
      maj: level 12..28000 | Majority; majority; Winning Margin | majority; margin | high safest | low most marginal | units votes
      att: percent 35..100 | Attendance; vote_att_pct; Votes Attended (%) | attendance
      talk: amount 0..600 | Speeches; n_speeches; Contributions | speeches | high most talkative | low quietest | verbs spoke
      reb: amount 0..40 | Rebellions; n_rebel; Votes Against Party | rebellions | high most rebellious | verbs rebelled
      exp: money 8000..240000 | Expenses; claims_total; Claimed (£) | expenses; claims | verbs claimed
      job: category blanks | Former Job; prev_occ; Background | former job; background | values Lawyer=lawyers; Teacher=teachers; Farmer=farmers; Doctor=doctors; Journalist
      gov: flag | Minister; is_minister; In Cabinet | minister | yes are ministers; are in the cabinet | no are backbenchers
questions: |
  who's the MP for Dundee => who where seat = 'Dundee'
  Fiona Grant's party and majority => party, maj where who = 'Fiona Grant'
  women in the cabinet => * where sex = 'F' and gov = yes
  which parties hold seats in the Islands => distinct party where reg = 'Islands'
  How many used to be teachers? => count where job = 'Teacher'
  what did liberals claim altogether => sum(exp) where party = 'Liberal'
  avg attendance of northern backbenchers => avg(att) where reg = 'North' and gov = no
  slimmest majority, just the number => min(maj)
  seats by party and region => party, reg, count
  speeches and rebellions per caucus => party, sum(talk), sum(reb)
  mean expenses, ministers against the rest => gov, avg(exp)
  who is the longest serving member => who sort since asc limit 1
  10 most marginal National seats => seat, maj where party = 'National' sort maj asc limit 10
  Who rebels most? => who sort reb desc limit 1
  which party has the most women => party, count where sex = 'F' sort count desc limit 1
  youngest minister => who where gov = yes sort dob desc limit 1
  the 2019 intake, first elected that year => * where since = {2019}
  members born after 1 January 1990 => * where dob > {1 January 1990}
  how many were first elected in each year => year(since), count
  elected before 2000 and still backbenchers, names => who where since < {2000} and gov = no
  who's never made a speech => who where talk = 0
  claims above average with attendance below 60% => * where exp > avg and att < 60
  lawyers or doctors outside the Capital => * where job in ('Lawyer', 'Doctor') and reg != 'Capital'
  more rebellions than speeches => * where reb > talk
  parties with fewer than 30 seats => party, count having count < 30
  regions claiming £150k+ per member on average => reg, avg(exp) having avg(exp) >= 150000
  seat share => party, share(count)
  What proportion of each party is female? => party, portion(count if sex = 'F')
  expenses per speech by party => party, sum(exp) / sum(talk)
  biggest 3 claimers in each party => party, who, exp sort exp desc limit 3 per party
  majority vs attendance by party => maj, att, party
  how did Fiona Grant vote on the budget => none
  who has the most Twitter followers => none
---
workbook: national-parks
tables:
  vis:
    names: Park Visits; annual_use; Visitation
    rows: record/records; park year/park years
    columns:
      id: id | Row ID; rec_id; No | record number
      park: link parks | Park ID; park_ref; Unit Code | park
      yr: year 2010..2024 | Year; yr; Season | year
      n: amount 4000..5000000 | Visitors; rec_visits; Total Visits | visitors; visits | high busiest | low quietest | units visitors
      tent: amount 0..400000 | Tent Nights; tent_nights; Tent Campers | tent nights; tent camping
      rv: amount 0..350000 | RV Nights; rv_nights; RV Campers | rv nights
      fees: money 0..40000000 | Fee Income; fee_rev; Entrance Fees ($) | fee income; revenue
      cost: money 300000..45000000 | Operating Cost; op_cost; Running Costs | operating cost; costs
      sar: amount blanks 0..300 | Rescues; n_sar; Search and Rescue | rescues
      shut: amount 0..120 | Days Closed; closed_days; Closure Days | closure days
  parks:
    names: Parks; park_units; Protected Areas
    rows: park/parks; reserve/reserves
    columns:
      id: id | Park ID; park_id; Code | park number
      title: name | Park; park_nm; Park Name | park name | values Granite Spires; Painted Basin; Cedar Sound; Thunder Lakes; Salt Flats; Mangrove Keys
      st: state | State; st; Location | state | by in
      hab: category | Landscape; habitat; Terrain | landscape | values Mountain=alpine; Desert; Coast=coastal; Forest; Swamp
      acres: amount 5000..3000000 | Acres; area_ac; Size | size; acreage | high largest | low smallest | units acres
      est: date 1890..2015 | Established; est_dt; Designated | date established | high newest | low oldest | verbs established; designated
      dogs: flag | Dogs Allowed; pets_ok; Pet Friendly | dogs | yes allow dogs | no ban dogs
questions: |
  Cedar Sound visitors in 2019 => n where park.title = 'Cedar Sound' and yr = 2019
  which desert parks allow dogs => from parks title where hab = 'Desert' and dogs = yes
  When was Salt Flats established? => from parks est where title = 'Salt Flats'
  total visits to Utah parks in 2023 => sum(n) where park.st = 'Utah' and yr = 2023
  how many acres are protected => from parks sum(acres)
  avg rescues a year in alpine parks => avg(sar) where park.hab = 'Mountain'
  how many parks had any closure days in 2020 => distinct(park) where shut > 0 and yr = 2020
  tent vs RV nights by landscape => park.hab, sum(tent), sum(rv)
  revenue by state and year => park.st, yr, sum(fees)
  parks per state => from parks st, count
  most visited park last year => park.title, sum(n) where yr = {last year} sort sum(n) desc limit 1
  What was the quietest year at Thunder Lakes? => yr, sum(n) where park.title = 'Thunder Lakes' sort sum(n) asc limit 1
  four largest coastal reserves => from parks * where hab = 'Coast' sort acres desc limit 4
  rank parks on running costs => park.title, sum(cost) sort sum(cost) desc
  visitation trend => yr, sum(n)
  parks designated since 1980 => from parks * where est >= {1980}
  fee income for 2015-2019 per park => park.title, sum(fees) where yr between 2015 and 2019
  visits to parks established before 1920 => sum(n) where park.est < {1920}
  which parks covered their costs from fees in 2024 => park.title where fees >= cost and yr = 2024
  records missing rescue numbers => * where sar blank
  bigger than average parks that aren't forest => from parks * where acres > avg and hab != 'Forest'
  parks averaging over 3M visitors => park.title, avg(n) having avg(n) > 3000000
  states with more than one park => from parks st, count having count > 1
  share of visits by terrain => park.hab, share(sum(n))
  what percent of parks ban dogs => from parks portion(count if dogs = no)
  cost per visitor for each park => park.title, sum(cost) / sum(n)
  all camping nights, tent + rv, per year => yr, sum(tent) + sum(rv)
  busiest park in each year => yr, park.title, sum(n) sort sum(n) desc limit 1 per yr
  Painted Basin annual visitor growth => yr, growth(sum(n)) where park.title = 'Painted Basin'
  line chart of visits by year for each landscape => yr, park.hab, sum(n)
  how many bears live in Granite Spires => none
  miles of trail per park => none
---
workbook: street-counts
tables:
  cnt:
    names: Counts; traffic_counts; Counter Data
    rows: count record/count records; reading/readings
    columns:
      at: datetime 2023..2025 | Hour Starting; count_ts; Date Time | time | high latest
      loc: category | Counter; site_nm; Location | counter; location; street | values River Bridge; College Road; Canal Path; Market Street; Park Gate | by at; on
      dir: category | Direction; dir_cd; Heading | direction | values NB=northbound; SB=southbound; EB=eastbound; WB=westbound
      bike: amount 0..650 | Cyclists; n_bikes; Bicycles | cyclists; bikes | units cyclists
      ped: amount 0..1800 | Pedestrians; n_peds; On Foot | pedestrians; walkers; footfall
      car: amount 0..2200 | Cars; n_cars; Motor Vehicles | cars; motor traffic
      hgv: amount 0..140 | Lorries; n_hgv; Trucks | lorries; trucks
      kph: level blanks 8..68 | Speed; speed_kph; Mean Speed (km/h) | speed | high fastest | low slowest | units km/h; kph
      temp: level -6..34 | Temperature; temp_c; Temp | temperature | high hottest | low coldest | units degrees
      wet: flag | Raining; is_rain; Wet | rain | yes were in the rain | no were dry
      works: flag | Roadworks; has_works; Lane Closed | roadworks | yes had roadworks | no had no roadworks
questions: |
  where have there been roadworks => distinct loc where works = yes
  northbound readings at Park Gate yesterday => * where dir = 'NB' and loc = 'Park Gate' and at = {yesterday}
  How many bikes crossed River Bridge in 2024? => sum(bike) where loc = 'River Bridge' and at = {2024}
  avg speed on College Road with roadworks => avg(kph) where loc = 'College Road' and works = yes
  most pedestrians in one reading => max(ped)
  mean cyclists when its below 5 degrees => avg(bike) where temp < 5
  how many counters => distinct(loc)
  bikes, walkers and cars per location => loc, sum(bike), sum(ped), sum(car)
  does rain put cyclists off? average, wet vs dry => wet, avg(bike)
  trucks by street and direction => loc, dir, sum(hgv)
  when's rush hour for cars => hour(at), sum(car) sort sum(car) desc limit 1
  Which street has the highest footfall at weekends? => loc, sum(ped) where at = {weekends} sort sum(ped) desc limit 1
  top 3 cycling days => day(at), sum(bike) sort sum(bike) desc limit 3
  15 fastest readings => * sort kph desc limit 15
  pedestrians by weekday on Market Street => weekday(at), sum(ped) where loc = 'Market Street'
  lorries since 15 Apr 2025 => sum(hgv) where at >= {15 Apr 2025}
  seasonality of cycling, by month of year => monthOfYear(at), sum(bike)
  how many cars went by last week => sum(car) where at = {last week}
  readings where bikes outnumber cars => * where bike > car
  speed missing though cars > 0 => * where kph blank and car > 0
  east or westbound traffic over 50 km/h, number of readings => count where dir in ('EB', 'WB') and kph > 50
  days with more than 10,000 pedestrians => day(at), sum(ped) having sum(ped) > 10000
  locations with average speeds above 40 => loc, avg(kph) having avg(kph) > 40
  Canal Path's share of all cyclists => portion(sum(bike) if loc = 'Canal Path')
  % of readings over 30 kph by street => loc, portion(count if kph > 30)
  bikes per car at each counter => loc, sum(bike) / sum(car)
  walkers plus cyclists by quarter => quarter(at), sum(ped) + sum(bike)
  peak cycling hour for each location => loc, hour(at), sum(bike) sort sum(bike) desc limit 1 per loc
  has car traffic grown? yearly percent change => year(at), growth(sum(car))
  temperature against cyclists, coloured by rain => temp, bike, wet
  how many e-scooters => none
  accidents on Market Street => none
