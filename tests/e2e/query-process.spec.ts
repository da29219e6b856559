import { expect } from '@playwright/test'
import { wholeRows } from '../../src/core/query/query.ts'
import { test } from './app.ts'

const endless = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n'

function isAlive(pid) {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

test('a query can be cancelled or killed, and none outlives the app', async ({ app }) => {
  await app.importGolf()
  const send = (name, payload) =>
    app.page.evaluate(
      ([name, payload]) => window.sheetspeak.request(name, payload).catch((error) => error.message),
      [name, payload],
    )
  const run = (job, sql) => send('run', { job, statement: { sql } })
  const metrics = () =>
    app.electron.evaluate(({ app }) => app.getAppMetrics().find(({ name }) => name === 'Sheetspeak queries'))
  /** Resolves once the process is deep in the query. */
  async function startEndless(job) {
    expect((await run(job, 'SELECT count(*) FROM golf')).rows).toEqual([[8]])
    const { pid, cpu } = await metrics()
    const reply = run(job, endless)
    await expect
      .poll(async () => (await metrics()).cpu.cumulativeCPUUsage)
      .toBeGreaterThan(cpu.cumulativeCPUUsage + 0.1)
    return { pid, reply }
  }

  const cancelled = await startEndless(-1)
  expect(await send('peek', { job: -2, query: wholeRows('golf') })).toHaveLength(8)
  await send('cancelJob', { job: -1 })
  expect(await cancelled.reply).toContain('aborted')
  await expect.poll(() => isAlive(cancelled.pid)).toBe(false)

  const killed = await startEndless(-3)
  process.kill(killed.pid, 'SIGKILL')
  expect(await killed.reply).toMatch(/^The query stopped .* Try again/)

  const orphan = await startEndless(-4)
  orphan.reply.catch(() => {})
  process.kill(await app.electron.evaluate(() => process.pid), 'SIGKILL')
  await expect.poll(() => isAlive(orphan.pid)).toBe(false)
  await app.start()
})
