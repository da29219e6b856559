import { hundredths } from '../../core/model/grammar/fields.ts'
import { dayOf, formatDay, type Day } from '../../core/query/days.ts'
import type { Cell, ColumnType, Value } from '../../core/query/schema.ts'
import { searchKey } from '../../core/query/text.ts'
import type { Random } from '../../core/random.ts'
import { isAmong, listedKinds, type ColumnBlueprint, type TableBlueprint } from './blueprint.ts'
import { codeSource, madeUpName, textSources } from './texts.ts'

export interface Contents {
  readonly type: ColumnType
  readonly cells: readonly Cell[]
  /** A percent column that stores 12% as 0.12. */
  readonly fractions?: boolean
  readonly flag?: { readonly yes: Value; readonly no: Value }
}

/** What the columns of one table share. */
export interface Setting {
  readonly random: Random
  readonly table: TableBlueprint
  readonly rowCount: number
  /** Dates stop on this day, in columns whose range ends in its year. */
  readonly horizon: { readonly year: number; readonly day: Day }
  readonly percents: 'percent' | 'fractions' | 'hundreds'
}

/** Values that must be among a column's cells, and values that must not. */
export interface Wanted {
  readonly present: readonly Value[]
  readonly absent: readonly Value[]
}

const flagSpellings: readonly (readonly [weight: number, NonNullable<Contents['flag']>])[] = [
  [6, { yes: 'Yes', no: 'No' }],
  [3, { yes: 'Y', no: 'N' }],
  [3, { yes: 1, no: 0 }],
  [2, { yes: 'TRUE', no: 'FALSE' }],
  [1, { yes: 'True', no: 'False' }],
  [1, { yes: 'true', no: 'false' }],
  [1, { yes: 'yes', no: 'no' }],
  [0.5, { yes: 'T', no: 'F' }],
]

/** Whether no two rows share a value: the column says what a row is called. */
export function isUnique(table: TableBlueprint, column: ColumnBlueprint): boolean {
  if (isAmong(['id', 'code', 'name', 'email', 'phone', 'address'], column.kind)) return true
  if (!isAmong(['person', 'company', 'city', 'country', 'state'], column.kind)) return false
  const words = [column.key, ...column.words].map((word) => word.toLowerCase())
  return words.includes('name') || table.rows.some(({ singular }) => words.includes(singular.toLowerCase()))
}

/** `first`, then values from `more` until there are `count`. */
function fill<Item>(first: readonly Item[], count: number, more: () => Item): Item[] {
  return [...first, ...Array.from({ length: count - first.length }, more)]
}

function drawTexts(column: ColumnBlueprint, { random, table, rowCount }: Setting, wanted: Wanted): string[] {
  const present = wanted.present.map(String)
  const written = random.shuffle(column.values.map(({ cell }) => cell))
  const unique = isUnique(table, column)
  const pool = [...new Set(present)]
  const seen = new Set([...present, ...wanted.absent.map(String)].map(searchKey))
  const known = [...present, ...written]

  // Only the writer's own values may differ in punctuation alone, as A+ and A- do.
  const isOwn = (text: string) => column.values.some(({ cell }) => cell === text)
  const clashes = new Set([...present.filter((text) => !isOwn(text)), ...wanted.absent.map(String)].map(searchKey))
  const room = unique ? rowCount : Math.ceil(rowCount * 0.6)
  for (const text of written) {
    const key = searchKey(text)
    if (pool.length < room && !pool.includes(text) && !clashes.has(key)) pool.push(text)
    seen.add(key)
  }

  const { kind } = column
  if (kind !== 'category' && kind !== 'notes') {
    const source = isAmong(listedKinds, kind)
      ? textSources[kind](random, [...known, ...wanted.absent.map(String)])
      : kind === 'code'
        ? codeSource(random, known)
        : madeUpName
    const isPersonal = kind === 'firstname' || kind === 'lastname'
    const size = unique ? rowCount : isPersonal ? rowCount - 2 : written.length > 3 ? 0 : random.integer(4, room)
    while (pool.length < size) {
      const text = source(random)
      const key = searchKey(text)
      if (!seen.has(key)) pool.push(text)
      else if (random.chance(0.02)) pool.push(`${text} ${pool.length}`)
      seen.add(key)
    }
  }
  if (!pool.length) pool.push(madeUpName(random))
  return fill(pool, rowCount, () =>
    kind === 'notes' && random.chance(0.6) ? random.sample(pool, 2).join(random.pick([', ', '; '])) : random.pick(pool),
  )
}

