workbook: project-schedule
tables:
  t:
    names: Tasks; gantt_export; Work Plan
    rows: task/tasks; activity/activities
    columns:
      wbs: code | WBS; task_cd; Activity ID | WBS code; activity id
      title: name | Task; task_nm; Activity | task name | values Pour Foundations; Order Steel; Fit Windows; Test Alarms; Write Handover Pack; Test Lifts; Lay Carpet; Order Furniture
      ws: category | Workstream; stream; Package | workstream; package | values Structure; Fit-out; Services=MEP; Procurement; Commissioning
      own: person blanks | Owner; resp; Assigned To | owner | values Carys Owen; Milo Haas
      start: date 2025..2026 | Start; start_dt; Planned Start | start date | high last; latest | low first; earliest | verbs started; began
      base: date 2025..2026 | Baseline Finish; bl_finish; Original End | baseline finish; original end date
      fin: date 2025..2026 | Forecast Finish; fc_finish; Finish | finish date; forecast finish | verbs finished; ended; due
      dur: amount 1..90 | Duration (d); dur_days; Days | duration | high longest | low shortest | more longer than | units days
      slack: level -15..40 | Float (d); total_float; Slack | float; slack
      pct: percent 0..100 | % Complete; pct_comp; Progress | progress
      cost: money 500..380000 | Cost; task_cost; Budget ($) | cost; budget | high most expensive
      crit: flag | Critical; on_crit_path; Critical Path | critical flag | yes are critical; are on the critical path | no are not critical
questions: |
  when does Fit Windows start and finish => start, fin where title = 'Fit Windows'
  What's on the critical path for Milo Haas? => * where crit = yes and own = 'Milo Haas'
  owners in Commissioning => distinct own where ws = 'Commissioning'
  names of tasks at 0% => title where pct = 0
  how far through is fit-out on average => avg(pct) where ws = 'Fit-out'
  how many are 100% done => count where pct = 100
  budget on critical activities => sum(cost) where crit = yes
  total days of work Carys Owen has => sum(dur) where own = 'Carys Owen'
  When does the last thing finish? => max(fin)
  earliest start and latest finish for each workstream => ws, min(start), max(fin)
  progress by owner => own, avg(pct)
  tasks by package, critical or not => ws, crit, count
  cost per stream for anything under 100% => ws, sum(cost) where pct < 100
  which task has the least float => title sort slack asc limit 1
  3 longest MEP activities => * where ws = 'Services' sort dur desc limit 3
  who's got the most tasks starting next month => own, count where start = {next month} sort count desc limit 1
  task names and start dates in sequence => title, start sort start asc
  lookahead: starting in the next 3 weeks => * where start = {next 3 weeks}
  should have started before today but progress is 0 => * where start < {today} and pct = 0
  cost by finish month => month(fin), sum(cost)
  original end date in Q2 2026, count => count where base = {Q2 2026}
  what's slipped, forecast finish later than baseline => * where fin > base
  negative float => * where slack < 0
  tasks beginning with Order that have no owner => * where title starts 'Order' and own blank
  in progress, so above 0 and below 100 => * where pct > 0 and pct < 100
  people with more than 4 critical tasks => own, count where crit = yes having count > 4
  streams under 40% average progress => ws, avg(pct) having avg(pct) < 40
  percentage of tasks at 100 by workstream => ws, portion(count if pct = 100)
  budget share per package => ws, share(sum(cost))
  top 5 slips in days, forecast minus baseline, with task name => title, fin - base sort fin - base desc limit 5
  cost per day by workstream => ws, sum(cost) / sum(dur)
  cumulative cost by start month => month(start), running(sum(cost))
  most expensive task in each stream => ws, title sort cost desc limit 1 per ws
  duration against cost, colour by workstream => dur, cost, ws
  bar chart of progress per package => ws, avg(pct)
  what does Lay Carpet depend on => none
  why is Order Steel late => none
