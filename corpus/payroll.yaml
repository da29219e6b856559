workbook: monthly-payslips
tables:
  slips:
    names: Payroll; pay_register; Payslips
    rows: payslip/payslips; payment/payments
    columns:
      no: id | Payslip No; slip_id; Ref | payslip number
      who: person | Employee; emp_nm; Name | employee; staff member | by to; for
      dept: category | Department; dept_cd; Cost Centre | department; team | values Warehouse; Sales; Admin=office; Production=factory; Drivers | by in
      type: category | Contract; emp_type; Employment Type | contract | values FT=full-time; PT=part-time; Temp=temporary=casual
      date: date 2023..2025 | Pay Date; pay_dt; Paid On | pay date; date | high latest | low first | verbs paid
      gross: money 600.00..8200.00 | Gross Pay; gross_amt; Gross | gross; pay; wages; wage bill | high highest paid | low lowest paid | verbs earned
      tax: money 0.00..2400.00 | Tax; paye; Income Tax | tax | verbs withheld
      pens: money 0.00..600.00 | Pension; pens_ded; Pension Contribution | pension
      net: money 500.00..5600.00 | Net Pay; net_amt; Take Home | net pay; take-home | verbs took home
      ot: amount 0..48 | Overtime Hours; ot_hrs; OT | overtime | units hours
      bonus: money blanks 50..4000 | Bonus; bonus_amt; Bonus (£) | bonus
      how: category | Pay Method; pay_mthd; Paid By | pay method | values BACS=bank transfer; Cheque; Cash | by by
      union: flag | Union; union_mbr; Union Member | union membership | yes are in the union | no are non-union
questions: |
  What did Ade Bello take home in March 2025? => net where who = 'Ade Bello' and date = {March 2025}
  who still gets paid in cash => distinct who where how = 'Cash'
  gross, tax and net on payslip 1040 => gross, tax, net where no = 1040
  part-time factory payslips => * where type = 'PT' and dept = 'Production'
  total wage bill last month => sum(gross) where date = {last month}
  how much tax have we withheld from casuals => sum(tax) where type = 'Temp'
  How many people did we pay in 2024? => distinct(who) where date = {2024}
  how many hours of overtime have the drivers done => sum(ot) where dept = 'Drivers'
  median take-home for full-timers => median(net) where type = 'FT'
  wages by department => dept, sum(gross)
  year-end summary for 2024, gross, tax and pension per employee => who, sum(gross), sum(tax), sum(pens) where date = {2024}
  average pay by contract and union membership => type, union, avg(gross)
  headcount paid each month => month(date), distinct(who)
  Who has done the most overtime? => who, sum(ot) sort sum(ot) desc limit 1
  top ten earners year to date => who, sum(gross) where date = {year to date} sort sum(gross) desc limit 10
  the payslip with the largest bonus => * sort bonus desc limit 1
  team with the lowest average net => dept, avg(net) sort avg(net) asc limit 1
  bonuses paid each December => year(date), sum(bonus) where date = {December}
  pension contributions from 6 April 2024 to 5 April 2025 => sum(pens) where date between {6 April 2024} and {5 April 2025}
  when was Ade Bello first paid => min(date) where who = 'Ade Bello'
  quarterly warehouse OT => quarter(date), sum(ot) where dept = 'Warehouse'
  sanity check, any slips with net above gross? => * where net > gross
  who has payslips with zero pension => distinct who where pens = 0
  slips with a bonus outside Sales => * where bonus not blank and dept != 'Sales'
  over 30 hours OT or gross over 7000 => * where (ot > 30 or gross > 7000)
  staff who earned more than 40k last year => who, sum(gross) where date = {last year} having sum(gross) > 40000
  departments averaging 20+ overtime hours => dept, avg(ot) having avg(ot) >= 20
  temps as a percentage of the wage bill => portion(sum(gross) if type = 'Temp')
  how's overtime shared across teams, in % => dept, share(sum(ot))
  tax over gross by department => dept, sum(tax) / sum(gross)
  total deductions, gross minus net => sum(gross - net)
  how did payroll cost move month on month => month(date), change(sum(gross))
  highest earner in each department => dept, who, sum(gross) sort sum(gross) desc limit 1 per dept
  monthly gross as stacked columns by contract => month(date), type, sum(gross)
  how many sick days did Ade Bello take => none
  what's everyone's tax code => none
