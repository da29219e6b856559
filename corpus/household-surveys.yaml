workbook: rural-livelihoods-survey
tables:
  hh:
    names: Households; livelihood_survey; HouseholdData
    rows: household/households; family/families
    columns:
      id: id | HouseholdID; hh_id; HouseholdNo | household number
      dist: category | District; district; DistrictName | district; area | values Kalema; Upper Tor; Mbeni; Lakeshore; Sandu | by in
      sex: category | HeadSex; head_gender; SexOfHead | sex of the head; gender | values Female=female-headed=women; Male=male-headed=men
      age: level 18..88 | HeadAge; head_age; AgeOfHead | age of the head; age | high oldest | low youngest | more older than | less younger than
      ysch: level 0..16 | YearsOfSchooling; head_school_years; SchoolYears | schooling; years of education
      yfarm: level 0..60 | YearsFarming; years_farming; FarmingExperience | farming experience; years farming
      yvil: level 0..80 | YearsInVillage; years_resident; ResidenceYears | time in the village; years of residence
      adults: amount 1..8 | Adults; num_adults; AdultCount | adults; grown-ups
      kids: amount 0..9 | Children; num_children; ChildCount | children; kids
      crop: category | MainCrop; main_crop; PrimaryCrop | main crop; crop | values Maize=corn; Cassava; Rice; Sorghum; Coffee | by growing
      water: category | WaterSource; water_source; DrinkingWater | water source; drinking water | values Piped=tap; Borehole; River; Rainwater
      own: amount 0.0..12.0 | LandOwned; land_owned_ha; OwnedArea | land owned; landholding | units hectares
      cult: amount 0.1..14.0 | LandCultivated; land_cultivated_ha; CultivatedArea | land cultivated; area farmed | units hectares
      cows: amount 0..30 | Cattle; num_cattle; CattleOwned | cattle; cows
      goats: amount 0..40 | Goats; num_goats; GoatsOwned | goats
      finc: money 0..6000 | FarmIncome; farm_income; AgIncome | farm income; earnings from farming
      oinc: money 0..5000 | OffFarmIncome; off_farm_income; NonFarmIncome | off-farm income; outside earnings
      food: money 100..3000 | FoodSpend; food_expenditure; FoodExpense | spending on food; food expenditure
      spend: money 200..8000 | TotalSpend; total_expenditure; TotalExpense | total spending; overall expenditure
      q: grade 1..5 | WealthQuintile; wealth_quintile; Quintile | wealth quintile; wealth group
      elec: flag | HasElectricity; electricity; Electrified | electricity | yes have electricity; have power | no have no electricity; are off the grid
      irr: flag | Irrigates; uses_irrigation; Irrigation | irrigation | yes irrigate; water their fields | no don't irrigate; rely on rain
      loan: flag | TookLoan; borrowed; HasCredit | borrowing | yes borrowed; took out a loan | no did not borrow
      short: flag | FoodShortage; food_insecure; RanOutOfFood | food shortage | yes ran out of food; went hungry | no had enough food
