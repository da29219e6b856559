import { z } from 'zod'
import { querySchema } from '../../core/query/query-schema.ts'
import { meaningSchema } from '../../core/query/term-schema.ts'
import type { Label } from '../../core/workspace/labels.ts'
import type { LearnerState } from '../learner-host.ts'
import { request, type Context } from './request.ts'

export interface ListedLabel extends Label {
  /** Why it has no effect for now, if it has none. */
  readonly setAside?: string
}

export interface LearningEvents {
  learnerState: LearnerState
  /** The labels, the vocabulary or the runs may have changed. */
  learningChanged: undefined
}

const termName = z.object({ phrase: z.string(), table: z.string() })
const verdict = z.object({ question: z.string(), correct: z.boolean() })

export function learningRequests({ storage, inference, learning }: Context) {
  const { learner, changed, catchUp } = learning
  return {
    storeLabel: request(
      verdict.extend({ query: querySchema, source: z.enum(['mark', 'edit', 'alternative']) }),
      (label) => storage.call('storeLabel', label).then(changed),
    ),
    labels: request(z.object({}), () => storage.call('labels')),
    saveLabel: request(verdict.extend({ sql: z.string(), replaces: z.int().optional() }), (label) =>
      storage.call('saveLabel', label).then(changed),
    ),
    deleteLabel: request(z.object({ id: z.int() }), ({ id }) => storage.call('deleteLabel', id).then(changed)),
    vocabulary: request(z.object({}), () => inference.call('vocabulary')),
    saveTerm: request(
      z.object({ term: termName.extend({ meaning: meaningSchema }), replaces: termName.optional() }),
      ({ term, replaces }) => storage.call('saveTerm', term, replaces).then(changed),
    ),
    deleteTerm: request(termName, (name) => storage.call('deleteTerm', name).then(changed)),
    versions: request(z.object({}), () => inference.call('versions')),
    /** Without an id, the base model. */
    chooseRun: request(z.object({ id: z.int().optional() }), ({ id }) => {
      // A run that ended later would overrule the choice.
      learner.cancel()
      return storage.call('chooseRun', id).then(catchUp)
    }),
    learnerState: request(z.object({}), () => learner.state),
    startLearner: request(z.object({}), () => learner.start()),
    cancelLearner: request(z.object({}), () => learner.cancel()),
  }
}
