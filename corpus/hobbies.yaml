workbook: recipe-box
tables:
  recs:
    names: Recipes; recipe_index; Cookbook
    rows: recipe/recipes; dish/dishes
    columns:
      title: name | Recipe; recipe_nm; Dish | name | values Lemon Chicken; Mushroom Risotto; Fish Tacos; Apple Crumble; Miso Soup; Chicken Biryani; Banana Bread
      cui: category | Cuisine; cuisine_cd; Style | cuisine | values Italian; Mexican; Indian; Japanese; British
      course: category | Course; meal_course; Serve As | course | values Starter=starters=appetizers; Main=mains; Dessert=desserts=puddings; Side=sides
      diff: category | Difficulty; skill_lvl; Effort | difficulty | values Easy=simple; Medium; Hard=tricky
      prep: level 5..60 | Prep (min); prep_min; Preparation Time | prep time | units minutes
      cook: level 0..240 | Cook (min); cook_min; Cooking Time | cooking time | high slowest | low quickest | units minutes; mins
      serves: grade 1..10 | Serves; servings; Portions | servings | units people
      kcal: level 80..1100 | Calories; kcal_serv; kcal per Serving | calories | high richest | low lightest
      cost: price 1.50..38.00 | Cost; ingr_cost; Shopping Cost (£) | cost | high priciest | low cheapest
      stars: level blanks 1..5 | Rating; stars; Family Score | rating; stars | high best; favourite | low worst
      made: amount 0..60 | Times Made; n_cooked; Cooked | times made | high most cooked
      last: date blanks 2021..2025 | Last Made; last_cooked; Last Cooked On | last made | verbs last made; last cooked
      veg: flag | Vegetarian; is_veg; Meat Free | vegetarian | yes are vegetarian; are meat free | no contain meat
questions: |
  how many does the Mushroom Risotto serve => serves where title = 'Mushroom Risotto'
  prep and cook time for fish tacos => prep, cook where title = 'Fish Tacos'
  My sister's coming and she's vegetarian. What Indian mains can I do? => * where veg = yes and cui = 'Indian' and course = 'Main'
  cuisines I have desserts for => distinct cui where course = 'Dessert'
  how many easy recipies are there => count where diff = 'Easy'
  how many times have I cooked Mexican => sum(made) where cui = 'Mexican'
  avg calories in a pudding => avg(kcal) where course = 'Dessert'
  median cost of meat free mains => median(cost) where veg = yes and course = 'Main'
  rating by cuisine => cui, avg(stars)
  recipe count, course by difficulty => course, diff, count
  prep and cooking time by effort level => diff, avg(prep), avg(cook)
  what do I cook most => title sort made desc limit 1
  5 cheapest that serve at least 6 => * where serves >= 6 sort cost asc limit 5
  lightest Japanese starter => title where cui = 'Japanese' and course = 'Starter' sort kcal asc limit 1
  Which cuisine is priciest? => cui, avg(cost) sort avg(cost) desc limit 1
  5 star dishes I last made before 2024 => * where stars = 5 and last < {2024}
  what have I cooked in the past two weeks => title where last = {past two weeks}
  when did I last make Banana Bread => last where title = 'Banana Bread'
  never made => * where made = 0
  something with chicken, under 30 mins cooking => * where title contains 'chicken' and cook < 30
  more prep than cooking => * where prep > cook
  unrated dishes that aren't hard => * where stars blank and diff != 'Hard'
  300 to 500 calories and cheaper than average => * where kcal between 300 and 500 and cost < avg
  cuisines with less than 20 recipes => cui, count having count < 20
  what proportion is vegetarian in each cuisine => cui, portion(count if veg = yes)
  share of my cooking by course, using times made => course, share(sum(made))
  total time, prep + cook, for Chicken Biryani => prep + cook where title = 'Chicken Biryani'
  cost per serving for every main => title, cost / serves where course = 'Main'
  best dish from each cuisine => cui, title sort stars desc limit 1 per cui
  calories histogram => kcal
  what ingredients do I need for Miso Soup => none
  oven temperature for Apple Crumble => none
