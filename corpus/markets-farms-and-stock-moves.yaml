workbook: grain-price-days
tables:
  days:
    names: Prices; wheat_daily; Trading Days
    rows: day/days; session/sessions
    columns:
      dt: date 2019..2025 | date; Date; session | date | high latest | low earliest
      lo: price 140.00..330.00 | low; day_low; Low | low; lowest price; daily low | low cheapest | less cheaper than
      hi: price 145.00..360.00 | high; day_high; High | high; highest price; daily high | high dearest; most expensive | more dearer than
      vol: amount 200..48000 | volume; traded; tonnes | volume; tonnage; trading | high busiest; most active; heaviest | low quietest; slowest; thinnest | more busier than | less quieter than | verbs traded; changed hands | units tonnes
      mood: category | trend; direction; tone | direction; tone; market mood | values up=rising; down=falling; flat=unchanged=steady; choppy=volatile
questions: |
  What were the high and the low on 8 March 2022? => hi, lo where dt = {8 March 2022}
  What volume was recorded on 2024-05-17? => vol where dt = {2024-05-17}
  Which way did the market go on June 2, 2020? => mood where dt = {June 2, 2020}
  Show last week's sessions. => * where dt = {last week}
  How many trading days were there in 2021? => count where dt = {2021}
  How many falling days did we have in October 2023? => count where mood = 'down' and dt = {October 2023}
  On how many days did the price get above 300? => count where hi > 300
  On how many days did the price dip under 160? => count where lo < 160
  How many tonnes changed hands in 2024? => sum(vol) where dt = {2024}
  How busy is a volatile day on average? => avg(vol) where mood = 'choppy'
  What is the all-time high? => max(hi)
  How cheap did wheat get in 2020? => min(lo) where dt = {2020}
  What was the median daily volume in Q3 2019? => median(vol) where dt = {Q3 2019}
  Which was the busiest day ever? => * sort vol desc limit 1
  What were the five quietest sessions of 2023? Give the date and the volume. => dt, vol where dt = {2023} sort vol asc limit 5
  On what date was the record high set? => dt sort hi desc limit 1
  List the 3 cheapest days since 2022. => * where dt >= {2022} sort lo asc limit 3
  What was the tone on the most active day of 2025? => mood where dt = {2025} sort vol desc limit 1
  What was the high in the latest session? => hi sort dt desc limit 1
  When did the high first reach 350? => min(dt) where hi >= 350
  When was the most recent steady day? => max(dt) where mood = 'flat'
  Which month had the heaviest trading in total? => month(dt), sum(vol) sort sum(vol) desc limit 1
  Which weekday is the quietest on average? => weekday(dt), avg(vol) sort avg(vol) asc limit 1
  Which year had the most rising days? => year(dt), count where mood = 'up' sort count desc limit 1
  Which three quarters had the highest average daily high? => quarter(dt), avg(hi) sort avg(hi) desc limit 3
  In what month of the year is the daily low usually lowest? => monthOfYear(dt), avg(lo) sort avg(lo) asc limit 1
  For each year, show the lowest low, the highest high and the total tonnage. => year(dt), min(lo), max(hi), sum(vol)
  Count the days and sum the volume for each direction. => mood, count, sum(vol)
  Show the weekly peak price for the first half of 2022. => week(dt), max(hi) where dt = {the first half of 2022}
  How many up days and down days were there each year? => year(dt), mood, count where mood in ('up', 'down')
  Plot the average high by month. => month(dt), avg(hi)
  How much was traded from 1 Feb 2022 until 30 Apr 2022? => sum(vol) where dt between {1 Feb 2022} and {30 Apr 2022}
  What is the highest price in the past 12 months? => max(hi) where dt = {past 12 months}
  What was the average volume on Fridays in 2021? => avg(vol) where dt = {Fridays} and dt = {2021}
  How many sessions were there before March 2020? => count where dt < {March 2020}
  What has been traded month to date? => sum(vol) where dt = {month to date}
  Compare the average low in January 2020 and January 2025. => month(dt), avg(lo) where dt in ({January 2020}, {January 2025})
  How many days were busier than average? => count where vol > avg
  List the falling days with above-average volume, busiest first. => * where mood = 'down' and vol > avg sort vol desc
  Which sessions had a low of at least 200 and a high of at most 210? => * where lo >= 200 and hi <= 210
  How many days in 2022 weren't flat? => count where dt = {2022} and mood != 'flat'
  Show the days when the high equalled the low. => * where hi = lo
  Which months saw more than 600,000 tonnes traded? => month(dt), sum(vol) having sum(vol) > 600000
  In which years did the price peak above 340? => year(dt), max(hi) having max(hi) > 340
  Which weeks had at least 4 falling days? => week(dt), count where mood = 'down' having count >= 4
  What percentage of sessions were up? => portion(count if mood = 'up')
  What share of the 2023 volume was traded on choppy days? => portion(sum(vol) if mood = 'choppy') where dt = {2023}
  For each weekday, what proportion of days were down? => weekday(dt), portion(count if mood = 'down')
  How is the total volume split among the years, in percent? => year(dt), share(sum(vol))
  How wide is the daily range from low to high, on average? => avg(hi - lo)
  Which ten days had the largest spread between high and low? Show the date and spread. => dt, hi - lo sort hi - lo desc limit 10
  What was the average high-to-low ratio in each year? => year(dt), avg(hi / lo)
  How many sessions had a range, high less low, under 2? => count where hi - lo < 2
  Show the busiest session in each month of 2024. => * where dt = {2024} sort vol desc limit 1 per month(dt)
  List each year's three dearest days. => * sort hi desc limit 3 per year(dt)
  What is the cumulative tonnage by month this year? => month(dt), running(sum(vol)) where dt = {this year}
  How did volume change from one day to the next in April 2025? => day(dt), change(sum(vol)) where dt = {April 2025}
  By what percent did the average high move each quarter? => quarter(dt), growth(avg(hi))
  Why did prices jump in March 2022? => none
