workbook: city-half-marathon
tables:
  runners:
    names: Finishers; race_results; Half Marathon
    rows: runner/runners; finisher/finishers; entrant/entrants
    columns:
      bib: id | Bib; bib_no; Race No | bib; race number
      first: firstname | First Name; fname; Forename | first name
      last: lastname | Last Name; lname; Surname | surname; last name
      sex: category | Gender; sex; M/W | gender | values W=women=female=ladies; M=men=male
      age: level 17..78 | Age; age_race_day; Age on Day | age | high oldest | low youngest | more older than | less younger than
      club: category blanks | Club; club_nm; Running Club | club | values Harriers; Road Runners; Striders; Tri Team; Fell Club | by from
      town: city | Hometown; city; Town | hometown; town | by from
      mins: level 64.0..200.0 | Finish Time (min); chip_min; Chip Time | time; finish time | high slowest | low fastest; quickest | more slower than | less faster than | units minutes; mins
      goal: level 65..200 | Predicted Time; pred_min; Target (min) | predicted time; target
      wave: grade 1..5 | Wave; start_wave; Pen | wave; start pen
      reg: date 2024..2025 | Entry Date; reg_dt; Registered | entry date | high last | low first | verbs entered; registered
      gift: money 0..3000 | Raised; charity_amt; Sponsorship (£) | sponsorship; money raised | verbs raised
      new: flag | First Timer; is_debut; First Half? | first timer | yes are first timers | no have run before
questions: |
  what time did bib 1432 run => mins where bib = 1432
  everyone with the surname Walsh => * where last = 'Walsh'
  first and last names of Striders women => first, last where club = 'Striders' and sex = 'W'
  how many ladies finished => count where sex = 'W'
  What was the winning time? => min(mins)
  median time for men older than 50 => median(mins) where sex = 'M' and age > 50
  how much did first timers raise => sum(gift) where new = yes
  runners came from how many towns => distinct(town)
  finish time by wave and gender => wave, sex, avg(mins)
  per club, number of runners and best time => club, count, min(mins)
  sponsorship by hometown => town, sum(gift)
  three fastest women => * where sex = 'W' sort mins asc limit 3
  Which club is quickest on average? => club, avg(mins) sort avg(mins) asc limit 1
  oldest finisher => * sort age desc limit 1
  Harriers results in finishing order => * where club = 'Harriers' sort mins asc
  top 5 fundraisers, surname and amount => last, gift sort gift desc limit 5
  entries per week => week(reg), count
  who registered on 1 Jan 2025 => * where reg = {1 Jan 2025}
  average time of people who entered after February 2025 => avg(mins) where reg > {February 2025}
  how many beat their predicted time => count where mins < goal
  unaffiliated runners (no club) under 90 minutes => * where club blank and mins < 90
  aged 40-49 and faster than average => * where age between 40 and 49 and mins < avg
  surnames starting with Van => * where last starts 'Van'
  towns with 10+ entrants => town, count having count >= 10
  clubs that raised less than £5000 => club, sum(gift) having sum(gift) < 5000
  what percent broke 120 minutes => portion(count if mins < 120)
  female share of each wave => wave, portion(count if sex = 'W')
  average pace in minutes per km over 21.1 km => avg(mins / 21.1)
  how far off target were first timers on average => avg(mins - goal) where new = yes
  first 3 home for each club => * sort mins asc limit 3 per club
  cumulative entries by month => month(reg), running(count)
  finish time histogram => mins
  age against time by gender => age, mins, sex
  what was the 10k split for bib 1432 => none
  which shoes were most popular => none
