workbook: exporter-census
tables:
  firms:
    names: Firms; enterprise_survey; CompanyProfiles
    rows: firm/firms; company/companies; business/businesses
    columns:
      name: company | CompanyName; firm_name; Company | name
      sector: category | Sector; industry; IndustryGroup | sector; industry | values Food; Textiles=textile; Chemicals=chemical; Machinery; Software; Furniture | by in
      reg: category | Region; region; HQRegion | region | values North=northern; South=southern; Coast=coastal; Capital; Highlands | by in
      own: category | Ownership; ownership_type; OwnerType | ownership | values Family=family-owned; Foreign=foreign-owned; State=state-owned; Cooperative=co-ops
      sex: category | CEOSex; ceo_gender; TopManagerGender | sex of the chief executive; boss's gender | values F=female-led=women=woman; M=male-led=men=man
      est: year 1920..2022 | YearFounded; founded_year; Established | founding year | high youngest; newest | low oldest | verbs founded; established
      cls: grade 1..5 | CreditClass; credit_class; RatingClass | credit class; credit rating
      e0: amount 5..900 | StaffStart; employees_opening; OpeningHeadcount | opening headcount; staff at the start
      e1: amount 5..1000 | StaffEnd; employees_closing; ClosingHeadcount | closing headcount; staff at the end
      dom: money 100000..40000000 | DomesticSales; domestic_sales; HomeSales | domestic sales; sales at home
      exp: money 0..30000000 | ExportSales; export_sales; Exports | exports; sales abroad | verbs exported
      imp: money 0..20000000 | Imports; import_spend; ImportedInputs | imports; purchases from abroad | verbs imported
      rd: money 0..2000000 | RDSpend; research_spend; ResearchBudget | research spending; R&D
      ads: money 0..1500000 | MarketingSpend; marketing_spend; AdBudget | marketing spending; advertising
      assets: money 200000..60000000 | TotalAssets; total_assets; Assets | assets
      debt: money 0..40000000 | TotalDebt; total_debt; Borrowings | debt; borrowings | high most indebted | verbs owed
      gm: percent 10.0..70.0 | GrossMargin; gross_margin_pct; GrossMarginRate | gross margin
      nm: percent 0.0..25.0 | NetMargin; net_margin_pct; NetMarginRate | net margin | high most profitable | low least profitable
      cap: percent 30..100 | CapacityUtilisation; capacity_use_rate; UtilisationRate | capacity utilisation; use of capacity
      quit: percent 0..45 | StaffTurnoverRate; quit_rate; AttritionRate | staff turnover; quit rate
      listed: flag | Listed; is_public; PubliclyTraded | listing | yes are listed; are publicly traded | no are private; are unlisted
      iso: flag | Certified; has_quality_cert; QualityCertified | certification | yes are certified; hold a quality certificate | no are uncertified
      grant: flag | Subsidised; received_grant; GotSubsidy | subsidy | yes received a grant; were subsidised | no got no grant
      bust: flag | Insolvent; went_bankrupt; Failed | insolvency | yes went bust; failed; went bankrupt | no survived; are still trading
