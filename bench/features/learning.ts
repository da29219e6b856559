import { setTimeout as sleep } from 'node:timers/promises'
import { sheetspeak } from '../commands.ts'
import { rowsName } from '../inputs.ts'
import { labelCount, labelled } from '../labelled.ts'
import { timeOf, type Feature } from '../report.ts'
import { median } from '../statistics.ts'
import { Window } from '../window.ts'

const questionIntervalMs = 100

async function medianQuestionMs(window: Window, questions: readonly string[], isOver: (asked: number) => unknown) {
  const times: number[] = []
  do {
    times.push((await window.propose(questions[times.length % questions.length]!)).ms)
    await sleep(questionIntervalMs)
  } while (!(await isOver(times.length)))
  return median(times)
}

async function hasLearnt({ probe }: Window): Promise<boolean> {
  const state = await probe.evaluate(({ request }) => request('learnerState', {}))
  if (state.kind !== 'running' && state.kind !== 'finished') throw new Error(`The learner: ${JSON.stringify(state)}`)
  return state.kind === 'finished'
}

export const learning: Feature = async function* (sizes) {
  for (const { csvRows } of sizes) {
    const work = `learning ${labelCount} labels, ${rowsName(csvRows)}`
    const alone = await sheetspeak(['learn', '--workspace', (await labelled(csvRows)).folder])
    yield { work, through: 'command line', ...timeOf(alone) }

    const { folder, questions } = await labelled(csvRows)
    await using window = await Window.ready(folder)
    const beforeMs = await medianQuestionMs(window, questions, (asked) => asked === questions.length)
    const { usage, stalls } = await window.watch(work, async () => {
      await window.probe.evaluate(({ request }) => request('startLearner', {}))
      return { questionMs: await medianQuestionMs(window, questions, () => hasLearnt(window)) }
    })
    yield { work: `${work}, beside questions`, through: 'window', ...timeOf(usage) }
    const peer = { name: 'before it', value: beforeMs }
    yield { work: `${work}: question to SQL meanwhile`, through: 'window', ours: usage.questionMs, peer }
    yield* stalls
  }
}
