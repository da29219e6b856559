workbook: registered-home-sales
tables:
  homes:
    names: Home Sales; sold_properties
    rows: home/homes; property/properties; sale/sales
    columns:
      id: code | Listing ID; listing_id | listing
      addr: address | Address; address | address
      hood: category | Neighbourhood; neighbourhood | neighbourhood; area | values Elm Park; Northfield; Canal Quarter; Westcliff; Kingsmead
      kind: category | Property Type; property_type | type | values Flat=flats; Terraced; Detached; Bungalow=bungalows
      beds: grade 1..6 | Bedrooms; bedrooms | bedrooms; beds | units bedrooms; beds
      sqm: level 28..340 | Floor Area; floor_area_sqm | floor area; size | high largest | low smallest | more larger than | less smaller than | units sqm
      built: year 1890..2023 | Year Built; year_built | year built | high newest | low oldest | verbs built
      ask: price 90000..1400000 | Asking Price; asking_price | asking price
      got: price 85000..1500000 | Sale Price; sale_price | sale price; price | high most expensive | low cheapest | verbs sold for
      up: date 2020..2025 | Listed Date; listed_date | listing date | verbs listed
      sold: date 2020..2025 | Sold Date; sold_date | sale date | verbs sold
      agent: person blanks | Agent; agent | agent
      gar: flag | Garage; has_garage | garage | yes have a garage | no have no garage
questions: |
  How much did 14 Alder Road sell for, and when? => got, sold where addr = '14 Alder Road'
  agent and asking price for listing LS-2281 => agent, ask where id = 'LS-2281'
  List the addresses of 3-bedroom bungalows in Westcliff. => addr where beds = 3 and kind = 'Bungalow' and hood = 'Westcliff'
  neighbourhoods where a flat sold for more than 600k => distinct hood where kind = 'Flat' and got > 600000
  Show address, bedrooms and floor area for detached homes without a garage. => addr, beds, sqm where kind = 'Detached' and gar = no
  What is the median sale price of two-bedroom flats? => median(got) where beds = 2 and kind = 'Flat'
  total sale price of Elm Park homes sold in 2023 => sum(got) where hood = 'Elm Park' and sold = {2023}
  How many terraced homes have at least 4 bedrooms? => count where kind = 'Terraced' and beds >= 4
  smallest floor area among Kingsmead bungalows => min(sqm) where hood = 'Kingsmead' and kind = 'Bungalow'
  How many different agents sold a property in the Canal Quarter? => distinct(agent) where hood = 'Canal Quarter'
  avg asking price and avg sale price, homes with a garage => avg(ask), avg(got) where gar = yes
  What do detached homes sell for on average in each neighbourhood? => hood, avg(got) where kind = 'Detached'
  median floor area by number of bedrooms, flats only => beds, median(sqm) where kind = 'Flat'
  Count the sales above 500,000 by neighbourhood and property type. => hood, kind, count where got > 500000
  per agent, number of sales and highest sale price in Northfield => agent, count, max(got) where hood = 'Northfield'
  Compare the average sale price of bungalows with and without a garage. => gar, avg(got) where kind = 'Bungalow'
  Which neighbourhood has the lowest median sale price for 3-bed homes? => hood, median(got) where beds = 3 sort median(got) asc limit 1
  address of the most expensive terraced home sold in 2022 => addr where kind = 'Terraced' and sold = {2022} sort got desc limit 1
  Who are the top five agents by number of flats sold? => agent, count where kind = 'Flat' sort count desc limit 5
  3 oldest detached properties in Elm Park => * where kind = 'Detached' and hood = 'Elm Park' sort built asc limit 3
  Sort the Westcliff homes larger than 150 sqm by sale price, cheapest first. => * where hood = 'Westcliff' and sqm > 150 sort got asc
  How many bedrooms does the largest flat have? => beds where kind = 'Flat' sort sqm desc limit 1
  quarterly median sale price in Kingsmead => quarter(sold), median(got) where hood = 'Kingsmead'
  How many homes listed in December 2023 were sold in 2024? => count where up = {December 2023} and sold = {2024}
  average sale price of homes built in the 1960s => avg(got) where built = {the 1960s}
  Which year had the most bungalow sales? => year(sold), count where kind = 'Bungalow' sort count desc limit 1
  flats sold since 1 March 2025 => * where kind = 'Flat' and sold >= {1 March 2025}
  When did Priya Nair last sell a detached home? => max(sold) where agent = 'Priya Nair' and kind = 'Detached'
  How many Northfield homes sold for more than their asking price? => count where hood = 'Northfield' and got > ask
  sales over 750k with no agent recorded => * where got > 750000 and agent blank
  What is the average floor area of homes whose address contains Avenue? => avg(sqm) where addr contains 'Avenue'
  count homes built before 1920 or after 2015 => count where (built < 1920 or built > 2015)
  Which homes outside Westcliff and Elm Park are larger than average? => * where hood not in ('Westcliff', 'Elm Park') and sqm > avg
  terraced homes priced from 200k to 300k with a garage => * where kind = 'Terraced' and got between 200000 and 300000 and gar = yes
  Which agents closed more than 8 sales last year? => agent, count where sold = {last year} having count > 8
  neighbourhoods where flats average under 250,000 in sale price => hood, avg(got) where kind = 'Flat' having avg(got) < 250000
  Which property types have a median floor area of at least 120 in Kingsmead? => kind, median(sqm) where hood = 'Kingsmead' having median(sqm) >= 120
  agents whose total sale price exceeds 5 million => agent, sum(got) having sum(got) > 5000000
  In which months of 2024 were fewer than 6 homes listed? => month(up), count where up = {2024} having count < 6
  What percentage of homes sold below the asking price? => portion(count if got < ask)
  share of bungalows with a garage in each neighbourhood => hood, portion(count if gar = yes) where kind = 'Bungalow'
  What proportion of the Canal Quarter's sales does each property type make up? => kind, share(count) where hood = 'Canal Quarter'
  percent of 2024 sales that were flats under 200k => portion(count if kind = 'Flat' and got < 200000) where sold = {2024}
  Which neighbourhood has the largest share of homes built before 1950? => hood, portion(count if built < 1950) sort portion(count if built < 1950) desc limit 1
  What is the average number of days between listing and sale for flats? => avg(sold - up) where kind = 'Flat'
  average of sale price divided by floor area, per neighbourhood => hood, avg(got / sqm)
  Which home had the biggest gap of asking price minus sale price? => * sort ask - got desc limit 1
  address and price per sqm for Northfield bungalows => addr, got / sqm where hood = 'Northfield' and kind = 'Bungalow'
  What is 1.5% of the total sale price for each agent? => agent, sum(got) * 0.015
  detached homes that took over 180 days from listing to sale => * where kind = 'Detached' and sold - up > 180
  Show the three cheapest sales in each neighbourhood for 2024. => * where sold = {2024} sort got asc limit 3 per hood
  yearly growth in average sale price of terraced homes => year(sold), growth(avg(got)) where kind = 'Terraced'
  What is the running count of homes sold by month this year? => month(sold), running(count) where sold = {this year}
  quarter on quarter change in number of listings in Elm Park => quarter(up), change(count) where hood = 'Elm Park'
  Which agent sold the most homes in each year? => year(sold), agent, count sort count desc limit 1 per year(sold)
  newest home with a garage per property type => * where gar = yes sort built desc limit 1 per kind
  number of Westcliff flats with exactly 1 bedroom => count where hood = 'Westcliff' and kind = 'Flat' and beds = 1
  What is the highest asking price among homes not handled by Priya Nair? => max(ask) where agent != 'Priya Nair'
  sales count for each bedroom number, largest count first, detached only => beds, count where kind = 'Detached' sort count desc
  What was the average asking price of homes listed in Q3 2022? => avg(ask) where up = {Q3 2022}
  earliest year built for each property type in Kingsmead => kind, min(built) where hood = 'Kingsmead'
  How far is each Elm Park flat from the nearest school? => none
  Did any bungalow in Northfield sell for under 150,000? List them. => * where kind = 'Bungalow' and hood = 'Northfield' and got < 150000
