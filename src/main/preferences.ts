import Store from 'electron-store'
import { z } from 'zod'
import { profileFolder } from './profile.ts'

const schema = z.object({
  theme: z.enum(['system', 'light', 'dark']).catch('system'),
  /** The latest first. */
  recentFiles: z.array(z.string()).catch([]),
  window: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), isMaximised: z.boolean() })
    .optional()
    .catch(undefined),
})
export type Preferences = z.infer<typeof schema>

export const preferences = new Store<Preferences>({
  cwd: profileFolder,
  name: 'desktop',
  defaults: schema.parse({}),
  deserialize: (text) => schema.parse(JSON.parse(text)),
  clearInvalidConfig: true,
})
