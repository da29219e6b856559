workbook: charity-gifts
tables:
  gifts:
    names: Donations; gift_txn; Gifts Received
    rows: donation/donations; gift/gifts
    columns:
      no: id | Gift ID; gift_id; Receipt No | gift number
      who: person | Donor; donor_nm; Supporter | donor; supporter; giver | by from
      town: city | City; donor_city; Town | city; town | values Bristol; Belfast | by in
      appeal: category | Appeal; appeal_cd; Campaign | appeal; campaign | values Winter=Christmas; Emergency=disaster; Spring; Gala; Legacy=bequest | by to; for
      fund: category | Fund; designation; Restricted To | fund; cause | values General=unrestricted; Water; Schools=education; Clinics=health
      via: category | Channel; gift_src; Method | channel; method | values Web=online; Post=mail; Phone; Street=face to face; Text=SMS | by by; via
      amt: money 2.00..5000.00 | Amount; gift_amt; Donation (£) | amount; income; giving | high largest; most generous | low smallest | verbs gave; donated; raised
      match: money 0.00..2500.00 | Matched; match_amt; Employer Match | match funding; matched amount
      date: date 2021..2025 | Gift Date; gift_dt; Received | date | high latest | low first | verbs received; given
      thanked: date blanks 2021..2025 | Thanked On; ack_dt; Thank You Sent | thank you date | verbs thanked
      reg: flag | Recurring; is_regular; Monthly Giver | recurring | yes are recurring; are regular gifts | no are one-off
      aid: flag | Gift Aid; gift_aid; GA | gift aid | yes are gift aided | no have no gift aid
      note: notes blanks | Tribute; trib_txt; Message | message; tribute | values in memory of Dad; birthday collection; marathon sponsorship; in memory of Gran; keep up the good work
questions: |
  every gift from Iris Whelan => * where who = 'Iris Whelan'
  who gave at the gala => distinct who where appeal = 'Gala'
  donor and amount for SMS gifts to the disaster appeal => who, amt where via = 'Text' and appeal = 'Emergency'
  How much did the Christmas appeal raise? => sum(amt) where appeal = 'Winter'
  how many supporters gave last year => distinct(who) where date = {last year}
  average one-off online gift => avg(amt) where reg = no and via = 'Web'
  number of donations from Belfast => count where town = 'Belfast'
  match funding for education => sum(match) where fund = 'Schools'
  income by cause => fund, sum(amt)
  Trustees want gifts, donors and total for each campaign. => appeal, count, distinct(who), sum(amt)
  median gift by channel => via, median(amt)
  regular vs one-off income per year => reg, year(date), sum(amt)
  Who are our 20 most generous donors? => who, sum(amt) sort sum(amt) desc limit 20
  largest gift we've had by mail => * where via = 'Post' sort amt desc limit 1
  which town gives most often => town, count sort count desc limit 1
  weakest appeal of 2024 by income => appeal, sum(amt) where date = {2024} sort sum(amt) asc limit 1
  when did Iris Whelan last give => max(date) where who = 'Iris Whelan'
  raised on December 3, 2024 => sum(amt) where date = {December 3, 2024}
  unrestricted income per month since 2024 => month(date), sum(amt) where fund = 'General' and date >= {2024}
  how many did we thank last week => count where thanked = {last week}
  gifts of £500+ that we haven't thanked => * where amt >= 500 and thanked blank
  total given in memory, where the message says "in memory" => sum(amt) where note contains 'in memory'
  income without legacies => sum(amt) where appeal != 'Legacy'
  street or phone gifts with no gift aid => * where via in ('Street', 'Phone') and aid = no
  major donors, anyone who's given over 10k in total => who, sum(amt) having sum(amt) > 10000
  people who only gave once => who, count having count = 1
  what percentage of income is recurring => portion(sum(amt) if reg = yes)
  gift aid take-up by channel => via, portion(count if aid = yes)
  25% of gift aided donations, which is what we can reclaim => sum(amt) * 0.25 where aid = yes
  how quickly do we thank people, average days => avg(thanked - date)
  cumulative total by day for the Emergency appeal => day(date), running(sum(amt)) where appeal = 'Emergency'
  top three donors to each fund => fund, who, sum(amt) sort sum(amt) desc limit 3 per fund
  line chart of donors per quarter => quarter(date), distinct(who)
  what did the gala cost to put on => none
  how old are our donors => none
