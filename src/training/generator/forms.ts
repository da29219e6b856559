import { isAmong, type ColumnBlueprint } from '../corpus/blueprint.ts'
import type { Binding, Draft, Phrase } from './draft.ts'
import { deferMention } from './mentions.ts'
import { drawCount, drawThreshold, spellThreshold } from './numbers.ts'
import { isTitle, type Subject } from './topic.ts'
import { coinWord, drawFragment, drawValue } from './values.ts'

const cueLists = {
  high: 'high',
  low: 'low',
  more: 'more',
  less: 'less',
  verb: 'verbs',
  unit: 'units',
  yes: 'yes',
  no: 'no',
} as const

function literal(words: string | number | undefined): Phrase | undefined {
  return words === undefined ? undefined : { words: String(words), label: String(words) }
}

/** Those of a column's words that no other column of the topic could claim. */
function distinctive({ topic }: Draft, subject: Subject, list: (column: ColumnBlueprint) => readonly string[]) {
  const rivals = topic.subjects.filter((other) => other !== subject && (subject.via.length || !other.via.length))
  return list(subject.column).filter((word) => !rivals.some(({ column }) => list(column).includes(word)))
}

/** Plural nouns for what an `amount` counts. */
function things({ kind, words, units }: ColumnBlueprint): string[] {
  return kind === 'amount' ? [...words, ...units].filter((word) => /[^su]s$/.test(word) && !/ of /.test(word)) : []
}

/** "escalated" from "were escalated", or a header that is one word. */
function flagAdjectives({ yes, headers }: ColumnBlueprint): string[] {
  const adjectives = yes.flatMap((words) => /^(?:are|were) ([\w-]*[^s\s])$/.exec(words)?.[1] ?? [])
  return [...adjectives, ...(/^([A-Za-z-]+)\??$/.exec(headers[0]!)?.slice(1) ?? []).map((word) => word.toLowerCase())]
}

function rowsForm(draft: Draft, form: string): Phrase | undefined {
  const { table, title, own, subjects } = draft.topic
  const names = own.filter(({ column }) => isAmong(['firstname', 'lastname'], column.kind)).map(({ path }) => path)
  const name = title?.path ?? (names.join(', ') || undefined)
  const arePeople = title ? title.column.kind === 'person' : names.length > 0
  if (form === 'self') return literal(name ?? '*')
  if (form === 'person') return literal(arePeople ? name : undefined)
  if (form === 'people') return literal(arePeople ? '*' : undefined)
  if (form === 'untitled') return literal(title ? undefined : '*')
  if (form === 'who') return literal(arePeople ? 'who' : 'that')
  if (form === 'first' && draft.has('noun')) return undefined

  // "sales by region" adds up a column called sales, so it cannot also count rows.
  const isFigure = (noun: string) =>
    subjects.some(
      ({ column }) => column.range && [...column.words, ...column.headers].some((word) => word.toLowerCase() === noun),
    )
  const nouns = table.rows.filter(({ plural }) => form !== 'bare' || !isFigure(plural))
  const isOnlyTable = draft.topic.blueprint.tables.length === 1
  if (arePeople && isOnlyTable) nouns.push({ singular: 'person', plural: 'people' })
  const noun = draft.random.chance(0.4) ? nouns[0] : draft.pick(nouns)
  if (!draft.unspokenDepth) draft.notes.push({ kind: 'noun' })
  return literal(form === 'one' ? noun?.singular : noun?.plural)
}

