import { Signal } from '../base/signal.ts'
import { OutageError } from './outage.ts'

/** Receives 0..1, or NaN while the size is unknown. */
export type ProgressHandler = (share: number) => void

/** A download fails after this long without a byte, however long it takes as a whole. */
const STALL_SECONDS = 60

/** Fires for the bytes of any download. A browser holds requests back while others to the same server are under way. */
const bytesArrived = /* @__PURE__ */ new Signal()

/** Fetches a whole file. An error's message is the cause alone; the caller adds the URL. */
export async function download(
  url: string,
  signal: AbortSignal,
  onProgress?: ProgressHandler,
): Promise<ArrayBuffer> {
  const request = new AbortController()
  signal.throwIfAborted()
  signal.addEventListener('abort', () => request.abort(), { signal: request.signal })
  let received = 0
  let timer: ReturnType<typeof setTimeout> | undefined
  const keepWaiting = (): void => {
    clearTimeout(timer)
    timer = setTimeout(() => request.abort(), STALL_SECONDS * 1000)
  }
  const failAs = (message: string, cause: unknown): never => {
    const stalled = `the download stalled: after ${received} bytes, nothing came for ${STALL_SECONDS} s`
    throw new OutageError(request.signal.aborted && !signal.aborted ? stalled : message, { cause })
  }
  keepWaiting()
  try {
    const response = await fetch(url, { signal: request.signal })
      .finally(bytesArrived.subscribe(keepWaiting))
      .catch((cause) =>
        failAs('the server could not be reached, or does not allow this origin (CORS)', cause),
      )
    if (!response.ok) {
      const Failure = response.status >= 500 ? OutageError : Error
      throw new Failure(`the server answered ${response.status} ${response.statusText}`.trim())
    }
    keepWaiting()
    // The length of a compressed response is not that of the bytes that arrive here.
    const total = response.headers.has('content-encoding')
      ? 0
      : Number(response.headers.get('content-length'))
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        received += chunk.length
        keepWaiting()
        bytesArrived.emit()
        onProgress?.(total > 0 ? Math.min(1, received / total) : NaN)
        controller.enqueue(chunk)
      },
    })
    return await new Response(response.body?.pipeThrough(counter))
      .arrayBuffer()
      .catch((cause) => failAs(`the download was truncated after ${received} bytes`, cause))
  } finally {
    clearTimeout(timer)
    request.abort()
  }
}