---
workbook: pay-review
tables:
  people:
    names: Pay Review; comp_cycle; Salary Review
    rows: employee/employees; person/people
    columns:
      first: firstname | First Name; fname; Forename | first name
      last: lastname | Last Name; lname; Surname | surname; last name
      fn: category | Function; job_family; Area | function; job family | values Engineering=engineers; Design=designers; Sales; Finance; Legal=lawyers | by in
      band: grade 1..8 | Band; pay_grade; Level | band; grade; level
      loc: city | Office; work_loc; Location | office | values Dublin; Madrid; Toronto | by in
      sex: category | Gender; gndr; Sex | gender | values Woman=women=female; Man=men=male; Non-binary
      old: price 32000..190000 | Current Salary; base_sal; Salary (€) | salary; pay; current salary | high best paid; highest paid | low lowest paid | more earning more than | less earning less than | verbs earns
      new: price 33000..205000 | Proposed Salary; new_sal; New Base | proposed salary; new salary
      mid: price 35000..180000 | Market Median; mkt_mid; Benchmark | market rate; benchmark
      rise: percent 0.0..14.0 | Increase %; incr_pct; Raise (%) | raise; increase
      bonus: money 0..38000 | Bonus; bonus_amt; Annual Bonus | bonus
      perf: category | Performance; perf_rtg; Rating | performance; rating | values Exceeds=top performers; Meets; Below=underperformers
      lastrise: date blanks 2020..2025 | Last Raise; last_incr_dt; Previous Increase | last raise date
      promo: flag | Promotion; promo_yn; Promoted | promotion | yes are being promoted | no are not being promoted
questions: |
  first and last names of designers being promoted => first, last where fn = 'Design' and promo = yes
  what's the proposed salary for Novak => new where last = 'Novak'
  band 6 people in Madrid => * where band = 6 and loc = 'Madrid'
  which offices have lawyers => distinct loc where fn = 'Legal'
  size of the bonus pool => sum(bonus)
  What raise are top performers getting on average? => avg(rise) where perf = 'Exceeds'
  how many women are up for promotion => count where sex = 'Woman' and promo = yes
  median pay for engineers in Dublin => median(old) where fn = 'Engineering' and loc = 'Dublin'
  total of the proposed salaries => sum(new)
  salary by band => band, avg(old)
  pay by gender within each function => fn, sex, avg(old)
  min, median and max salary per level => band, min(old), median(old), max(old)
  bonus by office => loc, sum(bonus)
  the 5 best paid employees => * sort old desc limit 5
  which job family gets the biggest average increase => fn, avg(rise) sort avg(rise) desc limit 1
  what's the lowest salary in Toronto => min(old) where loc = 'Toronto'
  surnames and raises in Finance, highest raise first => last, rise where fn = 'Finance' sort rise desc
  people whose last raise was before 2023 => * where lastrise < {2023}
  how many had their previous increase in the past 12 months => count where lastrise = {past 12 months}
  count by year of last raise => year(lastrise), count
  Who is paid under the market rate? Surname and band. => last, band where old < mid
  underperformers getting more than 3% => * where perf = 'Below' and rise > 3
  never had a raise, no last raise date => * where lastrise blank
  bands 4 to 6 with a bonus below average => * where band between 4 and 6 and bonus < avg
  offices where average pay is above 100k => loc, avg(old) having avg(old) > 100000
  promotion rate by gender => sex, portion(count if promo = yes)
  what proportion of band 7 and up are women => portion(count if sex = 'Woman') where band >= 7
  What will the review cost? Proposed minus current, summed. => sum(new - old)
  average salary to benchmark ratio by function => fn, avg(old / mid)
  top two bonuses in each office => * sort bonus desc limit 2 per loc
  histogram of raises => rise
  salary vs market median coloured by gender => old, mid, sex
  how many stock options does Novak have => none
  who might resign => none
---
workbook: freelancer-payouts
tables:
  payouts:
    names: Payouts; contractor_pay; Freelancer Payments
    rows: payout/payouts; payment/payments
    columns:
      id: code | Payout Ref; payout_id; Ref | reference
      who: link people | Freelancer ID; ctr_id; Contractor | freelancer; contractor
      job: category | Project; proj_nm; Engagement | project | values Rebrand; Mobile App; Annual Report; Website; Podcast | by for; on
      days: amount 0.5..22.0 | Days; days_worked; Days Billed | days | units days | verbs worked
      amt: money 120..14000 | Amount; pay_amt; Paid (USD) | amount; pay; spend | high largest | low smallest | verbs paid; earned
      exp: money 0..900 | Expenses; exp_amt; Reimbursed | expenses
      date: date 2023..2025 | Paid On; pay_dt; Date | payment date | high latest | low first | verbs paid
      state: category | Status; pay_stat; State | status | values Sent=completed; Queued=waiting; Returned=bounced
  people:
    names: Freelancers; contractors; Talent Pool
    rows: freelancer/freelancers; contractor/contractors
    columns:
      id: id | Freelancer ID; ctr_id; ID | freelancer number
      name: person | Name; ctr_nm; Freelancer | freelancer; name
      skill: category | Skill; discipline; Role | skill; discipline | values Developer=developers=coders; Writer=writers=copywriters; Illustrator=illustrators; Translator=translators; Editor=editors
      land: country | Country; tax_ctry; Based In | country | values Argentina=Argentinian; Ukraine=Ukrainian; Kenya=Kenyan | by in
      rate: price 140..950 | Day Rate; day_rate; Rate ($/day) | day rate; rate | high most expensive | low cheapest | verbs charges
      mail: email | Email; email; Contact | email
      form: flag | Tax Form; w8_on_file; Form Received | tax form | yes have a tax form on file | no have not sent a tax form
      since: date 2019..2025 | Onboarded; onboard_dt; Start Date | onboarding date | high newest | verbs onboarded
