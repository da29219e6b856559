workbook: football-league
tables:
  games:
    names: Matches; fixtures; Results
    rows: match/matches; game/games; fixture/fixtures
    columns:
      id: id | Match No; match_id; Fixture | match number
      on: date 2021..2025 | Date; match_dt; Kick-off | date | high latest; last | low first | verbs played
      home: link clubs | Home Team ID; home_id; Home | home team; host; home side
      away: link clubs | Away Team ID; away_id; Away | away team; visitors; away side
      hg: amount 0..6 | Home Goals; hg; Home Score | home goals
      ag: amount 0..5 | Away Goals; ag; Away Score | away goals
      comp: category | Competition; comp; Tournament | competition | values League; Cup; Friendly=friendlies; Playoff=playoffs | by in
      crowd: amount 300..28000 | Attendance; att; Crowd | attendance; crowd; spectators | high best attended | low worst attended | units fans
      ref: person | Referee; ref_nm; Official | referee; ref | verbs refereed
      cards: amount 0..10 | Cards; n_cards; Bookings | cards; bookings
      tv: flag | Televised; on_tv; Live TV | television | yes were televised; were on TV | no were not televised
  clubs:
    names: Clubs; teams; Club Directory
    rows: club/clubs; team/teams
    columns:
      id: id | Club ID; team_id; No | club number
      title: name | Club; team_nm; Team Name | club; team | values Ashby Town; Dock Rovers; Fenwick United; Marlow City; Redhill Athletic; Wick Wanderers
      town: city | City; city; Based In | city; town
      boss: person | Manager; mgr_nm; Head Coach | manager; coach
      cap: amount 2000..30000 | Ground Capacity; capacity; Seats | capacity; seats | high biggest ground | low smallest ground
      est: year 1870..1995 | Founded; est_yr; Year Formed | founding year | high youngest | low oldest | verbs founded; formed
questions: |
  who manages Dock Rovers => from clubs boss where title = 'Dock Rovers'
  teams and score for match 88 => home.title, away.title, hg, ag where id = 88
  Ashby Town's home cup games => * where home.title = 'Ashby Town' and comp = 'Cup'
  Who has visited Marlow City? => distinct away.title where home.title = 'Marlow City'
  how many goals have Fenwick United scored away => sum(ag) where away.title = 'Fenwick United'
  avg crowd at televised league matches => avg(crowd) where tv = yes and comp = 'League'
  how many clubs are there => from clubs count
  how many different refs did the playoffs => distinct(ref) where comp = 'Playoff'
  record attendance => max(crowd)
  average gate per home side => home.title, avg(crowd)
  games and cards for each referee => ref, count, sum(cards)
  home goals, away goals by competition => comp, sum(hg), sum(ag)
  which team scores most at home => home.title, sum(hg) sort sum(hg) desc limit 1
  strictest 3 refs by cards per game on average => ref, avg(cards) sort avg(cards) desc limit 3
  What's the oldest club? => from clubs title sort est asc limit 1
  five worst attended friendlies => * where comp = 'Friendly' sort crowd asc limit 5
  last weekend's results => * where on = {last weekend}
  spectators by month in 2024 => month(on), sum(crowd) where on = {2024}
  when did Wick Wanderers last play away => max(on) where away.title = 'Wick Wanderers'
  how many games were on a Sunday => count where on = {Sunday}
  clubs formed before 1900 => from clubs * where est < 1900
  how many home wins => count where hg > ag
  drawn cup matches => * where hg = ag and comp = 'Cup'
  0-0 games => * where hg = 0 and ag = 0
  clubs called something United => from clubs * where title ends 'United'
  matches with 8+ cards, not counting friendlies => * where cards >= 8 and comp != 'Friendly'
  refs who've done more than 25 games => ref, count having count > 25
  hosts averaging under 5,000 fans => home.title, avg(crowd) having avg(crowd) < 5000
  What percentage of games does the away side win? => portion(count if ag > hg)
  share of matches on TV by competition => comp, portion(count if tv = yes)
  average total goals per game, home plus away, each year => year(on), avg(hg + ag)
  biggest home winning margin => max(hg - ag)
  best attended game for each host => * sort crowd desc limit 1 per home.title
  attendance growth by year => year(on), growth(sum(crowd))
  bar chart of ground capacity by club => from clubs title, sum(cap)
  who is the top scorer => none
  possession stats for match 88 => none
