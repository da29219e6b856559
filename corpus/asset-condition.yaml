workbook: wind-turbine-condition
tables:
  turb:
    names: Turbines; turbine_health; FleetCondition
    rows: turbine/turbines; machine/machines
    columns:
      id: code | TurbineID; turbine_id; AssetTag | asset tag
      farm: category | WindFarm; site_name; Site | wind farm; site | values Carn Mor; Drumlin; Eastbank; Fulmar Shoal; Greyhope | by at
      make: category | Manufacturer; maker; OEM | manufacturer; maker | values Aerolin; Borea; Cyclon; Ventra | by made by
      loc: category | Siting; location_type; Setting | siting | values Onshore=land-based; Offshore=at sea
      drive: category | Drivetrain; drive_type; DriveType | drivetrain | values Geared; Direct=direct-drive
      inst: year 2002..2023 | InstallYear; year_installed; Commissioned | installation year | high newest | low oldest | verbs installed; commissioned
      wend: year 2012..2035 | WarrantyEndYear; warranty_end; WarrantyUntil | warranty end year; warranty expiry
      blade: grade 1..5 | BladeWearGrade; blade_wear; BladeGrade | blade wear
      rust: grade 1..5 | CorrosionGrade; corrosion_level; RustGrade | corrosion; rust
      hub: level 60..150 | HubHeight; hub_height_m; TowerHeight | hub height; tower height | high tallest | low shortest
      rot: level 60..170 | RotorDiameter; rotor_diameter_m; RotorSize | rotor diameter; rotor size
      vmin: level 0.2..1.5 | VibrationMin; vib_min; MinVibration | minimum vibration
      vavg: level 1.0..5.0 | VibrationMean; vib_mean; MeanVibration | mean vibration
      vmax: level 3.0..14.0 | VibrationMax; vib_max; PeakVibration | maximum vibration; peak vibration
      expd: amount 3000..28000 | ExpectedOutput; expected_mwh; ForecastYield | expected output; budgeted generation
      act: amount 2000..29000 | ActualOutput; actual_mwh; ActualYield | actual output; generation | high most productive | verbs generated; produced
      avail: percent 78.0..99.9 | Availability; availability_rate; UptimePct | availability; uptime
      curt: percent 0.0..18.0 | CurtailmentRate; curtailment_pct; CurtailedPct | curtailment
      ps: amount 1..12 | PlannedStops; planned_stops; ScheduledOutages | planned stops; scheduled outages
      us: amount 0..30 | UnplannedStops; unplanned_stops; Breakdowns | unplanned stops; breakdowns
      parts: money 2000..160000 | PartsCost; parts_cost; SparesSpend | parts cost; spending on spares
      lab: money 4000..90000 | LabourCost; labour_cost; LabourSpend | labour cost; labour
      hit: flag | LightningStrike; struck; HitByLightning | lightning | yes were struck by lightning; were hit | no were never struck
      upg: flag | Retrofitted; upgraded; HasRetrofit | retrofit | yes were upgraded; were retrofitted | no are unmodified
      fail: flag | BearingFailure; bearing_failed; Failed | bearing failure | yes had a bearing fail; failed | no had no bearing failure
