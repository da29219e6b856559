workbook: beach-lifeguard-days
tables:
  days:
    names: Beach Log; lifeguard_days; Season Diary
    rows: day/days
    columns:
      dt: date 2021..2025 | date; log_date; Day | date | high latest | low earliest
      lo: level 6.0..24.0 | temp_lo; morning_low; lo | low; lowest temperature; minimum | low coldest; coolest | less colder than | units degrees
      hi: level 12.0..39.0 | temp_hi; afternoon_high; hi | high; highest temperature; maximum | high hottest; warmest | more hotter than | units degrees
      vis: amount 0..6400 | visitors; bathers; crowd | visitors; people; bathers; crowd; attendance | high busiest; most crowded | low quietest; emptiest | more busier than | less quieter than | verbs came; visited
      surf: level 0.0..3.8 | surf; wave_m; waves | surf; waves; wave height | high roughest; choppiest | low calmest | more rougher than | units metres
      flag: category | flag; flag_colour; warning | flag; flag colour; warning | values green=safe; yellow=caution; red=dangerous=red-flag; purple=jellyfish
questions: |
  Which flag was flying on 12 August 2023? => flag where dt = {12 August 2023}
  On July 4, 2022, how high was the surf and how hot did it get? => surf, hi where dt = {July 4, 2022}
  the morning low for 30 May 2024 => lo where dt = {30 May 2024}
  I need the entries for 10-16 June 2025. Sort them by date. => * where dt between {10} and {16 June 2025} sort dt asc
  In 2022, on which dates was the jellyfish flag up? => dt where dt = {2022} and flag = 'purple'
  number of red-flag days => count where flag = 'red'
  During August 2024, how many days were safe? => count where dt = {August 2024} and flag = 'green'
  How many days drew a crowd of over 4,000? => count where vis > 4000
  How many days did nobody come? => count where vis = 0
  How many people came to the beach in 2023? => sum(vis) where dt = {2023}
  When it's hotter than 30, how many people come on average? => avg(vis) where hi > 30
  When the flag is red, how big are the waves on average? => avg(surf) where flag = 'red'
  biggest crowd on a yellow day => max(vis) where flag = 'yellow'
  Across 2021, what were the lowest low and the highest high? => min(lo), max(hi) where dt = {2021}
  busiest day of 2024 => * where dt = {2024} sort vis desc limit 1
  the three hottest days, with dates and temperatures => dt, hi sort hi desc limit 3
  Which were the five roughest days in 2022? Include the flag. => dt, flag where dt = {2022} sort surf desc limit 5
  Of the days with a green flag, which was the quietest? => * where flag = 'green' sort vis asc limit 1
  How hot was it on our most crowded day? => hi sort vis desc limit 1
  date of the coldest day => dt sort lo asc limit 1
  When did we last fly the red flag? => max(dt) where flag = 'red'
  In 2023, which month had the most visitors? => month(dt), sum(vis) where dt = {2023} sort sum(vis) desc limit 1
  On average, which day of the week is the most crowded? => weekday(dt), avg(vis) sort avg(vis) desc limit 1
  year with the most dangerous days => year(dt), count where flag = 'red' sort count desc limit 1
  Which flag goes with the lowest average attendance? => flag, avg(vis) sort avg(vis) asc limit 1
  Show average surf by calendar month. Roughest month first. => monthOfYear(dt), avg(surf) sort avg(surf) desc
  The two hottest weeks of 2025, by average high => week(dt), avg(hi) where dt = {2025} sort avg(hi) desc limit 2
  days per flag colour, fewest first => flag, count sort count asc
  Take each year in turn and give me total visitors, the average high and the biggest waves. => year(dt), sum(vis), avg(hi), max(surf)
  For each quarter, how many days were cooler than 10 degrees at their lowest? => quarter(dt), count where lo < 10
  median crowd by flag for 2024 => flag, median(vis) where dt = {2024}
  Show the July attendance for every year. => year(dt), sum(vis) where dt = {July}
  Between 20 July and 31 August 2022, how many people visited? => sum(vis) where dt between {20 July} and {31 August 2022}
  Since the start of 2024, how many red days have there been? => count where dt >= {2024} and flag = 'red'
  Up until June 2022, what was the largest crowd? => max(vis) where dt <= {June 2022}
  average attendance on weekdays => avg(vis) where dt = {weekdays}
  visitors on Saturdays and Sundays in 2025 => sum(vis) where dt in ({Saturdays}, {Sundays}) and dt = {2025}
  Put 2021 and 2025 side by side for total bathers. => year(dt), sum(vis) where dt in ({2021}, {2025})
  Were there days with a green flag and surf above 2 metres? Show them. => * where flag = 'green' and surf > 2
  How many days had a flag other than green? => count where flag != 'green'
  days hotter than average but with a smaller than average crowd => * where hi > avg and vis < avg
  Count the days with a high of 20 to 25 degrees. => count where hi between 20 and 25
  How many days had a red flag or waves of at least 3 m? => count where (flag = 'red' or surf >= 3)
  months with more than 60,000 visitors => month(dt), sum(vis) having sum(vis) > 60000
  Which flags were flown on over 200 days? => flag, count having count > 200
  Find the weeks in which the waves averaged above 2 metres. List them in date order. => week(dt), avg(surf) having avg(surf) > 2 sort week(dt) asc
  Out of all days, what percentage were red? => portion(count if flag = 'red')
  Out of the days above 28 degrees, what percentage had more than 3000 visitors? => portion(count if vis > 3000) where hi > 28
  What share of our visitors come at weekends? => portion(sum(vis) if dt = {weekends})
  percent of days with a caution flag, per year => year(dt), portion(count if flag = 'yellow')
  For 2023, what percentage of the year's attendance fell in each month? => month(dt), share(sum(vis)) where dt = {2023}
  By how many degrees does the high exceed the low on an average day? => avg(hi - lo)
  largest daily temperature range in each year => year(dt), max(hi - lo)
  If each visitor spends 12, what did they spend in 2024? => sum(vis) * 12 where dt = {2024}
  the busiest three days in each year => * sort vis desc limit 3 per year(dt)
  For every flag colour, what was the hottest day? => * sort hi desc limit 1 per flag
  visitors to date at the end of each month of 2025, as a running total => month(dt), running(sum(vis)) where dt = {2025}
  Each year, how many more people came than the year before? => year(dt), change(sum(vis))
  weekly attendance growth in percent, July 2024 => week(dt), growth(sum(vis)) where dt = {July 2024}
  How many rescues were made in 2023? => none
