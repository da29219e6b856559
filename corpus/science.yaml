workbook: observatory-nights
tables:
  exp:
    names: Exposures; obs_log; Imaging Log
    rows: exposure/exposures; observation/observations; frame/frames
    columns:
      id: id | Frame No; exp_id; File No | frame number
      tgt: link targets | Target ID; obj_ref; Object | target
      at: datetime 2022..2025 | Start (UT); date_obs; Taken | time | high latest | verbs taken; observed
      who: person | Observer; obs_name; Astronomer | observer; astronomer
      scope: category | Telescope; instr; Instrument | telescope | values Reflector; Refractor; Schmidt | by with; on
      filt: category | Filter; filt_nm; Band | filter | values Red; Green; Blue; H-alpha=hydrogen; Clear=unfiltered
      secs: amount 5..1800 | Exposure (s); exptime; Integration | exposure time; integration | high longest | low shortest | units seconds
      see: level blanks 0.6..5.0 | Seeing; fwhm_arcsec; Seeing (arcsec) | seeing | high blurriest | low sharpest | units arcsec
      moon: percent 0..100 | Moon; moon_pct; Moon Phase (%) | moon; moonlight
      ok: flag | Usable; is_good; Keep | usable | yes are usable; were kept | no were rejected; were ruined
  targets:
    names: Targets; object_list; Catalogue
    rows: target/targets; object/objects
    columns:
      id: id | Target ID; obj_id; No | target number
      title: name | Name; obj_name; Common Name | name | values Owl Cluster; Veil Arc; Little Spiral; Ghost Cloud; Twin Suns; Amber Ring
      kind: category | Type; obj_type; Class | type | values Galaxy=galaxies; Nebula=nebulae; Cluster=clusters; Double Star=binaries
      con: category | Constellation; const; In | constellation | values Orion; Cygnus; Lyra; Leo; Perseus | by in
      mag: level 1.0..15.0 | Magnitude; vmag; Mag | magnitude | high faintest; dimmest | low brightest
      ly: level 40..60000000 | Distance (ly); dist_ly; Light Years | distance | high furthest; most distant | low nearest; closest | units light years
questions: |
  how far away is the Ghost Cloud => from targets ly where title = 'Ghost Cloud'
  nebulae in Cygnus => from targets * where kind = 'Nebula' and con = 'Cygnus'
  which filters have we used on Veil Arc => distinct filt where tgt.title = 'Veil Arc'
  total integration on Little Spiral, usable frames only => sum(secs) where tgt.title = 'Little Spiral' and ok = yes
  How many objects has Ines Duarte observed? => distinct(tgt) where who = 'Ines Duarte'
  median seeing with the Schmidt => median(see) where scope = 'Schmidt'
  how many galaxies are on the list => from targets count where kind = 'Galaxy'
  exposure time per target per filter => tgt.title, filt, sum(secs)
  frames and mean seeing by telescope => scope, count, avg(see)
  magnitude by type => from targets kind, avg(mag)
  brightest cluster => from targets title where kind = 'Cluster' sort mag asc limit 1
  what's our most photographed constellation => tgt.con, count sort count desc limit 1
  10 sharpest hydrogen frames => * where filt = 'H-alpha' sort see asc limit 10
  three nearest objects => from targets * sort ly asc limit 3
  what did we observe yesterday => distinct tgt.title where at = {yesterday}
  seeing by month of year => monthOfYear(at), avg(see)
  last time anyone imaged Amber Ring => max(at) where tgt.title = 'Amber Ring'
  rejected frames in Jan 2025 by observer => who, count where ok = no and at = {Jan 2025}
  galaxy exposures with moon over 80% => * where tgt.kind = 'Galaxy' and moon > 80
  frames lacking a seeing value => * where see blank
  targets with magnitude 8 to 11 outside Orion => from targets * where mag between 8 and 11 and con != 'Orion'
  targets with under 3600 seconds in total => tgt.title, sum(secs) having sum(secs) < 3600
  astronomers who've used all 3 telescopes => who, distinct(scope) having distinct(scope) = 3
  keep rate by telescope => scope, portion(count if ok = yes)
  how is exposure time shared between object types => tgt.kind, share(sum(secs))
  distance in parsecs (divide by 3.26) for each binary => from targets title, ly / 3.26 where kind = 'Double Star'
  faintest object per constellation => from targets con, title sort mag desc limit 1 per con
  cumulative integration by month => month(at), running(sum(secs))
  histogram of seeing => see
  who discovered Twin Suns => none
  will it be clear tonight => none
