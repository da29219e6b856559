import { Command, InvalidArgumentError } from 'commander'
import { deviceOption, providerFor } from '../core/model/device-option.ts'
import { isDay } from '../core/query/calendar.ts'
import { printable, report } from './output.ts'
import { addSettingsOptions } from './settings-options.ts'

function parseDay(text: string): string {
  if (!isDay(text)) throw new InvalidArgumentError('Write a date such as 2025-06-15.')
  return text
}

const examples: Record<string, string> = {
  import: `Make a table of each sheet, and keep them for later questions:
  sheetspeak import orders.csv budget.xlsx
Say how to read a file that is read wrongly:
  sheetspeak import orders.csv --header-row 3 --type "Zip Code=text"`,
  reread: `Correct how a table was read, even when its file has gone:
  sheetspeak reread orders --date-order day`,
  ask: `Ask about a file, and keep nothing:
  sheetspeak ask "total amount by region last year" --file orders.csv
Ask the imported tables many questions, one a line:
  sheetspeak ask --json < questions.txt`,
  sql: `Run your own SQL on a file:
  sheetspeak sql "SELECT Region, median(Amount) FROM orders GROUP BY Region" --file orders.csv`,
  label: `Confirm an answer, or give the right one. It counts from the next question:
  echo '{"question": "takings", "sql": "SELECT SUM(Amount) FROM orders", "correct": true}' | sheetspeak label`,
  learn: `After labelling, train weights that are kept only if they do no worse:
  sheetspeak learn`,
  wikisql: `Score the dev split, and keep the predictions:
  sheetspeak eval wikisql --data wikisql --split dev --predictions dev.predictions.jsonl`,
}

function addCommand(parent: Command, usage: string, description: string): Command {
  const command = parent.command(usage)
  return command
    .description(description)
    .addHelpText('after', `\n${examples[command.name()]}`)
    .option('--workspace <folder>', "where tables and labels are kept, created if missing (default: the app's own)")
    .option('--json', 'print one JSON object a line')
}

const fileOption = [
  '--file <file>',
  'import this file first, into a throw-away workspace unless --workspace is given (repeatable)',
  (file: string, files: string[] = []) => [...files, file],
] as const

const todayOption = [
  '--today <date>',
  'the day from which "last month" and the like are counted, YYYY-MM-DD',
  parseDay,
] as const

// Each command loads its own modules, so that none pays for the others' start-up.
const program = new Command('sheetspeak')
  .description('Ask a spreadsheet a question in English, offline.')
  .addHelpText('after', `\n${examples.ask}\n\nEach command has more: sheetspeak COMMAND --help`)

addSettingsOptions(addCommand(program, 'import <file...>', 'import each sheet of the files as a table')).action(
  async (files, options) => (await import('./import.ts')).importFiles(files, options),
)

addSettingsOptions(
  addCommand(program, 'reread <table>', "read a table's original text again, with other choices"),
).action(async (table, options) => (await import('./import.ts')).reread(table, options))

addCommand(program, 'ask [question]', 'answer the question, or each line of standard input')
  .option(...fileOption)
  .option(...todayOption)
  .option('--weights-only', 'answer from the personal weights, with recall and vocabulary off')
  .option('--refine <sql>', 'read the question as a follow-up to this query')
  .addOption(deviceOption())
  .action(async (question, options) =>
    (await import('./ask.ts')).ask(question, { ...options, isSingle: question !== undefined }),
  )

addCommand(program, 'sql <statement>', 'run one read-only SQL statement')
  .option(...fileOption)
  .action(async (statement, options) => (await import('./sql.ts')).runStatement(statement, options))

addCommand(program, 'label', 'store labels from standard input, a JSON line each: {question, sql, correct}')
  .option(...todayOption)
  .action(async (options) => (await import('./label.ts')).storeLabels(options))

addCommand(program, 'learn', 'train the personal weights on the stored labels')
  .addOption(deviceOption())
  .action(async (options) => (await import('./learn.ts')).learnFromLabels(options))

addCommand(program.command('eval').description('score the model'), 'wikisql', 'score the model on a WikiSQL split')
  .requiredOption('--data <folder>', 'the folder that holds NAME.jsonl and NAME.tables.jsonl')
  .requiredOption('--split <name>', 'the NAME of the split, such as dev')
  .option('--predictions <file>', "write the predictions here, in WikiSQL's format")
  .option('--plain', "do not tell the model that the questions are in WikiSQL's style")
  .addOption(deviceOption())
  .action(async (options) => {
    const { modelFolder } = await import('../core/locations.ts')
    const { evaluateWikisql } = await import('../training/evaluation/wikisql.ts')
    const scores = await evaluateWikisql({ ...options, modelFolder, provider: await providerFor(options) })
    report(options, scores, () => Object.entries(scores).map(([name, figure]) => `${name}: ${figure}`))
  })

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

try {
  await program.parseAsync()
} catch (error) {
  console.error(printable((error as Error).message))
  process.exitCode = 1
}
