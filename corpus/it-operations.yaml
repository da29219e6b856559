workbook: helpdesk-tickets
tables:
  tickets:
    names: Tickets; helpdesk_dump; Support Cases
    rows: ticket/tickets; case/cases; request/requests
    columns:
      ref: code | Ticket; tkt_no; Case Ref | ticket number; reference
      subj: notes | Subject; short_desc; Summary | subject; title; summary | values password reset needed; VPN keeps dropping; printer jam; cannot open mailbox; new laptop request
      agent: person blanks | Assignee; assigned_to; Agent | agent; technician; owner | values Lars Holm; Dina Farah | by assigned to; handled by
      org: company | Customer; org_nm; Requester Org | customer; account; organisation | values Quill Media; Bexley Labs | by from; raised by
      pri: category | Priority; prio; Urgency | priority; urgency | values P1=critical=urgent; P2=high priority; P3=normal; P4=low priority
      st: category | Status; tkt_state; State | status; state | values Open=unresolved=outstanding; Pending=on hold; Solved=resolved=fixed
      chan: category | Channel; via; Contact Method | channel | values Email=emailed; Phone=phoned=calls; Chat=live chat; Portal=self service | by by; via
      opened: datetime 2023..2025 | Created; created_at; Opened On | creation date; open date | high newest; latest | low oldest | verbs opened; raised; created
      closed: date blanks 2023..2025 | Closed; solved_at; Resolved On | close date | verbs closed
      resp: level 1..480 | First Response (min); frt_mins; Reply Time | first response time; wait | high slowest | low fastest; quickest | more slower than | less faster than | verbs waited | units minutes; mins
      sla: level 30..480 | SLA Target (min); sla_mins; Target | SLA target; target
      csat: grade blanks 1..5 | CSAT; sat_score; Rating | satisfaction; rating | high happiest | low unhappiest | verbs rated | units stars
      esc: flag | Escalated; is_esc; Tier 2? | escalation | yes were escalated; went to second line | no were not escalated
questions: |
  who's got TKT-5521 => agent where ref = 'TKT-5521'
  show me Dina Farah's open tickets => * where agent = 'Dina Farah' and st = 'Open'
  subject + status for everything Quill Media raised => subj, st where org = 'Quill Media'
  Which customers have a critical case on hold? => distinct org where pri = 'P1' and st = 'Pending'
  how many outstanding P2s => count where st = 'Open' and pri = 'P2'
  How long do people wait for a first reply on chat, on average? => avg(resp) where chan = 'Chat'
  median frt => median(resp)
  how many customers contacted us last week => distinct(org) where opened = {last week}
  Lars Holm avg csat => avg(csat) where agent = 'Lars Holm'
  slowest response time on an urgent ticket => max(resp) where pri = 'P1'
  priority vs status counts => pri, st, count
  open workload per agent => agent, count where st = 'Open'
  response time by channel => chan, avg(resp)
  For escalated cases, give volume and mean rating per customer => org, count, avg(csat) where esc = yes
  how many tickets got each rating => csat, count
  oldest unresolved ticket => * where st = 'Open' sort opened asc limit 1
  who closed the most tickets last month => agent, count where closed = {last month} sort count desc limit 1
  our 5 unhappiest customers by average CSAT => org, avg(csat) sort avg(csat) asc limit 5
  Which agent replies fastest on average? => agent, avg(resp) sort avg(resp) asc limit 1
  latest 20 portal requests => * where chan = 'Portal' sort opened desc limit 20
  what hour of the day do most tickets come in => hour(opened), count sort count desc limit 1
  tickets raised per day over the past 14 days => day(opened), count where opened = {past 14 days}
  phone volume by weekday => weekday(opened), count where chan = 'Phone'
  opened before 2025 and still not solved => * where opened < {2025} and st != 'Solved'
  csat trend for Bexley Labs => month(opened), avg(csat) where org = 'Bexley Labs'
  unassigned tickets => * where agent blank
  how many are about VPN => count where subj contains 'VPN'
  cases where first response exceeded the SLA target => * where resp > sla
  Anything escalated or rated under 3? => * where (esc = yes or csat < 3)
  count tickets whose subject doesn't mention password => count where subj not contains 'password'
  customers with 10 or more tickets this quarter => org, count where opened = {this quarter} having count >= 10
  agents averaging above 4.5 stars => agent, avg(csat) having avg(csat) > 4.5
  escalation rate by priority => pri, portion(count if esc = yes)
  What percent get a response within 60 minutes? => portion(count if resp <= 60)
  channel mix in % for 2024 => chan, share(count) where opened = {2024}
  average days to close, by priority => pri, avg(closed - opened)
  mean first response in hours (divide by 60) => avg(resp / 60)
  month over month ticket growth => month(opened), growth(count)
  top 3 customers by ticket count in each channel => chan, org, count sort count desc limit 3 per chan
  area chart of weekly tickets split by priority => week(opened), pri, count
  pie of status => st, count
  how many tickets were reopened => none
  why did satisfaction drop in May => none