---
workbook: dairy-coops-by-year
tables:
  f:
    names: Farms; farm_years; Herd Census
    rows: record/records; row/rows
    columns:
      farm: category | farm; holding; Farm | farm; holding | values Alder Bank; Broad Mead; Cold Harbour; Dove Cote; Elm Tree; Far Leys; Glebe; Hill Top | by at
      coop: category | coop; cooperative; group | cooperative; co-op | values Arden; Bowland; Cheviot; Dales | by in
      yr: year 1998..2022 | year; season; Year | year; season
      cows: amount 30..1400 | cows; herd; head | cows; herd size; cattle; animals | high largest; biggest | low smallest | verbs kept; milked | units cows; head
      milk: level 4200..11800 | milk_per_cow; yield; litresPerCow | yield; milk per cow; litres per cow | high most productive; highest yielding | low least productive | units litres
      feed: price 300..1500 | feed_per_cow; feedCost; feed | feed cost per cow; feed cost; feed bill per head
      prof: price -250..900 | margin_per_cow; profitPerHead; margin | margin per cow; profit per head; margin | high most profitable | low least profitable
questions: |
  How many cows did Glebe keep in 2004? => sum(cows) where farm = 'Glebe' and yr = 2004
  What yield did Hill Top get in 2017? => milk where farm = 'Hill Top' and yr = 2017
  Tell me the feed cost and the margin at Dove Cote for 2012. => feed, prof where farm = 'Dove Cote' and yr = 2012
  Which co-op is Far Leys a member of? => distinct coop where farm = 'Far Leys'
  List Elm Tree's herd size season by season, oldest first. => yr, cows where farm = 'Elm Tree' sort yr asc
  Show the 2022 figures for all Cheviot farms. => * where yr = 2022 and coop = 'Cheviot'
  How many holdings were there in 2000? => distinct(farm) where yr = 2000
  For how many seasons do we have data on Broad Mead? => distinct(yr) where farm = 'Broad Mead'
  How many cattle were there in total in 2010? => sum(cows) where yr = 2010
  What was the average herd in Bowland in 2015? => avg(cows) where coop = 'Bowland' and yr = 2015
  What's the best milk per cow ever recorded in the Dales? => max(milk) where coop = 'Dales'
  What was the median margin in 2009? => median(prof) where yr = 2009
  Which farm had the largest herd in 1998? => farm, sum(cows) where yr = 1998 sort sum(cows) desc limit 1
  What were the 4 most profitable farms in 2020? => farm, avg(prof) where yr = 2020 sort avg(prof) desc limit 4
  Which Arden holding was least productive in 2011? => farm, avg(milk) where coop = 'Arden' and yr = 2011 sort avg(milk) asc limit 1
  Who spent the least on feed per cow in 2021? Show the bottom three farms. => farm, avg(feed) where yr = 2021 sort avg(feed) asc limit 3
  Which cooperative milked the most cows in 2005? => coop, sum(cows) where yr = 2005 sort sum(cows) desc limit 1
  Which season had the worst average margin? => yr, avg(prof) sort avg(prof) asc limit 1
  When was Cold Harbour's yield at its highest? => yr, avg(milk) where farm = 'Cold Harbour' sort avg(milk) desc limit 1
  Rank all the farms by milk per cow for 2019. => farm, avg(milk) where yr = 2019 sort avg(milk) desc
  Among farms with under 100 cows in 2016, which had the best margin? => farm, avg(prof) where cows < 100 and yr = 2016 sort avg(prof) desc limit 1
  For each co-op in 2018, what were the total herd, the average yield and the average feed cost? => coop, sum(cows), avg(milk), avg(feed) where yr = 2018
  How has the average yield evolved over time? => yr, avg(milk)
  How many farms were in each cooperative in 2003? => coop, distinct(farm) where yr = 2003
  Give each farm's best and worst margin. => farm, max(prof), min(prof)
  Show cow numbers for Arden and Bowland by year. => yr, coop, sum(cows) where coop in ('Arden', 'Bowland')
  Show each farm's yield in 2000 and 2020. => farm, yr, milk where yr in (2000, 2020)
  What was the mean feed cost over the period 2007 to 2013? => avg(feed) where yr between 2007 and 2013
  What has Alder Bank's margin averaged since 2014? => avg(prof) where farm = 'Alder Bank' and yr >= 2014
  What was the biggest herd before 2002? => max(cows) where yr < 2002
  Average litres per cow by co-op in the 2010s => coop, avg(milk) where yr = {the 2010s}
  Which farms made a loss per cow in 2015? => distinct farm where prof < 0 and yr = 2015
  How many farms had a negative margin in each year? => yr, distinct(farm) where prof < 0
  Which holdings got more than 10,000 litres per cow with fewer than 300 cows in 2022? => distinct farm where milk > 10000 and cows < 300 and yr = 2022
  In which records was the margin greater than the feed cost? => * where prof > feed
  Which farms beat the average yield in 2008? => distinct farm where milk > avg and yr = 2008
  How many herds were between 200 and 500 head in 2013? => count where cows between 200 and 500 and yr = 2013
  How many cows were kept outside the Dales in 2006? => sum(cows) where coop != 'Dales' and yr = 2006
  Which co-ops had fewer than 2000 animals in 2001? => coop, sum(cows) where yr = 2001 having sum(cows) < 2000
  Which farms have a negative average margin? => farm, avg(prof) having avg(prof) < 0
  Which farms made a loss in more than 3 seasons? => farm, count where prof < 0 having count > 3
  In which years did the average yield reach at least 9000? => yr, avg(milk) having avg(milk) >= 9000
  What proportion of all cows in 2022 belonged to Cheviot? => portion(sum(cows) if coop = 'Cheviot') where yr = 2022
  What percent of farms had a positive margin in 2009? => portion(count if prof > 0) where yr = 2009
  Give each farm's share of the Bowland herd in 2014. => farm, share(sum(cows)) where coop = 'Bowland' and yr = 2014
  Year by year, what share of cows were in herds of over 800? => yr, portion(sum(cows) if cows > 800)
  How much milk was produced in 2019, cows times yield? => sum(cows * milk) where yr = 2019
  Show total profit per co-op for 2021 as herd size multiplied by margin per cow. => coop, sum(cows * prof) where yr = 2021
  Which five farms produced the most in 2012, taking cows times milk per cow? => farm, sum(cows * milk) where yr = 2012 sort sum(cows * milk) desc limit 5
  What was feed cost divided by yield for each farm in 2020? => farm, feed / milk where yr = 2020
  In each co-op, which farm was the highest yielding in 2022? => coop, farm, avg(milk) where yr = 2022 sort avg(milk) desc limit 1 per coop
  List the two smallest herds in each cooperative in 2010. => coop, farm, sum(cows) where yr = 2010 sort sum(cows) asc limit 2 per coop
  Which co-op had the most cows in each season? => yr, coop, sum(cows) sort sum(cows) desc limit 1 per yr
  By how many cows did the total herd change each year? => yr, change(sum(cows))
  What was the percentage rise in Glebe's yield over each previous season? => yr, growth(avg(milk)) where farm = 'Glebe'
  Show average feed cost per year together with its growth rate. => yr, avg(feed), growth(avg(feed))
  What breed does Hill Top keep? => none
  How many cows did Moor End have in 2010? => sum(cows) where farm = missing 'Moor End' and yr = 2010
