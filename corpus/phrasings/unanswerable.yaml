Unanswerable: |
  2* why (is|was) [the] $number so (high|low) @scope
  2* why did $summed (drop|fall|go up|spike|decline|increase) @scope
  why (are there|do we have|were there) so (many|few) @rows
  what (caused|explains|is driving|is behind) the (drop|rise|change|spike) in $number @scope
  explain (the|why the) $number (trend|fell|went up|anomaly)
  2* (forecast|predict|project|estimate) $summed (for next|for the next|next) (year|quarter|month)
  what will [the] $number be (next year|next month|in five years|in the future)
  how many $rows (will we have|should we expect|are we going to get) next (year|month|quarter)
  which $group (will|is likely to|is going to) (do best|grow|improve|get worse) [next year]
  (how can we|how do I|how could we|what should we do to) (improve|increase|reduce|lower|boost) [the|our] $number
  (should we|should I|is it worth it to) (drop|focus on|invest in|keep|expand) $category.bare
  (what do you recommend|any advice|what would you suggest|give me some ideas) (for|about|on) (our $rows|$number|$category.bare)
  is (our|the|this) $number (good|bad|normal|acceptable|any good)
  how do (we|our $rows) compare (to|with) (competitors|the industry|the market|other companies)
  what if $number (doubled|went up|dropped|were higher)
  2* (delete|erase|purge|wipe) [all|the] @someRows
  1.5* (set|change|update) [the] $number to $number.n @someScope
  (change|rename|replace) $category.value (to|with) $category.value2
  (add|insert|create) a new ($rows.one|row|column) [for $category.bare]
  (rename|delete|hide) the $shown column
  (mark|flag) @someRows as (done|reviewed|closed|urgent)
  (email|send|fax) (this|the $rows|the $number report) to (my boss|the team|finance|me)
  (write|draft) (an email|a report|a poem|a summary letter) about [the|our] $rows
  2* (hello|hi|hi there|hey|good morning|thanks|thank you|thanks a lot|ok|bye|help|test|testing|never mind|asdf|hmm)
  (who are you|what can you do|how are you|how does this work|are you an AI|tell me a joke|what's your name)
  (what's the weather like [today|tomorrow]|what time is it|who won the (world cup|election)|what is the meaning of life)
  (what is the capital of (France|Peru|Japan)|how tall is Mount Everest|who wrote Hamlet|how do I make pancakes|translate this into French)
  (how do I|how to) (make a pivot table|use vlookup|print this|reset my password|undo that)