---
workbook: grant-applications
tables:
  bids:
    names: Applications; grant_bids; Funding Bids
    rows: application/applications; bid/bids; proposal/proposals
    columns:
      id: code | Bid Ref; app_id; Reference | reference
      funder: link funders | Funder ID; fndr_id; Funder | funder
      prog: category | Programme; prog_nm; Project | programme; project | values Youth Club; Food Bank; Advice Line; Community Garden; Core Costs=overheads | by for
      writer: firstname | Written By; bid_writer; Lead | writer | values Hana; Paul | by written by
      ask: money 1000..250000 | Requested; ask_amt; Amount Asked | amount requested; ask | high biggest | low smallest | verbs asked for; requested
      won: money 0..200000 | Awarded; award_amt; Amount Granted | award; amount awarded | verbs awarded; won; granted
      state: category | Outcome; bid_stat; Status | outcome | values Successful=funded; Unsuccessful=rejected; Pending=waiting to hear; Drafting
      sent: date 2021..2025 | Submitted; sub_dt; Date Sent | submission date | high latest | verbs submitted; sent
      report: date blanks 2025..2027 | Report Due; rpt_due; Reporting Deadline | report deadline | verbs due
      hrs: amount 2..90 | Hours Spent; prep_hrs; Effort | hours; effort | units hours
      multi: flag | Multi-year; multi_yr; Multi Year | multi-year | yes are multi-year | no are single year
  funders:
    names: Funders; fndr_list; Trusts and Foundations
    rows: funder/funders; grant maker/grant makers
    columns:
      id: id | Funder ID; fndr_id; ID | funder number
      name: name | Funder; fndr_nm; Organisation | funder; name | values Ashby Trust; Lantern Foundation; County Council; Rowan Trust; Big Hearts Fund; Tidewater Foundation
      kind: category | Type; fndr_typ; Sector | funder type | values Trust=charitable; Government=statutory=public; Corporate=business; Lottery
      who: person | Contact; contact_nm; Grants Officer | contact
      cap: price 5000..300000 | Max Grant; max_award; Ceiling | maximum grant; ceiling
      open: flag | Open; accepting; Accepting Bids | open | yes are accepting bids | no are closed
questions: |
  who's our contact at Rowan Trust => from funders who where name = 'Rowan Trust'
  corporate funders that are accepting bids => from funders * where kind = 'Corporate' and open = yes
  Who has funded the food bank? => distinct funder.name where state = 'Successful' and prog = 'Food Bank'
  funder, project and ask for everything we're waiting to hear on => funder.name, prog, ask where state = 'Pending'
  how much has Lantern Foundation granted us => sum(won) where funder.name = 'Lantern Foundation'
  hours sunk into rejected bids => sum(hrs) where state = 'Unsuccessful'
  average ask to statutory funders => avg(ask) where funder.kind = 'Government'
  how many multi-year proposals has Hana written => count where multi = yes and writer = 'Hana'
  how many grant makers are on our list => from funders count
  requested vs awarded by programme => prog, sum(ask), sum(won)
  outcomes by funder type => funder.kind, state, count
  ceiling by sector => from funders kind, avg(cap)
  our biggest funder => funder.name, sum(won) sort sum(won) desc limit 1
  Which open funder has the highest max grant? => from funders name where open = yes sort cap desc limit 1
  3 bids that took the most effort => * sort hrs desc limit 3
  reports due next quarter => * where report = {next quarter}
  awards by year submitted => year(sent), sum(won)
  when did we last apply to the County Council => max(sent) where funder.name = 'County Council'
  bids sent between Jan 2024 and June 2024 => * where sent between {Jan 2024} and {June 2024}
  funded but for less than we asked => * where state = 'Successful' and won < ask
  funders with Foundation in their name => from funders name where name contains 'Foundation'
  successful bids with no report deadline => * where state = 'Successful' and report blank
  funders who've rejected us at least twice => funder.name, count where state = 'Unsuccessful' having count >= 2
  success rate per writer => writer, portion(count if state = 'Successful')
  how dependent are we on each funder, share of awards => funder.name, share(sum(won))
  money won per hour spent by funder type => funder.kind, sum(won) / sum(hrs)
  main funder of each programme => prog, funder.name, sum(won) sort sum(won) desc limit 1 per prog
  change in amount awarded each year => year(sent), change(sum(won))
  pie of bids by outcome => state, count
  why did Ashby Trust say no => none
