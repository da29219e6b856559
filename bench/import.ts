import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { shapes, writeCsv, writeWorkbook } from './import-files.ts'

// Usage: import.ts [SHAPE[:ROWS]...], where a shape is xlsx or one of `shapes`.
// Imports a file of each with the command line, and reads it with its peers, each in a new process.
const wanted = process.argv.length > 2 ? process.argv.slice(2) : ['mixed', 'xlsx']
const usualRowCounts: Record<string, number> = { xlsx: 200_000, wide: 50_000 }
const commandLine = join(import.meta.dirname, '../src/cli/main.ts')
const reportMemory = 'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))'
const node = [process.execPath, '--import', reportMemory]
const script = (code: string) => [...node, '--input-type=module', '--eval', code]

function measure(command: readonly string[]) {
  const timed = ['-c', 'TIMEFORMAT="%R %U %S"; time "$@"', 'bash', ...command]
  const options = { cwd: import.meta.dirname, encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } } as const
  const { status, stdout, stderr } = spawnSync('bash', timed, options)
  if (status !== 0) throw new Error(`${command[0]} failed. ${stdout}${stderr}`)
  const [seconds, userSeconds, systemSeconds] = stderr.trim().split('\n').at(-1)!.split(' ').map(Number)
  const peakKilobytes = /peak (\d+)/.exec(stderr)?.[1]
  return {
    seconds: seconds!,
    'processor seconds': Number((userSeconds! + systemSeconds!).toFixed(2)),
    ...(peakKilobytes && { 'peak MB': Math.round((Number(peakKilobytes) * 1024) / 1e6) }),
  }
}

function peers(path: string): Record<string, string[]> {
  const quoted = JSON.stringify(path)
  if (path.endsWith('.xlsx')) {
    return {
      SheetJS: script(`import { readFileSync } from 'node:fs'; import { read } from '@e965/xlsx'
        read(readFileSync(${quoted}), { dense: true })`),
    }
  }
  return {
    sqlite3: ['sqlite3', `${path}.sqlite`, `.import --csv ${quoted} orders`],
    DuckDB: script(`import { DuckDBInstance } from '@duckdb/node-api'
      const connection = await (await DuckDBInstance.create(${quoted} + '.duckdb')).connect()
      await connection.run('CREATE TABLE orders AS FROM read_csv(?)', [${quoted}])`),
  }
}

for (const choice of wanted) {
  const [shape = '', rows] = choice.split(':')
  if (shape !== 'xlsx' && !(shape in shapes)) throw new Error(`Choose from xlsx, ${Object.keys(shapes).join(', ')}.`)
  const rowCount = Number(rows ?? usualRowCounts[shape] ?? 1_000_000)
  const folder = mkdtempSync(join(tmpdir(), 'sheetspeak-bench-'))
  try {
    const path = join(folder, shape === 'xlsx' ? 'orders.xlsx' : 'orders.csv')
    if (shape === 'xlsx') writeWorkbook(path, rowCount)
    else writeCsv(path, shapes[shape as keyof typeof shapes], rowCount)
    const ours = measure([...node, commandLine, 'import', path, '--workspace', folder])
    const others = Object.entries(peers(path)).map(([name, command]) => {
      const theirs = measure(command)
      return [name, { ...theirs, 'ours ÷ this': Number((ours.seconds / theirs.seconds).toFixed(2)) }]
    })
    console.log(`${shape}: ${rowCount.toLocaleString('en')} rows, ${Math.round(statSync(path).size / 1e6)} MB`)
    console.table({ Sheetspeak: ours, ...Object.fromEntries(others) })
  } finally {
    rmSync(folder, { recursive: true })
  }
}