---
workbook: karting-championship
tables:
  res:
    names: Results; race_entries; Classification
    rows: result/results; entry/entries; start/starts
    columns:
      id: id | Entry No; res_id; Line | entry number
      drv: link drivers | Driver ID; drv_ref; Licence | driver
      race: link races | Race ID; race_ref; Round | race
      grid: level 1..24 | Grid; grid_pos; Start Position | grid position; starting position
      fin: level blanks 1..24 | Finish; fin_pos; Final Position | finishing position; place
      pts: amount 0..25 | Points; pts; Champ Points | points | verbs scored
      lap: level 38.00..72.00 | Best Lap; best_lap_s; Fastest Lap (s) | lap time; best lap | high slowest | low fastest; quickest | units seconds
      st: category | Status; status_cd; Outcome | status | values Finished; Crash=crashed=accidents; Engine=engine failure; DSQ=disqualified
      pen: amount 0..30 | Penalty (s); pen_sec; Time Penalty | penalties; penalty seconds
  drivers:
    names: Drivers; entry_list; Competitors
    rows: driver/drivers; racer/racers
    columns:
      id: id | Driver ID; drv_id; Kart No | driver number
      who: person | Driver; drv_name; Name | name; driver
      team: category | Team; team_nm; Entrant | team | values Apex; Redline; Velocity; Privateer=privateers | by for
      nat: country | Nationality; nat; Country | nationality | values Italy=Italian; Finland=Finnish=Finns; Germany=German
      dob: date 2004..2012 | Born; dob; Date of Birth | birth date | high youngest | low oldest | verbs born
      rook: flag | Rookie; is_rookie; First Season | rookie | yes are rookies | no are veterans
  races:
    names: Races; calendar; Rounds
    rows: race/races; round/rounds
    columns:
      id: id | Race ID; race_id; Round No | race number
      trk: category | Circuit; track_nm; Venue | circuit; track | values Valdera; Pine Hill; Lakeshore; Autodromo Sud; Kirkby | by at
      on: date 2022..2025 | Race Date; race_dt; Date | date | high latest | verbs held
      laps: amount 12..35 | Laps; n_laps; Race Laps | laps | high longest | low shortest
      wet: flag | Wet; is_wet; Rain | rain | yes were wet | no were dry
questions: |
  which team is Aino Koski with => from drivers team where who = 'Aino Koski'
  who's been disqualified => distinct drv.who where st = 'DSQ'
  dates of the races at Kirkby => from races on where trk = 'Kirkby'
  how many points has Redline scored => sum(pts) where drv.team = 'Redline'
  Lap record at Valdera? => min(lap) where race.trk = 'Valdera'
  how many crashes in the wet => count where st = 'Crash' and race.wet = yes
  how many Finns are competing => from drivers count where nat = 'Finland'
  number of drivers who've finished in position 1 => distinct(drv) where fin = 1
  points by team and year => drv.team, year(race.on), sum(pts)
  avg grid and avg finish for each driver => drv.who, avg(grid), avg(fin)
  races per track => from races trk, count
  championship standings for 2024 => drv.who, sum(pts) where race.on = {2024} sort sum(pts) desc
  best rookie on points => drv.who, sum(pts) where drv.rook = yes sort sum(pts) desc limit 1
  Which circuit sees most engine failures? => race.trk, count where st = 'Engine' sort count desc limit 1
  youngest Italian => from drivers who where nat = 'Italy' sort dob desc limit 1
  5 quickest laps at Pine Hill, with driver => drv.who, lap where race.trk = 'Pine Hill' sort lap asc limit 5
  rounds next month => from races * where on = {next month}
  penalty seconds handed out last year => sum(pen) where race.on = {last year}
  Apex points month by month => month(race.on), sum(pts) where drv.team = 'Apex'
  drivers born 2010 or later => from drivers * where dob >= {2010}
  results where the finish position is lower than the grid number => * where fin < grid
  entries with no finishing position => * where fin blank
  points for everyone except privateers at Lakeshore => sum(pts) where drv.team != 'Privateer' and race.trk = 'Lakeshore'
  dry races of 20 to 30 laps => from races * where wet = no and laps between 20 and 30
  who has crashed at least 3 times => drv.who, count where st = 'Crash' having count >= 3
  nations with over 500 points => drv.nat, sum(pts) having sum(pts) > 500
  finish rate by team => drv.team, portion(count if st = 'Finished')
  what % of races were wet => from races portion(count if wet = yes)
  average places gained (grid minus finish) per driver => drv.who, avg(grid - fin)
  top points scorer in each team => drv.team, drv.who, sum(pts) sort sum(pts) desc limit 1 per drv.team
  grid vs finish scatter => grid, fin
  pie of points by nationality => drv.nat, sum(pts)
  what tyres did Apex use => none
  top speed at Valdera => none
