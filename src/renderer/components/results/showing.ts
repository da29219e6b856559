import type { ChartKind } from '../../../core/query/chart.ts'

export type Showing = ChartKind | 'table' | 'pivot'

export const isChart = (showing: Showing): showing is ChartKind => showing !== 'table' && showing !== 'pivot'
