workbook: rugby-standings
tables:
  tab:
    names: Standings; league_tables; Season Records
    rows: season record/season records; campaign/campaigns
    columns:
      team: category | Team; club_nm; Side | team; club | values Harlow Bulls; Quay Sharks; Vale Dragons; Northern Oaks; Saints; Exiles
      yr: year 2008..2025 | Season; season_yr; Year | season; year
      div: category | Division; tier; League | division | values Premier=top flight; Championship=second tier; Regional | by in
      w: amount 0..22 | Won; W; Wins | wins; victories | verbs won
      l: amount 0..22 | Lost; L; Losses | losses; defeats | verbs lost
      pf: amount 180..820 | Points For; PF; Scored | points for; points scored | high best attack | verbs scored
      pa: amount 180..820 | Points Against; PA; Conceded | points against; points conceded | low best defence | verbs conceded
      tr: amount 15..110 | Tries; T; Tries Scored | tries
      pos: level 1..12 | Position; final_pos; Finished | position; finish
      crowd: level blanks 400..16000 | Average Crowd; avg_att; Gate | crowd; gate
      coach: person | Coach; head_coach; Director of Rugby | coach | by under | verbs coached
      down: flag | Relegated; is_relegated; Went Down | relegation | yes were relegated; went down | no stayed up
questions: |
  where did the Saints finish in 2019 => pos where team = 'Saints' and yr = 2019
  who has coached Vale Dragons => distinct coach where team = 'Vale Dragons'
  which teams went down in 2022 => team where down = yes and yr = 2022
  how many games have the Exiles won all time => sum(w) where team = 'Exiles'
  How many seasons did Quay Sharks spend in the top flight? => count where team = 'Quay Sharks' and div = 'Premier'
  most tries in a season => max(tr)
  avg gate in the second tier => avg(crowd) where div = 'Championship'
  W and L by club => team, sum(w), sum(l)
  tries per division per season => div, yr, sum(tr)
  mean finishing position by coach => coach, avg(pos)
  who conceded the most in 2024 => team, sum(pa) where yr = 2024 sort sum(pa) desc limit 1
  top 3 coaches by wins => coach, sum(w) sort sum(w) desc limit 3
  2023 Premier table in position order => * where yr = 2023 and div = 'Premier' sort pos asc
  club relegated most often => team, count where down = yes sort count desc limit 1
  last time Harlow Bulls finished 1st => max(yr) where team = 'Harlow Bulls' and pos = 1
  points scored over the past five years by team => team, sum(pf) where yr = {past five years}
  crowds by season => yr, avg(crowd)
  losing seasons for Northern Oaks => * where l > w and team = 'Northern Oaks'
  scored more than they conceded and still got relegated => * where pf > pa and down = yes
  finished 4th or better outside the Regional league before 2015 => * where pos <= 4 and div != 'Regional' and yr < 2015
  sides with over 2500 tries => team, sum(tr) having sum(tr) > 2500
  what percent of campaigns end in relegation, per division => div, portion(count if down = yes)
  team share of tries in 2025 => team, share(sum(tr)) where yr = 2025
  points difference by club => team, sum(pf) - sum(pa)
  win/loss ratio for each coach => coach, sum(w) / sum(l)
  highest scoring side each season => yr, team, sum(pf) sort sum(pf) desc limit 1 per yr
  Saints wins, change season to season => yr, change(sum(w)) where team = 'Saints'
  points for vs points against by division => pf, pa, div
  how many red cards did the Exiles get => none
  who captained the Saints => none
---
workbook: baseball-pitches
tables:
  p:
    names: Pitches; pitch_track; Bullpen Data
    rows: pitch/pitches; throw/throws
    columns:
      id: id | Pitch No; pitch_id; Seq | pitch number
      who: person | Pitcher; pitcher_nm; Arm | pitcher | verbs threw; thrown
      on: date 2024..2025 | Game Date; game_dt; Date | date | verbs thrown
      opp: category | Opponent; opp; Vs | opponent | values Owls; Rivercats; Barons; Pioneers | by against
      inn: grade 1..9 | Inning; inn; Frame | inning
      kind: category | Pitch Type; pitch_cd; Type | pitch type | values FB=fastball=fastballs=heaters; SL=slider=sliders; CU=curveball=curves; CH=changeup=changeups
      mph: level 68.0..101.0 | Velocity; velo; Speed (mph) | velocity; velo; speed | high fastest; hardest | low slowest | more faster than | units mph
      rpm: level 1400..3100 | Spin; spin_rpm; Spin Rate | spin | units rpm
      ev: level blanks 45.0..114.0 | Exit Velocity; exit_velo; EV (mph) | exit velocity; exit velo | high hardest hit
      side: category | Batter Side; stand; Bats | batter side | values L=lefties; R=righties | by to
      res: category | Result; call; Outcome | result | values Ball=balls; Strike=called strikes; Whiff=swing and miss=whiffs; Foul=fouls; Hit=hits; Homer=home runs
      zone: flag | In Zone; in_zone; Zone | zone | yes were in the zone | no missed the zone
