workbook: lamb-growth-recording
tables:
  lambs:
    names: Lambs; flock_recording; LambPerformance
    rows: lamb/lambs; animal/animals
    columns:
      id: code | EarTag; tag_id; AnimalID | tag; ear tag
      farm: category | Farm; farm_name; Holding | farm; holding | values High Fell; Brackenrigg; Moss End; Tarn Foot; Westerdale | by at; from
      breed: category | Breed; breed; BreedName | breed | values Texel=Texels; Suffolk=Suffolks; Cheviot=Cheviots; Lleyn; Romney=Romneys
      sex: category | Sex; sex; LambSex | sex | values Ram=male=males; Ewe=female=females; Wether=castrated
      sire: category | Sire; sire_name; Father | sire; father | values Baron; Magnus; Flint; Hector; Jasper | by sired by
      feed: category | Diet; feed_regime; Feeding | diet; feed | values Grass=grass-fed; Clover; Concentrate=grain-fed
      lit: grade 1..4 | LitterSize; litter_size; NumBorn | litter size
      ease: grade 1..5 | LambingDifficulty; birth_difficulty; DifficultyScore | lambing difficulty; difficulty of the birth
      fat: grade 1..5 | FatClass; fat_class; FatGrade | fat class; fat grade
      dage: level 1..9 | DamAge; dam_age_years; MotherAge | mother's age; age of the dam
      dwt: level 50..95 | DamWeight; dam_weight_kg; MotherWeight | mother's weight; weight of the dam
      wb: level 2.2..7.0 | BirthWeight; birth_wt_kg; WeightAtBirth | birth weight; weight at birth | units kg
      ww: level blanks 18.0..42.0 | WeaningWeight; wean_wt_kg; WeightAtWeaning | weaning weight; weight at weaning | units kg
      wf: level 30.0..58.0 | FinalWeight; final_wt_kg; FinishWeight | final weight; finishing weight | units kg
      wt: level 36.0..50.0 | TargetWeight; target_wt_kg; GoalWeight | target weight
      e0: level 50..2500 | WormCountBefore; egg_count_pre; PreDrenchCount | worm count before treatment; pre-drench egg count
      e1: level 0..900 | WormCountAfter; egg_count_post; PostDrenchCount | worm count after treatment; post-drench egg count
      days: level 90..260 | DaysToFinish; days_to_finish; FinishingDays | time to finish; finishing days | high slowest to finish | low quickest to finish
      fc: money 5..60 | FeedCost; feed_cost; FeedBill | feed cost; feed bill
      val: money 55..190 | SaleValue; sale_value; MarketValue | sale value; value | high most valuable | verbs fetched
      bottle: flag | BottleFed; hand_reared; Orphan | bottle feeding | yes were bottle-fed; were reared by hand | no were reared by their mother
      lame: flag | Lame; had_lameness; Lameness | lameness | yes went lame; were lame | no stayed sound
      vacc: flag | Vaccinated; vaccinated; HadVaccine | vaccination | yes were vaccinated | no are unvaccinated
      keep: flag | Retained; kept_for_breeding; KeptBack | retention | yes were kept for breeding; were retained | no were not kept
