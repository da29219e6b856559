workbook: video-on-demand
tables:
  views:
    names: Views; watch_events; Viewing History
    rows: view/views; stream/streams
    columns:
      id: id | View ID; event_id; Stream No | view number
      show: link shows | Title ID; content_ref; Programme | title; show
      user: link users | Viewer ID; profile_ref; Account | viewer
      at: datetime 2023..2025 | Started; play_ts; Watched At | time | high latest | verbs watched; streamed
      mins: amount 1..170 | Minutes Watched; watch_min; Watch Time | watch time; minutes | high longest | units minutes
      dev: category | Device; device_type; Screen | device | values TV=television=smart tv; Phone=mobile; Tablet; Laptop=computer | by on
      buf: amount 0..14 | Buffering Events; n_rebuffer; Stalls | buffering; stalls
      done: flag | Finished; completed; Watched to End | completion | yes were finished | no were abandoned
      sub: category blanks | Subtitles; sub_lang; Captions | subtitles | values English; Spanish; Hindi; Arabic
  shows:
    names: Titles; content_catalog; Library
    rows: title/titles; show/shows; programme/programmes
    columns:
      id: id | Title ID; content_id; No | title number
      title: name | Title; title_nm; Programme Name | title; name | values Harbour Lights; The Bakers; Cold Case North; Wild Rivers; Flatmates; Orbit Nine
      genre: category | Genre; genre_nm; Category | genre | values Drama=dramas; Comedy=comedies=sitcoms; Documentary=docs=documentaries; Kids; Reality
      orig: country | Origin; prod_country; Made In | country of origin | values South Korea=Korean; Denmark=Danish; Spain
      eps: amount 1..120 | Episodes; n_eps; Episode Count | episodes | units episodes
      fee: money 20000..6000000 | Licence Fee; lic_cost; Rights Cost ($) | licence fee; rights cost | high most expensive
      till: date 2025..2029 | Licence Ends; lic_expiry; Available Until | licence end | verbs expired
  users:
    names: Viewers; profiles; Audience
    rows: viewer/viewers; user/users
    columns:
      id: id | Viewer ID; profile_id; No | viewer number
      who: person | Name; profile_nm; Viewer Name | name
      plan: category | Plan; tier; Package | plan; tier | values Free=ad-supported; Standard; Premium | by on
      age: level 8..85 | Age; age_yrs; Viewer Age | age | high oldest | low youngest
      town: city | City; city; Location | city
questions: |
  when does the licence for Orbit Nine run out => from shows till where title = 'Orbit Nine'
  What has Leo Marsh been watching? => distinct show.title where user.who = 'Leo Marsh'
  Korean dramas => from shows * where orig = 'South Korea' and genre = 'Drama'
  minutes streamed on mobile => sum(mins) where dev = 'Phone'
  How many people have seen Wild Rivers? => distinct(user) where show.title = 'Wild Rivers'
  average age of premium users => from users avg(age) where plan = 'Premium'
  what do we pay in rights for documentaries => from shows sum(fee) where genre = 'Documentary'
  how many sitcom streams were abandoned => count where show.genre = 'Comedy' and done = no
  watch time by genre and tier => show.genre, user.plan, sum(mins)
  streams and avg stalls per device => dev, count, avg(buf)
  episodes by country of origin => from shows orig, sum(eps)
  top 10 shows by minutes last week => show.title, sum(mins) where at = {last week} sort sum(mins) desc limit 10
  who binges the most => user.who, sum(mins) sort sum(mins) desc limit 1
  Which title has the fewest unique viewers? => show.title, distinct(user) sort distinct(user) asc limit 1
  costliest reality show => from shows title where genre = 'Reality' sort fee desc limit 1
  daily active viewers this month => day(at), distinct(user) where at = {this month}
  when is prime time for kids shows, by hour => hour(at), count where show.genre = 'Kids' sort count desc limit 1
  titles leaving in the next 6 months => from shows title where till = {next 6 months}
  Flatmates views since 1 Feb 2025 => count where show.title = 'Flatmates' and at >= {1 Feb 2025}
  non-kids content watched by under 13s => * where show.genre != 'Kids' and user.age < 13
  how many streams had subtitles on => count where sub not blank
  TV or laptop views with more than 5 stalls => * where dev in ('TV', 'Laptop') and buf > 5
  programmes with an above average licence fee => from shows * where fee > avg
  shows with under 100 views => show.title, count having count < 100
  cities that watched at least 20k minutes => user.town, sum(mins) having sum(mins) >= 20000
  completion rate per title => show.title, portion(count if done = yes)
  device share of watch time => dev, share(sum(mins))
  what percent of viewers are ad-supported => from users portion(count if plan = 'Free')
  licence fee per episode for each show => from shows title, fee / eps
  most streamed show in each city => user.town, show.title, count sort count desc limit 1 per user.town
  week on week growth in minutes => week(at), growth(sum(mins))
  area chart, monthly views by plan => month(at), user.plan, count
  who stars in The Bakers => none
  how many people cancelled => none
