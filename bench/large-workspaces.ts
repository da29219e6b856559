import { join } from 'node:path'
import { faker } from '@faker-js/faker/locale/en'
import { draw, pick, shapes, writeCsv, type Shape } from './import-files.ts'
import { newFolder } from './inputs.ts'

const usualRows = 200

/** Adds columns up to `count`. A third are categories of eight values, and the rest numbers. */
function widened(shape: Shape, count: number): Shape {
  const name = () => `${faker.word.adjective()} ${faker.word.noun()}`
  const columns = faker.helpers
    .uniqueArray(name, count - Object.keys(shape(0)).length)
    .map((name) => ({ name, values: faker.helpers.uniqueArray(() => faker.word.noun(), 8) }))
  return (row) => {
    const cells = shape(row)
    columns.forEach(({ name, values }, at) => (cells[name] = at % 3 ? `${draw(row, at, 1000)}` : pick(row, at, values)))
    return cells
  }
}

function table(name: string, shape: Shape, rowCount = usualRows): string {
  const path = join(newFolder(), `${name}.csv`)
  writeCsv(path, shape, rowCount)
  return path
}

function orders(columnCount: number, rowCount?: number): string {
  // Every table of orders then starts with the same columns.
  faker.seed(1)
  const referenced: Shape = (row) => ({ ...shapes.mixed(row), Order: `INV-${row}` })
  return table('orders', widened(referenced, columnCount), rowCount)
}

function otherTables(count: number): string[] {
  const numbered: Shape = (row) => ({ Number: `${row}` })
  return faker.helpers.uniqueArray(() => faker.word.noun(), count).map((name) => table(name, widened(numbered, 15)))
}

/** The files of each. All have the same orders to ask about, and the first is what the others are compared with. */
export const largeWorkspaces = [
  { name: '30 columns', files: () => [orders(30)] },
  { name: '500 columns', files: () => [orders(500)] },
  { name: '30 tables', files: () => [orders(30), ...otherTables(29)] },
  { name: '1M distinct values', files: () => [orders(30, 1_000_000)], isLarge: true },
]

export const orderQuestions = [
  'total amount by region',
  'how many orders were there in 2024',
  'average quantity of returned orders in the north',
  'what is the amount of INV-150',
  'top 5 cities by total amount',
  'show the orders in Oslo with a quantity above 39 and a price under 2',
  'which region has the most cancelled orders',
  'monthly amount for Lisbon in 2023',
  'median amount in the south or the west',
  'how many different products does each region have',
  'largest order in March 2023',
  'average discount by status',
  'number of unpaid orders per city',
  'list the shipped orders of Customer 12',
  'what share of the amount comes from the east',
  'lowest price in Denver',
  'total quantity by year',
  'which products were ordered in Perth last year',
  'customers with more than 2 orders',
  'orders with a discount between 10% and 12% in Nairobi',
  'bottom 3 regions by average price',
]
