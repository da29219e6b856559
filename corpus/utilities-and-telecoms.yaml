workbook: water-accounts
tables:
  bills:
    names: Water Bills; meter_billing; Billing Run
    rows: bill/bills; reading/readings
    columns:
      ref: code | Bill No; bill_ref; Statement | bill number
      who: person | Account Holder; cust_nm; Customer | customer; account holder | values Edith Cole; Yusuf Demir
      addr: address | Supply Address; prem_addr; Address | address; property
      zone: category | District; dma; Supply Zone | district; zone | values Hilltop; Old Town; Marshside; Westbrook | by in
      cls: category | Customer Class; cust_cls; Premises Type | class; premises type | values RES=residential=households=homes; COM=commercial=businesses; AGR=farms=agricultural
      dt: date 2022..2025 | Read Date; read_dt; Billed On | read date; bill date | high latest | low earliest | verbs read; billed
      m3: amount 2..900 | Usage (m3); cons_m3; Consumption | usage; consumption; water | high thirstiest | verbs used; consumed | units m3; cubic metres
      prev: amount 2..900 | Previous Usage; prev_m3; Prior Period | previous usage
      amt: money 15..2400 | Amount; bill_amt; Charge (£) | amount; charges; revenue | high biggest; highest | low smallest | verbs charged
      owed: money 0..1800 | Arrears; bal_due; Outstanding | arrears; debt; balance | verbs owed
      how: category blanks | Payment Method; pay_mthd; Pays By | payment method | values DD=direct debit; Card; Cheque=check | by paid by
      est: flag | Estimated; is_est; Est Read | estimate flag | yes were estimated | no were actual reads
questions: |
  where does Edith Cole live => addr where who = 'Edith Cole'
  usage and charge on bill WB-30077 => m3, amt where ref = 'WB-30077'
  estimated bills for farms => * where est = yes and cls = 'AGR'
  How can people pay? => distinct how
  how much water did Old Town use last quarter => sum(m3) where zone = 'Old Town' and dt = {last quarter}
  average household bill => avg(amt) where cls = 'RES'
  How much are businesses in arrears altogether? => sum(owed) where cls = 'COM'
  how many customers pay by direct debit => distinct(who) where how = 'DD'
  median consumption in Hilltop, actual reads only => median(m3) where zone = 'Hilltop' and est = no
  consumption by district and class => zone, cls, sum(m3)
  debt by payment method => how, sum(owed)
  bills issued and amount billed per zone => zone, count, sum(amt)
  Marshside next to Westbrook on average usage => zone, avg(m3) where zone in ('Marshside', 'Westbrook')
  who owes us the most => who, sum(owed) sort sum(owed) desc limit 1
  20 highest residential bills => * where cls = 'RES' sort amt desc limit 20
  which district uses the least water => zone, sum(m3) sort sum(m3) asc limit 1
  Yusuf Demir's latest bill => * where who = 'Yusuf Demir' sort dt desc limit 1
  the most anyone has used on one bill => max(m3)
  what month of the year does usage peak => monthOfYear(dt), sum(m3) sort sum(m3) desc limit 1
  revenue each year => year(dt), sum(amt)
  meters read between 1 and 15 July 2025 => * where dt between {1} and {15 July 2025}
  arrears on bills from 2023 or earlier => sum(owed) where dt <= {2023}
  estimated reads per month over the last 12 months => month(dt), count where est = yes and dt = {last 12 months}
  bills where usage went up on the previous usage => * where m3 > prev
  in debt (arrears > 0) and no payment method on file => * where owed > 0 and how blank
  addresses containing Road with usage over 300 m3 => addr where addr contains 'Road' and m3 > 300
  number of non-residential bills above the average amount => count where cls != 'RES' and amt > avg
  customers with 3 or more estimated bills => who, count where est = yes having count >= 3
  zones owing more than £25,000 => zone, sum(owed) having sum(owed) > 25000
  what % of reads are estimated in each district => zone, portion(count if est = yes)
  class share of consumption => cls, share(sum(m3))
  charge per cubic metre by class => cls, sum(amt) / sum(m3)
  customer and usage minus previous usage for Hilltop => who, m3 - prev where zone = 'Hilltop'
  5 heaviest users in each zone => zone, who, sum(m3) sort sum(m3) desc limit 5 per zone
  quarterly change in consumption => quarter(dt), change(sum(m3))
  graph usage over time by class => month(dt), cls, sum(m3)
  distribution of bill amounts => amt
  how many people live at each address => none
  where are the leaks => none