---
workbook: library-branch-years
tables:
  l:
    names: Libraries; branch_years; Library Stats
    rows: row/rows; record/records
    columns:
      lib: category | library; branch; Library | library; branch | values Abbey Road; Bell Green; Central; Dockside; East Park; Ferry Lane; Grange; Hollybush | by at
      auth: category | council; authority; borough | council; authority; borough | values Kingsmere; Langdale; Marlow Vale; Norbury | by in
      yr: year 2010..2024 | year; Year; yr | year
      mem: amount 600..64000 | members; cardholders; users | members; cardholders; membership; readers | high largest; biggest | low smallest | units members
      loans: level 1.0..26.0 | loans_per_member; loansPM; borrow_rate | loans per member; borrowing rate; books per reader | high most active | low least active | verbs borrowed
      bud: price 8.00..95.00 | budget_per_member; spendPM; funding | budget per member; funding per head; funding | high best funded | low worst funded
questions: |
  membership of Dockside in 2016 => sum(mem) where lib = 'Dockside' and yr = 2016
  In 2021, how many books did the typical reader borrow at Grange? => loans where lib = 'Grange' and yr = 2021
  Bell Green's funding per head, 2013 => bud where lib = 'Bell Green' and yr = 2013
  What authority does Hollybush come under? => distinct auth where lib = 'Hollybush'
  I'm looking at Ferry Lane. Show its members and borrowing rate for each year. => yr, mem, loans where lib = 'Ferry Lane'
  names of the Norbury branches => distinct lib where auth = 'Norbury'
  As of 2024, how many libraries did Langdale have? => distinct(lib) where yr = 2024 and auth = 'Langdale'
  What's the earliest year we have for East Park? => min(yr) where lib = 'East Park'
  total cardholders in Kingsmere, 2019 => sum(mem) where auth = 'Kingsmere' and yr = 2019
  For 2012, what was the average number of members per branch? => avg(mem) where yr = 2012
  highest borrowing rate in any year => max(loans)
  In 2020, what were the mean and median budget per member? => avg(bud), median(bud) where yr = 2020
  largest library in 2018 => lib, sum(mem) where yr = 2018 sort sum(mem) desc limit 1
  Looking only at 2022, which five branches were the worst funded? => lib, avg(bud) where yr = 2022 sort avg(bud) asc limit 5
  In Marlow Vale, which library had the most active readers in 2015? => lib, avg(loans) where auth = 'Marlow Vale' and yr = 2015 sort avg(loans) desc limit 1
  Show the 2023 membership for each council. Rank them from largest to smallest. => auth, sum(mem) where yr = 2023 sort sum(mem) desc
  the council with the highest average funding in 2011 => auth, avg(bud) where yr = 2011 sort avg(bud) desc limit 1
  bottom 3 branches on loans per member, 2024 => lib, avg(loans) where yr = 2024 sort avg(loans) asc limit 3
  What year did Central have the most members? => yr, sum(mem) where lib = 'Central' sort sum(mem) desc limit 1
  Which borough runs the most libraries? => auth, distinct(lib) sort distinct(lib) desc limit 1
  From 2020 to 2024, which branch had the best average borrowing rate? => lib, avg(loans) where yr between 2020 and 2024 sort avg(loans) desc limit 1
  Find the single record with the lowest budget per member. => * sort bud asc limit 1
  members, average loans per member and average funding by council in 2017 => auth, sum(mem), avg(loans), avg(bud) where yr = 2017
  Has membership been falling? Show the total for each year. => yr, sum(mem)
  Within Norbury, give the average borrowing rate year by year. => yr, avg(loans) where auth = 'Norbury'
  funding per head by year, one line per council => yr, auth, avg(bud)
  smallest and largest branch membership in each year => yr, min(mem), max(mem)
  Abbey Road versus Dockside, members in 2014 => lib, sum(mem) where lib in ('Abbey Road', 'Dockside') and yr = 2014
  Show each council's cardholders for 2010 and 2024. => auth, yr, sum(mem) where yr in (2010, 2024)
  Before 2015, what was the average borrowing rate? => avg(loans) where yr < 2015
  After 2019, what was each branch's average funding? => lib, avg(bud) where yr > 2019
  Grange's records for 2016 or later => * where lib = 'Grange' and yr >= 2016
  branches with more than 20,000 members in 2023 => distinct lib where mem > 20000 and yr = 2023
  In 2020, how many libraries lent fewer than 5 books per reader? => distinct(lib) where yr = 2020 and loans < 5
  Which branches had funding under 20 and a borrowing rate over 15 in 2019? => distinct lib where bud < 20 and loans > 15 and yr = 2019
  libraries with better than average funding in 2022 => distinct lib where bud > avg and yr = 2022
  How many branches had below-average membership in 2010? => distinct(lib) where mem < avg and yr = 2010
  Leaving Central aside, how many members were there in 2021? => sum(mem) where lib != 'Central' and yr = 2021
  Which years had any branch with fewer than 1000 cardholders? => distinct yr where mem < 1000
  councils with over 100k members in 2018 => auth, sum(mem) where yr = 2018 having sum(mem) > 100000
  Which libraries average at least 18 loans per member? Put the highest first. => lib, avg(loans) having avg(loans) >= 18 sort avg(loans) desc
  Which years have figures for fewer than 6 branches? => yr, distinct(lib) having distinct(lib) < 6
  Which branches have never been funded above 30 a head? => lib, max(bud) having max(bud) <= 30
  Of all members in 2024, what percentage belonged to Central? => portion(sum(mem) if lib = 'Central') where yr = 2024
  Of the Langdale branches in 2016, what percentage had more than 5000 members? => portion(count if mem > 5000) where auth = 'Langdale' and yr = 2016
  membership share by borough, 2020 => auth, share(sum(mem)) where yr = 2020
  Kingsmere's percentage of all readers in each year => yr, portion(sum(mem) if auth = 'Kingsmere')
  How many loans were there in 2019? Use members times loans per member. => sum(mem * loans) where yr = 2019
  total budget by council in 2023, i.e. members x budget per member => auth, sum(mem * bud) where yr = 2023
  For 2024, list each library with its funding divided by its borrowing rate. => lib, bud / loans where yr = 2024
  In 2015, how much bigger was the largest membership than the smallest? => max(mem) - min(mem) where yr = 2015
  the best funded branch in each council, 2021 => auth, lib, avg(bud) where yr = 2021 sort avg(bud) desc limit 1 per auth
  For each borough, which three libraries had the most members in 2013? => auth, lib, sum(mem) where yr = 2013 sort sum(mem) desc limit 3 per auth
  each library's peak year for loans per member => lib, yr, avg(loans) sort avg(loans) desc limit 1 per lib
  annual change in Bell Green's membership => yr, change(sum(mem)) where lib = 'Bell Green'
  In percentage terms, how did Norbury's membership move each year? => yr, growth(sum(mem)) where auth = 'Norbury'
  Show the average borrowing rate for each year, and how it differs from the previous year. => yr, avg(loans), change(avg(loans))
  What are Dockside's opening times? => none
