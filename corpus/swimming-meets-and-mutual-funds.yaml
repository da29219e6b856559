workbook: fund-screener-export
tables:
  funds:
    names: Funds; fund_screener
    rows: fund/funds
    columns:
      name: name | Fund Name; fund_name | name; fund | values Global Growth; Steady Income; Asia Growth; Green Future; Short Bond; Dividend Income; World Index
      fam: category | Provider; fund_family | provider; fund family | values Ashgrove; Beacon; Calloway; Drummond | by from
      cls: category | Asset Class; asset_class | asset class | values Equity=equities; Bond=bonds; Property; Mixed
      reg: category | Region; region | region | values Europe=European; Asia=Asian; Americas; Worldwide
      mgr: person blanks | Manager; manager | manager | by run by; managed by
      risk: grade 1..7 | Risk Level; risk_level | risk | high riskiest | low safest
      aum: money 2000000..9000000000 | Assets; net_assets | assets; AUM | high largest | low smallest
      fee: percent 0.05..2.2 | Expense Ratio; expense_ratio | fee; expense ratio | high most expensive | low cheapest
      ret: percent -22.0..38.0 | Return; annual_return | return | high best performing | low worst performing
      bm: percent -20.0..34.0 | Benchmark Return; benchmark_return | benchmark
      hold: amount 18..2400 | Holdings; holdings_count | holdings | units holdings
      d: date 1995..2024 | Inception Date; inception_date | inception | high newest | low oldest | verbs launched
      idx: flag | Index Fund; is_index | index fund | yes are index funds; are passive | no are actively managed
questions: |
  Who manages Green Future, and what is its expense ratio? => mgr, fee where name = 'Green Future'
  Short Bond risk level and return => risk, ret where name = 'Short Bond'
  Which Asian equity funds returned more than 15%? => name where reg = 'Asia' and cls = 'Equity' and ret > 15
  providers offering passive property funds => distinct fam where idx = yes and cls = 'Property'
  Screen for bond funds with risk of 2 or lower and fees under 0.3%. => * where cls = 'Bond' and risk <= 2 and fee < 0.3
  name and assets of every fund run by Carla Mendes => name, aum where mgr = 'Carla Mendes'
  How much does Beacon hold in assets across its equity funds? => sum(aum) where fam = 'Beacon' and cls = 'Equity'
  avg expense ratio, actively managed European funds => avg(fee) where idx = no and reg = 'Europe'
  How many mixed funds had a return below 0? => count where cls = 'Mixed' and ret < 0
  managers at Calloway, number of distinct => distinct(mgr) where fam = 'Calloway'
  What is the best return achieved at risk level 3? => max(ret) where risk = 3
  median holdings for worldwide index funds => median(hold) where reg = 'Worldwide' and idx = yes
  What is the average return at each risk level for equities? => risk, avg(ret) where cls = 'Equity'
  AUM by provider and asset class => fam, cls, sum(aum)
  For each region, give the number of bond funds and their median fee. => reg, count, median(fee) where cls = 'Bond'
  index vs active average return at Drummond => idx, avg(ret) where fam = 'Drummond'
  What are the lowest and highest expense ratios from each provider? => fam, min(fee), max(fee)
  Europe compared with Asia, total property assets => reg, sum(aum) where reg in ('Europe', 'Asia') and cls = 'Property'
  Which is the cheapest equity index fund? => name where cls = 'Equity' and idx = yes sort fee asc limit 1
  worst performing 5 funds above 1 billion in assets => * where aum > 1000000000 sort ret asc limit 5
  Which manager runs the most assets in bonds? => mgr, sum(aum) where cls = 'Bond' sort sum(aum) desc limit 1
  providers by mean return, best to worst, Americas => fam, avg(ret) where reg = 'Americas' sort avg(ret) desc
  Which provider has the oldest mixed fund? => fam where cls = 'Mixed' sort d asc limit 1
  names and returns of Ashgrove's 3 largest funds => name, ret where fam = 'Ashgrove' sort aum desc limit 3
  How many index funds were launched in each year since 2010? => year(d), count where idx = yes and d >= {2010}
  average fee for funds launched before 2005 => avg(fee) where d < {2005}
  Which Beacon funds were launched in the last 5 years? => name where fam = 'Beacon' and d = {last 5 years}
  earliest inception date per asset class => cls, min(d)
  Which inception year accounts for the most assets? => year(d), sum(aum) sort sum(aum) desc limit 1
  funds launched between 2007 and 2009 with risk above 5 => * where d between {2007} and {2009} and risk > 5
  Which actively managed funds beat their benchmark return? => name where idx = no and ret > bm
  total assets of funds with Income in the name => sum(aum) where name contains 'Income'
  How many Drummond funds have no manager listed? => count where fam = 'Drummond' and mgr blank
  bond funds with above-average fees => * where cls = 'Bond' and fee > avg
  Which Asian funds have a risk level of 7 or fewer than 30 holdings? => name where reg = 'Asia' and (risk = 7 or hold < 30)
  mean return without bonds and property => avg(ret) where cls not in ('Bond', 'Property')
  How many funds charge between 0.5% and 1% outside Europe? => count where fee between 0.5 and 1 and reg != 'Europe'
  Which managers run at least 3 equity funds? => mgr, count where cls = 'Equity' having count >= 3
  providers with over 10 billion in index fund assets => fam, sum(aum) where idx = yes having sum(aum) > 10000000000
  In which regions is the average bond return below 2%? => reg, avg(ret) where cls = 'Bond' having avg(ret) < 2
  managers covering more than one asset class => mgr, distinct(cls) having distinct(cls) > 1
  Which providers have more than 6 funds and an average fee under 0.8%? => fam, count, avg(fee) having count > 6 and avg(fee) < 0.8
  For each provider, what percentage of funds have a return above benchmark? => fam, portion(count if ret > bm)
  passive share of equity assets => portion(sum(aum) if idx = yes) where cls = 'Equity'
  What is each region's share of Calloway's assets? => reg, share(sum(aum)) where fam = 'Calloway'
  percent of European funds at risk 6 or higher => portion(count if risk >= 6) where reg = 'Europe'
  Which asset class has the greatest proportion of index funds? => cls, portion(count if idx = yes) sort portion(count if idx = yes) desc limit 1
  What is the average excess return, return minus benchmark, for each provider? => fam, avg(ret - bm)
  fund with the largest assets per holding => name sort aum / hold desc limit 1
  Show each property fund's name and its return minus expense ratio. => name, ret - fee where cls = 'Property'
  spread between best and worst return per region => reg, max(ret) - min(ret)
  What is 0.1% of Ashgrove's total assets? => sum(aum) * 0.001 where fam = 'Ashgrove'
  total assets divided by total holdings, bond funds => sum(aum) / sum(hold) where cls = 'Bond'
  Name the two best performing funds in each asset class. => cls, name sort ret desc limit 2 per cls
  running count of Beacon funds by inception year => year(d), running(count) where fam = 'Beacon'
  Which provider is the biggest by assets in each region? => reg, fam, sum(aum) sort sum(aum) desc limit 1 per reg
  change in average fee by launch year, equity => year(d), change(avg(fee)) where cls = 'Equity'
  What is the yearly percentage growth in the number of index funds launched? => year(d), growth(count) where idx = yes
  Which shares does World Index hold the most of? => none
