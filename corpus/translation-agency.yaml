workbook: translation-agency-export
tables:
  projects:
    names: projects; Project; tbl_projects
    rows: project/projects; job/jobs
    columns:
      id: id | project_id; ID | project id
      title: name | title; Title | title | values Annual Report; Pump Manual; Patent Filing; Visitor Guide; Privacy Notice
      client: link clients | client_id; ClientID | client
      mgr: link staff | managed_by; ManagerID | manager; project manager
      due: date 2023..2026 | due_date; Deadline | due date; deadline | verbs due
      st: category | status; Status | status | values Quoted; Underway; Delivered
      price: money 200..30000 | price; Price | price; value | high most expensive | low cheapest
  tasks:
    names: tasks; Task; project_tasks
    rows: task/tasks; assignment/assignments
    columns:
      id: id | task_id; ID | task id
      proj: link projects | project_id; ProjectID | project
      tr: link translators | assigned_to; AssigneeID | translator; assignee
      lang: link languages | target_language_id; TargetLangID | target language; language
      words: amount 100..40000 | word_count; Words | words; word count | high longest | units words
      st: category | status; Status | status | values Waiting; Drafted; Approved; Rejected
  translators:
    names: translators; Translator; Linguists
    rows: translator/translators; linguist/linguists; freelancer/freelancers
    columns:
      id: id | translator_id; ID | translator id
      fn: firstname | first_name; Forename | first name | values Ines; Marek
      ln: lastname | last_name; Surname | last name; surname | values Duarte; Sikora
      city: city | city; City | city | values Porto; Vienna
      ctry: country | country; Country | country | values Spain; Poland
      email: email | email; Email | email
      score: level 1.0..5.0 | rating; Rating | rating | high best rated | low worst rated
  clients:
    names: clients; Client; Customers
    rows: client/clients; customer/customers
    columns:
      id: id | client_id; ID | client id
      name: company | name; Name | name | values Norvik Pumps; Halden Legal
      city: city | city; City | city | values Vienna; Oslo
      ctry: country | country; Country | country | values Spain; Norway
      phone: phone | phone; Phone | phone
      ind: category | industry; Sector | industry; sector | values Legal; Medical; Tourism; Engineering
  languages:
    names: languages; Language; lang_list
    rows: language/languages
    columns:
      id: id | language_id; ID | language id
      name: name | name; Name | name | values Korean; Arabic; Finnish; Greek; Thai; Czech
      script: category | script; Script | script; alphabet | values Latin; Cyrillic; Other
      price: price 0.05..0.40 | price; Price | price | high most expensive | low cheapest
  staff:
    names: employees; Employee; Staff
    rows: employee/employees; staff member/staff members
    columns:
      id: id | employee_id; ID | employee id
      fn: firstname | first_name; Forename | first name | values Clare; Tobias
      ln: lastname | last_name; Surname | last name; surname | values Ashworth; Lenz
      email: email | email; Email | email
      phone: phone | phone; Phone | phone; phone number
      sal: price 24000..80000 | salary; Salary | salary | high best paid | verbs earned
      hired: date 2012..2025 | hire_date; Hired | hire date | verbs hired; joined
