workbook: teacher-workforce-census
tables:
  tch:
    names: Teachers; teacher_census; TeachingStaff
    rows: teacher/teachers; person/people
    columns:
      name: person | TeacherName; full_name; Name | name
      sex: category | Gender; sex; Sex | gender; sex | values F=women=female; M=men=male
      age: level 22..67 | Age; age; AgeYears | age | high oldest | low youngest | more older than | less younger than
      subj: category | Subject; main_subject; Department | subject; department | values Maths; English; Science; History; Music; Languages | by teaching
      sch: category | School; school_name; Campus | school | values Ashfield; Brookvale; Cedar Park; Dunholm; Eastmoor | by at
      route: category | TrainingRoute; entry_route; Pathway | training route; pathway | values University; School-based; Career Change=career changers
      pt: grade 1..9 | PayPoint; pay_scale_point; ScalePoint | pay point; scale point
      obs: grade 1..4 | ObservationGrade; lesson_rating; LessonGrade | observation grade; lesson rating
      yt: level 0..42 | YearsTeaching; years_teaching; CareerYears | teaching experience; years in the classroom | high most experienced
      ys: level 0..32 | YearsAtSchool; years_at_school; SchoolYears | time at the school; service
      yr: level 0..12 | YearsSinceRaise; years_since_pay_rise; RaiseGap | time since the last raise
      cmin: level 8..24 | MinClassSize; class_size_min; SmallestClass | minimum class size
      cmax: level 22..36 | MaxClassSize; class_size_max; LargestClass | maximum class size
      ent: amount 15..160 | PupilsEntered; exam_entries; Entries | pupils entered; exam entries
      pass: amount 8..150 | PupilsPassed; exam_passes; Passes | pupils passed; passes
      sal: money 27000..68000 | Salary; annual_salary; BasePay | salary; pay | high best paid | verbs earned
      allow: money 0..12000 | Allowance; responsibility_allowance; ExtraPay | allowance; extra pay
      load: level 1..10 | WorkloadScore; workload_rating; Workload | workload | high most overloaded
      mor: level 1..10 | MoraleScore; morale; Morale | morale
      abs: amount 0..40 | DaysAbsent; absence_days; DaysOff | absence; days off
      union: flag | UnionMember; in_union; Unionised | union membership | yes belong to a union; are unionised | no are not in a union
      mast: flag | HasMasters; masters_degree; Postgrad | master's degree | yes have a master's | no have no master's
      prom: flag | Promoted; was_promoted; GotPromotion | promotion | yes were promoted; moved up | no were not promoted
      left: flag | LeftProfession; left; Quit | leaving; attrition | yes left teaching; quit; walked out | no still teach; stayed
