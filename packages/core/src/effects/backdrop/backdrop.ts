import {
  Box3,
  type Camera,
  CustomBlending,
  type IUniform,
  OneFactor,
  OneMinusSrcAlphaFactor,
  type Scene,
  Vector4,
  type WebGLRenderer,
} from 'three'
import { ScreenMesh } from '../../base/material/screen-mesh.ts'
import { KitObject } from '../../base/kit-object.ts'
import { declareRole, markAsEffect } from '../../base/roles.ts'
import { currentViewport } from '../../base/viewport.ts'

const viewport = /* @__PURE__ */ new Vector4()

/** Scenery that no viewer frames and no effect measures or paints. */
export abstract class Backdrop<Options> extends KitObject<Options> {
  readonly boundingBox = new Box3()
  readonly isEndless = true

  constructor() {
    super()
    markAsEffect(this)
    declareRole(this, { moves: true })
  }
}

/** Fills the view behind everything. Its shader gets `float aspect` and writes premultiplied colour. */
export class BackgroundMesh extends ScreenMesh {
  constructor(fragment: string, uniforms: Record<string, IUniform>) {
    // It blends but is not `transparent`, which would draw it after opaque things.
    super(
      fragment,
      { ...uniforms, aspect: { value: 1 } },
      {
        blending: CustomBlending,
        blendSrc: OneFactor,
        blendDst: OneMinusSrcAlphaFactor,
        blendSrcAlpha: OneFactor,
        blendDstAlpha: OneMinusSrcAlphaFactor,
        allowOverride: false,
      },
    )
    this.renderOrder = -1e9
  }

  override onBeforeRender(renderer: WebGLRenderer, scene: Scene, _camera: Camera): void {
    // A pass with an override, such as a contact shadow's, wants the shapes of things, and this has none.
    this.material.colorWrite = !scene.overrideMaterial
    currentViewport(renderer, viewport)
    this.material.uniforms.aspect.value = viewport.width / viewport.height
  }
}