---
workbook: it-asset-register
tables:
  assets:
    names: Assets; cmdb_hardware; Device Inventory
    rows: device/devices; asset/assets; machine/machines
    columns:
      tag: code | Asset Tag; asset_no; Tag | asset tag; tag
      kind: category | Type; dev_class; Device Type | type; kind of device | values Laptop=laptops=notebooks; Desktop=desktops=PCs; Tablet=tablets; Phone=phones=mobiles; Server=servers
      make: category | Manufacturer; mfr; Brand | make; brand; vendor | values Dell; Lenovo; Apple; HP; Samsung | by made by; from
      user: person blanks | Assigned To; usr_nm; Custodian | user; owner; holder | values Kofi Mensah; Elsa Lind | by issued to; held by
      site: city | Site; loc; Office | site; office; location | values Denver; Austin; Toronto
      bought: date 2017..2025 | Purchase Date; purch_dt; Acquired | purchase date | high newest | low oldest | verbs bought; purchased
      warr: date 2021..2028 | Warranty End; wty_exp; Covered Until | warranty end; warranty expiry
      cost: money 200..9000 | Purchase Cost; cost_usd; Cost ($) | cost; spend; purchase price | high most expensive; priciest | low cheapest | verbs cost; spent; paid
      book: money 0..6000 | Book Value; nbv; Current Value | book value; value; worth | high most valuable
      ram: level 4..128 | RAM (GB); mem_gb; Memory | memory; RAM | units GB; gigs
      st: category | Status; lifecycle; Asset State | status | values In Use=deployed=active; In Stock=spare; Repair=broken=being repaired; Retired=disposed; Lost=missing
      enc: flag | Encrypted; disk_enc; Encryption On | encryption | yes are encrypted | no are unencrypted; lack encryption
questions: |
  Who has AST-0442? => user where tag = 'AST-0442'
  what kit is issued to Kofi Mensah => * where user = 'Kofi Mensah'
  tag, make and warranty end of the Denver servers => tag, make, warr where site = 'Denver' and kind = 'Server'
  what brands of tablet do we own => distinct make where kind = 'Tablet'
  do we have spare laptops in Austin, how many => count where st = 'In Stock' and kind = 'Laptop' and site = 'Austin'
  What is the whole estate worth now? => sum(book)
  avg price paid for an Apple phone => avg(cost) where make = 'Apple' and kind = 'Phone'
  how many users have an unencrypted device => distinct(user) where enc = no
  max ram on any desktop => max(ram) where kind = 'Desktop'
  book value of lost equipment => sum(book) where st = 'Lost'
  inventory count by site and type => site, kind, count
  spend by vendor => make, sum(cost)
  cost vs nbv per device type => kind, sum(cost), sum(book)
  Looking only at laptops, memory by brand => make, avg(ram) where kind = 'Laptop'
  status breakdown toronto => st, count where site = 'Toronto'
  15 oldest machines still in use => * where st = 'In Use' sort bought asc limit 15
  who holds the most devices => user, count sort count desc limit 1
  which make is in repair most => make, count where st = 'Repair' sort count desc limit 1
  priciest thing we bought in 2023 => * where bought = {2023} sort cost desc limit 1
  sites from highest to lowest book value => site, sum(book) sort sum(book) desc
  what's the least we ever paid for a server => min(cost) where kind = 'Server'
  warranties ending next quarter => * where warr = {next quarter}
  annual hardware spend => year(bought), sum(cost)
  How many Dells were purchased prior to 2020? => count where make = 'Dell' and bought < {2020}
  when did we buy Elsa Lind's laptop => bought where user = 'Elsa Lind' and kind = 'Laptop'
  devices bought in the last 6 months by type => kind, count where bought = {last 6 months}
  deployed but not assigned to anyone => * where st = 'In Use' and user blank
  PCs or laptops with <16GB => * where kind in ('Desktop', 'Laptop') and ram < 16
  how many assets are neither retired nor lost => count where st not in ('Retired', 'Lost')
  non-Apple devices that cost more than average => * where make != 'Apple' and cost > avg
  tags starting with SRV => * where tag starts 'SRV'
  people with more than 2 laptops => user, count where kind = 'Laptop' having count > 2
  brands where total spend tops $50k => make, sum(cost) having sum(cost) > 50000
  encryption coverage % per office => site, portion(count if enc = yes)
  what share of spend went to Lenovo => portion(sum(cost) if make = 'Lenovo')
  percentage of assets in each status => st, share(count)
  depreciation so far, ie cost less book value, by type => kind, sum(cost - book)
  book value as a ratio of cost overall => sum(book) / sum(cost)
  newest device at each site => * sort bought desc limit 1 per site
  cumulative spend by quarter since 2022 => quarter(bought), running(sum(cost)) where bought >= {2022}
  scatter RAM vs cost => ram, cost
  column chart of devices by make => make, count
  which laptops are on Windows 10 => none
  battery health of the phones => none
  how many Asus machines => count where make = missing 'Asus'
