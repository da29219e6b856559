workbook: journal-office-export
tables:
  papers:
    names: manuscripts; Manuscript; Submissions
    rows: manuscript/manuscripts; paper/papers; submission/submissions
    columns:
      id: id | manuscript_id; Id | manuscript id
      title: name | title; Title | title | values Soil Carbon Revisited; Tidal Mixing; Moth Decline; Glass Fatigue; Urban Heat
      au: link authors | submitted_by; LeadAuthorId | author; lead author
      jr: link journals | journal_id; JournalId | journal
      dt: date 2021..2025 | submitted_on; SubmitDate | submission date | high latest | low earliest | verbs submitted
      pages: level 4..60 | pages; Pages | pages | high longest | low shortest | units pages
      st: category | status; Status | status | values Accepted; Rejected; Revising
  reviews:
    names: reviews; Review; referee_reports
    rows: review/reviews; report/reports
    columns:
      id: id | review_id; Id | review id
      paper: link papers | manuscript_id; ManuscriptId | manuscript
      rv: link reviewers | reviewed_by; RefereeId | reviewer; referee
      score: level 1..10 | score; Score | score
      dt: date 2021..2025 | due_on; DueDate | due date | verbs due
      st: category | status; Status | status | values Invited; Returned; Overdue
  authors:
    names: authors; Author; Researchers
    rows: author/authors; researcher/researchers
    columns:
      id: id | author_id; Id | author id
      fn: firstname | first_name; FirstName | first name | values Yuki; Omar
      ln: lastname | last_name; LastName | last name; surname | values Mori; Haddad
      inst: link insts | affiliation_id; InstituteId | institute; affiliation
      email: email | email; Email | email
      cites: amount 0..9000 | citations; Citations | citations | high most cited
  reviewers:
    names: reviewers; Reviewer; Referees
    rows: reviewer/reviewers; referee/referees
    columns:
      id: id | reviewer_id; Id | reviewer id
      fn: firstname | first_name; FirstName | first name | values Greta; Paul
      ln: lastname | last_name; LastName | last name; surname | values Lindqvist; Amadi
      ctry: country | country; Country | country | values Canada; Kenya
      email: email | email; Email | email
      field: category | specialty; Field | specialty; field | values Ecology; Physics; Geology
  journals:
    names: journals; Journal; Periodicals
    rows: journal/journals; periodical/periodicals
    columns:
      id: id | journal_id; Id | journal id
      title: name | title; Title | title | values Coastal Letters; Field Notes; Applied Matter; Earth Quarterly
      ctry: country | country; Country | country | values Canada; Netherlands=Dutch
      price: price 60..2400 | price; Price | price | high most expensive | low cheapest
      imp: level 0.4..14.0 | impact_factor; Impact | impact factor
  insts:
    names: institutes; Institute; Institutions
    rows: institute/institutes; institution/institutions
    columns:
      id: id | institute_id; Id | institute id
      name: name | name; Name | name | values Lakeside Polytechnic; Varn College; Meridian Labs; Eastgate Academy
      city: city | city; City | city | values Delft; Osaka
      ctry: country | country; Country | country | values Canada; Japan=Japanese
      yr: year 1780..2015 | founded; YearFounded | founding year | low oldest | verbs founded
