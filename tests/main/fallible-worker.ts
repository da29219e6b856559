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
  /** Sets the flag once it has started, and never ends. */
  linger: (flag) => {
    Atomics.store(flag, 0, 1)
    return new Promise(() => {})
  },
  spin: () => {
    for (;;);
  },
}

serveCalls(calls, () => {})
