import { readFile, rename, writeFile } from 'node:fs/promises'
import type { Floats } from './runtime.ts'

export interface StoredTensor {
  readonly data: Float32Array | Int8Array
  readonly shape: readonly number[]
}

/** Tensors by name. An int8 matrix has a float for each row under `NAME.scale`. */
export type Weights = ReadonlyMap<string, StoredTensor>

interface HeaderEntry {
  dtype: string
  shape: readonly number[]
  data_offsets: [number, number]
}

/** Reads the float and int8 tensors of a safetensors file. */
export function parseWeights(file: Buffer): Weights {
  const dataStart = 8 + Number(file.readBigUInt64LE(0))
  const header = JSON.parse(file.toString('utf8', 8, dataStart)) as Record<string, HeaderEntry>
  const weights = new Map<string, StoredTensor>()
  for (const [name, { dtype, shape, data_offsets: offsets }] of Object.entries(header)) {
    if (dtype !== 'F32' && dtype !== 'I8') continue
    if (dataStart + offsets[1] > file.length) throw new Error('The weights are cut short')
    const [start, end] = offsets.map((offset) => file.byteOffset + dataStart + offset) as [number, number]
    // Floats are copied, because they need not be aligned in the file.
    const data =
      dtype === 'F32' ? new Float32Array(file.buffer.slice(start, end)) : new Int8Array(file.buffer, start, end - start)
    weights.set(name, { data, shape })
  }
  return weights
}

export function serialiseWeights(weights: Weights): Buffer {
  const header: Record<string, HeaderEntry> = {}
  let offset = 0
  for (const [name, { data, shape }] of weights) {
    const dtype = data instanceof Float32Array ? 'F32' : 'I8'
    header[name] = { dtype, shape, data_offsets: [offset, (offset += data.byteLength)] }
  }
  const json = Buffer.from(JSON.stringify(header))
  const length = Buffer.alloc(8)
  length.writeBigUInt64LE(BigInt(json.length))
  const bodies = [...weights.values()].map(({ data }) => new Uint8Array(data.buffer, data.byteOffset, data.byteLength))
  return Buffer.concat([length, json, ...bodies])
}

export async function readWeights(path: string): Promise<Weights> {
  return parseWeights(await readFile(path))
}

/** Writes the file whole or not at all. */
export async function writeWeights(path: string, weights: Weights): Promise<void> {
  await writeFile(`${path}.part`, serialiseWeights(weights))
  await rename(`${path}.part`, path)
}

export function stored(weights: Weights, name: string): StoredTensor {
  const tensor = weights.get(name)
  if (!tensor) throw new Error(`The weights lack ${name}`)
  return tensor
}

/** A tensor as floats, however it is stored. */
export function floats(weights: Weights, name: string): Floats {
  const { data, shape } = stored(weights, name)
  if (data instanceof Float32Array) return { data, shape }
  const scales = stored(weights, `${name}.scale`).data
  const width = data.length / scales.length
  const values = new Float32Array(data)
  scales.forEach((scale, row) => {
    for (let i = row * width; i < (row + 1) * width; i++) values[i]! *= scale
  })
  return { data: values, shape }
}

/** The entries that store a matrix as int8. */
export function quantise(name: string, { data, shape }: Floats): [string, StoredTensor][] {
  const [rows, width] = shape as [number, number]
  const values = new Int8Array(data.length)
  const scales = new Float32Array(rows)
  for (let row = 0; row < rows; row++) {
    const cells = data.subarray(row * width, (row + 1) * width)
    const scale = (scales[row] = cells.reduce((largest, cell) => Math.max(largest, Math.abs(cell)), 0) / 127 || 1)
    cells.forEach((cell, i) => (values[row * width + i] = Math.round(cell / scale)))
  }
  return [
    [name, { data: values, shape }],
    [`${name}.scale`, { data: scales, shape: [rows] }],
  ]
}
