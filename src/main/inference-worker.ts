import { localToday } from '../core/answering/answer.ts'
import { Interpreter } from '../core/answering/interpreter.ts'
import { defaultWorkspaceFolder, modelFolder } from '../core/locations.ts'
import type { Query } from '../core/query/query.ts'
import { Workspace } from '../core/workspace/workspace.ts'
import { serveCalls } from './serve-calls.ts'

let interpreter: Interpreter | undefined
/** Opened at the first question, by when the executor has created or migrated it. */
let workspace: Workspace | undefined

async function load(): Promise<void> {
  interpreter ??= await Interpreter.load(modelFolder)
}

async function propose(question: string, refine?: Query) {
  await load()
  workspace ??= Workspace.open(defaultWorkspaceFolder)
  return interpreter!.propose(question, workspace.catalogue(), { today: localToday(), refine })
}

const calls = { load, propose }
export type InferenceCalls = typeof calls

serveCalls(calls, async (idle) => {
  await idle
  await interpreter?.release()
  workspace?.close()
})
