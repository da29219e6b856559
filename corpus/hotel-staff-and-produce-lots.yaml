workbook: resort-seasonal-staff
tables:
  s:
    names: Staff; seasonal_staff; Employees
    rows: employee/employees; staff member/staff members; person/people
    columns:
      id: id | Payroll No; employee_id; Emp ID | payroll number; employee number
      dep: category | Department; department; Dept | department | values Housekeeping; Kitchen; Reception; Spa; Bar | by in
      hot: category | Hotel; hotel; Property | hotel | values Alpine; Lakeside; Summit; Meadow | by at
      nat: country | Home Country; home_country; Country | home country; country | by from
      age: level 18..62 | Age; age; Staff Age | age | high oldest | low youngest | more older than | less younger than
      fr: date 2022..2025 | Employed From; employed_from; From | start date | verbs started
      to: date 2023..2026 | Employed To; employed_to; To | end date | verbs finished
      seas: amount 1..12 | Seasons; seasons; Seasons Worked | seasons
      wage: money 3000..24000 | Wages; wages; Wages Paid | wages; pay | high best paid | low worst paid | verbs earned
      tips: money 0..4000 | Tips; tips; Gratuities | tips
      warn: amount 0..3 | Warnings; warnings; Warning Count | warnings
      acc: flag | Accommodation; accommodation; Staff Housing | accommodation | yes live in; sleep on site | no live out; commute
questions: |
  Our Spa employs how many people in all? => count where dep = 'Spa'
  Our Spa pays out how much in wages in all? => sum(wage) where dep = 'Spa'
  Our Spa draws people from how many countries? => distinct(nat) where dep = 'Spa'
  Staffing levels for each of the hotels, please => hot, count
  Staffing costs in wages for each of the hotels, please => hot, sum(wage)
  Staffing levels for each hotel and each department, please => hot, dep, count
  We hire the most people from which country? => nat, count sort count desc limit 1
  We pay the most wages in total to people from which country? => nat, sum(wage) sort sum(wage) desc limit 1
  People from which country stay the most seasons on average? => nat, avg(seas) sort avg(seas) desc limit 1
  Which one of our people has done the most seasons? => * sort seas desc limit 1
  I'm after the staff with the biggest tips. Eight will do. => * sort tips desc limit 8
  I'm after the departments with the biggest total tips. Two will do. => dep, sum(tips) sort sum(tips) desc limit 2
  I'm after the staff with the biggest tips. Two from each hotel. => * sort tips desc limit 2 per hot
  I'm after all the staff, sorted by tips. Biggest first. => * sort tips desc
  Hotel by hotel, which department has the fewest people? => hot, dep, count sort count asc limit 1 per hot
  Hotel by hotel, which employee is the worst paid? => * sort wage asc limit 1 per hot
  Take the Kitchen staff and order them eldest to youngest => * where dep = 'Kitchen' sort age desc
  Take the Bar staff and order them by increasing age => * where dep = 'Bar' sort age asc
  Take the departments and order them by decreasing average age => dep, avg(age) sort avg(age) desc
  Take the departments in alphabetical order and give their average age => dep, avg(age) sort dep asc
  Who started most recently at the Alpine? Show three. => * where hot = 'Alpine' sort fr desc limit 3
  Who finishes last at the Alpine, going by end date? => * where hot = 'Alpine' sort to desc limit 1
  How many people are employed from December 2024 as their start? => count where fr = {December 2024}
  How many people have their contract finishing in April 2025? => count where to = {April 2025}
  Average days between employed from and employed to, per hotel => hot, avg(to - fr)
  In which departments does anyone get more than 3000 in tips? => distinct dep where tips > 3000
  In which departments do tips add up to more than 3000? => dep, sum(tips) having sum(tips) > 3000
  In which departments are there more than 12 of us? => dep, count having count > 12
  Countries supplying at least 4 people with a mean age below 30 => nat, count, avg(age) having count >= 4 and avg(age) < 30
  Hotels with a wage total over 150000 and over 5 warnings in all => hot, sum(wage), sum(warn) having sum(wage) > 150000 and sum(warn) > 5
  How do total tips compare to total wages, as a ratio, per department? => dep, sum(tips) / sum(wage)
  What's the mean tips to wages ratio of an employee, per department? => dep, avg(tips / wage)
  At Lakeside, what fraction of the workforce sleeps on site? => portion(count if acc = yes) where hot = 'Lakeside'
  Lakeside makes up what fraction of the workforce? => portion(count if hot = 'Lakeside')
  Lakeside makes up what fraction of the wage bill? => portion(sum(wage) if hot = 'Lakeside')
  Which of the Reception staff live in with us? => * where dep = 'Reception' and acc = yes
  Which of the Reception staff have to commute? => * where dep = 'Reception' and acc = no
  How many people at each hotel don't sleep on site? => hot, count where acc = no
  Has anyone in Housekeeping had any warnings? Show them. => * where dep = 'Housekeeping' and warn > 0
  How many in Housekeeping have had no warnings? => count where dep = 'Housekeeping' and warn = 0
  Which staff members didn't receive any tips? => * where tips = 0
  Starters counted for each day of the week => weekday(fr), count
  Starters counted for each week of last year => week(fr), count where fr = {last year}
  On which date do the most people finish with us? => day(to), count sort count desc limit 1
  Payroll number 4, how many seasons have they done? => seas where id = 4
  Over 4 seasons, how many people have done that? => count where seas > 4
  Where does employee #126 come from, and how old are they? => nat, age where id = 126
  Show Summit employees who come from Portugal => * where hot = 'Summit' and nat = 'Portugal'
  Show the wage total for Summit employees who come from Portugal => sum(wage) where hot = 'Summit' and nat = 'Portugal'
  One line per hotel with staff, wages, tips and average age => hot, count, sum(wage), sum(tips), avg(age)
  For live-in staff, the count, median wages and most seasons worked => count, median(wage), max(seas) where acc = yes
  Across all seasons and hotels, how many people have we employed? => count
  On the whole, how old are the people working with us on average? => avg(age)
  Which room is each live-in employee staying in? => none
