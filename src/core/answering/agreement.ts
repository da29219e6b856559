import { memoise } from '../memoise.ts'
import type { Candidate } from '../model/beam.ts'
import type { Query } from '../query/query.ts'
import { isGrouped, same } from '../query/resolve.ts'
import { fold } from '../query/text.ts'

/** The same for parts that differ only in an order that does not matter, such as a × b and b × a. */
function canonical(part: unknown): string {
  if (typeof part === 'object' && part) return canonicalOfObject(part)
  return JSON.stringify(typeof part === 'string' ? fold(part) : part)
}

/** Each reading is compared with every other. */
const canonicalOfObject = memoise((part: object): string => {
  if (Array.isArray(part)) return `[${part.map(canonical).sort().join()}]`
  const { left, right, ...rest } = part as Record<string, unknown>
  const sides = rest.operator === '+' || rest.operator === '*' ? { sides: [left, right] } : { left, right }
  const entries = Object.entries({ ...rest, ...sides }).filter(([, value]) => value !== undefined)
  return `{${entries
    .map(([key, value]) => `${key}:${canonical(value)}`)
    .sort()
    .join()}}`
})

function includesAll<Part>(parts: readonly Part[], wanted: readonly Part[]): boolean {
  const had = new Set(parts.map(canonical))
  return wanted.every((part) => had.has(canonical(part)))
}

function sameSet<Part>(a: readonly Part[], b: readonly Part[]): boolean {
  return includesAll(a, b) && includesAll(b, a)
}

/** Whether `query` shows all that `wanted` does, of the same rows and in its order. It may show more columns. */
export function covers(query: Query | undefined, wanted: Query | undefined): boolean {
  if (!query || !wanted) return query === wanted
  const sameRows =
    query.table === wanted.table &&
    isGrouped(query) === isGrouped(wanted) &&
    sameSet(query.where, wanted.where) &&
    sameSet(query.having, wanted.having) &&
    same(query.limit, wanted.limit) &&
    (!wanted.sort.length || same(query.sort.map(canonical), wanted.sort.map(canonical)))
  if (!sameRows) return false
  if (isGrouped(query)) return sameSet(query.fields, wanted.fields) && includesAll(query.measures, wanted.measures)
  if (!query.fields.length) return wanted.fields.every((field) => field.kind === 'column' && !field.via)
  return wanted.fields.length > 0 && includesAll(query.fields, wanted.fields)
}

export function isSameReading(a: Query | undefined, b: Query | undefined): boolean {
  return covers(a, b) && covers(b, a)
}

/** Joins candidates that say the same thing in another order, adding their probabilities. Best first. */
export function distinctCandidates(candidates: readonly Candidate[]): Candidate[] {
  const merged: Candidate[] = []
  for (const candidate of candidates) {
    const at = merged.findIndex(({ query }) => isSameReading(query, candidate.query))
    if (at < 0) merged.push(candidate)
    else merged[at] = { ...merged[at]!, probability: merged[at]!.probability + candidate.probability }
  }
  return merged.sort((a, b) => b.probability - a.probability)
}
