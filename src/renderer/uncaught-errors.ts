import { listen, request } from './bridge.ts'
import { addNotice } from './notices.ts'

function tell(title: string, ...details: string[]): void {
  addNotice({
    failed: true,
    title,
    details: [...details, 'Your tables and labels are safe. Help > Show Log has more.'],
  })
}

const tellOfError = (message: string) => tell('Something went wrong, and the last step may not have finished.', message)

function report(reason: unknown): void {
  const { name, message, stack } = reason instanceof Error ? reason : new Error(String(reason))
  tellOfError(message)
  request('logPageError', { name, message, stack }).catch(console.error)
}

/** Turns each error that nothing else handled into a notice, so that none passes in silence. */
export function showUncaughtErrors(): void {
  // The browser's own warnings, such as ResizeObserver's, come with no error.
  addEventListener('error', ({ error }) => error && report(error))
  addEventListener('unhandledrejection', ({ reason }) => report(reason))
  listen('uncaughtError', tellOfError)
  if (location.search === '?recovered') tell('The window stopped, and has been reopened.')
}
