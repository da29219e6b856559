workbook: cell-sites
tables:
  sites:
    names: Cell Sites; ran_sites; Mast Register
    rows: site/sites; mast/masts; tower/towers
    columns:
      ref: code | Site ID; site_cd; Cell Ref | site id
      title: name | Site Name; site_nm; Location | site name | values Beacon Hill; Gasworks Lane; Stadium East; Water Tower; Crow Hill; Market Roof; Junction Nine
      st: state | State; state; Region | state | values Colorado; Maine; Arizona
      tech: category | Technology; rat; Generation | technology | values LTE=4G; NR=5G; UMTS=3G
      kind: category | Structure; struct_type; Mount | structure | values Lattice; Monopole=monopoles; Rooftop=rooftops; Small Cell=small cells
      bh: category | Backhaul; bh_type; Link | backhaul | values Fiber=fibre; Microwave=radio; Satellite
      owner: company blanks | Landlord; lessor; Site Owner | landlord | values Summit Towers
      ht: level 6..110 | Height (m); height_m; Mast Height | height | high tallest | low shortest | more taller than | less shorter than | units metres; m
      live: date 2004..2025 | On Air; on_air_dt; Live Date | on-air date | high newest | low oldest | verbs went live; launched
      rent: money 1200..48000 | Annual Rent; rent_pa; Rent ($) | rent | high most expensive | low cheapest
      tb: amount 0.2..95.0 | Traffic (TB); data_tb; Monthly Data | traffic; data | high busiest | low quietest | verbs carried | units TB
      up: percent 92.0..100.0 | Availability; avail_pct; Uptime (%) | availability; uptime | high most reliable | low least reliable
      drop: percent 0.0..4.5 | Drop Rate; dcr; Dropped Calls (%) | drop rate; dropped calls
      gen: flag | Generator; has_genset; Backup Power | generator | yes have a generator; have backup power | no have no generator
questions: |
  how tall is Beacon Hill => ht where title = 'Beacon Hill'
  landlord + rent, Market Roof => owner, rent where title = 'Market Roof'
  5G rooftops in Arizona => * where tech = 'NR' and kind = 'Rooftop' and st = 'Arizona'
  Which states still have 3G? => distinct st where tech = 'UMTS'
  rent going to Summit Towers => sum(rent) where owner = 'Summit Towers'
  masts on microwave without a generator, count => count where bh = 'Microwave' and gen = no
  mean uptime of satellite sites => avg(up) where bh = 'Satellite'
  How many landlords do we deal with in Maine? => distinct(owner) where st = 'Maine'
  how much data do small cells carry => sum(tb) where kind = 'Small Cell'
  sites by state & tech => st, tech, count
  drop rate and availability by backhaul => bh, avg(drop), avg(up)
  height by structure => kind, avg(ht)
  Colorado traffic by generation => tech, sum(tb) where st = 'Colorado'
  name the ten least reliable sites => title sort up asc limit 10
  which tower is the busiest => title sort tb desc limit 1
  lessor with the most masts => owner, count sort count desc limit 1
  monopoles tallest to shortest => * where kind = 'Monopole' sort ht desc
  worst drop rate on 4G => max(drop) where tech = 'LTE'
  5G launches per quarter => quarter(live), count where tech = 'NR'
  on air since before 2010 => * where live < {2010}
  what went live in the last six months => * where live = {last six months}
  rent on sites launched in 2023 => sum(rent) where live = {2023}
  uptime < 99.5 or drop rate > 2 => * where (up < 99.5 or drop > 2)
  site names ending Hill => title where title ends 'Hill'
  above average traffic but not on fibre => * where tb > avg and bh != 'Fiber'
  no landlord listed => * where owner blank
  states with avg availability below 97 => st, avg(up) having avg(up) < 97
  landlords we pay over $100,000 => owner, sum(rent) having sum(rent) > 100000
  5G share of traffic by state => st, portion(sum(tb) if tech = 'NR')
  what percentage have backup power => portion(count if gen = yes)
  rent per TB by structure => kind, sum(rent) / sum(tb)
  site and monthly rent (annual / 12) => title, rent / 12
  two busiest sites per state => st, title sort tb desc limit 2 per st
  network size by year, running count => year(live), running(count)
  height v traffic by technology scatter => ht, tb, tech
  choropleth of rent by state => st, sum(rent)
  how many people live near Crow Hill => none
  when does the lease on Water Tower end => none
