import { constants, setPriority } from 'node:os'
import { localToday } from '../../core/answering/answer.ts'
import { Assistant } from '../../core/learning/assistant.ts'
import { isLearningDue, listVersions } from '../../core/learning/versions.ts'
import { columnIndex } from '../../core/linking/column-index.ts'
import { modelFolder } from '../../core/locations.ts'
import type { Provider } from '../../core/model/devices.ts'
import { askSample, timeProvider } from '../../core/model/trial.ts'
import type { Query } from '../../core/query/query.ts'
import { serveCalls } from '../serve-calls.ts'
import { closeWorkspace, workspace } from '../worker-workspace.ts'

let assistant: Assistant | undefined

async function loaded(): Promise<Assistant> {
  return (assistant ??= await Assistant.load(modelFolder))
}

const calls = {
  /** Comes before any other call. A failure ends the process, as a crash would, and the host then turns to the CPU. */
  async useProvider(provider: Provider) {
    function onFailure(error: Error): void {
      console.error(error.message)
      process.exit(1)
    }
    assistant = await Assistant.load(modelFolder, { provider, onFailure })
    // Compiles the GPU's shaders ahead of the first question.
    await askSample(assistant.interpreter.model)
  },
  timeProvider(provider: Provider) {
    setPriority(constants.priority.PRIORITY_LOW)
    return timeProvider(provider)
  },
  propose: async (question: string, refine?: Query) =>
    (await loaded()).propose(question, workspace(), { today: localToday(), refine }),
  /** The main process calls this at the start and after each change, so it also readies what a question will need. */
  async vocabulary() {
    const ready = await loaded()
    columnIndex(workspace().catalogue(), ready.interpreter.model.contents.embeddings.lexicon)
    return ready.vocabulary(workspace())
  },
  versions: async () => listVersions(workspace(), (await loaded()).base),
  isLearningDue: async () => isLearningDue(workspace(), (await loaded()).base),
}
export type InferenceCalls = typeof calls

serveCalls(calls, closeWorkspace)
