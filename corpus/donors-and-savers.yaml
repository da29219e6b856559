workbook: alumni-giving-profiles
tables:
  alum:
    names: Alumni; alumni_prospects; GraduateDonors
    rows: alumnus/alumni; graduate/graduates; person/people
    columns:
      name: person | Name; full_name; AlumnusName | name
      sex: category | Sex; gender; Gender | sex; gender | values Female=women; Male=men
      st: state | State; state; HomeState | state | by in
      col: category | College; college; School | college; school | values Science; Humanities; Law=lawyers; Nursing; Business
      deg: category | Degree; degree_level; HighestDegree | degree | values Bachelor=bachelor's; Master=master's; Doctorate=doctoral=PhD
      y0: year 1965..2018 | StartYear; year_enrolled; EntryYear | entry year; year they enrolled | verbs enrolled; started
      y1: year 1969..2023 | GraduationYear; class_year; YearGraduated | graduation year; class year | verbs graduated
      cap: grade 1..6 | WealthRating; capacity_rating; WealthLevel | wealth rating; giving capacity
      aff: level 0..100 | AffinityScore; affinity_score; Affinity | affinity; attachment
      prop: level 0..100 | PropensityScore; propensity_score; LikelihoodScore | propensity; likelihood to give
      first: money 5..1000 | FirstGift; first_gift_amount; InitialGift | first gift; initial donation
      last: money 5..8000 | LatestGift; last_gift_amount; MostRecentGift | latest gift; most recent donation
      big: money 20..50000 | LargestGift; max_gift_amount; BiggestGift | largest gift; biggest single donation
      life: money 20..200000 | LifetimeGiving; total_given; LifetimeTotal | lifetime giving; total donated | high most generous | verbs gave; donated
      pl: money 0..30000 | AmountPledged; pledged; PledgeTotal | pledges; amount promised | verbs pledged; promised
      pp: money 0..30000 | PledgePaid; pledge_paid; PledgeReceived | pledge payments; amount paid on pledges
      inv: amount 0..30 | EventsInvited; invitations; InvitesSent | invitations; invites
      att: amount 0..18 | EventsAttended; events_attended; Attendances | events attended; attendances | verbs attended
      ath: flag | Athlete; played_sport; VarsityAthlete | sport | yes played sport; were athletes | no were not athletes
      sch: flag | HadScholarship; scholarship; ScholarshipHolder | scholarship | yes had a scholarship | no had no scholarship
      ment: flag | Mentor; mentors_students; IsMentor | mentoring | yes mentor students; are mentors | no don't mentor
      will: flag | Bequest; in_will; LegacyPledged | bequest | yes have left us a bequest; put us in their will | no have no bequest
      laps: flag | Lapsed; stopped_giving; IsLapsed | lapse | yes have stopped giving; lapsed | no still give; are active donors
