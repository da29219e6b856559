workbook: public-library
tables:
  loans:
    names: Loans; circulation; Checkouts
    rows: loan/loans; checkout/checkouts; issue/issues
    columns:
      id: id | Loan No; loan_id; Txn | loan number
      book: link books | Book ID; item_ref; Barcode | book
      mem: link members | Card No; patron_ref; Borrower ID | borrower; member
      br: category | Branch; branch_nm; Library | branch | values Central; Eastside; Mobile Van; Harbourside | by at; from
      out: date 2022..2025 | Borrowed; checkout_dt; Issue Date | checkout date | high latest | low oldest | verbs borrowed; checked out; taken out
      due: date 2022..2025 | Due; due_dt; Due Date | due date | verbs due
      back: date blanks 2022..2025 | Returned; return_dt; Date Back | return date | verbs returned; brought back
      ren: amount 0..4 | Renewals; n_renew; Times Renewed | renewals | verbs renewed
      fine: money 0.00..18.00 | Fine; fine_amt; Late Fee ($) | fines; late fees | verbs fined
  books:
    names: Books; catalogue; Holdings
    rows: book/books; title/titles
    columns:
      id: id | Book ID; item_id; Accession No | book number
      title: name | Title; book_title; Book Name | title | values The Salt Road; Winter Garden; A History of Tea; Night Trains; The Last Orchard; Small Robots
      genre: category | Genre; genre_cd; Section | genre; section | values Crime=mysteries; Romance; SciFi=science fiction; History; Children=kids books
      pp: level 24..900 | Pages; page_ct; Length (pp) | pages; length | high longest | low shortest | units pages
      yr: year 1950..2025 | Published; pub_yr; Year | publication year | high newest | low oldest | verbs published
      auth: link authors | Author ID; author_ref; Writer | author
  members:
    names: Members; patrons; Cardholders
    rows: member/members; patron/patrons
    columns:
      id: id | Card No; patron_id; Member No | card number
      who: person | Name; patron_nm; Member Name | name
      kind: category | Card Type; patron_type; Category | card type | values Adult=adults; Junior=children; Senior=pensioners; Student=students
      mail: email blanks | Email; email_addr; E-mail | email
      since: date 2010..2025 | Joined; join_dt; Member Since | join date | high newest | low longest-standing | verbs joined
  authors:
    names: Authors; author_list; Writers
    rows: author/authors; writer/writers
    columns:
      id: id | Author ID; author_id; No | author number
      who: person | Author; author_nm; Writer Name | author; writer | verbs wrote
      nat: country | Country; nat; Nationality | nationality | values Ireland=Irish; Sweden=Swedish; Canada=Canadian
      live: flag | Living; is_alive; Alive | living | yes are alive | no are dead
questions: |
  who wrote The Salt Road => from books auth.who where title = 'The Salt Road'
  What has Grace Liu borrowed? => distinct book.title where mem.who = 'Grace Liu'
  names and emails of the pensioners => from members who, mail where kind = 'Senior'
  when is loan 7731 due => due where id = 7731
  how many times has Night Trains been checked out => count where book.title = 'Night Trains'
  how many mysteries do we own => from books count where genre = 'Crime'
  late fees charged to students => sum(fine) where mem.kind = 'Student'
  How many people have used the mobile van? => distinct(mem) where br = 'Mobile Van'
  average length of books by Irish writers => from books avg(pp) where auth.nat = 'Ireland'
  checkouts by genre and card type => book.genre, mem.kind, count
  loans, renewals and fines per branch => br, count, sum(ren), sum(fine)
  titles per author nationality => from books auth.nat, count
  most borrowed author => book.auth.who, count sort count desc limit 1
  Top 10 books last year => book.title, count where out = {last year} sort count desc limit 10
  who has racked up the most in fines => mem.who, sum(fine) sort sum(fine) desc limit 1
  shortest science fiction book => from books title where genre = 'SciFi' sort pp asc limit 1
  our five newest members => from members * sort since desc limit 5
  what's due tomorrow => * where due = {tomorrow}
  overdue: due before today and not returned => * where due < {today} and back blank
  new patrons per quarter => from members quarter(since), count
  loans of books published before 1980 => count where book.yr < 1980
  Eastside issues by weekday => weekday(out), count where br = 'Eastside'
  how many came back after the due date => count where back > due
  cardholders without an email => from members * where mail blank
  titles that start with The => from books title where title starts 'The'
  romance or history loans renewed at least twice => * where book.genre in ('Romance', 'History') and ren >= 2
  members with more than 5 books still out => mem.who, count where back blank having count > 5
  authors we hold 3+ books by => from books auth.who, count having count >= 3
  What share of loans are kids books? => portion(count if book.genre = 'Children')
  percent of checkouts with a fine, by branch => br, portion(count if fine > 0)
  how long do people keep a book on average, per genre => book.genre, avg(back - out)
  most popular title at each branch => br, book.title, count sort count desc limit 1 per br
  yearly growth in circulation => year(out), growth(count)
  line chart monthly loans by branch => month(out), br, count
  what time does Central close => none
  how many holds are on Winter Garden => none
