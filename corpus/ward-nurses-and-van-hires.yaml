workbook: ward-nursing-staff
tables:
  n:
    names: Nurses; nursing_staff; Ward Staff
    rows: nurse/nurses; employee/employees; person/people
    columns:
      id: id | Employee ID; employee_id; Staff No | employee number
      ward: category | Ward; ward; Unit | ward; unit | values Cardiac; Maternity; Surgical; Paediatric; Renal | by on; in
      con: category | Contract; contract; Contract Type | contract | values Permanent; Agency; Temporary=temps
      band: grade 2..8 | Band; band; Pay Band | band; pay grade
      age: level 21..65 | Age; age; Current Age | age | high oldest | low youngest | more older than | less younger than
      hired: date 2005..2025 | Date Hired; hire_date; Hire Date | hire date | high newest | verbs hired; joined
      days: amount 0..200 | Day Shifts; day_shifts; Day Shift Count | day shifts
      nights: amount 0..120 | Night Shifts; night_shifts; Night Shift Count | night shifts; nights
      sal: price 22000..62000 | Salary; salary; Base Pay | salary; pay | high highest paid | low lowest paid | verbs earned
      ot: money 0..9000 | Overtime Pay; overtime_pay; Overtime | overtime
      lv: amount -5..25 | Leave Balance; leave_balance; Leave Left | leave balance
      rate: grade 1..5 | Appraisal; appraisal; Appraisal Score | appraisal; performance
      left: flag | Attrition; attrition; Leaver | attrition | yes resigned; have quit | no are still here; stayed
questions: |
  How well staffed is each ward, by headcount? => ward, count
  How many night shifts were covered on each ward? => ward, sum(nights)
  How many distinct pay bands are there on each ward? => ward, distinct(band)
  Number of staff on Agency contracts in Maternity => count where con = 'Agency' and ward = 'Maternity'
  Number of day shifts by Agency staff in Maternity => sum(days) where con = 'Agency' and ward = 'Maternity'
  Number of wards that have got Agency staff => distinct(ward) where con = 'Agency'
  Which band do most of our people sit in? => band, count sort count desc limit 1
  Which band costs us the most in overtime altogether? => band, sum(ot) sort sum(ot) desc limit 1
  Which band gets the most overtime on average per nurse? => band, avg(ot) sort avg(ot) desc limit 1
  Which nurse got paid the most in overtime? => * sort ot desc limit 1
  What is the largest overtime amount on the Renal ward? => max(ot) where ward = 'Renal'
  Looking at night shifts, show the top seven employees => * sort nights desc limit 7
  Looking at night shifts, show the top two wards and their totals => ward, sum(nights) sort sum(nights) desc limit 2
  Looking at night shifts, show each ward's top two employees => * sort nights desc limit 2 per ward
  What is the commonest contract type on each ward? => ward, con, count sort count desc limit 1 per ward
  Arrange Surgical nurses by pay, from the lowest upwards => * where ward = 'Surgical' sort sal asc
  Arrange Surgical nurses by pay, highest first, and show only 6 => * where ward = 'Surgical' sort sal desc limit 6
  I'd like the temps listed oldest first, youngest last => * where con = 'Temporary' sort age desc
  I'd like the temps listed youngest first, oldest last => * where con = 'Temporary' sort age asc
  I'd like the temps listed with the most recent hires first => * where con = 'Temporary' sort hired desc
  Which ward has the youngest staff on average? => ward, avg(age) sort avg(age) asc limit 1
  How young is the youngest nurse on each ward? => ward, min(age)
  Which three nurses have the poorest appraisal scores? => * sort rate asc limit 3
  Which three wards have the poorest average appraisal? => ward, avg(rate) sort avg(rate) asc limit 3
  Headcount per band, going from the highest band down => band, count sort band desc
  Headcount per band, going from the highest headcount down => band, count sort count desc
  On each ward, what's the average pay of nurses older than 45? => ward, avg(sal) where age > 45
  On which wards is the average nurse older than 45? => ward, avg(age) having avg(age) > 45
  Which wards have fewer than 45 nurses on them? => ward, count having count < 45
  Wards with over 10 staff where overtime totals less than 20000 => ward, count, sum(ot) having count > 10 and sum(ot) < 20000
  Bands where average appraisal is at least 3 and median salary tops 35000 => band, avg(rate), median(sal) having avg(rate) >= 3 and median(sal) > 35000
  Ratio of total night shifts to total day shifts on every ward => ward, sum(nights) / sum(days)
  Average of each nurse's night shifts divided by day shifts => avg(nights / days)
  What proportion of Cardiac nurses have handed in their resignation? => portion(count if left = yes) where ward = 'Cardiac'
  What proportion of all night shifts fell to Cardiac nurses? => portion(sum(nights) if ward = 'Cardiac')
  What proportion of our people are Cardiac nurses? => portion(count if ward = 'Cardiac')
  Show how overtime is shared between the wards in percent => ward, share(sum(ot))
  How many Permanent staff have quit on us? => count where con = 'Permanent' and left = yes
  How many Permanent staff have not resigned so far? => count where con = 'Permanent' and left = no
  Which Paediatric nurses are still here and haven't quit? => * where ward = 'Paediatric' and left = no
  Which contract type has the worst resignation rate? => con, portion(count if left = yes) sort portion(count if left = yes) desc limit 1
  Which contract type has had the most resignations? => con, count where left = yes sort count desc limit 1
  Which employees are showing a negative leave balance? => * where lv < 0
  How many employees have a positive leave balance? => count where lv > 0
  List the nurses who never work any night shifts => * where nights = 0
  Count the nurses on each ward who got any overtime => ward, count where ot > 0
  Which nurses did more night shifts than day shifts? => * where nights > days
  How many people joined us on a Monday? => count where hired = {Mondays}
  Break down our hires by the day of the week => weekday(hired), count
  Break down last quarter's hires by the week => week(hired), count where hired = {last quarter}
  What salary is nurse 7 on at the moment? => sal where id = 7
  What's the average salary for band 7 at the moment? => avg(sal) where band = 7
  Which ward is employee #40 assigned to? => ward where id = 40
  Which employees have worked upwards of 40 night shifts? => * where nights > 40
  Show me the band 5 nurses in the Renal unit => * where band = 5 and ward = 'Renal'
  Show me total overtime for band 5 nurses in the Renal unit => sum(ot) where band = 5 and ward = 'Renal'
  Ward by ward, staff count, mean salary, total overtime and total nights => ward, count, avg(sal), sum(ot), sum(nights)
  Minimum, mean and maximum salary for each contract type => con, min(sal), avg(sal), max(sal)
  Average salary in each band on each ward => band, ward, avg(sal)
  Average salary in each band over the entire hospital => band, avg(sal)
  What's our overall headcount, counting every ward and contract? => count
  What is the total salary bill for everyone with us? => sum(sal)
  How many patients does each nurse look after? => none
