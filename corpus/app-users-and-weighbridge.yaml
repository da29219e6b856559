workbook: budgeting-app-users
tables:
  u:
    names: Users; app_users; User List
    rows: user/users; customer/customers; person/people
    columns:
      id: id | User ID; user_id; ID | user number
      ctry: country | Country; country; User Country | country | by from; in
      dev: category | Device; device; Platform | device; platform | values Android; iPhone; Tablet; Desktop | by on
      age: level 16..75 | Age; age; User Age | age | high oldest | low youngest | more older than | less younger than
      su: date 2021..2025 | Signup Date; signup_date; Signed Up | signup date | high newest | verbs signed up; registered
      ls: date 2024..2025 | Last Login; last_login; Last Seen | last login | verbs last logged in
      log: amount 1..700 | Logins; logins; Login Count | logins
      ref: amount 0..12 | Referrals; referrals; Friends Referred | referrals | verbs referred
      rev: money 0..480 | Revenue; revenue; Total Paid | revenue; spend | verbs paid; spent
      pp: percent 10..100 | Profile Percent; profile_pct; Profile Complete % | profile percent; profile completeness
      gr: percent -70..150 | Usage Growth; usage_growth; Usage Growth % | usage growth
      prem: flag | Premium; is_premium; Premium User | premium | yes upgraded; went pro | no never upgraded; are on the free plan
      ver: flag | Verified; verified; Email Verified | verification | yes confirmed their address | no have not confirmed their address
questions: |
  how big is our user base on each platform => dev, count
  how many logins do we get on each platform => dev, sum(log)
  how many countries do we see on each platform => dev, distinct(ctry)
  number of people using us from India on Android => count where ctry = 'India' and dev = 'Android'
  number of referrals we got from India on Android => sum(ref) where ctry = 'India' and dev = 'Android'
  What's our number one country for people signed up? => ctry, count sort count desc limit 1
  What's our number one country for total revenue? => ctry, sum(rev) sort sum(rev) desc limit 1
  What's our number one country for average logins? => ctry, avg(log) sort avg(log) desc limit 1
  Who's our number one user for logins overall? => * sort log desc limit 1
  top 20 people by referrals made, highest first => * sort ref desc limit 20
  top 5 countries by referrals made, with their totals => ctry, sum(ref) sort sum(ref) desc limit 5
  top 5 countries by people, with their numbers => ctry, count sort count desc limit 5
  top 5 people by referrals made on each device => * sort ref desc limit 5 per dev
  on each device, the 2 countries that pay us most => dev, ctry, sum(rev) sort sum(rev) desc limit 2 per dev
  Tablet users sorted with the most recent login on top => * where dev = 'Tablet' sort ls desc
  Tablet users sorted with the most logins on top => * where dev = 'Tablet' sort log desc
  Tablet users sorted with the earliest signup on top, first 10 => * where dev = 'Tablet' sort su asc limit 10
  Order the Desktop crowd oldest to youngest for me => * where dev = 'Desktop' sort age desc
  Order the countries youngest to oldest by median user age => ctry, median(age) sort median(age) asc
  Which 3 countries are doing worst on average usage growth? => ctry, avg(gr) sort avg(gr) asc limit 3
  Which 3 users are doing best on usage growth? => * sort gr desc limit 3
  Signups by month, showing the most recent month first => month(su), count sort month(su) desc
  Signups by month, showing the strongest month first => month(su), count sort count desc
  What's the month on month growth in people signing up? => month(su), growth(count)
  What's the average usage growth by month of signup? => month(su), avg(gr)
  users per country, counting only those with 50+ logins => ctry, count where log >= 50
  users per country, showing only countries with 50+ users => ctry, count having count >= 50
  Countries where people log in more than 200 times on average => ctry, avg(log) having avg(log) > 200
  Countries with over 10 users and under 500 in total revenue => ctry, count, sum(rev) having count > 10 and sum(rev) < 500
  Devices where average age is below 35 and referrals total at least 40 => dev, avg(age), sum(ref) having avg(age) < 35 and sum(ref) >= 40
  Per platform, overall revenue divided by overall logins => dev, sum(rev) / sum(log)
  Per platform, each user's revenue divided by logins, averaged => dev, avg(rev / log)
  What percent of iPhone people have gone pro? => portion(count if prem = yes) where dev = 'iPhone'
  What percent of people who upgraded are on iPhone? => portion(count if dev = 'iPhone') where prem = yes
  What percent of revenue is coming from iPhone people? => portion(sum(rev) if dev = 'iPhone')
  What profile percent do iPhone people reach on average? => avg(pp) where dev = 'iPhone'
  How many people have a profile percent of 100? => count where pp = 100
  Who upgraded but hasn't confirmed their address yet? => * where prem = yes and ver = no
  Who confirmed their address but never upgraded? => * where ver = yes and prem = no
  How many people in each country are on the free plan? => ctry, count where prem = no
  Which customers have paid us nothing so far? => * where rev = 0
  How many customers have referred anybody at all? => count where ref > 0
  How many of those who upgraded have negative usage growth? => count where prem = yes and gr < 0
  Which weekday brings us the highest volume of signups? => weekday(su), count sort count desc limit 1
  Which week brought us the lowest volume of signups? => week(su), count sort count asc limit 1
  Signup volume for each day in the past 2 weeks => day(su), count where su = {past 2 weeks}
  How many people registered before March 2024? => count where su < {March 2024}
  How many people last logged in before March 2025? => count where ls < {March 2025}
  when did user 365 last log in to the app => ls where id = 365
  which users have logged in over 365 times => * where log > 365
  country and device for customer #18 if you can => ctry, dev where id = 18
  country and device for customers under 18 if you can => ctry, dev where age < 18
  Show me this month's signups from Mexico => * where su = {this month} and ctry = 'Mexico'
  Count up this month's signups from Mexico => count where su = {this month} and ctry = 'Mexico'
  users, logins, referrals and revenue for each country => ctry, count, sum(log), sum(ref), sum(rev)
  avg age, median logins and max revenue by device => dev, avg(age), median(log), max(rev)
  people by signup year and by the device they use => year(su), dev, count
  people by the device they use, any signup year => dev, count
  How many people worldwide have an account with us? => count
  Which feature do premium users open most often? => none
