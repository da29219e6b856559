workbook: telescope-buyers-guide
tables:
  scopes:
    names: Telescopes; scope_guide
    rows: telescope/telescopes; product/products; entry/entries
    columns:
      title: name | Name; Model_Name; Product | name | values Skyline 130; Nova Dob; Orbit Mini; Starling 80; Deep Field
      yr: year 2000..2024 | Year; Release_Year; Model Year | year
      kind: category | Optical Design; Optical_Design; Design Type | design | values Refractor; Reflector; Compound
      mount: category | Mount Type; Mount_Type; Mount | mount | values Equatorial; Alt-Az; Dobsonian
      src: category | Origin; Made_In; Country of Origin | origin; country | values Taiwan; Italy; Canada; Czechia
      ap: level 50..400 | Aperture; Aperture_mm; Lens Aperture | aperture
      fl: level 300..3000 | Focal Length; Focal_Length; Focal Len | focal length
      kg: level 1.0..60.0 | Tube Weight; Tube_Weight; Weight | weight | high heaviest
      cost: price 70..6000 | Street Price; Street_Price; Price | price; cost
      sold: amount 20..12000 | Units Shipped; Units_Shipped; Shipments | units
questions: |
  bar chart showing the mean aperture for each optical design => kind, avg(ap)
  Aperture vs Focal_Length by Origin => ap, fl, src
  How many telescopes come from each country? => src, count
  How many telescopes of each mount type come from each country? => mount, src, count
  weight over the years by origin => yr, src, avg(kg)
  Bin by focal length => fl
  AVG (Street Price) BY (Mount Type) => mount, avg(cost)
  Plot a scatter of aperture and weight. Use a different color for each design => ap, kg, kind
  year vs. average aperture => yr, avg(ap)
  Show the count of products by design, stacked by origin => kind, src, count
  How does the price relate to aperture? => cost, ap
  aperture and price by mount type in separate graphs => ap, cost, mount
  sort origin by total units shipped => src, sum(sold) sort sum(sold) desc
  What is the distribution of tube weights? => kg
  What is the distribution of mounts? => mount, count
  Make a line chart that shows how average focal length has changed => yr, avg(fl)
  mean weight, origin, mount => src, mount, avg(kg)
  weight, focal length, mount => kg, fl, mount
  Is the weight proportional to aperture? => kg, ap
  units by design in a donut chart => kind, sum(sold)
  Compare average prices between the countries => src, avg(cost)
  Create a histogram of Aperture => ap
  plot sum of units for each year and each design => yr, kind, sum(sold)
  show the number of entries on y and mount on x => mount, count
  focal length price correlation => fl, cost
  Design by Mount by Count => kind, mount, count
  on avg which design is heaviest, show all in descending order => kind, avg(kg) sort avg(kg) desc
  Give a scatter graph that compares price to units shipped, categorised by origin => cost, sold, src
  time trend price => yr, avg(cost)
  for each origin draw a line of the mean aperture over the years => yr, src, avg(ap)
  Number of Records by Year => yr, count
  How do focal length and weight vary by design? scatter => fl, kg, kind
  clustered columns of mean cost by origin and design => src, kind, avg(cost)
  how many telescopes are in each price bracket => cost
  visualise apeture vs wieght => ap, kg
  total Units_Shipped for every Mount_Type => mount, sum(sold)
  Show average focal length depending on the mount => mount, avg(fl)
  refractors only, price against aperture => cost, ap where kind = 'Refractor'
  Origins and their number of models, ascending => src, count sort count asc
  Has the average price gone up over the years for each mount type? => yr, mount, avg(cost)
  x=aperture y=price facet=origin => ap, cost, src
  x=origin y=avg(price) => src, avg(cost)
  Stack the designs within each year by count => yr, kind, count
  I would like to know the relationship of weight to price => kg, cost
  biggest aperture by year, line => yr, max(ap)
  Percent of products by origin => src, share(count)
  street price frequency distribution => cost
  Display the mean of tube weight with respect to year => yr, avg(kg)
  Display tube weight with respect to focal length => kg, fl
  origin breakdown for each optical design => src, kind, count
  chart total shipments by origin, colours for mounts => src, mount, sum(sold)
  What's the typical aperture for each country of origin? => src, avg(ap)
  magnification by design => none
  Scatter(Price, Focal Length, Design) => cost, fl, kind
  Bar(Design, Mean(Price)) => kind, avg(cost)
  Line(Year, Sum(Units)) => yr, sum(sold)