questions: |
  what does Diego Ruiz throw => distinct kind where who = 'Diego Ruiz'
  velo n spin on pitch 1502 => mph, rpm where id = 1502
  home runs off sliders => * where res = 'Homer' and kind = 'SL'
  How hard does Diego Ruiz throw his fastball on average? => avg(mph) where who = 'Diego Ruiz' and kind = 'FB'
  whiffs against the Barons => count where res = 'Whiff' and opp = 'Barons'
  max spin on a curveball => max(rpm) where kind = 'CU'
  how many pitchers have hit 100 mph or more => distinct(who) where mph >= 100
  speed and spin by pitch type => kind, avg(mph), avg(rpm)
  does heater velo drop by inning => inn, avg(mph) where kind = 'FB'
  results vs lefties and righties => res, side, count
  who's given up the most homers => who, count where res = 'Homer' sort count desc limit 1
  10 hardest hit => * sort ev desc limit 10
  pitch type with lowest avg exit velo => kind, avg(ev) sort avg(ev) asc limit 1
  pitch counts per pitcher yesterday => who, count where on = {yesterday}
  slider spin by month => month(on), avg(rpm) where kind = 'SL'
  hits allowed from 6/1/2025 to 6/30/2025 => count where res = 'Hit' and on between {6/1/2025} and {6/30/2025}
  blown calls, in the zone but called a ball => * where zone = yes and res = 'Ball'
  came off the bat faster than it was thrown => * where ev > mph
  non-fastballs over 90 in innings 7-9 => * where kind != 'FB' and mph > 90 and inn between 7 and 9
  who threw more than 100 pitches last week => who, count where on = {last week} having count > 100
  whiff rate per pitch type => kind, portion(count if res = 'Whiff')
  Diego Ruiz pitch mix => kind, share(count) where who = 'Diego Ruiz'
  zone % by pitcher to lefties => who, portion(count if zone = yes) where side = 'L'
  avg spin per mph by pitcher => who, avg(rpm / mph)
  each pitcher's fastest pitch => * sort mph desc limit 1 per who
  velo vs spin colored by type => mph, rpm, kind
  who was catching => none
  what's Diego Ruiz's ERA => none
---
workbook: athletics-field-events
tables:
  marks:
    names: Results; field_marks; Throws and Jumps
    rows: result/results; mark/marks; performance/performances
    columns:
      id: id | Result No; res_id; Line | result number
      ath: link people | Athlete ID; ath_ref; Bib | athlete
      ev: category | Event; event_cd; Discipline | event | values LJ=long jump; TJ=triple jump; SP=shot put; DT=discus; JT=javelin
      m: level 4.50..84.00 | Distance (m); mark_m; Best Mark | distance; mark | high furthest; longest; best | low shortest | verbs threw; jumped | units m; metres
      wind: level blanks -3.5..4.5 | Wind; wind_ms; Wind (m/s) | wind
      fouls: amount 0..5 | Fouls; n_foul; No Marks | fouls
      place: grade 1..12 | Place; pos; Rank | place
      town: city | Venue; meet_city; Host City | venue; city | by in
      on: date 2020..2025 | Date; meet_dt; Competition Date | date | high latest
      pb: flag | Personal Best; is_pb; PB | personal best | yes were personal bests; were PBs | no were not personal bests
  people:
    names: Athletes; athlete_list; Entrants
    rows: athlete/athletes; competitor/competitors
    columns:
      id: id | Athlete ID; ath_id; No | athlete number
      who: person | Name; ath_name; Athlete | name
      nat: country | Country; noc; Nation | country | values Cuba=Cuban; Germany=German; Jamaica=Jamaican; Czechia=Czech
      sex: category | Sex; gender; M/W | sex | values W=women=women's; M=men=men's
      dob: date 1988..2006 | Born; dob; Birth Date | birth date | high youngest | low oldest | verbs born
      cm: level 160..204 | Height; ht_cm; Height (cm) | height | high tallest | low shortest | units cm
