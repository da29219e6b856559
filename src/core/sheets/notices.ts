import { type RawCell, textOf } from './sheet.ts'

const maxQuotedLength = 60
const maxListed = 5

export function quote(cell: RawCell): string {
  const text = textOf(cell).replace(/\s+/g, ' ')
  return `“${text.length > maxQuotedLength ? `${text.slice(0, maxQuotedLength)}…` : text}”`
}

/** The rows, cells or columns that one notice is about. It counts them all and names the first few. */
export class Mentions {
  count = 0
  readonly #listed: string[] = []

  add(place: string | number, cell?: RawCell): void {
    if (this.count++ < maxListed) this.#listed.push(cell === undefined ? `${place}` : `${place} (${quote(cell)})`)
  }

  /** One sentence, such as "Left out as totals: rows 7, 12.", or none if nothing was added. */
  notices(lead: string, noun: 'row' | 'cell' | 'column'): string[] {
    if (!this.count) return []
    const more = this.count > maxListed ? ` and ${(this.count - maxListed).toLocaleString('en')} more` : ''
    return [`${lead}: ${noun}${this.count > 1 ? 's' : ''} ${this.#listed.join(', ')}${more}.`]
  }
}
