import { checkChoice, checkNumber, withDefaults } from '../base/options.ts'
import type { Accessor } from '../data/rows.ts'
import { checkTimeFormat } from '../data/time-format.ts'
import type { TimeSpelling } from '../data/time-text.ts'
import type { TimeUnit } from '../data/time.ts'
import { checkTimeZone } from '../data/wall-clock.ts'

export interface PlaybackOptions<Row = unknown> extends TimeSpelling {
  /** @default row.id */
  getId?: Accessor<Row, unknown>
  /** A `Date`, text such as "2027-01-31 08:30", or a number. @default row.time */
  getTime?: Accessor<Row, unknown>
  /** Give another one to switch channel. @default row.value, else row.state */
  getValue?: Accessor<Row, unknown>
  /** Seconds between two readings beyond which a sensor is missing. By default, five of its own usual steps; a state or a held value lasts until the next. */
  maxGap?: number
  /** How a value gets to the next reading: in a straight line or, for set points, in a step. @default "linear" */
  between?: 'linear' | 'hold'
  /** What a number means as a time. By default the size of the numbers tells, and the playback's own times are milliseconds. */
  timeUnit?: TimeUnit
  /** Starts again at the end. @default true */
  loop?: boolean
  /** Plays as soon as there is a history. @default false */
  autoPlay?: boolean
}

const PLAYBACK_DEFAULTS = {
  getId: (row: { id?: unknown }): unknown => row.id,
  getTime: (row: { time?: unknown }): unknown => row.time,
  getValue: (row: { value?: unknown; state?: unknown }): unknown =>
    row.value === undefined ? row.state : row.value,
  between: 'linear' as const,
  loop: true,
  autoPlay: false,
}

export type PlaybackSettings = PlaybackOptions<never> & typeof PLAYBACK_DEFAULTS

/** Fills in the defaults, and throws on a bad option. */
export function readPlaybackOptions(options: PlaybackOptions<never>): PlaybackSettings {
  const settings = withDefaults(PLAYBACK_DEFAULTS, options) as PlaybackSettings
  const { timeUnit, timeZone, timeFormat, between, maxGap } = settings
  checkChoice('timeUnit', timeUnit ?? 'ms', ['ms', 's', 'elapsed'])
  checkChoice('between', between, ['linear', 'hold'])
  checkNumber('maxGap', maxGap, { min: 0, max: Infinity })
  checkTimeZone(timeZone)
  checkTimeFormat(timeFormat)
  return settings
}