---
workbook: podcast-episodes
tables:
  eps:
    names: Episodes; episode_stats; Podcast Analytics
    rows: episode/episodes; ep/eps
    columns:
      no: id | Episode No; ep_num; Ep | episode number
      title: name | Title; ep_title; Episode Name | title | values Why Bridges Fall; The Sleep Myth; Live from Leeds; Ask Us Anything; Money and Monks; A Short History of Salt
      show: category | Show; podcast; Feed | show; podcast | values Deep Dive; Morning Brief; Side Quest; Kitchen Table
      host: firstname | Host; presenter; Hosted By | host; presenter | values Maya; Tobias; Renee | verbs hosted; presented
      guest: person blanks | Guest; guest_nm; Featuring | guest | by with; featuring
      topic: category | Topic; subject; Theme | topic | values Science; History; Money=finance; Health; Tech=technology | by about; on
      rec: date 2021..2025 | Recorded; rec_dt; Studio Date | recording date | verbs recorded
      pub: date 2021..2025 | Published; pub_dt; Release Date | release date | high latest; newest | low oldest | verbs published; released; aired
      len: level 8..125 | Length (min); dur_min; Runtime | length; runtime | high longest | low shortest | more longer than | units minutes
      dl: amount 300..160000 | Downloads; dl_total; Listens | downloads; listens | high most popular; biggest | low least popular
      ret: percent 25..96 | Listen Through; retention_pct; Completion (%) | retention; listen through
      ads: money 0..5200 | Ad Revenue; ad_rev; Sponsorship ($) | ad revenue; ad money | verbs earned
      exp: flag | Explicit; is_explicit; Adult Language | explicit | yes are explicit | no are clean
questions: |
  who was the guest on The Sleep Myth => guest where title = 'The Sleep Myth'
  ep 142 downloads + retention => dl, ret where no = 142
  What topics has Tobias covered? => distinct topic where host = 'Tobias'
  lifetime listens for Side Quest => sum(dl) where show = 'Side Quest'
  how long is a typical Morning Brief on average => avg(len) where show = 'Morning Brief'
  How many different guests have we had? => distinct(guest)
  number of explicit eps about money => count where exp = yes and topic = 'Money'
  median downloads for Renee's episodes => median(dl) where host = 'Renee'
  retention by topic => topic, avg(ret)
  ad money per show per year => show, year(pub), sum(ads)
  for every presenter, episode count and mean listens => host, count, avg(dl)
  our biggest episode ever => * sort dl desc limit 1
  Which guests pulled the most downloads? Give me 5. => guest, sum(dl) sort sum(dl) desc limit 5
  three history episodes with the worst retention => * where topic = 'History' sort ret asc limit 3
  title of the newest Deep Dive => title where show = 'Deep Dive' sort pub desc limit 1
  best release day of the week by average listens => weekday(pub), avg(dl) sort avg(dl) desc limit 1
  what aired in May 2024 => * where pub = {May 2024}
  eps recorded last year but published this year => * where rec = {last year} and pub = {this year}
  sponsorship for the previous quarter => sum(ads) where pub = {previous quarter}
  solo episodes (no guest) longer than 60 minutes => * where guest blank and len > 60
  titles starting with Live => title where title starts 'Live'
  better than average downloads but zero ad revenue => * where dl > avg and ads = 0
  how many weren't about science or tech => count where topic not in ('Science', 'Tech')
  returning guests, on more than once => guest, count having count > 1
  shows with retention under 60% on average => show, avg(ret) having avg(ret) < 60
  share of listens by podcast => show, share(sum(dl))
  What percentage of Maya's episodes have a guest? => portion(count if guest not blank) where host = 'Maya'
  ad revenue per download by topic => topic, sum(ads) / sum(dl)
  avg days between recording and release => avg(pub - rec)
  two most popular eps of each show => show, title, dl sort dl desc limit 2 per show
  cumulative downloads by release month => month(pub), running(sum(dl))
  runtime vs listen through => len, ret
  where do our listeners live => none
  how many subscribers does Deep Dive have => none
