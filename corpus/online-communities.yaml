workbook: speedrun-board
tables:
  r:
    names: Runs; leaderboard; Submitted Runs
    rows: run/runs; submission/submissions
    columns:
      id: id | Run ID; run_no; Entry | run number
      who: category | Runner; username; Player | runner; player | values Glitchy; Moonhop; PixelPam; Tasker; Wren; Zoomer
      game: category | Game; game_nm; Title | game | values Castle Dash; Robo Frog; Star Tunnel; Lava Land
      cat: category | Category; run_cat; Ruleset | category | values Any Percent; Glitchless=no glitches; All Bosses; Blindfolded
      plat: category | Platform; system; Played On | platform | values PC; Console; Emulator=emu; Handheld | by on
      nat: country blanks | Country; ctry; Flag | country | by from
      secs: level 280..7200 | Time (s); run_sec; Final Time | time | high slowest | low fastest; quickest | less faster than; sub | units seconds
      dead: amount 0..25 | Deaths; n_deaths; Lives Lost | deaths | verbs died
      views: amount 5..400000 | Video Views; vod_views; Views | views | high most watched
      on: date 2018..2025 | Submitted; submit_dt; Date | date | high latest | verbs submitted; set
      ver: date blanks 2018..2025 | Verified; verify_dt; Checked On | verification date | verbs verified
      st: category | Status; state; Mod Decision | status | values Accepted=approved; Rejected=thrown out; Queued=pending
questions: |
  Who holds the glitchless record in Robo Frog? => who where cat = 'Glitchless' and game = 'Robo Frog' sort secs asc limit 1
  what games does wren run => distinct game where who = 'Wren'
  gimme all the pending emu runs => * where st = 'Queued' and plat = 'Emulator'
  time n platform for run 7710 => secs, plat where id = 7710
  Moonhop's PB in Lava Land => min(secs) where who = 'Moonhop' and game = 'Lava Land'
  how many ppl have done it blindfolded => distinct(who) where cat = 'Blindfolded'
  total views on PixelPam's vids => sum(views) where who = 'PixelPam'
  how many got thrown out => count where st = 'Rejected'
  median time, Castle Dash, console, approved only => median(secs) where game = 'Castle Dash' and plat = 'Console' and st = 'Accepted'
  best time for each game + category => game, cat, min(secs)
  runs, runners and views by platform => plat, count, distinct(who), sum(views)
  is PC faster than handheld on average => plat, avg(secs) where plat in ('PC', 'Handheld')
  Star Tunnel top 10 => * where game = 'Star Tunnel' sort secs asc limit 10
  which country submits the most => nat, count sort count desc limit 1
  most watched run of 2023 => * where on = {2023} sort views desc limit 1
  everyone by total deaths, worst first => who, sum(dead) sort sum(dead) desc
  how has the best Robo Frog time come down year by year => year(on), min(secs) where game = 'Robo Frog'
  what did the mods verify yesterday => * where ver = {yesterday}
  submitted before last month and still unverified => * where on < {last month} and ver blank
  when did Tasker last submit => max(on) where who = 'Tasker'
  deathless and sub 600 => * where dead = 0 and secs < 600
  runs not on PC with more views than avg => * where plat != 'PC' and views > avg
  runners hiding their country => distinct who where nat blank
  anyone with 5+ rejections? => who, count where st = 'Rejected' having count >= 5
  rejection rate per platform => plat, portion(count if st = 'Rejected')
  each game's cut of the views => game, share(sum(views))
  how many days does verification take, by game => game, avg(ver - on)
  podium (3 fastest) for each game => game, who, secs sort secs asc limit 3 per game
  submissions growth per yr => year(on), growth(count)
  graph deaths vs time => dead, secs
  what controller does Zoomer use => none
  did Glitchy cheat => none
