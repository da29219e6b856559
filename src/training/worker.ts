import { parentPort, workerData } from 'node:worker_threads'
import { adam, clipping } from '../core/learning/adam.ts'
import { Random } from '../core/random.ts'
import { counters } from './checkpoint.ts'
import { systems } from './systems.ts'
import type { Assignment } from './train.ts'

const warmUpSteps = 200
const weightDecay = 0.01

function processorSeconds(): number {
  // A GPU's work happens in another process, for which this thread only waits.
  if (options.provider) return performance.now() / 1000
  const { user, system } = process.threadCpuUsage()
  return (user + system) / 1e6
}

const { options, checkpoint, thread, stopping } = workerData as Assignment
const { states, progress } = checkpoint
const system = systems[options.system].build()
const weights = Object.fromEntries(
  system.parameters.map(({ name, shape }) => [name, { data: states.get(name)!.values, shape }]),
)
const random = new Random(progress[counters.steps]! * options.threads + thread)

// The clock starts with the first batch, once the data has loaded.
let countedSeconds: number | undefined
for await (const { gradients, questionCount, reports } of system.steps({ options, thread, weights, random })) {
  const left = 1 - progress[counters.seconds]! / (60 * options.minutes)
  if (stopping[0] || left <= 0) break
  const gradientScale = clipping(gradients, questionCount)
  const step = ++progress[counters.steps]!
  const rate = options.rate * Math.min(1, step / warmUpSteps, left / options.decay)
  system.parameters.forEach(({ name, quantised }, at) => {
    adam(states.get(name)!, gradients[at]!, {
      step,
      rate: rate * system.relativeRate(name),
      weightDecay: quantised ? weightDecay : 0,
      gradientScale,
    })
  })
  const seconds = processorSeconds()
  progress[counters.examples]! += questionCount
  progress[counters.seconds]! += (seconds - (countedSeconds ?? seconds)) / options.threads
  countedSeconds = seconds
  parentPort!.postMessage(reports)
}
