workbook: museum-daily-admissions
tables:
  days:
    names: Admissions; museum_visitors
    rows: record/records; entry/entries
    columns:
      d: date 2021..2025 | Date; visit_date | date; day | high latest | low earliest
      mus: category | Museum; museum | museum; venue | values Maritime Museum; Toy Museum; Modern Gallery; Science Dome; Castle Keep | by at
      city: city | City; city | city | values Ghent; Porto; Bergen; Graz
      ex: category blanks | Exhibition; exhibition | exhibition; show | values Ice Age; Pirates; Robots; Silk Road
      wx: category | Weather; weather | weather | values Dry; Wet=rainy; Snow=snowy
      ad: amount 20..4200 | Adults; adult_visitors | adults; adult visitors
      ch: amount 0..2600 | Children; child_visitors | children; kids
      grp: amount 0..30 | School Groups; school_groups | school groups
      tk: money 0..60000 | Ticket Sales; ticket_sales | ticket sales; ticket revenue
      shop: money 40..14000 | Shop Sales; shop_sales | shop sales; shop takings
      staff: level 4..60 | Staff; staff_on_duty | staff
      sat: level 5.0..10.0 | Satisfaction; satisfaction_score | satisfaction
      free: flag | Free Entry; free_entry | free entry | yes had free entry | no charged for entry
questions: |
  How many adults and children visited the Toy Museum on 26 December 2023? => ad, ch where mus = 'Toy Museum' and d = {26 December 2023}
  museums that have hosted Pirates => distinct mus where ex = 'Pirates'
  On which dates did the Science Dome have more than 20 school groups? => d where mus = 'Science Dome' and grp > 20
  snowy free entry records in Bergen => * where wx = 'Snow' and free = yes and city = 'Bergen'
  Which exhibitions ran in Porto during 2024? => distinct ex where city = 'Porto' and d = {2024}
  How many children came to Robots at the Science Dome? => sum(ch) where ex = 'Robots' and mus = 'Science Dome'
  average shop sales on rainy days, Castle Keep => avg(shop) where wx = 'Wet' and mus = 'Castle Keep'
  How many records show a satisfaction below 7 with fewer than 10 staff? => count where sat < 7 and staff < 10
  peak adult visitors without free entry => max(ad) where free = no
  How many different museums in Graz offered free entry? => distinct(mus) where city = 'Graz' and free = yes
  Modern Gallery median ticket sales during Silk Road => median(tk) where mus = 'Modern Gallery' and ex = 'Silk Road'
  What were the ticket sales and shop sales of each museum last year? => mus, sum(tk), sum(shop) where d = {last year}
  mean adults by weather and city => wx, city, avg(ad)
  How many school groups did each exhibition attract in Ghent? => ex, sum(grp) where city = 'Ghent'
  satisfaction with and without free entry at Maritime Museum, average => free, avg(sat) where mus = 'Maritime Museum'
  Put Ice Age next to Pirates for total child visitors. => ex, sum(ch) where ex in ('Ice Age', 'Pirates')
  Which museum welcomed the most children in July 2024? => mus, sum(ch) where d = {July 2024} sort sum(ch) desc limit 1
  Castle Keep's top 5 records by ticket sales => * where mus = 'Castle Keep' sort tk desc limit 5
  Which exhibition has the poorest average satisfaction in Porto? => ex, avg(sat) where city = 'Porto' sort avg(sat) asc limit 1
  cities by shop takings, largest first, dry weather => city, sum(shop) where wx = 'Dry' sort sum(shop) desc
  What was the weather on the Toy Museum's record with the fewest adults? => wx where mus = 'Toy Museum' sort ad asc limit 1
  slowest 3 months by total adults in Bergen => month(d), sum(ad) where city = 'Bergen' sort sum(ad) asc limit 3
  What is the average number of children on each day of the week? => weekday(d), avg(ch)
  weekend ticket revenue at the Modern Gallery in 2023 => sum(tk) where d = {weekends} and mus = 'Modern Gallery' and d = {2023}
  When did Ice Age first appear at the Maritime Museum? => min(d) where ex = 'Ice Age' and mus = 'Maritime Museum'
  school groups per quarter and city => quarter(d), city, sum(grp)
  How much did the shops take between 1 December 2024 and 24 December 2024? => sum(shop) where d between {1 December 2024} and {24 December 2024}
  adults in the last 4 weeks, per museum => mus, sum(ad) where d = {last 4 weeks}
  In how many Science Dome records did children outnumber adults? => count where mus = 'Science Dome' and ch > ad
  average adults when the exhibition is blank => avg(ad) where ex blank
  What are the total ticket sales at venues with Museum in their name? => sum(tk) where mus contains 'Museum'
  rainy records with shop sales above average => * where wx = 'Wet' and shop > avg
  Which Graz records had over 3,000 adults or over 2,000 children? => * where city = 'Graz' and (ad > 3000 or ch > 2000)
  total kids outside Ghent and Porto when not snowy => sum(ch) where city not in ('Ghent', 'Porto') and wx != 'Snow'
  Which museums took more than 500,000 in ticket sales in 2024? => mus, sum(tk) where d = {2024} having sum(tk) > 500000
  exhibitions with mean satisfaction of 8.5 or higher => ex, avg(sat) having avg(sat) >= 8.5
  In which weeks did Castle Keep host fewer than 5 school groups? => week(d), sum(grp) where mus = 'Castle Keep' having sum(grp) < 5
  museums with more than 12 free entry records => mus, count where free = yes having count > 12
  Which exhibitions have been shown in at least 2 cities? => ex, distinct(city) having distinct(city) >= 2
  What percentage of each museum's adult visitors came on free entry days? => mus, portion(sum(ad) if free = yes)
  exhibition shares of Bergen ticket sales => ex, share(sum(tk)) where city = 'Bergen'
  What proportion of the shop sales is made at weekends? => portion(sum(shop) if d = {weekends})
  percent of Toy Museum records with satisfaction over 9 => portion(count if sat > 9) where mus = 'Toy Museum'
  What share of 2023's child visitors fell in each quarter? => quarter(d), share(sum(ch)) where d = {2023}
  How many visitors, adults plus children, did each museum have in 2022? => mus, sum(ad + ch) where d = {2022}
  total shop sales per total adults, by exhibition => ex, sum(shop) / sum(ad)
  Which record had the highest ticket and shop sales combined in Porto? => * where city = 'Porto' sort tk + shop desc limit 1
  date and adults per staff member for Modern Gallery => d, ad / staff where mus = 'Modern Gallery'
  By how much do total adults exceed total children in each city? => city, sum(ad) - sum(ch)
  records with adults plus children above 5000, count => count where ad + ch > 5000
  Which museum led on ticket sales in each year? => year(d), mus, sum(tk) sort sum(tk) desc limit 1 per year(d)
  Robots running total of children by week => week(d), running(sum(ch)) where ex = 'Robots'
  What was the annual growth in adult visitors at the Maritime Museum? => year(d), growth(sum(ad)) where mus = 'Maritime Museum'
  best two shop sales records per museum => * sort shop desc limit 2 per mus
  How did average satisfaction in Ghent change from month to month? => month(d), change(avg(sat)) where city = 'Ghent'
  fewest staff on duty on a free entry day => min(staff) where free = yes
  What nationality are most visitors to Castle Keep? => none
