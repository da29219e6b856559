workbook: local-election-candidates
tables:
  cands:
    names: Results; election_results
    rows: candidacy/candidacies; result/results; record/records
    columns:
      who: person | Candidate; candidate | candidate
      party: category | Party; party | party | values Progress; Green Alliance=Greens; Heritage; Workers; Independent=independents
      seat: category | Constituency; constituency | constituency; seat | values North Vale; South Vale; Kingsport; Redmoor; Eastmarch; Holt
      reg: category | Region; region | region | values Uplands; Coast; Capital
      yr: year 2002..2024 | Election Year; election_year | year; election
      sex: category | Gender; gender | gender | values F=women; M=men
      age: level 21..79 | Age; age | age | high oldest | low youngest | more older than | less younger than
      v: amount 150..38000 | Votes; votes | votes | verbs polled | units votes
      post: amount 10..9000 | Postal Votes; postal_votes | postal votes
      to: percent 31.0..82.0 | Turnout; turnout_pct | turnout
      sp: money 200..90000 blanks | Campaign Spend; campaign_spend | spending; spend | verbs spent
      don: money 0..100000 | Donations; donations | donations | verbs raised
      won: flag | Elected; elected | elected | yes were elected; won | no lost
questions: |
  How many votes did Clara Voss get in 2018? => v where who = 'Clara Voss' and yr = 2018
  Kingsport 2014: candidates, parties and votes => who, party, v where seat = 'Kingsport' and yr = 2014
  Who was elected in Redmoor in 2022? => who where won = yes and seat = 'Redmoor' and yr = 2022
  constituencies ever won by the Greens => distinct seat where won = yes and party = 'Green Alliance'
  Show the results of women younger than 30 who stood for Workers. => * where sex = 'F' and age < 30 and party = 'Workers'
  parties that Martin Oduya has stood for => distinct party where who = 'Martin Oduya'
  What was Heritage's total vote in the Uplands in 2010? => sum(v) where party = 'Heritage' and reg = 'Uplands' and yr = 2010
  average age of elected men => avg(age) where won = yes and sex = 'M'
  How many parties contested Holt in 2006? => distinct(party) where seat = 'Holt' and yr = 2006
  fewest votes ever to get elected => min(v) where won = yes
  What is the median campaign spend of independents who lost? => median(sp) where party = 'Independent' and won = no
  Progress results with over 20,000 votes, count => count where party = 'Progress' and v > 20000
  How many wins did each party have in 2022? => party, count where won = yes and yr = 2022
  votes by region and party for 2018 => reg, party, sum(v) where yr = 2018
  What are the total donations and total spending of each party in the Capital? => party, sum(don), sum(sp) where reg = 'Capital'
  mean turnout per constituency since 2010 => seat, avg(to) where yr >= 2010
  Among those elected, how many are women and how many men? => sex, count where won = yes
  Which candidate has polled the most votes in total for Workers? => who, sum(v) where party = 'Workers' sort sum(v) desc limit 1
  10 highest spending results that lost => * where won = no sort sp desc limit 10
  Which constituency had the lowest average turnout in 2014? => seat, avg(to) where yr = 2014 sort avg(to) asc limit 1
  party of the youngest person elected => party where won = yes sort age asc limit 1
  Put the parties in order of postal votes on the Coast, highest first. => party, sum(post) where reg = 'Coast' sort sum(post) desc
  3 best election years for the Greens by total votes => yr, sum(v) where party = 'Green Alliance' sort sum(v) desc limit 3
  How many women were elected in each election year? => yr, count where sex = 'F' and won = yes
  Heritage donations across the 2010s => sum(don) where party = 'Heritage' and yr = {the 2010s}
  What was the last year in which an independent won? => max(yr) where party = 'Independent' and won = yes
  Progress votes in 2006 and 2022, each year separately => yr, sum(v) where party = 'Progress' and yr in (2006, 2022)
  What was the average turnout in the Uplands up to 2012? => avg(to) where reg = 'Uplands' and yr <= 2012
  Which 2018 results show spending greater than donations? => * where yr = 2018 and sp > don
  elected candidates with no campaign spend reported => distinct who where won = yes and sp blank
  What is the total vote in constituencies ending in Vale? => sum(v) where seat ends 'Vale'
  count losing results with above-average votes => count where won = no and v > avg
  How many wins went to parties other than Progress and Heritage? => count where won = yes and party not in ('Progress', 'Heritage')
  Eastmarch results with under 500 votes or donations over 80k => * where seat = 'Eastmarch' and (v < 500 or don > 80000)
  Which candidates have been elected at least 3 times? => who, count where won = yes having count >= 3
  parties with over 100,000 votes in 2022 => party, sum(v) where yr = 2022 having sum(v) > 100000
  In which constituencies does turnout average below 50%? => seat, avg(to) having avg(to) < 50
  candidates who stood in more than one constituency => who, distinct(seat) having distinct(seat) > 1
  Which parties' elected members have an average age above 55? => party, avg(age) where won = yes having avg(age) > 55
  What was each party's vote share in Kingsport in 2022? => party, share(sum(v)) where seat = 'Kingsport' and yr = 2022
  win rate by party for women => party, portion(count if won = yes) where sex = 'F'
  What percentage of the Capital's votes went to the Greens in each year? => yr, portion(sum(v) if party = 'Green Alliance') where reg = 'Capital'
  women as a proportion of those elected since 2014 => portion(count if sex = 'F') where won = yes and yr >= 2014
  What percent of all donations went to candidates who lost? => portion(sum(don) if won = no)
  How much did each party spend per vote, taking totals, in 2018? => party, sum(sp) / sum(v) where yr = 2018
  votes minus postal votes, total for Holt => sum(v - post) where seat = 'Holt'
  Which winning result had the lowest spend per vote? => * where won = yes sort sp / v asc limit 1
  candidate and donations less spend, Redmoor 2022 => who, don - sp where seat = 'Redmoor' and yr = 2022
  What is the range from lowest to highest turnout in each region? => reg, max(to) - min(to)
  results where postal votes divided by votes exceeds 0.4 => * where post / v > 0.4
  Show the top two results by votes in each constituency for 2022. => * where yr = 2022 sort v desc limit 2 per seat
  change in Workers votes from one election to the next => yr, change(sum(v)) where party = 'Workers'
  What is the cumulative number of Heritage wins by year? => yr, running(count) where party = 'Heritage' and won = yes
  strongest party in each region by total votes => reg, party, sum(v) sort sum(v) desc limit 1 per reg
  By what percentage did postal votes grow at each election on the Coast? => yr, growth(sum(post)) where reg = 'Coast'
  number of results for candidates aged between 40 and 49 in North Vale => count where age between 40 and 49 and seat = 'North Vale'
  How many different people have stood for Progress? => distinct(who) where party = 'Progress'
  Who will win Kingsport at the next election? => none
  How many ballots were spoiled in Holt? => none
