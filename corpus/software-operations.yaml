workbook: sprint-board
tables:
  items:
    names: Issues; backlog_export; Sprint Board
    rows: issue/issues; work item/work items; card/cards
    columns:
      key: code | Key; issue_key; Card ID | key; issue number
      txt: notes | Summary; title; Headline | summary; title | values login page crash; add export button; slow search results; update payment form; flaky test in checkout
      kind: category | Type; issue_type; Kind | type | values Bug=bugs=defects; Story=stories=features; Chore=chores; Spike=spikes
      st: category | Status; wf_state; Column | status | values To Do=not started; In Progress=wip=underway; In Review; Done=finished=shipped
      dev: person blanks | Assignee; assignee; Owner | assignee; developer; owner | values Pavel Orlov; Tina Yeo | by assigned to
      rep: person | Reporter; created_by; Raised By | reporter | values Moira Flynn | by reported by; filed by
      comp: category | Component; module; Area | component; module | values API=backend; Web=frontend; iOS; Android; Infra=infrastructure
      spr: grade 1..24 | Sprint; sprint_no; Iteration | sprint; iteration
      pts: amount 1..13 | Story Points; sp; Points | points; velocity | high biggest | low smallest | units points; pts
      est: amount 1..40 | Estimate (h); orig_est; Estimated Hours | estimate
      act: amount blanks 1..70 | Time Spent (h); time_spent; Logged Hours | time spent; logged hours | verbs took; logged | units hours
      made: date 2024..2025 | Created; created; Opened | creation date | high newest | low oldest | verbs created; filed
      res: date blanks 2024..2025 | Resolved; resolved_dt; Done On | resolution date | verbs resolved; fixed
      blk: flag | Blocked; is_blocked; Impeded | blocked flag | yes are blocked; are stuck | no are not blocked
questions: |
  what's Tina Yeo got in progress => * where dev = 'Tina Yeo' and st = 'In Progress'
  status of DEV-1204 => st where key = 'DEV-1204'
  key, summary, owner for blocked iOS cards => key, txt, dev where blk = yes and comp = 'iOS'
  who's worked on infra => distinct dev where comp = 'Infra'
  points shipped in sprint 14 => sum(pts) where st = 'Done' and spr = 14
  How many frontend bugs aren't done? => count where comp = 'Web' and kind = 'Bug' and st != 'Done'
  how long does a 5 point story take on average => avg(act) where pts = 5 and kind = 'Story'
  number of people who have reported a bug => distinct(rep) where kind = 'Bug'
  hours Pavel Orlov logged on chores => sum(act) where dev = 'Pavel Orlov' and kind = 'Chore'
  finished points per sprint => spr, sum(pts) where st = 'Done'
  component x type => comp, kind, count
  est vs logged by dev => dev, sum(est), sum(act)
  what's the status breakdown for sprint 20 => st, count where spr = 20
  module with the most bugs => comp, count where kind = 'Bug' sort count desc limit 1
  5 oldest things still in To Do => * where st = 'To Do' sort made asc limit 5
  who resolved most points last month => dev, sum(pts) where res = {last month} sort sum(pts) desc limit 1
  backend stories, big to small => * where comp = 'API' and kind = 'Story' sort pts desc
  latest sprint number => max(spr)
  bugs filed per week => week(made), count where kind = 'Bug'
  what got resolved on Friday 13 June 2025 => * where res = {Friday 13 June 2025}
  Moira Flynn's reports from the past fortnight => * where rep = 'Moira Flynn' and made = {past fortnight}
  anything fixed at the weekend? => * where res = {weekend}
  points created in Q2 by component => comp, sum(pts) where made = {Q2}
  cards that blew their estimate => * where act > est
  unassigned + 8 points or more => * where dev blank and pts >= 8
  search summaries for crash => * where txt contains 'crash'
  iOS and Android issues in sprints 10-12 => * where comp in ('iOS', 'Android') and spr between 10 and 12
  devs with more than 3 items in progress => dev, count where st = 'In Progress' having count > 3
  sprints totalling less than 20 points => spr, sum(pts) having sum(pts) < 20
  % of logged time that goes on bugs, per sprint => spr, portion(sum(act) if kind = 'Bug')
  how much is blocked, as a share of issues => portion(count if blk = yes)
  median days created to resolved by type => kind, median(res - made)
  logged hours per point for each developer => dev, sum(act) / sum(pts)
  burn-up: cumulative points by week resolved => week(res), running(sum(pts))
  largest card in every component => * sort pts desc limit 1 per comp
  column chart points by sprint, stacked by type => spr, kind, sum(pts)
  estimate vs time spent scatter => est, act
  which pull request fixed DEV-1204 => none
  what's our test coverage => none
