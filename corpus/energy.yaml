workbook: home-solar
tables:
  days:
    names: Solar Log; pv_daily; Inverter Export
    rows: day/days; reading/readings
    columns:
      on: date 2021..2025 | Date; log_dt; Day | date | high latest | low first
      gen: amount 0.2..38.0 | Generated (kWh); pv_kwh; Solar Yield | generation; solar output; production | high best; most productive | low worst | verbs generated; produced | units kWh
      use: amount 4.0..42.0 | Consumed (kWh); load_kwh; House Usage | consumption; usage | verbs used; consumed | units kWh
      exp: amount 0.0..28.0 | Exported; export_kwh; To Grid (kWh) | exports; feed-in | verbs exported; sold back
      imp: amount 0.0..35.0 | Imported; import_kwh; From Grid (kWh) | imports; grid power | verbs imported; bought
      peak: level 0.2..6.0 | Peak Power; peak_kw; Max kW | peak power | units kW
      sky: category | Weather; sky_cond; Conditions | weather | values Sunny=clear; Cloudy=overcast; Rain=rainy=wet; Snow=snowy
      soc: percent blanks 5..100 | Battery; soc_pct; Battery at Dusk (%) | battery level; charge
      save: money 0.10..11.00 | Savings; saved_eur; Saved (€) | savings | verbs saved
      ev: flag | Car Charged; ev_chg; EV Plugged In | car charging | yes had the car charging | no had no car charging
questions: |
  how much did the panels make yesterday => gen where on = {yesterday}
  weather and usage on 21 June 2024 => sky, use where on = {21 June 2024}
  show me the snowy days => * where sky = 'Snow'
  How much have I saved so far? => sum(save)
  avg production on an overcast day => avg(gen) where sky = 'Cloudy'
  how many times did I charge the car => count where ev = yes
  highest kW the inverter has hit => max(peak)
  median usage when the car wasn't charging => median(use) where ev = no
  average output for each kind of weather => sky, avg(gen)
  imports and exports per quarter => quarter(on), sum(imp), sum(exp)
  sunny, cloudy etc. day counts for each year => year(on), sky, count
  my best day => * sort gen desc limit 1
  Which month did we buy the most from the grid? => month(on), sum(imp) sort sum(imp) desc limit 1
  five lowest consumption days in 2024 => * where on = {2024} sort use asc limit 5
  weekdays ranked by mean usage => weekday(on), avg(use) sort avg(use) desc
  kWh sold back last month => sum(exp) where on = {last month}
  generation year to date => sum(gen) where on = {year to date}
  what's my average consumption at the weekend => avg(use) where on = {weekend}
  savings from May through September 2023 => sum(save) where on between {May} and {September 2023}
  when did I last import nothing => max(on) where imp = 0
  how many days did we generate more than we used => count where gen > use
  sunny days with under 10 kWh generated, something's off => * where sky = 'Sunny' and gen < 10
  dates with no battery reading => on where soc blank
  days that weren't sunny but still beat average generation => * where sky != 'Sunny' and gen > avg
  months where I saved over €150 => month(on), sum(save) having sum(save) > 150
  weeks with less than 30 kWh produced => week(on), sum(gen) having sum(gen) < 30
  on what percent of days did the battery get to 100 => portion(count if soc = 100)
  what share of generation comes on sunny days => portion(sum(gen) if sky = 'Sunny')
  each quarter's share of 2024 output => quarter(on), share(sum(gen)) where on = {2024}
  net export (exported minus imported) by month => month(on), sum(exp) - sum(imp)
  ratio of total generation to total consumption per year => year(on), sum(gen) / sum(use)
  cumulative savings over time => month(on), running(sum(save))
  is output dropping year on year, in percent? => year(on), growth(sum(gen))
  chart generated vs consumed by month => month(on), sum(gen), sum(use)
  distribution of daily yield => gen
  how much gas did we use => none
  when will the system pay for itself => none
