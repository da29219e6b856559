workbook: quarry-weighbridge-tickets
tables:
  loads:
    names: Loads; weighbridge_tickets
    rows: load/loads; ticket/tickets
    columns:
      no: id | Ticket No; ticket_no | ticket number
      t: datetime 2022..2025 | Weighed At; weighed_at | time; date | high latest | low earliest | verbs weighed
      pit: category | Quarry; quarry | quarry; pit | values Greystone; Raven Edge; White Scar; Long Rake | by from
      mat: category | Material; material | material; product | values Sharp Sand; Gravel; Limestone; Building Sand; Granite
      cust: company | Customer; customer | customer; buyer | values Roadline; Oakley Homes; Premix
      drv: person | Driver; driver | driver
      haul: category blanks | Haulier; haulier | haulier; carrier | values Own Fleet; Tipco; Bulkway
      gross: amount 14.0..44.0 | Gross Tonnes; gross_tonnes | gross weight; gross | high heaviest | low lightest
      tare: amount 7.0..14.0 | Tare Tonnes; tare_tonnes | tare
      lim: level 26..44 | Weight Limit; weight_limit | limit
      km: level 2..140 | Distance; distance_km | distance | high farthest | units km
      val: money 90..1500 | Invoice Amount; invoice_amount | amount; sales | high most valuable
      paid: flag | Paid; is_paid | paid | yes are paid | no are unpaid
questions: |
  What material went out on ticket 48120, and to which customer? => mat, cust where no = 48120
  gross and tare for ticket 39004 => gross, tare where no = 39004
  Which customers have unpaid granite loads? => distinct cust where paid = no and mat = 'Granite'
  Tipco loads from Raven Edge going over 100 km => * where haul = 'Tipco' and pit = 'Raven Edge' and km > 100
  Which materials does Premix take from White Scar? => distinct mat where cust = 'Premix' and pit = 'White Scar'
  ticket number, driver and time for loads grossing above 43 => no, drv, t where gross > 43
  How much does Roadline owe on unpaid tickets in total? => sum(val) where cust = 'Roadline' and paid = no
  average distance, Own Fleet gravel => avg(km) where haul = 'Own Fleet' and mat = 'Gravel'
  How many drivers collected limestone at Greystone? => distinct(drv) where mat = 'Limestone' and pit = 'Greystone'
  loads to Oakley Homes invoiced at 500 or more, count => count where cust = 'Oakley Homes' and val >= 500
  What is the lowest tare recorded for a Bulkway lorry? => min(tare) where haul = 'Bulkway'
  median invoice amount for Sharp Sand within 20 km => median(val) where mat = 'Sharp Sand' and km <= 20
  What were the sales of each material at Long Rake? => mat, sum(val) where pit = 'Long Rake'
  unpaid loads by customer and quarry, counted => cust, pit, count where paid = no
  For each haulier, what are the average gross weight and the average distance? => haul, avg(gross), avg(km)
  customers per quarry in 2024, distinct => pit, distinct(cust) where t = {2024}
  Show granite beside limestone for total sales to Roadline. => mat, sum(val) where mat in ('Granite', 'Limestone') and cust = 'Roadline'
  max invoice per driver, Tipco => drv, max(val) where haul = 'Tipco'
  Which customer has the largest unpaid total? => cust, sum(val) where paid = no sort sum(val) desc limit 1
  5 heaviest gravel loads => * where mat = 'Gravel' sort gross desc limit 5
  Which driver made the fewest trips from Greystone by ticket count? => drv, count where pit = 'Greystone' sort count asc limit 1
  quarries by mean distance, farthest first => pit, avg(km) sort avg(km) desc
  Who drove the latest load for Premix? => drv where cust = 'Premix' sort t desc limit 1
  three best-selling materials by amount last year => mat, sum(val) where t = {last year} sort sum(val) desc limit 3
  How many loads were weighed before 8am at White Scar? => count where t < {8am} and pit = 'White Scar'
  daily sales for the last 5 days => day(t), sum(val) where t = {last 5 days}
  Which hour is the busiest at Raven Edge by number of loads? => hour(t), count where pit = 'Raven Edge' sort count desc limit 1
  Building Sand sales each quarter since 2023 => quarter(t), sum(val) where mat = 'Building Sand' and t >= {2023}
  When did Oakley Homes first take a load of granite? => min(t) where cust = 'Oakley Homes' and mat = 'Granite'
  unpaid tickets dated before December 2024 => * where paid = no and t < {December 2024}
  How many Bulkway loads had a gross weight over the limit? => count where haul = 'Bulkway' and gross > lim
  sales of materials ending in Sand, Greystone => sum(val) where mat ends 'Sand' and pit = 'Greystone'
  Which limestone tickets have no haulier entered? => * where mat = 'Limestone' and haul blank
  unpaid loads with above-average invoice amount, how many => count where paid = no and val > avg
  Show the Roadline loads that travelled under 5 km or over 120 km. => * where cust = 'Roadline' and (km < 5 or km > 120)
  total sales from quarries besides Long Rake and White Scar => sum(val) where pit not in ('Long Rake', 'White Scar')
  Which drivers were over the weight limit on gross more than twice? => drv, count where gross > lim having count > 2
  customers with 10,000+ in unpaid sales => cust, sum(val) where paid = no having sum(val) >= 10000
  Which materials travel less than 30 km on average from Raven Edge? => mat, avg(km) where pit = 'Raven Edge' having avg(km) < 30
  days with more than 40 loads => day(t), count having count > 40
  Which customers buy at least 3 different materials? => cust, distinct(mat) having distinct(mat) >= 3
  What percentage of each customer's invoice amount is unpaid? => cust, portion(sum(val) if paid = no)
  haulier share of Greystone loads => haul, share(count) where pit = 'Greystone'
  What proportion of Tipco's loads had a gross above the limit? => portion(count if gross > lim) where haul = 'Tipco'
  granite as percent of sales by year => year(t), portion(sum(val) if mat = 'Granite')
  How do Premix's purchases divide among the quarries, in percent of amount? => pit, share(sum(val)) where cust = 'Premix'
  What is the net tonnage, gross minus tare, for each material in 2024? => mat, sum(gross - tare) where t = {2024}
  load most over its limit, gross minus limit => * sort gross - lim desc limit 1
  What is total invoice amount divided by total gross tonnes at each quarry? => pit, sum(val) / sum(gross)
  ticket no and gross less tare for Oakley Homes gravel => no, gross - tare where cust = 'Oakley Homes' and mat = 'Gravel'
  What is 20% VAT on last month's total sales? => sum(val) * 0.2 where t = {last month}
  count of loads where gross minus tare is under 10 => count where gross - tare < 10
  Who is the biggest customer by sales for each material? => mat, cust, sum(val) sort sum(val) desc limit 1 per mat
  running sales by week for Long Rake this year => week(t), running(sum(val)) where pit = 'Long Rake' and t = {this year}
  How did monthly limestone sales change in percentage terms? => month(t), growth(sum(val)) where mat = 'Limestone'
  2 farthest loads per haulier => * sort km desc limit 2 per haul
  What is the difference in the number of Roadline loads from each quarter to the next? => quarter(t), change(count) where cust = 'Roadline'
  How much slate did Greystone sell by amount? => sum(val) where mat = missing 'slate' and pit = 'Greystone'
  How much rock is left in reserve at White Scar? => none