---
workbook: archaeology-finds
tables:
  finds:
    names: Finds; finds_register; Small Finds
    rows: find/finds; artefact/artefacts; object/objects
    columns:
      no: id | Find No; sf_no; Bag | find number
      trench: category | Trench; tr_nm; Area | trench; area | values North Ditch; Gatehouse; Kiln; Cemetery; Well | by from; in
      kind: category | Object Type; obj_type; Find Type | type | values Coin=coins; Sherd=potsherds; Brooch=brooches; Tool=tools; Bead=beads; Nail=nails
      mat: category | Material; mat_cd; Made Of | material | values Bronze; Iron; Clay=ceramic; Glass; Flint; Silver | by made of
      era: category blanks | Period; phase; Era | period; era | values Neolithic=stone age; Iron Age; Roman; Saxon; Medieval
      deep: level 5..320 | Depth (cm); depth_cm; Below Surface | depth | high deepest | low shallowest | more deeper than | units cm
      g: amount 0.5..2400.0 | Weight (g); wt_g; Grams | weight | high heaviest | low lightest | units g; grams
      bits: amount 1..40 | Fragments; n_frag; Pieces | fragments; pieces
      who: person | Excavator; found_by; Digger | excavator; digger | verbs found; dug up
      on: date 2021..2025 | Date Found; find_dt; Excavated | date | high latest | low first | verbs found; excavated
      desc: notes blanks | Description; descr; Remarks | description | values decorated rim; heavily corroded; traces of gilding; stamped with maker mark; burnt
      cons: flag | Conserved; is_conserved; Treated | conservation | yes have been conserved | no still need conserving
questions: |
  who dug up find 1207 and where => who, trench where no = 1207
  Roman coins from the Well => * where era = 'Roman' and kind = 'Coin' and trench = 'Well'
  What periods are represented in the Cemetery? => distinct era where trench = 'Cemetery'
  total weight of potsherds => sum(g) where kind = 'Sherd'
  how many silver objects still need conserving => count where mat = 'Silver' and cons = no
  how deep are Saxon finds on average => avg(deep) where era = 'Saxon'
  how many diggers have found a brooch => distinct(who) where kind = 'Brooch'
  how many pieces of glass => sum(bits) where mat = 'Glass'
  finds by trench and period => trench, era, count
  min and max depth for each era => era, min(deep), max(deep)
  grams per material => mat, sum(g)
  heaviest flint tool => * where mat = 'Flint' and kind = 'Tool' sort g desc limit 1
  Who has found the most coins? => who, count where kind = 'Coin' sort count desc limit 1
  Gatehouse artefacts from shallowest to deepest => * where trench = 'Gatehouse' sort deep asc
  2 least productive trenches => trench, count sort count asc limit 2
  what turned up on 18 July 2023 => * where on = {18 July 2023}
  finds per week, June to August 2024 => week(on), count where on between {June} and {August 2024}
  when was the first bead found => min(on) where kind = 'Bead'
  anything described as burnt => * where desc contains 'burnt'
  undated objects deeper than 200cm => * where era blank and deep > 200
  metal finds - bronze, iron or silver - not counting nails => * where mat in ('Bronze', 'Iron', 'Silver') and kind != 'Nail'
  how many weigh less than average => count where g < avg
  trenches with more than 5000 g of clay => trench, sum(g) where mat = 'Clay' having sum(g) > 5000
  excavators with under 5 finds => who, count having count < 5
  period breakdown as percentages for the Kiln => era, share(count) where trench = 'Kiln'
  how much has been conserved, in %, by material => mat, portion(count if cons = yes)
  weight per fragment by period => era, sum(g) / sum(bits)
  commonest type in every trench => trench, kind, count sort count desc limit 1 per trench
  running total of finds by year => year(on), running(count)
  depth distribution of medieval finds => deep where era = 'Medieval'
  what's the radiocarbon date for 1207 => none
  any gold? => * where mat = missing 'Gold'