---
workbook: risk-register
tables:
  r:
    names: Risks; risk_log; RAID Register
    rows: risk/risks; threat/threats
    columns:
      ref: code | Risk ID; risk_no; Ref | risk id
      txt: notes | Description; risk_desc; Risk | description | values key supplier goes bust; flooding at main site; loss of skilled staff; new regulation delays launch; currency moves against us
      cat: category | Category; risk_cat; Type | category | values Financial; Operational=ops; Legal=regulatory; Environmental; People
      own: person | Owner; risk_owner; Accountable | owner | values Helen Cho; Marcus Tait
      prob: grade 1..5 | Likelihood; prob; L | likelihood; probability | high likeliest | low least likely
      imp: grade 1..5 | Impact; impact; I | impact; severity | high most severe
      gross: money 5000..4000000 | Gross Exposure; gross_exp; Before Controls (£) | gross exposure; exposure | high biggest
      net: money 0..2500000 | Residual Exposure; net_exp; After Controls (£) | residual exposure; net exposure
      resp: category | Response; treatment; Strategy | response; treatment | values Mitigate=reduce; Accept=tolerate; Transfer=insure; Avoid
      trend: category | Trend; direction; Movement | direction | values Up=worsening=rising; Stable; Down=improving
      raised: date 2022..2025 | Raised; raised_dt; Identified | date raised | high newest | low oldest | verbs raised; identified
      rev: date blanks 2024..2025 | Last Reviewed; review_dt; Reviewed | review date | verbs reviewed
      open: flag | Open; is_open; Active | open flag | yes are open; are active | no are closed
questions: |
  who's accountable for RK-014 => own where ref = 'RK-014'
  open risks that are worsening => * where open = yes and trend = 'Up'
  describe the ones we've decided to tolerate => txt where resp = 'Accept'
  Which categories does Helen Cho own risks in? => distinct cat where own = 'Helen Cho'
  residual exposure on active regulatory risks => sum(net) where open = yes and cat = 'Legal'
  how many have likelihood 5 and impact 5 => count where prob = 5 and imp = 5
  average likelihood for People => avg(prob) where cat = 'People'
  count of owners with something rising => distinct(own) where trend = 'Up'
  risk matrix: count by likelihood and impact => prob, imp, count
  before and after controls by category => cat, sum(gross), sum(net)
  open per owner => own, count where open = yes
  treatment breakdown for ops => resp, count where cat = 'Operational'
  Top ten by residual exposure for the audit committee => * sort net desc limit 10
  who carries the most gross exposure => own, sum(gross) sort sum(gross) desc limit 1
  oldest open threat => * where open = yes sort raised asc limit 1
  category with the fewest risks => cat, count sort count asc limit 1
  identified this quarter => * where raised = {this quarter}
  open and last reviewed before June 2025 => * where open = yes and rev < {June 2025}
  risks raised per year by type => year(raised), cat, count
  Marcus Tait's latest review date => max(rev) where own = 'Marcus Tait'
  never reviewed => * where rev blank
  residual is no lower than gross => * where net >= gross
  anything on supplier or currency => * where (txt contains 'supplier' or txt contains 'currency')
  impact 4+, not being insured or avoided => * where imp >= 4 and resp not in ('Transfer', 'Avoid')
  owners with net exposure beyond £3m => own, sum(net) having sum(net) > 3000000
  categories with avg impact of at least 3.5 => cat, avg(imp) having avg(imp) >= 3.5
  % closed => portion(count if open = no)
  how's residual exposure spread across categories, as shares => cat, share(sum(net))
  risk id and likelihood x impact, highest first => ref, prob * imp sort prob * imp desc
  reduction from controls, gross minus residual, by strategy => resp, sum(gross - net)
  biggest 2 in each category by gross exposure => * sort gross desc limit 2 per cat
  running count by quarter raised => quarter(raised), running(count)
  heatmap likelihood by impact showing total residual exposure => prob, imp, sum(net)
  gross vs residual scatter => gross, net
  what's the mitigation plan for RK-014 => none
  what risks are we missing => none
