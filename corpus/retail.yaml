workbook: garden-centre-tills
tables:
  sales:
    names: Till Sales; pos_export; Garden Centre Takings
    rows: sale/sales; transaction/transactions; receipt/receipts
    columns:
      no: id | Receipt No; rcpt_id; TxnNum | receipt number; transaction id
      at: datetime 2022..2025 | Sale Time; txn_ts; DateTime | time of sale; date | high latest; most recent | low earliest; first | verbs sold; rung up; made
      branch: category | Branch; store_nm; Site | branch; shop; store; location | values Ashford; Ludlow; Kendal; Truro; Selby | by at; in
      dept: category | Department; dept; Product Group | department; section; product group | values Plants=flowers; Tools=equipment; Furniture=patio sets; Compost=soil; Seeds; Cafe=coffee shop | by in; from
      item: category | Item; item_desc; Product | item; product; line | values Lavender Pot; Steel Spade; Teak Bench; Rose Feed; Tomato Seeds; Hose Reel
      qty: amount 1..24 | Quantity; qty; Units Sold | quantity; units; pieces | units units; pieces
      total: money 2.00..850.00 | Total; Amount (£); line_val | takings; revenue; turnover; value | high biggest; largest | low smallest | more worth more than; bigger than | less worth less than | verbs took; brought in; made | units pounds; quid
      cost: money 1.00..500.00 | Cost; COGS; cost_val | cost; cost of goods | verbs cost
      clerk: person | Cashier; op_name; Served By | cashier; till operator; assistant | by served by; rung up by
      tender: category | Tender; pay_type; Payment Method | payment method; tender; payment type | values Card=plastic; Cash=notes and coins; Voucher=gift token; Phone=mobile pay | by paid by; paid with
      member: flag | Club Member; loyalty_yn; Loyalty | loyalty; club membership | yes were made by members; used a loyalty card | no were made by non-members; had no loyalty card
      promo: category blanks | Promo Code; promo_cd; Offer | promo code; offer; coupon | values SPRING10; BULB5; WINTER20; FRIEND
questions: |
  pull up receipt 1042 => * where no = 1042
  Who served on transaction 1017 and at which shop? => clerk, branch where no = 1017
  what sections do we have => distinct dept
  item, qty and total for everything sold at Truro => item, qty, total where branch = 'Truro'
  How much did Kendal take in cash? => sum(total) where branch = 'Kendal' and tender = 'Cash'
  how many teak benches have we shifted => sum(qty) where item = 'Teak Bench'
  avg basket value, members only => avg(total) where member = yes
  How many different cashiers have worked the Ludlow tills? => distinct(clerk) where branch = 'Ludlow'
  number of coffee shop transactions => count where dept = 'Cafe'
  I need the median spend on furniture => median(total) where dept = 'Furniture'
  takings by branch => branch, sum(total)
  Split turnover by store and payment type, please. => branch, tender, sum(total)
  for each department give me units, revenue and number of receipts => dept, sum(qty), sum(total), count
  card sales count per cashier => clerk, count where tender = 'Card'
  Do members spend more per visit than non-members? => member, avg(total)
  Which shop brought in the most last month? => branch, sum(total) where at = {last month} sort sum(total) desc limit 1
  5 biggest receipts => * sort total desc limit 5
  what's the most anyone has paid with a voucher => max(total) where tender = 'Voucher'
  three slowest moving products by units => item, sum(qty) sort sum(qty) asc limit 3
  rank the cashiers by takings => clerk, sum(total) sort sum(total) desc
  When did we last sell a hose reel? => max(at) where item = 'Hose Reel'
  what hour of the day is busiest => hour(at), count sort count desc limit 1
  monthly plant revenue in 2024 => month(at), sum(total) where dept = 'Plants' and at = {2024}
  weekend takings at Selby => sum(total) where at = {weekends} and branch = 'Selby'
  sales between 1 March 2024 and 15 April 2024 => * where at between {1 March 2024} and {15 April 2024}
  How are we doing year to date on revenue? => sum(total) where at = {year to date}
  transactions by day of week => weekday(at), count
  anything sold below cost? => * where total < cost
  revenue excluding the cafe and compost => sum(total) where dept not in ('Cafe', 'Compost')
  how many receipts had a promo code on them => count where promo not blank
  Show sales from £100 to £250 that weren't paid by card => * where total between 100 and 250 and tender != 'Card'
  receipts that were either over 500 quid or more than 20 units => * where (total > 500 or qty > 20)
  cashiers with more than 30 transactions => clerk, count having count > 30
  Which products have made under 5k in total? => item, sum(total) having sum(total) < 5000
  what % of sales used a loyalty card => portion(count if member = yes)
  each department's slice of the takings => dept, share(sum(total))
  How much of our revenue comes from tools, as a percentage? => portion(sum(total) if dept = 'Tools')
  revenue less cost by section => dept, sum(total - cost)
  revenue per unit for each product => item, sum(total) / sum(qty)
  best selling item in every branch by quantity => branch, item, sum(qty) sort sum(qty) desc limit 1 per branch
  month on month growth in takings => month(at), growth(sum(total))
  pie of payment methods => tender, count
  Draw weekly revenue as lines, one per branch => week(at), branch, sum(total)
  how many people walked in without buying => none
  why did seed sales drop => none
  takings at the Bristol branch => sum(total) where branch = missing 'Bristol'