questions: |
  emails of freelancers who haven't sent a tax form => from people mail where form = no
  who worked on the Rebrand => distinct who.name where job = 'Rebrand'
  what's Lucia Paz's day rate => from people rate where name = 'Lucia Paz'
  bounced payments with name and country => who.name, who.land where state = 'Returned'
  How much have we paid translators? => sum(amt) where who.skill = 'Translator'
  how many Kenyan coders do we have => from people count where land = 'Kenya' and skill = 'Developer'
  days billed on the mobile app => sum(days) where job = 'Mobile App'
  how many contractors got paid last quarter => distinct(who) where date = {last quarter}
  rate by discipline => from people skill, avg(rate)
  spend per project and skill => job, who.skill, sum(amt)
  pay and expenses by country => who.land, sum(amt), sum(exp)
  cheapest illustrator => from people name where skill = 'Illustrator' sort rate asc limit 1
  who earned the most in 2024 => who.name, sum(amt) where date = {2024} sort sum(amt) desc limit 1
  Which project used the most days? => job, sum(days) sort sum(days) desc limit 1
  3 largest payouts still waiting => * where state = 'Queued' sort amt desc limit 3
  people onboarded since Sept 2024 => from people * where since >= {Sept 2024}
  monthly spend on Ukrainian freelancers => month(date), sum(amt) where who.land = 'Ukraine'
  when did we last pay Lucia Paz => max(date) where who.name = 'Lucia Paz'
  total paid to people with no tax form => sum(amt) where who.form = no
  writers or editors charging under 400 => from people * where skill in ('Writer', 'Editor') and rate < 400
  payouts where expenses were more than the amount => * where exp > amt
  anyone paid $600 or more in total this year => who.name, sum(amt) where date = {this year} having sum(amt) >= 600
  countries with at least three freelancers => from people land, count having count >= 3
  developers' share of spend => portion(sum(amt) if who.skill = 'Developer')
  % with a tax form on file => from people portion(count if form = yes)
  cost per day by project => job, sum(amt) / sum(days)
  running spend on the Website by month => month(date), running(sum(amt)) where job = 'Website'
  priciest freelancer for each skill => from people skill, name sort rate desc limit 1 per skill
  bar chart freelancers by country => from people land, count
  who is available next week => none
---
workbook: pension-scheme
tables:
  members:
    names: Members; scheme_mbrs; Pension Members
    rows: member/members; saver/savers
    columns:
      no: id | Member No; mbr_id; Ref | member number
      name: person | Name; mbr_nm; Member | name
      emp: company | Employer; er_name; Sponsor | employer | by at
      state: category | Status; mbr_stat; Category | status | values Active=contributing; Deferred=left; Retired=pensioners
      fund: category | Fund; inv_option; Invested In | fund | values Default; Cautious=low risk; Adventurous=high risk; Ethical; Sharia | by in
      age: level 19..82 | Age; age; Age Now | age | high oldest | low youngest | more older than | less younger than
      pot: money 400..640000 | Pot Value; fund_val; Balance (£) | pot; savings; balance | high biggest | low smallest | verbs saved
      ee: percent 0.0..15.0 | Employee Rate; ee_pct; Member % | employee rate; own contribution
      er: percent 3.0..12.0 | Employer Rate; er_pct; Company % | employer rate; employer contribution
      joined: date 1995..2025 | Joined; doj; Date Joined | join date | high newest | verbs joined
      ret: year 2015..2070 | Retirement Year; nra_yr; Retires | retirement year | verbs retire; retiring
      nom: flag | Nomination; benef_on_file; Beneficiary Named | nomination | yes have named a beneficiary | no have not named a beneficiary
