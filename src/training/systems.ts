import { designs } from './paper/network.ts'
import { paperSystem } from './paper/system.ts'
import { shippedSystem } from './shipped-system.ts'
import type { System } from './system.ts'
import type { TrainingOptions } from './train.ts'

interface Configuration {
  readonly build: () => System
  readonly defaults: Pick<TrainingOptions, 'minutes' | 'rate'> & Partial<TrainingOptions>
}

const fromScratch = { minutes: 60, rate: 3e-3 }

export const systems = {
  sheetspeak: { build: shippedSystem, defaults: { minutes: 120, rate: 2e-4, run: '.cache/run' } },
  baseline: { build: () => paperSystem(designs.baseline), defaults: fromScratch },
  pointer: { build: () => paperSystem(designs.pointer), defaults: fromScratch },
  'seq2sql-no-rl': { build: () => paperSystem(designs.seq2sql), defaults: fromScratch },
  seq2sql: {
    build: () => paperSystem(designs.seq2sql),
    defaults: { minutes: 15, rate: 3e-4, from: '.cache/seq2sql-no-rl', reinforce: true },
  },
} satisfies Record<string, Configuration>

export type SystemName = keyof typeof systems
