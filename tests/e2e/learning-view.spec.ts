import { readFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { test } from './app.ts'
import { addLabel, dealsFile, importDeals, save } from './deals.ts'

async function remove(app, row) {
  await row.getByRole('button', { name: 'Delete' }).click()
  await app.button('Yes, delete').click()
  await expect(row).toHaveCount(0)
}

test('a label can be written, edited, set aside by an import, and deleted with its effect', async ({ app }) => {
  const question = 'the quarterly frobnitz'
  const contents = readFileSync(dealsFile, 'utf8')
  await app.drop(app.writeFile('deals.csv', contents))
  const rows = await app.openLearning('Labels')
  await addLabel(app, question, 'SELECT MAX(Cost) FROM deals')
  await expect(rows).toContainText([/frobnitz.*Highest Cost in deals.*Correct/])

  await rows.getByRole('button', { name: 'Edit' }).click()
  const sql = app.page.getByRole('textbox', { name: 'SQL' })
  await sql.fill('SELECT MIN(Price) FROM deals')
  await app.button('Save').click()
  await expect(app.page.getByRole('alert')).toContainText('Price')
  await sql.fill(`SELECT MIN(Cost) FROM deals WHERE Rep = 'Casey'`)
  await save(app)
  await expect(rows).toHaveText([/Lowest Cost/])
  await app.ask(question)
  await expect(app.result.locator('output')).toHaveText('220')

  await app.drop(app.writeFile('deals.csv', contents.replace('Cost', 'Spend')))
  await expect(app.page.getByRole('list', { name: 'Notices' })).toContainText(/1 label set aside.*no column named Cost/)
  await expect(await app.openLearning('Labels')).toContainText([/Set aside.*Cost/])
  await app.drop(app.writeFile('deals.csv', contents))
  await expect(rows).toContainText(['Lowest Cost'])

  await remove(app, rows)
  await app.ask(question)
  await expect(app.answer).not.toContainText('Casey')
  expect(app.storedLabels()).toEqual([])
})

test('a term added by hand is used by the next question, until it is renamed or deleted', async ({ app }) => {
  await importDeals(app)
  const rows = await app.openLearning('Vocabulary')
  const field = (name) => app.page.getByRole('form').getByLabel(name, { exact: true })
  await app.button('Add term…').click()
  await field('Phrase').fill('whoppers')
  await field('Stands for').selectOption({ label: 'filters' })
  await field('Column').selectOption({ label: 'Amount' })
  await field('Operator').selectOption({ label: 'is above' })
  await app.button('Save').click()
  await expect(app.page.getByRole('alert')).toContainText('Finish the filter on Amount')
  await field('Value').fill('5000')
  await save(app)
  await expect(rows).toContainText([/whoppers.*Amount is more than 5000.*Defined by you/])
  await app.ask('how many whoppers are in the North region?')
  await expect(app.result.locator('output')).toHaveText('2')

  await app.openLearning('Vocabulary')
  await rows.getByRole('button', { name: 'Edit' }).click()
  await expect(field('Value')).toHaveValue('5000')
  await field('Phrase').fill('belters')
  await save(app)
  await expect(rows).toHaveText([/belters/])

  await remove(app, rows)
  await app.ask('how many belters are in the North region?')
  await expect(app.answer).not.toContainText('5000')
})
