workbook: tour-tennis-matches
tables:
  matches:
    names: Matches; tennis_matches
    rows: match/matches
    columns:
      id: id | Match ID; match_id | match number
      d: date 2019..2025 | Date; match_date | date | high most recent | low earliest | verbs played
      ev: category | Tournament; tournament | tournament; event | values Baltic Open; Desert Masters; Harbour Open; Alpine Cup | by at
      sur: category | Surface; surface | surface; court | values Clay; Grass; Hard | by on
      rd: category | Round; round | round | values First Round; Quarterfinal=quarterfinals; Semifinal=semifinals; Final=finals
      w: person | Winner; winner_name | winner | verbs won
      l: person | Loser; loser_name | loser | verbs lost
      wr: level 1..300 | Winner Rank; winner_rank | winner rank
      lr: level 1..300 blanks | Loser Rank; loser_rank | loser rank
      sets: grade 2..5 | Sets; sets_played | sets | units sets
      len: level 48..320 | Minutes; match_minutes | length; duration | high longest | low shortest | more longer than | less shorter than
      ace: amount 0..48 | Aces; aces | aces
      df: amount 0..22 | Double Faults; double_faults | double faults
      ind: flag | Indoor; is_indoor | indoor | yes were indoors | no were outdoors
questions: |
  Who won match 5127 and who lost it? => w, l where id = 5127
  winner of the 2023 Baltic Open final => w where d = {2023} and ev = 'Baltic Open' and rd = 'Final'
  Which players has Nadia Petrov beaten on clay? => distinct l where w = 'Nadia Petrov' and sur = 'Clay'
  indoor semifinals that went to 5 sets => * where ind = yes and rd = 'Semifinal' and sets = 5
  Which surfaces has the Alpine Cup been played on? => distinct sur where ev = 'Alpine Cup'
  date, tournament and round of each match Leo Varga lost => d, ev, rd where l = 'Leo Varga'
  How long does a grass court quarterfinal last on average? => avg(len) where sur = 'Grass' and rd = 'Quarterfinal'
  aces served in total at the Desert Masters outdoors => sum(ace) where ev = 'Desert Masters' and ind = no
  How many matches has Leo Varga won on hard courts? => count where w = 'Leo Varga' and sur = 'Hard'
  different winners of a final, how many => distinct(w) where rd = 'Final'
  What is the greatest number of double faults in a 2-set match? => max(df) where sets = 2
  median winner rank in Harbour Open first round => median(wr) where ev = 'Harbour Open' and rd = 'First Round'
  Surface by surface, how many aces are there in an average indoor match? => sur, avg(ace) where ind = yes
  match count per tournament and round, 2024 => ev, rd, count where d = {2024}
  For each number of sets, what are the shortest and longest durations on clay? => sets, min(len), max(len) where sur = 'Clay'
  Nadia Petrov's wins by surface => sur, count where w = 'Nadia Petrov'
  How do clay and grass compare for average double faults in finals? => sur, avg(df) where sur in ('Clay', 'Grass') and rd = 'Final'
  aces and double faults totals for every event => ev, sum(ace), sum(df)
  Who has won the most finals since 2021? => w, count where rd = 'Final' and d >= {2021} sort count desc limit 1
  longest 5 matches at the Baltic Open => * where ev = 'Baltic Open' sort len desc limit 5
  Which three players lost the most first round matches? => l, count where rd = 'First Round' sort count desc limit 3
  tournaments by average duration, shortest first, outdoors => ev, avg(len) where ind = no sort avg(len) asc
  Who lost the match with the most aces? => l sort ace desc limit 1
  tournament of Leo Varga's latest win => ev where w = 'Leo Varga' sort d desc limit 1
  Which round sees the fewest double faults on average on grass? => rd, avg(df) where sur = 'Grass' sort avg(df) asc limit 1
  How many matches did Nadia Petrov win in each year? => year(d), count where w = 'Nadia Petrov'
  finals played on a Sunday in 2022, count => count where rd = 'Final' and d = {Sunday} and d = {2022}
  When was the first 5-set match at the Alpine Cup? => min(d) where sets = 5 and ev = 'Alpine Cup'
  avg aces per month over the last 9 months => month(d), avg(ace) where d = {last 9 months}
  Which matches were played between 3 June 2024 and 9 June 2024 on clay? => * where d between {3 June 2024} and {9 June 2024} and sur = 'Clay'
  year with the highest mean match length on hard courts => year(d), avg(len) where sur = 'Hard' sort avg(len) desc limit 1
  In how many semifinals was the winner rank greater than the loser rank? => count where rd = 'Semifinal' and wr > lr
  matches with Leo Varga as winner or loser => * where (w = 'Leo Varga' or l = 'Leo Varga')
  How many Desert Masters matches have no loser rank? => count where ev = 'Desert Masters' and lr blank
  total aces at tournaments ending in Open => sum(ace) where ev ends 'Open'
  Which finals lasted longer than the average match? => * where rd = 'Final' and len > avg
  non-clay matches with more double faults than aces, count => count where sur != 'Clay' and df > ace
  How many matches outside the first round were won by a player ranked 50 to 100? => count where rd != 'First Round' and wr between 50 and 100
  Who has more than 10 wins on grass? => w, count where sur = 'Grass' having count > 10
  tournaments averaging 15+ aces a match => ev, avg(ace) having avg(ace) >= 15
  Which players have won finals on at least 2 different surfaces? => w, distinct(sur) where rd = 'Final' having distinct(sur) >= 2
  winner–loser pairs that occur over 3 times => w, l, count having count > 3
  In which years were fewer than 40 indoor matches played? => year(d), count where ind = yes having count < 40
  winners whose average match lasts under 100 minutes => w, avg(len) having avg(len) < 100
  What percentage of Harbour Open matches went to 4 or more sets? => portion(count if sets >= 4) where ev = 'Harbour Open'
  share of all aces by surface, 2023 => sur, share(sum(ace)) where d = {2023}
  For each round, what percent of matches have winner rank greater than loser rank? => rd, portion(count if wr > lr)
  indoor proportion of Nadia Petrov's wins => portion(count if ind = yes) where w = 'Nadia Petrov'
  What fraction of the double faults occurred in matches longer than 180 minutes? => portion(sum(df) if len > 180)
  event with the highest share of indoor matches => ev, portion(count if ind = yes) sort portion(count if ind = yes) desc limit 1
  What is the ratio of total aces to total double faults on each surface? => sur, sum(ace) / sum(df)
  average minutes per set at the Alpine Cup => avg(len / sets) where ev = 'Alpine Cup'
  Which match was the biggest upset by winner rank minus loser rank? => * sort wr - lr desc limit 1
  match id and aces minus double faults for grass finals => id, ace - df where sur = 'Grass' and rd = 'Final'
  How much longer was the longest final than the shortest? => max(len) - min(len) where rd = 'Final'
  matches where aces exceed double faults by over 25 => * where ace - df > 25
  Who has the most wins at each tournament? => ev, w, count sort count desc limit 1 per ev
  Leo Varga's cumulative wins, by quarter => quarter(d), running(count) where w = 'Leo Varga'
  By what percent did total aces on grass change each year? => year(d), growth(sum(ace)) where sur = 'Grass'
  two shortest matches on each surface in 2024 => * where d = {2024} sort len asc limit 2 per sur
  How did the average duration of finals shift from the year before? => year(d), change(avg(len)) where rd = 'Final'
  most recent final for each tournament => * where rd = 'Final' sort d desc limit 1 per ev
  How many matches were played on carpet? => count where sur = missing 'carpet'
  What was the fastest serve at the Baltic Open? => none
