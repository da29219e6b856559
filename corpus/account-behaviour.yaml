workbook: energy-account-switching
tables:
  acc:
    names: Customers; energy_customers; SupplyAccounts
    rows: customer/customers; account/accounts; household/households
    columns:
      id: id | AccountID; account_no; CustomerRef | account number
      sex: category | HolderSex; gender; AccountHolderGender | sex; gender | values Female=women; Male=men
      age: level 19..92 | HolderAge; age; CustomerAge | age | high oldest | low youngest | more older than | less younger than
      reg: category | Region; supply_region; Area | region | values North=northern; Midlands; South=southern; Wales=Welsh; Scotland=Scottish | by in
      tar: category | Tariff; tariff_type; PricePlan | tariff; price plan | values Fixed; Variable=standard; Green=renewable; Tracker | by on
      pay: category | PayMethod; payment_method; Payment | payment method | values Direct Debit; Prepayment=prepay; On Receipt=pay on receipt
      src: category | SalesChannel; signup_channel; Channel | sales channel | values Comparison Site; Doorstep; Phone; Website=online | by via
      band: grade 1..5 | CreditBand; credit_band; CreditTier | credit band
      sat: grade 1..10 | SatisfactionScore; satisfaction; CSAT | satisfaction | high most satisfied
      ycust: level 0..24 | YearsAsCustomer; tenure_years; CustomerYears | tenure; time as a customer
      ytar: level 0..9 | YearsOnTariff; years_on_tariff; TariffYears | time on their tariff
      ymet: level 0..25 | MeterAge; meter_age_years; YearsSinceMeterFitted | age of the meter
      day: amount 600..6000 | DayUsage; day_kwh; DaytimeUnits | daytime usage; daytime consumption
      night: amount 100..5000 | NightUsage; night_kwh; NightUnits | night usage; overnight consumption
      ebill: money 300..2600 | ElectricityBill; electricity_cost; PowerBill | electricity bill; power bill
      gbill: money 0..2400 | GasBill; gas_cost; GasCharges | gas bill
      debt: money 0..2200 | Debt; balance_owed; Arrears | debt; arrears | verbs owed
      calls: amount 0..20 | CallsMade; num_calls; SupportCalls | calls; calls to support | verbs called; phoned
      comp: amount 0..6 | Complaints; num_complaints; ComplaintsRaised | complaints
      disc: percent 0..20 | DiscountRate; discount_pct; Discount | discount
      rise: percent 0..35 | PriceRiseRate; price_increase_pct; PriceIncrease | price rise; increase
      smart: flag | SmartMeter; has_smart_meter; Smart | smart meter | yes have a smart meter | no have an old meter; lack a smart meter
      paper: flag | Paperless; ebilling; PaperlessBilling | paperless billing | yes are paperless; get bills by email | no get paper bills
      vuln: flag | Vulnerable; priority_register; IsVulnerable | vulnerability | yes are vulnerable; are on the priority register | no are not vulnerable
      left: flag | Exited; switched_away; Lost | churn; switching | yes left; switched supplier; went elsewhere | no stayed; are still with us
