workbook: used-van-auctions
tables:
  vans:
    names: Vans; auction_lots
    rows: van/vans; lot/lots; vehicle/vehicles
    columns:
      lot: id | Lot; lot_number | lot number
      make: category | Make; make | make; brand | values Torvan; Kestrel; Brandt; Ashiro; Lumo
      body: category | Body Style; body_style | body | values Panel Van; Tipper=tippers; Crew Van; Luton; Pickup=pickups
      fuel: category | Fuel; fuel_type | fuel | values Diesel; Petrol; Electric; Hybrid
      col: category | Colour; colour | colour | values White; Silver; Dark Blue; Red; Dark Grey
      yr: year 2006..2024 | Model Year; model_year | model year | high newest | low oldest
      mi: level 2000..240000 | Mileage; mileage | mileage; miles | units miles
      own: grade 1..6 | Owners; previous_owners | owners | units owners
      res: money 900..34000 | Reserve; reserve_price | reserve
      ham: money 800..38000 blanks | Hammer Price; hammer_price | hammer price; price | high most expensive | low cheapest | verbs fetched
      bids: amount 0..45 | Bids; bid_count | bids
      d: date 2022..2025 | Auction Date; auction_date | date | verbs auctioned
      sel: company | Seller; seller | seller; vendor | values Apex Leasing; Metro Hire; Fenwick Fleet
      auto: flag | Automatic; is_automatic | automatic | yes are automatic | no are manual
questions: |
  Tell me the make, mileage and colour of lot 318. => make, mi, col where lot = 318
  lot 902 seller and hammer price => sel, ham where lot = 902
  Which makes offer an electric panel van? => distinct make where fuel = 'Electric' and body = 'Panel Van'
  white diesel tippers below 60,000 miles => * where col = 'White' and fuel = 'Diesel' and body = 'Tipper' and mi < 60000
  For Metro Hire's pickups, list the lot numbers and reserves. => lot, res where sel = 'Metro Hire' and body = 'Pickup'
  Among manual Kestrel vans, what is the median mileage? => median(mi) where auto = no and make = 'Kestrel'
  sum of hammer prices for Apex Leasing in 2024 => sum(ham) where sel = 'Apex Leasing' and d = {2024}
  How many hybrid vans have had just 1 owner? => count where fuel = 'Hybrid' and own = 1
  how many sellers put up a Luton => distinct(sel) where body = 'Luton'
  What is the most that a 2015 model year van has fetched? => max(ham) where yr = 2015
  bids received in all on red Brandt vans => sum(bids) where col = 'Red' and make = 'Brandt'
  Looking only at diesels, what is the average hammer price per make? => make, avg(ham) where fuel = 'Diesel'
  lots per body style and fuel, Fenwick Fleet => body, fuel, count where sel = 'Fenwick Fleet'
  How does average mileage vary with the number of owners for tippers? => own, avg(mi) where body = 'Tipper'
  highest reserve and highest hammer price for each colour => col, max(res), max(ham)
  Put automatic and manual pickups side by side on average bids. => auto, avg(bids) where body = 'Pickup'
  Which make draws the most bids per lot on average among electric vans? => make, avg(bids) where fuel = 'Electric' sort avg(bids) desc limit 1
  the 5 lowest-mileage Torvan lots => * where make = 'Torvan' sort mi asc limit 5
  What colour was the most expensive crew van? => col where body = 'Crew Van' sort ham desc limit 1
  sellers by total hammer price, top 3 => sel, sum(ham) sort sum(ham) desc limit 3
  Which body style is the rarest among petrol vans? => body, count where fuel = 'Petrol' sort count asc limit 1
  Lumo vans, newest model year to oldest => * where make = 'Lumo' sort yr desc
  In March 2025, how many diesel vans were auctioned? => count where d = {March 2025} and fuel = 'Diesel'
  average hammer price each quarter for panel vans => quarter(d), avg(ham) where body = 'Panel Van'
  What was the earliest auction date for an electric Ashiro? => min(d) where fuel = 'Electric' and make = 'Ashiro'
  bids on Tuesdays versus Thursdays, total => weekday(d), sum(bids) where d in ({Tuesdays}, {Thursdays})
  How much did Metro Hire's vans fetch altogether over the last 3 months? => sum(ham) where sel = 'Metro Hire' and d = {last 3 months}
  mean mileage by model year, 2018 models or newer => yr, avg(mi) where yr >= 2018
  Which Kestrel lots have no hammer price? => * where make = 'Kestrel' and ham blank
  number of lots with hammer price above reserve => count where ham > res
  How many vans have a colour beginning with Dark? => count where col starts 'Dark'
  tippers with more than 4 owners or over 200k miles => * where body = 'Tipper' and (own > 4 or mi > 200000)
  What is the average reserve for vans that are neither white nor silver? => avg(res) where col not in ('White', 'Silver')
  automatics with lower than average mileage => * where auto = yes and mi < avg
  Which sellers have entered over 10 diesel vans? => sel, count where fuel = 'Diesel' having count > 10
  makes whose pickups average below 12k hammer price => make, avg(ham) where body = 'Pickup' having avg(ham) < 12000
  Which auction dates brought in a total hammer price above 150,000? => day(d), sum(ham) having sum(ham) > 150000
  makes available in at least 3 fuel types => make, distinct(fuel) having distinct(fuel) >= 3
  Keep only the body styles with average mileage over 100,000 for manual vans. => body, avg(mi) where auto = no having avg(mi) > 100000
  Out of all Brandt vans, what percent are automatic? => portion(count if auto = yes) where make = 'Brandt'
  electric share of lots, year by year of auction => year(d), portion(count if fuel = 'Electric')
  What slice of total hammer price does each seller hold for tippers? => sel, share(sum(ham)) where body = 'Tipper'
  % of lots with 0 bids per make => make, portion(count if bids = 0)
  What percentage of all bids were placed on vans under 50,000 miles? => portion(sum(bids) if mi < 50000)
  By how much does the hammer price exceed the reserve on average, per seller? => sel, avg(ham - res)
  5% buyer's premium on total hammer price for 2023 auctions => sum(ham) * 0.05 where d = {2023}
  Which diesel lot has the highest hammer price to reserve ratio? => * where fuel = 'Diesel' sort ham / res desc limit 1
  lot and mileage per owner for Ashiro vans => lot, mi / own where make = 'Ashiro'
  How many lots went for at least 2,000 more than their reserve? => count where ham - res >= 2000
  For every make, show the cheapest automatic van. => * where auto = yes sort ham asc limit 1 per make
  two most common colours per body style => body, col, count sort count desc limit 2 per body
  Accumulate Fenwick Fleet's hammer prices month by month. => month(d), running(sum(ham)) where sel = 'Fenwick Fleet'
  percent change in electric lots per quarter => quarter(d), growth(count) where fuel = 'Electric'
  How much did the average hammer price rise or fall each year for Lutons? => year(d), change(avg(ham)) where body = 'Luton'
  model years 2010-2014 with a reserve of 5000 or less => * where yr between 2010 and 2014 and res <= 5000
  What is the oldest model year among the hybrids? => min(yr) where fuel = 'Hybrid'
  total reserve of non-diesel crew vans => sum(res) where fuel != 'Diesel' and body = 'Crew Van'
  Which make and body style combination fetches the highest average price? => make, body, avg(ham) sort avg(ham) desc limit 1
  fuel types sold by Apex Leasing => distinct fuel where sel = 'Apex Leasing'
  How many silver vans attracted no fewer than 20 bids? => count where col = 'Silver' and bids >= 20
  average reserve against average hammer price per fuel, 2024 auctions => fuel, avg(res), avg(ham) where d = {2024}
  Who bought the most expensive tipper? => none
  What is the engine size of lot 318? => none
