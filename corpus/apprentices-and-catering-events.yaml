workbook: apprentice-scheme
tables:
  a:
    names: Apprentices; apprentice_list; Trainees
    rows: apprentice/apprentices; trainee/trainees; person/people
    columns:
      id: id | Trainee ID; apprentice_id; Apprentice No | trainee number
      emp: company | Employer; employer; Host Company | employer; company | by at
      tr: category | Trade; trade; Programme | trade; programme | values Plumbing=plumbers; Carpentry=carpenters; Catering; Motor; Hairdressing=hairdressers | by in
      lv: grade 1..4 | Level; level; Course Level | level
      sex: category | Gender; gender; Sex | gender | values F=women=female; M=men=male
      dob: date 1990..2008 | Birth Date; birth_date; DOB | birth date | high youngest | low oldest | verbs born
      st: date 2020..2024 | Start Date; start_date; Started | start date | verbs started; began
      en: date blanks 2022..2025 | End Date; end_date; Finished | end date | verbs finished; ended
      mark: level 25..98 | Mark; exam_mark; Exam Mark | mark; exam result | verbs scored
      mod: amount 0..18 | Modules; modules_passed; Modules Passed | modules
      abs: amount 0..25 | Absences; absences; Days Missed | absences; days missed | verbs missed
      grant: money 0..5000 | Grant; grant; Grant Paid | grant; funding
      kept: flag | Retained; retained; Job Offer | retention | yes were kept on; got hired | no were let go; were not kept on
questions: |
  Which firms are hosting people, and how many each? => emp, count
  Which firms are drawing grants, and how much each? => emp, sum(grant)
  How many firms are hosting people in each trade? => tr, distinct(emp)
  What is the size of the Catering cohort? => count where tr = 'Catering'
  What is the number of modules passed in Catering? => sum(mod) where tr = 'Catering'
  What is the number of employers involved in Catering? => distinct(emp) where tr = 'Catering'
  Name the employer that takes on the most people => emp, count sort count desc limit 1
  Name the employer that takes in the most funding => emp, sum(grant) sort sum(grant) desc limit 1
  Name the employer whose trainees get the best marks on average => emp, avg(mark) sort avg(mark) desc limit 1
  Name the employer of the trainee with the best mark => emp sort mark desc limit 1
  Who did worst in the exam, bottom six marks only? => * sort mark asc limit 6
  Which trades did worst in the exam, bottom two by average mark? => tr, avg(mark) sort avg(mark) asc limit 2
  Who did worst in the exam, bottom two marks at each level? => * sort mark asc limit 2 per lv
  For each level, the three employers with the most apprentices => lv, emp, count sort count desc limit 3 per lv
  I'd like to see the plumbers ranked by mark, top scorer first => * where tr = 'Plumbing' sort mark desc
  I'd like to see 5 plumbers ranked by mark, top scorer first => * where tr = 'Plumbing' sort mark desc limit 5
  Carpenters sorted by how old they are, oldest first => * where tr = 'Carpentry' sort dob asc
  Hairdressers sorted by how old they are, youngest first => * where tr = 'Hairdressing' sort dob desc
  Hairdressers sorted by birth date in ascending order => * where tr = 'Hairdressing' sort dob asc
  Who's the youngest woman on the whole scheme? => * where sex = 'F' sort dob desc limit 1
  When was the oldest man on the scheme born? => min(dob) where sex = 'M'
  Average mark at each level, with level going low to high => lv, avg(mark) sort lv asc
  Average mark at each level, with the mark going low to high => lv, avg(mark) sort avg(mark) asc
  How many people began their training in 2022? => count where st = {2022}
  How many people came to the end of their training in 2024? => count where en = {2024}
  Which trainees started before 2022 and have no end date? => * where st < {2022} and en blank
  At each employer, count the trainees with more than 10 absences => emp, count where abs > 10
  Find employers with more than 10 absences across their trainees => emp, sum(abs) having sum(abs) > 10
  Find employers with more than 10 trainees placed there => emp, count having count > 10
  Trades with an average mark over 60 and at least 15 people => tr, avg(mark), count having avg(mark) > 60 and count >= 15
  Employers with grants totalling over 8000 yet an average mark under 55 => emp, sum(grant), avg(mark) having sum(grant) > 8000 and avg(mark) < 55
  For each trade divide the total grant by the total modules => tr, sum(grant) / sum(mod)
  For each trainee divide grant by modules, then average by trade => tr, avg(grant / mod)
  What percentage of female apprentices were kept on afterwards? => portion(count if kept = yes) where sex = 'F'
  What percentage of apprentices in Motor are female? => portion(count if sex = 'F') where tr = 'Motor'
  What percentage of the grant money went to Motor? => portion(sum(grant) if tr = 'Motor')
  Which trade keeps on the highest percentage of its people? => tr, portion(count if kept = yes) sort portion(count if kept = yes) desc limit 1
  Which trade keeps on the highest number of its people? => tr, count where kept = yes sort count desc limit 1
  Show the level 3 trainees who were let go => * where lv = 3 and kept = no
  Show the level 3 trainees who got hired at the end => * where lv = 3 and kept = yes
  Show trainee 3 and everything you have on them => * where id = 3
  Show trainees who have passed 3 modules or fewer => * where mod <= 3
  What mark did apprentice #70 get in the exam? => mark where id = 70
  How many apprentices got a mark of 70 or above? => count where mark >= 70
  How many people have not missed any days? => count where abs = 0
  Which apprentices have yet to pass any modules? => * where mod = 0
  Average mark of those who received any grant => avg(mark) where grant > 0
  On which weekday do the fewest apprenticeships start? => weekday(st), count sort count asc limit 1
  In which week did the most apprenticeships end? => week(en), count sort count desc limit 1
  List each start day with the number of people starting => day(st), count
  For every programme, headcount, average mark, total absences and total grant => tr, count, avg(mark), sum(abs), sum(grant)
  Best, worst and average mark for men and for women => sex, max(mark), min(mark), avg(mark)
  How many men and women are there in each trade? => tr, sex, count
  How many men and women are there across all trades? => sex, count
  How many people have trained with us since the scheme began? => count
  What's the average exam mark overall, every intake included? => avg(mark)
  What hourly wage do the carpenters get paid? => none
