import { z } from 'zod'
import { logFailure } from '../log.ts'
import { pageAddress } from '../page.ts'
import { outcomeOf } from '../worker-protocol.ts'
import { askingRequests } from './asking.ts'
import { dataRequests } from './data.ts'
import { desktopRequests, type DesktopEvents } from './desktop.ts'
import { deviceRequests, type DeviceEvents } from './device.ts'
import { historyRequests } from './history.ts'
import { learningRequests, type LearningEvents } from './learning.ts'
import type { Context } from './request.ts'
import { resultRequests } from './results.ts'
import { tableRequests, type TableEvents } from './tables.ts'

function allRequests(context: Context) {
  return {
    ...tableRequests(context),
    ...dataRequests(context),
    ...askingRequests(context),
    ...resultRequests(context),
    ...historyRequests(context),
    ...learningRequests(context),
    ...deviceRequests(context),
    ...desktopRequests(context),
  }
}

/** Everything that the window can ask of the main process. */
type Requests = ReturnType<typeof allRequests>
/** Everything that the main process tells the window unasked. */
export type Events = TableEvents & LearningEvents & DeviceEvents & DesktopEvents

type RequestName = keyof Requests
export type Payload<Name extends RequestName> = Parameters<Requests[Name]>[0]
export type Replies = { [Name in RequestName]: Awaited<ReturnType<Requests[Name]>> }

/** What the preload script gives the page, as `window.sheetspeak`. */
export interface Bridge {
  request<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Replies[Name]>
  listen<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): void
  pathOf(file: File): string
}

/** Serves the requests of this window alone. */
export function serveRequests(context: Context): void {
  const requests = allRequests(context)
  const requestName = z.enum(Object.keys(requests) as RequestName[])

  async function serve(name: RequestName, payload: unknown) {
    try {
      return await requests[name](payload as never)
    } catch (error) {
      logFailure(`The request "${name}" failed`, error as Error)
      throw error
    }
  }

  context.window.webContents.ipc.handle('request', ({ senderFrame }, name: unknown, payload: unknown) => {
    if (!senderFrame?.url.startsWith(pageAddress)) throw new Error("Only Sheetspeak's own page may make requests.")
    return context.learning.schedule.whileBusy(() => outcomeOf(() => serve(requestName.parse(name), payload)))
  })
}
