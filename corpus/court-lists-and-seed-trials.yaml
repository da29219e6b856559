workbook: small-claims-docket
tables:
  cases:
    names: Cases; small_claims
    rows: case/cases; claim/claims
    columns:
      no: code | Case Number; case_number | case number
      who: person | Claimant; claimant | claimant
      def: company | Defendant; defendant | defendant | values Swift Movers; Lettings Direct; Apex Motors | by against
      ct: category | Court; court | court | values Northern; Southern; Harbour; Midtown
      j: lastname | Judge; judge | judge | values Amsel; Brandt; Choudhury; Doyle
      kind: category | Claim Type; claim_type | type | values Unpaid Rent; Unpaid Wages; Property Damage; Faulty Goods; Deposit
      res: category blanks | Outcome; outcome | outcome | values Won; Dismissed; Settled; Withdrawn
      f: date 2021..2025 | Filed; filed_date | filing date; date | high newest | low oldest | verbs filed
      c: date 2021..2025 blanks | Closed; closed_date | closing date | verbs closed
      ask: money 100..10000 | Amount Claimed; amount_claimed | amount claimed | high largest | low smallest | verbs claimed
      got: money 0..10000 | Amount Awarded; amount_awarded | award | verbs awarded
      h: amount 0..6 | Hearings; hearings | hearings
      law: flag | Represented; has_lawyer | lawyer | yes had a lawyer | no had no lawyer
questions: |
  Which judge has case SC-20931, and what was the outcome? => j, res where no = 'SC-20931'
  defendant and amount claimed in Nora Quinn's cases => def, ask where who = 'Nora Quinn'
  Who has filed a deposit claim against Lettings Direct? => distinct who where kind = 'Deposit' and def = 'Lettings Direct'
  dismissed Harbour cases with a lawyer => * where res = 'Dismissed' and ct = 'Harbour' and law = yes
  In which courts has Judge Doyle heard unpaid wages claims? => distinct ct where j = 'Doyle' and kind = 'Unpaid Wages'
  case numbers of claims needing 4 or more hearings => no where h >= 4
  How much has been awarded against Swift Movers for property damage? => sum(got) where def = 'Swift Movers' and kind = 'Property Damage'
  median amount claimed, faulty goods, Midtown => median(ask) where kind = 'Faulty Goods' and ct = 'Midtown'
  How many different claimants have won against Apex Motors? => distinct(who) where res = 'Won' and def = 'Apex Motors'
  settled cases claiming under 1,000, tally => count where res = 'Settled' and ask < 1000
  What is the biggest award Brandt has made in a case with no lawyer? => max(got) where j = 'Brandt' and law = no
  hearings held in total on unpaid rent in Southern => sum(h) where kind = 'Unpaid Rent' and ct = 'Southern'
  What is the average award by claim type in cases that were won? => kind, avg(got) where res = 'Won'
  cases per judge and outcome, Northern court => j, res, count where ct = 'Northern'
  For each court, total the amounts claimed and awarded on deposit cases. => ct, sum(ask), sum(got) where kind = 'Deposit'
  mean hearings with vs without a lawyer => law, avg(h)
  How do Amsel and Choudhury compare on median award? => j, median(got) where j in ('Amsel', 'Choudhury')
  distinct defendants per claim type, filed 2024 => kind, distinct(def) where f = {2024}
  Which defendant faces the most unpaid wages claims? => def, count where kind = 'Unpaid Wages' sort count desc limit 1
  largest 6 dismissed claims => * where res = 'Dismissed' sort ask desc limit 6
  Which judge makes the lowest average award in Midtown? => j, avg(got) where ct = 'Midtown' sort avg(got) asc limit 1
  claim types by total claimed, top down, withdrawn excluded => kind, sum(ask) where res != 'Withdrawn' sort sum(ask) desc
  Who is the claimant in the oldest case with no closing date? => who where c blank sort f asc limit 1
  2 busiest courts by hearings => ct, sum(h) sort sum(h) desc limit 2
  How many unpaid rent cases were filed each quarter? => quarter(f), count where kind = 'Unpaid Rent'
  awards on cases closed in May 2024, total => sum(got) where c = {May 2024}
  Which cases filed in 2021 were closed after 2022? => * where f = {2021} and c > {2022}
  filing month with the highest total claimed, Harbour => month(f), sum(ask) where ct = 'Harbour' sort sum(ask) desc limit 1
  When was the latest claim filed against Swift Movers? => max(f) where def = 'Swift Movers'
  cases closed per judge year to date => j, count where c = {year to date}
  In how many won cases was the award less than the amount claimed? => count where res = 'Won' and got < ask
  Southern cases with no outcome yet => * where ct = 'Southern' and res blank
  What is the total claimed for claim types starting with Unpaid? => sum(ask) where kind starts 'Unpaid'
  deposit cases awarded more than average => * where kind = 'Deposit' and got > avg
  How many of Doyle's cases were settled or had 0 hearings? => count where j = 'Doyle' and (res = 'Settled' or h = 0)
  claims of 2,500 to 5,000 outside Northern and Midtown => * where ask between 2500 and 5000 and ct not in ('Northern', 'Midtown')
  Which claimants have filed more than 2 cases since 2023? => who, count where f >= {2023} having count > 2
  defendants with total awards over 25k => def, sum(got) having sum(got) > 25000
  Which judges average at least 3 hearings on property damage? => j, avg(h) where kind = 'Property Damage' having avg(h) >= 3
  courts with fewer than 10 settled cases => ct, count where res = 'Settled' having count < 10
  Which defendants have been sued in more than one court? => def, distinct(ct) having distinct(ct) > 1
  What percentage of each judge's cases were dismissed? => j, portion(count if res = 'Dismissed')
  win rate with a lawyer on faulty goods => portion(count if res = 'Won') where law = yes and kind = 'Faulty Goods'
  What share of the money awarded in Harbour does each claim type take? => kind, share(sum(got)) where ct = 'Harbour'
  Lettings Direct's percent of deposit amounts claimed => portion(sum(ask) if def = 'Lettings Direct') where kind = 'Deposit'
  Which court has the highest settlement rate? => ct, portion(count if res = 'Settled') sort portion(count if res = 'Settled') desc limit 1
  How many days does it take on average from filing to closing in each court? => ct, avg(c - f)
  total awarded over total claimed, per judge => j, sum(got) / sum(ask)
  Which won case had the largest gap of claimed minus awarded? => * where res = 'Won' sort ask - got desc limit 1
  cases closed over 365 days after filing, count => count where c - f > 365
  What is 8% interest on the total awarded against Apex Motors? => sum(got) * 0.08 where def = 'Apex Motors'
  Which claim type is the most frequent in each court? => ct, kind, count sort count desc limit 1 per ct
  running count of closed cases by month, Amsel => month(c), running(count) where j = 'Amsel'
  By what percent did unpaid wages filings grow each year? => year(f), growth(count) where kind = 'Unpaid Wages'
  top 3 cases by award for every judge => * sort got desc limit 3 per j
  How did the total claimed in Midtown change from the previous filing quarter? => quarter(f), change(sum(ask)) where ct = 'Midtown'
  How many witnesses testified in case SC-20931? => none
