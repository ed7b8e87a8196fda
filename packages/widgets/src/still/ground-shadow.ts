import { Matrix4, OrthographicCamera, type Texture, Vector2, Vector3, WebGLRenderTarget } from 'three'
import { ContentBounds } from '#core/base/content-bounds.ts'
import { ScreenPass } from '#core/base/material/screen-pass.ts'
import { GROUND_FRAGMENT } from './look.glsl.ts'
import type { View } from './pass.ts'
import type { Plan } from './plan.ts'
import { type ShapePass, createShapeTarget } from './shape-pass.ts'

const MAP_SIDE = 128
/** The map's side over that of the content, which leaves room for the blur. */
const MARGIN = 1.4

/** The soft shadow under a scene's solids, on a level plane at the foot of its content. It does not depend on the camera. */
export class GroundShadow {
  /** From the world to the map. */
  readonly fromWorld = new Matrix4()
  private readonly bounds = new ContentBounds()
  private readonly shapes = createShapeTarget()
  private readonly half = new WebGLRenderTarget(MAP_SIDE, MAP_SIDE, { depthBuffer: false })
  private readonly map = this.half.clone()
  private readonly blur = new ScreenPass(GROUND_FRAGMENT, {
    source: { value: null as Texture | null },
    depths: { value: this.shapes.depthTexture },
    toHeight: { value: new Vector2() },
    axis: { value: new Vector2() },
    isShapes: { value: true },
  })

  get texture(): Texture {
    return this.map.texture
  }

  draw(view: View, plan: Plan, shapePass: ShapePass): void {
    this.bounds.invalidate()
    const box = this.bounds.update(view.scene, view.scene).clone().applyMatrix4(view.scene.matrixWorld)
    const [size, center] = [box.getSize(new Vector3()), box.getCenter(new Vector3())]
    const side = Math.max(size.x, size.z) * MARGIN || 1
    const camera = new OrthographicCamera(-side / 2, side / 2, side / 2, -side / 2, 0, size.y + 2 * side)
    camera.layers.mask = view.camera.layers.mask
    const foot = center.y - size.y / 2
    // From below, which shows how near each thing comes to the ground. +z is at the top of the map.
    camera.position.set(center.x, foot - side, center.z)
    camera.rotation.x = Math.PI / 2
    this.fromWorld
      .makeTranslation(side / 2 - center.x, -foot, side / 2 - center.z)
      .premultiply(new Matrix4().makeScale(1 / side, 1 / side, 1 / side))
    this.blur.uniforms.toHeight.value.set(camera.far / side, -1)

    this.shapes.setSize(MAP_SIDE, MAP_SIDE)
    shapePass.draw({ ...view, camera }, plan, this.shapes)
    const { source, axis, isShapes } = this.blur.uniforms
    for (const [from, to] of [
      [this.shapes, this.half],
      [this.half, this.map],
    ]) {
      source.value = from.texture
      isShapes.value = from === this.shapes
      axis.value.set(Number(isShapes.value), Number(!isShapes.value))
      this.blur.draw(view.renderer, to)
    }
  }

  dispose(): void {
    for (const part of [this.shapes, this.half, this.map, this.blur]) part.dispose()
  }
}
