import { useIntervalFn } from '@vueuse/core'
import { shallowRef, watch } from 'vue'
import { localToday } from '../core/answering/answer.ts'
import type { Remembered } from '../core/learning/remembering.ts'
import type { Asked } from '../core/query/asked.ts'
import type { QuestionList } from '../core/workspace/questions.ts'
import { request } from './bridge.ts'
import { attempt } from './notices.ts'
import { schema } from './tables.ts'

export type { Asked }

const dayCheckMs = 30_000

/** Goes up whenever the history or the pins change. */
const version = shallowRef(0)

function change(work: () => Promise<unknown>): Promise<void> {
  return attempt(() => work().then(() => version.value++))
}

export function remember(asked: Asked): Promise<void> {
  return change(() => request('remember', asked))
}

export function pin(asked: Asked): Promise<void> {
  return change(() => request('pin', asked))
}

/** Without an id, the whole list. */
export function forget(list: QuestionList, id?: number): Promise<void> {
  return change(() => request('forget', { list, id }))
}

/** A list that keeps up with the tables and the calendar while the calling component is mounted. */
export function useRemembered(list: QuestionList) {
  const entries = shallowRef<readonly Remembered[]>()
  const today = shallowRef(localToday())
  useIntervalFn(() => (today.value = localToday()), dayCheckMs)
  watch([version, schema, today], () => attempt(async () => (entries.value = await request('remembered', { list }))), {
    immediate: true,
  })
  return entries
}
