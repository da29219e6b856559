/** Room for a full sheet of about 25 columns. */
export const maxUnpackedMegabytes = 1000
/** The content of an ods file is never whole in memory. This is room for the most cells, at 300 bytes each. */
export const maxContentMegabytes = 9000
/** For what SheetJS must read at one go. A string holds little more. */
export const maxPieceMegabytes = 500
const maxCells = 30_000_000

const advice = 'Save each sheet as CSV, which has no such limit.'

export function checkSize(bytes: number, maxMegabytes: number): void {
  const megabytes = Math.ceil(bytes / 1e6)
  if (megabytes <= maxMegabytes) return
  const [size, limit] = [megabytes, maxMegabytes].map((figure) => figure.toLocaleString('en'))
  throw new Error(`The workbook holds ${size} MB of data, and the limit is ${limit} MB. ${advice}`)
}

export function checkCellCount(count: number): void {
  if (count > maxCells) throw new Error(`The workbook has more than ${maxCells.toLocaleString('en')} cells. ${advice}`)
}
