workbook: campervan-road-tests
tables:
  vans:
    names: Campervans; camper_tests
    rows: campervan/campervans; van/vans; vehicle/vehicles
    columns:
      title: name | Model; Model_Name; Van Name | name | values Drifter 540; Coastline; Hillhopper; Nook; Long Weekend
      yr: year 1988..2024 | Year; Model_Year; Production Year | year
      src: category | Home Market; Home_Market; Built In | market | values Britain=British; Slovenia; Australia=Australian
      roof: category | Roof Style; Roof_Style; Roof Type | roof | values Pop Top; High Top; Fixed
      bed: grade 2..7 | Berths; Berth_Count; Sleeping Berths | berths; beds
      eco: level 5.0..16.0 | Km per Litre; Km_per_Litre; Fuel Economy | KPL; economy
      tq: level 140..500 | Peak Torque; Peak_Torque; Torque (Nm) | torque
      kg: level 1700..4500 | Unladen Weight; Unladen_Weight; Weight | weight | high heaviest
      len: level 4.4..8.5 | Body Length; Body_Length; Overall Length | length | high longest
      water: level 20..180 | Water Capacity; Water_Capacity; Water Tank | water
      cost: price 18000..130000 | Base Price; Base_Price; Price New | price
questions: |
  average KPL by berths => bed, avg(eco)
  Bar graph to show the average Km_per_Litre for each Berth_Count => bed, avg(eco)
  Torque vs km per litre, by home market => tq, eco, src
  number of vans by berths and market => bed, src, count
  Can you create a line graph of the mean weight of vans per year? => yr, avg(kg)
  How does the average torque vary each year for the different markets? => yr, src, avg(tq)
  What is the count of vehicles in each fuel economy bin? => eco
  Scatterplot of weight vs length, split by roof style into 3 charts => kg, len, roof
  which market builds the most vans, show the counts for all => src, count sort count desc
  weight and economy => kg, eco
  Draw a stacked bar where berths is the x-axis, count is the y-axis and roof type is the colour => bed, roof, count
  Price over time => yr, avg(cost)
  Show me water capacity as a histogram => water
  Do longer vans cost more? => len, cost
  Mean(Body_Length) for Roof_Style => roof, avg(len)
  Relate torque to weight for all of the markets => tq, kg, src
  Compare the fuel economy of vans from each market => src, avg(eco)
  berths distribution by roof => bed, roof, count
  (Year, AVG(Km_per_Litre), Home_Market) => yr, src, avg(eco)
  Sort the roof styles by average base price => roof, avg(cost) sort avg(cost) desc
  How many campervans were produced per year? => yr, count
  Colour by number of berths: length vs price => len, cost, bed
  What's the average water capacity for each number of berths? => bed, avg(water)
  histogram showing the distribution of unladen weight values => kg
  I'm curious whether economy has improved over the years => yr, avg(eco)
  market, roof, average price, grouped => src, roof, avg(cost)
  roof type pie graph => roof, count
  torque on the y, weight on the x => kg, tq
  Plot the total number of models against berths => bed, count
  Show correlations between length and water capacity for each roof type side by side => len, water, roof
  avg lenght per year => yr, avg(len)
  Of the vans from each market, how many have each roof style? => src, roof, count
  Peak_Torque frequency => tq
  Chart mean weight for every berth count in ascending order of weight => bed, avg(kg) sort avg(kg) asc
  A line for each roof style of price against year => yr, roof, avg(cost)
  A point for each van of price against torque => cost, tq
  British vans, economy by year => yr, avg(eco) where src = 'Britain'
  what is the tradeoff between torque and fuel economy => tq, eco
  Count by Home Market => src, count
  Compare heaviest weight by market with bars => src, max(kg)
  Trend lines for average torque and average weight => yr, avg(tq), avg(kg)
  show economy vs year => yr, avg(eco)
  show economy vs berths on average => bed, avg(eco)
  show economy vs length => eco, len
  Use the market to colour a scatter of price and weight => cost, kg, src
  average top speed by year => none
  How is price spread across all vehicles? => cost
  stacked count of vans per year by market => yr, src, count
  Visualize berths against mean price, separately for each market => bed, src, avg(cost)
  weight for each market over the years => yr, src, avg(kg)
  create histogram of length => len
  How different is the average torque between the markets? => src, avg(tq)
  records by roof, sorted ascending => roof, count sort count asc
  Economy vs. weight vs. market => eco, kg, src
  Would you graph the median price for each year please => yr, median(cost)
  Give me counts of vans grouped on berths and stacked on market => bed, src, count
