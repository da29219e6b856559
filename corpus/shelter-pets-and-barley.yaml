workbook: rescue-shelter-intakes
tables:
  pets:
    names: Animals; shelter_intakes
    rows: animal/animals; intake/intakes; pet/pets
    columns:
      id: id | Animal ID; animal_id | animal number
      nm: name | Name; pet_name | name | values Biscuit; Luna; Pepper; Otis; Maple; Ziggy; Clover
      sp: category | Species; species | species | values Dog=dogs; Cat=cats; Rabbit=rabbits; Ferret=ferrets
      breed: category blanks | Breed; breed | breed | values Border Collie; Terrier Mix; Siamese; Tabby Mix; Mini Lop; Fox Terrier
      sex: category | Sex; sex | sex; gender | values M=male; F=female
      age: level 0..16 | Age; age_years | age | high oldest | low youngest | more older than | less younger than | units years
      kg: level 0.5..48.0 | Weight Kg; weight_kg | weight | high heaviest | low lightest | more heavier than | units kg
      how: category | Intake Type; intake_type | intake type | values Stray=strays; Surrender=surrendered; Transfer=transferred; Seized
      came: date 2021..2025 | Intake Date; intake_date | arrival date | verbs arrived; taken in
      home: date 2021..2025 blanks | Adoption Date; adoption_date | adoption date | verbs adopted
      vet: money 0..1800 | Vet Cost; vet_cost | vet bills; vet spend
      fee: money 20..400 | Adoption Fee; adoption_fee | fee; fees
      chip: flag | Microchipped; microchipped | microchip | yes are microchipped; have a chip | no are not microchipped