---
workbook: power-cuts
tables:
  cuts:
    names: Outages; oms_events; Supply Interruptions
    rows: outage/outages; power cut/power cuts; fault/faults
    columns:
      num: id | Event No; evt_id; Fault Ref | event number
      sub: link subs | Substation ID; ss_id; Source Ref | substation
      at: datetime 2021..2025 | Off At; off_ts; Start Time | start time | high latest | low earliest | verbs began; happened
      why: category | Cause; cause_cd; Reason | cause | values Vegetation=trees; Lightning; Equipment=equipment failure; Animal=wildlife=squirrels; Dig-in=cable strike; Vehicle | by caused by; due to
      net: category | Network; ntwk_type; Line Type | network type | values OH=overhead; UG=underground
      mins: level 3..1400 | Duration (min); dur_min; Minutes Off | duration; restoration time | high longest | low shortest | more longer than | verbs lasted | units minutes
      cust: amount 1..12000 | Customers Off; cust_aff; Premises Affected | customers affected; homes | high biggest | verbs affected; hit | units customers
      cost: money blanks 100..80000 | Repair Cost; rep_cost; Cost ($) | repair cost; cost | high costliest
      crew: category | Crew; crew_id; Response Team | crew | values Alpha; Bravo; Delta; Contract Crew=contractors
      plan: flag | Planned; is_planned; Scheduled | planned flag | yes were planned; were scheduled | no were unplanned
  subs:
    names: Substations; ss_assets; Network Sites
    rows: substation/substations; site/sites
    columns:
      id: id | Substation ID; ss_id; Source Ref | substation number
      title: name | Substation; ss_name; Site Name | substation name | values Pine Ridge; Dock Street; Fox Hollow; East Ferry; Quarry Road; Lakeview
      reg: category | Region; op_region; Area | region; area | values Highland; Metro=urban; Plains; Coast=coastal
      built: year 1955..2022 | Commissioned; comm_yr; Year Built | commissioning year | high newest | low oldest | verbs built; commissioned
      cap: amount 5..120 | Capacity (MVA); cap_mva; Rating | capacity; rating | high largest | low smallest | units MVA
      peak: amount 3..125 | Peak Load (MVA); peak_mva; Max Demand | peak load; demand
