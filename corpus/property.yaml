workbook: estate-agent-sales
tables:
  homes:
    names: Listings; prop_sales; Properties
    rows: property/properties; home/homes; listing/listings
    columns:
      addr: address | Address; prop_addr; Street Address | address
      area: category | Neighbourhood; nbhd; Area | neighbourhood; area | values Old Harbour; Westfield; Kings Park; The Heights; Riverside | by in
      kind: category | Property Type; prop_typ; Type | type | values Flat=apartment=condo; Terrace=townhouse; Semi=semi-detached; Detached; Bungalow
      beds: grade 1..6 | Bedrooms; beds; Beds | bedrooms; beds | units bedrooms; bed
      sqm: level 28..340 | Floor Area; area_m2; Size (sqm) | size; floor area | high biggest; largest | low smallest | more bigger than | less smaller than | units sqm; square metres
      ask: price 95000..1400000 | Asking Price; list_px; Guide (£) | asking price; price | high most expensive; priciest | low cheapest | less cheaper than
      got: price blanks 90000..1450000 | Sold Price; sale_px; Achieved | sold price; sale price | verbs sold for; went for
      views: amount 0..45 | Viewings; n_viewings; Visits | viewings | high most viewed
      agent: person | Agent; neg_name; Negotiator | agent; negotiator | by listed by
      listed: date 2022..2025 | Listed; list_dt; On Market | listing date | high newest | low oldest | verbs listed; came on
      sold: date blanks 2022..2025 | Completed; sold_dt; Date Sold | sale date | verbs sold; completed
      epc: category | EPC; epc_band; Energy Rating | energy rating; epc | values A; B; C; D; E
      garden: flag | Garden; has_garden; Outdoor Space | garden | yes have a garden | no have no garden
questions: |
  3 bed semis with a garden in Westfield => * where beds = 3 and kind = 'Semi' and garden = yes and area = 'Westfield'
  What did 14 Alder Close go for? => got where addr = '14 Alder Close'
  address and asking price of the bungalows => addr, ask where kind = 'Bungalow'
  which areas have 6 bedroom homes => distinct area where beds = 6
  median sale price for an apartment in Old Harbour => median(got) where kind = 'Flat' and area = 'Old Harbour'
  how big is the average townhouse => avg(sqm) where kind = 'Terrace'
  how many viewings has Sam Okoro done => sum(views) where agent = 'Sam Okoro'
  how many homes have an EPC of A => count where epc = 'A'
  total value sold => sum(got)
  asking price by neighbourhood => area, avg(ask)
  listings by type and number of bedrooms => kind, beds, count
  Does a garden add value? Compare average sold price. => garden, avg(got)
  avg asking and achieved for each negotiator => agent, avg(ask), avg(got)
  cheapest detached house => * where kind = 'Detached' sort ask asc limit 1
  Where are prices highest on average? => area, avg(ask) sort avg(ask) desc limit 1
  addresses of the five most viewed => addr sort views desc limit 5
  which agent completed the most sales in 2024 => agent, count where sold = {2024} sort count desc limit 1
  Riverside flats, smallest first => * where area = 'Riverside' and kind = 'Flat' sort sqm asc
  new on the market in the last fortnight => * where listed = {last fortnight}
  average sold price by quarter of completion => quarter(sold), avg(got)
  which month do most people list in, any year => monthOfYear(listed), count sort count desc limit 1
  listed before 2024 and no sale date => * where listed < {2024} and sold blank
  how many went for over asking => count where got > ask
  at least 4 beds under £600k => * where beds >= 4 and ask < 600000
  homes rated D or E that aren't flats => * where epc in ('D', 'E') and kind != 'Flat'
  anything on Mill Lane => * where addr contains 'Mill Lane'
  areas with over 40 listings => area, count having count > 40
  percentage that sold below asking, by area => area, portion(count if got < ask)
  property type mix in percent => kind, share(count)
  price per square metre by neighbourhood => area, sum(ask) / sum(sqm)
  how long does it take to sell, on average, by type => kind, avg(sold - listed)
  our 1.5% fee on everything sold last year => sum(got) * 0.015 where sold = {last year}
  annual house price growth, average sold price => year(sold), growth(avg(got))
  priciest listing in each area => * sort ask desc limit 1 per area
  size against asking price, coloured by type => sqm, ask, kind
  which are near a good school => none
  how many bathrooms does 14 Alder Close have => none
