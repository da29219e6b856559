import { app, type Session } from 'electron'

/** Must run before the app is ready and before any worker thread starts. */
export function turnOffBackgroundNetworking(): void {
  // ONNX Runtime reads this from the process's real environment, which a worker thread cannot change.
  process.env.ORT_DISABLE_TELEMETRY = '1'
  for (const name of ['disable-background-networking', 'disable-component-update', 'no-pings', 'no-proxy-server']) {
    app.commandLine.appendSwitch(name)
  }
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
}

/** Lets the session load the files under `folder` and nothing else. */
export function confineSession(session: Session, folder: URL): void {
  session.webRequest.onBeforeRequest(({ url }, respond) => respond({ cancel: !url.startsWith(folder.href) }))
  session.setPermissionRequestHandler((_contents, _permission, respond) => respond(false))
  // The spell checker downloads a dictionary for each of its languages, even when it is off.
  session.setSpellCheckerEnabled(false)
  session.setSpellCheckerLanguages([])
}
