import Database from 'better-sqlite3'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { toEnglish } from '../../src/core/query/to-english.ts'
import { loadSpider } from '../../src/training/datasets/spider.ts'
import { loadSquall } from '../../src/training/datasets/squall.ts'

const root = mkdtempSync(join(tmpdir(), 'sheetspeak-'))
afterAll(() => rmSync(root, { recursive: true }))

function writeFolder(name, files) {
  const folder = join(root, name)
  mkdirSync(folder)
  for (const [file, lines] of Object.entries(files)) {
    writeFileSync(join(folder, file), lines.map((line) => JSON.stringify(line)).join('\n'))
  }
  return folder
}

const restate = ({ query, catalogue }) => toEnglish(query, catalogue.schema)

test('Spider gives labels in our conventions, over sampled tables that hold the values asked for', () => {
  const asked = (question, query, synonymQuestion = question) => ({ db_id: 'zoo', question, synonymQuestion, query })
  const schema = {
    db_id: 'zoo',
    table_names_original: ['keeper', 'animal'],
    column_names_original: [
      [-1, '*'],
      [0, 'id'],
      [0, 'name'],
      [1, 'name'],
      [1, 'age'],
      [1, 'born'],
      [1, 'keeper_id'],
    ],
    column_types: ['text', 'number', 'text', 'text', 'text', 'time', 'number'],
    foreign_keys: [[6, 1]],
  }
  const folder = writeFolder('spider', {
    'tables.json': [[schema]],
    'train.jsonl': [
      asked('How old is pet 778?', 'SELECT age FROM animal WHERE name = "pet 778"', 'What age is pet 778?'),
      asked(
        'Busiest keeper?',
        'SELECT k.name FROM keeper k JOIN animal a ON k.id = a.keeper_id GROUP BY k.id ORDER BY count(a.name) DESC LIMIT 1',
      ),
      asked('Greatest age?', 'SELECT age FROM animal ORDER BY age DESC LIMIT 1'),
      asked('All names?', 'SELECT name FROM animal UNION SELECT name FROM keeper'),
    ],
  })
  mkdirSync(join(folder, 'database'))
  new Database(join(folder, 'database', 'zoo.sqlite'))
    .exec(
      `CREATE TABLE keeper AS SELECT 1 AS id, 'Ada' AS name;
      CREATE TABLE animal AS WITH numbers(n) AS (SELECT 1 UNION SELECT n + 1 FROM numbers WHERE n < 1000)
      SELECT 'Pet ' || n AS name, '' || n % 9 AS age, '2020-01-05 00:00:00' AS born, 1 AS keeper_id FROM numbers`,
    )
    .close()

  const examples = loadSpider(folder)
  expect(examples.map(restate)).toEqual([
    'The age of each row in animal, where name is “Pet 778”',
    'The age of each row in animal, where name is “Pet 778”',
    'Number of rows for each name (from keeper) in animal, highest first, top 1',
    'Highest age in animal',
  ])
  expect(examples.map(({ catalogue }) => catalogue.schema.length)).toEqual([2, 1, 2, 2])
  expect(examples[2].catalogue).toBe(examples[0].catalogue)
  const [animal] = examples[1].catalogue.schema
  expect(animal.rowCount).toBe(201)
  expect(animal.columns.map(({ type }) => type)).toEqual(['text', 'integer', 'date', 'integer'])
})

test('SQUALL gives labels over real headers, without row order or parts of cells', () => {
  const asked = (question, query) => ({ tbl: '1', question, query })
  const contents = [
    [{ col: 'id', data: [1, 2] }],
    [{ col: 'agg', data: [0, 0] }],
    [
      { col: 'c1', data: ["o'neil", 'ray'] },
      { col: 'c1_first', data: ['o', 'ray'] },
    ],
    [
      { col: 'c2', data: ['1st', '2nd'] },
      { col: 'c2_number', data: [1, 2] },
    ],
  ]
  const folder = writeFolder('squall', {
    'tables.jsonl': [{ tbl: '1', headers: ['id', 'agg', 'driver', 'final\nplace'], contents }],
    'questions.jsonl': [
      asked("what was o'neil 's place?", "select c2 from w where c1 = 'o\\'neil'"),
      asked('how many came 1st to 3rd?', 'select count ( c1 ) from w where c2_number >= 1 and c2_number <= 3'),
      asked('who is listed last?', 'select c1 from w order by id desc limit 1'),
      asked('which first names?', 'select c1_first from w'),
      asked('which places are below 1st?', 'select c2 from w where c2_number > 1'),
    ],
  })
  expect(loadSquall(folder).map((example) => [example.question, restate(example)])).toEqual([
    ["what was o'neil's place?", "The final place of each row in table, where driver is “o'neil”"],
    ['how many came 1st to 3rd?', 'Number of rows in table, where final place is from 1 to 3'],
  ])
})
