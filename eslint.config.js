import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import typescript from 'typescript-eslint'

/** Each folder imports only those before it. */
const coreFolders = ['query', 'sheets', 'workspace', 'linking', 'graph', 'model', 'answering', 'exporting', 'learning']
const runtimes = ['main', 'preload', 'renderer', 'learner', 'cli', 'training']

const folders = (names, message) => ({ regex: `^\\..*/(${names.join('|')})/`, message })
const otherRuntimes = (...allowed) =>
  folders(
    runtimes.filter((name) => !allowed.includes(name)),
    'That folder belongs to another runtime. Put shared code in src/core.',
  )
const electron = { regex: '^electron(/|$)', message: 'Only src/main and src/preload run in Electron.' }
const node = { regex: '^node:', message: 'This code runs in the sandboxed window.' }
const onnx = {
  regex: '^onnxruntime-node$',
  allowTypeImports: true,
  message: 'Use src/core/model/runtime.ts, which turns telemetry off before the library loads.',
}
const restrict = (files, patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
})

function coreRestrictions(folder) {
  const later = coreFolders.slice(coreFolders.indexOf(folder) + 1)
  const order = folders(later, `A core folder imports only those before it: ${coreFolders.join(', ')}.`)
  return [electron, otherRuntimes(), ...(later.length ? [order] : [])]
}

export default defineConfig(
  globalIgnores(['out/', 'dist/', '.cache/', 'test-results/']),
  js.configs.recommended,
  typescript.configs.recommended,
  vue.configs['flat/essential'],
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    // The type checker finds undefined names, and knows the DOM's.
    rules: { 'vue/no-v-html': 'error', 'no-undef': 'off' },
  },
  // Playwright reads a fixture's needs from its destructuring pattern, even an empty one.
  { files: ['tests/e2e/**'], rules: { 'no-empty-pattern': 'off' } },

  restrict(['src/core/*.ts'], [electron, otherRuntimes(), onnx]),
  coreFolders.map((folder) => restrict([`src/core/${folder}/**`], [...coreRestrictions(folder), onnx])),
  restrict(['src/core/query/**'], [...coreRestrictions('query'), onnx, node]),
  restrict(['src/core/model/runtime.ts'], coreRestrictions('model')),
  restrict(['src/training/**'], [electron, otherRuntimes('training'), onnx]),
  restrict(['src/cli/**'], [electron, otherRuntimes('cli'), onnx]),
  restrict(['src/cli/main.ts'], [electron, otherRuntimes('cli', 'training'), onnx]),
  restrict(['src/learner/**'], [electron, otherRuntimes('learner'), onnx]),
  restrict(
    ['src/main/**'],
    [
      otherRuntimes('main', 'learner'),
      { ...folders(['learner'], 'The learner runs in its own process.'), allowTypeImports: true },
      onnx,
    ],
  ),
  restrict(['src/preload/**'], [node, { regex: '^\\.\\./', allowTypeImports: true }]),
  restrict(
    ['src/renderer/**'],
    [
      electron,
      node,
      {
        regex: `^\\..*/(core/(?!query/|answering/(answer|display)\\.)|(${runtimes.join('|')})/)`,
        allowTypeImports: true,
        message:
          'Of the core, the window runs only queries, answers and their display. It reaches the rest through the bridge.',
      },
    ],
  ),
)
