workbook: police-reports
tables:
  crimes:
    names: Crimes; incident_reports; Recorded Offences
    rows: crime/crimes; incident/incidents; case/cases
    columns:
      ref: code | Case No; case_ref; CrimeRef | case number; reference
      at: datetime 2021..2025 | Occurred; occ_dttm; Date & Time | date; time | high latest; most recent | low earliest; oldest | verbs happened; occurred; committed
      kind: category | Offence; offense_type; Crime Category | offence; crime type | values Burglary=break-ins=burglaries; Assault=assaults=attacks; Vehicle Theft=stolen cars=car theft; Vandalism=criminal damage; Fraud=scams; Shoplifting
      beat: category | Precinct; beat_nm; Neighbourhood | precinct; neighbourhood; area | values Downtown; Harbor; Westside; University; Airport | by in
      addr: address | Address; block_addr; Location | address; street
      off: person | Officer; oic_name; Investigating Officer | officer; detective | verbs investigated; handled
      loss: money 0..25000 | Loss; loss_amt; Property Value ($) | losses; value stolen | high costliest | verbs lost; cost
      back: money 0..9000 | Recovered; recov_amt; Value Recovered ($) | recovered value | verbs recovered
      age: level blanks 14..92 | Victim Age; vic_age; Age of Victim | victim age | high oldest victim | low youngest victim
      weapon: category blanks | Weapon; weapon_desc; Weapon Used | weapon | values Knife=blade; Firearm=gun; Blunt Object | by with; involving
      arrest: flag | Arrest; arrest_made; Arrested? | arrest | yes led to an arrest | no had no arrest
      closed: date blanks 2021..2025 | Closed; closed_dt; Date Closed | closing date | verbs closed
questions: |
  Who is handling case CR-4410? => off where ref = 'CR-4410'
  when and where did the gun crimes happen => at, addr where weapon = 'Firearm'
  types of offence seen at the airport => distinct kind where beat = 'Airport'
  Dana Whitlock's fraud cases => * where off = 'Dana Whitlock' and kind = 'Fraud'
  how many break-ins on the Westside => count where kind = 'Burglary' and beat = 'Westside'
  How much did people lose to scams? => sum(loss) where kind = 'Fraud'
  how old are assault victims on average => avg(age) where kind = 'Assault'
  how many officers have made an arrest => distinct(off) where arrest = yes
  biggest single shoplifting loss => max(loss) where kind = 'Shoplifting'
  crime by neighbourhood => beat, count
  losses and recoveries for each offence => kind, sum(loss), sum(back)
  knife incidents, precinct by offence type => beat, kind, count where weapon = 'Knife'
  caseload per detective downtown => off, count where beat = 'Downtown'
  Where do the most cars get stolen? => beat, count where kind = 'Vehicle Theft' sort count desc limit 1
  ten costliest burglaries => * where kind = 'Burglary' sort loss desc limit 10
  which three officers recovered the most => off, sum(back) sort sum(back) desc limit 3
  safest area by number of crimes => beat, count sort count asc limit 1
  the case with the youngest victim => * sort age asc limit 1
  assaults by hour of day => hour(at), count where kind = 'Assault'
  what happened in Harbor yesterday => * where beat = 'Harbor' and at = {yesterday}
  YTD vandalism count => count where at = {YTD} and kind = 'Vandalism'
  cases closed in Q2 2024 per officer => off, count where closed = {Q2 2024}
  worst month for shoplifting in 2023 => month(at), count where kind = 'Shoplifting' and at = {2023} sort count desc limit 1
  anything from before 2023 that still hasn't been closed => * where at < {2023} and closed blank
  incidents on Maple Street => * where addr contains 'Maple Street'
  how many involved a weapon of any kind => count where weapon not blank
  victims under 18 or over 75, how many => count where (age < 18 or age > 75)
  total loss excl. fraud => sum(loss) where kind != 'Fraud'
  officers with more than 20 arrests => off, count where arrest = yes having count > 20
  offences whose average loss is $5,000 or more => kind, avg(loss) having avg(loss) >= 5000
  arrest rate by precinct => beat, portion(count if arrest = yes)
  What share of assaults happen on weekends? => portion(count if at = {weekends}) where kind = 'Assault'
  percentage breakdown of offences this year => kind, share(count) where at = {this year}
  net loss after recoveries by area => beat, sum(loss) - sum(back)
  avg days to close a burglary => avg(closed - at) where kind = 'Burglary'
  is crime up or down? yearly % change => year(at), growth(count)
  top offence in each precinct => beat, kind, count sort count desc limit 1 per beat
  heatmap of incidents by weekday and hour => weekday(at), hour(at), count
  what sentences did the burglars get => none
  how many arson cases => count where kind = missing 'Arson'
  why is Downtown so bad => none
