import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron, type ElectronApplication, type JSHandle, type Page } from '@playwright/test'
import { projectFolder } from './commands.ts'
import { newFolder } from './inputs.ts'
import { createProbe, type Probe } from './probe.ts'
import type { Row } from './report.ts'
import { measure } from './usage.ts'

const longestStallMs = 50
const profile = newFolder()

const emptyApp = join(newFolder(), 'empty.cjs')
writeFileSync(
  emptyApp,
  `const { app, BrowserWindow } = require('electron')
  app.on('ready', () => new BrowserWindow({ width: 1280, height: 840 }).loadURL('data:text/html,empty'))`,
)

async function launch(app: string, environment = {}) {
  const electron = await _electron.launch({
    executablePath: process.env.ELECTRON_EXEC_PATH,
    args: [app, `--user-data-dir=${profile}`],
    env: { ...process.env, ...environment },
  })
  const page = await electron.firstWindow()
  await page.waitForURL(/html/)
  return { electron, page }
}

/** An Electron window with nothing in it, once it has been painted. */
export async function openEmptyWindow(): Promise<AsyncDisposable> {
  const { electron, page } = await launch(emptyApp)
  await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))')
  return { [Symbol.asyncDispose]: () => electron.close() }
}

/** The built app's window. */
export class Window {
  readonly electron: ElectronApplication
  readonly page: Page
  readonly probe: JSHandle<Probe>

  private constructor(electron: ElectronApplication, page: Page, probe: JSHandle<Probe>) {
    this.electron = electron
    this.page = page
    this.probe = probe
  }

  static async open(workspace: string): Promise<Window> {
    const { electron, page } = await launch(projectFolder, { SHEETSPEAK_WORKSPACE: workspace })
    return new Window(electron, page, await page.evaluateHandle(createProbe))
  }

  /** Opens it and lets it finish starting. */
  static async ready(workspace: string): Promise<Window> {
    const window = await Window.open(workspace)
    await window.probe.evaluate(({ request }) => request('vocabulary', {}))
    if ((await window.probe.evaluate(({ request }) => request('schema', {}))).length) await window.startersShown()
    return window
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.electron.close()
  }

  async shown(selector: string, text?: string): Promise<void> {
    await this.probe.evaluate(({ shown }, wanted) => shown(wanted.selector, wanted.text), { selector, text })
  }

  startersShown(): Promise<void> {
    return this.shown('[aria-label="Starter questions"][aria-busy=false]')
  }

  ask(question: string) {
    return this.probe.evaluate(({ ask }, text) => ask(text), question)
  }

  propose(question: string) {
    return this.probe.evaluate(({ propose }, text) => propose(text), question)
  }

  openTable(name: string): Promise<void> {
    return this.probe.evaluate(({ openTable }, table) => openTable(table), name)
  }

  /** Measures `work`, and gives rows for the longest stalls of the main process and the page meanwhile. */
  async watch<Result extends object | void>(name: string, work: () => Promise<Result>) {
    const delays = await this.electron.evaluateHandle(() => {
      const histogram = process.getBuiltinModule('node:perf_hooks').monitorEventLoopDelay({ resolution: 5 })
      histogram.enable()
      return histogram
    })
    const takeLongestTaskMs = () => this.probe.evaluate((probe) => probe.takeLongestTaskMs())
    await takeLongestTaskMs()
    const usage = await measure(work)
    const delayMs = await delays.evaluate((histogram) => (histogram.disable(), histogram.max / 1e6))
    const taskMs = await takeLongestTaskMs()
    const common = { through: 'window', target: { most: longestStallMs } } as const
    const stalls: Row[] = [
      { ...common, work: `${name}: main process's longest stall`, ours: delayMs },
      { ...common, work: `${name}: page's longest task`, ours: taskMs || longestStallMs, isBound: !taskMs },
    ]
    return { usage, stalls }
  }
}