questions: |
  What breed is Biscuit and how old is he? => breed, age where nm = 'Biscuit'
  intake date and intake type of animal 5120 => came, how where id = 5120
  Give me the names and weights of the female rabbits. => nm, kg where sex = 'F' and sp = 'Rabbit'
  Which breeds appear among the surrendered dogs? => distinct breed where how = 'Surrender' and sp = 'Dog'
  full record for the animal named Clover => * where nm = 'Clover'
  How many stray cats are not microchipped? => count where how = 'Stray' and sp = 'Cat' and chip = no
  total vet cost for seized dogs older than 8 => sum(vet) where how = 'Seized' and sp = 'Dog' and age > 8
  What is the median weight of male Border Collies? => median(kg) where sex = 'M' and breed = 'Border Collie'
  how many different cat breeds arrived in 2024 => distinct(breed) where sp = 'Cat' and came = {2024}
  How old is the oldest transferred rabbit? => max(age) where how = 'Transfer' and sp = 'Rabbit'
  min, max and mean adoption fee for ferrets => min(fee), max(fee), avg(fee) where sp = 'Ferret'
  How many strays of each species have we taken in? => sp, count where how = 'Stray'
  mean weight by breed and sex, dogs only => breed, sex, avg(kg) where sp = 'Dog'
  For cats under 2 years, what is the average vet cost per intake type? => how, avg(vet) where sp = 'Cat' and age < 2
  total fees and total vet cost by species, 2023 adoptions => sp, sum(fee), sum(vet) where home = {2023}
  What is the median age of microchipped animals in each species? => sp, median(age) where chip = yes
  number of surrendered cats, male versus female => sex, count where how = 'Surrender' and sp = 'Cat'
  What is the name of the heaviest female dog? => nm where sex = 'F' and sp = 'Dog' sort kg desc limit 1
  3 breeds with the highest average vet cost among strays => breed, avg(vet) where how = 'Stray' sort avg(vet) desc limit 3
  Which species had the fewest adoptions last year? => sp, count where home = {last year} sort count asc limit 1
  names and ages of seized animals, youngest first => nm, age where how = 'Seized' sort age asc
  Show the top 5 cats by vet cost. => * where sp = 'Cat' sort vet desc limit 5
  most common intake type for dogs over 25 kg => how, count where sp = 'Dog' and kg > 25 sort count desc limit 1
  How many rabbits were adopted in the first half of 2024? => count where sp = 'Rabbit' and home = {first half of 2024}
  stray intakes per month during 2023 => month(came), count where how = 'Stray' and came = {2023}
  On which day of the week are the most dogs adopted? => weekday(home), count where sp = 'Dog' sort count desc limit 1
  animals that arrived in the past 30 days without a microchip => * where came = {past 30 days} and chip = no
  What is the date of the latest ferret adoption? => max(home) where sp = 'Ferret'
  vet spend on cats, 2022 vs 2024 arrivals => year(came), sum(vet) where sp = 'Cat' and came in ({2022}, {2024})
  Across all years, which calendar month brings the most cat intakes? => monthOfYear(came), count where sp = 'Cat' sort count desc limit 1
  Which dogs that arrived before June 2024 still have no adoption date? => * where sp = 'Dog' and came < {June 2024} and home blank
  count of animals whose breed contains Terrier => count where breed contains 'Terrier'
  How many animals other than dogs cost more in vet bills than their adoption fee? => count where sp != 'Dog' and vet > fee
  cats that are older than 12 or lighter than 2 kg => * where sp = 'Cat' and (age > 12 or kg < 2)
  What is the average age of animals whose breed ends with Mix? => avg(age) where breed ends 'Mix'
  rabbits and ferrets with above average vet cost => * where sp in ('Rabbit', 'Ferret') and vet > avg
  How many strays aged 3 to 7 have a breed recorded? => count where how = 'Stray' and age between 3 and 7 and breed not blank
  Which breeds were surrendered at least 4 times? => breed, count where how = 'Surrender' having count >= 4
  species with total vet cost above 5000 for 2024 intakes => sp, sum(vet) where came = {2024} having sum(vet) > 5000
  Which dog breeds weigh less than 15 kg on average? => breed, avg(kg) where sp = 'Dog' having avg(kg) < 15
  months with fewer than 10 cat adoptions => month(home), count where sp = 'Cat' having count < 10
  For which intake types is the median age of females above 5? => how, median(age) where sex = 'F' having median(age) > 5
  What percent of stray dogs are microchipped? => portion(count if chip = yes) where how = 'Stray' and sp = 'Dog'
  proportion of animals with no adoption date, by species => sp, portion(count if home blank)
  How much of the total vet cost, in percent, is due to animals older than 10? => portion(sum(vet) if age > 10)
  each intake type as a share of all cats => how, share(count) where sp = 'Cat'
  What share of last year's adoption fees did each species bring in? => sp, share(sum(fee)) where home = {last year}
  yearly percentage of intakes that were strays => year(came), portion(count if how = 'Stray')
  On average, how many days pass between intake and adoption for cats? => avg(home - came) where sp = 'Cat'
  adoption fee minus vet cost, totalled by species => sp, sum(fee - vet)
  Which dog waited the longest from intake to adoption? => nm where sp = 'Dog' sort home - came desc limit 1
  weight range (max minus min) of male rabbits => max(kg) - min(kg) where sex = 'M' and sp = 'Rabbit'
  How many animals were adopted more than 120 days after they arrived? => count where home - came > 120
  ratio of total fees to total vet cost for strays => sum(fee) / sum(vet) where how = 'Stray'
  Show the 2 oldest microchipped animals of each species. => * where chip = yes sort age desc limit 2 per sp
  cumulative dog adoptions by quarter since 2022 => quarter(home), running(count) where sp = 'Dog' and home >= {2022}
  By how much did the number of surrendered intakes change each year? => year(came), change(count) where how = 'Surrender'
  quarterly growth rate of adoption fees for cats => quarter(home), growth(sum(fee)) where sp = 'Cat'
  Within each intake type, which breed has the highest total vet cost? => how, breed, sum(vet) sort sum(vet) desc limit 1 per how
  how many parrots arrived in 2023 => count where sp = missing 'parrots' and came = {2023}
  Which volunteer has walked the most dogs this year? => none
