import { readFile } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { Graph } from '../graph/graph.ts'
import { Lexicon } from '../linking/lexicon.ts'
import { link, type Asking, type Linking } from '../linking/linking.ts'
import { Decoder, type Encoded } from './decoder.ts'
import { encoderInputs, type Embeddings } from './inputs.ts'
import { encode } from './network.ts'
import { constantParameters, portableParameters } from './parameters.ts'
import { openPlaced, type Placement } from './placement.ts'
import { recycle, type Runner } from './runtime.ts'
import { toSequence } from './sequence.ts'
import { floats, readWeights, stored, type Weights } from './weights.ts'

export const modelFiles = { weights: 'weights.safetensors', tokenizer: 'tokenizer.json' }

export const embeddingNames = {
  pieces: 'embeddings.word_embeddings.weight',
  positions: 'embeddings.position_embeddings.weight',
  segments: 'embeddings.token_type_embeddings.weight',
}

export interface ModelContents {
  /** Differs for each set of base weights. */
  readonly id: string
  readonly weights: Weights
  readonly embeddings: Embeddings
}

export type { Placement }

export async function readModel(folder: string): Promise<ModelContents> {
  const weights = await readWeights(join(folder, modelFiles.weights))
  const tokenizer = JSON.parse(await readFile(join(folder, modelFiles.tokenizer), 'utf8')) as object
  const { pieces, positions, segments } = embeddingNames
  const lexicon = new Lexicon(tokenizer, stored(weights, pieces).data, stored(weights, `${pieces}.scale`).data)
  return {
    id: crc32(stored(weights, 'pointer.bias').data).toString(16),
    weights,
    embeddings: { lexicon, positions: floats(weights, positions).data, segments: floats(weights, segments).data },
  }
}

/** The trained network: the one path from a question to its likeliest queries. */
export class Model {
  readonly contents: ModelContents
  readonly placement: Placement
  readonly #encoder: Runner
  /** With the base weights. */
  readonly baseDecoder: Decoder
  #personal?: Decoder

  private constructor(contents: ModelContents, placement: Placement, encoder: Runner, decoder: Decoder) {
    this.placement = placement
    this.contents = contents
    this.#encoder = encoder
    this.baseDecoder = decoder
  }

  static async open(contents: ModelContents, placement: Placement = {}): Promise<Model> {
    function encoderGraph(portable: boolean): Uint8Array {
      const graph = new Graph()
      const parameters = (portable ? portableParameters : constantParameters)(graph, contents.weights)
      return graph.serialise({ states: encode(parameters) })
    }
    // One very long question would otherwise cost 50 MB for good.
    const keepsMemory = false
    const encoder = await openPlaced(
      encoderGraph,
      { threads: Math.min(4, availableParallelism()), ...placement },
      keepsMemory,
    )
    return new Model(contents, placement, encoder, await Decoder.open(contents.weights))
  }

  get decoder(): Decoder {
    return this.#personal ?? this.baseDecoder
  }

  /** Decodes with personal weights from now on or, given none, with the base weights. */
  async personalise(weights?: Weights): Promise<void> {
    const replaced = this.#personal
    this.#personal = weights && (await Decoder.open(weights))
    await replaced?.release()
  }

  link(asking: Asking): Linking {
    return link(asking, this.contents.embeddings.lexicon)
  }

  async encode(linking: Linking): Promise<Encoded> {
    const { embeddings } = this.contents
    const sequence = toSequence(linking, embeddings.lexicon)
    const inputs = encoderInputs([sequence], embeddings)
    const { states } = await this.#encoder.run(inputs)
    recycle(inputs)
    return { sequence, states: states! }
  }

  async release(): Promise<void> {
    await this.#encoder.release()
    await this.baseDecoder.release()
    await this.#personal?.release()
  }
}
