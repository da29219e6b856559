import { dayOf, formatDay } from '../../core/query/days.ts'
import type { Link, Value } from '../../core/query/schema.ts'
import { memoryCatalogue, type MemoryCatalogue } from '../memory-catalogue.ts'
import type { Random } from '../../core/random.ts'
import { dateKinds, isAmong, keyColumn } from './blueprint.ts'
import type { Blueprint, ColumnBlueprint, TableBlueprint } from './blueprint.ts'
import { drawContents, drawReferences, type Contents, type Setting, type Wanted } from './cells.ts'
import { drawNames } from './naming.ts'

export interface NeededValue {
  readonly column: ColumnBlueprint
  /** A percentage runs from 0 to 100, however it ends up stored. */
  readonly value: Value
}

/** Tables and columns are the blueprint's own objects. */
export interface Needs {
  /** The blueprint's first table, when nothing else is needed. */
  readonly tables?: readonly TableBlueprint[]
  /** A column brings its table. A link is declared whenever the table that it points to is drawn too. */
  readonly columns?: readonly ColumnBlueprint[]
  /** Left out, even where they are needed. */
  readonly without?: readonly ColumnBlueprint[]
  /** Must be among the cells of a drawn column. */
  readonly values?: readonly NeededValue[]
  /** Must not be. */
  readonly missing?: readonly NeededValue[]
  /** How many more columns the first needed table keeps; `Infinity` keeps all, in every table. By default mostly 2 to 12. */
  readonly otherColumns?: number
  /** How many tables are drawn besides the needed ones. By default mostly none or one. */
  readonly otherTables?: number
}

export interface DrawnColumn extends Contents {
  readonly blueprint: ColumnBlueprint
  readonly name: string
}

export interface DrawnTable {
  readonly blueprint: TableBlueprint
  readonly name: string
  readonly columns: readonly DrawnColumn[]
  readonly links: readonly Link[]
}

export interface DrawnWorkbook {
  readonly blueprint: Blueprint
  readonly tables: readonly DrawnTable[]
  readonly catalogue: MemoryCatalogue
  readonly today: string
}

/** Lists are joined; of the counts, the last one given holds. */
export function mergeNeeds(...all: readonly Needs[]): Needs {
  return {
    tables: all.flatMap(({ tables = [] }) => tables),
    columns: all.flatMap(({ columns = [] }) => columns),
    without: all.flatMap(({ without = [] }) => without),
    values: all.flatMap(({ values = [] }) => values),
    missing: all.flatMap(({ missing = [] }) => missing),
    otherColumns: all.findLast(({ otherColumns }) => otherColumns !== undefined)?.otherColumns,
    otherTables: all.findLast(({ otherTables }) => otherTables !== undefined)?.otherTables,
  }
}

export function findDrawn(workbook: Pick<DrawnWorkbook, 'tables'>, column: ColumnBlueprint): DrawnColumn | undefined {
  return workbook.tables.flatMap(({ columns }) => columns).find(({ blueprint }) => blueprint === column)
}

/** The needed tables come first. */
function chooseTables({ tables }: Blueprint, random: Random, needs: Needs): TableBlueprint[] {
  const owners = tables.filter(({ columns }) => needs.columns?.some((column) => columns.includes(column)))
  const needed = [...new Set([...(needs.tables ?? []), ...owners])]
  if (!needed.length) needed.push(tables[0]!)
  const others = tables.filter((table) => !needed.includes(table))
  return [...needed, ...random.sample(others, needs.otherTables ?? random.weighted([[4, 0], [3, 1], [1, 2], [2, Infinity]]))]
}

function chooseColumns(table: TableBlueprint, tables: TableBlueprint[], random: Random, needs: Needs) {
  const isTarget = tables.some(({ columns }) => columns.some(({ link }) => link === table.key))
  const isNeeded = (column: ColumnBlueprint) =>
    needs.columns?.includes(column) ||
    (tables.length > 1 && isTarget && column === keyColumn(table)) ||
    (column.link !== table.key && tables.some(({ key }) => key === column.link))
  const allowed = table.columns.filter((column) => !needs.without?.includes(column))
  const mainCount = needs.otherColumns ?? random.weighted([[6, random.integer(2, 7)], [3, random.integer(7, 12)], [1, Infinity]])
  const count = table === tables[0] || needs.otherColumns === Infinity ? mainCount : random.integer(1, 5)
  const optional = allowed.filter((column) => !isNeeded(column))
  const others = random.sample(optional, optional.length < allowed.length ? count : Math.max(1, count))
  const kept = allowed.filter((column) => !optional.includes(column) || others.includes(column))
  return random.chance(0.3) ? random.shuffle(kept) : kept
}

