workbook: street-tree-register
tables:
  trees:
    names: Trees; tree_inventory
    rows: tree/trees
    columns:
      id: id | Tree ID; tree_id | tree number; tag
      sp: category | Species; common_name | species | values Red Maple; Field Maple; London Plane; Silver Birch; Pin Oak; Rowan=rowans
      dist: category | District; district | district | values Northbank; Old Quarter; Parkside; Tannery; Westgate
      site: category | Site Type; site_type | site | values Pavement; Park; Verge; Schoolyard
      cond: category | Condition; condition | condition; health | values Good=healthy; Fair; Poor; Dead
      h: level 1.5..34.0 | Height; height_m | height | high tallest | low shortest | more taller than | less shorter than | units m; metres
      cw: level 0.5..22.0 | Crown Width; crown_width_m | crown width; crown
      dia: level 4..160 | Trunk Diameter; trunk_diameter_cm | diameter; trunk | high thickest | low thinnest | units cm
      pl: date 1970..2025 | Planted; planted_date | planting date | high youngest | low oldest | verbs planted
      pr: date 2019..2025 blanks | Last Pruned; last_pruned | pruning date | verbs pruned
      cost: money 0..2600 | Upkeep Cost; upkeep_cost | upkeep; maintenance cost
      co2: amount 2..900 | Carbon Stored; carbon_stored_kg | carbon
      nat: flag | Native; is_native | native | yes are native | no are non-native
questions: |
  What species is tree 7045 and what condition is it in? => sp, cond where id = 7045
  planting date, tree 1288 => pl where id = 1288
  Which species grow in Tannery schoolyards? => distinct sp where dist = 'Tannery' and site = 'Schoolyard'
  dead pavement trees taller than 10 m => * where cond = 'Dead' and site = 'Pavement' and h > 10
  Get the IDs and districts of every Pin Oak in poor condition. => id, dist where sp = 'Pin Oak' and cond = 'Poor'
  How tall is the average London Plane in Westgate? => avg(h) where sp = 'London Plane' and dist = 'Westgate'
  carbon stored by native park trees, total => sum(co2) where nat = yes and site = 'Park'
  How many species are represented in the Old Quarter? => distinct(sp) where dist = 'Old Quarter'
  widest crown among rowans on verges => max(cw) where sp = 'Rowan' and site = 'Verge'
  How many healthy trees have a trunk of at least 80 cm? => count where cond = 'Good' and dia >= 80
  median upkeep, non-native trees in Parkside => median(cost) where nat = no and dist = 'Parkside'
  How does the count of Silver Birch trees break down by condition? => cond, count where sp = 'Silver Birch'
  mean diameter for each species and site type => sp, site, avg(dia)
  What does each district spend on upkeep of its pavement trees? => dist, sum(cost) where site = 'Pavement'
  tallest and shortest height per species in Northbank => sp, max(h), min(h) where dist = 'Northbank'
  Contrast native and non-native trees on average carbon stored in parks. => nat, avg(co2) where site = 'Park'
  Which district has the most dead trees? => dist, count where cond = 'Dead' sort count desc limit 1
  seven thickest healthy trees in Westgate => * where cond = 'Good' and dist = 'Westgate' sort dia desc limit 7
  What species is the oldest tree in Parkside? => sp where dist = 'Parkside' sort pl asc limit 1
  cheapest species to maintain on average, verges => sp, avg(cost) where site = 'Verge' sort avg(cost) asc limit 1
  List the districts by total carbon stored in native trees, highest first. => dist, sum(co2) where nat = yes sort sum(co2) desc
  2 rarest species in Tannery => sp, count where dist = 'Tannery' sort count asc limit 2
  How many Red Maples were planted in the 1990s? => count where sp = 'Red Maple' and pl = {the 1990s}
  trees pruned per quarter in Northbank => quarter(pr), count where dist = 'Northbank'
  Which poor condition trees were last pruned before 2021? => * where cond = 'Poor' and pr < {2021}
  average height of trees planted since 2015, by species => sp, avg(h) where pl >= {2015}
  In which year were the most schoolyard trees planted? => year(pl), count where site = 'Schoolyard' sort count desc limit 1
  latest pruning date for an Old Quarter London Plane => max(pr) where dist = 'Old Quarter' and sp = 'London Plane'
  How many trees taller than 15 metres have no pruning date? => count where h > 15 and pr blank
  total carbon for species with Maple in the name => sum(co2) where sp contains 'Maple'
  Which park trees have a crown wider than their height? => * where site = 'Park' and cw > h
  poor or dead trees outside Westgate, count => count where cond in ('Poor', 'Dead') and dist != 'Westgate'
  Show the rowans that cost more than average in upkeep. => * where sp = 'Rowan' and cost > avg
  trees over 30 m tall or over 140 cm in diameter => * where (h > 30 or dia > 140)
  Which species have more than 10 trees in poor condition? => sp, count where cond = 'Poor' having count > 10
  districts where park trees average under 12 m => dist, avg(h) where site = 'Park' having avg(h) < 12
  Which site types store at least 5,000 of carbon in Tannery? => site, sum(co2) where dist = 'Tannery' having sum(co2) >= 5000
  districts with 5 or more different native species => dist, distinct(sp) where nat = yes having distinct(sp) >= 5
  Which planting years have fewer than 3 trees? => year(pl), count having count < 3
  What percentage of each district's trees are native? => dist, portion(count if nat = yes)
  dead share of Silver Birch on pavements => portion(count if cond = 'Dead') where sp = 'Silver Birch' and site = 'Pavement'
  How much of the total carbon is held by trees taller than 20 m, in percent? => portion(sum(co2) if h > 20)
  species percentages of upkeep cost, Northbank => sp, share(sum(cost)) where dist = 'Northbank'
  Which species has the best proportion of trees in good condition? => sp, portion(count if cond = 'Good') sort portion(count if cond = 'Good') desc limit 1
  What is total upkeep divided by total carbon for each species? => sp, sum(cost) / sum(co2)
  tree id and height over crown width for Pin Oaks => id, h / cw where sp = 'Pin Oak'
  How much would Parkside's total upkeep be at 1.08 times the current level? => sum(cost) * 1.08 where dist = 'Parkside'
  height spread, max minus min, per district for Red Maple => dist, max(h) - min(h) where sp = 'Red Maple'
  Which native tree stores the most carbon relative to its height? => * where nat = yes sort co2 / h desc limit 1
  What are the three tallest trees of each species? => * sort h desc limit 3 per sp
  cumulative plantings per year in Westgate since 2010 => year(pl), running(count) where dist = 'Westgate' and pl >= {2010}
  In each district, which species is most common on pavements? => dist, sp, count where site = 'Pavement' sort count desc limit 1 per dist
  percent change in trees pruned, year to year => year(pr), growth(count)
  How many more or fewer native trees were planted each year than the year before? => year(pl), change(count) where nat = yes
  verge trees with diameter 20 to 40 cm in fair condition => * where site = 'Verge' and dia between 20 and 40 and cond = 'Fair'
  How many willows are there in Parkside? => count where sp = missing 'willows' and dist = 'Parkside'
  Which trees have nesting birds in them? => none
