import type { Vector3 } from 'three'

/**
 * Ordinary kriging with a linear variogram on a few sites: value(x) = constant − Σ weightᵢ |x − xᵢ|. Taken relative to
 * the first site, readings have the covariance dᵢ₀ + dⱼ₀ − dᵢⱼ, which has a Cholesky factor and needs no pivoting.
 */
export class LocalSystem {
  count = 0
  constant = 0
  /** From the last point that was asked about to its nearest site. */
  nearestDistance = 0
  readonly weights: Float64Array
  /** How far each reading is from what those before it predict, in standard deviations at a slope of 1. */
  readonly surprises: Float64Array
  /** The factor's rows from the second site on, each ending in the inverse of its diagonal. */
  private factor: Float64Array = new Float64Array()
  private readonly x: Float64Array
  private readonly y: Float64Array
  private readonly z: Float64Array
  private readonly blurs: Float64Array
  private readonly toFirst: Float64Array
  private readonly column: Float64Array

  constructor(capacity: number) {
    const list = (): Float64Array => new Float64Array(capacity)
    this.weights = list()
    this.surprises = list()
    this.x = list()
    this.y = list()
    this.z = list()
    this.blurs = list()
    this.toFirst = list()
    this.column = list()
  }

  static factorLength(sites: number): number {
    return (sites * (sites - 1)) / 2
  }

  /**
   * @param blurs For each site, a length that is added at right angles to its distances, which bounds the weights of near-duplicates.
   * @param isFactored Whether `factor` is already that of these sites.
   */
  load(
    sites: Int32Array,
    positions: Float64Array,
    blurs: Float32Array,
    factor: Float64Array,
    isFactored: boolean,
  ): void {
    this.count = sites.length
    this.factor = factor
    for (let i = 0; i < sites.length; i++) {
      this.x[i] = positions[sites[i] * 3]
      this.y[i] = positions[sites[i] * 3 + 1]
      this.z[i] = positions[sites[i] * 3 + 2]
      this.blurs[i] = blurs[sites[i]] ** 2
      this.toFirst[i] = this.between(i, 0)
    }
    if (!isFactored) this.factorize()
  }

  /** Finds the weights for the sites' readings. */
  solve(sites: Int32Array, values: Float64Array): void {
    const { count, weights, surprises, factor, toFirst } = this
    const first = values[sites[0]]
    for (let i = 1; i < count; i++) surprises[i] = values[sites[i]] - first
    this.divide(surprises, 1)
    weights.set(surprises)
    weights[0] = 0
    let constant = first
    for (let i = count - 1; i > 0; i--) {
      const row = LocalSystem.factorLength(i) - 1
      const weight = (weights[i] *= factor[row + i])
      for (let j = 1; j < i; j++) weights[j] -= factor[row + j] * weight
      weights[0] -= weight
      constant += weight * toFirst[i]
    }
    this.constant = constant
  }

  /** The value with each cone's tip rounded off to a parabola within `radius`. */
  smoothAt({ x: atX, y: atY, z: atZ }: Vector3, radius: number): number {
    const { count, x, y, z, weights } = this
    const [squaredRadius, curve] = [radius * radius, 0.5 / radius]
    let sum = 0
    let least = Infinity
    for (let i = 0; i < count; i++) {
      const squared = (x[i] - atX) * (x[i] - atX) + (y[i] - atY) * (y[i] - atY) + (z[i] - atZ) * (z[i] - atZ)
      sum += weights[i] * (squared < squaredRadius ? (squaredRadius + squared) * curve : Math.sqrt(squared))
      if (squared < least) least = squared
    }
    this.nearestDistance = Math.sqrt(least)
    return this.constant - sum
  }

  /** The kriging variance at a slope of 1. */
  varianceAt(point: Vector3): number {
    const { count, x, y, z, column, toFirst } = this
    let first = 0
    this.nearestDistance = Infinity
    for (let i = 0; i < count; i++) {
      const distance = Math.sqrt((x[i] - point.x) ** 2 + (y[i] - point.y) ** 2 + (z[i] - point.z) ** 2)
      if (i === 0) first = distance
      column[i] = toFirst[i] + first - distance
      this.nearestDistance = Math.min(this.nearestDistance, distance)
    }
    return Math.max(0, 2 * first - this.divide(column, 1))
  }

  /** The variance of a site's reading, given those before it, at a slope of 1. */
  varianceOf(member: number): number {
    const inverse = this.factor[LocalSystem.factorLength(member + 1) - 1]
    return 1 / (inverse * inverse)
  }

  /** The nearest of the sites before this one. */
  nearestBefore(member: number): number {
    let nearest = 0
    for (let other = 1; other < member; other++)
      if (this.between(member, other) < this.between(member, nearest)) nearest = other
    return nearest
  }

  /** A site's reading less what the others predict for it. Call `solve` first. */
  errorOf(member: number): number {
    const { column } = this
    column.fill(member === 0 ? 1 : 0)
    column[member] = 1
    return this.weights[member] / this.divide(column, Math.max(member, 1))
  }

  private between(i: number, j: number): number {
    const { x, y, z, blurs } = this
    return Math.sqrt((x[i] - x[j]) ** 2 + (y[i] - y[j]) ** 2 + (z[i] - z[j]) ** 2 + blurs[i] + blurs[j])
  }

  private factorize(): void {
    const { count, factor, column, toFirst } = this
    for (let i = 1; i < count; i++) {
      for (let j = 1; j < i; j++) column[j] = toFirst[i] + toFirst[j] - this.between(i, j)
      const explained = this.divide(column, 1, i)
      const row = LocalSystem.factorLength(i) - 1
      for (let j = 1; j < i; j++) factor[row + j] = column[j]
      factor[row + i] = 1 / Math.sqrt(2 * toFirst[i] - explained)
    }
  }

  /**
   * Divides a column by the factor, in place, and returns its squared length. It is 0 before `start`.
   * Two rows at a time share their reads of the column.
   */
  private divide(column: Float64Array, start: number, end = this.count): number {
    const { factor } = this
    let squares = 0
    for (let i = start; i < end; i += 2) {
      const row = ((i * (i - 1)) >> 1) - 1
      const next = i + 1 < end ? row + i : row
      let upper = 0
      let lower = 0
      for (let j = start; j < i; j++) {
        upper += factor[row + j] * column[j]
        lower += factor[next + j] * column[j]
      }
      const solved = (column[i] = (column[i] - upper) * factor[row + i])
      squares += solved * solved
      if (next === row) break
      column[i + 1] = (column[i + 1] - lower - factor[next + i] * solved) * factor[next + i + 1]
      squares += column[i + 1] * column[i + 1]
    }
    return squares
  }
}
