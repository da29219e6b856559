workbook: wildfire-incidents
tables:
  fires:
    names: Fires; wildfire_incidents
    rows: fire/fires; incident/incidents; wildfire/wildfires
    columns:
      name: name | Fire Name; fire_name | name | values Cedar Creek; Eagle Ridge; Dry Gulch; Miller Creek; Lone Pine; Black Mesa
      cty: category | County; county | county | values Alder; Benton; Custer; Douglas; Elko
      cause: category blanks | Cause; cause | cause | values Lightning; Campfire=campfires; Arson; Power Line; Machinery | by caused by; started by
      veg: category | Vegetation; vegetation | vegetation; fuel | values Grass; Scrub; Conifer; Mixed Forest
      land: category | Land Owner; land_owner | owner; land | values Federal; State; Private
      s: date 2014..2025 | Start Date; start_date | start date; date | high most recent | low earliest | verbs started
      e: date 2014..2025 blanks | Contained Date; contained_date | containment date | verbs contained
      ac: amount 1..180000 | Acres Burned; acres_burned | acres; area | high largest | low smallest | more larger than | less smaller than | units acres | verbs burned
      des: amount 0..600 | Structures Destroyed; structures_destroyed | structures destroyed
      dam: amount 0..400 | Structures Damaged; structures_damaged | structures damaged
      crew: amount 4..3000 | Firefighters; firefighters | firefighters; personnel
      cost: money 2000..80000000 | Suppression Cost; suppression_cost | cost | high costliest
      ev: flag | Evacuation; evacuation_ordered | evacuation | yes forced an evacuation | no needed no evacuation
questions: |
  How many acres did the Eagle Ridge fire burn? => ac where name = 'Eagle Ridge'
  Dry Gulch: cause, county, start date => cause, cty, s where name = 'Dry Gulch'
  Which arson fires in Custer forced an evacuation? => name where cause = 'Arson' and cty = 'Custer' and ev = yes
  counties hit by a fire larger than 50,000 acres => distinct cty where ac > 50000
  Show the complete records for conifer fires on private land. => * where veg = 'Conifer' and land = 'Private'
  What is the total area burned by lightning fires in Elko? => sum(ac) where cause = 'Lightning' and cty = 'Elko'
  average suppression cost for grass fires under 100 acres => avg(cost) where veg = 'Grass' and ac < 100
  How many fires on federal land destroyed at least 10 structures? => count where land = 'Federal' and des >= 10
  most firefighters ever sent to a scrub fire => max(crew) where veg = 'Scrub'
  How many counties have had a power line fire? => distinct(cty) where cause = 'Power Line'
  median acres for campfire incidents with no evacuation => median(ac) where cause = 'Campfire' and ev = no
  How many acres burned for each cause in Benton? => cause, sum(ac) where cty = 'Benton'
  fire count per county and land owner, 2020 => cty, land, count where s = {2020}
  For each vegetation type, total the structures destroyed and the structures damaged. => veg, sum(des), sum(dam)
  mean personnel by county when an evacuation was ordered => cty, avg(crew) where ev = yes
  How does the median cost on state land compare with federal land? => land, median(cost) where land in ('State', 'Federal')
  What was the largest fire of 2021 called? => name where s = {2021} sort ac desc limit 1
  costliest 4 mixed forest fires => * where veg = 'Mixed Forest' sort cost desc limit 4
  Which county lost the most structures, by total destroyed, to arson? => cty, sum(des) where cause = 'Arson' sort sum(des) desc limit 1
  least frequent cause on private land => cause, count where land = 'Private' sort count asc limit 1
  What caused the most recent fire in Douglas? => cause where cty = 'Douglas' sort s desc limit 1
  five worst years by acres burned => year(s), sum(ac) sort sum(ac) desc limit 5
  How many fires started in August across all years in Alder? => count where s = {August} and cty = 'Alder'
  suppression cost per year for lightning fires => year(s), sum(cost) where cause = 'Lightning'
  Which fires were contained between June 2022 and September 2022? => name where e between {June 2022} and {September 2022}
  campfire incidents by weekday started => weekday(s), count where cause = 'Campfire'
  On what date did the earliest machinery fire start? => min(s) where cause = 'Machinery'
  acres burned over the last 3 years by county => cty, sum(ac) where s = {last 3 years}
  Which fires larger than 1,000 acres have no containment date? => name where ac > 1000 and e blank
  count of fires with Creek in the name => count where name contains 'Creek'
  In how many Custer fires were more structures damaged than destroyed? => count where cty = 'Custer' and dam > des
  grass fires costing more than average => * where veg = 'Grass' and cost > avg
  What is the total acreage from causes other than lightning since 2019? => sum(ac) where cause != 'Lightning' and s >= {2019}
  incidents with 1000+ firefighters or cost over 20 million => * where (crew >= 1000 or cost > 20000000)
  Which counties had more than 8 fires in 2023? => cty, count where s = {2023} having count > 8
  causes averaging at least 5,000 acres per fire on federal land => cause, avg(ac) where land = 'Federal' having avg(ac) >= 5000
  In which years did total suppression cost exceed 100 million? => year(s), sum(cost) having sum(cost) > 100000000
  vegetation types with under 50 structures destroyed in total => veg, sum(des) having sum(des) < 50
  Which counties have seen 4 or more different causes? => cty, distinct(cause) having distinct(cause) >= 4
  What percentage of the burned area in Elko was caused by lightning? => portion(sum(ac) if cause = 'Lightning') where cty = 'Elko'
  evacuation rate by vegetation for fires over 500 acres => veg, portion(count if ev = yes) where ac > 500
  What share of 2022's suppression cost fell on each land owner? => land, share(sum(cost)) where s = {2022}
  fraction of fires with blank cause, per county => cty, portion(count if cause blank)
  Which year had the highest proportion of arson fires? => year(s), portion(count if cause = 'Arson') sort portion(count if cause = 'Arson') desc limit 1
  How many days does it take on average from start to containment for conifer fires? => avg(e - s) where veg = 'Conifer'
  cost per acre on totals for each county => cty, sum(cost) / sum(ac)
  Which fire burned the longest, from start date to containment? => name sort e - s desc limit 1
  destroyed plus damaged structures, total by cause => cause, sum(des + dam)
  List the name and acres per firefighter for the fires in Benton. => name, ac / crew where cty = 'Benton'
  fires taking more than 30 days to contain from the start, Douglas => * where e - s > 30 and cty = 'Douglas'
  What was the largest fire in each county since 2018? Give the name. => cty, name where s >= {2018} sort ac desc limit 1 per cty
  cumulative acres by month through 2020 => month(s), running(sum(ac)) where s = {2020}
  By what percent did the number of fires on private land change each year? => year(s), growth(count) where land = 'Private'
  top 2 causes by cost for each vegetation type => veg, cause, sum(cost) sort sum(cost) desc limit 2 per veg
  Show the yearly difference in structures destroyed in Alder. => year(s), change(sum(des)) where cty = 'Alder'
  number of fires of 10 to 99 acres on state land => count where ac between 10 and 99 and land = 'State'
  Name the Elko fires in order of cost, cheapest first. => name where cty = 'Elko' sort cost asc
  smallest acreage that forced an evacuation => min(ac) where ev = yes
  What was the humidity when the Lone Pine fire began? => none
