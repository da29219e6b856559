workbook: contract-register
tables:
  cons:
    names: Contracts; clm_export; Agreements
    rows: contract/contracts; agreement/agreements
    columns:
      ref: code | Contract ID; ctr_no; Agreement Ref | contract id; reference
      party: company | Counterparty; other_party; With | counterparty; other party | values Solent Marine; Pinecrest Media | by with
      kind: category | Type; ctr_type; Agreement Type | type | values NDA=NDAs=confidentiality; MSA=master services; Lease=leases; Licence=licences; Reseller
      law: country | Governing Law; gov_law; Jurisdiction | governing law; jurisdiction | values Germany=German; Singapore; France=French; Canada=Canadian | by under
      own: person | Owner; legal_owner; Counsel | owner; counsel | values Miriam Katz; Doug Ellery
      st: category | Status; ctr_status; Stage | status | values Draft=drafts; Negotiating=in negotiation; Executed=live=in force; Terminated=ended
      sign: date blanks 2018..2025 | Signed; sign_dt; Execution Date | signing date | high newest | low oldest | verbs signed
      exp: date 2024..2030 | Expires; expiry_dt; End Date | expiry; end date | verbs expired
      val: money 0..4000000 | Value; tcv; Contract Value (€) | value; worth | high largest; most valuable | low smallest
      cap: money blanks 10000..6000000 | Liability Cap; liab_cap; Cap (€) | liability cap; exposure
      notice: level 14..180 | Notice (days); notice_days; Notice Period | notice period; notice | units days
      turns: level 1..14 | Redline Rounds; n_turns; Revisions | revisions; redlines | units rounds
      excl: flag | Exclusive; is_exclusive; Exclusivity | exclusivity | yes are exclusive; have exclusivity | no are non-exclusive
questions: |
  Do we have an NDA with Solent Marine? Show it. => * where kind = 'NDA' and party = 'Solent Marine'
  notice period on CT-2019 => notice where ref = 'CT-2019'
  With whom do we have exclusive reseller agreements? => distinct party where excl = yes and kind = 'Reseller'
  Kindly provide the reference, counterparty and value of all drafts. => ref, party, val where st = 'Draft'
  aggregate value of agreements in force => sum(val) where st = 'Executed'
  how many are under German law => count where law = 'Germany'
  MSAs take how many rounds on average => avg(turns) where kind = 'MSA'
  number of counterparties on Miriam Katz's desk => distinct(party) where own = 'Miriam Katz'
  shortest notice on any lease => min(notice) where kind = 'Lease'
  count and value by type => kind, count, sum(val)
  exposure by jurisdiction => law, sum(cap)
  each counsel's contracts by stage => own, st, count
  notice by agreement type, live ones only => kind, avg(notice) where st = 'Executed'
  our ten most valuable contracts => * sort val desc limit 10
  which counterparty needs the most revisions on average => party, avg(turns) sort avg(turns) desc limit 1
  Who has the most in negotiation? => own, count where st = 'Negotiating' sort count desc limit 1
  Pinecrest Media agreements from oldest to newest => * where party = 'Pinecrest Media' sort sign asc
  value signed per quarter => quarter(sign), sum(val)
  past their end date (before today) but still marked executed => * where exp < {today} and st = 'Executed'
  licences running beyond 2027 => * where kind = 'Licence' and exp > {2027}
  how many did Doug Ellery get signed YTD => count where own = 'Doug Ellery' and sign = {YTD}
  liability cap lower than the contract value => * where cap < val
  uncapped, i.e. no cap entered, and worth over €500k => * where cap blank and val > 500000
  everything bar NDAs with notice of at most 30 days => * where kind != 'NDA' and notice <= 30
  French or Canadian law, total value => sum(val) where law in ('France', 'Canada')
  parties we have more than four agreements with => party, count having count > 4
  jurisdictions with total exposure above 10 million => law, sum(cap) having sum(cap) > 10000000
  percentage of value that's exclusive => portion(sum(val) if excl = yes)
  status shares => st, share(count)
  avg term in days from signed to expires, per type => kind, avg(exp - sign)
  cap as a multiple of value for each MSA => ref, cap / val where kind = 'MSA'
  largest contract of each type => * sort val desc limit 1 per kind
  signings vs the year before => year(sign), change(count)
  bar chart of expiries by year, coloured by type => year(exp), kind, count
  value against redline rounds => val, turns
  which ones have a force majeure clause => none
  who signed for Solent Marine => none