---
workbook: road-collisions
tables:
  crash:
    names: Collisions; rta_log; Crash Data
    rows: collision/collisions; crash/crashes; accident/accidents
    columns:
      id: id | Collision ID; crash_no; AccidentIndex | collision number
      at: datetime 2019..2025 | Date and Time; crash_ts; When | date | high latest | low earliest | verbs happened; occurred
      road: category | Road; road_nm; Route | road; route | values A17; Ring Road; High Street; M42; Coast Road; Mill Lane | by on
      sev: category | Severity; sev_cd; Accident Severity | severity | values Fatal=deadly; Serious=severe; Slight=minor
      wx: category | Weather; weather_cond; Conditions | weather | values Fine=dry=clear; Rain=wet=raining; Fog=foggy; Snow=snowy | by in
      mph: grade 20..70 | Speed Limit; spd_lim; Limit (mph) | speed limit | units mph
      veh: amount 1..6 | Vehicles; n_veh; Vehicles Involved | vehicles; cars | units vehicles
      hurt: amount 0..8 | Casualties; n_injured; People Injured | casualties; injuries; people hurt | high worst | verbs injured; hurt
      dage: level blanks 17..90 | Driver Age; drv_age; Age of Driver | driver age | high oldest driver | low youngest driver
      drink: flag | Alcohol; alcohol_inv; Drink Related | alcohol; drink driving | yes involved alcohol; were drink related | no were sober
      dark: flag | Dark; after_dark; Night? | darkness | yes happened after dark; were at night | no happened in daylight
      resp: level 2..45 | Response Time; resp_min; Ambulance ETA (min) | response time | high slowest response | low fastest response | units minutes
