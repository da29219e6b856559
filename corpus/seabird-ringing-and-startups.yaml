workbook: seabird-ringing-records
tables:
  birds:
    names: Birds; ringing_records
    rows: bird/birds; capture/captures; record/records
    columns:
      ring: code | Ring Number; ring_no | ring
      sp: category | Species; species | species | values Arctic Tern; Puffin=puffins; Razorbill=razorbills; Common Tern; Fulmar=fulmars
      col: category | Colony; colony | colony; site | values Skerry Rock; North Stack; Gull Point; Long Holm | by at
      sex: category blanks | Sex; sex | sex | values Male=males; Female=females
      st: category | Life Stage; life_stage | stage | values Chick=chicks; Juvenile=juveniles; Adult=adults
      g: level 80..900 | Mass; mass_g | mass; weight | high heaviest | low lightest | more heavier than | less lighter than | units grams; g
      wing: level 120..350 | Wing Length; wing_mm | wing length; wing | units mm
      tail: level 40..200 | Tail Length; tail_mm | tail length; tail
      eggs: amount 0..4 | Eggs; eggs_laid | eggs | verbs laid
      d: date 2016..2025 | Capture Date; capture_date | date | high latest | low earliest | verbs caught; ringed
      by: person | Ringer; ringer | ringer
      re: flag | Recapture; is_recapture | recapture | yes were recaptures | no were first captures
questions: |
  Which species carries ring SB-40821, and where was it caught? => sp, col where ring = 'SB-40821'
  mass and wing length of ring SB-11730 => g, wing where ring = 'SB-11730'
  At which colonies have fulmar chicks been ringed? => distinct col where sp = 'Fulmar' and st = 'Chick'
  adult female razorbills heavier than 700 g => * where st = 'Adult' and sex = 'Female' and sp = 'Razorbill' and g > 700
  Give me the ring numbers of the recaptures at Long Holm. => ring where re = yes and col = 'Long Holm'
  How heavy is an adult puffin on average? => avg(g) where st = 'Adult' and sp = 'Puffin'
  eggs laid in total by Arctic Terns at Gull Point => sum(eggs) where sp = 'Arctic Tern' and col = 'Gull Point'
  How many species has Moira Gunn ringed? => distinct(sp) where by = 'Moira Gunn'
  longest wing measurement among juvenile males => max(wing) where st = 'Juvenile' and sex = 'Male'
  How many birds lighter than 150 grams were caught at North Stack? => count where g < 150 and col = 'North Stack'
  Common Tern tail length, median => median(tail) where sp = 'Common Tern'
  For adults, what is the mean mass of each species by sex? => sp, sex, avg(g) where st = 'Adult'
  chick count at every colony in 2023 => col, count where st = 'Chick' and d = {2023}
  What are the shortest and longest wing lengths for each life stage of fulmar? => st, min(wing), max(wing) where sp = 'Fulmar'
  number of distinct species per colony in 2022 => col, distinct(sp) where d = {2022}
  Are male or female puffins heavier on average? Give both figures. => sex, avg(g) where sp = 'Puffin'
  Which colony has the heaviest razorbills on average? => col, avg(g) where sp = 'Razorbill' sort avg(g) desc limit 1
  lightest 6 adults at Skerry Rock => * where st = 'Adult' and col = 'Skerry Rock' sort g asc limit 6
  Who ringed the most chicks last year? => by, count where st = 'Chick' and d = {last year} sort count desc limit 1
  species of the bird with the longest tail => sp sort tail desc limit 1
  Arrange the species by total eggs at Long Holm, fewest first. => sp, sum(eggs) where col = 'Long Holm' sort sum(eggs) asc
  3 most recaptured species => sp, count where re = yes sort count desc limit 3
  How many puffins were ringed per year at North Stack? => year(d), count where sp = 'Puffin' and col = 'North Stack'
  mean chick mass in June 2022 => avg(g) where st = 'Chick' and d = {June 2022}
  On what date was the first fulmar caught at Gull Point? => min(d) where sp = 'Fulmar' and col = 'Gull Point'
  captures after 15 July 2024 by Moira Gunn => * where d > {15 July 2024} and by = 'Moira Gunn'
  Pooling the years, which month of the year yields the most juveniles? => monthOfYear(d), count where st = 'Juvenile' sort count desc limit 1
  eggs by colony, 2018 through 2020 => col, sum(eggs) where d between {2018} and {2020}
  How many adults have no sex recorded? => count where st = 'Adult' and sex blank
  avg wing length of any species containing Tern => avg(wing) where sp contains 'Tern'
  Which birds at Skerry Rock have a tail longer than their wing? => * where col = 'Skerry Rock' and tail > wing
  count of non-chicks weighing less than average => count where st != 'Chick' and g < avg
  Show the females that laid 3 or more eggs or weigh over 800. => * where sex = 'Female' and (eggs >= 3 or g > 800)
  puffins and fulmars with wing 150–200 mm => * where sp in ('Puffin', 'Fulmar') and wing between 150 and 200
  Which ringers have handled more than 25 birds at Gull Point? => by, count where col = 'Gull Point' having count > 25
  species whose adults average above 400 g => sp, avg(g) where st = 'Adult' having avg(g) > 400
  In which years were fewer than 12 Arctic Terns caught? => year(d), count where sp = 'Arctic Tern' having count < 12
  colonies hosting 4+ distinct species => col, distinct(sp) having distinct(sp) >= 4
  Which species laid a total of no more than 20 eggs in 2024? => sp, sum(eggs) where d = {2024} having sum(eggs) <= 20
  What is the recapture rate for each species at North Stack? => sp, portion(count if re = yes) where col = 'North Stack'
  females as % of adult razorbills => portion(count if sex = 'Female') where st = 'Adult' and sp = 'Razorbill'
  What proportion of all eggs was laid at each colony? => col, share(sum(eggs))
  life stage percentages among 2021 captures => st, share(count) where d = {2021}
  What percent of the birds are puffins weighing above 450? => portion(count if sp = 'Puffin' and g > 450)
  What is the average ratio of mass to wing length for each species? => sp, avg(g / wing)
  ring and wing minus tail for adult Common Terns => ring, wing - tail where st = 'Adult' and sp = 'Common Tern'
  How much heavier is the heaviest fulmar than the lightest one? => max(g) - min(g) where sp = 'Fulmar'
  juvenile with greatest wing plus tail length => * where st = 'Juvenile' sort wing + tail desc limit 1
  Count the birds whose wing exceeds their tail by more than 200. => count where wing - tail > 200
  What is the heaviest adult of each species? Show the records. => * where st = 'Adult' sort g desc limit 1 per sp
  cumulative birds ringed by Moira Gunn, yearly => year(d), running(count) where by = 'Moira Gunn'
  How did the puffin count change compared with each previous year? => year(d), change(count) where sp = 'Puffin'
  dominant species at each colony by number of chicks => col, sp, count where st = 'Chick' sort count desc limit 1 per col
  Show the percentage change in total eggs per year at Long Holm. => year(d), growth(sum(eggs)) where col = 'Long Holm'
  ringers active at Skerry Rock since 2024 => distinct by where col = 'Skerry Rock' and d >= {2024}
  What did the most recently caught razorbill weigh? => g where sp = 'Razorbill' sort d desc limit 1
  number of first captures everywhere but Gull Point => count where re = no and col != 'Gull Point'
  What is the average number of eggs for adult females in each colony? => col, avg(eggs) where st = 'Adult' and sex = 'Female'
  average mass of gannets => avg(g) where sp = missing 'gannets'
  How far did the recaptured terns migrate? => none
