import { kindOf } from './header.ts'
import { filledCells, type RawRow, type Sheet, textOf } from './sheet.ts'
import { totalPhrase } from './totals.ts'

const openingRowCount = 100

/** Neighbouring columns with an empty one on each side. `end` is one past the last. */
interface Block {
  readonly start: number
  end: number
  /** The indexes of the first and last rows with several of its cells filled, and of the last with any. */
  top: number
  bottom: number
  last: number
}

function findBlocks(rows: readonly RawRow[]): Block[] {
  const isFilled: boolean[] = []
  for (const cells of rows) cells.forEach((cell, column) => (isFilled[column] ||= cell !== ''))
  const blocks: Block[] = []
  isFilled.forEach((filled, column) => {
    if (filled && isFilled[column - 1]) blocks.at(-1)!.end++
    else if (filled) blocks.push({ start: column, end: column + 1, top: -1, bottom: -1, last: -1 })
  })
  return blocks
}

function measure(blocks: readonly Block[], rows: Iterable<RawRow>): void {
  let index = 0
  for (const row of rows) {
    for (const block of blocks) {
      const cells = filledCells(row.slice(block.start, block.end))
      if (cells.length) block.last = index
      if (cells.length < 2 || (block.top >= 0 && totalPhrase.test(textOf(cells[0]!)))) continue
      if (block.top < 0) block.top = index
      block.bottom = index
    }
    index++
  }
}

/** A table names its own rows. A block of nothing but numbers belongs to the rows on its left. */
function couldStandAlone({ start, end, top, bottom }: Block, opening: readonly RawRow[]): boolean {
  if (bottom <= top || top >= opening.length) return false
  const body = opening.slice(top + 1, bottom + 1).map((row) => row.slice(start, end))
  const named = body.filter((cells) => cells.some((cell) => ['label', 'date'].includes(kindOf(cell))))
  return named.length >= body.length * 0.8
}

function columnLetters(position: number): string {
  return (position < 26 ? '' : columnLetters(Math.floor(position / 26) - 1)) + String.fromCharCode(65 + (position % 26))
}

/** The sheet as one sheet for each of the tables that stand side by side in it. Cells keep their positions. */
export function splitSideBySide(sheet: Sheet): Sheet[] {
  const opening = Iterator.from(sheet.rows()).take(openingRowCount).toArray()
  const blocks = findBlocks(opening)
  if (blocks.filter(({ start, end }) => end - start > 1).length < 2) return [sheet]
  measure(blocks, sheet.rows())

  const firstHeader = ({ start, top }: Block) => textOf(opening[top]?.[start] ?? '')
  const starts: number[] = []
  const doubts: string[] = []
  let left: Block | undefined
  for (const block of blocks.filter(({ top, bottom }) => bottom > top)) {
    if (left && couldStandAlone(block, opening)) {
      const isUneven = left.top !== block.top || left.bottom > block.last || block.bottom > left.last
      if (isUneven || firstHeader(left) === firstHeader(block)) starts.push(block.start)
      else doubts.push(columnLetters(block.start - 1))
    }
    if (!left || starts.includes(block.start)) left = block
  }
  const notices = [
    ...sheet.notices,
    ...doubts.map(
      (letters) =>
        `Both sides of the empty column ${letters} were read as one table. If they are two, give each its own sheet.`,
    ),
  ]
  if (!starts.length) return [{ ...sheet, notices }]

  return [0, ...starts].map((start, part) => {
    const end = starts[part] ?? Infinity
    const span = part ? `starts at column ${columnLetters(start)}` : `ends before column ${columnLetters(end)}`
    return {
      ...sheet,
      notices: [`The sheet has ${starts.length + 1} tables side by side. This one ${span}.`, ...notices],
      *rows() {
        for (const row of sheet.rows()) yield row.slice(0, end).fill('', 0, start)
      },
    }
  })
}
