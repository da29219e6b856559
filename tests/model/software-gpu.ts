import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { provideElectron } from '../../scripts/electron-runtime.ts'

const folder = dirname(provideElectron())
const driver = join(folder, 'vk_swiftshader_icd.json')

/** The environment in which WebGPU runs on the Vulkan loader and software driver that Electron has for Linux. */
export const softwareGpu =
  process.platform === 'linux' && existsSync(driver) ? { VK_ICD_FILENAMES: driver, LD_LIBRARY_PATH: folder } : undefined
