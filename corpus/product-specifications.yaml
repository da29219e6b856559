workbook: laptop-comparison
tables:
  laps:
    names: Laptops; laptop_specs; Comparison Sheet
    rows: laptop/laptops; model/models; machine/machines
    columns:
      title: name | Model; model_nm; Product | model name | values Aero 13; WorkBook Pro; Titan X; Slate Air; Campus 15; Zen Flip; Forge 17
      brand: category | Brand; mfr; Make | brand; manufacturer | values Norvo; Kestrel; Ampere; Lumio; Daiko | by from; by
      os: category | OS; op_sys; Operating System | operating system; os | values Windows; Linux; ChromeOS=chromebooks | by running
      use: category | Segment; target_use; Class | segment | values Gaming; Business=work; Budget=entry level; Creator
      price: price 220..3800 | Price; rrp; Price (€) | price; cost | high most expensive; dearest | low cheapest | more dearer than | less cheaper than | units euros
      ram: grade 4..64 | RAM (GB); ram_gb; Memory | ram; memory | units GB
      scr: level 11.0..18.0 | Screen (in); screen_in; Display Size | screen; display | high biggest | low smallest | units inch; inches
      kg: level 0.8..3.9 | Weight (kg); wt_kg; Weight | weight | high heaviest | low lightest; most portable | less lighter than | verbs weighed | units kg
      said: level 5.0..24.0 | Claimed Battery; batt_claim_h; Advertised Hours | claimed battery life
      batt: level blanks 3.0..21.0 | Tested Battery; batt_test_h; Battery Life (h) | battery life; tested battery | high longest lasting | verbs lasted | units hours
      bench: level 1200..19000 | Benchmark; cpu_score; Performance | benchmark; performance | high fastest; most powerful | low slowest
      rel: date 2020..2025 | Released; launch_dt; Launch Date | release date | high newest | low oldest | verbs released; launched
      touch: flag | Touchscreen; has_touch; Touch | touchscreen | yes have a touchscreen | no have no touchscreen
questions: |
  how heavy is the Slate Air => kg where title = 'Slate Air'
  Compare Aero 13 and Zen Flip on price, weight and battery life => title, price, kg, batt where title in ('Aero 13', 'Zen Flip')
  who makes chromebooks => distinct brand where os = 'ChromeOS'
  Norvo machines with 32GB => * where brand = 'Norvo' and ram = 32
  what does a gaming laptop cost on average => avg(price) where use = 'Gaming'
  how many Linux models have a touchscreen => count where os = 'Linux' and touch = yes
  most RAM you can get for under 1000 euros => max(ram) where price < 1000
  median battery life of work laptops => median(batt) where use = 'Business'
  price by brand and segment => brand, use, avg(price)
  claimed vs tested battery per manufacturer => brand, avg(said), avg(batt)
  how many models at each memory size => ram, count
  cheapest one with at least 16GB => * where ram >= 16 sort price asc limit 1
  Which model is the most portable? => title sort kg asc limit 1
  fastest 5 from Kestrel => * where brand = 'Kestrel' sort bench desc limit 5
  brands from cheapest to dearest on average => brand, avg(price) sort avg(price) asc
  launched in the past year => * where rel = {past year}
  are laptops getting lighter? avg weight per release year => year(rel), avg(kg)
  Daiko releases before 2023, count => count where brand = 'Daiko' and rel < {2023}
  I want 13 to 14 inches, lighter than 1.3kg and not Windows => * where scr between 13 and 14 and kg < 1.3 and os != 'Windows'
  which models beat their claimed battery => title where batt > said
  battery not tested yet => * where batt blank
  faster than average yet cheaper than average => * where bench > avg and price < avg
  anything called Pro => * where title contains 'Pro'
  makes with more than 15 models => brand, count having count > 15
  segments whose cheapest model is under €400 => use, min(price) having min(price) < 400
  touchscreen share by year => year(rel), portion(count if touch = yes)
  OS mix in % => os, share(count)
  best performance per euro, top 3 models => title, bench / price sort bench / price desc limit 3
  Titan X price with 21% VAT added, so times 1.21 => price * 1.21 where title = 'Titan X'
  lightest laptop from each brand => brand, title sort kg asc limit 1 per brand
  scatter price vs benchmark by segment => price, bench, use
  price histogram => price
  how many USB ports does the Forge 17 have => none
  which is the best seller => none
