workbook: saas-accounts
tables:
  subs:
    names: Subscriptions; subs_snapshot; Customer Accounts
    rows: subscription/subscriptions; account/accounts; customer/customers
    columns:
      id: code | Subscription ID; sub_id; Account Ref | subscription id
      org: company | Company; org_name; Customer | company; name
      plan: category | Plan; plan_cd; Tier | plan; tier; package | values Free; Starter=basic; Team; Business=pro; Enterprise | by on
      cycle: category | Billing Cycle; bill_int; Term | billing cycle | values M=monthly; Y=annual=yearly
      land: country | Country; ctry; HQ Country | country | values Finland=Finnish; Canada=Canadian; Germany=German | by in; from
      mrr: money 0..9000 | MRR; mrr_usd; Monthly Revenue | mrr; recurring revenue; revenue | high biggest; highest paying | low smallest | verbs paying; paid
      seats: amount 1..400 | Seats; lic_cnt; Licences | seats; licences | units seats
      users: amount 0..380 | Active Users; mau; Users (30d) | active users; users
      health: level 0..100 | Health Score; health; Health | health score | high healthiest | low least healthy
      csm: person blanks | CSM; success_mgr; Account Manager | account manager; csm | by managed by
      start: date 2020..2025 | Start Date; signup_dt; Subscribed | signup date | high newest | low oldest | verbs signed up; subscribed; started
      end: date blanks 2021..2025 | Cancelled On; churn_dt; Cancellation Date | cancellation date; churn date | verbs cancelled; churned; left
      sso: flag | SSO; sso_enabled; Single Sign-On | sso | yes use SSO; have single sign-on | no do not use SSO
questions: |
  what plan is Nordvik Labs on => plan where org = 'Nordvik Labs'
  Finnish enterprise accounts => * where land = 'Finland' and plan = 'Enterprise'
  company, seats, MRR for yearly subs => org, seats, mrr where cycle = 'Y'
  Which countries have customers on Free? => distinct land where plan = 'Free'
  current MRR, excluding anyone with a cancellation date => sum(mrr) where end blank
  how many licences have we sold in Canada => sum(seats) where land = 'Canada'
  how many customers use SSO => count where sso = yes
  median seats on Team => median(seats) where plan = 'Team'
  avg revenue per account for monthly billing => avg(mrr) where cycle = 'M'
  MRR by tier => plan, sum(mrr)
  health by CSM => csm, avg(health)
  accounts per plan and billing cycle => plan, cycle, count
  seats and active users by country => land, sum(seats), sum(users)
  Our ten highest paying customers => * sort mrr desc limit 10
  which plan has the most cancellations => plan, count where end not blank sort count desc limit 1
  5 least healthy Business accounts => * where plan = 'Business' sort health asc limit 5
  account managers ranked by recurring revenue => csm, sum(mrr) sort sum(mrr) desc
  what's the largest seat count => max(seats)
  signups per month => month(start), count
  How much MRR churned last quarter? => sum(mrr) where end = {last quarter}
  of those who signed up in 2022, how many left in 2023 => count where start = {2022} and end = {2023}
  cancellations by year and plan => year(end), plan, count
  new German accounts in the past 45 days => * where land = 'Germany' and start = {past 45 days}
  Who has more active users than seats? => org where users > seats
  health below 40 and MRR above 2k => * where health < 40 and mrr > 2000
  non-free accounts with no CSM => * where plan != 'Free' and csm blank
  zero users or health under 10 => * where (users = 0 or health < 10)
  countries with at least 10 subscriptions => land, count having count >= 10
  CSMs whose average health is below 50 => csm, avg(health) having avg(health) < 50
  churn rate by plan => plan, portion(count if end not blank)
  how much of MRR is on annual contracts, percent => portion(sum(mrr) if cycle = 'Y')
  ARR, so MRR times 12 => sum(mrr) * 12
  revenue per seat by tier => plan, sum(mrr) / sum(seats)
  how many days do customers last before cancelling on average => avg(end - start)
  cumulative signups by quarter => quarter(start), running(count)
  biggest account in each country => * sort mrr desc limit 1 per land
  seats vs mrr scatter coloured by plan => seats, mrr, plan
  distribution of health scores => health
  why do Starter customers churn => none
  which features get used most => none
