import type { Bridge } from '../main/requests.ts'

declare const sheetspeak: Bridge

export const { request, listen, pathOf } = sheetspeak
