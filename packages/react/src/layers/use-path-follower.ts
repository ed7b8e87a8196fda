import type { RefObject } from 'react'
import type { Object3D } from 'three'
import { PathMover } from '#core/layers/path/path-mover.ts'
import { useKitObject } from '../base/use-kit-object.ts'
import { useGeo } from '../data/geo-context.ts'

export type PathControls = Pick<PathMover, 'follow' | 'pause' | 'resume' | 'cancel'>

/** Moves the object in `ref` along paths, which can be chained with `await`. The result never changes. */
export function usePathFollower(ref: RefObject<Object3D | null>): PathControls {
  return useKitObject(() => new PathMover(), { target: ref, geo: useGeo() })
}
