import { Box3, Matrix4, Vector3 } from 'three'

const ORIGIN_SAMPLES = 63

/**
 * The coordinates that kernels work in: centred among the sensors, about 1 across, with `verticalScale`
 * applied. Small numbers keep float32 exact far from the origin, and make the field independent of units.
 */
export class FieldSpace {
  /** Of the sensors, in the component's frame. Empty if there are none. */
  readonly bounds = new Box3()
  /** How many rows have a position. */
  readonly placed: number = 0
  readonly origin = new Vector3()
  readonly scale = new Vector3()
  /** From the component's frame. */
  readonly matrix = new Matrix4()

  /** @param verticalScale 0 flattens the field to the x–z plane. */
  constructor(positions: Float64Array, verticalScale: number) {
    let [minX, minY, minZ, maxX, maxY, maxZ] = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity]
    let placed = 0
    for (let at = 0; at < positions.length; at += 3) {
      const x = positions[at]
      if (x !== x) continue
      const y = positions[at + 1]
      const z = positions[at + 2]
      if (x < minX) minX = x
      if (x > maxX) maxX = x
      if (y < minY) minY = y
      if (y > maxY) maxY = y
      if (z < minZ) minZ = z
      if (z > maxZ) maxZ = z
      placed++
    }
    this.placed = placed
    this.bounds.min.set(minX, minY, minZ)
    this.bounds.max.set(maxX, maxY, maxZ)

    // The median, because one stray row at (0, 0, 0) would drag the centre away from a surveyed site.
    const stride = Math.ceil(positions.length / 3 / ORIGIN_SAMPLES) * 3
    for (let axis = 0; axis < 3 && placed > 0; axis++) {
      const sample: number[] = []
      for (let at = axis; at < positions.length; at += stride)
        if (!Number.isNaN(positions[at])) sample.push(positions[at])
      this.origin.setComponent(
        axis,
        sample.sort((a, b) => a - b)[sample.length >> 1] ?? this.bounds.min.getComponent(axis),
      )
    }
    const size = this.bounds.getSize(new Vector3())
    const extent = Math.max(size.x, size.y * verticalScale, size.z) || 1
    const { x, y, z } = this.scale.set(1, verticalScale, 1).divideScalar(extent)
    this.matrix.makeScale(x, y, z).setPosition(-this.origin.x * x, -this.origin.y * y, -this.origin.z * z)
  }

  get isFlat(): boolean {
    return this.scale.y === 0
  }

  /** Converts in place, to the same bits as a sensor at that point. */
  toField(point: Vector3): Vector3 {
    return point.sub(this.origin).multiply(this.scale)
  }

  /** The sensors' bounds in field coordinates; a point at the origin if there are none. */
  fieldBounds(): Box3 {
    const { min, max } = this.bounds
    if (this.placed === 0) return new Box3(new Vector3(), new Vector3())
    return new Box3(this.toField(min.clone()), this.toField(max.clone()))
  }
}
