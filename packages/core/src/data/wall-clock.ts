import { IANAZone, SystemZone, type Zone } from 'luxon'
import { checkText, optionError } from '../base/options.ts'

export const MINUTE_MS = 60_000
export const DAY_MS = 86_400_000

/** A zone's offsets from UTC around one day, and the instant at which one gives way to the other. */
interface Offsets {
  before: number
  after: number
  change: number
}

export function isTimeZone(name: string): boolean {
  return IANAZone.create(name).isValid
}

export function checkTimeZone(name: string | undefined): void {
  checkText('timeZone', name)
  if (name && !isTimeZone(name)) throw optionError('timeZone', 'an IANA name, such as "Asia/Shanghai"', name)
}

/** Turns what the clocks of a zone show into instants. All are milliseconds, and a wall time counts as though it were UTC. */
export class WallClock {
  /**
   * Of the last wall time: how much later the clocks showed it again, since they were set back. Negative if they never showed it,
   * since they were set forward. Otherwise 0.
   */
  repeatsAfter = 0
  private readonly zone: Zone
  /** Asking a zone for its offset takes far longer than reading a row. */
  private readonly days = new Map<number, Offsets>()

  /** @param timeZone By default, the browser's. */
  constructor(timeZone?: string) {
    this.zone = timeZone ? IANAZone.create(timeZone) : SystemZone.instance
  }

  /** The first instant of a time that is shown twice. One that is never shown counts as though the clocks had not been changed. */
  toInstant(wall: number): number {
    const day = Math.floor(wall / DAY_MS)
    const { before, after, change } = this.days.get(day) ?? this.learn(day)
    const isBefore = wall - before < change
    const isAfter = wall - after >= change
    this.repeatsAfter = isBefore === isAfter ? before - after : 0
    return isAfter && !isBefore ? wall - after : wall - before
  }

  private learn(day: number): Offsets {
    const offsetAt = (instant: number): number => Math.round(this.zone.offset(instant) * MINUTE_MS)
    let [low, change] = [(day - 1) * DAY_MS, (day + 2) * DAY_MS]
    const [before, after] = [offsetAt(low), offsetAt(change)]
    while (before !== after && change - low > 1000) {
      const middle = Math.floor((low + change) / 2000) * 1000
      if (offsetAt(middle) === before) low = middle
      else change = middle
    }
    const offsets = { before, after, change }
    this.days.set(day, offsets)
    return offsets
  }
}
