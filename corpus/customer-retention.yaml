workbook: gym-member-renewals
tables:
  members:
    names: Members; member_renewal; GymRetention
    rows: member/members; person/people
    columns:
      id: id | MemberID; member_id; MemberNo | member number
      sex: category | Sex; gender; Gender | sex; gender | values Female=women=woman; Male=men=man
      age: level 16..79 | Age; age; AgeYears | age | high oldest | low youngest | more older than; over | less younger than; under | units years old
      club: category | HomeClub; home_club; Club | club; gym; branch | values Riverside; Northgate; Old Mill; Harbour; Parkview | by at
      plan: category | PlanType; plan_type; Membership | plan; membership type | values Off-Peak; Standard; Premium; Student | by on
      pay: category | BillingCycle; billing_cycle; PaymentFrequency | billing cycle; payment frequency | values Monthly=month to month; Annual=yearly; Pay As You Go=casual
      ymem: level 0..18 | YearsAsMember; years_as_member; MembershipYears | tenure; length of membership; years as a member | high longest-standing | low newest | units years
      yplan: level 0..10 | YearsOnCurrentPlan; years_on_plan; PlanYears | time on the current plan; years on the plan
      yind: level 0..9 | YearsSinceInduction; years_since_induction; InductionYearsAgo | time since induction
      fee: price 15..120 | MonthlyFee; monthly_fee; FeePerMonth | monthly fee; dues | verbs paid
      extra: money 0..1800 | ExtrasSpend; extras_spend; AddOnSpend | spending on extras; add-on spend
      total: money 100..9000 | LifetimeSpend; lifetime_spend; TotalPaid | lifetime spend; lifetime value | high most valuable
      booked: amount 0..150 | ClassesBooked; classes_booked; NumBooked | class bookings; classes booked | verbs booked
      went: amount 0..140 | ClassesAttended; classes_attended; NumAttended | classes attended; class attendances | verbs attended
      dist: level 0.2..25.0 | DistanceFromClub; distance_km; HomeDistance | distance from the club; distance | high furthest | low nearest | units km
      sstaff: grade 1..5 | StaffScore; staff_rating; StaffSatisfaction | staff rating; satisfaction with staff
      skit: grade 1..5 | EquipmentScore; equipment_rating; EquipmentSatisfaction | equipment rating; satisfaction with the kit
      sclean: grade 1..5 | CleanlinessScore; cleanliness_rating; HygieneSatisfaction | cleanliness rating; hygiene score
      pt: flag | HasTrainer; personal_trainer; UsesPT | personal trainer | yes have a personal trainer; use a trainer | no train alone; have no trainer
      ref: flag | Referred; referred_by_friend; FriendReferral | referral | yes were referred; came through a friend | no were not referred
      froze: flag | EverFrozen; froze_membership; Paused | freeze | yes paused their membership; froze | no never paused
      renew: flag | Renewed; renewed; DidRenew | renewal | yes renewed; signed up again | no lapsed; did not renew
