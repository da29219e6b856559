import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { openSync, closeSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { measure } from './usage.ts'

export const projectFolder = join(import.meta.dirname, '..')

interface Streams {
  readonly input?: string
  /** Takes the output, which is otherwise given back. */
  readonly outputFile?: string
}

/** Runs a program to its end. */
export function run([program, ...options]: readonly string[], { input, outputFile }: Streams = {}) {
  return measure(async () => {
    const file = outputFile ? openSync(outputFile, 'w') : undefined
    const child = spawn(program!, options, { cwd: projectFolder, stdio: ['pipe', file ?? 'pipe', 'inherit'] })
    child.stdin!.end(input)
    const [output, [status]] = await Promise.all([child.stdout ? text(child.stdout) : '', once(child, 'exit')])
    if (file) closeSync(file)
    if (status !== 0) throw new Error(`This failed: ${program} ${options.join(' ')}`)
    return { output }
  })
}

export const runScript = (code: string) => run([process.execPath, '--input-type=module', '--eval', code])

/** The command line as it is installed. */
export function sheetspeak(options: readonly string[], streams?: Streams) {
  return run([process.execPath, join(projectFolder, 'out/cli/sheetspeak.js'), ...options, '--json'], streams)
}

interface Answer {
  readonly rows: unknown[][]
  readonly ms: number
  readonly executeMs: number
}

export async function ask(questions: readonly string[], options: readonly string[]) {
  const usage = await sheetspeak(['ask', ...options], { input: questions.join('\n') })
  const lines = usage.output.trim().split('\n')
  return { usage, answers: lines.map((line) => JSON.parse(line) as Answer) }
}
