import { shallowRef, watch } from 'vue'
import type { Query } from '../../../core/query/query.ts'
import type { Cell } from '../../../core/query/schema.ts'
import { peek } from '../../results.ts'
import { dataVersion } from '../../tables.ts'

const pauseMs = 200

/** The rows of a side query, once it has stayed the same for a moment. They are never those of an earlier query. */
export function usePeek(query: () => Query | undefined) {
  const rows = shallowRef<Cell[][]>()
  const failure = shallowRef<string>()
  watch(
    [() => JSON.stringify(query()), dataVersion],
    (_now, _before, onCleanup) => {
      rows.value = failure.value = undefined
      const wanted = query()
      if (!wanted) return
      const controller = new AbortController()
      const { signal } = controller
      const timer = setTimeout(async () => {
        try {
          const found = await peek(wanted, signal)
          if (!signal.aborted) rows.value = found
        } catch (error) {
          if (!signal.aborted) failure.value = (error as Error).message
        }
      }, pauseMs)
      onCleanup(() => {
        clearTimeout(timer)
        controller.abort()
      })
    },
    { immediate: true },
  )
  return { rows, failure }
}