---
workbook: resource-bookings
tables:
  a:
    names: Allocations; resource_plan; Staffing Plan
    rows: allocation/allocations; booking/bookings
    columns:
      num: id | Allocation ID; alloc_id; Line | allocation number
      per: link people | Person ID; person_id; Resource Ref | person
      proj: link projs | Project ID; proj_id; Job Ref | project
      wk: date 2025..2026 | Week Of; week_start; W/C | week; date | high latest | low earliest
      plan: amount 2..40 | Planned Hours; plan_hrs; Booked (h) | planned hours; booked hours; hours | verbs booked
      act: amount blanks 0..50 | Actual Hours; act_hrs; Worked (h) | actual hours | verbs worked
      firm: category | Booking Type; bkg_type; Certainty | booking type | values Confirmed=firm; Tentative=pencilled=soft
      site: flag | On Site; onsite; At Client | on-site flag | yes are on site | no are remote
  people:
    names: People; resources; Team
    rows: person/people; resource/resources
    columns:
      id: id | Person ID; person_id; Resource Ref | person number
      who: person | Name; res_nm; Resource | name | values Anya Sorin; Ted Mbeki
      role: category | Role; discipline; Skill | role; discipline | values Architect=architects; Engineer=engineers; Surveyor=surveyors; Drafter=CAD
      rate: price 45..190 | Rate; bill_rt; Charge Rate | rate | high most expensive | low cheapest
      office: city | Office; studio; Base | office; studio | values Glasgow; Oslo
  projs:
    names: Projects; jobs; Project List
    rows: project/projects; job/jobs
    columns:
      id: id | Project ID; proj_id; Job Ref | project number
      title: name | Project; proj_nm; Job Name | project name | values Opera House; Ferry Terminal; City Library; Velodrome; Museum Wing
      client: company | Client; client_nm; Customer | client | values Fjord Council
      fee: money 40000..3000000 | Fee; fee_amt; Contract Fee | fee | high biggest | low smallest
      end: date 2025..2028 | End Date; end_dt; Deadline | end date; deadline
questions: |
  what's Anya Sorin working on next week => distinct proj.title where per.who = 'Anya Sorin' and wk = {next week}
  Who is on the Velodrome? => distinct per.who where proj.title = 'Velodrome'
  surveyors in Oslo and their rates => from people who, rate where role = 'Surveyor' and office = 'Oslo'
  client and deadline for Museum Wing => from projs client, end where title = 'Museum Wing'
  How many architect hours are pencilled for next month? => sum(plan) where per.role = 'Architect' and firm = 'Tentative' and wk = {next month}
  how many people have been booked on City Library => distinct(per) where proj.title = 'City Library'
  actual hours for Fjord Council => sum(act) where proj.client = 'Fjord Council'
  how many engineers do we have => from people count where role = 'Engineer'
  total of all contract fees => from projs sum(fee)
  booked hours by project and discipline => proj.title, per.role, sum(plan)
  planned v actual per person => per.who, sum(plan), sum(act)
  rate by studio => from people office, avg(rate)
  firm vs soft hours by month => firm, month(wk), sum(plan)
  who's least booked next month => per.who, sum(plan) where wk = {next month} sort sum(plan) asc limit 1
  which job has eaten the most actual hours => proj.title, sum(act) sort sum(act) desc limit 1
  cheapest CAD person => from people who where role = 'Drafter' sort rate asc limit 1
  projects by deadline => from projs * sort end asc
  Ted Mbeki's booked hours per week in Q1 2026 => week(wk), sum(plan) where per.who = 'Ted Mbeki' and wk = {Q1 2026}
  jobs ending this year => from projs * where end = {this year}
  last week anyone is booked on Opera House, max date => max(wk) where proj.title = 'Opera House'
  bookings after the project's end date => * where wk > proj.end
  worked more than booked => * where act > plan
  who has no actuals for last week => distinct per.who where act blank and wk = {last week}
  on site allocations for non-Glasgow people => * where site = yes and per.office != 'Glasgow'
  overbooked people: more than 40 planned hours next week => per.who, sum(plan) where wk = {next week} having sum(plan) > 40
  anyone spread over 3 or more projects => per.who, distinct(proj) having distinct(proj) >= 3
  tentative share of booked hours by office => per.office, portion(sum(plan) if firm = 'Tentative')
  client % of fees => from projs client, share(sum(fee))
  planned hours x rate, by project => proj.title, sum(plan * per.rate)
  actual over planned by role => per.role, sum(act) / sum(plan)
  top contributor by actual hours on each project => proj.title, per.who, sum(act) sort sum(act) desc limit 1 per proj.title
  cumulative actual hours by month on Ferry Terminal => month(wk), running(sum(act)) where proj.title = 'Ferry Terminal'
  stacked weekly booked hours by project => week(wk), proj.title, sum(plan)
  pie of people by role => from people role, count
  when is Anya Sorin on holiday => none
  who knows Revit => none
