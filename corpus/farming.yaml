workbook: arable-harvests
tables:
  harv:
    names: Harvests; crop_records; Field Book
    rows: harvest/harvests; crop record/crop records
    columns:
      id: id | Record; rec_id; Harvest No | record number
      field: category | Field; field_nm; Parcel | field; parcel | values Ten Acre; Church Piece; Bottom Meadow; Windmill; Far Bank; Home Close | by in; from
      crop: category | Crop; crop_cd; Commodity | crop | values Wheat; Barley; OSR=rapeseed=canola; Oats; Beans; Maize=corn
      sown: date 2019..2024 | Sown; drill_dt; Planting Date | sowing date | verbs sown; planted; drilled
      cut: date 2020..2025 | Harvested; harv_dt; Harvest Date | harvest date | high latest | low earliest | verbs harvested; cut
      ha: amount 2.0..60.0 | Hectares; area_ha; Area (ha) | area; hectares | units ha; hectares
      t: amount 8..620 | Tonnes; tonnage; Output (t) | tonnes; tonnage; output | high biggest | low smallest | verbs produced; yielded | units tonnes; t
      wet: percent 11.0..24.0 | Moisture; moist_pct; Moisture (%) | moisture | high wettest | low driest
      cost: money 900..45000 | Input Cost; inputs_gbp; Costs (£) | costs; inputs | verbs cost
      rev: money 1500..130000 | Sales; sale_val; Crop Value (£) | sales; income; revenue | verbs earned; made
      org: flag | Organic; is_organic; Certified Organic | organic | yes are organic | no are conventional
      pest: category blanks | Problem; pest_issue; Pest/Disease | problem; pest | values Slugs; Rust; Blackgrass; Aphids=greenfly | by with; hit by
questions: |
  what have we grown in Church Piece => distinct crop where field = 'Church Piece'
  tonnage and moisture for record 214 => t, wet where id = 214
  organic oat harvests => * where org = yes and crop = 'Oats'
  How much wheat did we produce? => sum(t) where crop = 'Wheat'
  how many harvests were hit by slugs => count where pest = 'Slugs'
  how many fields have had canola => distinct(field) where crop = 'OSR'
  mean moisture on barley => avg(wet) where crop = 'Barley'
  most we ever made from one harvest => max(rev)
  area by crop and harvest year => crop, year(cut), sum(ha)
  income and costs for every field => field, sum(rev), sum(cost)
  organic v conventional tonnage => org, sum(t)
  Which crop earns the most? => crop, sum(rev) sort sum(rev) desc limit 1
  three wettest corn harvests => * where crop = 'Maize' sort wet desc limit 3
  field with the most blackgrass problems => field, count where pest = 'Blackgrass' sort count desc limit 1
  put the crops in order of input cost, cheapest first => crop, sum(cost) sort sum(cost) asc
  what was drilled in October 2023 => * where sown = {October 2023}
  tonnes cut per week in 2024 => week(cut), sum(t) where cut = {2024}
  hectares planted with beans since 2022 => sum(ha) where crop = 'Beans' and sown >= {2022}
  When did we first harvest Windmill? => min(cut) where field = 'Windmill'
  last year's sales by crop => crop, sum(rev) where cut = {last year}
  which harvests cost more than they made => * where cost > rev
  wheat or barley above 15% moisture => * where crop in ('Wheat', 'Barley') and wet > 15
  tonnage from harvests with no problem noted => sum(t) where pest blank
  sales without Far Bank => sum(rev) where field != 'Far Bank'
  fields that produced under 500 tonnes in total => field, sum(t) having sum(t) < 500
  crops grown more than 20 times => crop, count having count > 20
  what proportion of the area is organic => portion(sum(ha) if org = yes)
  crop mix as a % of revenue => crop, share(sum(rev))
  tonnes per hectare by field for wheat => field, sum(t) / sum(ha) where crop = 'Wheat'
  margin, sales less costs, per crop => crop, sum(rev) - sum(cost)
  average days from sowing to harvest for oats => avg(cut - sown) where crop = 'Oats'
  top earning field each harvest year => year(cut), field, sum(rev) sort sum(rev) desc limit 1 per year(cut)
  yoy change in tonnage => year(cut), change(sum(t))
  scatter of area and output => ha, t
  stacked column of tonnes per field by crop => field, crop, sum(t)
  how much fertiliser went on Ten Acre => none
  what will wheat fetch next year => none
