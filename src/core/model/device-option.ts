import { fork } from 'node:child_process'
import { Option } from 'commander'
import { chooseProvider, claimTrials, devices, deviceSetting, knownTrials, runTrials } from './devices.ts'
import type { Device, Provider } from './devices.ts'

export interface DeviceOptions {
  readonly device?: Device
}

export function deviceOption(): Option {
  return new Option('--device <device>', "where the model runs (default: the window's setting)").choices(devices)
}

/** The provider that a command's `--device` asks for. Undefined for the CPU. */
export async function providerFor({ device = deviceSetting() }: DeviceOptions): Promise<Provider | undefined> {
  if (device === 'cpu') return undefined
  const known = chooseProvider(device, knownTrials())
  if (known) return known
  // Electron cannot fork, so there the trials are left to the window.
  const canTry = !process.versions.electron
  if (device === 'auto') {
    if (canTry && claimTrials()) {
      const script = new URL('trial-thread.ts', import.meta.url)
      const trial = fork(script, { detached: true, stdio: 'ignore', execArgv: [] })
      trial.on('error', () => {}).unref()
      trial.channel?.unref()
    }
    return undefined
  }
  const tried = canTry ? chooseProvider(device, await runTrials((await import('./trial.ts')).timeProvider)) : undefined
  if (!tried) console.error('No GPU here can run the model, so it runs on the CPU.')
  return tried
}
