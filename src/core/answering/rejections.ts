import type { Linking } from '../linking/linking.ts'
import { mentions, type Span } from '../linking/words.ts'
import type { Model } from '../model/model.ts'
import type { Query } from '../query/query.ts'
import { rarestWord, unknownPhrases, type Usage } from './phrases.ts'

const mostRecent = 40

/** What the analyst has marked incorrect. */
export interface Rejections {
  /** Readings of this very question, which are not offered again. */
  readonly readings: readonly Query[]
  /** Readings of any question, which count against guesses at its words. */
  readonly all: readonly { readonly question: string; readonly query: Query }[]
}

/** The rejected queries that a phrase is to blame for: it is their question's most unusual, and no term has explained that since. */
export function blamedOn(span: Span, linking: Linking, { all }: Rejections, model: Model, usage: Usage): Query[] {
  const { text, stem } = linking.words[rarestWord(linking, span, usage)]!
  const sharing = all.filter(({ question }) => mentions(question, text)).slice(-mostRecent)
  return sharing.flatMap(({ question, query }) => {
    if (linking.terms?.some(({ phrase }) => mentions(question, phrase))) return []
    const asked = model.link({ ...linking, question })
    const [suspect] = unknownPhrases(asked, usage)
    return suspect && asked.words[rarestWord(asked, suspect, usage)]!.stem === stem ? query : []
  })
}
