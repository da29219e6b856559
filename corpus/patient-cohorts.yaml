workbook: joint-replacement-outcomes
tables:
  pts:
    names: Patients; arthroplasty_cohort; JointRegistry
    rows: patient/patients; case/cases
    columns:
      id: id | PatientID; patient_id; CaseNo | patient number
      sex: category | Sex; sex; Gender | sex; gender | values F=women=female; M=men=male
      age: level 38..92 | Age; age_at_surgery; AgeAtOp | age | high oldest | low youngest | more older than | less younger than | units years old
      joint: category | Joint; joint_replaced; Procedure | joint; procedure | values Hip=hips; Knee=knees; Shoulder=shoulders; Ankle=ankles
      hosp: category | Hospital; hospital_name; Centre | hospital; centre | values St Brendan; Eastfield; Royal Vale; Kingsmead; Lakeside | by at
      fund: category | Funding; payer_type; Payer | funding; payer | values Public=publicly funded; Insured; Self-Pay=self-funded
      asa: grade 1..4 | ASAGrade; asa_grade; AnaestheticRisk | ASA grade; anaesthetic risk class
      bmi: level 18.0..46.0 | BMI; bmi; BodyMassIndex | bmi; body mass index
      p0: level 2..10 | PainBefore; preop_pain_score; PreOpPain | pain before surgery; pre-op pain
      p1: level 0..9 | PainAfter; postop_pain_score; PostOpPain | pain after surgery; post-op pain
      m0: level 5..70 | MobilityBefore; preop_mobility_score; PreOpMobility | mobility before surgery; pre-op mobility
      m1: level blanks 20..100 | MobilityAfter; postop_mobility_score; PostOpMobility | mobility after surgery; post-op mobility
      wait: level 10..500 | DaysWaited; days_on_list; WaitDays | wait; time on the waiting list | verbs waited | units days
      stay: level 1..21 | DaysInHospital; length_of_stay; StayDays | length of stay; hospital stay | verbs stayed
      off: level 0..180 | DaysOnCrutches; days_on_crutches; CrutchDays | time on crutches
      pres: amount 4..24 | PhysioPrescribed; physio_sessions_planned; SessionsPlanned | physio sessions prescribed; planned sessions
      att: amount 0..24 | PhysioAttended; physio_sessions_done; SessionsAttended | physio sessions attended; completed sessions
      imp: money 900..6000 | ImplantCost; implant_cost; ProsthesisCost | implant cost; cost of the prosthesis
      cost: money 6000..28000 | TotalCost; total_cost; EpisodeCost | total cost; overall cost | high most expensive | low cheapest
      smoke: flag | Smoker; is_smoker; Smokes | smoking | yes smoke; smoked; are smokers | no don't smoke; are non-smokers
      diab: flag | Diabetes; has_diabetes; Diabetic | diabetes | yes are diabetic; have diabetes | no are not diabetic
      alone: flag | LivesAlone; lives_alone; SoleOccupant | living alone | yes live alone; live on their own | no live with someone
      inf: flag | Infection; wound_infection; SSI | infection | yes got an infection; became infected | no had no infection
      readm: flag | Readmitted; readmitted; Readmission | readmission | yes were readmitted; came back into hospital | no were not readmitted
