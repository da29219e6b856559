import { EventEmitter } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { chooseProvider, claimTrials, deviceSetting, knownTrials, patienceMs } from '../core/model/devices.ts'
import { providerNames, rememberFailure, runTrials, storeDeviceSetting } from '../core/model/devices.ts'
import type { Device, Provider, Timing, Trial } from '../core/model/devices.ts'
import { processOf } from './process.ts'
import { WorkerHost } from './worker-host.ts'
import type { InferenceCalls } from './workers/inference.ts'

/** Start-up and the first questions have the processor to themselves. */
const trialDelayMs = 20_000

export interface DeviceState {
  readonly setting: Device
  /** The provider that answers now. Undefined for the CPU. */
  readonly provider?: string
  /** A GPU is being tried or started. */
  readonly isPreparing: boolean
  /** Undefined until they have run. */
  readonly trials?: readonly (Trial & { readonly name: string })[]
}

interface Worker {
  readonly host: WorkerHost<InferenceCalls>
  readonly provider?: Provider
}

/**
 * Runs the model in a utility process, so that no crash of it takes the window along. The CPU answers until a second
 * process is ready on the chosen GPU, and takes over that one's unanswered calls if it ends.
 */
export class InferenceHost extends EventEmitter<{ change: [DeviceState] }> {
  readonly #hosts = new Set<WorkerHost<InferenceCalls>>()
  #active = this.#start()
  #setting = deviceSetting()
  #trials = knownTrials()
  #isPreparing = false
  #changes = Promise.resolve()
  #stopped = false

  constructor() {
    super()
    this.warm()
    this.#settle(() => false)
    void sleep(trialDelayMs, undefined, { ref: false }).then(() => this.#settle(() => this.#areTrialsDue()))
  }

  get state(): DeviceState {
    const { provider } = this.#active
    return {
      setting: this.#setting,
      provider: provider && providerNames[provider],
      isPreparing: this.#isPreparing,
      trials: this.#trials?.map((trial) => ({ ...trial, name: providerNames[trial.provider] })),
    }
  }

  async call<Name extends keyof InferenceCalls>(
    name: Name,
    ...parameters: Parameters<InferenceCalls[Name]>
  ): Promise<Awaited<ReturnType<InferenceCalls[Name]>>> {
    const worker = this.#active
    try {
      const reply = worker.host.call(name, ...parameters)
      return await (worker.provider ? this.#patiently(worker, reply) : reply)
    } catch (error) {
      if (worker === this.#active) throw error
      return await this.call(name, ...parameters)
    }
  }

  /** Loads the model and takes in any change now, so that the next question need not. That question reports a failure. */
  warm(): void {
    this.call('vocabulary').catch(() => {})
  }

  /** Asking for the GPU tries again those that failed. */
  choose(setting: Device): void {
    storeDeviceSetting(setting)
    this.#setting = setting
    this.emit('change', this.state)
    this.#settle(() => this.#areTrialsDue() || (this.#setting === 'gpu' && !chooseProvider('gpu', this.#trials)))
  }

  /** Turns to the CPU because the GPU has failed. False if the GPU was not in use. */
  leaveGpu(failure: string): boolean {
    const { provider } = this.#active
    if (!provider || this.#stopped) return false
    this.#trials = rememberFailure(provider, failure)
    this.#activate(this.#start())
    return true
  }

  /** The model writes nothing, so its processes are simply ended. */
  async stop(): Promise<void> {
    this.#stopped = true
    await Promise.all([...this.#hosts].map((host) => this.#end(host)))
  }

  #areTrialsDue(): boolean {
    this.#trials = knownTrials() ?? this.#trials
    return this.#setting !== 'cpu' && !this.#trials && claimTrials()
  }

  #start(serviceName = 'Sheetspeak model', provider?: Provider): Worker {
    const launch = processOf(new URL('inference-worker.js', import.meta.url), serviceName)
    const host = new WorkerHost<InferenceCalls>('The model', ({ onReply, onExit }) =>
      launch({
        onReply,
        onExit: (reason) => {
          if (host === this.#active.host) this.leaveGpu(`Its process ended (${reason}).`)
          onExit(reason)
        },
      }),
    )
    this.#hosts.add(host)
    return { host, provider }
  }

  async #end(host: WorkerHost<InferenceCalls>): Promise<void> {
    await host.stop(0)
    this.#hosts.delete(host)
  }

  #activate(worker: Worker): void {
    // By then, a process that has just died is no longer waited for.
    const { host } = this.#active
    setImmediate(() => this.#end(host))
    this.#active = worker
    this.warm()
    this.emit('change', this.state)
  }

  /** Ends a worker that hangs in `work`. */
  async #patiently<Result>({ host }: Worker, work: Promise<Result>): Promise<Result> {
    const deadline = setTimeout(() => this.#end(host), patienceMs)
    return work.finally(() => clearTimeout(deadline))
  }

  async #time(provider: Provider): Promise<Timing> {
    // A trial that quitting cuts short says nothing of the provider, so it is left without an outcome.
    const never = new Promise<never>(() => {})
    if (this.#stopped) return never
    const worker = this.#start('Sheetspeak GPU trial')
    return this.#patiently(worker, worker.host.call('timeProvider', provider)).finally(() =>
      this.#stopped ? never : this.#end(worker.host),
    )
  }

  /** Moves the model to the device that the setting and the trials call for, after any move under way. */
  #settle(shouldTry: () => boolean): void {
    this.#changes = this.#changes.then(async () => {
      if (shouldTry()) {
        this.#prepare(true)
        this.#trials = await runTrials((provider) => this.#time(provider))
      }
      const provider = chooseProvider(this.#setting, this.#trials)
      if (provider !== this.#active.provider && !this.#stopped) await this.#move(provider)
      this.#prepare(false)
    })
  }

  async #move(provider?: Provider): Promise<void> {
    if (!provider) return this.#activate(this.#start())
    this.#prepare(true)
    const worker = this.#start('Sheetspeak model on the GPU', provider)
    try {
      await this.#patiently(worker, worker.host.call('useProvider', provider))
      this.#activate(worker)
    } catch (error) {
      if (!this.#stopped) this.#trials = rememberFailure(provider, (error as Error).message)
      await this.#end(worker.host)
    }
  }

  #prepare(isPreparing: boolean): void {
    this.#isPreparing = isPreparing
    this.emit('change', this.state)
  }
}