---
workbook: meal-kit-boxes
tables:
  boxes:
    names: Boxes; shipments; Box Deliveries
    rows: box/boxes; delivery/deliveries
    columns:
      id: id | Box ID; box_id; Shipment No | box number
      sub: link people | Subscriber ID; sub_id; Customer | subscriber
      date: date 2023..2025 | Delivery Date; dlv_dt; Week Of | delivery date | high latest | low first | verbs delivered
      state: category | Status; box_stat; Outcome | status | values Delivered=arrived; Skipped=paused; Lost=went missing; Damaged
      charge: money 0.00..110.00 | Charged; chg_amt; Box Price | revenue; charge | verbs paid; charged
      extras: money 0.00..35.00 | Add-ons; addon_amt; Extras | add-ons; extras
      credit: money 0.00..40.00 | Credit Given; credit_amt; Goodwill | credits; goodwill
      stars: grade blanks 1..5 | Rating; box_rating; Stars | rating | units stars | verbs rated
  people:
    names: Subscribers; subs; Customers
    rows: subscriber/subscribers; customer/customers
    columns:
      id: id | Subscriber ID; sub_id; ID | subscriber number
      name: person | Name; cust_nm; Subscriber | subscriber; name
      plan: link plans | Plan ID; plan_id; Plan | plan
      state: state | State; st; Region | state | values Vermont; Utah; Florida | by in
      via: category | Acquired Via; acq_chnl; Signup Source | signup source; channel | values Podcast; Friend=referral; Flyer; Search
      joined: date 2021..2025 | Joined; signup_dt; Since | signup date | high newest | verbs joined; signed up
      live: flag | Active; is_active; Still Subscribed | active | yes are active; still subscribe | no have quit; are inactive
  plans:
    names: Plans; plan_ref; Price List
    rows: plan/plans
    columns:
      id: id | Plan ID; plan_id; ID | plan number
      name: name | Plan Name; plan_nm; Plan | plan | values Family Feast; Duo Classic; Green Table; Quick Solo; Protein Plus
      diet: category | Diet; diet_typ; Menu | diet | values Omnivore=meat; Vegan=plant-based; Pescatarian=fish
      price: price 35..110 | Weekly Price; wk_price; Price | weekly price | high most expensive | low cheapest
      meals: grade 2..6 | Meals; meals_wk; Recipes per Week | meals | units meals
questions: |
  Which plan is Cora Lind on? => from people plan.name where name = 'Cora Lind'
  how much is Green Table a week => from plans price where name = 'Green Table'
  names and dates for boxes that went missing => sub.name, date where state = 'Lost'
  active referral subscribers in Utah => from people * where live = yes and via = 'Friend' and state = 'Utah'
  how many customers are on a plant-based plan => from people count where plan.diet = 'Vegan'
  Family Feast revenue => sum(charge) where sub.plan.name = 'Family Feast'
  average rating from Florida => avg(stars) where sub.state = 'Florida'
  goodwill paid out for damaged boxes => sum(credit) where state = 'Damaged'
  how many subscribers have ever skipped => distinct(sub) where state = 'Skipped'
  subscribers per plan => from people plan.name, count
  add-on sales by diet => sub.plan.diet, sum(extras)
  boxes by signup source and status => sub.via, state, count
  avg weekly price by number of meals => from plans meals, avg(price)
  cheapest plan => from plans name sort price asc limit 1
  Who skips the most? => sub.name, count where state = 'Skipped' sort count desc limit 1
  which plan is rated best => sub.plan.name, avg(stars) sort avg(stars) desc limit 1
  top 4 states by revenue => sub.state, sum(charge) sort sum(charge) desc limit 4
  20 newest customers => from people * sort joined desc limit 20
  podcast signups by month => from people month(joined), count where via = 'Podcast'
  boxes lost in the last 8 weeks => count where state = 'Lost' and date = {last 8 weeks}
  2025 revenue from people who joined in 2022 => sum(charge) where date = {2025} and sub.joined = {2022}
  weekly deliveries in Vermont => week(date), count where sub.state = 'Vermont'
  boxes where the credit exceeded the charge => * where credit > charge
  unrated boxes that arrived => * where stars blank and state = 'Delivered'
  plans with 4 or more meals under $80 => from plans * where meals >= 4 and price < 80
  subscribers with over $50 in credits => sub.name, sum(credit) having sum(credit) > 50
  states with fewer than 3 active customers => from people state, count where live = yes having count < 3
  what percent still subscribe, by channel => from people via, portion(count if live = yes)
  skip rate per plan => sub.plan.name, portion(count if state = 'Skipped')
  price per meal for each plan => from plans name, price / meals
  charges plus extras by quarter => quarter(date), sum(charge + extras)
  monthly growth in boxes => month(date), growth(count)
  most popular plan in each state by subscribers => from people state, plan.name, count sort count desc limit 1 per state
  pie of customers by diet => from people plan.diet, count
  which recipe is the favourite => none
  who has a nut allergy => none