questions: |
  How many diabetic women had a knee replaced? => count where diab = yes and sex = 'F' and joint = 'Knee'
  What percentage of smokers got an infection? => portion(count if inf = yes) where smoke = yes
  What percentage of infected patients were smokers? => portion(count if smoke = yes) where inf = yes
  Rank hospitals by the share of hip patients who were readmitted, highest first. => hosp, portion(count if readm = yes) where joint = 'Hip' sort portion(count if readm = yes) desc
  Which procedure has the lowest infection rate? => joint, portion(count if inf = yes) sort portion(count if inf = yes) asc limit 1
  How long did publicly funded patients over 75 wait, on average? => avg(wait) where fund = 'Public' and age > 75
  Median hospital stay for men who live on their own => median(stay) where sex = 'M' and alone = yes
  How many patients were in more pain after the operation than before? => count where p1 > p0
  What share of shoulder cases had better mobility afterwards than beforehand? => portion(count if m1 > m0) where joint = 'Shoulder'
  List non-smokers who attended fewer physio sessions than were prescribed. => * where smoke = no and att < pres
  For centres that treated at least 100 patients, give the mean length of stay. => hosp, avg(stay), count having count >= 100
  Which hospitals have an average wait above 200 days, and what is their total cost? => hosp, avg(wait), sum(cost) having avg(wait) > 200
  Show the 3 most expensive cases at every hospital. => * sort cost desc limit 3 per hosp
  oldest female patient for each joint => * where sex = 'F' sort age desc limit 1 per joint
  How many readmitted patients have a higher than average BMI? => count where readm = yes and bmi > avg
  Knee patients who spent less time on crutches than the average => * where joint = 'Knee' and off < avg
  Total implant cost as a fraction of total overall cost for each joint => joint, sum(imp) / sum(cost)
  Ratio of all sessions attended to all sessions prescribed, by sex => sex, sum(att) / sum(pres)
  Average pain before and after surgery for each procedure => joint, avg(p0), avg(p1)
  For each ASA grade I need the number of patients, their median age and the longest stay. => asa, count, median(age), max(stay)
  How many different hospitals have done a self-funded ankle? => distinct(hosp) where fund = 'Self-Pay' and joint = 'Ankle'
  Sort the infected cases by hospital, then by age with the oldest first. => * where inf = yes sort hosp asc, age desc
  Patient number, ASA grade and wait, ordered by grade and then wait, both descending => id, asa, wait sort asa desc, wait desc
  Mean gain in mobility, after minus before, for diabetics and non-diabetics => diab, avg(m1 - m0)
  Which hospital achieves the largest average drop in pain? => hosp, avg(p0 - p1) sort avg(p0 - p1) desc limit 1
  How many Eastfield patients have no post-op mobility score recorded? => count where hosp = 'Eastfield' and m1 blank
  Readmission rate by anaesthetic risk class => asa, portion(count if readm = yes)
  Of the male diabetics aged 60 to 80, what proportion came back into hospital? => portion(count if readm = yes) where sex = 'M' and diab = yes and age between 60 and 80
  What did the readmitted patients cost altogether? => sum(cost) where readm = yes
  What part of overall cost is down to patients in ASA grade 3 or higher? => portion(sum(cost) if asa >= 3)
  percentage split of female patients across funding types => fund, share(count) where sex = 'F'
  Does patient 2207 smoke? => smoke where id = 2207
  How long did patient 514 stay and how long were they on crutches? => stay, off where id = 514
  How many people were pain free after surgery, with a score of 0? => count where p1 = 0
  the ten insured patients who waited longest => * where fund = 'Insured' sort wait desc limit 10
  What is the highest BMI among non-diabetic hip patients? => max(bmi) where diab = no and joint = 'Hip'
  Count patients by whether they smoke and whether they got an infection. => smoke, inf, count
  How many patients under 55 either smoke or have diabetes? => count where age < 55 and (smoke = yes or diab = yes)
  Per hospital, what percent waited more than 180 days? Put the lowest first. => hosp, portion(count if wait > 180) sort portion(count if wait > 180) asc
  cheapest and dearest implant cost for knees at Lakeside => min(imp), max(imp) where joint = 'Knee' and hosp = 'Lakeside'
  Which two joints are replaced most often for each sex? => sex, joint, count sort count desc limit 2 per sex
  Do people who live alone stay longer? Compare the averages. => alone, avg(stay)
  median pre-op mobility of women with a BMI of 35 or more => median(m0) where sex = 'F' and bmi >= 35
  Hospitals with more than 5 infections, with the average age of those patients => hosp, count, avg(age) where inf = yes having count > 5
  How many infected patients were not readmitted? => count where inf = yes and readm = no
  Average cost by payer and joint, leaving out Kingsmead => fund, joint, avg(cost) where hosp != 'Kingsmead'
  Which centres operated on someone older than 88 in grade 4? => distinct hosp where age > 88 and asa = 4
  What fraction of patients skipped physio entirely? => portion(count if att = 0)
  How many kinds of procedure does each centre carry out? => hosp, distinct(joint)
  At which hospital is the median time on the waiting list shortest? => hosp, median(wait) sort median(wait) asc limit 1
  Plot BMI against pain after surgery for the men. => bmi, p1 where sex = 'M'
  total physio sessions completed by self-funded female patients => sum(att) where fund = 'Self-Pay' and sex = 'F'
  Spread between the longest and shortest wait in each hospital => hosp, max(wait) - min(wait)
  How many had pre-op pain of at least 8 and post-op pain of at most 2? => count where p0 >= 8 and p1 <= 2
  What percent of the cohort are smokers who live alone? => portion(count if smoke = yes and alone = yes)
  Which surgeon has the most infections? => none
  average blood loss in hip operations => none
