import { isQuoted, matchKinds } from '../linking/cells.ts'
import { holdsFractions, isCategory } from '../linking/column-index.ts'
import { roles, type LinkedColumn, type LinkedTable, type Linking, type Mention } from '../linking/linking.ts'
import { holdsYears } from '../linking/period-condition.ts'
import { encloses, indexesOf, isContent, spanText, type Span } from '../linking/words.ts'
import { columnTypes } from '../query/schema.ts'
import { keywords, type Item } from './grammar/choices.ts'

// A feature's place in its list indexes trained weights: add only at the end of a list.

type Switches<Name> = (Name | false | undefined)[]

function indexer<const Name extends string>(names: readonly Name[]): (on: Switches<Name>) => number[] {
  const places = new Map(names.map((name, place) => [name, place]))
  return (on) => on.flatMap((name) => (name ? places.get(name)! : []))
}

const columnFeatureNames = [
  ...columnTypes,
  ...roles,
  ...(['flag', 'years', 'fractions', 'unique', 'category', 'blanks', 'key', 'target'] as const),
  ...(['named', 'namedWithin', 'mostlyNamed', 'partlyNamed', 'hasQuoted', 'hasQuotedWithin', 'hasNear'] as const),
  ...(['hasNumber', 'spansNumber', 'firstColumn'] as const),
] as const

const tokenFeatures = indexer([
  ...columnFeatureNames,
  ...(['question', 'table', 'column', 'startsName', 'wikisql', 'followUp', 'current', 'capital', 'upper'] as const),
  ...(['startsCell', 'inCell', 'inNearCell', 'number', 'period', 'inName', 'inNameWord', 'inTableName'] as const),
  ...(['filters', 'measure', 'function', 'wordSame', 'wordNear', 'quotesNothing'] as const),
])

const itemFeatures = indexer([
  ...keywords,
  ...columnFeatureNames,
  ...matchKinds.map((kind) => `cell.${kind}` as const),
  ...(['table', 'column', 'word', 'number', 'period', 'term', 'current', 'percent', 'cycle', 'relative'] as const),
  ...([
    'within',
    'longest',
    'weak',
    'fair',
    'good',
    'strong',
    'sameCase',
    'functionWord',
    'yearLike',
    'fractional',
  ] as const),
  ...(['mark', 'inCell', 'looksUp'] as const),
])

export const relations = [
  ...(['sameColumn', 'otherColumn', 'sameTable', 'linkedTable'] as const),
  ...(['namesColumn', 'namedBy', 'nearName', 'nearNamedBy', 'similar'] as const),
  ...(['quotes', 'quotedBy', 'nearCell', 'number', 'sameMention'] as const),
] as const

/** How well a number of the question suits a column: as one of its values, or within its range. */
export function numberFit({ column }: LinkedColumn, value: number): 'hasNumber' | 'spansNumber' | undefined {
  if (column.numbers?.includes(value)) return 'hasNumber'
  return typeof column.min === 'number' && column.min <= value && value <= Number(column.max)
    ? 'spansNumber'
    : undefined
}

/** Describes the words, tables, columns and mentions of one linking, as indexes of the features that hold. */
export class Features {
  readonly #linking: Linking
  readonly #quotes: readonly Span[]
  readonly #names: readonly Span[]
  readonly #style: Switches<'wikisql' | 'followUp'>

  constructor(linking: Linking) {
    this.#linking = linking
    this.#quotes = linking.mentions.filter((mention) => mention.kind === 'cell' && isQuoted(mention))
    this.#names = linking.columns.flatMap(({ named }) => named.spans)
    this.#style = [linking.wikisqlStyle && 'wikisql', linking.current && 'followUp']
  }

