import { SRGBColorSpace, VideoTexture } from 'three'
import { isVideoElement } from './options.ts'
import { watchVideoFrames } from './video-frames.ts'

/** A URL that has sent nothing for this long is given up. */
const SILENCE_MS = 20_000
/** The events in which a browser lets a refused video start. */
const GESTURES = ['pointerup', 'touchend', 'click', 'keydown']
/** A held clock seeks only if the video is further off than this, in seconds. */
const SEEK_TOLERANCE = 0.002

/** One source, from opening to release. */
export class VideoPlayer {
  readonly element: HTMLVideoElement
  /** There from the first frame on. */
  texture: VideoTexture | undefined
  /** True while the browser waits for a touch. */
  isRefused = false
  private readonly abort = new AbortController()
  private readonly wasPaused: boolean
  private isStopped: boolean | undefined
  private heldTime = NaN
  private timer = 0

  constructor(
    readonly src: string | MediaStream | HTMLVideoElement,
    private readonly onChange: () => void,
    private readonly onError: (reason: string) => void,
  ) {
    const video = isVideoElement(src) ? src : document.createElement('video')
    this.element = video
    this.wasPaused = video.paused
    this.listen(video, ['loadeddata', 'seeked', 'resize', 'playing'], this.showFrame)
    this.listen(video, ['error'], this.reportError)
    if (video !== src) Object.assign(video, { playsInline: true, crossOrigin: 'anonymous', preload: 'auto' })
    if (src instanceof MediaStream) video.srcObject = src
    if (typeof src === 'string') {
      video.src = src
      this.listen(video, ['progress'], this.awaitData)
      this.awaitData()
    }
    watchVideoFrames(video, this.showFrame, this.abort.signal)
    queueMicrotask(video.error ? this.reportError : this.showFrame)
  }

  /** A file follows the scene's clock when that is paused or held. A stream or an element is live. */
  follow(time: number, still: boolean, held: boolean): void {
    const { element, abort } = this
    const stops = still && typeof this.src === 'string'
    if (abort.signal.aborted) return
    if (stops !== this.isStopped) {
      this.isStopped = stops
      if (stops) element.pause()
      else if (!element.ended) this.play()
    }
    if (!stops || !held) this.heldTime = NaN
    else if (time !== this.heldTime && element.duration > 0 && Number.isFinite(element.duration)) {
      this.heldTime = time
      const moment = element.loop ? time % element.duration : time
      if (Math.abs(moment - element.currentTime) > SEEK_TOLERANCE) element.currentTime = moment
    }
  }

  /** A stream's tracks and an element's source stay their owner's. */
  release(): void {
    const { element } = this
    this.abort.abort()
    clearTimeout(this.timer)
    this.texture?.dispose()
    this.texture = undefined
    if (this.wasPaused) element.pause()
    if (element === this.src) return
    element.srcObject = null
    element.removeAttribute('src')
    element.load()
  }

  private listen(target: EventTarget, types: string[], listener: () => void): void {
    for (const type of types)
      target.addEventListener(type, listener, { capture: true, signal: this.abort.signal })
  }

  private play(): void {
    // Any other failure comes as an `error` event, or is a pause that overtook the start.
    this.element.play().then(
      () => {
        this.isRefused = false
        this.showFrame()
      },
      ({ name }: Error) => {
        if (name !== 'NotAllowedError' || this.abort.signal.aborted) return
        this.isRefused = true
        this.listen(document, GESTURES, this.retry)
        this.onChange()
      },
    )
  }

  private readonly retry = (): void => {
    if (this.isRefused && !this.isStopped) this.play()
  }

  private readonly showFrame = (): void => {
    const { element } = this
    if (this.abort.signal.aborted || element.readyState < element.HAVE_CURRENT_DATA) return
    if (element.videoWidth === 0)
      return typeof this.src === 'string'
        ? this.fail('it has no picture that this browser can decode')
        : undefined
    this.texture ??= Object.assign(new VideoTexture(element), { colorSpace: SRGBColorSpace })
    this.texture.needsUpdate = true
    this.onChange()
  }

  private readonly awaitData = (): void => {
    clearTimeout(this.timer)
    if (this.element.readyState > this.element.HAVE_NOTHING) return
    this.timer = window.setTimeout(() => {
      // A browser loads nothing in a hidden tab, and a phone nothing before the touch.
      if (document.hidden || this.isRefused) this.awaitData()
      else if (this.element.readyState === this.element.HAVE_NOTHING)
        this.fail(`no answer in ${SILENCE_MS / 1000} s`)
    }, SILENCE_MS)
  }

  private readonly reportError = (): void => {
    const { error } = this.element
    if (error && !this.abort.signal.aborted)
      this.fail(error.message || 'it is missing, or in a format that this browser cannot play')
  }

  private fail(reason: string): void {
    // An element's owner may give it another source.
    if (this.element !== this.src) this.release()
    this.onChange()
    this.onError(reason)
  }
}
