import { holdsDates } from '../answering/format-codes.ts'
import type { Cell } from '../query/schema.ts'
import type { CellRange, ColumnSort } from '../query/statement.ts'
import type { Pager } from '../workspace/pager.ts'
import { cellText, delimitedText } from './delimited.ts'
import { escapeMarkup } from './markup.ts'

const mostCells = 200_000
const mostCharacters = 10_000_000
const tooMuch = 'That is too much to copy. Export it instead, or select fewer cells.'

/** Excel reads the HTML, where class `t` keeps text such as 007 or 1-2 from becoming a number or a date. */
const head = '<meta charset="utf-8"><style>.t{mso-number-format:"\\@"}br{mso-data-placement:same-cell}</style>'

export function clipboardContent(pager: Pager, sort: ColumnSort | undefined, range: CellRange, withHeader: boolean) {
  const { top, bottom, left, right } = range
  if ((bottom - top + 1) * (right - left + 1) > mostCells) throw new Error(tooMuch)
  const chosen = <Item>(row: readonly Item[]) => row.slice(left, right + 1)
  const styles = chosen(pager.styles)
  const decimalComma = styles.some((style) => style.decimalComma)
  const rows: Cell[][] = withHeader ? [chosen(pager.columns)] : []
  let characters = 0
  for (const page of pager.pages(sort, top, bottom + 1)) {
    for (const row of page.map(chosen)) {
      rows.push(row)
      characters += row.join().length
    }
    if (characters > mostCharacters) throw new Error(tooMuch)
  }
  function cellHtml(cell: Cell, column: number, row: number): string {
    const isText = typeof cell === 'string' && ((withHeader && row === 0) || !holdsDates(styles[column]!))
    const content = escapeMarkup(cellText(cell, decimalComma)).replace(/\r\n?|\n/g, '<br>')
    return `<td${isText ? ' class=t' : ''}>${content}</td>`
  }
  const body = rows.map((cells, row) => `<tr>${cells.map((cell, column) => cellHtml(cell, column, row)).join('')}</tr>`)
  return { text: delimitedText(rows, '\t', decimalComma), html: `${head}<table>${body.join('')}</table>` }
}
