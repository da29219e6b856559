# Tests of a number, as they follow "with a total" or "total is".
comparison: |
  9* (over|over|above|more than|greater than) $it.n => > $it.n
  1.5* (higher than|larger than|bigger than|in excess of|north of|beyond) $it.n => > $it.n
  7* (under|under|below|less than|less than|lower than|smaller than) $it.n => < $it.n
  3* at least $it.n => >= $it.n
  2* $it.n (or more|or higher|or above|and above|and up|or over|or greater) => >= $it.n
  (no less than|not less than|greater than or equal to|at or above|not below|a minimum of) $it.n => >= $it.n
  0.7* $it.n+ => >= $it.n
  2* (at most|no more than|up to) $it.n => <= $it.n
  1.2* $it.n (or less|or lower|or below|and under|or under|and below) => <= $it.n
  0.7* (not more than|less than or equal to|at or below|not above|not over|no higher than|a maximum of) $it.n => <= $it.n
  1.5* @symbolic:it => @symbolic
# The same, before a plural noun.
howMany: |
  9* (more than|more than|over) $it.n => > $it.n
  4* (fewer than|less than|under) $it.n => < $it.n
  5* at least $it.n => >= $it.n
  2.5* ($it.n or more|$it.n or more|$it.n+|no fewer than $it.n|a minimum of $it.n) => >= $it.n
  2.5* (at most $it.n|no more than $it.n|$it.n or fewer|$it.n or less|up to $it.n) => <= $it.n
  0.7* (greater than|above|in excess of) $it.n => > $it.n
  1.5* @symbolic:it => @symbolic
symbolic: |
  4* >[ ]$it.n => > $it.n
  3* <[ ]$it.n => < $it.n
  2* (>=|>=|≥)[ ]$it.n => >= $it.n
  1.5* (<=|<=|≤)[ ]$it.n => <= $it.n
test: |
  20* @comparison:it => @comparison
  3* between $it.n and $it.higher => between $it.n and $it.higher
  (from $it.n to $it.higher|in the range $it.n to $it.higher|$it.n to $it.higher|in the $it.n-$it.higher range) => between $it.n and $it.higher
  0.5* (not between $it.n and|outside $it.n to|outside the range $it.n to) $it.higher => not between $it.n and $it.higher
  1.5* (exactly|equal to|=) $it.n => = $it.n
  0.4* (not equal to|other than|!=|<>) $it.n => != $it.n
numberTest: |
  22* @test:it => @test
  1.5* (above|higher than|greater than|over|more than) [the] [overall] (average|average|mean|avg) => > avg
  (below|lower than|less than|under) [the] [overall] (average|average|mean|avg) => < avg
  0.3* (above|over|greater than) zero => > 0
  0.2* (below|less than) zero => < 0
quality: |
  3* (above-average|above average|higher than average) => > avg
  2* (below-average|below average|lower than average) => < avg
  1.5* negative => < 0
  0.7* positive => > 0
  1.5* zero => = 0
  (non-zero|nonzero) => != 0
relation: |
  4* (greater than|higher than|more than|above|over|bigger than|>) => >
  3* (less than|lower than|below|under|smaller than|<) => <
  (equal to|the same as) => =
  0.5* (at least|at or above|>=) => >=
  0.3* (no more than|at most|<=) => <=
  0.5* (different from|not equal to|not the same as) => !=
either: |
  5* $it.value (or|or|and) $it.value2 => ($it.value, $it.value2)
  either $it.value or $it.value2 => ($it.value, $it.value2)
  1.5* $it.value, $it.value2[,] (or|and) $it.value3 => ($it.value, $it.value2, $it.value3)
  0.4* $it.value(/|, | & )$it.value2 => ($it.value, $it.value2)
bareEither: |
  5* $it.bare (or|and) $it.bare2 => ($it.bare, $it.bare2)
  0.4* either $it.bare or $it.bare2 => ($it.bare, $it.bare2)
  1.3* $it.bare, $it.bare2[,] (or|and) $it.bare3 => ($it.bare, $it.bare2, $it.bare3)
  0.4* $it.bare(/|, | & )$it.bare2 => ($it.bare, $it.bare2)
quoted: |
  6* $it.value => $it.value
  "$it.cell" => $it.cell
  '$it.cell' => $it.cell
piece: |
  3* $it.piece => $it.piece
  2* "$it.piece" => $it.piece
  2* '$it.piece' => $it.piece
  the (word|text|substring) ($it.piece|"$it.piece"|'$it.piece') => $it.piece