---
workbook: hobby-forum
tables:
  p:
    names: Threads; forum_topics; Posts
    rows: thread/threads; post/posts; topic/topics
    columns:
      id: id | Thread ID; topic_id; No | thread number
      title: name | Subject; topic_title; Title | subject; title | values Help with wobbly table; Best glue for oak; My first bowl; Bandsaw for sale; Help choosing a lathe; Workshop tour
      user: link users | Author ID; user_ref; Poster | author
      board: category | Board; subforum; Section | board; section | values Beginners; Tools; Showcase=show and tell; Marketplace=classifieds; Off Topic | by in
      at: datetime 2021..2025 | Posted; created_ts; Started | date | high newest | low oldest | verbs posted; started
      rep: amount 0..320 | Replies; n_replies; Comments | replies; comments | high most discussed
      views: amount 5..52000 | Views; view_ct; Reads | views | high most read
      up: amount 0..600 | Likes; n_likes; Upvotes | likes; upvotes | high most liked
      done: flag | Solved; is_solved; Answered | solved | yes were solved | no are unsolved
      lock: flag | Locked; is_locked; Closed | locked | yes are locked | no are open
  users:
    names: Users; members; Accounts
    rows: user/users; member/members
    columns:
      id: id | User ID; user_id; No | user number
      who: person | Name; display_nm; Member | name
      role: category | Role; user_role; Rank | role | values Newbie=newcomers; Regular=regulars; Moderator=mods; Banned
      mail: email | Email; email_addr; Login | email
      since: date 2012..2025 | Joined; signup_dt; Member Since | join date | high newest | low oldest | verbs joined; signed up
      karma: level 0..9000 | Reputation; karma; Rep Points | reputation; karma | high most respected
questions: |
  who posted My first bowl => user.who where title = 'My first bowl'
  Could you send me the mods' names and emails? => from users who, mail where role = 'Moderator'
  locked classifieds => * where lock = yes and board = 'Marketplace'
  which boards does Ed Novak post in => distinct board where user.who = 'Ed Novak'
  how many members have we got => from users count
  How many members have actually started a thread? => distinct(user)
  likes earned by newcomers => sum(up) where user.role = 'Newbie'
  avg replys in Beginners => avg(rep) where board = 'Beginners'
  median karma of regulars => from users median(karma) where role = 'Regular'
  threads by section and author role => board, user.role, count
  views, replies, likes / board => board, sum(views), sum(rep), sum(up)
  members per rank => from users role, count
  top posters this month, 5 of them => user.who, count where at = {this month} sort count desc limit 5
  title of the most read unsolved thread => title where done = no sort views desc limit 1
  most respected member who joined in 2024 => from users who where since = {2024} sort karma desc limit 1
  deadest board by replies => board, sum(rep) sort sum(rep) asc limit 1
  sign-ups by month => from users month(since), count
  posts from the last 3 days with 0 replies => * where at = {last 3 days} and rep = 0
  When's the forum liveliest? Threads by weekday and hour. => weekday(at), hour(at), count
  threads by people who signed up before 2015 => count where user.since < {2015}
  subjects that start with Help => title where title starts 'Help'
  ratioed posts, more comments than likes => * where rep > up
  accounts with a hotmail email that aren't banned => from users * where mail contains 'hotmail' and role != 'Banned'
  1k+ views or 100+ likes, outside Off Topic => * where (views >= 1000 or up >= 100) and board != 'Off Topic'
  authors with more than 2 locked threads => user.who, count where lock = yes having count > 2
  solve rate by board => board, portion(count if done = yes)
  what percent of users are banned => from users portion(count if role = 'Banned')
  likes per view for each section => board, sum(up) / sum(views)
  most liked post in every board => board, title, up sort up desc limit 1 per board
  cumulative membership by year => from users year(since), running(count)
  views vs replies scatter => views, rep
  how many posts were reported as spam => none
  where do members live => none
---
workbook: fantasy-league
tables:
  g:
    names: Weekly Scores; gw_scores; Fantasy League
    rows: score/scores; team week/team weeks
    columns:
      who: firstname | Manager; mgr; Owner | manager | values Dan; Priya; Kofi; Steph; Marco; Lil
      ssn: year 2021..2025 | Season; season_yr; Year | season
      gw: grade 1..38 | Gameweek; gw; Round | gameweek; gw; round
      pts: amount 14..128 | Points; gw_pts; Score | points; score | high best | low worst | verbs scored | units points; pts
      proj: amount 30..85 | Projected; proj_pts; Expected Points | projection; projected points
      bench: amount 0..32 | Bench Points; bench_pts; Left on Bench | bench points
      cap: category | Captain; captain_nm; Armband | captain | values Okoro; Lindgren; Baptiste; Ferreira; Walsh
      cpts: amount 0..40 | Captain Points; cap_pts; Captain Score | captain points
      tr: amount 0..5 | Transfers; n_transfers; Moves | transfers
      chip: category blanks | Chip; chip_used; Power-up | chip | values Wildcard; Bench Boost; Triple Captain; Free Hit
      val: level 98.0..107.0 | Team Value; squad_val; Value (m) | team value
      won: flag | Won Matchup; h2h_win; Beat Opponent | matchup | yes won the matchup | no lost the matchup
