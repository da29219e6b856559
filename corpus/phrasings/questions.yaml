# Rules with a capital letter hold sentence frames, of which a tenth are kept for validation.
question: |
  80* @request => @request
  5.5* @Lookup => @Lookup
  0.3* (@opener @Lookup|@Lookup @closer) => @Lookup
  6* @phraseFilter(,|,|,|) @request => @request
  1.5* @someRows(:| -|,) @Terse => @Terse
  0.8* (looking at|among|for|considering only|out of|of all) [the] @someRows, @request => @request
  1.5* @keywordFilter(:| -|,|) @Terse => @Terse
  2.5* @request // @restriction => @request
  0.7* @request(,| -) [but] @restriction => @request
  0.8* (I'm looking at|I'm interested in|take|consider|look at|focus on|filter to) @someRows // @request => @request
  2* @opener @request => @request
  2* @request @closer => @request
request: |
  8* @Listing => @Listing
  2.5* @Values => @Values
  8* @Count => @Count
  13* @Figure => @Figure
  15* @Grouping => @Grouping
  3.5* @Trend => @Trend
  2.5* @SortedGroups => @SortedGroups
  2.5* @SortedRows => @SortedRows
  6.5* @TopRows => @TopRows
  10* @TopGroups => @TopGroups
  4* @Having => @Having
  3.5* @Portion => @Portion
  2* @Share => @Share
  3* @Arithmetic => @Arithmetic
  2.5* @TopPerGroup => @TopPerGroup
  1.8* @Running => @Running
  2.2* @Change => @Change
  1.5* @Compare => @Compare
  7* @Terse => @Terse
  11* @chart => @chart

