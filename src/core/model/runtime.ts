import type { InferenceSession, Tensor } from 'onnxruntime-node'
import type { Provider } from './devices.ts'

// The native library reads this as it loads, and otherwise sends telemetry. A worker thread's `process.env` is only a
// copy, so a process that runs the model in one must set it on its main thread too.
process.env.ORT_DISABLE_TELEMETRY = '1'
const runtime = await import('onnxruntime-node')

export interface Floats {
  readonly data: Float32Array
  readonly shape: readonly number[]
}

const sizeOf = (shape: readonly number[]) => shape.reduce((a, b) => a * b, 1)

export function zeros(...shape: number[]): Floats {
  return { data: new Float32Array(sizeOf(shape)), shape }
}

const largestSpareBytes = 4 * 2 ** 20
let spare: ArrayBufferLike | undefined

/** Several tensors in one buffer, since fresh memory is slow to allocate, to touch and to collect. */
export function allZeros<Name extends string>(shapes: Record<Name, readonly number[]>): Record<Name, Floats> {
  const size = Object.values<readonly number[]>(shapes).reduce((sum, shape) => sum + sizeOf(shape), 0)
  const all = spare && spare.byteLength >= 4 * size ? new Float32Array(spare, 0, size).fill(0) : new Float32Array(size)
  spare = undefined
  const tensors = {} as Record<Name, Floats>
  let end = 0
  for (const name in shapes)
    tensors[name] = { data: all.subarray(end, (end += sizeOf(shapes[name]))), shape: shapes[name] }
  return tensors
}

/** Leaves the buffer of tensors from `allZeros`, which nothing reads any more, to its next call. */
export function recycle(tensors: Record<string, Floats>): void {
  const { buffer } = Object.values(tensors)[0]!.data
  if (buffer.byteLength <= largestSpareBytes) spare = buffer
}

/** Tensors [1, length, ...] → [count, longest length, ...], padded with zeros. */
export function stack(tensors: readonly Floats[]): Floats {
  const largest = tensors.reduce((a, b) => (b.data.length > a.data.length ? b : a))
  const stacked = zeros(tensors.length, ...largest.shape.slice(1))
  tensors.forEach(({ data }, at) => stacked.data.set(data, at * largest.data.length))
  return stacked
}

/** An ONNX graph, ready to run on float tensors. */
export interface Runner {
  run(inputs: Record<string, Floats>): Promise<Record<string, Floats>>
  release(): Promise<void>
}

export interface SessionOptions {
  readonly provider?: Provider
  /** Holds on to the memory of its largest run, which spares batch work from asking for it again. */
  readonly keepsMemory?: boolean
}

/** A graph in this thread, which its runs block. */
export class Session implements Runner {
  readonly #session: InferenceSession

  private constructor(session: InferenceSession) {
    this.#session = session
  }

  static async open(
    onnx: Uint8Array,
    threads: number,
    { provider, keepsMemory = true }: SessionOptions = {},
  ): Promise<Session> {
    const session = await runtime.InferenceSession.create(onnx, {
      executionProviders: [provider ?? 'cpu'],
      intraOpNumThreads: threads,
      logSeverityLevel: 3,
      // Shapes change with every run, so a memory plan would never be used twice.
      enableMemPattern: false,
      enableCpuMemArena: keepsMemory,
      extra: {
        // Without x64quantprecision, products with constant int8 matrices overflow on processors that lack VNNI.
        session: { x64quantprecision: '1', force_spinning_stop: '1' },
        // On the CPU the fused operator is slower than the two that it replaces.
        optimization: { disable_specified_optimizers: 'SkipLayerNormFusion' },
      },
    })
    return new Session(session)
  }

  async run(inputs: Record<string, Floats>): Promise<Record<string, Floats>> {
    const feeds: Record<string, Tensor> = {}
    for (const name of this.#session.inputNames)
      feeds[name] = new runtime.Tensor(inputs[name]!.data, inputs[name]!.shape)
    const outputs = Object.entries(await this.#session.run(feeds))
    return Object.fromEntries(
      outputs.map(([name, { data, dims }]) => [name, { data: data as Float32Array, shape: dims }]),
    )
  }

  release(): Promise<void> {
    return this.#session.release()
  }
}
