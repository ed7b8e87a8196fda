import { Box3, Group } from 'three'
import type { GeoOption } from '../../data/geo/geo-frame.ts'
import { Extent } from '../../base/bounds.ts'
import { isShown } from '../../base/is-shown.ts'
import { KitObject } from '../../base/kit-object.ts'
import { declareRole } from '../../base/roles.ts'
import { Journey, type JourneyOptions } from './journey.ts'
import type { Path } from './read-path.ts'

export interface PathFollowerOptions extends JourneyOptions, GeoOption {
  /** Points or a three `Curve`, in the follower's own frame. Left out, nothing is shown yet. */
  path?: Path
}

/** Moves its `carrier` along a path at even speed. */
export class PathFollower extends KitObject<PathFollowerOptions> {
  /** The group that travels. Add to it whatever is to be carried. */
  readonly carrier = new Group()
  private readonly journey = new Journey()
  /** Lets a viewer frame the whole route, and not just the place where the carrier is. */
  private readonly extent = new Extent()
  private orients = false

  constructor() {
    super()
    this.add(this.carrier, this.extent)
    declareRole(this, { moves: true })
  }

  /** The share of the route covered in this run, 0..1. */
  get progress(): number {
    return this.journey.progress
  }

  setOptions(options: PathFollowerOptions): void {
    const { journey, carrier } = this
    journey.set(options.path, options)
    const { route, trail } = journey
    if (trail && trail.parent !== this) this.add(trail)
    if (this.orients && !options.orient) carrier.quaternion.identity()
    this.orients = Boolean(options.orient)
    this.extent.boundingBox = route?.bounds ?? new Box3()
    carrier.visible = !this.extent.boundingBox.isEmpty()
    // Placed at once, so that nothing sees the carrier at the origin before the first frame.
    route?.locate(journey.progress, carrier.position, this.up.clone())
    this.requestFrame()
  }

  update(time: number, _still?: boolean, held = false): void {
    const { journey } = this
    journey.timetable.tick(time, held)
    journey.carry(this.carrier)
    if (journey.isMoving && isShown(this)) this.requestFrame()
  }

  /** Starts again from the beginning, `delay` included. */
  restart(): void {
    this.journey.timetable.reset(0)
    this.requestFrame()
  }

  dispose(): void {
    this.journey.dropTrail()
  }
}
