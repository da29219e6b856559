workbook: visa-casework
tables:
  c:
    names: Visa Cases; imm_cases; Casework Tracker
    rows: case/cases; application/applications
    columns:
      ref: code | Case Ref; case_no; File | case reference
      who: person | Applicant; appl_nm; Client | applicant; client | values Farid Karimi; Lucia Prado
      nat: country | Nationality; citizenship; Passport | nationality | values Nigeria=Nigerian=Nigerians; India=Indian=Indians; Ukraine=Ukrainian; Philippines=Filipino
      kind: category | Route; visa_type; Category | route; visa type | values Work=skilled worker; Student=students=study; Family=spouse; Settlement=permanent residence; Visitor=tourist
      spon: company blanks | Sponsor; sponsor_nm; Employer | sponsor | values Meridian Care
      adv: person | Caseworker; adviser; Handled By | caseworker; adviser | values Ruth Oyelowo
      sent: date 2022..2025 | Submitted; subm_dt; Lodged | submission date | high newest | low oldest | verbs submitted; lodged; applied
      dec: date blanks 2022..2025 | Decided; dec_dt; Decision Date | decision date | verbs decided
      deps: amount 0..5 | Dependants; n_deps; Family Members | dependants | units dependants
      gov: money 100..6000 | Government Fee; govt_fee; Filing Fee | government fees; filing fee
      fee: money 300..5000 | Our Fee; prof_fee; Legal Fee | our fees; revenue
      res: category | Outcome; status; Result | outcome | values Granted=approved; Refused=rejected; Pending=waiting; Appeal=under appeal
      fast: flag | Priority; fast_track; Expedited | priority | yes were fast tracked; were expedited | no were standard speed
questions: |
  Any news on Farid Karimi? outcome and decision date => res, dec where who = 'Farid Karimi'
  Meridian Care's pending cases => * where spon = 'Meridian Care' and res = 'Pending'
  nationalities we've done spouse visas for => distinct nat where kind = 'Family'
  who's handling VC-20318 => adv where ref = 'VC-20318'
  How many Nigerian students were refused? => count where nat = 'Nigeria' and kind = 'Student' and res = 'Refused'
  Ruth Oyelowo's revenue on cases lodged this year => sum(fee) where adv = 'Ruth Oyelowo' and sent = {this year}
  total dependants on approved work cases => sum(deps) where res = 'Granted' and kind = 'Work'
  what's the filing fee for settlement on average => avg(gov) where kind = 'Settlement'
  how many sponsors do we act for => distinct(spon)
  outcomes by route => kind, res, count
  waiting cases per adviser => adv, count where res = 'Pending'
  our fees and government fees by nationality => nat, sum(fee), sum(gov)
  Indians vs Filipino applicants, number of cases => nat, count where nat in ('India', 'Philippines')
  who has been waiting longest, by submission date => who where res = 'Pending' sort sent asc limit 1
  top 5 sponsors on revenue => spon, sum(fee) sort sum(fee) desc limit 5
  Which passport gets the most refusals? => nat, count where res = 'Refused' sort count desc limit 1
  appeals, latest decision first => * where res = 'Appeal' sort dec desc
  decisions received last week => * where dec = {last week}
  Ukrainian applications per quarter => quarter(sent), count where nat = 'Ukraine'
  peak month of the year for study => monthOfYear(sent), count where kind = 'Student' sort count desc limit 1
  expedited, submitted before this month, no decision date => * where fast = yes and sent < {this month} and dec blank
  work route without a sponsor => * where kind = 'Work' and spon blank
  our fee exceeded the government fee => * where fee > gov
  3 or more dependants, excluding tourist => * where deps >= 3 and kind != 'Visitor'
  repeat clients, more than one case => who, count having count > 1
  caseworkers with at least 20 pending => adv, count where res = 'Pending' having count >= 20
  approval rate by nationality => nat, portion(count if res = 'Granted')
  what percent pay for fast track => portion(count if fast = yes)
  Is priority any quicker? avg days submitted to decided, by priority => fast, avg(dec - sent)
  average all-in cost, our fee + filing fee, per route => kind, avg(fee + gov)
  top nationality for each route => kind, nat, count sort count desc limit 1 per kind
  yearly growth in applications => year(sent), growth(count)
  map of cases by nationality => nat, count
  monthly submissions stacked by route => month(sent), kind, count
  why was Lucia Prado refused => none
  cases for Canadians => * where nat = missing 'Canada'
