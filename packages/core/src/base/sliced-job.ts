const SLICE_MS = 12
/** A plain loop gets through this many rows in a millisecond or two. */
export const STEP_ROWS = 16_384

/** Work that can be put down after each step. */
export type Steps<Result = void> = Generator<number, Result>

/** Takes all steps that are left, now. */
export function finish<Result>(steps: Steps<Result>): Result {
  let step = steps.next()
  while (!step.done) step = steps.next()
  return step.value
}

/** Takes all steps between frames. */
export function finishInSlices<Result>(steps: Steps<Result>): Promise<Result> {
  return new Promise((resolve) => {
    function* resolving(): Steps {
      resolve(yield* steps)
    }
    new SlicedJob(resolving(), () => {}).run()
  })
}

/** Runs a generator a few milliseconds at a time, so that the page stays responsive. What it yields is its progress. */
export class SlicedJob {
  private channel: MessageChannel | undefined

  /** @param onProgress Called after each slice, and with null after the last. */
  constructor(
    private readonly steps: Generator<number>,
    private readonly onProgress: (share: number | null) => void,
  ) {}

  /** Starts, or goes on after `pause`. */
  run(): void {
    if (this.channel) return
    // Unlike a timer, a message is not delayed, in a hidden tab either.
    const channel = (this.channel = new MessageChannel())
    channel.port1.onmessage = () => {
      const end = performance.now() + SLICE_MS
      let step = this.steps.next()
      while (!step.done && performance.now() < end) step = this.steps.next()
      if (step.done) this.pause()
      else channel.port2.postMessage(null)
      this.onProgress(step.done ? null : step.value)
    }
    channel.port2.postMessage(null)
  }

  pause(): void {
    if (this.channel) this.channel.port1.onmessage = null
    this.channel?.port1.close()
    this.channel = undefined
  }
}
