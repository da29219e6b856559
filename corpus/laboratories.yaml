workbook: synthesis-notebook
tables:
  rx:
    names: Reactions; eln_export; Lab Notebook
    rows: reaction/reactions; experiment/experiments; run/runs
    columns:
      id: code | Experiment; exp_ref; Notebook Page | experiment number
      who: person | Chemist; chemist_nm; Run By | chemist | verbs ran
      on: date 2023..2025 | Date; run_dt; Set Up | date | high latest | verbs run
      cat: category blanks | Catalyst; cat_nm; Cat. | catalyst | values Pd=palladium; Ni=nickel; Cu=copper; Enzyme | by with; using
      sol: category | Solvent; solv; Medium | solvent | values THF; Water=aqueous; EtOH=ethanol; Toluene; DMF | by in
      t: level -78..160 | Temperature; temp_c; T (°C) | temperature | high hottest | low coldest | units C; degrees
      h: level 0.5..72.0 | Time (h); rxn_time_h; Duration | reaction time; duration | high longest | low quickest | units hours; h
      theo: amount 20..5000 | Theoretical (mg); theo_mg; Expected Mass | theoretical mass
      mg: amount 0..4500 | Product (mg); mass_mg; Isolated Mass | product; isolated mass | verbs made | units mg
      y: percent 0..99 | Yield; yield_pct; Yield (%) | yield | high best; highest yielding | low worst
      pur: percent blanks 60.0..99.9 | Purity; hplc_pct; HPLC Purity | purity | high purest
      n2: flag | Inert; under_n2; Under Nitrogen | inert atmosphere | yes were under nitrogen | no were open to air
questions: |
  conditions for EXP-3081: solvent, temp, time => sol, t, h where id = 'EXP-3081'
  solvents tried with nickel => distinct sol where cat = 'Ni'
  mean yield w/ palladium in THF => avg(y) where cat = 'Pd' and sol = 'THF'
  How much product has Ana Costa made? => sum(mg) where who = 'Ana Costa'
  how many runs gave 0 yield => count where y = 0
  best purity open to air => max(pur) where n2 = no
  yield matrix, catalyst × solvent => cat, sol, avg(y)
  does nitrogen matter for yield and purity => n2, avg(y), avg(pur)
  rxns per chemist => who, count
  What temperature gave the best yield? => t sort y desc limit 1
  top 3 solvents by median yield => sol, median(y) sort median(y) desc limit 3
  aqueous runs, purest first => * where sol = 'Water' sort pur desc
  what did we run last week => * where on = {last week}
  avg yield by month in 2025 => month(on), avg(y) where on = {2025}
  isolated more than theoretical, probably wet => * where mg > theo
  uncatalysed with ≥50% yield => * where cat blank and y >= 50
  20–25 °C, under 2 h, not DMF => * where t between 20 and 25 and h < 2 and sol != 'DMF'
  below -40 or above 140 degrees => * where (t < -40 or t > 140)
  catalysts averaging over 55% yield => cat, avg(y) having avg(y) > 55
  fraction of experiments with purity ≥ 95 by chemist => who, portion(count if pur >= 95)
  total mass lost, theoretical − isolated => sum(theo) - sum(mg)
  best experiment for each catalyst => * sort y desc limit 1 per cat
  cumulative product by week => week(on), running(sum(mg))
  yield vs T coloured by solvent => y, t, sol
  melting point of the product => none
  why did EXP-3081 fail => none
