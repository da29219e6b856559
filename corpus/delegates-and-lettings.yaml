workbook: trade-fair-delegates
tables:
  d:
    names: Delegates; attendee_list; Attendees
    rows: delegate/delegates; attendee/attendees; person/people
    columns:
      id: id | Attendee ID; attendee_id; Badge Number | badge; attendee number
      co: company | Company; company; Employer | company; employer | by from
      ctry: country | Country; country; Home Country | country | by from
      pass: category | Pass Type; pass_type; Ticket | pass; ticket | values Standard; Premium; Exhibitor=exhibitors; Press
      age: level 20..72 | Age; age; Attendee Age | age | high oldest | low youngest | more older than | less younger than
      reg: date 2023..2025 | Registered; registration_date; Registration Date | registration date | high latest | low earliest | verbs registered; booked
      paid: money 0..1200 | Amount Paid; amount_paid; Paid | amount paid; ticket revenue | verbs paid
      ses: amount 0..14 | Sessions; sessions; Sessions Attended | sessions
      is: amount 0..30 | Invites Sent; invites_sent; Sent Invites | invites sent
      ir: amount 0..30 | Invites Received; invites_received; Received Invites | invites received
      sc: grade 1..10 | Score; feedback_score; Feedback | score; feedback
      att: flag | Attended; attended; Checked In | attendance | yes turned up; showed up; came | no were no-shows; stayed away
questions: |
  How many people is each company sending to us? => co, count
  How much has each company paid to us? => co, sum(paid)
  How many companies does each country send to us? => ctry, distinct(co)
  What's the head count on a Premium pass? => count where pass = 'Premium'
  What's the session total for Premium pass holders? => sum(ses) where pass = 'Premium'
  How many employers have somebody on a Premium pass? => distinct(co) where pass = 'Premium'
  Which country is best represented among the delegates? => ctry, count sort count desc limit 1
  Which country contributed the most ticket revenue? => ctry, sum(paid) sort sum(paid) desc limit 1
  Which country's delegates paid the most on average? => ctry, avg(paid) sort avg(paid) desc limit 1
  Which delegate paid more than all the others? => * sort paid desc limit 1
  Our ten keenest attendees by sessions, most first => * sort ses desc limit 10
  Our ten keenest companies by sessions, with their totals => co, sum(ses) sort sum(ses) desc limit 10
  Our ten largest companies by people sent, largest first => co, count sort count desc limit 10
  From each pass type, the three attendees with most sessions => * sort ses desc limit 3 per pass
  From each pass type, the three countries with most people => pass, ctry, count sort count desc limit 3 per pass
  Print the exhibitors in descending order of age => * where pass = 'Exhibitor' sort age desc
  Print the exhibitors by age so the youngest come first => * where pass = 'Exhibitor' sort age asc
  Print the exhibitors by registration, earliest to latest => * where pass = 'Exhibitor' sort reg asc
  Who were the last 5 people to register? => * sort reg desc limit 5
  Who were the first 50 people to register? => * sort reg asc limit 50
  Countries by average feedback, the worst ones first => ctry, avg(sc) sort avg(sc) asc
  Countries by average feedback, 4 of them, best first => ctry, avg(sc) sort avg(sc) desc limit 4
  Average feedback for countries in A-Z order please => ctry, avg(sc) sort ctry asc
  Which firms sent somebody who gave a score below 4? => distinct co where sc < 4
  Which firms gave an average score below 4? => co, avg(sc) having avg(sc) < 4
  Which firms sent fewer than 4 people to the fair? => co, count having count < 4
  Companies that sent at least 3 people and paid over 2000 in total => co, count, sum(paid) having count >= 3 and sum(paid) > 2000
  Countries with average age under 40 and average sessions over 6 => ctry, avg(age), avg(ses) having avg(age) < 40 and avg(ses) > 6
  For each pass, total paid divided by total sessions => pass, sum(paid) / sum(ses)
  For each pass, what's the average delegate's paid to sessions ratio? => pass, avg(paid / ses)
  How many invites went out from Press delegates? => sum(is) where pass = 'Press'
  How many invites did Press delegates get from others? => sum(ir) where pass = 'Press'
  Which attendees got more invites than they sent? => * where ir > is
  What percentage of Standard ticket holders actually turned up? => portion(count if att = yes) where pass = 'Standard'
  What percentage of the no-shows held Standard tickets? => portion(count if pass = 'Standard') where att = no
  What percentage of the money paid came from no-shows? => portion(sum(paid) if att = no)
  What percentage of delegates does each country supply? => ctry, share(count)
  List the people from Italy who showed up => * where ctry = 'Italy' and att = yes
  List the people from Italy who failed to show up => * where ctry = 'Italy' and att = no
  Which company had the most people not turn up? => co, count where att = no sort count desc limit 1
  How many people got in without paying anything? => count where paid = 0
  Who came along but went to no sessions? => * where att = yes and ses = 0
  How many delegates sent any invites at all? => count where is > 0
  How busy is each weekday for people registering? => weekday(reg), count
  What were our three busiest weeks for registrations? => week(reg), count sort count desc limit 3
  What was the single busiest day for registrations, by date? => day(reg), count sort count desc limit 1
  Running total of people registered, week by week => week(reg), running(count)
  Which company is attendee 60 here with? => co where id = 60
  Which companies have attendees over 60 years old? => distinct co where age > 60
  What score did the person with badge #9 give? => sc where id = 9
  How many people gave us a score of 9? => count where sc = 9
  Which Premium delegates booked in the last 14 days? => * where pass = 'Premium' and reg = {last 14 days}
  How much came from Premium delegates booked in the last 14 days? => sum(paid) where pass = 'Premium' and reg = {last 14 days}
  By pass type, people, companies, total paid and average score => pass, count, distinct(co), sum(paid), avg(sc)
  Mean age, mean sessions and mean score of those who turned up => avg(age), avg(ses), avg(sc) where att = yes
  Delegates per country, further split by pass type => ctry, pass, count
  Delegates per country, with every pass type included => ctry, count
  From all countries combined, how many people have registered with us? => count
  Which hotel are most of the exhibitors staying at? => none
