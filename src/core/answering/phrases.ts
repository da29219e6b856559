import type { Linking } from '../linking/linking.ts'
import { indexesOf, isAlphabetic, isContent, type Span } from '../linking/words.ts'

const longestPhraseWords = 4

/** For each stem, the share of training workbooks whose questions use it without its naming anything. */
export type Usage = Readonly<Record<string, number>>

export function usageOf(usage: Usage, stem: string): number {
  return Object.hasOwn(usage, stem) ? usage[stem]! : 0
}

/** A word that questions use whatever their table, such as "please" or "busiest". */
export function isFamiliar(usage: Usage, stem: string): boolean {
  return usageOf(usage, stem) >= 0.014
}

/** A word such as "average" or "top", which is part of how one asks and never of a private term. */
export function isGrammar(usage: Usage, stem: string): boolean {
  return usageOf(usage, stem) >= 0.09
}

/** Runs of words that are neither explained nor grammar, the most unusual first. */
export function openPhrases(
  { words }: Linking,
  usage: Usage,
  isExplained: (word: number) => boolean,
): (Span & { usage: number })[] {
  const runs: { first: number; last: number }[] = []
  words.forEach((word, at) => {
    const run = runs.at(-1)
    const continues = run?.last === at - 1 || (run?.last === at - 2 && words[at - 1]!.text === '-')
    const isLetter = continues && /^(?!s)\p{L}$/u.test(word.text) && word.text !== 'a' && word.text !== 'I'
    if (isExplained(at) || !(isLetter || (isContent(word) && isAlphabetic(word) && !isGrammar(usage, word.stem))))
      return
    if (continues && at - run.first < longestPhraseWords) run.last = at
    else runs.push({ first: at, last: at })
  })
  return runs
    .map((run) => ({
      ...run,
      usage: Math.min(
        ...indexesOf(run)
          .filter((at) => words[at]!.key)
          .map((at) => usageOf(usage, words[at]!.stem)),
      ),
    }))
    .sort((a, b) => a.usage - b.usage)
}

/** Whether a question has anything to hold on to: a name, a value, or a word for what to work out. */
export function isAnchored({ words, tables, columns, mentions }: Linking, usage: Usage): boolean {
  return (
    [...tables, ...columns].some(({ named }) => named.words.some(({ strength }) => strength >= 0.4)) ||
    mentions.some((mention) => mention.kind !== 'cell' || mention.match !== 'similar') ||
    words.some(({ key, stem }) => key === 'many' || key === 'much' || isGrammar(usage, stem))
  )
}

export function rarestWord({ words }: Linking, span: Span, usage: Usage): number {
  const rarity = (at: number) => (words[at]!.key.length > 1 ? usageOf(usage, words[at]!.stem) : 1)
  return indexesOf(span).sort((a, b) => rarity(a) - rarity(b))[0]!
}

/** "Minimum hardiness" asks for a minimum, of whatever hardiness is. */
function withoutOrdinaryEnds({ words }: Linking, span: Span, usage: Usage): Span {
  const unusual = indexesOf(span).filter((at) => usageOf(usage, words[at]!.stem) < 0.03)
  return { first: unusual[0] ?? span.first, last: unusual.at(-1) ?? span.last }
}

/** The phrases that could be private terms, the likeliest first: unusual, and unlike any name or cell. */
export function unknownPhrases(linking: Linking, usage: Usage): (Span & { isFamiliar: boolean })[] {
  const likeness = linking.words.map(() => 0)
  const note = (at: number, strength: number) => (likeness[at] = Math.max(likeness[at]!, strength))
  for (const { named } of [...linking.tables, ...linking.columns]) {
    for (const { word, kind, strength } of named.words)
      note(word, (kind === 'near' && named.coverage >= 0.7 ? 1 : strength) * Math.min(1, 2 * named.coverage))
  }
  for (const { word, kind } of linking.tables.flatMap(({ named }) => named.words))
    note(word, Number(kind !== 'similar'))
  for (const mention of linking.mentions) {
    for (const at of indexesOf(mention))
      note(at, mention.kind === 'cell' && mention.match === 'similar' ? 0.7 * mention.strength : 1)
  }
  const ordinariness = (span: Span & { usage: number }) => 10 * span.usage + likeness[rarestWord(linking, span, usage)]!
  return openPhrases(linking, usage, (at) => likeness[at]! >= 0.75)
    .filter((span) => span.usage < 0.06)
    .map((span) => ({ ...span, ...withoutOrdinaryEnds(linking, span, usage) }))
    .sort((a, b) => ordinariness(a) - ordinariness(b))
    .map((span) => ({ ...span, isFamiliar: isFamiliar(usage, linking.words[rarestWord(linking, span, usage)]!.stem) }))
}