questions: |
  what was the weather for crash 7781 => wx where id = 7781
  roads that have had a fatal => distinct road where sev = 'Fatal'
  Give me date, road and casualties for every drink related collision. => at, road, hurt where drink = yes
  How many people were hurt on the Ring Road? => sum(hurt) where road = 'Ring Road'
  how many accidents in fog at night => count where wx = 'Fog' and dark = yes
  how long does the ambulance take on average for serious crashes => avg(resp) where sev = 'Serious'
  age of the youngest driver in a deadly crash => min(dage) where sev = 'Fatal'
  no. of distinct roads with snow accidents => distinct(road) where wx = 'Snow'
  severity against weather, number of crashes => sev, wx, count
  injuries by speed limit => mph, sum(hurt)
  per road: collisions, casualties, mean response => road, count, sum(hurt), avg(resp)
  driver age by severity where alcohol was involved => sev, avg(dage) where drink = yes
  which road has the most crashes in the wet => road, count where wx = 'Rain' sort count desc limit 1
  The pile-up with the most vehicles => * sort veh desc limit 1
  5 slowest responses on the M42 => * where road = 'M42' sort resp desc limit 5
  roads ranked by people injured => road, sum(hurt) sort sum(hurt) desc
  when was the most recent fatal on the A17 => max(at) where sev = 'Fatal' and road = 'A17'
  Which time of day, by hour, sees most accidents? => hour(at), count sort count desc limit 1
  casualties in the last six months => sum(hurt) where at = {last six months}
  drink driving crashes each December, by year => year(at), count where drink = yes and at = {December}
  crashes from March to August 2022 => * where at between {March} and {August 2022}
  is there a seasonal pattern? collisions by month of the year => monthOfYear(at), count
  fatal or serious in 30 mph zones => * where sev in ('Fatal', 'Serious') and mph = 30
  more casualties than vehicles => * where hurt > veh
  count of crashes with drivers aged 17 to 24 in daylight => count where dage between 17 and 24 and dark = no
  driver age unknown => * where dage blank
  how many non-minor accidents had a slower than average response => count where sev != 'Slight' and resp > avg
  blackspots, meaning roads with 5+ fatal crashes => road, count where sev = 'Fatal' having count >= 5
  days with more than 3 collisions => day(at), count having count > 3
  what percentage of fatal crashes involve alcohol => portion(count if drink = yes) where sev = 'Fatal'
  % of responses within 8 minutes, by year => year(at), portion(count if resp <= 8)
  each road's slice of total casualties => road, share(sum(hurt))
  casualties per vehicle by weather => wx, sum(hurt) / sum(veh)
  cumulative injuries month by month this year => month(at), running(sum(hurt)) where at = {this year}
  worst crash on each road => * sort hurt desc limit 1 per road
  plot yearly accidents coloured by severity => year(at), sev, count
  driver age histogram => dage
  were they wearing seatbelts => none
  which make of car crashes the most => none
---
workbook: fire-callouts
tables:
  calls:
    names: Callouts; incident_log; Fire Calls
    rows: callout/callouts; call/calls; incident/incidents
    columns:
      id: id | Call No; inc_no; IncidentID | call number
      at: datetime 2022..2025 | Time of Call; call_ts; Received | call time | high latest | verbs received; logged
      kind: category | Incident Type; inc_type; Nature of Call | type | values House Fire=dwelling fires; False Alarm=hoaxes; Wildfire=grass fires; Flooding=floods; Rescue=rescues
      stn: link stations | Station ID; stn_ref; Responding Station | station
      arrive: level 120..1200 | Attendance Time; arrive_sec; Time to Arrive (s) | attendance time; response time | high slowest | low quickest; fastest | units seconds
      scene: level 5..480 | Time on Scene; scene_min; Duration (min) | time on scene; duration | high longest | low shortest | units minutes | verbs lasted
      pumps: amount 1..10 | Engines; n_pumps; Appliances | engines; pumps; trucks | verbs sent
      dmg: money 0..400000 | Damage; est_damage; Damage (£) | damage | high most destructive; costliest
      cause: category blanks | Cause; ign_source; Suspected Cause | cause | values Cooking; Electrical=wiring; Deliberate=arson; Smoking=cigarettes | by caused by
      alarm: flag | Smoke Alarm; alarm_fitted; Alarm Present | smoke alarm | yes had a smoke alarm | no had no smoke alarm
  stations:
    names: Stations; stn_list; Fire Stations
    rows: station/stations; firehouse/firehouses
    columns:
      id: id | Station ID; stn_id; No | station number
      title: name | Station; stn_name; Station Name | station name | values Bridgend; Central; Thornby; Eastfield; Quarry Road; Lakeside
      crew: category | Crewing; duty_sys; Crew Type | crewing; duty system | values Wholetime=full-time; Retained=on-call; Volunteer
      ff: amount 8..70 | Firefighters; headcount; Staff | firefighters; staff | high biggest | low smallest
      chief: person | Commander; stn_cmdr; Station Manager | commander; chief
      built: year 1925..2020 | Built; yr_built; Year Built | year built | high newest | low oldest | verbs built
