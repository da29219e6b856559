import { finished } from 'node:stream/promises'
import yauzl from 'yauzl'
import { checkSize, maxContentMegabytes, maxPieceMegabytes, maxUnpackedMegabytes } from './workbook-limits.ts'
import { worksheetPath } from './workbook-slices.ts'

/** The files of a zipped workbook, by path. */
export type Archive = ReadonlyMap<string, Buffer>

/** The part of an ods file that holds all its cells. */
export const contentPath = 'content.xml'

export interface Unpacked {
  readonly archive: Archive
  /** An ods file's content, which is not in the archive. It is unpacked as it is read. */
  readonly content?: { readonly sizeBytes: number; readonly chunks: AsyncIterable<Buffer> }
}

/** An archive that lies about its size may take this much memory before it is found out. */
const maxTrustedBytes = 128e6

function damaged(cause: unknown): never {
  throw new Error('The workbook is damaged or cut short. Download or save it again.', { cause })
}

async function inflate(zip: yauzl.ZipFile, entries: readonly yauzl.Entry[], declaredBytes: number): Promise<Archive> {
  // A dry run: yauzl fails an entry that outgrows its declared size, and nothing has been kept by then.
  if (declaredBytes > maxTrustedBytes)
    for (const entry of entries) await finished((await zip.openReadStreamPromise(entry)).resume())
  const archive = new Map<string, Buffer>()
  for (const entry of entries) {
    const content = Buffer.allocUnsafe(entry.uncompressedSize)
    let length = 0
    for await (const chunk of await zip.openReadStreamPromise(entry)) length += (chunk as Buffer).copy(content, length)
    archive.set(entry.fileName, content)
  }
  return archive
}

async function* stream(zip: yauzl.ZipFile, entry: yauzl.Entry): AsyncGenerator<Buffer> {
  try {
    yield* await zip.openReadStreamPromise(entry)
  } catch (cause) {
    damaged(cause)
  }
}

/** Unpacks no more than the limit, whatever sizes the archive declares. */
export async function unpack(bytes: Buffer): Promise<Unpacked> {
  const zip = await yauzl.fromBufferPromise(bytes).catch(damaged)
  const all = await Array.fromAsync(zip.eachEntry()).catch(damaged)
  if (all.some((entry) => entry.isEncrypted())) {
    throw new Error('The file is protected by a password. Save a copy without one.')
  }
  const content = all.find(({ fileName }) => fileName === contentPath)
  if (content) checkSize(content.uncompressedSize, maxContentMegabytes)
  const entries = all.filter((entry) => entry !== content)
  const declaredBytes = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0)
  checkSize(declaredBytes, maxUnpackedMegabytes)
  for (const { fileName, uncompressedSize } of entries) {
    if (!worksheetPath.test(fileName)) checkSize(uncompressedSize, maxPieceMegabytes)
  }
  return {
    archive: await inflate(zip, entries, declaredBytes).catch(damaged),
    content: content && { sizeBytes: content.uncompressedSize, chunks: stream(zip, content) },
  }
}