questions: |
  what did Kofi get in gameweek 12 of 2024 => pts where who = 'Kofi' and gw = 12 and ssn = 2024
  who has captained Walsh => distinct who where cap = 'Walsh'
  all of Steph's wildcard weeks => * where who = 'Steph' and chip = 'Wildcard'
  How many points has Dan wasted on the bench? => sum(bench) where who = 'Dan'
  avg haul from Okoro as captain => avg(cpts) where cap = 'Okoro'
  how many matchups has Priya won => count where who = 'Priya' and won = yes
  lowest score ever lol => min(pts)
  how many captains has Marco tried => distinct(cap) where who = 'Marco'
  points by manager and season => who, ssn, sum(pts)
  avg score with each chip => chip, avg(pts)
  actual v projected for everyone => who, sum(pts), sum(proj)
  standings for 2025 => who, sum(pts) where ssn = 2025 sort sum(pts) desc
  Settle an argument. Who makes the most transfers? => who, sum(tr) sort sum(tr) desc limit 1
  unluckiest 3: highest scores that lost the matchup => * where won = no sort pts desc limit 3
  wooden spoon last year, fewest points => who, sum(pts) where ssn = {last year} sort sum(pts) asc limit 1
  points in rounds 1-10 per manager => who, sum(pts) where gw between 1 and 10
  Lil's team value by gameweek in 2023 => gw, avg(val) where who = 'Lil' and ssn = 2023
  times the bench outscored the captain => count where bench > cpts
  100+ without a chip => * where pts >= 100 and chip blank
  below average score but still won => * where pts < avg and won = yes
  captains other than Okoro and Lindgren who got 20 or more captain points => distinct cap where cap not in ('Okoro', 'Lindgren') and cpts >= 20
  managers averaging more than 70 => who, avg(pts) having avg(pts) > 70
  win % by manager => who, portion(count if won = yes)
  how often does each of us beat the projection, percent => who, portion(count if pts > proj)
  captain pick shares => cap, share(count)
  points above projection in total, per season => ssn, sum(pts) - sum(proj)
  champion of each season => ssn, who, sum(pts) sort sum(pts) desc limit 1 per ssn
  Dan's running total by gameweek, 2025 => gw, running(sum(pts)) where who = 'Dan' and ssn = 2025
  line chart of points per gameweek for each manager => gw, who, sum(pts)
  who should I captain next week => none
  who hasn't paid the entry fee => none
---
workbook: tabletop-bestiary
tables:
  m:
    names: Monsters; bestiary; Creature List
    rows: monster/monsters; creature/creatures
    columns:
      title: name | Name; monster_nm; Creature | name | values Bog Witch; Cave Troll; Ash Wyrm; Bone Hound; Frost Troll; Clockwork Spider; Marsh Imp
      kind: category | Type; creature_type; Family | type | values Undead; Beast=beasts; Dragon=dragons; Giant=giants; Construct=constructs
      size: category | Size; size_cat; Scale | size | values Tiny; Medium; Large; Huge
      hab: category | Habitat; terrain; Found In | habitat; terrain | values Swamp; Cave=underground; Forest; Mountain; Ruins | by in
      lvl: grade 1..20 | Level; cr; Challenge | level; challenge | high deadliest | low easiest
      hp: level 4..480 | Hit Points; HP; Health | hit points; hp; health | high toughest; tankiest | low frailest | units hp
      atk: level 1..30 | Attack; atk; Offence | attack | high hardest hitting
      arm: level 5..26 | Armour; AC; Defence | armour; ac
      spd: level 10..90 | Speed; move_ft; Movement (ft) | speed | high fastest | low slowest
      gold: amount 0..9000 | Treasure; loot_gp; Gold | treasure; loot; gold | high richest
      weak: category blanks | Weakness; vuln; Weak To | weakness | values Fire; Silver; Cold=ice; Sunlight | by weak to; vulnerable to
      fly: flag | Flies; can_fly; Flying | flight | yes can fly | no can't fly