---
workbook: cloud-bill
tables:
  lines:
    names: Cloud Costs; cur_daily; Usage Report
    rows: line item/line items; charge/charges
    columns:
      dt: date 2024..2025 | Usage Date; usage_dt; Day | date | high latest | low earliest
      svc: category | Service; product_cd; Product | service; product | values Compute=VMs; Storage=buckets; Database=DB; Network=egress; GPU; Logging=logs | by on; for
      reg: category | Region; region; Location | region | values eu-west=Europe; us-east=Virginia; ap-south=Asia | by in
      env: category | Environment; env; Stage | environment | values prod=production=live; stg=staging; dev=development
      team: category blanks | Team Tag; tag_team; Owner | team; owner | values Search; Growth; Data Science; Core
      res: name | Resource; resource_nm; Instance | resource; instance | values orders db; image cache; batch runner; model trainer; edge proxy; audit archive; test runner
      hrs: amount 0..2400 | Usage Hours; usage_qty; Hours | usage; hours | units hours
      cpu: percent blanks 1..98 | CPU (%); cpu_util; Utilisation | CPU; utilisation | high busiest | low idlest
      list: money 1.00..4200.00 | List Cost; ondemand_cost; List ($) | list cost; on-demand cost
      net: money 0.50..3900.00 | Net Cost; net_cost; Billed ($) | cost; spend; bill | high most expensive | low cheapest | verbs cost; spent
      resv: flag | Reserved; is_reserved; Committed | reservation | yes are reserved; are committed | no are not reserved
questions: |
  which teams use GPU => distinct team where svc = 'GPU'
  line items for model trainer on 2 Sept 2025 => * where res = 'model trainer' and dt = {2 Sept 2025}
  resource, region and cost for Growth's DB charges => res, reg, net where team = 'Growth' and svc = 'Database'
  What's the bill month to date? => sum(net) where dt = {month to date}
  non-prod spend => sum(net) where env != 'prod'
  avg cpu on staging VMs => avg(cpu) where env = 'stg' and svc = 'Compute'
  how many distinct resources are running in Asia => distinct(res) where reg = 'ap-south'
  GPU hours Data Science burned last week => sum(hrs) where svc = 'GPU' and team = 'Data Science' and dt = {last week}
  Where's the money going? By service. => svc, sum(net)
  chargeback: cost per team per month => team, month(dt), sum(net)
  list vs net by region => reg, sum(list), sum(net)
  utilisation by env => env, avg(cpu)
  prod only - spend by team and product => team, svc, sum(net) where env = 'prod'
  top 5 resources by total cost => res, sum(net) sort sum(net) desc limit 5
  our most expensive day => day(dt), sum(net) sort sum(net) desc limit 1
  which team has the lowest avg CPU => team, avg(cpu) sort avg(cpu) asc limit 1
  biggest single egress charge amount => max(net) where svc = 'Network'
  yesterday's charges, costliest first => * where dt = {yesterday} sort net desc
  how much does dev cost us on weekends => sum(net) where env = 'dev' and dt = {weekends}
  daily logs spend, last 30 days => day(dt), sum(net) where svc = 'Logging' and dt = {last 30 days}
  Europe storage cost each quarter => quarter(dt), sum(net) where reg = 'eu-west' and svc = 'Storage'
  spend until March 2025 => sum(net) where dt <= {March 2025}
  cost with no team tag => sum(net) where team blank
  CPU < 10% and cost > $500 => * where cpu < 10 and net > 500
  charges where net equals list => * where net = list
  spend on resources with runner in the name => sum(net) where res contains 'runner'
  teams over $50k this quarter => team, sum(net) where dt = {this quarter} having sum(net) > 50000
  instances averaging below 15% utilisation => res, avg(cpu) having avg(cpu) < 15
  reserved coverage of hours by service => svc, portion(sum(hrs) if resv = yes)
  each environment's cut of the bill => env, share(sum(net))
  savings (list - net) last month => sum(list - net) where dt = {last month}
  cost per usage hour by region => reg, sum(net) / sum(hrs)
  how fast is the bill growing each month, in % => month(dt), growth(sum(net))
  2 priciest services for each team => team, svc, sum(net) sort sum(net) desc limit 2 per team
  stacked area weekly cost by service => week(dt), svc, sum(net)
  donut of spend by region => reg, sum(net)
  forecast next month's bill => none
  who launched edge proxy => none
