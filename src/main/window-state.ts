import { screen, type BrowserWindow, type Rectangle } from 'electron'
import { preferences } from './preferences.ts'

const firstSize = { width: 1280, height: 840 }

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most))

/** Where the window last was, moved and shrunk to fit the nearest screen that is there now. */
export function startingBounds(): Rectangle {
  const last = preferences.get('window')
  const area = (last ? screen.getDisplayMatching(last) : screen.getPrimaryDisplay()).workArea
  const width = Math.min((last ?? firstSize).width, area.width)
  const height = Math.min((last ?? firstSize).height, area.height)
  const place = (wanted: number | undefined, start: number, room: number) =>
    clamp(wanted ?? start + Math.round(room / 2), start, start + room)
  return {
    x: place(last?.x, area.x, area.width - width),
    y: place(last?.y, area.y, area.height - height),
    width,
    height,
  }
}

export function keepWindowState(window: BrowserWindow): void {
  if (preferences.get('window')?.isMaximised) window.maximize()
  window.on('close', () =>
    preferences.set('window', { ...window.getNormalBounds(), isMaximised: window.isMaximized() }),
  )
}
