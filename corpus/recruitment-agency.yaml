workbook: recruitment-agency-export
tables:
  cands:
    names: Candidates; candidate; Job Seekers
    rows: candidate/candidates; job seeker/job seekers
    columns:
      id: id | CandidateId; cand_id | candidate id
      fn: firstname | FirstName; first_name | first name | values Alina; Joel
      ln: lastname | LastName; last_name | last name; surname | values Popa; Winter
      city: city | City; city | city | values Glasgow; Porto
      email: email | Email; email | email
      exp: level 0..30 | Experience; years_exp | experience | high most experienced
      st: category | Status; status | status | values Looking; Placed; Inactive
  jobs:
    names: Vacancies; vacancy; Jobs
    rows: vacancy/vacancies; job/jobs; opening/openings
    columns:
      id: id | VacancyId; job_id | vacancy id
      title: name | Title; title | title | values Data Clerk; Site Foreman; Payroll Lead; Night Nurse; Chef de Partie
      emp: link employers | PostedBy; employer_id | employer
      city: city | City; city | city | values Glasgow; Belfast
      sal: price 20000..95000 | Salary; salary | salary | high best paid | low worst paid
      st: category | Status; status | status | values Open; Filled; Withdrawn
  apps:
    names: Applications; application; Submissions
    rows: application/applications; submission/submissions
    columns:
      id: id | ApplicationId; app_id | application id
      cand: link cands | CandidateId; cand_id | candidate
      job: link jobs | VacancyId; job_id | vacancy
      dt: date 2023..2025 | AppliedOn; applied_on | application date | high latest | verbs applied
      src: category | Source; source | source | values Referral; Website; Fair
      st: category | Status; status | status | values Screening; Offered; Rejected
  ints:
    names: Interviews; interview; interview_log
    rows: interview/interviews
    columns:
      id: id | InterviewId; int_id | interview id
      app: link apps | ApplicationId; app_id | application
      rec: link recruiters | ConductedBy; interviewer_id | recruiter; interviewer
      dt: date 2023..2025 | InterviewDate; held_on | interview date | verbs held
      mode: category | Format; format | format | values Video; Onsite
      score: level 1..10 | Score; score | score
  employers:
    names: Employers; employer; Companies
    rows: employer/employers; company/companies; firm/firms
    columns:
      id: id | EmployerId; employer_id | employer id
      name: company | Name; name | name | values Calder Build; Northcare
      city: city | City; city | city | values Glasgow; Cork
      ind: category | Industry; industry | industry | values Construction; Healthcare; Hospitality
      phone: phone | Phone; phone | phone
      size: level 5..5000 | Headcount; headcount | headcount | high largest
  recruiters:
    names: Recruiters; recruiter; Consultants
    rows: recruiter/recruiters; consultant/consultants
    columns:
      id: id | RecruiterId; rec_id | recruiter id
      fn: firstname | FirstName; first_name | first name | values Tara; Ben
      ln: lastname | LastName; last_name | last name; surname | values Mullen; Osei
      email: email | Email; email | email
      phone: phone | Phone; phone | phone
      sal: price 24000..70000 | Salary; salary | salary | high best paid
