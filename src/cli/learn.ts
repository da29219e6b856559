import { learn } from '../core/learning/learner.ts'
import { modelFolder } from '../core/locations.ts'
import { providerFor, type DeviceOptions } from '../core/model/device-option.ts'
import { withWorkspace, type WorkspaceOptions } from './open-workspace.ts'
import { report } from './output.ts'

const percent = (share: number) => `${Math.round(100 * share)}%`

export function learnFromLabels(options: WorkspaceOptions & DeviceOptions): Promise<void> {
  return withWorkspace(options, async (workspace) => {
    const run = await learn(modelFolder, workspace, { provider: await providerFor(options) })
    if (!run)
      return report(options, { labels: 0, accepted: false, seconds: 0 }, () => ['There are no labels to learn from.'])
    const { labelIds, accepted, seconds, before, after, rewards } = run
    report(options, { labels: labelIds.length, accepted, seconds, before, after, rewards }, () => [
      `Learned from ${labelIds.length} labels in ${seconds.toFixed(1)} s.`,
      `Labelled questions right: ${percent(before.labels)} before, ${percent(after.labels)} after.`,
      `Control questions right: ${percent(before.controls)} before, ${percent(after.controls)} after.`,
      accepted ? 'The new weights are in use.' : 'The new weights did worse, so they were not kept.',
    ])
  })
}
