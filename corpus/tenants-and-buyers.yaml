workbook: apartment-tenants
tables:
  tenants:
    names: Tenants; tenant_profiles; LeaseRenewals
    rows: tenant/tenants; renter/renters
    columns:
      name: person | TenantName; tenant_name; Name | name
      sex: category | Sex; gender; Gender | sex; gender | values F=women=female; M=men=male
      age: level 19..85 | Age; tenant_age; TenantAge | age | high oldest | low youngest | more older than | less younger than
      bld: category | Building; building_name; Block | building; block | values Alder Court; Beacon House; Canal Wharf; Dray Yard; Elm Tower | by in; at
      work: category | EmploymentStatus; employment; WorkStatus | employment status | values Employed=salaried; Self-employed=freelance; Student=students; Retired=pensioners; Unemployed=jobless
      how: category | PaymentMethod; payment_method; PaysBy | payment method | values Direct Debit; Transfer=bank transfer; Card; Cheque | by paying by
      beds: grade 1..4 | Bedrooms; num_bedrooms; BedCount | bedrooms | units bedroom; bed
      fl: grade 1..14 | Floor; floor_number; Storey | floor; storey
      ppl: amount 1..6 | HouseholdSize; num_occupants; Occupants | occupants; household size
      yhere: level 0..22 | YearsInFlat; years_in_unit; TenancyYears | length of tenancy; time in the flat | high longest-standing
      yjob: level 0..30 | YearsInJob; years_employed; JobYears | time in their job; years with their employer
      yprev: level 0..20 | YearsAtPreviousAddress; years_prev_address; PrevAddressYears | time at the previous address
      r0: money 550..2400 | StartingRent; initial_rent; RentAtMoveIn | starting rent; rent when they moved in
      r1: money 600..2900 | CurrentRent; current_rent; RentNow | current rent; rent now
      mkt: money 650..3100 | MarketRent; market_rent; EstimatedRent | market rent; going rate
      inc: money 1200..9000 | MonthlyIncome; monthly_income; Income | income; earnings | verbs earned
      dep: money 500..3500 | Deposit; deposit_held; SecurityDeposit | deposit
      arr: money 0..6000 | Arrears; rent_arrears; AmountOverdue | arrears; overdue rent | verbs owed
      rep: amount 0..15 | RepairsRequested; repairs_reported; RepairRequests | repairs requested; faults reported
      fix: amount 0..15 | RepairsCompleted; repairs_done; RepairsClosed | repairs completed; faults fixed
      sat: grade 1..5 | Satisfaction; satisfaction_score; TenantRating | satisfaction | high happiest
      pet: flag | HasPets; pet_owner; Pets | pets | yes keep pets; have a pet | no have no pets
      smoke: flag | Smoker; smokes; IsSmoker | smoking | yes smoke | no don't smoke
      noise: flag | NoiseComplaint; complained_about; HadComplaint | noise complaint | yes were complained about; had a noise complaint | no had no complaints
      ren: flag | LeaseRenewed; renewed; Renewal | renewal | yes renewed; stayed on | no moved out; gave notice
