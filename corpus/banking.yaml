workbook: current-account-statement
tables:
  txns:
    names: Statement; acct_activity; My Transactions
    rows: transaction/transactions; payment/payments; entry/entries
    columns:
      ref: code | Reference; txn_ref; Ref No | reference
      date: date 2022..2025 | Date; post_dt; Posted | date; posting date | high latest; most recent | low earliest; first | verbs posted; made
      payee: category | Payee; merchant; Counterparty | payee; merchant; shop | values Greenleaf Market; Volt Energy; Metro Transit; Bean There; Flixly; Corner Pharmacy; Oak Lettings | by at; to
      cat: category blanks | Category; spend_cat; Type of Spend | category; kind of spending | values Groceries=food shopping; Bills=utilities; Transport=travel=commuting; Eating Out=restaurants; Rent=housing; Fun=entertainment | by on; for
      out: money 1.00..1400.00 | Money Out; debit_amt; Paid Out (£) | spending; outgoings; debits | high biggest; most expensive | low smallest | verbs spent; paid; blew | units pounds
      inc: money 0.00..3000.00 | Money In; credit_amt; Paid In (£) | income; credits; incomings | verbs received
      bal: price 0.00..9000.00 | Balance; run_bal; Bal After | balance
      how: category | Method; txn_type; Type | method; type | values DD=direct debit; SO=standing order; POS=card payment; ATM=cash machine; FPS=bank transfer | by by; via
      memo: notes blanks | Memo; narrative; Description | memo; description; note | values birthday present; monthly pass; split with Sam; annual renewal; holiday deposit; refund pending
      rec: flag | Recurring; is_recur; Regular | recurring | yes are recurring; repeat | no are one-offs
questions: |
  how much did I blow on restaurants last month => sum(out) where cat = 'Eating Out' and date = {last month}
  Show my direct debits. => * where how = 'DD'
  who do I pay by standing order => distinct payee where how = 'SO'
  date and amount paid out for each Flixly payment => date, out where payee = 'Flixly'
  what was TXN-1088 => * where ref = 'TXN-1088'
  How many times have I been to Bean There? => count where payee = 'Bean There'
  what does my average food shop cost => avg(out) where cat = 'Groceries'
  lowest my balance has ever been => min(bal)
  total in and total out this year => sum(inc), sum(out) where date = {this year}
  how many different merchants did I use in 2024 => distinct(payee) where date = {2024}
  Where does my money go? Break spending down by category. => cat, sum(out)
  recurring outgoings per payee => payee, sum(out) where rec = yes
  no. of txns by type => how, count
  smallest, average and biggest debit in each category => cat, min(out), avg(out), max(out)
  compare my spending on transport and rent => cat, sum(out) where cat in ('Transport', 'Rent')
  my ten most expensive purchases => * sort out desc limit 10
  What do I spend most on? => cat, sum(out) sort sum(out) desc limit 1
  which merchant do i use most often => payee, count sort count desc limit 1
  last 5 cash machine transactions => * where how = 'ATM' sort date desc limit 5
  In which month did I spend the least? => month(date), sum(out) sort sum(out) asc limit 1
  when did I last pay Volt Energy => max(date) where payee = 'Volt Energy'
  utilities month by month => month(date), sum(out) where cat = 'Bills'
  spend on Fridays => sum(out) where date = {Fridays}
  everything after 20 Dec 2024 => * where date > {20 Dec 2024}
  income per year => year(date), sum(inc)
  grocery spend over the past 90 days => sum(out) where cat = 'Groceries' and date = {past 90 days}
  uncategorised transactions => * where cat blank
  Apart from rent, how much did I spend in March 2025? => sum(out) where cat != 'Rent' and date = {March 2025}
  find the one with holiday in the memo => * where memo contains 'holiday'
  one-off payments of at least £200 => * where rec = no and out >= 200
  card payments bigger than my average spend => * where how = 'POS' and out > avg
  months where I spent over 3000 => month(date), sum(out) having sum(out) > 3000
  payees I've paid 10+ times => payee, count having count >= 10
  what percent of my spending goes on housing => portion(sum(out) if cat = 'Rent')
  categories as a % of total outgoings last year => cat, share(sum(out)) where date = {last year}
  money in minus money out for each month => month(date), sum(inc - out)
  biggest payment in each category => * sort out desc limit 1 per cat
  how has my spending added up day by day this month => day(date), running(sum(out)) where date = {this month}
  stacked area chart of monthly spending by category => month(date), cat, sum(out)
  distribution of debit amounts => out
  what's my credit score => none
  can I afford a new car next year => none