questions: |
  what events does Yara Diaz do => distinct ev where ath.who = 'Yara Diaz'
  Cuban women => from people * where nat = 'Cuba' and sex = 'W'
  who took 1st place in the discus in Oslo => ath.who where place = 1 and ev = 'DT' and town = 'Oslo'
  best women's javelin distance => max(m) where ath.sex = 'W' and ev = 'JT'
  How many PBs have Germans set? => count where pb = yes and ath.nat = 'Germany'
  avg height of the men => from people avg(cm) where sex = 'M'
  how many countries have competed in triple jump => distinct(ath.nat) where ev = 'TJ'
  best and mean mark by event and sex => ev, ath.sex, max(m), avg(m)
  fouls by discipline => ev, sum(fouls)
  squad sizes per nation => from people nat, count
  who has the longest long jump => ath.who where ev = 'LJ' sort m desc limit 1
  nations ranked by top 3 places => ath.nat, count where place <= 3 sort count desc
  youngest Jamaican => from people who where nat = 'Jamaica' sort dob desc limit 1
  top ten shot put marks of 2024 => * where ev = 'SP' and on = {2024} sort m desc limit 10
  Yara Diaz's best per year => year(on), max(m) where ath.who = 'Yara Diaz'
  which month of the year gives most PBs => monthOfYear(on), count where pb = yes sort count desc limit 1
  results by athletes born after 2003 => * where ath.dob > {2003}
  wind assisted (over 2.0) long or triple jumps => * where wind > 2 and ev in ('LJ', 'TJ')
  into a headwind, wind below 0, and still a PB => * where wind < 0 and pb = yes
  taller than average competitors => from people * where cm > avg
  athletes with 20+ fouls => ath.who, sum(fouls) having sum(fouls) >= 20
  PB rate by venue => town, portion(count if pb = yes)
  longest discus in feet, at 3.281 per metre => max(m) * 3.281 where ev = 'DT'
  record holder for each event => ev, ath.who, m sort m desc limit 1 per ev
  wind against distance for long jump => wind, m where ev = 'LJ'
  who coaches Yara Diaz => none
  pole vault results => * where ev = missing 'pole vault'
---
workbook: sailing-regatta
tables:
  r:
    names: Race Results; club_racing; Handicap Series
    rows: result/results; finish/finishes
    columns:
      on: date 2023..2025 | Race Date; race_dt; Sailed | date | high latest | verbs sailed; raced
      boat: category | Boat; boat_nm; Yacht | boat | values Kittiwake; Blue Moon; Mischief; Second Wind; Jolly Roger; Halcyon
      helm: person | Helm; helm_nm; Skipper | helm; skipper
      cls: category | Class; fleet; Boat Class | class; fleet | values Dinghy=dinghies; Keelboat=keelboats; Catamaran=cats
      ser: category | Series; series_nm; Trophy | series | values Frostbite; Spring Cup; Evening League; Regatta Week | by in
      el: level blanks 28.0..140.0 | Elapsed (min); elapsed_min; Elapsed Time | elapsed time | high slowest | low fastest | units minutes
      cor: level blanks 26.0..130.0 | Corrected (min); corr_min; Corrected Time | corrected time
      pos: grade 1..15 | Place; pos; Rank | place; position
      nm: amount 2.0..12.0 | Course (nm); course_nm; Distance | distance; miles | units miles; nm
      kt: level 2..32 | Wind (kn); wind_kt; Wind Speed | wind | high windiest | low calmest | units knots
      caps: amount 0..4 | Capsizes; n_capsize; Swims | capsizes | verbs capsized
      code: category blanks | Penalty; score_code; Code | penalty | values DNF=did not finish; OCS=over the line early; DSQ=disqualified
