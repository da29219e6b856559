workbook: ocean-expeditions-export
tables:
  cruises:
    names: Expeditions; expedition; Voyages
    rows: expedition/expeditions; voyage/voyages
    columns:
      id: id | Expedition ID; exp_id | expedition id
      title: name | Title; title | title | values Deep Ridge; Cold Current; Coral Census; Ice Margin; Blue Trench
      ship: link ships | Ship ID; vessel_id | ship
      lead: link scientists | Led By; chief_scientist_id | leader; chief scientist
      dt: date 2018..2025 | Sail Date; sailed_on | sail date | high latest | low earliest | verbs sailed
      budget: money 50000..2000000 | Budget; budget | budget
      st: category | Status; status | status | values Planned; Complete; Aborted
  samples:
    names: Samples; sample; Specimens
    rows: sample/samples; specimen/specimens
    columns:
      id: id | Sample ID; sample_id | sample id
      exp: link cruises | Expedition ID; exp_id | expedition
      lab: link labs | Sent To; lab_id | lab
      kind: category | Type; type | type | values Water; Sediment; Plankton
      depth: level 5..6000 | Depth; depth_m | depth | high deepest | low shallowest | more deeper than
      st: category | Status; status | status | values Frozen; Analysed; Lost
  ships:
    names: Ships; ship; Vessels
    rows: ship/ships; vessel/vessels
    columns:
      id: id | Ship ID; vessel_id | ship id
      name: name | Name; name | name | values Aurora Strait; Petrel; Meridian Star; Northwind
      port: link ports | Home Port ID; home_port_id | home port; port
      len: level 30..130 | Length; length_m | length | high longest
      yr: year 1978..2022 | Built; year_built | year built | low oldest | high newest | verbs built
      st: category | Status; status | status | values Operational; Refit; Retired
  ports:
    names: Ports; port; Harbours
    rows: port/ports; harbour/harbours
    columns:
      id: id | Port ID; port_id | port id
      name: name | Name; name | name | values Cape Haven; Stor Sound; Puerto Lima; Kelp Bay
      ctry: country | Country; country | country | values Norway=Norwegian; Chile=Chilean
      docks: amount 2..40 | Docks; docks | docks | units docks
      phone: phone | Phone; phone | phone
  scientists:
    names: Scientists; scientist; Researchers
    rows: scientist/scientists; researcher/researchers
    columns:
      id: id | Scientist ID; sci_id | scientist id
      fn: firstname | First Name; given | first name | values Sigrid; Tomoko
      ln: lastname | Last Name; family | last name; surname | values Aune; Hara
      title: category | Title; title | title | values Professor; Fellow; Lecturer
      ctry: country | Country; country | country | values Norway=Norwegian; Japan=Japanese
      email: email | Email; email | email
      pubs: amount 0..200 | Publications; pubs | publications | units publications
  labs:
    names: Labs; lab; Laboratories
    rows: lab/labs; laboratory/laboratories
    columns:
      id: id | Lab ID; lab_id | lab id
      name: name | Name; name | name | values Benthic Unit; Isotope Centre; Polar Bio; Tidewater
      city: city | City; city | city | values Kiel; Hobart
      ctry: country | Country; country | country | values Chile=Chilean; Germany=German
      email: email | Email; email | email
      phone: phone | Phone; phone | phone
