workbook: nurse-retention-study
tables:
  nurses:
    names: Nurses; nursing_workforce; NurseRetention
    rows: nurse/nurses; person/people
    columns:
      id: id | StaffNo; staff_id; NurseID | staff number
      name: person | Name; full_name; NurseName | name
      sex: category | Sex; gender; Gender | sex; gender | values Female=women; Male=men
      age: level 21..66 | Age; age; AgeYears | age | high oldest | low youngest | more older than | less younger than
      unit: category | Unit; ward_type; Specialty | unit; specialty; ward | values ICU=intensive care; Emergency=A&E; Paediatrics=children's; Oncology=cancer; Maternity | by in
      shift: category | ShiftPattern; shift_pattern; Rota | shift pattern; rota | values Days=day; Nights=night; Rotating | by on
      con: category | Contract; contract_type; EmploymentType | contract | values Permanent; Fixed Term=temporary; Bank=casual
      band: grade 4..8 | PayBand; pay_band; Band | band; pay grade
      yq: level 0..42 | YearsQualified; years_since_qualifying; YearsRegistered | years since qualifying; nursing experience | high most experienced
      yh: level 0..35 | YearsAtHospital; years_at_hospital; ServiceYears | length of service; time at the hospital | high longest-serving
      yu: level 0..25 | YearsInUnit; years_in_unit; UnitYears | time in the unit; years on the ward
      yb: level 0..15 | YearsInBand; years_in_band; BandYears | time in the band; years at their grade
      base: money 24000..62000 | BasePay; base_salary; BasicSalary | basic pay; salary | high best paid | low lowest paid | verbs earned
      ot: money 0..12000 | OvertimePay; overtime_pay; OvertimeEarnings | overtime pay; overtime earnings
      sick: amount 0..45 | SickDays; sick_days; DaysOffSick | sick days; sickness absence
      train: amount 0..20 | TrainingDays; training_days; StudyDays | training days; study leave
      burn: level 0..100 | BurnoutScore; burnout_score; BurnoutIndex | burnout; exhaustion | high most burnt out
      eng: level 0..100 | EngagementScore; engagement_score; EngagementIndex | engagement | high most engaged | low least engaged
      sup: grade 1..5 | ManagerSupport; manager_support_rating; SupportScore | manager support; support rating
      abroad: flag | TrainedAbroad; overseas_trained; International | overseas training | yes trained abroad; qualified overseas | no trained at home
      part: flag | PartTime; is_part_time; ReducedHours | part-time status | yes work part time | no work full time
      ment: flag | HasMentor; mentored; Mentor | mentoring | yes have a mentor; were mentored | no have no mentor
      left: flag | Resigned; left_job; Leaver | resignation; turnover | yes left; quit; resigned | no stayed; are still here
