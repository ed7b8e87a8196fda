import { Box3, type Camera, MathUtils, type OrthographicCamera, type PerspectiveCamera, Vector3 } from 'three'

/** Where the camera is and what it turns around. */
export interface Pose {
  position: Vector3
  target: Vector3
  /** Of an orthographic camera, whose picture does not change with distance. */
  zoom?: number
}

export const isOrthographic = (camera: Camera): camera is OrthographicCamera =>
  'isOrthographicCamera' in camera

/** The share of the panel's width and height that content may take. */
const FILL_X = 0.9
const FILL_Y = 0.8
/** An orthographic camera stands this many radii from the content, so that it clips none of it in any turn. */
const ORTHOGRAPHIC_DISTANCE = 4
const ELEVATION_DEGREES = 32
const AZIMUTHS_DEGREES = [30, 60, -30, -60]

function reach(points: Vector3[], axis: Vector3): number {
  let farthest = -Infinity
  for (const point of points) farthest = Math.max(farthest, point.dot(axis))
  return farthest
}

/** From the front right and above, unless the content is clearly broader from another corner. */
export function bestDirection(points: Vector3[]): Vector3 {
  let best = { azimuth: 0, breadth: -1 }
  for (const azimuth of AZIMUTHS_DEGREES.map(MathUtils.degToRad)) {
    const right = new Vector3(Math.cos(azimuth), 0, -Math.sin(azimuth))
    const breadth = reach(points, right) + reach(points, right.negate())
    if (breadth > best.breadth * 1.25) best = { azimuth, breadth }
  }
  return new Vector3().setFromSphericalCoords(1, MathUtils.degToRad(90 - ELEVATION_DEGREES), best.azimuth)
}

/** The nearest pose, seen from `direction`, that shows every point. `turning` leaves room for a full turn. */
export function fitPose(
  points: Vector3[],
  direction: Vector3,
  camera: PerspectiveCamera | OrthographicCamera,
  turning = false,
): Pose {
  const center = new Box3().setFromPoints(points).getCenter(new Vector3())
  const back = direction.clone().normalize()
  const right = new Vector3().crossVectors(camera.up, back)
  if (right.lengthSq() < 1e-12) right.set(1, 0, 0)
  const up = new Vector3().crossVectors(back, right.normalize())
  const offsets = points.map((point) => point.clone().sub(center))

  // Each side of the frustum is pushed in until it touches the content. Opposite sides of a perspective one meet in a line.
  const touch = (axis: Vector3, tangent: number): number => {
    const normal = axis.clone().addScaledVector(back, tangent)
    if (!turning) return reach(offsets, normal)
    const level = Math.hypot(normal.x, normal.z)
    return offsets.reduce(
      (most, { x, y, z }) => Math.max(most, Math.hypot(x, z) * level + y * normal.y),
      -Infinity,
    )
  }
  const meet = (axis: Vector3, tangent: number): { shift: number; half: number } => {
    const high = touch(axis, tangent)
    const low = touch(axis.clone().negate(), tangent)
    return { shift: (high - low) / 2, half: (high + low) / 2 }
  }
  // An orthographic camera's sides are parallel.
  const slope = isOrthographic(camera) ? 0 : Math.tan(MathUtils.degToRad(camera.getEffectiveFOV() / 2))
  const slopeX = isOrthographic(camera) ? 0 : slope * camera.aspect * FILL_X
  const slopeY = slope * FILL_Y
  const across = meet(right, slopeX)
  const upright = meet(up, slopeY)

  let distance: number
  let zoom: number | undefined
  if (isOrthographic(camera)) {
    distance = ORTHOGRAPHIC_DISTANCE * offsets.reduce((most, offset) => Math.max(most, offset.length()), 0)
    zoom = Math.min(
      (Math.abs(camera.right - camera.left) * FILL_X) / (2 * Math.abs(across.half)),
      (Math.abs(camera.top - camera.bottom) * FILL_Y) / (2 * Math.abs(upright.half)),
    )
    if (!Number.isFinite(zoom)) zoom = camera.zoom
  } else distance = Math.max(across.half / slopeX, upright.half / slopeY, reach(offsets, back) * 1.1)

  const target = center.addScaledVector(right, across.shift).addScaledVector(up, upright.shift)
  // A lone point has no size to go by.
  const position = target.clone().addScaledVector(back, distance || 1)
  // A turn must be about the content's own upright axis, so the target slides along the line of sight to it.
  if (turning && Math.abs(up.y) > 0.3) target.addScaledVector(back, (upright.shift * back.y) / up.y)
  return { position, target, zoom }
}

/** From the target to the camera. */
export const sideOf = ({ position, target }: Pose): Vector3 => position.clone().sub(target)

/** A step shorter than this share of the target's distance is well under a pixel. */
const STILL_STEP = 2e-5

export function hasMoved(before: Pose, now: Pose): boolean {
  const hasZoomed = Math.abs((now.zoom ?? 1) / (before.zoom ?? 1) - 1) > STILL_STEP
  return hasZoomed || now.position.distanceTo(before.position) > sideOf(now).length() * STILL_STEP
}
