import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

// The targets are Electron 41's, the oldest runtime that the set-up may install.
export default defineConfig({
  main: {
    build: {
      target: 'node24',
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          'executor-worker': 'src/main/executor-worker.ts',
          'import-worker': 'src/main/import-worker.ts',
          'inference-worker': 'src/main/inference-worker.ts',
          learner: 'src/learner/index.ts',
        },
        // Flat, so that every built file is as deep as src/core/locations.ts, which finds resources/ from there.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  // A sandboxed preload cannot be an ES module.
  preload: { build: { target: 'node24', rolldownOptions: { output: { format: 'cjs' } } } },
  renderer: { plugins: [vue()], build: { target: 'chrome146' } },
})
