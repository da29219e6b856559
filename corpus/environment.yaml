workbook: air-quality-network
tables:
  reads:
    names: Readings; aq_hourly; Monitor Data
    rows: reading/readings; measurement/measurements
    columns:
      id: id | Reading ID; obs_id; Seq | reading number
      mon: link monitors | Monitor ID; sensor_ref; Device | monitor; sensor
      at: datetime 2023..2025 | Timestamp; ts_utc; Measured At | time | high latest | low earliest | verbs measured; taken; recorded
      pm: level 1.0..140.0 | PM2.5; pm25; PM2.5 (µg/m³) | fine particles; particulates; pm2.5 | high smokiest; most polluted | low cleanest
      no2: level blanks 2..180 | NO2; no2_ugm3; Nitrogen Dioxide | nitrogen dioxide; no2
      o3: level 5..200 | Ozone; o3; O3 (µg/m³) | ozone
      rh: percent 15..100 | Humidity; rh_pct; RH (%) | humidity | high most humid | low driest
      band: category | Air Quality; aqi_band; Index Band | air quality band; rating | values Good; Moderate; Unhealthy=bad; Hazardous=dangerous
      ok: flag | Verified; qa_passed; Ratified | verification | yes are verified | no are unverified
  monitors:
    names: Monitors; sensor_sites; Stations
    rows: monitor/monitors; sensor/sensors; station/stations
    columns:
      id: id | Monitor ID; sensor_id; No | monitor number
      title: name | Site; site_nm; Station Name | site; site name | values Bus Station; Elm Park; Tunnel Mouth; Docks; Hilltop School; Market Square
      env: category | Setting; site_type; Environment | setting; site type | values Roadside=kerbside; Background; Industrial; Rural=countryside
      town: city | City; city_nm; Town | city; town | by in
      put: date 2015..2023 | Installed; install_dt; Commissioned | installation date | high newest | low oldest | verbs installed
      ht: level 1.5..12.0 | Inlet Height; inlet_m; Height (m) | inlet height | units m
questions: |
  when was the Docks monitor installed => from monitors put where title = 'Docks'
  time and PM2.5 of hazardous readings at Elm Park => at, pm where band = 'Hazardous' and mon.title = 'Elm Park'
  what cities have sensors => from monitors distinct town
  average NO2 at kerbside sites => avg(no2) where mon.env = 'Roadside'
  How high has ozone got? => max(o3)
  how many rural stations are there => from monitors count where env = 'Rural'
  how many sensors have recorded an unhealthy reading => distinct(mon) where band = 'Unhealthy'
  median pm25, verified only => median(pm) where ok = yes
  particulates by site => mon.title, avg(pm)
  NO2 and O3 for each setting => mon.env, avg(no2), avg(o3)
  readings per city per band => mon.town, band, count
  Which city has the cleanest air by PM2.5? => mon.town, avg(pm) sort avg(pm) asc limit 1
  20 worst nitrogen dioxide readings => * sort no2 desc limit 20
  oldest industrial monitor => from monitors title where env = 'Industrial' sort put asc limit 1
  which day had the highest average ozone => day(at), avg(o3) sort avg(o3) desc limit 1
  latest measurement from Market Square => * where mon.title = 'Market Square' sort at desc limit 1
  hourly NO2 profile at the Tunnel Mouth => hour(at), avg(no2) where mon.title = 'Tunnel Mouth'
  mean particulates on weekdays => avg(pm) where at = {weekdays}
  daily max PM2.5 for the past 10 days => day(at), max(pm) where at = {past 10 days}
  sensors installed after 2020 => from monitors * where put > {2020}
  humidity on Jan 5 2025 on average => avg(rh) where at = {Jan 5 2025}
  gaps in NO2 per site => mon.title, count where no2 blank
  readings with ozone above NO2 => * where o3 > no2
  count pm2.5 > 35 or no2 > 100 => count where (pm > 35 or no2 > 100)
  sites with School in the name => from monitors * where title contains 'School'
  unverified readings that aren't Good => * where ok = no and band != 'Good'
  which sites break the limit of 40 for average NO2 => mon.title, avg(no2) having avg(no2) > 40
  days where mean PM2.5 went over 25 => day(at), avg(pm) having avg(pm) > 25
  What percent of the time is the air good at each site? => mon.title, portion(count if band = 'Good')
  share of readings in each band last month => band, share(count) where at = {last month}
  avg NO2 + ozone by city => mon.town, avg(no2 + o3)
  month to month change in avg particulates => month(at), change(avg(pm))
  worst site for NO2 in each city => mon.town, mon.title, avg(no2) sort avg(no2) desc limit 1 per mon.town
  time series of weekly ozone by setting => week(at), mon.env, avg(o3)
  humidity vs PM2.5 => rh, pm
  sulphur dioxide at the Docks => none
  will tomorrow be smoggy => none
