import { Color, type IUniform, SRGBColorSpace } from 'three'
import type { ColorScale } from '../../scale/color-scale.ts'
import { type Rgba, parseColor } from '../../scale/parse-color.ts'
import type { IssueList } from '../../data/issues.ts'
import type { Accessor } from '../../data/rows.ts'
import { WordTexture } from '../../base/material/word-texture.ts'
import { sameNumbers } from '../../base/options.ts'

const UNKNOWN_COLOR: Rgba = [0.36, 0.39, 0.44, 1]

/** A texel of linear light and alpha for each row. It is its own uniform, and uploads only when a colour changes. */
export class RowColors implements IUniform<WordTexture> {
  value = new WordTexture()

  /**
   * A row takes its `getColor`, else its value's colour, else none.
   * @param values NaN where one is missing, and empty if no row has any.
   */
  set<Row>(
    rows: readonly Row[],
    getColor: Accessor<Row, string | null | undefined> | undefined,
    values: Float64Array,
    scale: ColorScale,
    issues: IssueList,
  ): void {
    const colors = new Float32Array(rows.length * 4)
    const parsed = new Map<unknown, Rgba | undefined>()
    const linear = new Color()
    rows.forEach((row, index) => {
      const css = row == null ? undefined : getColor?.(row, index)
      if (css && !parsed.has(css)) parsed.set(css, parseColor(css))
      let color = parsed.get(css)
      if (css && !color) issues.add('bad-style', index, css)
      const value = values[index]
      if (value !== undefined) color ??= Number.isNaN(value) ? UNKNOWN_COLOR : scale.colorAt(value)
      if (!color) return
      linear.setRGB(color[0], color[1], color[2], SRGBColorSpace).toArray(colors, index * 4)
      colors[index * 4 + 3] = color[3]
    })
    if (sameNumbers(colors, this.value.floats.subarray(0, colors.length))) return
    if (this.value.floats.length < colors.length) {
      this.value.dispose()
      this.value = new WordTexture(rows.length)
    }
    this.value.floats.set(colors)
    this.value.needsUpdate = true
  }
}