questions: |
  How many women on the premium plan did not renew? => count where sex = 'Female' and plan = 'Premium' and renew = no
  What percentage of members under 25 signed up again? => portion(count if renew = yes) where age < 25
  Rank the clubs by renewal rate, best first. => club, portion(count if renew = yes) sort portion(count if renew = yes) desc
  Which plan loses the highest proportion of its members at renewal? => plan, portion(count if renew = no) sort portion(count if renew = no) desc limit 1
  Among men with a personal trainer, what share lapsed? => portion(count if renew = no) where sex = 'Male' and pt = yes
  Average dues at each club with more than 200 members => club, avg(fee), count having count > 200
  For plans whose average age is above 40, show the total lifetime value. => plan, sum(total), avg(age) having avg(age) > 40
  The three biggest spenders on extras at each gym => * sort extra desc limit 3 per club
  Who has been a member longest on each plan? => * sort ymem desc limit 1 per plan
  How many lapsed members live further away than average? => count where renew = no and dist > avg
  List female members whose monthly fee is below the average. => * where sex = 'Female' and fee < avg
  How many people rate the equipment higher than the staff? => count where skit > sstaff
  Count the members who attended fewer classes than they booked. => count where went < booked
  How many have been on their current plan for as long as they have been members? => count where yplan = ymem
  Total classes attended divided by total classes booked, for each club => club, sum(went) / sum(booked)
  What is the ratio of total add-on spend to total lifetime spend among premium members? => sum(extra) / sum(total) where plan = 'Premium'
  Give me the headcount, mean age and median monthly fee for each plan. => plan, count, avg(age), median(fee)
  lowest, highest and average distance for people who renewed => min(dist), max(dist), avg(dist) where renew = yes
  What is the median length of membership of those who lapsed? => median(ymem) where renew = no
  How many different clubs have student members over 30? => distinct(club) where plan = 'Student' and age > 30
  List Harbour members by plan alphabetically, then by lifetime spend from high to low. => * where club = 'Harbour' sort plan asc, total desc
  Show member number, age and dues, oldest first and then lowest dues first. => id, age, fee sort age desc, fee asc
  How satisfied with cleanliness are Northgate women on average? => avg(sclean) where club = 'Northgate' and sex = 'Female'
  Renewal rate at each equipment rating => skit, portion(count if renew = yes)
  How many members gave the staff a 1 or a 2? => count where sstaff in (1, 2)
  How many referred members have ever paused? => count where ref = yes and froze = yes
  Compare average tenure between those who renewed and those who didn't. => renew, avg(ymem)
  mean years since induction for off-peak men older than 60 => avg(yind) where plan = 'Off-Peak' and sex = 'Male' and age > 60
  What fraction of each club's members are women? => club, portion(count if sex = 'Female')
  Of the people billed annually, what percent live more than 10 km away? => portion(count if dist > 10) where pay = 'Annual'
  Which two clubs have the most members who never paused and still lapsed? => club, count where froze = no and renew = no sort count desc limit 2
  How much lifetime value did the non-renewers represent? => sum(total) where renew = no
  What share of total extras spending comes from people with a trainer? => portion(sum(extra) if pt = yes)
  Each plan's percentage of all classes attended => plan, share(sum(went))
  Average staff, equipment and cleanliness ratings by gym => club, avg(sstaff), avg(skit), avg(sclean)
  Which branch is rated worst for hygiene on average? => club, avg(sclean) sort avg(sclean) asc limit 1
  Has member 4821 renewed? => renew where id = 4821
  How far from the club does member 310 live, and what plan are they on? => dist, plan where id = 310
  Break down the lapsed members by sex and billing cycle. => sex, pay, count where renew = no
  Top 2 plans by number of members within each club => club, plan, count sort count desc limit 2 per club
  On average, how many booked classes does a member not attend? => avg(booked - went)
  Members of at least 10 years who have been on the same plan for less than 2 years => * where ymem >= 10 and yplan < 2
  How many people between 30 and 45 train without a trainer and pay over 70 a month? => count where age between 30 and 45 and pt = no and fee > 70
  How many gave a 1 for either staff or cleanliness? => count where (sstaff = 1 or sclean = 1)
  clubs with at least 50 lapsed members and the average tenure of those members => club, count, avg(ymem) where renew = no having count >= 50
  For women only, the percentage who came through a friend on each plan, highest first => plan, portion(count if ref = yes) where sex = 'Female' sort portion(count if ref = yes) desc
  What is the most that any casual member has spent on add-ons? => max(extra) where pay = 'Pay As You Go'
  the five youngest men who froze their membership => * where sex = 'Male' and froze = yes sort age asc limit 5
  Which plans do the over-70s at Old Mill hold? => distinct plan where age > 70 and club = 'Old Mill'
  number of distinct plans at each club => club, distinct(plan)
  Median age by sex for everyone not on the student plan => sex, median(age) where plan != 'Student'
  What proportion of members attended no classes at all? => portion(count if went = 0)
  Is the typical fee different for referred members? Show the median for both groups. => ref, median(fee)
  scatter of tenure against lifetime value, coloured by renewal => ymem, total, renew
  How many renewing Riverside members gave the kit top marks of 5? => count where renew = yes and club = 'Riverside' and skit = 5
  What percent of all members are male and on the premium plan? => portion(count if sex = 'Male' and plan = 'Premium')
  average body weight of members who renewed => none
  Why do students lapse? => none
