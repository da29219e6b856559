workbook: repertory-theatre
tables:
  perfs:
    names: Performances; show_reports; House Figures
    rows: performance/performances; night/nights
    columns:
      id: id | Performance No; perf_id; Report | performance number
      play: link plays | Production ID; prod_ref; Show | production
      at: datetime 2022..2025 | Curtain Up; perf_ts; Date & Time | date | high last | low first | verbs performed; staged
      space: category | Space; venue; Auditorium | space; venue | values Main House; Studio; Courtyard=outdoors | by in
      slot: category | Slot; perf_type; Showing | slot | values Matinee=matinees; Evening=evenings; Preview=previews; Relaxed
      sold: amount 15..640 | Tickets Sold; tix; Paid Seats | tickets; audience | high fullest | low emptiest | verbs sold | units tickets
      comp: amount 0..60 | Comps; n_comp; Free Tickets | comps; free tickets
      cap: amount 90..650 | Capacity; seats; House Size | capacity; seats
      take: money 200..24000 | Box Office; gross; Takings (£) | takings; gross; box office | verbs took; grossed
      under: flag | Understudy On; understudy; Cover Went On | understudy | yes had an understudy | no had the full cast
  plays:
    names: Productions; season; Repertoire
    rows: production/productions; play/plays; show/shows
    columns:
      id: id | Production ID; prod_id; No | production number
      title: name | Title; prod_title; Play | title | values The Lodger; A Winter Wedding; Puss in Boots; Salt and Iron; Two Sisters; Lights Out
      genre: category | Genre; genre; Form | genre | values Musical=musicals; Comedy=comedies; Tragedy=tragedies; Panto=pantomime; New Writing
      dir: person | Director; director_nm; Directed By | director | verbs directed
      cast: amount 1..28 | Cast Size; n_cast; Actors | cast; actors
      bud: money 8000..400000 | Budget; prod_budget; Cost (£) | budget | high most expensive | low cheapest
      run: level 60..200 | Running Time; run_min; Length (min) | running time | high longest | low shortest | units minutes
questions: |
  who directed Two Sisters => from plays dir where title = 'Two Sisters'
  which shows have played the Courtyard => distinct play.title where space = 'Courtyard'
  The Lodger matinees with tickets and takings => sold, take where play.title = 'The Lodger' and slot = 'Matinee'
  What did the panto gross? => sum(take) where play.genre = 'Panto'
  how many times did an understudy go on => count where under = yes
  how many musicals have we staged => from plays count where genre = 'Musical'
  average audience for Studio previews => avg(sold) where space = 'Studio' and slot = 'Preview'
  total budget for new writing => from plays sum(bud) where genre = 'New Writing'
  takings by genre and space => play.genre, space, sum(take)
  per production: performances, tickets, comps => play.title, count, sum(sold), sum(comp)
  running time by genre => from plays genre, avg(run)
  Whose productions sell the most tickets? => play.dir, sum(sold) sort sum(sold) desc limit 1
  biggest flop, lowest total box office => play.title, sum(take) sort sum(take) asc limit 1
  3 largest casts => from plays * sort cast desc limit 3
  emptiest five evenings in the Main House => * where slot = 'Evening' and space = 'Main House' sort sold asc limit 5
  opening and closing dates of each show => play.title, min(at), max(at)
  avg tickets by night of the week => weekday(at), avg(sold)
  box office for December 2024 => sum(take) where at = {December 2024}
  what did we stage last year => distinct play.title where at = {last year}
  sell-outs, where tickets reached capacity => * where sold >= cap
  plays under 90 minutes with 4 actors or fewer => from plays * where run < 90 and cast <= 4
  comps given for anything but previews => sum(comp) where slot != 'Preview'
  comedies or tragedies with a bigger than average budget => from plays * where genre in ('Comedy', 'Tragedy') and bud > avg
  shows that took over a quarter of a million => play.title, sum(take) having sum(take) > 250000
  directors with more than one production => from plays dir, count having count > 1
  what share of takings is from matinees => portion(sum(take) if slot = 'Matinee')
  audience share by genre => play.genre, share(sum(sold))
  how full are we? tickets over capacity per space => space, sum(sold) / sum(cap)
  takings per ticket by show => play.title, sum(take) / sum(sold)
  top grossing play each year => year(at), play.title, sum(take) sort sum(take) desc limit 1 per year(at)
  Puss in Boots cumulative takings by week => week(at), running(sum(take)) where play.title = 'Puss in Boots'
  budget vs cast size => from plays bud, cast
  what did the critics say about Lights Out => none
  ice cream sales => none