questions: |
  How many vulnerable Scottish customers are on prepay? => count where vuln = yes and reg = 'Scotland' and pay = 'Prepayment'
  Count the paperless women on a fixed tariff who went elsewhere. => count where paper = yes and sex = 'Female' and tar = 'Fixed' and left = yes
  When the price rise was over 20%, what percentage of customers left? => portion(count if left = yes) where rise > 20
  Which sales channel retains the greatest share of its customers? => src, portion(count if left = no) sort portion(count if left = no) desc limit 1
  I want the churn rate in every region for variable tariff accounts, highest first. => reg, portion(count if left = yes) where tar = 'Variable' sort portion(count if left = yes) desc
  What proportion of the leavers had made at least 1 complaint? => portion(count if comp >= 1) where left = yes
  Smart meter penetration, in percent, by payment method => pay, portion(count if smart = yes)
  How likely is someone in each credit band to owe more than 500? => band, portion(count if debt > 500)
  Of the men older than 70, what share still get paper bills? => portion(count if paper = no) where sex = 'Male' and age > 70
  How many households use more at night than by day? => count where night > day
  In each region, what percent pay more for gas than for electricity? => reg, portion(count if gbill > ebill)
  Which vulnerable customers owe more than their power bill? => * where vuln = yes and debt > ebill
  How many have been on the same tariff for their entire tenure? => count where ytar = ycust
  Complaints per call for each sales channel, total over total => src, sum(comp) / sum(calls)
  Which tariff has the highest ratio of total night usage to total daytime usage? => tar, sum(night) / sum(day) sort sum(night) / sum(day) desc limit 1
  For prepay customers, what is total debt divided by total electricity bills? => sum(debt) / sum(ebill) where pay = 'Prepayment'
  Average satisfaction on the tariffs with more than 500 accounts => tar, avg(sat), count having count > 500
  Regions owing over 50k in total, with the mean age of their customers => reg, sum(debt), avg(age) having sum(debt) > 50000
  Which channels have a median tenure under 3 years, and what discount do they give on average? => src, median(ycust), avg(disc) having median(ycust) < 3
  In every region, the five accounts deepest in arrears => * sort debt desc limit 5 per reg
  Which two tariffs lost the most customers in each region? => reg, tar, count where left = yes sort count desc limit 2 per reg
  How many stayers phoned more often than the average customer? => count where left = no and calls > avg
  Show Welsh accounts with gas bills above the mean. => * where reg = 'Wales' and gbill > avg
  For leavers and stayers, I'd like the average price rise, discount and satisfaction. => left, avg(rise), avg(disc), avg(sat)
  accounts, total electricity bills and total gas bills by tariff => tar, count, sum(ebill), sum(gbill)
  What's the median age of the meter where there's no smart meter? => median(ymet) where smart = no
  What's the median age of customers who signed up on the doorstep? => median(age) where src = 'Doorstep'
  How long had the switchers been on their tariff, on average? => avg(ytar) where left = yes
  In how many regions are there vulnerable customers owing over 2000? => distinct(reg) where vuln = yes and debt > 2000
  List those still with us by complaints, most first, and then by satisfaction, lowest first. => * where left = no sort comp desc, sat asc
  Account number, credit band and debt; band ascending, debt descending => id, band, debt sort band asc, debt desc
  Is account 30418 paperless? => paper where id = 30418
  Mean combined gas and electricity bill for each payment method => pay, avg(gbill + ebill)
  Which 10 households consume the most, day and night added together? => * sort day + night desc limit 10
  What share of the debt is held by people who have left? => portion(sum(debt) if left = yes)
  Of all calls to support, what percent does each tariff generate? => tar, share(sum(calls))
  churn rate for each satisfaction score => sat, portion(count if left = yes)
  How many never called and never complained, yet switched supplier? => count where calls = 0 and comp = 0 and left = yes
  What is the biggest discount given to a northern direct debit customer? => max(disc) where reg = 'North' and pay = 'Direct Debit'
  Channels that lost at least 40 customers, with the average tenure of the ones they lost => src, count, avg(ycust) where left = yes having count >= 40
  Number of customers by region and smart meter status => reg, smart, count
  Tariffs with churn above 18 percent => tar, portion(count if left = yes) having portion(count if left = yes) > 18
  How many under-30s are on either a green or a tracker plan? => count where age < 30 and tar in ('Green', 'Tracker')
  Which payment methods do band 5 southern customers use? => distinct pay where band = 5 and reg = 'South'
  Total daytime consumption for customers of 5 to 10 years' standing outside the Midlands => sum(day) where ycust between 5 and 10 and reg != 'Midlands'
  Which region is least satisfied on average? => reg, avg(sat) sort avg(sat) asc limit 1
  What percent of all accounts are vulnerable and lack a smart meter? => portion(count if vuln = yes and smart = no)
  Column chart of median debt per credit band => band, median(debt)
  Which competitor did the leavers go to? => none
  How many customers own an electric car? => none
---
workbook: marketplace-sellers
tables:
  sel:
    names: Sellers; seller_metrics; MerchantProfiles
    rows: seller/sellers; merchant/merchants; shop/shops
    columns:
      name: company | ShopName; seller_name; Merchant | name
      land: country | Country; seller_country; BasedIn | country | values Poland=Polish; Turkey=Turkish; France=French; Canada=Canadian; Japan=Japanese | by in; from
      cat: category | MainCategory; category; Department | category; department | values Jewellery; Toys=toy; Books=book; Homeware; Fashion=clothing
      plan: category | SellerPlan; plan; Subscription | plan | values Free; Plus; Pro=professional | by on
      sex: category | OwnerSex; owner_gender; FounderGender | owner's sex; founder's gender | values F=women=female-run; M=men=male-run
      lvl: grade 1..5 | SellerLevel; seller_level; BadgeLevel | level; badge level
      join: year 2012..2024 | YearJoined; join_year; MemberSince | year joined | high newest | verbs joined
      list: amount 1..900 | Listings; num_listings; ItemsListed | listings; items listed
      views: amount 200..900000 | PageViews; shop_views; Views | views; page views | high most viewed
      ord: amount 1..14000 | Orders; num_orders; OrderCount | orders
      pos: amount 0..4000 | PositiveReviews; reviews_positive; GoodReviews | positive reviews; good reviews
      neg: amount 0..300 | NegativeReviews; reviews_negative; BadReviews | negative reviews; bad reviews
      gross: money 100..600000 | GrossSales; gross_sales; GMV | gross sales; sales | verbs sold
      ref: money 0..40000 | Refunds; refund_amount; AmountRefunded | refunds | verbs refunded
      fees: money 10..60000 | FeesPaid; platform_fees; Commission | fees; commission
      ads: money 0..45000 | AdSpend; ad_spend; PromotionSpend | ad spend; advertising
      pmin: price 1..40 | MinPrice; price_min; LowestItemPrice | minimum price
      pmed: price 8..140 | MedianPrice; price_median; MidPrice | median price
      pmax: price 30..2400 | MaxPrice; price_max; HighestItemPrice | maximum price
      late: percent 0.0..30.0 | LateShipmentRate; late_ship_rate; LatePct | late shipment rate; late shipping
      canc: percent 0.0..15.0 | CancellationRate; cancel_rate; CancelledPct | cancellation rate
      rep: percent 0..65 | RepeatBuyerRate; repeat_rate; RepeatPct | repeat buyer rate; repeat custom
      ver: flag | Verified; id_verified; IsVerified | verification | yes are verified | no are unverified
      intl: flag | ShipsAbroad; international_shipping; ShipsWorldwide | international shipping | yes ship abroad; export | no only ship at home
      susp: flag | Suspended; was_suspended; Blocked | suspension | yes were suspended; got blocked | no are in good standing