---
workbook: power-fleet
tables:
  out:
    names: Generation; monthly_output; Production Returns
    rows: return/returns; record/records
    columns:
      id: id | Return ID; rtn_id; Row No | return number
      plant: link plants | Plant ID; plant_ref; Unit | plant
      on: date 2019..2025 | Month; period_dt; Reporting Period | month; period | high latest
      mwh: amount 200..900000 | Output (MWh); net_mwh; Net Generation | output; generation; electricity | verbs generated; produced | units MWh
      plan: amount 200..900000 | Planned (MWh); plan_mwh; Scheduled Output | planned output; plan
      co2: amount 0..600000 | CO2 (t); co2_t; Emissions | emissions; carbon; co2 | high dirtiest | low cleanest | verbs emitted | units tonnes
      down: amount 0..400 | Outage Hours; outage_h; Downtime (h) | downtime; outage hours | units hours
      why: category blanks | Outage Cause; outage_rsn; Reason | outage cause | values Maintenance; Fault=breakdowns; Weather; Grid Limit=curtailment
      rev: money 20000..60000000 | Revenue; rev_usd; Sales ($) | revenue; sales | verbs earned
  plants:
    names: Plants; plant_master; Power Stations
    rows: plant/plants; power station/power stations
    columns:
      id: id | Plant ID; plant_id; No | plant number
      title: name | Plant; plant_nm; Station Name | plant name | values Blackwater; Windy Ridge; Sun Valley; Stone Falls; Port Ellis; Kingsmoor
      fuel: category | Fuel; fuel_type; Technology | fuel; technology; source | values Coal=coal-fired; Gas=gas-fired; Wind=wind farms; Solar=PV; Hydro=dams; Nuclear
      mw: amount 10..2400 | Capacity (MW); cap_mw; Nameplate | capacity | high biggest; largest | low smallest | units MW
      yr: year 1960..2022 | Commissioned; cod_yr; In Service Since | commissioning year | high newest | low oldest | verbs built; commissioned
      own: link owners | Owner ID; owner_ref; Operator | owner
  owners:
    names: Owners; operators; Utilities
    rows: owner/owners; utility/utilities
    columns:
      id: id | Owner ID; own_id; No | owner number
      title: company | Company; owner_nm; Utility Name | company; utility | values Nordkraft; Meridian Power; Terra Energia
      hq: country | Country; hq_ctry; Headquarters | country | values Norway=Norwegian; Spain=Spanish; Canada=Canadian
      pub: flag | State Owned; is_public; Government Owned | state ownership | yes are state owned | no are private
questions: |
  who owns Stone Falls => from plants own.title where title = 'Stone Falls'
  wind farms and their capacity => from plants title, mw where fuel = 'Wind'
  Which utilities are state owned? => from owners title where pub = yes
  why has Blackwater been down => distinct why where plant.title = 'Blackwater'
  how much electricity came from hydro => sum(mwh) where plant.fuel = 'Hydro'
  installed gas capacity => from plants sum(mw) where fuel = 'Gas'
  CO2 emitted by Spanish-owned plants => sum(co2) where plant.own.hq = 'Spain'
  How many plants have had a fault? => distinct(plant) where why = 'Fault'
  number of nuclear stations => from plants count where fuel = 'Nuclear'
  generation by fuel and year => plant.fuel, year(on), sum(mwh)
  revenue and emissions per utility => plant.own.title, sum(rev), sum(co2)
  downtime by cause => why, sum(down)
  avg plant size in MW by technology => from plants fuel, avg(mw)
  biggest emitter in 2024 => plant.title, sum(co2) where on = {2024} sort sum(co2) desc limit 1
  oldest coal-fired station => from plants title where fuel = 'Coal' sort yr asc limit 1
  Top three owners by capacity => from plants own.title, sum(mw) sort sum(mw) desc limit 3
  10 plants with least downtime => plant.title, sum(down) sort sum(down) asc limit 10
  Kingsmoor output for the last 12 months, monthly => month(on), sum(mwh) where plant.title = 'Kingsmoor' and on = {last 12 months}
  plants commissioned since 2015 => from plants * where yr >= 2015
  solar sales in Q2 2023 => sum(rev) where plant.fuel = 'Solar' and on = {Q2 2023}
  what's the windiest calendar month, going by wind farm output => monthOfYear(on), sum(mwh) where plant.fuel = 'Wind' sort sum(mwh) desc limit 1
  returns where output missed plan => * where mwh < plan
  generation from anything other than coal and gas => sum(mwh) where plant.fuel not in ('Coal', 'Gas')
  downtime above 0 with no reason given => * where down > 0 and why blank
  Nordkraft plants of 100-500MW => from plants * where own.title = 'Nordkraft' and mw between 100 and 500
  owners with 4 or more plants => from plants own.title, count having count >= 4
  stations that emitted over 2 million tonnes => plant.title, sum(co2) having sum(co2) > 2000000
  energy mix last year in % => plant.fuel, share(sum(mwh)) where on = {last year}
  wind, solar and hydro as a share of generation, yearly => year(on), portion(sum(mwh) if plant.fuel in ('Wind', 'Solar', 'Hydro'))
  carbon intensity - tonnes per MWh - by fuel => plant.fuel, sum(co2) / sum(mwh)
  actual minus planned output per plant => plant.title, sum(mwh) - sum(plan)
  largest plant of each type => from plants fuel, title sort mw desc limit 1 per fuel
  annual change in emissions => year(on), change(sum(co2))
  doughnut of capacity by fuel => from plants fuel, sum(mw)
  how many staff work at Port Ellis => none
  geothermal capacity => from plants sum(mw) where fuel = missing 'Geothermal'
