workbook: municipal-indicators
tables:
  towns:
    names: Municipalities; municipal_indicators; LocalAreaData
    rows: municipality/municipalities; town/towns; place/places
    columns:
      name: city | Municipality; town_name; Name | name
      prov: category | Province; province; ProvinceName | province | values Aldria; Borvik; Castelmar; Dunland; Estria | by in
      kind: category | AreaType; settlement_type; Classification | type of area; classification | values Urban; Rural; Mixed=semi-rural
      sex: category | MayorSex; mayor_gender; MayorGender | mayor's sex; gender of the mayor | values F=female=woman=women; M=male=man=men
      party: category | RulingParty; ruling_party; CouncilControl | party; ruling party | values Green=Greens; Liberal=Liberals; Labour; Independent=independents | by run by
      band: grade 1..5 | FundingBand; funding_band; GrantBand | funding band
      p0: amount 800..240000 | PopulationPrevious; pop_previous_census; PrevPopulation | previous population; population at the earlier census
      p1: amount 800..260000 | PopulationCurrent; pop_current; Population | current population; residents; inhabitants | high most populous
      km: amount 8..1900 | LandArea; area_km2; AreaSqKm | land area; area
      inm: amount 10..9000 | MovedIn; in_migrants; Arrivals | arrivals; people moving in
      outm: amount 10..9000 | MovedOut; out_migrants; Departures | departures; people moving out
      br: level 5.0..18.0 | BirthRate; birth_rate; BirthsPer1000 | birth rate
      dr: level 5.0..18.0 | DeathRate; death_rate; DeathsPer1000 | death rate; mortality
      un: percent 1.5..19.0 | UnemploymentRate; unemployment_rate; JoblessRate | unemployment; joblessness
      yun: percent 4.0..40.0 | YouthUnemploymentRate; youth_unemployment_rate; YouthJoblessRate | youth unemployment; joblessness among the young
      pov: percent 3.0..35.0 | PovertyRate; poverty_rate; PctInPoverty | poverty | high poorest
      hown: percent 30..92 | HomeOwnershipRate; owner_occupier_rate; PctOwners | home ownership
      lm: level 70.0..83.0 | LifeExpectancyMale; life_exp_male; MaleLifeExp | male life expectancy; men's life expectancy
      lf: level 75.0..88.0 | LifeExpectancyFemale; life_exp_female; FemaleLifeExp | female life expectancy; women's life expectancy
      inc: price 16000..58000 | MedianIncome; median_income; MedianHouseholdIncome | median income; income | high richest
      rev: money 1000000..400000000 | CouncilRevenue; council_revenue; Receipts | revenue; receipts
      spend: money 1000000..420000000 | CouncilSpending; council_spending; Outlays | spending; outlays | verbs spent
      sea: flag | Coastal; is_coastal; OnCoast | coast | yes are coastal; are by the sea | no are inland
      rail: flag | HasStation; rail_station; RailAccess | railway station | yes have a station; are on the railway | no have no station
      hosp: flag | HasHospital; hospital; HospitalPresent | hospital | yes have a hospital | no lack a hospital
