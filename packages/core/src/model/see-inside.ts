import { Box3, type Camera, type Intersection, type Matrix4, type Object3D, Vector3 } from 'three'
import type { CoatShader, Coat } from '../base/material/coat.ts'
import { type ChildrenOf, Painter } from '../base/material/painter.ts'
import { optionError, sameContent } from '../base/options.ts'
import { isInEffect } from '../base/roles.ts'

type Span = number | readonly [from: number, to: number]

export interface SeeInsideOptions {
  /** Makes the model see-through, more so where it faces the camera. A number is its opacity there; `true` is 0.07. @default false */
  ghost?: boolean | number
  /**
   * Removes the box of the model in which all the given axes are within their span, in scene units. One number means from
   * there up, so `{ y: 2.5 }` lifts off everything above 2.5. What is removed casts no shadow, and solids that are cut get a cap.
   */
  cutaway?: { x?: Span; y?: Span; z?: Span }
}

export const GHOST_OPACITY = 0.07
const ENDLESS = 1e30

export const CUT_DECLARATIONS_GLSL = /* glsl */ `
uniform vec3 $cutMin;
uniform vec3 $cutMax;
bool $isCut(vec3 point, vec3 margin) {
  return all(greaterThan(point - margin, $cutMin)) && all(lessThan(point + margin, $cutMax));
}
`
// A discarded pixel spoils its neighbours' derivatives, so those at the edge of the cut go only when all is shaded.
const EARLY_CUT_GLSL = 'if ($isCut($point, 2.0 * fwidth($point))) discard;'
export const CUT_GLSL = 'if ($isCut($point, vec3(0.0))) discard;'
/** Needs `float $ghost`, the opacity of what faces the camera. */
export const GHOST_GLSL = /* glsl */ `
float slant = 1.0 - abs(dot(twNormal, isOrthographic ? vec3(0.0, 0.0, 1.0) : normalize(twViewPosition)));
gl_FragColor.a *= mix($ghost, 1.0, slant * slant * slant * min(1.0, $ghost * 5.0));
`

export const GHOST_MATERIAL = { transparent: true, depthWrite: false, forceSinglePass: true }

/** Ghosts or cuts away whatever is under an object, so that slices and volumes inside it show. */
export class SeeInside implements Coat {
  readonly order = 100
  readonly fitsAnyMaterial = true
  shader: CoatShader = {}
  materialOverrides: Coat['materialOverrides']
  readonly uniforms = {
    $ghost: { value: 1 },
    $cutMin: { value: new Vector3().setScalar(ENDLESS) },
    $cutMax: { value: new Vector3() },
  }
  /** The cut alone, for a pass that draws only shapes. */
  readonly cutter: Coat = {
    order: this.order,
    shader: { declarations: CUT_DECLARATIONS_GLSL, output: CUT_GLSL, isAssembled: true },
    uniforms: this.uniforms,
    viewToFrame: (camera, target) => this.toFrame(camera, target),
  }
  private readonly painter: Painter
  /** In the owner's frame; empty for none. */
  readonly cut = new Box3()
  /** Cut planes are counted from here, so that they stay exact far from the origin. */
  private readonly origin = new Vector3()
  private options: SeeInsideOptions = {}

  constructor(
    private readonly owner: Object3D,
    childrenOf: ChildrenOf,
  ) {
    // A part with an empty `layers` mask is hidden, or is drawn by a batch.
    this.painter = new Painter(this, (part) => part.layers.mask !== 0, childrenOf)
  }

  /** Returns whether the picture changes. */
  setOptions({ ghost, cutaway }: SeeInsideOptions): boolean {
    if (sameContent({ ghost, cutaway }, this.options)) return false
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
      declarations: `uniform float $ghost;${CUT_DECLARATIONS_GLSL}`,
      isAssembled: true,
      surface: isCut ? EARLY_CUT_GLSL : '',
      output: (isCut ? CUT_GLSL : '') + (isGhost ? GHOST_GLSL : ''),
    }
    if (!sameContent(shader, this.shader)) this.shader = shader
    this.materialOverrides = isGhost ? GHOST_MATERIAL : undefined
    return true
  }

  update(): void {
    if (this.shader.surface || this.shader.output) this.painter.paint(this.owner)
    else this.painter.clear()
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

  /**
   * The hits that can be seen: none on what is cut away, and a ghost gives way to any view behind it.
   * @param pointOf Where a hit is on the assembled model, in the owner's frame.
   */
  visibleHits(hits: Intersection[], pointOf: (hit: Intersection) => Vector3): Intersection[] {
    const onViews = hits.filter(({ object }) => isInEffect(object))
    if (this.materialOverrides && onViews.length > 0) return onViews
    return hits.filter(
      (hit) => this.cut.isEmpty() || onViews.includes(hit) || !this.cut.containsPoint(pointOf(hit)),
    )
  }

  dispose(): void {
    this.painter.clear()
  }
}