---
workbook: catered-events
tables:
  e:
    names: Events; catering_events; Functions
    rows: event/events; function/functions; booking/bookings
    columns:
      id: id | Event ID; event_id; Booking No | event number
      kind: category | Event Type; event_type; Occasion | event type; occasion | values Wedding=weddings; Conference=conferences; Birthday=birthdays; Wake=wakes; Gala=galas
      ven: category | Venue; venue; Location | venue | values Town Hall; The Barn; Glasshouse; Boat Club | by at
      chef: person | Chef; chef; Head Chef | chef
      dt: date 2022..2025 | Event Date; event_date; Date | date | high latest | low earliest | verbs held
      g: amount 15..450 | Guests; guests; Guest Count | guests | high largest | low smallest
      w: amount 1..30 | Waiters; waiters; Servers | waiters; servers
      rev: money 400..28000 | Revenue; revenue; Invoice Total | revenue; takings | verbs brought in
      food: money 150..9000 | Food Cost; food_cost; Ingredients Cost | food cost
      pr: money -1500..9000 | Profit; profit; Net | profit | high most profitable | low least profitable
      veg: percent 0..70 | Vegetarian Percent; vegetarian_pct; Vegetarian % | vegetarian percent
      bar: flag | Bar; has_bar; Bar Service | bar | yes served alcohol; had drinks | no were dry; served no alcohol