---
workbook: landlord-rent-book
tables:
  rents:
    names: Rent Payments; rent_ledger; Receipts
    rows: payment/payments; receipt/receipts
    columns:
      id: id | Receipt No; rcpt_id; Payment ID | receipt number
      lease: link leases | Lease ID; lease_id; Tenancy | lease; tenancy
      date: date 2023..2025 | Date Paid; paid_dt; Received | date | high latest | low first | verbs paid; received
      due: money 500..3200 | Rent Due; due_amt; Charged | rent due
      paid: money 0..3200 | Amount Paid; paid_amt; Collected | rent collected; income | verbs paid; collected
      late: level 0..40 | Days Late; days_late; Late By | days late | high latest paying | units days
      fee: money 0..75 | Late Fee; late_fee; Penalty | late fees
      how: category | Method; pay_mthd; Paid Via | method | values Transfer; Check=cheque; Portal=online; Cash | by by
  leases:
    names: Leases; tenancies; Tenants
    rows: lease/leases; tenancy/tenancies; tenant/tenants
    columns:
      id: id | Lease ID; lease_id; ID | lease number
      name: person | Tenant; tenant_nm; Name | tenant; renter
      block: link blocks | Building ID; bldg_id; Building | building
      beds: grade 0..4 | Bedrooms; br; Beds | bedrooms | units bedroom; bed
      dep: money 500..4000 | Deposit; sec_dep; Security Deposit | deposit
      end: date 2025..2028 | Lease End; end_dt; Expires | end date | verbs ends; expiring
      pets: flag | Pets; has_pets; Pet Owner | pets | yes have pets | no have no pets
  blocks:
    names: Buildings; bldgs; Properties
    rows: building/buildings; block/blocks
    columns:
      id: id | Building ID; bldg_id; ID | building number
      name: name | Building; bldg_nm; Property Name | building; block | values Cedar Court; The Maltings; Pier View; Albion House; Linden Mews
      town: city | City; city; Town | city | values Albany; Dayton | by in
      built: year 1920..2022 | Year Built; yr_blt; Built | year built | high newest | low oldest | verbs built
      units: amount 4..80 | Units; unit_cnt; Apartments | units; apartments | high largest | low smallest
questions: |
  Which building does Rae Dalton live in? => from leases block.name where name = 'Rae Dalton'
  tenants with pets at Pier View => from leases name where pets = yes and block.name = 'Pier View'
  Rae Dalton's payment history => * where lease.name = 'Rae Dalton'
  when was Albion House built => from blocks built where name = 'Albion House'
  rent collected at Cedar Court last month => sum(paid) where lease.block.name = 'Cedar Court' and date = {last month}
  how much are we holding in deposits => from leases sum(dep)
  how many apartments do we own in Dayton => from blocks sum(units) where town = 'Dayton'
  average rent due on a 2 bed => avg(due) where lease.beds = 2
  how many tenancies have paid in cash => distinct(lease) where how = 'Cash'
  income by building => lease.block.name, sum(paid)
  leases per block and bedroom count => from leases block.name, beds, count
  days late by payment method => how, avg(late)
  due and collected per city => lease.block.town, sum(due), sum(paid)
  Which tenant has paid the most late fees? => lease.name, sum(fee) sort sum(fee) desc limit 1
  our oldest building => from blocks name sort built asc limit 1
  next 5 leases to expire after today => from leases * where end > {today} sort end asc limit 5
  block with the worst average lateness => lease.block.name, avg(late) sort avg(late) desc limit 1
  whose lease ends in June 2026 => from leases name where end = {June 2026}
  monthly income for Albany => month(date), sum(paid) where lease.block.town = 'Albany'
  lease expiries per quarter => from leases quarter(end), count
  late fees so far this year => sum(fee) where date = {this year}
  who has paid less than was due => distinct lease.name where paid < due
  more than 5 days late but no fee charged => * where late > 5 and fee = 0
  buildings from before 1980 with 20+ units => from blocks * where built < 1980 and units >= 20
  renters late more than 3 times, days late above 0 => lease.name, count where late > 0 having count > 3
  share of payments made online, by building => lease.block.name, portion(count if how = 'Portal')
  what percent of tenants have pets => from leases portion(count if pets = yes)
  arrears per tenant, due minus paid => lease.name, sum(due - paid)
  cumulative rent collected in 2025 by month => month(date), running(sum(paid)) where date = {2025}
  chart quarterly income by building => quarter(date), lease.block.name, sum(paid)
  what's the mortgage on The Maltings => none
  which apartments need repairs => none