---
workbook: venture-funding-rounds
tables:
  rounds:
    names: Funding Rounds; venture_deals
    rows: round/rounds; deal/deals
    columns:
      co: company | Startup; startup | startup; company | values Fernly; Quanta Forge; Paylo; Medivue; Gridwise
      ind: category | Industry; industry | industry; sector | values Fintech; Health; Climate; Robotics; Logistics
      hq: city | City; hq_city | city; headquarters | values Lisbon; Tallinn; Nairobi; Austin
      st: category | Stage; round_stage | stage | values Seed; Series A; Series B; Series C; Bridge
      lead: category blanks | Lead Investor; lead_investor | lead investor; investor | values Alder Capital; Bluefin Ventures; Crest Capital; Delta Angels | by led by
      amt: money 100000..90000000 | Amount Raised; amount_raised | funding; amount | high largest | low smallest | verbs raised
      tgt: money 100000..80000000 | Target; target_amount | target
      val: price 1000000..900000000 | Valuation; valuation | valuation | high most valuable
      emp: level 2..900 | Employees; employees | employees; headcount | units employees
      inv: level 1..18 | Investors; investor_count | number of investors
      d: date 2018..2025 | Announced; announced_date | date | high latest | low earliest | verbs announced
      fy: year 2008..2024 | Founded; founded_year | founding year | verbs founded
      prof: flag | Profitable; is_profitable | profitable | yes are profitable | no are not profitable
