workbook: software-deals
tables:
  deals:
    names: Opportunities; crm_opps; Pipeline
    rows: deal/deals; opportunity/opportunities; opp/opps
    columns:
      id: code | Opp ID; opp_id; Deal Ref | deal reference
      acct: company | Account; acct_name; Company | account; company; prospect | by with; for
      rep: person | Owner; opp_owner; Sales Rep | rep; owner; salesperson; AE | by owned by
      stage: category | Stage; stage_nm; Deal Stage | stage | values Discovery; Demo; Proposal; Negotiation; Closed Won=won; Closed Lost=lost | by in; at
      geo: category | Region; geo; Territory | region; territory | values EMEA=Europe; APAC=Asia; NA=North America; LATAM=Latin America | by in
      seg: category | Segment; mkt_seg; Size Band | segment | values SMB=small business; MM=mid-market; ENT=enterprise
      amt: money 2000..480000 | Amount; acv_usd; Deal Size ($) | value; deal size; acv; pipeline | high biggest; largest | low smallest | more worth more than; bigger than
      prob: percent 5..100 | Probability; win_prob; Prob % | probability; likelihood | high likeliest | low least likely
      made: date 2022..2025 | Created; create_dt; Date Opened | creation date | high newest | low oldest | verbs created; opened
      close: date 2023..2027 | Close Date; close_dt; Expected Close | close date | verbs closed; closing
      rival: category blanks | Competitor; main_comp; Up Against | competitor; rival | values Zentro; Blueleaf; Quanta; In-house | by against
      renew: flag | Renewal; is_renewal; Existing Customer | renewal | yes are renewals | no are new business
questions: |
  What stage is OPP-1052 at? => stage where id = 'OPP-1052'
  account, owner, amount for deals in negotiation => acct, rep, amt where stage = 'Negotiation'
  who are we up against in Asia => distinct rival where geo = 'APAC'
  Priya Nair's enterprise opps => * where rep = 'Priya Nair' and seg = 'ENT'
  How much have we won in Europe? => sum(amt) where stage = 'Closed Won' and geo = 'EMEA'
  avg deal size mid-market new business => avg(amt) where seg = 'MM' and renew = no
  how many did we lose to Zentro => count where stage = 'Closed Lost' and rival = 'Zentro'
  how many companies are at the demo stage => distinct(acct) where stage = 'Demo'
  median ACV of renewals => median(amt) where renew = yes
  pipeline by stage => stage, sum(amt)
  For my QBR I need won value by region and segment. => geo, seg, sum(amt) where stage = 'Closed Won'
  per AE, # of opps and avg probability => rep, count, avg(prob)
  lost deals by competitor => rival, count where stage = 'Closed Lost'
  leaderboard of reps by won amount => rep, sum(amt) where stage = 'Closed Won' sort sum(amt) desc
  biggest deal we lost => * where stage = 'Closed Lost' sort amt desc limit 1
  Which territory has the fewest opportunities? => geo, count sort count asc limit 1
  10 oldest proposals => * where stage = 'Proposal' sort made asc limit 10
  top 5 accts by value => acct, sum(amt) sort sum(amt) desc limit 5
  what's closing next quarter => * where close = {next quarter}
  value created each month in 2024 => month(made), sum(amt) where made = {2024}
  Deals in Discovery whose close date is before today => * where stage = 'Discovery' and close < {today}
  won amount by closing quarter => quarter(close), sum(amt) where stage = 'Closed Won'
  how many opps were opened in the last 7 days => count where made = {last 7 days}
  total value of everything not won or lost => sum(amt) where stage not in ('Closed Won', 'Closed Lost')
  100k+ deals with at least 70% probability => * where amt >= 100000 and prob >= 70
  uncontested deals, no competitor listed => * where rival blank
  small business deals that are larger than the average => * where seg = 'SMB' and amt > avg
  either enterprise or over $250k => * where (seg = 'ENT' or amt > 250000)
  Which reps have won more than $1m? => rep, sum(amt) where stage = 'Closed Won' having sum(amt) > 1000000
  accounts with multiple opportunities => acct, count having count > 1
  win rate per salesperson => rep, portion(count if stage = 'Closed Won')
  renewals as a share of total value => portion(sum(amt) if renew = yes)
  regional mix of pipeline, % => geo, share(sum(amt))
  how many days from creation to close on won deals, on average => avg(close - made) where stage = 'Closed Won'
  10% of won value for each owner => rep, sum(amt) * 0.1 where stage = 'Closed Won'
  three largest deals in each region => * sort amt desc limit 3 per geo
  QoQ growth in opps created => quarter(made), growth(count)
  funnel chart of deal count by stage => stage, count
  amount vs probability, colour by segment => amt, prob, seg
  who is furthest behind quota => none
  will we hit our number => none