---
workbook: dairy-herd
tables:
  milk:
    names: Milkings; milk_records; Parlour Data
    rows: milking/milkings; recording/recordings
    columns:
      id: id | Record ID; rec_no; Seq | record number
      cow: link cows | Ear Tag; cow_ref; Animal No | cow
      on: date 2024..2025 | Date; milk_dt; Recording Date | date | high latest | verbs milked; recorded
      sess: category | Session; am_pm; Milking | session | values AM=morning; PM=evening=afternoon
      l: amount 4.0..28.0 | Litres; yield_l; Milk (L) | milk; litres; yield | verbs gave; produced | units litres; l
      fat: percent 3.0..6.0 | Butterfat; fat_pct; Fat % | fat; butterfat | high creamiest
      prot: percent 2.8..4.2 | Protein; prot_pct; Protein % | protein
      scc: level blanks 20..900 | Cell Count; SCC; scc_000 | cell count; scc
      dump: flag | Discarded; withheld; Dumped | discard | yes were dumped; were discarded | no went in the tank
  cows:
    names: Cows; herd_register; Herd
    rows: cow/cows; animal/animals
    columns:
      tag: id | Ear Tag; tag_no; Line No | ear tag
      title: name | Name; cow_name; Pedigree Name | name | values Buttercup; Daisy; Clover; Marigold; Bess; Primrose; Dolly
      breed: category | Breed; breed_cd; Breed Type | breed | values Holstein=Holsteins; Jersey=Jerseys; Ayrshire=Ayrshires; Cross=crossbreds
      dob: date 2014..2022 | Born; dob; Birth Date | birth date | high youngest | low oldest | verbs born
      lact: grade 1..8 | Lactation; lact_no; Parity | lactation; parity
      kg: level 380..760 | Weight; lw_kg; Liveweight (kg) | weight | high heaviest | low lightest | units kg
      preg: flag | In Calf; pregnant; PD Positive | pregnancy | yes are in calf; are pregnant | no are empty; are not pregnant
questions: |
  what breed is Clover => from cows breed where title = 'Clover'
  Daisy's litres and fat by date, every recording => on, l, fat where cow.title = 'Daisy'
  which Jerseys are in calf => from cows title where breed = 'Jersey' and preg = yes
  How much milk was dumped? => sum(l) where dump = yes
  herd size => from cows count
  average butterfat for Ayrshires => avg(fat) where cow.breed = 'Ayrshire'
  how many cows were milked yesterday => distinct(cow) where on = {yesterday}
  highest SCC Bess has had => max(scc) where cow.title = 'Bess'
  morning vs evening litres => sess, sum(l)
  fat & protein by breed => cow.breed, avg(fat), avg(prot)
  avg yield per lactation number and session => cow.lact, sess, avg(l)
  weight by breed => from cows breed, avg(kg)
  Who gave the most milk last month? => cow.title, sum(l) where on = {last month} sort sum(l) desc limit 1
  worst 10 cows on mean cell count => cow.title, avg(scc) sort avg(scc) desc limit 10
  oldest cow that's not pregnant => from cows title where preg = no sort dob asc limit 1
  the single biggest milking => * sort l desc limit 1
  daily litres this month => day(on), sum(l) where on = {this month}
  cows born in 2020 or 2021 => from cows * where dob between {2020} and {2021}
  how has protein moved over time for Holsteins => month(on), avg(prot) where cow.breed = 'Holstein'
  milk into the tank from 1 March to 15 March 2025 => sum(l) where dump = no and on between {1 March} and {15 March 2025}
  recordings where protein beat fat => * where prot > fat
  which cows have had a cell count over 400 => distinct cow.title where scc > 400
  milkings with no scc result => * where scc blank
  non-Holstein animals heavier than average => from cows * where breed != 'Holstein' and kg > avg
  cows averaging under 10 litres a milking => cow.title, avg(l) having avg(l) < 10
  days we topped 5000 litres => day(on), sum(l) having sum(l) > 5000
  what percent of the herd is pregnant => from cows portion(count if preg = yes)
  each breed's contribution to total milk => cow.breed, share(sum(l))
  discarded share of litres by month => month(on), portion(sum(l) if dump = yes)
  value of last week's milk at 0.42 a litre => sum(l) * 0.42 where on = {last week}
  cumulative litres by month for Marigold => month(on), running(sum(l)) where cow.title = 'Marigold'
  best 2 producers of each breed => cow.breed, cow.title, sum(l) sort sum(l) desc limit 2 per cow.breed
  graph weekly milk => week(on), sum(l)
  fat against protein by breed, scatter => fat, prot, cow.breed
  who is Dolly's sire => none
  how much feed did they eat in May => none
