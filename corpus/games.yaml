workbook: board-game-shelf
tables:
  plays:
    names: Plays; play_log; Game Nights
    rows: play/plays; session/sessions
    columns:
      id: id | Play No; play_id; Log | play number
      game: link games | Game ID; game_ref; Game | game
      on: date 2021..2025 | Date; play_dt; Played On | date | high latest | verbs played
      win: firstname | Winner; won_by; Champion | winner | values Ada; Piet; Rosa; Malik | verbs won
      n: grade 1..7 | Players; n_players; Player Count | players | units players
      mins: amount 10..300 | Minutes; dur_min; Play Time | time; duration | high longest | low quickest | verbs took; lasted | units minutes
      score: level blanks 8..240 | Winning Score; top_score; Points | score; points
      loc: category | Location; venue; Where | location | values Home; Pub; Games Cafe; Online | by at
      teach: flag | Teaching Game; had_newbie; New Player | teaching | yes had a new player | no had only experienced players
  games:
    names: Games; collection; Shelf
    rows: game/games; box/boxes
    columns:
      id: id | Game ID; game_id; No | game number
      title: name | Game; game_nm; Title | game name; title | values Canal Barons; Moon Farm; Spice Routes; Tiny Towers; Dragon Market; Fog of Albion
      mech: category | Type; mechanic; Category | type; mechanic | values Party; Strategy; Cooperative=co-op; Deck Builder=deckbuilding; Dice
      pub: company | Publisher; publisher_nm; Made By | publisher
      wt: level 1.0..4.8 | Complexity; weight; Difficulty (1-5) | complexity; difficulty | high most complex; heaviest | low simplest
      cost: money 8..140 | Cost; paid_eur; Price Paid (€) | cost; price | high priciest | low cheapest | verbs cost
      yr: year 1995..2025 | Released; release_yr; Year | release year | high newest | low oldest | verbs released
questions: |
  who publishes Moon Farm => from games pub where title = 'Moon Farm'
  what have we played at the pub => distinct game.title where loc = 'Pub'
  date and winner of each Spice Routes play => on, win where game.title = 'Spice Routes'
  How many times has Rosa won? => count where win = 'Rosa'
  how many co-op games do I own => from games count where mech = 'Cooperative'
  how long does Canal Barons take on average with 4 players => avg(mins) where game.title = 'Canal Barons' and n = 4
  what has the shelf cost me => from games sum(cost)
  high score in Tiny Towers => max(score) where game.title = 'Tiny Towers'
  how many different games did we play in 2024 => distinct(game) where on = {2024}
  wins per person per game type => win, game.mech, count
  complexity by mechanic => from games mech, avg(wt)
  plays and total minutes by venue => loc, count, sum(mins)
  our most played game => game.title, count sort count desc limit 1
  Who's best at strategy games, by wins? => win, count where game.mech = 'Strategy' sort count desc limit 1
  3 simplest games => from games * sort wt asc limit 3
  longest session online => * where loc = 'Online' sort mins desc limit 1
  when did we last play Dragon Market => max(on) where game.title = 'Dragon Market'
  plays per month this year => month(on), count where on = {this year}
  boxes released from 2020 onwards => from games * where yr >= 2020
  what night do we play most => weekday(on), count sort count desc limit 1
  sessions with no score written down => * where score blank
  games under €30 that aren't party or dice => from games * where cost < 30 and mech not in ('Party', 'Dice')
  plays Piet didn't win that ran longer than average => * where win != 'Piet' and mins > avg
  how many plays of games with complexity 2 to 3 => count where game.wt between 2 and 3
  games we've played only once => game.title, count having count = 1
  publishers I've spent over 200 on => from games pub, sum(cost) having sum(cost) > 200
  win share for each of us => win, share(count)
  Ada's win percentage by player count => n, portion(count if win = 'Ada')
  minutes per player on average for each game => game.title, avg(mins / n)
  who wins each game most often => game.title, win, count sort count desc limit 1 per game.title
  Malik's wins, cumulative by quarter => quarter(on), running(count) where win = 'Malik'
  price vs complexity scatter => from games cost, wt
  who came last most => none
  who designed Fog of Albion => none
