import type { Texture } from 'three'
import type { Point } from '../../data/point.ts'
import { type PlaceOptions, checkSpace } from '../effect-place.ts'
import { checkChoice, checkNumber, optionError, withDefaults } from '../../base/options.ts'

export interface EnergyShieldOptions extends PlaceOptions {
  /** The middle of the sphere, which is the floor of a dome. @default that of the children, or the origin */
  center?: Point
  /** A length. @default enough to hold the children or, without any, its siblings */
  radius?: number
  /** @default 'dome' */
  shape?: 'dome' | 'sphere'
  /** A CSS colour. @default '#1f9bff' */
  color?: string
  /** 0..1. @default 1 */
  opacity?: number
  /** Cells over the surface. @default 'none' */
  pattern?: 'none' | 'hexagon'
  /** Strength of the light at grazing angles; 0 for off. @default 1 */
  rim?: number
  /** A higher power makes a thinner rim. @default 3 */
  rimPower?: number
  /** Strength of the drifting contours; 0 for off. @default 1 */
  noise?: number
  /** Strength of the band that sweeps from top to bottom; 0 for off. @default 1 */
  scan?: number
  /** Seconds for one sweep. @default 4 */
  scanDuration?: number
  /** Replaces the band's look with brightness × alpha: u runs around it, and v up from its front. @default none */
  scanMap?: Texture | null
  /** Strength of the line where it cuts other meshes, each of which costs a draw; 0 for off. @default 1 */
  contact?: number
  /** Strength under `<Bloom>`; 0 opts out. @default 1 */
  glow?: number
}

const SHIELD_DEFAULTS = {
  shape: 'dome',
  color: '#1f9bff',
  opacity: 1,
  pattern: 'none',
  rim: 1,
  rimPower: 3,
  noise: 1,
  scan: 1,
  scanDuration: 4,
  contact: 1,
  glow: 1,
}

export type ShieldSettings = EnergyShieldOptions &
  Required<Pick<EnergyShieldOptions, keyof typeof SHIELD_DEFAULTS>>

export function readShieldOptions(options: EnergyShieldOptions): ShieldSettings {
  const settings = withDefaults(SHIELD_DEFAULTS, options)
  checkSpace(options)
  checkChoice('shape', settings.shape, ['dome', 'sphere'])
  checkChoice('pattern', settings.pattern, ['none', 'hexagon'])
  checkNumber('opacity', settings.opacity, { min: 0, max: 1 })
  for (const name of ['radius', 'rimPower', 'scanDuration'] as const)
    checkNumber(name, settings[name], { above: 0 })
  for (const name of ['rim', 'noise', 'scan', 'contact', 'glow'] as const)
    checkNumber(name, settings[name], { min: 0 })
  if (settings.scanMap && !settings.scanMap.isTexture)
    throw optionError('scanMap', 'a three Texture', settings.scanMap)
  return settings
}
