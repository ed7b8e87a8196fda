import { Color, SRGBColorSpace, type Vector4 } from 'three'
import { requireColor } from './parse-color.ts'

/** Writes an option's CSS colour as linear light and alpha. */
export function linearColor(name: string, css: string, target: Vector4): void {
  const [red, green, blue, alpha] = requireColor(name, css)
  const { r, g, b } = new Color().setRGB(red, green, blue, SRGBColorSpace)
  target.set(r, g, b, alpha)
}