---
workbook: reading-list
tables:
  books:
    names: My Books; reading_log; Shelf Export
    rows: book/books; read/reads
    columns:
      title: name | Title; book_title; Book | title | values Paper Moons; The Quiet Coast; Iron Harvest; Letters to Nobody; Blue Hour; The Glass Bees of Orin; Dust and Honey
      auth: person | Author; author_nm; Written By | author; writer | by by | verbs wrote
      genre: category | Genre; shelf_tag; Category | genre | values Fantasy; Memoir=autobiography; Thriller=thrillers; Poetry=poems; Science; Literary
      fmt: category | Format; binding; Edition | format | values Paperback=paperbacks; Hardback=hardcover; Ebook=e-books; Audio=audiobooks
      st: category | Status; read_status; Shelf | status | values Read; Reading=in progress; TBR=to read=unread; DNF=abandoned=gave up on
      pp: amount 60..1100 | Pages; num_pages; Page Count | pages | high longest; thickest | low shortest | more longer than | less shorter than | units pages
      mine: level blanks 1..5 | My Rating; my_stars; Stars | my rating; stars | high favourite; best | low worst | verbs rated | units stars
      crowd: level 2.8..4.8 | Community Rating; site_rating; Public Score | community rating; public score
      began: date blanks 2019..2025 | Started; start_dt; Date Started | start date | verbs started; began
      done: date blanks 2019..2025 | Finished; finish_dt; Date Read | finish date | high last read | verbs finished
      paid: money 0.00..35.00 | Price Paid; cost; Paid (£) | cost; spend | high most expensive | verbs spent; paid
      club: flag | Book Club; for_club; Club Pick | book club | yes were book club picks | no were my own choice
questions: |
  what am I reading right now => * where st = 'Reading'
  what did I give Blue Hour => mine where title = 'Blue Hour'
  author and page count of Iron Harvest => auth, pp where title = 'Iron Harvest'
  how many books did I finish in 2024 => count where done = {2024}
  how many pages have I finished this year => sum(pp) where done = {this year}
  How much have I spent on hardcovers? => sum(paid) where fmt = 'Hardback'
  how many different writers on my to read pile => distinct(auth) where st = 'TBR'
  avg stars I give book club picks => avg(mine) where club = yes
  my rating vs the community's, averaged by genre => genre, avg(mine), avg(crowd)
  format by status => fmt, st, count
  spend per genre => genre, sum(paid)
  whose books do I have most of => auth, count sort count desc limit 1
  shortest unread thriller => title where st = 'TBR' and genre = 'Thriller' sort pp asc limit 1
  last three I finished => * sort done desc limit 3
  Which genre do I abandon most? => genre, count where st = 'DNF' sort count desc limit 1
  TBR by public score, best first => * where st = 'TBR' sort crowd desc
  books finished per month => month(done), count
  what did I start last December => * where began = {last December}
  started before 2024 but never finished => * where began < {2024} and done blank
  my best year for pages => year(done), sum(pp) sort sum(pp) desc limit 1
  books I liked more than the community did => * where mine > crowd
  read but not rated => * where st = 'Read' and mine blank
  4 or 5 star fantasy => * where mine in (4, 5) and genre = 'Fantasy'
  titles with Honey in them => title where title contains 'Honey'
  longer than average, and not audio => * where pp > avg and fmt != 'Audio'
  authors I rate 4.5 or higher on average => auth, avg(mine) having avg(mine) >= 4.5
  months I finished more than 4 => month(done), count having count > 4
  what percent do I give up on => portion(count if st = 'DNF')
  audiobook share by finish year => year(done), portion(count if fmt = 'Audio')
  how many days does a memoir take me on average => avg(done - began) where genre = 'Memoir'
  cost per page by format => fmt, sum(paid) / sum(pp)
  my favourite book in each genre => genre, title sort mine desc limit 1 per genre
  cumulative pages by month finished => month(done), running(sum(pp))
  pie of my genres => genre, count
  who published Paper Moons => none
  who did I lend Blue Hour to => none
