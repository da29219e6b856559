import pluralize from 'pluralize'
import { quoteValue } from '../../core/query/sql-text.ts'
import { isAmong, listedKinds, type ValueBlueprint } from '../corpus/blueprint.ts'
import { codeSource, textSources } from '../corpus/texts.ts'
import type { Random } from '../../core/random.ts'
import type { Draft, Phrase } from './draft.ts'
import type { Subject } from './topic.ts'

const onsets = 'b bl br d dr f fl fr g gl gr j k kl kr m n p pl qu r s sk sn sp t tr v w z zh'.split(' ')
const vowels = 'a e i o u a o oo ee'.split(' ')
const endings = 'b ck x m mp n nk p rb rg sh t zz ble ffle ter vo lix dget'.split(' ')

/** A word that means nothing yet. */
export function coinWord(random: Random): string {
  const syllable = () => random.pick(onsets) + random.pick(vowels)
  return syllable() + (random.chance(0.5) ? syllable() : '') + random.pick(endings)
}

function drawCell(draft: Draft, { column }: Subject): ValueBlueprint | undefined {
  const { random } = draft
  const used = draft.all('cell').map(({ cell }) => cell)
  const known = [...used, ...column.values.map(({ cell }) => cell)]
  const written = draft.pick(column.values.filter(({ cell }) => !used.includes(cell)))
  if (written && (column.values.length > 3 || random.chance(0.4))) return written
  if (column.kind === 'code') return { cell: codeSource(random, known)(random), words: [] }
  if (!isAmong(listedKinds, column.kind)) return written
  const cell = textSources[column.kind](random, known)(random)
  return used.includes(cell) ? undefined : { cell, words: [] }
}

/** Whether the words point to their column without its name. */
function standsAlone(words: string, { topic }: Draft, subject: Subject, hasCue: boolean): boolean {
  if (!/\p{L}{3}|^\p{Lu}[\p{Lu}\d]$/u.test(words) || /^(yes|no|none|other|unknown|all|true|false|n\/a)$/i.test(words))
    return false
  const isSame = (other: string) => other.toLowerCase() === words.toLowerCase()
  const isShared = topic.subjects.some(
    ({ column }) =>
      column !== subject.column && column.values.some((value) => [value.cell, ...value.words].some(isSame)),
  )
  return !subject.hasTwin && (hasCue || !isShared)
}

/**
 * A `cell` is written as stored, and a `value` may be an everyday word for it. The others need no column name beside
 * them: a `cued` one follows words such as "paid by", a `modifier` comes before a noun, and a `noun` names the rows.
 */
type ValueForm = 'cell' | 'value' | 'bare' | 'cued' | 'modifier' | 'noun'

function suits(words: string, form: ValueForm, draft: Draft, subject: Subject): boolean {
  if (form === 'cell' || form === 'value') return true
  const isPlural = /^\p{Ll}/u.test(words) && pluralize.singular(words) !== words
  if (form === 'noun' ? !isPlural || subject.via.length > 0 : form === 'modifier' && isPlural) return false
  return standsAlone(words, draft, subject, form === 'cued')
}

export function drawValue(draft: Draft, subject: Subject, form: ValueForm): Phrase | undefined {
  const { random, pendingTwist, alias } = draft
  if (subject.column.kind === 'id') {
    const id = String(random.integer(2, random.pick([60, 999, 1899, 99_999])))
    return form === 'value' ? { words: id, label: id } : undefined
  }
  const value = drawCell(draft, subject)
  if (!value) return undefined
  draft.notes.push({ kind: 'cell', cell: value.cell })
  const label = quoteValue(value.cell)
  if (pendingTwist === 'value' && form !== 'cell' && form !== 'noun' && !subject.via.length) {
    draft.notes.push({ kind: 'twist' }, { kind: 'effect', clause: `term ${alias} = value ${subject.path} = ${label}` })
    return { words: alias, label }
  }

  const isMissing = pendingTwist === 'missing'
  if (isMissing) draft.notes.push({ kind: 'twist' })
  const fits = (words: string) => suits(words, form, draft, subject)
  const synonym = form === 'cell' || isMissing ? undefined : draft.pick(value.words.filter(fits))
  if (synonym && (!fits(value.cell) || random.chance(0.4))) return { words: synonym, label }
  if (!fits(value.cell)) return undefined
  const isLowered = /\p{Ll}/u.test(value.cell) && random.chance(subject.column.kind === 'category' ? 0.5 : 0.1)
  return { words: isLowered ? value.cell.toLowerCase() : value.cell, label: isMissing ? `missing ${label}` : label }
}

/** Whole words of one of a column's cells, or a first letter, to search for. */
export function drawFragment(draft: Draft, subject: Subject, form: string): Phrase | undefined {
  const cell = drawCell(draft, subject)?.cell ?? ''
  const isEmail = subject.column.kind === 'email'
  const words = cell.match(isEmail ? /[^@]+/g : /[\p{L}\p{N}]+/gu) ?? []
  const long = words.filter((word) => word.length > 2 && !/^(the|and|with|for|not|was)$/i.test(word))
  const text = {
    piece: isEmail ? draft.pick([words[1], words[1]?.split('.')[0]]) : draft.pick(long),
    opening: long.find((word) => cell.startsWith(word) && word !== cell),
    ending: long.find((word) => cell.endsWith(word) && word !== cell),
    initial: /^\p{L}/u.exec(cell)?.[0].toUpperCase(),
  }[form]
  return text ? { words: text, label: quoteValue(text) } : undefined
}
