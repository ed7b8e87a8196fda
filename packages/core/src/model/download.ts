import { optionError } from '../base/options.ts'
import { Signal } from '../base/signal.ts'
import { OutageError } from './outage.ts'
import { withoutSecrets } from './redact.ts'

/** Receives 0..1, or NaN while the size is unknown. */
export type ProgressHandler = (share: number) => void

/** A function like `fetch`. */
export type Fetcher = (url: string, init: RequestInit) => Promise<Response>

export interface Download {
  file: ArrayBuffer
  /** Where it came from: the URL that was asked for, or the end of its redirects. */
  url: string
}

/** A download fails after this long without a byte, however long it takes as a whole. */
const STALL_SECONDS = 60

/** Fires for the bytes of any download. A browser holds requests back while others to the same server are under way. */
const bytesArrived = /* @__PURE__ */ new Signal()

export function checkFileOptions({ src, fetcher }: { src?: string | URL; fetcher?: Fetcher }): void {
  if (src != null && typeof src !== 'string' && !(src instanceof URL)) throw optionError('src', 'a URL', src)
  if (fetcher != null && typeof fetcher !== 'function')
    throw optionError('fetcher', 'a function like fetch', fetcher)
}

/** Fetches a whole file. An error's message is the cause alone; the caller adds the URL. */
export async function download(
  url: string,
  signal: AbortSignal,
  onProgress?: ProgressHandler,
  fetcher: Fetcher = fetch,
): Promise<Download> {
  const request = new AbortController()
  signal.throwIfAborted()
  signal.addEventListener('abort', () => request.abort(), { signal: request.signal })
  let received = 0
  let timer: ReturnType<typeof setTimeout> | undefined
  const keepWaiting = (): void => {
    clearTimeout(timer)
    timer = setTimeout(() => request.abort(), STALL_SECONDS * 1000)
  }
  const failAs = (message: string, thrown: unknown): never => {
    // A browser or a fetcher may quote the URL.
    const cause = new Error(withoutSecrets(String(thrown)))
    const stalled = `the download stalled: after ${received} bytes, nothing came for ${STALL_SECONDS} s`
    throw new OutageError(request.signal.aborted && !signal.aborted ? stalled : message, { cause })
  }
  keepWaiting()
  try {
    const response = await new Promise<Response>((resolve, reject) => {
      // A fetcher may not hand the signal on.
      request.signal.addEventListener('abort', () => reject(request.signal.reason))
      Promise.resolve(fetcher(url, { signal: request.signal })).then(resolve, reject)
    })
      .finally(bytesArrived.subscribe(keepWaiting))
      .catch((cause) => {
        // `fetch` itself fails with a TypeError.
        const isFetchers = fetcher !== fetch && !(cause instanceof TypeError)
        return failAs(
          isFetchers
            ? `\`fetcher\` failed: ${withoutSecrets(String(cause))}`
            : 'the server could not be reached, or does not allow this origin (CORS)',
          cause,
        )
      })
    if (typeof response?.ok !== 'boolean') throw new Error('`fetcher` did not return a Response')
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
    const file = await new Response(response.body?.pipeThrough(counter, { signal: request.signal }))
      .arrayBuffer()
      .catch((cause) => failAs(`the download was truncated after ${received} bytes`, cause))
    // Without a redirect, another URL is the fetcher's own rewriting, which it will do again for each linked file.
    return { file, url: response.redirected ? response.url : url }
  } finally {
    clearTimeout(timer)
    request.abort()
  }
}
