workbook: help-desk-export
tables:
  tickets:
    names: tickets; Ticket; Cases
    rows: ticket/tickets; case/cases
    columns:
      id: id | id; Ticket ID | ticket id; ticket number
      title: name | title; Title | title | values Login Loop; Export Fails; Wrong Tax Rate; Slow Search; Lost Draft
      req: link contacts | raised_by; Requester ID | requester; contact
      ag: link agents | assigned_to; Assignee ID | assignee; agent
      prod: link products | product_id; Product ID | product
      dt: date 2023..2025 | created_at; Created | created date | high newest | low oldest | verbs created; raised
      st: category | status; Status | status | values Open; Pending; Solved
      pri: category | priority; Priority | priority | values Low; Normal; Urgent
  events:
    names: ticket_events; Event; Activity
    rows: event/events; update/updates
    columns:
      id: id | id; Event ID | event id
      tk: link tickets | ticket_id; Ticket ID | ticket
      kind: category | type; Type | type | values Reply=replies; Note=notes; Escalation=escalations
      dt: date 2023..2025 | event_date; Logged | event date | high latest | verbs logged
      cost: money 1..120 | cost; Cost | cost
  contacts:
    names: contacts; Contact; Users
    rows: contact/contacts; user/users
    columns:
      id: id | id; Contact ID | contact id
      fn: firstname | first_name; First Name | first name | values Dana; Piotr
      ln: lastname | last_name; Last Name | last name | values Wexler; Zajac
      acct: link accounts | account_id; Works For | account
      city: city | city; City | city | values Austin; Gdansk
      email: email | email; Email | email
      phone: phone blanks | phone; Phone | phone
  accounts:
    names: accounts; Account; Companies
    rows: account/accounts; company/companies
    columns:
      id: id | id; Account ID | account id
      name: company | name; Name | name | values Corvid Labs; Plinth Retail
      city: city | city; City | city | values Austin; Dublin
      ctry: country | country; Country | country | values Ireland=Irish; Canada=Canadian
      st: category | status; Status | status | values Trial; Paying; Churned
      seats: amount 3..900 | seats; Seats | seats | units seats
  agents:
    names: agents; Agent; Support Staff
    rows: agent/agents
    columns:
      id: id | id; Agent ID | agent id
      fn: firstname | first_name; First Name | first name | values Mei; Carlos
      ln: lastname | last_name; Last Name | last name | values Tan; Ibarra
      ctry: country | country; Country | country | values Ireland=Irish; Mexico
      email: email | email; Email | email
      tier: grade 1..3 | tier; Tier | tier
      hired: date 2016..2025 | hired_on; Hire Date | hire date | verbs hired
  products:
    names: products; Product; Apps
    rows: product/products; app/apps
    columns:
      id: id | id; Product ID | product id
      name: name | name; Name | name | values Ledgerly; Formwise; Shiftboard; Mailroom
      price: price 5..300 | price; Price | price | high most expensive | low cheapest
      st: category | status; Status | status | values Beta; Live; Sunset
      yr: year 2012..2025 | launch_year; Launched | launch year | verbs launched
