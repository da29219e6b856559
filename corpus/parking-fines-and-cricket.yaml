workbook: parking-penalty-notices
tables:
  tickets:
    names: Tickets; parking_tickets
    rows: ticket/tickets; notice/notices; citation/citations
    columns:
      no: code | Ticket No; ticket_no | ticket number
      t: datetime 2022..2025 | Issued At; issued_at | issue time; date | high latest | low earliest | verbs issued
      st: category | Street; street | street | values Queen Street; Dock Road; Albert Square; Station Road; Chapel Lane | by on
      zone: category | Zone; zone | zone | values Central; Residential; Harbour
      off: category | Violation; violation | violation; offence | values Expired Meter; No Permit; Bus Lane; Double Parking; Expired Permit | by for
      veh: category | Vehicle Type; vehicle_type | vehicle | values Car=cars; Van=vans; Motorcycle=motorbikes; Lorry=lorries
      w: person | Warden; warden | warden; officer
      fine: money 25..260 | Fine; fine_amount | fine; fines | high largest | low smallest
      late: money 0..130 | Late Fee; late_fee | late fee; late fees
      got: money 0..390 | Amount Paid; amount_paid | amount paid | verbs collected
      app: category blanks | Appeal Outcome; appeal_outcome | appeal | values Upheld; Rejected; Pending
      tow: flag | Towed; towed | tow | yes were towed | no were not towed
questions: |
  What violation was ticket PK-66120 written for? => off where no = 'PK-66120'
  warden, street and fine on PK-30518 => w, st, fine where no = 'PK-30518'
  On which streets were lorries ticketed for double parking? => distinct st where veh = 'Lorry' and off = 'Double Parking'
  towed vans in the Harbour zone => * where tow = yes and veh = 'Van' and zone = 'Harbour'
  I want the ticket numbers with a pending appeal and a fine above 100. => no where app = 'Pending' and fine > 100
  What do the bus lane fines on Station Road add up to? => sum(fine) where off = 'Bus Lane' and st = 'Station Road'
  tickets written by Colin Marsh for motorbikes, total number => count where w = 'Colin Marsh' and veh = 'Motorcycle'
  How many wardens issued a ticket in the Residential zone last week? => distinct(w) where zone = 'Residential' and t = {last week}
  average late fee when the appeal was rejected => avg(late) where app = 'Rejected'
  What is the largest amount paid on a single car ticket? => max(got) where veh = 'Car'
  median fine, towed vehicles, Central => median(fine) where tow = yes and zone = 'Central'
  How many tickets of each violation were issued on Queen Street? => off, count where st = 'Queen Street'
  fines and amount paid totals per zone in 2024 => zone, sum(fine), sum(got) where t = {2024}
  Tabulate the average fine by vehicle type and zone. => veh, zone, avg(fine)
  appeal outcomes for No Permit tickets, with counts => app, count where off = 'No Permit'
  How many different streets did each warden cover in March 2025? => w, distinct(st) where t = {March 2025}
  Which warden wrote the most expired meter tickets? => w, count where off = 'Expired Meter' sort count desc limit 1
  3 streets bringing in the least, by amount paid => st, sum(got) sort sum(got) asc limit 3
  Show the ten largest fines given to vans. => * where veh = 'Van' sort fine desc limit 10
  violation with highest mean late fee in Harbour => off, avg(late) where zone = 'Harbour' sort avg(late) desc limit 1
  On which street was the latest towed ticket issued? => st where tow = yes sort t desc limit 1
  wardens ranked by upheld appeals => w, count where app = 'Upheld' sort count desc
  How many tickets were issued after 6pm on Dock Road? => count where t > {6pm} and st = 'Dock Road'
  Sunday fines total, Central zone => sum(fine) where t = {Sunday} and zone = 'Central'
  What is the hourly pattern of bus lane tickets, as counts per hour? => hour(t), count where off = 'Bus Lane'
  highest-grossing month of 2023 by amount paid => month(t), sum(got) where t = {2023} sort sum(got) desc limit 1
  List the tickets issued on 24 December 2024 in Albert Square. => * where t = {24 December 2024} and st = 'Albert Square'
  tows per year and zone => year(t), zone, count where tow = yes
  How many tickets have an amount paid that is less than the fine? => count where got < fine
  lorry tickets that have an appeal outcome filled in => * where veh = 'Lorry' and app not blank
  What is the total of fines for violations containing Expired? => sum(fine) where off contains 'Expired'
  number of Central tickets that were towed or fined over 200 => count where zone = 'Central' and (tow = yes or fine > 200)
  Which motorcycle tickets carry an above-average fine? => * where veh = 'Motorcycle' and fine > avg
  late fees summed for everything but cars and vans => sum(late) where veh not in ('Car', 'Van')
  Which streets saw more than 50 tickets in Q1 2024? => st, count where t = {Q1 2024} having count > 50
  wardens with total fines under 3000 this year => w, sum(fine) where t = {this year} having sum(fine) < 3000
  Which violations have an average fine of 90 or more for vans? => off, avg(fine) where veh = 'Van' having avg(fine) >= 90
  days with at least 5 tows => day(t), count where tow = yes having count >= 5
  Which streets were patrolled by fewer than 3 different wardens? => st, distinct(w) having distinct(w) < 3
  What percentage of double parking tickets led to a tow? => portion(count if tow = yes) where off = 'Double Parking'
  each zone's cut of late fees, in percent => zone, share(sum(late))
  For each warden, what share of tickets had an upheld appeal? => w, portion(count if app = 'Upheld')
  proportion of Dock Road fines, by value, from lorries => portion(sum(fine) if veh = 'Lorry') where st = 'Dock Road'
  What percent of last year's tickets show an amount paid of 0? => portion(count if got = 0) where t = {last year}
  What is the sum of fine plus late fee for each violation? => off, sum(fine + late)
  collection ratio, total paid over total fines, by street => st, sum(got) / sum(fine)
  How much is outstanding in the Harbour zone, taking fine minus amount paid? => sum(fine - got) where zone = 'Harbour'
  tickets where fine and late fee together top 300 => * where fine + late > 300
  Show the ticket number and the fine times 0.5 for pending appeals. => no, fine * 0.5 where app = 'Pending'
  Which is the most frequent violation on each street? => st, off, count sort count desc limit 1 per st
  year-to-date running total of amount paid by week => week(t), running(sum(got)) where t = {year-to-date}
  How did Residential ticket numbers change month on month, in percent? => month(t), growth(count) where zone = 'Residential'
  3 latest tickets from each warden => * sort t desc limit 3 per w
  Show each year's total fines for cars relative to the prior year, as a difference. => year(t), change(sum(fine)) where veh = 'Car'
  fines of 60 to 120 on streets ending in Road, count => count where fine between 60 and 120 and st ends 'Road'
  When did Colin Marsh issue his first ticket on Chapel Lane? => min(t) where w = 'Colin Marsh' and st = 'Chapel Lane'
  vehicle types that have been towed from Queen Street => distinct veh where tow = yes and st = 'Queen Street'
  Which colour of car gets the most tickets? => none
