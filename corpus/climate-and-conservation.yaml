workbook: city-emissions
tables:
  e:
    names: Emissions; ghg_inventory; Carbon Accounts
    rows: entry/entries; line/lines
    columns:
      town: city | City; la_name; Authority | city; council | values Leeds; Bristol; Cardiff; Dundee | by in; for
      yr: year 2005..2024 | Year; inv_year; Inventory Year | year
      sec: category | Sector; sector_nm; Source Sector | sector | values Transport=traffic; Homes=domestic=housing; Industry=industrial; Waste; Agriculture=farming | by from
      gas: category | Gas; ghg; Pollutant | gas | values CO2=carbon dioxide; CH4=methane; N2O=nitrous oxide
      scope: grade 1..3 | Scope; scope_no; GHG Scope | scope
      kt: amount 1.0..2400.0 | Emissions (kt); ktco2e; ktCO2e | emissions; carbon; footprint | high dirtiest | low cleanest | verbs emitted | units kt
      tgt: amount 1.0..2000.0 | Budget (kt); budget_kt; Carbon Budget | carbon budget; target
      off: amount blanks 0.0..120.0 | Offsets (kt); offset_kt; Removals | offsets; removals
      inv: money 0..9000000 | Investment; climate_spend; Spend (£) | investment; climate spending | verbs invested
      qual: category | Data Quality; confidence; Quality | data quality | values Measured; Modelled; Proxy=rough
questions: |
  What were Bristol's transport emissions in 2019? => sum(kt) where town = 'Bristol' and sec = 'Transport' and yr = 2019
  which sectors give off methane => distinct sec where gas = 'CH4'
  show the proxy lines for Dundee => * where qual = 'Proxy' and town = 'Dundee'
  scope 3 footprint => sum(kt) where scope = 3
  how much has Cardiff invested in housing => sum(inv) where town = 'Cardiff' and sec = 'Homes'
  how many councils report => distinct(town)
  largest offset in a single entry => max(off)
  carbon by sector by gas => sec, gas, sum(kt)
  Please tabulate emissions against budget for each authority. => town, sum(kt), sum(tgt)
  Leeds v Bristol, 2023 => town, sum(kt) where town in ('Leeds', 'Bristol') and yr = 2023
  who emitted the least last year => town, sum(kt) where yr = {last year} sort sum(kt) asc limit 1
  what year did emissions peak => yr, sum(kt) sort sum(kt) desc limit 1
  top 2 sectors for investment => sec, sum(inv) sort sum(inv) desc limit 2
  are industrial emissions falling? yearly totals => yr, sum(kt) where sec = 'Industry'
  2005 baseline vs 2024 by sector => sec, yr, sum(kt) where yr in (2005, 2024)
  offsets in the 2010s => sum(off) where yr = {2010s}
  spend post 2020 => sum(inv) where yr > 2020
  entries over budget => * where kt > tgt
  non-CO2 emissions from farming or waste => sum(kt) where gas != 'CO2' and sec in ('Agriculture', 'Waste')
  above average emissions with zero investment => * where kt > avg and inv = 0
  cities above 10,000 kt since 2015 => town, sum(kt) where yr >= 2015 having sum(kt) > 10000
  traffic as a percentage of each city's carbon => town, portion(sum(kt) if sec = 'Transport')
  gas mix in percent => gas, share(sum(kt))
  what % of lines are measured => portion(count if qual = 'Measured')
  net emissions after offsets by year => yr, sum(kt) - sum(off)
  pounds invested per kt, by council => town, sum(inv) / sum(kt)
  biggest source in every city => town, sec, sum(kt) sort sum(kt) desc limit 1 per town
  annual rate of change in percent for Cardiff => yr, growth(sum(kt)) where town = 'Cardiff'
  cumulative carbon since 2010 by year => yr, running(sum(kt)) where yr >= 2010
  stacked area, emissions over time by sector => yr, sec, sum(kt)
  per capita emissions => none
  will Leeds reach net zero => none