---
workbook: apartment-rent-roll
tables:
  leases:
    names: Leases; rent_roll
    rows: lease/leases; unit/units; tenancy/tenancies
    columns:
      unit: code | Unit; unit_code | unit
      ten: person | Tenant; tenant_name | tenant
      bld: category | Building; building | building; block | values Maple Court; Harbour House; The Foundry; Linden Court; Park Tower
      lay: category | Layout; layout | layout | values Studio=studios; One Bed; Two Bed; Penthouse=penthouses
      fl: grade 1..18 | Floor; floor | floor
      sq: level 280..2100 | Square Feet; sq_ft | size; square feet | high largest | low smallest | more larger than | less smaller than | units sq ft
      rent: money 550..5200 | Rent; monthly_rent | rent | high most expensive | low cheapest
      mkt: money 600..5500 | Market Rent; market_rent | market rent
      dep: money 300..7000 blanks | Deposit; deposit | deposit
      arr: money 0..9000 | Arrears; arrears | arrears | verbs owed
      s: date 2018..2025 | Lease Start; lease_start | start date | high newest | low oldest | verbs started; moved in
      e: date 2024..2027 | Lease End; lease_end | end date | verbs ended; expired
      fur: flag | Furnished; furnished | furnished | yes are furnished | no are unfurnished