questions: |
  How many family-owned textile firms went bust? => count where own = 'Family' and sector = 'Textiles' and bust = yes
  What percent of subsidised companies survived? => portion(count if bust = no) where grant = yes
  Failure rate by credit class, highest rate first => cls, portion(count if bust = yes) sort portion(count if bust = yes) desc
  Which industry has the largest percentage of firms run by a woman? => sector, portion(count if sex = 'F') sort portion(count if sex = 'F') desc limit 1
  Among unlisted businesses, what share hold a quality certificate in each region? => reg, portion(count if iso = yes) where listed = no
  Which companies sell more abroad than at home? => name where exp > dom
  How many firms ended with fewer staff than they started with? => count where e1 < e0
  What proportion of software companies spend more on research than on advertising? => portion(count if rd > ads) where sector = 'Software'
  Name the surviving firms whose borrowings exceed their assets. => name where bust = no and debt > assets
  Aggregate debt-to-assets ratio for each type of ownership => own, sum(debt) / sum(assets)
  Rank the sectors on total exports over total imports. => sector, sum(exp) / sum(imp) sort sum(exp) / sum(imp) desc
  For coastal firms, what is total R&D divided by total closing headcount? => sum(rd) / sum(e1) where reg = 'Coast'
  Mean net margin for industries with more than 20 firms => sector, avg(nm), count having count > 20
  Show total debt for the regions whose exports add up to at least 50 million. => reg, sum(debt), sum(exp) having sum(exp) >= 50000000
  Who are the top three exporters in each sector, and how much do they export? => sector, name, exp sort exp desc limit 3 per sector
  Name the oldest company in each region. => reg, name sort est asc limit 1 per reg
  How many certified firms have a better than average gross margin? => count where iso = yes and gm > avg
  State-owned companies using less of their capacity than average => * where own = 'State' and cap < avg
  Average gross margin, net margin and quit rate by the boss's gender => sex, avg(gm), avg(nm), avg(quit)
  Per region, add up sales at home, sales abroad and imports. => reg, sum(dom), sum(exp), sum(imp)
  What is the median staff turnover at foreign-owned machinery makers? => median(quit) where own = 'Foreign' and sector = 'Machinery'
  How many sectors have at least one listed co-op? => distinct(sector) where listed = yes and own = 'Cooperative'
  List the failed firms by sector alphabetically, most indebted first within each. => * where bust = yes sort sector asc, debt desc
  Company, credit class and assets, sorted by class ascending then assets descending => name, cls, assets sort cls asc, assets desc
  Net jobs added in each industry, closing minus opening headcount => sector, sum(e1 - e0)
  Which five companies have the largest domestic and export sales combined? => name sort dom + exp desc limit 5
  When was Norland Mills founded? => est where name = 'Norland Mills'
  What are the gross and net margins of Brightwater Foods? => gm, nm where name = 'Brightwater Foods'
  What share of total research spending is done by publicly traded firms? => portion(sum(rd) if listed = yes)
  Each region's share of chemical exports => reg, share(sum(exp)) where sector = 'Chemicals'
  How many northern firms export nothing? => count where reg = 'North' and exp = 0
  Of the companies established after 2010 with over 50 staff at the end, what percentage failed? => portion(count if bust = yes) where est > 2010 and e1 > 50
  Which is the most profitable female-led private company, by net margin? => name where sex = 'F' and listed = no sort nm desc limit 1
  Compare the median assets of the firms that failed and those that did not. => bust, median(assets)
  How many people did the bankrupt firms employ at the start? => sum(e0) where bust = yes
  count of firms by ownership and listing => own, listed, count
  Regions with 3 or more insolvencies and the debt of those insolvent firms => reg, count, sum(debt) where bust = yes having count >= 3
  How many firms run at over 90% of capacity with a quit rate below 10%? => count where cap > 90 and quit < 10
  lowest and highest net margin among uncertified food companies => min(nm), max(nm) where iso = no and sector = 'Food'
  Which two sectors spend the most on advertising in every region? => reg, sector, sum(ads) sort sum(ads) desc limit 2 per reg
  Which ownership type is least likely to have received a grant? => own, portion(count if grant = yes) sort portion(count if grant = yes) asc limit 1
  Firms in credit class 4 or 5 that are still trading and owe more than 10m => * where cls in (4, 5) and bust = no and debt > 10000000
  median founding year per sector, excluding state firms => sector, median(est) where own != 'State'
  Which regions have a foreign-owned furniture business? => distinct reg where own = 'Foreign' and sector = 'Furniture'
  How many companies are either listed or foreign-owned? => count where (listed = yes or own = 'Foreign')
  Which sectors average a gross margin above 40%, and what do they spend on research in total? => sector, avg(gm), sum(rd) having avg(gm) > 40
  What percent of businesses are debt free? => portion(count if debt = 0)
  Number of distinct industries per ownership type => own, distinct(sector)
  Plot R&D against exports with a colour for each sector. => rd, exp, sector
  Average imports of southern companies founded from 1980 to 1999 => avg(imp) where reg = 'South' and est between 1980 and 1999
  Which company shed the most staff between the start and the end? => name sort e0 - e1 desc limit 1
  How much tax did the listed firms pay? => none
  Which country buys the most from these firms? => none
