import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { provideElectron } from '../../scripts/electron-runtime.ts'

const driver = process.platform === 'linux' ? join(dirname(provideElectron()), 'vk_swiftshader_icd.json') : ''

/** The environment in which WebGPU runs on the Vulkan driver in software that Electron has for Linux. */
export const softwareGpu = existsSync(driver) ? { VK_ICD_FILENAMES: driver } : undefined
