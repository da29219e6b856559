workbook: resident-attitudes
tables:
  resp:
    names: Respondents; residents_survey; CivicAttitudes
    rows: respondent/respondents; resident/residents; person/people
    columns:
      id: id | RespondentID; resp_id; SerialNo | serial number
      sex: category | Sex; gender; Gender | sex; gender | values Female=women; Male=men
      age: level 18..90 | Age; age; AgeYears | age | high oldest | low youngest | more older than | less younger than
      ward: category | Ward; ward_name; Neighbourhood | ward; neighbourhood | values Abbey; Castle; Dockside; Meadow; Priory | by in
      job: category | WorkStatus; employment_status; EconomicActivity | work status | values Full-time; Part-time=part-timers; Retired=pensioners; Student=students; Unemployed=out of work
      news: category | MainNewsSource; news_source; NewsFrom | news source | values Television=TV; Newspaper=papers; Social Media; Radio
      edu: grade 1..6 | EducationLevel; education; QualificationLevel | education; qualification level
      band: grade 1..8 | IncomeBand; income_bracket; IncomeGroup | income band; income bracket
      tpol: level 0..10 | TrustPolice; trust_in_police; PoliceTrustScore | trust in the police
      tcou: level 0..10 | TrustCouncil; trust_in_council; CouncilTrustScore | trust in the council
      tnb: level 0..10 | TrustNeighbours; trust_in_neighbours; NeighbourTrustScore | trust in neighbours
      sday: grade 1..5 | SafetyDay; feels_safe_day; DaytimeSafety | daytime safety; feeling of safety by day
      snight: grade 1..5 | SafetyNight; feels_safe_night; NightSafety | night-time safety; feeling of safety after dark
      ycity: level 0..80 | YearsInCity; years_in_city; CityYears | time in the city
      yaddr: level 0..60 | YearsAtAddress; years_at_address; AddressYears | time at their address; years in their home
      clubs: amount 0..6 | ClubsJoined; num_memberships; Memberships | club memberships; clubs
      rais: amount 0..9 | IssuesRaised; issues_reported; NumReported | issues raised; problems reported | verbs reported
      solv: amount 0..8 | IssuesResolved; issues_resolved; NumResolved | issues resolved; problems solved
      give: money 0..2400 | Donations; charity_given; CharitableGiving | donations; giving | high most generous | verbs donated; gave
      voted: flag | Voted; voted_last_election; Turnout | voting; turnout | yes voted; cast a ballot | no did not vote; abstained
      own: flag | Homeowner; owns_home; OwnsProperty | home ownership | yes own their home; are homeowners | no rent; are renters
      vict: flag | CrimeVictim; was_victim; Victimised | victimisation | yes were victims of crime | no were not victims
      local: flag | BornLocally; born_here; Native | local birth | yes were born here; are locals | no were born elsewhere; are incomers
      move: flag | PlansToMove; intends_to_leave; Moving | intention to move | yes plan to move; want to leave | no intend to stay
