workbook: motor-policyholder-risk
tables:
  drivers:
    names: Drivers; telematics_policyholders; DriverRisk
    rows: driver/drivers; policyholder/policyholders; customer/customers
    columns:
      id: code | PolicyNo; policy_id; PolicyNumber | policy number
      sex: category | Sex; gender; DriverGender | sex; gender | values Female=women; Male=men
      age: level 17..86 | Age; driver_age; DriverAge | age | high oldest | low youngest | more older than | less younger than
      mar: category | MaritalStatus; marital_status; CivilStatus | marital status | values Single=unmarried; Married; Divorced; Widowed
      job: category | Occupation; occupation; JobClass | occupation; line of work | values Clerical=office workers; Manual; Professional=professionals; Student=students; Retired=retirees=pensioners
      body: category | VehicleType; vehicle_type; BodyStyle | vehicle type; kind of car | values Hatchback=hatchbacks; Estate=estates; SUV=SUVs; Van=vans; Coupe=coupes | by driving
      cover: category | CoverType; cover_level; Coverage | cover | values Comprehensive=fully comp; Third Party; Fire and Theft | by on
      grp: grade 1..10 | InsuranceGroup; insurance_group; RatingGroup | insurance group; rating group
      ylic: level 0..60 | YearsLicensed; years_licensed; LicenceYears | driving experience; years with a licence | high most experienced
      yfree: level 0..20 | YearsClaimFree; no_claims_years; NoClaimsYears | claim-free years; no-claims record
      ycust: level 0..25 | YearsInsured; years_with_insurer; CustomerYears | time with us; years as a customer | high most loyal
      ycar: level 0..22 | VehicleAge; car_age_years; CarAge | age of the car; vehicle age
      decl: amount 2000..25000 | DeclaredMileage; miles_declared; StatedMiles | declared mileage; stated miles | verbs declared
      act: amount 1000..32000 | ActualMileage; miles_driven; RecordedMiles | actual mileage; miles driven | verbs drove
      brake: level 20..100 | BrakingScore; braking_score; BrakeScore | braking
      speed: level 20..100 | SpeedScore; speed_score; SpeedingScore | speed score
      corner: level 20..100 | CorneringScore; cornering_score; TurnScore | cornering
      pts: level 0..12 | PenaltyPoints; licence_points; Points | penalty points; points on the licence | units points
      old: money 220..2800 | OldPremium; previous_premium; ExpiringPremium | old premium; previous price
      new: money 220..3200 | RenewalQuote; renewal_premium; NewPremium | renewal quote; new premium
      paid: money 0..18000 | ClaimsPaid; claim_amount; Payouts | payouts; claims cost
      garage: flag | Garaged; kept_in_garage; HasGarage | garaging | yes park in a garage; garage their car | no park on the street
      crash: flag | HadAccident; accident; Crashed | accident | yes crashed; had an accident | no had no accident; are accident-free
      sw: flag | Switched; churned; LeftAtRenewal | switching; churn | yes switched insurer; left us; churned | no stayed; stayed with us
