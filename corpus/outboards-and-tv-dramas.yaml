workbook: outboard-motor-range
tables:
  motors:
    names: Outboards; outboard_motors
    rows: motor/motors; outboard/outboards; model/models
    columns:
      title: name | Model; Model_Name; Motor | name | values Marlin 40; Skiff 6; Tern 115; Seahorn; Wake 200
      yr: year 1980..2024 | Year; Model_Year; Catalogue Year | year
      src: category | Factory; Factory_Location; Plant | factory | values Osaka; Turku; Ohio; Genoa
      start: category | Starter Type; Starter_Type; Start System | starter | values Pull Cord; Electric; Dual
      blade: grade 2..5 | Blades; Propeller_Blades; Blade Count | blades
      pw: level 2..300 | Shaft Power; Shaft_Power; Power (kW) | power
      rpm: level 4000..6500 | Revs per Minute; Revs_per_Minute; Max Revs | RPM; revs
      gph: level 0.3..30.0 | Gallons per Hour; Gallons_per_Hour; Fuel Burn | GPH; fuel use
      kg: level 12..330 | Rigged Weight; Rigged_Weight; Weight | weight | high heaviest
      thr: level 30..1900 | Static Thrust; Static_Thrust; Thrust | thrust
questions: |
  GPH vs power => gph, pw
  average gph of motors with different blades => blade, avg(gph)
  Barchart of count of motors by blades and factory => blade, src, count
  Show average thrust by factory over the years => yr, src, avg(thr)
  Create a scatterplot of RPM by weight, faceted by factory => rpm, kg, src
  How many outboards does each factory produce? => src, count
  histogram(Gallons_per_Hour) => gph
  On average, how much do motors weigh in each year? => yr, avg(kg)
  Thrust and power across factories, scatter => thr, pw, src
  line chart of year versus mean revs per minute => yr, avg(rpm)
  How does the number of blades affect average thrust? => blade, avg(thr)
  Count the number of models having each starter type => start, count
  How does weight vary with power? => kg, pw
  Show Factory and Blades and count => src, blade, count
  Display a bar for each starter type with its average weight, sorted by weight descending => start, avg(kg) sort avg(kg) desc
  what are the counts for the binned values of thrust => thr
  Year by avg power by starter => yr, start, avg(pw)
  Is fuel burn correlated with thrust? Colour by starter type => gph, thr, start
  Could you show me what the weights look like overall, like a histogram => kg
  mean Shaft_Power per Factory => src, avg(pw)
  Plot how the number of models has varied over time => yr, count
  Scatter plot for each factory between fuel use and weight => gph, kg, src
  blade count by starter, stacked => blade, start, count
  Compare the factories' average fuel use through the years => yr, src, avg(gph)
  Compare revs with power => rpm, pw
  The average of weight as a line over model years => yr, avg(kg)
  Which factory has the most models? Show as a sorted bar chart with all factories => src, count sort count desc
  Starter type as a pie => start, count
  thrust by blades and factory, avg => blade, src, avg(thr)
  Power plotted against weight with the points coloured for the number of blades => pw, kg, blade
  distrbution of revs => rpm
  How many motors with each blade count were made in each factory? => blade, src, count
  Are motors more powerful now than they used to be? Plot the yearly average => yr, avg(pw)
  Turku motors thrust vs weight => thr, kg where src = 'Turku'
  avg(Rigged_Weight) x Factory => src, avg(kg)
  chart price by year => none
  Visualize the relation of Static_Thrust and Gallons_per_Hour => thr, gph
  I want the years along the x axis and the average RPM on the y, and a different line for each factory => yr, src, avg(rpm)
  max power by starter => start, max(pw)
  Number of motors in each power band => pw
  group by blades, plot count => blade, count
  Draw weight vs revs and split the view by starter type => kg, rpm, start
  How do average power and average thrust compare for each factory? => src, avg(pw), avg(thr)
  fuel use trend => yr, avg(gph)
  records by factory, ascending bar => src, count sort count asc
  Can you show the mean fuel burn for each starter type, grouped by factory? => start, src, avg(gph)
  scatter power thrust => pw, thr
  How many models per year per starter type? => yr, start, count
  Chart to see whether heavier motors have more thrust => kg, thr
  Factory proportions => src, share(count)
