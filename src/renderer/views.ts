import { shallowRef } from 'vue'

export const views = { questions: 'Questions', data: 'Data', history: 'History', learning: 'Learning' }
export const view = shallowRef<keyof typeof views>('questions')