---
workbook: shelter-dog-intake
tables:
  dogs:
    names: Dogs; shelter_dogs; RehomingData
    rows: dog/dogs; animal/animals
    columns:
      id: code | AnimalID; animal_id; TagNo | tag; animal number
      name: name | Name; dog_name; PetName | name | values Biscuit; Juno; Rocco; Maple; Otis; Pepper; Nell; Bruno
      breed: category | BreedGroup; breed_group; Breed | breed; breed group | values Terrier=terriers; Hound=hounds; Spaniel=spaniels; Collie=collies; Crossbreed=mongrels=mixed
      sex: category | Sex; sex; Gender | sex | values Male=males=boys; Female=females=girls
      size: category | Size; size_class; SizeBand | size | values Small=little; Medium; Large=big
      src: category | IntakeType; intake_type; Source | intake type; source | values Stray=strays; Surrendered=given up; Seized=confiscated; Transfer=transferred
      site: category | Shelter; shelter_site; Kennels | shelter; site | values Ashgrove; Birch Lane; Coldwater; Dunmore | by at
      age: level 0..15 | AgeYears; age_years; Age | age | high oldest | low youngest | more older than | less younger than | units years old
      w0: level 2.0..48.0 | IntakeWeight; weight_in_kg; WeightOnArrival | weight on arrival; intake weight | units kg
      w1: level 2.0..50.0 | ExitWeight; weight_out_kg; WeightOnLeaving | weight on leaving; exit weight
      cond: grade 1..9 | BodyCondition; body_condition_score; BCS | body condition; condition score
      sppl: grade 1..5 | PeopleScore; sociability_people; HumanFriendliness | friendliness to people; people score
      sdog: grade 1..5 | DogScore; sociability_dogs; DogFriendliness | friendliness to other dogs; dog score
      ener: grade 1..5 | EnergyLevel; energy_level; Energy | energy level; energy | high most energetic | low calmest
      dken: level 1..300 | DaysInKennel; days_in_kennel; KennelDays | time in kennels; kennel days
      dfos: level 0..200 | DaysInFoster; days_in_foster; FosterDays | time in foster care; foster days
      vet: money 20..2500 | VetCost; vet_cost; MedicalCost | vet bills; medical costs
      food: money 10..900 | FoodCost; food_cost; FeedingCost | food bill; cost of feeding
      fee: money 0..400 | AdoptionFee; adoption_fee; FeePaid | adoption fee; fee income
      fixed: flag | Neutered; is_neutered; Sterilised | neutering | yes are neutered; have been fixed | no are intact; are not neutered
      chip: flag | Microchipped; has_chip; Chipped | microchip | yes are chipped; have a microchip | no have no chip
      bit: flag | BiteHistory; has_bitten; Bitten | bite history | yes have bitten someone; have a bite history | no have never bitten
      home: flag | Adopted; was_adopted; Rehomed | adoption | yes were adopted; found a home | no are still waiting; were not adopted
      back: flag | Returned; was_returned; BroughtBack | return | yes were returned; were brought back | no were not returned