---
workbook: swim-club-times
tables:
  swims:
    names: Swims; gala_times; Meet Results
    rows: swim/swims; result/results; race/races
    columns:
      id: id | Result ID; res_no; Entry | result number
      who: person | Swimmer; swimmer_nm; Athlete | swimmer | verbs swam
      sex: category | Sex; gender; Boys/Girls | sex | values G=girls; B=boys
      age: grade 9..18 | Age; age_grp; Age Group | age | high oldest | low youngest | units year olds
      stroke: category | Stroke; stroke_cd; Style | stroke | values Free=freestyle=front crawl; Back=backstroke; Breast=breaststroke; Fly=butterfly; IM=medley
      dist: grade 50..400 | Distance; dist_m; Metres | distance | units m; metres
      secs: level 24.00..380.00 | Time (s); time_sec; Final Time | time | high slowest | low fastest; quickest; best | less faster than; under | units seconds
      seed: level blanks 24.00..380.00 | Entry Time; seed_sec; Seed | seed time; entry time
      meet: category | Meet; gala_nm; Competition | meet; gala | values County Champs=counties; Spring Open; Club Gala; Regionals | by at
      on: date 2022..2025 | Date; swim_dt; Meet Date | date | high latest
      medal: category blanks | Medal; award; Placing | medal | values Gold=golds; Silver=silvers; Bronze=bronzes
      dq: flag | DQ; disqualified; is_dq | disqualification | yes were disqualified | no were legal
questions: |
  Mia Lund's butterfly times => secs where who = 'Mia Lund' and stroke = 'Fly'
  who got gold at regionals => distinct who where medal = 'Gold' and meet = 'Regionals'
  all DQs from the Spring Open => * where dq = yes and meet = 'Spring Open'
  best time for girls 100m backstroke => min(secs) where sex = 'G' and dist = 100 and stroke = 'Back'
  how many medals have we won => count where medal not blank
  How many boys swam at counties? => distinct(who) where sex = 'B' and meet = 'County Champs'
  average 50 free for 12 year olds => avg(secs) where dist = 50 and stroke = 'Free' and age = 12
  total metres raced by Noah Park => sum(dist) where who = 'Noah Park'
  fastest time per stroke and distance => stroke, dist, min(secs)
  medals by gala and colour => meet, medal, count
  swims and swimmers for each age => age, count, distinct(who)
  Who has the most golds? => who, count where medal = 'Gold' sort count desc limit 1
  8 quickest legal 200 medley swims => * where dq = no and dist = 200 and stroke = 'IM' sort secs asc limit 8
  which stroke gets disqualified most => stroke, count where dq = yes sort count desc limit 1
  Noah Park's results from latest to earliest => * where who = 'Noah Park' sort on desc
  silvers this year => count where medal = 'Silver' and on = {this year}
  Mia Lund's best 100 free each quarter => quarter(on), min(secs) where who = 'Mia Lund' and dist = 100 and stroke = 'Free'
  who raced on March 9th 2024 => distinct who where on = {March 9th 2024}
  date of the last club gala => max(on) where meet = 'Club Gala'
  swims faster than the entry time => * where secs < seed
  no seed time but won a medal => * where seed blank and medal not blank
  breaststroke or fly for ages 10 to 12 => * where stroke in ('Breast', 'Fly') and age between 10 and 12
  swimmers with more than 2 DQs => who, count where dq = yes having count > 2
  who has raced at least 4 different strokes => who, distinct(stroke) having distinct(stroke) >= 4
  DQ rate by age => age, portion(count if dq = yes)
  what proportion of swims beat the seed time => portion(count if secs < seed)
  mean improvement, seed minus time, per meet => meet, avg(seed - secs)
  club record holder in each stroke over 50m => stroke, who, secs where dist = 50 sort secs asc limit 1 per stroke
  change in golds per year => year(on), change(count) where medal = 'Gold'
  bar chart swims per stroke split by sex => stroke, sex, count
  plot entry time against final time => seed, secs
  which lane was Mia Lund in => none
  who coaches the boys => none
