workbook: jobseeker-programme
tables:
  js:
    names: Participants; back_to_work_cohort; Jobseekers
    rows: participant/participants; jobseeker/jobseekers; person/people
    columns:
      id: id | ParticipantID; case_id; ClientNo | case number
      sex: category | Sex; gender; Gender | sex; gender | values Female=women; Male=men
      age: level 18..64 | Age; age; AgeAtStart | age | high oldest | low youngest | more older than | less younger than
      off: category | Office; job_centre; LocalOffice | office; job centre | values Bridgeton; Carlow Road; Denby; Eastway; Foundry Street | by at
      course: category | Course; training_track; Programme | course; training | values Welding; Bookkeeping; Care Work; Coding; Catering | by on
      coach: person | WorkCoach; caseworker; Adviser | work coach; caseworker
      qual: grade 0..5 | QualificationLevel; highest_qualification; EducationLevel | qualification level; education
      c0: grade 1..10 | ConfidenceBefore; confidence_start; StartConfidence | confidence at the start; initial confidence
      c1: grade blanks 1..10 | ConfidenceAfter; confidence_end; EndConfidence | confidence at the end; final confidence
      yout: level 0..14 | YearsUnemployed; years_out_of_work; JoblessYears | time out of work; years unemployed
      yexp: level 0..40 | YearsExperience; years_worked; WorkHistoryYears | work experience; years worked
      read: level 10..100 | LiteracyScore; reading_score; Literacy | literacy; reading
      math: level 10..100 | NumeracyScore; maths_score; Numeracy | numeracy; maths
      dig: level 10..100 | DigitalScore; computer_skills_score; DigitalSkills | digital skills; computer skills
      apps: amount 0..140 | Applications; applications_sent; JobsAppliedFor | applications | verbs applied
      intv: amount 0..16 | Interviews; num_interviews; InterviewsAttended | interviews
      offers: amount 0..4 | Offers; job_offers; OffersReceived | offers; job offers
      w0: price 14000..42000 | PreviousWage; last_salary; OldWage | previous wage; old pay
      w1: price blanks 15000..46000 | NewWage; new_salary; StartingWage | new wage; new pay
      cost: money 400..7000 | TrainingCost; course_cost; ProgrammeCost | training cost; cost
      dis: flag | Disability; has_disability; Disabled | disability | yes are disabled; have a disability | no have no disability
      lone: flag | SingleParent; lone_parent; IsLoneParent | lone parenthood | yes are single parents; raise children alone | no are not single parents
      grad: flag | CompletedCourse; finished_training; Graduated | completion | yes finished the course; completed training | no dropped out; quit the course
      work: flag | Employed; found_job; Placed | employment; placement | yes found work; got a job | no are still looking; did not find work
