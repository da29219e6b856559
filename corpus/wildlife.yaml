workbook: bird-sightings
tables:
  obs:
    names: Sightings; obs_log; Field Records
    rows: sighting/sightings; observation/observations; record/records
    columns:
      id: id | Record No; obs_id; SightingID | record number
      sp: link species | Species ID; sp_code; Taxon Ref | species
      site: category | Site; site_nm; Location | site; reserve; place | values Salt Marsh; Gravel Pits; Oak Wood; North Shore; Reservoir | by at; in
      who: person | Observer; recorder; Seen By | observer; birder; recorder | verbs spotted; recorded; logged
      at: datetime 2021..2025 | Date Seen; obs_dttm; When | date | high latest; most recent | low earliest; first | verbs seen; spotted
      n: amount 1..400 | Number Seen; qty; Individuals | birds; individuals; flock size | high biggest flock | units birds
      juv: amount 0..40 | Juveniles; n_juv; Young | juveniles; young; chicks
      act: category blanks | Behaviour; activity; Behav | behaviour | values Feeding; Nesting=breeding; Flying=in flight; Roosting; Singing
      pic: flag | Photo; has_photo; Photographed | photo | yes have a photo; were photographed | no have no photo
  species:
    names: Species; taxa; Checklist
    rows: species/species; taxon/taxa
    columns:
      id: id | Species ID; sp_id; Taxon No | species number
      title: name | Common Name; common_nm; Species Name | species name; bird | values Curlew; Little Egret; Barn Owl; Reed Warbler; Grey Heron; Lapwing; Tawny Owl
      fam: category | Group; family; Bird Group | group; family | values Wader=waders; Raptor=birds of prey; Songbird=songbirds; Wildfowl=ducks and geese
      risk: category | Conservation Status; cons_status; List | status; conservation status | values Red=red-listed=endangered; Amber=amber-listed; Green
      span: level 15..190 | Wingspan; wing_cm; Wingspan (cm) | wingspan | high largest | low smallest | units cm
      mig: flag | Migrant; is_migrant; Migratory | migration | yes migrate; are migrants | no are resident
questions: |
  Where can I see a barn owl? => distinct site where sp.title = 'Barn Owl'
  what's the status and wingspan of the curlew => from species risk, span where title = 'Curlew'
  red-listed waders => from species * where risk = 'Red' and fam = 'Wader'
  who logged record 5120 => who where id = 5120
  how many species have been seen at the Reservoir => distinct(sp) where site = 'Reservoir'
  how many lapwing sightings => count where sp.title = 'Lapwing'
  total individuals counted on the salt marsh => sum(n) where site = 'Salt Marsh'
  How many species on the checklist migrate? => from species count where mig = yes
  mean wingspan of birds of prey => from species avg(span) where fam = 'Raptor'
  individuals by family => sp.fam, sum(n)
  Per reserve I'd like the number of records and the number of different observers. => site, count, distinct(who)
  nesting records by site and status => site, sp.risk, count where act = 'Nesting'
  species count for each conservation status => from species risk, count
  which birder has seen the most species => who, distinct(sp) sort distinct(sp) desc limit 1
  5 least often recorded birds => sp.title, count sort count asc limit 5
  smallest songbird => from species title where fam = 'Songbird' sort span asc limit 1
  What's the biggest flock of curlew anyone counted? => max(n) where sp.title = 'Curlew'
  newest 20 photographed sightings => * where pic = yes sort at desc limit 20
  when was the first reed warbler of 2024 => min(at) where sp.title = 'Reed Warbler' and at = {2024}
  which species were seen yesterday => distinct sp.title where at = {yesterday}
  raptor observations by hour => hour(at), count where sp.fam = 'Raptor'
  chicks counted from April to July 2023 => sum(juv) where at between {April} and {July 2023}
  migrant records per month of year => monthOfYear(at), count where sp.mig = yes
  all species with Owl in the name => from species * where title contains 'Owl'
  sightings of red or amber species with no photo => * where sp.risk in ('Red', 'Amber') and pic = no
  how many records lack a behaviour => count where act blank
  larger than average flocks away from North Shore => * where n > avg and site != 'North Shore'
  birds recorded just once => sp.title, count having count = 1
  sites with 30 or more different species => site, distinct(sp) having distinct(sp) >= 30
  what percentage of sightings are endangered species => portion(count if sp.risk = 'Red')
  photo rate by observer => who, portion(count if pic = yes)
  ratio of young to individuals for each species => sp.title, sum(juv) / sum(n)
  top 3 birds at each site by number seen => site, sp.title, sum(n) sort sum(n) desc limit 3 per site
  annual % change in lapwing individuals => year(at), growth(sum(n)) where sp.title = 'Lapwing'
  chart monthly records by bird group => month(at), sp.fam, count
  wingspan histogram => from species span
  what does a grey heron eat => none
  was it raining for record 5120 => none
