workbook: cruise-guest-feedback
tables:
  guests:
    names: Guests; guest_feedback; CruisePassengers
    rows: guest/guests; passenger/passengers
    columns:
      id: id | GuestID; guest_id; FolioNo | guest number
      sex: category | Sex; gender; Gender | sex; gender | values Female=women; Male=men
      age: level 18..91 | Age; age; GuestAge | age | high oldest | low youngest | more older than | less younger than
      land: country | Nationality; home_country; Country | nationality; country | values Ireland=Irish; Spain=Spanish; Australia=Australian; Norway=Norwegian; Italy=Italian | by from
      ship: category | Ship; ship_name; Vessel | ship; vessel | values Aurelia; Boreas; Calypso; Delphine | by on; aboard
      cab: category | CabinType; cabin_class; Stateroom | cabin type; cabin | values Inside=interior; Ocean View; Balcony; Suite=suites | by in
      party: category | TravelParty; party_type; TravellingAs | party type | values Solo=alone; Couple=couples; Family=families; Group
      emb: category | FromPort; embark_port; BoardingPort | boarding port; port of departure | values Lisbon; Genoa; Bergen; Valletta; Piraeus | by from; boarding at
      dis: category | ToPort; disembark_port; FinalPort | final port; port of arrival | values Lisbon; Genoa; Bergen; Valletta; Split | by to; ending in
      deck: grade 2..12 | Deck; deck_number; DeckLevel | deck
      prev: level 0..18 | PreviousCruises; num_prior_cruises; PastSailings | previous cruises; past sailings
      nights: level 3..21 | Nights; nights_aboard; CruiseLength | nights; length of cruise | units nights
      fare: money 400..9000 | Fare; ticket_price; FarePaid | fare; ticket price | verbs paid
      bar: money 0..1500 | BarSpend; drinks_spend; BarBill | bar bill; drinks
      spa: money 0..1200 | SpaSpend; spa_spend; SpaBill | spa bill; treatments
      tour: money 0..2000 | ExcursionSpend; tours_spend; ShoreTripBill | excursions; shore trips
      rf: grade 1..5 | FoodRating; food_score; DiningScore | food; dining rating
      rc: grade 1..5 | CrewRating; crew_score; ServiceScore | crew; service rating
      re: grade 1..5 | EntertainmentRating; shows_score; ShowsScore | entertainment; shows
      rec: level 0..10 | RecommendScore; likelihood_to_recommend; WouldRecommend | likelihood to recommend; recommendation score
      sick: flag | Seasick; was_seasick; MotionSickness | seasickness | yes were seasick; got seasick | no were not seasick
      upg: flag | Upgraded; got_upgrade; CabinUpgrade | upgrade | yes were upgraded; got a better cabin | no were not upgraded
      comp: flag | Complained; filed_complaint; Complaint | complaint | yes complained | no did not complain
      again: flag | Rebooked; booked_again; RepeatBooking | rebooking | yes booked again; rebooked | no have not rebooked
