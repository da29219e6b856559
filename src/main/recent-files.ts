import { app } from 'electron'
import { preferences } from './preferences.ts'

const mostRecentFiles = 10

export function addRecentFile(path: string): void {
  const others = preferences.get('recentFiles').filter((other) => other !== path)
  preferences.set('recentFiles', [path, ...others].slice(0, mostRecentFiles))
  app.addRecentDocument(path)
}

export function clearRecentFiles(): void {
  preferences.set('recentFiles', [])
  app.clearRecentDocuments()
}