questions: |
  How many female-headed households in Mbeni ran out of food? => count where sex = 'Female' and dist = 'Mbeni' and short = yes
  Among maize growers who don't irrigate, what percentage went hungry? => portion(count if short = yes) where crop = 'Maize' and irr = no
  Rank the districts by the percentage of homes with power. => dist, portion(count if elec = yes) sort portion(count if elec = yes) desc
  In which wealth group is borrowing most prevalent, as a share of its households? => q, portion(count if loan = yes) sort portion(count if loan = yes) desc limit 1
  How many families farm more land than they own? => count where cult > own
  What proportion of households in each district earn more off the farm than on it? => dist, portion(count if oinc > finc)
  List the Sandu households with more children than adults. => * where dist = 'Sandu' and kids > adults
  count of rice growers keeping more goats than cows => count where crop = 'Rice' and goats > cows
  Food expenditure as a share of total expenditure, using totals, for each quintile => q, sum(food) / sum(spend)
  Total farm income over total area cultivated for each crop, highest first => crop, sum(finc) / sum(cult) sort sum(finc) / sum(cult) desc
  What is the overall ratio of children to adults in Lakeshore? => sum(kids) / sum(adults) where dist = 'Lakeshore'
  Median farm income for crops grown by at least 40 households => crop, median(finc), count having count >= 40
  For districts with more than 500 cattle in total, show the mean landholding. => dist, avg(own), sum(cows) having sum(cows) > 500
  The three households with the most land owned in every district => * sort own desc limit 3 per dist
  What is the most common water source in each wealth quintile? => q, water, count sort count desc limit 1 per q
  How many heads have more schooling than average? => count where ysch > avg
  Irrigating households whose farm earnings are below the average => * where irr = yes and finc < avg
  By sex of the head, give average age, average schooling and average farming experience. => sex, avg(age), avg(ysch), avg(yfarm)
  Total cows, total goats and number of households per district => dist, sum(cows), sum(goats), count
  What is the median time in the village for heads younger than 40? => median(yvil) where age < 40
  How many different main crops do female-headed households grow? => distinct(crop) where sex = 'Female'
  Order the borrowers by quintile, lowest first, then by total spending, highest first. => * where loan = yes sort q asc, spend desc
  Household number, cattle and goats, sorted by cattle then goats, both descending => id, cows, goats sort cows desc, goats desc
  How many children live in households that drink river water? => sum(kids) where water = 'River'
  How many households have no children? => count where kids = 0
  How many adults are there in off-grid homes in Kalema? => sum(adults) where elec = no and dist = 'Kalema'
  Average household size, adults plus children, by wealth group => q, avg(adults + kids)
  Which ten families have the highest farm and off-farm income combined? => * sort finc + oinc desc limit 10
  Where does household 118 get its water? => water where id = 118
  What share of all the land owned belongs to quintile 5? => portion(sum(own) if q = 5)
  each crop's percentage of the cultivated area in Upper Tor => crop, share(sum(cult)) where dist = 'Upper Tor'
  Of those in the bottom quintiles 1 and 2, what fraction took out a loan? => portion(count if loan = yes) where q in (1, 2)
  Food shortage rate by district and sex of the head => dist, sex, portion(count if short = yes)
  Do irrigators earn more from farming? Show the mean for each group. => irr, avg(finc)
  How many heads have been farming for longer than they have lived in the village? => count where yfarm > yvil
  Households that own no land but cultivate over 2 hectares => * where own = 0 and cult > 2
  How many male-headed coffee households have electricity and a piped supply? => count where sex = 'Male' and crop = 'Coffee' and elec = yes and water = 'Piped'
  Which district has the lowest median overall expenditure? => dist, median(spend) sort median(spend) asc limit 1
  What are the smallest and largest food budgets among families that had enough food? => min(food), max(food) where short = no
  Districts where more than 30% of households went hungry => dist, portion(count if short = yes) having portion(count if short = yes) > 30
  percent of heads with no schooling at all, by gender => sex, portion(count if ysch = 0)
  How old is the oldest female head who irrigates? => max(age) where sex = 'Female' and irr = yes
  Which crops are grown by households with over 20 cattle? => distinct crop where cows > 20
  How many homes rely on a river or rainwater and have at least 4 kids? => count where water in ('River', 'Rainwater') and kids >= 4
  Mean outside earnings for heads with 6 to 12 years of education, by district => dist, avg(oinc) where ysch between 6 and 12
  Which two districts have the most households without power? => dist, count where elec = no sort count desc limit 2
  In each district, the 2 crops that bring in the most farm income => dist, crop, sum(finc) sort sum(finc) desc limit 2 per dist
  number of different water sources used in each district => dist, distinct(water)
  Water sources with fewer than 20 households, and the average spending of those households => water, count, avg(spend) having count < 20
  Scatter the area farmed against farm income and colour by crop. => cult, finc, crop
  How many households either borrowed or ran out of food? => count where (loan = yes or short = yes)
  Excluding cassava, what is the average area farmed per household? => avg(cult) where crop != 'Cassava'
  For households with power, the share on tap water in each district, smallest first => dist, portion(count if water = 'Piped') where elec = yes sort portion(count if water = 'Piped') asc
  Which household spends the most on food in Lakeshore? => * where dist = 'Lakeshore' sort food desc limit 1
  How many chickens does the average family keep? => none
  average distance to market by district => none
