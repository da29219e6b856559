import type { Linking } from '../linking/linking.ts'
import { mentions, type Span } from '../linking/words.ts'
import type { Model } from '../model/model.ts'
import type { Query } from '../query/query.ts'
import { rarestWord, unknownPhrases, type Usage } from './phrases.ts'

const mostRecent = 40

/** What the analyst has marked. */
export interface History {
  /** Readings of this very question, which are not offered again. */
  readonly rejected: readonly Query[]
  /** Of any question, the oldest first: its accepted reading or, where it has none, its rejected ones. */
  readonly marks: readonly { readonly question: string; readonly query: Query; readonly correct: boolean }[]
}

export interface TrackRecord {
  readonly right: readonly Query[]
  readonly wrong: readonly Query[]
}

/** How readings of a phrase have fared. A rejection is blamed only on its question's most unusual word. */
export function recordOf(span: Span, linking: Linking, { marks }: History, model: Model, usage: Usage): TrackRecord {
  const { text, stem } = linking.words[rarestWord(linking, span, usage)]!
  function isToBlame(question: string): boolean {
    if (linking.terms?.some(({ phrase }) => mentions(question, phrase))) return false
    const asked = model.link({ ...linking, question })
    const [suspect] = unknownPhrases(asked, usage)
    return !!suspect && asked.words[rarestWord(asked, suspect, usage)]!.stem === stem
  }
  const sharing = marks.filter(({ question }) => mentions(question, text)).slice(-mostRecent)
  return {
    right: sharing.flatMap(({ correct, query }) => (correct ? query : [])),
    wrong: sharing.flatMap(({ correct, query, question }) => (!correct && isToBlame(question) ? query : [])),
  }
}
