import { type Box3, type Ray, Vector3 } from 'three'

const BISECTIONS = 30
const MAX_STEPS = 20_000

export interface Relief {
  /** The solid's lowest and highest y at a place, or undefined where nothing shows. A sheet has one y for both. */
  spanAt(x: number, z: number): [bottom: number, top: number] | undefined
  /** How far the ray may move over the ground without missing anything. */
  stepAt(x: number, z: number): number
}

/** Where a ray first meets the relief, by walking along it within the bounds. */
export function pickRelief(ray: Ray, bounds: Readonly<Box3>, relief: Relief): Vector3 | undefined {
  const room = bounds.clone().expandByScalar(bounds.min.distanceTo(bounds.max) * 1e-6)
  const point = new Vector3()
  if (!room.containsPoint(ray.origin) && !ray.intersectBox(room, point)) return undefined
  const start = room.containsPoint(ray.origin) ? 0 : point.distanceTo(ray.origin)
  const beyond = start + room.min.distanceTo(room.max) * 2
  const back = ray.clone().set(ray.at(beyond, new Vector3()), ray.direction.clone().negate())
  const end = back.intersectBox(room, point)?.distanceTo(ray.origin) ?? start

  /** 1 above the relief, −1 below, 0 within, and NaN where there is none. */
  const sideAt = (distance: number): number => {
    const { x, y, z } = ray.at(distance, point)
    const span = relief.spanAt(x, z)
    return !span ? NaN : y > span[1] ? 1 : y < span[0] ? -1 : 0
  }
  const overGround = Math.hypot(ray.direction.x, ray.direction.z)
  let from = start
  let fromSide = sideAt(from)
  for (let steps = 0; from < end && steps < MAX_STEPS; steps++) {
    const { x, z } = ray.at(from, point)
    let to = Math.min(end, from + relief.stepAt(x, z) / overGround)
    let toSide = sideAt(to)
    for (let step = 0; step < BISECTIONS && !Object.is(toSide, fromSide); step++) {
      const middle = (from + to) / 2
      const side = sideAt(middle)
      if (Object.is(side, fromSide)) from = middle
      else [to, toSide] = [middle, side]
    }
    // A change to or from nothing is only the edge of what shows.
    if (toSide === 0 || toSide === -fromSide) return ray.at(to, point)
    from = to
    fromSide = toSide
  }
  return undefined
}