---
workbook: turtle-nests
tables:
  nests:
    names: Nests; nest_monitoring; Beach Patrol
    rows: nest/nests; clutch/clutches
    columns:
      tag: code | Nest ID; nest_cd; Marker | nest number; marker
      sp: category | Species; spp; Turtle Species | species | values Loggerhead=loggerheads; Leatherback=leatherbacks; Hawksbill; Olive Ridley=ridleys
      beach: category | Beach; beach_nm; Sector | beach; sector | values Playa Norte; Long Sands; Pelican Cove; Lighthouse; River Mouth | by on; at
      laid: date 2020..2025 | Date Laid; lay_dt; Nesting Date | nesting date | high newest | low earliest | verbs laid
      out: date blanks 2020..2025 | Hatch Date; hatch_dt; Emergence | hatch date | verbs hatched; emerged
      eggs: amount 40..170 | Eggs; clutch_size; Egg Count | eggs; clutch size | high largest; biggest | low smallest | units eggs
      live: amount 0..150 | Hatchlings; n_hatched; Live Hatchlings | hatchlings; baby turtles | verbs produced
      deep: level 30..90 | Depth; depth_cm; Nest Depth (cm) | depth | high deepest | low shallowest | more deeper than | less shallower than | units cm
      temp: level 26.0..34.0 | Sand Temp; sand_c; Temperature (°C) | sand temperature | high warmest | low coolest | more warmer than | units degrees
      moved: flag | Relocated; is_moved; Moved to Hatchery | relocation | yes were relocated; were moved | no were left in place
      pred: category blanks | Predator; pred_type; Raided By | predator | values Dog=dogs; Raccoon=raccoons; Crab=crabs; Poacher=poachers | by raided by
      pat: person | Patroller; found_by; Volunteer | patroller; volunteer | verbs found
questions: |
  when did nest NST-2204 hatch => out where tag = 'NST-2204'
  Which species nest at Pelican Cove? => distinct sp where beach = 'Pelican Cove'
  markers and beaches of the relocated leatherback nests => tag, beach where moved = yes and sp = 'Leatherback'
  how many eggs have loggerheads laid => sum(eggs) where sp = 'Loggerhead'
  how many nests did poachers get => count where pred = 'Poacher'
  avg clutch size hawksbill => avg(eggs) where sp = 'Hawksbill'
  How deep is the deepest nest? => max(deep)
  number of volunteers who've found a nest on Long Sands => distinct(pat) where beach = 'Long Sands'
  baby turtles by beach => beach, sum(live)
  sand temp and depth per species => sp, avg(temp), avg(deep)
  nests each year, by species => year(laid), sp, count
  Who found the most nests this year? => pat, count where laid = {this year} sort count desc limit 1
  biggest ridley clutch => * where sp = 'Olive Ridley' sort eggs desc limit 1
  coolest beach on average => beach, avg(temp) sort avg(temp) asc limit 1
  list beaches by hatchlings, most to least => beach, sum(live) sort sum(live) desc
  nests that hatched in the last 7 days => * where out = {last 7 days}
  eggs laid in June 2024 at the Lighthouse => sum(eggs) where laid = {June 2024} and beach = 'Lighthouse'
  peak nesting week of 2023 => week(laid), count where laid = {2023} sort count desc limit 1
  which clutches laid before August 1 2025 have no hatch date => * where laid < {August 1 2025} and out blank
  how many were raided by dogs or raccoons => count where pred in ('Dog', 'Raccoon')
  undisturbed by predators yet zero hatchlings => * where pred blank and live = 0
  nests 40 to 50 cm deep and warmer than 32 => * where deep between 40 and 50 and temp > 32
  Any rows where hatchlings exceed eggs? => * where live > eggs
  beaches that produced over 10k hatchlings => beach, sum(live) having sum(live) > 10000
  patrollers with fewer than three nests => pat, count having count < 3
  what % of nests were moved => portion(count if moved = yes)
  crab raids as a share of nests on each beach => beach, portion(count if pred = 'Crab')
  species share of all eggs => sp, share(sum(eggs))
  hatchlings per egg, relocated vs not => moved, sum(live) / sum(eggs)
  average days from laying to hatching by species => sp, avg(out - laid)
  running total of eggs by week in 2024 => week(laid), running(sum(eggs)) where laid = {2024}
  earliest nest on every beach => * sort laid asc limit 1 per beach
  sand temperature vs hatchlings => temp, live
  pie chart of species => sp, count
  how many hatchlings were female => none
  shell length of the mothers => none
