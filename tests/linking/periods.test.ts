import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { findPeriods } from '../../src/core/linking/periods.ts'

// A Wednesday.
const today = '2025-06-18'

function meaning(period) {
  if (period.kind === 'cycle') return period.values.join(' ')
  return period.from === period.to ? period.from : `${period.from}..${period.to}`
}

function read(question, latest = today) {
  const periods = findPeriods(question, today, latest)
  return periods.map((period) => `${question.slice(period.start, period.end)}=${meaning(period)}`)
}

const spellings = {
  '2023-01-01..2023-12-31': "2023; '23; year before last; 2 years ago",
  '2024-03-01..2024-03-31': "March 2024; Mar-24; mar '24; 2024-03; 03/2024; March of 2024; Mar. 2024; March last year",
  '2022-01-01..2022-03-31':
    'Q1 2022; 2022 Q1; 2022-Q1; 2022Q1; 1Q22; first quarter of 2022; first three months of 2022',
  '2023-10-01..2023-12-31': 'last quarter of 2023; 4th quarter 2023',
  '2023-01-01..2023-06-30': 'H1 2023; first half of 2023',
  '2024-07-01..2024-12-31': 'second half of last year',
  '1990-01-01..1999-12-31': "1990s; 90s; '90s; 1990's",
  '2024-03-15':
    '2024-03-15; 2024/3/15; 15/03/2024; 3/15/24; 15.03.2024; March 15, 2024; 15th of March 2024; 15-Mar-24; 15 Mar 24; 2024-03-15T10:00:00; ' +
    'Friday, March 15th 2024; 15 March last year',
  '2025-03-05': 'March 5; 5 March; March the 5th; fifth of March',
  '2024-12-25': 'Dec 25; Christmas Day 2024; last Christmas',
  '2024-02-29': 'Feb 29; last day of February 2024',
  '2023-01-01': "New Year's Day 2023",
  '2024-03-01..2024-03-07': 'first week of March 2024',
  '2024-03-25..2024-03-31': 'last week of March 2024',
  '2024-05-06..2024-05-12': 'week of May 6 2024; week of 2024-05-08',
  '2025-06-18': 'today',
  '2025-06-17': 'yesterday',
  '2025-06-19': 'tomorrow; next Thursday',
  '2025-06-13': 'last Friday; 5 days ago',
  '2025-06-11': 'last Wednesday',
  '2025-06-14..2025-06-15': 'last weekend',
  '2025-06-16..2025-06-22': 'this week',
  '2025-06-09..2025-06-15': 'last week; a week ago',
  '2025-05-01..2025-05-31': 'last month; previous month; last May',
  '2024-06-01..2024-06-30': 'last June; same month last year',
  '2025-01-01..2025-03-31': 'last quarter',
  '2025-03-01..2025-05-31': 'last 3 full months',
  '2025-04-01..2025-06-30': 'current quarter; Q2 this year',
  '2026-01-01..2026-12-31': 'next year',
  '2025-05-20..2025-06-18': 'last 30 days; past thirty days; last 30d',
  '2025-06-12..2025-06-18': 'past week',
  '2025-03-19..2025-06-18': 'last three months',
  '2025-06-18..2025-07-02': 'next 2 weeks',
  '2025-01-01..2025-06-18': 'year to date; YTD; so far this year; this year so far',
  '2025-06-01..2025-06-18': 'MTD; month-to-date',
  April: 'April; apr; Aprils',
  Q3: 'Q3; third quarter',
  Monday: 'Monday; mondays; Mon',
  'Saturday Sunday': 'weekends',
  'Monday Tuesday Wednesday Thursday Friday': 'weekdays',
  17: '5pm; 5 PM; 5:00 pm; 17:00',
  0: '12am; midnight',
}

test.each(
  Object.entries(spellings).flatMap(([expected, phrases]) => phrases.split('; ').map((phrase) => [phrase, expected])),
)('%s', (phrase, expected) => {
  expect(read(`sales in ${phrase}, by region`)).toEqual([`${phrase}=${expected}`])
})