---
workbook: patent-portfolio
tables:
  pats:
    names: Patents; ip_docket; IP Portfolio
    rows: patent/patents; filing/filings; application/applications
    columns:
      ref: code | Docket; docket_no; Our Ref | docket number
      title: name | Title; inv_title; Invention | title; invention | values Folding Valve Seat; Low Noise Pump; Optical Flow Sensor; Sealed Battery Tray; Self Cleaning Filter; Ceramic Valve Coating
      inv: person | Lead Inventor; inventor; Inventor | inventor | values Hiro Sato; Elke Braun | by invented by; by
      ctry: country | Country; filing_ctry; Office | country; jurisdiction | values Japan=Japanese; China=Chinese; United States=US=American; South Korea=Korean
      area: category | Technology; tech_area; Field | technology; field | values Fluidics; Sensors; Materials; Power; Software
      st: category | Status; legal_status; State | status | values Pending; Granted=issued; Abandoned=dropped; Lapsed; Opposed=challenged
      firm: company | Outside Counsel; agent_firm; Law Firm | law firm; counsel | values Hale Partners
      filed: date 2008..2025 | Filed; filing_dt; Filing Date | filing date | high newest | low oldest | verbs filed
      grant: date blanks 2011..2025 | Grant Date; grant_dt; Issued On | grant date
      claims: level 3..48 | Claims; n_claims; No of Claims | claims | units claims
      cites: amount 0..210 | Citations; fwd_cites; Times Cited | citations | high most cited | low least cited | verbs cited
      cost: money 2000..70000 | Cost to Date; spend_usd; Spend ($) | cost; spend | high most expensive
      roy: money blanks 0..400000 | Royalties; royalty_usd; Licence Income | royalties; income | verbs earned
questions: |
  who invented the Low Noise Pump => inv where title = 'Low Noise Pump'
  where has Elke Braun filed => distinct ctry where inv = 'Elke Braun'
  challenged patents: docket, title, country => ref, title, ctry where st = 'Opposed'
  Japanese sensors filings => * where ctry = 'Japan' and area = 'Sensors'
  how many granted US patents do we hold => count where st = 'Granted' and ctry = 'United States'
  money sunk into abandoned applications => sum(cost) where st = 'Abandoned'
  How many inventors are there in Materials? => distinct(inv) where area = 'Materials'
  avg number of claims, Hale Partners => avg(claims) where firm = 'Hale Partners'
  how many citations does Hiro Sato have => sum(cites) where inv = 'Hiro Sato'
  portfolio by field and status => area, st, count
  spend versus royalties by country => ctry, sum(cost), sum(roy)
  what does each law firm cost per filing on average => firm, avg(cost)
  pending by jurisdiction => ctry, count where st = 'Pending'
  most prolific inventor => inv, count sort count desc limit 1
  titles of our 5 most cited => title sort cites desc limit 5
  Which technology earns the least? => area, sum(roy) sort sum(roy) asc limit 1
  oldest application still pending => * where st = 'Pending' sort filed asc limit 1
  filings per year since 2015 => year(filed), count where filed >= {2015}
  grant date in the last 2 years => * where grant = {last 2 years}
  filed in the 2010s, how many => count where filed = {2010s}
  date of our first Korean filing => min(filed) where ctry = 'South Korea'
  patents that have earned more than they cost => * where roy > cost
  anything to do with Valve => * where title contains 'Valve'
  granted, zero citations and no royalties entered => * where st = 'Granted' and cites = 0 and roy blank
  more claims than average outside China => * where claims > avg and ctry != 'China'
  inventors with 5 or more granted => inv, count where st = 'Granted' having count >= 5
  countries where we've spent less than $50,000 => ctry, sum(cost) having sum(cost) < 50000
  grant rate by law firm => firm, portion(count if st = 'Granted')
  field share of royalties => area, share(sum(roy))
  days from filing to grant date, median per country => ctry, median(grant - filed)
  net return, royalties minus cost => sum(roy - cost)
  most cited invention in each field => area, title sort cites desc limit 1 per area
  portfolio size over the years, cumulative filings => year(filed), running(count)
  claims vs citations scatter => claims, cites
  world map of patents => ctry, count
  who is infringing => none
  patents in Norway => * where ctry = missing 'Norway'
