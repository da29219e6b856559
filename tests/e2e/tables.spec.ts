import { join } from 'node:path'
import { expect } from '@playwright/test'
import { golfFile, golfQuestion, test } from './app.ts'

async function importThroughButton(app, path) {
  await app.willChoose(path)
  await app.button('Import…').click()
}

test('a table is imported and removed, and a missing, empty or binary file leaves the workspace intact', async ({
  app,
}) => {
  await importThroughButton(app, golfFile)
  await expect(app.tables).toContainText(['golf'])
  await app.ask(golfQuestion)
  await expect(app.result).toBeVisible()

  await app.button('Open golf').click()
  await app.button('Remove golf').click()
  await app.button('Keep').click()
  await app.button('Remove golf').click()
  await app.button('Remove').click()
  await expect(app.tables).toHaveCount(0)
  await app.button('Questions').click()
  await expect(app.result).toBeHidden()
  await expect(app.button('Open a sample sales workbook')).toBeVisible()

  await app.importGolf()
  const bytes = Buffer.from(Array.from({ length: 4096 }, (_, index) => (index * 37) % 256))
  for (const [path, message] of [
    [join(app.folder, 'missing.csv'), /missing\.csv” was not imported.*no such file/i],
    [app.writeFile('blank.csv', ''), /blank\.csv” was not imported.*empty/i],
    [app.writeFile('golf.csv', bytes), /golf\.csv” was not imported.*(text|spreadsheet)/i],
  ]) {
    await importThroughButton(app, path)
    await expect(app.page.getByRole('alert')).toHaveText(message)
  }
  await app.restart()
  await expect(app.tables).toHaveText([/golf8 rows/])
})

test('HTML in headers and cells stays text', async ({ app }) => {
  const markup = '<img src=x onerror=document.title=1><b>bold</b>'
  await app.drop(
    app.writeFile('notes.csv', `Author,Note,<i>Score</i>\nAnn Lee,${markup},1\nBob Ray,<script>x</script>,2\n`),
  )
  await expect(app.tables).toContainText(['<i>Score</i>'])
  await app.ask('what is the note for the author Ann Lee?')
  await expect(app.result).toContainText(markup)
  await app.filters.getByLabel('Remove filter').click()
  await expect(app.result.getByRole('cell')).toContainText([markup, '<script>x</script>'])
  await expect(app.page.locator('body').locator('img, b, i, script')).toHaveCount(0)
})
