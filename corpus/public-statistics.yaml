workbook: county-labour
tables:
  stats:
    names: County Statistics; labor_by_county; Annual Indicators
    rows: record/records; row/rows
    columns:
      county: category | County; county_nm; Area Name | county; area | values Ashford; Belmont; Clearwater; Dunmore; Elk Ridge; Fairhaven; Glenrock | by in; for
      zone: category | Region; region_cd; Planning Region | region | values Coastal=on the coast; Valley; Upland=highland | by in
      yr: year 2005..2024 | Year; ref_yr; Period | year | high latest | low earliest
      pop: amount 8000..900000 | Population; pop_est; Residents | population; residents; people; inhabitants | high most populous; biggest | low least populous; smallest | units people; residents
      unemp: percent 2.0..14.0 | Unemployment Rate; unemp_rt; Jobless (%) | unemployment; jobless rate
      inc: price 28000..95000 | Household Income; hh_inc; Income ($) | income; household income | high richest; wealthiest | low poorest
      births: amount 80..11000 | Births; live_births; No. of Births | births; babies | verbs born
      deaths: amount 70..9000 | Deaths; deaths_tot; No. of Deaths | deaths | verbs died
      sqmi: level 120..2400 | Land Area; area_sqmi; Area (sq mi) | land area | units square miles; sq mi
      prov: flag | Provisional; is_prov; Estimate? | provisional | yes are provisional; are estimates | no are final
questions: |
  What was Belmont's unemployment rate in 2019? => unemp where county = 'Belmont' and yr = 2019
  dunmore 2022 births deaths => births, deaths where county = 'Dunmore' and yr = 2022
  which counties are on the coast => distinct county where zone = 'Coastal'
  all the figures for Elk Ridge => * where county = 'Elk Ridge'
  How many people lived in the Valley region in 2020? => sum(pop) where zone = 'Valley' and yr = 2020
  how many babies were born in Ashford altogether => sum(births) where county = 'Ashford'
  number of counties covered => distinct(county)
  peak jobless rate for Glenrock => max(unemp) where county = 'Glenrock'
  what's the latest year we have final data for => max(yr) where prov = no
  how many rows are provisional => count where prov = yes
  income by region for 2023 => zone, avg(inc) where yr = 2023
  births and deaths, year by year => yr, sum(births), sum(deaths)
  Break population down by region and year. => zone, yr, sum(pop)
  Clearwater versus Fairhaven on average unemployment => county, avg(unemp) where county in ('Clearwater', 'Fairhaven')
  richest county in 2021 => county, avg(inc) where yr = 2021 sort avg(inc) desc limit 1
  In which year did the most people die? => yr, sum(deaths) sort sum(deaths) desc limit 1
  3 least populous counties, 2024 => county, sum(pop) where yr = 2024 sort sum(pop) asc limit 3
  show the five records with the highest unemployment => * sort unemp desc limit 5
  rank regions on mean income => zone, avg(inc) sort avg(inc) desc
  unemployment over time in the uplands => yr, avg(unemp) where zone = 'Upland'
  total deaths 2010-2015 => sum(deaths) where yr between 2010 and 2015
  avg income since 2018 by county => county, avg(inc) where yr >= 2018
  births last year => sum(births) where yr = {last year}
  lowest unemployment before 2010 => min(unemp) where yr < 2010
  where and when did deaths outnumber births => county, yr where deaths > births
  Which counties have ever had unemployment above 10%? => distinct county where unemp > 10
  average income outside the coastal region, ignoring provisional figures => avg(inc) where zone != 'Coastal' and prov = no
  2022 rows with below-average income => * where yr = 2022 and inc < avg
  years when births topped 40,000 in total => yr, sum(births) having sum(births) > 40000
  counties averaging less than 5 percent unemployment => county, avg(unemp) having avg(unemp) < 5
  each region's share of the 2024 population => zone, share(sum(pop)) where yr = 2024
  what fraction of all births were in Belmont => portion(sum(births) if county = 'Belmont')
  births minus deaths by county => county, sum(births) - sum(deaths)
  residents per square mile for each county in 2020 => county, pop / sqmi where yr = 2020
  how fast has Ashford's population grown each year => yr, growth(sum(pop)) where county = 'Ashford'
  poorest county each year => yr, county, avg(inc) sort avg(inc) asc limit 1 per yr
  line chart of unemployment by year with a line for each region => yr, zone, avg(unemp)
  scatter income against unemployment => inc, unemp
  life expectancy in Dunmore => none
  what will the population be in 2035 => none
  population of Westbrook county in 2020 => pop where county = missing 'Westbrook' and yr = 2020
