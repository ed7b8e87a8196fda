/** One sensor's readings in the order of time, for a chart. */
export interface Series {
  times: readonly number[]
  values: readonly number[]
}

export const MAX_KEPT = 10_000_000

interface Kept {
  times: number[]
  values: number[]
  /** Those before this index have expired. They are cut off now and then, since each cut moves the rest. */
  first: number
}

/** What each sensor of a store has read in the last while. */
export class RecentReadings {
  /** Whether readings are being dropped before their time, for want of room. */
  isFull = false
  private keepMs = 0
  private count = 0
  private readonly bySlot = new Map<number, Kept>()

  get isOn(): boolean {
    return this.keepMs > 0
  }

  setKeep(seconds: number): void {
    this.keepMs = seconds * 1000
    if (seconds === 0) for (const slot of this.bySlot.keys()) this.forget(slot)
  }

  /** @param time In milliseconds. */
  add(slot: number, value: number, time: number): void {
    let kept = this.bySlot.get(slot)
    if (!kept) this.bySlot.set(slot, (kept = { times: [], values: [], first: 0 }))
    const { times, values } = kept
    const before = times.length - kept.first
    // It takes the place of its own repeat, and of later readings, whose clock has since been set back.
    while (
      times.length > kept.first &&
      times.at(-1)! >= time &&
      (times.at(-1)! > time || values.at(-1) === value)
    ) {
      times.pop()
      values.pop()
    }
    times.push(time)
    values.push(value)
    while (times[kept.first] < time - this.keepMs) kept.first++
    this.count += times.length - kept.first - before
    if (this.count > MAX_KEPT) {
      this.isFull = true
      kept.first++
      this.count--
    }
    if (kept.first * 2 <= times.length) return
    times.splice(0, kept.first)
    values.splice(0, kept.first)
    kept.first = 0
  }

  /** A copy, with the readings that `counts` accepts. */
  seriesOf(slot: number, counts: (value: number) => boolean): Series {
    const series = { times: [] as number[], values: [] as number[] }
    const { times = [], values = [], first = 0 } = this.bySlot.get(slot) ?? {}
    for (let i = first; i < times.length; i++) {
      if (!counts(values[i])) continue
      series.times.push(times[i])
      series.values.push(values[i])
    }
    return series
  }

  forget(slot: number): void {
    const kept = this.bySlot.get(slot)
    if (kept) this.count -= kept.times.length - kept.first
    this.bySlot.delete(slot)
  }
}
