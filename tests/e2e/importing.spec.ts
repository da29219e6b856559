import { rmSync } from 'node:fs'
import { expect } from '@playwright/test'
import { runSql } from '../../src/core/workspace/run-sql.ts'
import { golfFile, test } from './app.ts'
import { chooseFromMenu } from './menus.ts'

const stored = (app, table) => app.inWorkspace((workspace) => runSql(workspace, `SELECT * FROM "${table}"`).rows)

test('an ambiguous file opens its preview, whose choices are stored even after the file has gone', async ({ app }) => {
  const path = app.writeFile(
    'bills.csv',
    'Payee,Due,Amount\nAnn,03/04/2024,10.50\nBo,05/06/2024,12A\nCy,07/08/2024,3\n',
  )
  await app.drop(path)
  const preview = app.page.getByRole('dialog')
  await expect(preview).toContainText('month first')
  rmSync(path)
  await preview.getByLabel('Date order of Due').selectOption('Day first')
  await preview.getByLabel('Type of Payee').selectOption('Date')
  await expect(preview.getByRole('alert')).toContainText('No cell of “Payee” is a date')
  await expect(app.button('Store these values')).toBeDisabled()
  await preview.getByLabel('Type of Payee').selectOption('Text')
  await preview.getByLabel('Type of Amount').selectOption('Money')
  await expect(preview.getByRole('alert')).toContainText('row 3 (“12A”)')
  await expect(preview.locator('tbody tr').first().getByRole('cell')).toHaveText(['Ann', '2024-04-03', '10.5'])
  await app.button('Store these values').click()
  await expect(app.page.getByLabel('Notices')).toContainText('Changed bills')
  expect(stored(app, 'bills')).toEqual([
    ['Ann', '2024-04-03', 10.5],
    ['Bo', '2024-06-05', null],
    ['Cy', '2024-08-07', 3],
  ])

  await app.button('Data').click()
  await app.button('Import settings of bills').click()
  await expect(preview.getByLabel('Type of Amount')).toHaveAttribute('title', 'Money')
  await preview.getByLabel('Header').selectOption('No header')
  await preview.getByLabel('Separator').selectOption('Semicolon')
  await expect(preview.getByRole('cell').first()).toHaveText('Payee,Due,Amount')
  await app.button('Discard changes').click()
  await expect(preview).toBeHidden()
  expect(stored(app, 'bills')).toHaveLength(3)
})

test('File > Open takes several clean files with no dialog, and one is renamed and refreshed', async ({ app }) => {
  await app.willChoose(golfFile, app.writeFile('stock.csv', 'Item,Units\nTea,1\n'))
  await chooseFromMenu(app, 'open')
  await expect(app.tables).toContainText(['golf', 'stock'])
  await app.tables.getByText('stock', { exact: true }).click()
  await app.button('Rename stock').click()
  await expect(app.page.getByRole('dialog')).toBeHidden()
  await app.page.keyboard.type('Golf\n')
  await expect(app.page.getByRole('alert')).toContainText('Another table is named')
  await app.enter(app.page.getByLabel('New name'), 'pantry')
  app.writeFile('stock.csv', 'Item,Units\nTea,1\nPie,2\n')
  await app.button('Refresh pantry').click()
  await expect(app.tables).toContainText(['golf', 'pantry2 rows'])
  await expect(app.page.getByLabel('Notices')).toContainText('Refreshed pantry')
  await app.ask('how many units of tea?')
  await expect(app.page.getByLabel('Notices')).toBeHidden()
})

test('pasted cells become a table, and a pasted question stays a question', async ({ app }) => {
  async function paste(text) {
    await app.electron.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text)
    await app.question.press('ControlOrMeta+v')
  }
  await paste('how many?')
  await paste('City\tCode\nKöln\t0805\n')
  await expect(app.tables).toContainText(['Pasted cells'])
  await expect(app.question).toHaveValue('how many?')
  expect(stored(app, 'Pasted cells')).toEqual([['Köln', '0805']])
  await chooseFromMenu(app, 'paste-table')
  await expect(app.tables).toHaveCount(2)
})

test('an import shows its progress, Cancel keeps nothing of it or of the files that wait, and the next is whole', async ({
  app,
}) => {
  await app.drop(app.writeFile('large.csv', `Number,Name\n${'12,Ann\n'.repeat(3_000_000)}`), golfFile)
  // The page cancels as soon as there is progress, which a busy test runner might not do before the import ends.
  await app.page.waitForFunction(() => {
    if (!document.querySelector('aside progress')?.value) return false
    document.querySelector('[aria-label="Cancel import"]').click()
    return true
  })
  await expect(app.page.getByLabel('Notices')).toContainText('Cancelled')
  await expect(app.button('Cancel import')).toBeHidden()
  expect(app.inWorkspace((workspace) => workspace.catalogue().schema)).toEqual([])

  // Large enough for a reading thread.
  const text = `City,Sales,Note\n${`Oslo,2,${'words '.repeat(150)}\n`.repeat(10_000)}São Paulo,731,café\n`
  await app.drop(app.writeFile('large.csv', Buffer.from(text, 'latin1')))
  await expect(app.tables).toContainText(['10,001 rows'])
  await app.ask('total sales in São Paulo')
  await expect(app.result).toContainText('731')

  await app.drop(app.writeFile('greek.csv', Buffer.from('Letter,Count\n\xe1\xe2\xe3,1\n', 'latin1')))
  await app.button('Open greek').click()
  await app.button('Import settings of greek').click()
  await app.page.getByLabel('Encoding').selectOption('Greek (windows-1253)')
  await app.button('Store these values').click()
  await expect.poll(() => stored(app, 'greek')).toEqual([['αβγ', 1]])
})
