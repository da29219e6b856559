workbook: activity-tracker
tables:
  acts:
    names: Activities; workout_export; Training Log
    rows: activity/activities; workout/workouts; session/sessions
    columns:
      title: name | Title; activity_nm; Workout Name | title | values Lunch Loop; Hill Repeats; Morning Commute; Long Sunday; Recovery Spin; Park Intervals
      at: datetime 2022..2025 | Start; start_time; Date | date | high latest; last | low first
      kind: category | Sport; act_type; Activity Type | sport; type | values Run=runs=running; Ride=rides=cycling=bike; Swim=swims=swimming; Hike=hikes=hiking; Row=rowing
      km: amount 0.5..140.0 | Distance (km); dist_km; Km | distance; mileage | high longest; furthest | low shortest | more further than | verbs covered | units km; k
      mins: amount 10..420 | Moving Time (min); moving_min; Minutes | time; duration; minutes | units minutes; mins
      climb: amount 0..2400 | Elevation Gain; elev_m; Ascent (m) | climbing; elevation; ascent | high hilliest | low flattest | verbs climbed | units m
      hr: level blanks 95..182 | Heart Rate; avg_hr; Avg HR (bpm) | heart rate; pulse | units bpm
      kcal: amount 60..3800 | Calories; kcal; Energy Burned | calories | verbs burned | units calories; kcal
      rpe: grade 1..10 | Effort; rpe; Perceived Effort | effort | high hardest | low easiest
      gear: category blanks | Gear; equipment; Shoes/Bike | gear; kit | values Trail Shoes; Racers; Road Bike; Gravel Bike | by in; on
      inside: flag | Indoor; is_indoor; Trainer | indoor | yes were indoors | no were outdoors; were outside
questions: |
  what did I do yesterday => * where at = {yesterday}
  distance and pulse for Hill Repeats => km, hr where title = 'Hill Repeats'
  what kit have I hiked in => distinct gear where kind = 'Hike'
  how far have I run this year => sum(km) where kind = 'Run' and at = {this year}
  how many k on my trail shoes => sum(km) where gear = 'Trail Shoes'
  How many times did I swim in March? => count where kind = 'Swim' and at = {March}
  my average HR on outdoor rides => avg(hr) where inside = no and kind = 'Ride'
  most calories I've burned in one go => max(kcal)
  time spent on each sport => kind, sum(mins)
  heart rate by effort level => rpe, avg(hr)
  km and climbing, per year and sport => year(at), kind, sum(km), sum(climb)
  my longest ride => * where kind = 'Ride' sort km desc limit 1
  what was my biggest week of running by distance => week(at), sum(km) where kind = 'Run' sort sum(km) desc limit 1
  hilliest 3 hikes => * where kind = 'Hike' sort climb desc limit 3
  Which sport burns the most calories per session on average? => kind, avg(kcal) sort avg(kcal) desc limit 1
  when did I last row => max(at) where kind = 'Row'
  weekly mileage, past 8 weeks => week(at), sum(km) where at = {past 8 weeks}
  what time of day do I usually train => hour(at), count sort count desc limit 1
  workouts between Christmas and new year, so Dec 25 to Dec 31 2024 => * where at between {Dec 25} and {Dec 31 2024}
  runs further than 21k => * where kind = 'Run' and km > 21
  sessions with Commute in the title, how many => count where title contains 'Commute'
  activities where the HR strap didn't record => * where hr blank
  effort 8+ or over 180 minutes => * where (rpe >= 8 or mins > 180)
  total distance not counting cycling => sum(km) where kind != 'Ride'
  gear with more than 800 km on it => gear, sum(km) having sum(km) > 800
  months I trained fewer than 8 times => month(at), count having count < 8
  what % of my rides are indoors => portion(count if inside = yes) where kind = 'Ride'
  split of my training time by sport, in percent => kind, share(sum(mins))
  running pace, minutes per km, by month => month(at), sum(mins) / sum(km) where kind = 'Run'
  calories per minute for each type => kind, sum(kcal) / sum(mins)
  cumulative climbing by month in 2024 => month(at), running(sum(climb)) where at = {2024}
  furthest effort in each sport => * sort km desc limit 1 per kind
  chart my monthly distance by sport => month(at), kind, sum(km)
  distance vs calories => km, kcal
  what's my VO2 max => none
  who did I ride with on Sunday => none
