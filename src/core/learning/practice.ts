import { splitName } from '../linking/column-index.ts'
import type { Catalogue } from '../query/catalogue.ts'
import { columnRef, wholeRows, type AggregateFunction, type Filter, type Measure, type Query } from '../query/query.ts'
import { isNumeric, type Column, type Table } from '../query/schema.ts'
import type { Term } from '../query/term.ts'
import type { Random } from '../random.ts'

export interface Practice {
  readonly question: string
  readonly query: Query
}

const functionWords: readonly (readonly [AggregateFunction, ...string[]])[] = [
  ['sum', 'total', 'sum of'],
  ['average', 'average', 'avg', 'mean'],
  ['max', 'maximum', 'highest', 'largest'],
  ['min', 'minimum', 'lowest', 'smallest'],
  ['median', 'median'],
]

/** Words, and the part of a query that they ask for. */
type Said<Part> = readonly [words: string, part: Part]

/** Writes plain questions about one of the analyst's tables, using `term` where one is given. */
class Writer {
  readonly #catalogue: Catalogue
  readonly #table: Table
  readonly #random: Random
  readonly #term?: Term

  constructor(catalogue: Catalogue, table: Table, random: Random, term?: Term) {
    this.#catalogue = catalogue
    this.#table = table
    this.#random = random
    this.#term = term
  }

  #column(fits: (column: Column) => boolean): Said<Column> | undefined {
    const columns = this.#table.columns.filter((column) => !column.hidden && column.distinctCount > 1 && fits(column))
    const meaning = this.#term?.meaning
    const taught = columns.find(({ name }) => meaning?.kind === 'column' && meaning.column === name)
    if (taught && this.#random.chance(0.8)) return [this.#term!.phrase, taught]
    const [column] = this.#random.sample(columns, 1)
    return (
      column && [
        splitName(column.name)
          .map(({ text }) => text.toLowerCase())
          .join(' '),
        column,
      ]
    )
  }

  #measure(): Said<Measure> {
    const meaning = this.#term?.meaning
    if (meaning?.kind === 'measure') return [this.#term!.phrase, meaning.measure]
    const amount = this.#column(isNumeric)
    const label = this.#column(({ type }) => type === 'text')
    if (label && this.#random.chance(0.12)) {
      return [
        `number of different ${label[0]}`,
        { kind: 'aggregate', function: 'distinctCount', field: columnRef(label[1].name) },
      ]
    }
    if (!amount || this.#random.chance(0.15))
      return [this.#random.pick(['number of rows', 'count']), { kind: 'aggregate', function: 'count' }]
    const [name, ...words] =
      meaning?.kind === 'function' ? [meaning.function, this.#term!.phrase] : this.#random.pick(functionWords)
    return [
      `${this.#random.pick(words)} ${amount[0]}`,
      { kind: 'aggregate', function: name, field: columnRef(amount[1].name) },
    ]
  }

  #filter(): Said<Filter[]> {
    const said = this.#random.chance(0.55)
      ? this.#column((column) => column.type === 'text' || column.type === 'integer')
      : undefined
    if (!said) return ['', []]
    const [words, { name, type, min, max }] = said
    const field = columnRef(name)
    if (type === 'text') {
      const value = this.#random.pick(this.#catalogue.commonValues(this.#table.name, name, 20))
      const phrase = this.#random.pick([
        ` where ${words} is ${value}`,
        ` for ${words} ${value}`,
        ` in ${value} ${words}`,
      ])
      return [phrase, [{ kind: 'compare', field, comparator: '=', value }]]
    }
    const value = this.#random.integer(Number(min), Number(max))
    const [phrase, comparator] = this.#random.pick([
      ['over', '>'],
      ['under', '<'],
      ['of at least', '>='],
    ] as const)
    return [` with ${words} ${phrase} ${value}`, [{ kind: 'compare', field, comparator, value }]]
  }

  write(): Practice {
    const [measured, measure] = this.#measure()
    const [filtered, where] = this.#filter()
    const [grouped, key] =
      this.#column(({ type, distinctCount }) => type === 'text' && distinctCount < this.#table.rowCount) ?? []
    const whole = { ...wholeRows(this.#table.name), measures: [measure], where }
    const opening = this.#random.pick(['', '', 'What is the ', "what's our ", 'show ', 'Give me the '])
    if (!key || this.#random.chance(0.3)) return { question: `${opening}${measured}${filtered}`, query: whole }

    const groups = { ...whole, fields: [columnRef(key.name)] }
    const [most, direction] = this.#random.pick([
      ['highest', 'descending'],
      ['biggest', 'descending'],
      ['lowest', 'ascending'],
    ] as const)
    const count = this.#random.integer(2, 10)
    const [question, query] = this.#random.weighted<Said<Query>>([
      [3, [`${opening}${measured} ${this.#random.pick(['by', 'per', 'for each'])} ${grouped}${filtered}`, groups]],
      [
        1,
        [
          `which ${grouped} has the ${most} ${measured}${filtered}`,
          { ...groups, sort: [{ by: measure, direction }], limit: { count: 1 } },
        ],
      ],
      [
        1,
        [
          `top ${count} ${grouped} by ${measured}${filtered}`,
          { ...groups, sort: [{ by: measure, direction: 'descending' }], limit: { count } },
        ],
      ],
    ])
    return { question, query }
  }
}

export function practise(catalogue: Catalogue, table: Table, random: Random, term?: Term): Practice {
  return new Writer(catalogue, table, random, term).write()
}