---
workbook: crowdfunding-projects
tables:
  projects:
    names: Campaigns; cf_projects; Crowdfunding
    rows: campaign/campaigns; project/projects
    columns:
      title: name | Title; proj_title; Campaign Name | title; name | values Pocket Telescope; Save Our Lido; Dragon Dice; The Last Ferry; Solar Lantern; Village Bakery Oven; Save the Old Cinema
      maker: person | Creator; owner_nm; Organiser | creator; organiser | by by
      cat: category | Category; cat_nm; Genre | category | values Games=tabletop; Film=movies; Gadgets=tech; Community=local; Music; Books=publishing
      land: country | Country; ctry; Location | country | values Australia=Australian; Italy=Italian | by in; from
      goal: money 500..120000 | Goal; goal_amt; Target ($) | goal; target | high most ambitious
      got: money 0..260000 | Pledged; raised_amt; Raised | pledges; amount raised | high most funded | low least funded | verbs raised
      backers: amount 0..5200 | Backers; n_backers; Supporters | backers; supporters | high most popular | units backers
      updates: amount 0..40 | Updates; n_updates; Posts | updates
      start: date 2020..2025 | Launched; launch_dt; Start | launch date | high newest | low oldest | verbs launched
      end: date 2020..2026 | Deadline; end_dt; Closes | deadline | verbs ended; closes
      state: category | State; proj_stat; Result | state; result | values Funded=successful; Failed=flopped; Live=running; Cancelled
      video: flag | Video; has_video; Pitch Video | video | yes have a video | no have no video
questions: |
  How much did Dragon Dice raise and from how many backers? => got, backers where title = 'Dragon Dice'
  running Italian film campaigns => * where state = 'Live' and land = 'Italy' and cat = 'Film'
  who's behind Solar Lantern => maker where title = 'Solar Lantern'
  total pledged to tabletop => sum(got) where cat = 'Games'
  median target of the ones that flopped => median(goal) where state = 'Failed'
  how many creators have had a successful project => distinct(maker) where state = 'Funded'
  how many have no video => count where video = no
  raised and backers by category => cat, sum(got), sum(backers)
  avg updates by result => state, avg(updates)
  projects per country per state => land, state, count
  most popular campaign => title sort backers desc limit 1
  five most ambitious publishing projects and their goals => title, goal where cat = 'Books' sort goal desc limit 5
  category with the most cancellations => cat, count where state = 'Cancelled' sort count desc limit 1
  what closes in the next 7 days => title where end = {next 7 days}
  launches by day of week => weekday(start), count
  pledges for projects launched in 2022 => sum(got) where start = {2022}
  which ones hit their target => title where got >= goal
  titles starting with Save => title where title starts 'Save'
  more than 1000 backers but no updates => * where backers > 1000 and updates = 0
  non-tech projects that raised more than average => * where cat != 'Gadgets' and got > avg
  serial creators with 3+ campaigns => maker, count having count >= 3
  success rate with and without a video => video, portion(count if state = 'Funded')
  each country's share of money raised => land, share(sum(got))
  average pledge, raised per backer, by genre => cat, sum(got) / sum(backers)
  which project has the highest pledged to goal ratio => title sort got / goal desc limit 1
  typical campaign length in days => avg(end - start)
  top earner in every category => cat, title sort got desc limit 1 per cat
  YoY growth of pledges by launch year => year(start), growth(sum(got))
  goal vs pledged, colour by result => goal, got, state
  were the rewards delivered on time => none
---
workbook: charity-auction
tables:
  lots:
    names: Auction Lots; gala_lots; Auction Results
    rows: lot/lots; prize/prizes; item/items
    columns:
      no: id | Lot No; lot_id; Lot | lot number
      title: name | Description; lot_desc; Prize | description; name | values Signed Football Shirt; Weekend in Paris; Case of Claret; Balloon Ride; Oil Painting; Spa Day; Signed Guitar; Chef at Home
      cat: category | Category; lot_cat; Type | category | values Travel=holidays=getaways; Sport; Wine=drinks; Art; Experience=days out
      giver: company | Donated By; donor_org; Sponsor | sponsor; donor | by donated by
      mode: category | Auction; auc_type; Format | format | values Live; Silent; Online
      worth: money 50..6000 | Retail Value; fmv; Estimate | retail value; estimate | verbs valued
      reserve: price 20..3000 | Reserve; min_bid; Starting Bid | reserve; starting bid
      hammer: money blanks 30..9000 | Winning Bid; hammer_px; Sold For | winning bid; proceeds | high top selling | verbs raised; fetched; went for
      bids: amount 0..38 | Bids; bid_cnt; No. of Bids | bids | high most contested | units bids
      winner: person blanks | Winner; buyer_nm; Won By | winner; buyer | by won by
      table: grade 1..20 | Table; tbl; Winner Table | table
      year: year 2019..2025 | Year; gala_yr; Event Year | year
      paid: flag | Paid; is_paid; Payment Received | payment | yes have been paid for | no are unpaid
