workbook: radio-advertising-export
tables:
  spots:
    names: spots; Spot; Airings
    rows: spot/spots; airing/airings; ad/ads
    columns:
      id: id | spot_id; SpotID | spot id
      camp: link camps | campaign_id; CampaignID | campaign
      prog: link progs | aired_in; ProgrammeID | programme
      dt: date 2023..2025 | air_date; AirDate | air date | high latest | verbs aired
      price: money 30..2500 | price; Price | price; revenue; spend | high most expensive
      st: category | status; Status | status | values Booked; Broadcast; Missed
  camps:
    names: campaigns; Campaign; Promotions
    rows: campaign/campaigns; promotion/promotions
    columns:
      id: id | campaign_id; CampaignID | campaign id
      title: name | title; Title | title | values Summer Sofas; Back to Work; Fresh Bread; Drive Away; Winter Warmers
      adv: link advs | paid_for_by; AdvertiserID | advertiser
      dt: date 2023..2025 | start_date; StartDate | start date | verbs started
      budget: money 1000..90000 | budget; Budget | budget
      st: category | status; Status | status | values Running; Paused; Ended
  advs:
    names: advertisers; Advertiser; Clients
    rows: advertiser/advertisers; client/clients
    columns:
      id: id | advertiser_id; AdvertiserID | advertiser id
      name: company | name; Name | name | values Sofa Barn; Millers Bakery
      city: city | city; City | city | values Dayton; Tampa
      sec: category | sector; Sector | sector | values Retail; Food; Motoring
      email: email | email; Email | email
      phone: phone blanks | phone; Phone | phone
  progs:
    names: programmes; Programme; Radio Shows
    rows: programme/programmes; radio show/radio shows; program/programs
    columns:
      id: id | programme_id; ProgrammeID | programme id
      title: name | title; Title | title | values Early Risers; The Long Drive; Night Jazz; Farm Talk; Sports Desk
      stn: link stations | station_id; StationID | station
      host: link hosts | hosted_by; HostID | host; presenter
      genre: category | genre; Genre | genre | values News; Music; Chat
      aud: level 2000..400000 | listeners; Listeners | listeners; audience | units listeners
  stations:
    names: stations; Station; Channels
    rows: station/stations; channel/channels
    columns:
      id: id | station_id; StationID | station id
      name: name | name; Name | name | values Coast FM; Radio Vale; Metro One; Prairie Sound
      city: city | city; City | city | values Dayton; Omaha
      phone: phone | phone; Phone | phone
      yr: year 1950..2020 | launched; LaunchYear | launch year | low oldest | verbs launched
  hosts:
    names: hosts; Host; Presenters
    rows: host/hosts; presenter/presenters; DJ/DJs
    columns:
      id: id | host_id; HostID | host id
      fn: firstname | first_name; FirstName | first name | values Dolly; Marcus
      ln: lastname | last_name; LastName | last name | values Reeve; Tull
      city: city | city; City | city | values Dayton; Mobile
      email: email | email; Email | email
      age: level 22..72 | age; Age | age | high oldest | low youngest