---
workbook: scuba-logbook
tables:
  dives:
    names: Dives; dive_log; Logbook
    rows: dive/dives
    columns:
      no: id | Dive No; dive_id; Log Number | dive number
      at: datetime 2016..2025 | Date; entry_ts; Time In | date | high latest; last | low first | verbs logged
      site: category | Site; site_nm; Dive Site | site | values Blue Hole; Manta Point; The Cathedral; Coral Garden; Cargo Wreck | by at
      nat: country | Country; ctry; Destination | country | values Egypt; Mexico; Indonesia; Malta | by in
      buddy: firstname blanks | Buddy; buddy_nm; Dived With | buddy | values Sven; Carla; Yuki | by with
      deep: level 5.0..42.0 | Max Depth; depth_m; Depth (m) | depth | high deepest | low shallowest | more deeper than | units m; metres
      mins: amount 18..80 | Bottom Time; dive_min; Duration (min) | bottom time; time underwater | high longest | low shortest | units minutes
      p0: level 180..230 | Start Pressure; bar_in; Air In (bar) | start pressure | units bar
      p1: level 20..110 | End Pressure; bar_out; Air Out (bar) | end pressure | units bar
      wt: level 8..30 | Water Temp; temp_c; Temp (°C) | water temperature | high warmest | low coldest | less colder than | units degrees
      vis: level 2..40 | Visibility; viz_m; Vis (m) | visibility; viz | high clearest | low murkiest
      gas: category | Gas; mix; Breathing Gas | gas | values Air; Nitrox=enriched air | by on
      night: flag | Night Dive; is_night; After Dark | night | yes were at night | no were in daylight
      saw: notes blanks | Sightings; notes; What We Saw | sightings; notes | values reef shark and turtle; octopus; two manta rays; moray eel; strong current
questions: |
  where was dive 100 => site, nat where no = 100
  countries I've dived in => distinct nat
  night dives with Carla => * where night = yes and buddy = 'Carla'
  How long have I spent underwater in total? => sum(mins)
  whats my max depth on nitrox => max(deep) where gas = 'Nitrox'
  how many dives in Egypt => count where nat = 'Egypt'
  avg viz at the Blue Hole => avg(vis) where site = 'Blue Hole'
  how many sites have I done with Sven => distinct(site) where buddy = 'Sven'
  water temp and visibility by country => nat, avg(wt), avg(vis)
  dives per buddy per gas => buddy, gas, count
  my deepest dive => * sort deep desc limit 1
  who do I dive with most => buddy, count sort count desc limit 1
  3 coldest in Malta => * where nat = 'Malta' sort wt asc limit 3
  sites from clearest to murkiest on average => site, avg(vis) sort avg(vis) desc
  when did I first see an octopus => min(at) where saw contains 'octopus'
  dives each year => year(at), count
  The dive shop wants to know my dives in the last 12 months. How many? => count where at = {last 12 months}
  bottom time from 2 Oct to 9 Oct 2022 => sum(mins) where at between {2 Oct} and {9 Oct 2022}
  where have I seen a shark => distinct site where saw contains 'shark'
  came up with under 50 bar from deeper than 30m => * where p1 < 50 and deep > 30
  no buddy logged => * where buddy blank
  longer than my average, outside Mexico => * where mins > avg and nat != 'Mexico'
  sites I've done more than ten times => site, count having count > 10
  what % were deeper than 18 metres => portion(count if deep > 18)
  nitrox share by year => year(at), portion(count if gas = 'Nitrox')
  average air used, start minus end pressure, by site => site, avg(p0 - p1)
  deepest in feet, times 3.28 => max(deep) * 3.28
  longest dive in every country => * sort mins desc limit 1 per nat
  cumulative dive count by year => year(at), running(count)
  depth vs duration by gas => deep, mins, gas
  how much weight did I carry => none
  which dive centre did I use in Indonesia => none