---
workbook: shoe-shop-stock
tables:
  shoes:
    names: Stock; footwear_inv; Shoe Range
    rows: style/styles; shoe/shoes; product/products
    columns:
      sku: code | SKU; style_cd; Article No | sku; article number; style code
      title: name | Style Name; prod_nm; Description | name; style | values Harbour Loafer; Fell Walker; Metro Runner; Velvet Court; Dune Sandal; Storm Boot; Oxford Classic; Metro Slip On
      brand: category | Brand; brand_nm; Label | brand; maker; label | values Corvo; Strida; Hallam; Pebble; Norrby | by by; made by; from
      who: category | Gender; gndr; Range | gender; range | values W=women's=ladies; M=men's=gents; K=kids=children's | by for
      material: category blanks | Upper; upper_mat; Material | material; upper | values Leather; Suede; Canvas; Mesh | by made of; in
      rrp: price 19.99..220.00 | Retail Price; RRP; sell_px | price; selling price; ticket price | high dearest; most expensive | low cheapest | more dearer than; pricier than | less cheaper than
      cost: price 8.00..110.00 | Cost Price; unit_cost; Cost (€) | cost price; buying price
      stock: amount 0..300 | In Stock; qty_oh; On Hand | stock; pairs in stock; inventory | high best stocked | units pairs
      min: level 5..60 | Reorder Level; min_qty; ROP | reorder level; minimum stock
      sold: amount 0..900 | Pairs Sold; units_sold; Sold | pairs sold; sales volume | high best selling; most popular | low worst selling | verbs sold
      launch: date 2019..2025 | Launch Date; intro_dt; Introduced | launch date | high newest | low oldest | verbs launched; introduced; came out
      wp: flag | Waterproof; is_wp; Waterproof? | waterproofing | yes are waterproof; keep the rain out | no are not waterproof
