import Database from 'better-sqlite3'
import { isNumeric } from '../../src/core/query/schema.ts'
import { registerFunctions } from '../../src/core/query/sql-functions.ts'
import { quoteName } from '../../src/core/query/sql-text.ts'
import { profileColumn } from '../../src/core/sheets/profile.ts'

export const toCustomer = { key: 'Customer', table: 'Customers', target: 'ID' }
export const toReferrer = { key: 'Referrer', table: 'Customers', target: 'ID' }
export const toCity = { key: 'City', table: `it's "x"`, target: 'select' }

const tables = [
  {
    name: 'Orders',
    links: [toCustomer],
    columns: {
      ID: 'integer',
      Region: 'text',
      Amount: 'money',
      Units: 'integer',
      Discount: 'percent',
      Ordered: 'date',
      Shipped: 'datetime',
      Customer: 'integer',
      Note: 'text',
    },
    rows: [
      [1, 'North', 100, 3, 0.1, '2024-01-01', '2024-01-02 12:00:00', 1, '50%_\\ off'],
      [2, 'north', 50, 2, null, '2024-01-07', '2024-01-31 18:30:00', 2, '500 off'],
      [3, 'South', 300, 0, 0.25, '2024-02-14', '2024-02-15 00:00:00', 3, "it's late"],
      [4, 'South', 25, 5, 0, '2024-04-05', null, 1, null],
      [5, null, 25, 1, null, null, null, null, null],
    ],
  },
  {
    name: 'Customers',
    links: [toReferrer, toCity],
    columns: { ID: 'integer', Name: 'text', City: 'text', Credit: 'money', Referrer: 'integer', Joined: 'date' },
    rows: [
      [1, 'Ada', 'München', 1000, null, '2020-05-01'],
      [2, 'Bo', 'MÜNCHEN', 500, 1, '2021-06-01'],
      [3, 'Cy', 'Oslo', null, 1, null],
    ],
  },
  {
    name: `it's "x"`,
    links: [],
    columns: { select: 'text', 'a"b': 'integer', 'Number of rows': 'integer', rank: 'decimal', '50%_\\': 'datetime' },
    rows: [
      ['münchen', 1, 7, 1.5, '2024-03-01 09:00:00'],
      ['Oslo', 1, 9, 2.5, '2024-03-01 10:00:00'],
      ['Rome', 2, 8, null, null],
    ],
  },
]

export const schema = tables.map(({ name, links, columns, rows }) => ({
  name,
  links,
  rowCount: rows.length,
  columns: Object.entries(columns).map(([name, type], index) =>
    profileColumn(
      name,
      type,
      rows.map((row) => row[index]),
    ),
  ),
}))

const database = new Database(':memory:')
registerFunctions(database)
for (const [index, { name, columns }] of schema.entries()) {
  const storage = (column) =>
    column.type === 'integer' ? 'INTEGER' : isNumeric(column) ? 'REAL' : 'TEXT COLLATE NOCASE'
  database.exec(
    `CREATE TABLE ${quoteName(name)} (${columns.map((column) => `${quoteName(column.name)} ${storage(column)}`)})`,
  )
  const insert = database.prepare(`INSERT INTO ${quoteName(name)} VALUES (${columns.map(() => '?')})`)
  for (const row of tables[index].rows) insert.run(row)
}

export function run(sql) {
  const statement = database.prepare(sql).raw()
  return { columns: statement.columns().map(({ name }) => name), rows: statement.all() }
}
