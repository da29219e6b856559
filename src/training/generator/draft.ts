import type { Query } from '../../core/query/query.ts'
import type { Random } from '../../core/random.ts'
import type { Subject, Topic } from './topic.ts'

/** Some words of a question, and the part of a label that they mean. */
export interface Phrase {
  readonly words: string
  readonly label: string
}

/** What one slot of a phrasing stands for. Slots such as `$rows` and `$few` have no column. */
export interface Binding {
  readonly slot: string
  readonly subject?: Subject
}

/** Something that happens exactly once in a question: a kind of term, or a value that the data lacks. */
export type Twist = 'column' | 'value' | 'filters' | 'measure' | 'function' | 'limit' | 'missing'

export type Note =
  | { readonly kind: 'claim'; readonly subject: Subject; readonly purpose: string }
  | { readonly kind: 'form'; readonly binding: Binding; readonly form: string; readonly phrase: Phrase }
  | { readonly kind: 'mention'; readonly subject: Subject; readonly plural: boolean }
  | { readonly kind: 'cell'; readonly cell: string }
  | { readonly kind: 'effect'; readonly clause: string }
  | { readonly kind: 'unspoken'; readonly words: string }
  | { readonly kind: 'noun' }
  | { readonly kind: 'twist' }

/** A question in the making. All that it has decided is in `notes`, so cutting them short takes a step back. */
export class Draft {
  readonly notes: Note[] = []
  readonly topic: Topic
  readonly random: Random
  readonly twist?: Twist
  /** The private name that a `column` or `value` twist uses. */
  readonly alias: string
  /** For a follow-up, the query that it edits, in the blueprint's keys. */
  readonly current?: Query
  /** Above 0 while a label is drawn for words that the question does not hold. */
  unspokenDepth = 0

  constructor(
    topic: Topic,
    random: Random,
    { twist, alias = '', current }: Partial<Pick<Draft, 'twist' | 'alias' | 'current'>> = {},
  ) {
    this.topic = topic
    this.random = random
    this.twist = twist
    this.alias = alias
    this.current = current
  }

  all<Kind extends Note['kind']>(kind: Kind): Extract<Note, { kind: Kind }>[] {
    return this.notes.filter((note): note is Extract<Note, { kind: Kind }> => note.kind === kind)
  }

  has(kind: Note['kind']): boolean {
    return this.notes.some((note) => note.kind === kind)
  }

  /** The twist that is still to happen. */
  get pendingTwist(): Twist | undefined {
    return this.twist && !this.unspokenDepth && !this.has('twist') ? this.twist : undefined
  }

  /** What follows the keyword in each effect that starts with it. */
  clauses(keyword: string): string[] {
    const matching = this.all('effect').filter(({ clause }) => clause.split(' ', 1)[0] === keyword)
    return matching.map(({ clause }) => clause.slice(keyword.length + 1))
  }

  pick<Item>(list: readonly Item[]): Item | undefined {
    return list.length ? this.random.pick(list) : undefined
  }
}
