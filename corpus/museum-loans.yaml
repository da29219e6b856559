workbook: museum-loans-export
tables:
  works:
    names: Artworks; artwork; Works
    rows: artwork/artworks; piece/pieces; work/works
    columns:
      id: id | ArtworkId; artwork_id | artwork id
      title: name | Title; title | title | values Blue Orchard; Seated Weaver; Storm Study; Iron Bird; Quiet Street
      art: link artists | CreatedBy; artist_id | artist
      med: category | Medium; medium | medium | values Oil; Bronze; Watercolour; Print
      yr: year 1850..2022 | Year; year_made | year | low oldest | high newest | verbs made
      price: price 800..900000 | Price; price | price | high most expensive | low cheapest
      st: category | Status; status | status | values Displayed; Stored; Restoring
  artists:
    names: Artists; artist; Makers
    rows: artist/artists; maker/makers
    columns:
      id: id | ArtistId; artist_id | artist id
      fn: firstname | FirstName; given_name | first name | values Ilse; Mateo
      ln: lastname | LastName; surname | last name; surname | values Vermeulen; Arroyo
      ctry: country | Country; country | country; nationality | values Spain=Spanish; Norway=Norwegian
      born: year 1820..1995 | BirthYear; birth_year | birth year | verbs born
  loans:
    names: Loans; loan; loan_items
    rows: loan/loans
    columns:
      id: id | LoanId; loan_id | loan id
      work: link works | ArtworkId; artwork_id | artwork
      exh: link exhs | ExhibitionId; exhibition_id | exhibition
      cur: link curators | ApprovedBy; approved_by | curator; approver
      dt: date 2020..2025 | LoanDate; shipped_on | loan date | high latest | verbs shipped
      fee: money 100..20000 | Fee; loan_fee | fee; fees
      st: category | Status; status | status | values Requested; Away; Returned
  exhs:
    names: Exhibitions; exhibition; Exhibits
    rows: exhibition/exhibitions
    columns:
      id: id | ExhibitionId; exhibition_id | exhibition id
      title: name | Title; title | title | values Northern Light; Metal and Motion; City Lives; Paper Worlds
      mus: link museums | HostId; host_museum_id | museum; host
      dt: date 2020..2025 | OpeningDate; opens_on | opening date | verbs opened
      vis: amount 2000..300000 | Visitors; visitors | visitors | high most visited | units visitors
      price: price 5..30 | Price; price | price; ticket price
  museums:
    names: Museums; museum; Galleries
    rows: museum/museums; gallery/galleries
    columns:
      id: id | MuseumId; museum_id | museum id
      name: name | Name; name | name | values Halle Moderne; Fjord Gallery; Casa Verde; The Granary
      city: city | City; city | city | values Bergen; Seville
      ctry: country | Country; country | country | values Spain=Spanish; Austria
      email: email | Email; email | email
      phone: phone | Phone; phone | phone
  curators:
    names: Curators; curator; Staff
    rows: curator/curators; staff member/staff members
    columns:
      id: id | CuratorId; curator_id | curator id
      fn: firstname | FirstName; given_name | first name | values Ruth; Felix
      ln: lastname | LastName; surname | last name; surname | values Calder; Oyelaran
      title: category | Title; title | title; job title | values Assistant; Keeper; Director
      email: email | Email; email | email
      phone: phone blanks | Phone; phone | phone