---
workbook: research-papers
tables:
  papers:
    names: Publications; research_outputs; Papers
    rows: paper/papers; publication/publications; article/articles
    columns:
      id: code | Output ID; pub_ref; Repository No | reference
      title: name | Title; paper_title; Article Title | title | values Soil Microbes and Drought; Graph Methods for Traffic; Sleep in Adolescents; Coral Recovery Rates; Trust in Local News; Quantum Dot Sensors
      lead: person | Lead Author; first_author; PI | author; researcher | verbs wrote; authored
      field: category | Field; discipline; Faculty | field; discipline | values Biology=bio; Physics; Medicine=medical; Sociology; Computing=CS
      jr: category | Journal; venue; Source Title | journal; venue | values Applied Letters; Open Reports; Annals of Method; Field Notes; Northern Review | by in
      sent: date 2017..2025 | Submitted; submit_dt; Received | submission date | verbs submitted
      pub: date 2018..2025 | Published; pub_dt; Publication Date | publication date | high newest | low oldest | verbs published; came out
      cites: amount 0..900 | Citations; times_cited; Cited By | citations; cites | high most cited | low least cited | verbs cited | units citations
      dl: amount 5..20000 | Downloads; dl_count; Full-text Views | downloads; views | high most read
      n: level 1..25 | Authors; n_authors; Team Size | number of authors; co-authors | units authors
      fund: category blanks | Funder; grant_src; Funded By | funder | values Science Council; Health Trust; EU=European; Industry | by funded by
      apc: money 0..5000 | Publishing Fee; apc_usd; APC ($) | publishing fees; apc
      oa: flag | Open Access; is_oa; OA | open access | yes are open access | no are paywalled
questions: |
  how many citations does Coral Recovery Rates have => cites where title = 'Coral Recovery Rates'
  Where has Wei Zhang published? => distinct jr where lead = 'Wei Zhang'
  paywalled papers funded by the Health Trust => * where oa = no and fund = 'Health Trust'
  how many physics papers => count where field = 'Physics'
  total cites for medical research => sum(cites) where field = 'Medicine'
  What did we pay Open Reports in fees? => sum(apc) where jr = 'Open Reports'
  median team size in CS => median(n) where field = 'Computing'
  number of researchers with industry funding => distinct(lead) where fund = 'Industry'
  mean citations, open access vs paywalled => oa, avg(cites)
  outputs per discipline per year => field, year(pub), count
  papers, citations, downloads by author => lead, count, sum(cites), sum(dl)
  our most cited paper => * sort cites desc limit 1
  five most prolific authors since 2022 => lead, count where pub >= {2022} sort count desc limit 5
  which journal is dearest on average => jr, avg(apc) sort avg(apc) desc limit 1
  titles of the 3 newest bio articles => title where field = 'Biology' sort pub desc limit 3
  what came out last quarter => * where pub = {last quarter}
  submissions by month of year => monthOfYear(sent), count
  APC spend between July 2023 and June 2024 => sum(apc) where pub between {July 2023} and {June 2024}
  published before 2021 and never cited => * where pub < {2021} and cites = 0
  papers about drought => * where title contains 'drought'
  unfunded single-author articles => * where fund blank and n = 1
  more citations than downloads => * where cites > dl
  how many outside biology and medicine are cited above average => count where field not in ('Biology', 'Medicine') and cites > avg
  researchers with 1000+ citations => lead, sum(cites) having sum(cites) >= 1000
  venues we used fewer than 10 times => jr, count having count < 10
  open access rate by year => year(pub), portion(count if oa = yes)
  each field's share of citations => field, share(sum(cites))
  average submission to publication time by journal => jr, avg(pub - sent)
  cost per download for each funder => fund, sum(apc) / sum(dl)
  top 3 papers by citations in each field => field, title, cites sort cites desc limit 3 per field
  growth in publications year over year => year(pub), growth(count)
  downloads vs citations by OA status => dl, cites, oa
  how many papers were rejected => none
  impact factor of Applied Letters => none
