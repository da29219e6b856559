export { default as product } from '../package.json' with { type: 'json' }

/** On Linux, where `sheetspeak` is the command line. */
export const executableName = 'sheetspeak-desktop'

/** The files for which the desktop offers "Open with Sheetspeak". open-with.nsh lists them again for Windows. */
export const fileTypes = {
  csv: 'text/csv',
  tsv: 'text/tab-separated-values',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  xlsm: 'application/vnd.ms-excel.sheet.macroEnabled.12',
  xlsb: 'application/vnd.ms-excel.sheet.binary.macroEnabled.12',
  xls: 'application/vnd.ms-excel',
  ods: 'application/vnd.oasis.opendocument.spreadsheet',
}
