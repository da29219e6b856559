import { localToday } from '../../core/answering/answer.ts'
import { Assistant } from '../../core/learning/assistant.ts'
import { isLearningDue, listVersions } from '../../core/learning/versions.ts'
import { modelFolder } from '../../core/locations.ts'
import type { Query } from '../../core/query/query.ts'
import { serveCalls } from '../serve-calls.ts'
import { closeWorkspace, workspace } from '../thread-workspace.ts'

let assistant: Assistant | undefined

async function loaded(): Promise<Assistant> {
  return (assistant ??= await Assistant.load(modelFolder))
}

const calls = {
  propose: async (question: string, refine?: Query) =>
    (await loaded()).propose(question, workspace(), { today: localToday(), refine }),
  vocabulary: async () => (await loaded()).vocabulary(workspace()),
  versions: async () => listVersions(workspace(), (await loaded()).base),
  isLearningDue: async () => isLearningDue(workspace(), (await loaded()).base),
}
export type InferenceCalls = typeof calls

serveCalls(calls, async (idle) => {
  await idle
  await assistant?.release()
  closeWorkspace()
})