---
workbook: audit-findings
tables:
  finds:
    names: Findings; capa_log; Audit Actions
    rows: finding/findings; nonconformance/nonconformances; action/actions
    columns:
      ref: code | Finding Ref; nc_no; CAPA ID | finding reference
      aud: link audits | Audit ID; audit_id; Audit Ref | audit
      sev: category | Grade; nc_grade; Severity | grade; severity | values Major=majors=serious; Minor=minors; OFI=observation=observations
      topic: category | Topic; clause_area; Process | topic; process | values Document Control=paperwork; Training; Traceability; Hygiene; Purchasing
      own: person blanks | Owner; action_owner; Responsible | owner | values Celia Moss; Ray Tudor
      due: date 2023..2026 | Due; target_dt; Target Date | due date | verbs due
      done: date blanks 2023..2025 | Closed; closed_dt; Closure Date | closure date | verbs closed
      risk: level 1..25 | Risk Score; rpn; Risk | risk score; risk | high riskiest
      cost: money 0..30000 | Fix Cost; remed_cost; Cost ($) | cost; remediation cost | high costliest
      txt: notes | Detail; finding_txt; Description | detail; description | values records not signed; expired procedure in use; label missing on drum; supplier not approved; no evidence of review
      rep: flag | Repeat; is_repeat; Seen Before | repeat flag | yes are repeats; were seen before | no are new
  audits:
    names: Audits; audit_plan; Audit Schedule
    rows: audit/audits; inspection/inspections
    columns:
      id: id | Audit ID; audit_id; Audit Ref | audit number
      site: city | Site; site_nm; Location | site; plant | values Limerick; Porto; Brno
      kind: category | Audit Type; aud_type; Kind | audit type | values Internal; Customer; Regulator=regulatory; Certification=ISO
      who: person | Auditor; lead_auditor; Led By | auditor | values Ingrid Falk
      dt: date 2023..2025 | Audit Date; audit_dt; Held On | audit date | high latest | low first | verbs held; audited
      len: amount 1..5 | Days; audit_days; Duration | audit days; duration
      score: percent 55..100 | Score; score_pct; Result (%) | score | high best | low worst | verbs scored
questions: |
  Celia Moss wants to see her actions with no closure date => * where own = 'Celia Moss' and done blank
  which site was NC-0417 raised at => aud.site where ref = 'NC-0417'
  who has audited Brno => from audits distinct who where site = 'Brno'
  details of majors from regulatory audits => txt where sev = 'Major' and aud.kind = 'Regulator'
  how many audits were held in 2024 => from audits count where dt = {2024}
  how many findings came out of 2024 audits => count where aud.dt = {2024}
  Porto's average score => from audits avg(score) where site = 'Porto'
  cost of fixing hygiene at Limerick => sum(cost) where topic = 'Hygiene' and aud.site = 'Limerick'
  how many audits produced a major => distinct(aud) where sev = 'Major'
  findings by site and grade => aud.site, sev, count
  risk by topic => topic, avg(risk)
  days each auditor has spent => from audits who, sum(len)
  repeats per owner => own, count where rep = yes
  Which auditor raises the most findings? => aud.who, count sort count desc limit 1
  worst customer audit => from audits * where kind = 'Customer' sort score asc limit 1
  top 10 riskiest not yet closed (no closure date) => * where done blank sort risk desc limit 10
  topics by remediation cost, descending => topic, sum(cost) sort sum(cost) desc
  when was Limerick last audited => from audits max(dt) where site = 'Limerick'
  actions due by end of next month => * where due <= {next month}
  closures per month for Ray Tudor => month(done), count where own = 'Ray Tudor'
  scores by year and site => from audits year(dt), site, avg(score)
  closed later than the target date => * where done > due
  description mentions supplier or label => * where (txt contains 'supplier' or txt contains 'label')
  ownerless, ignoring observations => * where own blank and sev != 'OFI'
  audits that scored below average => from audits * where score < avg
  sites with over 3 majors => aud.site, count where sev = 'Major' having count > 3
  auditors whose mean score is under 75 => from audits who, avg(score) having avg(score) < 75
  repeat rate by plant => aud.site, portion(count if rep = yes)
  paperwork as a percent of all findings => portion(count if topic = 'Document Control')
  mean days from audit date to closure => avg(done - aud.dt)
  range of scores per site, best minus worst => from audits site, max(score) - min(score)
  top topic at each site => aud.site, topic, count sort count desc limit 1 per aud.site
  findings per audit quarter, change on previous => quarter(aud.dt), change(count)
  stacked bar topic by grade => topic, sev, count
  trend of audit scores => from audits month(dt), avg(score)
  what was the root cause of NC-0417 => none
  will Porto pass next time => none