---
workbook: conveyancing
tables:
  f:
    names: Files; conv_files; Completions Board
    rows: file/files; transaction/transactions; matter/matters
    columns:
      ref: code | File Ref; file_no; Our Ref | file reference
      who: person | Client; client_nm; Acting For | client | values Hattie Cross; Imre Nagy
      addr: address | Property; prop_addr; Address | property; address
      kind: category | Side; txn_type; Transaction Type | transaction type | values Purchase=purchases=buying; Sale=sales=selling; Remortgage=remortgages=refinance
      ten: category | Tenure; tenure; Title Type | tenure | values FH=freehold; LH=leasehold
      sol: person | Conveyancer; fee_earner; Handler | conveyancer; handler | values Jill Amory; Sunil Dev
      bank: company blanks | Lender; lender_nm; Mortgage With | lender | values Shire Building Society
      opened: date 2023..2025 | Instructed; open_dt; Opened | instruction date | high newest | low oldest | verbs instructed; opened
      done: date blanks 2023..2026 | Completion; compl_dt; Completed On | completion date | verbs completed
      px: price 80000..1900000 | Price; prop_price; Consideration (£) | price; property price | high most expensive | low cheapest
      loan: money 0..1200000 | Mortgage; loan_amt; Advance (£) | mortgage; loan
      fee: money 450..3800 | Fee; legal_fee; Our Costs (£) | fees; income
      chain: level 1..7 | Chain Length; chain_len; Links in Chain | chain length; chain
      ab: flag | Fell Through; aborted; Abortive | aborted flag | yes fell through; were aborted | no did not fall through
questions: |
  when does Hattie Cross complete => done where who = 'Hattie Cross'
  address and lender on CV-6604 => addr, bank where ref = 'CV-6604'
  Jill Amory's leasehold purchases => * where sol = 'Jill Amory' and ten = 'LH' and kind = 'Purchase'
  lenders we've dealt with on remortgages => distinct bank where kind = 'Remortgage'
  How much are we drawing down from Shire Building Society for completions next week? => sum(loan) where bank = 'Shire Building Society' and done = {next week}
  median freehold price => median(px) where ten = 'FH'
  fees on files that fell through => sum(fee) where ab = yes
  how many sales did Sunil Dev complete in 2024 => count where kind = 'Sale' and sol = 'Sunil Dev' and done = {2024}
  number of different lenders => distinct(bank)
  files and fees by handler => sol, count, sum(fee)
  price by tenure and side => ten, kind, avg(px)
  lending by lender => bank, sum(loan)
  chain length for aborted and not => ab, avg(chain)
  address of the most expensive property we've acted on => addr sort px desc limit 1
  Who opened the most files last quarter? => sol, count where opened = {last quarter} sort count desc limit 1
  10 oldest with no completion date that did not fall through => * where done blank and ab = no sort opened asc limit 10
  longest chain? => max(chain)
  completions by day of week => weekday(done), count
  new instructions each month, buying only => month(opened), count where kind = 'Purchase'
  income from completions in March 2025 => sum(fee) where done = {March 2025}
  cash purchases, no lender => * where kind = 'Purchase' and bank blank
  mortgage bigger than the price => * where loan > px
  between £250k and £500k in a chain of 4 or more => * where px between 250000 and 500000 and chain >= 4
  properties on a Lane => * where addr contains 'Lane'
  lenders with more than £5m advanced => bank, sum(loan) having sum(loan) > 5000000
  handlers with over 6 aborted => sol, count where ab = yes having count > 6
  fall through rate by tenure => ten, portion(count if ab = yes)
  share of fees by transaction type => kind, share(sum(fee))
  days from instruction to completion by conveyancer, avg => sol, avg(done - opened)
  loan to value, mortgage / price, for each purchase with its ref => ref, loan / px where kind = 'Purchase'
  each handler's 2 priciest properties => * sort px desc limit 2 per sol
  running fees by completion month this year => month(done), running(sum(fee)) where done = {this year}
  price vs fee by tenure => px, fee, ten
  histogram of prices => px
  have the searches come back for Imre Nagy => none
  which estate agent referred most => none