---
workbook: credit-union-loans
tables:
  loans:
    names: Loans; loan_book; Loan Portfolio
    rows: loan/loans; facility/facilities
    columns:
      no: id | Loan No; ln_id; Account Number | loan number; account number
      who: person | Borrower; mbr_name; Member | borrower; member; customer | by to; taken out by
      purpose: category | Purpose; ln_purp; Loan Type | purpose; loan type; product | values Auto=car=vehicle; Home Improvement=renovation; Education=student; Consolidation=debt consolidation; Wedding | by for
      principal: money 1000..60000 | Principal; orig_amt; Amount Borrowed | principal; loan amount; lending | high largest; biggest | low smallest | verbs borrowed; lent
      owed: money 0..55000 | Outstanding; cur_bal; Balance ($) | balance; outstanding; exposure | verbs owed; owes
      apr: percent 3.0..24.0 | APR; int_rate; Rate (%) | interest rate; rate; apr | high most expensive | low cheapest
      term: grade 1..7 | Term (years); term_yrs; Term | term; length | high longest | low shortest | units years
      score: level 480..840 blanks | Credit Score; cr_score; Score | credit score; score | high most creditworthy
      status: category | Status; ln_stat; Standing | status; standing | values Current=performing=up to date; Arrears=behind=delinquent; Default=defaulted; Closed=paid off=repaid
      start: date 2018..2025 | Start Date; orig_dt; Funded | origination date; start date | high newest | low oldest | verbs issued; originated; funded; taken out
      officer: person | Loan Officer; lo_name; Approved By | loan officer; underwriter | by approved by
      secured: flag | Secured; sec_ind; Collateral | security; collateral | yes are secured; have collateral | no are unsecured
questions: |
  How much is still owed on loan 1056? => owed where no = 1056
  rate and term for Dana Whitfield => apr, term where who = 'Dana Whitfield'
  Could I see the delinquent car loans? => * where status = 'Arrears' and purpose = 'Auto'
  which underwriters have approved a loan that defaulted => distinct officer where status = 'Default'
  total unsecured exposure => sum(owed) where secured = no
  What do we charge on student loans, on average? => avg(apr) where purpose = 'Education'
  # of loans paid off => count where status = 'Closed'
  how many members are behind => distinct(who) where status = 'Arrears'
  median amount borrowed for a wedding => median(principal) where purpose = 'Wedding'
  worst credit score we've lent to => min(score)
  APR by term => term, avg(apr)
  outstanding by product and standing => purpose, status, sum(owed)
  For each loan officer show loan count, total principal and average score => officer, count, sum(principal), avg(score)
  secured vs unsecured average rate => secured, avg(apr)
  Who owes us the most in total? => who, sum(owed) sort sum(owed) desc limit 1
  20 largest loans in arrears => * where status = 'Arrears' sort principal desc limit 20
  Which loan type has the most defaults? => purpose, count where status = 'Default' sort count desc limit 1
  loan with the lowest APR => * sort apr asc limit 1
  sort renovation loans by balance descending => * where purpose = 'Home Improvement' sort owed desc
  oldest loan that's still performing => * where status = 'Current' sort start asc limit 1
  How much did we lend in Q2 2023? => sum(principal) where start = {Q2 2023}
  average rate by year of origination => year(start), avg(apr)
  loans funded this quarter over 25k => * where start = {this quarter} and principal > 25000
  count issued 2019-2021 => count where start between {2019} and {2021}
  balance remaining on loans taken out up to 2020 => sum(owed) where start <= {2020}
  score < 600 or APR > 18% => * where (score < 600 or apr > 18)
  Are there loans where the balance exceeds the principal? => * where owed > principal
  how many are missing a credit score => count where score blank
  exposure on everything that's neither closed nor current => sum(owed) where status not in ('Closed', 'Current')
  5 year loans with a below average rate => * where term = 5 and apr < avg
  members holding two or more loans => who, count having count >= 2
  officers who have lent upwards of half a million => officer, sum(principal) having sum(principal) > 500000
  default rate by purpose => purpose, portion(count if status = 'Default')
  What share of the outstanding balance is secured? => portion(sum(owed) if secured = yes)
  principal minus outstanding, in total => sum(principal - owed)
  spread between the highest and lowest rate for each product => purpose, max(apr) - min(apr)
  annual growth in lending => year(start), growth(sum(principal))
  each officer's 3 biggest loans => * sort principal desc limit 3 per officer
  scatterplot of credit score and APR by status => score, apr, status
  column chart, loans per term => term, count
  average income of our borrowers => none
  who is likely to default next => none
