import { availableParallelism, cpus, loadavg } from 'node:os'
import { Argument, program } from 'commander'
import { exporting } from './features/export.ts'
import { importing, importingShapes } from './features/import.ts'
import { learning } from './features/learning.ts'
import { querying } from './features/query.ts'
import { questionToSql } from './features/question-to-sql.ts'
import { scaling } from './features/scale.ts'
import { scrolling } from './features/scrolling.ts'
import { idleMemory, starting } from './features/start.ts'
import { typing } from './features/typing.ts'
import { sizes } from './inputs.ts'
import { tableOf, type Feature, type Row } from './report.ts'

const usual = {
  question: questionToSql,
  scale: scaling,
  typing,
  import: importing,
  query: querying,
  scrolling,
  export: exporting,
  start: starting,
  memory: idleMemory,
  learning,
}
const features: Record<string, Feature> = { ...usual, shapes: importingShapes }

program
  .name('npm run bench --')
  .addArgument(new Argument('[name...]', 'what to time (default: all but shapes)').choices(Object.keys(features)))
  .option('--small', 'leave out the large inputs')
  .parse()

const load = loadavg()[0]!.toFixed(1)
const rows: Row[] = []
for (const name of program.args.length ? program.args : Object.keys(usual)) {
  const startMs = performance.now()
  try {
    for await (const row of features[name]!(program.opts().small ? sizes.slice(0, 1) : sizes)) rows.push(row)
  } catch (error) {
    console.error(error)
    process.exitCode = 1
  }
  console.error(`${name} took ${Math.round((performance.now() - startMs) / 1000)} s.`)
}
console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, with a load of ${load} at the start.\n`)
console.log(tableOf(rows))
