import type { Size } from './inputs.ts'
import type { Usage } from './usage.ts'

/** The most that ours may be: a multiple of the peer's, so much more than the peer's, or a plain limit. */
type Target = { readonly times: number } | { readonly more: number } | { readonly most: number }

export interface Row {
  readonly work: string
  readonly through: 'window' | 'command line' | 'core'
  /** In milliseconds, unless `unit` is given. */
  readonly ours: number
  readonly unit?: 'MB'
  /** `ours` is only known to be less than this. */
  readonly isBound?: boolean
  readonly peer?: { readonly name: string; readonly value: number; readonly usage?: Usage }
  readonly target?: Target
  readonly usage?: Usage
}

export type Feature = (sizes: readonly Size[]) => AsyncIterable<Row>

/** The figures of a row that times the whole of some work, and of its peer. */
export const timeOf = (usage: Usage) => ({ ours: usage.ms, usage })
export const peerOf = (name: string, usage: Usage) => ({ name, value: usage.ms, usage })

const amount = (value: number, unit = 'ms') =>
  `${value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 })} ${unit}`

function verdictOf({ ours, unit, peer, target }: Row): [target: string, met: string] {
  if (!target) return ['', '']
  const [text, limit] =
    'times' in target
      ? [`${target.times}×`, target.times * peer!.value]
      : 'more' in target
        ? [`${amount(target.more, unit)} more`, peer!.value + target.more]
        : [amount(target.most, unit), target.most]
  return [`≤ ${text}`, ours <= limit ? 'yes' : 'NO']
}

function cellsOf(row: Row): string[] {
  const { work, through, ours, unit, isBound, peer, usage } = row
  const usages = [usage, peer?.usage].filter((known) => known !== undefined)
  return [
    work,
    through,
    `${isBound ? '< ' : ''}${amount(ours, unit)}`,
    peer?.name ?? '',
    peer ? amount(peer.value, unit) : '',
    peer ? (ours / peer.value).toFixed(2) : '',
    ...verdictOf(row),
    usages.map(({ cpuMs }) => (cpuMs / 1000).toFixed(2)).join(' / '),
    usages.map(({ peakMegabytes }) => peakMegabytes.toFixed(0)).join(' / '),
  ]
}

const headings = ['Work', 'Through', 'Ours', 'Peer', 'Its figure', 'Ratio', 'Target', 'Met', 'CPU s', 'Peak MB']

/** A Markdown table. Where the last two columns have two figures, the second is the peer's. */
export function tableOf(rows: readonly Row[]): string {
  const body = rows.map(cellsOf)
  const widths = headings.map((heading, at) => Math.max(heading.length, ...body.map((cells) => cells[at]!.length)))
  return [headings, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at]!)).join(' | ')} |`)
    .join('\n')
}
