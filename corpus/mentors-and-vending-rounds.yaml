workbook: youth-mentor-volunteers
tables:
  m:
    names: Mentors; mentor_list; Volunteers
    rows: mentor/mentors; volunteer/volunteers; person/people
    columns:
      id: id | Mentor ID; mentor_id; Volunteer No | mentor number
      bor: category | Borough; borough; District | borough; district | values Ashgrove; Belmont; Carlow; Denby | by in
      sub: category | Subject; subject; Focus | subject | values Maths; Reading; Careers; Science; Sport
      emp: company | Employer; employer; Company | employer | by from
      age: level 19..78 | Age; age; Mentor Age | age | high oldest | low youngest | more older than | less younger than
      j: date 2016..2025 | Join Date; join_date; Joined | join date | high newest | verbs joined
      ses: amount 0..150 | Sessions; sessions; Sessions Held | sessions
      co: amount 0..20 | Cases Opened; cases_opened; Opened Cases | cases opened
      cc: amount 0..18 | Cases Closed; cases_closed; Closed Cases | cases closed
      don: money 0..900 | Donations; donations; Donated | donations | verbs gave; donated
      fb: level 1.0..5.0 | Feedback; feedback; Feedback Score | feedback; rating | high best rated | low worst rated
      tr: flag | Trained; trained; Training Done | training | yes did the course; were inducted | no skipped the course
      on: flag | Online; online; Remote | online | yes meet by video | no meet face to face
questions: |
  Per borough, what's our strength in people? => bor, count
  Per borough, what's our tally of sessions? => bor, sum(ses)
  Per borough, what's our count of unique employers? => bor, distinct(emp)
  Any idea how many people mentor in Maths? => count where sub = 'Maths'
  Any idea how many sessions were held in Maths? => sum(ses) where sub = 'Maths'
  Any idea how many boroughs have a Maths mentor? => distinct(bor) where sub = 'Maths'
  Which company do the most volunteers come from? => emp, count sort count desc limit 1
  Which company's volunteers have donated the most between them? => emp, sum(don) sort sum(don) desc limit 1
  Which company's volunteers have the best feedback on average? => emp, avg(fb) sort avg(fb) desc limit 1
  Which volunteer has the best feedback of anyone? => * sort fb desc limit 1
  How high does the best feedback score go? => max(fb)
  Sessions held, the leading 3 mentors only => * sort ses desc limit 3
  Sessions held, the leading 3 subjects only, with their totals => sub, sum(ses) sort sum(ses) desc limit 3
  Sessions held, the leading 3 mentors in each subject => * sort ses desc limit 3 per sub
  Sessions held, every subject from leading to trailing => sub, sum(ses) sort sum(ses) desc
  Which 2 subjects have the most people in each borough? => bor, sub, count sort count desc limit 2 per bor
  Could we have Belmont's mentors, older ones at the top? => * where bor = 'Belmont' sort age desc
  Could we have Carlow's mentors, younger ones at the top? => * where bor = 'Carlow' sort age asc
  Could we have Denby's five youngest mentors? => * where bor = 'Denby' sort age asc limit 5
  Could we have Denby's five most recent joiners? => * where bor = 'Denby' sort j desc limit 5
  Reading mentors with the poorest feedback shown first => * where sub = 'Reading' sort fb asc
  Joiners each year, arranged by year from the latest => year(j), count sort year(j) desc
  Joiners each year, arranged by count from the lowest => year(j), count sort count asc
  How many cases have Careers mentors opened in all? => sum(co) where sub = 'Careers'
  How many cases have Careers mentors closed in all? => sum(cc) where sub = 'Careers'
  Which mentors have closed as many cases as they opened? => * where cc = co
  By subject, how many people have feedback of 4 or higher? => sub, count where fb >= 4
  Which subjects have average feedback of 4 or higher? => sub, avg(fb) having avg(fb) >= 4
  Which employers give us 4 or more people? => emp, count having count >= 4
  Boroughs with more than 10 mentors and fewer than 600 sessions in total => bor, count, sum(ses) having count > 10 and sum(ses) < 600
  Subjects where the average age tops 50 and donations total over 1500 => sub, avg(age), sum(don) having avg(age) > 50 and sum(don) > 1500
  In each borough, total cases closed over total cases opened => bor, sum(cc) / sum(co)
  In each borough, the mean of a mentor's cases closed over opened => bor, avg(cc / co)
  What share of Science volunteers meet by video? => portion(count if on = yes) where sub = 'Science'
  What share of all sessions were held by Science volunteers? => portion(sum(ses) if sub = 'Science')
  What share of those who meet face to face are over 60? => portion(count if age > 60) where on = no
  What share of the donations came from each borough? => bor, share(sum(don))
  Which Sport mentors have been through the course? => * where sub = 'Sport' and tr = yes
  Which Sport mentors never did the course? => * where sub = 'Sport' and tr = no
  How many people were inducted and meet face to face? => count where tr = yes and on = no
  Who has joined us but held no sessions? => * where ses = 0
  How many volunteers have given any money in donations? => count where don > 0
  How many people opened some cases but closed none? => count where co > 0 and cc = 0
  On which days of the week did people join, and how many? => weekday(j), count
  In which weeks of last year did people join, and how many? => week(j), count where j = {last year}
  On which one date did the most people join? => day(j), count sort count desc limit 1
  How many sessions has mentor 100 run so far? => ses where id = 100
  Which mentors have run over 100 sessions so far? => * where ses > 100
  What subject and borough is volunteer #19 down for? => sub, bor where id = 19
  List Ashgrove's volunteers aged between 20 and 35 => * where bor = 'Ashgrove' and age between 20 and 35
  Average the feedback of Ashgrove's volunteers aged between 20 and 35 => avg(fb) where bor = 'Ashgrove' and age between 20 and 35
  For each subject, people, sessions, cases closed and average feedback => sub, count, sum(ses), sum(cc), avg(fb)
  Headcount, mean age and total donations for each employer => emp, count, avg(age), sum(don)
  Sessions in each borough, separated out by subject => bor, sub, sum(ses)
  Sessions in each borough, with all subjects added together => bor, sum(ses)
  Altogether, how many people give their time with us? => count
  How many young people is each mentor matched with? => none
