import { type Box3, MathUtils, Ray, Sphere, Spherical, Vector3 } from 'three'
import { type Pose, sideOf } from './framing.ts'

/** A camera's way, as corners between which it flies straight, in equal times. So what is checked is what is flown. */
export type Route = Vector3[]

const STEPS = 32
/** How high the arcs that are tried rise over the direct way, in radii of the content. */
const LIFTS = [0.15, 0.4, 1, 2]
/** A detour circles the content at this many radii. */
const DETOUR_RADIUS = 1.15
const ESCAPE_DIRECTIONS = 48
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5))

const sample = (at: (share: number) => Vector3, steps = STEPS): Route =>
  Array.from({ length: steps + 1 }, (_, i) => at(i / steps))

const straight = (from: Vector3, to: Vector3, steps?: number): Route =>
  sample((share) => from.clone().lerp(to, share), steps)

/** Turns one offset into another, the short way round the upright axis. */
function swing(from: Vector3, to: Vector3, share: number): Vector3 {
  const [a, b] = [new Spherical().setFromVector3(from), new Spherical().setFromVector3(to)]
  const turn = MathUtils.euclideanModulo(b.theta - a.theta + Math.PI, 2 * Math.PI) - Math.PI
  return new Vector3().setFromSphericalCoords(
    MathUtils.lerp(a.radius, b.radius, share),
    MathUtils.lerp(a.phi, b.phi, share),
    // Straight above its target a camera turns on the spot, so the first and last legs must have next to no turn left.
    a.theta + turn * MathUtils.smoothstep(share, 0, 1),
  )
}

/** The direct way: the target slides, and the camera swings around it. */
function directRoute(from: Pose, to: Pose): Route {
  const [start, end] = [sideOf(from), sideOf(to)]
  return sample((share) =>
    from.target
      .clone()
      .lerp(to.target, share)
      .add(swing(start, end, share)),
  )
}

type IsClear = (a: Vector3, b: Vector3) => boolean

/** A point outside the sphere that the camera can reach in a straight line: backwards, or else as steeply as can be. */
function exitOf(pose: Pose, around: Sphere, isClear: IsClear): Vector3 | undefined {
  const { position } = pose
  if (!around.containsPoint(position)) return position
  const spiral = Array.from({ length: ESCAPE_DIRECTIONS }, (_, i) =>
    new Vector3().setFromSphericalCoords(1, Math.acos(1 - (2 * i) / ESCAPE_DIRECTIONS), i * GOLDEN_ANGLE),
  )
  return [sideOf(pose).normalize(), ...spiral]
    .flatMap((direction) => new Ray(position, direction).intersectSphere(around, new Vector3()) ?? [])
    .find((exit) => isClear(position, exit))
}

/** Out of the content, around it, and in again. */
function detour(from: Pose, to: Pose, content: Sphere, isClear: IsClear): Route | undefined {
  const around = new Sphere(content.center, content.radius * DETOUR_RADIUS)
  const exit = exitOf(from, around, isClear)
  const entry = exit && exitOf(to, around, isClear)
  if (!entry) return undefined
  const [start, end] = [exit, entry].map((point) => point.clone().sub(around.center))
  return [
    ...(exit === from.position ? [] : straight(from.position, exit, STEPS / 2).slice(0, -1)),
    ...sample((share) => swing(start, end, share).add(around.center)),
    ...(entry === to.position ? [] : straight(entry, to.position, STEPS / 2).slice(1)),
  ]
}

/**
 * The simplest way between two poses that meets nothing. Undefined if none is found, as into a closed room.
 * @param content The box around all that can be met.
 */
export function planRoute(from: Pose, to: Pose, content: Box3, isClear: IsClear): Route | undefined {
  const sphere = content.getBoundingSphere(new Sphere())
  const legBox = content.clone()
  const isLegClear: IsClear = (a, b) => !legBox.setFromPoints([a, b]).intersectsBox(content) || isClear(a, b)
  const isOpen = (route: Route): boolean =>
    route.every((point, i) => i === 0 || isLegClear(route[i - 1], point))

  const direct = directRoute(from, to)
  if (isOpen(direct)) return direct
  for (const lift of LIFTS) {
    const arc = direct.map((point, i) =>
      point.clone().setY(point.y + lift * sphere.radius * Math.sin((Math.PI * i) / STEPS)),
    )
    if (isOpen(arc)) return arc
  }
  if (isLegClear(from.position, to.position)) return straight(from.position, to.position)
  return detour(from, to, sphere, isLegClear)
}

/** The pose that lies this share of the way, 0..1. */
export function poseAlong(route: Route, from: Pose, to: Pose, share: number): Pose {
  const at = share * (route.length - 1)
  const leg = Math.min(Math.floor(at), route.length - 2)
  return {
    position: route[leg].clone().lerp(route[leg + 1], at - leg),
    target: from.target.clone().lerp(to.target, share),
    // The width of the view changes evenly, as it does when a perspective camera comes closer.
    zoom: from.zoom && to.zoom && 1 / MathUtils.lerp(1 / from.zoom, 1 / to.zoom, share),
  }
}