---
workbook: handball-player-seasons
tables:
  stats:
    names: Player Stats; handball_players
    rows: player/players
    columns:
      name: person | Player; player_name | name; player
      club: category | Club; club | club; team | values Aalvik; Rot-Weiss Lenz; Port Marin; Dravograd; Sundby | by at; for
      pos: category | Position; position | position | values Goalkeeper=keepers; Pivot=pivots; Left Wing; Right Wing; Centre Back
      nat: country | Nationality; nationality | nationality; country | values Denmark=Danish; Spain=Spanish; Croatia=Croatian; Egypt=Egyptian
      dob: date 1986..2006 | Date Of Birth; birth_date | birth date | high youngest | low oldest | verbs born
      cm: level 170..212 | Height; height_cm | height | high tallest | low shortest | more taller than | less shorter than | units cm
      gp: amount 1..34 | Games; games_played | games; appearances | verbs played
      g: amount 0..240 | Goals; goals | goals | verbs scored
      sh: amount 1..380 | Shots; shots | shots; attempts
      a: amount 0..150 | Assists; assists | assists
      sus: amount 0..30 | Suspensions; suspensions | suspensions
      pay: money 20000..400000 blanks | Salary; salary | salary; wages | high best paid | low lowest paid
      left: flag | Left Handed; left_handed | left handed | yes are left-handed | no are right-handed
