workbook: workplace-lung-screening
tables:
  workers:
    names: Workers; respiratory_screening; OccupationalHealth
    rows: worker/workers; employee/employees; person/people
    columns:
      id: id | WorkerID; worker_id; ScreeningNo | worker number
      sex: category | Sex; sex; Gender | sex; gender | values Male=men; Female=women
      age: level 19..67 | Age; age_years; WorkerAge | age | high oldest | low youngest | more older than | less younger than
      trade: category | Trade; job_title; Occupation | trade; occupation | values Welder=welders; Miner=miners; Baker=bakers; Carpenter=carpenters; Painter=painters; Clerk=clerks
      site: category | Worksite; site_name; Plant | site; plant | values Ashby; Corran; Felling; Marden | by at
      dust: grade 1..4 | ExposureLevel; exposure_grade; DustLevel | exposure level; dust grade
      breath: grade 0..4 | BreathlessnessGrade; dyspnoea_grade; BreathScore | breathlessness; shortness of breath
      yexp: level 0..42 | YearsExposed; years_exposed; ExposureYears | years of exposure; time around dust
      ysmk: level 0..45 | YearsSmoked; years_smoked; SmokingYears | years of smoking; smoking history
      yemp: level 0..44 | YearsEmployed; years_employed; ServiceYears | length of service; years employed
      pred: level 2.4..5.6 | PredictedCapacity; fvc_predicted; ExpectedLungCapacity | predicted lung capacity; expected capacity | units litres
      meas: level 1.6..6.0 | MeasuredCapacity; fvc_measured; ActualLungCapacity | measured lung capacity; actual capacity | units litres
      am: level 250..680 | PeakFlowMorning; pef_am; MorningPeakFlow | morning peak flow
      pm: level 230..680 | PeakFlowEvening; pef_pm; EveningPeakFlow | evening peak flow
      o2r: percent 92..100 | OxygenAtRest; spo2_rest; RestingSaturation | resting oxygen; saturation at rest
      o2x: percent 84..100 | OxygenAfterExercise; spo2_exercise; ExerciseSaturation | oxygen after exercise; saturation after walking
      ht: level 150..198 | Height; height_cm; HeightCm | height | high tallest | low shortest | more taller than | units cm
      off: amount 0..60 | DaysAbsent; days_absent; SickDays | days off; sick days | verbs missed
      sched: amount 150..250 | DaysScheduled; days_rostered; RosteredDays | scheduled days; rostered days
      smoke: flag | CurrentSmoker; smokes_now; Smoker | smoking | yes smoke; currently smoke | no don't smoke; are non-smokers
      mask: flag | WearsMask; uses_respirator; MaskUse | mask use | yes wear a mask; use a respirator | no go without a mask; are unmasked
      asth: flag | Asthma; has_asthma; Asthmatic | asthma | yes are asthmatic; have asthma | no don't have asthma
      cough: flag | ChronicCough; persistent_cough; Cough | cough | yes have a cough; cough | no have no cough
      ref: flag | Referred; specialist_referral; SentToSpecialist | referral | yes were referred; were sent to a specialist | no were cleared; were not referred