questions: |
  How many male science teachers with a master's have quit? => count where sex = 'M' and subj = 'Science' and mast = yes and left = yes
  What share of career changers are still teaching? => portion(count if left = no) where route = 'Career Change'
  For people with under 5 years in the classroom, rank the subjects by the percent who left. => subj, portion(count if left = yes) where yt < 5 sort portion(count if left = yes) desc
  Which school promoted the largest proportion of its women? => sch, portion(count if prom = yes) where sex = 'F' sort portion(count if prom = yes) desc limit 1
  union membership rate at each pay point => pt, portion(count if union = yes)
  Who has spent their whole teaching career at their present school? => name where ys = yt
  In each department, what percentage rate their workload higher than their morale? => subj, portion(count if load > mor)
  For how many Maths teachers did every pupil entered pass? => count where subj = 'Maths' and pass = ent
  Pass rate by school, as total passes over total entries, best first => sch, sum(pass) / sum(ent) sort sum(pass) / sum(ent) desc
  How do total allowances compare to total salary, as a ratio, for each gender? => sex, sum(allow) / sum(sal)
  Mean morale in the subjects with at least 12 teachers => subj, avg(mor), count having count >= 12
  Which schools lost more than 300 days to absence, and what is their average workload? => sch, sum(abs), avg(load) having sum(abs) > 300
  Who are the two most experienced teachers of each subject? => subj, name sort yt desc limit 2 per subj
  Best paid person at each school, with the salary => sch, name, sal sort sal desc limit 1 per sch
  Which promoted teachers still earn below average? => name where prom = yes and sal < avg
  How many leavers had a heavier workload than the average? => count where left = yes and load > avg
  Average minimum and maximum class size by subject => subj, avg(cmin), avg(cmax)
  What is the smallest maximum class size at Dunholm? => min(cmax) where sch = 'Dunholm'
  By pathway, show headcount, median pay and mean experience. => route, count, median(sal), avg(yt)
  How long has it been since the leavers' last raise, on average? => avg(yr) where left = yes
  Median service of unionised English teachers => median(ys) where union = yes and subj = 'English'
  How many schools have a music teacher older than 60? => distinct(sch) where subj = 'Music' and age > 60
  Give names, schools and pay points, ordered by school and then by pay point from the top down. => name, sch, pt sort sch asc, pt desc
  Sort those who stayed by morale ascending, then by workload descending. => * where left = no sort mor asc, load desc
  What does Ruth Okafor teach, and where? => subj, sch where name = 'Ruth Okafor'
  Who earns the most once allowance is added to salary? => name sort sal + allow desc limit 1
  How many pupils failed in each subject, entered minus passed? => subj, sum(ent - pass)
  What percent of the extra pay goes to men? => portion(sum(allow) if sex = 'M')
  Each department's share of the leavers => subj, share(count) where left = yes
  How many women with lesson rating 1 were not promoted? => count where sex = 'F' and obs = 1 and prom = no
  What fraction of teachers over 50 get no allowance? => portion(count if allow = 0) where age > 50
  median salary by subject and gender => subj, sex, median(sal)
  Subjects that lost at least 4 teachers, and the average age of those who left => subj, count, avg(age) where left = yes having count >= 4
  Who still teaches with morale of 3 or less or more than 20 days off? => name where left = no and (mor <= 3 or abs > 20)
  Which training route has the lowest median absence? => route, median(abs) sort median(abs) asc limit 1
  At each school, which subject has the most passes? => sch, subj, sum(pass) sort sum(pass) desc limit 1 per sch
  Schools where more than 40% have a master's => sch, portion(count if mast = yes) having portion(count if mast = yes) > 40
  Plot teaching experience against salary, by gender. => yt, sal, sex
  Which teachers work part time? => none
  Why is morale low at Eastmoor? => none
---
workbook: fishing-boat-register
tables:
  boats:
    names: Vessels; fleet_economics; FishingBoats
    rows: vessel/vessels; boat/boats
    columns:
      name: name | VesselName; boat_name; Name | name | values Girl Rona; Northern Quest; Silver Dawn; Provider; Ocean Reaper; Boy Callum; Guiding Star
      port: category | HomePort; home_port; Harbour | port; harbour | values Kilbrae; Port Ennis; Saltby; Tolsta; Wickham Quay | by from; based in
      gear: category | GearType; main_gear; Method | gear; fishing method | values Trawl=trawlers; Pots=potters; Longline=longliners; Dredge=dredgers; Nets=netters
      hull: category | HullMaterial; hull; Construction | hull | values Steel; Wood=wooden; Fibreglass
      sex: category | SkipperSex; skipper_gender; CaptainGender | skipper's sex | values Male=men; Female=women
      cls: grade 1..4 | SafetyClass; safety_grade; SurveyClass | safety class
      built: year 1965..2022 | YearBuilt; build_year; Launched | year built | high newest | low oldest | verbs built; launched
      eng: year 1985..2024 | EngineYear; engine_fitted_year; YearEngineFitted | engine year
      len: level 6.0..38.0 | Length; length_m; OverallLength | length | high longest | low shortest | more longer than | less shorter than | units metres
      cl: amount 1..9 | LocalCrew; crew_local; ResidentCrew | local crew
      cf: amount 0..8 | ForeignCrew; crew_foreign; MigrantCrew | foreign crew
      sea: amount 20..290 | DaysAtSea; days_at_sea; SeaDays | days at sea; time at sea
      idle: amount 10..250 | DaysInPort; days_in_port; TiedUpDays | days in port; time tied up
      quota: amount 5..1400 | Quota; quota_tonnes; AllowedCatch | quota; allowed catch
      land: amount 3..1500 | Landings; landed_tonnes; Catch | landings; catch | verbs landed; caught | units tonnes
      rev: money 15000..3200000 | Revenue; gross_earnings; Earnings | revenue; earnings | verbs earned
      fuel: money 2000..700000 | FuelCost; fuel_cost; FuelBill | fuel bill; fuel
      wage: money 5000..900000 | CrewCost; crew_wages; Wages | wages; crew cost
      dis: percent 0..35 | DiscardRate; discard_rate; DiscardPct | discard rate; discards
      byc: percent 0..20 | BycatchRate; bycatch_rate; BycatchPct | bycatch
      cam: flag | HasCameras; cctv_fitted; Monitored | cameras | yes carry cameras; are monitored | no have no cameras
      fined: flag | Fined; was_fined; Penalised | fine | yes were fined; got a penalty | no were never fined
      scrap: flag | Decommissioned; scrapped; Retired | decommissioning | yes were scrapped | no are still fishing; are active