---
workbook: regional-bank-accounts
tables:
  moves:
    names: Transactions; txn_hist; Account Movements
    rows: transaction/transactions; movement/movements
    columns:
      id: id | Txn ID; txn_no; Transaction | transaction number
      account: link accounts | Account ID; acct_id; Account | account
      at: datetime 2023..2025 | Timestamp; txn_ts; Posted At | time; date | high latest | low earliest | verbs posted; made
      kind: category | Type; txn_typ; Movement | type; kind | values Deposit=paid in; Withdrawal=taken out; Transfer; Charge
      via: category | Channel; chnl; Source | channel | values App=mobile; Web=online; Counter=teller; ATM=cashpoint | by via; through
      amt: money 5.00..9500.00 | Amount; txn_amt; Value (CHF) | amount; value; volume | high largest | low smallest | verbs moved
      fee: money 0.00..35.00 | Fee; fee_amt; Commission | fees; fee income
      sus: flag | Flagged; aml_flag; Suspicious | alert | yes were flagged; look suspicious | no were not flagged
  accounts:
    names: Accounts; acct_master; Account List
    rows: account/accounts
    columns:
      id: id | Account ID; acct_no; ID | account number
      owner: link clients | Client ID; holder_id; Owner | holder; owner
      product: category | Product; acct_type; Account Type | account type; product | values Checking=current; Savings; Business=commercial; Youth=junior
      bal: money 0..250000 | Balance; cur_bal; Ledger Balance | balance; funds | high richest | verbs held
      opened: date 2010..2025 | Opened; open_dt; Date Opened | opening date | high newest | low oldest | verbs opened
  clients:
    names: Clients; cif; Customers
    rows: client/clients; customer/customers
    columns:
      id: id | Client ID; cif_no; Customer No | client number
      name: person | Name; full_nm; Client Name | client; customer; name
      town: city | City; town; Residence | city; town | values Basel; Bern; Lugano | by in; from
      born: date 1940..2006 | Date of Birth; dob; Born | birth date; birthday | high youngest | low oldest | verbs born
      tier: category | Segment; seg_cd; Tier | segment; tier | values Retail=ordinary; Premier=affluent; Private=wealthy
      mail: email blanks | Email; email_addr; E-mail | email address
