workbook: paid-media-daily
tables:
  ads:
    names: Ad Performance; paid_media; Campaign Report
    rows: row/rows; ad day/ad days
    columns:
      day: date 2023..2025 | Date; report_dt; Day | date | high latest | low earliest | verbs ran
      camp: category | Campaign; cmpgn_nm; Campaign Name | campaign | values Spring Launch; Brand Always On; Black Friday; Back to School; Brand Video; Win Back | by for; in
      net: category | Channel; ad_network; Platform | channel; platform; network | values Search=PPC; Social; Display=banners; Video; Audio=podcast | by on
      aud: category | Audience; tgt_aud; Targeting | audience | values Prospecting=cold; Retargeting=remarketing; Lookalike
      dev: category | Device; device_cat; Screen | device | values Mobile=phones; Desktop; TV=connected tv
      imps: amount 500..400000 | Impressions; impr; Imps | impressions; views | units impressions
      clicks: amount 5..9000 | Clicks; clk; Link Clicks | clicks | units clicks
      conv: amount 0..320 | Conversions; conv; Purchases | conversions; purchases | verbs converted
      spend: money 20.00..5200.00 | Spend; cost_usd; Amount Spent ($) | spend; cost | high most expensive | low cheapest | verbs spent; cost
      rev: money 0.00..21000.00 | Revenue; conv_value; Attributed Sales | revenue; sales | verbs generated; drove
      freq: level 1.0..9.0 | Frequency; freq; Avg Frequency | frequency
      auto: flag | Auto Bid; smart_bid; Automated | automated bidding | yes used auto bidding | no used manual bidding
questions: |
  which campaigns ran on podcast => distinct camp where net = 'Audio'
  spend and clicks for Win Back on 3 March 2025 => spend, clicks where camp = 'Win Back' and day = {3 March 2025}
  raw rows for remarketing on connected tv => * where aud = 'Retargeting' and dev = 'TV'
  What did the Black Friday campaign cost us? => sum(spend) where camp = 'Black Friday'
  how many clicks from banners on phones => sum(clicks) where net = 'Display' and dev = 'Mobile'
  avg frequency lookalike => avg(freq) where aud = 'Lookalike'
  How many campaigns were live last week? => distinct(camp) where day = {last week}
  total imps, clicks and conv => sum(imps), sum(clicks), sum(conv)
  most we spent in a single row with manual bidding => max(spend) where auto = no
  spend by platform => net, sum(spend)
  conversions by audience and device => aud, dev, sum(conv)
  Put cost next to revenue for every campaign. => camp, sum(spend), sum(rev)
  PPC vs social purchases => net, sum(conv) where net in ('Search', 'Social')
  Which campaign drove the most revenue? => camp, sum(rev) sort sum(rev) desc limit 1
  ten most expensive days => day(day), sum(spend) sort sum(spend) desc limit 10
  channel with the lowest cost per conversion => net, sum(spend) / sum(conv) sort sum(spend) / sum(conv) asc limit 1
  audiences ranked on impressions => aud, sum(imps) sort sum(imps) desc
  the row with the highest frequency => * sort freq desc limit 1
  spend so far this month => sum(spend) where day = {this month}
  weekly clicks for spring launch => week(day), sum(clicks) where camp = 'Spring Launch'
  conversions by day of week, search only => weekday(day), sum(conv) where net = 'Search'
  revenue Oct-Dec 2024 by channel => net, sum(rev) where day between {Oct} and {Dec 2024}
  When did Back to School first run? => min(day) where camp = 'Back to School'
  rows where we spent more than we made => * where spend > rev
  money spent with zero conversions => sum(spend) where conv = 0
  spend on campaigns starting with Brand => sum(spend) where camp starts 'Brand'
  clicks excl. desktop where frequency >5 => sum(clicks) where dev != 'Desktop' and freq > 5
  campaigns that have spent north of 100k => camp, sum(spend) having sum(spend) > 100000
  weeks with fewer than 200 conversions => week(day), sum(conv) having sum(conv) < 200
  share of spend per channel => net, share(sum(spend))
  what percent of purchases come from retargeting => portion(sum(conv) if aud = 'Retargeting')
  CTR by device => dev, sum(clicks) / sum(imps)
  cost per click for each campaign last month => camp, sum(spend) / sum(clicks) where day = {last month}
  ROAS by audience => aud, sum(rev) / sum(spend)
  cumulative daily spend in November 2024 => day(day), running(sum(spend)) where day = {November 2024}
  best channel for each campaign by conversions => camp, net, sum(conv) sort sum(conv) desc limit 1 per camp
  area chart of monthly impressions by platform => month(day), net, sum(imps)
  scatter spend / revenue => spend, rev
  which creative works best => none
  what are competitors spending => none
