import { groupOf, positionOf, type Charted, type ChartKind, type ChartRoles } from './chart.ts'

/** Rows and columns are positions in the result. */
export interface Series {
  /** The column that gives its heights. */
  readonly column: number
  /** A row that holds its name, where a key splits the series. */
  readonly namedBy?: number
  /** A row for each place along the axis, or none where it has no figure. */
  readonly rows: readonly (number | undefined)[]
}

export interface ChartMarks {
  /** For each place along the axis, a row that holds its key. */
  readonly places: readonly number[]
  readonly series: readonly Series[]
  /** Sentences about everything that is not drawn. */
  readonly omissions: readonly string[]
}

/** As many as there are colours. */
const mostSeries = 6

const count = (number: number) => number.toLocaleString('en-US')

export function chartMarks(charted: Charted, roles: ChartRoles, kind: ChartKind, mostBars: number): ChartMarks {
  const { source, columns, styles, rows, rowCount } = charted
  const { along, split, values, ordered } = roles
  const omissions =
    rows.length < rowCount ? [`Drawn from the first ${count(rows.length)} of ${count(rowCount)} rows.`] : []
  const numbers = rows.map((_, row) => row)
  function leaveOut(drawn: readonly number[]): void {
    const others = values.filter((column) => !drawn.includes(column)).map((column) => columns[column])
    if (others.length) omissions.push(`Not drawn: ${others.join(', ')}.`)
  }

  if (kind === 'scatter') {
    const drawn = values.slice(0, 2)
    const places = numbers.filter((row) => drawn.every((column) => rows[row]![column] !== null))
    leaveOut(drawn)
    if (places.length < rows.length)
      omissions.push(`Rows with a blank are not drawn (${count(rows.length - places.length)}).`)
    return { places, series: [{ column: drawn[1]!, rows: places }], omissions }
  }

  const first = values[0]!
  const size = (group: readonly number[]) => group.reduce((sum, row) => sum + Math.abs(Number(rows[row]![first])), 0)
  const groupsOf = (column: number) => [...Map.groupBy(numbers, (row) => groupOf(rows[row]![column])).values()]
  const largestFirst = (groups: number[][]) => groups.sort((a, b) => size(b) - size(a))
  const position = ([row]: readonly number[]) => positionOf(rows[row!]![along]) ?? 0

  let places = groupsOf(along)
  if (kind === 'line') {
    const dated = places.filter(([row]) => rows[row!]![along] !== null)
    if (dated.length < places.length) omissions.push(`The blank ${columns[along]} is not drawn.`)
    places = dated.sort((a, b) => position(a) - position(b))
  } else {
    const keepsOrder = ordered || !('query' in source) || source.query.sort.length > 0
    if (!keepsOrder) largestFirst(places)
    if (places.length > mostBars) {
      omissions.push(
        `Only the ${keepsOrder ? 'first' : 'largest'} ${mostBars} of ${count(places.length)} values of ${columns[along]} are drawn.`,
      )
    }
    places = places.slice(0, mostBars)
  }
  const placeRows = places.map(([row]) => row!)

  if (split === undefined) {
    // Figures share an axis only if they have the same unit.
    const unit = (column: number) => `${styles[column]!.kind} ${styles[column]!.format}`
    const drawn = values.filter((column) => unit(column) === unit(first)).slice(0, mostSeries)
    leaveOut(drawn)
    return { places: placeRows, series: drawn.map((column) => ({ column, rows: placeRows })), omissions }
  }
  leaveOut([first])
  const groups = groupsOf(split)
  const kept = largestFirst([...groups]).slice(0, mostSeries)
  if (groups.length > mostSeries) {
    omissions.push(`Only the largest ${mostSeries} of ${count(groups.length)} values of ${columns[split]} are drawn.`)
  }
  const series = groups
    .filter((group) => kept.includes(group))
    .map((group) => {
      const members = new Set(group)
      return { column: first, namedBy: group[0], rows: places.map((place) => place.find((row) => members.has(row))) }
    })
  return { places: placeRows, series, omissions }
}