---
workbook: magazine-circulation
tables:
  readers:
    names: Subscribers; circ_file; Mailing List
    rows: subscriber/subscribers; reader/readers
    columns:
      no: id | Subscriber No; sub_no; URN | subscriber number
      name: person | Name; full_name; Reader | name; reader
      addr: address | Address; addr_1; Street | address
      pc: postcode | Postcode; pcode; Post Code | postcode
      title: category | Title; pub_cd; Magazine | magazine; title | values Coast Walker; Home Baker; Model Rail; Garden Year | by to
      fmt: category | Format; fmt; Edition | format; edition | values Print=paper; Digital=online; Bundle=print and digital
      rate: category | Rate; rate_cd; Price Band | rate type | values Full=full price; Student; Senior=pensioner; Gift; Trial
      fee: money 12.00..96.00 | Annual Fee; sub_price; Paid (£) | fee; revenue; income | verbs paid; pays
      years: level 0..32 | Years Subscribed; tenure; Tenure | tenure | high most loyal; longest standing | units years
      left: amount 0..12 | Issues Remaining; iss_left; Issues Left | issues remaining | units issues
      born: year 1935..2006 | Birth Year; yob; Born | birth year | high youngest | low oldest | verbs born
      renew: date 2025..2027 | Renewal Date; expiry_dt; Renews | renewal date | verbs renews; renewing; expiring
      auto: flag | Auto Renew; auto_ren; Direct Debit | auto renewal | yes renew automatically; are on auto renew | no renew manually
questions: |
  address and postcode for Edith Marsh => addr, pc where name = 'Edith Marsh'
  how many issues does subscriber 1027 have left => left where no = 1027
  pensioners who take Model Rail on paper => * where rate = 'Senior' and title = 'Model Rail' and fmt = 'Print'
  what magazines do we publish => distinct title
  Home Baker circulation, how many readers => count where title = 'Home Baker'
  income from gift subs => sum(fee) where rate = 'Gift'
  How long has the average online reader been with us? => avg(years) where fmt = 'Digital'
  how many issues do we still owe in total => sum(left)
  number of distinct postcodes => distinct(pc)
  readers by title and edition => title, fmt, count
  tenure by price band => rate, avg(years)
  income and average fee per magazine => title, sum(fee), avg(fee)
  Who is our most loyal reader? => name sort years desc limit 1
  oldest five Garden Year subscribers => name where title = 'Garden Year' sort born asc limit 5
  which title has the fewest students => title, count where rate = 'Student' sort count asc limit 1
  trial readers in name order => * where rate = 'Trial' sort name asc
  Who's up for renewal next month and not on auto renew? => name where renew = {next month} and auto = no
  fees renewing per quarter => quarter(renew), sum(fee)
  how many were born from 1950 to 1959 => count where born between 1950 and 1959
  subscriptions expiring by 31 March 2026 => * where renew <= {31 March 2026}
  born after 1990 and on print => * where born > 1990 and fmt = 'Print'
  2 issues or fewer left, renewing manually => * where left <= 2 and auto = no
  addresses containing Road => name, addr where addr contains 'Road'
  how many aren't paying full price => count where rate != 'Full'
  Coast Walker readers paying less than average => * where title = 'Coast Walker' and fee < avg
  titles with more than 50 digital subscribers => title, count where fmt = 'Digital' having count > 50
  auto renew percentage by magazine => title, portion(count if auto = yes)
  format share of revenue => fmt, share(sum(fee))
  lifetime value as fee times years, top 10 names => name, fee * years sort fee * years desc limit 10
  longest standing reader of each title => title, name sort years desc limit 1 per title
  histogram of tenure => years
  columns of renewals per month => month(renew), count
  which articles do people read => none
  readers of Chess Monthly => * where title = missing 'Chess Monthly'