---
workbook: beach-cleans
tables:
  c:
    names: Clean-ups; litter_survey; Beach Cleans
    rows: clean-up/clean-ups; clean/cleans; litter pick/litter picks
    columns:
      id: id | Clean No; event_id; Ref | clean number
      on: date 2020..2025 | Date; clean_dt; Held | date | high latest | verbs held; cleaned
      beach: category | Beach; site_nm; Location | beach | values West Bay; Gull Rocks; Long Strand; Harbour Steps; Dunes End | by at
      grp: category | Group; org_type; Organised By | group | values Scouts; School=schools; Corporate=companies; Residents=locals
      lead: person | Leader; lead_nm; Coordinator | leader; coordinator | verbs led
      vol: amount 2..90 | Volunteers; n_vols; People | volunteers; people | high best attended
      hrs: level 1.0..5.0 | Hours; dur_h; Duration | duration | high longest | units hours
      kg: amount 1..420 | Litter (kg); total_kg; Weight | litter; rubbish; weight | high biggest haul | verbs collected; picked up | units kg; kilos
      bot: amount 0..600 | Bottles; n_bottles; Plastic Bottles | bottles
      cig: amount 0..1500 | Cigarette Butts; n_butts; Butts | cigarette butts; butts
      odd: notes blanks | Oddest Find; odd_item; Notes | oddest find; notes | values car tyre; message in a bottle; fishing net; false teeth; shopping trolley
      storm: flag | After Storm; post_storm; Storm | storm | yes followed a storm | no were in calm spells
questions: |
  weirdest things found at Gull Rocks => odd where beach = 'Gull Rocks'
  who led clean 88 and how many came => lead, vol where id = 88
  beaches the scouts have done => distinct beach where grp = 'Scouts'
  I'm writing the newsletter. How much rubbish did we pick up last year? => sum(kg) where on = {last year}
  how many butts at Harbour Steps => sum(cig) where beach = 'Harbour Steps'
  typical turnout for companies, average volunteers => avg(vol) where grp = 'Corporate'
  how many cleans followed a storm => count where storm = yes
  bottles and butts by beach => beach, sum(bot), sum(cig)
  avg haul after storms vs otherwise per site => storm, beach, avg(kg)
  cleans and people per group => grp, count, sum(vol)
  dirtiest beach by kilos => beach, sum(kg) sort sum(kg) desc limit 1
  3 best attended => * sort vol desc limit 3
  thank-you list: coordinators by number of cleans, most first => lead, count sort count desc
  when was each beach last cleaned => beach, max(on)
  bottles per quarter since 2022 => quarter(on), sum(bot) where on >= {2022}
  volunteers in Sept 2023 => sum(vol) where on = {Sept 2023}
  where did we find a trolley => beach where odd contains 'trolley'
  more bottles than butts => * where bot > cig
  over 200kg with fewer than 10 people => * where kg > 200 and vol < 10
  litter collected by anyone but schools => sum(kg) where grp != 'School'
  leaders who've passed 1000 kg => lead, sum(kg) having sum(kg) > 1000
  locals' share of the litter => portion(sum(kg) if grp = 'Residents')
  volunteer hours, people x duration, per year => year(on), sum(vol * hrs)
  kg per volunteer by group => grp, sum(kg) / sum(vol)
  biggest haul at each beach => * sort kg desc limit 1 per beach
  running total of kilos over time => month(on), running(sum(kg))
  people vs weight scatter => vol, kg
  how much was recycled => none
  where does the litter come from => none
---
workbook: wolf-collars
tables:
  f:
    names: Fixes; gps_fixes; Collar Data
    rows: fix/fixes; location/locations; ping/pings
    columns:
      id: id | Fix ID; fix_no; Seq | fix number
      wolf: link wolves | Wolf ID; animal_ref; Collar | wolf
      at: datetime 2023..2025 | Time; fix_ts; Recorded | time | high latest | verbs recorded
      hab: category | Habitat; landcover; Cover | habitat | values Forest=woods; Meadow; Farmland=farms; Ridge; Riverbank | by in; on
      km: amount 0.0..24.0 | Moved (km); step_km; Distance | distance | high longest | verbs travelled; moved; covered | units km
      alt: level 400..2800 | Elevation; elev_m; Altitude | elevation | high highest | low lowest | units m
      road: level 10..9000 | To Road (m); road_dist; Nearest Road | distance to road | low closest to a road
      act: category blanks | Activity; behav; State | activity | values Resting=asleep; Travelling; Hunting; Denning
      park: flag | In Reserve; in_park; Protected Area | reserve | yes were inside the reserve | no were outside the reserve
  wolves:
    names: Wolves; animals; Collared Wolves
    rows: wolf/wolves; animal/animals
    columns:
      id: id | Wolf ID; animal_id; No | wolf number
      title: name | Name; nickname; Known As | name | values Ash; Luna; Scar; Birch; Ghost; Tikka
      pack: category | Pack; pack_nm; Group | pack | values Canyon; Lakeside; High Pass; Lone=loners
      sex: category | Sex; sex; M/F | sex | values F=females; M=males
      age: level 1..11 | Age; age_yrs; Est. Age | age | high oldest | low youngest
      kg: level 26..62 | Weight; wt_kg; Weight (kg) | weight | high heaviest | low lightest
      on: date 2020..2024 | Collared; capture_dt; Date Collared | collaring date | verbs collared
