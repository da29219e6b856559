import { localToday } from '../core/answering/answer.ts'
import { Assistant } from '../core/learning/assistant.ts'
import { modelFolder } from '../core/locations.ts'
import type { Query } from '../core/query/query.ts'
import { serveCalls } from './serve-calls.ts'
import { closeWorkspace, workspace } from './thread-workspace.ts'

let assistant: Assistant | undefined

async function load(): Promise<void> {
  assistant ??= await Assistant.load(modelFolder)
}

async function propose(question: string, refine?: Query) {
  await load()
  return assistant!.propose(question, workspace(), { today: localToday(), refine })
}

const calls = { load, propose }
export type InferenceCalls = typeof calls

serveCalls(calls, async (idle) => {
  await idle
  await assistant?.release()
  closeWorkspace()
})
