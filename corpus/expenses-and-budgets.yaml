workbook: staff-expense-claims
tables:
  claims:
    names: Expenses; exp_claims; Expense Claims
    rows: claim/claims; expense/expenses
    columns:
      no: id | Claim No; exp_id; Claim# | claim number
      who: person | Employee; emp_name; Claimant | employee; claimant | by by; from
      dept: category | Department; dept; Team | department; team | values Sales; Engineering=engineers; HR=people team; Legal; Support | by in
      type: category | Expense Type; exp_cat; Category | type; category | values Airfare=flights; Lodging=hotels; Meals=food; Taxi=cabs; Mileage; Training=courses | by on; for
      town: city | City; exp_city; Location | city | values Berlin; Singapore; Boston | by in
      amt: money 4.00..2600.00 | Amount; claim_amt; Claimed ($) | amount; spend; cost | high largest; priciest | low smallest | verbs claimed; spent; expensed
      cap: price 25..2000 | Policy Limit; limit_amt; Cap | limit; cap; allowance
      date: date 2023..2025 | Expense Date; exp_dt; Incurred | expense date; date | high latest | low oldest | verbs incurred
      paid: date blanks 2023..2025 | Reimbursed On; reimb_dt; Paid Date | reimbursement date | verbs reimbursed; paid back
      state: category | Status; appr_stat; Approval | status | values Approved; Rejected=refused=denied; Pending=awaiting approval
      boss: person | Approver; mgr_name; Line Manager | approver; manager | by approved by
      rcpt: flag | Receipt; rcpt_attached; Receipt? | receipt | yes have a receipt | no have no receipt; are missing a receipt
      why: notes blanks | Purpose; bus_purpose; Justification | purpose; justification | values client dinner; annual conference; team offsite; candidate interview; site visit; client workshop
questions: |
  has claim 1048 been approved? what's its status => state where no = 1048
  Everything awaiting approval from Legal => * where state = 'Pending' and dept = 'Legal'
  who has expensed something in Singapore => distinct who where town = 'Singapore'
  claimant, amount, purpose of denied claims => who, amt, why where state = 'Rejected'
  what did the engineers spend on flights => sum(amt) where dept = 'Engineering' and type = 'Airfare'
  Average hotel bill in Boston? => avg(amt) where type = 'Lodging' and town = 'Boston'
  how many claims are missing a receipt => count where rcpt = no
  How many employees claimed for cabs last month? => distinct(who) where type = 'Taxi' and date = {last month}
  the most Tom Ferris has ever claimed in one go => max(amt) where who = 'Tom Ferris'
  spend by team => dept, sum(amt)
  I'd like approved spend broken out by department and category. => dept, type, sum(amt) where state = 'Approved'
  pending claims per manager, count and value => boss, count, sum(amt) where state = 'Pending'
  median meal cost by city => town, median(amt) where type = 'Meals'
  Who's our biggest spender? => who, sum(amt) sort sum(amt) desc limit 1
  priciest 3 flights => * where type = 'Airfare' sort amt desc limit 3
  which approver rejects most => boss, count where state = 'Rejected' sort count desc limit 1
  cheapest city for lodging on average => town, avg(amt) where type = 'Lodging' sort avg(amt) asc limit 1
  pending claims oldest to newest => * where state = 'Pending' sort date asc
  how much did we reimburse in April 2025 => sum(amt) where paid = {April 2025}
  meals incurred on Saturdays => * where type = 'Meals' and date = {Saturdays}
  quarterly training spend => quarter(date), sum(amt) where type = 'Training'
  Sales expenses over the last six months => sum(amt) where dept = 'Sales' and date = {last six months}
  claims over the policy limit => * where amt > cap
  approved but not reimbursed yet, total => sum(amt) where state = 'Approved' and paid blank
  $75 or more and no receipt => * where amt >= 75 and rcpt = no
  how much went on anything with client in the purpose => sum(amt) where why contains 'client'
  Berlin spend other than flights and hotels => sum(amt) where town = 'Berlin' and type not in ('Airfare', 'Lodging')
  people with more than two rejected claims => who, count where state = 'Rejected' having count > 2
  teams spending over 40k => dept, sum(amt) having sum(amt) > 40000
  rejection rate by category => type, portion(count if state = 'Rejected')
  what share of claims break the cap => portion(count if amt > cap)
  How many days does it take to get paid back, on average? => avg(paid - date)
  20% of total meal spend => sum(amt) * 0.2 where type = 'Meals'
  top 2 claimants per department by amount => dept, who, sum(amt) sort sum(amt) desc limit 2 per dept
  is spend rising? monthly percent change => month(date), growth(sum(amt))
  pie chart of spend by expense type => type, sum(amt)
  which airline do we use most => none
  spend in Nairobi => sum(amt) where town = missing 'Nairobi'
