import { readNumber } from './number.ts'
import { TIME_FAULTS } from './time-faults.ts'
import { LEAST_MICROSECONDS, LEAST_SECONDS, bySize, compactDigits } from './time-number.ts'
import { type TimeSpelling, TimeTextReader } from './time-text.ts'
import type { TimeUnit } from './time.ts'
import { DAY_MS } from './wall-clock.ts'

export interface TimeRules extends TimeSpelling {
  timeUnit?: TimeUnit
}

/** What the numbers of a column are, where no `timeUnit` says. */
type NumberKind = 'milliseconds' | 'seconds' | 'spreadsheet' | 'compact'

/** The year 2128. */
const MOST_SECONDS = 5e9
/** A spreadsheet's days, from 1970 to 2064. */
const [EPOCH_DAY, LAST_DAY] = [25_569, 60_000]
/** Milliseconds that count up from zero pass through the sizes of other kinds, but with less than this share of their rows. */
const CLEAR_SHARE = 0.9

/** Reads the times of one column, as milliseconds. What one time leaves open, the others may settle. */
export class TimeColumn {
  private readonly texts: TimeTextReader
  private kind: NumberKind = 'milliseconds'
  /** How many numbers look like each kind. `small` counts all that are too small to be recent milliseconds. */
  private tally = { all: 0, small: 0, seconds: 0, spreadsheet: 0, compact: 0 }

  constructor(private readonly rules: TimeRules) {
    this.texts = new TimeTextReader(rules)
  }

  /** Why the last time was NaN, as the end of a sentence. */
  get cause(): string {
    return TIME_FAULTS[this.texts.fault]
  }

  /** Milliseconds after which the clocks showed the last time again, or 0. */
  get repeatsAfter(): number {
    return this.texts.repeatsAfter
  }

  /** Whether the numbers were taken for milliseconds although most look like something else. */
  get isInDoubt(): boolean {
    const { all, seconds, spreadsheet } = this.tally
    return this.kind === 'milliseconds' && Math.max(seconds, spreadsheet) > all * 0.6
  }

  read(time: unknown): number {
    const instant = this.readAny(time)
    return this.texts.repeatsAfter < 0 ? this.texts.refuse('skipped') : instant
  }

  /** A time to go to, which is no part of the column. A number is what the playback gives, unless it is like the column's. */
  readTarget(time: unknown): number {
    const tally = { ...this.tally }
    const number = readNumber(time)
    const isPlain = typeof time === 'number' && this.rules.timeFormat
    const instant = isPlain ? NaN : this.readAny(time)
    this.tally = tally
    const digits = typeof time === 'string' && !this.rules.timeUnit && compactDigits(number, time)
    if (digits && digits.length !== 10) return this.texts.read(digits)
    return instant === instant ? instant : this.inUnit(number)
  }

  /** Forgets the count of numbers, before the column is read from its start again. */
  rewind(): void {
    this.tally = { all: 0, small: 0, seconds: 0, spreadsheet: 0, compact: 0 }
  }

  /** Puts what the times so far have shown into force. Returns whether they must be read again. */
  settle(): boolean {
    const { all, small, seconds, spreadsheet, compact } = this.tally
    const before = this.kind
    if (compact > all / 2) this.kind = 'compact'
    else if (spreadsheet > all * CLEAR_SHARE) this.kind = 'spreadsheet'
    else this.kind = seconds > small * CLEAR_SHARE ? 'seconds' : 'milliseconds'
    return this.texts.dates.settle() || this.kind !== before
  }

  private readAny(time: unknown): number {
    const { texts, rules } = this
    texts.repeatsAfter = 0
    if (time instanceof Date)
      return Number.isNaN(time.getTime()) ? texts.refuse('impossible') : time.getTime()
    if (rules.timeFormat && (typeof time === 'string' || !rules.timeUnit)) return texts.read(String(time))
    if (typeof time === 'string' && texts.isIso(time)) return texts.readIso(time)
    // No number has a colon, and finding that out the long way takes as long as reading the time.
    const number = typeof time === 'string' && time.includes(':') ? NaN : readNumber(time)
    if (number !== number) return typeof time === 'string' ? texts.read(time) : texts.refuse('unknown')
    if (!rules.timeUnit) return this.readBySize(number, time)
    const instant = this.inUnit(number)
    return Math.abs(instant) < LEAST_MICROSECONDS ? instant : texts.refuse('tooLarge')
  }

  private inUnit(number: number): number {
    return (this.rules.timeUnit ?? 'ms') === 'ms' ? number : number * 1000
  }

  private readBySize(number: number, given: unknown): number {
    const { texts, tally, kind } = this
    const digits = compactDigits(number, given)
    const isSmall = number < LEAST_SECONDS * 1000
    const isSeconds = number >= LEAST_SECONDS && number < MOST_SECONDS
    const isDays = number >= EPOCH_DAY && number < LAST_DAY
    tally.all++
    if (isSmall) tally.small++
    if (isSeconds) tally.seconds++
    if (isDays) tally.spreadsheet++
    if (digits) tally.compact++
    if (kind === 'compact') return digits ? texts.read(digits) : texts.refuse('unlike')
    if (kind === 'spreadsheet')
      return isDays ? texts.fromWall(Math.round((number - EPOCH_DAY) * DAY_MS)) : texts.refuse('unlike')
    if (!isSmall) return bySize(number)
    if (kind === 'milliseconds') return number
    return isSeconds ? number * 1000 : texts.refuse('unlike')
  }
}
