workbook: coffee-smallholders
tables:
  gr:
    names: Growers; cooperative_members; CoffeeFarmers
    rows: grower/growers; farmer/farmers
    columns:
      name: person | FarmerName; grower_name; Name | name
      sex: category | Sex; gender; Gender | sex; gender | values F=women=female; M=men=male
      age: level 20..80 | Age; farmer_age; AgeYears | age | high oldest | low youngest | more older than | less younger than
      coop: category | Cooperative; coop_name; Association | cooperative; co-op | values La Cumbre; El Roble; Monte Azul; San Isidro; Las Nubes | by in
      var: category | Variety; main_variety; Cultivar | variety | values Bourbon; Caturra; Typica; Geisha | by growing
      proc: category | Process; processing_method; Processing | process | values Washed; Natural=sun-dried; Honey
      q: grade 1..4 | QualityGrade; bean_grade; Grade | quality grade; grade
      alo: level 800..1600 | MinAltitude; altitude_from; LowestPlot | minimum altitude
      ahi: level 1100..2200 | MaxAltitude; altitude_to; HighestPlot | maximum altitude
      yg: level 1..55 | YearsGrowing; years_growing_coffee; ExperienceYears | experience; years growing coffee
      ym: level 0..30 | YearsInCoop; years_as_member; MembershipYears | membership; years in the co-op
      ha: amount 0.3..12.0 | Area; coffee_area_ha; Hectares | area; land | units hectares
      h0: amount 200..14000 | PreviousHarvest; harvest_prev_kg; PriorCrop | previous harvest; prior crop
      h1: amount 200..15000 | CurrentHarvest; harvest_kg; LatestCrop | current harvest; latest crop | verbs harvested
      sa: level 6.0..9.5 | AromaScore; aroma; AromaPoints | aroma
      sb: level 6.0..9.5 | BodyScore; body; BodyPoints | body
      def: percent 0.5..14.0 | DefectRate; defect_rate; DefectPct | defect rate; defects
      shade: percent 0..80 | ShadeCover; shade_pct; CanopyRate | shade; canopy cover
      inc: money 500..48000 | CoffeeIncome; coffee_income; Income | income; earnings | verbs earned
      lent: money 0..9000 | LoanTaken; amount_borrowed; Advance | amount borrowed; advance | verbs borrowed
      rep: money 0..9000 | LoanRepaid; amount_repaid; Repayments | amount repaid; repayments | verbs repaid
      org: flag | Organic; certified_organic; IsOrganic | organic status | yes are organic; farm organically | no are conventional
      rust: flag | LeafRust; had_leaf_rust; RustOutbreak | leaf rust | yes had leaf rust; were hit by rust | no escaped rust
      train: flag | Trained; attended_training; HadTraining | training | yes were trained; attended training | no are untrained
questions: |
  How many organic female growers were hit by rust? => count where org = yes and sex = 'F' and rust = yes
  What percentage of untrained farmers had leaf rust? => portion(count if rust = yes) where train = no
  Which variety escapes rust most often, as a share of its growers? => var, portion(count if rust = no) sort portion(count if rust = no) desc limit 1
  Rank the co-ops by the percent of members whose harvest was bigger than the previous one. => coop, portion(count if h1 > h0) sort portion(count if h1 > h0) desc
  Who has repaid less than they borrowed? => name where rep < lent
  How many Geisha growers score higher for aroma than for body? => count where var = 'Geisha' and sa > sb
  Yield per hectare for each variety, total current harvest over total area => var, sum(h1) / sum(ha)
  Which cooperative has the lowest total repayments relative to total advances? => coop, sum(rep) / sum(lent) sort sum(rep) / sum(lent) asc limit 1
  Median earnings in co-ops with over 50 farmers => coop, median(inc), count having count > 50
  Varieties covering at least 100 hectares in total, with their mean defect rate => var, sum(ha), avg(def) having sum(ha) >= 100
  The top three earners in each co-op, with their income => coop, name, inc sort inc desc limit 3 per coop
  Which conventional farmers have more shade than average? => name where org = no and shade > avg
  How many women farm less land than the average grower? => count where sex = 'F' and ha < avg
  Average minimum and maximum altitude for each quality grade => q, avg(alo), avg(ahi)
  What is the highest minimum altitude among Bourbon growers? => max(alo) where var = 'Bourbon'
  For each process, count the growers and average the aroma and body. => proc, count, avg(sa), avg(sb)
  How long have the trained men been in the co-op? Give the median. => median(ym) where train = yes and sex = 'M'
  How many different varieties do organic farmers in El Roble grow? => distinct(var) where org = yes and coop = 'El Roble'
  List name, grade and defect rate by grade and then defect rate, both ascending. => name, q, def sort q asc, def asc
  Whose harvest fell the most from the previous to the current one? => name sort h0 - h1 desc limit 1
  What share of the current harvest is grown by women? => portion(sum(h1) if sex = 'F')
  each variety's percentage of the land in Monte Azul => var, share(sum(ha)) where coop = 'Monte Azul'
  Of the farmers with more than 20 years of experience, what fraction farm organically? => portion(count if org = yes) where yg > 20
  Co-ops where over 10 growers had rust, and those growers' total latest crop => coop, count, sum(h1) where rust = yes having count > 10
  Which process is most used for each variety? => var, proc, count sort count desc limit 1 per var
  How many over-60s borrowed nothing? => count where age > 60 and lent = 0
  How much did Rosa Mejia borrow and repay? => lent, rep where name = 'Rosa Mejia'
  mean income by sex and organic status => sex, org, avg(inc)
  Plot maximum altitude against aroma. => ahi, sa
  How much fertiliser do they use? => none
