import { faker } from '@faker-js/faker/locale/en'
import { capitalise } from '../../core/query/labels.ts'
import type { Random } from '../../core/random.ts'
import type { listedKinds } from './blueprint.ts'

type Source = (random: Random) => string

const { person, location, word } = faker.definitions
const list = (text: string) => text.split(', ')

const firstNames = [...person.first_name.female!, ...person.first_name.male!]
const worldFirstNames = list(
  'Priya, Wei, Mohammed, Fatima, José, Zoë, Søren, Yuki, Olu, Chidi, Anika, Mateo, Ingrid, Dmitri, Aisha, Raj, Mei, ' +
    'Siobhán, Luca, Noor, Tom, Sarah, John, Emma, David, Maria, James, Anna, Michael, Laura, Mark, Grace, Will, Sam',
)
const worldLastNames = list(
  "Patel, Chen, Khan, García, Müller, Nguyen, Okafor, Tanaka, Kowalski, Rossi, O'Brien, Singh, Kim, Silva, Dubois, " +
    'Johansson, Ali, Cohen, Ivanov, Mensah, Smith, Jones, Brown, Taylor, Wilson, Lee, Evans, Young, Green, Price',
)
const worldCities = list(
  'London, Paris, Berlin, Madrid, Rome, Dublin, Lisbon, Oslo, Vienna, Prague, Warsaw, Amsterdam, München, Zürich, ' +
    'Manchester, Leeds, Bristol, Glasgow, Cardiff, New York, Chicago, Boston, Seattle, Austin, Denver, Los Angeles, ' +
    'San Francisco, Toronto, Vancouver, Montréal, Mexico City, São Paulo, Lima, Tokyo, Osaka, Seoul, Singapore, ' +
    'Mumbai, Delhi, Dubai, Cairo, Lagos, Nairobi, Cape Town, Sydney, Melbourne, Auckland',
)
const countries = list(
  'Germany, France, Spain, Italy, Portugal, Ireland, Netherlands, Belgium, Sweden, Norway, Denmark, Finland, Poland, ' +
    'Austria, Switzerland, Greece, Turkey, Czech Republic, Canada, Mexico, Brazil, Argentina, Chile, Colombia, Peru, ' +
    'China, Japan, India, South Korea, Vietnam, Thailand, Indonesia, Singapore, Australia, New Zealand, Egypt, Kenya, ' +
    'Nigeria, Ghana, Morocco, South Africa',
)
/** Each country's spellings, the full one first. */
const abbreviatedCountries = [
  list('United States, USA, US'),
  list('United Kingdom, UK'),
  list('United Arab Emirates, UAE'),
]
const companyWords = list(
  'Acme, Apex, Atlas, Beacon, Bluebird, Cedar, Cobalt, Crestview, Delta, Evergreen, Falcon, Granite, Harbour, Helix, ' +
    'Ironwood, Juniper, Keystone, Lumen, Meridian, Nimbus, Northgate, Orion, Pinnacle, Quartz, Redwood, Summit, Vertex',
)
const companyEndings = list(
  'Ltd, Inc, LLC, Group, & Sons, & Co, GmbH, Holdings, Partners, Systems, Foods, Logistics, Media, Labs, Trading',
)
const streetEndings = list('Street, St, Road, Rd, Avenue, Ave, Lane, Drive, Close, Way')
const domains = list('example.com, example.org, example.net, mail.example, post.example')

const firstName: Source = (random) => random.pick(random.chance(0.3) ? worldFirstNames : firstNames)
const lastName: Source = (random) => random.pick(random.chance(0.3) ? worldLastNames : person.last_name.generic!)

/** The same text with other digits. */
function renumber(text: string, random: Random): string {
  return text.replace(/\d/g, () => String(random.integer(0, 9)))
}

function letters(random: Random, count: number): string {
  return Array.from({ length: count }, () => String.fromCharCode(random.integer(65, 90))).join('')
}

export function madeUpName(random: Random): string {
  return `${capitalise(random.pick(word.adjective))} ${capitalise(random.pick(word.noun))}`
}

/** Codes in the shape of a known one, or else in a made-up shape. */
export function codeSource(random: Random, known: readonly string[]): Source {
  const shape =
    known.find((code) => /\d.*\d/.test(code)) ??
    letters(random, random.integer(1, 3)) + random.pick(['-0000', '000', '-00000', '0000', '-00-000'])
  return () => renumber(shape, random)
}

/** Each gives the source of one column's cells, spelled to agree with the `known` ones. */
export const textSources: Record<(typeof listedKinds)[number], (random: Random, known: readonly string[]) => Source> = {
  firstname: () => firstName,
  lastname: () => lastName,
  person: () => (random) => `${firstName(random)} ${lastName(random)}`,
  company: () => (random) =>
    `${random.chance(0.5) ? random.pick(companyWords) : lastName(random)} ${random.pick(companyEndings)}`,
  city: () => (random) => random.pick(random.chance(0.7) ? worldCities : location.city_name),
  country(random, known) {
    const short = random.chance(0.4)
    const spelled = abbreviatedCountries.map(
      (spellings) => spellings.find((spelling) => known.includes(spelling)) ?? spellings[short ? 1 : 0]!,
    )
    return () => random.pick(random.chance(0.2) ? spelled : countries)
  },
  state(random, known) {
    const short = known.length ? known[0]!.length <= 3 : random.chance(0.35)
    return () => random.pick(short ? location.state_abbr : location.state)
  },
  email: () => (random) =>
    `${firstName(random)}.${lastName(random)}@${random.pick(domains)}`.toLowerCase().replace(/[^\w.@]/g, ''),
  phone(random) {
    const shape = random.pick(['(###) 555-01##', '###-555-01##', '+1 ### 555 01##', '07700 900###'])
    return () => shape.replace(/#/g, () => String(random.integer(0, 9)))
  },
  address: () => (random) => `${random.integer(1, 400)} ${lastName(random)} ${random.pick(streetEndings)}`,
  postcode(random, known) {
    const digitsOnly = known.length ? /^\d+$/.test(known[0]!) : random.chance(0.5)
    return () => renumber(digitsOnly ? '00000' : `${letters(random, 2)}0 0${letters(random, 2)}`, random)
  },
}
