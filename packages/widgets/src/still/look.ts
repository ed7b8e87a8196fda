import {
  ConstantAlphaFactor,
  CustomBlending,
  type Fog,
  type FogExp2,
  Matrix4,
  OneMinusConstantAlphaFactor,
  type Texture,
  Vector2,
  Vector3,
  WebGLRenderTarget,
} from 'three'
import { assignForNow } from '#core/base/assign-for-now.ts'
import { ScreenPass } from '#core/base/material/screen-pass.ts'
import { GroundShadow } from './ground-shadow.ts'
import { LOOK_FRAGMENT, OCCLUSION_FRAGMENT, SMOOTH_FRAGMENT } from './look.glsl.ts'
import { type View, sizeOf } from './pass.ts'
import type { Plan } from './plan.ts'
import { type ShapePass, createShapeTarget } from './shape-pass.ts'

/** How far occlusion reaches, as a share of the picture's height. So it suits a model of any size, at any zoom. */
const REACH = 0.045
/** Occlusion is soft, so it needs no more rows of texels than this. */
const MAX_OCCLUSION_ROWS = 400
/** Where in a pixel each further pass looks, from its centre. */
const JITTERS = [
  [0.125, 0.375],
  [-0.125, -0.375],
  [0.375, -0.125],
  [-0.375, 0.125],
]
export const REFINED_PASSES = 1 + JITTERS.length

type ShapeTarget = ReturnType<typeof createShapeTarget>
const createTarget = (): WebGLRenderTarget => new WebGLRenderTarget(1, 1, { depthBuffer: false })

/** Ambient occlusion, edges and the ground's shadow, as one picture. It depends on shapes and the camera, and on no colour. */
export class Look {
  /** How many passes the picture is the mean of. 0 while it is out of date. */
  passes = 0
  hasGround = false
  private readonly result = createTarget()
  private readonly rough = createTarget()
  private readonly smooth = createTarget()
  private readonly jittered = createShapeTarget()
  private readonly ground = new GroundShadow()
  private readonly uniforms = {
    shapes: { value: null as Texture | null },
    depths: { value: null as Texture | null },
    unproject: { value: new Matrix4() },
    size: { value: new Vector2() },
    stride: { value: 1 },
    reach: { value: 1 },
    lineWidth: { value: 1 },
    fog: { value: new Vector3() },
    ground: { value: this.ground.texture },
    toGround: { value: new Matrix4() },
  }
  private readonly occlude = new ScreenPass(OCCLUSION_FRAGMENT, this.uniforms)
  private readonly blur = new ScreenPass(SMOOTH_FRAGMENT, {
    ...this.uniforms,
    occlusion: { value: this.rough.texture },
  })
  private readonly combine = new ScreenPass(
    LOOK_FRAGMENT,
    { ...this.uniforms, occlusion: { value: this.smooth.texture } },
    { blending: CustomBlending, blendSrc: ConstantAlphaFactor, blendDst: OneMinusConstantAlphaFactor },
  )

  constructor(private readonly shapePass: ShapePass) {}

  get texture(): Texture {
    return this.result.texture
  }

  /** Adds one pass. The first is a whole picture, and each further one smooths its edges. */
  refine(view: View, plan: Plan, shapes: ShapeTarget): void {
    const first = this.passes === 0
    if (first) this.start(view, plan, shapes)
    else this.drawJittered(view, plan)
    this.read(first ? shapes : this.jittered)
    this.combine.material.blendAlpha = 1 / ++this.passes
    this.combine.draw(view.renderer, this.result)
  }

  dispose(): void {
    const { result, rough, smooth, jittered, ground, occlude, blur, combine } = this
    for (const part of [result, rough, smooth, jittered, ground, occlude, blur, combine]) part.dispose()
    this.passes = 0
    this.hasGround = false
  }

  private start(view: View, plan: Plan, shapes: ShapeTarget): void {
    const { renderer, camera } = view
    const { uniforms } = this
    if (!this.hasGround) this.ground.draw(view, plan, this.shapePass)
    this.hasGround = true
    const { x: width, y: height } = uniforms.size.value.copy(sizeOf(view))
    const stride = Math.max(2, Math.ceil(height / MAX_OCCLUSION_ROWS))
    uniforms.stride.value = stride
    uniforms.reach.value = REACH * height
    uniforms.lineWidth.value = Math.max(1, Math.round(renderer.getPixelRatio()))
    const { near = 0, far = 0, density = 0 }: Partial<Fog & FogExp2> = { ...view.scene.fog }
    uniforms.fog.value.set(near, far, density)
    uniforms.unproject.value.copy(camera.projectionMatrixInverse)
    uniforms.toGround.value.multiplyMatrices(this.ground.fromWorld, camera.matrixWorld)
    this.result.setSize(width, height)
    for (const target of [this.rough, this.smooth])
      target.setSize(Math.ceil(width / stride), Math.ceil(height / stride))
    this.read(shapes)
    this.occlude.draw(renderer, this.rough)
    this.blur.draw(renderer, this.smooth)
  }

  private drawJittered(view: View, plan: Plan): void {
    const { x: width, y: height } = sizeOf(view)
    const [x, y] = JITTERS[this.passes - 1]
    const shift = new Matrix4().makeTranslation((2 * x) / width, (2 * y) / height, 0)
    const undo = assignForNow(view.camera, { projectionMatrix: shift.multiply(view.camera.projectionMatrix) })
    this.jittered.setSize(width, height)
    try {
      this.shapePass.draw(view, plan, this.jittered)
    } finally {
      undo()
    }
  }

  private read({ texture, depthTexture }: ShapeTarget): void {
    this.uniforms.shapes.value = texture
    this.uniforms.depths.value = depthTexture
  }
}
