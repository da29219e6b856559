import { join } from 'node:path'
import { expect } from '@playwright/test'

export const dealsFile = join(import.meta.dirname, 'fixtures/deals.csv')

export async function importDeals(app) {
  await app.drop(dealsFile)
  await expect(app.tables).toContainText(['deals'])
}

/** Writes a label in the Learning view, whose list of labels must be open. */
export async function addLabel(app, question, sql) {
  await app.button('Add label…').click()
  await app.question.fill(question)
  await app.page.getByRole('textbox', { name: 'SQL' }).fill(sql)
  await save(app)
}

export async function save(app) {
  await app.button('Save').click()
  await expect(app.page.getByRole('form')).toHaveCount(0)
}