---
workbook: strength-log
tables:
  sets:
    names: Sets; lift_log; Gym Diary
    rows: set/sets; lift/lifts
    columns:
      id: id | Set ID; set_no; Row | set number
      who: firstname | Lifter; athlete; Name | lifter; athlete | values Tariq; Jess; Bo; Hannah | verbs lifted
      on: date 2023..2025 | Date; session_dt; Trained On | date | high latest | verbs trained
      ex: link moves | Exercise ID; ex_ref; Movement | exercise
      kg: level 10.0..220.0 | Weight (kg); load_kg; Load | weight; load | high heaviest | low lightest | more heavier than | units kg; kilos
      reps: amount 1..20 | Reps; n_reps; Repetitions | reps | units reps
      aim: amount 1..20 | Target Reps; plan_reps; Prescribed | target reps
      rest: level blanks 30..300 | Rest (s); rest_sec; Rest Time | rest | units seconds
      warm: flag | Warm-up; is_warmup; WU | warm-up | yes were warm-ups | no were working sets
      note: notes blanks | Notes; comment; How It Felt | notes | values knee pain; felt easy; used a belt; grip slipped; paused reps
  moves:
    names: Exercises; exercise_lib; Movements
    rows: exercise/exercises; movement/movements
    columns:
      id: id | Exercise ID; ex_id; No | exercise number
      title: name | Exercise; ex_name; Movement Name | exercise name | values Back Squat; Bench Press; Deadlift; Overhead Press; Leg Curl; Lat Pulldown
      part: category | Muscle Group; muscle; Body Part | muscle group; body part | values Legs=leg; Chest; Back; Shoulders; Arms
      kit: category | Equipment; equip; Implement | equipment | values Barbell; Dumbbell=dumbbells; Machine=machines; Cable
      comp: flag | Compound; is_compound; Multi-joint | compound | yes are compound | no are isolation
questions: |
  which exercises work the legs => from moves title where part = 'Legs'
  Jess's deadlift weights and reps => kg, reps where who = 'Jess' and ex.title = 'Deadlift'
  what do I need for a lat pulldown => from moves kit where title = 'Lat Pulldown'
  Tariq's bench press max => max(kg) where who = 'Tariq' and ex.title = 'Bench Press'
  how many working sets of chest => count where warm = no and ex.part = 'Chest'
  total reps on machines => sum(reps) where ex.kit = 'Machine'
  How many different exercises has Bo done? => distinct(ex) where who = 'Bo'
  avg rest on compound lifts => avg(rest) where ex.comp = yes
  sets per muscle group per lifter => ex.part, who, count
  heaviest load for each exercise => ex.title, max(kg)
  number of movements by equipment => from moves kit, count
  who has the heaviest back squat => who where ex.title = 'Back Squat' sort kg desc limit 1
  Hannah's most neglected body part by sets => ex.part, count where who = 'Hannah' sort count asc limit 1
  top 4 exercises by reps => ex.title, sum(reps) sort sum(reps) desc limit 4
  what did Bo train on Monday 3 March 2025 => distinct ex.title where who = 'Bo' and on = {Monday 3 March 2025}
  best deadlift each month => month(on), max(kg) where ex.title = 'Deadlift'
  sets logged last week by athlete => who, count where on = {last week}
  when did Jess last do shoulders => max(on) where who = 'Jess' and ex.part = 'Shoulders'
  sets that fell short of the target reps => * where reps < aim
  who's mentioned knee pain => distinct who where note contains 'knee pain'
  exercises ending in Press => from moves * where title ends 'Press'
  non-barbell sets heavier than 60 kilos => * where ex.kit != 'Barbell' and kg > 60
  how many sets were 8 to 12 reps => count where reps between 8 and 12
  movements done for fewer than 10 sets => ex.title, count having count < 10
  lifters whose max is at least 150kg => who, max(kg) having max(kg) >= 150
  what fraction of sets are warm-ups => portion(count if warm = yes)
  Tariq's reps by body part as percentages => ex.part, share(sum(reps)) where who = 'Tariq'
  weekly volume, weight x reps => week(on), sum(kg * reps)
  top bench press in pounds (2.2 per kg) => max(kg) * 2.2 where ex.title = 'Bench Press'
  each lifter's favourite exercise by number of sets => who, ex.title, count sort count desc limit 1 per who
  quarterly change in Hannah's max load => quarter(on), change(max(kg)) where who = 'Hannah'
  load against reps for back squat, by lifter => kg, reps, who where ex.title = 'Back Squat'
  how much does Tariq weigh => none
  what should I lift next week => none
