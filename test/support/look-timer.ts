import { onTestFinished } from 'vitest'
import { StillRenderer } from '../../packages/widgets/src/still/still-renderer.ts'

let isAllowed = false

/**
 * A viewer's look fades in on a timer, so two pictures of one scene would differ by when they were taken. After this it
 * starts only where it is whole at once: on a held clock, and for a saved or printed picture.
 */
export function holdLookTimer() {
  const { startLook } = StillRenderer.prototype
  StillRenderer.prototype.startLook = function () {
    return isAllowed && startLook.call(this)
  }
}

/** Lets the look fade in as it does for users, until the test ends. */
export function allowLookTimer() {
  isAllowed = true
  onTestFinished(() => void (isAllowed = false))
}