---
workbook: recycling-weighbridge
tables:
  l:
    names: Loads; weighbridge_tickets; Weighbridge Log
    rows: load/loads; ticket/tickets; delivery/deliveries
    columns:
      id: id | Ticket No; ticket_id; Load ID | ticket number
      h: company | Haulier; haulier; Carrier | haulier; carrier
      mat: category | Material; material; Waste Type | material | values Glass; Paper; Metal; Plastic; Wood
      fr: category | From Site; from_site; From | origin; source site | values Ashby; Burton; Colne; Dunmow | by from
      to: category | To Site; to_site; To | destination | values Ashby; Burton; Colne; Dunmow | by to
      dt: date 2023..2025 | Date; date; Weigh Date | date | high latest | low earliest | verbs weighed
      wi: amount 9..44 | Weight In; weight_in; In Weight | weight in
      wo: amount 6..18 | Weight Out; weight_out; Out Weight | weight out
      b: amount 0..60 | Bales; bales; Bale Count | bales
      val: money -400..3500 | Value; value; Load Value | value | high most valuable | low least valuable
      con: percent 0..30 | Contamination Percent; contamination_pct; Contamination | contamination | high dirtiest | low cleanest
      rej: flag | Rejected; rejected; Is Rejected | rejection | yes were turned away; were refused | no were accepted; were let in
