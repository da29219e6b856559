import { autocompletion } from '@codemirror/autocomplete'
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands'
import { sql, SQLDialect, SQLite } from '@codemirror/lang-sql'
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import type { Extension } from '@codemirror/state'
import { EditorView, keymap } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import type { Schema } from '../../../core/query/schema.ts'

/** A completed name takes the first kind of quote, which should be that of the SQL around it. */
const dialect = SQLDialect.define({ ...SQLite.spec, keywords: `${SQLite.spec.keywords} nulls`, identifierQuotes: '"`' })

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.typeName, tags.standard(tags.name), tags.null], color: 'var(--series-2)' },
  { tag: tags.string, color: 'var(--series-3)' },
  { tag: tags.special(tags.string), color: 'var(--text)' },
  { tag: tags.number, color: 'var(--series-4)' },
  { tag: tags.comment, color: 'var(--muted)' },
])

const theme = EditorView.theme({
  '&': { flex: 1, minHeight: 0, borderRadius: 'var(--radius)', background: 'var(--panel)', fontSize: '12px' },
  '&.cm-focused': { outline: '2px solid var(--accent)', outlineOffset: '-1px' },
  '.cm-scroller': { overflow: 'auto', scrollbarWidth: 'thin', fontFamily: 'var(--monospace)', lineHeight: '1.5' },
  '.cm-content': { padding: '6px 2px', caretColor: 'var(--text)' },
  '.cm-tooltip': { border: '1px solid var(--control-line)', background: 'var(--raised)', boxShadow: 'var(--shadow)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--accent-wash)',
    color: 'var(--accent)',
  },
})

export const sqlEditing: Extension = [
  history(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  autocompletion({ icons: false }),
  bracketMatching(),
  syntaxHighlighting(colours),
  theme,
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': 'SQL text', tabindex: '0' }),
]

/** SQLite, completing the names of every sheet, and those of the columns of `table` without their sheet. */
export function sqlLanguage(schema: Schema, table: string): Extension {
  // The library would read a dot in a sheet's name as the end of a database's name.
  const names = schema.map(({ name, columns }) => [name.replaceAll('.', '\\.'), columns.map(({ name }) => name)])
  return sql({ dialect, schema: Object.fromEntries(names), defaultTable: table, upperCaseKeywords: true })
}