---
workbook: rocket-launches
tables:
  fl:
    names: Launches; launch_manifest; Flight Log
    rows: launch/launches; flight/flights; mission/missions
    columns:
      title: name | Mission; mission_nm; Flight Name | mission name | values Skylark 4; Polar Eye; Relay 12; Cargo Run 7; Lunar Scout; GeoLink 2
      on: date 2012..2025 | Launch Date; launch_dt; Liftoff | launch date | high latest | low first; maiden | verbs launched; flew
      plan: date 2012..2025 | Planned Date; target_dt; Originally Scheduled | planned date | verbs planned; scheduled
      op: company | Provider; operator; Launch Company | provider; operator | values Astra Nova; Orbitworks; Helios Space
      veh: category | Rocket; vehicle; Launcher | rocket; vehicle | values Condor; Sparrow; Atlas Minor; Vulcanus; Zephyr | by on
      pad: category | Launch Site; pad; Spaceport | site; spaceport | values Cape North; Desert Range; Sea Platform; Equator Base | by from
      orb: category | Orbit; orbit_cd; Destination | orbit | values LEO=low earth orbit; GEO=geostationary; SSO=sun-synchronous; Moon=lunar | by to
      kg: amount 40..22000 | Payload (kg); payload_kg; Mass | payload; mass | high heaviest | low lightest | verbs carried; lifted | units kg
      sats: amount 0..60 | Satellites; n_sats; Sats Deployed | satellites; sats | verbs deployed
      cost: money blanks 5000000..220000000 | Cost; cost_usd; Price ($) | cost | high most expensive | low cheapest
      res: category | Outcome; result; Status | outcome | values Success=successful; Failure=failed=failures; Partial
      reuse: flag | Reused Booster; is_reused; Flight Proven | reuse | yes reused a booster | no used a new booster
questions: |
  did Polar Eye succeed => res where title = 'Polar Eye'
  which rockets have gone to the Moon => distinct veh where orb = 'Moon'
  failed launches from the Sea Platform => * where res = 'Failure' and pad = 'Sea Platform'
  How many satellites has Orbitworks deployed? => sum(sats) where op = 'Orbitworks'
  how many times has Condor flown => count where veh = 'Condor'
  avg cost to geostationary => avg(cost) where orb = 'GEO'
  most mass a Sparrow has lifted successfully => max(kg) where veh = 'Sparrow' and res = 'Success'
  how many providers use Cape North => distinct(op) where pad = 'Cape North'
  outcomes by vehicle => veh, res, count
  payload and sats per orbit => orb, sum(kg), sum(sats)
  average price, new vs reused boosters => reuse, avg(cost)
  which mission was the heaviest => title sort kg desc limit 1
  busiest spaceport in 2024 => pad, count where on = {2024} sort count desc limit 1
  5 most recent failures => * where res = 'Failure' sort on desc limit 5
  providers by total mass, descending => op, sum(kg) sort sum(kg) desc
  maiden flight date of each rocket => veh, min(on)
  launches per year => year(on), count
  missions planned for 2022 that flew in 2023 => * where plan = {2022} and on = {2023}
  spend over the past three years => sum(cost) where on = {past three years}
  how many launched later than planned => count where on > plan
  cost undisclosed => * where cost blank
  the Relay missions => * where title contains 'Relay'
  not fully successful and carrying over 5000 kg => * where res != 'Success' and kg > 5000
  rockets with two or more failures => veh, count where res = 'Failure' having count >= 2
  years with more than 500 sats => year(on), sum(sats) having sum(sats) > 500
  success rate per launcher => veh, portion(count if res = 'Success')
  provider share of payload last year => op, share(sum(kg)) where on = {last year}
  cost per kg by rocket => veh, sum(cost) / sum(kg)
  average slip in days from planned date to launch by site => pad, avg(on - plan)
  each operator's most expensive flight => * sort cost desc limit 1 per op
  annual growth in mass launched => year(on), growth(sum(kg))
  stacked bars: launches per year by orbit => year(on), orb, count
  who were the astronauts on Lunar Scout => none
  why did Skylark 4 fail => none