---
workbook: home-energy-assessments
tables:
  homes:
    names: Homes; dwelling_assessments; HousingStock
    rows: home/homes; property/properties; dwelling/dwellings
    columns:
      id: code | PropertyRef; property_id; DwellingID | property reference
      town: city | Town; town; Locality | town | by in
      type: category | PropertyType; property_type; BuiltForm | property type; kind of home | values Detached; Semi-Detached=semis; Terraced=terraces; Flat=flats=apartments; Bungalow=bungalows
      ten: category | Tenure; tenure; OccupancyType | tenure | values Owned=owner-occupied; Private Rent=privately rented; Social Rent=social housing
      fuel: category | HeatingFuel; main_fuel; Fuel | heating fuel; fuel | values Gas=gas-heated; Oil=oil-fired; Electric; Wood=wood-burning | by heated by
      built: year 1880..2022 | YearBuilt; year_built; ConstructionYear | year built; construction year | high newest | low oldest | verbs built
      boil: year 1990..2024 | BoilerYear; boiler_install_year; YearBoilerFitted | boiler year; year the boiler was fitted
      beds: grade 1..6 | Bedrooms; num_bedrooms; Beds | bedrooms | units bedrooms; bed
      occ: amount 1..7 | Occupants; num_occupants; Residents | occupants; residents; people
      area: amount 28..320 | FloorArea; floor_area_m2; TotalFloorArea | floor area; size | high largest; biggest | low smallest | units square metres
      e0: level 10..92 | CurrentEfficiency; current_score; EfficiencyNow | current efficiency; efficiency today
      e1: level 45..100 | PotentialEfficiency; potential_score; EfficiencyPotential | potential efficiency; achievable score
      tmin: level 8.0..19.0 | MinIndoorTemp; indoor_temp_min; TempMin | minimum indoor temperature; low temperature
      tavg: level 14.0..22.0 | MeanIndoorTemp; indoor_temp_mean; TempMean | mean indoor temperature; usual temperature
      tmax: level 18.0..30.0 | MaxIndoorTemp; indoor_temp_max; TempMax | maximum indoor temperature; peak temperature
      heat: money 250..3800 | HeatingCost; heating_cost; SpaceHeatingBill | heating bill; cost of heating
      hot: money 80..900 | HotWaterCost; hot_water_cost; WaterHeatingBill | hot water bill; cost of hot water
      light: money 30..300 | LightingCost; lighting_cost; LightingBill | lighting bill; cost of lighting
      co2: amount 0.5..14.0 | CO2Emissions; co2_tonnes; CarbonEmissions | emissions; carbon | high most polluting | low cleanest | verbs emitted | units tonnes
      loft: flag | LoftInsulated; loft_insulation; HasLoftInsulation | loft insulation | yes have an insulated loft | no lack loft insulation
      glaz: flag | DoubleGlazed; double_glazing; HasDoubleGlazing | double glazing | yes are double glazed | no lack double glazing
      pv: flag | SolarPanels; has_solar; SolarPV | solar | yes have solar panels | no have no panels
      damp: flag | Damp; damp_found; HasDamp | damp | yes are damp; suffer from damp | no are dry; are free of damp
