const text = (name, cells) => ({ name, type: 'text', cells })
const whole = (name, cells) => ({ name, type: 'integer', cells })

export const golf = {
  name: 'table',
  columns: [
    text('Player', ['Phil Mickelson', 'Tom Watson', 'Ernie Els', 'Tom Kite']),
    text('Country', ['United States', 'United States', 'South Africa', 'United States']),
    text('Year(s) won', ['2004, 2006', '1977', '1994', '1992']),
    whole('Total', [282, 290, 282, 1295]),
    text('Finish', ['T16', 'T40', 'T17', 'T60']),
  ],
}

const record = (question, sel, agg, ...conds) => ({ question, table: golf, sql: { sel, agg, conds } })

/** The questions have one length, so they make one batch. */
export const records = [
  record('Where did Phil Mickelson finish with total 282?', 4, 0, [3, 0, 282], [0, 0, 'Phil Mickelson']),
  record('Which country does Ernie Els play for now?', 1, 0, [0, 0, 'Ernie Els']),
  record('How many players have a total over 285?', 0, 3, [3, 1, 285]),
  record('What is the highest total of them all?', 3, 1),
  record('Which player won it in 2004, 2006?', 0, 0, [2, 0, '2004, 2006']),
  record('What is the average total when under 1,000?', 3, 5, [3, 2, '1,000']),
]
