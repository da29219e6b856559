workbook: garden-centre-cardholders
tables:
  c:
    names: Cardholders; loyalty_customers; Loyalty Members
    rows: customer/customers; cardholder/cardholders; shopper/shoppers; person/people
    columns:
      id: id | Card No; customer_id; Customer ID | card number; customer number
      tier: category | Tier; tier; Card Level | tier | values Bronze; Silver; Gold; Platinum
      store: category | Home Store; store; Store | store | values Fairlawn; Oakhill; Brookside; Westmoor | by at
      sex: category | Gender; gender; Sex | gender | values Female=women; Male=men
      by: year 1940..2005 | Birth Year; birth_year; Year of Birth | birth year | high youngest | low oldest | verbs born
      last: date 2023..2025 | Last Purchase; last_purchase; Last Purchase Date | last purchase | verbs last shopped; last bought
      n: amount 1..90 | Purchases; purchases; Purchase Count | purchases
      spend: money 10..6000 | Spend; total_spend; Total Spend | spend | verbs spent
      pe: amount 0..9000 | Points Earned; points_earned; Earned | points earned | verbs earned
      pr: amount 0..7000 | Points Redeemed; points_redeemed; Redeemed | points redeemed | verbs redeemed; cashed in
      gr: percent -50..80 | Spend Growth; spend_growth; Spend Growth % | spend growth
      news: flag | Newsletter; newsletter; Mailing List | newsletter | yes subscribe; opted in | no opted out; do not subscribe
questions: |
  How many shoppers are there in each tier? => tier, count
  How many purchases are there in each tier? => tier, sum(n)
  How many stores have people in each tier? => tier, distinct(store)
  Tell me how many people call Oakhill their home store => count where store = 'Oakhill'
  Tell me how many points Oakhill customers have earned => sum(pe) where store = 'Oakhill'
  Tell me how many points Oakhill customers have cashed in => sum(pr) where store = 'Oakhill'
  The store with the most cardholders is which one? => store, count sort count desc limit 1
  The store with the most purchases is which one? => store, sum(n) sort sum(n) desc limit 1
  The store whose shoppers spend most on average is which? => store, avg(spend) sort avg(spend) desc limit 1
  The customer with the most purchases is which one? => * sort n desc limit 1
  Bring back the 20 customers who've spent most with us => * sort spend desc limit 20
  Bring back the 2 tiers that have spent most with us => tier, sum(spend) sort sum(spend) desc limit 2
  Bring back each tier's 2 customers who've spent most => * sort spend desc limit 2 per tier
  In every store, which tier spends the most in total? => store, tier, sum(spend) sort sum(spend) desc limit 1 per store
  Gold cardholders ordered by points earned, biggest to smallest => * where tier = 'Gold' sort pe desc
  Gold cardholders ordered by points earned, the bottom eight => * where tier = 'Gold' sort pe asc limit 8
  Sort our Platinum people from the oldest to the youngest => * where tier = 'Platinum' sort by asc
  Sort our Silver people from the youngest to the oldest => * where tier = 'Silver' sort by desc
  Which ten shoppers are the oldest that we have? => * sort by asc limit 10
  What year was our youngest cardholder born in? => max(by)
  Which five customers shopped with us most recently? => * sort last desc limit 5
  Which five customers have gone longest since their last purchase? => * sort last asc limit 5
  People per birth year, in order of the year => by, count sort by asc
  People per birth year, in order of count, largest first => by, count sort count desc
  Stores from best to worst on average spend growth => store, avg(gr) sort avg(gr) desc
  Which customer has the worst spend growth of all? => * sort gr asc limit 1
  At each store, how many customers have spent at least 2000? => store, count where spend >= 2000
  At which stores do customers spend at least 2000 on average? => store, avg(spend) having avg(spend) >= 2000
  At which stores does total spend reach at least 20000? => store, sum(spend) having sum(spend) >= 20000
  Tiers that have more than 25 people and more than 900 purchases in total => tier, count, sum(n) having count > 25 and sum(n) > 900
  Stores where points earned total above 50000 and points redeemed total below 20000 => store, sum(pe), sum(pr) having sum(pe) > 50000 and sum(pr) < 20000
  By tier, what is total points redeemed over total points earned? => tier, sum(pr) / sum(pe)
  By tier, what is the average customer's ratio of redeemed to earned? => tier, avg(pr / pe)
  Divide everything spent by the total number of purchases => sum(spend) / sum(n)
  What percentage of the men have opted in? => portion(count if news = yes) where sex = 'Male'
  What percentage of total spend is down to men? => portion(sum(spend) if sex = 'Male')
  What's the average spend growth percentage for men? => avg(gr) where sex = 'Male'
  What percentage of Bronze customers show negative spend growth? => portion(count if gr < 0) where tier = 'Bronze'
  Each tier as a percentage of all our cardholders => tier, share(count)
  Which Brookside shoppers subscribe to our emails? => * where store = 'Brookside' and news = yes
  Which Brookside shoppers have opted out of our emails? => * where store = 'Brookside' and news = no
  How many women aren't subscribed, store by store? => store, count where sex = 'Female' and news = no
  How many people have never redeemed any points? => count where pr = 0
  How many people have redeemed at least some points? => count where pr > 0
  List customers whose spend growth is above zero => * where gr > 0
  Count customers by the weekday of their last purchase => weekday(last), count
  Count customers by the week of their last purchase => week(last), count
  Count customers by the exact date of their last purchase => day(last), count
  How many points has card 500 earned up to now? => pe where id = 500
  How many cards have earned over 500 points up to now? => count where pe > 500
  What tier and store does customer #33 have? => tier, store where id = 33
  Which customers have made exactly 33 purchases with us? => * where n = 33
  Show me the Fairlawn women born before 1960 => * where store = 'Fairlawn' and sex = 'Female' and by < 1960
  What's the median spend of Fairlawn women born before 1960? => median(spend) where store = 'Fairlawn' and sex = 'Female' and by < 1960
  For each store, customers, purchases, total spend and average spend growth => store, count, sum(n), sum(spend), avg(gr)
  Total spend, points earned and points redeemed for each gender => sex, sum(spend), sum(pe), sum(pr)
  What's the average spend for each tier and gender? => tier, sex, avg(spend)
  What's the average spend for each tier, men and women together? => tier, avg(spend)
  How many people hold a card with us, across all stores? => count
  Which plants do Gold customers buy most often? => none
