workbook: vendor-risk-review
tables:
  sup:
    names: Suppliers; vendor_scorecard; SupplierRisk
    rows: supplier/suppliers; vendor/vendors
    columns:
      name: company | Supplier; vendor_name; SupplierName | name
      land: country | Country; country; BaseCountry | country | values China=Chinese; Vietnam=Vietnamese; Portugal=Portuguese; Germany=German; India=Indian | by in; from
      cat: category | Category; spend_category; Commodity | category; commodity | values Packaging; Electronics; Metals=metal; Plastics=plastic; Logistics
      size: category | CompanySize; size_band; Size | size | values Small; Medium=mid-sized; Large=big
      buyer: person | Buyer; account_manager; CategoryManager | buyer; account manager
      tier: grade 1..3 | Tier; supply_tier; TierLevel | tier
      risk: grade 1..5 | RiskLevel; risk_rating; RiskGrade | risk level; risk rating | high riskiest
      ysup: level 0..28 | YearsSupplying; years_as_supplier; RelationshipYears | years as a supplier; length of relationship
      ybiz: level 1..90 | YearsInBusiness; years_trading; CompanyAge | years in business; time trading
      yaud: level 0..6 | YearsSinceAudit; years_since_audit; AuditGap | time since the last audit
      lq: level 3..70 | QuotedLeadTime; lead_time_quoted; PromisedLeadDays | quoted lead time; promised lead time | units days
      la: level 3..95 | ActualLeadTime; lead_time_actual; ActualLeadDays | actual lead time; real lead time | units days
      ord: amount 500..400000 | UnitsOrdered; qty_ordered; OrderedUnits | units ordered | verbs ordered
      rej: amount 0..9000 | UnitsRejected; qty_rejected; RejectedUnits | units rejected; rejects | verbs rejected
      bud: money 10000..3000000 | ContractValue; contracted_amount; AgreedSpend | contract value; agreed spend
      spend: money 8000..3400000 | ActualSpend; actual_spend; Spend | spend; actual spend | verbs spent
      otd: percent 55..100 | OnTimeRate; on_time_delivery_rate; OTDPct | on-time delivery; punctuality | high most punctual
      fill: percent 70..100 | FillRate; fill_rate; InFullPct | fill rate; order completeness
      err: percent 0.0..12.0 | InvoiceErrorRate; invoice_error_rate; BillingErrorPct | invoice error rate; billing mistakes
      se: level 10..100 | EnvironmentScore; environmental_score; GreenScore | environmental score | high greenest
      sl: level 10..100 | LabourScore; labour_standards_score; WorkerWelfareScore | labour standards; worker welfare
      sf: level 10..100 | FinancialScore; financial_health_score; SolvencyScore | financial health; solvency
      sole: flag | SoleSource; single_source; OnlySupplier | sole sourcing | yes are our only source; are sole-source | no have an alternative
      code: flag | SignedCode; code_of_conduct; CodeSigned | code of conduct | yes signed the code of conduct | no have not signed the code
      disp: flag | InDispute; has_dispute; Disputed | dispute | yes are in dispute with us | no have no dispute
      cut: flag | Terminated; contract_ended; Dropped | termination | yes were dropped; were terminated | no are still active; were kept on