---
workbook: service-incidents
tables:
  incidents:
    names: Incidents; outage_log; Incident Register
    rows: incident/incidents; outage/outages
    columns:
      ref: code | Incident; inc_no; INC Ref | incident number
      svc: link services | Service ID; svc_id; Affected CI | service
      sev: grade 1..4 | Severity; sev; Sev Level | severity; sev
      cause: category blanks | Root Cause; rc_cat; Cause | cause; root cause | values Bad Deploy=deployment=release; Config=misconfiguration; Capacity=overload; Third Party=vendor; Hardware | by caused by; due to
      start: datetime 2022..2025 | Started; start_ts; Detected At | start time | high latest; most recent | low first | verbs started; happened
      mins: amount 2..900 | Downtime (min); down_mins; Duration | downtime; duration | high longest | low shortest | more longer than | less shorter than | verbs lasted | units minutes; mins
      users: amount 0..90000 | Users Affected; usr_impact; Impacted Users | users affected; impact | verbs affected; hit | units users
      lead: person | Commander; ic_name; Incident Lead | commander; lead | values Yuki Mori | by led by; run by
      pm: flag | Postmortem Done; has_pm; PIR Complete | postmortem | yes have a postmortem; were reviewed | no have no postmortem
  services:
    names: Services; svc_catalog; Applications
    rows: service/services; app/apps; system/systems
    columns:
      id: id | Service ID; svc_id; CI | service number
      title: name | Service; svc_name; Application | service name; app | values Checkout API; Search; Login; Billing API; Notifications; Image Store
      tier: category | Tier; crit_tier; Criticality | tier | values Gold; Silver; Bronze
      lang: category | Language; lang; Stack | language | values Go=golang; Java; Python; Rust | by written in
      run: money 300..40000 | Monthly Cost; run_cost; Hosting ($) | hosting cost; running cost | high most expensive | low cheapest
      team: link teams | Owner Team; owner_team_id; Team ID | owning team
  teams:
    names: Teams; squads; Eng Teams
    rows: team/teams; squad/squads
    columns:
      id: id | Team ID; team_id; Squad No | team number
      title: name | Team; team_nm; Squad | team name; squad | values Platform; Payments; Identity; Discovery; Messaging
      mgr: person | Manager; eng_mgr; EM | manager | values Ruth Adeyemi
      size: amount 3..16 | Engineers; headcount; Team Size | engineers; headcount | high biggest; largest | low smallest
      hub: city | Location; hub; Office | location | values Berlin; Dublin
