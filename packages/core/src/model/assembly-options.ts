import { Color, SRGBColorSpace } from 'three'
import { checkNumber, withDefaults } from '../base/options.ts'
import { type Rgba, requireColor } from '../scale/parse-color.ts'
import { type Explode, checkExplode } from './explode.ts'
import type { ContentOptions } from './model-content.ts'
import { type PartSelector, checkSelector } from './part-table.ts'
import type { SeeInsideOptions } from './see-inside.ts'

/** What models with and without heat share. */
export interface AssemblyOptions extends ContentOptions, SeeInsideOptions {
  /**
   * Draws clear faces and luminous edges, in this CSS colour or with `true` in blue. Heat keeps its colours, and the rest is then grey. Parts stay solid if
   * they are isolated or, with no `isolate`, if `<Parts>` colours them. A number in `ghost` is the faces' opacity. @default false
   */
  xray?: boolean | string
  /** Parts that stay solid while the rest turns to a ghost. An empty list, or one that matches no part, isolates nothing. */
  isolate?: PartSelector | null
  /**
   * A number moves each part away from the centre, by that share of its distance from it. With `{ parts, offset }`, the nth of
   * these parts, from 0, moves by n × `offset`.
   */
  explode?: Explode | null
  /** A CSS colour for the faces that `cutaway` leaves. `"transparent"` leaves the cut open. @default a dark slate */
  capColor?: string
  /** Seconds over which changes ease in. @default 0.4 */
  transition?: number
}

const ASSEMBLY_DEFAULTS = { capColor: '#3a4350', transition: 0.4 }

/** A blue that stands out on a light and on a dark page. */
const XRAY_COLOR = '#1a94f5'
/** Beside heat, blue would read as cold. */
const XRAY_COLOR_WITH_HEAT = '#8b94a3'

export type AssemblySettings = AssemblyOptions &
  typeof ASSEMBLY_DEFAULTS & { cap: Color | undefined; ink: Rgba | undefined }

/** Fills in the defaults, and throws on a bad option. */
export function readAssemblyOptions(options: AssemblyOptions, hasHeat = false): AssemblySettings {
  const settings = withDefaults(ASSEMBLY_DEFAULTS, options)
  // As `isolate={isOpen && id}` and an empty selection leave it.
  if (!settings.isolate || (Array.isArray(settings.isolate) && settings.isolate.length === 0))
    settings.isolate = null
  checkSelector('isolate', settings.isolate)
  if (typeof settings.ghost !== 'boolean') checkNumber('ghost', settings.ghost, { min: 0, max: 1 })
  checkExplode(settings.explode)
  checkNumber('transition', settings.transition, { min: 0 })
  const [red, green, blue, alpha] = requireColor('capColor', settings.capColor)
  const { xray } = settings
  const usual = hasHeat ? XRAY_COLOR_WITH_HEAT : XRAY_COLOR
  const ink = xray ? requireColor('xray', xray === true ? usual : xray) : undefined
  return {
    ...settings,
    ink,
    cap: alpha > 0 ? new Color().setRGB(red, green, blue, SRGBColorSpace) : undefined,
  }
}
