import { expect } from '@playwright/test'
import { test } from './app.ts'
import { seriousViolations } from './violations.ts'

const orders =
  'Order,Client ID,Channel,Amount,Cost\n1,1,Web,10,4\n2,1,Web,20,\n3,2,Shop,30,9\n4,3,web,40,7\n5,9,Shop,50,8'
const clients = 'Client ID,City\n1,Oslo\n2,Lima\n3,Oslo'

test('columns are described, given synonyms and hidden, and links are removed and restored', async ({ app }) => {
  const { page } = app
  const columns = page.getByRole('table', { name: 'Columns' }).locator('tbody tr')
  const link = page.getByRole('table', { name: 'Links' }).locator('tbody tr')
  const hide = page.getByLabel('Hide from questions')
  const openColumn = (name) => app.tables.getByTitle(name, { exact: true }).click()
  async function openLinks(table) {
    await app.button(`Open ${table}`).click()
    await app.button('Links').click()
  }

  await app.drop(app.writeFile('orders.csv', orders), app.writeFile('clients.csv', clients))
  await expect(app.tables).toHaveCount(2)
  await app.button('Open orders').click()
  await expect(app.result).toContainText(/Channel.*Shop/)
  expect(await seriousViolations(page)).toEqual([])

  await openColumn('Channel')
  await expect(columns.last().getByRole('cell')).toHaveText(['Cost', 'number', '1', '4', '4 to 9'])
  await expect(page.getByRole('list', { name: 'Top values' }).getByRole('listitem')).toHaveText([/web3/i, 'Shop2'])
  await columns.getByRole('button', { name: 'Channel' }).press('ArrowDown')
  await app.enter(page.getByLabel('New synonym'), 'cost')
  await expect(page.getByRole('alert')).toContainText('That is the name of the column Cost')
  await app.enter(page.getByLabel('New synonym'), 'wonga')
  await expect(app.button('Remove synonym wonga')).toBeVisible()
  expect(await seriousViolations(page)).toEqual([])
  await app.ask('total wonga where the city is Oslo')
  await expect(app.result.locator('output')).toHaveText('70')

  await openColumn('Cost')
  await hide.check()
  await expect(columns.last()).toContainText('hidden')
  await openLinks('orders')
  await expect(link).toHaveText([/Client ID in orders.*Client ID in clients.*4 of 5 rows.*Detected/])
  await app.button('Confirm').click()
  await expect(link).toContainText('Confirmed')
  await app.button('Remove').click()
  await expect(link).toContainText('Removed')
  expect(await seriousViolations(page)).toEqual([])

  await app.button('Rename orders').click()
  await app.enter(page.getByLabel('New name'), 'sales')
  await app.button('Refresh sales').click()
  await expect(page.getByRole('list', { name: 'Notices' })).toContainText('Refreshed sales')
  await expect(link).toHaveText([/in sales.*Removed/])
  await app.ask('total cost')
  await expect(app.answer).not.toContainText(/Total Cost/)
  await app.ask('total amount where the city is Oslo')
  await expect(app.answer.getByRole('status')).not.toHaveText('Sure')
  await openLinks('sales')
  await app.button('Restore').click()
  await expect(link).toContainText('Confirmed')
  await app.ask('total wonga where the city is Oslo')
  await expect(app.result.locator('output')).toHaveText('70')

  await openColumn('Amount')
  await app.button('Remove synonym wonga').click()
  await expect(app.button('Remove synonym wonga')).toBeHidden()
  await openColumn('Cost')
  await hide.uncheck()
  await app.ask('total cost')
  await expect(app.result.locator('output')).toHaveText('28')

  const names = Array.from({ length: 500 }, (_, at) => `Gauge ${at}`)
  const rows = [1, 2].map((row) => names.map((_, at) => row * at + 2))
  await app.drop(app.writeFile('wide.csv', [names, ...rows].join('\n')))
  await expect(app.tables).toHaveCount(3)
  await expect(app.tables.getByRole('listitem')).toHaveText([
    'Ordernumber',
    'Client ID→ clients',
    /Channel/,
    /Amount/,
    /Cost/,
  ])
  await page.getByLabel('Find a table or column').fill('gauge 499')
  await expect(app.tables).toHaveText([/wide.*Gauge 499/])
  await openColumn('Gauge 499')
  await expect(columns.last()).toBeInViewport()
  await expect(page.getByRole('region', { name: 'Column Gauge 499' })).toContainText('501')
})
