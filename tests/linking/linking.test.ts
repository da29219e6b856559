import { expect, test } from 'vitest'
import { splitWords } from '../../src/core/linking/words.ts'
import { memoryCatalogue } from '../../src/training/memory-catalogue.ts'
import { linked } from '../model/sales.ts'

const cells = (...asked) =>
  linked(...asked).mentions.flatMap(({ kind, value, match }) => (kind === 'cell' ? [[value, match]] : []))

test.each([
  ['sales to ADA LOVELACE', 'Ada Lovelace', 'verbatim'],
  ['shops in sao paulo', 'São Paulo', 'exact'],
  ['wifi router sales', 'Wi-Fi Router', 'exact'],
  ['where the item is —', '—', 'verbatim'],
  ['how many laptops', 'Laptop', 'inflected'],
  ['sales to women', 'F', 'alias'],
  ['shops in the United States', 'USA', 'alias'],
  ['research and dev spend', 'Research & Development', 'inflected'],
  ['spend by HR', 'Human Resources', 'initials'],
  ['spend by R&D', 'Research & Development', 'initials'],
  ['shops in Sydeny', 'Sydney', 'misspelt'],
  ['what did Turing buy', 'Alan Turing', 'partial'],
  ['Brazilian shops', 'Brazil', 'inflected'],
  ['notebook computer sales', 'Laptop', 'similar'],
])('“%s” finds %s as %s', (question, value, match) => {
  expect(cells(question)).toContainEqual([value, match])
})

test('one country is never a misspelling or a synonym of another', () => {
  expect(cells('Austria').map(([value]) => value)).toEqual([])
})

test('"us" is the country only where a value is due', () => {
  expect(cells('who spent the most with us')).not.toContainEqual(['USA', 'alias'])
  expect(cells('shops in the us')).toContainEqual(['USA', 'alias'])
})

test('headers split at case, digits and underscores', () => {
  const words = splitWords('OrderDt cust_nm HTTPStatus SKUs Q1 Größe')
  expect(words.map(({ text }) => text).join(' ')).toBe('Order Dt cust nm HTTP Status SKUs Q 1 Größe')
})

test('an abbreviated header matches the word', () => {
  const { named } = linked('total quantity').columns.find(({ column }) => column.name === 'qty')
  expect(named.words).toContainEqual(expect.objectContaining({ word: 1, kind: 'same' }))
})

test('of 500 columns, the few dozen kept include those that are named or quoted', () => {
  const columns = Array.from({ length: 500 }, (_, at) => ({ name: `sensor ${at}`, type: 'text', cells: [`v${at}x`] }))
  columns[321] = { name: 'Humidity', type: 'decimal', cells: [1.5] }
  columns[456] = { name: 'Site', type: 'text', cells: ['Oslo'] }
  const kept = linked('humidity in Oslo', { catalogue: memoryCatalogue([{ name: 'wide', columns }]) }).columns
  expect(kept).toHaveLength(40)
  expect(kept.map(({ column }) => column.name)).toEqual(expect.arrayContaining(['Humidity', 'Site']))
})

test('a rare value of a large column is found', () => {
  const codes = Array.from({ length: 6000 }, (_, at) => `AB-${at}`)
  const catalogue = memoryCatalogue([{ name: 'parts', columns: [{ name: 'Code', type: 'text', cells: codes }] }])
  expect(cells('part ab-5999', { catalogue })).toContainEqual(['AB-5999', 'verbatim'])
})

test('a hidden column is not linked by its name, its cells or a term', () => {
  const codes = Array.from({ length: 6000 }, (_, at) => `AB-${at}`)
  const columns = ['Code', 'Twin'].map((name) => ({ name, type: 'text', cells: codes }))
  const catalogue = memoryCatalogue([{ name: 'parts', columns }])
  catalogue.schema[0].columns[0].hidden = true
  const filter = { kind: 'blank', field: { kind: 'column', name: 'Code' }, negated: false }
  const terms = [{ phrase: 'loose', table: 'parts', meaning: { kind: 'filters', filters: [filter] } }]
  const linking = linked('code of loose parts ab-1 and ab-5999', { catalogue, terms })
  expect(linking.columns.map(({ column }) => column.name)).toEqual(['Twin'])
  const quoted = linking.mentions.filter(({ kind }) => kind !== 'number')
  expect(quoted.map(({ column, value }) => [column?.column.name, value])).toEqual([
    ['Twin', 'AB-1'],
    ['Twin', 'AB-5999'],
  ])
})