questions: |
  Which club does Mikkel Dahl play for, and in what position? => club, pos where name = 'Mikkel Dahl'
  goals and assists for Ivan Horvat => g, a where name = 'Ivan Horvat'
  Name the Spanish pivots who are taller than 195 cm. => name where nat = 'Spain' and pos = 'Pivot' and cm > 195
  nationalities represented at Port Marin => distinct nat where club = 'Port Marin'
  Show the full stat line of every left-handed player at Sundby. => * where left = yes and club = 'Sundby'
  How many goals did Aalvik's Danish players score in total? => sum(g) where club = 'Aalvik' and nat = 'Denmark'
  average height of keepers with 20 or more games => avg(cm) where pos = 'Goalkeeper' and gp >= 20
  How many players scored more than 100 goals? => count where g > 100
  most assists by any left wing, just the number => max(a) where pos = 'Left Wing'
  What is the median salary of Croatian centre backs? => median(pay) where nat = 'Croatia' and pos = 'Centre Back'
  how many clubs have an Egyptian player => distinct(club) where nat = 'Egypt'
  What is the total salary of each club's goalkeepers? => club, sum(pay) where pos = 'Goalkeeper'
  average goals by position, minimum 10 games played => pos, avg(g) where gp >= 10
  How many left-handed players are there per club and position? => club, pos, count where left = yes
  total shots and total goals per nationality at Dravograd => nat, sum(sh), sum(g) where club = 'Dravograd'
  Give the number of different nationalities in each club. => club, distinct(nat)
  left wing vs right wing, average assists => pos, avg(a) where pos in ('Left Wing', 'Right Wing')
  Who is the top scorer among the pivots? => name where pos = 'Pivot' sort g desc limit 1
  5 youngest players with over 50 goals => * where g > 50 sort dob desc limit 5
  Which club has the fewest suspensions in total? => club, sum(sus) sort sum(sus) asc limit 1
  names and salaries of Sundby players, best paid first => name, pay where club = 'Sundby' sort pay desc
  What nationality is the tallest right-handed goalkeeper? => nat where left = no and pos = 'Goalkeeper' sort cm desc limit 1
  top 3 nationalities by average height, keepers excluded => nat, avg(cm) where pos != 'Goalkeeper' sort avg(cm) desc limit 3
  How many Aalvik players were born after 2000? => count where club = 'Aalvik' and dob > {2000}
  average goals by year of birth for right wings => year(dob), avg(g) where pos = 'Right Wing'
  What is the birth date of the oldest Spanish player? => min(dob) where nat = 'Spain'
  players born in January who have played over 25 games => * where dob = {January} and gp > 25
  What is the total salary of players born between 1995 and 1999? => sum(pay) where dob between {1995} and {1999}
  birth year with the most Danish players => year(dob), count where nat = 'Denmark' sort count desc limit 1
  Who has more assists than goals at Port Marin? => name where a > g and club = 'Port Marin'
  count of non-keepers with zero goals => count where pos != 'Goalkeeper' and g = 0
  Which pivots earn more than the average salary? Give their names. => name where pos = 'Pivot' and pay > avg
  players with 150+ goals or 100+ assists => * where (g >= 150 or a >= 100)
  How many players from outside Spain and Denmark have no salary listed? => count where nat not in ('Spain', 'Denmark') and pay blank
  total goals from positions containing Wing => sum(g) where pos contains 'Wing'
  Which clubs have at least 3 players taller than 200 cm? => club, count where cm > 200 having count >= 3
  nationalities with more than 500 goals combined => nat, sum(g) having sum(g) > 500
  At Dravograd, which positions average more than 8 suspensions? => pos, avg(sus) where club = 'Dravograd' having avg(sus) > 8
  clubs whose total wages are below 2 million => club, sum(pay) having sum(pay) < 2000000
  Which nationalities have exactly 2 goalkeepers? => nat, count where pos = 'Goalkeeper' having count = 2
  What percentage of right wings are left-handed? => portion(count if left = yes) where pos = 'Right Wing'
  each position's share of Sundby's goals => pos, share(sum(g)) where club = 'Sundby'
  What share of Aalvik's salary bill goes to Danish players? => portion(sum(pay) if nat = 'Denmark') where club = 'Aalvik'
  per club, percent of players born before 1995 => club, portion(count if dob < {1995})
  Among players with at least 20 games, what fraction had no suspensions? => portion(count if sus = 0) where gp >= 20
  Who has the most goals per game among the centre backs? => name where pos = 'Centre Back' sort g / gp desc limit 1
  total goals over total shots for each club => club, sum(g) / sum(sh)
  Show each Croatian player's name and goals plus assists. => name, g + a where nat = 'Croatia'
  height difference between the tallest and shortest pivot => max(cm) - min(cm) where pos = 'Pivot'
  What is the sum of shots minus goals for Port Marin? => sum(sh - g) where club = 'Port Marin'
  how many players average over 5 goals per game => count where g / gp > 5
  Who is the leading scorer at each club? => club, name sort g desc limit 1 per club
  2 best paid left-handed players per position => * where left = yes sort pay desc limit 2 per pos
  For each position, which club has the most assists in total? => pos, club, sum(a) sort sum(a) desc limit 1 per pos
  cumulative number of players by birth year, Sundby => year(dob), running(count) where club = 'Sundby'
  List the three tallest Egyptian players in each club. => * where nat = 'Egypt' sort cm desc limit 3 per club
  shots taken by Ivan Horvat and Mikkel Dahl, with names => name, sh where name in ('Ivan Horvat', 'Mikkel Dahl')
  What is the lowest salary of anyone who scored at least 120 goals? => min(pay) where g >= 120
  How many matches did Dravograd win at home? => none