---
workbook: dog-show
tables:
  ent:
    names: Entries; show_results; Judging Sheet
    rows: entry/entries; run/runs
    columns:
      id: id | Entry No; entry_id; Ring Card | entry number
      dog: link dogs | Dog ID; dog_ref; Reg No | dog
      on: date 2022..2025 | Show Date; show_dt; Date | date | high latest | verbs competed
      ev: category | Event; discipline; Class | event; class | values Agility; Obedience; Flyball; Conformation=breed class | by in
      judge: lastname | Judge; judge_nm; Judged By | judge | values Whitmore; Haas; Delgado
      score: level 40..100 | Score; pts; Marks | score; marks | high best | low worst | verbs scored
      secs: level blanks 22.0..75.0 | Time (s); run_sec; Course Time | time | high slowest | low fastest | units seconds
      faults: amount 0..20 | Faults; n_faults; Penalties | faults
      ros: category blanks | Rosette; award; Placing | rosette; award | values First=winners=firsts; Second; Third; Reserve
  dogs:
    names: Dogs; dog_register; Competitors
    rows: dog/dogs
    columns:
      id: id | Dog ID; dog_id; Reg No | registration number
      title: name | Dog; call_name; Pet Name | name | values Biscuit; Scout; Juno; Pepper; Rufus; Willow; Ziggy
      breed: category | Breed; breed_nm; Type | breed | values Border Collie=collies; Poodle=poodles; Labrador=labs; Whippet=whippets; Crossbreed=mutts
      sex: category | Sex; sex; Dog/Bitch | sex | values M=males; F=females
      dob: date 2013..2023 | Born; whelped; DOB | birth date | high youngest | low oldest | verbs born
      cm: level 25..70 | Height (cm); withers_cm; Height | height | high tallest | low smallest | units cm
      own: link owners | Owner ID; owner_ref; Handler | owner
  owners:
    names: Owners; handlers; Exhibitors
    rows: owner/owners; handler/handlers
    columns:
      id: id | Owner ID; owner_id; No | owner number
      who: person | Owner; owner_nm; Handler Name | owner; handler
      town: city | Town; town; Home Town | town | by from
      tel: phone | Phone; mobile; Contact No | phone
      pro: flag | Professional; is_pro; Pro Handler | professional | yes are professionals | no are amateurs
questions: |
  Someone found Rufus in the car park. What's his owner's phone number? => from dogs own.tel where title = 'Rufus'
  which dogs belong to Carol Finch => from dogs title where own.who = 'Carol Finch'
  Juno's agility times => secs where dog.title = 'Juno' and ev = 'Agility'
  breeds that have entered flyball => distinct dog.breed where ev = 'Flyball'
  how many firsts have collies had => count where ros = 'First' and dog.breed = 'Border Collie'
  how many poodles are registered => from dogs count where breed = 'Poodle'
  mean obedience score for amateurs' dogs => avg(score) where ev = 'Obedience' and dog.own.pro = no
  how many dogs has Haas judged => distinct(dog) where judge = 'Haas'
  score by breed and event => dog.breed, ev, avg(score)
  entries and faults per handler => dog.own.who, count, sum(faults)
  height by breed and sex => from dogs breed, sex, avg(cm)
  fastest agility run => * where ev = 'Agility' sort secs asc limit 1
  Which judge is the most generous? => judge, avg(score) sort avg(score) desc limit 1
  oldest whippet => from dogs title where breed = 'Whippet' sort dob asc limit 1
  top 3 towns by rosettes => dog.own.town, count where ros not blank sort count desc limit 3
  results from 7 Sept 2024 => * where on = {7 Sept 2024}
  Scout's average score each year => year(on), avg(score) where dog.title = 'Scout'
  labs born since 2021 => from dogs * where breed = 'Labrador' and dob >= {2021}
  clear rounds (0 faults) that got no rosette => * where faults = 0 and ros blank
  dogs 35 to 43 cm, no mutts => from dogs * where cm between 35 and 43 and breed != 'Crossbreed'
  professionals from York or Hull => from owners * where pro = yes and town in ('York', 'Hull')
  owners with more than 2 dogs => from dogs own.who, count having count > 2
  dogs that average 85 or better => dog.title, avg(score) having avg(score) >= 85
  win percentage by breed => dog.breed, portion(count if ros = 'First')
  what share of handlers are pros => from owners portion(count if pro = yes)
  time plus faults for each flyball entry => id, secs + faults where ev = 'Flyball'
  top scoring dog in each event on average => ev, dog.title, avg(score) sort avg(score) desc limit 1 per ev
  growth in entries per year => year(on), growth(count)
  pie chart of breeds => from dogs breed, count
  is Pepper vaccinated => none
  what colour is Ziggy => none