---
workbook: passenger-complaints
tables:
  c:
    names: Complaints; cust_relations; Feedback Log
    rows: complaint/complaints; case/cases
    columns:
      ref: code | Case No; cmp_ref; Reference | case number
      who: person | Complainant; cust_nm; Passenger | complainant; passenger | values Norman Pike; Aisha Bell
      topic: category | Subject; cmp_cat; About | subject; topic | values Delay=delays=lateness; Staff Conduct=rude staff; Cleanliness=dirty; Overcrowding=crowding; Fares=ticket prices; Accessibility | by about
      mode: category | Mode; svc_mode; Service | mode | values Tram=trams; Bus=buses; Metro=underground
      via: category | Received Via; chan; Channel | channel | values Letter=post; Web Form=online; Phone; Social=social media
      stage: grade 1..3 | Stage; esc_stage; Level | stage
      own: person blanks | Case Handler; handler; Owner | handler | values Fran Doyle
      got: date 2023..2025 | Received; rcvd_dt; Date In | date received | high newest | low oldest | verbs received; complained
      due: date 2023..2025 | Reply Due; due_dt; Target | reply deadline | verbs due
      sent: date blanks 2023..2025 | Replied; reply_dt; Response Date | reply date | verbs replied; answered
      gw: money 0..250 | Goodwill; gw_amt; Voucher (£) | goodwill; vouchers | verbs gave
      txt: notes | Details; cmp_text; What They Said | details | values driver did not stop; ramp was broken; charged twice on card; heating not working; missed my hospital appointment
      up: flag | Upheld; upheld; Justified | upheld flag | yes were upheld | no were rejected; were not upheld
questions: |
  what did Norman Pike complain about => topic where who = 'Norman Pike'
  stage 3 cases about accessibility => * where stage = 3 and topic = 'Accessibility'
  Who is dealing with CP-10458 and when is the reply due? => own, due where ref = 'CP-10458'
  The board asked how many rude staff complaints on buses we had last year. => count where topic = 'Staff Conduct' and mode = 'Bus' and got = {last year}
  vouchers Fran Doyle has given out, total => sum(gw) where own = 'Fran Doyle'
  how many individuals have complained by post => distinct(who) where via = 'Letter'
  avg goodwill when upheld => avg(gw) where up = yes
  goodwill on ones that were not upheld => sum(gw) where up = no
  topic by mode => topic, mode, count
  cases and vouchers per handler => own, count, sum(gw)
  how do tram complaints reach us? by channel => via, count where mode = 'Tram'
  number at each stage => stage, count
  What do people moan about most on the underground? => topic, count where mode = 'Metro' sort count desc limit 1
  serial complainers, top 5 => who, count sort count desc limit 5
  largest voucher and who got it => who, gw sort gw desc limit 1
  unanswered (no reply date), by deadline => * where sent blank sort due asc
  crowding complaints per month => month(got), count where topic = 'Overcrowding'
  replies due today => * where due = {today}
  worst week of 2025 => week(got), count where got = {2025} sort count desc limit 1
  social media cases received after 20 Oct 2025 => * where via = 'Social' and got > {20 Oct 2025}
  how many did we answer past the deadline => count where sent > due
  anything mentioning ramp => * where txt contains 'ramp'
  details include charged twice => * where txt contains 'charged twice'
  no handler and stage above 1 => * where own blank and stage > 1
  passengers who've had over £100 in goodwill => who, sum(gw) having sum(gw) > 100
  subjects with fewer than 10 cases this year => topic, count where got = {this year} having count < 10
  uphold rate per subject => topic, portion(count if up = yes)
  online share by year => year(got), portion(count if via = 'Web Form')
  days to reply, received to replied, median per handler => own, median(sent - got)
  goodwill per complaint by mode => mode, sum(gw) / count
  top 2 subjects each year => year(got), topic, count sort count desc limit 2 per year(got)
  complaints vs previous quarter => quarter(got), change(count)
  trend by mode => month(got), mode, count
  donut of subjects => topic, count
  which driver gets most complaints => none
  how many compliments did we get => none
