import { setTimeout as sleep } from 'node:timers/promises'
import { serveCalls } from '../../src/main/serve-calls.ts'

const calls = {
  open: () => {},
  double: (value) => value * 2,
  refuse: () => Promise.reject(new Error('Not this one.')),
  crash: () =>
    new Promise(() =>
      setImmediate(() => {
        throw new Error('out of luck')
      }),
    ),
  /** Sets the flag once it has started. */
  linger: (flag) => {
    Atomics.store(flag, 0, 1)
    return sleep(50, 'finished')
  },
  spin: () => {
    for (;;);
  },
}

serveCalls(calls, (idle) => idle)