questions: |
  Name all the vessels. => from ships name
  Name all the harbours in Chile. => from ports name where ctry = 'Chile'
  Name the laboratories in Chile. => from labs name where ctry = 'Chile'
  What are the titles and budgets of the expeditions, ordered by sail date? => title, budget sort dt asc
  Show the title and the number of researchers with that title. => from scientists title, count
  Show the country and the total number of docks. => from ports ctry, sum(docks)
  How many labs does each country have? => from labs ctry, count
  How many scientists does each country have? => from scientists ctry, count
  Find the average, minimum and maximum depth of the sediment samples. => from samples avg(depth), min(depth), max(depth) where kind = 'Sediment'
  What are the average and maximum lengths of the ships? => from ships avg(len), max(len)
  status of the specimens, with counts => from samples st, count
  status of the ships, with counts => from ships st, count
  budget by expedition status => st, sum(budget)
  Who has the most publications? => from scientists fn, ln sort pubs desc limit 1
  Who are the Japanese professors? => from scientists fn, ln where ctry = 'Japan' and title = 'Professor'
  Which vessel is the newest? => from ships name sort yr desc limit 1
  Which port has the fewest docks? => from ports name sort docks asc limit 1
  phone for Kelp Bay => from ports phone where name = 'Kelp Bay'
  phone and email for Polar Bio => from labs phone, email where name = 'Polar Bio'
  how do I email Sigrid Aune => from scientists email where fn = 'Sigrid' and ln = 'Aune'
  voyages that sailed in 2022 => * where dt = {2022}
  id and type of the deepest sample => from samples id, kind sort depth desc limit 1
  How many specimens were taken deeper than 2000? => from samples count where depth > 2000
  Return the names and build years of operational ships built before 2000. => from ships name, yr where st = 'Operational' and yr < 2000
  Count the ports. => from ports count
  In which cities are the labs? => from labs distinct city
  Which voyage had the largest budget? => title sort budget desc limit 1
  What proportion of samples were lost? => from samples portion(count if st = 'Lost')
  List the surnames of researchers with fewer than 10 publications, ordered by surname. => from scientists ln where pubs < 10 sort ln asc
  Which countries have at least 2 ports? => from ports ctry, count having count >= 2
  status of Northwind => from ships st where name = 'Northwind'
  status of Ice Margin => st where title = 'Ice Margin'
  List lab names and emails ordered by city. => from labs name, email sort city asc
  average publications by title => from scientists title, avg(pubs)
  expeditions each year => year(dt), count
  names of ships longer than the average => from ships name where len > avg
  Who led Coral Census? => lead.fn, lead.ln where title = 'Coral Census'
  Who has led the most expeditions? => lead.fn, lead.ln, count sort count desc limit 1
  Which ship was used for Deep Ridge? => ship.name where title = 'Deep Ridge'
  What is the home port of the Petrel? => from ships port.name where name = 'Petrel'
  Show the ship name and the number of voyages. => ship.name, count
  Show the lab name and the number of samples sent there. => from samples lab.name, count
  Show the port name and the number of ships. => from ships port.name, count
  samples by lab country => from samples lab.ctry, count
  budget by home port country => ship.port.ctry, sum(budget)
  budget by leader's country => lead.ctry, sum(budget)
  average sample depth for each expedition => from samples exp.title, avg(depth)
  What are the titles of the expeditions led by Tomoko Hara? => title where lead.fn = 'Tomoko' and lead.ln = 'Hara'
  how many plankton samples came from Meridian Star voyages => from samples count where kind = 'Plankton' and exp.ship.name = 'Meridian Star'
  Which expedition collected the deepest sample? => from samples exp.title sort depth desc limit 1
  Which labs received samples from Cold Current? => from samples distinct lab.name where exp.title = 'Cold Current'
  names and lengths of vessels based in Norwegian ports => from ships name, len where port.ctry = 'Norway'
  Which laboratory has lost the most specimens? => from samples lab.name, count where st = 'Lost' sort count desc limit 1
  Find the titles of expeditions with more than 5 samples. => from samples exp.title, count having count > 5
  How many planned voyages use a ship in refit? => count where st = 'Planned' and ship.st = 'Refit'
  For each expedition, list the title, the ship's name and the leader's last name. => title, ship.name, lead.ln
  samples from expeditions that sailed last year => from samples * where exp.dt = {last year}
  What is the average budget of expeditions led by fellows? => avg(budget) where lead.title = 'Fellow'
  How many expeditions used ships whose home port is Cape Haven? => count where ship.port.name = 'Cape Haven'
  Count the frozen samples held in Hobart. => from samples count where st = 'Frozen' and lab.city = 'Hobart'
  number of samples per chief scientist => from samples exp.lead.fn, exp.lead.ln, count
  How many different ships sailed on expeditions in 2024? => distinct(ship) where dt = {2024}
  bar chart of total budget per ship => ship.name, sum(budget)
  distribution of sample depth as a histogram => from samples depth
  top speed of the Petrel => none
  why was Blue Trench aborted => none