---
workbook: warranty-claims
tables:
  c:
    names: Warranty Claims; rma_claims; Returns Analysis
    rows: claim/claims; RMA/RMAs
    columns:
      ref: code | RMA No; rma_id; Claim Ref | RMA number
      prod: link prods | Product ID; prod_id; Model Ref | product
      dealer: company | Dealer; dealer_nm; Submitted By | dealer | values Greenacre Machinery; Tool Barn
      st: state | State; dealer_st; Region | state | values Iowa; Texas; Vermont
      part: category | Failed Part; comp; Component | part; component | values Battery=batteries; Motor=motors; Switch; Blade; Gearbox
      sold: date 2021..2025 | Sold On; sale_dt; Purchase Date | purchase date | verbs sold; bought
      fail: date 2022..2025 | Failed On; fail_dt; Failure Date | failure date | high latest | low earliest | verbs failed; broke
      hrs: level blanks 1..900 | Hours Run; run_hrs; Usage Hours | hours run; usage | units hours
      ask: money 20..1400 | Claimed; claim_amt; Claimed ($) | amount claimed | verbs claimed
      paid: money 0..1400 | Paid; paid_amt; Paid ($) | amount paid; warranty cost | verbs paid
      dec: category | Decision; disp; Resolution | decision | values Repair=repaired; Replace=replaced; Denied=refused; NFF=no fault found
  prods:
    names: Products; models; Range
    rows: product/products; model/models
    columns:
      id: id | Product ID; prod_id; Model Ref | product number
      title: name | Model; model_nm; Product Name | model name | values TurfKing; HedgeMate; SnowFox; LeafJet; TimberCub
      fam: category | Family; prod_fam; Line | family | values Mower=mowers; Trimmer=trimmers; Blower=blowers; Chainsaw=chainsaws
      fac: city | Factory; plant; Built In | factory; plant | values Suzhou; Tulsa
      px: price 80..1600 | List Price; msrp; RRP | list price | high most expensive | low cheapest
      term: grade 1..5 | Warranty Years; wty_yrs; Cover | warranty term | units years
questions: |
  what was the decision on RM-30419 and which model => dec, prod.title where ref = 'RM-30419'
  Where is SnowFox built? => from prods fac where title = 'SnowFox'
  parts that have failed on chainsaws => distinct part where prod.fam = 'Chainsaw'
  Tool Barn's refused claims => * where dealer = 'Tool Barn' and dec = 'Denied'
  what have Suzhou batteries cost us => sum(paid) where prod.fac = 'Suzhou' and part = 'Battery'
  After how many hours do TurfKing motors fail, median? => median(hrs) where prod.title = 'TurfKing' and part = 'Motor'
  no fault found count in Texas => count where dec = 'NFF' and st = 'Texas'
  how many models have a 5 year warranty => from prods count where term = 5
  dealers that have claimed on blowers, number => distinct(dealer) where prod.fam = 'Blower'
  claims by model and component => prod.title, part, count
  claimed vs paid by dealer => dealer, sum(ask), sum(paid)
  warranty cost by plant => prod.fac, sum(paid)
  RRP by family => from prods fam, avg(px)
  Which model gets replaced most? => prod.title, count where dec = 'Replace' sort count desc limit 1
  three costliest components => part, sum(paid) sort sum(paid) desc limit 3
  cheapest mower => from prods title where fam = 'Mower' sort px asc limit 1
  claim with the lowest hours run => * sort hrs asc limit 1
  failures by month sold, HedgeMate => month(sold), count where prod.title = 'HedgeMate'
  what time of year do blades break, by month of year => monthOfYear(fail), count where part = 'Blade'
  sold in 2022 and failed since 2025 => * where sold = {2022} and fail >= {2025}
  paid for failures last quarter => sum(paid) where fail = {last quarter}
  we paid more than the list price => * where paid > prod.px
  failure date before purchase date => * where fail < sold
  under 10 hours, switch or gearbox => * where hrs < 10 and part in ('Switch', 'Gearbox')
  usage not stated and claimed above average => * where hrs blank and ask > avg
  dealers with 4+ no fault found => dealer, count where dec = 'NFF' having count >= 4
  models costing over $10k in payouts => prod.title, sum(paid) having sum(paid) > 10000
  denial rate per state => st, portion(count if dec = 'Denied')
  family share of warranty cost => prod.fam, share(sum(paid))
  mean days from sale to failure by part => part, avg(fail - sold)
  amount knocked off, claimed minus paid => sum(ask - paid)
  most failed part for each family => prod.fam, part, count sort count desc limit 1 per prod.fam
  cumulative paid by failure month => month(fail), running(sum(paid))
  hours run histogram for batteries => hrs where part = 'Battery'
  claims per quarter by factory, lines => quarter(fail), prod.fac, count
  how many LeafJet units have we sold => none
  should we issue a recall => none
