import type { Rgba } from './parse-color.ts'

const MAX_REMEMBERED = 50_000
const PAGE_DEPENDENT = /var\(|currentcolor|light-dark\(/i
const SRGB = /^color\(srgb (\S+) (\S+) ([^\s)]+)(?: \/ (\S+))?\)$/

const remembered = new Map<string, Rgba | undefined>()
let context: OffscreenCanvasRenderingContext2D | null | undefined

/** Whether a colour's value depends on the element that it is used on, and may change with the page's theme. */
export const dependsOnPage = (css: string): boolean => PAGE_DEPENDENT.test(css)

export const toUnitRange = (value: number): number => Math.min(1, Math.max(0, value))

/** A browser writes a colour back in the space that it came in, but a mix in the space that it was mixed in. */
const mixedInSrgb = (css: string): string => `color-mix(in srgb, ${css}, ${css})`

/** Channels beyond sRGB are clipped, as browsers do on an sRGB screen. */
function readSrgb(text: string): Rgba | undefined {
  const [, red, green, blue, alpha = '1'] = SRGB.exec(text) ?? []
  // A channel may be `none`, which counts as 0.
  return red ? ([red, green, blue, alpha].map((part) => toUnitRange(Number(part) || 0)) as Rgba) : undefined
}

/** What a colour is on this element. Undefined if it is no colour there, as with a variable that is not set. */
export function colorOn(element: Element, css: string): Rgba | undefined {
  if (!globalThis.CSS?.supports?.('color', css)) return undefined
  const probe = element.ownerDocument.createElement('span')
  probe.style.cssText = 'display:none;forced-color-adjust:none;color:inherit'
  // Unlike `color`, this is not inherited when the value turns out to be invalid.
  probe.style.setProperty('background-color', mixedInSrgb(css), 'important')
  element.append(probe)
  const color = readSrgb(getComputedStyle(probe).backgroundColor)
  probe.remove()
  return color
}

/** Many times quicker than `colorOn`, since no styles are computed. */
function colorOnCanvas(css: string): Rgba | undefined {
  context ??= globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext('2d')
  if (!context) return undefined
  // A canvas ignores what is no colour, and would keep the last one.
  context.fillStyle = '#000'
  context.fillStyle = css
  if (context.fillStyle === '#000000') return undefined
  context.fillStyle = mixedInSrgb(css)
  return readSrgb(context.fillStyle)
}

/** Any colour that the browser knows, with variables as the root element has them. Undefined where there is no page. */
export function browserColor(css: string): Rgba | undefined {
  if (typeof document === 'undefined' || !globalThis.CSS?.supports) return undefined
  if (dependsOnPage(css)) return colorOn(document.documentElement, css)
  if (!remembered.has(css)) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear()
    remembered.set(css, colorOnCanvas(css) ?? colorOn(document.documentElement, css))
  }
  return remembered.get(css)
}