questions: |
  Who in Canal Wharf smokes and keeps a pet? => name where bld = 'Canal Wharf' and smoke = yes and pet = yes
  Of our freelance tenants, what percentage are in arrears? => portion(count if arr > 0) where work = 'Self-employed'
  Please rank the blocks by how many of their tenants stayed on, as a percentage. => bld, portion(count if ren = yes) sort portion(count if ren = yes) desc
  At each satisfaction score, what share moved out? => sat, portion(count if ren = no)
  Which tenants owe more than the deposit we hold? => name where arr > dep
  How many pensioners currently pay less than the going rate? => count where work = 'Retired' and r1 < mkt
  What fraction of renters are still on the rent they started with? => portion(count if r1 = r0)
  Among those with fewer repairs completed than requested, what percent gave notice? => portion(count if ren = no) where fix < rep
  How many have lived here longer than they did at their previous address? => count where yhere > yprev
  I need total current rent divided by total income for each employment status. => work, sum(r1) / sum(inc)
  Which building has the lowest ratio of all faults fixed to all faults reported? => bld, sum(fix) / sum(rep) sort sum(fix) / sum(rep) asc limit 1
  Only for floors with 10 or more tenants, show the mean current rent. => fl, avg(r1), count having count >= 10
  Where total arrears in a building exceed 15,000, what is its average satisfaction? => bld, avg(sat), sum(arr) having sum(arr) > 15000
  Who are the two biggest debtors in each block, and what do they owe? => bld, name, arr sort arr desc limit 2 per bld
  Name the longest-standing tenant on each floor. => fl, name sort yhere desc limit 1 per fl
  Which women earn more than the average tenant? => name where sex = 'F' and inc > avg
  number of pet owners who report more faults than average => count where pet = yes and rep > avg
  For each number of bedrooms, the average starting, current and market rent => beds, avg(r0), avg(r1), avg(mkt)
  Summarise each building: tenants, occupants, total arrears. => bld, count, sum(ppl), sum(arr)
  What's the median time in their job for salaried men? => median(yjob) where work = 'Employed' and sex = 'M'
  How many buildings have a student who was complained about? => distinct(bld) where work = 'Student' and noise = yes
  Names with building and floor, ordered by building and then from the top floor down => name, bld, fl sort bld asc, fl desc
  List those who gave notice, least satisfied first and then by largest arrears. => * where ren = no sort sat asc, arr desc
  How does Farah Aziz pay, and how much is overdue? => how, arr where name = 'Farah Aziz'
  Whose rent has gone up the most since they moved in? => name sort r1 - r0 desc limit 1
  How much rent are we forgoing in each block, market minus current, in total? => bld, sum(mkt - r1)
  What part of the overdue rent is owed by people who moved out? => portion(sum(arr) if ren = no)
  Break down the students by payment method in percent. => how, share(count) where work = 'Student'
  How many people live in the 3 bed flats at Elm Tower? => sum(ppl) where beds = 3 and bld = 'Elm Tower'
  How many 2 bedroom flats have more than 4 occupants? => count where beds = 2 and ppl > 4
  Which payment method has the highest share of tenants owing over 500? => how, portion(count if arr > 500) sort portion(count if arr > 500) desc limit 1
  Noise complaint rate for under-30s in each building => bld, portion(count if noise = yes) where age < 30
  Median length of tenancy, renewers against leavers => ren, median(yhere)
  What is the largest deposit held for a non-smoker without pets? => max(dep) where smoke = no and pet = no
  Who is the oldest woman living above the 10th floor? => name where sex = 'F' and fl > 10 sort age desc limit 1
  Blocks where more than 6 tenants moved out, and the current rent those tenants pay in total => bld, count, sum(r1) where ren = no having count > 6
  How many renters not on direct debit have an income between 2000 and 3000? => count where how != 'Direct Debit' and inc between 2000 and 3000
  most common employment status in each building => bld, work, count sort count desc limit 1 per bld
  How many either had a noise complaint or owe more than 1000? => count where (noise = yes or arr > 1000)
  renewal rate by sex and pet ownership => sex, pet, portion(count if ren = yes)
  Which floors of Dray Yard have smokers? => distinct fl where bld = 'Dray Yard' and smoke = yes
  Total deposits of unemployed or student tenants who renewed => sum(dep) where work in ('Unemployed', 'Student') and ren = yes
  Make a scatter plot of income and current rent. => inc, r1
  Which three floors have the happiest tenants on average? => fl, avg(sat) sort avg(sat) desc limit 3
  What percent of tenants rate us 4 or 5? => portion(count if sat in (4, 5))
  When does Farah Aziz's lease end? => none
  How many tenants have a parking space? => none
---
workbook: catalogue-shoppers
tables:
  cust:
    names: Customers; customer_features; ShopperProfiles
    rows: customer/customers; shopper/shoppers
    columns:
      id: id | CustomerID; customer_id; CustNo | customer number
      sex: category | Gender; sex; Sex | gender; sex | values Female=women; Male=men
      born: year 1940..2005 | BirthYear; year_of_birth; YearBorn | birth year | high youngest | low oldest | verbs born
      town: city | City; city; HomeTown | city; town | by in; from
      seg: category | Segment; segment; CustomerGroup | segment | values Bargain Hunter=bargain hunters; Loyalist=loyalists; Occasional; New=newcomers
      home: category | HomeStatus; housing; Residence | housing status | values Owner=homeowners; Renter=renters
      star: grade 1..5 | LoyaltyLevel; loyalty_level; CardLevel | loyalty level; card level
      inc: money blanks 14000..150000 | HouseholdIncome; household_income; Income | income | high wealthiest
      gard: money 0..2200 | SpendGarden; garden_spend; GardenSales | garden spending; gardening
      kit: money 0..1800 | SpendKitchen; kitchen_spend; KitchenSales | kitchen spending; kitchenware
      clo: money 0..2500 | SpendClothing; clothing_spend; ClothingSales | clothing spending; clothes
      toy: money 0..900 | SpendToys; toy_spend; ToySales | toy spending; toys
      web: amount 0..40 | OnlineOrders; orders_online; WebOrders | online orders; web purchases
      tel: amount 0..20 | PhoneOrders; orders_phone; TelephoneOrders | phone orders; telephone purchases
      bmin: price 4..50 | MinBasket; basket_min; SmallestOrderValue | minimum basket
      bavg: price 20..160 | MeanBasket; basket_mean; AvgOrderValue | mean basket; average order value
      bmax: price 60..900 | MaxBasket; basket_max; LargestOrderValue | maximum basket
      open: percent 0..95 | EmailOpenRate; open_rate; OpenRate | open rate; email opening
      click: percent 0..40 | EmailClickRate; click_rate; ClickRate | click rate; click-through
      rr: percent 0..60 | ReturnRate; return_rate; PctReturned | return rate; rate of sending things back
      vs: amount 0..24 | VouchersSent; coupons_issued; CouponsSent | vouchers sent; coupons issued
      vu: amount 0..20 | VouchersUsed; coupons_redeemed; CouponsUsed | vouchers used; coupons redeemed | verbs redeemed
      kids: flag | HasChildren; is_parent; Children | children | yes have children; are parents | no are childless; have no kids
      comp: flag | Complained; made_complaint; Complaint | complaint | yes complained | no never complained
      resp: flag | Responded; accepted_offer; OfferTaken | response | yes responded; took up the offer | no ignored the offer; did not respond
      out: flag | OptedOut; unsubscribed; NoMarketing | opt-out | yes unsubscribed; opted out | no are still subscribed
