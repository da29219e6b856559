workbook: graduate-scheme-assessment
tables:
  cands:
    names: Candidates; assessment_centre; GraduateApplicants
    rows: candidate/candidates; applicant/applicants
    columns:
      name: person | Candidate; candidate_name; FullName | name
      sex: category | Sex; gender; Gender | sex; gender | values Female=women; Male=men
      age: level 20..38 | Age; age; CandidateAge | age | high oldest | low youngest | more older than | less younger than
      subj: category | DegreeSubject; degree_subject; Major | degree subject; major | values Economics=economists; Physics=physicists; History=historians; Computing=computer science; Languages=linguists
      track: category | Stream; scheme_stream; Track | stream; track | values Finance; Operations=ops; Technology=tech; Marketing | by for
      src: category | Source; referral_source; HeardVia | source | values Careers Fair; Job Board; Referral=referred; Campus Talk | by from; via
      stage: grade 1..5 | StageReached; furthest_stage; Round | stage; round
      gpa: level 2.0..4.0 | GPA; gpa; GradeAverage | gpa; university grades
      num: level 20..100 | NumericalScore; numerical_test; NumeracyScore | numeracy; maths test
      verb: level 20..100 | VerbalScore; verbal_test; VerbalReasoning | verbal reasoning; verbal test
      logic: level 20..100 | LogicScore; logic_test; AbstractReasoning | logic; abstract reasoning
      i1: grade 1..10 | FirstInterview; interview1_rating; Interview1Score | first interview
      i2: grade blanks 1..10 | SecondInterview; interview2_rating; Interview2Score | second interview
      ywork: level 0..9 | YearsWorked; years_experience; WorkYears | work experience | high most experienced
      ygrad: level 0..8 | YearsSinceGraduation; years_since_degree; GradYearsAgo | time since graduating
      smin: price 22000..40000 | SalaryFrom; expected_salary_min; MinExpected | minimum expected salary; bottom of their salary range
      smax: price 28000..58000 | SalaryTo; expected_salary_max; MaxExpected | maximum expected salary; top of their salary range
      sal: price blanks 26000..48000 | SalaryOffered; offered_salary; OfferAmount | salary offered; offer amount
      trav: money 0..400 | TravelClaimed; travel_claimed; ExpensesClaimed | travel claimed; expenses claimed | verbs claimed
      reimb: money 0..300 | TravelReimbursed; travel_repaid; ExpensesPaid | travel reimbursed; expenses repaid | verbs reimbursed
      intern: flag | FormerIntern; did_internship; Interned | internship | yes did an internship; interned | no never interned
      visa: flag | NeedsVisa; requires_sponsorship; Sponsorship | visa need | yes need a visa; need sponsorship | no don't need a visa
      move: flag | WillRelocate; willing_to_move; Relocation | willingness to relocate | yes would relocate; are willing to move | no won't move
      hired: flag | Hired; was_hired; GotJob | hiring | yes were hired; got the job; were successful | no were rejected; were unsuccessful
