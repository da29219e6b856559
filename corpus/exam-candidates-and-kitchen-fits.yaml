workbook: accountancy-exam-candidates
tables:
  c:
    names: Candidates; exam_candidates; Entrants
    rows: candidate/candidates; student/students; person/people
    columns:
      id: id | Candidate No; candidate_id; Candidate ID | candidate number
      cen: city | Centre; centre; Exam Centre | centre | by in; at
      pap: category | Paper; paper; Exam Paper | paper | values Audit; Tax; Law; Reporting; Ethics
      emp: company | Employer; employer; Firm | employer; firm | by from
      dob: date 1975..2005 | Birth Date; birth_date; DOB | birth date | high youngest | low oldest | verbs born
      dt: date 2022..2025 | Exam Date; exam_date; Sitting Date | exam date | verbs sat
      mock: level 20..95 | Mock Mark; mock_mark; Mock | mock mark
      fin: level 20..98 | Final Mark; final_mark; Final | final mark; result | verbs scored
      rs: amount 0..4 | Resits; resits; Retakes | resits; retakes
      fee: money 90..700 | Fees; fees; Fees Paid | fees | verbs paid
      ap: percent 30..100 | Attendance Percent; attendance_pct; Attendance | attendance
      sp: flag | Sponsored; sponsored; Sponsorship | sponsorship | yes are funded by work | no pay their own way; are self funded
questions: |
  What's the turnout, in people, for each paper? => pap, count
  What's the total of resits for each paper? => pap, sum(rs)
  What's the number of centres used for each paper? => pap, distinct(cen)
  How many people have sat the Tax paper with us? => count where pap = 'Tax'
  How many firms have entered someone for the Tax paper? => distinct(emp) where pap = 'Tax'
  How many retakes have there been on the Tax paper? => sum(rs) where pap = 'Tax'
  Which centre is the busiest for candidates overall? => cen, count sort count desc limit 1
  Which centre collects the most in fees overall? => cen, sum(fee) sort sum(fee) desc limit 1
  Which centre gets the highest final marks on average? => cen, avg(fin) sort avg(fin) desc limit 1
  Which candidate got the highest final mark overall? => * sort fin desc limit 1
  What was the highest final mark achieved overall? => max(fin)
  Prize list, the 3 students with the top final marks => * sort fin desc limit 3
  Prize list, the 3 firms with the top average final mark => emp, avg(fin) sort avg(fin) desc limit 3
  Prize list, the 3 students with the top final marks per paper => * sort fin desc limit 3 per pap
  For each paper, which firm enters the most people? => pap, emp, count sort count desc limit 1 per pap
  Audit candidates on mock mark, weakest to strongest => * where pap = 'Audit' sort mock asc
  Audit candidates on mock mark, the weakest nine => * where pap = 'Audit' sort mock asc limit 9
  Law candidates lined up from oldest to youngest => * where pap = 'Law' sort dob asc
  Ethics candidates lined up from youngest to oldest => * where pap = 'Ethics' sort dob desc
  Ethics candidates lined up with the most recent sitting first => * where pap = 'Ethics' sort dt desc
  Candidates per firm, with the largest numbers first => emp, count sort count desc
  Candidates per firm, with the firms in A to Z order => emp, count sort emp asc
  At each centre, how many got a final mark under 50? => cen, count where fin < 50
  At which centres is the average final mark under 50? => cen, avg(fin) having avg(fin) < 50
  At which centres did under 5 people sit? => cen, count having count < 5
  Firms with 4 or more candidates and more than 6 resits in total => emp, count, sum(rs) having count >= 4 and sum(rs) > 6
  Papers averaging over 55 in the mock and over 60 in the final => pap, avg(mock), avg(fin) having avg(mock) > 55 and avg(fin) > 60
  For each paper, total fees divided by total resits => pap, sum(fee) / sum(rs)
  For each paper, the average of final mark divided by mock mark => pap, avg(fin / mock)
  Who did worse in the final than in the mock? => * where fin < mock
  What percentage of Reporting candidates pay their own way? => portion(count if sp = no) where pap = 'Reporting'
  What percentage of total fees came from Reporting candidates? => portion(sum(fee) if pap = 'Reporting')
  What attendance percentage do Reporting candidates average? => avg(ap) where pap = 'Reporting'
  Which Law students are having their studies funded by work? => * where pap = 'Law' and sp = yes
  How many Law students aren't funded by work? => count where pap = 'Law' and sp = no
  How many people have needed no resits? => count where rs = 0
  Which Audit students have needed any resits? => * where pap = 'Audit' and rs > 0
  Which weekday do the most people sit exams on? => weekday(dt), count sort count desc limit 1
  Which week did the most people sit exams in? => week(dt), count sort count desc limit 1
  How many people sat on each exam day in 2024? => day(dt), count where dt = {2024}
  What final mark was candidate 65 awarded? => fin where id = 65
  Which candidates were awarded a final mark of 65 or more? => * where fin >= 65
  Where and when did student #402 sit the exam? => cen, dt where id = 402
  List the people who sat Ethics last year => * where pap = 'Ethics' and dt = {last year}
  Average the final marks of people who sat Ethics last year => avg(fin) where pap = 'Ethics' and dt = {last year}
  Per paper, people, average mock, average final and total fees => pap, count, avg(mock), avg(fin), sum(fee)
  Average final mark for each paper in each exam year => pap, year(dt), avg(fin)
  Average final mark for each paper across all exam years => pap, avg(fin)
  Which question did most candidates get wrong? => none