---
workbook: office-leases
tables:
  leases:
    names: Tenancy Schedule; cre_leases; Commercial Leases
    rows: lease/leases; letting/lettings; suite/suites
    columns:
      ref: code | Lease Ref; lse_id; Demise | lease reference
      tenant: company | Tenant; lessee; Occupier | tenant; occupier | by let to
      asset: category | Building; asset_nm; Property | building; asset | values One Exchange; Foundry Yard; Kingsway Tower; Gateway Park | by at; in
      use: category | Use; use_cls; Sector | use; sector | values Office; Retail=shops; Industrial=warehouse=sheds; Leisure
      floor: grade 0..12 | Floor; lvl; Level | floor
      sqft: amount 600..60000 | Area (sq ft); nia_sqft; NIA | area; space | high largest | low smallest | units sq ft | verbs occupies
      rent: money 12000..1900000 | Passing Rent; rent_pa; Rent p.a. | rent; rental income | verbs pays
      erv: money 12000..2100000 | ERV; mkt_rent; Market Rent | market rent; erv
      svc: money 2000..300000 | Service Charge; svc_chg; S/C | service charge
      start: date 2012..2025 | Lease Start; comm_dt; Commenced | start date | high newest | low oldest | verbs started; signed
      end: date 2026..2040 | Expiry; exp_dt; Lease End | expiry | verbs expires; expiring
      brk: date blanks 2026..2034 | Break Date; break_dt; Next Break | break date; break
      cov: category | Covenant; cov_rtg; Credit Strength | covenant | values Strong=blue chip; Fair; Weak=risky
      idx: flag | Index Linked; cpi_link; Indexed | indexation | yes are index linked | no are open market
questions: |
  who's on floor 9 at Kingsway Tower => tenant where floor = 9 and asset = 'Kingsway Tower'
  rent and expiry for Marlow Digital => rent, end where tenant = 'Marlow Digital'
  shops with a weak covenant => * where use = 'Retail' and cov = 'Weak'
  total passing rent => sum(rent)
  How much warehouse space do we let? => sum(sqft) where use = 'Industrial'
  how many occupiers at Foundry Yard => distinct(tenant) where asset = 'Foundry Yard'
  count of index linked office leases => count where idx = yes and use = 'Office'
  avg S/C at One Exchange => avg(svc) where asset = 'One Exchange'
  rent, ERV and area by asset => asset, sum(rent), sum(erv), sum(sqft)
  income by sector and covenant => use, cov, sum(rent)
  suites per floor in Kingsway Tower => floor, count where asset = 'Kingsway Tower'
  top ten tenants by rent => tenant, sum(rent) sort sum(rent) desc limit 10
  smallest suite => * sort sqft asc limit 1
  Which building has the most risky tenants' leases? => asset, count where cov = 'Weak' sort count desc limit 1
  earliest expiry at Gateway Park => min(end) where asset = 'Gateway Park'
  expiry profile, rent by year of lease end => year(end), sum(rent)
  breaks in the next 24 months => * where brk = {next 24 months}
  area signed in 2024 => sum(sqft) where start = {2024}
  rent secured beyond 2032 => sum(rent) where end > {2032}
  under-rented leases, passing below ERV => * where rent < erv
  blue chip lettings with no break => * where cov = 'Strong' and brk blank
  5,000 to 10,000 sq ft, anything except leisure => * where sqft between 5000 and 10000 and use != 'Leisure'
  tenants in more than one building => tenant, distinct(asset) having distinct(asset) > 1
  what percent of income is index linked => portion(sum(rent) if idx = yes)
  each building's share of the space => asset, share(sum(sqft))
  rent psf by use => use, sum(rent) / sum(sqft)
  reversion, market rent less passing rent, per building => asset, sum(erv - rent)
  anchor tenant of each building by area => asset, tenant, sum(sqft) sort sum(sqft) desc limit 1 per asset
  treemap of rent by tenant => tenant, sum(rent)
  what is One Exchange valued at => none
  how many parking spaces come with each lease => none
