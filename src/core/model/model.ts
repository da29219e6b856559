import { readFile } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { Graph } from '../graph/graph.ts'
import { Lexicon } from '../linking/lexicon.ts'
import { link, type Asking, type Linking } from '../linking/linking.ts'
import { beamSearch, type Candidate } from './beam.ts'
import { decoderInputs, encoderInputs, type Embeddings } from './inputs.ts'
import { decode, encode } from './network.ts'
import { constantParameters } from './parameters.ts'
import { Session, zeros, type Floats } from './runtime.ts'
import { toSequence } from './sequence.ts'
import { floats, readWeights, stored, type Weights } from './weights.ts'

export const modelFiles = { weights: 'weights.safetensors', tokenizer: 'tokenizer.json' }

export const embeddingNames = {
  pieces: 'embeddings.word_embeddings.weight',
  positions: 'embeddings.position_embeddings.weight',
  segments: 'embeddings.token_type_embeddings.weight',
}

export interface ModelContents {
  readonly weights: Weights
  readonly embeddings: Embeddings
}

export async function readModel(folder: string): Promise<ModelContents> {
  const weights = await readWeights(join(folder, modelFiles.weights))
  const tokenizer = JSON.parse(await readFile(join(folder, modelFiles.tokenizer), 'utf8')) as object
  const { pieces, positions, segments } = embeddingNames
  const lexicon = new Lexicon(tokenizer, stored(weights, pieces).data, stored(weights, `${pieces}.scale`).data)
  return {
    weights,
    embeddings: { lexicon, positions: floats(weights, positions).data, segments: floats(weights, segments).data },
  }
}

/** One example's tensor, repeated for each hypothesis of the beam. */
function repeat({ data, shape }: Floats, count: number): Floats {
  const repeated = zeros(count, ...shape.slice(1))
  for (let copy = 0; copy < count; copy++) repeated.data.set(data, copy * data.length)
  return repeated
}

/** The trained network: the one path from a question to its likeliest queries. */
export class Model {
  readonly #embeddings: Embeddings
  readonly #encoder: Session
  readonly #decoder: Session

  private constructor(embeddings: Embeddings, encoder: Session, decoder: Session) {
    this.#embeddings = embeddings
    this.#encoder = encoder
    this.#decoder = decoder
  }

  static async open(
    { weights, embeddings }: ModelContents,
    threads = Math.min(4, availableParallelism()),
  ): Promise<Model> {
    const [encoder, decoder] = [new Graph(), new Graph()]
    const memory = encode(constantParameters(encoder, weights))
    const logProbabilities = decode(constantParameters(decoder, weights), (name) => decoder.input(name))
    return new Model(
      embeddings,
      await Session.open(encoder.serialise(memory), threads),
      // A decoder step is too small to gain from more threads.
      await Session.open(decoder.serialise({ logProbabilities }), 1),
    )
  }

  async predict(asking: Asking): Promise<{ linking: Linking; candidates: Candidate[] }> {
    const linking = link(asking, this.#embeddings.lexicon)
    const sequence = toSequence(linking, this.#embeddings.lexicon)
    const inputs = encoderInputs([sequence], this.#embeddings)
    const memory = Object.entries({ ...(await this.#encoder.run(inputs)), padding: inputs.padding })
    const memories: Record<string, Floats>[] = []
    const candidates = await beamSearch(sequence, async (paths) => {
      memories[paths.length] ??= Object.fromEntries(
        memory.map(([name, tensor]) => [name, repeat(tensor, paths.length)]),
      )
      const { logProbabilities } = await this.#decoder.run({ ...memories[paths.length], ...decoderInputs(paths) })
      const { data, shape } = logProbabilities!
      const [, S, N] = shape as [number, number, number]
      return paths.map(({ steps }, b) => {
        const row = (b * S + steps.length - 1) * N
        return steps.at(-1)!.options.map((item) => Math.exp(data[row + sequence.places.get(item)!]!))
      })
    })
    return { linking, candidates }
  }

  async release(): Promise<void> {
    await this.#encoder.release()
    await this.#decoder.release()
  }
}
