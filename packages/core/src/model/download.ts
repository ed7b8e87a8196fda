import { OutageError } from './outage.ts'

/** Receives 0..1, or NaN while the size is unknown. */
export type ProgressHandler = (share: number) => void

/** Fetches a whole file. An error's message is the cause alone; the caller adds the URL. */
export async function download(
  url: string,
  signal: AbortSignal,
  onProgress: ProgressHandler,
): Promise<ArrayBuffer> {
  const response = await fetch(url, { signal }).catch((cause: unknown) => {
    throw new OutageError('the server could not be reached, or does not allow this origin (CORS)', { cause })
  })
  if (!response.ok) {
    const Failure = response.status >= 500 ? OutageError : Error
    throw new Failure(`the server answered ${response.status} ${response.statusText}`.trim())
  }
  // The length of a compressed response is not that of the bytes that arrive here.
  const total = response.headers.has('content-encoding') ? 0 : Number(response.headers.get('content-length'))
  let received = 0
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      received += chunk.length
      onProgress(total > 0 ? Math.min(1, received / total) : NaN)
      controller.enqueue(chunk)
    },
  })
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer().catch((cause: unknown) => {
    throw new OutageError(`the download was truncated after ${received} bytes`, { cause })
  })
}