---
workbook: radio-airplay
tables:
  spins:
    names: Airplay; spin_log; Playout
    rows: spin/spins; play/plays
    columns:
      id: id | Log ID; spin_id; Cue No | log number
      at: datetime 2024..2025 | Aired; air_ts; Broadcast Time | air time | high latest | verbs aired; played
      song: category | Song; track_title; Track | song; track | values Golden Hour; Paper Planes Again; Undertow; Midnight Bus; Cherry Soda; Slow Burn; Home by Ten
      act: category | Artist; artist_nm; Performer | artist; act; band | values The Lanterns; Mira Vale; DJ Kettle; Northern Soul Club; Otis Grey | by by
      genre: category | Genre; style; Music Type | genre | values Pop; Rock; Hip Hop=rap; Jazz; Electronic=dance
      dj: person | Presenter; dj_name; DJ | presenter; dj
      slot: category | Programme; daypart; Show | programme; show | values Breakfast=morning show; Midday; Drive=drivetime; Overnight=night shift | by on; during
      secs: amount 95..420 | Duration (s); dur_sec; Seconds | airtime; duration | high longest | units seconds
      bpm: level 60..175 | BPM; tempo; Beats per Minute | tempo; bpm | high fastest | low slowest | units bpm
      aud: level blanks 800..90000 | Listeners; audience; Est. Audience | listeners; audience
      roy: money 0.40..22.00 | Royalty; royalty_amt; Royalty (£) | royalties
      req: flag | Request; is_request; Listener Request | request | yes were requests; were requested | no were scheduled
questions: |
  who sings Undertow => distinct act where song = 'Undertow'
  what was played on Breakfast today => song where slot = 'Breakfast' and at = {today}
  requested jazz spins => * where req = yes and genre = 'Jazz'
  how many times have we played Cherry Soda => count where song = 'Cherry Soda'
  Royalties owed to Mira Vale => sum(roy) where act = 'Mira Vale'
  how many different songs on drivetime => distinct(song) where slot = 'Drive'
  average tempo overnight => avg(bpm) where slot = 'Overnight'
  peak audience => max(aud)
  airtime by genre => genre, sum(secs)
  spins for each DJ and genre => dj, genre, count
  listeners per programme => slot, avg(aud)
  most requested track => song, count where req = yes sort count desc limit 1
  this week's top 20 => song, count where at = {this week} sort count desc limit 20
  Which presenter plays the widest range of artists? => dj, distinct(act) sort distinct(act) desc limit 1
  slowest rock play => * where genre = 'Rock' sort bpm asc limit 1
  when did Slow Burn first air => min(at) where song = 'Slow Burn'
  audience by hour on Fridays => hour(at), avg(aud) where at = {Fridays}
  royalties per artist for Q1 2025 => act, sum(roy) where at = {Q1 2025}
  weekly plays of The Lanterns => week(at), count where act = 'The Lanterns'
  spins between 120 and 130 bpm that aren't dance => * where bpm between 120 and 130 and genre != 'Electronic'
  plays with no audience figure => * where aud blank
  rap or rock on the morning show, how many => count where genre in ('Hip Hop', 'Rock') and slot = 'Breakfast'
  songs played more than 10 times yesterday => song, count where at = {yesterday} having count > 10
  acts earning under £100 => act, sum(roy) having sum(roy) < 100
  what share of airtime is pop => portion(sum(secs) if genre = 'Pop')
  request % by show => slot, portion(count if req = yes)
  royalty per second by genre => genre, sum(roy) / sum(secs)
  each DJ's favourite artist by spins => dj, act, count sort count desc limit 1 per dj
  monthly change in plays of Golden Hour => month(at), change(count) where song = 'Golden Hour'
  pie of spins by genre => genre, count
  tempo histogram => bpm
  what label is Otis Grey on => none
  how many adverts ran yesterday => none