---
workbook: food-composition
tables:
  foods:
    names: Foods; nutrient_table; Food Database
    rows: food/foods; item/items; product/products
    columns:
      id: code | Food Code; food_cd; Item Ref | food code
      title: name | Food; food_name; Description | name; food name | values Peanut Butter; Greek Yogurt; Rye Bread; Smoked Salmon; Lentil Soup; Dark Chocolate; Oat Milk; Chicken Breast
      grp: category | Food Group; food_grp; Category | group; category | values Dairy; Meat=meats; Fish=seafood; Grains=cereals; Snacks=snack; Vegetables=veg=veggies
      brand: company blanks | Brand; brand_nm; Manufacturer | brand; maker
      kcal: level 10..720 | Calories; energy_kcal; kcal/100g | calories; energy | high most calorific; most fattening | low lightest | units calories; kcal
      prot: level 0.0..36.0 | Protein; protein_g; Protein (g) | protein
      fat: level 0.0..62.0 | Fat; fat_g; Total Fat (g) | fat | high fattiest | low leanest
      sug: level 0.0..60.0 | Sugar; sugars_g; Sugars (g) | sugar | high sweetest; most sugary
      fib: level blanks 0.0..16.0 | Fibre; fiber_g; Dietary Fibre | fibre; fiber
      na: level 0..1900 | Sodium; na_mg; Sodium (mg) | sodium; salt | high saltiest | more saltier than | units mg
      alg: category blanks | Allergen; allergen_cd; Contains | allergen | values Nuts=nut; Gluten=wheat; Milk=lactose; Soy=soya | by containing; with
      veg: flag | Vegan; is_vegan; Plant Based | vegan | yes are vegan; are plant based | no are not vegan
      on: date 2018..2025 | Analysed; analysis_dt; Last Updated | analysis date | verbs analysed; updated
questions: |
  how many calories in peanut butter => kcal where title = 'Peanut Butter'
  Is Dark Chocolate vegan? => veg where title = 'Dark Chocolate'
  protein, fat, sugar of greek yogurt => prot, fat, sug where title = 'Greek Yogurt'
  snacks containing nuts => * where grp = 'Snacks' and alg = 'Nuts'
  how many plant based items => count where veg = yes
  average salt in seafood => avg(na) where grp = 'Fish'
  What's the most sugar in any cereal product? => max(sug) where grp = 'Grains'
  how many brands make dairy => distinct(brand) where grp = 'Dairy'
  calories by food group => grp, avg(kcal)
  vegan vs non vegan protein and fibre => veg, avg(prot), avg(fib)
  allergen counts in each category => grp, alg, count
  what's the saltiest food => title sort na desc limit 1
  10 highest protein vegan foods => * where veg = yes sort prot desc limit 10
  leanest meat => title where grp = 'Meat' sort fat asc limit 1
  Which maker's products are sweetest on average? => brand, avg(sug) sort avg(sug) desc limit 1
  veggies sorted by fiber, most first => * where grp = 'Vegetables' sort fib desc
  items last updated before 2020 => * where on < {2020}
  foods analysed per year => year(on), count
  I want something under 150 kcal with at least 10g protein => * where kcal < 150 and prot >= 10
  foods with more protein than fat => * where prot > fat
  anything with soup in the name => * where title contains 'soup'
  allergen-free snacks => * where alg blank and grp = 'Snacks'
  how many are high in either sugar (over 22.5) or fat (over 17.5) => count where (sug > 22.5 or fat > 17.5)
  lower than average sodium, excluding vegetables => * where na < avg and grp != 'Vegetables'
  groups averaging more than 300 calories => grp, avg(kcal) having avg(kcal) > 300
  brands with 5 or more products => brand, count having count >= 5
  what percent of snacks are vegan => portion(count if veg = yes) where grp = 'Snacks'
  share of foods with gluten by group => grp, portion(count if alg = 'Gluten')
  best protein per calorie, top 5 names => title, prot / kcal sort prot / kcal desc limit 5
  calories from fat for Smoked Salmon, at 9 per gram => fat * 9 where title = 'Smoked Salmon'
  lowest calorie item in each category => grp, title sort kcal asc limit 1 per grp
  fat against calories, coloured by group => fat, kcal, grp
  histogram sugar => sug
  vitamin D in Smoked Salmon => none
  cheapest source of protein => none
