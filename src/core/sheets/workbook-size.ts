import { statSync } from 'node:fs'
import yauzl from 'yauzl'

/** SheetJS holds a whole workbook in memory, at several times its unpacked size. */
const maxUnpackedMegabytes = 400

function unpackedBytes(path: string): Promise<number> {
  return new Promise((resolve, reject) => {
    const fail = (cause: Error) =>
      reject(new Error('The workbook is damaged or cut short. Download or save it again.', { cause }))
    yauzl.open(path, (error, archive) => {
      if (error) return fail(error)
      let total = 0
      archive.on('entry', (entry: yauzl.Entry) => (total += entry.uncompressedSize))
      archive.on('error', fail)
      archive.on('close', () => resolve(total))
    })
  })
}

export async function checkWorkbookSize(path: string, zipped: boolean): Promise<void> {
  const megabytes = Math.ceil((zipped ? await unpackedBytes(path) : statSync(path).size) / 1e6)
  if (megabytes > maxUnpackedMegabytes) {
    throw new Error(
      `The workbook unpacks to ${megabytes.toLocaleString('en')} MB, and the limit is ${maxUnpackedMegabytes} MB. ` +
        'Save each sheet as CSV, which has no such limit.',
    )
  }
}
