import { shallowRef, watch } from 'vue'
import type { LearnerState } from '../main/learner-host.ts'
import type { Replies } from '../main/requests/index.ts'
import { listen, request } from './bridge.ts'
import { addNotice, attempt } from './notices.ts'
import { dataVersion } from './tables.ts'
import { view } from './views.ts'

export const learnerState = shallowRef<LearnerState>({ kind: 'idle' })

/** Each is undefined until it has loaded. Labels and versions are kept up to date only while Learning is open. */
export const labels = shallowRef<Replies['labels']>()
export const vocabulary = shallowRef<Replies['vocabulary']>()
export const versions = shallowRef<Replies['versions']>()

export function countLabels(count: number): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? 'label' : 'labels'}`
}

function refresh(): void {
  // A model or workspace that cannot be opened is reported with the question, or with the lists below.
  request('vocabulary', {}).then(
    (terms) => (vocabulary.value = terms),
    () => {},
  )
  if (view.value !== 'learning') return
  attempt(async () => (labels.value = await request('labels', {})))
  attempt(async () => (versions.value = await request('versions', {})))
}

let setAsideIds: ReadonlySet<number> | undefined

/** Tells of the labels that have been set aside since it last looked. */
async function noteSetAside(): Promise<void> {
  const setAside = (await request('labels', {})).filter((label) => label.setAside)
  const fresh = setAside.filter(({ id }) => setAsideIds?.has(id) === false)
  setAsideIds = new Set(setAside.map(({ id }) => id))
  if (!fresh.length) return
  const details = [
    ...new Set(fresh.map((label) => label.setAside!)),
    'A label counts again when its sheet and columns are back. Open Learning to edit or delete it.',
  ]
  addNotice({ failed: false, title: `${countLabels(fresh.length)} set aside`, details })
}

listen('learningChanged', refresh)
listen('learnerState', (state) => (learnerState.value = state))
request('learnerState', {}).then((state) => (learnerState.value = state))
// The command line may have changed the workspace in the meantime.
addEventListener('focus', refresh)
watch(view, refresh, { immediate: true })
watch(dataVersion, () => attempt(noteSetAside), { immediate: true })