---
workbook: franchise-outlets
tables:
  outlets:
    names: Outlets; franchise_units; FranchiseNetwork
    rows: outlet/outlets; franchise/franchises; shop/shops
    columns:
      id: id | OutletID; outlet_no; UnitNumber | outlet number
      owner: person | Franchisee; franchisee_name; Owner | franchisee; owner
      sex: category | OwnerSex; franchisee_gender; OwnerGender | owner's sex; gender | values Female=women; Male=men
      st: state | State; state; StateName | state | by in
      fmt: category | Format; store_format; OutletType | format | values Kiosk=kiosks; Drive-Thru=drive-throughs; High Street; Mall; Airport
      loc: category | Setting; area_type; Urbanicity | setting; type of area | values Urban=city; Suburban=suburbs; Rural=countryside
      tier: grade 1..4 | Tier; performance_tier; TierLevel | tier
      yopen: level 0..30 | YearsOpen; years_open; OutletAge | years open; time in operation | high longest running
      yown: level 0..25 | YearsUnderOwner; years_current_owner; OwnerTenure | time under the current owner; owner's tenure
      yfit: level 0..14 | YearsSinceRefit; years_since_refit; RefitAge | time since the last refit; years since refurbishment
      ylease: level 0..20 | YearsLeftOnLease; lease_years_remaining; LeaseRemaining | lease remaining; years left on the lease
      sales: money 150000..2500000 | ActualSales; annual_sales; Sales | sales; takings | verbs sold; took
      goal: money 150000..2400000 | TargetSales; sales_target; Target | target; sales goal
      rent: money 12000..240000 | AnnualRent; annual_rent; Rent | rent
      wages: money 40000..700000 | WageBill; wage_cost; Payroll | wage bill; wages
      ft: amount 1..20 | FullTimeStaff; num_full_time; FTStaff | full-timers; full-time staff
      pt: amount 0..35 | PartTimeStaff; num_part_time; PTStaff | part-timers; part-time staff
      roy: percent 3.0..9.0 | RoyaltyRate; royalty_rate; RoyaltyPct | royalty rate; royalty
      waste: percent 0.5..12.0 | WasteRate; waste_rate; WastagePct | waste rate; wastage | high most wasteful
      audit: level 40..100 | AuditScore; audit_score; InspectionScore | audit score; inspection result
      myst: level 40..100 | MysteryShopperScore; mystery_score; SecretShopperScore | mystery shopper score; secret shopper result
      deliv: flag | OffersDelivery; has_delivery; Delivers | delivery | yes deliver; offer delivery | no don't deliver
      warn: flag | Warned; breach_notice; WarningIssued | warning | yes were warned; got a breach notice | no were never warned
      renew: flag | ContractRenewed; renewed; Renewed | renewal | yes renewed; extended their contract | no did not renew; walked away