---
workbook: gadget-reviews
tables:
  revs:
    names: Reviews; product_reviews; Customer Feedback
    rows: review/reviews; rating/ratings
    columns:
      id: id | Review ID; rev_id; No | review number
      prod: link prods | Product ID; sku_ref; Item | product
      who: person | Reviewer; author; Posted By | reviewer; author | verbs wrote; reviewed
      on: date 2022..2025 | Posted; review_dt; Date | date | high newest; latest | low oldest | verbs posted; written
      stars: grade 1..5 | Stars; rating; Star Rating | stars; rating | high best | low worst | units stars; star
      text: notes blanks | Comment; review_text; Review | comment; text | values stopped working after a week; great value; too noisy; easy to clean; arrived damaged; battery drains fast
      up: amount 0..240 | Helpful Votes; n_helpful; Upvotes | helpful votes; upvotes | high most helpful
      site: category | Source; channel; Posted On | source; site | values Website; App; Marketplace | by on; via
      ver: flag | Verified Purchase; is_verified; Verified | verified | yes are verified | no are unverified
      rep: date blanks 2022..2025 | Replied; reply_dt; Response Date | reply date | verbs answered
  prods:
    names: Products; product_list; Range
    rows: product/products; appliance/appliances
    columns:
      id: code | Product ID; sku; Item Code | sku
      title: name | Product; prod_name; Item Name | product name | values TurboBlend; QuickBoil Kettle; CrispAir Fryer; DustMate; SteamPro Iron; BrewOne
      cat: category | Category; dept; Range | category | values Kitchen; Cleaning; Laundry; Coffee
      brand: company | Brand; brand_nm; Maker | brand
      price: price 15..480 | Price; list_price; RRP (£) | price | high priciest | low cheapest
      watt: level 200..3000 | Watts; power_w; Power (W) | power; wattage | high most powerful | units W; watts
questions: |
  what are people saying about the DustMate => text where prod.title = 'DustMate'
  wattage of the QuickBoil Kettle => from prods watt where title = 'QuickBoil Kettle'
  which products has Jill Baker reviewed => distinct prod.title where who = 'Jill Baker'
  What's BrewOne's average rating? => avg(stars) where prod.title = 'BrewOne'
  how many one star reviews are unverified => count where stars = 1 and ver = no
  number of kitchen appliances => from prods count where cat = 'Kitchen'
  how many people reviewed via the app => distinct(who) where site = 'App'
  total upvotes on cleaning reviews => sum(up) where prod.cat = 'Cleaning'
  star breakdown for TurboBlend => stars, count where prod.title = 'TurboBlend'
  avg stars and review count by brand => prod.brand, avg(stars), count
  mean rating per category per source => prod.cat, site, avg(stars)
  worst rated product => prod.title, avg(stars) sort avg(stars) asc limit 1
  3 most helpful reviews of the CrispAir Fryer => * where prod.title = 'CrispAir Fryer' sort up desc limit 3
  Who writes the most reviews? => who, count sort count desc limit 1
  cheapest coffee product => from prods title where cat = 'Coffee' sort price asc limit 1
  bad reviews, 2 stars or less, from the last 30 days => * where stars <= 2 and on = {last 30 days}
  SteamPro Iron average rating over time => month(on), avg(stars) where prod.title = 'SteamPro Iron'
  how many did we answer last week => count where rep = {last week}
  review volume by quarter in 2024 => quarter(on), count where on = {2024}
  complaints that say stopped working => * where text contains 'stopped working'
  1-star reviews we haven't replied to => * where stars = 1 and rep blank
  which product gets called noisy most => prod.title, count where text contains 'noisy' sort count desc limit 1
  average stars for things over £200, excluding marketplace => avg(stars) where prod.price > 200 and site != 'Marketplace'
  products rated under 3.5 on average => prod.title, avg(stars) having avg(stars) < 3.5
  brands with 100+ reviews => prod.brand, count having count >= 100
  share of 5 star reviews per product => prod.title, portion(count if stars = 5)
  what % have no comment => portion(count if text blank)
  how many days do we take to reply, by source => site, avg(rep - on)
  latest review for each product => * sort on desc limit 1 per prod.title
  monthly review growth => month(on), growth(count)
  bar chart of stars coloured by verified => stars, ver, count
  price against wattage => from prods price, watt
  how many DustMates were returned => none
  reviews of the ToastMaster => * where prod.title = missing 'ToastMaster'
