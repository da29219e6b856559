workbook: crowdfunding-campaigns
tables:
  camps:
    names: Campaigns; crowdfunding_projects
    rows: campaign/campaigns; project/projects
    columns:
      name: name | Project Name; project_name | name; title | values Pocket Synth; Smart Planter; Moth Comic; Folding Kayak; Smart Mug; Fjord Film; Tiny Press
      who: person | Creator; creator | creator | by by
      cat: category | Category; category | category | values Technology=tech; Film; Comics; Design; Food
      ctry: country | Country; country | country | values Australia=Australian; Canada=Canadian; Finland=Finnish; Japan=Japanese
      st: category | State; campaign_state | state; outcome | values Successful; Failed; Cancelled; Live
      s: date 2017..2025 | Launched; launch_date | launch date | high newest | low oldest | verbs launched
      e: date 2017..2025 | Deadline; deadline | deadline | verbs ended
      goal: money 500..400000 | Goal; goal_amount | goal; target | high most ambitious
      pl: money 0..1200000 | Pledged; pledged_amount | pledges; amount raised | high best funded | verbs raised
      bk: amount 0..14000 | Backers; backers | backers; supporters | units backers
      upd: amount 0..60 blanks | Updates; update_count | updates
      pick: flag | Staff Pick; staff_pick | staff pick | yes are staff picks | no are not staff picks
questions: |
  How much did Folding Kayak raise, against what goal? => pl, goal where name = 'Folding Kayak'
  creator and country of Moth Comic => who, ctry where name = 'Moth Comic'
  Which Finnish design projects were staff picks? => name where ctry = 'Finland' and cat = 'Design' and pick = yes
  live tech campaigns with 1000+ backers => * where st = 'Live' and cat = 'Technology' and bk >= 1000
  In which categories has Hana Sato run a successful campaign? => distinct cat where who = 'Hana Sato' and st = 'Successful'
  names and deadlines of cancelled films => name, e where st = 'Cancelled' and cat = 'Film'
  What is the total pledged to successful Canadian food projects? => sum(pl) where st = 'Successful' and ctry = 'Canada' and cat = 'Food'
  median goal of failed comics => median(goal) where st = 'Failed' and cat = 'Comics'
  How many creators have raised over 100k on a single campaign? => distinct(who) where pl > 100000
  Australian campaigns with no backers at all, count => count where ctry = 'Australia' and bk = 0
  What is the highest goal that a successful staff pick has had? => max(goal) where st = 'Successful' and pick = yes
  mean number of updates, Japanese tech => avg(upd) where ctry = 'Japan' and cat = 'Technology'
  Across successful campaigns, how many backers does each category have? => cat, sum(bk) where st = 'Successful'
  campaign counts by country and state for 2023 launches => ctry, st, count where s = {2023}
  What are the average goal and average pledged for each outcome in Film? => st, avg(goal), avg(pl) where cat = 'Film'
  staff picks vs the rest, median backers => pick, median(bk)
  How many distinct creators does each country have in Design? => ctry, distinct(who) where cat = 'Design'
  Comics against Food on total pledges in Canada => cat, sum(pl) where cat in ('Comics', 'Food') and ctry = 'Canada'
  What is the best funded tech project from Australia? => name where cat = 'Technology' and ctry = 'Australia' sort pl desc limit 1
  5 most ambitious failed campaigns => * where st = 'Failed' sort goal desc limit 5
  Which category has the fewest cancelled projects? => cat, count where st = 'Cancelled' sort count asc limit 1
  top 3 creators by backers since 2021 => who, sum(bk) where s >= {2021} sort sum(bk) desc limit 3
  Who is the creator of the successful campaign with the smallest goal? => who where st = 'Successful' sort goal asc limit 1
  countries sorted by average pledged, descending, staff picks => ctry, avg(pl) where pick = yes sort avg(pl) desc
  How many film projects were launched in each year? => year(s), count where cat = 'Film'
  live campaigns with a deadline in the next 14 days => * where st = 'Live' and e = {next 14 days}
  Which launch weekday brings the highest average pledges? => weekday(s), avg(pl) sort avg(pl) desc limit 1
  pledges to projects that ended in April 2020 => sum(pl) where e = {April 2020}
  When did Hana Sato launch her latest campaign? => max(s) where who = 'Hana Sato'
  backers per launch quarter in Japan, 2022 to 2023 => quarter(s), sum(bk) where ctry = 'Japan' and s between {2022} and {2023}
  Which live projects have already been pledged more than their goal? => name where st = 'Live' and pl > goal
  count of projects whose name begins with Smart => count where name starts 'Smart'
  Which successful campaigns have a blank updates figure? => * where st = 'Successful' and upd blank
  failed projects with a goal below average => * where st = 'Failed' and goal < avg
  How many Design campaigns are staff picks or have over 5,000 backers? => count where cat = 'Design' and (pick = yes or bk > 5000)
  avg pledged when state is not live or cancelled => avg(pl) where st not in ('Live', 'Cancelled')
  How many Finnish goals fall in the 10k to 50k range? => count where ctry = 'Finland' and goal between 10000 and 50000
  Which creators have had two or more failed campaigns? => who, count where st = 'Failed' having count >= 2
  categories raising more than 2 million in Canada => cat, sum(pl) where ctry = 'Canada' having sum(pl) > 2000000
  In which countries does the median successful campaign have under 200 backers? => ctry, median(bk) where st = 'Successful' having median(bk) < 200
  creators in more than 2 categories => who, distinct(cat) having distinct(cat) > 2
  Which launch months had at least 15 tech projects? => month(s), count where cat = 'Technology' having count >= 15
  What is the success rate in each category for goals under 20,000? => cat, portion(count if st = 'Successful') where goal < 20000
  staff picks' share of all money pledged => portion(sum(pl) if pick = yes)
  What percentage of Comics backers does each country supply? => ctry, share(sum(bk)) where cat = 'Comics'
  % of 2024 launches where pledged reached at least the goal => portion(count if pl >= goal) where s = {2024}
  Which country has the highest failure rate? => ctry, portion(count if st = 'Failed') sort portion(count if st = 'Failed') desc limit 1
  outcome split of Food projects in percent => st, share(count) where cat = 'Food'
  What is the pledge per backer in each category, dividing the totals? => cat, sum(pl) / sum(bk)
  project with the highest pledged to goal ratio => name sort pl / goal desc limit 1
  How many days do successful campaigns run from launch to deadline on average? => avg(e - s) where st = 'Successful'
  total shortfall, goal minus pledged, for failed films => sum(goal - pl) where st = 'Failed' and cat = 'Film'
  What is a 5% platform fee on the total pledged to successful projects? => sum(pl) * 0.05 where st = 'Successful'
  campaigns running over 45 days between launch and deadline, count => count where e - s > 45
  Which project has the most backers in each category? => cat, name sort bk desc limit 1 per cat
  running total of pledges by launch year, Japan => year(s), running(sum(pl)) where ctry = 'Japan'
  How quickly did tech launches grow from year to year, in percent? => year(s), growth(count) where cat = 'Technology'
  top two categories by pledges per country => ctry, cat, sum(pl) sort sum(pl) desc limit 2 per ctry
  What is the quarterly change in backers for Design launches? => quarter(s), change(sum(bk)) where cat = 'Design'
  how many Music campaigns were successful => count where cat = missing 'Music' and st = 'Successful'
  Which projects shipped their rewards late? => none
