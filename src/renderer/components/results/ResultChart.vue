<script setup lang="ts">
import { useElementSize, usePreferredDark } from '@vueuse/core'
import type { ECharts } from 'echarts/core'
import { computed, onScopeDispose, useTemplateRef, watch } from 'vue'
import type { ColumnDisplay } from '../../../core/answering/display.ts'
import { chartMarks } from '../../../core/query/chart-marks.ts'
import type { Charted, ChartKind, ChartRoles } from '../../../core/query/chart.ts'
import type { Cell } from '../../../core/query/schema.ts'
import { toEnglish } from '../../../core/query/to-english.ts'
import { onCommand } from '../../commands.ts'
import { schema } from '../../tables.ts'
import { textWidth } from './column-widths.ts'
import { init } from './chart-library.ts'
import { exportChart } from './outgoing.ts'
import { chartOption, isHorizontal, readColours, type Drawing } from './chart-option.ts'

const props = defineProps<{
  charted: Charted
  displays: readonly ColumnDisplay[]
  roles: ChartRoles
  kind: ChartKind
  title: string
}>()
const emit = defineEmits<{ open: [row: readonly Cell[], column: number] }>()

const picture = { width: 1100, height: 640, marginPx: 16, linePx: 18 }
/** What the axis, the legend and a note take, and what each bar needs. */
const [framePx, namedBarPx, slimBarPx, fewestBars] = [90, 15, 5, 5]

const figure = useTemplateRef('figure')
const canvas = useTemplateRef('canvas')
const room = useElementSize(figure)
const size = useElementSize(canvas)
const isDark = usePreferredDark()

function drawingFor(width: number, height: number): Drawing {
  const { charted, displays, roles, kind } = props
  const fitting = isHorizontal(roles, kind) ? (height - framePx) / namedBarPx : (width - framePx) / slimBarPx
  return {
    charted,
    displays,
    roles,
    kind,
    widthPx: width,
    marks: chartMarks(charted, roles, kind, Math.max(fewestBars, Math.floor(fitting))),
  }
}

const drawing = computed(() => drawingFor(room.width.value, room.height.value))
let chart: ECharts | undefined
let drawn: Drawing

function draw(): void {
  if (!size.width.value || !size.height.value) return
  chart ??= init(canvas.value).on('click', ({ seriesIndex, dataIndex }) => {
    const { rows, column } = drawn.marks.series[seriesIndex!]!
    emit('open', drawn.charted.rows[rows[dataIndex]!]!, column)
  }) as ECharts
  drawn = drawing.value
  if (chart.getWidth() !== canvas.value!.clientWidth || chart.getHeight() !== canvas.value!.clientHeight) chart.resize()
  chart.setOption(chartOption(drawn, readColours(figure.value!)), { notMerge: true })
}

// Drawing waits until the rows have been painted.
watch([drawing, size.width, size.height, isDark], (_now, _before, onCleanup) => {
  const task = requestIdleCallback(draw, { timeout: 100 })
  onCleanup(() => cancelIdleCallback(task))
})
onScopeDispose(() => chart?.dispose())

/** The chart at a fixed size, under its title, its reading and what it leaves out. Gives base 64. */
function toPng(): string {
  const { width, height, marginPx, linePx } = picture
  const whole = drawingFor(width, height - 6 * linePx)
  const { source } = props.charted
  // A picture travels without the window, so it says which rows it is of.
  const reading = 'query' in source ? toEnglish(source.query, schema.value!) : undefined
  const title = reading === props.title ? '' : props.title
  const notes = [...(reading ? [reading] : []), ...whole.marks.omissions]
  const lineCount = notes.reduce((count, note) => count + Math.ceil(textWidth(note) / (width - 2 * marginPx)), 1)
  const colours = readColours(figure.value!)
  const fitted = { width: width - 2 * marginPx, overflow: 'truncate' as const, lineHeight: linePx }
  const copy = init(document.createElement('div'), null, { width, height, devicePixelRatio: 2 })
  copy.setOption({
    ...chartOption(whole, colours, 2 * marginPx + linePx * lineCount),
    title: {
      text: title,
      subtext: notes.join('\n'),
      left: marginPx,
      top: marginPx,
      padding: 0,
      itemGap: 4,
      textStyle: { ...fitted, color: colours.text, fontSize: 15 },
      subtextStyle: { ...fitted, overflow: 'break', color: colours.muted },
    },
  })
  const address = copy.getDataURL({ pixelRatio: 2 })
  copy.dispose()
  return address.slice(address.indexOf(',') + 1)
}

const save = () => exportChart(props.title, toPng())
onCommand('exportChart', save)
defineExpose({ save })
</script>

<template>
  <figure ref="figure">
    <div class="room">
      <div ref="canvas" role="img" :aria-label="`Chart of ${title}. The table has its figures.`" />
    </div>
    <figcaption v-if="drawing.marks.omissions.length" class="caution-text">
      {{ drawing.marks.omissions.join(' ') }}
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  margin: 0;
}

.room {
  position: relative;
  flex: 1;
  overflow: hidden;
}

[role='img'] {
  position: absolute !important;
  inset: 0;
}

figcaption {
  padding: 0 12px 4px;
  font-size: 11px;
  overflow-wrap: anywhere;
}

:deep(.chart-tip) {
  max-width: 320px;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
