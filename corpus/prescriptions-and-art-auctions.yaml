workbook: branch-prescription-fills
tables:
  rx:
    names: Prescriptions; dispensing_log
    rows: prescription/prescriptions; script/scripts
    columns:
      no: id | Rx Number; rx_number | prescription number
      pt: person | Patient; patient | patient
      drug: category | Drug; drug_name | drug; medicine | values Amoxicillin; Metformin; Atorvastatin; Sertraline; Simvastatin; Salbutamol
      form: category | Form; dosage_form | form | values Tablet=tablets; Capsule=capsules; Liquid; Inhaler=inhalers
      doc: lastname | Prescriber; prescriber | prescriber; doctor | values Okafor; Lindgren; Patel; Moreau
      ph: category | Pharmacy; pharmacy | pharmacy; branch | values Bell Street; Hospital Outpost; Riverview; Westway | by at
      w: date 2023..2025 | Written Date; written_date | date written | verbs written; prescribed
      f: date 2023..2025 blanks | Filled Date; filled_date | fill date | verbs filled; dispensed
      mg: level 5..1000 | Dose Mg; dose_mg | dose; strength | high strongest | units mg
      q: amount 1..180 | Quantity; quantity | quantity; units
      ref: grade 0..5 | Refills; refills | refills | units refills
      cost: money 1.0..480.0 | Cost; total_cost | cost | high most expensive | low cheapest
      cop: money 0.0..60.0 | Copay; copay | copay
      gen: flag | Generic; is_generic | generic | yes are generic | no are branded
questions: |
  Which drug and dose are on prescription 771204? => drug, mg where no = 771204
  fill date of rx number 650918 => f where no = 650918
  What medicines has Grace Tan been prescribed by Patel? => distinct drug where pt = 'Grace Tan' and doc = 'Patel'
  branded inhaler scripts at Westway => * where gen = no and form = 'Inhaler' and ph = 'Westway'
  Which patients are on Metformin at 850 mg or more? => distinct pt where drug = 'Metformin' and mg >= 850
  How many units of Amoxicillin capsules went out at Riverview? => sum(q) where drug = 'Amoxicillin' and form = 'Capsule' and ph = 'Riverview'
  Sertraline mean dose under Moreau => avg(mg) where drug = 'Sertraline' and doc = 'Moreau'
  How many patients does Okafor prescribe Atorvastatin to? => distinct(pt) where doc = 'Okafor' and drug = 'Atorvastatin'
  scripts with 0 refills at Bell Street, tally => count where ref = 0 and ph = 'Bell Street'
  What is the highest copay on a generic prescription? => max(cop) where gen = yes
  median cost, liquid form, quantity over 100 => median(cost) where form = 'Liquid' and q > 100
  What is the total cost of each drug at the Hospital Outpost? => drug, sum(cost) where ph = 'Hospital Outpost'
  prescriber by drug, number of branded scripts => doc, drug, count where gen = no
  For tablets, give the minimum, average and maximum dose of each drug. => drug, min(mg), avg(mg), max(mg) where form = 'Tablet'
  patients served per pharmacy, filled in 2024 => ph, distinct(pt) where f = {2024}
  How does the average cost of Salbutamol differ between generic and branded? => gen, avg(cost) where drug = 'Salbutamol'
  Which prescriber writes the most Amoxicillin prescriptions? => doc, count where drug = 'Amoxicillin' sort count desc limit 1
  top 10 patients by total copay at Riverview => pt, sum(cop) where ph = 'Riverview' sort sum(cop) desc limit 10
  Which pharmacy has the lowest average cost for generic tablets? => ph, avg(cost) where gen = yes and form = 'Tablet' sort avg(cost) asc limit 1
  most expensive five scripts by Lindgren => * where doc = 'Lindgren' sort cost desc limit 5
  Which patient received the strongest Sertraline prescription? => pt where drug = 'Sertraline' sort mg desc limit 1
  forms in ascending order of quantity => form, sum(q) sort sum(q) asc
  How many Salbutamol prescriptions were written each month in 2024? => month(w), count where drug = 'Salbutamol' and w = {2024}
  cost of scripts filled last week at Westway => sum(cost) where f = {last week} and ph = 'Westway'
  When was Grace Tan's Metformin last dispensed? => max(f) where pt = 'Grace Tan' and drug = 'Metformin'
  weekday when Patel writes the most scripts => weekday(w), count where doc = 'Patel' sort count desc limit 1
  Which prescriptions written before March 2025 still lack a fill date? => * where w < {March 2025} and f blank
  quantity dispensed per drug per year filled => drug, year(f), sum(q)
  On how many prescriptions is the copay higher than the cost? => count where cop > cost
  total quantity of Atorvastatin or Simvastatin, generic only => sum(q) where drug in ('Atorvastatin', 'Simvastatin') and gen = yes
  Which capsule prescriptions cost more than the average prescription? => * where form = 'Capsule' and cost > avg
  scripts with 5 refills or quantity above 150 from Moreau => * where (ref = 5 or q > 150) and doc = 'Moreau'
  What is the average copay everywhere except the Hospital Outpost? => avg(cop) where ph != 'Hospital Outpost'
  Metformin doses not between 250 and 750, count => count where drug = 'Metformin' and mg not between 250 and 750
  Which patients are taking 4 or more different drugs? => pt, distinct(drug) having distinct(drug) >= 4
  prescribers with more than 25 branded scripts => doc, count where gen = no having count > 25
  Which drugs cost over 100 on average at Bell Street? => drug, avg(cost) where ph = 'Bell Street' having avg(cost) > 100
  patients whose copays total above 200 for scripts filled this year => pt, sum(cop) where f = {this year} having sum(cop) > 200
  Which pharmacies filled fewer than 30 prescriptions in June 2024? => ph, count where f = {June 2024} having count < 30
  What is each prescriber's generic prescribing rate? => doc, portion(count if gen = yes)
  inhalers as a percent of Westway's total cost => portion(sum(cost) if form = 'Inhaler') where ph = 'Westway'
  What share of Sertraline quantity does each pharmacy handle? => ph, share(sum(q)) where drug = 'Sertraline'
  share of scripts with a blank fill date, per drug => drug, portion(count if f blank)
  Of Okafor's prescriptions, what percent have at least 2 refills? => portion(count if ref >= 2) where doc = 'Okafor'
  What is the average wait in days from written date to filled date at each pharmacy? => ph, avg(f - w)
  cost less copay, total for branded scripts => sum(cost - cop) where gen = no
  What is the cost per unit for each drug, total cost over total quantity? => drug, sum(cost) / sum(q)
  dose times quantity summed per patient for Sertraline => pt, sum(mg * q) where drug = 'Sertraline'
  How many prescriptions were filled more than 7 days after being written? => count where f - w > 7
  liquid script with the highest cost per unit => * where form = 'Liquid' sort cost / q desc limit 1
  What are each prescriber's two most prescribed drugs? => doc, drug, count sort count desc limit 2 per doc
  running cost by fill month, Riverview => month(f), running(sum(cost)) where ph = 'Riverview'
  What was the quarterly growth in Amoxicillin prescriptions written? => quarter(w), growth(count) where drug = 'Amoxicillin'
  latest written script per patient for Metformin => * where drug = 'Metformin' sort w desc limit 1 per pt
  How did total copays change from one fill year to the next? => year(f), change(sum(cop))
  strengths available for Simvastatin tablets => distinct mg where drug = 'Simvastatin' and form = 'Tablet'
  What is the average quantity for each number of refills on generics? => ref, avg(q) where gen = yes
  how many scripts for Warfarin => count where drug = missing 'Warfarin'
  Which patients reported side effects from Sertraline? => none