questions: |
  which pack is Ghost in => from wolves pack where title = 'Ghost'
  Luna's latest ping => * where wolf.title = 'Luna' sort at desc limit 1
  A farmer has complained. Which wolves were on farmland last week? => distinct wolf.title where hab = 'Farmland' and at = {last week}
  how far has Scar travelled => sum(km) where wolf.title = 'Scar'
  avg weight of females => from wolves avg(kg) where sex = 'F'
  how many animals have been outside the reserve => distinct(wolf) where park = no
  mean elevation when denning => avg(alt) where act = 'Denning'
  size of the Canyon pack => from wolves count where pack = 'Canyon'
  distance by pack and month => wolf.pack, month(at), sum(km)
  fixes by habitat and activity => hab, act, count
  age and weight per pack => from wolves pack, avg(age), avg(kg)
  who covered the most ground in January 2025 => wolf.title, sum(km) where at = {January 2025} sort sum(km) desc limit 1
  oldest male => from wolves title where sex = 'M' sort age desc limit 1
  10 locations closest to a road => * sort road asc limit 10
  when do they hunt - by hour => hour(at), count where act = 'Hunting'
  wolves collared before 2022 => from wolves * where on < {2022}
  last signal from each wolf => wolf.title, max(at)
  loners within 200 m of a road => * where wolf.pack = 'Lone' and road <= 200
  unclassified activity, not in forest => * where act blank and hab != 'Forest'
  heavier than average and under 3 years old => from wolves * where kg > avg and age < 3
  animals with under 40 fixes => wolf.title, count having count < 40
  % of time inside the reserve by pack => wolf.pack, portion(count if park = yes)
  habitat use in percent for females => hab, share(count) where wolf.sex = 'F'
  elevation range per wolf, highest minus lowest => wolf.title, max(alt) - min(alt)
  favourite habitat of each pack => wolf.pack, hab, count sort count desc limit 1 per wolf.pack
  Tikka's cumulative km by week => week(at), running(sum(km)) where wolf.title = 'Tikka'
  altitude histogram => alt
  how many sheep were killed => none
  how many pups does Luna have => none
---
workbook: wildlife-hospital
tables:
  a:
    names: Admissions; casualty_log; Patients
    rows: admission/admissions; animal/animals; casualty/casualties
    columns:
      id: code | Case No; case_ref; Cage Card | case number
      sp: category | Species; species; Animal | species | values Hedgehog=hedgehogs; Fox=foxes; Swan=swans; Owl=owls; Badger=badgers; Seal=seals
      age: category | Age Class; life_stage; Age | age class | values Baby=babies; Juvenile=young; Adult=adults
      why: category | Reason; adm_reason; Problem | reason | values Road=hit by a car; Cat Attack; Orphan=orphaned; Oiled; Tangled=caught in netting
      town: city | Found In; found_loc; Town | town | by from
      came: date 2021..2025 | Admitted; adm_dt; Date In | admission date | high newest | verbs admitted; came in
      left: date blanks 2021..2025 | Left; out_dt; Date Out | leaving date | verbs left; discharged
      w0: level 40..30000 | Weight In (g); wt_in; Arrival Weight | arrival weight | high heaviest | low lightest | units g; grams
      w1: level blanks 60..38000 | Weight Out (g); wt_out; Final Weight | final weight
      res: category blanks | Outcome; result; Fate | outcome | values Released=set free; Died; Euthanised=put to sleep; Sanctuary
      cost: money 5..1800 | Care Cost; cost_gbp; Cost (£) | cost | high costliest | verbs cost
      xr: flag | X-rayed; had_xray; X-ray | x-ray | yes were x-rayed | no were not x-rayed
