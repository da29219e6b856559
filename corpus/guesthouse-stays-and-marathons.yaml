workbook: holiday-let-listings
tables:
  lets:
    names: Listings; holiday_lets
    rows: listing/listings; rental/rentals; place/places
    columns:
      title: name | Listing Name; listing_name | name; title | values Harbour View Loft; Cosy Garden Studio; Old Mill Cottage; Sea View Cabin; Attic Hideaway; Lakeside Cottage
      host: person | Host; host_name | host; owner
      town: category | Town; town | town | values Porthaven; Glenmore; Saltby; Winterton; Abermor
      kind: category | Room Type; room_type | room type | values Entire Home; Private Room; Shared Room
      g: grade 1..10 | Guests; max_guests | guests; guest capacity | units guests
      p: price 25..620 | Nightly Price; nightly_price | price; nightly rate | high most expensive | low cheapest | less cheaper than
      fee: price 0..120 | Cleaning Fee; cleaning_fee | cleaning fee
      nb: amount 0..340 | Nights Booked; nights_booked | nights booked; nights | high most booked
      rv: amount 0..600 | Reviews; review_count | reviews | high most reviewed
      sc: level 2.5..5.0 blanks | Score; review_score | score; rating | high best rated | low worst rated
      since: date 2015..2025 | Listed Since; listed_since | listing date | high newest | low oldest | verbs listed; added
      pol: category | Cancellation Policy; cancellation_policy | policy | values Flexible; Moderate; Strict
      pets: flag | Pets Allowed; pets_allowed | pets | yes allow pets; are pet friendly | no do not allow pets
questions: |
  Who hosts Old Mill Cottage and what does it cost per night? => host, p where title = 'Old Mill Cottage'
  cancellation policy of Attic Hideaway => pol where title = 'Attic Hideaway'
  Find pet friendly entire homes in Saltby cheaper than 150. => * where pets = yes and kind = 'Entire Home' and town = 'Saltby' and p < 150
  towns where Fiona Reid has listings => distinct town where host = 'Fiona Reid'
  What are the names and scores of listings for 8 or more guests? => title, sc where g >= 8
  What is the average nightly price of a private room in Glenmore? => avg(p) where kind = 'Private Room' and town = 'Glenmore'
  hosts in Abermor with a strict policy, how many => distinct(host) where town = 'Abermor' and pol = 'Strict'
  How many nights were booked in total across shared rooms? => sum(nb) where kind = 'Shared Room'
  listings with zero reviews in Winterton, count => count where rv = 0 and town = 'Winterton'
  What is the steepest cleaning fee on a listing that allows pets? => max(fee) where pets = yes
  median price and median score, flexible policy => median(p), median(sc) where pol = 'Flexible'
  How many entire homes are there in each town? => town, count where kind = 'Entire Home'
  price by guest capacity, averaged, Porthaven => g, avg(p) where town = 'Porthaven'
  Show the average score for every room type and policy combination. => kind, pol, avg(sc)
  reviews and nights booked per host in Saltby => host, sum(rv), sum(nb) where town = 'Saltby'
  What is the cheapest nightly price in each town for 4 guests? => town, min(p) where g = 4
  pets allowed or not: average cleaning fee for entire homes => pets, avg(fee) where kind = 'Entire Home'
  Which host has the most listings in Porthaven? => host, count where town = 'Porthaven' sort count desc limit 1
  names of the 5 best rated listings with over 50 reviews => title where rv > 50 sort sc desc limit 5
  Which town is the most expensive for private rooms, going by median price? => town, median(p) where kind = 'Private Room' sort median(p) desc limit 1
  least booked pet friendly listing in Glenmore => * where pets = yes and town = 'Glenmore' sort nb asc limit 1
  Rank the policies by average nights booked. => pol, avg(nb) sort avg(nb) desc
  host of the most reviewed shared room => host where kind = 'Shared Room' sort rv desc limit 1
  How many listings were added in Abermor each year? => year(since), count where town = 'Abermor'
  avg score of places listed prior to 2018 => avg(sc) where since < {2018}
  Which listings added this year already have more than 10 reviews? => title where since = {this year} and rv > 10
  oldest listing date for each host in Winterton => host, min(since) where town = 'Winterton'
  Which month had the most new entire home listings? => month(since), count where kind = 'Entire Home' sort count desc limit 1
  count listed between 1 June 2020 and 31 August 2020 => count where since between {1 June 2020} and {31 August 2020}
  What is the average price of listings with View in the title? => avg(p) where title contains 'View'
  listings whose cleaning fee is higher than the nightly price => * where fee > p
  How many Saltby listings don't have a score? => count where town = 'Saltby' and sc blank
  private rooms priced above average with a non-strict policy => * where kind = 'Private Room' and p > avg and pol != 'Strict'
  How many listings in Glenmore or Abermor take between 2 and 4 guests? => count where town in ('Glenmore', 'Abermor') and g between 2 and 4
  names of places scoring under 3.5 or having fewer than 3 reviews => title where (sc < 3.5 or rv < 3)
  Which hosts run more than one entire home? => host, count where kind = 'Entire Home' having count > 1
  towns with an average score of at least 4.6 => town, avg(sc) having avg(sc) >= 4.6
  Which hosts have listings in 3 or more towns? => host, distinct(town) having distinct(town) >= 3
  hosts with over 500 nights booked in Porthaven => host, sum(nb) where town = 'Porthaven' having sum(nb) > 500
  Which towns have at least 10 listings and a median price under 100? => town, count, median(p) having count >= 10 and median(p) < 100
  What proportion of entire homes allow pets? => portion(count if pets = yes) where kind = 'Entire Home'
  room type split in Winterton, percent of listings => kind, share(count) where town = 'Winterton'
  What percentage of all nights booked belong to listings cheaper than 80? => portion(sum(nb) if p < 80)
  strict policy share per town => town, portion(count if pol = 'Strict')
  How much of Saltby's review total does each host account for, as a share? => host, share(sum(rv)) where town = 'Saltby'
  Estimate each town's income as the sum of nightly price times nights booked. => town, sum(p * nb)
  name and price plus cleaning fee for Abermor private rooms => title, p + fee where town = 'Abermor' and kind = 'Private Room'
  Which entire home has the lowest price per guest? => title where kind = 'Entire Home' sort p / g asc limit 1
  total reviews to total nights booked ratio by room type => kind, sum(rv) / sum(nb)
  What is the nightly price of Sea View Cabin multiplied by 7? => p * 7 where title = 'Sea View Cabin'
  how many listings exceed 300 for price and cleaning fee combined => count where p + fee > 300
  Show the two cheapest pet friendly listings in each town. => * where pets = yes sort p asc limit 2 per town
  cumulative listings by year added, Glenmore => year(since), running(count) where town = 'Glenmore'
  Who is the top host by nights booked in each town? => town, host, sum(nb) sort sum(nb) desc limit 1 per town
  annual growth in new private room listings => year(since), growth(count) where kind = 'Private Room'
  What is the most reviewed listing under each cancellation policy? => pol, title sort rv desc limit 1 per pol
  Fiona Reid's listings sorted by score, best first => * where host = 'Fiona Reid' sort sc desc
  What is the largest guest capacity among listings ending in Cottage? => max(g) where title ends 'Cottage'
  number of moderate policy listings with no more than 30 nights booked => count where pol = 'Moderate' and nb <= 30
  Which listings in Porthaven have a hot tub? => none
