import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { QueryLane } from '../../src/main/query-lane.ts'
import { threadOf } from '../../src/main/thread.ts'

let lane, starts, exits, memoryBytes
beforeEach(() => {
  starts = exits = memoryBytes = 0
  const launch = threadOf(new URL('fallible-worker.ts', import.meta.url))
  lane = new QueryLane('The query', ({ onReply, onExit }) => {
    starts++
    return { ...launch({ onReply, onExit: (reason) => (exits++, onExit(reason)) }), memoryBytes: () => memoryBytes }
  })
})
afterEach(() => (vi.useRealTimers(), lane.stop()))

const double = (value, job) => lane.run((host) => host.call('double', value), job)

function abortOnStart(name) {
  const controller = new AbortController()
  const work = (host) => (controller.abort(new Error('Not wanted')), host.call(name, 1))
  return expect(lane.run(work, { signal: controller.signal })).rejects.toThrow('Not wanted')
}

test('an aborted job that ends by itself costs no new worker', async () => {
  vi.useFakeTimers()
  await abortOnStart('double')
  expect([await double(2), starts]).toEqual([4, 1])
})

test('an endless job is ended, and the job behind it runs', async () => {
  const [, doubled] = await Promise.all([abortOnStart('spin'), double(2)])
  expect([doubled, starts]).toEqual([4, 2])
})

test('a job that is aborted while it waits never starts', async () => {
  await expect(lane.run((host) => host.call('spin'), { signal: AbortSignal.abort() })).rejects.toThrow('aborted')
  expect(starts).toBe(0)
})

test('a job that outgrows its memory is ended with the reason', async () => {
  const work = (host) => ((memoryBytes = 11), host.call('spin'))
  await expect(lane.run(work, { memory: { mostBytes: 10, refusal: 'Too big.' } })).rejects.toThrow('Too big.')
})

test('an idle worker ends, and the next job starts another', async () => {
  await double(1, { keepMs: 1 })
  await expect.poll(() => exits, { timeout: 60_000 }).toBe(1)
  expect([await double(2, { keepMs: 1 }), starts]).toEqual([4, 2])
})