---
workbook: small-business-borrowers
tables:
  loans:
    names: Borrowers; sme_loan_book; BusinessLoans
    rows: borrower/borrowers; business/businesses; loan/loans
    columns:
      id: code | LoanID; loan_id; AccountRef | loan number
      name: company | BusinessName; business_name; Borrower | name; business name
      sector: category | Sector; industry; TradeSector | sector; industry; trade | values Retail=shops; Construction=builders; Hospitality; Transport=haulage; Agriculture=farming | by in
      form: category | LegalForm; legal_form; EntityType | legal form; type of entity | values Sole Trader=sole traders; Partnership=partnerships; Limited=limited companies
      sex: category | OwnerSex; owner_gender; OwnerGender | owner's sex; gender of the owner | values F=women=female=female-owned; M=men=male=male-owned
      use: category | Purpose; loan_purpose; UseOfFunds | purpose; reason for borrowing | values Equipment; Working Capital=cash flow; Expansion; Refinance=refinancing | by for
      band: grade 1..7 | RiskGrade; risk_grade; RiskBand | risk grade; risk band
      asked: money 5000..400000 | AmountRequested; amount_requested; RequestedAmt | amount requested; amount applied for | verbs asked for; requested
      lent: money 5000..350000 | AmountFunded; amount_funded; FundedAmt | amount lent; lending; loan size | high largest | low smallest | verbs borrowed; received
      owed: money 0..300000 | OutstandingBalance; outstanding_balance; BalanceDue | balance; outstanding debt | verbs owed
      coll: money 0..500000 | CollateralValue; collateral_value; SecurityValue | collateral; security
      rev: money 30000..3000000 | AnnualTurnover; annual_revenue; Turnover | turnover; revenue
      r0: percent 3.0..15.0 | InitialRate; initial_rate; StartRate | initial rate; starting interest rate
      r1: percent 3.0..19.0 | CurrentRate; current_rate; RateNow | current rate; interest rate now
      util: percent 0..100 | OverdraftUtilisation; overdraft_util_rate; UtilisationRate | overdraft utilisation; overdraft usage
      ytrade: level 0..40 | YearsTrading; years_in_business; BusinessAge | years in business; time trading | high longest established
      ybank: level 0..30 | YearsWithBank; years_with_bank; RelationshipYears | years with the bank; length of relationship
      yaddr: level 0..30 | YearsAtAddress; years_at_premises; PremisesYears | years at the premises; time at the address
      sown: level 300..850 | OwnerCreditScore; owner_score; PersonalScore | owner's credit score; personal credit score
      sbiz: level 300..850 | BusinessCreditScore; business_score; CommercialScore | business credit score; commercial score
      late: amount 0..12 | LatePayments; num_late_payments; TimesLate | late payments; missed instalments
      guar: flag | Guaranteed; has_guarantor; Guarantor | guarantor | yes have a guarantor; are guaranteed | no have no guarantor
      restr: flag | Restructured; was_restructured; Rescheduled | restructuring | yes were restructured; had their terms changed | no were never restructured
      dflt: flag | Defaulted; default_flag; Default | default | yes defaulted; went bad | no did not default; are performing