---
workbook: newsletter-sends
tables:
  sends:
    names: Email Campaigns; esp_sends; Mailings
    rows: email/emails; send/sends; mailing/mailings
    columns:
      id: id | Send ID; msg_id; No | send number
      subj: name | Subject; subject_line; Subject Line | subject; subject line | values Last chance to save; Your March picks; New in this week; We miss you; Free delivery weekend; A gift for you; Meet the makers; Last call for tickets
      kind: category | Type; email_typ; Campaign Type | type | values Promo=promotional=offer; Digest=newsletter; Welcome=onboarding; Reactivation=win-back
      list: category | List; segment; Audience | list; segment | values All; VIP; Lapsed=inactive; Trade=wholesale | by to
      author: firstname | Author; created_by; Copywriter | author; copywriter | values Nell; Idris | by by; written by
      at: datetime 2022..2025 | Sent At; send_ts; Send Time | send time; date | high latest; most recent | low first | verbs sent; went out
      to: amount 400..90000 | Recipients; delivered; Sent To | recipients; deliveries | high biggest | low smallest | units recipients; people
      open: percent 8.0..62.0 | Open Rate; open_pct; Opens % | open rate | high most opened | low least opened
      clicks: amount 5..6000 | Clicks; uniq_clicks; Clicked | clicks | high most clicked
      unsub: amount 0..300 | Unsubscribes; unsubs; Opt-outs | unsubscribes; opt-outs | verbs unsubscribed
      bounce: amount 0..500 | Bounces; bounced; Bounce Count | bounces | verbs bounced
      rev: money blanks 0..18000 | Revenue; attr_rev; Sales (£) | revenue; sales | verbs earned; made
      ab: flag | A/B Test; is_ab; Split Test | split test | yes were A/B tested | no were not tested
questions: |
  how did "We miss you" do on open rate and clicks => open, clicks where subj = 'We miss you'
  subject lines Nell wrote for the VIP list => subj where author = 'Nell' and list = 'VIP'
  details of send 1008 => * where id = 1008
  lists that have had a win-back => distinct list where kind = 'Reactivation'
  What's our average open rate? => avg(open)
  how many people unsubscribed after promos => sum(unsub) where kind = 'Promo'
  how many mailings were split tested => count where ab = yes
  median revenue for newsletters to the wholesale list => median(rev) where kind = 'Digest' and list = 'Trade'
  how many copywriters => distinct(author)
  open rate by segment => list, avg(open)
  emails, clicks, opt-outs per author => author, count, sum(clicks), sum(unsub)
  revenue for each type and list => kind, list, sum(rev)
  does A/B testing lift the avg open rate => ab, avg(open)
  Which subject line got the best open rate? => subj sort open desc limit 1
  best hour to send, by average open rate => hour(at), avg(open) sort avg(open) desc limit 1
  5 emails that caused most unsubs => * sort unsub desc limit 5
  which list bounces the most => list, sum(bounce) sort sum(bounce) desc limit 1
  our three most recent promotional sends => * where kind = 'Promo' sort at desc limit 3
  what went out last week => * where at = {last week}
  open rate over time => month(at), avg(open)
  Tuesday sends, average clicks => avg(clicks) where at = {Tuesday}
  number of emails in each quarter of 2024 => quarter(at), count where at = {2024}
  bounces after April 2024 => sum(bounce) where at > {April 2024}
  avg open rate when the subject has Free in it => avg(open) where subj contains 'Free'
  sends with more unsubscribes than clicks => * where unsub > clicks
  emails with no revenue recorded => * where rev blank
  over 50,000 recipients but under 15% opened => * where to > 50000 and open < 15
  Idris's emails that weren't onboarding => * where author = 'Idris' and kind != 'Welcome'
  authors with an average open rate above 35% => author, avg(open) having avg(open) > 35
  months in which we sent more than 6 emails => month(at), count having count > 6
  What part of revenue came from VIP? => portion(sum(rev) if list = 'VIP')
  percent of sends with an open rate of 40 or more => portion(count if open >= 40)
  clicks per recipient by type => kind, sum(clicks) / sum(to)
  unsubs + bounces by list => list, sum(unsub + bounce)
  top earning subject for each list => list, subj sort rev desc limit 1 per list
  yearly change in unsubscribes => year(at), change(sum(unsub))
  show the spread of open rates in a histogram => open
  bars of avg clicks by weekday => weekday(at), avg(clicks)
  how many landed in spam => none
  which link was clicked most => none
