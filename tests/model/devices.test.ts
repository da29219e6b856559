import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { softwareGpu } from './software-gpu.ts'

const folder = mkdtempSync(join(tmpdir(), 'sheetspeak-test-'))
afterAll(() => rmSync(folder, { recursive: true }))
Object.assign(process.env, softwareGpu, { SHEETSPEAK_DEVICE_FOLDER: folder })

const devices = await import('../../src/core/model/devices.ts')
const { norm } = await import('../../src/core/learning/adam.ts')
const { Objective } = await import('../../src/core/learning/objective.ts')
const { Model } = await import('../../src/core/model/model.ts')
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

  test("a training step gives the CPU's gradient", async () => {
    const lesson = { ...(await cpu.encode(linking)), states: undefined, weight: 1 }
    const steps = (await cpu.decoder.search(await cpu.encode(linking), true))[1].steps.map(({ odds, ...step }) => step)
    const onFailure = vi.fn()
    const gradients = []
    for (const placement of [{}, { provider: 'webgpu', onFailure }]) {
      const objective = await Objective.open(shipped.embeddings, 'base', placement)
      const weights = Object.fromEntries(objective.parameters.map(({ name }) => [name, floats(shipped.weights, name)]))
      gradients.push((await objective.gradients(weights, [{ ...lesson, steps }])).gradients)
      await objective.release()
    }
    expect(onFailure).not.toHaveBeenCalled()
    // The CPU's is rounded to int8 on the way.
    const [rounded, exact] = gradients
    const difference = exact.map((tensor, at) => tensor.map((value, i) => value - rounded[at][i]))
    console.log(norm(difference) / norm(exact))
    expect(norm(difference) / norm(exact)).toBeLessThan(0.2)
  })
})
