workbook: first-year-progression
tables:
  students:
    names: Students; first_year_cohort; StudentOutcomes
    rows: student/students; undergraduate/undergraduates
    columns:
      id: id | StudentID; student_id; MatricNo | student number
      sex: category | Sex; gender; Gender | sex; gender | values F=female=women; M=male=men
      age: level 17..52 | AgeAtEntry; entry_age; Age | age; age at entry | high oldest | low youngest | more older than | less younger than
      fac: category | Faculty; faculty; School | faculty; subject area | values Engineering=engineers; Law; Arts; Business; Medicine=medical=medics | by in; studying
      fee: category | FeeStatus; fee_status; Residency | fee status; residency | values Home=domestic; Overseas=international
      live: category | Accommodation; housing_type; TermAddress | accommodation; housing | values Halls=dorms; Rented=renting; Family Home=with parents
      medu: grade 0..4 | MotherEducation; mother_edu_level; MotherEduLevel | mother's education
      fedu: grade 0..4 | FatherEducation; father_edu_level; FatherEduLevel | father's education
      dep: grade 1..10 | DeprivationDecile; deprivation_decile; AreaDecile | deprivation decile; decile
      entry: level 40..100 | EntranceScore; entrance_exam_score; AdmissionScore | entrance exam; admission score
      s1: level 20..95 | Semester1Mark; sem1_score; FirstSemesterMark | first semester mark; first-term result
      s2: level blanks 20..95 | Semester2Mark; sem2_score; SecondSemesterMark | second semester mark; second-term result
      taken: amount 30..120 | CreditsAttempted; credits_attempted; CreditsEnrolled | credits attempted; credits taken | verbs attempted
      got: amount 0..120 | CreditsEarned; credits_earned; CreditsPassed | credits earned; credits passed | verbs earned
      lec: percent 10..100 | LectureAttendance; lecture_attendance_rate; LectureRate | lecture attendance
      sem: percent 10..100 | SeminarAttendance; seminar_attendance_rate; SeminarRate | seminar attendance
      subm: percent 20..100 | SubmissionRate; on_time_submission_rate; OnTimeRate | on-time submission rate; work handed in on time
      lib: amount 0..160 | LibraryVisits; library_visits; NumLibraryVisits | library visits; trips to the library
      tui: money 3000..28000 | Tuition; tuition_fee; FeesCharged | tuition; fees
      aid: money 0..12000 | Bursary; bursary_amount; FinancialAid | bursary; financial aid
      job: flag | HasJob; works_part_time; Employed | employment | yes have a job; work | no don't work
      first: flag | FirstGeneration; first_gen; FirstInFamily | first-generation status | yes are first-generation; are the first in their family at university | no are not first-generation
      resit: flag | Resat; had_resit; TookResits | resits | yes resat an exam; had resits | no had no resits
      drop: flag | Withdrew; dropped_out; Withdrawn | withdrawal; dropout | yes dropped out; withdrew; left | no stayed on; continued