questions: |
  How many female Law graduates mentor students? => count where sex = 'Female' and col = 'Law' and ment = yes
  What percent of former athletes have stopped giving? => portion(count if laps = yes) where ath = yes
  Which school has the greatest share of alumni who put us in their will? => col, portion(count if will = yes) sort portion(count if will = yes) desc limit 1
  For those who graduated after 2000, rank the degrees by the proportion still giving. => deg, portion(count if laps = no) where y1 > 2000 sort portion(count if laps = no) desc
  lapse rate at each wealth rating, men only => cap, portion(count if laps = yes) where sex = 'Male'
  Who has paid less than they pledged? => name where pp < pl
  For how many active donors was the latest gift also their largest? => count where laps = no and last = big
  In each college, what share gave more in their most recent donation than in their first? => col, portion(count if last > first)
  Name the doctoral alumni whose propensity is higher than their affinity. => name where deg = 'Doctorate' and prop > aff
  Pledge fulfilment by state, total paid over total promised => st, sum(pp) / sum(pl)
  Which college has the best ratio of total attendances to total invites? => col, sum(att) / sum(inv) sort sum(att) / sum(inv) desc limit 1
  Show median lifetime giving in states with at least 25 alumni. => st, median(life), count having count >= 25
  Class years that have donated more than 250,000 in total, with their average affinity => y1, sum(life), avg(aff) having sum(life) > 250000
  Who are the five most generous people from each school? => col, name sort life desc limit 5 per col
  For each wealth rating, name the person with the highest propensity and give the score. => cap, name, prop sort prop desc limit 1 per cap
  Which lapsed donors have above-average lifetime giving? => name where laps = yes and life > avg
  How many mentors attended fewer events than average? => count where ment = yes and att < avg
  Average first, latest and largest gift by degree => deg, avg(first), avg(last), avg(big)
  What's the smallest largest gift among those rated 6 for wealth? => min(big) where cap = 6
  What is the biggest first gift anyone from Nursing made? => max(first) where col = 'Nursing'
  Number of alumni, total donated and median latest gift for each sex => sex, count, sum(life), median(last)
  Median initial donation of women who had a scholarship => median(first) where sex = 'Female' and sch = yes
  Across how many states are the people with a bequest spread? => distinct(st) where will = yes
  Names, class year and lifetime giving, earliest class first and then biggest givers first => name, y1, life sort y1 asc, life desc
  Sort the mentors by wealth rating and then affinity, highest first for both. => * where ment = yes sort cap desc, aff desc
  When did Marcus Bell start and when did he graduate? => y0, y1 where name = 'Marcus Bell'
  How many years did each degree take on average, from entry to graduation? => deg, avg(y1 - y0)
  The ten people with the most still outstanding, pledged minus paid => name sort pl - pp desc limit 10
  How much of all lifetime giving, as a percentage, came from scholarship holders? => portion(sum(life) if sch = yes)
  each college's share of the amount promised => col, share(sum(pl))
  How many enrolled before 1980 and have never attended an event? => count where y0 < 1980 and att = 0
  Who has a wealth rating of at least 5, affinity over 70 and no bequest? => name where cap >= 5 and aff > 70 and will = no
  Did athletes donate more? Compare average lifetime giving. => ath, avg(life)
  States with more than 10 lapsed donors and what those donors gave in total => st, count, sum(life) where laps = yes having count > 10
  Which three states have given the most for each degree level? => deg, st, sum(life) sort sum(life) desc limit 3 per deg
  Of the people who graduated between 1990 and 1999, what fraction are mentors? => portion(count if ment = yes) where y1 between 1990 and 1999
  How many Business alumni either mentor or have left us a bequest? => count where col = 'Business' and (ment = yes or will = yes)
  mean likelihood to give by school and gender => col, sex, avg(prop)
  Chart affinity against lifetime giving. => aff, life
  Which employers do our top donors work for? => none
  average age of the mentors => none
---
workbook: retirement-savers
tables:
  sav:
    names: Savers; retirement_accounts; SaverProfiles
    rows: saver/savers; client/clients; account/accounts
    columns:
      id: code | AccountNo; account_id; ClientRef | account number
      sex: category | Sex; gender; Gender | sex; gender | values F=women=female; M=men=male
      age: level 22..70 | CurrentAge; age; Age | current age; age | high oldest | low youngest | more older than | less younger than
      a0: level 18..55 | AgeJoined; age_at_joining; EntryAge | age at joining; starting age
      a1: level 55..72 | TargetRetirementAge; planned_retirement_age; RetireAge | target retirement age; age they plan to retire
      emp: company | Employer; employer_name; Company | employer | by at
      sec: category | Sector; industry; EmployerSector | sector; industry | values Education=teachers; Health=healthcare; Retail; Energy; Media | by in
      fund: category | Strategy; fund_choice; Portfolio | strategy; fund | values Cautious=conservative; Balanced; Adventurous=aggressive; Ethical=green
      risk: grade 1..7 | RiskTolerance; risk_level; RiskAppetite | risk tolerance; appetite for risk
      lit: grade 0..5 | LiteracyScore; financial_literacy; QuizScore | financial literacy; quiz score
      sal: money 17000..140000 | Salary; annual_salary; Earnings | salary; pay | verbs earned
      ob: money 0..500000 | OpeningBalance; balance_start; StartBalance | opening balance; balance at the start
      cb: money 500..560000 | ClosingBalance; balance_end; EndBalance | closing balance; balance at the end
      goal: money 80000..900000 | SavingsGoal; target_pot; GoalAmount | savings goal; target pot
      own: percent 1.0..15.0 | EmployeeRate; employee_contribution_rate; OwnRate | own contribution rate; employee rate
      er: percent 3.0..14.0 | EmployerRate; employer_contribution_rate; MatchRate | employer contribution rate; company match
      ret: percent 0.0..16.0 | ReturnRate; investment_return; RateOfReturn | investment return; rate of return
      fee: percent 0.1..1.6 | FeeRate; annual_fee_pct; ChargeRate | fee rate; charges
      eq: money 0..400000 | EquityHoldings; equity_value; Shares | equities; stock holdings
      bond: money 0..300000 | BondHoldings; bond_value; Bonds | bonds; fixed income
      adv: flag | HasAdviser; advised; UsesAdviser | adviser | yes have an adviser; take advice | no have no adviser; are unadvised
      auto: flag | AutoEnrolled; auto_enrolled; DefaultEnrolment | auto-enrolment | yes were enrolled automatically | no signed up themselves
      wd: flag | EarlyWithdrawal; withdrew_early; CashedOut | early withdrawal | yes withdrew early; took money out | no never withdrew
      wed: flag | Married; is_married; HasSpouse | marriage | yes are married | no are unmarried; are single