---
workbook: river-gauge
tables:
  days:
    names: Daily Readings; gauge_daily; River Log
    rows: day/days; reading/readings
    columns:
      on: date 2016..2025 | Date; obs_date; Day | date | high latest | low earliest
      lvl: level 0.20..5.50 | River Level; stage_m; Level (m) | level; river height; stage | high highest | low lowest | units m; metres
      flow: level 1.0..420.0 | Flow; discharge_cms; Flow (m3/s) | flow; discharge | high fastest flowing | units cumecs
      rain: amount 0.0..85.0 | Rainfall; rain_mm; Rain (mm) | rain; rainfall | high wettest; rainiest | low driest | units mm
      evap: amount 0.0..7.0 | Evaporation; evap_mm; Evap (mm) | evaporation
      wt: level blanks 1.0..24.0 | Water Temp; wtemp_c; Water (°C) | water temperature | high warmest | low coldest | units degrees
      air: level -8.0..33.0 | Air Temp; atemp_c; Air (°C) | air temperature | high hottest
      oxy: level 3.0..14.0 | Dissolved Oxygen; do_mgl; DO (mg/L) | oxygen; dissolved oxygen
      warn: category | Alert; alert_lvl; Flood Status | alert; flood status | values Normal; Watch; Warning; Severe
      tide: category | Trend; trend_cd; Rising/Falling | direction | values Rising=going up; Falling=going down; Steady=stable
      gate: flag | Sluice Open; gate_open; Gates | sluice | yes had the sluice open | no had the sluice shut
questions: |
  how high was the river on 9 February 2020 => lvl where on = {9 February 2020}
  Which dates had a severe alert? => on where warn = 'Severe'
  yesterday's flow and rainfall => flow, rain where on = {yesterday}
  total rain in 2023 => sum(rain) where on = {2023}
  record river level => max(lvl)
  How many days was the sluice open? => count where gate = yes
  median discharge when the river's rising => median(flow) where tide = 'Rising'
  lowest oxygen on days with water above 20 degrees => min(oxy) where wt > 20
  level by flood status => warn, avg(lvl)
  rain and evaporation per year => year(on), sum(rain), sum(evap)
  number of days by alert and sluice => warn, gate, count
  average water temp for each month of the year => monthOfYear(on), avg(wt)
  wettest day ever => * sort rain desc limit 1
  What was the driest year? => year(on), sum(rain) sort sum(rain) asc limit 1
  top ten flows with dates => on, flow sort flow desc limit 10
  3 rainiest months since 2020 => month(on), sum(rain) where on >= {2020} sort sum(rain) desc limit 3
  last 7 readings => * sort on desc limit 7
  when did it last go over 4 m => max(on) where lvl > 4
  rainfall month to date => sum(rain) where on = {month to date}
  peak level each year => year(on), max(lvl)
  avg flow between Oct 2021 and Mar 2022 => avg(flow) where on between {Oct 2021} and {Mar 2022}
  days when the water was warmer than the air => * where wt > air
  how many dry days (0 mm) in July 2022 => count where rain = 0 and on = {July 2022}
  warning or severe days with the gates shut => * where warn in ('Warning', 'Severe') and gate = no
  count of days below freezing => count where air < 0
  how many days had above average flow => count where flow > avg
  missing water temps by year => year(on), count where wt blank
  months with more than 200mm of rain => month(on), sum(rain) having sum(rain) > 200
  years with at least 5 severe days => year(on), count where warn = 'Severe' having count >= 5
  what percentage of days have any rain => portion(count if rain > 0)
  proportion of non-normal days each year => year(on), portion(count if warn != 'Normal')
  rain minus evaporation by quarter => quarter(on), sum(rain) - sum(evap)
  range of the level in 2024, max minus min => max(lvl) - min(lvl) where on = {2024}
  accumulated rainfall by month this year => month(on), running(sum(rain)) where on = {this year}
  highest-level day in each year => * sort lvl desc limit 1 per year(on)
  plot the daily level for last month => day(on), avg(lvl) where on = {last month}
  scatter oxygen vs water temperature => oxy, wt
  wind speed last Tuesday => none
  how many houses flooded => none
