import { existsSync } from 'node:fs'
import { copyFile, mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { trainedParameters } from '../core/learning/objective.ts'
import { relations } from '../core/model/features.ts'
import { embeddingNames, modelFiles } from '../core/model/model.ts'
import { initialValues, packed, type Parameter } from '../core/model/parameters.ts'
import { floats, quantise, readWeights, writeWeights, type StoredTensor, type Weights } from '../core/model/weights.ts'
import { Random } from '../core/random.ts'

const pretrained = { name: 'sentence-transformers/all-MiniLM-L6-v2', folder: '.cache/pretrained' }

async function downloadPretrained(): Promise<string> {
  await mkdir(pretrained.folder, { recursive: true })
  for (const [remote, local] of [
    ['model.safetensors', modelFiles.weights],
    ['tokenizer.json', modelFiles.tokenizer],
  ] as const) {
    const path = join(pretrained.folder, local)
    if (existsSync(path)) continue
    const response = await fetch(`https://huggingface.co/${pretrained.name}/resolve/main/${remote}`)
    if (!response.ok) throw new Error(`Could not download ${remote} of ${pretrained.name}: ${response.statusText}`)
    await writeFile(path, await response.bytes())
  }
  return pretrained.folder
}

/** Nothing marks where one name ends and the next starts, so their tokens begin by heeding each other less. */
function startingValues(parameter: Parameter, random: Random): Float32Array {
  const values = initialValues(parameter, () => random.next())
  if (!parameter.name.startsWith('relations.')) return values
  return values.map((_, at) => (relations[at % parameter.shape.at(-1)!] === 'otherColumn' ? -0.2 : 0))
}

function frozen(weights: Weights): [string, StoredTensor][] {
  const { pieces, positions, segments } = embeddingNames
  const kept = [positions, segments].map((name): [string, StoredTensor] => [name, floats(weights, name)])
  return [...quantise(pieces, floats(weights, pieces)), ...kept]
}

/** Makes a run's folder from a model's, or from the pretrained encoder. */
export async function startModel(folder: string, from?: string): Promise<void> {
  const source = from ?? (await downloadPretrained())
  const weights = await readWeights(join(source, modelFiles.weights))
  const random = new Random(1)
  const trained = trainedParameters().map((parameter): [string, StoredTensor] => {
    const { name, shape } = parameter
    return [name, weights.has(name) ? floats(weights, name) : { data: startingValues(parameter, random), shape }]
  })
  await mkdir(folder, { recursive: true })
  await copyFile(join(source, modelFiles.tokenizer), join(folder, modelFiles.tokenizer))
  await writeWeights(join(folder, modelFiles.weights), new Map([...frozen(weights), ...trained]))
}

/** Writes a run's model with int8 matrices and without the optimiser's state. */
export async function exportModel(run: string, folder: string): Promise<void> {
  const weights = await readWeights(join(run, modelFiles.weights))
  const trained = packed(trainedParameters(), (name) => floats(weights, name))
  await mkdir(folder, { recursive: true })
  await copyFile(join(run, modelFiles.tokenizer), join(folder, modelFiles.tokenizer))
  await writeWeights(join(folder, modelFiles.weights), new Map([...frozen(weights), ...trained]))
}
