import { Box2, Box3, type Intersection, MathUtils, Vector2, Vector3 } from 'three'
import { type Point, requirePoint } from '../../data/point.ts'
import { type HeatHit, HeatObject } from '../heat-object.ts'
import { DENSITY_SUPPORT } from '../kernels/within-radius.ts'
import { sameContent } from '../../base/options.ts'
import { Ground } from './ground.ts'
import { NodePlan } from './node-plan.ts'
import { DEFAULT_HEIGHT, type TerrainOptions, readTerrainOptions } from './options.ts'
import { TerrainRelief } from './relief.ts'
import { SurfaceAnchors } from './surface-anchors.ts'
import { TerrainSkin } from './terrain-skin.ts'

/** Heat over the x–z plane, as height and colour. */
export class TerrainHeatmap<Row = unknown> extends HeatObject<Row, TerrainOptions<Row>> {
  private settings = readTerrainOptions<Row>({})
  private readonly ground = new Ground()
  private readonly skin = new TerrainSkin()
  private readonly relief = new TerrainRelief(this.field, this.ground, this.skin)
  /** For the markers inside it. */
  readonly anchors: SurfaceAnchors<Row> = new SurfaceAnchors(this.field, this.relief)
  private readonly plan = new NodePlan()
  private shownVersion = -1
  private revision = -1

  constructor() {
    super()
    this.add(this.skin)
    this.skin.visible = false
    this.skin.colorMesh.raycast = (raycaster, hits) => {
      if (this.visible && this.skin.visible) this.relief.raycast(raycaster, this.settings.variant, hits)
    }
    this.skin.outline = () => this.relief.outline().map((point) => point.sub(this.skin.position))
  }

  override setOptions(options: TerrainOptions<Row>): void {
    const before = this.settings
    this.settings = readTerrainOptions(options)
    this.ground.set(options)
    const { min, max } = this.ground.bounds ?? new Box2()
    this.setContentBounds(new Box3(new Vector3(min.x, 0, min.y), new Vector3(max.x, 0, max.y)))
    super.setOptions({ ...options, verticalScale: 0 } as TerrainOptions<Row>)
    this.sync()
    if (OWN_OPTIONS.some((key) => !sameContent(before[key], this.settings[key]))) this.requestFrame()
  }

  override update(time: number, still = false): void {
    super.update(time, still)
    const isInWorld = this.field.settings.space === 'world'
    if (isInWorld) this.updateWorldMatrix(true, false)
    const hasMoved = isInWorld && !this.matrixWorld.equals(this.relief.toPoints)
    if (hasMoved || this.revision !== this.field.revision) this.sync()
    if (this.shownVersion !== this.field.displayed.version()) this.skin.bake.invalidate()
    this.shownVersion = this.field.displayed.version()
  }

  /** As for any heat, and null outside `bounds` and `clip` too. */
  override valueAt(point: Point): number | null {
    const { x, z } = this.toOwnFrame(point)
    return this.ground.contains(x, z) ? super.valueAt(point) : null
  }

  override uncertaintyAt(point: Point): number | null {
    return this.valueAt(point) === null ? null : super.uncertaintyAt(point)
  }

  /** The y of the terrain's surface over a point, in its own frame, or null where nothing shows. */
  heightAt(point: Point): number | null {
    const { x, z } = this.toOwnFrame(point)
    return this.relief.heightAt(x, z) ?? null
  }

  override describeHit(hit: Intersection): HeatHit<Row> {
    return super.describeHit(
      hit.object === this.skin.colorMesh ? { ...hit, point: this.relief.toShownPlace(hit.point) } : hit,
    )
  }

  override dispose(): void {
    super.dispose()
    this.ground.dispose()
    this.skin.dispose()
  }

  protected override worldPositionAt(index: number): Vector3 {
    const { positions, matrixWorld } = this.field
    return this.anchors.lift(new Vector3().fromArray(positions, index * 3)).applyMatrix4(matrixWorld)
  }

  private toOwnFrame(point: Point): Vector3 {
    return requirePoint('point', point, this.settings.geo).applyMatrix4(this.relief.toPoints.clone().invert())
  }

  private sync(): void {
    this.syncSkin()
    this.anchors.follow()
  }

  /** Redoes whichever of the shaders, the nodes and the uniforms is out of date. */
  private syncSkin(): void {
    const { field, skin, ground, settings } = this
    const { interpolation, radius = Infinity, opacity, shading, space } = field.settings
    const { toPoints } = this.relief
    if (space === 'world') toPoints.copy(this.matrixWorld)
    else toPoints.identity()
    this.revision = field.revision

    const fromPoints = toPoints.clone().invert()
    const reach = field.reach * fromPoints.getMaxScaleOnAxis()
    const support = reach * (interpolation === 'density' ? DENSITY_SUPPORT : 1)
    const { min, max } = field.index.space.bounds.clone().applyMatrix4(fromPoints).expandByScalar(support)
    const extent = ground.extent(new Box2(new Vector2(min.x, min.z), new Vector2(max.x, max.z)))
    const size = extent.getSize(new Vector2())
    skin.visible = field.index.space.placed > 0 && size.x > 0 && size.y > 0
    if (!skin.visible) return

    const isHilly = interpolation === 'peaks' || interpolation === 'density'
    const hillHeight = isHilly ? reach * DEFAULT_HEIGHT.ofRadius : Infinity
    const height = settings.height ?? Math.min(Math.max(size.x, size.y) * DEFAULT_HEIGHT.ofSide, hillHeight)
    const { variant, columnShape, resolution, map } = settings
    const nodes = this.plan.revise({
      variant,
      columnShape,
      resolution,
      extent,
      clip: ground.clip,
      isFlat: height === 0,
      positions: field.positions,
      fromPoints,
      support: isHilly || radius < Infinity ? support : undefined,
    })
    if (nodes) skin.setNodes(nodes)
    skin.setField(field, variant, variant === 'surface' ? ground.clip : undefined, map ?? null)
    // A density stands on 0 and may dip below it. The others stand on the bottom of the domain.
    const base = interpolation === 'density' ? MathUtils.clamp(field.colorScale.shareOf(0), 0, 1) : 0
    skin.place(extent, field.index.space.matrix.clone().multiply(toPoints), base, height, !isHilly)
    skin.uniforms.$opacity.value = opacity
    skin.uniforms.$shading.value = shading
    skin.colorMesh.castShadow = settings.castShadow && height > 0
    skin.colorMesh.receiveShadow = settings.receiveShadow
  }
}

const OWN_OPTIONS = [
  'variant',
  'columnShape',
  'height',
  'bounds',
  'resolution',
  'clip',
  'map',
  'castShadow',
  'receiveShadow',
] as const
