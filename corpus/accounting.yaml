workbook: general-ledger
tables:
  lines:
    names: Journal; gl_lines; General Ledger
    rows: entry/entries; posting/postings; journal line/journal lines
    columns:
      no: id | Entry No; je_id; JnlNum | entry number; journal number
      date: date 2022..2025 | Posting Date; gl_dt; Effective | posting date; date | high latest | low earliest | verbs posted; booked
      acct: link accounts | Account Code; gl_acct; Nominal | account
      centre: link centres | Cost Centre ID; cc_id; CC | cost centre
      dr: money 0.00..48000.00 | Debit; dr_amt; Dr | debits | verbs debited
      cr: money 0.00..48000.00 | Credit; cr_amt; Cr | credits | verbs credited
      src: category | Source; jnl_src; Subledger | source; subledger | values AP=payables; AR=receivables; PR=payroll; MAN=manual; FA=fixed assets | by from
      user: person | Posted By; entered_by; User | preparer; user | by posted by; entered by
      text: notes blanks | Description; line_desc; Narrative | description; narrative | values month end accrual; reclass to marketing; prepaid insurance release; bank charges; intercompany recharge; correction of error
      rev: flag | Reversed; rev_ind; Reversal | reversal | yes were reversed | no were not reversed
  accounts:
    names: Chart of Accounts; coa; Accounts
    rows: account/accounts; nominal/nominals
    columns:
      id: id | Account Code; acct_cd; Code | account code
      name: name | Account Name; acct_nm; Account | account; account name | values Office Rent; Trade Debtors; Product Sales; Wages; Bank Loan; Office Supplies; Accruals
      class: category | Account Type; acct_class; Class | account type; class | values Asset=assets; Liability=liabilities; Income; Expense=expenses; Equity
      live: flag | Active; is_active; In Use | active | yes are active | no are dormant; are inactive
  centres:
    names: Cost Centres; cost_ctr; Departments
    rows: cost centre/cost centres; department/departments
    columns:
      id: id | Cost Centre ID; cc_id; ID | cost centre number
      name: name | Cost Centre; cc_nm; Department | cost centre; department | values Finance; Operations; Marketing; Research; Facilities
      head: person | Budget Holder; cc_owner; Head | budget holder; head
      entity: category | Entity; legal_ent; Company | entity; company | values UK Ltd=British; US Inc=American; DE GmbH=German
questions: |
  drill into journal 1063 => * where no = 1063
  Who is the budget holder for Research? => from centres head where name = 'Research'
  dormant liability accounts => from accounts * where live = no and class = 'Liability'
  date, account name and debit of reversed entries => date, acct.name, dr where rev = yes
  total debits and credits => sum(dr), sum(cr)
  What's been debited to Office Rent? => sum(dr) where acct.name = 'Office Rent'
  number of manual journals in the German entity => count where src = 'MAN' and centre.entity = 'DE GmbH'
  how many different accounts did payroll post to => distinct(acct) where src = 'PR'
  how many nominals are in use => from accounts count where live = yes
  largest credit from receivables => max(cr) where src = 'AR'
  trial balance, Dr and Cr by account => acct.name, sum(dr), sum(cr)
  expense debits by department => centre.name, sum(dr) where acct.class = 'Expense'
  postings per entity and subledger => centre.entity, src, count
  accounts in each class => from accounts class, count
  Who enters the most manual postings? => user, count where src = 'MAN' sort count desc limit 1
  25 largest debits for the auditors => * sort dr desc limit 25
  which income account has the highest credits => acct.name, sum(cr) where acct.class = 'Income' sort sum(cr) desc limit 1
  chart of accounts alphabetically by name => from accounts * sort name asc
  last posting date on Bank Loan => max(date) where acct.name = 'Bank Loan'
  entries posted on a weekend => * where date = {weekend}
  wages debits by month for 2024 => month(date), sum(dr) where acct.name = 'Wages' and date = {2024}
  credits to Product Sales up to and including 30 June 2024 => sum(cr) where acct.name = 'Product Sales' and date <= {30 June 2024}
  how many lines were booked in the previous quarter => count where date = {previous quarter}
  manual entries with an empty narrative => * where src = 'MAN' and text blank
  Sum the debits whose description includes accrual. => sum(dr) where text contains 'accrual'
  postings where either the debit or the credit is above 40,000 => * where (dr > 40000 or cr > 40000)
  how many postings hit inactive accounts => count where acct.live = no
  lines where debit and credit differ => * where dr != cr
  users with more than 3 reversals => user, count where rev = yes having count > 3
  cost centres debited over 1m => centre.name, sum(dr) having sum(dr) > 1000000
  % of entries that are manual, by entity => centre.entity, portion(count if src = 'MAN')
  each department's share of debits => centre.name, share(sum(dr))
  debit minus credit by account type => acct.class, sum(dr - cr)
  cumulative Marketing debits by month => month(date), running(sum(dr)) where centre.name = 'Marketing'
  top two accounts by debits for each cost centre => centre.name, acct.name, sum(dr) sort sum(dr) desc limit 2 per centre.name
  bar chart of entries by source => src, count
  who approved journal 1063 => none
  what exchange rate was used => none
