import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { importFile } from '../src/core/workspace/import-file.ts'
import type { Workspace } from '../src/core/workspace/workspace.ts'
import type { MemoryTable } from '../src/training/memory-catalogue.ts'

/** Brings made-up tables into a workspace as an analyst's would come: through CSV files. */
export async function importDrawn(workspace: Workspace, tables: readonly MemoryTable[]): Promise<void> {
  for (const { name, columns } of tables) {
    const path = join(workspace.folder, `${name.replaceAll('/', ' ')}.csv`)
    const data = columns[0]!.cells.map((_, row) => columns.map(({ cells }) => cells[row]))
    writeFileSync(path, Papa.unparse({ fields: columns.map((column) => column.name), data }))
    await importFile(workspace, path)
  }
}
