import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { provideElectron } from '../scripts/electron-runtime.ts'
import { hasDisplay, hasProgram, provideLibraries, provideVirtualDisplay } from '../scripts/system-packages.ts'

// Runs main.ts on a display, with a throw-away home folder that also holds its inputs.

if (process.platform !== 'linux' || !hasProgram('sqlite3')) {
  console.error('The benchmark needs Linux, from whose /proc it reads memory, and the sqlite3 program.')
  process.exit(1)
}
const electron = provideElectron()
provideLibraries(electron)
if (!hasDisplay) provideVirtualDisplay()

const home = mkdtempSync(join(tmpdir(), 'sheetspeak-bench-'))
const inherited = Object.entries(process.env).filter(([name]) => !/^(XDG_.*_HOME|ELECTRON_RUN_AS_NODE)$/.test(name))
const env = {
  ...Object.fromEntries(inherited),
  HOME: home,
  TMPDIR: home,
  ELECTRON_EXEC_PATH: electron,
  // Trying the GPUs, which a new home folder would bring about, would disturb whatever is being timed.
  SHEETSPEAK_DEVICE: 'cpu',
}
const [program, ...options] = [
  ...(hasDisplay ? [] : ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1200x24']),
  process.execPath,
  join(import.meta.dirname, 'main.ts'),
  ...process.argv.slice(2),
]
// Ctrl+C ends the run, and leaves this process to tidy up.
process.on('SIGINT', () => {})
process.exitCode = spawnSync(program!, options, { stdio: 'inherit', env }).status ?? 1
rmSync(home, { recursive: true, maxRetries: 5 })