function drawIds({ random, rowCount }: Setting, wanted: Wanted): number[] {
  const ids = new Set(wanted.present.map(Number))
  const [known] = ids
  const first = known ? Math.max(1, known - random.integer(0, rowCount)) : random.pick([1, 1, 1, 101, 1001, 20_451])
  for (let id = first; ids.size < rowCount; id++) if (!wanted.absent.includes(id)) ids.add(id)
  return [...ids]
}

function drawNumbers({ kind, range }: ColumnBlueprint, setting: Setting, wanted: Wanted): Contents {
  const { random, rowCount, percents } = setting
  const { min, max, decimals: written } = range!
  const isMoney = kind === 'money' || kind === 'price'
  const decimals = isMoney && !written && max < 5000 && random.chance(0.5) ? 2 : written
  const steps = 10 ** decimals
  const numbers = fill(
    wanted.present.map(Number),
    rowCount,
    () => random.integer(Math.round(min * steps), Math.round(max * steps)) / steps,
  )
  const plain = numbers.every(Number.isInteger) ? 'integer' : 'decimal'
  if (kind !== 'percent') return { type: isMoney && random.chance(0.4) ? 'money' : plain, cells: numbers }

  // Without the percent type, only their size tells fractions from percentages.
  const largest = Math.max(...numbers.map(Math.abs))
  if (percents === 'hundreds' && largest > 2) return { type: plain, cells: numbers }
  const looksLikeFractions = largest <= 100 && numbers.every((number) => number >= 0)
  const type = percents === 'fractions' && looksLikeFractions ? 'decimal' : 'percent'
  return { type, cells: numbers.map(hundredths), fractions: true }
}

function drawDates({ kind, range }: ColumnBlueprint, { random, rowCount, horizon }: Setting): string[] {
  const first = dayOf(range!.min, 1, 1)
  const last = range!.max === horizon.year ? horizon.day : dayOf(range!.max, 12, 31)
  const clock = (limit: number) => String(random.integer(0, limit)).padStart(2, '0')
  return fill([], rowCount, () => {
    const day = formatDay(random.integer(first, last))
    return kind === 'date' ? day : `${day} ${clock(23)}:${clock(59)}:00`
  })
}

/** A column's cells. The wanted ones come first, so that blanking the last ones spares them. */
export function drawContents(column: ColumnBlueprint, setting: Setting, wanted: Wanted): Contents {
  const { random, rowCount } = setting
  if (column.kind === 'date' || column.kind === 'datetime') {
    return { type: column.kind, cells: drawDates(column, setting) }
  }
  if (column.range) return drawNumbers(column, setting, wanted)
  if (column.kind === 'id') return { type: 'integer', cells: drawIds(setting, wanted) }
  if (column.kind !== 'flag') return { type: 'text', cells: drawTexts(column, setting, wanted) }
  const flag = random.weighted(flagSpellings)
  const cells = fill([flag.yes, flag.no], rowCount, () => (random.chance(0.4) ? flag.yes : flag.no))
  return { type: flag.yes === 1 ? 'integer' : 'text', cells, flag }
}

/** The cells of a link: some of the other table's keys, repeating. */
export function drawReferences(keys: Contents, { random, rowCount }: Setting, wanted: Wanted): Contents {
  const allowed = keys.cells.filter((key) => key !== null && !wanted.absent.includes(key))
  const pool = random.sample(allowed, Math.ceil(rowCount / 2))
  return { type: keys.type, cells: fill<Cell>(wanted.present, rowCount, () => random.pick(pool)) }
}
