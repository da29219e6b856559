import { expect } from '@playwright/test'
import { test } from './app.ts'
import { chooseFromMenu } from './menus.ts'
import { seriousViolations } from './violations.ts'

const sales = `Region,Item,Amount,Day
North,Desk,500,2023-11-20
North,Lamp,40,2024-01-05
South,Desk,700,2024-02-10
South,Chair,90,2024-02-28
West,Lamp,30,2024-01-15
,Chair,5,2023-06-01
`

test.beforeEach(async ({ app }) => {
  await app.drop(app.writeFile('sales.csv', sales))
  await expect(app.tables).toContainText(['sales'])
  await app.ask('total amount in the North region')
  await expect(app.result.locator('output')).toHaveText('540')
})

test('filters are picked, counted, switched off and undone', async ({ app }) => {
  const { page } = app
  const total = app.result.locator('output')
  const region = app.filterOn('Region')
  const values = page.getByRole('listbox', { name: 'Values' }).getByRole('option')
  await expect(region).toContainText('2 rows')
  await region.getByLabel('Operator').selectOption('is one of')
  await region.getByLabel('Pick from the sheet').click()
  await expect(values).toHaveCount(3)
  expect(await seriousViolations(page)).toEqual([])
  await page.keyboard.type('sou')
  await expect(values).toHaveText([/South\s*2/])
  await expect(values).toHaveAttribute('data-highlighted')
  await page.keyboard.press('Enter')
  await page.keyboard.press('Escape')
  await expect(total).toHaveText(/1,?330/)

  await chooseFromMenu(app, 'addFilter')
  await expect(app.filters).toHaveCount(2)
  await app.filters.last().getByLabel('Column').selectOption('Day')
  await app.button('Pick a period').click()
  await app.button('February 2024').click()
  await expect(total).toHaveText('790')
  await app.enter(app.filterOn('Day').getByLabel('Value', { exact: true }), '2024-01-01')
  await expect(total).toHaveText('830')
  await expect(app.filters).toContainText(['4 rows', '3 rows'])

  await region.getByLabel('Use this filter').uncheck()
  await expect(total).toHaveText('860')
  await expect(app.sql).not.toContainText('North')
  expect(await seriousViolations(page)).toEqual([])
  await chooseFromMenu(app, 'undo')
  await expect(total).toHaveText('830')
  await app.button('Redo').click()
  await expect(region.getByLabel('Use this filter')).not.toBeChecked()
  await expect(total).toHaveText('860')

  await test.step('a number is typed the way that its sheet writes it', async () => {
    await app.drop(app.writeFile('bank.csv', 'Payee;Fee\nRent;1.450,00\nBread;2,50\nTrain;80,25\n'))
    await expect(app.tables).toHaveCount(2)
    await app.ask('total fee where the fee is above 2.25')
    const fee = app.filterOn('Fee').getByLabel('Value')
    await expect(fee).toHaveValue('2,25')
    await app.enter(fee, '1.200')
    await expect(total).toHaveText('1.450,00')
    await app.enter(fee, '80,2')
    await expect(total).toHaveText('1.530,25')
  })
})

test('groups, order, limit and SQL are edited, and so are percentages, formulas and columns', async ({ app }) => {
  const { page } = app
  const list = (name) => page.getByRole('list', { name, exact: true })
  const cells = app.result.getByRole('cell')
  await app.filters.getByLabel('Remove filter').click()
  await app.button('Add group').click()
  await list('For each').getByLabel('Column').selectOption('Item')
  await app.button('Add sort').click()
  await app.button('Add group filter').click()
  await expect(app.result).toContainText('needs a number')
  await app.enter(list('Only if').getByLabel('Number'), '40')
  await list('Figures').getByLabel('Summary').selectOption('highest')
  await expect(cells).toContainText(['Desk', '700', 'Chair', '90'])
  await app.button('Add limit').click()
  await app.enter(page.getByLabel('Rows to keep'), '1')
  await expect(app.result).not.toContainText('Chair')
  await expect(app.result).toContainText('700')
  expect(await seriousViolations(page)).toEqual([])

  const text = page.getByRole('textbox', { name: 'SQL text' })
  await text.fill('select sum(amount) from sales where ')
  await expect(app.result).toContainText('The SQL has changed')
  await text.pressSequentially('Reg')
  await page
    .getByRole('listbox', { name: 'Completions' })
    .getByRole('option', { name: /Region/ })
    .click()
  await text.pressSequentially(" = 'South'")
  await text.press('Control+Enter')
  await expect(app.filterOn('Region').getByLabel('Value')).toHaveValue('South')
  await expect(app.result.locator('output')).toHaveText('790')

  // The list's "is not" would keep the row with no region, and give 795.
  const written = "select sum(amount) from sales where region not in ('North', 'West')"
  await text.fill(written)
  await app.button('Run').click()
  await expect(page.getByText('the list does not apply')).toBeVisible()
  await expect(app.result.locator('output')).toHaveText('790')
  await app.button('Copy SQL').click()
  await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(written)
  await app.button('Data').click()
  await expect(app.sql).toHaveCount(0)
  await app.button('Questions').click()
  await expect(app.sql).toHaveText(written)
  await expect(app.result.locator('output')).toHaveText('790')
  await app.button('Undo').click()
  await expect(app.filterOn('Region').getByLabel('Value')).toHaveValue('South')
  await app.button('Redo').click()
  await app.button('Back to the list').click()
  await expect(app.sql).toContainText("'South'")
  await app.button('Undo').click()
  await expect(app.sql).toHaveText(written)

  await app.ask('total amount in the North region')
  await expect(app.result.locator('output')).toHaveText('540')
  const figures = list('Figures')
  const total = app.result.locator('output')
  await figures.getByLabel('Shown as').selectOption('as % from rows where')
  const matching = page.getByRole('region', { name: 'Matching rows' })
  await matching.getByLabel('Column').selectOption('Day')
  await matching.getByLabel('Date part').selectOption('year')
  await app.enter(matching.getByLabel('Value'), '2023')
  await expect(total).toContainText('92.59')
  expect(await seriousViolations(page)).toEqual([])

  await figures.getByLabel('Shown as').selectOption('as it is')
  await figures.getByLabel('Column').selectOption('Formula with Amount…')
  await app.enter(figures.getByLabel('Number'), '1.5')
  await expect(figures.getByLabel('Column')).toHaveAttribute('title', 'Amount')
  await expect(total).toHaveText('810')

  await app.button('Remove figure').click()
  await app.button('Add column').click()
  await expect(app.result.getByRole('cell')).toHaveText(['North', 'North'])
  await page.getByLabel('Leave out repeats').check()
  await expect(total).toHaveText('North')
})
