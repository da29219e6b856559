import { link } from '../../src/core/linking/linking.ts'
import { modelFolder } from '../../src/core/locations.ts'
import { readModel } from '../../src/core/model/model.ts'
import { memoryCatalogue } from '../../src/training/memory-catalogue.ts'

export const shipped = await readModel(modelFolder)
export const today = '2025-06-15'

const column = (name, type, ...cells) => ({ name, type, cells })

export const catalogue = memoryCatalogue([
  {
    name: 'Sales',
    links: [
      { key: 'From Shop', table: 'Shops', target: 'Shop' },
      { key: 'To Shop', table: 'Shops', target: 'Shop' },
    ],
    columns: [
      column('SaleDt', 'date', '2024-01-05', '2024-03-09', '2025-02-01', '2025-05-30'),
      column('Buyer', 'text', 'Ada Lovelace', 'Alan Turing', 'Ada Lovelace', 'Grace Hopper'),
      column('Sex', 'text', 'F', 'M', 'F', 'F'),
      column('Item', 'text', 'Laptop', 'Wi-Fi Router', 'Laptop', '—'),
      column('Team', 'text', 'Human Resources', 'Research & Development', 'Human Resources', null),
      column('qty', 'integer', 1, 2, 3, 4),
      column('Amount (£)', 'money', 900, 45.5, 2700, 10),
      column('Discount', 'percent', 0.1, 0, 0.12, 0),
      column('Paid', 'text', 'Y', 'N', 'Y', 'Y'),
      column('From Shop', 'integer', 1, 2, 1, 2),
      column('To Shop', 'integer', 2, 1, 2, 2),
    ],
  },
  {
    name: 'Shops',
    columns: [
      column('Shop', 'integer', 1, 2, 3),
      column('City', 'text', 'São Paulo', 'Sydney', 'Boston'),
      column('Country', 'text', 'Brazil', 'Australia', 'USA'),
      column('Rent', 'money', 100, 200, 300),
    ],
  },
])

export function linked(question, more = {}) {
  return link({ question, catalogue, today, ...more }, shipped.embeddings.lexicon)
}
