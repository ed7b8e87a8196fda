import type { Sphere } from 'three'
import type { ViewCamera } from './steering.ts'

/** The near plane is the target's distance over this, and the far plane the content's times this. */
const DEPTH_MARGIN = 64
/** What three gives a camera of either kind. */
const STOCK_RANGE = { near: 0.1, far: 2000 }

type DepthRange = typeof STOCK_RANGE

const written = new WeakMap<ViewCamera, DepthRange>()

/** Planes that hold the content at any scale. `distance` is the camera's from its target. */
export function depthRangeFor(camera: ViewCamera, distance: number, content: Sphere): DepthRange {
  const reach = camera.position.distanceTo(content.center) + Math.max(distance, content.radius)
  return { near: distance / DEPTH_MARGIN, far: reach * DEPTH_MARGIN }
}

/** For a camera that may pass close by anything, since it has no target: it clips no more than three's would. */
export function widened({ near, far }: DepthRange): DepthRange {
  return { near: Math.min(near, STOCK_RANGE.near), far: Math.max(far, STOCK_RANGE.far) }
}

/** Sets each plane that the app has not set itself. */
export function offerDepthRange(camera: ViewCamera, range: DepthRange): void {
  const last = written.get(camera) ?? { ...STOCK_RANGE }
  for (const plane of ['near', 'far'] as const)
    if (camera[plane] === last[plane]) camera[plane] = last[plane] = range[plane]
  written.set(camera, last)
}
