import { Euler, type Object3D, Vector3 } from 'three'
import type { GeoOption } from '../../data/geo/geo-frame.ts'
import { checkNumber, sameContent, withDefaults } from '../../base/options.ts'
import { type Path, requirePath } from './read-path.ts'
import { Route, type RouteOptions } from './route.ts'
import { TIMING_DEFAULTS, Timetable, type TimingOptions, checkTiming } from './timetable.ts'
import { Trail, type TrailOptions } from './trail.ts'

export interface JourneyOptions extends RouteOptions, TimingOptions {
  /** Turns the traveller's +z along the route, with its +y kept up. @default false */
  orient?: boolean
  /** A fading line behind the traveller. @default false */
  trail?: boolean | TrailOptions
  /** A run has ended. `run` counts from 1, and `done` marks the last. */
  onArrive?: (event: { run: number; done: boolean }) => void
}

/** One object's way along one route. */
export class Journey {
  readonly timetable = new Timetable()
  route: Route | undefined
  trail: Trail | undefined
  /** The share of the route covered in this run, 0..1. */
  progress = 0
  private options: JourneyOptions = {}
  private source: unknown
  private readonly tangent = new Vector3(0, 0, 1)

  constructor() {
    this.timetable.reset(0)
  }

  /** True until the traveller has stopped and its trail has caught up. */
  get isMoving(): boolean {
    const { timetable, route, trail } = this
    if (!route || (route.length === 0 && timetable.repeat === Infinity)) return false
    return timetable.runs(0) < timetable.repeat + (trail?.litLength ?? 0)
  }

  set(path: Path | undefined, options: JourneyOptions & GeoOption): void {
    const { duration, speed, delay, repeat, cornerRadius, closed, geo, trail } = withDefaults(
      TIMING_DEFAULTS,
      options,
    )
    checkTiming(options)
    checkNumber('cornerRadius', cornerRadius, { min: 0, max: Infinity })
    const points = path == null ? undefined : requirePath(path, geo)
    const source = [points, cornerRadius, closed]
    if (!sameContent(source, this.source)) {
      // The first run starts when there is a route to run on, and a traveller that has arrived sets out again.
      if (!this.route || this.timetable.hasEnded(0)) {
        this.timetable.reset(0)
        this.progress = 0
      }
      this.route = points && new Route(points, { cornerRadius: cornerRadius ?? 0, closed })
    }
    this.source = source
    this.options = options
    const { route } = this
    this.timetable.repeat = repeat
    this.timetable.set(0, speed ? Math.max((route?.length ?? 0) / speed, 1e-6) : duration, delay, 0)
    if (trail && route?.length) (this.trail ??= new Trail()).set(route, trail === true ? {} : trail)
    else this.dropTrail()
  }

  /** Puts the traveller where it is at the timetable's time, and tells of an arrival. */
  carry(traveller: Object3D): void {
    const { timetable, route, options } = this
    if (!route) return
    timetable.start(0)
    const runs = timetable.runs(0)
    this.progress = runs >= timetable.repeat ? Math.min(1, timetable.repeat) : Math.max(0, runs) % 1
    route.locate(this.progress, traveller.position, this.tangent)
    if (options.orient && route.length > 0) this.turn(traveller, route)
    this.trail?.setRuns(runs, timetable.repeat)
    const run = timetable.arrival(0)
    const done = run === timetable.repeat
    // With no length, an endless journey goes nowhere and so never arrives.
    if (run && (route.length > 0 || done)) options.onArrive?.({ run, done })
  }

  dropTrail(): void {
    this.trail?.removeFromParent().dispose()
    this.trail = undefined
  }

  private turn(traveller: Object3D, { stations, length }: Route): void {
    const { x, y, z } = this.tangent
    // Straight up or down there is no bearing, so the traveller keeps the one that it came with.
    let bearing = this.tangent
    for (const { distance, tangent } of isUpright(bearing) ? stations : []) {
      if (distance > this.progress * length && !isUpright(bearing)) break
      if (!isUpright(tangent)) bearing = tangent
    }
    const pitch = -Math.atan2(y, Math.hypot(x, z))
    traveller.quaternion.setFromEuler(new Euler(pitch, Math.atan2(bearing.x, bearing.z), 0, 'YXZ'))
  }
}

const isUpright = ({ x, z }: Vector3): boolean => x * x + z * z < 1e-10
