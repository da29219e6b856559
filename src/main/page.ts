import { readFile } from 'node:fs/promises'
import { extname } from 'node:path'
import { protocol, type Session } from 'electron'

const scheme = 'sheetspeak'
export const pageAddress = `${scheme}://app/`
const pageFolder = new URL('../renderer/', import.meta.url)

const contentTypes: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' }
const contentPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  // CodeMirror and reka-ui add style elements, and ECharts style attributes.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

/** Must run before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme, privileges: { standard: true, secure: true, codeCache: true } }])
}

/** Serves the built page from an origin of its own. On `file:` it could read any file. */
export function servePage(session: Session): void {
  session.protocol.handle(scheme, async ({ url }) => {
    // A parsed address has no `..` left, and `readFile` refuses an encoded slash.
    const { pathname } = new URL(url)
    const headers = { 'Content-Type': contentTypes[extname(pathname)] ?? '', 'Content-Security-Policy': contentPolicy }
    try {
      return new Response(await readFile(new URL(`.${pathname}`, pageFolder)), { headers })
    } catch {
      return new Response(null, { status: 404 })
    }
  })
}
