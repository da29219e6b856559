workbook: mineral-cabinet
tables:
  sp:
    names: Specimens; mineral_catalog; Rock Collection
    rows: specimen/specimens; piece/pieces; stone/stones
    columns:
      no: code | Catalogue No; spec_no; Label | catalogue number
      mnl: category | Mineral; mineral_nm; Species | mineral | values Quartz; Fluorite; Pyrite=fool's gold; Calcite; Garnet=garnets; Malachite
      sys: category | Crystal System; xtal_sys; System | crystal system | values Cubic; Hexagonal; Trigonal; Monoclinic
      col: category | Colour; color; Hue | colour | values Clear=colourless; Purple; Green; Golden; Red
      nat: country | Locality; origin_ctry; Found In | country; locality | values Brazil=Brazilian; Morocco=Moroccan; Peru=Peruvian | by from
      hard: level 2.0..8.0 | Hardness; mohs; Mohs Hardness | hardness | high hardest | low softest | more harder than | less softer than
      g: amount 2..9000 | Mass (g); mass_g; Weight | weight; mass | high heaviest | low lightest | units g; grams
      cc: amount 1..3000 | Volume (cm3); vol_cc; Volume | volume | high bulkiest
      val: money blanks 3..4000 | Value; appraisal; Value ($) | value | high most valuable
      dr: grade 1..12 | Drawer; drawer_no; Tray | drawer
      on: date 1985..2025 | Collected; coll_dt; Date Found | collection date | high newest | verbs collected; found
      uv: flag | Fluorescent; uv_react; Glows | fluorescence | yes glow under UV; are fluorescent | no don't glow
questions: |
  which drawer is MIN-1042 in => dr where no = 'MIN-1042'
  what colours does the fluorite come in => distinct col where mnl = 'Fluorite'
  Moroccan pieces that glow under UV => * where nat = 'Morocco' and uv = yes
  how much does drawer 3 weigh => sum(g) where dr = 3
  how many garnets => count where mnl = 'Garnet'
  avg Mohs of cubic crystals => avg(hard) where sys = 'Cubic'
  quartz from how many countries => distinct(nat) where mnl = 'Quartz'
  value by mineral and locality => mnl, nat, sum(val)
  count and mass per tray => dr, count, sum(g)
  hardness by system => sys, avg(hard)
  heaviest bit of fool's gold => * where mnl = 'Pyrite' sort g desc limit 1
  five softest green stones => * where col = 'Green' sort hard asc limit 5
  Where have most of my specimens come from? => nat, count sort count desc limit 1
  found in the 1990s => * where on = {1990s}
  finds per year after 2015 => year(on), count where on > {2015}
  when did I collect my first malachite => min(on) where mnl = 'Malachite'
  not appraised and over 1000g => * where val blank and g > 1000
  harder than 6 and not quartz => * where hard > 6 and mnl != 'Quartz'
  purple or red pieces in drawers 1 to 4 => * where col in ('Purple', 'Red') and dr between 1 and 4
  minerals worth over $50k in total => mnl, sum(val) having sum(val) > 50000
  % fluorescent per mineral => mnl, portion(count if uv = yes)
  Brazil's share of the value => portion(sum(val) if nat = 'Brazil')
  average density, mass over volume, for each mineral => mnl, avg(g / cc)
  most valuable from each country => * sort val desc limit 1 per nat
  mass vs volume by mineral => g, cc, mnl
  chemical formula of calcite => none
  do I have any opal => * where mnl = missing 'opal'