---
workbook: e-learning-enrolments
tables:
  enrol:
    names: Enrolments; course_enrolments
    rows: enrolment/enrolments; signup/signups
    columns:
      id: id | Enrolment ID; enrolment_id | enrolment number
      who: person | Learner; learner_name | learner; student
      crs: category | Course; course_title | course | values Intro to Python; Intro to Drawing; Advanced Excel; Business French; Advanced Statistics
      sub: category | Subject; subject | subject | values Computing; Arts; Languages; Maths
      ctry: country | Country; country | country | values India=Indian; Nigeria=Nigerian; Mexico=Mexican; Germany=German
      dev: category | Device; device | device | values Mobile=phone; Desktop; Tablet | by on
      d: date 2022..2025 | Enrolled On; enrolled_on | enrolment date; date | high latest | low earliest | verbs enrolled; signed up
      fin: date 2022..2025 blanks | Completed On; completed_on | completion date | verbs completed; finished
      prog: percent 0..100 | Progress; progress_pct | progress
      pre: level 5..90 | Pre Test; pre_test_score | pre test
      post: level 20..100 | Post Test; post_test_score | post test
      les: amount 0..80 | Lessons Watched; lessons_watched | lessons | verbs watched
      fee: money 0..240 | Fee Paid; fee_paid | fees; revenue | verbs paid
      cert: flag | Certificate; certificate | certificate | yes earned a certificate | no earned no certificate
