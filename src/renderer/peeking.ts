import { promiseTimeout, until } from '@vueuse/core'
import { computed } from 'vue'
import type { Query } from '../core/query/query.ts'
import { waitingFor } from './answer-state.ts'
import { useLoading } from './loading.ts'
import { peek } from './results.ts'
import { dataVersion } from './tables.ts'

const pauseMs = 200

/** The rows of a side query, once it has stayed the same for a moment. They are never those of an earlier query. */
export function usePeek(query: () => Query | undefined) {
  const state = useLoading([() => JSON.stringify(query()), dataVersion], async (signal) => {
    const wanted = query()
    if (!wanted) return undefined
    await promiseTimeout(pauseMs)
    // It would take the processor from the rows that the analyst is waiting for.
    await until(waitingFor).not.toBe('rows')
    return peek(wanted, signal)
  })
  return { rows: computed(() => state.value.value), failure: computed(() => state.value.failure) }
}
