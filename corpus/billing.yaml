workbook: receivables-ageing
tables:
  invoices:
    names: Invoices; ar_open_items; Sales Ledger
    rows: invoice/invoices; bill/bills
    columns:
      no: code | Invoice No; inv_num; Invoice# | invoice number
      cust: company | Customer; debtor_nm; Bill To | customer; debtor; client | by to; for
      po: category blanks | Dispute; disp_rsn; Query Reason | dispute; query | values Pricing; Short Delivery; No PO; Quality
      cur: category | Currency; ccy; Curr | currency | values GBP=sterling=pounds; EUR=euros; USD=dollars | by in
      terms: category | Terms; pay_terms; Payment Terms | terms | values Net 14; Net 30; Net 60; COD=cash on delivery | by on
      amt: money 90.00..38000.00 | Amount; inv_amt; Invoice Total | amount; value; billings | high biggest; largest | low smallest | verbs invoiced; billed
      bal: money 0.00..30000.00 | Balance; open_amt; Outstanding | balance; outstanding; debt | verbs owes; owed
      late: level 0..180 | Days Overdue; dpd; Days Late | days overdue; lateness | high most overdue | units days
      date: date 2023..2025 | Invoice Date; inv_dt; Issued | invoice date | high newest | low oldest | verbs issued; raised
      due: date 2023..2026 | Due Date; due_dt; Due | due date | verbs due
      paid: date blanks 2023..2025 | Paid Date; clear_dt; Settled | payment date | verbs paid; settled
      chaser: firstname | Collector; cr_ctrl; Chased By | collector; credit controller | values Bev; Noor | by chased by
      hold: flag | Credit Hold; on_stop; On Hold | credit hold | yes are on hold; are on stop | no are not on hold
questions: |
  When is INV-1058 due and how much is it for? => due, amt where no = 'INV-1058'
  statement for Penrose Joinery => * where cust = 'Penrose Joinery'
  customers that are on stop => distinct cust where hold = yes
  invoice numbers Bev is chasing in euros => no where chaser = 'Bev' and cur = 'EUR'
  How much are we owed? => sum(bal)
  how late are Net 60 invoices on average => avg(late) where terms = 'Net 60'
  how many bills have a pricing query => count where po = 'Pricing'
  How many clients did we bill in dollars? => distinct(cust) where cur = 'USD'
  median invoice total in sterling => median(amt) where cur = 'GBP'
  outstanding by currency => cur, sum(bal)
  For each collector: open balance, worst days overdue => chaser, sum(bal), max(late)
  invoice count by terms and ccy => terms, cur, count
  lateness by customer => cust, avg(late)
  top 10 debtors => cust, sum(bal) sort sum(bal) desc limit 10
  Which invoice is the most overdue? => * sort late desc limit 1
  who's our slowest payer by average days late => cust, avg(late) sort avg(late) desc limit 1
  oldest three without a paid date => * where paid blank sort date asc limit 3
  the smallest amount we've invoiced => min(amt)
  balance falling due next week => sum(bal) where due = {next week}
  billings by month for last year => month(date), sum(amt) where date = {last year}
  what got settled on 31/03/2025 => * where paid = {31/03/2025}
  invoices raised before 2024 that still have a balance => * where date < {2024} and bal > 0
  value paid each quarter => quarter(paid), sum(amt)
  debt in the 61-90 day bucket => sum(bal) where late between 61 and 90
  how many were paid after their due date => count where paid > due
  over 90 days overdue and not on hold => * where late > 90 and hold = no
  total balance of disputed invoices => sum(bal) where po not blank
  part-paid ones, where the balance is less than the amount but above 0 => * where bal < amt and bal > 0
  Who owes us more than 50k? => cust, sum(bal) having sum(bal) > 50000
  clients invoiced only once => cust, count having count = 1
  What percent of the debt is more than 60 days late? => portion(sum(bal) if late > 60)
  each customer's share of billings => cust, share(sum(amt))
  average days from issue to payment by terms => terms, avg(paid - date)
  how much has been collected, amount less balance => sum(amt - bal)
  five biggest balances per collector => * sort bal desc limit 5 per chaser
  billings growth quarter on quarter => quarter(date), growth(sum(amt))
  histogram of days overdue => late
  bar chart of outstanding by terms coloured by currency => terms, cur, sum(bal)
  what's Penrose Joinery's credit limit => none
  when will they pay => none
