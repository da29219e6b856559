workbook: handball-league-export
tables:
  players:
    names: Players; player; Squad
    rows: player/players; athlete/athletes
    columns:
      id: id | PlayerId; player_id | player id
      fn: firstname | FirstName; first_name | first name | values Nils; Bruno
      ln: lastname | LastName; last_name | last name; surname | values Ekdal; Matos
      team: link teams | PlaysFor; team_id | team
      ctry: country | Country; country | country; nationality | values Denmark=Danish; Croatia=Croatian
      ht: level 170..210 | Height; height_cm | height | high tallest | low shortest
      st: category | Status; status | status | values Fit; Injured; Suspended
  teams:
    names: Teams; team; Clubs
    rows: team/teams; club/clubs
    columns:
      id: id | TeamId; team_id | team id
      name: name | Name; name | name | values Harbour Wolves; Red Comets; Valley Bears; Iron Gulls
      coach: link coaches | HeadCoachId; head_coach | coach; head coach
      city: city | City; city | city | values Aarhus; Zagreb
      yr: year 1920..2015 | Founded; founded | founding year | low oldest | verbs founded
      email: email | Email; email | email
  matches:
    names: Matches; match; Fixtures
    rows: match/matches; game/games; fixture/fixtures
    columns:
      id: id | MatchId; match_id | match id
      arena: link arenas | PlayedAt; arena_id | arena
      dt: date 2023..2025 | MatchDate; played_on | match date; date | high latest | verbs played
      crowd: amount 200..12000 | Attendance; attendance | attendance; crowd
      st: category | Status; status | status | values Final; Postponed; Abandoned
  events:
    names: MatchEvents; match_event; Incidents
    rows: event/events; incident/incidents
    columns:
      id: id | EventId; event_id | event id
      match: link matches | MatchId; match_id | match
      pl: link players | PlayerId; player_id | player
      kind: category | Type; event_type | type | values Goal=goals; Save=saves; Foul=fouls
      half: grade 1..2 | Half; half | half
  arenas:
    names: Arenas; arena; Venues
    rows: arena/arenas; venue/venues
    columns:
      id: id | ArenaId; arena_id | arena id
      name: name | Name; name | name | values Nord Dome; Lakeside Hall; Forum Park; The Cube
      city: city | City; city | city | values Aarhus; Graz
      ctry: country | Country; country | country | values Denmark=Danish; Austria
      cap: level 800..14000 | Capacity; capacity | capacity | high largest | low smallest
  coaches:
    names: Coaches; coach; Trainers
    rows: coach/coaches; trainer/trainers
    columns:
      id: id | CoachId; coach_id | coach id
      fn: firstname | FirstName; first_name | first name | values Karin; Josip
      ln: lastname | LastName; last_name | last name; surname | values Thorsen; Babic
      ctry: country | Country; country | country; nationality | values Denmark=Danish; Hungary
      email: email | Email; email | email
      sal: price 30000..250000 | Salary; salary | salary | high best paid