---
workbook: beekeeping
tables:
  insp:
    names: Hive Inspections; apiary_log; Bee Diary
    rows: inspection/inspections; check/checks; visit/visits
    columns:
      on: date 2022..2025 | Date; insp_dt; Inspected | date | high latest | low first | verbs inspected; checked
      hive: category | Hive; hive_nm; Colony | hive; colony | values Amber; Bramble; Cedar; Damson; Elder; Foxglove
      yard: category | Apiary; yard; Site | apiary; yard | values Orchard; Rooftop; Heath; Allotment | by at; on
      who: firstname | Beekeeper; keeper; Checked By | beekeeper | values Ruth; Ivan; Noor
      brood: level 0..11 | Brood Frames; brood_fr; Frames of Brood | brood; brood frames | high strongest | low weakest | units frames
      stores: level 0..11 | Food Frames; stores_fr; Frames of Stores | stores; food frames
      mites: level blanks 0..60 | Mite Count; varroa; Varroa Drop | mites; varroa | units mites
      honey: amount 0.0..30.0 | Honey (kg); honey_kg; Honey Taken | honey | verbs harvested; produced | units kg
      mood: category | Temper; temperament; Mood | temper; mood | values Calm=gentle; Nervous; Aggressive=angry=stingy
      queen: flag | Queen Seen; q_seen; Saw Queen | queen | yes found the queen | no missed the queen
      note: notes blanks | Notes; remarks; Comments | notes | values swarm cells present; added a super; fed syrup; wasps robbing; treated with oxalic acid
questions: |
  which hives are on the rooftop => distinct hive where yard = 'Rooftop'
  dates and notes for Bramble => on, note where hive = 'Bramble'
  Ivan's checks where the bees were angry => * where who = 'Ivan' and mood = 'Aggressive'
  how much honey has Cedar given us => sum(honey) where hive = 'Cedar'
  how many colonies => distinct(hive)
  How many times did Ruth see the queen? => count where who = 'Ruth' and queen = yes
  avg varroa at the Heath => avg(mites) where yard = 'Heath'
  honey by apiary by year => yard, year(on), sum(honey)
  brood and stores per colony => hive, avg(brood), avg(stores)
  temperament tally for Damson => mood, count where hive = 'Damson'
  Which hive made the most honey in 2024? => hive, sum(honey) where on = {2024} sort sum(honey) desc limit 1
  latest inspection of Elder => * where hive = 'Elder' sort on desc limit 1
  five highest mite counts with hive and date => hive, on, mites sort mites desc limit 5
  who does the fewest visits => who, count sort count asc limit 1
  when was each colony last checked => hive, max(on)
  what month of the year is worst for mites => monthOfYear(on), avg(mites) sort avg(mites) desc limit 1
  inspections in the last 3 weeks => * where on = {last 3 weeks}
  honey taken after 15 August 2023 at the Orchard => sum(honey) where on > {15 August 2023} and yard = 'Orchard'
  anything about swarm cells => * where note contains 'swarm cells'
  no queen seen and 0 brood => * where queen = no and brood = 0
  how often were there more brood frames than food frames => count where brood > stores
  visits with mites over 30 or stores below 2 => * where (mites > 30 or stores < 2)
  checks where nobody counted mites, by beekeeper => who, count where mites blank
  colonies aggressive on 3+ visits => hive, count where mood = 'Aggressive' having count >= 3
  yards with less than 100 kg of honey => yard, sum(honey) having sum(honey) < 100
  queen spotting rate for each keeper => who, portion(count if queen = yes)
  what share of the honey is from the allotment => portion(sum(honey) if yard = 'Allotment')
  what's this year's honey worth at 14 a kilo => sum(honey) * 14 where on = {this year}
  average of brood plus food frames by hive => hive, avg(brood + stores)
  most recent check for every hive => * sort on desc limit 1 per hive
  honey running total per month => month(on), running(sum(honey))
  line graph of mites by month for each apiary => month(on), yard, avg(mites)
  honey by hive as a pie => hive, sum(honey)
  how old is Amber's queen => none
  why did Foxglove swarm => none
