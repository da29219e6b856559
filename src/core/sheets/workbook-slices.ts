import type { Archive } from './archive.ts'

export const worksheetPath = /^xl\/worksheets\/[^/]+\.xml$/i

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

export function countSlices(archive: Archive, sliceBytes: number): number {
  const bytes = archive.entries().reduce((sum, [path, { length }]) => sum + (worksheetPath.test(path) ? length : 0), 0)
  return Math.max(1, Math.ceil(bytes / sliceBytes))
}

/** SheetJS needs many times an xlsx sheet's size in memory, so it gets a large workbook as several with fewer rows. */
export function sliceArchive(archive: Archive, index: number, count: number): Archive {
  if (count === 1) return archive
  return new Map(
    archive.entries().map(([path, xml]) => [path, worksheetPath.test(path) ? sliceWorksheet(xml, index, count) : xml]),
  )
}
