import { expect } from '@playwright/test'
import { golfQuestion, test } from './app.ts'

test('a first run offers the sample, and each of its questions is answered', async ({ app }) => {
  const questions = await app.page.getByRole('list', { name: 'Sample questions' }).getByRole('button').allInnerTexts()
  expect(questions.length).toBeGreaterThan(4)

  await app.button('How many orders were returned?').click()
  await expect(app.tables).toContainText(['customers', 'orders', 'products'])
  await expect(app.result.locator('output')).toHaveText('55')

  for (const question of questions) {
    await app.ask(question)
    await expect(app.sql, question).toContainText('SELECT')
    await expect(app.result, question).toContainText(/\d/)
  }
})

test('the golf example is answered from a dropped CSV', async ({ app }) => {
  await app.importGolf()
  await expect(app.tables.getByRole('listitem')).toContainText([
    'Player',
    'Country',
    'Year(s) won',
    'Total',
    'To par',
    'Finish',
  ])
  await app.ask(golfQuestion)
  await expect(app.result.locator('output')).toHaveText('T16')
  await expect(app.sql).toContainText(/^SELECT "?Finish/)
  await expect(app.answer).toContainText('Phil Mickelson')
  await expect(app.filters).toHaveCount(2)
  await expect(app.filterOn('Player').getByLabel('Value')).toHaveValue('Phil Mickelson')
  await expect(app.filterOn('Total').getByLabel('Value')).toHaveValue('282')
})

test('marks are stored with the query that ran, and a restart keeps the workspace', async ({ app }) => {
  await app.importGolf()
  await app.ask(golfQuestion)
  await app.enter(app.filterOn('Player').getByLabel('Value'), 'Mike Weir')
  await expect(app.result.locator('output')).toHaveText('T14')
  await app.button('Correct').click()
  await expect(app.button('Correct')).toHaveAttribute('aria-pressed', 'true')

  await app.restart()
  await expect(app.tables).toContainText(['8 rows'])
  const labels = app.storedLabels().map(({ question, source, correct, query }) => {
    return [question, source, correct, query.where.find(({ field }) => field.name === 'Player').value]
  })
  expect(labels).toEqual([
    [golfQuestion, 'edit', true, 'Mike Weir'],
    [golfQuestion, 'mark', true, 'Mike Weir'],
  ])
  await app.ask(golfQuestion)
  await expect(app.sql).toContainText('Finish')
})

test('Incorrect offers the next reading, which a double click does not reject', async ({ app }) => {
  await app.importGolf()
  await app.ask('average for the United States')
  const rejectedSql = await app.sql.textContent()
  await app.button('Incorrect').click()
  await expect(app.answer).toContainText('Marked incorrect')
  await expect(app.sql).not.toHaveText(rejectedSql)
  // The second half of a double click, arriving after the next reading has.
  await app.page.mouse.down({ clickCount: 2 })
  await app.page.mouse.up({ clickCount: 2 })
  await app.button('Correct').click()
  await expect(app.button('Correct')).toHaveAttribute('aria-pressed', 'true')

  const [rejected, confirmed, ...others] = app.storedLabels()
  expect([rejected.correct, confirmed.correct, others]).toEqual([false, true, []])
  expect(confirmed.query).not.toEqual(rejected.query)
})

test('another reading can be picked, and the pick is stored', async ({ app }) => {
  await app.button('Open a sample sales workbook').click()
  await expect(app.tables).toHaveCount(3)
  await app.ask('average for the desk lamp')
  const firstSql = await app.sql.textContent()
  const others = app.page.getByRole('list', { name: 'Other readings' }).getByRole('button')
  expect(await others.count()).toBeLessThanOrEqual(3)
  const [restatement, sql] = [await others.first().innerText(), await others.first().getAttribute('title')]

  await others.first().click()
  await expect(app.answer).toContainText(restatement)
  await expect(app.answer.getByRole('status')).toHaveText('Your pick')
  await expect(app.sql).toHaveText(sql)
  await expect(others.first()).toHaveAttribute('title', firstSql)
  await expect.poll(() => app.storedLabels()).toMatchObject([{ source: 'alternative', correct: true }])
})

test('Refine inherits the current query, and a new question inherits nothing', async ({ app }) => {
  await app.importGolf()
  await app.ask('which player has a total of 282?')
  await expect(app.result.getByRole('cell')).toHaveCount(2)

  await app.button('Refine…').click()
  await expect(app.page.getByRole('note', { name: 'Refining' })).toContainText('282')
  await expect(app.question).toBeFocused()
  await app.ask('only Canada')
  await expect(app.result.locator('output')).toHaveText('Mike Weir')
  await expect(app.sql).toContainText('282')
  await expect(app.answer).toContainText('Refined from')

  await app.ask('which player is from Fiji?')
  await expect(app.result.locator('output')).toHaveText('Vijay Singh')
  await expect(app.sql).not.toContainText('282')
})

test('a question that the data cannot answer is not called sure', async ({ app }) => {
  await app.importGolf()
  for (const question of ['which player is from Atlantis?', 'what will the weather be like tomorrow?']) {
    await app.ask(question)
    await expect(app.answer.getByRole('status'), question).toHaveText(/^(Unsure|No answer)$/)
  }
})