---
workbook: fossil-dig
tables:
  f:
    names: Fossils; occurrences; Palaeo Register
    rows: fossil/fossils; specimen/specimens
    columns:
      id: id | Specimen No; occ_no; Field No | specimen number
      tax: link taxa | Taxon ID; taxon_ref; Identified As | taxon
      bed: category | Formation; fm_name; Rock Unit | formation | values Blue Lias; Red Mesa; Chalk Bluff; Black Shale | by from; in
      part: category | Element; body_part; Bone | element; part | values Tooth=teeth; Skull=skulls; Vertebra=vertebrae; Shell=shells; Footprint=tracks
      ma: level 66.0..250.0 | Age (Ma); age_ma; Million Years | age | high oldest | low youngest | more older than | units Ma
      cm: level 0.5..160.0 | Length (cm); len_cm; Size | length; size | high biggest; longest | low smallest | units cm
      whole: percent 5..100 | Completeness; complete_pct; Complete (%) | completeness | high most complete
      hrs: amount blanks 0..400 | Prep Hours; prep_h; Lab Time | prep hours; preparation time
      who: person | Collector; coll_by; Found By | collector | verbs found
      on: date 2010..2025 | Found; coll_dt; Discovery Date | discovery date | verbs found; discovered
  taxa:
    names: Taxa; taxon_list; Creatures
    rows: taxon/taxa; creature/creatures
    columns:
      id: id | Taxon ID; taxon_id; No | taxon number
      title: name | Genus; genus_nm; Name | genus; name | values Velodon; Brachyceras; Marinosaurus; Pterolith; Dorsetia
      grp: category | Group; clade; Kind | group | values Dinosaur=dinosaurs; Ammonite=ammonites; Fish; Pterosaur=pterosaurs
      diet: category | Diet; feeding; Eats | diet | values Carnivore=meat eaters; Herbivore=plant eaters; Omnivore
      m: level 0.1..24.0 | Body Length (m); body_m; Adult Size | body length | high largest | low tiniest | units m
      yr: year 1825..2022 | Named; named_yr; Year Described | year named | verbs named; described
      sea: flag | Marine; is_marine; Aquatic | marine | yes lived in the sea | no lived on land
questions: |
  what did Velodon eat => from taxa diet where title = 'Velodon'
  genera found in the Chalk Bluff => distinct tax.title where bed = 'Chalk Bluff'
  dinosaur skulls => * where tax.grp = 'Dinosaur' and part = 'Skull'
  how many teeth from meat eaters => count where part = 'Tooth' and tax.diet = 'Carnivore'
  How old is the Black Shale material on average? => avg(ma) where bed = 'Black Shale'
  lab time spent on pterosaurs => sum(hrs) where tax.grp = 'Pterosaur'
  how many creatures lived in the sea => from taxa count where sea = yes
  fossils by formation and group => bed, tax.grp, count
  youngest and oldest age per genus => tax.title, min(ma), max(ma)
  body length by diet => from taxa diet, avg(m)
  largest plant eater => from taxa title where diet = 'Herbivore' sort m desc limit 1
  3 most complete ammonites => * where tax.grp = 'Ammonite' sort whole desc limit 3
  who has found the most different taxa => who, distinct(tax) sort distinct(tax) desc limit 1
  discoveries per year => year(on), count
  taxa described from 1800 to 1899 => from taxa * where yr between 1800 and 1899
  tracks found since August 2022 => * where part = 'Footprint' and on >= {August 2022}
  not prepped yet (hours blank) and over 80% complete => * where hrs blank and whole > 80
  older than 200 Ma, excluding shells => * where ma > 200 and part != 'Shell'
  genera known from 5 or fewer specimens => tax.title, count having count <= 5
  marine share of fossils in each formation => bed, portion(count if tax.sea = yes)
  time span of each rock unit, max minus min age => bed, max(ma) - min(ma)
  biggest specimen of each element => * sort cm desc limit 1 per part
  cumulative finds over the years => year(on), running(count)
  age histogram => ma
  what colour was Velodon => none
  why did Dorsetia die out => none
---
workbook: shipwrecks
tables:
  w:
    names: Wrecks; wreck_register; Losses at Sea
    rows: wreck/wrecks; ship/ships; vessel/vessels
    columns:
      title: name | Ship; vessel_nm; Name | name | values Mary Ellen; SS Corinth; Northern Star; Hopewell; SS Tamar; Duke of Fife; Speedwell
      kind: category | Type; vessel_type; Rig | type | values Steamer=steamers=steamships; Schooner=schooners; Trawler=trawlers; Warship=warships; Tanker=tankers
      nat: country | Flag; flag_state; Nationality | flag; nationality | values Norway=Norwegian; United Kingdom=British; Greece=Greek
      built: year 1820..1975 | Built; yr_built; Launched | year built | high newest | low oldest | verbs built
      lost: year 1850..1995 | Year Lost; yr_lost; Sunk | year lost | verbs sank; lost; wrecked
      why: category blanks | Cause; loss_cause; Fate | cause | values Storm=storms; Collision=collisions; Grounding=ran aground; Torpedo=torpedoed; Fire
      load: category | Cargo; cargo_desc; Carrying | cargo | values Coal; Timber; Grain; Passengers; Ballast=empty | by carrying
      t: amount 40..24000 | Tonnage; grt; Gross Tons | tonnage | high biggest | low smallest | units tons
      dead: amount 0..400 | Lives Lost; n_dead; Fatalities | deaths; lives lost | high deadliest | verbs died; drowned
      saved: amount 0..600 | Survivors; n_saved; Rescued | survivors | verbs survived
      deep: level blanks 3..180 | Depth (m); depth_m; Lies At | depth | high deepest | low shallowest | units m
      prot: flag | Protected; is_protected; War Grave | protection | yes are protected | no are unprotected