---
workbook: ml-experiments
tables:
  runs:
    names: Runs; sweep_results; Experiments
    rows: run/runs; experiment/experiments; trial/trials
    columns:
      id: code | Run ID; run_id; Trial | run id
      who: firstname | Owner; user; Launched By | owner; user | values Anya; Chen; Luis; Femi | verbs launched; ran
      arch: category | Model; arch; Architecture | model; architecture | values CNN=convnet; Transformer=transformers; LSTM; MLP; Forest=random forest
      ds: category | Dataset; data_nm; Benchmark | dataset | values Receipts; Birdsong; Street Signs; Tweets | by on
      opt: category | Optimizer; optim; Solver | optimizer | values Adam; SGD; RMSprop | by with; using
      lr: level 0.001..0.100 | Learning Rate; lr; LR | learning rate; lr
      ep: level 1..200 | Epochs; n_epochs; Passes | epochs | units epochs
      tr: percent 50.0..100.0 | Train Accuracy; train_acc; Train Acc (%) | training accuracy; train acc
      va: percent blanks 45.0..98.0 | Validation Accuracy; val_acc; Val Acc (%) | validation accuracy; val acc; accuracy | high best; most accurate | low worst
      gpu: amount 0.1..96.0 | GPU Hours; gpu_h; Compute (h) | gpu hours; compute | high longest | units hours
      at: datetime 2024..2025 | Started; created_at; Start Time | start time | high latest | verbs started
      st: category | State; status; Result | state; status | values Finished=completed; Crashed=failed; Killed=cancelled; Running=in progress
      aug: flag | Augmentation; use_aug; Augmented | augmentation | yes used augmentation | no had no augmentation
questions: |
  lr, epochs and optimizer for RUN-3107 => lr, ep, opt where id = 'RUN-3107'
  what's in progress => * where st = 'Running'
  which architectures has Femi tried on Birdsong => distinct arch where who = 'Femi' and ds = 'Birdsong'
  best val acc on Receipts => max(va) where ds = 'Receipts'
  How much compute did crashed runs waste? => sum(gpu) where st = 'Crashed'
  n transformer runs using SGD => count where arch = 'Transformer' and opt = 'SGD'
  median epochs for completed convnets => median(ep) where st = 'Finished' and arch = 'CNN'
  val_acc by arch x dataset => arch, ds, avg(va)
  does augmentation help? mean train and validation accuracy => aug, avg(tr), avg(va)
  gpu hours per user => who, sum(gpu)
  adam vs sgd on max validation accuracy => opt, max(va) where opt in ('Adam', 'SGD')
  top 5 runs on Tweets => * where ds = 'Tweets' sort va desc limit 5
  what learning rate gave the best val acc => lr sort va desc limit 1
  who's hogging the GPUs this week => who, sum(gpu) where at = {this week} sort sum(gpu) desc limit 1
  Chen's most recent experiment => * where who = 'Chen' sort at desc limit 1
  crashes per day over the last 10 days => day(at), count where st = 'Crashed' and at = {last 10 days}
  runs started after 2025-02-14 => * where at > {2025-02-14}
  best accuracy so far in each month => month(at), max(va)
  val better than train => * where va > tr
  finished but val acc is null => * where st = 'Finished' and va blank
  lr between 0.01 and 0.05, not LSTM => * where lr between 0.01 and 0.05 and arch != 'LSTM'
  above average accuracy in <2 gpu hours => * where va > avg and gpu < 2
  models whose mean val acc is >= 75 => arch, avg(va) having avg(va) >= 75
  users over 1000 GPU hours => who, sum(gpu) having sum(gpu) > 1000
  crash rate by optimizer => opt, portion(count if st = 'Crashed')
  dataset share of compute => ds, share(sum(gpu))
  overfitting gap, train minus val, per model => arch, avg(tr - va)
  what did Luis cost us at $2.10 per GPU hour => sum(gpu) * 2.1 where who = 'Luis'
  best run per dataset => * sort va desc limit 1 per ds
  cumulative compute by week => week(at), running(sum(gpu))
  lr vs val acc coloured by optimizer => lr, va, opt
  what batch size did RUN-3107 use => none
  F1 by model => none