questions: |
  How many asthmatic welders go without a mask? => count where asth = yes and trade = 'Welder' and mask = no
  Considering non-smokers only, what percent have a persistent cough at each exposure level? => dust, portion(count if cough = yes) where smoke = no
  Which occupation has the highest prevalence of asthma? => trade, portion(count if asth = yes) sort portion(count if asth = yes) desc limit 1
  League table of sites by the percentage wearing a respirator => site, portion(count if mask = yes) sort portion(count if mask = yes) desc
  What proportion of male miners over 50 were sent to a specialist? => portion(count if ref = yes) where sex = 'Male' and trade = 'Miner' and age > 50
  How many people have a smaller lung capacity than predicted? => count where meas < pred
  For each trade, the share whose peak flow is lower in the evening than in the morning => trade, portion(count if pm < am)
  Show women who have smoked for more years than they've been exposed. => * where sex = 'Female' and ysmk > yexp
  How many were exposed for the whole of their service? => count where yexp = yemp
  Absence rate per plant, total days off over total rostered days => site, sum(off) / sum(sched)
  Which trade has the highest total sick days relative to total scheduled days? => trade, sum(off) / sum(sched) sort sum(off) / sum(sched) desc limit 1
  What's the mean measured capacity in the trades where we screened more than 25 people? => trade, avg(meas), count having count > 25
  List sites with an average of over 15 years of exposure and show their total sick days. => site, avg(yexp), sum(off) having avg(yexp) > 15
  In each trade, find the three workers with the lowest oxygen after exercise. => * sort o2x asc limit 3 per trade
  Which trade loses the most days at each site? => site, trade, sum(off) sort sum(off) desc limit 1 per site
  How many cleared workers have a worse than average, i.e. lower, morning peak flow? => count where ref = no and am < avg
  Bakers who missed more days than the average => * where trade = 'Baker' and off > avg
  Describe smokers and non-smokers: n, mean age, mean actual capacity. => smoke, count, avg(age), avg(meas)
  median morning and evening peak flow by sex => sex, median(am), median(pm)
  For how many years have the referred workers smoked, on average? => avg(ysmk) where ref = yes
  What is the longest anyone unmasked has been around dust? => max(yexp) where mask = no
  How many occupations have someone with breathlessness grade 4? => distinct(trade) where breath = 4
  Order the referrals by shortness of breath, worst first, then by resting oxygen, lowest first. => * where ref = yes sort breath desc, o2r asc
  Worker number, site and age sorted by site, then oldest first => id, site, age sort site asc, age desc
  What were the predicted and measured capacities for worker 377? => pred, meas where id = 377
  Average drop in saturation from rest to exercise for each breathlessness grade => breath, avg(o2r - o2x)
  The 5 painters furthest below their expected capacity => * where trade = 'Painter' sort pred - meas desc limit 5
  What percentage of sick days are taken by smokers? => portion(sum(off) if smoke = yes)
  How are the referrals distributed across trades, as a share of all referrals? => trade, share(count) where ref = yes
  How many non-smokers used to smoke, with more than 0 years of smoking? => count where smoke = no and ysmk > 0
  What percent of Corran staff fall below 90% oxygen after exercise? => portion(count if o2x < 90) where site = 'Corran'
  Cough rate by mask use and smoking => mask, smoke, portion(count if cough = yes)
  Men taller than 180 with an actual capacity under 3.5 litres => * where sex = 'Male' and ht > 180 and meas < 3.5
  How many carpenters have asthma or a cough? => count where trade = 'Carpenter' and (asth = yes or cough = yes)
  Apart from clerks, which trade has the shortest median length of service? => trade, median(yemp) where trade != 'Clerk' sort median(yemp) asc limit 1
  Trades with at least 4 asthmatics, and their average evening peak flow => trade, count, avg(pm) where asth = yes having count >= 4
  How young is the youngest worker who was referred? => min(age) where ref = yes
  Which plants have women working at dust grade 4? => distinct site where sex = 'Female' and dust = 4
  Where do more than 35% of workers smoke? List the sites. => site, portion(count if smoke = yes) having portion(count if smoke = yes) > 35
  mean resting saturation for ages 40 to 55 at exposure level 3 or above => avg(o2r) where age between 40 and 55 and dust >= 3
  Plot years of exposure against measured capacity, split by smoking. => yexp, meas, smoke
  average blood pressure of the miners => none
  Does dust cause asthma? => none
---
workbook: ageing-panel
tables:
  panel:
    names: Participants; ageing_study; SeniorPanel
    rows: participant/participants; senior/seniors; person/people
    columns:
      id: code | ParticipantID; participant_id; StudyNo | study number
      sex: category | Sex; gender; Gender | sex; gender | values F=women=female; M=men=male
      age: level 65..99 | Age; age; AgeAtInterview | age | high oldest | low youngest | more older than | less younger than
      aret: level 50..72 | AgeAtRetirement; retirement_age; AgeRetired | retirement age; age when they retired | verbs retired
      mar: category | MaritalStatus; marital; CivilStatus | marital status | values Married; Widowed; Divorced; Never Married=single
      res: category | Residence; living_arrangement; HousingType | residence; living arrangement | values Own Home; Sheltered=sheltered housing; Care Home=care homes; With Family | by in
      reg: category | Region; region; Area | region | values East=eastern; West=western; Central; Islands
      edu: grade 1..5 | EducationLevel; education_level; EduLevel | education level; schooling
      frail: grade 1..7 | FrailtyGrade; frailty_level; Frailty | frailty | high frailest
      mem0: level 8..30 | MemoryBaseline; memory_score_wave1; FirstMemoryScore | baseline memory; first memory test
      mem1: level blanks 5..30 | MemoryFollowUp; memory_score_wave2; SecondMemoryScore | follow-up memory; second memory test
      lone: level 0..12 | LonelinessScore; loneliness_score; Loneliness | loneliness | high loneliest
      mood: level 0..15 | DepressionScore; depression_score; LowMoodScore | depression; low mood | high most depressed
      bal: level 10..56 | BalanceScore; balance_score; Balance | balance | high steadiest
      meds: amount 0..14 | Medications; num_medications; MedicineCount | medications; medicines; pills
      gk: amount 0..12 | Grandchildren; num_grandchildren; Grandkids | grandchildren; grandkids
      vin: amount 0..30 | VisitsReceived; visits_received; VisitorsIn | visits received
      vout: amount 0..30 | VisitsMade; visits_made; VisitsOut | visits made
      pen: money 7000..42000 | PensionIncome; pension_income; Pension | pension
      care: money 0..48000 | CareCosts; care_cost; CareSpending | care costs; spending on care
      fell: flag | HadFall; fell; Fall | fall | yes fell; have had a fall | no have not fallen
      drive: flag | Drives; still_driving; Driver | driving | yes still drive | no don't drive; gave up driving
      vol: flag | Volunteers; does_volunteering; Volunteer | volunteering | yes volunteer | no don't volunteer
      aid: flag | HearingAid; uses_hearing_aid; WearsAid | hearing aid | yes wear a hearing aid | no have no hearing aid
      died: flag | Deceased; died; DiedInStudy | death; mortality | yes died; passed away | no are alive; survived
