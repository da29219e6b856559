workbook: car-finance-decisions
tables:
  app:
    names: Applicants; auto_finance_applications; CreditDecisions
    rows: applicant/applicants; application/applications; person/people
    columns:
      id: id | ApplicationID; app_id; ApplicationNo | application number
      sex: category | Gender; sex; ApplicantSex | gender; sex | values Male=men; Female=women
      age: level 19..74 | Age; applicant_age; AgeYears | age | high oldest | low youngest | more older than | less younger than
      dealer: company | Dealer; dealership; DealerName | dealer; dealership | by at; through
      emp: category | EmploymentType; employment; JobType | employment type | values Salaried; Self-employed=freelancers; Contract=contractors; Retired=pensioners
      home: category | Housing; residential_status; HomeStatus | housing; residential status | values Owner=homeowners; Tenant=renters; With Parents
      cond: category | VehicleCondition; new_or_used; CarCondition | vehicle condition | values New=brand new; Used=second-hand
      tier: grade 1..5 | CreditTier; credit_tier; RiskTier | credit tier; tier
      deps: amount 0..5 | Dependants; num_dependants; Dependents | dependants
      inc: money 14000..130000 | ApplicantIncome; applicant_income; OwnIncome | own income; applicant's income
      co: money 0..90000 | PartnerIncome; coapplicant_income; SpouseIncome | partner's income; co-applicant income
      car: money 4000..65000 | VehiclePrice; car_price; CashPrice | price of the car; vehicle price
      down: money 0..20000 | DownPayment; deposit; CashDown | down payment; deposit | verbs put down
      trade: money 0..18000 | TradeInValue; trade_in; PartExchange | trade-in; part exchange
      loan: money 3000..55000 | LoanAmount; amount_financed; FinanceAmount | loan amount; amount financed | high largest
      apr: percent 3.0..24.0 | InterestRate; apr; QuotedAPR | interest rate; APR
      dti: percent 5..60 | DebtToIncomeRate; dti_pct; DebtBurden | debt burden; debt to income
      cu: percent 0..100 | CardUtilisationRate; card_util_pct; CardUsage | card utilisation; credit card usage
      yjob: level 0..35 | YearsInJob; years_employed; JobTenure | time in their job; job tenure
      yhist: level 0..45 | YearsOfCreditHistory; credit_history_years; FileAge | credit history; length of credit history
      sb: level 320..850 | BureauScore; bureau_score; ExternalScore | bureau score; external score
      si: level 320..850 | InternalScore; internal_score; InHouseScore | internal score; our own score
      bank: flag | PriorBankruptcy; ever_bankrupt; Bankrupt | bankruptcy | yes have been bankrupt | no were never bankrupt
      exist: flag | ExistingCustomer; is_existing; RepeatCustomer | existing relationship | yes are existing customers; have borrowed before | no are new to us
      ok: flag | Approved; approved; Accepted | approval | yes were approved; got the loan | no were declined; were turned down; were refused