---
workbook: marketing-mailshots
tables:
  m:
    names: Mailshots; email_campaigns; Campaigns
    rows: campaign/campaigns; mailshot/mailshots
    columns:
      id: id | Campaign ID; campaign_id; Campaign No | campaign number
      brand: category | Brand; brand; Brand Name | brand | values Fernly; Oakum; Brightway; Tandem; Juno
      aud: category | Audience; audience; Segment | audience; segment | values Prospects; Regulars; Lapsed; Trade | by to; for
      own: person | Owner; owner; Marketer | owner; marketer
      start: date 2022..2025 | Start Date; start_date; Starts | start date | verbs started; launched
      end: date 2022..2025 | End Date; end_date; Ends | end date | verbs ended; finished
      sent: amount 500..60000 | Emails Sent; emails_sent; Sent | emails sent; emails | verbs sent
      clicks: amount 0..4000 | Clicks; clicks; Click Count | clicks
      op: percent 5..60 | Open Percent; open_pct; Open Rate | open rate
      cost: money 50..5000 | Cost; cost; Spend | cost; spend | high most expensive | low cheapest
      rev: money 0..30000 | Revenue; revenue; Sales | revenue; sales | verbs earned; brought in
      net: amount -300..600 | Net Subscribers; net_subscribers; Net Signups | net subscribers
      ab: flag | AB Test; ab_test; Split Test | split test | yes were experiments; tried two versions | no were not experiments