---
workbook: canal-barge-passages
tables:
  p:
    names: Passages; barge_log; Voyages
    rows: passage/passages; voyage/voyages; barge/barges; sailing/sailings
    columns:
      at: datetime 2020..2023 | date; cast_off; departure | date; departure time | high latest | low earliest; first | verbs sailed; left; departed
      dev: level -45..260 | delay; late_mins; overrun | delay; lateness; overrun | high most delayed; worst | units minutes
      km: amount 12..640 | distance; km; stretch | distance; length | high longest | low shortest | more longer than; over | less shorter than | verbs covered; travelled | units km
      src: category | origin; from_port; load_port | origin; departure port; loading port | values RTM; ANR; DUI; MHG; BSL; SXB; LGG | by from; out of
      dst: category | destination; to_port; unload_port | destination; arrival port | values RTM; ANR; DUI; MHG; BSL; SXB; CGN | by to; into; for
questions: |
  sailings out of RTM => * where src = 'RTM'
  number of barges bound for BSL => count where dst = 'BSL'
  From ANR to DUI, how many voyages were there? => count where src = 'ANR' and dst = 'DUI'
  How many passages are there from MHG to RTM in 2021? => count where src = 'MHG' and dst = 'RTM' and at = {2021}
  How many ports do barges leave from? => distinct(src)
  ports served from LGG => distinct dst where src = 'LGG'
  For barges arriving at CGN, what's the mean delay? => avg(dev) where dst = 'CGN'
  For barges departing SXB, what's the median delay? => median(dev) where src = 'SXB'
  How far is it from BSL to RTM, at the longest? => max(km) where src = 'BSL' and dst = 'RTM'
  total minutes of delay in March 2022 => sum(dev) where at = {March 2022}
  What's the earliest a barge has ever been, as the lowest delay? => min(dev)
  Across all voyages, give the average delay and the average distance. => avg(dev), avg(km)
  How many barges arrived ahead of time? => count where dev < 0
  How many sailings were delayed at all? => count where dev > 0
  passages with no delay, exactly zero => * where dev = 0
  How many voyages were at least 10 minutes early, a delay of -10 or less? => count where dev <= -10
  How many barges out of DUI were held up for more than 180 minutes? => count where src = 'DUI' and dev > 180
  Among the late barges, what was the average delay per origin? => src, avg(dev) where dev > 0
  the 5 most delayed sailings from ANR => * where src = 'ANR' sort dev desc limit 5
  Find the longest passage. Where did it start and end? => src, dst sort km desc limit 1
  List the ten biggest delays in February 2021. Show the date, the ports and the delay. => at, src, dst, dev where at = {February 2021} sort dev desc limit 10
  When did the last barge sail for LGG? => max(at) where dst = 'LGG'
  busiest departure port => src, count sort count desc limit 1
  the 3 least visited destinations => dst, count sort count asc limit 3
  From which port are barges the most delayed on average? => src, avg(dev) sort avg(dev) desc limit 1
  Which origin and destination pair is sailed most often? => src, dst, count sort count desc limit 1
  In 2022, which five origins had the greatest total distance? => src, sum(km) where at = {2022} sort sum(km) desc limit 5
  Where do barges from RTM go most? Give the top three. => dst, count where src = 'RTM' sort count desc limit 3
  Which port had the most late departures? => src, count where dev > 0 sort count desc limit 1
  voyages, average delay and worst delay per destination => dst, count, avg(dev), max(dev)
  How many destinations does each loading port serve? Order by that number, highest first. => src, distinct(dst) sort distinct(dst) desc
  Compare RTM and ANR as origins on average lateness. => src, avg(dev) where src in ('RTM', 'ANR')
  mean delay for each hour of the day => hour(at), avg(dev)
  What time of day do the most barges leave? Give the hour. => hour(at), count sort count desc limit 1
  On which weekday is the average overrun the smallest? => weekday(at), avg(dev) sort avg(dev) asc limit 1
  daily sailings from BSL in November 2020 => day(at), count where src = 'BSL' and at = {November 2020}
  For each month of 2023, show the number of passages and the distance covered. => month(at), count, sum(km) where at = {2023}
  Which day in January 2021 had the most voyages? => day(at), count where at = {January 2021} sort count desc limit 1
  On 2022-08-15, how many barges sailed? => count where at = {2022-08-15}
  During the first 10 days of March 2021, how many barges left DUI? => count where at = {the first 10 days of March 2021} and src = 'DUI'
  average delay from Jan 5 to Jan 25, 2020 => avg(dev) where at between {Jan 5} and {Jan 25, 2020}
  After 15 February 2023, how many passages went to MHG? => count where at > {15 February 2023} and dst = 'MHG'
  distance covered on weekends => sum(km) where at = {weekends}
  voyages between 100 and 200 km that were over 60 minutes late => * where km between 100 and 200 and dev > 60
  Excluding RTM and ANR as destinations, how many sailings are there? => count where dst not in ('RTM', 'ANR')
  number of passages with a delay above the average => count where dev > avg
  By origin, how many voyages were shorter than average? => src, count where km < avg
  origins with an average delay over 40 minutes => src, avg(dev) having avg(dev) > 40
  Which routes were sailed more than 75 times? Show origin, destination and the count. => src, dst, count having count > 75
  Considering only destinations with 30 or more arrivals, which three have the lowest average delay? => dst, count, avg(dev) having count >= 30 sort avg(dev) asc limit 3
  How often are barges late, as a percentage? => portion(count if dev > 0)
  From BSL, what fraction of voyages were early? => portion(count if dev < 0) where src = 'BSL'
  share of passages more than 30 minutes late, by month => month(at), portion(count if dev > 30)
  What percent of sailings are longer than 500 km? => portion(count if km > 500)
  each destination's share of all voyages => dst, share(count)
  Which five passages had the most delay per km? => * sort dev / km desc limit 5
  At 9 per km, what did the 2023 voyages cost? => sum(km) * 9 where at = {2023}
  top 2 destinations for each origin, by number of barges => src, dst, count sort count desc limit 2 per src
  For each arrival port, show its most delayed voyage. => * sort dev desc limit 1 per dst
  cumulative number of sailings, month by month => month(at), running(count)
  How did the average delay each week compare with the week before? Give the difference. => week(at), change(avg(dev))
  quarterly growth in passages from RTM => quarter(at), growth(count) where src = 'RTM'
  How many voyages were cancelled? => none
