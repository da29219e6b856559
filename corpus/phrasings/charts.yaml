chart: |
  8* @Bars => @Bars
  4* @SplitBars => @SplitBars
  4* @Lines => @Lines
  6* @Scatter => @Scatter
  2* @Histogram => @Histogram
  1.3* @Pie => @Pie
draw: |
  6*
  3* (show|show me|give me) a
  3* (draw|create|make|plot|build|generate) a
  (can you|could you|please) (draw|make|create|plot|show) a
  0.6* (I want|I need|I'd like) a
plot: |
  3* plot
  (chart|graph|visualize|visualise|draw)
  (show|show me|display)
bar: |
  5* bar chart
  2* (bar graph|bar plot|barchart|column chart|bars|bar)
  (horizontal bar chart|chart|graph|vertical bar chart)
splitBar: |
  3* (stacked|grouped) bar [chart|chart|graph]
  (clustered|side by side|stacked column|grouped column|multi-series) chart
  2* @bar
line: |
  4* line (chart|chart|graph|plot)
  (time series|trend line|line|area chart|timeline)
scatter: |
  4* (scatter plot|scatterplot)
  2* (scatter|scatter chart|scatter graph|scattergram)
coloured: |
  5* [,] (colored|coloured|color|colour|color coded|colour-coded) by
  2* [,] (split|grouped|broken down|separated|segmented|faceted) by
  (, with|with|, using) (color|colour|colors|different colours) (by|for|showing)
  [,] (for each|by|across|per)
  0.5* (and|,) (color|colour) (it|them|the marks) by
colour: |
  5* @coloured $category => $category
  @coloured $group => $group
  0.7* (with|, use|using) $category as (the|) (color|colour|legend) => $category
  0.4* , (color|colour) (=|:|) $category => $category
Bars: |
  7* @draw @bar (of|of|showing|for|with) [the] @groupMeasure @by @key @scope => @key, @groupMeasure
  3* @plot [the] @groupMeasure @by @key @scope => @key, @groupMeasure
  2* @groupMeasure @by @key @scope (as a|in a|, as a|on a|using a) @bar => @key, @groupMeasure
  2* @bar[:|,] @groupMeasure (by|per|vs) $group => $group, @groupMeasure
  1.2* @bar[:|,| of] $group (and|vs|,|by) @measure => $group, @measure
  @groupMeasure by $group @bar => $group, @groupMeasure
  @draw @bar with $group on the x(-| )axis and @groupMeasure on the y[-axis| axis] => $group, @groupMeasure
  0.6* @bar(,|:|) x (=|:|) $group[,] y (=|:|) @groupMeasure => $group, @groupMeasure
  1.5* @draw @bar (of|for|showing) $group [counts|frequency] @scope => $group, count
  @draw @bar (showing|of) how many @rows [there are] (in each|per|for each|by) $group => $group, count
  @draw @bar (comparing|to compare) [the] @groupMeasure (across|between|of|for) [different|the] $group.s => $group, @groupMeasure
  1.2* @plot @measure (against|vs|versus|across|over) $category => $category, @measure
  1.5* @draw [sorted] @bar of @groupMeasure by $group @groupOrder => $group, @groupMeasure ; sort @groupMeasure @groupOrder
  @draw @bar of the @top $few.count $group.s by @rankMeasure @scope => $group, @rankMeasure ; sort @rankMeasure @top ; limit $few.count
  0.8* @draw @bar of @measures by @key => @key, @measures
  $category (vs|and|versus) @statistic => $category, @statistic
  0.7* (relationship|relation) between $category and @statistic => $category, @statistic
  0.8* (how does|show how) [the] @groupMeasure (vary|varies|differ|differs) (by|with|across) $category => $category, @groupMeasure
  0.7* @plot @measure (for|of) [the] different $group.s => $group, @measure
  0.5* @plot [the] (count|number) of $rows (by|per|for each|from each) $group => $group, count
  0.5* @bar count $group => $group, count
SplitBars: |
  6* @draw @splitBar (of|showing|for) [the] @groupMeasure (by|per|for each) @key @colour @scope => @key, @colour, @groupMeasure
  3* @draw @splitBar (of|showing) @groupMeasure by @twoKeys => @twoKeys, @groupMeasure
  2* @plot [the] @groupMeasure (by|per|across) @key @colour => @key, @colour, @groupMeasure
  2* @groupMeasure by @key[,] (stacked by|colored by|coloured by|split by|color by|grouped by) $group => @key, $group, @groupMeasure
  @groupMeasure by @twoKeys (as a|in a|,) @splitBar => @twoKeys, @groupMeasure
  @splitBar[:|,] $group[,] $group2[,] @measure => $group, $group2, @measure
  @draw @splitBar of $group (by|and|colored by|split by) $group2 => $group, $group2, count
  for each $group, (show|plot|chart) [the] @groupMeasure by $group2 => $group, $group2, @groupMeasure
  0.8* @draw (heatmap|heat map) of @groupMeasure by @twoKeys => @twoKeys, @groupMeasure
  0.8* @plot how many @rows (of|in) each $group there are (for|in) each $group2 => $group, $group2, count
  0.8* compare @groupMeasure (across|by) $group.s (for each|within each|and) $group2 => $group, $group2, @groupMeasure
Lines: |
  4* @draw @line (of|showing|for) [the] @groupMeasure @overTime @scope => @overTime, @groupMeasure
  4* @draw @line (of|showing|for) [the] @groupMeasure (by|per) @stepKey @scope => @stepKey, @groupMeasure
  3* @plot [the] @groupMeasure @overTime @scope => @overTime, @groupMeasure
  1.5* @plot @stepwise @groupMeasure @scope => @stepwise($axis), @groupMeasure
  @draw @line of @stepwise @groupMeasure @scope => @stepwise($axis), @groupMeasure
  @draw @line of @groupMeasure @scope => @usualStep, @groupMeasure
  3* (@draw @line of|@plot) @groupMeasure @overTime @colour => @overTime, @colour, @groupMeasure
  1.5* @draw @line of @groupMeasure by @stepKey, (one line per|a line for each|with separate lines for each|split by) $group => @stepKey, $group, @groupMeasure
  1.5* @groupMeasure (vs|versus|over|against|across) @stepKey [@line] => @stepKey, @groupMeasure
  @groupMeasure (by|per) @stepKey (as a|in a|,) @line => @stepKey, @groupMeasure
  how (does|did) [the] @groupMeasure (vary|evolve|trend) @overTime (for each|by|across) $group => @overTime, $group, @groupMeasure
  0.7* @plot @measures @overTime => @overTime, @measures
  0.6* @line[:|,] @stepKey (and|vs|,) @groupMeasure => @stepKey, @groupMeasure
  0.8* @plot @statistic (by|over) $stamp (and|for each|split by|by) $group => day($stamp), $group, @statistic
  0.8* @plot (the trend|trends) (of|in) @groupMeasure (by|for each|across) $group => @usualStep, $group, @groupMeasure
  0.7* @draw @line with @stepKey on the x[-axis| axis] and @groupMeasure on the y[-axis| axis] => @stepKey, @groupMeasure
pair: |
  5* $number (vs|vs|vs.|versus|against|v) $number2 => $number, $number2
  2* $number (and|and|by|,) $number2 => $number, $number2
Scatter: |
  5* @draw @scatter [of|of|for|showing] @pair @scope => @pair
  5* @draw @scatter [of|of|for|showing] @pair @colour => @pair, @colour
  3* [@plot] $number (vs|vs.|versus|against) $number2 @scope => $number, $number2
  3* [@plot] $number (vs|vs.|versus|against) $number2 @colour => $number, $number2, @colour
  3* [show the|what is the|what's the|is there a|plot the|visualize the] (relationship|correlation|relation|link|association) between $number and $number2 @scope => $number, $number2
  2.5* [show the|what is the|plot the] (relationship|correlation) (between|of) $number and $number2 @colour => $number, $number2, @colour
  (how does|does) $number (relate to|correlate with|vary with|depend on|affect|change with) $number2 @scope => $number, $number2
  0.7* (how does|does) $number (relate to|correlate with|vary with) $number2 @colour => $number, $number2, @colour
  0.8* (are|how are) $number and $number2 (related|correlated) @scope => $number, $number2
  0.7* correlate $number (and|with) $number2 @scope => $number, $number2
  @pair @scatter => @pair
  0.7* @pair (as a|in a) @scatter @colour => @pair, @colour
  @draw @scatter with $number on the x[-axis| axis] and $number2 on the y[-axis| axis] => $number, $number2
  0.7* @scatter[:|,] x (=|:|is) $number[,] y (=|:|is) $number2 @colour => $number, $number2, @colour
  0.7* (for each|by) $category, (plot|scatter) $number (against|vs) $number2 => $number, $number2, $category
  0.6* @draw (bubble chart|@scatter) of @pair[,] (sized by|size by|with size showing) $number3 => @pair, $number3
  0.6* @draw @scatter of @average $number (vs|against|and) @average $number2 (by|for each|per) $group => $group, avg($number), avg($number2)
  0.6* @plot $number as a function of $number2 @scope => $number, $number2
  0.6* (compare|plot) $number (to|with|and) $number2 for (each|every|all) $rows.one => $number, $number2
  0.5* do $rows with (higher|more|a higher) $number (have|tend to have) (higher|lower|more) $number2 => $number, $number2
  0.6* scatter $number $number2 => $number, $number2
  0.5* scatter[,] $number[,] $number2[,] $category => $number, $number2, $category
Histogram: |
  5* @draw (histogram|histogram|hist) (of|for|showing|) $number @scope => $number
  3* [@show|what is|what's|@plot] [the] distribution of $number @scope => $number
  1.5* $number (histogram|distribution) @scope => $number
  how (is|are) [the] $number distributed @scope => $number
  0.7* (bin|bucket) [the] $rows by $number => $number
  0.7* @draw histogram of $rows.bare by $number => $number
  0.6* @draw (box plot|boxplot|density plot) of $number => $number
  0.8* @draw (histogram|box plot|boxplot) of $number @colour => $number, @colour
  1.5* [@show|@plot] [the] distribution of $category @scope => $category, count
  0.6* [@show] [the] distribution of $rows.bare (by|across) $group => $group, count
  0.4* @draw histogram of $category => $category, count
pie: |
  (pie chart|pie chart|pie chart|pie|donut chart|doughnut chart|pie graph|treemap)
Pie: |
  4* @draw @pie (of|showing|for) @additive (by|per|for each) $group @scope => $group, @additive
  3* @draw @pie (of|for|by) $group @scope => $group, count
  1.5* @additive by $group (as a|in a|,|) @pie => $group, @additive
  $group @pie => $group, count
  @draw @pie (of|showing) the (share|percentage|proportion) of @additive (by|for each) $group => $group, share(@additive)
  1.5* pie of $group @scope => $group, count
  pie of @additive by $group => $group, @additive
