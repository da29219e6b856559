import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, expect as baseExpect, type Page } from '@playwright/test'

const expect = baseExpect.configure({ timeout: 100_000 })
const sales = 'Region,Product,Amount\nNorth,Tea,120\nSouth,Tea,80\nNorth,Coffee,200\nSouth,Coffee,50\nEast,Tea,7\n'

async function importAskMarkAndLearn(page: Page): Promise<void> {
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const region = (name: string) => page.getByRole('region', { name, exact: true })
  await expect(page.getByRole('complementary', { name: 'Tables' })).toContainText('5 rows')
  await page.getByLabel('Question', { exact: true }).fill('What is the total amount in the North region?')
  await page.keyboard.press('Enter')
  await expect(region('Result')).toContainText('320')
  await button('Correct').click()
  await button('Learning').click()
  await expect(page.getByRole('table', { name: 'Labels' })).toContainText('North')
  await button('Learn now').click()
  await expect(region('Learner')).toContainText(/Learning (finished|did worse|stopped)/)
  await expect(region('Learner')).not.toContainText('stopped', { timeout: 1 })
}

// Usage: smoke-test.ts PROGRAM [ARGUMENT...]. Starts the app on a new workspace, and uses it as an analyst would.
// The installed app's fuses turn off Node's inspector, so this drives it through Chromium's debugging port.
const [program, ...options] = process.argv.slice(2)
const folder = mkdtempSync(join(tmpdir(), 'sheetspeak-smoke-'))
const profile = join(folder, 'profile')
writeFileSync(join(folder, 'sales.csv'), sales)
const app = spawn(program!, [...options, '--remote-debugging-port=0', `--user-data-dir=${profile}`, 'sales.csv'], {
  cwd: folder,
  env: { ...process.env, SHEETSPEAK_WORKSPACE: join(folder, 'workspace') },
  stdio: ['ignore', 'inherit', 'inherit'],
})
const exit = once(app, 'exit')
try {
  const portFile = join(profile, 'DevToolsActivePort')
  await expect.poll(() => existsSync(portFile) || app.exitCode !== null || app.signalCode !== null).toBe(true)
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${parseInt(readFileSync(portFile, 'utf8'))}`)
  const context = browser.contexts()[0]!
  const page = context.pages()[0] ?? (await context.waitForEvent('page'))
  await importAskMarkAndLearn(page)
  await page.evaluate('setTimeout(close)')
  expect(await exit).toEqual([0, null])
  console.log('Import, ask, mark and learn all work.')
} finally {
  app.kill()
  await exit
  rmSync(folder, { recursive: true, maxRetries: 5 })
}