questions: |
  How many geared offshore turbines have had a bearing fail? => count where drive = 'Geared' and loc = 'Offshore' and fail = yes
  For machines installed before 2010, what percentage have been retrofitted? => portion(count if upg = yes) where inst < 2010
  Order the manufacturers by bearing failure rate, worst first. => make, portion(count if fail = yes) sort portion(count if fail = yes) desc
  At which site has lightning hit the largest share of turbines? => farm, portion(count if hit = yes) sort portion(count if hit = yes) desc limit 1
  What proportion of each maker's onshore machines have rust at grade 4 or above? => make, portion(count if rust >= 4) where loc = 'Onshore'
  Which turbines produced more than expected? => * where act > expd
  What percent of the Ventra fleet had more breakdowns than scheduled outages? => portion(count if us > ps) where make = 'Ventra'
  How many direct-drive machines cost more in labour than in parts? => count where drive = 'Direct' and lab > parts
  Count the turbines whose rotor is wider than the tower is high. => count where rot > hub
  Total actual over total expected output per wind farm, best first => farm, sum(act) / sum(expd) sort sum(act) / sum(expd) desc
  What is the spares spend per breakdown for each drivetrain, using totals? => drive, sum(parts) / sum(us)
  Mean uptime for makers with at least 15 machines => make, avg(avail), count having count >= 15
  Sites with over 200 breakdowns in total: what did they spend on labour? => farm, sum(lab), sum(us) having sum(us) > 200
  At each wind farm, list the 3 turbines with the highest peak vibration. => * sort vmax desc limit 3 per farm
  Which maker generates the most at each site? => farm, make, sum(act) sort sum(act) desc limit 1 per farm
  How many upgraded turbines still have below-average availability? => count where upg = yes and avail < avg
  Show the Drumlin machines with a parts cost above the fleet average. => * where farm = 'Drumlin' and parts > avg
  Compare failed and healthy bearings on average minimum, mean and peak vibration. => fail, avg(vmin), avg(vavg), avg(vmax)
  What's the largest minimum vibration on any Borea? => max(vmin) where make = 'Borea'
  median of the mean vibration at each blade wear grade => blade, median(vavg)
  Lowest peak vibration among turbines that failed => min(vmax) where fail = yes
  Per site give me turbine count, total generation and median curtailment. => farm, count, sum(act), median(curt)
  How many manufacturers supply the turbines at sea? => distinct(make) where loc = 'Offshore'
  Which sites mix more than 2 makers? => farm, distinct(make) having distinct(make) > 2
  List tag, blade wear and corrosion, worst blade wear first and then worst corrosion, both descending. => id, blade, rust sort blade desc, rust desc
  Sort the struck turbines by site and then by installation year. => * where hit = yes sort farm asc, inst asc
  When does the warranty on WT-1182 run out? => wend where id = 'WT-1182'
  How many Cyclon turbines have a warranty ending between 2026 and 2028? => count where make = 'Cyclon' and wend between 2026 and 2028
  Average warranty length, end year minus install year, by manufacturer => make, avg(wend - inst)
  Which five machines cost the most in parts and labour combined? => * sort parts + lab desc limit 5
  What's the total shortfall, expected less actual, at each wind farm? => farm, sum(expd - act)
  Turbines with failed bearings make up what percent of the spending on spares? => portion(sum(parts) if fail = yes)
  each maker's share of offshore generation => make, share(sum(act)) where loc = 'Offshore'
  How many had no breakdowns and uptime above 98%? => count where us = 0 and avail > 98
  Which is the oldest unmodified turbine at Greyhope? => * where upg = no and farm = 'Greyhope' sort inst asc limit 1
  failure rate by drivetrain and siting => drive, loc, portion(count if fail = yes)
  Wind farms where at least 3 bearings failed, and the mean availability of those turbines => farm, count, avg(avail) where fail = yes having count >= 3
  Find machines graded 5 for either blade wear or rust. => * where (blade = 5 or rust = 5)
  Which two sites suffer the highest average curtailment? => farm, avg(curt) sort avg(curt) desc limit 2
  Median tower height and rotor size of turbines commissioned since 2018 => median(hub), median(rot) where inst >= 2018
  total planned and unplanned stops by installation year => inst, sum(ps), sum(us)
  What fraction of turbines were struck by lightning and also had a bearing failure? => portion(count if hit = yes and fail = yes)
  Plot rotor size against actual output. => rot, act
  What is the average wind speed at Carn Mor? => none
  Which turbine is the noisiest? => none
---
workbook: street-tree-inspections
tables:
  trees:
    names: Trees; tree_inventory; UrbanForest
    rows: tree/trees; specimen/specimens
    columns:
      id: id | TreeID; tree_id; TagNumber | tree number
      sp: category | Species; common_name; TreeType | species; kind of tree | values Oak=oaks; Lime=limes; Plane=planes; Birch=birches; Maple=maples; Cherry=cherries
      dist: category | District; borough; Area | district; borough | values Northfield; Southbank; Kingsway; Millbrook; Eastcote | by in
      spot: category | SiteType; planting_site; Setting | site type; setting | values Pavement=sidewalk; Park; Verge=roadside; Schoolyard
      stage: category | LifeStage; age_class; Maturity | life stage; maturity | values Young; Mature; Veteran=ancient
      vig: grade 1..5 | VigourGrade; vigour; HealthGrade | vigour; health grade
      risk: grade 1..4 | RiskLevel; risk_level; HazardRating | risk level; hazard rating
      ypl: level 1..180 | YearsSincePlanting; years_planted; TreeAge | age; years since planting | high oldest | low youngest
      ypr: level 0..20 | YearsSincePruning; years_since_pruned; PruneGap | time since pruning
      yin: level 0..8 | YearsSinceInspection; years_since_inspected; InspectionGap | time since inspection
      ht: level 2.0..34.0 | Height; height_m; TreeHeight | height | high tallest | low shortest | more taller than | less shorter than | units metres
      crown: level 1.0..26.0 | CrownSpread; crown_width_m; CanopyWidth | crown spread; canopy width | high widest
      g0: level 15..480 | GirthPrevious; girth_last_survey; OldGirth | previous girth; earlier trunk size
      g1: level 18..500 | GirthCurrent; girth_now; NewGirth | current girth; trunk size now
      db: level 1.0..40.0 | DistanceToBuilding; building_distance_m; BuildingGap | distance to the nearest building
      dr: level 0.5..40.0 | DistanceToRoad; road_distance_m; RoadGap | distance to the road
      dead: percent 0..70 | Dieback; dieback_pct; DeadCrownPct | dieback; dead wood
      up: money 10..1400 | UpkeepCost; maintenance_cost; CareCost | upkeep; maintenance cost
      ben: money 20..2200 | AnnualBenefit; benefit_value; EcoValue | benefit; environmental value
      comp: amount 0..9 | Complaints; num_complaints; ResidentComplaints | complaints
      nat: flag | Native; is_native; Indigenous | native status | yes are native | no are exotic; are non-native
      sick: flag | Diseased; has_disease; DiseaseFound | disease | yes are diseased; are infected | no are disease-free
      heave: flag | RootDamage; lifts_pavement; RootHeave | root damage | yes cause root damage; lift the paving | no cause no root damage
      fell: flag | MarkedForFelling; to_be_removed; Condemned | felling | yes are condemned; will be cut down | no will be kept
