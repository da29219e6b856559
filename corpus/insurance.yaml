workbook: motor-claims
tables:
  claims:
    names: Claims; clm_motor; Motor Claims
    rows: claim/claims; loss/losses
    columns:
      no: code | Claim No; clm_ref; Claim Ref | claim number
      who: person | Policyholder; insured_nm; Insured | policyholder; driver; claimant
      age: level 17..88 | Driver Age; drv_age; Age | age | high oldest | low youngest | more older than | less younger than
      cause: category | Cause; peril; Loss Type | cause; peril; type | values Collision=crash; Theft=stolen; Glass=windscreen; Vandalism; Flood=water damage; Fire
      car: category | Vehicle Type; veh_cls; Vehicle | vehicle | values Car; Van; Motorcycle=motorbike; Truck=lorry
      town: city | Location; loss_city; Town | town; city; location | values Glasgow; Cardiff | by in
      res: money 200..42000 | Reserve; rsv_amt; Estimate (£) | reserve; estimate | verbs reserved
      paid: money 0..46000 | Paid; paid_amt; Settlement | payout; settlement; cost | high costliest; biggest | low cheapest | verbs paid out; cost
      xs: price 0..1000 | Excess; deductible; XS | excess; deductible
      loss: date 2021..2025 | Loss Date; dol; Date of Incident | incident date; loss date | high latest | low earliest | verbs happened; occurred
      told: date 2021..2025 | Reported; fnol_dt; Notified | report date | verbs reported; notified
      state: category | Status; clm_stat; Claim Status | status | values Open=ongoing; Settled; Denied=rejected=turned down; Litigated=in court
      fault: flag | At Fault; fault_ind; Liable | fault | yes were at fault | no were not at fault; were non-fault
      adj: lastname blanks | Adjuster; handler; Claims Handler | adjuster; handler | by handled by
questions: |
  who's handling CLM-1029 => adj where no = 'CLM-1029'
  ongoing motorbike thefts => * where state = 'Open' and car = 'Motorcycle' and cause = 'Theft'
  Where have we had flood losses? => distinct town where cause = 'Flood'
  claimant, reserve and adjuster for cases in court => who, res, adj where state = 'Litigated'
  How much have windscreens cost us? => sum(paid) where cause = 'Glass'
  average payout for drivers under 25 => avg(paid) where age < 25
  how many claims were turned down in Cardiff => count where state = 'Denied' and town = 'Cardiff'
  total open reserves => sum(res) where state = 'Open'
  how many different drivers were at fault => distinct(who) where fault = yes
  frequency and severity by peril, so count and average paid => cause, count, avg(paid)
  driver age by vehicle type => car, avg(age)
  open caseload per handler => adj, count where state = 'Open'
  payouts by vehicle and cause => car, cause, sum(paid)
  costliest claim ever => * sort paid desc limit 1
  Which five towns have the most thefts? => town, count where cause = 'Theft' sort count desc limit 5
  how young was the youngest at-fault driver => min(age) where fault = yes
  lorry claims by reserve, largest first => * where car = 'Truck' sort res desc
  which weekday do most crashes happen => weekday(loss), count where cause = 'Collision' sort count desc limit 1
  paid by accident year => year(loss), sum(paid)
  claims notified in the last 10 days => * where told = {last 10 days}
  losses that occurred in 2023 but were reported after 2023 => * where loss = {2023} and told > {2023}
  flood claims by calendar month => monthOfYear(loss), count where cause = 'Flood'
  where did we pay out more than we reserved => * where paid > res
  open claims nobody is assigned to as adjuster => * where state = 'Open' and adj blank
  drivers under 21 or over 75, how many claims => count where (age < 21 or age > 75)
  non-glass claims with an excess of 500 or more => * where cause != 'Glass' and xs >= 500
  policyholders with more than one claim => who, count having count > 1
  causes costing over £750k => cause, sum(paid) having sum(paid) > 750000
  denial rate by adjuster => adj, portion(count if state = 'Denied')
  what share of payouts goes on at-fault claims => portion(sum(paid) if fault = yes)
  average reporting lag in days by cause => cause, avg(told - loss)
  reserve minus paid on settled claims, total => sum(res - paid) where state = 'Settled'
  3 biggest settlements for each peril => * sort paid desc limit 3 per cause
  growth in claim numbers per year => year(loss), growth(count)
  age against payout coloured by fault => age, paid, fault
  what premium did these drivers pay => none
  was anyone injured => none
