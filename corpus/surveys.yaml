workbook: travel-diary-survey
tables:
  trips:
    names: Trips; trip_file; Travel Diary
    rows: trip/trips; journey/journeys
    columns:
      id: id | Trip ID; trip_no; Seq | trip number
      who: link people | Person ID; pers_ref; Respondent No | respondent
      at: datetime 2024..2025 | Departed; dep_time; Start | departure time | high latest | verbs made; started
      mode: category | Mode; main_mode; Transport | mode; transport | values Car=driving; Bus; Train=rail; Walk=on foot=walking; Bike=cycling | by by
      why: category | Purpose; trip_purp; Reason | purpose; reason | values Work=commuting=commutes; School=school run; Shopping; Leisure=fun; Medical | by for
      km: amount 0.2..180.0 | Distance (km); dist_km; Km | distance | high longest; furthest | low shortest | verbs travelled | units km
      mins: level 2..200 | Minutes; trav_min; Journey Time | journey time; travel time | high slowest | verbs took | units minutes
      cost: money 0.00..65.00 | Cost; fare_amt; Spent (€) | cost; fares | high dearest | verbs spent
      solo: flag | Alone; is_alone; Travelled Alone | alone | yes were made alone | no were made with others
  people:
    names: Respondents; person_file; Sample
    rows: respondent/respondents; person/people
    columns:
      id: id | Person ID; pers_id; No | respondent number
      age: level 16..88 | Age; age_yrs; Q1_Age | age | high oldest | low youngest
      sex: category | Gender; sex; Q2_Sex | gender | values F=women=female; M=men=male
      job: category | Employment; emp_status; Q3_Work | employment status | values Employed=workers; Student=students; Retired=pensioners; Unemployed=jobless
      area: category | Area Type; urb_rur; Lives In | area type | values Urban=city dwellers; Suburban=suburbs; Rural=countryside
      inc: price blanks 8000..120000 | Income; hh_income; Q7_Income | income
      lic: flag | Licence; has_licence; Can Drive | licence | yes have a licence; can drive | no can't drive
questions: |
  mode and distance for trip 6612 => mode, km where id = 6612
  how do pensioners get to medical appointments, which modes => distinct mode where who.job = 'Retired' and why = 'Medical'
  rural respondents who can't drive => from people * where area = 'Rural' and lic = no
  How long is the average commute in minutes? => avg(mins) where why = 'Work'
  sample size => from people count
  how many people cycled at least once => distinct(who) where mode = 'Bike'
  km travelled by women by rail => sum(km) where who.sex = 'F' and mode = 'Train'
  median income in the suburbs => from people median(inc) where area = 'Suburban'
  trips by mode and area type => mode, who.area, count
  mean distance and time for each purpose => why, avg(km), avg(mins)
  age by employment status => from people job, avg(age)
  What's the most common way students travel? => mode, count where who.job = 'Student' sort count desc limit 1
  3 longest walks => * where mode = 'Walk' sort km desc limit 3
  purposes ordered by total spend => why, sum(cost) sort sum(cost) desc
  when do school run trips peak, by hour => hour(at), count where why = 'School' sort count desc limit 1
  weekend distance by mode => mode, sum(km) where at = {weekend}
  bus fares in Oct 2024 => sum(cost) where mode = 'Bus' and at = {Oct 2024}
  monthly cycling journeys => month(at), count where mode = 'Bike'
  short car trips, under 2km, made alone => * where mode = 'Car' and km < 2 and solo = yes
  how many refused the income question => from people count where inc blank
  journeys by over 65s that weren't by car => * where who.age > 65 and mode != 'Car'
  bus or train trips taking longer than average => * where mode in ('Bus', 'Train') and mins > avg
  modes with mean journey time over 45 => mode, avg(mins) having avg(mins) > 45
  modal split => mode, share(count)
  car share of distance by gender => who.sex, portion(sum(km) if mode = 'Car')
  what % of jobless people hold a licence => from people portion(count if lic = yes) where job = 'Unemployed'
  cost per km for each mode => mode, sum(cost) / sum(km)
  trips per respondent by area, trips over distinct people => who.area, count / distinct(who)
  top 2 modes for every purpose => why, mode, count sort count desc limit 2 per why
  100% stacked bar of purpose by mode => why, mode, count
  how many journeys were delayed => none
  what car do they drive => none
