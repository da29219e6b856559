import { isEmpty } from '../sheets/extract-table.ts'
import { quote } from '../sheets/notices.ts'
import type { Original } from '../sheets/original.ts'
import { readFile } from '../sheets/read-file.ts'
import type { Settings, TextSettings } from '../sheets/settings.ts'
import type { Sheet } from '../sheets/sheet.ts'
import { splitSideBySide } from '../sheets/side-by-side.ts'
import type { Stage, Watcher } from './progress.ts'
import type { Source } from './tables.ts'

export type Place = Pick<Source, 'sheet' | 'part'>

export interface FoundTable extends Place {
  readonly settings: Settings
  readonly original: Original
  /** What the file was opened with. */
  readonly textSettings: TextSettings
  /** Reading its rows counts as `storing`. */
  readonly content: Sheet
}

export function isAt(place: Place): (other: Place) => boolean {
  return ({ sheet, part }) => sheet === place.sheet && part === place.part
}

/** Finds the tables for which `settingsAt` gives settings. */
export async function readOriginal(
  original: Original,
  settingsAt: (place: Place) => Settings | undefined,
  watcher: Watcher,
  textSettings: TextSettings,
): Promise<{ found: FoundTable[]; notices: string[]; sheetNotices: string[] }> {
  let stage: Stage = 'reading'
  const file = await readFile(original, textSettings, (fraction) => watcher(stage, fraction))
  const found: FoundTable[] = []
  const notices = [...file.notices]
  for (const whole of file.sheets) {
    for (const [part, sheet] of splitSideBySide(whole).entries()) {
      const place = { sheet: sheet.name ?? '', part }
      const settings = settingsAt(place)
      if (!settings) continue
      if (isEmpty(sheet)) notices.push(`The empty sheet ${quote(place.sheet)} was left out.`)
      else found.push({ ...place, settings, original, textSettings, content: sheet })
    }
  }
  stage = 'storing'
  return { found, notices, sheetNotices: file.sheets.flatMap((sheet) => sheet.notices) }
}

/** The names in the settings that none of the columns has. */
export function strayColumns(settings: Settings, columns: readonly { readonly name: string }[]): string[] {
  const chosen = settings.columns?.map(({ name }) => name) ?? []
  return chosen.filter((name) => !columns.some((column) => column.name === name))
}

/** Refuses newly chosen settings that name a column which no table has. */
export function checkColumnNames(settings: Settings, columns: readonly { readonly name: string }[]): void {
  const [stray] = strayColumns(settings, columns)
  if (stray !== undefined) throw new Error(`There is no column ${quote(stray)}. Check its name.`)
}
