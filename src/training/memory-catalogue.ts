import type { Catalogue } from '../core/query/catalogue.ts'
import type { Cell, ColumnType, Link } from '../core/query/schema.ts'
import { fold, searchKey } from '../core/query/text.ts'
import { profileColumn } from '../core/sheets/profile.ts'

export interface MemoryColumn {
  readonly name: string
  readonly type: ColumnType
  readonly cells: readonly Cell[]
}

export interface MemoryTable {
  readonly name: string
  readonly columns: readonly MemoryColumn[]
  readonly links?: readonly Link[]
}

export interface MemoryCatalogue extends Catalogue {
  readonly tables: readonly MemoryTable[]
}

/** A catalogue over small tables, without a workspace's storage. */
export function memoryCatalogue(tables: readonly MemoryTable[]): MemoryCatalogue {
  function commonValues(table: string, column: string, limit: number): string[] {
    const found = tables.find(({ name }) => name === table)?.columns.find(({ name }) => name === column)
    if (found?.type !== 'text') return []
    const texts = found.cells.filter((cell) => cell !== null).map(String)
    const groups = [...Map.groupBy(texts, fold).values()].sort((a, b) => b.length - a.length)
    return groups.slice(0, limit).map((group) => group[0]!)
  }

  return {
    tables,
    schema: tables.map(({ name, columns, links = [] }) => ({
      name,
      links,
      rowCount: columns[0]?.cells.length ?? 0,
      columns: columns.map((column) => profileColumn(column.name, column.type, column.cells)),
    })),
    commonValues,
    findCells: (keys) =>
      tables.flatMap(({ name: table, columns }) =>
        columns.flatMap(({ name: column }) =>
          commonValues(table, column, Infinity)
            .map((value) => ({ table, column, value, key: searchKey(value) }))
            .filter(({ key }) => keys.includes(key)),
        ),
      ),
  }
}
