workbook: music-school-pupils
tables:
  pup:
    names: Pupils; conservatoire_juniors; MusicStudents
    rows: pupil/pupils; student/students
    columns:
      name: person | PupilName; student_name; Name | name
      sex: category | Sex; gender; Gender | sex; gender | values F=girls=female; M=boys=male
      age: level 7..18 | Age; age; AgeNow | age | high oldest | low youngest | more older than | less younger than
      a0: level 4..14 | AgeStarted; starting_age; AgeAtFirstLesson | starting age; age at the first lesson
      inst: category | Instrument; main_instrument; FirstStudy | instrument | values Piano=pianists; Violin=violinists; Cello=cellists; Flute=flautists; Trumpet=trumpeters | by playing
      tut: category | Tutor; teacher; TutorName | tutor; teacher | values Abara; Lindqvist; Moreau; Petrov; Tanaka | by taught by
      camp: category | Campus; branch; Site | campus; branch | values Central; Westside; Harbour | by at
      gp: grade 1..8 | PracticalGrade; practical_level; PlayingGrade | practical grade; playing level
      gt: grade 1..8 | TheoryGrade; theory_level; TheoryLevel | theory grade; theory level
      ss: level 5..30 | ScalesScore; scales_mark; ScalesMark | scales
      sr: level 5..30 | SightReadingScore; sight_reading_mark; SightReading | sight-reading
      sa: level 5..30 | AuralScore; aural_mark; ListeningMark | aural; listening test
      bk: amount 10..40 | LessonsBooked; lessons_booked; BookedLessons | lessons booked | verbs booked
      ms: amount 0..12 | LessonsMissed; lessons_missed; MissedLessons | lessons missed; absences | verbs missed
      con: amount 0..14 | Concerts; concerts_played; Performances | concerts; performances | verbs performed
      due: money 300..2600 | FeesDue; fees_billed; AmountBilled | fees billed; fees due
      paid: money 0..2600 | FeesPaid; fees_received; AmountPaid | fees paid; fees received | verbs paid
      own: flag | OwnsInstrument; has_own_instrument; OwnInstrument | instrument ownership | yes own their instrument | no hire an instrument; borrow one
      orch: flag | InOrchestra; orchestra_member; Ensemble | orchestra | yes play in the orchestra | no are not in the orchestra
      par: flag | MusicalParent; parent_plays; ParentMusician | musical parent | yes have a musical parent | no have no musical parent
      stop: flag | Stopped; gave_up; Discontinued | giving up | yes gave up; stopped lessons | no carried on; are still learning
questions: |
  How many female cellists play in the orchestra? => count where sex = 'F' and inst = 'Cello' and orch = yes
  What percent of the boys over 13 gave up? => portion(count if stop = yes) where sex = 'M' and age > 13
  Which teacher keeps the highest proportion of pupils learning? => tut, portion(count if stop = no) sort portion(count if stop = no) desc limit 1
  Among pupils who carried on, rank instruments by the share who own theirs. => inst, portion(count if own = yes) where stop = no sort portion(count if own = yes) desc
  Who is further ahead in theory than in practical grades? => name where gt > gp
  At each branch, what percentage have paid less than they were billed? => camp, portion(count if paid < due)
  How many pianists did better at sight-reading than at scales? => count where inst = 'Piano' and sr > ss
  Total lessons missed over total booked for each tutor, worst first => tut, sum(ms) / sum(bk) sort sum(ms) / sum(bk) desc
  What is the ratio of all fees received to all fees billed at Westside? => sum(paid) / sum(due) where camp = 'Westside'
  Average aural mark for tutors with more than 15 pupils => tut, avg(sa), count having count > 15
  Instruments with a mean starting age below 8, and their total fees billed => inst, avg(a0), sum(due) having avg(a0) < 8
  Who are the two best sight-readers on each instrument? => inst, name sort sr desc limit 2 per inst
  The youngest pupil at each practical grade, with their age => gp, name, age sort age asc limit 1 per gp
  Which orchestra members missed more lessons than average? => name where orch = yes and ms > avg
  How many with a musical parent started younger than average? => count where par = yes and a0 < avg
  Mean scales, sight-reading and listening marks for girls and boys => sex, avg(ss), avg(sr), avg(sa)
  For each campus: pupils, median age, total concerts => camp, count, median(age), sum(con)
  How old were the violinists when they started? Median, please. => median(a0) where inst = 'Violin'
  How many tutors have a pupil at practical grade 8? => distinct(tut) where gp = 8
  Name, practical grade and age, highest grade first and then youngest => name, gp, age sort gp desc, age asc
  List the trumpeters by tutor and then by name. => * where inst = 'Trumpet' sort tut asc, name asc
  What does Iris Chen play, and who teaches her? => inst, tut where name = 'Iris Chen'
  Who owes the most, billed minus paid? => name sort due - paid desc limit 1
  What share of fees received comes from piano? => portion(sum(paid) if inst = 'Piano')
  Instrument mix of the orchestra, in percent => inst, share(count) where orch = yes
  Which flautists aged 10 to 14 have never performed in a concert? => name where inst = 'Flute' and age between 10 and 14 and con = 0
  Teachers who lost at least 3 pupils, with the average absences of those pupils => tut, count, avg(ms) where stop = yes having count >= 3
  Most popular instrument at each branch => camp, inst, count sort count desc limit 1 per camp
  dropout rate by theory level => gt, portion(count if stop = yes)
  How many scored under 10 in either scales or aural? => count where (ss < 10 or sa < 10)
  How much do the pianists practise? => none
  Which composer is played most? => none