---
workbook: shooter-matches
tables:
  m:
    names: Match History; match_stats; Ranked Log
    rows: match/matches; game/games
    columns:
      id: code | Match ID; match_ref; Replay Code | match id
      tag: category | Player; gamertag; Handle | player; gamertag | values Vex; NoScope; Kitsune; BigMoth; Zed; Lumen
      at: datetime 2024..2025 | Played At; start_ts; Time | time | high latest | verbs played
      map: category | Map; map_nm; Arena | map | values Foundry; Skyline; Bazaar; Outpost; Glacier | by on
      role: category | Role; hero_class; Class | role; class | values Tank; Support=healer; Sniper; Scout | by as
      srv: category | Server; region; Data Centre | server; region | values EU=Europe; NA=North America; APAC=Asia
      k: amount 0..42 | Kills; K; Elims | kills; frags; eliminations | units kills
      d: amount 0..28 | Deaths; D; Times Died | deaths | verbs died
      dmg: amount 200..19000 | Damage; dmg_dealt; DMG | damage | verbs dealt
      acc: percent 8..72 | Accuracy; acc_pct; Hit % | accuracy; aim | high most accurate
      ping: level blanks 8..220 | Ping; latency_ms; Ping (ms) | ping; latency; lag | high laggiest | units ms
      won: flag | Win; is_win; Victory | win | yes were wins; were won | no were losses; were lost
questions: |
  kills n deaths in match MX-3021 => k, d where id = 'MX-3021'
  who plays healer => distinct tag where role = 'Support'
  Kitsune's losses on Bazaar => * where tag = 'Kitsune' and won = no and map = 'Bazaar'
  how many frags does Vex have => sum(k) where tag = 'Vex'
  how many games did we win on Glacier => count where won = yes and map = 'Glacier'
  avg ping on asia servers => avg(ping) where srv = 'APAC'
  Highest damage as a tank? => max(dmg) where role = 'Tank'
  how many maps has Zed won on => distinct(map) where tag = 'Zed' and won = yes
  aim by player => tag, avg(acc)
  avg kills per map per class => map, role, avg(k)
  K, D and dmg totals for each gamertag => tag, sum(k), sum(d), sum(dmg)
  who dies the most => tag, sum(d) sort sum(d) desc limit 1
  top 5 games by kills => * sort k desc limit 5
  which map do we lose on most => map, count where won = no sort count desc limit 1
  Lumen's last 10 matches => * where tag = 'Lumen' sort at desc limit 10
  games today => count where at = {today}
  is lag worse at certain hours => hour(at), avg(ping)
  BigMoth accuracy week by week => week(at), avg(acc) where tag = 'BigMoth'
  damage dealt in the past 3 days per player => tag, sum(dmg) where at = {past 3 days}
  matches with more deaths than kills that were still wins => * where d > k and won = yes
  deathless games (0 deaths) with 15+ kills => * where d = 0 and k >= 15
  sniper or scout with accuracy below avg => * where role in ('Sniper', 'Scout') and acc < avg
  count of non-EU games with ping >150ms => count where srv != 'EU' and ping > 150
  players w/ more than 50 wins => tag, count where won = yes having count > 50
  classes averaging under 8000 damage => role, avg(dmg) having avg(dmg) < 8000
  winrate per map => map, portion(count if won = yes)
  whose win rate is highest => tag, portion(count if won = yes) sort portion(count if won = yes) desc limit 1
  pick rate of each role => role, share(count)
  K/D ratio by player => tag, sum(k) / sum(d)
  damage per kill as sniper => sum(dmg) / sum(k) where role = 'Sniper'
  everyone's most played class => tag, role, count sort count desc limit 1 per tag
  monthly change in average kills => month(at), change(avg(k))
  plot ping vs accuracy => ping, acc
  kills histogram for NoScope => k where tag = 'NoScope'
  best gun => none
  how many headshots did Vex get => none