---
workbook: reaction-time-study
tables:
  trials:
    names: Trials; rt_data; Experiment Data
    rows: trial/trials; response/responses
    columns:
      id: id | Trial No; trial_idx; Row | trial number
      subj: category | Participant; subj; PID | participant; subject | values P01; P02; P03; P04; P05; P06; P07
      grp: category | Group; grp; Cohort | group | values Young=young adults; Older=older adults; Gamer=gamers
      cond: category | Condition; cond; Trial Type | condition | values Congruent=matching; Incongruent=mismatched; Neutral | by in
      mod: category | Stimulus; modality; Cue | stimulus; modality | values Visual=light; Audio=sound=auditory; Touch=tactile
      blk: grade 1..6 | Block; block_no; Round | block
      rt: level blanks 160..1500 | Reaction Time; rt_ms; RT (ms) | reaction time; rt; speed | high slowest | low fastest; quickest | more slower than | less faster than | units ms; milliseconds
      conf: level 1..7 | Confidence; conf_rating; Certainty | confidence | high most confident
      hand: category | Hand; resp_hand; Key Side | hand | values L=left; R=right
      ok: flag | Correct; is_correct; Acc | correctness | yes were correct; were right | no were errors; were wrong
      on: date 2024..2025 | Session Date; sess_dt; Tested | session date | verbs tested
questions: |
  rt and confidence on trial 918 => rt, conf where id = 918
  which subjects are gamers => distinct subj where grp = 'Gamer'
  P03's errors => * where subj = 'P03' and ok = no
  mean RT for correct incongruent trials => avg(rt) where ok = yes and cond = 'Incongruent'
  how many participants in the older group => distinct(subj) where grp = 'Older'
  quickest response to a sound, in ms => min(rt) where mod = 'Audio'
  number of wrong answers with the left hand => count where ok = no and hand = 'L'
  median reaction time by group and condition => grp, cond, median(rt)
  RT across blocks => blk, avg(rt)
  per subject n, mean rt, mean confidence => subj, count, avg(rt), avg(conf)
  Who is fastest on average? => subj, avg(rt) sort avg(rt) asc limit 1
  block with the most errors => blk, count where ok = no sort count desc limit 1
  20 slowest visual trials => * where mod = 'Visual' sort rt desc limit 20
  when was P05 first tested => min(on) where subj = 'P05'
  subjects tested per week => week(on), distinct(subj)
  average rt for sessions after 10 Oct 2024 => avg(rt) where on > {10 Oct 2024}
  outliers: rt < 200 or > 1200 => * where (rt < 200 or rt > 1200)
  misses with no reaction time, per participant => subj, count where rt blank
  mean rt excluding block 1 and neutral trials => avg(rt) where blk != 1 and cond != 'Neutral'
  wrong but confidence at least 6 => * where ok = no and conf >= 6
  subjects whose mean is slower than 850 ms => subj, avg(rt) having avg(rt) > 850
  participants with more than 30 errors => subj, count where ok = no having count > 30
  accuracy by condition => cond, portion(count if ok = yes)
  error rate for tactile cues by group => grp, portion(count if ok = no) where mod = 'Touch'
  range of RT for each modality, max - min => mod, max(rt) - min(rt)
  mean RT in seconds, dividing by 1000 => avg(rt / 1000)
  each subject's 3 fastest trials => * sort rt asc limit 3 per subj
  change in mean RT from block to block => blk, change(avg(rt))
  RT histogram for young adults => rt where grp = 'Young'
  bar chart of rt by stimulus, grouped by cohort => mod, grp, avg(rt)
  what's P02's IQ => none
  run an ANOVA on condition => none