---
workbook: depot-stock-transfers
tables:
  t:
    names: Transfers; stock_moves; Movements
    rows: transfer/transfers; movement/movements; load/loads
    columns:
      at: datetime 2023..2025 | moved_at; timestamp; date | date; time | high latest; newest | low earliest; oldest | verbs moved; dispatched; sent
      src: category | source; from_depot; from | source; sending depot; origin | values DUB; CRK; GWY; LMK; BFS; WFD | by from; out of
      dst: category | target; to_depot; to | target; receiving depot; destination | values DUB; CRK; GWY; LMK; BFS; SLG | by to; into
      qty: amount 1..900 | cases; qty; units | cases; quantity; units; stock | high biggest; largest | low smallest | verbs shipped; moved | units cases
      diff: amount -40..40 | variance; count_diff; over_short | variance; discrepancy; count difference
      km: level 20..430 | km; distance; route_km | distance; length | high longest; furthest | low shortest | more further than | units km
questions: |
  How many transfers did CRK send? => count where src = 'CRK'
  How many cases did CRK send? => sum(qty) where src = 'CRK'
  How much stock did SLG receive in 2024? => sum(qty) where dst = 'SLG' and at = {2024}
  How many loads went out of DUB and into BFS? => count where src = 'DUB' and dst = 'BFS'
  Which depots supply GWY? => distinct src where dst = 'GWY'
  Which depots does WFD ship to? Sort them A to Z. => distinct dst where src = 'WFD' sort dst asc
  How many distinct sending depots are there? => distinct(src)
  How big is the average load into LMK? => avg(qty) where dst = 'LMK'
  How far does a transfer from BFS go, at most? => max(km) where src = 'BFS'
  What is the net variance on movements to DUB? => sum(diff) where dst = 'DUB'
  How many transfers came up short, with a negative variance? => count where diff < 0
  How many movements had no discrepancy? => count where diff = 0
  List loads whose variance is under -25 or over 25. => * where (diff < -25 or diff > 25)
  What is the most negative discrepancy we've seen? => min(diff)
  What moved on 19 November 2024? List source, target and quantity. => src, dst, qty where at = {19 November 2024}
  When did GWY last send anything to SLG? => max(at) where src = 'GWY' and dst = 'SLG'
  What's the biggest transfer we've made? => * sort qty desc limit 1
  Show the seven movements with the lowest variance. => * sort diff asc limit 7
  Between which depots was the longest transfer? => src, dst sort km desc limit 1
  Show the latest 25 loads into CRK. => * where dst = 'CRK' sort at desc limit 25
  Which depot ships out the most cases? => src, sum(qty) sort sum(qty) desc limit 1
  Which depot took in the fewest loads in 2023? => dst, count where at = {2023} sort count asc limit 1
  What are the top five lanes, source to target, by cases moved? => src, dst, sum(qty) sort sum(qty) desc limit 5
  Which two receiving depots have the lowest total variance? => dst, sum(diff) sort sum(diff) asc limit 2
  Which origin has the greatest average distance? => src, avg(km) sort avg(km) desc limit 1
  Summarise each sending depot by number of transfers, cases shipped and net variance. => src, count, sum(qty), sum(diff)
  For transfers out of LMK, show the average quantity per destination. => dst, avg(qty) where src = 'LMK'
  What are the minimum, mean and maximum variance by target? => dst, min(diff), avg(diff), max(diff)
  How many cases move in each hour of the day? => hour(at), sum(qty)
  Which hour has the fewest dispatches? => hour(at), count sort count asc limit 1
  Show transfers per weekday for DUB as the sender. => weekday(at), count where src = 'DUB'
  In which week were the most cases moved? => week(at), sum(qty) sort sum(qty) desc limit 1
  Give the number of loads for each quarter and origin. => quarter(at), src, count
  What was the busiest date in 2025 by number of movements? => day(at), count where at = {2025} sort count desc limit 1
  How many cases were shipped during the last 90 days? => sum(qty) where at = {last 90 days}
  How many transfers were sent on the 1st of April 2025? => count where at = {the 1st of April 2025}
  What was the net discrepancy for September through November 2023? => sum(diff) where at between {September} and {November 2023}
  How many loads have gone to BFS since the beginning of June 2024? => count where dst = 'BFS' and at >= {June 2024}
  What quantity was moved in the previous quarter? => sum(qty) where at = {previous quarter}
  How many movements took place on Tuesdays or Thursdays? => count where at in ({Tuesdays}, {Thursdays})
  How many transfers of over 500 cases went further than 300 km? => count where qty > 500 and km > 300
  Total cases sent by depots other than DUB => sum(qty) where src != 'DUB'
  How many loads went from CRK or LMK to GWY? => count where src in ('CRK', 'LMK') and dst = 'GWY'
  Which transfers into SLG were smaller than average? => * where dst = 'SLG' and qty < avg
  What's the mean variance on trips longer than the average distance? => avg(diff) where km > avg
  Which depots received more than 50,000 cases? => dst, sum(qty) having sum(qty) > 50000
  Which senders have a total variance below -100? => src, sum(diff) having sum(diff) < -100
  Which origins ship to at least 4 different destinations? => src, distinct(dst) having distinct(dst) >= 4
  For sources with more than 20 transfers, show the average quantity. => src, count, avg(qty) having count > 20
  What percentage of transfers had a non-zero variance? => portion(count if diff != 0)
  What share of all cases leaves from DUB? => portion(sum(qty) if src = 'DUB')
  For each month, what percent of loads had a negative variance? => month(at), portion(count if diff < 0)
  Give each destination's percentage of cases received in 2025. => dst, share(sum(qty)) where at = {2025}
  How many cases actually arrived at each target, counting quantity plus variance? => dst, sum(qty + diff)
  What is total variance as a ratio of total cases for each source? => src, sum(diff) / sum(qty)
  total of cases times distance in 2024 => sum(qty * km) where at = {2024}
  Who is the main supplier of each receiving depot, by cases? => dst, src, sum(qty) sort sum(qty) desc limit 1 per dst
  Show the three largest loads from every depot. => * sort qty desc limit 3 per src
  Track the cumulative variance at CRK as receiver, week by week. => week(at), running(sum(diff)) where dst = 'CRK'
  How did cases moved differ from the previous quarter, for each quarter? => quarter(at), change(sum(qty))
  Show the growth in transfer count from one year to the next. => year(at), growth(count)
  Which products get moved the most? => none
