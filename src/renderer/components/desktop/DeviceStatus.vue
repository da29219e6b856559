<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { computed, ref, shallowRef } from 'vue'
import type { Device, Trial } from '../../../core/model/devices.ts'
import type { DeviceState } from '../../../main/inference-host.ts'
import { listen, request } from '../../bridge.ts'

const choices: Record<Device, string> = { auto: 'Whichever is fastest', gpu: 'GPU', cpu: 'CPU' }

const state = shallowRef<DeviceState>()
const problem = ref('')
listen('device', (changed) => (state.value = changed))
request('device', undefined).then((first) => (state.value ??= first))

const note = computed(() => {
  const { setting, provider, isPreparing, trials } = state.value!
  if (isPreparing) return 'Trying the GPU. You can go on asking.'
  return setting === 'gpu' && !provider && trials ? 'No GPU here can run the model, so the CPU answers.' : ''
})

function outcome(trial: Trial): string {
  if ('failure' in trial) return 'not available'
  return `${trial.ms.toFixed(1)} ms a question, against ${trial.cpuMs.toFixed(1)} on the CPU`
}

function choose(device: Device): void {
  problem.value = ''
  request('chooseDevice', device).catch(({ message }) => (problem.value = `The choice could not be saved. ${message}`))
}
</script>

<template>
  <PopoverRoot v-if="state">
    <PopoverTrigger class="quiet" title="Choose where the model runs">
      Model on {{ state.provider ? `GPU (${state.provider})` : 'CPU' }}
    </PopoverTrigger>
    <PopoverPortal>
      <PopoverContent class="popover" side="top" align="end" :side-offset="6" aria-label="Device">
        <div class="device">
          <fieldset>
            <legend>Run the model on</legend>
            <label v-for="(label, device) in choices" :key="device">
              <input type="radio" name="device" :checked="state.setting === device" @change="choose(device)" />
              {{ label }}
            </label>
          </fieldset>
          <p v-if="problem" role="alert" class="danger-text">{{ problem }}</p>
          <p v-if="note" role="status" class="caution-text">{{ note }}</p>
          <ul v-if="state.trials" class="muted">
            <li v-for="trial in state.trials" :key="trial.name" :title="'failure' in trial ? trial.failure : undefined">
              {{ trial.name }}: {{ outcome(trial) }}
            </li>
          </ul>
        </div>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style scoped>
.device,
fieldset {
  display: grid;
  gap: 6px;
}

.device {
  width: 260px;
}

fieldset {
  margin: 0;
  padding: 0;
  border: 0;
}

legend {
  margin-bottom: 6px;
  padding: 0;
  font-weight: 600;
}

label {
  display: flex;
  align-items: center;
  gap: 8px;
}

ul {
  padding-top: 6px;
  border-top: 1px solid var(--line);
  font-size: 12px;
}
</style>