---
workbook: basketball-roster
tables:
  players:
    names: Players; player_stats; League Roster
    rows: player/players; athlete/athletes
    columns:
      who: person | Player; player_nm; Name | name; player
      team: category | Team; tm; Franchise | team; franchise | values Comets; Ironmen; Stags; Breakers; Foxes; Pilots | by on; for
      pos: category | Position; pos; Role | position | values PG=point guards; SG=shooting guards; F=forwards; C=centers=centres
      nat: country | Country; nat; Nationality | country; nationality | values Serbia=Serbian; France=French; Australia=Australian=Aussie; United States=American | by from
      dob: date 1986..2005 | Born; birth_dt; DOB | birth date | high youngest | low oldest | verbs born
      ht: level 175..224 | Height (cm); ht_cm; Height | height | high tallest | low shortest | more taller than | less shorter than | units cm
      gp: amount 1..82 | Games; GP; Games Played | games; appearances | units games
      pts: amount 0..2300 | Points; PTS; Total Points | points | high top scoring | verbs scored | units points
      reb: amount 0..1000 | Rebounds; REB; Boards | rebounds; boards
      ast: amount 0..800 | Assists; AST; Dimes | assists
      fg: percent 30.0..65.0 | FG%; fg_pct; Shooting % | shooting percentage; field goal percentage | high most accurate
      sal: price 400000..40000000 | Salary; salary_usd; Contract ($) | salary; pay | high best paid; highest paid | low lowest paid | verbs earned | more making over
      col: category blanks | College; college_nm; School | college | values Lakeview State; St Anselm; Western Tech; Carver
      inj: flag | Injured; on_ir; Injury List | injury | yes are injured; are out hurt | no are fit; are healthy
questions: |
  Who does Marko Ilic play for? => team where who = 'Marko Ilic'
  pts reb ast for Devin Cole => pts, reb, ast where who = 'Devin Cole'
  Stags players who are out hurt => * where team = 'Stags' and inj = yes
  which teams have a French player => distinct team where nat = 'France'
  What's the Comets' total payroll? => sum(sal) where team = 'Comets'
  how tall is the average center => avg(ht) where pos = 'C'
  how many nationalities in the league => distinct(nat)
  how many Aussies => count where nat = 'Australia'
  median pay for healthy forwards => median(sal) where inj = no and pos = 'F'
  salary by position => pos, avg(sal)
  team totals for points, boards and assists => team, sum(pts), sum(reb), sum(ast)
  roster counts by team and position => team, pos, count
  who scored the most => who sort pts desc limit 1
  shortest point guard => who where pos = 'PG' sort ht asc limit 1
  Top 10 earners with their teams and salaries => who, team, sal sort sal desc limit 10
  best shooting team => team, avg(fg) sort avg(fg) desc limit 1
  most accurate shooter with at least 50 games => who where gp >= 50 sort fg desc limit 1
  youngest 3 on the Foxes => * where team = 'Foxes' sort dob desc limit 3
  guys born after 2001 => * where dob > {2001}
  avg points by birth year => year(dob), avg(pts)
  how many were born in the 90s => count where dob = {90s}
  who has more assists than rebounds => who where ast > reb
  players that didn't go to college => * where col blank
  non-Americans taller than 210 => * where nat != 'United States' and ht > 210
  overpaid list: above average salary, below average points => * where sal > avg and pts < avg
  guards, PG or SG, making between 5m and 10m => * where pos in ('PG', 'SG') and sal between 5000000 and 10000000
  teams with more than 2 injuries => team, count where inj = yes having count > 2
  colleges whose players average over 800 points => col, avg(pts) having avg(pts) > 800
  what percent of the league is Serbian => portion(count if nat = 'Serbia')
  share of Pilots points by position => pos, share(sum(pts)) where team = 'Pilots'
  points per game leaders, top 5 => who, pts / gp sort pts / gp desc limit 5
  salary per point for each franchise => team, sum(sal) / sum(pts)
  leading rebounder on each team => team, who, reb sort reb desc limit 1 per team
  height v rebounds coloured by position => ht, reb, pos
  salary distribution => sal
  who has the most steals => none
  how many games did the Breakers win => none
