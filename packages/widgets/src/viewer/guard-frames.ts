import { toError } from '#react/base/use-apply-props.ts'
import type { Stage } from '../stage/stage.ts'
import { Retry } from './retry.ts'
import { checkShaders } from './shader-failure.ts'
import type { ViewerState } from './viewer-state.ts'

/**
 * Hides the picture and runs no frames while an error stands. A frame that throws is tried again once props
 * have changed, with the scene still mounted. Returns the function that ends this.
 */
export function guardFrames(stage: Stage, state: ViewerState): () => void {
  const { advance } = stage.store.getState()
  const { errors } = state
  const { style } = stage.element
  let isTrialDue = false
  const retry = new Retry(() => {
    isTrialDue = true
    stage.invalidate()
  })

  stage.store.setState({
    advance(...frame) {
      if (errors.size > Number(isTrialDue && errors.has(stage))) return
      isTrialDue = false
      try {
        advance(...frame)
        const { gl, scene } = stage.store.getState()
        checkShaders(gl, scene)
      } catch (cause) {
        return state.recordError(stage, toError(cause))
      }
      state.recordError(stage, null)
    },
  })

  const stopHearingEdits = state.edited.subscribe(() => errors.has(stage) && retry.request())
  const stopHearingErrors = state.changed.subscribe(() => {
    const visibility = state.flags.error ? 'hidden' : ''
    if (isTrialDue || visibility !== style.visibility) stage.invalidate()
    style.visibility = visibility
  })
  return () => {
    stopHearingEdits()
    stopHearingErrors()
    retry.cancel()
    state.recordError(stage, null)
  }
}
