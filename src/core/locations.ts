import { join } from 'node:path'
import envPaths from 'env-paths'

// The installed app keeps them as ordinary files, beside its archive.
const resources = join(import.meta.dirname, '../../resources').replace(/app\.asar(?=.resources$)/, '$&.unpacked')

export const iconFile = join(resources, 'icons', 'icon.png')
export const sampleFolder = join(resources, 'sample')
export const modelFolder = process.env.SHEETSPEAK_MODEL || join(resources, 'model')

/** The window's workspace, which the command line also uses unless it is given another. */
export const defaultWorkspaceFolder =
  process.env.SHEETSPEAK_WORKSPACE || join(envPaths('sheetspeak', { suffix: '' }).data, 'workspace')
