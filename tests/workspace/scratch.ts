import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { quoteName } from '../../src/core/query/sql-text.ts'
import { importFile } from '../../src/core/workspace/import-file.ts'
import { runSql } from '../../src/core/workspace/run-sql.ts'
import { Workspace } from '../../src/core/workspace/workspace.ts'

/** A workspace in a folder that lasts for one test, or until `atEnd`. */
export function scratch(atEnd = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), 'sheetspeak-'))
  const workspace = Workspace.open(join(folder, 'workspace'))
  atEnd(() => {
    workspace.close()
    rmSync(folder, { recursive: true })
  })
  function write(name, content) {
    const path = join(folder, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content)
    return path
  }
  async function load(name, content, settings) {
    return (await importFile(workspace, write(name, content), settings)).map((table) => ({
      ...table,
      names: table.columns.map((column) => column.name),
      types: table.columns.map((column) => column.type),
      rows: runSql(workspace, `SELECT * FROM ${quoteName(table.table)}`).rows,
      said: table.notices.join('\n'),
    }))
  }
  return { folder, workspace, write, load }
}

export async function imported(content, name = 'data.csv', settings = undefined) {
  return (await scratch().load(name, content, settings))[0]
}
