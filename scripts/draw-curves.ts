import { basename, join } from 'node:path'
import { init } from 'echarts'
import { readJsonLines } from '../src/training/datasets/json-lines.ts'

// Usage: draw-curves.ts RUN[:START_MINUTE]... > FILE.svg. A run that continues another starts where that one ended.
const series = process.argv.slice(2).map((argument) => {
  const [, run, startMinute = 0] = /^(.*?)(?::(\d+))?$/.exec(argument)!
  const points = readJsonLines<{ minutes: number; executionAccuracy: number }>(join(run!, 'curve.jsonl'))
  const data = points.map(({ minutes, executionAccuracy }) => [Number(startMinute) + minutes, executionAccuracy])
  return { type: 'line', name: basename(run!), data }
})

const chart = init(null, null, { renderer: 'svg', ssr: true, width: 720, height: 380 })
chart.setOption({
  animation: false,
  backgroundColor: 'white',
  legend: { top: 8 },
  grid: { top: 48, bottom: 52, left: 60, right: 20 },
  xAxis: { type: 'value', name: 'Minutes of one core', nameLocation: 'middle', nameGap: 28 },
  yAxis: { type: 'value', name: 'Execution accuracy, %', nameLocation: 'middle', nameGap: 36 },
  series,
})
console.log(chart.renderToSVGString())
chart.dispose()
