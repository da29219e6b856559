import { Assistant } from '../core/learning/assistant.ts'
import { modelFolder } from '../core/locations.ts'
import { providerFor, type DeviceOptions } from '../core/model/device-option.ts'
import { deviceSetting } from '../core/model/devices.ts'

export interface AssistantOptions extends DeviceOptions {
  /** There is one question only, which the CPU answers before a GPU has started. */
  readonly isSingle?: boolean
}

export async function openAssistant({ device = deviceSetting(), isSingle }: AssistantOptions): Promise<Assistant> {
  const provider = await providerFor({ device: isSingle && device === 'auto' ? 'cpu' : device })
  return Assistant.load(modelFolder, { provider })
}