---
workbook: public-chargers
tables:
  sess:
    names: Charging Sessions; cdr_export; Charges
    rows: session/sessions; charge/charges
    columns:
      id: code | Session ID; txn_ref; CDR No | session number
      at: datetime 2023..2025 | Start Time; start_ts; Plugged In | start time | high latest | verbs started; plugged in
      site: category | Site; hub_nm; Location | site; hub; location | values Retail Park; Airport; Town Hall; Motorway North; Leisure Centre | by at
      plug: category | Connector; conn_type; Plug | connector; plug | values CCS; CHAdeMO; Type 2
      drv: email | Driver; user_email; Account | driver; user; account
      kwh: amount 0.0..95.0 | Energy (kWh); kwh; Delivered | energy; electricity | high biggest | verbs delivered; drew | units kWh
      mins: level 2..600 | Duration (min); dur_min; Minutes | duration | high longest | low shortest | verbs lasted | more longer than | units minutes; mins
      s0: percent 2..70 | Start Charge; soc_start; SoC In (%) | starting charge; arrival charge
      s1: percent 30..100 | End Charge; soc_end; SoC Out (%) | final charge; end charge
      fee: money 0.00..70.00 | Cost; billed_amt; Charge (£) | revenue; cost; takings | high priciest | verbs paid; spent
      mem: flag | Member; is_member; Subscriber | membership | yes were by members | no were by guests
      err: category blanks | Error; fault_cd; Stop Reason | error; fault | values Card Declined; Cable Lock; Timeout=timed out; Overheat=overheated
questions: |
  how long did session CS-8812 last => mins where id = 'CS-8812'
  What plugs do we have at the Town Hall? => distinct plug where site = 'Town Hall'
  sessions that overheated => * where err = 'Overheat'
  total kWh delivered on CCS => sum(kwh) where plug = 'CCS'
  unique drivers at the airport => distinct(drv) where site = 'Airport'
  What does a guest pay per session, on average? => avg(fee) where mem = no
  how many charges ended at 100% => count where s1 = 100
  median arrival charge at Motorway North => median(s0) where site = 'Motorway North'
  takings by hub => site, sum(fee)
  duration by connector and membership => plug, mem, avg(mins)
  sessions, energy, revenue for each location => site, count, sum(kwh), sum(fee)
  faults by type at the Retail Park => err, count where site = 'Retail Park'
  heaviest 10 users by kWh => drv, sum(kwh) sort sum(kwh) desc limit 10
  Which site is used least? => site, count sort count asc limit 1
  longest Type 2 session => * where plug = 'Type 2' sort mins desc limit 1
  most anyone paid for one charge => max(fee)
  peak hour on weekdays => hour(at), count where at = {weekdays} sort count desc limit 1
  revenue MTD => sum(fee) where at = {MTD}
  energy per day in the last 2 weeks => day(at), sum(kwh) where at = {last 2 weeks}
  active drivers each month => month(at), distinct(drv)
  timeouts before March 2024 => count where err = 'Timeout' and at < {March 2024}
  drivers with a gmail address => distinct drv where drv contains 'gmail'
  sessions with 0 kWh and no error => * where kwh = 0 and err blank
  charges longer than 240 mins that aren't Type 2 => * where mins > 240 and plug != 'Type 2'
  end charge below the start charge => * where s1 < s0
  users who've spent £500+ => drv, sum(fee) having sum(fee) >= 500
  accounts with a single session, i.e. exactly 1 => drv, count having count = 1
  error rate by site => site, portion(count if err not blank)
  What percent of revenue is from members? => portion(sum(fee) if mem = yes)
  revenue per kWh by connector => plug, sum(fee) / sum(kwh)
  average charge gained, end minus start => avg(s1 - s0)
  MoM growth in sessions => month(at), growth(count)
  top 2 spenders at each hub => site, drv, sum(fee) sort sum(fee) desc limit 2 per site
  plot energy against duration by plug => kwh, mins, plug
  bar chart of sessions by day of week => weekday(at), count
  which car models charge here => none
  how long do people queue => none