---
workbook: meal-diary
tables:
  meals:
    names: Food Diary; intake_log; Meals
    rows: entry/entries; meal/meals
    columns:
      id: id | Entry No; entry_id; Line | entry number
      who: person | Client; client_nm; Name | client; person | verbs ate; logged
      at: datetime 2024..2025 | Eaten At; meal_ts; Date & Time | time; date | high latest | verbs eaten; logged
      slot: category | Meal; meal_type; Occasion | meal type | values Breakfast=breakfasts; Lunch=lunches; Dinner=dinners=supper; Snack=snacks | by for; at
      dish: category | Dish; food_desc; What I Ate | dish; food | values Porridge=oatmeal; Chicken Salad; Pizza; Stir Fry; Crisps=chips; Fruit; Curry
      place: category | Where; place; Location | place; location | values Home; Work=the office; Restaurant=eating out; Car | by at
      kcal: amount 40..1600 | Calories; kcal; Energy (kcal) | calories; intake | high biggest; heaviest | low lightest | verbs consumed | units calories; cals
      carb: amount 0..190 | Carbs (g); carb_g; Carbohydrate | carbs; carbohydrates
      prot: amount 0..80 | Protein (g); prot_g; Protein | protein
      pre: level blanks 1..10 | Hunger; hunger_before; Hunger (1-10) | hunger | high hungriest
      plan: flag | On Plan; on_plan; Planned | plan | yes were on plan; were planned | no were off plan; were unplanned
questions: |
  what did Nadia Karim eat yesterday => dish where who = 'Nadia Karim' and at = {yesterday}
  who eats in the car => distinct who where place = 'Car'
  off plan dinners => * where plan = no and slot = 'Dinner'
  How many calories has Ben Ward had today? => sum(kcal) where who = 'Ben Ward' and at = {today}
  how many cals in an average restaurant lunch => avg(kcal) where place = 'Restaurant' and slot = 'Lunch'
  how many times was pizza eaten => count where dish = 'Pizza'
  how many clients log breakfast => distinct(who) where slot = 'Breakfast'
  median hunger before snacks => median(pre) where slot = 'Snack'
  carbs and protein per client => who, sum(carb), sum(prot)
  avg calories by meal type and place => slot, place, avg(kcal)
  hunger, planned versus unplanned => plan, avg(pre)
  most common breakfast => dish, count where slot = 'Breakfast' sort count desc limit 1
  Who snacks the most? => who, count where slot = 'Snack' sort count desc limit 1
  Ben Ward's five biggest meals => * where who = 'Ben Ward' sort kcal desc limit 5
  dishes by mean protein, highest first => dish, avg(prot) sort avg(prot) desc
  daily calories for Nadia Karim over the last 14 days => day(at), sum(kcal) where who = 'Nadia Karim' and at = {last 14 days}
  snacks by hour => hour(at), count where slot = 'Snack'
  carbs at weekends per person => who, sum(carb) where at = {weekends}
  when did each client last log anything => who, max(at)
  meals with more protein than carbs => * where prot > carb
  curry or pizza over 1000 calories => * where dish in ('Curry', 'Pizza') and kcal > 1000
  entries away from home with hunger left blank => * where place != 'Home' and pre blank
  how many lunches were between 400 and 600 kcal => count where slot = 'Lunch' and kcal between 400 and 600
  days Ben Ward went over 2500 calories => day(at), sum(kcal) where who = 'Ben Ward' having sum(kcal) > 2500
  clients with under 15 entries this month => who, count where at = {this month} having count < 15
  plan adherence % by client => who, portion(count if plan = yes)
  What share of calories come from snacks? => portion(sum(kcal) if slot = 'Snack')
  protein per calorie for each dish => dish, sum(prot) / sum(kcal)
  week to week change in intake => week(at), change(sum(kcal))
  top dish for each meal type => slot, dish, count sort count desc limit 1 per slot
  pie of calories by meal => slot, sum(kcal)
  hunger vs calories scatter => pre, kcal
  how much weight has Ben Ward lost => none
  how much water do people drink => none
