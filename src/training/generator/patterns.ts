import { readFileSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import { parse } from 'yaml'
import { corpusFiles } from '../corpus/blueprint.ts'
import type { Split } from '../example.ts'

/** A digit after a name or a form tells a second draw from the first. docs/generator.md gives the notation. */
export type Part =
  | string
  | { readonly kind: 'choice'; readonly options: readonly Pattern[]; readonly optional: boolean }
  | { readonly kind: 'rule'; readonly name: string; readonly argument?: string }
  | { readonly kind: 'slot'; readonly name: string; readonly form: string }
export type Pattern = readonly Part[]

export interface Phrasing {
  readonly weight: number
  readonly wording: Pattern
  /** Absent when the wording is its own label. */
  readonly label?: Pattern
  /** Clauses for the question's label, such as `where …` and `limit …`. */
  readonly effects: readonly Pattern[]
}

export type Rules = ReadonlyMap<string, readonly Phrasing[]>

const reference = /(@[A-Za-z]+\d?(?::[a-z]\w*)?|\$[a-z]\w*(?:\.[a-z]\w*)?)/

function parseReferences(text: string): Part[] {
  return text
    .split(reference)
    .filter(Boolean)
    .map((token): Part => {
      const [name = '', detail] = token.slice(1).split(/[:.]/)
      if (token.startsWith('@')) return { kind: 'rule', name, argument: detail }
      return token.startsWith('$') ? { kind: 'slot', name, form: detail ?? '' } : token
    })
}

function parseWording(text: string): Pattern {
  const tokens = text.split(/([()[\]|])/)
  function options(closer?: string): Pattern[] {
    const found: Part[][] = [[]]
    for (let token = tokens.shift(); token !== closer; token = tokens.shift()) {
      if (token === undefined || token === ')' || token === ']') throw new Error(`Unbalanced brackets in "${text}"`)
      if (token === '|') found.push([])
      else if (token === '(') found.at(-1)!.push({ kind: 'choice', options: options(')'), optional: false })
      else if (token === '[') found.at(-1)!.push({ kind: 'choice', options: options(']'), optional: true })
      else found.at(-1)!.push(...parseReferences(token))
    }
    return found
  }
  return options()[0]!
}

export function parsePhrasing(line: string): Phrasing {
  const [, weight = '1', wording = '', meaning] = /^(?:([\d.]+)\* ?)?(.*?)(?: ?=> (.*))?$/.exec(line)!
  const [label, ...effects] = meaning?.split(';').map((clause) => parseReferences(clause.trim())) ?? []
  return { weight: Number(weight), wording: parseWording(wording), label, effects }
}

/** The lines of a rule that a split may use. A rule of frames that holds none out lends them all to validation. */
export function linesFor(split: Split, rule: string, lines: readonly string[]): readonly string[] {
  if (!/^[A-Z]/.test(rule)) return lines
  // A frame's weight is left out of its hash, and the commonest frames always train.
  const isHeldOut = (line: string) => !/^([4-9]|\d\d)\*/.test(line) && crc32(line.replace(/^[\d.]+\* /, '')) % 9 === 0
  const kept = lines.filter((line) => isHeldOut(line) === (split === 'validation'))
  return kept.length ? kept : lines
}

export function loadRules(folder: string, split: Split): Rules {
  const rules = corpusFiles(folder).flatMap((file) =>
    Object.entries(parse(readFileSync(file, 'utf8')) as Record<string, string>),
  )
  return new Map(rules.map(([name, text]) => [name, linesFor(split, name, text.trim().split('\n')).map(parsePhrasing)]))
}