---
workbook: solar-leads
tables:
  leads:
    names: Leads; inbound_leads; Enquiries
    rows: lead/leads; enquiry/enquiries; prospect/prospects
    columns:
      name: person | Name; lead_nm; Contact | name; contact; homeowner
      tel: phone blanks | Phone; phone_no; Tel | phone; number
      zip: postcode | Zip; zip_cd; Postal Code | zip code; postcode
      town: city | City; city_nm; Town | city; town | values Tucson; Fresno; Reno | by in; from
      src: category | Lead Source; src; How Heard | source | values Door=door knock=canvassing; Web=website; Referral=word of mouth=referred; Radio; Expo=trade show | by from; via
      temp: category | Temperature; lead_temp; Rating | temperature | values Hot; Warm; Cold
      roof: category | Roof Type; roof; Roofing | roof | values Tile=tiled; Shingle; Metal; Flat
      bill: price 60..620 | Monthly Bill; elec_bill; Power Bill ($) | electricity bill; power bill
      score: level 0..100 | Lead Score; score; Fit Score | score | high best; most promising | low weakest | verbs scored
      calls: amount 0..12 | Call Attempts; n_calls; Dials | calls; attempts; dials | verbs called
      got: date 2023..2025 | Received; created_on; Date In | date received | high newest | low oldest | verbs came in; received
      last: date blanks 2023..2025 | Last Contact; last_touch; Contacted | last contact | verbs contacted
      conv: flag | Converted; is_conv; Signed | conversion | yes converted; signed | no did not convert; have not signed
questions: |
  give me names and numbers for hot leads in Reno => name, tel where temp = 'Hot' and town = 'Reno'
  How did Carla Mendes hear about us? => src where name = 'Carla Mendes'
  zip codes where someone has signed => distinct zip where conv = yes
  warm prospects with a tiled roof => * where temp = 'Warm' and roof = 'Tile'
  how many leads came from word of mouth => count where src = 'Referral'
  How many calls have we wasted on cold leads? => sum(calls) where temp = 'Cold'
  typical power bill of people who converted => avg(bill) where conv = yes
  leads cover how many cities => distinct(town)
  top score among radio enquiries => max(score) where src = 'Radio'
  score by source => src, avg(score)
  temperature breakdown for each town => town, temp, count
  conversions by roof type => roof, count where conv = yes
  Fresno against Tucson on median bill => town, median(bill) where town in ('Fresno', 'Tucson')
  Who are the 10 most promising people that haven't signed? => name where conv = no sort score desc limit 10
  which source gives us the most hot leads => src, count where temp = 'Hot' sort count desc limit 1
  who has the highest electricity bill => name sort bill desc limit 1
  trade show leads, best score first => * where src = 'Expo' sort score desc
  bottom two cities by lead volume => town, count sort count asc limit 2
  new enquiries this week => * where got = {this week}
  website leads per month => month(got), count where src = 'Web'
  hot leads last contacted before March 2025 => * where temp = 'Hot' and last < {March 2025}
  How many came in over Q3 2024 and converted? => count where got = {Q3 2024} and conv = yes
  which weekday brings most enquiries => weekday(got), count sort count desc limit 1
  who has never been contacted => name where last blank
  called 5+ times and still not signed => * where calls >= 5 and conv = no
  bill $200-$400, anything but a flat roof => * where bill between 200 and 400 and roof != 'Flat'
  how many leads have a phone number => count where tel not blank
  leads that are hot or scored over 85 => * where (temp = 'Hot' or score > 85)
  towns with at least five conversions => town, count where conv = yes having count >= 5
  sources where the mean score is under 50 => src, avg(score) having avg(score) < 50
  conversion rate by source => src, portion(count if conv = yes)
  what % of door knock leads are cold => portion(count if temp = 'Cold') where src = 'Door'
  average gap in days between received and last contact => avg(last - got)
  name and monthly bill times 12 for hot leads => name, bill * 12 where temp = 'Hot'
  best scoring lead in each city => town, name sort score desc limit 1 per town
  cumulative leads week by week this year => week(got), running(count) where got = {this year}
  doughnut chart of lead sources => src, count
  is score related to the bill? plot them => score, bill
  what's our cost per lead => none
  which way does Carla Mendes's roof face => none