---
workbook: regional-swim-galas
tables:
  swims:
    names: Swims; gala_results
    rows: swim/swims; result/results; race/races
    columns:
      who: person | Swimmer; swimmer | swimmer
      club: category | Club; club | club; team | values Otters; Barracudas; Marlins; Seals; Stingrays
      sex: category | Gender; gender | gender | values Girl=girls; Boy=boys
      age: grade 9..18 | Age; age | age | high oldest | low youngest
      str: category | Stroke; stroke | stroke | values Freestyle; Backstroke; Breaststroke; Butterfly=fly
      meet: category | Meet; meet_name | meet; gala | values Spring Open; County Champs; Winter Open; Regional Champs | by at
      d: date 2021..2025 | Date; swim_date | date | high most recent | low earliest
      lane: grade 1..8 | Lane; lane | lane
      seed: level 26.0..95.0 blanks | Entry Time; entry_time | entry time; seed time
      t: level 25.0..96.0 | Final Time; final_time | final time; time | high slowest | low fastest | more slower than | less faster than | units seconds
      pts: amount 0..20 | Points; points | points | verbs scored
      medal: category blanks | Medal; medal | medal | values Gold; Silver; Bronze
      dq: flag | Disqualified; disqualified | disqualification | yes were disqualified | no were not disqualified