---
workbook: dental-plan-claims
tables:
  claims:
    names: Claims; dental_claims
    rows: claim/claims
    columns:
      no: code | Claim No; claim_no | claim number
      pt: person | Patient; patient_name | patient; member
      cl: category | Clinic; clinic | clinic; practice | values Smile Studio; Park Dental; Bridge Dental; Ivory Care | by at
      tx: category | Treatment; treatment | treatment; procedure | values Filling=fillings; Crown=crowns; Root Canal; Cleaning=cleanings; Extraction=extractions
      plan: category | Plan; plan_tier | plan | values Bronze; Silver; Gold
      age: level 4..88 | Age; patient_age | age | high oldest | low youngest | more older than | less younger than
      sv: date 2022..2025 | Service Date; service_date | service date; date | high latest | low earliest | verbs treated
      fl: date 2022..2025 | Filed Date; filed_date | filing date | verbs filed
      amt: money 35..2400 | Claimed; claimed_amount | amount claimed | high largest | low smallest | verbs claimed
      pay: money 0..2200 | Reimbursed; reimbursed_amount | reimbursement; payout | verbs reimbursed
      st: category | Status; claim_status | status | values Approved; Denied=rejected; Pending
      why: category blanks | Denial Reason; denial_reason | denial reason | values Not Covered; Late Filing; Missing Documents; Limit Reached
      net: flag | In Network; in_network | network | yes are in network | no are out of network