questions: |
  How many female engineering students dropped out? => count where sex = 'F' and fac = 'Engineering' and drop = yes
  What percentage of first-generation students with a job withdrew? => portion(count if drop = yes) where first = yes and job = yes
  Put the faculties in order of dropout rate, lowest first. => fac, portion(count if drop = yes) sort portion(count if drop = yes) asc
  Which type of housing has the highest proportion of students who resat? => live, portion(count if resit = yes) sort portion(count if resit = yes) desc limit 1
  For domestic students, show the share who stayed on in each deprivation decile. => dep, portion(count if drop = no) where fee = 'Home'
  How many did better in the second semester than in the first? => count where s2 > s1
  What fraction of law students passed every credit they attempted? => portion(count if got = taken) where fac = 'Law'
  Count the students whose mother is more educated than their father. => count where medu > fedu
  List international men who attend seminars more than lectures. => * where fee = 'Overseas' and sex = 'M' and sem > lec
  Total credits passed over total credits taken, by faculty => fac, sum(got) / sum(taken)
  How much of the total tuition does total financial aid cover, as a ratio, for first-generation students? => sum(aid) / sum(tui) where first = yes
  Mean admission score for deciles with at least 30 students => dep, avg(entry), count having count >= 30
  Faculties where average lecture attendance is below 70%, with their median first semester mark => fac, avg(lec), median(s1) having avg(lec) < 70
  Top five students in each faculty on second semester marks => * sort s2 desc limit 5 per fac
  For each sex, the faculty with the most withdrawals => sex, fac, count where drop = yes sort count desc limit 1 per sex
  How many dropouts had an above-average entrance exam? => count where drop = yes and entry > avg
  Medics who go to the library less than the average student => * where fac = 'Medicine' and lib < avg
  Average entrance, first semester and second semester marks by gender => sex, avg(entry), avg(s1), avg(s2)
  Compare lecture attendance, seminar attendance and on-time submission between leavers and the rest. => drop, avg(lec), avg(sem), avg(subm)
  count, total fees and median bursary for each residency => fee, count, sum(tui), median(aid)
  Median age of business students who live with their parents => median(age) where fac = 'Business' and live = 'Family Home'
  In how many faculties did an overseas student withdraw? => distinct(fac) where fee = 'Overseas' and drop = yes
  Sort the Arts students by credits earned, then by first semester mark, both high to low. => * where fac = 'Arts' sort got desc, s1 desc
  Student number, faculty and bursary, faculty A-Z and then biggest bursary first => id, fac, aid sort fac asc, aid desc
  How many continuing students have no second semester mark? => count where drop = no and s2 blank
  What did student 90417 get in each of the two semesters? => s1, s2 where id = 90417
  Average improvement from first to second semester for workers and non-workers => job, avg(s2 - s1)
  How many credits were failed in total, attempted minus earned, by those with resits? => sum(taken - got) where resit = yes
  What percent of fee income comes from international students? => portion(sum(tui) if fee = 'Overseas')
  How is the aid shared between faculties, in percent? => fac, share(sum(aid))
  Mean first-term result at each level of father's education => fedu, avg(s1)
  How many have both mother's and father's education at level 4? => count where medu = 4 and fedu = 4
  Among those attending fewer than 50% of lectures, what proportion left? => portion(count if drop = yes) where lec < 50
  How many mature women, older than 25, work and live in halls? => count where sex = 'F' and age > 25 and job = yes and live = 'Halls'
  What share of students in each faculty get no bursary? => fac, portion(count if aid = 0)
  Which faculty has the best median on-time submission rate? => fac, median(subm) sort median(subm) desc limit 1
  resit rate by sex and fee status => sex, fee, portion(count if resit = yes)
  What's the lowest admission score of anyone in Medicine who continued? => min(entry) where fac = 'Medicine' and drop = no
  Show students in deciles 1 to 3 with no aid who had resits. => * where dep between 1 and 3 and aid = 0 and resit = yes
  Faculties with over 15 dropouts and the tuition those students represent => fac, count, sum(tui) where drop = yes having count > 15
  How many scored below 40 in either semester? => count where (s1 < 40 or s2 < 40)
  The 3 renting students with the most trips to the library => * where live = 'Rented' sort lib desc limit 3
  Which two faculties have the greatest share of women? => fac, portion(count if sex = 'F') sort portion(count if sex = 'F') desc limit 2
  How many resat an exam but did not drop out? => count where resit = yes and drop = no
  scatter of seminar attendance against first semester mark, by sex => sem, s1, sex
  Average seminar attendance for everyone outside Law and Arts who doesn't work => avg(sem) where fac not in ('Law', 'Arts') and job = no
  What kinds of accommodation do overseas medics use? => distinct live where fee = 'Overseas' and fac = 'Medicine'
  Range of entrance scores, max minus min, per faculty => fac, max(entry) - min(entry)
  What percent of the whole cohort are men who withdrew? => portion(count if sex = 'M' and drop = yes)
  How many dentistry students are there? => count where fac = missing 'Dentistry'
  Which tutor has the fewest dropouts? => none
  what reasons did students give for leaving => none
