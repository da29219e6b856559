workbook: helpline-agent-roster
tables:
  a:
    names: Agents; agent_roster; Helpline Staff
    rows: agent/agents; adviser/advisers; person/people
    columns:
      id: id | Agent ID; agent_id; ID | agent number
      team: category | Team; team; Department | team; department | values Billing; Sales; Retention; Technical; Claims | by in; on
      lang: category | Language; language; Main Language | language | values English; French; Polish; Urdu
      pat: category | Shift; shift; Shift Pattern | shift | values Early; Late; Overnight | by on
      age: level 18..63 | Age; age; Agent Age | age | high oldest | low youngest | more older than | less younger than
      ten: level 0..18 | Years of Service; years_service; Tenure | tenure; years of service | high longest serving | units years
      ci: amount 0..3000 | Calls In; calls_in; Inbound Calls | calls in; incoming calls | verbs took; answered
      co: amount 0..1500 | Calls Out; calls_out; Outbound Calls | calls out; outgoing calls | verbs dialled
      esc: amount 0..40 | Escalations; escalations; Escalated | escalations
      res: percent 40..99 | Resolved Percent; resolved_pct; Resolution Rate | resolution rate
      pay: price 20000..39000 | Salary; salary; Pay | salary; pay | high best paid | low worst paid | verbs earned
      promo: flag | Promoted; promoted; Promotion | promotion | yes moved up; got a step up | no have not moved up
questions: |
  can you break our staff down by language for me => lang, count
  can you break our incoming calls down by language => lang, sum(ci)
  can you tell me how many languages each team covers => team, distinct(lang)
  I want to know how many people work Overnight => count where pat = 'Overnight'
  I want to know how many escalations came from Overnight => sum(esc) where pat = 'Overnight'
  I want to know how many departments work Overnight => distinct(team) where pat = 'Overnight'
  Where is our workforce biggest, in terms of team? => team, count sort count desc limit 1
  Where is our wage bill biggest, in terms of team? => team, sum(pay) sort sum(pay) desc limit 1
  Where is average pay best, in terms of team? => team, avg(pay) sort avg(pay) desc limit 1
  Who is on the best pay of anyone here? => * sort pay desc limit 1
  What's the smallest department we have, by headcount? => team, count sort count asc limit 1
  By calls in, the top 4 agents, highest first => * sort ci desc limit 4
  By calls in, the top 4 teams along with their totals => team, sum(ci) sort sum(ci) desc limit 4
  By calls in, the top 4 agents for each shift => * sort ci desc limit 4 per pat
  Within each language, find the one adviser with the longest tenure => * sort ten desc limit 1 per lang
  Within each language, find the team with the most people => lang, team, count sort count desc limit 1 per lang
  Lay out the Claims agents by resolution rate, worst first => * where team = 'Claims' sort res asc
  Lay out the Claims agents by resolution rate, best five => * where team = 'Claims' sort res desc limit 5
  I only need two teams, the ones with the poorest average resolution rate => team, avg(res) sort avg(res) asc limit 2
  I need all the teams, starting with the poorest average resolution rate => team, avg(res) sort avg(res) asc
  Run through the French speakers from old to young => * where lang = 'French' sort age desc
  Run through the Polish speakers from young to old => * where lang = 'Polish' sort age asc
  Staff count at each age, from youngest to oldest => age, count sort age asc
  Staff count at each age, from largest count to smallest => age, count sort count desc
  Teams and how many of their people have over 5 years of service => team, count where ten > 5
  Teams whose people average over 5 years of service => team, avg(ten) having avg(ten) > 5
  Teams that are made up of over 5 people => team, count having count > 5
  Any shifts with 10 or more agents and total escalations above 120? => pat, count, sum(esc) having count >= 10 and sum(esc) > 120
  Languages where average pay is below 28000 while average tenure is above 4 => lang, avg(pay), avg(ten) having avg(pay) < 28000 and avg(ten) > 4
  Each team's total escalations divided by its total calls in => team, sum(esc) / sum(ci)
  Each team's average of agent escalations divided by agent calls in => team, avg(esc / ci)
  How many calls have come in to the Retention team? => sum(ci) where team = 'Retention'
  How many calls have gone out from the Retention team? => sum(co) where team = 'Retention'
  Which advisers have more calls going out than coming in? => * where co > ci
  Looking just at Technical, what percent have moved up? => portion(count if promo = yes) where team = 'Technical'
  Looking just at Technical, what's the average resolved percent? => avg(res) where team = 'Technical'
  Looking at all escalations, what percent belong to Technical? => portion(sum(esc) if team = 'Technical')
  Out of the under 25s, what share are on the Late shift? => portion(count if pat = 'Late') where age < 25
  Out of the Late shift, what share are under 25? => portion(count if age < 25) where pat = 'Late'
  Who has been given a step up in Billing? => * where promo = yes and team = 'Billing'
  Who has never moved up despite over 10 years of service? => * where promo = no and ten > 10
  Mean salary of the people who haven't had a step up => avg(pay) where promo = no
  How many advisers made no outgoing calls at all? => count where co = 0
  Which Urdu speakers have had any escalations? => * where lang = 'Urdu' and esc > 0
  Which teams have somebody with zero escalations in them? => distinct team where esc = 0
  How old is agent 21, and which team are they on? => age, team where id = 21
  How many agents are 21 or younger in each team? => team, count where age <= 21
  Give me the full record of adviser #6 => * where id = 6
  Give me the full records of advisers with 6 or more escalations => * where esc >= 6
  Compare the salaries of agents 11 and 19 for me => id, pay where id in (11, 19)
  Which agents have between 11 and 19 escalations? => * where esc between 11 and 19
  List everybody on the Early shift who speaks English => * where pat = 'Early' and lang = 'English'
  Count everybody on the Early shift who speaks English => count where pat = 'Early' and lang = 'English'
  per shift, headcount, total calls in, total calls out and avg resolution rate => pat, count, sum(ci), sum(co), avg(res)
  avg age, avg tenure and max salary for each language => lang, avg(age), avg(ten), max(pay)
  How is staffing split between teams and shifts? => team, pat, count
  How is staffing split between shifts, ignoring team? => pat, count
  How long have people been with us on average? => avg(ten)
  Taking the helpline as a whole, how many people work here? => count
  Taking every shift together, what's the median pay per team? => team, median(pay)
  How long does the average call last in Billing? => none