---
workbook: change-orders
tables:
  v:
    names: Variations; change_orders; CO Log
    rows: variation/variations; change order/change orders
    columns:
      ref: code | CO No; var_no; Variation Ref | change order number
      job: category | Project; job_nm; Contract | project; job | values Lakeside Clinic; Tower B; Transit Hub; High School
      sub: company | Contractor; sub_nm; Submitted By | contractor; sub | values Baker Electric; Ironside Steel
      why: category | Cause; co_reason; Reason | cause; reason | values Design Error=drawing errors; Owner Request=client changes; Ground Conditions=unforeseen; Code Change; Value Engineering=VE
      txt: notes | Scope; co_desc; Description | scope; description | values extra outlets in lobby; rock excavation; upgrade glazing; delete roof terrace; reroute ductwork
      sent: date 2023..2025 | Submitted; subm_dt; Date In | submission date | high newest | low oldest | verbs submitted
      ok: date blanks 2023..2025 | Agreed On; appr_dt; Settled | agreement date | verbs agreed; settled
      ask: money -40000..480000 | Requested; req_amt; Quoted ($) | amount requested; quote | high biggest | verbs requested; asked for
      got: money blanks -40000..420000 | Approved Amount; appr_amt; Agreed ($) | approved amount; agreed value
      eot: amount 0..45 | Time Extension; eot_days; Days Added | time extension; delay | units days
      st: category | Status; co_status; State | status | values Approved; Pending=open; Rejected; Disputed=in dispute
      pass: flag | Billable to Owner; pass_thru; Recoverable | recoverable flag | yes are recoverable; can be billed to the owner | no are at our cost
questions: |
  what's CO-0217 for => txt where ref = 'CO-0217'
  Ironside Steel variations in dispute => * where sub = 'Ironside Steel' and st = 'Disputed'
  subs with open change orders on Tower B => distinct sub where st = 'Pending' and job = 'Tower B'
  How much have drawing errors cost in approved amounts? => sum(got) where why = 'Design Error'
  what's been requested that's still pending => sum(ask) where st = 'Pending'
  days added to Transit Hub by approved COs => sum(eot) where job = 'Transit Hub' and st = 'Approved'
  Baker Electric's median quote => median(ask) where sub = 'Baker Electric'
  how many are at our cost => count where pass = no
  requested and agreed per job => job, sum(ask), sum(got)
  count by cause and status => why, st, count
  delay by reason on High School => why, sum(eot) where job = 'High School'
  Which sub submits the most change orders? => sub, count sort count desc limit 1
  five biggest unforeseen ones by amount requested => * where why = 'Ground Conditions' sort ask desc limit 5
  project with the least agreed value => job, sum(got) sort sum(got) asc limit 1
  longest extension granted or asked, in days => max(eot)
  pending, oldest submitted first => * where st = 'Pending' sort sent asc
  value agreed per month => month(ok), sum(got)
  submitted since Aug 1, 2025 for Lakeside Clinic => * where sent >= {Aug 1, 2025} and job = 'Lakeside Clinic'
  how many did we settle last year => count where ok = {last year}
  credits, where requested is below 0 => * where ask < 0
  approved amount greater than requested => * where got > ask
  approved status but amount empty => * where st = 'Approved' and got blank
  over $50K requested or more than 14 days => * where (ask > 50000 or eot > 14)
  scope mentions glazing => * where txt contains 'glazing'
  contractors asking for half a million or more in total => sub, sum(ask) having sum(ask) >= 500000
  jobs with over 60 days added => job, sum(eot) having sum(eot) > 60
  rejection rate by contractor => sub, portion(count if st = 'Rejected')
  how much of the agreed value is recoverable, % => portion(sum(got) if pass = yes)
  negotiated savings, requested less approved, per project => job, sum(ask - got)
  average days from submitted to agreed => avg(ok - sent)
  leading cause on each job by amount requested => job, why, sum(ask) sort sum(ask) desc limit 1 per job
  approved amount building up by quarter agreed => quarter(ok), running(sum(got))
  requested vs approved coloured by cause => ask, got, why
  pie: approved amount by cause => why, sum(got)
  how much contingency is left => none
  original contract sum for Tower B => none
