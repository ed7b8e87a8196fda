import {
  Box3,
  type Camera,
  DoubleSide,
  Frustum,
  type GeometryGroup,
  type IUniform,
  Material,
  Matrix4,
  type Mesh,
  MeshBasicMaterial,
  type MeshStandardMaterial,
  NormalBlending,
  type Object3D,
  type Scene,
  Vector3,
  type WebGLRenderer,
} from 'three'
import { composeMaterial, isComposable } from '../../base/material/composer.ts'
import { baseMaterial } from '../../base/material/coat-stacks.ts'
import type { Coat } from '../../base/material/coat.ts'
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

const frustum = /* @__PURE__ */ new Frustum()
const matrix = /* @__PURE__ */ new Matrix4()
const box = /* @__PURE__ */ new Box3()
const corner = /* @__PURE__ */ new Vector3()

/**
 * The line where a shell cuts other meshes. A canvas's depth cannot be read, so each mesh that is cut is drawn
 * once more, as an overlay that keeps only the line. The meshes and their materials are not touched.
 */
export class ContactLine implements Coat {
  readonly order = 0
  readonly shader = CONTACT_SHADER
  private readonly worldToShell = new Matrix4()
  private readonly cut: Mesh[] = []
  private cutCount = 0
  private isCurrent = false
  private readonly plain = new MeshBasicMaterial({ side: DoubleSide })
  private readonly overlays = new Map<Material, { material: Material; used: boolean }>()

  constructor(
    private readonly shell: Object3D,
    readonly uniforms: Record<string, IUniform>,
  ) {}

  viewToFrame(camera: Camera, target: Matrix4): void {
    target.multiplyMatrices(this.worldToShell, camera.matrixWorld)
  }

  /** Call once a frame. The first draw after it looks for what is cut; the glow pass reuses that. */
  nextFrame(): void {
    this.isCurrent = false
    this.overlays.forEach(this.retire)
  }

  /** Call in the middle of a render, when opaque things have been drawn. */
  draw(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    if (!this.isCurrent) {
      this.isCurrent = true
      this.worldToShell.copy(this.shell.matrixWorld).invert()
      this.cutCount = 0
      this.collect(scene)
      this.cut.length = this.cutCount
    }
    matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
    frustum.setFromProjectionMatrix(matrix, camera.coordinateSystem, camera.reversedDepth)
    for (let i = 0; i < this.cutCount; i++) {
      const mesh = this.cut[i]
      // The renderer uploads only what it draws itself.
      if (!mesh.layers.test(camera.layers) || (mesh.frustumCulled && !frustum.intersectsObject(mesh)))
        continue
      mesh.modelViewMatrix.multiplyMatrices(camera.matrixWorldInverse, mesh.matrixWorld)
      const { material, geometry } = mesh
      const isList = Array.isArray(material)
      for (let part = 0; part < (isList ? geometry.groups.length : 1); part++) {
        const group = (isList ? geometry.groups[part] : null) as GeometryGroup
        const overlay = this.overlayFor(isList ? material[group.materialIndex!] : material)
        if (!overlay) continue
        overlay.onBeforeRender(renderer, scene, camera, geometry, mesh, group as never)
        renderer.renderBufferDirect(camera, scene, geometry, overlay, mesh, group)
      }
    }
  }

  dispose(): void {
    for (const { material } of this.overlays.values()) material.dispose()
    this.overlays.clear()
    this.cut.length = this.cutCount = 0
  }

  // The plain one is kept, so that things passing through do not compile it again and again.
  private readonly retire = (overlay: { material: Material; used: boolean }, base: Material): void => {
    if (!overlay.used && base !== this.plain) {
      overlay.material.dispose()
      this.overlays.delete(base)
    }
    overlay.used = false
  }

  private collect(object: Object3D): void {
    if (!object.visible || isEffect(object)) return
    const mesh = object as Mesh
    if (mesh.isMesh && mesh.layers.mask !== 0 && this.isCut(mesh)) this.cut[this.cutCount++] = mesh
    for (let i = 0; i < object.children.length; i++) this.collect(object.children[i])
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

  private overlayFor(worn: Material | undefined): Material | undefined {
    if (!worn?.visible || !worn.colorWrite) return
    const own = baseMaterial(worn)
    if (!isComposable(own) || (own.transparent && !own.depthWrite)) return
    const base = mayChangeShape(own) ? own : this.plain
    if (!this.overlays.has(base))
      this.overlays.set(base, { material: Object.assign(composeMaterial(base, [this]), OVERLAY), used: true })
    const overlay = this.overlays.get(base)!
    overlay.used = true
    return overlay.material
  }
}

/** Such a material's overlay is made from it, so that the line follows what is really drawn. */
function mayChangeShape(material: Material): boolean {
  const { alphaTest, clippingPlanes, displacementMap, wireframe } = material as MeshStandardMaterial
  const isCustom =
    'isShaderMaterial' in material || material.onBeforeCompile !== Material.prototype.onBeforeCompile
  return isCustom || Boolean(alphaTest || clippingPlanes?.length || displacementMap || wireframe)
}
