import { isQuoted } from '../linking/cells.ts'
import type { Lexicon } from '../linking/lexicon.ts'
import type { LinkedColumn, LinkedTable, Linking } from '../linking/linking.ts'
import { indexesOf, splitWords, type Span } from '../linking/words.ts'
import { Features, numberFit, relations } from './features.ts'
import { itemsOf, type Item } from './grammar/choices.ts'

export interface Token {
  readonly piece: number
  readonly position: number
  /** 0 in the question, 1 in the names. */
  readonly segment: number
  readonly features: readonly number[]
  readonly contents?: Float32Array
}

export interface Relation {
  readonly index: number
  readonly from: readonly number[]
  readonly to: readonly number[]
  readonly strength: number
}

export interface PointerItem {
  readonly tokens: readonly number[]
  readonly features: readonly number[]
  readonly value?: Float32Array
}

/** What the encoder reads: `[CLS] question [SEP] table column column ... table ...`, and what the decoder can point at. */
export interface Sequence {
  readonly linking: Linking
  readonly tokens: readonly Token[]
  readonly relations: readonly Relation[]
  readonly places: ReadonlyMap<Item, number>
  readonly items: readonly PointerItem[]
}

type Owner = LinkedTable | LinkedColumn

function relate(linking: Linking, wordTokens: readonly number[][], nameTokens: Map<Owner, number[][]>): Relation[] {
  const all: Relation[] = []
  type Name = (typeof relations)[number]
  const add = (name: Name, from: readonly number[], to: readonly number[], strength = 1) =>
    all.push({ index: relations.indexOf(name), from, to, strength })
  const both = (name: Name, reverse: Name, from: readonly number[], to: readonly number[], strength = 1) => {
    add(name, from, to, strength)
    add(reverse, to, from, strength)
  }
  const tokensOf = (owner: Owner) => nameTokens.get(owner)!.flat()
  const spanTokens = (span: Span) => indexesOf(span).flatMap((at) => wordTokens[at]!)

  const everyColumn = linking.columns.flatMap(tokensOf)
  add('otherColumn', everyColumn, everyColumn)
  for (const owner of nameTokens.keys()) {
    const own = tokensOf(owner)
    add('sameColumn', own, own)
    add('otherColumn', own, own, 0)
    for (const { word, nameWord, kind, strength } of owner.named.words) {
      const [said, name] = [wordTokens[word]!, nameTokens.get(owner)![nameWord]!]
      if (kind === 'similar') both('similar', 'similar', said, name, 2 * strength)
      else both('nearName', 'nearNamedBy', said, name, strength)
    }
    for (const span of owner.named.spans) both('namesColumn', 'namedBy', spanTokens(span), own)
  }
  for (const linked of linking.tables) {
    const columns = linking.columns.filter(({ table }) => table === linked.table)
    both('sameTable', 'sameTable', tokensOf(linked), columns.flatMap(tokensOf))
    for (const link of linked.table.links) {
      const target = linking.tables.find(({ table }) => table.name === link.table)
      const key = columns.filter(({ column }) => column.name === link.key).flatMap(tokensOf)
      if (target) both('linkedTable', 'linkedTable', [...tokensOf(linked), ...key], tokensOf(target))
    }
  }
  for (const mention of linking.mentions) {
    const said = spanTokens(mention)
    if (mention.kind !== 'cell' || isQuoted(mention)) add('sameMention', said, said)
    if (mention.kind === 'cell') {
      if (isQuoted(mention)) both('quotes', 'quotedBy', said, tokensOf(mention.column))
      else both('nearCell', 'nearCell', said, tokensOf(mention.column), mention.strength)
    } else if (mention.kind === 'number') {
      for (const column of linking.columns) {
        const fit = numberFit(column, mention.value)
        if (fit) both('number', 'number', said, tokensOf(column), fit === 'hasNumber' ? 1 : 0.4)
      }
    }
  }
  return all
}

/** `gap` leaves positions unused before a name. Training draws gaps, so that narrow tables stand in for wide ones. */
export function toSequence(linking: Linking, lexicon: Lexicon, gap: () => number = () => 0): Sequence {
  const features = new Features(linking)
  const tokens: Token[] = []
  let position = 0
  const append = (text: string, token: Omit<Token, 'piece' | 'position'>) =>
    lexicon.pieces(text).map((piece) => tokens.push({ ...token, piece, position: position++ }) - 1)

  append('[CLS]', { segment: 0, features: features.start() })
  const wordTokens = linking.words.map(({ full }, at) =>
    append(full, { segment: 0, features: features.questionWord(at) }),
  )
  append('[SEP]', { segment: 0, features: features.start() })
  const nameTokens = new Map<Owner, number[][]>()
  for (const table of linking.tables) {
    for (const owner of [table, ...linking.columns.filter((column) => column.table === table.table)]) {
      position += gap()
      const contents = owner.kind === 'column' ? owner.contents : undefined
      const described = features.nameWords(owner)
      nameTokens.set(
        owner,
        owner.words.map(({ full }, at) => append(full, { segment: 1, features: described[at]!, contents })),
      )
      position++
    }
  }

  function tokensOf(item: Item): number[] {
    if (typeof item !== 'object') return typeof item === 'number' ? wordTokens[item]! : []
    return 'first' in item ? indexesOf(item).flatMap((at) => wordTokens[at]!) : nameTokens.get(item)!.flat()
  }
  const items = itemsOf(linking)
  return {
    linking,
    tokens,
    relations: relate(linking, wordTokens, nameTokens),
    places: new Map(items.map((item, place) => [item, place])),
    items: items.map((item) => ({
      tokens: tokensOf(item),
      features: features.item(item),
      value:
        typeof item === 'object' && item.kind === 'cell'
          ? lexicon.meaning(splitWords(item.value).slice(0, 8))
          : undefined,
    })),
  }
}
