import type { ColumnSort } from '../query/statement.ts'
import { explainFailure } from '../workspace/failures.ts'
import type { Pager } from '../workspace/pager.ts'
import { writeCsv } from './write-csv.ts'
import { writeXlsx } from './write-xlsx.ts'

export async function writeRows(pager: Pager, sort: ColumnSort | undefined, format: 'csv' | 'xlsx', path: string) {
  try {
    await (format === 'csv' ? writeCsv : writeXlsx)(pager, sort, path)
  } catch (cause) {
    throw explainFailure('The rows were not exported.', cause)
  }
}