---
workbook: fine-art-sale-results
tables:
  works:
    names: Artworks; auction_results
    rows: artwork/artworks; work/works; lot/lots
    columns:
      title: name | Title; artwork_title | title; name | values Blue Harbour; Study of Hands; Winter Orchard; Portrait of Ada; Study in Red; Night Ferry
      art: person | Artist; artist | artist | by by
      med: category | Medium; medium | medium | values Oil=oils; Watercolour=watercolours; Bronze=bronzes; Print=prints; Photograph=photographs
      mov: category blanks | Movement; movement | movement; style | values Impressionism; Cubism; Pop Art; Realism
      made: year 1860..2020 | Year Made; year_created | year made | high newest | low oldest | verbs made; created
      house: category | Auction House; auction_house | auction house; house | values Marlowe; Duval; Kessler; Harcourt | by at
      d: date 2016..2025 | Sale Date; sale_date | sale date; date | high most recent | verbs sold
      lo: money 500..900000 | Low Estimate; low_estimate | low estimate
      hi: money 800..1400000 | High Estimate; high_estimate | high estimate
      p: money 400..3000000 | Sale Price; sale_price | price; sales | high most expensive | low cheapest | verbs fetched
      w: level 12..320 | Width; width_cm | width | high widest | more wider than | units cm
      h: level 12..280 | Height; height_cm | height | high tallest
      sig: flag | Signed; is_signed | signature | yes are signed | no are unsigned