questions: |
  List the titles of the exhibitions. => from exhs title
  List the titles of the pieces made before 1900. => title where yr < 1900
  What different titles do the curators hold? => from curators distinct title
  What are the names and cities of the museums, ordered by city? => from museums name, city sort city asc
  Show the country and the number of artists. => from artists ctry, count
  galleries per country => from museums ctry, count
  Find the average, minimum and maximum price of the artworks. => avg(price), min(price), max(price)
  average exhibition price => from exhs avg(price)
  loans by status => from loans st, count
  works by status => st, count
  Who was born earliest? => from artists fn, ln sort born asc limit 1
  Who are the keepers? => from curators fn, ln where title = 'Keeper'
  Spanish artists => from artists * where ctry = 'Spain'
  Spanish museums => from museums * where ctry = 'Spain'
  email of Casa Verde => from museums email where name = 'Casa Verde'
  email of Ruth Calder => from curators email where fn = 'Ruth' and ln = 'Calder'
  Which exhibition was the most visited? => from exhs title sort vis desc limit 1
  total loan fees by year => from loans year(dt), sum(fee)
  How many curators are there? => from curators count
  How many staff members have no phone? => from curators count where phone blank
  What are the title and year of the most expensive bronze? => title, yr where med = 'Bronze' sort price desc limit 1
  Show the medium and the average price of works in that medium. => med, avg(price)
  How many exhibitions opened in 2023? => from exhs count where dt = {2023}
  How many loans were shipped in 2023? => from loans count where dt = {2023}
  Return the surnames and birth years of Norwegian artists. => from artists ln, born where ctry = 'Norway'
  phones of the galleries in Bergen => from museums phone where city = 'Bergen'
  What are the ids and fees of the 5 latest loans? => from loans id, fee sort dt desc limit 5
  Which city has the most museums? => from museums city, count sort count desc limit 1
  Which countries have 3 or more artists? => from artists ctry, count having count >= 3
  visitors and ticket price for City Lives => from exhs vis, price where title = 'City Lives'
  What is the status of Iron Bird? => st where title = 'Iron Bird'
  What is the status of loan 52? => from loans st where id = 52
  Give the titles of exhibitions with fewer than 10000 visitors. => from exhs title where vis < 10000
  List first name, last name and email of all curators, sorted by last name. => from curators fn, ln, email sort ln asc
  Find the number of artists born between 1900 and 1950. => from artists count where born between 1900 and 1950
  highest fee on a loan that is still away => from loans max(fee) where st = 'Away'
  Who made Storm Study? => art.fn, art.ln where title = 'Storm Study'
  Who made the most expensive artwork? => art.fn, art.ln sort price desc limit 1
  Who approved loan 9? => from loans cur.fn, cur.ln where id = 9
  Who has approved the most loans? => from loans cur.fn, cur.ln, count sort count desc limit 1
  Show the first and last name of each artist and the number of works. => art.fn, art.ln, count
  Show the museum name and its total visitors. => from exhs mus.name, sum(vis)
  loan fees by artist country => from loans work.art.ctry, sum(fee)
  loan fees by museum country => from loans exh.mus.ctry, sum(fee)
  Which museum hosted Paper Worlds? => from exhs mus.name where title = 'Paper Worlds'
  What are the titles of the artworks loaned to Northern Light? => from loans work.title where exh.title = 'Northern Light'
  What are the titles of the exhibitions that Blue Orchard was loaned to? => from loans exh.title where work.title = 'Blue Orchard'
  titles and prices of works by Ilse Vermeulen => title, price where art.fn = 'Ilse' and art.ln = 'Vermeulen'
  Which artwork has been on the most loans? => from loans work.title, count sort count desc limit 1
  How many exhibitions took place in Seville? => from exhs count where mus.city = 'Seville'
  how many loans went to The Granary => from loans count where exh.mus.name = 'The Granary'
  Find the titles of exhibitions with more than 4 loans. => from loans exh.title, count having count > 4
  average loan fee by medium => from loans work.med, avg(fee)
  How many stored pieces are by Spanish artists? => count where st = 'Stored' and art.ctry = 'Spain'
  List the artwork title and curator email for requested loans. => from loans work.title, cur.email where st = 'Requested'
  loans per curator title => from loans cur.title, count
  Show each exhibition's title with the host's name and city, ordered by opening date. => from exhs title, mus.name, mus.city sort dt asc
  What is the average price of artworks by artists born after 1950? => avg(price) where art.born > 1950
  total fees for loans approved by Felix Oyelaran last year => from loans sum(fee) where cur.fn = 'Felix' and cur.ln = 'Oyelaran' and dt = {last year}
  Which gallery has hosted the fewest exhibitions? => from exhs mus.name, count sort count asc limit 1
  How many different artworks have been on loan? => from loans distinct(work)
  bar chart of visitors by museum city => from exhs mus.city, sum(vis)
  when did Mateo Arroyo die => none
  how tall is Seated Weaver => none
