import { searchKey } from '../query/text.ts'

const everyday = `female,f,w,woman,women,females,ladies,girl,girls|male,m,man,men,males,boy,boys
|united states,usa,us,u s,u s a,america,united states of america,american,americans
|united kingdom,uk,u k,gb,gbr,britain,great britain,british|united arab emirates,uae,ae|netherlands,holland,dutch,nl
|czechia,czech republic,czech,cz|south korea,korea rep,korea,korean,kr|new york city,nyc`

const states = `AL Alabama,AK Alaska,AZ Arizona,AR Arkansas,CA California,CO Colorado,CT Connecticut,DE Delaware,
DC District of Columbia,FL Florida,GA Georgia,HI Hawaii,ID Idaho,IL Illinois,IN Indiana,IA Iowa,KS Kansas,KY Kentucky,
LA Louisiana,ME Maine,MD Maryland,MA Massachusetts,MI Michigan,MN Minnesota,MS Mississippi,MO Missouri,MT Montana,
NE Nebraska,NV Nevada,NH New Hampshire,NJ New Jersey,NM New Mexico,NY New York,NC North Carolina,ND North Dakota,OH Ohio,
OK Oklahoma,OR Oregon,PA Pennsylvania,RI Rhode Island,SC South Carolina,SD South Dakota,TN Tennessee,TX Texas,UT Utah,
VT Vermont,VA Virginia,WA Washington,WV West Virginia,WI Wisconsin,WY Wyoming,AB Alberta,BC British Columbia,MB Manitoba,
NB New Brunswick,NS Nova Scotia,ON Ontario,QC Quebec,SK Saskatchewan`

function countries(): string[][] {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' })
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']
  return letters
    .flatMap((first) => letters.map((second) => first + second))
    .flatMap((code) => [names.of(code)].flatMap((name) => (name ? [[code, name]] : [])))
}

const places = [...countries(), ...states.split(/,\s*/).map((state) => [state.slice(0, 2), state.slice(3)])]
const placeNames = new Set(places.map(([, name]) => searchKey(name!)))

const aliases = new Map<string, string[]>()
for (const group of [...everyday.split('|').map((names) => names.split(',')), ...places]) {
  const keys = group.map(searchKey)
  for (const key of keys) aliases.set(key, [...(aliases.get(key) ?? []), ...keys.filter((other) => other !== key)])
}

/** Other ways in which sheets write the same sex, country or state. Takes and gives search keys. */
export function aliasesOf(key: string): readonly string[] {
  return aliases.get(key) ?? []
}

/** A country or state is itself: never a synonym or misspelling of another value. */
export function isPlace(key: string): boolean {
  return placeNames.has(key)
}