---
workbook: film-festival-entries
tables:
  films:
    names: Submissions; film_entries; Festival Entries
    rows: film/films; submission/submissions; entry/entries
    columns:
      id: code | Tracking No; sub_ref; Entry Code | tracking number
      title: name | Title; film_title; Film | title | values Low Tide; My Father's Coat; Static; The Goat Path; Neon Prayers; Eleven Windows
      dir: person | Director; director; Filmmaker | director; filmmaker | verbs directed
      nat: country | Country; prod_ctry; Country of Production | country | values Iran=Iranian; Chile=Chilean; Poland=Polish; Nigeria=Nigerian | by from
      cat: category | Category; section; Strand | category; strand | values Feature=features; Short=shorts; Documentary=docs; Animation=animated; Student
      len: amount 3..165 | Runtime; runtime_min; Length (min) | runtime; length | high longest | low shortest | units minutes
      on: date 2022..2025 | Submitted; sub_dt; Date Received | submission date | verbs submitted; entered; received
      a: level 1.0..10.0 | First Score; screener_1; Viewer A | first score
      b: level blanks 1.0..10.0 | Second Score; screener_2; Viewer B | second score
      fee: money 0..90 | Entry Fee; fee_paid; Fee ($) | entry fees; fees
      st: category | Status; sel_status; Decision | status | values Selected=accepted; Shortlisted; Rejected=turned down; Pending=undecided
      prem: flag | Premiere; is_premiere; World Premiere | premiere | yes are premieres | no have screened before
questions: |
  did Low Tide get in => st where title = 'Low Tide'
  who made The Goat Path and where's it from => dir, nat where title = 'The Goat Path'
  shortlisted Iranian docs => * where st = 'Shortlisted' and nat = 'Iran' and cat = 'Documentary'
  How many minutes of accepted shorts do we have to programme? => sum(len) where st = 'Selected' and cat = 'Short'
  entries came from how many countries => distinct(nat)
  how many premieres are still undecided => count where prem = yes and st = 'Pending'
  fee income from students => sum(fee) where cat = 'Student'
  mean first score for animated films => avg(a) where cat = 'Animation'
  decisions by strand => cat, st, count
  both scores averaged per country => nat, avg(a), avg(b)
  avg runtime by category => cat, avg(len)
  longest feature we accepted => title where cat = 'Feature' and st = 'Selected' sort len desc limit 1
  Top 8 countries by submissions => nat, count sort count desc limit 8
  pending films in order of first score, best first => * where st = 'Pending' sort a desc
  director who's been turned down the most => dir, count where st = 'Rejected' sort count desc limit 1
  entries recieved after March 31, 2025 => * where on > {March 31, 2025}
  submissions per week in 2024 => week(on), count where on = {2024}
  fees so far this year => sum(fee) where on = {this year}
  films that still need a second score => * where b blank
  where the second viewer scored higher than the first => * where b > a
  shorts over 40 minutes => * where cat = 'Short' and len > 40
  either score is 9 or more but rejected => * where (a >= 9 or b >= 9) and st = 'Rejected'
  countries with at least 3 selections => nat, count where st = 'Selected' having count >= 3
  acceptance rate per strand => cat, portion(count if st = 'Selected')
  what percentage paid no fee => portion(count if fee = 0)
  ten best on the two scores added together => * sort a + b desc limit 10
  best 2 by first score in each category => cat, title, a sort a desc limit 2 per cat
  growth in entries by year => year(on), growth(count)
  first vs second score scatter => a, b
  what was the budget of Static => none
  when is Neon Prayers screening => none
