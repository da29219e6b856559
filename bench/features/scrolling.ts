import { ordersCsv, rowsName, workspaceOf } from '../inputs.ts'
import { timeOf, type Feature } from '../report.ts'
import { inTurn, median } from '../statistics.ts'
import { Window } from '../window.ts'

const scrolledFrames = 120
const jumps = [0.9, 0.3, 0.7, 0.5, 0.15]

export const scrolling: Feature = async function* (sizes) {
  for (const { csvRows } of sizes) {
    await using window = await Window.ready(await workspaceOf(ordersCsv(csvRows)))
    const { usage, stalls } = await window.watch(`scrolling, ${rowsName(csvRows)}`, async () => {
      await window.openTable('orders')
      await window.probe.evaluate(({ scroll }, frames) => scroll(frames), scrolledFrames)
      const times = await inTurn(jumps, (share) => window.probe.evaluate(({ jump }, to) => jump(to), share))
      return { ms: median(times.map(({ ms }) => ms)) }
    })
    yield { work: `scroll bar to painted rows, ${rowsName(csvRows)}`, through: 'window', ...timeOf(usage) }
    yield* stalls
  }
}
