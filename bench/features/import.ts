import { join } from 'node:path'
import { shapes, writeCsv } from '../import-files.ts'
import { firstDuckDbImport, firstImport, importers, newFolder, ordersCsv, ordersWorkbook } from '../inputs.ts'
import { rowsName, type Size } from '../inputs.ts'
import { peerOf, timeOf, type Feature, type Row } from '../report.ts'
import { medianRun, timed } from '../statistics.ts'
import { Window } from '../window.ts'

const wideShare = 1 / 20

/** The time is until the table is listed. The stalls are until it has starter questions too. */
async function inWindow(work: string, path: string) {
  await using window = await Window.ready(newFolder())
  return await window.watch(work, async () => {
    const time = await timed(async () => {
      await window.electron.evaluate(({ app }, file) => app.emit('open-file', new Event('open-file'), file), path)
      await window.shown('[aria-label="Open orders" i]')
    })
    await window.startersShown()
    return time
  })
}

/** Gives the command line's row first. */
async function compare(work: string, path: string, size: Size, beside: Pick<Row, 'peer' | 'target'>): Promise<Row[]> {
  const ours = await (size.isLarge ? firstImport(path) : medianRun(size.repeats, () => importers.sheetspeak(path)))
  const { usage, stalls } = await inWindow(work, path)
  const row = { work, peer: beside.peer, target: size.isLarge ? beside.target : undefined }
  return [
    { ...row, through: 'command line', ...timeOf(ours) },
    { ...row, through: 'window', ...timeOf(usage) },
    ...stalls,
  ]
}

export const importing: Feature = async function* (sizes) {
  for (const size of sizes) {
    const path = ordersCsv(size.csvRows)
    const peer = peerOf('sqlite3 .import', await medianRun(size.repeats, () => importers.sqlite3(path)))
    const rows = await compare(`import CSV, ${rowsName(size.csvRows)}`, path, size, { peer, target: { times: 1.25 } })
    const duckDb = await (size.isLarge
      ? firstDuckDbImport(path)
      : medianRun(size.repeats, () => importers.duckDb(path)))
    yield* rows.toSpliced(1, 0, { ...rows[0]!, peer: peerOf('DuckDB', duckDb), target: undefined })
  }
  for (const size of sizes) {
    const { path } = ordersWorkbook(size.workbookRows)
    const peer = peerOf('SheetJS read', await medianRun(size.repeats, () => importers.sheetJs(path)))
    yield* await compare(`import xlsx, ${rowsName(size.workbookRows)}`, path, size, { peer, target: { times: 1.2 } })
  }
}

/** Text files that are harder to read or to store, at the largest size. */
export const importingShapes: Feature = async function* (sizes) {
  for (const [name, shape] of Object.entries(shapes)) {
    const rowCount = sizes.at(-1)!.csvRows * (name === 'wide' ? wideShare : 1)
    const path = join(newFolder(), 'orders.csv')
    writeCsv(path, shape, rowCount)
    const ours = timeOf(await importers.sheetspeak(path))
    const peer = peerOf('sqlite3 .import', await importers.sqlite3(path))
    yield { work: `import ${name} CSV, ${rowsName(rowCount)}`, through: 'command line', ...ours, peer }
  }
}
