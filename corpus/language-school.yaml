workbook: evening-school-export
tables:
  students:
    names: Students; student; Learners
    rows: student/students; learner/learners
    columns:
      id: id | StudentID; stu_id | student id
      fn: firstname | FirstName; fname | first name | values Lena; Kofi
      ln: lastname | LastName; lname | last name; surname | values Brandt; Mensah
      adv: link tutors | AdvisorID; advisor | advisor
      city: city | City; city | city | values Malmo; Turin
      email: email | Email; email | email
      born: date 1960..2007 | BirthDate; dob | birth date | low oldest | high youngest | verbs born
  enrol:
    names: Enrolments; enrolment; Enrollments
    rows: enrolment/enrolments; enrollment/enrollments
    columns:
      id: id | EnrolmentID; enrol_id | enrolment id
      stu: link students | StudentID; stu_id | student
      course: link courses | CourseID; course_id | course
      dt: date 2022..2025 | EnrolDate; enrolled_on | enrolment date | verbs enrolled
      mark: level blanks 20..100 | Mark; final_mark | mark
      st: category | Status; status | status | values Attending; Completed; Dropped
  courses:
    names: Courses; course; Classes
    rows: course/courses; class/classes
    columns:
      id: id | CourseID; course_id | course id
      title: name | Title; title | title | values Business German; Travel Spanish; Kanji Basics; Legal English; Spoken Arabic
      tut: link tutors | TaughtBy; taught_by | tutor; teacher
      camp: link campuses | CampusID; campus_id | campus
      book: link books | SetTextID; set_text_id | textbook; set text
      price: price 90..900 | Price; price | price | high most expensive | low cheapest
      st: category | Status; status | status | values Open; Full; Archived
  tutors:
    names: Tutors; tutor; Teachers
    rows: tutor/tutors; teacher/teachers
    columns:
      id: id | TutorID; tutor_id | tutor id
      fn: firstname | FirstName; fname | first name | values Sofia; Anders
      ln: lastname | LastName; lname | last name; surname | values Ricci; Wik
      city: city | City; city | city | values Malmo; Graz
      email: email | Email; email | email
      phone: phone | Phone; phone | phone
      sal: price 22000..60000 | Salary; salary | salary | high highest paid
  campuses:
    names: Campuses; campus; Centres
    rows: campus/campuses; centre/centres
    columns:
      id: id | CampusID; campus_id | campus id
      name: name | Name; name | name | values Old Town; Harbourside; Northgate; Park Annex
      city: city | City; city | city | values Malmo; Basel
      phone: phone | Phone; phone | phone
      rooms: amount 3..40 | Classrooms; classrooms | classrooms | units classrooms
  books:
    names: Textbooks; textbook; Books
    rows: textbook/textbooks; book/books
    columns:
      id: id | BookID; book_id | book id
      title: name | Title; title | title | values Grammar in Steps; Word Power; Speak Up; The Verb Atlas
      price: price 12..80 | Price; price | price | high most expensive | low cheapest
      pages: level 90..600 | Pages; pages | pages | high longest | units pages
      yr: year 1998..2025 | Year; pub_year | year | high newest | verbs published