---
workbook: county-cricket-matches
tables:
  matches:
    names: Matches; cricket_results
    rows: match/matches; game/games; fixture/fixtures
    columns:
      no: id | Match No; match_no | match number
      d: date 2018..2025 | Date; match_date | date | high most recent | low earliest | verbs played
      home: category | Home Team; home_team | home team; host | values Falcons; Mariners; Rangers; Stags; Comets
      away: category | Away Team; away_team | away team; visitors | values Falcons; Mariners; Rangers; Stags; Comets
      gr: category | Ground; venue | ground; venue | values Kings Oval; Riverside Park; The Common; Abbey Oval | by at
      fmt: category | Format; format | format | values T20; One Day; Hundred
      stg: category | Stage; stage | stage; round | values League; Semi-final; Final=finals
      hr: amount 60..380 | Home Runs; home_runs | home runs; home score
      ar: amount 60..380 | Away Runs; away_runs | away runs; away score
      six: amount 0..32 | Sixes; sixes | sixes
      att: amount 400..28000 blanks | Attendance; attendance | attendance; crowd; spectators | high best attended | low worst attended
      pom: person | Player Of The Match; player_of_match | player of the match; player
      rain: flag | Rain Affected; rain_affected | rain | yes were rain affected | no were not rain affected
questions: |
  Who was player of the match in match 214? => pom where no = 214
  home runs and away runs on 17 June 2023 at Kings Oval => hr, ar where d = {17 June 2023} and gr = 'Kings Oval'
  Which grounds have hosted a T20 final? => distinct gr where fmt = 'T20' and stg = 'Final'
  games with Falcons at home and Stags away => * where home = 'Falcons' and away = 'Stags'
  Give the date and crowd for each rain affected semi-final. => d, att where rain = yes and stg = 'Semi-final'
  How many sixes were hit in T20 games at The Common? => sum(six) where fmt = 'T20' and gr = 'The Common'
  Mariners average home score in One Day games => avg(hr) where home = 'Mariners' and fmt = 'One Day'
  How many different players have been player of the match in a final? => distinct(pom) where stg = 'Final'
  record attendance for a league game => max(att) where stg = 'League'
  In how many matches did the away side score 250 or more? => count where ar >= 250
  median away runs when Comets are the visitors => median(ar) where away = 'Comets'
  What is the average crowd at each ground for T20 matches? => gr, avg(att) where fmt = 'T20'
  matches per format and stage in 2022 => fmt, stg, count where d = {2022}
  For each home team, total the home runs and the away runs. => home, sum(hr), sum(ar)
  most sixes in a game, by venue, Hundred format => gr, max(six) where fmt = 'Hundred'
  Does rain matter? Show average attendance by rain affected for league games. => rain, avg(att) where stg = 'League'
  Who has won player of the match most often in One Day games? => pom, count where fmt = 'One Day' sort count desc limit 1
  top 5 matches by sixes at Abbey Oval => * where gr = 'Abbey Oval' sort six desc limit 5
  Which away team averages the fewest away runs in T20? => away, avg(ar) where fmt = 'T20' sort avg(ar) asc limit 1
  venue of the worst attended final => gr where stg = 'Final' sort att asc limit 1
  Rank the home teams by total attendance in 2024. => home, sum(att) where d = {2024} sort sum(att) desc
  Rangers' last 3 home games => * where home = 'Rangers' sort d desc limit 3
  How many sixes were hit each year in the Hundred? => year(d), sum(six) where fmt = 'Hundred'
  average crowd on Saturdays at Riverside Park => avg(att) where d = {Saturdays} and gr = 'Riverside Park'
  When did the Stags most recently host the Comets? => max(d) where home = 'Stags' and away = 'Comets'
  calendar month with most rain affected games, all seasons => monthOfYear(d), count where rain = yes sort count desc limit 1
  Which T20 matches were played between 1 July 2021 and 20 July 2021? => * where fmt = 'T20' and d between {1 July 2021} and {20 July 2021}
  total attendance in 2019 and in 2023, side by side => year(d), sum(att) where d in ({2019}, {2023})
  How many matches had the Falcons as either home or away team? => count where (home = 'Falcons' or away = 'Falcons')
  Mariners home games where home runs exceeded away runs => * where home = 'Mariners' and hr > ar
  How many games finished with home runs equal to away runs? => count where hr = ar
  2020 fixtures with attendance missing => * where d = {2020} and att blank
  What is the average number of sixes at grounds with Oval in the name? => avg(six) where gr contains 'Oval'
  non-league matches with a crowd smaller than average => * where stg != 'League' and att < avg
  Which players have at least 4 player of the match awards since 2022? => pom, count where d >= {2022} having count >= 4
  grounds averaging more than 12 sixes in T20 => gr, avg(six) where fmt = 'T20' having avg(six) > 12
  Which home teams drew under 40,000 spectators in total in 2021? => home, sum(att) where d = {2021} having sum(att) < 40000
  years with over 6 rain affected matches => year(d), count where rain = yes having count > 6
  Which home and away pairings have met more than 5 times? => home, away, count having count > 5
  In what percentage of T20 games did home runs beat away runs? => portion(count if hr > ar) where fmt = 'T20'
  rain affected share of matches at each ground => gr, portion(count if rain = yes)
  What share of total attendance in 2024 did the finals draw? => portion(sum(att) if stg = 'Final') where d = {2024}
  sixes by format, percent of total => fmt, share(sum(six))
  For each home team, what fraction of games had a crowd above 10,000? => home, portion(count if att > 10000)
  Which One Day match had the most runs, home and away combined? => * where fmt = 'One Day' sort hr + ar desc limit 1
  average of home minus away runs for each home team => home, avg(hr - ar)
  How many T20 matches had a combined home and away score above 400? => count where fmt = 'T20' and hr + ar > 400
  date and total of home plus away runs for each final => d, hr + ar where stg = 'Final'
  What is the ratio of total home runs to total away runs at Kings Oval? => sum(hr) / sum(ar) where gr = 'Kings Oval'
  biggest crowd minus smallest crowd per format => fmt, max(att) - min(att)
  Show the best attended match at each ground. => * sort att desc limit 1 per gr
  cumulative sixes by month during 2023, T20 => month(d), running(sum(six)) where d = {2023} and fmt = 'T20'
  What was the yearly growth in total attendance at The Common? => year(d), growth(sum(att)) where gr = 'The Common'
  top 2 players by awards count in each format => fmt, pom, count sort count desc limit 2 per fmt
  How did the average home score move from year to year in One Day games? => year(d), change(avg(hr)) where fmt = 'One Day'
  lowest away score in a match unaffected by rain => min(ar) where rain = no
  Who won the toss in match 214? => none
