import { expect, test } from 'vitest'
import { Random } from '../../src/core/random.ts'

const draws = (count, draw) => Array.from({ length: count }, draw)

test('a seed repeats its stream', () => {
  const stream = (random) => draws(5, () => random.next())
  expect(stream(new Random(7))).toEqual(stream(new Random(7)))
  expect(stream(new Random(7))).not.toEqual(stream(new Random(8)))
})

test('integers reach both ends and no further', () => {
  const random = new Random(1)
  expect(new Set(draws(200, () => random.integer(-1, 2)))).toEqual(new Set([-1, 0, 1, 2]))
})

test('weighted choices follow their weights', () => {
  const random = new Random(1)
  const choices = [0, 3, 1].map((weight) => [weight, weight])
  const chosen = Object.groupBy(
    draws(4000, () => random.weighted(choices)),
    String,
  )
  expect(chosen[0]).toBeUndefined()
  expect(chosen[3].length / 4000).toBeCloseTo(0.75, 1)
})

test('a sample repeats nothing and leaves its list alone', () => {
  const random = new Random(1)
  const list = Object.freeze([1, 2, 3, 4, 5])
  expect(new Set(random.sample(list, 3)).size).toBe(3)
  expect(random.sample(list, 9).sort()).toEqual(list)
  expect(() => random.pick([])).toThrow('nothing to pick')
})
