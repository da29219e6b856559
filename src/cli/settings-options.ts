import { type Command, InvalidArgumentError, Option } from 'commander'
import { encodings } from '../core/query/encodings.ts'
import { columnTypes } from '../core/query/schema.ts'
import type { ColumnSettings, Settings } from '../core/sheets/settings.ts'

export interface SettingsOptions extends Pick<Settings, 'headerRow' | 'encoding' | 'separator' | 'decimalMark'> {
  readonly type?: readonly ColumnSettings[]
  /** One with an empty name is for the whole table. */
  readonly dateOrder?: readonly ColumnSettings[]
}

function parseRow(text: string): number {
  if (!/^\d{1,6}$/.test(text)) throw new InvalidArgumentError('Write a row number, or 0 for no header.')
  return Number(text)
}

function parseSeparator(text: string): string {
  if (text === 'tab') return '\t'
  if (!/^[^"\r\n]$/.test(text)) throw new InvalidArgumentError('Write one character, or tab.')
  return text
}

function parseType(text: string, earlier: ColumnSettings[] = []): ColumnSettings[] {
  const [, name, written] = /^(.+)=(.*)$/.exec(text) ?? []
  const type = columnTypes.find((known) => known === written)
  if (!name || !type) throw new InvalidArgumentError(`Write COLUMN=TYPE, with one of ${columnTypes.join(', ')}.`)
  return [...earlier, { name, type }]
}

function parseDateOrder(text: string, earlier: ColumnSettings[] = []): ColumnSettings[] {
  const [, name = '', dateOrder] = /^(?:(.+)=)?(.*)$/.exec(text) ?? []
  if (dateOrder !== 'day' && dateOrder !== 'month') throw new InvalidArgumentError('Write day or month.')
  return [...earlier, { name, dateOrder }]
}

export function addSettingsOptions(command: Command): Command {
  return command
    .option('--header-row <row>', 'the row that names the columns, or 0 for none', parseRow)
    .addOption(new Option('--encoding <name>', 'how a text file stores its letters').choices(encodings))
    .option('--separator <character>', 'what separates the cells of a text file: one character, or tab', parseSeparator)
    .option('--type <column=type>', `give a column a type: ${columnTypes.join(', ')} (repeatable)`, parseType)
    .option('--date-order <[column=]order>', 'whether the day or the month comes first (repeatable)', parseDateOrder)
    .addOption(new Option('--decimal-mark <mark>', 'for columns that can be read both ways').choices(['.', ',']))
}

/** Undefined if no option was given. */
export function settingsFrom(options: SettingsOptions): Settings | undefined {
  const { headerRow, encoding, separator, decimalMark, type, dateOrder } = options
  if ((headerRow ?? encoding ?? separator ?? decimalMark ?? type ?? dateOrder) === undefined) return undefined
  const byName = new Map<string, ColumnSettings>()
  for (const each of [...(type ?? []), ...(dateOrder ?? [])])
    byName.set(each.name, { ...byName.get(each.name), ...each })
  const columns = [...byName.values()].filter(({ name }) => name)
  return { headerRow, encoding, separator, decimalMark, dateOrder: byName.get('')?.dateOrder, columns }
}