---
workbook: packaged-food-labels
tables:
  foods:
    names: Products; nutrition_labels
    rows: product/products; food/foods; item/items
    columns:
      name: name | Product; product_name | name; product | values Honey Oat Bar; Sea Salt Crisps; Berry Yogurt; Choco Oat Bites; Tomato Soup; Nut Crunch Bar; Lemon Fizz
      br: category | Brand; brand | brand | values Sunfield; Nutty Co; Good Pantry; Value Line | by from
      cat: category | Category; category | category; aisle | values Snacks; Dairy; Soups; Soft Drinks; Biscuits
      pack: category | Packaging; packaging | packaging | values Plastic; Carton; Can=canned; Glass
      al: category blanks | Allergen; main_allergen | allergen | values Nuts; Milk; Gluten; Soy
      kcal: level 15..620 | Calories; calories | calories; energy | units calories; kcal
      sug: level 0.0..58.0 | Sugar; sugar_g | sugar | high sweetest
      fat: level 0.0..42.0 | Fat; fat_g | fat | high fattiest | low leanest
      pro: level 0.0..30.0 | Protein; protein_g | protein
      salt: level 0.0..3.5 | Salt; salt_g | salt | high saltiest
      p: price 0.3..7.5 | Price; price | price | high most expensive | low cheapest
      u: amount 100..90000 | Units Sold; units_sold | units sold; sales | high best-selling | verbs sold
      d: date 2012..2025 | Launch Date; launch_date | launch date | high newest | low oldest | verbs launched
      veg: flag | Vegan; is_vegan | vegan | yes are vegan | no are not vegan