---
workbook: kitchen-fitting-projects
tables:
  p:
    names: Projects; kitchen_projects; Installations
    rows: project/projects; installation/installations; job/jobs
    columns:
      id: id | Project No; project_id; Job No | project number
      fit: person | Fitter; fitter; Installer | fitter; installer
      rg: category | Range; range; Kitchen Range | range | values Shaker; Gloss; Oak; Industrial
      town: city | Town; town; City | town | by in
      st: date 2022..2025 | Start; start_date; Start Date | start date | verbs started; began
      en: date blanks 2022..2025 | End; end_date; End Date | end date | verbs finished; ended
      cab: amount 5..34 | Cabinets; cabinets; Cabinet Count | cabinets
      q: money 3000..30000 | Quote; quote; Quoted | quote | verbs quoted
      inv: money 3000..34000 | Invoiced; invoiced; Final Invoice | invoice; revenue | verbs invoiced
      pr: money -2000..9000 | Profit; profit; Job Profit | profit | high most profitable
      sn: amount 0..12 | Snags; snags; Defects | snags; defects
      fi: flag | Finance; on_finance; Financed | finance | yes were paid in instalments; were bought on credit | no were paid upfront
questions: |
  How much work has each fitter had, in jobs? => fit, count
  How many cabinets has each fitter put up? => fit, sum(cab)
  How many towns has each fitter worked in? => fit, distinct(town)
  How many Shaker installations have we done overall? => count where rg = 'Shaker'
  How many Shaker cabinets have we fitted overall? => sum(cab) where rg = 'Shaker'
  Which range do we install the most often? => rg, count sort count desc limit 1
  Which range have we invoiced the most for in total? => rg, sum(inv) sort sum(inv) desc limit 1
  Which range has the most snags on average? => rg, avg(sn) sort avg(sn) desc limit 1
  Which job had the most snags of the lot? => * sort sn desc limit 1
  By profit, I want our four best projects => * sort pr desc limit 4
  By profit, I want our four best towns, with their totals => town, sum(pr) sort sum(pr) desc limit 4
  By profit, I want each installer's two best projects => * sort pr desc limit 2 per fit
  By profit, I want every installer's total, poorest first => fit, sum(pr) sort sum(pr) asc
  Oak jobs with the most recently finished at the top => * where rg = 'Oak' sort en desc
  The first three Oak jobs that we ever started => * where rg = 'Oak' sort st asc limit 3
  Revenue for each town, with towns sorted by name => town, sum(inv) sort town asc
  How many projects got going in April 2024? => count where st = {April 2024}
  How many projects got finished in April 2024? => count where en = {April 2024}
  Installers who have had a job with over 8 snags => distinct fit where sn > 8
  Installers who have had over 8 snags in total => fit, sum(sn) having sum(sn) > 8
  Installers who have had over 8 jobs in total => fit, count having count > 8
  Towns with at least 3 projects and an average quote above 15000 => town, count, avg(q) having count >= 3 and avg(q) > 15000
  Ranges with total profit over 20000 and under 40 snags in total => rg, sum(pr), sum(sn) having sum(pr) > 20000 and sum(sn) < 40
  Per fitter, total invoiced divided by total quoted => fit, sum(inv) / sum(q)
  Per fitter, the average job's invoiced to quoted ratio => fit, avg(inv / q)
  What share of Gloss jobs were paid for in instalments? => portion(count if fi = yes) where rg = 'Gloss'
  What share of our profit was made on Gloss jobs? => portion(sum(pr) if rg = 'Gloss')
  What share of jobs were invoiced above the quote? => portion(count if inv > q)
  Which Industrial kitchens were bought on credit? => * where rg = 'Industrial' and fi = yes
  How many Industrial kitchens were paid for upfront? => count where rg = 'Industrial' and fi = no
  List the installations that finished with negative profit => * where pr < 0
  Count the installations that had no defects at all => count where sn = 0
  Which day of the week do jobs usually start? => weekday(st), count sort count desc limit 1
  How many jobs ended in each week of 2024? => week(en), count where en = {2024}
  How many cabinets went into project 20? => cab where id = 20
  How many projects had more than 20 cabinets? => count where cab > 20
  What did we quote for job #133, and who fitted it? => q, fit where id = 133
  Jobs, cabinets, revenue and profit for each range => rg, count, sum(cab), sum(inv), sum(pr)
  Snags for each fitter on each range => fit, rg, sum(sn)
  Snags for each fitter, across all ranges => fit, sum(sn)
  Which worktop material do customers choose most? => none