questions: |
  How many widowed men over 85 still drive? => count where mar = 'Widowed' and sex = 'M' and age > 85 and drive = yes
  Of those who had a fall, what percentage died? => portion(count if died = yes) where fell = yes
  What percentage of those who died had had a fall? => portion(count if fell = yes) where died = yes
  Rank living arrangements by the proportion of women who fell. => res, portion(count if fell = yes) where sex = 'F' sort portion(count if fell = yes) desc
  Survival rate at each frailty grade => frail, portion(count if died = no)
  Where is volunteering least common, as a share of the region's participants? => reg, portion(count if vol = yes) sort portion(count if vol = yes) asc limit 1
  How many people's memory got worse between the first and second test? => count where mem1 < mem0
  What share of care home residents spend more on care than their pension brings in? => portion(count if care > pen) where res = 'Care Home'
  List surviving participants who make more visits than they receive. => * where died = no and vout > vin
  total care costs as a multiple of total pension income, by frailty => frail, sum(care) / sum(pen)
  For divorced people, what is the ratio of all visits made to all visits received? => sum(vout) / sum(vin) where mar = 'Divorced'
  Average loneliness by marital status, only for groups of more than 30 => mar, avg(lone), count having count > 30
  In the regions where the mean age is at least 80, what is the total spending on care? => reg, sum(care), avg(age) having avg(age) >= 80
  Find the 3 loneliest people in each type of residence. => * sort lone desc limit 3 per res
  the oldest survivor of each sex => * where died = no sort age desc limit 1 per sex
  How many drivers take more medicines than average? => count where drive = yes and meds > avg
  Married women who retired earlier than the average retirement age => * where mar = 'Married' and sex = 'F' and aret < avg
  Show mean loneliness, depression and balance scores for volunteers and the others. => vol, avg(lone), avg(mood), avg(bal)
  For each education level, the count, the median pension and the average age when they retired => edu, count, median(pen), avg(aret)
  At what age did the western men retire, on average? => avg(aret) where reg = 'West' and sex = 'M'
  What is the median age of the people who wear a hearing aid? => median(age) where aid = yes
  How many regions have someone over 95 in their own home? => distinct(reg) where age > 95 and res = 'Own Home'
  Sort the fallers by frailty, highest first, then by balance, lowest first. => * where fell = yes sort frail desc, bal asc
  Study number, region and pension in order of region and descending pension => id, reg, pen sort reg asc, pen desc
  How many grandkids does AP-1093 have? => gk where id = 'AP-1093'
  How many living participants are missing the follow-up memory test? => count where died = no and mem1 blank
  Mean number of years since retiring, age minus retirement age, by gender => sex, avg(age - aret)
  Which level of schooling shows the smallest average decline from baseline to follow-up memory? => edu, avg(mem0 - mem1) sort avg(mem0 - mem1) asc limit 1
  What share of all care costs is incurred by people with frailty 6 or above? => portion(sum(care) if frail >= 6)
  Among the over-90s, give the percentage in each living arrangement. => res, share(count) where age > 90
  What fraction of people on 5 or more medications have fallen? => portion(count if fell = yes) where meds >= 5
  How many have no grandchildren and received no visits? => count where gk = 0 and vin = 0
  mortality rate by sex and marital status => sex, mar, portion(count if died = yes)
  Lowest and highest baseline memory among those still driving => min(mem0), max(mem0) where drive = yes
  Regions with more than 10 deaths, and the median age of those who died => reg, count, median(age) where died = yes having count > 10
  How many score above 8 on loneliness or above 10 on depression? => count where (lone > 8 or mood > 10)
  What's the most common marital status in each residence type? => res, mar, count sort count desc limit 1 per res
  Total pension of single islanders who don't drive => sum(pen) where mar = 'Never Married' and reg = 'Islands' and drive = no
  Which two regions have the highest median care costs? => reg, median(care) sort median(care) desc limit 2
  Show the spread of balance scores in sheltered housing as a histogram. => bal where res = 'Sheltered'
  What was the most common cause of death? => none
  How many participants own a pet? => none
