import type { Database } from 'better-sqlite3'

/**
 * Append only: a workspace's format version is how many of these it has run.
 * Our own names hold a slash, which no file or sheet name does.
 */
const migrations = [
  `CREATE TABLE "sheetspeak/originals" (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     name TEXT NOT NULL,
     path TEXT,
     size_bytes INTEGER NOT NULL
   ) STRICT;
   CREATE TABLE "sheetspeak/chunks" (
     original_id INTEGER NOT NULL REFERENCES "sheetspeak/originals" ON DELETE CASCADE,
     start INTEGER NOT NULL,
     bytes BLOB NOT NULL,
     PRIMARY KEY (original_id, start)
   ) STRICT;
   CREATE TABLE "sheetspeak/tables" (
     id INTEGER PRIMARY KEY,
     name TEXT NOT NULL UNIQUE COLLATE NOCASE,
     first_name TEXT NOT NULL,
     original_id INTEGER NOT NULL REFERENCES "sheetspeak/originals",
     sheet TEXT NOT NULL,
     part INTEGER NOT NULL,
     settings TEXT NOT NULL,
     row_count INTEGER NOT NULL DEFAULT 0,
     columns TEXT NOT NULL DEFAULT '[]',
     links TEXT NOT NULL DEFAULT '[]'
   ) STRICT;
   CREATE TABLE "sheetspeak/revision" (number INTEGER NOT NULL) STRICT;
   INSERT INTO "sheetspeak/revision" VALUES (0);
   CREATE TABLE "sheetspeak/labels" (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     question TEXT NOT NULL,
     query TEXT NOT NULL,
     correct INTEGER NOT NULL,
     source TEXT NOT NULL,
     today TEXT NOT NULL,
     created_at TEXT NOT NULL
   ) STRICT;
   CREATE TABLE "sheetspeak/terms" (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     phrase TEXT NOT NULL,
     table_name TEXT NOT NULL,
     meaning TEXT,
     after_label INTEGER NOT NULL
   ) STRICT;
   CREATE TABLE "sheetspeak/findings" (
     label_id INTEGER NOT NULL REFERENCES "sheetspeak/labels" ON DELETE CASCADE,
     context TEXT NOT NULL,
     findings TEXT NOT NULL,
     PRIMARY KEY (label_id, context)
   ) STRICT;
   CREATE TABLE "sheetspeak/runs" (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     report TEXT NOT NULL,
     live INTEGER NOT NULL,
     weights BLOB
   ) STRICT;`,
  `CREATE TABLE "sheetspeak/hidden" (
     table_name TEXT NOT NULL,
     column_name TEXT NOT NULL,
     PRIMARY KEY (table_name, column_name)
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE "sheetspeak/link_choices" (
     table_name TEXT NOT NULL,
     key TEXT NOT NULL,
     target_table TEXT NOT NULL,
     target TEXT NOT NULL,
     confirmed INTEGER NOT NULL,
     PRIMARY KEY (table_name, key, target_table)
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE "sheetspeak/questions" (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     list TEXT NOT NULL,
     key TEXT NOT NULL,
     question TEXT NOT NULL,
     query TEXT NOT NULL,
     status TEXT NOT NULL,
     today TEXT NOT NULL,
     created_at TEXT NOT NULL,
     UNIQUE (list, key)
   ) STRICT;`,
]

const pageBytes = 16_384

function formatVersion(database: Database): number {
  const version = database.pragma('user_version', { simple: true }) as number
  if (version > migrations.length) {
    throw new Error('It was saved by a newer version of Sheetspeak. Update Sheetspeak, or choose another folder.')
  }
  return version
}

/** Writes nothing to a workspace that is up to date or too new. */
export function migrate(database: Database): void {
  const step = database.transaction(() => {
    // Read again under the write lock: another process may have just run this step.
    const version = formatVersion(database)
    if (version === migrations.length) return
    database.exec(migrations[version]!)
    database.pragma(`user_version = ${version + 1}`)
  })
  // Only a new file takes these. Large pages speed up imports and scans, and free pages go back to the disk.
  if (!formatVersion(database)) database.exec(`PRAGMA page_size = ${pageBytes}; PRAGMA auto_vacuum = FULL`)
  while (formatVersion(database) < migrations.length) step.immediate()
}
