import { readFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { golfQuestion, test } from './app.ts'
import { dealsFile } from './deals.ts'
import { chooseFromMenu } from './menus.ts'
import { seriousViolations } from './violations.ts'

const badge = (app) => app.answer.getByRole('status')
const figure = (app) => app.result.locator('output')
const marked = (app, kind) => app.page.getByRole('search').locator(`.word-mark${kind}`)

/** The marks lie over the box and let the pointer through. */
async function pointAt(app, word) {
  const { x, y, width, height } = await marked(app, '').getByText(word, { exact: true }).boundingBox()
  await app.page.mouse.move(x + width / 2, y + height / 2)
}

test('the sample is answered as one types, with completions, and its words are marked and taught', async ({ app }) => {
  const { page, question } = app
  const samples = await page.getByRole('list', { name: 'Sample questions' }).getByRole('button').allInnerTexts()
  expect(samples.length).toBeGreaterThan(4)
  await app.button('How many orders were returned?').click()
  await expect(app.tables).toContainText(['customers', 'orders', 'products'])
  await expect(figure(app)).toHaveText('55')
  await app.ask('total amount')
  await expect(figure(app)).toHaveText('$993,081.19')
  for (const sample of samples) {
    await app.ask(sample)
    await expect(app.sql, sample).toContainText('SELECT')
    await expect(app.result, sample).toContainText(/\d/)
  }

  await test.step('half a word is not sure, and Tab completes it', async () => {
    const options = page.getByRole('listbox', { name: 'Completions' }).getByRole('option')
    await question.fill('')
    await question.pressSequentially('total amount for on')
    await app.answered()
    await expect(badge(app)).toHaveText('So far')
    await expect(options).toContainText([/Online.*Channel/])
    expect(await seriousViolations(page)).toEqual([])
    await question.press('Tab')
    await expect(question).toHaveValue('total amount for Online ')
    await expect(badge(app)).toHaveText('Sure')
    await expect(app.sql).toContainText("'Online'")

    await question.pressSequentially('by reg')
    await expect(options).toContainText([/Region.*column/])
    await question.press('Enter')
    await expect(question).toHaveValue('total amount for Online by reg')
    await question.pressSequentially('i')
    await expect(options).toContainText(['Region'])
    await question.press('ArrowDown')
    await question.press('Enter')
    await expect(question).toHaveValue('total amount for Online by Region ')
    await expect(marked(app, '.matched')).toHaveText(['total', 'amount', 'Online', 'Region'])
    await pointAt(app, 'Online')
    await expect(page.getByRole('note', { name: 'Word' })).toContainText('the value “Online” of Channel')
    expect(app.storedLabels()).toEqual([])
  })

  await test.step('a click on a word, or Alt+Enter, teaches it', async () => {
    const form = page.getByRole('form', { name: 'Term' })
    await app.ask('total zorp by channel')
    await expect(badge(app)).toHaveText('Unsure')
    await expect(page.getByText('Check the reading above')).toBeVisible()
    await expect(marked(app, ':not(.matched)')).toHaveText(['zorp'])
    await pointAt(app, 'zorp')
    await page.mouse.down()
    await page.mouse.up()
    await expect(form.getByLabel('Phrase')).toHaveValue('zorp')
    await expect(question).toBeFocused()
    expect(await seriousViolations(page)).toEqual([])
    await form.getByLabel('Column').selectOption('Quantity')
    await app.button('Save').click()
    await expect(badge(app)).toHaveText('Sure')
    await expect(app.sql).toContainText(/SUM\("?Quantity/i)

    await app.ask('how many orders were blorped')
    await question.press('Alt+Enter')
    await expect(form.getByLabel('Phrase')).toBeFocused()
    await form.getByLabel('Stands for').selectOption('a value')
    await form.getByLabel('Column').selectOption('Status')
    await app.enter(form.getByLabel('Value'), 'Returned')
    await expect(marked(app, '.matched')).toContainText(['blorped'])
    await expect(figure(app)).toHaveText('55')
    await expect(question).toBeFocused()
    await question.fill('average zo')
    await expect(page.getByRole('option', { name: 'zorp your term' })).toBeVisible()
  })

  await test.step('a declined question has no result, and another reading can be picked', async () => {
    await app.ask('tell me a joke')
    await expect(badge(app)).toHaveText('No answer')
    await expect(app.result).toHaveCount(0)
    await expect(marked(app, '.unknown')).toContainText(['joke'])
    expect(await seriousViolations(page)).toEqual([])

    await app.ask('average for the desk lamp')
    const others = page.getByRole('list', { name: 'Other readings' }).getByRole('button')
    const restatement = await others.first().getAttribute('title')
    await others.first().click()
    await expect(app.answer).toContainText(restatement)
    await expect(badge(app)).toHaveText('Your pick')
    await expect.poll(() => app.storedLabels()).toMatchObject([{ source: 'alternative', correct: true }])
    await others.first().click()
    await expect(badge(app)).toHaveText('Unsure')
    await expect.poll(() => app.storedLabels()).toEqual([])
  })
})

test('an answer is edited, marked and refined, and a restart keeps its labels', async ({ app }) => {
  const player = app.filterOn('Player').getByLabel('Value')
  await app.importGolf()
  await app.ask(golfQuestion)
  await expect(figure(app)).toHaveText('T16')
  await expect(app.sql).toContainText(/SELECT "?Finish/)
  await expect(app.answer).toContainText('Phil Mickelson')
  await expect(player).toHaveValue('Phil Mickelson')

  await app.enter(player, 'Nobody')
  await expect(app.answer.getByRole('list', { name: 'Doubts' })).toContainText('Nobody')
  await app.enter(player, 'Mike Weir')
  await expect(figure(app)).toHaveText('T14')
  await chooseFromMenu(app, 'dataView')
  await expect(app.question).toHaveCount(0)
  await chooseFromMenu(app, 'question')
  await expect(app.question).toBeFocused()
  await expect(player).toHaveValue('Mike Weir')
  await chooseFromMenu(app, 'markCorrect')
  await expect(app.button('Correct')).toHaveAttribute('aria-pressed', 'true')
  await expect(badge(app)).toHaveText('Confirmed')

  await test.step('Refine inherits the query, and a new question inherits nothing', async () => {
    await app.ask('which player has a total of 282?')
    await chooseFromMenu(app, 'refine')
    await expect(app.page.getByRole('note', { name: 'Refining' })).toContainText('282')
    await expect(app.question).toBeFocused()
    await app.question.pressSequentially('only Canada')
    await expect(figure(app)).toHaveText('Mike Weir')
    await app.question.press('Escape')
    await expect(app.question).toHaveValue('which player has a total of 282?')
    await expect(app.result).toContainText('Phil Mickelson')

    await app.button('Refine…').click()
    await app.ask('only Canada')
    await expect(app.sql).toContainText(/282[^]*Canada/)
    await expect(app.answer).toContainText('Refined from')
    await app.ask('which player is from Fiji?')
    await expect(figure(app)).toHaveText('Vijay Singh')
    await expect(app.sql).not.toContainText('282')
  })

  await test.step('Incorrect offers the next reading, which a double click does not reject', async () => {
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
  })

  for (const question of ['which player is from Atlantis?', 'what will the weather be like tomorrow?']) {
    await app.ask(question)
    await expect(badge(app), question).toHaveText(/^(Unsure|No answer)$/)
  }

  await app.restart()
  const labels = app.storedLabels()
  expect(labels.map(({ source, correct }) => `${source} ${correct}`)).toEqual([
    'edit true',
    'mark true',
    'mark false',
    'mark true',
  ])
  expect(JSON.stringify(labels[0].query)).toContain('Mike Weir')
  expect(labels[1].query).toEqual(labels[0].query)
  expect(labels[3].query).not.toEqual(labels[2].query)
  await app.ask(golfQuestion)
  await expect(figure(app)).toHaveText('T14')
})

test('any table gets starters, new data is answered again, and endless SQL is cancelled', async ({ app }) => {
  const lines = readFileSync(dealsFile, 'utf8').split('\n')
  await app.drop(app.writeFile('deals.csv', lines.join('\n')))
  const starters = app.page.getByRole('list', { name: 'Starter questions' }).getByRole('button')
  await expect(starters).toContainText([/Amount/, /North/])
  expect(await seriousViolations(app.page)).toEqual([])
  await starters.getByText('How many deals').last().click()
  await expect(badge(app)).toHaveText('Sure')
  await expect(figure(app)).toHaveText('12')

  await app.drop(app.writeFile('deals.csv', lines.slice(0, 6).join('\n')))
  await expect(figure(app)).toHaveText('5')

  for (const sql of [
    'DELETE FROM deals',
    "ATTACH ':memory:' AS other",
    'PRAGMA schema_version',
    'SELECT * FROM sqlite_master',
  ]) {
    await app.runSql(sql)
    await expect(app.result, sql).toContainText(/only/i)
  }
  await app.runSql('WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n')
  await expect(app.result.getByRole('button', { name: 'Cancel' })).toBeVisible()
  await app.page.keyboard.press('Escape')
  await expect(app.result).toContainText('cancelled')
  await app.runSql('SELECT abs(count(*)) + 37 FROM deals')
  await expect(figure(app)).toHaveText('42')
  await expect(app.page.getByText('cannot be marked')).toBeVisible()
  await expect(app.button('Correct')).toBeDisabled()
})