---
workbook: freezer-biobank
tables:
  v:
    names: Vials; sample_inventory; Biobank
    rows: vial/vials; tube/tubes; aliquot/aliquots
    columns:
      id: code | Barcode; vial_id; Tube Code | barcode
      fz: link freezers | Freezer ID; frz_ref; Unit | freezer
      kind: category | Sample Type; matrix; Material | sample type | values Serum; Plasma; DNA; Tissue=biopsies; Urine
      study: category | Study; project_cd; Project | study; project | values Heartbeat; Genesis; Kidney Watch; Pilot | by from; for
      on: date 2015..2025 | Frozen; store_dt; Date Stored | storage date | high newest | low oldest | verbs frozen; stored
      exp: date blanks 2024..2035 | Dispose By; expiry_dt; Consent Ends | disposal date | verbs expired
      ul: amount 0..2000 | Volume (µL); vol_ul; Remaining uL | volume | units uL; microlitres
      conc: level blanks 1.0..400.0 | Concentration; conc_ng; ng/µL | concentration | high most concentrated | low most dilute
      thaw: grade 0..6 | Thaws; n_thaw; Freeze-Thaw Cycles | thaws | verbs thawed
      out: flag | Checked Out; is_out; On Loan | checked out | yes are checked out | no are in storage
  freezers:
    names: Freezers; cold_units; Storage
    rows: freezer/freezers; unit/units
    columns:
      id: id | Freezer ID; frz_id; Asset No | freezer number
      title: name | Name; frz_name; Nickname | freezer name | values Frosty; Big Blue; Igloo; Yeti; Penguin
      room: category | Room; room_nm; Location | room | values Basement; Lab One; Lab Two; Annex | by in
      set: level -150..-20 | Set Point; setpoint_c; Temp (°C) | temperature; set point | high warmest | low coldest
      svc: date 2023..2025 | Last Service; svc_dt; Serviced | service date | verbs serviced
      ups: flag | Backup Power; on_ups; Generator | backup power | yes have backup power | no have no backup
questions: |
  which freezer and room is VL-5102 in => fz.title, fz.room where id = 'VL-5102'
  Yeti just failed! Which studies are affected? => distinct study where fz.title = 'Yeti'
  freezers with no backup => from freezers * where ups = no
  how much Genesis serum is left => sum(ul) where study = 'Genesis' and kind = 'Serum'
  how many tubes are in the basement => count where fz.room = 'Basement'
  avg DNA conc => avg(conc) where kind = 'DNA'
  Heartbeat is spread over how many freezers => distinct(fz) where study = 'Heartbeat'
  vials by project and material => study, kind, count
  units per room => from freezers room, count
  fullest freezer by number of vials => fz.title, count sort count desc limit 1
  coldest unit => from freezers title sort set asc limit 1
  oldest 20 biopsies => * where kind = 'Tissue' sort on asc limit 20
  what must be disposed of by the end of 2026 => * where exp <= {2026}
  aliquots stored per year => year(on), count
  freezers last serviced before July 2024 => from freezers title where svc < {July 2024}
  never thawed plasma, at least 500 uL, not checked out => * where thaw = 0 and kind = 'Plasma' and ul >= 500 and out = no
  empty or thawed more than 4 times => * where (ul = 0 or thaw > 4)
  DNA with no concentration => * where kind = 'DNA' and conc blank
  studies with fewer than 100 tubes => study, count having count < 100
  what % of vials sit in freezers without backup power => portion(count if fz.ups = no)
  total DNA amount, volume × concentration, per study => study, sum(ul * conc) where kind = 'DNA'
  main study in each freezer => fz.title, study, count sort count desc limit 1 per fz.title
  running total of vials by quarter frozen => quarter(on), running(count)
  bar chart of thaws => thaw, count
  which patient gave VL-5102 => none
  who has the key to the Annex => none
