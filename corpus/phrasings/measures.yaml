function: |
  9* @average => avg
  2* (maximum|max|highest|highest|largest) => max
  1.4* (minimum|min|lowest|lowest|smallest) => min
  1.2* median => median
# A named aggregate of one column.
statistic: |
  10* @total @qualifier $summed => sum($summed)
  0.6* $summed total => sum($summed)
  (total number of|number of|total) $counted.things => sum($counted)
  0.4* (total|sum of) $number => sum($number)
  13* @function $number => @function($number)
  0.6* (average|mean) of [the] $number => avg($number)
  0.15* (maximum|max) of [the] $number => max($number)
  0.15* median of [the] $number => median($number)
  0.2* (avg|AVG|average|mean)[ ]{$number} => avg($number)
  0.2* (sum|SUM|Sum)[ ]{$summed} => sum($summed)
  0.5* @average number of $counted.things => avg($counted)
  0.4* @average $number per $rows.one => avg($number)
  0.3* $number (average|avg) => avg($number)
tally: |
  8* @numberOf @qualifier $rows => count
  1.5* $rows.one (count|count|counts|volume) => count
  0.5* @numberOf @record => count
  0.4* total $rows.bare => count
variety: |
  3* @numberOf @distinct $repeated.s => distinct($repeated)
  (distinct|unique) $repeated count => distinct($repeated)
  number of $repeated.s => distinct($repeated)
implicit: |
  5* @qualifier $summed => sum($summed)
  1.5* $averaged => avg($averaged)
  0.5* $counted.things [$counted.verb] => sum($counted)
measure: |
  12* @statistic => @statistic
  4* @tally => @tally
  @variety => @variety
  0.7* @derived => @derived
# Within a grouping the aggregate can go unsaid.
groupMeasure: |
  11* @measure => @measure
  6* @implicit => @implicit
  @qualifier $rows.bare => count
rankMeasure: |
  6* $summed => sum($summed)
  4* @total $summed => sum($summed)
  5* @average $number => avg($number)
  0.5* median $number => median($number)
  3* @tally => @tally
  0.6* @variety => @variety
  0.4* @rate => @rate
additive: |
  5* [total] $summed => sum($summed)
  2* @numberOf $rows => count
  $rows.bare => count
measures: |
  5* @measure @and [the] @measure2 => @measure, @measure2
  1.2* @average and (max|maximum|highest) $number => avg($number), max($number)
  0.5* @average and (min|minimum|lowest) $number => avg($number), min($number)
  0.8* (mean|average) and median $number => avg($number), median($number)
  2* total and @average $summed => sum($summed), avg($summed)
  0.5* @average and total $summed => avg($summed), sum($summed)
  1.5* (min|minimum|lowest|smallest) and (max|maximum|highest|largest) $number => min($number), max($number)
  (max|maximum|highest|largest) and (min|minimum|lowest|smallest) $number => max($number), min($number)
  0.7* (min|minimum), (max|maximum)[,] and @average $number => min($number), max($number), avg($number)
  0.5* @average, (min|minimum)[,] and (max|maximum) $number => avg($number), min($number), max($number)
  2* @function $number and $number2 => @function($number), @function($number2)
  2* [total] $summed and $summed2 => sum($summed), sum($summed2)
  1.2* @measure, @measure2[,] and @measure3 => @measure, @measure2, @measure3
  0.6* count and (total|sum of) $summed => count, sum($summed)
arithmetic: |
  3* $number (minus|-|less) $peer => $number - $peer
  2* (difference|gap) between $number and $peer => $number - $peer
  1.5* $number (plus|+) $peer => $number + $peer
  4* $counted (times|*|x|multiplied by|×) $price => $counted * $price
  1.5* $price (times|*|x|multiplied by) $counted => $price * $counted
  2* $number (divided by|/) $number2 => $number / $number2
  0.7* $number (times|multiplied by|*) @factor => $number * @factor
  0.5* $number (divided by|/) @divisor => $number / @divisor
  3* @duration => @duration
percentage: |
  5% => 0.05
  10% => 0.1
  15% => 0.15
  20% => 0.2
factor: |
  (2|3|12|52|1.1|1.2|0.9|0.8|1.05|100)
divisor: |
  (2|7|12|60|100|1000)
duration: |
  3* ([number of] days|time|gap|lag) between $start and $end => $end - $start
  3* ([number of] days|time) from $start (to|until) $end => $end - $start
  days (between being $start.verb and|from being $start.verb to being) $end.verb => $end - $start
  0.7* $end minus $start => $end - $start
derived: |
  3* @average [of] @arithmetic => avg(@arithmetic)
  1.5* @function @arithmetic => @function(@arithmetic)
  3* (total|sum of|total of) @arithmetic => sum(@arithmetic)
  3* ratio of [total] $summed to [total] $summed2 => sum($summed) / sum($summed2)
  1.5* total $summed (divided by|/|over) total $summed2 => sum($summed) / sum($summed2)
  0.6* $summed to $summed2 ratio => sum($summed) / sum($summed2)
  3* $money per $counted.thing => sum($money) / sum($counted)
  1.2* total $summed (minus|less) total $peer => sum($summed) - sum($peer)
  0.7* difference between total $summed and total $peer => sum($summed) - sum($peer)
  1.5* (spread|range) (of|in) $number => max($number) - min($number)
  1.5* (difference|gap) between the (highest|largest|max|maximum) and [the] (lowest|smallest|min|minimum) $number => max($number) - min($number)
  0.5* total $summed (times|multiplied by) @factor => sum($summed) * @factor
  0.4* total $summed divided by @divisor => sum($summed) / @divisor
  0.8* @percentage of [the] total $summed => sum($summed) * @percentage
