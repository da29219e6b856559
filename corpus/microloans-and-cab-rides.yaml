workbook: microloan-book
tables:
  loans:
    names: Loans; loan_book
    rows: loan/loans
    columns:
      id: id | Loan ID; loan_id | loan number
      who: person | Borrower; borrower | borrower; client
      branch: category | Branch; branch | branch | values Riverside; Hilltop; Old Town; Harbour; Eastgate
      use: category | Purpose; loan_purpose | purpose | values Equipment; Livestock; Education; Home Repair; Inventory
      status: category | Status; loan_status | status | values Active; Repaid=paid off; Defaulted=in default; Written Off
      amt: money 200..25000 | Principal; principal | loan amount; amount lent | high largest | low smallest | verbs borrowed; lent
      paid: money 0..20000 | Amount Repaid; amount_repaid | repayments
      rate: percent 4.0..28.0 | Interest Rate; interest_rate | rate; interest
      term: grade 6..36 | Term Months; term_months | term | units months
      out: date 2020..2025 | Issue Date; issue_date | issue date | verbs issued | high latest | low earliest
      shut: date 2021..2025 blanks | Closed Date; closed_date | closing date | verbs closed
      sec: flag | Secured; is_secured | secured | yes are secured | no are unsecured
questions: |
  What interest rate and term does loan 4417 carry? => rate, term where id = 4417
  Who is the borrower on loan number 2093? => who where id = 2093
  show all defaulted livestock loans at the Hilltop branch => * where status = 'Defaulted' and use = 'Livestock' and branch = 'Hilltop'
  Which branches have made unsecured loans above 15,000? => distinct branch where sec = no and amt > 15000
  borrower, principal and issue date for active education loans => who, amt, out where status = 'Active' and use = 'Education'
  List the different purposes that Amara Okoye has borrowed for. => distinct use where who = 'Amara Okoye'
  How much did the Harbour branch lend for equipment altogether? => sum(amt) where branch = 'Harbour' and use = 'Equipment'
  median principal of secured loans at Riverside => median(amt) where sec = yes and branch = 'Riverside'
  How many different borrowers have a loan in default? => distinct(who) where status = 'Defaulted'
  lowest and highest interest rate on inventory loans => min(rate), max(rate) where use = 'Inventory'
  How many active loans have a term of 24 months? => count where status = 'Active' and term = 24
  What is the biggest principal we have ever written off? => max(amt) where status = 'Written Off'
  average interest rate by purpose, unsecured loans only => use, avg(rate) where sec = no
  For each branch, give the number of active loans and their total principal. => branch, count, sum(amt) where status = 'Active'
  loan count by branch and status for 2023 issues => branch, status, count where out = {2023}
  How many distinct borrowers does each branch have for home repair loans? => branch, distinct(who) where use = 'Home Repair'
  median amount repaid per term length, Old Town => term, median(paid) where branch = 'Old Town'
  Compare the average principal of secured and unsecured loans at Eastgate. => sec, avg(amt) where branch = 'Eastgate'
  Which branch has the most defaulted loans over 5,000? => branch, count where status = 'Defaulted' and amt > 5000 sort count desc limit 1
  five largest unsecured loans that are still active => * where sec = no and status = 'Active' sort amt desc limit 5
  Which three borrowers took out the most principal in total during 2024? => who, sum(amt) where out = {2024} sort sum(amt) desc limit 3
  purpose with the lowest average rate at Hilltop => use, avg(rate) where branch = 'Hilltop' sort avg(rate) asc limit 1
  List the Harbour branch's defaulted loans, most recently issued first. => * where branch = 'Harbour' and status = 'Defaulted' sort out desc
  What was the purpose of the smallest secured loan? => use where sec = yes sort amt asc limit 1
  rank branches by total amount repaid, excluding education loans => branch, sum(paid) where use != 'Education' sort sum(paid) desc
  When was the first livestock loan issued at Riverside? => min(out) where use = 'Livestock' and branch = 'Riverside'
  total principal issued per quarter since 2023, secured only => quarter(out), sum(amt) where out >= {2023} and sec = yes
  How many loans were closed between March and August 2024? => count where shut between {March} and {August 2024}
  Which month of 2022 saw the most equipment loans issued? => month(out), count where out = {2022} and use = 'Equipment' sort count desc limit 1
  avg rate on loans issued in the last 6 months => avg(rate) where out = {last 6 months}
  How many loans issued before 2022 are still active? => count where out < {2022} and status = 'Active'
  loans issued in 2021 and closed in 2023 => * where out = {2021} and shut = {2023}
  How many loans are neither repaid nor written off? => count where status not in ('Repaid', 'Written Off')
  count loans that are unsecured or carry a rate above 20% => count where (sec = no or rate > 20)
  Which defaulted loans have no closed date recorded? => * where status = 'Defaulted' and shut blank
  Riverside loans where amount repaid exceeds principal => * where branch = 'Riverside' and paid > amt
  How many active loans have an above-average interest rate? => count where status = 'Active' and rate > avg
  total principal for terms between 12 and 18 months outside Old Town => sum(amt) where term between 12 and 18 and branch != 'Old Town'
  Which borrowers have more than 2 active loans? => who, count where status = 'Active' having count > 2
  branches that lent at least 100k in 2024 => branch, sum(amt) where out = {2024} having sum(amt) >= 100000
  Among secured loans, which purposes average an interest rate below 12%? => use, avg(rate) where sec = yes having avg(rate) < 12
  branches with fewer than 5 defaulted loans => branch, count where status = 'Defaulted' having count < 5
  Which purposes have over 10 loans and an average principal above 8,000? => use, count, avg(amt) having count > 10 and avg(amt) > 8000
  months with more than 15 loans issued at Harbour => month(out), count where branch = 'Harbour' having count > 15
  What percentage of unsecured loans ended up in default? => portion(count if status = 'Defaulted') where sec = no
  each purpose's share of principal issued in 2023 => use, share(sum(amt)) where out = {2023}
  What share of Hilltop's total principal went to livestock? => portion(sum(amt) if use = 'Livestock') where branch = 'Hilltop'
  default rate by branch for loans over 10,000 => branch, portion(count if status = 'Defaulted') where amt > 10000
  Which branch has the highest proportion of secured loans? => branch, portion(count if sec = yes) sort portion(count if sec = yes) desc limit 1
  percent of all loans that are both active and unsecured => portion(count if status = 'Active' and sec = no)
  What is the total of principal minus amount repaid on active loans? => sum(amt - paid) where status = 'Active'
  average days from issue to closing for education loans => avg(shut - out) where use = 'Education'
  For each branch, what is total repaid divided by total principal? => branch, sum(paid) / sum(amt)
  gap between highest and lowest rate at Eastgate => max(rate) - min(rate) where branch = 'Eastgate'
  What would 2% of the total principal issued last year come to? => sum(amt) * 0.02 where out = {last year}
  How many loans closed within 90 days of being issued? => count where shut - out <= 90
  two largest active loans in each branch => * where status = 'Active' sort amt desc limit 2 per branch
  Show the running total of principal issued by month in 2024. => month(out), running(sum(amt)) where out = {2024}
  year-over-year growth in principal issued for equipment loans => year(out), growth(sum(amt)) where use = 'Equipment'
  How did the number of loans issued at Riverside change from quarter to quarter? => quarter(out), change(count) where branch = 'Riverside'
  What is the most common purpose in each branch among defaulted loans? => branch, use, count where status = 'Defaulted' sort count desc limit 1 per branch
  top 3 borrowers by total principal per purpose => use, who, sum(amt) sort sum(amt) desc limit 3 per use
  What is the average credit score of borrowers who defaulted? => none