---
workbook: holiday-lets
tables:
  stays:
    names: Bookings; str_bookings; Guest Stays
    rows: booking/bookings; stay/stays
    columns:
      ref: code | Booking Code; conf_cd; Ref | booking code
      home: category | Property; listing_nm; Cottage | property; cottage | values Gull Cottage; The Boathouse; Heather Barn; Dune Cabin; Town Loft | by at
      guest: person | Guest; guest_nm; Booked By | guest
      land: country | Guest Country; origin; From | country; nationality | values Germany=German; Netherlands=Dutch; United States=American | by from
      site: category | Channel; src_site; Booked Via | channel; site | values Direct=own website; Marketplace; Agency; Repeat=returning | by via; through
      inn: date 2023..2026 | Check In; arr_dt; Arrival | check-in; arrival | high latest | low first | verbs arrived; arriving; checked in
      made: date 2023..2025 | Booked On; bk_dt; Booking Date | booking date | verbs booked
      nights: amount 1..21 | Nights; los; Length of Stay | nights; length of stay | high longest | low shortest | more longer than | units nights | verbs stayed
      ppl: amount 1..8 | Guests; pax; People | guests; people | units guests
      pay: money 90..3400 | Payout; host_payout; Earnings (£) | earnings; income; revenue | high most lucrative | verbs earned; made
      clean: money 25..140 | Cleaning Cost; clean_fee; Cleaning | cleaning
      score: level blanks 1..10 | Review; review_score; Score | review score; rating | high best rated | low worst rated
      dog: flag | Dog; with_dog; Pets | dog | yes brought a dog | no had no dog
questions: |
  who's arriving this weekend and at which cottage => guest, home where inn = {this weekend}
  Dutch guests who brought a dog => * where land = 'Netherlands' and dog = yes
  how many nights is BK-1035 => nights where ref = 'BK-1035'
  Where do Boathouse visitors come from? => distinct land where home = 'The Boathouse'
  What did Gull Cottage earn last year? => sum(pay) where home = 'Gull Cottage' and inn = {last year}
  how long do Americans stay on average => avg(nights) where land = 'United States'
  how many people have stayed at Heather Barn => sum(ppl) where home = 'Heather Barn'
  bookings through our own website, count => count where site = 'Direct'
  how many nationalities have we hosted => distinct(land)
  nights and income per property => home, sum(nights), sum(pay)
  rating by channel => site, avg(score)
  stays per cottage per year => home, year(inn), count
  best reviewed property => home, avg(score) sort avg(score) desc limit 1
  3 longest stays => * sort nights desc limit 3
  which guest keeps coming back the most => guest, count sort count desc limit 1
  quietest calendar month by nights => monthOfYear(inn), sum(nights) sort sum(nights) asc limit 1
  August 2025 earnings => sum(pay) where inn = {August 2025}
  bookings made in the past week => * where made = {past week}
  what day do people usually check in => weekday(inn), count sort count desc limit 1
  cleaning costs by quarter => quarter(inn), sum(clean)
  stays that didn't leave a review => * where score blank
  scores of 6 or lower at Dune Cabin or Town Loft => * where score <= 6 and home in ('Dune Cabin', 'Town Loft')
  bookings where cleaning cost more than we earned => * where clean > pay
  countries with 5 or more bookings => land, count having count >= 5
  percent of income that's direct, by year => year(inn), portion(sum(pay) if site = 'Direct')
  how many bring a dog, as a share => portion(count if dog = yes)
  nightly rate, income per night, for each cottage => home, sum(pay) / sum(nights)
  how far ahead do people book on average => avg(inn - made)
  top channel for each property by earnings => home, site, sum(pay) sort sum(pay) desc limit 1 per home
  income this year as a running total by month => month(inn), running(sum(pay)) where inn = {this year}
  show length of stay as a histogram => nights
  what's the wifi password at Town Loft => none
