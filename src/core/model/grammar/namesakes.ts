import { splitName } from '../../linking/column-index.ts'
import { columnRef, type ColumnRef, type Field, type Query } from '../../query/query.ts'
import { followLinks, resolveColumn, same, sequenceKeys } from '../../query/resolve.ts'
import type { Schema } from '../../query/schema.ts'

/** A column whose values repeat more than this is a category, such as a job title, whatever it is called. */
const leastDistinctShare = 0.7

/** Whether a looked-up field says what its row is called, and some rows are called the same. */
export function hasNamesakes(field: Field, { table, fields }: Query, schema: Schema): field is ColumnRef {
  if (field.kind !== 'column' || !field.via) return false
  const owner = followLinks(schema, table, field.via)
  const column = resolveColumn(schema, table, field)
  if (!owner || column?.type !== 'text') return false
  const filledCount = owner.rowCount - column.blankCount
  if (column.distinctCount === filledCount || column.distinctCount < leastDistinctShare * filledCount) return false

  const stemsOf = (name: string) => splitName(name).flatMap(({ key, full }) => (key ? splitName(full)[0]!.stem : []))
  const ownerStems = [...stemsOf(owner.name), ...stemsOf(field.via.at(-1)!.key)]
  const partOf = ({ name }: ColumnRef) =>
    stemsOf(name)
      .filter((stem) => !ownerStems.includes(stem))
      .join('')
  const hasFirstName = fields.some(
    (other) => other.kind === 'column' && same(other.via, field.via) && partOf(other) === 'firstname',
  )
  return (hasFirstName ? /^(last|sur)nam/ : /^((full)?name|titl)?$/).test(partOf(field))
}

/** Each name among a query's group keys that does not tell its rows apart, with the link's key, which does. */
function keysOfNames(query: Query, schema: Schema): (readonly [name: ColumnRef, key: ColumnRef])[] {
  const isSequence = query.measures.some((each) => each.kind === 'acrossGroups' && each.comparison !== 'share')
  return query.fields.flatMap((field) => {
    if (!query.measures.length || !hasNamesakes(field, query, schema)) return []
    if (isSequence && same(sequenceKeys(schema, query).along, field)) return []
    return [[field, columnRef(field.via!.at(-1)!.key, field.via!.slice(0, -1))] as const]
  })
}

function withPer(query: Query, from: ColumnRef, to: ColumnRef): Query {
  return query.limit && same(query.limit.per, from) ? { ...query, limit: { ...query.limit, per: to } } : query
}

/** Two customers with one name are two groups. */
export function withNamesakesApart(query: Query, schema: Schema): Query {
  return keysOfNames(query, schema).reduce((apart, [name, key]) => {
    const target = columnRef(name.via!.at(-1)!.target, name.via)
    if (apart.fields.some((field) => same(field, key) || same(field, target))) return apart
    return withPer({ ...apart, fields: apart.fields.toSpliced(apart.fields.indexOf(name) + 1, 0, key) }, name, key)
  }, query)
}

/** The query that `withNamesakesApart` makes this one from. */
export function withoutNamesakeKeys(query: Query, schema: Schema): Query {
  return keysOfNames(query, schema).reduce(
    (plain, [name, key]) => withPer({ ...plain, fields: plain.fields.filter((field) => !same(field, key)) }, key, name),
    query,
  )
}
