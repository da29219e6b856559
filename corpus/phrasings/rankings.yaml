extreme: |
  5* the @highest $ranked => $ranked @highest
  1.5* the @most $ranked.things => $ranked @most
  0.6* the (latest|most recent) $stamp => $stamp desc
  0.6* the earliest $stamp => $stamp asc
best: |
  6* @superlative:ranked => @superlative
  2* @superlative:stamp => @superlative
  1.5* @latest => $axis @latest
theRow: |
  5* the @row with @extreme @time => ; sort @extreme ; limit 1
  4* the @best @row @scope => ; sort @best ; limit 1
  the @row that @has @extreme => ; sort @extreme ; limit 1
TopRows: |
  5* @which @row @has @extreme @scope => $rows.self ; sort @extreme ; limit 1
  3* @which @row (is|was) the @best @scope => $rows.self ; sort @best ; limit 1
  2.5* (what is|what was|what's|which is|find|show me) @theRow => $rows.self
  1.5* @best @row @scope => $rows.self ; sort @best ; limit 1
  @row with @extreme @scope => $rows.self ; sort @extreme ; limit 1
  4* @whatIs the @attributes (of|for) @theRow => @attributes
  1.2* @showThe @columns (of|for) @theRow => @columns
  0.8* @show [the] @details (of|for|on) @theRow => *
  2* who @has @extreme @scope => $rows.person ; sort @extreme ; limit 1
  2* who (is|was|'s) the @best [$rows.one] @scope => $rows.person ; sort @best ; limit 1
  1.2* who $ranked.verb the @mostOf @scope => $rows.person ; sort $ranked @mostOf ; limit 1
  @which @row $ranked.verb the @mostOf @scope => $rows.self ; sort $ranked @mostOf ; limit 1
  0.7* @which @row [was] $stamp.verb (first|earliest) => $rows.self ; sort $stamp asc ; limit 1
  0.7* @which @row [was] $stamp.verb (last|most recently) => $rows.self ; sort $stamp desc ; limit 1
  0.7* (which|what) $category (is|was) @theRow (in|from|) => $category
  0.5* when was the @superlative:ranked @row => $axis ; sort @superlative ; limit 1
  5* [@show] [the] @top $few.count @rows by $ranked @scope => $rows.self ; sort $ranked @top ; limit $few.count
  4* [@showThe] $few.count @best @qualifier $rows @scope => $rows.self ; sort @best ; limit $few.count
  1.5* [@show] [the] top $few.count @superlative:ranked @rows => $rows.self ; sort @superlative ; limit $few.count
  3* @showThe $few.count @rows with @extreme @scope => $rows.self ; sort @extreme ; limit $few.count
  1.5* (which|what) $few.count @rows @have @extreme @scope => $rows.self ; sort @extreme ; limit $few.count
  [@show] [the] @latest $few.count @rows => $rows.self ; sort $axis @latest ; limit $few.count
  2* @showThe @columns (of|for) the $few.count (@best @rows|@best $rows @afterFilter) => @columns ; sort @best ; limit $few.count
  1.5* @showThe @columns (of|for) the @top $few.count @rows by $ranked => @columns ; sort $ranked @top ; limit $few.count
  @showThe @columns (of|for) the $few.count @rows with @extreme => @columns ; sort @extreme ; limit $few.count
  who are the $few.count @best @rows => $rows.person ; sort @best ; limit $few.count
  0.8* [@show] @top $few.count @rows by $ranked[,] (with|showing|and) [their] @attributes => $title, @attributes ; sort $ranked @top ; limit $few.count
  0.8* @showThe $few.count @highest $ranked (values|figures) @scope => $ranked ; sort $ranked @highest ; limit $few.count
  0.6* (sort|order) @rows by $ranked @direction and (show|keep|take|give me) the (first|top) $few.count => * ; sort $ranked @direction ; limit $few.count
# Follows "has" or "with".
groupExtreme: |
  8* the @highest @rankMeasure => @rankMeasure ; sort @rankMeasure @highest
  6* the @most @qualifier $rows.bare => count ; sort count @most
  the @most $rows.bare @afterFilter => count ; sort count @most
  2* the @mostOf $summed => sum($summed) ; sort sum($summed) @mostOf
  1.5* the @most $counted.things [in total|overall] => sum($counted) ; sort sum($counted) @most
  0.8* the @most [@distinct] $repeated.s => distinct($repeated) ; sort distinct($repeated) @most
  0.7* the @highest $number on average => avg($number) ; sort avg($number) @highest
  0.5* the $number.high $rows on average => avg($number) ; sort avg($number) desc
  0.4* the $number.low $rows on average => avg($number) ; sort avg($number) asc
  0.3* the (widest|biggest|largest) (spread|range) (of|in) $number => max($number) - min($number) ; sort max($number) - min($number) desc
rankKey: |
  12* $rival => $rival
  3* @part => @part($axis)
  year => $yearAxis
  0.5* (hour|hour of the day|time of day) => hour($moment)
placeOrTime: |
  2* $category => $category
  2* @step => @step($axis)
  year => $yearAxis
rankKeys: |
  14* $rival.s => $rival
  1.5* months => month($axis)
  0.7* (days|dates) => day($axis)
  0.4* weeks => week($axis)
  0.4* quarters => quarter($axis)
  0.5* years => year($axis)
  0.5* years => $yearAxis
common: |
  6* (most common|most frequent|most popular|commonest|most used|most frequently occurring) => desc
  2* (least common|rarest|least frequent|least popular|least used) => asc
busiest: |
  4* (busiest|most active) => desc
  (quietest|least busy|least active) => asc
TopGroups: |
  12* @which @rankKey @has @groupExtreme @scope => @rankKey, @groupExtreme ; limit 1
  2.5* (what is|what's|find|show me|show|name|give me|return) the @rankKey (with|that has) @groupExtreme @scope => @rankKey, @groupExtreme ; limit 1
  2* @rankKey with @groupExtreme @scope => @rankKey, @groupExtreme ; limit 1
  1.2* in (which|what) @placeOrTime (do we have|did we have|were there|did we see) @groupExtreme @scope => @placeOrTime, @groupExtreme ; limit 1
  1.5* @which $rival $summed.verb the @mostOf @scope => $rival, sum($summed) ; sort sum($summed) @mostOf ; limit 1
  1.2* who $summed.verb the @mostOf [in total|overall] @scope => $onlyPerson, sum($summed) ; sort sum($summed) @mostOf ; limit 1
  who @has @groupExtreme @scope => $onlyPerson, @groupExtreme ; limit 1
  0.6* where (do we have|did we have|did we see) @groupExtreme @scope => $onlyPlace, @groupExtreme ; limit 1
  who (is|was) (our|the) @top $person by @rankMeasure @scope => $person, @rankMeasure ; sort @rankMeasure @top ; limit 1
  2* [what is the|what was our|what's the] @top @rankKey (by|for|in terms of) @rankMeasure @scope => @rankKey, @rankMeasure ; sort @rankMeasure @top ; limit 1
  0.7* which $rival (leads|is top|comes first|ranks first|does best|wins|is number one) (on|in|by|for) @rankMeasure @scope => $rival, @rankMeasure ; sort @rankMeasure desc ; limit 1
  0.5* which $rival (comes last|is bottom|ranks lowest|trails) (on|in|by|for) @rankMeasure @scope => $rival, @rankMeasure ; sort @rankMeasure asc ; limit 1
  0.8* which $rival (is|was) [the] $number.high on average @scope => $rival, avg($number) ; sort avg($number) desc ; limit 1
  0.6* which $rival (is|was) [the] $number.low on average @scope => $rival, avg($number) ; sort avg($number) asc ; limit 1
  0.8* (in|for) which @rankKey (is|was) [the] @rankMeasure [the] @highest @scope => @rankKey, @rankMeasure ; sort @rankMeasure @highest ; limit 1
  0.5* (which|in which|what) @step did $summed peak @scope => @step($axis), sum($summed) ; sort sum($summed) desc ; limit 1
  3.5* @askThe @common $rival @scope => $rival, count ; sort count @common ; limit 1
  which $rival (is|was) [the] @common @scope => $rival, count ; sort count @common ; limit 1
  which $rival (appears|occurs|comes up|shows up|is used) [the] @mostOf [often|frequently] @scope => $rival, count ; sort count @mostOf ; limit 1
  0.6* (what|which) $rival do most @rows have => $rival, count ; sort count desc ; limit 1
  1.5* [what was the|what is our|which is the] @busiest @rankKey [for $rows.bare] @scope => @rankKey, count ; sort count @busiest ; limit 1
  0.6* which @rankKey (is|was) [the] @busiest @scope => @rankKey, count ; sort count @busiest ; limit 1
  0.8* which $rival @has @groupExtreme(, and| //) (how many|how much|what is it|what was the figure) => $rival, @groupExtreme ; limit 1
  0.6* which (combination of $rival and $rival2|$rival and $rival2 [combination|pair]) @has @groupExtreme => $rival, $rival2, @groupExtreme ; limit 1
  9* [@show] [the] @top $few.count @rankKeys (by|by|by|by|by|by|based on|in terms of|ranked by) @rankMeasure @scope => @rankKeys, @rankMeasure ; sort @rankMeasure @top ; limit $few.count
  1.5* @top $few.count $rival.s @someScope by @rankMeasure => $rival, @rankMeasure ; sort @rankMeasure @top ; limit $few.count
  1.5* (what|which) (are|were) (the|our) @top $few.count @rankKeys by @rankMeasure @scope => @rankKeys, @rankMeasure ; sort @rankMeasure @top ; limit $few.count
  0.8* who are (the|our) @top $few.count $person.s by @rankMeasure @scope => $person, @rankMeasure ; sort @rankMeasure @top ; limit $few.count
  3* @showThe $few.count @rankKeys with @groupExtreme @scope => @rankKeys, @groupExtreme ; limit $few.count
  2.5* (which|what) $few.count @rankKeys @have @groupExtreme @scope => @rankKeys, @groupExtreme ; limit $few.count
  $few.count @top $rival.s by @rankMeasure @scope => $rival, @rankMeasure ; sort @rankMeasure @top ; limit $few.count
  0.7* which $few.count $rival.s $summed.verb the @mostOf @scope => $rival, sum($summed) ; sort sum($summed) @mostOf ; limit $few.count
  1.5* [@showThe] [top] $few.count @common $rival.s @scope => $rival, count ; sort count @common ; limit $few.count
  0.5* [@showThe] $few.count @busiest @rankKeys @scope => @rankKeys, count ; sort count @busiest ; limit $few.count
  @groupMeasure by $rival @scope(,| -|) [just the|only the] @top $few.count [only] => $rival, @groupMeasure ; sort @groupMeasure @top ; limit $few.count
  0.6* @askThe @rankMeasure (for|of) the @top $few.count $rival.s => $rival, @rankMeasure ; sort @rankMeasure @top ; limit $few.count
  0.6* @top $few.count $rival.s by @rankMeasure, (with|and show|along with|also show) [the|their] @statistic => $rival, @rankMeasure, @statistic ; sort @rankMeasure @top ; limit $few.count
  which $rival (brought in|generated|accounts for|contributed|produced|drove) the @mostOf $summed @scope => $rival, sum($summed) ; sort sum($summed) @mostOf ; limit 1
  0.8* [what was|what's] (our|the) (best|strongest|biggest|top) @step (for|by|in terms of) $summed @scope => @step($axis), sum($summed) ; sort sum($summed) desc ; limit 1
  0.4* [what was|what's] (our|the) (worst|weakest|slowest) @step (for|by) $summed @scope => @step($axis), sum($summed) ; sort sum($summed) asc ; limit 1
  0.6* which $rival (do|did) the most @rows (have|belong to|come from|use) => $rival, count ; sort count desc ; limit 1
  0.5* (show|list|find) the $rival that (the most|the largest number of|the greatest number of) $rows (have|belong to|share) => $rival, count ; sort count desc ; limit 1
  0.6* (list|show|find) the $rival with @groupExtreme (and|along with) (that number|the amount|its value|the figure) => $rival, @groupExtreme ; limit 1
  0.6* rank $rival.s by @rankMeasure @scope and (show|keep|give me) [only] the top $few.count => $rival, @rankMeasure ; sort @rankMeasure desc ; limit $few.count
Having: |
  4* @showAll @rankKeys @having @scope => @rankKeys, @having
  2* @rankKeys @having @scope => @rankKeys, @having
  4* (which|what) @rankKeys @have @havingCount @scope => @rankKeys, @havingCount
  3* (which|what) @rankKeys @have @havingMeasure @scope => @rankKeys, @havingMeasure
  1.2* which $rival.s $total.verb @comparison:total (in total|overall|altogether) @scope => $rival, sum($total) ; having sum($total) @comparison
  0.8* which $rival.s average @comparison:number (in|on|for) $number => $rival, avg($number) ; having avg($number) @comparison
  0.5* (in|for) which @rankKeys (is|was) [the] total $total @comparison:total => @rankKeys, sum($total) ; having sum($total) @comparison
  0.5* (in|for) which @rankKeys (is|was) [the] @average $number @comparison:number => @rankKeys, avg($number) ; having avg($number) @comparison
  0.7* (are there any|any|do we have any) $rival.s @having @scope => $rival, @having
  0.7* who @has @havingCount @scope => $onlyPerson, @havingCount
  1.5* @askThe @statistic @by $rival, (only|but only|just|only for|limited to) (those|$rival.s) with @havingCount => $rival, @statistic, @havingCount
  @askThe @statistic (for|of) [each of the] $rival.s with @havingCount => $rival, @statistic, @havingCount
  0.7* @tally @by $rival, (only|keeping|showing only) (those|counts|groups) @comparison:few => $rival, count ; having count @comparison
  0.7* total $total @by $rival (where|if|when) (the total|the sum|it) is @comparison:total => $rival, sum($total) ; having sum($total) @comparison
  0.7* $rival.s with @havingCount and @havingMeasure => $rival, @havingCount, @havingMeasure
  0.7* @show $rival.s with @havingCount, (most|busiest) first => $rival, @havingCount ; sort @havingCount desc
  0.8* (among|of) $rival.s with @havingCount, which has the @highest @average $number => $rival, avg($number), @havingCount ; sort avg($number) @highest ; limit 1
  0.6* (duplicate|duplicated|repeated) $repeated.s @scope => $repeated, count ; having count > 1
  0.4* which $repeated.s (appear|occur|come up|are listed) more than once => $repeated, count ; having count > 1
  0.7* (show|list|find) the $repeated.s (shared by|common to|used by|that belong to) @howMany:few $rows => $repeated, count ; having count @howMany
  0.5* (which|what) $rival.s (exceeded|passed|topped|went over|broke) $total.n in [total] $total @scope => $rival, sum($total) ; having sum($total) > $total.n
  0.5* $rival.s (averaging|that average) @comparison:number $number.unit => $rival, avg($number) ; having avg($number) @comparison
within: |
  (in each|for each|per|within each|in every|from each|for every) $category => $category
  0.25* (in each|for each|per|each|every) @stepKey => @stepKey
TopPerGroup: |
  4* [@show] [the] @top $few.count $rival.s by @rankMeasure @within @scope => @within, $rival, @rankMeasure ; sort @rankMeasure @top ; limit $few.count per @within
  2* [@show] [the] @top $few.count $rival.s @within by @rankMeasure @scope => @within, $rival, @rankMeasure ; sort @rankMeasure @top ; limit $few.count per @within
  1.5* @within, (show|list|what are|give me|find) the @top $few.count $rival.s by @rankMeasure => @within, $rival, @rankMeasure ; sort @rankMeasure @top ; limit $few.count per @within
  2* @within, which $rival @has @groupExtreme @scope => @within, $rival, @groupExtreme ; limit 1 per @within
  2* which $rival @has @groupExtreme @within @scope => @within, $rival, @groupExtreme ; limit 1 per @within
  [@showThe] $few.count $rival.s with @groupExtreme @within => @within, $rival, @groupExtreme ; limit $few.count per @within
  1.2* @top $rival @within by @rankMeasure @scope => @within, $rival, @rankMeasure ; sort @rankMeasure @top ; limit 1 per @within
  1.2* @askThe @common $rival @within @scope => @within, $rival, count ; sort count @common ; limit 1 per @within
  0.6* each $category's @top $few.count $rival.s by @rankMeasure => $category, $rival, @rankMeasure ; sort @rankMeasure @top ; limit $few.count per $category
  3* [@show] [the] @top $few.count @rows by $ranked (in each|for each|per|within each) $category => @rowsWithin:category ; sort $ranked @top ; limit $few.count per $category
  1.2* @top $few.count $rows (in each|per|for each) $category by $ranked @scope => @rowsWithin:category ; sort $ranked @top ; limit $few.count per $category
  2* [@showThe] $few.count @best @rows (in each|for each|per|from each) $category => @rowsWithin:category ; sort @best ; limit $few.count per $category
  2* [@showThe] @best @row (in each|for each|per|of every) $category => @rowsWithin:category ; sort @best ; limit 1 per $category
  1.5* (for|in|within) each $category, (which $rows.one has|show the $rows.one with|find the $rows.one with) @extreme => @rowsWithin:category ; sort @extreme ; limit 1 per $category
  who (has @extreme|had @extreme) in each $category => $category, $rows.person ; sort @extreme ; limit 1 per $category
rowsWithin: |
  => $it, $title
  => $rows.untitled
