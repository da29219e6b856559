import type { BarSeriesOption, LineSeriesOption, ScatterSeriesOption } from 'echarts/charts'
import type {
  GridComponentOption,
  LegendComponentOption,
  TitleComponentOption,
  TooltipComponentOption,
} from 'echarts/components'
import type { ComposeOption } from 'echarts/core'
import type { ColumnDisplay } from '../../../core/answering/display.ts'
import type { ChartMarks, Series } from '../../../core/query/chart-marks.ts'
import { positionOf, type Charted, type ChartKind, type ChartRoles } from '../../../core/query/chart.ts'
import { textWidth } from './column-widths.ts'

type SeriesOption = BarSeriesOption | LineSeriesOption | ScatterSeriesOption
export type ChartOption = ComposeOption<
  SeriesOption | GridComponentOption | LegendComponentOption | TitleComponentOption | TooltipComponentOption
>

export interface Drawing {
  readonly charted: Charted
  readonly displays: readonly ColumnDisplay[]
  readonly roles: ChartRoles
  readonly kind: ChartKind
  readonly marks: ChartMarks
  readonly widthPx: number
}

/** The theme's colours. A canvas cannot read CSS variables. */
export function readColours(element: HTMLElement) {
  const probe = element.appendChild(document.createElement('span'))
  function read(name: string): string {
    probe.style.color = `var(--${name})`
    return getComputedStyle(probe).color
  }
  const colours = {
    page: read('page'),
    raised: read('raised'),
    text: read('text'),
    muted: read('muted'),
    line: read('line'),
    series: [1, 2, 3, 4, 5, 6].map((number) => read(`series-${number}`)),
  }
  probe.remove()
  return colours
}

const labelWidthPx = 140
/** Labels that overlap are dropped, which would leave uneven gaps. */
const [axisMarginPx, lineLabelGapPx] = [110, 12]
const mostDottedPoints = 60

/** Bars lie on their side, where their names can be read, unless they follow an order such as time. */
export const isHorizontal = ({ ordered }: ChartRoles, kind: ChartKind) => !ordered && kind !== 'scatter'

