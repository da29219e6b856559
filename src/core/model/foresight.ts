import type { Linking } from '../linking/linking.ts'
import { isKind, type Choice, type Item, type Slot, type Step } from './grammar/choices.ts'
import { advance, type Progress } from './grammar/grammar.ts'
import { givenNames, givenValues, mostSteps } from './inputs.ts'

// These guesses choose nothing. They only say which steps to score early, in a run that is being made anyway.

const mostForeseenSteps = 4

const usualPicks: Partial<Record<Slot, readonly Item[]>> = {
  function: ['sum', 'plain'],
  measure: ['done'],
  test: ['='],
  direction: ['descending'],
  clause: ['limit'],
}

function likelyPick(linking: Linking, steps: readonly Step[], { slot, options }: Choice): Item | undefined {
  if (options.length === 1 || slot === 'table' || slot === 'limitCount') return options[0]
  if (slot === 'value') return givenValues(linking).find((mention) => options.includes(mention))
  const isFresh = (item: Item) => options.includes(item) && !steps.some(({ picked }) => picked === item)
  if (slot === 'filterColumn') {
    return givenValues(linking)
      .flatMap((mention) => (isKind(mention, 'cell') ? mention.column : []))
      .find(isFresh)
  }
  if (slot === 'item')
    return givenNames(linking)
      .map(({ column }) => column)
      .find(isFresh)
  return usualPicks[slot]?.find((item) => options.includes(item))
}

/** The open choice at which a few likely picks would arrive. */
export function foresee(linking: Linking, from: Progress): Progress {
  let progress = from
  for (let count = 0; count < mostForeseenSteps; count++) {
    const picked = likelyPick(linking, progress.steps, progress.next!)
    const after = picked === undefined ? undefined : advance(linking, progress, picked)
    if (!after?.next?.options.length || after.steps.length >= mostSteps) break
    progress = after
  }
  return progress
}
