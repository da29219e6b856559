import { globSync } from 'node:fs'
import { parse } from 'node:path'
import type { Plugin } from 'vite'

/** The scripts that core code starts in a thread or process. Each is built under its own name, beside the chunks. */
export const threadEntries = Object.fromEntries(
  globSync('src/core/**/*-thread.ts').map((path) => [parse(path).name, path]),
)

/** Points `new URL('x-thread.ts', import.meta.url)` at the built script. */
export const threadAddresses: Plugin = {
  name: 'thread-addresses',
  enforce: 'pre',
  transform: {
    filter: { code: '-thread.ts' },
    handler: (code) => code.replaceAll(/new URL\(\s*'(?:[^']*\/)?([\w-]+-thread)\.ts'/g, "new URL('$1.js'"),
  },
}