---
workbook: coffee-cupping
tables:
  lots:
    names: Cuppings; cupping_scores; Green Coffee Samples
    rows: coffee/coffees; lot/lots; sample/samples
    columns:
      id: code | Lot Code; lot_cd; Sample Ref | lot code
      farm: company | Producer; farm_nm; Estate | producer; farm | values Finca Alta; Kirima Coop; Sitio Verde | by from
      nat: country | Origin; origin_ctry; Country | origin; country | values Ethiopia=Ethiopian; Colombia=Colombian; Kenya=Kenyan; Guatemala=Guatemalan | by from
      proc: category | Process; proc_method; Processing | process | values Washed=wet processed; Natural=naturals=dry processed; Honey; Anaerobic
      alt: level blanks 900..2300 | Altitude; masl; Elevation (m) | altitude; elevation | high highest grown | units m; masl
      acid: level 5.00..9.50 | Acidity; acid_sc; Acidity Score | acidity | high brightest
      body: level 5.00..9.50 | Body; body_sc; Body Score | body | high fullest
      score: level 76.0..93.0 | Total Score; cup_score; Points | score; points | high best | low worst | verbs scored | units points
      usd: price 3.20..28.00 | Price per kg; fob_kg; Offer ($/kg) | price | high dearest | low cheapest
      bags: amount 2..320 | Bags; bags_avail; Bags Available | bags
      note: notes | Tasting Notes; descriptors; Flavours | tasting notes; flavours | values blueberry and jasmine; dark chocolate; citrus and black tea; caramel and hazelnut; earthy and flat
      on: date 2022..2025 | Cupped; cup_dt; Tasting Date | cupping date | high latest | verbs cupped; tasted
      buy: flag | Approved; is_approved; Buy? | approval | yes were approved | no were rejected
questions: |
  what does lot GC-2240 taste like => note where id = 'GC-2240'
  Ethiopian naturals => * where nat = 'Ethiopia' and proc = 'Natural'
  which origins do anaerobic => distinct nat where proc = 'Anaerobic'
  how many bags of approved Kenyan are there => sum(bags) where buy = yes and nat = 'Kenya'
  What do Finca Alta's coffees score on average? => avg(score) where farm = 'Finca Alta'
  how many producers in Colombia => distinct(farm) where nat = 'Colombia'
  lowest score we still approved => min(score) where buy = yes
  acidity and body by process => proc, avg(acid), avg(body)
  price per origin and process => nat, proc, avg(usd)
  rejections by farm => farm, count where buy = no
  best 5 under $10 a kilo => * where usd < 10 sort score desc limit 5
  Which country scores highest? => nat, avg(score) sort avg(score) desc limit 1
  brightest washed lot => * where proc = 'Washed' sort acid desc limit 1
  Guatemalan samples cheapest first => * where nat = 'Guatemala' sort usd asc
  what did we taste last Monday => * where on = {last Monday}
  average offer price by quarter since 2023 => quarter(on), avg(usd) where on >= {2023}
  samples cupped in the second half of 2024, count => count where on = {second half of 2024}
  something with chocolate notes, 85 points or better => * where note contains 'chocolate' and score >= 85
  more body than acidity => * where body > acid
  altitude not stated => * where alt blank
  grown at 1800-2100m and not washed => * where alt between 1800 and 2100 and proc != 'Washed'
  farms averaging 87+ => farm, avg(score) having avg(score) >= 87
  origins with fewer than 1,000 bags => nat, sum(bags) having sum(bags) < 1000
  approval rate by origin => nat, portion(count if buy = yes)
  honey process as a share of bags => portion(sum(bags) if proc = 'Honey')
  total kilos at 60 per bag, by country => nat, sum(bags) * 60
  points per dollar, best ten => * sort score / usd desc limit 10
  top scoring lot from each origin => * sort score desc limit 1 per nat
  does altitude matter? plot it against score => alt, score
  caffeine content by origin => none
  when does the Kenyan ship => none