questions: |
  I brought in case WH-3310. What happened to it? => res where id = 'WH-3310'
  what's still with us, no leaving date => * where left blank
  which species come in oiled => distinct sp where why = 'Oiled'
  how many baby hedgehogs were set free => count where age = 'Baby' and sp = 'Hedgehog' and res = 'Released'
  What does a seal cost us on average? => avg(cost) where sp = 'Seal'
  total bill for animals hit by a car => sum(cost) where why = 'Road'
  median arrival weight of young owls => median(w0) where age = 'Juvenile' and sp = 'Owl'
  outcomes per species => sp, res, count
  admissions and cost by reason => why, count, sum(cost)
  weight in and out by age class for foxes => age, avg(w0), avg(w1) where sp = 'Fox'
  worst town for cat attacks => town, count where why = 'Cat Attack' sort count desc limit 1
  costliest 5 cases of 2024 => * where came = {2024} sort cost desc limit 5
  lightest hedgehog we ever released => * where sp = 'Hedgehog' and res = 'Released' sort w0 asc limit 1
  when is orphan season? counts by month of year => monthOfYear(came), count where why = 'Orphan'
  who came in over the past week => * where came = {past week}
  swans discharged in Q2 2025 => count where sp = 'Swan' and left = {Q2 2025}
  animals that lost weight => * where w1 < w0
  died or put to sleep without an x-ray => * where res in ('Died', 'Euthanised') and xr = no
  non adults costing more than average => * where age != 'Adult' and cost > avg
  species we spent over £20,000 on => sp, sum(cost) having sum(cost) > 20000
  release rate by reason => why, portion(count if res = 'Released')
  badgers as % of costs => portion(sum(cost) if sp = 'Badger')
  how long does each species stay on average => sp, avg(left - came)
  mean weight gain for released seals => avg(w1 - w0) where res = 'Released' and sp = 'Seal'
  top reason for each species => sp, why, count sort count desc limit 1 per sp
  yearly growth in admissions => year(came), growth(count)
  pie chart of outcomes => res, count
  which vet treated WH-3310 => none
  any otters => * where sp = missing 'otters'
---
workbook: tree-planting
tables:
  p:
    names: Plantings; planting_register; Tree Scheme
    rows: planting/plantings; project/projects; site/sites
    columns:
      id: code | Project Ref; proj_cd; Scheme No | project reference
      nat: country | Country; ctry; Nation | country | values Kenya; Nepal; Brazil; Portugal | by in
      kind: category | Forest Type; biome; Habitat | forest type | values Mangrove=mangroves; Rainforest; Orchard=fruit trees; Woodland; Hedgerow=hedges
      org: company | Partner; partner_nm; Delivered By | partner
      spon: company blanks | Sponsor; funder; Paid For By | sponsor; funder
      on: date 2016..2025 | Planted; plant_dt; Planting Date | planting date | high latest | low first | verbs planted
      chk: date blanks 2022..2025 | Last Checked; audit_dt; Monitored | last check | verbs checked; audited
      n: amount 2000..90000 | Trees Planted; n_planted; Saplings | trees; saplings | high biggest | low smallest | units trees
      live: amount blanks 100..40000 | Surviving; n_alive; Still Alive | survivors; surviving trees | verbs survived
      ha: amount 0.5..120.0 | Hectares; area_ha; Area | area; hectares | units ha
      cost: money 900..160000 | Cost; cost_usd; Budget ($) | cost; funding | verbs spent; cost
      nat2: flag | Native Species; is_native; Native | native | yes use native species | no use exotic species
questions: |
  how many trees have we planted => sum(n)
  who delivered TP-1044 and where => org, nat where id = 'TP-1044'
  countries with mangrove projects => distinct nat where kind = 'Mangrove'
  hectares of rainforest in Brazil => sum(ha) where kind = 'Rainforest' and nat = 'Brazil'
  how many projects use exotic species => count where nat2 = no
  avg budget for fruit trees => avg(cost) where kind = 'Orchard'
  number of funders => distinct(spon)
  planted v surviving by habitat => kind, sum(n), sum(live)
  saplings per country per year => nat, year(on), sum(n)
  our top 3 sponsors by funding => spon, sum(cost) sort sum(cost) desc limit 3
  smallest site in Nepal by area => * where nat = 'Nepal' sort ha asc limit 1
  Which partner has the best ratio of survivors to planted? => org, sum(live) / sum(n) sort sum(live) / sum(n) desc limit 1
  trees put in this year to date => sum(n) where on = {this year to date}
  sites last audited before 2023 => * where chk < {2023}
  spend from 2018 to 2020 => sum(cost) where on between {2018} and {2020}
  never checked and over 50k trees => * where chk blank and n > 50000
  more alive than were planted?! => * where live > n
  unsponsored projects outside Kenya => * where spon blank and nat != 'Kenya'
  partners who've planted at least 250,000 => org, sum(n) having sum(n) >= 250000
  what share of trees are native => portion(sum(n) if nat2 = yes)
  funding split by country in % => nat, share(sum(cost))
  cost per tree by forest type => kind, sum(cost) / sum(n)
  how many died, planted minus surviving => sum(n) - sum(live)
  biggest project in each country => * sort n desc limit 1 per nat
  cumulative trees by year => year(on), running(sum(n))
  area vs cost by habitat => ha, cost, kind
  how much carbon have they absorbed => none
  how tall are the trees now => none
