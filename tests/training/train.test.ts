import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { modelFolder } from '../../src/core/locations.ts'
import { readModel } from '../../src/core/model/model.ts'
import { counters } from '../../src/training/checkpoint.ts'
import { exportModel } from '../../src/training/model-folder.ts'
import { train } from '../../src/training/train.ts'

test('a run starts from the shipped weights, resumes with policy gradient, and exports int8', async () => {
  const run = mkdtempSync(join(tmpdir(), 'sheetspeak-'))
  onTestFinished(() => rmSync(run, { recursive: true }))
  const options = {
    system: 'sheetspeak',
    data: '',
    run,
    from: modelFolder,
    rate: 1e-4,
    decay: 0.1,
    mix: { written: 1 },
    threads: 1,
    limit: 50,
  }
  const progress = async () => (await readModel(run)).weights.get('progress').data

  await train({ ...options, minutes: 0.01 })
  const first = await progress()
  expect(first[counters.steps]).toBeGreaterThan(0)
  await train({ ...options, minutes: first[counters.seconds] / 60 + 0.01, reinforce: true })
  expect((await progress())[counters.steps]).toBeGreaterThan(first[counters.steps])

  await exportModel(run, join(run, 'model'))
  const [shipped, exported] = [await readModel(modelFolder), await readModel(join(run, 'model'))]
  expect([...exported.weights.keys()].sort()).toEqual([...shipped.weights.keys()].sort())
  expect(exported.weights.get('pointer.weight').data).toBeInstanceOf(Int8Array)
  expect(exported.id).not.toBe(shipped.id)
})