questions: |
  How many female Texels were kept for breeding? => count where sex = 'Ewe' and breed = 'Texel' and keep = yes
  Of the hand-reared lambs, what percentage reached their target weight? => portion(count if wf >= wt) where bottle = yes
  Which farm has the biggest lameness problem, as a percentage of its lambs? => farm, portion(count if lame = yes) sort portion(count if lame = yes) desc limit 1
  Rank the sires by the share of their female lambs that were retained. => sire, portion(count if keep = yes) where sex = 'Ewe' sort portion(count if keep = yes) desc
  Bottle-feeding rate for each litter size => lit, portion(count if bottle = yes)
  Which animals had a higher worm count after treatment than before? => * where e1 > e0
  how many grass-fed males finished under target => count where feed = 'Grass' and sex = 'Ram' and wf < wt
  Give total sale value over total feed cost for each diet. => feed, sum(val) / sum(fc)
  Which holding gets the most value per unit of feed cost, dividing the totals? => farm, sum(val) / sum(fc) sort sum(val) / sum(fc) desc limit 1
  For sires with 25 or more lambs, what is the average weight at weaning? => sire, avg(ww), count having count >= 25
  Breeds that average under 160 days to finish, with their total value => breed, avg(days), sum(val) having avg(days) < 160
  On each farm, which three lambs had the heaviest final weight? => * sort wf desc limit 3 per farm
  The best sire within each breed by mean finishing weight => breed, sire, avg(wf) sort avg(wf) desc limit 1 per breed
  How many Cheviots were heavier at birth than the average lamb? => count where breed = 'Cheviot' and wb > avg
  List the unvaccinated animals that fetched less than average. => * where vacc = no and val < avg
  Mean weights at birth, weaning and finish for each sex => sex, avg(wb), avg(ww), avg(wf)
  By breed, how many lambs, what median value and what total feed bill? => breed, count, median(val), sum(fc)
  How heavy are the mothers of Suffolk lambs on average? => avg(dwt) where breed = 'Suffolk'
  Median birth weight where the mother was older than 6 => median(wb) where dage > 6
  How many different fathers were used at Moss End? => distinct(sire) where farm = 'Moss End'
  Which sires were used on more than 2 farms? => sire, distinct(farm) having distinct(farm) > 2
  Tag, fat class and value, leanest class first and then most valuable first => id, fat, val sort fat asc, val desc
  Order the lame lambs by farm and then by days to finish, longest first. => * where lame = yes sort farm asc, days desc
  Who is the father of UK-3382? => sire where id = 'UK-3382'
  Average gain from weaning to finish on each diet => feed, avg(wf - ww)
  Which farm saw the largest mean fall in worm count from before to after treatment? => farm, avg(e0 - e1) sort avg(e0 - e1) desc limit 1
  What share of the total feed bill went on grain-fed lambs? => portion(sum(fc) if feed = 'Concentrate')
  Percentage of Romneys in each fat class => fat, share(count) where breed = 'Romney'
  How many Brackenrigg lambs were never weighed at weaning? => count where farm = 'Brackenrigg' and ww blank
  Among lambs over 5.5 kg at birth, what proportion had a lambing difficulty of 4 or more? => portion(count if ease >= 4) where wb > 5.5
  Does lameness slow them down? Show median time to finish for lame and sound lambs. => lame, median(days)
  How many castrated lambs from litters of 3 or more were reared by their mother? => count where sex = 'Wether' and lit >= 3 and bottle = no
  lightest and heaviest birth weight sired by Magnus => min(wb), max(wb) where sire = 'Magnus'
  What did the vaccinated Lleyn lambs in fat class 2 or 3 fetch in total? => sum(val) where vacc = yes and breed = 'Lleyn' and fat in (2, 3)
  Lameness rate for each farm and breed => farm, breed, portion(count if lame = yes)
  The five lambs with the best margin of sale value over feed cost, by subtraction => * sort val - fc desc limit 5
  Farms that hand-reared more than 8 lambs, and the average final weight of those lambs => farm, count, avg(wf) where bottle = yes having count > 8
  Which breeds are fed clover at High Fell? => distinct breed where feed = 'Clover' and farm = 'High Fell'
  For each farm, the percent finishing between 38 and 44 kg => farm, portion(count if wf between 38 and 44)
  Which retained male was quickest to finish? => * where keep = yes and sex = 'Ram' sort days asc limit 1
  Average difficulty of the birth by litter size, leaving out Baron's lambs => lit, avg(ease) where sire != 'Baron'
  Plot the mother's weight against birth weight. => dwt, wb
  How many lambs went lame or were bottle-fed? => count where (lame = yes or bottle = yes)
  What is the average fleece weight by breed? => none
  How many lambs were lost to foxes? => none
---
workbook: seabird-ringing
tables:
  birds:
    names: Birds; colony_birds; SeabirdMeasurements
    rows: bird/birds; individual/individuals
    columns:
      id: code | RingNumber; ring_id; BandID | ring; ring number
      sp: category | Species; species; SpeciesName | species | values Puffin=puffins; Razorbill=razorbills; Kittiwake=kittiwakes; Fulmar=fulmars; Shag=shags
      col: category | Colony; colony; BreedingSite | colony; site | values North Stack; Gull Holm; Skerry; Long Cliff | by at; on
      sex: category blanks | Sex; sex; BirdSex | sex | values F=female=females; M=male=males
      stage: category | AgeClass; age_class; LifeStage | age class; life stage | values Adult=adults; Immature=young
      ringed: year 2000..2023 | YearRinged; ringing_year; FirstYear | year ringed | verbs ringed
      seen: year 2010..2025 | YearLastSeen; last_seen_year; LastYear | year last seen | verbs last seen
      moult: grade 0..5 | MoultScore; moult_score; MoultStage | moult score; moult
      fat: grade 0..4 | FatScore; fat_score; FatLevel | fat score; fat reserves
      wl: level 150..340 | LeftWing; wing_left_mm; LeftWingLength | left wing | units mm
      wr: level 150..340 | RightWing; wing_right_mm; RightWingLength | right wing | units mm
      m0: level 320..1900 | ArrivalMass; mass_arrival_g; MassOnArrival | mass on arrival; weight at arrival | units grams
      m1: level 300..1900 | DepartureMass; mass_departure_g; MassOnDeparture | mass on departure; weight at departure | units grams
      tmin: level 1..20 | MinTripDistance; trip_km_min; ShortestTrip | minimum trip distance
      tavg: level 10..90 | MeanTripDistance; trip_km_mean; AvgTrip | mean trip distance
      tmax: level 40..400 | MaxTripDistance; trip_km_max; LongestTrip | maximum trip distance; foraging range
      eggs: amount 0..4 | EggsLaid; eggs_laid; ClutchSize | eggs; clutch size | verbs laid
      hatch: amount 0..4 | EggsHatched; num_hatched; Hatchlings | hatchlings; eggs hatched | verbs hatched
      fledge: amount 0..3 | ChicksFledged; num_fledged; Fledglings | fledglings; chicks fledged | verbs fledged
      ticks: amount 0..30 | TickCount; num_ticks; Ticks | ticks; parasites
      tag: flag | Tagged; has_logger; GPSFitted | tracker | yes carry a tracker; were tagged | no are untagged
      mate: flag | SameMate; kept_partner; MateRetained | mate fidelity | yes kept their partner; stayed with the same mate | no changed partner
      oil: flag | Oiled; oil_on_plumage; OilFound | oiling | yes were oiled; had oil on their feathers | no were clean
      back: flag | Returned; resighted; CameBack | return | yes came back; returned | no never came back; disappeared