---
workbook: parking-fines-ledger
tables:
  f:
    names: Fines; penalty_notices; Tickets
    rows: fine/fines; ticket/tickets; notice/notices
    columns:
      no: id | NoticeId; ticket_no; id | notice number; ticket number
      who: grade 500..590 | OwnerId; owner_no; keeper | owner; keeper; driver | by to; for
      dt: date 2020..2024 | IssueDate; date; issued | date; issue date | high latest; newest | low earliest; oldest | verbs issued; written; handed out
      addr: address blanks | OwnerAddress; address; street | address; street
      town: city | OwnerTown; town; city | town; city | values Derby; Stoke; Lincoln; Crewe; Buxton | by in; from
      cty: category blanks | OwnerCounty; county; area | county | values Derbyshire; Cheshire; Staffordshire; Rutland | by in; from
      pc: postcode blanks | OwnerPostcode; postcode; pc | postcode
      amt: money 25..400 | Penalty; amount; total | penalties; charges; revenue; money; income; value; sum owed | high heaviest; steepest; largest | low lightest; smallest | verbs fined; charged; raised
questions: |
  How much is ticket 8841 for? => amt where no = 8841
  When was notice 203 issued? => dt where no = 203
  Give me the owner, address and postcode on fine number 67. => who, addr, pc where no = 67
  How many tickets has driver 512 picked up? => count where who = 512
  How much has owner 547 been fined overall? => sum(amt) where who = 547
  List keeper 580's notices from 2023, showing number, date and amount. => no, dt, amt where who = 580 and dt = {2023}
  How much money did the tickets raise in 2021? => sum(amt) where dt = {2021}
  What is the average penalty for people from Crewe? => avg(amt) where town = 'Crewe'
  How many different drivers were ticketed in May 2022? => distinct(who) where dt = {May 2022}
  How many notices went to Cheshire addresses? => count where cty = 'Cheshire'
  What is the steepest amount charged in 2020? => max(amt) where dt = {2020}
  What different amounts have been charged? List them from low to high. => distinct amt sort amt asc
  Which towns are in Staffordshire? => distinct town where cty = 'Staffordshire'
  How many tickets can't be posted because the address is missing? => count where addr blank
  What is the value of notices that have an address but no postcode? => sum(amt) where addr not blank and pc blank
  Show the 2024 fines where no county was entered. => * where dt = {2024} and cty blank
  How many notices per year have an empty postcode? => year(dt), count where pc blank
  Who is the worst repeat offender by number of tickets? => who, count sort count desc limit 1
  Which ten owners were charged the most in 2022? => who, sum(amt) where dt = {2022} sort sum(amt) desc limit 10
  Which town accounts for the most revenue? => town, sum(amt) sort sum(amt) desc limit 1
  Which county has the lowest average penalty? Ignore missing counties. => cty, avg(amt) where cty not blank sort avg(amt) asc limit 1
  What were the three heaviest fines in Derby? => * where town = 'Derby' sort amt desc limit 3
  Who got the most recent ticket? => who sort dt desc limit 1
  Which month of 2021 raised the least money? => month(dt), sum(amt) where dt = {2021} sort sum(amt) asc limit 1
  On what day of the week are the most tickets written? => weekday(dt), count sort count desc limit 1
  Which five dates had the most notices? => day(dt), count sort count desc limit 5
  How many fines were issued each year, and what were they worth? => year(dt), count, sum(amt)
  For each town, show how many owners were fined and the average charge. => town, distinct(who), avg(amt)
  Show weekly ticket counts for the fourth quarter of 2023. => week(dt), count where dt = {the fourth quarter of 2023}
  Break the income down by town and year. Sort by year. => town, year(dt), sum(amt) sort year(dt) asc
  What is the largest penalty each driver has received? => who, max(amt)
  How many tickets were handed out at weekends in 2022? => count where dt = {weekends} and dt = {2022}
  What were the charges from Oct 2020 to Mar 2021? => sum(amt) where dt between {Oct 2020} and {Mar 2021}
  How many notices are older than 1 July 2021? => count where dt < {1 July 2021}
  How much has been raised from 2023 onwards? => sum(amt) where dt >= {2023}
  How many fines were written on 24 Dec 2023? => count where dt = {24 Dec 2023}
  Compare ticket numbers in Q2 2020 and Q2 2024. => quarter(dt), count where dt in ({Q2 2020}, {Q2 2024})
  What is the average fine issued in August? => avg(amt) where dt = {August}
  How many tickets were for more than £150? => count where amt > 150
  List the fines of 60 to 80 from Lincoln or Buxton. => * where amt between 60 and 80 and town in ('Lincoln', 'Buxton')
  How many notices went to an address on a Lane? => count where addr contains 'Lane'
  How much do the higher-than-average penalties total? => sum(amt) where amt > avg
  How many owners outside Derbyshire were fined? => distinct(who) where cty != 'Derbyshire'
  Which drivers got five or more tickets in 2024? => who, count where dt = {2024} having count >= 5
  Which owners have racked up more than 1,500 in penalties? Biggest total first. => who, sum(amt) having sum(amt) > 1500 sort sum(amt) desc
  Which towns had under 20 notices? => town, count having count < 20
  Which months had over 100 tickets and more than 9000 in revenue? => month(dt), count, sum(amt) having count > 100 and sum(amt) > 9000
  What percentage of tickets go to people in Stoke? => portion(count if town = 'Stoke')
  What percentage of the money comes from people in Stoke? => portion(sum(amt) if town = 'Stoke')
  What proportion of notices have a known address? => portion(count if addr not blank)
  Show each weekday's share of the revenue. => weekday(dt), share(sum(amt))
  If everyone had paid at 50%, what would 2023 have raised? => sum(amt) * 0.5 where dt = {2023}
  Show each Rutland ticket number with its penalty plus 15. => no, amt + 15 where cty = 'Rutland'
  For each year, which driver had the most tickets? => year(dt), who, count sort count desc limit 1 per year(dt)
  Show the two newest notices for each town. => * sort dt desc limit 2 per town
  Give a running tally of tickets by month in 2022. => month(dt), running(count) where dt = {2022}
  What was the change in income from quarter to quarter in Derby? => quarter(dt), change(sum(amt)) where town = 'Derby'
  What was the percent change in the average penalty each year? => year(dt), growth(avg(amt))
  What make of car gets ticketed most? => none
