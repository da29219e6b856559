import { availableParallelism } from 'node:os'
import { Command, InvalidArgumentError, Option } from 'commander'
import { exportModel } from './checkpoint.ts'
import { calibrate } from './evaluation/calibrate.ts'
import { sources } from './sources.ts'
import { train, type TrainingOptions } from './train.ts'

const defaultMix = { wikisql: 14, generated: 36, written: 38, spider: 8, squall: 4 }

function positive(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('Give a number above 0.')
  return Number(text)
}

function parseMix(text: string): TrainingOptions['mix'] {
  const shares = text.split(',').map((share) => share.split('='))
  if (!shares.every(([name]) => name! in sources)) {
    throw new InvalidArgumentError(`The sources are ${Object.keys(sources).join(', ')}.`)
  }
  return Object.fromEntries(shares.map(([name, weight = '1']) => [name!, positive(weight)]))
}

const dataOption = ['--data <folder>', 'holds the folders wikisql, spider and squall'] as const
const runOption = ['--run <folder>', "the run's checkpoint", '.cache/run'] as const
const modelOption = ['--model <folder>', 'a model folder', 'resources/model'] as const

const program = new Command('npm run train --')
program
  .command('fit', { isDefault: true })
  .description('train, or resume the run')
  .requiredOption(...dataOption)
  .option(...runOption)
  .option('--from <folder>', 'start a new run from this model instead of the pretrained encoder')
  .option('--minutes <count>', "the whole run's length", positive, 120)
  .option('--rate <rate>', "the top encoder layer's learning rate", positive, 2e-4)
  .option('--decay <fraction>', 'the last part of the run, over which the rate falls to zero', positive, 0.7)
  .option('--mix <shares>', 'sources and their weights, such as wikisql=2,written=1', parseMix, defaultMix)
  .option('--threads <count>', 'threads', positive, Math.min(4, availableParallelism()))
  .option('--limit <count>', "use only each source's first examples", positive)
  .option('--reinforce', 'learn by policy gradient on execution reward')
  .action(train)
program
  .command('export')
  .description("write the run's model in int8")
  .option(...runOption)
  .option(...modelOption)
  .action(({ run, model }: { run: string; model: string }) => exportModel(run, model))
program
  .command('calibrate')
  .description('score a model on held-out tables, and fit its confidence to those scores')
  .requiredOption(...dataOption)
  .option(...modelOption)
  .addOption(
    new Option('--sources <names...>').choices(Object.keys(sources)).default(['written', 'generated', 'spider']),
  )
  .option('--limit <count>', 'the most questions from each source', positive, 2000)
  .option('--misses', 'print each wrong answer')
  .action(calibrate)
await program.parseAsync()