questions: |
  Single men under 25 - how many of them crashed? => count where mar = 'Single' and sex = 'Male' and age < 25 and crash = yes
  Looking only at van drivers, what percentage had an accident? => portion(count if crash = yes) where body = 'Van'
  I'd like the occupations ranked by the proportion who switched insurer. => job, portion(count if sw = yes) sort portion(count if sw = yes) desc
  Which kind of car has the lowest accident rate among women? => body, portion(count if crash = yes) where sex = 'Female' sort portion(count if crash = yes) asc limit 1
  How many customers drove further than they declared? => count where act > decl
  Where the renewal quote was higher than the old premium, what share left us? => portion(count if sw = yes) where new > old
  For each type of cover, what percent were quoted less than their previous price? => cover, portion(count if new < old)
  Which retirees score better on braking than on cornering? => * where job = 'Retired' and brake > corner
  Count those whose payouts came to more than their old premium. => count where paid > old
  Work out the loss ratio, total payouts over total old premium, for every rating group. => grp, sum(paid) / sum(old)
  How do total miles driven compare with total declared miles for students, as a ratio? => sum(act) / sum(decl) where job = 'Student'
  Ignoring occupations with fewer than 50 drivers, what is the average renewal quote in each? => job, avg(new), count having count >= 50
  Vehicle types whose payouts total more than 100k, and the mean age of their drivers => body, sum(paid), avg(age) having sum(paid) > 100000
  Pull the three highest-mileage drivers, by miles actually driven, for each vehicle type. => * sort act desc limit 3 per body
  For each occupation, which two kinds of car are the most popular? => job, body, count sort count desc limit 2 per job
  Among accident-free drivers, how many have a below-average speed score? => count where crash = no and speed < avg
  married customers quoted more than the average renewal premium => * where mar = 'Married' and new > avg
  Can I get the mean braking, speed and cornering scores for each sex? => sex, avg(brake), avg(speed), avg(corner)
  By cover type: number of policies, total claims cost, and median new premium => cover, count, sum(paid), median(new)
  What's the median driving experience of the people who crashed? => median(ylic) where crash = yes
  How long, on average, had the churned customers been with us? => avg(ycust) where sw = yes
  How old are the professionals' cars on average? => avg(ycar) where job = 'Professional'
  How old are the coupe drivers on average? => avg(age) where body = 'Coupe'
  How many different rating groups do the SUVs fall into? => distinct(grp) where body = 'SUV'
  Show those who crashed, most penalty points first, and youngest first where tied. => * where crash = yes sort pts desc, age asc
  policy number, group and quote ordered by group ascending, quote descending => id, grp, new sort grp asc, new desc
  How many have been claim-free for every year they have held a licence? => count where yfree = ylic
  What was the average price increase, new premium less old, for leavers and for stayers? => sw, avg(new - old)
  Does POL-7731 park in a garage? => garage where id = 'POL-7731'
  Drivers under 21 account for what share of the claims cost? => portion(sum(paid) if age < 21)
  Split the fully comp payouts by occupation, as percentages. => job, share(sum(paid)) where cover = 'Comprehensive'
  How many women have a clean licence with no points? => count where sex = 'Female' and pts = 0
  What proportion of divorced drivers have 6 or more points? => portion(count if pts >= 6) where mar = 'Divorced'
  accident rate by marital status and gender => mar, sex, portion(count if crash = yes)
  Which five policies understated their mileage the most, actual minus declared? => * sort act - decl desc limit 5
  What is the cheapest renewal quote for a male student who parks on the street? => min(new) where sex = 'Male' and job = 'Student' and garage = no
  How many stayed with us with a no-claims record of 5 to 10 years? => count where sw = no and yfree between 5 and 10
  Find the rating groups where over 20% of drivers had an accident. => grp, portion(count if crash = yes) having portion(count if crash = yes) > 20
  Which line of work has the worst average cornering? => job, avg(corner) sort avg(corner) asc limit 1
  Do garaged cars cost us less? Compare mean payouts. => garage, avg(paid)
  How many drivers scored under 40 for braking or for speed? => count where (brake < 40 or speed < 40)
  Who is our most loyal third party customer? Show the record. => * where cover = 'Third Party' sort ycust desc limit 1
  How much previous premium walked out with the accident-free switchers? => sum(old) where crash = no and sw = yes
  For drivers over 70, the minimum, mean and maximum miles driven => min(act), avg(act), max(act) where age > 70
  Which cars do widowed pensioners drive? => distinct body where mar = 'Widowed' and job = 'Retired'
  Occupations with at least 10 accidents, plus the median payout on those => job, count, median(paid) where crash = yes having count >= 10
  Leaving aside vans and coupes, what is the churn rate by cover? => cover, portion(count if sw = yes) where body not in ('Van', 'Coupe')
  Graph years licensed against the renewal quote. => ylic, new
  Which colour of car crashes most? => none
  How many customers have a dashcam? => none
