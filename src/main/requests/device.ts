import { z } from 'zod'
import { devices } from '../../core/model/devices.ts'
import type { DeviceState } from '../inference-host.ts'
import { request, type Context } from './request.ts'

export interface DeviceEvents {
  device: DeviceState
}

export function deviceRequests({ inference, learning: { learner }, send }: Context) {
  inference.on('change', (state) => send('device', state))
  // The learner makes the same choice of device, so a run that fails on the GPU is repeated on the CPU.
  learner.on('change', (state) => {
    if (state.kind === 'failed' && inference.leaveGpu(state.reason)) setImmediate(() => learner.start())
  })
  return {
    device: request(z.undefined(), () => inference.state),
    chooseDevice: request(z.enum(devices), (device) => inference.choose(device)),
  }
}