---
workbook: world-water-access
tables:
  ind:
    names: Indicators; wash_by_country; Country Data
    rows: entry/entries; record/records
    columns:
      nation: country | Country; ctry_name; Economy | country; nation | values Kenya=Kenyan; Peru=Peruvian; Nepal; Vietnam; Ghana | by in; for
      band: category | Income Group; inc_grp; Income Class | income group | values Low=low income; Middle=middle income; High=high income=rich
      yr: year 2000..2023 | Year; yr; Reporting Year | year
      water: percent 30.0..100.0 | Safe Water; water_pct; Drinking Water Access (%) | water access; clean water; safe water
      sani: percent blanks 10.0..100.0 | Sanitation; sanit_pct; Sanitation Access (%) | sanitation; toilet access
      aid: money 0..900 | Aid Received; oda_musd; Aid (US$ m) | aid; assistance | verbs received; got
      spend: money 5..4000 | Government Spending; gov_spend; Public Spend (US$ m) | public spending; government spending | verbs spent
      wells: amount 0..5000 | New Wells; wells_built; Boreholes Drilled | wells; boreholes | verbs drilled; built
      src: category | Source; data_src; Data Source | source | values Census; Survey=household survey; Modelled=modeled
      land: flag | Landlocked; is_landlocked; No Coast | landlocked | yes are landlocked | no have a coast
questions: |
  clean water access in Nepal in 2015 => water where nation = 'Nepal' and yr = 2015
  List the landlocked countries. => distinct nation where land = yes
  Peru - year, aid and spending => yr, aid, spend where nation = 'Peru'
  what sources are used for Ghana => distinct src where nation = 'Ghana'
  how much aid has Kenya got => sum(aid) where nation = 'Kenya'
  How many nations are classed as low income? => distinct(nation) where band = 'Low'
  how many boreholes were drilled in 2021 => sum(wells) where yr = 2021
  median sanitation coverage among middle income entries => median(sani) where band = 'Middle'
  first year with data for Vietnam => min(yr) where nation = 'Vietnam'
  water and sanitation by income group => band, avg(water), avg(sani)
  records per source per year => src, yr, count
  Could you total the aid for each country, landlocked ones only? => nation, sum(aid) where land = yes
  wells: Kenya vs Ghana vs Nepal => nation, sum(wells) where nation in ('Kenya', 'Ghana', 'Nepal')
  who received the most aid => nation, sum(aid) sort sum(aid) desc limit 1
  bottom 10 countries for safe water in 2022 => nation, avg(water) where yr = 2022 sort avg(water) asc limit 10
  best year for well building in Peru => yr, sum(wells) where nation = 'Peru' sort sum(wells) desc limit 1
  What's the worst sanitation figure on record? => min(sani)
  Kenya's entries, newest year first => * where nation = 'Kenya' sort yr desc
  sanitation trend for low income countries => yr, avg(sani) where band = 'Low'
  gov spending from 2005 through 2012 per income group => band, sum(spend) where yr between 2005 and 2012
  aid after 2015 => sum(aid) where yr > 2015
  compare wells built in 2010 and 2020 => yr, sum(wells) where yr in (2010, 2020)
  which countries are missing sanitation data => distinct nation where sani blank
  entries where aid exceeded what the government spent => * where aid > spend
  average water access, excluding modelled numbers => avg(water) where src != 'Modelled'
  countries with water under 50% or sanitation under 30% in 2020 => distinct nation where (water < 50 or sani < 30) and yr = 2020
  countries beginning with United => distinct nation where nation starts 'United'
  nations that drilled 10,000+ wells overall => nation, sum(wells) having sum(wells) >= 10000
  countries with fewer than 5 records => nation, count having count < 5
  What percent of aid went to landlocked nations? => portion(sum(aid) if land = yes)
  how much of the data is modelled, in %, per income group => band, portion(count if src = 'Modelled')
  spending share by country in 2023 => nation, share(sum(spend)) where yr = 2023
  aid plus government spending by year => yr, sum(aid) + sum(spend)
  total spending per well drilled, by country => nation, sum(spend) / sum(wells)
  running total of Nepal's new wells by year => yr, running(sum(wells)) where nation = 'Nepal'
  top three aid recipients in each income group => band, nation, sum(aid) sort sum(aid) desc limit 3 per band
  area chart of aid over the years => yr, sum(aid)
  water vs sanitation scatterplot coloured by income group => water, sani, band
  cholera cases in Kenya => none
  which donor gave the most => none
