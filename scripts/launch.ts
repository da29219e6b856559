import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { provideElectron } from './electron-runtime.ts'
import { hasDisplay, isRoot, provideLibraries, provideTracer, provideVirtualDisplay } from './system-packages.ts'

function appCommand(electron: string): string[] {
  if (!hasDisplay) {
    throw new Error('There is no display to open the window on. `npm run -s cli -- --help` works without one.')
  }
  // Chromium's sandbox refuses to start as root.
  return [electron, '.', ...(isRoot ? ['--no-sandbox'] : [])]
}

function testCommand(): string[] {
  const playwright = [process.execPath, fileURLToPath(import.meta.resolve('@playwright/test/cli')), 'test']
  provideTracer()
  if (hasDisplay) return playwright
  provideVirtualDisplay()
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1200x24', ...playwright]
}

// Usage: launch.ts app|tests|setup [ARGUMENT...]. Sets up whatever Electron needs, then runs the built app or its tests.
// `setup` runs nothing. It comes before suites that run side by side, so that they do not both install Electron.
const [target, ...extraArguments] = process.argv.slice(2)
try {
  const electron = provideElectron()
  provideLibraries(electron)
  if (target === 'setup') process.exit()
  const [program, ...options] = target === 'app' ? appCommand(electron) : testCommand()
  // An editor's terminal may set ELECTRON_RUN_AS_NODE, with which Electron opens no window.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, ELECTRON_EXEC_PATH: electron }
  const { status, error } = spawnSync(program!, [...options, ...extraArguments], { stdio: 'inherit', env })
  if (error) throw error
  process.exitCode = status ?? 1
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
}