questions: |
  How many unverified Turkish jewellery sellers were suspended? => count where ver = no and land = 'Turkey' and cat = 'Jewellery' and susp = yes
  What percentage of the shops on the free plan ship abroad? => portion(count if intl = yes) where plan = 'Free'
  Which department has the highest suspension rate among unverified merchants? => cat, portion(count if susp = yes) where ver = no sort portion(count if susp = yes) desc limit 1
  Rank the countries by their share of female-run shops. => land, portion(count if sex = 'F') sort portion(count if sex = 'F') desc
  For each joining year, what proportion are on Pro? => join, portion(count if plan = 'Pro')
  Which sellers have more bad reviews than good ones? => name where neg > pos
  What fraction of level 1 shops have more listings than orders? => portion(count if list > ord) where lvl = 1
  How many verified merchants spend more on advertising than they pay in commission? => count where ver = yes and ads > fees
  Conversion by category, as total orders over total views => cat, sum(ord) / sum(views)
  Which country has the worst refund ratio, total refunds to total gross sales? => land, sum(ref) / sum(gross) sort sum(ref) / sum(gross) desc limit 1
  Our take rate on each plan: all fees divided by all sales => plan, sum(fees) / sum(gross)
  Median sales in countries that have 50 or more sellers => land, median(gross), count having count >= 50
  Departments with an average late shipment rate over 10%, and their total orders => cat, avg(late), sum(ord) having avg(late) > 10
  Who are the top three sellers by gross sales in each category? => cat, name sort gross desc limit 3 per cat
  The most viewed shop at each level, with its views => lvl, name, views sort views desc limit 1 per lvl
  Which toy shops have a cancellation rate above average? => name where cat = 'Toys' and canc > avg
  How many level 5 sellers get less repeat custom than average? => count where lvl = 5 and rep < avg
  Average late shipment, cancellation and repeat buyer rates per plan => plan, avg(late), avg(canc), avg(rep)
  What is the average median price in Fashion? => avg(pmed) where cat = 'Fashion'
  What is the median maximum price among Japanese shops? => median(pmax) where land = 'Japan'
  highest minimum price in each department => cat, max(pmin)
  Which shop has the widest spread between its max and min price? => name sort pmax - pmin desc limit 1
  For each owner's sex, show the number of shops, total orders and median sales. => sex, count, sum(ord), median(gross)
  How many countries do our verified book sellers come from? => distinct(land) where ver = yes and cat = 'Books'
  Shop, level and sales, ordered by level and then sales, largest first on both => name, lvl, gross sort lvl desc, gross desc
  List the blocked merchants by country and then name. => * where susp = yes sort land asc, name asc
  How many good and bad reviews does Linden Crafts have? => pos, neg where name = 'Linden Crafts'
  Net sales, gross minus refunds, totalled by country => land, sum(gross - ref)
  What percent of commission comes from sellers who joined before 2018? => portion(sum(fees) if join < 2018)
  each category's share of French orders => cat, share(sum(ord)) where land = 'France'
  How many orders did the suspended shops take? => sum(ord) where susp = yes
  How many shops have over 1000 orders and no negative reviews? => count where ord > 1000 and neg = 0
  Countries with more than 3 suspended sellers, and the refunds of those sellers => land, count, sum(ref) where susp = yes having count > 3
  In each country, which category sells the most? => land, cat, sum(gross) sort sum(gross) desc limit 1 per land
  Sellers in good standing with late shipping over 20% or cancellations over 10% => * where susp = no and (late > 20 or canc > 10)
  Do shops that ship abroad get more views? Median for each. => intl, median(views)
  Among merchants spending nothing on ads, what share reached level 4 or above? => portion(count if lvl >= 4) where ads = 0
  Ad spend against gross sales, one colour per plan => ads, gross, plan
  Which product sells best? => none
  How quickly do Polish sellers answer messages? => none