questions: |
  How many disabled women got a job after the coding course? => count where dis = yes and sex = 'Female' and work = yes and course = 'Coding'
  What percentage of single parents found work? => portion(count if work = yes) where lone = yes
  Among people out of work for more than 5 years, what share completed their training? => portion(count if grad = yes) where yout > 5
  Rank the job centres on placement rate, counting only those who finished the course. => off, portion(count if work = yes) where grad = yes sort portion(count if work = yes) desc
  Which three caseworkers get the highest proportion of their clients into a job? => coach, portion(count if work = yes) sort portion(count if work = yes) desc limit 3
  Which course do men drop out of at the highest rate? => course, portion(count if grad = no) where sex = 'Male' sort portion(count if grad = no) desc limit 1
  How many are on a higher wage than before? => count where w1 > w0
  For each course, what percent ended more confident than they began? => course, portion(count if c1 > c0)
  Show over-50s who have been unemployed for longer than they ever worked. => * where age > 50 and yout > yexp
  How many bookkeeping trainees are weaker at maths than at reading? => count where course = 'Bookkeeping' and math < read
  Interviews per application by sex, using the totals => sex, sum(intv) / sum(apps)
  Which office turns interviews into offers best, total offers over total interviews? => off, sum(offers) / sum(intv) sort sum(offers) / sum(intv) desc limit 1
  For work coaches with at least 15 clients, what's the mean number of interviews? => coach, avg(intv), count having count >= 15
  Courses that cost more than 200,000 in total, with their median new wage => course, sum(cost), median(w1) having sum(cost) > 200000
  The 2 people with the best new pay from each course => * sort w1 desc limit 2 per course
  At each office, which caseworker placed the most people? => off, coach, count where work = yes sort count desc limit 1 per off
  How many of those still looking sent more applications than average? => count where work = no and apps > avg
  Coding participants whose computer skills are below average => * where course = 'Coding' and dig < avg
  Mean literacy, numeracy and digital scores at each qualification level => qual, avg(read), avg(math), avg(dig)
  Total applications, interviews and offers for each job centre => off, sum(apps), sum(intv), sum(offers)
  What's the median time out of work for those who did not find a job? => median(yout) where work = no
  How much experience do the female welding trainees have, on average? => avg(yexp) where sex = 'Female' and course = 'Welding'
  How many caseworkers are there at Denby? => distinct(coach) where off = 'Denby'
  Per office, the number of participants and the number of work coaches => off, count, distinct(coach)
  Sort those still looking by years unemployed, then age, longest and oldest first. => * where work = no sort yout desc, age desc
  case number, course and new wage, by course and then highest wage => id, course, w1 sort course asc, w1 desc
  Who is the caseworker for participant 5120? => coach where id = 5120
  Which course lifts pay the most on average, new wage minus previous? => course, avg(w1 - w0) sort avg(w1 - w0) desc limit 1
  What proportion of training cost went on people who dropped out? => portion(sum(cost) if grad = no)
  What percent of the women take each course? => course, share(count) where sex = 'Female'
  What percent of each course are women? => course, portion(count if sex = 'Female')
  How many got a job but have no new wage recorded? => count where work = yes and w1 blank
  People with at least 50 applications and no interviews => * where apps >= 50 and intv = 0
  How many quit the course and found work anyway? => count where grad = no and work = yes
  placement rate by disability and sex => dis, sex, portion(count if work = yes)
  Offices with over 20 dropouts and what those dropouts cost => off, count, sum(cost) where grad = no having count > 20
  How many aged 18 to 24 scored under 30 on literacy or numeracy? => count where age between 18 and 24 and (read < 30 or math < 30)
  Compare initial and final confidence, averaged, for completers and dropouts. => grad, avg(c0), avg(c1)
  Courses where at least 70% found work => course, portion(count if work = yes) having portion(count if work = yes) >= 70
  What's the lowest old pay among single parents with qualification level 4 or higher? => min(w0) where lone = yes and qual >= 4
  Plot previous wage against new wage. => w0, w1
  Which employers hired the most participants? => none
  How many jobseekers can drive? => none
---
workbook: retired-racehorse-rehoming
tables:
  horses:
    names: Horses; retraining_register; EquineRecords
    rows: horse/horses; animal/animals
    columns:
      name: name | HorseName; horse_name; Name | name | values Copper Beech; Night Ferry; Silver Birch; Tango Bay; Old Harry; Misty Morning; Red Admiral
      sex: category | Sex; sex; Gender | sex | values Mare=mares=female; Gelding=geldings; Stallion=stallions
      col: category | Colour; coat_colour; Coat | colour; coat | values Bay=bays; Chestnut=chestnuts; Grey=greys; Black
      yard: category | Yard; stable_name; Stables | yard; stable | values Ashdown; Beckhampton Lane; Crowhurst; Dene Farm | by at
      use: category | NewDiscipline; second_career; NewUse | new discipline; second career | values Dressage; Polo; Eventing; Hacking=leisure riding; Therapy
      age: level 3..22 | Age; current_age; AgeYears | age | high oldest | low youngest | more older than | less younger than
      yrace: level 0..9 | YearsRacing; years_raced; RacingYears | years racing; length of racing career
      yret: level 0..14 | YearsRetired; years_since_racing; RetiredYears | years retired; time since racing
      temp: grade 1..5 | TemperamentScore; temperament; CalmnessGrade | temperament; calmness | high calmest
      sound: grade 1..5 | SoundnessScore; soundness; SoundnessGrade | soundness
      ht: level 148..178 | Height; height_cm; WithersHeight | height | high tallest | low shortest | more taller than | units cm
      runs: amount 1..70 | Starts; career_starts; RacesRun | starts; races run | verbs raced; ran
      wins: amount 0..16 | Wins; career_wins; RacesWon | wins; races won
      prize: money 0..400000 | PrizeMoney; career_earnings; Winnings | prize money; winnings | verbs earned
      buy: money 2000..250000 | YearlingPrice; purchase_price; OriginalPrice | yearling price; original price
      ask: price 500..12000 | AskingPrice; asking_price; AdvertisedPrice | asking price
      got: price blanks 300..12000 | SalePrice; sold_for; FinalPrice | sale price; final price | verbs fetched
      keep: money 800..14000 | KeepCost; livery_cost; UpkeepCost | upkeep; livery cost
      vet: money 100..9000 | VetCost; vet_bills; VeterinaryCost | vet bills
      tend: flag | TendonInjury; had_tendon_injury; Tendon | tendon injury | yes injured a tendon | no never injured a tendon
      vice: flag | StableVice; has_vices; Vices | vices | yes have a vice; have bad habits | no are free of vices
      nov: flag | NoviceSafe; suits_beginners; BeginnerFriendly | suitability for beginners | yes suit beginners; are safe for novices | no need an experienced rider
      home: flag | Rehomed; found_home; Placed | rehoming | yes were rehomed; found a home | no are still available; are waiting for a home
