import { availableParallelism } from 'node:os'
import { Command, InvalidArgumentError, Option } from 'commander'
import { deviceOption } from '../core/model/device-option.ts'
import { calibrate } from './evaluation/calibrate.ts'
import { exportModel } from './model-folder.ts'
import { sources } from './sources.ts'
import { systems, type SystemName } from './systems.ts'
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
const runOption = ['--run <folder>', "the run's checkpoint (default: .cache/run, or .cache/SYSTEM)"] as const
const modelOption = ['--model <folder>', 'a model folder', 'resources/model'] as const

const systemOption = () =>
  new Option('--system <name>', "the shipped model, or one of the paper's").choices(Object.keys(systems))

function withDefaults<Given extends { system: SystemName }>(given: Given) {
  return { run: `.cache/${given.system}`, ...systems[given.system].defaults, ...given }
}

const program = new Command('npm run train --')
program
  .command('fit', { isDefault: true })
  .description('train, or resume the run')
  .addOption(systemOption().default('sheetspeak'))
  .requiredOption(...dataOption)
  .option(...runOption)
  .option('--from <folder>', 'start a new run from this model or run')
  .option('--minutes <count>', "the whole run's processor time on each thread", positive)
  .option('--rate <rate>', 'the learning rate', positive)
  .option('--decay <fraction>', 'the last part of the run, over which the rate falls to zero', positive, 0.7)
  .option('--mix <shares>', 'sources and their weights, such as wikisql=2,written=1', parseMix, defaultMix)
  .option('--threads <count>', 'threads', positive, Math.min(4, availableParallelism()))
  .option('--limit <count>', "use only each source's first examples", positive)
  .addOption(deviceOption())
  .option('--reinforce', 'learn by policy gradient on execution reward')
  .action((options: TrainingOptions) => train(withDefaults(options)))
program
  .command('evaluate')
  .description("score a run of one of the paper's systems on WikiSQL")
  .addOption(systemOption().choices(Object.keys(systems).slice(1)).makeOptionMandatory())
  .requiredOption(...dataOption)
  .option(...runOption)
  .option('--split <name>', 'the split to score', 'dev')
  .action(async (options: { system: SystemName; data: string; split: string }) => {
    console.log(JSON.stringify(await systems[options.system].build().score!(withDefaults(options), options.split)))
  })
program
  .command('export')
  .description("write the run's model in int8")
  .option('--run <folder>', "the run's checkpoint", systems.sheetspeak.defaults.run)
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
  .addOption(deviceOption())
  .option('--misses', 'print each wrong answer')
  .action(calibrate)
await program.parseAsync()