---
workbook: orchestra-repertoire
tables:
  perf:
    names: Concert History; perf_archive; Programmes
    rows: performance/performances; programme item/programme items
    columns:
      id: id | Item No; item_id; Archive Ref | item number
      work: link works | Work ID; work_ref; Piece | work
      on: date 2005..2025 | Concert Date; concert_dt; Date | date | high latest | low first | verbs performed; played
      cond: person | Conductor; conductor_nm; Baton | conductor | by under | verbs conducted
      solo: person blanks | Soloist; soloist_nm; Guest Artist | soloist
      hall: category | Venue; hall_nm; Hall | venue; hall | values City Hall; Cathedral; Corn Exchange; Park Bandstand | by at
      aud: amount 90..1900 | Audience; attendance; House | audience; attendance
      hire: money 0..1400 | Music Hire; hire_fee; Parts Rental (£) | hire fees; rental
      air: flag | Broadcast; on_radio; Aired | broadcast | yes were broadcast | no were not broadcast
  works:
    names: Works; library; Scores
    rows: work/works; piece/pieces
    columns:
      id: id | Work ID; work_id; Shelf No | work number
      title: name | Title; work_title; Piece | title | values Sea Symphony; Festival Overture; Cello Concerto; Winter Dances; Requiem; Pastoral Suite
      comp: link comps | Composer ID; comp_ref; Composer No | composer
      mins: level 4..85 | Duration; dur_min; Minutes | duration; length | high longest | low shortest | units minutes
      yr: year 1700..2022 | Composed; comp_yr; Year Written | year composed | high newest | low oldest | verbs composed; written
      choir: flag | Choir; needs_choir; Choral | choir | yes need a choir | no are purely instrumental
  comps:
    names: Composers; composer_list; Writers
    rows: composer/composers
    columns:
      id: id | Composer ID; comp_id; No | composer number
      who: person | Composer; comp_nm; Name | composer; name
      nat: country | Nationality; nat; Country | nationality | values Russia=Russian; Finland=Finnish; Austria=Austrian; Hungary=Hungarian
      era: category | Era; period; Style Period | era; period | values Baroque; Classical; Romantic; Contemporary=modern
      sex: category | Gender; sex; M/F | gender | values F=women=female; M=men=male
questions: |
  who wrote Winter Dances => from works comp.who where title = 'Winter Dances'
  Who has conducted the Requiem? => distinct cond where work.title = 'Requiem'
  Finnish composers => from comps * where nat = 'Finland'
  how long is the Sea Symphony => from works mins where title = 'Sea Symphony'
  how many times have we played Festival Overture => count where work.title = 'Festival Overture'
  hire fees on modern music => sum(hire) where work.comp.era = 'Contemporary'
  how many pieces in the library need a choir => from works count where choir = yes
  how many different works has Eva Lorenz conducted => distinct(work) where cond = 'Eva Lorenz'
  avg audience at the Cathedral => avg(aud) where hall = 'Cathedral'
  performances by era and venue => work.comp.era, hall, count
  length of works by nationality => from works comp.nat, avg(mins)
  composers per period per gender => from comps era, sex, count
  most performed composer => work.comp.who, count sort count desc limit 1
  three shortest Russian pieces => from works * where comp.nat = 'Russia' sort mins asc limit 3
  Which conductor draws the biggest average house? => cond, avg(aud) sort avg(aud) desc limit 1
  when did we last do the Cello Concerto => max(on) where work.title = 'Cello Concerto'
  what was on the programme on 11 May 2019 => work.title where on = {11 May 2019}
  works written since 1950 => from works * where yr >= 1950
  broadcasts per year in the 2010s => year(on), count where air = yes and on = {2010s}
  performances with a soloist at City Hall => * where solo not blank and hall = 'City Hall'
  I need a filler. Anything between 8 and 12 minutes without choir? => from works * where mins between 8 and 12 and choir = no
  pieces with Suite in the title => from works title where title contains 'Suite'
  count performances of non-Romantic works => count where work.comp.era != 'Romantic'
  works we've done five times or more => work.title, count having count >= 5
  composers with only 1 piece in the library => from works comp.who, count having count = 1
  percentage of performances by women composers, yearly => year(on), portion(count if work.comp.sex = 'F')
  era mix of the library in % => from works comp.era, share(count)
  hire cost per audience member by hall => hall, sum(hire) / sum(aud)
  each conductor's favourite composer => cond, work.comp.who, count sort count desc limit 1 per cond
  chart of performances by composer nationality => work.comp.nat, count
  what key is the Requiem in => none
  how many horns does Pastoral Suite need => none
