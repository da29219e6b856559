import type { Context } from './request.ts'

export interface DeviceEvents {
  device: string
}

export function deviceRequests(_context: Context) {
  return {}
}
