import { escapeMarkup } from './markup.ts'

export const xmlHeader = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
const schemas = 'http://schemas.openxmlformats.org'
export const mainNamespace = `${schemas}/spreadsheetml/2006/main`
const relationshipTypes = `${schemas}/officeDocument/2006/relationships`

function relationships(parts: readonly (readonly [type: string, target: string])[]): string {
  const items = parts.map(
    ([type, target], at) => `<Relationship Id="rId${at + 1}" Type="${relationshipTypes}/${type}" Target="${target}"/>`,
  )
  return `${xmlHeader}<Relationships xmlns="${schemas}/package/2006/relationships">${items.join('')}</Relationships>`
}

/** The parts of a workbook that only list the others, by their names in the archive. */
export function packageParts(sheetCount: number): Record<string, string> {
  const numbers = Array.from({ length: sheetCount }, (_, at) => at + 1)
  const parts = [
    ...numbers.map((number) => ['worksheet', `worksheets/sheet${number}.xml`] as const),
    ['styles', 'styles.xml'] as const,
  ]
  const types = [['sheet.main', 'workbook.xml'], ...parts].map(
    ([type, name]) =>
      `<Override PartName="/xl/${name}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  )
  const sheets = numbers.map(
    (number) => `<sheet name="Result${number > 1 ? ` ${number}` : ''}" sheetId="${number}" r:id="rId${number}"/>`,
  )
  return {
    '[Content_Types].xml': `${xmlHeader}<Types xmlns="${schemas}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${types.join('')}</Types>`,
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/_rels/workbook.xml.rels': relationships(parts),
    'xl/workbook.xml': `${xmlHeader}<workbook xmlns="${mainNamespace}" xmlns:r="${relationshipTypes}"><bookViews><workbookView/></bookViews><sheets>${sheets.join('')}</sheets></workbook>`,
  }
}

const firstCustomId = 164

/** A workbook's cell formats, which its cells name by position. */
export class CellFormats {
  /** Both mark a cell as text, so that editing one that starts with = does not make it a formula. */
  static readonly header = 1
  static readonly text = 2
  readonly #codes: string[] = []

  indexOf(code: string): number {
    if (!this.#codes.includes(code)) this.#codes.push(code)
    return CellFormats.text + 1 + this.#codes.indexOf(code)
  }

  toXml(): string {
    const list = (name: string, items: readonly string[]) =>
      `<${name} count="${items.length}">${items.join('')}</${name}>`
    const font = (weight: string) => `<font>${weight}<sz val="11"/><name val="Calibri"/></font>`
    const format = (id: number, font = 0, quoted = 0) =>
      `<xf numFmtId="${id}" fontId="${font}" fillId="0" borderId="0" xfId="0" quotePrefix="${quoted}" applyNumberFormat="1" applyFont="1"/>`
    return [
      `${xmlHeader}<styleSheet xmlns="${mainNamespace}">`,
      list(
        'numFmts',
        this.#codes.map((code, at) => `<numFmt numFmtId="${firstCustomId + at}" formatCode="${escapeMarkup(code)}"/>`),
      ),
      list('fonts', [font(''), font('<b/>')]),
      list(
        'fills',
        ['none', 'gray125'].map((pattern) => `<fill><patternFill patternType="${pattern}"/></fill>`),
      ),
      list('borders', ['<border><left/><right/><top/><bottom/><diagonal/></border>']),
      list('cellStyleXfs', ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>']),
      list('cellXfs', [
        format(0),
        format(0, 1, 1),
        format(0, 0, 1),
        ...this.#codes.map((_, at) => format(firstCustomId + at)),
      ]),
      list('cellStyles', ['<cellStyle name="Normal" xfId="0" builtinId="0"/>']),
      '</styleSheet>',
    ].join('')
  }
}
