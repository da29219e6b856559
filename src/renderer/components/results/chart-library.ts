import { BarChart, LineChart, ScatterChart } from 'echarts/charts'
import { GridComponent, LegendScrollComponent, TitleComponent, TooltipComponent } from 'echarts/components'
import { init, use } from 'echarts/core'
import { CanvasRenderer } from 'echarts/renderers'

export { init }

use([
  BarChart,
  LineChart,
  ScatterChart,
  GridComponent,
  LegendScrollComponent,
  TitleComponent,
  TooltipComponent,
  CanvasRenderer,
])

// Code is compiled when it first runs, which would hold the page up for the first chart. A chart that is never shown
// has that done a part at a time.
const unseen = init(document.createElement('div'), null, { width: 200, height: 200 })
for (const part of [
  { animation: false, tooltip: {} },
  { xAxis: { type: 'category' }, yAxis: {} },
  { series: { type: 'bar', data: [['A', 1]] } },
]) {
  await scheduler.yield()
  unseen.setOption(part)
}
unseen.dispose()
