import { Graph, type Tensor } from '../src/core/graph/graph.ts'
import * as op from '../src/core/graph/operations.ts'
import { Session, zeros } from '../src/core/model/runtime.ts'

const [layers, width, heads, inner] = [12, 768, 12, 3072]

/** An int8 encoder of BERT-base's shape, the size that WikiSQL's leading models start at. Its weights are noise. */
export async function openBertBase(threads: number): Promise<(tokens: number) => Promise<unknown>> {
  const graph = new Graph()
  const filled = (size: number, value: number) => graph.constant(new Float32Array(size).fill(value), [size])
  const dense = (x: Tensor, from: number, to: number) => {
    const matrix = graph.constant(
      new Int8Array(from * to).map(() => 255 * Math.random() - 127),
      [from, to],
    )
    return op.int8Product(graph, x, matrix, filled(to, 0.0005), filled(to, 0.01))
  }
  const residual = (x: Tensor, y: Tensor) =>
    op.layerNorm(graph, op.add(graph, x, y), filled(width, 1), filled(width, 0), 1e-12)

  let x = graph.input('embeddings')
  for (let layer = 0; layer < layers; layer++) {
    const project = () =>
      op.transpose(
        graph,
        op.reshape(graph, dense(x, width, width), graph.integers(-1, heads, width / heads)),
        [1, 0, 2],
      )
    const attention = op.softmax(graph, op.scale(graph, op.dotProducts(graph, project(), project()), 1 / 8))
    const attended = op.reshape(
      graph,
      op.transpose(graph, op.matMul(graph, attention, project()), [1, 0, 2]),
      graph.integers(-1, width),
    )
    x = residual(x, dense(attended, width, width))
    x = residual(x, dense(op.gelu(graph, dense(x, width, inner)), inner, width))
  }
  const session = await Session.open(graph.serialise({ x }), threads)
  return (tokens) => {
    const { data, shape } = zeros(tokens, width)
    return session.run({ embeddings: { data: data.map(Math.random), shape } })
  }
}