---
workbook: video-channel-analytics
tables:
  videos:
    names: Videos; video_stats
    rows: video/videos; upload/uploads
    columns:
      title: name | Title; video_title | title; name | values Sourdough Basics; Fixing a Bike Chain; Tokyo on a Budget; Guitar Basics; Desk Setup Review; Camera Review
      ch: category | Channel; channel_name | channel | values Daily Maker; Wander Far; Tech Table; Kitchen Lab
      top: category | Topic; topic | topic | values Cooking; Travel; Music; Gadgets; DIY
      fmt: category | Format; format | format | values Short=shorts; Standard; Livestream=livestreams
      lang: category | Language; language | language | values English; Spanish; Hindi
      t: datetime 2021..2025 | Published; published_at | publish date | high newest | low oldest | verbs published; uploaded
      len: level 1..180 | Length Min; length_min | length; duration | high longest | low shortest | more longer than | less shorter than | units minutes
      v: amount 200..8000000 | Views; views | views | high most viewed | low least viewed | units views
      lk: amount 0..400000 | Likes; likes | likes | high most liked
      cm: amount 0..30000 blanks | Comments; comments | comments
      ctr: percent 0.5..18.0 | Click Rate; click_rate | click rate; CTR
      rev: money 0..26000 | Ad Revenue; ad_revenue | revenue; earnings | verbs earned
      spon: flag | Sponsored; is_sponsored | sponsorship | yes are sponsored | no are not sponsored
