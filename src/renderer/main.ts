import { createApp } from 'vue'
import './style.css'
import App from './App.vue'
import { showUncaughtErrors } from './uncaught-errors.ts'

showUncaughtErrors()
const app = createApp(App)
// Vue would only print it.
app.config.errorHandler = (error) => reportError(error)
app.mount('#app')
