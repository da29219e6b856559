import { Interpreter } from '../answering/interpreter.ts'
import type { Placement } from '../model/placement.ts'
import { parseWeights, serialiseWeights } from '../model/weights.ts'
import { Random } from '../random.ts'
import { withFirstRows } from '../workspace/first-rows.ts'
import { listLabels } from '../workspace/labels.ts'
import { listRuns, runWeights, storeRun, type RunReport } from '../workspace/runs.ts'
import { listDefinitions } from '../workspace/terms.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { prepareCurriculum } from './curriculum.ts'
import { gatherExperience } from './experience.ts'
import { isNoWorse, measureAccuracy } from './gate.ts'
import { trainPersonalWeights, type LearnOptions } from './personal-weights.ts'
import { listVersions } from './versions.ts'

/** Weights that fail the gate are drawn back towards the base, and tried again. */
const strengths = [1, 0.7, 0.45]

/**
 * Rebuilds the personal weights from the base and all the labels. They go live only if they do no worse than the live
 * ones, on the labels and on control questions. The run is stored in one transaction at its end, so it can be killed
 * at any moment. Undefined when there is no label to learn from.
 */
export async function learn(
  modelFolder: string,
  workspace: Workspace,
  options: LearnOptions & Pick<Placement, 'provider'> = {},
): Promise<RunReport | undefined> {
  const startMs = performance.now()
  const interpreter = await Interpreter.load(modelFolder, { threads: 1, provider: options.provider })
  try {
    const { model } = interpreter
    const base = model.contents.id
    const labelIds = listLabels(workspace).map(({ id }) => id)
    const definitionCount = listDefinitions(workspace).length
    const catalogue = workspace.catalogue()
    const experience = await gatherExperience(interpreter, workspace, catalogue)
    if (!experience.verdicts.size) return undefined
    const random = new Random(listRuns(workspace).length)
    const curriculum = await prepareCurriculum(interpreter, catalogue, experience, random)

    const { weights, ...measured } = await withFirstRows(workspace, async (execute) => {
      const live = listVersions(workspace, base).find((version) => version.live)
      await model.personalise(live && parseWeights(runWeights(workspace, live.id)!))
      const before = await measureAccuracy(model.decoder, curriculum, execute)
      options.onProgress?.(0.2)
      const { rewards, weightsAt } = await trainPersonalWeights(model, curriculum, execute, random, options)
      let after = before
      for (const strength of strengths) {
        const weights = weightsAt(strength)
        await model.personalise(weights)
        after = await measureAccuracy(model.decoder, curriculum, execute)
        if (isNoWorse(after, before)) return { rewards, before, after, weights }
      }
      return { rewards, before, after, weights: undefined }
    })
    const seconds = (performance.now() - startMs) / 1000
    const report = {
      ...measured,
      createdAt: new Date().toISOString(),
      base,
      labelIds,
      definitionCount,
      accepted: !!weights,
      seconds,
    }
    storeRun(workspace, report, weights && serialiseWeights(weights))
    return report
  } finally {
    await interpreter.release()
  }
}