---
workbook: apiary-season-records
tables:
  hives:
    names: Hives; hive_records
    rows: hive/hives; colony/colonies
    columns:
      id: code | Hive ID; hive_id | hive id
      ap: category | Apiary; apiary | apiary; yard | values Orchard Row; Heather Moor; Rooftop; Clover Field; Mill Pond | by at
      kp: person | Beekeeper; beekeeper | beekeeper; keeper
      race: category | Bee Strain; bee_strain | strain | values Buckfast; Carniolan; Italian; Dark Native
      box: category | Hive Type; hive_type | hive type | values Langstroth; National; Top Bar
      dis: category blanks | Disease; disease | disease | values Chalkbrood; Nosema; Foulbrood
      est: date 2017..2025 | Established; established_date | start date | high newest | low oldest | verbs established
      fr: amount 4..40 | Frames; frames | frames | units frames
      sp: amount 0.0..38.0 | Spring Honey; spring_honey_kg | spring honey; spring crop
      su: amount 0.0..55.0 | Summer Honey; summer_honey_kg | summer honey; summer crop
      mite: level 0..45 | Mite Count; mite_count | mites
      cost: money 10..260 | Running Cost; running_cost | cost; costs
      sw: flag | Swarmed; swarmed | swarm | yes swarmed | no did not swarm