---
workbook: fixed-asset-register
tables:
  assets:
    names: Fixed Assets; far; Asset Register
    rows: asset/assets; item/items
    columns:
      tag: code | Asset Tag; asset_no; Tag | asset tag; tag
      desc: name | Description; asset_desc; Asset | description; name | values Delivery Van; Laser Cutter; Boardroom Table; Server Rack; Pool Car; Packing Line; Design Laptop; Server Cooling Unit
      class: category | Class; asset_cls; Category | class; category | values Vehicles=motor; Plant=machinery; IT=computers; Fixtures=furniture; Buildings=property
      site: category | Location; loc_cd; Site | location; site | values HQ=head office; Depot; Factory; Lab | by at
      keeper: person blanks | Custodian; resp_person; Assigned To | custodian; keeper | by assigned to
      cost: money 400..240000 | Cost; acq_cost; Original Cost (£) | cost; purchase price; capex | high most expensive | low cheapest | verbs cost; paid
      dep: money 0..180000 | Accumulated Depreciation; accum_depr; Acc Dep | depreciation | verbs depreciated
      nbv: money 0..200000 | Net Book Value; nbv; Carrying Amount | book value; nbv | high most valuable | more worth more than | less worth less than
      life: grade 3..15 | Useful Life; life_yrs; Life (yrs) | useful life | units years
      method: category | Method; depr_mthd; Basis | method | values SL=straight line; RB=reducing balance
      bought: date 2012..2025 | Acquired; acq_dt; Purchase Date | acquisition date | high newest | low oldest | verbs bought; acquired; purchased
      gone: date blanks 2020..2025 | Disposed; disp_dt; Disposal Date | disposal date | verbs disposed of; scrapped
      lease: flag | Leased; is_leased; On Lease | lease | yes are leased | no are owned; we own
questions: |
  What's the Laser Cutter on the books for? => nbv where desc = 'Laser Cutter'
  who has FA-1021 and where is it => keeper, site where tag = 'FA-1021'
  leased machinery at the factory => * where lease = yes and class = 'Plant' and site = 'Factory'
  depreciation methods used for vehicles => distinct method where class = 'Vehicles'
  total NBV => sum(nbv)
  what did all the computers at head office cost => sum(cost) where class = 'IT' and site = 'HQ'
  how many assets are on reducing balance => count where method = 'RB'
  average useful life of furniture => avg(life) where class = 'Fixtures'
  how many custodians at the depot => distinct(keeper) where site = 'Depot'
  Cost, depreciation and book value by class, for the notes to the accounts => class, sum(cost), sum(dep), sum(nbv)
  asset count by site and category => site, class, count
  owned vs leased carrying amount => lease, sum(nbv)
  number of items for each useful life => life, count
  Which asset is the oldest? => desc sort bought asc limit 1
  top 10 by original cost => * sort cost desc limit 10
  site with the least book value => site, sum(nbv) sort sum(nbv) asc limit 1
  who is responsible for the most items => keeper, count sort count desc limit 1
  the most we've paid for a vehicle => max(cost) where class = 'Vehicles'
  capex by year => year(bought), sum(cost)
  additions this year => * where bought = {this year}
  What did we dispose of in 2024, and at what cost? => desc, cost where gone = {2024}
  IT bought before 2020 => * where class = 'IT' and bought < {2020}
  cost of purchases between April 2023 and March 2024 => sum(cost) where bought between {April 2023} and {March 2024}
  assets with zero book value that haven't been disposed of => * where nbv = 0 and gone blank
  Flag anything where depreciation is greater than cost. => * where dep > cost
  unassigned items worth over 10k => * where keeper blank and nbv > 10000
  search descriptions for Server => * where desc contains 'Server'
  nbv not counting buildings => sum(nbv) where class != 'Buildings'
  locations holding at least 30 assets => site, count having count >= 30
  years with capex over 750,000 => year(bought), sum(cost) having sum(cost) > 750000
  what share of total cost is leased => portion(sum(cost) if lease = yes)
  book value percentages by class => class, share(sum(nbv))
  cost divided by useful life for each straight line asset => desc, cost / life where method = 'SL'
  depreciation to cost ratio per class => class, sum(dep) / sum(cost)
  most valuable asset at each site => site, desc sort nbv desc limit 1 per site
  running total of capex by year => year(bought), running(sum(cost))
  stacked bar of cost by location and class => site, class, sum(cost)
  what's the Pool Car insured for => none
  when does the warranty on the Packing Line end => none
