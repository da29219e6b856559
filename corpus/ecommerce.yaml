workbook: tea-webshop-orders
tables:
  orders:
    names: Orders; shop_export; Web Orders
    rows: order/orders; purchase/purchases
    columns:
      no: code | Order; order_ref; Order Number | order number; reference
      mail: email | Email; cust_email; Buyer Email | email; email address
      who: person | Billing Name; bill_nm; Customer | customer; buyer; shopper | by from; placed by
      land: country | Ship Country; ship_ctry; Destination | country; destination | values Ireland=Irish; Sweden=Swedish; Japan=Japanese; Canada=Canadian | by to; from
      device: category | Device; dev_type; Platform | device | values Mobile=phone=smartphone; Desktop=computer; Tablet | by on
      status: category | Fulfilment; ff_status; Status | status; fulfilment status | values Fulfilled=sent; Unfulfilled=not yet sent; Cancelled=canceled; Refunded
      items: amount 1..14 | Items; item_cnt; Line Qty | items; packets | units items
      sub: money 6.00..260.00 | Subtotal; sub_total; Goods (€) | sales; revenue; order value | high biggest | low smallest | verbs spent
      ship: money 0.00..24.00 | Shipping; ship_fee; Postage | shipping; postage; delivery charge
      code: category blanks | Discount Code; disc_cd; Coupon | coupon; discount code; voucher | values WELCOME; TEATIME; BF25; VIP | by with; using
      placed: datetime 2022..2025 | Created At; created_at; Order Time | order date; order time | high latest; newest | low first; oldest | verbs placed; ordered; came in
      sent: date blanks 2022..2025 | Shipped At; ship_dt; Dispatched | ship date; dispatch date | verbs shipped; dispatched
      first: flag | First Order; is_new_cust; New Customer | first order | yes were first orders; came from new customers | no were repeat orders; came from returning customers
questions: |
  has ORD-1031 shipped? give me the status and dispatch date => status, sent where no = 'ORD-1031'
  emails of everyone who used BF25 => distinct mail where code = 'BF25'
  Where do we ship to? => distinct land
  unfulfilled orders going to Japan => * where status = 'Unfulfilled' and land = 'Japan'
  AOV on mobile => avg(sub) where device = 'Mobile'
  How many packets did Irish customers buy? => sum(items) where land = 'Ireland'
  how many orders came from returning customers => count where first = no
  unique emails => distinct(mail)
  What have we collected in postage on Canadian orders? => sum(ship) where land = 'Canada'
  the biggest subtotal from a first-time buyer => max(sub) where first = yes
  orders and revenue per coupon => code, count, sum(sub)
  Ignoring cancelled orders, sales by destination => land, sum(sub) where status != 'Cancelled'
  device x status => device, status, count
  average order value for new vs returning customers => first, avg(sub)
  Who are our 10 best customers by spend? => who, sum(sub) sort sum(sub) desc limit 10
  country with the highest average shipping => land, avg(ship) sort avg(ship) desc limit 1
  show me the very first order => * sort placed asc limit 1
  which day had the most orders => day(placed), count sort count desc limit 1
  Swedish orders sorted by subtotal, largest on top => * where land = 'Sweden' sort sub desc
  revenue MTD => sum(sub) where placed = {MTD}
  What time of day do people order? Count by hour. => hour(placed), count
  orders that came in on Nov 29, 2024 => * where placed = {Nov 29, 2024}
  how many did we dispatch this week => count where sent = {this week}
  new customer orders per month last year => month(placed), count where first = yes and placed = {last year}
  tablet sales before 2024 => sum(sub) where device = 'Tablet' and placed < {2024}
  how many orders got free shipping => count where ship = 0
  orders with no coupon and 10 or more items => * where code blank and items >= 10
  Any where the postage cost more than the goods? => * where ship > sub
  customers whose email contains gmail => distinct who where mail contains 'gmail'
  value of cancelled or refunded orders => sum(sub) where status in ('Cancelled', 'Refunded')
  buyers with at least 4 orders => who, count having count >= 4
  destinations where the avg order is below €100 => land, avg(sub) having avg(sub) < 100
  What proportion of orders use a discount code? => portion(count if code not blank)
  cancellation rate per device => device, portion(count if status = 'Cancelled')
  how much of the revenue does each country contribute, % wise => land, share(sum(sub))
  subtotal plus shipping, totalled by year => year(placed), sum(sub + ship)
  items per order by country => land, avg(items)
  week over week change in order count => week(placed), change(count)
  biggest spender in each country => land, who, sum(sub) sort sum(sub) desc limit 1 per land
  show a line of monthly sales with a colour for each device => month(placed), device, sum(sub)
  how are order values distributed => sub
  what's our cart abandonment rate => none
  orders shipped to Peru => * where land = missing 'Peru'
