import { existsSync } from 'node:fs'
import type { Cell } from '../query/schema.ts'
import { extractTable, type PlacedColumn, typedCell, type TypedTable } from '../sheets/extract-table.ts'
import { quote } from '../sheets/notices.ts'
import { fileOriginal, type Original } from '../sheets/original.ts'
import type { Settings } from '../sheets/settings.ts'
import { filledCells, textOf } from '../sheets/sheet.ts'
import { changeTables } from './change-tables.ts'
import { explainFailure } from './failures.ts'
import { type ImportedTable, storeFound } from './import-file.ts'
import { keepOriginal, keptOriginal } from './originals.ts'
import { unwatched, type Watcher } from './progress.ts'
import { checkColumnNames, type FoundTable, isAt, type Place, readOriginal } from './read-original.ts'
import { dropTable, readSource, type TableSource } from './tables.ts'
import type { Workspace } from './workspace.ts'

const previewRowCount = 50
const cellsPerOpeningRow = 6

export interface Preview extends Pick<TypedTable, 'columns' | 'rowCount' | 'isAmbiguous' | 'losses' | 'notices'> {
  /** The one that was used. Absent in a workbook. */
  readonly separator?: string
  /** The first rows, exactly as they would be stored. */
  readonly rows: readonly (readonly Cell[])[]
  /** How the sheet's first rows start, for choosing a header. */
  readonly opening: readonly { readonly number: number; readonly text: string }[]
}

async function readOne(original: Original, place: Place, settings: Settings, watcher: Watcher): Promise<FoundTable> {
  const settingsAt = (other: Place) => (isAt(place)(other) ? settings : undefined)
  const [found] = (await readOriginal(original, settingsAt, watcher, settings)).found
  if (found) return found
  const where = place.sheet ? `in a sheet named ${quote(place.sheet)}` : 'in the text'
  throw new Error(`The table is no longer found ${where}. Import the file to get the tables that it has now.`)
}

function replaceOne(
  workspace: Workspace,
  source: TableSource,
  store: () => ImportedTable,
  watcher: Watcher,
): ImportedTable {
  const { database } = workspace
  function replace(): ImportedTable {
    if (readSource(database, source.name).originalId !== source.originalId) {
      throw new Error('Another window or command has just changed it. Try again.')
    }
    dropTable(database, source.name)
    return store()
  }
  return changeTables(workspace, replace, watcher)
}

/** What `rereadTable` would store. Types come from the whole of each column, so this reads all of the table. */
export async function previewTable(
  { database }: Workspace,
  name: string,
  settings: Settings,
  watcher = unwatched,
): Promise<Preview> {
  const source = readSource(database, name)
  const original = keptOriginal(database, source.originalId)
  const { content } = await readOne(original, source, settings, (_, fraction) => watcher('reading', fraction))
  let placed: readonly PlacedColumn[] = []
  let rows: Cell[][] = []
  const table = extractTable(content, settings, {
    start(columns) {
      placed = columns
      rows = []
    },
    add(row) {
      if (rows.length < previewRowCount) rows.push(placed.map((column) => typedCell(row, column)))
    },
  })
  const { columns, rowCount, isAmbiguous, losses, notices } = table
  const opening = table.opening.map(({ number, cells }) => ({
    number,
    text: filledCells(cells).slice(0, cellsPerOpeningRow).map(textOf).join(', '),
  }))
  return { columns, rowCount, isAmbiguous, losses, notices, separator: content.separator, rows, opening }
}

/** Reads a table again with other settings, from the workspace's copy of its file or its pasted cells. */
export async function rereadTable(
  workspace: Workspace,
  name: string,
  settings: Settings,
  watcher = unwatched,
): Promise<ImportedTable> {
  try {
    const source = readSource(workspace.database, name)
    const found = await readOne(keptOriginal(workspace.database, source.originalId), source, settings, watcher)
    function store(): ImportedTable {
      const copy = { originalId: source.originalId, proceed: () => false }
      const table = storeFound(workspace.database, source, found, copy, watcher)
      checkColumnNames(settings, table.columns)
      return table
    }
    return replaceOne(workspace, source, store, watcher)
  } catch (cause) {
    throw explainFailure(`${quote(name)} was not changed.`, cause)
  }
}

/** Reads a table again from its file as that is now, with the same settings. */
export async function refreshTable(workspace: Workspace, name: string, watcher = unwatched): Promise<ImportedTable> {
  try {
    const source = readSource(workspace.database, name)
    if (source.path === null) throw new Error('It was pasted, so it has no file. Paste the cells again.')
    if (!existsSync(source.path)) throw new Error(`Its file is no longer at ${source.path}. Put the file back there.`)
    const original = fileOriginal(source.path)
    const found = await readOne(original, source, source.settings, watcher)
    const { database } = workspace
    const store = () => keepOriginal(database, original, (copy) => storeFound(database, source, found, copy, watcher))
    return replaceOne(workspace, source, store, watcher)
  } catch (cause) {
    throw explainFailure(`${quote(name)} was not refreshed.`, cause)
  }
}