---
workbook: homebrew-batches
tables:
  brews:
    names: Batches; brew_log; Brew Book
    rows: batch/batches; brew/brews; beer/beers
    columns:
      no: id | Batch No; batch_id; Gyle | batch number
      title: name | Beer; beer_name; Recipe | name; recipe | values Shed Pale; Black Dog; Summer Haze; Old Rusty; Snow Day; Hop Monster
      style: category | Style; beer_style; Type | style | values IPA=IPAs; Stout=stouts; Lager=lagers; Saison; Wheat=hefeweizen; Sour=sours
      hop: category | Main Hop; hop_var; Hops | hop | values Cascade; Citra; Fuggles; Saaz; Mosaic | by with
      on: date 2019..2025 | Brew Date; brew_dt; Brewed | brew date | high latest | low first | verbs brewed
      pack: date blanks 2019..2025 | Bottled; pkg_dt; Packaging Date | bottling date | verbs bottled; packaged
      l: amount 5..50 | Litres; vol_l; Volume (L) | volume; litres | high biggest | units litres
      abv: percent 2.8..11.5 | ABV; abv_pct; Alcohol (%) | abv; strength; alcohol | high strongest; booziest | low weakest | more stronger than
      ibu: level 5..110 | IBU; bitterness; Bitterness (IBU) | bitterness; ibu | high bitterest; most bitter
      cost: money 12..95 | Ingredient Cost; cost_gbp; Cost (£) | cost | high priciest | verbs cost; spent
      taste: level blanks 1..10 | Taste Score; my_score; Marks | taste score; marks | high tastiest; best | low worst
      bad: flag | Infected; is_infected; Spoiled | infection | yes were infected; went off | no turned out fine
questions: |
  how strong was batch 57 => abv where no = 57
  what hops have I used in lagers => distinct hop where style = 'Lager'
  brews that went off => * where bad = yes
  How many litres have I brewed in my life? => sum(l)
  avg IBU of my IPAs with Citra => avg(ibu) where style = 'IPA' and hop = 'Citra'
  how many styles have I tried => distinct(style)
  what have stouts cost me => sum(cost) where style = 'Stout'
  strength and bitterness by style => style, avg(abv), avg(ibu)
  batches per hop per year => hop, year(on), count
  marks by hop => hop, avg(taste)
  name my booziest beer => title sort abv desc limit 1
  which style do I brew most => style, count sort count desc limit 1
  worst three sours => * where style = 'Sour' sort taste asc limit 3
  when did I last brew a saison => max(on) where style = 'Saison'
  litres bottled in 2024 => sum(l) where pack = {2024}
  infections by month of the year => monthOfYear(on), count where bad = yes
  anything brewed in the last 6 weeks => * where on = {last 6 weeks}
  not bottled yet => * where pack blank
  session beers, under 4.5%, scoring 8 or more => * where abv < 4.5 and taste >= 8
  more bitter than average but not an IPA => * where ibu > avg and style != 'IPA'
  how many used Saaz or Fuggles => count where hop in ('Saaz', 'Fuggles')
  styles I've made over 300 litres of => style, sum(l) having sum(l) > 300
  years I spent under £500 => year(on), sum(cost) having sum(cost) < 500
  what percentage got infected => portion(count if bad = yes)
  volume share by style => style, share(sum(l))
  cost per litre by style => style, sum(cost) / sum(l)
  how long from brewing to bottling for lagers, on average => avg(pack - on) where style = 'Lager'
  tastiest batch of each style => * sort taste desc limit 1 per style
  running spend by year => year(on), running(sum(cost))
  abv vs ibu coloured by style => abv, ibu, style
  what yeast did I use in Black Dog => none
  why did batch 31 go off => none
