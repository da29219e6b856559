const { platform, arch } = process

/**
 * The packages that cannot be bundled, each with the files that this system needs. They are copied into what is
 * shipped: as a dependency, onnxruntime-node would bring 300 MB of binaries and an installer that fails offline.
 */
export const nativePackages = Object.entries({
  'better-sqlite3': ['lib/**/*.js', `prebuilds/${platform}-${arch}.node`],
  'onnxruntime-node': ['dist/*.js', `bin/*/${platform}/${arch}/*`],
  'onnxruntime-common': ['dist/cjs/*.{js,json}'],
}).map(([name, patterns]) => ({
  name,
  folder: `node_modules/${name}`,
  patterns: ['package.json', 'LICENSE', ...patterns],
}))

export const nativeNames = nativePackages.map(({ name }) => name)