---
workbook: spare-parts-bins
tables:
  p:
    names: Parts; parts_inventory; Stock List
    rows: part/parts; item/items; line/lines
    columns:
      id: id | Part No; part_id; Item No | part number
      cat: category | Category; category; Part Type | category; type | values Bearings; Belts; Filters; Valves; Seals
      sup: company | Supplier; supplier; Vendor | supplier; vendor | by from
      wh: category | Warehouse; warehouse; Location | warehouse | values Main; Annex; Yard; Overflow | by in
      qty: amount 0..900 | On Hand; on_hand; Stock | stock; units on hand
      lo: level 5..100 | Min Level; min_level; Low Limit | min level; low limit
      hi: level 150..800 | Max Level; max_level; High Limit | max level; high limit
      cost: price 0.5..240.0 | Unit Cost; unit_cost; Cost | unit cost; cost | high dearest | low cheapest
      qin: amount 0..1200 | Units In; units_in; Qty In | units in
      qout: amount 0..1200 | Units Out; units_out; Qty Out | units out
      adj: amount -30..30 | Count Difference; count_diff; Stock Difference | count difference; discrepancy
      chk: date 2023..2025 | Last Counted; last_counted; Count Date | count date | verbs counted
      disc: flag | Discontinued; discontinued; Obsolete | discontinuation | yes are no longer made; were phased out | no are still made
