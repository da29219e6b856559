import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { loadBlueprints } from './corpus/blueprint.ts'
import { realise } from './corpus/label.ts'
import { loadSpider } from './datasets/spider.ts'
import { loadSquall } from './datasets/squall.ts'
import { isPlainlyLabelled, loadWikisql, wikisqlExample } from './datasets/wikisql.ts'
import type { Example, Split } from './example.ts'
import { generateExample } from './generator/generate.ts'
import type { Random } from '../core/random.ts'

/** A source's examples. Each is made when asked for, and may differ each time in its headers and rows. */
export type Source = ((random: Random) => Example)[]

const generatedPerWorkbook = 100
const corpusFolder = join(import.meta.dirname, '../../corpus')

/** One workbook, database or table in twelve is never trained on. */
function isIn(split: Split, name: string): boolean {
  return (crc32(name) % 12 === 0) === (split === 'validation')
}

export function blueprints(split: Split) {
  return loadBlueprints(corpusFolder).filter(({ name }) => isIn(split, name))
}

export const sources = {
  wikisql: (data: string, split: Split): Source =>
    loadWikisql(join(data, 'wikisql'), split === 'train' ? 'train' : 'dev').map((record) => (random) => {
      return wikisqlExample(record, !(isPlainlyLabelled(record) && random.chance(0.12)))
    }),
  spider: (data: string, split: Split): Source =>
    loadSpider(join(data, 'spider'), (name) => isIn(split, name)).map((example) => () => example),
  squall: (data: string, split: Split): Source =>
    loadSquall(join(data, 'squall'), (name) => isIn(split, name)).map((example) => () => example),
  generated: (_: string, split: Split): Source =>
    blueprints(split).flatMap((blueprint) =>
      Array.from({ length: generatedPerWorkbook }, () => (random: Random) => generateExample(blueprint, random, split)),
    ),
  written: (_: string, split: Split): Source =>
    blueprints(split).flatMap((blueprint) =>
      blueprint.questions.map((question) => (random: Random) => realise(blueprint, question, random)),
    ),
}

export type SourceName = keyof typeof sources