---
workbook: van-hire-log
tables:
  h:
    names: Hires; van_hires; Rentals
    rows: hire/hires; rental/rentals
    columns:
      id: id | Rental ID; rental_id; Hire No | rental number
      cust: person | Customer; customer; Hirer | customer; hirer
      size: category | Van Size; van_size; Vehicle Type | van size; vehicle type | values Small; Medium; Large; Tipper=tippers
      pu: category | Start Depot; start_depot; Pickup Depot | start depot; pickup depot | values Airport; Docks; Northgate; Eastfield | by from; starting at
      dr: category | End Depot; end_depot; Return Depot | end depot; return depot | values Airport; Docks; Northgate; Eastfield | by to; ending at
      out: date 2022..2025 | Date Out; date_out; Out Date | date out | verbs went out; collected
      back: date blanks 2022..2025 | Date In; date_in; In Date | date in | verbs came back; returned
      fo: percent 40..100 | Fuel Out Percent; fuel_out_pct; Fuel Out | fuel out
      fi: percent 5..100 | Fuel In Percent; fuel_in_pct; Fuel In | fuel in
      miles: amount 10..1200 | Miles; miles; Miles Driven | miles; mileage | verbs drove
      chg: money 35..950 | Charge; charge; Hire Charge | charge; revenue | high priciest | low cheapest | verbs paid; spent
      fine: money 0..180 | Late Fee; late_fee; Late Charge | late fee
      dmg: flag | Damage; damage; Damaged | damage | yes got dented; were scratched | no were unharmed; were intact