---
workbook: concert-box-scores
tables:
  shows:
    names: Concerts; box_office
    rows: concert/concerts; show/shows; gig/gigs
    columns:
      d: date 2018..2025 | Show Date; show_date | date | high most recent | low earliest | verbs played
      act: category | Artist; artist | artist; act; band | values Neon Foxes; Ada Quill; The Tidewalkers; DJ Morrow; Sol Y Mar | by by
      gen: category | Genre; genre | genre | values Rock; Pop; Jazz; Electronic; Folk
      ven: category | Venue; venue | venue | values Corn Exchange; Dock Arena; Opera Hall; North Arena; The Cellar | by at
      city: city | City; city | city | values Berlin; Glasgow; Milan; Warsaw
      pro: company blanks | Promoter; promoter | promoter | values Livewire; Encore Events; Big Tent
      cap: amount 200..22000 | Capacity; capacity | capacity
      sold: amount 80..22000 | Tickets Sold; tickets_sold | tickets; attendance | high best attended | verbs sold
      p: price 12..160 | Ticket Price; ticket_price | price | high most expensive | low cheapest
      mer: money 100..140000 | Merch Sales; merch_sales | merchandise; merch
      fee: money 500..600000 | Artist Fee; artist_fee | fee; fees
      out: flag | Outdoor; is_outdoor | outdoor | yes were outdoors | no were indoors