questions: |
  How much is the Fell Walker? => rrp where title = 'Fell Walker'
  who makes the dune sandal and what's it made of => brand, material where title = 'Dune Sandal'
  Which brands do we carry for kids? => distinct brand where who = 'K'
  ladies suede shoes => * where who = 'W' and material = 'Suede'
  how many pairs are we holding altogether => sum(stock)
  How many styles does Corvo supply? => count where brand = 'Corvo'
  typical RRP of a men's leather shoe => avg(rrp) where who = 'M' and material = 'Leather'
  lowest and highest price => min(rrp), max(rrp)
  count the distinct labels => distinct(brand)
  how many products are out of stock => count where stock = 0
  price by brand => brand, avg(rrp)
  on hand by gender and upper => who, material, sum(stock)
  Per maker, how many styles and how many pairs sold? => brand, count, sum(sold)
  waterproof styles per range => who, count where wp = yes
  Strida vs Hallam on average cost price => brand, avg(cost) where brand in ('Strida', 'Hallam')
  Which shoe is the dearest? => title sort rrp desc limit 1
  top ten best sellers with their prices => title, rrp sort sold desc limit 10
  cheapest waterproof style for children => title where wp = yes and who = 'K' sort rrp asc limit 1
  Which label has sold the fewest pairs? => brand, sum(sold) sort sum(sold) asc limit 1
  list everything from cheapest to dearest => * sort rrp asc
  What's our newest Norrby shoe? => title where brand = 'Norrby' sort launch desc limit 1
  styles launched since 2023 => * where launch >= {2023}
  new launches per year => year(launch), count
  When did the Storm Boot come out? => launch where title = 'Storm Boot'
  stock still on hand for lines introduced before 2021 => sum(stock) where launch < {2021}
  how many came out in the past 6 months => count where launch = {past 6 months}
  Which have fallen below their reorder level? Just names and stock. => title, stock where stock < min
  names starting with Metro => title where title starts 'Metro'
  products with no material recorded => * where material blank
  shoes priced above average that aren't waterproof => * where rrp > avg and wp = no
  canvas or mesh, under 50 euros => * where material in ('Canvas', 'Mesh') and rrp < 50
  brands whose average price tops 100 => brand, avg(rrp) having avg(rrp) > 100
  materials used in at least 12 styles => material, count having count >= 12
  what fraction of the range is waterproof => portion(count if wp = yes)
  brand share of pairs sold => brand, share(sum(sold))
  What is the stock worth at cost? => sum(stock * cost)
  show each style with its price minus cost => title, rrp - cost
  two most expensive shoes from each brand => brand, title sort rrp desc limit 2 per brand
  scatter price against pairs sold, colour by gender => rrp, sold, who
  histogram of retail prices => rrp
  which colours sell best => none
  do we have the Harbour Loafer in size 9 => none
---
workbook: store-daily-trading
tables:
  days:
    names: Daily Trading; store_day_kpi; Trading Log
    rows: day/days; trading day/trading days
    columns:
      date: date 2022..2025 | Date; trade_dt; Business Day | date; day | high latest | low earliest
      store: category | Store; outlet; Shop Name | store; outlet; shop | values High Street; Retail Park; Station; Riverside; Airport | by at
      visitors: amount 120..4200 | Footfall; door_cnt; Visitors | footfall; visitors; traffic; shoppers | high busiest | low quietest | units visitors; people
      txns: amount 30..1100 | Transactions; txn_cnt; Baskets | transactions; baskets; purchases
      net: money 900..38000 | Net Sales; net_sls; Sales ($) | sales; revenue; takings | high best | low worst | verbs took; sold
      target: money 1000..35000 | Target; sls_tgt; Plan ($) | target; plan; goal
      refunds: money 0..1500 | Refunds; rfnd_amt; Returns ($) | refunds; money refunded | verbs refunded
      hours: amount 16..140 | Staff Hours; lab_hrs; Labour Hrs | staff hours; labour hours | units hours
      weather: category blanks | Weather; wx; Conditions | weather | values Sun=sunny; Rain=rainy=wet; Snow=snowy; Cloud=overcast=cloudy
      mgr: person | Duty Manager; mod_nm; Manager | manager; duty manager | by under; run by
      event: flag | Promotion; promo_day; Sale On | promotion | yes had a promotion; were promo days | no had no promotion
