workbook: translation-freelancers
tables:
  f:
    names: Freelancers; translator_pool; Translators
    rows: freelancer/freelancers; translator/translators; person/people
    columns:
      id: id | Freelancer ID; translator_id; Vendor No | freelancer number
      fl: category | From Language; from_language; Source Language | source language | values German; French; Spanish; Dutch; Korean | by from; out of
      tl: category | To Language; to_language; Target Language | target language | values German; French; Spanish; Dutch; English | by into; to
      sp: category | Specialism; specialism; Field | specialism; field | values Legal; Medical; Technical; Marketing
      dob: date 1955..2001 | Date of Birth; birth_date; Born | date of birth | high youngest | low oldest | verbs born
      j: date 2014..2025 | Joined; join_date; Date Joined | join date | high newest | verbs joined
      pj: amount 0..140 | Projects; projects; Projects Done | projects
      words: amount 0..600000 | Words; words; Words Translated | words | verbs translated
      err: amount 0..80 | Errors; errors; Errors Found | errors; mistakes
      fees: money 0..60000 | Fees; fees; Fees Paid | fees | verbs earned
      ot: percent 50..100 | On Time Percent; on_time_pct; On Time % | on time percent; punctuality
      av: flag | Available; available; Availability | availability | yes are free; can take work | no are booked up; cannot take work
questions: |
  How many people translate from German for us? => count where fl = 'German'
  How many people translate into German for us? => count where tl = 'German'
  How many words have been translated into German? => sum(words) where tl = 'German'
  How many languages do we translate German into? => distinct(tl) where fl = 'German'
  Who can work out of Korean and into English? => * where fl = 'Korean' and tl = 'English'
  Who can work into French from Dutch? => * where tl = 'French' and fl = 'Dutch'
  How many people have we got per specialism? => sp, count
  How many projects have we done per specialism? => sp, sum(pj)
  In which field is our pool of people largest? => sp, count sort count desc limit 1
  In which field is the total word count largest? => sp, sum(words) sort sum(words) desc limit 1
  In which field are the average fees largest? => sp, avg(fees) sort avg(fees) desc limit 1
  For which translator is the word count largest? => * sort words desc limit 1
  Show nine freelancers, whoever has done the most projects => * sort pj desc limit 9
  Show three source languages, whichever have the most projects => fl, sum(pj) sort sum(pj) desc limit 3
  Show three freelancers per field, whoever has done the most projects => * sort pj desc limit 3 per sp
  For each source language, what target language has most people? => fl, tl, count sort count desc limit 1 per fl
  Medical translators by punctuality, with the poorest leading => * where sp = 'Medical' sort ot asc
  Medical translators by punctuality, the top ten, best leading => * where sp = 'Medical' sort ot desc limit 10
  Line up the Legal people from eldest to youngest => * where sp = 'Legal' sort dob asc
  Line up the Legal people from newest joiner to earliest => * where sp = 'Legal' sort j desc
  Which 4 of our freelancers are the youngest? => * sort dob desc limit 4
  Which freelancer is the oldest in each specialism? => * sort dob asc limit 1 per sp
  Fees per target language, big to small, with their totals => tl, sum(fees) sort sum(fees) desc
  Fees per target language, with the languages in alphabetical order => tl, sum(fees) sort tl asc
  Field by field, how many people have made over 30 errors? => sp, count where err > 30
  Which fields have over 300 errors between all their people? => sp, sum(err) having sum(err) > 300
  Which source languages are covered by fewer than 3 people? => fl, count having count < 3
  Target languages with at least 5 translators and punctuality averaging over 80% => tl, count, avg(ot) having count >= 5 and avg(ot) > 80
  Specialisms where projects total above 400 and errors total below 250 => sp, sum(pj), sum(err) having sum(pj) > 400 and sum(err) < 250
  What are total fees divided by total words in each field? => sp, sum(fees) / sum(words)
  What is the average of each freelancer's fees divided by words? => avg(fees / words)
  Which five translators have the most errors per project? => * sort err / pj desc limit 5
  What share of our Technical people can take work now? => portion(count if av = yes) where sp = 'Technical'
  What share of all words translated were by Technical people? => portion(sum(words) if sp = 'Technical')
  What on time percent do our Technical people average? => avg(ot) where sp = 'Technical'
  What share of the fees goes to each specialism? => sp, share(sum(fees))
  Which Marketing translators are free at the moment? => * where sp = 'Marketing' and av = yes
  Which Marketing translators are booked up at the moment? => * where sp = 'Marketing' and av = no
  How many people going into Spanish can't take work? => count where tl = 'Spanish' and av = no
  Who has never been given a project by us? => * where pj = 0
  Who has done some projects and made no mistakes? => * where pj > 0 and err = 0
  How many freelancers have made any mistakes at all? => count where err > 0
  People who joined, tallied by weekday of joining => weekday(j), count
  People who joined this year, tallied by week => week(j), count where j = {this year}
  How many projects has freelancer 25 finished for us? => pj where id = 25
  How many freelancers have finished 25 projects or more? => count where pj >= 25
  What does translator #61 translate from and to? => fl, tl where id = 61
  List the people born before 1975 who do Legal work => * where dob < {1975} and sp = 'Legal'
  Average the fees of people born before 1975 who do Legal work => avg(fees) where dob < {1975} and sp = 'Legal'
  People, projects, words and errors for each source language => fl, count, sum(pj), sum(words), sum(err)
  Total fees, median projects and lowest punctuality per field => sp, sum(fees), median(pj), min(ot)
  Headcount for every from and to language pair => fl, tl, count
  Headcount for every to language, whatever the source => tl, count
  How many people freelance with us, in any language? => count
  What have we paid in fees overall, across all years? => sum(fees)
  Which time zone are most of our translators in? => none
