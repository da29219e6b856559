import type { ProviderReply, ProviderRequest } from './provider-process.ts'
import { Session } from './runtime.ts'

let session: Session

async function serve(request: ProviderRequest): Promise<ProviderReply> {
  if ('inputs' in request) return { outputs: await session.run(request.inputs) }
  session = await Session.open(request.onnx, request.threads, request)
  return { outputs: {} }
}

process.on('message', async (request: ProviderRequest) => {
  process.send!(await serve(request).catch((error: Error) => ({ error: error.message })))
})
process.on('disconnect', () => process.exit())
