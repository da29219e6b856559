import { createInjectionState } from '@vueuse/core'
import { computed } from 'vue'
import { findTable } from '../core/query/resolve.ts'
import { schema } from './tables.ts'

/** Whether the table that is being edited writes decimal commas. Its numbers are typed the way that they are shown. */
export const [provideDecimalComma, useDecimalComma] = createInjectionState((table: () => string) =>
  computed(() => findTable(schema.value!, table())?.columns.some(({ decimalComma }) => decimalComma)),
)
