import { type Intersection, Matrix4, type Raycaster, Vector3, Vector4 } from 'three'
import { arcControl } from './arc.ts'
import type { LineMesh } from './line-mesh.ts'
import type { LineStore } from './line-store.ts'
import { POINT_WORDS } from './route-pool.ts'
import { LINE } from './table.ts'

/** How far beside a line the pointer may be, in CSS pixels. */
const REACH = 4
const ARC_STEPS = 32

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
  private readonly corners = [new Vector3(), new Vector3(), new Vector3()]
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
    const { corners, start, end } = this
    const from = corners[0].fromArray(floats, slot * LINE.words + LINE.from)
    const to = corners[1].fromArray(floats, slot * LINE.words + LINE.to)
    const control = arcControl(from, to, arcHeight, corners[2])
    if (this.missesHull(width)) return
    end.copy(from)
    for (let step = 1; step <= ARC_STEPS; step++) {
      const t = step / ARC_STEPS
      start.copy(end)
      end
        .copy(from)
        .multiplyScalar((1 - t) ** 2)
        .addScaledVector(control, 2 * t * (1 - t))
        .addScaledVector(to, t * t)
      this.trySegment(slot, width)
    }
  }

  /** Whether the pointer is clear of the triangle that holds the arc on screen. */
  private missesHull(width: number): boolean {
    const { hull, corners } = this
    let nearest = Infinity
    for (let i = 0; i < 3; i++) {
      const corner = this.project(corners[i], hull[i])
      if (corner.z <= 0) return false
      nearest = Math.min(nearest, corner.w)
      corner.x /= corner.w
      corner.y /= corner.w
    }
    const reach = REACH + width * (this.perWidth + this.perWidthAtDepth / nearest)
    for (let i = 0; i < 3; i++) {
      const a = hull[i]
      const b = hull[(i + 1) % 3]
      const c = hull[(i + 2) % 3]
      const dx = b.x - a.x
      const dy = b.y - a.y
      const margin = reach * Math.sqrt(dx * dx + dy * dy)
      const edge = a.y * dx - a.x * dy
      const opposite = c.y * dx - c.x * dy
      if (Math.min(edge, opposite) > margin || Math.max(edge, opposite) < -margin) return true
    }
    return false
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
