const [firstDecay, secondDecay, epsilon] = [0.9, 0.99, 1e-7]

/** A tensor's values, and the running means of its gradient and of its gradient's square. */
export interface AdamState {
  readonly values: Float32Array
  readonly first: Float32Array
  readonly second: Float32Array
}

export interface AdamStep {
  /** From 1. */
  readonly step: number
  readonly rate: number
  readonly weightDecay: number
  /** Multiplies the gradient, to clip it. */
  readonly gradientScale: number
}

export function norm(tensors: readonly Float32Array[]): number {
  let sum = 0
  for (const tensor of tensors) for (let i = 0; i < tensor.length; i++) sum += tensor[i]! * tensor[i]!
  return Math.sqrt(sum)
}

/** The scale that turns a batch's summed gradient into one of norm 1 at most. */
export function clipping(gradients: readonly Float32Array[], batchSize: number): number {
  const size = norm(gradients)
  if (!Number.isFinite(size)) throw new Error('Training diverged: the gradient is not finite.')
  return 1 / Math.max(size, 4 * batchSize)
}

/** One step of AdamW, in place. */
export function adam({ values, first, second }: AdamState, gradient: Float32Array, settings: AdamStep): void {
  const { step, rate, weightDecay, gradientScale } = settings
  const stride = (rate * Math.sqrt(1 - secondDecay ** step)) / (1 - firstDecay ** step)
  const kept = 1 - rate * weightDecay
  for (let i = 0; i < values.length; i++) {
    const g = gradient[i]! * gradientScale
    const mean = (first[i] = firstDecay * first[i]! + (1 - firstDecay) * g)
    const square = (second[i] = secondDecay * second[i]! + (1 - secondDecay) * g * g)
    values[i] = kept * values[i]! - (stride * mean) / (Math.sqrt(square) + epsilon)
  }
}
