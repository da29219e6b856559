import { readdirSync, readFileSync } from 'node:fs'

/** What some work cost, in all the processes that this one has started, and in theirs. */
export interface Usage {
  readonly ms: number
  readonly cpuMs: number
  readonly peakMegabytes: number
}

const msPerTick = 10
const shortestIntervalMs = 10
/** Reading memory is slow, and may take this share of one core. */
const samplingShare = 0.03

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0)

/** Gives nothing of a process or thread that has just ended. */
function orNothing<Item>(read: () => Item[]): Item[] {
  try {
    return read()
  } catch {
    return []
  }
}

const fieldsOf = (path: string, separator: RegExp) => orNothing(() => readFileSync(path, 'utf8').split(separator))

function descendants(pid = 'self'): string[] {
  return orNothing(() => readdirSync(`/proc/${pid}/task`))
    .flatMap((thread) => fieldsOf(`/proc/${pid}/task/${thread}/children`, / /).filter(Boolean))
    .flatMap((child) => [child, ...descendants(child)])
}

/** The proportional set size, in which a page that several processes share is counted once. */
export function treeMegabytes(): number {
  const lines = descendants().flatMap((pid) => fieldsOf(`/proc/${pid}/smaps_rollup`, /\n/))
  return (sum(lines.map((line) => Number(/^Pss: +(\d+)/.exec(line)?.[1] ?? 0))) * 1024) / 1e6
}

function treeCpuMs(): number {
  // A process's own user and system time, and then those of its children that have ended.
  const ticks = (pid: string) => fieldsOf(`/proc/${pid}/stat`, /^.*\) | /).slice(12, 16)
  return msPerTick * sum([...ticks('self').slice(2), ...descendants().flatMap(ticks)].map(Number))
}

/** `work` may give a time of its own, which then stands for that of the whole. */
export async function measure<Result extends object | void>(work: () => Promise<Result>): Promise<Usage & Result> {
  let peakMegabytes = 0
  let timer: NodeJS.Timeout
  function sample(): void {
    const before = process.threadCpuUsage()
    peakMegabytes = Math.max(peakMegabytes, treeMegabytes())
    const { user, system } = process.threadCpuUsage(before)
    timer = setTimeout(sample, Math.max(shortestIntervalMs, (user + system) / 1000 / samplingShare))
  }
  sample()
  const cpuBeforeMs = treeCpuMs()
  const startMs = performance.now()
  try {
    const result = await work()
    const ms = performance.now() - startMs
    const cpuMs = treeCpuMs() - cpuBeforeMs
    return { ms, cpuMs, peakMegabytes: Math.max(peakMegabytes, treeMegabytes()), ...result }
  } finally {
    clearTimeout(timer!)
  }
}