questions: |
  How many wooden trawlers are still fishing? => count where hull = 'Wood' and gear = 'Trawl' and scrap = no
  Of the boats without cameras, what percent were fined? => portion(count if fined = yes) where cam = no
  Which harbour has scrapped the biggest share of its fleet? => port, portion(count if scrap = yes) sort portion(count if scrap = yes) desc limit 1
  Rank fishing methods by the percentage of vessels that landed more than their quota. => gear, portion(count if land > quota) sort portion(count if land > quota) desc
  For boats longer than 15 metres, the share carrying cameras in each port => port, portion(count if cam = yes) where len > 15
  Which active boats spend more time tied up than at sea? => name where scrap = no and idle > sea
  How many steel vessels have more foreign than local crew? => count where hull = 'Steel' and cf > cl
  What proportion of dredgers pay more for fuel than in wages? => portion(count if fuel > wage) where gear = 'Dredge'
  Quota uptake per port: total catch divided by total quota => port, sum(land) / sum(quota)
  Which gear earns the most per day at sea, on totals? => gear, sum(rev) / sum(sea) sort sum(rev) / sum(sea) desc limit 1
  Average length in harbours with more than 20 boats => port, avg(len), count having count > 20
  For methods landing over 5000 tonnes in all, what is the mean discard rate? => gear, avg(dis), sum(land) having sum(land) > 5000
  Name the three top-earning vessels in each port. => port, name sort rev desc limit 3 per port
  oldest boat of each hull material, with its build year => hull, name, built sort built asc limit 1 per hull
  Which monitored boats have higher bycatch than average? => name where cam = yes and byc > avg
  How many potters earn less than the fleet average? => count where gear = 'Pots' and rev < avg
  Total revenue, fuel and wages for each safety class => cls, sum(rev), sum(fuel), sum(wage)
  Compare mean discard and bycatch rates with and without cameras. => cam, avg(dis), avg(byc)
  What is the median catch of boats skippered by women? => median(land) where sex = 'Female'
  How many ports have an active longliner? => distinct(port) where scrap = no and gear = 'Longline'
  Order the fined vessels by port and then by landings, biggest first. => * where fined = yes sort port asc, land desc
  Name, safety class and year built, by class descending and then oldest first => name, cls, built sort cls desc, built asc
  When was Silver Dawn launched, and when was her engine fitted? => built, eng where name = 'Silver Dawn'
  How many boats still have an engine from the year they were built? => count where eng = built
  Total crew, local plus foreign, in each harbour => port, sum(cl + cf)
  Which five boats have the most unused quota, quota minus landings? => name sort quota - land desc limit 5
  What share of landings comes from trawlers? => portion(sum(land) if gear = 'Trawl')
  each method's percentage of Saltby's earnings => gear, share(sum(rev)) where port = 'Saltby'
  How many local crew worked on the scrapped boats? => sum(cl) where scrap = yes
  Ports with 3 or more fined boats, and those boats' total catch => port, count, sum(land) where fined = yes having count >= 3
  Vessels built before 1990 with a discard rate above 20% => * where built < 1990 and dis > 20
  Which gear is most common in each harbour? => port, gear, count sort count desc limit 1 per port
  shortest, median and longest length among netters => min(len), median(len), max(len) where gear = 'Nets'
  Which species does Provider catch? => none
  average age of the skippers => none
