import { join } from 'node:path'
import envPaths from 'env-paths'

const resources = join(import.meta.dirname, '../../resources')

export const sampleFolder = join(resources, 'sample')
export const modelFolder = process.env.SHEETSPEAK_MODEL || join(resources, 'model')

/** The window's workspace, which the command line also uses unless it is given another. */
export const defaultWorkspaceFolder =
  process.env.SHEETSPEAK_WORKSPACE || join(envPaths('sheetspeak', { suffix: '' }).data, 'workspace')
