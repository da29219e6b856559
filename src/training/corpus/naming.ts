import { capitalise } from '../../core/query/labels.ts'
import { fold } from '../../core/query/text.ts'
import type { Random } from '../../core/random.ts'

function lowerWords(name: string): string[] {
  const spaced = name
    .replaceAll('%', ' pct ')
    .replaceAll('#', ' no ')
    .replace(/['’]/g, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1 $2')
  return spaced.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [name]
}

const styles: readonly (readonly [weight: number, style: (name: string) => string])[] = [
  [50, (name) => name],
  [14, (name) => lowerWords(name).join('_')],
  [10, (name) => lowerWords(name).map(capitalise).join('')],
  [4, (name) => lowerWords(name).reduce((joined, word) => joined + capitalise(word))],
  [4, (name) => lowerWords(name).join('_').toUpperCase()],
  [3, (name) => lowerWords(name).map(capitalise).join('_')],
  [2, (name) => name.toUpperCase()],
  [7, (name) => lowerWords(name).map(capitalise).join(' ')],
  [5, (name) => lowerWords(name).join(' ')],
  [1, (name) => lowerWords(name).join('')],
]

/** One name from each list, in one style and distinct ignoring case. */
export function drawNames(choices: readonly (readonly string[])[], random: Random): string[] {
  const style = random.weighted(styles)
  const plainness = random.pick([0, 0, 0.3, 0.8])
  const taken = new Set<string>()
  return choices.map((names) => {
    const preferred = style(random.chance(plainness) ? names[0]! : random.pick(names))
    const isFree = (name: string) => !taken.has(fold(name))
    const name = isFree(preferred) ? preferred : (names.map(style).find(isFree) ?? style(`${preferred} ${taken.size}`))
    taken.add(fold(name))
    return name
  })
}