/** Words that point to a column without being its name. */
function cue(draft: Draft, subject: Subject, form: string): string | undefined {
  const { column } = subject
  const pick = (list: (column: ColumnBlueprint) => readonly string[]) => draft.pick(distinctive(draft, subject, list))
  const measure = draft.current?.measures[0]
  switch (form) {
    case 'by':
      return draft.pick(
        subject.via.length && isTitle(subject) ? subject.via.at(-1)!.by : subject.via.length ? [] : column.by,
      )
    case 'owners':
      return subject.via.length && !subject.hasTwin ? draft.random.pick(subject.table.rows).plural : undefined
    case 'theirs':
      return draft.pick(column.yes)
    case 'at':
      return draft.random.pick(['in', 'in', 'from'])
    case 'things':
    case 'thing': {
      const plural = pick(things)
      if (draft.topic.table.rows.some((noun) => noun.plural === plural)) return undefined
      return form === 'thing' ? plural?.replace(/ies$/, 'y').replace(/s$/, '') : plural
    }
    case 'plain':
      return subject.via.length ? undefined : pick(flagAdjectives)
    case 'event':
      return pick(({ words }) => words.flatMap((word) => /^(.+) date$/.exec(word)?.[1] ?? []))
    case 'name':
      return /name/i.test([column.kind, ...column.words, ...column.headers].join()) ? 'names' : undefined
    case 'text':
      return column.range || column.kind === 'flag' ? undefined : ''
    case 'additive':
      return measure?.kind === 'aggregate' && measure.function === 'sum' ? '' : undefined
    case 'function':
    case 'measure':
      return ''
  }
  if (!(form in cueLists)) throw new Error(`The phrasings use the unknown form .${form}`)
  return subject.via.length ? undefined : pick((column) => column[cueLists[form as keyof typeof cueLists]])
}

function cueLabel({ current }: Draft, { path }: Subject, form: string): string {
  const measure = current?.measures[0]
  if (measure?.kind !== 'aggregate' || !isAmong(['function', 'measure', 'additive'], form)) return path
  const name = measure.function === 'average' ? 'avg' : measure.function
  return form === 'function' ? name : `${name}(${path})`
}

function numberForm(draft: Draft, binding: Binding, form: string): Phrase | undefined {
  const { random, topic } = draft
  const floor = form === 'higher' ? Number(sayForm(draft, binding, 'n')?.label) : undefined
  const value = drawThreshold(binding, random, floor)
  const prices = topic.own.filter(({ column }) => column.kind === 'money' || column.kind === 'price')
  if (value === undefined || (form === 'sum' && (prices.length > 1 || value < 0))) return undefined
  return spellThreshold(value, binding, random, form === 'sum')
}

function drawForm(draft: Draft, binding: Binding, form: string): Phrase | undefined {
  const { random } = draft
  const { slot, subject } = binding
  if (slot === 'rows') return rowsForm(draft, form)
  if (slot === 'coined') return literal(coinWord(random) + form)
  if (form === 'count') return drawCount(random)
  if (isAmong(['n', 'higher', 'sum'], form)) return numberForm(draft, binding, form)
  if (!subject) throw new Error(`$${slot} has no form .${form}`)
  if (form === 's' && subject.column.kind === 'flag') return undefined
  if (form === '' || form === 's') return { words: deferMention(draft, subject, form === 's'), label: subject.path }
  if (isAmong(['piece', 'opening', 'ending', 'initial'], form)) return drawFragment(draft, subject, form)
  if (isAmong(['cell', 'value', 'bare', 'modifier', 'noun'], form)) {
    const isCued = form === 'bare' && draft.all('form').some((note) => note.binding === binding && note.form === 'by')
    return drawValue(draft, subject, isCued ? 'cued' : form)
  }
  if (form === 'decade') {
    const { min, max } = subject.column.range!
    return literal(max - min > 20 ? `${Math.floor(random.integer(min, max) / 10)}0s` : undefined)
  }
  if (form === 'year' || form === 'laterYear') {
    const { min, max } = subject.column.range!
    const first = form === 'year' ? min : Number(sayForm(draft, binding, 'year')!.label) + 1
    return literal(first <= max ? random.integer(first, max) : undefined)
  }
  const words = cue(draft, subject, form)
  return words === undefined ? undefined : { words, label: cueLabel(draft, subject, form) }
}

/** The words and label of `$slot.form`, the same each time that they are asked for. Undefined when there are none. */
export function sayForm(draft: Draft, binding: Binding, form: string): Phrase | undefined {
  const known = draft.all('form').find((note) => note.binding === binding && note.form === form)
  if (known) return known.phrase
  const phrase = drawForm(draft, binding, form.replace(/\d$/, ''))
  if (phrase) draft.notes.push({ kind: 'form', binding, form, phrase })
  return phrase
}
