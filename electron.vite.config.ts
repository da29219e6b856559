import { globSync } from 'node:fs'
import { parse } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { threadAddresses, threadEntries } from './scripts/thread-scripts.ts'
import { nativeNames } from './scripts/native-packages.ts'

/** The licences of the libraries that are bundled. */
const license = { fileName: 'licences.md' }

// The targets are Electron 41's, the oldest runtime that the set-up may install.
export default defineConfig({
  main: {
    plugins: [threadAddresses],
    build: {
      target: 'node24',
      license,
      externalizeDeps: false,
      rolldownOptions: {
        external: nativeNames,
        input: {
          index: 'src/main/index.ts',
          ...Object.fromEntries(globSync('src/main/workers/*.ts').map((path) => [`${parse(path).name}-worker`, path])),
          ...threadEntries('src/core'),
          learner: 'src/learner/index.ts',
        },
        // Flat, so that every built file is as deep as src/core/locations.ts, which finds resources/ from there.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  // A sandboxed preload cannot be an ES module.
  preload: { build: { target: 'node24', rolldownOptions: { output: { format: 'cjs' } } } },
  // The usual limit, in kB, is meant for pages that are downloaded.
  renderer: { plugins: [vue()], build: { target: 'chrome146', license, minify: true, chunkSizeWarningLimit: 1000 } },
})