questions: |
  How many Irish women in suites have booked again? => count where land = 'Ireland' and sex = 'Female' and cab = 'Suite' and again = yes
  I'm curious about the seasick guests. What percentage of them rebooked? => portion(count if again = yes) where sick = yes
  On which ship did the highest proportion of passengers complain? => ship, portion(count if comp = yes) sort portion(count if comp = yes) desc limit 1
  Deck by deck, what share got seasick? => deck, portion(count if sick = yes)
  For couples, list cabin types from the highest rebooking rate to the lowest. => cab, portion(count if again = yes) where party = 'Couple' sort portion(count if again = yes) desc
  What percent of solo men over 60 were upgraded? => portion(count if upg = yes) where party = 'Solo' and sex = 'Male' and age > 60
  Which three nationalities are least likely to complain? => land, portion(count if comp = yes) sort portion(count if comp = yes) asc limit 3
  How many sailed from Genoa to Lisbon? => count where emb = 'Genoa' and dis = 'Lisbon'
  What was the mean fare to Bergen from Valletta? => avg(fare) where dis = 'Bergen' and emb = 'Valletta'
  How many guests spent more on drinks than on shore trips? => count where bar > tour
  On each vessel, what fraction rated the crew above the food? => ship, portion(count if rc > rf)
  Find passengers whose spa bill was bigger than their fare. => * where spa > fare
  Total bar spend relative to total fares for each party type => party, sum(bar) / sum(fare)
  Which cabin type has the highest total fare per total nights? => cab, sum(fare) / sum(nights) sort sum(fare) / sum(nights) desc limit 1
  Average recommendation score by country, but only countries with 40+ guests => land, avg(rec), count having count >= 40
  For the ships whose dining rating averages under 3.5, how much did they take in fares? => ship, sum(fare), avg(rf) having avg(rf) < 3.5
  Decks with spa takings over 20,000, and the median age on those decks => deck, sum(spa), median(age) having sum(spa) > 20000
  On every ship, who ran up the 3 largest bar bills? => * sort bar desc limit 3 per ship
  Top two nationalities at each boarding port by passenger count => emb, land, count sort count desc limit 2 per emb
  How many of those who complained paid more than the average fare? => count where comp = yes and fare > avg
  List families that spent less than average on excursions. => * where party = 'Family' and tour < avg
  How do the ships compare on food, crew and entertainment, on average? => ship, avg(rf), avg(rc), avg(re)
  By sex, total the spending on drinks, treatments and excursions. => sex, sum(bar), sum(spa), sum(tour)
  guests, median fare and mean nights per cabin type => cab, count, median(fare), avg(nights)
  What is the median number of past sailings among those who rebooked? => median(prev) where again = yes
  How many nationalities were aboard Calypso in balcony cabins? => distinct(land) where ship = 'Calypso' and cab = 'Balcony'
  For each ship, how many different final ports are there? => ship, distinct(dis)
  Show complainers ordered by ship and then by recommendation score, lowest first. => * where comp = yes sort ship asc, rec asc
  Guest number, deck and fare: top deck first, then dearest fare first => id, deck, fare sort deck desc, fare desc
  Where did guest 7714 board and where did they get off? => emb, dis where id = 7714
  How many had no previous cruises and gave a recommendation score of 9 or 10? => count where prev = 0 and rec in (9, 10)
  Average of bar plus spa spend for upgraded and non-upgraded guests => upg, avg(bar + spa)
  What share of fare revenue came from suites? => portion(sum(fare) if cab = 'Suite')
  Among Australians, the percentage in each party type => party, share(count) where land = 'Australia'
  Of those who rated the shows 1 or 2, what proportion complained? => portion(count if comp = yes) where re in (1, 2)
  Which route, by boarding port and final port, earns the most in fares? => emb, dis, sum(fare) sort sum(fare) desc limit 1
  How old is the youngest passenger with more than 10 previous cruises? => min(age) where prev > 10
  How many guests on cruises of 7 to 14 nights never used the spa, spending 0? => count where nights between 7 and 14 and spa = 0
  Countries with at least 5 complaints, with the average service rating from those complainers => land, count, avg(rc) where comp = yes having count >= 5
  rebooking rate by ship and cabin => ship, cab, portion(count if again = yes)
  How many gave a 1 to either the food or the crew but still rebooked? => count where (rf = 1 or rc = 1) and again = yes
  Which decks of Boreas have interior cabins? => distinct deck where ship = 'Boreas' and cab = 'Inside'
  Which party type spends the most on shore trips per guest? => party, avg(tour) sort avg(tour) desc limit 1
  Ships on which over 30% were seasick => ship, portion(count if sick = yes) having portion(count if sick = yes) > 30
  What's the range of fares, highest minus lowest, in each cabin class? => cab, max(fare) - min(fare)
  median age of Spanish and Italian guests, by country => land, median(age) where land in ('Spain', 'Italy')
  Show me a histogram of ages for solo women. => age where party = 'Solo' and sex = 'Female'
  What percent of all passengers complained and did not rebook? => portion(count if comp = yes and again = no)
  How much did guests lose in the casino? => none
  How was the wifi rated? => none
---
workbook: holiday-home-hosts
tables:
  lets:
    names: Listings; cottage_listings; RentalProperties
    rows: listing/listings; property/properties; rental/rentals
    columns:
      name: name | ListingName; title; PropertyName | name | values Gorse Cottage; The Net Loft; Harbour View; Owl Barn; Fern Lodge; Salt House; The Bothy
      host: person | Host; host_name; Owner | host; owner
      area: category | Area; destination; Region | area; region | values Lakes; Moors; North Coast; Downs; Fens | by in
      type: category | PropertyType; property_type; Kind | property type | values Cottage=cottages; Cabin=cabins; Apartment=flats; Farmhouse=farmhouses; Yurt=yurts
      pol: category | CancellationPolicy; cancel_policy; Terms | cancellation policy | values Flexible; Moderate; Strict
      beds: grade 1..6 | Bedrooms; bedrooms; NumBedrooms | bedrooms | units bedrooms; bed
      baths: grade 1..4 | Bathrooms; bathrooms; NumBathrooms | bathrooms | units bathrooms
      nmin: level 1..7 | MinNights; minimum_stay; MinStay | minimum stay
      nmax: level 7..60 | MaxNights; maximum_stay; MaxStay | maximum stay
      lo: price 45..260 | LowSeasonRate; rate_low_season; OffPeakPrice | low season rate; off-peak price
      hi: price 70..520 | HighSeasonRate; rate_high_season; PeakPrice | high season rate; peak price
      clean: price 15..140 | CleaningFee; cleaning_fee; CleaningCharge | cleaning fee
      open: amount 90..365 | NightsAvailable; nights_open; AvailableNights | nights available
      bkd: amount 10..330 | NightsBooked; nights_booked; BookedNights | nights booked | high busiest
      rev: money 2000..85000 | Revenue; rental_income; GrossIncome | revenue; income | verbs earned
      cost: money 1500..40000 | RunningCosts; running_costs; Expenses | running costs; expenses
      rr: percent 40..100 | ResponseRate; host_response_rate; ReplyRate | response rate; reply rate
      ar: percent 30..100 | AcceptanceRate; host_acceptance_rate; AcceptRate | acceptance rate
      sl: level 3.0..5.0 | LocationScore; review_location; LocationRating | location score; rating for location
      sc: level 3.0..5.0 | CleanlinessScore; review_cleanliness; CleanRating | cleanliness | high cleanest
      sv: level blanks 3.0..5.0 | ValueScore; review_value; ValueRating | value score; rating for value
      dog: flag | PetsAllowed; dog_friendly; AllowsPets | pets | yes allow dogs; are pet-friendly | no don't take pets
      tub: flag | HotTub; has_hot_tub; Jacuzzi | hot tub | yes have a hot tub | no have no hot tub
      agent: flag | AgencyManaged; uses_agent; Managed | agency management | yes are run by an agency | no are self-managed
      gone: flag | Delisted; removed; Withdrawn | delisting | yes were delisted; were taken down | no are still live; are still listed