---
workbook: livestream-channels
tables:
  chans:
    names: Channels; creator_stats; Streamers
    rows: channel/channels; streamer/streamers; creator/creators
    columns:
      title: name | Channel; channel_nm; Handle | channel name; handle | values CozyCraft; SpeedyJo; ChefMarco; LoFiLoft; PuzzleQueen; RetroRick; DailyDraws
      cat: category | Category; main_cat; Content Type | category; niche | values Gaming=gamers; Cooking=food; Music=musicians; Art; Chat=talk
      lang: category | Language; lang_cd; Broadcast Language | language | values EN=English; ES=Spanish; DE=German; PT=Portuguese; KO=Korean | by in
      nat: country blanks | Country; ctry; Based In | country | by from; in
      made: date 2014..2025 | Created; created_at; Channel Since | creation date | high newest | low oldest | verbs created; started
      last: date 2024..2025 | Last Live; last_stream_dt; Last Broadcast | last stream | verbs last streamed; last went live
      fol: amount 200..4500000 | Followers; follower_ct; Fans | followers; fans | high biggest; most followed | low smallest | units followers
      subs: amount 0..60000 | Paid Subs; sub_count; Subscribers | subs; subscribers
      ccv: level 3..40000 | Typical Viewers; ccv; Concurrent Viewers | viewers; concurrents | high most watched
      hrs: amount 5..3200 | Hours Streamed; hrs_live; Airtime (h) | hours; airtime | verbs streamed | units hours
      tips: money 0..250000 | Tips; tips_usd; Donations ($) | tips; donations
      part: flag | Partner; is_partner; Verified | partner status | yes are partners; are verified | no are not partnered
questions: |
  how many followers does RetroRick have => fol where title = 'RetroRick'
  when was ChefMarco last live => last where title = 'ChefMarco'
  German language cooking channels => * where lang = 'DE' and cat = 'Cooking'
  how many partners => count where part = yes
  total tips to musicians => sum(tips) where cat = 'Music'
  median following of Spanish streamers => median(fol) where lang = 'ES'
  Gamers come from how many countries? => distinct(nat) where cat = 'Gaming'
  subs by niche => cat, sum(subs)
  concurrents by language and partner status => lang, part, avg(ccv)
  channels, fans and airtime per country => nat, count, sum(fol), sum(hrs)
  biggest art channel => title where cat = 'Art' sort fol desc limit 1
  25 most watched creators => * sort ccv desc limit 25
  which language gets the most donations => lang, sum(tips) sort sum(tips) desc limit 1
  handles of the 3 oldest non-partners => title where part = no sort made asc limit 3
  who hasn't streamed since before March 2025 => title where last < {March 2025}
  new channels per year => year(made), count
  creators who started in 2020 and went live in the last 7 days => * where made = {2020} and last = {last 7 days}
  over 100k followers but not verified => * where fol > 100000 and part = no
  more viewers than subs => * where ccv > subs
  no country set, how many => count where nat blank
  non-English channels streaming more than average hours => * where lang != 'EN' and hrs > avg
  50k–500k fans, chat or art => * where fol between 50000 and 500000 and cat in ('Chat', 'Art')
  countries with at least 8 streamers => nat, count having count >= 8
  categories averaging over 1.5m followers => cat, avg(fol) having avg(fol) > 1500000
  What share of tips goes to partners? => portion(sum(tips) if part = yes)
  language share of hours => lang, share(sum(hrs))
  tips per hour by category => cat, sum(tips) / sum(hrs)
  sub income per channel at $2.50 a sub => title, subs * 2.5
  top 3 by followers in each category => cat, title, fol sort fol desc limit 3 per cat
  followers vs subs, coloured by partner => fol, subs, part
  has CozyCraft ever been banned => none
  how old is SpeedyJo => none