---
workbook: step-challenge
tables:
  logs:
    names: Daily Steps; wearable_sync; Step Challenge
    rows: log/logs; entry/entries
    columns:
      on: date 2024..2025 | Date; log_date; Day | date | high latest
      who: person | Participant; walker_nm; Name | participant; walker
      team: category | Team; team_nm; Squad | team | values Sole Mates; Pacemakers; Happy Feet; Trailblazers | by in; on
      dev: category | Device; tracker; Source | device; tracker | values Watch=smartwatch; Phone=mobile; Band=wristband; Manual=typed in
      steps: amount 600..32000 | Steps; step_ct; Step Count | steps | high most active | low laziest; least active | verbs walked | units steps
      goal: amount 5000..15000 | Goal; step_goal; Daily Target | goal; target
      act: amount 0..240 | Active Minutes; active_min; Exercise (min) | active minutes; exercise
      flo: amount 0..60 | Floors; floors_up; Flights Climbed | floors; flights; stairs | verbs climbed
      rhr: level blanks 44..92 | Resting HR; rhr_bpm; Resting Pulse | resting heart rate; pulse | units bpm
      wfh: flag | Home Day; wfh; Worked From Home | home working | yes were home days | no were office days
questions: |
  who's in Happy Feet => distinct who where team = 'Happy Feet'
  steps for Olga Petrova on 4 May 2025 => steps where who = 'Olga Petrova' and on = {4 May 2025}
  manually typed in entries above 25k steps => * where dev = 'Manual' and steps > 25000
  How many steps have we done altogether? => sum(steps)
  how many people are taking part => distinct(who)
  daily average steps for the Pacemakers => avg(steps) where team = 'Pacemakers'
  lowest resting pulse from a smartwatch => min(rhr) where dev = 'Watch'
  how many flights did Trailblazers climb last week => sum(flo) where team = 'Trailblazers' and on = {last week}
  avg steps on home days vs office days => wfh, avg(steps)
  users per device per team => team, dev, distinct(who)
  steps, exercise and stairs for each walker => who, sum(steps), sum(act), sum(flo)
  team leaderboard => team, sum(steps) sort sum(steps) desc
  who walked the most this month => who, sum(steps) where on = {this month} sort sum(steps) desc limit 1
  bottom three for active minutes => who, sum(act) sort sum(act) asc limit 3
  biggest single entry => * sort steps desc limit 1
  Which weekday are we laziest on average? => weekday(on), avg(steps) sort avg(steps) asc limit 1
  steps by week and team => week(on), team, sum(steps)
  who has synced since 1 June 2025 => distinct who where on >= {1 June 2025}
  resting HR trend for Olga Petrova => month(on), avg(rhr) where who = 'Olga Petrova'
  how many times did each person hit their goal => who, count where steps >= goal
  logs with zero floors and below average steps => * where flo = 0 and steps < avg
  entries not from a phone that lack a pulse => * where dev != 'Phone' and rhr blank
  who has passed a million steps => who, sum(steps) having sum(steps) > 1000000
  teams with fewer than 6 walkers => team, distinct(who) having distinct(who) < 6
  % of entries at 10,000 steps or above, by team => team, portion(count if steps >= 10000)
  each member's share of Sole Mates steps => who, share(sum(steps)) where team = 'Sole Mates'
  total steps over total goal per participant => who, sum(steps) / sum(goal)
  km per team assuming 1300 steps a km => team, sum(steps / 1300)
  best stepper in each squad => team, who, sum(steps) sort sum(steps) desc limit 1 per team
  running total of steps per day this month => day(on), running(sum(steps)) where on = {this month}
  bar chart floors by team => team, sum(flo)
  what's the prize for winning => none
  calories burned by the Pacemakers => none