---
workbook: department-budgets
tables:
  lines:
    names: Budget; bva_report; Budget vs Actual
    rows: budget line/budget lines; line/lines
    columns:
      period: date 2022..2025 | Period; per_dt; Month | period; date | high latest | low earliest
      dept: category | Department; dept_nm; Function | department; function | values IT=tech; Marketing; Operations=ops; Finance; Customer Care=support; R&D=research
      line: category | Line Item; gl_cat; Cost Type | line item; cost type | values Salaries=wages=pay; Software=licences; Travel; Contractors=freelancers; Utilities; Advertising=ads | by on
      kind: category | Spend Type; capex_opex; Nature | spend type | values Opex=operating; Capex=capital
      owner: person | Owner; bdgt_owner; Budget Holder | owner; budget holder
      plan: money 1000..160000 | Budget; bud_amt; Plan (£) | budget; plan | verbs budgeted; allocated
      act: money 500..185000 | Actual; act_amt; Spent (£) | actuals; spend | high biggest | low smallest | verbs spent
      fc: money 800..175000 | Forecast; fcst_amt; Latest Estimate | forecast; estimate
      commit: money 0..50000 | Committed; open_po; Commitments | commitments | verbs committed
      locked: flag | Frozen; freeze_yn; Spend Freeze | freeze | yes are frozen | no are not frozen
      note: notes blanks | Commentary; var_comment; Explanation | commentary; explanation | values timing difference; price increase; hiring delayed; one off project; supplier credit
questions: |
  who holds the R&D budgets => distinct owner where dept = 'R&D'
  frozen capital lines => * where locked = yes and kind = 'Capex'
  period, plan and actual for marketing travel => period, plan, act where dept = 'Marketing' and line = 'Travel'
  What's the total budget for 2025? => sum(plan) where period = {2025}
  how much has tech spent on freelancers => sum(act) where dept = 'IT' and line = 'Contractors'
  open commitments in ops => sum(commit) where dept = 'Operations'
  how many budget holders are there => distinct(owner)
  avg forecast on a utilities line => avg(fc) where line = 'Utilities'
  budget vs actual by department => dept, sum(plan), sum(act)
  plan, forecast and spend per cost type for last quarter => line, sum(plan), sum(fc), sum(act) where period = {last quarter}
  actuals by function, capex and opex separately => dept, kind, sum(act)
  lines per owner => owner, count
  Which department has the smallest budget? => dept, sum(plan) sort sum(plan) asc limit 1
  top 3 line items by spend in support => line, sum(act) where dept = 'Customer Care' sort sum(act) desc limit 3
  which department is most over budget => dept, sum(act - plan) sort sum(act - plan) desc limit 1
  ten lines with the highest commitments => * sort commit desc limit 10
  our most expensive quarter => quarter(period), sum(act) sort sum(act) desc limit 1
  YTD wages => sum(act) where period = {YTD} and line = 'Salaries'
  monthly budget and actual for Finance => month(period), sum(plan), sum(act) where dept = 'Finance'
  ads spend between July and September 2024 => sum(act) where line = 'Advertising' and period between {July} and {September 2024}
  software spend each year => year(period), sum(act) where line = 'Software'
  overspent lines with no explanation => * where act > plan and note blank
  how many lines came in under forecast => count where act < fc
  non-salary spend => sum(act) where line != 'Salaries'
  commentary that mentions timing => * where note contains 'timing'
  lines budgeted at 50-100k => * where plan between 50000 and 100000
  owners responsible for over £1m of budget => owner, sum(plan) having sum(plan) > 1000000
  cost types with commitments under 200k => line, sum(commit) having sum(commit) < 200000
  how is the budget divided between departments, in percent => dept, share(sum(plan))
  what fraction of spend is capital => portion(sum(act) if kind = 'Capex')
  budget remaining by department, plan minus actual => dept, sum(plan - act)
  actual as a ratio of budget by line item => line, sum(act) / sum(plan)
  what would a 5% cut to the travel budget save => sum(plan) * 0.05 where line = 'Travel'
  cumulative spend through 2024 by month => month(period), running(sum(act)) where period = {2024}
  largest cost type in each department by actuals => dept, line, sum(act) sort sum(act) desc limit 1 per dept
  clustered bars of plan and actual by spend type => kind, sum(plan), sum(act)
  how many people work in Finance => none
  which vendors did marketing pay => none
