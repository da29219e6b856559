workbook: greenhouse-sensors
tables:
  reads:
    names: Sensor Readings; climate_log; Greenhouse Data
    rows: reading/readings; log entry/log entries
    columns:
      at: datetime 2024..2025 | Timestamp; ts; Logged At | time | high latest | verbs logged; recorded
      bay: category | Bay; zone_id; House | bay; zone | values North Bay; South Bay; Propagator; Polytunnel | by in
      crop: category | Crop; crop_nm; Planting | crop | values Tomato=tomatoes; Pepper=peppers; Cucumber=cucumbers; Lettuce=salad; Basil
      tin: level 8.0..41.0 | Inside Temp; temp_in; Air Temp (°C) | temperature; inside temperature | high hottest | low coldest | more hotter than | less colder than | units degrees; C
      tout: level -7.0..34.0 | Outside Temp; temp_out; Ambient (°C) | outside temperature
      rh: percent 30..99 | Humidity; rh; RH % | humidity | high most humid; muggiest | low driest
      co2: level 350..1400 | CO2; co2_ppm; CO2 (ppm) | co2; carbon dioxide | units ppm
      lux: level 0..90000 | Light; lux; Light (lux) | light; brightness | high brightest | low darkest | units lux
      soil: percent blanks 8..60 | Soil Moisture; vwc_pct; Substrate (%) | soil moisture
      l: amount 0..120 | Irrigation (L); water_l; Water Given | water; irrigation | units litres
      vent: flag | Vents Open; vent_state; Venting | vents | yes had the vents open | no had the vents shut
      alarm: category blanks | Alarm; alarm_cd; Alert | alarm | values Frost; Overheat=too hot; Pump Fault; Door Open
questions: |
  what's growing in the polytunnel => distinct crop where bay = 'Polytunnel'
  times and bays of the pump faults => at, bay where alarm = 'Pump Fault'
  current reading for South Bay, i.e. the latest => * where bay = 'South Bay' sort at desc limit 1
  how hot has it got inside => max(tin)
  How much water have the tomatoes had? => sum(l) where crop = 'Tomato'
  mean co2 with vents shut => avg(co2) where vent = no
  how many frost alarms in North Bay => count where alarm = 'Frost' and bay = 'North Bay'
  temp and RH by bay => bay, avg(tin), avg(rh)
  irrigation per crop per month => crop, month(at), sum(l)
  alarms by type and zone => alarm, bay, count
  thirstiest crop by litres => crop, sum(l) sort sum(l) desc limit 1
  which bay is darkest on average => bay, avg(lux) sort avg(lux) asc limit 1
  10 muggiest readings => * sort rh desc limit 10
  daily min and max temperature last week => day(at), min(tin), max(tin) where at = {last week}
  light through the day, hourly => hour(at), avg(lux)
  any alarms today? => * where alarm not blank and at = {today}
  avg soil moisture for basil since 1 Aug 2025 => avg(soil) where crop = 'Basil' and at >= {1 Aug 2025}
  was it ever colder inside than outside => * where tin < tout
  hotter than 32 with the vents shut => * where tin > 32 and vent = no
  how many readings have humidity outside 50-85% => count where rh not between 50 and 85
  bays with dead soil probes (no moisture value) => distinct bay where soil blank
  days we used more than 800 litres => day(at), sum(l) having sum(l) > 800
  crops with avg CO2 under 700ppm => crop, avg(co2) having avg(co2) < 700
  how much of the time are vents open, per bay => bay, portion(count if vent = yes)
  water share by zone => bay, share(sum(l))
  avg difference between inside and outside by month => month(at), avg(tin - tout)
  hottest reading in each bay => * sort tin desc limit 1 per bay
  week on week change in water use => week(at), change(sum(l))
  line graph of daily humidity this month => day(at), avg(rh) where at = {this month}
  inside vs outside temp => tin, tout
  how many kilos of peppers did we pick => none
  heating bill for January => none
