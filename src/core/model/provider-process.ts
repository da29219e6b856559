import { fork } from 'node:child_process'
import { once } from 'node:events'
import { patienceMs, type Provider } from './devices.ts'
import type { Floats, Runner } from './runtime.ts'

type Tensors = Record<string, Floats>
export type ProviderRequest = { onnx: Uint8Array; threads: number; provider: Provider } | { inputs: Tensors }
export type ProviderReply = { outputs: Tensors } | { error: string }

/** A session in a process of its own, where a GPU driver's crash is only an error. It takes one run at a time. */
export class ProviderProcess implements Runner {
  // Detached, so that Ctrl+C reaches only the parent, which may have work to finish. It ends when the parent does.
  readonly #child = fork(new URL('provider-thread.ts', import.meta.url), {
    serialization: 'advanced',
    stdio: 'ignore',
    execArgv: [],
    detached: true,
  })
  readonly #ended = new AbortController()

  private constructor() {
    this.#child.on('error', (error) => this.#ended.abort(error))
    this.#child.on('exit', (code, signal) => this.#ended.abort(new Error(`Its process ended (${signal ?? code}).`)))
    // Only a request's deadline keeps the parent alive.
    this.#child.unref()
    this.#child.channel?.unref()
  }

  static async open(onnx: Uint8Array, threads: number, { provider }: { provider: Provider }): Promise<ProviderProcess> {
    const opened = new ProviderProcess()
    await opened.#request({ onnx, threads, provider })
    return opened
  }

  run(inputs: Tensors): Promise<Tensors> {
    return this.#request({ inputs })
  }

  async release(): Promise<void> {
    this.#child.kill('SIGKILL')
  }

  async #request(request: ProviderRequest): Promise<Tensors> {
    const { signal } = this.#ended
    const deadline = setTimeout(() => this.#ended.abort(new Error('It stopped answering.')), patienceMs)
    try {
      this.#child.send(request)
      const [reply] = (await once(this.#child, 'message', { signal })) as [ProviderReply]
      if ('error' in reply) throw new Error(reply.error)
      return reply.outputs
    } catch (error) {
      await this.release()
      throw signal.reason ?? error
    } finally {
      clearTimeout(deadline)
    }
  }
}