questions: |
  all campaign titles => from camps title
  all programme titles, A-Z => from progs title sort title asc
  What are the names and launch years of the stations, ordered by launch year? => from stations name, yr sort yr asc
  What are the names and emails of clients in the food sector? => from advs name, email where sec = 'Food'
  Show the city and the number of advertisers. => from advs city, count
  Show the city and the number of channels. => from stations city, count
  How many presenters live in Dayton? => from hosts count where city = 'Dayton'
  Find the average, minimum and maximum price of the spots. => avg(price), min(price), max(price)
  Find the total and average budget of the running promotions. => from camps sum(budget), avg(budget) where st = 'Running'
  airings by status => st, count
  campaigns by status => from camps st, count
  Who is the youngest DJ? => from hosts fn, ln sort age asc limit 1
  Who is over 60? => from hosts fn, ln where age > 60
  Which programme has the most listeners? => from progs title sort aud desc limit 1
  Which channel is the oldest? => from stations name sort yr asc limit 1
  get me the phone for Coast FM => from stations phone where name = 'Coast FM'
  get me the phone for Sofa Barn => from advs phone where name = 'Sofa Barn'
  get me the email for Dolly Reeve => from hosts email where fn = 'Dolly' and ln = 'Reeve'
  advertisers with a missing phone => from advs * where phone blank
  average listeners for each genre => from progs genre, avg(aud)
  revenue by weekday => weekday(dt), sum(price)
  how many ads were missed last month => count where st = 'Missed' and dt = {last month}
  how many campaigns started last month => from camps count where dt = {last month}
  Return the title and budget of the campaign with the smallest budget. => from camps title, budget sort budget asc limit 1
  Which sector has the most clients? => from advs sec, count sort count desc limit 1
  Which genres have at least 3 programs? => from progs genre, count having count >= 3
  Count the stations launched after 1990. => from stations count where yr > 1990
  What is the average age of hosts in each city? => from hosts city, avg(age)
  List the titles of music radio shows with over 50000 listeners. => from progs title where genre = 'Music' and aud > 50000
  When did Fresh Bread start and what's its status? => from camps dt, st where title = 'Fresh Bread'
  What genre is Farm Talk? => from progs genre where title = 'Farm Talk'
  List the ids and air dates of the five most expensive spots. => id, dt sort price desc limit 5
  Give the last names of all presenters ordered by age descending. => from hosts ln sort age desc
  number of advertisers => from advs count
  names of stations outside Omaha => from stations name where city != 'Omaha'
  promotions with an above-average budget => from camps * where budget > avg
  Who hosts Night Jazz? => from progs host.fn, host.ln where title = 'Night Jazz'
  Who presents the programme with the fewest listeners? => from progs host.fn, host.ln sort aud asc limit 1
  Who hosts more than one programme? => from progs host.fn, host.ln, count having count > 1
  Which station carries Sports Desk? => from progs stn.name where title = 'Sports Desk'
  Which advertiser is behind Drive Away? => from camps adv.name where title = 'Drive Away'
  Show the campaign title and the number of spots. => camp.title, count
  Show the programme title and the number of spots. => prog.title, count
  Show the advertiser name and the total budget of its campaigns. => from camps adv.name, sum(budget)
  revenue per station => prog.stn.name, sum(price)
  revenue by advertiser city => camp.adv.city, sum(price)
  revenue by station city => prog.stn.city, sum(price)
  average spot price by genre => prog.genre, avg(price)
  What are the titles of the programmes on Radio Vale, ordered by listeners descending? => from progs title where stn.name = 'Radio Vale' sort aud desc
  Millers Bakery spend in Q1 2025 => sum(price) where camp.adv.name = 'Millers Bakery' and dt = {Q1 2025}
  How many booked spots belong to paused campaigns? => count where st = 'Booked' and camp.st = 'Paused'
  Which campaigns aired in Early Risers? => distinct camp.title where prog.title = 'Early Risers'
  Which programmes does Marcus Tull present? => from progs title where host.fn = 'Marcus' and host.ln = 'Tull'
  top 3 clients by spend => camp.adv.name, sum(price) sort sum(price) desc limit 3
  Which host brings in the most revenue? => prog.host.fn, prog.host.ln, sum(price) sort sum(price) desc limit 1
  For missed spots, list the air date, campaign title and programme title. => dt, camp.title, prog.title where st = 'Missed'
  How many campaigns come from retail advertisers? => from camps count where adv.sec = 'Retail'
  Which channel has the most programmes? => from progs stn.name, count sort count desc limit 1
  share of revenue by sector => camp.adv.sec, share(sum(price))
  How many different campaigns ran ads on Metro One? => distinct(camp) where prog.stn.name = 'Metro One'
  emails of advertisers with ended campaigns => from camps distinct adv.email where st = 'Ended'
  average listeners of programmes whose host is under 30 => from progs avg(aud) where host.age < 30
  plot monthly revenue for Summer Sofas => month(dt), sum(price) where camp.title = 'Summer Sofas'
  what frequency is Coast FM on => none
  did Winter Warmers increase sales => none