---
workbook: building-efficiency
tables:
  certs:
    names: Buildings; epc_register; Energy Certificates
    rows: building/buildings; property/properties
    columns:
      ref: code | Certificate No; cert_ref; UPRN | certificate number
      addr: address | Address; addr_line1; Property Address | address
      zip: postcode | Postcode; pcode; ZIP | postcode
      kind: category | Use; bldg_use; Building Type | use; building type | values Office=offices; School=schools; Shop=retail; Warehouse=warehouses; Hotel=hotels
      heat: category | Heating; main_fuel; Heating System | heating; fuel | values Gas Boiler=gas; Heat Pump=heat pumps; Oil=oil-fired; District=district heating | by heated by; with
      band: category | Efficiency; eff_band; Rating | rating; efficiency band | values Excellent; Good; Average; Poor; Very Poor
      m2: amount 60..22000 | Floor Area; gia_m2; Area (m²) | floor area; floorspace; size | high largest | low smallest | more larger than | units m2; square metres
      elec: amount 4000..2000000 | Electricity (kWh); elec_kwh; Annual Electricity | electricity; power use | units kWh
      warm: amount 3000..2500000 | Heat (kWh); heat_kwh; Annual Heat | heat demand; heat use
      yr: year 1880..2023 | Year Built; built_yr; Construction Year | year built | high newest | low oldest | verbs built
      exp: date 2024..2034 | Expiry; valid_until; Expires On | expiry date | low soonest to expire | verbs expired
      pv: flag | Solar Panels; has_pv; PV Fitted | solar | yes have solar panels | no have no solar
questions: |
  rating and heating for certificate EPC-1190 => band, heat where ref = 'EPC-1190'
  addresses of oil-fired schools => addr where heat = 'Oil' and kind = 'School'
  how are the hotels heated => distinct heat where kind = 'Hotel'
  How many properties have heat pumps? => count where heat = 'Heat Pump'
  total office floorspace => sum(m2) where kind = 'Office'
  mean power use of warehouses with solar => avg(elec) where kind = 'Warehouse' and pv = yes
  what year was the oldest shop built => min(yr) where kind = 'Shop'
  how many postcodes => distinct(zip)
  ratings by building type => kind, band, count
  electricity and heat by use => kind, sum(elec), sum(warm)
  median size per heating system => heat, median(m2)
  ten biggest electricity users => * sort elec desc limit 10
  Which type of building is most often rated very poor? => kind, count where band = 'Very Poor' sort count desc limit 1
  address of the newest hotel => addr where kind = 'Hotel' sort yr desc limit 1
  schools sorted by expiry => * where kind = 'School' sort exp asc
  certificates expiring next year => * where exp = {next year}
  how many have already expired, as of today => count where exp < {today}
  expiries per year => year(exp), count
  heat demand of pre-1945 buildings => sum(warm) where yr < 1945
  what runs out in the next 90 days => * where exp = {next 90 days}
  buildings that use more electricity than heat => * where elec > warm
  poor or very poor and larger than 5000 m2 => * where band in ('Poor', 'Very Poor') and m2 > 5000
  properties on Station Road => * where addr contains 'Station Road'
  not on gas, built 1990 to 2010, count => count where heat != 'Gas Boiler' and yr between 1990 and 2010
  postcodes with more than 3 buildings => zip, count having count > 3
  uses where average floor area is under 2,500 => kind, avg(m2) having avg(m2) < 2500
  solar uptake by building type => kind, portion(count if pv = yes)
  what fraction of floor area is rated excellent => portion(sum(m2) if band = 'Excellent')
  heating systems as % of buildings => heat, share(count)
  heat per square metre by rating => band, sum(warm) / sum(m2)
  address and electricity + heat for each office => addr, elec + warm where kind = 'Office'
  3 largest of each type => * sort m2 desc limit 3 per kind
  scatter floor area vs electricity by rating => m2, elec, band
  histogram of year built => yr
  who's the landlord of EPC-1190 => none
  water consumption of hotels => none
