/** The two clocks of a machine part by more than this only when one is set or the machine sleeps. Milliseconds. */
const JUMP_MS = 50

/** Milliseconds that never run backwards. They ignore a wall clock that is set back, and count the time asleep. */
export class SteadyTime {
  private slept = 0
  private lead: number | undefined

  at(wallTime: number): number {
    const running = performance.now()
    const jump = wallTime - running - (this.lead ??= wallTime - running)
    if (Math.abs(jump) > JUMP_MS) {
      this.lead += jump
      this.slept += Math.max(0, jump)
    }
    return running + this.slept
  }
}