questions: |
  accounts by status => from accounts st, count
  tickets by status => st, count
  Show the status and the number of products. => from products st, count
  What are the names and seats of the paying accounts, ordered by seats descending? => from accounts name, seats where st = 'Paying' sort seats desc
  What are the names and prices of the apps launched since 2020? => from products name, price where yr >= 2020
  How many users are in Austin? => from contacts count where city = 'Austin'
  How many companies are in Austin? => from accounts count where city = 'Austin'
  how many agents are in Ireland => from agents count where ctry = 'Ireland'
  Find the average, minimum and maximum cost of an event. => from events avg(cost), min(cost), max(cost)
  Who was hired first? => from agents fn, ln sort hired asc limit 1
  Who is in tier 3? => from agents fn, ln where tier = 3
  Which contacts have no phone? Show first and last name. => from contacts fn, ln where phone blank
  What's Mei Tan's email? She's an agent. => from agents email where fn = 'Mei' and ln = 'Tan'
  email for the user Piotr Zajac => from contacts email where fn = 'Piotr' and ln = 'Zajac'
  events per type => from events kind, count
  escalations logged last week => from events * where kind = 'Escalation' and dt = {last week}
  title of the oldest open ticket => title where st = 'Open' sort dt asc limit 1
  Which product is the cheapest? => from products name sort price asc limit 1
  Show the country and total seats of accounts in each country. => from accounts ctry, sum(seats)
  Show the tier and the number of agents in each tier. => from agents tier, count
  List the distinct cities of our contacts. => from contacts distinct city
  cases created per month this year => month(dt), count where dt = {this year}
  updates per month this year => from events month(dt), count where dt = {this year}
  What share of accounts have churned? => from accounts portion(count if st = 'Churned')
  Return the ids and titles of urgent tickets that are not solved. => id, title where pri = 'Urgent' and st != 'Solved'
  What is the average price of live products? => from products avg(price) where st = 'Live'
  Count the contacts. => from contacts count
  status of Formwise => from products st where name = 'Formwise'
  status of Corvid Labs => from accounts st where name = 'Corvid Labs'
  Which country has the most agents? => from agents ctry, count sort count desc limit 1
  List all events for ticket 730 in date order. => from events * where tk = 730 sort dt asc
  Find the names of companies with more seats than average. => from accounts name where seats > avg
  List the last names and phones of users in Gdansk, ordered by last name. => from contacts ln, phone where city = 'Gdansk' sort ln asc
  product names A to Z => from products name sort name asc
  emails of agents hired in 2024 => from agents email where hired = {2024}
  Who raised ticket 41? => req.fn, req.ln where id = 41
  Who is ticket 41 assigned to? => ag.fn, ag.ln where id = 41
  Who has the most open tickets assigned? => ag.fn, ag.ln, count where st = 'Open' sort count desc limit 1
  Who raised the most tickets? => req.fn, req.ln, count sort count desc limit 1
  Show the product name and the number of tickets. => prod.name, count
  Show the account name and the number of contacts. => from contacts acct.name, count
  tickets by account country => req.acct.ctry, count
  tickets by agent country => ag.ctry, count
  event cost by product => from events tk.prod.name, sum(cost)
  escalations by ticket priority => from events tk.pri, count where kind = 'Escalation'
  How many tickets has Plinth Retail raised? => count where req.acct.name = 'Plinth Retail'
  Who are the contacts at Corvid Labs? => from contacts fn, ln where acct.name = 'Corvid Labs'
  What are the titles of the pending tickets about Shiftboard? => title where st = 'Pending' and prod.name = 'Shiftboard'
  Find the titles of tickets with more than 5 events. => from events tk.title, count having count > 5
  emails of contacts at trial accounts => from contacts email where acct.st = 'Trial'
  how many open tickets are on beta products => count where st = 'Open' and prod.st = 'Beta'
  How many replies are on tickets assigned to Carlos Ibarra? => from events count where kind = 'Reply' and tk.ag.fn = 'Carlos' and tk.ag.ln = 'Ibarra'
  Which company does Dana Wexler work for? => from contacts acct.name where fn = 'Dana' and ln = 'Wexler'
  For urgent tickets, list the title, requester email and assignee email. => title, req.email, ag.email where pri = 'Urgent'
  top 5 accounts by number of tickets => req.acct.name, count sort count desc limit 5
  total cost of events on solved tickets => from events sum(cost) where tk.st = 'Solved'
  percent of tickets solved for each agent tier => ag.tier, portion(count if st = 'Solved')
  Which app had the most urgent cases last month? => prod.name, count where pri = 'Urgent' and dt = {last month} sort count desc limit 1
  number of contacts per account city => from contacts acct.city, count
  When was the latest event on Slow Search? => from events max(dt) where tk.title = 'Slow Search'
  stacked bar of tickets by product and status => prod.name, st, count
  How many different users raised tickets yesterday? => distinct(req) where dt = {yesterday}
  satisfaction score per agent => none
  why did Plinth Retail churn => none
