import { findNumbers } from '../../core/linking/numbers.ts'
import { capitalise } from '../../core/query/labels.ts'
import type { Random } from '../../core/random.ts'

const asking =
  /^(?:.*[,:] )?(what|which|who|when|where|why|how|is|are|do|does|did|can|could|would|should|may|(?:in|for|on) wh)/i
const keyboard = 'qwertyuiop asdfghjkl zxcvbnm'
const abbreviations: Readonly<Record<string, string>> = {
  average: 'avg',
  quantity: 'qty',
  amount: 'amt',
  department: 'dept',
  percentage: 'pct',
  category: 'cat',
  customer: 'cust',
  revenue: 'rev',
  between: 'btwn',
  with: 'w/',
  without: 'w/o',
  please: 'pls',
  versus: 'vs',
  hours: 'hrs',
  transactions: 'txns',
  manager: 'mgr',
  temperature: 'temp',
  account: 'acct',
}

function tidy(words: string): string {
  return words
    .replace(/\s+/g, ' ')
    .replace(/ (?=[,:]|'s\b)/g, '')
    .replace(/[,:]*,/g, ',')
    .replace(/\bthe (?=(this|last) \w+'s)/g, '')
    .replace(/[{}]/g, (brace) => (brace === '{' ? '(' : ')'))
    .replace(/s's\b/g, "s'")
    .replace(/\b(number of|total|the|average|by|of|in|for|only|and) \1\b(?!-)/gi, '$1')
    .replace(/\ba (?=[aeio])(?!one|eu|and |or |in |is |of |at |on )/g, 'an ')
    .replace(/^[ ,:]+|[ ,:]+$/g, '')
}

function misspell(word: string, random: Random): string {
  const at = random.integer(1, word.length - 2)
  const [before, letter, after] = [word.slice(0, at), word[at]!, word.slice(at + 1)]
  const neighbour = keyboard[keyboard.indexOf(letter) + random.pick([-1, 1])]?.trim() ?? ''
  return random.pick([
    before + after,
    before + after[0] + letter + after.slice(1),
    before + letter + letter + after,
    before + neighbour + after,
  ])
}

/**
 * The question as someone types it: with or without capitals and punctuation, and now and then a slip.
 * `//` parts sentences. Words in `copied` keep their spelling, and words in `cells` mostly do.
 */
export function typeOut(words: string, random: Random, { copied, cells }: { copied: string; cells: string }): string {
  const isCareful = random.chance(0.45)
  const sentences = words.split(' // ').map(tidy)
  let question = sentences
    .map((sentence, at) => {
      const mark = asking.test(sentence) ? '?' : '.'
      const isMarked =
        at < sentences.length - 1 || random.chance(isCareful ? (mark === '?' ? 0.95 : 0.5) : mark === '?' ? 0.25 : 0)
      return (isCareful ? capitalise(sentence) : sentence) + (isMarked ? mark : '')
    })
    .join(' ')

  const isIn = (text: string, word: string) => text.toLowerCase().includes(word.toLowerCase())
  if (!isCareful && random.chance(0.2)) {
    question = question.replace(/\b[a-z]+\b/g, (word) =>
      Object.hasOwn(abbreviations, word) && !isIn(copied + cells, word) ? abbreviations[word]! : word,
    )
  }
  if (!isCareful && random.chance(0.15)) question = question.replace(/(n)'(t)\b|(what)'(s)/g, '$1$2$3$4')
  if (random.chance(0.06)) {
    const kept = random.chance(0.3) ? copied : copied + cells
    const targets = [...question.matchAll(/\b[A-Za-z][a-z]{4,}\b/g)].filter(
      ([word]) => !isIn(kept, word) && !findNumbers(word).length,
    )
    const [target] = random.sample(targets, 1)
    if (target) {
      const { 0: word, index } = target
      question = question.slice(0, index) + misspell(word, random) + question.slice(index + word.length)
    }
  }
  return !isCareful && random.chance(0.45) ? question.toLowerCase() : question
}