questions: |
  Danish players => * where ctry = 'Denmark'
  Danish coaches => from coaches * where ctry = 'Denmark'
  How many arenas are in Denmark? => from arenas count where ctry = 'Denmark'
  What are the names and cities of the teams, ordered by founding year? => from teams name, city sort yr asc
  What are the names and capacities of the venues, ordered by name? => from arenas name, cap sort name asc
  Show the country and the number of athletes. => ctry, count
  Show the country and the average salary of trainers. => from coaches ctry, avg(sal)
  Find the average, minimum and maximum attendance. => from matches avg(crowd), min(crowd), max(crowd)
  Find the average, minimum and maximum height of the players. => avg(ht), min(ht), max(ht)
  Who is the tallest? => fn, ln sort ht desc limit 1
  Who is the best paid? => from coaches fn, ln sort sal desc limit 1
  Who is injured? => fn, ln where st = 'Injured'
  fixtures by status => from matches st, count
  players by status => st, count
  events by type and half => from events kind, half, count
  clubs in Aarhus => from teams * where city = 'Aarhus'
  venues in Aarhus => from arenas * where city = 'Aarhus'
  Red Comets email => from teams email where name = 'Red Comets'
  Karin Thorsen email => from coaches email where fn = 'Karin' and ln = 'Thorsen'
  Which club is the oldest? => from teams name sort yr asc limit 1
  Which arena is the largest? => from arenas name sort cap desc limit 1
  games per month in 2024 => from matches month(dt), count where dt = {2024}
  How many fouls were there in half 2? => from events count where kind = 'Foul' and half = 2
  List the ids and dates of postponed matches. => from matches id, dt where st = 'Postponed'
  How many teams are there? => from teams count
  Which cities have more than one team? => from teams city, count having count > 1
  Return the surnames of coaches earning over 100000. => from coaches ln where sal > 100000
  What is the date of the match with the highest attendance? => from matches dt sort crowd desc limit 1
  what percent of incidents are goals => from events portion(count if kind = 'Goal')
  How many different nationalities are there among the players? => distinct(ctry)
  Give the city and country of The Cube. => from arenas city, ctry where name = 'The Cube'
  team names founded after 1990 => from teams name where yr > 1990
  all events in match 12 => from events * where match = 12
  List the first and last names of the trainers alphabetically by last name. => from coaches fn, ln sort ln asc
  average arena capacity per country => from arenas ctry, avg(cap)
  total attendance last month => from matches sum(crowd) where dt = {last month}
  Who scored the most goals? => from events pl.fn, pl.ln, count where kind = 'Goal' sort count desc limit 1
  Who coaches the Valley Bears? => from teams coach.fn, coach.ln where name = 'Valley Bears'
  Who plays for the Valley Bears? => fn, ln where team.name = 'Valley Bears'
  Which team does Nils Ekdal play for? => team.name where fn = 'Nils' and ln = 'Ekdal'
  Which team does Josip Babic coach? => from teams name where coach.fn = 'Josip' and coach.ln = 'Babic'
  Show the team name and the number of players. => team.name, count
  Show the arena name and the number of matches played there. => from matches arena.name, count
  goals by team => from events pl.team.name, count where kind = 'Goal'
  goals by player country => from events pl.ctry, count where kind = 'Goal'
  events by arena country => from events match.arena.ctry, count
  average attendance by arena city => from matches arena.city, avg(crowd)
  average player height by team city => team.city, avg(ht)
  How many saves has Bruno Matos made? => from events count where kind = 'Save' and pl.fn = 'Bruno' and pl.ln = 'Matos'
  Which club has the most injured players? => team.name, count where st = 'Injured' sort count desc limit 1
  What are the dates and attendances of games at Nord Dome, latest first? => from matches dt, crowd where arena.name = 'Nord Dome' sort dt desc
  How many teams have a coach from Hungary? => from teams count where coach.ctry = 'Hungary'
  Who is the head coach of the tallest player? => team.coach.fn, team.coach.ln sort ht desc limit 1
  Find the first and last names of players with more than 3 fouls. => from events pl.fn, pl.ln, count where kind = 'Foul' having count > 3
  goals in matches played in March 2025 => from events count where kind = 'Goal' and match.dt = {March 2025}
  List each team's name and its coach's salary. => from teams name, coach.sal
  How many fouls were committed at Forum Park? => from events count where kind = 'Foul' and match.arena.name = 'Forum Park'
  List the last name and team name of suspended players. => ln, team.name where st = 'Suspended'
  Which venue hosted the game with the lowest attendance? => from matches arena.name sort crowd asc limit 1
  Count the events in abandoned matches. => from events count where match.st = 'Abandoned'
  How many Croatian players do the Iron Gulls have? => count where ctry = 'Croatia' and team.name = 'Iron Gulls'
  histogram of player heights => ht
  who refereed match 12 => none
  who will win the league => none
