import { Graph, type Tensor } from '../graph/graph.ts'
import type { Item } from './grammar/choices.ts'
import { blankSteps, nextSituation, writeStep, type Path, type Situation } from './inputs.ts'
import { decode, settings } from './network.ts'
import { constantParameters } from './parameters.ts'
import { recycle, type Floats, type Session } from './runtime.ts'
import type { Sequence } from './sequence.ts'
import type { Weights } from './weights.ts'

const { layers, width } = settings.decoder
/** The inputs that hold earlier steps: each layer's keys, then its values. */
const pastNames = Array.from({ length: 2 * layers }, (_, at) => `past${at}`)

/** The decoder as a `StepTree` runs it. Its output `present` [past names, S, width] is what later runs need. */
export function stepGraph(weights: Weights): Uint8Array {
  const graph = new Graph()
  const present: Tensor[] = []
  const logProbabilities = decode(constantParameters(graph, weights), {
    memory: (name) => graph.input(name),
    withPast: (own) => graph.node('Concat', [graph.input(pastNames[present.push(own) - 1]!), own], { axis: 1 }),
  })
  return graph.serialise({ logProbabilities, present: graph.node('Concat', present, { axis: 0 }) })
}

interface Node {
  readonly parent?: Node
  readonly children: Map<Item, Node>
  /** Any path that passes through it. */
  readonly path: Path
  readonly situation: Situation
  /** Its place among the tree's steps. */
  readonly row: number
  odds: number[]
}

/**
 * The steps that have been tried for one question. Paths share the steps that they start with, and each step goes
 * through the network once: all the steps form one sequence, in which each attends only to those that lead to it.
 */
export class StepTree {
  readonly sequence: Sequence
  readonly #session: Session
  readonly #inputs: Record<string, Floats>
  #root?: Node
  #size = 0
  /** [past names, capacity, width] */
  #past = new Float32Array(0)
  #capacity = 0

  constructor(session: Session, sequence: Sequence, memory: Record<string, Floats>) {
    this.#session = session
    this.sequence = sequence
    this.#inputs = { ...memory }
  }

  /**
   * For each path, the probabilities of the options of its last step. Should that take a run, the paths that are
   * `foreseen` go along: one more step in a run costs a small part of what another run does.
   */
  async odds(paths: readonly Path['steps'][], foreseen?: () => Path['steps'][]): Promise<number[][]> {
    const added: Node[] = []
    const ends = paths.map((steps) => this.#reach(steps, added))
    if (added.length) {
      for (const steps of foreseen?.() ?? []) this.#reach(steps, added)
      await this.#run(added)
    }
    return ends.map(({ odds }) => odds)
  }

  /** The node of a path's last step. Those that the tree lacked go into `added`. */
  #reach(steps: Path['steps'], added: Node[]): Node {
    const path = { sequence: this.sequence, steps }
    const add = (parent?: Node): Node => {
      const situation = nextSituation(path, parent?.situation)
      const node = { parent, children: new Map(), path, situation, row: this.#size + added.length, odds: [] }
      added.push(node)
      return node
    }
    let node = (this.#root ??= add())
    for (let at = 0; at < steps.length - 1; at++) {
      const picked = steps[at]!.picked!
      if (!node.children.has(picked)) node.children.set(picked, add(node))
      node = node.children.get(picked)!
    }
    return node
  }

  async #run(nodes: readonly Node[]): Promise<void> {
    const { items, places } = this.sequence
    const [S, N, P] = [nodes.length, items.length, this.#size]
    const steps = blankSteps(1, S, N, P)
    nodes.forEach((node, s) => {
      writeStep(steps, s, node.path, node.situation)
      for (let seen: Node | undefined = node; seen; seen = seen.parent) steps.causal.data[s * (P + S) + seen.row] = 0
    })
    this.#reserve(P + S)
    pastNames.forEach((name, at) => (this.#inputs[name] = { data: this.#pastOf(at), shape: [1, P, width] }))

    const { logProbabilities, present } = await this.#session.run(Object.assign(this.#inputs, steps))
    recycle(steps)
    for (const at of pastNames.keys()) {
      this.#past.set(present!.data.subarray(at * S * width, (at + 1) * S * width), (at * this.#capacity + P) * width)
    }
    this.#size += S
    nodes.forEach((node, s) => {
      const { options } = node.path.steps[node.situation.position]!
      node.odds = options.map((item) => Math.exp(logProbabilities!.data[s * N + places.get(item)!]!))
    })
  }

  #pastOf(name: number): Float32Array {
    return this.#past.subarray(name * this.#capacity * width, (name * this.#capacity + this.#size) * width)
  }

  #reserve(size: number): void {
    if (size <= this.#capacity) return
    const capacity = Math.max(24, 2 * size)
    const past = new Float32Array(pastNames.length * capacity * width)
    for (const at of pastNames.keys()) past.set(this.#pastOf(at), at * capacity * width)
    this.#past = past
    this.#capacity = capacity
  }
}
