import { afterAll } from 'vitest'
import { scratch } from './scratch.ts'

/** Two linked tables with blanks, ties and mixed spellings, in a real workspace. */
export async function ledger() {
  const { workspace, load } = scratch(afterAll)
  const cycle = (row, step, values) => values[Math.floor((row * step) / 7) % values.length]
  const lines = Array.from({ length: 60 }, (_, row) => [
    cycle(row, 9, ['North', 'NORTH', 'South', '', 'north', "it's", 'south']),
    cycle(row, 5, ['München', 'Oslo', 'MÜNCHEN', '', 'Århus']),
    cycle(row, 7, ['web', 'shop', 'post']),
    cycle(row, 11, ['$100.00', '$0.25', '', '$2.10', '-$5.00', '$100.00']),
    cycle(row, 4, [1, 2, 0, '', 100]),
    cycle(row, 13, ['2024-01-01', '2024-01-31', '', '2023-12-31', '2024-02-29']),
    cycle(row, 6, ['2024-01-01 09:00:00', '2024-01-01 17:30:10', '2024-02-29 00:00:00', '']),
    cycle(row, 8, [101, 102, '', 103, 104]),
  ])
  await load('customers.csv', 'id,name,joined\n101,Ada,2020-05-01\n102,ada,2021-06-01\n103,Émile,\n104,,2021-06-01\n')
  await load('orders.csv', ['region,city,channel,amount,rowid,day,shipped,customer_id', ...lines].join('\n'))
  return { workspace, schema: workspace.catalogue().schema }
}