questions: |
  When did the Hopewell sink and why? => lost, why where title = 'Hopewell'
  how deep is SS Tamar => deep where title = 'SS Tamar'
  torpedoed Norwegian tankers => * where why = 'Torpedo' and nat = 'Norway' and kind = 'Tanker'
  how many people drowned in storms => sum(dead) where why = 'Storm'
  how many ships ran aground carrying coal => count where why = 'Grounding' and load = 'Coal'
  avg tonnage of schooners => avg(t) where kind = 'Schooner'
  deaths and survivors by cause => why, sum(dead), sum(saved)
  wrecks by flag and type => nat, kind, count
  tonnage per cargo => load, sum(t)
  name the deadliest wreck => title sort dead desc limit 1
  worst year for losses => lost, count sort count desc limit 1
  ten shallowest unprotected steamers => * where prot = no and kind = 'Steamer' sort deep asc limit 10
  tonnage sunk 1939-1945 => sum(t) where lost between 1939 and 1945
  ships built before 1880 and lost after 1914 => * where built < 1880 and lost > 1914
  lost with all hands, no survivors => * where saved = 0
  more died than survived => * where dead > saved
  names starting SS => title where title starts 'SS'
  cause unknown or depth unknown => * where (why blank or deep blank)
  how many non-British warships => count where nat != 'United Kingdom' and kind = 'Warship'
  years with 5 or more wrecks => lost, count having count >= 5
  what share of wrecks had no deaths => portion(count if dead = 0)
  causes as % of lives lost => why, share(sum(dead))
  average age at sinking, year lost minus built, by type => kind, avg(lost - built)
  biggest wreck under each flag => nat, title sort t desc limit 1 per nat
  running total of deaths by year lost => lost, running(sum(dead))
  bar chart wrecks by cause => why, count
  who was the captain of the Speedwell => none
  is there treasure on any of them => none
---
workbook: family-history
tables:
  p:
    names: People; family_tree; Ancestors
    rows: person/people; relative/relatives; ancestor/ancestors
    columns:
      id: id | Person No; indi_id; Ref | person number
      first: firstname | Given Name; first_nm; Forename | first name; given name | values Mary; John; Ellen; Thomas
      last: lastname | Surname; last_nm; Family Name | surname | values Pryce; Holloway; McBride; Tanner
      sex: category | Sex; sex; M/F | sex | values F=women=female; M=men=male
      b: year 1750..1950 | Born; birth_yr; Year of Birth | birth year | high most recent | low earliest | verbs born
      d: year blanks 1790..2020 | Died; death_yr; Year of Death | death year | verbs died
      town: city | Birthplace; birth_town; Born In | birthplace | by born in; from
      job: category blanks | Occupation; occ; Trade | occupation; trade | values Miner=miners; Weaver=weavers; Servant=servants; Sailor=sailors; Farm Hand=labourers
      kids: amount 0..13 | Children; n_children; Issue | children | units children
      side: category | Line; branch; Side of Family | line; side | values Maternal=mother's side; Paternal=father's side
      to: country blanks | Emigrated To; emig_ctry; Moved To | destination | by emigrated to
      cert: flag | Certificate; has_cert; Documented | certificate | yes have a certificate | no are undocumented
