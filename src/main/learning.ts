import type { InferenceHost } from './inference-host.ts'
import { LearnerHost } from './learner-host.ts'
import { LearningSchedule } from './learning-schedule.ts'
import { logEvent } from './log.ts'
import type { Send } from './requests/request.ts'

/** Keeps the learner, the model and the window abreast of changes to the workspace. */
export function startLearning(inference: InferenceHost, send: Send) {
  const learner = new LearnerHost()
  const schedule = new LearningSchedule(learner, () => inference.call('isLearningDue'))

  function catchUp(): void {
    inference.warm()
    send('learningChanged', undefined)
  }

  /** Passes on the result of changing a label, a term or a table. */
  function changed<Result>(result: Result): Result {
    schedule.noteChange()
    catchUp()
    return result
  }

  learner.on('change', (state) => {
    send('learnerState', state)
    if (state.kind === 'running') return
    logEvent(`The learner's run ended: ${state.kind}`)
    catchUp()
  })
  return { learner, schedule, catchUp, changed }
}

export type Learning = ReturnType<typeof startLearning>