questions: |
  which service was hit in INC-3307 and for how long => svc.title, mins where ref = 'INC-3307'
  Who owns Checkout API? Team name please => from services team.title where title = 'Checkout API'
  who manages the Identity squad => from teams mgr where title = 'Identity'
  list the gold services written in Java => from services * where tier = 'Gold' and lang = 'Java'
  total downtime for Login this year => sum(mins) where svc.title = 'Login' and start = {this year}
  how many sev 1s has Payments had => count where sev = 1 and svc.team.title = 'Payments'
  mean duration of vendor outages => avg(mins) where cause = 'Third Party'
  How many engineers sit in Berlin? => from teams sum(size) where hub = 'Berlin'
  hosting bill for Platform's apps => from services sum(run) where team.title = 'Platform'
  number of different commanders => distinct(lead)
  incidents per team => svc.team.title, count
  downtime by tier and root cause => svc.tier, cause, sum(mins)
  how many services does each squad look after => from services team.title, count
  by severity: count, median duration, users affected => sev, count, median(mins), sum(users)
  which app goes down most often => svc.title, count sort count desc limit 1
  longest outage of 2024 => * where start = {2024} sort mins desc limit 1
  3 cheapest services to run => from services title sort run asc limit 3
  Which manager's teams racked up the most downtime? => svc.team.mgr, sum(mins) sort sum(mins) desc limit 1
  smallest team => from teams title sort size asc limit 1
  most users ever affected by one incident => max(users)
  when was Search last down => max(start) where svc.title = 'Search'
  bad deploy incidents on Fridays => * where cause = 'Bad Deploy' and start = {Fridays}
  quarterly downtime for gold tier => quarter(start), sum(mins) where svc.tier = 'Gold'
  outages by hour of day => hour(start), count
  how many did Yuki Mori lead since March 2024 => count where lead = 'Yuki Mori' and start >= {March 2024}
  sev 1 or 2 with no postmortem => * where sev in (1, 2) and pm = no
  services ending in API => from services * where title ends 'API'
  incidents with root cause not filled in => * where cause blank
  Count outages that lasted over 120 mins or hit more than 50k users => count where (mins > 120 or users > 50000)
  which services cost more than average to host => from services title where run > avg
  services with 5+ incidents last year => svc.title, count where start = {last year} having count >= 5
  teams whose total downtime is over 1000 minutes => svc.team.title, sum(mins) having sum(mins) > 1000
  postmortem completion rate by team => svc.team.title, portion(count if pm = yes)
  each cause's share of downtime => cause, share(sum(mins))
  what percent of our services are in Python => from services portion(count if lang = 'Python')
  downtime in hours per service (divide by 60) => svc.title, sum(mins / 60)
  annual hosting cost, monthly x 12 => from services sum(run) * 12
  most common cause for each tier => svc.tier, cause, count sort count desc limit 1 per svc.tier
  how did incident count change from quarter to quarter => quarter(start), change(count)
  bars of incidents by language coloured by severity => svc.lang, sev, count
  plot duration against users affected => mins, users
  who is on call tonight => none
  how much revenue did we lose from outages => none
---
workbook: project-portfolio
tables:
  projects:
    names: Projects; pmo_tracker; Portfolio
    rows: project/projects; initiative/initiatives
    columns:
      ref: code | Project Code; proj_cd; PID | project code
      title: name | Project; proj_name; Initiative | project name | values Atlas Migration; CRM Upgrade; Office Move; Payroll Upgrade; Data Lake; Green Fleet; Mobile Relaunch
      pm: person | Project Manager; pm_name; Lead | project manager; PM; lead | values Aoife Byrne; Raj Nair | by run by; managed by
      unit: category | Sponsor Unit; bu; Directorate | business unit; directorate; sponsor | values Technology=IT=tech; Operations=ops; Finance; People=HR; Sales
      rag: category | RAG; health; Status Colour | health; RAG status | values Red=in trouble=off track; Amber=at risk; Green=on track
      phase: category | Phase; stage_gate; Stage | phase; stage | values Discovery; Design; Build; Rollout; Closed=finished=completed
      start: date 2021..2025 | Start; start_dt; Kick-off | start date; kickoff | high newest | low oldest | verbs started; kicked off
      due: date 2023..2027 | Due Date; target_end; Deadline | deadline; due date; end date | verbs due
      budget: money 20000..3000000 | Budget; bud_amt; Approved (£) | budget; funding | high biggest; largest | low smallest
      spent: money 0..3200000 | Spend to Date; actuals; Spent (£) | spend; actuals; cost | verbs spent; burned
      pct: percent 0..100 | Percent Complete; pct_done; Progress | progress; completion | high furthest along | low least advanced
      risks: amount blanks 0..25 | Open Risks; risk_cnt; Risks | risks | high riskiest | units risks
      reg: flag | Regulatory; is_mandatory; Compliance Driven | regulatory flag | yes are regulatory; are mandatory | no are discretionary
