import { onTestFinished } from 'vitest'
import { Pacing } from '../../packages/widgets/src/still/pacing.ts'

let isAllowed = false

/**
 * A viewer's look fades in on a timer, so two pictures of one scene would differ by when they were taken. After this it
 * starts only where it is whole at once: on a held clock, and for a saved or printed picture.
 */
export function holdLookTimer() {
  const { noteFrame } = Pacing.prototype
  Pacing.prototype.noteFrame = function (...frame) {
    if (isAllowed) noteFrame.apply(this, frame)
  }
}

/** Lets the look fade in as it does for users, until the test ends. */
export function allowLookTimer() {
  isAllowed = true
  onTestFinished(() => void (isAllowed = false))
}
