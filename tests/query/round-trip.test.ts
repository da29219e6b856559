import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { fromSql } from '../../src/core/query/from-sql.ts'
import { querySchema } from '../../src/core/query/query-schema.ts'
import { findTable } from '../../src/core/query/resolve.ts'
import { toEnglish } from '../../src/core/query/to-english.ts'
import { toSql } from '../../src/core/query/to-sql.ts'
import { arbitraryQuery } from './arbitrary-query.ts'
import { run, schema } from './shop.ts'

test(
  'any valid query compiles, runs, is restated, is stored and parses back from its SQL',
  { timeout: 60_000 },
  async () => {
    const property = fc.property(arbitraryQuery(schema), (query) => {
      const sql = toSql(query, schema)
      const { columns } = run(sql)
      const width = query.fields.length + query.measures.length || findTable(schema, query.table).columns.length
      expect(new Set(columns).size, sql).toBe(width)
      expect(fromSql(sql, schema), sql).toEqual(query)
      expect(toEnglish(query, schema)).not.toMatch(/undefined|NaN|\[object/)
      expect(querySchema.parse(JSON.parse(JSON.stringify(query)))).toEqual(query)
    })
    await fc.assert(property, { seed: 3, numRuns: 1500 })
  },
)