questions: |
  who's in charge at Thornby => from stations chief where title = 'Thornby'
  Which station went to call 9034? => stn.title where id = 9034
  list volunteer stations => from stations * where crew = 'Volunteer'
  cause and damage for Lakeside's house fires => cause, dmg where stn.title = 'Lakeside' and kind = 'House Fire'
  how many firefighters do we have => from stations sum(ff)
  How quickly do on-call crews arrive on average? => avg(arrive) where stn.crew = 'Retained'
  total damage from arson => sum(dmg) where cause = 'Deliberate'
  false alarms attended by Central => count where kind = 'False Alarm' and stn.title = 'Central'
  how many stations have dealt with a wildfire => distinct(stn) where kind = 'Wildfire'
  calls per station => stn.title, count
  median time on scene by incident type => kind, median(scene)
  staff by duty system => from stations crew, sum(ff)
  damage by cause, with and without a smoke alarm => cause, alarm, sum(dmg)
  busiest station last month => stn.title, count where at = {last month} sort count desc limit 1
  Which firehouse is oldest? => from stations title sort built asc limit 1
  three most destructive electrical incidents => * where cause = 'Electrical' sort dmg desc limit 3
  whose station has the slowest average response => stn.chief, avg(arrive) sort avg(arrive) desc limit 1
  leading cause of dwelling fires => cause, count where kind = 'House Fire' sort count desc limit 1
  calls today => * where at = {today}
  how many callouts on 5 November 2024 => count where at = {5 November 2024}
  engines sent per month to floods => month(at), sum(pumps) where kind = 'Flooding'
  Eastfield response time by hour => hour(at), avg(arrive) where stn.title = 'Eastfield'
  stations built before 1960 => from stations * where built < 1960
  fires at homes where the cause isn't known => * where kind = 'House Fire' and cause blank
  Ignoring false alarms, how many calls took over 600 seconds to reach? => count where kind != 'False Alarm' and arrive > 600
  incidents with 6+ pumps or damage above 250k => * where (pumps >= 6 or dmg > 250000)
  stations with fewer staff than average => from stations * where ff < avg
  which stations handled over 100 rescues => stn.title, count where kind = 'Rescue' having count > 100
  causes responsible for more than £1m of damage => cause, sum(dmg) having sum(dmg) > 1000000
  false alarm rate per station => stn.title, portion(count if kind = 'False Alarm')
  share of calls by crew type => stn.crew, share(count)
  what proportion of house fires had no smoke alarm => portion(count if alarm = no) where kind = 'House Fire'
  average attendance time divided by 60, per station => stn.title, avg(arrive / 60)
  longest incident for each station => * sort scene desc limit 1 per stn.title
  how did wildfire numbers change each year => year(at), change(count) where kind = 'Wildfire'
  bar graph of damage per station => stn.title, sum(dmg)
  scatter response time vs damage for house fires => arrive, dmg where kind = 'House Fire'
  how many people were killed => none
  litres of water used at Quarry Road => none
---
workbook: court-sentencing
tables:
  cases:
    names: Cases; docket; Sentencing Register
    rows: case/cases; prosecution/prosecutions
    columns:
      no: code | Docket No; case_id; Case Ref | docket number; case number
      def: person | Defendant; def_name; Accused | defendant; accused
      judge: lastname | Judge; judge_nm; Presiding | judge | values Okafor; Lindqvist; Brennan; Castillo | by before; heard by
      chg: category | Charge; charge_desc; Offence | charge; offence | values DUI=drunk driving; Theft=stealing; Drug Possession=drugs; Battery; Forgery | by for
      plea: category | Plea; plea_cd; Plea Entered | plea | values Guilty; Not Guilty; No Contest
      res: category blanks | Outcome; disposition; Verdict | outcome; verdict | values Convicted=convictions; Acquitted=cleared=acquittals; Dismissed=thrown out
      filed: date 2020..2025 | Filed; file_dt; Filing Date | filing date | high newest | low oldest | verbs filed
      heard: date blanks 2020..2025 | Hearing Date; hear_dt; Heard On | hearing date | verbs heard
      jail: level 0..96 | Sentence (months); jail_mths; Custody Months | sentence; jail time | high harshest; longest | low lightest | units months
      fine: money 0..10000 | Fine; fine_amt; Fine ($) | fine; penalty | verbs fined
      paid: money 0..10000 | Paid; paid_amt; Collected ($) | amount paid; collections | verbs paid; collected
      prior: amount 0..9 | Priors; prior_conv; Previous Convictions | priors; previous convictions | units priors
      pd: flag | Public Defender; pub_def; Legal Aid | public defender; legal aid | yes had a public defender | no had private counsel