---
workbook: fish-landings
tables:
  land:
    names: Landings; landing_decl; Harbour Returns
    rows: landing/landings; declaration/declarations
    columns:
      id: id | Landing No; decl_id; Docket | landing number
      boat: link boats | Vessel ID; vessel_ref; Boat No | vessel; boat
      on: date 2021..2025 | Landed; land_dt; Date | date | high latest | verbs landed
      port: category | Port; port_nm; Harbour | port; harbour | values Skerry; Northwick; Port Erin; Saltash | by at; into
      sp: category | Species; spp_cd; Fish | species | values COD=cod; HAD=haddock; MAC=mackerel; NEP=prawns=langoustines; CRE=crab; SCE=scallops
      kg: amount 10..26000 | Weight (kg); live_wt_kg; Catch | catch; weight; kilos | high biggest | low smallest | verbs caught | units kg
      disc: amount 0..1500 | Discards; discard_kg; Thrown Back (kg) | discards | verbs discarded
      val: money 40..90000 | Value; value_gbp; Grossing (£) | value; earnings | verbs earned; grossed
      sea: level 1..14 | Days at Sea; das; Trip Length | days at sea; trip length | high longest trip | units days
      chk: flag | Inspected; was_inspected; Checked | inspection | yes were inspected | no were not inspected
  boats:
    names: Vessels; fleet_register; Boats
    rows: vessel/vessels; boat/boats
    columns:
      id: id | Vessel ID; vessel_id; Reg | vessel number
      title: name | Vessel; vessel_nm; Boat Name | vessel name | values Girl Rona; Provider; Ocean Dawn; Boy Andrew; Silver Spray; Good Intent
      skip: person | Skipper; master_nm; Captain | skipper; captain
      gear: category | Gear; gear_type; Method | gear | values Trawl=trawlers; Pots=potters=creels; Dredge=dredgers; Line=longliners
      len: level 6.0..42.0 | Length (m); loa_m; LOA | length | high longest | low shortest | units m; metres
      yr: year 1972..2023 | Built; build_yr; Year Built | year built | high newest | low oldest | verbs built
      crew: amount 1..12 | Crew; n_crew; Hands | crew
questions: |
  who skippers Ocean Dawn => from boats skip where title = 'Ocean Dawn'
  boats that have landed scallops at Skerry => distinct boat.title where sp = 'SCE' and port = 'Skerry'
  list the potters under 10m => from boats * where gear = 'Pots' and len < 10
  how much cod was landed => sum(kg) where sp = 'COD'
  What has Girl Rona grossed this year? => sum(val) where boat.title = 'Girl Rona' and on = {this year}
  total crew on trawlers => from boats sum(crew) where gear = 'Trawl'
  how many vessels use Northwick => distinct(boat) where port = 'Northwick'
  average trip length for longliners => avg(sea) where boat.gear = 'Line'
  value by harbour and species => port, sp, sum(val)
  catch and discards per gear => boat.gear, sum(kg), sum(disc)
  fleet size and mean length by method => from boats gear, count, avg(len)
  top earning skipper => boat.skip, sum(val) sort sum(val) desc limit 1
  5 biggest mackerel landings => * where sp = 'MAC' sort kg desc limit 5
  oldest boat in the fleet => from boats title sort yr asc limit 1
  best month of the year for crab by weight => monthOfYear(on), sum(kg) where sp = 'CRE' sort sum(kg) desc limit 1
  what came in yesterday => * where on = {yesterday}
  haddock kilos per quarter, 2023-2024 => quarter(on), sum(kg) where sp = 'HAD' and on between {2023} and {2024}
  catch by boats built after 2010 => sum(kg) where boat.yr > 2010
  more discarded than landed => * where disc > kg
  uninspected landings over 10,000 kg => * where chk = no and kg > 10000
  value of everything bar prawns and crab => sum(val) where sp not in ('NEP', 'CRE')
  Quota is 150000 kg of cod. Which vessels are over? => boat.title, sum(kg) where sp = 'COD' having sum(kg) > 150000
  ports with fewer than 10 boats landing => port, distinct(boat) having distinct(boat) < 10
  inspection rate by port => port, portion(count if chk = yes)
  species share of value => sp, share(sum(val))
  price per kilo by species and year => sp, year(on), sum(val) / sum(kg)
  main species by weight at each harbour => port, sp, sum(kg) sort sum(kg) desc limit 1 per port
  cumulative mackerel catch by week in 2025 => week(on), running(sum(kg)) where sp = 'MAC' and on = {2025}
  days at sea vs value => sea, val
  how much fuel does Provider burn => none
  who bought the haddock => none