---
workbook: produce-auction-prices
tables:
  p:
    names: Auction Lots; produce_lots; Auction Results
    rows: lot/lots
    columns:
      id: id | Lot No; lot_id; Lot | lot number
      dt: date 2022..2025 | Sale Date; sale_date; Date | sale date | high latest | low earliest
      crop: category | Crop; crop; Produce | crop; produce | values Apples; Onions; Leeks; Plums; Carrots
      gr: company | Grower; grower; Seller | grower; seller | by from
      mk: category | Market; market; Auction Hall | market | values Spalding; Evesham; Wisbech; Ormskirk | by at
      op: price 4.0..30.0 | Opening Price; open_price; Open | opening price | verbs opened
      cl: price 4.0..40.0 | Closing Price; close_price; Close | closing price | verbs closed
      cr: amount 5..500 | Crates; crates; Crate Count | crates | high largest | low smallest
      bids: amount 0..25 | Bids; bids; Bid Count | bids
      val: money 50..12000 | Proceeds; proceeds; Sale Value | proceeds; value | verbs fetched
      ch: percent -25..35 | Price Change Percent; price_change_pct; Change % | price change
      org: flag | Organic; organic; Is Organic | organic status | yes were grown without chemicals; are unsprayed | no were sprayed; are conventional
questions: |
  What volume of lots goes through each market? => mk, count
  What volume of crates goes through each market? => mk, sum(cr)
  What number of growers sells through each market? => mk, distinct(gr)
  Count the lots of Plums that we've auctioned => count where crop = 'Plums'
  Count the crates of Plums that we've auctioned => sum(cr) where crop = 'Plums'
  Count the sellers who've auctioned Plums with us => distinct(gr) where crop = 'Plums'
  Which grower appears most often in the results? => gr, count sort count desc limit 1
  Which grower has fetched the most money in all? => gr, sum(val) sort sum(val) desc limit 1
  Which grower gets the best closing price on average? => gr, avg(cl) sort avg(cl) desc limit 1
  Which grower had the lot with the best closing price? => gr sort cl desc limit 1
  On bids, what are the leading 7 lots? => * sort bids desc limit 7
  On bids, what are the leading 3 crops, with totals? => crop, sum(bids) sort sum(bids) desc limit 3
  On bids, what are the leading 3 lots of each crop? => * sort bids desc limit 3 per crop
  On proceeds, who is the leading grower at each market? => mk, gr, sum(val) sort sum(val) desc limit 1 per mk
  Show Onions lots, worst price change to best => * where crop = 'Onions' sort ch asc
  Show 5 Onions lots with the worst price change => * where crop = 'Onions' sort ch asc limit 5
  Show Leeks lots so the most recent sale comes first => * where crop = 'Leeks' sort dt desc
  Monthly crates, sorted by month from earliest to latest => month(dt), sum(cr) sort month(dt) asc
  Monthly crates, sorted by amount from least to most => month(dt), sum(cr) sort sum(cr) asc
  What price do Apples open at, on average? => avg(op) where crop = 'Apples'
  What price do Apples close at, on average? => avg(cl) where crop = 'Apples'
  Which lots closed lower than they opened? => * where cl < op
  How many lots opened at exactly the price they closed at? => count where op = cl
  Lowest opening price and highest closing price for each crop => crop, min(op), max(cl)
  Proceeds by seller on lots of 100 crates and up => gr, sum(val) where cr >= 100
  Proceeds for sellers totalling 1000 crates and up => gr, sum(val), sum(cr) having sum(cr) >= 1000
  Growers with at least 3 lots and an average closing price above 20 => gr, count, avg(cl) having count >= 3 and avg(cl) > 20
  Crops with over 80 bids in total but under 15000 in total proceeds => crop, sum(bids), sum(val) having sum(bids) > 80 and sum(val) < 15000
  Each crop's summed proceeds divided by its summed crates => crop, sum(val) / sum(cr)
  Each crop's mean ratio of closing price to opening price => crop, avg(cl / op)
  Sum crates times closing price for the Evesham market => sum(cr * cl) where mk = 'Evesham'
  What's the average price change percent on Carrots? => avg(ch) where crop = 'Carrots'
  What percent of Carrots lots had a negative price change? => portion(count if ch < 0) where crop = 'Carrots'
  What percent of all proceeds came from Carrots? => portion(sum(val) if crop = 'Carrots')
  What's the change in total proceeds from each month to the next? => month(dt), change(sum(val))
  What's the average price change in each month of sales? => month(dt), avg(ch)
  How many crates at Wisbech were grown without chemicals? => sum(cr) where mk = 'Wisbech' and org = yes
  How many lots at Wisbech had been sprayed? => count where mk = 'Wisbech' and org = no
  Which growers have offered unsprayed Apples with us? => distinct gr where org = yes and crop = 'Apples'
  Which lots didn't get a single bid? => * where bids = 0
  How many lots at Spalding got any bids? => count where mk = 'Spalding' and bids > 0
  List the lots where the price change was zero => * where ch = 0
  Best day of the week for average closing price? => weekday(dt), avg(cl) sort avg(cl) desc limit 1
  Best week on record for total proceeds, which was it? => week(dt), sum(val) sort sum(val) desc limit 1
  Busiest sale date for number of lots, which was it? => day(dt), count sort count desc limit 1
  How much did lot 120 fetch in the end? => val where id = 120
  How many lots fetched less than 120 in the end? => count where val < 120
  Lot #20, what were its opening and closing prices? => op, cl where id = 20
  Which lots had a closing price above 20 last week? => * where cl > 20 and dt = {last week}
  What's the average closing price of lots sold last week? => avg(cl) where dt = {last week}
  By market, lots, crates, proceeds and average closing price => mk, count, sum(cr), sum(val), avg(cl)
  Crates of each crop sold at each market => crop, mk, sum(cr)
  Crates of each crop sold across all markets and years => crop, sum(cr)
  Which buyer bought the most crates of Leeks? => none
