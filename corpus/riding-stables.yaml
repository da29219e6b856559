workbook: show-jumping-export
tables:
  entries:
    names: Entries; entry; show_entries
    rows: entry/entries; round/rounds
    columns:
      id: id | EntryID; entry_id | entry id
      show: link shows | ShowID; show_id | show
      horse: link horses | HorseID; horse_id | horse
      rider: link riders | RiddenBy; ridden_by | rider
      faults: level 0..24 | Faults; faults | faults | units faults
      prize: money 0..5000 | Prize; prize_money | prize money; winnings | verbs won
      st: category | Status; status | status | values Finished; Eliminated; Scratched
  horses:
    names: Horses; horse; Mounts
    rows: horse/horses; mount/mounts
    columns:
      id: id | HorseID; id | horse id
      name: name | Name; name | name | values Copper Lad; Misty Vale; Tornado; Juniper; Black Opal
      yard: link stables | StabledAt; home_stable_id | stable
      breed: category | Breed; breed | breed | values Hanoverian; Connemara; Trakehner
      age: level 4..19 | Age; age | age | high oldest | low youngest
      price: price 3000..150000 | Price; price | price | high most expensive | low cheapest
      st: category | Status; status | status | values Fit; Lame; Retired
  riders:
    names: Riders; rider; Competitors
    rows: rider/riders; competitor/competitors
    columns:
      id: id | RiderID; id | rider id
      fn: firstname | FirstName; first_name | first name | values Fiona; Diego
      ln: lastname | LastName; last_name | last name | values Garvey; Salas
      club: link clubs | ClubID; club_id | club
      ctry: country | Country; country | country; nationality | values Ireland=Irish; Mexico=Mexican
      age: level 14..62 | Age; age | age | high oldest | low youngest
      email: email | Email; email | email
  shows:
    names: Shows; show; Competitions
    rows: competition/competitions; horse show/horse shows
    columns:
      id: id | ShowID; id | show id
      title: name | Title; title | title | values Autumn Classic; County Cup; Easter Open; Grand Derby
      city: city | City; city | city | values Aachen; Galway
      dt: date 2022..2025 | Date; show_date | date | high latest | low first | verbs held
      price: price 5..90 | Price; price | price; ticket price | low cheapest
  stables:
    names: Stables; stable; Yards
    rows: stable/stables; yard/yards
    columns:
      id: id | StableID; id | stable id
      name: name | Name; name | name | values Oak Meadow; High Paddock; Fernhill; Larch Farm
      city: city | City; city | city | values Galway; Ghent
      phone: phone | Phone; phone | phone
      stalls: amount 6..80 | Stalls; stall_count | stalls | high largest | units stalls
  clubs:
    names: Clubs; club; riding_clubs
    rows: club/clubs
    columns:
      id: id | ClubID; id | club id
      name: name | Name; name | name | values Vale Riders; Northern Spur; Green Saddle; West Bridle
      ctry: country | Country; country | country | values Ireland=Irish; Sweden=Swedish
      email: email | Email; email | email
      yr: year 1890..2018 | Founded; founded | founding year | low oldest | verbs founded