---
workbook: shoe-shop-returns
tables:
  r:
    names: Returns; product_returns; Returns Log
    rows: return/returns; case/cases
    columns:
      id: id | Return ID; return_id; Case No | return number
      cust: person | Customer; customer; Shopper | customer; shopper
      br: category | Brand; brand; Make | brand | values Stride; Northpaw; Velo; Marlo; Kestrel
      why: category | Reason; reason; Return Reason | reason | values Too Small; Too Big; Faulty; Unwanted; Wrong Item
      st: category | Store; store; Shop | store | values Arcade; High Street; Outlet; Online | by at
      sent: date 2023..2025 | Sent Date; sent_date; Date Sent | sent date | verbs sent; posted
      rec: date blanks 2023..2025 | Received Date; received_date; Date Received | received date | verbs received; arrived
      pairs: amount 1..6 | Pairs; pairs; Pairs Returned | pairs
      paid: money 20..480 | Price Paid; price_paid; Original Price | price paid
      ref: money 0..480 | Refund; refund; Refund Amount | refund | high biggest | low smallest | verbs refunded
      post: money 0..14 | Postage; postage; Postage Cost | postage
      res: flag | Resaleable; resaleable; Restocked | resale | yes went back on the shelf; can be sold again | no were written off; cannot be sold again
