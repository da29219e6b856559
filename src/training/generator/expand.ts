import type { Binding, Draft, Phrase } from './draft.ts'
import { sayForm } from './forms.ts'
import type { Part, Pattern, Phrasing, Rules } from './patterns.ts'
import { bindSlot } from './slots.ts'

const mostTries = 5

/** One use of a phrasing, which remembers what its slots and rules drew so that its label agrees with its words. */
class Expansion {
  readonly #rules: Rules
  readonly #draft: Draft
  readonly #bindings = new Map<string, Binding>()
  readonly #phrases = new Map<string, Phrase>()

  constructor(rules: Rules, draft: Draft, argument?: Binding) {
    this.#rules = rules
    this.#draft = draft
    if (argument) this.#bindings.set('it', argument)
  }

  #bind(name: string): Binding | undefined {
    const previous = () => [...this.#bindings.values()].findLast(({ subject }) => subject)?.subject
    const binding = this.#bindings.get(name) ?? bindSlot(this.#draft, name.replace(/\d$/, ''), previous())
    if (binding) this.#bindings.set(name, binding)
    return binding
  }

  #rule({ name, argument }: Extract<Part, { kind: 'rule' }>, side: keyof Phrase): Phrase | undefined {
    const known = this.#phrases.get(name)
    if (known) return known
    const binding = argument ? this.#bind(argument) : undefined
    if (argument && !binding) return undefined
    const draft = this.#draft
    const isUnspoken = Number(side === 'label')
    draft.unspokenDepth += isUnspoken
    const phrase = expand(this.#rules, draft, name.replace(/\d$/, ''), binding)
    draft.unspokenDepth -= isUnspoken
    if (phrase) this.#phrases.set(name, phrase)
    if (phrase && isUnspoken) draft.notes.push({ kind: 'unspoken', words: phrase.words })
    return phrase
  }

  #part(part: Part, side: keyof Phrase): string | undefined {
    if (typeof part === 'string') return part
    const { random } = this.#draft
    switch (part.kind) {
      case 'choice':
        return part.optional && random.chance(0.5) ? '' : this.#render(random.pick(part.options), side)
      case 'rule':
        return this.#rule(part, side)?.[side]
      case 'slot': {
        const binding = this.#bind(part.name)
        if (binding?.subject && side === 'label' && !part.form) return binding.subject.path
        return binding && sayForm(this.#draft, binding, part.form)?.[side]
      }
    }
  }

  #render(pattern: Pattern, side: keyof Phrase): string | undefined {
    let text = ''
    for (const part of pattern) {
      const rendered = this.#part(part, side)
      if (rendered === undefined) return undefined
      text += rendered
    }
    return text
  }

  phrase({ wording, label: meaning, effects }: Phrasing): Phrase | undefined {
    // Words that are not in the question cannot filter or sort it.
    if (effects.length && this.#draft.unspokenDepth) return undefined
    const words = this.#render(wording, 'words')?.replace(/ {2,}/g, ' ')
    if (words === undefined) return undefined
    const label = meaning ? this.#render(meaning, 'label') : words
    if (label === undefined) return undefined
    for (const effect of effects) {
      const clause = this.#render(effect, 'label')
      if (clause === undefined) return undefined
      this.#draft.notes.push({ kind: 'effect', clause })
    }
    return { words, label }
  }
}

/** Draws one of a rule's phrasings that the draft's table can fill. Undefined, with the draft unchanged, if none is found. */
export function expand(rules: Rules, draft: Draft, rule: string, argument?: Binding): Phrase | undefined {
  const twisted = draft.pendingTwist && rules.get(`${rule}/${draft.pendingTwist}`)
  const phrasings = twisted || rules.get(rule)
  if (!phrasings) throw new Error(`The phrasings use the unknown rule @${rule}`)
  let choices = phrasings.map((phrasing) => [phrasing.weight, phrasing] as const)
  const noteCount = draft.notes.length
  for (let tries = 0; tries < mostTries && choices.length; tries++) {
    if (twisted) draft.notes.push({ kind: 'twist' })
    const phrasing = draft.random.weighted(choices)
    const phrase = new Expansion(rules, draft, argument).phrase(phrasing)
    if (phrase) return phrase
    draft.notes.length = noteCount
    choices = choices.filter(([, other]) => other !== phrasing)
  }
  return undefined
}
