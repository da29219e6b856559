import { setTimeout as sleep } from 'node:timers/promises'
import { ordersCsv, rowsName, workspaceOf } from '../inputs.ts'
import type { Feature } from '../report.ts'
import { inTurn, median, percentile } from '../statistics.ts'
import { Window } from '../window.ts'

/** 80 words a minute. */
const keyIntervalMs = 150
const questions = [
  'total amount by region in 2024',
  'show returned orders in Oslo',
  'average quantity by month',
  'top 5 cities by total amount',
]

async function type(window: Window, question: string): Promise<void> {
  await window.probe.evaluate(({ clear }) => clear())
  // A slow page does not slow the typist down.
  for (const key of question) await Promise.all([sleep(keyIntervalMs), window.page.keyboard.type(key)])
  await window.shown('[role=search][aria-busy=false]')
}

/** The window is new, so the first answer and the first chart are among those timed. */
export const typing: Feature = async function* (sizes) {
  for (const { csvRows, isLarge } of sizes) {
    await using window = await Window.ready(await workspaceOf(ordersCsv(csvRows)))
    const recorded = await window.probe.evaluateHandle(({ recordKeys }) => recordKeys())
    const typed = isLarge ? questions.slice(0, 2) : questions
    const { usage, stalls } = await window.watch(`typing, ${rowsName(csvRows)}`, async () => {
      for (const question of typed) await type(window, question)
    })
    // Half a word that is declined has no answer to paint, and the window says so only after a pause.
    const keys = await inTurn(await recorded.jsonValue(), async ({ text, ms }) =>
      (await window.propose(text)).query ? [ms] : [],
    )
    const times = keys.flat()
    const [work, through] = [`keystroke to painted answer, ${rowsName(csvRows)}`, 'window'] as const
    const p95 = { work: `${work}, p95 of ${times.length}`, ours: percentile(times, 0.95) }
    yield { ...p95, through, usage, target: isLarge ? undefined : { most: 100 } }
    yield { work: `${work}, median`, through, ours: median(times) }
    yield* stalls
  }
}
