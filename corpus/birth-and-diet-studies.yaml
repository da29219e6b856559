workbook: maternity-outcomes
tables:
  mums:
    names: Mothers; maternity_audit; PregnancyOutcomes
    rows: mother/mothers; pregnancy/pregnancies; patient/patients
    columns:
      id: id | MotherID; mother_id; RecordNo | record number
      unit: category | MaternityUnit; unit_name; Hospital | unit; hospital | values Rosehill; St Anne; Cityside; Valley | by at
      sex: category | BabySex; infant_sex; SexOfBaby | baby's sex | values Girl=girls=daughters; Boy=boys=sons
      mode: category | DeliveryMode; delivery_type; BirthMethod | delivery mode; type of birth | values Natural=unassisted; Caesarean=c-section; Assisted=forceps
      mage: level 16..46 | MotherAge; maternal_age; AgeOfMother | mother's age; maternal age | high oldest | low youngest | more older than | less younger than
      fage: level blanks 17..60 | FatherAge; paternal_age; AgeOfFather | father's age; paternal age
      par: grade 0..5 | PreviousBirths; parity; PriorBirths | previous births; parity
      dep: grade 1..5 | DeprivationLevel; deprivation_quintile; AreaDeprivation | deprivation; deprivation level
      w0: level 45..120 | WeightAtBooking; weight_start_kg; StartWeight | weight at booking; starting weight
      w1: level 52..135 | WeightAtDelivery; weight_end_kg; EndWeight | weight at delivery; final weight
      bw: level 1400..4900 | BirthWeight; birth_weight_g; BabyWeight | birth weight; baby's weight | units grams
      dw: level 1400..4800 | DischargeWeight; discharge_weight_g; BabyWeightAtDischarge | baby's weight at discharge; discharge weight
      gest: level 29..42 | Gestation; gestation_weeks; WeeksPregnant | gestation; length of pregnancy
      a1: grade 2..10 | FirstApgar; apgar_first; InitialApgar | first Apgar; initial Apgar score
      a2: grade 5..10 | SecondApgar; apgar_second; RepeatApgar | second Apgar; repeat Apgar score
      off: amount 6..16 | VisitsScheduled; antenatal_booked; CheckupsOffered | scheduled visits; check-ups offered
      att: amount 0..16 | VisitsAttended; antenatal_attended; CheckupsKept | visits attended; check-ups kept
      stay: level 1..12 | NightsInHospital; length_of_stay; StayNights | length of stay; nights in hospital | verbs stayed
      cost: money 1800..16000 | CareCost; total_cost; CostOfCare | cost | high most expensive
      smoke: flag | SmokedInPregnancy; smoker; Smoked | smoking | yes smoked | no did not smoke; are non-smokers
      ind: flag | Induced; labour_induced; Induction | induction | yes were induced | no went into labour naturally; were not induced
      epi: flag | Epidural; had_epidural; EpiduralGiven | epidural | yes had an epidural | no had no epidural
      bf: flag | Breastfeeding; breastfed; IsBreastfeeding | breastfeeding | yes breastfed; are breastfeeding | no did not breastfeed
      icu: flag | NeonatalCare; nicu_admission; SpecialCare | special care | yes needed special care; went to the neonatal unit | no needed no special care