questions: |
  How many retired women voted? => count where job = 'Retired' and sex = 'Female' and voted = yes
  how many male renters in Dockside want to leave => count where sex = 'Male' and own = no and ward = 'Dockside' and move = yes
  What was turnout among people under 30, in percent? => portion(count if voted = yes) where age < 30
  Show me the neighbourhoods from highest turnout rate to lowest. => ward, portion(count if voted = yes) sort portion(count if voted = yes) desc
  Which income bracket has the smallest percentage of homeowners? => band, portion(count if own = yes) sort portion(count if own = yes) asc limit 1
  If we look just at crime victims, what share in each ward plan to move? => ward, portion(count if move = yes) where vict = yes
  Within each education level, what proportion get their news from social media? => edu, portion(count if news = 'Social Media')
  Of the people who abstained, what percent are students? => portion(count if job = 'Student') where voted = no
  How many trust their neighbours more than the police? => count where tnb > tpol
  What fraction of women feel less safe at night than during the day? => portion(count if snight < sday) where sex = 'Female'
  Which homeowners have had the same address for all their years in the city? => * where own = yes and yaddr = ycity
  Rank the wards by the share of residents who trust the council less than the police. => ward, portion(count if tcou < tpol) sort portion(count if tcou < tpol) desc
  For each ward, divide the total problems solved by the total problems reported. => ward, sum(solv) / sum(rais)
  What is the overall ratio of issues resolved to issues raised for renters? => sum(solv) / sum(rais) where own = no
  How much is the council trusted, on average, in wards with over 80 respondents? => ward, avg(tcou), count having count > 80
  Income bands that donated at least 10,000 between them, and their median age => band, sum(give), median(age) having sum(give) >= 10000
  Which news sources have a mean trust in the police below 5, and how many people use each? => news, avg(tpol), count having avg(tpol) < 5
  The three most generous respondents in every ward => * sort give desc limit 3 per ward
  What's the leading news source for each work status? => job, news, count sort count desc limit 1 per job
  How many incomers have lived in the city longer than average? => count where local = no and ycity > avg
  Show voters whose trust in the council is below the mean. => * where voted = yes and tcou < avg
  All three trust scores (police, council, neighbours) averaged by sex => sex, avg(tpol), avg(tcou), avg(tnb)
  For victims and non-victims, the count and the mean safety by day and after dark => vict, count, avg(sday), avg(snight)
  What is the median time at their address for people who intend to stay? => median(yaddr) where move = no
  median giving among full-time men in band 6 or higher => median(give) where job = 'Full-time' and sex = 'Male' and band >= 6
  How many wards have an unemployed respondent who was a victim of crime? => distinct(ward) where job = 'Unemployed' and vict = yes
  Number of different income brackets present in each neighbourhood => ward, distinct(band)
  List the Priory residents by education, highest first, and then by age, youngest first. => * where ward = 'Priory' sort edu desc, age asc
  serial number, ward and donations; sort on ward, then on donations descending => id, ward, give sort ward asc, give desc
  Did respondent 1290 vote? => voted where id = 1290
  How safe do Castle women feel after dark, on average? => avg(snight) where ward = 'Castle' and sex = 'Female'
  Where is the average gap between daytime and night-time safety greatest? => ward, avg(sday - snight) sort avg(sday - snight) desc limit 1
  Pensioners give what share of all donations? => portion(sum(give) if job = 'Retired')
  Show the percentage breakdown of news sources for the over-60s. => news, share(count) where age > 60
  How many locals belong to no clubs? => count where local = yes and clubs = 0
  What percent of people in 2 or more clubs cast a ballot? => portion(count if voted = yes) where clubs >= 2
  turnout rate by sex and home ownership => sex, own, portion(count if voted = yes)
  How many gave 0 for trust in either the police or the council? => count where (tpol = 0 or tcou = 0)
  Wards where more than 15 people want to leave, with those people's average time in the city => ward, count, avg(ycity) where move = yes having count > 15
  How old is the oldest non-voter who was born here? => max(age) where voted = no and local = yes
  Which work status reports the most problems in total? => job, sum(rais) sort sum(rais) desc limit 1
  Which work status reports the most problems per person? => job, avg(rais) sort avg(rais) desc limit 1
  Count people aged 35 to 54 who rely on TV or radio. => count where age between 35 and 54 and news in ('Television', 'Radio')
  How many respondents gave each night-time safety rating, students excluded? => snight, count where job != 'Student'
  Education levels where turnout is under 50% => edu, portion(count if voted = yes) having portion(count if voted = yes) < 50
  Which wards have band 8 renters? => distinct ward where band = 8 and own = no
  What share of the whole sample are homeowners born elsewhere? => portion(count if own = yes and local = no)
  Bar chart of mean trust in neighbours by income band => band, avg(tnb)
  People who raised at least 3 issues and had none resolved => * where rais >= 3 and solv = 0
  Which party did the pensioners vote for? => none
  turnout by religion => none
---
workbook: commuter-travel-survey
tables:
  comm:
    names: Commuters; travel_survey; CommutePatterns
    rows: commuter/commuters; respondent/respondents; person/people
    columns:
      id: id | PersonID; person_id; ResponseNo | response number
      sex: category | Sex; gender; Gender | sex; gender | values F=women=female; M=men=male
      age: level 17..69 | Age; age; AgeYears | age | high oldest | low youngest | more older than | less younger than
      orig: category | FromZone; origin_zone; HomeZone | home zone; origin | values Hillside; Old Town; Riverbank; Westgate; Airfield | by from; living in
      dest: category | ToZone; destination_zone; WorkZone | work zone; destination | values Old Town; Science Park; Westgate; Docks; Airfield | by to; working in
      now: category | CurrentMode; mode_now; MainMode | current mode; way of travelling | values Car=drivers; Bus; Train=rail; Bike=cyclists; Walk=walkers | by by
      pref: category | PreferredMode; mode_preferred; IdealMode | preferred mode; ideal way to travel | values Car; Bus; Train; Bike; Walk | by prefer
      dist: level 0.5..70.0 | Distance; distance_km; CommuteKm | distance; length of commute | high longest | low shortest | units km
      tout: level 5..110 | MinutesToWork; outbound_minutes; MorningMinutes | journey time to work; morning journey | units minutes
      tback: level 5..120 | MinutesHome; return_minutes; EveningMinutes | journey time home; evening journey | units minutes
      doff: grade 0..5 | OfficeDays; days_in_office; DaysOnSite | office days; days on site
      dhome: grade 0..5 | HomeDays; days_remote; DaysAtHome | remote days; days working from home
      cars: amount 0..4 | CarsOwned; num_cars; HouseholdCars | cars owned; household cars
      bikes: amount 0..5 | BikesOwned; num_bikes; HouseholdBikes | bikes owned; bicycles
      cost: money 0..5200 | TravelCost; annual_travel_cost; CommuteCost | travel cost; commuting cost | verbs spent
      park: money 0..1800 | ParkingCost; annual_parking_cost; ParkingFees | parking cost; parking fees
      sal: money 16000..110000 | Salary; annual_salary; GrossPay | salary; pay | verbs earned
      scomf: grade 1..7 | ComfortScore; comfort_rating; Comfort | comfort
      srel: grade 1..7 | ReliabilityScore; reliability_rating; Reliability | reliability
      sval: grade 1..7 | ValueScore; value_rating; ValueForMoney | value for money
      lic: flag | HasLicence; driving_licence; Licensed | driving licence | yes can drive; hold a licence | no can't drive; have no licence
      pass: flag | SeasonTicket; has_travel_pass; PassHolder | season ticket | yes hold a season ticket; have a pass | no have no pass
      school: flag | SchoolRun; drops_children; DoesSchoolRun | school run | yes do the school run; drop off children | no don't do the school run
      sw: flag | ChangedMode; switched_mode; Switched | mode switch | yes switched; changed how they travel | no have not switched
