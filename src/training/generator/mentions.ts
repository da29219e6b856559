import pluralize from 'pluralize'
import { splitWords } from '../../core/linking/words.ts'
import { searchKey } from '../../core/query/text.ts'
import type { ColumnBlueprint } from '../corpus/blueprint.ts'
import { findDrawn, type DrawnWorkbook } from '../corpus/draw.ts'
import type { Draft } from './draft.ts'
import { isTitle, type Subject } from './topic.ts'

const placeholder = /⟦(\d+)⟧/g
const keyWord = /\b(id|no|number|num|code|ref|key|fk)$/i

/** Headers are drawn after the question, so a column's name starts as a placeholder. */
export function deferMention(draft: Draft, subject: Subject, plural: boolean): string {
  if (draft.pendingTwist === 'column' && !subject.via.length && draft.random.chance(0.6)) {
    const words = draft.alias
    draft.notes.push({ kind: 'twist' }, { kind: 'effect', clause: `term ${words} = column ${subject.path}` })
    return plural ? pluralize(words) : words
  }
  return `⟦${draft.notes.push({ kind: 'mention', subject, plural }) - 1}⟧`
}

/** The columns that these words name. */
export function mentionedIn(draft: Draft, words: string): Subject[] {
  return [...words.matchAll(placeholder)].flatMap(([, index]) => {
    const note = draft.notes[Number(index)]
    return note?.kind === 'mention' ? [note.subject] : []
  })
}

function plainWords(header: string): string {
  const name = header.replace(/(?<=.)\s*[([].*[)\]]|\?$/, '')
  const words = /[\d/&'.-]/.test(name) ? name.split('_') : splitWords(name).map(({ text }) => text)
  return words.join(' ').toLowerCase()
}

function linkWord({ random }: Draft, link: ColumnBlueprint): string {
  return random.pick(link.words).replace(keyWord, '').trim() || link.key
}

function chooseName(draft: Draft, workbook: DrawnWorkbook, subject: Subject): string {
  const { random, topic } = draft
  const { column, via, table, hasTwin } = subject
  const header = findDrawn(workbook, column)?.name ?? random.pick(column.headers)
  const asHeader = random.chance(0.3) ? header.replace(/\?$/, '') : plainWords(header)
  if (column.link) return keyWord.test(plainWords(header)) ? asHeader : `${plainWords(header)} id`

  const others = workbook.tables.flatMap(({ columns }) => columns).filter(({ blueprint }) => blueprint !== column)
  const rivals = (name: string) =>
    others.filter((other) =>
      [plainWords(other.name), ...other.blueprint.words].some((word) => searchKey(word) === searchKey(name)),
    )
  // A word that also names the rows would read as the rows.
  const isRowNoun = (word: string) => !column.range && topic.table.rows.some(({ singular }) => singular === word)
  const everyday = draft.pick(column.words.filter((word) => !rivals(word).length && !isRowNoun(word)))
  const name = everyday && (random.chance(0.5) || isRowNoun(plainWords(header))) ? everyday : asHeader

  const link = via.at(-1)
  if (link && isTitle(subject) && random.chance(0.6)) return linkWord(draft, link)
  const isUnclear = rivals(name).some(({ blueprint }) => !table.columns.includes(blueprint))
  const isGeneric = /^(full )?(name|title|type|description)$/i.test(name)
  const needsOwner = link ? hasTwin || isUnclear || isGeneric || random.chance(0.25) : isUnclear && !draft.has('noun')
  if (!needsOwner) return name
  const owner = link ? linkWord(draft, link) : table.rows[0]!.singular
  return name.toLowerCase().includes(owner.toLowerCase()) ? name : `${owner}${random.chance(0.15) ? "'s" : ''} ${name}`
}

/** Replaces each placeholder by the column's drawn header or an everyday word for it. */
export function nameColumns(draft: Draft, workbook: DrawnWorkbook, words: string): string {
  const names = new Map<Subject, string>()
  return words.replace(placeholder, (_, index: string) => {
    const note = draft.notes[Number(index)]
    if (note?.kind !== 'mention') throw new Error(`"${words}" names a column that was taken back`)
    const name = names.get(note.subject) ?? chooseName(draft, workbook, note.subject)
    names.set(note.subject, name)
    const canBePlural = /[a-z]{3}$/.test(name) && !/(_\w+|ed| by| to)$/.test(name)
    return note.plural && canBePlural ? pluralize(name) : name
  })
}