questions: |
  What was Marcus Bell charged with? => chg where def = 'Marcus Bell'
  verdict, sentence & fine on DK-1187 => res, jail, fine where no = 'DK-1187'
  which judges hear forgery => distinct judge where chg = 'Forgery'
  cases Brennan threw out => * where judge = 'Brennan' and res = 'Dismissed'
  how long do people get for drunk driving, on average => avg(jail) where chg = 'DUI'
  Total fines handed down by Judge Okafor => sum(fine) where judge = 'Okafor'
  how many different defendants had legal aid => distinct(def) where pd = yes
  number who pleaded not guilty and were convicted => count where plea = 'Not Guilty' and res = 'Convicted'
  median fine for theft with no priors => median(fine) where chg = 'Theft' and prior = 0
  sentence by judge and charge => judge, chg, avg(jail)
  plea breakdown for drug cases => plea, count where chg = 'Drug Possession'
  fined vs collected per charge => chg, sum(fine), sum(paid)
  Which judge gives the longest sentences on average? => judge, avg(jail) sort avg(jail) desc limit 1
  5 oldest cases with no hearing date => * where heard blank sort filed asc limit 5
  what's the maximum sentence given for battery => max(jail) where chg = 'Battery'
  defendants who appear most often, top 10 => def, count sort count desc limit 10
  Castillo's cases by fine descending => * where judge = 'Castillo' sort fine desc
  hearings this week => * where heard = {this week}
  filings per quarter since 2023 => quarter(filed), count where filed >= {2023}
  fines from cases heard in the first half of 2024 => sum(fine) where heard = {first half of 2024}
  What weekday has the fewest hearings? => weekday(heard), count sort count asc limit 1
  filed in 2022 but heard in 2024 => * where filed = {2022} and heard = {2024}
  who has paid less than their fine => distinct def where paid < fine
  how many are awaiting a verdict => count where res blank
  theft or forgery with a sentence of 12-36 months => * where chg in ('Theft', 'Forgery') and jail between 12 and 36
  first offenders (0 priors) given above-average jail time => * where prior = 0 and jail > avg
  repeat defendants with 3 or more cases => def, count having count >= 3
  judges whose fines total under 50000 => judge, sum(fine) having sum(fine) < 50000
  conviction rate with vs without a public defender => pd, portion(count if res = 'Convicted')
  what percent plead guilty => portion(count if plea = 'Guilty')
  charges as a share of all fines => chg, share(sum(fine))
  how much is still owed (fines minus paid) => sum(fine) - sum(paid)
  mean wait between filing and hearing by judge => judge, avg(heard - filed)
  2 most frequent charges per year filed => year(filed), chg, count sort count desc limit 2 per year(filed)
  visualise priors against sentence length => prior, jail
  pie of verdicts for Lindqvist => res, count where judge = 'Lindqvist'
  who was the prosecutor on DK-1187 => none
  how many were overturned on appeal => none