---
workbook: recycling-collections
tables:
  tips:
    names: Collections; waste_tonnage; Round Returns
    rows: collection/collections; pickup/pickups; load/loads
    columns:
      id: id | Ticket; wb_ticket; Load No | ticket number
      on: date 2022..2025 | Collection Date; coll_dt; Date | date | high latest | verbs collected; picked up
      area: category | Neighbourhood; round_nm; Round | neighbourhood; round | values Old Quay; Northfield; The Willows; Station Side; Parkview | by in; from
      mat: category | Material; waste_stream; Stream | material; stream | values Paper=cardboard; Glass=bottles; Plastic=plastics; Food=food waste; Garden=green waste; Landfill=general rubbish
      kg: amount 200..11000 | Weight (kg); net_kg; Collected Kg | weight; kilos; waste | high heaviest | low lightest | units kg
      bad: amount 0..900 | Contamination (kg); reject_kg; Rejected Kg | contamination; rejects | high dirtiest
      bins: amount 80..1400 | Bins Emptied; n_lifts; Lifts | bins; lifts | verbs emptied | units bins
      miss: amount 0..25 | Missed Bins; n_missed; Misses | missed bins; misses | verbs missed
      drv: person | Driver; driver_nm; Crew Lead | driver
      dest: category | Destination; facility; Tipped At | destination; facility | values Sorting Plant=MRF; Composter; Incinerator; Transfer Yard | by sent to
      late: flag | Late; ran_late; Delayed | lateness | yes ran late; were delayed | no were on time
questions: |
  where does the food waste go => distinct dest where mat = 'Food'
  driver and weight for ticket 60211 => drv, kg where id = 60211
  delayed pickups in Parkview => * where late = yes and area = 'Parkview'
  How much glass have we collected? => sum(kg) where mat = 'Glass'
  how many bins did Sam Otieno miss => sum(miss) where drv = 'Sam Otieno'
  how many loads were sent to the incinerator => count where dest = 'Incinerator'
  typical weight of a green waste load, median => median(kg) where mat = 'Garden'
  drivers on the Old Quay round, how many => distinct(drv) where area = 'Old Quay'
  kilos by stream => mat, sum(kg)
  contamination for each neighbourhood and material => area, mat, sum(bad)
  lifts and misses per driver => drv, sum(bins), sum(miss)
  Which neighbourhood throws out the most general rubbish? => area, sum(kg) where mat = 'Landfill' sort sum(kg) desc limit 1
  dirtiest 5 plastic loads => * where mat = 'Plastic' sort bad desc limit 5
  who's late most often => drv, count where late = yes sort count desc limit 1
  facilities by weight received, ascending => dest, sum(kg) sort sum(kg) asc
  paper weight over time => month(on), sum(kg) where mat = 'Paper'
  misses by day of the week => weekday(on), sum(miss)
  what was collected between 24 Dec 2024 and 2 Jan 2025, by material in kg => mat, sum(kg) where on between {24 Dec 2024} and {2 Jan 2025}
  bins emptied last quarter => sum(bins) where on = {last quarter}
  total weight of everything but landfill => sum(kg) where mat != 'Landfill'
  on-time collections with no missed bins => * where late = no and miss = 0
  loads over 10000 kg or under 300 => * where (kg > 10000 or kg < 300)
  Northfield pickups with worse than average contamination => * where area = 'Northfield' and bad > avg
  drivers with 100 or more misses => drv, sum(miss) having sum(miss) >= 100
  rounds where the average load is under 3,000 kg => area, avg(kg) having avg(kg) < 3000
  landfill as a percentage of weight, per year => year(on), portion(sum(kg) if mat = 'Landfill')
  on time % by round => area, portion(count if late = no)
  composition of the waste by weight in percent => mat, share(sum(kg))
  kg per bin by neighbourhood => area, sum(kg) / sum(bins)
  weight net of contamination for each stream => mat, sum(kg) - sum(bad)
  monthly growth in food waste => month(on), growth(sum(kg)) where mat = 'Food'
  two heaviest streams in each round => area, mat, sum(kg) sort sum(kg) desc limit 2 per area
  stacked area of quarterly weight by material => quarter(on), mat, sum(kg)
  how much diesel did the trucks use => none
  complaints from The Willows => none