questions: |
  Whose account is 1012? => from accounts owner.name where id = 1012
  where does Lena Vogt live => from clients town where name = 'Lena Vogt'
  client name, amount and channel for flagged transactions => account.owner.name, amt, via where sus = yes
  all junior accounts => from accounts * where product = 'Youth'
  how many customers do we have in Bern => from clients count where town = 'Bern'
  total held in savings => from accounts sum(bal) where product = 'Savings'
  What have Premier clients paid in fees? => sum(fee) where account.owner.tier = 'Premier'
  avg cashpoint withdrawal => avg(amt) where via = 'ATM' and kind = 'Withdrawal'
  number of transfers from business accounts => count where kind = 'Transfer' and account.product = 'Business'
  How many different accounts had mobile activity? => distinct(account) where via = 'App'
  volume by channel => via, sum(amt)
  balances by customer segment => from accounts owner.tier, sum(bal)
  transaction counts per city and account type => account.owner.town, account.product, count
  clients per tier => from clients tier, count
  who's our oldest customer => from clients name sort born asc limit 1
  Top 5 clients by total balance => from accounts owner.name, sum(bal) sort sum(bal) desc limit 5
  which town generates most fee income => account.owner.town, sum(fee) sort sum(fee) desc limit 1
  largest deposit amount at the counter => max(amt) where kind = 'Deposit' and via = 'Counter'
  3 newest accounts => from accounts * sort opened desc limit 3
  Who has the most suspicious transactions? => account.owner.name, count where sus = yes sort count desc limit 1
  accounts opened each year => from accounts year(opened), count
  online transactions by hour => hour(at), count where via = 'Web'
  customers born after 1995 => from clients * where born > {1995}
  fees collected last quarter on checking accounts => sum(fee) where at = {last quarter} and account.product = 'Checking'
  today's withdrawals => * where at = {today} and kind = 'Withdrawal'
  Private clients we have no email for => from clients * where tier = 'Private' and mail blank
  transactions between 9000 and 9500 by people in Basel or Lugano => * where amt between 9000 and 9500 and account.owner.town in ('Basel', 'Lugano')
  accounts with a higher than average balance => from accounts * where bal > avg
  how many movements didn't go through the app => count where via != 'App'
  Which clients have more than 2 accounts? => from accounts owner.name, count having count > 2
  channels that earned less than 800 in fees => via, sum(fee) having sum(fee) < 800
  mobile share of transactions by year => year(at), portion(count if via = 'App')
  each account type's percentage of total balances => from accounts product, share(sum(bal))
  ratio of fees to amount by type => kind, sum(fee) / sum(amt)
  change in deposit value from quarter to quarter => quarter(at), change(sum(amt)) where kind = 'Deposit'
  most used channel for each segment => account.owner.tier, via, count sort count desc limit 1 per account.owner.tier
  heatmap of transactions by weekday and hour => weekday(at), hour(at), count
  histogram of account balances => from accounts bal
  what interest rate do savings accounts pay => none
  how many clients live in Geneva => from clients count where town = missing 'Geneva'
---
workbook: cash-machine-estate
tables:
  atms:
    names: ATMs; atm_estate; Cash Machines
    rows: machine/machines; ATM/ATMs; terminal/terminals
    columns:
      id: code | Terminal ID; term_id; ATM Code | terminal id; code
      site: name | Site Name; loc_desc; Location | site; location | values Central Station East; Harbour Mall; Union Square; College Green; Airport Arrivals; Elm Road Garage; Market Hall
      state: state | State; st; Territory | state | values Ohio; Texas; Oregon | by in
      setting: category | Setting; site_typ; Placement | setting; placement | values Branch=in-branch; Mall=shopping centre; Fuel=gas station; Street=outdoor; Campus=university
      make: category | Manufacturer; mfr; Vendor | manufacturer; make; vendor | values Tellex; Cashion; Dyno; Vaultek | by made by
      uses: amount 200..14000 | Withdrawals; wd_cnt; Uses | withdrawals; usage | high busiest; most used | low quietest; least used
      cash: money 20000..1900000 | Cash Dispensed; disp_amt; Dispensed ($) | cash dispensed; cash | verbs dispensed; paid out
      income: money 0..30000 | Surcharge Income; srchg_rev; Fees ($) | fee income; surcharges | verbs earned
      upkeep: money 1500..18000 | Running Cost; opex; Upkeep ($) | running cost; upkeep | high costliest
      up: percent 82.0..100.0 | Uptime; avail_pct; Availability (%) | uptime; availability | high most reliable | low least reliable
      year: year 2008..2025 | Year Installed; inst_yr; Installed | installation year | high newest | low oldest | verbs installed; put in
      svc: date 2023..2025 blanks | Last Service; last_svc_dt; Serviced | last service | verbs serviced
      dep: flag | Takes Deposits; dep_enabled; Deposit | deposits | yes take deposits; accept deposits | no are cash-out only; do not take deposits
