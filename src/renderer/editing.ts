import { effectScope, onWatcherCleanup, shallowRef, watch } from 'vue'
import { shown } from './answer-state.ts'
import { edit } from './choices.ts'
import { useEditingSession } from './editing-session.ts'
import { schema } from './tables.ts'

/** It lasts as long as there is an answer, so that another view costs neither SQL written by hand nor undo. */
export const session = shallowRef<ReturnType<typeof useEditingSession>>()
/** Goes up with each session. */
export const sessionCount = shallowRef(0)

watch(
  () => Boolean(shown.value),
  (isShown) => {
    if (!isShown) return
    const scope = effectScope(true)
    onWatcherCleanup(() => scope.stop())
    sessionCount.value++
    session.value = scope.run(() =>
      useEditingSession(
        () => shown.value!.start,
        () => schema.value!,
        edit,
      ),
    )
  },
  { flush: 'sync' },
)
