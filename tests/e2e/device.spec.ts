import { expect } from '@playwright/test'
import { softwareGpu } from '../model/software-gpu.ts'
import { golfQuestion, test } from './app.ts'

test('the model moves to the GPU and back, and no death of its process takes the window along', async ({ app }) => {
  test.slow()
  await app.restart(softwareGpu)
  await app.importGolf()
  const status = app.page.getByRole('button', { name: /^Model on/ })
  await expect(status).toHaveText('Model on CPU')

  /** Kills the model's process while it holds a question. */
  async function askThroughDeathOf(service) {
    const pidOf = ({ app }, name) => app.getAppMetrics().find((each) => each.name === name)?.pid
    await expect.poll(() => app.electron.evaluate(pidOf, service)).toBeDefined()
    const pid = await app.electron.evaluate(pidOf, service)
    if (process.platform !== 'win32') process.kill(pid, 'SIGSTOP')
    await app.page.evaluate((question) => {
      const asked = sheetspeak.request('propose', { question })
      window.outcome = asked.then(({ readings }) => readings[0].sql).catch(({ message }) => message)
      return sheetspeak.request('device')
    }, golfQuestion)
    process.kill(pid, 'SIGKILL')
    return app.page.evaluate(() => window.outcome)
  }

  expect(await askThroughDeathOf('Sheetspeak model')).toMatch(/^The model stopped .* Try again\.$/)
  await app.ask(golfQuestion)
  await expect(app.sql).toContainText('Phil Mickelson')

  test.skip(!softwareGpu, 'The rest needs the software driver')
  await status.click()
  await app.page.getByRole('radio', { name: 'GPU' }).check()
  await expect(status).toContainText('Model on GPU', { timeout: 100_000 })
  await expect(app.page.getByRole('dialog', { name: /Model on/ })).toContainText(/WebGPU: [\d.]+ ms a question/)
  await app.page.keyboard.press('Escape')
  await app.ask('how many players are there?')
  await expect(app.sql).toContainText('COUNT')

  expect(await askThroughDeathOf('Sheetspeak model on the GPU')).toContain('Phil Mickelson')
  await expect(status).toHaveText('Model on CPU')
})