---
workbook: ward-election
tables:
  cands:
    names: Results; candidate_results; Council Election
    rows: candidate/candidates; candidacy/candidacies
    columns:
      id: id | Candidate No; cand_id; Ballot Ref | candidate number
      who: person | Candidate; cand_name; Name on Ballot | name; candidate
      party: category | Party; party_cd; Affiliation | party | values Progress; Civic Union; Green=greens; Heritage; IND=independent=independents | by for; from
      ward: link wards | Ward ID; ward_ref; WardCode | ward
      held: date 2015..2025 | Polling Day; poll_dt; Election Date | polling day; election date | high latest | verbs held; stood
      votes: amount 40..5200 | Votes; votes_cast; Total Votes | votes; ballots | high most popular | verbs polled; got | units votes
      postal: amount 5..1500 | Postal Votes; postal_ct; By Mail | postal votes; mail ballots
      spend: money 0..4000 | Campaign Spend; expenses; Spend (£) | spending; campaign expenses | verbs spent
      won: flag | Elected; is_winner; Won? | elected | yes won; were elected; got in | no lost; were defeated
      inc: flag | Incumbent; sitting; Sitting Councillor | incumbent | yes are incumbents | no are challengers
      sex: category | Gender; sex; Cand Sex | gender | values F=women=female; M=men=male
  wards:
    names: Wards; ward_lookup; Districts
    rows: ward/wards; district/districts
    columns:
      id: id | Ward ID; ward_id; Code | ward number
      title: name | Ward; ward_nm; Ward Name | ward name | values Abbey; Castle Hill; Docklands; Eastgate; Millbrook; Priory Park
      boro: category | Borough; borough_nm; Council Area | borough; council | values Northam; Selby Vale; Wexcombe | by in
      elect: amount 3000..14000 | Electorate; reg_voters; Registered Voters | electorate; registered voters; electors | high largest | low smallest
      seats: amount 1..3 | Seats; n_seats; Councillors | seats
questions: |
  who won in Docklands => who where won = yes and ward.title = 'Docklands'
  Which party does Helen Marsh stand for, and in which ward? => party, ward.title where who = 'Helen Marsh'
  wards in Northam => from wards * where boro = 'Northam'
  electorate of Castle Hill => from wards elect where title = 'Castle Hill'
  how many votes did the greens get => sum(votes) where party = 'Green'
  How many women were elected in Wexcombe? => count where sex = 'F' and won = yes and ward.boro = 'Wexcombe'
  how many parties contested Abbey => distinct(party) where ward.title = 'Abbey'
  total registered voters => from wards sum(elect)
  fewest votes anyone has won with => min(votes) where won = yes
  average spend of losing independents => avg(spend) where won = no and party = 'IND'
  votes by borough and party => ward.boro, party, sum(votes)
  winners per party => party, count where won = yes
  For each borough, the number of wards and total electorate => from wards boro, count, sum(elect)
  do incumbents poll more on average than challengers => inc, avg(votes)
  who spent the most => who sort spend desc limit 1
  Which party came top in Selby Vale by votes? => party, sum(votes) where ward.boro = 'Selby Vale' sort sum(votes) desc limit 1
  smallest ward => from wards title sort elect asc limit 1
  Millbrook candidates and their votes, highest first => who, votes where ward.title = 'Millbrook' sort votes desc
  4 wards with most candidates => ward.title, count sort count desc limit 4
  votes for each party in May 2023 => party, sum(votes) where held = {May 2023}
  when was the last election in Eastgate => max(held) where ward.title = 'Eastgate'
  female candidates per year => year(held), count where sex = 'F'
  Heritage spending since 2019 => sum(spend) where party = 'Heritage' and held >= {2019}
  who stood last year => who where held = {last year}
  incumbents who lost => * where inc = yes and won = no
  winners that aren't Progress or Civic Union => * where won = yes and party not in ('Progress', 'Civic Union')
  candidates under 100 votes in wards with more than 10000 electors => * where votes < 100 and ward.elect > 10000
  who spent more than average and still lost => who where spend > avg and won = no
  parties with at least 10 winners => party, count where won = yes having count >= 10
  wards where total spend passed £8k => ward.title, sum(spend) having sum(spend) > 8000
  vote share by party => party, share(sum(votes))
  What percentage of incumbents held on? => portion(count if won = yes) where inc = yes
  green share of the vote in each ward => ward.title, portion(sum(votes) if party = 'Green')
  spend per vote for each party => party, sum(spend) / sum(votes)
  electors per seat, ward by ward => from wards title, elect / seats
  top two candidates in every ward => ward.title, who, votes sort votes desc limit 2 per ward.title
  change in Progress votes from year to year => year(held), change(sum(votes)) where party = 'Progress'
  pie chart of postal votes by party => party, sum(postal)
  does spending buy votes? scatter it => spend, votes
  how many ballots were spoiled => none
  who's going to win next time => none
