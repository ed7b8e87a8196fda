import { requireColor, toCss } from '../scale/parse-color.ts'
import { checkNumber, checkText, withDefaults } from '../base/options.ts'
import type { LabelStyle } from './label-atlas.ts'

export interface LabelLookOptions {
  /** In CSS pixels. @default 12 */
  fontSize?: number
  /** A CSS font family. Nothing is downloaded, so it must be installed or already loaded. @default "system-ui, sans-serif" */
  fontFamily?: string
  /** A CSS colour for the text. @default "#eef3fb" */
  color?: string
  /** A CSS colour for the plate behind it. @default "rgba(13, 19, 31, 0.86)" */
  background?: string
}

const LOOK_DEFAULTS = {
  fontSize: 12,
  fontFamily: 'system-ui, sans-serif',
  color: '#eef3fb',
  background: 'rgba(13, 19, 31, 0.86)',
}

export function readLabelLook(options: LabelLookOptions): LabelStyle & { color: string } {
  const { fontSize, fontFamily, color, background } = withDefaults(LOOK_DEFAULTS, options)
  checkNumber('fontSize', fontSize, { min: 4, max: 96 })
  checkText('fontFamily', fontFamily)
  return {
    fontSize,
    fontFamily,
    color: toCss(requireColor('color', color)),
    background: toCss(requireColor('background', background)),
  }
}