---
workbook: vineyard-intake
tables:
  loads:
    names: Grape Intake; crush_log; Weighbridge
    rows: load/loads; delivery/deliveries
    columns:
      no: code | Ticket; ticket_no; Weigh Tag | ticket number
      grower: company | Grower; grower_nm; Vineyard | grower; vineyard | values Stony Rise; Vale Estate; Two Creeks | by from | verbs delivered
      var: category | Variety; varietal; Grape | variety; grape | values Merlot; Pinot Noir=pinot; Chardonnay=chard; Riesling; Syrah=shiraz
      col: category | Colour; color; Red/White | colour | values Red=reds; White=whites
      at: datetime 2021..2025 | Received; recv_ts; Weighed At | delivery time | high last | low first | verbs received; delivered; weighed
      t: amount 0.5..22.0 | Tons; net_tons; Net Weight (t) | tons; tonnage; fruit | high heaviest | low lightest | units tons
      est: amount 0.5..22.0 | Estimated Tons; est_tons; Forecast (t) | estimate; estimated tons
      brix: level 19.0..28.0 | Brix; sugar_bx; Sugar (°Bx) | sugar; brix; ripeness | high sweetest; ripest | low least ripe | more sweeter than | units brix
      ph: level 2.9..4.0 | pH; juice_ph; Must pH | ph
      rate: price 700..4200 | Price per Ton; usd_per_t; Rate ($/t) | price; rate | high dearest | low cheapest
      hand: flag | Hand Picked; hand_pick; By Hand | hand picking | yes were hand picked | no were machine picked
      grade: category | Grade; quality_gr; Tier | grade; tier | values Reserve=top tier; Standard; Bulk; Rejected=turned away
questions: |
  brix and pH on ticket TK-5521 => brix, ph where no = 'TK-5521'
  Who grows riesling for us? => distinct grower where var = 'Riesling'
  loads we turned away => * where grade = 'Rejected'
  how many tons of pinot came in => sum(t) where var = 'Pinot Noir'
  how many deliveries from Stony Rise were hand picked => count where grower = 'Stony Rise' and hand = yes
  what do we pay per ton for reserve shiraz on average => avg(rate) where grade = 'Reserve' and var = 'Syrah'
  # growers supplying whites => distinct(grower) where col = 'White'
  median sugar in merlot => median(brix) where var = 'Merlot'
  tonnage by varietal and tier => var, grade, sum(t)
  actual vs estimated tons per vineyard => grower, sum(t), sum(est)
  price by grape => var, avg(rate)
  ripest load of chard => * where var = 'Chardonnay' sort brix desc limit 1
  Our top 5 growers by tons of red => grower, sum(t) where col = 'Red' sort sum(t) desc limit 5
  cheapest variety => var, avg(rate) sort avg(rate) asc limit 1
  busiest day at the weighbridge by loads => day(at), count sort count desc limit 1
  first delivery date for each variety in 2024 => var, min(at) where at = {2024}
  fruit received Sept 10 - Sept 20 2023 => sum(t) where at between {Sept 10} and {Sept 20 2023}
  average brix by year => year(at), avg(brix)
  loads per hour today => hour(at), count where at = {today}
  deliveries that came in under estimate => * where t < est
  brix between 23 and 25 with pH below 3.5 => * where brix between 23 and 25 and ph < 3.5
  tons excluding bulk and rejected => sum(t) where grade not in ('Bulk', 'Rejected')
  machine picked loads priced above average => * where hand = no and rate > avg
  growers with more than 2 rejected loads => grower, count where grade = 'Rejected' having count > 2
  varieties where mean brix is at least 24.5 => var, avg(brix) having avg(brix) >= 24.5
  red/white split of tonnage in % => col, share(sum(t))
  How much of each grower's fruit makes Reserve, percentage-wise? => grower, portion(sum(t) if grade = 'Reserve')
  what do we owe Two Creeks, tons times price => sum(t * rate) where grower = 'Two Creeks'
  load with the biggest overshoot of tons against estimate => * sort t - est desc limit 1
  cumulative tons by day, September 2024 => day(at), running(sum(t)) where at = {September 2024}
  biggest grower for each grape => var, grower, sum(t) sort sum(t) desc limit 1 per var
  plot brix vs pH, color by variety => brix, ph, var
  tons per year bar chart => year(at), sum(t)
  how many bottles did we make => none
  tons of malbec => sum(t) where var = missing 'Malbec'