---
workbook: mortgage-completions
tables:
  cases:
    names: Mortgages; mtg_cases; Broker Cases
    rows: mortgage/mortgages; case/cases
    columns:
      no: id | Case No; case_id; Ref | case number
      who: person | Borrower; client_nm; Applicant | borrower; client
      lender: category | Lender; lndr; Bank | lender; bank | values Pennine; First Coastal; Albion Mutual; Castle Bank | by with; from
      kind: category | Buyer Type; purpose; Case Type | buyer type | values FTB=first-time buyer; Mover=home mover; Remo=remortgage; BTL=buy to let
      deal: category | Rate Type; prod_typ; Product | rate type; product | values Fixed; Tracker=variable; Discount; Offset
      loan: money 45000..850000 | Loan; loan_amt; Advance (£) | loan; lending | high largest | low smallest | verbs borrowed; lent
      value: price 90000..1300000 | Property Value; val_amt; Valuation | property value; valuation
      income: price 22000..210000 | Income; hh_income; Household Income | income | verbs earns
      ltv: percent 20..95 | LTV; ltv_pct; Loan to Value | ltv; loan to value
      rate: percent 1.20..7.40 | Rate; init_rate; Interest (%) | rate; interest rate | low cheapest
      proc: money 150..3400 | Proc Fee; proc_fee; Commission | commission; proc fee
      done: date 2020..2025 | Completion; comp_dt; Completed | completion date | high latest | verbs completed
      ends: date 2025..2030 | Deal Ends; prod_end_dt; Fix Expiry | deal end date | verbs ends; ending
      self: flag | Self Employed; self_emp; Self-Employed | self employment | yes are self employed | no are employed
questions: |
  which bank is Owen Price with and at what rate => lender, rate where who = 'Owen Price'
  self employed first-time buyers => * where self = yes and kind = 'FTB'
  lenders we've used for buy to let => distinct lender where kind = 'BTL'
  How much lending have we placed with Pennine? => sum(loan) where lender = 'Pennine'
  avg LTV for home movers => avg(ltv) where kind = 'Mover'
  how many variable remortgages => count where deal = 'Tracker' and kind = 'Remo'
  best rate we got in 2021, the lowest => min(rate) where done = {2021}
  rate by lender => lender, avg(rate)
  cases and commission by buyer type => kind, count, sum(proc)
  lending split by bank and product => lender, deal, sum(loan)
  income by case type => kind, avg(income)
  the largest 5 mortgages => * sort loan desc limit 5
  Which lender pays us the best commission on average? => lender, avg(proc) sort avg(proc) desc limit 1
  fixed deals in order of end date => * where deal = 'Fixed' sort ends asc
  Whose deal ends in the next six months? => who where ends = {next six months}
  average rate per quarter of completion => quarter(done), avg(rate)
  proc fees on last month's completions => sum(proc) where done = {last month}
  loans maturing each year by deal end => year(ends), sum(loan)
  LTV 90% or higher and income below 40k => * where ltv >= 90 and income < 40000
  anyone whose loan is bigger than the valuation => who where loan > value
  paying above the average rate, not with Castle Bank => * where rate > avg and lender != 'Castle Bank'
  lenders with over £20m => lender, sum(loan) having sum(loan) > 20000000
  fixed rate share by completion year => year(done), portion(count if deal = 'Fixed')
  lender concentration, % of lending => lender, share(sum(loan))
  cases where loan divided by income is over 4.5 => * where loan / income > 4.5
  average deposit, value minus loan, for FTBs => avg(value - loan) where kind = 'FTB'
  yearly growth in commission => year(done), growth(sum(proc))
  go-to lender for each buyer type => kind, lender, count sort count desc limit 1 per kind
  LTV vs rate by product => ltv, rate, deal
  will rates fall next year => none
  who has missed a payment => none