questions: |
  How many smokers at Rosehill had a c-section? => count where smoke = yes and unit = 'Rosehill' and mode = 'Caesarean'
  What percentage of induced mothers had an epidural? => portion(count if epi = yes) where ind = yes
  Rank the hospitals by caesarean rate. => unit, portion(count if mode = 'Caesarean') sort portion(count if mode = 'Caesarean') desc
  In which deprivation level did the smallest share breastfeed? => dep, portion(count if bf = yes) sort portion(count if bf = yes) asc limit 1
  For smokers and non-smokers, what proportion of babies were born under 2500 grams? => smoke, portion(count if bw < 2500)
  Among mothers over 35 with no previous births, what percent were induced? => portion(count if ind = yes) where mage > 35 and par = 0
  In how many cases is the mother older than the father? => count where mage > fage
  What fraction of boys weighed less at discharge than at birth? => portion(count if dw < bw) where sex = 'Boy'
  Show the records where the repeat Apgar was lower than the first. => * where a2 < a1
  Per unit, how many kept all the check-ups they were offered? => unit, count where att = off
  Total visits attended over total scheduled at each deprivation level => dep, sum(att) / sum(off)
  Which hospital has the highest total cost per night stayed, dividing the sums? => unit, sum(cost) / sum(stay) sort sum(cost) / sum(stay) desc limit 1
  Mean birth weight by parity, where there are more than 20 mothers => par, avg(bw), count having count > 20
  For units with an average stay above 3 nights, give the total cost. => unit, sum(cost), avg(stay) having avg(stay) > 3
  The three heaviest babies at birth in each unit => * sort bw desc limit 3 per unit
  What is the most common type of birth at each parity? => par, mode, count sort count desc limit 1 per par
  How many girls had a birth weight above the average? => count where sex = 'Girl' and bw > avg
  List non-smokers who attended fewer visits than the mean. => * where smoke = no and att < avg
  Average maternal and paternal age for each delivery mode => mode, avg(mage), avg(fage)
  By the baby's sex: count, median birth weight and mean gestation => sex, count, median(bw), avg(gest)
  How old are the fathers on average when the mother is younger than 20? => avg(fage) where mage < 20
  Median length of stay after an assisted birth with an epidural => median(stay) where mode = 'Assisted' and epi = yes
  How many hospitals had a birth with a gestation under 32? => distinct(unit) where gest < 32
  Sort the special care cases by gestation and then birth weight, lowest first on both. => * where icu = yes sort gest asc, bw asc
  record number, unit and cost; unit A to Z, most expensive first => id, unit, cost sort unit asc, cost desc
  Was mother 2281 induced? => ind where id = 2281
  How much weight did mothers gain between booking and delivery on average, by parity? => par, avg(w1 - w0)
  Which five babies lost the most between birth and discharge? => * sort bw - dw desc limit 5
  What share of the total cost is due to babies who needed special care? => portion(sum(cost) if icu = yes)
  Delivery modes at St Anne as percentages => mode, share(count) where unit = 'St Anne'
  For what percent of records is the father's age missing? => portion(count if fage blank)
  How many had an unassisted birth without an epidural and breastfed? => count where mode = 'Natural' and epi = no and bf = yes
  special care rate by hospital and smoking => unit, smoke, portion(count if icu = yes)
  Lightest and heaviest starting weight of mothers aged 25 to 34 => min(w0), max(w0) where mage between 25 and 34
  Units with at least 30 inductions, and the mean stay of those patients => unit, count, avg(stay) where ind = yes having count >= 30
  How many scored below 7 on either Apgar? => count where (a1 < 7 or a2 < 7)
  Which type of birth has the highest median cost? => mode, median(cost) sort median(cost) desc limit 1
  Hospitals where fewer than 60% breastfed => unit, portion(count if bf = yes) having portion(count if bf = yes) < 60
  Show the oldest mother who didn't have a caesarean. => * where mode != 'Caesarean' sort mage desc limit 1
  gestation vs birth weight, coloured by the baby's sex => gest, bw, sex
  How many sets of twins were born? => none
  Which midwife delivered the most babies? => none
---
workbook: weight-programme
tables:
  cl:
    names: Clients; slimming_programme; WeightLossCohort
    rows: client/clients; dieter/dieters; person/people
    columns:
      name: person | Name; client_name; Client | name
      sex: category | Sex; gender; Gender | sex; gender | values F=women=female; M=men=male
      age: level 20..75 | Age; age; AgeYears | age | high oldest | low youngest | more older than | less younger than
      diet: category | DietPlan; diet_type; Programme | diet; plan | values Low Carb=low-carb; Low Fat=low-fat; Mediterranean; Fasting; Vegan=plant-based | by on
      coach: category | Coach; coach_name; Adviser | coach | values Anita; Bram; Celia; Dev; Elin | by with; coached by
      fmt: category | Format; delivery_format; SessionType | format | values Group; Online=remote; One-to-one=private
      act: grade 1..5 | ActivityLevel; activity_level; Activity | activity level | high most active
      mot: grade 1..10 | MotivationScore; motivation; Motivation | motivation | high most motivated
      w0: level 68.0..150.0 | StartWeight; weight_before; InitialWeight | starting weight; weight before | units kg
      w1: level 58.0..145.0 | EndWeight; weight_after; FinalWeight | final weight; weight after | units kg
      wg: level 55.0..110.0 | GoalWeight; target_weight; TargetWeight | goal weight; target
      c0: level 78..145 | StartWaist; waist_before; InitialWaist | starting waist; waist before | units cm
      c1: level 70..140 | EndWaist; waist_after; FinalWaist | final waist; waist after | units cm
      ldl: level 1.5..6.0 | LDL; ldl_cholesterol; LDLCholesterol | LDL; bad cholesterol
      hdl: level 0.7..2.5 | HDL; hdl_cholesterol; HDLCholesterol | HDL; good cholesterol
      cin: level 1200..3200 | CaloriesEaten; calories_in; CalorieIntake | calories eaten; intake | verbs ate
      cout: level 1500..3400 | CaloriesBurned; calories_out; EnergyExpenditure | calories burned; expenditure | verbs burned
      paidfor: amount 6..24 | SessionsPaid; sessions_bought; SessionsPurchased | sessions bought; sessions paid for
      used: amount 0..24 | SessionsUsed; sessions_attended; SessionsTaken | sessions used; sessions attended
      tries: level 0..9 | PreviousAttempts; prior_diets; PastAttempts | previous attempts; past diets
      fee: money 90..1400 | FeePaid; fee; ProgrammeFee | fees; revenue | verbs paid
      drink: flag | Drinks; drinks_alcohol; Alcohol | alcohol | yes drink; drink alcohol | no are teetotal; don't drink
      diary: flag | KeptDiary; food_log; LoggedMeals | food diary | yes kept a food diary; logged their meals | no kept no diary
      fin: flag | Finished; completed; Completer | completion | yes finished; saw it through | no gave up; dropped out
      reg: flag | Regained; weight_regained; Relapsed | regain | yes put the weight back on; relapsed | no kept it off
