import type { Archive } from './archive.ts'

export const worksheetPath = /^xl\/worksheets\/[^/]+\.xml$/i

const minSliceBytes = 16e6
const minSliceToShared = 30
const maxSliceBytes = 64e6

/** The worksheet with only one of `count` runs of its rows. It is cut at rows that state their number. */
function sliceWorksheet(xml: Buffer, index: number, count: number): Buffer {
  const opening = /<(\w+:)?sheetData>/.exec(xml.toString('latin1', 0, 2 ** 20))
  if (!opening) return xml
  const prefix = opening[1] ?? ''
  const start = opening.index + opening[0].length
  const end = xml.lastIndexOf(`</${prefix}sheetData>`)
  if (end < start) return xml
  function cut(at: number): number {
    const row = at ? xml.indexOf(`<${prefix}row r="`, Math.floor(start + ((end - start) * at) / count)) : start
    return row < 0 ? end : row
  }
  return Buffer.concat([xml.subarray(0, start), xml.subarray(cut(index), cut(index + 1)), xml.subarray(end)])
}

/** Small slices spare the garbage collector, but the shared strings and styles are parsed again with each. */
export function countSlices(archive: Archive): number {
  let [rowBytes, sharedBytes] = [0, 0]
  for (const [path, { length }] of archive) {
    if (worksheetPath.test(path)) rowBytes += length
    else sharedBytes += length
  }
  const sliceBytes = Math.min(Math.max(minSliceBytes, sharedBytes * minSliceToShared), maxSliceBytes)
  return Math.max(1, Math.ceil(rowBytes / sliceBytes))
}

/** SheetJS needs many times an xlsx sheet's size in memory, so it gets a large workbook as several with fewer rows. */
export function sliceArchive(archive: Archive, index: number, count: number): Archive {
  if (count === 1) return archive
  return new Map(
    archive.entries().map(([path, xml]) => [path, worksheetPath.test(path) ? sliceWorksheet(xml, index, count) : xml]),
  )
}