---
workbook: taste-panel
tables:
  sc:
    names: Tastings; sensory_panel; Blind Test
    rows: tasting/tastings; ballot/ballots; score sheet/score sheets
    columns:
      id: id | Ballot No; ballot_id; Sheet | ballot number
      who: person | Panellist; taster_nm; Taster | panellist; taster
      prod: category | Sample; recipe_cd; Product | sample; recipe | values Original; Low Sugar=reduced sugar; Oat Based; Extra Cocoa; Competitor=rival
      on: date 2024..2025 | Session; sess_dt; Date | session date | high latest | verbs tasted
      band: category | Age Group; age_band; Segment | age group | values Kids=children; Teens; Adults; Seniors
      look: level 1..9 | Appearance; q1_look; Look (1-9) | appearance; looks | high best looking
      taste: level 1..9 | Flavour; q2_flavor; Taste (1-9) | flavour; taste | high tastiest
      feel: level blanks 1..9 | Texture; q3_texture; Mouthfeel | texture; mouthfeel
      sweet: category | Sweetness; q4_jar; Sweetness Level | sweetness | values Too Sweet; Just Right; Too Bland
      pay: price 0.50..4.50 | Would Pay; wtp; Price Willing to Pay | willingness to pay
      buy: flag | Would Buy; q6_intent; Purchase Intent | purchase intent | yes would buy | no would not buy
      note: notes blanks | Comments; verbatim; Remarks | comments | values odd aftertaste; too dry; lovely and creamy; tastes artificial; crunchy
questions: |
  what did people say about Oat Based => note where prod = 'Oat Based'
  Rita Gomez's flavour scores with the sample => prod, taste where who = 'Rita Gomez'
  samples tasted on 9 Jan 2025 => distinct prod where on = {9 Jan 2025}
  mean taste for the reduced sugar one => avg(taste) where prod = 'Low Sugar'
  How much would teens pay on average for Extra Cocoa? => avg(pay) where band = 'Teens' and prod = 'Extra Cocoa'
  how many tasters => distinct(who)
  how many found the Original too sweet => count where prod = 'Original' and sweet = 'Too Sweet'
  looks, flavour and texture by recipe => prod, avg(look), avg(taste), avg(feel)
  sweetness verdicts per sample => prod, sweet, count
  ours (Original) against the rival on flavor => prod, avg(taste) where prod in ('Original', 'Competitor')
  Which sample do children find tastiest? => prod, avg(taste) where band = 'Kids' sort avg(taste) desc limit 1
  fussiest 3 panellists by avg flavour => who, avg(taste) sort avg(taste) asc limit 3
  recipes ranked on willingness to pay => prod, avg(pay) sort avg(pay) desc
  ballots per session => day(on), count
  Low Sugar flavour score by quarter => quarter(on), avg(taste) where prod = 'Low Sugar'
  avg texture since we reformulated on 1 March 2025 => avg(feel) where on >= {1 March 2025}
  mentions of aftertaste per product => prod, count where note contains 'aftertaste'
  looked better than it tasted => * where look > taste
  flavour 8+ but wouldn't buy => * where taste >= 8 and buy = no
  texture skipped => * where feel blank
  anything but just right, from adults or seniors => * where sweet != 'Just Right' and band in ('Adults', 'Seniors')
  samples that clear 6.5 on mean flavour => prod, avg(taste) having avg(taste) > 6.5
  purchase intent % by recipe and age group => prod, band, portion(count if buy = yes)
  top two box - share scoring 8 or 9 on taste => portion(count if taste in (8, 9))
  avg of appearance + flavour per sample => prod, avg(look + taste)
  favourite recipe in each segment by flavour => band, prod, avg(taste) sort avg(taste) desc limit 1 per band
  bar chart of flavour by sample => prod, avg(taste)
  how many calories are in Extra Cocoa => none
  which should we launch => none
