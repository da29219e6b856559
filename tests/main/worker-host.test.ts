import { afterEach, beforeEach, expect, test } from 'vitest'
import { threadOf } from '../../src/main/thread.ts'
import { WorkerHost } from '../../src/main/worker-host.ts'

let host
beforeEach(() => {
  host = new WorkerHost('The worker', threadOf(new URL('fallible-worker.ts', import.meta.url)))
})
afterEach(() => host.stop())

test('a call that fails leaves the others alone', async () => {
  const [refused, doubled] = await Promise.allSettled([host.call('refuse'), host.call('double', 21)])
  expect(refused.reason.message).toBe('Not this one.')
  expect(doubled.value).toBe(42)
})

test('when the thread dies, pending calls fail with the reason and the next call restarts it', async () => {
  const outcomes = await Promise.allSettled([host.call('crash'), host.call('double', 1)])
  for (const { reason } of outcomes) expect(reason.message).toContain('The worker stopped (out of luck)')
  expect(await host.call('double', 2)).toBe(4)
})

test('stopping fails the call that is left, and takes no more', async () => {
  const started = new Int32Array(new SharedArrayBuffer(4))
  const failure = expect(host.call('linger', started)).rejects.toThrow('The worker stopped')
  await expect.poll(() => Atomics.load(started, 0), { interval: 1, timeout: 60_000 }).toBe(1)
  await host.stop()
  await failure
  await expect(host.call('double', 1)).rejects.toThrow('Sheetspeak is closing')
})

test('a thread that outlasts its grace is ended', async () => {
  await host.call('double', 1)
  const failure = expect(host.call('spin')).rejects.toThrow('The worker stopped')
  await host.stop(10)
  await failure
})
