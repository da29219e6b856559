# Each follow-up rule edits a query drawn from the rule of the same name that starts with "before".
# `$old…` slots are columns of that query: `$oldFilter`, `$oldPeriod` and `$oldThreshold` are filtered, `$oldKey` is shown and
# `$oldMeasure` is aggregated.
beforeGroups: |
  6* @groupMeasure @keys @scope => @keys, @groupMeasure
  3* @groupMeasure $group @someScope => $group, @groupMeasure
  2* @TopGroups => @TopGroups
  @SortedGroups => @SortedGroups
  @Trend => @Trend
beforeFigure: |
  3* @measure @someScope => @measure
  @measure => @measure
  @Count => @Count
beforeRows: |
  4* @Listing => @Listing
  @SortedRows => @SortedRows
  @TopRows => @TopRows
afterGroups: |
  10* @Refilter => @Refilter
  5* @Regroup => @Regroup
  4* @Remeasure => @Remeasure
  4* @Reorder => @Reorder
  2* @Regrade => @Regrade
afterFigure: |
  10* @Refilter => @Refilter
  4* @Split => @Split
  4* @Remeasure => @Remeasure
afterRows: |
  10* @Refilter => @Refilter
  6* @Relist => @Relist
now: |
  8*
  (now|and|ok|ok now|and now|now just|actually|same but|same thing but|but|then|can you do)
only: |
  (only|just)