questions: |
  How many rural kiosks offer delivery? => count where loc = 'Rural' and fmt = 'Kiosk' and deliv = yes
  How many outlets missed their target? => count where sales < goal
  What percentage of each format beat its sales goal? => fmt, portion(count if sales > goal)
  Rank states by the share of shops that fell short of target, worst first. => st, portion(count if sales < goal) sort portion(count if sales < goal) desc
  Of the franchises that got a breach notice, what percent went on to renew? => portion(count if renew = yes) where warn = yes
  Which tier has the lowest renewal rate among urban outlets? => tier, portion(count if renew = yes) where loc = 'Urban' sort portion(count if renew = yes) asc limit 1
  List mall shops with more part-timers than full-timers. => * where fmt = 'Mall' and pt > ft
  How many did better with the mystery shopper than in the audit? => count where myst > audit
  How many outlets have had the same owner ever since they opened? => count where yown = yopen
  Total takings against total target as a ratio, by state => st, sum(sales) / sum(goal)
  Which format has the highest wage bill as a proportion of sales, on totals? => fmt, sum(wages) / sum(sales) sort sum(wages) / sum(sales) desc limit 1
  overall rent-to-sales ratio for airport outlets => sum(rent) / sum(sales) where fmt = 'Airport'
  Average inspection result of franchisees who run at least 3 outlets => owner, avg(audit), count having count >= 3
  States with total sales above 10 million, with their mean wastage => st, sum(sales), avg(waste) having sum(sales) > 10000000
  The two best-selling outlets in each tier => * sort sales desc limit 2 per tier
  In each state, which franchisee has the highest total takings? => st, owner, sum(sales) sort sum(sales) desc limit 1 per st
  How many suburban shops pay more rent than average? => count where loc = 'Suburban' and rent > avg
  Show the outlets that renewed despite a below-average audit score. => * where renew = yes and audit < avg
  For every format give the number of outlets, median sales and average royalty. => fmt, count, median(sales), avg(roy)
  total full-time and part-time staff by setting => loc, sum(ft), sum(pt)
  How many different owners have been warned? => distinct(owner) where warn = yes
  How many women own a drive-through? => distinct(owner) where sex = 'Female' and fmt = 'Drive-Thru'
  Order the tier 1 outlets by state and then by takings, largest first. => * where tier = 1 sort st asc, sales desc
  Outlet number, lease remaining and rent, shortest lease first, then highest rent => id, ylease, rent sort ylease asc, rent desc
  Which shops have under 2 years left on the lease and haven't been refitted for more than 8 years? => * where ylease < 2 and yfit > 8
  What's the median time in operation of those that walked away? => median(yopen) where renew = no
  Average time since refurbishment for high street shops in Ohio => avg(yfit) where fmt = 'High Street' and st = 'Ohio'
  Who runs outlet 208? => owner where id = 208
  The ten outlets furthest above target => * sort sales - goal desc limit 10
  Mean total staff, full-time plus part-time, per format => fmt, avg(ft + pt)
  What proportion of network sales comes from shops that deliver? => portion(sum(sales) if deliv = yes)
  each tier's share of the rent => tier, share(sum(rent))
  Do female owners get better secret shopper results? Average by gender. => sex, avg(myst)
  What fraction of kiosks waste more than 5%? => portion(count if waste > 5) where fmt = 'Kiosk'
  Number of outlets on a royalty between 4 and 6 percent that don't deliver => count where roy between 4 and 6 and deliv = no
  Which franchisee has the most outlets that were warned? => owner, count where warn = yes sort count desc limit 1
  Owners with shops in more than 2 states => owner, distinct(st) having distinct(st) > 2
  warning rate by format and setting => fmt, loc, portion(count if warn = yes)
  Which outlet has gone longest without a refit among those that renewed? => * where renew = yes sort yfit desc limit 1
  Best, worst and median audit score in Texas => max(audit), min(audit), median(audit) where st = 'Texas'
  How many scored under 60 in either the audit or the mystery shop? => count where (audit < 60 or myst < 60)
  Which three states have the lowest average rent, not counting airports? => st, avg(rent) where fmt != 'Airport' sort avg(rent) asc limit 3
  How much in sales do we lose with the male owners who did not renew? => sum(sales) where sex = 'Male' and renew = no
  Which formats exist in the countryside? => distinct fmt where loc = 'Rural'
  Formats where at least 80% renewed => fmt, portion(count if renew = yes) having portion(count if renew = yes) >= 80
  How many states and how many owners does each format cover? => fmt, distinct(st), distinct(owner)
  Among outlets open more than 10 years, the percent offering delivery in each tier => tier, portion(count if deliv = yes) where yopen > 10
  most wasteful shop in each setting => * sort waste desc limit 1 per loc
  Bar chart of the wage bill by tier, stacked by format => tier, fmt, sum(wages)
  What's the longest that a current owner has held a mall outlet? => max(yown) where fmt = 'Mall'
  Which outlets have a car park? => none
  average footfall by format => none
