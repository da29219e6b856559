# Small words that many frames share.
show: |
  8* show [me]
  4* list
  3* give me
  3* find
  2* (get|get me|return|display)
  (pull up|pull|bring up|fetch|look up|print)
  2* (can|could|would) you [please] (show|show me|list|give me|get me|pull|find)
  2* (I need|I want|I'd like|I would like|I want to see|I'd like to see|need|I'm looking for)
  (let me see|let's see|can I see|can I get|could I have|may I have)
  please (show|list|give me|provide|find)
whatIs: |
  8* what is
  4* what's
  3* what was
  whats
  6* @show
  2* (calculate|compute|work out|tell me|report|determine)
  (can you|could you) (tell me|work out|calculate)
  (I want to know|I'd like to know|I need to know|do you know|any idea of)
askThe: |
  5* @whatIs the
  2* @show
  4*
showThe: |
  5* @show the
  3* what (are|are|were) the
  @show
  2*
showAll: |
  3* @show (all|all the|the|all of the)
  3* @show
  2*
  all
which: |
  6* which
  2* what
  0.6* (tell me|show me|find|I want to know|can you tell me|do we know) which
has: |
  0.4* has had
  5* has
  3* had
  0.6* (got|shows|recorded|saw|gets)
have: |
  0.6* have had
  5* have
  3* had
  0.5* (got|show|recorded|saw)
by: |
  10* by
  4* per
  4* for each
  1.5* (in each|in each|for every|of each|by each|at each|on each|from each)
  (broken down by|split by|grouped by|broken out by|split out by|summarised by)
  0.5* (across|according to|based on|at the level of)
and: |
  8* and
  (&|+|,|plus)
  (and also|along with|as well as|together with|alongside)
versus: |
  4* vs
  (versus|vs.|against|compared to|compared with|v)
average: |
  7* average
  2* avg
  2* mean
  0.4* (avg.|typical|ave)
total: |
  8* total
  2* sum of
  (combined|overall|summed|aggregate|sum|total of|tot)
numberOf: |
  7* number of
  2* count of
  total number of
  (# of|#|no. of|no of|num|num of|count|total count of|amount of)
distinct: |
  3* different
  3* distinct
  3* unique
  0.3* separate
percent: |
  4* percentage
  3* percent
  3* share
  2* (%|proportion)
  (pct|fraction|portion)
up: |
  6* highest
  2* (largest|biggest)
  (greatest|top|maximum|max)
down: |
  6* lowest
  2* smallest
  (least|minimum|min)
highest: |
  5* @up => desc
  3* @down => asc
most: |
  7* most => desc
  2* least => asc
  2* fewest => asc
  2* (highest|largest|greatest|biggest) number of => desc
  (lowest|smallest|least) number of => asc
mostOf: |
  5* most => desc
  2* least => asc
top: |
  8* top => desc
  (best|highest|biggest|largest|leading) => desc
  3* bottom => asc
  (worst|lowest|smallest) => asc
superlative: |
  3* $it.high => $it desc
  2* $it.low => $it asc
latest: |
  3* (latest|most recent|newest|last) => desc
  2* (earliest|first) => asc
sorted: |
  4* sorted by
  3* ordered by
  (sort by|order by|arranged by|in order of|sorted on|listed by)
descending: |
  3* (descending|desc|in descending order)
  2* [from] (highest to lowest|high to low|largest to smallest|biggest to smallest|most to least)
  2* [,] (highest|largest|biggest) (first|first|at the top|on top)
  0.5* (in decreasing order|from the highest down|, lowest last|from high to low)
ascending: |
  3* (ascending|asc|in ascending order)
  2* [from] (lowest to highest|low to high|smallest to largest|least to most)
  2* [,] (lowest|smallest) (first|first|at the top)
  0.5* (in increasing order|from the lowest up|, highest last|starting with the lowest)
direction: |
  3* @descending => desc
  2* @ascending => asc
directionWord: |
  3* (descending|descending|decreasing) => desc
  2* (ascending|ascending|increasing) => asc
alphabetical: |
  4* (alphabetically|in alphabetical order|A to Z|A-Z|from A to Z|in ascending alphabetical order) => asc
  (in reverse alphabetical order|Z to A|Z-A|in descending alphabetical order) => desc
chronological: |
  3* [,] (newest first|latest first|most recent first|from newest to oldest|in reverse chronological order) => desc
  3* [,] (earliest first|chronologically|in chronological order|in date order|from earliest to latest) => asc
excluding: |
  3* excluding
  2* (except|except for)
  (other than|apart from|not counting|ignoring|without|leaving out|not including)
  0.5* (excl.|excl|but not|aside from|besides|bar)
blank: |
  3* (blank|empty|missing)
  (null|not set|not filled in|not recorded|left blank)
details: |
  (details|full details|all details|everything|all info|all the information|all columns|the full record|the record|info)
record: |
  (rows|records|entries|lines)
opener: |
  (hey,|hi,|ok,|so|quick question:|quick one -|just curious,|for my report,|out of interest,|right,|help me out:|question:|pls)
closer: |
  4* [,] please
  (, thanks|pls|thx|for me|in the data|in this sheet|if you can)