questions: |
  How much traffic does each haulier bring, in loads? => h, count
  How many bales does each haulier bring in all? => h, sum(b)
  How many materials does each haulier bring to us? => h, distinct(mat)
  How often has Glass come over the weighbridge? => count where mat = 'Glass'
  How many carriers have brought Glass over the weighbridge? => distinct(h) where mat = 'Glass'
  What material do we see most frequently here? => mat, count sort count desc limit 1
  What material is worth the most to us in total? => mat, sum(val) sort sum(val) desc limit 1
  What material has the highest contamination on average? => mat, avg(con) sort avg(con) desc limit 1
  What material was in the dirtiest load we've had? => mat sort con desc limit 1
  What was the contamination at its very highest? => max(con)
  Fetch the eleven most valuable loads on record => * sort val desc limit 11
  Fetch the four most valuable carriers, along with totals => h, sum(val) sort sum(val) desc limit 4
  Fetch the most valuable load for each of the materials => * sort val desc limit 1 per mat
  Fetch the two most frequent carriers for each destination => to, h, count sort count desc limit 2 per to
  Paper loads from cleanest to dirtiest, all of them => * where mat = 'Paper' sort con asc
  Paper loads from dirtiest to cleanest, just the first 5 => * where mat = 'Paper' sort con desc limit 5
  Metal tickets going from the newest back to the oldest => * where mat = 'Metal' sort dt desc
  Bales by origin, arranged by site name => fr, sum(b) sort fr asc
  Bales by origin, arranged by total with the lowest first => fr, sum(b) sort sum(b) asc
  How many loads travelled from Colne this year? => count where fr = 'Colne' and dt = {this year}
  How many loads travelled to Colne this year? => count where to = 'Colne' and dt = {this year}
  Which deliveries ran to Ashby from Dunmow? => * where to = 'Ashby' and fr = 'Dunmow'
  How many bales ran from Ashby to Burton? => sum(b) where fr = 'Ashby' and to = 'Burton'
  What do Wood loads weigh on the way in, on average? => avg(wi) where mat = 'Wood'
  What do Wood loads weigh on the way out, on average? => avg(wo) where mat = 'Wood'
  Total of weight in minus weight out for each material => mat, sum(wi - wo)
  Per haulier, the number of loads with contamination over 10% => h, count where con > 10
  Hauliers whose contamination averages out at over 10% => h, avg(con) having avg(con) > 10
  Hauliers who've brought us over 10 loads => h, count having count > 10
  Materials with more than 200 bales in total and average contamination under 12% => mat, sum(b), avg(con) having sum(b) > 200 and avg(con) < 12
  Carriers with fewer than 6 tickets but total value above 7000 => h, count, sum(val) having count < 6 and sum(val) > 7000
  Value per bale for each material, as total value over total bales => mat, sum(val) / sum(b)
  Value per bale for each load, averaged over all the loads => avg(val / b)
  What percentage of Plastic loads get turned away? => portion(count if rej = yes) where mat = 'Plastic'
  What contamination percentage do Plastic loads have on average? => avg(con) where mat = 'Plastic'
  What percentage of all the bales are Plastic? => portion(sum(b) if mat = 'Plastic')
  Give every carrier's share of the load count => h, share(count)
  Give every carrier's share of the total value => h, share(sum(val))
  Which loads did we refuse to take last week? => * where rej = yes and dt = {last week}
  How many loads did we accept last week? => count where rej = no and dt = {last week}
  Total value of Metal that wasn't turned away => sum(val) where mat = 'Metal' and rej = no
  List the tickets that carry a negative value => * where val < 0
  List the tickets that had no contamination in them => * where con = 0
  How many tickets had any bales on them? => count where b > 0
  How busy is the weighbridge from one weekday to another? => weekday(dt), count
  How busy was the weighbridge each week of last quarter? => week(dt), count where dt = {last quarter}
  How busy was the weighbridge each day of April 2025? => day(dt), count where dt = {April 2025}
  What was the weight in and weight out on ticket 30? => wi, wo where id = 30
  Which tickets had a weight in of over 30? => * where wi > 30
  Which carrier brought load #502, and what material was it? => h, mat where id = 502
  For each material, loads, bales, value and mean contamination => mat, count, sum(b), sum(val), avg(con)
  Average weight in, average weight out and total bales per carrier => h, avg(wi), avg(wo), sum(b)
  Load counts for every from site and to site pairing => fr, to, count
  Load counts for every from site, over all dates => fr, count
  How many hauliers deal with us across all sites? => distinct(h)
  Which lorry driver has been turned away most? => none