---
workbook: county-grain-harvests
tables:
  crops:
    names: Harvests; crop_returns
    rows: harvest/harvests; record/records
    columns:
      farm: category | Farm; farm | farm | values Long Acre; Mill Farm; Stonebridge; Fox Hollow; Upper Mead; Church Farm
      cty: category | County; county | county | values Norfolk; Fife; Kent; Shropshire
      yr: year 2012..2025 | Year; harvest_year | year; season
      crop: category | Crop; crop | crop | values Barley; Wheat; Oats; Rye; Beans
      soil: category | Soil Type; soil_type | soil | values Clay; Loam; Sand=sandy; Chalk=chalky
      ha: amount 5..400 | Area Ha; area_ha | area; hectares | units hectares; ha
      t: amount 20..3500 | Production Tonnes; production_t | production; output; tonnes | verbs produced; harvested | units tonnes
      rain: level 300..1200 | Rainfall Mm; rainfall_mm | rainfall; rain | high wettest | low driest | units mm
      wet: percent 10.0..24.0 blanks | Moisture; moisture_pct | moisture
      pr: price 110..340 | Price Per Tonne; price_per_tonne | price
      cost: money 3000..300000 | Input Cost; input_cost | costs
      org: flag | Organic; organic | organic | yes are organic | no are conventional
