import { z } from 'zod'
import { request, type Context } from './request.ts'

const link = z.object({ key: z.string(), table: z.string(), target: z.string() })

export function dataRequests({ storage, learning }: Context) {
  return {
    revision: request(z.object({}), () => storage.call('revision')),
    setHidden: request(
      z.object({ table: z.string(), column: z.string(), hidden: z.boolean() }),
      ({ table, column, hidden }) => storage.call('setHidden', table, column, hidden).then(learning.changed),
    ),
    addSynonym: request(
      z.object({ table: z.string(), column: z.string(), phrase: z.string() }),
      ({ table, column, phrase }) => storage.call('addSynonym', table, column, phrase).then(learning.changed),
    ),
    links: request(z.object({}), () => storage.call('links')),
    chooseLink: request(z.object({ owner: z.string(), link, confirmed: z.boolean() }), ({ owner, link, confirmed }) =>
      storage.call('chooseLink', owner, link, confirmed).then(learning.changed),
    ),
  }
}