questions: |
  How many male night nurses quit? => count where sex = 'Male' and shift = 'Nights' and left = yes
  What percentage of those who trained abroad have left? => portion(count if left = yes) where abroad = yes
  What percentage of leavers had trained abroad? => portion(count if abroad = yes) where left = yes
  List the units by resignation rate, highest at the top. => unit, portion(count if left = yes) sort portion(count if left = yes) desc
  Among permanent staff, which rota keeps the largest share of its nurses? => shift, portion(count if left = no) where con = 'Permanent' sort portion(count if left = no) desc limit 1
  Turnover rate for full-time women in each band => band, portion(count if left = yes) where part = no and sex = 'Female'
  How long had the leavers been at the hospital, on average? => avg(yh) where left = yes
  Median years since qualifying in intensive care => median(yq) where unit = 'ICU'
  Who has been stuck at their grade the longest? => name sort yb desc limit 1
  How many band 5 nurses have been on the same ward for more than 10 years? => count where band = 5 and yu > 10
  How many people have spent their whole hospital service in their current unit? => count where yu = yh
  Who scores higher on burnout than on engagement and is still here? => name where burn > eng and left = no
  Per unit, what share took more sick days than training days? => unit, portion(count if sick > train)
  Total overtime earnings relative to total basic pay, for each specialty => unit, sum(ot) / sum(base)
  What's the ratio of all sick days to all study days among night staff? => sum(sick) / sum(train) where shift = 'Nights'
  Average burnout in units that have at least 50 nurses => unit, avg(burn), count having count >= 50
  Bands where mean engagement is under 55, with their median salary => band, avg(eng), median(base) having avg(eng) < 55
  Who are the three best paid nurses in each unit? => unit, name sort base desc limit 3 per unit
  The most burnt out nurse on each shift pattern, with the score => shift, name, burn sort burn desc limit 1 per shift
  How many women earn less than the average salary? => count where sex = 'Female' and base < avg
  Name the part-timers with above-average sickness absence. => name where part = yes and sick > avg
  Headcount, mean salary and mean overtime pay by sex => sex, count, avg(base), avg(ot)
  For stayers and leavers, show average burnout, engagement and manager support. => left, avg(burn), avg(eng), avg(sup)
  How many different units have temporary nurses in band 7? => distinct(unit) where con = 'Fixed Term' and band = 7
  Names, bands and salaries in Oncology, highest band first and then by name => name, band, base where unit = 'Oncology' sort band desc, name asc
  Sort the leavers by unit, then longest service first. => * where left = yes sort unit asc, yh desc
  Did Priya Nair resign? => left where name = 'Priya Nair'
  How long has Owen Clarke been qualified, and how long has he been in his band? => yq, yb where name = 'Owen Clarke'
  Of nurses qualified for under 3 years, what fraction quit, with and without a mentor? => ment, portion(count if left = yes) where yq < 3
  How many mentored Emergency nurses rated their manager's support 4 or better? => count where ment = yes and unit = 'Emergency' and sup >= 4
  What share of the overtime bill goes to rotating staff? => portion(sum(ot) if shift = 'Rotating')
  Each ward's share of total days off sick => unit, share(sum(sick))
  Top 5 by salary plus overtime, names please => name sort base + ot desc limit 5
  On average, how many years of nursing did people have before joining the hospital, i.e. years qualified minus service? => avg(yq - yh)
  median salary by band and sex => band, sex, median(base)
  Which specialty has the highest proportion of men? => unit, portion(count if sex = 'Male') sort portion(count if sex = 'Male') desc limit 1
  How many nurses over 55 work full time on nights? => count where age > 55 and part = no and shift = 'Nights'
  youngest and oldest age among casual staff who left => min(age), max(age) where con = 'Bank' and left = yes
  What percent of Maternity nurses had no training days? => portion(count if train = 0) where unit = 'Maternity'
  Units that lost more than 12 nurses, and the average burnout of those who went => unit, count, avg(burn) where left = yes having count > 12
  Show everyone still here with burnout above 80 or engagement below 20. => * where left = no and (burn > 80 or eng < 20)
  Which contract type has the fewest sick days on average? => con, avg(sick) sort avg(sick) asc limit 1
  Which two bands are the largest in each unit, by headcount? => unit, band, count sort count desc limit 2 per unit
  Resignation rate at each level of manager support => sup, portion(count if left = yes)
  Total basic pay of overseas-trained permanent women => sum(base) where abroad = yes and con = 'Permanent' and sex = 'Female'
  How many nurses in their 30s, aged 30 to 39, have no mentor? => count where age between 30 and 39 and ment = no
  The most experienced man outside ICU: who is he? => name where sex = 'Male' and unit != 'ICU' sort yq desc limit 1
  Gap between the top and bottom salary in every band => band, max(base) - min(base)
  Chart burnout against sick days, coloured by whether they left. => burn, sick, left
  Which rotas do band 8 part-timers work? => distinct shift where band = 8 and part = yes
  Which units have more than 25 percent part-time staff? => unit, portion(count if part = yes) having portion(count if part = yes) > 25
  How many stayed despite giving manager support a 1? => count where left = no and sup = 1
  how far do leavers commute => none
  Are married nurses less likely to quit? => none