---
workbook: exit-poll
tables:
  v:
    names: Voters; exit_poll; Interviews
    rows: voter/voters; interview/interviews; respondent/respondents
    columns:
      id: id | Case; case_id; Interview No | case number
      at: datetime 2024..2024 | Interviewed; int_ts; Time | time | verbs interviewed
      st: state | State; state_nm; Polling State | state | by in
      now: category | Vote; vote_choice; Voted For | vote; candidate | values Alvarez; Whitfield; Chen; Other=third party | by for
      was: category blanks | Previous Vote; past_vote; Last Time | previous vote; past vote | values Blue Party; Gold Party; Abstained=stayed home
      age: level 18..92 | Age; age; Age (years) | age | high oldest | low youngest
      sex: category | Gender; sex; Sex | gender | values F=women=female; M=men=male
      edu: category | Education; educ; Highest Qualification | education | values High School; College=graduates; Postgrad=postgraduates
      iss: category | Top Issue; main_issue; Most Important Issue | issue | values Economy=cost of living; Health=healthcare; Crime; Climate=environment; Immigration
      trust: level 0..10 | Trust in Government; trust_gov; Trust (0-10) | trust
      wait: level 0..150 | Queue (min); wait_min; Time in Line | wait; queue time | high longest wait | verbs waited; queued | units minutes
      union: flag | Union Member; in_union; Union | union membership | yes are in a union | no are not in a union
      new: flag | First Time Voter; first_vote; New Voter | first-time voter | yes are first-time voters | no have voted before
questions: |
  who did case 3310 vote for => now where id = 3310
  states where we interviewed => distinct st
  first-time voters for Chen => * where new = yes and now = 'Chen'
  how many women backed Alvarez => count where sex = 'F' and now = 'Alvarez'
  How old is the typical Whitfield voter? Median please. => median(age) where now = 'Whitfield'
  how long did people queue in Georgia on average => avg(wait) where st = 'Georgia'
  mean trust among those who stayed home last time => avg(trust) where was = 'Abstained'
  vote by education => now, edu, count
  switching matrix, previous vote against vote => was, now, count
  age and trust by top issue => iss, avg(age), avg(trust)
  Who's winning? => now, count sort count desc limit 1
  top issue for under 30s => iss, count where age < 30 sort count desc limit 1
  5 states with the longest average lines => st, avg(wait) sort avg(wait) desc limit 5
  oldest first time voter => * where new = yes sort age desc limit 1
  interviews by hour => hour(at), count
  what hour were queues shortest => hour(at), avg(wait) sort avg(wait) asc limit 1
  Gold Party voters last time who now went for Alvarez => * where was = 'Gold Party' and now = 'Alvarez'
  how many won't say their past vote => count where was blank
  union men aged 45-64 whose issue isn't the economy => * where union = yes and sex = 'M' and age between 45 and 64 and iss != 'Economy'
  count of people citing climate or healthcare with below average trust => count where iss in ('Climate', 'Health') and trust < avg
  states with under 30 interviews => st, count having count < 30
  vote shares => now, share(count)
  Chen's percentage by gender => sex, portion(count if now = 'Chen')
  among postgraduates, what % are in a union => portion(count if union = yes) where edu = 'Postgrad'
  what share waited more than 30 minutes, per state => st, portion(count if wait > 30)
  leading candidate in each state => st, now, count sort count desc limit 1 per st
  pie of issues for Alvarez supporters => iss, count where now = 'Alvarez'
  age histogram => age
  how did Catholics vote => none
  what was the turnout => none
---
workbook: time-use-study
tables:
  p:
    names: Diary Days; time_use; Respondent Days
    rows: diary/diaries; diary day/diary days
    columns:
      id: id | Diary ID; diary_no; Case | diary number
      on: date 2022..2025 | Diary Date; diary_dt; Day | date | verbs recorded
      nat: country | Country; ctry; Nation | country | values Finland=Finns=Finnish; Italy=Italians; Japan=Japanese; Mexico=Mexicans | by in
      sex: category | Sex; gender; M/F | sex | values F=women; M=men
      fam: category | Household; hh_type; Family Situation | household type | values Single=living alone; Couple=couples; Parent=parents; Shared=flatshares
      age: level 15..85 | Age; age_yr; Years | age | high oldest | low youngest
      sleep: level 240..720 | Sleep (min); t_sleep; Sleeping | sleep | verbs slept
      work: level 0..720 | Paid Work (min); t_work; Working | paid work; work | verbs worked
      chores: level 0..420 | Housework (min); t_chores; Chores | housework; chores
      care: level blanks 0..480 | Childcare (min); t_care; Caring | childcare
      tv: level 0..500 | Screens (min); t_screen; TV and Phone | screen time; tv
      joy: level 1..7 | Enjoyment; enjoy_sc; Happiness (1-7) | enjoyment; happiness | high happiest
      rush: flag | Felt Rushed; rushed; Time Pressure | time pressure | yes felt rushed | no felt relaxed