---
workbook: crime-novel-backlist
tables:
  books:
    names: Novels; backlist_titles
    rows: novel/novels; book/books; title/titles
    columns:
      title: name | Title; Book_Title; Novel | title | values Cold Quay; The Ninth Key; Ash Wednesday Club; Low Tide; A Quiet Lodger
      yr: year 1980..2024 | Publication Year; Publication_Year; Year Published | year | verbs published
      genre: category | Sub Genre; Sub_Genre; Story Type | genre | values Cosy; Noir; Procedural; Spy; Legal
      imp: category | Imprint; Imprint_Name; Publisher | imprint | values Raven; Inkwell; Gaslight; Northlight
      pov: category | Narrator Type; Narrator_Type; Point of View | narrator | values First Person; Third Person; Multiple
      adv: money 1000..250000 | Author Advance; Author_Advance; Advance Paid | advance
      prt: amount 500..900000 | Print Sales; Print_Sales; Print Copies | print
      ebk: amount 100..700000 | Ebook Sales; Ebook_Sales; Digital Copies | ebook
      words: level 45000..190000 | Word Count; Word_Count; Length in Words | words; length
      star: level 2.0..5.0 | Reader Rating; Reader_Rating; Avg Rating | rating
questions: |
  print sales by genre and imprint => genre, imp, sum(prt)
  Average advance by publication year => yr, avg(adv)
  Ebook_Sales vs Print_Sales, color by Sub_Genre => ebk, prt, genre
  word count histogram => words
  avg word count by genre => genre, avg(words)
  word count vs rating => words, star
  count of books by imprint => imp, count
  How many novels of each narrator type does each imprint publish? => pov, imp, count
  Plot the mean advance over the years for each genre => yr, genre, avg(adv)
  Which genres have the highest average print sales? Sort them => genre, avg(prt) sort avg(prt) desc
  How does the advance relate to print sales for each imprint? => adv, prt, imp
  Sum(Ebook Sales) group by Narrator Type => pov, sum(ebk)
  Show rating vs advance in separate charts for each narrator type => star, adv, pov
  distribution of reader ratings => star
  Stacked bars with total ebook sales by imprint, genre as colour => imp, genre, sum(ebk)
  print and ebook sales over time => yr, sum(prt), sum(ebk)
  Compare the ratings across the imprints => imp, avg(star)
  titles published per year => yr, count
  Do long books sell more print copies? => words, prt
  Pie chart, genre => genre, count
  For each imprint show the average advance for each genre as grouped bars => imp, genre, avg(adv)
  (Author Advance, Reader Rating) scatter => adv, star
  trend of word count => yr, avg(words)
  I want the x-axis to be genre and the y-axis the sum of advances => genre, sum(adv)
  Show the number of books by size of advance, in bins => adv
  Imprints from fewest to most titles => imp, count sort count asc
  Line chart: total print sales, by year, by imprint => yr, imp, sum(prt)
  What is the relationship between print and ebook sales? => prt, ebk
  What is the relationship between genre and average ebook sales? => genre, avg(ebk)
  narrator by genre stacked => pov, genre, count
  graph avarage rating for each year => yr, avg(star)
  Noir novels: print sales per year => yr, sum(prt) where genre = 'Noir'
  Using a scatter plot, compare length with ebook sales across genres => words, ebk, genre
  How much has each imprint paid in advances? => imp, sum(adv)
  Share of ebook sales by genre => genre, share(sum(ebk))
  Mean Print_Sales, by Narrator_Type, by Imprint => pov, imp, avg(prt)
  How many books came out each year in each genre? => yr, genre, count
  Draw me the spread of print sales => prt
  rating sales scatter, print => star, prt
  chart by author nationality => none
  Total advance for each publisher in descending order, horizontal bars => imp, sum(adv) sort sum(adv) desc
  biggest advance each year => yr, max(adv)
  Let me compare the genres by how many titles they have => genre, count
  Advance against word count; panels = imprint => adv, words, imp
  yearly growth in ebook sales as bars => yr, growth(sum(ebk))
  Display Reader_Rating averaged by Sub_Genre => genre, avg(star)
  visualize ebook sales by year => yr, sum(ebk)
  what do average print sales look like for each genre and narrator type => genre, pov, avg(prt)
