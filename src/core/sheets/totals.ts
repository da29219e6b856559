export const totalWord = /^(?:(?:grand|sub|overall)[- ]?)?(?:totals?|sum|summe|gesamt|totaal|totale) ?:?$/i
export const totalPhrase = new RegExp(
  String.raw`^(?:grand |sub-?)?totals?\b|\b(?:sub)?totals?:?$|${totalWord.source}`,
  'i',
)
