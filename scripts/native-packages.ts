const { platform, arch } = process

/**
 * The packages that cannot be bundled, each with the files that this system needs. They are copied into what is
 * shipped: as a dependency, onnxruntime-node would bring 300 MB of binaries and an installer that fails offline.
 */
export const nativePackages = Object.entries({
  'better-sqlite3': ['lib/**/*.js', `prebuilds/${platform}-${arch}.node`],
  // Not macOS's second copy of the library, nor CUDA's if they have been downloaded.
  'onnxruntime-node': [
    'dist/*.js',
    `bin/*/${platform}/${arch}/*.{node,dll,so.1}`,
    `bin/*/${platform}/${arch}/libonnxruntime.1.dylib`,
  ],
  'onnxruntime-common': ['dist/cjs/*.{js,json}'],
}).map(([name, patterns]) => ({
  name,
  folder: `node_modules/${name}`,
  patterns: ['package.json', 'LICENSE', ...patterns],
}))

export const nativeNames = nativePackages.map(({ name }) => name)