---
workbook: health-plan-members
tables:
  mem:
    names: Members; plan_enrollees; HealthPlanData
    rows: member/members; enrollee/enrollees; person/people
    columns:
      id: id | MemberID; member_id; EnrolleeNo | member number
      sex: category | Sex; sex; Gender | sex; gender | values F=women=female; M=men=male
      age: level 18..84 | Age; age; MemberAge | age | high oldest | low youngest | more older than | less younger than
      st: state | State; state; HomeState | state | by in
      metal: category | PlanTier; plan_tier; Plan | plan; tier | values Bronze; Silver; Gold; Platinum | by on
      via: category | Channel; enrolment_channel; SignupRoute | channel; signup route | values Employer=workplace; Broker=brokers; Direct; Exchange=marketplace | by through
      dep: amount 0..6 | Dependants; num_dependants; DependentCount | dependants; family members covered
      self: grade 1..5 | SelfRatedHealth; self_rated_health; HealthRating | self-rated health; health rating
      cond: level 0..7 | ChronicConditions; num_chronic; ConditionCount | chronic conditions; long-term illnesses | high sickest
      sys: level 95..185 | Systolic; systolic_bp; SystolicBP | systolic pressure; upper blood pressure
      dia: level 55..115 | Diastolic; diastolic_bp; DiastolicBP | diastolic pressure; lower blood pressure
      gp: amount 0..24 | GPVisits; primary_care_visits; DoctorVisits | GP visits; trips to the family doctor
      spec: amount 0..16 | SpecialistVisits; specialist_visits; ConsultantVisits | specialist visits; specialist appointments
      er: amount 0..7 | EmergencyVisits; er_visits; ERVisits | emergency visits; trips to the ER
      prem: money 1800..14000 | AnnualPremium; annual_premium; Premium | premium; premiums
      bill: money 0..60000 | AmountBilled; billed_amount; TotalCharges | amount billed; charges | verbs billed
      cov: money 0..52000 | PlanPaid; paid_by_plan; InsurerPaid | amount the plan paid; benefits paid
      oop: money 0..8000 | OutOfPocket; out_of_pocket; MemberPaid | out-of-pocket cost; own contribution
      ded: price 250..7000 | Deductible; deductible; AnnualDeductible | deductible; excess
      smoke: flag | TobaccoUser; smoker; UsesTobacco | tobacco use; smoking | yes smoke; use tobacco | no don't smoke; are non-smokers
      ex: flag | Exercises; regular_exercise; PhysicallyActive | exercise | yes exercise; are physically active | no are sedentary; don't exercise
      jab: flag | FluShot; flu_vaccinated; Vaccinated | flu shot; vaccination | yes are vaccinated; had a flu jab | no are unvaccinated; skipped the flu shot
      adm: flag | Hospitalised; was_admitted; InpatientStay | hospital admission | yes were admitted; ended up in hospital | no were never admitted
      canc: flag | Cancelled; lapsed; Disenrolled | cancellation | yes cancelled; dropped their cover | no kept their cover; are still enrolled