---
workbook: climbing-routes
tables:
  routes:
    names: Routes; route_db; Crag Guide
    rows: route/routes; climb/climbs; line/lines
    columns:
      title: name | Route; route_nm; Name | name; route name | values Crack of Dawn; Slab Happy; The Prow; Green Wall; Last Orders; Vertigo; Overhang Direct
      crag: category | Crag; crag_nm; Area | crag; area | values Raven Tor; Sea Cliffs; Long Quarry; High Edge; The Gorge | by at
      style: category | Style; climb_type; Discipline | style | values Sport=bolted; Trad=traditional; Boulder=boulders=bouldering; Ice
      rock: category | Rock; rock_type; Geology | rock | values Limestone; Gritstone=grit; Granite; Slate | by on
      diff: grade 3..9 | Grade; difficulty; Tech Grade | grade; difficulty | high hardest | low easiest | more harder than | less easier than
      len: level 3..180 | Length (m); len_m; Height | length; height | high longest; tallest | low shortest | units m; metres
      stars: level 0..3 | Stars; quality; Star Rating | stars; quality | high best | units stars
      tries: amount 1..900 | Attempts; n_tries; Logged Attempts | attempts; tries
      sends: amount 0..600 | Ascents; n_sends; Ticks | ascents; sends; ticks | high most climbed; most popular
      fa: person blanks | First Ascent By; fa_name; Pioneer | first ascensionist; pioneer | verbs put up; established
      on: date 1960..2024 | First Ascent; fa_dt; FA Date | first ascent date | high newest | low oldest | verbs first climbed
      ban: flag | Seasonal Ban; bird_ban; Restricted | restriction | yes are restricted; have a bird ban | no are open all year
questions: |
  how hard is The Prow => diff where title = 'The Prow'
  Who put up Vertigo, and when? => fa, on where title = 'Vertigo'
  where can I go bouldering => distinct crag where style = 'Boulder'
  3 star trad on grit => * where stars = 3 and style = 'Trad' and rock = 'Gritstone'
  how many bolted routes at Long Quarry => count where style = 'Sport' and crag = 'Long Quarry'
  total ticks on granite => sum(sends) where rock = 'Granite'
  average height at the Sea Cliffs => avg(len) where crag = 'Sea Cliffs'
  top grade at High Edge => max(diff) where crag = 'High Edge'
  number of climbs at each grade => diff, count
  quality by crag and style => crag, style, avg(stars)
  attempts and ascents by rock => rock, sum(tries), sum(sends)
  what's the longest ice climb => title where style = 'Ice' sort len desc limit 1
  ten most popular lines in The Gorge => * where crag = 'The Gorge' sort sends desc limit 10
  Who established the most routes? => fa, count sort count desc limit 1
  easiest crag on average => crag, avg(diff) sort avg(diff) asc limit 1
  routes first climbed in the 1970s => * where on = {1970s}
  new routes per year since 2015 => year(on), count where on >= {2015}
  oldest sport route => * where style = 'Sport' sort on asc limit 1
  grades 5 to 6, open all year, under 25 m => * where diff between 5 and 6 and ban = no and len < 25
  climbs with an unknown pioneer => * where fa blank
  names containing Wall => title where title contains 'Wall'
  how many are harder than 7 or longer than 100m => count where (diff > 7 or len > 100)
  tried but never sent, attempts over 0 and ascents 0 => * where tries > 0 and sends = 0
  crags with 40+ routes => crag, count having count >= 40
  rock types averaging under 1.5 stars => rock, avg(stars) having avg(stars) < 1.5
  what percentage of Raven Tor is restricted => portion(count if ban = yes) where crag = 'Raven Tor'
  styles by share of ascents => style, share(sum(sends))
  success rate, ascents over attempts, by grade => diff, sum(sends) / sum(tries)
  hardest two at each crag => crag, title, diff sort diff desc limit 2 per crag
  stacked bar of routes by crag and style => crag, style, count
  scatter length and ascents => len, sends
  how far is the walk in to High Edge => none
  which routes face south => none
