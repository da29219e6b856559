import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron, test as base, expect } from '@playwright/test'
import { listLabels } from '../../src/core/workspace/labels.ts'
import { Workspace } from '../../src/core/workspace/workspace.ts'

export const golfFile = join(import.meta.dirname, 'fixtures/golf.csv')
export const golfQuestion = 'in what place did phil mickelson finish with a total of 282?'

/** The real window, on a workspace of its own. */
class App {
  constructor(folder) {
    this.folder = folder
    mkdirSync(folder, { recursive: true })
  }

  /** Keeps the app out of the home folder, and on the CPU, where a first start would otherwise try the GPU. */
  get environment() {
    return {
      ...process.env,
      SHEETSPEAK_WORKSPACE: join(this.folder, 'workspace'),
      SHEETSPEAK_DEVICE: 'cpu',
      SHEETSPEAK_DEVICE_FOLDER: join(this.folder, 'devices'),
      XDG_CONFIG_HOME: join(this.folder, 'config'),
      XDG_DATA_HOME: join(this.folder, 'data'),
      XDG_CACHE_HOME: join(this.folder, '../cache'),
    }
  }

  async start(environment = {}) {
    this.electron = await _electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      args: ['.', `--user-data-dir=${join(this.folder, 'profile')}`],
      env: { ...this.environment, ...environment },
    })
    this.exit = new Promise((resolve) =>
      this.electron.process().once('exit', (code, signal) => resolve({ code, signal })),
    )
    const page = (this.page = await this.electron.firstWindow())
    this.pageErrors = []
    page.on('pageerror', (error) => this.pageErrors.push(error))
    const region = (name) => page.getByRole('region', { name, exact: true })
    this.question = page.getByLabel('Question', { exact: true })
    this.answer = region('Answer')
    this.sql = region('SQL')
    this.learner = region('Learner')
    this.result = region('Result')
    this.filters = region('Filters').getByRole('listitem')
    this.tables = page.getByRole('complementary', { name: 'Tables' }).getByRole('region')
    await page.getByRole('heading', { level: 1 }).waitFor()
  }

  /** Quits, and fails unless the exit is clean. */
  async quit() {
    await this.electron.close()
    expect(await this.exit).toEqual({ code: 0, signal: null })
    expect(this.pageErrors).toEqual([])
  }

  async restart(environment = {}) {
    await this.quit()
    await this.start(environment)
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true })
  }

  writeFile(name, contents) {
    const path = join(this.folder, name)
    writeFileSync(path, contents)
    return path
  }

  /** Drags files onto the window through Chromium's own input path, as the desktop would. */
  async drop(...files) {
    const session = await this.page.context().newCDPSession(this.page)
    const data = { items: [], files, dragOperationsMask: 1 }
    const send = (type) => session.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data })
    await send('dragEnter')
    await this.page.getByText('Drop to import').waitFor()
    await send('dragOver')
    await send('drop')
  }

  /** Stands in for the desktop's file chooser, which no test can click. */
  willChoose(...filePaths) {
    return this.electron.evaluate(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths })
    }, filePaths)
  }

  async importGolf() {
    await this.drop(golfFile)
    await expect(this.tables).toContainText(['golf'])
  }

  async ask(question) {
    if (!(await this.page.getByRole('search', { name: 'Ask', exact: true }).isVisible()))
      await this.button('Questions').click()
    await this.question.fill(question)
    await this.question.press('Enter')
    await this.answered()
  }

  async runSql(sql) {
    await this.sql.getByRole('textbox').fill(sql)
    await this.page.keyboard.press('Control+Enter')
  }

  /** Waits until what is on screen belongs to the text in the question box. */
  async answered() {
    await expect(this.page.getByRole('search', { name: 'Ask', exact: true })).toHaveAttribute('aria-busy', 'false')
  }

  /** The row of the filter list that tests this column. */
  filterOn(column) {
    return this.filters.filter({
      has: this.page.getByLabel('Column', { exact: true }).and(this.page.getByTitle(column, { exact: true })),
    })
  }

  async enter(box, text) {
    await box.fill(text)
    await box.press('Enter')
  }

  inWorkspace(work) {
    const workspace = Workspace.open(join(this.folder, 'workspace'))
    const result = work(workspace)
    workspace.close()
    return result
  }

  storedLabels() {
    return this.inWorkspace(listLabels)
  }

  /** Opens a list of the Learning view, and gives its rows. */
  async openLearning(name) {
    await this.button('Learning').click()
    await this.button(name).click()
    return this.page.getByRole('table', { name }).locator('tbody tr')
  }
}

export const test = base.extend({
  app: async ({}, use, testInfo) => {
    const app = new App(testInfo.outputDir)
    await app.start()
    await use(app)
    await app.quit()
  },
})