questions: |
  What time did Mia Larsen swim in butterfly at the Spring Open? => t where who = 'Mia Larsen' and str = 'Butterfly' and meet = 'Spring Open'
  strokes Theo Walsh has won gold in => distinct str where who = 'Theo Walsh' and medal = 'Gold'
  Which Otters girls have been disqualified? => distinct who where club = 'Otters' and sex = 'Girl' and dq = yes
  backstroke results faster than 30 seconds by boys => * where str = 'Backstroke' and t < 30 and sex = 'Boy'
  List swimmer, club and final time for the silver medals at County Champs. => who, club, t where medal = 'Silver' and meet = 'County Champs'
  who swam in lane 4 on 18 March 2023 => who where lane = 4 and d = {18 March 2023}
  What is the average freestyle time for girls aged 12? => avg(t) where str = 'Freestyle' and sex = 'Girl' and age = 12
  Marlins points at Regional Champs, total => sum(pts) where club = 'Marlins' and meet = 'Regional Champs'
  How many different swimmers have raced breaststroke for the Seals? => distinct(who) where str = 'Breaststroke' and club = 'Seals'
  gold medals won by the Stingrays in 2024 => count where medal = 'Gold' and club = 'Stingrays' and d = {2024}
  What is the minimum butterfly time among swims that were not disqualified? => min(t) where str = 'Butterfly' and dq = no
  median entry time, boys' backstroke => median(seed) where sex = 'Boy' and str = 'Backstroke'
  How many points did each club score at the Winter Open? => club, sum(pts) where meet = 'Winter Open'
  mean freestyle time by age and gender => age, sex, avg(t) where str = 'Freestyle'
  What is Mia Larsen's minimum time and number of swims in each stroke? => str, min(t), count where who = 'Mia Larsen'
  medal counts for Barracudas by medal => medal, count where club = 'Barracudas'
  How do lanes 1 and 8 compare on average backstroke time? => lane, avg(t) where lane in (1, 8) and str = 'Backstroke'
  swimmers per club, unique, under age 13 => club, distinct(who) where age < 13
  Who swam the fastest girls' breaststroke? => who where sex = 'Girl' and str = 'Breaststroke' sort t asc limit 1
  top 8 swimmers by points this year => who, sum(pts) where d = {this year} sort sum(pts) desc limit 8
  Which stroke has the most disqualifications? => str, count where dq = yes sort count desc limit 1
  slowest 3 freestyle swims at the Spring Open => * where str = 'Freestyle' and meet = 'Spring Open' sort t desc limit 3
  Rank the clubs by number of gold medals among boys. => club, count where medal = 'Gold' and sex = 'Boy' sort count desc
  meet of Theo Walsh's most recent swim => meet where who = 'Theo Walsh' sort d desc limit 1
  What was Mia Larsen's average freestyle time in each year? => year(d), avg(t) where who = 'Mia Larsen' and str = 'Freestyle'
  disqualifications in the last 6 months per club => club, count where dq = yes and d = {last 6 months}
  When did the Seals first win a gold? => min(d) where club = 'Seals' and medal = 'Gold'
  Otters' best month by total points => month(d), sum(pts) where club = 'Otters' sort sum(pts) desc limit 1
  How many butterfly swims took place in the second half of 2022? => count where str = 'Butterfly' and d = {second half of 2022}
  points by club after September 2024 => club, sum(pts) where d > {September 2024}
  How many Marlins swims had a final time lower than the entry time? => count where club = 'Marlins' and t < seed
  medal-winning swims with no entry time => * where medal not blank and seed blank
  What is the total of points scored at meets ending in Champs? => sum(pts) where meet ends 'Champs'
  fly swims slower than the average time => * where str = 'Butterfly' and t > avg
  How many Seals swims were disqualified or scored 0 points? => count where club = 'Seals' and (dq = yes or pts = 0)
  avg time for ages 14 to 16, freestyle excluded => avg(t) where age between 14 and 16 and str != 'Freestyle'
  Which swimmers have won at least 5 golds? => who, count where medal = 'Gold' having count >= 5
  clubs with more than 150 points at County Champs => club, sum(pts) where meet = 'County Champs' having sum(pts) > 150
  Which girls average under 40 seconds in backstroke? => who, avg(t) where sex = 'Girl' and str = 'Backstroke' having avg(t) < 40
  swimmers who raced all 4 strokes => who, distinct(str) having distinct(str) = 4
  Which lanes have seen fewer than 3 bronze medals? => lane, count where medal = 'Bronze' having count < 3
  What is the disqualification rate by age in breaststroke? => age, portion(count if dq = yes) where str = 'Breaststroke'
  girls' share of Stingrays points => portion(sum(pts) if sex = 'Girl') where club = 'Stingrays'
  What percentage of the gold medals went to each club in 2023? => club, share(count) where medal = 'Gold' and d = {2023}
  per meet, percent of swims with final time under entry time => meet, portion(count if t < seed)
  What proportion of Theo Walsh's swims earned a medal? => portion(count if medal not blank) where who = 'Theo Walsh'
  What is the average of entry time minus final time for each club? => club, avg(seed - t)
  biggest improvement on entry time, entry minus final, in butterfly => * where str = 'Butterfly' sort seed - t desc limit 1
  How wide is the range of final times in each stroke for boys? => str, max(t) - min(t) where sex = 'Boy'
  swims more than 3 seconds slower than entry time, count => count where t - seed > 3
  Show the swimmer and final time divided by entry time for the Winter Open golds. => who, t / seed where meet = 'Winter Open' and medal = 'Gold'
  What are the three fastest swims in each stroke for girls? => * where sex = 'Girl' sort t asc limit 3 per str
  Barracudas cumulative points by month, 2024 => month(d), running(sum(pts)) where club = 'Barracudas' and d = {2024}
  Who is the top points scorer in each club? => club, who, sum(pts) sort sum(pts) desc limit 1 per club
  yearly change in Theo Walsh's minimum backstroke time => year(d), change(min(t)) where who = 'Theo Walsh' and str = 'Backstroke'
  By what percentage did the number of swims at the Spring Open grow each year? => year(d), growth(count) where meet = 'Spring Open'
  Who coaches the Marlins? => none