---
workbook: craft-marketplace
tables:
  sales:
    names: Sales; mkt_orders; Marketplace Orders
    rows: sale/sales; order/orders
    columns:
      id: id | Order ID; ord_id; Sale No | order number
      listing: link listings | Listing ID; lst_id; Listing | listing
      buyer: person | Buyer; buyer_nm; Purchased By | buyer; customer
      dest: country | Buyer Country; dest_ctry; Ship To | destination; buyer country | values Australia=Australian; Norway=Norwegian | by to
      gmv: money 4.00..480.00 | GMV; gross_amt; Order Total | gmv; sales; revenue | high biggest | verbs sold; made; spent
      fee: money 0.30..48.00 | Commission; mkt_fee; Our Fee | commission; fees
      stars: grade blanks 1..5 | Rating; stars; Review Score | rating; stars | high best rated | low worst rated | units stars
      date: date 2022..2025 | Date; ord_dt; Sold On | date | high latest | low earliest | verbs sold; ordered
      gift: flag | Gift Wrap; gift_yn; Wrapped | gift wrap | yes were gift wrapped | no were not wrapped
  listings:
    names: Listings; lst_master; Items
    rows: listing/listings; item/items
    columns:
      id: id | Listing ID; lst_id; ID | listing number
      title: name | Title; lst_title; Item Name | title; item | values Speckled Mug; Silver Leaf Ring; Wool Throw; Fox Print; Walnut Board; Silver Hoops; Beeswax Candle
      craft: category | Category; craft_cat; Craft | category; craft | values Ceramics=pottery; Jewellery=jewelry; Textiles=fabric; Art=prints; Woodwork=wooden
      price: price 4.00..240.00 | Price; ask_price; Price ($) | price | high priciest | low cheapest
      views: amount 10..20000 | Views; view_cnt; Page Views | views | high most viewed | low least viewed
      seller: link sellers | Seller ID; shop_id; Seller | seller; shop
  sellers:
    names: Sellers; shops; Makers
    rows: seller/sellers; shop/shops; maker/makers
    columns:
      id: id | Seller ID; shop_id; ID | seller number
      name: name | Shop Name; shop_nm; Seller | shop; seller; maker | values Kiln House; Moth and Moon; Little Loom; Grainworks; Inkwell Studio
      town: city | City; seller_city; Based In | city | values Leeds; Porto; Austin | by in; based in
      joined: date 2016..2024 | Joined; join_dt; Member Since | join date | high newest | low longest standing | verbs joined; signed up
      pro: flag | Verified; is_verified; Verified Seller | verification | yes are verified | no are unverified
questions: |
  who sells the Fox Print => from listings seller.name where title = 'Fox Print'
  Where is Kiln House based? => from sellers town where name = 'Kiln House'
  titles and prices of Little Loom's listings => from listings title, price where seller.name = 'Little Loom'
  one star orders with buyer and item => buyer, listing.title where stars = 1
  pottery GMV => sum(gmv) where listing.craft = 'Ceramics'
  How many shops are unverified? => from sellers count where pro = no
  what commission have we earned from makers in Porto => sum(fee) where listing.seller.town = 'Porto'
  Grainworks average rating => avg(stars) where listing.seller.name = 'Grainworks'
  How many different people have bought jewelry? => distinct(buyer) where listing.craft = 'Jewellery'
  median asking price => from listings median(price)
  sales per seller => listing.seller.name, sum(gmv)
  rating by craft => listing.craft, avg(stars)
  number of listings and total views for each shop => from listings seller.name, count, sum(views)
  orders by destination and category => dest, listing.craft, count
  Which item has been viewed most? => from listings title sort views desc limit 1
  bottom 3 shops on average review score => listing.seller.name, avg(stars) sort avg(stars) asc limit 3
  What do Australians order most often? => listing.title, count where dest = 'Australia' sort count desc limit 1
  the five cheapest wooden things => from listings title where craft = 'Woodwork' sort price asc limit 5
  Which maker signed up most recently? => from sellers name sort joined desc limit 1
  sellers who joined in 2021 => from sellers * where joined = {2021}
  quarterly commission from verified shops => quarter(date), sum(fee) where listing.seller.pro = yes
  gift wrapped orders in December => count where gift = yes and date = {December}
  gmv for the last 30 days by craft => listing.craft, sum(gmv) where date = {last 30 days}
  When did the Wool Throw last sell? => max(date) where listing.title = 'Wool Throw'
  how many orders were never rated => count where stars blank
  listings with Silver in the title under $60 => from listings * where title contains 'Silver' and price < 60
  revenue from everything except art and textiles => sum(gmv) where listing.craft not in ('Art', 'Textiles')
  items getting fewer views than average => from listings * where views < avg
  shops with more than 5 listings => from listings seller.name, count having count > 5
  Which items average 4 stars or better? => listing.title, avg(stars) having avg(stars) >= 4
  share of orders rated 5 stars => portion(count if stars = 5)
  what % of GMV goes to Norway => portion(sum(gmv) if dest = 'Norway')
  percent of sellers verified, by city => from sellers town, portion(count if pro = yes)
  commission over gmv per category => listing.craft, sum(fee) / sum(gmv)
  each shop's sales net of commission => listing.seller.name, sum(gmv - fee)
  top 2 sellers in each craft by revenue => listing.craft, listing.seller.name, sum(gmv) sort sum(gmv) desc limit 2 per listing.craft
  cumulative seller count by year joined => from sellers year(joined), running(count)
  views vs price scatter, coloured by category => from listings views, price, craft
  bar chart of how many orders got each rating => stars, count
  how long does delivery take to Australia => none
  what keywords do buyers search for => none