questions: |
  sleep, work and chores in diary 404 => sleep, work, chores where id = 404
  countries included => distinct nat
  Japanese parents who felt rushed => * where nat = 'Japan' and fam = 'Parent' and rush = yes
  how much do Finns sleep => avg(sleep) where nat = 'Finland'
  median screen time for under 25s => median(tv) where age < 25
  how many diaries show no paid work => count where work = 0
  most childcare any man did => max(care) where sex = 'M'
  Who does more housework, men or women? Show both. => sex, avg(chores)
  work and sleep by country and sex => nat, sex, avg(work), avg(sleep)
  happiness by household type => fam, avg(joy)
  which country works the longest => nat, avg(work) sort avg(work) desc limit 1
  happiest day of the week => weekday(on), avg(joy) sort avg(joy) desc limit 1
  ten diaries with the least sleep => * sort sleep asc limit 10
  avg sleep on Sundays => avg(sleep) where on = {Sundays}
  screen time by year => year(on), avg(tv)
  weekday paid work for couples in Italy, average => avg(work) where on = {weekday} and fam = 'Couple' and nat = 'Italy'
  more screen time than sleep => * where tv > sleep
  parents with childcare left empty => * where fam = 'Parent' and care blank
  worked over 600 minutes or slept under 300, how many => count where (work > 600 or sleep < 300)
  mean chores for 30 to 50 year olds not living alone => avg(chores) where age between 30 and 50 and fam != 'Single'
  countries where average sleep is below 470 => nat, avg(sleep) having avg(sleep) < 470
  % feeling rushed by family situation => fam, portion(count if rush = yes)
  what share of all housework is done by women => portion(sum(chores) if sex = 'F')
  paid work plus housework, average by sex => sex, avg(work + chores)
  average hours of sleep (minutes / 60) per country => nat, avg(sleep / 60)
  yearly change in mean enjoyment => year(on), change(avg(joy))
  age vs screen time, coloured by sex => age, tv, sex
  time spent exercising => none
  do richer people sleep more => none
---
workbook: small-business-pulse
tables:
  firms:
    names: Firms; biz_survey; Survey Returns
    rows: firm/firms; business/businesses; return/returns
    columns:
      title: company | Business Name; firm_nm; Company | name; business name
      ind: category | Sector; industry; SIC Group | sector; industry | values Retail=shops; Construction=builders; Hospitality=pubs and cafes; Tech=IT; Manufacturing=manufacturers | by in
      st: state | State; st; Region | state
      est: year 1970..2024 | Founded; start_yr; Year Started | founding year | high youngest | low oldest | verbs founded
      emp: amount 1..240 | Employees; n_staff; Headcount | employees; staff | high biggest | low smallest | verbs employed | units employees
      vac: amount 0..20 | Vacancies; n_open; Open Roles | vacancies; openings
      mood: category | Outlook; q_outlook; Next 12 Months | outlook | values Better=optimistic; Same=neutral; Worse=pessimistic
      worry: category blanks | Biggest Concern; q_concern; Main Worry | concern; worry | values Costs=inflation; Hiring=staffing; Demand; Red Tape=regulation; Credit
      chg: level -40..60 | Sales Change (%); sales_chg; Growth vs Last Year | sales change | high fastest growing | low fastest shrinking
      cash: level blanks 0..18 | Cash Runway; cash_mths; Months of Cash | cash runway; runway | units months
      exp: flag | Exporter; exports; Sells Abroad | exporting | yes export; sell abroad | no sell only at home
      on: date 2023..2025 | Responded; resp_dt; Wave Date | response date | verbs responded
