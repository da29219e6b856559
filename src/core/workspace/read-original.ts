import { extractTable, type TypedTable } from '../sheets/extract-table.ts'
import { quote } from '../sheets/notices.ts'
import type { Original } from '../sheets/original.ts'
import { readFile } from '../sheets/read-file.ts'
import type { Settings } from '../sheets/settings.ts'
import { splitSideBySide } from '../sheets/side-by-side.ts'
import type { Watcher } from './progress.ts'
import type { Source } from './tables.ts'

export type Place = Pick<Source, 'sheet' | 'part'>

export interface FoundTable extends Place {
  readonly settings: Settings
  /** The one that was used. Absent in a workbook. */
  readonly separator?: string
  readonly table: TypedTable
}

export function isAt(place: Place): (other: Place) => boolean {
  return ({ sheet, part }) => sheet === place.sheet && part === place.part
}

/** Finds and types the tables for which `settingsAt` gives settings. */
export async function readOriginal(
  original: Original,
  settingsAt: (place: Place) => Settings | undefined,
  watcher: Watcher,
  separator?: string,
): Promise<{ found: FoundTable[]; notices: string[]; sheetNotices: string[] }> {
  let isReading = true
  const file = await readFile(original, separator, (fraction) => isReading && watcher('reading', fraction))
  const found: FoundTable[] = []
  const notices = [...file.notices]
  for (const whole of file.sheets) {
    for (const [part, sheet] of splitSideBySide(whole).entries()) {
      const place = { sheet: sheet.name ?? '', part }
      const settings = settingsAt(place)
      if (!settings) continue
      const table = extractTable(sheet, settings)
      if (table) found.push({ ...place, settings, separator: sheet.separator, table })
      else notices.push(`The empty sheet ${quote(place.sheet)} was left out.`)
    }
  }
  isReading = false
  return { found, notices, sheetNotices: file.sheets.flatMap((sheet) => sheet.notices) }
}

/** The names in the settings that no column of the table has. */
export function strayColumns({ settings, table }: FoundTable): string[] {
  const chosen = settings.columns?.map(({ name }) => name) ?? []
  return chosen.filter((name) => !table.columns.some((column) => column.name === name))
}

/** Refuses newly chosen settings that name a column which none of the tables has. */
export function checkColumnNames(found: readonly FoundTable[]): void {
  const stray = strayColumns(found[0]!).find((name) => found.every((table) => strayColumns(table).includes(name)))
  if (stray !== undefined) throw new Error(`There is no column ${quote(stray)}. Check its name.`)
}
