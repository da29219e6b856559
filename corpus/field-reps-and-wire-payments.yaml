workbook: field-rep-results
tables:
  r:
    names: Sales Reps; rep_results; Sales Team
    rows: rep/reps; salesperson/salespeople; person/people
    columns:
      name: person | Name; name; Rep Name | name
      office: category | Office; office; Branch | office; branch | values Denver; Tulsa; Boise; Omaha; Reno | by in; at
      lvl: category | Level; level; Seniority | level; seniority | values Junior=juniors; Senior=seniors; Lead=leads
      dob: date 1962..2002 | Birth Date; birth_date; DOB | birth date | high youngest | low oldest | verbs born
      hired: date 2010..2025 | Hire Date; hire_date; Hired | hire date | high newest | low longest serving | verbs hired; joined
      won: amount 0..60 | Deals Won; deals_won; Won | deals won; wins | verbs won
      lost: amount 0..70 | Deals Lost; deals_lost; Lost | deals lost; losses | verbs lost
      sales: money 20000..900000 | Sales; sales; Revenue | sales; revenue | verbs sold
      quota: money 100000..700000 | Quota; quota; Target | quota; target
      gr: percent -30..60 | Growth Percent; growth_pct; Growth | growth
      remote: flag | Remote; remote; Is Remote | remote working | yes work from home; are home based | no come into the office
      cert: flag | Certified; certified; Certification | certification | yes passed the exam; are qualified | no have not passed the exam
questions: |
  Give me the size of each office in staff => office, count
  Give me the number of deals won in each office => office, sum(won)
  Give me the number of different levels in each office => office, distinct(lvl)
  how many people do we employ in Tulsa => count where office = 'Tulsa'
  how many deals did we lose in Tulsa => sum(lost) where office = 'Tulsa'
  how many deals did we win in Tulsa => sum(won) where office = 'Tulsa'
  Which branch employs the greatest number of salespeople? => office, count sort count desc limit 1
  Which branch has sold the greatest amount in total? => office, sum(sales) sort sum(sales) desc limit 1
  Which branch has the greatest average sales per rep? => office, avg(sales) sort avg(sales) desc limit 1
  Who has sold the greatest amount of anyone? => name sort sales desc limit 1
  Which branch does the rep with the highest sales belong to? => office sort sales desc limit 1
  Name the top 5 reps on revenue, with their figures => name, sales sort sales desc limit 5
  Name the top 3 offices on revenue, with their figures => office, sum(sales) sort sum(sales) desc limit 3
  Name the top 3 reps on revenue inside each office => office, name sort sales desc limit 3 per office
  Who is the worst seller at each level, by sales? => lvl, name sort sales asc limit 1 per lvl
  Names and deals won for everybody, most wins first => name, won sort won desc
  Names and deals won for the leading ten, most wins first => name, won sort won desc limit 10
  Names and deals won for everybody, alphabetically by name => name, won sort name asc
  Give names and birth dates, oldest to youngest => name, dob sort dob asc
  Give names and birth dates with the youngest leading the list => name, dob sort dob desc
  Who is the youngest of the Senior reps? => name where lvl = 'Senior' sort dob desc limit 1
  Who is the most recently hired of the Senior reps? => name where lvl = 'Senior' sort hired desc limit 1
  Who are the four that have been with us longest? => name sort hired asc limit 4
  Offices ranked by average growth, poorest performer first => office, avg(gr) sort avg(gr) asc
  Offices ranked by average growth, strongest performer first, top two => office, avg(gr) sort avg(gr) desc limit 2
  How many reps at each office sold over 500k? => office, count where sales > 500000
  Which offices sold over 2 million between all their reps? => office, sum(sales) having sum(sales) > 2000000
  Who sold over 500k, and which office are they in? => name, office where sales > 500000
  Branches with 6 or more people and over 150 deals won in total => office, count, sum(won) having count >= 6 and sum(won) > 150
  Levels with average sales above 300000 and average growth above 5% => lvl, avg(sales), avg(gr) having avg(sales) > 300000 and avg(gr) > 5
  For each office, combined sales divided by combined quota => office, sum(sales) / sum(quota)
  For each office, average the reps' own sales to quota ratios => office, avg(sales / quota)
  Who has the best ratio of deals won to deals lost? => name sort won / lost desc limit 1
  Which level has the best ratio of total wins to total losses? => lvl, sum(won) / sum(lost) sort sum(won) / sum(lost) desc limit 1
  What percentage of juniors sold more than their quota? => portion(count if sales > quota) where lvl = 'Junior'
  What percentage of company sales was made by juniors? => portion(sum(sales) if lvl = 'Junior')
  What growth percent did the juniors post on average? => avg(gr) where lvl = 'Junior'
  Whose growth percent is the highest in the company? => name sort gr desc limit 1
  What portion of the Denver staff work from home? => portion(count if remote = yes) where office = 'Denver'
  Who in Boise works from their own home? => name where office = 'Boise' and remote = yes
  Who in Boise doesn't work from home at all? => name where office = 'Boise' and remote = no
  How many of the leads have passed the exam? => count where lvl = 'Lead' and cert = yes
  How many of the leads are yet to pass the exam? => count where lvl = 'Lead' and cert = no
  Total revenue from reps who are unqualified, by office => office, sum(sales) where cert = no
  Who has seen negative growth in the Reno office? => name where gr < 0 and office = 'Reno'
  Which offices have negative growth on average across their reps? => office, avg(gr) having avg(gr) < 0
  Who hasn't won a single deal for us? => name where won = 0
  How many people have lost any deals at all? => count where lost > 0
  How many people were hired in each calendar year? => year(hired), count
  How many people were hired on each weekday? => weekday(hired), count
  How many people were hired in each week of 2024? => week(hired), count where hired = {2024}
  Show the reps that have won 20 deals or more => * where won >= 20
  Show the 20 reps that have won the most deals => name sort won desc limit 20
  List the Omaha reps who lost more deals than they won => * where office = 'Omaha' and lost > won
  Count the Omaha reps who won more deals than they lost => count where office = 'Omaha' and won > lost
  By level, show headcount, total sales, total quota and mean growth => lvl, count, sum(sales), sum(quota), avg(gr)
  Total wins, total losses and the best individual sales for each office => office, sum(won), sum(lost), max(sales)
  How many staff at each level in each office? => lvl, office, count
  How many staff at each level, company wide? => lvl, count
  What did the whole team sell overall, across all branches? => sum(sales)
  Each office's percentage of all the deals we won => office, share(sum(won))
  How much commission did each of the reps earn? => none