questions: |
  Which small Chinese vendors haven't signed the code of conduct? => name where size = 'Small' and land = 'China' and code = no
  How many active tier 1 suppliers are our only source? => count where cut = no and tier = 1 and sole = yes
  Of the vendors in dispute with us, what percent were dropped? => portion(count if cut = yes) where disp = yes
  Which commodity relies most on sole-source suppliers, as a share of its vendors? => cat, portion(count if sole = yes) sort portion(count if sole = yes) desc limit 1
  Countries ranked by the percentage of suppliers that take longer than their quoted lead time => land, portion(count if la > lq) sort portion(count if la > lq) desc
  For large firms, the termination rate at each risk level => risk, portion(count if cut = yes) where size = 'Large'
  Where did we spend more than the contract value? Just the supplier names. => name where spend > bud
  How many metal suppliers score lower on labour standards than on the environment? => count where cat = 'Metals' and sl < se
  What share have supplied us for as long as they've been in business? => portion(count if ysup = ybiz)
  Reject ratio per country, total rejected over total ordered => land, sum(rej) / sum(ord)
  Which three buyers have the highest total spend relative to total contract value? => buyer, sum(spend) / sum(bud) sort sum(spend) / sum(bud) desc limit 3
  Average punctuality for countries where we have at least 6 suppliers => land, avg(otd), count having count >= 6
  In categories with over 5 million of spend, what's the median solvency score? => cat, median(sf), sum(spend) having sum(spend) > 5000000
  Account managers whose vendors average a risk rating above 3, and how many vendors each has => buyer, avg(risk), count having avg(risk) > 3
  Our two biggest suppliers by spend in each category, with the amounts => cat, name, spend sort spend desc limit 2 per cat
  Who is the greenest vendor in each tier? => tier, name sort se desc limit 1 per tier
  Name the sole-source suppliers in worse than average financial health, i.e. a score below the mean. => name where sole = yes and sf < avg
  How many packaging vendors make more billing mistakes than average? => count where cat = 'Packaging' and err > avg
  Mean on-time, fill and invoice error rates by company size => size, avg(otd), avg(fill), avg(err)
  Give the environmental, labour and financial scores, averaged for each country. => land, avg(se), avg(sl), avg(sf)
  For each tier: vendor count, total spend, median actual lead time => tier, count, sum(spend), median(la)
  How long had the terminated vendors been supplying us? Median, please. => median(ysup) where cut = yes
  How many countries do we buy electronics from? => distinct(land) where cat = 'Electronics'
  Which categories are sourced from fewer than 3 countries? => cat, distinct(land) having distinct(land) < 3
  List active suppliers, riskiest first, then by spend from high to low. => * where cut = no sort risk desc, spend desc
  Supplier, country and fill rate, sorted by country and then fill rate ascending => name, land, fill sort land asc, fill asc
  What lead time does Meridian Plastics quote, and what does it really take? => lq, la where name = 'Meridian Plastics'
  By how many days does each category overshoot its promised lead time on average? => cat, avg(la - lq)
  The five vendors most over contract, actual minus agreed spend => name sort spend - bud desc limit 5
  What percentage of our spend is with suppliers at risk level 4 or higher? => portion(sum(spend) if risk >= 4)
  each country's share of the rejects => land, share(sum(rej))
  Which risk 5 vendors haven't been audited for more than 2 years? => name where risk = 5 and yaud > 2
  Among Portuguese suppliers, what fraction deliver on time at least 95% of the time? => portion(count if otd >= 95) where land = 'Portugal'
  Buyers with 2 or more vendors in dispute, and the spend with those vendors => buyer, count, sum(spend) where disp = yes having count >= 2
  How many score under 40 on either worker welfare or the environment? => count where (sl < 40 or se < 40)
  Which is the most punctual mid-sized supplier outside Germany? => name where size = 'Medium' and land != 'Germany' sort otd desc limit 1
  top country by spend for each commodity => cat, land, sum(spend) sort sum(spend) desc limit 1 per cat
  Total units ordered and rejected from Indian plastic suppliers => sum(ord), sum(rej) where land = 'India' and cat = 'Plastics'
  Plot quoted against actual lead time. => lq, la
  What payment terms do we have with Meridian Plastics? => none
  How many employees do our tier 1 suppliers have? => none
---
workbook: childcare-providers
tables:
  nur:
    names: Nurseries; childcare_census; EarlyYearsProviders
    rows: nursery/nurseries; provider/providers; centre/centres
    columns:
      name: name | Name; provider_name; NurseryName | name | values Little Acorns; Busy Badgers; Sunflower House; Tiny Tides; The Willow Room; First Steps; Puddle Lane
      town: city | Town; town; Locality | town | by in
      own: category | Ownership; provider_type; Sector | ownership; sector | values Private=privately run; Charity=non-profit; Council=public; Chain=chains
      meth: category | Approach; curriculum; Method | approach; curriculum | values Play-based; Montessori; Forest School=outdoor; Bilingual
      sex: category | ManagerSex; manager_gender; HeadGender | manager's sex | values Female=woman=women; Male=man=men
      grade: grade 1..4 | InspectionGrade; current_grade; LatestGrade | current grade; latest inspection grade
      prev: grade blanks 1..4 | PreviousGrade; prior_grade; LastGrade | previous grade; earlier inspection grade
      amin: grade 0..3 | MinAge; age_from; YoungestAccepted | minimum age; starting age
      amax: grade 4..8 | MaxAge; age_to; OldestAccepted | maximum age; upper age limit
      cap: amount 15..140 | Places; licensed_places; Capacity | places; capacity
      kids: amount 10..140 | ChildrenEnrolled; num_enrolled; OnRoll | children enrolled; children; enrolment
      wait: amount 0..90 | WaitingList; num_waiting; ChildrenWaiting | waiting list; children waiting
      qual: amount 2..25 | QualifiedStaff; staff_qualified; TrainedStaff | qualified staff; trained staff
      unq: amount 0..14 | UnqualifiedStaff; staff_unqualified; Assistants | unqualified staff; assistants
      fb: price 45..110 | BabyFee; fee_babies; InfantRate | fee for babies; infant rate
      ft: price 35..95 | ToddlerFee; fee_toddlers; ToddlerRate | fee for toddlers; toddler rate
      turn: percent 0..55 | StaffTurnoverRate; turnover_rate; StaffChurnPct | staff turnover
      sub: percent 0..90 | SubsidisedRate; pct_subsidised; FundedPlacesPct | subsidised share; funded places
      inc: money 90000..1600000 | Income; annual_income; Revenue | income; revenue
      exp: money 90000..1500000 | Expenditure; annual_costs; Costs | costs; expenditure
      gard: flag | HasGarden; outdoor_space; Garden | garden | yes have a garden | no have no garden
      meal: flag | ServesMeals; hot_meals; MealsProvided | meals | yes serve meals; provide lunch | no don't serve meals
      shut: flag | Closed; has_closed; CeasedTrading | closure | yes have closed; shut down | no are still open
