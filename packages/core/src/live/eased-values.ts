/** The readings on display, on their way to the latest ones. A missing reading goes, and comes back, at once. */
export class EasedValues {
  shown: Float64Array = new Float64Array()
  target: Float64Array = this.shown
  private from: Float64Array = this.shown
  private between: Float64Array = this.shown
  private startTime: number | undefined
  private lastTime: number | undefined

  get isEasing(): boolean {
    return this.shown !== this.target
  }

  jumpTo(target: Float64Array): void {
    this.shown = this.target = target
    this.lastTime = undefined
  }

  /** @param from The values to start from, in the new rows' order. */
  easeTo(target: Float64Array, from: ArrayLike<number>): void {
    if (this.from.length !== target.length) {
      this.from = new Float64Array(target.length)
      this.between = new Float64Array(target.length)
    }
    for (let i = 0; i < target.length; i++)
      this.from[i] = Number.isNaN(from[i] + target[i]) ? target[i] : from[i]
    this.between.set(this.from)
    this.shown = this.between
    this.target = target
    // Counting from the last frame keeps the values moving when new ones come every frame.
    this.startTime = this.lastTime
  }

  /** @param duration Seconds; 0 completes the move. */
  advance(time: number, duration: number): void {
    this.startTime ??= time
    this.lastTime = time
    const progress = (time - this.startTime) / duration
    if (!(progress >= 0 && progress < 1)) return this.jumpTo(this.target)
    const eased = 1 - (1 - progress) ** 2
    const { from, between, target } = this
    for (let i = 0; i < target.length; i++) between[i] = from[i] + (target[i] - from[i]) * eased
  }
}