---
workbook: treasury-wire-payments
tables:
  w:
    names: Payments; wire_payments; Wires
    rows: payment/payments; wire/wires
    columns:
      id: id | Payment ID; payment_id; Payment No | payment number
      fc: country | From Country; from_country; Sent From | sending country | by from; out of
      tc: country | To Country; to_country; Sent To | receiving country; destination | by to; into
      cl: company | Client; client; Customer | client; customer
      type: category | Purpose; purpose; Payment Type | purpose; type | values Payroll; Supplier; Tax; Dividend=dividends; Loan=loans
      dt: date 2021..2025 | Date; payment_date; Payment Date | date | high latest | low oldest | verbs made
      sent: money 100..90000 | Amount Sent; amount_sent; Sent | amount sent | verbs sent
      got: money 90..90000 | Amount Received; amount_received; Received | amount received | verbs received
      fee: money 0..120 | Fee; fee; Charges | fee; charges
      fx: money -900..900 | FX Gain; fx_gain; Exchange Gain | FX gain; exchange gain
      tries: amount 0..4 | Retries; retries; Retry Count | retries
      held: flag | Flagged; flagged; Is Flagged | flag | yes were held for review; looked suspicious | no were not held
questions: |
  How many wires has each client put through with us? => cl, count
  How much has each client sent through us in total? => cl, sum(sent)
  How many countries has each client sent money to? => cl, distinct(tc)
  How many payments were made out of Spain? => count where fc = 'Spain'
  How many payments were made into Spain this year? => count where tc = 'Spain' and dt = {this year}
  How many clients have made payments into Spain? => distinct(cl) where tc = 'Spain'
  List the wires going to Japan from Canada => * where tc = 'Japan' and fc = 'Canada'
  Sum the fees on wires from Japan to Canada => sum(fee) where fc = 'Japan' and tc = 'Canada'
  Which country do payments most commonly go to? => tc, count sort count desc limit 1
  Which country do payments most commonly come from? => fc, count sort count desc limit 1
  Which destination gets the highest total amount received? => tc, sum(got) sort sum(got) desc limit 1
  Which destination has the highest average amount received? => tc, avg(got) sort avg(got) desc limit 1
  Which payment had the highest amount received of any? => * sort got desc limit 1
  Largest payments by amount sent, limited to 25 => * sort sent desc limit 25
  Largest clients by amount sent, limited to 5, with their totals => cl, sum(sent) sort sum(sent) desc limit 5
  Largest 2 payments by amount sent for each purpose => * sort sent desc limit 2 per type
  For each year, the three clients that paid most in fees => year(dt), cl, sum(fee) sort sum(fee) desc limit 3 per year(dt)
  Show all Tax payments, with the newest ones first => * where type = 'Tax' sort dt desc
  Show the nine latest Tax payments, newest first => * where type = 'Tax' sort dt desc limit 9
  Show all Payroll payments going from oldest to newest => * where type = 'Payroll' sort dt asc
  Clients by total FX gain, from worst to best => cl, sum(fx) sort sum(fx) asc
  Which five payments had the worst FX gain? => * sort fx asc limit 5
  Quarterly fee totals with the latest quarter on top => quarter(dt), sum(fee) sort quarter(dt) desc
  Quarterly fee totals with the biggest total on top => quarter(dt), sum(fee) sort sum(fee) desc
  Which clients have been charged a fee of more than 100 on one payment? => distinct cl where fee > 100
  Which clients have been charged more than 100 in fees altogether? => cl, sum(fee) having sum(fee) > 100
  Which clients have made more than 100 payments altogether? => cl, count having count > 100
  Destinations with at least 4 wires and a total sent above 50000 => tc, count, sum(sent) having count >= 4 and sum(sent) > 50000
  Clients whose average fee is below 30 and whose retries total more than 5 => cl, avg(fee), sum(tries) having avg(fee) < 30 and sum(tries) > 5
  What's the sum of fees over the sum sent, by purpose? => type, sum(fee) / sum(sent)
  What's the average of fee over amount sent, by purpose? => type, avg(fee / sent)
  What's the total of amount sent minus amount received, by purpose? => type, sum(sent - got)
  Within Supplier payments, what percent were held for review? => portion(count if held = yes) where type = 'Supplier'
  Within the payments held for review, what percent were Supplier? => portion(count if type = 'Supplier') where held = yes
  What percent of all money sent was for Supplier payments? => portion(sum(sent) if type = 'Supplier')
  Split the total fees into percentage shares by purpose => type, share(sum(fee))
  Which wires from Brazil were stopped as suspicious? => * where fc = 'Brazil' and held = yes
  How many wires to Brazil went through without being held? => count where tc = 'Brazil' and held = no
  Which client has had the most payments held up for review? => cl, count where held = yes sort count desc limit 1
  Show me every payment where the exchange gain was negative => * where fx < 0
  Show me every month where the total exchange gain was negative => month(dt), sum(fx) having sum(fx) < 0
  How many payments went through free of any fee? => count where fee = 0
  How many payments needed any retries, per sending country? => fc, count where tries > 0
  Which Loan payments had no retries at all? => * where type = 'Loan' and tries = 0
  How busy are we on each weekday, in payments? => weekday(dt), count
  How busy were we each week this quarter, in payments? => week(dt), count where dt = {this quarter}
  On what date were the most wires made? => day(dt), count sort count desc limit 1
  On what date was the most money sent in total? => day(dt), sum(sent) sort sum(sent) desc limit 1
  On what date was the single largest amount sent? => dt sort sent desc limit 1
  What fee did we charge on payment 60? => fee where id = 60
  On which payments did we charge a fee of 60? => * where fee = 60
  Which country was wire #1200 sent to, and from where? => tc, fc where id = 1200
  Which wires had an amount sent below 1200? => * where sent < 1200
  For every purpose, payment count, total sent, total received and total fees => type, count, sum(sent), sum(got), sum(fee)
  Last year's number of wires, number of clients and average fee => count, distinct(cl), avg(fee) where dt = {last year}
  Amount sent for each pair of from country and to country => fc, tc, sum(sent)
  Amount sent by from country, no matter where it went => fc, sum(sent)
  Fees earned per client across all years and purposes => cl, sum(fee)
  Fees earned per client for each of the years => cl, year(dt), sum(fee)
  Overall, how many payments have gone through us to date? => count
  Which bank handled the most of our wires? => none