---
workbook: minicab-journeys
tables:
  rides:
    names: Rides; cab_journeys
    rows: ride/rides; trip/trips; journey/journeys
    columns:
      ref: code | Booking Ref; booking_ref | booking
      at: datetime 2023..2025 | Pickup Time; pickup_time | pickup time; date | high latest | low earliest
      drv: person | Driver; driver | driver
      src: category | Pickup Zone; pickup_zone | pickup zone; origin | values Airport; City Centre; University; Docklands; Station | by from
      dst: category | Dropoff Zone; dropoff_zone | dropoff zone; destination | values Airport; City Centre; Stadium; Docklands; Hospital | by to
      car: category | Vehicle Type; vehicle_type | vehicle | values Saloon; Estate; Minibus; Executive
      pay: category | Payment Method; payment | payment | values Cash; Card; Account; Voucher | by paid by
      pax: amount 1..8 | Passengers; passengers | passengers; riders
      km: amount 0.8..60.0 | Distance Km; distance_km | distance | high longest | low shortest | more longer than | less shorter than | units km
      fare: money 4.0..140.0 | Fare; fare | fare; takings | high most expensive | low cheapest
      tip: money 0.0..20.0 | Tip; tip | tip; tips
      stars: level 1..5 blanks | Rating; rating | rating; stars
      pre: flag | Prebooked; prebooked | prebooked | yes were prebooked | no were not prebooked