---
workbook: outpatient-referrals
tables:
  r:
    names: Referrals; ref_waitlist; Outpatient Waiting List
    rows: referral/referrals; patient/patients
    columns:
      ref: code | Referral No; ubrn; Ref | referral number
      who: person | Patient; pt_name; Name | patient name | values Gwen Harker; Tobias Ek
      spec: category | Clinic; specialty; Service | clinic; specialty | values Dermatology=skin; ENT; Ophthalmology=eye=eyes; Urology; Rheumatology=arthritis
      gp: category | Practice; gp_practice; Referred By | practice; surgery | values Abbey Surgery; Moorside; Lakeside Health; Bridge Practice | by from
      pri: category | Priority; urgency; Triage | priority | values RTN=routine; URG=urgent; 2WW=suspected cancer
      age: level 1..96 | Age; age_yrs; Patient Age | age | high oldest | low youngest | more older than | less younger than
      got: date 2023..2025 | Referred; ref_dt; Referral Date | referral date | high newest | low earliest | verbs referred
      appt: date blanks 2024..2026 | First Appointment; appt_dt; Booked For | appointment date | verbs booked; seen
      wks: level 0..78 | Weeks Waiting; wait_wks; Wait (weeks) | wait; weeks waiting | high longest waiting | verbs waited | units weeks
      tgt: level 2..18 | Target Weeks; tgt_wks; Standard | target
      moved: amount 0..5 | Times Rebooked; n_rebook; Rebookings | rebookings
      lang: category blanks | Interpreter; interp_lang; Language Needed | interpreter language | values Polish; Urdu; Somali; Sign Language
      tpt: flag | Transport; needs_tpt; Needs Transport | transport | yes need transport | no make their own way
questions: |
  how long has Gwen Harker been waiting => wks where who = 'Gwen Harker'
  Who needs transport for appointments tomorrow? => who where tpt = yes and appt = {tomorrow}
  interpreter languages needed for next week's appointments => distinct lang where appt = {next week}
  suspected cancer skin referrals with no appointment => * where pri = '2WW' and spec = 'Dermatology' and appt blank
  how many have waited over 52 weeks => count where wks > 52
  median wait for routine eye patients => median(wks) where pri = 'RTN' and spec = 'Ophthalmology'
  children (under 18) referred to ENT, number => count where age < 18 and spec = 'ENT'
  total rebookings in Urology => sum(moved) where spec = 'Urology'
  how many practices refer to the arthritis clinic => distinct(gp) where spec = 'Rheumatology'
  list size by clinic and priority => spec, pri, count
  average and longest wait per specialty => spec, avg(wks), max(wks)
  age by service => spec, avg(age)
  urgent referrals per surgery => gp, count where pri = 'URG'
  20 longest waiters with clinic and weeks => who, spec, wks sort wks desc limit 20
  which practice refers the most => gp, count sort count desc limit 1
  clinic with the shortest mean wait => spec, avg(wks) sort avg(wks) asc limit 1
  Who's been rebooked the most? => who sort moved desc limit 1
  Moorside referrals per month => month(got), count where gp = 'Moorside'
  referred in the first quarter of 2024 => * where got = {first quarter of 2024}
  appointments per week in January 2026 => week(appt), count where appt = {January 2026}
  breaching: wait is over target => * where wks > tgt
  over 80s or anybody needing transport => * where (age > 80 or tpt = yes)
  waiting 18 to 52 weeks, not routine => * where wks between 18 and 52 and pri != 'RTN'
  need an interpreter (language filled in), count => count where lang not blank
  clinics with 50 or more waiting above 40 weeks => spec, count where wks > 40 having count >= 50
  practices whose patients average over 35 weeks => gp, avg(wks) having avg(wks) > 35
  % within 18 weeks by specialty => spec, portion(count if wks <= 18)
  priority mix from Abbey Surgery => pri, share(count) where gp = 'Abbey Surgery'
  name and weeks over target (wait - target) for ENT => who, wks - tgt where spec = 'ENT'
  avg days from referral to first appointment by priority => pri, avg(appt - got)
  3 longest waiting in every clinic => spec, who sort wks desc limit 3 per spec
  referral growth by quarter => quarter(got), growth(count)
  histogram of weeks waiting => wks
  age vs wait coloured by priority => age, wks, pri
  which doctor will see Tobias Ek => none
  neurology waiting list => * where spec = missing 'Neurology'