---
workbook: chess-club
tables:
  games:
    names: Games; pairings; Rated Games
    rows: game/games; pairing/pairings
    columns:
      id: id | Game No; game_id; Board Ref | game number
      on: date 2022..2025 | Date; game_dt; Played | date | high latest | verbs played
      w: link people | White ID; white_ref; White | white; white player
      b: link people | Black ID; black_ref; Black | black; black player
      res: category | Result; result_cd; Outcome | result | values White Win=white won; Black Win=black won; Draw=draws=drawn
      open: category | Opening; opening_nm; ECO Name | opening | values Sicilian; French; Queen's Gambit; Italian; Caro-Kann; London | by in; with
      tc: category | Time Control; time_ctl; Speed | time control | values Blitz; Rapid; Classical=slow
      moves: level 8..130 | Moves; n_moves; Length | moves; length | high longest | low shortest | verbs lasted | units moves
      end: category blanks | Ending; termination; Ended By | ending | values Checkmate=mate; Resignation=resigned; Timeout=on time; Stalemate | by by
      rated: flag | Rated; is_rated; Counts for Rating | rated | yes were rated | no were casual
  people:
    names: Players; members; Rating List
    rows: player/players; member/members
    columns:
      id: id | Player ID; member_no; No | member number
      who: person | Name; player_nm; Player | name
      elo: level 700..2350 | Rating; elo; Current Elo | rating; elo | high strongest | low weakest | more rated above | less rated below
      peak: level 800..2400 | Peak Rating; peak_elo; Best Elo | peak rating
      sec: category | Section; section; Age Class | section | values Junior=juniors; Adult=adults; Veteran=veterans
      since: year 1985..2025 | Joined; join_yr; Member Since | year joined | verbs joined
questions: |
  what's Boris Klein rated => from people elo where who = 'Boris Klein'
  who had white and black in game 412 => w.who, b.who where id = 412
  Which openings does Sara Amin play as white? => distinct open where w.who = 'Sara Amin'
  how many games has Boris Klein won with black => count where b.who = 'Boris Klein' and res = 'Black Win'
  average length of a Sicilian => avg(moves) where open = 'Sicilian'
  median elo of juniors => from people median(elo) where sec = 'Junior'
  how many blitz games ended on time => count where tc = 'Blitz' and end = 'Timeout'
  how many people have played the London as white => distinct(w) where open = 'London'
  results by opening => open, res, count
  rating and peak by section => from people sec, avg(elo), avg(peak)
  moves per time control => tc, avg(moves)
  strongest veteran => from people who where sec = 'Veteran' sort elo desc limit 1
  quickest checkmate => * where end = 'Checkmate' sort moves asc limit 1
  Who has the most wins with white? top three => w.who, count where res = 'White Win' sort count desc limit 3
  rating list, top down => from people * sort elo desc
  games from last Thursday => * where on = {last Thursday}
  rated games per quarter => quarter(on), count where rated = yes
  members who joined before 2000 => from people * where since < 2000
  favourite opening in 2023 => open, count where on = {2023} sort count desc limit 1
  upsets, where white was higher rated but black won => * where w.elo > b.elo and res = 'Black Win'
  players at their peak rating right now => from people * where elo = peak
  decisive Queen's Gambit games over 60 moves => * where res != 'Draw' and open = 'Queen''s Gambit' and moves > 60
  junior with white against a veteran, how many => count where w.sec = 'Junior' and b.sec = 'Veteran'
  who is rated between 1400 and 1800 => from people who where elo between 1400 and 1800
  openings seen at least 30 times => open, count having count >= 30
  draw rate by time control => tc, portion(count if res = 'Draw')
  How often does white win in the French, as a percentage? => portion(count if res = 'White Win') where open = 'French'
  who's furthest below their peak => from people who sort peak - elo desc limit 1
  top 2 rated in every section => from people sec, who, elo sort elo desc limit 2 per sec
  change in games played per year => year(on), change(count)
  rating distribution chart => from people elo
  donut of endings => end, count
  how many blunders did Sara Amin make => none
  any games with the Dutch defence => * where open = missing 'Dutch'