---
workbook: photo-library
tables:
  pics:
    names: Photos; exif_export; Image Catalogue
    rows: photo/photos; picture/pictures; shot/shots
    columns:
      id: code | File; file_name; Image ID | file name
      at: datetime 2017..2025 | Taken; capture_ts; Date Taken | date taken | high newest | low oldest | verbs taken; shot
      cam: category | Camera; body; Camera Model | camera | values Phone; Mirrorless; Drone; Compact | by with; on
      subj: category | Subject; album; Genre | subject; album | values Landscape=landscapes; Portrait=portraits; Wildlife=animals; Street; Food
      town: city blanks | Place; geo_city; Location | place; location | by in
      mm: level 14..600 | Focal Length; focal_mm; Lens (mm) | focal length; zoom | high longest | low widest | units mm
      iso: level 100..12800 | ISO; iso_speed; Sensitivity | iso
      f: level 1.4..22.0 | Aperture; f_stop; F Number | aperture; f-stop
      mb: amount 1.0..85.0 | Size (MB); file_mb; File Size | size; storage; space | high biggest; largest | low smallest | units MB
      stars: grade 0..5 | Stars; rating; Pick Rating | stars; rating | high best | units stars
      tags: notes blanks | Keywords; tags; Caption | keywords; tags | values sunset over beach; family birthday; snow in the hills; black and white; market stall
      ed: flag | Edited; is_edited; Processed | editing | yes have been edited | no are unedited
questions: |
  what settings did I use for IMG-4412, iso aperture focal length => iso, f, mm where id = 'IMG-4412'
  places I've flown the drone => distinct town where cam = 'Drone'
  5 star portraits from Lisbon => * where stars = 5 and subj = 'Portrait' and town = 'Lisbon'
  How much space do the unedited ones take up? => sum(mb) where ed = no
  how many pics on my phone are food => count where cam = 'Phone' and subj = 'Food'
  typical zoom for animals, median => median(mm) where subj = 'Wildlife'
  how many places have I shot in => distinct(town)
  storage by camera => cam, sum(mb)
  photos by album and stars => subj, stars, count
  mean ISO and f-stop per subject => subj, avg(iso), avg(f)
  Disk is nearly full. Show me the 50 biggest files. => * sort mb desc limit 50
  where did I take the most street shots => town, count where subj = 'Street' sort count desc limit 1
  which camera gets the best average rating => cam, avg(stars) sort avg(stars) desc limit 1
  oldest picture => * sort at asc limit 1
  pictures from 25 December 2022 => * where at = {25 December 2022}
  the day I took the most photos => day(at), count sort count desc limit 1
  landscapes by hour taken => hour(at), count where subj = 'Landscape'
  MB added in the last 3 months => sum(mb) where at = {last 3 months}
  find sunset pics => * where tags contains 'sunset'
  untagged and no location => * where tags blank and town blank
  ISO above 6400 or rated 0 => * where (iso > 6400 or stars = 0)
  how many between 24 and 70mm, not counting the phone => count where mm between 24 and 70 and cam != 'Phone'
  locations with over 200 shots => town, count having count > 200
  what fraction have I edited, per album => subj, portion(count if ed = yes)
  phone share of photos by year => year(at), portion(count if cam = 'Phone')
  total size in GB, divide by 1024 => sum(mb / 1024)
  best 3 from each year => * sort stars desc limit 3 per year(at)
  running total of storage by month => month(at), running(sum(mb))
  histogram of focal lengths => mm
  what shutter speed was IMG-4412 => none
  who is in the most photos => none