---
workbook: drawing-register
tables:
  d:
    names: Drawings; doc_register; Document Control
    rows: drawing/drawings; document/documents; sheet/sheets
    columns:
      ref: code | Drawing No; dwg_no; Doc Ref | drawing number
      title: name | Title; dwg_title; Sheet Name | title | values Ground Floor Plan; Roof Plan; East Elevation; Stair Details; Drainage Layout; Lighting Layout; Section Through Atrium
      disc: category | Discipline; disc_cd; Trade | discipline | values A=architectural; S=structural; M=mechanical; E=electrical; C=civil
      firm: company | Originator; orig; Consultant | originator; consultant | values Arden Design
      by: person | Drawn By; author; Drafter | author; drafter | values Lotte Maas
      chk: person blanks | Checked By; checker; Reviewer | checker; reviewer | values Hugh Bright
      rev: grade 0..9 | Revision; rev_no; Rev | revision; rev | high most revised
      st: category | Status; suit_cd; Purpose | status | values Preliminary=draft; For Tender; For Construction=IFC; As Built; Superseded
      due: date 2024..2026 | Planned Issue; plan_dt; Due | due date | verbs due
      iss: date blanks 2024..2025 | Issued; issue_dt; Actual Issue | issue date | high latest | low earliest | verbs issued
      cm: amount 0..40 | Comments; n_comments; Open Comments | comments | units comments
      hrs: amount 2..120 | Hours; draft_hrs; Effort (h) | hours; effort | verbs took | units hours
      mb: level 0.2..85.0 | File Size (MB); size_mb; MB | file size | high largest | low smallest | units MB
questions: |
  what rev is the Roof Plan on => rev where title = 'Roof Plan'
  structural drawings that are IFC => * where disc = 'S' and st = 'For Construction'
  Who drew DW-1042 and who checked it? => by, chk where ref = 'DW-1042'
  consultants producing electrical => distinct firm where disc = 'E'
  how many sheets has Arden Design still got in draft => count where firm = 'Arden Design' and st = 'Preliminary'
  open comments on mechanical, total => sum(cm) where disc = 'M'
  Lotte Maas avg hours per drawing => avg(hrs) where by = 'Lotte Maas'
  combined file size of as built => sum(mb) where st = 'As Built'
  number of reviewers => distinct(chk)
  register summary, discipline by status => disc, st, count
  effort and comments per originator => firm, sum(hrs), sum(cm)
  how many at each revision => rev, count
  mean revision by discipline => disc, avg(rev)
  title of the most revised drawing => title sort rev desc limit 1
  10 largest files => * sort mb desc limit 10
  Whose drawings get the most comments on average? => by, avg(cm) sort avg(cm) desc limit 1
  civil sheets by drawing number => * where disc = 'C' sort ref asc
  what came out yesterday, by issue date => * where iss = {yesterday}
  due by the end of this month and not issued => * where due <= {this month} and iss blank
  issues per week from Arden Design => week(iss), count where firm = 'Arden Design'
  architectural drawings due in Feb 2026, count => count where disc = 'A' and due = {Feb 2026}
  issued later than planned => * where iss > due
  drawn and checked by the same person => * where by = chk
  all the Layout drawings apart from superseded => * where title contains 'Layout' and st != 'Superseded'
  for construction with no checker or with 1+ comments => * where st = 'For Construction' and (chk blank or cm >= 1)
  drafters with over 500 hours => by, sum(hrs) having sum(hrs) > 500
  checkers who reviewed fewer than 5 => chk, count having count < 5
  % IFC per discipline => disc, portion(count if st = 'For Construction')
  originators' share of effort => firm, share(sum(hrs))
  avg days late, issued minus planned, by consultant => firm, avg(iss - due)
  comments per drawing for each status => st, sum(cm) / count
  cumulative issued by month => month(iss), running(count)
  latest issued drawing in each discipline => * sort iss desc limit 1 per disc
  revision against hours => rev, hrs
  column chart of due dates by month => month(due), count
  what scale is the East Elevation => none
  what changed in the last revision of Stair Details => none