questions: |
  How many calories are in a Honey Oat Bar? => kcal where name = 'Honey Oat Bar'
  Tomato Soup salt, sugar and fat => salt, sug, fat where name = 'Tomato Soup'
  Which vegan snacks have more than 10 g of protein? => name where veg = yes and cat = 'Snacks' and pro > 10
  brands selling canned soft drinks => distinct br where pack = 'Can' and cat = 'Soft Drinks'
  Show the full label data for Sunfield biscuits that contain gluten. => * where br = 'Sunfield' and cat = 'Biscuits' and al = 'Gluten'
  allergens that turn up in Good Pantry soups => distinct al where br = 'Good Pantry' and cat = 'Soups'
  How much sugar does the average Value Line soft drink have? => avg(sug) where br = 'Value Line' and cat = 'Soft Drinks'
  units sold of vegan products in glass => sum(u) where veg = yes and pack = 'Glass'
  How many Dairy products come in under 100 calories? => count where cat = 'Dairy' and kcal < 100
  categories Nutty Co competes in, count => distinct(cat) where br = 'Nutty Co'
  What is the highest salt level in any canned soup? => max(salt) where pack = 'Can' and cat = 'Soups'
  median price of items with sugar below 5 => median(p) where sug < 5
  What are the average calories of each brand's snacks? => br, avg(kcal) where cat = 'Snacks'
  products per category and packaging, vegan => cat, pack, count where veg = yes
  For each category, give the mean sugar, fat and salt. => cat, avg(sug), avg(fat), avg(salt)
  max protein by allergen for Sunfield => al, max(pro) where br = 'Sunfield'
  Do vegan biscuits cost more? Compare the average price by vegan flag for biscuits. => veg, avg(p) where cat = 'Biscuits'
  Which is the sweetest product from Good Pantry? => name where br = 'Good Pantry' sort sug desc limit 1
  names of 3 leanest dairy items => name where cat = 'Dairy' sort fat asc limit 3
  Which brand sells the most units of soup? => br, sum(u) where cat = 'Soups' sort sum(u) desc limit 1
  categories by median calories, lightest first => cat, median(kcal) sort median(kcal) asc
  What brand is the saltiest snack under 2 in price? => br where cat = 'Snacks' and p < 2 sort salt desc limit 1
  ten best-selling non-vegan products, every column => * where veg = no sort u desc limit 10
  How many vegan products were launched each year? => year(d), count where veg = yes
  mean sugar of soft drinks launched after 2018 => avg(sug) where cat = 'Soft Drinks' and d > {2018}
  Which Nutty Co products were launched in the past year? => name where br = 'Nutty Co' and d = {past year}
  first launch date per brand in Snacks => br, min(d) where cat = 'Snacks'
  Which launch year has the highest total units sold for Dairy? => year(d), sum(u) where cat = 'Dairy' sort sum(u) desc limit 1
  count of launches in Q1 across all years => count where d = {Q1}
  Which snacks have more protein than sugar? => name where cat = 'Snacks' and pro > sug
  biscuits with no allergen listed => * where cat = 'Biscuits' and al blank
  What is the average calorie count of products with Oat in the name? => avg(kcal) where name contains 'Oat'
  number of vegan items with above-average fat => count where veg = yes and fat > avg
  Which products outside Soft Drinks have sugar over 30 or salt over 2? => name where cat != 'Soft Drinks' and (sug > 30 or salt > 2)
  items of 200 to 300 kcal, not in plastic => * where kcal between 200 and 300 and pack != 'Plastic'
  Which brands have at least 5 vegan products? => br, count where veg = yes having count >= 5
  categories where Value Line averages over 20 sugar => cat, avg(sug) where br = 'Value Line' having avg(sug) > 20
  Which packaging types sold fewer than 100,000 units in Soups? => pack, sum(u) where cat = 'Soups' having sum(u) < 100000
  brands whose max price is 4 or less => br, max(p) having max(p) <= 4
  Which allergens occur in more than 2 categories? => al, distinct(cat) having distinct(cat) > 2
  What percentage of each brand's products are vegan? => br, portion(count if veg = yes)
  plastic's share of snack units sold => portion(sum(u) if pack = 'Plastic') where cat = 'Snacks'
  What is each brand's share of soft drink sales? => br, share(sum(u)) where cat = 'Soft Drinks'
  fraction of biscuits above 450 calories => portion(count if kcal > 450) where cat = 'Biscuits'
  Which category has the largest proportion of products with nuts as the allergen? => cat, portion(count if al = 'Nuts') sort portion(count if al = 'Nuts') desc limit 1
  Which product gives the most protein per calorie? => name sort pro / kcal desc limit 1
  price times units sold, total by brand, Dairy => br, sum(p * u) where cat = 'Dairy'
  List each Sunfield product with its sugar plus fat. => name, sug + fat where br = 'Sunfield'
  calorie range, highest minus lowest, in each category => cat, max(kcal) - min(kcal)
  How many snacks have sugar and fat adding up to more than 50? => count where cat = 'Snacks' and sug + fat > 50
  fat × 9 for Sea Salt Crisps => fat * 9 where name = 'Sea Salt Crisps'
  What are the two cheapest vegan products in each category? => cat, name where veg = yes sort p asc limit 2 per cat
  running count of Good Pantry launches per year => year(d), running(count) where br = 'Good Pantry'
  How has average sugar changed from one launch year to the next for biscuits? => year(d), change(avg(sug)) where cat = 'Biscuits'
  top category by units sold for each brand => br, cat, sum(u) sort sum(u) desc limit 1 per br
  What is the year-on-year growth in the number of snack launches? => year(d), growth(count) where cat = 'Snacks'
  How much vitamin C is in Lemon Fizz? => none
