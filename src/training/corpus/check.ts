import { readFileSync } from 'node:fs'
import { findNumbers } from '../../core/linking/numbers.ts'
import { hundredths } from '../../core/model/grammar/fields.ts'
import { checkQuery } from '../../core/query/check.ts'
import { Random } from '../../core/random.ts'
import { parseBlueprints, type Blueprint, type LabelledQuestion } from './blueprint.ts'
import { parseLabel } from './label-parser.ts'
import { realise } from './label.ts'

function checkQuestion(blueprint: Blueprint, labelled: LabelledQuestion, random: Random): string | undefined {
  try {
    const said = findNumbers(labelled.question).flatMap(({ value, percent }) =>
      percent ? [value, hundredths(value)] : value,
    )
    const unsaid = parseLabel(blueprint, labelled.label).numbers.find((number) => ![0, 1, ...said].includes(number))
    if (unsaid !== undefined) return `the number ${unsaid} is not in the question`
    const { query, catalogue } = realise(blueprint, labelled, random)
    return query && checkQuery(query, catalogue.schema)
  } catch (error) {
    return (error as Error).message
  }
}

/** What is malformed in the text of one corpus file. */
export function checkCorpus(text: string): { problems: string[]; questionCount: number } {
  const { blueprints, problems } = parseBlueprints(text)
  const random = new Random(1)
  for (const blueprint of blueprints) {
    for (const labelled of blueprint.questions) {
      const problem = checkQuestion(blueprint, labelled, random)
      if (problem) problems.push(`${blueprint.name}: ${labelled.question} => ${labelled.label}\n    ${problem}`)
    }
  }
  return { problems, questionCount: blueprints.flatMap(({ questions }) => questions).length }
}

if (import.meta.main) {
  for (const file of process.argv.slice(2)) {
    const { problems, questionCount } = checkCorpus(readFileSync(file, 'utf8'))
    for (const problem of problems) console.log(`  ${problem}`)
    console.log(`${file}: ${questionCount} questions, ${problems.length} problems`)
    if (problems.length) process.exitCode = 1
  }
}
