import { cpSync, globSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { threadAddresses, threadEntries } from './thread-scripts.ts'
import { nativeNames, nativePackages } from './native-packages.ts'

// Builds the installed command line, since Node does not strip types under node_modules.
const outDir = 'out/cli'

await build({
  logLevel: 'warn',
  plugins: [threadAddresses],
  ssr: { noExternal: true, external: nativeNames },
  build: {
    ssr: true,
    outDir,
    target: 'node24',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: { sheetspeak: 'src/cli/launch.ts', ...threadEntries('src/core', 'src/cli') },
      // Flat, so that every built file is as deep as src/core/locations.ts, which finds resources/ from there.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
})

for (const { folder, patterns } of nativePackages) {
  for (const file of globSync(patterns, { cwd: folder })) cpSync(join(folder, file), join(outDir, folder, file))
}
