import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { wholeRows } from '../../src/core/query/query.ts'
import { softwareGpu } from './software-gpu.ts'

const folder = mkdtempSync(join(tmpdir(), 'sheetspeak-test-'))
afterAll(() => rmSync(folder, { recursive: true }))
Object.assign(process.env, softwareGpu, { SHEETSPEAK_DEVICE_FOLDER: folder })

const devices = await import('../../src/core/model/devices.ts')
const { norm } = await import('../../src/core/learning/adam.ts')
const { Objective } = await import('../../src/core/learning/objective.ts')
const { Model } = await import('../../src/core/model/model.ts')
const { spell } = await import('../../src/core/model/grammar/spelling.ts')
const { zeros } = await import('../../src/core/model/runtime.ts')
const { floats } = await import('../../src/core/model/weights.ts')
const { linked, shipped } = await import('./sales.ts')

const linking = linked('total quantity of laptops')
const best = async (model) => (await model.decoder.search(await model.encode(linking)))[0]
const cpu = await Model.open(shipped)
const expected = await best(cpu)

test('the fastest provider that works is chosen, and by itself only where it beats the CPU', () => {
  const failed = { provider: 'cuda', failure: 'missing' }
  const timed = (provider, ms) => ({ provider, ms, cpuMs: 5 })
  const choices = (...trials) => devices.devices.map((device) => devices.chooseProvider(device, trials))
  expect(choices(failed)).toEqual([undefined, undefined, undefined])
  expect(choices(failed, timed('webgpu', 9))).toEqual([undefined, 'webgpu', undefined])
  expect(choices(timed('dml', 3), timed('webgpu', 2))).toEqual(['webgpu', 'webgpu', undefined])
})

test('trials run once, and again on another machine or after their record is damaged', async () => {
  const path = join(folder, 'device-trials.json')
  expect([devices.claimTrials(), devices.claimTrials()]).toEqual([true, false])
  await devices.runTrials(async (provider) => {
    if (provider !== 'webgpu') throw new Error('missing')
    return { ms: 1, cpuMs: 5 }
  })
  expect([devices.claimTrials(), devices.chooseProvider('auto', devices.knownTrials())]).toEqual([false, 'webgpu'])
  devices.rememberFailure('webgpu', 'crashed')
  expect([devices.claimTrials(), devices.chooseProvider('gpu', devices.knownTrials())]).toEqual([false, undefined])
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), conditions: 'another machine' }))
  expect(devices.claimTrials()).toBe(true)
  writeFileSync(path, '{"condi')
  expect(devices.claimTrials()).toBe(true)
})

test('a provider that this system lacks leaves the question to the CPU', async () => {
  const onFailure = vi.fn()
  const model = await Model.open(shipped, { provider: process.platform === 'win32' ? 'coreml' : 'dml', onFailure })
  expect(await best(model)).toEqual(expected)
  expect(onFailure).toHaveBeenCalledOnce()
  await model.release()
})

describe.runIf(softwareGpu)('on WebGPU', () => {
  test("the model gives the CPU's query, and loses no question when the provider's process dies", async () => {
    const onFailure = vi.fn()
    const model = await Model.open(shipped, { provider: 'webgpu', onFailure })
    const found = await best(model)
    expect(onFailure).not.toHaveBeenCalled()
    expect(found.query).toEqual(expected.query)
    expect(found.probability).toBeCloseTo(expected.probability, 1)

    const [child] = execFileSync('pgrep', ['-P', String(process.pid), '-f', 'provider-thread'], { encoding: 'utf8' })
      .trim()
      .split('\n')
      .slice(-1)
    const underWay = best(model)
    process.kill(Number(child), 'SIGKILL')
    expect(await underWay).toEqual(expected)
    expect(await best(model)).toEqual(expected)
    expect(onFailure).toHaveBeenCalledOnce()
    await model.release()
  })

  test("a step of the learner gives the CPU's gradient", async () => {
    const lesson = { ...(await cpu.encode(linking)), steps: spell(linking, wholeRows('Shops')), weight: 1 }
    const onFailure = vi.fn()
    const gradients = []
    // Named as a provider, the CPU runs the same float graph.
    for (const provider of ['cpu', 'webgpu']) {
      const objective = await Objective.open(shipped.embeddings, 'personal', { provider, onFailure })
      const valuesOf = ({ name, shape }) =>
        shipped.weights.has(name) ? floats(shipped.weights, name) : zeros(...shape)
      const weights = Object.fromEntries(objective.parameters.map((each) => [each.name, valuesOf(each)]))
      gradients.push((await objective.gradients(weights, [lesson])).gradients)
      await objective.release()
    }
    expect(onFailure).not.toHaveBeenCalled()
    const [wanted, found] = gradients
    const difference = found.map((tensor, at) => tensor.map((value, i) => value - wanted[at][i]))
    expect(norm(difference) / norm(wanted)).toBeLessThan(0.001)
  })
})