---
workbook: tennis-ladder
tables:
  m:
    names: Matches; ladder_results; Singles Results
    rows: match/matches; result/results
    columns:
      id: id | Match No; match_id; Ref | match number
      on: date 2022..2025 | Date; played_dt; Played | date | high latest | verbs played
      w: link people | Winner ID; winner_ref; Won By | winner
      l: link people | Loser ID; loser_ref; Beaten | loser
      surf: category | Surface; court_type; Court | surface | values Clay; Grass=lawn; Hard=hard court; Indoor=indoors | by on
      rnd: category | Round; stage; Match Type | round | values Ladder; Quarterfinal=quarters; Semifinal=semis; Final=finals
      sets: grade 2..3 | Sets; n_sets; Sets Played | sets | units sets
      mins: level 40..210 | Minutes; dur_min; Match Length | length; duration | high longest | low shortest; quickest | verbs lasted | units minutes
      aces: amount 0..22 | Aces; n_aces; Total Aces | aces
      df: amount 0..16 | Double Faults; n_df; DFs | double faults
      ret: flag | Retired; was_retired; Retirement | retirement | yes ended in a retirement | no were completed
  people:
    names: Players; ladder; Members
    rows: player/players; member/members
    columns:
      id: id | Player ID; player_id; No | player number
      who: person | Name; player_nm; Player | name
      hand: category | Plays; hand; Handedness | hand | values Left=lefties=left-handed; Right=right-handed
      age: level 14..72 | Age; age; Age (yrs) | age | high oldest | low youngest
      pts: level 0..2500 | Ladder Points; rank_pts; Points | points | high top ranked | low bottom ranked
      coach: lastname blanks | Coach; coach_nm; Coached By | coach | values Moreau; Silva
questions: |
  who has Nina Roth beaten => distinct l.who where w.who = 'Nina Roth'
  Who has beaten Nina Roth? => distinct w.who where l.who = 'Nina Roth'
  winner, loser and date of all the finals => w.who, l.who, on where rnd = 'Final'
  players coached by Silva => from people * where coach = 'Silva'
  how many times did Paul Ek beat Ravi Das => count where w.who = 'Paul Ek' and l.who = 'Ravi Das'
  how many matches has Paul Ek lost on clay => count where l.who = 'Paul Ek' and surf = 'Clay'
  age of the oldest winner => max(w.age)
  how long do 3 set matches last on average => avg(mins) where sets = 3
  number of lefties => from people count where hand = 'Left'
  aces and double faults by surface => surf, sum(aces), sum(df)
  wins by player and surface => w.who, surf, count
  points per coach => from people coach, avg(pts)
  who's won the most on grass => w.who, count where surf = 'Grass' sort count desc limit 1
  5 players with most defeats => l.who, count sort count desc limit 5
  longest semi => * where rnd = 'Semifinal' sort mins desc limit 1
  current ladder, highest points first => from people * sort pts desc
  when did Ravi Das last win => max(on) where w.who = 'Ravi Das'
  matches per month indoors => month(on), count where surf = 'Indoor'
  retirements in 2024 => count where ret = yes and on = {2024}
  matches where the winner was older than the loser => * where w.age > l.age
  more double faults than aces, how many => count where df > aces
  uncoached members under 18 => from people * where coach blank and age < 18
  completed matches under 60 mins, excluding ladder games => * where ret = no and mins < 60 and rnd != 'Ladder'
  who has at least 10 wins this year => w.who, count where on = {this year} having count >= 10
  what percent go to 3 sets on each surface => surf, portion(count if sets = 3)
  share of matches won by lefties => portion(count if w.hand = 'Left')
  average minutes per set by round => rnd, avg(mins / sets)
  most frequent winner each year => year(on), w.who, count sort count desc limit 1 per year(on)
  age vs ladder points => from people age, pts
  fastest serve => none
  who umpired the last final => none