---
workbook: variety-trials
tables:
  plots:
    names: Trial Plots; plot_yields; Variety Trial
    rows: plot/plots; replicate/replicates
    columns:
      id: id | Plot; plot_no; Plot ID | plot number
      var: category | Variety; cultivar; Entry | variety; cultivar | values Maris Gold; Red Rover; Skye; Atlantic Star; Pentland; Nicola
      loc: category | Site; trial_loc; Station | site; station | values Fenland; Borders; Vale; Coastal | by at
      yr: year 2018..2025 | Season; trial_yr; Year | season; year
      rep: grade 1..4 | Block; rep; Replicate | block; rep
      fert: category | Fertiliser; n_trt; Treatment | fertiliser; treatment | values Control=unfertilised; Low N=low nitrogen; High N=high nitrogen; Manure=muck
      irr: flag | Irrigated; is_irrig; Watered | irrigation | yes were irrigated | no were rainfed
      yld: level 18.0..72.0 | Yield (t/ha); yield_tha; Total Yield | yield | high highest yielding; most productive | low lowest yielding | verbs yielded | units t/ha
      mkt: level 12.0..66.0 | Marketable (t/ha); mkt_yield; Saleable Yield | marketable yield; saleable yield
      dm: percent blanks 16.0..26.0 | Dry Matter; dm_pct; DM % | dry matter
      bl: level 0..9 | Blight Score; blight; Disease (0-9) | blight; disease | high most diseased | low healthiest
      em: level 14..38 | Days to Emerge; emerg_d; Emergence | emergence | low earliest to emerge | units days
questions: |
  what was planted in plot 46 => var where id = 46
  cultivars tested at Fenland in 2024 => distinct var where loc = 'Fenland' and yr = 2024
  rainfed Skye plots => * where irr = no and var = 'Skye'
  mean yield of Red Rover with muck => avg(yld) where var = 'Red Rover' and fert = 'Manure'
  How many seasons has Nicola been trialled? => distinct(yr) where var = 'Nicola'
  worst blight score at the coastal site => max(bl) where loc = 'Coastal'
  number of unfertilised plots => count where fert = 'Control'
  variety x site yield table => var, loc, avg(yld)
  total and marketable yield by treatment => fert, avg(yld), avg(mkt)
  is there a block effect on yield => rep, avg(yld)
  high vs low nitrogen, dry matter => fert, avg(dm) where fert in ('High N', 'Low N')
  Which variety yields best without irrigation? => var, avg(yld) where irr = no sort avg(yld) desc limit 1
  rank cultivars by blight, least first => var, avg(bl) sort avg(bl) asc
  three poorest plots for saleable yield => * sort mkt asc limit 3
  worst season for disease => yr, avg(bl) sort avg(bl) desc limit 1
  Pentland yield by year => yr, avg(yld) where var = 'Pentland'
  emergence from 2021 onward, per variety => var, avg(em) where yr >= 2021
  this year's plots => * where yr = {this year}
  marketable greater than total, must be typos => * where mkt > yld
  DM not measured => * where dm blank
  above average yield and blight no higher than 2 => * where yld > avg and bl <= 2
  mean yield dropping block 4 and Borders => avg(yld) where rep != 4 and loc != 'Borders'
  varieties averaging at least 45 t/ha => var, avg(yld) having avg(yld) >= 45
  what % of plots scored over 5 for blight, by site => loc, portion(count if bl > 5)
  waste, total minus marketable, averaged per variety => var, avg(yld - mkt)
  yield range within each site => loc, max(yld) - min(yld)
  winning variety on yield at each station => loc, var, avg(yld) sort avg(yld) desc limit 1 per loc
  season to season change in mean yield => yr, change(avg(yld))
  clustered bar of yield by fertiliser and irrigation => fert, irr, avg(yld)
  which variety tastes best => none
  rainfall at Vale in 2022 => none