---
workbook: branch-profit-and-loss
tables:
  pl:
    names: P&L; branch_pl; Annual Results
    rows: result/results; row/rows
    columns:
      unit: category | Business Unit; bu_nm; Division | business unit; division; unit | values Hardware; Services; Licensing; Training; Rentals
      land: country | Country; ctry; Market | country; market | values Spain=Spanish; Mexico=Mexican; Chile=Chilean; Portugal=Portuguese | by in
      yr: year 2015..2025 | Year; fy; Financial Year | year
      rev: money 400000..9000000 | Revenue; net_rev; Turnover (€) | revenue; turnover; top line; sales | verbs turned over; earned
      cogs: money 150000..5000000 | Cost of Sales; cogs; Direct Costs | cost of sales; cogs
      opex: money 90000..2500000 | Overheads; opex; Operating Expenses | overheads; opex
      profit: money -400000..2200000 | Net Profit; net_inc; Profit After Tax | profit; bottom line; earnings | high most profitable | low least profitable | verbs made
      tax: money 0..600000 | Tax; tax_exp; Income Tax | tax
      gm: percent 12.0..68.0 | Gross Margin %; gm_pct; GM% | gross margin; margin
      fte: amount 4..260 | Headcount; fte; Staff | headcount; staff | verbs employed
      audit: flag | Audited; audit_yn; Signed Off | audit | yes are audited; were signed off | no are unaudited
questions: |
  Services in Chile for 2022, all figures => * where unit = 'Services' and land = 'Chile' and yr = 2022
  which markets does Rentals operate in => distinct land where unit = 'Rentals'
  division, country and year of unaudited results => unit, land, yr where audit = no
  What did the group turn over last year? => sum(rev) where yr = {last year}
  Mexican tax bill 2023 => sum(tax) where land = 'Mexico' and yr = 2023
  typical gross margin in licensing => avg(gm) where unit = 'Licensing'
  how many staff did we have in 2020 => sum(fte) where yr = 2020
  how many countries reported in 2016 => distinct(land) where yr = 2016
  top and bottom line by year => yr, sum(rev), sum(profit)
  margin by division => unit, avg(gm)
  2024 opex, country by business unit => land, unit, sum(opex) where yr = 2024
  Spain versus Portugal on earnings => land, sum(profit) where land in ('Spain', 'Portugal')
  Which division is the most profitable overall? => unit, sum(profit) sort sum(profit) desc limit 1
  best year for Training revenue => yr, sum(rev) where unit = 'Training' sort sum(rev) desc limit 1
  5 worst results by net profit => * sort profit asc limit 5
  markets by overheads, descending => land, sum(opex) sort sum(opex) desc
  first year we have for Chile => min(yr) where land = 'Chile'
  revenue over time for Hardware => yr, sum(rev) where unit = 'Hardware'
  profit 2019 through 2021 per unit => unit, sum(profit) where yr between 2019 and 2021
  avg COGS after 2021 => avg(cogs) where yr > 2021
  tax from 2023 onwards => sum(tax) where yr >= 2023
  show the loss-making rows => * where profit < 0
  where did overheads exceed cost of sales? give unit, country, year => unit, land, yr where opex > cogs
  revenue in all years except 2020 => sum(rev) where yr != 2020
  above-average margin with fewer than 20 staff => * where gm > avg and fte < 20
  countries with cumulative profit of more than 10 million => land, sum(profit) having sum(profit) > 10000000
  divisions whose average margin is at most 40% => unit, avg(gm) having avg(gm) <= 40
  What percentage of 2025 revenue is Services? => portion(sum(rev) if unit = 'Services') where yr = 2025
  country share of headcount in 2024 => land, share(sum(fte)) where yr = 2024
  revenue per head by division => unit, sum(rev) / sum(fte)
  turnover less cost of sales each year => yr, sum(rev - cogs)
  profit over revenue for every market => land, sum(profit) / sum(rev)
  revenue growth by year => yr, growth(sum(rev))
  How much did headcount change each year in Mexico? => yr, change(sum(fte)) where land = 'Mexico'
  leading division by sales in each country => land, unit, sum(rev) sort sum(rev) desc limit 1 per land
  line chart of profit by year, a line per division => yr, unit, sum(profit)
  headcount vs revenue scatter => fte, rev
  how much cash is on the balance sheet => none
  forecast 2028 turnover => none
