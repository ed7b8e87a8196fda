import { Box3, type Object3D } from 'three'

/** What the requests for a frame have said about it. With none of these, only the camera and moving light may differ. */
export class Changes {
  /** Anything may differ. */
  isWhole = false
  /** The colours of anything may differ. */
  isRecolored = false
  /** The colours in this box of the world may differ. */
  readonly box = new Box3()
  /** Who asked for that box. */
  readonly painters = new Set<Object3D>()
  /** Something that moves has asked. */
  hasMotion = false
  /** The app's own code runs in this frame, and may change without a word what a `Watch` cannot see. */
  isUnsure = false
  /** Something that steers the camera has asked. */
  isSteered = false

  /** False for a frame that only the look has asked for. */
  get isAskedFor(): boolean {
    return this.isWhole || this.isRecolored || this.hasMotion || this.isSteered || this.painters.size > 0
  }

  recolor(painter: Object3D, box: Box3 | undefined): void {
    if (!box || box.isEmpty()) return void (this.isRecolored = true)
    this.box.union(box)
    this.painters.add(painter)
  }
}
