import { type Camera, Matrix4, type Object3D, type Sphere, Vector3, Vector4 } from 'three'
import type { CoatShader, Coat } from '../../base/material/coat.ts'
import { cullingSphere } from '../../base/content-bounds.ts'

/** A band of light on other materials. Its frame has `origin` at zero and `reach` as its unit. */
export class BandCoat implements Coat {
  /** Over heat. */
  readonly order = 10
  readonly origin = new Vector3()
  reach = 1
  readonly uniforms = {
    $color: { value: new Vector4() },
    /** The same colour as a canvas shows it, which spares each pixel the conversion. */
    $srgb: { value: new Vector3() },
    $baseColor: { value: new Vector4(0, 0, 0, 0) },
    $glow: { value: 1 },
    $phase: { value: 0 },
    $width: { value: 1 },
    $count: { value: 1 },
  }
  private readonly worldToFrame = new Matrix4()
  private readonly seenWorld = new Matrix4()
  private isPlaced = false

  /** @param touches Whether the band is now in a sphere that is given in its frame. */
  constructor(
    public shader: CoatShader,
    private readonly owner: Object3D,
    private readonly touches: (sphere: Sphere) => boolean,
  ) {}

  /** Call after changing `origin` or `reach`. */
  moved(): void {
    this.isPlaced = false
  }

  viewToFrame(camera: Camera, target: Matrix4): void {
    target.multiplyMatrices(this.frame(), camera.matrixWorld)
  }

  glows(object: Object3D): boolean {
    if (this.uniforms.$glow.value === 0) return false
    const sphere = cullingSphere(object, this.frame())
    return !sphere || this.touches(sphere)
  }

  // Asked for once for each mesh under bloom, so the inverse is kept.
  private frame(): Matrix4 {
    const { worldToFrame, reach } = this
    const { matrixWorld } = this.owner
    if (this.isPlaced && matrixWorld.equals(this.seenWorld)) return worldToFrame
    this.isPlaced = true
    this.seenWorld.copy(matrixWorld)
    return worldToFrame
      .makeScale(reach, reach, reach)
      .setPosition(this.origin)
      .premultiply(matrixWorld)
      .invert()
  }
}