---
workbook: vending-machine-estate
tables:
  v:
    names: Machines; vending_machines; Machine List
    rows: machine/machines; unit/units
    columns:
      id: id | Machine ID; machine_id; Machine No | machine number
      host: company | Host; host; Site Owner | host; site owner
      kind: category | Type; machine_type; Machine Type | type | values Snacks; Coffee; Cold Drinks; Ice Cream
      city: city | City; city; Town | city | by in
      ins: date 2015..2025 | Installed; install_date; Install Date | install date | high newest | low oldest | verbs installed
      sv: date 2024..2025 | Last Service; last_service; Serviced | last service | verbs serviced
      vend: amount 0..14000 | Items Sold; items_sold; Vends | items sold; vends | verbs sold
      rev: money 0..22000 | Takings; takings; Revenue | takings; revenue | verbs took
      pr: money -900..8000 | Profit; profit; Net Profit | profit | high most profitable
      br: amount 0..9 | Breakdowns; breakdowns; Faults | breakdowns; faults
      up: percent 70..100 | Uptime Percent; uptime_pct; Uptime | uptime
      gr: percent -35..45 | Revenue Growth; revenue_growth; Growth % | revenue growth
      cl: flag | Contactless; contactless; Card Reader | contactless | yes take cards; let you tap | no are coins only; do not take cards
