workbook: council-pay-disclosure
tables:
  staff:
    names: Employees; public_salaries
    rows: employee/employees; worker/workers; person/people
    columns:
      id: id | Employee ID; employee_id | staff number
      name: person | Name; employee_name | name
      dept: category | Department; department | department | values Fire; Parks; Libraries; Sanitation; Planning
      job: category | Job Title; job_title | job; title; role | values Senior Engineer; Clerk=clerks; Driver=drivers; Inspector=inspectors; Senior Analyst; Shift Manager
      type: category | Contract; contract_type | contract | values Full-time; Part-time; Seasonal
      sex: category | Gender; gender | gender | values F=women; M=men
      gr: grade 1..9 | Pay Grade; pay_grade | grade
      base: money 14000..140000 | Base Pay; base_pay | base pay; salary | high highest paid | low lowest paid | verbs earned
      ot: money 0..45000 | Overtime Pay; overtime_pay | overtime
      bon: money 0..12000 blanks | Bonus; bonus | bonus
      hire: date 1998..2025 | Hire Date; hire_date | start date | high newest | low longest serving | verbs hired; joined
      uni: flag | Union Member; union_member | union | yes are union members; are in the union | no are not in the union
questions: |
  What is Rosa Delgado's job title and base pay? => job, base where name = 'Rosa Delgado'
  department of employee 8821 => dept where id = 8821
  Who are the seasonal drivers in Parks? => name where type = 'Seasonal' and job = 'Driver' and dept = 'Parks'
  distinct job titles at pay grade 7 => distinct job where gr = 7
  Show name, grade and hire date for the women in Planning. => name, gr, hire where sex = 'F' and dept = 'Planning'
  How much overtime did the Fire department pay its full-time staff? => sum(ot) where dept = 'Fire' and type = 'Full-time'
  median base pay of female inspectors => median(base) where sex = 'F' and job = 'Inspector'
  How many union members have a base pay of more than 80,000? => count where uni = yes and base > 80000
  count of different job titles in Libraries => distinct(job) where dept = 'Libraries'
  What is the smallest bonus given to a shift manager? => min(bon) where job = 'Shift Manager'
  headcount and total base pay, part-time Sanitation workers => count, sum(base) where type = 'Part-time' and dept = 'Sanitation'
  What is the average base pay by gender in each department? => dept, sex, avg(base)
  max overtime per job title, union members => job, max(ot) where uni = yes
  How many clerks are on each type of contract? => type, count where job = 'Clerk'
  average bonus for each pay grade in Fire => gr, avg(bon) where dept = 'Fire'
  Do men or women have the higher median base pay at grade 5? Show both. => sex, median(base) where gr = 5
  Who received the most overtime pay in Sanitation? => name where dept = 'Sanitation' sort ot desc limit 1
  3 job titles with lowest average base pay, full-time => job, avg(base) where type = 'Full-time' sort avg(base) asc limit 3
  Which department employs the most seasonal workers? => dept, count where type = 'Seasonal' sort count desc limit 1
  ten highest paid non-union employees => * where uni = no sort base desc limit 10
  What is the job title of the longest serving employee in Parks? => job where dept = 'Parks' sort hire asc limit 1
  names and bonuses of inspectors, descending by bonus => name, bon where job = 'Inspector' sort bon desc
  How many women were hired in each year since 2018? => year(hire), count where sex = 'F' and hire >= {2018}
  avg base pay of staff who joined before 2005 => avg(base) where hire < {2005}
  Who joined Libraries in the last 12 months? => name where dept = 'Libraries' and hire = {last 12 months}
  most recent hire date among drivers => max(hire) where job = 'Driver'
  In which year did Planning hire the most people? => year(hire), count where dept = 'Planning' sort count desc limit 1
  union members hired in September 2019 => * where uni = yes and hire = {September 2019}
  How many employees have a job title starting with Senior? => count where job starts 'Senior'
  Fire staff whose bonus is larger than their overtime => * where dept = 'Fire' and bon > ot
  Which full-time employees have no bonus entered? Names only. => name where type = 'Full-time' and bon blank
  number of clerks with base pay above the overall average => count where job = 'Clerk' and base > avg
  What is the total overtime for staff not in Fire or Sanitation? => sum(ot) where dept not in ('Fire', 'Sanitation')
  people at grade 8 and above or with overtime over 30k => * where (gr >= 8 or ot > 30000)
  Which job titles have an average overtime above 10,000 in Fire? => job, avg(ot) where dept = 'Fire' having avg(ot) > 10000
  departments with fewer than 5 part-time women => dept, count where type = 'Part-time' and sex = 'F' having count < 5
  Which departments spend more than 1.5 million on base pay? => dept, sum(base) having sum(base) > 1500000
  pay grades where the minimum base pay is at least 50000 => gr, min(base) having min(base) >= 50000
  Which job titles are found in more than 3 departments? => job, distinct(dept) having distinct(dept) > 3
  What percentage of shift managers are women? => portion(count if sex = 'F') where job = 'Shift Manager'
  union membership rate by department among full-timers => dept, portion(count if uni = yes) where type = 'Full-time'
  What share of all overtime pay goes to drivers? => portion(sum(ot) if job = 'Driver')
  each contract type's percent of Parks base pay => type, share(sum(base)) where dept = 'Parks'
  Which department has the highest percentage of seasonal staff? => dept, portion(count if type = 'Seasonal') sort portion(count if type = 'Seasonal') desc limit 1
  Who has the highest base pay plus overtime in Planning? => name where dept = 'Planning' sort base + ot desc limit 1
  total overtime relative to total base pay, as a ratio, per department => dept, sum(ot) / sum(base)
  What would a 4% raise on total base pay cost for union members? => sum(base) * 0.04 where uni = yes
  average base plus overtime for male drivers => avg(base + ot) where sex = 'M' and job = 'Driver'
  How wide is the gap between top and bottom base pay for each job title? => job, max(base) - min(base)
  how many earn over 120k with base and overtime combined => count where base + ot > 120000
  List the three highest paid women in every department. => * where sex = 'F' sort base desc limit 3 per dept
  running headcount by hire year for Sanitation => year(hire), running(count) where dept = 'Sanitation'
  What is the most common job title for each contract type? => type, job, count sort count desc limit 1 per type
  change in number of full-time hires year over year => year(hire), change(count) where type = 'Full-time'
  Who has the biggest bonus at each pay grade? => gr, name sort bon desc limit 1 per gr
  employees in grades 2 to 4 with no overtime => * where gr between 2 and 4 and ot = 0
  What do senior analysts hired after 2020 earn in base pay on average? => avg(base) where job = 'Senior Analyst' and hire > {2020}
  How many sick days did the Parks staff take? => none