---
workbook: laying-hens
tables:
  days:
    names: Flock Records; layer_daily; Egg Sheet
    rows: record/records; daily sheet/daily sheets
    columns:
      on: date 2023..2025 | Date; rec_dt; Day | date | high latest
      shed: category | Shed; house_no; Coop | shed; house | values Top Shed; Orchard Coop; New Barn; Long House | by in
      breed: category | Breed; strain; Hybrid | breed | values Leghorn=leghorns; Sussex; Marans; Rhode Island=rhodies
      sys: category | System; housing; Rearing | system | values Free Range=outdoor; Barn=indoor; Organic
      hens: level 200..6000 | Hens; n_birds; Flock Size | hens; flock size | units hens
      eggs: amount 100..5600 | Eggs; eggs_coll; Eggs Collected | eggs | high best | verbs laid; collected | units eggs
      crack: amount 0..160 | Cracked; n_cracked; Seconds | cracked eggs; breakages
      feed: amount 20..760 | Feed (kg); feed_kg; Feed Used | feed | verbs ate | units kg
      dead: amount 0..22 | Deaths; mortality; Losses | deaths; losses | verbs died; lost
      wt: level blanks 52.0..70.0 | Egg Weight; egg_wt_g; Avg Egg (g) | egg weight; egg size | units g
      who: firstname | Collected By; staff; Stockman | stockman; staff | values Pavel; June; Andy
      fox: flag | Fox Seen; predator; Fox | fox | yes had a fox sighting | no had no fox
questions: |
  how many eggs yesterday => sum(eggs) where on = {yesterday}
  which breeds are kept organic => distinct breed where sys = 'Organic'
  dates and sheds where a fox was seen => on, shed where fox = yes
  How many birds have we lost from New Barn? => sum(dead) where shed = 'New Barn'
  avg egg size for Marans => avg(wt) where breed = 'Marans'
  how much did the leghorns eat => sum(feed) where breed = 'Leghorn'
  how many sheets did Pavel fill in => count where who = 'Pavel'
  eggs and breakages per shed => shed, sum(eggs), sum(crack)
  egg weight by breed and system => breed, sys, avg(wt)
  mean losses, fox vs no fox => fox, avg(dead)
  who cracks the most eggs => who, sum(crack) sort sum(crack) desc limit 1
  best laying month => month(on), sum(eggs) sort sum(eggs) desc limit 1
  5 worst records for deaths => * sort dead desc limit 5
  weekly eggs from Top Shed over the last 10 weeks => week(on), sum(eggs) where shed = 'Top Shed' and on = {last 10 weeks}
  feed used in Q3 => sum(feed) where on = {Q3}
  last fox sighting => max(on) where fox = yes
  flock size over time by house => month(on), shed, avg(hens)
  more eggs than hens => * where eggs > hens
  free range records with 10+ deaths or 100+ cracked => * where sys = 'Free Range' and (dead >= 10 or crack >= 100)
  eggs not weighed => * where wt blank
  eggs from every shed except Long House => sum(eggs) where shed != 'Long House'
  weeks we lost more than 50 => week(on), sum(dead) having sum(dead) > 50
  what share of eggs is organic => portion(sum(eggs) if sys = 'Organic')
  each breed's % of the feed => breed, share(sum(feed))
  how many dozen last month (eggs / 12) => sum(eggs / 12) where on = {last month}
  feed per egg by breed => breed, sum(feed) / sum(eggs)
  good eggs, collected less cracked, per quarter => quarter(on), sum(eggs) - sum(crack)
  cumulative mortality by month in Orchard Coop => month(on), running(sum(dead)) where shed = 'Orchard Coop'
  feed vs eggs scatter => feed, eggs
  what do we get per dozen => none
  when were they vaccinated => none
