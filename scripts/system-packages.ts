import { execFileSync, spawnSync } from 'node:child_process'

/** Debian and Ubuntu names. Newer releases resolve these to their `t64` packages, except for ALSA's. */
const libraryPackages = ['libgtk-3-0', 'libnss3', 'libgbm1', 'libxss1', 'fonts-dejavu-core']

export const isRoot = process.getuid?.() === 0
export const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

export function hasProgram(name: string): boolean {
  return spawnSync('sh', ['-c', 'command -v "$0"', name]).status === 0
}

function install(missing: string, listPackages: () => string[]): void {
  if (!isRoot || !hasProgram('apt-get')) {
    throw new Error(`Missing: ${missing}.\nOn Debian or Ubuntu, run: sudo apt-get install ${listPackages().join(' ')}`)
  }
  console.error(`Installing what is missing: ${missing}.`)
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const
  execFileSync('apt-get', ['update', '-qq'], options)
  execFileSync('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', ...listPackages()], options)
}

function alsaPackage(): string {
  return spawnSync('apt-cache', ['show', 'libasound2t64']).status === 0 ? 'libasound2t64' : 'libasound2'
}

/** Installs the shared libraries that Electron lacks when run as root, and otherwise names them. */
export function provideLibraries(executable: string): void {
  if (process.platform !== 'linux') return
  const missing = execFileSync('ldd', [executable], { encoding: 'utf8' }).match(/\S+(?= => not found)/g)
  if (missing) install([...new Set(missing)].join(', '), () => [...libraryPackages, alsaPackage()])
}

/** The tests watch the app's system calls, to prove that it makes no network request. */
export function provideTracer(): void {
  if (process.platform === 'linux' && !hasProgram('strace')) install('strace', () => ['strace'])
}

export function provideVirtualDisplay(): void {
  if (!['xvfb-run', 'xauth'].every(hasProgram)) install('a virtual display', () => ['xvfb', 'xauth'])
}
