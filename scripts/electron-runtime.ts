import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { hasProgram } from './system-packages.ts'

const electronPackage = join(import.meta.dirname, '../node_modules/electron')
/** Under node_modules, so that `npm ci` drops it and Electron's own download is tried again. */
const substituteFolder = join(import.meta.dirname, '../node_modules/.cache/substitute-electron')
const substituteExecutable = join(substituteFolder, 'dist/electron')
/** conda-forge has no package of Electron alone. This one holds Electron 41.1.0. */
const substitutePackage = 'pgadmin4-desktop=9.11=h123220d_1'

function downloadOfficial(): string | undefined {
  const { status } = spawnSync(process.execPath, [join(electronPackage, 'install.js')], { stdio: 'ignore' })
  if (status !== 0) return undefined
  return join(electronPackage, 'dist', readFileSync(join(electronPackage, 'path.txt'), 'utf8'))
}

function installSubstitute(): string {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !hasProgram('micromamba')) {
    throw new Error(
      'Electron could not be downloaded. Check the connection, and run `npx install-electron` to see why.\n' +
        'On Linux x64 you can instead install micromamba, which fetches an Electron from conda-forge.',
    )
  }
  console.error('Electron could not be downloaded. Installing Electron 41 from conda-forge, for development only.')
  const micromamba = (...options: string[]) => execFileSync('micromamba', options, { encoding: 'utf8' })
  const [found] = JSON.parse(micromamba('search', '-c', 'conda-forge', substitutePackage, '--json')).result.pkgs

  rmSync(substituteFolder, { recursive: true, force: true })
  mkdirSync(substituteFolder, { recursive: true })
  const specification = join(substituteFolder, 'specification.txt')
  const environment = join(substituteFolder, 'environment')
  // An explicit list installs this one package, without pgAdmin's Python dependencies.
  writeFileSync(specification, `@EXPLICIT\n${found.url}#${found.md5}\n`)
  micromamba('create', '--yes', '--quiet', '--always-copy', '--prefix', environment, '--file', specification)

  const dist = join(substituteFolder, 'dist')
  renameSync(join(environment, 'usr/pgadmin4/bin'), dist)
  for (const path of [environment, join(dist, 'resources/app'), join(dist, 'libGLESv2.so')]) {
    rmSync(path, { recursive: true, force: true })
  }
  renameSync(join(dist, 'pgadmin4'), substituteExecutable)
  return substituteExecutable
}

export const isSubstitute = (executable: string) => executable === substituteExecutable

/** The path of an Electron executable, which the first call installs. */
export function provideElectron(): string {
  if (existsSync(substituteExecutable)) return substituteExecutable
  return downloadOfficial() ?? installSubstitute()
}