questions: |
  How busy is each pickup depot, counting rentals? => pu, count
  How many miles were driven from each pickup depot? => pu, sum(miles)
  How many individual customers has each pickup depot had? => pu, distinct(cust)
  How many different people have hired a Large van from us? => distinct(cust) where size = 'Large'
  How many times has a Large van been hired from us? => count where size = 'Large'
  Which size of van goes out the most? => size, count sort count desc limit 1
  Which size of van has clocked the most miles in all? => size, sum(miles) sort sum(miles) desc limit 1
  Which size of van does the most miles on an average hire? => size, avg(miles) sort avg(miles) desc limit 1
  Which hire clocked up more miles than any other? => * sort miles desc limit 1
  Who are our five most frequent hirers, with their counts? => cust, count sort count desc limit 5
  Who are our five biggest spenders, with their totals? => cust, sum(chg) sort sum(chg) desc limit 5
  What are our five priciest rentals, highest first? => * sort chg desc limit 5
  What are the five priciest rentals for each van size? => * sort chg desc limit 5 per size
  At each start depot, who are the two biggest spenders? => pu, cust, sum(chg) sort sum(chg) desc limit 2 per pu
  Put the tipper hires in order of mileage, shortest first => * where size = 'Tipper' sort miles asc
  Put up 3 tipper hires by mileage, longest first => * where size = 'Tipper' sort miles desc limit 3
  Rentals sorted so the most recently returned come first => * sort back desc
  Rentals sorted so the earliest to go out come first => * sort out asc
  Revenue for each start depot, poorest earner at the top => pu, sum(chg) sort sum(chg) asc
  Revenue for each start depot, depot names A to Z => pu, sum(chg) sort pu asc
  How many rentals started at the Airport depot? => count where pu = 'Airport'
  How many rentals ended at the Airport depot? => count where dr = 'Airport'
  Which hires went from Docks over to Northgate? => * where pu = 'Docks' and dr = 'Northgate'
  Average mileage of hires ending at Docks and starting at Eastfield => avg(miles) where dr = 'Docks' and pu = 'Eastfield'
  How many vans went out in July 2024? => count where out = {July 2024}
  How many vans came back in during July 2024? => count where back = {July 2024}
  Which rentals have no date in filled in yet? => * where back blank
  What's the average fuel percent when vans go out? => avg(fo)
  What's the average fuel percent when vans come back in? => avg(fi)
  Which hires came in with fuel under 25 percent? => * where fi < 25
  What percent of hires came in with less fuel than they went out with? => portion(count if fi < fo)
  Which customers have driven over 800 miles on a single hire? => distinct cust where miles > 800
  Which customers have driven over 800 miles across their hires? => cust, sum(miles) having sum(miles) > 800
  Hirers with more than 2 rentals and more than 100 in late fees altogether => cust, count, sum(fine) having count > 2 and sum(fine) > 100
  Van sizes averaging under 300 miles that earned over 5000 in total => size, avg(miles), sum(chg) having avg(miles) < 300 and sum(chg) > 5000
  All revenue divided by all miles, for each van size => size, sum(chg) / sum(miles)
  The charge per mile of each rental, averaged by van size => size, avg(chg / miles)
  What share of Medium hires came back dented? => portion(count if dmg = yes) where size = 'Medium'
  What share of dented hires were Medium vans? => portion(count if size = 'Medium') where dmg = yes
  What share of our revenue is from Medium vans? => portion(sum(chg) if size = 'Medium')
  Which customers have ever brought a van back scratched? => distinct cust where dmg = yes
  How many Small vans came back without a scratch? => count where size = 'Small' and dmg = no
  List the rentals that were hit with any late fee => * where fine > 0
  Count the rentals where the late fee was nil => count where fine = 0
  Average late fee, leaving out the ones that are zero => avg(fine) where fine != 0
  On which weekday do the most vans go out? => weekday(out), count sort count desc limit 1
  In which week did the most vans come back? => week(back), count sort count desc limit 1
  Daily revenue by date out for the past 30 days => day(out), sum(chg) where out = {past 30 days}
  Who was the customer on rental number 150? => cust where id = 150
  Which customers have had a rental charged under 150? => distinct cust where chg < 150
  How far was the van driven on hire #9? => miles where id = 9
  Show the 9 hires where the van was driven furthest => * sort miles desc limit 9
  Per van size I need hires, total miles, total revenue and average late fee => size, count, sum(miles), sum(chg), avg(fine)
  Shortest, longest and average mileage for Airport pickups => min(miles), max(miles), avg(miles) where pu = 'Airport'
  Count of rentals by start depot and end depot => pu, dr, count
  Count of rentals by end depot, wherever they started => dr, count
  What have late fees earned us over all the years? => sum(fine)
  What have late fees earned us in each year, by date in? => year(back), sum(fine)
  Which van is next due for a service? => none