---
workbook: soil-survey
tables:
  pits:
    names: Soil Samples; soil_pits; Survey Points
    rows: sample/samples; pit/pits; point/points
    columns:
      id: id | Point ID; pit_no; Site No | point number
      dist: category | District; district_nm; Parish | district | values Eastmoor; Lowdale; Redcliff; Saltby; Thornham | by in
      use: category | Land Use; landuse; Cover | land use | values Arable=cropland; Pasture=grazing; Woodland=forest; Urban=built up; Wetland=bog
      tex: category | Texture; tex_class; Soil Class | texture | values Clay; Silt=silty; Loam=loamy; Sand=sandy
      lat: level 50.10..55.90 | Latitude; lat; Y | latitude | high northernmost | low southernmost
      lon: level -5.50..1.70 | Longitude; lon; X | longitude | high easternmost | low westernmost
      ph: level 3.8..8.6 | pH; ph_h2o; Soil pH | ph | high most alkaline | low most acidic
      top: percent 0.5..28.0 | Topsoil Carbon; soc_top; Carbon 0-15cm (%) | topsoil carbon; organic carbon
      sub: percent blanks 0.1..15.0 | Subsoil Carbon; soc_sub; Carbon 30-60cm (%) | subsoil carbon
      worms: amount 0..45 | Earthworms; worm_ct; Worms | worms; earthworms
      on: date 2018..2025 | Sampled; sample_dt; Visit Date | sampling date | high latest | verbs sampled; dug
      comp: flag | Compacted; is_compact; Compaction | compaction | yes are compacted | no are not compacted
questions: |
  coordinates of point 77 => lat, lon where id = 77
  what textures occur in Saltby => distinct tex where dist = 'Saltby'
  compacted grazing pits => * where comp = yes and use = 'Pasture'
  typical pH of forest soil, mean => avg(ph) where use = 'Woodland'
  How many worms did we count in Lowdale? => sum(worms) where dist = 'Lowdale'
  how many sandy cropland samples => count where tex = 'Sand' and use = 'Arable'
  highest topsoil carbon outside wetlands => max(top) where use != 'Wetland'
  top and subsoil carbon by land use => use, avg(top), avg(sub)
  avg earthworms by texture and compaction => tex, comp, avg(worms)
  points per parish => dist, count
  northernmost bog sample => * where use = 'Wetland' sort lat desc limit 1
  Which district is most acidic on average? => dist, avg(ph) sort avg(ph) asc limit 1
  the 6 pits with most worms => * sort worms desc limit 6
  land uses ranked by median organic carbon => use, median(top) sort median(top) desc
  arable topsoil carbon year by year => year(on), avg(top) where use = 'Arable'
  pits dug in April or May => * where (on = {April} or on = {May})
  how many were sampled up to and including 2020 => count where on <= {2020}
  subsoil richer in carbon than topsoil => * where sub > top
  points west of longitude -2 => * where lon < -2
  pH not in the 6-7.5 range on clay => * where ph not between 6 and 7.5 and tex = 'Clay'
  no worms at all and no subsoil result => * where worms = 0 and sub blank
  districts with mean pH below 6 => dist, avg(ph) having avg(ph) < 6
  what proportion is compacted under each land use => use, portion(count if comp = yes)
  texture percentages in Redcliff => tex, share(count) where dist = 'Redcliff'
  organic matter, which is topsoil carbon x 1.72, averaged by district => dist, avg(top) * 1.72
  most alkaline point in each district => * sort ph desc limit 1 per dist
  yearly change in mean worm count => year(on), change(avg(worms))
  scatter longitude and latitude, coloured by land use => lon, lat, use
  nitrogen levels in Thornham => none
  who owns the land at point 77 => none
