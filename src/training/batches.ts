import type { Lesson } from '../core/learning/objective.ts'
import type { Lexicon } from '../core/linking/lexicon.ts'
import type { Example } from './example.ts'
import { toLesson } from './lesson.ts'
import type { Random } from '../core/random.ts'
import type { Source } from './sources.ts'

const poolSize = 800
const tokensPerBatch = 1300

export interface Share {
  readonly name: string
  readonly weight: number
  readonly source: Source
}

export type SourcedLesson = Lesson & { readonly source: string; readonly example: Example }

function* epochs(source: Source, random: Random): Generator<Source[number], never> {
  for (;;) yield* random.shuffle(source)
}

/** Endless batches from a mix of sources, each of lessons of about one length, so that little is padding. */
export function* batches(mix: readonly Share[], lexicon: Lexicon, random: Random): Generator<SourcedLesson[], never> {
  const streams = mix.map(({ name, weight, source }) => [weight, { name, stream: epochs(source, random) }] as const)
  for (;;) {
    const pool: SourcedLesson[] = []
    while (pool.length < poolSize) {
      const { name, stream } = random.weighted(streams)
      const example = stream.next().value(random)
      const lesson = toLesson(example, lexicon, random)
      if (lesson) pool.push({ ...lesson, source: name, example })
    }
    pool.sort((a, b) => a.sequence.tokens.length - b.sequence.tokens.length)
    const cut: SourcedLesson[][] = [[]]
    for (const lesson of pool) {
      if ((cut.at(-1)!.length + 1) * lesson.sequence.tokens.length > tokensPerBatch) cut.push([])
      cut.at(-1)!.push(lesson)
    }
    yield* random.shuffle(cut)
  }
}
