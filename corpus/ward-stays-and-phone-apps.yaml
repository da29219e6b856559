workbook: inpatient-discharges
tables:
  stays:
    names: Admissions; inpatient_stays
    rows: admission/admissions; stay/stays; case/cases
    columns:
      no: id | Admission No; admission_no | admission number
      hosp: category | Hospital; hospital | hospital | values St Brendan; Lakeside General; Royal North; Mercy West | by at
      dept: category | Department; department | department; specialty | values Cardiology; Orthopaedics; Oncology; Neurology; Maternity
      dx: category | Diagnosis; diagnosis | diagnosis; condition | values Hip Fracture; Heart Failure; Stroke; Pneumonia; Wrist Fracture; Kidney Failure
      doc: person | Doctor; doctor | doctor; physician
      age: level 1..97 | Patient Age; patient_age | age | high oldest | low youngest | more older than | less younger than
      sex: category | Gender; gender | gender; sex | values Female=women; Male=men
      how: category | Admission Type; admission_type | admission type | values Emergency; Elective=planned; Transfer
      adm: date 2022..2025 | Admit Date; admit_date | admission date | verbs admitted
      dis: date 2022..2025 blanks | Discharge Date; discharge_date | discharge date | verbs discharged
      bill: money 400..90000 | Charges; total_charges | charges; bill | high costliest | low cheapest | verbs billed
      cov: money 0..80000 | Amount Covered; amount_covered | covered amount; insurance payout
      re: flag | Readmitted; readmitted | readmission | yes were readmitted | no were not readmitted
questions: |
  What was the diagnosis for admission 30482? => dx where no = 30482
  doctor, department and charges on admission no 11907 => doc, dept, bill where no = 11907
  List the emergency stroke admissions at Royal North. => * where how = 'Emergency' and dx = 'Stroke' and hosp = 'Royal North'
  Which doctors have treated pneumonia in patients younger than 16? => distinct doc where dx = 'Pneumonia' and age < 16
  diagnoses seen in Neurology at Mercy West, unique values => distinct dx where dept = 'Neurology' and hosp = 'Mercy West'
  What is the average age of women admitted with a hip fracture? => avg(age) where sex = 'Female' and dx = 'Hip Fracture'
  total charges for elective Orthopaedics cases => sum(bill) where how = 'Elective' and dept = 'Orthopaedics'
  How many heart failure patients over 75 were readmitted? => count where dx = 'Heart Failure' and age > 75 and re = yes
  distinct doctors in Oncology at St Brendan, how many => distinct(doc) where dept = 'Oncology' and hosp = 'St Brendan'
  What is the highest bill for a Maternity stay? => max(bill) where dept = 'Maternity'
  median amount covered on transfers => median(cov) where how = 'Transfer'
  How many emergency admissions did each hospital have in 2024? => hosp, count where how = 'Emergency' and adm = {2024}
  mean charges by diagnosis and gender, age 65 and over => dx, sex, avg(bill) where age >= 65
  Show the youngest and oldest patient age in each department at Lakeside General. => dept, min(age), max(age) where hosp = 'Lakeside General'
  readmitted cases per doctor in Cardiology => doc, count where re = yes and dept = 'Cardiology'
  How do median charges for stroke compare between Royal North and Mercy West? => hosp, median(bill) where dx = 'Stroke' and hosp in ('Royal North', 'Mercy West')
  total charges and total covered by admission type => how, sum(bill), sum(cov)
  What is the most common diagnosis among men older than 60? => dx, count where sex = 'Male' and age > 60 sort count desc limit 1
  ten costliest emergency stays at St Brendan => * where how = 'Emergency' and hosp = 'St Brendan' sort bill desc limit 10
  Which hospital has the lowest average charges for pneumonia? => hosp, avg(bill) where dx = 'Pneumonia' sort avg(bill) asc limit 1
  rank departments by number of readmitted cases => dept, count where re = yes sort count desc
  Which doctor treated the oldest Oncology patient? => doc where dept = 'Oncology' sort age desc limit 1
  4 doctors with the highest total charges last quarter by admit date => doc, sum(bill) where adm = {last quarter} sort sum(bill) desc limit 4
  How many patients were discharged on a Sunday from Lakeside General? => count where dis = {Sunday} and hosp = 'Lakeside General'
  pneumonia admissions by month, 2023 onwards => month(adm), count where dx = 'Pneumonia' and adm >= {2023}
  What were the total charges for patients admitted from 1 May 2024 to 15 June 2024? => sum(bill) where adm between {1 May 2024} and {15 June 2024}
  busiest weekday for elective admissions => weekday(adm), count where how = 'Elective' sort count desc limit 1
  When was the latest transfer admitted to Mercy West? => max(adm) where how = 'Transfer' and hosp = 'Mercy West'
  Cardiology admissions year to date, count => count where dept = 'Cardiology' and adm = {year to date}
  Which Neurology admissions have no discharge date yet? => * where dept = 'Neurology' and dis blank
  average charges where the diagnosis includes Fracture => avg(bill) where dx contains 'Fracture'
  How many non-emergency stays had charges greater than the amount covered? => count where how != 'Emergency' and bill > cov
  admissions of patients under 5 or over 90 at Royal North => * where (age < 5 or age > 90) and hosp = 'Royal North'
  How many readmitted cases had higher than average charges? => count where re = yes and bill > avg
  count of women aged 30-45 outside Maternity => count where sex = 'Female' and age between 30 and 45 and dept != 'Maternity'
  Which doctors had more than 5 readmitted cases? => doc, count where re = yes having count > 5
  diagnoses averaging over 20k in charges at St Brendan => dx, avg(bill) where hosp = 'St Brendan' having avg(bill) > 20000
  Which departments have fewer than 4 different doctors? => dept, distinct(doc) having distinct(doc) < 4
  weeks with 25 or more emergency admissions => week(adm), count where how = 'Emergency' having count >= 25
  At which hospitals is the average age of stroke patients above 70? => hosp, avg(age) where dx = 'Stroke' having avg(age) > 70
  What is the readmission rate for heart failure at each hospital? => hosp, portion(count if re = yes) where dx = 'Heart Failure'
  percentage of Orthopaedics admissions that were planned => portion(count if how = 'Elective') where dept = 'Orthopaedics'
  What share of total charges does each department account for at Mercy West? => dept, share(sum(bill)) where hosp = 'Mercy West'
  % of charges from patients over 80, emergency only => portion(sum(bill) if age > 80) where how = 'Emergency'
  Which diagnosis has the lowest readmission rate? => dx, portion(count if re = yes) sort portion(count if re = yes) asc limit 1
  What is the average length of stay, admission to discharge, for each diagnosis? => dx, avg(dis - adm)
  total charges less amount covered for Oncology => sum(bill - cov) where dept = 'Oncology'
  How many stroke patients stayed more than 14 days between admission and discharge? => count where dx = 'Stroke' and dis - adm > 14
  covered-to-charges ratio on totals, per hospital => hosp, sum(cov) / sum(bill)
  Which emergency admission has the largest difference between charges and amount covered? => * where how = 'Emergency' sort bill - cov desc limit 1
  longest gap in days from admit date to discharge date in Maternity => max(dis - adm) where dept = 'Maternity'
  What are the two most frequent diagnoses at each hospital for women? => hosp, dx, count where sex = 'Female' sort count desc limit 2 per hosp
  running total of Cardiology charges by admission month => month(adm), running(sum(bill)) where dept = 'Cardiology'
  By what percentage did emergency admissions grow each year? => year(adm), growth(count) where how = 'Emergency'
  monthly change in discharges at Royal North => month(dis), change(count) where hosp = 'Royal North'
  Show the single costliest elective stay in every department. => * where how = 'Elective' sort bill desc limit 1 per dept
  admission number and age of readmitted men, oldest first => no, age where re = yes and sex = 'Male' sort age desc
  How many of Helen Abara's cases have an amount covered of 0? => count where doc = 'Helen Abara' and cov = 0
  average charges for Dermatology => avg(bill) where dept = missing 'Dermatology'
  What was the average blood pressure of the stroke patients? => none