questions: |
  How busy has each venue kept us, in events? => ven, count
  How many guests have we fed at each venue? => ven, sum(g)
  How many chefs have cooked at each venue? => ven, distinct(chef)
  How many weddings have we catered over the years? => count where kind = 'Wedding'
  How many wedding guests have we catered for in all? => sum(g) where kind = 'Wedding'
  How many venues have we catered a wedding at? => distinct(ven) where kind = 'Wedding'
  What kind of occasion do we do most of? => kind, count sort count desc limit 1
  What kind of occasion makes us the most profit altogether? => kind, sum(pr) sort sum(pr) desc limit 1
  What kind of occasion has the most guests on average? => kind, avg(g) sort avg(g) desc limit 1
  What kind of occasion was our single most profitable event? => kind sort pr desc limit 1
  The 3 functions that brought in the most, highest first => * sort rev desc limit 3
  The 3 chefs who brought in the most, with their totals => chef, sum(rev) sort sum(rev) desc limit 3
  The 3 functions that brought in the most for each chef => * sort rev desc limit 3 per chef
  Each year's two leading venues by number of guests => year(dt), ven, sum(g) sort sum(g) desc limit 2 per year(dt)
  Galas in order of guests, smallest to largest => * where kind = 'Gala' sort g asc
  Galas in order of guests, only the largest four => * where kind = 'Gala' sort g desc limit 4
  Everything at The Barn, working backwards from the most recent => * where ven = 'The Barn' sort dt desc
  Everything at The Barn, working forwards from the earliest => * where ven = 'The Barn' sort dt asc
  Chefs by total profit, the poorest result first => chef, sum(pr) sort sum(pr) asc
  Total profit for the chefs, listed alphabetically by chef => chef, sum(pr) sort chef asc
  Which were our worst five months for revenue? => month(dt), sum(rev) sort sum(rev) asc limit 5
  Which were our busiest five months for bookings? => month(dt), count sort count desc limit 5
  Which chefs have done an event for over 300 guests? => distinct chef where g > 300
  Which chefs have fed over 3000 guests in total? => chef, sum(g) having sum(g) > 3000
  Which chefs have done over 30 events for us? => chef, count having count > 30
  Venues with more than 6 bookings and an average profit above 2000 => ven, count, avg(pr) having count > 6 and avg(pr) > 2000
  Months with revenue over 50000 in total and fewer than 900 guests in total => month(dt), sum(rev), sum(g) having sum(rev) > 50000 and sum(g) < 900
  Total guests over total waiters for every event type => kind, sum(g) / sum(w)
  Average of the guests to waiters ratio for every event type => kind, avg(g / w)
  What's our combined food cost divided by our combined revenue? => sum(food) / sum(rev)
  Which event had the highest food cost per guest? => * sort food / g desc limit 1
  What's the average vegetarian percent at our conferences? => avg(veg) where kind = 'Conference'
  What percent of our conferences had alcohol served? => portion(count if bar = yes) where kind = 'Conference'
  What percent of our takings do conferences account for? => portion(sum(rev) if kind = 'Conference')
  What percent of our bookings do conferences account for? => portion(count if kind = 'Conference')
  Which events had a vegetarian percent of 50 or more? => * where veg >= 50
  Which birthdays were dry, with no alcohol? => * where kind = 'Birthday' and bar = no
  How many wakes had drinks laid on? => count where kind = 'Wake' and bar = yes
  Average revenue when we didn't serve any alcohol => avg(rev) where bar = no
  Where have we ever made a loss on an event? => distinct ven where pr < 0
  Where have we made a loss in total, adding all events? => ven, sum(pr) having sum(pr) < 0
  How many functions only broke even, at zero profit? => count where pr = 0
  What's our busiest day of the week for events? => weekday(dt), count sort count desc limit 1
  What was our busiest week of 2024 for events? => week(dt), count where dt = {2024} sort count desc limit 1
  On which date did we feed the most guests in total? => day(dt), sum(g) sort sum(g) desc limit 1
  How many guests do we average on Saturdays? => avg(g) where dt = {Saturdays}
  Who was the chef for event 200, and where? => chef, ven where id = 200
  Who have been the chefs for events with 200 guests or more? => distinct chef where g >= 200
  How many waiters worked booking #15 for us? => w where id = 15
  How many bookings needed more than 15 waiters? => count where w > 15
  List last month's functions at the Boat Club => * where dt = {last month} and ven = 'Boat Club'
  Total last month's revenue at the Boat Club => sum(rev) where dt = {last month} and ven = 'Boat Club'
  Events, guests, revenue and food cost, chef by chef => chef, count, sum(g), sum(rev), sum(food)
  For weddings, average guests, average waiters and highest profit => avg(g), avg(w), max(pr) where kind = 'Wedding'
  Profit for each occasion, shown year by year => kind, year(dt), sum(pr)
  Profit for each occasion, with all years lumped together => kind, sum(pr)
  Which dessert was ordered most often at galas? => none