---
workbook: youth-academy-testing
tables:
  kids:
    names: Athletes; academy_testing; TalentScreening
    rows: athlete/athletes; junior/juniors
    columns:
      name: person | Name; athlete_name; Athlete | name
      sex: category | Sex; sex; Gender | sex; gender | values Girl=girls=female; Boy=boys=male
      age: grade 11..18 | Age; age; AgeYears | age | high oldest | low youngest | more older than | less younger than | units year olds
      sport: category | Sport; main_sport; Discipline | sport | values Rowing=rowers; Swimming=swimmers; Judo; Cycling=cyclists; Sprinting=sprinters
      hub: category | TrainingCentre; training_centre; Hub | centre; hub | values Westport; Glenfield; Oakham; Redcliff | by at
      hand: category | Handedness; dominant_hand; Hand | handedness | values Left=left-handed; Right=right-handed
      squad: grade 1..4 | SquadLevel; squad_level; Squad | squad; squad level
      ht: level 135..200 | Height; height_cm; StandingHeight | height | high tallest | low shortest | more taller than | less shorter than | units cm
      span: level 135..208 | ArmSpan; arm_span_cm; Wingspan | arm span; reach
      wt: level 30.0..95.0 | Weight; weight_kg; BodyMass | weight | high heaviest | low lightest | more heavier than | less lighter than | units kg
      gl: level 12..60 | GripLeft; grip_left; LeftGripStrength | left grip; left-hand strength
      gr: level 12..62 | GripRight; grip_right; RightGripStrength | right grip; right-hand strength
      hrest: level 42..85 | RestingHeartRate; hr_rest; RestHR | resting heart rate; resting pulse
      hmean: level 120..175 | MeanHeartRate; hr_mean; SessionHR | mean heart rate; session pulse
      hmax: level 180..215 | MaxHeartRate; hr_max; PeakHR | maximum heart rate; peak pulse
      j0: level 18..60 | JumpPreseason; jump_pre; PreseasonJump | preseason jump; first jump
      j1: level 18..68 | JumpPostseason; jump_post; PostseasonJump | postseason jump; final jump
      ytrain: level 0..11 | YearsTraining; years_training; TrainingAge | years of training; time in the sport
      yacad: level 0..6 | YearsInAcademy; years_in_academy; AcademyYears | time at the academy; academy years
      ev: amount 0..30 | EventsEntered; events_entered; Starts | events entered; starts | verbs entered
      med: amount 0..12 | Medals; medals_won; Podiums | medals; podiums | verbs won
      inj: flag | Injured; had_injury; WasInjured | injury | yes got injured; were hurt | no stayed fit; avoided injury
      fund: flag | Scholarship; on_scholarship; Funded | scholarship | yes are funded; have a scholarship | no pay their own way; are unfunded
      sel: flag | Selected; national_selection; PickedForNationals | selection | yes were selected; made the national team | no were not picked; missed selection
