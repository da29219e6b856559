import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { cpus, hostname, release } from 'node:os'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import envPaths from 'env-paths'
import { modelFolder } from '../locations.ts'

// What is known of this machine's devices. It is kept outside the workspace, which may move to another machine.

export const devices = ['auto', 'gpu', 'cpu'] as const
export type Device = (typeof devices)[number]

/** ONNX Runtime's names for its ways to a GPU, and their makers' names. */
export const providerNames = { dml: 'DirectML', coreml: 'CoreML', cuda: 'CUDA', webgpu: 'WebGPU' } as const
export type Provider = keyof typeof providerNames

const candidates: readonly Provider[] = [
  process.platform === 'win32' ? 'dml' : process.platform === 'darwin' ? 'coreml' : 'cuda',
  'webgpu',
]

/** The encoder's time for a question, on a provider that gave the CPU's queries and on the CPU. */
export interface Timing {
  readonly ms: number
  readonly cpuMs: number
}
export type Trial = { readonly provider: Provider } & (Timing | { readonly failure: string })

interface TrialRecord {
  readonly conditions: string
  readonly startedAtMs: number
  /** Absent while they are under way. */
  readonly trials?: readonly Trial[]
}

/** A provider that has not answered by then has hung. */
export const patienceMs = 120_000
/** Drivers change, and a provider that failed once may work again. */
const recordLifeMs = 30 * 24 * 3_600_000

const folder = process.env.SHEETSPEAK_DEVICE_FOLDER || envPaths('sheetspeak', { suffix: '' }).config
const files = { setting: join(folder, 'device.json'), trials: join(folder, 'device-trials.json') }

/** Undefined for a file that is missing or damaged. */
function read(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, 'utf8'))
  } catch {
    return undefined
  }
}

function write(path: string, value: unknown): void {
  const part = `${path}.${process.pid}`
  mkdirSync(folder, { recursive: true })
  writeFileSync(part, `${JSON.stringify(value, null, 2)}\n`)
  renameSync(part, path)
}

export function deviceSetting(): Device {
  const wanted = process.env.SHEETSPEAK_DEVICE || read(files.setting)
  return devices.find((device) => device === wanted) ?? 'auto'
}

export function storeDeviceSetting(device: Device): void {
  write(files.setting, device)
}

/** Trials hold for one model, runtime and machine. */
function conditions(): string {
  const { version } = createRequire(import.meta.url)('onnxruntime-node/package.json') as { version: string }
  // Each model has its own calibration, which is quicker to read than its weights.
  const model = crc32(JSON.stringify(read(join(modelFolder, 'calibration.json')) ?? ''))
  return [model, version, hostname(), release(), cpus()[0]?.model].join(' | ')
}

function readRecord(): TrialRecord | undefined {
  const record = read(files.trials) as TrialRecord | undefined
  if (!record || record.conditions !== conditions()) return undefined
  return Date.now() - record.startedAtMs < (record.trials ? recordLifeMs : candidates.length * patienceMs)
    ? record
    : undefined
}

/** False where the record cannot be written, as in a read-only home folder. */
function remember(trials?: readonly Trial[]): boolean {
  try {
    write(files.trials, { conditions: conditions(), startedAtMs: Date.now(), trials } satisfies TrialRecord)
    return true
  } catch {
    return false
  }
}

export function knownTrials(): readonly Trial[] | undefined {
  return readRecord()?.trials
}

/** Whether the caller should run the trials unasked: no other process has, and their outcome can be remembered. */
export function claimTrials(): boolean {
  return !readRecord() && remember()
}

/** Tries each provider of this system, and remembers how it did. `time` must contain a crash. */
export async function runTrials(time: (provider: Provider) => Promise<Timing>): Promise<readonly Trial[]> {
  const trials: Trial[] = []
  for (const provider of candidates) {
    trials.push({ provider, ...(await time(provider).catch((error: Error) => ({ failure: error.message }))) })
  }
  remember(trials)
  return trials
}

/** Keeps a provider that failed in use from being chosen again. */
export function rememberFailure(provider: Provider, failure: string): readonly Trial[] {
  const trials = [...(knownTrials() ?? []).filter((trial) => trial.provider !== provider), { provider, failure }]
  remember(trials)
  return trials
}

/** Undefined for the CPU. */
export function chooseProvider(device: Device, trials: readonly Trial[] = []): Provider | undefined {
  const [fastest] = trials.filter((trial) => 'ms' in trial).sort((a, b) => a.ms - b.ms)
  return fastest && (device === 'gpu' || (device === 'auto' && fastest.ms < fastest.cpuMs))
    ? fastest.provider
    : undefined
}
