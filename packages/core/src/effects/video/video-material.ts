import {
  type BufferGeometry,
  CustomBlending,
  DoubleSide,
  MeshBasicMaterial,
  NormalBlending,
  type Object3D,
  OneFactor,
  OneMinusSrcAlphaFactor,
  type Side,
  Vector3,
  Vector4,
  type WebGLProgramParametersWithUniforms,
} from 'three'
import { linearColor } from '../../scale/linear-color.ts'
import { geometryBox } from '../../base/boxes.ts'
import { declareRole } from '../../base/roles.ts'
import { MATERIAL_DEFAULTS, type VideoFit, type VideoOptions, readVideoOptions } from './options.ts'
import { VideoSource } from './video-source.ts'
import { MATERIAL_DECLARATIONS, MATERIAL_ENDING } from './video.glsl.ts'

export interface VideoMaterialOptions extends VideoOptions {
  /** A CSS colour that multiplies the picture. @default 'white' */
  color?: string
  /** Pass `false` on a glTF model's geometry, whose texture coordinates count from the top. @default true */
  flipY?: boolean
  /** @default DoubleSide */
  side?: Side
}

const tint = /* @__PURE__ */ new Vector4()
const size = /* @__PURE__ */ new Vector3()
const scale = /* @__PURE__ */ new Vector3()

/** An unlit material that shows a video. It has a core object's `setOptions`, `update` and `requestFrame`. */
export class VideoMaterial extends MeshBasicMaterial {
  /** Called when the picture is out of date. Assign it if you render on demand. */
  requestFrame: () => void = () => {}
  private readonly source = new VideoSource(() => this.requestFrame())
  private fit: VideoFit = MATERIAL_DEFAULTS.fit
  private flipY = true
  private readonly switches = { twIsAdditive: { value: true }, twHasBars: { value: false } }

  constructor() {
    super({
      visible: false,
      toneMapped: false,
      premultipliedAlpha: true,
      forceSinglePass: true,
      blendSrc: OneFactor,
      blendDst: OneFactor,
      blendSrcAlpha: OneFactor,
      blendDstAlpha: OneMinusSrcAlphaFactor,
      // So that a ripple or a label can lie on another surface.
      polygonOffset: true,
      polygonOffsetFactor: -1,
      polygonOffsetUnits: -2,
    })
    declareRole(this, { moves: true })
  }

  /** The element that plays, for its own controls and events. */
  get video(): HTMLVideoElement | undefined {
    return this.source.element
  }

  setOptions(options: VideoMaterialOptions): void {
    const settings = readVideoOptions(options, MATERIAL_DEFAULTS)
    const { isAdditive, fit } = settings
    linearColor('color', options.color ?? 'white', tint)
    this.source.set(settings)
    this.color.setRGB(tint.x, tint.y, tint.z)
    this.opacity = settings.opacity * tint.w
    const transparent = isAdditive || this.opacity < 1
    const side = options.side ?? DoubleSide
    if (transparent !== this.transparent || side !== this.side) this.needsUpdate = true
    Object.assign(this, { fit, side, flipY: options.flipY ?? true, transparent, depthWrite: !transparent })
    this.blending = isAdditive ? CustomBlending : NormalBlending
    this.switches.twIsAdditive.value = isAdditive
    this.switches.twHasBars.value = fit === 'contain'
    this.requestFrame()
  }

  update(time: number, still?: boolean, held?: boolean): void {
    this.source.follow(time, still, held)
    const { texture } = this.source
    if (texture === this.map) return
    this.map = texture
    this.visible = texture !== null
    this.needsUpdate = true
  }

  override onBeforeCompile(program: WebGLProgramParametersWithUniforms): void {
    Object.assign(program.uniforms, this.switches)
    program.fragmentShader =
      MATERIAL_DECLARATIONS + program.fragmentShader.replace(/}\s*$/, `${MATERIAL_ENDING}}`)
  }

  override onBeforeRender(
    _renderer: unknown,
    _scene: unknown,
    _camera: unknown,
    geometry: BufferGeometry,
    object: Object3D,
  ): void {
    if (!this.map) return
    // The surface is taken to be flat, and thinnest along the axis that it faces.
    const { x, y, z } = geometryBox(geometry)
      .getSize(size)
      .multiply(scale.setFromMatrixScale(object.matrixWorld))
    const aspect = z <= Math.min(x, y) ? x / y : y <= x ? x / z : z / y
    this.source.span(this.fit, aspect, this.map.repeat)
    if (!this.flipY) this.map.repeat.y *= -1
    this.map.center.set(0.5, 0.5)
  }

  override dispose(): void {
    this.source.dispose()
    this.map = null
    this.visible = false
    super.dispose()
  }
}
