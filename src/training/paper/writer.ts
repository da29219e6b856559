import { Graph } from '../../core/graph/graph.ts'
import { Session, zeros, type Floats } from '../../core/model/runtime.ts'
import type { Random } from '../../core/random.ts'
import type { WikisqlQuery } from '../datasets/wikisql.ts'
import { evenBatches, type Inputs, type Question } from './inputs.ts'
import { Layers } from './layers.ts'
import { decode, read } from './network.ts'
import { parseQuery, selectTokens } from './tokens.ts'

const mostSteps = 60
const batchSize = 64

type Tensors = Record<string, Floats>

function rowOf({ data, shape }: Floats, row: number): Float32Array {
  const size = data.length / shape[0]!
  return data.subarray(row * size, (row + 1) * size)
}

function takeRows(tensors: Tensors, rows: readonly number[]): Tensors {
  return Object.fromEntries(
    Object.entries(tensors).map(([name, tensor]) => {
      const taken = zeros(rows.length, ...tensor.shape.slice(1))
      rows.forEach((row, at) => rowOf(taken, at).set(rowOf(tensor, row)))
      return [name, taken]
    }),
  )
}

function largestAt(values: Float32Array): number {
  return values.reduce((best, value, at) => (value > values[best]! ? at : best), 0)
}

/** Writes queries token by token. No grammar masks the options, so what it writes may be invalid. */
export class Writer {
  readonly #reader: Session
  readonly #stepper: Session
  readonly #inputs: Inputs

  private constructor(reader: Session, stepper: Session, inputs: Inputs) {
    this.#reader = reader
    this.#stepper = stepper
    this.#inputs = inputs
  }

  static async open(inputs: Inputs): Promise<Writer> {
    const [reading, stepping] = [new Graph(), new Graph()]
    const memory = read(new Layers(reading, false), inputs.design)
    const { odds, state } = decode(new Layers(stepping, false), inputs.design, (name) => stepping.input(name))
    const next = Object.fromEntries(Object.entries(state).map(([name, tensor]) => [`next.${name}`, tensor]))
    const reader = await Session.open(reading.serialise(memory), 1)
    return new Writer(reader, await Session.open(stepping.serialise({ odds, ...next }), 1), inputs)
  }

  /** Decodes each row of `memory` until it ends. */
  async #write(
    weights: Tensors,
    questions: readonly Question[],
    memory: Tensors,
    choose: (odds: Float32Array, question: Question) => string,
  ): Promise<string[][]> {
    const written = questions.map((): string[] => [])
    let open = questions.map((question, at) => ({ question, tokens: written[at]! }))
    for (let step = 0; step < mostSteps && open.length; step++) {
      const previous = this.#inputs.previous(
        open.map(({ question }) => question),
        open.map(({ tokens }) => [tokens.at(-1) ?? this.#inputs.firstToken]),
      )
      const { odds, ...next } = await this.#stepper.run({ ...weights, ...memory, previous })
      for (const [name, state] of Object.entries(next)) memory[name.slice('next.'.length)] = state
      open.forEach(({ question, tokens }, row) => tokens.push(choose(rowOf(odds!, row), question)))
      const rows = open.flatMap(({ tokens }, row) => (tokens.at(-1) === 'END' ? [] : row))
      if (rows.length < open.length) [open, memory] = [rows.map((row) => open[row]!), takeRows(memory, rows)]
    }
    return written
  }

  #likeliest = (odds: Float32Array, question: Question): string => {
    const options = this.#inputs.options(question)
    if (!this.#inputs.design.copies) return options[largestAt(odds)]!
    const byToken = new Float32Array(odds.length)
    options.forEach((token, at) => (byToken[options.indexOf(token)]! += odds[at]!))
    return options[largestAt(byToken)]!
  }

  /** Each question's query by greedy decoding, or undefined where that is invalid. */
  async predict(weights: Tensors, questions: readonly Question[]): Promise<(WikisqlQuery | undefined)[]> {
    const queries = new Map<Question, WikisqlQuery | undefined>()
    for (const batch of evenBatches(questions, batchSize)) {
      const { aggregation, select, ...memory } = await this.#reader.run({ ...weights, ...this.#inputs.encoder(batch) })
      const written = await this.#write(weights, batch, memory, this.#likeliest)
      let firstColumn = 0
      batch.forEach((question, b) => {
        const { record } = question
        const parts = select && {
          agg: largestAt(rowOf(aggregation!, b)),
          sel: largestAt(rowOf(select, b)) - firstColumn,
        }
        firstColumn += record.table.columns.length
        queries.set(question, parseQuery([...(parts ? selectTokens(parts, record) : []), ...written[b]!], record))
      })
    }
    return questions.map((question) => queries.get(question))
  }

  /** `count` draws from the decoder for each question of an even batch. */
  async sample(weights: Tensors, batch: readonly Question[], count: number, random: Random): Promise<string[][][]> {
    const rows = batch.flatMap((_, b) => Array<number>(count).fill(b))
    const memory = await this.#reader.run({ ...weights, ...this.#inputs.encoder(batch) })
    const drawn = await this.#write(
      weights,
      rows.map((b) => batch[b]!),
      takeRows(memory, rows),
      (odds, question) => random.weighted(this.#inputs.options(question).map((token, at) => [odds[at]!, token])),
    )
    return batch.map((_, b) => drawn.slice(b * count, (b + 1) * count))
  }

  async release(): Promise<void> {
    await this.#reader.release()
    await this.#stepper.release()
  }
}
