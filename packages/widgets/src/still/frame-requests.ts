import type { Box3, Object3D } from 'three'
import { Changes } from './changes.ts'

/**
 * Gathers what is said about the next frame. A request that is made while a frame is prepared speaks of that frame
 * too, since an object may ask for a frame just after it has changed.
 */
export class FrameRequests {
  private next = new Changes()
  private current: Changes | undefined
  /** How many of the coming frames may differ in anything. */
  private wholeFrames = 0

  noteAnything(frames: number): void {
    this.wholeFrames = Math.max(this.wholeFrames, frames)
    if (this.current) this.current.isWhole = true
  }

  noteMotion(): void {
    this.next.hasMotion = true
  }

  noteSteering(): void {
    this.next.isSteered = true
  }

  noteColors(painter: Object3D, box: Box3 | undefined): void {
    this.next.recolor(painter, box)
    this.current?.recolor(painter, box)
  }

  beginFrame(): Changes {
    const changes = (this.current = this.next)
    this.next = new Changes()
    changes.isWhole = this.wholeFrames > 0
    this.wholeFrames = Math.max(0, this.wholeFrames - 1)
    return changes
  }

  endFrame(): void {
    this.current = undefined
  }
}