---
workbook: app-revenue-daily
tables:
  days:
    names: Daily Metrics; kpi_daily; App Store Report
    rows: day/days; record/records
    columns:
      date: date 2023..2025 | Date; ds; Report Date | date; day | high latest | low earliest
      store: category | Store; platform; App Store | store; platform | values iOS=Apple=iPhone; Android=Google Play; Web
      geo: category | Region; geo; Market | region; market | values Americas; Europe=European; Asia=Asian; Oceania | by in
      inst: amount 20..6000 | Installs; installs; Downloads | installs; downloads | verbs installed; downloaded
      trials: amount 2..700 | Trials Started; trial_starts; Trials | trials
      new: amount 0..260 | New Subscribers; new_subs; Gross Adds | new subscribers; signups | verbs subscribed; gained
      lost: amount 0..220 | Cancellations; cancels; Churned | cancellations; churn | verbs cancelled; lost
      rev: money 80.00..14000.00 | Proceeds; net_rev; Revenue ($) | revenue; proceeds | high best | low worst | verbs earned; made
      refund: money 0.00..600.00 | Refunds; refund_usd; Refunded | refunds | verbs refunded
      rating: level 3.2..5.0 | Avg Rating; store_rating; Rating | rating
      feat: flag | Featured; is_featured; Store Feature | featuring | yes were featured | no were not featured
questions: |
  yesterday's numbers => * where date = {yesterday}
  dates we were featured on Apple => distinct date where feat = yes and store = 'iOS'
  installs and trials for Android in Asia on 2024-08-15 => inst, trials where store = 'Android' and geo = 'Asia' and date = {2024-08-15}
  how many downloads all time => sum(inst)
  How many people cancelled in Europe last month? => sum(lost) where geo = 'Europe' and date = {last month}
  avg rating on google play => avg(rating) where store = 'Android'
  peak installs while featured => max(inst) where feat = yes
  web proceeds and refunds => sum(rev), sum(refund) where store = 'Web'
  revenue by platform => store, sum(rev)
  installs, trials, new subs by region => geo, sum(inst), sum(trials), sum(new)
  rating per store per market => store, geo, avg(rating)
  mean downloads when featured vs not => feat, avg(inst)
  Which week did we gain the most subscribers? => week(date), sum(new) sort sum(new) desc limit 1
  market with the highest refunds => geo, sum(refund) sort sum(refund) desc limit 1
  5 records with most churn => * sort lost desc limit 5
  worst three months for trials => month(date), sum(trials) sort sum(trials) asc limit 3
  revenue trend => month(date), sum(rev)
  trials L30D, I mean the last 30 days => sum(trials) where date = {last 30 days}
  avg installs on weekdays => avg(inst) where date = {weekdays}
  January signups for each year => year(date), sum(new) where date = {January}
  iPhone revenue from Q2 2024 to Q4 2024 => sum(rev) where store = 'iOS' and date between {Q2 2024} and {Q4 2024}
  records where cancellations outnumbered new subscribers => * where lost > new
  rating under 3.5 or refunds over 500 => * where (rating < 3.5 or refund > 500)
  downloads outside the Americas => sum(inst) where geo != 'Americas'
  months with 1,000+ cancellations => month(date), sum(lost) having sum(lost) >= 1000
  platforms rated above 4.2 on average => store, avg(rating) having avg(rating) > 4.2
  Apple's share of revenue each year => year(date), portion(sum(rev) if store = 'iOS')
  installs by region as % of total => geo, share(sum(inst))
  net adds per month, new minus cancellations => month(date), sum(new - lost)
  trials per install by store => store, sum(trials) / sum(inst)
  WoW revenue growth => week(date), growth(sum(rev))
  total downloads to date, running, by month => month(date), running(sum(inst))
  draw new subscribers and cancellations by quarter => quarter(date), sum(new), sum(lost)
  how often does the app crash => none
  predict next month's installs => none