questions: |
  Who rents unit MC-204, and when does the lease end? => ten, e where unit = 'MC-204'
  rent and arrears for Julia Sandberg => rent, arr where ten = 'Julia Sandberg'
  Which tenants at Park Tower owe more than 2,000? => ten where bld = 'Park Tower' and arr > 2000
  furnished studios above floor 10 => * where fur = yes and lay = 'Studio' and fl > 10
  Which layouts are available in The Foundry? => distinct lay where bld = 'The Foundry'
  unit, size and rent of unfurnished penthouses => unit, sq, rent where fur = no and lay = 'Penthouse'
  What does Harbour House bring in each month in total rent? => sum(rent) where bld = 'Harbour House'
  average size, two bed units in Maple Court => avg(sq) where lay = 'Two Bed' and bld = 'Maple Court'
  How many one bed leases have any arrears above 0? => count where lay = 'One Bed' and arr > 0
  buildings with a penthouse, count => distinct(bld) where lay = 'Penthouse'
  What is the lowest rent for a furnished unit larger than 900 sq ft? => min(rent) where fur = yes and sq > 900
  median deposit on floor 1 => median(dep) where fl = 1
  What is the average studio rent in each building? => bld, avg(rent) where lay = 'Studio'
  arrears by building and layout, totals => bld, lay, sum(arr)
  Floor by floor, how many units does Park Tower have and what is their total rent? => fl, count, sum(rent) where bld = 'Park Tower'
  furnished vs unfurnished median rent, one beds => fur, median(rent) where lay = 'One Bed'
  What is the largest size for each layout at Linden Court? => lay, max(sq) where bld = 'Linden Court'
  Maple Court and Linden Court, deposits held by each => bld, sum(dep) where bld in ('Maple Court', 'Linden Court')
  Which tenant has the highest arrears in The Foundry? => ten where bld = 'The Foundry' sort arr desc limit 1
  cheapest 4 furnished two bed units => * where fur = yes and lay = 'Two Bed' sort rent asc limit 4
  Which building has the smallest studios on average? => bld, avg(sq) where lay = 'Studio' sort avg(sq) asc limit 1
  layouts by total arrears, highest first => lay, sum(arr) sort sum(arr) desc
  On which floor is the most expensive unit in Harbour House? => fl where bld = 'Harbour House' sort rent desc limit 1
  tenants and end dates at Park Tower, earliest expiry first => ten, e where bld = 'Park Tower' sort e asc
  Which two buildings have the most furnished units? => bld, count where fur = yes sort count desc limit 2
  Which leases expire in the next 3 months? => * where e = {next 3 months}
  leases ending per month in 2026, count => month(e), count where e = {2026}
  What is the average rent on leases that started before 2021? => avg(rent) where s < {2021}
  total rent by start year for Maple Court => year(s), sum(rent) where bld = 'Maple Court'
  When does the last penthouse lease end? => max(e) where lay = 'Penthouse'
  tenants who moved in during August 2023 => ten where s = {August 2023}
  In which quarter do the most Harbour House leases end? => quarter(e), count where bld = 'Harbour House' sort count desc limit 1
  How many two bed units are let below market rent? => count where lay = 'Two Bed' and rent < mkt
  leases where arrears exceed the deposit => * where arr > dep
  Which furnished units have no deposit on file? => * where fur = yes and dep blank
  total rent for buildings with Court in the name => sum(rent) where bld contains 'Court'
  Which studios are let for more than the average rent? => * where lay = 'Studio' and rent > avg
  count of units on floors 3 to 6, studios excluded => count where fl between 3 and 6 and lay != 'Studio'
  Show the Linden Court leases with rent over 3,000 or arrears over 5,000. => * where bld = 'Linden Court' and (rent > 3000 or arr > 5000)
  Which buildings have total arrears above 15,000? => bld, sum(arr) having sum(arr) > 15000
  layouts averaging under 1,200 rent at The Foundry => lay, avg(rent) where bld = 'The Foundry' having avg(rent) < 1200
  Which tenants hold more than one lease? => ten, count having count > 1
  floors with at least 4 furnished units => fl, count where fur = yes having count >= 4
  In which months do more than 6 leases end? => month(e), count having count > 6
  buildings offering 3 or more layouts => bld, distinct(lay) having distinct(lay) >= 3
  What percentage of units in each building are furnished? => bld, portion(count if fur = yes)
  penthouses' share of Park Tower rent => portion(sum(rent) if lay = 'Penthouse') where bld = 'Park Tower'
  How are the arrears spread over the buildings, as percentages? => bld, share(sum(arr))
  % of studios with rent at or above market rent => portion(count if rent >= mkt) where lay = 'Studio'
  What share of total rent comes from leases ending in 2025? => portion(sum(rent) if e = {2025})
  layout mix at Maple Court, percent of units => lay, share(count) where bld = 'Maple Court'
  What is the rent per square foot in each building, using totals? => bld, sum(rent) / sum(sq)
  market rent minus rent, summed for one beds => sum(mkt - rent) where lay = 'One Bed'
  What is the total rent times 12 for Harbour House? => sum(rent) * 12 where bld = 'Harbour House'
  average lease length in days, start to end, per layout => lay, avg(e - s)
  Which unit is furthest under market, by market rent minus rent? => * sort mkt - rent desc limit 1
  leases with arrears to rent ratio over 2 => * where arr / rent > 2
  Show each penthouse tenant with their rent multiplied by 1.03. => ten, rent * 1.03 where lay = 'Penthouse'
  What are the three largest units in each building? => * sort sq desc limit 3 per bld
  cumulative rent by lease end month => month(e), running(sum(rent))
  How has average studio rent grown with each start year, in percent? => year(s), growth(avg(rent)) where lay = 'Studio'
  most common layout per building, unfurnished => bld, lay, count where fur = no sort count desc limit 1 per bld
  What is the change in new leases started from quarter to quarter at Park Tower? => quarter(s), change(count) where bld = 'Park Tower'
  Which tenants keep a pet? => none