questions: |
  how far along is Data Lake => pct where title = 'Data Lake'
  Who runs Office Move and when is it due? => pm, due where title = 'Office Move'
  red projects => * where rag = 'Red'
  which PMs have something in rollout => distinct pm where phase = 'Rollout'
  total portfolio budget => sum(budget)
  How much has Raj Nair burned through so far? => sum(spent) where pm = 'Raj Nair'
  how many IT projects are at risk => count where unit = 'Technology' and rag = 'Amber'
  how many open risks are there on mandatory work => sum(risks) where reg = yes
  median budget for discretionary initiatives => median(budget) where reg = no
  count of project managers in ops => distinct(pm) where unit = 'Operations'
  budget and actuals by directorate => unit, sum(budget), sum(spent)
  RAG summary => rag, count
  progress by PM => pm, avg(pct)
  projects in each phase, split by health => phase, rag, count
  For the exec pack I need spend per phase. Finance only. => phase, sum(spent) where unit = 'Finance'
  which is the riskiest project => title sort risks desc limit 1
  five biggest projects with budget and PM => title, budget, pm sort budget desc limit 5
  who's juggling the most unfinished projects => pm, count where phase != 'Closed' sort count desc limit 1
  unit with the least funding => unit, sum(budget) sort sum(budget) asc limit 1
  list project names and deadlines, soonest first => title, due sort due asc
  what's due next month => * where due = {next month}
  projects kicked off per year => year(start), count
  deadline before today and under 100% complete => * where due < {today} and pct < 100
  budget of everything started in H1 2024 => sum(budget) where start = {H1 2024}
  latest deadline among Aoife Byrne's projects => max(due) where pm = 'Aoife Byrne'
  Which projects are over budget? => title where spent > budget
  anything with Upgrade in the name => * where title contains 'Upgrade'
  red or amber and budget > 1m => * where rag in ('Red', 'Amber') and budget > 1000000
  how many are between 25% and 75% done => count where pct between 25 and 75
  projects where nobody entered a risk count => * where risks blank
  PMs controlling more than £2 million of budget => pm, sum(budget) having sum(budget) > 2000000
  units with at least 3 red projects => unit, count where rag = 'Red' having count >= 3
  % on track per business unit => unit, portion(count if rag = 'Green')
  How much of the budget is regulatory, as a share? => portion(sum(budget) if reg = yes)
  split of spend by phase in percentages => phase, share(sum(spent))
  remaining budget for each project => title, budget - spent
  average planned length in days from start to due date => avg(due - start)
  largest 2 projects per directorate => unit, title sort budget desc limit 2 per unit
  running budget total by start quarter => quarter(start), running(sum(budget))
  scatter budget v spend coloured by RAG => budget, spent, rag
  visualise funding by sponsor => unit, sum(budget)
  what's the ROI on Green Fleet => none
  will Atlas Migration finish on time => none
---
workbook: site-traffic-daily
tables:
  traffic:
    names: Traffic; web_daily; Site Analytics
    rows: row/rows; record/records
    columns:
      dt: date 2023..2025 | Date; ga_date; Day | date | high latest | low earliest
      page: category | Landing Page; page_path; URL | page; landing page | values Home=homepage; Pricing; Blog; Docs=documentation; Signup=registration; Careers | by on; to
      chan: category | Channel; src_medium; Traffic Source | channel; source | values Organic=SEO=organic search; Paid=PPC=ads; Direct; Social=social media; Email=newsletter | by from; via
      dev: category | Device; device_cat; Platform | device | values mobile=phones; desktop=computers; tablet=tablets | by on
      ctry: country | Country; geo_country; Visitor Country | country; market | values Germany=German; Japan=Japanese; Brazil=Brazilian; Canada=Canadian
      sess: amount 10..9000 | Sessions; sess; Visits | sessions; visits; traffic | high busiest | low quietest | units sessions; visits
      views: amount 20..25000 | Pageviews; pv; Views | pageviews; views; hits
      conv: amount 0..200 | Conversions; goal_compl; Signups | conversions; goals | verbs converted
      bounce: percent 15.0..90.0 | Bounce Rate; bounce_pct; Bounce (%) | bounce rate; bounce | high bounciest
      secs: level 10..600 | Avg Duration (s); sess_dur; Time on Site | time on site; session duration | units seconds; secs
      camp: category blanks | Campaign; utm_campaign; Promo | campaign | values spring launch; winter promo; brand terms; partner webinar
      fresh: flag | New Visitors; is_new; First Visit | new visitor flag | yes are new visitors; are first-timers | no are returning visitors