questions: |
  How many left-handed girls made the national team? => count where hand = 'Left' and sex = 'Girl' and sel = yes
  What percentage of funded rowers were selected? => portion(count if sel = yes) where fund = yes and sport = 'Rowing'
  Rank the sports by injury rate. => sport, portion(count if inj = yes) sort portion(count if inj = yes) desc
  Which centre gets the highest share of its boys selected? => hub, portion(count if sel = yes) where sex = 'Boy' sort portion(count if sel = yes) desc limit 1
  Which swimmers have a reach greater than their height? => name where sport = 'Swimming' and span > ht
  Of the right-handed athletes, what proportion have a stronger left grip than right? => portion(count if gl > gr) where hand = 'Right'
  How many injured juniors jumped lower after the season than before it? => count where inj = yes and j1 < j0
  Who has done all their years of training at the academy? => name where ytrain = yacad
  Medals per start for each sport, total over total => sport, sum(med) / sum(ev)
  Which hub has the best ratio of total medals to total events entered? => hub, sum(med) / sum(ev) sort sum(med) / sum(ev) desc limit 1
  Average height at each age, only where we have more than 10 athletes => age, avg(ht), count having count > 10
  Centres that won at least 40 medals, and their mean years of training => hub, sum(med), avg(ytrain) having sum(med) >= 40
  Who are the two tallest in each sport? => sport, name sort ht desc limit 2 per sport
  The top medal winner in every squad, with the medal count => squad, name, med sort med desc limit 1 per squad
  Name the cyclists with a lower resting pulse than average. => name where sport = 'Cycling' and hrest < avg
  How many unfunded athletes won more medals than the average? => count where fund = no and med > avg
  Average resting, mean and peak heart rates by sex => sex, avg(hrest), avg(hmean), avg(hmax)
  What is the minimum peak pulse among sprinters? => min(hmax) where sport = 'Sprinting'
  What is the maximum resting heart rate in squad 1? => max(hrest) where squad = 1
  median of the mean heart rate for 15 year old boys => median(hmean) where age = 15 and sex = 'Boy'
  For each sport list the number of athletes, median weight and greatest height. => sport, count, median(wt), max(ht)
  How many different sports do the Oakham girls do? => distinct(sport) where hub = 'Oakham' and sex = 'Girl'
  Names, ages and medals, youngest first and then most medals => name, age, med sort age asc, med desc
  List the selected athletes by sport, then name. => * where sel = yes sort sport asc, name asc
  How tall and how heavy is Mila Novak? => ht, wt where name = 'Mila Novak'
  Who improved their jump the most from preseason to postseason? => name sort j1 - j0 desc limit 1
  Average heart rate reserve, max minus resting, for each squad level => squad, avg(hmax - hrest)
  What share of all medals went to scholarship holders? => portion(sum(med) if fund = yes)
  each centre's percentage of the judo athletes => hub, share(count) where sport = 'Judo'
  How many entered at least 10 events without winning a medal? => count where ev >= 10 and med = 0
  Selection rate by squad and sex => squad, sex, portion(count if sel = yes)
  Were the injured athletes heavier? Give the median weight of both groups. => inj, median(wt)
  What percent of girls aged 14 to 16 are taller than 170 cm? => portion(count if ht > 170) where sex = 'Girl' and age between 14 and 16
  Who is the lightest male rower to have stayed fit? => name where sex = 'Boy' and sport = 'Rowing' and inj = no sort wt asc limit 1
  Mean left and right grip of the Glenfield judo group => avg(gl), avg(gr) where hub = 'Glenfield' and sport = 'Judo'
  How long have the selected athletes been at the academy, on average? => avg(yacad) where sel = yes
  Which sport brings in the most medals at each hub? => hub, sport, sum(med) sort sum(med) desc limit 1 per hub
  Sports with fewer than 4 selected athletes, and those athletes' average final jump => sport, count, avg(j1) where sel = yes having count < 4
  How many juniors under 14 have trained for more than 5 years? => count where age < 14 and ytrain > 5
  Everyone with either grip above 50 => * where (gl > 50 or gr > 50)
  Which centres have funded swimmers in squad 4? => distinct hub where fund = yes and sport = 'Swimming' and squad = 4
  In which sports were more than 20% hurt? => sport, portion(count if inj = yes) having portion(count if inj = yes) > 20
  height against arm span, boys and girls in different colours => ht, span, sex
  Total starts by unfunded athletes outside Westport => sum(ev) where fund = no and hub != 'Westport'
  Which three ages have the best average preseason jump? => age, avg(j0) sort avg(j0) desc limit 3
  How many got injured and still made the team? => count where inj = yes and sel = yes
  Who coaches the sprinters? => none
  fastest 100m time among the girls => none