---
workbook: home-policies
tables:
  policies:
    names: Policies; pol_inforce; Home Insurance Book
    rows: policy/policies; home/homes
    columns:
      no: code | Policy No; pol_num; Policy | policy number
      who: person | Policyholder; ph_name; Insured | policyholder; customer
      state: state | State; risk_st; Location | state | values Florida; Iowa; Maine | by in
      cover: category | Cover; cov_type; Product | cover; product | values Buildings; Contents; Combined=buildings and contents; Landlord
      build: category | Construction; constr_typ; Wall Type | construction | values Brick; Timber=wooden=wood frame; Stone; Concrete
      built: year 1890..2024 | Year Built; yr_built; Built | year built | high newest | low oldest | verbs built
      sum: money 20000..1500000 | Sum Insured; tiv; Cover Limit | sum insured; exposure | more insured for more than | verbs insured for
      prem: money 120..4800 | Premium; gwp; Annual Premium ($) | premium; gwp | high most expensive | low cheapest | verbs pays
      prev: money 100..4500 | Prior Premium; prev_prem; Last Premium | prior premium; previous premium
      claims: amount 0..5 | Claims; n_claims; Past Claims | claims | units claims
      via: category | Channel; dist_chnl; Sold Via | channel | values Broker; Direct; Aggregator=comparison site; Bank | by through
      renew: date 2025..2027 | Renewal Date; ren_dt; Expires | renewal date | verbs renews; expiring
      alarm: flag | Alarm; has_alarm; Burglar Alarm | alarm | yes have an alarm | no have no alarm
questions: |
  What is POL-1011 insured for? => sum where no = 'POL-1011'
  when does Alma Ruiz renew => renew where who = 'Alma Ruiz'
  wooden homes in Florida with no alarm => * where build = 'Timber' and state = 'Florida' and alarm = no
  states where we write landlord cover => distinct state where cover = 'Landlord'
  total GWP => sum(prem)
  What does the average contents customer pay? => avg(prem) where cover = 'Contents'
  how many policies came through a comparison site => count where via = 'Aggregator'
  how many claims have stone houses had => sum(claims) where build = 'Stone'
  our exposure in Iowa => sum(sum) where state = 'Iowa'
  premium by channel => via, sum(prem)
  policies by state and product => state, cover, count
  avg premium, alarm vs none => alarm, avg(prem)
  by construction, policy count and total claims => build, count, sum(claims)
  who pays the highest premium => who sort prem desc limit 1
  the 10 oldest homes we cover => * sort built asc limit 10
  Which state has the greatest exposure? => state, sum(sum) sort sum(sum) desc limit 1
  cheapest channel on average premium => via, avg(prem) sort avg(prem) asc limit 1
  renewals coming up in the next 4 weeks => * where renew = {next 4 weeks}
  premium up for renewal by month in 2026 => month(renew), sum(prem) where renew = {2026}
  how many were built before 1945 => count where built < 1945
  broker policies expiring in Q4 => * where via = 'Broker' and renew = {Q4}
  whose premium went down from the prior premium => who where prem < prev
  claim-free homes paying above the average => * where claims = 0 and prem > avg
  insured for between 500k and 1m, not brick => * where sum between 500000 and 1000000 and build != 'Brick'
  states with more than $25,000 of premium => state, sum(prem) having sum(prem) > 25000
  What percentage have had at least one claim? => portion(count if claims >= 1)
  channel mix by policy count => via, share(count)
  average increase, premium minus prior premium, by state => state, avg(prem - prev)
  premium per dollar of sum insured by construction => build, sum(prem) / sum(sum)
  largest sum insured policy in every state => * sort sum desc limit 1 per state
  plot premium vs sum insured => prem, sum
  histogram of year built => built
  which homes are in a flood zone => none
  how many bedrooms does Alma Ruiz have => none