---
workbook: software-licences
tables:
  lic:
    names: Licences; saas_inventory; Software Contracts
    rows: licence/licences; subscription/subscriptions; tool/tools
    columns:
      app: name | Application; app_name; Software | application; app; software | values DrawBoard; MailPilot; CodeVault; LedgerOne; MeetNow; SignFast; Chart Pro; Scan Pro
      vend: company | Vendor; publisher; Supplier | vendor; publisher | values Brightware; Nordsoft | by from
      cat: category | Category; sw_cat; Use | category | values Design; Security; Finance=accounting; Collaboration; Developer=dev tools
      own: person blanks | Owner; biz_owner; Contract Owner | owner | values Hana Silva | by owned by
      bill: category | Billing; bill_freq; Term | billing; term | values Monthly; Annual=yearly; Perpetual=one-off
      seats: amount 5..1500 | Seats Bought; seats_purch; Entitlements | seats; seats bought | verbs bought | units seats
      used: amount 0..1600 | Seats Used; seats_active; Active Users | seats used; users | high most used | low least used | units users
      px: price 2.00..180.00 | Price per Seat; seat_px; Unit Price | seat price; price
      cost: money 300..250000 | Annual Cost; acv; Cost per Year (£) | cost; spend | high most expensive | low cheapest | more dearer than | verbs cost; paid
      signed: date 2018..2025 | Signed; sign_dt; First Bought | signing date | high newest | low oldest | verbs signed
      renew: date 2025..2027 | Renewal; renew_dt; Renews On | renewal date | verbs renewed; expired
      auto: flag | Auto Renew; auto_renew; Evergreen | auto renewal | yes auto renew; roll over automatically | no do not auto renew
      sso: flag | SSO; sso_enabled; Single Sign-On | SSO | yes support SSO; have SSO | no lack SSO
questions: |
  when does CodeVault renew => renew where app = 'CodeVault'
  Who owns MeetNow, and what does it cost? => own, cost where app = 'MeetNow'
  what do we buy from Nordsoft => app where vend = 'Nordsoft'
  security tools without SSO => * where cat = 'Security' and sso = no
  total software spend => sum(cost)
  how many design seats have we bought => sum(seats) where cat = 'Design'
  How many subscriptions is Hana Silva responsible for? => count where own = 'Hana Silva'
  how many publishers => distinct(vend)
  avg seat price on yearly terms => avg(px) where bill = 'Annual'
  spend by category and billing => cat, bill, sum(cost)
  bought vs used seats by vendor => vend, sum(seats), sum(used)
  tools per owner => own, count
  price per seat across categories => cat, avg(px)
  which app has the most users => app sort used desc limit 1
  Top 3 vendors by what we pay them => vend, sum(cost) sort sum(cost) desc limit 3
  cheapest collaboration tool => app where cat = 'Collaboration' sort cost asc limit 1
  app, renewal, cost - sort by renewal => app, renew, cost sort renew asc
  the oldest contract we have with Brightware => * where vend = 'Brightware' sort signed asc limit 1
  What auto renews in the next 90 days? => * where auto = yes and renew = {next 90 days}
  value of renewals by month in 2026 => month(renew), sum(cost) where renew = {2026}
  how many did we sign last year => count where signed = {last year}
  cost of tools signed between 2020 and 2022 => sum(cost) where signed between {2020} and {2022}
  where are we using more seats than we bought => * where used > seats
  orphaned licences with no owner => * where own blank
  apps ending in Pro => app where app ends 'Pro'
  over 10k a year and fewer than 20 active users => * where cost > 10000 and used < 20
  how many are not perpetual => count where bill != 'Perpetual'
  vendors with multiple tools, 2 or more => vend, count having count >= 2
  categories costing in excess of 200k => cat, sum(cost) having sum(cost) > 200000
  SSO coverage by category => cat, portion(count if sso = yes)
  how much of spend rolls over automatically, percent => portion(sum(cost) if auto = yes)
  unused seats per app => app, seats - used
  cost per active user by category => cat, sum(cost) / sum(used)
  priciest app per category => cat, app sort cost desc limit 1 per cat
  running total of cost by signing year => year(signed), running(sum(cost))
  seats bought vs seats used plot => seats, used
  pie spend by vendor => vend, sum(cost)
  which version of LedgerOne are we on => none
  do staff like MailPilot => none