questions: |
  What is the default rate among sole traders in construction? => portion(count if dflt = yes) where form = 'Sole Trader' and sector = 'Construction'
  Order the industries from highest to lowest percentage of loans that went bad. => sector, portion(count if dflt = yes) sort portion(count if dflt = yes) desc
  Which risk band has the lowest share of restructured loans? => band, portion(count if restr = yes) sort portion(count if restr = yes) asc limit 1
  How many female-owned retail businesses have a guarantor? => count where sex = 'F' and sector = 'Retail' and guar = yes
  How much do the defaulters still owe in total? => sum(owed) where dflt = yes
  Which businesses owe more than their collateral is worth? => name where owed > coll
  How many borrowers got less than they asked for? => count where lent < asked
  What percent of performing loans are now on a higher rate than they started on? => portion(count if r1 > r0) where dflt = no
  Count the partnerships where the owner's credit score beats the business's. => count where form = 'Partnership' and sown > sbiz
  Total funded as a proportion of total requested, by owner's sex => sex, sum(lent) / sum(asked)
  Which sector has the highest ratio of total balance to total collateral? => sector, sum(owed) / sum(coll) sort sum(owed) / sum(coll) desc limit 1
  Average current interest rate for each purpose with at least 25 loans => use, avg(r1), count having count >= 25
  In sectors where we lent more than 2 million altogether, what is the median turnover? => sector, median(rev), sum(lent) having sum(lent) > 2000000
  Name the two businesses that owe the most in each risk grade. => band, name sort owed desc limit 2 per band
  the largest loan for each purpose, all details => * sort lent desc limit 1 per use
  How many limited companies have been trading longer than the average borrower? => count where form = 'Limited' and ytrade > avg
  Show defaulted loans with a below-average commercial score. => * where dflt = yes and sbiz < avg
  Number of loans, total lent and mean starting rate by legal form => form, count, sum(lent), avg(r0)
  Minimum, median and maximum personal credit score of those who defaulted => min(sown), median(sown), max(sown) where dflt = yes
  How long have hospitality borrowers banked with us, on average? => avg(ybank) where sector = 'Hospitality'
  median time at the premises for guaranteed farming loans => median(yaddr) where guar = yes and sector = 'Agriculture'
  In how many different industries has a restructured loan defaulted? => distinct(sector) where restr = yes and dflt = yes
  List names, risk grades and balances, by grade descending and then balance descending. => name, band, owed sort band desc, owed desc
  Sort the haulage borrowers by number of late payments, most first, breaking ties by name. => * where sector = 'Transport' sort late desc, name asc
  How many businesses less than 3 years old borrowed over 100k without a guarantor? => count where ytrade < 3 and lent > 100000 and guar = no
  Of those using more than 80% of their overdraft, what fraction defaulted? => portion(count if dflt = yes) where util > 80
  What percentage of the outstanding debt is in grades 6 and 7? => portion(sum(owed) if band in (6, 7))
  Each purpose's share of the money lent to women => use, share(sum(lent)) where sex = 'F'
  By how much has the rate risen on average, current minus initial, in each risk band? => band, avg(r1 - r0)
  Which five businesses have the biggest gap between what they requested and what they received? => name sort asked - lent desc limit 5
  What rate is Alder Joinery paying now? => r1 where name = 'Alder Joinery'
  Did loan LN-2093 default, and how much is still owed on it? => dflt, owed where id = 'LN-2093'
  default rate with and without a guarantor => guar, portion(count if dflt = yes)
  Percentage that defaulted by sector and legal form => sector, form, portion(count if dflt = yes)
  How many borrowers have never paid late? => count where late = 0
  What share of male-owned businesses have paid late at least 3 times? => portion(count if late >= 3) where sex = 'M'
  average of both credit scores, owner and business, for defaulters versus the rest => dflt, avg(sown), avg(sbiz)
  What is the most common reason for borrowing among builders? => use, count where sector = 'Construction' sort count desc limit 1
  The most common purpose in every sector => sector, use, count sort count desc limit 1 per sector
  How many refinancing loans started on a rate between 5 and 8 percent? => count where use = 'Refinance' and r0 between 5 and 8
  Total collateral behind restructured loans that are still performing => sum(coll) where restr = yes and dflt = no
  Which is the longest established business to have defaulted? => name where dflt = yes sort ytrade desc limit 1
  businesses that have been with the bank for fewer years than they have been at their address => * where ybank < yaddr
  Mean overdraft usage outside retail and hospitality, per risk grade => band, avg(util) where sector not in ('Retail', 'Hospitality')
  Risk grades with more than 10 defaults, and the balance on those defaults => band, count, sum(owed) where dflt = yes having count > 10
  How many loans either defaulted or were restructured? => count where (dflt = yes or restr = yes)
  What's the smallest amount a partnership applied for? => min(asked) where form = 'Partnership'
  Among expansion loans, which three sectors have the highest average current rate? => sector, avg(r1) where use = 'Expansion' sort avg(r1) desc limit 3
  Which sectors have a default rate above 15%? => sector, portion(count if dflt = yes) having portion(count if dflt = yes) > 15
  total lending over total turnover for sole traders => sum(lent) / sum(rev) where form = 'Sole Trader'
  How many distinct risk grades appear in each industry? => sector, distinct(band)
  For loans above 50,000, the share owned by women in each sector, largest share first => sector, portion(count if sex = 'F') where lent > 50000 sort portion(count if sex = 'F') desc
  Which legal forms occur among grade 1 borrowers with no collateral? => distinct form where band = 1 and coll = 0
  histogram of business credit scores for performing loans => sbiz where dflt = no
  total missed instalments on unguaranteed equipment loans => sum(late) where guar = no and use = 'Equipment'
  How many staff do the defaulted businesses employ? => none
  default rate by county => none