questions: |
  How many privately rented flats are damp? => count where ten = 'Private Rent' and type = 'Flat' and damp = yes
  What percent of homes built before 1930 lack loft insulation? => portion(count if loft = no) where built < 1930
  Rank the tenures by how often damp is found, as a percentage. => ten, portion(count if damp = yes) sort portion(count if damp = yes) desc
  Which five towns have the highest share of homes with solar panels? => town, portion(count if pv = yes) sort portion(count if pv = yes) desc limit 5
  Average heating bill of oil-fired detached houses => avg(heat) where fuel = 'Oil' and type = 'Detached'
  What is the average minimum indoor temperature in social housing? => avg(tmin) where ten = 'Social Rent'
  What is the lowest peak temperature in any bungalow? => min(tmax) where type = 'Bungalow'
  highest mean indoor temperature by heating fuel => fuel, max(tavg)
  Average of the min, mean and max indoor temperatures for damp versus dry homes => damp, avg(tmin), avg(tavg), avg(tmax)
  Which property has the widest gap between its maximum and minimum temperature? => * sort tmax - tmin desc limit 1
  How many homes have more residents than bedrooms? => count where occ > beds
  Flats that spend more on hot water than on heating => * where type = 'Flat' and hot > heat
  What share of dwellings have already reached their potential, with current efficiency equal to it? => portion(count if e0 = e1)
  How many properties had their boiler fitted in the year they were built? => count where boil = built
  Total emissions divided by total floor area for each kind of home => type, sum(co2) / sum(area)
  Heating cost per occupant by tenure, as total cost over total occupants => ten, sum(heat) / sum(occ)
  Mean current efficiency in towns with at least 15 assessed homes => town, avg(e0), count having count >= 15
  For fuels whose average heating bill tops 1,500, what are the total emissions? => fuel, sum(co2), avg(heat) having avg(heat) > 1500
  The two most polluting homes of each type => * sort co2 desc limit 2 per type
  For every town, the property with the worst current score => * sort e0 asc limit 1 per town
  How many double-glazed homes still have an above-average heating bill? => count where glaz = yes and heat > avg
  Show terraces that are smaller than the average property. => * where type = 'Terraced' and area < avg
  Sum the heating, hot water and lighting bills by tenure. => ten, sum(heat), sum(hot), sum(light)
  Count, median floor area and mean achievable score for each number of bedrooms => beds, count, median(area), avg(e1)
  median construction year of gas-heated semis => median(built) where fuel = 'Gas' and type = 'Semi-Detached'
  How many towns have a wood-burning home? => distinct(town) where fuel = 'Wood'
  List damp homes by town A to Z and within each town by minimum temperature, coldest first. => * where damp = yes sort town asc, tmin asc
  Reference, bedrooms and size, sorted by most bedrooms and then largest size => id, beds, area sort beds desc, area desc
  How many people live in homes where the minimum temperature drops below 12? => sum(occ) where tmin < 12
  How much room for improvement, potential minus current, does each property type have on average? => type, avg(e1 - e0)
  When was the boiler fitted at DW-3310? => boil where id = 'DW-3310'
  What proportion of total carbon comes from oil heating? => portion(sum(co2) if fuel = 'Oil')
  Fuel mix of owner-occupied homes in percent => fuel, share(count) where ten = 'Owned'
  Of the 3 bed homes with an insulated loft, what fraction score at least 70 today? => portion(count if e0 >= 70) where beds = 3 and loft = yes
  How many homes have neither loft insulation nor double glazing? => count where loft = no and glaz = no
  How many have a boiler from before 2005 and a heating bill over 2000? => count where boil < 2005 and heat > 2000
  Compare median emissions with and without solar panels. => pv, median(co2)
  Double glazing rate for each tenure and property type => ten, type, portion(count if glaz = yes)
  What is the oldest dry bungalow? => * where damp = no and type = 'Bungalow' sort built asc limit 1
  Which fuel is the most common in each town? => town, fuel, count sort count desc limit 1 per town
  homes built between 1950 and 1980 that aren't on gas => * where built between 1950 and 1980 and fuel != 'Gas'
  Which kind of home is cheapest to light on average? => type, avg(light) sort avg(light) asc limit 1
  Towns with over 10 damp properties and the average efficiency today of those properties => town, count, avg(e0) where damp = yes having count > 10
  Among electric homes, the percentage lacking loft insulation per tenure, worst first => ten, portion(count if loft = no) where fuel = 'Electric' sort portion(count if loft = no) desc
  What's the biggest hot water bill for a home with just 1 occupant? => max(hot) where occ = 1
  How many dwellings are either damp or have a mean temperature under 16? => count where (damp = yes or tavg < 16)
  Which fuels heat the flats with 2 or more bedrooms? => distinct fuel where type = 'Flat' and beds >= 2
  distribution of current efficiency scores among rented homes, private and social => e0 where ten in ('Private Rent', 'Social Rent')
  Distinct property types and distinct fuels in each town => town, distinct(type), distinct(fuel)
  Total floor space of solar homes built since 2000 => sum(area) where pv = yes and built >= 2000
  What percent of all properties are detached and oil-fired? => portion(count if type = 'Detached' and fuel = 'Oil')
  Average market value of damp homes => none
  How many homes have a garden? => none