---
workbook: art-auction-results
tables:
  lots:
    names: Lots; sale_results; Auction Results
    rows: lot/lots; work/works
    columns:
      no: id | Lot; lot_no; Lot Number | lot number
      art: person | Artist; artist_nm; Maker | artist | by by
      med: category | Medium; medium_cd; Technique | medium | values Oil=oils; Watercolour=watercolors; Bronze=bronzes; Photograph=photos; Etching=etchings
      room: city | Saleroom; sale_loc; Location | saleroom | values London; Paris; Hong Kong | by in
      on: date 2019..2025 | Sale Date; sale_dt; Auctioned | sale date | high latest | verbs auctioned; offered
      yr: year 1780..2020 | Year; created_yr; Dated | year made | high newest | low oldest | verbs made; painted
      lo: money 500..400000 | Low Estimate; est_lo; Est. Low | low estimate
      hi: money 800..600000 | High Estimate; est_hi; Est. High | high estimate
      ham: money blanks 400..1500000 | Hammer; hammer_price; Sold For | hammer price; sales | high most expensive; top | low cheapest | verbs fetched; realised
      bids: level 0..48 | Bids; n_bids; Bid Count | bids | high most contested | units bids
      via: category blanks | Buyer Channel; bid_src; Won Via | channel | values Room=in person; Phone=telephone; Online=internet
      sig: flag | Signed; is_signed; Signature | signature | yes are signed | no are unsigned
questions: |
  what did lot 214 fetch => ham where no = 214
  estimates for Marta Kovacs bronzes => lo, hi where art = 'Marta Kovacs' and med = 'Bronze'
  artists offered in Hong Kong => distinct art where room = 'Hong Kong'
  total hammer in Paris => sum(ham) where room = 'Paris'
  What's the auction record for Marta Kovacs? => max(ham) where art = 'Marta Kovacs'
  median price of signed etchings => median(ham) where sig = yes and med = 'Etching'
  how many lots went to internet bidders => count where via = 'Online'
  sales by medium and saleroom => med, room, sum(ham)
  signed v unsigned: avg hammer and avg bids => sig, avg(ham), avg(bids)
  lots per channel => via, count
  top ten lots of 2024 => * where on = {2024} sort ham desc limit 10
  which artist has realised the most => art, sum(ham) sort sum(ham) desc limit 1
  most contested photo => * where med = 'Photograph' sort bids desc limit 1
  London oils oldest to newest by year made => * where room = 'London' and med = 'Oil' sort yr asc
  quarterly sales => quarter(on), sum(ham)
  works made before 1900 and auctioned since 2023 => * where yr < 1900 and on >= {2023}
  how many artists were in the 12 Nov 2024 sale => distinct(art) where on = {12 Nov 2024}
  lots that beat the high estimate => * where ham > hi
  unsold, no hammer price => * where ham blank
  how many went for under the low estimate despite 5+ bids => count where ham < lo and bids >= 5
  £10k to £50k, not oils => * where ham between 10000 and 50000 and med != 'Oil'
  artists with sales over 2m => art, sum(ham) having sum(ham) > 2000000
  what percent failed to get a hammer price, by medium => med, portion(count if ham blank)
  online share of sales value by year => year(on), portion(sum(ham) if via = 'Online')
  buyer's premium at 25% of hammer, per saleroom => room, sum(ham) * 0.25
  biggest surprise, hammer divided by high estimate => * sort ham / hi desc limit 1
  priciest work per medium => * sort ham desc limit 1 per med
  yoy growth in sales => year(on), growth(sum(ham))
  low estimate vs hammer => lo, ham
  who bought lot 214 => none
  is lot 88 a fake => none