questions: |
  what campaigns have we run on social => distinct camp where chan = 'Social'
  raw rows for Pricing on 3 March 2025 => * where page = 'Pricing' and dt = {3 March 2025}
  date, channel and sessions wherever conversions exceeded 150 => dt, chan, sess where conv > 150
  How many visits did we get yesterday? => sum(sess) where dt = {yesterday}
  german mobile pageviews => sum(views) where ctry = 'Germany' and dev = 'mobile'
  bounce rate on the homepage => avg(bounce) where page = 'Home'
  how many countries send us paid traffic => distinct(ctry) where chan = 'Paid'
  how long do returning visitors stay on average => avg(secs) where fresh = no
  conversions from spring launch => sum(conv) where camp = 'spring launch'
  how many records are in here => count
  traffic by source => chan, sum(sess)
  sessions, pv and conversions per device last month => dev, sum(sess), sum(views), sum(conv) where dt = {last month}
  bounce by page and device => page, dev, avg(bounce)
  SEO vs PPC conversions => chan, sum(conv) where chan in ('Organic', 'Paid')
  For Japanese visitors, what's time on site for each page? => page, avg(secs) where ctry = 'Japan'
  top 10 countries by visits => ctry, sum(sess) sort sum(sess) desc limit 10
  Which landing page has the lowest bounce rate on phones? => page, avg(bounce) where dev = 'mobile' sort avg(bounce) asc limit 1
  our biggest day ever for pageviews => day(dt), sum(views) sort sum(views) desc limit 1
  campaigns ranked by conversions => camp, sum(conv) sort sum(conv) desc
  highest bounce rate recorded => max(bounce)
  weekly organic sessions, last 12 weeks => week(dt), sum(sess) where chan = 'Organic' and dt = {last 12 weeks}
  blog traffic by day of week => weekday(dt), sum(sess) where page = 'Blog'
  MTD conversions => sum(conv) where dt = {MTD}
  which month of the year is slowest for visits => monthOfYear(dt), sum(sess) sort sum(sess) asc limit 1
  views between Nov 24 2024 and Dec 2 2024 by channel => chan, sum(views) where dt between {Nov 24 2024} and {Dec 2 2024}
  paid sessions with no campaign tag => sum(sess) where chan = 'Paid' and camp blank
  traffic from everywhere except Brazil and Canada => sum(sess) where ctry not in ('Brazil', 'Canada')
  rows with bounce above 80% and zero conversions => * where bounce > 80 and conv = 0
  conversions for campaigns containing promo => sum(conv) where camp contains 'promo'
  any records with more sessions than pageviews? => * where sess > views
  pages that got over 100k views in 2024 => page, sum(views) where dt = {2024} having sum(views) > 100000
  channels whose avg bounce is under 40 => chan, avg(bounce) having avg(bounce) < 40
  mobile share of sessions by month => month(dt), portion(sum(sess) if dev = 'mobile')
  What percentage of conversions does each channel bring? => chan, share(sum(conv))
  how much of the docs traffic is first-timers, % => portion(sum(sess) if fresh = yes) where page = 'Docs'
  conversions per session by channel => chan, sum(conv) / sum(sess)
  pageviews per visit on tablets => sum(views) / sum(sess) where dev = 'tablet'
  WoW growth in sessions => week(dt), growth(sum(sess))
  best 3 pages by conversions for each country => ctry, page, sum(conv) sort sum(conv) desc limit 3 per ctry
  draw sessions over time by device => month(dt), dev, sum(sess)
  treemap of views by country => ctry, sum(views)
  which browser is most popular => none
  what keywords are people searching for => none