questions: |
  How many machines have we placed in each city? => city, count
  How many items have we sold in each city? => city, sum(vend)
  How many hosts do we work with in each city? => city, distinct(host)
  What's the size of our Coffee fleet? => count where kind = 'Coffee'
  What's the number of breakdowns in our Coffee fleet? => sum(br) where kind = 'Coffee'
  How many of our Coffee fleet have had any breakdowns? => count where kind = 'Coffee' and br > 0
  How many of our Coffee fleet have never broken down? => count where kind = 'Coffee' and br = 0
  Which host has the most of our machines? => host, count sort count desc limit 1
  Which host generates the most takings in total? => host, sum(rev) sort sum(rev) desc limit 1
  Which host has the highest takings per machine on average? => host, avg(rev) sort avg(rev) desc limit 1
  Which host has the machine with the highest takings? => host sort rev desc limit 1
  Which machine has the poorest uptime in the estate? => * sort up asc limit 1
  Which type has the poorest uptime on average? => kind, avg(up) sort avg(up) asc limit 1
  For items sold, list 10 machines, best sellers first => * sort vend desc limit 10
  For items sold, list 10 cities, best first, with their totals => city, sum(vend) sort sum(vend) desc limit 10
  For items sold, list the best machine in every city => * sort vend desc limit 1 per city
  For items sold, list the best type in every city => city, kind, sum(vend) sort sum(vend) desc limit 1 per city
  For items sold, list all machines, best sellers first => * sort vend desc
  Snacks machines from oldest to newest by installation => * where kind = 'Snacks' sort ins asc
  Snacks machines with the most recently serviced first => * where kind = 'Snacks' sort sv desc
  The three Snacks machines that were installed longest ago => * where kind = 'Snacks' sort ins asc limit 3
  Profit by city, worst at the top of the list => city, sum(pr) sort sum(pr) asc
  Profit by city, alphabetical from the top of the list => city, sum(pr) sort city asc
  How many machines were put in during 2024? => count where ins = {2024}
  How many machines were last serviced during 2024? => count where sv = {2024}
  Cities that have a machine with more than 5 breakdowns => distinct city where br > 5
  Cities that have more than 5 breakdowns in total => city, sum(br) having sum(br) > 5
  Cities that have more than 5 machines in total => city, count having count > 5
  Hosts with 3 or more machines and average uptime under 90% => host, count, avg(up) having count >= 3 and avg(up) < 90
  Types with total takings over 50000 and total profit under 15000 => kind, sum(rev), sum(pr) having sum(rev) > 50000 and sum(pr) < 15000
  By type, the total takings over the total items sold => kind, sum(rev) / sum(vend)
  By type, the machine-level ratio of profit to takings, averaged => kind, avg(pr / rev)
  What uptime percent do Ice Cream machines average? => avg(up) where kind = 'Ice Cream'
  What percent of Ice Cream machines will take cards? => portion(count if cl = yes) where kind = 'Ice Cream'
  What percent of our profit comes from Ice Cream machines? => portion(sum(pr) if kind = 'Ice Cream')
  What's the mean revenue growth in each city? => city, avg(gr)
  What's the yearly growth in the number of machines installed? => year(ins), growth(count)
  Which Cold Drinks machines only accept coins? => * where kind = 'Cold Drinks' and cl = no
  Average takings of machines where you can tap to pay => avg(rev) where cl = yes
  Which machines are running at a negative profit? => * where pr < 0
  Which hosts are running at a negative total profit? => host, sum(pr) having sum(pr) < 0
  How many machines have sold nothing whatsoever? => count where vend = 0
  How many machines show positive revenue growth, by type? => kind, count where gr > 0
  What's the commonest weekday for a last service? => weekday(sv), count sort count desc limit 1
  Number of machines serviced in each week of 2025 => week(sv), count where sv = {2025}
  Number of machines serviced on each day of last month => day(sv), count where sv = {last month}
  What's the uptime on machine 95 looking like? => up where id = 95
  Which machines have their uptime below 95? => * where up < 95
  Where's machine #4, and who's the host? => city, host where id = 4
  Machines, items sold, takings and breakdowns for every type => kind, count, sum(vend), sum(rev), sum(br)
  Average takings, average profit and lowest uptime for every host => host, avg(rev), avg(pr), min(up)
  Takings for each type of machine in each city => kind, city, sum(rev)
  Takings for each type of machine, nationwide => kind, sum(rev)
  How many hosts have a machine with us overall? => distinct(host)
  Which chocolate bar sells best in our machines? => none