---
workbook: abandoned-carts
tables:
  carts:
    names: Carts; checkout_sessions; Basket Log
    rows: cart/carts; basket/baskets; session/sessions
    columns:
      id: code | Cart ID; sess_id; Token | cart id
      at: datetime 2024..2025 | Started; start_ts; Session Start | start time; date | high latest | low earliest | verbs started; created
      src: category | Traffic Source; utm_source; Referrer | source; referrer | values Search=organic; Ads=paid; Social; Email=newsletter; Direct | by from; via
      os: category | OS; op_sys; Operating System | operating system; os | values iOS=iPhone; Android; Windows=PC; macOS=Mac | by on
      step: category | Last Step; exit_step; Funnel Stage | step; stage | values Basket; Address; Delivery; Payment; Complete=completed=converted | by at
      val: money 5.00..900.00 | Cart Value; cart_val; Basket ($) | value; cart value | high most valuable; biggest | low smallest | more worth over
      n: amount 1..18 | Products; n_items; Item Count | items; products | units items
      secs: level 10..2400 | Duration (s); dur_sec; Time on Site | duration; time on site | high longest | low shortest | more longer than | less shorter than | units seconds; s | verbs lasted
      guest: flag | Guest; is_guest; Guest Checkout | guest | yes were guests; were not logged in | no were logged in
      mail: email blanks | Email; email_addr; Contact | email
      nudges: grade 0..3 | Reminders Sent; n_reminders; Nudges | reminders | units reminders
questions: |
  emails and cart values for people who stopped at Payment => mail, val where step = 'Payment'
  what funnel stages are there => distinct step
  Open basket CRT-1009 => * where id = 'CRT-1009'
  iPhone carts from the newsletter => * where os = 'iOS' and src = 'Email'
  How much money is sitting in carts that never completed? => sum(val) where step != 'Complete'
  how long does a guest session last on average => avg(secs) where guest = yes
  count of converted sessions from paid => count where step = 'Complete' and src = 'Ads'
  most items ever put in a basket => max(n)
  how many distinct email addresses did we capture => distinct(mail)
  median cart value android => median(val) where os = 'Android'
  sessions per stage => step, count
  time on site by referrer => src, avg(secs)
  Mac versus PC, average basket value => os, avg(val) where os in ('macOS', 'Windows')
  carts and total value by source and last step => src, step, count, sum(val)
  Which source sends the most valuable carts on average? => src, avg(val) sort avg(val) desc limit 1
  15 biggest baskets left at Delivery => * where step = 'Delivery' sort val desc limit 15
  shortest completed session => * where step = 'Complete' sort secs asc limit 1
  operating systems ranked by number of sessions => os, count sort count desc
  Which 3 hours see the fewest carts? => hour(at), count sort count asc limit 3
  carts created yesterday => * where at = {yesterday}
  daily sessions over the past two weeks => day(at), count where at = {past two weeks}
  avg value on Sundays => avg(val) where at = {Sundays}
  From May to August 2024, how many social carts were there? => count where at between {May} and {August 2024} and src = 'Social'
  when was the most recent conversion => max(at) where step = 'Complete'
  carts that have an email but zero reminders => * where mail not blank and nudges = 0
  sessions lasting 60 to 300 seconds => * where secs between 60 and 300
  How many were either guests or had no email? => count where (guest = yes or mail blank)
  longer than usual sessions on Android => * where secs > avg and os = 'Android'
  days with more than 5 carts => day(at), count having count > 5
  sources whose total cart value is at least $20,000 => src, sum(val) having sum(val) >= 20000
  conversion rate by traffic source => src, portion(count if step = 'Complete')
  Do reminders work? Percent completed for each number of reminders. => nudges, portion(count if step = 'Complete')
  OS split in percent => os, share(count)
  value per item by os => os, sum(val) / sum(n)
  if we won back 15% of the value left at Payment, how much is that => sum(val) * 0.15 where step = 'Payment'
  most common exit step for each operating system => os, step, count sort count desc limit 1 per os
  weekly growth rate of sessions => week(at), growth(count)
  visualise duration against cart value => secs, val
  pie chart for traffic source => src, count
  which products get abandoned most => none
  why do people leave at the address page => none
