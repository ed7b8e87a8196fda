import {
  Box3,
  type Camera,
  DoubleSide,
  FrontSide,
  InstancedBufferGeometry,
  Matrix4,
  type Object3D,
  Sphere,
  type Texture,
  Vector2,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three'
import { linearColor } from '../../scale/linear-color.ts'
import { LightMesh } from '../path/light-mesh.ts'
import { CHUNKS_PER_INSTANCE, ChunkPlan, type View, createChunkGeometry } from './chunk-plan.ts'
import { FLY_LINE_VERTEX } from './fly-line.glsl.ts'
import type { LineStore } from './line-store.ts'
import { type LineSettings, defaultLook } from './options.ts'

/** Sides of a tube's ring: fewer for a crowd, in which each tube is thin. */
const tubeSides = (lines: number): number => (lines > 2000 ? 5 : lines > 200 ? 8 : 16)

/** More would turn the head yellow, which is lost on a light page. */
const SHEEN = 0.25

const toLocal = /* @__PURE__ */ new Matrix4()

/** Draws all the lines of a store at once. */
export class LineMesh<Row> extends LightMesh<InstancedBufferGeometry> {
  /** The selected slot and the hovered one, or -1. */
  private readonly highlighted = [-1, -1]
  private readonly plan = new ChunkPlan()
  private readonly view: View = { eye: new Vector3(), zoom: 1, hasPerspective: true }
  private readonly extent = new Sphere()
  private sides = 0

  constructor(private readonly store: LineStore<Row>) {
    super(new InstancedBufferGeometry(), FLY_LINE_VERTEX, {
      lines: store.table,
      routePoints: store.pool.table,
      elapsed: store.phases.elapsed,
      trackColor: { value: new Vector4() },
      tiling: { value: new Vector2() },
      pattern: { value: null },
    })
    const { uniforms } = this.material
    uniforms.chunks = this.plan.table
    uniforms.highlighted = { value: this.highlighted }
    const numbers =
      'chunkCount chunksPerInstance sides arcHeight sharedWidth lightOpacity trackOpacity tintsPattern'
    for (const name of numbers.split(' ')) uniforms[name] = { value: 0 }
    this.visible = false
  }

  /** Call after the store has been synced. */
  setLook(settings: LineSettings<Row>): void {
    const { store, material } = this
    const { uniforms } = material
    const { trackColor, map, arcHeight } = settings
    const look = defaultLook(settings, store.bounds.min.distanceTo(store.bounds.max), store.totalLength)
    if (trackColor == null) uniforms.trackColor.value.w = -1
    else linearColor('trackColor', trackColor, uniforms.trackColor.value)
    if (arcHeight !== uniforms.arcHeight.value) this.plan.isStale = true
    uniforms.arcHeight.value = arcHeight
    uniforms.sharedWidth.value = settings.width ?? look.width
    uniforms.lightOpacity.value = settings.opacity ?? look.opacity
    uniforms.trackOpacity.value = settings.trackOpacity ?? look.trackOpacity
    uniforms.isPulse.value = settings.head === 'pulse'
    uniforms.pattern.value = map ?? null
    uniforms.tiling.value.x = Math.round(settings.mapRepeat ?? 0)
    this.setLight(settings.length ?? look.length, settings.widthUnit, settings.glow)
    this.setShape(settings.shape === 'tube', Boolean(map))

    this.visible = store.count > 0
    this.position.copy(store.origin)
    this.geometry.boundingBox = (this.geometry.boundingBox ?? new Box3()).copy(store.bounds)
    this.geometry.boundingBox.translate(store.origin.clone().negate())
    this.geometry.boundingSphere = this.geometry.boundingBox.getBoundingSphere(this.extent)
  }

  /** Colours that were chosen are shown as they are. Only the default one gets a sheen, and leaves a `map` untinted. */
  setTinted(isTinted: boolean): void {
    this.material.uniforms.tintsPattern.value = isTinted
    this.material.uniforms.sheen.value = isTinted ? 0 : SHEEN
  }

  highlight(selected: number, hovered: number): void {
    if (selected === this.highlighted[0] && hovered === this.highlighted[1]) return
    this.highlighted.splice(0, 2, selected, hovered)
    this.plan.isStale = true
  }

  override onBeforeRender(renderer: WebGLRenderer, scene: Object3D, camera: Camera): void {
    super.onBeforeRender(renderer, scene, camera)
    const { store, plan, view, geometry } = this
    const { uniforms } = this.material
    const projection = camera.projectionMatrix.elements
    view.hasPerspective = projection[11] !== 0
    view.eye.setFromMatrixPosition(camera.matrixWorld).applyMatrix4(toLocal.copy(this.matrixWorld).invert())
    view.zoom =
      Math.abs(projection[5]) *
      uniforms.halfViewport.value.y *
      (view.hasPerspective ? 1 : uniforms.worldScale.value)
    plan.update(store, view, uniforms.arcHeight.value, this.sides > 2, this.highlighted)
    plan.table.flush(renderer)
    store.table.flush(renderer)
    store.pool.table.flush(renderer)

    geometry.instanceCount = Math.ceil(plan.count / CHUNKS_PER_INSTANCE)
    const perInstance = Math.ceil(plan.count / geometry.instanceCount)
    geometry.setDrawRange(0, (geometry.index!.count / CHUNKS_PER_INSTANCE) * perInstance)
    uniforms.chunkCount.value = plan.count
    uniforms.chunksPerInstance.value = perInstance
    if (uniforms.pattern.value) uniforms.tiling.value.y = this.tileLength(uniforms.pattern.value)
  }

  override dispose(): void {
    super.dispose()
    for (const table of [this.plan.table, this.store.table, this.store.pool.table]) table.value.dispose()
  }

  /** Per unit of width. In pixels it follows the zoom in steps, so that the tiles do not slide as the camera moves. */
  private tileLength({ width, height }: Texture): number {
    const { view, extent } = this
    const { widthInPixels, pixelRatio } = this.material.uniforms
    const aspect = width / height || 1
    if (!widthInPixels.value) return aspect
    const distance = view.hasPerspective ? view.eye.distanceTo(extent.center) : 1
    return aspect * Math.SQRT2 ** Math.round(2 * Math.log2((pixelRatio.value * distance) / view.zoom))
  }

  private setShape(isTube: boolean, isMapped: boolean): void {
    const { material } = this
    const sides = isTube ? tubeSides(this.store.count) : 2
    if (sides !== this.sides) {
      this.geometry.dispose()
      this.geometry = createChunkGeometry(sides)
      material.uniforms.sides.value = this.sides = sides
      this.plan.isStale = true
    }
    if (material.defines.TUBE === isTube && material.defines.MAPPED === isMapped) return
    material.defines = { TUBE: isTube, MAPPED: isMapped }
    material.side = isTube ? FrontSide : DoubleSide
    material.needsUpdate = true
  }
}