---
workbook: practice-timesheets
tables:
  time:
    names: Time Entries; wip_ledger; Timesheets
    rows: time entry/time entries; entry/entries
    columns:
      date: date 2023..2025 | Date; work_dt; Day Worked | date | high latest | low earliest | verbs worked; logged
      who: person | Fee Earner; staff_nm; Accountant | fee earner; accountant; staff member | by logged by
      grade: category | Grade; staff_grade; Level | grade; level | values Partner; Manager; Senior; Trainee=junior
      client: company | Client; client_nm; Customer | client | by for; on
      svc: category | Service; svc_line; Work Type | service; service line | values Audit; Tax; Bookkeeping=books; Advisory=consulting; Payroll
      hrs: amount 0.25..10.00 | Hours; hrs; Time (h) | hours; time | high longest | low shortest | more longer than | units hours; hrs | verbs worked; logged
      rate: price 45..420 | Charge Rate; bill_rate; Rate (£/h) | rate; hourly rate
      wip: money 15..3800 | Time Value; wip_amt; WIP | time value; wip
      billed: money 0..3600 | Billed; billed_amt; Invoiced (£) | billings; fees | verbs billed; invoiced
      ok: flag | Billable; is_billable; Chargeable | billable | yes are billable; are chargeable | no are non-billable
      note: notes blanks | Narrative; narr; Notes | narrative; notes | values VAT return; year end accounts; call with client; stock count; travel to site; review of working papers
questions: |
  Which clients has Ruth Adeyemi worked on? => distinct client where who = 'Ruth Adeyemi'
  partner time entries on audit => * where grade = 'Partner' and svc = 'Audit'
  who, hours and narrative for yesterday => who, hrs, note where date = {yesterday}
  how many hours have juniors logged => sum(hrs) where grade = 'Trainee'
  What do we charge per hour for consulting, on average? => avg(rate) where svc = 'Advisory'
  number of tax clients => distinct(client) where svc = 'Tax'
  count the non-billable entries => count where ok = no
  How much have we invoiced Harlow Foods? => sum(billed) where client = 'Harlow Foods'
  hours by service line => svc, sum(hrs)
  rate by grade => grade, avg(rate)
  WIP and billings per client => client, sum(wip), sum(billed)
  chargeable time by person by month => who, month(date), sum(hrs) where ok = yes
  Who worked the most hours last week? => who, sum(hrs) where date = {last week} sort sum(hrs) desc limit 1
  our 8 biggest clients by fees => client, sum(billed) sort sum(billed) desc limit 8
  longest single entry => * sort hrs desc limit 1
  which manager has the lowest billings => who, sum(billed) where grade = 'Manager' sort sum(billed) asc limit 1
  busiest month of the year for tax hours => monthOfYear(date), sum(hrs) where svc = 'Tax' sort sum(hrs) desc limit 1
  hours logged at weekends by grade => grade, sum(hrs) where date = {weekends}
  billings quarter to date => sum(billed) where date = {quarter to date}
  bookkeeping entries from 6 April 2024 onwards => * where svc = 'Bookkeeping' and date >= {6 April 2024}
  when did we last do anything for Harlow Foods => max(date) where client = 'Harlow Foods'
  time spent on anything mentioning VAT => sum(hrs) where note contains 'VAT'
  billable entries with nothing billed => * where ok = yes and billed = 0
  how many were billed for less than their time value => count where billed < wip
  entries over 8 hrs without a narrative => * where hrs > 8 and note blank
  hours for everyone except partners and managers => sum(hrs) where grade not in ('Partner', 'Manager')
  staff with under 100 hours this year => who, sum(hrs) where date = {this year} having sum(hrs) < 100
  clients that use 3 or more different services => client, distinct(svc) having distinct(svc) >= 3
  what percent of each person's hours are chargeable => who, portion(sum(hrs) if ok = yes)
  service lines as a proportion of fees => svc, share(sum(billed))
  billed per hour by client => client, sum(billed) / sum(hrs)
  hours x rate for audit work => sum(hrs * rate) where svc = 'Audit'
  main client for each fee earner by hours => who, client, sum(hrs) sort sum(hrs) desc limit 1 per who
  billings change vs previous month => month(date), change(sum(billed))
  weekly hours chart split by billable => week(date), ok, sum(hrs)
  which clients haven't paid => none
  how much holiday does Ruth Adeyemi have left => none