Refilter: |
  4* @now @only @keywordFilter => *
  3* @now @only @phraseFilter => *
  2* @now @phraseFilter [only|instead] => *
  2* @now @adjectiveFilter [$rows|ones] only => *
  3* @only (those|the ones|the $rows|$rows|keep those|show those) @afterFilter => *
  1.5* (limit|restrict|narrow|filter) [it|that|this] [down] to (@adjectiveFilter $rows|$rows @afterFilter|@adjectiveFilter) => *
  (same|same thing|the same|do the same|again|same again) @phraseFilter => *
  (what|how) about @keywordFilter => *
  0.8* @only @keywordFilter (and|,) @keywordFilter2 => *
  0.7* (where|add a filter for|filter on|and where) @clauseFilter => *
  4* (what about|how about|and|and for|now|now for|same for|switch to|try|change it to) $oldFilter.bare => * ; where $oldFilter = $oldFilter.bare
  1.5* [for] $oldFilter.bare instead => * ; where $oldFilter = $oldFilter.bare
  0.6* (change|set|switch) [the] $oldFilter to $oldFilter.value => * ; where $oldFilter = $oldFilter.value
  2.5* (what about|how about|and|and for|now|same for|make it) @newPeriod:oldPeriod [instead] => * ; where $oldPeriod = {@newPeriod}
  @newPeriod:oldPeriod instead => * ; where $oldPeriod = {@newPeriod}
  (make it|what about|try|now|change it to) @comparison:oldThreshold [instead] => * ; where $oldThreshold @comparison
  3* (exclude|without|leave out|drop|ignore|not|except|take out|remove|excluding|hide|but not) $category.bare [$rows] => * ; where $category != $category.bare
  1.2* (exclude|without|leave out|drop|ignore|take out|remove|hide) $oldKey.bare => * ; where $oldKey != $oldKey.bare
  @only @bareEither:oldKey => * ; where $oldKey in @bareEither
  0.7* (exclude|without|leave out|drop) @bareEither:category => * ; where $category not in @bareEither
  0.6* (exclude|leave out|drop|ignore) (the ones|those|$rows) that $flag.yes => * ; where $flag = no
  0.4* (exclude|ignore|drop|hide) (blank|empty|missing) $gappy => * ; where $gappy not blank
  2* (include|add|also include|add in|bring in) $oldFilter.bare [too|as well] => * ; where $oldFilter = $oldFilter.bare ; adds
  (and|plus|with) $oldFilter.bare (too|as well) => * ; where $oldFilter = $oldFilter.bare ; adds
  2* (remove|drop|clear|get rid of|take off|lose|forget|ignore|without|no) [the] $oldFilter (filter|condition|restriction) => * ; remove $oldFilter
  2* [@now] [for|across|show] (all $oldFilter.s|every $oldFilter|any $oldFilter) => * ; remove $oldFilter
  0.5* (don't|do not|stop) (filter|filtering) (on|by) $oldFilter => * ; remove $oldFilter
  0.4* regardless of $oldFilter => * ; remove $oldFilter
  1.5* (remove|drop|clear|get rid of|without|no) [the] (date|time|year|period|$oldPeriod) (filter|range|restriction) => * ; remove $oldPeriod
  1.2* [@now] [for|across|over] (all time|all dates|all years|any date|the whole period) => * ; remove $oldPeriod
  (remove|drop|clear|without) [the] $oldThreshold (filter|limit|threshold|condition) => * ; remove $oldThreshold
newPeriod: |
  3* @span:it => @span
  2* @relative => @relative
Regroup: |
  6* @now (by|per|group by|split by|break it down by) @keys instead => @keys
  2* (what about|how about|now|same but|same thing|do it|show it) (by|per) @key => @key
  1.5* (switch|change) [it|the grouping] to @key => @key
  1.5* [by] @key (instead of|rather than|not) $oldKey => @key ; adds ; remove $oldKey
  0.7* (swap|replace) $oldKey (for|with) @key => @key ; adds ; remove $oldKey
  (make it @stepwise|@stepwise instead) => @stepwise($axis)
  4* (also|and|and also|then) (by|per|split by|group by|break it down by) @key => @key ; adds
  2* (by|split by|split it by|break it down by) @key (too|as well) => @key ; adds
  1.2* add @key (to the breakdown|as a second grouping|to the grouping) => @key ; adds
  (split|break down) (that|each|each one|those) further by @key => @key ; adds
  0.7* (colour|color|stack) [it] by $group => $group ; adds
  1.5* (no breakdown|just the total|overall instead|don't group it|remove the grouping|without the breakdown|just one number|ungroup) => * ; remove $soleKey
  1.2* (remove|drop|don't split by|don't group by|without) [the] $oldKey [breakdown|grouping|split] => * ; remove $oldKey
Split: |
  4* @now (by|per|for each) @keys => @keys
  3* (break|split) (it|that|this) (down|up|out) by @keys => @keys
  2* (group|split|show) [it|that] by @keys => @keys
  (what about|how about|can I see that|can I get it) (by|per) @key => @key
  (@stepwise|make it @stepwise|@stepwise breakdown) => @stepwise($axis)
  [show it|and] @overTime => @overTime
Remeasure: |
  4* @now [the] @function instead => @function($oldMeasure)
  2* (what about|how about|make it|use|show|switch to|change it to) the @function => @function($oldMeasure)
  1.5* ((total|sum|the total) instead|(make it|use) the (total|sum)|add them up instead) => sum($oldMeasure)
  3* @now [show|use] @measure instead => @measure
  2* (what about|how about|same for|now do|switch to) [the] @statistic => @statistic
  1.5* (count instead|just count them|the count instead|how many instead|number of $rows instead) => count
  1.5* (what about|same for|now do) $number => @sameFunction($number)
  3* (add|also show|include|and also) [the] @measure [too|as well] => @measure ; adds
  2* ((add|also show|include|with) (the count|a count|counts|how many)|count (too|as well)) => count ; adds
  1.5* ((add|also show|include) the @function|[and] the @function (too|as well)) => @function($oldMeasure) ; adds
sameFunction: |
  => $oldMeasure.function
Reorder: |
  4* @now [@only] [show] [the] top $few.count [only] => * ; reorder desc ; limit $few.count
  2* @now [@only] [the] (bottom|lowest|worst) $few.count => * ; reorder asc ; limit $few.count
  (limit to|limit it to|only the first|first|just show|keep) $few.count [rows] => * ; limit $few.count
  3* [sort|sort it|order it|sorted] @direction => * ; reorder @direction
  1.5* (lowest|smallest) first => * ; reorder asc
  1.5* ((highest|biggest|largest) first|rank them) => * ; reorder desc
  0.8* (which is the|just the|only the) (highest|biggest|top one|largest) => * ; reorder desc ; limit 1
  0.5* (which is the|just the|only the) (lowest|smallest|bottom one) => * ; reorder asc ; limit 1
  1.2* (sort|order) [it|them] by $oldKey => * ; sort $oldKey asc
  (sort|order) [it|them] by name => * ; sort $soleKey.text asc
  [sort|sort them] @alphabetical => * ; sort $soleKey.text @alphabetical
Regrade: |
  4* @only (those|the ones|groups|totals) @comparison:oldMeasure => * ; having $oldMeasure.measure @comparison
  (hide|drop|exclude) (anything|those|the ones) (under|below) $oldMeasure.n => * ; having $oldMeasure.measure >= $oldMeasure.n
  3* @only (those|the ones|$oldKey.s) with @howMany:few $rows => * ; having count @howMany
  1.5* (as a percentage|as percentages|as a share of the total|in percent of total|as % of total) [instead] => share($oldMeasure.additive)
  0.7* (add|also show) (the percentage|the share of total|% of total|percentages) => share($oldMeasure.additive) ; adds
Relist: |
  4* (sort|order) [it|them|that] by $ranked @direction => * ; sort $ranked @direction
  1.5* (sort|order) [it|them] by $listed => * ; sort $listed asc
  (sort|order) [it|them] by $ranked => * ; sort $ranked asc
  (sort|order) [it|them] by name => * ; sort $title asc
  1.5* @superlative:ranked first => * ; sort @superlative
  1.5* [sort] @chronological => * ; sort $axis @chronological
  2* [@only] [the] @top $few.count by $ranked => * ; sort $ranked @top ; limit $few.count
  [@only] the $few.count @best [ones] => * ; sort @best ; limit $few.count
  1.5* (limit to|only the first|first|just show|just the first) $few.count [rows] => * ; limit $few.count
  3* (@only show|@only|show only|I only need) [the] @attributes [columns] => @attributes
  3* (add|also show|include) [the|their] @attributes [too|as well|column] => @attributes ; adds
  [and|with] (the|their) @attributes (too|as well) => @attributes ; adds
  1.5* (remove|drop|hide|without|I don't need) the $oldKey [column] => * ; remove $oldKey
  2* (how many [is that|are there|of them]|count them|just the count) => count
