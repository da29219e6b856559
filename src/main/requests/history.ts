import type { Context } from './request.ts'

export function historyRequests(_context: Context) {
  return {}
}
