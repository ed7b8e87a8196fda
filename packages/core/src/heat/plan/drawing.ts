import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RedFormat, type WebGLRenderer } from 'three'
import { SlicedJob } from '../../base/sliced-job.ts'
import { type Fetcher, download } from '../../model/download.ts'
import { shownUrl } from '../../model/redact.ts'
import { type Pixels, findInk } from './ink.ts'
import { type DrawingSize, readImage } from './read-image.ts'

export interface DrawingOptions {
  /** The URL of a PNG, JPEG or SVG drawing, with north (−z) at its top. */
  src?: string | URL
  /** A function like `fetch`, for tokens, cookies and signed URLs. Another one does not load the drawing again. */
  fetcher?: Fetcher
  /** Lets the drawing keep up to 4,096 pixels along a side; without it, 2,048. */
  renderer?: WebGLRenderer
  /** Called once per drawing, when it is in the scene, with its size in pixels or in an SVG's units. */
  onLoad?: (size: DrawingSize) => void
  /** Receives 0..1 while `src` loads (NaN while its size is unknown), and null when loading has ended. */
  onProgress?: (share: number | null) => void
  /** Receives a load error, which names the URL and the cause. Without it, the error is reported as uncaught. */
  onError?: (error: Error) => void
}

const MAX_SIDE = 4096
/** What WebGL2 guarantees. */
const SAFE_SIDE = 2048

/** Keeps the lines of the image that `src` names, as a texture of one byte per pixel. */
export class Drawing {
  loaded: { size: DrawingSize; ink: DataTexture } | undefined
  private options: DrawingOptions = {}
  private url: string | undefined
  private request: AbortController | undefined

  /** @param onChange Called when the drawing has come or gone. */
  constructor(private readonly onChange: () => void) {}

  get isLoading(): boolean {
    return this.request !== undefined
  }

  setOptions(options: DrawingOptions): void {
    this.options = options
    const url = options.src ? String(options.src) : undefined
    if (url === this.url) return
    this.dispose()
    this.url = url
    if (url) void this.load(url)
  }

  dispose(): void {
    this.loaded?.ink.dispose()
    this.loaded = this.url = undefined
    this.request?.abort()
    this.endLoading()
    this.onChange()
  }

  private async load(url: string): Promise<void> {
    const { signal } = (this.request = new AbortController())
    const { fetcher, renderer } = this.options
    const report = (share: number): void => void (signal.aborted || this.options.onProgress?.(share))
    report(NaN)
    try {
      const { file } = await download(url, signal, report, fetcher ?? undefined)
      const maxSide = Math.min(MAX_SIDE, renderer?.capabilities.maxTextureSize ?? SAFE_SIDE)
      const { size, pixels } = await readImage(file, maxSide)
      const ink = await inkTextureOf(pixels, signal)
      signal.throwIfAborted()
      this.loaded = { size, ink }
    } catch (cause) {
      if (signal.aborted) return
      this.endLoading()
      const reason = (cause as Error).message.replace(/\.$/, '')
      const error = new Error(`Twinglow: cannot load the drawing ${shownUrl(url)}: ${reason}.`, { cause })
      return (this.options.onError ?? reportError)(error)
    }
    const { size } = this.loaded
    this.onChange()
    this.endLoading()
    this.options.onLoad?.({ ...size })
  }

  private endLoading(): void {
    if (!this.request) return
    this.request = undefined
    this.options.onProgress?.(null)
  }
}

/** Millions of pixels take several frames, so they are read between frames. */
async function inkTextureOf(pixels: Pixels, signal: AbortSignal): Promise<DataTexture> {
  const texture = new DataTexture(null, pixels.width, pixels.height, RedFormat)
  function* steps(): Generator<number> {
    texture.image.data = yield* findInk(pixels)
  }
  await new Promise<void>((resolve) => {
    const job = new SlicedJob(steps(), (share) => {
      if (share !== null && !signal.aborted) return
      job.pause()
      resolve()
    })
    job.run()
  })
  texture.magFilter = LinearFilter
  texture.minFilter = LinearMipmapLinearFilter
  texture.generateMipmaps = true
  texture.anisotropy = 8
  texture.needsUpdate = true
  return texture
}