---
workbook: household-spending
tables:
  buys:
    names: Spending; family_budget; Our Expenses
    rows: purchase/purchases; expense/expenses
    columns:
      date: date 2023..2025 | Date; dt; When | date | high latest; last | low first | verbs bought
      what: category | What; item; Description | item; thing | values Weekly shop; Petrol; School shoes; Vet bill; Takeaway; Swimming lessons; Haircut
      cat: category | Category; cat; Bucket | category; bucket | values Food=groceries; Car=motoring; Kids=children; Pets=the dog; Home=house; Treats=fun stuff | by on
      who: category | Paid By; payer; Who | payer; person | values Jess; Marco; Joint=both of us | by paid by
      shop: company blanks | Shop; store; Where | shop; store | by at
      cost: money 1.50..640.00 | Cost; amt; £ | cost; spending; amount | high dearest; biggest | low cheapest | verbs spent; paid; cost | units pounds; quid
      back: money 0.00..20.00 | Cashback; cb_amt; Cashback (£) | cashback
      pay: category | Account; acct; Paid With | account; payment method | values Debit=debit card; Credit=credit card; Cash | by with
      need: flag | Essential; need_yn; Need? | essential | yes were essential; were necessities | no were luxuries; were non-essential
      worth: grade 1..5 | Worth It; worth_it; Joy Score | worth it score; joy
questions: |
  what did we buy last weekend => * where date = {last weekend}
  where do we get petrol => distinct shop where what = 'Petrol'
  dates and amounts of the vet bills => date, cost where what = 'Vet bill'
  how much does the dog cost us => sum(cost) where cat = 'Pets'
  how many takeaways have we had this year => count where what = 'Takeaway' and date = {this year}
  What's a normal weekly shop come to, on average? => avg(cost) where what = 'Weekly shop'
  cashback from the credit card => sum(back) where pay = 'Credit'
  how much has Marco spent on luxuries => sum(cost) where who = 'Marco' and need = no
  how many different shops have we used => distinct(shop)
  Jess vs Marco spending => who, sum(cost) where who in ('Jess', 'Marco')
  totals for each bucket last month => cat, sum(cost) where date = {last month}
  avg joy by category => cat, avg(worth)
  who paid for what category, with totals => who, cat, sum(cost)
  what was the dearest thing we bought => * sort cost desc limit 1
  which shop gets most of our money => shop, sum(cost) sort sum(cost) desc limit 1
  three cheapest months => month(date), sum(cost) sort sum(cost) asc limit 3
  kids stuff, biggest first => * where cat = 'Kids' sort cost desc
  when was the last haircut => max(date) where what = 'Haircut'
  groceries per week => week(date), sum(cost) where cat = 'Food'
  how much did December 2024 cost us => sum(cost) where date = {December 2024}
  which day of the week do we spend most => weekday(date), sum(cost) sort sum(cost) desc limit 1
  motoring costs since last March => sum(cost) where cat = 'Car' and date >= {last March}
  non-essential things over 100 quid => * where need = no and cost > 100
  purchases with worth it score 1 or 2 => * where worth in (1, 2)
  cash spending where we didn't note the shop => * where pay = 'Cash' and shop blank
  everything but food and car, added up => sum(cost) where cat not in ('Food', 'Car')
  items we've bought more than 30 times => what, count having count > 30
  weeks when we went over £800 => week(date), sum(cost) having sum(cost) > 800
  how much of our spending is essential in percent => portion(sum(cost) if need = yes)
  what share did each of us pay => who, share(sum(cost))
  cost after taking off cashback, by account => pay, sum(cost - back)
  running total for this month by day => day(date), running(sum(cost)) where date = {this month}
  each person's 3 biggest purchases => * sort cost desc limit 3 per who
  can i get a pie of where the money goes by category => cat, sum(cost)
  graph our spending over time => month(date), sum(cost)
  how much have we saved => none
  what do we earn each month => none
