import type { Icon } from '../../text/label-atlas.ts'

const URL_LIKE = /\/|\.(png|svg|jpe?g|webp|gif|avif)$/i

/** The images of one set of labels, as they load. */
export class LabelIcons {
  private images = new Map<string | HTMLImageElement, HTMLImageElement>()
  private before = this.images

  /** @param onSettled Called when an image has loaded or failed. */
  constructor(private readonly onSettled: () => void) {}

  /** Runs one pass over the rows. Images that it does not ask for are let go. */
  during<Result>(pass: () => Result): Result {
    this.before = this.images
    this.images = new Map()
    try {
      return pass()
    } finally {
      for (const [key, image] of this.before) {
        if (this.images.has(key)) continue
        image.removeEventListener('load', this.onSettled)
        image.removeEventListener('error', this.onSettled)
      }
      this.before = this.images
    }
  }

  /** What to draw: undefined while an image loads, and null if it cannot be drawn. */
  resolve(icon: Icon): Icon | null | undefined {
    if (typeof icon === 'string' && !URL_LIKE.test(icon)) return icon
    if (typeof icon !== 'string' && !(icon instanceof HTMLImageElement))
      return [HTMLCanvasElement, OffscreenCanvas, ImageBitmap].some((kind) => icon instanceof kind)
        ? icon
        : null
    let image = this.images.get(icon) ?? this.before.get(icon)
    if (!image) {
      image =
        typeof icon === 'string' ? Object.assign(new Image(), { crossOrigin: 'anonymous', src: icon }) : icon
      image.addEventListener('load', this.onSettled)
      image.addEventListener('error', this.onSettled)
    }
    this.images.set(icon, image)
    if (!image.complete) return undefined
    return image.naturalWidth > 0 ? image : null
  }

  dispose(): void {
    this.during(() => {})
  }
}

/** An icon's name in a report. A query may hold a token. */
export function nameOfIcon(icon: Icon): unknown {
  const name = icon instanceof HTMLImageElement ? icon.getAttribute('src') : icon
  return typeof name === 'string' ? name.split('?')[0] : name
}