---
workbook: freelance-developer-survey
tables:
  devs:
    names: Respondents; freelancer_survey; SurveyResponses
    rows: respondent/respondents; freelancer/freelancers; person/people
    columns:
      id: id | RespondentID; response_id; RespNo | respondent number
      land: country | Country; country; CountryOfResidence | country | values Germany=German; Brazil=Brazilian; India=Indian; Poland=Polish; Canada=Canadian | by in; from
      sex: category | Gender; gender; Sex | gender; sex | values Woman=women=female; Man=men=male; Non-binary
      age: level 19..68 | Age; age; RespondentAge | age | high oldest | low youngest | more older than | less younger than
      field: category | Specialism; main_field; Discipline | specialism; field; discipline | values Web; Mobile; Data; Security; Games=gaming
      edu: category | Education; highest_degree; EducationLevel | education; degree | values Self-taught; Bootcamp; Bachelor=bachelor's; Master=master's; Doctorate=PhD
      lvl: grade 1..5 | SeniorityLevel; seniority; Level | seniority; level
      ycode: level 1..45 | YearsCoding; years_coding; CodingYears | coding experience; years programming
      ypro: level 0..38 | YearsProfessional; years_paid_work; ProYears | professional experience; years of paid work
      yfree: level 0..25 | YearsFreelance; years_freelancing; FreelanceYears | time freelancing; years self-employed
      rmin: price 100..600 | MinDayRate; day_rate_min; RateFloor | minimum day rate; rate floor
      rtyp: price 150..900 | UsualDayRate; day_rate_usual; StandardRate | usual day rate; standard rate | verbs charged
      rmax: price 250..1600 | MaxDayRate; day_rate_max; RateCeiling | maximum day rate; rate ceiling
      inc: money 8000..190000 | IncomeNow; current_income; AnnualIncome | current income; earnings | verbs earned; made
      prev: money blanks 10000..140000 | PreviousSalary; last_salary; SalaryBefore | previous salary; old salary
      sent: amount 0..120 | ProposalsSent; proposals_sent; BidsMade | proposals sent; bids | verbs pitched
      won: amount 0..40 | ProposalsWon; proposals_won; BidsWon | proposals won; wins | verbs won
      cli: amount 1..20 | ActiveClients; num_clients; ClientCount | clients
      happy: grade 1..10 | HappinessScore; happiness; WorkHappiness | happiness | high happiest
      stress: grade 1..10 | StressScore; stress_level; WorkStress | stress | high most stressed
      rem: flag | FullyRemote; works_remotely; Remote | remote working | yes work remotely; work from home | no work on site
      pens: flag | HasPension; saves_for_pension; Pension | pension | yes save for retirement; have a pension | no have no pension
      unpaid: flag | EverUnpaid; had_unpaid_invoice; ClientDefaulted | non-payment | yes have gone unpaid; were stiffed by a client | no were always paid
      ret: flag | WouldReturn; wants_employment; BackToEmployment | wish to return | yes would go back to employment; want a regular job | no would stay freelance
