import { expect, onTestFinished, test } from 'vitest'
import { dirname } from 'node:path'
import { readFixture } from '../../scripts/format-fixtures.ts'
import { Assistant } from '../../src/core/learning/assistant.ts'
import { listRemembered, pin } from '../../src/core/learning/remembering.ts'
import { listVersions } from '../../src/core/learning/versions.ts'
import { modelFolder } from '../../src/core/locations.ts'
import { parseWeights } from '../../src/core/model/weights.ts'
import { fromSql } from '../../src/core/query/from-sql.ts'
import { listLabels } from '../../src/core/workspace/labels.ts'
import { listLinks } from '../../src/core/workspace/links.ts'
import { rereadTable } from '../../src/core/workspace/reread-table.ts'
import { runQuery } from '../../src/core/workspace/run-query.ts'
import { listRuns, runWeights } from '../../src/core/workspace/runs.ts'
import { Workspace } from '../../src/core/workspace/workspace.ts'
import { scratch } from './scratch.ts'

const versions = [1, 2]
const today = '2025-06-15'

function openCopy(version) {
  const workspace = Workspace.open(dirname(scratch().write('copy/workspace.sqlite', readFixture(version))))
  onTestFinished(() => workspace.close())
  return workspace
}

test('the current format has a fixture', () => {
  expect(scratch().workspace.database.pragma('user_version', { simple: true })).toBe(versions.at(-1))
})

test.each(versions)('a workspace of format %i opens whole and works', async (version) => {
  const workspace = openCopy(version)
  const query = (sql) => fromSql(sql, workspace.catalogue().schema)
  const assistant = await Assistant.load(modelFolder)
  onTestFinished(() => assistant.release())
  const ask = (question, options) => assistant.propose(question, workspace, { today, ...options })
  const rows = async (question) => runQuery(workspace, (await ask(question)).readings[0].query).rows

  expect(workspace.database.pragma('integrity_check', { simple: true })).toBe('ok')
  expect(workspace.catalogue().schema).toMatchObject([
    { name: 'clients', rowCount: 4 },
    { name: 'deals', rowCount: 24, links: [{ key: 'Client ID', table: 'clients', target: 'Client ID' }] },
  ])
  expect(await rows('total amount where the city is münchen')).toEqual([[15_000]])
  expect(await rows('total takings')).toEqual([[30_000]])
  expect(listLabels(workspace)).toHaveLength(3)
  expect(await ask('total amount by district')).toMatchObject({
    confidence: 1,
    readings: { 0: { query: query('SELECT Rep, SUM(Amount) FROM deals GROUP BY Rep') } },
  })

  const [run] = listRuns(workspace)
  expect(listVersions(workspace, run.base)).toMatchObject([{ accepted: true, live: true }])
  expect(parseWeights(runWeights(workspace, run.id)).get('adapter.up.weight').data.some(Boolean)).toBe(true)
  // Personal weights answer only on the base model that they were trained from.
  const { readings } = await ask('average hours by district', { weightsOnly: true })
  if (run.base === assistant.base)
    expect(readings[0].query).toEqual(query('SELECT Rep, AVG(Hours) FROM deals GROUP BY Rep'))
  else expect(listVersions(workspace, assistant.base)).toMatchObject([{ outdated: 'the base model changed' }])

  expect(await rereadTable(workspace, 'deals', {})).toMatchObject({ rowCount: 24 })
  pin(workspace, { question: 'all', query: query('SELECT * FROM deals'), status: 'sure' }, today)
  expect(listRemembered(workspace, 'pins', today)[0].question).toBe('all')
})

test('format 2 keeps its hidden column, confirmed link, history and pin', () => {
  const workspace = openCopy(2)
  const { schema } = workspace.catalogue()
  expect(schema[1].columns.filter(({ hidden }) => hidden)).toMatchObject([{ name: 'Deal' }])
  expect(listLinks(workspace.database, schema)).toMatchObject([{ owner: 'deals', state: 'confirmed' }])
  for (const list of ['history', 'pins']) {
    const entries = listRemembered(workspace, list, '2025-07-02')
    expect(entries.map(({ query }) => runQuery(workspace, query).rows)).toEqual([[[6000]]])
  }
})