---
workbook: storage-unit-rentals
tables:
  units:
    names: Units; rent_roll; Storage Units
    rows: unit/units; locker/lockers
    columns:
      no: code | Unit; unit_no; Unit Number | unit number
      site: category | Facility; site_nm; Location | facility; site | values Eastgate; Ring Road; Harbour; Millbrook | by at
      size: category | Size; size_cd; Unit Type | size | values S=small; M=medium; L=large; XL=extra large
      floor: grade 0..4 | Floor; flr; Level | floor
      sqft: amount 15..300 | Sq Ft; area_sqft; Area | area; square footage | high biggest | low smallest | more bigger than | units sq ft; square feet
      who: person blanks | Tenant; cust_nm; Rented By | tenant; renter | by rented by
      rent: money 25..420 | Monthly Rent; cur_rate; Rent ($) | rent | high most expensive | low cheapest | verbs pays
      street: price 30..450 | Street Rate; std_rate; List Rate | street rate; list rate
      owed: money 0..1200 | Past Due; arrears; Overdue ($) | arrears; past due | verbs owes; owed
      since: date blanks 2018..2025 | Move In; move_in_dt; Rented Since | move-in date | high newest | low earliest | verbs moved in
      cc: flag | Climate Controlled; climate_yn; Heated | climate control | yes are climate controlled; are heated | no are unheated
      use: category blanks | Use; cust_type; Customer Type | use | values Personal=household; Business=commercial; Student
questions: |
  who rents U-1018 => who where no = 'U-1018'
  what does Gil Navarro pay and owe => rent, owed where who = 'Gil Navarro'
  large heated units at Harbour => * where size = 'L' and cc = yes and site = 'Harbour'
  sizes available on floor 2 => distinct size where floor = 2
  How many units have no tenant? => count where who blank
  total square footage at Ring Road => sum(sqft) where site = 'Ring Road'
  avg rent for a small locker => avg(rent) where size = 'S'
  how much are commercial customers behind by => sum(owed) where use = 'Business'
  how many renters do we have at Eastgate => distinct(who) where site = 'Eastgate'
  rent roll by facility => site, sum(rent)
  street rate by size => size, avg(street)
  unit count by site and floor => site, floor, count
  climate controlled or not, average rent and area => cc, avg(rent), avg(sqft)
  who owes the most in total => who, sum(owed) sort sum(owed) desc limit 1
  three cheapest units bigger than 100 sq ft => * where sqft > 100 sort rent asc limit 3
  which facility has the most empty units, with no tenant => site, count where who blank sort count desc limit 1
  Millbrook units from biggest to smallest => * where site = 'Millbrook' sort sqft desc
  move-ins by month this year => month(since), count where since = {this year}
  tenants who moved in before 2020 => who where since < {2020}
  in which calendar month do students move in most => monthOfYear(since), count where use = 'Student' sort count desc limit 1
  average rent of those who moved in last year => avg(rent) where since = {last year}
  units paying below street rate => * where rent < street
  medium or large, 50 to 150 square feet => * where size in ('M', 'L') and sqft between 50 and 150
  how many have any arrears => count where owed > 0
  tenants with more than one unit => who, count having count > 1
  sites with arrears above $10,000 => site, sum(owed) having sum(owed) > 10000
  percent of units with a tenant, by facility => site, portion(count if who not blank)
  what share of floor area is heated => portion(sum(sqft) if cc = yes)
  rent per square foot by size => size, sum(rent) / sum(sqft)
  total gap between street rate and rent => sum(street - rent)
  the 2 units with the highest arrears at each site => * sort owed desc limit 2 per site
  area vs rent, coloured by facility => sqft, rent, site
  what's the gate code => none
  what is stored in U-1018 => none