questions: |
  How many unmarried women in healthcare took money out early? => count where wed = no and sex = 'F' and sec = 'Health' and wd = yes
  Among savers older than 55, what percentage have reached their goal at the closing balance? => portion(count if cb >= goal) where age > 55
  Rank the industries by the share of clients who take advice. => sec, portion(count if adv = yes) sort portion(count if adv = yes) desc
  At which quiz score is the early withdrawal rate highest? => lit, portion(count if wd = yes) sort portion(count if wd = yes) desc limit 1
  For each sex, what proportion of the auto-enrolled are in the cautious fund? => sex, portion(count if fund = 'Cautious') where auto = yes
  How many accounts ended lower than they started? => count where cb < ob
  What share of men contribute at a higher rate than their employer does? => portion(count if own > er) where sex = 'M'
  Show adventurous savers who hold more in bonds than in equities. => * where fund = 'Adventurous' and bond > eq
  How many people are already older than the age they planned to retire? => count where age > a1
  Total closing balance over total savings goal, for each sector => sec, sum(cb) / sum(goal)
  What's the ratio of all stock holdings to all fixed income at each risk level? => risk, sum(eq) / sum(bond)
  For employers with more than 40 savers, what's the average company match? => emp, avg(er), count having count > 40
  Funds whose mean return beats 7%, with the total closing balance in each => fund, avg(ret), sum(cb) having avg(ret) > 7
  The 3 largest accounts by closing balance in each industry => * sort cb desc limit 3 per sec
  Which strategy is most often chosen at each level of risk tolerance? => risk, fund, count sort count desc limit 1 per risk
  How many unadvised clients pay higher charges than average? => count where adv = no and fee > avg
  Married savers on above-average pay whose own rate is under 3% => * where wed = yes and sal > avg and own < 3
  Mean employee rate, employer rate and investment return by gender => sex, avg(own), avg(er), avg(ret)
  count of accounts with median opening and closing balances per fund => fund, count, median(ob), median(cb)
  At what age do the women plan to retire, on average? => avg(a1) where sex = 'F'
  How old were the self-enrolled when they joined? Give the median. => median(a0) where auto = no
  How many employers have someone in the ethical fund? => distinct(emp) where fund = 'Ethical'
  List the early withdrawers by employer and then by closing balance, smallest first. => * where wd = yes sort emp asc, cb asc
  Account number, risk tolerance and return, sorted by risk descending, then return descending => id, risk, ret sort risk desc, ret desc
  What fee rate does RS-50231 pay? => fee where id = 'RS-50231'
  Average years to go, target retirement age minus current age, in each strategy => fund, avg(a1 - age)
  Which ten accounts grew the most between opening and closing? => * sort cb - ob desc limit 10
  What percentage of the closing balances belongs to women? => portion(sum(cb) if sex = 'F')
  Fund mix of the under-35s, as percentages => fund, share(count) where age < 35
  How many retail workers earning under 25,000 put in at least 8% themselves? => count where sec = 'Retail' and sal < 25000 and own >= 8
  Do advised clients get better returns? Median for each group please. => adv, median(ret)
  Which five employers have the lowest average match? => emp, avg(er) sort avg(er) asc limit 5
  Employers where 3 or more people withdrew early, with those people's mean salary => emp, count, avg(sal) where wd = yes having count >= 3
  What fraction of savers with a risk appetite of 1 or 2 hold no equities? => portion(count if eq = 0) where risk in (1, 2)
  Highest and lowest charges outside the balanced fund => max(fee), min(fee) where fund != 'Balanced'
  median target pot by sector and sex => sec, sex, median(goal)
  Salary against closing balance, coloured by adviser status => sal, cb, adv
  How many clients own property? => none
  What will balances be in ten years? => none