---
workbook: product-reviews
tables:
  reviews:
    names: Reviews; ugc_reviews; Product Feedback
    rows: review/reviews; rating/ratings
    columns:
      id: id | Review ID; rev_id; No | review number
      prod: category | Product; prod_nm; Item Reviewed | product; item | values Aero Kettle; Slate Toaster; Whisk Pro; Brew Mate; Chill Box; Crisp Fryer | by of; for
      by: firstname | Reviewer; nickname; Author | reviewer; author | by by; from
      stars: grade 1..5 | Stars; rating; Score (1-5) | rating; stars; score | high best; highest rated | low worst; lowest rated | units stars | verbs rated
      text: notes | Review Text; body; Comment | text; comment | values stopped working after a week; great value for money; too noisy; easy to clean; arrived dented; would buy again; lid leaks
      up: amount 0..240 | Helpful Votes; upvotes; Helpful | helpful votes; upvotes; likes | high most helpful
      down: amount 0..90 | Unhelpful Votes; downvotes; Not Helpful | downvotes; unhelpful votes
      words: level 3..420 | Word Count; n_words; Length | length; word count | high longest | low shortest | more longer than | units words
      lang: category | Language; lang; Locale | language | values en=English; de=German; fr=French; es=Spanish | by in
      date: date 2021..2025 | Submitted; created; Review Date | date | high newest; latest | low oldest | verbs written; posted; left
      reply: date blanks 2021..2025 | Replied On; reply_dt; Response Date | reply date | verbs replied; answered
      ver: flag | Verified Purchase; verified; Verified | verified purchase | yes are verified; come from real buyers | no are unverified
questions: |
  What are people saying about the Whisk Pro? Just the comments. => text where prod = 'Whisk Pro'
  German reviews with 2 stars or less => * where lang = 'de' and stars <= 2
  who wrote review 1015 => by where id = 1015
  which products have had a 1 star review => distinct prod where stars = 1
  How is the Brew Mate rated on average? => avg(stars) where prod = 'Brew Mate'
  how many five star reviews => count where stars = 5
  total upvotes on French reviews => sum(up) where lang = 'fr'
  In how many languages has Chill Box been reviewed? => distinct(lang) where prod = 'Chill Box'
  median word count, unverified => median(words) where ver = no
  average score and review count for every product => prod, avg(stars), count
  review length by star rating => stars, avg(words)
  verified reviews per language => lang, count where ver = yes
  number of reviews for each item at each score => prod, stars, count
  What's our worst rated product? => prod, avg(stars) sort avg(stars) asc limit 1
  most helpful review of the Aero Kettle => * where prod = 'Aero Kettle' sort up desc limit 1
  latest 20 reviews => * sort date desc limit 20
  how long is the longest review => max(words)
  3 most prolific reviewers => by, count sort count desc limit 3
  the four most reviewed items in 2024 => prod, count where date = {2024} sort count desc limit 4
  has the Slate Toaster's rating improved? avg by quarter => quarter(date), avg(stars) where prod = 'Slate Toaster'
  reviews left this month => * where date = {this month}
  how many did we reply to in February 2025 => count where reply = {February 2025}
  mean stars for reviews posted prior to July 2023 => avg(stars) where date < {July 2023}
  yearly review volume => year(date), count
  Reviews under 3 stars that we haven't answered => * where stars < 3 and reply blank
  how many mention noisy, per product => prod, count where text contains 'noisy'
  more downvotes than upvotes => * where down > up
  non-English reviews longer than 200 words => * where lang != 'en' and words > 200
  comments that say "stopped working" => * where text contains 'stopped working'
  products averaging below 3 => prod, avg(stars) having avg(stars) < 3
  authors with over 100 helpful votes in total => by, sum(up) having sum(up) > 100
  What percent of reviews are 4 stars and up? => portion(count if stars >= 4)
  reply rate by language => lang, portion(count if reply not blank)
  star distribution as percentages => stars, share(count)
  average days until we reply => avg(reply - date)
  top 5 reviews by upvotes minus downvotes => * sort up - down desc limit 5
  newest review of each product => * sort date desc limit 1 per prod
  running count of reviews by month => month(date), running(count)
  make me a bar chart of mean rating by language => lang, avg(stars)
  word count histogram => words
  how many Crisp Fryers did we sell => none
  are older customers harsher => none