---
workbook: search-rankings
tables:
  kw:
    names: Keywords; serp_tracker; SEO Rankings
    rows: keyword/keywords; search term/search terms
    columns:
      term: name | Keyword; query; Search Term | keyword; query | values best camping stove; cheap tents; how to pitch a tent; waterproof boots; sleeping bag sale; best hiking socks; camping checklist
      intent: category | Intent; srch_intent; Type | intent | values Informational=research; Transactional=buying; Navigational; Commercial=comparison
      sec: category | Site Section; url_group; Section | section | values Guides; Shop=store; Reviews; Forum
      ctry: country | Market; country; Locale | market; country | values Ireland=Irish; New Zealand=Kiwi; Canada=Canadian
      pos: level 1..95 | Position; cur_rank; Current Rank | position; rank
      old: level blanks 1..100 | Previous Position; prev_rank; Last Month Rank | previous position
      vol: amount 10..90000 | Search Volume; msv; Monthly Searches | search volume; searches | high most searched | low least searched | units searches
      imp: amount 0..70000 | Impressions; impr; Impr. | impressions
      clk: amount 0..9000 | Clicks; clicks; Organic Clicks | clicks | units clicks
      kd: level 1..100 | Difficulty; kd; KD | difficulty | high hardest | low easiest | more harder than | less easier than
      cpc: price 0.05..6.50 | CPC; cpc_usd; Cost per Click | CPC | high most expensive
      added: date 2022..2025 | Tracked Since; added_dt; Added | date added | high newest | verbs added
      snip: flag | Featured Snippet; has_snippet; Snippet | snippet | yes have a snippet | no have no snippet
questions: |
  where do we rank for cheap tents => pos where term = 'cheap tents'
  volume, KD, CPC for waterproof boots => vol, kd, cpc where term = 'waterproof boots'
  which queries have a snippet in Guides => term where snip = yes and sec = 'Guides'
  markets tracked => distinct ctry
  How many keywords sit at position 10 or lower numerically? => count where pos <= 10
  clicks from buying intent => sum(clk) where intent = 'Transactional'
  avg rank Canadian => avg(pos) where ctry = 'Canada'
  median difficulty for the store section => median(kd) where sec = 'Shop'
  total searches for terms containing camping => sum(vol) where term contains 'camping'
  impr + clicks by section => sec, sum(imp), sum(clk)
  position by market and intent => ctry, intent, avg(pos)
  cpc by intent => intent, avg(cpc)
  snippets per country => ctry, count where snip = yes
  top 20 keywords by clicks => term sort clk desc limit 20
  easiest term with over 1k searches => term where vol > 1000 sort kd asc limit 1
  Which section gets the fewest impressions? => sec, sum(imp) sort sum(imp) asc limit 1
  Irish keywords and positions, ascending by position => term, pos where ctry = 'Ireland' sort pos asc
  highest CPC => max(cpc)
  added last month => * where added = {last month}
  keywords added per quarter => quarter(added), count
  avg position of those tracked since before 2024 => avg(pos) where added < {2024}
  clicks by year added, Reviews => year(added), sum(clk) where sec = 'Reviews'
  keywords whose position number is higher than the previous position => * where pos > old
  page two stuff: positions 11 to 20 => * where pos between 11 and 20
  queries starting with how to => term where term starts 'how to'
  no previous rank => * where old blank
  0 clicks despite 500+ impressions => * where clk = 0 and imp >= 500
  sections with more than 50 keywords => sec, count having count > 50
  markets where mean KD is at most 40 => ctry, avg(kd) having avg(kd) <= 40
  % of keywords with position <= 3 by section => sec, portion(count if pos <= 3)
  click share by market => ctry, share(sum(clk))
  CTR (clicks / impressions) by intent => intent, sum(clk) / sum(imp)
  traffic value, clicks x CPC => sum(clk * cpc)
  3 most searched terms per market => ctry, term sort vol desc limit 3 per ctry
  running number of keywords by month added => month(added), running(count)
  difficulty vs volume, colour intent => kd, vol, intent
  histogram of positions => pos
  how many backlinks do we have => none
  who outranks us for cheap tents => none