questions: |
  Who drove booking BK-7714 and what was the fare? => drv, fare where ref = 'BK-7714'
  pickup zone and dropoff zone for booking BK-3052 => src, dst where ref = 'BK-3052'
  Show the minibus rides from the Airport that were paid in cash. => * where car = 'Minibus' and src = 'Airport' and pay = 'Cash'
  Which vehicle types has Tariq Mahmood driven to the Stadium? => distinct car where drv = 'Tariq Mahmood' and dst = 'Stadium'
  booking ref, driver and distance of rides rated 1 => ref, drv, km where stars = 1
  What is the average fare from the Station to the Hospital? => avg(fare) where src = 'Station' and dst = 'Hospital'
  total passengers carried on prebooked minibus trips => sum(pax) where pre = yes and car = 'Minibus'
  How many rides carried at least 5 passengers? => count where pax >= 5
  number of distinct drivers with a pickup in Docklands => distinct(drv) where src = 'Docklands'
  What was the largest tip left on a ride shorter than 5 km? => max(tip) where km < 5
  median distance and median fare, executive rides => median(km), median(fare) where car = 'Executive'
  Break down total fares by payment method for rides to the Airport. => pay, sum(fare) where dst = 'Airport'
  average rating per driver on prebooked rides => drv, avg(stars) where pre = yes
  How many card rides were there for each pickup zone and vehicle type? => src, car, count where pay = 'Card'
  ride count, total fare and total tip by driver, March 2024 => drv, count, sum(fare), sum(tip) where at = {March 2024}
  What is the maximum distance for each vehicle type leaving from the University? => car, max(km) where src = 'University'
  cash vs card average tip on trips over 10 km => pay, avg(tip) where pay in ('Cash', 'Card') and km > 10
  Which driver collected the most in tips last month? => drv, sum(tip) where at = {last month} sort sum(tip) desc limit 1
  10 longest saloon rides that were not prebooked => * where car = 'Saloon' and pre = no sort km desc limit 10
  What is the most frequent destination for rides from the Station? => dst, count where src = 'Station' sort count desc limit 1
  bottom 3 drivers by average rating in 2024 => drv, avg(stars) where at = {2024} sort avg(stars) asc limit 3
  Who was the driver on the most expensive voucher ride? => drv where pay = 'Voucher' sort fare desc limit 1
  top 5 pickup and dropoff zone pairs by ride count => src, dst, count sort count desc limit 5
  Which hour of the day has the most Airport pickups? => hour(at), count where src = 'Airport' sort count desc limit 1
  average fare on weekends for estate cars => avg(fare) where at = {weekends} and car = 'Estate'
  How many rides started after 10pm from the City Centre? => count where at > {10pm} and src = 'City Centre'
  total fares by day of week, account rides => weekday(at), sum(fare) where pay = 'Account'
  What were the total takings on 14 February 2025? => sum(fare) where at = {14 February 2025}
  weekly count of prebooked rides in Q2 2024 => week(at), count where pre = yes and at = {Q2 2024}
  When was Lena Fischer's most recent ride to Docklands? => max(at) where drv = 'Lena Fischer' and dst = 'Docklands'
  How many rides either started or ended at the Airport? => count where (src = 'Airport' or dst = 'Airport')
  unrated rides with a fare above 50 => * where stars blank and fare > 50
  What is the average tip on rides not paid by cash or voucher? => avg(tip) where pay not in ('Cash', 'Voucher')
  count of rides where the tip was bigger than the fare => count where tip > fare
  List the minibus rides that were shorter than the average distance. => * where car = 'Minibus' and km < avg
  card rides with no tip, fare between 20 and 40 => * where pay = 'Card' and tip = 0 and fare between 20 and 40
  Which drivers completed more than 30 rides in January 2025? => drv, count where at = {January 2025} having count > 30
  pickup zones averaging over 25 per fare on saloon rides => src, avg(fare) where car = 'Saloon' having avg(fare) > 25
  Which drivers have at least 20 rides and an average rating under 4? => drv, count, avg(stars) having count >= 20 and avg(stars) < 4
  days when total cash fares topped 500 => day(at), sum(fare) where pay = 'Cash' having sum(fare) > 500
  Which dropoff zones were served by more than 6 different drivers? => dst, distinct(drv) having distinct(drv) > 6
  drivers with under 300 km in total last quarter => drv, sum(km) where at = {last quarter} having sum(km) < 300
  What fraction of rides to the Airport were prebooked? => portion(count if pre = yes) where dst = 'Airport'
  share of total fares by vehicle type this year => car, share(sum(fare)) where at = {this year}
  What percentage of all tips came from executive rides? => portion(sum(tip) if car = 'Executive')
  % of rides paid by card, per pickup zone => src, portion(count if pay = 'Card')
  Of the rides longer than 20 km, what proportion were rated 5? => portion(count if stars = 5) where km > 20
  percentage split of weekend rides by payment method => pay, share(count) where at = {weekends}
  What is the total of fare plus tip for Tariq Mahmood in 2024? => sum(fare + tip) where drv = 'Tariq Mahmood' and at = {2024}
  total fare divided by total distance for each vehicle type => car, sum(fare) / sum(km)
  Which estate ride had the highest fare per km? => * where car = 'Estate' sort fare / km desc limit 1
  booking ref and fare per passenger for minibus rides => ref, fare / pax where car = 'Minibus'
  How much is a 15% commission on all account fares? => sum(fare) * 0.15 where pay = 'Account'
  how many rides cost over 60 with fare and tip added together => count where fare + tip > 60
  Who are the top 2 drivers by total fare in each pickup zone? => src, drv, sum(fare) sort sum(fare) desc limit 2 per src
  longest prebooked ride for each vehicle type => * where pre = yes sort km desc limit 1 per car
  cumulative tips by day in December 2024 => day(at), running(sum(tip)) where at = {December 2024}
  What was the month-on-month percentage change in card fares? => month(at), growth(sum(fare)) where pay = 'Card'
  change in ride count versus previous week, University pickups => week(at), change(count) where src = 'University'
  Give a running count of executive rides, month by month. => month(at), running(count) where car = 'Executive'
  How much fuel did the minibuses use last month? => none