---
workbook: potato-variety-trials
tables:
  plots:
    names: Plots; trial_plots
    rows: plot/plots
    columns:
      id: id | Plot; plot_no | plot number
      v: category | Variety; variety | variety | values Red Ember; Golden Isle; Red Baron; Snowdrift; Purple Heart
      st: category | Station; trial_station | station; site | values Eastfield; Moorend; Saltmarsh; Upper Glen | by at
      fert: category | Fertiliser; fertiliser | fertiliser; treatment | values Control; Compost; Mineral; Seaweed
      blk: grade 1..4 | Block; block | block
      s: date 2021..2025 | Planted; planting_date | planting date | verbs planted
      h: date 2021..2025 blanks | Harvested; harvest_date | harvest date | verbs harvested
      y: amount 18.0..190.0 | Yield Kg; yield_kg | yield | high highest yielding | low lowest yielding | units kg | verbs yielded
      w: amount 0.0..40.0 | Waste Kg; waste_kg | waste
      n: amount 20..120 | Plants; plant_count | plants
      dm: percent 15.0..26.0 | Dry Matter; dry_matter_pct | dry matter
      bl: level 0..9 blanks | Blight Score; blight_score | blight
      irr: flag | Irrigated; irrigated | irrigation | yes were irrigated | no were not irrigated