---
workbook: drill-core
tables:
  core:
    names: Assays; core_samples; Drill Results
    rows: sample/samples; interval/intervals; assay/assays
    columns:
      id: id | Sample No; samp_id; Tag | sample number
      hole: link holes | Hole ID; bhid; Collar Ref | hole
      top: level 0..600 | From (m); depth_from; Top Depth | depth; top depth | high deepest | low shallowest | more deeper than | units m; metres
      len: amount 0.3..3.0 | Length (m); intvl_m; Core Length | length; metres sampled
      rock: category | Rock Type; lith; Lithology | rock; lithology | values Granite; Basalt; Shale; Quartz Vein=quartz=veins; Limestone | by in
      au: level 0.01..28.00 | Gold (g/t); Au_gpt; Au | gold; gold grade | high richest | low poorest | units g/t
      ag: level blanks 0.1..180.0 | Silver (g/t); Ag_gpt; Ag | silver; silver grade
      rec: percent 40..100 | Recovery; core_rec_pct; Recovery (%) | recovery
      on: date 2022..2025 | Assay Date; assay_dt; Lab Date | assay date | verbs assayed
      vg: flag | Visible Gold; vis_au; VG | visible gold | yes have visible gold | no have no visible gold
  holes:
    names: Holes; collars; Drillholes
    rows: hole/holes; borehole/boreholes
    columns:
      id: code | Hole ID; bhid; Hole No | hole number
      zone: category | Prospect; target; Zone | prospect; zone | values Main Lode; East Limb; Saddle; Old Workings | by at; in
      rig: category | Method; drill_type; Rig Type | method; rig | values Diamond=DD; RC=reverse circulation; Aircore
      td: amount 40..650 | Total Depth; eoh_m; Final Depth (m) | total depth; metres drilled | high deepest | low shallowest | units m
      cost: money 4000..160000 | Cost; drill_cost; Cost (A$) | cost; drilling cost | high most expensive
      done: date 2021..2025 | Completed; end_dt; Date Drilled | completion date | high latest | verbs drilled; completed
      geo: person | Geologist; logged_by; Geo | geologist | verbs logged
questions: |
  Au and Ag for sample 20931 => au, ag where id = 20931
  what rocks did we hit at the Saddle => distinct rock where hole.zone = 'Saddle'
  Who logged hole DH-1021? => from holes geo where id = 'DH-1021'
  avg gold grade in quartz => avg(au) where rock = 'Quartz Vein'
  how many metres have been drilled by RC => from holes sum(td) where rig = 'RC'
  how many holes have visible gold => distinct(hole) where vg = yes
  Best silver result from East Limb => max(ag) where hole.zone = 'East Limb'
  number of boreholes at Old Workings => from holes count where zone = 'Old Workings'
  gold by prospect and lithology => hole.zone, rock, avg(au)
  recovery per drilling method => hole.rig, avg(rec)
  holes, metres and cost by zone => from holes zone, count, sum(td), sum(cost)
  ten richest intervals => * sort au desc limit 10
  deepest diamond hole => from holes * where rig = 'Diamond' sort td desc limit 1
  Which prospect has the highest median gold? => hole.zone, median(au) sort median(au) desc limit 1
  geologist with the most samples => hole.geo, count sort count desc limit 1
  assays back this month => * where on = {this month}
  drilling spend per quarter => from holes quarter(done), sum(cost)
  mean gold from holes drilled in 2023 => avg(au) where hole.done = {2023}
  when did we finish the first hole at Main Lode => from holes min(done) where zone = 'Main Lode'
  over 5 g/t gold and shallower than 100m => * where au > 5 and top < 100
  samples with more gold than silver => * where au > ag
  how many have no silver assay => count where ag blank
  below average recovery in shale or limestone => * where rec < avg and rock in ('Shale', 'Limestone')
  holes costing 50k to 80k => from holes * where cost between 50000 and 80000
  rock types averaging better than 2 g/t Au => rock, avg(au) having avg(au) > 2
  prospects with under 1000 m drilled => from holes zone, sum(td) having sum(td) < 1000
  what % of samples are at least 1 g/t gold, by prospect => hole.zone, portion(count if au >= 1)
  lithology as a share of core length => rock, share(sum(len))
  cost per metre by rig type => from holes rig, sum(cost) / sum(td)
  top 5 samples by gold times length => * sort au * len desc limit 5
  best 3 gold hits per prospect => * sort au desc limit 3 per hole.zone
  cumulative metres drilled by month => from holes month(done), running(sum(td))
  gold vs depth scatter => au, top
  histogram of Au in granite => au where rock = 'Granite'
  any copper results? => none
  is the deposit economic => none