---
workbook: household-water-bills
tables:
  bills:
    names: Bills; water_billing
    rows: bill/bills; invoice/invoices
    columns:
      no: code | Bill No; bill_no | bill number
      cust: person | Account Holder; account_holder | customer; account holder
      zone: category | Supply Zone; supply_zone | zone | values Upper Town; Lower Town; Millbank; Greenhill; Foxley
      home: category | Dwelling; dwelling_type | dwelling | values House=houses; Apartment=apartments; Farm=farms
      tar: category | Tariff; tariff | tariff; plan | values Standard; Social; Fixed
      occ: grade 1..7 | Occupants; occupants | occupants; household size | units occupants; people
      use: amount 3..190 | Usage; usage_m3 | usage; consumption | verbs used; consumed
      wc: money 10..420 | Water Charge; water_charge | water charge
      sc: money 8..380 | Sewer Charge; sewer_charge | sewer charge
      iss: date 2022..2025 | Bill Date; bill_date | bill date | high latest | low earliest | verbs billed; issued
      paid: date 2022..2025 blanks | Paid Date; paid_date | payment date | verbs paid
      est: flag | Estimated; is_estimated | estimate | yes were estimated | no were not estimated
questions: |
  What usage was recorded on bill WB-20417? => use where no = 'WB-20417'
  bill dates and water charges for Owen Pryce => iss, wc where cust = 'Owen Pryce'
  Which customers in Foxley are on the social tariff? => distinct cust where zone = 'Foxley' and tar = 'Social'
  estimated bills for farms with usage over 120 => * where est = yes and home = 'Farm' and use > 120
  Which tariffs apply to apartments in Millbank? => distinct tar where home = 'Apartment' and zone = 'Millbank'
  How much water did Greenhill houses consume in 2024? => sum(use) where zone = 'Greenhill' and home = 'House' and iss = {2024}
  avg sewer charge, 2 occupants, fixed tariff => avg(sc) where occ = 2 and tar = 'Fixed'
  How many customers have received an estimated bill? => distinct(cust) where est = yes
  how many estimated bills in Lower Town => count where est = yes and zone = 'Lower Town'
  What is the lowest water charge ever billed to a farm? => min(wc) where home = 'Farm'
  median consumption for households of 5 or more => median(use) where occ >= 5
  On the standard tariff, what is the average usage per household size? => occ, avg(use) where tar = 'Standard'
  water and sewer charge totals by zone, apartments => zone, sum(wc), sum(sc) where home = 'Apartment'
  Cross-tabulate the number of bills by tariff and dwelling. => tar, home, count
  customers per zone on social tariff => zone, distinct(cust) where tar = 'Social'
  Set Upper Town against Lower Town on median usage. => zone, median(use) where zone in ('Upper Town', 'Lower Town')
  Which customer used the most water in total in Millbank? => cust, sum(use) where zone = 'Millbank' sort sum(use) desc limit 1
  highest 15 bills by sewer charge, not estimated => * where est = no sort sc desc limit 15
  Which zone's houses have the lowest average consumption? => zone, avg(use) where home = 'House' sort avg(use) asc limit 1
  tariffs ranked on total water charge billed last year => tar, sum(wc) where iss = {last year} sort sum(wc) desc
  What was the usage on Sana Iqbal's latest bill? => use where cust = 'Sana Iqbal' sort iss desc limit 1
  two zones with most estimated bills => zone, count where est = yes sort count desc limit 2
  Give total usage per quarter billed for farms. => quarter(iss), sum(use) where home = 'Farm'
  water charges paid during January 2025, total => sum(wc) where paid = {January 2025}
  How many bills issued before October 2024 have no paid date? => count where iss < {October 2024} and paid blank
  which weekday do most Greenhill bills get paid => weekday(paid), count where zone = 'Greenhill' sort count desc limit 1
  When did Owen Pryce last pay a bill? => max(paid) where cust = 'Owen Pryce'
  average usage on July bills, any year, by zone => zone, avg(use) where iss = {July}
  On how many bills is the sewer charge greater than the water charge? => count where sc > wc
  bills for 1 occupant with usage above the mean => * where occ = 1 and use > avg
  What is the total usage in zones that have Town in their name? => sum(use) where zone contains 'Town'
  bills that are estimated or have no payment date, Foxley => * where (est = yes or paid blank) and zone = 'Foxley'
  Excluding farms, how many bills show usage of 100 or higher? => count where home != 'Farm' and use >= 100
  avg water charge for usage outside 10 to 80 => avg(wc) where use not between 10 and 80
  Which account holders have had 3 or more estimated bills? => cust, count where est = yes having count >= 3
  zones consuming more than 2,500 in total during 2023 => zone, sum(use) where iss = {2023} having sum(use) > 2500
  For which household sizes is the average water charge under 90? => occ, avg(wc) having avg(wc) < 90
  customers billed on more than 1 tariff => cust, distinct(tar) having distinct(tar) > 1
  Which billing months had total sewer charges between 1,000 and 2,000? => month(iss), sum(sc) having sum(sc) >= 1000 and sum(sc) <= 2000
  What percent of Millbank's bills were estimated? => portion(count if est = yes) where zone = 'Millbank'
  farms' share of total consumption in each zone => zone, portion(sum(use) if home = 'Farm')
  Break the 2024 water charges down by tariff as percentages of the total. => tar, share(sum(wc)) where iss = {2024}
  share of bills with blank paid date, by tariff => tar, portion(count if paid blank)
  In which zone is the share of estimated bills the smallest? => zone, portion(count if est = yes) sort portion(count if est = yes) asc limit 1
  What do the water and sewer charges add up to together for apartments? => sum(wc + sc) where home = 'Apartment'
  average days from bill date to payment per tariff => tar, avg(paid - iss)
  Which house bill has the highest usage per occupant? => * where home = 'House' sort use / occ desc limit 1
  total water charge per unit of total usage, by zone => zone, sum(wc) / sum(use)
  Which bills were paid more than 45 days after the bill date? => * where paid - iss > 45
  bill no with water plus sewer charge for Sana Iqbal => no, wc + sc where cust = 'Sana Iqbal'
  Who are the three heaviest users by total usage in each zone? => zone, cust, sum(use) sort sum(use) desc limit 3 per zone
  running sum of Foxley usage by billing month, 2024 => month(iss), running(sum(use)) where zone = 'Foxley' and iss = {2024}
  What is the annual growth rate of total water charges on the fixed tariff? => year(iss), growth(sum(wc)) where tar = 'Fixed'
  difference in usage from preceding quarter, houses => quarter(iss), change(sum(use)) where home = 'House'
  Pull the earliest bill for each account holder in Greenhill. => * where zone = 'Greenhill' sort iss asc limit 1 per cust
  largest household size on the social tariff => max(occ) where tar = 'Social'
  How many bills were issued between 1 April 2023 and 30 September 2023 to farms? => count where iss between {1 April 2023} and {30 September 2023} and home = 'Farm'
  Upper Town bills sorted by usage, lowest at the top => * where zone = 'Upper Town' sort use asc
  Which customer has the highest average days between bill date and payment? => cust, avg(paid - iss) sort avg(paid - iss) desc limit 1
  How many leaks were repaired in Millbank last year? => none