questions: |
  How many large male strays found a home? => count where size = 'Large' and sex = 'Male' and src = 'Stray' and home = yes
  Of the dogs that were adopted, what percent were brought back? => portion(count if back = yes) where home = yes
  Adoption rate for each breed, from best to worst => breed, portion(count if home = yes) sort portion(count if home = yes) desc
  Which shelter has the greatest proportion of unchipped dogs? => site, portion(count if chip = no) sort portion(count if chip = no) desc limit 1
  What share of intact males have bitten someone? => portion(count if bit = yes) where fixed = no and sex = 'Male'
  Which dogs weighed less when they left than when they arrived? => name where w1 < w0
  How many terriers are friendlier to people than to other dogs? => count where breed = 'Terrier' and sppl > sdog
  What percentage of animals spent longer in foster care than in kennels? => portion(count if dfos > dken)
  number of rehomed dogs whose vet bills exceeded their adoption fee => count where home = yes and vet > fee
  Total fees divided by total medical costs at each site => site, sum(fee) / sum(vet)
  For seized dogs, what is the ratio of total vet cost to total food cost? => sum(vet) / sum(food) where src = 'Seized'
  Median kennel days for breeds with more than 30 dogs => breed, median(dken), count having count > 30
  Sites that spent over 20,000 on vets, along with their food bill => site, sum(vet), sum(food) having sum(vet) > 20000
  The two oldest dogs still waiting at each shelter, by name => site, name where home = no sort age desc limit 2 per site
  Which breed is most common for each intake type? => src, breed, count sort count desc limit 1 per src
  List the small dogs with above-average vet bills. => * where size = 'Small' and vet > avg
  How many adopted females are younger than the average dog? => count where home = yes and sex = 'Female' and age < avg
  mean arrival weight, mean leaving weight and count per size => size, avg(w0), avg(w1), count
  Give the shortest, median and longest time in kennels for hounds. => min(dken), median(dken), max(dken) where breed = 'Hound'
  How many different breeds have been returned at Coldwater? => distinct(breed) where back = yes and site = 'Coldwater'
  Name, energy and age of the collies, most energetic first, then youngest first => name, ener, age where breed = 'Collie' sort ener desc, age asc
  List unadopted dogs sorted by shelter and then by name. => * where home = no sort site asc, name asc
  How heavy was Maple on arrival? => w0 where name = 'Maple'
  Is Rocco neutered and chipped? => fixed, chip where name = 'Rocco'
  Average weight gained between arrival and leaving at each body condition score => cond, avg(w1 - w0)
  Which dog cost the most in vet bills and food combined? => name sort vet + food desc limit 1
  How many confiscated dogs had a condition score below 3? => count where src = 'Seized' and cond < 3
  Among dogs over 8 years old, the percentage rehomed by size => size, portion(count if home = yes) where age > 8
  return rate by energy level, adopted dogs only => ener, portion(count if back = yes) where home = yes
  How friendly to other dogs are the neutered males on average? => avg(sdog) where fixed = yes and sex = 'Male'
  What proportion of medical spending went on strays? => portion(sum(vet) if src = 'Stray')
  Show each shelter's share of fee income. => site, share(sum(fee))
  How many mongrels were never fostered, meaning zero foster days? => count where breed = 'Crossbreed' and dfos = 0
  Dogs that have never bitten, score at least 4 with people and are still waiting => * where bit = no and sppl >= 4 and home = no
  Count of dogs by sex and neutering status => sex, fixed, count
  Compare the median time in kennels of dogs with and without a bite history. => bit, median(dken)
  What is the typical (median) fee for an adopted spaniel under 2? => median(fee) where home = yes and breed = 'Spaniel' and age < 2
  Which three breeds run up the highest average vet bill? => breed, avg(vet) sort avg(vet) desc limit 3
  How many Dunmore dogs are either intact or unchipped? => count where site = 'Dunmore' and (fixed = no or chip = no)
  Which sites have taken in a big dog with a bite history? => distinct site where size = 'Large' and bit = yes
  heaviest exit weight among medium females => max(w1) where size = 'Medium' and sex = 'Female'
  Breeds where fewer than half a dozen dogs were adopted => breed, count where home = yes having count < 6
  How many dogs arrived weighing between 10 and 20 kg and were not strays? => count where w0 between 10 and 20 and src != 'Stray'
  Per source, the percentage of dogs that stayed in kennels over 90 days, ranked high to low => src, portion(count if dken > 90) sort portion(count if dken > 90) desc
  What did it cost in all to feed the dogs that were given up? => sum(food) where src = 'Surrendered'
  Which intake types have an average age over 6, and how many dogs does each have? => src, avg(age), count having avg(age) > 6
  average people score and dog score of returned dogs => avg(sppl), avg(sdog) where back = yes
  How many breeds are represented at each site? => site, distinct(breed)
  the five chipped strays that spent longest in foster care => * where chip = yes and src = 'Stray' sort dfos desc limit 5
  stacked bar of dogs per shelter, split by whether they were adopted => site, home, count
  What fraction of small or medium dogs are female? => portion(count if sex = 'Female') where size in ('Small', 'Medium')
  Which body condition score is the most frequent among strays? => cond, count where src = 'Stray' sort count desc limit 1
  How many poodles were adopted? => count where breed = missing 'Poodle' and home = yes
  Do black dogs wait longer for a home? => none
  percentage vaccinated at each shelter => none