---
workbook: allotment-plot-holders
tables:
  plots:
    names: Plots; allotment_register; PlotHolders
    rows: plot/plots; allotment/allotments
    columns:
      id: id | PlotNo; plot_id; PlotNumber | plot number
      who: person | Holder; tenant_name; PlotHolder | holder; gardener
      sex: category | HolderSex; gender; TenantGender | sex; gender | values Female=women; Male=men
      site: category | Site; site_name; Field | site; field | values Canal Side; Gas Lane; Hilltop; Orchard Road | by at
      soil: category | Soil; soil_type; Ground | soil | values Clay; Loam; Sand=sandy; Chalk=chalky | by on
      weed: grade 1..5 | WeedLevel; weed_grade; Weediness | weed level; weeds | high weediest
      sun: grade 1..5 | SunLevel; sunlight_grade; Sunniness | sunlight | high sunniest
      size: amount 60..320 | PlotSize; area_m2; Area | size; area | high biggest | low smallest
      cult: amount 10..300 | CultivatedArea; cultivated_m2; AreaDug | cultivated area; area dug
      yw: level 0..9 | YearsWaited; years_on_waiting_list; WaitYears | wait; time on the waiting list | verbs waited
      yh: level 0..40 | YearsHeld; years_as_holder; TenancyYears | tenancy; years held
      veg: amount 0..400 | VegetableYield; veg_kg; VegHarvest | vegetables; vegetable harvest
      fruit: amount 0..160 | FruitYield; fruit_kg; FruitHarvest | fruit; fruit harvest
      s1: level 20..100 | FirstInspectionScore; inspection1_score; FirstCheck | first inspection
      s2: level blanks 20..100 | SecondInspectionScore; inspection2_score; SecondCheck | second inspection
      rent: money 25..160 | Rent; annual_rent; PlotRent | rent
      seed: money 10..400 | SeedSpend; seed_cost; SeedsAndPlants | spending on seeds; seed cost
      shed: flag | HasShed; shed; Shed | shed | yes have a shed | no have no shed
      hens: flag | KeepsHens; has_chickens; Poultry | hens | yes keep hens; have chickens | no have no hens
      theft: flag | HadTheft; burgled; BreakIn | theft | yes were burgled; suffered a theft | no were never burgled
      gave: flag | Surrendered; given_up; Vacated | surrender | yes were given up; were vacated | no are still worked; were kept
questions: |
  How many sandy plots at Hilltop have chickens? => count where soil = 'Sand' and site = 'Hilltop' and hens = yes
  What percent of the plots with a shed were burgled? => portion(count if theft = yes) where shed = yes
  At which site was the largest proportion of plots given up? => site, portion(count if gave = yes) sort portion(count if gave = yes) desc limit 1
  For clay plots, the share vacated at each weed level => weed, portion(count if gave = yes) where soil = 'Clay'
  Which allotments produce more fruit than vegetables? => * where fruit > veg
  How many women waited longer for their plot than they have held it? => count where sex = 'Female' and yw > yh
  By site, what percentage improved from the first inspection to the second? => site, portion(count if s2 > s1)
  Total area dug over total size for each field, highest first => site, sum(cult) / sum(size) sort sum(cult) / sum(size) desc
  Mean vegetable harvest on the soils that have at least 25 plots => soil, avg(veg), count having count >= 25
  Sites where the average wait is over 4 years, with their total rent => site, avg(yw), sum(rent) having avg(yw) > 4
  The two biggest plots at each site => * sort size desc limit 2 per site
  How many plots without a shed grow more vegetables than average? => count where shed = no and veg > avg
  Total vegetables, total fruit and median seed cost by sunlight level => sun, sum(veg), sum(fruit), median(seed)
  How many different gardeners keep hens? => distinct(who) where hens = yes
  Holders with more than 1 plot, and the total rent they pay => who, count, sum(rent) having count > 1
  Sort the plots still worked, weediest first, then by first inspection score ascending. => * where gave = no sort weed desc, s1 asc
  Who holds plot 47? => who where id = 47
  Which five plots yield the most fruit and vegetables together? => * sort fruit + veg desc limit 5
  What share of the rent comes from Gas Lane? => portion(sum(rent) if site = 'Gas Lane')
  median tenancy of men whose plots suffered a theft => median(yh) where sex = 'Male' and theft = yes
  How many Canal Side plots have no second inspection score? => count where site = 'Canal Side' and s2 blank
  Which soil gives the most fruit at each site? => site, soil, sum(fruit) sort sum(fruit) desc limit 1 per site
  How much water does each site use? => none
