import Papa from 'papaparse'
import { Random } from '../src/core/random.ts'

const catalogue = [
  ['Standing Desk', 'Furniture', 549],
  ['Task Chair', 'Furniture', 289],
  ['Bookcase', 'Furniture', 159],
  ['Filing Cabinet', 'Furniture', 199],
  ['Meeting Table', 'Furniture', 780],
  ['Monitor', 'Electronics', 329],
  ['Docking Station', 'Electronics', 179],
  ['Headset', 'Electronics', 89.5],
  ['Webcam', 'Electronics', 64.9],
  ['Laser Printer', 'Electronics', 415],
  ['Desk Lamp', 'Lighting', 42.5],
  ['Floor Lamp', 'Lighting', 118],
  ['Ceiling Panel', 'Lighting', 96],
  ['Notebook Pack', 'Stationery', 14.9],
  ['Marker Set', 'Stationery', 11.5],
  ['Copy Paper', 'Stationery', 27.8],
] as const

const cities = [
  ['Boston', 'East'],
  ['New York', 'East'],
  ['Philadelphia', 'East'],
  ['Chicago', 'Central'],
  ['Minneapolis', 'Central'],
  ['Atlanta', 'South'],
  ['Houston', 'South'],
  ['Seattle', 'West'],
  ['Denver', 'West'],
  ['San Diego', 'West'],
] as const

const nameStarts = ['Alder', 'Bluebird', 'Copperfield', 'Driftwood', 'Elmstead', 'Foxglove', 'Granite', 'Harbor']
const nameEnds = ['Architects', 'Dental', 'Logistics', 'Media', 'Partners', 'Labs']

const questions = [
  'What is the total amount by region?',
  'Top 5 customers by total amount',
  'Total amount by month in 2024',
  'How many orders were returned?',
  'Which category has the highest average unit price?',
  'Show orders with an amount over 5000',
]

const orderCount = 900
const firstDayMs = Date.UTC(2023, 0, 1)
const dayCount = 731
const dayMs = 86_400_000

const dollars = (amount: number) => `$${amount.toFixed(2)}`

function makeProducts(random: Random) {
  return catalogue.map(([name, category, price], index) => ({
    'Product ID': `P${101 + index}`,
    Product: name,
    Category: category,
    'Unit Price': dollars(price),
    'Unit Cost': dollars(price * (0.45 + 0.25 * random.next())),
  }))
}

function makeCustomers(random: Random) {
  const names = nameStarts.flatMap((start) => nameEnds.map((end) => `${start} ${end}`))
  return random.sample(names, 40).map((name, index) => {
    const [city, region] = random.pick(cities)
    const segment = random.pick(['Small Business', 'Small Business', 'Mid-Market', 'Enterprise'])
    return { 'Customer ID': `C${201 + index}`, Customer: name, Segment: segment, City: city, Region: region }
  })
}

function makeOrders(
  random: Random,
  customers: ReturnType<typeof makeCustomers>,
  products: ReturnType<typeof makeProducts>,
) {
  // A power below 1 leans towards later days, so that sales grow.
  const days = Array.from({ length: orderCount }, () => Math.floor(dayCount * random.next() ** 0.85))
  return days
    .sort((a, b) => a - b)
    .map((day, index) => {
      const customer = random.pick(customers)
      const product = random.pick(products)
      const quantity = random.integer(1, customer.Segment === 'Enterprise' ? 20 : 8)
      const discountPercent = random.pick(quantity > 8 ? [5, 10, 15] : [0, 0, 0, 5, 10])
      const amountCents = Math.round(quantity * Number(product['Unit Price'].slice(1)) * (100 - discountPercent))
      return {
        'Order ID': 10001 + index,
        'Order Date': new Date(firstDayMs + day * dayMs).toISOString().slice(0, 10),
        'Customer ID': customer['Customer ID'],
        'Product ID': product['Product ID'],
        Channel: random.pick(['Online', 'Online', 'Phone', 'Showroom']),
        Quantity: quantity,
        Discount: `${discountPercent}%`,
        Amount: dollars(amountCents / 100),
        Status: random.weighted([
          [90, 'Delivered'],
          [6, 'Returned'],
          [4, 'Cancelled'],
        ]),
      }
    })
}

/** The text of each file in resources/sample, by name: two years of an invented office supplier's sales. */
export function generateSample(): Record<string, string> {
  const random = new Random(1)
  const products = makeProducts(random)
  const customers = makeCustomers(random)
  const tables = Object.entries({ orders: makeOrders(random, customers, products), customers, products })
  const contents = { tables: tables.map(([name, rows]) => ({ name, rowCount: rows.length })), questions }
  return Object.fromEntries([
    ...tables.map(([name, rows]) => [`${name}.csv`, `${Papa.unparse<object>(rows, { newline: '\n' })}\n`]),
    ['contents.json', `${JSON.stringify(contents, undefined, 2)}\n`],
  ])
}
