Portion: |
  8* what @percent of [the|all|our] $rows @predicate => portion(count if @predicate)
  2.5* what @percent of @adjectiveFilter $rows @predicate => portion(count if @predicate)
  2* what @percent of $rows @timeFilter @predicate => portion(count if @predicate)
  (of|among|out of) [the|all] @someRows, what @percent @predicate => portion(count if @predicate)
  what @percent of $rows @predicate and @predicate2 => portion(count if @predicate and @predicate2)
  3* @askThe @rate => @rate
  1.5* @askThe $flag.plain rate @someScope => portion(count if $flag = yes)
  4* @askThe @rate (by|per|for each|in each|broken down by) @key => @key, @rate
  1.5* (for|in) each @key, what @percent of $rows @predicate => @key, portion(count if @predicate)
  1.5* what @percent of $rows (in|for) each @key @predicate => @key, portion(count if @predicate)
  2.5* what @percent of [the|total|our|all] $summed [@timeFilter] (comes from|came from|is from|is down to|belongs to) @adjective $rows => portion(sum($summed) if @adjective)
  what @percent of [total] $summed (comes|came|is) from $rows @after => portion(sum($summed) if @after)
  1.2* what @percent of [total] $summed (does|did) $text.bare (account for|make up|represent|contribute) @time => portion(sum($summed) if $text = $text.bare)
  1.2* [@whatIs] $text.bare['s] share of [total] $summed @time => portion(sum($summed) if $text = $text.bare)
  0.8* @adjective $summed as a (percentage|percent|%|share|proportion) of (the total|total|all $summed|the whole) => portion(sum($summed) if @adjective)
  0.7* @adjective $rows.bare as a (percentage|percent|%|share) of (all $rows|the total) => portion(count if @adjective)
  0.7* how many $rows @predicate(,|) (as a percentage|in percent|in %|percentage-wise) => portion(count if @predicate)
  0.6* @stepwise @rate => @stepwise($axis), @rate
  1.2* how much of (the|our) [total] $summed (is|was|comes from|came from) $category.bare[,] (in percent|as a percentage|as a share|percentage-wise) => portion(sum($summed) if $category = $category.bare)
Share: |
  3* @askThe @percent of [total] $summed (by|per|for each|from each|in each) @key @scope => @key, share(sum($summed))
  3* @askThe @percent of $rows.bare (by|per|for each|in each) @key @scope => @key, share(count)
  2.5* [@whatIs] each $group's (share|percentage|proportion|%) of [the] [total] $summed @scope => $group, share(sum($summed))
  each $group's (share|percentage) of [all] $rows.bare @scope => $group, share(count)
  1.5* what @percent of [the] [total] $summed (does|did) each $group (account for|make up|contribute|represent) @time => $group, share(sum($summed))
  1.2* what @percent of @rows (are|fall|were) in each $group => $group, share(count)
  2* @additive by @key as a (percentage|percent|%|share|proportion) of (the total|total|the whole|overall) @scope => @key, share(@additive)
  (percentage|percent|%) (breakdown|split|distribution) of @additive (by|across) $group @scope => $group, share(@additive)
  0.8* (percentage|percent|%) (breakdown|split) (of|by) $group @scope => $group, share(count)
  $summed (share|%|contribution|mix %) by $group @scope => $group, share(sum($summed))
  @additive by $group (with|and|and its|plus) (percent of total|% of total|share of the total|percentages) => $group, @additive, share(@additive)
  0.6* how much does each $group contribute to [total] $summed(,|) (in percent|as a percentage|in %) => $group, share(sum($summed))
  0.5* @percent of total $summed by $group @groupOrder => $group, share(sum($summed)) ; sort share(sum($summed)) @groupOrder
Arithmetic: |
  5* @askThe @derived @scope => @derived
  3* @askThe @derived @by @key @scope => @key, @derived
  1.5* [@show] @arithmetic for (each|every) @row => @eachRow, @arithmetic
  1.5* @show [the] $shown and [the] @arithmetic @someScope => $shown, @arithmetic
  @whatIs [the] @arithmetic for @oneRow => @arithmetic
  1.2* which @row @has the @highest @arithmetic => $rows.self ; sort @arithmetic @highest ; limit 1
  @top $few.count @rows by @arithmetic => $rows.self ; sort @arithmetic @top ; limit $few.count
  1.2* which $group @has the @highest @derived => $group, @derived ; sort @derived @highest ; limit 1
  0.8* @top $few.count $group.s by @derived => $group, @derived ; sort @derived @top ; limit $few.count
  @showAll $rows where $number (minus|-) $peer is @comparison:few => * ; where $number - $peer @comparison
  0.7* how many $rows have $counted (times|*|x) $price @comparison:price => count ; where $counted * $price @comparison
  1.2* (on average|typically)[,] how (many days|long) (is it|does it take|passes|pass) (from $start to|between $start and) $end @scope => avg($end - $start)
  0.8* how (long|many days) (does it take for|until|before) $rows (to be|are|get) $end.verb after (being $start.verb|the $start)[,] on average => avg($end - $start)
  0.8* how many $rows (took|had) @howMany:few days (from $start to|between $start and) $end => count ; where $end - $start @howMany
  0.6* how much (higher|more|bigger) is total $summed than total $peer @scope => sum($summed) - sum($peer)
eachRow: |
  => $title
  0.01* => $id
running: |
  4* (running total of|running total of|running sum of|running)
  5* cumulative
  (cumulative total of|cumulative sum of|accumulated|cum.)
runningMeasure: |
  5* $summed => sum($summed)
  1.5* (number of|count of|) $rows.bare => count
Running: |
  6* [@show] [the] @running @runningMeasure (by|per|by|for each) @stepKey @scope => @stepKey, running(@runningMeasure)
  2* [@show] @running @runningMeasure @overTime @scope => @overTime, running(@runningMeasure)
  1.5* @stepwise @running @runningMeasure @scope => @stepwise($axis), running(@runningMeasure)
  @runningMeasure by @stepKey[,] (cumulative|cumulatively|as a running total|accumulated) @scope => @stepKey, running(@runningMeasure)
  @runningMeasure (running total|cumulative) by @stepKey @scope => @stepKey, running(@runningMeasure)
  @stepwise @runningMeasure (with|and|plus) [a|the] (running|cumulative) total @scope => @stepwise($axis), @runningMeasure, running(@runningMeasure)
  0.8* how (did|does) @runningMeasure (accumulate|build up|add up) @overTime @scope => @overTime, running(@runningMeasure)
  @running @runningMeasure by @stepKey (for each|per|and) $group => @stepKey, $group, running(@runningMeasure)
  1.2* @whatIs the @running @runningMeasure by @step @inYear => @step($axis), running(@runningMeasure)
  0.6* @running @runningMeasure (by|over) $stamp @scope => day($stamp), running(@runningMeasure)
  0.5* @running @runningMeasure @scope => @usualStep, running(@runningMeasure)
change: |
  5* (change|change|difference|delta|increase or decrease|movement) => change
  3* (growth|growth|growth rate|% growth) => growth
  2* (percent change|% change|percentage change|pct change) => growth
changing: |
  5* $summed => sum($summed)
  2* total $summed => sum($summed)
  2* (number of $rows|$rows.bare|$rows.one count) => count
  1.5* @average $number => avg($number)
Change: |
  6* @askThe @stepOverStep @change (in|of) @changing @scope => @stepOverStep($axis), @change(@changing)
  2* @changing @change @stepOverStep @scope => @stepOverStep($axis), @change(@changing)
  1.5* @stepOverStep @changing @change @scope => @stepOverStep($axis), @change(@changing)
  2* @stepwise @change (in|of) @changing @scope => @stepwise($axis), @change(@changing)
  2* @changing @change (by|per) @stepKey @scope => @stepKey, @change(@changing)
  2* @askThe @change in @changing (from|vs|versus|compared to|over) the (previous|prior|preceding) @stepKey @scope => @stepKey, @change(@changing)
  1.5* how (did|does) [the] @changing change from (one @step to the next|@step to @step) @scope => @step($axis), change(@changing)
  how (much|) did @changing (change|go up or down) @stepOverStep @scope => @stepOverStep($axis), change(@changing)
  (how fast|by what percentage) (did|does) @changing grow (each|every|per) @stepKey @scope => @stepKey, growth(@changing)
  1.2* @changing by @stepKey (with|and) the @change (from|on|since|vs) the (previous|prior) (one|period) @scope => @stepKey, @changing, @change(@changing)
  @stepOverStep @change in @changing (by|for each|per) $group => @stepOverStep($axis), $group, @change(@changing)
  1.5* (year over year|year-on-year|YoY|yearly|annual) @change in @changing @scope => $yearAxis, @change(@changing)
  0.5* which @stepKey (had|saw) the (biggest|largest) (increase|jump|rise) in @changing => @stepKey, change(@changing) ; sort change(@changing) desc ; limit 1
  0.3* which @stepKey (had|saw) the (biggest|largest) (drop|fall|decrease) in @changing => @stepKey, change(@changing) ; sort change(@changing) asc ; limit 1
Compare: |
  3* compare [the] @groupMeasure (for|in|between|of) $group.bare and $group.bare2 @time => $group, @groupMeasure ; where $group in ($group.bare, $group.bare2)
  2* compare $group.bare (and|with|to|vs) $group.bare2 (on|by|in terms of|) @groupMeasure @time => $group, @groupMeasure ; where $group in ($group.bare, $group.bare2)
  2* $group.bare @versus $group.bare2[:|,] @groupMeasure @time => $group, @groupMeasure ; where $group in ($group.bare, $group.bare2)
  2* @groupMeasure[:|,| for| in] $group.bare @versus $group.bare2 @time => $group, @groupMeasure ; where $group in ($group.bare, $group.bare2)
  how does $group.bare compare (to|with) $group.bare2 (on|in|for) @groupMeasure => $group, @groupMeasure ; where $group in ($group.bare, $group.bare2)
  0.8* how many $rows (are|were) $group.bare (vs|versus|and how many are) $group.bare2 => $group, count ; where $group in ($group.bare, $group.bare2)
  0.6* @askThe @measure for [each of] $group.bare and $group.bare2 (separately|respectively|side by side) => $group, @measure ; where $group in ($group.bare, $group.bare2)
  1.5* [compare] @groupMeasure [in] @year:when @versus @laterYear:when => year($when), @groupMeasure ; where $when in ({@year}, {@laterYear})
  0.7* [compare] @groupMeasure [in] $yearly.n @versus $yearly.higher => $yearly, @groupMeasure ; where $yearly in ($yearly.n, $yearly.higher)
  1.2* [compare] [total] $summed (vs|versus|and|against) $peer (by|per|for each) @key @scope => @key, sum($summed), sum($peer)
short: |
  3* (avg|avg|average|mean) $number => avg($number)
  2* (total|sum|tot) $summed => sum($summed)
  max $number => max($number)
  min $number => min($number)
  0.5* median $number => median($number)
  0.7* $number (avg|average) => avg($number)
  0.7* $summed (sum|total) => sum($summed)
  2* (count|#|no.|num|# of) $rows => count
  $rows.one count => count
  0.6* (unique|distinct|# unique|# distinct) $repeated count => distinct($repeated)
  0.3* count distinct $repeated => distinct($repeated)
Terse: |
  5* @short @keywords => @short
  3* @keywordFilter @short => @short
  2* $summed @keywordFilter @keywords => sum($summed)
  1.2* @keywordFilter $summed [@keywordFilter2] => sum($summed)
  6* @short (by|by|per|/|x) @keys @keywords => @keys, @short
  4* @implicit (by|by|per) @keys @keywords => @keys, @implicit
  1.5* $rows.bare (by|per) @keys @keywords => @keys, count
  1.5* $rival[,|:] @short @keywords => $rival, @short
  @short $rival @keywords => $rival, @short
  0.8* @short(,| &| +| and) @short2 by @key @keywords => @key, @short, @short2
  0.7* $rival count @keywords => $rival, count
  @stepwise @implicit @keywords => @stepwise($axis), @implicit
  2* top $few.count $rival.s [by] @rankMeasure @keywords => $rival, @rankMeasure ; sort @rankMeasure desc ; limit $few.count
  0.5* bottom $few.count $rival.s @rankMeasure @keywords => $rival, @rankMeasure ; sort @rankMeasure asc ; limit $few.count
  0.7* top $few.count [by] $ranked $rows @keywords => $rows.self ; sort $ranked desc ; limit $few.count
  0.8* $rival @highest @rankMeasure @keywords => $rival, @rankMeasure ; sort @rankMeasure @highest ; limit 1
  0.6* $rival most $rows.bare @keywords => $rival, count ; sort count desc ; limit 1
  0.8* @short by $rival (desc|descending|high to low) @keywords => $rival, @short ; sort @short desc
  2* $rows.bare @keywordFilter @keywords => *
  0.8* $detail, $shown[,] @keywordFilter => $detail, $shown
  0.6* $rows.bare @keywords (by|sort|sort by) $ranked desc => * ; sort $ranked desc
  0.5* (unique|distinct|list) $repeated.s @keywords => distinct $repeated
  0.6* % $flag.plain by @key @keywords => @key, portion(count if $flag = yes)
  0.5* $rival.s [w/|with] @symbolic:few $rows => $rival, count ; having count @symbolic