questions: |
  what caused event 9043 => why where num = 9043
  unplanned cuts at Fox Hollow => * where plan = no and sub.title = 'Fox Hollow'
  Which region is East Ferry in and when was it built? => from subs reg, built where title = 'East Ferry'
  substations that have been hit by lightning => distinct sub.title where why = 'Lightning'
  how many outages did squirrels cause => count where why = 'Animal'
  How long do underground faults last on average in Metro? => avg(mins) where net = 'UG' and sub.reg = 'Metro'
  homes affected by trees this year => sum(cust) where why = 'Vegetation' and at = {this year}
  total coastal capacity => from subs sum(cap) where reg = 'Coast'
  how many substations has Bravo attended => distinct(sub) where crew = 'Bravo'
  outages by region and cause => sub.reg, why, count
  restoration time per crew => crew, avg(mins)
  capacity and peak load by area => from subs reg, sum(cap), sum(peak)
  repair cost, overhead vs underground => net, sum(cost) where net in ('OH', 'UG')
  5 substations with the most faults => sub.title, count sort count desc limit 5
  oldest site in Highland => from subs title where reg = 'Highland' sort built asc limit 1
  Which power cut hit the most customers? => * sort cust desc limit 1
  fastest crew by median duration => crew, median(mins) sort median(mins) asc limit 1
  substations sorted by peak load desc => from subs * sort peak desc
  last outage date at Lakeview => max(at) where sub.title = 'Lakeview'
  Plains faults per quarter => quarter(at), count where sub.reg = 'Plains'
  anything in the last 3 days? => * where at = {last 3 days}
  customers off by year, unplanned only => year(at), sum(cust) where plan = no
  how many faults at sites commissioned before 1980 => count where sub.built < 1980
  overloaded substations (peak above capacity) => from subs * where peak > cap
  cuts longer than 720 minutes or with 5000+ customers => * where (mins > 720 or cust >= 5000)
  cable strikes with no repair cost yet => * where why = 'Dig-in' and cost blank
  repair spend outside Metro => sum(cost) where sub.reg != 'Metro'
  sites with more than 6 unplanned outages in 2024 => sub.title, count where plan = no and at = {2024} having count > 6
  causes averaging at least 300 minutes => why, avg(mins) having avg(mins) >= 300
  percent restored within 180 minutes by region => sub.reg, portion(count if mins <= 180)
  cause share of repair cost => why, share(sum(cost))
  customer minutes lost, customers times duration, by region => sub.reg, sum(cust * mins)
  headroom at each substation: capacity - peak load => from subs title, cap - peak
  leading cause in each region => sub.reg, why, count sort count desc limit 1 per sub.reg
  running count of outages by month in 2025 => month(at), running(count) where at = {2025}
  columns of outages by hour of day => hour(at), count
  scatter of capacity and peak load coloured by region => from subs cap, peak, reg
  what was the wind speed during event 9043 => none
  which substation will fail next => none
---
workbook: mobile-subscribers
tables:
  subs:
    names: Subscribers; sub_base; Mobile Lines
    rows: subscriber/subscribers; customer/customers; line/lines
    columns:
      tel: phone | Mobile Number; msisdn; Phone | phone number; number
      who: person | Name; sub_nm; Subscriber | name | values Lena Fischer; Tariq Noor
      mail: email blanks | Email; email_addr; E-mail | email; email address
      plan: category | Plan; tariff_cd; Tariff | plan; tariff | values Lite; Everyday; Unlimited; Family Share=family; PAYG=prepaid=pay as you go | by on
      set: category | Handset; device_make; Phone Brand | handset; device | values Apple=iPhone; Samsung; Nokia; SIM Only
      town: city | City; bill_city; Town | city; town | values Leeds; Belfast; Swansea | by in
      joined: date 2015..2025 | Activated; act_dt; Customer Since | activation date | high newest | low longest standing | verbs joined; activated; signed up
      ends: date blanks 2025..2028 | Contract End; ctr_end; Renewal Date | contract end; renewal date
      fee: money 5..85 | Monthly Fee; mrc; Line Rental (£) | monthly fee; revenue | high highest paying | verbs paid | units a month
      gb: level 0.0..140.0 | Data Used (GB); data_gb; Usage GB | data; data usage | high heaviest | low lightest | verbs used | units GB; gigs
      cap: level 2..150 | Allowance (GB); allow_gb; Data Cap | allowance; cap
      mins: level 0..2200 | Call Minutes; voice_min; Talk Time | minutes; talk time | high chattiest | verbs talked | units minutes
      roam: flag | Roaming; roam_on; Roaming Enabled | roaming | yes have roaming on; can roam | no have roaming off
