import { basename, parse } from 'node:path'
import type { Database } from 'better-sqlite3'
import type { ColumnType } from '../query/schema.ts'
import { freeName } from '../query/sql-text.ts'
import { singleLine } from '../sheets/names.ts'
import { quote } from '../sheets/notices.ts'
import { fileOriginal, type Original, pastedOriginal } from '../sheets/original.ts'
import type { Settings } from '../sheets/settings.ts'
import { changeTables } from './change-tables.ts'
import { explainFailure } from './failures.ts'
import { type Copy, keepOriginal } from './originals.ts'
import { unwatched, type Watcher } from './progress.ts'
import { checkColumnNames, type FoundTable, isAt, type Place, readOriginal, strayColumns } from './read-original.ts'
import { indexTable, storeRows } from './store-table.ts'
import { dropTable, readSources, recordTable, type TableSource } from './tables.ts'
import type { Workspace } from './workspace.ts'

export interface ImportedTable {
  readonly table: string
  readonly rowCount: number
  readonly columns: readonly { readonly name: string; readonly type: ColumnType }[]
  readonly notices: readonly string[]
  /** A guess about the header, a date order or a decimal mark needs the analyst's eye. */
  readonly isAmbiguous: boolean
}

const defaultSheetName = /^(sheet|tabelle|feuil(le)?|hoja|foglio|blad|planilha|лист) ?\d*$/i

function wantedName(fileName: string, { sheet, part }: Place, isOnlySheet: boolean): string {
  const file = parse(fileName).name
  const isUnnamed = !sheet || defaultSheetName.test(sheet)
  const name = isUnnamed ? (isOnlySheet ? file : `${file} ${sheet}`) : sheet
  return (singleLine(name.normalize('NFC')).replaceAll('/', '-') || 'Table') + (part ? ` ${part + 1}` : '')
}

export function storeFound(
  database: Database,
  { name, firstName }: Pick<TableSource, 'name' | 'firstName'>,
  found: FoundTable,
  copy: Copy,
  watcher: Watcher,
): ImportedTable {
  const { sheet, part } = found
  const table = storeRows(database, name, found, copy, watcher)
  const strays = strayColumns(found.settings, table.columns)
  const settings = { ...found.settings, columns: found.settings.columns?.filter(({ name }) => !strays.includes(name)) }
  recordTable(database, name, { firstName, originalId: copy.originalId, sheet, part, settings })
  indexTable(database, name, table, watcher)
  return {
    table: name,
    rowCount: table.rowCount,
    columns: table.columns.map(({ name, type }) => ({ name, type })),
    isAmbiguous: table.isAmbiguous,
    notices: [
      ...table.losses,
      ...table.notices,
      ...strays.map((column) => `The table has no column ${quote(column)}, so what was chosen for it does not apply.`),
    ],
  }
}

function replaceTables(
  database: Database,
  original: Original,
  found: readonly FoundTable[],
  fileNotices: readonly string[],
  copy: Copy,
  watcher: Watcher,
): ImportedTable[] {
  const sources = readSources(database)
  const earlier = sources.filter(({ path }) => path === original.path)
  for (const { name } of earlier) dropTable(database, name)
  const gone = earlier.filter((source) => !found.some(isAt(source)))
  const removals = gone.map(({ name }) => `The earlier table ${quote(name)} was removed, as the file no longer has it.`)
  const taken = sources.filter((source) => !gone.includes(source)).map(({ name }) => name)
  const isOnlySheet = found.every(({ sheet }) => sheet === found[0]!.sheet)

  return found.map((table, order) => {
    const wanted = wantedName(original.name, table, isOnlySheet)
    const kept = earlier.find(isAt(table))
    // SQLite keeps names that start with sqlite_ for itself.
    const name = kept?.name ?? freeName(wanted.replace(/^(?=sqlite_)/i, '_'), taken)
    taken.push(name)
    const renaming = kept || name === wanted ? [] : [`The name ${quote(wanted)} is taken, so this is ${quote(name)}.`]
    const stored = storeFound(database, { name, firstName: kept?.firstName ?? name }, table, copy, watcher)
    return { ...stored, notices: [...(order ? [] : [...fileNotices, ...removals]), ...renaming, ...stored.notices] }
  })
}

async function importOriginal(
  workspace: Workspace,
  original: Original,
  chosen: Settings | undefined,
  watcher: Watcher,
): Promise<ImportedTable[]> {
  const { database } = workspace
  const earlier = readSources(database).filter(({ path }) => path === original.path)
  const settingsAt = (place: Place) => chosen ?? earlier.find(isAt(place))?.settings ?? {}
  const textSettings = settingsAt({ sheet: '', part: 0 })
  const { found, notices, sheetNotices } = await readOriginal(original, settingsAt, watcher, textSettings)
  if (!found.length) {
    throw new Error(['It is empty: no visible cell holds a value.', ...sheetNotices, 'Choose another file.'].join(' '))
  }
  function replace(copy: Copy): ImportedTable[] {
    const tables = replaceTables(database, original, found, notices, copy, watcher)
    if (chosen)
      checkColumnNames(
        chosen,
        tables.flatMap(({ columns }) => columns),
      )
    return tables
  }
  return changeTables(workspace, () => keepOriginal(database, original, replace), watcher)
}

/**
 * Imports every sheet of a file, or none. The tables of an earlier import of the same file are replaced. They keep
 * their names and, unless others are given, their settings.
 */
export async function importFile(
  workspace: Workspace,
  path: string,
  settings?: Settings,
  watcher = unwatched,
): Promise<ImportedTable[]> {
  try {
    return await importOriginal(workspace, fileOriginal(path), settings, watcher)
  } catch (cause) {
    throw explainFailure(`“${basename(path)}” was not imported.`, cause)
  }
}

/** Makes a new table of cells from the clipboard, where spreadsheets separate them with tabs. */
export async function importPasted(workspace: Workspace, text: string, watcher = unwatched): Promise<ImportedTable[]> {
  try {
    const separator = text.includes('\t') ? '\t' : undefined
    return await importOriginal(workspace, pastedOriginal(text), { separator }, watcher)
  } catch (cause) {
    throw explainFailure('Nothing was pasted.', cause)
  }
}
