# A rule with no label gives its own words, which is how a date phrase is copied into braces.
month: |
  3* (January|February|March|April|May|June|July|August|September|October|November|December)
  (Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sep|Sept|Oct|Nov|Dec)
earlyMonth: |
  (January|February|March|April|May|Jan|Feb|Mar|Apr)
lateMonth: |
  (June|July|August|September|October|November|December|Jun|Aug|Sep|Oct|Nov|Dec)
dayNumber: |
  (1|1|2|3|4|5|7|9|10|12|14|15|15|17|18|20|21|23|25|28)
dayOrdinal: |
  (1st|1st|2nd|3rd|5th|8th|10th|12th|15th|20th|22nd|28th)
day: |
  3* @month @dayNumber, $it.year
  3* @dayNumber @month $it.year
  3* $it.year-(01|02|03|04|05|06|07|08|09|10|11|12)-(01|01|05|09|12|15|18|22|28)
  @month @dayOrdinal[,] $it.year
  @dayOrdinal [of] @month $it.year
weekday: |
  (Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday)
span: |
  8* $it.year
  4* @month $it.year
  2* (Q1|Q2|Q3|Q4) $it.year
  0.7* the (first|second|third|fourth|last) quarter of $it.year
  0.4* the (first|second) half of $it.year
  0.4* (H1 $it.year|H2 $it.year|$it.year (Q1|Q2|Q3|Q4)|@month of $it.year)
recent: |
  the (last|last|past) (7|14|30|30|60|90|10|45|180) days
  the (last|last|past) (2|3|6|12|18|two|three|six|twelve) months
  0.5* the (last|past) (2|3|4|two|three|four|five) (weeks|years|quarters)
  0.3* the past (week|month|year)
relative: |
  6* last (year|year|month|month|quarter|quarter|week)
  4* this (year|year|month|quarter|week)
  1.5* (year to date|YTD|ytd|year-to-date|month to date|quarter to date|MTD|QTD)
  (yesterday|today)
point: |
  4* $it.year
  3* @month $it.year
  3* @day:it
  0.5* last (year|month|quarter|week)
  0.3* (Q1|Q2|Q3|Q4) $it.year
during: |
  10* (in|in|in|in|during|for) @span:it => = {@span}
  7* @relative => = {@relative}
  (for|during|from) @relative => = {@relative}
  0.4* so far @thisYear => = {@thisYear}
  3* (in|in|over|during|within|for) @recent => = {@recent}
  1.5* on @day:it => = {@day}
  1.2* (in|during) @month => = {@month}
  0.3* in @quarter => = {@quarter}
  on @weekdays => = {@weekdays}
  0.3* on a @weekday => = {@weekday}
  0.4* in @year:it (or|and) @laterYear:it => in ({@year}, {@laterYear})
  2.5* since @point:it => >= {@point}
  0.7* (from @point:it (onwards|on|onward)|starting [from] @point:it|on or after @point:it) => >= {@point}
  0.4* in @year:it or (later|after) => >= {@year}
  2.5* (after|after|after|later than) @point:it => > {@point}
  3* (before|before|before|prior to|earlier than) @point:it => < {@point}
  (until|up to|through|up to and including|on or before|by the end of|no later than) @point:it => <= {@point}
  0.3* in @year:it or (earlier|before) => <= {@year}
  4* @range:it => @range
  0.3* (outside|not in|except in|excluding) @year:it => != {@year}
  0.3* in @earlyMonth (or|and) @lateMonth => in ({@earlyMonth}, {@lateMonth})
  0.2* on @firstDays (or|and) @lastWeekdays => in ({@firstDays}, {@lastWeekdays})
  0.3* (since the start of|since the beginning of|from the start of) @year:it => >= {@year}
  0.7* in @decade:it => = {@decade}