questions: |
  Which grey mares suit beginners and are still available? => name where col = 'Grey' and sex = 'Mare' and nov = yes and home = no
  What percent of horses that injured a tendon found a home? => portion(count if home = yes) where tend = yes
  Put the yards in order of the share of geldings rehomed, best first. => yard, portion(count if home = yes) where sex = 'Gelding' sort portion(count if home = yes) desc
  Which coat colour has the highest percentage with bad habits? => col, portion(count if vice = yes) sort portion(count if vice = yes) desc limit 1
  At each temperament score, what fraction are safe for novices? => temp, portion(count if nov = yes)
  Which horses won more in prize money than they cost as yearlings? => name where prize > buy
  What share of the rehomed animals went for less than the asking price? => portion(count if got < ask) where home = yes
  How many chestnuts have been retired longer than they raced? => count where col = 'Chestnut' and yret > yrace
  Strike rate by sex, total wins over total starts => sex, sum(wins) / sum(runs)
  Which stable has the highest total vet bills relative to total upkeep? => yard, sum(vet) / sum(keep) sort sum(vet) / sum(keep) desc limit 1
  Median sale price for second careers with more than 10 horses => use, median(got), count having count > 10
  Yards whose average soundness is below 3, and their total vet bills => yard, avg(sound), sum(vet) having avg(sound) < 3
  Name the three biggest earners of prize money at each yard. => yard, name sort prize desc limit 3 per yard
  the tallest horse in each discipline and its height => use, name, ht sort ht desc limit 1 per use
  How many available horses are older than average? => count where home = no and age > avg
  Name the stallions that ran more races than the average horse. => name where sex = 'Stallion' and runs > avg
  For each sex, give the count, average age and median winnings. => sex, count, avg(age), median(prize)
  Mean asking price and mean sale price by new discipline => use, avg(ask), avg(got)
  How many different disciplines have the Crowhurst bays gone into? => distinct(use) where yard = 'Crowhurst' and col = 'Bay'
  Names, wins and starts, most wins first and then fewest starts => name, wins, runs sort wins desc, runs asc
  List the available horses, calmest first, then by asking price from low to high. => * where home = no sort temp desc, ask asc
  How long did Night Ferry race for, and how many races did he win? => yrace, wins where name = 'Night Ferry'
  Which horse has cost the most in upkeep and vet bills together? => name sort keep + vet desc limit 1
  What percentage of vet bills is down to horses with a tendon injury? => portion(sum(vet) if tend = yes)
  colour breakdown of the mares in percent => col, share(count) where sex = 'Mare'
  How many ran at least 20 times without a win? => count where runs >= 20 and wins = 0
  What is the median length of racing career of the polo and eventing horses? => median(yrace) where use in ('Polo', 'Eventing')
  Does having a vice lower the sale price? Show the average with and without. => vice, avg(got)
  Stables with more than 5 horses waiting for a home, and the livery cost of those horses => yard, count, sum(keep) where home = no having count > 5
  Most common second career for each sex => sex, use, count sort count desc limit 1 per sex
  Geldings aged 6 to 12, taller than 165 cm and free of vices => * where sex = 'Gelding' and age between 6 and 12 and ht > 165 and vice = no
  Which jockey rode Old Harry? => none
  average weight of the mares => none
