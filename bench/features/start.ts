import { setTimeout as sleep } from 'node:timers/promises'
import { run, sheetspeak } from '../commands.ts'
import { ordersCsv, rowsName, workspaceOf } from '../inputs.ts'
import { peerOf, timeOf, type Feature } from '../report.ts'
import { medianRun } from '../statistics.ts'
import { measure, treeMegabytes } from '../usage.ts'
import { openEmptyWindow, Window } from '../window.ts'

const repeats = 3
const question = 'total amount by region'
/** By then a window has ended the processes that it keeps for only a moment. */
const restMs = 7000

const askOnCommandLine = (workspace: string) => sheetspeak(['ask', question, '--workspace', workspace])

/** The question has been asked in it before, so that no index is built meanwhile. */
async function usedWorkspace(rowCount: number): Promise<string> {
  const workspace = await workspaceOf(ordersCsv(rowCount))
  await askOnCommandLine(workspace)
  return workspace
}

async function answeredWindow(workspace: string): Promise<Window> {
  const window = await Window.open(workspace)
  await window.ask(question)
  return window
}

function timeOpening(open: () => Promise<AsyncDisposable>) {
  return medianRun(repeats, async () => {
    const { window, ...usage } = await measure(async () => ({ window: await open() }))
    await window[Symbol.asyncDispose]()
    return usage
  })
}

export const starting: Feature = async function* (sizes) {
  const node = peerOf('node -e 0', await medianRun(repeats, () => run([process.execPath, '-e', '0'])))
  const empty = peerOf('an empty window', await timeOpening(openEmptyWindow))
  for (const { csvRows } of sizes) {
    const workspace = await usedWorkspace(csvRows)
    const row = { work: `start to first answer, ${rowsName(csvRows)}`, target: { more: 1000 } }
    const commandLine = await medianRun(repeats, () => askOnCommandLine(workspace))
    yield { ...row, through: 'command line', ...timeOf(commandLine), peer: node }
    yield { ...row, through: 'window', ...timeOf(await timeOpening(() => answeredWindow(workspace))), peer: empty }
  }
}

async function restingMegabytes(opening: Promise<AsyncDisposable>): Promise<number> {
  const window = await opening
  await sleep(restMs)
  const megabytes = treeMegabytes()
  await window[Symbol.asyncDispose]()
  return megabytes
}

/** With an answer and its chart on screen. */
export const idleMemory: Feature = async function* (sizes) {
  const peer = { name: 'an empty window', value: await restingMegabytes(openEmptyWindow()) }
  for (const { csvRows } of sizes) {
    const ours = await restingMegabytes(answeredWindow(await usedWorkspace(csvRows)))
    yield {
      work: `memory, idle, ${rowsName(csvRows)}`,
      through: 'window',
      ours,
      unit: 'MB',
      peer,
      target: { more: 250 },
    }
  }
}