questions: |
  What are the titles and prices of the courses, ordered by price? => from courses title, price sort price asc
  What are the titles and prices of the textbooks, ordered by title? => from books title, price sort title asc
  most expensive class => from courses title sort price desc limit 1
  most expensive book => from books title sort price desc limit 1
  Show the city and the number of students. => city, count
  Show the city and the number of teachers. => from tutors city, count
  how many centres in Malmo => from campuses count where city = 'Malmo'
  Find the average, minimum and maximum salary of tutors. => from tutors avg(sal), min(sal), max(sal)
  Find the average, minimum and maximum mark for completed enrolments. => from enrol avg(mark), min(mark), max(mark) where st = 'Completed'
  Who is the youngest learner? => fn, ln sort born desc limit 1
  Who is the highest paid? => from tutors fn, ln sort sal desc limit 1
  courses by status => from courses st, count
  enrollments by status => from enrol st, count
  What is Northgate's phone? => from campuses phone where name = 'Northgate'
  What is Anders Wik's phone? => from tutors phone where fn = 'Anders' and ln = 'Wik'
  emails of learners in Turin => email where city = 'Turin'
  List the emails of all tutors. => from tutors email
  Which campus has the most classrooms? => from campuses name sort rooms desc limit 1
  titles of books published after 2020 => from books title where yr > 2020
  What is the average number of pages of the textbooks? => from books avg(pages)
  enrolments per month last year => from enrol month(dt), count where dt = {last year}
  How many enrolments have no mark? => from enrol count where mark blank
  Which classes are full? => from courses title where st = 'Full'
  Give the names and cities of all campuses. => from campuses name, city
  total classrooms by city => from campuses city, sum(rooms)
  Who are the tutors living in Graz? => from tutors fn, ln where city = 'Graz'
  Count the students born before 1990. => count where born < {1990}
  price of Word Power => from books price where title = 'Word Power'
  price of Travel Spanish => from courses price where title = 'Travel Spanish'
  What percentage of enrolments were dropped? => from enrol portion(count if st = 'Dropped')
  List the first and last names of students, ordered by birth date. => fn, ln sort born asc
  Find the last names of teachers earning more than the average salary. => from tutors ln where sal > avg
  How many textbooks are there? => from books count
  Return the average price of open courses. => from courses avg(price) where st = 'Open'
  Which cities are home to at least 4 learners? => city, count having count >= 4
  What is the title and year of the longest book? => from books title, yr sort pages desc limit 1
  names of centres with under 10 classrooms => from campuses name where rooms < 10
  Who teaches Kanji Basics? => from courses tut.fn, tut.ln where title = 'Kanji Basics'
  Who is enrolled in Kanji Basics? => from enrol stu.fn, stu.ln where course.title = 'Kanji Basics'
  Who is Lena Brandt's advisor? => adv.fn, adv.ln where fn = 'Lena' and ln = 'Brandt'
  Who advises the most students? => adv.fn, adv.ln, count sort count desc limit 1
  Who teaches the most courses? => from courses tut.fn, tut.ln, count sort count desc limit 1
  Show the course title and the number of enrolments. => from enrol course.title, count
  Show the campus name and the number of courses held there. => from courses camp.name, count
  Which textbook does Legal English use? => from courses book.title where title = 'Legal English'
  Which courses use Speak Up? => from courses title where book.title = 'Speak Up'
  average mark by student city => from enrol stu.city, avg(mark)
  average mark by campus city => from enrol course.camp.city, avg(mark)
  What are the titles of the courses taught by Sofia Ricci? => from courses title where tut.fn = 'Sofia' and tut.ln = 'Ricci'
  List the course titles and marks of Kofi Mensah. => from enrol course.title, mark where stu.fn = 'Kofi' and stu.ln = 'Mensah'
  Who got the highest mark? => from enrol stu.fn, stu.ln sort mark desc limit 1
  How many enrolments at Harbourside this year? => from enrol count where course.camp.name = 'Harbourside' and dt = {this year}
  For every course, show its title, its price and the price of its textbook. => from courses title, price, book.price
  Find the titles of textbooks used by more than one course. => from courses book.title, count having count > 1
  drop rate per course => from enrol course.title, portion(count if st = 'Dropped')
  average course price by campus => from courses camp.name, avg(price)
  How many students have an advisor who lives in Malmo? => count where adv.city = 'Malmo'
  number of enrolments in archived courses => from enrol count where course.st = 'Archived'
  Which course has the lowest average mark? => from enrol course.title, avg(mark) sort avg(mark) asc limit 1
  student emails for everyone attending Business German => from enrol stu.email where st = 'Attending' and course.title = 'Business German'
  Show each student's last name and their advisor's last name. => ln, adv.ln
  How many different students enrolled in 2024? => from enrol distinct(stu) where dt = {2024}
  Who has 3 or more enrolments? => from enrol stu.fn, stu.ln, count having count >= 3
  scatter of book pages vs price => from books pages, price
  who wrote The Verb Atlas => none
  what time does Spoken Arabic start => none