---
workbook: app-marketplace-catalogue
tables:
  apps:
    names: Apps; app_catalogue
    rows: app/apps; title/titles
    columns:
      app: name | App Name; app_name | name; app | values Budget Buddy; SleepWell Pro; Pixel Farm; RunMate; Chess Lite; Photo Fix Pro; Lingo Owl
      dev: company | Developer; developer | developer; publisher | values Tinybird Labs; Okra Soft; Northstar Apps
      cat: category | Category; category | category; genre | values Games; Finance; Health; Education; Photography
      os: category | Platform; platform | platform | values Android; iOS; Windows | by on
      pr: price 0.0..29.99 | Price; price | price | high most expensive | low cheapest | more pricier than
      dl: amount 500..9000000 | Downloads; downloads | downloads; installs | high most downloaded | low least downloaded
      users: amount 100..3000000 | Active Users; active_users | active users
      rate: level 1.0..5.0 blanks | Rating; rating | rating; stars | high best rated | low worst rated | units stars
      rev: amount 0..200000 | Reviews; review_count | reviews
      mb: level 2..1800 | Size MB; size_mb | size | high largest | low smallest | more bigger than | units MB
      rel: date 2015..2025 | Release Date; release_date | release date | high newest | low oldest | verbs released; launched
      upd: date 2021..2025 | Last Updated; last_updated | last update | verbs updated
      ads: flag | Has Ads; has_ads | ads | yes have ads; show ads | no are ad-free