---
workbook: web-experiments
tables:
  tests:
    names: Experiments; ab_tests; Test Log
    rows: experiment/experiments; test/tests
    columns:
      title: name | Experiment; exp_name; Test Name | experiment name | values Sticky Header; Green Button; Shorter Form; Free Shipping Banner; Guest Checkout; Video Hero; Trust Banner
      page: category | Page; surface; Area | page; surface | values Home=homepage; Product=PDP; Basket=cart; Checkout; Search
      own: person | Owner; exp_owner; Run By | owner | values Cleo Hart; Vik Anand | by run by
      aud: category | Audience; segment; Targeting | audience | values All=everyone; Mobile; New=new users; Members=logged in
      start: date 2022..2025 | Start; start_dt; Launched | start date | high newest; latest | low first | verbs launched; started
      end: date blanks 2022..2025 | End; end_dt; Stopped | end date | verbs ended; stopped
      n: amount 800..600000 | Visitors; sample_n; Sample Size | visitors; sample size | high largest | low smallest | units visitors
      arms: grade 2..5 | Variants; n_arms; Arms | variants | units variants
      ctl: percent 0.5..12.0 | Control Rate; cr_control; Control CVR | control rate; baseline
      var: percent 0.5..14.0 | Variant Rate; cr_variant; Variant CVR | variant rate
      lift: level -18.0..32.0 | Lift (%); uplift; Uplift | lift; uplift | high best | low worst
      rev: money blanks 0..400000 | Revenue Impact; est_rev; Est. Gain ($) | revenue impact; gain
      res: category | Verdict; outcome; Result | verdict; result | values Winner=won=wins; Loser=lost; Flat=inconclusive; Running=live
      ship: flag | Shipped; rolled_out; Implemented | rollout | yes were shipped; got rolled out | no were not shipped
questions: |
  how did Green Button do? verdict and lift => res, lift where title = 'Green Button'
  what's live right now on checkout => * where res = 'Running' and page = 'Checkout'
  Winners we never shipped => * where res = 'Winner' and ship = no
  who has tested on the PDP => distinct own where page = 'Product'
  gain from everything that got rolled out => sum(rev) where ship = yes
  avg uplift among wins => avg(lift) where res = 'Winner'
  How many inconclusive tests has Vik Anand run? => count where res = 'Flat' and own = 'Vik Anand'
  visitors exposed on mobile => sum(n) where aud = 'Mobile'
  median baseline on cart => median(ctl) where page = 'Basket'
  verdicts by page => page, res, count
  lift by audience => aud, avg(lift)
  per owner, tests run and total gain => own, count, sum(rev)
  avg sample size by number of variants => arms, avg(n)
  our best experiment ever => title sort lift desc limit 1
  three worst homepage tests with their lift => title, lift where page = 'Home' sort lift asc limit 3
  Which surface has delivered the most revenue impact? => page, sum(rev) sort sum(rev) desc limit 1
  owners by wins => own, count where res = 'Winner' sort count desc
  tests launched each quarter => quarter(start), count
  stopped in the last 14 days => * where end = {last 14 days}
  Cleo Hart's launches in H2 2024 => * where own = 'Cleo Hart' and start = {H2 2024}
  what weekday do we usually launch on => weekday(start), count sort count desc limit 1
  variant rate beat control but verdict isn't winner => * where var > ctl and res != 'Winner'
  negative lift yet shipped => * where lift < 0 and ship = yes
  lift between -2 and 2 => * where lift between -2 and 2
  any Banner experiments => * where title contains 'Banner'
  pages with fewer than 5 tests => page, count having count < 5
  people with avg lift above 6 => own, avg(lift) having avg(lift) > 6
  win rate by year => year(start), portion(count if res = 'Winner')
  audience share of visitors => aud, share(sum(n))
  how many days do tests run, start to end, on average => avg(end - start)
  each test with variant rate minus control rate => title, var - ctl
  top test by lift on each page => page, title sort lift desc limit 1 per page
  cumulative gain by end month, shipped only => month(end), running(sum(rev)) where ship = yes
  visitors vs lift coloured by verdict => n, lift, res
  distribution of uplift => lift
  what was the p-value for Video Hero => none
  what should we test next => none