questions: |
  How many adult female puffins carry a tracker? => count where stage = 'Adult' and sex = 'F' and sp = 'Puffin' and tag = yes
  What share of oiled birds came back? => portion(count if back = yes) where oil = yes
  Return rate per colony for the tagged birds, best first => col, portion(count if back = yes) where tag = yes sort portion(count if back = yes) desc
  Which species is most likely to change partner? => sp, portion(count if mate = no) sort portion(count if mate = no) desc limit 1
  How many individuals were lighter when they left than when they arrived? => count where m1 < m0
  For what percent of razorbills is the left wing longer than the right? => portion(count if wl > wr) where sp = 'Razorbill'
  Birds last seen in the same year they were ringed => * where seen = ringed
  How many females hatched fewer eggs than they laid? => count where sex = 'F' and hatch < eggs
  Hatching success by site, meaning total hatched over total laid => col, sum(hatch) / sum(eggs)
  Rank the species on total fledglings divided by total hatchlings. => sp, sum(fledge) / sum(hatch) sort sum(fledge) / sum(hatch) desc
  What's the mean of the maximum trip distance for fulmars? => avg(tmax) where sp = 'Fulmar'
  What's the maximum of the mean trip distance for male kittiwakes? => max(tavg) where sex = 'M' and sp = 'Kittiwake'
  median minimum trip distance by life stage => stage, median(tmin)
  Average arrival mass for species with more than 40 birds => sp, avg(m0), count having count > 40
  Colonies that fledged at least 100 chicks, with their average tick count => col, sum(fledge), avg(ticks) having sum(fledge) >= 100
  The two heaviest birds on arrival in each species => * sort m0 desc limit 2 per sp
  Which species produces the most fledglings at each colony? => col, sp, sum(fledge) sort sum(fledge) desc limit 1 per col
  How many young birds carry more parasites than average? => count where stage = 'Immature' and ticks > avg
  Untagged birds with a below-average weight at departure => * where tag = no and m1 < avg
  Total eggs, hatchlings and fledglings for each species => sp, sum(eggs), sum(hatch), sum(fledge)
  Give the sample size with mean left and right wing length by species and sex. => sp, sex, count, avg(wl), avg(wr)
  How many species have been found oiled on Skerry? => distinct(sp) where oil = yes and col = 'Skerry'
  List the shags by year ringed, earliest first, then by ring number. => * where sp = 'Shag' sort ringed asc, id asc
  Ring, fat score and moult score, sorted by fat descending and moult ascending => id, fat, moult sort fat desc, moult asc
  How many birds at each site could not be sexed? => col, count where sex blank
  In what year was EX-20417 last seen? => seen where id = 'EX-20417'
  Which bird has the longest span between ringing and last sighting? => * sort seen - ringed desc limit 1
  Average mass lost between arrival and departure, tagged versus untagged => tag, avg(m0 - m1)
  What percentage of all fledglings were raised by birds that kept their partner? => portion(sum(fledge) if mate = yes)
  species composition of Long Cliff in percent => sp, share(count) where col = 'Long Cliff'
  Of the birds ringed before 2010, how many were last seen in 2022 or later? => count where ringed < 2010 and seen >= 2022
  What fraction of adult females laid no eggs? => portion(count if eggs = 0) where stage = 'Adult' and sex = 'F'
  At each fat score, what proportion disappeared? => fat, portion(count if back = no)
  Which colony has the largest median foraging range? => col, median(tmax) sort median(tmax) desc limit 1
  Clean males with over 10 ticks that never came back => * where oil = no and sex = 'M' and ticks > 10 and back = no
  number of birds ringed each year, puffins and razorbills only => ringed, count where sp in ('Puffin', 'Razorbill')
  Sites holding at least 4 different species => col, distinct(sp) having distinct(sp) >= 4
  How many had a moult score of 3 or more and fat reserves of 1 or less? => count where moult >= 3 and fat <= 1
  Draw a histogram of arrival mass for adult puffins. => m0 where stage = 'Adult' and sp = 'Puffin'
  How many gannets came back? => count where sp = missing 'Gannet' and back = yes
  How deep do the razorbills dive? => none
  what do the kittiwakes eat => none