---
workbook: zoo-collection
tables:
  animals:
    names: Animals; stock_list; Living Collection
    rows: animal/animals; resident/residents
    columns:
      id: id | Animal ID; arks_no; Studbook No | animal number
      title: name | Name; house_name; Known As | name | values Kibo; Luna; Bruno; Zuri; Pickle; Nala; Old Tom; Mango
      sp: category | Species; species_nm; Kind | species | values Giraffe=giraffes; Lemur=lemurs; Otter=otters; Tiger=tigers; Tortoise=tortoises; Flamingo=flamingos
      sex: category | Sex; sex_cd; M/F | sex | values M=males=male; F=females=female; U=unsexed
      zone: category | Enclosure; exhibit; Zone | enclosure; exhibit | values Savannah; Rainforest; Wetlands; Nursery; Quarantine | by in
      dob: date blanks 1995..2025 | Born; birth_dt; DOB | date of birth | high youngest | low oldest | verbs born
      came: date 2005..2025 | Arrived; acq_dt; Arrival Date | arrival date | high newest | low longest-standing | verbs arrived; came
      kg: level 1.0..900.0 | Weight; wt_kg; Weight (kg) | weight | high heaviest | low lightest | more heavier than | less lighter than | verbs weighed | units kg; kilos
      tgt: level 1.0..900.0 | Target Weight; ideal_kg; Ideal (kg) | target weight; ideal weight
      food: money 20..2500 | Food Cost; feed_cost_pm; Monthly Feed (€) | food cost; feed bill | high most expensive to feed | low cheapest to feed
      keeper: person | Keeper; keeper_nm; Looked After By | keeper
      loan: flag | On Loan; is_loan; Borrowed | loan | yes are on loan; are borrowed | no belong to us
questions: |
  how much does Kibo weigh => kg where title = 'Kibo'
  Who looks after the otters? => distinct keeper where sp = 'Otter'
  where does Pickle live => zone where title = 'Pickle'
  names of the female tigers => title where sex = 'F' and sp = 'Tiger'
  how many lemurs have we got => count where sp = 'Lemur'
  how many species in the Rainforest => distinct(sp) where zone = 'Rainforest'
  What's the feed bill for borrowed animals? => sum(food) where loan = yes
  average male giraffe weight => avg(kg) where sex = 'M' and sp = 'Giraffe'
  males and females of each species => sp, sex, count where sex in ('M', 'F')
  food cost per exhibit => zone, sum(food)
  lightest and heaviest weight by species => sp, min(kg), max(kg)
  who's the oldest tortoise => title where sp = 'Tortoise' sort dob asc limit 1
  Which keeper has the most animals? => keeper, count sort count desc limit 1
  3 priciest species to feed overall => sp, sum(food) sort sum(food) desc limit 3
  Savannah residents heaviest first => * where zone = 'Savannah' sort kg desc
  babies born this year => * where dob = {this year}
  arrivals per year => year(came), count
  who came before 2010 => title where came < {2010}
  when did the last flamingo arrive => max(came) where sp = 'Flamingo'
  any birthdays in October? names pls => title where dob = {October}
  which animals are over their target weight => title where kg > tgt
  animals whose birth date is unknown => * where dob blank
  how many aren't in quarantine or the nursery => count where zone not in ('Quarantine', 'Nursery')
  unsexed or on loan => * where (sex = 'U' or loan = yes)
  costlier than average to feed but lighter than 50 kilos => * where food > avg and kg < 50
  species we only have 2 or fewer of => sp, count having count <= 2
  enclosures costing over €10,000 in feed => zone, sum(food) having sum(food) > 10000
  What portion of the food cost goes on tigers? => portion(sum(food) if sp = 'Tiger')
  % female by species => sp, portion(count if sex = 'F')
  annual food cost (monthly x 12) per species => sp, sum(food) * 12
  how far is each otter from target weight => title, kg - tgt where sp = 'Otter'
  heaviest animal in each enclosure => zone, title sort kg desc limit 1 per zone
  weight vs feed cost, dots coloured by species => kg, food, sp
  bar chart animals per keeper => keeper, count
  when is Luna's next vet check => none
  how many elephants => count where sp = missing 'Elephant'
  which animal do visitors like best => none
