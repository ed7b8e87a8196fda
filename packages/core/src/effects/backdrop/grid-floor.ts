import { Vector2, Vector3, Vector4 } from 'three'
import { phaseAt } from '../../base/phase.ts'
import { linearColor } from '../../scale/linear-color.ts'
import { type Point, requirePoint } from '../../data/point.ts'
import { createGroundSheet } from '../../base/material/effect-mesh.ts'
import { ContentBounds } from '../../base/content-bounds.ts'
import { type PlaceOptions, checkSpace, toOwnFrame } from '../effect-place.ts'
import { isShown } from '../../base/is-shown.ts'
import { checkNumber, withDefaults } from '../../base/options.ts'
import { declareRole } from '../../base/roles.ts'
import { GRID_FRAGMENT } from './backdrop.glsl.ts'
import { Backdrop } from './backdrop.ts'

export interface GridFloorOptions extends PlaceOptions {
  /** The middle of the floor. @default under its siblings, at a height of 0 */
  center?: Point
  /** Where it has faded away, as a length. @default 2.5 times its siblings' reach */
  radius?: number
  /** The side of a cell, as a length. @default a round number near a fortieth of the radius */
  cellSize?: number
  /** Cells from one bold line to the next. @default 5 */
  section?: number
  /** A CSS colour. @default '#2f8fff' */
  color?: string
  /** 0..1. @default 1 */
  opacity?: number
  /** Strength of the wave that runs outwards; 0 for none, and then it asks for no frames. @default 1 */
  pulse?: number
  /** Seconds from one wave to the next. @default 6 */
  duration?: number
  /** Strength under `<Bloom>`. @default 0 */
  glow?: number
}

const GRID_DEFAULTS = { section: 5, color: '#2f8fff', opacity: 1, pulse: 1, duration: 6, glow: 0 }
const MARGIN = 2.5
const CELLS_TO_RIM = 40

/** 1, 2 or 5 times a power of ten. */
function roundLength(length: number): number {
  const power = 10 ** Math.floor(Math.log10(length))
  const digit = length / power
  return power * (digit < 1.5 ? 1 : digit < 3.5 ? 2 : digit < 7.5 ? 5 : 10)
}

/** A floor of fine lines that fades towards its rim. Lines lie on whole multiples of the cell size. */
export class GridFloor extends Backdrop<GridFloorOptions> {
  private settings: GridFloorOptions & typeof GRID_DEFAULTS = GRID_DEFAULTS
  private readonly center = new Vector3()
  private readonly content = new ContentBounds()
  private readonly effects = new ContentBounds(true)
  private readonly uniforms = {
    color: { value: new Vector4() },
    cells: { value: 1 },
    offset: { value: new Vector2() },
    section: { value: 1 },
    pulse: { value: 0 },
    phase: { value: 0 },
  }
  private readonly sheet = createGroundSheet(GRID_FRAGMENT, this.uniforms)

  constructor() {
    super()
    this.sheet.renderOrder--
    this.add(this.sheet)
  }

  setOptions(options: GridFloorOptions): void {
    const { uniforms } = this
    const settings = withDefaults(GRID_DEFAULTS, options)
    checkSpace(options)
    for (const name of ['radius', 'cellSize', 'section', 'duration'] as const)
      checkNumber(name, settings[name], { above: 0 })
    for (const name of ['pulse', 'glow'] as const) checkNumber(name, settings[name], { min: 0 })
    checkNumber('opacity', settings.opacity, { min: 0, max: 1 })
    if (settings.center != null) requirePoint('center', settings.center, settings.geo, this.center)
    linearColor('color', settings.color, uniforms.color.value)
    uniforms.color.value.w *= settings.opacity
    uniforms.section.value = settings.section
    uniforms.pulse.value = settings.pulse
    this.sheet.setGlow(settings.glow)
    declareRole(this, { moves: settings.pulse > 0 })
    this.settings = settings
    this.content.invalidate()
    this.effects.invalidate()
    this.requestFrame()
  }

  update(time: number): void {
    if (!isShown(this)) return
    const { settings, uniforms } = this
    const { position, scale } = this.sheet
    let bounds = this.content
    if (this.parent && !(settings.radius && settings.center != null)) {
      if (bounds.update(this.parent, this).isEmpty()) (bounds = this.effects).update(this.parent, this)
    }
    if (settings.center == null) bounds.box.getCenter(position).setY(0)
    else toOwnFrame(this, position.copy(this.center), settings)
    const radius = settings.radius ?? (bounds.reachFrom(position) || 1) * MARGIN
    const cell = settings.cellSize ?? roundLength(radius / CELLS_TO_RIM)
    scale.setScalar(radius)
    uniforms.cells.value = radius / cell
    // Wrapped in float64, so that lines stay sharp far from the origin.
    uniforms.offset.value.set((position.x / cell) % settings.section, (position.z / cell) % settings.section)
    uniforms.phase.value = phaseAt(time, settings.duration)
    if (settings.pulse > 0) this.requestFrame()
  }

  dispose(): void {
    this.sheet.dispose()
  }
}
