import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { generateSample } from '../../scripts/sample.ts'
import { sampleFolder } from '../../src/core/locations.ts'

test('resources/sample is what `npm run sample` writes', () => {
  const files = readdirSync(sampleFolder).map((name) => [name, readFileSync(join(sampleFolder, name), 'utf8')])
  expect(Object.fromEntries(files)).toEqual(generateSample())
})