---
workbook: broadband-bills
tables:
  bills:
    names: Bills; bill_run; Monthly Bills
    rows: bill/bills; statement/statements
    columns:
      id: id | Bill ID; bill_no; Statement No | bill number
      acct: link accounts | Account No; acct_id; Account | account
      date: date 2023..2025 | Bill Date; bill_dt; Billed On | bill date | high latest | low first | verbs billed; issued
      base: money 18.00..85.00 | Line Rental; base_chg; Fixed Charge | line rental; fixed charge
      use: money 0.00..120.00 | Usage Charges; usage_chg; Out of Bundle | usage charges; overage
      total: money 18.00..210.00 | Total Due; bill_amt; Total (£) | total; amount; revenue | high highest; biggest | low lowest | verbs charged; billed
      gb: amount 5..2400 | Data Used; data_gb; Usage (GB) | data; data usage | high heaviest | units GB; gigs | verbs used; downloaded
      pay: category | Payment Status; pay_stat; Status | status | values Paid=settled; Failed=bounced; Overdue=late; Waived
      how: category | Payment Method; pay_mthd; Pays By | payment method | values DD=direct debit; Card; Cheque=check | by by
  accounts:
    names: Accounts; cust_accts; Customers
    rows: account/accounts; customer/customers; household/households
    columns:
      id: id | Account No; acct_id; ID | account number
      name: person | Account Holder; holder_nm; Customer | customer; account holder
      town: city | Town; svc_city; City | town | values Derby; Exeter | by in
      pack: category | Package; tariff_nm; Plan | package; tariff; plan | values Basic; Fibre=fiber; Ultrafast=gigabit; Social=low income | by on
      mbps: level 10..1000 | Speed (Mbps); dl_speed; Speed | speed | high fastest | low slowest | more faster than | less slower than | units Mbps; meg
      end: date 2024..2028 | Contract End; ctr_end_dt; Contract Ends | contract end | verbs ends; ending
      ebill: flag | Paperless; ebill_yn; E-billing | paperless billing | yes are paperless | no get paper bills
questions: |
  what speed does Ian Cole get => from accounts mbps where name = 'Ian Cole'
  whose bill is 1072 => acct.name where id = 1072
  name, total and date of bounced direct debits => acct.name, total, date where pay = 'Failed' and how = 'DD'
  Derby households that get paper bills => from accounts * where town = 'Derby' and ebill = no
  average bill on the gigabit package => avg(total) where acct.pack = 'Ultrafast'
  how many gigs did Exeter get through => sum(gb) where acct.town = 'Exeter'
  How many customers are on fiber? => from accounts count where pack = 'Fibre'
  how many accounts have had a late bill => distinct(acct) where pay = 'Overdue'
  total waived => sum(total) where pay = 'Waived'
  revenue by tariff => acct.pack, sum(total)
  speed by town => from accounts town, avg(mbps)
  bills by method and status => how, pay, count
  fixed and usage charges for each plan => acct.pack, sum(base), sum(use)
  Who downloads the most? => acct.name, sum(gb) sort sum(gb) desc limit 1
  ten slowest connections, name and speed => from accounts name, mbps sort mbps asc limit 10
  which town has most failed payments => acct.town, count where pay = 'Failed' sort count desc limit 1
  Ian Cole's latest bill => * where acct.name = 'Ian Cole' sort date desc limit 1
  contracts ending in the next 3 months => from accounts * where end = {next 3 months}
  average data use per month => month(date), avg(gb)
  overage billed in Aug 2024 on Basic => sum(use) where date = {Aug 2024} and acct.pack = 'Basic'
  how many contracts end each year => from accounts year(end), count
  bills where usage charges were higher than line rental => * where use > base
  customers slower than 30 meg who aren't on the social tariff => from accounts * where mbps < 30 and pack != 'Social'
  overdue or failed bills above £100 => * where pay in ('Overdue', 'Failed') and total > 100
  account holders with 3 or more overdue bills => acct.name, count where pay = 'Overdue' having count >= 3
  packages averaging over 900 GB => acct.pack, avg(gb) having avg(gb) > 900
  paperless rate by package => from accounts pack, portion(count if ebill = yes)
  failure rate for each payment method => how, portion(count if pay = 'Failed')
  revenue per GB by plan => acct.pack, sum(total) / sum(gb)
  month to month difference in total billed => month(date), change(sum(total))
  fastest customer in each town => from accounts town, name sort mbps desc limit 1 per town
  scatter of data used and total due by package => gb, total, acct.pack
  how many outages were there in Derby => none
  which router does Ian Cole have => none