---
workbook: server-requests
tables:
  reqs:
    names: Requests; access_log; API Calls
    rows: request/requests; call/calls; hit/hits
    columns:
      at: datetime 2025..2025 | Time; ts; Timestamp | time | high latest | low first | verbs logged
      ep: category | Endpoint; route; Path | endpoint; route | values orders; users; search; payments; reports; health | by to; on
      verb: category | Method; http_method; Verb | method | values GET=reads; POST=writes; PUT=updates; DELETE=deletes
      res: category | Outcome; status_class; Result | outcome | values OK=successful; Client Error=4xx; Server Error=5xx; Throttled=rate limited
      cust: company blanks | Tenant; tenant_nm; Customer | tenant; customer | values Orbit Retail; Fable Bank | by from
      host: category | Server; host; Node | server; host; node | values atlas; borealis; cygnus; draco
      ctry: country | Country; geo_cc; Client Country | country | values Brazil; Finland; Kenya
      ms: level 2..9000 | Latency (ms); latency_ms; Response Time | latency; response time | high slowest | low fastest | more slower than | less faster than | verbs took | units ms; milliseconds
      db: level 0..6000 | DB Time (ms); db_ms; Query Time | database time; query time
      inb: amount 0..800 | Request KB; kb_in; Size In | request size; upload | units KB
      outb: amount 0..5000 | Response KB; kb_out; Size Out | response size; bandwidth | high largest
      retry: grade 0..3 | Retries; retry_cnt; Attempts Repeated | retries | units retries
      hit: flag | Cached; cache_hit; From Cache | cache hit | yes were cached; hit the cache | no missed the cache; were uncached
questions: |
  5xx on payments today => * where res = 'Server Error' and ep = 'payments' and at = {today}
  which tenants got rate limited => distinct cust where res = 'Throttled'
  ts, route, latency where latency>5000 => at, ep, ms where ms > 5000
  deletes by Fable Bank => * where verb = 'DELETE' and cust = 'Fable Bank'
  p50 latency for search => median(ms) where ep = 'search'
  count(*) where host=draco => count where host = 'draco'
  How much bandwidth did Orbit Retail pull last week? => sum(outb) where cust = 'Orbit Retail' and at = {last week}
  uniq tenants hitting reports => distinct(cust) where ep = 'reports'
  max db time uncached => max(db) where hit = no
  reqs by endpoint, method => ep, verb, count
  latency per node => host, avg(ms)
  avg/max response time by country => ctry, avg(ms), max(ms)
  group server errors by host => host, count where res = 'Server Error'
  noisiest tenant by number of calls => cust, count sort count desc limit 1
  slowest 50 requests => * sort ms desc limit 50
  top 3 routes by mean query time => ep, avg(db) sort avg(db) desc limit 3
  Which server is fastest for writes on average? => host, avg(ms) where verb = 'POST' sort avg(ms) asc limit 1
  hits per hour yesterday => hour(at), count where at = {yesterday}
  daily 4xx since 2025-06-01 => day(at), count where res = 'Client Error' and at >= {2025-06-01}
  first throttled request time => min(at) where res = 'Throttled'
  weekly median latency on orders => week(at), median(ms) where ep = 'orders'
  request size bigger than response size => * where inb > outb
  anonymous calls (tenant is null), excluding health => * where cust blank and ep != 'health'
  outcome != OK and retries >= 2 => * where res != 'OK' and retry >= 2
  slower than average from Kenya or Brazil => * where ms > avg and ctry in ('Kenya', 'Brazil')
  endpoints having avg latency > 800 => ep, avg(ms) having avg(ms) > 800
  tenants with 10+ 5xx => cust, count where res = 'Server Error' having count >= 10
  cache hit ratio by route => ep, portion(count if hit = yes)
  % under 200ms per day => day(at), portion(count if ms < 200)
  traffic share per host => host, share(count)
  latency minus db time, avg, by endpoint => ep, avg(ms - db)
  KB in + out per tenant => cust, sum(inb + outb)
  slowest request on each server => * sort ms desc limit 1 per host
  day over day delta in requests => day(at), change(count)
  latency histogram for cygnus => ms where host = 'cygnus'
  plot hourly count by outcome => hour(at), res, count
  CPU load on atlas => none
  show the stack trace => none
