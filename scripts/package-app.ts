import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { build, type Configuration } from 'electron-builder'
import { buildDeb } from './debian-package.ts'
import { isSubstitute, provideElectron } from './electron-runtime.ts'
import { nativePackages } from './native-packages.ts'
import { executableName, fileTypes, product } from './product.ts'

// Builds this system's installers into dist/, from the app in out/.
const electron = provideElectron()
const substitute = isSubstitute(electron) && {
  electronDist: dirname(electron),
  electronVersion: readFileSync(join(dirname(electron), 'version'), 'utf8').trim(),
}

const config: Configuration = {
  appId: 'app.sheetspeak.desktop',
  icon: 'resources/icons/icon.png',
  ...substitute,
  files: [
    'out/{main,preload,renderer}/**',
    'resources/{model,sample,icons}/**',
    ...nativePackages.map(({ folder, patterns }) => ({ from: folder, to: folder, filter: patterns })),
  ],
  extraResources: ['LICENSE', 'THIRD-PARTY-NOTICES.md'],
  // False tells electron-builder to leave node_modules alone: all but the native packages are bundled.
  beforeBuild: async () => false,
  asarUnpack: ['resources/**', 'node_modules/*/{bin,prebuilds}/**'],
  electronLanguages: ['en', 'en-US', 'en-GB', 'en_GB'],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // Cookie encryption stays off: there are no cookies, and it would ask for the keychain's password.
    resetAdHocDarwinSignature: true,
  },
  win: { target: 'nsis' },
  // electron-builder's own associations would make Sheetspeak the default for every spreadsheet on Windows.
  nsis: { include: 'scripts/open-with.nsh' },
  mac: {
    target: 'dmg',
    category: 'public.app-category.productivity',
    fileAssociations: [{ ext: Object.keys(fileTypes), name: 'Spreadsheet', role: 'Viewer', rank: 'Alternate' }],
  },
  // Its deb and tar.gz targets download their tools. dpkg-deb and tar do the same jobs below.
  linux: { target: 'dir', executableName },
}

rmSync('dist', { recursive: true, force: true })
await build({ config, publish: 'never' })

if (process.platform === 'linux') {
  const folder = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`
  const name = `${product.name}-${product.version}-${process.arch}${substitute ? '-not-for-release' : ''}`
  execFileSync(
    'tar',
    ['-czf', `${name}.tar.gz`, '--owner=0', '--group=0', `--transform=s/^${folder}/${name}/`, folder],
    {
      cwd: 'dist',
      stdio: 'inherit',
    },
  )
  buildDeb(join('dist', folder), `dist/${name}.deb`)
  console.log(`Built dist/${name}.tar.gz and dist/${name}.deb`)
}
if (substitute) console.error("These hold conda-forge's old Electron, as the current one could not be downloaded.")