questions: |
  How many views and likes did Guitar Basics get? => v, lk where title = 'Guitar Basics'
  channel that published Tokyo on a Budget => ch where title = 'Tokyo on a Budget'
  Which sponsored cooking videos are in Spanish? => title where spon = yes and top = 'Cooking' and lang = 'Spanish'
  topics Daily Maker covers in livestreams => distinct top where ch = 'Daily Maker' and fmt = 'Livestream'
  List title, length and revenue for Wander Far uploads with over 1M views. => title, len, rev where ch = 'Wander Far' and v > 1000000
  What did Tech Table earn from its shorts? => sum(rev) where ch = 'Tech Table' and fmt = 'Short'
  avg CTR on Hindi music videos => avg(ctr) where lang = 'Hindi' and top = 'Music'
  How many videos are longer than 60 minutes and not sponsored? => count where len > 60 and spon = no
  channels posting DIY content, count => distinct(ch) where top = 'DIY'
  What is the median view count of standard travel videos? => median(v) where fmt = 'Standard' and top = 'Travel'
  max comments on a Kitchen Lab livestream => max(cm) where ch = 'Kitchen Lab' and fmt = 'Livestream'
  What are the total views per topic in English? => top, sum(v) where lang = 'English'
  uploads by channel and format in 2024 => ch, fmt, count where t = {2024}
  For gadget videos, show the average likes and average comments by format. => fmt, avg(lk), avg(cm) where top = 'Gadgets'
  sponsored vs unsponsored mean click rate, Wander Far => spon, avg(ctr) where ch = 'Wander Far'
  How long is the longest video in each language? => lang, max(len)
  What is the most liked Spanish video called? => title where lang = 'Spanish' sort lk desc limit 1
  bottom 5 sponsored videos by views => * where spon = yes sort v asc limit 5
  Which channel earns the most per video on average from cooking? => ch, avg(rev) where top = 'Cooking' sort avg(rev) desc limit 1
  topics by total likes, descending, shorts => top, sum(lk) where fmt = 'Short' sort sum(lk) desc
  How many views does Daily Maker's newest upload have? => v where ch = 'Daily Maker' sort t desc limit 1
  two formats with the best median click rate => fmt, median(ctr) sort median(ctr) desc limit 2
  Which hour of publishing gives the highest average views? => hour(t), avg(v) sort avg(v) desc limit 1
  revenue by month published for Tech Table, last 6 months => month(t), sum(rev) where ch = 'Tech Table' and t = {last 6 months}
  How many livestreams were published on Fridays? => count where fmt = 'Livestream' and t = {Fridays}
  titles uploaded on 1 January 2024 => title where t = {1 January 2024}
  When did Kitchen Lab publish its first short? => min(t) where ch = 'Kitchen Lab' and fmt = 'Short'
  average length per year for travel uploads => year(t), avg(len) where top = 'Travel'
  What is the average view count of videos with Review in the title? => avg(v) where title contains 'Review'
  videos above 100k views with comments blank => * where v > 100000 and cm blank
  Which videos have more comments than likes? => title where cm > lk
  how many shorts beat the average click rate => count where fmt = 'Short' and ctr > avg
  What is the total revenue from non-English videos outside Music? => sum(rev) where lang != 'English' and top != 'Music'
  Tech Table videos that are sponsored or earned over 5000 => * where ch = 'Tech Table' and (spon = yes or rev > 5000)
  Which channels published more than 40 videos last year? => ch, count where t = {last year} having count > 40
  topics with average Hindi views above 250,000 => top, avg(v) where lang = 'Hindi' having avg(v) > 250000
  Which channels publish in at least 2 languages? => ch, distinct(lang) having distinct(lang) >= 2
  months when Wander Far earned below 1,000 => month(t), sum(rev) where ch = 'Wander Far' having sum(rev) < 1000
  Which formats have a mean click rate of at least 6% for DIY? => fmt, avg(ctr) where top = 'DIY' having avg(ctr) >= 6
  What percentage of each channel's views come from shorts? => ch, portion(sum(v) if fmt = 'Short')
  sponsored fraction of gadget uploads => portion(count if spon = yes) where top = 'Gadgets'
  How is the revenue of 2023 uploads split by language in percent? => lang, share(sum(rev)) where t = {2023}
  pct of videos reaching 500k views or more, by topic => top, portion(count if v >= 500000)
  What share of Daily Maker's likes does each format generate? => fmt, share(sum(lk)) where ch = 'Daily Maker'
  Which travel video has the highest likes to views ratio? => title where top = 'Travel' sort lk / v desc limit 1
  likes plus comments, total for each channel => ch, sum(lk + cm)
  What is total revenue divided by total views for each format? => fmt, sum(rev) / sum(v)
  title and views per minute of length, livestreams => title, v / len where fmt = 'Livestream'
  What is a 45% cut of Kitchen Lab's total ad revenue? => sum(rev) * 0.45 where ch = 'Kitchen Lab'
  count of videos with likes over views below 0.01 => count where lk / v < 0.01
  What are the three most viewed titles on each channel? => ch, title sort v desc limit 3 per ch
  running total of Spanish uploads by quarter => quarter(t), running(count) where lang = 'Spanish'
  How did the total views of cooking uploads grow year on year? => year(t), growth(sum(v)) where top = 'Cooking'
  best earning topic per language => lang, top, sum(rev) sort sum(rev) desc limit 1 per lang
  Give the monthly change in average click rate for Tech Table. => month(t), change(avg(ctr)) where ch = 'Tech Table'
  music videos 5 to 15 minutes long => * where top = 'Music' and len between 5 and 15
  How many videos were published after 8pm by Wander Far? => count where t > {8pm} and ch = 'Wander Far'
  How many subscribers does Kitchen Lab have? => none
