import { Box3, type Camera, type Intersection, type Matrix4, type Object3D, Vector3 } from 'three'
import type { CoatShader, Coat } from '../base/material/coat.ts'
import { Painter } from '../base/material/painter.ts'
import { checkNumber, optionError, sameContent } from '../base/options.ts'
import { isInEffect } from '../base/roles.ts'
import { CutShadows } from './cut-shadows.ts'

type Span = number | readonly [from: number, to: number]

export interface SeeInsideOptions {
  /** Makes the model see-through, more so where it faces the camera. A number is its opacity there; `true` is 0.07. @default false */
  ghost?: boolean | number
  /**
   * Removes the box of the model in which all the given axes are within their span, in scene units. One number means from
   * there up, so `{ y: 2.5 }` lifts off everything above 2.5. What is removed casts no shadow.
   */
  cutaway?: { x?: Span; y?: Span; z?: Span }
}

const GHOST_OPACITY = 0.07
const ENDLESS = 1e30

const DECLARATIONS_GLSL = /* glsl */ `
uniform float $ghost;
uniform vec3 $cutMin;
uniform vec3 $cutMax;
bool $isCut(vec3 point, vec3 margin) {
  return all(greaterThan(point - margin, $cutMin)) && all(lessThan(point + margin, $cutMax));
}
`
// A discarded pixel spoils its neighbours' derivatives, so those at the edge of the cut go only when all is shaded.
const EARLY_CUT_GLSL = 'if ($isCut($point, 2.0 * fwidth($point))) discard;'
const CUT_GLSL = 'if ($isCut($point, vec3(0.0))) discard;'
const GHOST_GLSL = /* glsl */ `
float slant = 1.0 - abs(dot(twNormal, isOrthographic ? vec3(0.0, 0.0, 1.0) : normalize(twViewPosition)));
gl_FragColor.a *= mix($ghost, 1.0, slant * slant * slant * min(1.0, $ghost * 5.0));
`

/** Ghosts or cuts away whatever is under an object, so that slices and volumes inside it show. */
export class SeeInside implements Coat {
  readonly order = 100
  shader: CoatShader = {}
  materialOverrides: Coat['materialOverrides']
  readonly shadowCut = { declarations: DECLARATIONS_GLSL, statements: CUT_GLSL }
  readonly uniforms = {
    $ghost: { value: 1 },
    $cutMin: { value: new Vector3() },
    $cutMax: { value: new Vector3() },
  }
  private readonly shadows = new CutShadows(this)
  private readonly painter = new Painter(this, (part) => {
    // A part with an empty `layers` mask is hidden, or is drawn by a batch.
    if (part.layers.mask === 0) return false
    if (this.shader.surface) this.shadows.cover(part)
    return true
  })
  /** In the owner's frame; empty for none. */
  readonly cut = new Box3()
  /** Cut planes are counted from here, so that they stay exact far from the origin. */
  private readonly origin = new Vector3()
  private options: SeeInsideOptions = {}

  constructor(private readonly owner: Object3D) {}

  /** Returns whether the picture changes. */
  setOptions({ ghost, cutaway }: SeeInsideOptions): boolean {
    if (sameContent({ ghost, cutaway }, this.options)) return false
    if (typeof ghost !== 'boolean') checkNumber('ghost', ghost, { min: 0, max: 1 })
    const spans = (['x', 'y', 'z'] as const).map((axis) => {
      const span = cutaway?.[axis] ?? -Infinity
      const [from, to] = typeof span === 'number' ? [span, Infinity] : span
      if (!(from <= to)) throw optionError(`cutaway.${axis}`, 'a number or [from, to]', span)
      return [from, to]
    })
    const isCut = spans.flat().some(Number.isFinite)
    const isGhost = ghost === true || (typeof ghost === 'number' && ghost < 1)
    this.options = { ghost, cutaway }
    this.cut.makeEmpty()
    if (isCut)
      this.cut.set(new Vector3(...spans.map(([from]) => from)), new Vector3(...spans.map(([, to]) => to)))
    this.origin.fromArray(spans.map((span) => span.find(Number.isFinite) ?? 0))
    this.uniforms.$cutMin.value.subVectors(this.cut.min, this.origin).clampScalar(-ENDLESS, ENDLESS)
    this.uniforms.$cutMax.value.subVectors(this.cut.max, this.origin).clampScalar(-ENDLESS, ENDLESS)
    this.uniforms.$ghost.value = typeof ghost === 'number' ? ghost : GHOST_OPACITY

    const shader = {
      declarations: DECLARATIONS_GLSL,
      surface: isCut ? EARLY_CUT_GLSL : '',
      output: (isCut ? CUT_GLSL : '') + (isGhost ? GHOST_GLSL : ''),
    }
    if (!sameContent(shader, this.shader)) this.shader = shader
    this.materialOverrides = isGhost
      ? { transparent: true, depthWrite: false, forceSinglePass: true }
      : undefined
    return true
  }

  update(): void {
    if (this.shader.surface || this.shader.output) this.painter.paint(this.owner)
    else this.painter.clear()
    this.shadows.sweep()
  }

  viewToFrame(camera: Camera, target: Matrix4): void {
    this.toFrame(camera, target)
  }

  toFrame(object: Object3D, target: Matrix4): void {
    const { elements } = target.copy(this.owner.matrixWorld).invert().multiply(object.matrixWorld)
    elements[12] -= this.origin.x
    elements[13] -= this.origin.y
    elements[14] -= this.origin.z
  }

  /** The hits that can be seen: none on what is cut away, and a ghost gives way to any view behind it. */
  visibleHits(hits: Intersection[]): Intersection[] {
    const onViews = hits.filter(({ object }) => isInEffect(object))
    if (this.materialOverrides && onViews.length > 0) return onViews
    return hits.filter(
      (hit) => onViews.includes(hit) || !this.cut.containsPoint(this.owner.worldToLocal(hit.point.clone())),
    )
  }

  dispose(): void {
    this.painter.clear()
    this.shadows.sweep()
  }
}