questions: |
  How many female physicists got the job? => count where sex = 'Female' and subj = 'Physics' and hired = yes
  What percent of former interns were successful? => portion(count if hired = yes) where intern = yes
  Which source has the best hit rate, meaning the percentage hired? => src, portion(count if hired = yes) sort portion(count if hired = yes) desc limit 1
  Among the hires, rank the streams by their proportion of women. => track, portion(count if sex = 'Female') where hired = yes sort portion(count if sex = 'Female') desc
  For tech applicants who need sponsorship, what share reached round 4 or later? => portion(count if stage >= 4) where track = 'Technology' and visa = yes
  Who was offered less than the bottom of their salary range? => name where sal < smin
  How many did better in the second interview than the first? => count where i2 > i1
  By major, what percentage are stronger at maths than at verbal reasoning? => subj, portion(count if num > verb)
  Which rejected candidates were repaid less than they claimed? => name where hired = no and reimb < trav
  Total expenses repaid over total claimed, for each track => track, sum(reimb) / sum(trav)
  Mean GPA for the subjects with more than 15 applicants => subj, avg(gpa), count having count > 15
  Sources whose average logic score is at least 65, with the number of candidates from each => src, avg(logic), count having avg(logic) >= 65
  Shortlist the top 3 on numeracy in each stream; just names and scores. => track, name, num sort num desc limit 3 per track
  Who has the best university grades in each degree subject? => subj, name sort gpa desc limit 1 per subj
  Name the unsuccessful applicants with above-average abstract reasoning. => name where hired = no and logic > avg
  How many hired men had a GPA below the mean? => count where hired = yes and sex = 'Male' and gpa < avg
  Average the three tests, numerical, verbal and logic, for each sex. => sex, avg(num), avg(verb), avg(logic)
  median minimum and maximum expected salary by stream => track, median(smin), median(smax)
  What's the highest minimum expected salary among the historians? => max(smin) where subj = 'History'
  What is the lowest offer made to anyone hired for Finance? => min(sal) where hired = yes and track = 'Finance'
  How many different majors are there among the successful ops candidates? => distinct(subj) where hired = yes and track = 'Operations'
  List names with stage and first interview rating, furthest stage first, then best rating. => name, stage, i1 sort stage desc, i1 desc
  Show those willing to move, by track and then by name. => * where move = yes sort track asc, name asc
  How did Leila Haddad do in her two interviews? => i1, i2 where name = 'Leila Haddad'
  How many applicants never had a second interview score, by source? => src, count where i2 blank
  Whose expected salary range is the widest? => name sort smax - smin desc limit 1
  Top ten by numerical plus verbal score, names only => name sort num + verb desc limit 10
  What proportion of the travel money repaid went to people we rejected? => portion(sum(reimb) if hired = no)
  What percentage of our hires came from each source? => src, share(count) where hired = yes
  What percentage from each source did we hire? => src, portion(count if hired = yes)
  How many graduated more than 2 years ago and have no work experience? => count where ygrad > 2 and ywork = 0
  Compare the median offer for women and men in each stream. => track, sex, median(sal)
  How long ago did the referred candidates graduate, on average? => avg(ygrad) where src = 'Referral'
  Who needs a visa, won't move and scored at least 8 in the first interview? => name where visa = yes and move = no and i1 >= 8
  Subjects with at least 5 hires and their average offer => subj, count, avg(sal) where hired = yes having count >= 5
  The two most common majors for each track => track, subj, count sort count desc limit 2 per track
  How many under-23s scored above 90 on either the verbal or the logic test? => count where age < 23 and (verb > 90 or logic > 90)
  Success rate for each first interview rating => i1, portion(count if hired = yes)
  Who is the most experienced economist who never interned? => name where subj = 'Economics' and intern = no sort ywork desc limit 1
  Of those with a GPA from 3.0 to 3.5, how many were hired? => count where gpa between 3.0 and 3.5 and hired = yes
  GPA versus numeracy, coloured by whether they were hired => gpa, num, hired
  Which university sent the most applicants? => none
  Who interviewed Leila Haddad? => none
---
workbook: courier-scorecards
tables:
  riders:
    names: Couriers; courier_scorecard; RiderStats
    rows: courier/couriers; rider/riders
    columns:
      id: id | CourierID; rider_id; CourierNo | courier number
      name: person | Name; courier_name; RiderName | name
      sex: category | Sex; gender; Gender | sex; gender | values M=men=male; F=women=female
      age: level 18..62 | Age; age; RiderAge | age | high oldest | low youngest | more older than | less younger than
      town: city | City; city; BaseCity | city | by in
      veh: category | Vehicle; vehicle_type; Transport | vehicle | values Bicycle=cyclists; Scooter=scooters; Car=cars; Van=vans | by by; on
      slot: category | UsualShift; preferred_shift; Shift | shift | values Morning; Evening; Night=overnight
      tier: grade 1..4 | RewardTier; reward_tier; Tier | tier; reward tier
      off: amount 100..6000 | JobsOffered; jobs_offered; OffersSent | jobs offered; offers
      acc: amount 80..5000 | JobsAccepted; jobs_accepted; OffersTaken | jobs accepted | verbs accepted
      done: amount 60..4900 | JobsCompleted; jobs_completed; Deliveries | deliveries; jobs completed | high busiest | verbs delivered; completed
      ont: percent 60..100 | OnTimeRate; on_time_rate; PunctualityPct | punctuality; on-time rate | high most punctual | low least punctual
      dam: percent 0.0..6.0 | DamageRate; damage_rate; DamagedPct | damage rate; breakages
      cmp: percent 0.0..9.0 | ComplaintRate; complaint_rate; ComplaintPct | complaint rate
      rc: level 2.5..5.0 | CustomerRating; customer_rating; CustomerStars | customer rating; stars from customers
      rm: level 2.5..5.0 | MerchantRating; merchant_rating; ShopStars | merchant rating; stars from shops
      fees: money 500..32000 | FeesEarned; delivery_fees; BaseEarnings | fees; base earnings
      tips: money 0..6000 | Tips; tips_received; Gratuities | tips | high best tipped
      bonus: money 0..3500 | Bonuses; bonus_paid; Incentives | bonuses; incentives
      km: amount 300..38000 | DistanceCovered; total_km; Distance | distance | verbs travelled; rode | units km
      ins: flag | Insured; has_insurance; InsuranceValid | insurance | yes are insured | no are uninsured
      multi: flag | OtherApps; works_for_rivals; MultiApp | other apps | yes also work for rivals; use other apps | no work only for us; are exclusive
      crash: flag | HadCollision; had_accident; Collision | collision | yes crashed; had a collision | no never crashed
      quit: flag | Inactive; stopped_working; Quit | quitting; attrition | yes quit; stopped riding | no are active; still ride for us