---
workbook: battery-cycling
tables:
  c:
    names: Cells; cell_tests; Cycling Results
    rows: cell/cells; battery/batteries
    columns:
      id: code | Cell ID; cell_sn; Serial | serial
      chem: category | Chemistry; cathode; Cell Type | chemistry | values LFP=iron phosphate; NMC; Sodium=Na-ion; Solid State
      form: category | Format; form_factor; Shape | format | values Pouch; Cylinder=cylindrical; Coin
      sup: company | Supplier; vendor; Made By | supplier
      t: grade 0..45 | Chamber Temp; temp_c; Test Temp (°C) | temperature | units C; degrees
      q0: level 1800..5200 | Initial Capacity; cap_bol; Start mAh | initial capacity | units mAh
      q1: level 1200..4900 | Final Capacity; cap_eol; End mAh | final capacity
      cyc: level 40..6000 | Cycles; cycle_life; Cycle Count | cycles; cycle life | high longest lasting | low shortest lived | verbs lasted; survived | units cycles
      r: level blanks 8.0..95.0 | Resistance; ir_mohm; IR (mΩ) | resistance
      g: level 20..110 | Mass (g); mass_g; Weight | mass | high heaviest | low lightest
      on: date 2022..2025 | Started; start_dt; On Test Since | start date | verbs started
      fail: category blanks | Failure Mode; fail_mode; Failed By | failure mode | values Swelling=swollen; Short=shorted; Leak=leaked; Fade
      fast: flag | Fast Charge; is_fast; High Rate | fast charging | yes were fast charged | no were slow charged
questions: |
  how many cycles did CEL-2088 survive => cyc where id = 'CEL-2088'
  who supplies Na-ion => distinct sup where chem = 'Sodium'
  swollen pouches => * where fail = 'Swelling' and form = 'Pouch'
  How long does LFP last at 45 C on average? => avg(cyc) where chem = 'LFP' and t = 45
  n fast charged cells that shorted => count where fast = yes and fail = 'Short'
  lowest IR among cylindrical => min(r) where form = 'Cylinder'
  cycle life by chemistry and temp => chem, t, avg(cyc)
  start and end capacity per vendor => sup, avg(q0), avg(q1)
  failure modes, fast vs slow => fail, fast, count
  best supplier on median cycles => sup, median(cyc) sort median(cyc) desc limit 1
  five shortest lived NMC => * where chem = 'NMC' sort cyc asc limit 5
  cells started each quarter => quarter(on), count
  on test since before 2024 with no failure => * where on < {2024} and fail blank
  capacity went up => * where q1 > q0
  1k-2k cycles, lighter than average => * where cyc between 1000 and 2000 and g < avg
  vendors with more than 3 leaks => sup, count where fail = 'Leak' having count > 3
  what % reach 3000 cycles, by chemistry => chem, portion(count if cyc >= 3000)
  retention, final over initial capacity, averaged by format => form, avg(q1 / q0)
  cell with highest initial mAh per gram => * sort q0 / g desc limit 1
  2 longest lasting of each chemistry => * sort cyc desc limit 2 per chem
  resistance vs cycles => r, cyc
  price per cell => none
  what voltage do they run at => none
---
workbook: seed-germination
tables:
  d:
    names: Germination Tests; seed_tests; Seed Bank Trials
    rows: test/tests; dish/dishes; tray/trays
    columns:
      id: id | Dish No; test_id; Tray | dish number
      sp: category | Species; taxon; Plant | species | values Poppy=poppies; Cornflower; Wild Carrot; Yarrow; Cowslip=cowslips; Foxglove
      pre: category blanks | Pretreatment; pretreat; Treatment | pretreatment | values Chilled=cold stratified; Scarified=scratched; Smoke; Soaked
      t: grade 5..30 | Temperature; incub_c; Incubator (°C) | temperature | units degrees
      yr: year 1995..2024 | Harvest Year; coll_yr; Seed Year | harvest year | high freshest | low oldest | verbs harvested
      on: date 2022..2025 | Sown; sow_dt; Test Start | sowing date | verbs sown
      up: date blanks 2022..2025 | First Sprout; first_germ_dt; Emerged | first sprout | verbs sprouted; emerged
      n: amount 50..100 | Seeds Sown; n_sown; Seeds | seeds sown
      ok: amount 0..50 | Germinated; n_germ; Seedlings | seedlings; germinated seeds | verbs germinated
      mould: amount 0..20 | Mouldy; n_mould; Rotted | mouldy seeds
      root: level blanks 1..45 | Root Length; root_mm; Radicle (mm) | root length | units mm
      dark: flag | Dark; in_dark; No Light | darkness | yes were kept in the dark | no were in the light
