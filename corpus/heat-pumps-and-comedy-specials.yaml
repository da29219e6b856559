workbook: heat-pump-directory
tables:
  pumps:
    names: Heat Pumps; pump_directory
    rows: pump/pumps; unit/units; product/products
    columns:
      title: name | Model; Model_Name; Product Name | name | values Therma 6; Polar Flow; EcoLoop; Hearth 12; Breeze Duo
      yr: year 2004..2025 | Year; Certification_Year; Year Certified | year
      src: category | Heat Source; Heat_Source; Source Type | source | values Air; Ground; Water
      gas: category | Refrigerant; Refrigerant_Type; Gas Used | refrigerant | values R32; Propane; CO2
      make: category | Manufacturer; Maker_Name; Supplier | maker | values Kalor; Nordvarm; Tepla; Aeris
      fans: grade 1..4 | Fans; Fan_Count; Number of Fans | fans
      kw: level 3.0..24.0 | Heating Capacity; Heating_Capacity; Capacity (kW) | capacity
      eff: level 2.5..5.8 | Seasonal Efficiency; Seasonal_Efficiency; Efficiency Ratio | efficiency
      db: level 38..72 | Sound Power; Sound_Power; Noise dB | noise; sound
      flow: level 45..80 | Flow Temperature; Flow_Temperature; Flow Temp | temperature
      cost: price 2500..22000 | Installed Cost; Installed_Cost; Fitted Price | cost; price
questions: |
  efficiency by year and heat source => yr, src, avg(eff)
  Could you show a bar chart of the average seasonal efficiency by number of fans => fans, avg(eff)
  capacity versus noise, points coloured by manufacturer => kw, db, make
  What is the count of units by refrigerant for each maker? => gas, make, count
  Frequency of Seasonal_Efficiency => eff
  Facet by heat source: cost against capacity => cost, kw, src
  Is the average noise falling over the years? => yr, avg(db)
  Manufacturers by mean installed cost, high to low => make, avg(cost) sort avg(cost) desc
  efficiency temperature => eff, flow
  Show the total count of products for each source => src, count
  Create a stacked bar graph for fans and refrigerant => fans, gas, count
  How does efficiency change as capacity increases? => eff, kw
  Average(Heating_Capacity) across Heat_Source and Manufacturer => src, make, avg(kw)
  For each refrigerant, a line of average flow temperature per year => yr, gas, avg(flow)
  How many pumps are in each cost range? => cost
  refrigerant share pie => gas, share(count)
  I want to compare noise between manufacturers => make, avg(db)
  I want to compare noise and efficiency between manufacturers on a scatter plot => db, eff, make
  units certified per year => yr, count
  Make the x axis Fans, the y axis mean Sound Power, and colour by Heat Source => fans, src, avg(db)
  air source pumps, cost histogram => cost where src = 'Air'
  What's the correlation like between price and efficiency for each refrigerant? => cost, eff, gas
  Draw a line showing the mean installed cost in different years => yr, avg(cost)
  avg capcity by refrigerant => gas, avg(kw)
  Which maker has the most products? Sorted bars for all => make, count sort count desc
  Histogram of capacity with count on the y axis => kw
  plot Flow_Temperature by Sound_Power => flow, db
  Best efficiency each year, max => yr, max(eff)
  weight by maker => none
  Show how many pumps of each heat source were certified in each year => yr, src, count
  Is cost different for each heat source? Compare the averages => src, avg(cost)
  bars: refrigerant; height: avg efficiency; sort: ascending => gas, avg(eff) sort avg(eff) asc
  Scatter cost and noise, one chart for each number of fans => cost, db, fans
  Yearly mean capacity, split up by maker => yr, make, avg(kw)
  How are noise values spread? => db
  Visualize Heat_Source => src, count
  Visualize Installed_Cost => cost
  Graph that shows average price of each maker with the sources next to each other => make, src, avg(cost)
  relationship btw capacity and cost => kw, cost
  Number of records for Manufacturer broken down by Fans => make, fans, count
---
workbook: stand-up-comedy-specials
tables:
  specials:
    names: Specials; comedy_specials
    rows: special/specials; title/titles; show/shows
    columns:
      title: name | Title; Special_Title; Show Title | title | values No Refunds; Mild Peril; Barely Live; Second Helpings; Sorry Mum
      yr: year 1996..2025 | Release Year; Release_Year; Year | year
      style: category | Comedy Style; Comedy_Style; Main Style | style | values Observational; Political; Musical; Surreal; Storytelling
      out: category | Release Outlet; Release_Outlet; Outlet | outlet | values Streaming; Cable; Disc; Self Released
      cert: category | Content Label; Content_Label; Age Label | label | values Clean; Mild; Explicit
      fee: money 5000..4000000 | Talent Fee; Talent_Fee; Performer Fee | fee
      rev: money 8000..12000000 | Total Gross; Total_Gross; Gross Earnings | gross; revenue
      mins: level 28..110 | Running Length; Running_Length; Runtime | length; runtime
      lpm: level 1.0..9.0 | Laughs per Minute; Laughs_per_Minute; Laugh Rate | laughs; LPM
      score: level 20..100 | Review Rating; Review_Rating; Critics Score | rating
questions: |
  average total gross by comedy style => style, avg(rev)
  total gross by outlet and content label => out, cert, sum(rev)
  Total_Gross vs Talent_Fee, by Comedy_Style => rev, fee, style
  Show me average talent fee over the years => yr, avg(fee)
  Laughs per minute distribution => lpm
  laughs per minute vs review rating => lpm, score
  avg LPM per style, sorted => style, avg(lpm) sort avg(lpm) desc
  How many specials of each style have each content label? => style, cert, count
  For different outlets, how has the average fee changed over time? => yr, out, avg(fee)
  Split gross vs fee into one scatterplot per content label => rev, fee, cert
  Number of titles by outlet => out, count
  Create a histogram for the running length => mins
  Which styles gross the most in total? Order them and show bars => style, sum(rev) sort sum(rev) desc
  (Running Length, Review Rating) scatter => mins, score
  Grouped columns, average rating by label and outlet => cert, out, avg(score)
  gross over release year => yr, sum(rev)
  Do higher fees go with higher ratings? => fee, score
  content label pie => cert, count
  Plot the count of shows per year, with outlet stacked => yr, out, count
  compare runtime across styles => style, avg(mins)
  Use fee for x, gross for y and outlet for colour => fee, rev, out
  What's the sum of talent fees for each style? => style, sum(fee)
  Streaming specials by style => style, count where out = 'Streaming'
  Trend of average length by content label => yr, cert, avg(mins)
  How much did each outlet gross, divided by style? Stacked please => out, style, sum(rev)
  ratings binned => score
  fee and gross per outlet as paired bars => out, sum(fee), sum(rev)
  audience size by style => none
  Show average gross for each content label and style => cert, style, avg(rev)
  How does length relate to laughs for each style? => mins, lpm, style
  Outlets in ascending order of mean rating => out, avg(score) sort avg(score) asc
  linegraph avg ratng year => yr, avg(score)
  What portion of total gross comes from each outlet? => out, share(sum(rev))
  Count vs Comedy_Style => style, count
  Avg Talent_Fee vs Content_Label => cert, avg(fee)
  Let me see how the gross is spread out => rev
  Can you chart rating against gross? => score, rev
  Sum of gross for every year, separate panels for each style => yr, style, sum(rev)
