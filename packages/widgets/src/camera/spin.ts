import type { Clock } from '#core/base/clock.ts'

/** The turning that `autoRotate` asks for. */
export class Spin {
  turnsPerMinute = 0
  private lastTime: number | undefined

  get isOn(): boolean {
    return this.turnsPerMinute !== 0
  }

  /** The radians turned since the last step. Undefined if it is off or has no clock to go by. */
  step(clock: Clock | undefined): number | undefined {
    const { lastTime } = this
    const now = (this.lastTime = this.isOn ? clock?.now() : undefined)
    if (now === undefined) return undefined
    return (((now - (lastTime ?? now)) * this.turnsPerMinute) / 60) * 2 * Math.PI
  }
}