questions: |
  List the titles of all journals. => from journals title
  List the titles of all papers. => title
  What are the titles and impact factors of the journals, ordered by impact factor descending? => from journals title, imp sort imp desc
  how many referees are in Canada => from reviewers count where ctry = 'Canada'
  how many institutions are in Canada => from insts count where ctry = 'Canada'
  how many periodicals are from Canada => from journals count where ctry = 'Canada'
  Show the status and the number of reviews. => from reviews st, count
  submissions by status => st, count
  Find the average, minimum and maximum score of all reviews. => from reviews avg(score), min(score), max(score)
  Who is the most cited? => from authors fn, ln sort cites desc limit 1
  Who specialises in geology? => from reviewers fn, ln where field = 'Geology'
  What are the name and city of the oldest institute? => from insts name, city sort yr asc limit 1
  email addresses of researchers with over 1000 citations => from authors email where cites > 1000
  Give the emails of the reviewers from Kenya. => from reviewers email where ctry = 'Kenya'
  Which journal is the cheapest? => from journals title sort price asc limit 1
  Which manuscript is the longest? => title sort pages desc limit 1
  reports due next week => from reviews * where dt = {next week}
  acceptance rate by year => year(dt), portion(count if st = 'Accepted')
  What is the average price of journals in each country? => from journals ctry, avg(price)
  Which specialty has the most reviewers? => from reviewers field, count sort count desc limit 1
  Show the names of institutes founded between 1900 and 1950. => from insts name where yr between 1900 and 1950
  Count the authors. => from authors count
  What are the distinct countries of the referees? => from reviewers distinct ctry
  status of Tidal Mixing => st where title = 'Tidal Mixing'
  status of review 27 => from reviews st where id = 27
  Which country is Field Notes from? => from journals ctry where title = 'Field Notes'
  Which country is Varn College in? => from insts ctry where name = 'Varn College'
  Return the first names, last names and citations of the top 3 authors by citations. => from authors fn, ln, cites sort cites desc limit 3
  Order the reviewers by surname and show their first and last names. => from reviewers fn, ln sort ln asc
  number of overdue reviews => from reviews count where st = 'Overdue'
  Find the countries that have at least two institutes. => from insts ctry, count having count >= 2
  titles of papers submitted this year with fewer than 10 pages => title where dt = {this year} and pages < 10
  What is the total number of citations of all researchers? => from authors sum(cites)
  journals with an above average impact factor => from journals * where imp > avg
  What are the ids of reviews with a score of 9 or more? => from reviews id where score >= 9
  Who wrote Moth Decline? => au.fn, au.ln where title = 'Moth Decline'
  Who reviewed Moth Decline? => from reviews rv.fn, rv.ln where paper.title = 'Moth Decline'
  Show the journal titles and the number of manuscripts submitted to each. => jr.title, count
  Show the title of each manuscript and its average review score. => from reviews paper.title, avg(score)
  Who has the most overdue reviews? => from reviews rv.fn, rv.ln, count where st = 'Overdue' sort count desc limit 1
  Who has submitted the most papers? => au.fn, au.ln, count sort count desc limit 1
  citations by institute => from authors inst.name, sum(cites)
  papers by institute country => au.inst.ctry, count
  papers by journal country => jr.ctry, count
  average score by reviewer country => from reviews rv.ctry, avg(score)
  average score per journal => from reviews paper.jr.title, avg(score)
  Who works at Meridian Labs? => from authors fn, ln where inst.name = 'Meridian Labs'
  What are the titles of the accepted papers in Coastal Letters? => title where st = 'Accepted' and jr.title = 'Coastal Letters'
  Which institute is Yuki Mori with? => from authors inst.name where fn = 'Yuki' and ln = 'Mori'
  How many reviews has Greta Lindqvist returned? => from reviews count where rv.fn = 'Greta' and rv.ln = 'Lindqvist' and st = 'Returned'
  Find the names of institutes with more than 4 authors. => from authors inst.name, count having count > 4
  How many submissions came from institutes in Delft? => count where au.inst.city = 'Delft'
  lowest score given to an accepted manuscript => from reviews min(score) where paper.st = 'Accepted'
  List the paper title and reviewer email for each overdue review. => from reviews paper.title, rv.email where st = 'Overdue'
  List the title and author email of each rejected paper. => title, au.email where st = 'Rejected'
  Which journals has Omar Haddad submitted to? => distinct jr.title where au.fn = 'Omar' and au.ln = 'Haddad'
  Which journal rejected the most manuscripts? => jr.title, count where st = 'Rejected' sort count desc limit 1
  How many different referees have reviewed for Applied Matter? => from reviews distinct(rv) where paper.jr.title = 'Applied Matter'
  What is the average number of pages of papers in journals with an impact factor over 5? => avg(pages) where jr.imp > 5
  authors at Japanese institutions => from authors * where inst.ctry = 'Japan'
  bar chart of reviews per reviewer specialty => from reviews rv.field, count
  who is the editor of Earth Quarterly => none
  why was Urban Heat rejected => none