---
workbook: museum-collection
tables:
  objs:
    names: Objects; collection_db; Accession Register
    rows: object/objects; piece/pieces; work/works
    columns:
      no: code | Accession No; acc_no; Object Number | accession number
      title: name | Title; obj_title; Object Name | title | values Harbour at Dusk; Seated Woman; Blue Jar; Study of Hands; The Red Barn; Wedding Quilt
      art: link makers | Artist ID; maker_ref; Creator | artist; maker
      kind: category | Type; obj_class; Classification | type | values Painting=paintings; Sculpture=sculptures=statues; Ceramic=ceramics=pottery; Print=prints; Textile=textiles
      made: year 1650..2020 | Year Made; date_made; Created | year made | high newest | low oldest | verbs made; created; painted
      got: date 1970..2025 | Acquired; acq_dt; Accession Date | acquisition date | high most recently acquired | verbs acquired
      how: category | Source; acq_method; Credit | acquisition method | values Gift=donated=donations; Purchase=bought=purchased; Bequest=bequeathed
      val: money 200..2500000 | Insured Value; ins_val; Valuation ($) | value; worth | high most valuable | low least valuable | more worth more than
      h: level 4..320 | Height (cm); h_cm; H | height | high tallest | units cm
      w: level 4..400 | Width (cm); w_cm; W | width | high widest
      cond: category blanks | Condition; cond_cd; State | condition | values Good; Fair; Fragile=delicate; Damaged=broken
      show: flag | On Display; on_view; Exhibited | display | yes are on display; are on view | no are in storage
  makers:
    names: Artists; constituents; Makers
    rows: artist/artists; maker/makers
    columns:
      id: id | Artist ID; maker_id; No | artist number
      who: person | Artist; artist_nm; Display Name | artist; name
      nat: country | Nationality; nat; Country | nationality | values Netherlands=Dutch; Mexico=Mexican; Japan=Japanese; France=French
      sex: category | Gender; gender; Sex | gender | values F=women=female; M=men=male
      born: year 1620..1990 | Born; birth_yr; Year of Birth | birth year | verbs born
      sch: category blanks | Movement; school; Style | movement; school | values Baroque; Impressionism=impressionists; Modernism=modernist; Folk
questions: |
  who made Seated Woman => art.who where title = 'Seated Woman'
  dimensions of Harbour at Dusk => h, w where title = 'Harbour at Dusk'
  Dutch paintings in storage => * where art.nat = 'Netherlands' and kind = 'Painting' and show = no
  which artists are impressionists => from makers who where sch = 'Impressionism'
  What's the collection worth? => sum(val)
  how many pieces by women are on view => count where art.sex = 'F' and show = yes
  how many Japanese artists => from makers count where nat = 'Japan'
  how many makers are represented in pottery => distinct(art) where kind = 'Ceramic'
  median value of donated prints => median(val) where how = 'Gift' and kind = 'Print'
  value by movement => art.sch, sum(val)
  objects by type and condition => kind, cond, count
  artists per country => from makers nat, count
  most valuable work not on display => * where show = no sort val desc limit 1
  Which artist do we have most works by? => art.who, count sort count desc limit 1
  title and year of the 5 oldest textiles => title, made where kind = 'Textile' sort made asc limit 5
  tallest statue => title where kind = 'Sculpture' sort h desc limit 1
  acquisitions in the last 2 years => * where got = {last 2 years}
  works made between 1880 and 1910 => * where made between 1880 and 1910
  purchases per year since 2010 => year(got), count where how = 'Purchase' and got >= {2010}
  value of works by artists born after 1950 => sum(val) where art.born > 1950
  paintings wider than they are tall => * where kind = 'Painting' and w > h
  fragile or damaged things on display => * where cond in ('Fragile', 'Damaged') and show = yes
  how many have no condition report => count where cond blank
  non-French pieces worth more than $1M => * where art.nat != 'France' and val > 1000000
  artists with ten or more objects => art.who, count having count >= 10
  types worth under 5 million in total => kind, sum(val) having sum(val) < 5000000
  What proportion of the collection is on show, by type? => kind, portion(count if show = yes)
  female artists as % of acquisitions each year => year(got), portion(count if art.sex = 'F')
  biggest painting by height times width => * where kind = 'Painting' sort h * w desc limit 1
  most valuable piece of each type => kind, title, val sort val desc limit 1 per kind
  how the collection has built up: running count by year acquired => year(got), running(count)
  treemap of value by nationality => art.nat, sum(val)
  which gallery is Blue Jar in => none
  who donated the Wedding Quilt => none