test.each([
  ['between March and May 2024', ['March=2024-03-01..2024-03-31', 'May 2024=2024-05-01..2024-05-31']],
  ['Jan-Mar 2023', ['Jan=2023-01-01..2023-01-31', 'Mar 2023=2023-03-01..2023-03-31']],
  ['Nov to Feb 2023', ['Nov=2022-11-01..2022-11-30', 'Feb 2023=2023-02-01..2023-02-28']],
  ['Nov 2022 to Feb', ['Nov 2022=2022-11-01..2022-11-30', 'Feb=2023-02-01..2023-02-28']],
  ['July or June 2023', ['July=2023-07-01..2023-07-31', 'June 2023=2023-06-01..2023-06-30']],
  ['Q1 vs Q2 last year', ['Q1=2024-01-01..2024-03-31', 'Q2 last year=2024-04-01..2024-06-30']],
  ['March 1 to 15, 2024', ['March 1=2024-03-01', '15, 2024=2024-03-15']],
  ['1-15 March 2024', ['1=2024-03-01', '15 March 2024=2024-03-15']],
  ['June 1 to June 30', ['June 1=2025-06-01', 'June 30=2025-06-30']],
  ['1st and 2nd quarters of 2024', ['1st=2024-01-01..2024-03-31', '2nd quarters of 2024=2024-04-01..2024-06-30']],
  ['Q3 10 largest', ['Q3=Q3']],
  ['2021-23', ['2021=2021-01-01..2021-12-31', '23=2023-01-01..2023-12-31']],
  ['since March', ['March=March', 'March=2025-03-01..2025-03-31']],
  ['since Monday', ['Monday=Monday', 'Monday=2025-06-16']],
  ['more than 6 months ago', ['6 months ago=2024-12-18']],
  ['older than 90 days', ['90 days=2025-03-20']],
  ['since the start of the year', ['start of the year=2025-01-01', 'year=2025-01-01..2025-12-31']],
  ['top 5 March orders', ['March=March']],
  ['İİ March', ['March=March']],
  ['on 31/02/2024 or February 30, 2024', []],
  ['may I see $2000, 2019.5, FY2023, 5:30pm, Marçal and people in their 30s', []],
])('%s', (question, expected) => {
  expect(read(question)).toEqual(expected)
})

test('a day that reads both ways gives both', () => {
  expect(findPeriods('03/04/2024', today)).toMatchObject([
    { from: '2024-03-04', ambiguous: true, relative: false },
    { from: '2024-04-03', ambiguous: true, relative: false },
  ])
})

test("the data's last day places a day without a year, and nothing else", () => {
  expect(read('March 5, not today', '2019-02-01')).toEqual(['March 5=2018-03-05', 'today=2025-06-18'])
})

const days = fc.date({ min: new Date('1900-01-01'), max: new Date('2099-12-31'), noInvalidDate: true })
const iso = (date) => date.toISOString().slice(0, 10)

test('reads back any day as Intl writes it', () => {
  const styles = fc.constantFrom('medium', 'long', 'full')
  fc.assert(
    fc.property(days, fc.constantFrom('en-US', 'en-GB'), styles, (date, locale, dateStyle) => {
      const text = date.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' })
      expect(read(text)).toEqual([`${text}=${iso(date)}`])
    }),
    { seed: 1 },
  )
})

test('last, this and next periods meet, around today', () => {
  fc.assert(
    fc.property(days, fc.constantFrom('week', 'month', 'quarter', 'year'), (date, unit) => {
      const [last, current, next] = findPeriods(`last ${unit}, this ${unit}, next ${unit}`, iso(date))
      expect(Date.parse(current.from) - Date.parse(last.to)).toBe(86_400_000)
      expect(Date.parse(next.from) - Date.parse(current.to)).toBe(86_400_000)
      expect(current.from <= iso(date) && iso(date) <= current.to && current.relative).toBe(true)
    }),
    { seed: 1 },
  )
})

test('any jumble of date words gives well-formed ranges', () => {
  const words = 'last first next 0 5 31 9999 2024 Feb Q4 half week months decades of to and ago since end - /'
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words.split(' '))), (jumble) => {
      for (const { from, to } of findPeriods(jumble.join(' '), today).filter(({ kind }) => kind === 'range')) {
        expect([iso(new Date(from)), iso(new Date(to))].sort()).toEqual([from, to])
      }
    }),
    { seed: 1, numRuns: 2000 },
  )
})
