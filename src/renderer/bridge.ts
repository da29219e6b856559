import type { Bridge } from '../main/requests/index.ts'

declare const sheetspeak: Bridge

export const { request, listen, pathOf } = sheetspeak