questions: |
  What is the status of claim DC-48801? => st where no = 'DC-48801'
  treatments and service dates for Hugo Lindqvist => tx, sv where pt = 'Hugo Lindqvist'
  Which patients on the Gold plan had a crown denied? => distinct pt where plan = 'Gold' and tx = 'Crown' and st = 'Denied'
  pending out of network claims over 800 => * where st = 'Pending' and net = no and amt > 800
  What denial reasons have come up at Ivory Care? => distinct why where cl = 'Ivory Care'
  How much was reimbursed for root canals on the Silver plan? => sum(pay) where tx = 'Root Canal' and plan = 'Silver'
  mean amount claimed for a filling at Park Dental => avg(amt) where tx = 'Filling' and cl = 'Park Dental'
  How many patients younger than 18 have had an extraction? => distinct(pt) where age < 18 and tx = 'Extraction'
  denied claims for late filing, number => count where st = 'Denied' and why = 'Late Filing'
  What is the smallest payout on an approved crown claim? => min(pay) where st = 'Approved' and tx = 'Crown'
  median age, Bronze plan cleanings => median(age) where plan = 'Bronze' and tx = 'Cleaning'
  For approved claims, what is the average reimbursement per treatment? => tx, avg(pay) where st = 'Approved'
  clinic x status claim counts => cl, st, count
  How much was claimed and how much reimbursed under each plan for in network claims? => plan, sum(amt), sum(pay) where net = yes
  distinct patients per clinic, age 65+ => cl, distinct(pt) where age >= 65
  Compare the median amount claimed for crowns at Smile Studio and Bridge Dental. => cl, median(amt) where tx = 'Crown' and cl in ('Smile Studio', 'Bridge Dental')
  What is the top denial reason for Bronze claims? => why, count where plan = 'Bronze' sort count desc limit 1
  8 largest claims still pending => * where st = 'Pending' sort amt desc limit 8
  Which clinic charges the least for cleanings, by average amount claimed? => cl, avg(amt) where tx = 'Cleaning' sort avg(amt) asc limit 1
  top 3 patients by reimbursement for 2024 service dates => pt, sum(pay) where sv = {2024} sort sum(pay) desc limit 3
  Which treatment was the largest denied claim for? => tx where st = 'Denied' sort amt desc limit 1
  Ivory Care claims in order of filing date => * where cl = 'Ivory Care' sort fl asc
  How many claims were filed in each month of 2023? => month(fl), count where fl = {2023}
  total claimed for services last quarter on Gold => sum(amt) where sv = {last quarter} and plan = 'Gold'
  pending claims filed before February 2025 => * where st = 'Pending' and fl < {February 2025}
  When was Hugo Lindqvist last treated with a cleaning? => max(sv) where pt = 'Hugo Lindqvist' and tx = 'Cleaning'
  service weekday with most extractions => weekday(sv), count where tx = 'Extraction' sort count desc limit 1
  Give the yearly payout for each plan, by service date. => year(sv), plan, sum(pay)
  How many denied claims are missing a denial reason? => count where st = 'Denied' and why blank
  approved claims where reimbursed equals claimed => * where st = 'Approved' and pay = amt
  What was claimed in total at clinics whose name ends in Dental? => sum(amt) where cl ends 'Dental'
  fillings claimed at more than the average amount => * where tx = 'Filling' and amt > avg
  How many Silver claims were denied or out of network? => count where plan = 'Silver' and (st = 'Denied' or net = no)
  avg payout, ages 25 through 40, cleanings left out => avg(pay) where age between 25 and 40 and tx != 'Cleaning'
  Which patients have had two or more claims denied? => pt, count where st = 'Denied' having count >= 2
  clinics averaging above 900 claimed per root canal => cl, avg(amt) where tx = 'Root Canal' having avg(amt) > 900
  Who has been reimbursed more than 3,000 in total on the Gold plan? => pt, sum(pay) where plan = 'Gold' having sum(pay) > 3000
  patients seen at more than 1 clinic => pt, distinct(cl) having distinct(cl) > 1
  Which treatments have under 15 in network claims? => tx, count where net = yes having count < 15
  What is the denial rate for each clinic on crowns? => cl, portion(count if st = 'Denied') where tx = 'Crown'
  out of network percentage of total claimed => portion(sum(amt) if net = no)
  What share of the Bronze payout does each treatment take? => tx, share(sum(pay)) where plan = 'Bronze'
  approval rate for patients older than 70 => portion(count if st = 'Approved') where age > 70
  Among denied claims, what percentage falls under each reason? => why, share(count) where st = 'Denied'
  What is claimed minus reimbursed, in total, for each plan? => plan, sum(amt - pay)
  avg days from service to filing at Smile Studio => avg(fl - sv) where cl = 'Smile Studio'
  How many claims were filed more than 60 days after the service date? => count where fl - sv > 60
  total reimbursed as a ratio of total claimed, by treatment, approved only => tx, sum(pay) / sum(amt) where st = 'Approved'
  Which clinic takes the longest on average from service date to filing? => cl, avg(fl - sv) sort avg(fl - sv) desc limit 1
  claim no and 80% of the claimed amount for pending crowns => no, amt * 0.8 where st = 'Pending' and tx = 'Crown'
  What is the largest approved claim at each clinic? Show the whole row. => * where st = 'Approved' sort amt desc limit 1 per cl
  running payout total by filing month, Park Dental => month(fl), running(sum(pay)) where cl = 'Park Dental'
  How did the number of denied claims change per filing quarter? => quarter(fl), change(count) where st = 'Denied'
  top two treatments by amount claimed within each plan => plan, tx, sum(amt) sort sum(amt) desc limit 2 per plan
  What is the annual percentage growth in root canal claims by service date? => year(sv), growth(count) where tx = 'Root Canal'
  Which dentist performed the most extractions? => none
