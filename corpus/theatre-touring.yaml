workbook: touring-theatre-export
tables:
  plays:
    names: plays; Play; Productions
    rows: play/plays; production/productions
    columns:
      id: id | play_id; ID | play id
      title: name | title; Title | title | values The Salt House; Winter Guests; Paper Crown; Two Ferries; Low Tide
      dir: link directors | directed_by; DirectorID | director
      genre: category | genre; Genre | genre | values Comedy=comedies; Tragedy=tragedies; Musical=musicals
      budget: money 8000..400000 | budget; Budget | budget
      st: category | status; Status | status | values Rehearsing; Touring; Closed
  perfs:
    names: performances; Performance; Showings
    rows: performance/performances; showing/showings
    columns:
      id: id | performance_id; ID | performance id
      play: link plays | play_id; PlayID | play
      th: link theatres | staged_at; TheatreID | theatre
      dt: date 2023..2025 | date; Date | date | high latest | low first
      aud: amount 30..1200 | audience; Audience | audience; attendance
      price: price 10..80 | price; Price | price
  tickets:
    names: tickets; Ticket; ticket_sales
    rows: ticket/tickets
    columns:
      id: id | ticket_id; ID | ticket id
      perf: link perfs | performance_id; PerformanceID | performance
      pat: link patrons | bought_by; PatronID | patron; buyer
      sec: category | section; Section | section | values Stalls; Circle; Balcony
      price: money 10..120 | price; Price | price; revenue | verbs spent
      st: category | status; Status | status | values Valid; Used; Refunded
  theatres:
    names: theatres; Theatre; Venues
    rows: theatre/theatres; venue/venues
    columns:
      id: id | theatre_id; ID | theatre id
      name: name | name; Name | name | values Lyric Hall; The Majestic; Playbox; Royal Court Yard
      city: city | city; City | city | values Cardiff; Ghent
      ctry: country | country; Country | country | values Belgium; Ireland
      phone: phone | phone; Phone | phone
      cap: level 80..1400 | capacity; Capacity | capacity | high largest | low smallest
  directors:
    names: directors; Director; director_list
    rows: director/directors
    columns:
      id: id | director_id; ID | director id
      fn: firstname | first_name; FirstName | first name | values Orla; Viktor
      ln: lastname | last_name; LastName | last name | values Keane; Baran
      ctry: country | country; Country | country | values Ireland=Irish; Poland=Polish
      email: email | email; Email | email
      awards: amount 0..12 | awards; Awards | awards | units awards
  patrons:
    names: patrons; Patron; Customers
    rows: patron/patrons; customer/customers
    columns:
      id: id | patron_id; ID | patron id
      fn: firstname | first_name; FirstName | first name | values Maud; Eli
      ln: lastname | last_name; LastName | last name | values Finch; Sorkin
      city: city | city; City | city | values Cardiff; Newport
      email: email | email; Email | email
      phone: phone | phone; Phone | phone
      mem: flag | is_member; Member | membership | yes are members | no are not members