questions: |
  How many self-employed female renters were turned down? => count where emp = 'Self-employed' and sex = 'Female' and home = 'Tenant' and ok = no
  For applicants who have been bankrupt, what is the approval rate? => portion(count if ok = yes) where bank = yes
  Which five dealerships have the highest percentage of refusals? => dealer, portion(count if ok = no) sort portion(count if ok = no) desc limit 5
  Within each credit tier, what share of the men got the loan? => tier, portion(count if ok = yes) where sex = 'Male'
  Rank employment types by the proportion buying second-hand. => emp, portion(count if cond = 'Used') sort portion(count if cond = 'Used') desc
  What percent of the declined had a debt burden above 45%? => portion(count if dti > 45) where ok = no
  How many women earn more than their partner? => count where sex = 'Female' and inc > co
  Show approved applications where the loan exceeds the price of the car. => * where ok = yes and loan > car
  For each tier, in what fraction of cases is our own score below the bureau's? => tier, portion(count if si < sb)
  How many people's trade-in was worth more than their deposit? => count where trade > down
  Total financed over total vehicle price, new versus used => cond, sum(loan) / sum(car)
  Which dealer has the lowest total down payment relative to total car price? => dealer, sum(down) / sum(car) sort sum(down) / sum(car) asc limit 1
  Average APR at dealers that sent at least 30 applications => dealer, avg(apr), count having count >= 30
  Dealerships with more than 1m of approved loans, and the median bureau score on those => dealer, sum(loan), median(sb) where ok = yes having sum(loan) > 1000000
  The three largest approved loans in each tier => * where ok = yes sort loan desc limit 3 per tier
  For each employment type, the two dealers with the most applications => emp, dealer, count sort count desc limit 2 per emp
  How many refused applicants had a better external score than average? => count where ok = no and sb > avg
  Existing customers quoted an above-average interest rate => * where exist = yes and apr > avg
  Compare approved and declined on mean debt burden, card utilisation and bureau score. => ok, avg(dti), avg(cu), avg(sb)
  For each residential status: applications, median own income, total amount financed => home, count, median(inc), sum(loan)
  How long have the contractors been in their jobs, on average? => avg(yjob) where emp = 'Contract'
  median length of credit history for under-25s who were approved => median(yhist) where age < 25 and ok = yes
  How many dealers have had a tier 5 application approved? => distinct(dealer) where tier = 5 and ok = yes
  List the declined by tier, then by internal score from highest to lowest. => * where ok = no sort tier asc, si desc
  Application number, APR and loan amount, highest APR first and then largest loan => id, apr, loan sort apr desc, loan desc
  Was application 77102 accepted, and at what rate of interest? => ok, apr where id = 77102
  Average joint income, own plus partner's, by housing => home, avg(inc + co)
  What percentage of the approved lending is for brand new cars? => portion(sum(loan) if cond = 'New') where ok = yes
  each tier's share of applications from pensioners => tier, share(count) where emp = 'Retired'
  How many put nothing down and had no trade-in? => count where down = 0 and trade = 0
  Of those with 3 or more dependants, what proportion own their home? => portion(count if home = 'Owner') where deps >= 3
  approval rate by gender and employment type => sex, emp, portion(count if ok = yes)
  What is the lowest bureau score we approved for someone new to us? => min(sb) where ok = yes and exist = no
  Dealers with an approval rate under 50% => dealer, portion(count if ok = yes) having portion(count if ok = yes) < 50
  How many approvals had either a past bankruptcy or card usage over 90%? => count where ok = yes and (bank = yes or cu > 90)
  Salaried homeowners buying a car priced between 20k and 35k => * where emp = 'Salaried' and home = 'Owner' and car between 20000 and 35000
  Bureau score against internal score, coloured by approval => sb, si, ok
  Which make of car is financed most? => none
  How many of the approved later defaulted? => none
---
workbook: flood-damage-assessments
tables:
  prop:
    names: Properties; flood_survey; DamageAssessments
    rows: property/properties; building/buildings
    columns:
      id: code | PropertyID; property_ref; SurveyRef | reference
      vil: category | Village; settlement; Community | village; community | values Aldwick; Brayford; Cawood Bank; Denholme; Eastrey | by in
      use: category | PropertyUse; building_use; Use | use | values Residential=homes; Retail=shops; Farm=farms; Industrial
      wall: category | WallMaterial; construction; Walls | wall material; construction | values Brick; Stone; Timber=wooden; Concrete
      zone: grade 1..3 | FloodZone; flood_zone; RiskZone | flood zone; zone
      dmg: grade 0..5 | DamageGrade; damage_level; Severity | damage grade; severity | high worst hit
      floors: grade 1..4 | Storeys; num_floors; Floors | storeys; floors | units storeys
      ppl: amount 0..9 | Occupants; num_occupants; Residents | occupants; people
      din: level 0..180 | DepthInside; water_depth_inside; InternalDepth | depth inside; water level indoors | units cm
      dout: level 5..240 | DepthOutside; water_depth_outside; ExternalDepth | depth outside; water level outdoors | units cm
      river: level 5..900 | DistanceToRiver; river_distance_m; RiverDistance | distance to the river | units metres
      dwet: level 1..21 | DaysFlooded; days_under_water; FloodedDays | days under water; time flooded
      dpow: level 0..45 | DaysWithoutPower; outage_days; PowerCutDays | days without power; power cut
      daway: level 0..400 | DaysDisplaced; days_out_of_home; DisplacementDays | days displaced; time away from home
      v0: money 80000..900000 | ValueBefore; pre_flood_value; PriorValue | value before the flood; earlier value
      v1: money 50000..880000 | ValueAfter; post_flood_value; CurrentValue | value after the flood; value now
      lb: money 0..160000 | BuildingLoss; structural_damage; StructureLoss | structural damage; building loss
      lc: money 0..90000 | ContentsLoss; contents_damage; BelongingsLoss | contents damage; loss of belongings
      claim: money 0..220000 | AmountClaimed; claim_amount; Claimed | amount claimed; claims | verbs claimed
      pay: money 0..200000 | AmountPaid; payout; Settlement | payout; settlement | verbs paid
      ins: flag | Insured; has_insurance; Covered | insurance | yes were insured; had cover | no were uninsured
      warn: flag | GotWarning; warning_received; Warned | warning | yes were warned; got a warning | no had no warning
      bar: flag | HasBarriers; flood_defences; Defended | barriers; defences | yes had barriers; were defended | no were undefended
      evac: flag | Evacuated; was_evacuated; Evacuation | evacuation | yes were evacuated | no were not evacuated
      before: flag | FloodedBefore; previous_flood; RepeatFlood | earlier flooding | yes had flooded before | no flooded for the first time