questions: |
  How many non-profit Montessori nurseries have a garden? => count where own = 'Charity' and meth = 'Montessori' and gard = yes
  What percentage of the privately run centres have shut down? => portion(count if shut = yes) where own = 'Private'
  Rank ownership types by the share that run at a loss, with costs above income. => own, portion(count if exp > inc) sort portion(count if exp > inc) desc
  Which approach has the highest proportion of male managers? => meth, portion(count if sex = 'Male') sort portion(count if sex = 'Male') desc limit 1
  Among those still open, the percent serving meals in each town => town, portion(count if meal = yes) where shut = no
  Which nurseries have more children enrolled than places? => name where kids > cap
  How many providers got the same grade as last time? => count where grade = prev
  Chains with more assistants than trained staff => * where own = 'Chain' and unq > qual
  Children per qualified staff member in each sector, from the totals => own, sum(kids) / sum(qual)
  Which five towns have the most children waiting relative to total places? => town, sum(wait) / sum(cap) sort sum(wait) / sum(cap) desc limit 5
  What is the mean fee for babies in towns with more than 4 nurseries? => town, avg(fb), count having count > 4
  Towns with a combined waiting list over 100, and their total capacity => town, sum(wait), sum(cap) having sum(wait) > 100
  The two cheapest nurseries for toddlers in each town, with the fee => town, name, ft sort ft asc limit 2 per town
  For each curriculum, which centre has the longest waiting list? => meth, name sort wait desc limit 1 per meth
  How many grade 1 providers have above-average staff turnover? => count where grade = 1 and turn > avg
  Which bilingual nurseries charge less than average for babies? => name where meth = 'Bilingual' and fb < avg
  Total places, enrolment and waiting list by ownership => own, sum(cap), sum(kids), sum(wait)
  Median infant and toddler rates at each current grade => grade, median(fb), median(ft)
  How many towns have a council nursery that is still open? => distinct(town) where own = 'Council' and shut = no
  Sort by latest inspection grade ascending, then waiting list descending, showing name, grade and waiting list. => name, grade, wait sort grade asc, wait desc
  What are the minimum and maximum ages at Tiny Tides? => amin, amax where name = 'Tiny Tides'
  How many centres have a minimum age of 0 and an upper age limit of at least 5? => count where amin = 0 and amax >= 5
  What's the average maximum age at forest schools? => avg(amax) where meth = 'Forest School'
  How many spare places are there in each town, capacity minus enrolment? => town, sum(cap - kids)
  Which nursery employs the most people, qualified and unqualified together? => name sort qual + unq desc limit 1
  What share of enrolled children attend a grade 3 or 4 provider? => portion(sum(kids) if grade in (3, 4))
  each sector's percentage of the places => own, share(sum(cap))
  How many places were lost with the centres that closed? => sum(cap) where shut = yes
  How many children go to nurseries with no garden? => sum(kids) where gard = no
  Which open providers have no previous grade? => name where shut = no and prev blank
  Of the centres with staff turnover above 30%, what fraction have closed? => portion(count if shut = yes) where turn > 30
  mean subsidised share by ownership and current grade => own, grade, avg(sub)
  Which sector has the largest average surplus, income less costs? => own, avg(inc - exp) sort avg(inc - exp) desc limit 1
  Lowest, median and highest toddler fee among those that provide lunch => min(ft), median(ft), max(ft) where meal = yes
  How many nurseries have nobody waiting and between 20 and 50 places? => count where wait = 0 and cap between 20 and 50
  Which nurseries open at weekends? => none
  average staff wage by town => none