questions: |
  Which variety and fertiliser were used on plot 142? => v, fert where id = 142
  plot 77 yield and blight score => y, bl where id = 77
  Which varieties were trialled with seaweed at Saltmarsh? => distinct v where fert = 'Seaweed' and st = 'Saltmarsh'
  irrigated Snowdrift plots in block 2 => * where irr = yes and v = 'Snowdrift' and blk = 2
  plot and station where blight is at least 8 => id, st where bl >= 8
  What is the average yield of Golden Isle on compost? => avg(y) where v = 'Golden Isle' and fert = 'Compost'
  total waste from unirrigated Moorend plots => sum(w) where irr = no and st = 'Moorend'
  How many control plots yielded over 120 kg? => count where fert = 'Control' and y > 120
  stations that grew Purple Heart, count => distinct(st) where v = 'Purple Heart'
  What is the highest dry matter measured at Upper Glen on mineral fertiliser? => max(dm) where st = 'Upper Glen' and fert = 'Mineral'
  Red Baron median blight with irrigation => median(bl) where v = 'Red Baron' and irr = yes
  What is the mean yield for each variety and fertiliser at Eastfield? => v, fert, avg(y) where st = 'Eastfield'
  plots per station for Red Ember => st, count where v = 'Red Ember'
  Block by block, what are the total yield and total waste at Moorend? => blk, sum(y), sum(w) where st = 'Moorend'
  dry matter, irrigated vs not, average for Snowdrift => irr, avg(dm) where v = 'Snowdrift'
  How does compost compare with control on median yield? => fert, median(y) where fert in ('Compost', 'Control')
  min and max blight per variety => v, min(bl), max(bl)
  Which variety has the lowest average blight score at Saltmarsh? => v, avg(bl) where st = 'Saltmarsh' sort avg(bl) asc limit 1
  highest yielding 5 plots without irrigation => * where irr = no sort y desc limit 5
  Rank the fertilisers by average yield for Red Baron. => fert, avg(y) where v = 'Red Baron' sort avg(y) desc
  station of the plot with most waste => st sort w desc limit 1
  Which three variety and station pairs have the best average dry matter? => v, st, avg(dm) sort avg(dm) desc limit 3
  What was the total yield in each harvest year at Upper Glen? => year(h), sum(y) where st = 'Upper Glen'
  mean yield of plots planted before 15 April 2024 => avg(y) where s < {15 April 2024}
  Which plots were harvested in September 2023 at Eastfield? => * where h = {September 2023} and st = 'Eastfield'
  earliest harvest date per variety => v, min(h)
  Which calendar month of planting gives the highest average yield? => monthOfYear(s), avg(y) sort avg(y) desc limit 1
  plots planted last year, by fertiliser => fert, count where s = {last year}
  How many Moorend plots have no harvest date? => count where st = 'Moorend' and h blank
  average dry matter for varieties starting with Red => avg(dm) where v starts 'Red'
  Which plots had more waste than yield? => * where w > y
  compost plots yielding below average, count => count where fert = 'Compost' and y < avg
  Show the Saltmarsh plots with blight above 6 or dry matter below 17%. => * where st = 'Saltmarsh' and (bl > 6 or dm < 17)
  total yield in blocks 1 and 3, control left out => sum(y) where blk in (1, 3) and fert != 'Control'
  Which varieties average more than 100 kg on irrigated plots? => v, avg(y) where irr = yes having avg(y) > 100
  stations with at least 4 plots scoring over 5 for blight => st, count where bl > 5 having count >= 4
  Which fertilisers produced less than 150 kg of waste in total at Eastfield? => fert, sum(w) where st = 'Eastfield' having sum(w) < 150
  varieties tested at fewer than 3 stations => v, distinct(st) having distinct(st) < 3
  What percentage of each variety's plots had a blight score of 0? => v, portion(count if bl = 0)
  irrigated share of Upper Glen yield => portion(sum(y) if irr = yes) where st = 'Upper Glen'
  What share of the waste harvested in 2024 came from each station? => st, share(sum(w)) where h = {2024}
  percent of seaweed plots with dry matter of 22% or more => portion(count if dm >= 22) where fert = 'Seaweed'
  What is the yield per plant for each variety, using totals? => v, sum(y) / sum(n)
  mean days from planting to harvest, by station => st, avg(h - s)
  What is the total of yield minus waste for Golden Isle? => sum(y - w) where v = 'Golden Isle'
  mineral plot with the highest waste to yield ratio => * where fert = 'Mineral' sort w / y desc limit 1
  How many plots were harvested less than 100 days after planting? => count where h - s < 100
  Which variety has the best average yield at each station? => st, v, avg(y) sort avg(y) desc limit 1 per st
  cumulative yield by harvest week in 2024 => week(h), running(sum(y)) where h = {2024}
  By what percentage did Snowdrift's average yield change each harvest year? => year(h), growth(avg(y)) where v = 'Snowdrift'
  2 lowest yielding plots for each fertiliser => * sort y asc limit 2 per fert
  How did the average blight score shift from one planting year to the next? => year(s), change(avg(bl))
  What is the soil pH at Moorend? => none