---
workbook: payment-gateway
tables:
  charges:
    names: Charges; psp_txns; Card Payments
    rows: payment/payments; charge/charges; attempt/attempts
    columns:
      id: code | Charge ID; charge_id; PSP Ref | charge id; reference
      at: datetime 2024..2025 | Created (UTC); created_utc; Timestamp | time; date | high latest | low earliest | verbs processed; attempted
      shop: company | Merchant; merch_nm; Seller | merchant; seller
      net: category | Card Brand; card_network; Scheme | card brand; scheme; network | values Visa; Mastercard=MC; Amex=American Express; Discover
      fund: category | Funding; card_funding; Card Type | card type | values credit; debit; prepaid
      land: country | Issuer Country; issuer_ctry; Card Country | country | values Nigeria=Nigerian; Brazil=Brazilian; Ireland=Irish | by from; in
      amt: money 1.00..1800.00 | Amount; gross; Gross ($) | amount; volume; gross | high largest | low smallest | verbs charged; processed
      fee: money 0.05..55.00 | Fee; fee_amt; Processing Fee | fees
      res: category | Status; result; Outcome | status; outcome | values succeeded=successful=went through; declined=failed; blocked; refunded
      code: category blanks | Decline Code; decline_cd; Failure Reason | decline code; failure reason | values insufficient_funds=insufficient funds; expired_card=expired card; do_not_honor=do not honor; bad_cvc=wrong cvc
      risk: level 0..99 | Risk Score; risk_score; Risk | risk score; risk | high riskiest | low safest
      ms: level 80..4200 | Latency (ms); auth_ms; Response Time | latency; response time | high slowest | low fastest | more slower than | units ms
      tds: flag | 3DS; three_ds; 3D Secure | 3ds | yes used 3DS; were authenticated | no skipped 3DS
questions: |
  status and decline code for CH-1090 => res, code where id = 'CH-1090'
  blocked prepaid attempts => * where res = 'blocked' and fund = 'prepaid'
  which countries have Discover cards come from => distinct land where net = 'Discover'
  gross volume that went through => sum(amt) where res = 'succeeded'
  What are we paying in fees on American Express? => sum(fee) where net = 'Amex'
  how many failed for insufficient funds => count where code = 'insufficient_funds'
  median latency with 3DS => median(ms) where tds = yes
  active merchants this month => distinct(shop) where at = {this month}
  avg risk, Brazilian credit cards => avg(risk) where land = 'Brazil' and fund = 'credit'
  volume by scheme => net, sum(amt)
  declines by failure reason => code, count where res = 'declined'
  latency by card brand and funding => net, fund, avg(ms)
  per merchant count, gross, fees => shop, count, sum(amt), sum(fee)
  riskiest 20 successful payments => * where res = 'succeeded' sort risk desc limit 20
  Which seller has had the most refunded by value? => shop, sum(amt) where res = 'refunded' sort sum(amt) desc limit 1
  slowest response time today => max(ms) where at = {today}
  country with the safest average score => land, avg(risk) sort avg(risk) asc limit 1
  hourly attempts yesterday => hour(at), count where at = {yesterday}
  daily gross for Dec 2024 => day(at), sum(amt) where at = {Dec 2024}
  Visa declines since June 1 2025 => count where net = 'Visa' and res = 'declined' and at >= {June 1 2025}
  fees by quarter => quarter(at), sum(fee)
  risk >= 75 w/o 3DS => * where risk >= 75 and tds = no
  how many were slower than 2000 ms => count where ms > 2000
  charges where the fee is bigger than the amount => * where fee > amt
  volume on cards other than Visa and MC => sum(amt) where net not in ('Visa', 'Mastercard')
  merchants with over 5 blocked charges => shop, count where res = 'blocked' having count > 5
  countries with mean risk above 60 => land, avg(risk) having avg(risk) > 60
  success rate by network => net, portion(count if res = 'succeeded')
  weekly decline rate => week(at), portion(count if res = 'declined')
  effective fee rate, fees over gross, by card type => fund, sum(fee) / sum(amt)
  net of fees, how much did each merchant get => shop, sum(amt - fee)
  top decline code for each brand => net, code, count sort count desc limit 1 per net
  risk score distribution => risk
  stacked area of monthly payments by outcome => month(at), res, count
  what IP address did CH-1090 come from => none
  how many Diners payments => count where net = missing 'Diners'
