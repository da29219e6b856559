workbook: hair-salon-clients
tables:
  c:
    names: Clients; salon_clients; Client List
    rows: client/clients; customer/customers; person/people
    columns:
      name: person | Name; client_name; Client | name
      sty: category | Stylist; stylist; Usual Stylist | stylist | values Amira; Bruno; Chloe; Dev; Elsa
      sal: category | Salon; salon; Branch | salon; branch | values Bridge Street; The Parade; Mill Lane | by at
      src: category | Source; source; Heard Via | source | values Instagram; Friend; Flyer; Search | by via; through
      dob: date 1945..2008 | Birthday; date_of_birth; DOB | date of birth | high youngest | low oldest | verbs born
      fv: date 2017..2024 | First Visit; first_visit; First Seen | first visit | verbs first came
      lv: date 2024..2025 | Last Visit; last_visit; Last Seen | last visit | verbs last came
      ap: amount 1..70 | Appointments; appointments; Appts | appointments
      ns: amount 0..6 | No Shows; no_shows; Missed Appointments | no-shows
      sp: money 20..4800 | Spend; total_spend; Total Spent | spend | verbs spent
      tip: money 0..400 | Tips; tips; Tips Given | tips | verbs tipped
      col: flag | Colour; colour_client; Has Colour | colour | yes dye their hair; get highlights | no do not dye their hair
questions: |
  How many people does each stylist look after? => sty, count
  How many appointments has each stylist racked up? => sty, sum(ap)
  How many stylists does each salon have clients with? => sal, distinct(sty)
  How many people found us through Instagram? => count where src = 'Instagram'
  How much have people who found us through Instagram spent? => sum(sp) where src = 'Instagram'
  Who are the people that found us through Instagram? => name where src = 'Instagram'
  Which stylist has the longest client list? => sty, count sort count desc limit 1
  Which stylist has collected the most in tips? => sty, sum(tip) sort sum(tip) desc limit 1
  Which stylist gets the best tips per client on average? => sty, avg(tip) sort avg(tip) desc limit 1
  Who has tipped the most out of all our clients? => name sort tip desc limit 1
  How much has our best tipper given in tips? => max(tip)
  Who are our 10 biggest spenders, and what have they spent? => name, sp sort sp desc limit 10
  What are our 2 biggest sources by spend, and their totals? => src, sum(sp) sort sum(sp) desc limit 2
  Who are the 2 biggest spenders for each stylist? => sty, name sort sp desc limit 2 per sty
  What's the leading source of people at each salon? => sal, src, count sort count desc limit 1 per sal
  Names and no-shows for every client, most no-shows first => name, ns sort ns desc
  Names and no-shows for five clients, most no-shows first => name, ns sort ns desc limit 5
  Names and no-shows for every client, in name order => name, ns sort name asc
  Names of Bruno's clients from the oldest person to the youngest => name where sty = 'Bruno' sort dob asc
  Names of Elsa's clients from the youngest person to the oldest => name where sty = 'Elsa' sort dob desc
  Who is the eldest customer at Mill Lane? => name where sal = 'Mill Lane' sort dob asc limit 1
  Who came in most recently at Mill Lane, by last visit? => name where sal = 'Mill Lane' sort lv desc limit 1
  Who had the earliest first visit at Mill Lane? => name where sal = 'Mill Lane' sort fv asc limit 1
  Sources by average spend, from the poorest on up => src, avg(sp) sort avg(sp) asc
  How many people came for the first time in 2024? => count where fv = {2024}
  How many people came for the last time in 2024? => count where lv = {2024}
  Per stylist, how many clients have had over 20 appointments? => sty, count where ap > 20
  Which stylists have over 20 clients to look after? => sty, count having count > 20
  Which stylists' clients average over 20 appointments each? => sty, avg(ap) having avg(ap) > 20
  Which stylists have had over 200 appointments all told? => sty, sum(ap) having sum(ap) > 200
  Sources that gave us more than 8 people and more than 10000 of total spend => src, count, sum(sp) having count > 8 and sum(sp) > 10000
  Salons with under 15 no-shows in total and average tips over 100 => sal, sum(ns), avg(tip) having sum(ns) < 15 and avg(tip) > 100
  Stylist by stylist, total spend divided by total appointments => sty, sum(sp) / sum(ap)
  Stylist by stylist, average each client's spend divided by appointments => sty, avg(sp / ap)
  Who has the highest spend per appointment? => name sort sp / ap desc limit 1
  What percentage of Chloe's clients dye their hair? => portion(count if col = yes) where sty = 'Chloe'
  What percentage of people who dye their hair go to Chloe? => portion(count if sty = 'Chloe') where col = yes
  What percentage of all tips goes to Chloe? => portion(sum(tip) if sty = 'Chloe')
  What percentage of total spend does each salon take? => sal, share(sum(sp))
  Who at The Parade gets their hair dyed? => name where sal = 'The Parade' and col = yes
  How many at The Parade don't get their hair dyed? => count where sal = 'The Parade' and col = no
  Who has never left a tip for Amira? => name where tip = 0 and sty = 'Amira'
  How many clients have left any tips at all? => count where tip > 0
  Who has had over 30 appointments with zero no-shows? => name where ap > 30 and ns = 0
  Which weekday do most people make their first visit on? => weekday(fv), count sort count desc limit 1
  First visits per week during 2023, as a chart => week(fv), count where fv = {2023}
  Which date had the most clients making their last visit? => day(lv), count sort count desc limit 1
  Show me the clients with 3 or more no-shows => * where ns >= 3
  Show me the 3 clients with the most no-shows => name sort ns desc limit 3
  List the Bridge Street customers born since 2000 => * where sal = 'Bridge Street' and dob >= {2000}
  Average spend of Bridge Street customers born since 2000 => avg(sp) where sal = 'Bridge Street' and dob >= {2000}
  Each salon's clients, appointments, spend and tips => sal, count, sum(ap), sum(sp), sum(tip)
  Average appointments, median spend and maximum tips by source => src, avg(ap), median(sp), max(tip)
  Number of people for each salon and stylist => sal, sty, count
  Number of people for each salon, whoever their stylist is => sal, count
  How much have customers spent with us since day one? => sum(sp)
  All branches together, how many people are on our books? => count
  Which shampoo do Dev's clients buy the most? => none
