import { hash } from 'node:crypto'
import { join, resolve } from 'node:path'
import { app } from 'electron'

// Electron allows one instance for each profile, and a file must not be handed to a window on another workspace.
const workspace = process.env.SHEETSPEAK_WORKSPACE
if (workspace && !app.commandLine.hasSwitch('user-data-dir')) {
  app.setPath('userData', join(app.getPath('userData'), 'profiles', hash('sha256', resolve(workspace)).slice(0, 16)))
}

/** Holds the preferences, the log and Chromium's caches. */
export const profileFolder = app.getPath('userData')
