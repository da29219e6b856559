import { join } from 'node:path'
import { run, sheetspeak } from '../commands.ts'
import { newFolder, ordersCsv, ordersWorkbook, rowsName, workspaceOf } from '../inputs.ts'
import { peerOf, timeOf, type Feature, type Row } from '../report.ts'
import { medianRun } from '../statistics.ts'
import { Window } from '../window.ts'

const everyRow = 'SELECT * FROM orders'

async function inWindow(work: string, workspace: string, fileName: string, peer: Row['peer']): Promise<Row[]> {
  await using window = await Window.ready(workspace)
  await window.openTable('orders')
  const { usage, stalls } = await window.watch(work, async () => {
    await window.electron.evaluate(
      ({ dialog, Menu }, filePath) => {
        dialog.showSaveDialog = async () => ({ filePath, canceled: false })
        Menu.getApplicationMenu()!.getMenuItemById('exportRows')!.click()
      },
      join(newFolder(), fileName),
    )
    await window.shown('[aria-label=Result] [aria-live]', `Saved ${fileName}`)
  })
  return [{ work, through: 'window', ...timeOf(usage), peer }, ...stalls]
}

export const exporting: Feature = async function* (sizes) {
  for (const { csvRows, workbookRows, repeats } of sizes) {
    const workspace = await workspaceOf(ordersCsv(csvRows))
    const toFile = { outputFile: join(newFolder(), 'rows') }
    const sqlite3 = async (mode: string) => {
      const command = ['sqlite3', '-readonly', mode, join(workspace, 'workspace.sqlite'), everyRow]
      return peerOf(`sqlite3 ${mode}`, await medianRun(repeats, () => run(command, toFile)))
    }
    const ours = await medianRun(repeats, () => sheetspeak(['sql', everyRow, '--workspace', workspace], toFile))
    const json = { work: `export JSON, ${rowsName(csvRows)}`, ...timeOf(ours), peer: await sqlite3('-json') }
    yield { ...json, through: 'command line' }
    yield* await inWindow(`export CSV, ${rowsName(csvRows)}`, workspace, 'rows.csv', await sqlite3('-csv'))

    const { path, writeMs } = ordersWorkbook(workbookRows)
    const peer = { name: 'SheetJS write', value: writeMs }
    yield* await inWindow(`export xlsx, ${rowsName(workbookRows)}`, await workspaceOf(path), 'rows.xlsx', peer)
  }
}
