import { app, type Session, type WebContents } from 'electron'

/** Must run before the app is ready. */
export function turnOffBackgroundNetworking(): void {
  // The model's processes then have it from their start: on Windows, a library may not see one that is set later.
  process.env.ORT_DISABLE_TELEMETRY = '1'
  for (const name of ['disable-background-networking', 'disable-component-update', 'no-pings', 'no-proxy-server']) {
    app.commandLine.appendSwitch(name)
  }
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
}

/** Lets the session load what is under `address` and nothing else. */
export function confineSession(session: Session, address: string): void {
  const isOwn = (url: string) => url.startsWith(address) || url.startsWith(`blob:${address}`)
  session.webRequest.onBeforeRequest(({ url }, respond) => respond({ cancel: !isOwn(url) }))
  const isAllowed = (permission: string) => permission === 'clipboard-sanitized-write'
  session.setPermissionRequestHandler((_contents, permission, respond) => respond(isAllowed(permission)))
  session.setPermissionCheckHandler((_contents, permission) => isAllowed(permission))
  session.on('will-download', (event) => event.preventDefault())
  // The spell checker downloads a dictionary for each of its languages, even when it is off.
  session.setSpellCheckerEnabled(false)
  session.setSpellCheckerLanguages([])
}

/** Keeps the contents on the page that the main process loads. */
export function confineContents(contents: WebContents): void {
  contents.on('will-frame-navigate', (event) => event.preventDefault())
  contents.on('will-attach-webview', (event) => event.preventDefault())
  contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  // WebRTC's packets pass neither the content policy nor the session's filter.
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
}