---
workbook: pet-insurance
tables:
  claims:
    names: Claims; vet_claims; Pet Claims
    rows: claim/claims
    columns:
      id: id | Claim ID; clm_id; Claim No | claim number
      pet: link pets | Pet ID; pet_id; Insured Pet | pet
      cond: category | Condition; dx; Diagnosis | condition; diagnosis | values Dental=teeth; Injury=accident; Skin=allergy; Stomach=tummy; Cancer; Arthritis=joints | by for
      vet: company | Vet Practice; clinic_nm; Clinic | vet; practice; clinic | by at
      bill: money 45..7800 | Vet Bill; inv_amt; Claimed | vet bill; amount claimed | high biggest | verbs claimed
      paid: money 0..7000 | Paid; benefit_amt; Payout | payout | verbs paid out; reimbursed
      date: date 2022..2025 | Treatment Date; tx_dt; Date | date | high latest | low first | verbs treated
      ok: flag | Approved; is_approved; Accepted | approval | yes were approved | no were declined; were refused
  pets:
    names: Pets; insured_pets; Animals
    rows: pet/pets; animal/animals
    columns:
      id: id | Pet ID; pet_id; ID | pet number
      name: name | Pet Name; pet_nm; Name | pet name; name | values Biscuit; Luna; Rollo; Pepper; Mochi; Ziggy; Nala
      kind: category | Species; species; Animal | species | values Dog=dogs=canine; Cat=cats=feline; Rabbit=bunnies
      age: level 0..17 | Age; age_yrs; Age (years) | age | high oldest | low youngest | more older than | less younger than
      plan: category | Plan; cover_lvl; Cover | plan; cover | values Lifetime; Annual; Accident Only
      prem: money 6..110 | Monthly Premium; prem_mth; Premium | premium
      owner: link owners | Owner ID; owner_id; Owner | owner
  owners:
    names: Owners; policyholders; Customers
    rows: owner/owners; customer/customers
    columns:
      id: id | Owner ID; owner_id; ID | customer number
      name: person | Owner; owner_nm; Full Name | owner; customer
      town: city | Town; city; Home Town | town | values Norwich; Dundee | by in
      since: date 2016..2025 | Customer Since; join_dt; Joined | join date | high newest | verbs joined
questions: |
  who owns Biscuit => from pets owner.name where name = 'Biscuit'
  what has Luna been treated for => distinct cond where pet.name = 'Luna'
  pet, owner and bill for refused claims => pet.name, pet.owner.name, bill where ok = no
  cats on lifetime cover => from pets * where kind = 'Cat' and plan = 'Lifetime'
  How much have we paid out on dogs' teeth? => sum(paid) where pet.kind = 'Dog' and cond = 'Dental'
  how many bunnies do we insure => from pets count where kind = 'Rabbit'
  avg vet bill for pets older than 10 => avg(bill) where pet.age > 10
  number of claims from Norwich customers => count where pet.owner.town = 'Norwich'
  how many animals have had a cancer claim => distinct(pet) where cond = 'Cancer'
  payouts by species => pet.kind, sum(paid)
  average premium for each plan and species => from pets plan, kind, avg(prem)
  claims and average bill by diagnosis => cond, count, avg(bill)
  pets per town => from pets owner.town, count
  What's the oldest dog called? => from pets name where kind = 'Dog' sort age desc limit 1
  which owner has claimed the most money => pet.owner.name, sum(bill) sort sum(bill) desc limit 1
  3 dearest clinics by average bill => vet, avg(bill) sort avg(bill) desc limit 3
  commonest condition in cats => cond, count where pet.kind = 'Cat' sort count desc limit 1
  owners who joined this year => from owners * where since = {this year}
  skin claims by month of the year => monthOfYear(date), count where cond = 'Skin'
  Lifetime plan payouts in 2024 => sum(paid) where pet.plan = 'Lifetime' and date = {2024}
  Rollo's most recent treatment date => max(date) where pet.name = 'Rollo'
  approved claims where we paid less than the bill => * where ok = yes and paid < bill
  pets aged 2 to 5 that aren't dogs => from pets * where age between 2 and 5 and kind != 'Dog'
  customers with more than 2 pets => from pets owner.name, count having count > 2
  pets we've paid over 10,000 for => pet.name, sum(paid) having sum(paid) > 10000
  approval rate by plan => pet.plan, portion(count if ok = yes)
  each species' share of premium => from pets kind, share(sum(prem))
  bill minus payout on average, by condition => cond, avg(bill - paid)
  annual growth in average vet bill => year(date), growth(avg(bill))
  most expensive condition for each species by total payout => pet.kind, cond, sum(paid) sort sum(paid) desc limit 1 per pet.kind
  scatter pet age and premium by species => from pets age, prem, kind
  which breed claims most => none
  how many parrots are covered => from pets count where kind = missing 'Parrot'