---
workbook: rep-quotas
tables:
  results:
    names: Quota Attainment; rep_year; Sales Performance
    rows: record/records; rep year/rep years
    columns:
      rep: person | Rep; rep_name; Salesperson | rep; salesperson; seller
      fy: year 2018..2025 | Year; FY; fiscal_yr | year; fiscal year
      team: category | Team; sales_team; Pod | team; pod | values Inside=telesales; Field=outside sales; Channel=partner; Key Accounts
      patch: category | Territory; terr; Patch | territory; patch | values Northeast; Southeast; Midwest; West=western | by in
      quota: money 200000..1500000 | Quota; quota_amt; Target ($) | quota; target
      booked: money 90000..1900000 | Bookings; bkgs; Actual ($) | bookings; sales; actuals | high best | low worst | verbs booked; sold; closed
      comm: money 4000..160000 | Commission; comm_paid; Variable Pay | commission | verbs earned
      deals: amount 3..140 | Deals Won; n_won; Wins | deals; wins | units deals
      meets: amount 30..600 | Meetings; mtgs; Meetings Held | meetings
      disc: percent 0.0..28.0 | Avg Discount; disc_pct; Discount % | discount
      club: flag | Winners Club; club_yn; Club | club | yes made club; qualified for club | no missed club
questions: |
  What was Jon Abara's quota in 2023? => quota where rep = 'Jon Abara' and fy = 2023
  who made club last year => rep where club = yes and fy = {last year}
  Midwest telesales records => * where patch = 'Midwest' and team = 'Inside'
  which years do we have data for => distinct fy
  total bookings FY2024 => sum(booked) where fy = 2024
  How many deals did the field team win? => sum(deals) where team = 'Field'
  how many salespeople have worked the West => distinct(rep) where patch = 'West'
  average commision for club qualifiers => avg(comm) where club = yes
  highest discount anyone gave in Channel => max(disc) where team = 'Channel'
  quota v bookings by territory => patch, sum(quota), sum(booked)
  discount by pod => team, avg(disc)
  meetings per team per year => team, fy, sum(meets)
  headcount of distinct reps each year => fy, distinct(rep)
  Who has sold the most of all time? => rep, sum(booked) sort sum(booked) desc limit 1
  our weakest year for wins => fy, sum(deals) sort sum(deals) asc limit 1
  top 3 earners of commission since 2022 => rep, sum(comm) where fy >= 2022 sort sum(comm) desc limit 3
  patches ordered by average discount, heaviest first => patch, avg(disc) sort avg(disc) desc
  show the record with the most meetings => * sort meets desc limit 1
  bookings trend => fy, sum(booked)
  commission paid from 2020 to 2022 => sum(comm) where fy between 2020 and 2022
  this year's target for Key Accounts => sum(quota) where fy = {this year} and team = 'Key Accounts'
  compare wins in 2021 and 2024 => fy, sum(deals) where fy in (2021, 2024)
  avg meetings pre-2020 => avg(meets) where fy < 2020
  Who missed quota in 2024? => rep where booked < quota and fy = 2024
  beat target but didn't make club => * where booked > quota and club = no
  records with a discount above the average, excluding Channel => * where disc > avg and team != 'Channel'
  fewer than 10 deals yet more than 1M booked => * where deals < 10 and booked > 1000000
  reps who made club at least twice => rep, count where club = yes having count >= 2
  years when total bookings passed 20 million => fy, sum(booked) having sum(booked) > 20000000
  what percentage hit quota, by year => fy, portion(count if booked >= quota)
  team contribution to 2025 bookings in percent => team, share(sum(booked)) where fy = 2025
  attainment, bookings over quota, for each territory => patch, sum(booked) / sum(quota)
  meetings per win by team => team, sum(meets) / sum(deals)
  top seller each year => fy, rep, sum(booked) sort sum(booked) desc limit 1 per fy
  By what percent did Southeast bookings grow each year? => fy, growth(sum(booked)) where patch = 'Southeast'
  meetings against bookings scatter plot => meets, booked
  multi-line chart of wins by year for each team => fy, team, sum(deals)
  what's Jon Abara's base salary => none
  bookings by month => none