---
workbook: influencer-roster
tables:
  people:
    names: Influencers; creator_roster; Creators
    rows: influencer/influencers; creator/creators
    columns:
      name: person | Name; creator_nm; Creator | name; creator
      app: category | Platform; main_platform; Channel | platform | values Instagram=insta=IG; TikTok; YouTube=YT; Twitch | by on
      niche: category | Niche; vertical; Topic | niche; topic | values Fitness=gym; Beauty=makeup; Gaming=gamer; Food=cooking; Travel; Parenting=family
      land: country | Country; ctry; Market | country; market | values Brazil=Brazilian; France=French; India=Indian | by in; from
      sex: category | Gender; gender; Sex | gender | values F=women=female; M=men=male
      age: level 18..58 | Age; age_yrs; Age (years) | age | high oldest | low youngest | more older than | less younger than
      fans: amount 4000..3500000 | Followers; follower_cnt; Audience Size | followers; reach; audience | high biggest; most followed | low smallest | units followers
      eng: percent 0.4..12.0 | Engagement Rate; eng_rate; ER % | engagement | high most engaging | low least engaging
      fee: price 80..25000 | Fee per Post; post_fee; Rate ($) | fee; rate | high most expensive | low cheapest | verbs charges; charged
      posts: amount 0..40 | Posts Delivered; n_posts; Posts | posts | verbs posted
      agency: company blanks | Agency; agent; Managed By | agency | by managed by
      signed: date 2021..2025 | Signed; contract_dt; Contract Start | signing date | high newest | verbs signed
      excl: flag | Exclusive; is_excl; Exclusivity | exclusivity | yes are exclusive | no are non-exclusive
questions: |
  what does Bia Santos charge => fee where name = 'Bia Santos'
  French makeup creators on insta => * where land = 'France' and niche = 'Beauty' and app = 'Instagram'
  Which agencies represent our gamers? => distinct agency where niche = 'Gaming'
  name, followers, ER for exclusives => name, fans, eng where excl = yes
  combined reach on TikTok => sum(fans) where app = 'TikTok'
  How many women do we have in fitness? => count where sex = 'F' and niche = 'Fitness'
  how old is the average YouTube creator => avg(age) where app = 'YouTube'
  median fee for under 50k followers => median(fee) where fans < 50000
  how many markets are covered => distinct(land)
  engagement by platform => app, avg(eng)
  creators per niche split by gender => niche, sex, count
  For each country, total followers and posts => land, sum(fans), sum(posts)
  min and max rate in each topic => niche, min(fee), max(fee)
  Who has the most followers? => name sort fans desc limit 1
  cheapest 3 travel influencers and their fees => name, fee where niche = 'Travel' sort fee asc limit 3
  youngest man on Twitch => name where sex = 'M' and app = 'Twitch' sort age asc limit 1
  niche with the best average engagement => niche, avg(eng) sort avg(eng) desc limit 1
  Brazilians, most engaging first => * where land = 'Brazil' sort eng desc
  who did we sign last quarter => name where signed = {last quarter}
  signings by year and platform => year(signed), app, count
  posts delivered by people signed before 2023 => sum(posts) where signed < {2023}
  date of our most recent Indian signing => max(signed) where land = 'India'
  creators without an agency => * where agency blank
  10k to 100k followers with engagement over 5% => * where fans between 10000 and 100000 and eng > 5
  who charges more than average but hasn't posted at all => name where fee > avg and posts = 0
  cooking or family creators older than 35 => * where niche in ('Food', 'Parenting') and age > 35
  agencies managing 3 or more of them => agency, count having count >= 3
  countries with a total audience above 5M => land, sum(fans) having sum(fans) > 5000000
  what proportion are female => portion(count if sex = 'F')
  platform share of total followers => app, share(sum(fans))
  fee times posts, total by niche => niche, sum(fee * posts)
  who has the most followers per dollar of fee => name sort fans / fee desc limit 1
  the two biggest creators on each platform => app, name sort fans desc limit 2 per app
  how the roster grew, cumulative by quarter => quarter(signed), running(count)
  followers on x, fee on y, coloured by platform => fans, fee, app
  age histogram => age
  how many of their followers are fake => none
  creators on Snapchat => * where app = missing 'Snapchat'