---
workbook: royalty-remittances
tables:
  r:
    names: Remittances; royalty_ledger; Statements
    rows: remittance/remittances; statement/statements; payment/payments
    columns:
      no: id | StatementId; id; remit_no | statement number; remittance id
      who: grade 1..48 | AuthorId; author_no; payee | author; writer; payee | by to; for
      dt: date 2015..2022 | StatementDate; date; remitted | date | high latest; last | low first; earliest | verbs sent; issued
      addr: address | MailAddress; address; mailing_street | address; mailing address
      city: city | MailCity; city; mailing_city | city | values Edinburgh; Prague; Toronto; Santiago; Vienna; Seattle | by in; to
      st: state blanks | MailState; state; mailing_state | state; province | values Washington; Ontario; Quebec; Vermont
      ctry: country | MailCountry; country; mailing_country | country; nation | values Austria=Austrian; Chile=Chilean; Canada=Canadian; Czechia=Czech; USA=United States=American | by in; to
      zip: postcode blanks | MailZip; zip; mailing_postcode | zip code; postal code
      amt: money 3.00..8200.00 | Total; amount; net | royalties; earnings; payout; money; value; income | high biggest; highest; fattest | low smallest; lowest | verbs earned; paid; received; made
questions: |
  amount on statement 144 => amt where no = 144
  For remittance 29, what are the date and the mailing address? => dt, addr where no = 29
  What country was statement number 380 sent to? => ctry where no = 380
  everything sent to author 17 in 2018 => * where who = 17 and dt = {2018}
  Over the years, how much has writer 6 earned? => sum(amt) where who = 6
  Author 31's number of statements and total royalties => count, sum(amt) where who = 31
  For author 22, what was the biggest payout? => max(amt) where who = 22
  total royalties => sum(amt)
  In 2019, how much money went to Canada? => sum(amt) where dt = {2019} and ctry = 'Canada'
  On average, how much is a remittance to Vienna? => avg(amt) where city = 'Vienna'
  How many writers live in Chile? => distinct(who) where ctry = 'Chile'
  number of statements issued in 2016 => count where dt = {2016}
  To how many cities have we sent payments? => distinct(city)
  Which cities in the United States do we mail to? Alphabetical order, please. => distinct city where ctry = 'USA' sort city asc
  statements with a blank state => * where st blank
  In how many remittances is the zip code absent? => count where zip blank
  Among statements that specify a state, which state has the highest total? => st, sum(amt) where st not blank sort sum(amt) desc limit 1
  How many countries have payments without a state? => distinct(ctry) where st blank
  highest-earning author => who, sum(amt) sort sum(amt) desc limit 1
  For 2020, who were the five lowest earners? => who, sum(amt) where dt = {2020} sort sum(amt) asc limit 5
  Which nation received the most in 2017? Show the total too. => ctry, sum(amt) where dt = {2017} sort sum(amt) desc limit 1
  top 3 cities by number of statements => city, count sort count desc limit 3
  Which Canadian province has the largest average payout? => st, avg(amt) where ctry = 'Canada' sort avg(amt) desc limit 1
  Find the ten fattest payments. For each, show the author, the city and the amount. => who, city, amt sort amt desc limit 10
  first statement ever sent to Prague => * where city = 'Prague' sort dt asc limit 1
  Which country got the smallest single remittance? => ctry sort amt asc limit 1
  our best quarter for royalties => quarter(dt), sum(amt) sort sum(amt) desc limit 1
  In which year was the average statement lowest? => year(dt), avg(amt) sort avg(amt) asc limit 1
  Show what was paid each year. Latest year first. => year(dt), sum(amt) sort year(dt) desc
  authors, statements and total payout by country => ctry, distinct(who), count, sum(amt)
  For Austria, give the earnings in each quarter of 2021. => quarter(dt), sum(amt) where ctry = 'Austria' and dt = {2021}
  each writer's average and highest payment => who, avg(amt), max(amt)
  What did authors 3, 4 and 9 make each year? => who, year(dt), sum(amt) where who in (3, 4, 9)
  statements per month of the year => monthOfYear(dt), count
  royalties for April 2018 => sum(amt) where dt = {April 2018}
  From 2016 through 2018, how much did Czech authors receive? => sum(amt) where dt between {2016} and {2018} and ctry = 'Czechia'
  In the 2nd quarter of 2020, how many statements went out? => count where dt = {the 2nd quarter of 2020}
  Ever since 1 January 2021, what has Toronto been paid? => sum(amt) where dt >= {1 January 2021} and city = 'Toronto'
  payments issued before the start of 2016 => * where dt < {2016}
  What was paid out in the first six months of 2022? => sum(amt) where dt = {the first six months of 2022}
  2017 vs 2018 royalties => year(dt), sum(amt) where dt in ({2017}, {2018})
  How many statements came to less than 50? => count where amt < 50
  Show remittances of 5,000 and up to anywhere but the USA. Highest first. => * where amt >= 5000 and ctry != 'USA' sort amt desc
  payouts to Seattle above the overall average => * where city = 'Seattle' and amt > avg
  How many statements went to a city beginning with S? => count where city starts 'S'
  authors who earned over 20k in total => who, sum(amt) having sum(amt) > 20000
  In 2019, which countries had fewer than 5 statements? => ctry, count where dt = {2019} having count < 5
  Which cities are home to two or more writers? => city, distinct(who) having distinct(who) >= 2
  Which authors have an average payment of at least 1500? Sort by that average, descending. => who, avg(amt) having avg(amt) >= 1500 sort avg(amt) desc
  Of all the money paid, what percentage went to author 12? => portion(sum(amt) if who = 12)
  Of all statements in 2022, what percentage went to Canada? => portion(count if ctry = 'Canada') where dt = {2022}
  share of remittances lacking a postal code, by country => ctry, portion(count if zip blank)
  What portion of total royalties was paid in 2015? => portion(sum(amt) if dt = {2015})
  Show the countries by their share of the payout, from the largest share down. => ctry, share(sum(amt)) sort share(sum(amt)) desc
  The agent takes 15%. What is that on each author's total? => who, sum(amt) * 0.15
  royalties divided by the number of distinct authors, per year => year(dt), sum(amt) / distinct(who)
  top earner in each city => city, who, sum(amt) sort sum(amt) desc limit 1 per city
  For every year, which two countries received the most? => year(dt), ctry, sum(amt) sort sum(amt) desc limit 2 per year(dt)
  Author 17's earnings as a cumulative total by quarter => quarter(dt), running(sum(amt)) where who = 17
  For each year, show the total and how much it rose or fell. => year(dt), sum(amt), change(sum(amt))
  American royalties, growth over the previous year => year(dt), growth(sum(amt)) where ctry = 'USA'
  Which book earned the most? => none
