import { faker } from '@faker-js/faker/locale/en'
import type { Cell, ColumnType } from '../src/core/query/schema.ts'
import type { MemoryColumn, MemoryTable } from '../src/training/memory-catalogue.ts'

faker.seed(1)

function column(name: string, type: ColumnType, rows: number, cell: (row: number) => Cell): MemoryColumn {
  return { name, type, cells: Array.from({ length: rows }, (_, row) => cell(row)) }
}

/** A third are categories of eight values, and the rest numbers. */
function otherColumns(count: number, rows: number): MemoryColumn[] {
  const names = faker.helpers.uniqueArray(() => `${faker.word.adjective()} ${faker.word.noun()}`, count)
  return names.map((name, at) => {
    const values = faker.helpers.uniqueArray(() => faker.word.noun(), 8)
    return at % 3
      ? column(name, 'integer', rows, () => faker.number.int(1000))
      : column(name, 'text', rows, (row) => values[row % values.length]!)
  })
}

function orders(columnCount: number, rows = 200): MemoryTable {
  const asked = [
    column('Order Date', 'date', rows, (row) =>
      new Date(Date.UTC(2023, 0, 1 + (row % 700))).toISOString().slice(0, 10),
    ),
    column('Reference', 'text', rows, (row) => `INV-${row}`),
    column('Region', 'text', rows, (row) => ['North', 'South', 'East', 'West'][row % 4]!),
    column('Product', 'text', rows, (row) => ['Desk', 'Chair', 'Lamp'][row % 3]!),
    column('Quantity', 'integer', rows, (row) => 1 + (row % 20)),
    column('Amount', 'decimal', rows, (row) => (row % 977) + 0.5),
  ]
  return { name: 'Orders', columns: [...asked, ...otherColumns(columnCount - asked.length, rows)] }
}

/** Each has the same orders to ask about. The first is the one that the others are compared with. */
export const largeWorkspaces: Record<string, () => MemoryTable[]> = {
  '30 columns': () => [orders(30)],
  '500 columns': () => [orders(500)],
  '30 tables': () => [
    orders(30),
    ...faker.helpers.uniqueArray(() => faker.word.noun(), 29).map((name) => ({ name, columns: otherColumns(15, 200) })),
  ],
  '1M distinct values': () => [orders(6, 1_000_000)],
}

export const orderQuestions = [
  'total amount by region',
  'how many orders were there in 2024',
  'average quantity of desks sold in the north',
  'what is the amount of INV-150',
  'top 5 products by total amount',
  'show the orders with a quantity above 10',
  'which region sold the most chairs',
  'monthly amount for lamps last year',
  'median amount in the south or the west',
  'how many different products does each region have',
  'largest order in March 2023',
]
