import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    env: { ORT_DISABLE_TELEMETRY: '1', SHEETSPEAK_DEVICE: 'cpu' },
    // Generous, so that a busy machine does not fail a sound test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