---
workbook: indie-game-store
tables:
  titles:
    names: Games; store_catalog; Releases
    rows: game/games; title/titles; release/releases
    columns:
      id: id | App ID; app_id; Store No | app id
      title: name | Game; app_name; Title | name | values Hollow Depths; Pixel Ranch; Star Courier; Rogue Kitchen; Neon Drift; Tiny Kingdoms 2; Lantern
      dev: company | Studio; developer; Dev | studio; developer | by by; from | verbs made; developed
      genre: category | Genre; main_tag; Category | genre | values Puzzle=puzzlers; RPG=role-playing; Platformer=platformers; Simulation=sims; Horror=scary; Racing
      plat: category | Platform; platform_cd; System | platform | values PC; Console; Mobile=phone; VR | by on; for
      rel: date 2015..2025 | Release Date; release_dt; Launched | release date | high newest | low oldest | verbs released; launched; came out
      price: price 0.00..59.99 | Price; price_usd; List Price ($) | price | high most expensive | low cheapest | verbs cost | units dollars
      sold: amount 100..3000000 | Copies Sold; units; Owners | copies; sales; units | high best-selling | low worst-selling | verbs sold | units copies
      pos: amount 0..90000 | Positive Reviews; thumbs_up; Likes | positive reviews; likes
      neg: amount 0..20000 | Negative Reviews; thumbs_down; Dislikes | negative reviews; dislikes
      hrs: level blanks 1..140 | Hours to Beat; playtime_h; Length (h) | playtime; length | high longest | low shortest | units hours
      gb: level 0.1..90.0 | Size (GB); size_gb; Download Size | download size | high biggest | units GB
      multi: flag | Multiplayer; has_mp; Online Play | multiplayer | yes have multiplayer | no are single player
questions: |
  how much is Neon Drift => price where title = 'Neon Drift'
  how long to beat Hollow Depths => hrs where title = 'Hollow Depths'
  studios that make VR stuff => distinct dev where plat = 'VR'
  free puzzlers => * where price = 0 and genre = 'Puzzle'
  How many copies have sims sold? => sum(sold) where genre = 'Simulation'
  how many scary games have multiplayer => count where genre = 'Horror' and multi = yes
  average price on console => avg(price) where plat = 'Console'
  median download size of PC RPGs => median(gb) where plat = 'PC' and genre = 'RPG'
  units by genre and platform => genre, plat, sum(sold)
  playtime and price per genre => genre, avg(hrs), avg(price)
  likes and dislikes by developer => dev, sum(pos), sum(neg)
  best-selling platformer => title where genre = 'Platformer' sort sold desc limit 1
  Which 5 studios have released the most titles? => dev, count sort count desc limit 5
  cheapest ten games over 40 hours long => * where hrs > 40 sort price asc limit 10
  what's the oldest mobile game => title where plat = 'Mobile' sort rel asc limit 1
  new releases in the last 60 days => * where rel = {last 60 days}
  avg price by launch year => year(rel), avg(price)
  how many came out in Q4 => count where rel = {Q4}
  sales of games launched 2020 through 2022 => sum(sold) where rel between {2020} and {2022}
  games with more dislikes than likes => * where neg > pos
  $10-$20, single player, under 5GB => * where price between 10 and 20 and multi = no and gb < 5
  titles starting with Tiny => * where title starts 'Tiny'
  no playtime listed => * where hrs blank
  above-average sellers that aren't on PC => * where sold > avg and plat != 'PC'
  developers past 5M copies => dev, sum(sold) having sum(sold) > 5000000
  genres with less than 25 games => genre, count having count < 25
  platform market share by copies => plat, share(sum(sold))
  percentage of releases with multiplayer each year => year(rel), portion(count if multi = yes)
  gross revenue, price x copies, by studio => dev, sum(price * sold)
  top 5 by total reviews, positive plus negative => * sort pos + neg desc limit 5
  3 bestsellers per platform => plat, title, sold sort sold desc limit 3 per plat
  scatter price and copies sold, colour by genre => price, sold, genre
  what age rating is Lantern => none
  refund rate by genre => none