---
workbook: build-pipeline
tables:
  builds:
    names: Builds; ci_runs; Pipeline History
    rows: build/builds; run/runs
    columns:
      num: id | Build No; run_id; Run | build number
      repo: link repos | Repo ID; repo_id; Project Ref | repository; repo
      who: person | Author; committer; Triggered By | author; developer | values Nils Berg; Rina Das
      br: category | Branch; branch_type; Ref | branch | values main=trunk; feature; release; hotfix=hotfixes | by on
      os: category | Runner; runner_os; Platform | runner; OS | values Linux; macOS=mac; Windows
      at: datetime 2024..2025 | Started; started_at; Start Time | start time | high latest | low first | verbs started; ran
      mins: level 0.5..75.0 | Duration (min); dur_min; Build Time | duration; build time | high slowest | low fastest | more longer than | less faster than | verbs took | units minutes; min
      q: level 0.0..30.0 | Queued (min); queue_min; Wait | queue time; wait | verbs waited
      tests: amount 20..9000 | Tests Run; n_tests; Tests | tests
      fails: amount 0..60 | Tests Failed; n_failed; Failed Tests | failed tests
      cov: percent blanks 30.0..98.0 | Coverage; cov_pct; Coverage (%) | coverage
      res: category | Result; conclusion; Outcome | result | values success=green=passed; failure=red=failed=broken; cancelled=aborted; timeout=timed out
      dep: flag | Deployed; deployed; Released | deployment | yes were deployed; went to production | no were not deployed
  repos:
    names: Repositories; repos; Projects
    rows: repository/repositories; repo/repos
    columns:
      id: id | Repo ID; repo_id; Project Ref | repo number
      title: name | Repository; repo_name; Project | repo name | values storefront; billing core; mobile app; data jobs; auth gateway
      lang: category | Language; main_lang; Stack | language | values TypeScript=TS; Kotlin; Go; Ruby
      squad: category | Squad; owner_team; Team | squad; team | values Falcon; Otter; Panda
      loc: amount 2000..900000 | Lines of Code; loc; Size (LOC) | lines of code; size | high biggest | low smallest | units lines
      made: date 2016..2025 | Created; created_on; First Commit | creation date | high newest | low oldest | verbs created
questions: |
  did 48213 pass => res where num = 48213
  red builds on main for storefront => * where res = 'failure' and br = 'main' and repo.title = 'storefront'
  what language is auth gateway in => from repos lang where title = 'auth gateway'
  Which repos has Rina Das built? => distinct repo.title where who = 'Rina Das'
  how many deploys did Otter do last week => count where dep = yes and repo.squad = 'Otter' and at = {last week}
  median build time, Kotlin, mac => median(mins) where repo.lang = 'Kotlin' and os = 'macOS'
  total minutes wasted on runs that timed out => sum(mins) where res = 'timeout'
  How much Ruby do we have, in lines? => from repos sum(loc) where lang = 'Ruby'
  how many developers have shipped hotfixes => distinct(who) where br = 'hotfix'
  coverage per repo => repo.title, avg(cov)
  results by squad => repo.squad, res, count
  wait and duration by OS => os, avg(q), avg(mins)
  repos per language => from repos lang, count
  who breaks trunk the most => who, count where res = 'failure' and br = 'main' sort count desc limit 1
  slowest repo on average => repo.title, avg(mins) sort avg(mins) desc limit 1
  Panda's biggest repository => from repos title where squad = 'Panda' sort loc desc limit 1
  last 10 runs of data jobs => * where repo.title = 'data jobs' sort at desc limit 10
  best coverage we've hit => max(cov)
  how many went to production on a Friday => count where dep = yes and at = {Friday}
  queue time by hour => hour(at), avg(q)
  weekly avg duration for billing core since April 2025 => week(at), avg(mins) where repo.title = 'billing core' and at >= {April 2025}
  repos created before 2019 => from repos * where made < {2019}
  when was mobile app last deployed => max(at) where repo.title = 'mobile app' and dep = yes
  runs that queued longer than they ran => * where q > mins
  deployed with 1 or more failed tests => * where dep = yes and fails >= 1
  green builds with no coverage number => * where res = 'success' and cov blank
  non-Linux runs slower than average => * where os != 'Linux' and mins > avg
  repos with avg coverage under 60% => repo.title, avg(cov) having avg(cov) < 60
  authors with 50+ builds this month => who, count where at = {this month} having count >= 50
  success rate by repo => repo.title, portion(count if res = 'success')
  share of builds per runner => os, share(count)
  failed tests over tests run by language => repo.lang, sum(fails) / sum(tests)
  avg of wait + duration => avg(q + mins)
  3 slowest builds for each repo => * sort mins desc limit 3 per repo.title
  change in deployments month to month => month(at), change(count) where dep = yes
  daily builds coloured by result => day(at), res, count
  tests vs duration => tests, mins
  what's the commit hash for 48213 => none
  why is Windows slower => none