questions: |
  Cave Troll hp and ac => hp, arm where title = 'Cave Troll'
  what's the Bog Witch weak to => weak where title = 'Bog Witch'
  My party is heading into the swamp. What's there at level 4 to 6? => * where hab = 'Swamp' and lvl between 4 and 6
  where do dragons live => distinct hab where kind = 'Dragon'
  how many undead can fly => count where kind = 'Undead' and fly = yes
  average health of a huge beast => avg(hp) where size = 'Huge' and kind = 'Beast'
  all the loot in the ruins added up => sum(gold) where hab = 'Ruins'
  top speed among giants => max(spd) where kind = 'Giant'
  hp by level => lvl, avg(hp)
  creature count, habitat vs size => hab, size, count
  attack & armor per family => kind, avg(atk), avg(arm)
  tankiest thing underground => * where hab = 'Cave' sort hp desc limit 1
  name the 3 slowest constructs => title where kind = 'Construct' sort spd asc limit 3
  most common weakness => weak, count where weak not blank sort count desc limit 1
  terrains from most to least dangerous by avg level => hab, avg(lvl) sort avg(lvl) desc
  every kind of Troll => * where title contains 'Troll'
  no weakness and level 15+ => * where weak blank and lvl >= 15
  glass cannons: attack greater than armour, hp below average => * where atk > arm and hp < avg
  vulnerable to fire or silver but not undead => * where weak in ('Fire', 'Silver') and kind != 'Undead'
  flying or speed over 60, how many => count where (fly = yes or spd > 60)
  levels with fewer than 5 monsters => lvl, count having count < 5
  what % of mountain creatures fly => portion(count if fly = yes) where hab = 'Mountain'
  dragons' share of all treasure => portion(sum(gold) if kind = 'Dragon')
  best gold per hit point, top 5 => * sort gold / hp desc limit 5
  combined hp of 6 Bone Hound => hp * 6 where title = 'Bone Hound'
  deadliest monster in each habitat => hab, title sort lvl desc limit 1 per hab
  scatter level vs hp by type => lvl, hp, kind
  what languages does the Marsh Imp speak => none
  any demons => * where kind = missing 'demons'
---
workbook: crossword-times
tables:
  s:
    names: Solves; puzzle_log; Crossword Times
    rows: solve/solves; puzzle/puzzles; crossword/crosswords
    columns:
      no: id | Puzzle No; puzzle_id; Number | puzzle number
      on: date 2022..2025 | Date; puzzle_dt; Published | date | high latest
      who: firstname | Solver; player; Done By | solver | values Gran; Theo; Mina | verbs solved
      set: category | Setter; compiler; Set By | setter; compiler | values Magpie; Orlo; Quill; Vixen | by set by
      kind: category | Type; puzzle_type; Style | type | values Cryptic=cryptics; Quick; Mini=minis; Jumbo
      mins: level blanks 1..150 | Minutes; solve_min; Time Taken | time | high slowest | low fastest | verbs took | units minutes
      clues: amount 10..76 | Clues; n_clues; Total Clues | clues
      hints: amount 0..12 | Hints; n_hints; Reveals | hints; reveals
      err: amount 0..8 | Errors; n_wrong; Mistakes | errors; mistakes
      fun: level 1..5 | Enjoyment; fun; Stars | enjoyment; stars | high most fun
      done: flag | Finished; completed; Solved | completion | yes were finished | no were abandoned; were given up
questions: |
  who set number 2817 => set where no = 2817
  how long did yesterday's take => mins where on = {yesterday}
  jumbos Theo gave up on => * where kind = 'Jumbo' and who = 'Theo' and done = no
  Gran's best time on a cryptic => min(mins) where who = 'Gran' and kind = 'Cryptic'
  how many hints has Mina used in total => sum(hints) where who = 'Mina'
  how many of Quill's have we finished => count where set = 'Quill' and done = yes
  median minutes for a mini => median(mins) where kind = 'Mini'
  time by solver and type => who, kind, avg(mins)
  enjoyment and avg reveals per compiler => set, avg(fun), avg(hints)
  Do they really get harder through the week? Avg time by weekday. => weekday(on), avg(mins)
  which setter takes us longest on average => set, avg(mins) sort avg(mins) desc limit 1
  five fastest with no hints => * where hints = 0 sort mins asc limit 5
  who makes the fewest mistakes overall => who, sum(err) sort sum(err) asc limit 1
  is Theo improving - monthly avg time => month(on), avg(mins) where who = 'Theo'
  how many puzzles since 2025 => count where on >= {2025}
  last time Gran abandoned one => max(on) where who = 'Gran' and done = no
  Saturday cryptics in 2024 => * where on = {Saturday} and kind = 'Cryptic' and on = {2024}
  finished but forgot to time it => * where done = yes and mins blank
  more errors than hints => * where err > hints
  10 to 20 minutes, not by Magpie or Orlo => * where mins between 10 and 20 and set not in ('Magpie', 'Orlo')
  setters we rate below 3 on average => set, avg(fun) having avg(fun) < 3
  months with 25 or more solves => month(on), count having count >= 25
  finish rate per person => who, portion(count if done = yes)
  what fraction are error free => portion(count if err = 0)
  minutes per clue by style => kind, avg(mins / clues)
  everyone's quickest puzzle => * sort mins asc limit 1 per who
  change in average time each quarter => quarter(on), change(avg(mins))
  histogram of cryptic times => mins where kind = 'Cryptic'
  what was 7 across => none