---
workbook: life-applications
tables:
  apps:
    names: Applications; uw_queue; New Business
    rows: application/applications; applicant/applicants; case/cases
    columns:
      name: person | Applicant; appl_nm; Life Assured | applicant; name
      sex: category | Sex; gender; M/F | sex; gender | values F=women=female; M=men=male
      born: date 1955..2004 | Date of Birth; dob; DOB | birth date | high youngest | low oldest | verbs born
      smoker: flag | Smoker; tobacco_yn; Smokes | smoking | yes smoke; are smokers | no don't smoke; are non-smokers
      bmi: level 17.0..42.0 | BMI; bmi; Body Mass Index | bmi
      job: category | Occupation; occ_class; Job | occupation; job | values Office=desk workers; Trades=tradespeople; Driver; Medical=healthcare; Teacher
      prod: category | Product; plan_typ; Policy Type | product | values Term; Whole Life; Critical Illness=CI; Income Protection
      face: money 25000..2000000 | Face Amount; sum_assured; Cover (£) | cover; sum assured | high largest | low smallest
      prem: price 8.00..420.00 | Monthly Premium; prem_pm; Quote | premium; quote | high dearest | low cheapest | verbs quoted
      dec: category blanks | Decision; uw_dec; Outcome | decision | values Standard; Loaded=rated; Postponed=deferred; Declined=refused
      agent: lastname | Adviser; agent_nm; Agent | adviser; agent | by via
      got: date 2023..2025 | Applied; app_dt; Submitted | application date | high latest | low earliest | verbs applied; submitted
      done: date blanks 2023..2025 | Decided; dec_dt; Decision Date | decision date | verbs decided
questions: |
  What was the decision on Neil Stroud? => dec where name = 'Neil Stroud'
  female smokers applying for critical illness => * where sex = 'F' and smoker = yes and prod = 'Critical Illness'
  occupations among refused applicants => distinct job where dec = 'Declined'
  how many men applied for term cover => count where sex = 'M' and prod = 'Term'
  mean BMI of rated cases => avg(bmi) where dec = 'Loaded'
  total sum assured accepted at standard => sum(face) where dec = 'Standard'
  highest quote for a non-smoker => max(prem) where smoker = no
  how many advisers sent us business last month => distinct(agent) where got = {last month}
  premium by sex and smoker status => sex, smoker, avg(prem)
  cover by product => prod, sum(face)
  outcomes for tradespeople => dec, count where job = 'Trades'
  applications and median cover per agent => agent, count, median(face)
  who is the youngest applicant => name sort born desc limit 1
  Who asked for the most cover? Top 5. => name sort face desc limit 5
  job with the highest average premium => job, avg(prem) sort avg(prem) desc limit 1
  undecided cases, longest waiting first => * where dec blank sort got asc
  applicants born before 1965 => * where born < {1965}
  weekly submissions in Q1 2025 => week(got), count where got = {Q1 2025}
  how many did we decide this week => count where done = {this week}
  average quote by year of birth => year(born), avg(prem)
  smokers or anyone with a BMI over 35 => * where (smoker = yes or bmi > 35)
  deferred or declined with cover of half a million or more => * where dec in ('Postponed', 'Declined') and face >= 500000
  BMI outside 18.5 to 25 => * where bmi not between 18.5 and 25
  advisers with at least 3 declines => agent, count where dec = 'Declined' having count >= 3
  smoking rate by occupation => job, portion(count if smoker = yes)
  what % of women get standard terms => portion(count if dec = 'Standard') where sex = 'F'
  turnaround in days from applying to decision, avg by product => prod, avg(done - got)
  applicant and premium times 12 for whole life => name, prem * 12 where prod = 'Whole Life'
  month over month change in applications => month(got), change(count)
  oldest applicant for each product => prod, name sort born asc limit 1 per prod
  BMI vs premium, colour = smoker => bmi, prem, smoker
  who are the beneficiaries => none
  what's Neil Stroud's blood pressure => none
