workbook: conference-export
tables:
  talks:
    names: Sessions; session; Talks
    rows: session/sessions; talk/talks
    columns:
      id: id | Session Id; id | session id
      title: name | Title; title | title | values Scaling Small Teams; Honest Metrics; Pricing Basics; Design Debt; Hiring Well
      spk: link speakers | Presented By; presenter_id | speaker; presenter
      room: link rooms | Room Id; room_id | room
      dt: date 2024..2025 | Date; session_date | date
      lvl: category | Level; level | level | values Beginner; Intermediate; Advanced
      price: price 0..200 | Price; price | price | high most expensive | low cheapest
  regs:
    names: Registrations; registration; Signups
    rows: registration/registrations; signup/signups
    columns:
      id: id | Registration Id; id | registration id
      talk: link talks | Session Id; session_id | session
      att: link attendees | Attendee Id; attendee_id | attendee
      dt: date 2024..2025 | Registered On; created_at | registration date | high latest | verbs registered
      price: money 0..200 | Price; price | price; revenue | verbs paid
      st: category | Status; status | status | values Confirmed; Waitlisted; Cancelled
  attendees:
    names: Attendees; attendee; Delegates
    rows: attendee/attendees; delegate/delegates
    columns:
      id: id | Attendee Id; id | attendee id
      fn: firstname | First Name; firstname | first name | values Bea; Jonas
      ln: lastname | Last Name; lastname | last name; surname | values Kovacs; Berg
      org: link orgs | Employer Id; employer_id | employer; company
      ctry: country | Country; country | country | values Brazil=Brazilian; India=Indian
      email: email | Email; email | email
      diet: category blanks | Diet; diet | diet | values Vegan; Halal; Kosher
  speakers:
    names: Speakers; speaker; Presenters
    rows: speaker/speakers; presenter/presenters
    columns:
      id: id | Speaker Id; id | speaker id
      fn: firstname | First Name; firstname | first name | values Nadia; Theo
      ln: lastname | Last Name; lastname | last name; surname | values Farouk; Quill
      ctry: country | Country; country | country | values Brazil=Brazilian; Egypt
      email: email | Email; email | email
      fee: money 0..8000 | Fee; fee | fee
      st: category | Status; status | status | values Invited; Signed; Declined
  rooms:
    names: Rooms; room; Halls
    rows: room/rooms; hall/halls
    columns:
      id: id | Room Id; id | room id
      name: name | Name; name | name | values Atrium; Cedar Suite; Auditorium; Studio Blue
      floor: grade 1..5 | Floor; floor | floor
      seats: amount 20..900 | Seats; seats | seats | high largest | low smallest | units seats
  orgs:
    names: Companies; company; Organisations
    rows: company/companies; organisation/organisations
    columns:
      id: id | Company Id; id | company id
      name: company | Name; name | name | values Brightloom; Tessel Group
      city: city | City; city | city | values Lisbon; Pune
      ctry: country | Country; country | country | values India=Indian; Portugal
      ind: category | Industry; industry | industry | values Software; Finance; Media