questions: |
  How many sedentary male smokers are there? => count where ex = no and sex = 'M' and smoke = yes
  Take the unvaccinated over-65s. What percentage ended up in hospital? => portion(count if adm = yes) where jab = no and age > 65
  Which three states have the highest smoking rate? => st, portion(count if smoke = yes) sort portion(count if smoke = yes) desc limit 3
  For each signup route, what share of bronze members dropped their cover? Highest first. => via, portion(count if canc = yes) where metal = 'Bronze' sort portion(count if canc = yes) desc
  What fraction of the women at each health rating exercise? => self, portion(count if ex = yes) where sex = 'F'
  For how many members did the plan pay out more than their premium? => count where cov > prem
  Show people who went to the ER more often than to their GP. => * where er > gp
  What percent of silver members paid at least their deductible out of pocket? => portion(count if oop >= ded) where metal = 'Silver'
  how many non-smokers saw a specialist more than the family doctor => count where smoke = no and spec > gp
  Benefits paid per dollar of premium, in total, for each tier => metal, sum(cov) / sum(prem)
  In which state is total out-of-pocket cost highest relative to total charges? => st, sum(oop) / sum(bill) sort sum(oop) / sum(bill) desc limit 1
  What are the median charges in states that have more than 100 enrollees? => st, median(bill), count having count > 100
  Show the mean age for channels bringing in over 1 million in premiums. => via, avg(age), sum(prem) having sum(prem) > 1000000
  List the five members with the largest bills on each plan. => * sort bill desc limit 5 per metal
  Which plan is the most popular in each state? => st, metal, count sort count desc limit 1 per st
  How many physically active members have higher than average systolic pressure? => count where ex = yes and sys > avg
  Gold members paying a premium under the average => * where metal = 'Gold' and prem < avg
  Average both blood pressure readings for smokers and non-smokers. => smoke, avg(sys), avg(dia)
  total GP, specialist and emergency visits by sex => sex, sum(gp), sum(spec), sum(er)
  For every tier I want enrolment count, average deductible and median out-of-pocket cost. => metal, count, avg(ded), median(oop)
  In how many states do we have platinum members who came through a broker? => distinct(st) where metal = 'Platinum' and via = 'Broker'
  Sort the admitted patients by number of chronic conditions and then by age, descending on both. => * where adm = yes sort cond desc, age desc
  Member number, state and premium, in state order and cheapest premium first => id, st, prem sort st asc, prem asc
  How many dependants are covered under workplace plans? => sum(dep) where via = 'Employer'
  How many women under 40 have no dependants? => count where sex = 'F' and age < 40 and dep = 0
  People with 3 or more long-term illnesses make up what share of benefits paid? => portion(sum(cov) if cond >= 3)
  What is each channel's share of cancellations? => via, share(count) where canc = yes
  What is each channel's cancellation rate? => via, portion(count if canc = yes)
  What deductible does member 6620 have? => ded where id = 6620
  Average margin per member, premium minus what the plan paid, by self-rated health => self, avg(prem - cov)
  Who are the 10 members with the most GP and specialist visits put together? => * sort gp + spec desc limit 10
  How many have systolic of 140 or more or diastolic of 90 or more? => count where (sys >= 140 or dia >= 90)
  Median premium of female non-smokers aged between 30 and 50 => median(prem) where sex = 'F' and smoke = no and age between 30 and 50
  admission rate, vaccinated vs unvaccinated => jab, portion(count if adm = yes)
  Of the people who rate their health 5, what proportion have a chronic condition? => portion(count if cond > 0) where self = 5
  What was the largest amount billed for someone who was never admitted? => max(bill) where adm = no
  Which tier has the oldest members on average? => metal, avg(age) sort avg(age) desc limit 1
  States where more than 20 people cancelled, with the premiums lost => st, count, sum(prem) where canc = yes having count > 20
  mean trips to the ER by plan and smoking status => metal, smoke, avg(er)
  Which Oregon members are still enrolled but never saw a GP? => * where st = 'Oregon' and canc = no and gp = 0
  In which states is flu shot uptake below 40%? => st, portion(count if jab = yes) having portion(count if jab = yes) < 40
  Count the men on gold or platinum who skipped the flu shot. => count where sex = 'M' and metal in ('Gold', 'Platinum') and jab = no
  Age against charges as a scatter, with smokers marked by colour => age, bill, smoke
  What percentage of all enrollees both smoke and don't exercise? => portion(count if smoke = yes and ex = no)
  What's the average income of bronze members? => none
  Which drugs are prescribed most? => none
