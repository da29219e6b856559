import { providerNames, rememberFailure, type Provider } from './devices.ts'
import { ProviderProcess } from './provider-process.ts'
import { Session, type Runner } from './runtime.ts'

/** Where the model runs. */
export interface Placement {
  readonly threads?: number
  /** Runs the encoder and the gradients. A step of the decoder is less work than a call to a GPU. */
  readonly provider?: Provider
  /** Hears that the provider failed, before the CPU takes over. */
  readonly onFailure?: (error: Error, provider: Provider) => void
}

function reportFailure({ message }: Error, provider: Provider): void {
  console.error(`The GPU (${providerNames[provider]}) failed, so the model runs on the CPU. ${message}`)
  rememberFailure(provider, message)
}

/**
 * Opens a graph where the placement says. Should its provider be missing, fail or crash, that run and all later ones go
 * to the CPU. `build` gives the graph for the CPU, or a portable one.
 */
export async function openPlaced(
  build: (portable: boolean) => Uint8Array,
  { threads = 1, provider, onFailure = reportFailure }: Placement,
  keepsMemory?: boolean,
): Promise<Runner> {
  const onCpu = () => Session.open(build(false), threads, { keepsMemory })
  if (!provider) return onCpu()
  function fallBack(error: unknown): Promise<Runner> {
    onFailure(error as Error, provider!)
    return onCpu()
  }

  let gpu: Runner
  try {
    // Electron cannot fork. There, this process is the one that may crash, and the main process takes over from it.
    gpu = await (process.versions.electron ? Session : ProviderProcess).open(build(true), threads, { provider })
  } catch (error) {
    return fallBack(error)
  }
  let cpu: Runner | undefined
  return {
    async run(inputs) {
      if (cpu) return cpu.run(inputs)
      try {
        const outputs = await gpu.run(inputs)
        if (!Object.values(outputs)[0]!.data.every(Number.isFinite)) throw new Error('Its results are not numbers.')
        return outputs
      } catch (error) {
        cpu = await fallBack(error)
        await gpu.release()
        return cpu.run(inputs)
      }
    },
    release: () => (cpu ?? gpu).release(),
  }
}