questions: |
  How many rural coastal towns lack a hospital? => count where kind = 'Rural' and sea = yes and hosp = no
  What percent of urban municipalities have a woman as mayor? => portion(count if sex = 'F') where kind = 'Urban'
  Which places have shrunk since the earlier census? => name where p1 < p0
  Rank provinces by the share of towns where the death rate exceeds the birth rate. => prov, portion(count if dr > br) sort portion(count if dr > br) desc
  How many Green councils spend more than they take in? => count where party = 'Green' and spend > rev
  Among inland towns, what proportion had more people move in than out? => portion(count if inm > outm) where sea = no
  Which party has the lowest percentage of its towns on the railway? => party, portion(count if rail = yes) sort portion(count if rail = yes) asc limit 1
  Population density of each province, total residents over total land area => prov, sum(p1) / sum(km)
  Spending per head by ruling party, from the totals, highest first => party, sum(spend) / sum(p1) sort sum(spend) / sum(p1) desc
  What is the ratio of total arrivals to total departures in rural Borvik? => sum(inm) / sum(outm) where kind = 'Rural' and prov = 'Borvik'
  Average poverty in provinces with more than 500,000 inhabitants in total => prov, avg(pov), sum(p1) having sum(p1) > 500000
  For parties that run at least 10 towns, what is the mean unemployment rate? => party, avg(un), count having count >= 10
  The three poorest towns in every province, with their poverty rates => prov, name, pov sort pov desc limit 3 per prov
  Which is the most populous place in each funding band? => band, name sort p1 desc limit 1 per band
  Which seaside towns have above-average youth unemployment? => name where sea = yes and yun > avg
  How many places without a station have a lower median income than the average? => count where rail = no and inc < avg
  What is the average median income of towns with a hospital? => avg(inc) where hosp = yes
  highest median income in Dunland => max(inc) where prov = 'Dunland'
  What is the median poverty rate by type of area? => kind, median(pov)
  Mean life expectancy for men and for women in each province => prov, avg(lm), avg(lf)
  Where do women outlive men by the most? => name sort lf - lm desc limit 1
  Where do men live longest? => name sort lm desc limit 1
  Show average birth rate, average death rate and total residents by classification. => kind, avg(br), avg(dr), sum(p1)
  How many different parties run rural towns in Estria? => distinct(party) where kind = 'Rural' and prov = 'Estria'
  List name, province and joblessness, by province and then highest joblessness first. => name, prov, un sort prov asc, un desc
  Sort the Labour towns by funding band descending and then income ascending. => * where party = 'Labour' sort band desc, inc asc
  What are the overall and youth unemployment rates in Marlow? => un, yun where name = 'Marlow'
  How many people live in towns with neither a station nor a hospital? => sum(p1) where rail = no and hosp = no
  What share of the current population lives by the sea? => portion(sum(p1) if sea = yes)
  Each province's share of the land area => prov, share(sum(km))
  Net migration, arrivals minus departures, summed for each province => prov, sum(inm - outm)
  The five towns that gained the most residents between the two censuses => name sort p1 - p0 desc limit 5
  How many towns have poverty over 20% and home ownership under 50%? => count where pov > 20 and hown < 50
  Of the towns with fewer than 5,000 inhabitants, what fraction have a hospital? => portion(count if hosp = yes) where p1 < 5000
  Does a station make a difference to income? Average it both ways. => rail, avg(inc)
  number of municipalities by party and mayor's sex => party, sex, count
  Which party controls the most towns in each province? => prov, party, count sort count desc limit 1 per prov
  Lowest, median and highest home ownership in band 3 => min(hown), median(hown), max(hown) where band = 3
  Which province has the lowest average mortality in its urban areas? => prov, avg(dr) where kind = 'Urban' sort avg(dr) asc limit 1
  Provinces with more than 5 coastal towns, and what those towns spend in total => prov, count, sum(spend) where sea = yes having count > 5
  Towns where unemployment is above 12 percent or youth unemployment above 30 percent => * where (un > 12 or yun > 30)
  Which is the richest inland town with a male mayor? => name where sea = no and sex = 'M' sort inc desc limit 1
  percent of towns running a surplus, revenue above spending, per funding band => band, portion(count if rev > spend)
  How many semi-rural places have a birth rate between 8 and 11? => count where kind = 'Mixed' and br between 8 and 11
  Plot poverty against men's life expectancy. => pov, lm
  Total previous and current population outside Aldria => sum(p0), sum(p1) where prov != 'Aldria'
  Which provinces have a Liberal town with a female mayor? => distinct prov where party = 'Liberal' and sex = 'F'
  What is the crime rate in Castelmar? => none
  How many schools do rural towns have? => none
---
workbook: lake-survey
tables:
  lakes:
    names: Lakes; lake_inventory; LakeSurvey
    rows: lake/lakes; water body/water bodies
    columns:
      name: name | LakeName; lake_name; Lake | name | values Loch Varr; Heron Mere; Blackwater; Silver Tarn; Lake Ansa; Otter Pool; Long Water
      basin: category | Basin; river_basin; Catchment | basin; catchment | values Arle; Brenn; Corrib; Dove; Esker | by in
      orig: category | Origin; lake_origin; LakeType | origin | values Glacial; Volcanic=crater; Reservoir=man-made=artificial; Oxbow
      land: category | LandUse; dominant_land_use; Surroundings | land use; surroundings | values Forest=forested=wooded; Farmland=agricultural; Urban; Moor=moorland
      cls: grade 1..5 | QualityClass; quality_class; EcologicalClass | quality class; ecological class
      alt: level 2..2400 | Elevation; elevation_m; Altitude | elevation; altitude | high highest | low lowest
      area: amount 2..9000 | SurfaceArea; surface_area_ha; LakeArea | surface area; size | high largest; biggest | low smallest | units hectares
      cat: amount 40..90000 | DrainageArea; drainage_area_ha; WatershedArea | drainage area; watershed
      dmean: level 1.0..45.0 | MeanDepth; depth_mean; AvgDepth | mean depth
      dmax: level 3.0..160.0 | MaxDepth; depth_max; MaximumDepth | maximum depth; deepest point | high deepest | low shallowest
      tsurf: level 8.0..26.0 | SurfaceTemp; temp_surface; TopTemp | surface temperature; temperature at the top
      tbot: level 4.0..18.0 | BottomTemp; temp_bottom; BedTemp | bottom temperature; temperature at the bed
      phlo: level 4.5..7.5 | MinPH; ph_min; LowestPH | minimum pH
      phhi: level 6.5..9.8 | MaxPH; ph_max; HighestPH | maximum pH
      pin: amount 5..4000 | PhosphorusIn; p_inflow_kg; InflowPhosphorus | phosphorus inflow; phosphorus coming in
      pout: amount 5..3000 | PhosphorusOut; p_outflow_kg; OutflowPhosphorus | phosphorus outflow; phosphorus going out
      clar: level blanks 0.3..14.0 | Clarity; secchi_depth; WaterClarity | clarity; transparency | high clearest | low murkiest
      nat: level 0..24 | NativeSpecies; native_fish_species; NumNative | native species; native fish
      inv: level 0..9 | InvasiveSpecies; invasive_species; NumInvasive | invasive species; invaders
      prot: flag | Protected; is_protected; NatureReserve | protection | yes are protected; are in a reserve | no are unprotected
      ice: flag | Freezes; winter_ice; IceCover | ice cover | yes freeze over; ice over in winter | no never freeze; stay ice-free
      bloom: flag | AlgalBloom; had_bloom; BloomRecorded | algal bloom | yes had a bloom; suffered algae | no had no bloom
      swim: flag | SwimmingAllowed; bathing_permitted; Bathing | swimming | yes allow swimming; are open to bathers | no ban swimming
