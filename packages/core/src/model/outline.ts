import {
  Box3,
  type Camera,
  Color,
  DepthTexture,
  DoubleSide,
  Group,
  type Material,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  PlaneGeometry,
  Scene,
  ShaderMaterial,
  Vector2,
  Vector4,
  WebGLRenderTarget,
  type WebGLRenderer,
} from 'three'
import { screenArea } from '../base/boxes.ts'
import { isShown } from '../base/is-shown.ts'
import { type Drawable, coatsOf } from '../base/material/coat-stacks.ts'
import type { Coat } from '../base/material/coat.ts'
import { composeMaterial } from '../base/material/composer.ts'
import { drawAside } from '../base/material/draw-aside.ts'
import { FirstDraw } from '../base/material/first-draw.ts'
import { declareRole, markAsEffect } from '../base/roles.ts'
import { currentViewport } from '../base/viewport.ts'
import { HIGHLIGHT_COLOR } from '../scale/parse-color.ts'
import { OUTLINE_FRAGMENT, OUTLINE_VERTEX } from './outline.glsl.ts'
import { PartCoat } from './part-coat.ts'
import { HOVERED, SELECTED } from './part-looks.ts'
import type { SeeInside } from './see-inside.ts'

/** How far the line and its rim reach to either side of a part's edge, in CSS pixels. */
const REACH = 2.2
/** What lies in front of a part by less than this many CSS pixels' worth does not hide its outline. */
const DEPTH_MARGIN = 6
/** The opacity of the line where something hides it. */
const FAINT = 0.35
const NOTHING = /* @__PURE__ */ new Float32Array(4)

/** Outlines the hovered and the selected parts. They are drawn once more, as a mask, whose edge is then laid over the picture. */
export class Outline extends Group {
  /** Around what is outlined, in the parent's frame. Empty if that is not known. */
  readonly bounds = new Box3()
  private readonly target = new WebGLRenderTarget(1, 1, { depthTexture: new DepthTexture(1, 1) })
  private readonly masks = new Scene()
  private readonly plain = new MeshBasicMaterial({ side: DoubleSide, fog: false, toneMapped: false })
  /** They are kept after the pointer has left, since their programs would go with them. */
  private readonly doubles = new Map<Object3D, { double: Drawable; worn: Drawable['material'] }>()
  private readonly margin = { value: 0 }
  private readonly uniforms = {
    mask: { value: this.target.texture },
    depths: { value: this.target.depthTexture },
    area: { value: new Vector4() },
    radius: { value: new Vector2() },
    away: { value: 1 },
    color: { value: new Color(HIGHLIGHT_COLOR) },
  }
  private readonly first = new FirstDraw((renderer, camera) => this.drawMask(renderer, camera))
  /** It has no size, so that a scene's `overrideMaterial` draws nothing of it. */
  private readonly square = new PlaneGeometry(0, 0)
  private readonly lines = [this.createLine(FAINT), this.createLine(1)]

  constructor(private readonly inside: SeeInside) {
    super()
    markAsEffect(this.add(this.first, ...this.lines))
    declareRole(this, { moves: true })
    this.masks.matrixWorldAutoUpdate = false
  }

  /** Call before each render, with what the model's meshes wear. */
  follow(outfits: readonly (ReadonlyMap<Drawable, PartCoat> | undefined)[]): void {
    const { children } = this.masks
    children.length = 0
    for (const worn of outfits) {
      worn?.forEach((coat, object) => {
        if ('isPoints' in object || !coat.source.hasStyle(object, SELECTED | HOVERED)) return
        if (isShown(object)) children.push(this.doubleOf(object, coat))
      })
    }
    this.visible = children.length > 0
  }

  override dispose(): void {
    for (const { double } of this.doubles.values()) (double.material as Material).dispose()
    for (const held of [this.target, this.first, this.square]) held.dispose()
    for (const { material } of this.lines) material.dispose()
    this.removeFromParent()
  }

  private createLine(opacity: number): Mesh<PlaneGeometry, ShaderMaterial> {
    const material = new ShaderMaterial({
      vertexShader: OUTLINE_VERTEX,
      fragmentShader: OUTLINE_FRAGMENT,
      uniforms: { ...this.uniforms, opacity: { value: opacity } },
      side: DoubleSide,
      forceSinglePass: true,
      transparent: true,
      depthTest: opacity === 1,
      depthWrite: false,
      toneMapped: false,
    })
    // Over all that is see-through, and under markers and labels.
    return Object.assign(new Mesh(this.square, material), {
      frustumCulled: false,
      renderOrder: 999,
      raycast() {},
    })
  }

  /** The object itself in all but its material, so that instances, bones and morphs need no copying. */
  private doubleOf(object: Drawable, { states, source }: PartCoat): Drawable {
    const known = this.doubles.get(object)
    if (known?.worn === object.material) return known.double
    ;(known?.double.material as Material | undefined)?.dispose()
    const mask = new PartCoat(states, source, 'mask')
    mask.uniforms.$margin = this.margin
    const shapers = coatsOf(object)!.flatMap((coat): Coat | [] =>
      coat === this.inside ? this.inside.cutter : coat.shader.vertex ? coat : [],
    )
    const double = Object.create(object, {
      material: { value: composeMaterial(this.plain, [...shapers, mask], true) },
      children: { value: [] },
      onBeforeRender: { value() {} },
      onAfterRender: { value() {} },
    })
    this.doubles.set(object, { double, worn: object.material })
    return double
  }

  private drawMask(renderer: WebGLRenderer, camera: Camera): true {
    const { z: width, w: height } = currentViewport(renderer, new Vector4())
    const pixelRatio = renderer.getPixelRatio()
    const { radius, away } = this.uniforms
    radius.value.set(1 / width, 1 / height).multiplyScalar(REACH * pixelRatio)
    away.value = camera.reversedDepth ? -1 : 1
    this.margin.value = (2 * DEPTH_MARGIN * pixelRatio) / height
    this.fitArea(camera)
    this.target.setSize(width, height)
    const { autoClear, state } = renderer
    const gl = renderer.getContext() as WebGL2RenderingContext
    drawAside(renderer, () => {
      renderer.setRenderTarget(this.target)
      // The renderer's own clear colour is the user's.
      state.buffers.color.setMask(true)
      state.buffers.depth.setMask(true)
      gl.clearBufferfv(gl.COLOR, 0, NOTHING)
      renderer.clearDepth()
      renderer.autoClear = false
      renderer.render(this.masks, camera)
      renderer.autoClear = autoClear
    })
    return true
  }

  /** Finding edges is dear without a GPU, so it is done only around the parts. */
  private fitArea(camera: Camera): void {
    const { area, radius } = this.uniforms
    const [x, y] = radius.value.clone().multiplyScalar(4)
    screenArea(this.bounds, camera, area.value, this.matrixWorld)
      .add(new Vector4(-x, -y, x, y))
      .clampScalar(-1, 1)
  }
}
