import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { localToday } from '../../src/core/answering/answer.ts'
import { listRemembered, pin } from '../../src/core/learning/remembering.ts'
import { addDays } from '../../src/core/query/calendar.ts'
import { fromSql } from '../../src/core/query/from-sql.ts'
import { test } from './app.ts'
import { seriousViolations } from './violations.ts'

const inLastMonth = addDays(`${localToday().slice(0, 8)}01`, -1)
const sales = (amount, header = 'Amount') =>
  `Day,Rep,${header}\n2020-05-10,Ann,1\n${inLastMonth},Ann,${amount}\n${inLastMonth},Bob,100`

test('pins follow the data and the calendar, and the history is searched, opened and erased', async ({ app }) => {
  const { page } = app
  const entries = page.getByRole('table', { name: 'History' }).locator('tbody tr')
  const card = (name) => page.getByRole('article', { name })
  const folder = join(app.folder, 'workspace')
  const isStored = (text) => readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes(text))

  await app.drop(app.writeFile('sales.csv', sales(20)))
  await expect(app.tables).toHaveCount(1)
  for (const question of ['total amount for Ann', 'how many rows have rep Zanzibar', 'Total amount for Ann?']) {
    await app.ask(question)
  }
  await app.button('Pin').click()
  await expect(app.button('Pinned')).toBeVisible()
  app.inWorkspace((workspace) => {
    const sql = "SELECT SUM(Amount) FROM sales WHERE Day BETWEEN '2020-05-01' AND '2020-05-31'"
    const query = fromSql(sql, workspace.catalogue().schema)
    pin(workspace, { question: 'takings last month', query, status: 'unsure' }, '2020-06-15')
  })

  await app.button('History').click()
  await expect(entries).toHaveText([/Total amount for Ann\?.*Pinned/, /Zanzibar.*Unsure/])
  await expect(card('for Ann').locator('output')).toHaveText('21')
  await expect(card('last month')).toContainText(/Unsure.*120/)
  expect(await seriousViolations(page)).toEqual([])

  await app.drop(app.writeFile('sales.csv', sales(20, 'Value')))
  await expect(card('for Ann')).toContainText(/No answer.*no column named Amount/)
  await app.drop(app.writeFile('sales.csv', sales(30)))
  await expect(card('for Ann').locator('output')).toHaveText('31')
  await app.button('Open sales').click()
  await app.button('Rename sales').click()
  await app.enter(page.getByLabel('New name'), 'orders')
  await expect(app.tables).toContainText(['orders'])
  await app.button('History').click()
  await card('last month').getByRole('button', { name: 'takings last month' }).click()
  await expect(app.result.locator('output')).toHaveText('130')
  await expect(app.answer.getByRole('status')).toHaveText('Unsure')
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.send('event:command', 'pin'),
  )
  await expect(app.button('Pin')).toBeVisible()

  await app.button('History').click()
  await expect(page.getByRole('article')).toHaveCount(1)
  await page.getByLabel('Search questions').fill('zanz ROWS')
  await expect(entries).toHaveCount(1)
  expect(isStored('Zanzibar')).toBe(true)
  await app.button('Delete').click()
  await expect.poll(() => isStored('Zanzibar')).toBe(false)
  await page.getByLabel('Search questions').fill('')
  await app.button('Clear history…').click()
  await app.button('Delete all').click()
  await expect(entries).toHaveCount(0)
  await app.button('Unpin').click()
  await expect(page.getByRole('heading', { name: 'No questions yet' })).toBeVisible()
  await expect.poll(() => isStored('amount for Ann')).toBe(false)

  await test.step('a period picked in the editor stays relative, and the pin is not titled by the old one', async () => {
    await app.ask('total amount in May 2020')
    await app.button('Pick a period').click()
    await app.button('Last month').click()
    await expect(app.result.locator('output')).toHaveText('130')
    await app.button('Pin').click()
    await app.button('History').click()
    await expect(card('Last month').getByRole('heading')).toHaveText(/^Total Amount in orders, where Day is from/)
    const [later] = app.inWorkspace((workspace) => listRemembered(workspace, 'pins', '2100-02-10'))
    expect(later.query.where).toMatchObject([{ low: '2100-01-01', high: '2100-01-31' }])
  })
})