questions: |
  Who is the artist of Winter Orchard and what did it fetch? => art, p where title = 'Winter Orchard'
  Night Ferry dimensions, width and height => w, h where title = 'Night Ferry'
  Which signed watercolours were sold at Duval? => title where sig = yes and med = 'Watercolour' and house = 'Duval'
  media used by Elsa Marchetti => distinct med where art = 'Elsa Marchetti'
  Pull the Cubism lots that fetched more than 250k. => * where mov = 'Cubism' and p > 250000
  What is the median price of an unsigned print? => median(p) where sig = no and med = 'Print'
  Harcourt's total sales of bronzes => sum(p) where house = 'Harcourt' and med = 'Bronze'
  How many artists have sold a Pop Art work for over 100,000? => distinct(art) where mov = 'Pop Art' and p > 100000
  oils wider than 200 cm, how many => count where med = 'Oil' and w > 200
  What is the record price for a photograph at Kessler? => max(p) where med = 'Photograph' and house = 'Kessler'
  mean low estimate and mean high estimate for Realism => avg(lo), avg(hi) where mov = 'Realism'
  What did each auction house sell in total in 2022? => house, sum(p) where d = {2022}
  average price by medium and movement, signed => med, mov, avg(p) where sig = yes
  For each artist at Marlowe, show the number of lots and the top price. => art, count, max(p) where house = 'Marlowe'
  artists per movement, distinct count, oils => mov, distinct(art) where med = 'Oil'
  Do signed prints fetch more? Give the median price by signature for prints. => sig, median(p) where med = 'Print'
  What is the title of the most expensive Impressionism work? => title where mov = 'Impressionism' sort p desc limit 1
  7 top-selling artists by total price since 2020 => art, sum(p) where d >= {2020} sort sum(p) desc limit 7
  Which house sold the fewest photographs? => house, count where med = 'Photograph' sort count asc limit 1
  cheapest three signed oils => * where sig = yes and med = 'Oil' sort p asc limit 3
  Which artist made the oldest bronze? => art where med = 'Bronze' sort made asc limit 1
  Elsa Marchetti's titles and prices, dearest first => title, p where art = 'Elsa Marchetti' sort p desc
  What were Duval's total sales in each year? => year(d), sum(p) where house = 'Duval'
  works created before 1900 and sold in 2024 => * where made < 1900 and d = {2024}
  What is the average price of works made in the 1920s? => avg(p) where made = {the 1920s}
  best sale month ever for watercolours by total price => month(d), sum(p) where med = 'Watercolour' sort sum(p) desc limit 1
  When did Kessler last sell a Cubism piece? => max(d) where house = 'Kessler' and mov = 'Cubism'
  lots sold in the fourth quarter of 2021, per house => house, count where d = {fourth quarter of 2021}
  Which works at Marlowe sold above their high estimate? => title where house = 'Marlowe' and p > hi
  number of oils with price below low estimate => count where med = 'Oil' and p < lo
  What is the average price of works whose title starts with Study? => avg(p) where title starts 'Study'
  lots over 50,000 with no movement assigned => * where p > 50000 and mov blank
  How many works that are not prints or photographs are taller than they are wide? => count where med not in ('Print', 'Photograph') and h > w
  unsigned works that fetched above the average price => * where sig = no and p > avg
  Which artists have total sales of more than 2 million? => art, sum(p) having sum(p) > 2000000
  artists with at least 5 signed lots at Harcourt => art, count where sig = yes and house = 'Harcourt' having count >= 5
  For which media is the median price below 10,000 at Duval? => med, median(p) where house = 'Duval' having median(p) < 10000
  artists sold through 3+ auction houses => art, distinct(house) having distinct(house) >= 3
  In which sale years did Pop Art bring in less than 500,000? => year(d), sum(p) where mov = 'Pop Art' having sum(p) < 500000
  At each house, what percentage of lots beat the high estimate on price? => house, portion(count if p > hi)
  oil's share of 2023 sales value => portion(sum(p) if med = 'Oil') where d = {2023}
  What is each auction house's market share of Impressionism sales? => house, share(sum(p)) where mov = 'Impressionism'
  signed percentage among works made after 1960 => portion(count if sig = yes) where made > 1960
  Which medium has the highest share of unsigned works? => med, portion(count if sig = no) sort portion(count if sig = no) desc limit 1
  Which oil is the largest by width times height? => title where med = 'Oil' sort w * h desc limit 1
  average of high minus low estimate per house => house, avg(hi - lo)
  What is the total price divided by the total low estimate for each movement? => mov, sum(p) / sum(lo)
  title and price × 1.25 for Kessler bronzes => title, p * 1.25 where house = 'Kessler' and med = 'Bronze'
  Which lots have a price to high estimate ratio above 2? => * where p / hi > 2
  highest price less lowest price per artist, watercolours => art, max(p) - min(p) where med = 'Watercolour'
  What is each artist's most expensive work? Give the title. => art, title sort p desc limit 1 per art
  Harcourt cumulative sales by quarter => quarter(d), running(sum(p)) where house = 'Harcourt'
  How did the median price of photographs grow from year to year? => year(d), growth(median(p)) where med = 'Photograph'
  three leading artists by sales in each medium => med, art, sum(p) sort sum(p) desc limit 3 per med
  What is the annual change in the number of Realism lots sold? => year(d), change(count) where mov = 'Realism'
  works priced between 5,000 and 20,000 at Marlowe or Duval => * where p between 5000 and 20000 and house in ('Marlowe', 'Duval')
  Which museum bought Blue Harbour? => none