---
workbook: building-permits
tables:
  permits:
    names: Permits; permit_apps; Planning Register
    rows: permit/permits; application/applications
    columns:
      ref: code | Permit No; permit_id; App Ref | permit number
      addr: address | Address; site_addr; Site | address
      ward: category | Neighborhood; nbhd; District | neighborhood; district | values Eastgate; Riverbend; Old Mill; Fairmount; Southpoint | by in
      work: category | Work Type; permit_type; Scope | work type | values New Build=new construction; Addition=extension=extensions; Demolition=teardown=demolitions; Reroof=roofing; Pool=pools; Solar
      use: category | Use; occ_class; Property Use | use | values Residential=homes; Commercial; Industrial
      gc: company blanks | Contractor; gc_name; Builder | contractor; builder | values Stonebridge Homes
      app: date 2020..2025 | Applied; app_dt; Submitted | application date | high newest | low oldest | verbs applied; submitted
      iss: date blanks 2020..2025 | Issued; issue_dt; Issue Date | issue date | verbs issued
      val: money 2000..9000000 | Valuation; job_value; Est. Cost ($) | valuation; construction value | high most valuable; biggest | low smallest
      fee: money 60..48000 | Fee; fee_paid; Permit Fee | fees | verbs collected; paid
      sqft: amount 80..90000 | Area (sq ft); sq_ft; Floor Area | floor area; square footage | high largest | units sq ft; square feet
      st: category | Status; permit_st; Decision | status | values Approved; Denied=refused; In Review=under review; Expired
      hist: flag | Historic; in_hist_dist; Heritage Site | historic flag | yes are historic; are heritage sites | no are not historic
questions: |
  status and address for BP-24-0113 => st, addr where ref = 'BP-24-0113'
  Any demolitions on heritage sites? => * where work = 'Demolition' and hist = yes
  who builds pools in Fairmount => distinct gc where work = 'Pool' and ward = 'Fairmount'
  addresses of refused extensions => addr where st = 'Denied' and work = 'Addition'
  fees collected on permits issued last year => sum(fee) where iss = {last year}
  how much commercial square footage has been approved => sum(sqft) where use = 'Commercial' and st = 'Approved'
  a typical reroof is valued at what? median => median(val) where work = 'Reroof'
  How many builders are active in Old Mill? => distinct(gc) where ward = 'Old Mill'
  under review count => count where st = 'In Review'
  construction value by district and use => ward, use, sum(val)
  applications + avg fee per scope => work, count, avg(fee)
  Stonebridge Homes, decisions breakdown => st, count where gc = 'Stonebridge Homes'
  Eastgate against Riverbend for new construction floor area => ward, sum(sqft) where ward in ('Eastgate', 'Riverbend') and work = 'New Build'
  where's the most solar going in => ward, count where work = 'Solar' sort count desc limit 1
  top dozen contractors by valuation => gc, sum(val) sort sum(val) desc limit 12
  largest industrial project => * where use = 'Industrial' sort sqft desc limit 1
  5 applications stuck in review longest, by submitted date => * where st = 'In Review' sort app asc limit 5
  solar applications year by year => year(app), count where work = 'Solar'
  issued during the week before last => * where iss = {week before last}
  Which month had the highest valuation submitted? => month(app), sum(val) sort sum(val) desc limit 1
  new builds applied for after March 1, 2025 => * where work = 'New Build' and app > {March 1, 2025}
  approved but never issued (blank issue date) => * where st = 'Approved' and iss blank
  sites on an Avenue => * where addr contains 'Avenue'
  $1M+ jobs that aren't residential => * where val >= 1000000 and use != 'Residential'
  count between 1,000 and 2,500 sq ft with no contractor => count where sqft between 1000 and 2500 and gc blank
  addresses with multiple permits, more than 1 => addr, count having count > 1
  neighborhoods generating at least $250k in fees => ward, sum(fee) having sum(fee) >= 250000
  denial rate, historic vs not => hist, portion(count if st = 'Denied')
  share of valuation by use => use, share(sum(val))
  average processing days (issued - applied) by year applied => year(app), avg(iss - app)
  valuation per square foot by district => ward, sum(val) / sum(sqft)
  3 most valuable permits per neighborhood => * sort val desc limit 3 per ward
  percent change in applications each year => year(app), growth(count)
  floor area vs valuation, color by use => sqft, val, use
  make a pie of work type => work, count
  did the neighbors object => none
  which inspector signed off BP-24-0113 => none