---
workbook: trading-cards
tables:
  cards:
    names: Cards; binder; Card Collection
    rows: card/cards; listing/listings
    columns:
      no: code | Card No; card_cd; Collector Number | card number
      title: name | Card; card_name; Name | name | values Ember Drake; Tide Caller; Moss Golem; Storm Herald; Bone Knight; Sun Priest; Frost Drake
      set: category | Set; expansion; Series | set; expansion | values Origins; Dark Tides; Skyfall; Ancient Roads | by from; in
      rar: category | Rarity; rarity_cd; Rar | rarity | values C=common=commons; U=uncommon; R=rare=rares; M=mythic=mythics
      el: category | Element; elem; Colour | element | values Fire; Water; Earth; Air; Shadow
      mana: grade 0..9 | Mana; mana_cost; Casting Cost | mana | units mana
      atk: level 0..12 | Attack; atk; Power | attack; power | high strongest | low weakest
      def: level 0..12 | Defence; def; Toughness | defence; toughness | high toughest
      qty: amount 1..12 | Copies; qty; Owned | copies
      paid: price 0.05..180.00 | Paid; buy_price; Cost Each | purchase price | verbs paid
      now: price 0.05..400.00 | Market Price; mkt_price; Value Each | market price; value | high most valuable | low cheapest | more worth over
      got: date 2020..2025 | Acquired; added_dt; Date Added | date added | high newest | verbs added; bought; got
      foil: flag | Foil; is_foil; Holo | foil | yes are foil; are shiny | no are non-foil
questions: |
  what's Ember Drake going for => now where title = 'Ember Drake'
  Moss Golem stats - mana, atk, def => mana, atk, def where title = 'Moss Golem'
  shiny mythics => * where foil = yes and rar = 'M'
  which sets have shadow cards => distinct set where el = 'Shadow'
  how many copies do I own in total => sum(qty)
  how many rares from Skyfall are listed => count where rar = 'R' and set = 'Skyfall'
  average attack of 3 mana fire cards => avg(atk) where mana = 3 and el = 'Fire'
  The most I've ever paid for a common? => max(paid) where rar = 'C'
  market price by rarity and foil => rar, foil, avg(now)
  power and toughness per element => el, avg(atk), avg(def)
  copies per expansion => set, sum(qty)
  my 10 most valuable cards => * sort now desc limit 10
  toughest water card => title where el = 'Water' sort def desc limit 1
  element I have fewest copies of => el, sum(qty) sort sum(qty) asc limit 1
  Origins by mana, low to high => * where set = 'Origins' sort mana asc
  what did I add this month => * where got = {this month}
  copies bought each year => year(got), sum(qty)
  rares I got before June 2022 => * where rar = 'R' and got < {June 2022}
  cards now worth less than I paid => * where now < paid
  every Drake => * where title contains 'Drake'
  spares, more than 4 copies, not commons => * where qty > 4 and rar != 'C'
  attack 8+ or defence 8+, how many => count where (atk >= 8 or def >= 8)
  sets where the average value is over $20 => set, avg(now) having avg(now) > 20
  what % of my cards are foil => portion(count if foil = yes)
  rarity breakdown of copies in percent => rar, share(sum(qty))
  collection value, copies times market price => sum(qty * now)
  biggest gainers, market minus paid, top 5 => * sort now - paid desc limit 5
  priciest card in every set => set, title, now sort now desc limit 1 per set
  running total of copies by quarter => quarter(got), running(sum(qty))
  mana curve as a bar chart => mana, count
  attack against defence by element => atk, def, el
  who illustrated Sun Priest => none
  which cards will go up in price => none
