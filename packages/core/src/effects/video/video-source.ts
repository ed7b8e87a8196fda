import { SRGBColorSpace, type Texture, TextureLoader, type Vector2 } from 'three'
import type { VideoFit, VideoSettings } from './options.ts'
import { VideoPlayer } from './video-player.ts'

/** A video and its poster, and which of the two is to be shown. */
export class VideoSource {
  private player: VideoPlayer | undefined
  private poster: { url: string; texture?: Texture } | undefined
  private onError: VideoSettings['onError']

  constructor(private readonly onChange: () => void) {}

  get element(): HTMLVideoElement | undefined {
    return this.player?.element
  }

  /** Null while there is nothing to show. */
  get texture(): Texture | null {
    const video = this.player?.texture
    const poster = this.poster?.texture
    return (this.player?.isRefused ? (poster ?? video) : (video ?? poster)) ?? null
  }

  set({ src, poster, muted, loop, onError }: VideoSettings): void {
    this.onError = onError
    if ((src || undefined) !== this.player?.src) {
      this.player?.release()
      this.player = src
        ? new VideoPlayer(src, this.onChange, (reason) => this.report('video', src, reason))
        : undefined
    }
    if (this.element && this.element !== src) Object.assign(this.element, { muted, loop })
    if ((poster || undefined) !== this.poster?.url) this.loadPoster(poster)
  }

  follow(time: number, still = false, held = false): void {
    this.player?.follow(time, still, held)
  }

  /** Writes how much of the picture spans a surface of this width to height: above 1 leaves bars. */
  span(fit: VideoFit, aspect: number, target: Vector2): Vector2 {
    const { texture } = this
    const ratio = texture && fit !== 'fill' ? aspect / (texture.width / texture.height) : 1
    if (!(ratio > 0 && ratio < Infinity)) return target.set(1, 1)
    return ratio > 1 === (fit === 'cover') ? target.set(1, 1 / ratio) : target.set(ratio, 1)
  }

  dispose(): void {
    this.player?.release()
    this.player = undefined
    this.loadPoster(undefined)
  }

  private loadPoster(url: string | undefined): void {
    this.poster?.texture?.dispose()
    this.poster = url ? { url } : undefined
    const { poster } = this
    if (!poster) return
    new TextureLoader().loadAsync(poster.url).then(
      (texture) => {
        if (poster !== this.poster) return
        poster.texture = Object.assign(texture, { colorSpace: SRGBColorSpace })
        this.onChange()
      },
      () => poster === this.poster && this.report('poster', url, 'it is missing, or is no picture'),
    )
  }

  private report(what: string, src: unknown, reason: string): void {
    // A query may hold a token.
    const name = typeof src === 'string' ? ` ${src.split('?')[0].slice(0, 200)}` : ''
    const error = new Error(`Twinglow: cannot load the ${what}${name}: ${reason}.`)
    if (this.onError) this.onError(error)
    else console.warn(error.message)
  }
}