questions: |
  how many came up in dish 58 => ok where id = 58
  treatments tried on cowslips => distinct pre where sp = 'Cowslip'
  total poppy seedlings => sum(ok) where sp = 'Poppy'
  mean root length in the dark at 20 degrees => avg(root) where dark = yes and t = 20
  how many trays produced nothing => count where ok = 0
  sown, germinated, mouldy by species => sp, sum(n), sum(ok), sum(mould)
  avg seedlings by pretreatment and temperature => pre, t, avg(ok)
  Which temperature is best for yarrow, by mean seedlings? => t, avg(ok) where sp = 'Yarrow' sort avg(ok) desc limit 1
  oldest seed that still germinated => * where ok > 0 sort yr asc limit 1
  what sprouted in the last 5 days => * where up = {last 5 days}
  tests per month => month(on), count
  seedlings from seed harvested before 2005 => sum(ok) where yr < 2005
  sown before March 2025 and nothing emerged => * where on < {March 2025} and up blank
  more mouldy than germinated => * where mould > ok
  chilled or soaked, other than foxglove => * where pre in ('Chilled', 'Soaked') and sp != 'Foxglove'
  species with under 15 tests => sp, count having count < 15
  share of dishes with any mould per treatment => pre, portion(count if mould > 0)
  germinated over sown for each harvest year => yr, sum(ok) / sum(n)
  days to first sprout, average by species => sp, avg(up - on)
  best pretreatment for each plant on average seedlings => sp, pre, avg(ok) sort avg(ok) desc limit 1 per sp
  plot harvest year against seedlings as a scatter => yr, ok
  where was the seed collected => none
  how tall do they grow => none
---
workbook: noise-monitoring
tables:
  m:
    names: Noise Measurements; sound_survey; Acoustic Log
    rows: measurement/measurements; sample/samples
    columns:
      id: id | Sample No; meas_id; Ref | sample number
      at: datetime 2023..2025 | Start; start_ts; Measured | time | high latest | verbs measured
      addr: address | Address; site_addr; Location | address
      zone: category | Zone; land_zone; Area Type | zone | values Residential=housing; Commercial; Industrial; Park=parks | by in
      src: category blanks | Source; noise_src; Main Noise | source | values Traffic=road noise; Aircraft=planes; Music=parties; Construction=building work; Dogs=barking | by from
      leq: level 32.0..88.0 | Level (dB); laeq; LAeq | noise level; loudness | high loudest; noisiest | low quietest | more louder than | less quieter than | units dB; decibels
      pk: level 50.0..118.0 | Peak (dB); lamax; LAmax | peak
      lim: level 45..75 | Limit (dB); limit_db; Permitted | limit
      mins: amount 5..120 | Minutes; dur_min; Duration | duration
      n: amount 0..25 | Complaints; n_complaints; Calls Received | complaints
      who: lastname | Officer; tech_nm; Measured By | officer | values Adeyemi; Frost; Kaur
      warn: flag | Notice Served; notice; Warning Issued | notice | yes led to a notice | no led to no action
questions: |
  addresses with barking => distinct addr where src = 'Dogs'
  level, peak and limit for sample 341 => leq, pk, lim where id = 341
  How loud are planes on average in housing areas? => avg(leq) where src = 'Aircraft' and zone = 'Residential'
  complaints about building work => sum(n) where src = 'Construction'
  how many notices has Kaur served => count where who = 'Kaur' and warn = yes
  noise by zone and source => zone, src, avg(leq)
  samples and minutes per officer => who, count, sum(mins)
  quietest measurement in a park => * where zone = 'Park' sort leq asc limit 1
  what do people complain about most => src, sum(n) sort sum(n) desc limit 1
  highest 5 peaks from parties => * where src = 'Music' sort pk desc limit 5
  loudness by hour => hour(at), avg(leq)
  how noisy are Sundays on average => avg(leq) where at = {Sundays}
  complaints between 1 Jun 2024 and 31 Aug 2024 => sum(n) where at between {1 Jun 2024} and {31 Aug 2024}
  over the limit with no action taken => * where leq > lim and warn = no
  anything on Mill Road louder than 65dB => * where addr contains 'Mill Road' and leq > 65
  source unidentified, outside industrial zones => * where src blank and zone != 'Industrial'
  addresses with 30 or more complaints => addr, sum(n) having sum(n) >= 30
  exceedance rate, level above limit, by zone => zone, portion(count if leq > lim)
  traffic's share of complaints => portion(sum(n) if src = 'Traffic')
  avg dB over the limit by source => src, avg(leq - lim)
  noisiest sample per zone => * sort leq desc limit 1 per zone
  quarterly change in complaints => quarter(at), change(sum(n))
  level vs complaints by source => leq, n, src
  who made the complaints => none
  how much were people fined => none
