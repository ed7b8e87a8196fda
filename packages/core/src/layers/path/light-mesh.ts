import {
  type BufferGeometry,
  type Camera,
  DoubleSide,
  type IUniform,
  Mesh,
  type Object3D,
  ShaderMaterial,
  UniformsLib,
  UniformsUtils,
  Vector2,
  Vector4,
  type WebGLRenderer,
} from 'three'
import { glowPass } from '../../base/material/coat.ts'
import { declareRole, markAsEffect } from '../../base/roles.ts'
import { currentViewport } from '../../base/viewport.ts'
import { LIGHT_FRAGMENT } from './light.glsl.ts'

export const WIDTH_UNITS = ['pixels', 'world'] as const
export type WidthUnit = (typeof WIDTH_UNITS)[number]

/** A blue that stands out on white and on black. */
export const LIGHT_COLOR = '#0a84ff'

/** Light that runs along a line, in its true colour and hiding nothing. Lines and trails supply the shape. */
export class LightMesh<Geometry extends BufferGeometry> extends Mesh<Geometry, ShaderMaterial> {
  constructor(geometry: Geometry, vertexShader: string, uniforms: Record<string, IUniform>) {
    super(
      geometry,
      new ShaderMaterial({
        vertexShader,
        fragmentShader: LIGHT_FRAGMENT,
        uniforms: {
          ...UniformsUtils.clone(UniformsLib.fog),
          halfViewport: { value: new Vector2() },
          pixelRatio: { value: 1 },
          worldScale: { value: 1 },
          widthInPixels: { value: true },
          litLength: { value: 1 },
          isPulse: { value: false },
          sheen: { value: 0 },
          glow: { value: 1 },
          glowPass,
          ...uniforms,
        },
        side: DoubleSide,
        transparent: true,
        depthWrite: false,
        toneMapped: false,
        fog: true,
        clipping: true,
      }),
    )
    // Its width is not in its bounds.
    this.frustumCulled = false
    markAsEffect(this)
  }

  /** The share of the route that is lit. */
  get litLength(): number {
    return this.material.uniforms.litLength.value
  }

  setLight(length: number, widthUnit: WidthUnit, glow: number): void {
    const { uniforms } = this.material
    uniforms.litLength.value = Math.max(length, 1e-9)
    uniforms.widthInPixels.value = widthUnit === 'pixels'
    uniforms.glow.value = glow
    declareRole(this, { glows: glow > 0 })
  }

  override onBeforeRender(renderer: WebGLRenderer, _scene: Object3D, _camera: Camera): void {
    const { uniforms } = this.material
    const viewport = currentViewport(renderer, new Vector4())
    uniforms.halfViewport.value.set(viewport.width / 2, viewport.height / 2)
    // A render target stands for the whole canvas, whatever its resolution.
    uniforms.pixelRatio.value = renderer.getRenderTarget()
      ? viewport.height / renderer.getSize(new Vector2()).y
      : renderer.getPixelRatio()
    uniforms.worldScale.value = this.matrixWorld.getMaxScaleOnAxis()
  }

  override raycast(): void {}

  override dispose(): void {
    this.geometry.dispose()
    this.material.dispose()
  }
}