questions: |
  What volume of campaigns has each brand run? => brand, count
  What volume of emails has each brand sent? => brand, sum(sent)
  How many separate marketers has each brand used? => brand, distinct(own)
  How many mailshots were aimed at the Lapsed audience? => count where aud = 'Lapsed'
  How many clicks came from the Lapsed audience? => sum(clicks) where aud = 'Lapsed'
  How many brands have mailed the Lapsed audience? => distinct(brand) where aud = 'Lapsed'
  Which marketer has been busiest, by number of campaigns? => own, count sort count desc limit 1
  Which marketer has brought in the most revenue overall? => own, sum(rev) sort sum(rev) desc limit 1
  Which marketer brings in the most revenue per campaign on average? => own, avg(rev) sort avg(rev) desc limit 1
  Which marketer ran the one campaign with the highest revenue? => own sort rev desc limit 1
  Best 6 mailshots for open rate, highest first => * sort op desc limit 6
  Best 3 brands for average open rate, highest first => brand, avg(op) sort avg(op) desc limit 3
  Best 3 mailshots for open rate under each brand => * sort op desc limit 3 per brand
  For each audience, which two brands got the most clicks? => aud, brand, sum(clicks) sort sum(clicks) desc limit 2 per aud
  Owners with their total clicks, from fewest to most => own, sum(clicks) sort sum(clicks) asc
  Four owners with the fewest total clicks, with their totals => own, sum(clicks) sort sum(clicks) asc limit 4
  Owners with their total clicks, in owner name order => own, sum(clicks) sort own asc
  Juno campaigns with the poorest open rate listed first => * where brand = 'Juno' sort op asc
  Juno campaigns with the most recently launched listed first => * where brand = 'Juno' sort start desc
  Juno campaigns with the earliest to finish listed first => * where brand = 'Juno' sort end asc
  Which campaigns kicked off in Q2 of 2024? => * where start = {Q2 of 2024}
  Which campaigns wrapped up in October 2024? => * where end = {October 2024}
  What did we spend on campaigns that ended last year? => sum(cost) where end = {last year}
  What did we spend on campaigns that started last year? => sum(cost) where start = {last year}
  Revenue per brand from campaigns costing over 2000 => brand, sum(rev) where cost > 2000
  Revenue for brands whose total cost is over 20000 => brand, sum(rev), sum(cost) having sum(cost) > 20000
  Marketers who ran at least 5 campaigns with open rate averaging over 30% => own, count, avg(op) having count >= 5 and avg(op) > 30
  Marketers who ran any campaign with an open rate over 30% => distinct own where op > 30
  Audiences with total cost under 9000 and total revenue over 40000 => aud, sum(cost), sum(rev) having sum(cost) < 9000 and sum(rev) > 40000
  For each audience, total clicks divided by total emails sent => aud, sum(clicks) / sum(sent)
  For each audience, the mean of clicks over emails sent per campaign => aud, avg(clicks / sent)
  Which brand has the best total revenue to total cost ratio? => brand, sum(rev) / sum(cost) sort sum(rev) / sum(cost) desc limit 1
  Which campaign has the best revenue to cost ratio? => * sort rev / cost desc limit 1
  What's the open percent like for Trade mailshots, on average? => avg(op) where aud = 'Trade'
  What percent of Trade mailshots were run as experiments? => portion(count if ab = yes) where aud = 'Trade'
  What percent of all our clicks came from Trade mailshots? => portion(sum(clicks) if aud = 'Trade')
  What percent of the total spend went on each brand? => brand, share(sum(cost))
  Show the Oakum campaigns where we tried two versions => * where brand = 'Oakum' and ab = yes
  Average clicks on campaigns where we didn't experiment => avg(clicks) where ab = no
  Which mailshots ended up with negative net subscribers? => * where net < 0
  Which brands have negative net subscribers in total? => brand, sum(net) having sum(net) < 0
  How many campaigns brought in no revenue whatsoever? => count where rev = 0
  How many Tandem campaigns got any clicks at all? => count where brand = 'Tandem' and clicks > 0
  Which launch weekday gets the best average open rate? => weekday(start), avg(op) sort avg(op) desc limit 1
  Which launch week had the most emails sent? => week(start), sum(sent) sort sum(sent) desc limit 1
  Which date had the most campaigns launching at once? => day(start), count sort count desc limit 1
  How many clicks did campaign 200 get in the end? => clicks where id = 200
  How many campaigns got fewer than 200 clicks? => count where clicks < 200
  Who owns mailshot #17, and what did it cost? => own, cost where id = 17
  Which Fernly mailshots cost more than they brought in? => * where brand = 'Fernly' and cost > rev
  How many Fernly mailshots brought in more than they cost? => count where brand = 'Fernly' and rev > cost
  Brand scorecard with campaigns, emails sent, clicks and average open rate => brand, count, sum(sent), sum(clicks), avg(op)
  Total cost, total revenue and highest open rate for Regulars => sum(cost), sum(rev), max(op) where aud = 'Regulars'
  Revenue for each brand with each audience, please => brand, aud, sum(rev)
  Revenue for each brand across every audience, please => brand, sum(rev)
  Since we began, how many emails have we sent overall? => sum(sent)
  How many emails have we sent on campaigns launched since 2024? => sum(sent) where start >= {2024}
  Which subject line worked best for Prospects? => none
