workbook: sewing-machine-models
tables:
  items:
    names: Sewing Machines; sewing_models
    rows: machine/machines; model/models; product/products
    columns:
      title: name | Model; Model_Name; Machine Name | name | values Stitchline 20; Quilter Pro; Hemmer; Bobbin Mini; Atelier 9
      yr: year 1965..2024 | Year; Launch_Year; Year Launched | year
      src: category | Origin; Factory_Country; Made In | origin | values Taiwan; Sweden; Brazil; Vietnam
      ctl: category | Control Type; Control_Type; Controls | control | values Mechanical; Electronic; Computerised
      use: category | Main Purpose; Main_Purpose; Purpose | purpose | values Home; Quilting; Embroidery; Industrial
      thr: grade 2..5 | Threads; Thread_Count; Number of Threads | threads
      spm: level 400..5000 | Stitches per Minute; Stitches_per_Minute; Sewing Speed | speed; SPM
      kg: level 3.0..40.0 | Machine Weight; Machine_Weight; Weight | weight | high heaviest
      arm: level 12..45 | Throat Space; Throat_Space; Arm Length | throat
      watt: level 40..600 | Motor Rating; Motor_Rating; Motor Watts | motor
      cost: price 70..8000 | Sticker Price; Sticker_Price; Price | price
questions: |
  Threads by average Stitches_per_Minute => thr, avg(spm)
  Give me a scatterplot of SPM and motor rating, grouped by origin => spm, watt, src
  Show how many machines have each number of threads, and where they were made => thr, src, count
  What was the average weight in each year? => yr, avg(kg)
  mean motor rating over time, by origin => yr, src, avg(watt)
  Histogram of stitches per minute => spm
  Throat space against weight, side by side charts for each control type => arm, kg, ctl
  Count by purpose => use, count
  Does a heavier machine sew at a higher speed? => kg, spm
  average price for each control type, sorted from high to low => ctl, avg(cost) sort avg(cost) desc
  (Origin, Count) bar => src, count
  How does the mean price of each purpose compare across origins? => use, src, avg(cost)
  Plot the relationship between price and throat space => cost, arm
  Line graph of Year and AVG(Sticker_Price) for each Control_Type => yr, ctl, avg(cost)
  I want to see how weights are distributed => kg
  control type pie => ctl, count
  Stacked area of models per year by control type => yr, ctl, count
  Which purposes have the highest average speed? Rank all => use, avg(spm) sort avg(spm) desc
  weight by motor rating by purpose => kg, watt, use
  weight by control type by purpose => ctl, use, avg(kg)
  Industrial machines, speed against price => spm, cost where use = 'Industrial'
  Compare throat space across origins => src, avg(arm)
  Bin prices and count machines => cost
  Is speed going up over the years? => yr, avg(spm)
  noise by origin => none
  Set x to motor rating and y to price => watt, cost
  Set x to threads and y to mean price => thr, avg(cost)
  how many products of each control type come from each origin => ctl, src, count
  top speed of each year, max line => yr, max(spm)
  Visualise avarage throat space by purpose => use, avg(arm)
  Origin percentages => src, share(count)
  What's the connection between weight and price for each origin? => kg, cost, src
  number of models launched over time => yr, count
  Could you graph the mean weight and mean throat space per control type? => ctl, avg(kg), avg(arm)
---
workbook: radio-play-archive
tables:
  plays:
    names: Radio Plays; audio_drama
    rows: play/plays; title/titles; production/productions
    columns:
      title: name | Title; Play_Title; Programme | title | values The Lodger's Key; Fog Signal; Two Kettles; Last Orders; Winter Post
      yr: year 1985..2024 | Broadcast Year; Broadcast_Year; Year Aired | year
      genre: category | Story Genre; Story_Genre; Genre | genre | values Mystery; Comedy; Historical; Sci-Fi; Domestic
      kind: category | Writing Type; Writing_Type; Script Origin | writing | values Original; Adapted; Translated
      net: category | Station; Station_Name; Network | station | values National; Regional; World; Digital
      bud: money 2000..90000 | Studio Budget; Studio_Budget; Making Cost | budget
      roy: money 100..200000 | Overseas Royalties; Overseas_Royalties; Royalty Income | royalties
      lis: amount 5000..1500000 | Total Listeners; Total_Listeners; Audience | listeners
      mins: level 15..120 | Air Time; Air_Time; Duration | duration; length
      score: level 1.0..10.0 | Panel Rating; Panel_Rating; Panel Score | rating
questions: |
  Average Studio_Budget by Writing_Type and Station => kind, net, avg(bud)
  royalties vs budget, genre as color => roy, bud, genre
  Show total overseas royalties per genre, stacked by station => genre, net, sum(roy)
  air time histogram => mins
  avg air time over the years => yr, avg(mins)
  How many plays of each writing type are there for each station? => kind, net, count
  How does the budget relate to listeners for each station? Use separate plots => bud, lis, net
  mean budget by year for the different writing types => yr, kind, avg(bud)
  Sort genres by average royalties, descending => genre, avg(roy) sort avg(roy) desc
  Panel rating and total listeners => score, lis
  Total listeners and genre => genre, sum(lis)
  Number of titles in each genre as a bar chart => genre, count
  What's the distribution of the panel ratings? => score
  compare rating across stations => net, avg(score)
  Listeners over broadcast year => yr, sum(lis)
  Are longer plays more expensive to make? Plot duration and budget => mins, bud
  Pie chart with the total budget of each station => net, sum(bud)
  Count(Title) group by Broadcast_Year, Story_Genre => yr, genre, count
  I'd like to see average royalties for each station with the genres as separate bars => net, genre, avg(roy)
  mystery plays per year => yr, count where genre = 'Mystery'
  Y axis: royalties. X axis: rating. Colour: writing type => score, roy, kind
  Which stations have the smallest total audience? Order ascending => net, sum(lis) sort sum(lis) asc
  Chart the average duration of each genre => genre, avg(mins)
  cast size over time => none
  How many productions are in each budget bracket? => bud
  budget vs royalties by year, totals as two lines => yr, sum(bud), sum(roy)
  Show the genre breakdown of each station => genre, net, count
  trend of mean ratting by station => yr, net, avg(score)
  Share of royalties by writing type => kind, share(sum(roy))
  Scatter of length and rating => mins, score
  How much in royalties has each genre earned? => genre, sum(roy)
  Plot the sum of budget against year => yr, sum(bud)
