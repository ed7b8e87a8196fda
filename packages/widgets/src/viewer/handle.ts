import type { RefObject } from 'react'
import { checkNumber } from '#core/base/options.ts'
import { type Goal, poseFor, readDestination } from '../camera/destination.ts'
import type { WidgetLook } from '../config/widget-config.tsx'
import type { Stage } from '../stage/stage.ts'
import { pictureOf } from './picture.ts'
import { replayTimeOf } from './replay-time.ts'
import { VIEWER_DEFAULTS, type ViewerHandle } from './viewer-props.ts'
import type { ViewerState } from './viewer-state.ts'

/** Starts a flight in a viewer that has loaded. With no goal, it goes to the starting view. */
export function startFlight(
  state: ViewerState,
  stage: Stage,
  goal: Goal | undefined,
  seconds: number,
): Promise<boolean> {
  const { rig } = stage
  const root = stage.store.getState()
  // Off screen, nothing has been framed yet.
  rig.update(root, false)
  if (!goal) return rig.reset(seconds)
  return rig.flyTo(
    poseFor(goal, { scene: root.scene, layers: state.layers, models: [...state.models] }, rig),
    seconds,
  )
}

export function createHandle(state: ViewerState, look: RefObject<WidgetLook>): ViewerHandle {
  return {
    async toBlob() {
      const stage = await state.whenLoaded(() => state.status !== 'loading')
      const canvas = stage.snapshot()
      if (state.flags.error) throw state.flags.error
      return pictureOf(stage.element.parentElement!, canvas, replayTimeOf(state.layers, look.current))
    },
    async flyTo(destination, { duration = VIEWER_DEFAULTS.flightDuration } = {}) {
      checkNumber('duration', duration, { min: 0 })
      const goal = readDestination('flyTo', destination)
      const stage = await state.whenReadyOrGone()
      return stage !== null && startFlight(state, stage, goal, duration)
    },
    async resetView() {
      const { rig, store } = await state.whenLoaded()
      // Off screen, no frame has told the rig of the app's camera.
      rig.follow(store.getState())
      await rig.reset()
    },
    getView() {
      const { stage } = state.flags
      if (!stage) return { position: [...VIEWER_DEFAULTS.position], target: [0, 0, 0] }
      stage.rig.follow(stage.store.getState())
      const { position, target } = stage.rig.view()
      return { position: position.toArray(), target: target.toArray() }
    },
  }
}
