import { type Intersection, Matrix4, QuadraticBezierCurve3, type Raycaster, Vector3, Vector4 } from 'three'
import { arcControl } from './arc.ts'
import type { LineMesh } from './line-mesh.ts'
import type { LineStore } from './line-store.ts'
import { POINT_WORDS } from './route-pool.ts'
import { LINE } from './table.ts'

/** How far beside a line the pointer may be, in CSS pixels. */
const REACH = 4
const ARC_STEPS = 32

/** Whether the pointer is more than `reach` outside the band that a triangle spans from its edge `a`–`b`. */
function isClear(a: Vector4, b: Vector4, c: Vector4, reach: number): boolean {
  const dx = b.x / b.w - a.x / a.w
  const dy = b.y / b.w - a.y / a.w
  const margin = reach * Math.sqrt(dx * dx + dy * dy)
  const edge = (a.y * dx - a.x * dy) / a.w
  const opposite = (c.y * dx - c.x * dy) / c.w
  return Math.min(edge, opposite) > margin || Math.max(edge, opposite) < -margin
}

/** Finds the line that is nearest to a ray on screen, as it was last drawn. */
export class LinePicker<Row> {
  private slot = -1
  private miss = Infinity
  private readonly point = new Vector3()
  /** To clip space, but with x and y in CSS pixels from the pointer, and z from the near plane. */
  private readonly toPointer = new Matrix4()
  /** Half a width in CSS pixels is `width × (perWidth + perWidthAtDepth / w)`. */
  private perWidth = 0
  private perWidthAtDepth = 0
  private readonly arc = new QuadraticBezierCurve3()
  private readonly hull = [new Vector4(), new Vector4(), new Vector4()]
  private readonly start = new Vector3()
  private readonly end = new Vector3()
  private readonly near = new Vector4()
  private readonly far = new Vector4()

  constructor(
    private readonly store: LineStore<Row>,
    private readonly mesh: LineMesh<Row>,
  ) {}

  pick({ camera, ray, near, far }: Raycaster): (Intersection & { slot: number }) | undefined {
    const { store, mesh, point } = this
    const { halfViewport, pixelRatio, widthInPixels, worldScale, sharedWidth, arcHeight } =
      mesh.material.uniforms
    if (!camera || halfViewport.value.x === 0) return
    const x = halfViewport.value.x / pixelRatio.value
    const y = halfViewport.value.y / pixelRatio.value
    // Any point of the ray would do, but one far along it loses least to rounding.
    const pointer = ray.at(point.setFromMatrixPosition(mesh.matrixWorld).distanceTo(ray.origin) + 1, point)
    pointer.project(camera)
    const zScale = camera.reversedDepth ? -1 : 1
    this.toPointer
      .set(x, 0, 0, -pointer.x * x, 0, y, 0, -pointer.y * y, 0, 0, zScale, 1, 0, 0, 0, 1)
      .multiply(camera.projectionMatrix)
      .multiply(camera.matrixWorldInverse)
      .multiply(mesh.matrixWorld)
    this.perWidth = widthInPixels.value ? 0.5 : 0
    this.perWidthAtDepth = widthInPixels.value
      ? 0
      : 0.5 * worldScale.value * camera.projectionMatrix.elements[5] * y
    this.slot = -1
    this.miss = Infinity

    for (let i = 0; i < store.count; i++) {
      const slot = store.order[i]
      const ownWidth = store.table.floats[slot * LINE.words + LINE.width]
      const width = ownWidth < 0 ? sharedWidth.value : ownWidth
      if (width === 0) continue
      const route = store.pool.routes.size > 0 ? store.pool.routes.get(slot) : undefined
      if (route) this.tryRoute(slot, width, route.first, route.count)
      else this.tryArc(slot, width, arcHeight.value)
    }
    if (this.slot < 0) return
    const distance = point.applyMatrix4(mesh.matrixWorld).distanceTo(ray.origin)
    if (distance >= near && distance <= far)
      return { slot: this.slot, distance, point: point.clone(), object: mesh }
  }