---
workbook: ski-resorts
tables:
  res:
    names: Resorts; ski_areas; Resort Guide
    rows: resort/resorts; ski area/ski areas
    columns:
      title: name | Resort; resort_nm; Ski Area | name | values Val Serein; Hochwald; Monte Lupo; Powder Gap; Bjornfjell; Val Clair; Sankt Anna
      nat: country | Country; ctry; Nation | country | values Austria=Austrian; France=French; Switzerland=Swiss; Italy=Italian; Norway=Norwegian | by in
      base: level 400..2100 | Base (m); base_alt; Village Height | base altitude | units m
      top: level 1200..3800 | Summit (m); top_alt; Top Station | summit; top altitude | high highest | low lowest | units m
      km: amount 8..420 | Piste (km); piste_km; Km of Runs | pistes; runs; terrain | high biggest; largest | low smallest | units km
      lifts: amount 3..110 | Lifts; n_lifts; Lift Count | lifts | units lifts
      snow: level blanks 120..1100 | Snowfall (cm); snow_cm; Annual Snow | snowfall; snow | high snowiest | units cm
      pass: price 28..95 | Day Pass; pass_eur; Lift Ticket (€) | day pass; lift ticket; price | high dearest | low cheapest
      suits: category | Best For; audience; Suits | audience | values Beginners=novices; Families=kids; Experts=advanced; Nightlife=apres | by for
      opens: date 2024..2025 | Opening Day; open_dt; Season Start | opening date | high last to open | low first to open | verbs opened
      shuts: date 2025..2026 | Closing Day; close_dt; Season End | closing date | verbs closed
      drive: level 30..240 | Transfer (min); airport_min; Airport Transfer | transfer time | high most remote | low closest to the airport | units minutes
      night: flag | Night Skiing; has_night; Floodlit | night skiing | yes have night skiing | no have no night skiing
questions: |
  how much is a lift ticket at Hochwald => pass where title = 'Hochwald'
  When does Powder Gap open and close? => opens, shuts where title = 'Powder Gap'
  Austrian resorts for novices => * where nat = 'Austria' and suits = 'Beginners'
  how many km of piste in France => sum(km) where nat = 'France'
  how many Swiss ski areas have night skiing => count where nat = 'Switzerland' and night = yes
  average day pass in Italy => avg(pass) where nat = 'Italy'
  shortest transfer to a resort for experts => min(drive) where suits = 'Experts'
  snowfall and price by country => nat, avg(snow), avg(pass)
  resorts per country per audience => nat, suits, count
  lifts by nation => nat, sum(lifts)
  which resort is snowiest => title sort snow desc limit 1
  We're on a budget. Three cheapest for families? => * where suits = 'Families' sort pass asc limit 3
  country with the most terrain => nat, sum(km) sort sum(km) desc limit 1
  Norwegian resorts by summit, highest first => * where nat = 'Norway' sort top desc
  what opens in November => title where opens = {November}
  still running after 20 April 2026 => * where shuts > {20 April 2026}
  closings per week => week(shuts), count
  base above 1500m, 100km+ of runs, transfer under 120 minutes => * where base > 1500 and km >= 100 and drive < 120
  names starting Val => title where title starts 'Val'
  snowier than average but cheaper than average => * where snow > avg and pass < avg
  anywhere but France or Switzerland under €50 => * where nat not in ('France', 'Switzerland') and pass < 50
  countries where the average ticket is above 65 => nat, avg(pass) having avg(pass) > 65
  what percent top 3000m at the summit => portion(count if top > 3000)
  each country's share of lifts => nat, share(sum(lifts))
  biggest vertical drop, summit minus base => * sort top - base desc limit 1
  average season length in days by country => nat, avg(shuts - opens)
  cost of 6 days at Monte Lupo => pass * 6 where title = 'Monte Lupo'
  largest 2 in each country => nat, title, km sort km desc limit 2 per nat
  piste km against price, by country => km, pass, nat
  best hotel in Val Serein => none
  resorts in Bulgaria => * where nat = missing 'Bulgaria'