questions: |
  What were sales and footfall at Riverside on 12 June 2024? => net, visitors where store = 'Riverside' and date = {12 June 2024}
  who was on duty at the airport yesterday => mgr where store = 'Airport' and date = {yesterday}
  give me all the snowy days => * where weather = 'Snow'
  list the outlets => distinct store
  How many people came through the door in 2023? => sum(visitors) where date = {2023}
  average daily takings when it's wet => avg(net) where weather = 'Rain'
  total refunded at Station => sum(refunds) where store = 'Station'
  on how many days did High Street take more than $20k => count where store = 'High Street' and net > 20000
  peak footfall on a promo day => max(visitors) where event = yes
  median labour hrs => median(hours)
  actual and target by shop => store, sum(net), sum(target)
  mean traffic for each type of weather => weather, avg(visitors)
  avg sales with and without a promotion, per store => event, store, avg(net)
  days worked by manager => mgr, count
  What was our busiest day ever? => * sort visitors desc limit 1
  date and store of the 3 lowest net sales figures => date, store sort net asc limit 3
  Which manager averages the highest takings? => mgr, avg(net) sort avg(net) desc limit 1
  stores in order of refunds, most first => store, sum(refunds) sort sum(refunds) desc
  best month for revenue at retail park => month(date), sum(net) where store = 'Retail Park' sort sum(net) desc limit 1
  Which day of the week is quietest on average? => weekday(date), avg(visitors) sort avg(visitors) asc limit 1
  quarterly baskets => quarter(date), sum(txns)
  Saturdays only, average staff hours by outlet => store, avg(hours) where date = {Saturdays}
  sales last week => sum(net) where date = {last week}
  Is there seasonality? Show average footfall by calendar month. => monthOfYear(date), avg(visitors)
  refunds from Nov 2023 through Jan 2024 => sum(refunds) where date between {Nov 2023} and {Jan 2024}
  how many days did we miss target => count where net < target
  days we beat plan with no promo running => * where net > target and event = no
  rows where nobody filled in the weather => * where weather blank
  Leaving out Airport, what's the average footfall? => avg(visitors) where store != 'Airport'
  days with above-average refunds this year => * where refunds > avg and date = {this year}
  months with sales over 250,000 => month(date), sum(net) having sum(net) > 250000
  any shops averaging fewer than 500 transactions a day => store, avg(txns) having avg(txns) < 500
  percent of days above target for each store => store, portion(count if net > target)
  what proportion of revenue is taken at weekends => portion(sum(net) if date = {weekends})
  transactions per visitor by store => store, sum(txns) / sum(visitors)
  sales per labour hour last quarter => sum(net) / sum(hours) where date = {last quarter}
  cumulative sales by month for 2024 => month(date), running(sum(net)) where date = {2024}
  YoY change in footfall => year(date), change(sum(visitors))
  plot footfall vs net sales => visitors, net
  line graph of daily takings at Station this month => day(date), sum(net) where store = 'Station' and date = {this month}
  what will we take next Christmas => none
  how much rent does each shop pay => none
---
workbook: furniture-chain
tables:
  lines:
    names: Sales; sales_lines; Showroom Sales
    rows: sale/sales; order/orders
    columns:
      id: id | Sale ID; sale_no; OrderRef | sale number; order number
      product: link products | Product ID; prod_ref; Item | product
      store: link stores | Store ID; showroom_id; Shop | store; showroom
      buyer: person | Customer; cust_name; Buyer | customer; buyer; shopper | by bought by; from
      qty: amount 1..8 | Qty; units; Quantity | units; quantity; pieces | verbs sold
      value: money 60..6400 | Sale Value; gross_amt; Total (€) | revenue; sales; value | high biggest | low smallest | verbs spent; paid; earned
      sold: date 2022..2025 | Sale Date; SaleDt; Ordered | sale date; order date | high latest | low earliest | verbs sold; ordered; bought
      delivered: date 2022..2025 blanks | Delivered; dlv_dt; Delivery Date | delivery date | verbs delivered
      finance: flag | On Finance; fin_yn; Financed | finance | yes were financed; were bought on credit | no were paid upfront
  products:
    names: Products; item_master; Catalogue
    rows: product/products; item/items
    columns:
      id: id | Product ID; prod_id; Item No | product number
      title: name | Product Name; prod_nm; Title | product; name | values Alder Sofa; Nook Armchair; Linden Table; Cloud Mattress; Birch Wardrobe; Loft Desk
      room: category | Room; room_cat; Category | room; category | values Living=lounge=living room; Bedroom; Dining; Office=study
      list: price 60..2400 | List Price; list_px; RRP | list price; price | high most expensive | low cheapest
      kg: level 4..120 | Weight (kg); wt_kg; Weight | weight | high heaviest | low lightest | more heavier than | less lighter than | units kg
  stores:
    names: Stores; showrooms; Store List
    rows: store/stores; showroom/showrooms
    columns:
      id: id | Store ID; store_no; ID | store number
      title: name | Store Name; store_nm; Showroom | store; showroom | values Canal Quay; Northgate; Old Mill; Parkside; West End
      country: category | Country; ctry; Market | country; market | values Netherlands=Dutch=Holland; Belgium=Belgian; Germany=German; Denmark=Danish | by in
      sqm: amount 400..5200 | Floor Area; sqm; Size (m2) | floor area; size; floor space | high largest | low smallest | units square metres; sqm
      boss: person | Manager; mgr_nm; Store Manager | manager