---
workbook: opinion-polls
tables:
  polls:
    names: Polls; poll_tracker; Referendum Polling
    rows: poll/polls; survey/surveys
    columns:
      id: id | Poll ID; poll_no; Ref | poll number
      firm: company | Pollster; firm_nm; Polling Company | pollster; firm | values Vantage Research; Civitas Insight; Northstar Polling | by by; from
      client: category blanks | Sponsor; client; Commissioned By | sponsor; client | values Daily Courier; Channel Nine; Yes Campaign; No Campaign | by for; commissioned by
      began: date 2023..2025 | Fieldwork Start; start_dt; From | start date | high latest; newest | low earliest | verbs started; conducted
      ended: date 2023..2025 | Fieldwork End; end_dt; To | end date | verbs ended; finished
      n: amount 400..5000 | Sample Size; n; Respondents | sample; respondents; people polled | high biggest; largest | low smallest | verbs interviewed
      mode: category | Method; mode; Survey Mode | method; mode | values Online=web=internet; Phone=telephone; F2F=face to face=in person
      sup: percent 30..60 | Support; yes_pct; For (%) | support; yes vote
      opp: percent 30..60 | Oppose; no_pct; Against (%) | opposition; no vote
      dk: percent 2..22 | Undecided; dk_pct; Don't Know | undecided; don't knows
      moe: level 1.0..5.0 | Margin of Error; moe; MoE (+/-) | margin of error | low most precise
      lv: flag | Likely Voters; lv_screen; LV | likely voter screen | yes screened for likely voters | no covered all adults
questions: |
  support and opposition in poll 212 => sup, opp where id = 212
  who has the Daily Courier used as a pollster => distinct firm where client = 'Daily Courier'
  telephone polls by Vantage Research => * where mode = 'Phone' and firm = 'Vantage Research'
  what's the polling average for support => avg(sup)
  How many people has Civitas Insight interviewed in all? => sum(n) where firm = 'Civitas Insight'
  how many firms do face to face => distinct(firm) where mode = 'F2F'
  highest the no vote has ever been => max(opp)
  median MoE on web surveys => median(moe) where mode = 'Online'
  support, oppose and undecided by method => mode, avg(sup), avg(opp), avg(dk)
  number of polls by pollster and mode => firm, mode, count
  Does support depend on who the sponsor is? Show the averages. => client, avg(sup)
  latest poll => * sort began desc limit 1
  Which firm finds the most undecideds on average => firm, avg(dk) sort avg(dk) desc limit 1
  5 largest online polls => * where mode = 'Online' sort n desc limit 5
  most prolific pollster this year => firm, count where began = {this year} sort count desc limit 1
  pollsters by avg margin of error ascending => firm, avg(moe) sort avg(moe) asc
  average support over the last 14 days => avg(sup) where began = {last 14 days}
  surveys that finished between 1 June 2024 and 15 June 2024 => * where ended between {1 June 2024} and {15 June 2024}
  don't knows by quarter => quarter(began), avg(dk)
  when did Northstar Polling first start polling => min(began) where firm = 'Northstar Polling'
  how many polls began on a Friday => count where began = {Friday}
  in how many polls is support ahead of opposition => count where sup > opp
  unsponsored polls with n >= 2000 => * where client blank and n >= 2000
  Average support, but drop anything commissioned by the Yes Campaign or No Campaign. => avg(sup) where client not in ('Yes Campaign', 'No Campaign')
  likely voter polls with undecided between 5 and 10 percent => * where lv = yes and dk between 5 and 10
  firms with Research in their name => distinct firm where firm contains 'Research'
  pollsters who have published more than a dozen polls => firm, count having count > 12
  months where average support was over 50 => month(began), avg(sup) having avg(sup) > 50
  what share of polls are online => portion(count if mode = 'Online')
  percent of each firm's polls showing support above 50% => firm, portion(count if sup > 50)
  respondents by method as % of total => mode, share(sum(n))
  mean lead of support over opposition by month => month(began), avg(sup - opp)
  how many days does fieldwork last on average for phone polls => avg(ended - began) where mode = 'Phone'
  most recent poll from each pollster => * sort began desc limit 1 per firm
  month-on-month movement in support => month(began), change(avg(sup))
  chart support and opposition over time => month(began), avg(sup), avg(opp)
  histogram sample size => n
  support among under 25s => none
  what did each poll cost => none