questions: |
  How many speakers are from Brazil? => from speakers count where ctry = 'Brazil'
  How many delegates are from Brazil? => from attendees count where ctry = 'Brazil'
  Indian companies => from orgs * where ctry = 'India'
  What are the titles and prices of the advanced sessions, ordered by price? => title, price where lvl = 'Advanced' sort price asc
  What are the names and floors of the rooms, ordered by seats descending? => from rooms name, floor sort seats desc
  Show the industry and the number of companies. => from orgs ind, count
  Show the status and the number of speakers. => from speakers st, count
  signups by status => from regs st, count
  Find the average, minimum and maximum fee of the presenters. => from speakers avg(fee), min(fee), max(fee)
  Who has the highest fee? => from speakers fn, ln sort fee desc limit 1
  Who needs a halal diet? => from attendees fn, ln where diet = 'Halal'
  total price of confirmed registrations => from regs sum(price) where st = 'Confirmed'
  average price of a talk by level => lvl, avg(price)
  Which hall is the smallest? => from rooms name sort seats asc limit 1
  seats per floor => from rooms floor, sum(seats)
  speaker emails => from speakers email
  Give me the attendee emails for India. => from attendees email where ctry = 'India'
  List the names of all organisations in Lisbon. => from orgs name where city = 'Lisbon'
  List the names of rooms on floor 2. => from rooms name where floor = 2
  weekly registrations this year => from regs week(dt), count where dt = {this year}
  When is Honest Metrics? => dt where title = 'Honest Metrics'
  Which country has the most attendees? => from attendees ctry, count sort count desc limit 1
  Which countries have more than one speaker? => from speakers ctry, count having count > 1
  What are the city and country of Tessel Group? => from orgs city, ctry where name = 'Tessel Group'
  How many seats does the Atrium have? => from rooms seats where name = 'Atrium'
  Count the rooms with more than 100 seats. => from rooms count where seats > 100
  Who declined? => from speakers fn, ln where st = 'Declined'
  Return the first and last names of all delegates, ordered by last name. => from attendees fn, ln sort ln asc
  what percent of signups are waitlisted => from regs portion(count if st = 'Waitlisted')
  Find the titles of sessions with Pricing in the title. => title where title contains 'Pricing'
  How many different industries are represented among the companies? => from orgs distinct(ind)
  ids and prices of the 5 latest registrations => from regs id, price sort dt desc limit 5
  attendees with a blank diet => from attendees * where diet blank
  how many talks => count
  What is the total fee for signed speakers? => from speakers sum(fee) where st = 'Signed'
  What country is the presenter Theo Quill from? => from speakers ctry where fn = 'Theo' and ln = 'Quill'
  What country is the delegate Jonas Berg from? => from attendees ctry where fn = 'Jonas' and ln = 'Berg'
  List company names from Z to A. => from orgs name sort name desc
  Who is presenting Design Debt? => spk.fn, spk.ln where title = 'Design Debt'
  Who registered for Design Debt? => from regs att.fn, att.ln where talk.title = 'Design Debt'
  Which room is Hiring Well in? => room.name where title = 'Hiring Well'
  Show the session title and the number of registrations for each session. => from regs talk.title, count
  Show the company name and the number of attendees, most first. => from attendees org.name, count sort count desc
  Who gives the most talks? => spk.fn, spk.ln, count sort count desc limit 1
  registrations by attendee country => from regs att.ctry, count
  registrations by speaker country => from regs talk.spk.ctry, count
  revenue by industry => from regs att.org.ind, sum(price)
  What are the titles and dates of the sessions in the Auditorium? => title, dt where room.name = 'Auditorium'
  Who works for Brightloom? => from attendees fn, ln where org.name = 'Brightloom'
  Which sessions has Bea Kovacs signed up for? => from regs distinct talk.title where att.fn = 'Bea' and att.ln = 'Kovacs'
  How many confirmed signups are there for Nadia Farouk's talks as speaker? => from regs count where st = 'Confirmed' and talk.spk.fn = 'Nadia' and talk.spk.ln = 'Farouk'
  Find the names of rooms hosting at least 3 sessions. => room.name, count having count >= 3
  Which session has the most waitlisted registrations? => from regs talk.title, count where st = 'Waitlisted' sort count desc limit 1
  sessions whose speaker has declined => * where spk.st = 'Declined'
  How many attendees work for finance companies? => from attendees count where org.ind = 'Finance'
  For each session, show the title, the room name and the speaker's last name. => title, room.name, spk.ln
  signups per room => from regs talk.room.name, count
  What is the average price of sessions on floor 1? => avg(price) where room.floor = 1
  emails of attendees with cancelled registrations => from regs distinct att.email where st = 'Cancelled'
  Which employer does Jonas Berg work for? => from attendees org.name where fn = 'Jonas' and ln = 'Berg'
  top 3 companies by registration revenue => from regs att.org.name, sum(price) sort sum(price) desc limit 3
  How many distinct attendees registered for beginner sessions? => from regs distinct(att) where talk.lvl = 'Beginner'
  delegates by company city => from attendees org.city, count
  pie of attendees by diet => from attendees diet, count
  What is the speaker's email for session 14? => spk.email where id = 14
  which rooms have a projector => none
  feedback score for Honest Metrics => none
