import { constants, setPriority } from 'node:os'
import { learn } from '../core/learning/learner.ts'
import { defaultWorkspaceFolder, modelFolder } from '../core/locations.ts'
import { chooseProvider, deviceSetting, knownTrials } from '../core/model/devices.ts'
import { Workspace } from '../core/workspace/workspace.ts'
import type { LearnerMessage } from './protocol.ts'

// One run of the learner. The main process ends this process once it has heard the outcome.
const send = (message: LearnerMessage) => process.parentPort.postMessage(message)

try {
  setPriority(constants.priority.PRIORITY_LOW)
  const workspace = Workspace.open(defaultWorkspaceFolder)
  const run = await learn(modelFolder, workspace, {
    provider: chooseProvider(deviceSetting(), knownTrials()),
    onProgress: (progress) => send({ kind: 'running', progress }),
  })
  workspace.close()
  send(run ? { kind: 'finished', accepted: run.accepted } : { kind: 'nothingToLearn' })
} catch (error) {
  send({ kind: 'failed', reason: (error as Error).message })
}