questions: |
  uptime at Harbour Mall? => up where site = 'Harbour Mall'
  When was Union Square last serviced, and who made it? => svc, make where site = 'Union Square'
  states where we have campus machines => distinct state where setting = 'Campus'
  Texas terminals that accept deposits => * where state = 'Texas' and dep = yes
  how big is the estate, in machines => count
  How much cash did the gas station ATMs pay out? => sum(cash) where setting = 'Fuel'
  how many withdrawals in Ohio => sum(uses) where state = 'Ohio'
  mean availability of Dyno units => avg(up) where make = 'Dyno'
  We're in how many states? => distinct(state)
  uptime by vendor => make, avg(up)
  fee income and upkeep per placement => setting, sum(income), sum(upkeep)
  machine count, state x manufacturer => state, make, count
  average usage depending on whether they take deposits => dep, avg(uses)
  busiest site => site sort uses desc limit 1
  The 5 least reliable machines, with their make => site, make sort up asc limit 5
  which manufacturer is cheapest to run on average => make, avg(upkeep) sort avg(upkeep) asc limit 1
  what's the worst uptime in Oregon => min(up) where state = 'Oregon'
  order the states by cash dispensed, high to low => state, sum(cash) sort sum(cash) desc
  Name the oldest outdoor machine. => site where setting = 'Street' sort year asc limit 1
  installs per year => year, count
  how many were put in before 2015 => count where year < 2015
  machines installed last year => * where year = {last year}
  ATMs serviced in the last 3 months => * where svc = {last 3 months}
  sites last serviced earlier than Feb 2024 => site where svc < {Feb 2024}
  Which sites cost more to run than they earn in fees? => site where upkeep > income
  never serviced => * where svc blank
  locations containing Station => * where site contains 'Station'
  non-Tellex machines under 90% uptime => * where make != 'Tellex' and up < 90
  installed between 2018 and 2022, mall or campus => * where year between 2018 and 2022 and setting in ('Mall', 'Campus')
  states with no more than 3 terminals => state, count having count <= 3
  vendors averaging over 95% availability => make, avg(up) having avg(up) > 95
  how many take deposits, in percent => portion(count if dep = yes)
  share of withdrawals by setting => setting, share(sum(uses))
  cash dispensed per withdrawal in each state => state, sum(cash) / sum(uses)
  top 3 sites by fee income less running cost => site, income - upkeep sort income - upkeep desc limit 3
  cumulative number of machines by install year => year, running(count)
  most used terminal in each state => state, site sort uses desc limit 1 per state
  plot withdrawals against surcharge income => uses, income
  bar graph of avg upkeep by make => make, avg(upkeep)
  which machines have been vandalised => none
  how much cash is in Market Hall right now => none