---
workbook: television-drama-commissions
tables:
  shows:
    names: Dramas; drama_commissions
    rows: drama/dramas; show/shows; title/titles
    columns:
      title: name | Title; Programme_Title; Show Name | title | values The Estuary; Ward Nine; Kings of Slate; Afterglow; Border Post
      dt: date 2005..2024 | Premiere Date; Premiere_Date; First Aired | date | verbs premiered; aired
      genre: category | Main Genre; Main_Genre; Genre | genre | values Period; Medical; Thriller; Family; Legal
      kind: category | Script Type; Script_Type; Script Source | script | values Original; Adaptation; Remake
      slot: category | Time Slot; Time_Slot; Schedule Slot | slot | values Daytime; Early Evening; Prime; Late
      bud: money 300000..40000000 | Commission Budget; Commission_Budget; Budget | budget
      ads: money 100000..50000000 | Advertising Revenue; Advertising_Revenue; Ad Income | advertising; revenue
      eps: amount 3..26 | Episode Count; Episode_Count; Episodes | episodes
      view: level 0.2..12.0 | Average Viewers; Average_Viewers; Audience (m) | viewers; audience
      ai: level 50..96 | Appreciation Score; Appreciation_Score; Approval Index | appreciation; score
questions: |
  mean budget by premiere year => year(dt), avg(bud)
  Total advertising revenue by genre and time slot => genre, slot, sum(ads)
  average viewers by genre => genre, avg(view)
  average viewers vs budget => view, bud
  Number of shows by script type, coloured by slot => kind, slot, count
  Show the relationship between budget and revenue for each genre => bud, ads, genre
  appreciation score histogram => ai
  For each year, plot the average budget of each script type => year(dt), kind, avg(bud)
  Sort the genres in descending order of average advertising revenue => genre, avg(ads) sort avg(ads) desc
  Budget vs revenue broken down by time slot in separate panels => bud, ads, slot
  How many dramas are in each genre? => genre, count
  sum of episode count per slot => slot, sum(eps)
  Episode_Count vs Appreciation_Score => eps, ai
  How has advertising revenue changed over time? => month(dt), sum(ads)
  Make a clustered column chart of average budget by slot and script type => slot, kind, avg(bud)
  Do shows with bigger audiences get higher appreciation? => view, ai
  time slot pie => slot, count
  What is the distribution of commission budgets? => bud
  (Main_Genre, Sum(Commission_Budget)) => genre, sum(bud)
  titles per year by genre => year(dt), genre, count
  Compare appreciation across script types => kind, avg(ai)
  Could I have revenue on the y axis, viewers on the x axis, and colours by slot => view, ads, slot
  How much revenue has each genre made, and split it by script type => genre, kind, sum(ads)
  trend in average viewers => month(dt), avg(view)
  Which slots cost the most on average? Order the bars by budget => slot, avg(bud) sort avg(bud) desc
  count of shows in each audience range => view
  Draw the genre composition of each time slot => genre, slot, count
  plot budjet and score => bud, ai
  thrillers' total budget by year => year(dt), sum(bud) where genre = 'Thriller'
  Yearly budget and revenue lines => year(dt), sum(bud), sum(ads)
  Show a scatter of score against viewers for each script type => ai, view, kind
  Genre vs. mean Appreciation Score, ascending => genre, avg(ai) sort avg(ai) asc
  how many of each script type premiered each year => year(dt), kind, count
  bar chart of viewers by lead actor => none
  What is the total number of episodes in each genre? => genre, sum(eps)
  Share of the budget by script type as a donut => kind, share(sum(bud))
  revenue, genre => genre, sum(ads)
  Let me see the average revenue for every slot with genres side by side => slot, genre, avg(ads)
  How does the audience compare between slots over the years? => year(dt), slot, avg(view)
  A histogram for advertising revenue => ads
  Premiere_Date vs Count => month(dt), count
  Visualise any correlation between episodes and budget => eps, bud
  median budget for genres => genre, median(bud)
  Graph script type against the number of titles => kind, count
  budget versus viewers; color: genre => bud, view, genre