questions: |
  What are the first names and last names of the translators, ordered by rating from high to low? => from translators fn, ln sort score desc
  Show the first name, last name and salary of every employee. => from staff fn, ln, sal
  clients in Vienna => from clients * where city = 'Vienna'
  linguists in Vienna => from translators * where city = 'Vienna'
  Find the average, minimum and maximum price of the projects. => avg(price), min(price), max(price)
  What is the average price across languages? => from languages avg(price)
  Show the status and the number of tasks with that status. => from tasks st, count
  jobs per status => st, count
  Who is the best paid? => from staff fn, ln sort sal desc limit 1
  Who is our best rated freelancer in Poland? => from translators fn, ln where ctry = 'Poland' sort score desc limit 1
  How many languages do we cover? => from languages count
  List the names of the languages alphabetically. => from languages name sort name asc
  List the names of the customers alphabetically. => from clients name sort name asc
  which country has the most clients => from clients ctry, count sort count desc limit 1
  which country has the fewest translators => from translators ctry, count sort count asc limit 1
  emails of staff hired since 2022 => from staff email where hired >= {2022}
  Give the emails of translators with a rating below 3. => from translators email where score < 3
  total word count of rejected tasks => from tasks sum(words) where st = 'Rejected'
  titles of projects due next month => title where due = {next month}
  price for Korean => from languages price where name = 'Korean'
  price of the Pump Manual => price where title = 'Pump Manual'
  What is the phone of Halden Legal? => from clients phone where name = 'Halden Legal'
  What is the phone number of the employee with last name Lenz? => from staff phone where ln = 'Lenz'
  Show each script and the number of languages that use it. => from languages script, count
  Return the ids and word counts of the 3 longest assignments. => from tasks id, words sort words desc limit 3
  Which industries have more than two clients? => from clients ind, count having count > 2
  How many employees earn more than the average salary? => from staff count where sal > avg
  avg translator rating by country => from translators ctry, avg(score)
  What are the names of the two cheapest languages? => from languages name sort price asc limit 2
  In how many different cities do we have customers? => from clients distinct(city)
  what percent of tasks are approved => from tasks portion(count if st = 'Approved')
  Who joined in 2019? => from staff fn, ln where hired = {2019}
  What are the title and deadline of the most expensive project? => title, due sort price desc limit 1
  Find the name, city and phone of clients in Spain or Norway. => from clients name, city, phone where ctry in ('Spain', 'Norway')
  how many tasks are over 10,000 words => from tasks count where words > 10000
  languages priced above 0.2 => from languages * where price > 0.2
  Who manages the Annual Report? => mgr.fn, mgr.ln where title = 'Annual Report'
  Who is task 88 assigned to? => from tasks tr.fn, tr.ln where id = 88
  words by target language => from tasks lang.name, sum(words)
  Show the client names and the number of projects for each. => client.name, count
  Who translated the most words? => from tasks tr.fn, tr.ln, sum(words) sort sum(words) desc limit 1
  Who manages the most projects? => mgr.fn, mgr.ln, count sort count desc limit 1
  word count by client country => from tasks proj.client.ctry, sum(words)
  word count by translator country => from tasks tr.ctry, sum(words)
  What are the titles and prices of projects for Norvik Pumps, ordered by due date? => title, price where client.name = 'Norvik Pumps' sort due asc
  how many Arabic tasks are waiting => from tasks count where lang.name = 'Arabic' and st = 'Waiting'
  Which languages has Ines Duarte been assigned? => from tasks distinct lang.name where tr.fn = 'Ines' and tr.ln = 'Duarte'
  total value of jobs managed by Clare Ashworth => sum(price) where mgr.fn = 'Clare' and mgr.ln = 'Ashworth'
  Find the titles of projects that have at least 4 tasks. => from tasks proj.title, count having count >= 4
  number of tasks by project status => from tasks proj.st, count
  What is the average project price for each client industry? => client.ind, avg(price)
  List the title of each delivered project along with its manager's email. => title, mgr.email where st = 'Delivered'
  How many different translators have worked for Halden Legal? => from tasks distinct(tr) where proj.client.name = 'Halden Legal'
  Which language has the most rejected tasks? => from tasks lang.name, count where st = 'Rejected' sort count desc limit 1
  projects for customers in Oslo => * where client.city = 'Oslo'
  Give the id, status and language name of the tasks in Visitor Guide. => from tasks id, st, lang.name where proj.title = 'Visitor Guide'
  top 3 clients by total project value => client.name, sum(price) sort sum(price) desc limit 3
  words in projects due this month => from tasks sum(words) where proj.due = {this month}
  tasks per manager last name => from tasks proj.mgr.ln, count
  What are the name and country of the client of project 19? => client.name, client.ctry where id = 19
  Count the tasks assigned to translators rated above 4. => from tasks count where tr.score > 4
  chart of employees hired per year => from staff year(hired), count
  Where does Marek Sikora live? City and country please. => from translators city, ctry where fn = 'Marek' and ln = 'Sikora'
  how many speakers does Thai have => none
  which clients pay late => none
