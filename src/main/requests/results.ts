import { writeFile } from 'node:fs/promises'
import { basename } from 'node:path'
import { z } from 'zod'
import { querySchema } from '../../core/query/query-schema.ts'
import { directions } from '../../core/query/query.ts'
import type { Listing, Source } from '../../core/query/statement.ts'
import { sqlMemory } from '../../core/workspace/run-sql.ts'
import { IndexBuilder } from '../index-builder.ts'
import { processOf } from '../process.ts'
import { QueryLane } from '../query-lane.ts'
import { choosePath, replaceFile } from '../save-file.ts'
import type { QueryCalls } from '../workers/query.ts'
import { request, type Context } from './request.ts'

/** The side process ends when idle, to give its memory back. One that holds a result's rows is worth more. */
const keepAfterPeekMs = 5000
const keepAfterPageMs = 30_000

const position = z.int().nonnegative()
const row = z.array(z.union([z.string(), z.number(), z.null()]))
const source: z.ZodType<Source> = z.union([
  z.strictObject({ query: querySchema }),
  z.strictObject({ sql: z.string() }),
  z.strictObject({ behind: z.object({ query: querySchema, row, column: position }) }),
])
const listing: z.ZodType<Listing> = z.object({
  source,
  sort: z.object({ column: position, direction: z.enum(directions) }).optional(),
})
const range = z.object({ top: position, bottom: z.int(), left: position, right: position })
/** The page numbers each request that it may cancel. */
const job = z.object({ job: z.int() })

const format = z.enum(['xlsx', 'csv'])
const fileKinds = {
  xlsx: { name: 'Excel workbook', extensions: ['xlsx'] },
  csv: { name: 'CSV', extensions: ['csv'] },
}

const memoryFor = (source: Source) => ('sql' in source ? sqlMemory : undefined)

export function resultRequests({ window, beforeQuit }: Context) {
  const launch = (name: string) => processOf(new URL('query-worker.js', import.meta.url), `Sheetspeak ${name}`)
  const answers = new QueryLane<QueryCalls>('The query', launch('queries'))
  const side = new QueryLane<QueryCalls>('The query', launch('side queries'))
  const exports = new QueryLane<QueryCalls>('The export', launch('export'))
  const indexes = new IndexBuilder(
    launch('indexes'),
    (query) => answers.run((host) => host.call('wantsIndex', query)),
    ['The query', 'The export'],
  )
  const running = new Map<number, { controller: AbortController; done: Promise<unknown> }>()
  answers.warm()
  beforeQuit(async () => {
    await Promise.all([answers, side, exports, indexes].map((part) => part.stop()))
    // An export that was cut short removes its unfinished file.
    await Promise.allSettled(running.values().map(({ done }) => done))
  })

  function cancellable<Result>(job: number, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const controller = new AbortController()
    const done = work(controller.signal).finally(() => running.delete(job))
    running.set(job, { controller, done })
    return done
  }
  const paging = ({ source }: Listing, signal: AbortSignal) => ({
    signal,
    urgent: true,
    memory: memoryFor(source),
    keepMs: keepAfterPageMs,
  })
  /** Where the next export goes. The page never supplies a path. */
  let exportPath: string | undefined

  return {
    run: request(job.extend({ statement: source }), ({ job, statement }) =>
      cancellable(job, async (signal) => {
        indexes.note()
        const result = await answers.run((host) => host.call('run', statement), {
          signal,
          memory: memoryFor(statement),
        })
        if ('query' in statement) indexes.note(statement.query)
        return result
      }),
    ),
    peek: request(job.extend({ query: querySchema }), ({ job, query }) =>
      cancellable(job, (signal) => side.run((host) => host.call('peek', query), { signal, keepMs: keepAfterPeekMs })),
    ),
    page: request(job.extend({ listing, page: position }), ({ job, listing, page }) =>
      cancellable(job, (signal) => side.run((host) => host.call('page', listing, page), paging(listing, signal))),
    ),
    clipboardContent: request(
      job.extend({ listing, range, withHeader: z.boolean() }),
      ({ job, listing, range, withHeader }) =>
        cancellable(job, (signal) =>
          side.run((host) => host.call('clipboardContent', listing, range, withHeader), paging(listing, signal)),
        ),
    ),
    /** Sends the page a `copy` event, in which it can fill the clipboard. */
    startCopy: request(z.object({}), () => window.webContents.copy()),
    /** Gives the file's name, or undefined if none was chosen. */
    chooseExportFile: request(z.object({ title: z.string(), format: format.optional() }), async ({ title, format }) => {
      exportPath = await choosePath(window, title, format ? [fileKinds[format]] : Object.values(fileKinds))
      return exportPath && basename(exportPath)
    }),
    exportRows: request(job.extend({ listing, format }), ({ job, listing, format }) => {
      const path = exportPath
      exportPath = undefined
      if (!path) throw new Error('Choose a file to export to.')
      const memory = memoryFor(listing.source)
      return cancellable(job, (signal) =>
        replaceFile(path, (partPath) =>
          exports.run((host) => host.call('write', listing, format, partPath), { signal, memory, keepMs: 0 }),
        ),
      )
    }),
    exportChart: request(z.object({ title: z.string(), png: z.base64() }), async ({ title, png }) => {
      const path = await choosePath(window, title, [{ name: 'PNG image', extensions: ['png'] }])
      if (path) await replaceFile(path, (partPath) => writeFile(partPath, png, 'base64'))
      return path && basename(path)
    }),
    cancelJob: request(job, ({ job }) => running.get(job)?.controller.abort()),
  }
}