---
workbook: horse-racing-form
tables:
  runs:
    names: Runs; form_book; Race Record
    rows: run/runs; start/starts; ride/rides
    columns:
      id: id | Run No; run_id; Form Ref | run number
      horse: category | Horse; horse_nm; Runner | horse | values Silver Birch; Night Ferry; Copper Kettle; Bold Venture; Miss Marple; Tin Soldier; Sea Holly
      jock: person | Jockey; jockey_nm; Rider | jockey; rider | by ridden by | verbs rode
      trn: lastname | Trainer; trainer_nm; Yard | trainer; yard | values Keane; Duval; Ashworth | by trained by
      crs: category | Course; track; Racecourse | course; track | values Downside; Kelmouth; Fairlawn; Abbey Park | by at
      on: date 2021..2025 | Race Date; race_dt; Date | date | high latest | verbs ran; raced
      going: category | Going; ground; Track Condition | going; ground | values Firm; Good; Soft; Heavy=muddy | by on
      fur: level 5..24 | Furlongs; dist_f; Distance (f) | distance; trip | high longest | low shortest | units furlongs
      odds: level 1.2..101.0 | Odds; sp_dec; Starting Price | odds; starting price | high longest priced | low shortest priced
      pos: grade 1..16 | Position; fin_pos; Placed | position; finish
      won: flag | Won; is_win; Winner | win | yes won; were winners | no lost; were beaten
      prize: money 0..80000 | Prize Money; prize_gbp; Winnings (£) | prize money; winnings; earnings | verbs earned
      fav: flag | Favourite; was_fav; Fav | favourite | yes were favourites | no were outsiders
questions: |
  who trains Night Ferry => distinct trn where horse = 'Night Ferry'
  Sea Holly - date, course and position => on, crs, pos where horse = 'Sea Holly'
  winners on heavy ground => * where won = yes and going = 'Heavy'
  How much has Copper Kettle earned? => sum(prize) where horse = 'Copper Kettle'
  how many times has Pat Doyle won at Kelmouth => count where jock = 'Pat Doyle' and won = yes and crs = 'Kelmouth'
  how many horses does Duval have => distinct(horse) where trn = 'Duval'
  median odds of winners => median(odds) where won = yes
  furthest trip Tin Soldier has run => max(fur) where horse = 'Tin Soldier'
  winnings by yard and course => trn, crs, sum(prize)
  rides and average finish per jockey => jock, count, avg(pos)
  odds by going => going, avg(odds)
  longest priced winner => * where won = yes sort odds desc limit 1
  Which rider has the most wins this year? => jock, count where won = yes and on = {this year} sort count desc limit 1
  3 lowest earning horses => horse, sum(prize) sort sum(prize) asc limit 3
  Bold Venture's last six runs => * where horse = 'Bold Venture' sort on desc limit 6
  when did Silver Birch last win => max(on) where horse = 'Silver Birch' and won = yes
  prize money per quarter for Keane => quarter(on), sum(prize) where trn = 'Keane'
  what ran last Saturday => distinct horse where on = {last Saturday}
  starts in 2022-2023 => count where on between {2022} and {2023}
  beaten favourites => * where won = no and fav = yes
  finished in the first 3 at odds over 20 => * where pos <= 3 and odds > 20
  runs on anything but firm or good => * where going not in ('Firm', 'Good')
  how many were over a longer than average distance => count where fur > avg
  horses that have won £100k+ => horse, sum(prize) having sum(prize) >= 100000
  jockeys with no more than 5 rides => jock, count having count <= 5
  strike rate by trainer => trn, portion(count if won = yes)
  How often do favourites win, in %? => portion(count if won = yes) where fav = yes
  course share of winnings => crs, share(sum(prize))
  each jockey's 10% cut of prize money => jock, sum(prize) * 0.1
  average distance in miles at 8 furlongs a mile => avg(fur / 8)
  leading jockey by earnings at each track => crs, jock, sum(prize) sort sum(prize) desc limit 1 per crs
  Miss Marple's career earnings, running total by month => month(on), running(sum(prize)) where horse = 'Miss Marple'
  graph wins per year by trainer => year(on), trn, count where won = yes
  who owns Night Ferry => none
  give me a tip for tomorrow => none