---
workbook: trade-shows
tables:
  shows:
    names: Events; event_roi; Trade Show Calendar
    rows: event/events; show/shows
    columns:
      title: name | Event; event_nm; Show Name | event; name | values PackTech Expo; Retail Forward; Cloud Summit; BuildWorld; AgriLink Expo; MedDevice Days; FinServ Forum
      town: city | City; host_city; Location | city; location | values Milan; Chicago; Dubai | by in
      kind: category | Format; evt_type; Type | format; type | values Expo=exhibition; Conference; Webinar=virtual; Roadshow; Dinner
      tier: category blanks | Sponsorship; spons_lvl; Package | sponsorship; package | values Gold; Silver; Bronze
      lead: person | Organiser; evt_owner; Run By | organiser; owner | by run by
      date: date 2022..2027 | Start Date; start_dt; When | date | high latest | low earliest | verbs held; took place
      days: grade 1..5 | Days; n_days; Duration | duration; length | high longest | low shortest | units days
      budget: money 2000..90000 | Budget; bdgt; Planned Cost | budget | verbs budgeted
      cost: money 1500..110000 | Actual Cost; act_cost; Spent | cost; spend | high costliest | low cheapest | verbs cost; spent
      crowd: amount 30..30000 | Attendees; attendance; Visitors | attendees; attendance | high biggest; best attended | low smallest | verbs attended
      leads: amount 0..900 | Leads; badge_scans; Leads Captured | leads; scans | verbs captured
      talk: flag | Speaking Slot; has_talk; Speaker | speaking slot | yes had a speaking slot; included a talk | no had no talk
questions: |
  when and where is BuildWorld => date, town where title = 'BuildWorld'
  Who ran Cloud Summit? => lead where title = 'Cloud Summit'
  gold sponsored conferences => * where tier = 'Gold' and kind = 'Conference'
  cities we've held a roadshow in => distinct town where kind = 'Roadshow'
  how many leads did we get from Dubai => sum(leads) where town = 'Dubai'
  How many webinars have there been? => count where kind = 'Webinar'
  what does an exhibition cost us on average => avg(cost) where kind = 'Expo'
  smallest attendance at a show where we had a talk => min(crowd) where talk = yes
  budget vs actual by format => kind, sum(budget), sum(cost)
  average scans by sponsorship level => tier, avg(leads)
  events per organiser per year => lead, year(date), count
  leads by number of days => days, sum(leads)
  Which event captured the most leads? => title sort leads desc limit 1
  4 costliest cities overall => town, sum(cost) sort sum(cost) desc limit 4
  best attended show of 2024, and how many came => title, crowd where date = {2024} sort crowd desc limit 1
  Milan events chronologically => * where town = 'Milan' sort date asc
  who has organised the fewest events => lead, count sort count asc limit 1
  what's on next month => * where date = {next month}
  budget for next year => sum(budget) where date = {next year}
  spend per quarter since 2023 => quarter(date), sum(cost) where date >= {2023}
  how many events fall in June => count where date = {June}
  Which shows went over budget? => title where cost > budget
  events ending in Expo => * where title ends 'Expo'
  unsponsored events with 200+ leads => * where tier blank and leads >= 200
  total cost leaving out dinners and webinars => sum(cost) where kind not in ('Dinner', 'Webinar')
  3 day events outside Chicago => * where days = 3 and town != 'Chicago'
  cities visited more than 3 times => town, count having count > 3
  formats that average below 400 leads => kind, avg(leads) having avg(leads) < 400
  percentage of events that came in under budget => portion(count if cost < budget)
  split of spend by format in percent => kind, share(sum(cost))
  cost per lead by type => kind, sum(cost) / sum(leads)
  biggest overspend, actual minus budget => * sort cost - budget desc limit 1
  top event for leads in each format => kind, title sort leads desc limit 1 per kind
  annual % change in spend => year(date), growth(sum(cost))
  chart cost against leads => cost, leads
  pie of budget by organiser => lead, sum(budget)
  how many deals came out of Retail Forward => none
  how big was our booth => none
