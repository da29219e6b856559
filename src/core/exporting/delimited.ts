import Papa from 'papaparse'
import type { Cell } from '../query/schema.ts'

/** Text that a spreadsheet would take for a formula, also once it has trimmed it. */
const formula = /^\s*[=+\-@]|^[\t\r]/

/** A cell as a spreadsheet must be given it to read the same value. Numbers are whole, never rounded for display. */
export function cellText(cell: Cell, decimalComma: boolean): string {
  if (typeof cell === 'number') return decimalComma ? String(cell).replace('.', ',') : String(cell)
  return cell !== null && formula.test(cell) ? `'${cell}` : (cell ?? '')
}

export function delimitedText(rows: readonly (readonly Cell[])[], delimiter: string, decimalComma: boolean): string {
  const texts = rows.map((row) => row.map((cell) => cellText(cell, decimalComma)))
  // Excel splits at its own locale's separator, so text that holds any of them must not be left bare.
  return Papa.unparse(texts, { delimiter, quotes: (text: string) => delimiter !== '\t' && /[;\t]/.test(text) })
}