---
workbook: travel-cover-sales
tables:
  sales:
    names: Travel Policies; trv_sales; Policies Sold
    rows: policy/policies; trip/trips
    columns:
      no: id | Certificate No; cert_id; Policy ID | certificate number
      who: person | Lead Traveller; lead_nm; Customer | traveller; customer
      dest: country | Destination; dest_ctry; Going To | destination; country | values Thailand; Greece; Canada | by to
      tier: category | Tier; plan_lvl; Cover Level | tier; level | values Economy=budget; Standard; Premier=top tier
      trip: category | Trip Type; trip_typ; Purpose | trip type | values Leisure=holiday; Business=work; Ski=winter sports; Cruise; Backpacker=gap year
      pax: amount 1..8 | Travellers; n_insured; People Covered | travellers; people | units people
      prem: money 9.00..640.00 | Premium; gross_prem; Price (€) | premium; sales | high dearest | low cheapest | verbs paid
      claim: money blanks 50..9000 | Claim Amount; clm_amt; Claimed | claim amount; claims cost | verbs claimed
      sold: date 2023..2025 | Purchased; sale_dt; Date Bought | purchase date | high latest | verbs bought; sold
      out: date 2023..2026 | Departure; dep_dt; Leaves | departure date | verbs departing; leaving; left
      back: date 2023..2026 | Return; ret_dt; Comes Back | return date | verbs returning; returned
      med: flag | Medical Declared; pre_exist; Pre-existing | medical condition | yes declared a condition | no declared nothing
questions: |
  where is Sofia Bruno going and when does she leave => dest, out where who = 'Sofia Bruno'
  top tier cruise policies => * where tier = 'Premier' and trip = 'Cruise'
  Which countries do backpackers go to? => distinct dest where trip = 'Backpacker'
  how many people did we cover for Greece => sum(pax) where dest = 'Greece'
  how many winter sports policies did we sell => count where trip = 'Ski'
  avg price when a condition was declared => avg(prem) where med = yes
  biggest amount claimed from Thailand => max(claim) where dest = 'Thailand'
  premium and claims cost by trip type => trip, sum(prem), sum(claim)
  policies per destination per tier => dest, tier, count
  avg party size on work trips vs holidays => trip, avg(pax) where trip in ('Business', 'Leisure')
  most popular 5 destinations => dest, count sort count desc limit 5
  which tier brings in least premium => tier, sum(prem) sort sum(prem) asc limit 1
  the dearest budget policy => * where tier = 'Economy' sort prem desc limit 1
  who leaves tomorrow => who where out = {tomorrow}
  sales by month bought => month(sold), sum(prem)
  travellers departing in July 2025 => sum(pax) where out = {July 2025}
  bought in 2024 for departure in 2025 => * where sold = {2024} and out = {2025}
  how many trips are returning next week => count where back = {next week}
  policies bought after departure => * where sold > out
  ski trips that had a claim amount => * where trip = 'Ski' and claim not blank
  groups of 5+ going anywhere but Canada => * where pax >= 5 and dest != 'Canada'
  destinations where claims exceed 20k => dest, sum(claim) having sum(claim) > 20000
  what proportion of policies have a claim, by trip type => trip, portion(count if claim not blank)
  tier split of premium in % => tier, share(sum(prem))
  loss ratio, claims over premium, for each destination => dest, sum(claim) / sum(prem)
  how long is the average cruise in days => avg(back - out) where trip = 'Cruise'
  trips longer than 30 days => * where back - out > 30
  favourite destination for each trip type => trip, dest, count sort count desc limit 1 per trip
  cumulative premium by week of purchase this year => week(sold), running(sum(prem)) where sold = {this year}
  chart departures per month => month(out), count
  how many people lost their luggage => none
  which airline are they flying with => none