---
workbook: supplier-audit-visits
tables:
  a:
    names: Audits; supplier_audits; Audit Log
    rows: audit/audits; inspection/inspections; visit/visits
    columns:
      id: id | Audit No; audit_id; Audit ID | audit number
      sup: company | Supplier; supplier; Factory | supplier; factory
      ctry: country | Country; country; Site Country | country | by in
      aud: person | Auditor; auditor; Inspector | auditor; inspector
      kind: category | Audit Type; audit_type; Type | audit type | values Safety; Quality; Ethical; Environmental
      dt: date 2021..2025 | Audit Date; audit_date; Date | date | high latest | low earliest
      fo: amount 0..24 | Findings Opened; findings_opened; Issues Opened | findings opened; issues raised
      fc: amount 0..24 | Findings Closed; findings_closed; Issues Closed | findings closed; issues resolved
      sc: level 35..100 | Score; score; Audit Score | score | high best | low worst | verbs scored
      ch: level -25..25 | Score Change; score_change; Change | score change
      cost: money 300..7000 | Cost; cost; Audit Cost | cost | high most expensive | low cheapest
      ann: flag | Announced; announced; Notice Given | notice | yes were expected; were prearranged | no were a surprise
      pass: flag | Passed; passed; Pass | pass | yes succeeded; met the standard | no failed; fell short
