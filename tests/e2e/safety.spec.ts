import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect } from '@playwright/test'
import { golfQuestion, test } from './app.ts'

test('an empty or very long question gets a message, as does a missing model, and the workspace stays intact', async ({
  app,
}) => {
  await app.importGolf()
  await app.ask('  ')
  await expect(app.answer).toContainText(/Not asked.*question/)
  await app.ask('golf '.repeat(2000))
  await expect(app.answer).toContainText(/Not asked.*(long|short)/i)
  await app.ask(golfQuestion)
  await expect(app.result).toContainText('T16')

  await app.restart({ SHEETSPEAK_MODEL: app.folder })
  await app.ask(golfQuestion)
  await expect(app.answer).toContainText(/Not asked.*model.*missing/i)
  await expect(app.tables).toContainText(['8 rows'])
})

test('quitting in the middle of a question or an import exits cleanly, and leaves no part of the table', async ({
  app,
}) => {
  await app.importGolf()
  await app.ask(golfQuestion)
  // Enough questions that the model is still running one when the app quits.
  await app.page.evaluate((question) => {
    const replies = Array.from({ length: 500 }, () => window.sheetspeak.request('propose', { question }))
    return Promise.race(replies)
  }, golfQuestion)
  await app.restart()
  await expect(app.tables).toContainText(['8 rows'])

  const rows = Array.from({ length: 2_000_000 }, (_, index) => `${index},name ${index},2024-01-15\n`)
  await app.drop(app.writeFile('large.csv', `Number,Name,Day\n${rows.join('')}`))
  await expect(app.page.getByText('Importing large.csv')).toBeVisible()
  await app.restart()
  await expect(app.tables).toHaveText([/golf8 rows/])
})

test('the page has no Node.js, no permissions and no way out, and a malformed request is refused', async ({ app }) => {
  const { page, electron } = app
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined'])
  const send = (name, payload) => page.evaluate((parts) => window.sheetspeak.request(...parts), [name, payload])
  await expect(send('removeTable', { table: 1 })).rejects.toThrow('invalid_type')
  await expect(send('constructor', {})).rejects.toThrow('invalid_value')
  expect(await page.evaluate(async () => (await navigator.permissions.query({ name: 'camera' })).state)).toBe('denied')
  await expect(page.addScriptTag({ content: 'document.title = "Changed"' })).rejects.toThrow('Content Security Policy')

  const statusOf = (path) =>
    electron.evaluate(async ({ net }, path) => (await net.fetch(`sheetspeak://app/${path}`)).status, path)
  const paths = ['index.html', '../main/index.js', '..%2Fmain/index.js', '%2e%2e/main/index.js']
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 404, 404, 404])

  let connectionCount = 0
  const server = createServer((socket) => {
    connectionCount++
    socket.destroy()
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const url = `http://127.0.0.1:${server.address().port}/`
  try {
    await expect(page.evaluate((url) => fetch(url), url)).rejects.toThrow('Failed to fetch')
    await expect(electron.evaluate(({ net }, url) => net.fetch(url), url)).rejects.toThrow('BLOCKED_BY_CLIENT')
    expect(await page.evaluate((url) => window.open(url), url)).toBeNull()
    const addressAfterwards = await electron.evaluate(async ({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      const stopped = new Promise((resolve) => webContents.once('did-stop-loading', resolve))
      await webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`)
      await stopped
      return webContents.executeJavaScript('location.href')
    }, url)
    expect(addressAfterwards).toBe('sheetspeak://app/index.html')
    expect(connectionCount).toBe(0)
  } finally {
    server.close()
  }
})
