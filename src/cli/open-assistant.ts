import { Assistant } from '../core/learning/assistant.ts'
import { modelFolder } from '../core/locations.ts'

export interface AssistantOptions {
  readonly device?: string
}

export function openAssistant(_options: AssistantOptions): Promise<Assistant> {
  return Assistant.load(modelFolder)
}