---
workbook: ocean-buoys
tables:
  obs:
    names: Buoy Observations; marine_obs; Sea State
    rows: observation/observations; report/reports
    columns:
      buoy: category | Buoy; buoy_nm; Platform | buoy; station | values Outer Bank; Cape Light; Seal Rock; Deep Six; Harbour Bar | by at
      at: datetime 2022..2025 | Time; obs_time; Observed (UTC) | time | high latest | verbs observed; recorded
      wave: level 0.1..12.0 | Wave Height; hs_m; Sig. Wave (m) | waves; wave height; swell | high roughest | low calmest | units m; metres
      secs: level 3..18 | Wave Period; tp_s; Period (s) | period | units seconds
      wind: level 0..60 | Wind Speed; wspd_kt; Wind (kn) | wind; wind speed | high windiest | units knots; kt
      gust: level 0..85 | Gust; gst_kt; Max Gust (kn) | gusts | high gustiest
      dir: category | Wind Direction; wdir; Wind From | wind direction | values N=northerly=north; E=easterly=east; S=southerly=south; W=westerly=west; SW=southwesterly
      sst: level blanks 4.0..26.0 | Sea Temp; sst_c; SST (°C) | sea temperature; water temperature; sst | high warmest | low coldest | units degrees
      hpa: level 955..1040 | Pressure; mslp_hpa; Barometer | pressure | units hPa; mb
      batt: percent 5..100 | Battery; batt_pct; Charge (%) | battery
      storm: flag | Gale Warning; gale_flag; Warning Issued | gale warning | yes had a gale warning | no had no warning
questions: |
  what buoys are there => distinct buoy
  waves and wind at Seal Rock today => wave, wind where buoy = 'Seal Rock' and at = {today}
  show northerly reports from Deep Six => * where dir = 'N' and buoy = 'Deep Six'
  How warm is the sea at Cape Light on average? => avg(sst) where buoy = 'Cape Light'
  strongest gust on record => max(gust)
  min pressure during gale warnings => min(hpa) where storm = yes
  how many obs had swell over 6m => count where wave > 6
  wave height by wind direction => dir, avg(wave)
  mean and max wind per buoy => buoy, avg(wind), max(wind)
  SST by buoy and year => buoy, year(at), avg(sst)
  Prevailing wind direction at Harbour Bar? => dir, count where buoy = 'Harbour Bar' sort count desc limit 1
  calmest station on average => buoy, avg(wave) sort avg(wave) asc limit 1
  when and where were the 3 biggest waves => at, buoy, wave sort wave desc limit 3
  Outer Bank observations in time order => * where buoy = 'Outer Bank' sort at asc
  sea temperature through 2024, monthly => month(at), avg(sst) where at = {2024}
  does wind vary by hour of day => hour(at), avg(wind)
  gale warnings in January => count where storm = yes and at = {January}
  biggest wave since 1 Nov 2024 => max(wave) where at >= {1 Nov 2024}
  which buoys have had battery below 20% => distinct buoy where batt < 20
  gust lower than the wind speed => * where gust < wind
  good surf - 1.5 to 3 m, period at least 12 s, wind under 10 kt => * where wave between 1.5 and 3 and secs >= 12 and wind < 10
  avg wind when it's not westerly or southwesterly => avg(wind) where dir not in ('W', 'SW')
  reports with sea temp missing => * where sst blank
  days when the top gust passed 70 knots => day(at), max(gust) having max(gust) > 70
  buoys with average period above 10 => buoy, avg(secs) having avg(secs) > 10
  wind direction frequencies as percentages => dir, share(count)
  how much of the time are waves under 1 metre, by station => buoy, portion(count if wave < 1)
  mean wind in km/h (x 1.852) => avg(wind) * 1.852
  average gap between gust and wind per buoy => buoy, avg(gust - wind)
  latest report from each buoy => * sort at desc limit 1 per buoy
  yearly change in mean sea temp => year(at), change(avg(sst))
  pressure against wind, coloured by gale warning => hpa, wind, storm
  wave height histogram for Deep Six => wave where buoy = 'Deep Six'
  when is high tide => none
  salinity at Cape Light => none
