import { shallowRef } from 'vue'

export const views = { questions: 'Questions', data: 'Data', history: 'History', learning: 'Learning' }
export type View = keyof typeof views
export const view = shallowRef<View>('questions')