questions: |
  who helms Mischief => distinct helm where boat = 'Mischief'
  Halcyon's places in the Frostbite, with dates => on, pos where boat = 'Halcyon' and ser = 'Frostbite'
  anyone over the line early last Sunday? => * where code = 'OCS' and on = {last Sunday}
  how many miles has Blue Moon raced => sum(nm) where boat = 'Blue Moon'
  how many times have dinghies capsized => sum(caps) where cls = 'Dinghy'
  strongest wind we've raced in => max(kt)
  number of skippers in Regatta Week => distinct(helm) where ser = 'Regatta Week'
  avg elapsed and corrected by fleet => cls, avg(el), avg(cor)
  mean place per boat per series => boat, ser, avg(pos)
  penalties by type => code, count where code not blank
  Who gets wet the most? Count capsizes by helm, top one. => helm, sum(caps) sort sum(caps) desc limit 1
  boats by number of 1st places => boat, count where pos = 1 sort count desc
  3 fastest cat finishes => * where cls = 'Catamaran' sort el asc limit 3
  boats out per month => month(on), distinct(boat)
  wind by month of the year => monthOfYear(on), avg(kt)
  DNFs between Nov 2024 and Feb 2025 => count where code = 'DNF' and on between {Nov 2024} and {Feb 2025}
  corrected time longer than elapsed => * where cor > el
  over 20 knots, no capsizes, no penalty => * where kt > 20 and caps = 0 and code blank
  how many results outside the Evening League => count where ser != 'Evening League'
  helms with at least 10 races this year => helm, count where on = {this year} having count >= 10
  how often does each boat make the top 3, in % => boat, portion(count if pos <= 3)
  minutes per mile by class => cls, avg(el / nm)
  best boat in each series by average place => ser, boat, avg(pos) sort avg(pos) asc limit 1 per ser
  Kittiwake's cumulative miles by month => month(on), running(sum(nm)) where boat = 'Kittiwake'
  wind vs elapsed time by fleet => kt, el, cls
  who was race officer => none
  what was the tide doing => none
---
workbook: squad-injuries
tables:
  inj:
    names: Injuries; injury_log; Medical Room
    rows: injury/injuries; case/cases
    columns:
      id: id | Case No; inj_id; Ref | case number
      who: person | Player; player_nm; Athlete | player | verbs hurt
      sq: category | Squad; team; Age Group | squad | values First Team=seniors; Reserves; Academy=youth; Women
      part: category | Body Part; site; Area | body part | values Hamstring=hamstrings; Knee=knees; Ankle=ankles; Head=concussions; Shoulder; Groin
      side: category blanks | Side; laterality; L/R | side | values L=left; R=right
      ctx: category | Occurred In; setting; Activity | setting | values Match=games; Training=practice; Gym | by in; during
      surf: category | Surface; pitch_type; Pitch | surface | values Grass; Artificial=astroturf=3G | by on
      on: date 2021..2025 | Injured; inj_dt; Date of Injury | injury date | high latest | verbs injured; happened
      back: date blanks 2021..2025 | Returned; rtp_dt; Back in Training | return date | verbs returned; came back
      est: level 3..200 | Expected Days; est_days; Prognosis (days) | expected days; prognosis
      out: amount 1..260 | Days Out; days_lost; Time Lost | days out; days lost | high worst; longest | low mildest | units days
      miss: amount 0..30 | Matches Missed; games_missed; Missed | matches missed | verbs missed
      re: flag | Recurrence; is_repeat; Re-injury | recurrence | yes were recurrences | no were new injuries
      op: flag | Surgery; had_op; Operated | surgery | yes needed surgery | no needed no surgery
questions: |
  who's still out => who where back blank
  what has Jamie Cole injured => distinct part where who = 'Jamie Cole'
  left knees that needed surgery => * where side = 'L' and part = 'Knee' and op = yes
  How long does a hamstring keep someone out on average? => avg(out) where part = 'Hamstring'
  how many games have the seniors missed => sum(miss) where sq = 'First Team'
  concussions in practice, count => count where part = 'Head' and ctx = 'Training'
  how many youth players have been hurt => distinct(who) where sq = 'Academy'
  days lost by body part => part, sum(out)
  grass v astroturf injuries by area => surf, part, count
  expected vs actual days, averaged per squad => sq, avg(est), avg(out)
  most injury prone player => who, count sort count desc limit 1
  the five worst injuries since 2023 => * where on >= {2023} sort out desc limit 5
  which body part recurs most => part, count where re = yes sort count desc limit 1
  who came back last week => who where back = {last week}
  injuries by calendar month => monthOfYear(on), count
  days lost in the first quarter of 2025 => sum(out) where on = {first quarter of 2025}
  cases that overran the prognosis => * where out > est
  ankle or groin, not in games, out more than 28 days => * where part in ('Ankle', 'Groin') and ctx != 'Match' and out > 28
  players who've lost 300+ days => who, sum(out) having sum(out) >= 300
  what share happen in matches => portion(count if ctx = 'Match')
  surgery rate per body part => part, portion(count if op = yes)
  average overrun, days out minus expected => avg(out - est)
  commonest injury in each squad => sq, part, count sort count desc limit 1 per sq
  yearly change in days lost => year(on), change(sum(out))
  histogram of days out => out
  which physio treated Jamie Cole => none
  what did the injuries cost in wages => none