---
workbook: gift-cards
tables:
  cards:
    names: Gift Cards; gc_ledger; Vouchers
    rows: gift card/gift cards; voucher/vouchers; card/cards
    columns:
      no: code | Card No; gc_code; Serial | card number; serial
      buyer: person | Purchaser; bought_by; Sender | purchaser; sender; buyer | by bought by; from
      to: person blanks | Recipient; rcpt_nm; Sent To | recipient | by for; sent to
      theme: category | Design; design_nm; Occasion | design; occasion | values Birthday; Christmas=xmas=festive; Wedding; Thank You; Plain
      fmt: category | Format; fmt; Card Type | format | values E=digital=e-card; P=physical=plastic
      chan: category | Sold Via; sale_chnl; Channel | channel | values Web=online; Store=in store; B2B=corporate
      face: money 10..500 | Face Value; init_amt; Loaded (£) | face value; value; amount loaded | high biggest | low smallest | verbs loaded
      left: money 0..400 | Remaining; cur_bal; Balance | balance; remaining value; liability | verbs left
      issued: date 2021..2025 | Issued; issue_dt; Date Sold | issue date | high newest | low oldest | verbs issued; sold; bought
      exp: date 2023..2028 | Expires; exp_dt; Valid Until | expiry date; expiry | verbs expired; expires
      active: flag | Activated; is_active; Active | activation | yes are activated | no were never activated
questions: |
  how much is left on GC-1044 => left where no = 'GC-1044'
  When does Omar Haddad's card expire? He's the recipient. => exp where to = 'Omar Haddad'
  serial, sender and face value of wedding vouchers => no, buyer, face where theme = 'Wedding'
  designs sold in store => distinct theme where chan = 'Store'
  What's our outstanding gift card liability? => sum(left)
  how many e-cards were never activated => count where fmt = 'E' and active = no
  people load how much on a birthday card, on average => avg(face) where theme = 'Birthday'
  number of different purchasers through the corporate channel => distinct(buyer) where chan = 'B2B'
  max remaining on a plastic card => max(left) where fmt = 'P'
  face value by occasion => theme, sum(face)
  digital vs physical counts for each channel => chan, fmt, count
  Per channel I'd like the amount loaded and the balance. => chan, sum(face), sum(left)
  how many activated and how many not => active, count
  most popular design => theme, count sort count desc limit 1
  Who has bought the most vouchers by value? => buyer, sum(face) sort sum(face) desc limit 1
  ten cards with the highest balance => * sort left desc limit 10
  active cards in order of expiry => * where active = yes sort exp asc
  earliest issue date => min(issued)
  cards expiring next month => * where exp = {next month}
  how much unspent value expired last year => sum(left) where exp = {last year}
  which month of the year do we sell most cards => monthOfYear(issued), count sort count desc limit 1
  xmas cards sold between Nov 1 2024 and Dec 24 2024 => count where theme = 'Christmas' and issued between {Nov 1 2024} and {Dec 24 2024}
  balance by expiry year => year(exp), sum(left)
  anything running out in the next 60 days with over £50 on it => * where exp = {next 60 days} and left > 50
  how many are fully spent, zero balance => count where left = 0
  untouched cards, where remaining equals face value => * where left = face
  vouchers without a recipient => * where to blank
  online cards not in the 20 to 100 face value range => * where chan = 'Web' and face not between 20 and 100
  senders who bought three or more => buyer, count having count >= 3
  occasions with less than 5,000 loaded => theme, sum(face) having sum(face) < 5000
  digital share of cards by year sold => year(issued), portion(count if fmt = 'E')
  how much of the balance is on corporate cards in % => portion(sum(left) if chan = 'B2B')
  face value minus balance, by design => theme, sum(face - left)
  remaining as a ratio of loaded => sum(left) / sum(face)
  year over year growth in value loaded => year(issued), growth(sum(face))
  top design per channel => chan, theme, count sort count desc limit 1 per chan
  chart cards issued per month, stacked by format => month(issued), fmt, count
  treemap of remaining by design => theme, sum(left)
  what do people buy with their gift cards => none
  number of Halloween cards => count where theme = missing 'Halloween'
