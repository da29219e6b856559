import { checkQuery } from '../../core/query/check.ts'
import { leadingColumn, type Query } from '../../core/query/query.ts'
import { refine, type Refinement } from '../../core/query/refinement.ts'
import { same } from '../../core/query/resolve.ts'
import { searchKey } from '../../core/query/text.ts'
import type { ColumnBlueprint } from '../corpus/blueprint.ts'
import { drawWorkbook, mergeNeeds, type DrawnWorkbook } from '../corpus/draw.ts'
import { bindLabel } from '../corpus/label-binder.ts'
import type { Example } from '../example.ts'
import type { Random } from '../../core/random.ts'
import { compose, readLabel, type Composition } from './compose.ts'
import { Draft, type Twist } from './draft.ts'
import { expand } from './expand.ts'
import { mentionedIn, nameColumns } from './mentions.ts'
import type { Rules } from './patterns.ts'
import { termDrafts, toTerm } from './terms.ts'
import { isDated, type Subject, type Topic } from './topic.ts'
import { typeOut } from './typing.ts'

/** One try at an example of some kind. Undefined when the draw does not suit the table. */
export type Attempt = (rules: Rules, topic: Topic, random: Random) => Example | undefined

const copiedParts = /\{[^}]*\}|(?:contains|starts|ends|missing) '(?:[^']|'')*'/g

function write({ draft, words, label }: Pick<Composition, 'draft' | 'words' | 'label'>, workbook: DrawnWorkbook) {
  const copied = [...(label.match(copiedParts) ?? []), ...draft.clauses('term')].join(' ')
  const cells = draft.all('cell').map(({ cell }) => cell)
  return typeOut(nameColumns(draft, workbook, words), draft.random, { copied, cells: cells.join(' ') })
}

/** The question with the words that its terms stand for, which may hold date phrases. */
function withUnspoken(question: string, ...drafts: Draft[]): string {
  return [question, ...drafts.flatMap((draft) => draft.all('unspoken').map(({ words }) => words))].join('; ')
}

/** Undefined when the words around a date phrase have run into it, so that it no longer reads as its label says. */
function unlessMisread(bind: () => Query): Query | undefined {
  try {
    return bind()
  } catch {
    return undefined
  }
}

export function answerable(twist?: Twist): Attempt {
  return (rules, topic, random) => {
    const alias =
      twist && expand(rules, new Draft(topic, random), twist === 'value' ? 'coinedValue' : 'coinedColumn')?.words
    const composition = compose(rules, new Draft(topic, random, { twist, alias }), 'question')
    if (!composition) return undefined
    const spare = new Draft(topic, random)
    if (random.chance(twist && twist !== 'missing' ? 0.3 : 0.01)) expand(rules, spare, 'spareTerm')
    const terms = [composition.draft, spare].flatMap(termDrafts)
    const workbook = drawWorkbook(
      topic.blueprint,
      random,
      mergeNeeds(composition.needs, ...terms.map(({ needs }) => needs)),
    )
    const question = write(composition, workbook)
    if (termDrafts(spare).some(({ phrase }) => searchKey(question).includes(searchKey(phrase)))) return undefined
    const query = unlessMisread(() => bindLabel(composition.query, withUnspoken(question, composition.draft), workbook))
    const meanings = terms.flatMap((term) => {
      const bound = unlessMisread(() => bindLabel(term.query, withUnspoken('', composition.draft, spare), workbook))
      return bound ? [toTerm(term, bound)] : []
    })
    const { catalogue, today } = workbook
    if (!query || meanings.length < terms.length || checkQuery(query, catalogue.schema)) return undefined
    return { question, catalogue, today, query, ...(terms.length && { terms: meanings }) }
  }
}

function stems({ words, headers }: ColumnBlueprint): string[] {
  return searchKey([...words, ...headers].join(' '))
    .split(' ')
    .filter((word) => word.length > 2)
    .map((word) => word.slice(0, 4))
}