---
workbook: help-centre-articles
tables:
  arts:
    names: Articles; kb_stats; Knowledge Base
    rows: article/articles; page/pages; guide/guides
    columns:
      num: id | Article ID; kb_id; KB No | article number
      title: name | Title; art_title; Headline | title | values Reset Your Password; Change Billing Address; Export Your Data; Set Up Two Step Login; Cancel Your Plan; Invite a Teammate; Billing Cycles Explained
      cat: category | Category; section; Topic | category; topic | values Account; Payments; Getting Started=onboarding; Integrations; Troubleshooting
      who: person | Author; author_nm; Written By | author; writer | values Noel Baptiste; Kira Lowe | by written by; by
      lang: category | Language; locale; Lang | language | values en=English; de=German; ja=Japanese; pt=Portuguese
      pub: date 2019..2025 | Published; pub_dt; Created | publish date | high newest | low oldest | verbs published; written
      upd: date blanks 2021..2025 | Last Updated; upd_dt; Revised | last update | verbs updated; revised
      words: level 80..3200 | Word Count; n_words; Length | length; word count | high longest | low shortest | more longer than | less shorter than | units words
      views: amount 0..120000 | Views; view_cnt; Reads | views; reads | high most read; most popular | low least read | verbs viewed; read | units views
      up: amount 0..2400 | Helpful; thumbs_up; Upvotes | upvotes; helpful votes
      down: amount 0..900 | Not Helpful; thumbs_down; Downvotes | downvotes; unhelpful votes
      tix: amount 0..600 | Tickets Raised; follow_tkts; Contacts After | tickets; contacts
      vid: flag | Video; has_video; Includes Video | video | yes have a video; include video | no are text only
questions: |
  who wrote Export Your Data => who where title = 'Export Your Data'
  How many times has Cancel Your Plan been read? => views where title = 'Cancel Your Plan'
  german onboarding guides => * where lang = 'de' and cat = 'Getting Started'
  languages Kira Lowe writes in => distinct lang where who = 'Kira Lowe'
  reads across all Troubleshooting => sum(views) where cat = 'Troubleshooting'
  how many have a video => count where vid = yes
  How long is the average Japanese article? => avg(words) where lang = 'ja'
  count of authors in Payments => distinct(who) where cat = 'Payments'
  total words Noel Baptiste has written => sum(words) where who = 'Noel Baptiste'
  articles per topic per language => cat, lang, count
  upvotes & downvotes by writer => who, sum(up), sum(down)
  Do videos help? Average tickets with video and without. => vid, avg(tix)
  length by category => cat, avg(words)
  what's our most read article => title sort views desc limit 1
  ten pages with most downvotes, show title and author => title, who sort down desc limit 10
  topic that leads to the most contacts => cat, sum(tix) sort sum(tix) desc limit 1
  least read 5 in Portuguese => title where lang = 'pt' sort views asc limit 5
  last updated in 2022 or earlier => * where upd <= {2022}
  published per year => year(pub), count
  What did we revise this month? => title where upd = {this month}
  views of articles published since last year => sum(views) where pub >= {last year}
  more downvotes than upvotes => * where down > up
  never updated and over 10k views => * where upd blank and views > 10000
  titles with Billing but not in Payments => * where title contains 'Billing' and cat != 'Payments'
  shorter than 200 words or longer than 2500 => * where (words < 200 or words > 2500)
  writers with 15 or more articles => who, count having count >= 15
  languages with under 50,000 total views => lang, sum(views) having sum(views) < 50000
  English share of views => portion(sum(views) if lang = 'en')
  video coverage by category in % => cat, portion(count if vid = yes)
  tickets per view by topic => cat, sum(tix) / sum(views)
  title with net votes, up minus down, best first => title, up - down sort up - down desc
  most popular 3 in each category => cat, title sort views desc limit 3 per cat
  library size by quarter, cumulative => quarter(pub), running(count)
  word count vs upvotes => words, up
  views by language pie => lang, sum(views)
  which articles have broken links => none
  how long do readers spend on a page => none