---
workbook: cricket-innings
tables:
  inn:
    names: Innings; batting_card; Scorebook
    rows: innings/innings; knock/knocks
    columns:
      id: id | Entry; inns_id; Line No | entry number
      bat: person | Batter; batsman; Player | batter; batsman; player
      opp: category | Opponent; oppo; Against | opponent; opposition | values Hambly; Upton Vale; Old Grammarians; Railway; St Mary's | by against; versus
      on: date 2019..2025 | Match Date; match_dt; Played | date | high latest | verbs played
      fmt: category | Format; match_type; Game Type | format | values T20=twenty20; One Day=limited overs; Two Day
      slot: grade 1..11 | Batting Position; bat_no; Order | position; batting order
      runs: amount 0..160 | Runs; R; Score | runs; score | high best; highest | verbs scored; made | units runs
      balls: amount 1..180 | Balls; BF; Balls Faced | balls; deliveries | high longest | verbs faced
      fours: amount 0..18 | Fours; 4s; n_fours | fours
      sixes: amount 0..8 | Sixes; 6s; n_sixes | sixes; maximums
      how: category | Dismissal; how_out; How Out | dismissal | values Bowled; Caught; LBW=leg before; Run Out; Stumped; Not Out=unbeaten
      home: flag | Home; is_home; At Home | home | yes were at home | no were away
questions: |
  Imran Qureshi's scores with dates => on, runs where bat = 'Imran Qureshi'
  who's been stumped => distinct bat where how = 'Stumped'
  unbeaten knocks against Railway => * where how = 'Not Out' and opp = 'Railway'
  How many runs has Joe Tanner made in T20? => sum(runs) where bat = 'Joe Tanner' and fmt = 'T20'
  how many times were we out leg before away from home => count where how = 'LBW' and home = no
  highest score vs Hambly => max(runs) where opp = 'Hambly'
  how many players have batted at number 1 => distinct(bat) where slot = 1
  mean balls faced in two day games => avg(balls) where fmt = 'Two Day'
  runs, fours and sixes per batter => bat, sum(runs), sum(fours), sum(sixes)
  average score by batting position => slot, avg(runs)
  how out, by format => fmt, how, count
  Who's hit the most sixes? => bat, sum(sixes) sort sum(sixes) desc limit 1
  top ten innings of all time => * sort runs desc limit 10
  who has most ducks (0 runs) => bat, count where runs = 0 sort count desc limit 1
  which opposition do we score least against on average => opp, avg(runs) sort avg(runs) asc limit 1
  leading 5 run scorers of 2023 => bat, sum(runs) where on = {2023} sort sum(runs) desc limit 5
  when did anyone last make 100 or more => max(on) where runs >= 100
  sixes each year => year(on), sum(sixes)
  the scorecard from 8 June 2024 => * where on = {8 June 2024}
  run outs since July 2022 => count where how = 'Run Out' and on >= {July 2022}
  scores between 90 and 99 => * where runs between 90 and 99
  innings with more runs than balls => * where runs > balls
  how many dismissals were bowled or caught in one day games => count where how in ('Bowled', 'Caught') and fmt = 'One Day'
  better than average scores from number 9 or lower in the order, position 9+ => * where runs > avg and slot >= 9
  players with 1000 career runs or more => bat, sum(runs) having sum(runs) >= 1000
  batters who've had fewer than 5 innings => bat, count having count < 5
  percentage of innings ending caught, per batter => bat, portion(count if how = 'Caught')
  each player's share of this year's runs => bat, share(sum(runs)) where on = {this year}
  runs per ball by format => fmt, sum(runs) / sum(balls)
  most boundaries, fours + sixes, in an innings => max(fours + sixes)
  best score against each opponent and who made it => opp, bat, runs sort runs desc limit 1 per opp
  Joe Tanner's cumulative runs by year => year(on), running(sum(runs)) where bat = 'Joe Tanner'
  runs vs balls scatter by format => runs, balls, fmt
  pie chart of dismissals => how, count
  who took the most wickets => none
  did we win the toss against Upton Vale => none