---
workbook: livestock-mart
tables:
  lots:
    names: Lots; mart_sales; Sale Sheet
    rows: lot/lots; pen/pens
    columns:
      no: id | Lot No; lot_id; Pen | lot number
      on: date 2023..2025 | Sale Date; sale_dt; Market Day | sale date | high latest | verbs sold; auctioned
      seller: link farms | Vendor ID; seller_ref; Consignor | seller; vendor
      buyer: link farms | Buyer ID; buyer_ref; Purchaser | buyer; purchaser
      kind: category | Stock Type; class; Category | type; class | values Lambs=lamb; Ewes=ewe; Steers=bullocks; Heifers; Calves=calf; Pigs=hogs
      head: amount 1..60 | Head; n_head; No. of Animals | head; animals | units head
      kg: level 25..680 | Avg Weight; avg_kg; Weight (kg) | weight | high heaviest | low lightest | units kg
      bid: money 150..24000 | Hammer Price; sale_amt; Sold For (£) | takings; sale value; turnover | high dearest | low cheapest | verbs fetched; made; spent
      res: money 100..20000 | Reserve; reserve_amt; Reserve (£) | reserve
      ok: flag | Farm Assured; assured; FA | assurance | yes are farm assured | no are not assured
  farms:
    names: Farms; holdings; Account Holders
    rows: farm/farms; holding/holdings
    columns:
      id: id | Farm ID; cph_no; Account | holding number
      title: name | Farm; farm_nm; Holding Name | farm name | values Hill Top; Low Moor; Brook Farm; Greenacres; Crag End; White House
      owner: person | Farmer; owner_nm; Contact | farmer; owner
      shire: category | County; county; Shire | county | values Cumbria; Durham; Powys; Devon | by in; from
      acres: amount 20..1800 | Acres; acreage; Size (acres) | acreage; size | high biggest | low smallest | units acres
      tel: phone blanks | Phone; tel_no; Mobile | phone number
questions: |
  who bought lot 310 => buyer.title where no = 310
  seller, buyer and price for the heifers => seller.title, buyer.title, bid where kind = 'Heifers'
  phone number for Crag End => from farms tel where title = 'Crag End'
  What kinds of stock does Low Moor sell? => distinct kind where seller.title = 'Low Moor'
  how many lambs went through => sum(head) where kind = 'Lambs'
  how much has Greenacres spent buying => sum(bid) where buyer.title = 'Greenacres'
  how many lots came from Devon vendors => count where seller.shire = 'Devon'
  number of different buyers for pigs => distinct(buyer) where kind = 'Pigs'
  average farm size in Powys => from farms avg(acres) where shire = 'Powys'
  turnover by class => kind, sum(bid)
  head by seller county and buyer county => seller.shire, buyer.shire, sum(head)
  farms and acreage per county => from farms shire, count, sum(acres)
  top 5 vendors by takings => seller.title, sum(bid) sort sum(bid) desc limit 5
  Which purchaser took the most calves? => buyer.title, sum(head) where kind = 'Calves' sort sum(head) desc limit 1
  dearest pen of ewes => * where kind = 'Ewes' sort bid desc limit 1
  who farms the biggest holding => from farms owner sort acres desc limit 1
  last week's lots => * where on = {last week}
  monthly head of bullocks => month(on), sum(head) where kind = 'Steers'
  What did Hill Top's sales make in Q3 2024? => sum(bid) where seller.title = 'Hill Top' and on = {Q3 2024}
  takings on Tuesdays => sum(bid) where on = {Tuesdays}
  lots that fell short of reserve => * where bid < res
  holdings with no phone => from farms * where tel blank
  non assured lambs between 38 and 45kg => * where ok = no and kind = 'Lambs' and kg between 38 and 45
  how many lots went to buyers outside Cumbria => count where buyer.shire != 'Cumbria'
  buyers who spent over 100k => buyer.title, sum(bid) having sum(bid) > 100000
  sale days with fewer than 50 head => day(on), sum(head) having sum(head) < 50
  what % of lots beat their reserve => portion(count if bid > res)
  vendor counties by share of turnover => seller.shire, share(sum(bid))
  price per head for each type => kind, sum(bid) / sum(head)
  commission at 4% of takings, by month => month(on), sum(bid) * 0.04
  biggest buyer by value in each class => kind, buyer.title, sum(bid) sort sum(bid) desc limit 1 per kind
  quarterly turnover growth => quarter(on), growth(sum(bid))
  reserve against hammer price, scatterplot => res, bid
  who was the auctioneer => none
  what breed were the lambs in lot 310 => none