---
workbook: festival-lineup
tables:
  slots:
    names: Performances; running_order; Line-up
    rows: performance/performances; set/sets; slot/slots
    columns:
      id: id | Slot No; slot_id; Booking | slot number
      act: link acts | Act ID; act_ref; Artist | act
      stage: category | Stage; stage_nm; Tent | stage | values Main Stage=main; Big Top; Woodland; Acoustic Barn; Late Lounge | by on; at
      at: datetime 2022..2025 | Start; start_ts; On Stage | start time | high last | low first | verbs played; performed
      mins: amount 20..130 | Set Length; set_min; Minutes | set length; stage time | high longest | low shortest | units minutes
      crowd: level blanks 50..30000 | Crowd; est_crowd; Audience | crowd; audience | high biggest; best attended | verbs drew
      fee: money 200..250000 | Fee; artist_fee; Fee (£) | fee; fees | high most expensive | verbs paid
      late: level 0..45 | Delay (min); late_min; Started Late By | delay
      db: level 82..108 | Peak dB; max_db; Noise Level | volume; noise | high loudest | low quietest | more louder than | units dB; decibels
      head: flag | Headliner; is_headline; Top Billing | headline | yes were headliners | no were support
  acts:
    names: Acts; artists; Bands
    rows: act/acts; band/bands; artist/artists
    columns:
      id: id | Act ID; act_id; No | act number
      title: name | Act; act_name; Band Name | name | values Velvet Static; The Marrows; Juno Sky; Brass Tacks; Kid Meridian; Fern and Flint
      genre: category | Genre; style; Sound | genre | values Indie; Folk; Techno; Metal; Reggae
      nat: country | Country; origin; From | country | values Iceland=Icelandic; Jamaica=Jamaican; Ireland=Irish
      size: amount 1..12 | Members; n_members; Band Size | members | high largest
      agent: company blanks | Agency; agent_nm; Booking Agent | agency; agent
questions: |
  when and where is Juno Sky on => at, stage where act.title = 'Juno Sky'
  Who has headlined the Big Top? => distinct act.title where head = yes and stage = 'Big Top'
  Irish folk bands => from acts * where nat = 'Ireland' and genre = 'Folk'
  who's the agent for Brass Tacks => from acts agent where title = 'Brass Tacks'
  how much did we pay The Marrows => sum(fee) where act.title = 'The Marrows'
  how many acts played in 2024 => distinct(act) where at = {2024}
  how loud does metal get at most => max(db) where act.genre = 'Metal'
  avg delay for support sets on the main stage => avg(late) where head = no and stage = 'Main Stage'
  total number of musicians, all members => from acts sum(size)
  fees by genre and year => act.genre, year(at), sum(fee)
  crowd per stage => stage, avg(crowd)
  bands by country => from acts nat, count
  who drew the biggest crowd => act.title sort crowd desc limit 1
  Which agency has had the most money from us? => act.agent, sum(fee) sort sum(fee) desc limit 1
  five loudest sets in the Woodland => * where stage = 'Woodland' sort db desc limit 5
  Acoustic Barn running order => * where stage = 'Acoustic Barn' sort at asc
  what's on on 12 July 2025 => * where at = {12 July 2025}
  avg audience by start hour => hour(at), avg(crowd)
  number of Sunday techno sets => count where at = {Sunday} and act.genre = 'Techno'
  solo artists with no agent => from acts * where size = 1 and agent blank
  sets louder than 100 dB or delayed more than 30 minutes => * where (db > 100 or late > 30)
  above-average fee, below-average crowd => * where fee > avg and crowd < avg
  bands whose name starts with The => from acts title where title starts 'The'
  acts we've booked 3 times or more => act.title, count having count >= 3
  stages where the mean delay tops 20 => stage, avg(late) having avg(late) > 20
  what percentage of fees goes to headliners => portion(sum(fee) if head = yes)
  stage time share by genre => act.genre, share(sum(mins))
  fee per minute for each act => act.title, sum(fee) / sum(mins)
  best attended set on each stage => * sort crowd desc limit 1 per stage
  how much have fees grown each year => year(at), growth(sum(fee))
  fee against crowd by stage, scatter => fee, crowd, stage
  how much beer did we sell => none
  what songs did Velvet Static play => none