---
workbook: reservoir-levels
tables:
  r:
    names: Reservoir Levels; storage_weekly; Water Stocks
    rows: reading/readings; report/reports
    columns:
      on: date 2018..2025 | Date; read_dt; Week Of | date | high latest
      title: category | Reservoir; res_nm; Dam | reservoir; dam | values Blackdown; Clearwell; High Force; Long Water; Stony Creek | by at; in
      basin: category | Basin; catchment; River System | basin; catchment | values Northern; Eastern; Western
      full: percent 12..100 | Percent Full; pct_full; Storage (%) | fullness; storage level | high fullest | low emptiest
      norm: percent 45..98 | Normal Level; pct_normal; Seasonal Norm (%) | normal level; seasonal norm
      inn: amount 0..9000 | Inflow (ML); inflow_ml; In | inflow | units ML; megalitres
      out: amount 50..7000 | Released (ML); outflow_ml; Out | outflow; releases | verbs released
      rain: amount blanks 0..140 | Rain (mm); rain_mm; Rainfall | rain | high wettest
      mwh: amount 0..2600 | Hydro (MWh); hydro_mwh; Power Generated | hydro power; generation | verbs generated
      ban: category | Restrictions; restr_lvl; Drought Stage | restrictions | values Normal; Advisory; Hosepipe Ban; Emergency
      algae: flag | Algae Bloom; bloom; Blue-Green Algae | algae | yes had an algae bloom | no were clear
questions: |
  how full is Clearwell, latest reading => full where title = 'Clearwell' sort on desc limit 1
  which dams have had algae => distinct title where algae = yes
  emergency reports in the Eastern basin => * where ban = 'Emergency' and basin = 'Eastern'
  How low has Long Water ever got? => min(full) where title = 'Long Water'
  power generated at High Force in 2024 => sum(mwh) where title = 'High Force' and on = {2024}
  how many readings were under a hosepipe ban => count where ban = 'Hosepipe Ban'
  in and out by reservoir => title, sum(inn), sum(out)
  storage level by catchment and year => basin, year(on), avg(full)
  actual vs normal level by drought stage => ban, avg(full), avg(norm)
  emptiest reservoir on average last month => title, avg(full) where on = {last month} sort avg(full) asc limit 1
  3 years with the least inflow => year(on), sum(inn) sort sum(inn) asc limit 3
  which calendar month are they fullest => monthOfYear(on), avg(full) sort avg(full) desc limit 1
  when was Blackdown last at 100% => max(on) where title = 'Blackdown' and full = 100
  releases from June to September 2022 => sum(out) where on between {June} and {September 2022}
  rain over the last 8 weeks per dam => title, sum(rain) where on = {last 8 weeks}
  below the seasonal norm but restrictions still normal => * where full < norm and ban = 'Normal'
  count reports where outflow exceeded inflow => count where out > inn
  under 30% or with a bloom => * where (full < 30 or algae = yes)
  reservoirs averaging less than 55% full => title, avg(full) having avg(full) < 55
  what proportion of readings are below normal level, each year => year(on), portion(count if full < norm)
  hydro share by dam => title, share(sum(mwh))
  net inflow by quarter => quarter(on), sum(inn) - sum(out)
  lowest reading for every reservoir => * sort full asc limit 1 per title
  month to month change in fullness at Stony Creek => month(on), change(avg(full)) where title = 'Stony Creek'
  plot storage level over time per reservoir => month(on), title, avg(full)
  how many days of supply are left => none
  can you swim in Clearwell => none
