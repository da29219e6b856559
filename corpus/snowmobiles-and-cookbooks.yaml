workbook: snowmobile-lineup
tables:
  sleds:
    names: Snowmobiles; sled_lineup
    rows: snowmobile/snowmobiles; sled/sleds; model/models
    columns:
      title: name | Model; Model_Name; Sled | name | values Drift 600; Tundra Fox; Powder X; Trapper; Glacier 850
      yr: year 1975..2025 | Year; Model_Year; Season | year
      src: category | Origin; Build_Country; Country | origin | values Finland=Finnish; Canada=Canadian; Japan=Japanese
      cls: category | Riding Class; Riding_Class; Class | class | values Trail; Mountain; Utility; Touring
      cool: category | Cooling Type; Cooling_Type; Cooling | cooling | values Fan; Liquid
      seats: grade 1..3 | Seats; Seat_Count; Number of Seats | seats
      pw: level 25..200 | Engine Output; Engine_Output; Power | output; power
      rng: level 90..420 | Miles per Tank; Miles_per_Tank; Tank Range | range; MPT
      kg: level 150..360 | Dry Weight; Dry_Weight; Weight | weight | high heaviest
      trk: level 280..450 | Track Length; Track_Length; Track cm | track
      acc: level 3.0..14.0 | Launch Time; Launch_Time; Sprint Seconds | launch; acceleration
questions: |
  Show the average miles per tank for sleds having different seats => seats, avg(rng)
  MPT by output scatter, origin colours => rng, pw, src
  How many snowmobiles of each seat count are from each origin? => seats, src, count
  weight by year, averaged => yr, avg(kg)
  How does mean engine output differ by origin across the years? => yr, src, avg(pw)
  Number of models by miles per tank, histogram => rng
  Launch time vs output, split up into a graph for each class => acc, pw, cls
  origin by count => src, count
  Draw the relation of track length to dry weight => trk, kg
  Classes ordered by their mean weight, heaviest first => cls, avg(kg) sort avg(kg) desc
  AVG(Miles_per_Tank), Seats => seats, avg(rng)
  Line chart: how has the average track length changed? => yr, avg(trk)
  Cooling type per class, stacked bars of counts => cool, cls, count
  What is the effect of weight on acceleration? => kg, acc
  Compare the range of each origin on average => src, avg(rng)
  I need a histogram of engine output => pw
  year, weight, cooling => yr, cool, avg(kg)
  output, weight, cooling => pw, kg, cool
  Show me a pie of riding classes => cls, count
  Can you make a scatterplot with range on the y-axis and power on the x-axis, colour coded by origin? => pw, rng, src
  Bar for every class with avg launch time => cls, avg(acc)
  How many sleds came out per year? => yr, count
  Finnish models, output over the years => yr, avg(pw) where src = 'Finland'
  Mean track length by class and origin, side by side => cls, src, avg(trk)
  What does weight look like across all the sleds? histogram => kg
  Correlate Launch_Time with Miles_per_Tank => acc, rng
  price by class => none
  Seats broken down by cooling type => seats, cool, count
  Which origin has the fewest models? Sort all the bars => src, count sort count asc
  the average of output for every year as a line with points => yr, avg(pw)
  Per origin, how is weight related to range? => kg, rng, src
  Per origin, what is the average weight? => src, avg(kg)
  distribtion of track lenght => trk
  highest output per class => cls, max(pw)
  Trend of range by riding class => yr, cls, avg(rng)
  Chart of number of records against seats => seats, count
  Does more power mean less range? => pw, rng
  Group on cooling and average the launch time => cool, avg(acc)
---
workbook: cookbook-list
tables:
  books:
    names: Cookbooks; cookbook_titles
    rows: cookbook/cookbooks; book/books; title/titles
    columns:
      title: name | Title; Book_Title; Book Name | title | values One Pot; Salt and Smoke; Weeknight Greens; The Dumpling Book; Crumb
      dt: date 2008..2024 | Publish Date; Publish_Date; Release Date | date | verbs published
      cui: category | Main Cuisine; Main_Cuisine; Cuisine | cuisine | values Italian; Indian; Mexican; Nordic; Korean
      lvl: category | Skill Rating; Skill_Rating; Difficulty | difficulty | values Beginner; Confident; Expert
      auth: category | Author Type; Author_Type; Writer Type | author type | values Chef; Blogger; Celebrity
      bud: money 4000..200000 | Photo Budget; Photo_Budget; Photography Cost | budget
      rev: money 5000..3000000 | Retail Gross; Retail_Gross; Gross Sales | gross; sales
      rec: level 30..400 | Recipe Count; Recipe_Count; Number of Recipes | recipes
      cost: price 9..60 | Cover Price; Cover_Price; Price | price
      star: level 2.0..5.0 | Buyer Rating; Buyer_Rating; Star Rating | rating
questions: |
  Average retail gross for each cuisine, sorted by gross => cui, avg(rev) sort avg(rev) desc
  gross vs photo budget with cuisine colours => rev, bud, cui
  Plot the average photo budget by publish year => year(dt), avg(bud)
  total gross by skill rating and author type => lvl, auth, sum(rev)
  Recipe_Count distribution => rec
  recipe count vs price => rec, cost
  count of titles vs difficulty => lvl, count
  How many books of each cuisine were written by each author type? => cui, auth, count
  Show budget against gross for each skill rating in its own panel => bud, rev, lvl
  Average budget per year, with lines for the author types => year(dt), auth, avg(bud)
  Do pricier books get better buyer ratings? => cost, star
  Sum(Retail_Gross) by Main_Cuisine => cui, sum(rev)
  Make a histogram of cover price => cost
  Compare the number of recipes across cuisines => cui, avg(rec)
  Compare the number of books across cuisines => cui, count
  author type pie => auth, count
  Show me how sales changed over time => month(dt), sum(rev)
  I want average gross on the y axis, difficulty on the x axis, with a bar for each cuisine => lvl, cui, avg(rev)
  (Buyer_Rating, Retail_Gross) => star, rev
  How is each cuisine's total gross made up by difficulty? => cui, lvl, sum(rev)
  cookbooks published per year => year(dt), count
  Sort author types by mean price ascending => auth, avg(cost) sort avg(cost) asc
  Italian cookbooks gross by year => year(dt), sum(rev) where cui = 'Italian'
  How does buyer rating relate to recipes for each author type? => star, rec, auth
  page count histogram => none
  avg price by year by cusine => year(dt), cui, avg(cost)
  What percent of gross does each author type bring? => auth, share(sum(rev))
  Bar chart comparing mean buyer rating of the author types => auth, avg(star)
  Illustrate the correlation between price and gross => cost, rev
  Cuisine x Skill Rating, number of books => cui, lvl, count
  How many titles fall in each band of gross sales? => rev
  budget and gross over the years => year(dt), sum(bud), sum(rev)
  Give me the total photography cost for every cuisine as horizontal bars => cui, sum(bud)
  Mean cover price trend => month(dt), avg(cost)