questions: |
  Who runs Northgate? => from stores boss where title = 'Northgate'
  what was bought on order 1033 => product.title where id = 1033
  list the Dutch showrooms => from stores * where country = 'Netherlands'
  how heavy is the Birch Wardrobe => from products kg where title = 'Birch Wardrobe'
  customer, product name and value for Parkside orders => buyer, product.title, value where store.title = 'Parkside'
  revenue from bedroom furniture => sum(value) where product.room = 'Bedroom'
  How many Alder Sofas went out of German stores? => sum(qty) where product.title = 'Alder Sofa' and store.country = 'Germany'
  how many items are in the catalogue => from products count
  total floor space in Belgium => from stores sum(sqm) where country = 'Belgium'
  unique customers who bought on credit => distinct(buyer) where finance = yes
  average order value => avg(value)
  sales by country => store.country, sum(value)
  units per room per showroom => product.room, store.title, sum(qty)
  avg list price in each category => from products room, avg(list)
  number of stores per market => from stores country, count
  Which showroom earned the most in 2024? => store.title, sum(value) where sold = {2024} sort sum(value) desc limit 1
  heaviest product? => from products title sort kg desc limit 1
  our five top spending customers => buyer, sum(value) sort sum(value) desc limit 5
  least popular product by units in Denmark => product.title, sum(qty) where store.country = 'Denmark' sort sum(qty) asc limit 1
  stores from largest to smallest => from stores * sort sqm desc
  the latest 10 orders => * sort sold desc limit 10
  office revenue by quarter => quarter(sold), sum(value) where product.room = 'Office'
  how many orders got delivered last month => count where delivered = {last month}
  When was the first Loft Desk sold? => min(sold) where product.title = 'Loft Desk'
  financed sales since March 2024 => * where finance = yes and sold >= {March 2024}
  What's still waiting for delivery at Old Mill? => * where delivered blank and store.title = 'Old Mill'
  orders for anything heavier than 80 kg => * where product.kg > 80
  products between 200 and 600 that aren't for the lounge => from products * where list between 200 and 600 and room != 'Living'
  items with Table in the name => from products * where title contains 'Table'
  Which customers have ordered more than 3 times? => buyer, count having count > 3
  showrooms with revenue of 100k or more => store.title, sum(value) having sum(value) >= 100000
  finance take-up rate by country => store.country, portion(count if finance = yes)
  revenue mix by room in percent => product.room, share(sum(value))
  average days from order to delivery per store => store.title, avg(delivered - sold)
  what's 3% commission on this year's sales => sum(value) * 0.03 where sold = {this year}
  top product by revenue in each country => store.country, product.title, sum(value) sort sum(value) desc limit 1 per store.country
  running total of revenue by month => month(sold), running(sum(value))
  stacked bars of revenue by store, split by room => store.title, product.room, sum(value)
  chart list price against weight => from products list, kg
  which supplier makes the Cloud Mattress => none
  customer satisfaction by showroom => none
