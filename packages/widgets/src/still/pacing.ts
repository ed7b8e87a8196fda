const FADE_MS = 320
/** The most that one frame adds to the fade, so that a slow machine shows steps and no pop. */
const MAX_FADE_STEP = 0.25
/** Below 30 frames a second. */
const SLOW_FRAME_MS = 34
/** A change takes a few frames, and a shader's first use makes one slow. More slow ones in a row are load. */
const MAX_SLOW_FRAMES = 4
const REST_MS = 220

/** Decides how strong the look is. It fades in at rest, and gives way while a machine is too slow for it. */
export class Pacing {
  /** 0..1. */
  strength = 0
  /** Whether the look is wanted. It is not until the first picture has stood for a moment. */
  isOn = false
  /** Once it has proved too slow, the look goes as soon as the camera moves. */
  private isWeak = false
  private slowFrames = 0
  private restTimer = 0

  /** @param onRest Called when the look may fade in. Returns whether there is anything for it to show on. */
  constructor(private readonly onRest: () => boolean) {}

  /**
   * Call for each frame.
   * @param elapsed Milliseconds since the last frame, or 0 if the loop has paused between the two.
   */
  noteFrame(isRedrawn: boolean, elapsed: number): void {
    this.slowFrames = isRedrawn && elapsed > SLOW_FRAME_MS ? this.slowFrames + 1 : 0
    if (this.slowFrames > MAX_SLOW_FRAMES) {
      this.isWeak ||= this.isOn
      this.switchOff()
    }
    if (this.isOn || !(isRedrawn || this.restTimer === 0)) return
    clearTimeout(this.restTimer)
    this.restTimer = window.setTimeout(this.rest, REST_MS + 2 * Math.min(elapsed, 250))
  }

  noteCameraMoved(): void {
    if (this.isWeak) this.switchOff()
  }

  /** Takes one step of the fade. */
  fade(elapsed: number): void {
    if (this.isOn)
      this.strength = Math.min(1, this.strength + Math.min(MAX_FADE_STEP, (elapsed || 16) / FADE_MS))
  }

  /** Ends the fade at once. */
  complete(): void {
    this.isOn = true
    this.strength = 1
  }

  switchOff(): void {
    clearTimeout(this.restTimer)
    this.restTimer = this.strength = 0
    this.isOn = false
  }

  private readonly rest = (): void => {
    this.restTimer = 0
    this.isOn = this.onRest()
  }
}