questions: |
  What is the average age of the horses? => from horses avg(age)
  What is the average age of the riders? => from riders avg(age)
  Who is the oldest competitor? => from riders fn, ln sort age desc limit 1
  name of the oldest horse => from horses name sort age desc limit 1
  name of the oldest club => from clubs name sort yr asc limit 1
  What are the titles and dates of the competitions, ordered by date? => from shows title, dt sort dt asc
  Show the city and the number of stables. => from stables city, count
  Show the city and the number of shows. => from shows city, count
  Find the average, minimum and maximum price of horses of each breed. => from horses breed, avg(price), min(price), max(price)
  average price of the competitions in Aachen => from shows avg(price) where city = 'Aachen'
  Irish clubs => from clubs * where ctry = 'Ireland'
  how many Irish riders under 18 => from riders count where ctry = 'Ireland' and age < 18
  horses by status => from horses st, count
  How many entries have each status? => st, count
  What are the names and phones of yards with more than 30 stalls? => from stables name, phone where stalls > 30
  Vale Riders email => from clubs email where name = 'Vale Riders'
  Diego Salas email => from riders email where fn = 'Diego' and ln = 'Salas'
  List the names of lame horses in alphabetical order. => from horses name where st = 'Lame' sort name asc
  total prize money => sum(prize)
  What percent of rounds had 0 faults? => portion(count if faults = 0)
  How many stalls does Fernhill have? => from stables stalls where name = 'Fernhill'
  Which country has the most clubs? => from clubs ctry, count sort count desc limit 1
  Which countries have more than 5 riders? => from riders ctry, count having count > 5
  Where and when was the County Cup held? => from shows city, dt where title = 'County Cup'
  Return the names and countries of clubs founded before 1950. => from clubs name, ctry where yr < 1950
  the 3 most expensive mounts with their breed and price => from horses name, breed, price sort price desc limit 3
  How many horse shows were held in 2023? => from shows count where dt = {2023}
  How many different breeds are there? => from horses distinct(breed)
  List the first name, last name and age of all riders from youngest to oldest. => from riders fn, ln, age sort age asc
  Which stable is the largest? => from stables name sort stalls desc limit 1
  Give the id and faults of entries with a prize over 1000. => id, faults where prize > 1000
  What is the total number of stalls in Galway stables? => from stables sum(stalls) where city = 'Galway'
  How old is Juniper? => from horses age where name = 'Juniper'
  How old is Fiona Garvey? => from riders age where fn = 'Fiona' and ln = 'Garvey'
  titles of competitions not in Galway => from shows title where city != 'Galway'
  count of clubs => from clubs count
  Who has won the most prize money? => rider.fn, rider.ln, sum(prize) sort sum(prize) desc limit 1
  Which horse has won the most prize money? => horse.name, sum(prize) sort sum(prize) desc limit 1
  Who has ridden Tornado? => distinct rider.fn, rider.ln where horse.name = 'Tornado'
  Show the name of each club and the number of riders in it. => from riders club.name, count
  Show the stable name and the average price of its horses. => from horses yard.name, avg(price)
  entries per competition => show.title, count
  winnings by club => rider.club.name, sum(prize)
  winnings by stable city => horse.yard.city, sum(prize)
  winnings by show city => show.city, sum(prize)
  average faults by rider country => rider.ctry, avg(faults)
  What are the names and ages of the horses stabled at Oak Meadow? => from horses name, age where yard.name = 'Oak Meadow'
  Who belongs to Northern Spur? => from riders fn, ln where club.name = 'Northern Spur'
  Which horses were eliminated at the Easter Open? => distinct horse.name where st = 'Eliminated' and show.title = 'Easter Open'
  how many riders are in Swedish clubs => from riders count where club.ctry = 'Sweden'
  What is the phone of the stable where Black Opal is kept? => from horses yard.phone where name = 'Black Opal'
  Find the titles of shows with at least 6 entries. => show.title, count having count >= 6
  prize money paid out at competitions held last year => sum(prize) where show.dt = {last year}
  Which yard has the most retired horses? => from horses yard.name, count where st = 'Retired' sort count desc limit 1
  Count the entries of horses older than 15. => count where horse.age > 15
  Count the entries of riders older than 50. => count where rider.age > 50
  List horse name, rider last name and faults for the Grand Derby, fewest faults first. => horse.name, rider.ln, faults where show.title = 'Grand Derby' sort faults asc
  Which club does the youngest rider belong to? => from riders club.name sort age asc limit 1
  elimination rate by breed => horse.breed, portion(count if st = 'Eliminated')
  How many different horses has Diego Salas ridden? => distinct(horse) where rider.fn = 'Diego' and rider.ln = 'Salas'
  what colour is Misty Vale => none
  who judged the Autumn Classic => none
