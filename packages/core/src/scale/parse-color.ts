import { rgb } from 'd3-color'
import { optionError } from '../base/options.ts'
import { browserColor, toUnitRange } from './browser-color.ts'

/** sRGB red, green, blue and alpha, each 0..1 and not premultiplied. */
export type Rgba = [r: number, g: number, b: number, a: number]

/** The grey of a row that has no reading. */
export const UNKNOWN_COLOR: Rgba = [0.36, 0.39, 0.44, 1]

/** Of a hovered or selected row. */
export const HIGHLIGHT_COLOR = '#ffc24d'

/** Parses a CSS name, hex code, `rgb()` or `hsl()` anywhere, and in a browser any colour that it knows. Else undefined. */
export function parseColor(css: unknown): Rgba | undefined {
  if (typeof css !== 'string') return undefined
  const { r, g, b, opacity } = rgb(toCommaSyntax(css))
  // d3 drops the channels of a clear colour; its opacity tells it from a bad one.
  if (opacity === 0) return [0, 0, 0, 0]
  if (Number.isNaN(r + g + b)) return browserColor(css)
  return [toUnitRange(r / 255), toUnitRange(g / 255), toUnitRange(b / 255), toUnitRange(opacity)]
}

/** As `parseColor`, for an option: a bad colour is an error that names it. */
export function requireColor(name: string, css: unknown): Rgba {
  const color = parseColor(css)
  if (color) return color
  const hasVariable = typeof css === 'string' && css.includes('var(')
  throw optionError(name, hasVariable ? 'a CSS colour whose variables are set' : 'a CSS colour', css)
}

export function toCss([r, g, b, a]: Rgba): string {
  return rgb(r * 255, g * 255, b * 255, a).formatRgb()
}

/** sRGB bytes with red lowest. Never 0, which stands for no colour. */
export function packColor(color: Rgba): number {
  const rgb =
    Math.round(color[0] * 255) | (Math.round(color[1] * 255) << 8) | (Math.round(color[2] * 255) << 16)
  return (rgb | (Math.round(color[3] * 255) << 24)) >>> 0 || 1
}

// d3 reads only the older syntax: `rgba(1, 2, 3, 0.5)` and not `rgb(1 2 3 / 50%)`.
function toCommaSyntax(css: string): string {
  const [, space, inside] = /^\s*(rgb|hsl)a?\((.*)\)\s*$/i.exec(css) ?? []
  if (!space) return css
  const [first, second, third, alpha = '1'] = inside.trim().split(/[\s,/]+/)
  const opacity = parseFloat(alpha) / (alpha.endsWith('%') ? 100 : 1)
  const given = [first, second, third]
  const channels =
    space.toLowerCase() === 'hsl'
      ? [first.replace(/deg$/, ''), ...given.slice(1).map((share) => share?.replace(/%?$/, '%'))]
      : given.map((channel) => (first.endsWith('%') ? channel : Math.round(Number(channel))))
  return `${space}a(${channels},${opacity})`
}
