import { execFile } from 'node:child_process'
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { expect } from '@playwright/test'
import { golfFile, golfQuestion, test } from './app.ts'
import { chooseFromMenu, isEnabled, pressShortcut } from './menus.ts'
import { seriousViolations } from './violations.ts'

const background = (app) => app.page.evaluate(() => getComputedStyle(document.body).backgroundColor)
const bounds = (app) => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())
const recentLabels = (app) =>
  app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      .getMenuItemById('recent')
      .submenu.items.slice(0, -2)
      .map(({ label }) => label),
  )

async function expectAccessibleInBothThemes(app) {
  for (const colorScheme of ['light', 'dark']) {
    await app.page.emulateMedia({ colorScheme })
    expect.soft(await seriousViolations(app.page)).toEqual([])
  }
}

test('shortcuts reach every view, each accessible in both themes, and only usable items are enabled', async ({
  app,
}) => {
  await expectAccessibleInBothThemes(app)
  expect(await isEnabled(app, 'markCorrect')).toBe(false)
  await app.importGolf()
  await app.ask(golfQuestion)
  await expect(app.result).toContainText('T16')
  await expectAccessibleInBothThemes(app)
  await pressShortcut(app, 'Y', ['control', 'shift'])
  await expect.poll(() => app.storedLabels()).toMatchObject([{ correct: true }])

  for (const [key, name] of Object.entries({ 2: 'Data', 3: 'History', 4: 'Learning' })) {
    await pressShortcut(app, key)
    await expect(app.page.getByRole('navigation', { name: 'Views' }).locator('[aria-current=true]')).toHaveText(name)
    await expectAccessibleInBothThemes(app)
  }
  expect(await isEnabled(app, 'markCorrect')).toBe(false)

  await pressShortcut(app, '/')
  await expect(app.page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(
    /Mark Correct.*Shift\+Y.*Alt\+Enter/,
  )
  await expectAccessibleInBothThemes(app)
  await app.page.keyboard.press('Escape')

  await pressShortcut(app, 'L')
  await expect(app.question).toBeFocused()
  await app.page.keyboard.press('End')
  await app.page.keyboard.insertText(' again')
  await chooseFromMenu(app, 'undo')
  await expect(app.question).toHaveValue(golfQuestion)
  await app.button('Shortcuts').focus()
  await pressShortcut(app, 'F6', [])
  await expect(app.page.getByRole('complementary', { name: 'Tables' }).locator(':focus')).toHaveCount(1)
})

test('files handed to the app become recent, and the theme and the window are remembered', async ({ app }) => {
  const stockFile = app.writeFile('R&D stock.csv', 'Item,Units\nTea,1\n')
  const options = [resolve('.'), '--no-sandbox', `--user-data-dir=${join(app.folder, 'profile')}`, 'R&D stock.csv']
  await promisify(execFile)(process.env.ELECTRON_EXEC_PATH, options, { cwd: app.folder, env: app.environment })
  await expect(app.tables).toContainText(['R&D stock'])
  await app.electron.evaluate(({ app }, path) => app.emit('open-file', { preventDefault() {} }, path), golfFile)
  await expect(app.tables).toHaveCount(2)

  await app.page.emulateMedia({ colorScheme: null })
  await chooseFromMenu(app, 'theme-light')
  await expect.poll(() => background(app)).toBe('rgb(255, 255, 255)')
  await chooseFromMenu(app, 'theme-dark')
  const placed = { x: 40, y: 60, width: 1000, height: 600 }
  await app.electron.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to), placed)
  await expect.poll(() => bounds(app)).toEqual(placed)
  await app.restart()
  await app.page.emulateMedia({ colorScheme: null })
  await expect.poll(() => background(app)).toBe('rgb(25, 27, 31)')
  expect(await bounds(app)).toEqual(placed)
  expect(await recentLabels(app)).toEqual([golfFile, stockFile.replace('R&D', 'R&&D')])

  app.writeFile('R&D stock.csv', 'Item,Units\nTea,1\nPie,2\n')
  await app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu().getMenuItemById('recent').submenu.items[1].click(),
  )
  await expect(app.tables.filter({ hasText: 'R&D stock' })).toContainText('2 rows')
  await chooseFromMenu(app, 'clear-recent')
  expect(await recentLabels(app)).toEqual([])
})

test('a lost screen, an unopenable workspace, errors and a crash are survived, and logged without data', async ({
  app,
}) => {
  const log = join(app.folder, 'profile/logs/sheetspeak.log')
  await app.quit()
  const window = { x: 30_000, y: 0, width: 1000, height: 600, isMaximised: false }
  app.writeFile('profile/desktop.json', JSON.stringify({ theme: 'no such theme', window }))
  writeFileSync(log, 'old line\n'.repeat(100_000))
  const blocker = app.writeFile('blocked', 'A file where the folder should be')
  await app.start({ SHEETSPEAK_WORKSPACE: blocker })
  const { x, width } = await bounds(app)
  expect(x + width).toBeLessThanOrEqual(await app.page.evaluate(() => screen.width))

  await expect(app.page.getByRole('main')).toContainText('Your workspace could not be opened')
  await expect(app.page.getByRole('main')).toContainText(blocker)
  rmSync(blocker)
  await app.button('Try again').click()
  await app.page.getByRole('navigation', { name: 'Views' }).waitFor()
  await app.importGolf()
  await app.ask(golfQuestion)
  await app.drop(app.writeFile('mickelson.xlsx', ''))
  await expect(app.page.getByLabel('Notices')).toContainText('mickelson')

  await app.page.evaluate(() => reportError(new Error('Mickelson in the page\n    at mickelson.js:1:1')))
  await expect(app.page.getByLabel('Notices')).toContainText(/Something went wrong.*in the page/)
  expect(app.pageErrors.splice(0)).toHaveLength(1)
  await app.electron.evaluate(() => void setTimeout(() => JSON.parse('Mickelson')))
  await expect(app.page.getByLabel('Notices')).toContainText(/Something went wrong.*JSON/)

  // Playwright lets go of a page that has crashed, so the new one is read through Electron.
  const text = () =>
    app.electron.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      return webContents.isCrashed() ? '' : webContents.executeJavaScript('document.body.textContent')
    })
  await app.electron.evaluate(({ BrowserWindow }) =>
    process.kill(BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(), 'SIGKILL'),
  )
  await expect.poll(() => readFileSync(log, 'utf8')).toContain("The page's process ended")
  await expect.poll(text).toMatch(/golf.*has been reopened/s)

  await app.electron.evaluate(({ shell }) => (shell.showItemInFolder = (path) => (globalThis.shownPath = path)))
  await chooseFromMenu(app, 'log')
  expect(await app.electron.evaluate(() => globalThis.shownPath)).toBe(log)
  expect(readFileSync(log, 'utf8')).toMatch(/"runImport" failed.*The page did not catch.*SyntaxError/s)
  expect(readFileSync(log, 'utf8')).not.toMatch(/mickelson|golf/i)
  expect(statSync(log).size).toBeLessThan(100_000)
})