---
workbook: garden-plants
tables:
  plants:
    names: Plants; plant_finder; Plant Guide
    rows: plant/plants; variety/varieties
    columns:
      title: name | Plant; common_name; Variety Name | name | values English Lavender; Japanese Maple; Foxglove; Creeping Thyme; Tea Rose; Lady Fern; Climbing Rose
      kind: category | Type; habit; Plant Type | type | values Shrub=shrubs=bushes; Perennial=perennials; Tree=trees; Climber=climbers=vines; Bulb=bulbs
      col: category blanks | Flower Colour; flower_col; Bloom Color | colour | values White; Pink; Purple; Yellow; Red; Blue
      sun: category | Light; sun_req; Aspect | light | values Full Sun=sunny; Part Shade=dappled; Shade=shady | by for; in
      soil: category | Soil; soil_pref; Preferred Soil | soil | values Clay=heavy soil; Sandy; Loam; Chalk
      nat: country | Native To; origin; Home Range | origin | by from; native to
      h: level 5..1200 | Height (cm); max_ht_cm; Mature Height | height | high tallest | low shortest | more taller than | less shorter than | units cm
      w: level 10..800 | Spread (cm); spread_cm; Width | spread; width | high widest
      cold: level -35..5 | Hardy To (°C); min_temp_c; Lowest Temp | minimum temperature; hardiness | low hardiest | units degrees
      price: price 2.50..85.00 | Price; pot_price; Price (£) | price | high dearest | low cheapest
      ever: flag | Evergreen; is_evergreen; Keeps Leaves | evergreen | yes are evergreen | no are deciduous
      tox: flag | Toxic; toxic_pets; Poisonous | toxicity | yes are poisonous; are toxic | no are pet safe
questions: |
  Is foxglove poisonous? => tox where title = 'Foxglove'
  how tall and wide does a Japanese Maple get => h, w where title = 'Japanese Maple'
  evergreen shrubs for shade => * where ever = yes and kind = 'Shrub' and sun = 'Shade'
  what colours do the bulbs come in => distinct col where kind = 'Bulb'
  how many vines are pet safe => count where kind = 'Climber' and tox = no
  average price of a tree => avg(price) where kind = 'Tree'
  max height among purple perennials => max(h) where col = 'Purple' and kind = 'Perennial'
  how many countries do they come from => distinct(nat)
  varieties by light and soil => sun, soil, count
  height and spread per type => kind, avg(h), avg(w)
  price, evergreen vs deciduous => ever, avg(price)
  which climber is hardiest => title where kind = 'Climber' sort cold asc limit 1
  5 cheapest things for clay => * where soil = 'Clay' sort price asc limit 5
  commonest flower colour for sunny spots => col, count where sun = 'Full Sun' sort count desc limit 1
  white flowering plants, tallest first => * where col = 'White' sort h desc
  plants that survive -20 or colder => * where cold <= -20
  ground cover, wider than it is tall => * where w > h
  everything with Rose in its name => * where title contains 'Rose'
  no flower colour listed => * where col blank
  I'm after something pink or red, 50 to 100cm tall, non toxic => * where col in ('Pink', 'Red') and h between 50 and 100 and tox = no
  cheaper than average and not a bulb => * where price < avg and kind != 'Bulb'
  origins with over 10 plants => nat, count having count > 10
  types costing more than £40 on average => kind, avg(price) having avg(price) > 40
  what fraction are toxic, by type => kind, portion(count if tox = yes)
  percentage of varieties for each soil => soil, share(count)
  cost of 12 English Lavender => price * 12 where title = 'English Lavender'
  tree heights in metres, cm over 100 => title, h / 100 where kind = 'Tree'
  the cheapest 2 of each type => * sort price asc limit 2 per kind
  height vs spread plot => h, w
  bar chart of colours => col, count
  when should I prune the Tea Rose => none
  which ones attract bees => none
