import { globSync } from 'node:fs'
import { parse } from 'node:path'
import type { Plugin } from 'vite'

/** The scripts in these folders that run in a thread or process. Each is built under its own name, beside the chunks. */
export function threadEntries(...folders: string[]): Record<string, string> {
  const paths = globSync(folders.map((folder) => `${folder}/**/*-thread.ts`))
  return Object.fromEntries(paths.map((path) => [parse(path).name, path]))
}

/** Points `new URL('x-thread.ts', import.meta.url)` at the built script. */
export const threadAddresses: Plugin = {
  name: 'thread-addresses',
  enforce: 'pre',
  transform: {
    filter: { code: '-thread.ts' },
    handler: (code) => code.replaceAll(/new URL\(\s*'(?:[^']*\/)?([\w-]+-thread)\.ts'/g, "new URL('$1.js'"),
  },
}
