import { ask } from '../commands.ts'
import { importers } from '../inputs.ts'
import { largeWorkspaces, orderQuestions } from '../large-workspaces.ts'
import type { Feature, Row } from '../report.ts'
import { inTurn, median } from '../statistics.ts'
import { measure } from '../usage.ts'
import { Window } from '../window.ts'

/** A throw-away workspace builds no index, which would take the processor from the next questions. */
async function onCommandLine(files: readonly string[]) {
  const options = files.flatMap((file) => ['--file', file])
  const { answers } = await ask(orderQuestions, options)
  return { ours: median(answers.map(({ ms, executeMs }) => ms - executeMs)) }
}

async function inWindow(files: readonly string[]) {
  await using window = await Window.ready((await importers.sheetspeak(...files)).folder)
  const usage = await measure(async () => {
    const proposals = await inTurn(orderQuestions, (question) => window.propose(question))
    return { ms: median(proposals.map(({ ms }) => ms)) }
  })
  return { ours: usage.ms, usage }
}

const ways = [
  ['command line', onCommandLine],
  ['window', inWindow],
] as const

export const scaling: Feature = async function* (sizes) {
  const peers = new Map<Row['through'], Row['peer']>()
  for (const { name, files, isLarge } of largeWorkspaces) {
    if (isLarge && !sizes.some((size) => size.isLarge)) continue
    const paths = files()
    for (const [through, time] of ways) {
      const row = { work: `question to SQL, ${name}`, through, ...(await time(paths)) }
      const peer = peers.get(through)
      if (!peer) peers.set(through, { name, value: row.ours })
      yield peer ? { ...row, peer, target: { times: 2 } } : row
    }
  }
}
