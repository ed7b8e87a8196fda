import { CanvasTexture, LinearFilter } from 'three'

/** A glyph such as an emoji, or an image that has loaded. */
export type Icon = string | HTMLImageElement | HTMLCanvasElement | ImageBitmap

export interface LabelContent {
  /** Always drawn as text. */
  text: string
  icon?: Icon
  /** A CSS colour for the text and the outline. */
  color: string
  /** Leaves room at the start for a dot of colour, which the shader draws. */
  hasSwatch?: boolean
}

export interface LabelStyle {
  /** In CSS pixels. */
  fontSize: number
  fontFamily: string
  /** A CSS colour for the plate behind the text. */
  background: string
}

/** A label's place in the atlas, in device pixels. */
export interface Sprite {
  x: number
  y: number
}

const WIDTH = 2048
const [LEAST_HEIGHT, MAX_HEIGHT] = [128, 4096]
const MAX_CACHED = 50_000
/** Longer text is squeezed to this many font sizes. */
const MAX_EMS = 24

/** Whole labels, drawn by the browser when they first show. So any script is shaped right, with the fonts that the machine has. */
export class LabelAtlas {
  texture: CanvasTexture | undefined
  /** Of every label, in device pixels. */
  height = 0
  private context: CanvasRenderingContext2D | undefined
  private style: LabelStyle = { fontSize: 12, fontFamily: '', background: '' }
  private em = 0
  private readonly widths = new Map<string, number>()
  private readonly sprites = new Map<string, Sprite>()
  /** The same by identity, which saves making a key for every label whenever the camera moves. */
  private spritesOfLabels = new WeakMap<LabelContent, Sprite>()
  private readonly iconNumbers = new WeakMap<object, number>()
  private iconCount = 0
  private readonly cursor: Sprite = { x: 0, y: 0 }

  /** Starts afresh unless the style and the pixel ratio are those that it has. */
  prepare(style: LabelStyle, pixelRatio: number): void {
    if (style === this.style && style.fontSize * pixelRatio === this.em && this.context) return
    this.style = style
    this.em = style.fontSize * pixelRatio
    this.height = Math.ceil(this.em * 1.7)
    this.clear(LEAST_HEIGHT)
  }

  /** In device pixels. */
  widthOf({ text, icon, hasSwatch }: LabelContent): number {
    let width = this.widths.get(text)
    if (this.widths.size > MAX_CACHED) this.widths.clear()
    if (width === undefined)
      this.widths.set(text, (width = Math.min(this.context!.measureText(text).width, this.em * MAX_EMS)))
    return Math.min(
      WIDTH,
      Math.ceil(width + this.em * (1.1 + Number(Boolean(hasSwatch)) + (icon ? (text ? 1.5 : 1.1) : 0))),
    )
  }

  /** Gives the labels their sprites, drawing those that are new. Returns how many the largest atlas can hold. */
  place(labels: readonly { content: LabelContent; sprite?: Sprite }[]): number {
    const count = labels.length
    for (let attempt = 0; ; attempt++) {
      let placed = 0
      for (; placed < count; placed++) {
        const label = labels[placed]
        label.sprite = this.spritesOfLabels.get(label.content) ?? this.spriteOf(label.content)
        if (!label.sprite) break
        this.spritesOfLabels.set(label.content, label.sprite)
      }
      const { height } = this.context!.canvas
      if (placed === count || (attempt > 0 && height === MAX_HEIGHT)) return placed
      // Full: first drop the labels that no longer show, and then grow.
      this.clear(attempt === 0 ? height : height * 2)
    }
  }

  dispose(): void {
    this.texture?.dispose()
    this.context = this.texture = undefined
  }

  private clear(height: number): void {
    if (this.context?.canvas.height !== height) {
      this.dispose()
      this.context = Object.assign(document.createElement('canvas'), { width: WIDTH, height }).getContext(
        '2d',
        { willReadFrequently: true },
      )!
      this.texture = Object.assign(new CanvasTexture(this.context.canvas), {
        flipY: false,
        generateMipmaps: false,
        minFilter: LinearFilter,
      })
    }
    this.context.clearRect(0, 0, WIDTH, height)
    this.context.font = `500 ${this.em}px ${this.style.fontFamily}`
    this.context.textBaseline = 'middle'
    this.widths.clear()
    this.sprites.clear()
    this.spritesOfLabels = new WeakMap()
    this.cursor.x = this.cursor.y = 0
  }

  private spriteOf(label: LabelContent): Sprite | undefined {
    const { text, icon, color, hasSwatch } = label
    if (typeof icon === 'object' && !this.iconNumbers.has(icon)) this.iconNumbers.set(icon, this.iconCount++)
    const key = `${color} ${hasSwatch}\n${typeof icon === 'object' ? this.iconNumbers.get(icon) : `"${icon ?? ''}`}\n${text}`
    const known = this.sprites.get(key)
    if (known) return known
    const { cursor, height } = this
    const width = this.widthOf(label)
    if (cursor.x + width > WIDTH) Object.assign(cursor, { x: 0, y: cursor.y + height })
    if (cursor.y + height > this.context!.canvas.height) return undefined
    const sprite = { ...cursor }
    this.draw(label, sprite, width)
    cursor.x += width
    this.sprites.set(key, sprite)
    return sprite
  }

  private draw({ text, icon, color, hasSwatch }: LabelContent, { x, y }: Sprite, width: number): void {
    const { em, height } = this
    const context = this.context!
    context.save()
    context.beginPath()
    context.roundRect(x, y, width, height, em * 0.36)
    context.clip()
    context.fillStyle = this.style.background
    context.fill()
    context.globalAlpha = 0.3
    context.lineWidth = em / 6
    context.fillStyle = context.strokeStyle = color
    context.stroke()
    context.globalAlpha = 1
    const [left, middle] = [x + em * (hasSwatch ? 1.55 : 0.55), y + height / 2]
    if (typeof icon === 'string') context.fillText(icon, left, middle + em * 0.05, em * 1.2)
    else if (icon?.width) context.drawImage(icon, left, middle - em * 0.55, em * 1.1, em * 1.1)
    context.fillText(text, left + (icon ? em * 1.5 : 0), middle + em * 0.05, em * MAX_EMS)
    context.restore()
    this.texture!.needsUpdate = true
  }
}