questions: |
  What's each inspector's workload, in number of audits? => aud, count
  What's each inspector's total of findings opened? => aud, sum(fo)
  What's each inspector's number of distinct factories visited? => aud, distinct(sup)
  How many inspections have we carried out in Vietnam? => count where ctry = 'Vietnam'
  How many suppliers have we inspected in Vietnam? => distinct(sup) where ctry = 'Vietnam'
  How many findings have we opened in Vietnam? => sum(fo) where ctry = 'Vietnam'
  How many findings have we closed in Vietnam? => sum(fc) where ctry = 'Vietnam'
  Which factory has been audited the most times? => sup, count sort count desc limit 1
  Which factory has cost the most to audit altogether? => sup, sum(cost) sort sum(cost) desc limit 1
  Which factory has the worst score on average? => sup, avg(sc) sort avg(sc) asc limit 1
  Which factory got the worst score in any one audit? => sup sort sc asc limit 1
  What's the worst score that we've ever handed out? => min(sc)
  The very worst audits, say 12, lowest score first => * sort sc asc limit 12
  The worst countries by mean score, say 4, lowest first => ctry, avg(sc) sort avg(sc) asc limit 4
  The worst audits of each type by score, say 2 apiece => * sort sc asc limit 2 per kind
  In each country, the auditor who has done the most visits => ctry, aud, count sort count desc limit 1 per ctry
  Put Safety audits in order of score, best to poorest => * where kind = 'Safety' sort sc desc
  Put Safety audits in order of date, newest to oldest => * where kind = 'Safety' sort dt desc
  Put the 5 oldest Safety audits in a list => * where kind = 'Safety' sort dt asc limit 5
  Cost per country in order of cost, cheapest first => ctry, sum(cost) sort sum(cost) asc
  Cost per country in order of country, Z first => ctry, sum(cost) sort ctry desc
  Which audits closed fewer findings than they opened? => * where fc < fo
  Total findings opened minus total findings closed, per supplier => sup, sum(fo) - sum(fc)
  Suppliers that have scored below 50 on an audit => distinct sup where sc < 50
  Suppliers that score below 50 on average => sup, avg(sc) having avg(sc) < 50
  Suppliers that have been visited more than 3 times => sup, count having count > 3
  Countries with at least 5 audits and an average score above 75 => ctry, count, avg(sc) having count >= 5 and avg(sc) > 75
  Auditors with total cost above 20000 and under 60 findings opened in total => aud, sum(cost), sum(fo) having sum(cost) > 20000 and sum(fo) < 60
  By type, all findings closed divided by all findings opened => kind, sum(fc) / sum(fo)
  By type, the average audit's ratio of findings closed to opened => kind, avg(fc / fo)
  What percentage of the surprise visits ended in failure? => portion(count if pass = no) where ann = no
  What percentage of the failed audits were surprise visits? => portion(count if ann = no) where pass = no
  What percentage of our audit cost went on surprise visits? => portion(sum(cost) if ann = no)
  What's the failure rate for each type of audit? => kind, portion(count if pass = no)
  What's each audit type's share of the failures? => kind, share(count) where pass = no
  Which Ethical audits fell short of the standard? => * where kind = 'Ethical' and pass = no
  How many Ethical audits met the standard? => count where kind = 'Ethical' and pass = yes
  Average score when the visit was arranged in advance => avg(sc) where ann = yes
  Which inspections recorded a negative score change? => * where ch < 0
  What's the average score change for each country? => ctry, avg(ch)
  What's the change in average score from year to year? => year(dt), change(avg(sc))
  How many audits opened no findings at all? => count where fo = 0
  How many Quality audits opened any findings? => count where kind = 'Quality' and fo > 0
  On what day of the week are we busiest with audits? => weekday(dt), count sort count desc limit 1
  In what week were we busiest with audits? => week(dt), count sort count desc limit 1
  On what date were we busiest with audits? => day(dt), count sort count desc limit 1
  What did audit 90 score, and who did it? => sc, aud where id = 90
  Which audits scored 90 and upwards last year? => * where sc >= 90 and dt = {last year}
  Could I see inspection #14 in full, please? => * where id = 14
  Could I see inspections with over 14 findings opened? => * where fo > 14
  Show me the Environmental audits done in Turkey => * where kind = 'Environmental' and ctry = 'Turkey'
  Show me the cost of Environmental audits in Turkey, in total => sum(cost) where kind = 'Environmental' and ctry = 'Turkey'
  Per country, audits, suppliers, average score and total cost => ctry, count, distinct(sup), avg(sc), sum(cost)
  Findings opened, findings closed and lowest score for each factory => sup, sum(fo), sum(fc), min(sc)
  Average score for each audit type in each year => kind, year(dt), avg(sc)
  Average score for each audit type across all years => kind, avg(sc)
  Overall, in how many countries do factories work with us? => distinct(ctry)
  How many workers does each factory employ? => none