---
workbook: office-lettings
tables:
  l:
    names: Leases; office_leases; Lettings
    rows: lease/leases; letting/lettings
    columns:
      id: id | Lease ID; lease_id; Lease No | lease number
      ten: company | Tenant; tenant; Occupier | tenant
      bld: category | Building; building; Property | building | values Corn Exchange; Atlas House; Foundry; Linen Court | by in; at
      fl: grade 1..12 | Floor; floor; Level | floor
      ag: person | Agent; agent; Letting Agent | agent
      fr: date 2016..2025 | Valid From; valid_from; From Date | start | verbs started; began
      to: date 2025..2032 | Valid To; valid_to; To Date | end; expiry | verbs ended; expired
      desks: amount 2..160 | Desks; desks; Desk Count | desks
      rent: money 6000..400000 | Rent; annual_rent; Annual Rent | rent | high most expensive | low cheapest
      arr: money 0..30000 | Arrears; arrears; Amount Owed | arrears | verbs owed
      gr: percent -8..14 | Rent Growth; rent_growth; Rent Growth % | rent growth
      occ: percent 20..100 | Occupancy Percent; occupancy_pct; Occupancy | occupancy
      sub: flag | Sublet; sublet; Is Sublet | subletting | yes are rented on; have a subtenant | no have no subtenant