questions: |
  How many self-taught Brazilian women responded? => count where edu = 'Self-taught' and land = 'Brazil' and sex = 'Woman'
  What share of remote workers would go back to employment? => portion(count if ret = yes) where rem = yes
  Which discipline has the highest percentage of people who have gone unpaid? => field, portion(count if unpaid = yes) sort portion(count if unpaid = yes) desc limit 1
  Rank countries by the proportion of under-35s saving for retirement. => land, portion(count if pens = yes) where age < 35 sort portion(count if pens = yes) desc
  What do security specialists usually charge per day, on average? => avg(rtyp) where field = 'Security'
  What is the highest rate floor among Polish respondents? => max(rmin) where land = 'Poland'
  lowest maximum day rate at seniority 5 => min(rmax) where lvl = 5
  Median minimum, usual and maximum day rates by field => field, median(rmin), median(rtyp), median(rmax)
  Average spread between rate ceiling and rate floor at each level => lvl, avg(rmax - rmin)
  How many people earn more now than in their old job? => count where inc > prev
  What percent of women report more stress than happiness? => portion(count if stress > happy) where sex = 'Woman'
  Respondents who have freelanced for their entire professional career => * where yfree = ypro
  How many men usually charge exactly their minimum rate? => count where sex = 'Man' and rtyp = rmin
  Overall win rate, total wins over total bids, for each education level => edu, sum(won) / sum(sent)
  Which country has the highest total earnings per active client? => land, sum(inc) / sum(cli) sort sum(inc) / sum(cli) desc limit 1
  Median income in countries with 30 or more respondents => land, median(inc), count having count >= 30
  For fields where average stress exceeds 6, give the mean number of clients. => field, avg(cli), avg(stress) having avg(stress) > 6
  Top 3 earners in each country => * sort inc desc limit 3 per land
  The two most popular specialisms for each gender => sex, field, count sort count desc limit 2 per sex
  How many bootcamp graduates have a standard rate above the average? => count where edu = 'Bootcamp' and rtyp > avg
  List the people with no pension whose earnings are under the mean. => * where pens = no and inc < avg
  Mean years of programming, of paid work and of freelancing, by degree => edu, avg(ycode), avg(ypro), avg(yfree)
  number of respondents, median age and top income per seniority level => lvl, count, median(age), max(inc)
  From how many countries did we hear from female game developers? => distinct(land) where sex = 'Woman' and field = 'Games'
  Show the Canadian respondents from most to least senior, with ties ordered by income descending. => * where land = 'Canada' sort lvl desc, inc desc
  ID, happiness and stress, happiest first then least stressed first => id, happy, stress sort happy desc, stress asc
  How many left the previous salary question empty? => count where prev blank
  How long has respondent 742 been self-employed? => yfree where id = 742
  Average happiness of on-site mobile developers older than 40 => avg(happy) where rem = no and field = 'Mobile' and age > 40
  Of those with just 1 client, what proportion want a regular job? => portion(count if ret = yes) where cli = 1
  What fraction of all winning proposals belong to level 4 and 5 people? => portion(sum(won) if lvl in (4, 5))
  Education breakdown of the data specialists, in percentages => edu, share(count) where field = 'Data'
  How many sent over 50 proposals and won fewer than 5? => count where sent > 50 and won < 5
  Is stress higher for people who have been stiffed by a client? Give both averages. => unpaid, avg(stress)
  Which ten respondents gained the most, current income minus previous salary? => * sort inc - prev desc limit 10
  pension rate by gender and remote status => sex, rem, portion(count if pens = yes)
  How many PhD or master's holders have been coding for at least 20 years? => count where edu in ('Doctorate', 'Master') and ycode >= 20
  Which three countries have the lowest median standard rate for web work? => land, median(rtyp) where field = 'Web' sort median(rtyp) asc limit 3
  Countries with fewer than 5 women, and those women's average earnings => land, count, avg(inc) where sex = 'Woman' having count < 5
  What was the median old salary of those who would stay freelance? => median(prev) where ret = no
  How many different countries are there in each discipline? => field, distinct(land)
  Indian men with 5 to 10 years of professional experience who work from home => * where land = 'India' and sex = 'Man' and ypro between 5 and 10 and rem = yes
  In each field, what percent make six figures, 100,000 or more? => field, portion(count if inc >= 100000)
  Count respondents at each happiness score, leaving out Germany. => happy, count where land != 'Germany'
  Which degrees do the level 1 security people hold? => distinct edu where lvl = 1 and field = 'Security'
  years freelancing vs usual rate as a scatter => yfree, rtyp
  What percentage of everyone has no pension and has gone unpaid? => portion(count if pens = no and unpaid = yes)
  Total bids and total wins for German remote freelancers => sum(sent), sum(won) where land = 'Germany' and rem = yes
  most used programming language => none
  How many respondents have children? => none