---
workbook: community-events
tables:
  ev:
    names: Events; whats_on; Event Calendar
    rows: event/events; activity/activities
    columns:
      title: name | Event; event_nm; Title | name | values Lantern Parade; Repair Cafe; Story Time; Summer Fete; Park Run; Winter Market; Open Mic
      kind: category | Type; event_type; Category | type | values Market=markets; Workshop=workshops; Concert=concerts=gigs; Sport=sporting; Talk=talks
      loc: category | Venue; venue_nm; Where | venue | values Village Hall; Library; The Green; Church; School Field | by at; on
      org: person | Organiser; lead_nm; Run By | organiser | verbs organised; ran
      on: date 2023..2026 | Date; event_dt; When | date | high latest | low earliest; next | verbs held
      aud: category | Audience; aimed_at; For | audience | values Families=family; Teens=teenagers; Seniors=older people; Everyone=all ages | by for
      fee: price 0..25 | Ticket Price; entry_fee; Admission (£) | ticket price; entry fee | high dearest | low cheapest
      exp: amount 10..1500 | Expected; exp_att; Target Numbers | expected attendance
      got: amount blanks 4..1800 | Attended; actual_att; Turnout | turnout; attendance | high best attended | low worst attended | verbs attended; drew
      vol: amount 0..40 | Volunteers; n_helpers; Helpers | volunteers; helpers
      cost: money 0..5000 | Cost; spend; Outlay (£) | cost; spend | high costliest | verbs cost
      step: flag | Step Free; accessible; Wheelchair Access | accessibility | yes are step free; are wheelchair accessible | no are not accessible
      off: flag | Cancelled; is_cancelled; Called Off | cancellation | yes were cancelled; were called off | no went ahead
questions: |
  when's the Lantern Parade => on where title = 'Lantern Parade'
  who runs Repair Cafe and where => org, loc where title = 'Repair Cafe'
  free stuff for teenagers => * where fee = 0 and aud = 'Teens'
  how many people have come to our gigs => sum(got) where kind = 'Concert'
  how many events on The Green were called off => count where loc = 'The Green' and off = yes
  avg ticket for a workshop => avg(fee) where kind = 'Workshop'
  How many organisers do we have? => distinct(org)
  expected vs actual turnout by type => kind, sum(exp), sum(got)
  events per venue per audience => loc, aud, count
  helpers by organiser => org, sum(vol)
  best attended event of 2024 => title where on = {2024} sort got desc limit 1
  which venue do we use least => loc, count sort count asc limit 1
  next 5 events from today => * where on >= {today} sort on asc limit 5
  types by total spend, biggest first => kind, sum(cost) sort sum(cost) desc
  what's on this weekend => * where on = {this weekend}
  Anything for families next month? => * where aud = 'Families' and on = {next month}
  attendance by quarter => quarter(on), sum(got)
  cost of Saturday events => sum(cost) where on = {Saturday}
  which ones drew more than expected => title where got > exp
  went ahead before today but no turnout entered => * where off = no and on < {today} and got blank
  seniors events that aren't wheelchair accessible => * where aud = 'Seniors' and step = no
  at the Library or Church and under £5 => * where loc in ('Library', 'Church') and fee < 5
  people who've organised 6 or more => org, count having count >= 6
  months with no more than 2 events => month(on), count having count <= 2
  cancellation rate by venue => loc, portion(count if off = yes)
  what share of spend goes on markets => portion(sum(cost) if kind = 'Market')
  cost per attendee by type => kind, sum(cost) / sum(got)
  ticket income (price x turnout) last year => sum(fee * got) where on = {last year}
  biggest event at each venue by turnout => loc, title sort got desc limit 1 per loc
  running spend by month for 2025 => month(on), running(sum(cost)) where on = {2025}
  donut chart of events by audience => aud, count
  is there parking at the Village Hall => none
  what was the weather at the Summer Fete => none