---
workbook: wedding-budget
tables:
  items:
    names: Wedding Budget; wedding_costs; Cost Tracker
    rows: item/items; booking/bookings
    columns:
      item: name | Item; item_nm; What | item | values Ceremony Hall; Bridal Gown; String Quartet; Three Tier Cake; Table Flowers; Photo Booth; Evening Buffet; Vintage Bus; Evening DJ
      cat: category | Category; cat; Area | category | values Venue; Catering=food and drink; Attire=clothes=outfits; Music=entertainment; Decor=decorations; Transport
      vendor: company blanks | Vendor; supplier; Booked With | vendor; supplier | by with; from
      tel: phone blanks | Phone; vendor_tel; Contact No | phone number
      est: money 50..9000 | Estimate; est_cost; Budgeted | estimate; budget | verbs budgeted
      act: money 40..11000 | Actual; final_cost; Real Cost | cost; actual cost | high most expensive | low cheapest | verbs cost
      paid: money 0..6000 | Paid So Far; paid_amt; Deposit Paid | paid; deposits | verbs paid
      due: date 2025..2027 | Balance Due; due_dt; Pay By | due date | high last | low soonest | verbs due
      payer: category | Who Pays; payer; Funded By | payer | values Couple=us; Bride's Parents; Groom's Parents | by paid for by
      prio: grade 1..3 | Priority; prio; Importance | priority
      signed: flag | Contract Signed; signed_yn; Confirmed | contract | yes are confirmed; have a signed contract | no are unconfirmed
questions: |
  how much is the Bridal Gown => act where item = 'Bridal Gown'
  who's doing the Three Tier Cake and what's their number => vendor, tel where item = 'Three Tier Cake'
  What are the bride's parents paying for? => item where payer = 'Bride''s Parents'
  priority 1 things that are still unconfirmed => * where prio = 1 and signed = no
  what's the whole wedding costing => sum(act)
  how much have we paid so far on food and drink => sum(paid) where cat = 'Catering'
  how many suppliers are we dealing with => distinct(vendor)
  number of contracts signed => count where signed = yes
  average estimate for decorations => avg(est) where cat = 'Decor'
  estimate and actual side by side per category => cat, sum(est), sum(act)
  cost by who pays => payer, sum(act)
  items per priority and category => prio, cat, count
  what's the most expensive item => item sort act desc limit 1
  cheapest two entertainment bookings => * where cat = 'Music' sort act asc limit 2
  which vendor are we paying most in actual cost => vendor, sum(act) sort sum(act) desc limit 1
  list items with due dates, soonest first => item, due sort due asc
  what's due in the next 30 days => * where due = {next 30 days}
  cost falling due each month => month(due), sum(act)
  anything to pay before 1 May 2026 => * where due < {1 May 2026}
  Which items ended up dearer than the estimate? => item where act > est
  things we've not found a vendor for => item where vendor blank
  items that start with Evening => * where item starts 'Evening'
  total cost without the venue => sum(act) where cat != 'Venue'
  over 2000 and nothing paid yet => * where act > 2000 and paid = 0
  categories costing more than 5 grand => cat, sum(act) having sum(act) > 5000
  suppliers doing more than one item => vendor, count having count > 1
  what percent of the cost are the groom's parents covering => portion(sum(act) if payer = 'Groom''s Parents')
  category percentages of the budget => cat, share(sum(est))
  How much is left to pay? Actual minus paid. => sum(act - paid)
  add a 10% contingency, what's 10% of the total estimate => sum(est) * 0.1
  dearest item per category => cat, item sort act desc limit 1 per cat
  donut of actual cost by category => cat, sum(act)
  how many guests are coming => none
  is the Vintage Bus refundable => none