questions: |
  who won the Balloon Ride => winner where title = 'Balloon Ride'
  what did lot 1007 go for => hammer where no = 1007
  winner, table and winning bid for unpaid lots => winner, table, hammer where paid = no
  sponsors who gave wine => distinct giver where cat = 'Wine'
  How much did the silent auction raise in 2024? => sum(hammer) where mode = 'Silent' and year = 2024
  avg number of bids on getaways => avg(bids) where cat = 'Travel'
  how many different people won something => distinct(winner)
  how many bids were placed online => sum(bids) where mode = 'Online'
  proceeds by format => mode, sum(hammer)
  lots per category each year => cat, year, count
  retail value and proceeds per sponsor => giver, sum(worth), sum(hammer)
  Which table spent the most? => table, sum(hammer) sort sum(hammer) desc limit 1
  most contested prize => title sort bids desc limit 1
  the 3 lowest reserves in Art => * where cat = 'Art' sort reserve asc limit 3
  which was our best year => year, sum(hammer) sort sum(hammer) desc limit 1
  last year's live lots => * where year = {last year} and mode = 'Live'
  total raised since 2022 => sum(hammer) where year >= 2022
  lots without a winner => * where winner blank
  what fetched more than its retail value => title where hammer > worth
  how much did the Signed items make, description contains Signed => sum(hammer) where title contains 'Signed'
  sport or experience lots with fewer than 3 bids => * where cat in ('Sport', 'Experience') and bids < 3
  buyers who spent over 5,000 => winner, sum(hammer) having sum(hammer) > 5000
  what % of the proceeds is still unpaid => portion(sum(hammer) if paid = no)
  average uplift of winning bid over reserve by category => cat, avg(hammer - reserve)
  top lot of each year => year, title sort hammer desc limit 1 per year
  how did proceeds change year to year => year, change(sum(hammer))
  bids against winning bid => bids, hammer
  who was the underbidder on the Spa Day => none
---
workbook: fundraiser-canvassing
tables:
  shifts:
    names: Canvass Log; f2f_shifts; Door to Door
    rows: shift/shifts; outing/outings
    columns:
      date: date 2024..2025 | Date; shift_dt; Day | date | high latest | low first | verbs worked
      who: person | Fundraiser; canvasser; Name | fundraiser; canvasser
      team: category | Team; team_nm; Crew | team; crew | values Foxes; Otters; Herons; Badgers
      town: city | Town; turf; Area | town; area | values Luton; Reading | by in
      spot: category | Site Type; venue_typ; Setting | setting | values Door=door to door; Street; Mall=shopping centre; Festival
      hrs: amount 2.0..9.0 | Hours; hrs; Shift Length | hours | high longest | units hours
      talks: amount 5..140 | Conversations; contacts; Chats | conversations; chats
      signs: amount 0..12 | Sign-ups; signups; New Donors | sign-ups; new donors | high best | verbs signed up; recruited
      goal: amount 1..8 | Target; tgt; Goal | target
      pledged: money 0..1900 | Annual Value; pledge_val; Pledged (£) | pledges; value | verbs raised
      rain: flag | Rain; was_wet; Rained | rain | yes were rainy; were wet | no were dry
questions: |
  who was out in Luton yesterday => who where town = 'Luton' and date = {yesterday}
  rainy festival shifts => * where rain = yes and spot = 'Festival'
  towns the Otters have covered => distinct town where team = 'Otters'
  How many donors has Zak Mills recruited? => sum(signs) where who = 'Zak Mills'
  avg chats per shift in a shopping centre => avg(talks) where spot = 'Mall'
  how many canvassers worked last month => distinct(who) where date = {last month}
  how many shifts ended with no sign-ups => count where signs = 0
  signups against target by crew => team, sum(signs), sum(goal)
  wet vs dry, average new donors => rain, avg(signs)
  pledges by town and setting => town, spot, sum(pledged)
  star fundraiser this quarter by value => who, sum(pledged) where date = {this quarter} sort sum(pledged) desc limit 1
  worst 3 areas for average sign-ups => town, avg(signs) sort avg(signs) asc limit 3
  record for conversations in one shift => max(talks)
  teams in order of hours worked => team, sum(hrs) sort sum(hrs) desc
  weekly sign-ups for the Foxes => week(date), sum(signs) where team = 'Foxes'
  value raised on Sundays in 2025 => sum(pledged) where date = {Sundays} and date = {2025}
  shifts after 10 October 2025 => * where date > {10 October 2025}
  shifts that fell short of target => * where signs < goal
  100+ conversations but under 2 sign-ups => * where talks >= 100 and signs < 2
  hours spent anywhere other than door to door => sum(hrs) where spot != 'Door'
  fundraisers with over 50 sign-ups => who, sum(signs) having sum(signs) > 50
  how often does each team meet its target, in percent => team, portion(count if signs >= goal)
  sign-ups per conversation by setting => spot, sum(signs) / sum(talks)
  pledged per hour for each canvasser => who, sum(pledged) / sum(hrs)
  best two recruiters in each team => team, who, sum(signs) sort sum(signs) desc limit 2 per team
  running total of new donors per month => month(date), running(sum(signs))
  bar graph, pledges by team => team, sum(pledged)
  how many of the new donors cancelled => none
