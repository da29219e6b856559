import { Graph } from '../graph/graph.ts'
import { modelFolder } from '../locations.ts'
import type { Catalogue } from '../query/catalogue.ts'
import { same } from '../query/resolve.ts'
import type { ColumnType } from '../query/schema.ts'
import type { Provider, Timing } from './devices.ts'
import { Model, readModel } from './model.ts'
import { openPlaced, type Placement } from './placement.ts'

const types: Record<string, ColumnType> = {
  'Order Date': 'date',
  Customer: 'text',
  Region: 'text',
  Product: 'text',
  Quantity: 'integer',
  'Unit Price': 'money',
  Discount: 'percent',
  Amount: 'money',
}
const values: Record<string, string[]> = { Region: ['North', 'South'], Product: ['Desk', 'Chair'] }
const columns = Object.entries(types).map(([name, type]) => {
  return { name, type, distinctCount: values[name]?.length ?? 50, blankCount: 0 }
})
const catalogue: Catalogue = {
  schema: [{ name: 'Orders', rowCount: 100, columns, links: [] }],
  commonValues: (_table, column) => values[column] ?? [],
  findCells: () => [],
}

/** Plain, so that rounding cannot change their queries. Their lengths differ, since a provider may compile for each. */
const questions = [
  'total amount by region in 2024',
  'how many orders have a quantity above 10 in the North',
  'average unit price of a Desk',
  'show the customer and the order date where the amount is below 250 and the region is South',
]

/** The likeliest query, and the encoder's time. */
export async function askSample(model: Model, question = questions[0]!) {
  const linking = model.link({ question, catalogue, today: '2025-06-15' })
  const startMs = performance.now()
  const encoded = await model.encode(linking)
  const ms = performance.now() - startMs
  return { ms, query: (await model.decoder.search(encoded))[0]?.query }
}

/** Leaves out the first, which pays for starting up. */
function medianMs(answers: readonly { ms: number }[]): number {
  const times = answers.slice(1).map(({ ms }) => ms)
  return times.sort((a, b) => a - b)[times.length >> 1]!
}

/** Throws where the provider is missing, fails or gives other queries than the CPU. */
export async function timeProvider(provider: Provider): Promise<Timing> {
  const placement: Placement = {
    provider,
    onFailure(error) {
      throw error
    },
  }
  // Most providers are missing, which an empty graph shows without the cost of the model.
  const empty = new Graph()
  await (await openPlaced(() => empty.serialise({ y: empty.input('x') }), placement)).release()

  const contents = await readModel(modelFolder)
  async function answers(model: Model) {
    try {
      const all = []
      for (const question of questions) all.push(await askSample(model, question))
      return all
    } finally {
      await model.release()
    }
  }
  const actual = await answers(await Model.open(contents, placement))
  const expected = await answers(await Model.open(contents))
  if (actual.some(({ query }, at) => !same(query, expected[at]!.query)))
    throw new Error("Its queries are not the CPU's.")
  return { ms: medianMs(actual), cpuMs: medianMs(expected) }
}
