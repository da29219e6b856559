import { checkCellCount } from './workbook-limits.ts'

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`:${name}=["']([^"']*)`).exec(tag)?.[1]
}

/** SheetJS makes an object of each repeat of a cell, and a few bytes can ask for billions. */
export function checkRepeats(content: string): void {
  const repeats = (tag: string, name: string) => (tag.includes(name) && Number(attribute(tag, name))) || 1
  let rowCount = 1
  let cellCount = 0
  for (const [tag, kind] of content.matchAll(/<table:(table-row|table-cell|covered-table-cell)(?=[\s/>])[^<>]*>/g)) {
    if (kind === 'table-row') rowCount = repeats(tag, 'number-rows-repeated')
    else if (kind === 'covered-table-cell') cellCount += repeats(tag, 'number-columns-repeated')
    else if (!tag.endsWith('/>')) cellCount += rowCount * repeats(tag, 'number-columns-repeated')
  }
  checkCellCount(cellCount)
}

/** Whether each sheet is hidden, in order. That is a property of its style, which SheetJS does not read. */
export function hiddenSheets(content: string): boolean[] {
  const hidingStyles = content
    .matchAll(/(<style:style\s[^<>]*>)\s*<style:table-properties\s[^<>]*:display=["']false/g)
    .map(([, tag]) => attribute(tag!, 'name'))
    .toArray()
  return content
    .matchAll(/<table:table\s[^<>]*>/g)
    .map(([tag]) => hidingStyles.includes(attribute(tag, 'style-name')))
    .toArray()
}