---
workbook: pub-quiz-league
tables:
  scores:
    names: Scores; quiz_results; Quiz League
    rows: score/scores; result/results; scoresheet/scoresheets
    columns:
      on: date 2022..2025 | Quiz Night; quiz_dt; Date | date | high latest | low first
      team: category | Team; team_nm; Team Name | team | values Quizzards; Smarty Pints; The Know Alls; Les Quizerables; Table Nine; Brain Drain
      pub: category | Pub; venue; Hosted At | pub; venue | values Red Lion; The Anchor; Crown; Kings Arms | by at
      host: firstname | Quizmaster; host_nm; Host | quizmaster; host | values Dev; Maureen; Lou | verbs hosted
      size: level 2..8 | Team Size; n_players; Heads | team size; players | units players
      pts: amount 15..80 | Total Points; total_pts; Score | points; score | high best | low worst | verbs scored | units points
      music: amount 0..10 | Music Round; music_pts; Music | music round; music
      sport: amount 0..10 | Sport Round; sport_pts; Sport | sport round; sport
      place: grade 1..12 | Place; rank_no; Position | place; position
      cash: money 0..100 | Prize; prize_gbp; Winnings (£) | winnings; prize money
      joker: flag | Joker Played; used_joker; Joker | joker | yes played the joker | no kept the joker
questions: |
  who came in place 1 on 14 Nov 2024 => team where place = 1 and on = {14 Nov 2024}
  which pubs does Maureen host at => distinct pub where host = 'Maureen'
  Brain Drain's dates, scores and positions => on, pts, place where team = 'Brain Drain'
  How much have the Quizzards won in prize money? => sum(cash) where team = 'Quizzards'
  avg score at the Anchor => avg(pts) where pub = 'The Anchor'
  how many teams have played at the Crown => distinct(team) where pub = 'Crown'
  lowest score anyone has had with the joker played => min(pts) where joker = yes
  how many perfect 10s in music => count where music = 10
  mean music and sport for every team => team, avg(music), avg(sport)
  average points by quizmaster and venue => host, pub, avg(pts)
  winnings by pub => pub, sum(cash)
  league table for this year => team, sum(pts) where on = {this year} sort sum(pts) desc
  Who sets the hardest quiz, i.e. lowest average score? => host, avg(pts) sort avg(pts) asc limit 1
  3 best scores by teams of 2 => * where size = 2 sort pts desc limit 3
  worst team at sport on average => team, avg(sport) sort avg(sport) asc limit 1
  last week's scores => * where on = {last week}
  when did Table Nine first turn up => min(on) where team = 'Table Nine'
  teams taking part each month => month(on), distinct(team)
  Smarty Pints points since September 2024 => sum(pts) where team = 'Smarty Pints' and on >= {September 2024}
  results where sport beat music => * where sport > music
  top 3 finishes with no prize => * where place <= 3 and cash = 0
  above average scores anywhere except the Red Lion => * where pts > avg and pub != 'Red Lion'
  teams with over £500 of winnings => team, sum(cash) having sum(cash) > 500
  who's turned up fewer than 20 times => team, count having count < 20
  how often does each team play the joker, % => team, portion(count if joker = yes)
  teams' shares of the prize money => team, share(sum(cash))
  points per player for each team => team, sum(pts) / sum(size)
  highest scoring team at each pub overall => pub, team, sum(pts) sort sum(pts) desc limit 1 per pub
  Quizzards running points total by week => week(on), running(sum(pts)) where team = 'Quizzards'
  do bigger teams score more? scatter => size, pts
  how did we do in the picture round => none
  who's the captain of Brain Drain => none