questions: |
  Who keeps hive HV-208, and at which apiary? => kp, ap where id = 'HV-208'
  HV-115 spring honey and summer honey => sp, su where id = 'HV-115'
  Which apiaries have Carniolan colonies with nosema? => distinct ap where race = 'Carniolan' and dis = 'Nosema'
  Rooftop hives that swarmed => * where ap = 'Rooftop' and sw = yes
  Give the IDs and keepers of hives whose mite count is above 30. => id, kp where mite > 30
  hive types in use by Ruth Adeyemi => distinct box where kp = 'Ruth Adeyemi'
  How much summer honey did the Buckfast hives at Heather Moor give? => sum(su) where race = 'Buckfast' and ap = 'Heather Moor'
  average mites in Top Bar hives that didn't swarm => avg(mite) where box = 'Top Bar' and sw = no
  How many colonies have foulbrood at Mill Pond? => count where dis = 'Foulbrood' and ap = 'Mill Pond'
  keepers of Dark Native bees, how many => distinct(kp) where race = 'Dark Native'
  What is the biggest spring crop from a hive with under 12 frames? => max(sp) where fr < 12
  median running cost, Langstroth at Clover Field => median(cost) where box = 'Langstroth' and ap = 'Clover Field'
  What does each strain average in summer honey at Orchard Row? => race, avg(su) where ap = 'Orchard Row'
  hives by apiary and hive type => ap, box, count
  Per beekeeper, what are the total frames and total running cost of National hives? => kp, sum(fr), sum(cost) where box = 'National'
  summer crop, swarmed compared with not swarmed, mean => sw, avg(su)
  What is the highest mite count for each disease? => dis, max(mite)
  Italian vs Buckfast total spring honey => race, sum(sp) where race in ('Italian', 'Buckfast')
  Which apiary produced the most summer honey from Langstroth hives? => ap, sum(su) where box = 'Langstroth' sort sum(su) desc limit 1
  4 hives with fewest mites at Heather Moor => * where ap = 'Heather Moor' sort mite asc limit 4
  Which beekeeper had the most colonies that swarmed? => kp, count where sw = yes sort count desc limit 1
  strains by average mite count, lowest first => race, avg(mite) sort avg(mite) asc
  What strain is the oldest colony on the Rooftop? => race where ap = 'Rooftop' sort est asc limit 1
  two costliest hive types on average, Mill Pond => box, avg(cost) where ap = 'Mill Pond' sort avg(cost) desc limit 2
  How many Buckfast colonies were established in each year? => year(est), count where race = 'Buckfast'
  avg summer honey for hives established before 2021 => avg(su) where est < {2021}
  Which hives were established in May 2023 at Clover Field? => * where est = {May 2023} and ap = 'Clover Field'
  newest establishment date per apiary => ap, max(est)
  In which calendar month are most colonies established, whatever the year? => monthOfYear(est), count sort count desc limit 1
  frames in hives set up in the last 2 years => sum(fr) where est = {last 2 years}
  Which Italian hives gave more spring honey than summer honey? => * where race = 'Italian' and sp > su
  hives with the disease field empty, Orchard Row, count => count where dis blank and ap = 'Orchard Row'
  How many colonies with a disease recorded have more mites than average? => count where dis not blank and mite > avg
  hives that swarmed or have over 35 mites => * where (sw = yes or mite > 35)
  What is the total summer honey from apiaries other than Rooftop and Mill Pond? => sum(su) where ap not in ('Rooftop', 'Mill Pond')
  non-Buckfast colonies on 10 to 20 frames => * where race != 'Buckfast' and fr between 10 and 20
  Which beekeepers look after more than 8 hives? => kp, count having count > 8
  apiaries with mean mite count of 20 or above => ap, avg(mite) having avg(mite) >= 20
  Which strains gave less than 100 kg of spring honey in total at Heather Moor? => race, sum(sp) where ap = 'Heather Moor' having sum(sp) < 100
  keepers working at 2+ apiaries => kp, distinct(ap) having distinct(ap) >= 2
  Which apiaries have at least 3 hives with chalkbrood? => ap, count where dis = 'Chalkbrood' having count >= 3
  What is the swarm rate for each strain in National hives? => race, portion(count if sw = yes) where box = 'National'
  apiary shares of summer honey => ap, share(sum(su))
  What percentage of the Clover Field hives have a disease recorded? => portion(count if dis not blank) where ap = 'Clover Field'
  Ruth Adeyemi's percent of all spring honey => portion(sum(sp) if kp = 'Ruth Adeyemi')
  Which hive type has the lowest swarm rate? => box, portion(count if sw = yes) sort portion(count if sw = yes) asc limit 1
  What is the total harvest, spring plus summer honey, at each apiary? => ap, sum(sp + su)
  best Carniolan hive on spring and summer honey combined => * where race = 'Carniolan' sort sp + su desc limit 1
  What is total summer honey divided by total frames for each hive type? => box, sum(su) / sum(fr)
  hive id and summer minus spring honey, Mill Pond => id, su - sp where ap = 'Mill Pond'
  At 11 per kg, what is the Rooftop's total summer honey worth? => sum(su) * 11 where ap = 'Rooftop'
  count of hives with spring plus summer honey under 15 => count where sp + su < 15
  Show the top three hives for summer honey at every apiary. => * sort su desc limit 3 per ap
  cumulative hives by year established, Heather Moor => year(est), running(count) where ap = 'Heather Moor'
  What is each beekeeper's most common strain? => kp, race, count sort count desc limit 1 per kp
  percent growth in Top Bar hives established per year => year(est), growth(count) where box = 'Top Bar'
  How does the average mite count change from one establishment year to the next? => year(est), change(avg(mite))
  smallest number of frames in a colony that swarmed => min(fr) where sw = yes
  How old is the queen in hive HV-208? => none