---
workbook: museum-footfall
tables:
  days:
    names: Daily Visitors; gate_counts; Footfall
    rows: record/records; daily count/daily counts
    columns:
      on: date 2021..2025 | Date; visit_dt; Trading Day | date | high latest
      site: category | Site; venue_nm; Museum | site; museum; venue | values Castle; Maritime Museum; Art Gallery; Science Centre; Old Gaol | by at
      vis: amount 20..4200 | Visitors; total_visits; Admissions | visitors; footfall; attendance | high busiest | low quietest | units visitors; people
      kids: amount 0..1500 | Children; child_visits; Under 18s | children; kids
      grp: amount 0..12 | School Groups; n_schools; Class Visits | school groups; school trips
      shop: money 0..6000 | Shop Sales; retail_rev; Gift Shop (£) | shop sales; gift shop takings
      cafe: money 0..5000 | Cafe Sales; cafe_rev; Catering (£) | cafe sales; cafe takings
      don: money 0..900 | Donations; donation_amt; Donation Box | donations | verbs donated
      exh: category blanks | Exhibition; special_exh; Temporary Show | exhibition; show | values Dinosaurs; Vikings; Pop Posters; Deep Sea | by during
      wx: category | Weather; wx; Conditions | weather | values Dry=fine; Wet=rainy; Hot=heatwave
      hol: flag | School Holiday; is_holiday; Half Term | school holiday | yes were in the school holidays | no were in term time
questions: |
  how many came to the Castle on 26 August 2024 => sum(vis) where site = 'Castle' and on = {26 August 2024}
  Which venues hosted Vikings? => distinct site where exh = 'Vikings'
  date, shop and cafe for the Old Gaol last week => on, shop, cafe where site = 'Old Gaol' and on = {last week}
  total footfall => sum(vis)
  how many kids saw Dinosaurs => sum(kids) where exh = 'Dinosaurs'
  average daily attendance at the Art Gallery when it's rainy => avg(vis) where site = 'Art Gallery' and wx = 'Wet'
  most we've had donated in a day at one site => max(don)
  how many exhibitions have we run => distinct(exh)
  visitors by museum => site, sum(vis)
  term time vs holidays, avg children per site => hol, site, avg(kids)
  shop, cafe and donations by year => year(on), sum(shop), sum(cafe), sum(don)
  Which show drew the most people? => exh, sum(vis) sort sum(vis) desc limit 1
  quietest day of the week on average => weekday(on), avg(vis) sort avg(vis) asc limit 1
  5 busiest dates across all sites => day(on), sum(vis) sort sum(vis) desc limit 5
  sites by school trips, most first => site, sum(grp) sort sum(grp) desc
  footfall this quarter at the Science Centre => sum(vis) where on = {this quarter} and site = 'Science Centre'
  gift shop takings in Decembers => sum(shop) where on = {December}
  admissions from 1 Apr 2023 to 31 Mar 2024 per venue => site, sum(vis) where on between {1 Apr 2023} and {31 Mar 2024}
  when did Deep Sea open => min(on) where exh = 'Deep Sea'
  records where the cafe out-sold the shop => * where cafe > shop
  average visitors with no exhibition on => avg(vis) where exh blank
  school groups booked in the holidays => sum(grp) where hol = yes
  below average attendance on dry weekends => * where vis < avg and wx = 'Dry' and on = {weekends}
  months with over 50,000 visitors => month(on), sum(vis) having sum(vis) > 50000
  museums that took less than £20k in donations => site, sum(don) having sum(don) < 20000
  each site's percentage of total visits => site, share(sum(vis))
  what share of shop sales falls in school holidays => portion(sum(shop) if hol = yes)
  shop spend per visitor by exhibition => exh, sum(shop) / sum(vis)
  cafe + shop per month in 2024 => month(on), sum(cafe) + sum(shop) where on = {2024}
  busiest month for each museum => site, month(on), sum(vis) sort sum(vis) desc limit 1 per site
  annual visitor growth at the Maritime Museum => year(on), growth(sum(vis)) where site = 'Maritime Museum'
  plot footfall over time by site => month(on), site, sum(vis)
  how many visitors were from overseas => none
  how long do people stay => none