questions: |
  Give the number of leases in every building => bld, count
  Give the number of desks in every building => bld, sum(desks)
  Give the number of tenants in every building => bld, distinct(ten)
  How many lettings do we have on floor 3? => count where fl = 3
  How many desks do we let on floor 3? => sum(desks) where fl = 3
  How many desks do we let under lease 3? => desks where id = 3
  Which agent has signed the largest number of leases? => ag, count sort count desc limit 1
  Which agent has signed the largest amount of rent? => ag, sum(rent) sort sum(rent) desc limit 1
  Which agent's leases have the largest average rent? => ag, avg(rent) sort avg(rent) desc limit 1
  Which agent signed the lease with the largest rent? => ag sort rent desc limit 1
  Pull the top five leases for arrears, highest first => * sort arr desc limit 5
  Pull the top five tenants for arrears, with their totals => ten, sum(arr) sort sum(arr) desc limit 5
  Pull the top two tenants for arrears in each building => bld, ten, sum(arr) sort sum(arr) desc limit 2 per bld
  Pull the cheapest lease on each of the floors => * sort rent asc limit 1 per fl
  Total rent by floor, from the top floor down => fl, sum(rent) sort fl desc
  Total rent by floor, from the top total down => fl, sum(rent) sort sum(rent) desc
  Total rent by floor, but only the top 3 totals => fl, sum(rent) sort sum(rent) desc limit 3
  Foundry leases ordered by expiry, the earliest first => * where bld = 'Foundry' sort to asc
  Foundry leases ordered by start, newest to oldest => * where bld = 'Foundry' sort fr desc
  Buildings from poorest to best on average occupancy => bld, avg(occ) sort avg(occ) asc
  Which six leases show the weakest rent growth? => * sort gr asc limit 6
  Which leases are valid from a date in 2021? => * where fr = {2021}
  Which leases are valid to a date in 2028? => * where to = {2028}
  How much rent is on leases running out in 2027? => sum(rent) where to = {2027}
  How much rent is on leases that began before 2020? => sum(rent) where fr < {2020}
  Tenants who have a lease with more than 100 desks => distinct ten where desks > 100
  Tenants who have more than 100 desks in total => ten, sum(desks) having sum(desks) > 100
  Tenants who have more than one lease with us => ten, count having count > 1
  Buildings with total rent above 900000 and total arrears above 40000 => bld, sum(rent), sum(arr) having sum(rent) > 900000 and sum(arr) > 40000
  Agents with 5 or more lettings and average occupancy of at least 70% => ag, count, avg(occ) having count >= 5 and avg(occ) >= 70
  Each building's total rent divided by its total desks => bld, sum(rent) / sum(desks)
  Each building's average of rent divided by desks, lease by lease => bld, avg(rent / desks)
  What's the typical occupancy percent at Atlas House, on average? => avg(occ) where bld = 'Atlas House'
  What percent of the leases at Atlas House have any arrears? => portion(count if arr > 0) where bld = 'Atlas House'
  What percent of the whole rent roll is from Atlas House? => portion(sum(rent) if bld = 'Atlas House')
  What's the average rent growth for each of the agents? => ag, avg(gr)
  What's the growth in number of leases started, year over year? => year(fr), growth(count)
  Which Linen Court leases have got a subtenant in? => * where bld = 'Linen Court' and sub = yes
  How many Linen Court leases have no subtenant? => count where bld = 'Linen Court' and sub = no
  Total desks on leases that aren't rented on to somebody else => sum(desks) where sub = no
  Show the lettings where rent growth has been negative => * where gr < 0
  How many lettings have had zero rent growth? => count where gr = 0
  Which leases at Corn Exchange have nothing owed? => * where bld = 'Corn Exchange' and arr = 0
  Which tenants owe us any arrears at all? => distinct ten where arr > 0
  On what weekday do leases most often begin? => weekday(fr), count sort count desc limit 1
  How many leases expire in each week of 2026? => week(to), count where to = {2026}
  On what exact date do the most leases expire? => day(to), count sort count desc limit 1
  Who is the tenant on lease #40, and what's the rent? => ten, rent where id = 40
  Which leases cover 40 desks or fewer in Foundry? => * where desks <= 40 and bld = 'Foundry'
  Show me the leases above floor 8 in Atlas House => * where fl > 8 and bld = 'Atlas House'
  Average rent of the leases above floor 8 in Atlas House => avg(rent) where fl > 8 and bld = 'Atlas House'
  Leases, desks, rent and arrears totalled up for each building => bld, count, sum(desks), sum(rent), sum(arr)
  Per agent, lowest rent, highest rent and average occupancy => ag, min(rent), max(rent), avg(occ)
  Desks let on each floor of each building => bld, fl, sum(desks)
  Desks let on each floor, over all the buildings => fl, sum(desks)
  Across the entire portfolio, how many tenants rent from us? => distinct(ten)
  What are the service charges for each building? => none