---
workbook: machinery-quotes
tables:
  quotes:
    names: Quotes; quote_hdr; Quotations
    rows: quote/quotes; quotation/quotations; bid/bids
    columns:
      no: code | Quote No; qt_num; Ref | quote number
      client: link clients | Customer ID; cust_id; Customer | customer; client
      author: link staff | Prepared By; author_id; Estimator ID | estimator; author
      approver: link staff | Approved By; approver_id; Approver ID | approver
      kit: category | Equipment; prod_line; Machine | equipment; machine; product line | values Forklift; Conveyor; Palletiser; Crane=hoist | by for
      list: money 8000..300000 | List Value; list_amt; Gross | list value
      net: money 6000..280000 | Quoted Price; net_amt; Net (€) | value; quoted price | high biggest | low smallest | verbs quoted
      state: category | Status; qt_stat; Outcome | status | values Draft; Sent=out with the customer; Accepted=won; Declined=rejected=turned down; Expired=lapsed
      date: date 2022..2025 | Quote Date; qt_dt; Issued | date | high latest | low oldest | verbs issued; raised
      rev: grade 1..5 | Revision; rev_no; Version | revision; version
      fit: flag | Installation; incl_install; Install Included | installation | yes include installation | no are supply only
  clients:
    names: Customers; cust_master; Accounts
    rows: customer/customers; client/clients
    columns:
      id: id | Customer ID; cust_id; Account No | customer number
      name: company | Customer Name; cust_nm; Company | customer; company; client
      trade: category | Industry; sector; Vertical | industry; sector | values Food; Automotive=car makers; Logistics=warehousing; Pharma=pharmaceutical
      land: country | Country; ctry; Based In | country | values Poland=Polish; Austria=Austrian; Italy=Italian | by in
      heads: amount 15..9000 | Employees; emp_cnt; Headcount | employees; headcount | high largest | low smallest | units employees
  staff:
    names: Staff; sales_staff; Team
    rows: staff member/staff members; colleague/colleagues
    columns:
      id: id | Staff ID; emp_id; ID | staff number
      name: person | Name; emp_nm; Full Name | name
      office: city | Office; office_loc; Base | office | values Graz; Turin
      hired: date 2008..2024 | Hired; hire_dt; Start Date | hire date | high newest | low longest serving | verbs hired
questions: |
  Who approved QT-1014? => approver.name where no = 'QT-1014'
  quotes prepared by Marta Kowal => * where author.name = 'Marta Kowal'
  Polish customers in pharma => from clients * where land = 'Poland' and trade = 'Pharma'
  for lapsed quotes list the company, estimator and value => client.name, author.name, net where state = 'Expired'
  value of accepted forklift quotes => sum(net) where state = 'Accepted' and kit = 'Forklift'
  How many quotes has Felix Brandt signed off as approver? => count where approver.name = 'Felix Brandt'
  how many staff are based in Graz => from staff count where office = 'Graz'
  average quoted price to Italian clients => avg(net) where client.land = 'Italy'
  how many customers have we quoted a crane => distinct(client) where kit = 'Crane'
  quoted value by industry => client.trade, sum(net)
  number of quotes per approver => approver.name, count
  value by estimator's office and status => author.office, state, sum(net)
  customers per country => from clients land, count
  which estimator has won the most quotes => author.name, count where state = 'Accepted' sort count desc limit 1
  Our largest customer by headcount? => from clients name sort heads desc limit 1
  five biggest bids still in draft => * where state = 'Draft' sort net desc limit 5
  which company has turned us down most => client.name, count where state = 'Declined' sort count desc limit 1
  staff by hire date, newest first => from staff * sort hired desc
  quotes raised last month for the food sector => * where date = {last month} and client.trade = 'Food'
  annual value of conveyor quotes => year(date), sum(net) where kit = 'Conveyor'
  who was hired before 2015 => from staff name where hired < {2015}
  When did we last quote an Austrian firm? => max(date) where client.land = 'Austria'
  count issued in Q1 => count where date = {Q1}
  supply only quotes on revision 3 or later => * where fit = no and rev >= 3
  any quoted above list value => * where net > list
  quotes to firms with under 100 employees, not automotive => * where client.heads < 100 and client.trade != 'Automotive'
  company names containing Group => from clients name where name contains 'Group'
  clients quoted more than €500k in total => client.name, sum(net) having sum(net) > 500000
  approvers with fewer than 5 quotes => approver.name, count having count < 5
  acceptance rate by sector => client.trade, portion(count if state = 'Accepted')
  how much of the quoted value includes installation, as a percentage => portion(sum(net) if fit = yes)
  list minus net, summed for each estimator => author.name, sum(list - net)
  ratio of quoted price to list value per machine => kit, sum(net) / sum(list)
  most quoted equipment in each country => client.land, kit, count sort count desc limit 1 per client.land
  running total of accepted value by quarter => quarter(date), running(sum(net)) where state = 'Accepted'
  stacked columns, quotes by industry and outcome => client.trade, state, count
  what's the lead time on a palletiser => none
  why was QT-1030 rejected => none
