import { realpathSync } from 'node:fs'
import { basename, parse } from 'node:path'
import type { Database } from 'better-sqlite3'
import type { ColumnType } from '../query/schema.ts'
import { freeName } from '../query/sql-text.ts'
import { extractTable, type TypedTable } from '../sheets/extract-table.ts'
import { singleLine } from '../sheets/names.ts'
import { quote } from '../sheets/notices.ts'
import { readFile } from '../sheets/read-file.ts'
import { changeTables } from './change-tables.ts'
import { explainFailure } from './failures.ts'
import { storeTable } from './store-table.ts'
import { dropTable, readSources } from './tables.ts'
import type { Workspace } from './workspace.ts'

export interface ImportedTable {
  readonly table: string
  readonly rowCount: number
  readonly columns: readonly { readonly name: string; readonly type: ColumnType }[]
  readonly notices: readonly string[]
}

interface SheetTable {
  /** Empty for a text file. */
  readonly sheet: string
  readonly table: TypedTable
}

const defaultSheetName = /^(sheet|tabelle|feuil(le)?|hoja|foglio|blad|planilha|лист) ?\d*$/i

function wantedName(path: string, sheet: string, isOnlySheet: boolean): string {
  const file = parse(path).name
  const isUnnamed = !sheet || defaultSheetName.test(sheet)
  const name = isUnnamed ? (isOnlySheet ? file : `${file} ${sheet}`) : sheet
  return singleLine(name.normalize('NFC')).replaceAll('/', '-') || 'Table'
}

function replaceTables(
  database: Database,
  path: string,
  found: readonly SheetTable[],
  fileNotices: readonly string[],
): ImportedTable[] {
  const realPath = realpathSync.native(path)
  const sources = readSources(database)
  const earlier = sources.filter((source) => source.path === realPath)
  for (const { name } of earlier) dropTable(database, name)
  const gone = earlier.filter(({ sheet }) => !found.some((table) => table.sheet === sheet))
  const removals = gone.map(({ name }) => `The earlier table ${quote(name)} was removed, as its sheet is gone.`)
  const taken = sources.filter((source) => !gone.includes(source)).map(({ name }) => name)

  return found.map(({ sheet, table }, order) => {
    const wanted = wantedName(path, sheet, found.length === 1)
    const kept = earlier.find((source) => source.sheet === sheet)?.name
    // SQLite keeps names that start with sqlite_ for itself.
    const name = kept ?? freeName(wanted.replace(/^(?=sqlite_)/i, '_'), taken)
    taken.push(name)
    const renaming = kept || name === wanted ? [] : [`The name ${quote(wanted)} is taken, so this is ${quote(name)}.`]
    return {
      table: name,
      rowCount: storeTable(database, name, { path: realPath, sheet }, table),
      columns: table.columns,
      notices: [...(order ? [] : [...fileNotices, ...removals]), ...renaming, ...table.notices],
    }
  })
}

/** Imports every sheet of a file, or none. The tables of an earlier import of the same file are replaced. */
export async function importFile(workspace: Workspace, path: string): Promise<ImportedTable[]> {
  try {
    const file = await readFile(path)
    const found: SheetTable[] = []
    const notices = [...file.notices]
    for (const sheet of file.sheets) {
      const table = extractTable(sheet)
      if (table) found.push({ sheet: sheet.name ?? '', table })
      else notices.push(`The empty sheet ${quote(sheet.name ?? '')} was left out.`)
    }
    if (!found.length) {
      const reasons = file.sheets.flatMap((sheet) => sheet.notices)
      throw new Error(['It is empty: no visible cell holds a value.', ...reasons, 'Choose another file.'].join(' '))
    }
    return changeTables(workspace, () => replaceTables(workspace.database, path, found, notices))
  } catch (cause) {
    throw explainFailure(`“${basename(path)}” was not imported.`, cause)
  }
}
