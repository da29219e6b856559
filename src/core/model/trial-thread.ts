import { constants, setPriority } from 'node:os'
import { runTrials } from './devices.ts'

// The command line's trials, in a process that no command waits for.
setPriority(constants.priority.PRIORITY_LOW)
await runTrials((await import('./trial.ts')).timeProvider)