---
workbook: hockey-goals
tables:
  goals:
    names: Goals; scoring_log; Goal Sheet
    rows: goal/goals
    columns:
      id: id | Goal No; goal_id; Seq | goal number
      on: date 2023..2025 | Game Date; game_dt; Date | date | high latest | low first | verbs scored
      sc: link skaters | Scorer ID; scorer_ref; Scored By | scorer
      as1: link skaters | Assist ID; assist_ref; Assisted By | assister; assist
      prd: grade 1..4 | Period; prd; Per | period
      sit: category | Situation; strength; Manpower | situation; strength | values EV=even strength; PP=power play; SH=shorthanded; EN=empty net
      shot: category | Shot Type; shot_cd; Shot | shot type | values Wrist=wristers; Slap=slapshots; Backhand; Tip=deflections
      ft: level 2..90 | Distance (ft); dist_ft; Shot Distance | distance | high longest; furthest | low closest | units feet; ft
      mph: level blanks 30..104 | Speed (mph); shot_mph; Shot Speed | speed | high hardest; fastest | units mph
      gw: flag | Game Winner; is_gwg; GWG | game winner | yes were game winners | no were not game winners
  skaters:
    names: Players; skaters; Rosters
    rows: player/players; skater/skaters
    columns:
      id: id | Player ID; player_id; No | player id
      who: person | Player; player_nm; Name | name
      team: category | Team; team_nm; Club | team | values Huskies; Blizzard; Miners; Voyageurs | by on; for
      pos: category | Position; pos; Pos. | position | values C=centres; W=wingers; D=defencemen=defense
      hand: category | Shoots; handed; Hand | handedness | values L=lefties=left-handed; R=righties=right-handed
      age: level 18..39 | Age; age_yrs; Years | age | high oldest | low youngest
      lb: level 160..245 | Weight; wt_lb; Weight (lb) | weight | high heaviest | low lightest | units lb; pounds
questions: |
  who scored goal 301 and who assisted => sc.who, as1.who where id = 301
  left-handed defencemen on the Miners => from skaters * where hand = 'L' and pos = 'D' and team = 'Miners'
  Who has set up Erik Sand's goals? => distinct as1.who where sc.who = 'Erik Sand'
  how many power play goals do the Huskies have => count where sit = 'PP' and sc.team = 'Huskies'
  how many assists for Luc Fortin => count where as1.who = 'Luc Fortin'
  average slapshot speed => avg(mph) where shot = 'Slap'
  how many different players have scored shorthanded => distinct(sc) where sit = 'SH'
  avg age of Blizzard wingers => from skaters avg(age) where team = 'Blizzard' and pos = 'W'
  goals by team and period => sc.team, prd, count
  distance and speed per shot type => shot, avg(ft), avg(mph)
  weight by position => from skaters pos, avg(lb)
  Top 5 scorers => sc.who, count sort count desc limit 5
  who leads in assists on the power play => as1.who, count where sit = 'PP' sort count desc limit 1
  longest goal that wasn't an empty netter => * where sit != 'EN' sort ft desc limit 1
  youngest Voyageurs player => from skaters who where team = 'Voyageurs' sort age asc limit 1
  scorers ranked by game winners => sc.who, count where gw = yes sort count desc
  goals in the last 10 days => * where on = {last 10 days}
  monthly goals for the Miners => month(on), count where sc.team = 'Miners'
  when did Erik Sand first score => min(on) where sc.who = 'Erik Sand'
  deflections from Oct 2024 to Jan 2025, how many => count where shot = 'Tip' and on between {Oct 2024} and {Jan 2025}
  goals with no speed reading => * where mph blank
  goals by scorers over 35 assisted by someone under 21 => * where sc.age > 35 and as1.age < 21
  count of backhands or tips inside 10 feet => count where shot in ('Backhand', 'Tip') and ft < 10
  skaters heavier than average => from skaters * where lb > avg
  20 goal scorers, at least => sc.who, count having count >= 20
  teams with an average age below 26 => from skaters team, avg(age) having avg(age) < 26
  What share of goals come from the defense? => portion(count if sc.pos = 'D')
  situation split in percent => sit, share(count)
  % lefties per team => from skaters team, portion(count if hand = 'L')
  fastest shot in km/h, multiply by 1.609 => max(mph) * 1.609
  each team's top two scorers => sc.team, sc.who, count sort count desc limit 2 per sc.team
  running goal tally by week for the Huskies => week(on), running(count) where sc.team = 'Huskies'
  histogram of shot distance => ft
  which goalie lets in the most => none
  penalty minutes by team => none