---
workbook: city-marathon-finishers
tables:
  runs:
    names: Results; marathon_results
    rows: result/results; finisher/finishers; entry/entries
    columns:
      bib: id | Bib; bib_number | bib
      who: person | Runner; runner | runner; athlete
      race: category | Race; race | race; event | values Harbour Marathon; Forest Marathon; Capital Classic; Midnight Run
      d: date 2017..2025 | Race Date; race_date | date | high latest | low earliest
      sex: category | Gender; gender | gender | values W=women; M=men
      age: level 18..78 | Age; age | age | high oldest | low youngest | more older than | less younger than
      nat: country | Country; country | country; nationality | values Kenya=Kenyan; Norway=Norwegian; Canada=Canadian; Brazil=Brazilian
      club: category blanks | Club; club | club | values Valley Harriers; City Striders; Coast Harriers; Road Runners
      t: level 128..390 | Finish Minutes; finish_minutes | finish time; time | high slowest | low fastest | more slower than | less faster than
      goal: level 130..360 | Target Minutes; target_minutes | target time; target
      pl: level 1..900 | Place; overall_place | place; position
      prize: money 0..20000 | Prize Money; prize_money | prize; winnings | verbs won
      deb: flag | Debut; is_debut | debut | yes were debuts; were first-timers | no were not debuts