questions: |
  Who is the developer of Budget Buddy? => dev where app = 'Budget Buddy'
  RunMate rating, downloads and size => rate, dl, mb where app = 'RunMate'
  Which Finance apps on iOS are rated above 4.5? => app where cat = 'Finance' and os = 'iOS' and rate > 4.5
  categories that Okra Soft publishes in => distinct cat where dev = 'Okra Soft'
  Show all details of the ad-free Education apps. => * where ads = no and cat = 'Education'
  How many Android apps have a price of 0? => count where os = 'Android' and pr = 0
  total downloads of Health apps with ads => sum(dl) where cat = 'Health' and ads = yes
  What is the average rating of games bigger than 500 MB? => avg(rate) where cat = 'Games' and mb > 500
  number of developers with an app over 1 million downloads => distinct(dev) where dl > 1000000
  How many reviews do Tinybird Labs' apps have altogether? => sum(rev) where dev = 'Tinybird Labs'
  median price of Photography apps on Windows => median(pr) where cat = 'Photography' and os = 'Windows'
  What is the average size per category on Android? => cat, avg(mb) where os = 'Android'
  app count by platform and category, 4 stars and up => os, cat, count where rate >= 4
  For each developer, total the downloads and active users of their games. => dev, sum(dl), sum(users) where cat = 'Games'
  mean rating with ads vs without, Health category => ads, avg(rate) where cat = 'Health'
  What is the highest price on each platform among ad-free apps? => os, max(pr) where ads = no
  Which is the most downloaded Education app on iOS? => app where cat = 'Education' and os = 'iOS' sort dl desc limit 1
  top 5 developers by total active users on Android => dev, sum(users) where os = 'Android' sort sum(users) desc limit 5
  Name the three worst rated apps that have at least 1,000 reviews. => app where rev >= 1000 sort rate asc limit 3
  category with the highest average price on Windows => cat, avg(pr) where os = 'Windows' sort avg(pr) desc limit 1
  List the names and sizes of Finance apps from smallest to largest. => app, mb where cat = 'Finance' sort mb asc
  developer of the newest game => dev where cat = 'Games' sort rel desc limit 1
  How many Health apps were released each year? => year(rel), count where cat = 'Health'
  names of apps last updated before 2023 with over 100k downloads => app where upd < {2023} and dl > 100000
  What is the average rating of apps launched in the last 2 years? => avg(rate) where rel = {last 2 years}
  earliest release date for Northstar Apps on iOS => min(rel) where dev = 'Northstar Apps' and os = 'iOS'
  Which quarter saw the most Android releases? => quarter(rel), count where os = 'Android' sort count desc limit 1
  count of games updated this month => count where cat = 'Games' and upd = {this month}
  How many apps have Pro in their name? => count where app contains 'Pro'
  unrated apps on Android or Windows => * where rate blank and os in ('Android', 'Windows')
  Which apps outside Games have more downloads than the average? => app where cat != 'Games' and dl > avg
  number of apps with more reviews than active users => count where rev > users
  How many iOS apps either show ads or cost more than 9.99? => count where os = 'iOS' and (ads = yes or pr > 9.99)
  average price of apps whose name does not end with Lite => avg(pr) where app not ends 'Lite'
  Which developers have more than 3 apps in Games? => dev, count where cat = 'Games' having count > 3
  categories with mean rating under 3.8 on Android => cat, avg(rate) where os = 'Android' having avg(rate) < 3.8
  Which developers publish in at least 2 different categories? => dev, distinct(cat) having distinct(cat) >= 2
  developers above 10 million total downloads, ad-free apps only => dev, sum(dl) where ads = no having sum(dl) > 10000000
  In which years were at most 5 Finance apps released? => year(rel), count where cat = 'Finance' having count <= 5
  What percentage of games show ads? => portion(count if ads = yes) where cat = 'Games'
  platform share of Education downloads => os, share(sum(dl)) where cat = 'Education'
  What fraction of all iOS active users belong to Tinybird Labs? => portion(sum(users) if dev = 'Tinybird Labs') where os = 'iOS'
  percent of apps rated at least 4, by category => cat, portion(count if rate >= 4)
  Of apps released in 2024, what percent falls in each category? => cat, share(count) where rel = {2024}
  What is price times downloads summed over all Photography apps? => sum(pr * dl) where cat = 'Photography'
  total active users / total downloads by platform => os, sum(users) / sum(dl)
  Which Health app has the highest ratio of reviews to downloads? => app where cat = 'Health' sort rev / dl desc limit 1
  avg days from release to last update per category => cat, avg(upd - rel)
  Show each Okra Soft app with its downloads minus active users. => app, dl - users where dev = 'Okra Soft'
  spread between max and min rating for Windows games => max(rate) - min(rate) where os = 'Windows' and cat = 'Games'
  What is the best rated app in each category on Android? => cat, app where os = 'Android' sort rate desc limit 1 per cat
  cumulative count of iOS releases per year => year(rel), running(count) where os = 'iOS'
  How did the number of games released change from one year to the next? => year(rel), change(count) where cat = 'Games'
  top 2 developers per platform by total reviews => os, dev, sum(rev) sort sum(rev) desc limit 2 per os
  Show the year-on-year growth in average size by release year. => year(rel), growth(avg(mb))
  when was Pixel Farm last updated => upd where app = 'Pixel Farm'
  What is the size of the largest ad-free app under 2.99? => max(mb) where ads = no and pr < 2.99
  apps between 50 and 100 MB with fewer than 200 reviews => * where mb between 50 and 100 and rev < 200
  Which app crashes most often on Android? => none