---
workbook: transfer-market
tables:
  deals:
    names: Transfers; transfer_log; Signings
    rows: transfer/transfers; deal/deals; signing/signings
    columns:
      id: id | Deal No; deal_id; Ref | deal number
      who: person | Player; player_nm; Name | player
      old: category | From Club; selling_club; Seller | selling club; seller | values Atletico Sur; Borussia Lind; Calcio Riva; Dynamo Vost; Porto Velho | by from | verbs sold
      new: category | To Club; buying_club; Buyer | buying club; buyer | values Northgate; Olympique Mer; Real Sierra; Sparta Brod; Thames Athletic | by to | verbs bought; signed
      pos: category | Position; pos; Role | position | values GK=goalkeepers=keepers; DEF=defenders; MID=midfielders; FWD=strikers=forwards
      nat: country | Nationality; nat; Nation | nationality | values Brazil=Brazilian; Netherlands=Dutch; Senegal=Senegalese; Japan=Japanese
      age: level 17..36 | Age; age_at_move; Age at Signing | age | high oldest | low youngest
      fee: money 0..95000000 | Fee; fee_eur; Transfer Fee (€) | fee; spend | high most expensive; record | low cheapest | verbs spent; paid; cost
      val: money 200000..90000000 | Market Value; mkt_val; Valuation (€) | market value; valuation | high most valuable
      on: date 2018..2025 | Signed; sign_dt; Transfer Date | signing date | high latest | verbs signed; moved
      till: date 2025..2031 | Contract Ends; contract_end; Expiry | contract end
      agent: company blanks | Agency; agent_nm; Represented By | agency; agent
      loan: flag | Loan; is_loan; Loan Deal | loan | yes were loans | no were permanent
questions: |
  where did Kenji Mori go and for how much => new, fee where who = 'Kenji Mori'
  Dutch keepers => * where nat = 'Netherlands' and pos = 'GK'
  which clubs has Northgate bought from => distinct old where new = 'Northgate'
  How much has Real Sierra spent on strikers? => sum(fee) where new = 'Real Sierra' and pos = 'FWD'
  how many loans went from Calcio Riva to Sparta Brod => count where loan = yes and old = 'Calcio Riva' and new = 'Sparta Brod'
  avg age of Brazilian signings => avg(age) where nat = 'Brazil'
  median fee on permanent deals => median(fee) where loan = no
  how many agencies are involved => distinct(agent)
  spend by buyer and position => new, pos, sum(fee)
  deals and total fees per nationality => nat, count, sum(fee)
  age by selling club => old, avg(age)
  most expensive defender => who where pos = 'DEF' sort fee desc limit 1
  Which club made the most from selling? => old, sum(fee) sort sum(fee) desc limit 1
  3 busiest agents => agent, count sort count desc limit 3
  Thames Athletic signings, newest first => * where new = 'Thames Athletic' sort on desc
  January deals by year => year(on), count where on = {January}
  whose contract ends next year => who where till = {next year}
  total fees June-August 2024 => sum(fee) where on between {June} and {August 2024}
  signed before 2021 and contracted beyond 2027 => * where on < {2021} and till > {2027}
  bargains, where the fee was below market value => * where fee < val
  players aged under 20 who cost more than €20m => * where age < 20 and fee > 20000000
  deals without an agent => * where agent blank
  count of outfield signings, so not goalkeepers => count where pos != 'GK'
  buyers that spent upwards of 300 million => new, sum(fee) having sum(fee) > 300000000
  players who moved more than once => who, count having count > 1
  loan percentage per buying club => new, portion(count if loan = yes)
  what share of spend goes on midfielders => portion(sum(fee) if pos = 'MID')
  biggest overpay, fee minus valuation => * sort fee - val desc limit 1
  avg contract length in days by position => pos, avg(till - on)
  each buyer's record signing => new, who, fee sort fee desc limit 1 per new
  how has the average fee changed from year to year => year(on), change(avg(fee))
  fee vs value, coloured by position => fee, val, pos
  line chart of yearly spend => year(on), sum(fee)
  what are Kenji Mori's wages => none
  how many goals has he scored since the move => none
