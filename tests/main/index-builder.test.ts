import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { IndexBuilder } from '../../src/main/index-builder.ts'
import { slowCalls } from '../../src/main/worker-host.ts'

let builder, events
beforeEach(() => {
  vi.useFakeTimers()
  events = []
  // A build that never finishes.
  const launch = ({ onExit }) => ({
    post: ({ kind, parameters }) => kind === 'call' && events.push(parameters[0]),
    end: () => (events.push('ended'), onExit('killed')),
  })
  builder = new IndexBuilder(launch, async () => true, ['The query'])
})
afterEach(() => (slowCalls.removeAllListeners(), vi.useRealTimers()))

test('only the answer that the analyst stays on is indexed', async () => {
  for (const query of ['half', 'typed', 'whole']) {
    builder.note(query)
    await vi.advanceTimersByTimeAsync(300)
  }
  await vi.advanceTimersByTimeAsync(10_000)
  expect(events).toEqual(['whole'])
})

test('a build gives way to slow work that may write, and starts again afterwards', async () => {
  builder.note('query')
  await vi.advanceTimersByTimeAsync(3000)
  slowCalls.emit('slow', 'The query')
  await vi.advanceTimersByTimeAsync(1000)
  expect(events).toEqual(['query'])
  slowCalls.emit('slow', 'The import')
  await vi.advanceTimersByTimeAsync(3000)
  expect(events).toEqual(['query', 'ended', 'query'])
})