opening: |
  3* ($it.opening|$it.opening|"$it.opening"|'$it.opening') => $it.opening
  2* [the letter] ($it.initial|$it.initial|'$it.initial'|"$it.initial") => $it.initial
ending: |
  ($it.ending|"$it.ending"|'$it.ending') => $it.ending
matches: |
  5* (contains|contains|includes|mentions|has|is like) @piece:it => contains @piece
  has @piece:it in it => contains @piece
  3* (starts|begins) with @opening:it => starts @opening
  2* ends (with|in) @ending:it => ends @ending
  (does not|doesn't) (contain|include|mention) @piece:it => not contains @piece
  0.4* (does not|doesn't) (start|begin) with @opening:it => not starts @opening
  0.2* (does not|doesn't) end (with|in) @ending:it => not ends @ending
matching: |
  5* (containing|containing|including|mentioning|like|that contains) @piece:it => contains @piece
  3* (starting|beginning|that starts) with @opening:it => starts @opening
  2* (ending|that ends) (with|in) @ending:it => ends @ending
  0.7* not (containing|mentioning) @piece:it => not contains @piece

# After "where" or "whose".
clause: |
  7* $text (is|is|is|was|equals|=) @quoted:text => $text = @quoted
  1.5* $text (is not|isn't|!=|<>|is anything but|does not equal) @quoted:text => $text != @quoted
  1.5* $category (is|is|in|is one of) @either:category => $category in @either
  0.4* $category is (neither $category.value nor|not $category.value or) $category.value2 => $category not in ($category.value, $category.value2)
  7* $number (is|is|was|) @numberTest:number => $number @numberTest
  0.7* $number (exceeds|exceeded|tops|goes over|went above) $number.n => $number > $number.n
  0.3* $number (does not|doesn't|did not) exceed $number.n => $number <= $number.n
  0.5* $number is @quality => $number @quality
  1.2* $grade (is|=|equals) $grade.n => $grade = $grade.n
  2.5* $searched @matches:searched => $searched @matches
  1.2* $gappy is @blank => $gappy blank
  0.7* $gappy (is not (blank|empty|null|missing)|is filled in|isn't (blank|empty)|is present|is set) => $gappy not blank
  1.2* $number (is|was|) @relation [the|its|their] $peer => $number @relation $peer
  0.4* $number (exceeds|exceeded|beats) [the] $peer => $number > $peer
  0.4* $date (is|was) (after|later than) [the] $peer => $date > $peer
  0.3* $date (is|was) (before|earlier than) [the] $peer => $date < $peer
  1.5* $date (is|was|falls) @during:date => $date @during
  0.6* $year is @duringYear:year => $year @duringYear
  0.8* $flag (is|=) (yes|true|Yes|Y|TRUE) => $flag = yes
  0.5* $flag (is|=) (no|false|No|FALSE) => $flag = no

# After a row noun: "orders ...".
after: |
  9* $category.by $category.bare => $category = $category.bare
  4* $place.at $place.bare => $place = $place.bare
  1.5* (for|from|with) $text.bare => $text = $text.bare
  2* (in|from|for) the $category.value $category => $category = $category.value
  3* (with|with|for|in|having) $text [of] @quoted:text => $text = @quoted
  2* $category.by @bareEither:category => $category in @bareEither
  $place.at @bareEither:place => $place in @bareEither
  1.5* not $category.by $category.bare => $category != $category.bare
  0.7* (outside|outside of|not in|not from) $place.bare => $place != $place.bare
  0.5* not $category.by @bareEither:category => $category not in @bareEither
  0.6* with [a] $category other than $category.value => $category != $category.value
  8* (with|with|with|having|w/) [a] $number @numberTest:number => $number @numberTest
  1.2* with a $number of (at least $number.n|$number.n or more) => $number >= $number.n
  0.8* with [a] $number [of] $number.n => $number = $number.n
  0.5* with [a] $number exceeding $number.n => $number > $number.n
  2.5* (with|with|having) @howMany:counted $counted.things => $counted @howMany
  0.3* with (no|zero) $counted.things => $counted = 0
  3* [of|with] @comparison:number $number.unit => $number @comparison
  0.5* [of|with] (between $number.n and|$number.n to) $number.higher $number.unit => $number between $number.n and $number.higher
  0.3* (of|with) [exactly] $number.n $number.unit => $number = $number.n
  2.5* $number.more $number.n [$number.unit] => $number > $number.n
  2* $number.less $number.n [$number.unit] => $number < $number.n
  0.5* $number.more [the] average => $number > avg
  0.4* $number.less [the] average => $number < avg
  2* [worth] @priceTest:money => $money @priceTest
  1.5* with [a] @quality $number => $number @quality
  1.2* (with|in|at) $grade $grade.n => $grade = $grade.n
  2* (with [a]|whose|where the) $lookedUp [is] @test:lookedUp => $lookedUp @test
  0.5* with [a] $grade [of] $grade.n or $grade.higher => $grade in ($grade.n, $grade.higher)
  0.7* with $grade.n $grade.unit => $grade = $grade.n
  8* @during:when => $when @during
  7* $date.verb @during:date => $date @during
  1.2* with [a] $date @during:date => $date @during
  3* @duringYear:yearly => $yearly @duringYear
  2* $year.verb @duringYear:year => $year @duringYear
  1.5* with [a] $searched @matching:searched => $searched @matching
  with @piece:searched in (the|their) $searched => $searched contains @piece
  0.6* (mentioning|that mention) @piece:notes => $notes contains @piece
  2* (with no|without a|without|missing a|with a missing|with a blank|with an empty|lacking a) $gappy => $gappy blank
  0.8* (with a $gappy (recorded|filled in|on file|listed)|with a non-blank $gappy|that have a $gappy) => $gappy not blank
  0.4* (not yet|not|never) $gappyDate.verb => $gappyDate blank
  0.7* with [a] $number @relation [the|their] $peer => $number @relation $peer
  0.4* with (more|a higher|higher) $number than $peer => $number > $peer
  0.3* $date.verb after (the|their) $peer => $date > $peer
  0.2* $date.verb before (the|their) $peer => $date < $peer
  0.4* $end.verb @howMany:few days after [the] $start => $end - $start @howMany
  8* (where|where|where the|whose|for which the|in which) @clause => @clause
  11* (that|that|that|which|$rows.who) @predicate => @predicate
  1.6* (where|where either|whose) @clause or @clause2 => (@clause or @clause2)
  1.4* that [either] @predicate or @predicate2 => (@predicate or @predicate2)
  2.5* (for|from|of|by|with) $category.modifier $category.owners => $category = $category.modifier
  1.5* (for|from|of|by) $place.owners (in|from|based in) $place.bare => $place = $place.bare
  (for|from|of) $category.owners (whose $category is|with $category) $category.value => $category = $category.value
  (for|from|of) $flag.owners that $flag.theirs => $flag = yes
  (for|from|of) $lookedUp.owners with [a] $lookedUp @comparison:lookedUp => $lookedUp @comparison
  0.3* with [a] $number (above|over|higher than) the median => $number > median
  0.2* with [a] $number (below|under) the median => $number < median
  0.6* $date.verb @ahead => $date = {@ahead}
  0.5* $category.by $category.bare or $category2.by $category2.bare => ($category = $category.bare or $category2 = $category2.bare)
  0.5* with [a] $number (under|below) $number.n or (over|above) $number.higher => ($number < $number.n or $number > $number.higher)
  0.5* with [a] $number (over|above|more than) $number.n (but|and) (under|below|less than) $number.higher => $number > $number.n and $number < $number.higher
  0.6* $date.verb (in|within) @soon => $date = {@soon}
  0.5* (we've|we have|we|I've|I) $date.verb @during:date => $date @during
  0.8* (lasting|that lasted|that took|taking) (longer than|more than|over) $lasting.n $lasting.unit => $lasting > $lasting.n
  0.4* (lasting|that lasted|that took) (less than|under) $lasting.n $lasting.unit => $lasting < $lasting.n
  0.8* aged @test:age => $age @test
  0.6* [that are] still $status.modifier => $status = $status.modifier
  2* (where|whose) $number (is|was) @relation [the] $peer => $number @relation $peer
  0.6* that (went over|exceeded|beat|came in above) (their|the) $number on $peer => $peer > $number
  0.6* with $number (short of|behind|below|under) $peer => $number < $peer
priceTest: |
  3* (over|above|more than) $it.sum => > $it.sum
  2* (under|below|less than) $it.sum => < $it.sum
  (at least $it.sum|$it.sum or more) => >= $it.sum
  0.5* (up to $it.sum|$it.sum or less) => <= $it.sum

# After "orders that" or "how many orders".
predicate: |
  7* $flag.yes => $flag = yes
  4* $flag.no => $flag = no
  (are|were) [marked|flagged as] $flag.plain => $flag = yes
  0.7* (are not|aren't|were not|weren't) $flag.plain => $flag = no
  5* (are|were) $category.bare => $category = $category.bare
  5* (are|were) $category.by $category.bare => $category = $category.bare
  2* (are|were) $place.at $place.bare => $place = $place.bare
  2* @have [a|the] $text [of] @quoted:text => $text = @quoted
  1.5* (are|were) @bareEither:category => $category in @bareEither
  2* (are not|aren't|were not|weren't) [$category.by] $category.bare => $category != $category.bare
  0.5* (are|were) neither $category.bare nor $category.bare2 => $category not in ($category.bare, $category.bare2)
  6* @have [a] $number @numberTest:number => $number @numberTest
  2* @have @howMany:counted $counted.things => $counted @howMany
  3* $number.verb @test:number [$number.unit] => $number @test
  1.5* (are|were) @test:number $number.unit => $number @test
  1.5* (are|were) $number.more $number.n => $number > $number.n
  1.2* (are|were) $number.less $number.n => $number < $number.n
  0.4* (are|were) $number.more [the] average => $number > avg
  (are|were) @priceTest:money => $money @priceTest
  @have [a] @quality $number => $number @quality
  5* [were] $date.verb @during:date => $date @during
  1.2* [were] $year.verb @duringYear:year => $year @duringYear
  1.7* (have no|don't have a|do not have a|are missing a|lack a|have a blank|are missing the) $gappy => $gappy blank
  0.5* have (a|any) $gappy [recorded|on file] => $gappy not blank
  0.3* (haven't|have not) been $gappyDate.verb [yet] => $gappyDate blank
  have [a] $searched @matching:searched => $searched @matching
  0.7* (have|contain|mention) @piece:searched in (the|their) $searched => $searched contains @piece
  0.7* @have [a] $number @relation [the|their] $peer => $number @relation $peer
  0.3* @have (more|a higher) $number than $peer => $number > $peer
  0.2* @have (less|a lower) $number than $peer => $number < $peer
  1.5* (are|were) $category.noun => $category = $category.noun
  (came|come) from $place.bare => $place = $place.bare
  0.7* (belong to|involve|went to|are for|were for) $text.bare => $text = $text.bare
  0.6* (do not|don't|did not) have [the|a] $text [of] @quoted:text => $text != @quoted
  0.6* (happened|occurred|took place|were recorded|were logged) @during:when => $when @during
  0.7* are still $status.modifier => $status = $status.modifier
  0.7* (have been|have ever been|got) $date.verb @during:date => $date @during
  0.5* (are still not|have yet to be|still haven't been) $gappyDate.verb => $gappyDate blank
  0.4* have [already] been $gappyDate.verb => $gappyDate not blank
  0.4* still have no $gappy [yet] => $gappy blank
  0.6* (took|lasted|ran) (longer than|more than|over) $lasting.n $lasting.unit => $lasting > $lasting.n
  1.2* @have [a] (higher|bigger|greater) $number than $peer => $number > $peer
  0.6* $number.verb (more|higher) than (their|the) $peer => $number > $peer

# Before a row noun or a measure.
adjective: |
  14* $category.modifier => $category = $category.modifier
  1.5* @bareEither:category => $category in @bareEither
  1.2* non-$category.modifier => $category != $category.modifier
  2.5* $flag.plain => $flag = yes
  0.8* non-$flag.plain => $flag = no
  1.5* @year:when => $when = {@year}
  0.5* @possessed's => $when = {@possessed}
  0.5* $yearly.n => $yearly = $yearly.n
  0.5* $grade $grade.n => $grade = $grade.n
  0.3* $grade.n(-| )$grade.unit => $grade = $grade.n
  0.4* @partOfWeek => $when = {@partOfWeek}
partOfWeek: |
  3* weekend
  2* @weekday
possessed: |
  (last|this) (year|month|quarter|week)

# Before or after a whole request.
phrase: |
  14* @during:when => $when @during
  5* @duringYear:yearly => $yearly @duringYear
  6* for $text.bare => $text = $text.bare
  5* $category.by $category.bare => $category = $category.bare
  4* $place.at $place.bare => $place = $place.bare
  3* (in|for|within) the $category.value $category => $category = $category.value
  3* (for|in|with) $text @quoted:text => $text = @quoted
  2* (for|for|in|across) @bareEither:category => $category in @bareEither
  2.5* @excluding $category.bare [$rows.first] => $category != $category.bare
  0.6* @excluding (the $category.value $category|$category $category.value) => $category != $category.value
  0.8* @excluding @bareEither:category => $category not in @bareEither
  0.5* outside [of] $place.bare => $place != $place.bare
  0.5* @excluding ($flag.plain $rows|$rows that $flag.yes) => $flag = no
  0.3* @excluding (blank $gappy|$rows with no $gappy) => $gappy not blank
  0.8* (for|in|at) $grade $grade.n => $grade = $grade.n
  5* (for|for|of|among|on|across|from) [the] @adjective $rows.first => @adjective
  10* (for|for|for|of|among|across) [the|all] $rows.first @after => @after
  1.2* (for|among) (those|the ones) @after => @after
  5* (where|where|when|where the|if) @clause => @clause
  0.6* (where|when) @clause or @clause2 => (@clause or @clause2)
  2* (for|from|of|among) $category.modifier $category.owners => $category = $category.modifier
  1.5* (for|from|of|among) $place.owners (in|from) $place.bare => $place = $place.bare
  2* (for|of|among) $category.noun => $category = $category.noun
keyword: |
  10* $text.bare [only] => $text = $text.bare
  3* $text (=|:|) $text.value => $text = $text.value
  @bareEither:category => $category in @bareEither
  1.5* (excl|not|excl.|w/o|without|except|minus) $category.bare => $category != $category.bare
  4* $number @symbolic:number => $number @symbolic
  2* $number @test:number => $number @test
  0.5* $number $number.n-$number.higher => $number between $number.n and $number.higher
  0.7* $grade [=] $grade.n => $grade = $grade.n
  5* @span:when => $when = {@span}
  3* @relative => $when = {@relative}
  0.7* @lastDays => $when = {@lastDays}
  0.5* @year:when(-| to )@laterYear:when => $when between {@year} and {@laterYear}
  1.5* $date.verb (@during:date) => $date @during
  2* $yearly.n => $yearly = $yearly.n
  1.2* $flag.plain [only] => $flag = yes
  0.5* (not|non) $flag.plain => $flag = no
  0.5* $flag (=|:) (yes|true) => $flag = yes
  0.7* ((no|missing|blank) $gappy|$gappy (blank|missing|empty)) => $gappy blank
  0.7* $searched (contains|like) @piece:searched => $searched contains @piece
lastDays: |
  (last|past) (7 days|30 days|90 days|3 months|6 months|12 months)

# The rules below add their filters to the query.
adjectiveFilter: |
  @adjective => ; where @adjective
afterFilter: |
  @after => ; where @after
predicateFilter: |
  @predicate => ; where @predicate
clauseFilter: |
  @clause => ; where @clause
phraseFilter: |
  @phrase => ; where @phrase
keywordFilter: |
  @keyword => ; where @keyword
placeFilter: |
  (for|in|from) $category.bare => ; where $category = $category.bare
  $category.by $category.bare => ; where $category = $category.bare
timeFilter: |
  3* @during:when => ; where $when @during
  @duringYear:yearly => ; where $yearly @duringYear
time: |
  3*
  @timeFilter
inYear: |
  (in|for|during) @wholeYear:when => ; where $when = {@wholeYear}
qualifier: |
  11*
  @adjectiveFilter
someRows: |
  10* $rows @afterFilter
  5* @adjectiveFilter $rows
  4* @adjectiveFilter $rows @afterFilter
  2.5* $rows @afterFilter [and] @afterFilter2
  1.2* $rows that @predicateFilter (and|and|but) @predicateFilter2
  1.2* $rows (where|whose) @clauseFilter and @clauseFilter2
  0.7* @adjectiveFilter @adjectiveFilter2 $rows
  0.7* @adjectiveFilter $rows @afterFilter [and] @afterFilter2
  0.3* $rows where @clauseFilter, @clauseFilter2 and @clauseFilter3
  2.5* $category.noun => ; where $category = $category.noun
  1.5* $category.noun @afterFilter => ; where $category = $category.noun
rows: |
  5* $rows
  4* @someRows
row: |
  6* $rows.one
  2* @adjectiveFilter $rows.one
scope: |
  13*
  7* @phraseFilter
  0.9* @phraseFilter[,] @phraseFilter2
  @placeFilter @timeFilter
  0.7* (for|of|among) @someRows
someScope: |
  7* @phraseFilter
  1.5* @phraseFilter @phraseFilter2
  2* (for|of|from|on) @someRows
keywords: |
  5*
  4* [,] @keywordFilter
  1.3* [,] @keywordFilter(,|,|,|) @keywordFilter2
  @phraseFilter
restriction: |
  3* (only|just) (include|count|use|consider|look at|keep) @someRows
  2* (only|just) @phraseFilter
  @adjectiveFilter [$rows] only
  (limit|restrict|filter) [it|this] to @someRows
  I (only care about|only want|am only interested in) @someRows
  2* (exclude|leave out|ignore|skip|don't count|drop) $category.bare [$rows] => ; where $category != $category.bare
  0.5* (exclude|leave out|ignore) $rows that $flag.yes => ; where $flag = no