---
workbook: escape-rooms
tables:
  g:
    names: Games; room_results; Escape Log
    rows: game/games; attempt/attempts; group/groups
    columns:
      id: id | Game No; game_id; Ref | game number
      team: name | Team Name; team_nm; Group Name | team name | values Lock Stars; The Clueless; Key Players; Exit Strategy; Sherlock Homies
      room: category | Room; room_nm; Scenario | room; scenario | values Bank Heist; Mummy's Tomb; Submarine; Haunted Attic; Space Lab | by in
      at: datetime 2023..2025 | Start; start_ts; Slot | start time | high latest | verbs played
      kind: category | Occasion; group_type; Party Type | occasion | values Birthday=birthdays; Corporate=team building; Family=families; Date=couples
      n: amount 2..8 | Players; n_players; Group Size | players; group size | units players
      mins: level 24..60 | Minutes; time_used; Clock | time | high slowest | low fastest; quickest | verbs took | units minutes
      hints: amount 0..9 | Hints; n_hints; Clues Given | hints; clues
      gm: firstname | Game Master; gm_name; Host | game master; host | values Ola; Finn; Bea | verbs hosted
      stars: level blanks 1..5 | Rating; stars; Feedback | rating; feedback
      out: flag | Escaped; did_escape; Success | escape | yes escaped; got out | no failed; got stuck
      new: flag | First Timers; is_new; Never Played | first timers | yes were first timers | no were experienced
questions: |
  did Lock Stars get out => out where team = 'Lock Stars'
  rooms Bea has hosted => distinct room where gm = 'Bea'
  families that got stuck in the Submarine => * where kind = 'Family' and out = no and room = 'Submarine'
  What's the record for Bank Heist? => min(mins) where room = 'Bank Heist'
  how many players have done Mummy's Tomb => sum(n) where room = 'Mummy''s Tomb'
  avg clues needed by first timers => avg(hints) where new = yes
  how many team building groups escaped => count where kind = 'Corporate' and out = yes
  time by room and group size => room, n, avg(mins)
  per host - games, mean hints, mean rating => gm, count, avg(hints), avg(stars)
  hardest room, lowest escape rate => room, portion(count if out = yes) sort portion(count if out = yes) asc limit 1
  We're redoing the wall of fame. Ten quickest teams and their times this year? => team, mins where at = {this year} sort mins asc limit 10
  which game master gives away the most clues => gm, sum(hints) sort sum(hints) desc limit 1
  today's games in order => * where at = {today} sort at asc
  players by day of week => weekday(at), sum(n)
  Haunted Attic games in Octobers per year => year(at), count where room = 'Haunted Attic' and at = {October}
  avg rating between Jan 2025 and Mar 2025 => avg(stars) where at between {Jan 2025} and {Mar 2025}
  got out with zero hints in under 40 minutes => * where out = yes and hints = 0 and mins < 40
  more hints than players => * where hints > n
  birthdays or couples who left no rating => * where kind in ('Birthday', 'Date') and stars blank
  scenarios rated under 4 => room, avg(stars) having avg(stars) < 4
  success rate, first timers vs experienced => new, portion(count if out = yes)
  occasion mix by players, % => kind, share(sum(n))
  takings at 24 a player, by month => month(at), sum(n) * 24
  fastest team in each room => room, team, mins sort mins asc limit 1 per room
  quarter on quarter growth in games => quarter(at), growth(count)
  bar chart games per room split by escaped => room, out, count
  which puzzle do people get stuck on => none
  how did they hear about us => none