---
workbook: angling-catches
tables:
  fish:
    names: Catches; catch_returns; Club Catch Book
    rows: catch/catches; fish/fish
    columns:
      id: id | Catch No; catch_id; Entry | catch number
      who: person | Angler; member_nm; Caught By | angler; member; fisherman | verbs caught; landed
      sp: category | Species; fish_sp; Fish | species | values Pike; Perch; Brown Trout=trout; Carp; Salmon; Bream
      water: category | Water; venue; Lake or River | water; venue | values Top Lake; Mill Pond; River Wend; Canal | by at; from; on
      at: datetime 2021..2025 | Caught; catch_ts; Date/Time | date | high latest | low first | verbs caught
      lb: level 0.3..38.0 | Weight (lb); wt_lb; Weight | weight | high heaviest; biggest | low lightest; smallest | more heavier than; bigger than | units lb; pounds
      len: level 6..48 | Length (in); len_in; Length | length | high longest | low shortest | more longer than | units inches
      bait: category blanks | Bait; bait_used; Lure/Bait | bait; lure | values Worm=worms; Fly=flies; Spinner; Sweetcorn=corn; Maggot=maggots | by on; with
      wt: level 3.0..22.0 | Water Temp; water_c; Water (°C) | water temperature | units degrees
      rel: flag | Released; returned; C&R | release | yes were released; were put back | no were kept; were taken home
      peg: grade 1..20 | Peg; peg_no; Swim | peg; swim
questions: |
  who caught number 771 and on what bait => who, bait where id = 771
  what's in Mill Pond, species wise => distinct sp where water = 'Mill Pond'
  Alan Frost's pike => * where who = 'Alan Frost' and sp = 'Pike'
  how many trout were kept => count where sp = 'Brown Trout' and rel = no
  combined weight of all the carp from Top Lake => sum(lb) where sp = 'Carp' and water = 'Top Lake'
  What's the record weight for perch? => max(lb) where sp = 'Perch'
  how many members have landed a salmon => distinct(who) where sp = 'Salmon'
  how long is the average bream => avg(len) where sp = 'Bream'
  catches by venue and species => water, sp, count
  weight by bait => bait, avg(lb)
  each angler's fish count and heaviest weight => who, count, max(lb)
  best bait for perch by number caught => bait, count where sp = 'Perch' sort count desc limit 1
  ten longest fish ever => * sort len desc limit 10
  League table, total pounds per member this year, top first => who, sum(lb) where at = {this year} sort sum(lb) desc
  which peg on the canal produces the most fish => peg, count where water = 'Canal' sort count desc limit 1
  what hour do carp bite most => hour(at), count where sp = 'Carp' sort count desc limit 1
  anything caught last weekend? => * where at = {last weekend}
  when was a salmon last caught => max(at) where sp = 'Salmon'
  monthly catches on the River Wend for 2024 => month(at), count where water = 'River Wend' and at = {2024}
  avg water temp in Augusts, by year => year(at), avg(wt) where at = {August}
  fish over 20lb or longer than 40 inches => * where (lb > 20 or len > 40)
  trout not caught on a fly => * where sp = 'Brown Trout' and bait != 'Fly'
  how many from pegs 1 to 5 => count where peg between 1 and 5
  heavier than average and taken home => * where lb > avg and rel = no
  anglers who've kept more than 6 fish => who, count where rel = no having count > 6
  species averaging 10 pounds plus => sp, avg(lb) having avg(lb) >= 10
  release rate per species => sp, portion(count if rel = yes)
  how do catches split between waters, in percent => water, share(count)
  what share of pike were under 5 lb => portion(count if lb < 5) where sp = 'Pike'
  average length in feet, 12 inches to the foot => avg(len / 12)
  biggest fish of each species and who caught it => sp, who, lb sort lb desc limit 1 per sp
  difference in catches from one year to the next => year(at), change(count)
  length/weight scatter for carp => len, lb where sp = 'Carp'
  show a histogram of pike weights => lb where sp = 'Pike'
  who hasn't paid their subs => none
  what rod did Alan Frost use => none
