import { localToday } from '../core/answering/answer.ts'
import { Interpreter } from '../core/answering/interpreter.ts'
import { modelFolder } from '../core/locations.ts'
import type { Query } from '../core/query/query.ts'
import { serveCalls } from './serve-calls.ts'
import { closeWorkspace, workspace } from './thread-workspace.ts'

let interpreter: Interpreter | undefined

async function load(): Promise<void> {
  interpreter ??= await Interpreter.load(modelFolder)
}

async function propose(question: string, refine?: Query) {
  await load()
  return interpreter!.propose(question, workspace().catalogue(), { today: localToday(), refine })
}

const calls = { load, propose }
export type InferenceCalls = typeof calls

serveCalls(calls, async (idle) => {
  await idle
  await interpreter?.release()
  closeWorkspace()
})
