const explanations: readonly (readonly [code: RegExp, explanation: string])[] = [
  [/^(SQLITE_FULL|ENOSPC)/, 'The disk is full. Free some space and try again.'],
  [/^SQLITE_IOERR/, 'The disk could not be read or written. Check that it has free space, and try again.'],
  [/^SQLITE_BUSY/, 'Another window or command is changing the workspace. Try again when it has finished.'],
  [/^SQLITE_(NOTADB|CORRUPT)/, 'The workspace file is damaged. Restore it from a backup, or choose another folder.'],
  [/^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_CANTOPEN)/, 'Access was denied. Check the permissions.'],
  [/^EBUSY/, 'Another program has locked the file. Close it there and try again.'],
  [/^(EEXIST|ENOTDIR)/, 'Part of the path is a file, not a folder. Check the path.'],
]

/** An error that says what failed, then why, with the system's codes put into words. */
export function explainFailure(what: string, cause: unknown): Error {
  const { code = '', message } = cause as NodeJS.ErrnoException
  const why = explanations.find(([pattern]) => pattern.test(code))?.[1] ?? message
  return new Error(`${what} ${why}`, { cause })
}
