import { Box3, MathUtils, type Object3D } from 'three'
import { contentPoints } from '#core/base/bounds.ts'
import type { Pose } from './framing.ts'
import { type Route, planRoute, poseAlong } from './route.ts'
import { Solids } from './solids.ts'
import type { ViewCamera } from './steering.ts'

/** One move of the camera. Until it has taken off along a route, it is a cut. */
export class Flight {
  private way: { route: Route; start: number; seconds: number } | undefined

  /** @param onEnd Told whether the camera has arrived. */
  constructor(
    private readonly from: Pose,
    readonly to: Pose,
    readonly onEnd: (hasArrived: boolean) => void,
  ) {}

  /** Returns false if no way leads there past the scene's solids. */
  takeOff(seconds: number, scene: Object3D, camera: ViewCamera): boolean {
    const solids = new Solids(scene, camera)
    const content = new Box3().setFromPoints(contentPoints(scene, false))
    const route = planRoute(this.from, this.to, content, (a, b) => solids.isClear(a, b))
    this.way = route && { route, start: performance.now(), seconds }
    return route !== undefined
  }

  /** Where the camera is to be now. Undefined once the time is up. */
  poseNow(): Pose | undefined {
    const { way } = this
    const share = way ? MathUtils.smootherstep((performance.now() - way.start) / 1000, 0, way.seconds) : 1
    return share < 1 ? poseAlong(way!.route, this.from, this.to, share) : undefined
  }
}