questions: |
  How much has Joan Pike saved? => pot where name = 'Joan Pike'
  pensioners in the high risk fund => * where state = 'Retired' and fund = 'Adventurous'
  employers with anyone in Sharia => distinct emp where fund = 'Sharia'
  total assets in the scheme, all pots => sum(pot)
  how many haven't named a beneficiary => count where nom = no
  median pot for the over 55s => median(pot) where age > 55
  how many employers take part => distinct(emp)
  avg own contribution among contributing members => avg(ee) where state = 'Active'
  age by fund => fund, avg(age)
  members and savings by status => state, count, sum(pot)
  employee and employer rates per sponsor => emp, avg(ee), avg(er)
  who has the biggest pot => name sort pot desc limit 1
  most generous employer by average company % => emp, avg(er) sort avg(er) desc limit 1
  youngest 10 deferred members => name where state = 'Deferred' sort age asc limit 10
  least popular fund => fund, count sort count asc limit 1
  who retires next year => name where ret = {next year}
  pot value by retirement year up to 2035 => ret, sum(pot) where ret <= 2035
  joiners per year since 2015 => year(joined), count where joined >= {2015}
  how many joined in October 2017 => count where joined = {October 2017}
  people putting in more than their employer does => * where ee > er
  deferred pots under £1,000 => * where state = 'Deferred' and pot < 1000
  aged 50-60 and not in Cautious => * where age between 50 and 60 and fund != 'Cautious'
  employers with fewer than 5 members => emp, count having count < 5
  what percent stay in the default fund => portion(count if fund = 'Default')
  share of savings in each fund => fund, share(sum(pot))
  average combined rate, employee plus employer => avg(ee + er)
  25% of all pots retiring in 2030 => sum(pot) * 0.25 where ret = 2030
  top 3 savers at each employer => emp, name sort pot desc limit 3 per emp
  pot size against age => pot, age
  how much will Joan Pike get per month in retirement => none
---
workbook: tips-and-commission
tables:
  shifts:
    names: Stylist Earnings; salon_comm; Commission Sheet
    rows: shift/shifts; day/days
    columns:
      date: date 2024..2025 | Date; shift_dt; Day | date | high latest | low earliest | verbs worked
      who: firstname | Stylist; staff; Name | stylist; hairdresser | values Kiki; Dev; Mona | by by
      level: category | Level; stylist_lvl; Grade | level | values Junior=apprentice; Senior; Director
      salon: category | Salon; branch; Shop | salon; branch | values Soho; Camden; Brixton | by at; in
      hrs: amount 3.0..11.0 | Hours; hrs_worked; Hrs | hours | high longest | low shortest | units hours
      clients: amount 1..16 | Clients; n_clients; Heads | clients; customers | high busiest | verbs saw; served
      svc: money 40..1100 | Service Sales; svc_rev; Services (£) | service sales; services
      retail: money 0..260 | Retail Sales; retail_rev; Products (£) | retail; product sales
      comm: money 5..420 | Commission; comm_amt; Comm | commission | verbs earned
      tips: money 0..110 | Tips; tips; Gratuities | tips
      paid: flag | Paid Out; is_paid; Settled | payout | yes have been paid out | no are unpaid; have not been paid out
questions: |
  Kiki's shifts this week => * where who = 'Kiki' and date = {this week}
  who works at Camden => distinct who where salon = 'Camden'
  tips and commission for Dev on 8 Feb 2025 => tips, comm where who = 'Dev' and date = {8 Feb 2025}
  how much commission is still unpaid => sum(comm) where paid = no
  How many clients has Mona seen? => sum(clients) where who = 'Mona'
  how many shifts did apprentices do in Soho => count where level = 'Junior' and salon = 'Soho'
  avg tips on a Saturday => avg(tips) where date = {Saturday}
  how many hairdressers do we have => distinct(who)
  what do I owe each stylist in unpaid commission => who, sum(comm) where paid = no
  services and retail by branch => salon, sum(svc), sum(retail)
  average clients a shift by level and salon => level, salon, avg(clients)
  who sells the most product => who, sum(retail) sort sum(retail) desc limit 1
  top 3 for tips last month => who, sum(tips) where date = {last month} sort sum(tips) desc limit 3
  longest shift at Brixton => * where salon = 'Brixton' sort hrs desc limit 1
  slowest day of the week for service sales => weekday(date), sum(svc) sort sum(svc) asc limit 1
  hours per week for each stylist => week(date), who, sum(hrs)
  commission Jan to Mar 2025 => sum(comm) where date between {Jan} and {Mar 2025}
  shifts where tips beat commission => * where tips > comm
  no retail sold despite 10 or more clients => * where retail = 0 and clients >= 10
  everyone but directors, total hours => sum(hrs) where level != 'Director'
  stylists who've served over 200 clients => who, sum(clients) having sum(clients) > 200
  each salon's percentage of service sales => salon, share(sum(svc))
  what % of shifts go over 9 hours => portion(count if hrs > 9)
  commission per hour by level => level, sum(comm) / sum(hrs)
  commission plus tips for each person => who, sum(comm + tips)
  best stylist at every salon by services => salon, who, sum(svc) sort sum(svc) desc limit 1 per salon
  growth in retail month by month => month(date), growth(sum(retail))
  scatter clients v tips => clients, tips
  how many colour treatments did we do => none
