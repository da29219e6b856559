#!/usr/bin/env node
import { spawn } from 'node:child_process'
import { existsSync, realpathSync } from 'node:fs'
import nodeModule from 'node:module'
import { join } from 'node:path'

// This file must run on any Node, so it loads nothing more until it knows the version: SQLite's addon segfaults on 20.
const leastNodeVersion = 24

/** The Node that npm installs with this package, unless its install script was blocked. */
function ownNode(): string | undefined {
  const folders = nodeModule.createRequire(import.meta.url).resolve.paths('node')!
  return folders
    .map((folder) => join(folder, 'node/bin', process.platform === 'win32' ? 'node.exe' : 'node'))
    .find((path) => existsSync(path) && realpathSync(path) !== process.execPath)
}

function runOn(node: string): void {
  const child = spawn(node, process.argv.slice(1), { stdio: 'inherit' })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal))
  child.on('exit', (code) => (process.exitCode = code ?? 1))
}

async function runHere(): Promise<void> {
  const { default: envPaths } = await import('env-paths')
  // Node's own choice is in the temporary folder, where other users can write.
  nodeModule.enableCompileCache(join(envPaths('sheetspeak', { suffix: '' }).cache, 'compiled'))
  await import('./main.ts')
}

function refuse(reason: string): void {
  console.error(reason)
  process.exitCode = 1
}

/** A tarball holds the native libraries of the system that packed it. A checkout has no such folder. */
function isForAnotherSystem(): boolean {
  const folder = new URL('node_modules/better-sqlite3/prebuilds/', import.meta.url)
  return existsSync(folder) && !existsSync(new URL(`${process.platform}-${process.arch}.node`, folder))
}

if (isForAnotherSystem()) {
  refuse('This copy of Sheetspeak was packed for another system. Install it from its git URL, or pack it here.')
} else if (parseInt(process.versions.node) >= leastNodeVersion) {
  void runHere()
} else {
  const node = ownNode()
  if (node) runOn(node)
  else {
    refuse(
      `Sheetspeak needs Node ${leastNodeVersion} or later, and this is Node ${process.versions.node}. ` +
        'Install a newer Node, or install Sheetspeak again and let its `node` dependency run its script.',
    )
  }
}
