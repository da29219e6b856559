import type { ColumnDisplay } from '../core/answering/display.ts'
import type { Cell } from '../core/query/schema.ts'

export interface OutputOptions {
  readonly json?: boolean
}

/** A cell's control characters, which a terminal would obey, become spaces. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ')
}

/** Prints one JSON line or, for a person, the lines that `describe` gives. */
export function report({ json }: OutputOptions, record: object, describe: () => readonly string[]): void {
  console.log(json ? JSON.stringify(record) : describe().map(printable).join('\n'))
}

export function tableLines(
  columns: readonly string[],
  rows: readonly (readonly Cell[])[],
  displays: readonly ColumnDisplay[],
): string[] {
  const body = rows.map((row) => row.map((cell, index) => displays[index]!.format(cell)))
  const widths = columns.map((name, index) =>
    body.reduce((most, row) => Math.max(most, row[index]!.length), name.length),
  )
  const pad = (text: string, index: number) =>
    displays[index]!.numeric ? text.padStart(widths[index]!) : text.padEnd(widths[index]!)
  return [columns, widths.map((width) => '-'.repeat(width)), ...body].map((row) => row.map(pad).join('  ').trimEnd())
}