---
workbook: touring-musicals
tables:
  shows:
    names: Musicals; touring_shows
    rows: musical/musicals; show/shows; production/productions
    columns:
      title: name | Title; Show_Title; Production | title | values Lantern Street; The Tin Bride; Harbour Lights; Encore Alley; Wild Thyme
      yr: year 1990..2024 | Opening Year; Opening_Year; Premiere Year | year
      genre: category | Music Genre; Music_Genre; Score Style | genre | values Rock; Jazz; Folk; Classical; Pop
      src: category | Source Material; Source_Material; Story Source | source | values Original; Novel; Film; True Story
      adv: category | Content Advisory; Content_Advisory; Advisory Rating | advisory | values Family; Guidance; Adults
      bud: money 80000..9000000 | Staging Budget; Staging_Budget; Staging Cost | budget
      rev: money 50000..40000000 | Tour Gross; Tour_Gross; Ticket Gross | gross; revenue
      cast: level 4..48 | Cast Size; Cast_Size; Cast Members | cast
      mins: level 80..200 | Show Length; Show_Length; Running Minutes | length; runtime
      rev2: level 20..100 | Press Rating; Press_Rating; Critics Rating | press rating
      aud: level 3.0..10.0 | Audience Score; Audience_Score; Public Score | audience score
questions: |
  average gross by genre => genre, avg(rev)
  tour gross vs staging budget, colored by music genre => rev, bud, genre
  Sum(Tour_Gross) by Content_Advisory and Source_Material => adv, src, sum(rev)
  mean staging budget over opening year => yr, avg(bud)
  Histogram of show length => mins
  How many musicals of each source material are in each advisory category? => src, adv, count
  What's the relation between press rating and audience score? => rev2, aud
  Generate small multiples by content advisory of gross versus budget => rev, bud, adv
  Rank the genres by mean tour gross => genre, avg(rev) sort avg(rev) desc
  show budget by year, separated by source => yr, src, sum(bud)
  avg budget per year per source => yr, src, avg(bud)
  count of shows by genre => genre, count
  stacked bar of genre and advisory => genre, adv, count
  Show me the total gross of each genre and highlight the source material by colour => genre, src, sum(rev)
  cast size and length => cast, mins
  Are shows getting longer? Plot average runtime per year => yr, avg(mins)
  distribution audience score => aud
  For each advisory, what is the average budget of each source material? => adv, src, avg(bud)
  (Cast Size, Staging Budget) => cast, bud
  (Music Genre, Average Cast Size) => genre, avg(cast)
  Which source has the largest number of productions? Show all sources sorted => src, count sort count desc
  pie chart of total gross by advisory => adv, sum(rev)
  Does a higher press rating lead to a higher gross? => rev2, rev
  Give me the yearly total gross as a line => yr, sum(rev)
  count musicals by running minutes => mins
  compare audience score across sources => src, avg(aud)
  compare audience score to press rating across sources => aud, rev2, src
  bar graph where the x axis is the genre and the y axis is average length => genre, avg(mins)
  Number of premieres through time => yr, count
  How is gross distributed? => rev
  how is gross distributed between the genres => genre, sum(rev)
  scatter budget and audience score and group by source => bud, aud, src
  Opening_Year, Music_Genre, mean Press_Rating => yr, genre, avg(rev2)
  Could you draw the average cast size for each advisory rating? => adv, avg(cast)
  total budjet by genre desc => genre, sum(bud) sort sum(bud) desc
  what's the split of story sources => src, count
  Graph length against press rating with one panel for each genre => mins, rev2, genre
  average press rating and audience score by year => yr, avg(rev2), avg(aud)
  Grouped bars - advisory, source, avg gross => adv, src, avg(rev)
  line graph to compare how many shows opened each year in each genre => yr, genre, count
  Plot the amount of musicals per advisory => adv, count
  How much do musicals of each genre gross on average? => genre, avg(rev)
  budget gross => bud, rev
  budget genre => genre, sum(bud)
  budget year => yr, sum(bud)
  rock and jazz average gross by year => yr, genre, avg(rev) where genre in ('Rock', 'Jazz')
  See the variation of the average audience score with the year => yr, avg(aud)
  Bars of summed gross for sources, smallest first => src, sum(rev) sort sum(rev) asc
  How many shows have each cast size? histogram => cast
  I'd like points showing gross and length; make colour represent the advisory => rev, mins, adv
  frequency of each genre within source material => genre, src, count
  five highest grossing shows as bars with title and gross => title, rev sort rev desc limit 5
  Create one bar chart per advisory with total gross by genre => adv, genre, sum(rev)
  Is budget a good predictor of press rating? scatter => bud, rev2
  gross by composer => none
  trend of median budget => yr, median(bud)