questions: |
  Which uninsured scooter riders have crashed? => name where ins = no and veh = 'Scooter' and crash = yes
  What share of the overnight couriers also work for rivals? => portion(count if multi = yes) where slot = 'Night'
  Which five cities lose the highest percentage of their riders? => town, portion(count if quit = yes) sort portion(count if quit = yes) desc limit 5
  Collision rate by vehicle for men under 25, highest first => veh, portion(count if crash = yes) where sex = 'M' and age < 25 sort portion(count if crash = yes) desc
  Who completed every job they accepted? => name where done = acc
  How many active riders get better stars from shops than from customers? => count where quit = no and rm > rc
  In each tier, what percent made more in tips than in bonuses? => tier, portion(count if tips > bonus)
  Acceptance ratio by shift, total accepted over total offered => slot, sum(acc) / sum(off)
  Which city has the highest tips per delivery overall? => town, sum(tips) / sum(done) sort sum(tips) / sum(done) desc limit 1
  For cyclists, what do total fees come to per km travelled? => sum(fees) / sum(km) where veh = 'Bicycle'
  Give average punctuality for cities with no fewer than 12 couriers. => town, avg(ont), count having count >= 12
  Vehicles with over 100,000 deliveries in total, and their mean damage rate => veh, sum(done), avg(dam) having sum(done) > 100000
  Who are the three best tipped riders in each city? => town, name sort tips desc limit 3 per town
  least punctual active courier on each shift => slot, name where quit = no sort ont asc limit 1 per slot
  Which tier 4 riders have a higher complaint rate than average? => name where tier = 4 and cmp > avg
  How many women travelled less than the average distance? => count where sex = 'F' and km < avg
  Mean on-time, damage and complaint rates per vehicle => veh, avg(ont), avg(dam), avg(cmp)
  Add up fees, tips and bonuses for each sex. => sex, sum(fees), sum(tips), sum(bonus)
  What is the median customer rating of the exclusive evening riders? => median(rc) where multi = no and slot = 'Evening'
  In how many cities are there active female van couriers? => distinct(town) where quit = no and sex = 'F' and veh = 'Van'
  Name, tier and deliveries, sorted by tier and then deliveries, both descending => name, tier, done sort tier desc, done desc
  List the uninsured by city, then from oldest to youngest. => * where ins = no sort town asc, age desc
  How punctual is Jonas Weber? => ont where name = 'Jonas Weber'
  Who turned down the most jobs, offered minus accepted? => name sort off - acc desc limit 1
  Average fees plus tips by reward tier => tier, avg(fees + tips)
  What percentage of deliveries were made by people who have since quit? => portion(sum(done) if quit = yes)
  each vehicle's share of the distance covered => veh, share(sum(km))
  How many are on time at least 95% of the time with a damage rate below 1%? => count where ont >= 95 and dam < 1
  Of the riders who got no bonus, what fraction stopped riding? => portion(count if quit = yes) where bonus = 0
  Cities with more than 3 riders who crashed, and how far those riders travelled in total => town, count, sum(km) where crash = yes having count > 3
  Do people who use other apps accept fewer jobs? Show the median for both. => multi, median(acc)
  Which shift gets the lowest average merchant rating? => slot, avg(rm) sort avg(rm) asc limit 1
  Anyone rated under 3.5 by either customers or merchants => * where (rc < 3.5 or rm < 3.5)
  number of active couriers by vehicle and shift => veh, slot, count where quit = no
  Cities where under 70% of riders are insured => town, portion(count if ins = yes) having portion(count if ins = yes) < 70
  best and worst on-time rate among the over-50s in cars or vans => max(ont), min(ont) where age > 50 and veh in ('Car', 'Van')
  In each city, which vehicle makes the most deliveries? => town, veh, sum(done) sort sum(done) desc limit 1 per town
  How much do van couriers spend on fuel? => none
  deliveries by day of the week => none
