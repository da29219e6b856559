import { shallowRef, watch, type WatchSource } from 'vue'

export interface Loading<Value> {
  readonly value?: Value
  readonly failure?: string
}

/** Loads again whenever a source changes. The earlier value goes at once, so it is never shown under a new heading. */
export function useLoading<Value>(sources: WatchSource[], load: (signal: AbortSignal) => Promise<Value>) {
  const state = shallowRef<Loading<Value>>({})
  watch(
    sources,
    async (_now, _before, onCleanup) => {
      const controller = new AbortController()
      onCleanup(() => controller.abort())
      state.value = {}
      const outcome = await load(controller.signal).then(
        (value) => ({ value }),
        (error: Error) => ({ failure: error.message }),
      )
      if (!controller.signal.aborted) state.value = outcome
    },
    { immediate: true },
  )
  return state
}