questions: |
  What's Lena Fischer's number? => tel where who = 'Lena Fischer'
  which tariff is Tariq Noor on and when does it end => plan, ends where who = 'Tariq Noor'
  names + emails for Belfast iPhone users => who, mail where town = 'Belfast' and set = 'Apple'
  list tariffs => distinct plan
  how many prepaid lines => count where plan = 'PAYG'
  monthly revenue from Unlimited => sum(fee) where plan = 'Unlimited'
  How many gigs does the average Samsung owner get through? => avg(gb) where set = 'Samsung'
  in how many towns do we have family plan customers => distinct(town) where plan = 'Family Share'
  total talk time for roaming customers => sum(mins) where roam = yes
  data usage by plan => plan, avg(gb)
  subs by handset and tariff => set, plan, count
  each city's customer count and average fee => town, count, avg(fee)
  among SIM Only, revenue by plan => plan, sum(fee) where set = 'SIM Only'
  who talks the most => who sort mins desc limit 1
  25 heaviest data users on Lite => * where plan = 'Lite' sort gb desc limit 25
  least popular handset => set, count sort count asc limit 1
  Our longest standing customer in Swansea? => who where town = 'Swansea' sort joined asc limit 1
  top three cities for revenue => town, sum(fee) sort sum(fee) desc limit 3
  contracts ending in the next 3 months => * where ends = {next 3 months}
  activations per year by plan => year(joined), plan, count
  monthly fees up for renewal in Q1 2026 => sum(fee) where ends = {Q1 2026}
  how many signed up since the start of 2024 => count where joined >= {2024}
  new lines last month in Leeds => * where joined = {last month} and town = 'Leeds'
  who's gone over their allowance => who where gb > cap
  customers without an email => * where mail blank
  paying £50+ a month but using under 5GB => * where fee >= 50 and gb < 5
  names starting with Mar => who where who starts 'Mar'
  count lines with 0 minutes or 0 data => count where (mins = 0 or gb = 0)
  towns with fewer than 20 subscribers => town, count having count < 20
  plans where average usage is above 40 GB => plan, avg(gb) having avg(gb) > 40
  iPhone penetration by city => town, portion(count if set = 'Apple')
  what proportion are on Unlimited with roaming on => portion(count if plan = 'Unlimited' and roam = yes)
  revenue mix by tariff, percent => plan, share(sum(fee))
  average unused data (allowance minus used) per plan => plan, avg(cap - gb)
  name and talk time in hours, dividing by 60 => who, mins / 60
  cumulative subscribers by activation year => year(joined), running(count)
  chattiest 2 on each plan => plan, who sort mins desc limit 2 per plan
  minutes vs data scatter by handset => mins, gb, set
  bar chart plan => plan, count
  who is likely to leave => none
  how many texts were sent => none
---
workbook: call-centre
tables:
  calls:
    names: Calls; acd_detail; Call Log
    rows: call/calls; contact/contacts
    columns:
      num: id | Call ID; call_id; Interaction No | call id
      at: datetime 2024..2025 | Call Time; start_ts; Received | time; date | high latest | low earliest | verbs received; came in
      agent: person blanks | Agent; agent_nm; Answered By | agent; adviser; rep | values Cara Boyle; Imran Ali | by taken by; answered by
      q: category | Queue; skill; Line | queue; topic | values Billing; Faults=tech support; Sales; Retention=cancellations; Moving Home=movers | by about; in
      lang: category | Language; lang_cd; Lang | language | values EN=English; ES=Spanish; FR=French
      tel: phone | Caller; ani; Caller Number | caller; phone number
      wait: level 0..1200 | Wait (s); queue_secs; Time in Queue | wait; queue time | verbs waited; queued | units seconds; secs
      talk: level 0..2400 | Talk (s); talk_secs; Talk Time | talk time; call length | high longest | low shortest | more longer than | less shorter than | verbs lasted | units seconds
      wrap: level 0..400 | Wrap (s); acw_secs; After Call Work | wrap time; after call work
      res: category | Outcome; disp_cd; Result | outcome; result | values Resolved=sorted; Transferred=transfers; Callback=callbacks; Abandoned=hung up=dropped
      nps: grade blanks 0..10 | Survey Score; nps; Score | survey score; NPS | verbs scored
      rep: flag | Repeat Caller; is_repeat; Called Before | repeat flag | yes were repeat calls | no were first contacts