---
workbook: cycling-stage-race
tables:
  res:
    names: Stage Results; stage_res; Classification
    rows: result/results; ride/rides
    columns:
      id: id | Result ID; res_id; Line | result number
      rider: link riders | Rider No; rider_ref; Dossard | rider
      stage: link stages | Stage ID; stage_ref; Stage No | stage
      pos: level 1..150 | Position; pos; Place | position; place
      gap: amount 0..2400 | Gap (s); gap_sec; Time Lost | gap; time lost | units seconds
      spr: amount 0..50 | Sprint Points; green_pts; Points | sprint points
      kom: amount 0..30 | Mountain Points; kom_pts; KOM | mountain points; climbing points
      w: level blanks 180..420 | Power (W); avg_watts; Watts | power; watts | units watts; W
      brk: flag | Breakaway; in_break; In the Break | breakaway | yes were in the break | no stayed in the bunch
  riders:
    names: Riders; start_list; Peloton
    rows: rider/riders; cyclist/cyclists
    columns:
      id: id | Rider No; rider_id; Bib | rider number
      who: person | Rider; rider_nm; Name | name
      team: category | Team; team_nm; Squad | team | values Velo Nord; Alpina; Costa Azul; Flanders Dairy
      nat: country | Country; nat; Nationality | nationality | values Belgium=Belgian=Belgians; Colombia=Colombian; Slovenia=Slovenian
      kg: level 54..86 | Weight; wt_kg; Kg | weight | high heaviest | low lightest | units kg
      age: level 20..39 | Age; age; Years | age | high oldest | low youngest
  stages:
    names: Stages; route; Parcours
    rows: stage/stages
    columns:
      id: id | Stage ID; stage_id; No | stage id
      on: date 2024..2025 | Date; stage_dt; Day | date | verbs held
      fin: city | Finish Town; finish; Arrival | finish town
      kind: category | Profile; stage_type; Terrain | profile | values Flat; Hilly; Mountain=mountains; ITT=time trial
      km: amount 18..240 | Distance (km); dist_km; Length | distance; length | high longest | low shortest | units km
      up: amount 100..5200 | Climbing (m); elev_gain; Ascent | climbing; ascent | high hardest
questions: |
  who placed 1st in the mountains => distinct rider.who where pos = 1 and stage.kind = 'Mountain'
  Belgians riding for Alpina => from riders * where nat = 'Belgium' and team = 'Alpina'
  where do the time trial stages finish => from stages fin where kind = 'ITT'
  how long is the whole race => from stages sum(km)
  how many sprint points has Wout Claes got => sum(spr) where rider.who = 'Wout Claes'
  avg watts in the break on hilly days => avg(w) where brk = yes and stage.kind = 'Hilly'
  how many riders have been in a breakaway => distinct(rider) where brk = yes
  sprint and mountain points by team => rider.team, sum(spr), sum(kom)
  power by profile and nationality => stage.kind, rider.nat, avg(w)
  mean age and weight per squad => from riders team, avg(age), avg(kg)
  king of the mountains => rider.who, sum(kom) sort sum(kom) desc limit 1
  GC top 10, least total time lost => rider.who, sum(gap) sort sum(gap) asc limit 10
  stage with the most climbing => from stages * sort up desc limit 1
  lightest Colombian => from riders who where nat = 'Colombia' sort kg asc limit 1
  results for 14 July 2025 in order of position => * where stage.on = {14 July 2025} sort pos asc
  km raced per week => from stages week(on), sum(km)
  finishes in position 10 or better by riders under 23 => * where pos <= 10 and rider.age < 23
  flat stages over 200 km => from stages * where kind = 'Flat' and km > 200
  teams that withhold power data => distinct rider.team where w blank
  more mountain points than sprint points => * where kom > spr
  who's been in 3 or more breaks => rider.who, count where brk = yes having count >= 3
  share of sprint points by nation => rider.nat, share(sum(spr))
  what % of the distance is mountain => from stages portion(sum(km) if kind = 'Mountain')
  climbing per km by profile => from stages kind, sum(up) / sum(km)
  each team's best sprinter on points => rider.team, rider.who, sum(spr) sort sum(spr) desc limit 1 per rider.team
  distance vs ascent for the stages => from stages km, up
  who crashed out => none
  what bikes does Alpina ride => none
