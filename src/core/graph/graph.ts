import { create, toBinary, type MessageInitShape } from '@bufbuild/protobuf'
import {
  AttributeProto_AttributeType as AttributeType,
  ModelProtoSchema,
  TensorProto_DataType as DataType,
  type GraphProtoSchema,
  type NodeProtoSchema,
  type TensorProtoSchema,
} from 'onnx-buf'

/** The name of a value in a graph. */
export type Tensor = string

/** A bare number is an integer attribute. */
type Attributes = Record<
  string,
  number | readonly number[] | { float: number } | { body: MessageInitShape<typeof GraphProtoSchema> }
>

/** An input of an operation, and how its gradient follows from the gradient of the operation's output. */
type GradientRule = readonly [input: Tensor, rule: (outputGradient: Tensor) => Tensor]

function attribute([name, value]: [string, Attributes[string]]) {
  if (typeof value === 'number') return { name, type: AttributeType.INT, i: BigInt(value) }
  if ('float' in value) return { name, type: AttributeType.FLOAT, f: value.float }
  if ('body' in value) return { name, type: AttributeType.GRAPH, g: value.body }
  return { name, type: AttributeType.INTS, ints: value.map(BigInt) }
}

/** Sizes. One that differs from run to run has a name, or is undefined. */
export type Shape = readonly (number | string | undefined)[]

function floatValue(name: string, sizes?: Shape) {
  const dim = sizes?.map((size) => ({
    value:
      typeof size === 'number'
        ? ({ case: 'dimValue', value: BigInt(size) } as const)
        : size === undefined
          ? undefined
          : ({ case: 'dimParam', value: size } as const),
  }))
  const value = { elemType: DataType.FLOAT, shape: dim && { dim } }
  return { name, type: { value: { case: 'tensorType', value } } } as const
}

/** Builds an ONNX graph, and derives its backward pass from the rules that operations record. */
export class Graph {
  readonly #nodes: MessageInitShape<typeof NodeProtoSchema>[] = []
  readonly #constants: MessageInitShape<typeof TensorProtoSchema>[] = []
  readonly #inputs = new Map<Tensor, Shape | undefined>()
  readonly #tape: { output: Tensor; rules: GradientRule[] }[] = []
  readonly #varying = new Set<Tensor>()
  #count = 0

  /** A float tensor that each run supplies. Some GPU providers take only operations whose shapes they know. */
  input(name: string, shape?: Shape): Tensor {
    this.#inputs.set(name, shape)
    return name
  }

  /** An input whose gradient can be asked for. */
  variable(name: string): Tensor {
    this.#varying.add(name)
    return this.input(name)
  }

  constant(data: Float32Array | Int8Array | BigInt64Array, shape: readonly number[]): Tensor {
    const name = `c${this.#count++}`
    const dataType =
      data instanceof Float32Array ? DataType.FLOAT : data instanceof Int8Array ? DataType.INT8 : DataType.INT64
    const rawData = new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.byteLength)
    this.#constants.push({ name, dataType, dims: shape.map(BigInt), rawData })
    return name
  }

  scalar(value: number): Tensor {
    return this.constant(Float32Array.of(value), [])
  }

  integers(...values: number[]): Tensor {
    return this.constant(BigInt64Array.from(values, BigInt), [values.length])
  }

  /** Adds a node. An operator outside the standard set is written `domain:Name`. */
  nodeWithOutputs(count: number, operator: string, input: Tensor[], attributes: Attributes = {}): Tensor[] {
    const [opType, domain] = operator.split(':').reverse()
    const output = Array.from({ length: count }, () => `t${this.#count++}`)
    this.#nodes.push({ opType, domain, input, output, attribute: Object.entries(attributes).map(attribute) })
    return output
  }

  node(operator: string, input: Tensor[], attributes?: Attributes): Tensor {
    return this.nodeWithOutputs(1, operator, input, attributes)[0]!
  }

  /**
   * A loop along the first axis of `sequences`. `step` is given the state and a slice of each sequence, all matrices, and
   * returns the next state followed by anything to collect. The results are the last state and the collected sequences.
   */
  scan(state: Tensor[], sequences: Tensor[], reverse: boolean, step: (inputs: Tensor[]) => Tensor[]): Tensor[] {
    const start = this.#nodes.length
    const inputs = [...state, ...sequences].map(() => `t${this.#count++}`)
    const outputs = step(inputs).map((output) => this.node('Identity', [output]))
    const matrix = (name: Tensor) => floatValue(name, [undefined, undefined])
    const body = {
      name: 'step',
      node: this.#nodes.splice(start),
      input: inputs.map(matrix),
      output: outputs.map(matrix),
    }
    return this.nodeWithOutputs(outputs.length, 'Scan', [...state, ...sequences], {
      body: { body },
      num_scan_inputs: sequences.length,
      scan_input_directions: sequences.map(() => Number(reverse)),
      scan_output_directions: outputs.slice(state.length).map(() => Number(reverse)),
    })
  }

  /** Records how gradients flow from `output` to those of its inputs that depend on a variable. */
  differentiable(output: Tensor, ...rules: GradientRule[]): Tensor {
    const needed = rules.filter(([input]) => this.#varying.has(input))
    if (needed.length) {
      this.#varying.add(output)
      this.#tape.push({ output, rules: needed })
    }
    return output
  }

  /** Appends the backward pass, and returns the gradient of a scalar `loss` for each variable. */
  gradients(loss: Tensor, variables: readonly Tensor[]): Tensor[] {
    const gradients = new Map([[loss, this.scalar(1)]])
    for (const { output, rules } of this.#tape.toReversed()) {
      const outputGradient = gradients.get(output)
      if (!outputGradient) continue
      for (const [input, rule] of rules) {
        const earlier = gradients.get(input)
        const gradient = rule(outputGradient)
        gradients.set(input, earlier ? this.node('Add', [earlier, gradient]) : gradient)
      }
    }
    return variables.map((variable) => {
      const gradient = gradients.get(variable)
      if (!gradient) throw new Error(`The loss does not depend on ${variable}`)
      return gradient
    })
  }

  /** The ONNX file of this graph, with the given float outputs under the given names. */
  serialise(outputs: Record<string, Tensor>): Uint8Array {
    const naming = Object.entries(outputs).map(([name, from]) => ({
      opType: 'Identity',
      input: [from],
      output: [name],
    }))
    const model = create(ModelProtoSchema, {
      irVersion: 9n,
      opsetImport: [{ version: 20n }, { domain: 'com.microsoft', version: 1n }],
      graph: {
        name: 'sheetspeak',
        node: [...this.#nodes, ...naming],
        initializer: this.#constants,
        input: [...this.#inputs].map(([name, shape]) => floatValue(name, shape)),
        output: Object.keys(outputs).map((name) => floatValue(name)),
      },
    })
    return toBinary(ModelProtoSchema, model)
  }
}