---
workbook: exchange-daily-quotes
tables:
  quotes:
    names: Prices; daily_quotes
    rows: quote/quotes; row/rows; session/sessions
    columns:
      d: date 2021..2025 | Date; trade_date | date; day | high latest | low earliest
      tk: category | Ticker; symbol | ticker; stock; symbol | values KLMX; BRVO; NORD; ZETA; QUIL; HALO
      sec: category | Sector; sector | sector | values Mining; Banking=banks; Retail; Biotech; Shipping
      ex: category | Exchange; exchange | exchange; market | values Oslo; Toronto; Sydney | by on
      o: price 4.0..420.0 | Open; open_price | open; opening price | verbs opened
      h: price 4.0..430.0 | High; day_high | high
      l: price 3.0..415.0 | Low; day_low | low
      c: price 4.0..425.0 | Close; close_price | close; closing price | verbs closed
      v: amount 2000..9000000 | Volume; volume | volume; shares traded | high most traded | verbs traded | units shares
      n: amount 20..40000 | Trades; trade_count | trades
      div: money 0.05..3.0 blanks | Dividend; dividend | dividend; dividends
questions: |
  What did NORD close at on 12 March 2024? => c where tk = 'NORD' and d = {12 March 2024}
  open, high and low for ZETA on 2023-10-05 => o, h, l where tk = 'ZETA' and d = {2023-10-05}
  Which tickers belong to the Mining sector on the Toronto exchange? => distinct tk where sec = 'Mining' and ex = 'Toronto'
  dates when HALO closed above 300 => d where tk = 'HALO' and c > 300
  Show all Biotech rows with a volume of at least 5 million. => * where sec = 'Biotech' and v >= 5000000
  What was the average closing price of BRVO in 2023? => avg(c) where tk = 'BRVO' and d = {2023}
  total volume for Shipping stocks in Oslo => sum(v) where sec = 'Shipping' and ex = 'Oslo'
  What is the highest high that QUIL ever reached? => max(h) where tk = 'QUIL'
  how many different tickers trade in Sydney => distinct(tk) where ex = 'Sydney'
  What was the lowest opening price for any Retail stock last year? => min(o) where sec = 'Retail' and d = {last year}
  KLMX median number of trades => median(n) where tk = 'KLMX'
  What is the average close for each Banking ticker? => tk, avg(c) where sec = 'Banking'
  volume by exchange and sector, Q4 2024 => ex, sec, sum(v) where d = {Q4 2024}
  For each ticker, give the minimum low and the maximum high in 2022. => tk, min(l), max(h) where d = {2022}
  total dividends per stock on the Oslo exchange => tk, sum(div) where ex = 'Oslo'
  Compare the average volume of NORD, ZETA and HALO. => tk, avg(v) where tk in ('NORD', 'ZETA', 'HALO')
  Which stock had the highest total volume in June 2024? => tk, sum(v) where d = {June 2024} sort sum(v) desc limit 1
  BRVO's 5 lowest closes, full rows => * where tk = 'BRVO' sort c asc limit 5
  What was QUIL's most recent closing price? => c where tk = 'QUIL' sort d desc limit 1
  sectors ranked by average number of trades in Toronto => sec, avg(n) where ex = 'Toronto' sort avg(n) desc
  Which exchange has the smallest total Mining volume? => ex, sum(v) where sec = 'Mining' sort sum(v) asc limit 1
  ticker and date of the largest single dividend => tk, d sort div desc limit 1
  What is ZETA's average close for each month of 2024? => month(d), avg(c) where tk = 'ZETA' and d = {2024}
  average Biotech volume by weekday => weekday(d), avg(v) where sec = 'Biotech'
  When did HALO first close above 200? => min(d) where tk = 'HALO' and c > 200
  KLMX date and close for the last 10 days => d, c where tk = 'KLMX' and d = {last 10 days}
  Which week had the highest total number of trades in Sydney? => week(d), sum(n) where ex = 'Sydney' sort sum(n) desc limit 1
  max close after 15 January 2025 for banks => max(c) where d > {15 January 2025} and sec = 'Banking'
  In how many sessions did NORD close higher than it opened? => count where tk = 'NORD' and c > o
  Retail rows where close equals the high => * where sec = 'Retail' and c = h
  Which tickers have a dividend recorded in 2024? => distinct tk where div not blank and d = {2024}
  count of Oslo sessions with above-average volume => count where ex = 'Oslo' and v > avg
  What is the average open for all sectors apart from Mining and Biotech? => avg(o) where sec not in ('Mining', 'Biotech')
  QUIL sessions with low under 20 or high over 400 => * where tk = 'QUIL' and (l < 20 or h > 400)
  Which tickers averaged a close above 150 in 2024? => tk, avg(c) where d = {2024} having avg(c) > 150
  months in which BRVO's total volume passed 20 million => month(d), sum(v) where tk = 'BRVO' having sum(v) > 20000000
  Which stocks closed below their open in more than 50 sessions? => tk, count where c < o having count > 50
  sectors with only 1 distinct ticker => sec, distinct(tk) having distinct(tk) = 1
  Which Toronto tickers have paid total dividends of at least 4? => tk, sum(div) where ex = 'Toronto' having sum(div) >= 4
  In what percentage of sessions did ZETA close below its open? => portion(count if c < o) where tk = 'ZETA'
  sector share of Sydney volume this year => sec, share(sum(v)) where ex = 'Sydney' and d = {this year}
  What portion of Shipping trades took place in Oslo? => portion(sum(n) if ex = 'Oslo') where sec = 'Shipping'
  per ticker, % of sessions with volume over 1M => tk, portion(count if v > 1000000)
  What share of KLMX's total volume falls in each year? => year(d), share(sum(v)) where tk = 'KLMX'
  What is the average of high minus low for each Mining stock? => tk, avg(h - l) where sec = 'Mining'
  sum of close times volume for HALO in 2023 => sum(c * v) where tk = 'HALO' and d = {2023}
  Which session had the biggest gain, measured as close minus open? => * sort c - o desc limit 1
  total volume over total trades per exchange => ex, sum(v) / sum(n)
  How far apart were NORD's highest and lowest close in 2022? => max(c) - min(c) where tk = 'NORD' and d = {2022}
  Biotech sessions where high minus low exceeded 15 => * where sec = 'Biotech' and h - l > 15
  What was the month-over-month growth in BRVO's average close? => month(d), growth(avg(c)) where tk = 'BRVO'
  cumulative dividends by quarter for banks => quarter(d), running(sum(div)) where sec = 'Banking'
  Find the highest-volume session for each ticker in 2024. => * where d = {2024} sort v desc limit 1 per tk
  top 2 tickers by total trades within each sector => sec, tk, sum(n) sort sum(n) desc limit 2 per sec
  How did QUIL's total volume change week on week? => week(d), change(sum(v)) where tk = 'QUIL'
  latest row for every ticker on the Oslo exchange => * where ex = 'Oslo' sort d desc limit 1 per tk
  How many sessions closed between 50 and 75 in Toronto? => count where c between 50 and 75 and ex = 'Toronto'
  What is the price-to-earnings ratio of each Retail stock? => none