questions: |
  What are the titles and budgets of the plays, ordered by budget from high to low? => title, budget sort budget desc
  What are the names and capacities of theatres in Belgium? => from theatres name, cap where ctry = 'Belgium'
  Show the genre and the number of productions. => genre, count
  Show the country and the number of directors. => from directors ctry, count
  venues by country => from theatres ctry, count
  Find the average, minimum and maximum ticket price. => from tickets avg(price), min(price), max(price)
  Find the average price and total audience of the performances. => from perfs avg(price), sum(aud)
  tickets by status => from tickets st, count
  plays by status => st, count
  Who has the most awards? => from directors fn, ln sort awards desc limit 1
  Who are the members in Newport? => from patrons fn, ln where mem = yes and city = 'Newport'
  customers in Cardiff => from patrons * where city = 'Cardiff'
  theatres in Cardiff => from theatres * where city = 'Cardiff'
  What's the phone for Playbox? => from theatres phone where name = 'Playbox'
  What's the phone for Maud Finch? => from patrons phone where fn = 'Maud' and ln = 'Finch'
  list the directors' emails => from directors email
  patron emails for non-members => from patrons email where mem = no
  Which venue is the smallest? => from theatres name sort cap asc limit 1
  How many showings were there in October 2024? => from perfs count where dt = {October 2024}
  audience by weekday => from perfs weekday(dt), sum(aud)
  How many balcony tickets were refunded? => from tickets count where sec = 'Balcony' and st = 'Refunded'
  total ticket price per section => from tickets sec, sum(price)
  titles of comedies that are touring => title where genre = 'Comedy' and st = 'Touring'
  What is the average budget of musicals? => avg(budget) where genre = 'Musical'
  Return the date and audience of the performance with the largest audience. => from perfs dt, aud sort aud desc limit 1
  Which city has the most patrons? => from patrons city, count sort count desc limit 1
  Which cities have two or more theatres? => from theatres city, count having count >= 2
  Count the Polish directors. => from directors count where ctry = 'Poland'
  List the first and last names of directors with 0 awards. => from directors fn, ln where awards = 0
  What percentage of customers are members? => from patrons portion(count if mem = yes)
  Find the names of theatres with a capacity between 200 and 500. => from theatres name where cap between 200 and 500
  ids and dates of showings priced under 20 => from perfs id, dt where price < 20
  status of Paper Crown => st where title = 'Paper Crown'
  status of ticket 1204 => from tickets st where id = 1204
  Show all patrons' last names and cities, ordered by city. => from patrons ln, city sort city asc
  average capacity of venues in each country => from theatres ctry, avg(cap)
  Who directed Low Tide? => dir.fn, dir.ln where title = 'Low Tide'
  Who directed the play with the biggest budget? => dir.fn, dir.ln sort budget desc limit 1
  Who bought the most tickets? => from tickets pat.fn, pat.ln, count sort count desc limit 1
  Show the play title and the number of performances. => from perfs play.title, count
  Show the theatre name and the average audience. => from perfs th.name, avg(aud)
  ticket revenue by play => from tickets perf.play.title, sum(price)
  ticket revenue by patron city => from tickets pat.city, sum(price)
  ticket revenue by theatre city => from tickets perf.th.city, sum(price)
  audience by director country => from perfs play.dir.ctry, sum(aud)
  audience by theatre country => from perfs th.ctry, sum(aud)
  What are the titles of the plays directed by Orla Keane? => title where dir.fn = 'Orla' and dir.ln = 'Keane'
  Which theatres has Winter Guests been staged at? => from perfs distinct th.name where play.title = 'Winter Guests'
  When was the first performance of Two Ferries? => from perfs min(dt) where play.title = 'Two Ferries'
  How many tickets were sold for The Majestic? => from tickets count where perf.th.name = 'The Majestic'
  How much has Eli Sorkin spent on tickets? => from tickets sum(price) where pat.fn = 'Eli' and pat.ln = 'Sorkin'
  average ticket price for members => from tickets avg(price) where pat.mem = yes
  Find the titles of plays with fewer than 3 performances. => from perfs play.title, count having count < 3
  List the date, play title and theatre name of performances next week. => from perfs dt, play.title, th.name where dt = {next week}
  Which genre draws the largest total audience? => from perfs play.genre, sum(aud) sort sum(aud) desc limit 1
  total budget of productions by Irish directors => sum(budget) where dir.ctry = 'Ireland'
  How many different plays were staged in Ghent? => from perfs distinct(play) where th.city = 'Ghent'
  Give the emails of buyers of refunded tickets. => from tickets distinct pat.email where st = 'Refunded'
  tickets for performances in December 2024, by section => from tickets sec, count where perf.dt = {December 2024}
  Show the last name of each director and the number of plays directed. => dir.ln, count
  number of tickets for closed productions => from tickets count where perf.play.st = 'Closed'
  line chart of audience per month => from perfs month(dt), sum(aud)
  who plays the lead in The Salt House => none
  what did critics say about Low Tide => none