---
workbook: census-households
tables:
  hh:
    names: Households; hh_survey; Census Extract
    rows: household/households; home/homes; family/families
    columns:
      id: code | Household ID; hh_id; Serial | household number; serial
      town: city | Town; locality; Place | town; place | by in
      ten: category | Tenure; tenure_cd; Own or Rent | tenure | values Owned=owners=own outright; Mortgaged=with a mortgage; Private Rent=private renters; Social Rent=council tenants
      kind: category | Dwelling; dwell_type; Accommodation | dwelling type; housing type | values Flat=apartment; Terrace=terraced; Detached; Caravan=mobile home
      size: amount 1..8 | Occupants; hh_size; No. of People | people; occupants; household size | high largest; biggest | units people
      kids: amount 0..5 | Children; n_child; Under 16s | children; kids
      beds: grade 1..6 | Bedrooms; n_beds; Beds | bedrooms | units bedrooms; bed
      cars: amount 0..4 | Cars; n_vehicles; Cars or Vans | cars; vehicles | units cars
      inc: price blanks 9000..160000 | Income; gross_inc; Annual Income (£) | income; earnings | high richest | low poorest | verbs earned | more earning over | less earning under
      lang: category | Main Language; lang; Language at Home | language | values English; Polish; Urdu; Welsh; Somali | by speaking
      net: flag | Broadband; has_internet; Internet? | broadband; internet | yes have broadband; are online | no have no internet; are offline
      seen: date 2024..2025 | Interview Date; int_dt; Visited | interview date | verbs interviewed; visited
questions: |
  how many people live in household HH-2031 => size where id = 'HH-2031'
  What languages are spoken in Cardiff? => distinct lang where town = 'Cardiff'
  tenure, bedrooms and income of the mobile homes => ten, beds, inc where kind = 'Caravan'
  how many children live in flats => sum(kids) where kind = 'Flat'
  how many families have children => count where kids > 0
  Average household size for Polish speakers => avg(size) where lang = 'Polish'
  median earnings of private renters => median(inc) where ten = 'Private Rent'
  how many towns were sampled => distinct(town)
  homes with no car => * where cars = 0
  most vehicles in any one household => max(cars)
  tenure by dwelling type, counts => ten, kind, count
  income by number of bedrooms => beds, avg(inc)
  people and kids in each town => town, sum(size), sum(kids)
  where do the offline households live? count per town => town, count where net = no
  richest 10 households => * sort inc desc limit 10
  Which town has the lowest median income? => town, median(inc) sort median(inc) asc limit 1
  commonest language apart from English => lang, count where lang != 'English' sort count desc limit 1
  dwelling types ordered by average cars => kind, avg(cars) sort avg(cars) desc
  largest family in a 2 bed => * where beds = 2 sort size desc limit 1
  interviews completed yesterday => count where seen = {yesterday}
  households visited each week in Feb 2025 => week(seen), count where seen = {Feb 2025}
  which towns did we visit last month => distinct town where seen = {last month}
  interviews by weekday => weekday(seen), count
  overcrowding check - more occupants than bedrooms => * where size > beds
  how many didn't give an income => count where inc blank
  council tenants earning under 15k with 3 or more kids => * where ten = 'Social Rent' and inc < 15000 and kids >= 3
  count homes that are either detached or have over 4 bedrooms => count where (kind = 'Detached' or beds > 4)
  Urdu or Somali speaking households without broadband => * where lang in ('Urdu', 'Somali') and net = no
  towns with average income above £60,000 => town, avg(inc) having avg(inc) > 60000
  languages used by at most 10 households => lang, count having count <= 10
  broadband penetration by tenure => ten, portion(count if net = yes)
  What proportion of homes are single-person? => portion(count if size = 1)
  what % of children are in social rent => portion(sum(kids) if ten = 'Social Rent')
  cars per person by town => town, sum(cars) / sum(size)
  average monthly income, i.e. annual divided by 12 => avg(inc / 12)
  cumulative interviews by week => week(seen), running(count)
  draw the income distribution for mortgaged households => inc where ten = 'Mortgaged'
  column chart of homes per bedroom count, stacked by tenure => beds, ten, count
  average rent paid in Cardiff => none
  what religion are most households => none