---
workbook: returns-desk
tables:
  returns:
    names: Returns; rma_log; Returns Desk
    rows: return/returns; refund request/refund requests
    columns:
      rma: code | RMA; rma_no; Return Ref | return reference; rma number
      who: person | Customer; cust; Returned By | customer; shopper | by from; by
      cat: category | Category; prod_cat; Product Type | category; product type | values Clothing=clothes=apparel; Electronics=gadgets; Toys; Homeware=household; Beauty=cosmetics
      why: category | Reason; rsn_cd; Return Reason | reason; cause | values Faulty=broken=defective; Wrong Size=didn't fit; Changed Mind=unwanted; Late=arrived late; Damaged | by because of; for
      bought: date 2023..2025 | Purchase Date; purch_dt; Bought | purchase date | verbs bought; purchased
      back: date 2023..2025 | Return Date; rtn_dt; Returned On | return date | high latest; most recent | low earliest | verbs returned; brought back; came back
      paid: money 5.00..700.00 | Original Price; orig_amt; Paid | original price; amount paid
      refund: money 0.00..700.00 | Refund; rfnd_amt; Refund ($) | refund; money back | high biggest | low smallest | verbs refunded; got back
      outcome: category blanks | Outcome; disp; Resolution | outcome; resolution | values Restocked=back on the shelf; Scrapped=binned=written off; Repaired=fixed; Vendor=sent to the supplier
      receipt: flag | Receipt; has_rcpt; Proof of Purchase | receipt; proof of purchase | yes had a receipt | no had no receipt; came without proof of purchase
      note: notes blanks | Comments; cmnt; Desk Notes | comments; notes | values box opened; missing charger; tags removed; screen cracked; manager approved; gift from family
questions: |
  look up RMA-1024 => * where rma = 'RMA-1024'
  what reasons do people give for returning toys => distinct why where cat = 'Toys'
  Customer and refund for each broken gadget => who, refund where why = 'Faulty' and cat = 'Electronics'
  everything Maya Brooks has brought back => * where who = 'Maya Brooks'
  how much have we refunded => sum(refund)
  How many clothes came back because they didn't fit? => count where cat = 'Clothing' and why = 'Wrong Size'
  mean refund w/o receipt => avg(refund) where receipt = no
  how many separate shoppers returned cosmetics => distinct(who) where cat = 'Beauty'
  original value of the stuff we binned => sum(paid) where outcome = 'Scrapped'
  largest single refund on homeware => max(refund) where cat = 'Homeware'
  reason breakdown => why, count
  cross-tab of category and outcome => cat, outcome, count
  count and total refund per product type => cat, count, sum(refund)
  For damaged goods, median refund in each category => cat, median(refund) where why = 'Damaged'
  What's the number one reason for returns? => why, count sort count desc limit 1
  Who returns things most often? Top 5 is enough. => who, count sort count desc limit 5
  show the biggest refund of last year with all its details => * where back = {last year} sort refund desc limit 1
  category costing us least in refunds => cat, sum(refund) sort sum(refund) asc limit 1
  toy returns, newest first => * where cat = 'Toys' sort back desc
  returns in the last 14 days => * where back = {last 14 days}
  how many were bought in December and returned in January => count where bought = {December} and back = {January}
  refunds paid each week of Q1 2025 => week(back), sum(refund) where back = {Q1 2025}
  which weekday do most returns come in => weekday(back), count sort count desc limit 1
  anything purchased before June 1, 2023 => * where bought < {June 1, 2023}
  cases where the refund was less than the original price => * where refund < paid
  comments mentioning charger => * where note contains 'charger'
  How many have no resolution yet? => count where outcome blank
  late or damaged returns over $100 => * where why in ('Late', 'Damaged') and refund > 100
  total refunds for any reason other than faulty => sum(refund) where why != 'Faulty'
  customers who got back more than 1,000 overall => who, sum(refund) having sum(refund) > 1000
  reasons that come up fewer than 20 times => why, count having count < 20
  What percentage end up back on the shelf? => portion(count if outcome = 'Restocked')
  of electronics returns, what share were defective => portion(count if why = 'Faulty') where cat = 'Electronics'
  % of returns by reason => why, share(count)
  On average how many days after purchase do things come back? => avg(back - bought)
  returns made more than 30 days after purchase => * where back - bought > 30
  commonest reason within each category => cat, why, count sort count desc limit 1 per cat
  how did the number of returns change month to month => month(back), change(count)
  donut of refund value by reason => why, sum(refund)
  trend of returns => month(back), count
  which brand gets returned most => none
  how long did people queue at the desk => none