questions: |
  where was Mary Pryce born => town where first = 'Mary' and last = 'Pryce'
  surnames on my mother's side => distinct last where side = 'Maternal'
  full names of all the sailors => first, last where job = 'Sailor'
  how many Holloways are there => count where last = 'Holloway'
  average number of children for miners => avg(kids) where job = 'Miner'
  How far back does the tree go? => min(b)
  how many different birthplaces => distinct(town)
  trades by sex => job, sex, count
  children per surname => last, sum(kids)
  most common given name among the women => first, count where sex = 'F' sort count desc limit 1
  who had the most children => first, last sort kids desc limit 1
  Tanners in order of birth => * where last = 'Tanner' sort b asc
  men who died between 1914 and 1918 => * where sex = 'M' and d between 1914 and 1918
  anyone born in the 1840s => * where b = {1840s}
  born before 1837 with no certificate => * where b < 1837 and cert = no
  no death year yet => * where d blank
  who emigrated to Canada or Australia => first, last where to in ('Canada', 'Australia')
  died before they were born, obviously an error => * where d < b
  childless weavers => * where kids = 0 and job = 'Weaver'
  towns with more than 5 ancestors => town, count having count > 5
  what percentage emigrated, on each side => side, portion(count if to not blank)
  average lifespan by occupation => job, avg(d - b)
  who lived longest => first, last sort d - b desc limit 1
  earliest ancestor for each surname => * sort b asc limit 1 per last
  histogram of birth years => b
  who did Thomas Tanner marry => none
  what did Ellen McBride die of => none
---
workbook: groundwater-wells
tables:
  dips:
    names: Readings; water_levels; Dip Log
    rows: reading/readings; dip/dips
    columns:
      id: id | Reading No; meas_id; Seq | reading number
      well: link wells | Well ID; well_ref; Bore No | well
      on: date 2016..2025 | Date; meas_dt; Measured | date | high latest | verbs measured
      dtw: level 1.0..85.0 | Depth to Water; dtw_m; Water Level (m bgl) | depth to water; water level | high deepest | low shallowest | units m
      pump: amount 0..42000 | Pumped (m3); abstr_m3; Extraction | extraction; water pumped | verbs pumped | units m3
      lim: amount 2000..40000 | Allowance (m3); lic_m3; Licensed Volume | allowance; licensed volume
      ec: level blanks 150..4800 | Salinity; ec_us; Conductivity | salinity; conductivity | high saltiest | low freshest
      how: category | Method; meas_mthd; Measured With | method | values Tape=manual; Logger=automatic
  wells:
    names: Wells; bore_register; Boreholes
    rows: well/wells; bore/bores
    columns:
      id: code | Well ID; well_id; Bore No | well number
      own: company | Owner; licensee; Licence Holder | owner; licensee
      aq: category | Aquifer; aquifer_nm; Source Rock | aquifer | values Chalk; Sandstone; Gravel=alluvial; Basalt | by in
      use: category | Use; purpose; Water Use | use | values Irrigation=farming; Town Supply=drinking water; Industry=industrial; Monitoring
      td: level 12..320 | Drilled Depth; total_depth; Bore Depth (m) | drilled depth | high deepest | units m
      yr: year 1950..2022 | Drilled; drill_yr; Year Drilled | year drilled | high newest | low oldest | verbs drilled
      act: flag | Active; in_use; Operating | active | yes are active | no are disused
questions: |
  who owns well BW-1031 => from wells own where id = 'BW-1031'
  disused bores in the sandstone => from wells * where act = no and aq = 'Sandstone'
  How much was pumped for farming in 2024? => sum(pump) where well.use = 'Irrigation' and on = {2024}
  avg depth to water in the chalk => avg(dtw) where well.aq = 'Chalk'
  how many drinking water wells => from wells count where use = 'Town Supply'
  how many wells were measured last month => distinct(well) where on = {last month}
  extraction by use and year => well.use, year(on), sum(pump)
  salinity and level per aquifer => well.aq, avg(ec), avg(dtw)
  drilled depth by purpose => from wells use, avg(td)
  top five water users => well.own, sum(pump) sort sum(pump) desc limit 5
  saltiest reading from an industrial bore => * where well.use = 'Industry' sort ec desc limit 1
  oldest active well => from wells * where act = yes sort yr asc limit 1
  Is the gravel aquifer dropping? Yearly average water level please. => year(on), avg(dtw) where well.aq = 'Gravel'
  wells drilled in the last 10 years => from wells * where yr = {last 10 years}
  pumping by month of year => monthOfYear(on), sum(pump)
  which licensees have pumped more than their allowance => distinct well.own where pump > lim
  pumping recorded at disused wells => * where pump > 0 and well.act = no
  manual dips with no conductivity => * where how = 'Tape' and ec blank
  owners with at least 3 bores => from wells own, count having count >= 3
  each use's share of extraction => well.use, share(sum(pump))
  % of readings over the allowance by aquifer => well.aq, portion(count if pump > lim)
  unused allowance per owner => well.own, sum(lim) - sum(pump)
  annual change in mean depth to water => year(on), change(avg(dtw))
  salinity vs depth to water => ec, dtw
  arsenic levels => none
  when will the chalk run dry => none