questions: |
  Who led Paylo's Series A round? => lead where co = 'Paylo' and st = 'Series A'
  stage, date and amount for each Medivue round => st, d, amt where co = 'Medivue'
  Which Climate startups are based in Nairobi? => distinct co where ind = 'Climate' and hq = 'Nairobi'
  seed deals over 3 million led by Delta Angels => * where st = 'Seed' and amt > 3000000 and lead = 'Delta Angels'
  In what industries has Crest Capital led a Series B? => distinct ind where lead = 'Crest Capital' and st = 'Series B'
  How much has Gridwise raised in total? => sum(amt) where co = 'Gridwise'
  median valuation at Series A for Fintech => median(val) where st = 'Series A' and ind = 'Fintech'
  How many startups in Lisbon announced a round in 2023? => distinct(co) where hq = 'Lisbon' and d = {2023}
  how many bridge rounds had only 1 investor => count where st = 'Bridge' and inv = 1
  What is the average headcount in Robotics deals valued above 100M? => avg(emp) where ind = 'Robotics' and val > 100000000
  biggest amount raised in any Tallinn seed round => max(amt) where hq = 'Tallinn' and st = 'Seed'
  How much funding went to each industry in Austin? => ind, sum(amt) where hq = 'Austin'
  deal count by stage and city since 2022 => st, hq, count where d >= {2022}
  For Health deals, what is the median amount raised at each stage? => st, median(amt) where ind = 'Health'
  companies backed and total funding per lead investor => lead, distinct(co), sum(amt)
  Compare average valuations for Series B and Series C in Logistics. => st, avg(val) where st in ('Series B', 'Series C') and ind = 'Logistics'
  Which startup has raised the most overall in Fintech? => co, sum(amt) where ind = 'Fintech' sort sum(amt) desc limit 1
  20 largest rounds of 2021 => * where d = {2021} sort amt desc limit 20
  Which investor led the greatest number of seed rounds? => lead, count where st = 'Seed' sort count desc limit 1
  cities by median valuation, ascending, profitable deals only => hq, median(val) where prof = yes sort median(val) asc
  What stage was Fernly's latest round? => st where co = 'Fernly' sort d desc limit 1
  bottom two industries on total funding in Lisbon => ind, sum(amt) where hq = 'Lisbon' sort sum(amt) asc limit 2
  What was total Climate funding in each year? => year(d), sum(amt) where ind = 'Climate'
  number of Series A deals in H2 2022 => count where st = 'Series A' and d = {H2 2022}
  When did Bluefin Ventures first lead a round in Nairobi? => min(d) where lead = 'Bluefin Ventures' and hq = 'Nairobi'
  strongest quarter for seed funding by total amount => quarter(d), sum(amt) where st = 'Seed' sort sum(amt) desc limit 1
  How much did companies founded after 2019 raise last year? => sum(amt) where fy > 2019 and d = {last year}
  deals announced so far this year in Robotics => * where d = {this year} and ind = 'Robotics'
  How many Health rounds raised less than their target? => count where ind = 'Health' and amt < tgt
  rounds above 10m lacking a lead investor => * where amt > 10000000 and lead blank
  What is the total raised across stages that start with Series? => sum(amt) where st starts 'Series'
  count deals with 500+ employees or a valuation over 400 million => count where (emp >= 500 or val > 400000000)
  Which seed rounds have a valuation above the average? => * where st = 'Seed' and val > avg
  average amount outside Austin and Tallinn, bridge rounds omitted => avg(amt) where hq not in ('Austin', 'Tallinn') and st != 'Bridge'
  Which startups have announced at least 4 rounds? => co, count having count >= 4
  investors who led more than 50 million in Fintech altogether => lead, sum(amt) where ind = 'Fintech' having sum(amt) > 50000000
  In which industries is the average seed round smaller than 1.5 million? => ind, avg(amt) where st = 'Seed' having avg(amt) < 1500000
  cities with over 5 distinct startups => hq, distinct(co) having distinct(co) > 5
  Which years saw more than 8 Series C deals? => year(d), count where st = 'Series C' having count > 8
  What share of 2024 funding went to Climate? => portion(sum(amt) if ind = 'Climate') where d = {2024}
  each city's percentage of seed deals => hq, share(count) where st = 'Seed'
  At each stage, what proportion of rounds raised at least their target? => st, portion(count if amt >= tgt)
  profitable share of Series B deals => portion(count if prof = yes) where st = 'Series B'
  How is Alder Capital's funding distributed over industries, in percentage terms? => ind, share(sum(amt)) where lead = 'Alder Capital'
  Which Fintech round has the highest valuation per employee? => * where ind = 'Fintech' sort val / emp desc limit 1
  total raised minus total target by industry => ind, sum(amt) - sum(tgt)
  What is the average of amount raised divided by valuation at each stage? => st, avg(amt / val)
  startup and amount per investor, Nairobi Series A => co, amt / inv where hq = 'Nairobi' and st = 'Series A'
  What would a 2.5% fee on all the funding raised in Austin amount to? => sum(amt) * 0.025 where hq = 'Austin'
  rounds that overshot target by more than 5 million => * where amt - tgt > 5000000
  What was the largest round in each industry during 2023? => * where d = {2023} sort amt desc limit 1 per ind
  Quanta Forge cumulative funding by year => year(d), running(sum(amt)) where co = 'Quanta Forge'
  How did total Health funding grow year over year? => year(d), growth(sum(amt)) where ind = 'Health'
  QoQ change in number of Lisbon deals => quarter(d), change(count) where hq = 'Lisbon'
  Name the two best funded startups in every city. => hq, co, sum(amt) sort sum(amt) desc limit 2 per hq
  average valuation by founding year for Logistics => fy, avg(val) where ind = 'Logistics'
  How many rounds raised between 2 million and 5 million in Tallinn? => count where amt between 2000000 and 5000000 and hq = 'Tallinn'
  total funding where the lead investor name ends in Capital => sum(amt) where lead ends 'Capital'
  Who is the chief executive of Medivue? => none
