import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as XLSX from '@e965/xlsx'
import { expect } from '@playwright/test'
import { listIndexes } from '../../src/core/workspace/covering-index.ts'
import { test } from './app.ts'
import { chooseFromMenu } from './menus.ts'
import { seriousViolations } from './violations.ts'

const markup = '<img src=x>'
const sales = `Region,Day,Amount
North,31/01/2024,"$1,200.00"
north,15/02/2024,$300.00
=1+1,01/03/2024,-$5.00
${markup},02/04/2024,$4000.00
,03/04/2024,$7.50
`

/** Answers the save dialog, which no test can reach. */
function saveAs(app, name) {
  const filePath = join(app.folder, name)
  return app.electron
    .evaluate(({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ filePath })), filePath)
    .then(() => filePath)
}
const clipboardText = (app) => app.electron.evaluate(({ clipboard }) => clipboard.readText())

test('a result is formatted, charted, opened, copied and exported', async ({ app }) => {
  const { page, result } = app
  const cells = result.getByRole('cell')
  const grid = result.getByRole('grid')
  await app.drop(app.writeFile('sales.csv', sales))
  await expect(app.tables).toHaveCount(1)

  const total = app.button('$5,502.50: see the rows behind it')
  await app.ask('total amount')
  await expect(result.locator('output')).toHaveText('$5,502.50')
  await total.press('Enter')
  await expect(cells.nth(1)).toHaveText('31/01/2024')
  await expect(cells).toHaveCount(15)
  expect(await seriousViolations(page)).toEqual([])
  await page.keyboard.press('Escape')
  await expect(total).toBeFocused()

  await app.ask('total amount by region')
  await expect(cells).toHaveText([markup, '$4,000.00', '=1+1', '-$5.00', 'North', '$1,500.00', '', '$7.50'])
  await expect(app.button('Bar')).toHaveAttribute('aria-pressed', 'true')
  const canvas = result.locator('canvas')
  const { width, height } = await canvas.boundingBox()
  const onLargestBar = { position: { x: width / 2, y: 14 + (height - 60) / 8 } }
  await canvas.hover(onLargestBar)
  await expect(result.locator('.chart-tip')).toContainText(markup)
  await expect(result.locator('img')).toHaveCount(0)
  await canvas.click(onLargestBar)
  await expect(cells).toHaveText([markup, '02/04/2024', '$4,000.00'])
  await app.button('Back').click()
  await expect(grid).toBeFocused()
  for (const key of ['ArrowRight', 'Control+ArrowDown', 'Enter']) await page.keyboard.press(key)
  await expect(cells).toHaveText(['', '03/04/2024', '$7.50'])
  await app.button('Back').click()
  await cells.getByText('$1,500.00').click()
  await expect(cells).toHaveText(['North', '31/01/2024', '$1,200.00', 'north', '15/02/2024', '$300.00'])
  await app.button('Back').click()
  expect(await seriousViolations(page)).toEqual([])

  await result.getByRole('columnheader', { name: 'Total Amount' }).click()
  await expect(cells.first()).toHaveText('=1+1')
  for (const key of ['ArrowDown', 'Shift+ArrowLeft', 'Control+c']) await page.keyboard.press(key)
  await expect.poll(() => clipboardText(app)).toBe("Region\tTotal Amount\r\n'=1+1\t-5")
  await chooseFromMenu(app, 'copyRows')
  await expect(result).toContainText('Copied 4 rows')

  const workbook = await saveAs(app, 'out.xlsx')
  await chooseFromMenu(app, 'exportRows')
  await expect(result).toContainText('Saved out.xlsx')
  expect(XLSX.read(readFileSync(workbook)).Sheets.Result).toMatchObject({
    A2: { t: 's', v: '=1+1' },
    B2: { v: -5, w: '-$5.00' },
  })
  const picture = await saveAs(app, 'out.png')
  await chooseFromMenu(app, 'exportChart')
  await expect(result).toContainText('Saved out.png')
  expect(readFileSync(picture).toString('latin1', 1, 4)).toBe('PNG')
  await app.button('Table').click()
  await expect(canvas).toHaveCount(0)
  await result.getByRole('group', { name: 'Overall' }).getByRole('button', { name: '$5,502.50' }).click()
  await expect(result).toContainText('Rows behind Total Amount: $5,502.50')

  await test.step('two groupings make a pivot, with totals that open and copy', async () => {
    const stock = 'Depot,Item,Units,Weight\nOslo,Tea,1,9\nOslo,Tea,3,7\nOslo,Pie,8,2\nLima,Tea,20,4\nBern,Pie,6,5\n'
    await app.drop(app.writeFile('stock.csv', stock))
    await expect(app.tables).toHaveCount(2)
    await app.ask('total units by depot and item')
    await app.button('Stacked').click()
    await expect(canvas).toBeVisible()
    await app.button('Pivot').click()
    await expect(result.getByRole('columnheader')).toHaveText(['Depot', 'Pie', 'Tea', 'Overall'])
    await result.getByRole('columnheader', { name: 'Overall' }).click()
    await chooseFromMenu(app, 'copyRows')
    const lines = ['Depot,Pie,Tea,Overall', 'Bern,6,,6', 'Oslo,8,4,12', 'Lima,,20,20', 'Overall,14,24,38']
    await expect.poll(() => clipboardText(app)).toBe(lines.join('\r\n').replaceAll(',', '\t'))
    expect(await seriousViolations(page)).toEqual([])
    await cells.getByText('24').click()
    await expect(result).toContainText(/3 rows.*Rows behind Total Units for Tea: 24/)
  })

  await app.runSql('SELECT Units + 0, Weight + 0 FROM stock')
  await expect(app.button('Scatter')).toHaveAttribute('aria-pressed', 'true')
  await app.ask('total amount by month')
  await expect(app.button('Line')).toHaveAttribute('aria-pressed', 'true')
  await expect(canvas).toBeVisible()
})