---
workbook: conference-programme
tables:
  talks:
    names: Sessions; agenda; Conference Programme
    rows: session/sessions; talk/talks
    columns:
      id: code | Session Code; sess_cd; Ref | session code
      title: name | Title; sess_title; Talk | title | values Scaling Small Teams; Intro to Accessibility; Lessons from an Outage; Designing for Trust; Data Without Tears; Intro to Testing
      who: person | Speaker; speaker_nm; Presenter | speaker; presenter | by by | verbs gave; presented
      org: company blanks | Organisation; affiliation; Company | organisation; employer
      track: category | Track; track_nm; Stream | track | values Design; Engineering; Leadership; Data; Careers | by in
      fmt: category | Format; sess_type; Type | format | values Keynote=keynotes; Workshop=workshops; Panel=panels; Lightning=lightning talks
      room: category | Room; room_nm; Hall | room | values Auditorium; Studio; Boardroom; Terrace | by in
      at: datetime 2023..2025 | Start; start_time; Scheduled | start time | high last | low first | verbs scheduled; held
      seats: amount 20..600 | Seats; room_cap; Capacity | seats; capacity
      reg: amount 5..700 | Registered; n_signup; Sign-ups | sign-ups; registrations | verbs registered
      came: amount 3..600 | Attended; n_attend; Headcount | attendance; attendees | high best attended | low emptiest | verbs attended
      score: level blanks 2.0..5.0 | Feedback; fb_score; Rating (1-5) | feedback; rating | high best rated | low worst rated | verbs rated
      rec: flag | Recorded; has_video; Filmed | recording | yes were recorded; were filmed | no were not filmed
questions: |
  What room is Designing for Trust in? => room where title = 'Designing for Trust'
  who's giving keynotes => distinct who where fmt = 'Keynote'
  title and start time of Amara Obi's talks => title, at where who = 'Amara Obi'
  how many people attended workshops => sum(came) where fmt = 'Workshop'
  how many speakers in the Data track => distinct(who) where track = 'Data'
  mean feedback for panels in the Auditorium => avg(score) where fmt = 'Panel' and room = 'Auditorium'
  number of sessions not filmed => count where rec = no
  sign-ups vs attendance per track => track, sum(reg), sum(came)
  rating by format and room => fmt, room, avg(score)
  talks per organisation => org, count
  best rated speaker on average => who, avg(score) sort avg(score) desc limit 1
  emptiest 5 sessions of 2024 => * where at = {2024} sort came asc limit 5
  Which track drew the most attendees? => track, sum(came) sort sum(came) desc limit 1
  Studio schedule in order => * where room = 'Studio' sort at asc
  what's on tomorrow => * where at = {tomorrow}
  does attendance drop late in the day? average by hour => hour(at), avg(came)
  sessions per day between 3 June and 5 June 2025 => day(at), count where at between {3 June} and {5 June 2025}
  overbooked sessions, more sign-ups than seats => * where reg > seats
  all the Intro talks => * where title contains 'Intro'
  speakers with no organisation => distinct who where org blank
  rated below 3, other than lightning talks => * where score < 3 and fmt != 'Lightning'
  people presenting more than twice => who, count having count > 2
  rooms that saw over 5000 attendees => room, sum(came) having sum(came) > 5000
  what portion of each track was recorded => track, portion(count if rec = yes)
  percent of talks rated 4.5+ => portion(count if score >= 4.5)
  no-shows (registered minus attended) by format => fmt, sum(reg) - sum(came)
  attendees per seat by room => room, sum(came) / sum(seats)
  top rated talk in each track => track, title sort score desc limit 1 per track
  attendance change year to year => year(at), change(sum(came))
  grouped bars of sessions by track and format => track, fmt, count
  how much were speakers paid => none
  what's for lunch => none