---
workbook: wildfires
tables:
  fires:
    names: Wildfires; fire_history; Burn Records
    rows: fire/fires; wildfire/wildfires; blaze/blazes
    columns:
      id: code | Fire ID; fire_cd; Incident No | fire number
      title: name | Fire Name; incident_nm; Name | name | values Dry Creek; Eagle Peak; Sawmill; Red Canyon; Juniper Flat; Bear Gulch; Lost Lake
      st: state | State; state_cd; Jurisdiction | state | by in
      began: date 2012..2025 | Start Date; ignition_dt; Discovered | start date | high most recent | low earliest | verbs started; broke out
      held: date blanks 2012..2025 | Contained; contain_dt; Containment Date | containment date | verbs contained
      acres: amount 5..240000 | Acres Burned; acres; Size (ac) | acres; area burned; size | high largest; biggest | low smallest | more bigger than | verbs burned | units acres
      cause: category | Cause; cause_cd; Ignition Source | cause | values Lightning; Campfire=campfires; Arson=deliberate; Powerline=power lines; Unknown | by caused by; started by
      veg: category | Fuel; fuel_type; Vegetation | fuel; vegetation | values Timber=forest; Grass=grassland; Brush=scrub
      homes: amount 0..900 | Structures Lost; struct_destroyed; Buildings Destroyed | structures; buildings; homes | high most destructive | verbs destroyed
      cost: money 5000..90000000 | Suppression Cost; supp_cost; Cost ($) | cost; firefighting cost | high most expensive | verbs cost
      crew: amount 5..4000 | Personnel; peak_staff; Firefighters | personnel; firefighters
      evac: flag | Evacuation; evac_order; Evacuated | evacuation | yes forced evacuations | no needed no evacuation
questions: |
  what caused the Sawmill fire => cause where title = 'Sawmill'
  How big was Eagle Peak and what did it cost? => acres, cost where title = 'Eagle Peak'
  states with arson fires => distinct st where cause = 'Arson'
  how many acres burned in Oregon => sum(acres) where st = 'Oregon'
  how many grassland fires forced evacuations => count where veg = 'Grass' and evac = yes
  How many buildings have power lines destroyed? => sum(homes) where cause = 'Powerline'
  median fire size => median(acres)
  average personnel on fires bigger than 50k acres => avg(crew) where acres > 50000
  cost by state => st, sum(cost)
  fires and acres for each cause => cause, count, sum(acres)
  structures lost by fuel and year => veg, year(began), sum(homes)
  name the largest lightning fire => title where cause = 'Lightning' sort acres desc limit 1
  5 most expensive blazes in Idaho => * where st = 'Idaho' sort cost desc limit 5
  worst year for area burned => year(began), sum(acres) sort sum(acres) desc limit 1
  rank states by number of campfire fires => st, count where cause = 'Campfire' sort count desc
  fires that broke out on July 4 2021 => * where began = {July 4 2021}
  how many were contained in August 2020 => count where held = {August 2020}
  acres over the last five years by state => st, sum(acres) where began = {last five years}
  which month of the year do most start in => monthOfYear(began), count sort count desc limit 1
  still not contained => * where held blank
  fires named something Creek => * where title ends 'Creek'
  lost homes but had no evacuation => * where homes > 0 and evac = no
  below average size, above average cost => * where acres < avg and cost > avg
  number with a cause other than lightning or unknown => count where cause not in ('Lightning', 'Unknown')
  states that spent more than $250 million => st, sum(cost) having sum(cost) > 250000000
  years with over 60 fires => year(began), count having count > 60
  what share of burned area was forest => portion(sum(acres) if veg = 'Timber')
  evacuation rate by cause => cause, portion(count if evac = yes)
  cost per acre by vegetation => veg, sum(cost) / sum(acres)
  which fire took the most days to contain => title sort held - began desc limit 1
  biggest fire in each state => st, title sort acres desc limit 1 per st
  cumulative acres by year => year(began), running(sum(acres))
  bubble the cost against acres in a scatter plot => cost, acres
  how many people were injured => none
  how windy was it at Red Canyon => none