/** The columns that a reader might settle for when this one is gone. */
function standIns({ blueprint }: Topic, subject: Subject): ColumnBlueprint[] {
  const family = ({ kind }: ColumnBlueprint) =>
    kind
      .replace(/^price$/, 'money')
      .replace(/^(datetime|year)$/, 'date')
      .replace(/^(city|state|country|address)$/, 'place')
      .replace(/^(company|firstname|lastname|name)$/, 'person')
  const isVague = /revenue|sales|total|amount|value|spend|profit|cost|price|type|category|kind|score/i.test(
    subject.column.words.join(),
  )
  const goesByFamily = isVague || isDated(subject) || ['place', 'person'].includes(family(subject.column))
  const own = stems(subject.column)
  return blueprint.tables
    .flatMap(({ columns }) => columns)
    .filter(
      (column) =>
        (goesByFamily && family(column) === family(subject.column)) || stems(column).some((stem) => own.includes(stem)),
    )
}

/** A good question about a column that the workbook lacks. */
export const lackingColumn: Attempt = (rules, topic, random) => {
  const composition = compose(rules, new Draft(topic, random), 'question')
  if (!composition) return undefined
  const named = mentionedIn(composition.draft, composition.words).filter(({ via }) => !via.length)
  const gone = composition.draft.pick(named.filter(({ column }) => !['id', 'code', 'link'].includes(column.kind)))
  if (!gone) return undefined
  const without = [gone.column, ...standIns(topic, gone)]
  const kept = topic.table.columns.filter((column) => !without.includes(column))
  if (kept.length < 3 || without.some(({ kind }) => ['id', 'code', 'link'].includes(kind))) return undefined
  const workbook = drawWorkbook(topic.blueprint, random, mergeNeeds(composition.needs, { without }))
  return { question: write(composition, workbook), catalogue: workbook.catalogue, today: workbook.today }
}

/** Why, what next, a change to the data, or small talk. */
export const offTopic: Attempt = (rules, topic, random) => {
  const draft = new Draft(topic, random)
  const phrase = expand(rules, draft, 'Unanswerable')
  if (!phrase) return undefined
  const columns = draft.all('claim').flatMap(({ subject }) => [...subject.via, subject.column])
  const workbook = drawWorkbook(topic.blueprint, random, { tables: [topic.table], columns })
  const question = write({ draft, words: phrase.words, label: '' }, workbook)
  return { question, catalogue: workbook.catalogue, today: workbook.today }
}

export const followUp: Attempt = (rules, topic, random) => {
  const shape = random.pick(['Groups', 'Groups', 'Groups', 'Figure', 'Rows'])
  const before = compose(rules, new Draft(topic, random), `before${shape}`)
  if (!before) return undefined
  const draft = new Draft(topic, random, { current: before.query })
  // A new period or timeline replaces the old one; any other column or value is not asked for twice.
  draft.notes.push(...before.draft.all('cell'), ...before.draft.all('claim').filter(({ subject }) => !isDated(subject)))
  const after = compose(rules, draft, `after${shape}`)
  if (!after) return undefined
  const adds = draft.clauses('adds').length > 0
  const showsAll = !before.query.fields.length && !before.query.measures.length
  if (adds && showsAll && after.query.fields.length) return undefined

  const workbook = drawWorkbook(topic.blueprint, random, mergeNeeds(before.needs, after.needs))
  const question = write(after, workbook)
  const query = unlessMisread(() => bindLabel(before.query, before.words, workbook))
  const changes = unlessMisread(() => bindLabel(after.query, question, workbook))
  if (!query || !changes) return undefined
  const [reorder] = draft.clauses('reorder')
  const refinement: Refinement = {
    removed: draft
      .clauses('remove')
      .map((path) => leadingColumn(bindLabel(readLabel(topic, path).query, '', workbook).fields[0]!)),
    adds,
    changes,
    ...(reorder && { reorder: reorder === 'asc' ? 'ascending' : 'descending' }),
  }
  const { catalogue, today } = workbook
  const refined = refine(query, refinement)
  if (same(refined, query) || checkQuery(query, catalogue.schema) || checkQuery(refined, catalogue.schema))
    return undefined
  return { question, catalogue, today, query, refinement }
}
