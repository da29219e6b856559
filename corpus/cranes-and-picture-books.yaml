workbook: mobile-crane-specs
tables:
  cranes:
    names: Cranes; crane_specs
    rows: crane/cranes; machine/machines; model/models
    columns:
      title: name | Model; Model_Name; Crane | name | values Heron 60; Atlas 200; Reach Pro; City Lift; Titan 5
      yr: year 1985..2024 | Year; Model_Year; Year Built | year
      src: category | Origin; Build_Region; Region | origin | values Bavaria; Hunan; Lombardy; Texas
      kind: category | Chassis Type; Chassis_Type; Carrier | chassis | values Truck; Crawler; All Terrain
      ax: grade 2..8 | Axles; Axle_Count; Number of Axles | axles
      boom: level 20..100 | Boom Length; Boom_Length; Boom (m) | boom
      cap: level 25..700 | Lifting Capacity; Lifting_Capacity; Lift Tonnes | capacity
      t: level 20..110 | Gross Weight; Gross_Weight; Weight | weight | high heaviest
      line: level 60..160 | Metres per Minute; Metres_per_Minute; Hoist Speed | speed; MPM
      rate: price 400..9000 | Day Rate; Day_Rate; Daily Hire Price | rate; price
questions: |
  average gross weight by axles => ax, avg(t)
  Gross_Weight vs Boom_Length, Origin => t, boom, src
  Show the count of cranes for each axle count and origin => ax, src, count
  How did average lifting capacity change over the years in each region? => yr, src, avg(cap)
  Count per bin of metres per minute => line
  Scatter boom length and capacity, a separate chart for each chassis type => boom, cap, kind
  Origins sorted by the number of models, descending => src, count sort count desc
  Is the day rate related to lifting capacity? => rate, cap
  Year vs mean boom => yr, avg(boom)
  Compare MPM across chassis types => kind, avg(line)
  Give me a histogram for the day rate => rate
  avg rate, chassis, origin, grouped bars => kind, src, avg(rate)
  How many machines were built per year? => yr, count
  chassis type pie => kind, count
  Plot weight by capacity and use axles for colour => t, cap, ax
  Which chassis has the longest boom on average? Sorted bar chart of all => kind, avg(boom) sort avg(boom) desc
  crawler cranes, capacity by year => yr, avg(cap) where kind = 'Crawler'
  What's the spread of gross weight? => t
  How does hoist speed relate to weight for each origin? => line, t, src
  fuel use by axles => none
  Draw a line for each chassis type showing the average day rate per year => yr, kind, avg(rate)
  number of records by axles => ax, count
  Mean capacity on the y axis, origin on the x axis => src, avg(cap)
  boom lenght against day rate => boom, rate
  How many of each chassis type come from each origin? Stack them => kind, src, count
  Biggest lifting capacity by year => yr, max(cap)
  Avg(Boom_Length) group by Axles, Origin => ax, src, avg(boom)
  Are cranes heavier than they used to be? Show weight by year => yr, avg(t)
---
workbook: picture-book-sales
tables:
  books:
    names: Picture Books; picture_book_list
    rows: book/books; title/titles; record/records
    columns:
      title: name | Title; Book_Title; Name | title | values Badger's Boots; Ten Tiny Boats; The Loud Mouse; Puddle Day; Goodnight Digger
      yr: year 1995..2025 | Release Year; Release_Year; Year | year
      theme: category | Main Theme; Main_Theme; Theme | theme | values Animals; Bedtime; Counting; Vehicles; Feelings
      art: category | Artwork Type; Artwork_Type; Art Style | artwork | values Watercolour; Collage; Digital
      band: category | Age Group; Age_Group; Reading Age | age group | values Baby; Toddler; Preschool
      bud: money 3000..80000 | Marketing Budget; Marketing_Budget; Promo Spend | budget
      rev: money 2000..2000000 | Global Sales; Global_Sales; Sales Revenue | sales; revenue
      words: level 30..1200 | Word Count; Word_Count; Words | words
      star: level 2.0..5.0 | Parent Rating; Parent_Rating; Review Stars | rating
questions: |
  Sum of global sales by main theme and age group => theme, band, sum(rev)
  Marketing_Budget vs Global_Sales by Age_Group => bud, rev, band
  average budget across release years => yr, avg(bud)
  Distribution of word count => words
  Themes ranked by average sales => theme, avg(rev) sort avg(rev) desc
  How many titles of each artwork type are there per age group? => art, band, count
  Plot mean marketing budget over time for each artwork type => yr, art, avg(bud)
  Does word count affect the parent rating? => words, star
  Make small multiples by theme of sales against rating => rev, star, theme
  count of books by theme => theme, count
  compare word count across age groups => band, avg(words)
  Sales by artwork type in a pie => art, sum(rev)
  x axis age group, y axis mean budget, colour by artwork => band, art, avg(bud)
  (Parent Rating, Marketing Budget) scatter => star, bud
  Show me total sales for each year => yr, sum(rev)
  rating histogram => star
  Bedtime books by release year => yr, count where theme = 'Bedtime'
  What does each theme earn in total? Lowest to highest => theme, sum(rev) sort sum(rev) asc
  sales by illustrator => none
  Trend in number of titles, by age group => yr, band, count
  How do budget and sales relate? => bud, rev
  avg ratng per theme bar => theme, avg(star)
  I'd like total budget next to total sales for each age group => band, sum(bud), sum(rev)
  Stacked bars of theme counts by artwork type => theme, art, count
  Age_Group vs Avg(Global_Sales) => band, avg(rev)
  What share of the titles is in each age group? => band, share(count)