---
workbook: sales-tax-filings
tables:
  filings:
    names: Tax Filings; sut_returns; Sales Tax Returns
    rows: filing/filings; return/returns
    columns:
      ref: code | Filing Ref; conf_no; Return ID | reference; confirmation number
      state: state | State; juris; Jurisdiction | state; jurisdiction | values Colorado; Georgia; Nevada; New York=NY | by in; for
      entity: category | Entity; legal_entity; Company | entity | values Retail LLC; Online Inc; Wholesale Co
      freq: category | Frequency; file_freq; Cycle | frequency | values M=monthly; Q=quarterly; A=annual
      gross: money 5000..900000 | Gross Sales; gross_sls; Total Sales | gross sales
      exempt: money 0..200000 | Exempt Sales; exempt_amt; Non-taxable | exempt sales
      owed: money 200..60000 | Tax Due; tax_liab; Liability ($) | tax due; liability; tax | high largest | low smallest | verbs owed
      paid: money 200..60000 | Tax Paid; remit_amt; Remitted | tax paid; remittance | verbs paid; remitted
      fine: money 0..2500 | Penalty; pen_amt; Penalties | penalty; fines | verbs fined
      due: date 2022..2026 | Due Date; due_dt; Deadline | due date; deadline | verbs due
      filed: date blanks 2022..2025 | Filed On; file_dt; Submitted | filing date | high latest | low earliest | verbs filed; submitted
      prep: person | Preparer; prep_by; Prepared By | preparer | by prepared by
      amend: flag | Amended; amend_ind; Amendment | amendment | yes were amended | no were not amended
questions: |
  when was RET-1033 submitted => filed where ref = 'RET-1033'
  In which states do we file monthly? => distinct state where freq = 'M'
  amended Nevada returns => * where amend = yes and state = 'Nevada'
  state, deadline and liability for Online Inc => state, due, owed where entity = 'Online Inc'
  How much have we been fined altogether? => sum(fine)
  tax remitted to NY => sum(paid) where state = 'New York'
  number of jurisdictions for Wholesale Co => distinct(state) where entity = 'Wholesale Co'
  how many quarterly returns carried a penalty => count where freq = 'Q' and fine > 0
  avg exempt sales per filing in Georgia => avg(exempt) where state = 'Georgia'
  liability by state => state, sum(owed)
  due versus paid for each entity => entity, sum(owed), sum(paid)
  filings by preparer and cycle => prep, freq, count
  Which jurisdiction has cost us most in penalties? => state, sum(fine) sort sum(fine) desc limit 1
  six returns with the largest gross sales => * sort gross desc limit 6
  whose returns get amended most => prep, count where amend = yes sort count desc limit 1
  unfiled returns by deadline, soonest first => * where filed blank sort due asc
  what's due this month => * where due = {this month}
  tax paid by year filed => year(filed), sum(paid)
  liability falling due in Q2 2025 per state => state, sum(owed) where due = {Q2 2025}
  how many did we submit on Jan 20, 2025 => count where filed = {Jan 20, 2025}
  Which were filed late, after the deadline? => * where filed > due
  underpaid returns, paid less than due => * where paid < owed
  gross sales outside Colorado => sum(gross) where state != 'Colorado'
  filings that were amended or had a penalty over $1,000 => * where (amend = yes or fine > 1000)
  states where gross sales total more than 2.5 million => state, sum(gross) having sum(gross) > 2500000
  preparers with 20 filings or fewer => prep, count having count <= 20
  percent filed after the due date, per preparer => prep, portion(count if filed > due)
  entity share of tax paid => entity, share(sum(paid))
  gross less exempt by state => state, sum(gross - exempt)
  tax paid plus penalties in total => sum(paid + fine)
  top 3 states by liability for each entity => entity, state, sum(owed) sort sum(owed) desc limit 3 per entity
  cumulative penalties by quarter due => quarter(due), running(sum(fine))
  map of tax due by state => state, sum(owed)
  what is the tax rate in Denver => none
  are we going to be audited => none