---
workbook: tender-bids
tables:
  bids:
    names: Bids; tender_log; Estimating Register
    rows: bid/bids; tender/tenders
    columns:
      ref: code | Tender Ref; bid_no; Enquiry No | tender reference
      title: name | Project; proj_title; Scheme | project; scheme | values Harbour Wall Repair; Westfield School; Mill Road Bridge; Depot Extension; Riverside Flats; Northern School Annex
      client: company | Client; employer; Procuring Body | client | values Avon Council; Crest Developments
      sec: category | Sector; mkt_sector; Market | sector | values Education=schools; Highways=roads; Housing; Marine; Health=hospitals
      est: person | Estimator; estimator; Priced By | estimator | values Phil Garner; Zoe Adair | by priced by
      dt: date 2021..2026 | Submitted; return_dt; Return Date | submission date | high latest | low earliest | verbs submitted
      px: money 80000..24000000 | Our Price; bid_value; Tender Sum (£) | price; bid value; value | high biggest | low smallest
      win: money blanks 70000..23000000 | Winning Price; award_value; Lowest Bid (£) | winning price
      mgn: percent 1.0..14.0 | Margin (%); margin_pct; Markup | margin; markup | high fattest | low thinnest
      n: level 2..9 | Bidders; n_bidders; Competitors | bidders; competitors | high most contested | units bidders
      cost: money 500..90000 | Bid Cost; bid_cost; Cost to Bid | bid cost; bidding cost
      res: category | Outcome; result; Status | outcome | values Won=wins=successful; Lost=losses=unsuccessful; Awaiting=undecided; No Bid=declined
      fw: flag | Framework; via_framework; Call-off | framework flag | yes came through a framework | no were open competition
questions: |
  did we get Mill Road Bridge => res where title = 'Mill Road Bridge'
  Our price and the winning price on Riverside Flats? => px, win where title = 'Riverside Flats'
  undecided tenders Zoe Adair priced => * where res = 'Awaiting' and est = 'Zoe Adair'
  clients we've won marine work from => distinct client where res = 'Won' and sec = 'Marine'
  value of work won in 2024 => sum(px) where res = 'Won' and dt = {2024}
  what have unsuccessful bids cost us to prepare => sum(cost) where res = 'Lost'
  avg competitors on roads => avg(n) where sec = 'Highways'
  tenders for Avon Council, how many => count where client = 'Avon Council'
  thinnest margin we've won on => min(mgn) where res = 'Won'
  margin by outcome => res, avg(mgn)
  number and value of bids by sector by year => sec, year(dt), count, sum(px)
  wins per estimator => est, count where res = 'Won'
  framework or not: average bid cost => fw, avg(cost)
  Which scheme was our biggest loss by value? => title where res = 'Lost' sort px desc limit 1
  top four clients by value won => client, sum(px) where res = 'Won' sort sum(px) desc limit 4
  market with the fewest bidders on average => sec, avg(n) sort avg(n) asc limit 1
  housing bids by markup high to low => * where sec = 'Housing' sort mgn desc
  what's due back in the next 3 weeks => * where dt = {next 3 weeks}
  quarterly bid value => quarter(dt), sum(px)
  Phil Garner's submissions in 2022 and 2023 => * where est = 'Phil Garner' and dt between {2022} and {2023}
  when did we last win in Health => max(dt) where res = 'Won' and sec = 'Health'
  lost even though our price was below the winning price => * where res = 'Lost' and px < win
  projects with School in the title over 2m => * where title contains 'School' and px > 2000000
  losses where we don't know the winning price => * where res = 'Lost' and win blank
  margin under 3% or more than 6 bidders => * where (mgn < 3 or n > 6)
  clients we've lost with at least 3 times => client, count where res = 'Lost' having count >= 3
  estimators whose average markup exceeds 8 => est, avg(mgn) having avg(mgn) > 8
  win rate by sector => sec, portion(count if res = 'Won')
  hit rate by value, each year => year(dt), portion(sum(px) if res = 'Won')
  how far off were we on losses, avg of our price minus winning price => avg(px - win) where res = 'Lost'
  bid cost relative to bid value, per market => sec, sum(cost) / sum(px)
  each estimator's biggest win => * where res = 'Won' sort px desc limit 1 per est
  running total of value won by month => month(dt), running(sum(px)) where res = 'Won'
  bidders v margin scatter coloured by outcome => n, mgn, res
  doughnut, value by outcome => res, sum(px)
  which competitor beat us on Depot Extension => none
  what are our chances on Westfield School => none