---
workbook: card-disputes
tables:
  cases:
    names: Disputes; chargebacks; Dispute Cases
    rows: dispute/disputes; case/cases; chargeback/chargebacks
    columns:
      no: id | Case No; case_id; Dispute ID | case number
      holder: person | Cardholder; ch_name; Customer | cardholder; customer | by raised by; from
      shop: company | Merchant; merch_nm; Retailer | merchant; retailer; seller | by against
      land: country | Merchant Country; mcht_ctry; Country | country | values France=French; Spain=Spanish; China=Chinese | by in
      why: category | Reason; rsn; Dispute Type | reason; type | values Fraud=fraudulent; Duplicate=charged twice; Not Received=never arrived; Quality=not as described
      card: category | Card Tier; card_prod; Card | card; tier | values Classic=standard; Gold; Platinum; Corporate=company
      amt: money 8.00..4200.00 | Disputed Amount; disp_amt; Amount | amount; value | high largest | low smallest | verbs disputed
      got: money 0.00..4000.00 | Recovered; recov_amt; Amount Recovered | recoveries; money recovered | verbs recovered; clawed back
      opened: date 2022..2025 | Opened; open_dt; Date Raised | opening date | high newest | low oldest | verbs opened; raised; filed
      closed: date 2022..2025 blanks | Closed; close_dt; Date Resolved | closing date | verbs closed; resolved
      result: category | Result; outcome; Decision | result; outcome | values Won=successful; Lost=unsuccessful; Pending=undecided; Withdrawn=dropped
      online: flag | Online; cnp_ind; Card Not Present | online purchase | yes were online; were card not present | no were in person
questions: |
  What happened with case 1071? I just need the result. => result where no = 1071
  merchants involved in fraud cases => distinct shop where why = 'Fraud'
  undecided disputes on company cards => * where result = 'Pending' and card = 'Corporate'
  cardholder + amount for Spanish chargebacks => holder, amt where land = 'Spain'
  how much have we clawed back => sum(got)
  how many people say they were charged twice => distinct(holder) where why = 'Duplicate'
  count of lost online cases => count where result = 'Lost' and online = yes
  Average disputed value on Platinum => avg(amt) where card = 'Platinum'
  smallest amount anyone bothered to dispute => min(amt)
  cases by outcome => result, count
  disputed and recovered per reason => why, sum(amt), sum(got)
  Fraud value by country and card tier => land, card, sum(amt) where why = 'Fraud'
  distinct merchants in each country => land, distinct(shop)
  Which retailer gets the most chargebacks? => shop, count sort count desc limit 1
  oldest 5 cases still pending => * where result = 'Pending' sort opened asc limit 5
  top three countries for disputed amount this year => land, sum(amt) where opened = {this year} sort sum(amt) desc limit 3
  which case was the largest => * sort amt desc limit 1
  rarest dispute type => why, count sort count asc limit 1
  new cases per week since January 2025 => week(opened), count where opened >= {January 2025}
  How many did we resolve last week? => count where closed = {last week}
  raised in 2023 but closed in 2024 => * where opened = {2023} and closed = {2024}
  recoveries by quarter closed => quarter(closed), sum(got)
  value of disputes filed in the first half of 2024 => sum(amt) where opened = {first half of 2024}
  cases with no closing date worth over 1k => * where closed blank and amt > 1000
  Where did we recover the full disputed amount? List the cases. => * where got = amt
  count outside France and Spain => count where land not in ('France', 'Spain')
  either fraudulent or above 2,500 => * where (why = 'Fraud' or amt > 2500)
  merchant name ends with Ltd => * where shop ends 'Ltd'
  repeat disputers, meaning cardholders with more than one case => holder, count having count > 1
  sellers with over 5000 disputed against them => shop, sum(amt) having sum(amt) > 5000
  win rate => portion(count if result = 'Won')
  how often are fraud cases online, as a % => portion(count if online = yes) where why = 'Fraud'
  percentage split of value across card tiers => card, share(sum(amt))
  How long do cases take to close, by reason? => why, avg(closed - opened)
  recovered divided by disputed for each year => year(opened), sum(got) / sum(amt)
  monthly % change in fraud cases => month(opened), growth(count) where why = 'Fraud'
  2 most disputed merchants per country by case count => land, shop, count sort count desc limit 2 per land
  grouped bar of cases by reason and result => why, result, count
  graph disputed amount over time => month(opened), sum(amt)
  which agent handled the most cases => none
  why do we lose so many => none
