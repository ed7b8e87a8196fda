import {
  CustomBlending,
  type Object3D,
  OneFactor,
  OneMinusSrcAlphaFactor,
  type ShaderMaterialParameters,
  type Texture,
  type Vector4,
} from 'three'
import { assignForNow } from '#core/base/assign-for-now.ts'
import { copyCanvas } from '#core/base/material/canvas-copy.ts'
import type { Drawable } from '#core/base/material/coat-stacks.ts'
import { keptPass } from '#core/base/material/kept-surfaces.ts'
import { ScreenMesh } from '#core/base/material/screen-mesh.ts'
import { LAY_FRAGMENT } from './look.glsl.ts'
import { type View, drawSome, sizeOf, startOn } from './pass.ts'
import { writesDepth } from './plan.ts'
import { createShapeTarget } from './shape-pass.ts'
import { Watch } from './watch.ts'

const OVER = { blending: CustomBlending, blendSrc: OneFactor, blendDst: OneMinusSrcAlphaFactor }
const WITH_DEPTH = { depthTest: true, depthWrite: true }

interface ColorPass {
  isSolid: boolean
  clearsDepth: boolean
  /** The only part that has changed: left, bottom, right and top, each from −1 to 1. */
  area: Vector4 | undefined
}

/** The picture of some still objects, with their depth, and the meshes that lay it on the canvas. */
export class KeptLayer {
  readonly shapes = createShapeTarget()
  readonly uniforms = {
    colors: { value: null as Texture | null },
    depths: { value: this.shapes.depthTexture },
    solidDepths: { value: null as Texture | null },
    look: { value: null as Texture | null },
    strength: { value: 0 },
  }
  /** For solids: colour and depth in one pass, with the look or without. */
  readonly shaded = this.createMesh(['COLORS', 'DEPTHS', 'LOOK'], { ...OVER, ...WITH_DEPTH })
  readonly unshaded = this.createMesh(['COLORS', 'DEPTHS'], { ...OVER, ...WITH_DEPTH })
  /** For what is see-through, whose colour is already tested against all that can hide it. */
  readonly colors = this.createMesh(['COLORS'], { ...OVER, transparent: true })
  readonly depths = this.createMesh(['DEPTHS'], { ...WITH_DEPTH, transparent: true, colorWrite: false })
  /** For a skin, which what moves may hide. */
  readonly skin = this.createMesh(['COLORS', 'DEPTHS', 'SOLID_DEPTHS'], {
    ...OVER,
    ...WITH_DEPTH,
    transparent: true,
  })
  hasDepth = false
  private readonly watch = new Watch()
  private notes = (): void => {}
  private hasDrawn = false

  /** Whether `note` finds anything that is not as it was when the layer was drawn. */
  hasChanged(note: (watch: Watch) => void): boolean {
    this.notes = () => note(this.watch)
    return this.watch.look(this.notes)
  }

  /** Drawing sets uniforms, which is no change for the next frame to find. */
  endFrame(): void {
    if (this.hasDrawn) this.watch.look(this.notes)
    this.hasDrawn = false
  }

  /** Draws on the canvas, which has the antialiasing and the tone mapping, and copies that. */
  drawColors(view: View, members: Object3D[], { isSolid, clearsDepth, area }: ColorPass): void {
    const { renderer } = view
    const undo = assignForNow(keptPass, { value: true })
    try {
      startOn(view, null, clearsDepth)
      if (area) {
        drawSome(view, [this.colors])
        clipTo(view, area)
        startOn(view, null, false)
      }
      drawSome(view, members, isSolid)
    } finally {
      renderer.setScissorTest(false)
      undo()
    }
    copyCanvas(renderer, this.uniforms.colors)
    this.hasDrawn = true
  }

  /** For see-through things, some of which hide what is drawn after them. */
  drawDepths(view: View, members: Drawable[], lights: Object3D[]): void {
    const writers = members.filter(writesDepth)
    this.hasDepth = writers.length > 0
    if (!this.hasDepth) return this.shapes.dispose()
    this.shapes.setSize(...sizeOf(view).toArray())
    startOn(view, this.shapes)
    drawSome(view, [...lights, ...writers])
  }

  freePixels(): void {
    this.shapes.dispose()
    this.uniforms.colors.value?.dispose()
    this.uniforms.colors.value = null
  }

  dispose(): void {
    this.freePixels()
    for (const mesh of [this.shaded, this.unshaded, this.colors, this.depths, this.skin]) mesh.dispose()
    this.watch.forget()
    this.notes = () => {}
  }

  private createMesh(has: string[], settings: ShaderMaterialParameters): ScreenMesh {
    const defines = Object.fromEntries(has.map((name) => [`HAS_${name}`, '']))
    const mesh = new ScreenMesh(LAY_FRAGMENT, this.uniforms, { ...settings, defines, forceSinglePass: true })
    mesh.layers.enableAll()
    return mesh
  }
}

function clipTo(view: View, area: Vector4): void {
  const { renderer } = view
  const { x: width, y: height } = sizeOf(view)
  // With a margin for antialiasing and for lines, whose width is not in their bounds.
  const toPixel = (place: number, side: number, margin: number): number =>
    Math.min(side, Math.max(0, Math.round(((place + 1) / 2) * side + margin)))
  const margin = 4 * renderer.getPixelRatio()
  const [left, bottom] = [toPixel(area.x, width, -margin), toPixel(area.y, height, -margin)]
  const [right, top] = [toPixel(area.z, width, margin), toPixel(area.w, height, margin)]
  renderer.setScissor(
    area
      .clone()
      .set(left, bottom, right - left, top - bottom)
      .divideScalar(renderer.getPixelRatio()),
  )
  renderer.setScissorTest(true)
}