questions: |
  pessimistic builders in Texas => * where mood = 'Worse' and ind = 'Construction' and st = 'Texas'
  what are manufacturers worried about => distinct worry where ind = 'Manufacturing'
  names and headcount of exporters => title, emp where exp = yes
  How many people do these firms employ? => sum(emp)
  how many IT firms are optimistic => count where ind = 'Tech' and mood = 'Better'
  median runway for shops => median(cash) where ind = 'Retail'
  avg sales change for businesses with fewer than 10 employees => avg(chg) where emp < 10
  outlook by sector => mood, ind, count
  staff and openings per state => st, sum(emp), sum(vac)
  exporters vs non exporters on sales change => exp, avg(chg)
  number one worry => worry, count sort count desc limit 1
  fastest growing 10 => * sort chg desc limit 10
  Which industry has the least cash on average? => ind, avg(cash) sort avg(cash) asc limit 1
  oldest hospitality business => title where ind = 'Hospitality' sort est asc limit 1
  vacancies reported each quarter => quarter(on), sum(vac)
  startups founded since 2021 => * where est >= 2021
  how many responded in the past 30 days => count where on = {past 30 days}
  sales fell by more than 20%, so below -20 => * where chg < -20
  more vacancies than employees => * where vac > emp
  under 3 months of cash or worried about credit => * where (cash < 3 or worry = 'Credit')
  firms with no concerns, outside tech => * where worry blank and ind != 'Tech'
  sectors where average sales change is negative => ind, avg(chg) having avg(chg) < 0
  share optimistic over time => month(on), portion(count if mood = 'Better')
  What percentage of jobs are at exporters? => portion(sum(emp) if exp = yes)
  vacancies per employee by industry => ind, sum(vac) / sum(emp)
  main concern in each sector => ind, worry, count sort count desc limit 1 per ind
  distribution of sales change => chg
  what's their profit margin => none
  how many are women-owned => none
---
workbook: petition-tracker
tables:
  pet:
    names: Petitions; petition_list; E-Petitions
    rows: petition/petitions; campaign/campaigns
    columns:
      id: id | Petition No; pet_id; Ref | petition number
      title: name | Title; petition_title; Action | title | values Save the Lido; Free School Buses; Fix Our Potholes; Ban Fireworks; Save Mill Wood; Longer Library Hours
      who: person | Started By; creator; Lead Petitioner | creator; organiser | verbs started
      topic: category | Topic; policy_area; Theme | topic | values Transport; Environment=green; Education=schools; Housing; Animals=animal welfare | by about; on
      town: city | Town; origin_town; Area | town | by from
      open: date 2019..2025 | Opened; open_dt; Launch Date | opening date | high newest | low oldest | verbs opened; launched
      shut: date blanks 2019..2026 | Closed; close_dt; Closing Date | closing date | verbs closed
      sig: amount 12..240000 | Signatures; sig_count; Signed | signatures; supporters | high biggest; most signed | low smallest | units signatures
      goal: amount 500..100000 | Target; sig_goal; Goal | target; goal
      sh: amount 0..30000 | Shares; n_shares; Times Shared | shares
      res: category | Outcome; status; Result | outcome | values Adopted=successful; Rejected=refused; Debated; Waiting=pending
      paper: flag | Paper; is_paper; Collected on Paper | paper | yes were on paper | no were online
questions: |
  how many signed Save the Lido => sig where title = 'Save the Lido'
  who started Ban Fireworks and what came of it => who, res where title = 'Ban Fireworks'
  pending housing petitions => * where res = 'Waiting' and topic = 'Housing'
  total supporters for animal welfare => sum(sig) where topic = 'Animals'
  how many were successful => count where res = 'Adopted'
  median signatures on paper petitions => median(sig) where paper = yes
  how many different people have started one => distinct(who)
  outcomes per theme => topic, res, count
  signatures and shares by town => town, sum(sig), sum(sh)
  avg signatures by outcome => res, avg(sig)
  What's the biggest petition that got refused? => * where res = 'Rejected' sort sig desc limit 1
  serial petitioners, top five => who, count sort count desc limit 5
  hottest topic of 2024 by signatures => topic, sum(sig) where open = {2024} sort sum(sig) desc limit 1
  launched in the last two months => * where open = {last two months}
  petitions opened per year => year(open), count
  closed before 2023 and still waiting => * where shut < {2023} and res = 'Waiting'
  which ones hit their target => title where sig >= goal
  titles beginning with Save => title where title starts 'Save'
  no closing date, under 1000 signatures => * where shut blank and sig < 1000
  shared more than average but not about transport => * where sh > avg and topic != 'Transport'
  towns with more than 1 million signatures => town, sum(sig) having sum(sig) > 1000000
  success rate by topic => topic, portion(count if res = 'Adopted')
  what % reach 10k signatures => portion(count if sig >= 10000)
  how many more signatures does Fix Our Potholes need => goal - sig where title = 'Fix Our Potholes'
  average days open => avg(shut - open)
  most signed in each theme => topic, title, sig sort sig desc limit 1 per topic
  signatures growth year over year => year(open), growth(sum(sig))
  shares against signatures => sh, sig
  did my neighbour sign it => none
  which councillor responded => none