---
workbook: loyalty-scheme
tables:
  visits:
    names: Points Activity; pts_txn; Loyalty Transactions
    rows: visit/visits; transaction/transactions
    columns:
      id: id | Activity ID; act_id; Txn | transaction number
      member: link members | Member ID; mbr_id; Card No | member
      date: date 2022..2025 | Date; act_dt; Visit Date | date | high latest | low first | verbs visited; shopped
      partner: category | Partner; ptnr; Where | partner | values Supermarket=grocery; Petrol=fuel; Cinema=movies; Chemist=pharmacy | by at
      spend: money 2.00..240.00 | Spend; txn_amt; Basket (£) | spend; sales | high biggest | verbs spent
      earned: amount 0..900 | Points Earned; pts_in; Earned | points earned; points issued | verbs earned; collected
      burned: amount 0..2000 | Points Redeemed; pts_out; Redeemed | points redeemed; redemptions | verbs redeemed; cashed in
      bonus: flag | Bonus Event; dbl_pts; Double Points | double points | yes had double points | no had standard points
  members:
    names: Members; mbr_master; Cardholders
    rows: member/members; cardholder/cardholders
    columns:
      id: id | Member ID; mbr_id; Card No | member number
      name: person | Member; mbr_nm; Full Name | member; name
      tier: category | Tier; tier_cd; Level | tier; level | values Blue=basic; Silver; Gold
      sex: category | Gender; sex; M/F | gender | values Female=women; Male=men
      age: level 18..88 | Age; age; Age (yrs) | age | high oldest | low youngest | more older than | less younger than
      town: city | Town; home_town; City | town | values York; Bath | by in; from
      joined: date 2015..2025 | Joined; enrol_dt; Enrolled | join date | high newest | verbs joined; enrolled
      optin: flag | Marketing Consent; opt_in; Opted In | consent | yes opted in | no opted out
questions: |
  what tier is Hugh Tanner on => from members tier where name = 'Hugh Tanner'
  Gold members in York who opted in => from members * where tier = 'Gold' and town = 'York' and optin = yes
  Hugh Tanner's transactions => * where member.name = 'Hugh Tanner'
  partners used by people from Bath => distinct partner where member.town = 'Bath'
  how many cardholders are there => from members count
  How many points have women cashed in? => sum(burned) where member.sex = 'Female'
  avg basket of under 30s => avg(spend) where member.age < 30
  How many members shopped in the last 90 days? => distinct(member) where date = {last 90 days}
  mean age of basic members => from members avg(age) where tier = 'Blue'
  spend by tier => member.tier, sum(spend)
  points issued and redeemed at each partner => partner, sum(earned), sum(burned)
  membership by level and gender => from members tier, sex, count
  avg spend with vs without double points => bonus, avg(spend)
  who has collected the most points => member.name, sum(earned) sort sum(earned) desc limit 1
  five oldest members => from members name sort age desc limit 5
  Where do men shop most often? => partner, count where member.sex = 'Male' sort count desc limit 1
  top 10 towns for membership => from members town, count sort count desc limit 10
  largest redemption at the movies => max(burned) where partner = 'Cinema'
  enrolments per month in 2023 => from members month(joined), count where joined = {2023}
  this year's spend by members who joined before 2018 => sum(spend) where date = {this year} and member.joined < {2018}
  fuel visits by weekday => weekday(date), count where partner = 'Petrol'
  points redeemed last December => sum(burned) where date = {last December}
  visits where more points were redeemed than earned => * where burned > earned
  members aged 25 to 34 who aren't Gold => from members * where age between 25 and 34 and tier != 'Gold'
  silver or gold spend at the pharmacy => sum(spend) where member.tier in ('Silver', 'Gold') and partner = 'Chemist'
  members who've spent over £1,000 => member.name, sum(spend) having sum(spend) > 1000
  towns with just one member => from members town, count having count = 1
  opt-in rate by tier => from members tier, portion(count if optin = yes)
  Gold's share of all spend => portion(sum(spend) if member.tier = 'Gold')
  earned minus redeemed per member => member.name, sum(earned - burned)
  points earned per pound spent, by partner => partner, sum(earned) / sum(spend)
  top 3 spenders in every tier => member.tier, member.name, sum(spend) sort sum(spend) desc limit 3 per member.tier
  total membership over the years, cumulative => from members year(joined), running(count)
  plot quarterly spend by tier => quarter(date), member.tier, sum(spend)
  when do Hugh Tanner's points expire => none
  who is about to leave the scheme => none