questions: |
  What price per tonne did Mill Farm get for barley in 2021? => pr where farm = 'Mill Farm' and crop = 'Barley' and yr = 2021
  crops grown at Stonebridge in 2019, no duplicates => distinct crop where farm = 'Stonebridge' and yr = 2019
  Show every organic oats record from Fife. => * where org = yes and crop = 'Oats' and cty = 'Fife'
  Which farms have grown rye on sandy soil? => distinct farm where crop = 'Rye' and soil = 'Sand'
  farm, year and moisture for Kent wheat harvests => farm, yr, wet where cty = 'Kent' and crop = 'Wheat'
  How many tonnes of wheat did Norfolk produce in 2022? => sum(t) where crop = 'Wheat' and cty = 'Norfolk' and yr = 2022
  total organic area in Shropshire, 2024 => sum(ha) where org = yes and cty = 'Shropshire' and yr = 2024
  How many farms have grown beans on clay? => distinct(farm) where crop = 'Beans' and soil = 'Clay'
  highest price ever paid for conventional oats => max(pr) where org = no and crop = 'Oats'
  What is the median rainfall across barley harvests in Fife? => median(rain) where crop = 'Barley' and cty = 'Fife'
  number of harvests above 1,000 tonnes on loam => count where t > 1000 and soil = 'Loam'
  What was each county's total barley production in 2020? => cty, sum(t) where crop = 'Barley' and yr = 2020
  average price by crop and county, organic only => crop, cty, avg(pr) where org = yes
  For each soil type, show the minimum and maximum moisture of wheat. => soil, min(wet), max(wet) where crop = 'Wheat'
  number of different crops per farm since 2020 => farm, distinct(crop) where yr >= 2020
  Give total area and total input cost per crop at Long Acre. => crop, sum(ha), sum(cost) where farm = 'Long Acre'
  mean rye price, Kent against Norfolk => cty, avg(pr) where crop = 'Rye' and cty in ('Kent', 'Norfolk')
  Which farm harvested the most tonnes of oats overall? => farm, sum(t) where crop = 'Oats' sort sum(t) desc limit 1
  4 driest barley harvests on chalk => * where crop = 'Barley' and soil = 'Chalk' sort rain asc limit 4
  In which year was total wheat production in Kent lowest? => yr, sum(t) where crop = 'Wheat' and cty = 'Kent' sort sum(t) asc limit 1
  crops ordered by average price in 2023, highest first => crop, avg(pr) where yr = 2023 sort avg(pr) desc
  What crop was grown in the single harvest with the largest area? => crop sort ha desc limit 1
  two counties with the least organic area => cty, sum(ha) where org = yes sort sum(ha) asc limit 2
  How has the average price of beans moved year by year? => yr, avg(pr) where crop = 'Beans'
  total rye production from 2015 through 2018 => sum(t) where crop = 'Rye' and yr between 2015 and 2018
  What was the first year in which Fox Hollow had an organic harvest? => min(yr) where farm = 'Fox Hollow' and org = yes
  input cost by farm over the last 5 years => farm, sum(cost) where yr = {last 5 years}
  Compare total barley area in 2016 and 2024. => yr, sum(ha) where crop = 'Barley' and yr in (2016, 2024)
  average rainfall in Shropshire before 2017 => avg(rain) where cty = 'Shropshire' and yr < 2017
  What is the total production of everything except wheat and barley in Fife? => sum(t) where crop not in ('Wheat', 'Barley') and cty = 'Fife'
  harvests missing a moisture reading after 2020 => * where wet blank and yr > 2020
  How many harvests had rainfall under 400 mm or moisture over 20%? => count where (rain < 400 or wet > 20)
  oats harvests sold below the average price => * where crop = 'Oats' and pr < avg
  What is the total area of farms whose name starts with Upper? => sum(ha) where farm starts 'Upper'
  count of non-organic harvests on clay or loam, at most 50 ha => count where org = no and soil in ('Clay', 'Loam') and ha <= 50
  Which farms produced more than 4,000 tonnes in total in 2023? => farm, sum(t) where yr = 2023 having sum(t) > 4000
  crops averaging at least 220 per tonne in Norfolk => crop, avg(pr) where cty = 'Norfolk' having avg(pr) >= 220
  In which years did average rainfall in Kent stay below 550 mm? => yr, avg(rain) where cty = 'Kent' having avg(rain) < 550
  farms growing 3 or more different organic crops => farm, distinct(crop) where org = yes having distinct(crop) >= 3
  Which soil types have no more than 6 wheat harvests on record? => soil, count where crop = 'Wheat' having count <= 6
  What percentage of the 2024 area was organic? => portion(sum(ha) if org = yes) where yr = 2024
  county shares of total oats production => cty, share(sum(t)) where crop = 'Oats'
  What proportion of barley harvests had moisture above 15%? => portion(count if wet > 15) where crop = 'Barley'
  wheat as a percentage of total production, by county => cty, portion(sum(t) if crop = 'Wheat')
  How is Church Farm's input cost split across crops, in percent? => crop, share(sum(cost)) where farm = 'Church Farm'
  What is total production divided by total area for each crop in 2022? => crop, sum(t) / sum(ha) where yr = 2022
  sum of production times price for Norfolk beans => sum(t * pr) where cty = 'Norfolk' and crop = 'Beans'
  Which wheat harvest had the most tonnes per hectare? => * where crop = 'Wheat' sort t / ha desc limit 1
  farm and input cost per hectare for each 2021 rye harvest => farm, cost / ha where yr = 2021 and crop = 'Rye'
  For each crop, how far apart are the highest and lowest prices? => crop, max(pr) - min(pr)
  harvests on sandy soil yielding over 8 tonnes per hectare => * where soil = 'Sand' and t / ha > 8
  What was the leading crop by production in each county in 2024? => cty, crop, sum(t) where yr = 2024 sort sum(t) desc limit 1 per cty
  annual percent change in average wheat price => yr, growth(avg(pr)) where crop = 'Wheat'
  Show Mill Farm's cumulative production over the years. => yr, running(sum(t)) where farm = 'Mill Farm'
  organic area each year, difference from the year before => yr, change(sum(ha)) where org = yes
  For every year, list the top 2 farms by barley output. => yr, farm, sum(t) where crop = 'Barley' sort sum(t) desc limit 2 per yr
  3 highest priced harvests per soil type => * sort pr desc limit 3 per soil
  How much nitrogen fertiliser did Long Acre apply in 2022? => none