questions: |
  who took call 881204 => agent where num = 881204
  Imran Ali's transfers today => * where agent = 'Imran Ali' and res = 'Transferred' and at = {today}
  which advisers handle Spanish calls => distinct agent where lang = 'ES'
  phone numbers for yesterday's callbacks => tel where at = {yesterday} and res = 'Callback'
  how many people hung up last week => count where res = 'Abandoned' and at = {last week}
  avg wait for tech support => avg(wait) where q = 'Faults'
  unique callers in May 2025 => distinct(tel) where at = {May 2025}
  Cara Boyle total talk time => sum(talk) where agent = 'Cara Boyle'
  What's the longest someone queued before abandoning? => max(wait) where res = 'Abandoned'
  median NPS repeat calls => median(nps) where rep = yes
  outcomes by queue => q, res, count
  talk and wrap time per agent => agent, avg(talk), avg(wrap)
  wait by language => lang, avg(wait)
  In Retention, how many calls did each rep resolve? => agent, count where q = 'Retention' and res = 'Resolved'
  agent with the best average survey score => agent, avg(nps) sort avg(nps) desc limit 1
  three longest billing calls => * where q = 'Billing' sort talk desc limit 3
  which numbers ring us most, top 10 => tel, count sort count desc limit 10
  queues from shortest to longest mean wait => q, avg(wait) sort avg(wait) asc
  who transfers the most => agent, count where res = 'Transferred' sort count desc limit 1
  peak hour on Mondays => hour(at), count where at = {Mondays} sort count desc limit 1
  daily volume this month => day(at), count where at = {this month}
  weekend calls in French => * where at = {weekend} and lang = 'FR'
  weekly avg wait since July => week(at), avg(wait) where at >= {July}
  calls on 2025-03-17 by queue => q, count where at = {2025-03-17}
  calls where they waited longer than they talked => * where wait > talk
  how many have a survey score => count where nps not blank
  scores of 0 to 6 on sales calls => * where nps between 0 and 6 and q = 'Sales'
  under 30 seconds talk time and not abandoned => * where talk < 30 and res != 'Abandoned'
  reps whose wrap averages more than 200 secs => agent, avg(wrap) having avg(wrap) > 200
  callers who rang 4 times or more => tel, count having count >= 4
  abandonment rate by hour => hour(at), portion(count if res = 'Abandoned')
  service level: % with wait <= 20 s, per queue => q, portion(count if wait <= 20)
  language split in percent => lang, share(count)
  AHT as talk plus wrap, averaged by agent => agent, avg(talk + wrap)
  total talk time in minutes, dividing by 60 => sum(talk / 60)
  week over week change in call volume => week(at), change(count)
  busiest 2 agents per queue => q, agent, count sort count desc limit 2 per q
  heatmap calls by day of week and hour => weekday(at), hour(at), count
  histogram of wait times in Billing => wait where q = 'Billing'
  what did the customer say on call 881204 => none
  how many agents should we schedule tomorrow => none