/** The day on which the data was exported. Ranges that end long ago, such as birth dates, say nothing of it. */
function drawHorizon({ tables }: Blueprint, random: Random): Setting['horizon'] {
  const dated = tables.flatMap(({ columns }) => columns).filter(({ kind }) => isAmong(dateKinds, kind))
  const lastYears = dated.map(({ range }) => range!.max).filter((year) => year >= 2020)
  const year = lastYears.length ? Math.min(...lastYears) : random.integer(2023, 2027)
  return { year, day: random.integer(dayOf(year, 3, 1), dayOf(year, 12, 31)) }
}

function wantedIn(columns: readonly ColumnBlueprint[], { values = [], missing = [] }: Needs): Wanted {
  const among = (needed: readonly NeededValue[]) => [
    ...new Set(needed.filter(({ column }) => columns.includes(column)).map(({ value }) => value)),
  ]
  return { present: among(values), absent: among(missing) }
}

function withBlanks({ cells }: Contents, random: Random): Contents['cells'] {
  const filledCount = cells.length - random.integer(1, Math.floor(cells.length / 3))
  return cells.map((cell, row) => (row < filledCount ? cell : null))
}

/** One small workbook made from a blueprint. */
export function drawWorkbook(blueprint: Blueprint, random: Random, needs: Needs = {}): DrawnWorkbook {
  const chosen = chooseTables(blueprint, random, needs)
  const horizon = drawHorizon(blueprint, random)
  const percents = random.pick(['percent', 'fractions', 'hundreds'] as const)
  const leastRows = Math.max(12, 2 * (needs.values?.length ?? 0))
  const settings = new Map(
    blueprint.tables.map((table) => {
      const rowCount = leastRows + random.integer(0, 18)
      return [table.key, { random, table, rowCount, horizon, percents }]
    }),
  )

  // A key is drawn once, for its own table and for the links to it, even when that table is left out.
  const keys = new Map<Setting, Contents>()
  function keysOf(setting: Setting): Contents {
    const key = keyColumn(setting.table)!
    const links = blueprint.tables.flatMap(({ columns }) => columns).filter(({ link }) => link === setting.table.key)
    if (!keys.has(setting)) keys.set(setting, drawContents(key, setting, wantedIn([key, ...links], needs)))
    return keys.get(setting)!
  }

  function drawColumn(column: ColumnBlueprint, name: string, setting: Setting): DrawnColumn {
    if (column === keyColumn(setting.table)) return { blueprint: column, name, ...keysOf(setting) }
    const wanted = wantedIn([column], needs)
    const contents = column.link
      ? drawReferences(keysOf(settings.get(column.link)!), setting, wanted)
      : drawContents(column, setting, wanted)
    const cells = random.shuffle(column.blanks ? withBlanks(contents, random) : contents.cells)
    return { blueprint: column, name, ...contents, cells }
  }

  const tableNames = drawNames(
    chosen.map(({ names }) => names),
    random,
  )
  const unlinked = chosen.map((table, tableIndex) => {
    const kept = chooseColumns(table, chosen, random, needs)
    const headers = drawNames(
      kept.map(({ headers }) => headers),
      random,
    )
    const columns = kept.map((column, index) => drawColumn(column, headers[index]!, settings.get(table.key)!))
    return { blueprint: table, name: tableNames[tableIndex]!, columns }
  })
  const tables = random.shuffle(unlinked).map((table) => {
    const links = table.columns.flatMap(({ name: key, blueprint: { link } }) => {
      const other = unlinked.find(({ blueprint }) => blueprint.key === link)
      const target = other?.columns.find(({ blueprint }) => blueprint === keyColumn(other.blueprint))
      return other && target ? [{ key, table: other.name, target: target.name }] : []
    })
    return { ...table, links }
  })

  const today = formatDay(horizon.day + (random.chance(0.85) ? random.integer(0, 14) : random.integer(15, 900)))
  return { blueprint, tables, catalogue: memoryCatalogue(tables), today }
}