questions: |
  How many diseased mature oaks will be cut down? => count where sick = yes and stage = 'Mature' and sp = 'Oak' and fell = yes
  What percentage of pavement trees cause root damage? => portion(count if heave = yes) where spot = 'Pavement'
  Which species is most prone to disease, by percent infected? => sp, portion(count if sick = yes) sort portion(count if sick = yes) desc limit 1
  Among diseased trees, rank the boroughs by the share that are condemned. => dist, portion(count if fell = yes) where sick = yes sort portion(count if fell = yes) desc
  the exotic share of trees in each setting => spot, portion(count if nat = no)
  How many trees are taller than their distance to the nearest building? => count where ht > db
  Which limes cost more in upkeep than they return in benefit? => * where sp = 'Lime' and up > ben
  What proportion of veterans have a canopy wider than they are tall? => portion(count if crown > ht) where stage = 'Veteran'
  How many stand closer to a building than to the road? => count where db < dr
  Benefit to cost ratio for each kind of tree, total benefit over total upkeep => sp, sum(ben) / sum(up)
  Which district gets the least total benefit per unit of total maintenance cost? => dist, sum(ben) / sum(up) sort sum(ben) / sum(up) asc limit 1
  For species we have 100 or more of, what is the average dieback? => sp, avg(dead), count having count >= 100
  Boroughs with over 50 complaints altogether, and their mean time since pruning => dist, sum(comp), avg(ypr) having sum(comp) > 50
  What are the three tallest trees in each district? => * sort ht desc limit 3 per dist
  The two commonest species for each site type => spot, sp, count sort count desc limit 2 per spot
  How many native trees are older than the average tree? => count where nat = yes and ypl > avg
  Schoolyard trees with more dead wood than average => * where spot = 'Schoolyard' and dead > avg
  Mean height, crown spread and current girth at each life stage => stage, avg(ht), avg(crown), avg(g1)
  For every hazard rating: how many trees, their median age, and total upkeep? => risk, count, median(ypl), sum(up)
  How long has it been since the risk level 4 trees were inspected, on average? => avg(yin) where risk = 4
  median time since pruning of roadside planes => median(ypr) where spot = 'Verge' and sp = 'Plane'
  How many different species grow in Millbrook parks? => distinct(sp) where dist = 'Millbrook' and spot = 'Park'
  Which borough has the greatest number of different species? => dist, distinct(sp) sort distinct(sp) desc limit 1
  List the condemned trees, highest risk first, then nearest to a building first. => * where fell = yes sort risk desc, db asc
  Tree number, species and height, by species and then tallest first => id, sp, ht sort sp asc, ht desc
  How far is tree 3045 from the road? => dr where id = 3045
  Which species has grown the most on average, current girth minus previous? => sp, avg(g1 - g0) sort avg(g1 - g0) desc limit 1
  What share of complaints are about trees that lift the paving? => portion(sum(comp) if heave = yes)
  Percentage of the environmental value contributed by each life stage => stage, share(sum(ben))
  How many trees over 15 metres tall haven't been inspected for more than 3 years? => count where ht > 15 and yin > 3
  What fraction of young birches have over 25% dieback? => portion(count if dead > 25) where stage = 'Young' and sp = 'Birch'
  How much benefit will we lose from the disease-free trees that are condemned? => sum(ben) where sick = no and fell = yes
  Number of trees at each vigour grade and risk level => vig, risk, count
  Districts with more than 20 infected trees and the upkeep of those trees => dist, count, sum(up) where sick = yes having count > 20
  Show trees being kept that have vigour 1 or dieback above 50%. => * where fell = no and (vig = 1 or dead > 50)
  Which is the oldest exotic tree outside Kingsway? => * where nat = no and dist != 'Kingsway' sort ypl desc limit 1
  Species for which more than 10 percent are marked for felling => sp, portion(count if fell = yes) having portion(count if fell = yes) > 10
  What's the widest canopy among the cherries and maples? => max(crown) where sp in ('Cherry', 'Maple')
  How many elms are diseased? => count where sp = missing 'Elm' and sick = yes
  Which street has the most trees? => none
  Who inspected tree 3045? => none