questions: |
  openings in Glasgow => from jobs * where city = 'Glasgow'
  job seekers in Glasgow => * where city = 'Glasgow'
  firms in Glasgow => from employers * where city = 'Glasgow'
  What's the average salary of our consultants? => from recruiters avg(sal)
  What's the average salary of the open vacancies? => from jobs avg(sal) where st = 'Open'
  What are the titles and cities of the jobs, ordered by salary from highest to lowest? => from jobs title, city sort sal desc
  What are the names and industries of the employers, ordered by headcount? => from employers name, ind sort size asc
  Show the status and the number of applications. => from apps st, count
  break down candidates by status => st, count
  break down vacancies by status => from jobs st, count
  Show the format and the number of interviews. => from ints mode, count
  Find the average, minimum and maximum interview score. => from ints avg(score), min(score), max(score)
  Who is the most experienced candidate still looking? => fn, ln where st = 'Looking' sort exp desc limit 1
  Who is the best paid recruiter? => from recruiters fn, ln sort sal desc limit 1
  Which job is the best paid? => from jobs title sort sal desc limit 1
  Can I get the recruiters' emails? => from recruiters email
  Can I get the emails of inactive candidates? => email where st = 'Inactive'
  Northcare's phone => from employers phone where name = 'Northcare'
  Ben Osei's phone => from recruiters phone where fn = 'Ben' and ln = 'Osei'
  How many interviews were held last week? => from ints count where dt = {last week}
  How many applications came in last week? => from apps count where dt = {last week}
  Which source brings the most submissions? => from apps src, count sort count desc limit 1
  Which industry has the fewest companies? => from employers ind, count sort count asc limit 1
  List the cities with more than two open jobs. => from jobs city, count where st = 'Open' having count > 2
  average experience of job seekers by city => city, avg(exp)
  rejection rate of applications by source => from apps src, portion(count if st = 'Rejected')
  How many recruiters are there in total? => from recruiters count
  Give the ids and dates of video interviews with a score below 4. => from ints id, dt where mode = 'Video' and score < 4
  Return the name and city of the largest firm. => from employers name, city sort size desc limit 1
  List the first and last names of candidates with between 5 and 10 years of experience. => fn, ln where exp between 5 and 10
  salary for Night Nurse => from jobs sal where title = 'Night Nurse'
  salary for Tara Mullen => from recruiters sal where fn = 'Tara' and ln = 'Mullen'
  interviews per month in 2025 => from ints month(dt), count where dt = {2025}
  sort consultants by surname, first and last names only => from recruiters fn, ln sort ln asc
  What is the status of application 340? => from apps st where id = 340
  how many distinct cities have employers => from employers distinct(city)
  Who applied for Site Foreman? => from apps cand.fn, cand.ln where job.title = 'Site Foreman'
  Who conducted interview 25? => from ints rec.fn, rec.ln where id = 25
  Who has conducted the most interviews? => from ints rec.fn, rec.ln, count sort count desc limit 1
  Which candidate got the highest interview score? => from ints app.cand.fn, app.cand.ln sort score desc limit 1
  Which employer posted Payroll Lead? => from jobs emp.name where title = 'Payroll Lead'
  Show the vacancy title and the number of applications, most first. => from apps job.title, count sort count desc
  Show the employer name and the number of open vacancies. => from jobs emp.name, count where st = 'Open'
  applications by candidate city => from apps cand.city, count
  applications by vacancy city => from apps job.city, count
  applications by employer city => from apps job.emp.city, count
  average job salary per industry => from jobs emp.ind, avg(sal)
  average interview score by application source => from ints app.src, avg(score)
  What jobs has Alina Popa applied for? => from apps job.title where cand.fn = 'Alina' and cand.ln = 'Popa'
  How many applications has Calder Build had this year? => from apps count where job.emp.name = 'Calder Build' and dt = {this year}
  How many applications are still in screening for filled vacancies? => from apps count where st = 'Screening' and job.st = 'Filled'
  What are the titles and salaries of healthcare openings? => from jobs title, sal where emp.ind = 'Healthcare'
  Find the candidates with 3 or more applications. => from apps cand.fn, cand.ln, count having count >= 3
  List candidate email and job title for offered applications. => from apps cand.email, job.title where st = 'Offered'
  dates and scores of Tara Mullen's interviews as recruiter => from ints dt, score where rec.fn = 'Tara' and rec.ln = 'Mullen'
  How many interviews were there for Data Clerk? => from ints count where app.job.title = 'Data Clerk'
  Show each interviewer's last name and average score. => from ints rec.ln, avg(score)
  Which company offers the highest salary on a vacancy? => from jobs emp.name sort sal desc limit 1
  How many different candidates applied in May 2025? => from apps distinct(cand) where dt = {May 2025}
  lowest interview score on an offered application => from ints min(score) where app.st = 'Offered'
  vacancies at employers with headcount under 50 => from jobs * where emp.size < 50
  chart applications by industry => from apps job.emp.ind, count
  Who is in Porto and looking? => fn, ln where city = 'Porto' and st = 'Looking'
  what degree does Joel Winter have => none
  which jobs are remote => none