---
workbook: storm-reports
tables:
  s:
    names: Storm Reports; severe_wx; Spotter Log
    rows: report/reports; storm/storms
    columns:
      id: id | Report No; event_id; Log No | report number
      at: datetime 2018..2025 | Began; begin_ts; Time | time | high latest | verbs hit; struck
      kind: category | Hazard; event_type; Phenomenon | hazard; type | values Hail=hailstorms; Tornado=tornadoes=twisters; Flash Flood=floods; Gale=high winds; Lightning
      st: state | State; state; ST | state | by in
      town: city | Nearest Town; near_town; Locality | town | by near
      mph: level blanks 35..190 | Wind (mph); wind_mph; Peak Wind | wind; wind speed | high strongest | units mph
      mi: amount 0.0..45.0 | Path (mi); path_mi; Track Length | path length; track | high longest | units miles
      hurt: amount 0..80 | Injuries; inj_direct; Injured | injuries | verbs injured; hurt
      prop: money 0..25000000 | Property Damage; dmg_prop; Property ($) | property damage | high costliest
      crop: money 0..6000000 | Crop Damage; dmg_crops; Crops ($) | crop damage
      src: category | Reported By; source; Source | source | values Spotter=trained spotters; Public; Police; Radar
      lead: level 0..55 | Warning Time; lead_min; Lead Time (min) | warning time; lead time | units minutes
      ok: flag | Confirmed; is_verified; Surveyed | confirmation | yes were confirmed | no are unconfirmed
questions: |
  towns hit by twisters in Kansas => distinct town where kind = 'Tornado' and st = 'Kansas'
  wind and path for report 5520 => mph, mi where id = 5520
  unconfirmed reports from the public => * where ok = no and src = 'Public'
  how much crop damage has hail done => sum(crop) where kind = 'Hail'
  How many people were hurt by lightning? => sum(hurt) where kind = 'Lightning'
  how much warning do people get for floods on average => avg(lead) where kind = 'Flash Flood'
  number of states with a confirmed tornado => distinct(st) where ok = yes and kind = 'Tornado'
  property and crop damage by hazard => kind, sum(prop), sum(crop)
  storms by state by year => st, year(at), count
  lead time per source => src, avg(lead)
  costliest storm of 2023 => * where at = {2023} sort prop desc limit 1
  which state gets the most hail => st, count where kind = 'Hail' sort count desc limit 1
  5 longest tornado tracks => * where kind = 'Tornado' sort mi desc limit 5
  what time of day do tornadoes strike, by hour => hour(at), count where kind = 'Tornado'
  give me everything from May 21 2024 => * where at = {May 21 2024}
  injuries ytd => sum(hurt) where at = {ytd}
  zero warning and someone injured => * where lead = 0 and hurt > 0
  more crop damage than property damage => * where crop > prop
  winds over 100 that weren't tornadoes => * where mph > 100 and kind != 'Tornado'
  states with property losses above $100M => st, sum(prop) having sum(prop) > 100000000
  what percent of reports get confirmed, by source => src, portion(count if ok = yes)
  hazards by share of injuries => kind, share(sum(hurt))
  total damage, property + crops, per year => year(at), sum(prop) + sum(crop)
  strongest storm in each state => * sort mph desc limit 1 per st
  cumulative reports by month in 2024 => month(at), running(count) where at = {2024}
  monthly reports stacked by hazard => month(at), kind, count
  how big were the hailstones => none
  how many lost power => none
