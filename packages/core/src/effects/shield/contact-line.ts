import {
  Box3,
  type Camera,
  DoubleSide,
  Frustum,
  type GeometryGroup,
  type IUniform,
  type Material,
  Matrix4,
  type Mesh,
  MeshBasicMaterial,
  NormalBlending,
  type Object3D,
  type Scene,
  Vector3,
  type WebGLRenderer,
} from 'three'
import { composeMaterial, isComposable, mayChangeShape } from '../../base/material/composer.ts'
import { baseMaterial, coatsOf } from '../../base/material/coat-stacks.ts'
import type { Coat } from '../../base/material/coat.ts'
import { CONTENT_MARK, type KeptSurfaces, keptSurfacesOf } from '../../base/material/kept-surfaces.ts'
import { SurfaceLight } from '../../base/material/surface-light.ts'
import { geometryBox } from '../../base/boxes.ts'
import { cullingSphere } from '../../base/content-bounds.ts'
import { isEffect } from '../../base/roles.ts'
import { CONTACT_SHADER } from './shield.glsl.ts'

/** How far from the surface the line reaches, in radii. */
const REACH = 0.05
const OVERLAY = {
  transparent: true,
  blending: NormalBlending,
  premultipliedAlpha: false,
  depthWrite: false,
  polygonOffset: true,
  polygonOffsetFactor: -1,
  polygonOffsetUnits: -2,
}

const SHELL_REACH = /* @__PURE__ */ new Box3(
  /* @__PURE__ */ new Vector3(-1 - REACH, -1 - REACH, -1 - REACH),
  /* @__PURE__ */ new Vector3(1 + REACH, 1 + REACH, 1 + REACH),
)
const frustum = /* @__PURE__ */ new Frustum()
const matrix = /* @__PURE__ */ new Matrix4()
const box = /* @__PURE__ */ new Box3()
const corner = /* @__PURE__ */ new Vector3()

/**
 * The line where a shell cuts other meshes. A canvas's depth cannot be read, so each mesh that is cut is drawn
 * once more, as an overlay that keeps only the line. The meshes and their materials are not touched. Where a viewer has kept
 * their picture, it has their depth too, and one draw serves them all.
 */
export class ContactLine implements Coat {
  readonly order = 0
  readonly shader = CONTACT_SHADER
  readonly materialOverrides = OVERLAY
  private readonly worldToShell = new Matrix4()
  /** The meshes that the shell cuts, once this frame has looked for them. */
  private cut: Mesh[] | undefined
  private readonly plain = new MeshBasicMaterial({ side: DoubleSide })
  private readonly overlays = new Map<Material, { material: Material; used: boolean }>()
  private onKept: SurfaceLight | undefined

  constructor(
    private readonly shell: Object3D,
    readonly uniforms: Record<string, IUniform>,
  ) {}

  viewToFrame(camera: Camera, target: Matrix4): void {
    target.multiplyMatrices(this.worldToShell, camera.matrixWorld)
  }

  /** Call once a frame. The first draw after it looks for what is cut; the glow pass reuses that. */
  nextFrame(): void {
    this.cut = undefined
    for (const [key, overlay] of this.overlays) {
      // The plain one is kept, so that things passing through do not compile it again and again.
      if (!overlay.used && key !== this.plain) {
        overlay.material.dispose()
        this.overlays.delete(key)
      }
      overlay.used = false
    }
  }

  /** Call in the middle of a render, when opaque things have been drawn. */
  draw(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    if (!this.cut) {
      this.worldToShell.copy(this.shell.matrixWorld).invert()
      this.cut = this.collect(scene, [])
    }
    matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
    frustum.setFromProjectionMatrix(matrix, camera.coordinateSystem, camera.reversedDepth)
    const kept = renderer.getRenderTarget() ? undefined : keptSurfacesOf(scene, camera)
    if (kept && this.cut.some((mesh) => kept.objects.has(mesh))) this.drawOnKept(renderer, scene, kept)
    for (const mesh of this.cut) {
      if (kept?.objects.has(mesh)) continue
      // The renderer uploads only what it draws itself.
      if (!mesh.layers.test(camera.layers) || (mesh.frustumCulled && !frustum.intersectsObject(mesh)))
        continue
      mesh.modelViewMatrix.multiplyMatrices(camera.matrixWorldInverse, mesh.matrixWorld)
      const { material, geometry } = mesh
      const isList = Array.isArray(material)
      for (const group of (isList ? geometry.groups : [null]) as GeometryGroup[]) {
        const overlay = this.overlayFor(mesh, isList ? material[group.materialIndex!] : material)
        if (!overlay) continue
        overlay.onBeforeRender(renderer, scene, camera, geometry, mesh, group as never)
        renderer.renderBufferDirect(camera, scene, geometry, overlay, mesh, group)
      }
    }
  }

  dispose(): void {
    for (const { material } of this.overlays.values()) material.dispose()
    this.overlays.clear()
    this.onKept?.dispose()
    this.cut = undefined
  }

  private drawOnKept(renderer: WebGLRenderer, scene: Scene, kept: KeptSurfaces): void {
    const light = (this.onKept ??= new SurfaceLight(this))
    light.aim(kept, CONTENT_MARK, SHELL_REACH, this.shell.matrixWorld)
    renderer.renderBufferDirect(kept.camera, scene, light.geometry, light.material, light, null as never)
  }

  private collect(object: Object3D, cut: Mesh[]): Mesh[] {
    if (!object.visible || isEffect(object)) return cut
    const mesh = object as Mesh
    if (mesh.isMesh && mesh.layers.mask !== 0 && this.isCut(mesh)) cut.push(mesh)
    for (let i = 0; i < object.children.length; i++) this.collect(object.children[i], cut)
    return cut
  }

  private isCut(mesh: Mesh): boolean {
    const sphere = cullingSphere(mesh, this.worldToShell)
    if (!sphere) return true
    if (Math.abs(sphere.center.length() - 1) > sphere.radius + REACH) return false
    if ('boundingSphere' in mesh) return true
    box
      .copy(geometryBox(mesh.geometry))
      .applyMatrix4(matrix.multiplyMatrices(this.worldToShell, mesh.matrixWorld))
    const nearest = box.distanceToPoint(corner.set(0, 0, 0))
    return nearest < 1 + REACH && corner.copy(box.min).negate().max(box.max).length() > 1 - REACH
  }

  private overlayFor(mesh: Mesh, worn: Material | undefined): Material | undefined {
    if (!worn?.visible || !worn.colorWrite) return
    const own = baseMaterial(worn)
    if (!isComposable(own) || (own.transparent && !own.depthWrite)) return
    const base = mayChangeShape(own) ? own : this.plain
    // The line follows the coats that move vertices.
    const movers = coatsOf(mesh)?.filter(({ shader }) => shader.vertex ?? shader.placing) ?? []
    const key = movers.length > 0 ? worn : base
    if (!this.overlays.has(key))
      this.overlays.set(key, { material: composeMaterial(base, [...movers, this], true), used: true })
    const overlay = this.overlays.get(key)!
    overlay.used = true
    return overlay.material
  }
}
