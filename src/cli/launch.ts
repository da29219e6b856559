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

if (parseInt(process.versions.node) >= leastNodeVersion) {
  nodeModule.enableCompileCache()
  void import('./main.ts')
} else {
  const node = ownNode()
  if (node) runOn(node)
  else {
    console.error(
      `Sheetspeak needs Node ${leastNodeVersion} or later, and this is Node ${process.versions.node}. ` +
        'Install a newer Node, or install Sheetspeak again and let its `node` dependency run its script.',
    )
    process.exitCode = 1
  }
}