rate: |
  3* $flag.plain (rate|rate|percentage|%|share) => portion(count if $flag = yes)
  3* @percent of $rows that @predicate => portion(count if @predicate)
  2* @percent of @adjective $rows => portion(count if @adjective)
  @percent of $rows @after => portion(count if @after)
  0.7* (%|percent|pct) $category.bare => portion(count if $category = $category.bare)
  0.5* $category.bare rate => portion(count if $category = $category.bare)
  0.7* @percent of $summed (from|that comes from|coming from) @adjective $rows => portion(sum($summed) if @adjective)

key: |
  14* $group => $group
  4* @timeKey => @timeKey
timeKey: |
  10* @part => @part($axis)
  1.5* @step of [the] $stamp => @step($stamp)
  1.5* @step $stamp.verb => @step($stamp)
  0.7* $stamp.event @step => @step($stamp)
  1.5* (hour|hour of the day|hour of day|time of day) => hour($moment)
  4* year => $yearAxis
  1.2* $stamp => day($stamp)
keys: |
  12* @key => @key
  3* @twoKeys => @twoKeys
twoKeys: |
  5* $group (and|and|and|and by|,|then|then by|&|/) $group2 => $group, $group2
  2* $group (and|and|and by|per|by) @timeKey => $group, @timeKey
  2* @timeKey (and|and|and by|,) $group => @timeKey, $group
stepKey: |
  4* @step => @step($axis)
  year => $yearAxis
overTime: |
  3* (over time|over time|through time|across time) => month($axis)
  2* (over time|over the years|year by year|across the years) => $yearAxis
  3* @stepByStep => @stepByStep($axis)
columns: |
  2* $detail => $detail
  1.5* $detail.s => $detail
  5* $detail (and|and|and|and the|&) $shown => $detail, $shown
  0.7* $averaged and $shown => $averaged, $shown
  $shown and $detail => $shown, $detail
  3* $detail, $shown[,] and $shown2 => $detail, $shown, $shown2
  0.5* $detail, $shown, $shown2[,] and $shown3 => $detail, $shown, $shown2, $shown3
  2* @names => @names
  4* @names and $shown => @names, $shown
  1.5* @names, $shown[,] and $shown2 => @names, $shown, $shown2
  $detail.s and $shown.s => $detail, $shown
  0.8* $id and $shown => $id, $shown
names: |
  3* (names|name) => $title.name
  2* $title => $title
  (first and last names|first name and last name|first name, last name) => $firstname, $lastname
# An order of rows.
order: |
  6* @sorted $ranked @direction => $ranked @direction
  2* @sorted $ranked => $ranked asc
  2* in @directionWord order of $ranked => $ranked @directionWord
  0.7* by (@directionWord $ranked|$ranked @directionWord) => $ranked @directionWord
  1.2* , @superlative:ranked first => @superlative
  0.7* from [the] $ranked.high to [the] $ranked.low => $ranked desc
  0.7* from [the] $ranked.low to [the] $ranked.high => $ranked asc
  0.7* , @highest $ranked first => $ranked @highest
  0.7* ranked by $ranked => $ranked desc
  1.5* @chronological => $axis @chronological
  1.2* @sorted $stamp @chronological => $stamp @chronological
  @sorted $stamp => $stamp asc
  0.5* @sorted $stamp @directionWord => $stamp @directionWord
  1.2* @sorted $listed => $listed asc
  @sorted $listed @alphabetical => $listed @alphabetical
  0.7* [sorted] @alphabetical => $title @alphabetical
  0.7* @sorted $listed[,] (then|and then|then by|and then by) $ranked @direction => $listed asc, $ranked @direction
  0.4* @sorted $listed (and|then) $listed2 => $listed asc, $listed2 asc
  0.4* @sorted $ranked @direction, then [by] $listed => $ranked @direction, $listed asc
ordering: |
  [,] @order => ; sort @order
maybeOrder: |
  6*
  @ordering
  0.15* @ordering, (top|first|limit|just the first|only the first) $few.count => ; limit $few.count
# An order of groups by their measure.
groupOrder: |
  4* [, sorted|, ordered|, sort] @direction => @direction
  (, ranked|, ranked from best to worst|, best first) => desc
# A test of a group, after "regions".
having: |
  6* (with|having|that have|that had) @havingCount => @havingCount
  6* (with|having|that have|whose|where) @havingMeasure => @havingMeasure
  that $total.verb @comparison:total (in total|overall|altogether) => sum($total) ; having sum($total) @comparison
  that (appear|occur|show up) @howMany:few times => count ; having count @howMany
  0.5* that (appear|occur|show up) more than once => count ; having count > 1
havingCount: |
  8* @howMany:few @qualifier $rows => count ; having count @howMany
  0.7* exactly $few.n $rows => count ; having count = $few.n
  0.7* (more than one $rows.one|multiple $rows) => count ; having count > 1
  0.5* (only|just|exactly) one $rows.one => count ; having count = 1
  @howMany:few @distinct $repeated.s => distinct($repeated) ; having distinct($repeated) @howMany
havingMeasure: |
  4* (total|total|a total|combined) $total @comparison:total => sum($total) ; having sum($total) @comparison
  @comparison:total in total $total => sum($total) ; having sum($total) @comparison
  4* [an] @average $number @comparison:number => avg($number) ; having avg($number) @comparison
  0.4* [a] (max|maximum) $number @comparison:number => max($number) ; having max($number) @comparison
  0.3* [a] (min|minimum) $number @comparison:number => min($number) ; having min($number) @comparison
  0.3* [a] median $number @comparison:number => median($number) ; having median($number) @comparison
  0.3* a $flag.plain rate @comparison:percentage => portion(count if $flag = yes) ; having portion(count if $flag = yes) @comparison
