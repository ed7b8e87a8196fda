import {
  type BufferGeometry,
  DoubleSide,
  type IUniform,
  type Intersection,
  Mesh,
  PlaneGeometry,
  type Raycaster,
  ShaderMaterial,
  UniformsLib,
  UniformsUtils,
} from 'three'
import { declareRole, markAsEffect } from '../roles.ts'
import { withPrefix } from './composer.ts'
import { GROUND_VERTEX } from './effect.glsl.ts'
import { glowPass } from './coat.ts'

/** A sheet of light: seen from both sides in one draw, in its true colour, and hiding nothing. */
export class EffectMesh extends Mesh<BufferGeometry, ShaderMaterial> {
  constructor(
    geometry: BufferGeometry,
    vertex: string,
    fragment: string,
    uniforms: Record<string, IUniform>,
  ) {
    const common = { ...UniformsUtils.clone(UniformsLib.fog), glowPass, glow: { value: 0 } }
    super(
      geometry,
      new ShaderMaterial({
        ...withPrefix(vertex, fragment, { ...common, ...uniforms }),
        side: DoubleSide,
        forceSinglePass: true,
        transparent: true,
        depthWrite: false,
        toneMapped: false,
        fog: true,
        clipping: true,
      }),
    )
    markAsEffect(this)
  }

  setGlow(strength: number): void {
    this.material.uniforms.glow.value = strength
    declareRole(this, { glows: strength > 0 })
  }

  override raycast(_raycaster: Raycaster, _hits: Intersection[]): void {}

  override dispose(): void {
    this.geometry.dispose()
    this.material.dispose()
  }
}

/** A level square from −1 to 1 that shows on top of a floor in the same plane. Its fragments get `vec2 vGround`. */
export function createGroundSheet(fragment: string, uniforms: Record<string, IUniform>): EffectMesh {
  const sheet = new EffectMesh(
    new PlaneGeometry(2, 2, 4, 4).rotateX(-Math.PI / 2),
    GROUND_VERTEX,
    fragment,
    uniforms,
  )
  Object.assign(sheet.material, { polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -2 })
  // Before other transparent things, which stand on it.
  sheet.renderOrder = -1
  return sheet
}