---
workbook: lifeboat-crew-roll
tables:
  crew:
    names: Volunteers; crew_roll; LifeboatCrew
    rows: volunteer/volunteers; crew member/crew members; person/people
    columns:
      name: person | Name; volunteer_name; CrewName | name
      sex: category | Sex; gender; Gender | sex; gender | values Male=men; Female=women
      age: level 17..65 | Age; age; AgeYears | age | high oldest | low youngest | more older than | less younger than
      stn: category | Station; station_name; Base | station; base | values Ardmore; Blackrock; Cullen Bay; Dunvar; Eyemouth Point | by at
      role: category | Role; crew_role; Position | role; position | values Coxswain=coxswains; Mechanic=mechanics; Navigator=navigators; Deckhand=deckhands; Shore Crew
      job: category | DayJob; occupation; Trade | day job; occupation | values Fishing; Teaching; Building; Office; Healthcare
      aid: grade 0..4 | FirstAidLevel; first_aid_level; CasualtyCareLevel | first aid level
      boat: grade 1..5 | BoatHandlingLevel; boat_handling_grade; HelmGrade | boat handling; helm grade
      ysv: level 0..40 | YearsOfService; service_years; YearsVolunteering | service; years volunteering | high longest-serving
      yrole: level 0..22 | YearsInRole; years_in_role; RoleYears | time in the role
      ymed: level 0..5 | YearsSinceMedical; years_since_medical; MedicalGap | time since the last medical
      paged: amount 5..120 | TimesPaged; pages_received; Alerts | pages; alerts | verbs paged
      ans: amount 0..100 | TimesResponded; pages_answered; Responses | responses; pages answered | verbs responded
      dl: amount 0..50 | DayLaunches; launches_day; DaytimeLaunches | day launches; daytime launches
      nl: amount 0..40 | NightLaunches; launches_night; NightTimeLaunches | night launches
      fit: level 40..100 | FitnessScore; fitness_score; Fitness | fitness | high fittest
      nav: level 30..100 | NavigationScore; navigation_test; NavTest | navigation test; navigation score
      dist: level 0.1..6.0 | DistanceToStation; home_distance_km; KmFromStation | distance from the station | high furthest | low closest | units km
      kit: money 400..3200 | KitCost; equipment_cost; GearCost | kit cost; cost of equipment
      trn: money 0..6000 | TrainingCost; training_spend; CourseCost | training cost; spending on courses
      hurt: flag | Injured; injured_on_duty; HadInjury | injury | yes were hurt; were injured on duty | no were never hurt
      medal: flag | Decorated; has_medal; Commended | medal | yes were decorated; have a medal | no have no medal
      left: flag | StoodDown; has_left; Resigned | departure | yes have left; stood down | no are still serving; are active
questions: |
  How many active female mechanics do we have? => count where left = no and sex = 'Female' and role = 'Mechanic'
  What proportion of those hurt on duty have since stood down? => portion(count if left = yes) where hurt = yes
  Stations ranked by the percentage of serving volunteers who are women => stn, portion(count if sex = 'Female') where left = no sort portion(count if sex = 'Female') desc
  Which position has the highest injury rate? => role, portion(count if hurt = yes) sort portion(count if hurt = yes) desc limit 1
  Who has launched more often at night than by day? => name where nl > dl
  What percent of deckhands have been in that role for all their service? => portion(count if yrole = ysv) where role = 'Deckhand'
  How many answered every page they received? => count where ans = paged
  Total responses over total alerts, for each day job => job, sum(ans) / sum(paged)
  Which base has the highest ratio of night launches to day launches overall? => stn, sum(nl) / sum(dl) sort sum(nl) / sum(dl) desc limit 1
  Median age at the stations with 20 or more volunteers => stn, median(age), count having count >= 20
  Roles where spending on courses tops 30,000, and their mean navigation score => role, sum(trn), avg(nav) having sum(trn) > 30000
  Name the three longest-serving people at each station. => stn, name sort ysv desc limit 3 per stn
  Who is the fittest in each role? => role, name sort fit desc limit 1 per role
  Which navigators are below average on the navigation test? => name where role = 'Navigator' and nav < avg
  How many serving volunteers live further from the station than average? => count where left = no and dist > avg
  Per station, the total kit cost, total training cost and headcount => stn, sum(kit), sum(trn), count
  Average service and average time in the role for decorated coxswains => avg(ysv), avg(yrole) where medal = yes and role = 'Coxswain'
  How many stations have an active volunteer at first aid level 4? => distinct(stn) where left = no and aid = 4
  Show names with helm grade and service, best grade first, then longest service. => name, boat, ysv sort boat desc, ysv desc
  Who is still serving and hasn't had a medical for more than 3 years? => name where left = no and ymed > 3
  Top 5 people by day and night launches combined => name sort dl + nl desc limit 5
  What share of training cost was spent on people who have left? => portion(sum(trn) if left = yes)
  each station's share of night launches => stn, share(sum(nl))
  How far from the station does Callum Reid live? => dist where name = 'Callum Reid'
  Bases that lost more than 4 volunteers, with their median service => stn, count, median(ysv) where left = yes having count > 4
  The commonest day job at each station => stn, job, count sort count desc limit 1 per stn
  Among men under 30, what fraction have a boat handling level of at least 3? => portion(count if boat >= 3) where sex = 'Male' and age < 30
  lowest, mean and highest fitness by sex, shore crew excluded => sex, min(fit), avg(fit), max(fit) where role != 'Shore Crew'
  How many lives has each station saved? => none
  Who can't swim? => none