questions: |
  How many childless female homeowners took up the offer? => count where kids = no and sex = 'Female' and home = 'Owner' and resp = yes
  What was the response rate among parents born after 1980? => portion(count if resp = yes) where kids = yes and born > 1980
  Which segment unsubscribes at the highest rate? => seg, portion(count if out = yes) sort portion(count if out = yes) desc limit 1
  For renters only, list the card levels by percent who complained, highest first. => star, portion(count if comp = yes) where home = 'Renter' sort portion(count if comp = yes) desc
  How many men spend more on kitchenware than on clothes? => count where sex = 'Male' and kit > clo
  In each segment, what proportion order by phone more than online? => seg, portion(count if tel > web)
  Which bargain hunters redeemed every coupon they were sent? => * where seg = 'Bargain Hunter' and vu = vs
  Redemption by loyalty level, as total vouchers used over total sent => star, sum(vu) / sum(vs)
  What's the ratio of total web orders to total phone orders for people born before 1960? => sum(web) / sum(tel) where born < 1960
  In towns with at least 20 shoppers, what is the median income? => town, median(inc), count having count >= 20
  Segments with an average return rate over 15%, along with their clothing spend => seg, avg(rr), sum(clo) having avg(rr) > 15
  Give me the top 3 garden spenders in each segment. => * sort gard desc limit 3 per seg
  For each gender, the five cities with the most toy spending => sex, town, sum(toy) sort sum(toy) desc limit 5 per sex
  How many subscribed customers open emails at an above-average rate? => count where out = no and open > avg
  Loyalists on below-average incomes who responded => * where seg = 'Loyalist' and inc < avg and resp = yes
  Total spent on garden, kitchen, clothing and toys, by gender => sex, sum(gard), sum(kit), sum(clo), sum(toy)
  Mean open rate and mean click-through for responders and non-responders => resp, avg(open), avg(click)
  What is the average maximum basket of homeowners? => avg(bmax) where home = 'Owner'
  What is the highest average order value among the newcomers? => max(bavg) where seg = 'New'
  median minimum basket at each card level => star, median(bmin)
  Which ten customers have the largest gap between their max and min basket? => * sort bmax - bmin desc limit 10
  How many different towns do the complainers come from? => distinct(town) where comp = yes
  Sort the parents by loyalty level and then by toy spending, both from high to low. => * where kids = yes sort star desc, toy desc
  customer number, city and income, by city then wealthiest first => id, town, inc sort town asc, inc desc
  How much did customer 8841 spend on clothes and on toys? => clo, toy where id = 8841
  What percent of women have no income recorded? => portion(count if inc blank) where sex = 'Female'
  Shoppers with no kids account for what share of toy sales? => portion(sum(toy) if kids = no)
  each segment's percentage of online orders => seg, share(sum(web))
  Average number of orders, online plus phone, by housing status => home, avg(web + tel)
  How many complained but haven't opted out? => count where comp = yes and out = no
  Which segment sends back the most, going by median return rate? => seg, median(rr) sort median(rr) desc limit 1
  Count the men born between 1970 and 1985 who spent nothing on gardening. => count where sex = 'Male' and born between 1970 and 1985 and gard = 0
  Response rate by segment and whether they have children => seg, kids, portion(count if resp = yes)
  Who is the oldest shopper with more than 10 web purchases? Show their row. => * where web > 10 sort born asc limit 1
  Cities with 5 or more opt-outs and the average open rate of those who opted out => town, count, avg(open) where out = yes having count >= 5
  How many coupons went unused at each level, sent minus redeemed? => star, sum(vs - vu)
  Customers who open over 50% of emails but have a click rate under 5% => * where open > 50 and click < 5
  How many spent over 1,000 on either garden or kitchen? => count where (gard > 1000 or kit > 1000)
  Which loyalty levels have a response rate of at least 25%? => star, portion(count if resp = yes) having portion(count if resp = yes) >= 25
  lowest, median and highest income among level 5 renters => min(inc), median(inc), max(inc) where star = 5 and home = 'Renter'
  Pie chart of kitchen spending by segment => seg, sum(kit)
  Excluding occasional shoppers, what fraction never used a voucher? => portion(count if vu = 0) where seg != 'Occasional'
  How much do parents spend on furniture? => none
  orders per month => none