test('a long table scrolls, sorts, exports and gets an index, and a wide one scrolls sideways', async ({ app }) => {
  const { page, result } = app
  const cells = result.getByRole('cell')
  const grid = result.getByRole('grid')
  const rowCount = 170_000
  const lines = Array.from({ length: rowCount }, (_, row) => `${row + 1},${row % 2 ? 'Web' : 'Shop'},${row % 7}`)
  const names = Array.from({ length: 500 }, (_, column) => `c${column + 1}`)
  const wide = [names, names.map((_, column) => column + 1), names.map(() => 0)].join('\n')
  await app.drop(
    app.writeFile('long.csv', ['ID,Channel,Quantity', ...lines].join('\n')),
    app.writeFile('wide.csv', wide),
  )
  await expect(app.tables).toHaveCount(2)
  await app.ask('total quantity by channel')
  await expect.poll(() => app.inWorkspace(({ database }) => listIndexes(database).length)).toBe(1)

  await app.runSql('WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 1000000) SELECT i FROM n')
  await expect(result).toContainText('1,000,000 rows')
  await grid.evaluate((element) => (element.scrollTop = element.scrollHeight))
  await expect(cells.last()).toHaveText('1,000,000')

  await app.button('Open long').click()
  await expect(result).toContainText('170,000 rows')
  await grid.evaluate((element) => (element.scrollTop = element.scrollHeight))
  await expect(cells.nth(-3)).toHaveText('170000')
  await expect(cells.last()).toBeInViewport({ ratio: 0.9 })
  const heading = result.getByRole('columnheader', { name: 'Quantity' })
  await heading.click()
  await heading.click()
  await expect(heading).toHaveAttribute('aria-sort', 'descending')
  await expect(cells.first()).toHaveText('7')
  await page.keyboard.press('Control+End')
  await expect(cells.nth(-3)).toHaveText('169996')
  const { x, y, width } = await heading.boundingBox()
  await page.mouse.move(x + width - 3, y + 10)
  await page.mouse.down()
  await page.mouse.move(x + width + 57, y + 10)
  await page.mouse.up()
  expect((await heading.boundingBox()).width).toBe(width + 60)

  const kept = app.writeFile('kept.xlsx', 'old')
  await saveAs(app, 'kept.xlsx')
  const cancelled = result.evaluate(
    (section) =>
      new Promise((resolve) =>
        new MutationObserver((_, observer) => {
          const cancel = section.querySelector('[aria-label="Cancel the export"]')
          if (!cancel) return
          observer.disconnect()
          resolve(cancel.click())
        }).observe(section, { childList: true, subtree: true }),
      ),
  )
  await app.button('Export…').click()
  await page.getByRole('menuitem', { name: 'All rows as an Excel workbook' }).click()
  await cancelled
  const csv = await saveAs(app, 'all.csv')
  await chooseFromMenu(app, 'exportRows')
  await expect(result).toContainText('Saved all.csv')
  const exported = readFileSync(csv, 'utf8').trimEnd().split('\r\n')
  expect([exported[1], exported.length]).toEqual(['7,Shop,6', rowCount + 1])
  expect(readFileSync(kept, 'utf8')).toBe('old')
  expect(readdirSync(app.folder).filter((name) => name.endsWith('.part'))).toEqual([])

  await app.button('Open wide').click()
  await expect(result).toContainText('2 rows')
  await grid.press('End')
  await expect(cells.getByText('500', { exact: true })).toBeInViewport()
  expect(await cells.count()).toBeLessThan(100)
})