---
workbook: volcano-monitoring
tables:
  ev:
    names: Events; volc_events; Observatory Log
    rows: event/events; episode/episodes
    columns:
      id: id | Event No; evt_id; Bulletin | event number
      vol: category | Volcano; volc_nm; Peak | volcano | values Monte Ceniza; Karuna; Mount Ashby; Tolvik; Isla Roja | by at; on
      at: datetime 2018..2025 | Onset; onset_utc; Start Time | onset; time | high latest; most recent | low earliest | verbs began; occurred
      kind: category | Event Type; evt_type; Activity | type | values Explosion=explosions=blasts; Lava Flow=lava; Tremor=tremors; Lahar=mudflows; Rockfall=rockfalls
      plume: level blanks 100..14000 | Plume Height; plume_m; Ash Column (m) | plume; ash cloud | high tallest | units m
      so2: amount 0..9000 | SO2 (t); so2_tonnes; Sulphur Dioxide | so2; sulphur dioxide; gas | verbs released; emitted | units tonnes
      mins: level 1..900 | Duration (min); dur_min; Length | duration | high longest | low shortest | verbs lasted | units minutes
      amp: level 0.1..60.0 | Amplitude; amp_ums; Seismic Amplitude | amplitude; shaking | high strongest | low weakest
      alert: category | Alert Level; avn_code; Colour Code | alert level; colour code | values Green; Yellow; Orange; Red
      who: lastname | Duty Scientist; duty_sci; Logged By | duty scientist | values Ortega; Yamada; Pereira | verbs logged
      felt: flag | Felt; was_felt; Felt by Residents | felt | yes were felt | no went unnoticed
questions: |
  which volcanoes have had a mudflow => distinct vol where kind = 'Lahar'
  how long did event 604 last => mins where id = 604
  red alert events at Karuna => * where alert = 'Red' and vol = 'Karuna'
  How much gas has Tolvik released? => sum(so2) where vol = 'Tolvik'
  how many blasts were felt => count where kind = 'Explosion' and felt = yes
  highest ash cloud at Isla Roja => max(plume) where vol = 'Isla Roja'
  median tremor duration => median(mins) where kind = 'Tremor'
  how many volcanoes have reached orange => distinct(vol) where alert = 'Orange'
  events per volcano per type => vol, kind, count
  amplitude and plume by colour code => alert, avg(amp), avg(plume)
  SO2, Karuna compared to Mount Ashby => vol, sum(so2) where vol in ('Karuna', 'Mount Ashby')
  most active volcano this year => vol, count where at = {this year} sort count desc limit 1
  Strongest 5 tremors => * where kind = 'Tremor' sort amp desc limit 5
  who logged the longest event => who sort mins desc limit 1
  event types by total SO2, descending => kind, sum(so2) sort sum(so2) desc
  when did Monte Ceniza last have an explosion => max(at) where vol = 'Monte Ceniza' and kind = 'Explosion'
  rockfalls per week in Q1 2025 => week(at), count where kind = 'Rockfall' and at = {Q1 2025}
  gas output prior to 2020 => sum(so2) where at < {2020}
  explosions with no plume height => * where kind = 'Explosion' and plume blank
  stronger than average but nobody felt them => * where amp > avg and felt = no
  count events with a plume over 8000 m or a red alert => count where (plume > 8000 or alert = 'Red')
  apart from tremors, which lasted 60 to 120 minutes => * where kind != 'Tremor' and mins between 60 and 120
  months with 15+ events => month(at), count having count >= 15
  volcanoes whose plumes average above 5000 => vol, avg(plume) having avg(plume) > 5000
  percent felt, by type => kind, portion(count if felt = yes)
  each volcano's share of the SO2 => vol, share(sum(so2))
  total minutes of lava activity => sum(mins) where kind = 'Lava Flow'
  so2 per minute of activity for each volcano => vol, sum(so2) / sum(mins)
  the most recent event at every volcano => * sort at desc limit 1 per vol
  cumulative gas by quarter at Tolvik => quarter(at), running(sum(so2)) where vol = 'Tolvik'
  stacked bar of yearly events by alert level => year(at), alert, count
  amplitude against plume height => amp, plume
  when will Karuna erupt next => none
  how many flights were cancelled => none