range: |
  2* between @year:it and @laterYear:it => between {@year} and {@laterYear}
  1.5* from @year:it (to|to|through|until) @laterYear:it => between {@year} and {@laterYear}
  between @earlyMonth and @lateSpan:it => between {@earlyMonth} and {@lateSpan}
  from @earlyMonth (to|through) @lateSpan:it => between {@earlyMonth} and {@lateSpan}
  (between @monthSpan:it and|from @monthSpan:it to) @laterMonthSpan:it => between {@monthSpan} and {@laterMonthSpan}
  1.5* (between @earlyDay:it and|from @earlyDay:it to) @lateDay:it => between {@earlyDay} and {@lateDay}
firstDays: |
  (Mondays|Tuesdays|Wednesdays)
lastWeekdays: |
  (Thursdays|Fridays|Saturdays)
ahead: |
  next (week|month|quarter|year)
soon: |
  the next (7|14|30|60|90) days
  the next (2|3|6|12) months
decade: |
  the $it.decade
thisYear: |
  this (year|year|month|quarter)
year: |
  $it.year
laterYear: |
  $it.laterYear
quarter: |
  (Q1|Q2|Q3|Q4)
weekdays: |
  2* (Mondays|Tuesdays|Wednesdays|Thursdays|Fridays|Saturdays|Sundays)
  2* (weekends|weekends|weekdays)
lateSpan: |
  @lateMonth $it.year
monthSpan: |
  @month $it.year
laterMonthSpan: |
  @month $it.laterYear
earlyDay: |
  (@earlyMonth @dayNumber, $it.year|@dayNumber @earlyMonth $it.year|$it.year-0(1|2|3|4|5)-(01|10|15))
lateDay: |
  (@lateMonth @dayNumber, $it.year|@dayNumber @lateMonth $it.year|$it.year-(06|08|09|11|12)-(15|20|30))
wholeYear: |
  3* $it.year
  (last|this) year
duringYear: |
  6* (in|in|for|during) $it.n => = $it.n
  1.5* (since $it.n|from $it.n (on|onwards)|in $it.n or later) => >= $it.n
  1.5* (after|after|later than) $it.n => > $it.n
  1.5* (before|before|prior to|earlier than) $it.n => < $it.n
  0.5* (up to $it.n|until $it.n|in $it.n or earlier) => <= $it.n
  2* (between $it.n and|from $it.n to) $it.higher => between $it.n and $it.higher
  0.7* in $it.n (or|and) $it.higher => in ($it.n, $it.higher)
  0.7* @nearYear => = {@nearYear}
  in @decade:it => = {@decade}
nearYear: |
  (last|this) year
# Labels of date parts are the name of the function.
part: |
  8* month => month
  5* year => year
  3* quarter => quarter
  1.5* week => week
  1.5* day => day
  2* (weekday|day of the week|day of week) => weekday
  0.5* (month of the year|month of year|month name) => monthOfYear
  0.3* (calendar month|month and year|year and month|year-month) => month
  0.3* qtr => quarter
  0.15* quarter of the year => quarterOfYear
step: |
  5* month => month
  4* year => year
  2* quarter => quarter
  week => week
  0.7* day => day
stepwise: |
  5* monthly => month
  3* (yearly|annual) => year
  2* quarterly => quarter
  1.5* weekly => week
  1.5* daily => day
stepByStep: |
  3* (month by month|each month|every month|on a monthly basis) => month
  2* (year by year|each year|every year|annually|over the years) => year
  (quarter by quarter|each quarter|every quarter) => quarter
  0.7* (week by week|each week) => week
  0.7* (day by day|each day) => day
stepOverStep: |
  4* (month over month|month-over-month|month on month|MoM|month to month) => month
  4* (year over year|year-over-year|year on year|YoY|yoy|year to year) => year
  1.5* (quarter over quarter|quarter on quarter|QoQ) => quarter
  (week over week|week on week|WoW) => week
  0.4* (day over day|day to day) => day