---
workbook: mountain-rescue
tables:
  ops:
    names: Rescues; sar_missions; Team Log
    rows: rescue/rescues; mission/missions; operation/operations
    columns:
      id: id | Log No; mission_id; Rescue No | log number
      on: date 2017..2025 | Date; op_dt; Callout Date | date | high latest; last | low first | verbs happened
      peak: category | Location; fell_nm; Mountain | mountain; location | values Black Crag; Raven Edge; High Tarn; Scar Pike; Devil's Ladder | by on; at
      act: category | Activity; activity_cd; Pursuit | activity | values Walking=hikers=walkers; Climbing=climbers; Skiing=skiers; MTB=mountain bikers; Paragliding
      why: category | Reason; call_reason; Cause | reason; cause | values Fall=falls; Lost=got lost; Medical=illness; Avalanche; Benighted=caught by dark
      lead: person | Team Leader; ldr_nm; Led By | leader | verbs led
      alt: level 150..1300 | Altitude; alt_m; Height (m) | altitude; elevation | high highest | low lowest | units m; metres | more higher than
      hrs: amount 0.5..18.0 | Hours; dur_hrs; Duration (h) | hours; duration | high longest | low shortest; quickest | units hours | verbs took; lasted
      team: amount 3..35 | Rescuers; team_size; Members Deployed | rescuers; volunteers
      cas: amount 1..6 | People Rescued; n_cas; Party Size | people rescued; casualties | verbs rescued; saved
      heli: flag | Helicopter; heli_used; Air Support | helicopter | yes needed a helicopter; used the chopper | no were done on foot
      note: notes blanks | Notes; narrative; Summary | notes | values broken ankle; no map or torch; dog with party; mild hypothermia; phone battery flat
questions: |
  who led rescue 412 and how long did it take => lead, hrs where id = 412
  Where have there been avalanches? => distinct peak where why = 'Avalanche'
  show me the paragliding ones => * where act = 'Paragliding'
  how many people have we rescued => sum(cas)
  how many times was the chopper used on Scar Pike => count where heli = yes and peak = 'Scar Pike'
  avg team size for climbers who had a fall => avg(team) where act = 'Climbing' and why = 'Fall'
  What's the highest altitude we've gone to? => max(alt)
  how many different leaders in 2024 => distinct(lead) where on = {2024}
  hours by leader => lead, sum(hrs)
  reasons for each activity => act, why, count
  missions and average duration per mountain => peak, count, avg(hrs)
  which was our longest operation => * sort hrs desc limit 1
  where do walkers get lost the most => peak, count where act = 'Walking' and why = 'Lost' sort count desc limit 1
  last 5 rescues => * sort on desc limit 5
  who has led the fewest missions => lead, count sort count asc limit 1
  activities in order of people rescued => act, sum(cas) sort sum(cas) desc
  callouts on Saturdays => count where on = {Saturdays}
  skier rescues between December 2022 and March 2023 => * where act = 'Skiing' and on between {December 2022} and {March 2023}
  What time of year are we busiest? By month please. => monthOfYear(on), count sort count desc limit 1
  annual hours => year(on), sum(hrs)
  people saved in the past 90 days => sum(cas) where on = {past 90 days}
  notes that mention hypothermia => * where note contains 'hypothermia'
  rescues above 900m done without a helicopter => * where alt > 900 and heli = no
  how many were anywhere but Black Crag => count where peak != 'Black Crag'
  either lasted over 10 hours or took more than 25 rescuers => * where (hrs > 10 or team > 25)
  leaders with 100 hours or more => lead, sum(hrs) having sum(hrs) >= 100
  years with fewer than 40 rescues => year(on), count having count < 40
  how often is a helicopter needed, in percent, for each reason => why, portion(count if heli = yes)
  mountain bikers as a % of all missions => portion(count if act = 'MTB')
  total person-hours (rescuers times hours) last year => sum(team * hrs) where on = {last year}
  rescuers per casualty by activity => act, sum(team) / sum(cas)
  running count of missions by month in 2023 => month(on), running(count) where on = {2023}
  altitude vs duration, colour by helicopter => alt, hrs, heli
  make a bar chart of reasons => why, count
  what did the rescues cost => none
  how old were the casualties => none
  any rescues on Ben Vorlich => * where peak = missing 'Ben Vorlich'
