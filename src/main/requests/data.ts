import type { Context } from './request.ts'

export function dataRequests(_context: Context) {
  return {}
}
