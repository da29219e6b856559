import { shallowRef } from 'vue'

export interface Notice {
  readonly failed: boolean
  readonly title: string
  readonly details: readonly string[]
}

export const notices = shallowRef<readonly Notice[]>([])

/** It takes the place of any with the same title, since a failure may recur each time that the page is drawn. */
export function addNotice(notice: Notice): void {
  notices.value = [...notices.value.filter(({ title }) => title !== notice.title), notice]
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice)
}

/** Once the analyst moves on, only failures keep their room. */
export function dismissNews(): void {
  notices.value = notices.value.filter(({ failed }) => failed)
}

/** Runs `work`, and turns its failure into a notice, unless `signal` has cancelled it. */
export async function attempt(work: () => Promise<unknown>, signal?: AbortSignal): Promise<void> {
  try {
    await work()
  } catch (error) {
    if (!signal?.aborted) addNotice({ failed: true, title: (error as Error).message, details: [] })
  }
}
