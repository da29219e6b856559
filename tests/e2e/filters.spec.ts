import { expect } from '@playwright/test'
import { golfQuestion, test } from './app.ts'

test('each change to a condition runs again, a half-typed one withholds the result, and every kind can be edited', async ({
  app,
}) => {
  await app.importGolf()
  await app.ask(golfQuestion)
  const cells = app.result.getByRole('cell')
  await app.filterOn('Player').getByLabel('Remove filter').click()
  await expect(cells).toHaveText(['T16', 'T14'])
  await expect(app.sql).not.toContainText('Mickelson')

  await app.filters.getByLabel('Operator').selectOption('is above')
  await expect(cells).toHaveText(['T25', 'T33', 'T41', '48'])
  await app.enter(app.filters.getByLabel('Value'), '290')
  await expect(cells).toHaveText(['T41', '48'])
  await expect(app.sql).toContainText('> 290')

  await app.filters.getByLabel('Column').selectOption('To par')
  await app.enter(app.filters.getByLabel('Value'), '0')
  await expect(cells).toHaveText(['T33', 'T41', '48'])

  await app.button('+ Add filter').click()
  await app.filters.last().getByLabel('Column').selectOption('Country')
  await app.enter(app.filters.last().getByLabel('Value'), 'wales')
  await expect(app.result.locator('output')).toHaveText('48')

  await app.filters.last().getByLabel('Add an “or” choice').click()
  await app.filters.last().getByLabel('Operator').selectOption('starts with')
  await app.enter(app.filters.last().getByLabel('Value'), 'Eng')
  await expect(cells).toHaveText(['T41', '48'])
  await expect(app.sql).toContainText(' OR ')

  await app.ask(golfQuestion)
  await expect(app.result.locator('output')).toHaveText('T16')
  await expect.poll(() => JSON.stringify(app.storedLabels())).toContain('Eng')
  const earlierLabels = app.storedLabels()
  const total = app.filterOn('Total').getByLabel('Value')
  await total.fill('28')
  await expect(app.result).toHaveText('Press Enter to apply the change.')
  await expect(app.button('Correct')).toBeDisabled()
  await app.enter(total, '28x')
  await expect(app.result).toContainText('needs a number')
  await app.enter(total, '')
  await expect(app.result).toContainText('Finish the filter on Total')
  await app.enter(total, '282')
  await expect(app.result.locator('output')).toHaveText('T16')
  expect(app.storedLabels()).toEqual(earlierLabels)

  await app.enter(app.filterOn('Player').getByLabel('Value'), "O'Meara'; DROP TABLE golf; --")
  await expect(app.answer.getByRole('list', { name: 'Doubts' })).toContainText("O'Meara")
  await expect(app.result).toContainText('No rows match')
  await app.enter(app.filterOn('Player').getByLabel('Value'), 'Mike Weir')
  await expect(app.result.locator('output')).toHaveText('T14')

  await app.filterOn('Player').getByLabel('Remove filter').click()
  const operator = app.filters.getByLabel('Operator')

  await operator.selectOption('is between')
  await app.enter(app.filters.getByLabel('Value 2'), '287')
  await expect(cells).toHaveText(['T16', 'T14', 'T25'])
  await operator.selectOption('is one of')
  await app.enter(app.filters.getByLabel('Value 3'), '297')
  await expect(cells).toHaveText(['T16', 'T14', 'T25', '48'])
  await operator.selectOption('is not blank')
  await expect(cells).toHaveCount(8)
  await operator.selectOption('is below the overall')
  await app.filters.getByLabel('Figure').selectOption('median')
  await expect(cells).toHaveText(['T3', 'T7', 'T16', 'T14'])
  await operator.selectOption('is below the column')
  await app.filters.getByLabel('Other column').selectOption('To par')
  await expect(app.result).toContainText('No rows match')
})