questions: |
  How many different part lines sit in each warehouse? => wh, count
  How many units are on hand in each warehouse? => wh, sum(qty)
  How many vendors are represented in each warehouse? => wh, distinct(sup)
  Which supplier do we list the most parts from? => sup, count sort count desc limit 1
  Which supplier do we hold the most stock from? => sup, sum(qty) sort sum(qty) desc limit 1
  Which supplier's parts are dearest on average per unit? => sup, avg(cost) sort avg(cost) desc limit 1
  Which supplier sells us our single dearest part? => sup sort cost desc limit 1
  Which part do we hold the most stock of? => * sort qty desc limit 1
  Twelve items with the most units out, biggest first => * sort qout desc limit 12
  Three categories with the most units out, and their totals => cat, sum(qout) sort sum(qout) desc limit 3
  Three items from every category with the most units out => * sort qout desc limit 3 per cat
  The two main vendors in each category by number of parts => cat, sup, count sort count desc limit 2 per cat
  Show Valves by unit cost going from cheap to dear => * where cat = 'Valves' sort cost asc
  Show Valves by unit cost, dearest first, no more than 5 => * where cat = 'Valves' sort cost desc limit 5
  Order the Annex items by count date, oldest at the top => * where wh = 'Annex' sort chk asc
  Order the Annex items so the most recently counted are at the top => * where wh = 'Annex' sort chk desc
  Stock per supplier, sorted on the supplier name => sup, sum(qty) sort sup asc
  Stock per supplier, sorted on the total in descending order => sup, sum(qty) sort sum(qty) desc
  Which vendors have a part with under 50 on hand? => distinct sup where qty < 50
  Which vendors have under 500 on hand across their parts? => sup, sum(qty) having sum(qty) < 500
  Which vendors provide under 5 of the parts we list? => sup, count having count < 5
  Categories with more than 6 items and an average unit cost over 80 => cat, count, avg(cost) having count > 6 and avg(cost) > 80
  Warehouses with total units in over 3000 and total units out under 2500 => wh, sum(qin), sum(qout) having sum(qin) > 3000 and sum(qout) < 2500
  How many units of Filters have come in? => sum(qin) where cat = 'Filters'
  How many units of Filters have gone out? => sum(qout) where cat = 'Filters'
  Which parts have stock that's dropped below the low limit? => * where qty < lo
  How many parts have stock sitting above the high limit? => count where qty > hi
  What's the highest min level set for any of the Seals? => max(lo) where cat = 'Seals'
  What's the lowest max level set for any of the Seals? => min(hi) where cat = 'Seals'
  Per category, the sum of units out over the sum of units in => cat, sum(qout) / sum(qin)
  Per category, the average of units out over units in for each part => cat, avg(qout / qin)
  Total of on hand times unit cost for each warehouse => wh, sum(qty * cost)
  Total on hand and average unit cost for each warehouse => wh, sum(qty), avg(cost)
  What percent of the Belts lines are no longer made? => portion(count if disc = yes) where cat = 'Belts'
  What percent of all units on hand are Belts? => portion(sum(qty) if cat = 'Belts')
  What percent of the Yard's parts have zero stock? => portion(count if qty = 0) where wh = 'Yard'
  What percent of our stock does each warehouse hold? => wh, share(sum(qty))
  Which phased out parts do we still have any stock of? => * where disc = yes and qty > 0
  Which parts are still being made but have none on hand? => * where disc = no and qty = 0
  How many Bearings lines haven't been phased out? => count where cat = 'Bearings' and disc = no
  Show the items whose count difference came out negative => * where adj < 0
  Show the items with any count difference, up or down => * where adj != 0
  Total of the negative count differences in each warehouse => wh, sum(adj) where adj < 0
  Warehouses where the count differences add up to less than zero => wh, sum(adj) having sum(adj) < 0
  What day of the week were most parts counted on? => weekday(chk), count sort count desc limit 1
  How many parts were counted in each week this year? => week(chk), count where chk = {this year}
  How many parts were counted on each day this month? => day(chk), count where chk = {this month}
  How much stock do we have of part 120? => qty where id = 120
  Which parts do we have 120 or more of in stock? => * where qty >= 120
  Who supplies item #64, and at what unit cost? => sup, cost where id = 64
  Who supplies items with a unit cost above 64? => distinct sup where cost > 64
  Show me what Seals we keep in the Overflow warehouse => * where cat = 'Seals' and wh = 'Overflow'
  Add up the stock of Seals we keep in the Overflow warehouse => sum(qty) where cat = 'Seals' and wh = 'Overflow'
  By vendor, number of parts, total stock, total units in and total units out => sup, count, sum(qty), sum(qin), sum(qout)
  Cheapest, median and dearest unit cost in each category => cat, min(cost), median(cost), max(cost)
  Units on hand for each category in each warehouse => cat, wh, sum(qty)
  Units on hand for each category across all our warehouses => cat, sum(qty)
  How many suppliers do business with us, all told? => distinct(sup)
  How many items do we carry overall, of every type? => count
  What's the delivery lead time for each vendor? => none
