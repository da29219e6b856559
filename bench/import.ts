import { spawnSync } from 'node:child_process'
import { appendFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

// Usage: import.ts [ROWS...]. Imports a CSV of each length with the command line, and with `sqlite3 .import`.
const rowCounts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1_000_000, 10_000_000]
const rowsPerWrite = 100_000
const cities = ['Oslo', 'Lima', 'São Paulo', 'Nairobi', 'Hanoi', 'Perth', 'Quebec']
const commandLine = join(import.meta.dirname, '../src/cli/main.ts')
const reportUsage = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))'

function line(row: number): string {
  const day = new Date(Date.UTC(2020, 0, 1 + (row % 1800))).toISOString().slice(0, 10)
  const amount = ((row * 7919) % 100_000) / 100
  return `${row + 1},${day},${cities[row % cities.length]},Customer ${(row * 31) % 20_000},${amount.toFixed(2)}\n`
}

function writeCsv(path: string, rowCount: number): void {
  writeFileSync(path, 'Order,Day,City,Customer,Amount\n')
  for (let start = 0; start < rowCount; start += rowsPerWrite) {
    const length = Math.min(rowsPerWrite, rowCount - start)
    appendFileSync(path, Array.from({ length }, (_, index) => line(start + index)).join(''))
  }
}

function importWithSheetspeak(folder: string, path: string, rowCount: number): NodeJS.ResourceUsage {
  const parameters = ['--import', reportUsage, commandLine, 'import', path, '--json', '--workspace', folder]
  const { status, stdout, stderr } = spawnSync(process.execPath, parameters, { encoding: 'utf8' })
  if (status !== 0 || JSON.parse(stdout).rowCount !== rowCount) throw new Error(`The import failed. ${stdout}${stderr}`)
  return JSON.parse(stderr)
}

/** User processor seconds, or nothing where bash or sqlite3 is not installed. */
function importWithSqlite(folder: string): number | undefined {
  const script = 'TIMEFORMAT=%U; time sqlite3 plain.sqlite ".import --csv orders.csv orders"'
  const { status, stderr } = spawnSync('bash', ['-c', script], { cwd: folder, encoding: 'utf8' })
  return status === 0 ? Number(stderr.replace(',', '.')) : undefined
}

for (const rowCount of rowCounts) {
  const folder = mkdtempSync(join(tmpdir(), 'sheetspeak-bench-'))
  try {
    const path = join(folder, 'orders.csv')
    writeCsv(path, rowCount)
    const { userCPUTime, maxRSS } = importWithSheetspeak(folder, path, rowCount)
    const seconds = userCPUTime / 1e6
    const plainSeconds = importWithSqlite(folder)
    console.log(
      `${rowCount.toLocaleString('en')} rows, ${Math.round(statSync(path).size / 1e6)} MB: ` +
        `${seconds.toFixed(1)} s of user processor time, peak ${Math.round((maxRSS * 1024) / 1e6)} MB` +
        (plainSeconds ? `, ${(seconds / plainSeconds).toFixed(1)} times sqlite3's ${plainSeconds.toFixed(1)} s` : ''),
    )
  } finally {
    rmSync(folder, { recursive: true })
  }
}