---
workbook: supplier-bills
tables:
  bills:
    names: Payables; ap_invoices; Purchase Ledger
    rows: bill/bills; supplier invoice/supplier invoices
    columns:
      no: id | Voucher No; vchr_id; Doc No | voucher number
      vendor: company | Vendor; vend_nm; Supplier | vendor; supplier; creditor | by from; to
      cat: category | Category; exp_acct; Spend Category | category | values Freight=shipping=carriage; Materials; Cleaning; Legal=lawyers; Telecoms=phones; Repairs=maintenance | by for; on
      net: money 30.00..22000.00 | Net; net_amt; Ex VAT | net; spend; amount | high biggest | low smallest | verbs spent; billed
      vat: money 0.00..4400.00 | VAT; tax_amt; VAT Amount | vat; tax
      disc: money 0.00..400.00 | Discount Taken; disc_amt; Early Pay Discount | discount | verbs saved
      got: date 2023..2025 | Received; rcvd_dt; Date In | date received | high newest | low oldest | verbs received; came in
      due: date 2023..2026 | Due; due_dt; Pay By | due date | verbs due
      state: category | Status; wf_stat; Stage | status | values Unapproved=awaiting sign-off; Approved; Scheduled; Paid; Disputed=queried
      how: category | Pay Method; pay_mthd; Method | payment method | values ACH=bank transfer; Wire; Check=cheque; Card | by by
      clerk: firstname | Entered By; ap_clerk; Clerk | clerk | by entered by
      match: flag | PO Matched; po_match; 3-Way Match | po match | yes match a PO; are matched | no are unmatched; have no PO
questions: |
  Which suppliers have bills awaiting sign-off? => distinct vendor where state = 'Unapproved'
  doc 1005 => * where no = 1005
  vendor, net, due for scheduled wires => vendor, net, due where state = 'Scheduled' and how = 'Wire'
  What have the lawyers billed us? => sum(net) where cat = 'Legal'
  how much did we save with early payment discounts => sum(disc)
  count unmatched freight bills => count where match = no and cat = 'Freight'
  how many vendors do we still pay by cheque => distinct(vendor) where how = 'Check'
  avg maintenance bill => avg(net) where cat = 'Repairs'
  net and VAT by category => cat, sum(net), sum(vat)
  workload per clerk => clerk, count
  approved amounts by supplier and method => vendor, how, sum(net) where state = 'Approved'
  which creditor sends the most bills => vendor, count sort count desc limit 1
  Show the 12 largest queried bills. => * where state = 'Disputed' sort net desc limit 12
  categories from least spend to most => cat, sum(net) sort sum(net) asc
  oldest unapproved bill => * where state = 'Unapproved' sort got asc limit 1
  VAT on bills received in Q3 2024 => sum(vat) where got = {Q3 2024}
  approved and due by tomorrow => * where state = 'Approved' and due <= {tomorrow}
  cash needed each week, net by due date, for anything not paid => week(due), sum(net) where state != 'Paid'
  phone costs per year => year(got), sum(net) where cat = 'Telecoms'
  how many came in on a Monday => count where got = {Monday}
  bills that arrived after they were due => * where got > due
  zero VAT bills over 1,000 => * where vat = 0 and net > 1000
  suppliers starting with North => distinct vendor where vendor starts 'North'
  disputed or unmatched => * where (state = 'Disputed' or match = no)
  vendors we've spent under 5k with => vendor, sum(net) having sum(net) < 5000
  clerks who entered more than 50 => clerk, count having count > 50
  PO match rate by category => cat, portion(count if match = yes)
  payment methods as a share of value => how, share(sum(net))
  gross total, net plus VAT, per vendor => vendor, sum(net + vat)
  average number of days between receipt and due date => avg(due - got)
  main supplier for each category by spend => cat, vendor, sum(net) sort sum(net) desc limit 1 per cat
  running total of discounts by month => month(got), running(sum(disc))
  plot the monthly spend on materials => month(got), sum(net) where cat = 'Materials'
  what are the vendor's bank details => none