  /** Whether a longer quoted cell or column name has these words. */
  #within(span: Span): boolean {
    return this.#quotes.some((other) => encloses(other, span)) || this.#names.some((other) => encloses(other, span))
  }

  #named({ named }: LinkedColumn | LinkedTable) {
    if (named.spans.length) return named.spans.every((span) => this.#within(span)) ? 'namedWithin' : 'named'
    return named.coverage >= 0.65 ? 'mostlyNamed' : named.coverage >= 0.3 && 'partlyNamed'
  }

  #column(linked: LinkedColumn): Switches<(typeof columnFeatureNames)[number]> {
    const { table, column } = linked
    const { mentions, catalogue } = this.#linking
    const isTarget = ({ links }: typeof table) =>
      links.some((link) => link.table === table.name && link.target === column.name)
    const matches = mentions.map((mention) => {
      if (mention.kind === 'number') return numberFit(linked, mention.value)
      if (mention.kind !== 'cell' || mention.column !== linked) return undefined
      if (isQuoted(mention)) return this.#within(mention) ? 'hasQuotedWithin' : 'hasQuoted'
      return (mention.match !== 'similar' || mention.strength > 0.5) && 'hasNear'
    })
    return [
      column.type,
      ...linked.roles,
      ...matches,
      this.#named(linked),
      column.flag && 'flag',
      holdsYears(column) && 'years',
      holdsFractions(column) && 'fractions',
      column.distinctCount === table.rowCount && 'unique',
      isCategory(linked) && 'category',
      column.blankCount > 0 && 'blanks',
      table.links.some(({ key }) => key === column.name) && 'key',
      catalogue.schema.some(isTarget) && 'target',
      table.columns[0] === column && 'firstColumn',
    ]
  }

  #isCurrent({ table }: LinkedTable): 'current' | false {
    return table.name === this.#linking.current?.table && 'current'
  }

  questionWord(at: number): number[] {
    const { words, mentions, columns, tables } = this.#linking
    const { text, key } = words[at]!
    const holds = ({ first, last }: Span) => first <= at && at <= last
    const hasWord = ({ named }: LinkedColumn | LinkedTable) =>
      named.words.some(({ word, kind }) => word === at && kind !== 'similar')
    const here = mentions.filter(holds).map((mention): Parameters<typeof tokenFeatures>[0][number] => {
      if (mention.kind === 'term')
        return (['filters', 'measure', 'function'] as const).find((kind) => kind === mention.meaning.kind)
      if (mention.kind !== 'cell') return mention.kind
      if (isQuoted(mention)) return mention.first === at ? 'startsCell' : 'inCell'
      return (mention.match !== 'similar' || mention.strength > 0.5) && 'inNearCell'
    })
    return tokenFeatures([
      'question',
      ...this.#style,
      ...here,
      at > 0 && /^\p{Lu}/u.test(text) && 'capital',
      /^\p{Lu}{2}/u.test(text) && 'upper',
      this.#names.some(holds) && 'inName',
      columns.some(hasWord) && 'inNameWord',
      tables.some(hasWord) && 'inTableName',
      isContent({ key }) && !here.some(Boolean) && ![...columns, ...tables].some(hasWord) && 'quotesNothing',
    ])
  }

  /** For each word of a table's or column's name. */
  nameWords(owner: LinkedTable | LinkedColumn): number[][] {
    const shared =
      owner.kind === 'column' ? this.#column(owner) : ([this.#named(owner), this.#isCurrent(owner)] as const)
    return owner.words.map((_, at) => {
      const matched = (kind: string) => owner.named.words.some((match) => match.nameWord === at && match.kind === kind)
      const own = [at === 0 && 'startsName', matched('same') && 'wordSame', matched('near') && 'wordNear'] as const
      return tokenFeatures([owner.kind, ...this.#style, ...shared, ...own])
    })
  }

  start(): number[] {
    return tokenFeatures(this.#style)
  }

  #mention(mention: Mention): number[] {
    const { question, words, mentions } = this.#linking
    const rivals = mention.kind === 'cell' ? this.#quotes : mentions.filter(({ kind }) => kind === mention.kind)
    const extent = [
      this.#within(mention) && 'within',
      !rivals.some((other) => encloses(other, mention)) && 'longest',
    ] as const
    switch (mention.kind) {
      case 'cell': {
        const grades = ['weak', 'fair', 'good', 'strong'] as const
        return itemFeatures([
          ...extent,
          `cell.${mention.match}`,
          grades[[0.3, 0.45, 0.65].filter((bound) => mention.strength > bound).length],
          spanText(question, words, mention) === mention.value && 'sameCase',
          !indexesOf(mention).some((at) => isContent(words[at]!)) && 'functionWord',
        ])
      }
      case 'number': {
        const { value, percent } = mention
        const yearLike = value >= 1800 && value <= 2100 && 'yearLike'
        return itemFeatures([
          ...extent,
          'number',
          percent && 'percent',
          Number.isInteger(value) ? yearLike : 'fractional',
        ])
      }
      case 'period':
        return itemFeatures([
          ...extent,
          'period',
          mention.period.kind === 'cycle' ? 'cycle' : mention.period.relative && 'relative',
        ])
      case 'term':
        return itemFeatures(['term'])
    }
  }

  item(item: Item): number[] {
    if (typeof item === 'string') return itemFeatures([item])
    if (typeof item === 'number') {
      const word = this.#linking.words[item]!
      const quoted = this.#quotes.some(({ first, last }) => first <= item && item <= last)
      return itemFeatures(['word', word.key ? !isContent(word) && 'functionWord' : 'mark', quoted && 'inCell'])
    }
    if (item.kind === 'column') return itemFeatures(['column', ...this.#column(item)])
    if (item.kind !== 'table') return this.#mention(item)
    return itemFeatures(['table', this.#named(item), this.#isCurrent(item), item.table.links.length > 0 && 'looksUp'])
  }
}