---
workbook: car-dealership
tables:
  sales:
    names: Vehicle Sales; deal_log; Sold Units
    rows: sale/sales; car/cars; deal/deals
    columns:
      stock: code | Stock No; stk_num; Unit | stock number
      make: category | Make; mk; Brand | make; brand | values Toyota; Ford; Kia; Volvo; Skoda
      body: category | Body; body_sty; Body Style | body style | values SUV=4x4; Hatch=hatchback; Saloon=sedan; Estate=wagon; Van
      fuel: category | Fuel; fuel_typ; Powertrain | fuel | values EV=electric; Petrol=gasoline; Diesel; Hybrid
      my: year 2012..2025 | Model Year; mdl_yr; Reg Year | model year | high newest | low oldest
      miles: level 5..130000 | Mileage; odo; Miles | mileage | units miles
      price: money 3500..62000 | Sale Price; sold_amt; Sold For (£) | price; revenue; turnover | high dearest; most expensive | low cheapest | verbs sold for; fetched
      gp: money 100..6500 | Gross Profit; gp; Margin (£) | profit; gross | high most profitable | low least profitable | verbs made
      exec: person | Sales Exec; sls_person; Sold By | salesperson; exec | by sold by
      inn: date 2022..2025 | Date In; stock_in_dt; Arrived | arrival date | verbs arrived; stocked
      out: date 2022..2025 | Date Sold; sold_dt; Sale Date | sale date | high latest | low first | verbs sold
      px: flag | Part Exchange; trade_in; PX | part exchange; trade-in | yes had a trade-in; involved a part exchange | no had no trade-in
      fin: category blanks | Finance; fin_prod; Finance Type | finance | values PCP; HP=hire purchase; Lease=leased | by on
questions: |
  what did STK-1077 sell for and who sold it => price, exec where stock = 'STK-1077'
  electric Volvos we've sold => * where fuel = 'EV' and make = 'Volvo'
  Which brands have we sold vans from? => distinct make where body = 'Van'
  make, mileage, price of leased cars => make, miles, price where fin = 'Lease'
  how many diesel wagons went out => count where fuel = 'Diesel' and body = 'Estate'
  What does a Kia fetch on average? => avg(price) where make = 'Kia'
  total gross on deals with a trade-in => sum(gp) where px = yes
  highest mileage we've ever sold => max(miles)
  number of execs who sold a hybrid => distinct(exec) where fuel = 'Hybrid'
  profit by make => make, sum(gp)
  mileage by model year => my, avg(miles)
  cars sold, turnover and average GP per salesperson => exec, count, sum(price), avg(gp)
  avg price for each body style and fuel => body, fuel, avg(price)
  Who sold the most cars last month? => exec, count where out = {last month} sort count desc limit 1
  least profitable 5 deals => * sort gp asc limit 5
  which body style makes most per car on average => body, avg(gp) sort avg(gp) desc limit 1
  dearest Ford hatchback => * where make = 'Ford' and body = 'Hatch' sort price desc limit 1
  Toyotas by mileage ascending => * where make = 'Toyota' sort miles asc
  EVs sold per quarter => quarter(out), count where fuel = 'EV'
  cars that arrived in 2023 and sold in 2024 => * where inn = {2023} and out = {2024}
  September turnover each year => year(out), sum(price) where out = {September}
  profit ytd => sum(gp) where out = {ytd}
  average price of 2020 or newer models => avg(price) where my >= 2020
  how many sales had no finance => count where fin blank
  under 30k miles and under £15,000 => * where miles < 30000 and price < 15000
  non-petrol SUVs with better than average profit => * where fuel != 'Petrol' and body = 'SUV' and gp > avg
  revenue on PCP or hire purchase => sum(price) where fin in ('PCP', 'HP')
  makes that we sold over 40 of => make, count having count > 40
  execs averaging less than 3000 gross => exec, avg(gp) having avg(gp) < 3000
  part exchange rate by exec => exec, portion(count if px = yes)
  fuel mix of 2024 sales in % => fuel, share(count) where out = {2024}
  How long does each make sit in stock before it sells? => make, avg(out - inn)
  profit as a fraction of revenue by fuel => fuel, sum(gp) / sum(price)
  every salesperson's most profitable deal => * sort gp desc limit 1 per exec
  change in units sold from year to year => year(out), change(count)
  price versus mileage coloured by fuel => price, miles, fuel
  bar chart of sales count by brand, tallest first => make, count sort count desc
  what colour sells fastest => none
  how many Teslas did we sell => count where make = missing 'Tesla'
