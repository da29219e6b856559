import { computed, shallowRef } from 'vue'
import type { CellRange } from '../../../core/query/statement.ts'

/** Row -1 is the header. */
export interface Place {
  readonly row: number
  readonly column: number
}

/** A spreadsheet's selection: the cell in focus, and the block between it and where the selection began. */
export function useSelection(rowCount: number, columnCount: number) {
  const focus = shallowRef<Place>({ row: rowCount ? 0 : -1, column: 0 })
  const anchor = shallowRef(focus.value)
  const range = computed((): CellRange => {
    const [a, b] = [anchor.value, focus.value]
    return {
      top: Math.min(a.row, b.row),
      bottom: Math.max(a.row, b.row),
      left: Math.min(a.column, b.column),
      right: Math.max(a.column, b.column),
    }
  })

  function select({ row, column }: Place, extend = false): void {
    focus.value = {
      row: Math.max(-1, Math.min(row, rowCount - 1)),
      column: Math.max(0, Math.min(column, columnCount - 1)),
    }
    if (!extend) anchor.value = focus.value
  }

  function selectAll(): void {
    select({ row: Infinity, column: Infinity })
    select({ row: 0, column: 0 }, true)
  }

  /** Where a key moves the focus, if it does. */
  function placeAfter({ key, ctrlKey, metaKey }: KeyboardEvent, pageRows: number): Place | undefined {
    const { row, column } = focus.value
    const far = ctrlKey || metaKey
    const step = far ? Infinity : 1
    const places: Record<string, Place> = {
      ArrowUp: { row: far ? 0 : row - 1, column },
      ArrowDown: { row: row + step, column },
      ArrowLeft: { row, column: column - step },
      ArrowRight: { row, column: column + step },
      PageUp: { row: Math.max(0, row - pageRows), column },
      PageDown: { row: row + pageRows, column },
      Home: { row: far ? 0 : row, column: 0 },
      End: { row: far ? Infinity : row, column: Infinity },
    }
    return places[key]
  }

  function isSelected(row: number, column: number): boolean {
    const { top, bottom, left, right } = range.value
    return row >= top && row <= bottom && column >= left && column <= right
  }

  return { focus, range, select, selectAll, placeAfter, isSelected }
}