/** `topPx` is the room kept above the chart. */
export function chartOption(drawing: Drawing, colours: ReturnType<typeof readColours>, topPx = 0): ChartOption {
  const { charted, displays, roles, kind, marks } = drawing
  const { rows, columns, styles } = charted
  const text = (row: number, column: number) => displays[column]!.format(rows[row]![column]!) || '(blank)'
  const axisLine = { lineStyle: { color: colours.line } }
  const axisLabel = { color: colours.muted, fontSize: 11, hideOverlap: true }
  const base = { axisLine, axisTick: { show: false }, splitLine: axisLine, nameTextStyle: { color: colours.muted } }

  function valueAxis(column: number, isNamed: boolean) {
    const decimals = styles[column]!.decimalComma ? /,0+(?=\D*$)/ : /\.0+(?=\D*$)/
    return {
      ...base,
      type: 'value' as const,
      scale: kind === 'scatter',
      splitNumber: 4,
      minInterval: styles[column]!.kind === 'integer' ? 1 : 0,
      ...(isNamed && { name: columns[column], nameLocation: 'middle' as const, nameGap: 26 }),
      axisLabel: { ...axisLabel, formatter: (value: number) => displays[column]!.format(value).replace(decimals, '') },
    }
  }

  const labelOf = (row: number) => roles.labels.map((column) => text(row, column)).join(' · ')
  const labels = marks.places.map(labelOf)
  // Points are as far apart as their dates, whichever months are missing.
  const positions = marks.places.map((row, at) => positionOf(rows[row]![roles.along]) ?? at)
  const horizontal = isHorizontal(roles, kind)
  function keyAxis() {
    if (kind === 'scatter') return valueAxis(roles.values[0]!, true)
    const plain = { ...base, splitLine: { show: false } }
    if (kind !== 'line') {
      const fitted = {
        width: labelWidthPx,
        overflow: 'truncate' as const,
        ...(horizontal && { interval: 0, hideOverlap: false }),
      }
      return {
        ...plain,
        type: 'category' as const,
        data: labels,
        inverse: horizontal,
        axisLabel: { ...axisLabel, ...fitted },
      }
    }
    const labelPx = textWidth(labels[0] ?? '') + lineLabelGapPx
    const step = Math.ceil((positions.length * labelPx) / Math.max(labelPx, drawing.widthPx - axisMarginPx))
    const customValues = positions.filter((_, at) => at % step === 0)
    const formatter = (position: number) => labels[positions.indexOf(position)] ?? ''
    const range = { min: positions[0], max: positions.at(-1) }
    return {
      ...plain,
      ...range,
      type: 'value' as const,
      axisLabel: { ...axisLabel, customValues, formatter, showMinLabel: true, textMargin: [0, 6] },
    }
  }

  function seriesOption({ column, namedBy, rows: drawn }: Series): SeriesOption {
    const name = namedBy === undefined ? columns[column] : text(namedBy, roles.split!)
    const heights = drawn.map((row) => (row === undefined ? null : (rows[row]![column] as number | null)))
    if (kind === 'scatter') {
      const data = drawn.map((row, at) => [rows[row!]![roles.values[0]!] as number, heights[at]!])
      return {
        type: 'scatter',
        name,
        data,
        symbolSize: 7,
        itemStyle: { opacity: 0.7 },
        large: data.length > 500,
        largeThreshold: 500,
      }
    }
    if (kind !== 'line')
      return { type: 'bar', name, data: heights, stack: kind === 'stacked' ? 'all' : undefined, barMaxWidth: 36 }
    const data = heights.map((height, at) => [positions[at]!, height])
    const hasGaps = heights.includes(null)
    return {
      type: 'line',
      name,
      data,
      symbol: 'circle',
      symbolSize: 6,
      showSymbol: data.length <= mostDottedPoints || hasGaps,
    }
  }

  /** An element, since ECharts would read a string as HTML. */
  function describe(point: unknown): HTMLElement {
    const points = [point].flat() as { seriesIndex: number; dataIndex: number }[]
    const lines = points.flatMap(({ seriesIndex, dataIndex }) => {
      const { rows: drawn, column, namedBy } = marks.series[seriesIndex]!
      const row = drawn[dataIndex]
      if (row === undefined) return []
      if (kind === 'scatter')
        return [...roles.keys, roles.values[0]!, column].map((at) => `${columns[at]}: ${text(row, at)}`)
      return [
        labelOf(row),
        `${namedBy === undefined ? columns[column] : text(row, roles.split!)}: ${text(row, column)}`,
      ]
    })
    return Object.assign(document.createElement('div'), {
      className: 'chart-tip',
      textContent: [...new Set(lines)].join('\n'),
    })
  }

  const hasLegend = marks.series.length > 1 || marks.series[0]?.namedBy !== undefined
  const figures = valueAxis(
    marks.series[0]!.column,
    roles.values.length > marks.series.length || roles.split !== undefined || !hasLegend,
  )
  return {
    animation: false,
    color: colours.series,
    backgroundColor: colours.page,
    textStyle: { fontFamily: 'system-ui, sans-serif' },
    grid: { top: topPx + (hasLegend ? 36 : 14), right: 20, bottom: 8, left: 12, outerBoundsMode: 'same' },
    legend: {
      show: hasLegend,
      type: 'scroll',
      top: topPx + 8,
      icon: 'circle',
      itemWidth: 9,
      textStyle: { color: colours.text, fontSize: 11 },
      pageTextStyle: { color: colours.muted },
    },
    tooltip: {
      trigger: kind === 'line' ? 'axis' : 'item',
      confine: true,
      formatter: describe,
      backgroundColor: colours.raised,
      borderColor: colours.line,
      textStyle: { color: colours.text, fontSize: 12 },
    },
    xAxis: horizontal ? figures : keyAxis(),
    yAxis: horizontal ? keyAxis() : figures,
    series: marks.series.map(seriesOption),
  }
}