questions: |
  Who wore bib 1482 and what was their finish time? => who, t where bib = 1482
  Ingrid Solheim's place in the Forest Marathon => pl where who = 'Ingrid Solheim' and race = 'Forest Marathon'
  Which countries had a finisher faster than 140 in the Capital Classic? => distinct nat where t < 140 and race = 'Capital Classic'
  results for Canadian women older than 60 => * where nat = 'Canada' and sex = 'W' and age > 60
  Show the runner, race and date for every result with place 1. => who, race, d where pl = 1
  What is the average finish time for men in the Midnight Run? => avg(t) where sex = 'M' and race = 'Midnight Run'
  total prize money won by Kenyan women => sum(prize) where nat = 'Kenya' and sex = 'W'
  How many different runners have represented City Striders? => distinct(who) where club = 'City Striders'
  minimum finish time among debut runners => min(t) where deb = yes
  How many finishers in 2023 came in under 180 minutes? => count where d = {2023} and t < 180
  median age of Harbour Marathon first-timers => median(age) where race = 'Harbour Marathon' and deb = yes
  What is the median finish time by race and gender? => race, sex, median(t)
  finishers per country in the 2024 Capital Classic => nat, count where d = {2024} and race = 'Capital Classic'
  For each club, what are the best and worst finish times among women? => club, min(t), max(t) where sex = 'W'
  average age by race, runners from Norway => race, avg(age) where nat = 'Norway'
  How many nationalities took part in each race in 2022? => race, distinct(nat) where d = {2022}
  Who was the fastest woman in the Forest Marathon? => who where sex = 'W' and race = 'Forest Marathon' sort t asc limit 1
  top 4 runners by total winnings since 2021 => who, sum(prize) where d >= {2021} sort sum(prize) desc limit 4
  Which club has the lowest average finish time for men over 40? => club, avg(t) where sex = 'M' and age > 40 sort avg(t) asc limit 1
  10 oldest Brazilian finishers => * where nat = 'Brazil' sort age desc limit 10
  Which race attracts the fewest debut entries? => race, count where deb = yes sort count asc limit 1
  Valley Harriers runners and times, quickest first => who, t where club = 'Valley Harriers' sort t asc
  What was the average women's finish time in each year? => year(d), avg(t) where sex = 'W'
  prize money paid out in October 2022 => sum(prize) where d = {October 2022}
  When did Daniel Kiptoo last run the Harbour Marathon? => max(d) where who = 'Daniel Kiptoo' and race = 'Harbour Marathon'
  year with the most Canadian finishers => year(d), count where nat = 'Canada' sort count desc limit 1
  How many men finished the Midnight Run in 2019 compared with 2023? => year(d), count where sex = 'M' and race = 'Midnight Run' and d in ({2019}, {2023})
  debut results from the past 3 years => * where deb = yes and d = {past 3 years}
  How many women had a finish time below their target time? => count where sex = 'W' and t < goal
  results with prize above 0 and no club => * where prize > 0 and club blank
  What is the average age in clubs whose name ends with Harriers? => avg(age) where club ends 'Harriers'
  count of finishers under 21 or over 70 in the Capital Classic => count where (age < 21 or age > 70) and race = 'Capital Classic'
  Which Norwegian results were slower than the average finish time? => * where nat = 'Norway' and t > avg
  total prize for runners not from Kenya or Brazil => sum(prize) where nat not in ('Kenya', 'Brazil')
  Which runners have finished at least 5 times? => who, count having count >= 5
  clubs with a mean time under 220 in the Harbour Marathon => club, avg(t) where race = 'Harbour Marathon' having avg(t) < 220
  Which countries won more than 30,000 in prize money in 2024? => nat, sum(prize) where d = {2024} having sum(prize) > 30000
  women who ran more than 2 different races => who, distinct(race) where sex = 'W' having distinct(race) > 2
  Which races had fewer than 20 finishers older than 65? => race, count where age > 65 having count < 20
  What percentage of Forest Marathon finishers were women? => portion(count if sex = 'W') where race = 'Forest Marathon'
  by race, share of finishers faster than 240 => race, portion(count if t < 240)
  What share of the men's prize money went to each country? => nat, share(sum(prize)) where sex = 'M'
  percent of debuts with finish time over target time => portion(count if t > goal) where deb = yes
  What fraction of 2023 prize money was won by runners younger than 25? => portion(sum(prize) if age < 25) where d = {2023}
  On average, what is finish time minus target time in each race? => race, avg(t - goal)
  runner and finish time divided by 42.2 for Kenyan results => who, t / 42.2 where nat = 'Kenya'
  Whose result beat their target by the most, target minus finish? => who sort goal - t desc limit 1
  spread from fastest to slowest time among City Striders => max(t) - min(t) where club = 'City Striders'
  How many finishers were more than 30 minutes over their target time? => count where t - goal > 30
  Show the three fastest women in each race. => * where sex = 'W' sort t asc limit 3 per race
  cumulative prize money per year for Daniel Kiptoo => year(d), running(sum(prize)) where who = 'Daniel Kiptoo'
  What was the year-on-year growth in Capital Classic finishers? => year(d), growth(count) where race = 'Capital Classic'
  country with most finishers in each race => race, nat, count sort count desc limit 1 per race
  Give the change in median finish time from each year to the next for men. => year(d), change(median(t)) where sex = 'M'
  How old was the slowest finisher of the Midnight Run? => age where race = 'Midnight Run' sort t desc limit 1
  number of results placed 4 through 10 by Road Runners => count where pl between 4 and 10 and club = 'Road Runners'
  Which shoe brand did the fastest runners wear? => none