---
workbook: headphone-bench
tables:
  h:
    names: Headphones; bench_results; Test Lab Scores
    rows: headphone/headphones; pair/pairs; model/models
    columns:
      title: name | Model; model_nm; Product | model | values Quiet 700; Buds Mini; Studio One; Sport Loop; Air Max 2; Buds Pro; Bass King
      brand: category | Brand; maker; Make | brand | values Sonora; Klang; Pico; Audiq; Hush | by from; by
      fit: category | Fit; form; Style | fit; style | values In-ear=earbuds; Over-ear=cans; On-ear; Open=bone conduction
      price: price 15..650 | Price; msrp; List ($) | list price; price | high dearest | low cheapest
      now: price 12..650 | Street Price; best_price; Current ($) | street price; current price
      snd: level 3.0..9.8 | Sound; sound_sc; Sound Quality | sound | high best sounding | low worst sounding
      comfy: level 3.0..9.8 | Comfort; comfort_sc; Comfort Score | comfort | high comfiest; most comfortable
      batt: level blanks 4..70 | Battery (h); batt_h; Playtime | battery life; battery | high longest lasting | units hours
      g: level 4..390 | Weight (g); wt_g; Grams | weight | high heaviest | low lightest | units g
      on: date 2021..2025 | Tested; review_dt; Review Date | test date | verbs tested; reviewed
      anc: flag | Noise Cancelling; has_anc; ANC | noise cancelling | yes have noise cancelling; have ANC | no have no ANC
      wet: flag | Waterproof; ip_rated; Sweatproof | waterproofing | yes are waterproof | no are not waterproof
questions: |
  does the Buds Pro have anc => anc where title = 'Buds Pro'
  Quiet 700 or Studio One? show sound and comfort => title, snd, comfy where title in ('Quiet 700', 'Studio One')
  waterproof earbuds under $100 => * where wet = yes and fit = 'In-ear' and price < 100
  avg battery on Klang cans => avg(batt) where brand = 'Klang' and fit = 'Over-ear'
  how many brands do bone conduction => distinct(brand) where fit = 'Open'
  cheapest you can get ANC for, list price => min(price) where anc = yes
  sound by make and style => brand, fit, avg(snd)
  weight and battery, ANC vs none => anc, avg(g), avg(batt)
  I wear them all day. Which model's the comfiest? => title sort comfy desc limit 1
  3 best sounding under 200 dollars => * where price < 200 sort snd desc limit 3
  brands by avg price high to low => brand, avg(price) sort avg(price) desc
  reviewed in the past 6 months => * where on = {past 6 months}
  mean battery life by test year => year(on), avg(batt)
  what's discounted, street below list => * where now < price
  no battery figure => * where batt blank
  better sound than average, not Sonora, 20+ hours => * where snd > avg and brand != 'Sonora' and batt >= 20
  makes averaging 7 or more for comfort => brand, avg(comfy) having avg(comfy) >= 7
  ANC % by fit => fit, portion(count if anc = yes)
  5 biggest discounts, list minus street => * sort price - now desc limit 5
  best sounding from each brand => brand, title sort snd desc limit 1 per brand
  do you get what you pay for - scatter price vs sound => price, snd
  how good is the microphone on Sport Loop => none
  what colours does Bass King come in => none