---
workbook: forest-plots
tables:
  trees:
    names: Trees; tree_inventory; Stem Survey
    rows: tree/trees; stem/stems
    columns:
      tag: id | Tag; tree_no; Stem ID | tag; tree number
      plot: link plots | Plot ID; plot_ref; Plot | plot
      sp: category | Species; spp; Tree Species | species | values Oak=oaks; Beech=beeches; Scots Pine=pines; Birch=birches; Ash; Spruce
      dbh: level 5.0..140.0 | Diameter; dbh_cm; DBH (cm) | diameter; dbh; girth | high thickest; widest | low thinnest | more thicker than | units cm
      ht: level 2.0..45.0 | Height; ht_m; Height (m) | height | high tallest | low shortest | more taller than | less shorter than | units m; metres
      c: amount 5..6000 | Carbon; carbon_kg; Stored Carbon (kg) | carbon | verbs stored
      cond: category | Condition; health; Crown Health | condition; health | values Healthy; Stressed; Diseased=sick; Dead
      on: date 2019..2025 | Measured; survey_dt; Survey Date | survey date | verbs measured; surveyed
      fell: flag | Marked for Felling; to_fell; Fell? | felling | yes are marked for felling; are to be cut | no are to be kept
  plots:
    names: Plots; plot_info; Compartments
    rows: plot/plots; compartment/compartments
    columns:
      id: id | Plot ID; plot_id; Cpt No | plot number
      title: name | Plot Name; plot_nm; Compartment | plot name | values Fox Hollow; Top Ridge; Long Acre; Badger Bank; Wet Corner
      ha: amount 0.5..25.0 | Area (ha); area_ha; Hectares | area; hectares | high largest | low smallest | units hectares; ha
      soil: category | Soil; soil_type; Substrate | soil | values Clay; Sand=sandy; Peat=peaty; Chalk=chalky | by on
      est: link estates | Estate ID; estate_ref; Estate No | estate
  estates:
    names: Estates; holdings; Woods
    rows: estate/estates; wood/woods
    columns:
      id: id | Estate ID; est_id; No | estate number
      title: name | Estate; estate_nm; Wood Name | estate name | values Glenmore; Harewood Chase; Kelder; Stanwick
      own: category | Ownership; owner_type; Tenure | ownership | values Public=state owned; Private=privately owned; Charity
      boss: person | Forester; forester_nm; Manager | forester; manager
questions: |
  how tall is tree 4471 => ht where tag = 4471
  what species grow on chalk => distinct sp where plot.soil = 'Chalk'
  Who manages Kelder? => from estates boss where title = 'Kelder'
  plots on the Glenmore estate with their area => from plots title, ha where est.title = 'Glenmore'
  how many oaks are in Fox Hollow => count where sp = 'Oak' and plot.title = 'Fox Hollow'
  carbon stored in privately owned woods => sum(c) where plot.est.own = 'Private'
  how many hectares are peat => from plots sum(ha) where soil = 'Peat'
  median dbh of healthy beeches => median(dbh) where cond = 'Healthy' and sp = 'Beech'
  How many plots contain diseased ash? => distinct(plot) where cond = 'Diseased' and sp = 'Ash'
  height by species and soil => sp, plot.soil, avg(ht)
  stems and carbon per estate => plot.est.title, count, sum(c)
  area by ownership => from plots est.own, sum(ha)
  condition of the pines, counts => cond, count where sp = 'Scots Pine'
  tallest tree at Stanwick => * where plot.est.title = 'Stanwick' sort ht desc limit 1
  which compartment has the most dead stems => plot.title, count where cond = 'Dead' sort count desc limit 1
  two largest plots => from plots * sort ha desc limit 2
  foresters ranked by trees marked for felling => plot.est.boss, count where fell = yes sort count desc
  trees last measured in 2020 or earlier => * where on <= {2020}
  when was Top Ridge most recently surveyed => max(on) where plot.title = 'Top Ridge'
  stems measured per month last year => month(on), count where on = {last year}
  which plots did we survey in the past 3 months => distinct plot.title where on = {past 3 months}
  healthy trees thicker than 100 cm that are down to be cut => * where cond = 'Healthy' and dbh > 100 and fell = yes
  count everything other than pine and spruce => count where sp not in ('Scots Pine', 'Spruce')
  birches taller than the average tree => * where sp = 'Birch' and ht > avg
  plots between 5 and 10 ha => from plots * where ha between 5 and 10
  Which plots have at least 5 species? => plot.title, distinct(sp) having distinct(sp) >= 5
  estates bigger than 100 hectares in total => from plots est.title, sum(ha) having sum(ha) > 100
  percent of ash that's sick or dead => portion(count if cond in ('Diseased', 'Dead')) where sp = 'Ash'
  carbon share by species => sp, share(sum(c))
  mortality (% dead) per estate => plot.est.title, portion(count if cond = 'Dead')
  avg height to diameter ratio for spruce => avg(ht / dbh) where sp = 'Spruce'
  dominant species by stem count in each plot => plot.title, sp, count sort count desc limit 1 per plot.title
  scatter dbh and height, colour species => dbh, ht, sp
  diameter distribution in Long Acre => dbh where plot.title = 'Long Acre'
  what's the timber worth => none
  how old is tree 4471 => none
