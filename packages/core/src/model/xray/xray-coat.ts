import type { IUniform, Vector4 } from 'three'
import type { Coat, CoatShader } from '../../base/material/coat.ts'
import { PartCoat, type PartSource, type PartStates } from '../part-coat.ts'
import { PRIMER_SHADER, type XraySurface, shaderOfXray } from './xray.glsl.ts'

/** An x-ray's colour in sRGB, and its alpha. */
export type Ink = IUniform<Vector4>

/** Goes under heat on whatever wears an `XrayCoat`. */
export const PRIMER: Coat = { order: -1, shader: PRIMER_SHADER, uniforms: {}, viewToFrame() {} }

/** A ghost's coat that puts one colour in place of its material. Heat and a layer's colours stay. */
export class XrayCoat extends PartCoat {
  declare readonly shader: CoatShader

  constructor(states: PartStates, source: PartSource, ink: Ink, surface: XraySurface) {
    super(states, source, 'ghost')
    this.shader = shaderOfXray(source.isShared, surface)
    this.uniforms.$ink = ink
  }
}
