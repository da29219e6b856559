import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge } from '../main/requests/index.ts'
import type { Outcome } from '../main/worker-protocol.ts'

const bridge: Bridge = {
  async request(name, payload) {
    const outcome: Outcome<never> = await ipcRenderer.invoke('request', name, payload)
    if ('error' in outcome) throw new Error(outcome.error)
    return outcome.value
  },
  listen(name, listener) {
    ipcRenderer.on(`event:${name}`, (_event, payload) => listener(payload))
  },
  pathOf: (file) => webUtils.getPathForFile(file),
}

contextBridge.exposeInMainWorld('sheetspeak', bridge)
