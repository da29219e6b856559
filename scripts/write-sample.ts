import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sampleFolder } from '../src/core/locations.ts'
import { generateSample } from './sample.ts'

mkdirSync(sampleFolder, { recursive: true })
for (const [name, text] of Object.entries(generateSample())) writeFileSync(join(sampleFolder, name), text)