questions: |
  Who played the Opera Hall on 14 September 2023? => act where ven = 'Opera Hall' and d = {14 September 2023}
  cities Ada Quill has played outdoors => distinct city where act = 'Ada Quill' and out = yes
  Show the jazz concerts in Milan with tickets priced under 30. => * where gen = 'Jazz' and city = 'Milan' and p < 30
  date, venue and attendance for Neon Foxes in 2022 => d, ven, sold where act = 'Neon Foxes' and d = {2022}
  Which promoters have put on folk shows in Glasgow? => distinct pro where gen = 'Folk' and city = 'Glasgow'
  How many tickets has DJ Morrow sold in Berlin? => sum(sold) where act = 'DJ Morrow' and city = 'Berlin'
  how many gigs has DJ Morrow played in Berlin => count where act = 'DJ Morrow' and city = 'Berlin'
  What is the average ticket price for indoor rock concerts? => avg(p) where out = no and gen = 'Rock'
  venues used by Livewire, number of different ones => distinct(ven) where pro = 'Livewire'
  What is the highest fee paid to Sol Y Mar for one show? => max(fee) where act = 'Sol Y Mar'
  median merch at shows selling 5,000+ tickets => median(mer) where sold >= 5000
  What is the total attendance for each genre in Warsaw? => gen, sum(sold) where city = 'Warsaw'
  avg price by artist and city => act, city, avg(p)
  For each promoter, give the number of pop shows and the total artist fees. => pro, count, sum(fee) where gen = 'Pop'
  outdoor versus indoor mean merch, Electronic => out, avg(mer) where gen = 'Electronic'
  How many different artists appeared at each venue in 2024? => ven, distinct(act) where d = {2024}
  Berlin and Milan, median ticket price for jazz => city, median(p) where city in ('Berlin', 'Milan') and gen = 'Jazz'
  Which artist sold the most merchandise at Dock Arena? => act, sum(mer) where ven = 'Dock Arena' sort sum(mer) desc limit 1
  six best attended outdoor shows => * where out = yes sort sold desc limit 6
  Which city has the cheapest rock tickets on average? => city, avg(p) where gen = 'Rock' sort avg(p) asc limit 1
  genres by total fees, Encore Events, descending => gen, sum(fee) where pro = 'Encore Events' sort sum(fee) desc
  At which venue was the first concert by The Tidewalkers? => ven where act = 'The Tidewalkers' sort d asc limit 1
  2 venues with fewest shows in Glasgow => ven, count where city = 'Glasgow' sort count asc limit 2
  How many tickets did Neon Foxes sell each year? => year(d), sum(sold) where act = 'Neon Foxes'
  average attendance on Saturdays at the Corn Exchange => avg(sold) where d = {Saturdays} and ven = 'Corn Exchange'
  Which month had the highest merch sales in Berlin? => month(d), sum(mer) where city = 'Berlin' sort sum(mer) desc limit 1
  outdoor gigs from June to August 2023 => * where out = yes and d between {June} and {August 2023}
  When did Ada Quill last play Warsaw? => max(d) where act = 'Ada Quill' and city = 'Warsaw'
  fees paid per genre in the past 2 years => gen, sum(fee) where d = {past 2 years}
  How many pop concerts sold tickets equal to capacity? => count where gen = 'Pop' and sold = cap
  shows where merch sales topped the artist fee => * where mer > fee
  What is the total attendance at venues with Arena in the name? => sum(sold) where ven contains 'Arena'
  Milan gigs with no promoter, count => count where city = 'Milan' and pro blank
  Which folk shows had a ticket price above the average? => * where gen = 'Folk' and p > avg
  non-rock shows with under 300 tickets sold or price over 140 => * where gen != 'Rock' and (sold < 300 or p > 140)
  Which artists have played more than 10 shows in Glasgow? => act, count where city = 'Glasgow' having count > 10
  venues averaging below 1,000 tickets for jazz => ven, avg(sold) where gen = 'Jazz' having avg(sold) < 1000
  Which promoters paid at least 2 million in fees in 2023? => pro, sum(fee) where d = {2023} having sum(fee) >= 2000000
  acts that played 4 or more cities => act, distinct(city) having distinct(city) >= 4
  Which genres have a maximum ticket price of no more than 70? => gen, max(p) having max(p) <= 70
  What percentage of each artist's shows were outdoors? => act, portion(count if out = yes)
  genre shares of Berlin attendance => gen, share(sum(sold)) where city = 'Berlin'
  What share of the merchandise sold in 2024 belongs to Neon Foxes? => portion(sum(mer) if act = 'Neon Foxes') where d = {2024}
  % of Big Tent shows priced over 80 => portion(count if p > 80) where pro = 'Big Tent'
  Which venue has the highest percentage of weekend shows? => ven, portion(count if d = {weekends}) sort portion(count if d = {weekends}) desc limit 1
  What is each artist's gross, tickets sold times ticket price, in total? => act, sum(sold * p)
  total tickets over total capacity per venue => ven, sum(sold) / sum(cap)
  How many seats went unsold, capacity minus tickets sold, in Warsaw? => sum(cap - sold) where city = 'Warsaw'
  rock show with the highest merch per ticket sold => * where gen = 'Rock' sort mer / sold desc limit 1
  Which concerts had tickets sold divided by capacity below 0.5? => * where sold / cap < 0.5
  agent's 15% of Ada Quill's total fees => sum(fee) * 0.15 where act = 'Ada Quill'
  Which two artists sold the most tickets in each city? => city, act, sum(sold) sort sum(sold) desc limit 2 per city
  Sol Y Mar cumulative attendance by month => month(d), running(sum(sold)) where act = 'Sol Y Mar'
  How fast has the average pop ticket price grown each year? => year(d), growth(avg(p)) where gen = 'Pop'
  every artist's best attended indoor show => * where out = no sort sold desc limit 1 per act
  What is the quarter-on-quarter change in the number of Livewire concerts? => quarter(d), change(count) where pro = 'Livewire'
  Which songs did Neon Foxes play in Milan? => none