questions: |
  How many women living in Hillside currently go by bus? => count where sex = 'F' and orig = 'Hillside' and now = 'Bus'
  How many people travel from Westgate to Old Town? => count where orig = 'Westgate' and dest = 'Old Town'
  Average morning journey for those going to Westgate from Airfield => avg(tout) where dest = 'Westgate' and orig = 'Airfield'
  What percentage of current drivers would prefer the train? => portion(count if pref = 'Train') where now = 'Car'
  Rank the work zones by the share of people who currently cycle. => dest, portion(count if now = 'Bike') sort portion(count if now = 'Bike') desc
  Which home zone has the highest proportion of season ticket holders? => orig, portion(count if pass = yes) sort portion(count if pass = yes) desc limit 1
  For each sex, what percent of licence holders do the school run? => sex, portion(count if school = yes) where lic = yes
  How many take longer getting home than getting to work? => count where tback > tout
  What share of men spend more days at home than in the office? => portion(count if dhome > doff) where sex = 'M'
  List the respondents over 50 who own more bikes than cars. => * where age > 50 and bikes > cars
  Count those who rate comfort above reliability, by current mode. => now, count where scomf > srel
  Total commuting cost as a fraction of total salary for each current mode => now, sum(cost) / sum(sal)
  At which destination are total parking fees highest relative to total travel cost? => dest, sum(park) / sum(cost) sort sum(park) / sum(cost) desc limit 1
  Median distance for origins with more than 60 commuters => orig, median(dist), count having count > 60
  Among destinations where the mean journey to work exceeds 40 minutes, what's the average pay? => dest, avg(sal), avg(tout) having avg(tout) > 40
  For each current mode, the two people with the greatest distance => * sort dist desc limit 2 per now
  For every home zone, the top 2 destinations by number of commuters => orig, dest, count sort count desc limit 2 per orig
  How many pass holders have above-average travel costs? => count where pass = yes and cost > avg
  Women who earn less than average and do the school run => * where sex = 'F' and sal < avg and school = yes
  How does each current mode score on comfort, reliability and value for money? => now, avg(scomf), avg(srel), avg(sval)
  Give the shortest, average and longest evening journey for people working in Docks. => min(tback), avg(tback), max(tback) where dest = 'Docks'
  What's the median salary of people who can't drive? => median(sal) where lic = no
  From how many different zones do Science Park workers come? => distinct(orig) where dest = 'Science Park'
  How many different destinations does each origin send people to? => orig, distinct(dest)
  Sort the switchers by origin, then by distance from longest to shortest. => * where sw = yes sort orig asc, dist desc
  Response number, office days and travel cost, most office days first, then lowest cost => id, doff, cost sort doff desc, cost asc
  Where does respondent 431 live and where do they work? => orig, dest where id = 431
  Mean round trip, minutes to work plus minutes home, by current mode => now, avg(tout + tback)
  Which origin and destination pair has the most commuters? => orig, dest, count sort count desc limit 1
  Cross-tabulate current mode against preferred mode. => now, pref, count
  What proportion of all parking fees are paid by people working in Old Town? => portion(sum(park) if dest = 'Old Town')
  Current mode share for commutes under 5 km => now, share(count) where dist < 5
  How many hold a licence but own no car? => count where lic = yes and cars = 0
  Of those in the office 5 days, what fraction have a pass? => portion(count if pass = yes) where doff = 5
  What's the most popular preferred mode among the under-25s? => pref, count where age < 25 sort count desc limit 1
  Which current mode is rated worst on value for money? => now, avg(sval) sort avg(sval) asc limit 1
  Work zones with at least 10 switchers, and their mean commuting cost => dest, count, avg(cost) where sw = yes having count >= 10
  How many have a journey of over 60 minutes either to work or home? => count where (tout > 60 or tback > 60)
  Total cars owned by Riverbank residents earning between 30k and 50k => sum(cars) where orig = 'Riverbank' and sal between 30000 and 50000
  Who are the five biggest spenders on travel and parking together? => * sort cost + park desc limit 5
  median distance by number of remote days => dhome, median(dist)
  What percent of those not currently going by car would prefer a car? => portion(count if pref = 'Car') where now != 'Car'
  Scatter distance against the morning journey time, coloured by current mode. => dist, tout, now
  What time do people leave for work? => none
  Which bus route is the busiest? => none