---
workbook: reef-survey
tables:
  tr:
    names: Transects; reef_monitoring; Dive Surveys
    rows: transect/transects; survey/surveys
    columns:
      id: code | Transect ID; tr_code; Survey Ref | transect number
      reef: category | Reef; reef_nm; Site | reef; site | values Turtle Shoal; Long Reef; Anchor Bay; The Pinnacles; Lagoon Edge | by at; on
      zone: category | Protection; mgmt_zone; Zoning | protection; zone | values No-take=marine reserve; Limited; Open=fished
      on: date 2016..2025 | Survey Date; surv_dt; Date | date | high latest | verbs surveyed
      who: person | Diver; surveyor; Recorded By | diver; surveyor
      deep: level 2..24 | Depth; depth_m; Depth (m) | depth | high deepest | low shallowest | units m
      coral: percent 2..78 | Coral Cover; hard_coral_pct; Live Coral (%) | coral cover; coral | high healthiest
      algae: percent 1..70 | Algae Cover; algae_pct; Seaweed (%) | algae; seaweed
      fish: amount 5..620 | Fish; fish_ct; Fish Counted | fish
      spp: level 3..70 | Fish Species; richness; No. of Species | species richness; diversity | high most diverse
      star: amount 0..30 | Starfish; cots_ct; Crown of Thorns | starfish
      bl: category blanks | Bleaching; bleach_lvl; Bleach Level | bleaching | values Mild; Moderate; Severe=badly bleached
      net: flag | Debris; has_debris; Litter Found | debris; litter | yes had litter; had debris | no were clean
questions: |
  coral and algae on TR-1180 => coral, algae where id = 'TR-1180'
  which reefs were badly bleached in 2024 => distinct reef where bl = 'Severe' and on = {2024}
  Lagoon Edge surveys with litter => * where reef = 'Lagoon Edge' and net = yes
  average coral cover inside the marine reserve => avg(coral) where zone = 'No-take'
  total starfish at Long Reef => sum(star) where reef = 'Long Reef'
  how many divers have helped => distinct(who)
  median diversity at depths over 15 m => median(spp) where deep > 15
  Does protection work? Give me mean fish and coral for each zone. => zone, avg(fish), avg(coral)
  bleaching level counts per reef => reef, bl, count
  seaweed by site => reef, avg(algae)
  most diverse transect => * sort spp desc limit 1
  two reefs with the least coral => reef, avg(coral) sort avg(coral) asc limit 2
  who's done the most surveys => who, count sort count desc limit 1
  worst year for starfish => year(on), sum(star) sort sum(star) desc limit 1
  coral cover by year at Turtle Shoal => year(on), avg(coral) where reef = 'Turtle Shoal'
  when was each site last surveyed => reef, max(on)
  fish counted prior to June 2019 => sum(fish) where on < {June 2019}
  transects where algae beats coral => * where algae > coral
  no bleaching noted and coral above average => * where bl blank and coral > avg
  moderate or severe at 5-10m => * where bl in ('Moderate', 'Severe') and deep between 5 and 10
  sites with mean coral under 30% => reef, avg(coral) having avg(coral) < 30
  percent of surveys with any bleaching, per year => year(on), portion(count if bl not blank)
  what fraction of fish were in fished areas => portion(sum(fish) if zone = 'Open')
  avg coral minus algae by zone => zone, avg(coral - algae)
  yearly change in coral cover => year(on), change(avg(coral))
  healthiest transect on each reef => * sort coral desc limit 1 per reef
  plot fish against coral, coloured by protection => fish, coral, zone
  how warm was the water => none
  how many sharks at Anchor Bay => none