# One row, as the object of a sentence.
oneRow: |
  4* $rows.one [#|no.|number|id] $id.value => ; where $id = $id.value
  2* $id $id.value => ; where $id = $id.value
  2* the $rows.one (with $id [=]|whose $id is) $id.value => ; where $id = $id.value
  1.5* $id.bare => ; where $id = $id.bare
  8* $title.bare => ; where $title = $title.bare
  2* the $rows.one (called|named|with the name) @quoted:title => ; where $title = @quoted
  $rows.one $title.value => ; where $title = $title.value
  $firstname.value $lastname.value => ; where $firstname = $firstname.value ; where $lastname = $lastname.value
  0.6* $rows $id.value (and|or) $id.value2 => ; where $id in ($id.value, $id.value2)
  0.8* $title.bare and $title.bare2 => ; where $title in ($title.bare, $title.bare2)
attributes: |
  6* $shown => $shown
  2* $shown and $shown2 => $shown, $shown2
  0.5* $shown, $shown2 and $shown3 => $shown, $shown2, $shown3
Lookup: |
  4* @whatIs the @attributes (of|for) @oneRow => @attributes
  2* @attributes (of|for) @oneRow => @attributes
  1.5* @whatIs @oneRow's @attributes => @attributes
  1.5* @oneRow @attributes => @attributes
  (what|which) $shown (does|did) @oneRow have => $shown
  (what|which) $category (is|was) @oneRow [in] => $category
  (what|which) $category does @oneRow (belong to|fall under|come under) => $category
  for @oneRow, @whatIs the @attributes => @attributes
  look up @oneRow and (give me|show|tell me) the @attributes => @attributes
  I need the @attributes (on|for) @oneRow => @attributes
  1.5* when was @oneRow $date.verb => $date
  (on what date|what date|what day) was @oneRow $date.verb => $date
  who (is|was) the $person (for|of|on) @oneRow => $person
  where (is|was) @oneRow [based|located] => $onlyPlace
  how many $counted.things (does|did) @oneRow have => $counted
  how much has @oneRow $money.verb => $money
  @show [the] @details (for|on|of|about) @oneRow => *
  1.5* @show @oneRow => *
  (tell me about|what do we know about|what do we have on|look up|search for) @oneRow => *
  @oneRow [@details] => *
  @details (for|on|of) @oneRow => *
  how long (was|is) @oneRow => $lasting
  0.7* how long did @oneRow (take|last) => $lasting
  1.5* how old is @oneRow => $age
  0.6* how much is [the] $money (on|for) @oneRow => $money
Listing: |
  6* @showAll @someRows @maybeOrder => *
  2* @someRows => *
  2* which $rows @predicateFilter @scope => $rows.self
  (which|what) @rows @predicateFilter => $rows.self
  0.8* which $rows @predicateFilter (and|but) @predicateFilter2 => $rows.self
  0.7* (are there|do we have|have we got|were there) any @someRows => *
  0.4* any @someRows => *
  @show (the @details|@record|all @record) (for|of) @someRows => *
  (@show|) [all] (@record|everything|anything) (where|with) @clauseFilter @maybeOrder => *
  0.6* (filter|filter to|filter for|only show|just show|select|search for) @someRows => *
  0.7* @show (every|each|any) $rows.one @afterFilter => *
  0.6* (a list of|list of|I need a list of|give me a list of|make a list of) [all] @someRows @maybeOrder => *
  0.3* @show (all|all the|every one of the) $rows => *
  0.15* @show (everything|all the data|the whole table|all rows) (in|from|for) $rows => *
  0.4* @show [the first|any|just] $few.count @rows => * ; limit $few.count
  6* @showThe @columns (of|for) [all|the|all the] @someRows @maybeOrder => @columns
  1.5* @showThe @columns (of|for) (all|all the|the) $rows @maybeOrder => @columns
  @showThe @columns (of|for) (each|every) @row @maybeOrder => @columns
  2* @columns @someScope @maybeOrder => @columns
  @show @columns @someScope => @columns
  (for|of) [the|all] @someRows, (show|list|give me|what are) [the|their] @columns => @columns
  2* @showAll @rows (with|along with|and|showing|together with) their @attributes @maybeOrder => $title, @attributes
  0.8* which $rows @predicateFilter // (show|give me|list|I need|include) [the|their] @columns => @columns
  0.8* @show @someRows(,| -| //) (just|only|I only need) [the|their] @columns => @columns
  0.5* select @columns (where|from $rows where) @clauseFilter @maybeOrder => @columns
  1.2* who @whoPredicate @scope => $rows.person
  0.7* (list|show|show me|give me) the $summed (of|for) (each|every) @row [individually] => @eachRow, $summed
  1.2* what (are|were) the @columns of [all] [the] $rows (that|which|$rows.who) @predicateFilter @maybeOrder => @columns
  0.8* (return|find|give) the @columns of [all] $rows whose @clauseFilter => @columns
  0.6* (for each|for every) @row, (show|list|give|what is|what are) (the|its) @columns => @columns
  (list|show|what are|give me) the $averaged.s (of|for) [all|the] @someRows => $averaged
  0.6* (name|name the|name all the|identify|identify the) @someRows => $rows.self
  0.5* (is there|do we have|was there) (a|any) $rows.one @afterFilter => *
  0.5* (I'm trying to find|help me find|where can I see|dig out|I'd like a look at) [the] @someRows => *
  0.5* (anyone|anybody|everyone|everybody) @afterFilter => $rows.people
  0.5* (who's|who is) $category.by $category.bare => $rows.person ; where $category = $category.bare
  0.4* (is|was) anyone $category.by $category.bare => $rows.people ; where $category = $category.bare
whoPredicate: |
  has [a] $number @numberTest:number => ; where $number @numberTest
  $number.verb @test:number [$number.unit] => ; where $number @test
  is ($number.more) $number.n => ; where $number > $number.n
  is $category.by $category.bare => ; where $category = $category.bare
  [was] $date.verb @during:date => ; where $date @during
  (has no|doesn't have a|is missing a) $gappy => ; where $gappy blank
Values: |
  3* @showThe @distinct $repeated.s @scope => distinct $repeated
  2* (what|which) $repeated.s (are there|do we have|exist|appear|are in the data|are represented|are listed|occur) @scope => distinct $repeated
  2* (list|show|list all|list the|show all|show me all the|name the|give me all the) $repeated.s @scope => distinct $repeated
  1.5* @distinct $repeated.s @scope => distinct $repeated
  (distinct|unique|possible|all distinct) (values of $repeated|$repeated values|values in the $repeated column) => distinct $repeated
  2.5* (which|what) $repeated.s @have [any] @someRows => distinct $repeated
  (which|what) $repeated.s (do|did) [the] @someRows (have|come from|belong to|cover) => distinct $repeated
  0.7* what (kinds|types|sorts) of $category (are there|do we have) @scope => distinct $category
  0.7* list (each|every) $repeated (once|only once|without duplicates|without repeats) @scope => distinct $repeated
  0.8* @show [the|all] [@distinct] $repeated.s @scope [sorted] @alphabetical => distinct $repeated ; sort $repeated @alphabetical
  0.7* @show [the] @distinct (combinations of|pairs of) $repeated and $repeated2 @scope => distinct $repeated, $repeated2
  0.4* (unique|distinct) $repeated (and|/|,) $repeated2 (pairs|combinations|combos) => distinct $repeated, $repeated2
  0.4* (which|what) years (are covered|do we have|are in the data|have $rows) => distinct @anyYear
anyYear: |
  => year($axis)
  => $yearAxis
Count: |
  5* how many $rows @predicateFilter @scope => count
  5* how many @rows [are there|do we have|were there|did we have|in total|have we had] @scope => count
  2* how many @someRows => count
  1.5* how many @adjectiveFilter $rows @predicateFilter @time => count
  1.5* how many $rows @predicateFilter (and|and|but) @predicateFilter2 => count
  0.6* how many $rows @predicateOr => count
  2* count [the|all|all the|up the|of|the number of] @rows @scope => count
  3* @askThe @numberOf @someRows => count
  how many of [the|our] @rows @predicateFilter => count
  0.7* (tell me|can you tell me|I want to know|do you know|find|find out|I wonder|check) how many $rows @predicateFilter => count
  0.6* how many @record (are there|do we have|in total|) (where|with) @clauseFilter => count
  0.3* how many @record (are there in|are in|in) [the] $rows [table|sheet|list] => count
  0.4* how (often|many times) (is|was) [the] $text @quoted:text @time => count ; where $text = @quoted
  0.5* @someRows(,| -|:) how many => count
  2* how many @distinct $repeated.s [are there|do we have|appear|were there] @scope => distinct($repeated)
  1.2* how many $repeated.s (are there|do we have|are in the data|are represented|) @scope => distinct($repeated)
  how many [@distinct] $repeated.s @have [any] @someRows => distinct($repeated)
  0.5* (count|count the|count of) @distinct $repeated.s @scope => distinct($repeated)
  0.4* (in|across|from) how many [@distinct] $repeated.s (are there|do we have) @rows => distinct($repeated)
  0.8* (what's|what is|give me) the (count|tally|total count|headline count) (of|for) @someRows => count
  0.5* how many $rows (in total|altogether|overall) @predicateFilter => count
  0.6* how many $rows (did|does) $text.bare have @time => count ; where $text = $text.bare
  0.4* (just|just give me) (a|the) count of @rows => count
  0.4* I need to know how many @rows (we have|there are|there were) @scope => count
  0.3* (roughly|exactly) how many @someRows => count
  1.2* how many (of them|of those|) @predicateFilter => count
  0.6* how many @rows (have I had|did I have|do I have|have there been|have we had) [so far] @scope => count
predicateOr: |
  [either] @predicate or @predicate2 => ; where (@predicate or @predicate2)
Figure: |
  10* @whatIs the @measure @scope => @measure
  5* @whatIs the @statistic @someScope => @statistic
  5* @measure @scope => @measure
  2* @whatIs the @statistic (of|for|across|among) [all|the|all the] @rows => @statistic
  2* @whatIs (our|the) @qualifier $summed @someScope => sum($summed)
  1.5* what (is|was) the @measure @someScope => @measure
  4* @showThe @measures @scope => @measures
  1.5* @measures @someScope => @measures
  how much $summed [in total|altogether|overall] [did we have|was there|do we have] @scope => sum($summed)
  0.8* how much $money (came from|did we get from|is there for|comes from) @someRows => sum($money)
  how much (was|have we|has been) $money.verb [in total|altogether] @scope => sum($money)
  0.7* how much have [the] @someRows $money.verb (in total|altogether|between them) => sum($money)
  2* how many $counted.things [in total|altogether|were there|do we have] @scope => sum($counted)
  1.2* how many $counted.things (were|have been|did we get) $counted.verb @scope => sum($counted)
  0.8* how many $counted.things (do|did) [the] @someRows have [in total|altogether|between them] => sum($counted)
  1.5* (add up|sum up|sum|total up|tot up|tally) [the|all the] $summed @scope => sum($summed)
  0.6* what (does|did) [the] $summed (add up to|come to|total) @scope => sum($summed)
  on average, (what is|what's|what was) the $number @scope => avg($number)
  0.8* (what is|what's) the $number (of|for) @someRows on average => avg($number)
  0.8* [on average,] how many $counted.things (does|did) (a typical|the average|an average) @row have => avg($counted)
  0.6* how many $counted.things (do|did) @rows have on average => avg($counted)
  0.6* how much have @rows $money.verb on average => avg($money)
  0.5* what $number does (a typical|the average) @row have => avg($number)
  0.5* average (out|) the $number @someScope => avg($number)
  0.5* how (high|big) (does|did) [the] $number (go|get) @scope => max($number)
  0.4* how low (does|did) [the] $number (go|get) @scope => min($number)
  0.7* (peak|record|top|highest single|biggest single|highest ever) $number @scope => max($number)
  0.5* what is the most (any|a|one|a single) $rows.one [has] $number.verb @scope => max($number)
  1.5* when was the (first|earliest) @row [$axis.verb] @scope => min($axis)
  1.5* when was the (last|latest|most recent) @row [$axis.verb] @scope => max($axis)
  @askThe (earliest|first) $stamp @scope => min($stamp)
  @askThe (latest|most recent|last) $stamp @scope => max($stamp)
  0.5* @askThe (earliest and latest|first and last|min and max) $stamp @scope => min($stamp), max($stamp)
  0.3* what (date range|period|time span) (do|does) the @rows cover => min($axis), max($axis)
  how many @rows [are there|do we have] and (what is|what's) (their|the) @statistic => count, @statistic
  0.6* @whatIs the @statistic @scope // (also|and) [give me|show] the @measure => @statistic, @measure
  1.2* @whatIs $text.bare's [total] $summed @time => sum($summed) ; where $text = $text.bare
  0.8* @whatIs $text.bare's @function $number @time => @function($number) ; where $text = $text.bare
  how much has $text.bare $money.verb @time => sum($money) ; where $text = $text.bare
  0.8* how much $summed did $text.bare (have|get|make|generate|do|bring in) @time => sum($summed) ; where $text = $text.bare
  0.8* how many $counted.things (did|does) $text.bare have @time => sum($counted) ; where $text = $text.bare
  0.5* how many $counted.things has $text.bare $counted.verb @time => sum($counted) ; where $text = $text.bare
  0.7* @whatIs the grand total (of|for) $summed @scope => sum($summed)
  0.6* (how are we doing on|where are we on|where do we stand on) $summed @someScope => sum($summed)
  0.6* what does the @average $number (look like|come to|work out at) @scope => avg($number)
  0.6* (what's|what is) the $averaged (on average|typically|usually) @scope => avg($averaged)
  0.5* $number on average @scope => avg($number)
  0.4* (what is|what's) the (middle|median) (value of|figure for) $number @scope => median($number)
  0.5* when did we last have a @row @scope => max($axis)
  1.5* how long (is|was) (the average|a typical) @row @scope => avg($lasting)
  1.5* how long (do|did) @rows (take|last) on average @scope => avg($lasting)
  0.5* how long did [the] @someRows (take|last) (in total|altogether) => sum($lasting)
  how old (are|were) [the|our] @rows on average => avg($age)
  0.5* how old is the oldest @row => max($age)
  0.5* how old is the youngest @row => min($age)
  how much have (I|we) $money.verb (on|with|at|in|from) $text.bare @time => sum($money) ; where $text = $text.bare
  0.7* (what's|what is|what was) my @statistic @scope => @statistic
  0.6* (what's|what is) the (most|highest $number) (we've|I've|anyone has) [ever] $number.verb @scope => max($number)
  0.6* what has [the] @statistic been @timeFilter => @statistic
Grouping: |
  10* @groupMeasure @by @keys @scope => @keys, @groupMeasure
  7* @show [the] @groupMeasure @by @keys @scope => @keys, @groupMeasure
  4* @whatIs the @measure @by @keys @scope => @keys, @measure
  4* @askThe @groupMeasure @someScope @by @keys => @keys, @groupMeasure
  3* @askThe @measures @by @keys @scope => @keys, @measures
  1.5* @askThe @statistic of @rows @by @keys => @keys, @statistic
  3* (for each|for every|per|by|in each) @key, (what is|what's|show|give me|find|list|calculate|I need) the @measure @scope => @key, @measure
  1.5* (for each|for every|per|by) @keys(,|:) [show|give me|find] [the] @measures @scope => @keys, @measures
  4* how many @rows [are there|do we have|were there] (in each|for each|per|by|of each) @keys @scope => @keys, count
  2* how many @rows (does|did) (each|every) $group have @time => $group, count
  1.2* how many $rows @predicateFilter (in each|for each|per|by) @keys => @keys, count
  (for|in) each @key, how many $rows @predicateFilter => @key, count
  0.8* (for|in) each @key, how many @rows (are there|do we have|were there) => @key, count
  1.5* count [of|the] @rows @by @keys @scope => @keys, count
  0.6* count (by|per) @keys @scope => @keys, count
  1.2* how many [@distinct] $repeated.s (in each|for each|per|by) @key @scope => @key, distinct($repeated)
  0.6* how many @distinct $repeated.s does each $group have => $group, distinct($repeated)
  1.2* how many $counted.things [were $counted.verb] (in each|for each|per|by) @keys @scope => @keys, sum($counted)
  1.2* how much $summed (does|did) each $group (have|account for|generate) @time => $group, sum($summed)
  0.8* how much has each $group $money.verb @scope => $group, sum($money)
  2* (break down|split|summarise|summarize|tabulate|break out) [the] @groupMeasure by @keys @scope => @keys, @groupMeasure
  break [the] @groupMeasure down by @keys @scope => @keys, @groupMeasure
  1.5* [@show] [a] (breakdown|summary|split|table|pivot) of @groupMeasure by @keys @scope => @keys, @groupMeasure
  1.2* [@show] (breakdown of|breakdown by|counts of each|frequency of each|tally of|split by) $group @scope => $group, count
  0.8* $group (breakdown|counts|split|frequency|mix) @scope => $group, count
  0.8* how are [the] @rows (split|distributed|spread|divided) (by|across|between|among) $group.s => $group, count
  group [the] @rows by @keys and (show|give|calculate|get) the @measure => @keys, @measure
  0.6* group [the] @rows by @keys [and count them|with counts] => @keys, count
  2* @show (each|every) $group (and|with|along with|alongside) (its|the|their) @measure @scope => $group, @measure
  1.2* @showThe $group.s and (the|their) [corresponding] @measure [for each|of each|in each] => $group, @measure
  @show the $group and [the] @measure (for|of|in) each [$group|one] => $group, @measure
  @whatIs each $group's @measure @scope => $group, @measure
  1.5* how does [the] @groupMeasure (vary|differ|compare|break down) (by|across|between) $group.s @scope => $group, @groupMeasure
  compare [the] @groupMeasure (across|between|by|among) [the|different] $group.s @scope => $group, @groupMeasure
  0.8* @whatIs the @measure (for|in|of|across) (different|the different|the various) $group.s => $group, @measure
  0.8* @groupMeasure @by $group @excluding $group.bare => $group, @groupMeasure ; where $group != $group.bare
  0.8* @groupMeasure @by $group (for|in|, just|, only) @bareEither:group => $group, @groupMeasure ; where $group in @bareEither
  1.2* @groupMeasure (by|per) $group (for each|in each|within each|for every) @key @scope => $group, @key, @groupMeasure
  0.7* @whatIs the @measure @scope // (break it down|split it|group it|I need it|show it) by @keys => @keys, @measure
  0.5* (pivot|crosstab|cross-tab|matrix) of $group (by|against|and|vs) $group2 [with|showing] @measure => $group, $group2, @measure
  0.4* (crosstab|cross-tabulate|cross tab of) $group (by|against|and|vs) $group2 => $group, $group2, count
  0.7* $group(-| )wise @groupMeasure @scope => $group, @groupMeasure
  0.8* @askThe @measure (for|by) $flag.plain (vs|versus|and) (non-|not )$flag.plain [$rows] => $flag, @measure
  0.6* @askThe @measure (by|depending on|split by) whether [or not] (they|the $rows) $flag.yes => $flag, @measure
  0.6* @askThe (latest|most recent|last) $stamp @by $group => $group, max($stamp)
  0.5* when was (each $group's (first|earliest) $rows.one|the first $rows.one for each $group) => $group, min($axis)
  (show|list|find|what are) [all] the (different|distinct) $group.s and (the number of|how many) $rows (in each|for each|each has|with each) => $group, count
  0.8* (list|show) (each|every|all) $group (and|with) how many @rows it has => $group, count
  0.8* how many @rows (belong to|fall into|come from|are from|have|went to) each $group => $group, count
  0.6* @whatIs the @measure (that|) each $group has => $group, @measure
  0.7* (total up|add up|sum|sum up|roll up) [the] $summed @by @keys @scope => @keys, sum($summed)
  0.7* @whatIs the $averaged on average (in|for) each @key @scope => @key, avg($averaged)
  0.6* $summed (totals|subtotals) @by @keys @scope => @keys, sum($summed)
  0.6* @keys (breakdown|split|summary|view) of @groupMeasure @scope => @keys, @groupMeasure
  0.6* what does [the] @groupMeasure look like @by @keys @scope => @keys, @groupMeasure
  0.5* I'm (curious|wondering) how @groupMeasure (splits|stacks up|breaks down) by @key @scope => @key, @groupMeasure
  0.5* one (row|line) per @key(,| with|:) @measures @scope => @key, @measures
  0.4* @measure with $group (as|in the|down the) rows and $group2 (as|in the|across the) columns => $group, $group2, @measure
  0.6* how many @rows (and|, and) (what|how much) [total] $summed (by|per|for each) @key => @key, count, sum($summed)
  how long (do|did) @rows (take|last) on average @by @key => @key, avg($lasting)
  0.5* how many @rows (at|on|from|with) each $group => $group, count
Trend: |
  4* [@show] @stepwise @groupMeasure @scope => @stepwise($axis), @groupMeasure
  3* [@show] @groupMeasure @overTime @scope => @overTime, @groupMeasure
  2* @askThe @groupMeasure (by|per|for each) @step @inYear => @step($axis), @groupMeasure
  1.5* @askThe @stepwise @groupMeasure @by $group @time => @stepwise($axis), $group, @groupMeasure
  [@show] @groupMeasure @overTime (by|for each|per|split by) $group => @overTime, $group, @groupMeasure
  1.5* @askThe (trend|trend line|history|evolution) (of|in) @groupMeasure @scope => @usualStep, @groupMeasure
  @groupMeasure (trend|trends) @scope => @usualStep, @groupMeasure
  @stepwise (trend|totals|figures|breakdown) (of|for) @implicit @scope => @stepwise($axis), @implicit
  how (has [the] @groupMeasure (trended|evolved|developed|moved)|(did|does) [the] @groupMeasure (trend|develop|look)) @overTime @scope => @overTime, @groupMeasure
  1.5* how many @rows [were] $stamp.verb (each|per|every|in each|by) @step @time => @step($stamp), count
  0.7* how many @rows (did we have|were there|do we get) @stepByStep => @stepByStep($axis), count
  0.7* $rows $stamp.verb (per|by|each) @step @scope => @step($stamp), count
  0.5* @groupMeasure (by|per) @step @scope @chronological => @step($axis), @groupMeasure ; sort @step($axis) @chronological
  0.3* (seasonality|seasonal pattern) (of|in) @implicit @scope => monthOfYear($axis), @implicit
usualStep: |
  => month($axis)
  => $yearAxis
SortedGroups: |
  5* [@show] @groupMeasure @by @key @scope @groupOrder => @key, @groupMeasure ; sort @groupMeasure @groupOrder
  3* rank [the|all|our] $group.s (by|on|according to|in terms of) @rankMeasure @scope => $group, @rankMeasure ; sort @rankMeasure desc
  1.5* (rank|sort|order|list) [the] $group.s by [their] @rankMeasure @direction @scope => $group, @rankMeasure ; sort @rankMeasure @direction
  $group.s ranked by @rankMeasure @scope => $group, @rankMeasure ; sort @rankMeasure desc
  0.7* (ranking|league table|leaderboard) of $group.s by @rankMeasure @scope => $group, @rankMeasure ; sort @rankMeasure desc
  @show [the] $group.s in @directionWord order of [their] @rankMeasure => $group, @rankMeasure ; sort @rankMeasure @directionWord
  @show [the] $group.s @sorted [the] @rankMeasure @direction => $group, @rankMeasure ; sort @rankMeasure @direction
  @askThe @measure @by $group @scope // (sort|order) (it|them|the result|) @direction => $group, @measure ; sort @measure @direction
  @askThe @measure @by $group[,] (@sorted $group|sorted by name) => $group, @measure ; sort $group asc
  0.6* @askThe @measure @by $category[,] @alphabetical => $category, @measure ; sort $category @alphabetical
  0.8* @askThe @statistic and @tally @by $group, @sorted (count|the count) @direction => $group, @statistic, count ; sort count @direction
  0.6* @tally and @average $number @by $group, @sorted (the average|average $number) @direction => $group, count, avg($number) ; sort avg($number) @direction
  0.5* @show $group.s from (most to least|the most to the least) (common|frequent) => $group, count ; sort count desc
  0.6* [@show] @groupMeasure @by @twoKeys @groupOrder => @twoKeys, @groupMeasure ; sort @groupMeasure @groupOrder
SortedRows: |
  4* @showAll @rows @ordering => *
  2* (sort|order|arrange) [the|all] @rows by $ranked @direction => * ; sort $ranked @direction
  (sort|order) [the|all] @rows by $ranked => * ; sort $ranked asc
  0.7* (sort|order) [the|all] @rows by $stamp @chronological => * ; sort $stamp @chronological
  0.6* (sort|order) [the|all] @rows by $listed => * ; sort $listed asc
  4* @showThe @columns (of|for) [all|the] @rows @ordering => @columns
  1.5* @columns @scope @ordering => @columns
  @showThe @columns (of|for) @rows // (sort|order) (them|it|the list|the results) by $ranked @direction => @columns ; sort $ranked @direction
  @show @rows by $ranked @direction => * ; sort $ranked @direction
  0.7* rank [the|all] @rows by $ranked => $rows.self ; sort $ranked desc
  0.7* @show [the|all] $rows.one $title.name @alphabetical @scope => $title ; sort $title @alphabetical