questions: |
  Which course is enrolment 24096 for, and how far along is its progress? => crs, prog where id = 24096
  Anita Rao's post test score in Advanced Excel => post where who = 'Anita Rao' and crs = 'Advanced Excel'
  Which learners from Mexico earned a certificate in Business French? => distinct who where ctry = 'Mexico' and cert = yes and crs = 'Business French'
  tablet enrolments with progress below 10% => * where dev = 'Tablet' and prog < 10
  What courses are there under Computing? => distinct crs where sub = 'Computing'
  What is the average progress of Nigerian learners on mobile? => avg(prog) where ctry = 'Nigeria' and dev = 'Mobile'
  Intro to Python fee revenue from Germany => sum(fee) where crs = 'Intro to Python' and ctry = 'Germany'
  How many unique learners have taken a Maths course? => distinct(who) where sub = 'Maths'
  enrolments with a fee of 0 in Arts, count => count where fee = 0 and sub = 'Arts'
  What is the lowest post test score that earned a certificate? => min(post) where cert = yes
  median lessons watched on desktop in Languages => median(les) where dev = 'Desktop' and sub = 'Languages'
  Show the average pre test and post test scores for each course in India. => crs, avg(pre), avg(post) where ctry = 'India'
  certificates by country and device => ctry, dev, count where cert = yes
  How many lessons were watched in each subject by people who enrolled in 2024? => sub, sum(les) where d = {2024}
  courses per learner, distinct, for Germany => who, distinct(crs) where ctry = 'Germany'
  Is median progress different on mobile and desktop for Advanced Statistics? => dev, median(prog) where dev in ('Mobile', 'Desktop') and crs = 'Advanced Statistics'
  Which course has the most enrolments from Nigeria? => crs, count where ctry = 'Nigeria' sort count desc limit 1
  top 6 learners by total lessons watched in Computing => who, sum(les) where sub = 'Computing' sort sum(les) desc limit 6
  Which country has the weakest average post test in Maths? => ctry, avg(post) where sub = 'Maths' sort avg(post) asc limit 1
  10 latest signups for Intro to Drawing => * where crs = 'Intro to Drawing' sort d desc limit 10
  Which learner got the highest post test score in Business French? => who where crs = 'Business French' sort post desc limit 1
  devices sorted by fee revenue, descending => dev, sum(fee) sort sum(fee) desc
  How many people signed up each week in January 2024? => week(d), count where d = {January 2024}
  fees from enrolments last year, per subject => sub, sum(fee) where d = {last year}
  How many enrolments in Advanced Excel were completed in Q2 2023? => count where crs = 'Advanced Excel' and fin = {Q2 2023}
  month with the most completions in India => month(fin), count where ctry = 'India' sort count desc limit 1
  When did Anita Rao first enrol? => min(d) where who = 'Anita Rao'
  average progress for weekend signups on tablet => avg(prog) where d = {weekends} and dev = 'Tablet'
  Which enrolments have progress above 90% but no completion date? => * where prog > 90 and fin blank
  post test lower than pre test, how many in Arts => count where post < pre and sub = 'Arts'
  What is the total fee income of the courses starting with Advanced? => sum(fee) where crs starts 'Advanced'
  German enrolments with more lessons watched than average => * where ctry = 'Germany' and les > avg
  How many enrolments outside India and Mexico were not on desktop? => count where ctry not in ('India', 'Mexico') and dev != 'Desktop'
  signups with 0 lessons or progress under 5% => * where (les = 0 or prog < 5)
  Which learners have earned at least 3 certificates? => who, count where cert = yes having count >= 3
  courses where mobile progress averages less than 40% => crs, avg(prog) where dev = 'Mobile' having avg(prog) < 40
  Which countries paid more than 5,000 in fees for Computing? => ctry, sum(fee) where sub = 'Computing' having sum(fee) > 5000
  learners active in over 2 subjects => who, distinct(sub) having distinct(sub) > 2
  Which enrolment months had no more than 25 signups? => month(d), count having count <= 25
  What percentage of enrolments in each course have a completion date? => crs, portion(count if fin not blank)
  certificate rate among those who paid over 100 => portion(count if cert = yes) where fee > 100
  What share of Languages revenue comes from each country? => ctry, share(sum(fee)) where sub = 'Languages'
  mobile's percentage of lessons watched, by enrolment year => year(d), portion(sum(les) if dev = 'Mobile')
  In what fraction of Maths enrolments did the post test exceed the pre test? => portion(count if post > pre) where sub = 'Maths'
  What is the average improvement from pre test to post test in each course? => crs, avg(post - pre)
  mean days from enrolment to completion, Intro to Python => avg(fin - d) where crs = 'Intro to Python'
  Which five enrolments show the greatest gain, post test minus pre test? => * sort post - pre desc limit 5
  total fees per total lessons watched by subject => sub, sum(fee) / sum(les)
  How many certificate earners finished within 30 days of enrolling? => count where cert = yes and fin - d <= 30
  instructor cut: 70% of total fees for each course => crs, sum(fee) * 0.7
  What is the most popular course in each country? => ctry, crs, count sort count desc limit 1 per ctry
  running total of Nigerian enrolments, by quarter => quarter(d), running(count) where ctry = 'Nigeria'
  What was the monthly growth rate of Computing fees in 2024? => month(d), growth(sum(fee)) where sub = 'Computing' and d = {2024}
  3 best post test enrolments per course, certificate holders => * where cert = yes sort post desc limit 3 per crs
  By how many did completions rise or fall each year? => year(fin), change(count)
  enrolments with pre test 40 to 60 in Advanced Statistics => * where pre between 40 and 60 and crs = 'Advanced Statistics'
  What is the highest fee anyone in Mexico paid for an Arts course? => max(fee) where ctry = 'Mexico' and sub = 'Arts'
  Why do so many learners drop out of Advanced Statistics? => none