questions: |
  How many uninsured timber homes were evacuated? => count where ins = no and wall = 'Timber' and use = 'Residential' and evac = yes
  Of the properties that had flooded before, what percentage had barriers? => portion(count if bar = yes) where before = yes
  In which village did the smallest share get a warning? => vil, portion(count if warn = yes) sort portion(count if warn = yes) asc limit 1
  For zone 3, rank the wall materials by the proportion with damage grade 4 or more. => wall, portion(count if dmg >= 4) where zone = 3 sort portion(count if dmg >= 4) desc
  percent uninsured by type of use => use, portion(count if ins = no)
  How many insured properties were paid less than they claimed? => count where ins = yes and pay < claim
  What fraction of shops lost more in contents than in structural damage? => portion(count if lc > lb) where use = 'Retail'
  Which buildings were without power for longer than they were under water? => * where dpow > dwet
  Total paid over total claimed in each community => vil, sum(pay) / sum(claim)
  Which construction suffered the most total building loss relative to total earlier value? => wall, sum(lb) / sum(v0) sort sum(lb) / sum(v0) desc limit 1
  Mean depth indoors for villages with over 25 surveyed properties => vil, avg(din), count having count > 25
  Villages whose claims total more than 2 million, with the number of occupants => vil, sum(claim), sum(ppl) having sum(claim) > 2000000
  The five largest payouts in each flood zone, full records => * sort pay desc limit 5 per zone
  Which property in each village is nearest the river? => * sort river asc limit 1 per vil
  How many defended buildings had more water inside than average? => count where bar = yes and din > avg
  Farms with above-average structural damage and no insurance => * where use = 'Farm' and lb > avg and ins = no
  Average days flooded, days without power and days displaced at each severity => dmg, avg(dwet), avg(dpow), avg(daway)
  By village, total the building loss and contents loss and count the properties. => vil, sum(lb), sum(lc), count
  Did a warning reduce contents damage? Give the median with and without. => warn, median(lc)
  How many villages had an industrial building evacuated? => distinct(vil) where use = 'Industrial' and evac = yes
  Sort the uninsured by damage grade and then by occupants, highest first on each. => * where ins = no sort dmg desc, ppl desc
  Reference, village and payout, in village order with the biggest payout first => id, vil, pay sort vil asc, pay desc
  How deep was the water inside and outside FS-0418? => din, dout where id = 'FS-0418'
  How much value was lost in each zone, before minus after, in total? => zone, sum(v0 - v1)
  Which ten properties had the greatest structural and contents damage combined? => * sort lb + lc desc limit 10
  What share of the structural damage fell on uninsured properties? => portion(sum(lb) if ins = no)
  each village's percentage of the payouts => vil, share(sum(pay))
  How many people were evacuated from buildings with 1 storey? => sum(ppl) where evac = yes and floors = 1
  Among homes within 100 metres of the river, what percent had no warning? => portion(count if warn = no) where use = 'Residential' and river <= 100
  What's the longest any Brayford household was displaced? => max(daway) where vil = 'Brayford'
  Communities with at least 10 evacuated properties, and their median time away from home => vil, count, median(daway) where evac = yes having count >= 10
  How many brick or stone buildings stayed dry inside, with a depth of 0? => count where wall in ('Brick', 'Stone') and din = 0
  Plot distance to the river against the depth outside. => river, dout
  Which insurer paid the most? => none
  How much rain fell in Aldwick? => none