---
workbook: glacier-balance
tables:
  gl:
    names: Glacier Measurements; mass_balance; Annual Survey
    rows: measurement/measurements; record/records
    columns:
      title: category | Glacier; glacier_nm; Name | glacier | values Storbreen; Weissfirn; Mer Bleue; Condor Ice; Hanging Glacier; Langjokul
      rng: category | Range; mtn_range; Region | range; region | values Alps=alpine; Andes=Andean; Rockies; Scandinavia=Nordic | by in
      yr: year 1985..2024 | Year; hydro_yr; Balance Year | year
      snow: level 400..3200 | Winter Gain; accum_mm; Accumulation (mm) | accumulation; winter gain; snowfall | high snowiest | units mm
      melt: level 500..4200 | Summer Melt; ablation_mm; Melt (mm) | melt; ablation | verbs melted | units mm
      back: amount -15..140 | Retreat (m); retreat_m; Front Retreat | retreat | verbs retreated | units m; metres
      km2: level 0.4..88.0 | Area; area_km2; Area (km²) | area; size | high largest | low smallest | units km2
      ela: level blanks 1100..5400 | Snowline; ela_m; Snowline (m) | snowline
      how: category | Method; survey_mthd; Technique | method | values Stakes=field; Satellite=remote sensing; Drone
      ok: flag | Reviewed; qc_done; Checked | review | yes have been reviewed | no are preliminary
questions: |
  Weissfirn melt in 2003 => melt where title = 'Weissfirn' and yr = 2003
  Andean glaciers => distinct title where rng = 'Andes'
  preliminary drone records => * where ok = no and how = 'Drone'
  How far has Mer Bleue retreated since 2000? => sum(back) where title = 'Mer Bleue' and yr >= 2000
  avg snowline in the Alps => avg(ela) where rng = 'Alps'
  how many glaciers are measured by satellite => distinct(title) where how = 'Satellite'
  earliest year for Condor Ice => min(yr) where title = 'Condor Ice'
  accumulation and melt by range => rng, avg(snow), avg(melt)
  records per method per region => how, rng, count
  smallest and largest area for each glacier => title, min(km2), max(km2)
  which glacier has retreated furthest overall => title, sum(back) sort sum(back) desc limit 1
  5 worst melt years on average => yr, avg(melt) sort avg(melt) desc limit 5
  snowiest Nordic record => * where rng = 'Scandinavia' sort snow desc limit 1
  mean melt in the 1990s => avg(melt) where yr = {1990s}
  Storbreen area over time => yr, avg(km2) where title = 'Storbreen'
  retreat per range over the last 10 years => rng, sum(back) where yr = {last 10 years}
  glacier and year where winter gain exceeded melt => title, yr where snow > melt
  advances, meaning negative retreat => * where back < 0
  snowline missing before 2000 => * where ela blank and yr < 2000
  glaciers that lost more than 2000 m of length => title, sum(back) having sum(back) > 2000
  in what percent of records does melt exceed accumulation, by range => rng, portion(count if melt > snow)
  net balance, gain minus melt, averaged per year => yr, avg(snow - melt)
  cumulative retreat of Langjokul by year => yr, running(sum(back)) where title = 'Langjokul'
  biggest melt year for each glacier => title, yr, melt sort melt desc limit 1 per title
  chart melt by year and range => yr, rng, avg(melt)
  when will Weissfirn disappear => none
  how thick is the ice => none