---
workbook: capital-projects
tables:
  draws:
    names: Payments; proj_spend; Drawdowns
    rows: payment/payments; drawdown/drawdowns
    columns:
      id: id | Payment ID; pmt_id; Voucher No | payment number
      proj: link projects | Project ID; proj_id; Project | project
      payee: company | Payee; contractor; Paid To | contractor; payee | by to
      phase: category | Phase; wbs_phase; Stage | phase; stage | values Design; Permits=planning; Build=construction; Fit-out; Handover
      amt: money 900..260000 | Amount; pmt_amt; Paid ($) | spend; amount | high largest | low smallest | verbs spent; paid
      held: money 0..20000 | Retention; retain_amt; Held Back | retention | verbs held back; withheld
      date: date 2021..2025 | Payment Date; pmt_dt; Date | date | high latest | low first | verbs paid
      extra: flag | Change Order; is_co; Variation | change order | yes were change orders; were variations | no were in the original scope
  projects:
    names: Projects; capex_projects; Capital Plan
    rows: project/projects; scheme/schemes
    columns:
      id: id | Project ID; proj_id; No | project number
      name: name | Project; proj_nm; Title | project; name | values Roof Renewal; Solar Carport; New Warehouse; Lobby Refresh; Boiler Swap; Data Hall
      pm: person | Project Manager; pm_name; Lead | project manager; PM | by managed by
      fund: category | Funding; fund_src; Funded From | funding; funding source | values Reserves; Loan=borrowing; Grant
      rag: category | RAG; rag_stat; Health | status; health | values Green=on track; Amber=at risk; Red=in trouble
      ok: money 80000..4000000 | Approved Budget; appr_bdgt; Budget | budget | high biggest | low smallest
      eac: money 70000..4800000 | Forecast Cost; eac; Estimate at Completion | forecast cost
      done: percent 0..100 | % Complete; pct_done; Progress | progress; completion | high furthest along
      end: date 2024..2028 | Target Finish; end_dt; Due | finish date | verbs due; finishing
questions: |
  who manages the Solar Carport => from projects pm where name = 'Solar Carport'
  which projects are in trouble => from projects name where rag = 'Red'
  contractors paid on Data Hall => distinct payee where proj.name = 'Data Hall'
  project, payee and amount of every variation => proj.name, payee, amt where extra = yes
  How much has been spent on the New Warehouse? => sum(amt) where proj.name = 'New Warehouse'
  total budget of grant funded schemes => from projects sum(ok) where fund = 'Grant'
  retention withheld during construction => sum(held) where phase = 'Build'
  how many payments went to at risk projects => count where proj.rag = 'Amber'
  average progress => from projects avg(done)
  spend per project => proj.name, sum(amt)
  projects by RAG => from projects rag, count
  payments by funding source and phase, total value => proj.fund, phase, sum(amt)
  budget and forecast cost for each PM => from projects pm, sum(ok), sum(eac)
  Which scheme is furthest along? => from projects name sort done desc limit 1
  top 5 contractors by amount paid => payee, sum(amt) sort sum(amt) desc limit 5
  project with the most change orders => proj.name, count where extra = yes sort count desc limit 1
  largest design payment => * where phase = 'Design' sort amt desc limit 1
  projects due to finish in 2026 => from projects * where end = {2026}
  Roof Renewal spend by quarter => quarter(date), sum(amt) where proj.name = 'Roof Renewal'
  what did we pay out last month on loan funded projects => sum(amt) where date = {last month} and proj.fund = 'Loan'
  first payment date for Boiler Swap => min(date) where proj.name = 'Boiler Swap'
  Which projects are forecast to exceed budget? => from projects name where eac > ok
  schemes less than half done, so under 50%, and not green => from projects * where done < 50 and rag != 'Green'
  payments above 100k with no retention => * where amt > 100000 and held = 0
  projects using more than 6 different contractors => proj.name, distinct(payee) having distinct(payee) > 6
  managers with 2+ projects => from projects pm, count having count >= 2
  change orders as a % of spend for each project => proj.name, portion(sum(amt) if extra = yes)
  funding mix of the approved budget, percent => from projects fund, share(sum(ok))
  each project's forecast minus budget => from projects name, eac - ok
  cumulative monthly spend on Lobby Refresh => month(date), running(sum(amt)) where proj.name = 'Lobby Refresh'
  best paid contractor per phase => phase, payee, sum(amt) sort sum(amt) desc limit 1 per phase
  plot budget against forecast cost, coloured by RAG => from projects ok, eac, rag
  what's the payback period on the Solar Carport => none
  why is Data Hall late => none
