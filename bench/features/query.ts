import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { DuckDBInstance } from '@duckdb/node-api'
import Database from 'better-sqlite3'
import type { Query } from '../../src/core/query/query.ts'
import { wantsIndex } from '../../src/core/workspace/build-index.ts'
import { Workspace } from '../../src/core/workspace/workspace.ts'
import { ask } from '../commands.ts'
import { firstDuckDbImport, firstImport, ordersCsv, rowsName, workspaceOf } from '../inputs.ts'
import type { Feature, Row } from '../report.ts'
import { median, medianRun, timed } from '../statistics.ts'
import { Window } from '../window.ts'

const repeats = 3
const indexPatienceMs = 120_000
const queries = [
  {
    name: 'filter',
    question: 'total amount where city is Oslo',
    sql: "SELECT sum(Amount) FROM orders WHERE City = 'Oslo'",
  },
  { name: 'group', question: 'total amount by region', sql: 'SELECT Region, sum(Amount) FROM orders GROUP BY Region' },
]

const rounded = (rows: unknown[][]) =>
  JSON.stringify(rows.map((row) => row.map((cell) => (typeof cell === 'number' ? Math.round(cell) : cell))).sort())

/** The plain scan is of our own typed table, by SQLite as it comes. */
async function timePeers(path: string, sql: string) {
  const sqlite = new Database(join((await firstImport(path)).folder, 'workspace.sqlite'), { readonly: true })
  const statement = sqlite.prepare<[], unknown[]>(sql.replace('orders', 'orders NOT INDEXED')).raw()
  const rows = statement.all()
  const scan = await medianRun(repeats, () => timed(() => statement.all()))
  sqlite.close()
  const instance = await DuckDBInstance.create((await firstDuckDbImport(path)).database)
  const connection = await instance.connect()
  const duckDb = await medianRun(repeats, () => timed(() => connection.runAndReadAll(sql)))
  connection.closeSync()
  instance.closeSync()
  return { rows, scan: { name: "SQLite's plain scan", value: scan.ms }, duckDb: { name: 'DuckDB', value: duckDb.ms } }
}

async function onCommandLine(path: string, question: string, expected: unknown[][]) {
  let folder = ''
  const first = await medianRun(repeats, async () => {
    folder = await workspaceOf(path)
    const { answers, usage } = await ask([question], ['--workspace', folder])
    if (rounded(answers[0]!.rows) !== rounded(expected))
      throw new Error(`"${question}" was not read as its peer's SQL.`)
    return { ms: answers[0]!.executeMs, usage }
  })
  const { answers, usage } = await ask(Array(repeats).fill(question), ['--workspace', folder])
  return {
    first: { ours: first.ms, usage: first.usage },
    again: { ours: median(answers.map(({ executeMs }) => executeMs)), usage },
  }
}

async function indexBuilt(folder: string, query: Query): Promise<void> {
  const workspace = Workspace.open(folder)
  const deadlineMs = performance.now() + indexPatienceMs
  while (wantsIndex(workspace, query) && performance.now() < deadlineMs) await sleep(200)
  workspace.close()
}

/**
 * Each run puts off the building of the index, so all of the first ones scan. They come before the answer is shown, whose
 * counts of rows would run beside them.
 */
async function inWindow(window: Window, folder: string, question: string) {
  const query = (await window.propose(question)).query!
  const execute = async () => {
    const run = (statement: { query: Query }) =>
      window.probe.evaluate(
        ({ request }, json) => request('run', JSON.parse(json)),
        JSON.stringify({ job: 0, statement }),
      )
    return { ms: (await run({ query })).executeMs }
  }
  const first = await medianRun(repeats, execute)
  const painted = await window.ask(question)
  await indexBuilt(folder, query)
  const again = await medianRun(repeats, execute)
  const paintedAgain = await medianRun(repeats, () => window.ask(question))
  return { first: { ours: first.ms }, again: { ours: again.ms }, painted, paintedAgain }
}

export const querying: Feature = async function* (sizes) {
  for (const { csvRows, isLarge } of sizes) {
    const path = ordersCsv(csvRows)
    const folder = await workspaceOf(path)
    const onlyLarge = (times: number) => (isLarge ? { times } : undefined)
    const cases = []
    for (const { name, question, sql } of queries) {
      const peers = await timePeers(path, sql)
      const commandLine = await onCommandLine(path, question, peers.rows)
      cases.push({ work: `${name}, ${rowsName(csvRows)}`, question, commandLine, ...peers })
    }

    await using window = await Window.ready(folder)
    for (const { work, question, commandLine, scan, duckDb } of cases) {
      const { usage, stalls } = await window.watch(work, () => inWindow(window, folder, question))
      const first = { work: `${work}, first time`, peer: scan, target: onlyLarge(1) }
      const again = { work: `${work}, asked before`, peer: scan, target: onlyLarge(0.25) }
      const rows: Row[] = [
        { ...first, through: 'command line', ...commandLine.first },
        { ...first, through: 'window', ...usage.first },
        {
          work: `${first.work}: Enter to painted SQL`,
          through: 'window',
          ours: usage.painted.sqlMs,
          peer: { name: 'to painted rows', value: usage.painted.ms },
          target: onlyLarge(1),
          usage,
        },
        { ...again, through: 'command line', ...commandLine.again },
        { work: again.work, through: 'command line', ours: commandLine.again.ours, peer: duckDb },
        { ...again, through: 'window', ...usage.again },
        { work: `${again.work}: Enter to painted rows`, through: 'window', ours: usage.paintedAgain.ms },
      ]
      yield* [...rows, ...stalls]
    }
  }
}