---
workbook: app-sessions
tables:
  sess:
    names: Sessions; app_sessions; Usage Log
    rows: session/sessions; visit/visits
    columns:
      sid: code | Session ID; session_id; SID | session id
      user: email | User; user_email; Login | user; account
      at: datetime 2024..2025 | Start; session_start; Timestamp | start time | high latest | low first | verbs started
      os: category | Platform; os_name; OS | platform; OS | values iOS=iPhone; Android; Web=browser | by on
      ctry: country | Country; geo; Location | country | values France=French; India=Indian; Australia=Australian=Aussie; Mexico
      tier: category | Plan; sub_tier; Account Type | plan; tier | values Free=freemium; Plus; Pro; Trial=trialists
      src: category blanks | Entry Point; entry_src; Opened From | entry point | values Push=notification; Icon; Deep Link; Widget
      scr: category | Last Screen; exit_screen; Exit Page | exit screen; last screen | values Feed; Search; Cart=basket; Settings; Paywall
      secs: level 2..3600 | Length (s); dur_sec; Session Length | length; duration | high longest | low shortest | more longer than | less shorter than | verbs lasted | units seconds; s
      taps: amount 0..400 | Events; event_cnt; Actions | events; actions | high most active
      ms: level 150..7000 | Load Time (ms); load_ms; Startup ms | load time; startup time | high slowest | low fastest | units ms
      rev: money 0.00..90.00 | Purchase Value; iap_usd; Revenue ($) | revenue; purchases | verbs spent
      crash: flag | Crashed; did_crash; Crash | crash | yes crashed; ended in a crash | no did not crash
questions: |
  which users crashed today => distinct user where crash = yes and at = {today}
  look up SS-90412 => * where sid = 'SS-90412'
  platform, country and load time of sessions slower than 5000 ms => os, ctry, ms where ms > 5000
  unique users last month => distinct(user) where at = {last month}
  How long is the average Android session for Pro accounts? => avg(secs) where os = 'Android' and tier = 'Pro'
  Aussie iPhone revenue => sum(rev) where ctry = 'Australia' and os = 'iOS'
  how many sessions ended at the paywall => count where scr = 'Paywall'
  median startup time in India => median(ms) where ctry = 'India'
  total events from trialists => sum(taps) where tier = 'Trial'
  daily active users => day(at), distinct(user)
  sessions + users + revenue by plan => tier, count, distinct(user), sum(rev)
  load time per platform per country => os, ctry, avg(ms)
  crashes by exit screen => scr, count where crash = yes
  Who are the whales? top 20 users by revenue => user, sum(rev) sort sum(rev) desc limit 20
  where do free users most often exit => scr, count where tier = 'Free' sort count desc limit 1
  country with the shortest sessions on average => ctry, avg(secs) sort avg(secs) asc limit 1
  most active single session => * sort taps desc limit 1
  entry points by popularity => src, count sort count desc
  monthly unique users on Web => month(at), distinct(user) where os = 'Web'
  what hour do push sessions peak => hour(at), count where src = 'Push' sort count desc limit 1
  purchases from 1st May to 15th May 2025 => sum(rev) where at between {1st May} and {15th May 2025}
  French sessions by day of week => weekday(at), count where ctry = 'France'
  first ever Widget session, when => min(at) where src = 'Widget'
  sessions with 0 events or shorter than 5 s => * where (taps = 0 or secs < 5)
  count with entry point null => count where src blank
  Plus and Pro sessions that spent more than average => * where tier in ('Plus', 'Pro') and rev > avg
  revenue ex Mexico => sum(rev) where ctry != 'Mexico'
  users with at least 3 crashes => user, count where crash = yes having count >= 3
  countries with more than 100 unique users => ctry, distinct(user) having distinct(user) > 100
  crash rate by OS by month => os, month(at), portion(count if crash = yes)
  what % of sessions have revenue above 0 => portion(count if rev > 0)
  revenue per unique user by tier => tier, sum(rev) / distinct(user)
  events per second on iOS => sum(taps) / sum(secs) where os = 'iOS'
  weekly growth in unique users => week(at), growth(distinct(user))
  top 3 countries by sessions on each platform => os, ctry, count sort count desc limit 3 per os
  session length distribution => secs
  line graph revenue by week and plan => week(at), tier, sum(rev)
  which app version is most used => none
  what's our app store rating => none
