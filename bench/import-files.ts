import { appendFileSync, writeFileSync } from 'node:fs'
import * as XLSX from '@e965/xlsx'

const rowsPerWrite = 10_000
const regions = ['North', 'South', 'East', 'West', 'Central']
const cities = ['Oslo', 'Lima', 'Nairobi', 'Hanoi', 'Perth', 'Quebec', 'Denver', 'Lisbon', 'Osaka']
const accented = ['São Paulo', 'München', 'Kraków', 'Москва', '東京', 'Zürich', 'İzmir']
const statuses = ['Delivered', 'Shipped', 'Returned', 'Cancelled']

/** A number below `limit` that looks random, and is the same in every run. */
export function draw(row: number, column: number, limit: number): number {
  const mixed = Math.imul(row ^ Math.imul(column + 1, 0x9e3779b1), 0x85ebca6b)
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 4) % limit
}

export const pick = (row: number, column: number, words: readonly string[]) => words[draw(row, column, words.length)]!
const days = Array.from({ length: 1800 }, (_, day) => new Date(Date.UTC(2020, 0, 1 + day)).toISOString().slice(0, 10))

export type Shape = (row: number) => Record<string, string>

function order(row: number): Record<string, string> {
  return {
    Order: `${row + 1}`,
    Day: pick(row, 1, days),
    Region: pick(row, 2, regions),
    City: pick(row, 3, cities),
    Customer: `Customer ${draw(row, 4, 20_000)}`,
    Product: `Product line ${draw(row, 5, 500)}`,
    Quantity: `${1 + draw(row, 6, 40)}`,
    Price: (draw(row, 7, 50_000) / 100).toFixed(2),
    Amount: (draw(row, 8, 2_000_000) / 100).toFixed(2),
    Discount: `${draw(row, 9, 30)}%`,
    Status: pick(row, 10, statuses),
    Paid: pick(row, 11, ['Yes', 'No']),
  }
}

const mapCells = (cells: Record<string, string>, change: (cell: string) => string) =>
  Object.fromEntries(Object.entries(cells).map(([name, cell]) => [name, change(cell)]))

/** Each gives a row's cells as they are written in the file, by header. */
export const shapes = {
  mixed: order,
  quoted: (row) => mapCells({ ...order(row), Amount: `$${draw(row, 8, 2e5).toLocaleString('en')}` }, JSON.stringify),
  accented: (row) => ({ ...order(row), City: pick(row, 3, accented), Customer: `Société ${draw(row, 4, 20_000)}` }),
  unique: (row) => ({
    ...order(row),
    Day: `${pick(row, 1, days)} ${new Date(draw(row, 2, 86_400) * 1000).toISOString().slice(11, 19)}`,
    Customer: `${pick(row, 4, cities)}.${draw(row, 4, 1e8).toString(36)}@example.com`,
  }),
  narrow: (row) => ({ Order: `${row + 1}`, Amount: (draw(row, 8, 2_000_000) / 100).toFixed(2) }),
  wide: (row) =>
    Object.fromEntries(
      Array.from({ length: 20 }, (_, group) =>
        Object.entries(order(row * 20 + group)).map(([name, cell]) => [`${name} ${group + 1}`, cell]),
      ).flat(),
    ),
} satisfies Record<string, Shape>

export function writeCsv(path: string, shape: Shape, rowCount: number): void {
  writeFileSync(path, `${Object.keys(shape(0))}\n`)
  for (let start = 0; start < rowCount; start += rowsPerWrite) {
    const length = Math.min(rowsPerWrite, rowCount - start)
    appendFileSync(path, Array.from({ length }, (_, index) => `${Object.values(shape(start + index))}\n`).join(''))
  }
}

/** The mixed shape, with numbers and dates stored as a spreadsheet program stores them. Gives SheetJS's time in ms. */
export function writeWorkbook(path: string, rowCount: number): number {
  function stored(cell: string): XLSX.CellObject {
    if (/^\d+-/.test(cell)) return { t: 'n', v: 43_831 + days.indexOf(cell), z: 'dd/mm/yyyy' }
    if (cell.endsWith('%')) return { t: 'n', v: parseInt(cell) / 100, z: '0%' }
    return /^\d/.test(cell) ? { t: 'n', v: Number(cell) } : { t: 's', v: cell }
  }
  const rows = Array.from({ length: rowCount }, (_, row) => Object.values(order(row)).map(stored))
  const sheet = XLSX.utils.aoa_to_sheet([Object.keys(order(0)), ...rows], { dense: true })
  const book = XLSX.utils.book_new(sheet, 'Orders')
  const startMs = performance.now()
  writeFileSync(path, XLSX.write(book, { type: 'buffer', bookSST: true, compression: true }))
  return performance.now() - startMs
}