---
workbook: fibre-installs
tables:
  jobs:
    names: Installs; fttp_orders; Broadband Jobs
    rows: install/installs; job/jobs; order/orders
    columns:
      ref: code | Order Ref; ord_ref; Job No | order reference
      who: person | Customer; cust_name; Occupier | customer | values Paula Grant
      exch: category | Exchange; exch_area; Cabinet Area | exchange; area | values Kingsway; Holt; Saltmarsh; Overton; Brookfield | by in
      prem: category | Premises; prem_type; Property | property type | values SDU=houses=house; MDU=flats=apartments; BIZ=offices=business
      pkg: category | Package; product; Speed Tier | package; product | values Fibre 100=entry level; Fibre 500; Gigabit=gig
      eng: person | Engineer; eng_nm; Installer | engineer; installer | values Rob Keane; Suki Lam | by done by
      ord: date 2023..2025 | Ordered; order_dt; Order Date | order date | high newest | low oldest | verbs ordered
      live: date blanks 2023..2025 | Went Live; activation_dt; Live Date | go-live date; activation date | verbs went live; connected; activated
      cable: amount 5..320 | Cable (m); drop_len_m; Drop Length | cable; drop length | high longest | low shortest | units metres; m
      down: level 40..980 | Download (Mbps); dl_mbps; Test Down | download speed; speed | high fastest | low slowest | more faster than | less slower than | units Mbps; meg
      up: level 20..950 | Upload (Mbps); ul_mbps; Test Up | upload speed
      cost: money 90..1600 | Install Cost; job_cost; Cost (£) | cost | high costliest | low cheapest
      ftr: flag | Right First Time; rft; First Visit OK | right first time | yes were right first time | no needed a revisit
questions: |
  Is Paula Grant live yet? Give me the live date. => live where who = 'Paula Grant'
  FB-10892 speeds, down and up => down, up where ref = 'FB-10892'
  which installers cover Saltmarsh => distinct eng where exch = 'Saltmarsh'
  Rob Keane jobs that needed a revisit => * where eng = 'Rob Keane' and ftr = no
  how much cable has gone into Holt => sum(cable) where exch = 'Holt'
  what speed do gig customers really get on average => avg(down) where pkg = 'Gigabit'
  no. of flats connected in 2024 => count where prem = 'MDU' and live = {2024}
  how many engineers => distinct(eng)
  median cost to do a house => median(cost) where prem = 'SDU'
  orders by exchange and package => exch, pkg, count
  download and upload by product => pkg, avg(down), avg(up)
  cost per engineer, offices only => eng, sum(cost) where prem = 'BIZ'
  revisits by property type => prem, count where ftr = no
  slowest 10 Fibre 500 installs => * where pkg = 'Fibre 500' sort down asc limit 10
  who connected the most last month => eng, count where live = {last month} sort count desc limit 1
  Which area is dearest to install in, on average? => exch, avg(cost) sort avg(cost) desc limit 1
  longest drop length => max(cable)
  waiting list: no live date, oldest order on top => * where live blank sort ord asc
  orders per week in Overton => week(ord), count where exch = 'Overton'
  when did Kingsway first go live => min(live) where exch = 'Kingsway'
  ordered in 2024 but went live in 2025 => * where ord = {2024} and live = {2025}
  Suki Lam's activations by weekday => weekday(live), count where eng = 'Suki Lam'
  cost of orders from the previous quarter => sum(cost) where ord = {previous quarter}
  upload faster than download => * where up > down
  gigabit lines slower than 500 meg => * where pkg = 'Gigabit' and down < 500
  jobs costing more than average with less than 50m of cable => * where cost > avg and cable < 50
  count orders not in Holt or Brookfield => count where exch not in ('Holt', 'Brookfield')
  engineers with over 10 revisits => eng, count where ftr = no having count > 10
  exchanges that have under 40 orders => exch, count having count < 40
  right first time % per installer => eng, portion(count if ftr = yes)
  package mix for apartments as percentages => pkg, share(count) where prem = 'MDU'
  avg days between order and go-live, by exchange => exch, avg(live - ord)
  cost per metre of cable => sum(cost) / sum(cable)
  total connected to date, month by month => month(live), running(count)
  fastest install in each area => * sort down desc limit 1 per exch
  chart cable length v cost, colour by premises => cable, cost, prem
  monthly orders line chart => month(ord), count
  which router did Paula Grant get => none
  how many customers switched from a competitor => none