questions: |
  How many teetotal men on the vegan plan saw it through? => count where drink = no and sex = 'M' and diet = 'Vegan' and fin = yes
  Of the finishers, what percent put the weight back on? => portion(count if reg = yes) where fin = yes
  Which coach has the worst dropout rate? => coach, portion(count if fin = no) sort portion(count if fin = no) desc limit 1
  Rank the diets by the share of women who got down to their goal weight or below. => diet, portion(count if w1 <= wg) where sex = 'F' sort portion(count if w1 <= wg) desc
  Who ended up heavier than they started? => name where w1 > w0
  What proportion of online clients eat more calories than they burn? => portion(count if cin > cout) where fmt = 'Online'
  How many of Celia's clients used every session they bought? => count where coach = 'Celia' and used = paidfor
  For each format, sessions used as a fraction of sessions bought, on totals => fmt, sum(used) / sum(paidfor)
  Which coach earns the most in fees per session attended overall? => coach, sum(fee) / sum(used) sort sum(fee) / sum(used) desc limit 1
  Average weight lost, start minus end, on each diet with at least 20 clients => diet, avg(w0 - w1), count having count >= 20
  Coaches who took over 25,000 in fees, and the mean motivation of their clients => coach, sum(fee), avg(mot) having sum(fee) > 25000
  Who are the top 3 on each plan for weight lost? => diet, name sort w0 - w1 desc limit 3 per diet
  The oldest finisher with each coach, by name => coach, name where fin = yes sort age desc limit 1 per coach
  Which drinkers have higher bad cholesterol than average? => name where drink = yes and ldl > avg
  How many who gave up had below-average motivation? => count where fin = no and mot < avg
  Mean starting, final and goal weight for men and women => sex, avg(w0), avg(w1), avg(wg)
  median good and bad cholesterol by diet => diet, median(hdl), median(ldl)
  For each activity level, the number of people with average calories eaten and burned => act, count, avg(cin), avg(cout)
  What's the median number of past diets among those who relapsed? => median(tries) where reg = yes
  How many different plans does Dev coach one-to-one? => distinct(diet) where coach = 'Dev' and fmt = 'One-to-one'
  List name, coach and final weight by coach, then lightest final weight first. => name, coach, w1 sort coach asc, w1 asc
  Sort the dropouts by previous attempts and then by age, both descending. => * where fin = no sort tries desc, age desc
  What was Hannah Cole's waist before and after? => c0, c1 where name = 'Hannah Cole'
  Whose waist shrank the most? => name sort c0 - c1 desc limit 1
  Do people who logged their meals lose more? Compare average start minus end weight. => diary, avg(w0 - w1)
  What percentage of fees came from people who dropped out? => portion(sum(fee) if fin = no)
  Share of each diet among the over-50s => diet, share(count) where age > 50
  How many women who started above 100 kg finished below 90? => count where sex = 'F' and w0 > 100 and w1 < 90
  completion rate by format and sex => fmt, sex, portion(count if fin = yes)
  Among those with no previous attempts, what share kept it off? => portion(count if reg = no) where tries = 0
  How many sessions were paid for but not used, per coach? => coach, sum(paidfor - used)
  Plans with more than 5 relapses and the mean age of those who relapsed => diet, count, avg(age) where reg = yes having count > 5
  Clients on low carb or fasting with an intake between 1400 and 1800 => * where diet in ('Low Carb', 'Fasting') and cin between 1400 and 1800
  What is the lowest target set by any man? => min(wg) where sex = 'M'
  Which plan is most popular with each coach? => coach, diet, count sort count desc limit 1 per coach
  Scatter starting weight against final weight by diet. => w0, w1, diet
  average height of the women => none
  How many steps do the most active clients walk? => none