  private tryRoute(slot: number, width: number, first: number, count: number): void {
    const { floats } = this.store.pool.table
    for (let at = first * POINT_WORDS; at < (first + count - 1) * POINT_WORDS; at += POINT_WORDS) {
      // Joins and gaps cover no distance.
      if (floats[at + 3] === floats[at + POINT_WORDS + 3]) continue
      this.start.fromArray(floats, at)
      this.end.fromArray(floats, at + POINT_WORDS)
      this.trySegment(slot, width)
    }
  }

  private tryArc(slot: number, width: number, arcHeight: number): void {
    const { floats } = this.store.table
    const { arc, hull } = this
    arc.v0.fromArray(floats, slot * LINE.words + LINE.from)
    arc.v2.fromArray(floats, slot * LINE.words + LINE.to)
    arcControl(arc.v0, arc.v2, arcHeight, arc.v1)
    const a = this.project(arc.v0, hull[0])
    const b = this.project(arc.v1, hull[1])
    const c = this.project(arc.v2, hull[2])
    const isInFront = Math.min(a.z, b.z, c.z) > 0
    const reach = REACH + width * (this.perWidth + this.perWidthAtDepth / Math.min(a.w, b.w, c.w))
    if (isInFront && (isClear(a, c, b, reach) || isClear(a, b, c, reach) || isClear(b, c, a, reach))) return
    // Which sides of the pointer the last point was clear on: a segment with both ends on one side is a miss.
    let lastSides = 0
    for (let step = 0; step <= ARC_STEPS; step++) {
      const t = step / ARC_STEPS
      const first = (1 - t) * (1 - t)
      const middle = 2 * t * (1 - t)
      const x = first * a.x + middle * b.x + t * t * c.x
      const y = first * a.y + middle * b.y + t * t * c.y
      const limit = reach * (first * a.w + middle * b.w + t * t * c.w)
      const sides = (x > limit ? 1 : x < -limit ? 2 : 0) | (y > limit ? 4 : y < -limit ? 8 : 0)
      if (step > 0 && !(isInFront && sides & lastSides)) {
        arc.getPoint(t - 1 / ARC_STEPS, this.start)
        arc.getPoint(t, this.end)
        this.trySegment(slot, width)
      }
      lastSides = sides
    }
  }

  private project({ x, y, z }: Vector3, target: Vector4): Vector4 {
    return target.set(x, y, z, 1).applyMatrix4(this.toPointer)
  }

  private trySegment(slot: number, width: number): void {
    const a = this.project(this.start, this.near)
    const b = this.project(this.end, this.far)
    if (a.z <= 0 && b.z <= 0) return
    // Cut off what is behind the near plane.
    const cut = a.z / (a.z - b.z)
    const from = a.z < 0 ? cut : 0
    const to = b.z < 0 ? cut : 1
    if (from > 0) a.lerp(b, cut)
    if (to < 1) b.lerp(a, 1 - cut)
    const x = a.x / a.w
    const y = a.y / a.w
    const dx = b.x / b.w - x
    const dy = b.y / b.w - y
    const onScreen = Math.min(1, Math.max(0, -(x * dx + y * dy) / (dx * dx + dy * dy) || 0))
    const inverseW = (1 - onScreen) / a.w + onScreen / b.w
    const offCenter = Math.sqrt((x + dx * onScreen) ** 2 + (y + dy * onScreen) ** 2)
    const beside = offCenter - width * (this.perWidth + this.perWidthAtDepth * inverseW)
    // A line under the pointer beats any beside it, and of those under it the most central wins.
    const miss = beside > 0 ? beside : -1 / (1 + offCenter)
    if (beside > REACH || miss >= this.miss) return
    this.miss = miss
    this.slot = slot
    this.point.lerpVectors(this.start, this.end, from + ((to - from) * onScreen) / b.w / inverseW)
  }
}