questions: |
  How many pet-friendly cabins in the Lakes have a hot tub? => count where dog = yes and type = 'Cabin' and area = 'Lakes' and tub = yes
  What percentage of self-managed rentals were taken down? => portion(count if gone = yes) where agent = no
  Sort the regions by the share of cottages that allow dogs, largest first. => area, portion(count if dog = yes) where type = 'Cottage' sort portion(count if dog = yes) desc
  Which property type most often has a strict policy, in percentage terms? => type, portion(count if pol = 'Strict') sort portion(count if pol = 'Strict') desc limit 1
  Which live listings cost more to run than they earn? => name where gone = no and cost > rev
  How many properties have as many bathrooms as bedrooms? => count where baths = beds
  In each area, what proportion score higher for location than for cleanliness? => area, portion(count if sl > sc)
  How many flats charge more for cleaning than their off-peak price? => count where type = 'Apartment' and clean > lo
  Occupancy by region: total nights booked over total nights available => area, sum(bkd) / sum(open)
  Which kind of property earns the most per booked night, on totals? => type, sum(rev) / sum(bkd) sort sum(rev) / sum(bkd) desc limit 1
  What is total expenses divided by total income for agency-run farmhouses? => sum(cost) / sum(rev) where agent = yes and type = 'Farmhouse'
  For hosts with more than 3 listings, what's their mean reply rate? => host, avg(rr), count having count > 3
  Owners earning at least 100,000 in total and their average cleanliness => host, sum(rev), avg(sc) having sum(rev) >= 100000
  Name the two busiest rentals in each region. => area, name sort bkd desc limit 2 per area
  For each number of bedrooms, which property has the highest peak price, and what is it? => beds, name, hi sort hi desc limit 1 per beds
  Which yurts earn more than the average listing? => name where type = 'Yurt' and rev > avg
  How many places with a hot tub have a below-average high season rate? => count where tub = yes and hi < avg
  Median low and high season rates for each property type => type, median(lo), median(hi)
  What is the average minimum stay under a strict policy? => avg(nmin) where pol = 'Strict'
  What's the shortest maximum stay in the Moors? => min(nmax) where area = 'Moors'
  longest minimum stay by region => area, max(nmin)
  Mean response rate and acceptance rate, agency versus self-managed => agent, avg(rr), avg(ar)
  Per area, list the number of properties, the number of hosts and total revenue. => area, count, distinct(host), sum(rev)
  How many different owners have a delisted property? => distinct(host) where gone = yes
  Name, bedrooms and peak price, by most bedrooms and then cheapest peak price => name, beds, hi sort beds desc, hi asc
  Order the North Coast rentals by host and then by income, highest first. => * where area = 'North Coast' sort host asc, rev desc
  Does Owl Barn take dogs, and what is its minimum stay? => dog, nmin where name = 'Owl Barn'
  Which five properties make the most profit, revenue minus running costs? => name sort rev - cost desc limit 5
  Average seasonal markup, peak minus off-peak, per region => area, avg(hi - lo)
  What share of booked nights were at places that allow dogs? => portion(sum(bkd) if dog = yes)
  each property type's percentage of revenue in the Downs => type, share(sum(rev)) where area = 'Downs'
  How many live listings have no rating for value? => count where gone = no and sv blank
  Of the 4 bed properties, what percent are booked for over 200 nights? => portion(count if bkd > 200) where beds = 4
  Which is the cleanest cottage with at least 2 bathrooms? => name where type = 'Cottage' and baths >= 2 sort sc desc limit 1
  Who is the top-earning host in each area? => area, host, sum(rev) sort sum(rev) desc limit 1 per area
  Listings where either the response or acceptance rate is under 60% => * where (rr < 60 or ar < 60)
  Is median income higher with a hot tub? Show both. => tub, median(rev)
  Hosts with properties in 2 or more regions => host, distinct(area) having distinct(area) >= 2
  delisting rate for each cancellation policy => pol, portion(count if gone = yes)
  How many flexible listings have a peak price from 150 to 250? => count where pol = 'Flexible' and hi between 150 and 250
  Which host has the most pet-friendly properties still listed? => host, count where dog = yes and gone = no sort count desc limit 1
  Plot location score against nights booked. => sl, bkd
  Which cottages are closest to the beach? => none
  revenue in August => none
