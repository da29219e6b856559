import { searchKey } from '../query/text.ts'

/** `OrderID`, `order_id` and `Order Id` all give order, id. */
export function nameWords(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1 $2')
  return searchKey(spaced).split(' ').filter(Boolean)
}

export function singleLine(name: string): string {
  return name.replace(/\s*\p{Cc}[\s\p{Cc}]*/gu, ' ').trim()
}
