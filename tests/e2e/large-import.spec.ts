import { expect } from '@playwright/test'
import { test } from './app.ts'

test('a file that is large enough for a reading thread is stored to its last row', async ({ app }) => {
  const note = 'words '.repeat(150)
  const text = `City,Sales,Note\n${`Oslo,2,${note}\n`.repeat(10_000)}São Paulo,731,café\n`
  await app.drop(app.writeFile('large.csv', Buffer.from(text, 'latin1')))
  await expect(app.tables).toContainText(['10,001 rows'])
  await app.ask('total sales in São Paulo')
  await expect(app.result).toContainText('731')
})
