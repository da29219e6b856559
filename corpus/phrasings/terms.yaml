# `rule/twist` stands in for `rule` once, in a question drawn with that twist. `term` gives a phrase its meaning.
coinedAdjective: |
  3* $coined
  4* (big|key|priority|core|problem|hot|gold|legacy|premium|risky|stale|healthy|VIP|tier one|red flag|flagship|strategic|major|small fry|watchlist|A-list|special|at-risk|focus|star|qualifying|in-scope|heavy|green|amber|platinum|long tail|sweet spot)
coinedNoun: |
  3* $coined.s
  2* (whales|keepers|laggards|unicorns|big deals|quick wins|red flags|stragglers|heavy hitters|minnows|hot ones|lemons|gems|sleepers|regulars|strays|duds|big fish|usual suspects|cash cows|problem children|rockstars|zombies)
  @coinedAdjective $rows
coinedFigure: |
  3* $coined
  $coined (score|index|figure|number|rate)
  2* (run rate|north star|burn|take|yield|throughput|velocity|health score|headline number|top line|footprint|exposure|pull|haul|traction|KPI|magic number|bottom line|load factor)
  (ARPU|AOV|GMV|NRR|TCV|CPX|MQV|RPT|ATV|KVI|NSM|TTV)
meaning: |
  3* @adjective => @adjective
  4* $number @comparison:number => $number @comparison
  3* @after => @after
  2* @adjective @after => @adjective and @after
adjectiveFilter/filters: |
  @coinedAdjective => ; where @meaning ; term @coinedAdjective = filters @meaning
someRows/filters: |
  4* @coinedNoun => ; where @meaning ; term @coinedNoun = filters @meaning
  @adjectiveFilter @coinedNoun => ; where @meaning ; term @coinedNoun = filters @meaning
  2* @coinedRows @afterFilter
coinedRows: |
  @coinedNoun => ; where @meaning ; term @coinedNoun = filters @meaning
rows/filters: |
  3* @coinedRows
  @coinedRows @afterFilter
phraseFilter/filters: |
  (for|among|of|from) [the|our] @coinedRows
predicateFilter/filters: |
  (are|were|count as) @coinedAdjective => ; where @meaning ; term @coinedAdjective = filters @meaning
figure: |
  4* @statistic => @statistic
  2* @derived => @derived
  @rate => @rate
  0.5* @variety => @variety
measure/measure: |
  @coinedFigure => @figure ; term @coinedFigure = measure @figure
groupMeasure/measure: |
  @coinedFigure => @figure ; term @coinedFigure = measure @figure
rankMeasure/measure: |
  @coinedFigure => @figure ; term @coinedFigure = measure @figure
short/measure: |
  @coinedFigure => @figure ; term @coinedFigure = measure @figure
coinedFunction: |
  3* $coined
  2* (usual|normal|standard|middling|par|ballpark|headline|benchmark|blended|rolled-up|baseline|house)
anyFunction: |
  2* => median
  2* => avg
  => max
  => min
  => sum
function/function: |
  @coinedFunction => @anyFunction ; term @coinedFunction = function @anyFunction
coinedList: |
  2* $coined
  3* (shortlist|podium|leading pack|elite|front row|A-list|headline|hall of fame|first team|inner circle)
TopGroups/limit: |
  2* [@show] [the] @coinedList $group.s by @rankMeasure @scope => $group, @rankMeasure ; sort @rankMeasure desc ; limit $few.count ; term @coinedList = limit $few.count
  [@show] [the] @coinedList of $group.s (by|on|for) @rankMeasure @scope => $group, @rankMeasure ; sort @rankMeasure desc ; limit $few.count ; term @coinedList = limit $few.count
  which $group.s (make|are in) the @coinedList (by|on|for) @rankMeasure => $group, @rankMeasure ; sort @rankMeasure desc ; limit $few.count ; term @coinedList = limit $few.count
TopRows/limit: |
  [@show] [the] @coinedList [of] @rows by $ranked => $rows.self ; sort $ranked desc ; limit $few.count ; term @coinedList = limit $few.count
# Names for a column or a value, and a term that the question does not use.
coinedColumn: |
  5* $coined
  3* (bucket|patch|lane|pod|stream|flavour|dial|marker|slice|camp|tribe|juice|heft|oomph|wedge|pillar|swimlane|cohort|ticket size|dough)
coinedValue: |
  5* $coined
  3* (home turf|blue team|HQ|mothership|plan B|group X|flagship|bluebird|back office|old faithful|tier one|alpha|legacy|heartland|big one)
spareTerm: |
  2* @coinedNoun => ; term @coinedNoun = filters @meaning
  @coinedFigure => ; term @coinedFigure = measure @statistic