---
workbook: record-collection
tables:
  lps:
    names: Records; vinyl_list; My Vinyl
    rows: record/records; album/albums; LP/LPs
    columns:
      cat: code | Cat No; catalog_no; Catalogue | catalogue number
      title: name | Album; album_title; Title | title; album | values Blue Rooms; Live at the Roundhouse; Northern Line; Second Skin; Greatest Hits; Dust Radio
      act: category | Artist; artist; Band | artist; band | values The Ferrymen; Nina Sol; Hex Machine; Billy Crane Trio; Marigolds | by by
      genre: category | Genre; style; Filed Under | genre | values Jazz; Punk; Soul=motown; Prog=progressive; Ambient
      lab: company | Label; record_label; Imprint | label | by on
      yr: year 1955..2025 | Year; release_yr; Released | release year | high newest | low oldest | verbs released; came out
      cond: category | Condition; media_grade; Grade | condition | values Mint=like new; VG=very good; Good; Poor=scratched
      tracks: amount 4..22 | Tracks; n_tracks; Songs | tracks; songs
      paid: money 1..150 | Paid; cost; Price Paid | cost; spend | verbs paid; spent
      val: money 2..900 | Value; est_value; Worth Now | value; worth | high most valuable
      got: date blanks 2010..2025 | Bought; purchase_dt; Date Added | purchase date | verbs bought
      shop: category | Bought From; source; Where Bought | source | values Record Fair; Charity Shop=thrift store; Online; Gift=presents | by from; at
      first: flag | First Pressing; is_first_press; Original | first pressing | yes are first pressings; are originals | no are reissues
questions: |
  what year did Dust Radio come out => yr where title = 'Dust Radio'
  which Nina Sol albums do I own => title where act = 'Nina Sol'
  mint punk originals => * where cond = 'Mint' and genre = 'Punk' and first = yes
  The insurer's asking. What's it all worth? => sum(val)
  how many bands have i got => distinct(act)
  avg paid at a record fair => avg(paid) where shop = 'Record Fair'
  how many scratched jazz LPs => count where cond = 'Poor' and genre = 'Jazz'
  paid and value by genre => genre, sum(paid), sum(val)
  records by source and condition => shop, cond, count
  median value, originals vs reissues => first, median(val)
  most valuable thrift store find => * where shop = 'Charity Shop' sort val desc limit 1
  top 3 labels by number of records => lab, count sort count desc limit 3
  Ferrymen albums in release order => * where act = 'The Ferrymen' sort yr asc
  which album has the most songs => title sort tracks desc limit 1
  soul from the 60s => * where genre = 'Soul' and yr = {the 60s}
  how much did I blow on vinyl last year => sum(paid) where got = {last year}
  purchases per year => year(got), count
  how many were released between 1970 and 1975 => count where yr between 1970 and 1975
  worth less than I paid => * where val < paid
  live albums => * where title contains 'live'
  no purchase date and not a gift => * where got blank and shop != 'Gift'
  reissues worth more than average => * where first = no and val > avg
  artists I've spent more than 500 on => act, sum(paid) having sum(paid) > 500
  what % of the value is in first pressings => portion(sum(val) if first = yes)
  genre split by percent => genre, share(count)
  total gain, value less paid => sum(val) - sum(paid)
  most valuable album by each artist => act, title sort val desc limit 1 per act
  cumulative spend by year bought => year(got), running(sum(paid))
  scatter release year against value => yr, val
  who plays drums on Blue Rooms => none
  any reggae? => * where genre = missing 'Reggae'
