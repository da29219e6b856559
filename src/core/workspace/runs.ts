import type { Workspace } from './workspace.ts'

const keptVersions = 10

/** The shares, from 0 to 1, of the labels and of the control questions that some weights get right. */
export interface Accuracy {
  readonly labels: number
  readonly controls: number
}

export interface RunReport {
  /** ISO 8601, in UTC. */
  readonly createdAt: string
  /** Identifies the base weights that it started from. */
  readonly base: string
  /** Every label that existed, whether or not it was of use. */
  readonly labelIds: readonly number[]
  /** How many definitions of terms existed. */
  readonly definitionCount: number
  readonly accepted: boolean
  readonly seconds: number
  /** The mean reward of each round. */
  readonly rewards: readonly number[]
  readonly before: Accuracy
  readonly after: Accuracy
}

export interface Run extends RunReport {
  readonly id: number
  /** Its weights were the last to be accepted or chosen. */
  readonly chosen: boolean
  readonly hasWeights: boolean
}

/** Stores a run and, given its weights, makes them the chosen ones, all in one transaction. */
export function storeRun({ database }: Workspace, report: RunReport, weights?: Buffer): void {
  database
    .transaction(() => {
      if (weights) database.exec('UPDATE "sheetspeak/runs" SET live = 0 WHERE live')
      database
        .prepare('INSERT INTO "sheetspeak/runs" (report, live, weights) VALUES (?, ?, ?)')
        .run(JSON.stringify(report), Number(!!weights), weights ?? null)
      database.exec(`UPDATE "sheetspeak/runs" SET weights = NULL WHERE id IN
        (SELECT id FROM "sheetspeak/runs" WHERE weights IS NOT NULL ORDER BY id DESC LIMIT -1 OFFSET ${keptVersions})`)
    })
    .immediate()
}

/** The oldest first. */
export function listRuns({ database }: Workspace): Run[] {
  return database
    .prepare<[], { id: number; report: string; live: number; hasWeights: number }>(
      'SELECT id, report, live, weights IS NOT NULL AS hasWeights FROM "sheetspeak/runs" ORDER BY id',
    )
    .all()
    .map(({ id, report, live, hasWeights }) => ({
      ...(JSON.parse(report) as RunReport),
      id,
      chosen: !!live,
      hasWeights: !!hasWeights,
    }))
}

export function chosenRunId({ database }: Workspace): number | undefined {
  return database.prepare<[], number>('SELECT id FROM "sheetspeak/runs" WHERE live').pluck().get()
}

export function runWeights({ database }: Workspace, id: number): Buffer | undefined {
  return (
    database.prepare<[number], Buffer | null>('SELECT weights FROM "sheetspeak/runs" WHERE id = ?').pluck().get(id) ??
    undefined
  )
}

/** Goes back to a run's weights or, given none, to the base model. */
export function chooseRun({ database }: Workspace, id?: number): void {
  database.prepare('UPDATE "sheetspeak/runs" SET live = (id IS ?) WHERE live OR id IS ?').run(id ?? null, id ?? null)
}