questions: |
  What kind of return volume does each brand see? => br, count
  What number of pairs does each brand get back? => br, sum(pairs)
  What number of distinct shoppers returns each brand? => br, distinct(cust)
  How many different people have sent something back as Faulty? => distinct(cust) where why = 'Faulty'
  How many times has something been sent back as Faulty? => count where why = 'Faulty'
  How many pairs have been sent back as Faulty? => sum(pairs) where why = 'Faulty'
  What's the most common reason we get given? => why, count sort count desc limit 1
  What's the most costly reason, in total refunds? => why, sum(ref) sort sum(ref) desc limit 1
  What's the reason with the highest average refund? => why, avg(ref) sort avg(ref) desc limit 1
  What was the reason behind our biggest single refund? => why sort ref desc limit 1
  Ten returns with the largest refunds, largest at the top => * sort ref desc limit 10
  Ten shoppers with the largest refunds in total, largest at the top => cust, sum(ref) sort sum(ref) desc limit 10
  Ten shoppers with the most returns, and how many each => cust, count sort count desc limit 10
  Two returns with the largest refunds at every store => * sort ref desc limit 2 per st
  Two most frequent reasons for every one of the brands => br, why, count sort count desc limit 2 per br
  Can you sort the Velo cases by refund, low to high? => * where br = 'Velo' sort ref asc
  Can you give the lowest 3 Velo cases by refund? => * where br = 'Velo' sort ref asc limit 3
  Can you sort the Velo cases by received date, latest first? => * where br = 'Velo' sort rec desc
  Can you sort the Velo cases by sent date, oldest first? => * where br = 'Velo' sort sent asc
  Stores ranked by number of returns, fewest at the top => st, count sort count asc
  Number of returns for the stores, taken in name order => st, count sort st asc
  How many returns were posted to us in January 2025? => count where sent = {January 2025}
  How many returns reached us in January 2025? => count where rec = {January 2025}
  Which cases were sent last month but have no received date? => * where sent = {last month} and rec blank
  Which customers got a refund of more than 300 on one return? => distinct cust where ref > 300
  Which customers got more than 300 in refunds all together? => cust, sum(ref) having sum(ref) > 300
  Which customers have made more than 3 returns all together? => cust, count having count > 3
  Brands with over 20 cases and an average refund over 150 => br, count, avg(ref) having count > 20 and avg(ref) > 150
  Shoppers totalling at least 8 pairs and at least 25 in postage => cust, sum(pairs), sum(post) having sum(pairs) >= 8 and sum(post) >= 25
  By store, total refunded divided by total price paid => st, sum(ref) / sum(paid)
  By store, refund divided by price paid, averaged over the cases => st, avg(ref / paid)
  How many cases were refunded less than the price paid? => count where ref < paid
  What percentage of Marlo returns had to be written off? => portion(count if res = no) where br = 'Marlo'
  What percentage of written off returns were Marlo? => portion(count if br = 'Marlo') where res = no
  What percentage of the refund total went on Marlo? => portion(sum(ref) if br = 'Marlo')
  What percentage of returns falls under each reason? => why, share(count)
  How many pairs went back on the shelf at the Outlet? => sum(pairs) where res = yes and st = 'Outlet'
  Which Outlet returns can't be sold again? => * where st = 'Outlet' and res = no
  Show the cases where we refunded nothing => * where ref = 0
  Count the cases where we paid any postage => count where post > 0
  Average refund on the cases with zero postage => avg(ref) where post = 0
  Which day of the week do most returns arrive? => weekday(rec), count sort count desc limit 1
  Which week had the most returns sent off? => week(sent), count sort count desc limit 1
  Which date had the most pairs arrive back? => day(rec), sum(pairs) sort sum(pairs) desc limit 1
  What was the refund given on return 75? => ref where id = 75
  Which returns were given a refund of 75 or under? => * where ref <= 75
  Case #2, which customer was that and what reason? => cust, why where id = 2
  Cases of 2 pairs or more, which customers were those? => distinct cust where pairs >= 2
  Show me Kestrel returns that were Too Small => * where br = 'Kestrel' and why = 'Too Small'
  Total the refunds on Kestrel returns that were Too Small => sum(ref) where br = 'Kestrel' and why = 'Too Small'
  For each reason, cases, pairs, refunds and postage in total => why, count, sum(pairs), sum(ref), sum(post)
  Smallest, average and largest refund at each store => st, min(ref), avg(ref), max(ref)
  Tally the returns by brand and reason together => br, why, count
  Tally the returns by brand, for whatever reason => br, count
  Overall, across every store, how much have we refunded? => sum(ref)
  Which shoe size gets returned the most? => none
