import { listLabels } from '../workspace/labels.ts'
import { listRuns, type Run } from '../workspace/runs.ts'
import { listDefinitions } from '../workspace/terms.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { setAsideReason } from './verdicts.ts'

/** So many new labels start the learner by themselves. */
const labelsPerRun = 3

export interface Version extends Run {
  /** Why its weights must not be used, if they must not. */
  readonly outdated?: 'a label was deleted' | 'a term was changed' | 'the base model changed'
  readonly usable: boolean
  readonly live: boolean
}

/** Every run, the oldest first. At most one is live; with none, the base model answers. */
export function listVersions(workspace: Workspace, base: string): Version[] {
  const labelIds = new Set(listLabels(workspace).map(({ id }) => id))
  const definitionCount = listDefinitions(workspace).length
  function outdatedBy(run: Run): Version['outdated'] {
    if (run.base !== base) return 'the base model changed'
    if (!run.labelIds.every((id) => labelIds.has(id))) return 'a label was deleted'
    return run.definitionCount === definitionCount ? undefined : 'a term was changed'
  }
  return listRuns(workspace).map((run) => {
    const outdated = outdatedBy(run)
    const usable = run.hasWeights && !outdated
    return { ...run, outdated, usable, live: usable && run.chosen }
  })
}

/** Whether new labels have gathered, or the weights must be rebuilt from the labels that remain. */
export function isLearningDue(workspace: Workspace, base: string): boolean {
  const labels = listLabels(workspace)
  const versions = listVersions(workspace, base)
  const last = versions.at(-1)
  const { schema } = workspace.catalogue()
  if (!labels.some((label) => label.source !== 'edit' && !setAsideReason(label, schema))) return false
  if (last?.outdated && versions.some(({ chosen }) => chosen)) return true
  return labels.filter(({ id }) => !last?.labelIds.includes(id)).length >= labelsPerRun
}
