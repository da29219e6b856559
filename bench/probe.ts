import type { Bridge } from '../src/main/requests/index.ts'

// What is used of the page's globals, whose own types must not reach the rest of the project.
interface Element extends EventTarget {
  value: string
  readonly textContent: string
  readonly ariaBusy: string
  readonly scrollHeight: number
  scrollTop: number
  click(): void
  requestSubmit(): void
}
declare const document: { querySelector(selector: string): Element | null }
declare const sheetspeak: Bridge
declare const requestAnimationFrame: (callback: () => void) => void
declare const MutationObserver: new (callback: () => void) => {
  observe(target: object, options: object): void
  disconnect(): void
}

/**
 * Runs inside the page, to which only its own text is sent. It drives and times the page from there, because
 * Playwright's locators make long tasks of their own.
 */
export function createProbe() {
  const patienceMs = 90_000
  const selectors = { form: '[role=search]', box: '[aria-label=Question]', grid: '[role=grid]' }
  const find = (selector: string) => document.querySelector(selector)
  const frame = () => new Promise<void>((resolve) => requestAnimationFrame(resolve))

  /** Gives the time by which the page as it is now has been painted. */
  async function painted(): Promise<number> {
    await frame()
    await new Promise((resolve) => setTimeout(resolve))
    return performance.now()
  }

  /** Waits until an element matches, with `text` in it, and has been painted. */
  function shown(selector: string, text = ''): Promise<number> {
    return new Promise((resolve, reject) => {
      const deadline = setTimeout(() => reject(new Error(`The page never showed ${selector} ${text}`)), patienceMs)
      const observer = new MutationObserver(check)
      function check(): void {
        if (!find(selector)?.textContent.includes(text)) return
        observer.disconnect()
        clearTimeout(deadline)
        resolve(painted())
      }
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true })
      check()
    })
  }

  function fill(text: string): void {
    find(selectors.box)!.value = text
    find(selectors.box)!.dispatchEvent(new Event('input'))
  }

  async function clear(): Promise<void> {
    await shown(selectors.box)
    fill('')
    await Promise.resolve()
  }

  let longestTaskMs = 0
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longestTaskMs = Math.max(longestTaskMs, duration)
  }).observe({ type: 'longtask' as never })

  return {
    request: sheetspeak.request,
    shown,
    clear,

    /** The longest task since the last call. Zero if none reached 50 ms, below which Chromium does not tell. */
    takeLongestTaskMs(): number {
      const ms = longestTaskMs
      longestTaskMs = 0
      return ms
    },

    /** Gives the times from Enter to the painted SQL and to the painted rows. */
    async ask(question: string) {
      await clear()
      const startMs = performance.now()
      fill(question)
      find(selectors.form)!.requestSubmit()
      await Promise.resolve()
      const sqlShown = shown('[aria-label=SQL]', 'SELECT')
      const ms = (await shown(`${selectors.form}[aria-busy=false]`)) - startMs
      if (!find('[aria-label="Copy rows"]')) throw new Error(`"${question}" got no rows.`)
      return { ms, sqlMs: (await sqlShown) - startMs }
    },

    async propose(question: string) {
      const startMs = performance.now()
      const { status, readings } = await sheetspeak.request('propose', { question })
      return { ms: performance.now() - startMs, query: status === 'declined' ? undefined : readings[0]!.query }
    },

    /** Fills the list that it gives. A key whose answer is overtaken by the next key's waits for that one. */
    recordKeys() {
      const keys: { text: string; ms: number }[] = []
      const waiting: { text: string; startMs: number }[] = []
      const [form, box] = [find(selectors.form)!, find(selectors.box)!]
      let pressedMs = 0
      box.addEventListener('keydown', ({ timeStamp }) => (pressedMs = timeStamp))
      box.addEventListener('input', () => box.value && waiting.push({ text: box.value, startMs: pressedMs }))
      new MutationObserver(async () => {
        if (form.ariaBusy === 'true') return
        const answered = waiting.splice(0)
        const endMs = await painted()
        keys.push(...answered.map(({ text, startMs }) => ({ text, ms: endMs - startMs })))
      }).observe(form, { attributeFilter: ['aria-busy'] })
      return keys
    },

    async openTable(name: string): Promise<void> {
      const button = `[aria-label="Open ${name}" i]`
      await shown(button)
      find(button)!.click()
      await shown(`${selectors.grid}[aria-busy=false]`)
    },

    /** Moves the scroll bar a little at each frame. */
    async scroll(frames: number): Promise<void> {
      const grid = find(selectors.grid)!
      for (let count = 0; count < frames; count++) {
        grid.scrollTop += 100
        await frame()
      }
    },

    /** Moves the scroll bar to a share of the way down, and gives the time until those rows are painted. */
    async jump(share: number) {
      const startMs = performance.now()
      const grid = find(selectors.grid)!
      grid.scrollTop = share * grid.scrollHeight
      await frame()
      return { ms: (await shown(`${selectors.grid}[aria-busy=false]`)) - startMs }
    },
  }
}

export type Probe = ReturnType<typeof createProbe>
