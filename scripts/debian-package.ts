import { execFileSync } from 'node:child_process'
import { chmodSync, cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { executableName, fileTypes, product } from './product.ts'

const installFolder = '/opt/Sheetspeak'

const control = (sizeKiB: number) => `Package: ${product.name}
Version: ${product.version}
Architecture: ${process.arch === 'x64' ? 'amd64' : process.arch}
Maintainer: ${product.productName} contributors
Installed-Size: ${sizeKiB}
Depends: libgtk-3-0, libnss3, libgbm1, libxss1, libasound2t64 | libasound2
Recommends: xdg-utils
Section: utils
Priority: optional
Description: ${product.description}
`

const desktopEntry = `[Desktop Entry]
Type=Application
Name=${product.productName}
Comment=${product.description}
Exec=${installFolder}/${executableName} %F
Icon=${product.name}
StartupWMClass=${product.productName}
Categories=Office;Spreadsheet;
MimeType=${Object.values(fileTypes).join(';')};
`

/** Wraps the built app in a Debian package. dpkg's triggers refresh the desktop's caches, so it needs no scripts. */
export function buildDeb(appFolder: string, file: string): void {
  const root = `${file}.contents`
  function place(path: string): string {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    return join(root, path)
  }
  cpSync(appFolder, place(installFolder), { recursive: true, verbatimSymlinks: true })
  symlinkSync(`${installFolder}/${executableName}`, place(`usr/bin/${executableName}`))
  cpSync('resources/icons/icon.svg', place(`usr/share/icons/hicolor/scalable/apps/${product.name}.svg`))
  writeFileSync(place(`usr/share/applications/${product.name}.desktop`), desktopEntry)
  writeFileSync(place('DEBIAN/control'), control(parseInt(execFileSync('du', ['-sk', root], { encoding: 'utf8' }))))
  execFileSync('chmod', ['-R', 'u=rwX,go=rX', root])
  // Chromium's sandbox needs this where user namespaces are restricted, as on Ubuntu 24.04.
  chmodSync(place(`${installFolder}/chrome-sandbox`), 0o4755)
  execFileSync('dpkg-deb', ['--root-owner-group', '-Zzstd', '-z6', '--build', root, file])
  rmSync(root, { recursive: true })
}
