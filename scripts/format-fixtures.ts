import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'

const pathOf = (version: number) => join(import.meta.dirname, `../tests/workspace/formats/${version}.sqlite.zst`)

/** Personal weights take 3.7 MB and hardly compress, so a fixture stores only how it differs from the one before. */
const dictionaryFor = (version: number) => (version > 1 ? { dictionary: readFixture(version - 1) } : {})

/** The bytes of a workspace file, as the code of that format wrote it. */
export function readFixture(version: number): Buffer {
  return zstdDecompressSync(readFileSync(pathOf(version)), dictionaryFor(version))
}

export function writeFixture(version: number, file: Buffer): void {
  const params = { [constants.ZSTD_c_compressionLevel]: 19 }
  // A fixture is never written again: it stands for the workspaces that people have.
  writeFileSync(pathOf(version), zstdCompressSync(file, { ...dictionaryFor(version), params }), { flag: 'wx' })
}
