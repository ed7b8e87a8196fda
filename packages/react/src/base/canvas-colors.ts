import { Signal } from '#core/base/signal.ts'
import { colorOn, dependsOnPage } from '#core/scale/browser-color.ts'
import { toCss } from '#core/scale/parse-color.ts'

/** A new stylesheet or a media query changes variables with no event, so they are also read this often. */
const CHECK_EVERY_MS = 500
const MAX_REMEMBERED = 50_000

type ColorFunction = (...inputs: unknown[]) => unknown

/** The colours that depend on the page, such as `var(--brand)`, as they are where one canvas stands. */
export class CanvasColors {
  private readonly changed = new Signal()
  private readonly resolved = new Map<string, string>()
  /** The CSS properties that those were made of, with the values that they had. */
  private readonly inputs = new Map<string, string>()
  private functions = new WeakMap<ColorFunction, ColorFunction>()
  private wasDark = false
  private stopWatching: (() => void) | undefined

  constructor(private readonly canvas: HTMLElement) {}

  readonly version = this.changed.version

  readonly subscribe = (listener: () => void): (() => void) => {
    const unsubscribe = this.changed.subscribe(listener)
    // While nobody listened, the theme may have changed unseen.
    if (!this.stopWatching) this.check()
    this.watchIfNeeded()
    return () => {
      unsubscribe()
      if (this.changed.hasListeners) return
      this.stopWatching?.()
      this.stopWatching = undefined
    }
  }

  /** A plain colour in place of one that depends on the page. Anything else is left for the core to judge. */
  readonly resolve = (css: unknown): unknown => {
    if (typeof css !== 'string' || !dependsOnPage(css)) return css
    return this.resolved.get(css) ?? this.read(css)
  }

  /** The same for what a function returns. The result keeps its identity until the page's colours change. */
  resolving(getColor: ColorFunction): ColorFunction {
    if (!this.functions.has(getColor))
      this.functions.set(getColor, (...inputs) => this.resolve(getColor(...inputs)))
    return this.functions.get(getColor)!
  }

  /** Tells the listeners if the colours are no longer what they were. */
  readonly check = (): void => {
    // A view that a router keeps off the page keeps its colours.
    if (this.inputs.size === 0 || !this.canvas.isConnected) return
    const style = getComputedStyle(this.canvas)
    const isSame = [...this.inputs].every(([name, value]) => style.getPropertyValue(name) === value)
    if (isSame && this.wasDark === prefersDark()) return
    this.forget()
    this.changed.emit()
  }

  private forget(): void {
    this.resolved.clear()
    this.inputs.clear()
    this.functions = new WeakMap()
    // The next colour starts it again, on the ancestors that the canvas has then.
    this.stopWatching?.()
    this.stopWatching = undefined
  }

  private read(css: string): string {
    const { canvas, inputs, resolved } = this
    if (inputs.size === 0) this.wasDark = prefersDark()
    for (const name of ['color', 'color-scheme', ...(css.match(/--[^\s,)]+/g) ?? [])])
      if (!inputs.has(name)) inputs.set(name, getComputedStyle(canvas).getPropertyValue(name))
    this.watchIfNeeded()
    // Off the page no variable has a value yet, which is no mistake of the app's.
    const color = canvas.isConnected ? colorOn(canvas, css) : ([0, 0, 0, 0] as const)
    if (resolved.size >= MAX_REMEMBERED) resolved.clear()
    resolved.set(css, color ? toCss([...color]) : css)
    return resolved.get(css)!
  }

  private watchIfNeeded(): void {
    if (this.stopWatching || this.inputs.size === 0 || !this.changed.hasListeners) return
    // Most themes are a class, a style or a data attribute of some ancestor.
    const observer = new MutationObserver(this.check)
    for (let element = this.canvas.parentElement; element; element = element.parentElement)
      observer.observe(element, { attributes: true })
    const timer = setInterval(this.check, CHECK_EVERY_MS)
    this.stopWatching = () => {
      observer.disconnect()
      clearInterval(timer)
    }
  }
}

const prefersDark = (): boolean => matchMedia('(prefers-color-scheme: dark)').matches

const byCanvas = new WeakMap<HTMLElement, CanvasColors>()

export function colorsOf(canvas: HTMLElement): CanvasColors {
  if (!byCanvas.has(canvas)) byCanvas.set(canvas, new CanvasColors(canvas))
  return byCanvas.get(canvas)!
}