---
workbook: law-firm-matters
tables:
  matters:
    names: Matters; matter_billing; Case Billing
    rows: matter/matters; case/cases; file/files
    columns:
      ref: code | Matter No; mtr_id; File Ref | matter number; file reference
      client: company | Client; clnt_nm; Client Name | client | by for
      area: category | Practice Area; prac_area; Department | practice area; practice | values Litigation=disputes; Corporate=M&A; Property=real estate; Employment; IP=intellectual property
      partner: lastname | Partner; resp_ptnr; Billing Partner | partner | values Hargreaves; Osei | by led by
      basis: category | Fee Basis; fee_arr; Arrangement | fee basis | values Hourly; Fixed=flat fee; Contingent=no win no fee; Retainer
      est: money 2000..200000 | Fee Estimate; est_fees; Quote | estimate; quote | verbs quoted
      billed: money 0..260000 | Fees Billed; billed_amt; Billed ($) | fees; billings | high biggest | low smallest | verbs billed
      got: money 0..240000 | Collected; cash_rcvd; Receipts | collections; cash | verbs collected
      off: money 0..18000 | Written Off; wo_amt; Write-offs | write-offs | verbs wrote off; written off
      hrs: amount 2..900 | Hours; tot_hrs; Time Recorded | hours; time | units hours
      opened: date 2020..2025 | Opened; open_dt; Instructed | opening date | high newest | low oldest | verbs opened
      closed: date blanks 2021..2025 | Closed; close_dt; Completed | closing date | verbs closed
      pro: flag | Pro Bono; pro_bono; Free Work | pro bono | yes are pro bono | no are fee paying
questions: |
  Which partner has MAT-1037? => partner where ref = 'MAT-1037'
  Osei's no win no fee cases => * where partner = 'Osei' and basis = 'Contingent'
  our real estate clients => distinct client where area = 'Property'
  how many hours went on pro bono => sum(hrs) where pro = yes
  How much has Hargreaves written off? => sum(off) where partner = 'Hargreaves'
  average quote for a flat fee employment matter => avg(est) where basis = 'Fixed' and area = 'Employment'
  how many clients are on retainer => distinct(client) where basis = 'Retainer'
  number of files not yet closed => count where closed blank
  billed and collected by partner => partner, sum(billed), sum(got)
  matters by practice and fee basis => area, basis, count
  median hours in each department => area, median(hrs)
  top client by collections => client, sum(got) sort sum(got) desc limit 1
  the five cases that took the most hours => * sort hrs desc limit 5
  which practice writes off least => area, sum(off) sort sum(off) asc limit 1
  highest fees billed on an IP matter => max(billed) where area = 'IP'
  new matters per quarter in litigation => quarter(opened), count where area = 'Litigation'
  files closed last month => * where closed = {last month}
  fees on matters opened between 2021 and 2023 => sum(billed) where opened between {2021} and {2023}
  opened before 2022 and still not closed => * where opened < {2022} and closed blank
  Where have we billed more than the estimate? => * where billed > est
  corporate or IP matters with nothing collected => * where area in ('Corporate', 'IP') and got = 0
  fee paying cases with above average write-offs => * where pro = no and off > avg
  clients with four or more matters => client, count having count >= 4
  partners who billed less than $1 million => partner, sum(billed) having sum(billed) < 1000000
  what percentage of hours is pro bono, per partner => partner, portion(sum(hrs) if pro = yes)
  practice area share of fees => area, share(sum(billed))
  realised rate, fees per hour, by arrangement => basis, sum(billed) / sum(hrs)
  how long do matters stay open on average by practice area => area, avg(closed - opened)
  each partner's top 2 clients by billings => partner, client, sum(billed) sort sum(billed) desc limit 2 per partner
  yearly change in matters opened => year(opened), change(count)
  estimate against billed on a scatter, by fee basis => est, billed, basis
  how many cases did we win => none
  who was the judge on MAT-1037 => none