questions: |
  How many protected glacial lakes freeze over? => count where prot = yes and orig = 'Glacial' and ice = yes
  What percentage of agricultural lakes had an algal bloom? => portion(count if bloom = yes) where land = 'Farmland'
  Order the catchments by the share of lakes that are protected, smallest share first. => basin, portion(count if prot = yes) sort portion(count if prot = yes) asc
  Among lakes open to bathers, which land use has the highest bloom rate? => land, portion(count if bloom = yes) where swim = yes sort portion(count if bloom = yes) desc limit 1
  Which lakes have more invaders than native fish? => name where inv > nat
  How many reservoirs release more phosphorus than they receive? => count where orig = 'Reservoir' and pout > pin
  What is the average maximum depth of crater lakes? => avg(dmax) where orig = 'Volcanic'
  What is the greatest mean depth in the Dove basin? => max(dmean) where basin = 'Dove'
  lowest maximum pH among moorland lakes => min(phhi) where land = 'Moor'
  Average minimum pH and average maximum pH by surroundings => land, avg(phlo), avg(phhi)
  median mean depth and median max depth for each origin => orig, median(dmean), median(dmax)
  Total phosphorus out over total phosphorus in, per basin => basin, sum(pout) / sum(pin)
  For wooded lakes, what's the ratio of total watershed to total surface area? => sum(cat) / sum(area) where land = 'Forest'
  Mean clarity for catchments containing at least 12 lakes => basin, avg(clar), count having count >= 12
  Origins with a total surface area over 5000 hectares, and their average altitude => orig, sum(area), avg(alt) having sum(area) > 5000
  Name the two deepest lakes in each basin. => basin, name sort dmax desc limit 2 per basin
  the clearest lake in every quality class, with its clarity => cls, name, clar sort clar desc limit 1 per cls
  Which unprotected lakes have more native species than average? => name where prot = no and nat > avg
  How many ice-free lakes lie above the average elevation? => count where ice = no and alt > avg
  Count, total size and median altitude of the lakes in each ecological class => cls, count, sum(area), median(alt)
  How many basins contain an urban lake that bans swimming? => distinct(basin) where land = 'Urban' and swim = no
  List the lakes with blooms by class, highest first, then by size, largest first. => * where bloom = yes sort cls desc, area desc
  Give name, basin and altitude sorted by basin then name. => name, basin, alt sort basin asc, name asc
  Can you swim in Heron Mere? => swim where name = 'Heron Mere'
  How warm is Silver Tarn at the top and at the bed? => tsurf, tbot where name = 'Silver Tarn'
  Which lake has the biggest temperature difference between surface and bottom? => name sort tsurf - tbot desc limit 1
  Average pH range, maximum less minimum, for lakes with and without blooms => bloom, avg(phhi - phlo)
  What proportion of the total lake surface is in a reserve? => portion(sum(area) if prot = yes)
  Share of incoming phosphorus by land use => land, share(sum(pin))
  How many oxbow lakes have no clarity reading? => count where orig = 'Oxbow' and clar blank
  Of the lakes above 1,000 m elevation, what percent ice over? => portion(count if ice = yes) where alt > 1000
  What fraction of lakes in each basin are free of invasive species? => basin, portion(count if inv = 0)
  Man-made lakes bigger than 100 hectares with a mean depth under 5 => * where orig = 'Reservoir' and area > 100 and dmean < 5
  Which is the murkiest lake where swimming is allowed? => name where swim = yes sort clar asc limit 1
  How many lakes have a minimum pH below 5.5 or a maximum pH above 9? => count where (phlo < 5.5 or phhi > 9)
  Basins with more than 3 blooms, and the mean surface temperature of the affected lakes => basin, count, avg(tsurf) where bloom = yes having count > 3
  What is the commonest origin in each catchment? => basin, orig, count sort count desc limit 1 per basin
  Bloom rate by land use and protection => land, prot, portion(count if bloom = yes)
  Which two origins average the most invasive species? => orig, avg(inv) sort avg(inv) desc limit 2
  Median bottom temperature of class 1 and 2 lakes that freeze => median(tbot) where cls in (1, 2) and ice = yes
  how many distinct quality classes per origin => orig, distinct(cls)
  Show the distribution of maximum depth for everything except reservoirs. => dmax where orig != 'Reservoir'
  What percent of all lakes had a bloom yet allow swimming? => portion(count if bloom = yes and swim = yes)
  Which lake gets the most visitors? => none
  average dissolved oxygen by basin => none
