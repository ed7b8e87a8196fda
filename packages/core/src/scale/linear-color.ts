import { Color, SRGBColorSpace, type Vector4 } from 'three'
import { requireColor } from './parse-color.ts'

/** Writes an option's CSS colour as linear light and alpha. */
export function linearColor(name: string, css: string, target: Vector4): void {
  const [red, green, blue, alpha] = requireColor(name, css)
  const { r, g, b } = new Color().setRGB(red, green, blue, SRGBColorSpace)
  target.set(r, g, b, alpha)
}

/** The linear light of each sRGB byte. */
export const linearOfByte = /* @__PURE__ */ Float32Array.from(
  { length: 256 },
  (_, byte) => new Color().setRGB(byte / 255, 0, 0, SRGBColorSpace).r,
)