---
workbook: bridge-inventory
tables:
  br:
    names: Bridges; bridge_inventory; Structures
    rows: bridge/bridges; structure/structures; crossing/crossings
    columns:
      id: code | Structure No; struct_id; Asset Ref | structure number
      title: name | Bridge; bridge_nm; Name | name | values Kingsferry; Old Mill Bridge; Narrows Crossing; Union Viaduct; Three Arches; Jubilee Bridge
      st: state | State; st_name; Region | state | by in
      kind: category | Design; struct_type; Bridge Type | design; type | values Arch; Suspension; Truss; Beam=girder; Cable-stayed
      mat: category | Material; main_mat; Built From | material | values Steel; Concrete; Stone=masonry; Timber=wooden | by made of
      over: category | Crosses; feature_under; Obstacle | obstacle | values River=water; Railway=rail; Highway=road; Valley | by over
      len: level 8..2400 | Length (m); len_m; Total Length | length | high longest | low shortest | more longer than | units m; metres
      yr: year 1850..2023 | Year Built; yr_built; Opened | year built | high newest | low oldest | verbs built; opened
      adt: amount 50..140000 | Daily Traffic; adt; Vehicles per Day | traffic; vehicles | high busiest | low quietest | verbs carried
      cond: category | Condition; cond_rating; State of Repair | condition | values Good; Fair; Poor=deficient; Critical
      insp: date blanks 2019..2025 | Last Inspected; insp_dt; Inspection | inspection date | verbs inspected
      fix: money 0..40000000 | Repair Estimate; repair_cost; Backlog ($) | repair cost; backlog
      toll: flag | Toll; is_toll; Tolled | toll | yes charge a toll | no are free
questions: |
  When was the Union Viaduct built? => yr where title = 'Union Viaduct'
  what's Three Arches made of and how long is it => mat, len where title = 'Three Arches'
  states with a suspension bridge => distinct st where kind = 'Suspension'
  wooden bridges over rail => * where mat = 'Timber' and over = 'Railway'
  how many are in critical condition in Ohio => count where cond = 'Critical' and st = 'Ohio'
  What would it cost to fix all the deficient ones? => sum(fix) where cond = 'Poor'
  average daily traffic on toll crossings => avg(adt) where toll = yes
  median length of a truss => median(len) where kind = 'Truss'
  condition by material => mat, cond, count
  backlog and traffic per state => st, sum(fix), sum(adt)
  length by design => kind, avg(len)
  name the oldest stone bridge => title where mat = 'Stone' sort yr asc limit 1
  ten busiest structures rated poor or critical => * where cond in ('Poor', 'Critical') sort adt desc limit 10
  Which state has the biggest repair bill? => st, sum(fix) sort sum(fix) desc limit 1
  how long is the longest arch => max(len) where kind = 'Arch'
  last inspected before 2022 => * where insp < {2022}
  how many opened from 1950 to 1969 => count where yr between 1950 and 1969
  inspections by month last year => month(insp), count where insp = {last year}
  bridges opened each year since 2010 => yr, count where yr >= 2010
  no inspection on file and over 10000 vehicles a day => * where insp blank and adt > 10000
  longer than 1 km, meaning 1000 m, and free => * where len > 1000 and toll = no
  how many don't cross a river => count where over != 'River'
  built before 1900 or needing more than $20m => * where (yr < 1900 or fix > 20000000)
  states with five or more critical bridges => st, count where cond = 'Critical' having count >= 5
  percent in good condition by design => kind, portion(count if cond = 'Good')
  What share of traffic uses toll bridges? => portion(sum(adt) if toll = yes)
  repair cost per vehicle by state => st, sum(fix) / sum(adt)
  yearly traffic at Kingsferry, daily times 365 => adt * 365 where title = 'Kingsferry'
  longest bridge in every state => st, title, len sort len desc limit 1 per st
  cumulative number built by year => yr, running(count)
  year built vs length by material => yr, len, mat
  who designed Jubilee Bridge => none
  how much is the toll at Narrows Crossing => none
