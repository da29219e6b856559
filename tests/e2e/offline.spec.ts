import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from '@playwright/test'

test('no process of the app reaches for the network through import, ask, mark and learn', async ({}, { outputDir }) => {
  test.skip(process.platform !== 'linux', 'strace runs on Linux only.')
  mkdirSync(outputDir, { recursive: true })
  const trace = join(outputDir, 'trace')
  const calls = '--trace=connect,sendto,sendmsg,sendmmsg,bind,openat'
  const strace = ['strace', '--follow-forks', '--seccomp-bpf', '--interruptible=1', '-s0', calls, `--output=${trace}`]
  // A bare environment, as ONNX Runtime also keeps quiet when it sees a variable such as CI.
  const { PATH, DISPLAY, XAUTHORITY, ELECTRON_EXEC_PATH } = process.env
  await promisify(execFile)(
    process.execPath,
    ['scripts/smoke-test.ts', ...strace, ELECTRON_EXEC_PATH, resolve('.'), '--no-sandbox'],
    { env: { PATH, DISPLAY, XAUTHORITY, HOME: outputDir, LANG: 'en_US.UTF-8' } },
  )

  const lines = readFileSync(trace, 'utf8').split('\n')
  const processesOf = (file) => new Set(lines.filter((line) => line.includes(file)).map((line) => parseInt(line)))
  // The trace covered the model's thread and the learner's process.
  expect(processesOf('onnxruntime_binding.node').size).toBeGreaterThan(1)
  // Its only use of an internet address is the loopback port on which the smoke test drives it.
  expect(lines.filter((line) => line.includes('AF_INET'))).toEqual([expect.stringMatching(/bind\(.*"127\.0\.0\.1"/)])
  expect(existsSync(join(outputDir, '.cache/Microsoft'))).toBe(false)
})
