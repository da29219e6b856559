import { AxeBuilder } from '@axe-core/playwright'

/** What axe finds seriously wrong on screen. Its usual mode opens a second page, which Electron cannot. */
export async function seriousViolations(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
}