---
workbook: golf-society
tables:
  rounds:
    names: Rounds; scorecards; Society Scores
    rows: round/rounds; card/cards
    columns:
      id: id | Card No; round_id; Ref | card number
      who: person | Golfer; player_nm; Member | golfer; player; member | verbs played; shot
      crs: category | Course; course_nm; Venue | course | values The Dunes; Heathland; Royal Oak; Cliff Top; Willow Springs | by at
      on: date 2022..2025 | Played; play_dt; Date | date | high latest | verbs played
      tee: category | Tees; tee_colour; Tee Box | tees | values White=back tees; Yellow; Red=forward tees | by off
      gross: level 68..115 | Gross Score; gross; Strokes | score; gross; strokes | high worst | low best
      hcp: level 0..36 | Handicap; hcp; HCP Index | handicap
      out: level 33..58 | Front Nine; out_score; Out | front nine
      back: level 33..58 | Back Nine; in_score; In | back nine
      putts: level 24..44 | Putts; n_putts; Total Putts | putts
      bird: amount 0..6 | Birdies; n_birdie; Birds | birdies
      lost: amount 0..7 | Lost Balls; balls_lost; Lost | lost balls | verbs lost
      cart: flag | Buggy; used_cart; Cart | buggy; cart | yes used a buggy; rode a cart | no were walked
questions: |
  what did Colin Reid shoot at The Dunes => gross where who = 'Colin Reid' and crs = 'The Dunes'
  courses Anita Rao has played => distinct crs where who = 'Anita Rao'
  front and back nine on card 230 => out, back where id = 230
  course record at Heathland => min(gross) where crs = 'Heathland'
  how many balls have we lost at Cliff Top => sum(lost) where crs = 'Cliff Top'
  Average putts off the back tees? => avg(putts) where tee = 'White'
  how many rounds were walked => count where cart = no
  how many members played in 2024 => distinct(who) where on = {2024}
  score by course and tees => crs, tee, avg(gross)
  everyone's rounds, best score and birdies => who, count, min(gross), sum(bird)
  putts with a buggy vs without => cart, avg(putts)
  toughest course by average strokes => crs, avg(gross) sort avg(gross) desc limit 1
  best 5 rounds ever => * sort gross asc limit 5
  who's made the most birdies at Royal Oak => who, sum(bird) where crs = 'Royal Oak' sort sum(bird) desc limit 1
  golfers by mean handicap, lowest first => who, avg(hcp) sort avg(hcp) asc
  Colin Reid's handicap over time => month(on), avg(hcp) where who = 'Colin Reid'
  cards handed in this week => * where on = {this week}
  which day of the week do we play most => weekday(on), count sort count desc limit 1
  birdies between April and June 2025 => sum(bird) where on between {April} and {June 2025}
  rounds where the back nine was lower than the front => * where back < out
  who has broken 80 => distinct who where gross < 80
  no lost balls (0) and fewer putts than average => * where lost = 0 and putts < avg
  handicap 10-18 rounds not at Willow Springs => * where hcp between 10 and 18 and crs != 'Willow Springs'
  members averaging over 100 => who, avg(gross) having avg(gross) > 100
  courses played at least twenty times => crs, count having count >= 20
  percent of rounds with a birdie, by player => who, portion(count if bird > 0)
  buggy usage rate at each course => crs, portion(count if cart = yes)
  average net score (gross less handicap) per golfer => who, avg(gross - hcp)
  gap between each player's worst and best => who, max(gross) - min(gross)
  lowest round on each course => * sort gross asc limit 1 per crs
  handicap versus score, scatter => hcp, gross
  spread of scores as a histogram => gross
  longest drive => none
  green fee at Royal Oak => none
  rounds at Pebble Point => * where crs = missing 'Pebble Point'
